// Finds the times that cannot be right.
//
// Each solution is judged by its own times, and never by its rivals', so one
// that is far ahead of them is not suspect for that.

#include "gemm/Selection/Screen.h"

#include "Model/Sampler.h"
#include "RobustFormula.h"
#include "Support/Parallel.h"
#include "gemm/Model/SizeIndex.h"
#include "gemm/Support/Text.h"

#include <map>

using namespace gemm::fit;

namespace gemm {
namespace {

/// With fewer times, a formula can bend to fit a wrong one.
constexpr size_t kFewestTimes = 10;
/// A time is suspect if it is off by this factor, and by this many times as
/// much as its solution's times usually are.
constexpr double kSuspectFactor = 4, kSuspectSpreads = 8;
/// Other times bear it out if they are off alike, to within this factor.
constexpr double kAlikeFactor = 2.5;
constexpr size_t kNeighbours = 10;
/// How much an awkward size may slow all solutions at once.
constexpr double kMostSharedFactor = 2;

/// The times of one solution, in order of size.
struct Column {
  std::vector<size_t> rows;
  std::vector<double> times;
  /// The logarithm of each time over what was expected.
  std::vector<double> residuals;
};

std::vector<Column> columnsOf(const Library &library) {
  const Table &table = library.measurements;
  std::vector<size_t> rows(table.rows());
  std::iota(rows.begin(), rows.end(), 0);
  std::ranges::sort(rows, {}, [&](size_t row) { return table.size(row); });
  std::vector<Column> columns(library.solutions.size());
  for (size_t row : rows)
    for (auto [solution, cell] : table.cellsOf(row))
      if (isTime(cell) && library.isLegal(solution, table.size(row))) {
        columns[solution].rows.push_back(row);
        columns[solution].times.push_back(cell);
      }
  return columns;
}

void compareWithFormula(Column &column, const Tiling &tiling,
                        const Library &library) {
  int64_t slots = std::max<int64_t>(library.device.computeUnits, 1);
  std::vector<Terms> terms;
  terms.reserve(column.rows.size());
  for (size_t row : column.rows) {
    const Size &size = library.measurements.size(row);
    terms.push_back(Launch::of(size, tiling, slots).terms(size));
  }
  column.residuals = robustResiduals(terms, column.times);
}

/// Takes out of each row's residuals the part that its solutions share.
void discountAwkwardSizes(std::span<Column> columns, size_t rows) {
  constexpr size_t kFewestToShare = 3;
  std::vector<std::vector<float>> byRow(rows);
  for (const Column &column : columns)
    for (size_t i = 0; i < column.residuals.size(); ++i)
      byRow[column.rows[i]].push_back(float(column.residuals[i]));
  std::vector<double> shared(rows);
  double most = std::log(kMostSharedFactor);
  for (size_t row = 0; row < rows; ++row)
    if (byRow[row].size() >= kFewestToShare)
      shared[row] = std::clamp(medianOf({byRow[row].begin(), byRow[row].end()}),
                               -most, most);
  for (Column &column : columns)
    for (size_t i = 0; i < column.residuals.size(); ++i)
      column.residuals[i] -= shared[column.rows[i]];
}

/// Asks whether other sizes bear out a suspect time of one solution.
class Witnesses {
public:
  Witnesses(const Column &column, const Table &table)
      : residuals(column.residuals), sizes(sizesOf(column, table)),
        index(sizes) {
    for (size_t i = 0; i < sizes.size(); ++i)
      for (const Trait &trait : traitsOf(sizes[i]))
        residualsWith[trait].push_back(residuals[i]);
    for (auto &[trait, shared] : residualsWith)
      std::ranges::sort(shared);
  }

  bool bearOut(size_t suspect) const {
    double own = residuals[suspect];
    auto isAlike = [&](double other) {
      return (own > 0 ? own - other : other - own) < std::log(kAlikeFactor);
    };
    // Both counts include the suspect. One witness could be a second outlier.
    if (std::ranges::count_if(index.closest(sizes[suspect], kNeighbours + 1),
                              [&](size_t i) { return isAlike(residuals[i]); }) >
        2)
      return true;
    return std::ranges::any_of(
        traitsOf(sizes[suspect]), [&](const Trait &trait) {
          const std::vector<double> &shared = residualsWith.at(trait);
          size_t majority = shared.size() / 2;
          return majority > 0 &&
                 isAlike(
                     shared[own > 0 ? shared.size() - 1 - majority : majority]);
        });
  }

private:
  /// A fast or slow path often belongs to one extent, or to one alignment,
  /// which is given here as a negative number.
  using Trait = std::pair<Dim, int64_t>;

  static std::vector<Trait> traitsOf(const Size &size) {
    constexpr int64_t kWidestTile = 256;
    std::vector<Trait> traits;
    for (Dim dim : kDims) {
      traits.emplace_back(dim, size[dim]);
      traits.emplace_back(dim, -alignmentOf(size[dim], kWidestTile));
    }
    return traits;
  }

  static std::vector<Size> sizesOf(const Column &column, const Table &table) {
    std::vector<Size> sizes;
    sizes.reserve(column.rows.size());
    for (size_t row : column.rows)
      sizes.push_back(table.size(row));
    return sizes;
  }

  std::span<const double> residuals;
  std::vector<Size> sizes;
  SizeIndex index;
  std::map<Trait, std::vector<double>> residualsWith;
};

void addOutliers(std::vector<Outlier> &outliers, SolutionId solution,
                 const Column &column, const Table &table) {
  std::vector<double> errors = column.residuals;
  for (double &error : errors)
    error = std::abs(error);
  double limit =
      std::max(std::log(kSuspectFactor), kSuspectSpreads * medianOf(errors));
  std::optional<Witnesses> witnesses;
  for (size_t i = 0; i < errors.size(); ++i) {
    if (!(errors[i] > limit))
      continue;
    if (!witnesses)
      witnesses.emplace(column, table);
    if (!witnesses->bearOut(i))
      outliers.push_back({column.rows[i], solution, column.times[i],
                          column.times[i] / std::exp(column.residuals[i])});
  }
}

std::pair<size_t, SolutionId> cellOf(const Outlier &outlier) {
  return {outlier.row, outlier.solution};
}

} // namespace

std::string Outlier::describe(const Library &library) const {
  double factor = std::max(time / expected, expected / time);
  return concat("solution ", quote(library.solutions[solution].name), " takes ",
                time, " us at size ", library.measurements.size(row),
                ", about ", formatFixed(factor, 0), " times ",
                time < expected ? "less" : "more",
                " than its other times suggest");
}

std::vector<Outlier> findOutliers(const Library &library) {
  std::vector<Column> columns = columnsOf(library);
  parallelFor(columns.size(), [&](size_t solution) {
    if (columns[solution].times.size() >= kFewestTimes)
      compareWithFormula(columns[solution], library.solutions[solution].tiling,
                         library);
  });
  discountAwkwardSizes(columns, library.measurements.rows());
  std::vector<Outlier> outliers;
  for (SolutionId solution = 0; solution < std::ssize(columns); ++solution)
    if (!columns[solution].residuals.empty())
      addOutliers(outliers, solution, columns[solution], library.measurements);
  std::ranges::sort(outliers, {}, cellOf);
  return outliers;
}

void dropOutliers(Table &table, std::span<const Outlier> outliers) {
  table.changeCells([&](size_t row, Cell cell) {
    return std::ranges::binary_search(outliers, std::pair(row, cell.solution),
                                      {}, cellOf)
               ? kUnmeasured
               : cell.value;
  });
}

} // namespace gemm
