// Explains the search of a table of tuned sizes.

#ifndef GEMM_LIB_DRIVER_EXPLAINNEAREST_H
#define GEMM_LIB_DRIVER_EXPLAINNEAREST_H

#include "gemm/Model/Library.h"

namespace gemm {

/// The row that serves `size`, then the closest rows and what rules them out.
std::string explainNearest(const Nearest &table, const Library &library,
                           const Size &size);

} // namespace gemm

#endif // GEMM_LIB_DRIVER_EXPLAINNEAREST_H
