// What a pass over libraries starts from.

#ifndef GEMM_TRANSFORMS_LIBRARYPASS_H
#define GEMM_TRANSFORMS_LIBRARYPASS_H

#include "gemm/Dialect/Model.h"
#include "gemm/Selection/Prune.h"
#include "gemm/Selection/Region.h"

namespace gemm {

/// Calls `transform` on each library below `root`, with its contents as plain
/// data. Fails if any call does.
mlir::LogicalResult forEachLibrary(
    mlir::Operation *root,
    llvm::function_ref<mlir::LogicalResult(LibraryOp, Library &)> transform);

/// These begin with the library's name, and do not print the op, which is long.
mlir::InFlightDiagnostic libraryError(LibraryOp op);
mlir::InFlightDiagnostic libraryRemark(LibraryOp op);

/// The budget that pass options state. A count of 0 or a negative loss is
/// unset.
PruneBudget budgetOf(int64_t maxSolutions, double maxLoss, double meanLoss);

/// Errors that say what is missing, and how to get it.
mlir::LogicalResult requireMeasurements(LibraryOp op, const Library &library);
mlir::LogicalResult requireSelector(LibraryOp op, const Library &library);

/// The sizes that a pass's option `where` describes.
Result<SizeRegion> parseRegionOption(std::string_view where);

} // namespace gemm

#endif // GEMM_TRANSFORMS_LIBRARYPASS_H
