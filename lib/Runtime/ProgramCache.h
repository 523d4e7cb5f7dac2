// Compiling programs, and keeping their binaries on disk.

#ifndef GEMM_LIB_RUNTIME_PROGRAMCACHE_H
#define GEMM_LIB_RUNTIME_PROGRAMCACHE_H

#include "ProgramSource.h"
#include "gemm/Runtime/Device.h"

#include <filesystem>

namespace gemm {

/// Differs between programs, devices and drivers.
std::string cacheKeyOf(const cl::Device &device, const ProgramSource &source);
/// A failure costs only the same work next time, and so is not reported.
void storeInCache(const std::filesystem::path &path, std::string_view contents);

/// An entry that is missing, damaged or refused by the driver is made anew.
Result<cl::Program> buildProgram(const cl::Context &context,
                                 const cl::Device &device,
                                 const ProgramSource &source,
                                 const std::string &cacheFolder);

} // namespace gemm

#endif // GEMM_LIB_RUNTIME_PROGRAMCACHE_H
