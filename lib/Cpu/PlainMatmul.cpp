#include "PlainMatmul.h"

#include "Linalg/Contraction.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Linalg/Transforms/Transforms.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;

namespace gemm {

Operation *buildMatmul(OpBuilder &builder, Location location, mlir::Value a,
                       Transpose transA, mlir::Value b, Transpose transB,
                       mlir::Value c) {
  auto op = linalg::MatmulOp::create(builder, location, ValueRange{b, a}, c);
  SmallVector<AffineMap> maps = op.getIndexingMapsArray();
  for (auto [map, transpose] : llvm::zip(maps, std::array{transB, transA}))
    if (transpose != Transpose::N)
      map = map.getSubMap({1, 0});
  op.setIndexingMapsAttr(builder.getAffineMapArrayAttr(maps));
  return op;
}

namespace {

/// An operand as a stack of matrices: its other dimensions, then rows, then
/// columns.
class MatrixStack {
public:
  MatrixStack(ImplicitLocOpBuilder &builder, OpOperand *operand,
              const Loops &rows, const Loops &columns)
      : builder(builder), original(operand->get()) {
    AffineMap map = cast<linalg::LinalgOp>(operand->getOwner())
                        .getMatchingIndexingMap(operand);
    auto inner = llvm::to_vector(llvm::concat<const unsigned>(rows, columns));
    for (auto [position, index] : llvm::enumerate(map.getResults())) {
      auto loop = dyn_cast<AffineDimExpr>(index);
      if (loop && llvm::is_contained(inner, loop.getPosition()))
        continue;
      groups.push_back({std::ssize(order)});
      order.push_back(int64_t(position));
      outer.push_back(index);
    }
    for (const Loops &own : {rows, columns}) {
      if (own.empty())
        continue;
      groups.emplace_back();
      for (unsigned loop : own) {
        groups.back().push_back(std::ssize(order));
        order.push_back(*map.getResultPosition(builder.getAffineDimExpr(loop)));
      }
    }
    isVector = rows.empty();
    ordered = original;
    if (!isIdentityPermutation(order)) {
      mlir::Value empty = tensor::EmptyOp::create(
          builder, applyPermutation(sizesOf(original), order),
          getElementTypeOrSelf(original));
      ordered = linalg::TransposeOp::create(builder, original, empty, order)
                    ->getResult(0);
    }
    value = groups.size() == order.size()
                ? ordered
                : tensor::CollapseShapeOp::create(builder, ordered, groups);
  }

  /// The matrix of `stack`, which is shaped as `value`, at the given point of
  /// the batch. A vector becomes one row.
  mlir::Value extract(mlir::Value stack, const Loops &batch, ValueRange point) {
    sizes = sizesOf(value);
    offsets.assign(sizes.size(), builder.getIndexAttr(0));
    strides.assign(sizes.size(), builder.getIndexAttr(1));
    for (auto [position, index] : llvm::enumerate(outer)) {
      sizes[position] = builder.getIndexAttr(1);
      for (auto [loop, step] : llvm::zip_equal(batch, point))
        if (index.isFunctionOfDim(loop))
          offsets[position] = step;
    }
    auto type = cast<RankedTensorType>(value.getType());
    type = type.clone(type.getShape().drop_front(outer.size()));
    mlir::Value matrix =
        outer.empty() ? stack
                      : tensor::ExtractSliceOp::create(builder, type, stack,
                                                       offsets, sizes, strides);
    if (!isVector)
      return matrix;
    return tensor::ExpandShapeOp::create(
        builder, type.clone({1, type.getDimSize(0)}), matrix,
        ArrayRef<ReassociationIndices>{{0, 1}});
  }

  /// Puts `matrix` where the last one was extracted.
  mlir::Value insert(mlir::Value matrix, mlir::Value stack) {
    if (isVector)
      matrix = tensor::CollapseShapeOp::create(
          builder, matrix, ArrayRef<ReassociationIndices>{{0, 1}});
    if (outer.empty())
      return matrix;
    return tensor::InsertSliceOp::create(builder, matrix, stack, offsets, sizes,
                                         strides);
  }

  /// Gives `stack` the shape of the operand again.
  mlir::Value restore(mlir::Value stack) {
    if (value != ordered)
      stack = tensor::ExpandShapeOp::create(builder, ordered.getType(), stack,
                                            groups, sizesOf(ordered));
    if (ordered == original)
      return stack;
    return linalg::TransposeOp::create(builder, stack, original,
                                       invertPermutationVector(order))
        ->getResult(0);
  }

  mlir::Value value;

private:
  SmallVector<OpFoldResult> sizesOf(mlir::Value tensor) {
    return tensor::getMixedSizes(builder, builder.getLoc(), tensor);
  }

