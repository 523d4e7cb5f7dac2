// The promises of the prover and of each rewrite, over random input.

#include "RandomLibrary.h"
#include "gemm/Model/Evaluator.h"
#include "gemm/Model/Interpreter.h"
#include "gemm/Selection/Check.h"
#include "gemm/Selection/Compare.h"
#include "gemm/Selection/Guards.h"
#include "gemm/Selection/Prune.h"
#include "gemm/Selection/Ranges.h"
#include "gemm/Selection/Simplify.h"

#include <algorithm>
#include <gtest/gtest.h>
#include <numeric>

using namespace gemm;

namespace {

class Property : public testing::TestWithParam<int> {
protected:
  void expectSameDecisions(const Library &library, const Rules &rewritten) {
    for (const Size &size : random.probes(library))
      if (size.inDomain()) {
        ASSERT_EQ(interpret(rewritten, library.solutions, size),
                  select(library, size))
            << size.str();
      }
  }

  void expectTotalAndLegal(const Library &library) {
    for (const Size &size : random.probes(library)) {
      SolutionId chosen = select(library, size);
      ASSERT_EQ(chosen != kNoSolution, size.inDomain()) << size.str();
      ASSERT_TRUE(chosen == kNoSolution || library.isLegal(chosen, size))
          << size.str();
    }
  }

  /// Chosen time over best time, less 1, at each measured size.
  static std::vector<double> lossesOf(const Library &library) {
    const Table &table = library.measurements;
    std::vector<double> losses(table.rows());
    for (size_t row = 0; row < table.rows(); ++row)
      losses[row] = table.at(row, select(library, table.size(row))) /
                        table.at(row, table.fastest(row)) -
                    1;
    return losses;
  }

  /// The same for a perfect choice among `kept`.
  static std::vector<double> lossesOf(const Library &library,
                                      const std::vector<SolutionId> &kept) {
    const Table &table = library.measurements;
    std::vector<double> losses(table.rows(), INFINITY);
    for (size_t row = 0; row < table.rows(); ++row)
      for (SolutionId solution : kept)
        if (double time = table.at(row, solution); isTime(time))
          losses[row] = std::min(losses[row],
                                 time / table.at(row, table.fastest(row)) - 1);
    return losses;
  }

