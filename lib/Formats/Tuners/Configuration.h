// From another tuner's parameters to a solution of ours.

#ifndef GEMM_LIB_FORMATS_TUNERS_CONFIGURATION_H
#define GEMM_LIB_FORMATS_TUNERS_CONFIGURATION_H

#include "Formats/Common/TunerTime.h"
#include "gemm/Formats/ResultsBuilder.h"

namespace gemm {

/// CLBlast's codes: 16, 32, 64, and 3232 and 6464 for complex.
std::optional<ElementType> elementOfPrecision(std::string_view precision);

/// `defaults` with another element type.
ProblemType withElement(const ProblemType &defaults, ElementType element);

/// The solution that stands for `kernel` with `parameters`, named after both.
SolutionId addConfiguration(LibraryBuilder &builder, std::string_view kernel,
                            Parameters parameters, bool isRowMajor = false);

} // namespace gemm

#endif // GEMM_LIB_FORMATS_TUNERS_CONFIGURATION_H
