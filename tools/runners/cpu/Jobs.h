// What gemm-cpu can do.

#ifndef GEMM_TOOLS_RUNNERS_CPU_JOBS_H
#define GEMM_TOOLS_RUNNERS_CPU_JOBS_H

#include "gemm/Support/Result.h"

#include <vector>

namespace gemm::cpu {

/// Files. Each is empty for the default.
struct Space {
  std::string schedule, solutions;
};

/// Speaks the runner protocol.
Status serve(const Space &space);

struct TuneOptions {
  /// This program. gemm-tune and gemm-select are beside it.
  std::string program;
  std::string model, output;
  Space space;
  std::vector<std::string> shapes;
  std::vector<int64_t> dynamic;
  unsigned seconds, maxSolutions;
};

/// Times the model's sizes, and builds rules from that.
Status tune(const TuneOptions &options);

struct CompileOptions {
  std::string model, rules, schedule, output;
  bool isStrict;
};

/// Writes what the output's ending names, and prints the C interface.
Status compile(const CompileOptions &options);

/// Runs a program, with our standard streams.
Status execute(const std::vector<std::string> &arguments);

} // namespace gemm::cpu

#endif // GEMM_TOOLS_RUNNERS_CPU_JOBS_H
