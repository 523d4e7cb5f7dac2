// What to expect of fitted rules at sizes that were not measured.

#include "gemm/Selection/CrossValidation.h"

#include "gemm/Selection/Guards.h"
#include "gemm/Support/Text.h"

#include <algorithm>
#include <iomanip>
#include <numeric>
#include <random>
#include <sstream>

namespace gemm {
namespace {

/// The rows in an order that depends on their sizes alone. Dealing them in
/// order of size would take whole planes out of a grid.
std::vector<size_t> shuffledRows(const Table &table) {
  std::vector<size_t> rows(table.rows());
  std::iota(rows.begin(), rows.end(), 0);
  std::ranges::sort(rows, {}, [&](size_t row) { return table.size(row); });
  // `std::shuffle` differs between libraries.
  std::mt19937_64 engine;
  for (size_t count = rows.size(); count > 1; --count)
    std::swap(rows[count - 1], rows[engine() % count]);
  return rows;
}

void append(Evaluation &total, const Evaluation &part) {
  total.scores.insert(total.scores.end(), part.scores.begin(),
                      part.scores.end());
}

void printRow(std::ostream &out, const char *name, const Evaluation &scores) {
  using enum SizeScore::Outcome;
  EfficiencySummary summary = scores.summary();
  out << std::left << std::setw(14) << name << std::right;
  for (double value : {summary.geomean, summary.fifthPercentile, summary.worst})
    out << std::setw(9) << (summary.sizes ? formatFixed(value, 3) : "-");
  for (size_t count : {summary.sizes, scores.count(Unmeasured),
                       scores.count(Illegal) + scores.count(Unanswered)})
    out << std::setw(12) << count;
  out << '\n';
}

} // namespace

Rules nearestSizeRules(const Library &library) {
  Table times = legalMeasurements(library);
  Nearest table;
  for (size_t row = 0; row < times.rows(); ++row)
    if (SolutionId winner = times.fastest(row); winner != kNoSolution)
      table.rows.push_back({times.size(row), winner});
  table.sortRows();
  return {{std::move(table)}};
}

Rules bestSingleRules(const Library &library) {
  Rules rules;
  addGuards(rules, library);
  return rules;
}

std::string Comparison::str() const {
  if (fit.hasOnlyWinners)
    return concat("fit: ", fit,
                  "\nnearest size: ", formatPercent(nearestSize.agreement()),
                  "\nbest single: ", formatPercent(bestSingle.agreement()),
                  '\n');
  std::ostringstream out;
  out << "selector        geomean  5th pct    worst      scored  unmeasured"
         "     illegal\n";
  printRow(out, "fit", fit);
  printRow(out, "nearest size", nearestSize);
  printRow(out, "best single", bestSingle);
  return out.str();
}

Result<Comparison> scoreHeldOut(const Library &library,
                                const RuleBuilder &build, int64_t folds,
                                size_t enoughSizes) {
  if (folds < 2)
    return Error{"cross-validation takes at least 2 folds"};
  std::vector<size_t> rows = shuffledRows(library.measurements);
  std::erase_if(rows, [&](size_t row) {
    return library.measurements.fastest(row) == kNoSolution;
  });
  if (rows.size() < 2)
    return Error{concat("cross-validation takes at least 2 measured sizes, and "
                        "library ",
                        quote(library.name), " has ", rows.size())};
  folds = std::min(folds, std::ssize(rows));

  Comparison comparison;
  for (Evaluation *scores :
       {&comparison.fit, &comparison.nearestSize, &comparison.bestSingle})
    scores->hasOnlyWinners = hasOnlyWinners(library.measurements);
  Library seen = library, unseen = library;
  for (int64_t fold = 0;
       fold < folds && comparison.fit.scores.size() < enoughSizes; ++fold) {
    std::vector<size_t> seenRows, unseenRows;
    for (int64_t i = 0; i < std::ssize(rows); ++i)
      (i % folds == fold ? unseenRows : seenRows).push_back(rows[size_t(i)]);
    seen.measurements = library.measurements.selectRows(seenRows);
    unseen.measurements = library.measurements.selectRows(unseenRows);

    GEMM_TRY_ASSIGN(Library built, build(seen));
    append(comparison.fit, evaluate(built, unseen));
    seen.selector = nearestSizeRules(seen);
    append(comparison.nearestSize, evaluate(seen, unseen));
    seen.selector = bestSingleRules(seen);
    append(comparison.bestSingle, evaluate(seen, unseen));
  }
  return comparison;
}

Result<Comparison> crossValidate(const Library &library,
                                 const FitOptions &options, int64_t folds) {
  FitOptions quiet = options;
  quiet.progress = nullptr;
  int64_t fold = 0;
  auto fitFold = [&](const Library &seen) -> Result<Library> {
    if (options.progress)
      options.progress(
          concat("cross-validating, fold ", ++fold, " of ",
                 std::min(folds, int64_t(library.measurements.rows()))));
    GEMM_TRY_ASSIGN(Fit fit, fitRules(seen, quiet));
    return std::move(fit.library);
  };
  return scoreHeldOut(library, fitFold, folds);
}

} // namespace gemm
