// Regression by XGBoost.

#include "BoostedTrees.h"

#include "gemm/Support/Text.h"

#include <xgboost/c_api.h>

#include <cmath>

namespace gemm::fit {
namespace {

constexpr std::pair<const char *, const char *> kSettings[] = {
    {"nthread", "1"},    {"verbosity", "0"},
    {"seed", "1"},       {"tree_method", "hist"},
    {"max_bin", "128"},  {"max_depth", "8"},
    {"eta", "0.15"},     {"min_child_weight", "4"},
    {"base_score", "0"}, {"colsample_bynode", "0.5"}};

Status check(int code) {
  if (code == 0)
    return {};
  return Error{concat("XGBoost failed: ", XGBGetLastError())};
}

Result<std::shared_ptr<void>> matrixOf(const FeatureRows &examples) {
  DMatrixHandle matrix = nullptr;
  GEMM_TRY(check(XGDMatrixCreateFromMat_omp(examples.values.data(),
                                            examples.rows(), examples.width,
                                            NAN, &matrix, /*nthread=*/1)));
  return std::shared_ptr<void>(matrix, XGDMatrixFree);
}

} // namespace

Result<BoostedTrees> BoostedTrees::train(const FeatureRows &examples,
                                         const std::vector<float> &labels,
                                         const std::vector<float> &weights) {
  GEMM_TRY_ASSIGN(std::shared_ptr<void> owner, matrixOf(examples));
  DMatrixHandle matrix = owner.get();
  GEMM_TRY(check(
      XGDMatrixSetFloatInfo(matrix, "label", labels.data(), labels.size())));
  GEMM_TRY(check(
      XGDMatrixSetFloatInfo(matrix, "weight", weights.data(), weights.size())));

  BoosterHandle booster = nullptr;
  GEMM_TRY(check(XGBoosterCreate(&matrix, 1, &booster)));
  BoostedTrees trees;
  trees.booster.reset(booster, XGBoosterFree);
  for (auto [name, value] : kSettings)
    GEMM_TRY(check(XGBoosterSetParam(booster, name, value)));
  for (int round = 0; round < 80; ++round)
    GEMM_TRY(check(XGBoosterUpdateOneIter(booster, round, matrix)));
  return trees;
}

Result<std::vector<float>>
BoostedTrees::predict(const FeatureRows &examples) const {
  if (examples.rows() == 0)
    return std::vector<float>();
  GEMM_TRY_ASSIGN(std::shared_ptr<void> matrix, matrixOf(examples));
  bst_ulong count = 0;
  const float *values = nullptr;
  GEMM_TRY(check(XGBoosterPredict(booster.get(), matrix.get(),
                                  /*option_mask=*/0, /*ntree_limit=*/0,
                                  /*training=*/0, &count, &values)));
  return std::vector<float>(values, values + count);
}

} // namespace gemm::fit
