// Regression by gradient-boosted trees.

#include "BoostedTrees.h"

#include "gemm/Support/Text.h"
#include "llvm/Support/JSON.h"

#include <xgboost/c_api.h>

#include <algorithm>
#include <cmath>

namespace gemm::fit {
namespace {

constexpr int kTrees = 80, kDepth = 8;

Status check(int code) {
  if (code == 0)
    return {};
  return Error{concat("XGBoost failed: ", XGBGetLastError())};
}

Status configure(BoosterHandle booster) {
  const std::pair<const char *, std::string> settings[] = {
      {"nthread", "1"},    {"verbosity", "0"},
      {"seed", "1"},       {"tree_method", "hist"},
      {"max_bin", "128"},  {"max_depth", concat(kDepth)},
      {"eta", "0.15"},     {"min_child_weight", "4"},
      {"base_score", "0"}, {"colsample_bynode", "0.5"}};
  for (const auto &[name, value] : settings)
    GEMM_TRY(check(XGBoosterSetParam(booster, name, value.c_str())));
  return {};
}

/// The JSON text of each tree that XGBoost learns.
Result<std::vector<std::string>> boost(const FeatureRows &examples,
                                       const std::vector<float> &labels,
                                       const std::vector<float> &weights) {
  DMatrixHandle matrix = nullptr;
  GEMM_TRY(check(XGDMatrixCreateFromMat_omp(examples.values.data(),
                                            examples.count, examples.width(),
                                            NAN, &matrix, /*nthread=*/1)));
  std::shared_ptr<void> matrixOwner(matrix, XGDMatrixFree);
  GEMM_TRY(check(
      XGDMatrixSetFloatInfo(matrix, "label", labels.data(), labels.size())));
  GEMM_TRY(check(
      XGDMatrixSetFloatInfo(matrix, "weight", weights.data(), weights.size())));

  BoosterHandle booster = nullptr;
  GEMM_TRY(check(XGBoosterCreate(&matrix, 1, &booster)));
  std::shared_ptr<void> boosterOwner(booster, XGBoosterFree);
  GEMM_TRY(configure(booster));
  for (int round = 0; round < kTrees; ++round)
    GEMM_TRY(check(XGBoosterUpdateOneIter(booster, round, matrix)));

  bst_ulong count = 0;
  const char **texts = nullptr;
  GEMM_TRY(check(XGBoosterDumpModelEx(booster, /*fmap=*/"", /*with_stats=*/0,
                                      "json", &count, &texts)));
  return std::vector<std::string>(texts, texts + count);
}

} // namespace

void BoostedTrees::copyNode(const llvm::json::Object &node, Tree &tree,
                            size_t at) {
  const llvm::json::Array *children = node.getArray("children");
  if (!children) {
    // Every way down from an early leaf ends in its answer.
    for (size_t width = 1; at < tree.size(); at *= 2, width *= 2)
      std::fill_n(&tree[at], width, Node{0, float(*node.getNumber("leaf"))});
    return;
  }
  // Features are named f0, f1 and so on.
  tree[at] = {uint32_t(*parseInteger(node.getString("split")->drop_front())),
              float(*node.getNumber("split_condition"))};
  copyNode(*children->front().getAsObject(), tree, 2 * at);
  copyNode(*children->back().getAsObject(), tree, 2 * at + 1);
}

Result<BoostedTrees> BoostedTrees::train(const FeatureRows &examples,
                                         const std::vector<float> &labels,
                                         const std::vector<float> &weights) {
  GEMM_TRY_ASSIGN(std::vector<std::string> texts,
                  boost(examples, labels, weights));
  BoostedTrees model;
  for (const std::string &text : texts) {
    llvm::Expected<llvm::json::Value> root = llvm::json::parse(text);
    if (!root)
      return Error{concat("XGBoost gave a tree that is not JSON: ",
                          llvm::toString(root.takeError()))};
    copyNode(*root->getAsObject(), model.trees.emplace_back(2 << kDepth), 1);
  }
  return model;
}

std::vector<float> BoostedTrees::predict(const FeatureRows &examples) const {
  // Examples go down a tree side by side, so that no step waits for the last.
  size_t count = examples.count, width = examples.width();
  std::vector<float> sums(count);
  std::vector<uint32_t> at(count);
  for (const Tree &tree : trees) {
    std::ranges::fill(at, 1);
    for (int level = 0; level < kDepth; ++level)
      for (size_t i = 0; i < count; ++i) {
        auto [feature, threshold] = tree[at[i]];
        at[i] = 2 * at[i] + (examples.values[i * width + feature] >= threshold);
      }
    for (size_t i = 0; i < count; ++i)
      sums[i] += tree[at[i]].value;
  }
  return sums;
}

} // namespace gemm::fit
