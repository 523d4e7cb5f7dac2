// The last defence against an illegal choice, before rules become code.

#ifndef GEMM_LIB_SELECTION_PROVE_LEGALITY_H
#define GEMM_LIB_SELECTION_PROVE_LEGALITY_H

#include "gemm/Model/Library.h"

namespace gemm {

/// Fails if some size gets an illegal solution. A pick that the prover cannot
/// settle is made to test its `requires`.
Status ensureLegal(Library &library);

} // namespace gemm

#endif // GEMM_LIB_SELECTION_PROVE_LEGALITY_H
