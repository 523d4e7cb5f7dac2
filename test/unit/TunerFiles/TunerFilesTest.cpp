// Other tuners' files as libraries.

#include "gemm/Formats/Results.h"
#include "gemm/Model/Interpreter.h"
#include "gemm/Support/Text.h"

#include <gtest/gtest.h>

#include <algorithm>

using namespace gemm;

namespace {

const ImportOptions kSized{.size = Size{64, 32, 16}};

Result<ImportedResults> importTexts(const std::vector<std::string> &texts,
                                    const ImportOptions &options = {}) {
  std::vector<SourceFile> files;
  files.reserve(texts.size());
  for (const std::string &text : texts)
    files.push_back({"in", text});
  return importResults(std::move(files), options);
}

/// A line for each library, solution and warning; or the error.
std::string describe(const std::vector<std::string> &texts,
                     const ImportOptions &options = {}) {
  Result<ImportedResults> results = importTexts(texts, options);
  if (!results.ok())
    return results.error().str();
  std::string out;
  for (const Library &library : results->libraries) {
    out += concat(library.name, " on ", library.device.name, '\n');
    const Table &table = library.measurements;
    for (size_t id = 0; id < library.solutions.size(); ++id) {
      const Solution &solution = library.solutions[id];
      out += concat(solution.name, " [", solution.tiling.m, ' ',
                    solution.tiling.n, ' ', solution.tiling.k, ']');
      for (size_t row = 0; row < table.rows(); ++row)
        if (double cell = table.row(row)[id]; cell != kUnmeasured)
          out += concat(' ', table.size(row), '=',
                        isTime(cell) ? formatDouble(cell) : "fail");
      out += '\n';
    }
  }
  for (const Error &warning : results->warnings)
    out += concat(warning.str("warning"), '\n');
  return out;
}

std::string clblast(const char *family, int m, const char *parameters,
                    const char *time) {
  return concat(R"({"kernel_family": ")", family,
                R"(", "precision": "64", "device": "D", "arg_m": ")", m,
                R"(", "arg_n": "2", "arg_k": "3", "results": [
{"kernel": "K", "time": )",
                time, R"(, "parameters": {"PRECISION": 64, )", parameters,
                "}}]}");
}

TEST(Clblast, FilesPoolOverSizesAndPhases) {
  EXPECT_EQ(describe({clblast("xgemm_direct_1", 1, R"("WGD": 8)", "0.25"),
                      clblast("xgemm_direct_2", 5, R"("WGD": 8)", "0.000"),
                      clblast("xgemm_11", 1,
                              R"("MWG": 64, "NWG": 32, "KWG": 16)", "2"),
                      clblast("pad", 1, R"("PAD_DIMX": 8)", "1")}),
            "f64_NN on D\nXgemmDirect_WGD8 [8 8 8] 1x2x3=250 5x2x3=0.5\n"
            "Xgemm_KWG16_MWG64_NWG32 [64 32 16] 1x2x3=2000\n"
            "in: warning: Xgemm's times leave out the padding kernels that a "
            "call adds, so they flatter it beside XgemmDirect's; give the "
            "files of one kernel to keep them apart\n"
            "in: warning: passed over: family 'pad' is not a GEMM kernel\n");
}

TEST(Clblast, FaultsHaveALine) {
  std::string whole = clblast("xgemm_1", 1, R"("MWG": 8)", "1");
  EXPECT_TRUE(
      describe({whole.substr(0, whole.size() - 9)})
          .starts_with("in:2: error: the JSON is malformed or cut short"));
  EXPECT_EQ(
      describe({clblast("xgemm_1", 1, R"("MWG": 8)", "\"x\"")}),
      "in:2: error: result 1 needs 'parameters' and a 'time' in milliseconds");
  EXPECT_EQ(describe({"{\"a\":\n" + std::string(100000, '[')}),
            "in:2: error: lists and objects are nested more than 64 deep");
}

const std::string kCacheHead =
    R"({"device_name": "G", "kernel_name": "mm", "problem_size": [64, 32],
"tune_params_keys": ["BLOCK_M", "BLOCK_N"], "tune_params": {"BLOCK_M": [1, 2]},
"cache": {
"1,8": {"BLOCK_M": 1, "BLOCK_N": 8, "time": 1.5, "times": [1, 2], "watts": NaN, "note": "}\""},)";

TEST(KernelTuner, FailuresStayFailures) {
  EXPECT_EQ(describe({kCacheHead + R"(
"2,8": {"BLOCK_M": 2, "BLOCK_N": 8, "time": "CompilationFailedConfig"},
"3,8": {"BLOCK_M": 3, "BLOCK_N": 8, "__error__": "RuntimeFailedConfig"},
"4,8": {"BLOCK_M": 4, "BLOCK_N": 8, "time": 1e20},
"5,8": {"BLOCK_M": 5, "BLOCK_N": 8, "time": Infinity}}
})"},
                     kSized),
            "f32_NN on G\nmm_BLOCK_M1_BLOCK_N8 [1 8 0] 64x32x16=1500\n"
            "mm_BLOCK_M2_BLOCK_N8 [2 8 0] 64x32x16=fail\nmm_BLOCK_M3_BLOCK_N8 "
            "[3 8 0] 64x32x16=fail\n"
            "mm_BLOCK_M4_BLOCK_N8 [4 8 0] 64x32x16=fail\nmm_BLOCK_M5_BLOCK_N8 "
            "[5 8 0] 64x32x16=fail\n");
}

