#include "ResultsFiles.h"

#include "gemm/Formats/Tuners.h"
#include "gemm/Support/Text.h"

#include "Formats/Archives.h"
#include "Tuners/TunerFormats.h"
#include <algorithm>
#include <filesystem>
#include <functional>
#include <memory>
#include <set>

namespace fs = std::filesystem;

namespace gemm {

static std::vector<Format::RunLayout> runLayouts() {
  std::vector<Format::RunLayout> layouts;
  for (const Format *format : formats())
    if (format->run)
      layouts.push_back(*format->run);
  return layouts;
}

/// Whatever lies beside a tuner's run is not part of it.
template <typename File>
static void keepOnlyIfAny(std::vector<File> &files, auto isPartOfRun) {
  if (std::ranges::any_of(files, isPartOfRun))
    std::erase_if(files, std::not_fn(isPartOfRun));
}

static fs::path unzippedName(fs::path path) {
  return isOneOf(path.extension().string(), ".gz .bz2 .xz .zst")
             ? path.replace_extension()
             : path;
}

bool isResultsName(const fs::path &path) {
  return isOneOf(lowercase(unzippedName(path).extension().string()),
                 ".csv .tsv .json .yaml .txt .tar .tgz .zip") &&
         !path.filename().string().starts_with('.');
}

static bool isTextName(const fs::path &path) {
  return lowercase(unzippedName(path).extension().string()) == ".txt";
}

/// A .txt file may be a tuner's log, but is more often someone's notes.
static bool isNotes(const fs::path &path) {
  if (!isTextName(path))
    return false;
  Result<SourceFile> file = readTextFile(path.string());
  return !file.ok() || !isTunerFile(file->contents);
}

/// The file itself, or the results files in it if it is an archive.
static Result<std::vector<SourceFile>> resultsIn(SourceFile file) {
  std::string name = file.name;
  GEMM_TRY_ASSIGN(Unpacked unpacked, unpack(std::move(file), isResultsName));
  std::vector<SourceFile> members = std::move(unpacked.files);
  if (!unpacked.wasArchive)
    return members;
  std::erase_if(members, [](const SourceFile &member) {
    return isTextName(member.name) && !isTunerFile(member.contents);
  });
  for (const Format::RunLayout &run : runLayouts())
    keepOnlyIfAny(members, [&](const SourceFile &member) {
      return fs::path(member.name).parent_path().filename() == run.folder;
    });
  if (members.empty())
    return Error{"the archive holds no results: no .csv or .json file. If it "
                 "is a spreadsheet, save it as CSV",
                 name};
  std::ranges::sort(members, {}, &SourceFile::name);
  return members;
}

static std::vector<fs::path> withPartners(const fs::path &path) {
  std::vector<fs::path> files{path};
  fs::path plain = unzippedName(path);
  std::error_code missing;
  for (const Format::RunLayout &run : runLayouts())
    if (plain.extension() == ".csv" &&
        plain.filename().string().starts_with(run.namePrefix))
      for (const char *zipped : {"", ".gz"})
        if (fs::path partner = fs::path(plain).replace_extension(
                concat(run.partnerExtension, zipped));
            fs::exists(partner, missing))
          files.push_back(partner);
  return files;
}

/// Triton keeps each of its autotuner's files in a folder of its own.
static std::vector<fs::path> tritonCacheIn(const fs::path &folder) {
  std::vector<fs::path> files;
  std::error_code failure;
  for (fs::recursive_directory_iterator entry(folder, failure), end;
       !failure && entry != end; entry.increment(failure)) {
    if (entry.depth() > 0)
      entry.disable_recursion_pending();
    if (std::string name = entry->path().filename().string();
        name.ends_with(kTritonCacheEnding) && !name.starts_with('.'))
      files.push_back(entry->path());
  }
  return files;
}

static Result<std::vector<fs::path>> filesAt(fs::path path,
                                             const fs::path &solutions) {
  std::error_code failure;
  if (!fs::is_directory(path, failure))
    return withPartners(path);
  for (const Format::RunLayout &run : runLayouts())
    if (fs::is_directory(path / run.folder, failure))
      path /= run.folder;

  std::vector<fs::path> files;
  for (fs::directory_iterator entry(path, failure), end;
       !failure && entry != end; entry.increment(failure))
    if (std::error_code ignored;
        !entry->is_directory(ignored) && isResultsName(entry->path()) &&
        !isNotes(entry->path()) &&
        !fs::equivalent(entry->path(), solutions, ignored))
      files.push_back(entry->path());
  if (failure)
    return Error{concat("cannot list the folder: ", failure.message()),
                 path.string()};
  if (files.empty())
    files = tritonCacheIn(path);
  if (files.empty())
    return Error{"the folder holds no results: no .csv, .json or .tar file",
                 path.string()};
  for (const Format::RunLayout &run : runLayouts())
    keepOnlyIfAny(files, [&](const fs::path &file) {
      return file.filename().string().starts_with(run.namePrefix);
    });
  std::ranges::sort(files);
  return files;
}

Result<std::vector<ResultsFile>>
gatherResultsFiles(std::span<const Input> stated,
                   const std::string &solutionsPath) {
  std::vector<ResultsFile> inputs;
  std::set<fs::path> seen;
  for (const Input &input : stated) {
    auto add = [&](SourceFile file) -> Status {
      GEMM_TRY_ASSIGN(std::vector<SourceFile> members,
                      resultsIn(std::move(file)));
      for (SourceFile &member : members)
        inputs.push_back({std::move(member), input.format});
      return {};
    };
    if (input.contents) {
      GEMM_TRY(add({input.path, *input.contents}));
      continue;
    }
    GEMM_TRY_ASSIGN(std::vector<fs::path> files,
                    filesAt(input.path, solutionsPath));
    for (const fs::path &name : files)
      if (seen.insert(name.lexically_normal()).second) {
        GEMM_TRY_ASSIGN(SourceFile file, readFile(name.string()));
        GEMM_TRY(add(std::move(file)));
      }
  }
  return inputs;
}

} // namespace gemm
