// What another device, layout or label says of a library's solutions.

#ifndef GEMM_LIB_SELECTION_FIT_PRIOR_H
#define GEMM_LIB_SELECTION_FIT_PRIOR_H

#include "PooledModel.h"

namespace gemm::fit {

/// Models the solutions of `library` from the one of `others` that is most like
/// it. The model sees solutions by their tiles and parameters, so the two need
/// share no name. Null if none of `others` has a time.
Result<PooledModel::Prior> learnPrior(const Library &library,
                                      std::span<const Library> others);

} // namespace gemm::fit

#endif // GEMM_LIB_SELECTION_FIT_PRIOR_H
