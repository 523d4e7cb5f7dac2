#include "MultiplyAdd.h"

#include "gemm/Support/Text.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Complex/IR/Complex.h"
#include "mlir/Dialect/Linalg/IR/LinalgInterfaces.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/TypeUtilities.h"
#include <span>

using namespace mlir;

namespace gemm {

static bool isProduct(Operation *op) {
  return isa_and_present<arith::MulFOp, arith::MulIOp, complex::MulOp>(op);
}

static bool isConversion(Operation *op) {
  return isa_and_present<arith::ExtFOp, arith::ExtSIOp, arith::ExtUIOp,
                         arith::SIToFPOp, arith::UIToFPOp, arith::TruncFOp,
                         arith::TruncIOp>(op);
}

static mlir::Value beforeConversions(mlir::Value value) {
  while (isConversion(value.getDefiningOp()))
    value = value.getDefiningOp()->getOperand(0);
  return value;
}

static bool isNarrower(Type lhs, Type rhs) {
  return lhs.isIntOrFloat() && rhs.isIntOrFloat() &&
         lhs.getIntOrFloatBitWidth() < rhs.getIntOrFloatBitWidth();
}

bool isContraction(Operation *op) {
  auto linalgOp = dyn_cast<linalg::LinalgOp>(op);
  if (!linalgOp || linalgOp.getNumReductionLoops() == 0 ||
      linalgOp.getNumDpsInputs() < 2)
    return false;
  return linalg::isaContractionOpInterface(linalgOp) ||
         llvm::any_of(*linalgOp.getBlock(),
                      [](Operation &inner) { return isProduct(&inner); });
}

/// The number of loops that index `operand` directly. A scale or a zero point
/// has fewer than its matrix.
static int64_t spanOf(OpOperand *operand) {
  AffineMap map = cast<linalg::LinalgOp>(operand->getOwner())
                      .getMatchingIndexingMap(operand);
  return llvm::count_if(map.getResults(), [](AffineExpr result) {
    return isa<AffineDimExpr>(result) ||
           result.getKind() == AffineExprKind::Add;
  });
}

namespace {

/// A value in the body of a linalg op, traced back to where it comes from.
struct Trace : Multiplicand {
  bool isTruncated = false, hasZeroPoint = false;
};

} // namespace

/// The operand is null for a value that is the same at every point.
static std::optional<Trace> traceToInput(linalg::LinalgOp op,
                                         mlir::Value value) {
  Operation *step = value.getDefiningOp();
  if (value.getParentBlock() != op.getBlock() ||
      isa_and_present<arith::ConstantOp>(step))
    return Trace{{nullptr, value.getType()}};
  if (auto argument = dyn_cast<BlockArgument>(value)) {
    OpOperand *operand = op.getMatchingOpOperand(argument);
    if (!op.isDpsInput(operand))
      return std::nullopt;
    return Trace{
        {operand, value.getType(), value.getType().isUnsignedInteger()}};
  }
  bool subtracts = isa<arith::SubIOp, arith::SubFOp>(step);
  std::optional<Trace> trace = subtracts || isConversion(step)
                                   ? traceToInput(op, step->getOperand(0))
                                   : std::nullopt;
  if (!trace)
    return std::nullopt;
  if (subtracts) {
    std::optional<Trace> zero = traceToInput(op, step->getOperand(1));
    if (!zero || !trace->operand ||
        (zero->operand && spanOf(zero->operand) >= spanOf(trace->operand)))
      return std::nullopt;
    trace->hasZeroPoint = true;
  } else if (isa<arith::TruncFOp, arith::TruncIOp>(step)) {
    if (isNarrower(value.getType(), trace->element)) {
      trace->element = value.getType();
      trace->isTruncated = true;
    }
  } else if (step->getOperand(0).getType() == trace->element) {
    trace->isUnsigned = isa<arith::ExtUIOp, arith::UIToFPOp>(step);
  }
  return trace;
}

/// False if some factor of the product `value` is not an input.
static bool traceFactors(linalg::LinalgOp op, mlir::Value value,
                         SmallVectorImpl<Trace> &factors) {
  constexpr size_t kMostFactors = 8;
  if (factors.size() == kMostFactors)
    return false;
  if (Operation *product = beforeConversions(value).getDefiningOp();
      isProduct(product) && product->getBlock() == op.getBlock())
    return traceFactors(op, product->getOperand(0), factors) &&
           traceFactors(op, product->getOperand(1), factors);
  std::optional<Trace> factor = traceToInput(op, value);
  if (factor)
    factors.push_back(*factor);
  return factor.has_value();
}

/// What the body adds to the output, or null.
static mlir::Value addendOf(linalg::LinalgOp op) {
  if (op.getNumDpsInits() != 1)
    return {};
  Operation *sum =
      beforeConversions(op.getBlock()->getTerminator()->getOperand(0))
          .getDefiningOp();
  if (!isa_and_present<arith::AddFOp, arith::AddIOp, complex::AddOp>(sum))
    return {};
  for (unsigned side : {0, 1})
    if (beforeConversions(sum->getOperand(side)) ==
        op.getRegionOutputArgs().front())
      return sum->getOperand(1 - side);
  return {};
}

Result<std::array<Multiplicand, 2>> multiplicandsOf(Operation *candidate) {
  // This also bounds the depth of the traces.
  constexpr size_t kMostOps = 64;
  Error isOther{"it does more than multiply and add"};
  auto op = dyn_cast<linalg::LinalgOp>(candidate);
  mlir::Value addend = op ? addendOf(op) : nullptr;
  SmallVector<Trace> factors;
  if (!addend || op.getBlock()->getOperations().size() > kMostOps ||
      !traceFactors(op, addend, factors))
    return isOther;

  // The matrices are the factors that vary along the most reduced loops.
  SmallVector<unsigned> reduced;
  op.getReductionDims(reduced);
  auto weightOf = [&](const Trace &factor) -> std::pair<int64_t, int64_t> {
    if (!factor.operand)
      return {-1, 0};
    AffineMap map = op.getMatchingIndexingMap(factor.operand);
    return {
        llvm::count_if(
            reduced, [&](unsigned loop) { return map.isFunctionOfDim(loop); }),
        spanOf(factor.operand)};
  };
  std::ranges::stable_sort(factors, std::greater(), weightOf);
  if (factors.size() < 2 || !factors[1].operand ||
      (factors.size() > 2 && weightOf(factors[1]) == weightOf(factors[2])))
    return isOther;

  auto isQuantised = [](const Trace &factor) {
    return factor.element.isIntOrFloat() &&
           factor.element.getIntOrFloatBitWidth() <=
               (factor.element.isInteger() ? 16 : 8);
  };
  std::span matrices(factors.data(), 2);
  if ((factors.size() > 2 && llvm::none_of(matrices, isQuantised)) ||
      llvm::any_of(matrices, [&](const Trace &factor) {
        return factor.hasZeroPoint && !isQuantised(factor);
      }))
    return isOther;
  return std::array<Multiplicand, 2>{factors[0], factors[1]};
}

/// What an op that only converts or moves elements does to them.
static std::optional<Trace> traceThrough(Operation *op) {
  if (isa<tensor::CastOp, tensor::CollapseShapeOp, tensor::ExpandShapeOp,
          tensor::ExtractSliceOp, tensor::PadOp, tensor::ReshapeOp>(op) ||
      isConversion(op))
    return Trace{{&op->getOpOperand(0), getElementTypeOrSelf(op->getOperand(0)),
                  isa<arith::ExtUIOp, arith::UIToFPOp>(op)}};
  auto linalgOp = dyn_cast<linalg::LinalgOp>(op);
  if (!linalgOp || op->getNumResults() != 1 ||
      linalgOp.getNumReductionLoops() > 0 ||
      llvm::hasNItemsOrMore(*linalgOp.getBlock(), 16))
    return std::nullopt;
  return traceToInput(linalgOp,
                      linalgOp.getBlock()->getTerminator()->getOperand(0));
}

/// Gives `matrix` the type that it had before other ops widened it.
static void lookThroughWidening(Multiplicand &matrix) {
  constexpr int kMostSteps = 16;
  mlir::Value value = matrix.operand->get();
  for (int step = 0; step < kMostSteps && value.getDefiningOp(); ++step) {
    std::optional<Trace> trace = traceThrough(value.getDefiningOp());
    Type current = getElementTypeOrSelf(value);
    // A mask is no narrow number, and only integers have exact zero points.
    if (!trace || !trace->operand || trace->isTruncated ||
        trace->element.isInteger(1) ||
        (trace->element != current && !isNarrower(trace->element, current)) ||
        (trace->hasZeroPoint && !trace->element.isInteger()))
      return;
    if (isNarrower(trace->element, matrix.element))
      matrix = {matrix.operand, trace->element, trace->isUnsigned};
    value = trace->operand->get();
  }
}

/// Integer sums that are only ever truncated need no more bits than that.
static Type neededOutputOf(Operation *op, Type written) {
  if (!written.isInteger(64) || op->use_empty())
    return written;
  for (Operation *user : op->getUsers()) {
    std::optional<Trace> trace = traceThrough(user);
    if (!trace || !trace->isTruncated || !trace->element.isInteger(32))
      return written;
  }
  return IntegerType::get(op->getContext(), 32);
}

static std::string nameOf(Type type, bool isUnsigned) {
  if (auto complex = dyn_cast<ComplexType>(type);
      complex &&
      (complex.getElementType().isF32() || complex.getElementType().isF64()))
    return concat('c', complex.getElementType().getIntOrFloatBitWidth());
  if (isa<Float8E4M3FNType, Float8E4M3FNUZType>(type))
    return nameOf(ElementType::F8);
  if (isa<Float8E5M2Type, Float8E5M2FNUZType>(type))
    return nameOf(ElementType::BF8);
  if (type.isInteger())
    return concat(isUnsigned ? 'u' : 'i', type.getIntOrFloatBitWidth());
  std::string name;
  llvm::raw_string_ostream(name) << type;
  return lowercase(name);
}

Result<GemmForm> elementTypesOf(Multiplicand a, Multiplicand b,
                                Widening widening) {
  Operation *op = a.operand->getOwner();
  Type output = getElementTypeOrSelf(op->getOperands().back());
  if (widening == Widening::LookThrough) {
    lookThroughWidening(a);
    lookThroughWidening(b);
    if (isNarrower(a.element, IntegerType::get(op->getContext(), 32)))
      output = neededOutputOf(op, output);
  }
  std::string name = nameOfInputs(nameOf(a.element, a.isUnsigned),
                                  nameOf(b.element, b.isUnsigned));
  GemmForm form;
  std::optional<ElementType> input = parseElementType(name),
                             result = parseElementType(nameOf(output, false));
  if (!input) {
    form.labels[kTypeLabel] = name;
    return form;
  }
  if (!result)
    return Error{"no library can have the element type of its result"};
  form.type = ProblemType::of(*input);
  form.type.output = *result;
  return form;
}

} // namespace gemm
