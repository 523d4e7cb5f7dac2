#include "ExplainNearest.h"

#include "gemm/Support/Text.h"
#include "llvm/ADT/STLExtras.h"

namespace gemm {

using Row = Nearest::Row;

/// The first part of `requirement` that `size` breaks.
static Constraint brokenPartOf(const Constraint &requirement,
                               const Size &size) {
  if (requirement.kind() == Constraint::Kind::All)
    for (const Constraint &term : requirement.terms())
      if (!term.holds(size))
        return term;
  return requirement;
}

static std::vector<const Row *> closestRows(const Nearest &table,
                                            const Size &size) {
  constexpr size_t kRowsShown = 5;
  std::vector<const Row *> rows = table.rowsByPosition();
  std::ranges::stable_sort(rows, {}, [&](const Row *row) {
    return std::pair(distanceBetween(row->size, size), -row->speed);
  });
  rows.resize(std::min(rows.size(), kRowsShown));
  return rows;
}

std::string explainNearest(const Nearest &table, const Library &library,
                           const Size &size) {
  const Row *chosen = findNearest(table, library.solutions, size);
  std::vector<const Row *> shown = closestRows(table, size);
  if (chosen && !llvm::is_contained(shown, chosen))
    shown.push_back(chosen);

  std::vector<std::vector<std::string>> lines;
  for (const Row *row : shown) {
    const Constraint &requirement =
        library.solutions[row->solution].requirement;
    lines.push_back(
        {row->size.str(),
         "distance " + formatFixed(distanceBetween(row->size, size), 1),
         concat("speed ", row->speed), concat("solution ", row->solution),
         row == chosen ? "chosen"
         : requirement.holds(size)
             ? ""
             : concat("requires ", brokenPartOf(requirement, size))});
  }
  return concat("nearest, ", nameOf(table.metric), ", of ",
                countOf(std::ssize(table.rows), "row"), ": ",
                chosen ? concat("row ", chosen->size) : "no row serves", '\n',
                formatColumns(lines));
}

} // namespace gemm
