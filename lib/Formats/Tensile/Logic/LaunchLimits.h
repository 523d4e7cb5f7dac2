// The limits that hipBLASLt's run time puts on a launch.

#ifndef GEMM_LIB_FORMATS_TENSILE_LOGIC_LAUNCHLIMITS_H
#define GEMM_LIB_FORMATS_TENSILE_LOGIC_LAUNCHLIMITS_H

#include "gemm/Model/Solution.h"

namespace gemm::tensile {

/// A launch has at most 2^24 work-groups.
Constraint fitsWorkGroupLimit(const Tiling &tiling);

/// A split that is summed in the same kernel has 409,600 counters for its
/// tiles.
Constraint fitsSynchronizer(const Tiling &tiling, int64_t countersPerTile);

/// The partial sums of a split take at most 128 MiB.
Constraint fitsSplitWorkspace(int64_t bytesPerOutput);

/// Whether a solution deals work-groups out to the chiplets in rounds of one
/// for each compute unit.
bool dealsByComputeUnits(const Parameters &parameters);
/// Whether its rounds come out even. `computeUnits` is 0 if unknown.
bool dealsEvenly(const Parameters &parameters, int64_t computeUnits);

} // namespace gemm::tensile

#endif // GEMM_LIB_FORMATS_TENSILE_LOGIC_LAUNCHLIMITS_H
