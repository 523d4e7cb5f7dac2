// Pins a device's clock through Linux's devfreq.

#include "Clock.h"

#include "Tuner/Runner/Progress.h"
#include "gemm/Support/Files.h"

#include <algorithm>
#include <array>
#include <fcntl.h>
#include <set>
#include <sstream>
#include <sys/file.h>
#include <sys/wait.h>
#include <tuple>

namespace gemm::tuner {

static Result<std::vector<int64_t>> readFrequencies(const std::string &path) {
  GEMM_TRY_ASSIGN(SourceFile file, readTextFile(path));
  std::vector<int64_t> frequencies;
  std::istringstream words(file.contents);
  for (std::string word; words >> word;) {
    std::optional<int64_t> frequency = parseInteger(word);
    if (!frequency || *frequency < 0)
      return file.error(1, concat("expected a frequency, got ", quote(word)));
    frequencies.push_back(*frequency);
  }
  return frequencies;
}

/// Files of sysfs cannot be replaced, as `writeFile` would.
static Status writeFrequency(const std::string &path, int64_t frequency) {
  Descriptor file(open(path.c_str(), O_WRONLY | O_TRUNC | O_CLOEXEC));
  std::string text = concat(frequency, '\n');
  if (!file.isOpen() || write(*file, text.data(), text.size()) < 0)
    return systemError("set the clock", path);
  return {};
}

Result<std::vector<int64_t>> availableLevels(const std::string &folder) {
  GEMM_TRY_ASSIGN(std::vector<int64_t> levels,
                  readFrequencies(folder + "/available_frequencies"));
  std::ranges::sort(levels);
  return levels;
}

Result<std::vector<int64_t>> chooseLevels(const std::vector<int64_t> &available,
                                          std::string_view choice) {
  std::set<int64_t> levels;
  int64_t lowest = available.front(), highest = available.back();
  for (std::string_view word : split(choice, ',')) {
    std::optional<int64_t> frequency = parseInteger(word);
    std::optional<int64_t> step =
        word.ends_with('%') ? parseInteger(word.substr(0, word.size() - 1))
                            : std::nullopt;
    if (word == "lowest" || word == "highest") {
      levels.insert(word == "lowest" ? lowest : highest);
    } else if (word == "all") {
      levels.insert(available.begin(), available.end());
    } else if (step && *step >= 1 && *step <= 100) {
      levels.insert(highest);
      for (int64_t percent = 0; percent < 100; percent += *step) {
        double wanted =
            double(lowest) + double(highest - lowest) * double(percent) / 100;
        levels.insert(std::ranges::min(available, {}, [&](int64_t level) {
          return std::abs(double(level) - wanted);
        }));
      }
    } else if (frequency && std::ranges::binary_search(available, *frequency)) {
      levels.insert(*frequency);
    } else {
      return Error{
          concat("--clock-levels: expected lowest, highest, all, a step "
                 "such as 25%, or an available frequency; got ",
                 quote(word))};
    }
  }
  return std::vector(levels.begin(), levels.end());
}

Status Clock::setLimits(int64_t least, int64_t most) const {
  // Some kernels refuse a minimum above the maximum, and the reverse. Whichever
  // way the limits move, one of the two writes of the minimum is in order.
  std::ignore = writeFrequency(folder + "/min_freq", least);
  GEMM_TRY(writeFrequency(folder + "/max_freq", most));
  return writeFrequency(folder + "/min_freq", least);
}

Result<std::pair<int64_t, int64_t>> Clock::readLimits() const {
  GEMM_TRY_ASSIGN(std::vector least, readFrequencies(folder + "/min_freq"));
  GEMM_TRY_ASSIGN(std::vector most, readFrequencies(folder + "/max_freq"));
  return std::pair(least.front(), most.front());
}

/// The files show the tightest of all limits, a thermal cap among them. One
/// that stays when the user's is lifted is not the user's, and must not become
/// it.
Status Clock::findOwnLimits() {
  auto writeRecord = [&] {
    return writeFile(record, concat(oldLeast, ' ', oldMost, '\n'));
  };
  GEMM_TRY_ASSIGN(std::vector levels, availableLevels(folder));
  GEMM_TRY_ASSIGN(std::tie(oldLeast, oldMost), readLimits());
  GEMM_TRY(writeRecord());
  GEMM_TRY(setLimits(levels.front(), levels.back()));
  GEMM_TRY_ASSIGN(auto others, readLimits());
  if (others.first == oldLeast)
    oldLeast = levels.front();
  if (others.second == oldMost)
    oldMost = levels.back();
  return writeRecord();
}

Status Clock::takeOver() {
  lock = Descriptor(open(folder.c_str(), O_RDONLY | O_CLOEXEC));
  if (flock(*lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    return Error{"another gemm-tune is setting this clock", folder};

  if (Result<std::vector<int64_t>> left = readFrequencies(record);
      left.ok() && left->size() == 2) {
    note("an earlier run left the clock pinned; its old limits will be "
         "restored");
    oldLeast = left->front();
    oldMost = left->back();
  } else {
    GEMM_TRY(findOwnLimits());
  }

  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0)
    return systemError("start the clock's guardian");
  Descriptor watched(ends[0]);
  lifeline = Descriptor(ends[1]);
  pid_t child = fork();
  if (child < 0)
    return systemError("start the clock's guardian");
  guardian = child;
  if (child > 0)
    return {};

  // A session of its own keeps the guardian out of a kill of the process group.
  setsid();
  lifeline = Descriptor();
  char byte = 0;
  while (read(*watched, &byte, 1) < 0 && errno == EINTR) {
  }
  Status restored = setLimits(oldLeast, oldMost);
  if (restored.ok())
    unlink(record.c_str());
  else
    warn(restored.error());
  _exit(restored.ok() ? 0 : 1);
}

Status Clock::pin(int64_t frequency) {
  if (guardian == 0)
    GEMM_TRY(takeOver());
  GEMM_TRY(setLimits(frequency, frequency));
  return checkPinned(frequency);
}

Status Clock::checkPinned(int64_t frequency) const {
  // A governor takes a moment to follow.
  constexpr int kTries = 20;
  constexpr useconds_t kPause = 50'000;
  int64_t found = frequency;
  for (int tries = 0; tries < kTries; ++tries, usleep(kPause)) {
    GEMM_TRY_ASSIGN(auto limits, readLimits());
    Result<std::vector<int64_t>> current =
        readFrequencies(folder + "/cur_freq");
    found = limits.second != frequency  ? limits.second
            : limits.first != frequency ? limits.first
            : current.ok()              ? current->front()
                                        : frequency;
    // A clock may run a little off its nominal rate.
    if (std::abs(found - frequency) <= frequency / 50)
      return {};
  }
  return Error{concat("the clock is at ", found, ", and not at the level ",
                      frequency,
                      "; a thermal cap may hold it there, so let the device "
                      "cool or choose other levels"),
               folder};
}

Clock::~Clock() {
  if (guardian == 0)
    return;
  lifeline = Descriptor();
  int status = 0;
  waitpid(guardian, &status, 0);
  // The guardian itself may have been killed.
  if (WIFSIGNALED(status) && setLimits(oldLeast, oldMost).ok())
    unlink(record.c_str());
}

} // namespace gemm::tuner
