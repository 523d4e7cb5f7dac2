// Libraries in gemm IR.

#include "IRFormat.h"

#include "gemm/Dialect/Model.h"
#include "gemm/Formats/Logic.h"
#include "gemm/Support/Lines.h"

using namespace mlir;

namespace gemm {

static bool isGemmIR(const SourceFile &file) {
  if (isBytecode(file))
    return true;
  // Other formats may say in a `#` comment what they were made from.
  for (LineReader lines(file.contents); lines.next();)
    if (StringRef line = lines.text();
        line.contains("gemm.library @") || line.contains("\"gemm.library\"("))
      return true;
  return false;
}

static void notePlaces(ModuleOp module, Places &places) {
  module.walk([&](Operation *op) {
    auto location = op->getLoc()->findInstanceOf<FileLineColLoc>();
    if (!location)
      return;
    Places::Place place(location.getFilename().str(), location.getLine());
    if (op->hasTrait<IsRule>())
      places.rules[op] = place;
    else if (auto solution = dyn_cast<SolutionOp>(op))
      places.symbols[{solution.getParentOp().getSymName().str(),
                      solution.getSymName().str()}] = place;
    else if (auto library = dyn_cast<LibraryOp>(op))
      places.symbols[{library.getSymName().str(), ""}] = place;
  });
}

static Result<std::vector<Library>> readIR(const SourceFile &file,
                                           const LogicReading &reading) {
  DialectRegistry registry;
  registerDialects(registry);
  MLIRContext context(registry, MLIRContext::Threading::DISABLED);
  // Solutions may carry the attributes of another compiler.
  context.allowUnregisteredDialects();
  GEMM_TRY_ASSIGN(OwningOpRef<ModuleOp> module, parseIR(file, context));
  std::vector<Library> libraries = readLibraries(*module);
  if (libraries.empty())
    return file.error(0, "the file holds no gemm.library; make one from "
                         "results with gemm-select build");
  notePlaces(*module, reading.places);
  return libraries;
}

static Result<std::vector<SourceFile>> writeIR(const LogicFolder &folder,
                                               const std::string &path,
                                               std::vector<Error> &) {
  MLIRContext context(MLIRContext::Threading::DISABLED);
  std::vector<SourceFile> files{{path}};
  GEMM_TRY_ASSIGN(
      files.front().contents,
      printIR(*buildModule(UnknownLoc::get(&context), folder.libraries), path));
  return files;
}

Status saveLogic(std::span<const Library> libraries, const std::string &path) {
  MLIRContext context(MLIRContext::Threading::DISABLED);
  return saveIR(*buildModule(UnknownLoc::get(&context), libraries), path);
}

constexpr Format kIRFormat{.name = "ir",
                           .description = "gemm IR",
                           .recognizes = isGemmIR,
                           .readLogic = readIR,
                           .writeLogic = writeIR,
                           .extensions = {".mlir", ".mlirbc"},
                           .isBinary = isBytecode};

} // namespace gemm
