// Tensile's benchmark configs, as plain data.

#ifndef GEMM_LIB_TUNER_CONFIG_CONFIG_H
#define GEMM_LIB_TUNER_CONFIG_CONFIG_H

#include "Parameters.h"
#include "gemm/Support/Files.h"

#include <set>

namespace gemm::tuner {

/// Alternatives, of which a candidate takes one.
using Axis = std::vector<Setting>;

/// Times the cross product of `axes` on each branch, and keeps the best.
struct Step {
  std::vector<Axis> axes;
  std::vector<Size> sizes;
};

/// One search, for one problem type.
struct Group {
  int64_t line = 0;
  /// As the config states it, such as "f32_NT".
  ProblemType type;
  /// Why this is no GEMM; empty if it is one.
  std::string obstacle;

  Setting initial;
  std::vector<Step> commonSteps;
  std::vector<Axis> fork;
  /// Before a join there is at least one, if only to score the branches.
  std::vector<Step> forkSteps;
  /// Of the branches that agree in these, only the best survives.
  std::optional<std::vector<std::string>> join;
  std::vector<Step> joinSteps;
  std::vector<Size> finalSizes;

  size_t stepCount() const {
    return commonSteps.size() + forkSteps.size() + joinSteps.size();
  }
};

struct Config {
  std::vector<Group> groups;
  /// The sizes of a file that is only a list of `Exact` and `Range` items.
  std::vector<Size> sizes;
  /// Parameters that our kernels have no counterpart of.
  std::set<std::string> ignored;
};

Result<Config> parseConfig(const SourceFile &file);

} // namespace gemm::tuner

#endif // GEMM_LIB_TUNER_CONFIG_CONFIG_H
