#include "Contraction.h"

#include "gemm/Model/TilingFields.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Linalg/IR/LinalgInterfaces.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;

namespace gemm {

using Loops = SmallVector<unsigned, 2>;

bool isContraction(Operation *op) {
  auto linalgOp = dyn_cast<linalg::LinalgOp>(op);
  return linalgOp && linalg::isaContractionOpInterface(linalgOp);
}

/// Upstream lets a contraction apply any unary op to its operands.
static bool onlyMultipliesAndAdds(Block &body) {
  return llvm::all_of(body.without_terminator(), [](Operation &op) {
    return op.getNumOperands() == 2 ||
           isa<arith::ExtFOp, arith::TruncFOp, arith::ExtSIOp>(op);
  });
}

static std::optional<ElementType> elementTypeOf(Type type) {
  if (auto complex = dyn_cast<ComplexType>(type))
    return complex.getElementType().isF32()   ? std::optional(ElementType::C32)
           : complex.getElementType().isF64() ? std::optional(ElementType::C64)
                                              : std::nullopt;
  if (isa<Float8E4M3FNType, Float8E4M3FNUZType>(type))
    return ElementType::F8;
  if (isa<Float8E5M2Type, Float8E5M2FNUZType>(type))
    return ElementType::BF8;
  std::string name;
  llvm::raw_string_ostream(name) << type;
  return parseElementType(name);
}

/// `a` and `b` are BLAS's operands, which need not be in linalg's order.
static Result<ProblemType> problemTypeOf(OpOperand *a, OpOperand *b,
                                         OpOperand *c) {
  auto elementOf = [](OpOperand *operand) {
    return elementTypeOf(getElementTypeOrSelf(operand->get()));
  };
  std::optional<ElementType> input = elementOf(a), other = elementOf(b),
                             output = elementOf(c);
  if (!input || !other || !output)
    return Error{"no library can have its element types"};
  if (input == ElementType::F8 && other == ElementType::BF8)
    input = ElementType::F8BF8;
  else if (input == ElementType::BF8 && other == ElementType::F8)
    input = ElementType::BF8F8;
  else if (input != other)
    return Error{"its inputs have different element types"};
  ProblemType type = ProblemType::of(*input);
  type.output = *output;
  return type;
}

/// The loops that index `operand`, in the order of its layout: the last has
/// stride 1.
static Result<Loops> layoutOf(linalg::LinalgOp op, OpOperand *operand) {
  AffineMap map = op.getMatchingIndexingMap(operand);
  Loops layout;
  for (unsigned position = 0; position < map.getNumResults(); ++position)
    layout.push_back(map.getDimPosition(position));
  if (layout.size() < 2)
    return Error{"one of its operands is not a matrix"};

  Type type = operand->get().getType();
  if (auto tensor = dyn_cast<RankedTensorType>(type))
    return tensor.getEncoding()
               ? Result<Loops>(Error{"one of its tensors has an encoding"})
               : layout;
  SmallVector<int64_t> strides;
  int64_t offset = 0;
  if (failed(cast<MemRefType>(type).getStridesAndOffset(strides, offset)))
    return Error{"one of its memrefs has a layout that is not strided"};
  if (strides.back() == 1)
    return layout;
  if (auto *unit = llvm::find(strides, 1); unit != strides.end()) {
    auto *loop = layout.begin() + (unit - strides.begin());
    std::rotate(loop, loop + 1, layout.end());
  } else if (ShapedType::isStatic(strides.back())) {
    return Error{"one of its memrefs has no dimension of stride 1"};
  }
  return layout;
}

/// The members of `loops` that are also in `other`, or else those that are not.
static Loops filter(const Loops &loops, const Loops &other, bool isShared) {
  Loops kept;
  llvm::copy_if(loops, std::back_inserter(kept), [&](unsigned loop) {
    return llvm::is_contained(other, loop) == isShared;
  });
  return kept;
}

/// How BLAS would read `layout` as a batch of `rows` x `columns` matrices.
static Result<Transpose> transposeOf(const Loops &layout, const Loops &batch,
                                     const Loops &rows, const Loops &columns) {
  Loops matrix = filter(layout, batch, /*isShared=*/false);
  if (matrix.back() == layout.back()) {
    if (llvm::equal(matrix, llvm::concat<const unsigned>(columns, rows)))
      return Transpose::N;
    if (llvm::equal(matrix, llvm::concat<const unsigned>(rows, columns)))
      return Transpose::T;
  }
  return Error{"its dimensions do not lie in memory as those of matrices do"};
}

Result<LinalgGemm> LinalgGemm::match(Operation *candidate) {
  auto op = dyn_cast<linalg::LinalgOp>(candidate);
  if (!isContraction(candidate) || !onlyMultipliesAndAdds(*op.getBlock()))
    return Error{
        "it does more than multiply and add floats or signed integers"};
  OpOperand *a = op.getDpsInputOperand(0), *b = op.getDpsInputOperand(1),
            *c = op.getDpsInitOperand(0);
  GEMM_TRY_ASSIGN(Loops inA, layoutOf(op, a));
  GEMM_TRY_ASSIGN(Loops inB, layoutOf(op, b));
  GEMM_TRY_ASSIGN(Loops inC, layoutOf(op, c));
  // BLAS's A is the operand that shares the result's fastest dimension, m.
  if (!llvm::is_contained(inA, inC.back())) {
    std::swap(a, b);
    std::swap(inA, inB);
  }

  LinalgGemm gemm;
  gemm.op = op;
  gemm.extents = op.getStaticLoopRanges();
  auto &[m, n, k, batch] = gemm.loops;
  m = filter(filter(inC, inA, true), inB, false);
  n = filter(filter(inC, inB, true), inA, false);
  k = filter(filter(inA, inB, true), inC, false);
  batch = filter(filter(inC, inA, true), inB, true);
  if (m.empty() || n.empty() || k.empty())
    return Error{"one of its operands is not a matrix"};

  GEMM_TRY_ASSIGN(gemm.problem, problemTypeOf(a, b, c));
  GEMM_TRY(transposeOf(inC, batch, m, n));
  GEMM_TRY_ASSIGN(gemm.problem.transA, transposeOf(inA, batch, m, k));
  GEMM_TRY_ASSIGN(gemm.problem.transB, transposeOf(inB, batch, k, n));

  // A loop is static if any operand says so, and upstream asks only the first.
  for (OpOperand *operand : {a, b, c})
    for (auto [position, extent] : llvm::enumerate(op.getShape(operand)))
      if (ShapedType::isStatic(extent))
        gemm.extents[op.getMatchingIndexingMap(operand).getDimPosition(
            position)] = extent;
  return gemm;
}

bool LinalgGemm::isDynamic(Dim dim) const {
  return llvm::any_of(loops[size_t(dim)], [&](unsigned loop) {
    return ShapedType::isDynamic(extents[loop]);
  });
}

bool LinalgGemm::isDynamic() const {
  return ShapedType::isDynamicShape(extents);
}

Size LinalgGemm::size(int64_t dynamicExtent) const {
  Size size;
  for (Dim dim : kDims)
    for (unsigned loop : loops[size_t(dim)])
      size[dim] = saturatingMul(size[dim], ShapedType::isDynamic(extents[loop])
                                               ? dynamicExtent
                                               : extents[loop]);
  return size;
}

SmallVector<mlir::Value> LinalgGemm::buildSize(OpBuilder &builder) const {
  Location location = op->getLoc();
  SmallVector<mlir::Range, 4> ranges =
      cast<linalg::LinalgOp>(op).createLoopRanges(builder, location);
  SmallVector<mlir::Value> values;
  for (Dim dim : kDims) {
    mlir::Value product;
    auto multiplyBy = [&](mlir::Value factor) {
      product = product
                    ? arith::MulIOp::create(builder, location, product, factor)
                    : factor;
    };
    if (int64_t known = size()[dim]; known != 1 || !isDynamic(dim))
      multiplyBy(arith::ConstantIntOp::create(builder, location, known, 64));
    for (unsigned loop : loops[size_t(dim)])
      if (ShapedType::isDynamic(extents[loop]))
        multiplyBy(arith::IndexCastOp::create(
            builder, location, builder.getI64Type(),
            getValueOrCreateConstantIndexOp(builder, location,
                                            ranges[loop].size)));
    values.push_back(product);
  }
  return values;
}

SmallVector<int64_t> LinalgGemm::tileSizes(DictionaryAttr choice) const {
  SmallVector<int64_t> sizes(extents.size(), 1);
  for (Dim dim : kMatrixDims) {
    auto tile = choice.getAs<IntegerAttr>(kTilingFields[size_t(dim)].name);
    int64_t extent = tile ? tile.getValue().getLimitedValue(kMaxExtent) : 0;
    // Of several loops that make one extent, the innermost takes the tile.
    for (unsigned loop : loops[size_t(dim)])
      if (extent == 0 || loop == loops[size_t(dim)].back())
        sizes[loop] = extent;
  }
  return sizes;
}

} // namespace gemm
