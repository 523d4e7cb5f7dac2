// The translations that write what rules choose for a workload's sizes.

#include "Driver/Choices.h"
#include "Translation.h"

namespace gemm {
namespace {

struct EmitIreeSpec : Translation {
  void declareOwn(Flags &flags) override {
    flags.addLogic(source);
    flags.add("workload", options.workload, "file",
              "The sizes to choose for: a sizes CSV or a log", cl::Required);
    flags.reads(Role::Calls, options.workload);
    flags.addHardware(options.hardware);
    flags.addOutput(output, "Where to write the spec");
  }

  Input &mainInput() override { return source.input; }

  Result<Files> translate(Listener &listener) override {
    GEMM_TRY_ASSIGN(Logic logic, openLogic(source, listener));
    GEMM_TRY_ASSIGN(std::string spec, emitIreeSpec(logic, options, listener));
    return Files{{output, spec}};
  }

  LogicOptions source;
  WorkloadOptions options;
};

RegisterCommand<EmitIreeSpec>
    toIreeSpec("--emit-iree-spec",
               "Write the choices for a workload as IREE's tuning spec",
               "gemm-translate --emit-iree-spec rules.mlir --workload "
               "sizes.csv -o spec.mlir");

} // namespace
} // namespace gemm
