// The rows of other tuners' JSON in the table of formats.

#ifndef GEMM_LIB_FORMATS_TUNERS_TUNERFORMATS_H
#define GEMM_LIB_FORMATS_TUNERS_TUNERFORMATS_H

#include "Formats/Common/Format.h"

namespace gemm {

extern const Format kAutoHeuristicFormat, kClblastFormat, kCutlassFormat,
    kKernelTunerFormat, kT4Format, kTritonCacheFormat, kOtherJsonFormat;

/// Follows the kernel's name in each file of Triton's cache.
inline constexpr std::string_view kTritonCacheEnding = ".autotune.json";

} // namespace gemm

#endif // GEMM_LIB_FORMATS_TUNERS_TUNERFORMATS_H
