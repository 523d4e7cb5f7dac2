// The rows of other tuners' JSON in the table of formats.

#ifndef GEMM_LIB_FORMATS_TUNERS_TUNERFORMATS_H
#define GEMM_LIB_FORMATS_TUNERS_TUNERFORMATS_H

#include "Formats/Common/Format.h"

namespace gemm {

extern const Format kAutoHeuristicFormat, kClblastFormat, kCutlassFormat,
    kKernelTunerFormat, kT4Format, kOtherJsonFormat;

} // namespace gemm

#endif // GEMM_LIB_FORMATS_TUNERS_TUNERFORMATS_H
