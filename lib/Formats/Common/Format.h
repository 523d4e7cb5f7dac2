// What GemmSelect needs to know of a file format.

#ifndef GEMM_LIB_FORMATS_COMMON_FORMAT_H
#define GEMM_LIB_FORMATS_COMMON_FORMAT_H

#include "Model/Conventions.h"
#include "gemm/Formats/LogicFiles.h"
#include "gemm/Formats/ResultsBuilder.h"
#include "gemm/Formats/Workload.h"

namespace gemm {

class SolutionCatalog;

/// What a file is read as.
enum class Role { Logic, Results, Calls };

/// Where libraries and their parts stand in the files that they were read from.
struct Places {
  using Place = std::pair<std::string, int64_t>;
  /// By each rule's origin.
  std::map<const void *, Place> rules;
  /// By the names of the library and of the solution. With no solution's name,
  /// the library itself.
  std::map<std::pair<std::string, std::string>, Place> symbols;
};

/// What a reader of logic is told, and what it notes besides its libraries.
struct LogicReading {
  const ReadOptions &options;
  Places &places;
  /// Takes warnings, and the errors of other files that this one names.
  LogicFiles &notes;
};

/// All the results files of one format that are read together.
struct ResultsFiles {
  std::span<const SourceFile> files;
  /// The solutions table. May be null.
  const SolutionCatalog *catalog;
};

/// Libraries, each with the name that its file has inside a folder of logic.
struct LogicFolder {
  std::vector<Library> libraries;
  std::vector<std::string> fileNames;
  /// Whether the libraries came from a folder.
  bool wasFolder = false;
};

/// One row of the table in Formats.cpp. What a format cannot do is null.
struct Format {
  /// For --format. Null for a row that is there only to explain a refusal.
  const char *name;
  /// Completes "this is ..." in a message.
  const char *description;
  bool (*recognizes)(const SourceFile &);

  Result<CallList> (*readCalls)(const SourceFile &,
                                const TableMeaning &) = nullptr;
  Status (*readResults)(const ResultsFiles &, ResultsBuilder &) = nullptr;
  Result<std::vector<Library>> (*readLogic)(const SourceFile &,
                                            const LogicReading &) = nullptr;
  /// These two are for a format whose logic comes in folders.
  Result<std::vector<std::string>> (*findLogicFiles)(
      const std::string &folder) = nullptr;
  LogicFiles (*readLogicFiles)(const std::vector<std::string> &paths,
                               const ReadOptions &) = nullptr;
  /// The files to write, so that the logic is at `path`.
  Result<std::vector<SourceFile>> (*writeLogic)(
      const LogicFolder &, const std::string &path,
      std::vector<Error> &warnings) = nullptr;
  /// The endings of a path that ask for this format's writer.
  std::array<const char *, 2> extensions{};
  /// Whether a file is of this format, and is not text.
  bool (*isBinary)(const SourceFile &) = nullptr;

  /// Whether a library follows this format's `conventions`.
  bool (*governs)(const Library &) = nullptr;
  ConventionsOf conventions = nullptr;

  /// Set for a tuner that leaves its results among other files.
  struct RunLayout {
    /// The subfolder with the results, and how the names of their files start.
    std::string_view folder, namePrefix;
    /// A file of the same stem with this ending goes with each CSV.
    std::string_view partnerExtension;
  };
  std::optional<RunLayout> run;

  bool serves(Role role) const {
    return role == Role::Logic     ? bool(readLogic)
           : role == Role::Results ? bool(readResults)
                                   : bool(readCalls);
  }
};

using FormatList = std::span<const Format *const>;

/// The first of `formats` that recognises `file` and serves any `role`; or
/// null.
const Format *detectFormat(FormatList formats, const SourceFile &file,
                           std::optional<Role> role = {});
Result<const Format *> findFormat(FormatList formats, std::string_view name);

/// Makes a `readResults` of a function that reads one file.
template <auto Read>
Status readEach(const ResultsFiles &input, ResultsBuilder &results) {
  for (const SourceFile &file : input.files)
    GEMM_TRY(Read(file, results));
  return {};
}

/// Makes a `readLogic` of a function that reads a file of winners.
template <auto Read>
Result<std::vector<Library>> readWinners(const SourceFile &file,
                                         const LogicReading &reading) {
  ResultsBuilder results({});
  GEMM_TRY(Read(file, results));
  reading.notes.warnings = std::move(results.warnings);
  return results.finish();
}

extern const Format kBlasLogFormat, kCsvFormat, kLtTraceFormat,
    kTunableOpFormat;
/// The formats that list calls. They need no LLVM, so gemm-tune has them too.
inline constexpr std::array kCallFormats{&kTunableOpFormat, &kCsvFormat,
                                         &kLtTraceFormat, &kBlasLogFormat};

/// A null `format` is told from the contents.
Result<CallList> parseCalls(const SourceFile &file, const Format *format,
                            const TableMeaning &meaning);

} // namespace gemm

#endif // GEMM_LIB_FORMATS_COMMON_FORMAT_H
