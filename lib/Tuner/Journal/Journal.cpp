// The results file, which grows by one row as each trial ends.

#include "Journal.h"

#include "Tuner/Runner/Deadline.h"
#include "Tuner/Runner/Progress.h"
#include "gemm/Formats/ProblemColumns.h"

#include <algorithm>
#include <fcntl.h>
#include <filesystem>
#include <sys/file.h>

namespace gemm::tuner {
namespace {

constexpr double kSyncSeconds = 1;
constexpr const char *kAdvice =
    "; name another file with -o, or add --force to set this one aside";

/// A file that can be resumed has all of these. The parameters of the kernels
/// stand between the two lists, and may differ from version to version.
constexpr std::array kLeadingColumns{
    "m",        "n",       "k",      "batch",   "type",    "trans_a", "trans_b",
    "solution", "time_us", "spread", "samples", "failure", "family"};
constexpr std::array kTrailingColumns{"requires",      "device",
                                      "driver",        "compute_units",
                                      "kernel_source", "clock_level"};

std::vector<std::string> columnsOfNewFile() {
  std::vector<std::string> names(kLeadingColumns.begin(),
                                 kLeadingColumns.end());
  for (Family family : kFamilies)
    for (const KernelParameter &parameter : parametersOf(family))
      if (std::ranges::find(names, parameter.name) == names.end())
        names.emplace_back(parameter.name);
  names.insert(names.end(), kTrailingColumns.begin(), kTrailingColumns.end());
  return names;
}

std::string lineOf(const std::vector<std::string> &cells) {
  return join(cells, ",") + '\n';
}

Error cannotResume(const SourceFile &file, const char *cause) {
  return file.error(1, concat("cannot resume this file, as ", cause, kAdvice));
}

/// A row is one line, so that a torn one is easy to find.
std::string cellOf(std::string text) {
  std::ranges::replace_if(
      text, [](char letter) { return letter < ' ' || letter > '~'; }, ' ');
  return csvText(trim(text));
}

/// By column.
using Cells = std::map<std::string, std::string>;

Cells cellsOf(const Trial &trial) {
  const auto &[type, size, config, repeats, hopelessUs] = trial;
  Cells cells{{"type", nameOf(type.input)},
              {"trans_a", type.transA == Transpose::N ? "0" : "1"},
              {"trans_b", type.transB == Transpose::N ? "0" : "1"},
              {"solution", config.name()},
              {"family", nameOf(config.family())}};
  for (Dim dim : kDims)
    cells[nameOf(dim)] = concat(size[dim]);
  for (const KernelParameter &parameter : parametersOf(config.family()))
    cells[std::string(parameter.name)] = concat(config.get(parameter.name));
  if (Constraint requirement = config.requirement(type);
      !requirement.isAlways())
    cells["requires"] = csvText(requirement.str());
  return cells;
}

Cells cellsOf(const Outcome &outcome) {
  if (!outcome.passed())
    return {{"time_us", "fail"}, {"failure", cellOf(outcome.failure)}};
  return {{"time_us", formatFixed(outcome.timeUs, 3)},
          {"spread", formatFixed(outcome.spread, 4)},
          {"samples", concat(outcome.samples)}};
}

int64_t widthOfFirstLine(std::string_view text) {
  return 1 + std::ranges::count(text.substr(0, text.find('\n')), ',');
}

/// The length of `text` without a last row that was cut short.
size_t lengthOfWholeRows(std::string_view text) {
  text = text.substr(0, text.rfind('\n') + 1);
  size_t lastRow = text.rfind('\n', text.size() - 2) + 1;
  // An editor may have ended the torn row with a line break.
  std::string_view last = text.substr(lastRow);
  bool isShort = !trim(last).empty() && !last.starts_with('#') &&
                 widthOfFirstLine(last) < widthOfFirstLine(text);
  return isShort ? lastRow : text.size();
}

/// Fails unless rows of ours can be appended to the file.
Result<CsvReader> openResults(const SourceFile &file) {
  std::vector<std::string_view> required(kLeadingColumns.begin(),
                                         kLeadingColumns.end());
  required.insert(required.end(), kTrailingColumns.begin(),
                  kTrailingColumns.end());
  Result<CsvReader> reader = CsvReader::open(file, required);
  if (!reader.ok())
    return cannotResume(file, "gemm-tune did not write it");
  if (reader->line() != 1 ||
      widthOfFirstLine(file.contents) != std::ssize(reader->header()))
    return cannotResume(file, "its first line is not a header with commas");
  return reader;
}

Result<Outcome> readOutcome(CsvReader &reader) {
  size_t time = *reader.column("time_us");
  if (reader.cell(time) == "fail")
    return Outcome::failed("failed in an earlier run");
  GEMM_TRY_ASSIGN(double timeUs, reader.number(time));
  if (!(timeUs > 0 && timeUs < kForever))
    return reader.cellError(time, "which is not a time");
  return Outcome{.timeUs = timeUs};
}

} // namespace

std::optional<double> bestTimeOf(const Outcomes &outcomes) {
  std::optional<double> best;
  for (const auto &[name, outcome] : outcomes)
    if (outcome.passed())
      best = std::min(best.value_or(kForever), outcome.timeUs);
  return best;
}

Result<Journal> Journal::open(const std::string &path, const DeviceInfo &device,
                              bool startsAfresh) {
  Journal journal(path, device);
  journal.columns = columnsOfNewFile();

  GEMM_TRY(journal.openAndLock());
  std::error_code ignored;
  if (path != "-" && std::filesystem::is_regular_file(path, ignored) &&
      !std::filesystem::is_empty(path, ignored))
    GEMM_TRY(startsAfresh ? journal.setAside() : journal.resume());
  if (journal.bytes == 0)
    GEMM_TRY(journal.write(lineOf(journal.columns)));
  return journal;
}

Status Journal::openAndLock() {
  file = Descriptor(
      path == "-" ? fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0)
                  : ::open(path.c_str(),
                           O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0666));
  if (!file.isOpen())
    return systemError("open the results", path);
  // Some network file systems have no locks; that is no reason to refuse.
  if (path != "-" && flock(*file, LOCK_EX | LOCK_NB) != 0 &&
      errno == EWOULDBLOCK)
    return Error{"another gemm-tune is writing these results; give each run or "
                 "shard a file of its own",
                 path};
  return {};
}

