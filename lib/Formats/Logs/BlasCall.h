// From the arguments of a logged BLAS call to its problem.

#ifndef GEMM_LIB_FORMATS_LOGS_BLASCALL_H
#define GEMM_LIB_FORMATS_LOGS_BLASCALL_H

#include "gemm/Formats/TableMeaning.h"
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
  std::string_view beta, lda, ldb, ldc, ldd, strideA, strideB, strideC,
      workspace, forbidsAtomics, atomicsMode;
  std::string_view bias, biasType, biasSource, activation, aux, gradient, amax,
      swizzleA, swizzleB, scaleA, scaleB, scaleC, scaleD, scaleAlpha, grouped;

  /// Where the option or record key `name` goes; null if it does not matter.
  std::string_view *slotFor(std::string_view name);
  /// Whether a bench program takes the option without a value.
  static bool isSwitch(std::string_view name);
};

/// The error has no place: it says why this is not a GEMM call.
Result<Call> callOf(const BlasArguments &arguments);
/// All that the call states besides its size and type.
Labels labelsOf(const BlasArguments &arguments);
/// The labels of `stated` that `meaning` asks for, under its fixed ones.
Labels labelsToKeep(Labels stated, const TableMeaning &meaning);

} // namespace gemm

#endif // GEMM_LIB_FORMATS_LOGS_BLASCALL_H
