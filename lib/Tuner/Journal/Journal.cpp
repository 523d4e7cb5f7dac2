// The results file, which grows by one row as each trial ends.

#include "Journal.h"

#include "Formats/Native/LongRows.h"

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
    "m",       "n",        "k",       "batch",  "type",    "trans_a",
    "trans_b", "solution", "time_us", "spread", "samples", "failure"};
constexpr std::array kTrailingColumns{"requires",      "device",
                                      "driver",        "compute_units",
                                      "kernel_source", "clock_level"};

Error cannotResume(const SourceFile &file, std::string_view cause) {
  return file.error(1, concat("cannot resume this file, as ", cause, kAdvice));
}

/// A row is one line, so that a torn one is easy to find.
std::string cellOf(std::string text) {
  std::ranges::replace_if(
      text, [](char letter) { return letter < ' ' || letter > '~'; }, ' ');
  return csvText(trim(text));
}

RowCells cellsOf(const Outcome &outcome) {
  if (!outcome.passed())
    return {{"time_us", "fail"}, {"failure", cellOf(outcome.failure)}};
  RowCells cells{{"time_us", formatFixed(outcome.timeUs, 3)}};
  if (outcome.samples > 0)
    cells.insert({{"spread", formatFixed(outcome.spread, 4)},
                  {"samples", concat(outcome.samples)}});
  return cells;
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

Result<Journal> Journal::open(const std::string &path,
                              const protocol::Description &runner,
                              std::span<const std::string> headings,
                              bool startsAfresh) {
  Journal journal(path, runner);
  std::vector<std::string> &columns = journal.columns;
  columns.assign(kLeadingColumns.begin(), kLeadingColumns.end());
  columns.insert(columns.end(), headings.begin(), headings.end());
  columns.insert(columns.end(), kTrailingColumns.begin(),
                 kTrailingColumns.end());

  GEMM_TRY(journal.openAndLock());
  std::error_code ignored;
  if (path != "-" && std::filesystem::is_regular_file(path, ignored) &&
      !std::filesystem::is_empty(path, ignored))
    GEMM_TRY(startsAfresh ? journal.setAside() : journal.resume());
  if (journal.bytes == 0)
    GEMM_TRY(journal.write(headerLineOf(columns)));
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
  for (const std::string &heading : columns)
    if (heading.starts_with(kLabelPrefix) && !reader.column(lowercase(heading)))
      return cannotResume(text, concat("it has no column ", quote(heading)));
  columns = reader.header();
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
          expect("kernel_source", version)})
      if (!same.ok())
        return reader.error(same.error().message + kAdvice);
    if (sameDriver.ok())
      sameDriver = expect("driver", driver);
    GEMM_TRY_ASSIGN(Call call, problem.problem(reader));
    GEMM_TRY_ASSIGN(Outcome outcome, readOutcome(reader));
    ++resumed;
    std::erase_if(call.labels,
                  [](const auto &label) { return label.second.empty(); });
    record(sections[{cell("clock_level"), {call.type.resolve(), call.labels}}],
           call.size, cell("solution"), outcome);
  }
  if (!sameDriver.ok())
    warn(sameDriver.error());
  return {};
}

void Record::add(const Outcome &outcome) {
  if (outcome.passed())
    times.insert(std::ranges::upper_bound(times, outcome.timeUs),
                 outcome.timeUs);
  else
    failure = outcome.failure;
  timeUs = passed() ? Outcome::of(times).timeUs : 0;
}

void Journal::record(Section &section, const Size &size,
                     const std::string &solution, const Outcome &outcome) {
  section.rows[size][solution].add(outcome);
  ++section.trials;
  failed += !outcome.passed();
}

const Journal::Section &Journal::sectionOf(const Problem &problem) const {
  static const Section none;
  auto found = sections.find({clockLevel, problem});
  return found == sections.end() ? none : found->second;
}

const Outcomes &Journal::at(const Problem &problem, const Size &size) const {
  static const Outcomes none;
  const std::map<Size, Outcomes> &rows = sectionOf(problem).rows;
  auto found = rows.find(size);
  return found == rows.end() ? none : found->second;
}

int64_t Journal::trialsOf(const Problem &problem) const {
  return sectionOf(problem).trials;
}

Library Journal::libraryOf(const Job &job) const {
  Library library{.problem = job.problem.type,
                  .device = device,
                  .solutions = job.candidates,
                  .measurements = Table::sparse(job.candidates.size()),
                  .labels = job.problem.labels};
  std::map<std::string_view, SolutionId> ids;
  for (const Solution &solution : job.candidates)
    ids.emplace(solution.name, ids.size());
  for (const auto &[size, outcomes] : sectionOf(job.problem).rows) {
    std::vector<Cell> cells;
    for (const auto &[name, outcome] : outcomes)
      if (auto id = ids.find(name); id != ids.end())
        cells.push_back(
            {id->second, outcome.passed() ? outcome.timeUs : kFailed});
    std::ranges::sort(cells, {}, &Cell::solution);
    library.measurements.addRow(size, RowRole::Sample, cells);
  }
  return library;
}

Status Journal::append(const Trial &trial, const Outcome &outcome) {
  RowCells cells{{"device", cellOf(device.name)},
                 {"driver", cellOf(driver)},
                 {"compute_units", concat(device.computeUnits)},
                 {"kernel_source", cellOf(version)},
                 {"clock_level", clockLevel}};
  cells.merge(
      gemm::cellsOf(trial.problem.type, trial.problem.labels, trial.size));
  cells.merge(gemm::cellsOf(trial.solution));
  cells.merge(cellsOf(outcome));
  GEMM_TRY(write(lineOf(cells, columns)));
  ++added;
  record(sections[{clockLevel, trial.problem}], trial.size, trial.solution.name,
         outcome);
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
