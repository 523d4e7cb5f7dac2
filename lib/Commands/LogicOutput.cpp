#include "LogicOutput.h"

#include "Inputs.h"
#include "gemm/Formats/Logic.h"
#include "gemm/Formats/Tensile/Logic.h"
#include "gemm/Support/Text.h"

#include <filesystem>

namespace fs = std::filesystem;

namespace gemm {

static bool isYamlName(std::string_view path) {
  return path.ends_with(".yaml") || path.ends_with(".yml");
}

static bool isFolder(const std::string &path) {
  std::error_code missing;
  return path.ends_with('/') || fs::is_directory(path, missing);
}

Result<LogicFolder> LogicFolder::load(const std::string &path) {
  GEMM_TRY_ASSIGN(tensile::LogicFiles files, loadLogicWithErrors(path));
  LogicFolder folder{.wasFolder = isFolder(path)};
  for (auto [library, source] : llvm::zip_equal(files.libraries, files.paths)) {
    fs::path name = folder.wasFolder ? fs::path(source).lexically_relative(path)
                                     : fs::path(source).filename();
    if (name.extension() == ".gz")
      name.replace_extension();
    folder.add(std::move(library),
               isYamlName(name.string()) ? name.string() : "");
  }
  return folder;
}

Result<LogicFolder> LogicFolder::loadRules(const std::string &path) {
  GEMM_TRY_ASSIGN(LogicFolder folder, load(path));
  for (const Library &library : folder.libraries)
    GEMM_TRY(requireSelector(library, path));
  return folder;
}

void LogicFolder::add(Library library, const std::string &fileName) {
  const fs::path wanted =
      fileName.empty() ? tensile::fileNameOf(library) : fileName;
  fs::path name = wanted;
  for (int copy = 2; llvm::is_contained(fileNames, name.string()); ++copy)
    name.replace_filename(concat(wanted.stem().string(), '_', copy, ".yaml"));
  fileNames.push_back(name.string());

  const std::string stem = library.name;
  auto isTaken = [&](const Library &other) {
    return other.name == library.name;
  };
  for (int copy = 2; llvm::any_of(libraries, isTaken); ++copy)
    library.name = concat(stem, '_', copy);
  libraries.push_back(std::move(library));
}

Status LogicFolder::saveAsTensile(const std::string &path) const {
  bool namesFile = path == "-" || isYamlName(path);
  if (namesFile && libraries.size() > 1)
    return Error{concat("a logic file holds one library, and there are ",
                        libraries.size(), "; give -o a folder")};
  // Nothing is written until all is known to be writable.
  std::vector<std::string> texts;
  std::vector<Error> warnings;
  for (const Library &library : libraries) {
    GEMM_TRY_ASSIGN(texts.emplace_back(),
                    tensile::exportLogic(library, warnings));
  }
  llvm::for_each(warnings, warn);
  if (namesFile || (libraries.size() == 1 && !wasFolder && !isFolder(path)))
    return writeFile(path, texts.front());

  for (auto [name, text] : llvm::zip_equal(fileNames, texts)) {
    fs::path file = fs::path(path) / name;
    std::error_code failure;
    fs::create_directories(file.parent_path(), failure);
    if (failure)
      return Error{concat("cannot make the folder: ", failure.message()),
                   file.parent_path().string()};
    GEMM_TRY(writeFile(file.string(), text));
  }
  return {};
}

Status LogicFolder::save(const std::string &path) const {
  bool asIR = path.ends_with(".mlir") || path.ends_with(".mlirbc") ||
              (!isYamlName(path) && !isFolder(path) &&
               !tensile::isImported(libraries.front()));
  return asIR ? saveLogic(libraries, path) : saveAsTensile(path);
}

} // namespace gemm
