// The passes that build, merge and check range trees.

#include "Model/ImportedLogic.h"
#include "PassSupport/EachLibrary.h"
#include "Selection/Prove/Mistakes.h"
#include "gemm/Selection/Check.h"
#include "gemm/Selection/Efficiency.h"
#include "gemm/Selection/Ranges.h"
#include "gemm/Support/Text.h"
#include "gemm/Transforms/Passes.h"

using namespace mlir;

namespace gemm {

#define GEN_PASS_DEF_BUILDRANGESPASS
#define GEN_PASS_DEF_CHECKRULESPASS
#define GEN_PASS_DEF_MERGERANGESPASS
#include "gemm/Transforms/Passes.h.inc"

namespace {

struct BuildRangesPass
    : OnEachLibrary<impl::BuildRangesPassBase<BuildRangesPass>> {
  using OnEachLibrary::OnEachLibrary;

  LogicalResult runOnLibrary(LibraryOp op, Library &library) override {
    if (failed(requireMeasurements(op, library)))
      return failure();
    library.selector = buildRanges(library, trustFailed ? RangeTrust::AnyWinner
                                                        : RangeTrust::Strict);
    updateSelector(op, library);
    RuleCounts counts = countRules(*library.selector);
    report(op, {PassRemark::RemarkPassed,
                "Built",
                concat("built ", counts.leaves, " leaves and ",
                       countOf(counts.exactEntries, "exact entry")),
                {{"Leaves", counts.leaves},
                 {"ExactEntries", counts.exactEntries}}});
    return success();
  }
};

struct MergeRangesPass
    : OnEachLibrary<impl::MergeRangesPassBase<MergeRangesPass>> {
  using OnEachLibrary::OnEachLibrary;

  LogicalResult runOnLibrary(LibraryOp op, Library &library) override {
    if (!(tolerance >= 0))
      return libraryError(op) << "expects a tolerance of at least 0, got "
                              << formatDouble(tolerance);
    if (failed(requireSelector(op, library)) ||
        (tolerance > 0 && failed(requireMeasurements(op, library))))
      return failure();
    Rules before = *library.selector;
    // Where a file's tree is inactive, that is the one to merge.
    const Rules *inactive = inactiveRulesOf(library);
    Rules &tree = inactive ? const_cast<Rules &>(*inactive) : *library.selector;
    tree = mergeEqualRanges(tree, library.solutions);
    std::string cost;
    if (tolerance > 0) {
      library.selector = mergeRangesWithin(tolerance, library);
      EfficiencySummary efficiency = evaluate(library, library).summary();
      cost = concat("; efficiency ", formatFixed(efficiency.geomean, 3),
                    ", worst ", formatFixed(efficiency.worst, 3));
    }
    int64_t from = countRules(before).leaves,
            to = countRules(*library.selector).leaves;
    report(op, {PassRemark::RemarkPassed,
                "Merged",
                concat("merged ", from, " leaves into ", to, cost),
                {{"LeavesBefore", from}, {"Leaves", to}},
                /*showsUnasked=*/tolerance > 0});
    reportIfBudgetSpent(op);
    if (before != *library.selector)
      updateSelector(op, library);
    return success();
  }

  void runOnOperation() override {
    ProofBudget budget;
    OnEachLibrary::runOnOperation();
  }
};

struct CheckRulesPass
    : OnEachLibrary<impl::CheckRulesPassBase<CheckRulesPass>> {
  using OnEachLibrary::OnEachLibrary;

  static void warnOfMistakes(LibraryOp op, const Library &library) {
    for (const auto &[message, rule, solution] : findLikelyMistakes(library)) {
      Operation *place =
          rule ? static_cast<Operation *>(rule->origin)
               : op.lookupSymbol(library.solutions[solution].name);
      // What has no location of its own was built by a pass, and is no mistake.
      if (place->getLoc() != place->getParentOp()->getLoc())
        emitWarning(place->getLoc(), message);
    }
  }

  LogicalResult runOnLibrary(LibraryOp op, Library &library) override {
    if (failed(requireSelector(op, library)))
      return failure();
    warnOfMistakes(op, library);
    std::vector<Violation> violations = checkRules(library);
    if (violations.empty())
      report(op, {PassRemark::RemarkAnalysis, "Proved",
                  "every size gets a legal solution"});
    bool anyError = false;
    for (const Violation &violation : violations) {
      Operation *culprit =
          violation.rule ? static_cast<Operation *>(violation.rule->origin)
                         : op.getPart<SelectorOp>();
      bool isTolerated =
          (trustFailed && violation.kind == Violation::Kind::Untrusted) ||
          (allowGaps && violation.kind == Violation::Kind::Unanswered);
      anyError |= !isTolerated;
      InFlightDiagnostic finding = isTolerated ? emitWarning(culprit->getLoc())
                                               : emitError(culprit->getLoc());
      finding << violation.describe(library);
      if (violation.kind == Violation::Kind::Unanswered && !isTolerated)
        finding << "; the option allow-gaps accepts this";
      if (violation.solution != kNoSolution)
        finding.attachNote(
            op.lookupSymbol(library.solutions[violation.solution].name)
                ->getLoc())
            << "the solution is defined here";
    }
    return failure(anyError);
  }

  void runOnOperation() override {
    OnEachLibrary::runOnOperation();
    markAllAnalysesPreserved();
  }
};

} // namespace
} // namespace gemm