TEST(KernelTuner, ACacheCutAnywhereKeepsItsWholeEntries) {
  const std::string first =
      "f32_NN on G\nmm_BLOCK_M1_BLOCK_N8 [1 8 0] 64x32x16=1500\n";
  const std::string entry =
      "\n"
      R"("2,8": {"BLOCK_M": 2, "BLOCK_N": 8, "times": [1, 2], "a": "\\", "time": 12.5})";
  EXPECT_EQ(describe({kCacheHead}, kSized), first);
  for (size_t length = 2; length < entry.size(); ++length)
    EXPECT_EQ(
        describe({kCacheHead + entry.substr(0, length)}, kSized),
        first +
            "in:5: warning: the last entry is cut short, and was left out\n");
}

TEST(KernelTuner, TheSizeOptionGivesWhatTheFileLacks) {
  EXPECT_EQ(describe({kCacheHead}), "in: error: a Kernel Tuner cache does not "
                                    "hold k; give it with --size 64x32xK");
  EXPECT_EQ(describe({kCacheHead}, {.size = Size{9, 9, 7}}),
            "f32_NN on G\nmm_BLOCK_M1_BLOCK_N8 [1 8 0] 64x32x7=1500\n"
            "in:1: warning: read as 64x32x7: the file's m and n stand before "
            "those of --size\n");
}

TEST(KernelTuner, DeviceSettingsDoNotCompete) {
  EXPECT_EQ(
      describe(
          {R"({"tune_params_keys": ["nvml_gr_clock", "PRECISION", "x"], "cache": {
"a": {"nvml_gr_clock": 900, "PRECISION": 16, "x": "u", "time": 2},
"b": {"nvml_gr_clock": 1400, "PRECISION": 16, "x": "u", "time": 1}}})"},
          kSized),
      "f16_NN_nvml_gr_clock_900 on \nkernel_xu [0 0 0] 64x32x16=2000\n"
      "f16_NN_nvml_gr_clock_1400 on \nkernel_xu [0 0 0] 64x32x16=1000\n");
}

TEST(T4, TimesComeFromTheMeasurementOrTheRuns) {
  EXPECT_EQ(
      describe({R"({"metadata": {"timeunit": "miliseconds"}, "results": [
{"configuration": {"block_size_x": 16, "block_size_y": 4, "tile_size_x": 2}, "invalidity": "correct",
 "measurements": [{"name": "time", "value": 7, "unit": "us"}]},
{"configuration": {"v": 2}, "invalidity": "correct", "objectives": ["GFLOP/s"],
 "measurements": [{"name": "GFLOP/s", "value": 9, "unit": ""}], "times": {"runtimes": [1, 2]}},
{"configuration": {"v": 3}, "invalidity": "compile", "correctness": 1}]})"},
               kSized),
      "f32_NN on \nkernel_block_size_x16_block_size_y4_tile_size_x2 [32 4 0] "
      "64x32x16=7\n"
      "kernel_v2 [0 0 0] 64x32x16=1500\nkernel_v3 [0 0 0] 64x32x16=fail\n");
}

const std::string kLogHead =
    R"({"device_capa": [8, 6], "name": "mm", "numerical_features": ["m", "k", "n"]}
m,k,n,mat1_dtype,mat2_dtype,mat1_stride_0,mat1_stride_1,mat2_stride_0,mat2_stride_1,choice,feedback
)";

