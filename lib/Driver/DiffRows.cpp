#include "DiffRows.h"

#include "Formats/Formats.h"
#include "llvm/ADT/STLExtras.h"

namespace gemm {

/// For each size, the row that the search meets first.
static std::map<Size, const Nearest::Row *> rowsBySize(const Library &library) {
  std::map<Size, const Nearest::Row *> rows;
  for (const Rule &rule : *library.selector)
    if (const auto *table = rule.getIf<Nearest>())
      for (const Nearest::Row &row : table->rows)
        rows.emplace(row.size, &row);
  return rows;
}

static std::vector<ChangedRow::Parameter>
changedParameters(const Parameters &before, const Parameters &after) {
  std::map<std::string, ChangedRow::Parameter> byName;
  for (const auto &[name, value] : before)
    byName[name] = {name, value};
  for (const auto &[name, value] : after)
    byName.try_emplace(name, name).first->second.after = value;
  std::vector<ChangedRow::Parameter> changed;
  for (auto &[name, parameter] : byName)
    if (parameter.before != parameter.after)
      changed.push_back(std::move(parameter));
  return changed;
}

std::vector<ChangedRow>
changedRowsOf(const Library &before, const Library &after,
              std::span<const SolutionId> counterparts) {
  std::map<Size, const Nearest::Row *> old = rowsBySize(before),
                                       now = rowsBySize(after), all = old;
  if (old.empty() || now.empty())
    return {};
  all.insert(now.begin(), now.end());
  std::vector<ChangedRow> rows;
  for (const Size &size : llvm::make_first_range(all)) {
    const Nearest::Row *first = old[size], *second = now[size];
    if (first && second && counterparts[second->solution] == first->solution)
      continue;
    ChangedRow &row = rows.emplace_back(size);
    if (first)
      row.before = {before.solutions[first->solution].name, first->speed};
    if (second)
      row.after = {after.solutions[second->solution].name, second->speed};
    if (first && second)
      row.parameters = changedParameters(
          conventionsOf(before).tuningOf(before.solutions[first->solution]),
          conventionsOf(after).tuningOf(after.solutions[second->solution]));
  }
  return rows;
}

} // namespace gemm
