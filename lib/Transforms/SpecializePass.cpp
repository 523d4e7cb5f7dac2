#include "gemm/Selection/Specialize.h"
#include "gemm/Support/Text.h"
#include "gemm/Transforms/LibraryPass.h"
#include "gemm/Transforms/Passes.h"

using namespace mlir;

namespace gemm {

#define GEN_PASS_DEF_SPECIALIZEPASS
#include "gemm/Transforms/Passes.h.inc"

namespace {

struct SpecializePass : impl::SpecializePassBase<SpecializePass> {
  using Base::Base;

  Result<SizeRegion> statedRegion() const {
    GEMM_TRY_ASSIGN(SizeRegion region, parseRegionOption(where));
    for (auto [dim, extent] :
         llvm::zip_equal(kDims, std::array{&m, &n, &k, &batch})) {
      if (*extent == 0 && !extent->hasValue())
        continue;
      if (*extent < 1 || *extent > kMaxExtent)
        return Error{concat("expects ", nameOf(dim), " from 1 to ", kMaxExtent,
                            ", got ", extent->getValue())};
      region = region.where(
          Constraint::compare(dim, Relation::Equal, extent->getValue()));
    }
    if (region.isEmpty())
      return Error{"no size has the given extents and meets `where`"};
    return region;
  }

  static LogicalResult specialize(LibraryOp op, Library &library,
                                  const SizeRegion &region) {
    if (failed(requireSelector(op, library)))
      return failure();

    library.selector = specializeWithFallback(library, region);
    std::vector<SolutionId> used = referencedSolutions(*library.selector);
    libraryRemark(op) << "kept " << used.size() << " of "
                      << countOf(library.solutions.size(), "solution");
    updateSelector(op, library);
    retainSolutions(op, library, used);
    return success();
  }

  void runOnOperation() override {
    Result<SizeRegion> region = statedRegion();
    if (!region.ok()) {
      emitError(getOperation()->getLoc())
          << "--gemm-specialize: " << region.error().message;
      return signalPassFailure();
    }
    if (failed(
            forEachLibrary(getOperation(), [&](LibraryOp op, Library &library) {
              return specialize(op, library, *region);
            })))
      signalPassFailure();
  }
};

} // namespace
} // namespace gemm
