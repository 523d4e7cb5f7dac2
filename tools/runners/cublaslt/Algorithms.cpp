// cuBLASLt's algorithms as solutions.

#include "Algorithms.h"

#include "Model/DefaultSolution.h"
#include "Model/Sampler.h"
#include "Requirement.h"

#include <algorithm>

namespace gemm::lt {
namespace {

constexpr size_t kProbes = 500;
constexpr int kOffersAtEach = 24;

int attributeOf(const cublasLtMatmulAlgo_t &algorithm, int attribute) {
  // The last two have 16 bits, and fill the low half.
  int32_t value = 0;
  size_t bytes = attribute >= CUBLASLT_ALGO_CONFIG_INNER_SHAPE_ID ? 2 : 4;
  cublasLtMatmulAlgoConfigGetAttribute(
      &algorithm, cublasLtMatmulAlgoConfigAttributes_t(attribute), &value,
      bytes, &bytes);
  return value;
}

/// The first two numbers in the name of an enumerator; 0 for none, or for AUTO.
std::array<int64_t, 2> extentsOf(std::string_view kind, int enumerator) {
  static const std::map<std::pair<std::string_view, int>,
                        std::array<int64_t, 2>>
      kExtents{
#include "Extents.inc"
      };
  auto found = kExtents.find({kind, enumerator});
  return found == kExtents.end() ? std::array<int64_t, 2>() : found->second;
}

Solution solutionOf(const cublasLtMatmulAlgo_t &algorithm) {
  auto get = [&](int attribute) { return attributeOf(algorithm, attribute); };
  auto [tileM, tileN] =
      extentsOf("MATMUL_TILE", get(CUBLASLT_ALGO_CONFIG_TILE_ID));
  auto [tileK, stages] =
      extentsOf("MATMUL_STAGES", get(CUBLASLT_ALGO_CONFIG_STAGES_ID));
  auto [clusterM, clusterN] =
      extentsOf("CLUSTER_SHAPE", get(CUBLASLT_ALGO_CONFIG_CLUSTER_SHAPE_ID));
  // Kernels that state no stages step by this.
  constexpr int64_t kUsualStep = 8;
  return {nameOf(algorithm),
          {tileM, tileN, tileM > 0 ? std::max(tileK, kUsualStep) : 0,
           std::max(get(CUBLASLT_ALGO_CONFIG_SPLITK_NUM), 1),
           std::max<int64_t>(clusterM, 1), std::max<int64_t>(clusterN, 1)},
          {},
          {{"algorithm", get(CUBLASLT_ALGO_CONFIG_ID)},
           {"stages", stages},
           {"reduction", get(CUBLASLT_ALGO_CONFIG_REDUCTION_SCHEME)},
           {"swizzle", get(CUBLASLT_ALGO_CONFIG_CTA_SWIZZLING)},
           {"option", get(CUBLASLT_ALGO_CONFIG_CUSTOM_OPTION)}}};
}

/// cuBLASLt 13.0 accepts some splits along k that give a wrong product. If k
/// over the split, rounded down, is a whole number of steps, the remainder is
/// lost.
Constraint avoidingLostTail(const Tiling &tiling) {
  // Only Hopper's kernels, which take long steps, were seen to do it.
  constexpr int64_t kShortestStep = 64;
  if (tiling.splitK == 1 || tiling.k < kShortestStep)
    return {};
  Expr tail = Expr(Dim::K) % (tiling.splitK * tiling.k);
  return Constraint::any(
      {Constraint::compare(tail, Relation::Equal, 0),
       Constraint::compare(tail, Relation::GreaterEqual, tiling.splitK)});
}

/// Most are aligned and single, as most calls are.
std::vector<Size> probeSizes(const Problem &problem) {
  SizeSampler single(Box{{1, 1, 8, 1}, {16384, 16384, 16384, 1}}),
      batched(Box{{8, 8, 8, 2}, {2048, 2048, 2048, 64}});
  int64_t full = 16 / bytesOf(problem.type.input);
  std::vector<Size> sizes;
  for (size_t i = 0; i < kProbes; ++i) {
    Size size = (i % 10 == 0 ? batched : single).inside(Size());
    if (i % 10 < 9)
      for (Dim dim : kMatrixDims)
        size[dim] = (size[dim] + full - 1) / full * full;
    sizes.push_back(size);
  }
  return sizes;
}

struct Offer {
  cublasLtMatmulAlgo_t algorithm;
  /// The first probe at which it was offered.
  Size size;
  double votes = 0;
};

} // namespace

std::string nameOf(const cublasLtMatmulAlgo_t &algorithm) {
  std::array<int, kGemmLtAttributes> values;
  for (int i = 0; i < kGemmLtAttributes; ++i)
    values[i] = attributeOf(algorithm, i);
  std::array<char, 128> name;
  std::apply(
      [&](auto... each) {
        std::snprintf(name.data(), name.size(), GEMM_LT_NAME_FORMAT, each...);
      },
      values);
  return name.data();
}

Result<std::vector<Solution>> listSolutions(const Gpu &gpu,
                                            const Problem &problem) {
  std::map<std::string, Offer> byName;
  for (const Size &size : probeSizes(problem)) {
    GEMM_TRY_ASSIGN(Matmul matmul, Matmul::describe(gpu, problem, size));
    for (int rank = 0; const cublasLtMatmulAlgo_t &algorithm :
                       matmul.heuristics(kOffersAtEach)) {
      Offer &offer =
          byName.try_emplace(nameOf(algorithm), algorithm, size).first->second;
      offer.votes += 1.0 / ++rank;
    }
  }
  std::vector<Offer> offers;
  offers.reserve(byName.size());
  for (auto &[name, offer] : byName)
    offers.push_back(offer);
  std::ranges::stable_sort(offers, std::greater(), &Offer::votes);
  if (offers.empty())
    return std::vector<Solution>();

  std::vector<Solution> solutions{{kHeuristic, {}, {}, {{kIsDefault, true}}}};
  for (const Offer &offer : offers) {
    Solution &solution = solutions.emplace_back(solutionOf(offer.algorithm));
    // The fit's model takes the heuristic's liking as a hint.
    solution.parameters["liking"] =
        int64_t(std::round(2 * std::log2(offer.votes)));
    solution.requirement = requirementOf(
        [&](const Size &size) {
          Result<Matmul> matmul = Matmul::describe(gpu, problem, size);
          return matmul.ok() && gemmLtAccepts(&matmul->call, &offer.algorithm);
        },
        offer.size);
    solution.requirement = Constraint::all(
        {solution.requirement, avoidingLostTail(solution.tiling)});
  }
  return solutions;
}

} // namespace gemm::lt
