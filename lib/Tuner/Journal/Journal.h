// The results file, which grows by one row as each trial ends.

#ifndef GEMM_LIB_TUNER_JOURNAL_JOURNAL_H
#define GEMM_LIB_TUNER_JOURNAL_JOURNAL_H

#include "Tuner/Runner/Descriptor.h"
#include "Tuner/Runner/Trial.h"
#include "gemm/Support/Files.h"

#include <map>

namespace gemm::tuner {

/// All trials of one cell. A failure outweighs any time, and `timeUs` is the
/// median of `times`, which are in order.
struct Record : Outcome {
  std::vector<double> times;

  void add(const Outcome &outcome);
};

/// The outcomes at one size, by solution name.
using Outcomes = std::map<std::string, Record>;

/// The least time among `outcomes`, if any passed.
std::optional<double> bestTimeOf(const Outcomes &outcomes);

class Journal {
public:
  /// Takes up the rows that `path` has already, and locks it. Refuses a file
  /// from another device or kernel source. `startsAfresh` renames the old file
  /// instead. "-" is standard output. `headings` are those of labels and of the
  /// solutions' parameters.
  static Result<Journal> open(const std::string &path,
                              const protocol::Description &runner,
                              std::span<const std::string> headings,
                              bool startsAfresh);

  /// `at` and `append` refer to this level. Empty is the device's own choice.
  void setClockLevel(std::string level) { clockLevel = std::move(level); }
  const Outcomes &at(const Problem &problem, const Size &size) const;
  int64_t trialsOf(const Problem &problem) const;
  /// The job's candidates, with their outcomes at any size.
  Library libraryOf(const Job &job) const;
  /// After an error, the file still ends with a whole row.
  Status append(const Trial &trial, const Outcome &outcome);

  int64_t resumedRows() const { return resumed; }
  int64_t addedRows() const { return added; }
  /// Among resumed and added rows alike.
  int64_t failedRows() const { return failed; }

private:
  Journal(std::string path, const protocol::Description &runner)
      : path(std::move(path)), device(runner.device), driver(runner.driver),
        version(runner.version) {}
  Status openAndLock();
  Status setAside();
  Status resume();
  Status readRows(const SourceFile &text);
  Status write(std::string_view text);

  std::string path;
  Device device;
  std::string driver, version;
  std::string clockLevel;
  Descriptor file;
  /// A resumed file keeps its own.
  std::vector<std::string> columns;

  /// The length of the whole rows.
  int64_t bytes = 0;
  double lastSync = 0;
  int64_t resumed = 0, added = 0, failed = 0;
  struct Section {
    std::map<Size, Outcomes> rows;
    int64_t trials = 0;
  };
  const Section &sectionOf(const Problem &problem) const;
  void record(Section &section, const Size &size, const std::string &solution,
              const Outcome &outcome);
  /// By clock level and problem.
  std::map<std::pair<std::string, Problem>, Section> sections;
};

} // namespace gemm::tuner

#endif // GEMM_LIB_TUNER_JOURNAL_JOURNAL_H
