#include "NativeResults.h"

#include "gemm/Formats/ProblemColumns.h"
#include "gemm/Support/Text.h"

#include <algorithm>

namespace gemm {

namespace {
enum class Unit { Microseconds, Milliseconds, Gflops };
} // namespace

/// In the order of Unit, which is also that of preference.
static constexpr std::array kTimeColumns{"time_us", "time_ms", "gflops"};

/// Columns about one trial, which are neither solutions nor their parameters.
static constexpr std::array kTrialColumns{
    "solution",    "time_us", "time_ms",       "gflops",
    "device",      "driver",  "compute_units", "kernel_source",
    "clock_level", "spread",  "samples",       "failure"};

/// Whether a heading more likely describes a row than names a solution.
static bool describesRow(std::string_view heading) {
  static const std::set<std::string> kHeadings{
      "kernel", "id",  "index", "alpha",   "beta",    "lda",
      "ldb",    "ldc", "ldd",   "latency", "runtime", "tflops"};
  std::string name = lowercase(heading);
  return name.starts_with("time") || kHeadings.contains(name);
}

class NativeResultsReader::File {
public:
  File(NativeResultsReader &owner, CsvReader &reader, ProblemColumns problem,
       char decimalMark)
      : owner(owner), reader(reader), problem(problem),
        decimalMark(decimalMark) {}

  Status read() {
    GEMM_TRY(readHeader());
    Error noRows = reader.error("the file has a header but no results");
    for (bool isFirst = true;; isFirst = false) {
      GEMM_TRY_ASSIGN(bool more, reader.next());
      // A shard that had nothing to do leaves such a file.
      if (!more && isFirst)
        owner.results.warn(noRows);
      if (!more)
        return {};
      GEMM_TRY(readRow());
    }
  }

private:
  /// The row numbers that pandas writes, and names when it reads them back.
  bool isFrameIndex(size_t column) const {
    const std::string &heading = reader.header()[column];
    return (column == 0 && heading.empty()) ||
           heading.starts_with("Unnamed: 0");
  }

  Status readHeader() {
    std::vector<std::optional<size_t>> reserved;
    for (const char *name : kTrialColumns) {
      GEMM_TRY(reader.requireUnique(name));
      reserved.push_back(reader.column(name));
    }
    for (size_t column = 0; column < reader.header().size(); ++column)
      if (!problem.contains(column) && !std::ranges::count(reserved, column) &&
          !isFrameIndex(column))
        freeColumns.push_back(column);
    for (size_t column : freeColumns)
      if (reader.header()[column].empty())
        return reader.error(concat("column ", column + 1, " has no heading"));

    nameColumn = reader.column("solution");
    deviceColumn = reader.column("device");
    unitsColumn = reader.column("compute_units");
    clockColumn = reader.column("clock_level");
    sourceColumn = reader.column("kernel_source");
    failureColumn = reader.column("failure");
    for (size_t index = 0; index < kTimeColumns.size() && !timeColumn;
         ++index) {
      timeColumn = reader.column(kTimeColumns[index]);
      unit = timeColumn ? Unit(index) : unit;
    }
    if (nameColumn && !timeColumn)
      return reader.error("the header is missing a time column: 'time_us', "
                          "'time_ms' or 'gflops'");
    if (timeColumn && !nameColumn)
      return reader.error("the header is missing the column 'solution'");
    if (!nameColumn)
      return readWideHeadings();
    warnOfMisnamedRequires(reader, owner.results.warnings);
    return {};
  }

  Status readWideHeadings() {
    if (freeColumns.empty())
      return reader.error("the header is missing results: add 'solution' and "
                          "'time_us', or a column of times for each solution");
    std::set<std::string> seen;
    for (size_t column : freeColumns) {
      GEMM_TRY_ASSIGN(std::string name,
                      solutionName(reader.header()[column], reader));
      GEMM_TRY(owner.catalog.requireKnown(name, reader));
      if (!owner.catalog.hasTable() && describesRow(name))
        return reader.error(
            concat("column ", quote(name),
                   " does not look like a solution's times; for a row per "
                   "trial, name the columns 'solution' and 'time_us', and "
                   "otherwise drop it, rename it or list it in --solutions"));
      if (!seen.insert(name).second)
        return reader.error(
            concat("the header has the column ", quote(name), " twice"));
      wideNames.push_back(std::move(name));
    }
    return {};
  }

  std::string_view optionalCell(std::optional<size_t> column) const {
    return column ? csvUnguard(reader.cell(*column)) : std::string_view();
  }

  Result<LibraryBuilder *> libraryOfRow() {
    GEMM_TRY_ASSIGN(TypePattern type, problem.type(reader));
    Device device{std::string(optionalCell(deviceColumn))};
    if (std::string_view level = optionalCell(clockColumn); !level.empty())
      device.name += concat(" at clock level ", level);
    if (!optionalCell(unitsColumn).empty()) {
      GEMM_TRY_ASSIGN(device.computeUnits,
                      reader.integer(*unitsColumn, 0, kMaxExtent));
    }
    LibraryBuilder &library = owner.results.libraryFor(
        type.resolve(owner.results.options.defaultType), device);

    std::string &source = owner.poolOf(library).kernelSource;
    std::string_view stated = optionalCell(sourceColumn);
    if (source.empty())
      source = stated;
    if (!stated.empty() && stated != source)
      return reader.cellError(
          *sourceColumn,
          concat("but earlier results are of ", quote(source),
                 "; times of different kernel sources cannot be pooled"));
    return &library;
  }

