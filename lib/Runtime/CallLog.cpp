// The calls that an application makes, as a workload CSV.

#include "CallLog.h"

#include "gemm/Support/Text.h"

#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <set>

namespace gemm {

constexpr std::string_view kHeader = "m,n,k,batch,type,trans_a,trans_b,count";
constexpr std::chrono::seconds kFlushInterval{5};

namespace {
/// Programs often exit without destroying their run time.
struct LiveLogs {
  std::mutex mutex;
  std::set<CallLog *> logs;

  /// Never destroyed, since a log may outlive any static object.
  static LiveLogs &get() {
    static LiveLogs *const live = [] {
      std::atexit([] {
        std::lock_guard lock(get().mutex);
        for (CallLog *log : get().logs)
          (void)log->close();
      });
      return new LiveLogs;
    }();
    return *live;
  }
};
} // namespace

CallLog::CallLog() {
  std::lock_guard lock(LiveLogs::get().mutex);
  LiveLogs::get().logs.insert(this);
}

CallLog::~CallLog() {
  std::lock_guard lock(LiveLogs::get().mutex);
  LiveLogs::get().logs.erase(this);
  (void)close();
}

Status CallLog::open(const std::string &newPath) {
  GEMM_TRY(close());
  std::lock_guard lock(mutex);
  path = newPath;
  std::string firstLine;
  if (std::error_code ignored; std::filesystem::is_regular_file(path, ignored))
    std::getline(std::ifstream(path), firstLine);
  if (!firstLine.empty() && trim(firstLine) != kHeader)
    return Error{"this file is not a log of calls; name a new file", path};

  file = std::ofstream(path, std::ios::app);
  if (firstLine.empty())
    file << kHeader << '\n' << std::flush;
  if (!file) {
    Error error{concat("cannot write the log: ", std::strerror(errno)), path};
    file.close();
    return error;
  }
  nextFlush = std::chrono::steady_clock::now() + kFlushInterval;
  return {};
}

Status CallLog::close() {
  std::lock_guard lock(mutex);
  if (!file.is_open())
    return {};
  flush();
  file.close();
  if (!file)
    return Error{"some calls could not be written to the log", path};
  return {};
}

void CallLog::record(const ProblemType &type, const Size &size) {
  std::lock_guard lock(mutex);
  if (!file.is_open())
    return;
  ++counts[{type, size}];
  if (std::chrono::steady_clock::now() >= nextFlush)
    flush();
}

void CallLog::flush() {
  // Each row is one write, which the rows of other processes cannot split.
  for (const auto &[call, count] : counts) {
    const auto &[type, size] = call;
    file << concat(size.m, ',', size.n, ',', size.k, ',', size.batch, ',',
                   nameOf(type.input), ',', int(type.transA != Transpose::N),
                   ',', int(type.transB != Transpose::N), ',', count, '\n')
         << std::flush;
  }
  counts.clear();
  nextFlush = std::chrono::steady_clock::now() + kFlushInterval;
}

} // namespace gemm
