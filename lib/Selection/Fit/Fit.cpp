// The stages of a fit: model the times, choose solutions, grow rules.
//
// The constants in this folder were chosen on H200 sizes held out of the
// training files. docs/design/fit.md lists them, and says how to check one.
#include "gemm/Selection/Fit.h"

#include "ExactEntries.h"
#include "Labeller.h"
#include "Selection/SubsetSearch.h"
#include "Shortlist.h"
#include "Tree.h"

#include "gemm/Selection/Guards.h"
#include "gemm/Support/Text.h"

using namespace gemm::fit;

namespace gemm {
namespace {

using Ids = std::vector<SolutionId>;

/// With fewer measured sizes, a cost model would be guesswork.
constexpr size_t kFewestSizesToModel = 8;
constexpr size_t kMostModelled = 256;
/// Without a budget, each solution must save this fraction of all time.
constexpr double kKnee = 3e-4;
/// With one, it need only save something.
constexpr double kLeastGain = 1e-5;
constexpr int kSwapRounds = 4;
/// How many random sizes the cost model labels. Choosing solutions takes the
/// fewest, and growing the tree more, by its leaves and the measured sizes.
constexpr size_t kFewestDraws = 6000, kMostDraws = 100'000;
constexpr size_t kDrawsPerLeaf = 600, kDrawsPerRow = 150;
/// With fewer rows, a leaf's weights would overfit the sizes drawn.
constexpr size_t kFewestRowsPerLeaf = 100;

Ids operator+(Ids lhs, const Ids &rhs) {
  lhs.insert(lhs.end(), rhs.begin(), rhs.end());
  return lhs;
}

Status checkOptions(const FitOptions &options) {
  if (options.budget.maxSolutions.value_or(1) < 1)
    return Error{"the most solutions to keep must be at least 1"};
  if (options.maxLeaves < 1)
    return Error{"the most leaves must be at least 1"};
  if (options.maxCandidates < 1)
    return Error{"the most candidates in a leaf must be at least 1"};
  for (auto [name, fraction] :
       {std::pair{"tolerance", options.tolerance}, {"noise", options.noise}})
    if (!(fraction >= 0 && std::isfinite(fraction)))
      return Error{concat("the ", name,
                          " must be a fraction of 0 or more, such as 0.02")};
  return {};
}

class Fitter {
public:
  Fitter(const Library &library, const FitOptions &options)
      : measurements(library), options(options),
        limit(size_t(options.budget.maxSolutions.value_or(kSaturated))) {}

  Result<Fit> run() {
    if (measurements.rows.empty())
      return Error{concat("library ", quote(measurements.library.name),
                          " has no measured time to fit rules to")};
    noteFailures();
    GEMM_TRY_ASSIGN(Ids required, requiredSolutions());
    Ids promising = withoutDuplicates(
        measurements,
        shortlist(measurements, measurements.trustedAmong(measurements.timed),
                  kMostModelled),
        options.noise);
    GEMM_TRY_ASSIGN(Labeller labeller, trainLabeller(promising));
    GEMM_TRY_ASSIGN(Ids kept, chooseSolutions(labeller, promising, required));
    return assemble(growRules(labeller, kept), kept);
  }

private:
  void announce(std::string_view stage) const {
    if (options.progress)
      options.progress(stage);
  }

  void noteFailures() {
    constexpr size_t kMostNamed = 3;
    std::vector<std::optional<Size>> failures =
        unexplainedFailures(measurements.library);
    std::vector<std::string> named;
    for (SolutionId id : measurements.timed)
      if (const std::optional<Size> &size = failures[size_t(id)])
        named.push_back(
            concat(quote(measurements.solution(id).name), " at ", *size));
    size_t count = named.size();
    if (count == 0)
      return;
    named.resize(std::min(count, kMostNamed));
    notes.push_back(
        concat("left ", countOf(int64_t(count), "solution"),
               " out of the tree for failing where no `requires` explains it (",
               join(named, ", "), count > kMostNamed ? ", ..." : "",
               "); state the constraint, or measure again and remove the "
               "failed trial"));
  }

  bool hasLossBound() const {
    return options.budget.maxLoss || options.budget.meanLoss;
  }

  Ids withFallbacks(Ids ids) const {
    keepEverySizeServed(ids, measurements.library);
    return measurements.inOrder(std::move(ids));
  }

  bool fitsBudget(const Ids &ids) const {
    return withFallbacks(ids).size() <= limit;
  }

  /// The standard error of a mean over all measured sizes.
  double standardError() const {
    return options.noise / std::sqrt(double(measurements.rows.size()));
  }

  /// What the loss bounds and the exact sizes demand.
  Result<Ids> requiredSolutions() {
    Ids required;
    if (hasLossBound()) {
      GEMM_TRY_ASSIGN(required, solutionsWithinBudget(measurements.library,
                                                      options.budget));
    }
    Ids withWinners = required;
    for (WeightedRow each : measurements.rows)
      if (measurements.times.isExact(each.row))
        withWinners.push_back(measurements.times.fastest(each.row));
    withWinners = measurements.inOrder(withWinners);
    if (withWinners.size() == required.size() || fitsBudget(withWinners))
      return withWinners;
    notes.push_back(concat("a budget of ", countOf(int64_t(limit), "solution"),
                           " cannot hold the fastest of every exact size; each "
                           "gets the fastest one kept"));
    return measurements.inOrder(required);
  }

