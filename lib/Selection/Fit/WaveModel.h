// Each solution's time as a weighted sum of the cost terms.

#ifndef GEMM_LIB_SELECTION_FIT_WAVEMODEL_H
#define GEMM_LIB_SELECTION_FIT_WAVEMODEL_H

#include "Terms.h"

namespace gemm::fit {

struct WaveFormula {
  Tiling tiling;
  int64_t slots = 1;
  Terms weights{};

  Launch launchOf(const Size &size) const {
    return Launch::of(size, tiling, slots);
  }
  /// In microseconds.
  double timeOf(const Size &size) const {
    return dot(weights, launchOf(size).terms(size));
  }

  /// For a solution that states the tiling `stated`.
  int64_t slotsInRules(const Tiling &stated) const;
};

/// One formula for each column of `times`, in which every row and every column
/// must hold a time. `computeUnits` is 0 when unknown. An unknown tile is
/// guessed.
std::vector<WaveFormula> fitWaveFormulas(const Table &times,
                                         std::vector<Tiling> tilings,
                                         int64_t computeUnits);

/// The same from one formula for all columns, in the shape of their tiles. A
/// column may be empty.
std::vector<WaveFormula> fitFamilyFormulas(const Table &times,
                                           std::vector<Tiling> tilings,
                                           int64_t computeUnits);

} // namespace gemm::fit

#endif // GEMM_LIB_SELECTION_FIT_WAVEMODEL_H
