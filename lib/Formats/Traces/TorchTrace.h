// The traces of PyTorch's profiler, as lists of calls.

#ifndef GEMM_LIB_FORMATS_TRACES_TORCHTRACE_H
#define GEMM_LIB_FORMATS_TRACES_TORCHTRACE_H

#include "Formats/Common/Format.h"

namespace gemm {

/// It needs a JSON parser, so it is not among `kCallFormats`.
extern const Format kTorchTraceFormat;

} // namespace gemm

#endif // GEMM_LIB_FORMATS_TRACES_TORCHTRACE_H
