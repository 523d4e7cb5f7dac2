// Keeps megabytes of measurements out of error messages.

#ifndef GEMM_LIB_COMMANDS_OPT_SHORTDIAGNOSTICS_H
#define GEMM_LIB_COMMANDS_OPT_SHORTDIAGNOSTICS_H

#include "gemm/Support/Files.h"
#include "mlir/IR/DialectRegistry.h"

namespace gemm {

/// MLIR shows an error's whole source line, and its whole op. In contexts made
/// from `registry`, a diagnostic for which either is very long is cut short.
void shortenLongDiagnostics(mlir::DialectRegistry &registry,
                            const SourceFile &file);

} // namespace gemm

#endif // GEMM_LIB_COMMANDS_OPT_SHORTDIAGNOSTICS_H
