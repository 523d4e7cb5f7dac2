// gemm-translate: results or logic to IR, and IR to code.

#include "Driver/Emit.h"
#include "Formats/IR/IRFormat.h"
#include "Formats/Native/LongRows.h"
#include "Translation.h"
#include "gemm/Support/Text.h"

namespace gemm {
namespace {

Result<std::vector<SourceFile>> asIR(std::vector<Library> libraries,
                                     const std::string &path) {
  std::vector<Error> noWarnings;
  return kIRFormat.writeLogic({std::move(libraries)}, path, noWarnings);
}

struct ImportResults : Translation {
  void declareOwn(Flags &flags) override {
    flags.add("", results.inputs, "RESULTS...");
    flags.addOutput(output, "Where to write the IR");
    flags.addResults(results);
    flags.add("workload", results.workload, "file",
              "Add the calls in this sizes CSV or log");
    flags.reads(Role::Calls, results.workload);
    flags.reads(Role::Results, standardInput);
  }

  Input &mainInput() override {
    return results.inputs.empty() ? results.inputs.emplace_back(standardInput)
                                  : results.inputs.front();
  }

  Result<Files> translate(Listener &listener) override {
    GEMM_TRY_ASSIGN(std::vector<Library> libraries,
                    openResults(results, listener));
    return asIR(std::move(libraries), output);
  }

  ResultsOptions results;
  Input standardInput{"-"};
};

struct ExportResults : Translation {
  void declareOwn(Flags &flags) override {
    flags.add("", input, "IR or RESULTS");
    flags.addOutput(output, "Where to write the CSV");
  }

  Input &mainInput() override { return input; }

  Result<Files> translate(Listener &listener) override {
    GEMM_TRY_ASSIGN(std::vector<Library> libraries,
                    openMeasurements({&input, 1}, listener));
    return Files{{output, longResultsOf(libraries)}};
  }

  Input input{"-"};
};

struct ImportLogic : Translation {
  void declareOwn(Flags &flags) override {
    flags.addLogic(source);
    flags.addOutput(output,
                    "Where to write the IR; bytecode if it ends in .mlirbc");
  }

  Input &mainInput() override { return source.input; }

  Result<Files> translate(Listener &listener) override {
    GEMM_TRY_ASSIGN(Logic logic, openLogic(source, listener));
    return asIR(std::move(logic.libraries), output);
  }

  LogicOptions source;
};

struct EmitCode : Translation {
  explicit EmitCode(const BackEnd &backEnd) : backEnd(backEnd) {}

  void declareOwn(Flags &flags) override {
    flags.addLogic(source);
    flags.add("name", name, "name",
              "The library's name, or the start of each if there are several");
    flags.addOutput(output, "Where to write the code");
  }

  Input &mainInput() override { return source.input; }

  Result<Files> translate(Listener &listener) override {
    GEMM_TRY_ASSIGN(Logic logic, openLogic(source, listener));
    GEMM_TRY_ASSIGN(std::string code, emitCode(logic, backEnd, name, listener));
    return Files{{output, std::move(code)}};
  }

  const BackEnd &backEnd;
  LogicOptions source;
  std::string name;
};

RegisterCommand<ImportResults>
    toIR("--import-results", "Turn tuning results into gemm IR without rules",
         "gemm-translate --import-results results.csv --solutions "
         "solutions.csv \\\n    -o results.mlir");
RegisterCommand<ExportResults>
    toCsv("--export-results",
          "Write the measurements of IR or of results as a native CSV",
          "gemm-translate --export-results rules.mlir -o results.csv");
RegisterCommand<ImportLogic>
    fromTensile("--import-tensile",
                "Turn a Tensile logic file or folder into gemm IR",
                "gemm-translate --import-tensile "
                "aldebaran_Cijk_Ailk_Bljk_SB.yaml -o logic.mlir");

struct RegisterBackEnds {
  RegisterBackEnds() {
    for (const BackEnd &backEnd : backEnds())
      addCommand({backEnd.flag, backEnd.summary,
                  concat("gemm-translate ", backEnd.flag,
                         " rules.mlir -o rules", backEnd.extension),
                  [&] { return std::make_unique<EmitCode>(backEnd); }});
  }
} everyBackEnd;

} // namespace
} // namespace gemm
