// Exact entries for the measured sizes that the rules serve badly.

#ifndef GEMM_LIB_SELECTION_FIT_EXACTENTRIES_H
#define GEMM_LIB_SELECTION_FIT_EXACTENTRIES_H

#include "Labeller.h"

#include "gemm/Selection/Fit.h"

namespace gemm::fit {

/// The entries that `rules` need in front of them to keep the tolerance and the
/// losses of `options`, using only `kept`, which are in order.
Exact exactEntriesFor(const Rules &rules, const Measurements &measurements,
                      const std::vector<SolutionId> &kept,
                      const FitOptions &options, const Labeller &labeller);

} // namespace gemm::fit

#endif // GEMM_LIB_SELECTION_FIT_EXACTENTRIES_H
