// Compiling programs, and keeping their binaries on disk.

#ifndef GEMM_LIB_RUNTIME_PROGRAMCACHE_H
#define GEMM_LIB_RUNTIME_PROGRAMCACHE_H

#include "ProgramSource.h"
#include "gemm/Runtime/Device.h"

namespace gemm {

/// An entry that is missing, damaged or refused by the driver is made anew.
Result<cl::Program> buildProgram(const cl::Context &context,
                                 const cl::Device &device,
                                 const ProgramSource &source,
                                 const std::string &cacheFolder);

} // namespace gemm

#endif // GEMM_LIB_RUNTIME_PROGRAMCACHE_H
