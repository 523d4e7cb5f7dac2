// Finds, and removes, the parts of a library that decide nothing.

#ifndef GEMM_FORMATS_TENSILE_LINT_H
#define GEMM_FORMATS_TENSILE_LINT_H

#include "gemm/Model/Library.h"

namespace gemm::tensile {

struct Finding {
  enum class Kind {
    DuplicateSolution,
    /// No size gets this row's solution because of it.
    DeadRow,
    /// A row for the same m, n and k comes first, but the run time's scan may
    /// stop before that row or meet this one first.
    ShadowedRow,
    /// Its solution is illegal at its own size.
    IllegalRow,
    UnusedSolution,
    /// The rest are mistakes that only a person can mend.
    RepeatedIndex,
    WrongIsa,
    /// Its tile is far larger or smaller than those of all the rows around it.
    OddTile
  };

  Kind kind;
  /// A sentence that names the row or the solution.
  std::string text;
  /// Whether `shrink` takes it away.
  bool removed = true;
};

/// "duplicate-solution", "dead-row", ...
const char *nameOf(Finding::Kind kind);

/// The findings that `shrink` neither reports nor removes.
std::vector<Finding> findMistakes(const Library &library);

struct ShrinkOptions {
  /// Also removes the shadowed and illegal rows that still win somewhere, which
  /// changes the decisions there.
  bool lossy = false;
};

/// Removes what can go without changing the kernel that any size gets, and
/// reports the rest. To lint a library, shrink a copy.
std::vector<Finding> shrink(Library &library,
                            const ShrinkOptions &options = {});

} // namespace gemm::tensile

#endif // GEMM_FORMATS_TENSILE_LINT_H
