#include "gemm/Formats/ResultsBuilder.h"

#include "gemm/Support/Limits.h"
#include "gemm/Support/Text.h"

#include <algorithm>
#include <numeric>
#include <set>
#include <utility>

namespace gemm {

LibraryBuilder::LibraryBuilder(ProblemType problem, Device device) {
  library.problem = std::move(problem);
  library.device = std::move(device);
}

SolutionId LibraryBuilder::addSolution(Solution solution,
                                       const std::string &identity) {
  auto [known, isNew] =
      byIdentity.try_emplace(identity.empty() ? solution.name : identity,
                             SolutionId(library.solutions.size()));
  if (isNew) {
    std::string wanted = solution.name;
    while (!nameUses.try_emplace(solution.name, 1).second)
      solution.name = concat(wanted, '_', ++nameUses[wanted]);
    library.solutions.push_back(std::move(solution));
  }
  return known->second;
}

SolutionId LibraryBuilder::findSolution(const std::string &identity) const {
  auto known = byIdentity.find(identity);
  return known == byIdentity.end() ? kNoSolution : known->second;
}

size_t LibraryBuilder::addSize(const Size &size, RowRole role) {
  auto [known, isNew] = rowOf.try_emplace(size, rows.size());
  if (isNew)
    rows.push_back({size, role, {}});
  else if (rows[known->second].role != role)
    rows[known->second].role = RowRole::ExactSample;
  return known->second;
}

void LibraryBuilder::addCellFromFile(size_t row, SolutionId solution,
                                     double cell, FilePlace place) {
  // Past the limit `finish` fails, so there is no point in holding more.
  if (cell == kUnmeasured || !checkLimit().ok())
    return;
  rows[row].cells.push_back({solution, cell});
  places.add(row, solution, place);
}

void LibraryBuilder::addCalls(const Size &size, int64_t calls) {
  int64_t &total = callCounts[size];
  total = saturatingAdd(total, calls);
}

Status LibraryBuilder::checkLimit() const {
  if (std::ssize(rows) * std::ssize(library.solutions) <= limits::kTableCells)
    return {};
  return Error{concat(rows.size(), " sizes by ", library.solutions.size(),
                      " solutions are more than the limit of ",
                      limits::kTableCells,
                      " cells in one table; leave some out")};
}

/// Leaves one cell for each solution, in order.
static void combineRepeats(std::vector<Cell> &cells) {
  std::ranges::sort(cells, {}, [](Cell cell) {
    return std::pair(cell.solution, cell.value);
  });
  size_t kept = 0;
  for (size_t first = 0, end = 0; first < cells.size(); first = end) {
    Cell cell = cells[first];
    while (end < cells.size() && cells[end].solution == cell.solution)
      ++end;
    // The gravest failure sorts first.
    if (isTime(cell.value))
      cell.value = std::midpoint(cells[(first + end - 1) / 2].value,
                                 cells[(first + end) / 2].value);
    cells[kept++] = cell;
  }
  cells.resize(kept);
}

Result<Library> LibraryBuilder::finish() {
  GEMM_TRY(checkLimit());
  size_t columns = library.solutions.size(), measured = 0;
  for (Row &row : rows) {
    combineRepeats(row.cells);
    measured += row.cells.size();
  }
  Table &table = library.measurements =
      Table::suitsSparse(rows.size(), columns, measured)
          ? Table::sparse(columns)
          : Table(columns);
  table.reserve(rows.size());
  for (Row &row : rows)
    table.addRow(row.size, row.role, std::exchange(row.cells, {}));
  for (auto [size, calls] : callCounts)
    if (calls > 0)
      library.workload.push_back({size, calls});
  return std::move(library);
}

LibraryBuilder &ResultsBuilder::libraryFor(const ProblemType &problem,
                                           const Device &device,
                                           std::string_view variant) {
  return labelledLibraryFor(problem, device, variant, {});
}

LibraryBuilder &ResultsBuilder::labelledLibraryFor(const ProblemType &problem,
                                                   const Device &device,
                                                   std::string_view variant,
                                                   Labels labels) {
  labels.insert(options.meaning.fixedLabels.begin(),
                options.meaning.fixedLabels.end());
  std::erase_if(labels, [](const auto &label) { return label.second.empty(); });
  auto [entry, isNew] = byKey.try_emplace(
      {problem, device, std::string(variant), labels}, builders.size());
  if (isNew) {
    builders.push_back(std::make_unique<LibraryBuilder>(problem, device));
    builders.back()->variant = variant;
    builders.back()->library.labels = std::move(labels);
  }
  return *builders[entry->second];
}

/// Such as "f16_TN_epilogue_gelu", or "int4_TN".
static std::string usualNameOf(const LibraryBuilder &builder) {
  const Library &library = builder.library;
  std::string name = library.typeName();
  if (!builder.variant.empty())
    name += concat('_', builder.variant);
  for (const auto &[label, value] : library.labels)
    if (label != kTypeLabel)
      name += concat('_', label, '_', value);
  return name;
}

void ResultsBuilder::nameLibraries() {
  std::set<std::string> names;
  std::map<std::string, size_t> lastNamesake;
  for (const auto &[key, position] : byKey) {
    Library &library = builders[position]->library;
    std::string wanted = usualNameOf(*builders[position]);
    if (!options.name.empty())
      wanted = builders.size() == 1 ? options.name
                                    : concat(options.name, '_', wanted);
    library.name = wanted;
    for (int serial = 2; !names.insert(library.name).second; ++serial)
      library.name = concat(wanted, '_', serial);
    // Whoever counts devices as they come in the file would get the wrong one.
    if (std::exchange(lastNamesake[wanted], position) > position)
      warn({concat("the library for ", quote(library.device.name), " is ",
                   quote(library.name),
                   ", since devices are numbered in alphabetical order")});
  }
}

Result<std::vector<Library>> ResultsBuilder::finish() {
  nameLibraries();
  std::vector<Library> libraries;
  for (const std::unique_ptr<LibraryBuilder> &builder : builders) {
    GEMM_TRY_ASSIGN(Library library, builder->finish());
    if (options.computeUnits > 0)
      library.device.computeUnits = options.computeUnits;
    libraries.push_back(std::move(library));
    places.push_back(std::move(builder->places));
  }
  return libraries;
}

} // namespace gemm
