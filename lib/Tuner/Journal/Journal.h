// The results file, which grows by one row as each trial ends.

#ifndef GEMM_LIB_TUNER_JOURNAL_JOURNAL_H
#define GEMM_LIB_TUNER_JOURNAL_JOURNAL_H

#include "Tuner/Runner/Descriptor.h"
#include "Tuner/Runner/Trial.h"
#include "gemm/Support/Files.h"

#include <map>

namespace gemm::tuner {

/// The outcomes at one size, by solution name.
using Outcomes = std::map<std::string, Outcome>;

/// The least time among `outcomes`, if any passed.
std::optional<double> bestTimeOf(const Outcomes &outcomes);

class Journal {
public:
  /// Takes up the rows that `path` has already, and locks it. Refuses a file
  /// from another device or kernel source. `startsAfresh` renames the old file
  /// instead. "-" is standard output.
  static Result<Journal> open(const std::string &path, const DeviceInfo &device,
                              bool startsAfresh);

  /// `at` and `append` refer to this level. Empty is the device's own choice.
  void setClockLevel(std::string level) { clockLevel = std::move(level); }
  const Outcomes &at(const ProblemType &type, const Size &size) const;
  /// After an error, the file still ends with a whole row.
  Status append(const Trial &trial, const Outcome &outcome);

  int64_t resumedRows() const { return resumed; }
  int64_t addedRows() const { return added; }
  /// Among resumed and added rows alike.
  int64_t failedRows() const { return failed; }

private:
  Journal(std::string path, DeviceInfo device)
      : path(std::move(path)), device(std::move(device)) {}
  Status openAndLock();
  Status setAside();
  Status resume();
  Status readRows(const SourceFile &text);
  Status write(std::string_view text);

  std::string path;
  DeviceInfo device;
  std::string sourceHash = kernelSourceHash();
  std::string clockLevel;
  Descriptor file;
  /// A resumed file keeps its own.
  std::vector<std::string> columns;

  /// The length of the whole rows.
  int64_t bytes = 0;
  double lastSync = 0;
  int64_t resumed = 0, added = 0, failed = 0;
  std::map<std::tuple<std::string, ProblemType, Size>, Outcomes> rows;
};

} // namespace gemm::tuner

#endif // GEMM_LIB_TUNER_JOURNAL_JOURNAL_H
