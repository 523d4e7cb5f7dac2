// The passes that turn choices into code for a CPU. They need all of MLIR's
// dialects and extensions to be registered.

#ifndef GEMM_CPU_PASSES_H
#define GEMM_CPU_PASSES_H

#include "gemm/Support/Files.h"
#include "mlir/Pass/Pass.h"

namespace gemm {

#define GEN_PASS_DECL
#define GEN_PASS_REGISTRATION
#include "gemm/Cpu/Passes.h.inc"

/// An empty `path` gives the default schedule.
Result<SourceFile> readSchedule(const std::string &path);

/// The two halves of `gemm-lower-to-cpu`: from tensors to memrefs, and from
/// there to the LLVM dialect. Each public function gets a C interface.
void addBufferizeForCpuPipeline(mlir::OpPassManager &passes);
void addLowerBuffersToCpuPipeline(mlir::OpPassManager &passes);

void registerGemmCpuPipelines();

} // namespace gemm

#endif // GEMM_CPU_PASSES_H