  Result<Labeller> trainLabeller(const Ids &promising) {
    if (measurements.rows.size() >= kFewestSizesToModel) {
      announce(concat("learning the times of ",
                      countOf(int64_t(promising.size()), "solution")));
      return Labeller::train(measurements, promising);
    }
    notes.push_back(concat(
        "too little data to learn a cost model from (",
        countOf(int64_t(measurements.rows.size()), "size"), ", and it takes ",
        kFewestSizesToModel,
        "): falling back to what did best on the measured sizes nearby"));
    return Labeller::train(measurements, {});
  }

  /// Starts from `required`, and adds the columns of `losses` that save most
  /// time, as far as the budget allows. Under a loss bound alone, it adds none.
  Ids fillBudget(const LossTable &losses, const Ids &required) const {
    const Ids &pool = losses.solutions();
    SubsetSearch search(losses, losses.rows, standardError());
    for (SolutionId id : required)
      search.add(SolutionId(std::ranges::find(pool, id) - pool.begin()));
    if (options.budget.maxSolutions)
      search.grow(limit, kLeastGain);
    else if (!hasLossBound())
      search.grow(limit, kKnee);
    search.improveBySwaps(required.size(), kSwapRounds);
    Ids kept;
    for (SolutionId column : search.members())
      kept.push_back(pool[column]);
    return kept;
  }

  Result<Ids> chooseSolutions(const Labeller &labeller, const Ids &promising,
                              const Ids &required) {
    announce("choosing solutions");
    Ids essential = withFallbacks(required);
    if (essential.size() > limit)
      return Error{concat("a budget of ", countOf(int64_t(limit), "solution"),
                          " cannot serve every size; allow at least ",
                          essential.size())};
    // A solution that failed somewhere may still be worth its exact entries.
    Ids untrusted = measurements.timed;
    std::erase_if(untrusted,
                  [&](SolutionId id) { return measurements.isTrusted(id); });
    Ids pool =
        measurements.inOrder(promising + essential +
                             shortlist(measurements, untrusted, kMostModelled));
    LossTable losses = labeller.label(pool, kFewestDraws);

    Ids kept = fillBudget(losses, required);
    if (!fitsBudget(kept))
      kept = fillBudget(losses, essential);
    return withFallbacks(kept);
  }

  Rules growRules(const Labeller &labeller, const Ids &kept) const {
    Ids ids = measurements.trustedAmong(kept);
    if (labeller.hasModel())
      std::erase_if(ids, [&](SolutionId id) { return !labeller.models(id); });
    announce(
        concat("growing rules for ", countOf(int64_t(ids.size()), "solution")));
    // A small table does not say enough to fill many leaves.
    size_t leaves =
        std::min(size_t(options.maxLeaves), measurements.rows.size());
    size_t draws = std::clamp(std::min(leaves * kDrawsPerLeaf,
                                       measurements.rows.size() * kDrawsPerRow),
                              kFewestDraws, kMostDraws);
    TrainingSet training{labeller.label(ids, draws), {}, {}, standardError()};
    for (SolutionId id : ids) {
      training.solutions.push_back(measurements.solution(id));
      training.slots.push_back(labeller.slotsOf(id));
    }
    if (!labeller.hasModel())
      return growTree(training, {leaves, /*candidates=*/1, /*rowsPerLeaf=*/1});
    size_t candidates = std::min(size_t(options.maxCandidates), ids.size());
    return growTree(training, {leaves, candidates, kFewestRowsPerLeaf});
  }

  Fit assemble(Rules rules, Ids kept) {
    announce("checking the measured sizes");
    Library result = measurements.library;
    result.selector = std::move(rules);
    std::ranges::sort(kept);
    result.retainSolutions(kept);
    addGuards(*result.selector, result);

    Rules guarded = *result.selector;
    renumberSolutions(guarded, kept);
    Exact exact = exactEntriesFor(guarded, measurements,
                                  measurements.inOrder(kept), options);
    if (!exact.entries.empty())
      guarded.insert(guarded.begin(), {std::move(exact)});

    result = measurements.library;
    Ids used = referencedSolutions(guarded);
    result.selector = std::move(guarded);
    result.retainSolutions(used);
    if (!options.budget.maxSolutions && !hasLossBound())
      notes.push_back(
          concat("no budget was given, so the fit stopped at the knee, ",
                 countOf(int64_t(used.size()), "solution"),
                 ": one more would save under ", formatFixed(100 * kKnee, 2),
                 "% of the time"));
    return {std::move(result), std::move(notes)};
  }

  Measurements measurements;
  const FitOptions &options;
  size_t limit;
  std::vector<std::string> notes;
};

} // namespace

Result<Fit> fitRules(const Library &library, const FitOptions &options) {
  GEMM_TRY(checkOptions(options));
  return Fitter(library, options).run();
}

} // namespace gemm
