// How good the choices from a partly measured table are likely to be.

#ifndef GEMM_LIB_SELECTION_PLAN_OUTLOOK_H
#define GEMM_LIB_SELECTION_PLAN_OUTLOOK_H

#include "Planner.h"

namespace gemm::plan {

struct Outlook {
  /// Over the goal's sizes, against the best of all solutions. Nobody measured
  /// that best, so this is the model's own guess. Unset with too few times.
  std::optional<double> efficiency;
  /// Times that the others do not explain, the furthest off first.
  std::vector<PlannedTrial> surprises;
};

/// Predicts each half of the measured sizes from the other half.
Result<Outlook> outlookOf(const Library &library, const Goal &goal);

} // namespace gemm::plan

#endif // GEMM_LIB_SELECTION_PLAN_OUTLOOK_H
