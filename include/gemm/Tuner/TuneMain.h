// The gemm-tune program.

#ifndef GEMM_TUNER_TUNEMAIN_H
#define GEMM_TUNER_TUNEMAIN_H

namespace gemm {

/// Call it from `main` with the arguments as they came: the program starts
/// itself again for each worker process.
int tuneMain(int argc, char **argv);

} // namespace gemm

#endif // GEMM_TUNER_TUNEMAIN_H
