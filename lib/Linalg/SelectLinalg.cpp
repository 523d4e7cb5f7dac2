// The pass that gives each GEMM a solution.

#include "ChoiceAttr.h"
#include "Dispatcher.h"
#include "Formats/Formats.h"
#include "Reports.h"
#include "Selection/Prove/ProofBudget.h"
#include "gemm/Dialect/Model.h"
#include "gemm/Formats/Logic.h"
#include "gemm/Linalg/Passes.h"
#include "gemm/Transforms/LibraryPass.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;

namespace gemm {

#define GEN_PASS_DEF_SELECTLINALGPASS
#include "gemm/Linalg/Passes.h.inc"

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

  Result<Chooser> chooserAmong(std::span<const Library> libraries) const {
    if (dispatch != "switch" && dispatch != "if")
      return Error{"expects `dispatch` to be switch or if, got " +
                   quote(dispatch)};
    if (maxCases < 0)
      return Error{"expects `max-cases` to be 0 or more"};
    GEMM_TRY_ASSIGN(SizeRegion promised, parseRegionOption(where));
    Router router(libraries, conventionsOf, {device});
    if (!device.empty() && router.searchOrder().empty())
      return Error{concat("no library is for the device ", quote(device))};
    Labels stated;
    for (const std::string &label : labels)
      GEMM_TRY(addLabel(stated, label));
    return Chooser(libraries, std::move(router), stated, promised);
  }

  Status annotate(const Plan &plan) {
    const Library &library = *plan.route.library;
    const Solution &solution = library.solutions[plan.route.solution];
    Size size = plan.gemm.size();
    std::string text = concat("size ", size, " gets ", quote(solution.name));
    if (!solution.requirement.holds(size))
      return Error{concat("in library ", quote(library.name), ", ", text,
                          ", which requires ", solution.requirement,
                          "; --gemm-check-rules lists every fault")};
    emitPassRemark(getArgument(), plan.gemm.op,
                   {PassRemark::RemarkPassed,
                    "Chosen",
                    text,
                    {{"Library", library.name}, {"Solution", solution.name}}});
    return setChoice(plan.gemm.op, library, solution, *exports);
  }

  LogicalResult select() {
    Result<std::vector<Library>> libraries = gatherLibraries();
    Result<Chooser> chooser =
        libraries.ok() ? chooserAmong(*libraries) : libraries.error();
    if (!chooser.ok())
      return reportError(getOperation()->getLoc(), chooser.error());

    ProofBudget budget;
    Tally tally(*this, "LeftAlone", "left alone");
    Dispatcher dispatcher(
        {dispatch == "if", budgetOf(maxCases, -1, meanLoss), *exports});
    std::vector<Plan> plans;
    for (Operation *op : contractionsIn(getOperation())) {
      if (op->hasAttr(kChoiceAttr) || op->hasAttr(kFallbackAttr))
        continue;
      Result<Plan> plan = chooser->planFor(
          op, asWritten ? Widening::AsWritten : Widening::LookThrough);
      if (!plan.ok()) {
        tally.missed(op, plan.error());
        continue;
      }
      tally.handled();
      dispatcher.announce(plans.emplace_back(std::move(*plan)));
    }
    for (const Plan &plan : plans)
      if (Status done =
              plan.route.library ? annotate(plan) : dispatcher.carryOut(plan);
          !done.ok())
        return reportError(plan.gemm.op->getLoc(), done.error());
    if (!keepLibrary)
      getOperation().walk([](LibraryOp op) { op.erase(); });
    return tally.finish(getOperation(), strict);
  }

  void runOnOperation() override {
    if (failed(select()))
      signalPassFailure();
  }
};

} // namespace
} // namespace gemm
