// Moves a library between IR and the plain data that algorithms work on.
//
// A pass reads the ops into a `Library`, runs an algorithm that knows nothing
// of MLIR, and writes back what changed. Each rule remembers the op that it
// came from, so a rule that survives keeps its location and its attributes.

#ifndef GEMM_DIALECT_MODEL_H
#define GEMM_DIALECT_MODEL_H

#include "gemm/Dialect/GemmDialect.h"
#include "gemm/Model/Library.h"
#include "mlir/IR/BuiltinOps.h"

namespace gemm {

/// The ops must be verified. Each rule's `origin` is its op.
Library readLibrary(LibraryOp op);
Solution readSolution(SolutionOp op);
Rules readRules(SelectorOp op);

/// Every library at any depth below `root`, in order.
std::vector<Library> readLibraries(mlir::Operation *root);

LibraryOp buildLibrary(mlir::OpBuilder &builder, mlir::Location location,
                       const Library &library);
mlir::OwningOpRef<mlir::ModuleOp>
buildModule(mlir::Location location, std::span<const Library> libraries);

/// Builds `rules` at the insertion point.
void buildRules(mlir::OpBuilder &builder, mlir::Location location,
                const Rules &rules, std::span<const Solution> solutions);

/// Gives `op` the selector of `library`, in place of any that it had.
void updateSelector(LibraryOp op, const Library &library);

/// Keeps only the solutions in `kept`, which ascends, in both `op` and
/// `library`, which was read from it.
void retainSolutions(LibraryOp op, Library &library,
                     std::span<const SolutionId> kept);

/// Leaves `op` without a table of measurements, of either kind.
void eraseMeasurements(LibraryOp op);

mlir::Attribute toAttribute(mlir::MLIRContext *context, const Value &value);
mlir::DictionaryAttr toAttribute(mlir::MLIRContext *context,
                                 const Parameters &parameters);
/// Fails on an attribute that `toAttribute` cannot give.
std::optional<Value> toValue(mlir::Attribute attribute);

} // namespace gemm

#endif // GEMM_DIALECT_MODEL_H
