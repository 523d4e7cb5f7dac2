// Turns rules into table rows, which are all that Tensile's run time reads.

#include "gemm/Formats/Tensile/Rows.h"

#include "Formats/Tensile/Logic/Fields.h"
#include "Formats/Tensile/Logic/Selector.h"
#include "Placement.h"
#include "Probes.h"

#include "gemm/Model/Interpreter.h"
#include "gemm/Support/Text.h"

#include <algorithm>
#include <set>

namespace gemm::tensile {
namespace {

using Row = Nearest::Row;

/// A row for each size that was measured or that a rule lists.
std::vector<Row> rowsForKnownSizes(const Library &library) {
  std::vector<Row> rows;
  std::set<Size> seen;
  auto add = [&](const Size &size, auto speedOf) {
    if (SolutionId solution = select(library, size);
        solution != kNoSolution && seen.insert(size).second)
      rows.push_back({size, solution, speedOf(solution)});
  };
  for (size_t row = 0; row < library.measurements.rows(); ++row)
    add(library.measurements.size(row), [&](SolutionId solution) {
      return measuredSpeed(library, row, solution);
    });
  walk(*library.selector, [&](const Rule &rule) {
    rule.visit(
        [&](const Exact &exact) {
          for (const Exact::Entry &entry : exact.entries)
            add(entry.size, [](SolutionId) { return 0.0; });
        },
        [&](const Nearest &table) {
          for (const Row *row : table.rowsByPosition())
            add(row->size, [&](SolutionId) { return row->speed; });
        },
        [](const AnyOf<Pick, Cheapest, When, Range> auto &) {});
  });
  return rows;
}

/// The sizes that the table should serve well.
Box boxOf(const Library &library, std::span<const Row> rows) {
  constexpr int64_t kUsualLeast = 16, kUsualMost = 8192;
  Box box{{kUsualLeast, kUsualLeast, kUsualLeast},
          {kUsualMost, kUsualMost, kUsualMost}};
  if (!library.measurements.empty())
    box = {library.measurements.size(0), library.measurements.size(0)};
  for (const Row &row : rows)
    box.include(row.size);
  return box;
}

/// A row far from the rest, for a solution that serves any size, if no row has
/// one. Without it, odd sizes would go to the slow fallback kernels.
std::optional<Row> lastResortFor(const Library &library,
                                 std::span<const Row> rows) {
  auto servesAll = [&](SolutionId solution) {
    return library.solutions[solution].requirement.isAlways();
  };
  std::vector<SolutionId> named = referencedSolutions(*library.selector);
  auto general = std::ranges::find_if(named, servesAll);
  if (general == named.end() ||
      std::ranges::any_of(rows, servesAll, &Row::solution))
    return std::nullopt;
  return Row{{kMaxExtent, kMaxExtent, kMaxExtent}, *general};
}

Nearest tableOf(const Library &library, std::vector<Row> rows) {
  Nearest table{metricOf(library), std::move(rows)};
  for (size_t position = 0; position < table.rows.size(); ++position)
    table.rows[position].position = int64_t(position);
  table.sortRows();
  return table;
}

double agreementOf(const Nearest &table, const Library &library,
                   const Box &box) {
  constexpr size_t kFreshSizes = 2000;
  auto agrees = [&](const Size &size) {
    const Row *row = findNearest(table, library.solutions, size);
    return (row ? row->solution : kNoSolution) == select(library, size);
  };
  return double(std::ranges::count_if(drawSizes(box, kFreshSizes, /*seed=*/2),
                                      agrees)) /
         kFreshSizes;
}

} // namespace

std::string RowsReport::str() const {
  if (metric == Nearest::Metric::Equality)
    return concat(countOf(measuredRows, "row"),
                  ", each for its own size alone");
  bool isGrid = Nearest{metric}.isGrid();
  return concat(
      countOf(measuredRows + addedRows, "row"), " (", measuredRows,
      " measured, ", addedRows,
      " added); the nearest row follows the rules at ",
      formatPercent(agreementAfter), " of other sizes, against ",
      formatPercent(agreementBefore), " with the measured rows alone",
      overruledRows
          ? concat(isGrid
                       ? "\n  an Equality table beside this one would mend "
                       : "\n  the run time ignores the batch, so it strays at ",
                   countOf(overruledRows, "measured size"),
                   isGrid ? " that the grid strays at" : "")
          : "");
}

Result<RowsReport> convertToRows(Library &library,
                                 std::optional<int64_t> maxRows) {
  if (!library.selector)
    return Error{
        concat(quote(library.name),
               " has no rules yet; build them with gemm-select build")};
  Contraction type = contractionOf(library);
  if (!type.isGemm())
    return Error{concat("rows can be placed only for a GEMM, and not for ",
                        type.name())};
  std::vector<Row> rows = rowsForKnownSizes(library);
  RowsReport report{std::ssize(rows)};
  Box box = boxOf(library, rows);
  report.agreementBefore = agreementOf(tableOf(library, rows), library, box);
  int64_t budget =
      maxRows.value_or(std::max(kDefaultRowBudget, report.measuredRows)) -
      report.measuredRows;
  if (maxRows && budget < 0)
    return Error{concat("the measured sizes alone need ",
                        countOf(report.measuredRows, "row"),
                        "; raise --max-rows from ", *maxRows)};

  std::optional<Row> lastResort =
      budget > 0 ? lastResortFor(library, rows) : std::nullopt;
  const std::vector<Row> known = rows;
  Nearest::Metric metric = metricOf(library);
  if (metric == Nearest::Metric::Equality)
    lastResort.reset();
  if (Nearest{metric}.isGrid() && budget > 0) {
    rows = placeGridRows(library, known, box,
                         budget + report.measuredRows - lastResort.has_value());
    std::set<Size> sizes;
    for (const Row &row : known)
      sizes.insert(row.size);
    report.measuredRows = std::ranges::count_if(
        rows, [&](const Row &row) { return sizes.contains(row.size); });
  }
  if (metric == Nearest::Metric::Euclidean)
    std::ranges::copy(
        placeRows(library, rows, box, budget - lastResort.has_value()),
        std::back_inserter(rows));
  if (lastResort && lastResortFor(library, rows))
    rows.push_back(*lastResort);
  report.addedRows = std::ssize(rows) - report.measuredRows;
  Nearest table = tableOf(library, std::move(rows));
  report.agreementAfter = agreementOf(table, library, box);
  report.overruledRows = std::ranges::count_if(known, [&](const Row &row) {
    const Row *winner = findNearest(table, library.solutions, row.size);
    return winner && winner->solution != row.solution;
  });
  report.metric = metric;

  Rules tree = std::move(*library.selector);
  std::erase_if(tree, [](const Rule &rule) {
    return rule.getIf<Exact>() || rule.getIf<Nearest>();
  });
  if (writeRangeTree(tree, defaultIndexOrder(type), type).isNull())
    tree.clear();
  library.selector = selectorOf(std::move(table), std::move(tree));
  return report;
}

} // namespace gemm::tensile
