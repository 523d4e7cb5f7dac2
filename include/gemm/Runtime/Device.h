// Finding OpenCL devices, and what the kernels need to know of them.

#ifndef GEMM_RUNTIME_DEVICE_H
#define GEMM_RUNTIME_DEVICE_H

#include "gemm/Runtime/DeviceInfo.h"
#include "gemm/Runtime/OpenCL.h"

#include <vector>

namespace gemm {

DeviceInfo describeDevice(const cl::Device &device);

/// Every device of every platform, GPUs first. Empty without a driver.
std::vector<cl::Device> listDevices();

/// `choice` is a position in `listDevices`, "gpu", "cpu", or a part of a name.
/// If it is empty, $GEMM_DEVICE stands in, and then the first device.
Result<cl::Device> findDevice(std::string_view choice = {});
/// Whether such a `choice` is a position, and so means one device alone.
bool isDevicePosition(std::string_view choice = {});

} // namespace gemm

#endif // GEMM_RUNTIME_DEVICE_H
