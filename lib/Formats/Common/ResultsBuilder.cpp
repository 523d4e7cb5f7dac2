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

void LibraryBuilder::addCell(size_t row, SolutionId solution, double cell) {
  std::vector<double> &cells = rows[row].cells;
  if (size_t(solution) >= cells.size()) {
    // Past the limit `finish` fails, so there is no point in holding more.
    if (!checkLimit().ok())
      return;
    cells.resize(library.solutions.size(), kUnmeasured);
  }
  double &held = cells[solution];
  if (held == kUnmeasured)
    held = cell;
  else if (isFailure(cell))
    held = std::min(held, cell);
  else if (isTime(cell))
    repeats.emplace_back(row, solution, cell);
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

static double median(std::vector<double> times) {
  std::ranges::sort(times);
  return std::midpoint(times[(times.size() - 1) / 2], times[times.size() / 2]);
}

Result<Library> LibraryBuilder::finish() {
  GEMM_TRY(checkLimit());
  std::ranges::sort(repeats);
  for (auto repeat = repeats.begin(); repeat != repeats.end();) {
    size_t row = std::get<0>(*repeat);
    SolutionId solution = std::get<1>(*repeat);
    double &held = rows[row].cells[solution];
    std::vector<double> times{held};
    for (; repeat != repeats.end() && std::get<0>(*repeat) == row &&
           std::get<1>(*repeat) == solution;
         ++repeat)
      times.push_back(std::get<2>(*repeat));
    if (isTime(held))
      held = median(std::move(times));
  }

  Table &table = library.measurements = Table(library.solutions.size());
  table.reserve(rows.size());
  for (Row &row : rows)
    std::ranges::copy(std::exchange(row.cells, {}),
                      table.addRow(row.size, row.role).begin());
  for (auto [size, calls] : callCounts)
    if (calls > 0)
      library.workload.push_back({size, calls});
  return std::move(library);
}

LibraryBuilder &ResultsBuilder::libraryFor(const ProblemType &problem,
                                           const Device &device,
                                           std::string_view variant) {
  for (const std::unique_ptr<LibraryBuilder> &builder : builders)
    if (builder->library.problem == problem &&
        builder->library.device == device && builder->variant == variant)
      return *builder;
  builders.push_back(std::make_unique<LibraryBuilder>(problem, device));
  builders.back()->variant = variant;
  return *builders.back();
}

Result<std::vector<Library>> ResultsBuilder::finish() {
  std::vector<Library> libraries;
  std::set<std::string> names;
  for (const std::unique_ptr<LibraryBuilder> &builder : builders) {
    GEMM_TRY_ASSIGN(Library library, builder->finish());
    if (options.computeUnits > 0)
      library.device.computeUnits = options.computeUnits;
    std::string wanted = library.problem.str();
    if (!builder->variant.empty())
      wanted += concat('_', builder->variant);
    if (!options.name.empty())
      wanted = builders.size() == 1 ? options.name
                                    : concat(options.name, '_', wanted);
    library.name = wanted;
    for (int serial = 2; !names.insert(library.name).second; ++serial)
      library.name = concat(wanted, '_', serial);
    libraries.push_back(std::move(library));
  }
  return libraries;
}

} // namespace gemm
