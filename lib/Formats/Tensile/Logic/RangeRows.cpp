// hipBLASLt's `Range` logic as rules.

#include "Fields.h"
#include "Selector.h"

#include "gemm/Formats/Tensile/SizeRanges.h"
#include "gemm/Selection/Region.h"
#include "gemm/Support/Limits.h"
#include "gemm/Support/Text.h"
#include "llvm/ADT/STLExtras.h"

namespace gemm::tensile {
namespace {

struct RangeRow {
  /// The least and the most of m, n, batch and k, where -1 is no bound.
  std::array<int64_t, 8> key;
  Box box;
  SolutionId solution;
};

Result<RangeRow> readRangeRow(const SelectorReader &reader, const Value &node) {
  auto itemsOf = [](const Value &list, size_t count) {
    const auto *items = list.getIf<Value::List>();
    return items && items->size() == count ? items : nullptr;
  };
  RangeRow row{};
  const Value::List *parts = itemsOf(node, 2),
                    *key = parts ? itemsOf(parts->front(), row.key.size())
                                 : nullptr,
                    *choice = parts ? itemsOf(parts->back(), 2) : nullptr;
  if (!key || !choice)
    return reader.document.unexpected(
        node, "a row such as [[least m, most m, and so for n, batch and k], "
              "[solution, speed]]");
  for (auto [bound, value] : llvm::zip_equal(row.key, *key)) {
    GEMM_TRY_ASSIGN(bound,
                    reader.document.integer(value, "a size", -1, INT64_MAX));
  }
  for (auto [index, dim] : llvm::enumerate(kBatchedIndices)) {
    int64_t least = row.key[2 * index], most = row.key[2 * index + 1];
    row.box.least[dim] = std::clamp<int64_t>(least, 1, kMaxExtent + 1);
    row.box.most[dim] = most < 0 ? kMaxExtent : std::min(most, kMaxExtent);
  }
  GEMM_TRY_ASSIGN(row.solution, reader.readPosition(choice->front()));
  return row;
}

bool overlap(const Box &a, const Box &b) {
  return llvm::all_of(kDims, [&](Dim dim) {
    return std::max(a.least[dim], b.least[dim]) <=
           std::min(a.most[dim], b.most[dim]);
  });
}

} // namespace

bool hasRangeRows(const Library &library) {
  return statedKindOf(library) == "Range";
}

Result<Rules> SelectorReader::readRangeRows(const Value &node) const {
  GEMM_TRY_ASSIGN(const auto *items, document.list(node, "a table of rows"));
  if (std::ssize(*items) > limits::kRangeRows)
    return document.error(node, concat("a Range table has at most ",
                                       limits::kRangeRows, " rows"));
  std::vector<RangeRow> rows;
  for (const Value &item : *items) {
    GEMM_TRY_ASSIGN(rows.emplace_back(), readRangeRow(*this, item));
  }
  llvm::erase_if(
      rows, [](const RangeRow &row) { return !overlap(row.box, row.box); });
  std::ranges::stable_sort(rows, {}, &RangeRow::key);

  // The first row that holds a size decides, even if its solution is illegal.
  Rules rules;
  int64_t overlaps = 0;
  for (const RangeRow &row : rows) {
    std::vector<Constraint> terms{SizeRegion(row.box).asConstraint()};
    for (const RangeRow &earlier : std::span(std::as_const(rows).data(), &row))
      if (overlap(earlier.box, row.box) &&
          !library.solutions[earlier.solution].requirement.isAlways())
        terms.push_back(SizeRegion(earlier.box).asConstraint().negated());
    overlaps += std::ssize(terms) - 1;
    if (overlaps > limits::kRangeOverlaps)
      return document.error(node, concat("more than ", limits::kRangeOverlaps,
                                         " pairs of rows overlap"));
    rules.push_back({When{Constraint::all(std::move(terms)),
                          {{Pick{row.solution, /*ifLegal=*/true}}}}});
  }
  return rules;
}

} // namespace gemm::tensile
