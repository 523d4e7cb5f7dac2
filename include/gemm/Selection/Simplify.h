// Rewrites that change no decision.

#ifndef GEMM_SELECTION_SIMPLIFY_H
#define GEMM_SELECTION_SIMPLIFY_H

#include "gemm/Model/Rules.h"
#include "gemm/Selection/Region.h"

namespace gemm {

/// Rules that decide as `rules` do within `region`, without the branches that
/// cannot be reached there and the tests whose outcome is known.
Rules simplifyRules(const Rules &rules, std::span<const Solution> solutions,
                    const SizeRegion &region = {});

} // namespace gemm

#endif // GEMM_SELECTION_SIMPLIFY_H