  SolutionId idOf(const std::string &name, LibraryBuilder &library) {
    if (SolutionId known = library.findSolution(name); known != kNoSolution)
      return known;
    owner.poolOf(library).names.insert(name);
    return library.addSolution({name});
  }

  Status readRow() {
    GEMM_TRY_ASSIGN(Size size, problem.size(reader));
    GEMM_TRY_ASSIGN(LibraryBuilder * library, libraryOfRow());
    size_t row = library->addSize(size);
    if (problem.hasCount()) {
      GEMM_TRY_ASSIGN(int64_t calls, problem.count(reader));
      if (!nameColumn || owner.poolOf(*library).counted.insert(size).second)
        library->addCalls(size, calls);
    }
    double flops = size.flops() * library->library.problem.flopScale();
    GEMM_TRY(nameColumn ? readLongCell(*library, row, flops)
                        : readWideCells(*library, row));
    Status fits = library->checkLimit();
    return fits.ok() ? fits : reader.error(fits.error().message);
  }

  bool hasFailed() const {
    std::string failure = lowercase(optionalCell(failureColumn));
    return !failure.empty() && failure != "0" && failure != "false";
  }

  Status readLongCell(LibraryBuilder &library, size_t row, double flops) {
    GEMM_TRY_ASSIGN(std::string name,
                    solutionName(reader.cell(*nameColumn), reader));
    GEMM_TRY(owner.catalog.requireKnown(name, reader));
    GEMM_TRY(owner.poolOf(library).catalog.describe(name, reader, freeColumns,
                                                    decimalMark));
    GEMM_TRY_ASSIGN(double cell, hasFailed() ? Result<double>(kFailed)
                                             : readCell(*timeColumn));
    if (isTime(cell) && unit != Unit::Microseconds)
      cell = unit == Unit::Milliseconds ? cell * 1000 : flops / cell / 1000;
    library.addCell(row, idOf(name, library), cell,
                    {reader.fileName(), reader.line()});
    return {};
  }

  Status readWideCells(LibraryBuilder &library, size_t row) {
    std::vector<SolutionId> &ids = wideIds[&library];
    while (ids.size() < wideNames.size())
      ids.push_back(idOf(wideNames[ids.size()], library));
    for (size_t index = 0; index < ids.size(); ++index) {
      GEMM_TRY_ASSIGN(double cell, readCell(freeColumns[index]));
      library.addCell(row, ids[index], cell,
                      {reader.fileName(), reader.line()});
    }
    return {};
  }

  Result<double> readCell(size_t column) {
    std::string_view text = reader.cell(column);
    if (text.empty())
      return kUnmeasured;
    if (text.front() > '9' && lowercase(text) == "fail")
      return kFailed;
    GEMM_TRY_ASSIGN(double value, reader.number(column));
    // The bounds keep every ratio of two times finite.
    if (value < 1e-30 || value > 1e30)
      return reader.cellError(
          column, "which is not a positive time or speed; write 'fail' for a "
                  "failure, and nothing if unmeasured");
    return value;
  }

  NativeResultsReader &owner;
  CsvReader &reader;
  ProblemColumns problem;
  char decimalMark;
  std::optional<size_t> nameColumn, timeColumn, deviceColumn, unitsColumn,
      clockColumn, sourceColumn, failureColumn;
  Unit unit = Unit::Microseconds;
  /// Parameters in long results, and solutions in wide ones.
  std::vector<size_t> freeColumns;
  std::vector<std::string> wideNames;
  std::map<LibraryBuilder *, std::vector<SolutionId>> wideIds;
};

NativeResultsReader::Pool &
NativeResultsReader::poolOf(LibraryBuilder &library) {
  auto [entry, isNew] = pools.try_emplace(&library);
  if (isNew)
    entry->second.catalog = catalog;
  return entry->second;
}

Status NativeResultsReader::readResults(const SourceFile &file) {
  GEMM_TRY_ASSIGN(CsvReader reader, CsvReader::open(file, {"m", "n", "k"}));
  GEMM_TRY_ASSIGN(ProblemColumns problem, ProblemColumns::find(reader));
  return File(*this, reader, problem, decimalMarkOf(file, reader)).read();
}

void NativeResultsReader::finish() {
  for (auto &[builder, pool] : pools)
    for (const std::string &name : pool.names) {
      Solution &solution =
          builder->library.solutions[builder->findSolution(name)];
      std::string distinctName = solution.name;
      solution = pool.catalog.solution(name);
      solution.name = distinctName;
    }
}

} // namespace gemm
