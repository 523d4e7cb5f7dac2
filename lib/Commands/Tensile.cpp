// The commands that edit and write Tensile's logic.

#include "Driver/Emit.h"
#include "Driver/Tensile/Jobs.h"
#include "Output.h"
#include "Translation.h"
#include "gemm/Support/Text.h"

namespace gemm {
namespace {

struct Lint : Command {
  void declare(Flags &flags) override {
    flags.addLogic(source);
    flags.add("json", asJson, "Print an array with an object for each finding");
  }

  Result<int> run() override {
    GEMM_TRY_ASSIGN(Logic logic, openLogic(source, console));
    GEMM_TRY_ASSIGN(findings, tensile::lintLogic(std::move(logic)));
    GEMM_TRY(asJson ? printAsJson() : printAsText());
    return findings.empty() ? 0 : 1;
  }

  Status printAsText() const {
    std::string text;
    int64_t removable = 0;
    std::map<tensile::Finding::Kind, int64_t> totals;
    for (const auto &[library, finding] : findings) {
      text += concat(library, ": ", finding.text, " [", nameOf(finding.kind),
                     "]\n");
      removable += finding.removed;
      ++totals[finding.kind];
    }
    std::vector<std::vector<std::string>> rows;
    rows.reserve(totals.size());
    for (auto [kind, count] : totals)
      rows.push_back({concat(count), nameOf(kind)});
    if (findings.size() > 1)
      text += formatColumns(rows);
    text += countOf(std::ssize(findings), "finding");
    if (!findings.empty())
      text += concat("; gemm-select shrink removes ", removable,
                     " without changing a decision");
    return writeFile("-", text + '\n');
  }

  Status printAsJson() const {
    return printJson([&](llvm::json::OStream &json) {
      json.array([&] {
        for (const auto &[library, finding] : findings)
          json.value(llvm::json::Object{{"library", jsonText(library)},
                                        {"kind", nameOf(finding.kind)},
                                        {"message", jsonText(finding.text)},
                                        {"removable", finding.removed}});
      });
    });
  }

  LogicOptions source;
  bool asJson = false;
  std::vector<std::pair<std::string, tensile::Finding>> findings;
};

/// Reads logic, and writes it back changed.
struct EditCommand : Command {
  virtual Result<tensile::Edit> edit(Logic logic) = 0;

  void declareFiles(Flags &flags, cl::NumOccurrencesFlag logicOccurrences) {
    flags.add("", source.input, "", "LOGIC", logicOccurrences);
    flags.reads(Role::Logic, source.input);
    flags.addOutput(output,
                    "Where to write: a .yaml or .mlir file, or a folder");
    flags.letOutputReplace(source.input);
  }

  Result<int> run() override {
    GEMM_TRY_ASSIGN(Logic logic, openLogic(source, console));
    GEMM_TRY_ASSIGN(tensile::Edit done, edit(std::move(logic)));
    GEMM_TRY(writeFiles(done.files, output));
    llvm::errs() << done.summary;
    return 0;
  }

  LogicOptions source;
  std::string output = "-";
};

struct Shrink : EditCommand {
  void declare(Flags &flags) override {
    declareFiles(flags, cl::Optional);
    flags.add(
        "lossy", options.lossy,
        "Also remove the illegal and shadowed rows that some size still gets");
  }

  Result<tensile::Edit> edit(Logic logic) override {
    return shrinkLogic(std::move(logic), options, output, console);
  }

  tensile::ShrinkOptions options;
};

struct Merge : EditCommand {
  void declare(Flags &flags) override {
    declareFiles(flags, cl::Required);
    flags.add("", options.incoming.inputs, "", "NEW-LOGIC-OR-RESULTS...",
              cl::OneOrMore);
    flags.addResults(options.incoming);
    flags.add("architecture", options.architecture, "name",
              "The GPU that the results are for, such as gfx90a");
    flags.add("replace", options.replace,
              "Let new rows win, whatever their speed");
    flags.add("same-unit", options.sameUnit,
              "Compare speeds although their units look different");
  }

  Result<tensile::Edit> edit(Logic logic) override {
    return mergeLogic(std::move(logic), options, output, console);
  }

  tensile::MergeJobOptions options;
};

struct ExportTensile : Translation {
  void declareOwn(Flags &flags) override {
    flags.add("", source.input, "LOGIC");
    flags.reads(Role::Logic, source.input);
    flags.addOutput(output,
                    "The logic file to write; a folder for several libraries");
    flags.add("max-rows", options.maxRows, "count",
              "Turn rules into at most this many rows (20000)");
    flags.add("architecture", options.architecture, "name",
              "The GPU that the file is for, such as gfx90a");
    flags.add("schedule", options.schedule, "name",
              "The file's schedule name, such as aldebaran");
    flags.add("blas", options.blas, "name",
              "The library that the file is for: rocblas or hipblaslt");
    flags.add("table", options.table, "kind",
              "The kind of table: Equality, GridBased or Euclidean");
    flags.add("results", options.results, "file",
              "Also score the rows on these results");
    flags.reads(Role::Results, options.results);
  }

  Input &mainInput() override { return source.input; }

  Result<Files> translate(Listener &listener) override {
    GEMM_TRY_ASSIGN(Logic logic, openLogic(source, listener));
    GEMM_TRY_ASSIGN(tensile::Edit done,
                    exportAsLogic(std::move(logic), options, output, listener));
    llvm::errs() << done.summary;
    return std::move(done.files);
  }

  LogicOptions source;
  tensile::ExportOptions options;
};

RegisterCommand<Lint>
    lint("lint", "Report unused, duplicate or mistaken solutions and rows",
         "gemm-select lint logic.yaml\n\nThe exit status is 1 if there is a "
         "finding.");
RegisterCommand<Shrink>
    shrink("shrink", "Remove what lint reports, without changing a decision",
           "gemm-select shrink logic.yaml -o smaller.yaml");

RegisterCommand<Merge> mergeCommand(
    "merge", "Merge new logic or results into a library's table",
    "gemm-select merge old.yaml new.yaml -o merged.yaml\n"
    "  gemm-select merge Logic/asm_full 2_BenchmarkData -o merged/");

RegisterCommand<ExportTensile>
    toTensile("--export-tensile",
              "Write Tensile logic, turning rules into table rows",
              "gemm-translate --export-tensile rules.mlir --architecture "
              "gfx90a \\\n    --max-rows 20000 -o logic.yaml");

} // namespace
} // namespace gemm
