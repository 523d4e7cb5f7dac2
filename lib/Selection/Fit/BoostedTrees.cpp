// Regression by gradient-boosted trees.

#include "BoostedTrees.h"

#include "gemm/Support/Lines.h"
#include "gemm/Support/Text.h"

#include <xgboost/c_api.h>

#include <algorithm>
#include <cmath>
#include <memory>

namespace gemm::fit {
namespace {

Status check(int code) {
  if (code == 0)
    return {};
  return Error{concat("XGBoost failed: ", XGBGetLastError())};
}

Status configure(BoosterHandle booster, const Boosting &boosting) {
  const std::pair<const char *, std::string> settings[] = {
      {"nthread", "1"},
      {"verbosity", "0"},
      {"seed", "1"},
      {"tree_method", "hist"},
      {"max_bin", "128"},
      {"base_score", "0"},
      {"max_depth", concat(boosting.depth)},
      {"eta", concat(boosting.learningRate)},
      {"min_child_weight", concat(boosting.leastLeafWeight)},
      {"colsample_bynode", concat(boosting.featureShare)},
      {"subsample", concat(boosting.exampleShare)}};
  for (const auto &[name, value] : settings)
    GEMM_TRY(check(XGBoosterSetParam(booster, name, value.c_str())));
  return {};
}

/// Adds one tree, as XGBoost would but for the discount.
Status boostWithDiscount(BoosterHandle booster, DMatrixHandle matrix,
                         const std::vector<float> &labels,
                         std::vector<float> weights, const Boosting &boosting) {
  bst_ulong count = 0;
  const float *predicted = nullptr;
  GEMM_TRY(check(XGBoosterPredict(booster, matrix, /*option_mask=*/0,
                                  /*ntree_limit=*/0, /*training=*/1, &count,
                                  &predicted)));
  std::vector<float> gradients(count);
  size_t begin = 0;
  for (size_t length : boosting.runs) {
    double shared = 0;
    for (size_t i = begin; i < begin + length; ++i)
      shared += (predicted[i] - labels[i]) / double(length);
    for (size_t i = begin; i < begin + length; ++i)
      gradients[i] =
          float(weights[i] * (predicted[i] - labels[i] -
                              boosting.sharedErrorDiscount * shared));
    begin += length;
  }
  return check(XGBoosterBoostOneIter(booster, matrix, gradients.data(),
                                     weights.data(), count));
}

/// The text of each tree that XGBoost learns.
Result<std::vector<std::string>> boost(const FeatureRows &examples,
                                       const std::vector<float> &labels,
                                       const std::vector<float> &weights,
                                       const Boosting &boosting) {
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
  GEMM_TRY(configure(booster, boosting));
  for (int round = 0; round < boosting.trees; ++round)
    GEMM_TRY(
        boosting.runs.empty()
            ? check(XGBoosterUpdateOneIter(booster, round, matrix))
            : boostWithDiscount(booster, matrix, labels, weights, boosting));

  bst_ulong count = 0;
  const char **texts = nullptr;
  GEMM_TRY(check(XGBoosterDumpModelEx(booster, /*fmap=*/"", /*with_stats=*/0,
                                      "text", &count, &texts)));
  return std::vector<std::string>(texts, texts + count);
}

} // namespace

/// XGBoost writes a node to a line, as `0:[f3<0.5] yes=1,no=2,missing=1` or
/// `1:leaf=0.25`, with the subtrees of `yes` and then `no` below it.
Status BoostedTrees::readSubtree(LineReader &lines, Tree &tree, size_t at) {
  std::string_view line = lines.next() ? lines.text() : "";
  auto numberBetween = [&](char before, char after) {
    std::string_view rest = line.substr(line.find(before) + 1);
    return parseDouble(rest.substr(0, rest.find(after)));
  };
  if (std::optional<double> answer = numberBetween('=', '\n')) {
    // Every way down from an early leaf ends in its answer.
    for (size_t width = 1; at < tree.size(); at *= 2, width *= 2)
      std::fill_n(&tree[at], width, Node{0, float(*answer)});
    return {};
  }
  std::optional<double> feature = numberBetween('f', '<'),
                        threshold = numberBetween('<', ']');
  if (!feature || !threshold || 2 * at >= tree.size())
    return Error{concat("XGBoost gave an unexpected node: ", quote(line))};
  tree[at] = {uint32_t(*feature), float(*threshold)};
  GEMM_TRY(readSubtree(lines, tree, 2 * at));
  return readSubtree(lines, tree, 2 * at + 1);
}

Result<BoostedTrees> BoostedTrees::train(const FeatureRows &examples,
                                         const std::vector<float> &labels,
                                         const std::vector<float> &weights,
                                         const Boosting &boosting) {
  GEMM_TRY_ASSIGN(std::vector<std::string> texts,
                  boost(examples, labels, weights, boosting));
  BoostedTrees model;
  model.depth = boosting.depth;
  for (const std::string &text : texts) {
    LineReader lines(text);
    GEMM_TRY(readSubtree(lines, model.trees.emplace_back(2 << model.depth), 1));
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
    for (int level = 0; level < depth; ++level)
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
