// Specialised rules against the interpreter.

#include "gemm/Selection/Specialize.h"
#include "RandomLibrary.h"
#include "gemm/Model/Interpreter.h"
#include "gemm/Selection/Check.h"
#include "gemm/Selection/Ranges.h"

#include <gtest/gtest.h>

using namespace gemm;

namespace {

SizeRegion regionOf(std::string_view constraint) {
  return SizeRegion().where(*parseConstraint(constraint));
}

/// Fixes most extents, and may bound the others or make them multiples.
SizeRegion randomRegion(RandomLibrary &random) {
  SizeRegion region;
  auto varying = Dim(random.between(0, 3));
  for (Dim dim : kDims)
    if (dim != varying && !random.oneIn(6))
      region = region.where(
          Constraint::compare(dim, Relation::Equal, random.upTo(512)));
  if (!random.oneIn(8))
    region = region.where(
        Constraint::compare(varying, Relation::LessEqual, random.upTo(2048)));
  if (random.oneIn(4))
    region = region.where(Constraint::multipleOf(varying, random.upTo(8)));
  return region;
}

TEST(Specialize, ChangesNoDecisionInTheRegion) {
  int compared = 0;
  for (int seed = 0; seed < 300; ++seed) {
    RandomLibrary random(seed);
    Library library = random.withRules();
    SizeRegion region = randomRegion(random);
    Rules special = specializeWithFallback(library, region);
    for (Size size : random.probes(library)) {
      for (Dim dim : kDims)
        size[dim] = std::clamp(size[dim], region.box().least[dim],
                               region.box().most[dim]);
      if (!region.contains(size))
        continue;
      ++compared;
      ASSERT_EQ(interpret(special, library.solutions, size),
                select(library, size))
          << "seed " << seed << " at " << size.str();
    }
  }
  EXPECT_GT(compared, 100'000);
}

TEST(Specialize, KeepsRulesTotalAndLegal) {
  for (int seed = 0; seed < 50; ++seed) {
    RandomLibrary random(seed);
    Library library = random.withMeasurements();
    library.selector = buildRanges(library, RangeTrust::Strict);
    library.selector = specializeWithFallback(library, randomRegion(random));
    for (const Violation &violation : checkRules(library))
      ADD_FAILURE() << "seed " << seed << ": " << violation.describe(library);
  }
}

TEST(Specialize, FindsThresholdsWithoutABound) {
  std::vector<Solution> solutions(3);
  auto line = [](SolutionId solution, int64_t fixed, int64_t slope) {
    Candidate candidate{solution};
    candidate.weights[size_t(CostTerm::Fixed)] = fixed;
    candidate.weights[size_t(CostTerm::Outputs)] = slope;
    return candidate;
  };
  // The last is never the cheapest, though neither other one always beats it.
  Rules rules{{Cheapest{{line(0, 0, 3), line(1, 8000, 1), line(2, 5000, 2)}}}};
  Rules expected{{Range{Dim::N, {1000}, {{{Pick{0}}}, {{Pick{1}}}}}}};
  EXPECT_EQ(specializeRules(rules, solutions,
                            regionOf("m == 4 and k == 9 and batch == 1")),
            expected);
}

TEST(Specialize, DropsRowsThatAreNeverNearest) {
  std::vector<Solution> solutions(4);
  solutions[1].requirement = *parseConstraint("n mod 2 == 0");
  for (auto metric : {Nearest::Metric::Euclidean, Nearest::Metric::Manhattan,
                      Nearest::Metric::Ratio}) {
    Nearest table{metric,
                  {{{512, 16, 512}, 0},
                   {{512, 4096, 512}, 1},
                   {{1024, 4096, 512}, 2},
                   {{2048, 4096, 512}, 3}}};
    // The third row stands in for the second where that is illegal.
    EXPECT_EQ(referencedSolutions(specializeRules(
                  {{table}}, solutions, regionOf("m == 512 and k == 512"))),
              (std::vector<SolutionId>{0, 1, 2}));
  }
}

} // namespace
