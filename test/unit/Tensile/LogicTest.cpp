// Reading logic files, and answering from them as the run time does.

#include "Fixtures.h"

#include "gemm/Formats/Tensile/Lookup.h"
#include "gemm/Model/Interpreter.h"

namespace gemm::tensile {
namespace {

std::string choice(const Library &library, const Size &size) {
  SolutionId solution = select(library, size);
  return solution == kNoSolution ? "none" : library.solutions[solution].name;
}

std::string requirementOf(const char *solution,
                          const std::vector<std::string> &tail = {}) {
  return LogicText{.solutions = concat('[', solution, ']'), .tail = tail}
      .library()
      .solutions.at(0)
      .requirement.str();
}

TEST(Logic, ConditionsBecomeRequirements) {
  EXPECT_EQ(requirementOf(
                "{AssertFree1ElementMultiple: 4, AssertSizeMultiple: {3: 2}}"),
            "n mod 4 == 0 and k mod 2 == 0");
  EXPECT_EQ(
      requirementOf(
          "{AssertSizeEqual: {2: 1, 0: -1}, AssertSizeLessThan: {3: 64}}"),
      "batch == 1 and k < 64");
  EXPECT_EQ(
      requirementOf("{GlobalLoadVectorWidthA: 4, GlobalLoadVectorWidthB: 4}"),
      "m >= 4");
  EXPECT_EQ(requirementOf("{AssertStrideBEqual: {0: 1, 1: 96}}"), "k <= 96");
  EXPECT_EQ(requirementOf("{BufferStore: true, MacroTile1: 64}"),
            "m <= 16777215");
  const char *split = "{_GlobalAccumulation: MultipleBuffer, GlobalSplitU: 2}";
  EXPECT_EQ(requirementOf(split), "k >= 512");
  EXPECT_EQ(requirementOf(split, {"null", "null", "GridBased"}),
            "k >= 64 and m * n * batch <= 16777216");
}

TEST(Logic, SaysWhatSizesCannotSettle) {
  Library library =
      LogicText{.solutions = "[{AssertBetaValue: 0, AssertAlphaValue: false, "
                             "AssertCEqualsD: true, "
                             "AssertStrideAEqual: {0: 1}}]"}
          .library();
  EXPECT_EQ(
      unjudgedConditions(library.solutions.at(0)),
      (std::vector<std::string>{"beta is 0", "C and D are the same buffer"}));
}

TEST(Logic, EuclideanIgnoresTheBatchAndSkipsIllegalRows) {
  Library library =
      LogicText{
          .solutions = "[{SolutionNameMin: a}, {SolutionNameMin: b, "
                       "AssertFree0ElementMultiple: 2}]",
          .rows = "[[[64, 64, 1, 64], [0, 1.0]], [[64, 64, 9, 64], [1, 2.0]]]"}
          .library();
  EXPECT_EQ(choice(library, {64, 64, 64, 1}), "b");
  EXPECT_EQ(choice(library, {63, 64, 64, 9}), "a");
  // The downward scan stops after the slower row, as Tensile's does.
  EXPECT_EQ(choice(library, {66, 64, 64, 1}), "a");
  EXPECT_EQ(choice(library, {66, 65, 64, 1}), "b");
}

TEST(Logic, EachKindHasItsOwnIdeaOfNearness) {
  auto choiceBy = [](const std::vector<std::string> &tail, const Size &size) {
    return choice(
        LogicText{
            .rows =
                "[[[10, 10, 1, 10], [0, 1.0]], [[40, 40, 1, 40], [1, 2.0]]]",
            .tail = tail}
            .library(),
        size);
  };
  EXPECT_EQ(choiceBy(matchedBy("Euclidean"), {22, 22, 22}), "a");
  EXPECT_EQ(choiceBy(matchedBy("Ratio"), {22, 22, 22}), "b");
  EXPECT_EQ(choiceBy(matchedBy("Euclidean"), {10, 10, 90}), "b");
  EXPECT_EQ(choiceBy(matchedBy("Manhattan"), {10, 10, 90}), "a");
  EXPECT_EQ(choiceBy(matchedBy("Equality"), {40, 40, 40}), "b");
  EXPECT_EQ(choiceBy(matchedBy("Equality"), {40, 40, 40, 2}), "none");
  EXPECT_EQ(choiceBy(matchedBy("GridBased"), {11, 1, 1}), "b");
  EXPECT_EQ(choiceBy(matchedBy("GridBased"), {6, 1, 1, 2}), "a");
  EXPECT_EQ(choiceBy({"null", "null", "GridBased"}, {6, 1, 1, 2}), "b");
}

TEST(Logic, GridMovesOnFromIllegalCellsAndThenLooksBack) {
  Library library =
      LogicText{.solutions =
                    "[{SolutionNameMin: a}, {SolutionNameMin: b, "
                    "AssertSizeLessThan: {3: 50}}, "
                    "{SolutionNameMin: c, AssertSizeLessThan: {3: 99}}]",
                .rows = "[[[8, 8, 1, 8], [0, 0]], [[16, 8, 1, 8], [1, 0]], "
                        "[[16, 32, 1, 8], [2, 0]]]",
                .tail = matchedBy("GridBased")}
          .library();
  EXPECT_EQ(choice(library, {99, 4, 8}), "b");
  EXPECT_EQ(choice(library, {9, 4, 60}), "c");
  EXPECT_EQ(choice(library, {9, 4, 100}), "a");
}

TEST(Logic, RangeTreeAnswersOnlyOnRequest) {
  Library library =
      LogicText{
          .tree =
              "[[-1, [[-1, [[128, [[64, 0], [-1, 1]]], [-1, [[-1, 0]]]]]]]]"}
          .library();
  EXPECT_EQ(choice(library, {128, 65, 1}), "none");
  ASSERT_TRUE(followRangeTree(library));
  EXPECT_EQ(choice(library, {128, 64, 1}), "a");
  EXPECT_EQ(choice(library, {128, 65, 1}), "b");
  EXPECT_EQ(choice(library, {129, 65, 1}), "a");
}

TEST(Logic, NamesTheLineAndCauseOfAFault) {
  auto faultOf = [](const SourceFile &file) {
    return importLogic(file).error().str();
  };
  EXPECT_EQ(faultOf(LogicText{.rows = "[[[1, 1, 1, 1], [2, 0.5]]]"}.file()),
            "logic.yaml:8: error: expected the position of one of the file's 2 "
            "solutions, got '2'");
  EXPECT_EQ(faultOf(LogicText{.solutions = "[{WorkGroup: *id001}]"}.file()),
            "logic.yaml:6: error: the alias 'id001' has no anchor above it");
  EXPECT_EQ(
      faultOf(LogicText{.tree = std::string(5000, '[')}.file()),
      "logic.yaml:9: error: lists and maps nest deeper than the limit of 64");
  std::string bomb = concat("[&a0 ", std::string(100000, 'x'));
  for (int level = 1; level < 40; ++level)
    bomb += concat(", &a", level, " [*a", level - 1, ", *a", level - 1, ']');
  EXPECT_EQ(faultOf(LogicText{.rows = bomb + ']'}.file()),
            "logic.yaml:8: error: aliases expand to more than the limit of "
            "5000000 values");
}

TEST(Logic, NoTruncationGoesUnnoticed) {
  SourceFile whole = LogicText{.rows = "[[[1, 1, 1, 1], [1, 0.5]]]",
                               .tree = "[[-1, [[-1, [[-1, [[-1, 0]]]]]]]]"}
                         .file();
  size_t lastLine = whole.contents.rfind("\n- ");
  for (size_t length = 1; length + 1 < whole.contents.size(); ++length) {
    // A dash alone is a null tree, which is a whole file.
    if (length == lastLine + 2 || length == lastLine + 3)
      continue;
    Result<Library> library =
        importLogic({whole.name, whole.contents.substr(0, length)});
    ASSERT_FALSE(library.ok()) << length;
    EXPECT_GT(library.error().line, 0) << library.error().str();
  }
}

TEST(Logic, ALongFileKeepsItsAnchorsOrderAndLines) {
  constexpr int kCount = 4000;
  LogicText text{.solutions = "- {Number: 0, WorkGroup: &group [16, 8]}"};
  for (int number = 1; number < kCount; ++number)
    text.solutions += concat("\n  - {Number: ", number, ", WorkGroup: *group}");
  std::vector<Solution> solutions = text.library().solutions;
  ASSERT_EQ(std::ssize(solutions), kCount);
  for (int number = 0; number < kCount; ++number)
    ASSERT_EQ(
        solutions[number].parameters,
        (Parameters{{"Number", number}, {"WorkGroup", Value::List{16, 8}}}));

  text.solutions += "\n  - {WorkGroup: *other}";
  EXPECT_EQ(importLogic(text.file()).error().line, 6 + kCount);
}

TEST(Lookup, FallsThroughFromSpecificToGeneral) {
  const char *row = "[[[64, 64, 1, 64], [0, 1.0]]]";
  std::vector<Library> libraries{
      LogicText{.architecture = "fallback", .rows = row}.library(),
      LogicText{.solutions = "[{AssertFree0ElementMultiple: 2}]", .rows = row}
          .library(),
      LogicText{.rows = "[[[8, 8, 1, 8], [1, 1.0]]]",
                .tail = matchedBy("Equality")}
          .library(),
      LogicText{.architecture = "{Architecture: gfx90a, CUCount: 104}",
                .rows = row}
          .library(),
      LogicText{.solutions = "[{AssertFree0ElementMultiple: 2}]",
                .rows = "[[[900, 64, 1, 64], [0, 1.0]]]"}
          .library()};
  TypePattern sgemm{.tensileName = "Cijk_Ailk_Bljk_SB"};
  Lookup lookup(libraries, {"gfx90a", 110});
  EXPECT_EQ(lookup.find(sgemm, {8, 8, 8}).library, &libraries[2]);
  EXPECT_EQ(lookup.find(sgemm, {67, 68, 64}).library, &libraries[0]);
  EXPECT_EQ(lookup.find(sgemm, {67, 68, 64}).distance, 5);
  EXPECT_EQ(lookup.find(sgemm, {66, 64, 64}).library, &libraries[1]);
  EXPECT_EQ(lookup.find(sgemm, {800, 64, 64}).library, &libraries[4]);
  EXPECT_TRUE(lookup.find(sgemm, {900, 64, 64}).isTuned);
  EXPECT_FALSE(lookup.find(sgemm, {900, 64, 64, 2}).isTuned);
  EXPECT_EQ(Lookup(libraries, {"gfx90a", 104}).find(sgemm, {8, 8, 8}).library,
            &libraries[3]);
  EXPECT_EQ(Lookup(libraries, {"gfx906"}).find(sgemm, {8, 8, 8}).library,
            &libraries[0]);
  EXPECT_EQ(
      lookup.find({.tensileName = "Cijk_Ailk_Bljk_SB_GB"}, {8, 8, 8}).library,
      nullptr);
}

TEST(Lookup, TablesPerComputeUnitServeOnlyWhenAskedFor) {
  const char *row = "[[[64, 64, 1, 64], [0, 1.0]]]";
  std::vector<Library> libraries{
      LogicText{.rows = row}.library(),
      LogicText{.rows = row, .tail = {"null", "CUEfficiency"}}.library()};
  Lookup lookup(libraries, {});
  EXPECT_EQ(lookup.find({}, {8, 8, 8}).library, &libraries[0]);
  EXPECT_EQ(lookup.find({}, {8, 8, 8}, /*asksPerComputeUnit=*/true).library,
            &libraries[1]);

  std::span alone(&libraries[1], 1);
  EXPECT_EQ(Lookup(alone, {}).find({}, {1500, 1500, 1500}).library,
            &libraries[1]);
  EXPECT_EQ(
      Lookup(alone, {.perComputeUnit = false}).find({}, {8, 8, 8}).library,
      nullptr);
}

TEST(Lookup, PlainCallsPassOverSpecialKinds) {
  auto libraryWith = [](const char *feature) {
    return LogicText{.type =
                         concat("{DataType: 4, Batched: true, ", feature, '}'),
                     .rows = "[[[64, 64, 1, 64], [0, 1.0]]]",
                     .tail = {"null", "null", "GridBased"}}
        .library();
  };
  for (const char *kind :
       {"Sparse: 1", "Gradient: true", "GroupedGemm: true"}) {
    std::vector<Library> libraries{libraryWith(kind),
                                   libraryWith("UseBias: 1")};
    EXPECT_EQ(Lookup(libraries, {}).find({}, {8, 8, 8}).library, &libraries[1]);
    libraries.pop_back();
    EXPECT_EQ(Lookup(libraries, {}).find({}, {8, 8, 8}).library, &libraries[0]);
  }
}

} // namespace
} // namespace gemm::tensile
