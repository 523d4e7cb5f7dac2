// Narrows any number of solutions to those worth modelling.

#ifndef GEMM_LIB_SELECTION_FIT_SHORTLIST_H
#define GEMM_LIB_SELECTION_FIT_SHORTLIST_H

#include "Measurements.h"

namespace gemm::fit {

/// At most `limit` of `ids`, which are in order: first the set that does best
/// on the measured sizes, then the best set of the others, and so on.
std::vector<SolutionId> shortlist(const Measurements &measurements,
                                  std::vector<SolutionId> ids, size_t limit);

/// Drops each solution that measures the same, within `noise`, as an earlier
/// one with the same `requires`. Which of two such duplicates is faster would
/// change with every measurement.
std::vector<SolutionId> withoutDuplicates(const Measurements &measurements,
                                          const std::vector<SolutionId> &ids,
                                          double noise);

} // namespace gemm::fit

#endif // GEMM_LIB_SELECTION_FIT_SHORTLIST_H
