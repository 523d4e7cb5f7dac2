// Tuned work-group sizes by key, and their files.

#ifndef GEMM_TUNER_WORKGROUPTABLE_H
#define GEMM_TUNER_WORKGROUPTABLE_H

#include "gemm/Support/Files.h"

#include <array>
#include <map>

namespace gemm {

/// Work-items along x, y and z. All 0 leaves the choice to the driver.
using LocalSize = std::array<size_t, 3>;

struct WorkGroupEntry {
  LocalSize local{};
  /// Arm's work-group batch size modifier. It is kept, but not applied.
  int batchModifier = 0;

  bool operator==(const WorkGroupEntry &) const = default;
};

using WorkGroupTable = std::map<std::string, WorkGroupEntry>;

enum class WorkGroupFormat {
  /// CSV with the columns key, local_x, local_y, local_z and wbsm.
  Native,
  /// Arm Compute Library's rows of `key;x;y;z`: with no header, under `lws`,
  /// and with a fifth field under `lws wbsm`.
  AclOld,
  AclLws,
  AclLwsWbsm
};

/// Tells the format from the contents. Of two rows with one key, the first
/// counts.
Result<WorkGroupTable> parseWorkGroupTable(const SourceFile &file);
Result<WorkGroupTable> readWorkGroupTable(const std::string &path);

/// Fails on a key that the format cannot hold.
Result<std::string> printWorkGroupTable(const WorkGroupTable &table,
                                        WorkGroupFormat format);

} // namespace gemm

#endif // GEMM_TUNER_WORKGROUPTABLE_H
