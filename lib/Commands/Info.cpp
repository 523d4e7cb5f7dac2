// gemm-select info: what a file holds.

#include "Command.h"
#include "Driver/Query.h"
#include "Output.h"
#include "gemm/Support/Text.h"

namespace gemm {
namespace {

void writeJson(llvm::json::OStream &json, const Library &library) {
  LibraryContents contents = contentsOf(library);
  json.attribute("name", jsonText(library.name));
  json.attribute("problem_type", jsonText(library.problem.str()));
  json.attribute("device", jsonText(library.device.name));
  json.attribute("compute_units", library.device.computeUnits);
  json.attributeObject("labels", [&] {
    for (const auto &[name, value] : library.labels)
      json.attribute(*jsonText(name).getAsString(), jsonText(value));
  });
  json.attribute("solutions", library.solutions.size());
  json.attribute("measured_sizes", library.measurements.rows());
  json.attribute("workload_sizes", library.workload.size());
  json.attribute("exact_entries", contents.rules.exactEntries);
  json.attribute("range_leaves", contents.rules.leaves);
  json.attribute("solutions_referenced", contents.solutionsInUse);
  json.attributeArray("solution_names", [&] {
    for (const Solution &solution : library.solutions)
      json.value(jsonText(solution.name));
  });
}

std::string textOf(const Library &library) {
  LibraryContents contents = contentsOf(library);
  const Device &device = library.device;
  std::vector<std::vector<std::string>> rows{
      {"problem type", library.problem.str()}};
  if (!device.name.empty())
    rows.push_back({"device", device.name});
  if (device.computeUnits)
    rows.push_back({"compute units", concat(device.computeUnits)});
  if (!library.labels.empty())
    rows.push_back({"labels", gemm::describe(library.labels)});
  rows.push_back({"solutions", concat(library.solutions.size(), " (",
                                      contents.solutionsInUse, " in rules)")});
  rows.push_back({"measured sizes", concat(library.measurements.rows())});
  if (!library.workload.empty())
    rows.push_back({"workload sizes", concat(library.workload.size())});
  rows.push_back(
      {"rules", library.selector ? describe(contents.rules) : "none"});
  return concat(library.name, '\n', formatColumns(rows));
}

struct Info : Command {
  void declare(Flags &flags) override {
    flags.addLogic(source);
    flags.add("json", asJson, "Print an array with an object for each library");
  }

  Result<int> run() override {
    GEMM_TRY_ASSIGN(Logic logic, openLogic(source, console));
    if (asJson)
      GEMM_TRY(printJson([&](llvm::json::OStream &json) {
        json.array([&] {
          for (const Library &library : logic.libraries)
            json.object([&] { writeJson(json, library); });
        });
      }));
    else
      for (const Library &library : logic.libraries)
        GEMM_TRY(writeFile("-", textOf(library)));
    return 0;
  }

  LogicOptions source{.read = {.lookupOnly = true}};
  bool asJson = false;
};

RegisterCommand<Info>
    infoCommand("info", "Count the solutions, sizes and rules of each library",
                "gemm-select info rules.mlir --json");

} // namespace
} // namespace gemm
