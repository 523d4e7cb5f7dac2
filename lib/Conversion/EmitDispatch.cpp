#include "DispatchBuilder.h"
#include "PassSupport/EachLibrary.h"
#include "Selection/Prove/Legality.h"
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
  return buildSelectFunction(builder, location, name, library,
                             SelectorStyle::Tables);
}

func::FuncOp buildSelectFunction(OpBuilder &builder, Location location,
                                 StringRef name, const Library &library,
                                 SelectorStyle style) {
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

  auto inside =
      ImplicitLocOpBuilder::atBlockBegin(location, function.addEntryBlock());
  CheapestSearch cheapest(function, library.solutions, style);
  DispatchBuilder dispatch(inside, function, library.solutions, cheapest);
  func::ReturnOp::create(
      inside, dispatch.lowerSelector(library.selector.value_or(Rules())));
  cheapest.defineFunctions();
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
    if (Status legal = ensureLegal(library); !legal.ok())
      return libraryError(op) << legal.error().message;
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
