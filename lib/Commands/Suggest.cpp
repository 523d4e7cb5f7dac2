// gemm-select suggest: which trials to run next.

#include "Driver/Suggest.h"

#include "Command.h"
#include "Formats/Native/LongRows.h"
#include "gemm/Support/Text.h"

namespace gemm {
namespace {

std::string csvOf(std::span<const Suggestion> suggestions,
                  const TableMeaning &meaning) {
  Headings labels;
  for (const Suggestion &suggestion : suggestions)
    labels.add(suggestion.library.labels);
  std::vector<std::string> headings{"m",        "n",    "k",       "batch",
                                    "solution", "type", "trans_a", "trans_b"};
  llvm::append_range(headings, labels.all());

  std::string csv = headerLineOf(headings);
  for (const auto &[library, trials, efficiency] : suggestions) {
    ProblemType type = library.problem;
    if (meaning.isRowMajor)
      std::swap(type.transA, type.transB);
    for (const auto &[size, solution] : trials) {
      RowCells cells = cellsOf(type, library.labels, reoriented(size, meaning));
      cells["solution"] = csvText(library.solutions[solution].name);
      csv += lineOf(cells, headings);
    }
  }
  return csv;
}

struct Suggest : Command {
  void declare(Flags &flags) override {
    flags.add("", options.results.inputs, "RESULTS...");
    flags.addResults(options.results);
    flags.add("sizes", options.sizes, "file",
              "Choose among the sizes of this CSV or log");
    flags.reads(Role::Calls, options.sizes);
    flags.add("trials", options.trials, "count",
              "How many (a third of those so far, and at least 240)");
    flags.add("prior", options.priors, "file",
              "Results or IR from another device, layout or label");
    flags.reads(Role::Results, options.priors);
    flags.add("seed", options.seed, "number", "Choose other trials (1)");
    flags.addOutput(output, "Where to write the CSV");
  }

  Result<int> run() override {
    GEMM_TRY_ASSIGN(std::vector<Suggestion> suggestions,
                    suggestTrials(options, console));
    for (const auto &[library, trials, efficiency] : suggestions)
      console.note(concat(
          library.name, ": ",
          countOf(int64_t(library.measurements.measuredCells()), "trial"),
          " so far",
          efficiency ? ", expected efficiency " + formatFixed(*efficiency, 3)
                     : "",
          "; ",
          trials.empty() ? "more would not help"
                         : concat(trials.size(), " suggested")));
    GEMM_TRY(writeFile(output, csvOf(suggestions, options.sizes.meaning)));
    return 0;
  }

  SuggestOptions options;
  std::string output = "-";
};

RegisterCommand<Suggest>
    suggestCommand("suggest", "Print the trials that would help the rules most",
                   "gemm-select suggest results.csv --solutions solutions.csv "
                   "--sizes sizes.csv\n\n"
                   "Time those, add them to the results, and ask again.");

} // namespace
} // namespace gemm
