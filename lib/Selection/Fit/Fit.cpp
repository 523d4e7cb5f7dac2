// The stages of a fit: model the times, choose solutions, grow rules.
//
// The constants in this folder were chosen on sizes held out of the
// training files. docs/design/fit.md lists them, and says how to check one.
#include "gemm/Selection/Fit.h"

#include "ExactEntries.h"
#include "Labeller.h"
#include "Model/DefaultSolution.h"
#include "Prior.h"
#include "Selection/SubsetSearch.h"
#include "Shortlist.h"
#include "TimedRegion.h"
#include "Tree.h"

#include "gemm/Model/Box.h"
#include "gemm/Selection/Efficiency.h"
#include "gemm/Selection/Guards.h"
#include "gemm/Selection/Ranges.h"
#include "gemm/Selection/Screen.h"
#include "gemm/Support/Text.h"

using namespace gemm::fit;

namespace gemm {
namespace {

using Ids = std::vector<SolutionId>;

/// With fewer measured sizes, a cost model would be guesswork.
constexpr size_t kFewestSizesToModel = 8;
/// A full table of this many sizes says more than a prior could add.
constexpr size_t kFewestSizesToForgoPriors = 50;
constexpr size_t kMostModelled = 256;
/// Without a budget, each solution must save this fraction of all time.
constexpr double kKnee = 3e-4;
/// With one, it need only save something.
constexpr double kLeastGain = 1e-5;
constexpr int kSwapRounds = 4;
/// How many random sizes the cost model labels. Choosing solutions takes the
/// fewest, and growing the tree more, by its leaves and the measured sizes.
constexpr size_t kFewestDraws = 6000, kMostDraws = 100'000;
constexpr size_t kDrawsPerLeaf = 450, kDrawsPerRow = 70;
/// With fewer rows, a leaf's weights would overfit the sizes drawn.
constexpr size_t kFewestRowsPerLeaf = 100;
/// A candidate must save this share of the noise of one measured size. Smaller
/// savings do not hold on other sizes.
constexpr double kCandidatePrice = 0.6;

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

/// If `name` is empty, the one that the results mark, if it never failed.
Result<SolutionId> findDefault(const Library &library,
                               const std::string &name) {
  if (name.empty()) {
    SolutionId marked = markedDefault(library);
    return marked == kNoSolution || unexplainedFailures(library)[marked]
               ? kNoSolution
               : marked;
  }
  SolutionId id = library.findSolution(name);
  if (std::ranges::count(validSolutions(library), id) == 0)
    return Error{concat("there is no valid solution ", quote(name),
                        " to be the default")};
  if (std::optional<Size> size = unexplainedFailures(library)[id])
    return Error{concat("the default solution ", quote(name),
                        " failed at size ", *size,
                        ", and no `requires` explains it")};
  return id;
}

class Fitter {
public:
  Fitter(const Library &library, const FitOptions &options,
         SolutionId defaultSolution)
      : measurements(library),
        labeller(measurements, defaultSolution,
                 2 * rowsToRefine(size_t(options.maxCandidates))),
        options(options), defaultSolution(defaultSolution),
        onlyWinners(hasOnlyWinners(library.measurements)),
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
    if (std::ranges::count(measurements.timed, defaultSolution))
      promising = measurements.inOrder(promising + Ids{defaultSolution});
    GEMM_TRY(trainLabeller(promising));
    // Without losses there is no knee to stop at.
    Ids kept = withFallbacks(required + measurements.timed);
    if (!onlyWinners || !fitsBudget(kept)) {
      GEMM_TRY_ASSIGN(kept, chooseSolutions(promising, required));
    }
    return assemble(onlyWinners && liesOnLines(measurements.sizes())
                        ? rangesOf(kept)
                        : growRules(kept),
                    kept);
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

  /// The standard error of a mean over all measured sizes. A pooled model has
  /// averaged that noise out.
  double standardError() const {
    if (labeller.isPooled())
      return 0;
    return options.noise / std::sqrt(double(measurements.rows.size()));
  }

