#include "gemm/Formats/Logic.h"

#include "gemm/Dialect/Model.h"
#include "gemm/Formats/IRFile.h"
#include "gemm/Formats/Tensile/Benchmarks.h"
#include "gemm/Formats/Tensile/Logic.h"
#include "gemm/Formats/TunableOp.h"
#include "gemm/Formats/Tuners.h"
#include "gemm/Support/CsvReader.h"
#include "llvm/Support/FileSystem.h"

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

static bool isSizesTable(const SourceFile &file) {
  return !llvm::StringRef(file.contents).contains("gemm.library") &&
         CsvReader::open(file, {"m", "n", "k"}).ok();
}

static Result<std::vector<Library>> librariesIn(SourceFile file) {
  if (isBytecode(file))
    return librariesInIR(std::move(file));
  GEMM_TRY_ASSIGN(file, asText(std::move(file)));
  if (isTunableOp(file.contents))
    return importTunableOpLogic(std::move(file));
  if (!tensile::isLogic(file)) {
    if (isTunerFile(file.contents))
      return file.error(0, "this is JSON, not logic; make rules from a tuner's "
                           "results with gemm-select build");
    if (isSizesTable(file))
      return file.error(0, "this is a CSV table, not logic; make rules from "
                           "results with gemm-select build");
    if (!file.name.ends_with(".yaml"))
      return librariesInIR(std::move(file));
  }
  std::vector<Library> libraries(1);
  GEMM_TRY_ASSIGN(libraries.front(), tensile::importLogic(file));
  return libraries;
}

Result<tensile::LogicFiles>
loadLogicFiles(const std::string &path, const tensile::ReadOptions &options) {
  if (llvm::sys::fs::is_directory(path)) {
    GEMM_TRY_ASSIGN(std::vector<std::string> paths,
                    tensile::findLogicFiles(path));
    return tensile::readLogicFiles(paths, options);
  }
  GEMM_TRY_ASSIGN(SourceFile file, readFile(path));
  tensile::LogicFiles files;
  GEMM_TRY_ASSIGN(files.libraries, librariesIn(std::move(file)));
  if (options.wanted)
    std::erase_if(files.libraries, std::not_fn(options.wanted));
  files.paths.assign(files.libraries.size(), path);
  return files;
}

Result<std::vector<Library>> loadLogic(const std::string &path) {
  GEMM_TRY_ASSIGN(tensile::LogicFiles files,
                  loadLogicFiles(path, {.showProgress = false}));
  if (!files.errors.empty())
    return files.errors.front();
  return std::move(files.libraries);
}

bool holdsLogic(const std::string &path) {
  if (llvm::sys::fs::is_directory(path)) {
    // A whole Tensile run has logic too, but its results say more.
    Result<std::vector<std::string>> paths = tensile::findLogicFiles(path);
    return paths.ok() && !llvm::sys::fs::exists(path + "/2_BenchmarkData") &&
           holdsLogic(paths->front());
  }
  // A pipe can be read only once.
  if (!llvm::sys::fs::is_regular_file(path))
    return true;
  Result<SourceFile> file = readFile(path);
  if (!file.ok() || isBytecode(*file))
    return true;
  Result<SourceFile> text = asText(std::move(*file));
  return text.ok() && !isTensileBenchmark(*text) &&
         (tensile::isLogic(*text) ||
          llvm::StringRef(text->contents).contains("gemm.library"));
}

Status saveLogic(std::span<const Library> libraries, const std::string &path) {
  MLIRContext context(MLIRContext::Threading::DISABLED);
  return saveIR(*buildModule(UnknownLoc::get(&context), libraries), path);
}

} // namespace gemm
