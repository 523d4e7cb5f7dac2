// The sizes of a function's GEMMs, once the shapes of its arguments are known.

#ifndef GEMM_LIB_LINALG_INFERSIZES_H
#define GEMM_LIB_LINALG_INFERSIZES_H

#include "GemmOp.h"
#include "mlir/Interfaces/FunctionInterfaces.h"

namespace gemm {

/// Values for dynamic dimensions: either for all those of a function's
/// arguments in order, or for those of each argument alike.
using DynamicShape = llvm::SmallVector<int64_t>;

/// Reads "8x128", or "1/8x64/128" for every combination of those values.
Result<std::vector<DynamicShape>> parseShapes(std::string_view text);

/// For each of `gemms`, which are in `function`: no size if it is never
/// reached, and one outside the domain if it depends on more than the shapes.
Result<std::vector<std::optional<Size>>>
inferSizes(mlir::FunctionOpInterface function, llvm::ArrayRef<GemmOp> gemms,
           const DynamicShape &shape);

} // namespace gemm

#endif // GEMM_LIB_LINALG_INFERSIZES_H
