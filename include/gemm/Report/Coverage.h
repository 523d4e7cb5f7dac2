// Keeps this path of release 1 working, with its look-ups on a Tensile target.

#ifndef GEMM_REPORT_COVERAGE_H
#define GEMM_REPORT_COVERAGE_H

#include "gemm/Formats/Tensile/Lookup.h"
#include "gemm/Report/CallCoverage.h"

namespace gemm {

/// Whether a look-up on `target` might ask `library` about one of `types`.
bool mightServe(const Library &library, const tensile::Target &target,
                const std::set<TypePattern> &types);

/// The verdicts point into `libraries`.
Coverage coverageOf(std::span<const Call> problems,
                    std::span<const Library> libraries,
                    const tensile::Target &target);

} // namespace gemm

#endif // GEMM_REPORT_COVERAGE_H
