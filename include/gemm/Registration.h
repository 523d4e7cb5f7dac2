// Everything that an opt-like tool needs to host the gemm dialect.

#ifndef GEMM_REGISTRATION_H
#define GEMM_REGISTRATION_H

namespace gemm {

/// Registers every gemm pass and pipeline under its flag.
void registerAllGemmPasses();

} // namespace gemm

#endif // GEMM_REGISTRATION_H
