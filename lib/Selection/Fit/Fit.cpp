// The stages of a fit: model the times, choose solutions, grow rules.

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
/// How many sizes the cost model labels. The fewest suffice to choose
/// solutions.
constexpr size_t kFewestDraws = 6000, kMostDraws = 100'000;
constexpr size_t kDrawsPerLeaf = 600, kDrawsPerRow = 150;
/// With fewer, a leaf's weights would follow the luck of the draw.
constexpr size_t kFewestProbesPerLeaf = 100;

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
      : evidence(library), options(options),
        limit(size_t(options.budget.maxSolutions.value_or(kSaturated))) {}

  Result<Fit> run() {
    if (evidence.rows.empty())
      return Error{concat("library ", quote(evidence.library.name),
                          " has no measured time to fit rules to")};
    noteFailures();
    GEMM_TRY_ASSIGN(Ids required, requiredSolutions());
    Ids promising =
        withoutTwins(evidence,
                     shortlist(evidence, evidence.trustedAmong(evidence.timed),
                               kMostModelled),
                     options.noise);
    GEMM_TRY_ASSIGN(Teacher teacher, trainTeacher(promising));
    GEMM_TRY_ASSIGN(Ids kept, chooseSolutions(teacher, promising, required));
    return assemble(growRules(teacher, kept), kept);
  }

private:
  void announce(std::string_view stage) const {
    if (options.progress)
      options.progress(stage);
  }

  void noteFailures() {
    constexpr size_t kMostNamed = 3;
    std::vector<std::optional<Size>> failures =
        unexplainedFailures(evidence.library);
    std::vector<std::string> named;
    for (SolutionId id : evidence.timed)
      if (const std::optional<Size> &size = failures[size_t(id)])
        named.push_back(
            concat(quote(evidence.solution(id).name), " at ", *size));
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
    keepEverySizeServed(ids, evidence.library);
    return evidence.inOrder(std::move(ids));
  }

  bool fitsBudget(const Ids &ids) const {
    return withFallbacks(ids).size() <= limit;
  }

  /// The standard error of a mean over all measured sizes.
  double jitter() const {
    return options.noise / std::sqrt(double(evidence.rows.size()));
  }

  /// What the loss bounds and the exact sizes demand.
  Result<Ids> requiredSolutions() {
    Ids required;
    if (hasLossBound()) {
      GEMM_TRY_ASSIGN(required,
                      solutionsWithinBudget(evidence.library, options.budget));
    }
    Ids withWinners = required;
    for (Probe probe : evidence.rows)
      if (evidence.times.isExact(probe.row))
        withWinners.push_back(evidence.times.fastest(probe.row));
    withWinners = evidence.inOrder(withWinners);
    if (withWinners.size() == required.size() || fitsBudget(withWinners))
      return withWinners;
    notes.push_back(concat("a budget of ", countOf(int64_t(limit), "solution"),
                           " cannot hold the fastest of every exact size; each "
                           "gets the fastest one kept"));
    return evidence.inOrder(required);
  }

  Result<Teacher> trainTeacher(const Ids &promising) {
    if (evidence.rows.size() >= kFewestSizesToModel) {
      announce(concat("learning the times of ",
                      countOf(int64_t(promising.size()), "solution")));
      return Teacher::train(evidence, promising);
    }
    notes.push_back(concat(
        "too little data to learn a cost model from (",
        countOf(int64_t(evidence.rows.size()), "size"), ", and it takes ",
        kFewestSizesToModel,
        "): falling back to what did best on the measured sizes nearby"));
    return Teacher::train(evidence, {});
  }

  /// `required`, which are among the columns, and the best company for them.
  Ids fillBudget(const Regrets &regrets, const Ids &required) const {
    const Ids &pool = regrets.solutions();
    Portfolio portfolio(regrets, regrets.probes, jitter());
    for (SolutionId id : required)
      portfolio.add(size_t(std::ranges::find(pool, id) - pool.begin()));
    if (options.budget.maxSolutions)
      portfolio.grow(limit, kLeastGain);
    else if (!hasLossBound())
      portfolio.grow(limit, kKnee);
    portfolio.exchange(required.size());
    Ids kept;
    for (size_t column : portfolio.members())
      kept.push_back(pool[column]);
    return kept;
  }

  Result<Ids> chooseSolutions(const Teacher &teacher, const Ids &promising,
                              const Ids &required) {
    announce("choosing solutions");
    Ids essential = withFallbacks(required);
    if (essential.size() > limit)
      return Error{concat("a budget of ", countOf(int64_t(limit), "solution"),
                          " cannot serve every size; allow at least ",
                          essential.size())};
    // A solution that failed somewhere may still be worth its exact entries.
    Ids suspects = evidence.timed;
    std::erase_if(suspects,
                  [&](SolutionId id) { return evidence.isTrusted(id); });
    Ids pool = evidence.inOrder(promising + essential +
                                shortlist(evidence, suspects, kMostModelled));
    Regrets regrets = teacher.label(pool, kFewestDraws);

    Ids kept = fillBudget(regrets, required);
    if (!fitsBudget(kept))
      kept = fillBudget(regrets, essential);
    return withFallbacks(kept);
  }

  Rules growRules(const Teacher &teacher, const Ids &kept) const {
    Ids ids = evidence.trustedAmong(kept);
    if (teacher.hasModel())
      std::erase_if(ids, [&](SolutionId id) { return !teacher.models(id); });
    announce(
        concat("growing rules for ", countOf(int64_t(ids.size()), "solution")));
    // A small table does not say enough to fill many leaves.
    size_t leaves = std::min(size_t(options.maxLeaves), evidence.rows.size());
    size_t draws = std::clamp(
        std::min(leaves * kDrawsPerLeaf, evidence.rows.size() * kDrawsPerRow),
        kFewestDraws, kMostDraws);
    Lesson lesson{teacher.label(ids, draws), {}, {}, jitter()};
    for (SolutionId id : ids) {
      lesson.solutions.push_back(evidence.solution(id));
      lesson.slots.push_back(teacher.slotsOf(id));
    }
    if (!teacher.hasModel())
      return growTree(lesson, {leaves, /*candidates=*/1, /*probesPerLeaf=*/1});
    size_t candidates = std::min(size_t(options.maxCandidates), ids.size());
    return growTree(lesson, {leaves, candidates, kFewestProbesPerLeaf});
  }

  Fit assemble(Rules rules, Ids kept) {
    announce("checking the measured sizes");
    Library result = evidence.library;
    result.selector = std::move(rules);
    std::ranges::sort(kept);
    result.retainSolutions(kept);
    addGuards(*result.selector, result);

    Rules guarded = *result.selector;
    renumberSolutions(guarded, kept);
    Exact exact =
        exceptionsTo(guarded, evidence, evidence.inOrder(kept), options);
    if (!exact.entries.empty())
      guarded.insert(guarded.begin(), {std::move(exact)});

    result = evidence.library;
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

  Evidence evidence;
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
