// gemm-select replay: a runner that answers from a table.

#include "Driver/Replay.h"

#include "Command.h"

namespace gemm {
namespace {

struct Replay : Command {
  void declare(Flags &flags) override {
    flags.add("", results.inputs, "RESULTS...");
    flags.addResults(results);
  }

  Result<int> run() override {
    GEMM_TRY(replayResults(results, console));
    return 0;
  }

  ResultsOptions results;
};

RegisterCommand<Replay> replayCommand(
    "replay", "Be a runner for gemm-tune that answers from results",
    "gemm-tune --runner 'gemm-select replay table.csv' --sizes table.csv \\\n"
    "    --trials 2000 -o results.csv");

} // namespace
} // namespace gemm
