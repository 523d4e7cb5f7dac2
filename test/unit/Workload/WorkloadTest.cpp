// Logs, TunableOp files and sizes tables as lists of calls.

#include "gemm/Formats/Workload.h"

#include "gemm/Support/Text.h"

#include <gtest/gtest.h>

using namespace gemm;

namespace {

/// The calls and then the skipped lines, or the error.
std::string read(std::string contents) {
  Result<CallList> list = parseCalls({"log", std::move(contents)});
  if (!list.ok())
    return list.error().str();
  std::vector<std::string> parts;
  for (const Call &call : list->calls)
    parts.push_back(
        concat(call.count, ' ', call.type.resolve(), ' ', call.size));
  for (const Error &reason : list->skipped)
    parts.push_back(concat(reason.line, ": ", reason.message));
  return join(parts, "; ");
}

std::string typeOf(const std::string &line) {
  return std::string(split(read(line), ' ')[1]);
}

TEST(BenchLines, OptionsLeftOutTakeTheirDefaults) {
  EXPECT_EQ(read("./rocblas-bench -f gemm -m 3"),
            "1 Cijk_Ailk_Bljk_SB 3x128x128");
  EXPECT_EQ(read("hipblaslt-bench  -n 5   --transA T"),
            "1 Cijk_Alik_Bljk_HHS_BH 128x5x128");
}

TEST(BenchLines, EverySpellingOfAnOptionIsRead) {
  EXPECT_EQ(
      read("rocblas-bench --function gemm_strided_batched --precision=d "
           "--sizem 1 "
           "--sizen 2 --sizek 3 --batch 4 --alpha -1.0 --beta -.5 -i 10\n"
           "  /opt/rocblas-bench -f gemm_strided_batched -r f64_r -m 1 \\\n"
           "  -n 2 -k 3 --batch_count 4 # -m 9"),
      "2 Cijk_Ailk_Bljk_DB 1x2x3x4");
}

TEST(BenchLines, TypesGetTensilesNames) {
  const std::pair<const char *, const char *> cases[] = {
      {"gemm -r h", "Ailk_Bljk_HB"},
      {"gemm -r c --transposeA C --transposeB T", "AlikC_Bjlk_CB"},
      {"gemm -r z --transposeB C", "Ailk_BjlkC_ZB"},
      {"gemm -r s --transposeA C", "Alik_Bljk_SB"},
      {"gemm --math_mode 1", "Ailk_Bljk_SB_MX"},
      {"gemm_batched -r s", "Ailk_Bljk_SB_GB"},
      {"gemm_ex -r bf16_r --compute_type s", "Ailk_Bljk_BBS_BH"},
      {"gemm_ex -r s --a_type h --b_type h", "Ailk_Bljk_HSS_BH"},
      {"gemm_ex -r h --compute_type s --flags 4", "Ailk_Bljk_HHS_BHR"},
      {"gemm_batched_ex -r h --compute_type s --flags 20",
       "Ailk_Bljk_HHS_BHRZ_GB"},
      {"gemm_ex -r i32_r --a_type i8_r --b_type i8_r", "Ailk_Bljk_I8II_BH"},
      {"gemm_ex -r i32_r --a_type i8_r --b_type i8_r --flags 1",
       "Ailk_Bljk_4xi8II_BH"},
      {"gemm_ex3 --a_type f8_r --b_type bf8_r", "Ailk_Bljk_F8B8SS_BH"},
      {"gemm_ex3 -r bf8_r --flags 32", "Ailk_Bljk_B8B8S_BH_SR"}};
  for (auto [options, name] : cases)
    EXPECT_EQ(typeOf(concat("rocblas-bench -f ", options)),
              concat("Cijk_", name));
  EXPECT_EQ(typeOf("hipblaslt-bench --b_type f8_r --bias_vector --scaleC -m 1"),
            "Cijk_Ailk_Bljk_HF8_F8HS_BH");
  EXPECT_EQ(
      typeOf("hipblaslt-bench --b_type f8_r --compute_type c_f32_fast_f16_r"),
      "Cijk_Ailk_Bljk_HF8_HHS_BH");
  EXPECT_EQ(typeOf("hipblaslt-bench -r f4_r --c_type f32_r --scaleA 3"),
            "Cijk_Ailk_Bljk_F4SS_BH");
  EXPECT_EQ(typeOf("rocblas-bench -f gemm --flags invalid"),
            "Cijk_Ailk_Bljk_SB");
  EXPECT_EQ(typeOf("hipblaslt-bench -r f32_r --compute_type xf32_r"),
            "Cijk_Ailk_Bljk_SB_MX");
  EXPECT_EQ(typeOf("hipblaslt-bench -r f16_r --compute_type f32_bf16_r"),
            "Cijk_Ailk_Bljk_HH_BHS_BH");
  EXPECT_EQ(typeOf("hipblaslt-bench -r f16_r --compute_type f32_f16_r"),
            "Cijk_Ailk_Bljk_HHS_BH");
}

TEST(ProfileRecords, FlagsMayBeNamed) {
  for (auto [flag, name] : {std::pair("none", "HHS_BH"),
                            {"check_solution_index", "HHS_BH"},
                            {"use_cu_efficiency", "HHS_BH"},
                            {"pack_int", "HHS_BH"},
                            {"fp16_alt_impl", "HHS_BHR"},
                            {"fp16_alt_impl_round", "HHS_BHRZ"},
                            {"stochastic_rounding", "HHS_BH_SR"}})
    EXPECT_EQ(typeOf(concat("- { rocblas_function: rocblas_gemm_ex, a_type: h, "
                            "b_type: h, c_type: h, flags: ",
                            flag, " }")),
              concat("Cijk_Ailk_Bljk_", name));
}

TEST(BenchLines, AlphaZeroIsLookedUpAsKZero) {
  EXPECT_EQ(read("rocblas-bench -f gemm --alpha 0.0\nrocblas-bench -f gemm -r "
                 "c --alpha 0 --alphai 1"),
            "1 Cijk_Ailk_Bljk_SB 128x128x0; 1 Cijk_Ailk_Bljk_CB 128x128x128");
}

TEST(BenchLines, AGroupIsOneCallForEachProblem) {
  EXPECT_EQ(read("hipblaslt-bench -m 1 -n 2 -k 3 -m 4 -n 5 -k 6 --grouped_gemm "
                 "--transB T"),
            "1 Cijk_Ailk_Bjlk_HHS_BH 1x2x3; 1 Cijk_Ailk_Bjlk_HHS_BH 4x5x6");
}

TEST(BenchLines, CountsFromUniqAreKept) {
  EXPECT_EQ(read("     40 ./rocblas-bench -f gemm\r\n[rank 1] ./rocblas-bench "
                 "-f gemm\r\n"),
            "41 Cijk_Ailk_Bljk_SB 128x128x128");
}

TEST(BenchLines, OtherLinesAreSkippedWithTheirReasons) {
  EXPECT_EQ(
      read("epoch 1\n\n# rocblas-bench -f gemm -m 7\nrocblas-bench -f gemmt\n"
           "rocblas-bench -f gemm\nrocblas-bench -f gemm -m -4\nrocblas-bench "
           "-f gemm -m"),
      "1 Cijk_Ailk_Bljk_SB 128x128x128; 1: neither a bench command nor a "
      "profile record; "
      "4: 'gemmt' is not a GEMM; 6: m is '-4', not a whole number from 0 to "
      "2147483647; "
      "7: option '-m' has no value");
  EXPECT_EQ(read("rocblas-bench -f gemv"),
            "log:1: error: the file holds no GEMM call: 'gemv' is not a GEMM");
}

TEST(ProfileRecords, CountsAddUp) {
  EXPECT_EQ(
      read(
          R"(- { rocblas_function: "rocblas_dgemm_strided_batched", transA: 'T', M: 1, N: 2, K: 3, batch_count: 4, call_count: 240 }
- { rocblas_function: rocblas_dgemm_strided_batched, transA: T, M:  1, N:  2, K:  3, batch_count: 4, iters: 9 }
- { rocblas_function: "rocblas_gemm_ex", a_type: f16_r, b_type: f16_r, c_type: f16_r, d_type: f16_r, compute_type: f32_r, M: 5, N: 6, K: 7 }
- { function: matmul, M: 5, N: 6, K: 7, compute_type: c_f32_r, call_count: 2 }
- { rocblas_function: "rocblas_sgemm", M: 5, N: 6, K: 7)"),
      "241 Cijk_Alik_Bljk_DB 1x2x3x4; 3 Cijk_Ailk_Bljk_HHS_BH 5x6x7; "
      "5: the record is cut short: it has no closing '}'");
}

TEST(TunableOp, EachProblemIsOneCall) {
  EXPECT_EQ(
      read("Validator,PT_VERSION,2.7.0\n"
           "GemmTunableOp_Half_TN,tn_30_4_7_ld_7_7_30,Gemm_Hipblaslt_1,0.02\n"
           "GemmTunableOp_Half_TN,tn_30_4_7_ld_7_7_30,Default,0.03\n\n"
           "GemmStridedBatchedTunableOp_float_NT,nt_1_2_3_B_4,BLAS_PARAMS: a, "
           "b\n"
           "ScaledGemmTunableOp_Float8_e4m3fnuz_Float8_e5m2fnuz_BFloat16_TN,"
           "tn_8_8_8_ld_8_8_8_rw_0_bias_None,Default,inf\n"
           "GemmTunableOp_Half_TN,tn_30_*_7,Default\n"),
      "1 Cijk_Alik_Bljk_HHS_BH 30x4x7; 1 Cijk_Ailk_Bjlk_SB 1x2x3x4; "
      "1 Cijk_Alik_Bljk_F8B8BS_BH 8x8x8; 7: 'tn_30_*_7' has a size that is not "
      "a number");
}

TEST(TunableOp, ASpreadsheetsCopyReadsAlike) {
  EXPECT_EQ(read("My run;;;\r\nValidator;PT_VERSION;2.7.0;\r\n;;;\r\n"
                 "\"GemmTunableOp_double_NN\"; nn_1_2_3 ;Default;0,5\r\n"),
            "1 Cijk_Ailk_Bljk_DB 1x2x3");
}

TEST(TunableOp, ACutRowIsAnError) {
  EXPECT_EQ(
      read("GemmTunableOp_Half_TN,tn_1_2_3\nGemmTunableOp_Half_TN,tn_1_2"),
      "log:2: error: expected a problem such as 'tn_M_N_K', got 'tn_1_2'");
}

TEST(SizesCsv, OtherUsualColumnNamesAreRead) {
  EXPECT_EQ(read("from,M,N,K,dtype,opA,opB,call_count\nrocblas-bench,1,2,3,"
                 "bf16,N,T,27\n"),
            "27 bf16_NT 1x2x3");
}

TEST(Corpus, EveryCallIsCounted) {
  const char *corpus = std::getenv("GEMM_CORPUS");
  if (!corpus)
    GTEST_SKIP() << "GEMM_CORPUS is not set";
  // Counted with grep and awk.
  const std::tuple<const char *, int64_t, int64_t> files[] = {
      {"logs/bf16_dlrm.log", 23, 0},
      {"logs/dgemm_arcturus_hpl.log", 251, 0},
      {"logs/inception_1x1_list2.log", 48, 0},
      {"logs/manual_examples.log", 69, 1},
      {"logs/sgemm_bert_big.log", 91, 0},
      {"logs/sgemm_mergatron-bert-strided.log", 54, 0},
      {"logs/sgemm_onnx_bert.log", 36456, 0},
      {"other/rocblas-survey/workload_counts.csv", 137166, 0},
      {"other/tunableop/results_gfx942_llm_pt2.5.csv", 600, 0},
      {"other/tunableop/results_gfx1151_pt2.11.csv", 2062, 0},
      {"other/tunableop/untuned_derived.csv", 2062, 0}};
  for (auto [name, calls, skipped] : files) {
    Result<CallList> list = readCalls(concat(corpus, '/', name));
    ASSERT_TRUE(list.ok()) << list.error().str();
    int64_t total = 0;
    for (const Call &call : list->calls)
      total += call.count;
    EXPECT_EQ(total, calls) << name;
    EXPECT_EQ(list->skippedCount, skipped) << name;
  }
}

} // namespace
