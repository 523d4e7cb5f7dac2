// The search of a `nearest` rule, for callers with their own test of legality.

#ifndef GEMM_LIB_MODEL_NEARESTSEARCH_H
#define GEMM_LIB_MODEL_NEARESTSEARCH_H

#include "gemm/Model/Nearest.h"

#include <functional>

namespace gemm {

const Nearest::Row *
searchNearest(const Nearest &table, const Size &size,
              const std::function<bool(SolutionId)> &isLegal);

} // namespace gemm

#endif // GEMM_LIB_MODEL_NEARESTSEARCH_H
