#include "ResultsFiles.h"

#include "gemm/Formats/Tuners.h"
#include "gemm/Support/Limits.h"
#include "gemm/Support/Text.h"

#include <algorithm>
#include <archive.h>
#include <archive_entry.h>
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
  return path.extension() == ".gz" ? path.replace_extension() : path;
}

static bool isResultsName(const fs::path &path) {
  std::string extension = lowercase(unzippedName(path).extension().string());
  static const std::set<std::string> kExtensions{
      ".csv", ".tsv", ".json", ".yaml", ".tar", ".tgz", ".txt"};
  return kExtensions.contains(extension) &&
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

static bool isTar(const SourceFile &file) {
  return file.contents.size() > 262 &&
         file.contents.compare(257, 5, "ustar") == 0 &&
         file.contents.find('\0') < 257;
}

static Result<std::vector<SourceFile>> unpack(const SourceFile &tar) {
  std::unique_ptr<archive, int (*)(archive *)> reader(archive_read_new(),
                                                      archive_read_free);
  archive_read_support_format_tar(reader.get());
  int status = archive_read_open_memory(reader.get(), tar.contents.data(),
                                        tar.contents.size());
  std::vector<SourceFile> members;
  int64_t bytes = 0;
  for (archive_entry *entry = nullptr;
       status == ARCHIVE_OK && (status = archive_read_next_header(
                                    reader.get(), &entry)) == ARCHIVE_OK;) {
    const char *name = archive_entry_pathname(entry);
    if (!name || archive_entry_filetype(entry) != AE_IFREG ||
        !isResultsName(name))
      continue;
    // A sparse member can be far larger than its archive.
    int64_t length = archive_entry_size(entry);
    if (length < 0 || length > limits::kFileBytes - bytes)
      return tar.error(0, concat("the archive holds more than the limit of ",
                                 limits::kFileBytes >> 20, " MiB"));
    bytes += length;
    SourceFile &member = members.emplace_back(
        SourceFile{concat(tar.name, '/', name), std::string(length, '\0')});
    if (archive_read_data(reader.get(), member.contents.data(), length) !=
        length)
      status = ARCHIVE_FATAL;
  }
  if (status != ARCHIVE_EOF)
    return tar.error(0, "the tar archive is damaged or cut short");
  std::erase_if(members, [](const SourceFile &member) {
    return isTextName(member.name) && !isTunerFile(member.contents);
  });
  for (const Format::RunLayout &run : runLayouts())
    keepOnlyIfAny(members, [&](const SourceFile &member) {
      return fs::path(member.name).parent_path().filename() == run.folder;
    });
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
    if (input.contents) {
      inputs.push_back({{input.path, *input.contents}, input.format});
      continue;
    }
    GEMM_TRY_ASSIGN(std::vector<fs::path> files,
                    filesAt(input.path, solutionsPath));
    for (const fs::path &name : files) {
      if (!seen.insert(name.lexically_normal()).second)
        continue;
      GEMM_TRY_ASSIGN(SourceFile file, readFile(name.string()));
      if (!isTar(file)) {
        inputs.push_back({std::move(file), input.format});
        continue;
      }
      GEMM_TRY_ASSIGN(std::vector<SourceFile> members, unpack(file));
      for (SourceFile &member : members)
        inputs.push_back({std::move(member), input.format});
    }
  }
  return inputs;
}

} // namespace gemm
