// Times as other tuners write them.

#ifndef GEMM_LIB_FORMATS_COMMON_TUNERTIME_H
#define GEMM_LIB_FORMATS_COMMON_TUNERTIME_H

#include "gemm/Model/Table.h"

namespace gemm {

/// The cell for a time in `unit` microseconds. A time that is missing, not
/// finite or absurdly large is how tuners write a failure.
inline double cellOf(std::optional<double> time, double unit) {
  // Old Kernel Tuner caches mark a failure with 1e20.
  constexpr double kLongest = 1e19;
  // Half of the last digit that CLBlast writes, for a time rounded to 0.
  constexpr double kShortest = 0.5;
  if (!time || !(*time >= 0 && *time < kLongest))
    return kFailed;
  return *time == 0 ? kShortest : *time * unit;
}

inline constexpr double kMillisecond = 1000;

} // namespace gemm

#endif // GEMM_LIB_FORMATS_COMMON_TUNERTIME_H
