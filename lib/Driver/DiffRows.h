// The rows that two tables of tuned sizes do not share.

#ifndef GEMM_LIB_DRIVER_DIFFROWS_H
#define GEMM_LIB_DRIVER_DIFFROWS_H

#include "gemm/Model/Library.h"

namespace gemm {

struct ChangedRow {
  struct Side {
    std::string solution;
    /// In the file's own unit; 0 if it gives none.
    double speed = 0;
  };
  struct Parameter {
    std::string name;
    Value before, after;
  };

  Size size;
  std::optional<Side> before, after;
  /// Those that differ between the two solutions.
  std::vector<Parameter> parameters;

  const char *kind() const {
    return !before ? "added" : !after ? "removed" : "retuned";
  }
};

/// In order of size. `counterparts` has, for each solution of `after`, the same
/// kernel in `before`. Empty unless both libraries have a table.
std::vector<ChangedRow> changedRowsOf(const Library &before,
                                      const Library &after,
                                      std::span<const SolutionId> counterparts);

} // namespace gemm

#endif // GEMM_LIB_DRIVER_DIFFROWS_H
