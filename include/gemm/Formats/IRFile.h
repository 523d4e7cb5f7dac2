// Files of MLIR text or bytecode.

#ifndef GEMM_FORMATS_IRFILE_H
#define GEMM_FORMATS_IRFILE_H

#include "gemm/Support/Files.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OwningOpRef.h"

namespace gemm {

/// Registers the gemm dialect and those of MLIR, which may stand beside it.
void registerDialects(mlir::DialectRegistry &registry);

bool isBytecode(const SourceFile &file);

/// Readies a file for MLIR's parser, whose recursion has no limit of its own.
Result<SourceFile> prepareIR(SourceFile file);

/// Gives the first error, with its file and line.
Result<mlir::OwningOpRef<mlir::ModuleOp>> parseIR(SourceFile file,
                                                  mlir::MLIRContext &context);

/// Writes bytecode if `path` ends in .mlirbc, and otherwise text.
Status saveIR(mlir::ModuleOp module, const std::string &path);

/// A diagnostic's message, file and line.
Error toError(const mlir::Diagnostic &diagnostic);

/// Refuses to let IR be written to a path that promises something else, as
/// `rules.py` does.
Status checkSuitsIR(const std::string &path);

} // namespace gemm

#endif // GEMM_FORMATS_IRFILE_H
