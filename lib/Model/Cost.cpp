#include "gemm/Model/Cost.h"
#include "Cluster.h"

namespace gemm {

const char *nameOf(CostTerm term) {
  return std::array{
      "fixed",      "waves", "wave_steps", "tiles",
      "tile_steps", "steps", "outputs",    "inputs"}[size_t(term)];
}

Expr costTermOf(CostTerm term, const Tiling &tiling, int64_t slots) {
  Expr m = Dim::M, n = Dim::N, k = Dim::K, batch = Dim::Batch;
  Cluster cluster = Cluster::of(tiling);
  Expr tiles = ceilDiv(m, cluster.m) * ceilDiv(n, cluster.n) * batch *
               cluster.workGroups;
  Expr waves = ceilDiv(tiles, slots);
  Expr steps = ceilDiv(k, cluster.k);
  switch (term) {
  case CostTerm::Fixed:
    return 1;
  case CostTerm::Waves:
    return waves;
  case CostTerm::WaveSteps:
    return waves * steps;
  case CostTerm::Tiles:
    return tiles;
  case CostTerm::TileSteps:
    return tiles * steps;
  case CostTerm::Steps:
    return steps;
  case CostTerm::Outputs:
    return m * n * batch;
  case CostTerm::Inputs:
    break;
  }
  return (m + n) * k * batch;
}

Expr costOf(const Candidate &candidate, const Tiling &tiling) {
  Expr cost = 0;
  for (size_t term = 0; term < kCostTerms; ++term)
    if (int64_t weight = candidate.weights[term])
      cost =
          cost + weight * costTermOf(CostTerm(term), tiling, candidate.slots);
  return cost;
}

} // namespace gemm
