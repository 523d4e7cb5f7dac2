// The calls that an application makes, as a workload CSV.

#ifndef GEMM_LIB_RUNTIME_CALLLOG_H
#define GEMM_LIB_RUNTIME_CALLLOG_H

#include "gemm/Model/Problem.h"

#include <chrono>
#include <fstream>
#include <map>
#include <mutex>

namespace gemm {

/// Calls are counted in memory and appended every few seconds, so a size may
/// have several rows, and several processes may share one file.
class CallLog {
public:
  CallLog();
  ~CallLog();

  /// Closes any earlier log. Refuses a file that holds something else.
  Status open(const std::string &path);
  /// Reports a failure of any write since `open`.
  Status close();

  /// Does nothing while no log is open.
  void record(const ProblemType &type, const Size &size);

private:
  void flush();

  std::mutex mutex;
  std::string path;
  std::ofstream file;
  std::map<std::pair<ProblemType, Size>, int64_t> counts;
  std::chrono::steady_clock::time_point nextFlush;
};

} // namespace gemm

#endif // GEMM_LIB_RUNTIME_CALLLOG_H