  RandomLibrary random{uint64_t(GetParam())};
};

INSTANTIATE_TEST_SUITE_P(Seeds, Property, testing::Range(0, 100));

TEST_P(Property, ConstraintsReadBackAndNegate) {
  Constraint constraint = random.constraint(3);
  Result<Constraint> parsed = parseConstraint(constraint.str());
  ASSERT_TRUE(parsed.ok()) << constraint.str();
  EXPECT_EQ(*parsed, constraint) << constraint.str();
  for (int trial = 0; trial < 50; ++trial) {
    Size size = random.size();
    EXPECT_NE(constraint.holds(size), constraint.negated().holds(size));
  }
}

TEST_P(Property, EvaluatorAgreesWithInterpreter) {
  for (int trial = 0; trial < 10; ++trial) {
    Library library = random.withRules();
    std::vector<Size> sizes = random.probes(library);
    for (int64_t most : {int64_t{64}, int64_t{1} << 16, kMaxExtent})
      for (int draw = 0; draw < 200; ++draw)
        sizes.push_back(random.size(most));
    Evaluator evaluator(library);
    for (const Size &size : sizes)
      ASSERT_EQ(evaluator.select(size), select(library, size)) << size.str();
  }
}

TEST_P(Property, RemaindersAgreeWithBruteForce) {
  SizeRegion box = SizeRegion().where(
      *parseConstraint("m <= 24 and n <= 24 and k <= 24 and batch == 1"));
  auto remainder = [&] {
    int64_t divisor = random.between(2, 12);
    return Constraint::compare(
        Expr::binary(Expr::Kind::Mod, random.expr(), divisor),
        Relation(random.between(0, 5)), random.between(0, divisor - 1));
  };
  for (int trial = 0; trial < 10; ++trial) {
    Constraint wanted = Constraint::all(
        {Constraint::multipleOf(random.expr(0), random.between(2, 8)),
         remainder(), remainder()});
    bool exists = false;
    for (int64_t at = 0; at < 24 * 24 * 24 && !exists; ++at)
      exists = wanted.holds({at % 24 + 1, at / 24 % 24 + 1, at / 576 + 1});
    ASSERT_EQ(box.where(wanted).isEmpty(), !exists) << wanted.str();
  }
}

TEST_P(Property, SearchAgreesWithBruteForce) {
  SizeRegion box = SizeRegion().where(
      *parseConstraint("m <= 12 and n <= 12 and k <= 12 and batch <= 3"));
  for (int trial = 0; trial < 5; ++trial) {
    Constraint wanted = Constraint::all(
        {random.constraint(), random.constraint(), random.constraint()});
    bool exists = false;
    for (int64_t at = 0; at < 12 * 12 * 12 * 3 && !exists; ++at)
      exists = wanted.holds(
          {at % 12 + 1, at / 12 % 12 + 1, at / 144 % 12 + 1, at / 1728 + 1});
    Witness found = box.where(wanted).findSize();
    ASSERT_FALSE(found.gaveUp) << wanted.str();
    ASSERT_EQ(found.size.has_value(), exists) << wanted.str();
    EXPECT_TRUE(!exists || wanted.holds(*found.size)) << wanted.str();
  }
}

TEST_P(Property, CheckerIsRightEitherWay) {
  Library library = random.withRules();
  library.measurements = Table();
  std::vector<Violation> violations = checkRules(library);
  if (violations.empty())
    expectTotalAndLegal(library);
  for (const Violation &violation : violations) {
    if (!violation.size)
      continue;
    ASSERT_EQ(select(library, *violation.size), violation.solution);
    EXPECT_TRUE(violation.solution == kNoSolution ||
                !library.isLegal(violation.solution, *violation.size));
  }
}

TEST_P(Property, GuardsMendRulesAndKeepLegalDecisions) {
  Library before = random.withRules(), after = before;
  addGuards(*after.selector, after);
  expectTotalAndLegal(after);
  for (const Size &size : random.probes(before))
    if (SolutionId old = select(before, size);
        old != kNoSolution && before.isLegal(old, size)) {
      ASSERT_EQ(select(after, size), old) << size.str();
    }
}

TEST_P(Property, LosslessRewritesChangeNoDecision) {
  Library library = random.withRules();
  expectSameDecisions(library,
                      simplifyRules(*library.selector, library.solutions));
  expectSameDecisions(library,
                      mergeEqualRanges(*library.selector, library.solutions));
}

TEST_P(Property, ComparingMissesNoChange) {
  Library before = random.withRules(), after = before;
  std::vector<SolutionId> same(before.solutions.size());
  std::iota(same.begin(), same.end(), 0);
  EXPECT_TRUE(compareSelectors(before, after, same).empty());

  after.selector = buildRanges(after, RangeTrust::Strict);
  std::vector<DecisionChange> changes = compareSelectors(before, after, same);
  for (const DecisionChange &change : changes)
    EXPECT_TRUE(!change.example || select(before, *change.example) !=
                                       select(after, *change.example));
  for (const Size &size : random.probes(before))
    ASSERT_TRUE(select(before, size) == select(after, size) ||
                std::ranges::any_of(changes,
                                    [&](const DecisionChange &change) {
                                      return change.region.contains(size);
                                    }))
        << size.str();
}

TEST_P(Property, RangesGiveEachSizeItsFastest) {
  Library library = random.withMeasurements();
  library.selector = buildRanges(library, RangeTrust::Strict);
  for (const Violation &violation : checkRules(library))
    ADD_FAILURE() << violation.describe(library);
  expectTotalAndLegal(library);
  for (double loss : lossesOf(library))
    EXPECT_EQ(loss, 0);
}

TEST_P(Property, LossyMergingKeepsItsBound) {
  Library library = random.withMeasurements();
  library.selector = buildRanges(library, RangeTrust::Strict);
  double tolerance = double(random.between(1, 30)) / 100;
  library.selector = mergeRangesWithin(tolerance, library);
  for (const Violation &violation : checkRules(library))
    ADD_FAILURE() << violation.describe(library);
  for (double loss : lossesOf(library)) {
    EXPECT_GE(loss, 0);
    EXPECT_LE(loss, tolerance + 1e-12);
  }
}

TEST_P(Property, PruningKeepsItsBounds) {
  Library library = random.withMeasurements();
  double bound = double(random.between(0, 20)) / 100;

  for (double loss :
       lossesOf(library, *solutionsWithinBudget(library, {.maxLoss = bound})))
    EXPECT_LE(loss, bound + 1e-6);

  std::vector<double> weights = rowWeights(library);
  std::vector<double> losses =
      lossesOf(library, *solutionsWithinBudget(library, {.meanLoss = bound}));
  double mean = 0;
  for (size_t row = 0; row < losses.size(); ++row)
    mean += weights[row] > 0 ? weights[row] * losses[row] : 0;
  EXPECT_LE(mean, bound + 1e-6);
}

TEST_P(Property, PruningToACountLeavesEverySizeServed) {
  Library library = random.withMeasurements();
  int64_t count = random.between(1, 3);
  Result<std::vector<SolutionId>> kept =
      solutionsWithinBudget(library, {.maxSolutions = count});
  ASSERT_TRUE(kept.ok()) << kept.error().str();
  EXPECT_LE(std::ssize(*kept), count);
  library.retainSolutions(*kept);
  library.selector = buildRanges(library, RangeTrust::Strict);
  expectTotalAndLegal(library);
}

} // namespace
