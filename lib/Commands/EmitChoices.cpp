// The translations that write what rules choose for a workload's sizes.

#include "Driver/Choices.h"
#include "Driver/Tensile/Jobs.h"
#include "Translation.h"

namespace gemm {
namespace {

struct EmitChoices : Translation {
  virtual Result<std::string> emit(const Logic &logic, Listener &listener) = 0;

  void declareFiles(Flags &flags, WorkloadOptions &options) {
    flags.addLogic(source);
    flags.add("workload", options.workload, "file",
              "The sizes to choose for: a sizes CSV or a log", cl::Required);
    flags.reads(Role::Calls, options.workload);
    flags.addHardware(options.hardware);
    flags.addOutput(output, "Where to write the choices");
  }

  Input &mainInput() override { return source.input; }

  Result<Files> translate(Listener &listener) override {
    GEMM_TRY_ASSIGN(Logic logic, openLogic(source, listener));
    GEMM_TRY_ASSIGN(std::string text, emit(logic, listener));
    return Files{{output, text}};
  }

  LogicOptions source;
};

struct EmitIreeSpec : EmitChoices {
  void declareOwn(Flags &flags) override { declareFiles(flags, options); }

  Result<std::string> emit(const Logic &logic, Listener &listener) override {
    return emitIreeSpec(logic, options, listener);
  }

  WorkloadOptions options;
};

template <const tensile::ChoiceFile &File>
struct EmitChoiceFile : EmitChoices {
  void declareOwn(Flags &flags) override {
    declareFiles(flags, options);
    flags.add("versions", options.versions, "file",
              "Take the version lines from this TunableOp, override or "
              "hipblaslt-bench file");
  }

  Result<std::string> emit(const Logic &logic, Listener &listener) override {
    return emitChoiceFile(File, logic, options, listener);
  }

  tensile::ChoiceFileOptions options;
};

RegisterCommand<EmitChoiceFile<tensile::kHipblasltOverride>>
    toHipblaslt("--emit-hipblaslt-override",
                "Write the choices for a workload as hipBLASLt's override file",
                "gemm-translate --emit-hipblaslt-override rules.mlir "
                "--workload app.log -o override.txt");
RegisterCommand<EmitChoiceFile<tensile::kRocblasOverride>>
    toRocblas("--emit-rocblas-override",
              "Write the choices for a workload as rocBLAS's override file",
              "gemm-translate --emit-rocblas-override rules.mlir --workload "
              "app.log -o override.csv");
RegisterCommand<EmitChoiceFile<tensile::kTunableOpResults>>
    toTunableOp("--emit-tunableop",
                "Write the choices for a workload as PyTorch's TunableOp file",
                "gemm-translate --emit-tunableop rules.mlir --workload "
                "untuned.csv -o results.csv");

RegisterCommand<EmitIreeSpec>
    toIreeSpec("--emit-iree-spec",
               "Write the choices for a workload as IREE's tuning spec",
               "gemm-translate --emit-iree-spec rules.mlir --workload "
               "sizes.csv -o spec.mlir");

} // namespace
} // namespace gemm
