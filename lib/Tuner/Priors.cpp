// Reads the files of --prior.

#include "Priors.h"

#include "Formats/Common/Format.h"
#include "Formats/Native/NativeResults.h"
#include "Tuner/Runner/Process.h"
#include "Tuner/Runner/Progress.h"

#include <filesystem>

namespace gemm::tuner {

static Result<SourceFile> exported(const std::string &path) {
  constexpr const char *kExporter = "gemm-translate";
  std::error_code absent;
  std::filesystem::path beside =
      std::filesystem::read_symlink("/proc/self/exe", absent)
          .replace_filename(kExporter);
  Process process;
  GEMM_TRY(process.start(
      {std::filesystem::exists(beside, absent) ? beside.string() : kExporter,
       {kExporter, "--export-results", "--", path}}));
  SourceFile table{path};
  for (std::string line;
       process.receive(line, kForever, Deadline()) == Process::Wait::GotLine;)
    table.contents += line + '\n';
  if (process.finish() != "exit status 0")
    return Error{"this prior could not be read", path};
  return table;
}

static Result<std::vector<Library>> readNative(const SourceFile &file) {
  ResultsBuilder results({});
  NativeResultsReader reader(results, {});
  GEMM_TRY(reader.readResults(file));
  reader.finish();
  for (const Error &warning : results.warnings)
    warn(warning);
  return results.finish();
}

Result<std::vector<Library>> readPriors(std::span<const std::string> paths) {
  std::vector<Library> priors;
  for (const std::string &path : paths) {
    Result<SourceFile> file = readTextFile(path);
    // CUTLASS's CSV has m, n and k too.
    if (!file.ok() || !kCsvFormat.recognizes(*file) ||
        CsvReader::open(*file, {"operationkind"}).ok())
      file = exported(path);
    GEMM_TRY(file);
    GEMM_TRY_ASSIGN(std::vector<Library> libraries, readNative(*file));
    std::ranges::move(libraries, std::back_inserter(priors));
  }
  return priors;
}

} // namespace gemm::tuner
