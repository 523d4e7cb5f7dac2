// The row of gemm IR in the table of formats, and MLIR's diagnostics as errors.

#ifndef GEMM_LIB_FORMATS_IR_IRFORMAT_H
#define GEMM_LIB_FORMATS_IR_IRFORMAT_H

#include "Formats/Common/Format.h"
#include "gemm/Formats/IRFile.h"

namespace gemm {

extern const Format kIRFormat;

/// Refuses text that would overflow the stack of MLIR's parser, or whose
/// aliases stand for far more than it holds.
Status checkNestingAndAliases(const SourceFile &file);

/// What `saveIR` would write.
Result<std::string> printIR(mlir::ModuleOp module, const std::string &path);

/// Runs `job`, and gives the first error that `context` reports if it fails.
/// Other diagnostics go to `onOther`.
Status catchFirstError(
    mlir::MLIRContext &context, llvm::function_ref<mlir::LogicalResult()> job,
    llvm::function_ref<void(const mlir::Diagnostic &)> onOther = {});

} // namespace gemm

#endif // GEMM_LIB_FORMATS_IR_IRFORMAT_H
