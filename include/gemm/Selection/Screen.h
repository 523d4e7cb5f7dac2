// Looks for faults in a table of measurements before anything trusts it.

#ifndef GEMM_SELECTION_SCREEN_H
#define GEMM_SELECTION_SCREEN_H

#include "gemm/Model/Library.h"

namespace gemm {

/// A time that is several times longer or shorter than its solution's other
/// times lead one to expect, and that no similar size bears out.
struct Outlier {
  size_t row;
  SolutionId solution;
  double time, expected;

  /// Names the solution, the size and the time, and says how far off that is.
  std::string describe(const Library &library) const;
};

/// In order of row and solution. A solution with few times has none.
std::vector<Outlier> findOutliers(const Library &library);

/// Makes those cells unmeasured.
void dropOutliers(Table &table, std::span<const Outlier> outliers);

/// Whether nearly all sizes differ from several others in one extent alone, as
/// in a grid or a sweep over token counts.
bool liesOnLines(std::span<const Size> sizes);

/// Says why the table as a whole may not hold times in microseconds, if so.
std::optional<std::string> doubtAboutUnit(const Table &table);

} // namespace gemm

#endif // GEMM_SELECTION_SCREEN_H