  ImplicitLocOpBuilder &builder;
  mlir::Value original, ordered;
  SmallVector<int64_t> order;
  SmallVector<ReassociationIndices> groups;
  /// The indices of the other dimensions.
  SmallVector<AffineExpr> outer;
  bool isVector;
  SmallVector<OpFoldResult> offsets, sizes, strides;
};

} // namespace

/// Whether the body is the one that `linalg.matmul` would have.
static bool hasPlainBody(linalg::LinalgOp op) {
  Type output = op.getRegionOutputArgs().front().getType();
  auto isLocal = [&](mlir::Value used) {
    return used.getParentBlock() == op.getBlock();
  };
  auto isPlain = [&](Operation &inner) {
    return isa<arith::AddFOp, arith::AddIOp, arith::MulFOp, arith::MulIOp,
               arith::ExtFOp, arith::ExtSIOp>(inner) &&
           inner.getResult(0).getType() == output &&
           llvm::all_of(inner.getOperands(), isLocal);
  };
  return op.getNumDpsInputs() == 2 &&
         llvm::all_of(op.getBlock()->without_terminator(), isPlain);
}

/// Gives the contraction that takes the convolution's place.
static Result<Operation *> throughIm2Col(Operation *op) {
  using Rewritten = FailureOr<std::pair<Operation *, Operation *>>;
  DictionaryAttr attributes = op->getDiscardableAttrDictionary();
  IRRewriter rewriter(op);
  Rewritten made =
      cast<linalg::LinalgOp>(op).hasDynamicShape()
          ? Rewritten(failure())
          : TypeSwitch<Operation *, Rewritten>(op)
                .Case<linalg::Conv2DNchwFchwOp, linalg::Conv2DNhwcFhwcOp,
                      linalg::Conv2DNhwcHwcfOp>([&](auto convolution) {
                  return linalg::rewriteInIm2Col(rewriter, convolution);
                })
                .Default(failure());
  if (failed(made))
    return Error{"im2col takes only named 2-D convolutions of static shape, "
                 "without groups or dilation"};
  Operation *product = made->second->getOperand(0).getDefiningOp();
  product->setDiscardableAttrs(attributes);
  return product;
}

Status lowerToMatmul(Operation *target) {
  GEMM_TRY_ASSIGN(LinalgGemm gemm, LinalgGemm::match(target));
  auto op = cast<linalg::LinalgOp>(target);
  if (!op.hasPureTensorSemantics())
    return Error{"it works on memrefs; schedule before bufferizing"};
  if (!hasPlainBody(op))
    return Error{"it converts or scales its inputs as linalg.matmul does not"};
  if (gemm.isConvolution) {
    GEMM_TRY_ASSIGN(target, throughIm2Col(target));
    GEMM_TRY_ASSIGN(gemm, LinalgGemm::match(target));
    op = cast<linalg::LinalgOp>(target);
  }

  ImplicitLocOpBuilder builder(op.getLoc(), op);
  const Loops &m = gemm.loopsOf(Dim::M), &n = gemm.loopsOf(Dim::N),
              &k = gemm.loopsOf(Dim::K), &batch = gemm.loopsOf(Dim::Batch);
  bool turnsA = gemm.transA != Transpose::N,
       turnsB = gemm.transB != Transpose::N;
  MatrixStack a(builder, gemm.a.operand, turnsA ? m : k, turnsA ? k : m),
      b(builder, gemm.b.operand, turnsB ? k : n, turnsB ? n : k),
      c(builder, op.getDpsInitOperand(0), n, m);

  SmallVector<mlir::Value> firsts, ends, steps;
  for (unsigned loop : batch) {
    Extent extent = gemm.extentOf(loop);
    firsts.push_back(arith::ConstantIndexOp::create(builder, 0));
    ends.push_back(builder.createOrFold<tensor::DimOp>(
        op->getOperand(extent.operandNumber), extent.dimension));
    steps.push_back(arith::ConstantIndexOp::create(builder, 1));
  }
  auto multiply = [&](OpBuilder &, Location, ValueRange point,
                      ValueRange state) {
    std::array matrices{a.extract(a.value, batch, point),
                        b.extract(b.value, batch, point),
                        c.extract(state.front(), batch, point)};
    Operation *matmul =
        buildMatmul(builder, op.getLoc(), matrices[0], gemm.transA, matrices[1],
                    gemm.transB, matrices[2]);
    for (NamedAttribute attribute : op->getDiscardableAttrs())
      if (!attribute.getName().strref().starts_with("linalg."))
        matmul->setDiscardableAttr(attribute.getName(), attribute.getValue());
    return scf::ValueVector{c.insert(matmul->getResult(0), state.front())};
  };
  scf::LoopNest nest = scf::buildLoopNest(builder, op.getLoc(), firsts, ends,
                                          steps, c.value, multiply);
  op->getResult(0).replaceAllUsesWith(c.restore(nest.results.front()));
  op->erase();
  return {};
}

} // namespace gemm
