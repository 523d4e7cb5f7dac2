// From the arguments of a logged BLAS call to its problem.

#ifndef GEMM_LIB_FORMATS_LOGS_BLASCALL_H
#define GEMM_LIB_FORMATS_LOGS_BLASCALL_H

#include "gemm/Formats/Workload.h"

namespace gemm {

/// The arguments that decide which kernel runs, as the log spells them. An
/// empty one was left to its default.
struct BlasArguments {
  bool hipBlasLt = false;
  std::string_view function, precision;
  std::string_view aType, bType, cType, dType, computeType, compositeType;
  std::string_view transA, transB, m, n, k, batch;
  std::string_view alpha, alphaImaginary, flags, mathMode, calls;

  /// Where the option or record key `name` goes; null if it does not matter.
  std::string_view *slotFor(std::string_view name);
};

/// The error has no place: it says why this is not a GEMM call.
Result<Call> callOf(const BlasArguments &arguments);

} // namespace gemm

#endif // GEMM_LIB_FORMATS_LOGS_BLASCALL_H
