// Reads many logic files at once.

#include "gemm/Formats/Tensile/Folder.h"

#include "Arguments.h"
#include "Fields.h"
#include "Import.h"

#include "gemm/Formats/Tensile/Logic.h"
#include "gemm/Support/Text.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/MemoryBuffer.h"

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
      if (!isRuledOut(paths[index]))
        outcomes[index] = readIfWanted(paths[index]);
      std::lock_guard lock(mutex);
      progress.fileDone();
    }
  }

  bool isRuledOut(const std::string &path) const {
    constexpr size_t kHeadBytes = 16 << 10;
    if (!options.wanted)
      return false;
    // A mapped file is read only as far as it is looked at.
    auto file = llvm::MemoryBuffer::getFile(path, /*IsText=*/false,
                                            /*RequiresNullTerminator=*/false);
    return file && isRuledOutByHead((*file)->getBuffer().take_front(kHeadBytes),
                                    options.wanted);
  }

  std::optional<Result<Library>> readIfWanted(const std::string &path) {
    Result<Library> library = read(path);
    if (library.ok() && options.lookupOnly)
      keepWhatLookupNeeds(*library);
    if (library.ok() && options.wanted && !options.wanted(*library))
      return std::nullopt;
    return library;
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

void keepWhatLookupNeeds(Library &library) {
  for (Solution &solution : library.solutions)
    std::erase_if(solution.parameters, [](const auto &entry) {
      return !mattersToLookup(entry.first, entry.second);
    });
}

void makeNamesDistinct(std::vector<Library> &libraries) {
  llvm::StringMap<int> copies;
  for (Library &library : libraries) {
    std::string stem = library.name;
    while (!copies.try_emplace(library.name, 1).second)
      library.name = concat(stem, '_', ++copies[stem]);
  }
}

Result<std::vector<std::string>>
findFiles(const std::string &folder,
          llvm::function_ref<bool(llvm::StringRef)> wanted) {
  std::vector<std::string> paths;
  std::error_code failure;
  for (std::filesystem::recursive_directory_iterator entry(folder, failure),
       end;
       !failure && entry != end; entry.increment(failure)) {
    std::string name = lowercase(entry->path().filename().string());
    // Hidden files are editors' and archivers' leavings.
    if (name.starts_with("."))
      entry.disable_recursion_pending();
    else if (wanted(name))
      paths.push_back(entry->path().string());
  }
  if (failure)
    return Error{concat("cannot list the folder: ", failure.message()), folder};
  std::ranges::sort(paths);
  return paths;
}

Result<std::vector<std::string>> findLogicFiles(const std::string &folder) {
  GEMM_TRY_ASSIGN(std::vector<std::string> paths,
                  findFiles(folder, [](llvm::StringRef name) {
                    name.consume_back(".gz");
                    return name.ends_with(".yaml") || name.ends_with(".yml");
                  }));
  if (paths.empty())
    return Error{
        "the folder holds no logic file (*.yaml or TensileLibrary*.dat)",
        folder};
  return paths;
}

LogicFiles readLogicFiles(const std::vector<std::string> &paths,
                          const ReadOptions &options) {
  std::vector<std::optional<Result<Library>>> outcomes =
      ParallelReader(paths, options).run();
  LogicFiles files;
  for (size_t index = 0; index < paths.size(); ++index) {
    if (!outcomes[index])
      continue;
    Result<Library> &library = *outcomes[index];
    if (!library.ok()) {
      files.errors.push_back(library.error());
      continue;
    }
    files.libraries.push_back(std::move(*library));
    files.paths.push_back(paths[index]);
  }
  makeNamesDistinct(files.libraries);
  return files;
}

} // namespace gemm::tensile
