// This process's part of a run that is spread over several.

#ifndef GEMM_LIB_TUNER_RUNNER_SHARD_H
#define GEMM_LIB_TUNER_RUNNER_SHARD_H

#include "gemm/Support/Result.h"

#include <string_view>

namespace gemm::tuner {

struct Shard {
  /// Counted from 0.
  int64_t index = 0, count = 1;
  /// Its number among the processes on this host, if a launcher started it.
  std::optional<int64_t> localRank;

  /// Reads "I/N".
  static Result<Shard> parse(std::string_view text);
  /// What mpirun or srun says, or the whole run.
  static Shard ofLauncher();

  /// Items are dealt out in turn.
  bool owns(int64_t item) const { return item % count == index; }
  /// A launcher gives every rank the same `path`: "r.csv" becomes
  /// "r.rank1.csv".
  std::string ownFile(const std::string &path) const;
};

} // namespace gemm::tuner

#endif // GEMM_LIB_TUNER_RUNNER_SHARD_H
