// Moves parts of a library between IR and plain data.

#ifndef GEMM_LIB_DIALECT_MODELPARTS_H
#define GEMM_LIB_DIALECT_MODELPARTS_H

#include "gemm/Dialect/Model.h"
#include "mlir/IR/PatternMatch.h"

namespace gemm {

Parameters readMetadata(LibraryOp op);

/// Puts `rules` in place of those in `selector`. A rule whose origin is one of
/// the old ops takes that op's location and discardable attributes.
void replaceRules(mlir::RewriterBase &rewriter, SelectorOp selector,
                  const Rules &rules, std::span<const Solution> solutions);

} // namespace gemm

#endif // GEMM_LIB_DIALECT_MODELPARTS_H
