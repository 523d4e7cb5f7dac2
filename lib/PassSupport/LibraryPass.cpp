#include "gemm/Transforms/LibraryPass.h"

using namespace mlir;

namespace gemm {

LogicalResult
forEachLibrary(Operation *root,
               function_ref<LogicalResult(LibraryOp, Library &)> transform) {
  bool anyFailed = false;
  root->walk<WalkOrder::PreOrder>([&](LibraryOp op) {
    Library library = readLibrary(op);
    anyFailed |= failed(transform(op, library));
    return WalkResult::skip();
  });
  return failure(anyFailed);
}

InFlightDiagnostic libraryError(LibraryOp op) {
  return emitError(op.getLoc())
         << FlatSymbolRefAttr::get(op.getSymNameAttr()) << ": ";
}

InFlightDiagnostic libraryRemark(LibraryOp op) {
  return emitRemark(op.getLoc())
         << FlatSymbolRefAttr::get(op.getSymNameAttr()) << ": ";
}

PruneBudget budgetOf(int64_t maxSolutions, double maxLoss, double meanLoss) {
  auto ifSet = [](double loss) {
    return loss >= 0 ? std::optional(loss) : std::nullopt;
  };
  return {maxSolutions != 0 ? std::optional(maxSolutions) : std::nullopt,
          ifSet(maxLoss), ifSet(meanLoss)};
}

LogicalResult requireMeasurements(LibraryOp op, const Library &library) {
  if (library.measurements.empty())
    return libraryError(op) << "has no measurements; import results with "
                               "gemm-translate --import-results";
  return success();
}

LogicalResult requireSelector(LibraryOp op, const Library &library) {
  if (!library.selector)
    return libraryError(op) << "has no selector; build one with "
                               "--gemm-fit-rules or --gemm-build-ranges";
  return success();
}

Result<SizeRegion> parseRegionOption(std::string_view where) {
  Result<Constraint> constraint = parseConstraint(where);
  if (!constraint.ok())
    return Error{"`where` is not a constraint: " + constraint.error().message};
  return SizeRegion().where(*constraint);
}

} // namespace gemm
