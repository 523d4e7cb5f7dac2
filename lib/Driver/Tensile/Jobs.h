// The jobs that edit and write Tensile's logic.

#ifndef GEMM_LIB_DRIVER_TENSILE_JOBS_H
#define GEMM_LIB_DRIVER_TENSILE_JOBS_H

#include "Driver/Choices.h"
#include "Formats/Tensile/Overrides/ChoiceFiles.h"
#include "gemm/Formats/Tensile/Lint.h"
#include "gemm/Formats/Tensile/Merge.h"

namespace gemm::tensile {

/// Each with the name of its library.
Result<std::vector<std::pair<std::string, Finding>>> lintLogic(Logic logic);

/// The files to write, and a few lines that tell what was done.
struct Edit {
  std::vector<SourceFile> files;
  std::string summary;
};

Result<Edit> shrinkLogic(Logic logic, const ShrinkOptions &options,
                         const std::string &output, Listener &listener);

struct MergeJobOptions : MergeOptions {
  /// Its inputs may be logic too.
  ResultsOptions incoming;
  std::string architecture;
};
Result<Edit> mergeLogic(Logic base, const MergeJobOptions &options,
                        const std::string &output, Listener &listener);

struct ExportOptions {
  std::optional<int64_t> maxRows;
  std::string architecture, schedule;
  /// "rocblas" or "hipblaslt", and a kind of table such as "Equality". Empty to
  /// follow the rules' source.
  std::string blas, table;
  /// More times to score the rows on.
  std::vector<Input> results;
};
Result<Edit> exportAsLogic(Logic logic, const ExportOptions &options,
                           const std::string &output, Listener &listener);

struct ChoiceFileOptions : WorkloadOptions {
  /// A file from the machine that is to read the choices.
  Input versions;
};
/// The choices for a workload's calls, as a `file` that needs no rebuild.
Result<std::string> emitChoiceFile(const ChoiceFile &file, const Logic &logic,
                                   const ChoiceFileOptions &options,
                                   Listener &listener);

/// What an edit of `folder` comes to, in `format` or in the one that `output`
/// suggests.
Result<Edit> finishEdit(const LogicFolder &folder, std::string summary,
                        const std::string &output, Listener &listener,
                        const Format *format = nullptr);

} // namespace gemm::tensile

#endif // GEMM_LIB_DRIVER_TENSILE_JOBS_H
