#include "TensileFormats.h"

#include "Formats/Tensile/Logic/Fields.h"
#include "TensileConventions.h"
#include "gemm/Formats/Tensile/Benchmarks.h"
#include "gemm/Formats/Tensile/Folder.h"
#include "gemm/Formats/Tensile/Logic.h"
#include "gemm/Support/Text.h"
#include "llvm/ADT/STLExtras.h"

#include <filesystem>

namespace fs = std::filesystem;

namespace gemm::tensile {

static bool isYamlName(std::string_view path) {
  return path.ends_with(".yaml") || path.ends_with(".yml");
}

void addToFolder(LogicFolder &folder, Library library,
                 const std::string &fileName) {
  const fs::path wanted = fileName.empty() ? fileNameOf(library) : fileName;
  fs::path name = wanted;
  for (int copy = 2; llvm::is_contained(folder.fileNames, name.string());
       ++copy)
    name.replace_filename(concat(wanted.stem().string(), '_', copy, ".yaml"));
  folder.fileNames.push_back(name.string());

  const std::string stem = library.name;
  for (int copy = 2;
       std::ranges::count(folder.libraries, library.name, &Library::name);
       ++copy)
    library.name = concat(stem, '_', copy);
  folder.libraries.push_back(std::move(library));
}

LogicFolder asFolder(LogicFiles &files, const std::string &path) {
  LogicFolder folder{.wasFolder = isFolder(path)};
  for (auto [library, source] : llvm::zip_equal(files.libraries, files.paths)) {
    fs::path name = folder.wasFolder ? fs::path(source).lexically_relative(path)
                                     : fs::path(source).filename();
    if (name.extension() == ".gz")
      name.replace_extension();
    addToFolder(folder, std::move(library),
                isYamlName(name.string()) ? name.string() : "");
  }
  return folder;
}

/// One file, or a folder of them if there are several, if they came from a
/// folder, or if `path` is one.
static Result<std::vector<SourceFile>>
writeFolder(const LogicFolder &folder, const std::string &path,
            std::vector<Error> &warnings) {
  size_t count = folder.libraries.size();
  bool namesFile = path == "-" || isYamlName(path);
  if (namesFile && count > 1)
    return Error{concat("a logic file holds one library, and there are ", count,
                        "; give -o a folder")};
  bool isOneFile =
      namesFile || (count == 1 && !folder.wasFolder && !isFolder(path));
  std::vector<SourceFile> files;
  for (auto [library, name] :
       llvm::zip_equal(folder.libraries, folder.fileNames)) {
    GEMM_TRY_ASSIGN(std::string text, exportLogic(library, warnings));
    files.push_back(
        {isOneFile ? path : (fs::path(path) / name).string(), std::move(text)});
  }
  return files;
}

static Result<std::vector<Library>> readOneFile(const SourceFile &file,
                                                const LogicReading &) {
  std::vector<Library> libraries(1);
  GEMM_TRY_ASSIGN(libraries.front(), importLogic(file));
  return libraries;
}

constexpr Format kBenchmarkFormat{
    .name = "tensile-benchmark",
    .description = "a Tensile benchmark's results",
    .recognizes = isTensileBenchmark,
    .readResults =
        [](const ResultsFiles &input, ResultsBuilder &results) {
          return readTensileBenchmarks(input.files, results);
        },
    .run = {{"2_BenchmarkData", "Cij", ".yaml"}}};

constexpr Format kLogicFormat{.name = "tensile-logic",
                              .description = "Tensile logic",
                              .recognizes =
                                  [](const SourceFile &file) {
                                    return isLogic(file) ||
                                           file.name.ends_with(".yaml");
                                  },
                              .readLogic = readOneFile,
                              .findLogicFiles = findLogicFiles,
                              .readLogicFiles = readLogicFiles,
                              .writeLogic = writeFolder,
                              .extensions = {".yaml", ".yml"},
                              .governs =
                                  [](const Library &library) {
                                    return formOf(library) != Form::Other ||
                                           !library.problem.tensileName.empty();
                                  },
                              .conventions = conventions};

} // namespace gemm::tensile
