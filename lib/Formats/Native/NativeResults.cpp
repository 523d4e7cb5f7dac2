#include "NativeResults.h"

#include "gemm/Formats/ProblemColumns.h"
#include "gemm/Support/Text.h"

#include "Formats/Native/VerdictColumns.h"
#include "Formats/Native/WideColumns.h"
#include "Model/Configs.h"
#include <algorithm>

namespace gemm {

/// Columns about one trial, which are neither solutions nor their parameters.
static constexpr std::array kTrialColumns{
    "solution",    "device", "driver",  "compute_units", "kernel_source",
    "clock_level", "spread", "samples", "failure"};

class NativeResultsReader::File {
public:
  File(NativeResultsReader &owner, CsvReader &reader, ProblemColumns problem,
       char decimalMark)
      : owner(owner), reader(reader), problem(std::move(problem)),
        decimalMark(decimalMark), verdicts(reader) {}

  Status read() {
    GEMM_TRY(readHeader());
    int64_t headerLine = reader.line();
    Error noRows = reader.error("the file has a header but no results");
    for (bool isFirst = true;; isFirst = false) {
      GEMM_TRY_ASSIGN(bool more, reader.next());
      // A shard that had nothing to do leaves such a file.
      if (!more && isFirst)
        owner.results.warn(noRows);
      if (!more)
        break;
      GEMM_TRY(readRow());
    }
    if (std::optional<Error> doubt = reader.doubtAboutPoints())
      owner.results.warn(*doubt);
    if (wide && !owner.catalog.hasTable())
      for (std::string &doubt : wide->doubts(reader))
        owner.results.warn({std::move(doubt), reader.fileName(), headerLine});
    return {};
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
          !isFrameIndex(column) && !reader.isIgnored(column))
        freeColumns.push_back(column);
    for (size_t column : freeColumns)
      if (reader.header()[column].empty())
        return reader.error(concat("column ", column + 1, " has no heading"));

    nameColumn = reader.column("solution");
    deviceColumn = reader.column("device");
    unitsColumn = reader.column("compute_units");
    clockColumn = reader.column("clock_level");
    sourceColumn = reader.column("kernel_source");

    const TableMeaning &meaning = owner.results.options.meaning;
    std::vector<Error> &warnings = owner.results.warnings;
    meaning.warnOfMissingHeadings(reader,
                                  {"solution", "time", "time_us", "time_ms",
                                   "gflops", "tflops", "failure", "status",
                                   "device", "compute_units"},
                                  warnings);
    if (!nameColumn) {
      if (std::ranges::any_of(freeColumns, [&](size_t column) {
            return isTimeHeading(reader.roleOf(column)) &&
                   !owner.catalog.knows(reader.roleOf(column));
          }))
        return reader.error("the header is missing the column 'solution'; name "
                            "another with --column solution=HEADING");
      GEMM_TRY_ASSIGN(wide,
                      WideColumns::find(reader, freeColumns, owner.catalog,
                                        meaning, warnings));
      return {};
    }
    GEMM_TRY_ASSIGN(time, TrialTime::find(reader, meaning, warnings));
    std::erase_if(freeColumns, [&](size_t column) {
      // Tuners add these beside a time, and they differ from size to size.
      return time.contains(column) || verdicts.contains(column) ||
             isOneOf(lettersOf(reader.roleOf(column)), "bw gb/s gbps errratio");
    });
    warnOfMisnamedRequires(reader, warnings);
    return {};
  }

  std::string_view optionalCell(std::optional<size_t> column) const {
    return column ? csvUnguard(reader.cell(*column)) : std::string_view();
  }

