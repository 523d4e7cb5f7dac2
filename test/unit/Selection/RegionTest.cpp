// Questions that the prover must settle without a search.

#include "gemm/Selection/Region.h"
#include "gemm/Support/Text.h"

#include <gtest/gtest.h>

using namespace gemm;

namespace {

TEST(SizeRegion, IsEmptyWhereNothingHoldsHoweverManyChoicesComeFirst) {
  SizeRegion region;
  for (int bound = 2; bound < 50; ++bound)
    region = region.where(
        *parseConstraint(concat("m * k > ", bound, " or n * k > ", bound)));
  EXPECT_FALSE(region.isEmpty());
  EXPECT_TRUE(region.where(Constraint::never()).isEmpty());
}

} // namespace
