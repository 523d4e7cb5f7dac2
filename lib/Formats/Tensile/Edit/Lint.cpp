// Finds, and removes, the parts of a library that decide nothing.

#include "gemm/Formats/Tensile/Lint.h"

#include "Formats/Tensile/Logic/Arguments.h"
#include "Formats/Tensile/Logic/Fields.h"
#include "Formats/Tensile/Logic/Selector.h"
#include "Formats/Tensile/Logic/Solutions.h"

#include "gemm/Formats/Tensile/Logic.h"
#include "gemm/Selection/Region.h"
#include "gemm/Support/Text.h"
#include "llvm/ADT/STLExtras.h"

namespace gemm::tensile {
namespace {

using Kind = Finding::Kind;
using Metric = Nearest::Metric;
using Row = Nearest::Row;

class Shrinker {
public:
  Shrinker(Library &library, const ShrinkOptions &options)
      : library(library), options(options) {}

  std::vector<Finding> run() {
    if (!library.selector)
      return {};
    shareDuplicates();
    for (Rule &rule : *library.selector)
      if (auto *table = rule.getIf<Nearest>())
        shrinkTable(*table);
    dropUnused();
    return std::move(findings);
  }

private:
  std::string describe(SolutionId solution) const {
    return concat("solution ", solution, " (", library.solutions[solution].name,
                  ")");
  }

  void shareDuplicates() {
    std::map<std::string, SolutionId> firstOf;
    for (auto [position, solution] : llvm::enumerate(library.solutions)) {
      SolutionId first =
          firstOf.emplace(identityOf(solution), SolutionId(position))
              .first->second;
      // A copy that has tile-aware data of its own is worth keeping.
      originals.push_back(isTrue(findParameter(solution.parameters, "Ideals"))
                              ? SolutionId(position)
                              : first);
      if (originals.back() != SolutionId(position))
        findings.push_back(
            {Kind::DuplicateSolution, concat(describe(SolutionId(position)),
                                             " equals solution ", first)});
    }
    renumberSolutions(*library.selector, originals);
    redirectReferences(library, originals);
  }

  /// Whether the run time can use `row` for every call that it can use `other`
  /// for.
  bool covers(const Row &row, const Row &other) {
    auto [entry, isNew] =
        coverage.try_emplace({row.solution, other.solution}, true);
    if (isNew && row.solution != other.solution) {
      const Solution &wide = library.solutions[row.solution],
                     &narrow = library.solutions[other.solution];
      entry->second =
          asksNoMore(wide.parameters, narrow.parameters) &&
          SizeRegion().where(narrow.requirement).implies(wide.requirement);
    }
    return entry->second;
  }

  /// `group` holds the rows of one key in search order. Whether taking out the
  /// one at `index` changes nothing, from whichever side the search comes.
  bool isDead(const Nearest &table, const std::vector<Row> &group,
              size_t index) {
    const Row &row = group[index];
    if (table.metric == Metric::Equality)
      return index > 0 ||
             (group.size() == 1 && !library.isLegal(row.solution, row.size));
    bool coveredBefore = false, coveredByFaster = false, coveredAfter = false,
         coveredByEqualAfter = false;
    for (auto [place, other] : llvm::enumerate(group)) {
      if (place == index || !covers(other, row))
        continue;
      coveredBefore |= place < index;
      coveredByFaster |= other.speed > row.speed;
      coveredAfter |= place > index;
      coveredByEqualAfter |= place > index && other.speed == row.speed;
    }
    if (!coveredBefore)
      return false;
    const Row &previous = group[index - 1];
    bool repeatsPrevious = previous.solution == row.solution;
    // Scanning downward, the last of the fastest rows wins.
    bool losesDownward = table.isGrid() || coveredByFaster ||
                         coveredByEqualAfter || repeatsPrevious;
    // A scan that stops early, and a grid's last resort, take the last row.
    bool takesLastRow = table.isGrid() || table.metric == Metric::Euclidean ||
                        table.metric == Metric::Manhattan;
    return losesDownward && (!takesLastRow || coveredAfter || repeatsPrevious);
  }

