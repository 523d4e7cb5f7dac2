// What release 1 offered through the target GemmConversion.

#include "Frozen.h"

#include "gemm/Conversion/Passes.h"

using namespace gemm;

static void usePassesHeader() {
  expectFields<&EmitDispatchPassOptions::keepLibrary>(
      "EmitDispatchPassOptions");
  use<std::unique_ptr<mlir::Pass>()>(&createEmitDispatchPass);
  use<std::unique_ptr<mlir::Pass>(EmitDispatchPassOptions)>(
      &createEmitDispatchPass);
  use<void()>(&registerEmitDispatchPass);
  use<void()>(&registerEmitDispatchPassPass);
  use<void()>(&registerGemmConversionPasses);
  use<void(mlir::OpPassManager &)>(&addLowerToLLVMPipeline);
  use<void()>(&registerGemmConversionPipelines);
}

#include "gemm/Conversion/Dispatch.h"

static void useDispatchHeader() {
  use<mlir::func::FuncOp(mlir::OpBuilder &, mlir::Location, llvm::StringRef,
                         const Library &)>(&buildSelectFunction);
}

int main() {
  usePassesHeader();
  useDispatchHeader();
}