  Result<LibraryBuilder *> libraryOfRow(const Call &call) {
    const TableMeaning &meaning = owner.results.options.meaning;
    if (std::string_view type = labelOf(call.labels, kTypeLabel);
        type != labelOf(meaning.fixedLabels, kTypeLabel) &&
        owner.otherTypes.emplace(type).second)
      owner.results.warn(
          reader.error(concat("the type ", quote(type),
                              " is not one such as f16 or f32, so it becomes a "
                              "label with libraries of its own")));
    Device device{std::string(optionalCell(deviceColumn))};
    if (std::string_view level = optionalCell(clockColumn); !level.empty())
      device.name += concat(" at clock level ", level);
    if (!optionalCell(unitsColumn).empty()) {
      GEMM_TRY_ASSIGN(device.computeUnits,
                      reader.integer(*unitsColumn, 0, kMaxExtent));
    }
    LibraryBuilder &library = owner.results.labelledLibraryFor(
        call.type.resolve(owner.results.options.defaultType), device, {},
        call.labels);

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
    GEMM_TRY_ASSIGN(Call call, problem.problem(reader));
    GEMM_TRY_ASSIGN(LibraryBuilder * library, libraryOfRow(call));
    const Size &size = call.size;
    size_t row = library->addSize(size);
    if (problem.hasCount()) {
      GEMM_TRY_ASSIGN(int64_t calls, problem.count(reader));
      if (!nameColumn || owner.poolOf(*library).counted.insert(size).second)
        library->addCalls(size, calls);
    }
    double flops = size.flops() * library->library.problem.flopScale();
    GEMM_TRY(nameColumn ? readLongCell(*library, row, flops)
                        : readWideCells(*library, row, flops));
    Status fits = library->checkLimit();
    return fits.ok() ? fits : reader.error(fits.error().message);
  }

  Status readLongCell(LibraryBuilder &library, size_t row, double flops) {
    GEMM_TRY_ASSIGN(std::string name,
                    solutionName(reader.cell(*nameColumn), reader));
    GEMM_TRY(owner.catalog.requireKnown(name, reader));
    GEMM_TRY(owner.poolOf(library).catalog.describe(name, reader, freeColumns,
                                                    decimalMark));
    GEMM_TRY_ASSIGN(double cell,
                    verdicts.hasFailed(reader, owner.results.warnings)
                        ? Result<double>(kFailed)
                        : time.read(reader, flops));
    library.addCellFromFile(row, idOf(name, library), cell,
                            {reader.fileName(), reader.line()});
    return {};
  }

  Status readWideCells(LibraryBuilder &library, size_t row, double flops) {
    std::vector<SolutionId> &ids = wideIds[&library];
    while (ids.size() < wide->count())
      ids.push_back(idOf(wide->solution(ids.size()), library));
    for (size_t index = 0; index < ids.size(); ++index) {
      GEMM_TRY_ASSIGN(double cell, wide->read(index, reader, flops));
      library.addCellFromFile(row, ids[index], cell,
                              {reader.fileName(), reader.line()});
    }
    return {};
  }

  NativeResultsReader &owner;
  CsvReader &reader;
  ProblemColumns problem;
  char decimalMark;
  std::optional<size_t> nameColumn, deviceColumn, unitsColumn, clockColumn,
      sourceColumn;
  /// Parameters in long results, and solutions in wide ones.
  std::vector<size_t> freeColumns;
  /// For long results.
  TrialTime time;
  VerdictColumns verdicts;
  /// For wide ones.
  std::optional<WideColumns> wide;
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
  const TableMeaning &meaning = results.options.meaning;
  GEMM_TRY_ASSIGN(CsvReader reader, meaning.open(file, {"m", "n", "k"}));
  GEMM_TRY_ASSIGN(ProblemColumns problem,
                  ProblemColumns::find(reader, meaning,
                                       ProblemColumns::Beside::Times,
                                       results.warnings));
  return File(*this, reader, problem, decimalMarkOf(file, reader)).read();
}

void NativeResultsReader::finish() {
  const TableMeaning &meaning = results.options.meaning;
  for (auto &[builder, pool] : pools) {
    Library &library = builder->library;
    for (const std::string &name : pool.names)
      pool.catalog.fillIn(library.solutions[builder->findSolution(name)], name,
                          meaning);
    if (const auto &headings = pool.catalog.headings; !headings.empty())
      library.metadata[kHeadings] =
          Value::Map(headings.begin(), headings.end());
    if (meaning.isRowMajor)
      library.metadata[kRowMajor] = "results";
  }
}

} // namespace gemm
