// Sets of sizes, and proofs about them.
//
// Every question about rules comes down to one: is there a size that meets
// these constraints? A pick is illegal if some size reaches it and breaks its
// solution's requirement; a rule is dead if no size reaches it. So code that
// walks a rule tree carries a `SizeRegion`, narrows it by `where` at each
// branch, and asks it.
//
// There are three outcomes: a size, a proof that there is none, or giving up,
// since products and remainders make some questions too hard. Giving up must be
// read the safe way: a check reports it, and a rewrite leaves the rule alone.

#ifndef GEMM_SELECTION_REGION_H
#define GEMM_SELECTION_REGION_H

#include "gemm/Model/Box.h"

#include <functional>

namespace gemm {

/// The outcome of a search for a size.
struct Witness {
  std::optional<Size> size;
  /// The search ran out of steps, so the lack of a size proves nothing.
  bool gaveUp = false;

  bool provedNone() const { return !size && !gaveUp; }
};

/// The sizes of the domain that meet a list of constraints.
class SizeRegion {
public:
  /// The whole domain.
  SizeRegion() = default;
  explicit SizeRegion(const Box &box) : bounds(box) {}

  /// The part of this region where `constraint` holds.
  SizeRegion where(const Constraint &constraint) const;

  /// Holds the region, and may hold more.
  const Box &box() const { return bounds; }
  bool contains(const Size &size) const;
  Constraint asConstraint() const;

  /// Finds a size in the region that is not `excluded`, or proves there is
  /// none.
  Witness
  findSize(const std::function<bool(const Size &)> &excluded = {}) const;

  /// These two are true only when proved.
  bool isEmpty() const { return findSize().provedNone(); }
  bool implies(const Constraint &constraint) const;

private:
  void add(const Constraint &constraint);

  Box bounds;
  /// What the box does not express.
  std::vector<Constraint> facts;
};

} // namespace gemm

#endif // GEMM_SELECTION_REGION_H
