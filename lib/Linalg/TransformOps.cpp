// The transform-dialect ops that hand a choice to a schedule.

#include "Contraction.h"
#include "gemm/Linalg/Passes.h"
#include "gemm/Support/Text.h"
#include "mlir/Dialect/Transform/IR/TransformDialect.h"
#include "mlir/Dialect/Transform/Interfaces/TransformInterfaces.h"
#include "mlir/IR/OpImplementation.h"

#define GET_OP_CLASSES
#include "gemm/Linalg/TransformOps.h.inc"

#define GET_OP_CLASSES
#include "gemm/Linalg/TransformOps.cpp.inc"

using namespace mlir;

namespace gemm {

using Attributes = SmallVector<Attribute>;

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
    if (!values.ok()) {
      DiagnosedSilenceableFailure failure = self.emitSilenceableError()
                                            << "cannot read the target: "
                                            << values.error().message;
      failure.attachNote(target->getLoc()) << "the target is here";
      return failure;
    }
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

namespace {

struct GemmExtension : transform::TransformDialectExtension<GemmExtension> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(GemmExtension)

  GemmExtension() {
    registerTransformOps<ChoiceOp, FindChosenOp, TileSizesOp>();
  }
};

} // namespace

void registerTransformOps(DialectRegistry &registry) {
  registry.addExtensions<GemmExtension>();
}

} // namespace gemm
