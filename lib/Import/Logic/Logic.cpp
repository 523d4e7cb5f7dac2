#include "gemm/Import/Logic.h"

#include "gemm/Dialect/Model.h"
#include "gemm/Import/IRFile.h"
#include "gemm/Import/Tuners.h"
#include "gemm/Support/TunableOp.h"

using namespace mlir;

namespace gemm {

static Result<std::vector<Library>> librariesInIR(SourceFile file) {
  Error none = file.error(0, "the file holds no gemm.library; make one from "
                             "results with gemm-select build");
  DialectRegistry registry;
  registerDialects(registry);
  MLIRContext context(registry, MLIRContext::Threading::DISABLED);
  GEMM_TRY_ASSIGN(OwningOpRef<ModuleOp> module,
                  parseIR(std::move(file), context));
  std::vector<Library> libraries = readLibraries(*module);
  if (libraries.empty())
    return none;
  return libraries;
}

Result<std::vector<Library>> loadLogic(const std::string &path) {
  GEMM_TRY_ASSIGN(SourceFile file, readFile(path));
  if (isTunableOp(file.contents))
    return importTunableOpLogic(std::move(file));

  return librariesInIR(std::move(file));
}

Status saveLogic(std::span<const Library> libraries, const std::string &path) {
  MLIRContext context(MLIRContext::Threading::DISABLED);
  return saveIR(*buildModule(UnknownLoc::get(&context), libraries), path);
}

} // namespace gemm
