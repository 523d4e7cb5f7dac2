// Pools the groups of a Tensile benchmark run.

#include "gemm/Formats/Tensile/Benchmarks.h"

#include "BenchmarkGroup.h"
#include "Formats/Tensile/Logic/Fields.h"

#include "Model/ImportedLogic.h"
#include "gemm/Support/Text.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Path.h"

namespace gemm {
namespace {

using tensile::BenchmarkGroup;

/// Both kinds of file show what they are within this many bytes.
constexpr size_t kHeadBytes = 4096;

bool isResultsCsv(const SourceFile &file) {
  llvm::StringRef head = llvm::StringRef(file.contents).take_front(kHeadBytes);
  return head.contains_insensitive("SizeI") &&
         head.contains_insensitive("SizeJ") &&
         head.contains_insensitive("GFlops");
}

bool isSolutionsYaml(const SourceFile &file) {
  llvm::StringRef head = llvm::StringRef(file.contents).take_front(kHeadBytes);
  return head.contains("MinimumRequiredVersion") &&
         (head.contains("\n- ProblemSizes:") ||
          head.contains("\n- {ProblemSizes:"));
}

/// What a CSV and its YAML have in common.
std::string stemOf(llvm::StringRef path) {
  path.consume_back(".gz");
  path = path.drop_back(llvm::sys::path::extension(path).size());
  path.consume_back("_CSVWinner");
  return path.str();
}

/// The groups of one problem type.
class Pool {
public:
  Status add(BenchmarkGroup group, const SourceFile &csv) {
    if (!groups.empty() &&
        groups.front().perComputeUnit != group.perComputeUnit)
      return csv.error(1, concat("some results for ", group.type.name(),
                                 " are in GFlops and others in GFlopsPerCU; "
                                 "build from one kind at a time"));
    exactSizes.merge(group.exactSizes);
    gridSizes.merge(group.gridSizes);
    groups.push_back(std::move(group));
    return {};
  }

  Status addTo(ResultsBuilder &results, std::string_view variant) {
    const BenchmarkGroup &first = groups.front();
    LibraryBuilder &builder =
        results.libraryFor(first.type.problemType(), {}, variant);
    tensile::describeBenchmark(builder.library, first.type, first.typeMap,
                               first.perComputeUnit);
    if (first.type.dialect == tensile::Dialect::HipBlasLt)
      builder.library.metadata[kHasOwnFallback] = true;
    flopScale = builder.library.problem.flopScale();
    if (first.perComputeUnit && results.options.computeUnits > 0)
      flopScale /= double(results.options.computeUnits);

    for (BenchmarkGroup &group : groups) {
      std::vector<SolutionId> columns;
      for (auto [solution, identity] :
           llvm::zip(group.solutions, group.identities))
        columns.push_back(builder.addSolution(std::move(solution), identity));
      std::map<size_t, std::vector<size_t>> linesOfRow;
      for (auto [line, size] : llvm::enumerate(group.sizes))
        linesOfRow[builder.addSize(size, roleOf(size))].push_back(line);
      GEMM_TRY(builder.checkLimit());
      for (const auto &[row, lines] : linesOfRow)
        addRow(group, lines, columns, cells[row]);
    }
    for (const auto &[row, times] : cells)
      for (auto [solution, cell] : llvm::enumerate(times))
        if (cell != kUnmeasured)
          builder.addCell(row, SolutionId(solution), cell);
    return {};
  }

private:
  RowRole roleOf(const Size &size) const {
    if (!gridSizes.contains(size))
      return RowRole::Exact;
    return exactSizes.contains(size) ? RowRole::ExactSample : RowRole::Sample;
  }

  /// The median of one column's speeds over `lines`; a failure outweighs them.
  static double combinedSpeed(const BenchmarkGroup &group,
                              llvm::ArrayRef<size_t> lines, size_t column) {
    llvm::SmallVector<double> speeds;
    for (size_t line : lines)
      if (group.speeds[line][column] != kUnmeasured)
        speeds.push_back(group.speeds[line][column]);
    if (speeds.empty())
      return kUnmeasured;
    llvm::sort(speeds);
    double lower = speeds[(speeds.size() - 1) / 2],
           upper = speeds[speeds.size() / 2];
    if (isFailure(speeds.front()))
      return speeds.front();
    // The mean of two times is the harmonic mean of their speeds.
    return lower == upper ? lower : 2 / (1 / lower + 1 / upper);
  }

  void addRow(const BenchmarkGroup &group, llvm::ArrayRef<size_t> lines,
              llvm::ArrayRef<SolutionId> columns,
              std::vector<double> &row) const {
    const Size &size = group.sizes[lines.front()];
    bool isExact = roleOf(size) != RowRole::Sample;
    row.resize(std::max(row.size(), size_t(std::ranges::max(columns)) + 1));
    for (auto [column, solution] : llvm::enumerate(columns)) {
      double cell = combinedSpeed(group, lines, column),
             &earlier = row[solution];
      // Tensile keeps the speeds of its grid in single precision.
      if (isTime(cell))
        cell = size.flops() * flopScale /
               (isExact ? cell : double(float(cell))) / 1000;
      bool earlierWins =
          isExact && isTime(earlier) && (!isTime(cell) || earlier <= cell);
      if (cell != kUnmeasured && !earlierWins)
        earlier = cell;
    }
  }

  std::vector<BenchmarkGroup> groups;
  std::set<Size> exactSizes, gridSizes;
  std::map<size_t, std::vector<double>> cells;
  double flopScale = 1;
};

} // namespace

bool isTensileBenchmark(const SourceFile &file) {
  return isResultsCsv(file) || isSolutionsYaml(file);
}

Status readTensileBenchmarks(std::span<const SourceFile> csvsAndYamls,
                             ResultsBuilder &results) {
  std::multimap<std::string, const SourceFile *> csvs;
  std::map<std::string, const SourceFile *> yamls;
  for (const SourceFile &file : csvsAndYamls) {
    if (isSolutionsYaml(file))
      yamls.emplace(stemOf(file.name), &file);
    else
      csvs.emplace(stemOf(file.name), &file);
  }
  for (const auto &[stem, yaml] : yamls)
    if (!csvs.contains(stem))
      results.warn(
          yaml->error(0, "skipped, since no CSV of results has the same stem"));

  // Kernels with other features, such as a bias, are no rivals.
  std::map<std::string, std::map<std::pair<std::string, std::string>, Pool>>
      pools;
  for (const auto &[stem, csv] : csvs) {
    auto yaml = yamls.find(stem);
    GEMM_TRY_ASSIGN(BenchmarkGroup group,
                    BenchmarkGroup::read(
                        *csv, yaml == yamls.end() ? nullptr : yaml->second));
    tensile::CallFeatures features(&group.typeMap, group.type.dialect);
    Pool &pool =
        pools[group.type.name()][{features.suffixes(), features.str()}];
    GEMM_TRY(pool.add(std::move(group), *csv));
  }
  for (auto &[name, byFeatures] : pools) {
    std::map<std::string, int> uses;
    for (auto &[features, pool] : byFeatures) {
      // A type of one kind keeps its plain name.
      std::string variant =
          byFeatures.size() > 1
              ? llvm::StringRef(features.first).ltrim('_').str()
              : "";
      int copy = ++uses[variant];
      GEMM_TRY(pool.addTo(results, copy > 1 ? concat(variant, copy) : variant));
    }
  }
  return {};
}

} // namespace gemm
