// What the cuBLASLt runner infers of an algorithm's limits.

#include "Requirement.h"

#include <gtest/gtest.h>

using namespace gemm;

namespace {

Constraint inferred(const char *truth, const Size &accepted) {
  Constraint limits = *parseConstraint(truth);
  return lt::requirementOf(
      [&](const Size &size) { return size.inDomain() && limits.holds(size); },
      accepted);
}

TEST(Requirement, FindsAlignments) {
  EXPECT_EQ(inferred("m % 8 == 0 and k % 4 == 0", {128, 128, 128}).str(),
            "m mod 8 == 0 and k mod 4 == 0");
  EXPECT_TRUE(inferred("m >= 1", {128, 7, 64}).isAlways());
}

TEST(Requirement, StaysWithinTheWorkspace) {
  Constraint found =
      inferred("m * n <= 1000000 and batch == 1 and k >= 96", {64, 64, 4096});
  EXPECT_TRUE(found.holds({900, 900, 100}));
  for (Size size : {Size{1001, 1000, 100}, {64, 64, 95}, {64, 64, 128, 2}})
    EXPECT_FALSE(found.holds(size)) << size.str();
}

TEST(Requirement, KeepsKernelsForVectors) {
  Constraint found = inferred("m == 1 or n == 1", {512, 1, 64});
  EXPECT_TRUE(found.holds({1, 4096, 8}));
  EXPECT_FALSE(found.holds({2, 2, 8}));
}

} // namespace
