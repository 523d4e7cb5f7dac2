// The transform-dialect ops that hand a choice to a schedule.

#include "Contraction.h"
#include "Tiles.h"
#include "gemm/Linalg/Passes.h"
#include "gemm/Support/Text.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Transform/IR/TransformDialect.h"
#include "mlir/Dialect/Transform/Interfaces/TransformInterfaces.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/OpImplementation.h"

#define GET_OP_CLASSES
#include "gemm/Linalg/TransformOps.h.inc"

#define GET_OP_CLASSES
#include "gemm/Linalg/TransformOps.cpp.inc"

using namespace mlir;

namespace gemm {

using Attributes = SmallVector<Attribute>;

template <typename TransformOp>
static DiagnosedSilenceableFailure failAt(TransformOp self, StringRef verb,
                                          Operation *target,
                                          const Error &error) {
  DiagnosedSilenceableFailure failure = self.emitSilenceableError()
                                        << "cannot " << verb
                                        << " the target: " << error.message;
  failure.attachNote(target->getLoc()) << "the target is here";
  return failure;
}

/// Gives each result of `self` one value for each op of its target. `read`
/// gives the values of one op.
template <typename TransformOp>
static DiagnosedSilenceableFailure
produce(TransformOp self, transform::TransformResults &results,
        transform::TransformState &state,
        function_ref<Result<Attributes>(Operation *, DictionaryAttr)> read) {
  SmallVector<Attributes> columns(self->getNumResults());
  for (Operation *target : state.getPayloadOps(self.getTarget())) {
    auto choice = target->getAttrOfType<DictionaryAttr>(kChoiceAttr);
    Result<Attributes> values =
        choice ? read(target, choice)
               : Error{"it has no gemm.choice; run --gemm-select-linalg first"};
    if (!values.ok())
      return failAt(self, "read", target, values.error());
    for (auto [column, value] : llvm::zip_equal(columns, *values))
      column.push_back(value);
  }
  for (auto [result, column] : llvm::zip_equal(self->getResults(), columns))
    results.setParams(result, column);
  return DiagnosedSilenceableFailure::success();
}

DiagnosedSilenceableFailure
FindChosenOp::apply(transform::TransformRewriter &rewriter,
                    transform::TransformResults &results,
                    transform::TransformState &state) {
  SetVector<Operation *> chosen;
  for (Operation *root : state.getPayloadOps(getTarget()))
    root->walk([&](Operation *op) {
      if (op->hasAttr(kChoiceAttr))
        chosen.insert(op);
    });
  results.set(cast<OpResult>(getChosen()), chosen);
  return DiagnosedSilenceableFailure::success();
}

LogicalResult ChoiceOp::verify() {
  if (getKeys().size() != getNumResults())
    return emitOpError() << "expects a result for each of " << getKeys().size()
                         << " keys, got " << getNumResults();
  return success();
}

DiagnosedSilenceableFailure
ChoiceOp::apply(transform::TransformRewriter &rewriter,
                transform::TransformResults &results,
                transform::TransformState &state) {
  auto read = [&](Operation *, DictionaryAttr choice) -> Result<Attributes> {
    auto parameters = choice.getAs<DictionaryAttr>("parameters");
    Attributes values;
    for (StringRef key : getKeys().getAsValueRange<StringAttr>()) {
      Attribute value = choice.get(key);
      if (!value && parameters)
        value = parameters.get(key);
      if (!value)
        return Error{concat("its solution has no parameter ", quote(key))};
      values.push_back(value);
    }
    return values;
  };
  return produce(*this, results, state, read);
}

DiagnosedSilenceableFailure
TileSizesOp::apply(transform::TransformRewriter &rewriter,
                   transform::TransformResults &results,
                   transform::TransformState &state) {
  auto read = [&](Operation *op, DictionaryAttr choice) -> Result<Attributes> {
    GEMM_TRY_ASSIGN(LinalgGemm gemm, LinalgGemm::match(op));
    SmallVector<int64_t> sizes = gemm.tileSizes(choice);
    if (sizes.size() != getNumResults())
      return Error{
          concat("it has ", sizes.size(), " loops, not ", getNumResults())};
    return Attributes(rewriter.getI64ArrayAttr(sizes).getValue());
  };
  return produce(*this, results, state, read);
}

/// Gives `self` the ops that `rewrite` makes of each target. That also gets the
/// value of each parameter of `self`.
template <typename TransformOp>
static DiagnosedSilenceableFailure
rewriteEach(TransformOp self, transform::TransformResults &results,
            transform::TransformState &state,
            function_ref<Result<SmallVector<Operation *>>(Operation *,
                                                          ArrayRef<int64_t>)>
                rewrite) {
  SmallVector<int64_t> numbers;
  for (mlir::Value parameter : self->getOperands().drop_front()) {
    ArrayRef<Attribute> values = state.getParams(parameter);
    auto number =
        values.size() == 1 ? dyn_cast<IntegerAttr>(values.front()) : nullptr;
    if (!number || number.getValue().ugt(kMaxExtent))
      return self.emitSilenceableError()
             << "expects each parameter to be one integer from 0 to "
             << kMaxExtent;
    numbers.push_back(int64_t(number.getValue().getZExtValue()));
  }
  SmallVector<Operation *> made;
  for (Operation *target :
       llvm::to_vector(state.getPayloadOps(self.getTarget()))) {
    Result<SmallVector<Operation *>> ops = rewrite(target, numbers);
    if (!ops.ok())
      return failAt(self, "rewrite", target, ops.error());
    made.append(*ops);
  }
  results.set(self->getOpResult(0), made);
  return DiagnosedSilenceableFailure::success();
}

static const Dim *findDimension(StringRef name) {
  return llvm::find_if(kMatrixDims,
                       [&](Dim dim) { return name == nameOf(dim); });
}

LogicalResult TileEvenlyOp::verify() {
  if (findDimension(getDimension()) == kMatrixDims.end())
    return emitOpError("expects the dimension m, n or k");
  return success();
}

DiagnosedSilenceableFailure
TileEvenlyOp::apply(transform::TransformRewriter &rewriter,
                    transform::TransformResults &results,
                    transform::TransformState &state) {
  return rewriteEach(
      *this, results, state, [&](Operation *op, ArrayRef<int64_t> sizes) {
        return tileEvenly(rewriter, op, *findDimension(getDimension()),
                          sizes[0], sizes[1]);
      });
}

DiagnosedSilenceableFailure
PackOp::apply(transform::TransformRewriter &rewriter,
              transform::TransformResults &results,
              transform::TransformState &state) {
  return rewriteEach(
      *this, results, state,
      [&](Operation *op,
          ArrayRef<int64_t> depth) -> Result<SmallVector<Operation *>> {
        if (depth.front() > 0)
          GEMM_TRY(packRightOperand(rewriter, op, depth.front()));
        return SmallVector<Operation *>{op};
      });
}

DiagnosedSilenceableFailure
VectorizeDotsOp::apply(transform::TransformRewriter &rewriter,
                       transform::TransformResults &results,
                       transform::TransformState &state) {
  return rewriteEach(*this, results, state,
                     [&](Operation *op, ArrayRef<int64_t>) {
                       return vectorizeDots(rewriter, op);
                     });
}

namespace {

struct GemmExtension : transform::TransformDialectExtension<GemmExtension> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(GemmExtension)

  GemmExtension() {
    declareGeneratedDialect<affine::AffineDialect>();
    declareGeneratedDialect<arith::ArithDialect>();
    declareGeneratedDialect<bufferization::BufferizationDialect>();
    declareGeneratedDialect<memref::MemRefDialect>();
    declareGeneratedDialect<scf::SCFDialect>();
    declareGeneratedDialect<tensor::TensorDialect>();
    declareGeneratedDialect<vector::VectorDialect>();
    registerTransformOps<ChoiceOp, FindChosenOp, PackOp, TileEvenlyOp,
                         TileSizesOp, VectorizeDotsOp>();
  }
};

} // namespace

void registerTransformOps(DialectRegistry &registry) {
  registry.addExtensions<GemmExtension>();
}

} // namespace gemm
