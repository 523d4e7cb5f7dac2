// A rough model of a kernel's time, for devices that nobody has tuned.

#include "Geometry.h"
#include "gemm/Runtime/SearchSpace.h"

#include <cmath>

namespace gemm {
namespace {

/// Multiply-adds in one cycle of one compute unit.
double arithmeticRate(const KernelConfig &config, const ProblemType &type,
                      const DeviceInfo &device) {
  if (config.family() == Family::Wgmma)
    return 2000;
  if (config.family() == Family::Mma && bytesOf(type.input) == 2)
    return 800;
  if (config.family() == Family::Mma)
    return hasFastDoubles(device) ? 120 : 2;
  double rows = config.get("item_m"), columns = config.get("item_n");
  if (device.isGpu)
    return (type.input == ElementType::F64 ? 64 : 128) * rows * columns /
           (rows * columns + 2 * (rows + columns));
  if (config.family() == Family::Skinny)
    return 3;
  // Without staging, a transposed A is gathered one element at a time.
  bool gathers =
      config.get("local_buffers") == 0 && type.transA != Transpose::N;
  double width = config.get("vector_width");
  double loads = columns + (gathers ? 2 * rows : rows / width);
  return 2 * rows * columns / (rows * columns / width + loads);
}

} // namespace

double estimateCycles(const KernelConfig &config, const ProblemType &type,
                      const Size &size, const DeviceInfo &device) {
  constexpr double kBytesPerCycle = 40, kLatency = 600, kItemsInFlight = 512;
  double groups = std::ceil(tileCountOf(config, size) * config.splitK() /
                            double(device.computeUnits));
  double steps = divideUp(size.k, int64_t{config.tileK()} * config.splitK());
  double outputs = config.tileM() * config.tileN();

  double loadedBytes = 0;
  for (const OperandAccess &access : accessesOf(config, type))
    loadedBytes += access.tileLanes * config.tileK() * bytesOf(type.input) *
                   (access.width > 1 ? 1 : 1.5);
  double step = std::hypot(outputs * config.tileK() /
                               arithmeticRate(config, type, device),
                           loadedBytes / kBytesPerCycle);
  double busy = groups * (steps * step + outputs * 4 / kBytesPerCycle + 200);

  // Too few work-groups cannot hide each other's waits for memory.
  double waiting = 0;
  if (device.isGpu) {
    double stages = config.has("stages") ? config.get("stages") - 1 : 1;
    waiting = steps * kLatency / stages *
              std::ceil(groups * double(workGroupSizeOf(config, type)) /
                        kItemsInFlight);
  }
  double reduction =
      config.splitK() == 1
          ? 0
          : 4 * kLatency + std::max<double>(groups, config.splitK()) * outputs *
                               4 / kBytesPerCycle;
  return std::hypot(busy, waiting) + reduction;
}

} // namespace gemm
