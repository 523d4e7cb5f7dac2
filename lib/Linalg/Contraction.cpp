#include "Contraction.h"

#include "gemm/Model/TilingFields.h"
#include "mlir/Dialect/Linalg/IR/LinalgInterfaces.h"

using namespace mlir;

namespace gemm {

static const char *const kIsNoMatrix =
    "its dimensions do not lie in memory as those of matrices do";

/// The loops in one index: one, none for a constant, or for a sliding window
/// the reduced one and then the parallel one.
static Result<Loops> loopsIn(linalg::LinalgOp op, AffineExpr index) {
  Loops loops;
  bool divides = false;
  index.walk([&](AffineExpr part) {
    if (auto loop = dyn_cast<AffineDimExpr>(part))
      loops.push_back(loop.getPosition());
    else if (isa<AffineBinaryOpExpr>(part))
      divides |= part.getKind() != AffineExprKind::Add &&
                 part.getKind() != AffineExprKind::Mul;
  });
  SmallVector<utils::IteratorType> kinds = op.getIteratorTypesArray();
  if (divides || loops.size() > 2 ||
      (loops.size() == 2 && kinds[loops[0]] == kinds[loops[1]]))
    return Error{kIsNoMatrix};
  if (loops.size() == 2 && kinds[loops[0]] == utils::IteratorType::parallel)
    std::swap(loops[0], loops[1]);
  return loops;
}

/// The dimensions of `type` in the order of its layout: the last has stride 1.
static Result<SmallVector<int64_t>> memoryOrderOf(Type type) {
  auto shaped = dyn_cast<ShapedType>(type);
  auto order = llvm::to_vector(llvm::seq(shaped ? shaped.getRank() : 0));
  if (auto tensor = dyn_cast<RankedTensorType>(type);
      tensor && tensor.getEncoding())
    return Error{"one of its tensors has an encoding"};
  auto memref = dyn_cast<MemRefType>(type);
  if (!memref || order.empty())
    return order;
  SmallVector<int64_t> strides;
  int64_t offset = 0;
  if (failed(memref.getStridesAndOffset(strides, offset)))
    return Error{"one of its memrefs has a layout that is not strided"};
  if (strides.back() == 1)
    return order;
  if (auto *unit = llvm::find(strides, 1); unit != strides.end()) {
    auto *position = order.begin() + (unit - strides.begin());
    std::rotate(position, position + 1, order.end());
  } else if (ShapedType::isStatic(strides.back())) {
    return Error{"one of its memrefs has no dimension of stride 1"};
  }
  return order;
}

/// The loops that index `operand`, in the order of its layout.
static Result<Loops> layoutOf(linalg::LinalgOp op, OpOperand *operand) {
  GEMM_TRY_ASSIGN(SmallVector<int64_t> order,
                  memoryOrderOf(operand->get().getType()));
  AffineMap map = op.getMatchingIndexingMap(operand);
  Loops layout;
  for (int64_t position : order) {
    GEMM_TRY_ASSIGN(Loops loops, loopsIn(op, map.getResult(position)));
    if (std::ranges::find_first_of(layout, loops) != layout.end())
      return Error{kIsNoMatrix};
    layout.append(loops);
  }
  return layout;
}

/// A loop is static if any operand says so.
static SmallVector<Extent> extentsOf(linalg::LinalgOp op) {
  SmallVector<Extent> extents(op.getNumLoops());
  SmallVector<bool> isKnown(extents.size());
  for (OpOperand &operand : op->getOpOperands())
    for (auto [position, index] :
         llvm::enumerate(op.getMatchingIndexingMap(&operand).getResults()))
      if (auto loop = dyn_cast<AffineDimExpr>(index)) {
        Extent extent = Extent::of(operand, position);
        if (!std::exchange(isKnown[loop.getPosition()], true) ||
            !extent.isDynamic())
          extents[loop.getPosition()] = extent;
      }
  return extents;
}

/// The members of `loops` that are also in `other`, or else those that are not.
static Loops filter(const Loops &loops, const Loops &other, bool isShared) {
  return llvm::filter_to_vector<4>(loops, [&](unsigned loop) {
    return llvm::is_contained(other, loop) == isShared;
  });
}

/// A loop that stands before all of k in its input, while the rest of its kind
/// stand after, counts whole matrices. It is a batch over which the other input
/// is broadcast.
static void moveBroadcastsToBatch(const Loops &input, const Loops &k,
                                  Loops &own, Loops &batch) {
  auto precedes = [&](unsigned lhs, unsigned rhs) {
    return llvm::find(input, lhs) < llvm::find(input, rhs);
  };
  Loops broadcast = llvm::filter_to_vector<4>(own, [&](unsigned loop) {
    return llvm::all_of(k, [&](unsigned reduced) {
      return precedes(loop, reduced) && precedes(reduced, own.back());
    });
  });
  batch.append(broadcast);
  own = filter(own, broadcast, false);
}

Result<LinalgGemm> LinalgGemm::match(Operation *candidate) {
  GEMM_TRY_ASSIGN(auto multiplicands, multiplicandsOf(candidate));
  auto op = cast<linalg::LinalgOp>(candidate);
  LinalgGemm gemm;
  gemm.a = multiplicands[0];
  gemm.b = multiplicands[1];
  gemm.extents = extentsOf(op);
  GEMM_TRY_ASSIGN(Loops inA, layoutOf(op, gemm.a.operand));
  GEMM_TRY_ASSIGN(Loops inB, layoutOf(op, gemm.b.operand));
  GEMM_TRY_ASSIGN(Loops inC, layoutOf(op, op.getDpsInitOperand(0)));
  gemm.isConvolution =
      llvm::any_of(multiplicands, [&](const Multiplicand &each) {
        return !op.getMatchingIndexingMap(each.operand)
                    .isProjectedPermutation(true);
      });

  auto &[m, n, k, batch] = gemm.loops;
  batch = filter(filter(inC, inA, true), inB, true);
  Loops ignored;
  for (auto [loop, extent] : llvm::enumerate(gemm.extents)) {
    int holders = llvm::is_contained(inA, loop) +
                  llvm::is_contained(inB, loop) + llvm::is_contained(inC, loop);
    if (holders != 2 && extent.constant == 1)
      ignored.push_back(loop);
    else if (holders < 2)
      return Error{"one of its loops indexes only one operand"};
  }
  for (Loops *layout : {&inA, &inB, &inC})
    *layout = filter(*layout, ignored, false);

  // BLAS's A is the operand that shares the result's fastest dimension, m.
  if (!inC.empty() && !llvm::is_contained(inA, inC.back())) {
    std::swap(gemm.a, gemm.b);
    std::swap(inA, inB);
  }
  m = filter(filter(inC, inA, true), inB, false);
  n = filter(filter(inC, inB, true), inA, false);
  k = filter(filter(inA, inB, true), inC, false);
  if (gemm.isConvolution && (m.empty() || n.empty()))
    return Error{"it is a convolution that does not mix channels"};
  if (k.empty() || (m.empty() && n.empty()))
    return Error{"neither of its inputs is a matrix"};
  moveBroadcastsToBatch(inA, k, m, batch);
  moveBroadcastsToBatch(inB, k, n, batch);
  for (const Loops &layout : {inA, inB, inC})
    if (llvm::is_contained(batch, layout.back()))
      return Error{kIsNoMatrix};
  gemm.transA = llvm::is_contained(k, inA.back()) ? Transpose::T : Transpose::N;
  gemm.transB = llvm::is_contained(k, inB.back()) ? Transpose::N : Transpose::T;
  return gemm;
}

Result<GemmForm> LinalgGemm::form(Widening widening) const {
  GEMM_TRY_ASSIGN(GemmForm form, elementTypesOf(a, b, widening));
  form.type.transA = transA;
  form.type.transB = transB;
  for (auto [own, factors] : llvm::zip_equal(
           loops, std::array{&form.m, &form.n, &form.k, &form.batch}))
    for (unsigned loop : own)
      factors->push_back(extents[loop]);
  return form;
}

SmallVector<int64_t> LinalgGemm::tileSizes(DictionaryAttr choice) const {
  SmallVector<int64_t> sizes(extents.size(), 1);
  for (Dim dim : kMatrixDims) {
    auto tile = choice.getAs<IntegerAttr>(kTilingFields[size_t(dim)].name);
    int64_t left = tile ? tile.getValue().getLimitedValue(kMaxExtent) : 0;
    // The innermost loop takes the tile, and passes on what it cannot fill.
    for (unsigned loop : llvm::reverse(loopsOf(dim))) {
      sizes[loop] = left;
      if (left > 0)
        left = extents[loop].constant > 0
                   ? std::max<int64_t>(left / extents[loop].constant, 1)
                   : 1;
    }
  }
  return sizes;
}

} // namespace gemm