Status Journal::setAside() {
  std::string backup = path + ".old";
  for (int number = 2; access(backup.c_str(), F_OK) == 0; ++number)
    backup = concat(path, ".old", number);
  if (rename(path.c_str(), backup.c_str()) != 0)
    return systemError("set the old results aside", path);
  note(concat("the old results are now in ", backup));
  return openAndLock();
}

Status Journal::resume() {
  GEMM_TRY_ASSIGN(SourceFile text, readFile(path));
  size_t fileBytes = text.contents.size();
  if (std::error_code ignored;
      std::filesystem::file_size(path, ignored) != fileBytes)
    return cannotResume(text, "it is gzipped");
  bool isTornHeader = join(columns, ",").starts_with(text.contents);
  if (!isTornHeader) {
    text.contents.resize(lengthOfWholeRows(text.contents));
    bytes = std::ssize(text.contents);
    Result<SourceFile> whole = asText(text);
    if (!whole.ok())
      return cannotResume(text, "it is not a table of text");
    GEMM_TRY(readRows(*whole));
  }
  if (size_t(bytes) == fileBytes)
    return {};
  warn({"the last line is torn; its trial will run again", path});
  if (ftruncate(*file, bytes) != 0)
    return systemError("remove the torn line", path);
  return {};
}

Status Journal::readRows(const SourceFile &text) {
  GEMM_TRY_ASSIGN(CsvReader reader, openResults(text));
  columns.clear();
  std::ranges::transform(reader.header(), std::back_inserter(columns),
                         lowercase);
  GEMM_TRY_ASSIGN(ProblemColumns problem, ProblemColumns::find(reader));
  auto cell = [&](std::string_view name) {
    return std::string(csvUnguard(reader.cell(*reader.column(name))));
  };
  auto expect = [&](const char *name, const std::string &ours) -> Status {
    if (cellOf(cell(name)) == cellOf(ours))
      return {};
    return reader.error(concat("this row's ", name, " is ", quote(cell(name)),
                               ", but this run's is ", quote(ours)));
  };
  Status sameDriver;
  while (true) {
    GEMM_TRY_ASSIGN(bool hasRow, reader.next());
    if (!hasRow)
      break;
    for (const Status &same :
         {expect("device", device.name),
          expect("compute_units", concat(device.computeUnits)),
          expect("kernel_source", sourceHash)})
      if (!same.ok())
        return reader.error(same.error().message + kAdvice);
    if (sameDriver.ok())
      sameDriver = expect("driver", device.driver);
    GEMM_TRY_ASSIGN(TypePattern type, problem.type(reader));
    GEMM_TRY_ASSIGN(Size size, problem.size(reader));
    GEMM_TRY_ASSIGN(Outcome outcome, readOutcome(reader));
    ++resumed;
    failed += !outcome.passed();
    rows[{cell("clock_level"), type.resolve(), size}][cell("solution")] =
        outcome;
  }
  if (!sameDriver.ok())
    warn(sameDriver.error());
  return {};
}

const Outcomes &Journal::at(const ProblemType &type, const Size &size) const {
  static const Outcomes none;
  auto found = rows.find({clockLevel, type, size});
  return found == rows.end() ? none : found->second;
}

Status Journal::append(const Trial &trial, const Outcome &outcome) {
  Cells cells{{"device", cellOf(device.name)},
              {"driver", cellOf(device.driver)},
              {"compute_units", concat(device.computeUnits)},
              {"kernel_source", sourceHash},
              {"clock_level", clockLevel}};
  cells.merge(cellsOf(trial));
  cells.merge(cellsOf(outcome));
  std::vector<std::string> row;
  std::ranges::transform(columns, std::back_inserter(row),
                         [&](const std::string &name) { return cells[name]; });
  GEMM_TRY(write(lineOf(row)));
  ++added;
  failed += !outcome.passed();
  rows[{clockLevel, trial.type, trial.size}][trial.config.name()] = outcome;
  return {};
}

Status Journal::write(std::string_view text) {
  auto failure = [&] {
    Error error = systemError("write the results", path);
    error.message += "; the rows so far are safe, and the same command resumes";
    // Should this fail too, resuming removes the torn row.
    if (path != "-")
      std::ignore = ftruncate(*file, bytes);
    return error;
  };
  for (std::string_view rest = text; !rest.empty();) {
    ssize_t written = ::write(*file, rest.data(), rest.size());
    if (written < 0)
      return failure();
    rest.remove_prefix(written);
  }
  bytes += std::ssize(text);
  if (now() - lastSync > kSyncSeconds) {
    // Pipes and terminals have nothing to sync.
    if (fdatasync(*file) != 0 && errno != EINVAL)
      return failure();
    lastSync = now();
  }
  return {};
}

} // namespace gemm::tuner