  /// Reports on the row at `index`, and says whether it goes.
  bool examine(const Nearest &table, const std::vector<Row> &group,
               size_t index) {
    const Row &row = group[index];
    std::span earlier(group.data(), index);
    // A row is also the record of a tuned size, and a later run time or a range
    // tree's exact rows may tell batches apart.
    bool isFirstOfSize = llvm::none_of(
        earlier, [&](const Row &other) { return other.size == row.size; });
    bool dead = !(isFirstOfSize && (hasTree || index > 0)) &&
                isDead(table, group, index);
    bool removed = dead || options.lossy;
    std::string subject = concat("row ", row.position, " (", row.size, ")");

    if (!library.isLegal(row.solution, row.size)) {
      findings.push_back(
          {Kind::IllegalRow,
           concat(subject, " breaks what its solution ", row.solution,
                  " requires: ", library.solutions[row.solution].requirement),
           removed});
      return removed;
    }
    auto winner = llvm::find_if(earlier, [&](const Row &other) {
      return table.metric == Metric::Equality || covers(other, row);
    });
    if (winner == earlier.end() || (isFirstOfSize && !options.lossy))
      return false;
    findings.push_back({dead ? Kind::DeadRow : Kind::ShadowedRow,
                        concat(subject,
                               dead ? " can never win"
                                    : " wins only by the order of the search",
                               ", since row ", winner->position, " (",
                               winner->size, ") comes first"),
                        removed});
    return removed;
  }

  /// Taking out one row can leave a later one dead, so this repeats. The rows
  /// that stay are reported by the last pass alone.
  void shrinkGroup(const Nearest &table, std::vector<Row> &group) {
    ptrdiff_t earlier = std::ssize(findings);
    for (size_t before = 0; before != group.size();) {
      before = group.size();
      findings.erase(std::remove_if(findings.begin() + earlier, findings.end(),
                                    std::not_fn(&Finding::removed)),
                     findings.end());
      for (size_t index = group.size(); index-- > 0;)
        if (examine(table, group, index))
          group.erase(group.begin() + ptrdiff_t(index));
    }
  }

  void shrinkTable(Nearest &table) {
    std::vector<Row> kept;
    for (auto first = table.rows.begin(); first != table.rows.end();) {
      auto last = std::find_if(first, table.rows.end(), [&](const Row &row) {
        return table.keyOf(row.size) != table.keyOf(first->size);
      });
      std::vector<Row> group(first, last);
      shrinkGroup(table, group);
      llvm::append_range(kept, group);
      first = last;
    }
    table.rows = std::move(kept);
  }

  void dropUnused() {
    std::vector<SolutionId> used = solutionsInUse(library);
    llvm::erase_if(used, [&](SolutionId solution) {
      return originals[solution] != solution;
    });
    for (SolutionId solution = 0; solution < std::ssize(originals); ++solution)
      if (originals[solution] == solution &&
          !llvm::binary_search(used, solution))
        findings.push_back({Kind::UnusedSolution,
                            concat(describe(solution), " is never chosen")});
    if (used.size() < library.solutions.size())
      library.retainSolutions(used);
  }

  Library &library;
  const ShrinkOptions &options;
  bool hasTree = findRangeTree(library) != nullptr;
  /// For each solution, the first that equals it.
  std::vector<SolutionId> originals;
  std::map<std::pair<SolutionId, SolutionId>, bool> coverage;
  std::vector<Finding> findings;
};

} // namespace

const char *nameOf(Kind kind) {
  return std::array{"duplicate-solution", "dead-row",        "shadowed-row",
                    "illegal-row",        "unused-solution", "repeated-index",
                    "wrong-isa",          "odd-tile"}[size_t(kind)];
}

std::vector<Finding> shrink(Library &library, const ShrinkOptions &options) {
  return Shrinker(library, options).run();
}

} // namespace gemm::tensile
