// The passes over linalg ops. They share a file because its headers are slow.

#include "gemm/Linalg/Passes.h"

#include "Chooser.h"
#include "Formats/Formats.h"
#include "Selection/Prove/ProofBudget.h"
#include "Transforms/Remarks.h"
#include "gemm/Dialect/Model.h"
#include "gemm/Formats/Logic.h"
#include "gemm/Support/Text.h"
#include "gemm/Transforms/LibraryPass.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/SCF/Transforms/TileUsingInterface.h"

using namespace mlir;

namespace gemm {

#define GEN_PASS_DEF_COLLECTWORKLOADPASS
#define GEN_PASS_DEF_SELECTLINALGPASS
#define GEN_PASS_DEF_TILELINALGPASS
#include "gemm/Linalg/Passes.h.inc"

static constexpr StringLiteral kTiledAttr = "gemm.tiled";

static SmallVector<Operation *> contractionsIn(Operation *root) {
  SmallVector<Operation *> found;
  root->walk([&](Operation *op) {
    if (isContraction(op))
      found.push_back(op);
  });
  return found;
}

/// Says, unasked, what `pass` did about a contraction.
static void explainOp(const Pass &pass, Operation *op, remark::RemarkKind kind,
                      StringRef name, const std::string &text) {
  emitPassRemark(pass.getArgument(), op,
                 {kind,
                  name,
                  concat(op->getName().getStringRef().str(), ' ', text),
                  {},
                  /*showsUnasked=*/true});
}

static void reportError(Operation *root, const Error &error) {
  emitError(error.file.empty() ? root->getLoc()
                               : FileLineColLoc::get(root->getContext(),
                                                     error.file, error.line, 0),
            error.message);
}

namespace {

struct SelectLinalgPass : impl::SelectLinalgPassBase<SelectLinalgPass> {
  using Base::Base;

  Result<std::vector<Library>> gatherLibraries() {
    std::vector<Library> libraries = readLibraries(getOperation());
    for (const std::string &file : files) {
      GEMM_TRY_ASSIGN(std::vector<Library> loaded, loadLogic(file));
      llvm::move(loaded, std::back_inserter(libraries));
    }
    return libraries;
  }

  Status select() {
    GEMM_TRY_ASSIGN(std::vector<Library> libraries, gatherLibraries());
    GEMM_TRY_ASSIGN(SizeRegion promised, parseRegionOption(where));
    Router router(libraries, conventionsOf, {device});
    if (!device.empty() && router.searchOrder().empty())
      return Error{concat("no library is for the device ", quote(device))};
    Labels stated;
    for (const std::string &label : labels)
      GEMM_TRY(addLabel(stated, label));
    Chooser chooser(libraries, std::move(router), stated, promised);
    ProofBudget budget;
    for (Operation *op : contractionsIn(getOperation()))
      if (Status chosen = chooser.choose(op); !chosen.ok())
        explainOp(*this, op, PassRemark::RemarkMissed, "LeftAlone",
                  "is left alone: " + chosen.error().message);
    if (!keepLibrary)
      getOperation().walk([](LibraryOp op) { op.erase(); });
    return {};
  }

  void runOnOperation() override {
    if (Status status = select(); !status.ok()) {
      reportError(getOperation(), status.error());
      signalPassFailure();
    }
  }
};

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
          choice && !op->hasAttr(kTiledAttr) && failed(tile(op, choice)))
        return signalPassFailure();
  }
};

struct CollectWorkloadPass
    : impl::CollectWorkloadPassBase<CollectWorkloadPass> {
  using Base::Base;

  Result<std::vector<int64_t>> dynamicExtents() const {
    constexpr int64_t kLargestDefault = 4096;
    std::vector<int64_t> extents(dynamic.begin(), dynamic.end());
    for (int64_t extent : extents)
      if (extent < 1 || extent > kMaxExtent)
        return Error{concat("expects values of `dynamic` from 1 to ",
                            kMaxExtent, ", got ", extent)};
    for (int64_t extent = 1; dynamic.empty() && extent <= kLargestDefault;
         extent *= 2)
      extents.push_back(extent);
    return extents;
  }

  Status collect() {
    GEMM_TRY_ASSIGN(std::vector<int64_t> extents, dynamicExtents());
    std::map<std::tuple<ElementType, Transpose, Transpose, Size>, int64_t> ops;
    for (Operation *op : contractionsIn(getOperation())) {
      Result<LinalgGemm> gemm = LinalgGemm::match(op);
      if (!gemm.ok()) {
        explainOp(*this, op, PassRemark::RemarkMissed, "LeftOut",
                  "is left out: " + gemm.error().message);
        continue;
      }
      if (gemm->isDynamic() && dynamic.empty())
        explainOp(*this, op, PassRemark::RemarkAnalysis, "Dynamic",
                  concat("is dynamic, and gets powers of two up to ",
                         extents.back(), "; list other values in `dynamic`"));
      const ProblemType &type = gemm->type();
      for (int64_t extent :
           ArrayRef(extents).take_front(gemm->isDynamic() ? extents.size() : 1))
        if (Size size = gemm->size(extent); size.inDomain())
          ++ops[{type.input, type.transA, type.transB, size}];
    }
    std::string csv = "m,n,k,batch,type,trans_a,trans_b,count\n";
    for (const auto &[key, count] : ops) {
      const auto &[element, transA, transB, size] = key;
      csv += concat(size.m, ',', size.n, ',', size.k, ',', size.batch, ',',
                    nameOf(element), ',', int(transA == Transpose::T), ',',
                    int(transB == Transpose::T), ',', count, '\n');
    }
    return writeFile(output, csv);
  }

  void runOnOperation() override {
    if (Status status = collect(); !status.ok()) {
      reportError(getOperation(), status.error());
      signalPassFailure();
    }
    markAllAnalysesPreserved();
  }
};

} // namespace
} // namespace gemm
