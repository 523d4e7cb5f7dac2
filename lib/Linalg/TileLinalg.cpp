// The pass that tiles each op by its solution's tile.

#include "GemmOp.h"
#include "Reports.h"
#include "gemm/Linalg/Passes.h"
#include "mlir/Dialect/SCF/Transforms/TileUsingInterface.h"

using namespace mlir;

namespace gemm {

#define GEN_PASS_DEF_TILELINALGPASS
#include "gemm/Linalg/Passes.h.inc"

static constexpr StringLiteral kTiledAttr = "gemm.tiled";

namespace {

struct TileLinalgPass : impl::TileLinalgPassBase<TileLinalgPass> {
  LogicalResult tile(Operation *op, DictionaryAttr choice) const {
    Result<LinalgGemm> gemm = LinalgGemm::match(op);
    if (!gemm.ok())
      return op->emitOpError()
             << "has a choice but is not a GEMM: " << gemm.error().message;
    auto tileable = dyn_cast<TilingInterface>(op);
    if (!tileable)
      return op->emitOpError(
          "cannot be tiled; register linalg's tiling interface with "
          "linalg::registerTilingInterfaceExternalModels");
    SmallVector<int64_t> sizes = gemm->tileSizes(choice);
    IRRewriter rewriter(op);
    FailureOr<scf::SCFTilingResult> tiled =
        scf::tileUsingSCF(rewriter, tileable,
                          scf::SCFTilingOptions().setTileSizes(
                              getAsIndexOpFoldResult(op->getContext(), sizes)));
    if (failed(tiled))
      return op->emitOpError("cannot be tiled");
    for (Operation *inner : tiled->tiledOps)
      inner->setDiscardableAttr(kTiledAttr, rewriter.getUnitAttr());
    emitPassRemark(getArgument(), op,
                   {PassRemark::RemarkPassed, "Tiled",
                    "tiled in " + countOf(std::ssize(tiled->loops), "loop")});
    rewriter.replaceOp(op, tiled->replacements);
    return success();
  }

  void runOnOperation() override {
    for (Operation *op : contractionsIn(getOperation()))
      if (auto choice = op->getAttrOfType<DictionaryAttr>(kChoiceAttr);
          choice && isContraction(op) && !op->hasAttr(kTiledAttr) &&
          failed(tile(op, choice)))
        return signalPassFailure();
  }
};

} // namespace
} // namespace gemm
