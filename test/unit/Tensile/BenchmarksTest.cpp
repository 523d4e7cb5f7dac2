// Tensile's benchmark results, and its notation for sizes.

#include "Fixtures.h"

#include "gemm/Formats/Tensile/Benchmarks.h"
#include "gemm/Formats/Tensile/SizeRanges.h"

namespace gemm::tensile {
namespace {

constexpr const char *kSizes = "GFlops, SizeI, SizeJ, SizeK, SizeL, ";

Result<std::vector<Library>> read(const std::vector<SourceFile> &files) {
  ResultsBuilder results({});
  for (const SourceFile &file : files)
    EXPECT_TRUE(isTensileBenchmark(file)) << file.name;
  GEMM_TRY(readTensileBenchmarks(files, results));
  return results.finish();
}

SourceFile csvOf(const char *name, const char *solutions, const char *rows) {
  return {name, concat(kSizes, "TotalFlops, ", solutions, '\n', rows)};
}

SourceFile yamlOf(const char *name, const std::vector<int> &widths) {
  SourceFile file{
      name,
      "- MinimumRequiredVersion: 4.44.0\n- ProblemSizes:\n"
      "  - Range: [[10, 20], [10], [1], [5]]\n  - Exact: [30, 10, 1, 5]\n"};
  for (int width : widths)
    file.contents +=
        concat("- {VectorWidth: ", width, ", ProblemType: ", kSgemm, "}\n");
  return file;
}

TEST(Benchmarks, ReadsEveryHeader) {
  const std::string lds = "LDD, LDC, LDA, LDB, ",
                    winner =
                        "WinnerGFlops, WinnerTimeUS, WinnerIdx, WinnerName, ";
  for (const auto &[header, cells] :
       std::vector<std::pair<std::string, std::string>>{
           {"TotalFlops, ", "1, "},
           {lds + "TotalFlops, ", "1, 1, 1, 1, 1, "},
           {lds + "TotalFlops, " + winner, "1, 1, 1, 1, 1, 4, 1, 0, x, "},
           {lds + "WinnerFreq, " + winner +
                "TotalFlops, WinnerPower, WinnerTemperature, ",
            "1, 1, 1, 1, 1, 4, 1, 0, x, 1, 1, 1, "}}) {
    auto libraries = read(
        {{"run.csv", concat(kSizes, header,
                            "Cijk_Alik_Bljk_HBH_MT064x32x8_SE_AF0EM8_GSU4\n",
                            "0, 80, 10, 2, 5, ", cells, "4\n")}});
    ASSERT_TRUE(libraries.ok()) << libraries.error().str();
    const Library &library = libraries->front();
    EXPECT_EQ(library.problem.tensileName, "Cijk_Alik_Bljk_HHS_BH");
    EXPECT_EQ(library.problem.layout(), "TN");
    EXPECT_EQ(library.solutions.at(0).tiling, (Tiling{64, 32, 8, 4}));
    EXPECT_EQ(library.solutions.at(0).requirement.str(), "m mod 8 == 0");
    EXPECT_EQ(library.measurements.size(0), (Size{80, 10, 5, 2}));
    EXPECT_EQ(library.measurements.at(0, 0), 4);
  }
}

TEST(Benchmarks, SpellsTypesAsTensileNowDoes) {
  for (auto [old, current] : {std::pair("SB", "SB"),
                              {"HB", "HB"},
                              {"BBH", "BBS_BH"},
                              {"4xi8BH", "4xi8II_BH"},
                              {"SB_SR", "SB_SR"},
                              {"B8B8S_BH_SR", "B8B8S_BH_SR"},
                              {"F8B8SS_BH", "F8B8SS_BH"},
                              {"HBHRZ", "HHS_BHRZ"},
                              {"HBH_GB", "HHS_BH_GB"},
                              {"SB_MX", "SB_MX"},
                              {"HF8_HHS_BH", "HF8_HHS_BH"}}) {
    auto libraries =
        read({csvOf("x.csv", concat("Cijk_Ailk_Bljk_", old, "_MT8x8x8").c_str(),
                    "0, 1, 1, 1, 1, 2, 3\n")});
    ASSERT_TRUE(libraries.ok()) << old;
    EXPECT_EQ(libraries->front().problem.tensileName,
              concat("Cijk_Ailk_Bljk_", current));
  }
}

TEST(Benchmarks, LaterGroupWinsTheGridAndFasterTheExactSizes) {
  auto libraries =
      read({csvOf("g_01.csv", "again, c",
                  "0, 10, 10, 1, 5, 0, 1, 0\n1, 30, 10, 1, 5, 0, 1, \n"),
            yamlOf("g_01.yaml", {2, 3}),
            csvOf("g_00.csv", "a, b",
                  "0, 10, 10, 1, 5, 0, -1, 2\n1, 30, 10, 1, 5, 0, 1, 3\n"),
            yamlOf("g_00.yaml", {1, 2})});
  ASSERT_TRUE(libraries.ok()) << libraries.error().str();
  const Table &table = libraries->front().measurements;
  EXPECT_EQ(libraries->front().solutions.at(1).name, "b");
  EXPECT_EQ(std::vector(table.cells().begin(), table.cells().end()),
            (std::vector{kFailed, 1.0, kBroken, 3.0, 1.0, kUnmeasured}));
  EXPECT_EQ(table.role(0), RowRole::Sample);
  EXPECT_EQ(table.role(1), RowRole::Exact);
}

TEST(Benchmarks, RepeatsGiveTheMedianAndACrossProductIsAGrid) {
  auto libraries = read({csvOf(
      "Cijk_Ailk_Bljk_SB_00.csv", "a",
      "0, 10, 10, 1, 5, 0, 1\n1, 10, 10, 1, 5, 0, 8\n2, 10, 10, 1, 5, 0, 2\n"
      "3, 20, 10, 1, 5, 0, 1\n4, 10, 20, 1, 5, 0, 1\n5, 20, 20, 1, 5, 0, "
      "1\n")});
  ASSERT_TRUE(libraries.ok());
  EXPECT_EQ(libraries->front().measurements.at(0, 0), 0.5);
  EXPECT_EQ(libraries->front().measurements.role(0), RowRole::Sample);
}

TEST(Benchmarks, NamesTheLineOfAFault) {
  EXPECT_EQ(read({csvOf("Cijk_Ailk_Bljk_SB_00.csv", "a",
                        "0, 1, 1, 1, 1, 2, 3\n1, 2, 1, 1, 1, 2, -7\n")})
                .error()
                .str(),
            "Cijk_Ailk_Bljk_SB_00.csv:3: error: column 'a' holds '-7', which "
            "is neither a speed nor -1 for a failure");
  EXPECT_EQ(read({csvOf("g.csv", "a", "0, 1, 1, 1, 1, 2, 3\n"),
                  yamlOf("g.yaml", {1, 2})})
                .error()
                .str(),
            "g.csv:1: error: the header names 1 solution, but g.yaml lists 2; "
            "the two must come from one run");
}

TEST(SizeRanges, ExpandsEveryForm) {
  using List = Value::List;
  auto sizes =
      expandSizeRange(List{List{64, 64, 192, 900}, 0, List{2}, List{16, 32}});
  ASSERT_TRUE(sizes.ok());
  EXPECT_EQ(sizes->size(), 8U);
  EXPECT_EQ(sizes->at(3), (Size{832, 832, 16, 2}));
  EXPECT_EQ(sizes->at(5), (Size{128, 128, 32, 2}));
  EXPECT_FALSE(expandSizeRange(List{List{1, 0, 8}}).ok());
  EXPECT_FALSE(expandSizeRange(List{1, 0}).ok());
  EXPECT_FALSE(expandSizeRange(List{List{1, 9999}, List{1, 9999}}).ok());
}

} // namespace
} // namespace gemm::tensile
