// Pins a device's clock through Linux's devfreq.

#ifndef GEMM_LIB_TUNER_OPENCL_CLOCK_H
#define GEMM_LIB_TUNER_OPENCL_CLOCK_H

#include "Tuner/Runner/Descriptor.h"

#include <vector>

namespace gemm::tuner {

/// `choice` is "lowest", "highest", "all", a step such as "25%", or a list of
/// these and of frequencies. The result ascends, as `available` must.
Result<std::vector<int64_t>> chooseLevels(const std::vector<int64_t> &available,
                                          std::string_view choice);

/// The frequencies that a devfreq folder offers, ascending.
Result<std::vector<int64_t>> availableLevels(const std::string &folder);

/// Puts the folder's limits back when it is destroyed. If this process dies
/// first, a guardian process does. If that is killed too, the next run does,
/// from `record`.
class Clock {
public:
  Clock(std::string folder, std::string record)
      : folder(std::move(folder)), record(std::move(record)) {}
  Clock(const Clock &) = delete;
  ~Clock();

  /// Both fail if the device is not at that level.
  Status pin(int64_t frequency);
  Status checkPinned(int64_t frequency) const;

private:
  Status takeOver();
  Status findOwnLimits();
  Result<std::pair<int64_t, int64_t>> readLimits() const;
  Status setLimits(int64_t least, int64_t most) const;

  std::string folder, record;
  int64_t oldLeast = 0, oldMost = 0;
  Descriptor lock, lifeline;
  pid_t guardian = 0;
};

} // namespace gemm::tuner

#endif // GEMM_LIB_TUNER_OPENCL_CLOCK_H
