// gemm-select query and explain: the solution that a size gets, and why.

#include "Driver/Query.h"
#include "Command.h"
#include "gemm/Support/CsvReader.h"
#include "gemm/Support/Text.h"

namespace gemm {
namespace {

/// The run time's own number for the solution, or else its place in its
/// library.
int64_t indexOf(const Route &route) {
  if (!route.library)
    return route.solution;
  return conventionsOf(*route.library)
      .indexOf(*route.library, route.library->solutions[route.solution])
      .value_or(route.solution);
}

std::string csvOf(const QueryReport &report, bool isRanked) {
  std::string csv = concat("m,n,k,batch,solution,solution_index,library",
                           report.hasImportedLogic ? ",row" : "",
                           isRanked ? ",rank\n" : "\n");
  for (const auto &[size, rank, route] : report.answers) {
    // The library that answered, or else the last that was asked.
    const Library *library = route.library || route.passedOver.empty()
                                 ? route.library
                                 : route.passedOver.back();
    csv += concat(
        size.m, ',', size.n, ',', size.k, ',', size.batch, ',',
        route.library ? csvText(library->solutions[route.solution].name) : "",
        ',', indexOf(route), ',', library ? csvText(library->name) : "");
    if (report.hasImportedLogic)
      csv += concat(',', route.row ? route.row->str() : "");
    csv += isRanked ? concat(',', rank, '\n') : "\n";
  }
  return csv;
}

struct Query : Command {
  void declare(Flags &flags) override {
    flags.addLogic(source);
    flags.addHardware(options.hardware);
    flags.add("sizes", options.calls, "file",
              "A CSV with columns m, n and k, or a log");
    flags.reads(Role::Calls, options.calls);
    flags.add("size", options.sizes, "MxNxK[xBATCH]",
              "One size; may be repeated");
    flags.add("top", options.top, "count",
              "Give this many answers for each size, the best first");
    flags.addOutput(output, "Where to write the CSV");
  }

  Result<int> run() override {
    source.narrowTo(options.hardware);
    GEMM_TRY_ASSIGN(Logic logic, openLogic(source, console));
    GEMM_TRY_ASSIGN(QueryReport report, queryLogic(logic, options, console));
    if (!report.assumptions.empty())
      console.note("note: these conditions cannot be judged from sizes alone, "
                   "and are taken to hold:");
    for (const auto &[condition, sizes] : report.assumptions)
      console.note(concat("  ", condition, " (", countOf(sizes, "size"), ')'));
    GEMM_TRY(writeFile(output, csvOf(report, options.top.has_value())));
    return 0;
  }

  LogicOptions source;
  QueryOptions options;
  std::string output = "-";
};

struct Explain : Command {
  void declare(Flags &flags) override {
    flags.addLogic(source);
    flags.addHardware(options.hardware);
    flags.add("", positionalSize, "MxNxK[xBATCH]");
    flags.add("size", namedSize, "MxNxK[xBATCH]",
              "Another way to give the size");
    flags.add("results", options.results, "file",
              "Rank these results, not the library's own");
    flags.reads(Role::Results, options.results);
    flags.add("top", options.rankedSolutions, "count",
              "How many solutions to rank (5)");
  }

  Result<int> run() override {
    if (positionalSize.empty() == namedSize.empty())
      return Error{"give one size after the logic, as MxNxK or MxNxKxBATCH"};
    GEMM_TRY_ASSIGN(Size size, parseSize(positionalSize + namedSize));
    options.size = reoriented(size, source.input.meaning);
    options.labels = source.input.meaning.fixedLabels;
    source.narrowTo(options.hardware);
    GEMM_TRY_ASSIGN(Logic logic, openLogic(source, console));
    GEMM_TRY_ASSIGN(std::string text, explainChoice(logic, options, console));
    GEMM_TRY(writeFile("-", text));
    return 0;
  }

  LogicOptions source;
  ExplainOptions options;
  std::string positionalSize, namedSize;
};

RegisterCommand<Query> queryCommand(
    "query", "Print the solution for each size, as CSV",
    "gemm-select query rules.mlir --sizes sizes.csv\n"
    "  gemm-select query Logic/asm_full --architecture gfx90a --sizes app.log");

RegisterCommand<Explain> explainCommand(
    "explain",
    "Show the path through the rules for one size, and the runners-up",
    "gemm-select explain rules.mlir 1760x16x1760");

} // namespace
} // namespace gemm
