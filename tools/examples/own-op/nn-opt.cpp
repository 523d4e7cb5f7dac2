// A compiler whose own op gets choices. It links no tuner and no fit.

#include "gemm/Linalg/Interfaces.h"
#include "gemm/Linalg/Passes.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Tools/mlir-opt/MlirOptMain.h"

namespace nn {

/// `x * transpose(weight)`, as in PyTorch.
struct LinearOp
    : mlir::Op<LinearOp, mlir::OpTrait::NOperands<2>::Impl,
               mlir::OpTrait::OneResult, gemm::GemmOpInterface::Trait> {
  using Op::Op;
  static llvm::StringRef getOperationName() { return "nn.linear"; }
  static llvm::ArrayRef<llvm::StringRef> getAttributeNames() { return {}; }

  gemm::Result<gemm::GemmForm> getGemmForm() {
    using gemm::Extent, gemm::Transpose;
    mlir::OpOperand &x = (*this)->getOpOperand(0),
                    &weight = (*this)->getOpOperand(1);
    if (!getElementTypeOrSelf(x.get()).isF16())
      return gemm::Error{"our kernels are for f16"};
    return gemm::GemmForm{.type =
                              gemm::ProblemType::of(gemm::ElementType::F16,
                                                    Transpose::T, Transpose::N),
                          .m = {Extent::of(weight, 0)},
                          .n = {Extent::of(x, 0)},
                          .k = {Extent::of(weight, 1)}};
  }
};

struct Dialect : mlir::Dialect {
  explicit Dialect(mlir::MLIRContext *context)
      : mlir::Dialect(getDialectNamespace(), context,
                      mlir::TypeID::get<Dialect>()) {
    addOperations<LinearOp>();
  }
  static llvm::StringRef getDialectNamespace() { return "nn"; }
};

} // namespace nn

int main(int argc, char **argv) {
  mlir::DialectRegistry registry;
  registry.insert<nn::Dialect, mlir::func::FuncDialect>();
  gemm::registerGemmLinalgPasses();
  return failed(mlir::MlirOptMain(argc, argv, "nn-opt", registry));
}
