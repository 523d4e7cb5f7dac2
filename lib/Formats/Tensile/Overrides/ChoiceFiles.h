// The files through which an installed ROCm or PyTorch takes choices.

#ifndef GEMM_LIB_FORMATS_TENSILE_OVERRIDES_CHOICEFILES_H
#define GEMM_LIB_FORMATS_TENSILE_OVERRIDES_CHOICEFILES_H

#include "SolutionIndex.h"

#include "gemm/Model/Call.h"

namespace gemm::tensile {

/// What a reader checks a file against, by the names in Notation/Versions.h.
using Versions = std::map<std::string, std::string>;

/// The versions among a library's metadata.
Versions versionsOf(const Library &library);
/// Those in a TunableOp file, an override file or hipblaslt-bench's output.
Result<Versions> versionsIn(const SourceFile &file);
/// Fails if the two are of different builds.
Status addVersions(Versions &versions, const Versions &more);

struct Choice {
  /// With a whole type, and every label that the workload states.
  Call call;
  /// Absent for TunableOp's `Default`, which leaves the choice to the library.
  std::optional<SolutionIndex> index;
  /// TunableOp's name for it.
  std::string name;
  Device device;
};

struct ChoiceFile {
  /// The library whose indices it holds, unless it takes both.
  std::optional<Dialect> library;
  /// The lines before the first choice.
  Result<std::string> (*head)(const Versions &);
  /// The lines of one choice, or else why the file cannot hold it.
  Result<std::string> (*entry)(const Choice &, const Versions &);
  /// Set if the reader tells fewer calls apart than we do: what it looks at.
  std::string (*key)(const Call &) = nullptr;
};

extern const ChoiceFile kHipblasltOverride, kRocblasOverride, kTunableOpResults;

} // namespace gemm::tensile

#endif // GEMM_LIB_FORMATS_TENSILE_OVERRIDES_CHOICEFILES_H
