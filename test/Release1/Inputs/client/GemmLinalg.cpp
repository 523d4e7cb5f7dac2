// What release 1 offered through the target GemmLinalg.

#include "Frozen.h"

#include "gemm/Linalg/Passes.h"

using namespace gemm;

static void usePassesHeader() {
  use(&kChoiceAttr);
  expectFields<&CollectWorkloadPassOptions::output,
               &CollectWorkloadPassOptions::dynamic>(
      "CollectWorkloadPassOptions");
  use<std::unique_ptr<mlir::Pass>()>(&createCollectWorkloadPass);
  use<std::unique_ptr<mlir::Pass>(CollectWorkloadPassOptions)>(
      &createCollectWorkloadPass);
  expectFields<
      &SelectLinalgPassOptions::files, &SelectLinalgPassOptions::device,
      &SelectLinalgPassOptions::where, &SelectLinalgPassOptions::keepLibrary>(
      "SelectLinalgPassOptions");
  use<std::unique_ptr<mlir::Pass>()>(&createSelectLinalgPass);
  use<std::unique_ptr<mlir::Pass>(SelectLinalgPassOptions)>(
      &createSelectLinalgPass);
  use<std::unique_ptr<mlir::Pass>()>(&createTileLinalgPass);
  use<void()>(&registerCollectWorkloadPass);
  use<void()>(&registerCollectWorkloadPassPass);
  use<void()>(&registerSelectLinalgPass);
  use<void()>(&registerSelectLinalgPassPass);
  use<void()>(&registerTileLinalgPass);
  use<void()>(&registerTileLinalgPassPass);
  use<void()>(&registerGemmLinalgPasses);
  use<void(mlir::DialectRegistry &)>(&registerTransformOps);
}

int main() { usePassesHeader(); }
