// What release 1 offered through the target GemmTransforms.

#include "Frozen.h"

#include "gemm/Transforms/Passes.h"

using namespace gemm;

static void usePassesHeader() {
  expectFields<&BuildRangesPassOptions::trustFailed>("BuildRangesPassOptions");
  use<std::unique_ptr<mlir::Pass>()>(&createBuildRangesPass);
  use<std::unique_ptr<mlir::Pass>(BuildRangesPassOptions)>(
      &createBuildRangesPass);
  expectFields<&CheckRulesPassOptions::trustFailed,
               &CheckRulesPassOptions::allowGaps>("CheckRulesPassOptions");
  use<std::unique_ptr<mlir::Pass>()>(&createCheckRulesPass);
  use<std::unique_ptr<mlir::Pass>(CheckRulesPassOptions)>(
      &createCheckRulesPass);
  expectFields<&FitRulesPassOptions::maxSolutions,
               &FitRulesPassOptions::maxLoss, &FitRulesPassOptions::meanLoss,
               &FitRulesPassOptions::maxLeaves,
               &FitRulesPassOptions::maxCandidates,
               &FitRulesPassOptions::tolerance, &FitRulesPassOptions::noise,
               &FitRulesPassOptions::folds, &FitRulesPassOptions::progress>(
      "FitRulesPassOptions");
  use<std::unique_ptr<mlir::Pass>()>(&createFitRulesPass);
  use<std::unique_ptr<mlir::Pass>(FitRulesPassOptions)>(&createFitRulesPass);
  expectFields<&MergeRangesPassOptions::tolerance>("MergeRangesPassOptions");
  use<std::unique_ptr<mlir::Pass>()>(&createMergeRangesPass);
  use<std::unique_ptr<mlir::Pass>(MergeRangesPassOptions)>(
      &createMergeRangesPass);
  expectFields<&PruneSolutionsPassOptions::maxSolutions,
               &PruneSolutionsPassOptions::maxLoss,
               &PruneSolutionsPassOptions::meanLoss,
               &PruneSolutionsPassOptions::minImportance>(
      "PruneSolutionsPassOptions");
  use<std::unique_ptr<mlir::Pass>()>(&createPruneSolutionsPass);
  use<std::unique_ptr<mlir::Pass>(PruneSolutionsPassOptions)>(
      &createPruneSolutionsPass);
  use<std::unique_ptr<mlir::Pass>()>(&createRemoveInvalidPass);
  expectFields<&SpecializePassOptions::m, &SpecializePassOptions::n,
               &SpecializePassOptions::k, &SpecializePassOptions::batch,
               &SpecializePassOptions::where>("SpecializePassOptions");
  use<std::unique_ptr<mlir::Pass>()>(&createSpecializePass);
  use<std::unique_ptr<mlir::Pass>(SpecializePassOptions)>(
      &createSpecializePass);
  use<void()>(&registerBuildRangesPass);
  use<void()>(&registerBuildRangesPassPass);
  use<void()>(&registerCheckRulesPass);
  use<void()>(&registerCheckRulesPassPass);
  use<void()>(&registerFitRulesPass);
  use<void()>(&registerFitRulesPassPass);
  use<void()>(&registerMergeRangesPass);
  use<void()>(&registerMergeRangesPassPass);
  use<void()>(&registerPruneSolutionsPass);
  use<void()>(&registerPruneSolutionsPassPass);
  use<void()>(&registerRemoveInvalidPass);
  use<void()>(&registerRemoveInvalidPassPass);
  use<void()>(&registerSpecializePass);
  use<void()>(&registerSpecializePassPass);
  use<void()>(&registerGemmPasses);
}

#include "gemm/Transforms/Pipelines.h"

static void usePipelinesHeader() {
  use<void(mlir::OpPassManager &, const FitRulesPassOptions &, bool)>(
      &addFitPipeline);
  use<void(mlir::OpPassManager &, const PruneSolutionsPassOptions &, double,
           bool)>(&addTensilePipeline);
  use(&kTensileMinImportance);
  use<void()>(&registerGemmPipelines);
}

#include "gemm/Transforms/LibraryPass.h"

static void useLibraryPassHeader() {
  use<llvm::LogicalResult(
      mlir::Operation *,
      llvm::function_ref<llvm::LogicalResult(LibraryOp, Library &)>)>(
      &forEachLibrary);
  use<mlir::InFlightDiagnostic(LibraryOp)>(&libraryError);
  use<mlir::InFlightDiagnostic(LibraryOp)>(&libraryRemark);
  use<PruneBudget(int64_t, double, double)>(&budgetOf);
  use<llvm::LogicalResult(LibraryOp, const Library &)>(&requireMeasurements);
  use<llvm::LogicalResult(LibraryOp, const Library &)>(&requireSelector);
  use<Result<SizeRegion>(std::string_view)>(&parseRegionOption);
}

int main() {
  usePassesHeader();
  usePipelinesHeader();
  useLibraryPassHeader();
}
