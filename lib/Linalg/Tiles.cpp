#include "Tiles.h"

#include "Contraction.h"
#include "gemm/Linalg/Passes.h"
#include "gemm/Model/TilingFields.h"
#include "gemm/Support/Text.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include <bit>

using namespace mlir;

namespace gemm {

static Result<LinalgGemm> matchChosen(Operation *op) {
  if (!op->hasAttrOfType<DictionaryAttr>(kChoiceAttr))
    return Error{"it has no gemm.choice; run --gemm-select-linalg first"};
  GEMM_TRY_ASSIGN(LinalgGemm gemm, LinalgGemm::match(op));
  if (gemm.isConvolution ||
      !cast<linalg::LinalgOp>(op).hasPureTensorSemantics())
    return Error{"it is not a product of tensors"};
  return gemm;
}

/// The chosen tile, in the order of the loops: rows, columns and depth.
static Result<SmallVector<int64_t>> tileOfMatmul(const LinalgGemm &gemm) {
  Operation *op = gemm.a.operand->getOwner();
  if (!isa<linalg::MatmulOp>(op) || gemm.a.operand->getOperandNumber() != 1)
    return Error{"it is not a row-major linalg.matmul"};
  return gemm.tileSizes(op->getAttrOfType<DictionaryAttr>(kChoiceAttr));
}

/// A copy of `op` that adds to `output` for a part of one loop.
static std::pair<Operation *, mlir::Value>
buildTile(OpBuilder &builder, linalg::LinalgOp op, unsigned loop,
          OpFoldResult offset, OpFoldResult size, mlir::Value output) {
  Location location = op.getLoc();
  SmallVector<mlir::Value> operands = op->getOperands();
  operands.back() = output;
  tensor::ExtractSliceOp slice;
  for (auto [operand, map] :
       llvm::zip_equal(operands, op.getIndexingMapsArray())) {
    std::optional<unsigned> position =
        map.getResultPosition(builder.getAffineDimExpr(loop));
    slice = nullptr;
    if (!position)
      continue;
    SmallVector<OpFoldResult> sizes =
        tensor::getMixedSizes(builder, location, operand);
    SmallVector<OpFoldResult> offsets(sizes.size(), builder.getIndexAttr(0)),
        strides(sizes.size(), builder.getIndexAttr(1));
    offsets[*position] = offset;
    sizes[*position] = size;
    operand = slice = tensor::ExtractSliceOp::create(builder, location, operand,
                                                     offsets, sizes, strides);
  }
  Operation *tile = clone(builder, op, operands.back().getType(), operands);
  mlir::Value result = tile->getResult(0);
  if (slice)
    result = tensor::InsertSliceOp::create(
        builder, location, result, output, slice.getMixedOffsets(),
        slice.getMixedSizes(), slice.getMixedStrides());
  return {tile, result};
}

Result<SmallVector<Operation *>> tileEvenly(RewriterBase &rewriter,
                                            Operation *target, Dim dim,
                                            int64_t size, int64_t least) {
  GEMM_TRY_ASSIGN(LinalgGemm gemm, matchChosen(target));
  if (gemm.loopsOf(dim).size() != 1 || std::min(size, least) == 0)
    return Error{concat("that takes one loop for ", nameOf(dim),
                        ", and sizes of at least 1")};
  auto op = cast<linalg::LinalgOp>(target);
  unsigned loop = gemm.loopsOf(dim).front();
  Location location = op.getLoc();
  rewriter.setInsertionPoint(op);
  AffineExpr from = rewriter.getAffineSymbolExpr(0),
             to = rewriter.getAffineSymbolExpr(1);
  OpFoldResult extent =
      gemm.extentOf(loop).isDynamic()
          ? op.createLoopRanges(rewriter, location)[loop].size
          : rewriter.getIndexAttr(gemm.extentOf(loop).constant);
  auto fold = [&](AffineExpr expr, OpFoldResult start) {
    return affine::makeComposedFoldedAffineApply(rewriter, location, expr,
                                                 {start, extent});
  };

  SmallVector<Operation *> tiles;
  mlir::Value output = op.getDpsInits().front();
  OpFoldResult start = rewriter.getIndexAttr(0);
  auto coverUpTo = [&](OpFoldResult end, int64_t step, OpFoldResult length) {
    if (isEqualConstantIntOrValue(start, end))
      return;
    auto valueOf = [&](OpFoldResult number) {
      return getValueOrCreateConstantIndexOp(rewriter, location, number);
    };
    auto body = [&](OpBuilder &builder, Location, mlir::Value offset,
                    ValueRange state) {
      auto [tile, result] =
          buildTile(builder, op, loop, offset, length, state.front());
      NamedAttrList choice = tile->getAttrOfType<DictionaryAttr>(kChoiceAttr);
      choice.set(kTilingFields[size_t(dim)].name,
                 builder.getI64IntegerAttr(step));
      tile->setDiscardableAttr(kChoiceAttr,
                               choice.getDictionary(op.getContext()));
      tiles.push_back(tile);
      scf::YieldOp::create(builder, location, result);
    };
    std::array bounds{valueOf(start), valueOf(end),
                      valueOf(rewriter.getIndexAttr(step))};
    output = scf::ForOp::create(rewriter, location, bounds[0], bounds[1],
                                bounds[2], output, body)
                 .getResult(0);
    start = end;
  };
  for (;; size = int64_t(std::bit_floor(uint64_t(size - 1)))) {
    coverUpTo(fold(to - (to - from) % size, start), size,
              rewriter.getIndexAttr(size));
    if (size <= least)
      break;
  }
  if (size > 1)
    coverUpTo(extent, size, fold(to - from, start));
  rewriter.replaceOp(op, output);
  return tiles;
}

/// One for each type in a function, since no two tiles run at once.
static mlir::Value stackBufferFor(OpBuilder &builder, Operation *scope,
                                  RankedTensorType type) {
  constexpr StringLiteral kPanelAttr = "gemm.panel";
  constexpr int64_t kCacheLine = 64;
  Block &entry = scope->getRegion(0).front();
  for (auto buffer : entry.getOps<bufferization::ToTensorOp>())
    if (buffer->hasAttr(kPanelAttr) && buffer.getType() == type)
      return buffer;
  OpBuilder::InsertionGuard restore(builder);
  builder.setInsertionPointToStart(&entry);
  mlir::Value memory = memref::AllocaOp::create(
      builder, scope->getLoc(),
      MemRefType::get(type.getShape(), type.getElementType()),
      builder.getI64IntegerAttr(kCacheLine));
  auto buffer =
      bufferization::ToTensorOp::create(builder, scope->getLoc(), type, memory,
                                        /*restrict=*/true, /*writable=*/true);
  buffer->setDiscardableAttr(kPanelAttr, builder.getUnitAttr());
  return buffer;
}

Status packRightOperand(RewriterBase &rewriter, Operation *target,
                        int64_t depth) {
  constexpr int64_t kMostElements = 1 << 16;
  GEMM_TRY_ASSIGN(LinalgGemm gemm, matchChosen(target));
  GEMM_TRY_ASSIGN(SmallVector<int64_t> tile, tileOfMatmul(gemm));
  auto op = cast<linalg::MatmulOp>(target);
  Operation *scope = target->getParentWithTrait<OpTrait::IsIsolatedFromAbove>();
  if (!scope->hasTrait<OpTrait::AutomaticAllocationScope>())
    return Error{"it is not in a function"};
  int64_t width = tile[1];
  if (width < 1 || saturatingMul(width, depth) > kMostElements)
    return Error{concat("a panel of ", depth, " by ", width,
                        " is not from 1 to ", kMostElements, " elements")};
  if (gemm.extentOf(1).constant > width || gemm.extentOf(2).constant > depth)
    return Error{"it is larger than the panel; tile it first"};

  Location location = op.getLoc();
  rewriter.setInsertionPoint(op);
  mlir::Value source = gemm.a.operand->get();
  bool isAlongK = tile[2] > 1,
       transposes = (gemm.transA == Transpose::T) != isAlongK;
  SmallVector<int64_t> shape{depth, width};
  SmallVector<AffineMap> maps = op.getIndexingMapsArray();
  if (isAlongK)
    std::swap(shape[0], shape[1]);
  SmallVector<OpFoldResult> sizes =
      tensor::getMixedSizes(rewriter, location, source);
  if (transposes) {
    std::swap(sizes[0], sizes[1]);
    maps[1] = maps[1].getSubMap({1, 0});
  }
  mlir::Value panel = tensor::ExtractSliceOp::create(
      rewriter, location,
      stackBufferFor(
          rewriter, scope,
          RankedTensorType::get(shape, getElementTypeOrSelf(source))),
      getAsIndexOpFoldResult(op.getContext(), {0, 0}), sizes,
      getAsIndexOpFoldResult(op.getContext(), {1, 1}));
  Operation *copy =
      transposes ? linalg::TransposeOp::create(rewriter, location, source,
                                               panel, ArrayRef<int64_t>{1, 0})
                       .getOperation()
                 : linalg::CopyOp::create(rewriter, location, source, panel)
                       .getOperation();
  rewriter.modifyOpInPlace(op, [&] {
    gemm.a.operand->set(copy->getResult(0));
    op.setIndexingMapsAttr(rewriter.getAffineMapArrayAttr(maps));
  });
  return {};
}

/// Adds the products of `lanes` steps along k to `sums`, which has a vector for
/// each element of the result. Steps beyond the end read zeros.
static SmallVector<mlir::Value> addProducts(ImplicitLocOpBuilder &builder,
                                            const LinalgGemm &gemm,
                                            mlir::Value offset, ValueRange sums,
                                            bool isWhole) {
  auto type = cast<VectorType>(sums.front().getType());
  mlir::Value zero = arith::ConstantOp::create(
      builder, builder.getZeroAttr(type.getElementType()));
  auto readRows = [&](const Multiplicand &matrix, unsigned loop) {
    return llvm::map_to_vector(
        llvm::seq(gemm.extentOf(loop).constant),
        [&](int64_t row) -> mlir::Value {
          mlir::Value index = arith::ConstantIndexOp::create(builder, row);
          return vector::TransferReadOp::create(
              builder, type, matrix.operand->get(), ValueRange{index, offset},
              zero, ArrayRef(isWhole));
        });
  };
  SmallVector<mlir::Value> rows = readRows(gemm.b, 0),
                           columns = readRows(gemm.a, 1), next;
  for (mlir::Value row : rows)
    for (mlir::Value column : columns)
      next.push_back(
          vector::FMAOp::create(builder, row, column, sums[next.size()]));
  return next;
}

Result<SmallVector<Operation *>> vectorizeDots(RewriterBase &rewriter,
                                               Operation *op) {
  constexpr int64_t kMostSums = 64, kMostLanes = 1024;
  GEMM_TRY_ASSIGN(LinalgGemm gemm, matchChosen(op));
  GEMM_TRY_ASSIGN(SmallVector<int64_t> tile, tileOfMatmul(gemm));
  int64_t lanes = tile[2], rows = gemm.extentOf(0).constant,
          columns = gemm.extentOf(1).constant;
  if (lanes <= 1)
    return SmallVector<Operation *>{op};
  mlir::Value output = op->getOperands().back();
  Type element = getElementTypeOrSelf(output);
  if (rows < 1 || columns < 1 || saturatingMul(rows, columns) > kMostSums ||
      lanes > kMostLanes)
    return Error{concat("dot products take a static result of at most ",
                        kMostSums, " elements, and a tile_k of at most ",
                        kMostLanes)};
  if (gemm.transA != Transpose::T || gemm.transB != Transpose::N ||
      !isa<FloatType>(element) || gemm.a.element != element ||
      gemm.b.element != element)
    return Error{
        "dot products take floats of one type, with k fastest in both inputs"};

  ImplicitLocOpBuilder builder(op->getLoc(), op);
  auto index = [&](int64_t number) -> mlir::Value {
    return arith::ConstantIndexOp::create(builder, number);
  };
  mlir::Value depth =
      builder.createOrFold<tensor::DimOp>(gemm.a.operand->get(), 1);
  mlir::Value whole = builder.createOrFold<arith::SubIOp>(
      depth, builder.createOrFold<arith::RemUIOp>(depth, index(lanes)));
  SmallVector<mlir::Value> sums(
      rows * columns,
      arith::ConstantOp::create(
          builder, builder.getZeroAttr(VectorType::get(lanes, element))));
  for (auto [from, to] : {std::pair(index(0), whole), std::pair(whole, depth)})
    sums =
        scf::ForOp::create(
            builder, from, to, index(lanes), sums,
            [&](OpBuilder &, Location, mlir::Value offset, ValueRange state) {
              scf::YieldOp::create(builder, addProducts(builder, gemm, offset,
                                                        state, to != depth));
            })
            .getResults();
  for (auto [position, sum] : llvm::enumerate(sums)) {
    std::array place{index(int64_t(position) / columns),
                     index(int64_t(position) % columns)};
    mlir::Value total = vector::ReductionOp::create(
        builder, vector::CombiningKind::ADD, sum,
        tensor::ExtractOp::create(builder, output, place),
        arith::FastMathFlags::reassoc);
    output = tensor::InsertOp::create(builder, total, output, place);
  }
  rewriter.replaceOp(op, output);
  return SmallVector<Operation *>();
}

} // namespace gemm
