// Reads the files of --prior.

#ifndef GEMM_LIB_TUNER_PRIORS_H
#define GEMM_LIB_TUNER_PRIORS_H

#include "gemm/Model/Library.h"

namespace gemm::tuner {

/// A native CSV is read here. gemm-translate reads any other results, and IR,
/// so that this program needs no LLVM.
Result<std::vector<Library>> readPriors(std::span<const std::string> paths);

} // namespace gemm::tuner

#endif // GEMM_LIB_TUNER_PRIORS_H
