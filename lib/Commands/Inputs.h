// The options and arguments that several commands share.

#ifndef GEMM_LIB_COMMANDS_INPUTS_H
#define GEMM_LIB_COMMANDS_INPUTS_H

#include "Command.h"
#include "gemm/Formats/ResultsBuilder.h"
#include "gemm/Formats/Tensile/Folder.h"
#include "gemm/Formats/Workload.h"

namespace gemm {

/// The options of every command that reads results.
class ResultsFlags {
public:
  explicit ResultsFlags(cl::SubCommand &flags);

  Result<ImportOptions> options() const;

  /// Imports `paths`, and shows any warnings.
  Result<std::vector<Library>>
  import(const std::vector<std::string> &paths) const;

private:
  cl::opt<std::string> solutions, name, type, size;
  cl::opt<unsigned> computeUnits;
};

/// A LOGIC argument, and the options that say which of its rules to use.
class LogicFlags {
public:
  explicit LogicFlags(cl::SubCommand &flags);

  /// The libraries, or just the one that --library names.
  Result<std::vector<Library>>
  load(const tensile::ReadOptions &options = {}) const;

  /// The error that asks for a choice among `libraries`.
  Error severalLibraries(const std::vector<Library> &libraries) const;

  const std::string &path() const { return logic; }

private:
  cl::opt<std::string> logic, library;
  cl::opt<bool> rangeTree;
};

/// The positions of the libraries that serve calls of `type`. A lone library
/// serves any, since results files often leave their type unsaid.
std::vector<size_t> librariesFor(const TypePattern &type,
                                 std::span<const Library> libraries);

/// Of `results`, the library that measured the solutions of `logic`, or null.
const Library *resultsFor(const Library &logic,
                          std::span<const Library> results);

/// Reads a LOGIC argument. A folder's bad files are reported, and the rest
/// kept.
Result<tensile::LogicFiles>
loadLogicWithErrors(const std::string &path,
                    const tensile::ReadOptions &options = {});

/// Reads a list of calls, and shows the lines that it skipped.
Result<CallList> readCallsWithWarnings(const std::string &path);

/// Gives each library the calls in the file at `path` that are of its type.
Status attachWorkload(std::vector<Library> &libraries, const std::string &path);

Status requireSelector(const Library &library, const std::string &path);

} // namespace gemm

#endif // GEMM_LIB_COMMANDS_INPUTS_H
