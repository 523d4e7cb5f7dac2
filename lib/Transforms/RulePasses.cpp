// The passes that build, merge and check range trees.

#include "gemm/Selection/Check.h"
#include "gemm/Selection/Efficiency.h"
#include "gemm/Selection/Ranges.h"
#include "gemm/Support/Text.h"
#include "gemm/Transforms/LibraryPass.h"
#include "gemm/Transforms/Passes.h"

using namespace mlir;

namespace gemm {

#define GEN_PASS_DEF_BUILDRANGESPASS
#define GEN_PASS_DEF_CHECKRULESPASS
#define GEN_PASS_DEF_MERGERANGESPASS
#include "gemm/Transforms/Passes.h.inc"

namespace {

struct BuildRangesPass : impl::BuildRangesPassBase<BuildRangesPass> {
  using Base::Base;

  void runOnOperation() override {
    auto build = [&](LibraryOp op, Library &library) {
      if (failed(requireMeasurements(op, library)))
        return failure();
      library.selector = buildRanges(library, trustFailed ? RangeTrust::Tensile
                                                          : RangeTrust::Strict);
      updateSelector(op, library);
      return success();
    };
    if (failed(forEachLibrary(getOperation(), build)))
      signalPassFailure();
  }
};

struct MergeRangesPass : impl::MergeRangesPassBase<MergeRangesPass> {
  using Base::Base;

  /// Imported logic holds its tree last, under a condition that never holds.
  static Rules &treeOf(Library &library) {
    Rules &rules = *library.selector;
    auto *last = rules.empty() ? nullptr : rules.back().getIf<When>();
    return last && last->condition.isNever() && !library.metadata.empty()
               ? last->body
               : rules;
  }

  LogicalResult merge(LibraryOp op, Library &library) const {
    if (!(tolerance >= 0))
      return libraryError(op) << "expects a tolerance of at least 0, got "
                              << formatDouble(tolerance);
    if (failed(requireSelector(op, library)) ||
        (tolerance > 0 && failed(requireMeasurements(op, library))))
      return failure();
    Rules before = *library.selector;
    Rules &tree = treeOf(library);
    tree = mergeEqualRanges(tree, library.solutions);
    if (tolerance > 0) {
      library.selector = mergeRangesWithin(tolerance, library);
      EfficiencySummary efficiency = evaluate(library, library).summary();
      libraryRemark(op) << "merged " << countRules(before).leaves
                        << " leaves into "
                        << countRules(*library.selector).leaves
                        << "; efficiency " << formatFixed(efficiency.geomean, 3)
                        << ", worst " << formatFixed(efficiency.worst, 3);
    }
    if (before != *library.selector)
      updateSelector(op, library);
    return success();
  }

  void runOnOperation() override {
    if (failed(
            forEachLibrary(getOperation(), [&](LibraryOp op, Library &library) {
              return merge(op, library);
            })))
      signalPassFailure();
  }
};

struct CheckRulesPass : impl::CheckRulesPassBase<CheckRulesPass> {
  using Base::Base;

  LogicalResult check(LibraryOp op, const Library &library) const {
    if (failed(requireSelector(op, library)))
      return failure();
    bool anyError = false;
    for (const Violation &violation : checkRules(library)) {
      Operation *culprit =
          violation.rule ? static_cast<Operation *>(violation.rule->origin)
                         : op.getPart<SelectorOp>();
      bool isTolerated =
          (trustFailed && violation.kind == Violation::Kind::Untrusted) ||
          (allowGaps && violation.kind == Violation::Kind::Unanswered);
      anyError |= !isTolerated;
      InFlightDiagnostic report = isTolerated ? emitWarning(culprit->getLoc())
                                              : emitError(culprit->getLoc());
      report << violation.describe(library);
      if (violation.kind == Violation::Kind::Unanswered && !isTolerated)
        report << "; the option allow-gaps accepts this";
      if (violation.solution != kNoSolution)
        report.attachNote(
            op.lookupSymbol(library.solutions[violation.solution].name)
                ->getLoc())
            << "the solution is defined here";
    }
    return failure(anyError);
  }

  void runOnOperation() override {
    if (failed(
            forEachLibrary(getOperation(), [&](LibraryOp op, Library &library) {
              return check(op, library);
            })))
      signalPassFailure();
    markAllAnalysesPreserved();
  }
};

} // namespace
} // namespace gemm
