// Sizes at which a table is compared with the rules that it stands for.

#ifndef GEMM_LIB_FORMATS_TENSILE_ROWS_PROBES_H
#define GEMM_LIB_FORMATS_TENSILE_ROWS_PROBES_H

#include "gemm/Model/Library.h"
#include "gemm/Selection/Region.h"

namespace gemm::tensile {

/// Most calls have aligned sizes, which many solutions need.
inline constexpr int64_t kProbeAlignment = 8;

/// Log-uniform over `box`. The draws depend on nothing but the arguments.
std::vector<Size> drawSizes(const Box &box, size_t count, uint64_t seed);

/// What each solution would lose against the rules' choice at each probe.
class ProbeLosses {
public:
  /// In steps of a quarter of a percent. One byte lets millions of probes fit.
  using Loss = uint8_t;
  /// Tensile cannot check every `requires`, so rows keep clear of illegal use.
  static constexpr Loss kIllegal = 255;

  /// `solutions` ascend, and hold every one that the rules can choose.
  ProbeLosses(const Library &library, std::vector<SolutionId> solutions,
              std::span<const Size> probes);

  Loss at(size_t probe, SolutionId solution) const {
    return row(probe)[columnOf[solution]];
  }
  /// The solution that loses least over `probes`, and its total loss.
  std::pair<SolutionId, int64_t>
  bestFor(std::span<const uint32_t> probes) const;

private:
  size_t columns() const { return ids.size(); }
  std::span<const Loss> row(size_t probe) const {
    return {cells.data() + probe * columns(), columns()};
  }

  std::vector<SolutionId> ids;
  std::vector<size_t> columnOf;
  /// Probe after probe.
  std::vector<Loss> cells;
};

} // namespace gemm::tensile

#endif // GEMM_LIB_FORMATS_TENSILE_ROWS_PROBES_H
