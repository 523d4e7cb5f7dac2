#include "Model/QuickCost.h"

#include <algorithm>

namespace gemm {

/// The greatest value that a product with the inverse of `divisor` divides
/// exactly. The inverse is too small by `remainder / divisor`, which must not
/// add up to one part in `divisor`; nor may the product overflow.
static int64_t mostDividend(int64_t divisor) {
  constexpr int64_t kInverseScale = int64_t{1} << kInverseBits;
  int64_t remainder = std::max<int64_t>(kInverseScale % divisor, 1);
  return std::min((kInverseScale - 1) / remainder,
                  saturatingMul(kSaturated / kInverseScale, divisor));
}

static int64_t mostBlocksOfOne(const Candidate &candidate,
                               const Tiling &tiling) {

  auto termOfBlock = [&](CostTerm term) {
    return costTermOf(term, tiling, candidate.slots).evaluate(kCostBlock);
  };
  Cluster cluster = Cluster::of(tiling);
  return std::min({mostDividend(cluster.m) / kCostBlock.m,
                   mostDividend(cluster.n) / kCostBlock.n,
                   mostDividend(cluster.k) / kCostBlock.k,
                   mostDividend(candidate.slots) / termOfBlock(CostTerm::Tiles),
                   (kSaturated - 1) /
                       std::max(costOf(candidate, tiling).evaluate(kCostBlock),
                                termOfBlock(CostTerm::Inputs)),
                   kMaxExtent});
}

int64_t mostBlocks(std::span<const Candidate> candidates,
                   std::span<const Solution> solutions) {
  int64_t blocks = kMaxExtent;
  for (const Candidate &each : candidates)
    blocks = std::min(blocks,
                      mostBlocksOfOne(each, solutions[each.solution].tiling));
  return blocks;
}

} // namespace gemm
