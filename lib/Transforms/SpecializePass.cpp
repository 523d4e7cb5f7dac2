#include "PassSupport/EachLibrary.h"
#include "gemm/Selection/Specialize.h"
#include "gemm/Support/Text.h"
#include "gemm/Transforms/Passes.h"

using namespace mlir;

namespace gemm {

#define GEN_PASS_DEF_SPECIALIZEPASS
#include "gemm/Transforms/Passes.h.inc"

namespace {

struct SpecializePass
    : OnEachLibrary<impl::SpecializePassBase<SpecializePass>> {
  using OnEachLibrary::OnEachLibrary;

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

  LogicalResult runOnLibrary(LibraryOp op, Library &library) override {
    if (failed(requireSelector(op, library)))
      return failure();

    library.selector = specializeWithFallback(library, known);
    std::vector<SolutionId> used = referencedSolutions(*library.selector);
    report(op,
           {PassRemark::RemarkPassed,
            "Specialized",
            concat("kept ", used.size(), " of ",
                   countOf(library.solutions.size(), "solution")),
            {{"Kept", used.size()}, {"Solutions", library.solutions.size()}},
            /*showsUnasked=*/true});
    reportIfBudgetSpent(op);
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
    known = *region;
    ProofBudget budget;
    OnEachLibrary::runOnOperation();
  }

  SizeRegion known;
};

} // namespace
} // namespace gemm
