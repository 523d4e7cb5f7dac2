// The labels for what a call to rocBLAS or hipBLASLt states besides its size.

#ifndef GEMM_LIB_FORMATS_TENSILE_NOTATION_CALLLABELS_H
#define GEMM_LIB_FORMATS_TENSILE_NOTATION_CALLLABELS_H

#include "gemm/Model/Labels.h"
#include "gemm/Support/Text.h"

namespace gemm::tensile::label {

/// The library that is called.
inline constexpr const char *kBlas = "blas", *kRocblas = "rocblas",
                            *kHipblaslt = "hipblaslt";

/// Features. A bias is of D unless a source is given.
/// The scales of A and B are a `scalar` or a `vector`.
inline constexpr const char *kBias = "bias", *kBiasType = "bias_type",
                            *kBiasSource = "bias_source",
                            *kActivation = "activation", *kAux = "aux",
                            *kGradient = "gradient", *kAmax = "amax",
                            *kSwizzleA = "swizzle_a", *kSwizzleB = "swizzle_b",
                            *kScaleAB = "scale_ab",
                            *kScaleBlocks = "scale_blocks",
                            *kScaleCD = "scale_cd",
                            *kScaleAlpha = "scale_alpha", *kGrouped = "grouped",
                            *kSparse = "sparse";

/// Arguments. The workspace is in bytes.
inline constexpr const char *kAlpha = "alpha", *kBeta = "beta", *kLda = "lda",
                            *kLdb = "ldb", *kLdc = "ldc", *kLdd = "ldd",
                            *kWorkspace = "workspace",
                            *kDeterministic = "deterministic";

/// What only a file of choices repeats: the strides between a batch's matrices,
/// and TunableOp's own spelling of the call.
inline constexpr const char *kStrideA = "stride_a", *kStrideB = "stride_b",
                            *kStrideC = "stride_c", *kTunableOp = "tunableop";

/// The value of a feature that has no kinds.
inline constexpr const char *kOn = "true";

/// Whether the text of a feature turns it on.
inline bool isOn(std::string_view value) {
  return !value.empty() && !isOneOf(lowercase(value), "0 false no off none");
}

} // namespace gemm::tensile::label

#endif // GEMM_LIB_FORMATS_TENSILE_NOTATION_CALLLABELS_H
