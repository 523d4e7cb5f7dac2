// What release 1 offered through the target GemmLogic.

#include "Frozen.h"

#include "gemm/Import/Logic.h"

using namespace gemm;

static void useLogicHeader() {
  use<Result<std::vector<Library>>(const std::string &)>(&loadLogic);
  use<Result<tensile::LogicFiles>(
      const std::string &, const tensile::ReadOptions &)>(&loadLogicFiles);
  use<bool(const std::string &)>(&holdsLogic);
  use<Status(std::span<const Library>, const std::string &)>(&saveLogic);
}

#include "gemm/Import/IRFile.h"

static void useIRFileHeader() {
  use<void(mlir::DialectRegistry &)>(&registerDialects);
  use<bool(const SourceFile &)>(&isBytecode);
  use<Result<SourceFile>(SourceFile)>(&prepareIR);
  use<Result<mlir::OwningOpRef<mlir::ModuleOp>>(SourceFile,
                                                mlir::MLIRContext &)>(&parseIR);
  use<Status(mlir::ModuleOp, const std::string &)>(&saveIR);
  use<Error(const mlir::Diagnostic &)>(&toError);
}

int main() {
  useLogicHeader();
  useIRFileHeader();
}