TEST(AutoHeuristic, RowMajorRowsBecomeColumnMajorMedians) {
  const std::string linear =
      "96,512,384,torch.float16,torch.float16,512,1,1,512,";
  const std::string other = "8,16,24,torch.float16,torch.float16,16,1,1,16,";
  const std::string triton =
      "type=triton_BLOCK-M=32_BLOCK-K=16_BLOCK-N=64_numwarps=4";
  EXPECT_EQ(describe({concat(kLogHead, linear, "extern_mm,1\n\n", linear,
                             "extern_mm,9\n", linear, "extern_mm,2\n", other,
                             "extern_mm,inf\n", other, triton, ",0.5\n")}),
            concat("f16_TN on sm_86\nextern_mm [0 0 0] 384x96x512=2000 "
                   "24x8x16=fail\n",
                   triton, " [64 32 16] 24x8x16=500\n"));
  EXPECT_TRUE(describe({kLogHead + linear + "extern_mm,soon\n"})
                  .starts_with("in:3: error: column 'feedback'"));
}

TEST(TunableOp, WinnersBecomeAnExactTableOverDefault) {
  Result<ImportedResults> results = importTexts(
      {"Validator,GCN_ARCH_NAME,gfx90a:xnack-\n"
       "GemmAndBiasTunableOp_Half_TN,tn_3_4_7,Biased\n"
       "GemmTunableOp_Half_TN,tn_3_4_7_ld_9_9_9,Padded,0.1\n"
       "GemmTunableOp_Half_TN,tn_3_4_7_ld_7_7_3,Packed,0.25\n"
       "GemmAndBiasTunableOp_Half_TN,tn_3_4_8,Biased\n",
       "Validator,GCN_ARCH_NAME,gfx90a\n"
       "GemmTunableOp_Half_TN,tn_3_4_7,Later,0.01\n"
       "GemmStridedBatchedTunableOp_Half_TN,tn_1_1_1_B_2,Batched,inf\n"});
  ASSERT_TRUE(results.ok()) << results.error().str();
  ASSERT_EQ(results->libraries.size(), 2U);
  const Library &biased = results->libraries[0], &plain = results->libraries[1];
  auto choice = [](const Library &library, const Size &size) {
    return library.solutions.at(select(library, size)).name;
  };
  EXPECT_EQ(plain.device.name, "gfx90a");
  EXPECT_EQ(choice(plain, {3, 4, 7}), "Packed");
  EXPECT_EQ(choice(plain, {1, 1, 1, 2}), "Batched");
  EXPECT_EQ(choice(plain, {3, 5, 7}), "Default");
  EXPECT_EQ(plain.measurements.at(0, plain.findSolution("Packed")), 250);
  EXPECT_EQ(choice(plain, {3, 4, 8}), "Default");
  EXPECT_EQ(gemm::describe(biased.labels), "bias=true");
  EXPECT_EQ(choice(biased, {3, 4, 8}), "Biased");
}

TEST(Corpus, CountsAreThoseOfItsSources) {
  const char *corpus = std::getenv("GEMM_CORPUS");
  if (!corpus)
    GTEST_SKIP() << "GEMM_CORPUS is not set";
  const std::tuple<const char *, size_t, int64_t> files[] = {
      {"kernel-tuner-cache/convolution_a6000_errors.json.gz", 2442, 176},
      {"kernel-tuner-cache/vector_add_a4000.json", 15, 0},
      {"kernel-tuner-cache/xgemm_a100_unclosed.json.gz", 763, 0},
      {"kernel-tuner-cache/xgemm_rtx3060_laptop.json.gz", 10000, 0},
      {"t4/convolution_a6000.json.gz", 2442, 176},
      {"tunableop/results_gfx942_llm_pt2.5.csv", 277, 0},
      {"clblast/xgemm_direct_1_32_m35_n700_k512.json", 28, 0}};
  for (auto [name, expectedSolutions, expectedFailures] : files) {
    auto results =
        importResults(std::vector{concat(corpus, "/other/", name)}, kSized);
    ASSERT_TRUE(results.ok()) << results.error().str();
    size_t solutions = 0;
    int64_t failures = 0;
    for (const Library &library : results->libraries) {
      solutions += library.solutions.size();
      failures += std::ranges::count(library.measurements.cells(), kFailed);
    }
    EXPECT_EQ(solutions, expectedSolutions) << name;
    EXPECT_EQ(failures, expectedFailures) << name;
  }
}

} // namespace
