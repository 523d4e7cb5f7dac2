// Makes the arguments of a copy static, and lets MLIR's folders do the rest.

#include "InferSizes.h"

#include "gemm/Support/Text.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/MemRef/Transforms/Transforms.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"

using namespace mlir;

namespace gemm {

Result<std::vector<DynamicShape>> parseShapes(std::string_view text) {
  constexpr size_t kMostShapes = 1024;
  std::vector<DynamicShape> shapes(1);
  for (std::string_view values : split(text, 'x')) {
    std::vector<DynamicShape> longer;
    for (std::string_view word : split(values, '/')) {
      int64_t value = parseInteger(trim(word)).value_or(0);
      if (value < 1 || value > kMaxExtent)
        return Error{concat("expects `shapes` such as 8x128 or 1/8x64/128, "
                            "each value from 1 to ",
                            kMaxExtent, ", got ", quote(text))};
      for (const DynamicShape &shape : shapes)
        longer.emplace_back(shape).push_back(value);
      if (longer.size() > kMostShapes)
        return Error{
            concat(quote(text), " gives over ", kMostShapes, " shapes")};
    }
    shapes = std::move(longer);
  }
  return shapes;
}

static size_t dynamicRankOf(Type type) {
  return isa<RankedTensorType, MemRefType>(type)
             ? cast<ShapedType>(type).getNumDynamicDims()
             : 0;
}

static Status makeStatic(FunctionOpInterface function,
                         ArrayRef<int64_t> values) {
  size_t total = 0, most = 0;
  for (Type type : function.getArgumentTypes()) {
    total += dynamicRankOf(type);
    most = std::max(most, dynamicRankOf(type));
  }
  bool isInOrder = values.size() == total;
  if (total > 0 && !isInOrder && values.size() != most)
    return Error{
        concat("the arguments of @", function.getName().str(), " have ",
               countOf(int64_t(total), "dynamic dimension"),
               ", so each of `shapes` needs as many values",
               most == total ? "" : concat(", or ", most, " that they share"))};

  auto builder = OpBuilder::atBlockBegin(&function.front());
  for (BlockArgument argument : function.getArguments()) {
    if (dynamicRankOf(argument.getType()) == 0)
      continue;
    auto type = cast<ShapedType>(argument.getType());
    SmallVector<int64_t> shape(type.getShape());
    size_t used = 0;
    for (int64_t &extent : shape)
      if (ShapedType::isDynamic(extent))
        extent = values[used++];
    values = values.drop_front(isInOrder ? used : 0);
    argument.setType(type.clone(shape));
    Location location = argument.getLoc();
    Operation *original =
        isa<TensorType>(type)
            ? tensor::CastOp::create(builder, location, type, argument)
                  .getOperation()
            : memref::CastOp::create(builder, location, type, argument)
                  .getOperation();
    argument.replaceAllUsesExcept(original->getResult(0), original);
  }
  return {};
}

static void foldShapes(Operation *function) {
  MLIRContext *context = function->getContext();
  RewritePatternSet patterns(context);
  for (Dialect *dialect : context->getLoadedDialects())
    dialect->getCanonicalizationPatterns(patterns);
  for (RegisteredOperationName name : context->getRegisteredOperations())
    name.getCanonicalizationPatterns(patterns, context);
  memref::populateResolveRankedShapedTypeResultDimsPatterns(patterns);
  // What does not converge stays dynamic, which the caller is told.
  (void)applyPatternsGreedily(function, std::move(patterns),
                              GreedyRewriteConfig().setUseTopDownTraversal());
}

Result<std::vector<std::optional<Size>>>
inferSizes(FunctionOpInterface function, ArrayRef<GemmOp> gemms,
           const DynamicShape &shape) {
  IRMapping mapping;
  OwningOpRef<Operation *> copy = function->clone(mapping);
  // A call keeps each size alive while everything else is folded away.
  constexpr StringLiteral kProbe = "gemm.probe";
  for (auto [number, gemm] : llvm::enumerate(gemms)) {
    GemmOp twin{mapping.lookup(gemm.op), gemm.form};
    OpBuilder builder(twin.op);
    func::CallOp::create(builder, twin.op->getLoc(), kProbe, TypeRange(),
                         twin.buildSize(builder))
        ->setDiscardableAttr(kProbe, builder.getIndexAttr(int64_t(number)));
  }
  GEMM_TRY(makeStatic(cast<FunctionOpInterface>(*copy), shape));
  foldShapes(*copy);

  std::vector<std::optional<Size>> sizes(gemms.size());
  Status outcome;
  copy->walk([&](Operation *op) {
    if (auto number = op->getAttrOfType<IntegerAttr>(kProbe)) {
      Size &size = sizes[number.getInt()].emplace();
      for (auto [dim, value] : llvm::zip_equal(kDims, op->getOperands()))
        size[dim] = getConstantIntValue(value).value_or(0);
    } else if (auto check = dyn_cast<cf::AssertOp>(op);
               check && op->getParentOp() == *copy &&
               isZeroInteger(check.getArg())) {
      outcome = Error{concat("one of `shapes` fails the assertion ",
                             quote(check.getMsg()), " in @",
                             function.getName().str())};
    }
  });
  GEMM_TRY(outcome);
  return sizes;
}

} // namespace gemm
