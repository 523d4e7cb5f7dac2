// Where two sets of rules decide differently.

#ifndef GEMM_LIB_DRIVER_DIFF_H
#define GEMM_LIB_DRIVER_DIFF_H

#include "DiffRows.h"
#include "Inputs.h"
#include "gemm/Selection/Efficiency.h"

namespace gemm {

struct DiffOptions {
  Input before, after;
  ResultsOptions results;
  bool rangeTree = false;
  /// Only the logic for this GPU is compared.
  std::string architecture;
};

struct ChangedRegion {
  /// One size, or a condition.
  std::string sizes;
  bool isOneSize;
  /// A size that changes, if one was found, and its solution on each side.
  std::optional<Size> example;
  std::string before, after;
  /// Old time over new time, at the measured sizes that have both.
  EfficiencySummary speedup;
};

struct DiffReport {
  struct Changed {
    std::string library;
    std::vector<ChangedRegion> regions;
    EfficiencySummary speedup;
    std::vector<ChangedRow> rows;
  };
  struct Unpaired {
    std::string library, description;
  };
  std::vector<Changed> changed;
  std::vector<Unpaired> removed, added;

  bool areAlike() const {
    return changed.empty() && removed.empty() && added.empty();
  }
};
Result<DiffReport> diffLogic(const DiffOptions &options, Listener &listener);

} // namespace gemm

#endif // GEMM_LIB_DRIVER_DIFF_H
