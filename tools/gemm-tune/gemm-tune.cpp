// Measures GEMM kernels on an OpenCL device.

#include "gemm/Tuner/TuneMain.h"

int main(int argc, char **argv) { return gemm::tuneMain(argc, argv); }
