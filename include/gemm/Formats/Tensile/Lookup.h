// Answers a problem across many libraries, as Tensile's run time does.

#ifndef GEMM_FORMATS_TENSILE_LOOKUP_H
#define GEMM_FORMATS_TENSILE_LOOKUP_H

#include "gemm/Model/Library.h"

#include <memory>

namespace gemm {
class Router;
} // namespace gemm

namespace gemm::tensile {

/// The GPU that asks. What is left unsaid matches every library.
struct Target {
  /// Such as "gfx90a", or a schedule's name such as "aldebaran".
  std::string architecture;
  int64_t computeUnits = 0;
  std::optional<bool> isApu;
  /// Whether CUEfficiency tables apply; if unsaid, a call may ask for them.
  std::optional<bool> perComputeUnit;
  bool experimental = false;

  /// Whether `library` is for this hardware, or for any.
  bool matches(const Library &library) const;
};

/// The architectures that `libraries` name, sorted, without "fallback".
std::vector<std::string> architecturesOf(std::span<const Library> libraries);

/// In words, when the run time consults `library` and how it searches it.
std::string scopeNameOf(const Library &library);

/// The libraries, specific ones before general ones.
std::vector<const Library *> inSearchOrder(std::span<const Library> libraries);

struct Answer {
  /// Null when nothing answers.
  const Library *library = nullptr;
  SolutionId solution = kNoSolution;
  /// The size of the row that serves, if a table answered.
  std::optional<Size> row;
  /// From that row, over m, n and k.
  double distance = 0;
  /// Some table that applies has a row of this very size, batch included. The
  /// row that serves may still be another.
  bool isTuned = false;
  /// The libraries that were tried first and gave no solution. If this is empty
  /// too, there is no logic for the type.
  std::vector<const Library *> passedOver;
};

/// Searches specific libraries before general ones, and treats tables that
/// agree on everything as one. Experimental libraries need no
/// asking for when a type has no others, nor CUEfficiency ones when there are
/// no others at all. Libraries need not be Tensile's.
class Lookup {
public:
  /// `libraries` must outlive this.
  Lookup(std::span<const Library> libraries, Target target);
  Lookup(Lookup &&) noexcept;
  ~Lookup();

  /// A call may ask for CUEfficiency tables by its flags.
  Answer find(const TypePattern &type, const Size &size,
              bool asksPerComputeUnit = false);

  /// The names of the problem types that `type` can mean. With more than one,
  /// `find` answers from whichever comes first.
  std::vector<std::string> typesMatching(const TypePattern &type);

private:
  std::unique_ptr<Router> router;
};

} // namespace gemm::tensile

#endif // GEMM_FORMATS_TENSILE_LOOKUP_H
