// Routes an application's calls, to find their coverage.

#ifndef GEMM_LIB_REPORT_ROUTECALLS_H
#define GEMM_LIB_REPORT_ROUTECALLS_H

#include "Model/Conventions.h"
#include "gemm/Report/CallCoverage.h"

namespace gemm {

/// Whether a router on `hardware` might ask `library` about one of `kinds`.
bool mightBeAsked(const Library &library, ConventionsOf conventionsOf,
                  const Hardware &hardware, const std::set<CallKind> &kinds);

/// The verdicts point into `libraries`.
Coverage routeCalls(std::span<const Call> problems,
                    std::span<const Library> libraries,
                    ConventionsOf conventionsOf, const Hardware &hardware);

} // namespace gemm

#endif // GEMM_LIB_REPORT_ROUTECALLS_H
