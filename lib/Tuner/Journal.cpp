// The results file, which grows by one row as each trial ends.

#include "Journal.h"

#include "Deadline.h"
#include "Progress.h"
#include "gemm/Support/Csv.h"

#include <algorithm>
#include <fcntl.h>
#include <filesystem>
#include <sys/file.h>

namespace gemm::tuner {
namespace {

constexpr double kSyncSeconds = 1;
constexpr const char *kAdvice =
    "; name another file with -o, or add --force to set this one aside";

/// The parameters of every family, each once.
const std::vector<std::string> &parameterColumns() {
  static const std::vector<std::string> columns = [] {
    std::vector<std::string> names;
    for (Family family : kFamilies)
      for (const KernelParameter &parameter : parametersOf(family))
        if (std::ranges::find(names, parameter.name) == names.end())
          names.emplace_back(parameter.name);
    return names;
  }();
  return columns;
}

std::string header() {
  return concat("m,n,k,batch,type,trans_a,trans_b,solution,time_us,spread,"
                "samples,failure,family,",
                join(parameterColumns(), ","),
                ",requires,device,driver,compute_units,kernel_source,"
                "clock_level\n");
}

/// A row is one line, so that a torn one is easy to find.
std::string cellOf(std::string text) {
  std::ranges::replace_if(
      text, [](char letter) { return letter < ' ' || letter > '~'; }, ' ');
  return csvText(trim(text));
}

std::string outcomeCells(const Outcome &outcome) {
  if (!outcome.passed())
    return "fail,,," + cellOf(outcome.failure);
  return concat(formatFixed(outcome.timeUs, 3), ',',
                formatFixed(outcome.spread, 4), ',', outcome.samples, ',');
}

std::string solutionCells(const KernelConfig &config, const ProblemType &type) {
  std::string cells = nameOf(config.family());
  for (const std::string &name : parameterColumns())
    cells += config.has(name) ? concat(',', config.get(name)) : ",";
  Constraint requirement = config.requirement(type);
  return concat(cells, ',',
                requirement.isAlways() ? "" : csvText(requirement.str()));
}

bool isTornHeader(std::string_view text) {
  return header().starts_with(text) && !text.ends_with('\n');
}

bool hasOurHeader(const SourceFile &file) {
  Result<SourceFile> line =
      asText({{}, file.contents.substr(0, file.contents.find('\n'))});
  return line.ok() && trim(line->contents) == trim(header());
}

/// The length of `text` without a last row that was cut short.
size_t lengthOfWholeRows(std::string_view text) {
  text = text.substr(0, text.rfind('\n') + 1);
  size_t lastRow = text.rfind('\n', text.size() - 2) + 1;
  // An editor may have ended the torn row with a line break.
  bool isShort = std::ranges::count(text.substr(lastRow), ',') <
                 std::ranges::count(header(), ',');
  return isShort ? lastRow : text.size();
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
  GEMM_TRY(journal.openAndLock());
  std::error_code ignored;
  if (path != "-" && std::filesystem::is_regular_file(path, ignored) &&
      !std::filesystem::is_empty(path, ignored))
    GEMM_TRY(startsAfresh ? journal.setAside() : journal.resume());
  if (journal.bytes == 0)
    GEMM_TRY(journal.write(header()));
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
  if (!isTornHeader(text.contents)) {
    Error foreign = text.error(1, concat("cannot resume: the file is not as "
                                         "this version of gemm-tune writes it",
                                         kAdvice));
    std::error_code ignored;
    bool wasUnzipped = std::filesystem::file_size(path, ignored) != fileBytes;
    text.contents.resize(lengthOfWholeRows(text.contents));
    bytes = std::ssize(text.contents);
    if (wasUnzipped || !hasOurHeader(text))
      return foreign;
    GEMM_TRY_ASSIGN(text, asText(std::move(text)));
    GEMM_TRY(readRows(text));
  }
  if (size_t(bytes) == fileBytes)
    return {};
  warn({"the last line is torn; its trial will run again", path});
  if (ftruncate(*file, bytes) != 0)
    return systemError("remove the torn line", path);
  return {};
}

Status Journal::readRows(const SourceFile &text) {
  GEMM_TRY_ASSIGN(CsvReader reader, CsvReader::open(text, {"solution"}));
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
  const auto &[m, n, k, batch] = trial.size;
  const ProblemType &type = trial.type;
  std::string name = trial.config.name();
  GEMM_TRY(
      write(join({concat(m), concat(n), concat(k), concat(batch),
                  nameOf(type.input), concat(int(type.transA != Transpose::N)),
                  concat(int(type.transB != Transpose::N)), name,
                  outcomeCells(outcome), solutionCells(trial.config, type),
                  cellOf(device.name), cellOf(device.driver),
                  concat(device.computeUnits), sourceHash, clockLevel},
                 ",") +
            '\n'));
  ++added;
  failed += !outcome.passed();
  rows[{clockLevel, type, trial.size}][name] = outcome;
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
