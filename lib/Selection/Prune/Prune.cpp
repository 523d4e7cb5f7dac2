// The solutions that can never be used, and those that must stay.

#include "gemm/Selection/Prune.h"

#include "Selection/LossTable.h"
#include "gemm/Selection/Region.h"

#include <algorithm>

namespace gemm {

static std::vector<SolutionId> idsWhere(const std::vector<bool> &flags) {
  std::vector<SolutionId> ids;
  for (SolutionId solution = 0; solution < std::ssize(flags); ++solution)
    if (flags[solution])
      ids.push_back(solution);
  return ids;
}

std::vector<SolutionId> validSolutions(const Library &library) {
  const Table &table = library.measurements;
  struct Record {
    bool passed = false, failed = false, broken = false;
  };
  std::vector<Record> records(library.solutions.size());
  for (size_t row = 0; row < table.rows(); ++row)
    for (auto [solution, cell] : table.cellsOf(row)) {
      records[solution].passed |= isTime(cell);
      records[solution].failed |= isFailure(cell);
      records[solution].broken |= cell == kBroken && table.isSample(row);
    }
  std::vector<SolutionId> valid;
  for (SolutionId solution = 0; solution < std::ssize(records); ++solution)
    if (auto [passed, failed, broken] = records[solution];
        !broken && (passed || !failed) &&
        !SizeRegion().where(library.solutions[solution].requirement).isEmpty())
      valid.push_back(solution);
  return valid;
}

/// Keeps solutions until each size of the domain that has a legal, trusted one
/// still has. Unrestricted solutions come first, so one usually does.
static void coverDomain(std::vector<bool> &isKept, const Library &library) {
  std::vector<std::optional<Size>> failures = unexplainedFailures(library);
  SizeRegion unserved;
  std::vector<SolutionId> spare;
  auto requirementOf = [&](SolutionId solution) -> const Constraint & {
    return library.solutions[solution].requirement;
  };
  for (SolutionId solution = 0; solution < std::ssize(isKept); ++solution) {
    if (failures[solution])
      continue;
    if (!isKept[solution])
      spare.push_back(solution);
    else if (requirementOf(solution).isAlways())
      return;
    else
      unserved = unserved.where(requirementOf(solution).negated());
  }
  if (unserved.isEmpty())
    return;

  LossTable losses = LossTable::measuredIn(library);
  // Against serving no size at all.
  std::vector<double> meanLoss(isKept.size());
  for (auto [row, weight] : losses.rows)
    losses.forEachStored(row, [&](size_t solution, double loss) {
      meanLoss[solution] += weight * std::min(loss - losses.unservedLoss, 0.0);
    });
  std::ranges::stable_sort(spare, {}, [&](SolutionId solution) {
    return std::pair(!requirementOf(solution).isAlways(), meanLoss[solution]);
  });
  for (SolutionId solution : spare) {
    if (unserved.where(requirementOf(solution)).isEmpty())
      continue;
    isKept[solution] = true;
    unserved = unserved.where(requirementOf(solution).negated());
  }
}

void keepEverySizeServed(std::vector<SolutionId> &kept,
                         const Library &library) {
  std::vector<bool> isKept(library.solutions.size());
  for (SolutionId solution : kept)
    isKept[solution] = true;
  coverDomain(isKept, library);

  // What is left are sizes where only solutions that failed elsewhere passed.
  std::vector<std::optional<Size>> failures = unexplainedFailures(library);
  const Table &table = library.measurements;
  kept = idsWhere(isKept);
  for (size_t row = 0; row < table.rows(); ++row) {
    auto serves = [&](SolutionId solution) {
      return library.isLegal(solution, table.size(row)) &&
             (!failures[solution] || isTime(table.at(row, solution)));
    };
    if (std::ranges::any_of(kept, serves))
      continue;
    SolutionId best = kNoSolution;
    for (SolutionId solution = 0; solution < std::ssize(isKept); ++solution)
      if (serves(solution) && (best == kNoSolution ||
                               table.at(row, solution) < table.at(row, best)))
        best = solution;
    if (best != kNoSolution)
      kept.insert(std::ranges::lower_bound(kept, best), best);
  }
}

} // namespace gemm
