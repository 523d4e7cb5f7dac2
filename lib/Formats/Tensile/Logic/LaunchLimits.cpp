#include "LaunchLimits.h"

#include "Solutions.h"

#include <bit>

namespace gemm::tensile {

static Constraint atMost(const Expr &count, int64_t weight, int64_t most) {
  return weight < 1
             ? Constraint()
             : Constraint::compare(count, Relation::LessEqual, most / weight);
}

static Expr tilesOf(const Tiling &tiling) {
  return ceilDiv(Dim::M, tiling.m) * ceilDiv(Dim::N, tiling.n);
}

Constraint fitsWorkGroupLimit(const Tiling &tiling) {
  return tiling.hasTile()
             ? atMost(tilesOf(tiling) * Dim::Batch, tiling.splitK, 1 << 24)
             : Constraint();
}

Constraint fitsSynchronizer(const Tiling &tiling, int64_t countersPerTile) {
  return tiling.hasTile() ? atMost(tilesOf(tiling), countersPerTile, 409'600)
                          : Constraint();
}

Constraint fitsSplitWorkspace(int64_t bytesPerOutput) {
  return atMost(Expr(Dim::M) * Dim::N * Dim::Batch, bytesPerOutput, 128 << 20);
}

bool dealsByComputeUnits(const Parameters &parameters) {
  const Value *round = findParameter(parameters, "WorkGroupMappingXCCGroup");
  return round && *round == Value(-1);
}

bool dealsEvenly(const Parameters &parameters, int64_t computeUnits) {
  constexpr const char *kRound = "WorkGroupMappingXCCGroup";
  int64_t chiplets = positiveParameter(parameters, "WorkGroupMappingXCC", 1),
          round = dealsByComputeUnits(parameters)
                      ? computeUnits
                      : positiveParameter(parameters, kRound, 0);
  return !parameters.contains(kRound) ||
         (std::has_single_bit(uint64_t(chiplets)) && round % chiplets == 0);
}

} // namespace gemm::tensile
