#include "Score.h"

#include "gemm/Support/Text.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Path.h"

#include <set>

namespace gemm {

std::vector<SizeScore> Scorecard::worst(size_t count) const {
  using enum SizeScore::Outcome;
  std::vector<SizeScore> scores = evaluation.scores;
  llvm::erase_if(scores, [](const SizeScore &score) {
    return score.outcome == Unmeasured ||
           (score.outcome == Scored && score.efficiency() == 1);
  });
  std::ranges::stable_sort(scores, {}, [](const SizeScore &score) {
    return score.outcome == Scored ? score.efficiency() : 0;
  });
  scores.resize(std::min(count, scores.size()));
  return scores;
}

static void warnOfMismatches(const EvalReport &report, const std::string &path,
                             Listener &listener) {
  for (const auto &[logic, results, evaluation] : report.cards)
    if (logic->labels != results->labels)
      listener.warn(
          {concat("scoring rules with the labels ",
                  quote(describe(logic->labels)), " on results with ",
                  results->labels.empty() ? "none; state them with --label"
                                          : quote(describe(results->labels))),
           path});
    else if (!logic->labels.contains(kTypeLabel) &&
             !TypePattern::of(results->problem).matches(logic->problem))
      listener.warn(
          {concat("scoring rules for ", logic->problem, " on results of type ",
                  results->problem,
                  "; if the results state no type, give it with --type"),
           path});
  for (const Library &library : report.results)
    if (!std::ranges::count(report.cards, &library, &Scorecard::results))
      listener.warn(
          {concat("the results of type ", library.problem,
                  library.device.name.empty()
                      ? ""
                      : " on " + quote(library.device.name),
                  library.labels.empty() ? ""
                                         : " with " + describe(library.labels),
                  " are not scored; give them alone, with rules for them"),
           path});
}

Result<EvalReport> evalLogic(const Logic &logic, const ResultsOptions &results,
                             Listener &listener) {
  EvalReport report;
  GEMM_TRY_ASSIGN(
      report.results,
      openResults(withLabelsOf(logic.libraries, results), listener));
  GEMM_TRY(logic.requireSelectors());
  for (const Library &library : logic.libraries)
    if (const Library *own = resultsFor(library, logic, report.results)) {
      report.cards.push_back({&library, own, evaluate(library, *own)});
      llvm::append_range(report.all.scores,
                         report.cards.back().evaluation.scores);
      report.all.hasOnlyWinners |=
          report.cards.back().evaluation.hasOnlyWinners;
    }
  const Input &first = results.inputs.front();
  if (report.cards.empty())
    return noResultsFor(logic.path, first);
  warnOfMismatches(report, first.path, listener);
  if (report.all.count(SizeScore::Outcome::Unmeasured) ==
      report.all.scores.size())
    return Error{"no size can be scored: the results have no time for any "
                 "choice of the rules",
                 first.path};
  return report;
}

static Status overrideExtents(const char *flag, std::span<const int64_t> stated,
                              std::vector<int64_t> &extents) {
  constexpr size_t kMostSlices = 64;
  std::set<int64_t> given(stated.begin(), stated.end());
  if (given.empty())
    return {};
  if (*given.begin() < 1 || *given.rbegin() > kMaxExtent ||
      given.size() > kMostSlices)
    return Error{concat(flag, " takes up to ", kMostSlices,
                        " extents from 1 to ", kMaxExtent)};
  extents.assign(given.begin(), given.end());
  return {};
}

static Status addBaseline(const Input &input, std::vector<Report> &reports) {
  const std::string &path = input.path;
  GEMM_TRY_ASSIGN(SourceFile csv, input.read());
  GEMM_TRY_ASSIGN(csv, asText(std::move(csv)));
  bool isUsed = false;
  for (Report &report : reports) {
    if (!report.results)
      continue;
    GEMM_TRY_ASSIGN(EfficiencySummary efficiency,
                    scoreTimes(csv, *report.results, input.meaning));
    if (efficiency.sizes == 0)
      continue;
    report.baselines.push_back({llvm::sys::path::stem(path).str(), efficiency});
    isUsed = true;
  }
  if (!isUsed)
    return Error{"this baseline has no size in common with the results", path};
  return {};
}

Result<Reports> reportOn(const Logic &logic, const ReportOptions &options,
                         Listener &listener) {
  constexpr size_t kMostLibraries = 32;
  if (logic.libraries.size() > kMostLibraries)
    return Error{concat("a report holds up to ", kMostLibraries,
                        " libraries, and here are ", logic.libraries.size(),
                        "; choose with --library"),
                 logic.path};
  Reports reports;
  GEMM_TRY_ASSIGN(
      reports.results,
      openResults(withLabelsOf(logic.libraries, options.results), listener));
  GEMM_TRY(logic.requireSelectors());
  bool usesResults = false;
  for (const Library &library : logic.libraries) {
    const Library *times = resultsFor(library, logic, reports.results);
    usesResults |= times != nullptr;
    if (!times && !library.measurements.empty())
      times = &library;
    MapAxes axes = axesFor(library, times);
    GEMM_TRY(overrideExtents("--k-values", options.kValues, axes.k));
    GEMM_TRY(
        overrideExtents("--batch-values", options.batchValues, axes.batch));
    reports.byLibrary.emplace_back(library, times, std::move(axes));
  }
  if (!reports.results.empty() && !usesResults)
    return noResultsFor(logic.path, options.results.inputs.front());
  for (const Input &baseline : options.baselines)
    GEMM_TRY(addBaseline(withLabelsOf(logic.libraries, baseline),
                         reports.byLibrary));
  return reports;
}

} // namespace gemm