  /// What the loss bounds, the default and the exact sizes demand.
  Result<Ids> requiredSolutions() {
    Ids required;
    if (hasLossBound()) {
      GEMM_TRY_ASSIGN(required, solutionsWithinBudget(measurements.library,
                                                      options.budget));
    }
    if (defaultSolution != kNoSolution)
      required = measurements.inOrder(required + Ids{defaultSolution});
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

  Status trainLabeller(const Ids &promising) {
    if (onlyWinners) {
      notes.emplace_back(
          "only one solution was timed at each size, so the rules "
          "follow the winners nearby, with no cost model");
      labeller.learnWinners(promising);
      return {};
    }
    bool isSmall = measurements.rows.size() < kFewestSizesToModel;
    PooledModel::Prior prior;
    bool isSparse = PooledModel::suits(measurements.library.measurements);
    if (isSparse || measurements.rows.size() < kFewestSizesToForgoPriors) {
      GEMM_TRY_ASSIGN(prior, learnPrior(measurements.library, options.priors));
    }
    if (prior || (isSparse && !isSmall)) {
      announce(concat("learning the times of all solutions together",
                      prior ? ", with a prior" : ""));
      return labeller.learnPooledTimes(promising, prior);
    }
    if (!isSmall) {
      announce(concat("learning the times of ",
                      countOf(int64_t(promising.size()), "solution")));
      return labeller.learnTimes(promising);
    }
    notes.push_back(concat(
        "too little data to learn a cost model from (",
        countOf(int64_t(measurements.rows.size()), "size"), ", and it takes ",
        kFewestSizesToModel,
        "): falling back to what did best on the measured sizes nearby"));
    return {};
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

  Result<Ids> chooseSolutions(const Ids &promising, const Ids &required) {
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

  /// Along a line of winners, the next larger size is the best guide.
  Rules rangesOf(const Ids &kept) const {
    Library narrowed = measurements.library;
    narrowed.selector.reset();
    narrowed.retainSolutions(kept);
    Rules rules = buildRanges(narrowed, RangeTrust::Strict);
    renumberSolutions(rules, kept);
    // Exact entries are added afterwards, for all kinds of rules alike.
    std::erase_if(rules, [](const Rule &rule) { return rule.getIf<Exact>(); });
    return rules;
  }

  Rules growRules(const Ids &kept) const {
    Ids ids = measurements.trustedAmong(kept);
    std::erase_if(ids, [&](SolutionId id) { return !labeller.covers(id); });
    announce(
        concat("growing rules for ", countOf(int64_t(ids.size()), "solution")));
    // A small table does not say enough to fill many leaves. In a planned one,
    // each trial was chosen for what it would tell.
    size_t evidence = labeller.isPooled()
                          ? measurements.library.measurements.measuredCells()
                          : measurements.rows.size();
    size_t leaves = std::min(size_t(options.maxLeaves), evidence);
    size_t draws =
        std::clamp(std::min(leaves * kDrawsPerLeaf, evidence * kDrawsPerRow),
                   kFewestDraws, kMostDraws);

    TrainingSet training{.losses = labeller.label(ids, draws),
                         .standardError = standardError()};
    for (SolutionId id : ids) {
      training.solutions.push_back(measurements.solution(id));
      training.slots.push_back(labeller.slotsOf(id));
      training.timedRegions.push_back(labeller.timedRegion(id));
    }
    if (!labeller.hasModel())
      return growTree(training, {leaves, /*candidates=*/1, /*rowsPerLeaf=*/1});
    training.leastSaving = kCandidatePrice * options.noise / double(evidence);
    size_t candidates = std::min(size_t(options.maxCandidates), ids.size());
    return growTree(training, {leaves, candidates, kFewestRowsPerLeaf});
  }

  Fit assemble(Rules rules, Ids kept) {
    announce("checking the measured sizes");
    if (Constraint far = farOutside(measurements.sizes());
        defaultSolution != kNoSolution && !far.isNever())
      rules.insert(rules.begin(), {When{far, {{Pick{defaultSolution}}}}});
    Library result = measurements.library;
    result.selector = std::move(rules);
    std::ranges::sort(kept);
    result.retainSolutions(kept);
    addGuards(
        *result.selector, result,
        defaultSolution == kNoSolution
            ? kNoSolution
            : result.findSolution(measurements.solution(defaultSolution).name));
    Rules guarded = *result.selector;
    renumberSolutions(guarded, kept);
    Exact exact = exactEntriesFor(
        guarded, measurements, measurements.inOrder(kept), options, labeller);
    if (!exact.entries.empty())
      guarded.insert(guarded.begin(), {std::move(exact)});

    result = measurements.library;
    Ids used = referencedSolutions(guarded);
    result.selector = std::move(guarded);
    result.retainSolutions(used);
    if (!options.budget.maxSolutions && !hasLossBound() && !onlyWinners)
      notes.push_back(
          concat("no budget was given, so the fit stopped at the knee, ",
                 countOf(int64_t(used.size()), "solution"),
                 ": one more would save under ", formatFixed(100 * kKnee, 2),
                 "% of the time"));
    return {std::move(result), std::move(notes)};
  }

  Measurements measurements;
  Labeller labeller;
  const FitOptions &options;
  SolutionId defaultSolution;
  bool onlyWinners;
  size_t limit;
  std::vector<std::string> notes;
};

} // namespace

Result<Fit> fitRules(const Library &library, const FitOptions &options) {
  GEMM_TRY(checkOptions(options));
  GEMM_TRY_ASSIGN(SolutionId defaultSolution,
                  findDefault(library, options.defaultSolution));
  std::vector<Outlier> outliers;
  if (!options.keepOutliers)
    outliers = findOutliers(library);
  if (outliers.empty())
    return Fitter(library, options, defaultSolution).run();

  Library screened = library;
  dropOutliers(screened.measurements, outliers);
  GEMM_TRY_ASSIGN(Fit fit, Fitter(screened, options, defaultSolution).run());
  fit.notes.insert(fit.notes.begin(),
                   concat("left out ",
                          countOf(std::ssize(outliers), "wild time"), ": ",
                          outliers.front().describe(library),
                          outliers.size() > 1 ? ", ..." : ""));
  return fit;
}

} // namespace gemm
