// Merging and shrinking tables.

#include "Fixtures.h"

#include "gemm/Formats/Tensile/Lint.h"
#include "gemm/Formats/Tensile/Merge.h"
#include "gemm/Model/Interpreter.h"

#include <random>

namespace gemm::tensile {
namespace {

Value kernelAt(const Library &library, const Size &size) {
  SolutionId solution = select(library, size);
  return solution == kNoSolution
             ? Value()
             : library.solutions[solution].parameters.at("VW");
}

TEST(Merge, SharesSolutionsKeepsTheFasterRowAndRenumbersTheTree) {
  Library base = LogicText{.solutions = "[{VW: 1}, {VW: 2, Flag: true}]",
                           .rows = "[[[8, 8, 1, 8, 8, 8, 8, 8], [0, 200.0]], "
                                   "[[64, 8, 1, 8], [1, 300.0]]]",
                           .tree = "[[-1, [[-1, [[-1, [[-1, 1]]]]]]]]"}
                     .library();
  Library incoming =
      LogicText{.solutions =
                    "[{VW: 3}, {VW: 2, Flag: 1, SolutionIndex: 1}, {VW: 4}]",
                .rows = "[[[8, 8, 1, 8], [0, 201.0]], [[64, 8, 1, 8], [2, "
                        "299.0]], [[512, 8, 1, 8], [1, 1.0]]]"}
          .library();
  Result<MergeReport> report = mergeInto(base, incoming);
  ASSERT_TRUE(report.ok());
  EXPECT_EQ(report->str(), "1 row added, 1 replaced, 1 no faster; 1 solution "
                           "added, 1 shared, 1 dropped");
  EXPECT_EQ(kernelAt(base, {8, 8, 8}), 3);
  EXPECT_EQ(kernelAt(base, {64, 8, 8}), 2);
  EXPECT_EQ(kernelAt(base, {512, 8, 8}), 2);
  followRangeTree(base);
  EXPECT_EQ(kernelAt(base, {9, 9, 9}), 2);
}

TEST(Merge, KeepsAGeneralRowBesideAFasterRestrictedOne) {
  Library base = LogicText{.rows = "[[[8, 8, 1, 8], [0, 200.0]]]"}.library();
  Library incoming = LogicText{.solutions = "[{VW: 3, AssertBetaValue: 1}]",
                               .rows = "[[[8, 8, 1, 8], [0, 300.0]]]"}
                         .library();
  EXPECT_EQ(mergeInto(base, incoming)->rowsAdded, 1);
  EXPECT_EQ(countRules(*base.selector).exactEntries, 2);
}

TEST(Merge, RefusesWhatCannotBeCompared) {
  Library base = LogicText{.rows = "[[[8, 8, 1, 8], [0, 200.0]]]"}.library();
  LogicText inPercent{.rows = "[[[8, 8, 1, 8], [1, 90.0]]]"};
  auto refusalOf = [&](const LogicText &text) {
    return mergeInto(base, text.library()).error().message;
  };
  EXPECT_TRUE(refusalOf({.architecture = "gfx908"})
                  .starts_with("the architectures differ"));
  EXPECT_TRUE(refusalOf({.type = "{DataType: 1, Batched: true}"})
                  .starts_with("the problem types differ"));
  EXPECT_TRUE(refusalOf({.tail = {"null", "CUEfficiency"}})
                  .starts_with("the units of speed differ"));
  EXPECT_TRUE(refusalOf(inPercent).starts_with("the units of speed differ"));
  EXPECT_EQ(
      mergeInto(base, inPercent.library(), {.replace = true})->rowsReplaced, 1);
}

TEST(Merge, TellsTheKindsOfAFeatureApart) {
  auto libraryWith = [](const char *feature) {
    return LogicText{
        .type = concat("{DataType: 4, Batched: true, UseBias: 1, UseE: true, ",
                       feature, '}'),
        .tail = {"null", "null", "GridBased"}}
        .library();
  };
  for (auto [one, other] :
       {std::pair("BiasSrc: A", "BiasSrc: B"),
        {"StridedBatched: true", "StridedBatched: false"},
        {"UseScaleAB: Scalar", "UseScaleAB: Vector"},
        {"ActivationType: all", "ActivationType: hipblaslt_all"},
        {"DataTypeE: 4", "DataTypeE: 0"},
        {"Sparse: 1", "Sparse: 2"}}) {
    EXPECT_TRUE(checkMergeable(libraryWith(one), libraryWith(one)).ok());
    EXPECT_FALSE(checkMergeable(libraryWith(one), libraryWith(other)).ok())
        << one;
  }
  EXPECT_TRUE(checkMergeable(libraryWith("UseScaleAB: true"),
                             libraryWith("UseScaleAB: Scalar"))
                  .ok());
}

/// Few keys, speeds and kernels, so that ties and repeats abound.
Library crowdedLibrary(std::mt19937 &random,
                       const std::vector<std::string> &tail) {
  std::vector<std::string> rows(12);
  for (std::string &row : rows) {
    std::array<unsigned, 6> draws{};
    for (unsigned &draw : draws)
      draw = random() % 60;
    row = concat("[[", 2 + draws[0] % 2 * 3, ", ", 2 + draws[1] % 2, ", ",
                 1 + draws[2] % 2, ", ", 2 + draws[3] % 2, "], [", draws[4] % 5,
                 ", ", draws[5] % 3, "]]");
  }
  return LogicText{
      .solutions = "[{VW: 1}, {VW: 2, AssertFree0ElementMultiple: 2}, {VW: 1}, "
                   "{VW: 3, AssertFree1ElementMultiple: 2}, {VW: 4}, {VW: 5}]",
      .rows = concat('[', join(rows, ", "), ']'),
      .tail = tail}
      .library();
}

TEST(Shrink, ChangesNoDecision) {
  std::mt19937 random(1);
  for (const auto &tail : {matchedBy("Euclidean"),
                           matchedBy("Manhattan"),
                           matchedBy("Ratio"),
                           matchedBy("Equality"),
                           matchedBy("GridBased"),
                           {"null", "null", "GridBased"}}) {
    int64_t rowsRemoved = 0;
    for (int trial = 0; trial < 60; ++trial) {
      Library before = crowdedLibrary(random, tail), after = before;
      shrink(after);
      rowsRemoved += 12 - countRules(*after.selector).exactEntries;
      ASSERT_LE(after.solutions.size(), 4U);
      Library again = after;
      shrink(again);
      ASSERT_TRUE(again == after) << tail.back() << " trial " << trial;
      for (int64_t i = 0; i < 7 * 4 * 4 * 2; ++i) {
        Size size{1 + i % 7, 1 + i / 7 % 4, 1 + i / 28 % 4, 1 + i / 112};
        ASSERT_EQ(kernelAt(before, size), kernelAt(after, size))
            << tail.back() << " trial " << trial << " at " << size.str();
      }
    }
    EXPECT_GT(rowsRemoved, 30) << tail.back();
  }
}

} // namespace
} // namespace gemm::tensile
