// What Tensile's run time adds to a library's rules.

#ifndef GEMM_LIB_FORMATS_TENSILE_TENSILECONVENTIONS_H
#define GEMM_LIB_FORMATS_TENSILE_TENSILECONVENTIONS_H

#include "Model/Conventions.h"
#include "gemm/Formats/Tensile/Lookup.h"

namespace gemm::tensile {

/// Treats every library as Tensile's.
const Conventions &conventions(const Library &);

Hardware hardwareOf(const Target &target);

} // namespace gemm::tensile

#endif // GEMM_LIB_FORMATS_TENSILE_TENSILECONVENTIONS_H
