// Validity, Tensile's two pruning rules, and coverage.

#include "gemm/Selection/Prune.h"

#include "Selection/LossMatrix.h"
#include "gemm/Selection/Region.h"

#include <algorithm>
#include <set>
#include <utility>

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
    for (SolutionId solution = 0; solution < std::ssize(records); ++solution) {
      double cell = table.at(row, solution);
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

/// Whether the cross product of the samples' extents has a cell with no sample.
static bool gridHasHoles(const Table &table) {
  std::array<std::set<int64_t>, 4> axes;
  double samples = 0, cells = 1;
  for (size_t row = 0; row < table.rows(); ++row) {
    if (!table.isSample(row))
      continue;
    ++samples;
    for (Dim dim : kDims)
      axes[size_t(dim)].insert(table.size(row)[dim]);
  }
  for (const std::set<int64_t> &axis : axes)
    cells *= double(axis.size());
  return cells > samples;
}

std::vector<SolutionId> winningSolutions(const Library &library) {
  Table table = legalMeasurements(library);
  std::vector<bool> wins(library.solutions.size());
  for (size_t row = 0; row < table.rows(); ++row)
    if (SolutionId winner = table.fastest(row); winner != kNoSolution)
      wins[winner] = true;
  // Tensile gives every unmeasured cell of its grid to the first solution.
  if (!library.problem.tensileName.empty() && !wins.empty() &&
      gridHasHoles(table))
    wins.front() = true;
  return idsWhere(wins);
}

namespace {

/// The two fastest of the solutions that are left, at one size.
struct Podium {
  size_t row;
  SolutionId first = kNoSolution, second = kNoSolution;
  double savedMs = 0;

  void fill(const Table &table, const std::vector<SolutionId> &left) {
    std::span<const double> times = table.row(row);
    first = second = kNoSolution;
    for (SolutionId solution : left) {
      if (!isTime(times[solution]))
        continue;
      if (first == kNoSolution || times[solution] < times[first])
        second = std::exchange(first, solution);
      else if (second == kNoSolution || times[solution] < times[second])
        second = solution;
    }
    savedMs = second == kNoSolution ? 0 : (times[second] - times[first]) / 1000;
  }
};

struct Importance {
  double savedMs = 0;
  bool wins = false, indispensable = false;
};

} // namespace

std::vector<SolutionId> importantSolutions(const Library &library,
                                           double minImportance) {
  Table table = legalMeasurements(library);
  std::vector<SolutionId> left =
      idsWhere(std::vector(library.solutions.size(), true));
  std::vector<Importance> ofExactSizes(left.size());
  std::vector<Podium> podiums;
  for (size_t row = 0; row < table.rows(); ++row) {
    if (table.isSample(row))
      podiums.emplace_back(Podium{row}).fill(table, left);
    if (SolutionId winner =
            table.isExact(row) ? table.fastest(row) : kNoSolution;
        winner != kNoSolution)
      ofExactSizes[winner].indispensable = true;
  }

  while (left.size() > 1) {
    std::vector<Importance> importance = ofExactSizes;
    double totalSavedMs = 0;
    for (const Podium &podium : podiums) {
      if (podium.first == kNoSolution)
        continue;
      Importance &winner = importance[podium.first];
      winner.wins = true;
      winner.indispensable |= podium.second == kNoSolution;
      winner.savedMs += podium.savedMs;
      totalSavedMs += podium.savedMs;
    }
    SolutionId least = std::ranges::min(left, {}, [&](SolutionId solution) {
      return std::pair(importance[solution].indispensable,
                       importance[solution].savedMs);
    });
    auto [savedMs, wins, indispensable] = importance[least];
    if (indispensable ||
        (wins && savedMs / std::max(1.0, totalSavedMs) >= minImportance))
      break;
    std::erase(left, least);
    // Only the sizes where it was first or second can change.
    for (Podium &podium : podiums)
      if (podium.first == least || podium.second == least)
        podium.fill(table, left);
  }
  return left;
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

  LossMatrix losses(library);
  std::vector<double> meanLoss(isKept.size());
  for (SolutionId solution : spare)
    meanLoss[solution] = losses.mean(losses.of(solution));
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
