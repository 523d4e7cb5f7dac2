// Finding and describing OpenCL devices.

#include "gemm/Runtime/Device.h"

#include "Geometry.h"
#include "gemm/Support/Text.h"

#include <algorithm>
#include <cstdlib>

namespace gemm {
namespace {

bool isGpu(const cl::Device &device) {
  return device.getInfo<CL_DEVICE_TYPE>() & CL_DEVICE_TYPE_GPU;
}

int nvidiaArchOf(const cl::Device &device) {
  if (device.getInfo<CL_DEVICE_EXTENSIONS>().find(
          "cl_nv_device_attribute_query") == std::string::npos)
    return 0;
  return int(10 * device.getInfo<CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV>() +
             device.getInfo<CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV>());
}

bool matches(const cl::Device &device, const std::string &choice) {
  if (choice == "gpu")
    return isGpu(device);
  if (choice == "cpu")
    return device.getInfo<CL_DEVICE_TYPE>() & CL_DEVICE_TYPE_CPU;
  return lowercase(device.getInfo<CL_DEVICE_NAME>()).find(choice) !=
         std::string::npos;
}

std::string_view orPreset(std::string_view choice) {
  const char *preset = std::getenv("GEMM_DEVICE");
  return preset && choice.empty() ? preset : choice;
}

} // namespace

bool isDevicePosition(std::string_view choice) {
  // A greater number is part of a name, such as 4090.
  std::optional<int64_t> number = parseInteger(orPreset(choice));
  return number && *number < 100;
}

DeviceInfo describeDevice(const cl::Device &device) {
  DeviceInfo info;
  info.name = trim(device.getInfo<CL_DEVICE_NAME>());
  info.platform = cl::Platform(device.getInfo<CL_DEVICE_PLATFORM>())
                      .getInfo<CL_PLATFORM_NAME>();
  info.driver = trim(device.getInfo<CL_DRIVER_VERSION>());
  info.isGpu = isGpu(device);
  info.hasDouble = device.getInfo<CL_DEVICE_DOUBLE_FP_CONFIG>() != 0;
  info.computeUnits = device.getInfo<CL_DEVICE_MAX_COMPUTE_UNITS>();
  info.maxWorkGroupSize = device.getInfo<CL_DEVICE_MAX_WORK_GROUP_SIZE>();
  info.localBytes = device.getInfo<CL_DEVICE_LOCAL_MEM_SIZE>();
  info.globalBytes = device.getInfo<CL_DEVICE_GLOBAL_MEM_SIZE>();
  info.maxBufferBytes = device.getInfo<CL_DEVICE_MAX_MEM_ALLOC_SIZE>();
  info.nvidiaArch = nvidiaArchOf(device);
  // Hopper reports 48 KiB, yet some drivers take larger static arrays.
  if (int64_t release = nvidiaReleaseOf(info);
      info.nvidiaArch == 90 && release >= 580)
    info.localBytes = 227 << 10;
  else if (info.nvidiaArch == 90 && release >= 550 && release <= 560)
    info.localBytes = 164 << 10;
  return info;
}

std::vector<cl::Device> listDevices() {
  std::vector<cl::Platform> platforms;
  cl::Platform::get(&platforms);
  std::vector<cl::Device> devices;
  for (const cl::Platform &platform : platforms) {
    std::vector<cl::Device> own;
    platform.getDevices(CL_DEVICE_TYPE_ALL, &own);
    for (const cl::Device &device : own)
      devices.insert(isGpu(device) ? std::ranges::find_if_not(devices, isGpu)
                                   : devices.end(),
                     device);
  }
  return devices;
}

Result<cl::Device> findDevice(std::string_view choice) {
  std::vector<cl::Device> devices = listDevices();
  if (devices.empty())
    return Error{"found no OpenCL device; install a driver, such as PoCL "
                 "(Debian's pocl-opencl-icd)"};
  choice = orPreset(choice);
  bool isPosition = isDevicePosition(choice);
  std::vector<std::string> listed;
  for (const cl::Device &device : devices) {
    if (isPosition ? parseInteger(choice) == std::ssize(listed)
                   : matches(device, lowercase(choice)))
      return device;
    listed.push_back(
        concat(listed.size(), " (", device.getInfo<CL_DEVICE_NAME>(), ")"));
  }
  return Error{concat("no OpenCL device matches ", quote(choice),
                      "; choose from ", join(listed, ", "))};
}

} // namespace gemm
