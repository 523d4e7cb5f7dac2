// Tensile's notation for lists of sizes.

#ifndef GEMM_FORMATS_TENSILE_SIZERANGES_H
#define GEMM_FORMATS_TENSILE_SIZERANGES_H

#include "gemm/Model/Problem.h"
#include "gemm/Model/Value.h"

#include <span>

namespace gemm {

/// The dimension that each of Tensile's indices counts towards.
using IndexDims = std::span<const Dim>;
inline constexpr std::array kBatchedIndices{Dim::M, Dim::N, Dim::Batch, Dim::K};
inline constexpr std::array kUnbatchedIndices{Dim::M, Dim::N, Dim::K};

/// The size with one of `extents` for each index. Further extents are leading
/// dimensions, and are ignored. Fails outside the domain, except for 0.
Result<Size> sizeOfIndices(std::span<const int64_t> extents, IndexDims dims);

/// The size of an `Exact` item: a list of extents, or a map with `sizes`.
Result<Size> parseExactSize(const Value &exact,
                            IndexDims dims = kBatchedIndices);

/// The sizes of a `Range` item, the first index varying fastest. An index is
/// `[size]`, `[first, last]`, `[first, step, last]`, `[first, step, growth,
/// last]`, or the number of another index that it equals.
Result<std::vector<Size>> expandSizeRange(const Value &range,
                                          IndexDims dims = kBatchedIndices);

} // namespace gemm

#endif // GEMM_FORMATS_TENSILE_SIZERANGES_H
