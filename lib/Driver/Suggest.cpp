// The planner, for people who run trials themselves.

#include "Suggest.h"

#include "Formats/Native/SolutionColumns.h"
#include "Model/Sampler.h"
#include "Selection/Plan/Outlook.h"
#include "gemm/Support/Text.h"

namespace gemm {

static std::vector<WorkloadEntry> sizesLike(const Table &measured) {
  constexpr size_t kDraws = 5000;
  SizeSampler sampler(measured.sizes());
  std::set<Size> sizes;
  for (size_t draw = 0; draw < kDraws; ++draw)
    sizes.insert(sampler.inside());
  std::vector<WorkloadEntry> entries;
  entries.reserve(sizes.size());
  for (const Size &size : sizes)
    entries.push_back({size});
  return entries;
}

/// Results name only the solutions that were tried.
static Status addUntried(std::span<Library> libraries, const Input &solutions) {
  GEMM_TRY_ASSIGN(SourceFile file, solutions.read());
  GEMM_TRY_ASSIGN(file, asText(std::move(file)));
  SolutionCatalog catalog;
  std::vector<Error> heardAlready;
  GEMM_TRY(catalog.readTable(file, solutions.meaning, heardAlready));
  for (Library &library : libraries) {
    std::set<std::string> untried = catalog.names();
    for (const Solution &solution : library.solutions)
      untried.erase(solution.name);
    for (const std::string &name : untried)
      catalog.fillIn(library.solutions.emplace_back(Solution{name}), name,
                     solutions.meaning);
    Table wider = Table::sparse(library.solutions.size());
    const Table &table = library.measurements;
    for (size_t row = 0; row < table.rows(); ++row)
      wider.addRow(table.size(row), table.role(row), table.cellsOf(row));
    library.measurements = std::move(wider);
  }
  return {};
}

static Result<std::vector<Library>> librariesOf(const SuggestOptions &options,
                                                Listener &listener) {
  const ResultsOptions &results = options.results;
  GEMM_TRY_ASSIGN(std::vector<Library> libraries,
                  openResults(results, listener));
  if (libraries.empty()) {
    if (results.solutions.path.empty() || options.sizes.path.empty())
      return Error{"give the results so far, or else --solutions and --sizes"};
    Library &first = libraries.emplace_back();
    GEMM_TRY_ASSIGN(first.problem, parseProblemType(results.type));
    first.name = first.problem.str();
    first.device.computeUnits = results.computeUnits;
    first.labels = options.sizes.meaning.fixedLabels;
  }
  if (!results.solutions.path.empty())
    GEMM_TRY(addUntried(libraries, results.solutions));
  if (!options.sizes.path.empty())
    GEMM_TRY(attachWorkload(libraries, options.sizes, listener));
  return libraries;
}

Result<std::vector<Suggestion>> suggestTrials(const SuggestOptions &options,
                                              Listener &listener) {
  constexpr int64_t kMostTrials = 1'000'000;
  if (options.trials > kMostTrials)
    return Error{concat("--trials can be at most ", kMostTrials)};
  GEMM_TRY_ASSIGN(std::vector<Library> libraries,
                  librariesOf(options, listener));
  GEMM_TRY_ASSIGN(std::vector<Library> priors,
                  openMeasurements(options.priors, listener));
  std::vector<Suggestion> suggestions;
  for (Library &library : libraries) {
    plan::Goal goal{options.sizes.path.empty() ? sizesLike(library.measurements)
                                               : library.workload,
                    {},
                    uint64_t(options.seed)};
    GEMM_TRY_ASSIGN(goal.prior, fit::learnPrior(library, priors));
    size_t count = options.trials.value_or(
        plan::roundLength(library.measurements.measuredCells(), SIZE_MAX));
    GEMM_TRY_ASSIGN(plan::Outlook outlook, plan::outlookOf(library, goal));
    GEMM_TRY_ASSIGN(std::vector<plan::PlannedTrial> trials,
                    plan::planRound(library, goal, {count}));
    Suggestion &suggestion = suggestions.emplace_back(
        Suggestion{std::move(library), {}, outlook.efficiency});
    for (const plan::PlannedTrial &trial : trials)
      suggestion.trials.emplace_back(trial.size, trial.solution);
  }
  return suggestions;
}

std::optional<double> expectedEfficiencyOf(const Library &library,
                                           std::span<const Library> priors) {
  Result<fit::PooledModel::Prior> prior = fit::learnPrior(library, priors);
  if (!prior.ok())
    return std::nullopt;
  Result<plan::Outlook> outlook =
      plan::outlookOf(library, {sizesLike(library.measurements), *prior});
  return outlook.ok() ? outlook->efficiency : std::nullopt;
}

} // namespace gemm
