// gemm-select report: a page that shows what the rules do.

#include "gemm/Report/Report.h"

#include "Inputs.h"
#include "gemm/Support/Text.h"
#include "llvm/Support/Path.h"

#include <set>

namespace gemm {
namespace {

constexpr size_t kMostLibraries = 32, kMostSlices = 64;

class ReportCommand : public Command {
public:
  Result<int> run() override {
    GEMM_TRY_ASSIGN(std::vector<Library> libraries, logic.load());
    if (libraries.size() > kMostLibraries)
      return Error{concat("a report holds up to ", kMostLibraries,
                          " libraries, and here are ", libraries.size(),
                          "; choose with --library"),
                   logic.path()};
    GEMM_TRY_ASSIGN(std::vector<Report> reports, analyze(libraries));
    for (const std::string &path : baselinePaths)
      GEMM_TRY(addBaseline(path, reports));

    if (!slicesPath.empty())
      GEMM_TRY(writeFile(slicesPath, renderSlices(reports)));
    if (!graphPath.empty())
      GEMM_TRY(writeFile(graphPath, renderGraph(libraries)));
    if (output.getNumOccurrences() || (slicesPath.empty() && graphPath.empty()))
      GEMM_TRY(writeFile(output, renderPage(reports)));
    return 0;
  }

private:
  Result<std::vector<Report>> analyze(const std::vector<Library> &libraries) {
    if (!resultPaths.empty()) {
      GEMM_TRY_ASSIGN(measured, results.import(resultPaths));
    }
    std::vector<Report> reports;
    bool usesResults = false;
    for (const Library &library : libraries) {
      GEMM_TRY(requireSelector(library, logic.path()));
      const Library *times = resultsFor(library, measured);
      if (times && libraries.size() > 1 &&
          !TypePattern::of(times->problem).matches(library.problem))
        times = nullptr;
      usesResults |= times != nullptr;
      if (!times && !library.measurements.empty())
        times = &library;
      MapAxes axes = axesFor(library, times);
      GEMM_TRY(overrideExtents(kValues, axes.k));
      GEMM_TRY(overrideExtents(batchValues, axes.batch));
      reports.emplace_back(library, times, std::move(axes));
    }
    if (!resultPaths.empty() && !usesResults)
      return Error{concat("the results time none of the solutions of ",
                          logic.path(), "; names and problem types must match"),
                   resultPaths.front()};
    return reports;
  }

  static Status overrideExtents(const cl::list<int64_t> &option,
                                std::vector<int64_t> &extents) {
    std::set<int64_t> given(option.begin(), option.end());
    if (given.empty())
      return {};
    if (*given.begin() < 1 || *given.rbegin() > kMaxExtent ||
        given.size() > kMostSlices)
      return Error{concat("--", option.ArgStr.str(), " takes up to ",
                          kMostSlices, " extents from 1 to ", kMaxExtent)};
    extents.assign(given.begin(), given.end());
    return {};
  }

  static Status addBaseline(const std::string &path,
                            std::vector<Report> &reports) {
    GEMM_TRY_ASSIGN(SourceFile csv, readTextFile(path));
    bool isUsed = false;
    for (Report &report : reports) {
      if (!report.results)
        continue;
      GEMM_TRY_ASSIGN(EfficiencySummary efficiency,
                      scoreTimes(csv, *report.results));
      if (efficiency.sizes == 0)
        continue;
      report.baselines.push_back(
          {llvm::sys::path::stem(path).str(), efficiency});
      isUsed = true;
    }
    if (!isUsed)
      return Error{"this baseline has no size in common with the results",
                   path};
    return {};
  }

  std::vector<Library> measured;

  LogicFlags logic{flags};
  cl::list<std::string> resultPaths{
      "results", cl::sub(flags), cl::value_desc("file"),
      cl::desc("Times to score the rules on, in place of the logic's own; may "
               "be repeated")};
  ResultsFlags results{flags};
  cl::list<std::string> baselinePaths{
      "baseline", cl::sub(flags), cl::value_desc("file"),
      cl::desc("A CSV of m, n, k and time_us, to mark in the chart; may be "
               "repeated")};
  cl::list<int64_t> kValues{"k-values", cl::sub(flags), cl::CommaSeparated,
                            cl::value_desc("k,..."),
                            cl::desc("Draw maps at these k")};
  cl::list<int64_t> batchValues{"batch-values", cl::sub(flags),
                                cl::CommaSeparated, cl::value_desc("batch,..."),
                                cl::desc("Draw maps at these batch counts")};
  cl::opt<std::string> output{"o", cl::sub(flags), cl::init("-"),
                              cl::value_desc("file"),
                              cl::desc("Where to write the page")};
  cl::opt<std::string> slicesPath{"csv", cl::sub(flags), cl::value_desc("file"),
                                  cl::desc("Write the maps' slices as CSV")};
  cl::opt<std::string> graphPath{"dot", cl::sub(flags), cl::value_desc("file"),
                                 cl::desc("Write the rule tree for Graphviz")};
};

RegisterCommand<ReportCommand> reportCommand(
    "report", "Draw what the rules choose, and what that costs, as one page",
    "gemm-select report rules.mlir --results validate.csv -o report.html\n"
    "  gemm-select report rules.mlir --csv slices.csv --dot rules.dot");

} // namespace
} // namespace gemm
