// What a library's own run time adds to its rules.

#ifndef GEMM_LIB_MODEL_CONVENTIONS_H
#define GEMM_LIB_MODEL_CONVENTIONS_H

#include "gemm/Model/Library.h"

namespace gemm {

/// The device that asks. What is left unsaid matches every library.
struct Hardware {
  /// A device's name or its architecture, such as "H200" or "gfx90a".
  std::string name;
  int64_t computeUnits = 0;
  std::optional<bool> isApu;
  /// Whether libraries tuned for speed per compute unit apply at all sizes or
  /// at none. If unsaid, each says where it does.
  std::optional<bool> perComputeUnit;
  bool experimental = false;
};

/// When a library is consulted, and how early.
struct Applicability {
  /// Empty, or 0, for any.
  std::string device;
  int64_t computeUnits = 0;
  std::optional<bool> isApu;
  /// Another name for the device.
  std::string alias;
  /// Set if the library was tuned for speed per compute unit. It holds at the
  /// sizes where such a library needs no asking for.
  std::optional<Constraint> perComputeUnit;
  /// Either kind serves a type only if no other library does. The first may
  /// also be asked for.
  bool isExperimental = false, isForSpecialCalls = false;
  /// Among libraries that are otherwise alike, the higher is searched first.
  int precedence = 0;
  /// Set if the selector is one `nearest` table. Tables with equal keys are
  /// searched as one.
  std::optional<std::string> tableKey;
  /// All this in words, where it tells libraries of one type apart.
  std::string description;

  bool matches(const Hardware &hardware) const;
};

/// The base class is for native libraries. A format overrides what its run time
/// does otherwise, so that generic code need not know the format.
class Conventions {
public:
  virtual ~Conventions() = default;

  virtual const char *runTimeName() const { return "GemmSelect"; }
  virtual Applicability applicabilityOf(const Library &library) const;
  /// Absent if `library` cannot serve calls of `type`. Only the libraries with
  /// the least mismatch are consulted.
  virtual std::optional<int> mismatchOf(const Library &library,
                                        const TypePattern &type) const;

  /// Equal for solutions that build the same kernel.
  virtual std::string identityOf(const Solution &solution) const;
  /// In words, what the run time asks of a call besides its size.
  virtual std::vector<std::string> assumptionsOf(const Solution &) const {
    return {};
  }

  /// These two take a library that has a selector.
  virtual std::vector<SolutionId> solutionsInUse(const Library &library) const {
    return referencedSolutions(*library.selector);
  }
  virtual RuleCounts ruleCountsOf(const Library &library) const {
    return countRules(*library.selector);
  }

  /// Drops what a file may hold without any effect on a decision.
  virtual void normalize(Library &) const {}
  /// Makes the inactive rules decide. False if there are none.
  virtual bool activateInactiveRules(Library &) const { return false; }
};

using ConventionsOf = const Conventions &(*)(const Library &);
/// Treats every library as native.
const Conventions &nativeConventions(const Library &);

} // namespace gemm

#endif // GEMM_LIB_MODEL_CONVENTIONS_H
