// Reads many logic files at once.

#include "gemm/Formats/Tensile/Folder.h"

#include "Fields.h"
#include "Legality.h"

#include "gemm/Formats/Tensile/Logic.h"
#include "gemm/Support/Text.h"
#include "llvm/ADT/StringSet.h"

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstdio>
#include <filesystem>
#include <mutex>
#include <thread>
#include <unistd.h>

namespace gemm::tensile {
namespace {

using Clock = std::chrono::steady_clock;

/// Parsing takes some 20 times a file's size in memory, so only this much text
/// is parsed at once.
constexpr size_t kBytesInFlight = size_t{20} << 20;
constexpr unsigned kMaxThreads = 8;

void keepWhatLookupNeeds(Library &library) {
  for (Solution &solution : library.solutions)
    std::erase_if(solution.parameters, [](const auto &entry) {
      return !unjudgedCondition(entry.first, entry.second);
    });
}

class Progress {
public:
  Progress(size_t total, bool enabled) : total(total), enabled(enabled) {}

  void fileDone() {
    ++done;
    bool isLast = done == total;
    if (!enabled || (isLast ? !shown : Clock::now() < nextReport))
      return;
    std::fprintf(stderr, "read %zu of %zu logic files%c", done, total,
                 isTerminal && !isLast ? '\r' : '\n');
    shown = true;
    nextReport =
        Clock::now() + std::chrono::milliseconds(isTerminal ? 200 : 2000);
  }

private:
  size_t total, done = 0;
  bool enabled, shown = false, isTerminal = isatty(STDERR_FILENO);
  Clock::time_point nextReport = Clock::now() + std::chrono::milliseconds(200);
};

class ParallelReader {
public:
  ParallelReader(const std::vector<std::string> &paths,
                 const ReadOptions &options)
      : paths(paths), options(options), outcomes(paths.size()),
        progress(paths.size(), options.showProgress) {}

  /// An outcome is absent for a library that was not wanted.
  std::vector<std::optional<Result<Library>>> run() {
    size_t threads = std::min<size_t>(
        {std::thread::hardware_concurrency(), kMaxThreads, paths.size()});
    std::vector<std::jthread> others;
    for (size_t i = 1; i < threads; ++i)
      others.emplace_back([this] { work(); });
    work();
    others.clear();
    return std::move(outcomes);
  }

private:
  void work() {
    for (size_t index = next++; index < paths.size(); index = next++) {
      Result<Library> library = read(paths[index]);
      if (library.ok() && options.lookupOnly)
        keepWhatLookupNeeds(*library);
      if (!library.ok() || !options.wanted || options.wanted(*library))
        outcomes[index] = std::move(library);
      std::lock_guard lock(mutex);
      progress.fileDone();
    }
  }

  Result<Library> read(const std::string &path) {
    GEMM_TRY_ASSIGN(SourceFile file, readTextFile(path));
    size_t bytes = file.contents.size();
    std::unique_lock lock(mutex);
    roomMade.wait(lock, [&] {
      return inFlight == 0 || inFlight + bytes <= kBytesInFlight;
    });
    inFlight += bytes;
    lock.unlock();
    Result<Library> library = importLogic(file);
    lock.lock();
    inFlight -= bytes;
    roomMade.notify_all();
    return library;
  }

  const std::vector<std::string> &paths;
  const ReadOptions &options;
  std::vector<std::optional<Result<Library>>> outcomes;
  std::atomic<size_t> next = 0;
  std::mutex mutex;
  std::condition_variable roomMade;
  size_t inFlight = 0;
  Progress progress;
};

} // namespace

Result<std::vector<std::string>> findLogicFiles(const std::string &folder) {
  std::vector<std::string> paths;
  std::error_code failure;
  for (std::filesystem::recursive_directory_iterator entry(folder, failure),
       end;
       !failure && entry != end; entry.increment(failure)) {
    std::string name = lowercase(entry->path().filename().string());
    llvm::StringRef plain = name;
    plain.consume_back(".gz");
    // Hidden files are editors' and archivers' leavings.
    if (plain.starts_with("."))
      entry.disable_recursion_pending();
    else if (plain.ends_with(".yaml") || plain.ends_with(".yml"))
      paths.push_back(entry->path().string());
  }
  if (failure)
    return Error{concat("cannot list the folder: ", failure.message()), folder};
  if (paths.empty())
    return Error{"the folder holds no logic file (*.yaml)", folder};
  std::ranges::sort(paths);
  return paths;
}

LogicFiles readLogicFiles(const std::vector<std::string> &paths,
                          const ReadOptions &options) {
  std::vector<std::optional<Result<Library>>> outcomes =
      ParallelReader(paths, options).run();
  LogicFiles files;
  llvm::StringSet<> names;
  for (size_t index = 0; index < paths.size(); ++index) {
    if (!outcomes[index])
      continue;
    Result<Library> &library = *outcomes[index];
    if (!library.ok()) {
      files.errors.push_back(library.error());
      continue;
    }
    std::string stem = library->name;
    for (int copy = 2; !names.insert(library->name).second; ++copy)
      library->name = concat(stem, '_', copy);
    files.libraries.push_back(std::move(*library));
    files.paths.push_back(paths[index]);
  }
  return files;
}

} // namespace gemm::tensile
