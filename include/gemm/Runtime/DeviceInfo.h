// An OpenCL device as plain data.

#ifndef GEMM_RUNTIME_DEVICEINFO_H
#define GEMM_RUNTIME_DEVICEINFO_H

#include <cstdint>
#include <string>

namespace gemm {

struct DeviceInfo {
  std::string name, platform, driver;
  bool isGpu = false;
  bool hasDouble = false;
  int64_t computeUnits = 1;
  int64_t maxWorkGroupSize = 256;
  /// What one work-group can declare, which may be more than OpenCL reports.
  int64_t localBytes = 32 << 10;
  int64_t globalBytes = 0, maxBufferBytes = 0;
  /// NVIDIA's compute capability, such as 90 for Hopper; 0 for other vendors.
  int nvidiaArch = 0;
};

} // namespace gemm

#endif // GEMM_RUNTIME_DEVICEINFO_H
