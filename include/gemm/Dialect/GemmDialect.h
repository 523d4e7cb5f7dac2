// The gemm dialect, with its attributes and ops.

#ifndef GEMM_DIALECT_GEMMDIALECT_H
#define GEMM_DIALECT_GEMMDIALECT_H

#include "gemm/Model/Expr.h"
#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/Dialect.h"
#include "mlir/IR/OpDefinition.h"
#include "mlir/IR/OpImplementation.h"
#include "mlir/IR/SymbolTable.h"

namespace mlir {
class BytecodeWriterConfig;
class PatternRewriter;
} // namespace mlir

namespace gemm {

/// Marks the ops that may stand in a selector.
template <typename ConcreteOp>
// NOLINTNEXTLINE(bugprone-crtp-constructor-accessibility): ops derive from it.
class IsRule : public mlir::OpTrait::TraitBase<ConcreteOp, IsRule> {};

} // namespace gemm

#include "gemm/Dialect/GemmDialect.h.inc"

#define GET_ATTRDEF_CLASSES
#include "gemm/Dialect/GemmAttrs.h.inc"

#define GET_OP_CLASSES
#include "gemm/Dialect/GemmOps.h.inc"

#endif // GEMM_DIALECT_GEMMDIALECT_H
