#include "GemmOp.h"

#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"

#include "gemm/Linalg/Interfaces.cpp.inc"

using namespace mlir;

namespace gemm {

Extent Extent::of(OpOperand &operand, unsigned dimension) {
  auto shaped = dyn_cast<ShapedType>(operand.get().getType());
  int64_t constant =
      !shaped
          ? getConstantIntValue(operand.get()).value_or(ShapedType::kDynamic)
      : shaped.hasRank() ? shaped.getDimSize(dimension)
                         : ShapedType::kDynamic;
  return {constant, operand.getOperandNumber(), dimension};
}

SmallVector<Operation *> contractionsIn(Operation *root) {
  SmallVector<Operation *> found;
  root->walk([&](Operation *op) {
    if (isa<GemmOpInterface>(op) || isContraction(op))
      found.push_back(op);
  });
  return found;
}

Result<GemmOp> GemmOp::match(Operation *op, Widening widening) {
  if (auto own = dyn_cast<GemmOpInterface>(op)) {
    GEMM_TRY_ASSIGN(GemmForm form, own.getGemmForm());
    return GemmOp{op, std::move(form)};
  }
  GEMM_TRY_ASSIGN(LinalgGemm gemm, LinalgGemm::match(op));
  GEMM_TRY_ASSIGN(GemmForm form, gemm.form(widening));
  return GemmOp{op, std::move(form)};
}

static bool hasDynamic(ArrayRef<Extent> extents) {
  return std::ranges::any_of(extents, &Extent::isDynamic);
}

bool GemmOp::isDynamic() const {
  return llvm::any_of(kDims, [&](Dim dim) { return hasDynamic(form[dim]); });
}

Size GemmOp::size(int64_t dynamicExtent) const {
  Size size;
  for (Dim dim : kDims)
    for (Extent extent : form[dim])
      size[dim] = saturatingMul(
          size[dim], extent.isDynamic() ? dynamicExtent : extent.constant);
  return size;
}

SizeRegion GemmOp::region() const {
  SizeRegion region;
  for (Dim dim : kDims)
    region = region.where(
        hasDynamic(form[dim])
            ? Constraint::multipleOf(dim, size()[dim])
            : Constraint::compare(dim, Relation::Equal, size()[dim]));
  return region;
}

SmallVector<mlir::Value> GemmOp::buildSize(OpBuilder &builder) const {
  Location location = op->getLoc();
  SmallVector<mlir::Value> values;
  for (Dim dim : kDims) {
    mlir::Value product;
    auto multiplyBy = [&](mlir::Value factor) {
      product = product
                    ? arith::MulIOp::create(builder, location, product, factor)
                    : factor;
    };
    if (int64_t known = size()[dim]; known != 1 || !hasDynamic(form[dim]))
      multiplyBy(arith::ConstantIntOp::create(builder, location, known, 64));
    for (Extent extent : form[dim]) {
      if (!extent.isDynamic())
        continue;
      mlir::Value value = op->getOperand(extent.operandNumber);
      if (isa<ShapedType>(value.getType()))
        value = linalg::createOrFoldDimOp(builder, location, value,
                                          extent.dimension);
      multiplyBy(getValueOrCreateCastToIndexLike(builder, location,
                                                 builder.getI64Type(), value));
    }
    values.push_back(product);
  }
  return values;
}

} // namespace gemm
