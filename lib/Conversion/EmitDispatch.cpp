#include "DispatchBuilder.h"
#include "Transforms/EachLibrary.h"
#include "gemm/Conversion/Dispatch.h"
#include "gemm/Conversion/Passes.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace mlir;

namespace gemm {

#define GEN_PASS_DEF_EMITDISPATCHPASS
#include "gemm/Conversion/Passes.h.inc"

func::FuncOp buildSelectFunction(OpBuilder &builder, Location location,
                                 StringRef name, const Library &library) {
  SmallVector<Type> extentTypes(kDims.size(), builder.getI64Type());
  auto function = func::FuncOp::create(
      builder, location, name,
      builder.getFunctionType(extentTypes, builder.getI32Type()));
  auto names =
      llvm::map_to_vector(library.solutions, [](const Solution &solution) {
        return StringRef(solution.name);
      });
  function->setDiscardableAttr("gemm.solutions",
                               builder.getStrArrayAttr(names));

  OpBuilder::InsertionGuard restore(builder);
  builder.setInsertionPointToStart(function.addEntryBlock());
  DispatchBuilder dispatch(
      builder, location, library.solutions,
      llvm::to_vector_of<mlir::Value>(function.getArguments()));
  func::ReturnOp::create(
      builder, location,
      dispatch.lowerSelector(library.selector.value_or(Rules())));
  return function;
}

namespace {

struct EmitDispatchPass
    : OnEachLibrary<impl::EmitDispatchPassBase<EmitDispatchPass>> {
  using OnEachLibrary::OnEachLibrary;

  LogicalResult runOnLibrary(LibraryOp op, Library &library) override {
    if (op == getOperation())
      return libraryError(op)
             << "run --gemm-emit-dispatch on the module that holds the library";
    if (failed(requireSelector(op, library)))
      return failure();
    OpBuilder builder(op);
    buildSelectFunction(builder, op.getLoc(), library.name + "_select",
                        library);
    report(op, {PassRemark::RemarkPassed, "Lowered",
                "lowered to @" + library.name + "_select"});
    if (!keepLibrary)
      op.erase();
    return success();
  }
};

} // namespace

} // namespace gemm
