// Fits a formula to times of which some may be wildly wrong.

#ifndef GEMM_LIB_SELECTION_FIT_ROBUSTFORMULA_H
#define GEMM_LIB_SELECTION_FIT_ROBUSTFORMULA_H

#include "Terms.h"

namespace gemm::fit {

/// The upper of the middle two, if there are two. There must be a value.
double medianOf(std::vector<double> values);

/// Fits weights to the `terms` of each of `times`, and gives the logarithm of
/// each time over the formula's.
std::vector<double> robustResiduals(std::span<const Terms> terms,
                                    std::span<const double> times);

/// The weights of that formula.
Terms robustWeights(std::span<const Terms> terms,
                    std::span<const double> times);

} // namespace gemm::fit

#endif // GEMM_LIB_SELECTION_FIT_ROBUSTFORMULA_H
