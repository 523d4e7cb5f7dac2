// Partial evaluation of rules for a known set of sizes.

#ifndef GEMM_SELECTION_SPECIALIZE_H
#define GEMM_SELECTION_SPECIALIZE_H

#include "gemm/Model/Library.h"
#include "gemm/Selection/Region.h"

namespace gemm {

/// Rules that decide as `rules` do within `region`, and say nothing reliable
/// outside it. Where one extent varies, they are mostly thresholds on it.
Rules specializeRules(const Rules &rules, std::span<const Solution> solutions,
                      const SizeRegion &region);

/// The specialised selector of `library` under a test for `region`, then a
/// legal fallback for other sizes, which favours the solutions in use.
Rules specializeWithFallback(const Library &library, const SizeRegion &region);

} // namespace gemm

#endif // GEMM_SELECTION_SPECIALIZE_H
