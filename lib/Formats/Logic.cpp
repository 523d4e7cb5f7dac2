// Hands logic to the reader or the writer of its format.

#include "gemm/Formats/Logic.h"

#include "Formats.h"
#include "Formats/IR/IRFormat.h"
#include "Model/ImportedLogic.h"
#include "gemm/Support/Text.h"
#include "llvm/Support/FileSystem.h"

#include <filesystem>

namespace gemm {

static Result<SourceFile> readTextOrBinary(const Input &input) {
  GEMM_TRY_ASSIGN(SourceFile file, input.read());
  for (const Format *format : formats())
    if (format->isBinary && format->isBinary(file))
      return file;
  return asText(std::move(file));
}

/// The one that writes folders, and that explains why a folder holds no logic.
static const Format &folderFormat() {
  return **std::ranges::find_if(formats(), [](const Format *format) {
    return format->readLogicFiles && format->writeLogic;
  });
}

static const Format &formatOfFolder(const std::string &folder) {
  for (const Format *format : formats())
    if (format->findLogicFiles && format->findLogicFiles(folder).ok())
      return *format;
  return folderFormat();
}

Result<LogicFiles> readLogic(const Input &input, const ReadOptions &options,
                             Places &places) {
  if (!input.contents && llvm::sys::fs::is_directory(input.path)) {
    const Format &format =
        input.format ? *input.format : formatOfFolder(input.path);
    if (!format.readLogicFiles)
      return Error{concat("this is a folder, not ", format.description),
                   input.path};
    GEMM_TRY_ASSIGN(std::vector<std::string> paths,
                    format.findLogicFiles(input.path));
    return format.readLogicFiles(paths, options);
  }
  GEMM_TRY_ASSIGN(SourceFile file, readTextOrBinary(input));
  const Format *format =
      input.format ? input.format : detectFormat(formats(), file, Role::Logic);
  if (const Format *other =
          format ? nullptr : detectFormat(formats(), file, Role::Results))
    return file.error(
        0,
        concat("this is ", other->description,
               ", not logic; make rules from results with gemm-select build"));

  LogicFiles files;
  GEMM_TRY_ASSIGN(files.libraries,
                  (format ? format : &kIRFormat)
                      ->readLogic(file, {options, places, files}));
  if (options.wanted)
    std::erase_if(files.libraries, std::not_fn(options.wanted));
  files.paths.assign(files.libraries.size(), input.path);
  return files;
}

Result<LogicFiles> loadLogicFiles(const std::string &path,
                                  const ReadOptions &options) {
  Places places;
  GEMM_TRY_ASSIGN(LogicFiles files, readLogic(path, options, places));
  // The ops that the rules were read from are gone.
  for (const Library &library : files.libraries)
    if (library.selector)
      walk(*library.selector, [](const Rule &rule) { rule.origin = nullptr; });
  return files;
}

Result<std::vector<Library>> loadLogic(const std::string &path) {
  GEMM_TRY_ASSIGN(LogicFiles files,
                  loadLogicFiles(path, {.showProgress = false}));
  if (!files.errors.empty())
    return files.errors.front();
  return std::move(files.libraries);
}

static bool folderHoldsLogic(const std::filesystem::path &folder) {
  // A tuner's whole run may have logic too, but its results say more.
  for (const Format *format : formats())
    if (format->run &&
        llvm::sys::fs::exists((folder / format->run->folder).string()))
      return false;
  Result<std::vector<std::string>> paths =
      formatOfFolder(folder.string()).findLogicFiles(folder.string());
  return paths.ok() && holdsLogic(paths->front());
}

bool holdsLogic(const std::string &path) {
  if (llvm::sys::fs::is_directory(path))
    return folderHoldsLogic(path);
  // A pipe can be read only once.
  if (!llvm::sys::fs::is_regular_file(path))
    return true;
  Result<SourceFile> file = readTextOrBinary(path);
  const Format *format = file.ok() ? detectFormat(formats(), *file) : nullptr;
  return format && format->readLogic && !format->readResults;
}

Result<std::vector<SourceFile>> writeLogic(const LogicFolder &folder,
                                           const std::string &path,
                                           std::vector<Error> &warnings) {
  const Format *writer = isFolder(path) ? &folderFormat() : &kIRFormat;
  const Library &first = folder.libraries.front();
  for (const Format *format : formats()) {
    for (const char *extension : format->extensions)
      if (extension && path.ends_with(extension))
        return format->writeLogic(folder, path, warnings);
    if (format->writeLogic && format->governs && format->governs(first) &&
        isImportedLogic(first.metadata))
      writer = format;
  }
  return writer->writeLogic(folder, path, warnings);
}

} // namespace gemm
