// Which work-group sizes are legal, and which each mode tries.

#include "gemm/Tuner/WorkGroupTuner.h"

#include <algorithm>

namespace gemm {

static size_t extentOf(const std::vector<size_t> &global, size_t axis) {
  return axis < global.size() ? global[axis] : 1;
}

bool WorkGroupLimits::allows(const LocalSize &local,
                             const std::vector<size_t> &global) const {
  for (size_t axis = 0; axis < local.size(); ++axis)
    if (local[axis] == 0 || local[axis] > perAxis[axis] ||
        extentOf(global, axis) % local[axis] != 0)
      return false;
  return local[0] * local[1] * local[2] <= items &&
         (required == LocalSize{} || local == required);
}

static bool tries(TuningMode mode, size_t axis, size_t items) {
  switch (mode) {
  case TuningMode::Rapid:
    return items <= 2 || (axis == 0 && items == 8);
  case TuningMode::Normal:
    return items <= (axis == 0 ? 64 : 32);
  case TuningMode::Exhaustive:
    break;
  }
  return true;
}

std::vector<LocalSize> candidateLocalSizes(TuningMode mode,
                                           const std::vector<size_t> &global,
                                           const WorkGroupLimits &limits) {
  std::array<std::vector<size_t>, 3> divisors;
  for (size_t axis = 0; axis < divisors.size(); ++axis)
    for (size_t items = 1;
         items <= std::min(limits.perAxis[axis], limits.items); ++items)
      if (extentOf(global, axis) % items == 0 && tries(mode, axis, items))
        divisors[axis].push_back(items);

  std::vector<LocalSize> sizes;
  for (size_t z : divisors[2])
    for (size_t y : divisors[1])
      for (size_t x : divisors[0])
        if (x * y * z > 1 && limits.allows({x, y, z}, global))
          sizes.push_back({x, y, z});
  return sizes;
}

} // namespace gemm
