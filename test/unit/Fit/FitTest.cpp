// Fitted rules on made-up kernel families: their quality and their promises.

#include "Family.h"

#include "Selection/Fit/Tree.h"
#include "gemm/Model/Interpreter.h"
#include "gemm/Selection/Check.h"
#include "gemm/Selection/CostModel.h"
#include "gemm/Selection/CrossValidation.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace gemm::test {
namespace {

Library trainingSet(size_t sizes = 150) {
  return measure(tiledSolutions(), randomSizes(sizes, 1), /*noise=*/0.01);
}

Library unseenSet(const std::vector<Solution> &solutions = tiledSolutions()) {
  return measure(solutions, randomSizes(300, 2));
}

/// Few leaves keep the tests quick.
FitOptions quick(std::optional<int64_t> maxSolutions = {}) {
  return {.budget = {maxSolutions}, .maxLeaves = 8};
}

Fit mustFit(const Library &library, const FitOptions &options = quick()) {
  Result<Fit> fit = fitRules(library, options);
  if (!fit.ok())
    throw std::runtime_error(fit.error().str());
  return *fit;
}

/// Also checks that every size gets a legal solution.
EfficiencySummary scoreOf(const Library &logic, const Library &results) {
  Evaluation evaluation = evaluate(logic, results);
  EXPECT_EQ(evaluation.count(SizeScore::Outcome::Scored),
            evaluation.scores.size());
  return evaluation.summary();
}

double nearestScore(Library library, const Library &results) {
  library.selector = nearestSizeRules(library);
  return evaluate(library, results).summary().geomean;
}

std::string choiceAt(const Library &logic, const Size &size) {
  SolutionId chosen = select(logic, size);
  return chosen == kNoSolution ? "none" : logic.solutions[size_t(chosen)].name;
}

bool mentions(const Fit &fit, std::string_view words) {
  return join(fit.notes, "\n").find(words) != std::string::npos;
}

void expectTotalAndLegal(const Library &logic) {
  for (const Violation &violation : checkRules(logic))
    ADD_FAILURE() << violation.describe(logic);
  std::array<int64_t, 5> extents{1, 7, 64, 100'001, kMaxExtent};
  for (int64_t m : extents)
    for (int64_t n : extents)
      for (int64_t k : extents)
        for (int64_t batch : extents) {
          Size size{m, n, k, batch};
          SolutionId chosen = select(logic, size);
          ASSERT_NE(chosen, kNoSolution) << size.str();
          ASSERT_TRUE(logic.isLegal(chosen, size)) << size.str();
        }
}

/// The tiled family, and a faster copy of each for aligned sizes.
std::vector<Solution> withAlignedCopies() {
  std::vector<Solution> solutions = tiledSolutions();
  for (Solution copy : tiledSolutions()) {
    copy.name += "_vector";
    copy.requirement = *parseConstraint("k mod 4 == 0");
    copy.parameters["pace"] = 0.8;
    solutions.push_back(copy);
  }
  return solutions;
}

TEST(Fit, BeatsTheNearestSizeOnUnseenSizes) {
  Fit fit = mustFit(trainingSet());
  double score = scoreOf(fit.library, unseenSet()).geomean;
  EXPECT_GT(score, 0.985);
  EXPECT_GT(score, nearestScore(trainingSet(), unseenSet()) + 0.05);
  EXPECT_TRUE(mentions(fit, "knee"));
  expectTotalAndLegal(fit.library);
}

TEST(Fit, ExtrapolatesFromSmallSizesToLarge) {
  Library small = measure(tiledSolutions(), randomSizes(150, 1, 8, 700), 0.01);
  Library large = measure(tiledSolutions(), randomSizes(200, 2, 1000, 20000));
  EXPECT_GT(scoreOf(mustFit(small).library, large).geomean, 0.95);
}

TEST(Fit, WorksWithoutTiles) {
  Library library = trainingSet(400);
  for (Solution &solution : library.solutions)
    solution.tiling = {};
  EXPECT_GT(scoreOf(mustFit(library).library, unseenSet()).geomean,
            nearestScore(library, unseenSet()) + 0.02);
}

TEST(Fit, UsesRestrictedSolutionsWhereTheyAreLegal) {
  std::vector<Solution> solutions = withAlignedCopies();
  Fit fit = mustFit(measure(solutions, randomSizes(200, 1), 0.01));
  EXPECT_GT(scoreOf(fit.library, unseenSet(solutions)).geomean, 0.97);
  expectTotalAndLegal(fit.library);
}

TEST(Fit, CountsFallbacksAgainstTheBudget) {
  // Every measured size is aligned, so no fallback ever wins.
  std::vector<Size> sizes = randomSizes(30, 1);
  for (Size &size : sizes)
    size.k *= 4;
  Library library = measure(withAlignedCopies(), sizes);
  for (int64_t budget : {1, 2, 5}) {
    Fit fit = mustFit(library, quick(budget));
    EXPECT_EQ(std::ssize(fit.library.solutions), budget);
    expectTotalAndLegal(fit.library);
  }
}

TEST(Fit, RefusesABudgetThatCannotServeEverySize) {
  std::vector<Solution> solutions{
      {"even", {32, 32, 8}, *parseConstraint("k mod 2 == 0")},
      {"odd", {64, 64, 8}, *parseConstraint("k mod 2 == 1")}};
  Library library = measure(solutions, randomSizes(20, 1));
  Result<Fit> tooFew = fitRules(library, quick(1));
  ASSERT_FALSE(tooFew.ok());
  EXPECT_EQ(tooFew.error().message, "a budget of 1 solution cannot serve every "
                                    "size; allow at least 2");
  expectTotalAndLegal(mustFit(library, quick(2)).library);
}

TEST(Fit, UsesASolutionThatFailedOnlyWhereItPassed) {
  std::vector<Solution> solutions = tiledSolutions();
  solutions[0].parameters["pace"] = 0.01;
  Library library = measure(solutions, randomSizes(40, 1));
  library.measurements.row(0)[0] = kFailed;
  Library logic = mustFit(library).library;
  for (size_t row = 0; row < library.measurements.rows(); ++row)
    EXPECT_EQ(choiceAt(logic, library.measurements.size(row)) ==
                  solutions[0].name,
              row != 0);
  for (const Size &size : randomSizes(500, 2))
    EXPECT_NE(choiceAt(logic, size), solutions[0].name);
}

TEST(Fit, KeepsTheToleranceWithOnlyTheEntriesItNeeds) {
  FitOptions options = quick(8);
  options.maxLeaves = 1;
  options.maxCandidates = 3;
  options.tolerance = 0.02;
  Library logic = mustFit(trainingSet(), options).library;
  EXPECT_GE(scoreOf(logic, logic).worst, 1 / 1.02);

  const Exact *exact = logic.selector->front().getIf<Exact>();
  ASSERT_TRUE(exact);
  Library bare = logic;
  bare.selector->erase(bare.selector->begin());
  for (const SizeScore &score : evaluate(bare, logic).scores)
    EXPECT_EQ(exact->find(score.size) != kNoSolution,
              score.chosenTime > score.bestTime * 1.02);
}

TEST(Fit, KeepsTheRuleBudget) {
  FitOptions options{.maxLeaves = 3, .maxCandidates = 2};
  RuleCounts counts =
      countRules(*mustFit(trainingSet(), options).library.selector);
  EXPECT_EQ(counts.leaves, 3);
  EXPECT_LE(counts.candidates, 6);
}

TEST(Fit, KeepsLossBoundsAgainstAllSolutions) {
  Library library = trainingSet();
  FitOptions options = quick();
  options.budget.maxLoss = 0.03;
  EXPECT_GE(scoreOf(mustFit(library, options).library, library).worst,
            1 / 1.03);
  options.budget = {.meanLoss = 0.001};
  EXPECT_GE(scoreOf(mustFit(library, options).library, library).geomean,
            1 / 1.001);
}

TEST(Fit, GivesExactSizesTheirFastestSolution) {
  Library library =
      measure(tiledSolutions(), randomSizes(50, 1), 0.03, 1, RowRole::Exact);
  EXPECT_EQ(scoreOf(mustFit(library).library, library).worst, 1);

  Fit tight = mustFit(library, quick(3));
  EXPECT_EQ(tight.library.solutions.size(), 3u);
  EXPECT_EQ(scoreOf(tight.library, tight.library).worst, 1);
  EXPECT_TRUE(mentions(tight, "cannot hold the fastest of every exact size"));
}

TEST(Fit, FollowsTheWorkload) {
  Library library = trainingSet(60);
  Size skinny{16, 16, 4000}, square{3000, 3000, 3000};
  auto choiceFor = [&](const Size &size) {
    library.workload = {{size, 1000}};
    return mustFit(library, quick(1)).library.solutions.front().name;
  };
  EXPECT_EQ(choiceFor(skinny), "t16x16_s4");
  EXPECT_EQ(choiceFor(square), "t128x128_s1");
}

TEST(Fit, GivesLeavesOfManyCandidatesMoreRows) {
  EXPECT_EQ(fit::rowsToRefine(1), fit::rowsToRefine(8));
  EXPECT_EQ(fit::rowsToRefine(48), 6 * fit::rowsToRefine(8));
  EXPECT_EQ(fit::rowsToRefine(SIZE_MAX), fit::rowsToRefine(64));
}

TEST(Fit, FallsBackWithTooLittleData) {
  Library library =
      measure(tiledSolutions(), {{16, 16, 64}, {4096, 4096, 4096}});
  Fit fit = mustFit(library);
  EXPECT_TRUE(mentions(fit, "too little data"));
  EXPECT_EQ(choiceAt(fit.library, {20, 12, 70}), "t16x16_s1");
  EXPECT_EQ(choiceAt(fit.library, {4000, 5000, 3000}), "t128x128_s1");
  expectTotalAndLegal(fit.library);
}

TEST(Fit, BreaksTiesWithinNoiseTheSameWay) {
  std::vector<Solution> solutions = tiledSolutions();
  for (Solution twin : tiledSolutions()) {
    twin.name += "_twin";
    solutions.push_back(twin);
  }
  Library first =
      mustFit(measure(solutions, randomSizes(150, 1), 0.01, 1)).library;
  Library again =
      mustFit(measure(solutions, randomSizes(150, 1), 0.01, 2)).library;
  for (const Solution &solution : first.solutions)
    EXPECT_FALSE(solution.name.ends_with("_twin")) << solution.name;
  EXPECT_LT(std::ranges::count_if(randomSizes(1000, 3),
                                  [&](const Size &size) {
                                    return choiceAt(first, size) !=
                                           choiceAt(again, size);
                                  }),
            120);
}

TEST(Fit, IgnoresTheOrderOfRows) {
  Library library = trainingSet(40), reversed = library;
  std::vector<size_t> rows;
  for (size_t row = library.measurements.rows(); row-- > 0;)
    rows.push_back(row);
  reversed.measurements = library.measurements.selectRows(rows);
  EXPECT_EQ(mustFit(library).library.selector,
            mustFit(reversed).library.selector);
}

TEST(Fit, RefusesWhatItCannotUse) {
  auto errorOf = [](const Library &library, const FitOptions &options) {
    Result<Fit> fit = fitRules(library, options);
    return fit.ok() ? "" : fit.error().message;
  };
  EXPECT_EQ(errorOf(measure(tiledSolutions(), {}), {}),
            "library 'family' has no measured time to fit rules to");
  EXPECT_EQ(errorOf(trainingSet(), {.maxLeaves = 0}),
            "the most leaves must be at least 1");
  EXPECT_EQ(errorOf(trainingSet(), {.tolerance = -1}),
            "the tolerance must be a fraction of 0 or more, such as 0.02");
}

TEST(CostModel, PredictsTheTimesOfLikelyWinners) {
  std::vector<SolutionId> all(tiledSolutions().size());
  std::iota(all.begin(), all.end(), 0);
  Result<CostModel> model = CostModel::learn(trainingSet(), all);
  ASSERT_TRUE(model.ok());
  Table truth = unseenSet().measurements;
  Table predicted = model->predict(truth.sizes(), all);
  double error = 0;
  for (size_t row = 0; row < truth.rows(); ++row) {
    SolutionId winner = truth.fastest(row);
    error += std::abs(predicted.at(row, winner) / truth.at(row, winner) - 1);
  }
  EXPECT_LT(error / double(truth.rows()), 0.01);
  EXPECT_EQ(model->slotsOf(0), kComputeUnits);
}

TEST(CrossValidation, ScoresEverySizeOnceBesideTheBaselines) {
  Result<Comparison> scores = crossValidate(trainingSet(90), quick(), 3);
  ASSERT_TRUE(scores.ok());
  EXPECT_EQ(scores->fit.summary().sizes, 90u);
  EXPECT_GT(scores->fit.summary().geomean,
            scores->nearestSize.summary().geomean);
  // Sizes that the baseline had seen would score 1.
  EXPECT_LT(scores->nearestSize.summary().geomean, 0.95);
  EXPECT_LT(scores->bestSingle.summary().geomean, 0.9);
  EXPECT_FALSE(crossValidate(trainingSet(1), quick(), 3).ok());
}

} // namespace
} // namespace gemm::test
