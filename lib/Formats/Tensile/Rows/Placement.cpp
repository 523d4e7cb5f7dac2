// Places rows so that the nearest one gives what the rules give.

#include "Placement.h"

#include "Lattice.h"
#include "NearestRows.h"
#include "Probes.h"

#include <algorithm>
#include <set>

namespace gemm::tensile {
namespace {

using Row = Nearest::Row;

constexpr int64_t kProbesPerRow = 20, kLeastProbes = 20'000,
                  kMostProbes = 2'000'000;
/// Probes times solutions.
constexpr int64_t kMostLosses = int64_t{1} << 27;
/// The lattice may take this much of the budget, and patches as much of what is
/// then left.
constexpr double kShare = 0.6;
constexpr int kPatchRounds = 8, kRepairRounds = 3;
/// A row must save this much in all, or it only fits the draw of probes.
constexpr int64_t kLeastGain = 24;

int64_t shareOf(int64_t rows) { return int64_t(kShare * double(rows)); }

std::vector<Size> probesFor(const Library &library, const Box &box,
                            int64_t rows) {
  int64_t affordable =
      kMostLosses / std::ssize(referencedSolutions(*library.selector));
  int64_t count = std::clamp(std::min(rows, kMostProbes) * kProbesPerRow,
                             kLeastProbes, kMostProbes);
  std::vector<Size> probes =
      drawSizes(box, std::min(count, affordable), /*seed=*/1);
  // An application's own sizes are each worth a row.
  for (const WorkloadEntry &entry : library.workload)
    probes.insert(probes.end(), kProbesPerRow, entry.size);
  return probes;
}

/// Rows are judged on random sizes, the probes: each probe belongs to its
/// nearest row, and loses what that row's solution loses against the rules'
/// choice.
///
/// 1. Lay a lattice, and give each row the best solution for its probes.
/// 2. Drop the lattice rows that no border between solutions needs.
/// 3. Add lattice points around the fixed rows, which reach too far.
/// 4. Spend what is left on single rows, each where it saves most.
class Placer {
public:
  Placer(const Library &library, std::span<const Row> fixed, const Box &box,
         int64_t budget)
      : rows(fixed.begin(), fixed.end()), fixedCount(fixed.size()),
        limit(std::ssize(fixed) + budget),
        lattice(Lattice::within(
            box, std::min(shareOf(budget), kMostProbes / kProbesPerRow))),
        nearestRows(probesFor(library, box, limit)),
        losses(library, referencedSolutions(*library.selector),
               nearestRows.probes()) {}

  std::vector<Row> run() {
    layLattice();
    dropInteriorRows();
    int64_t patchRows = shareOf(room()) / kPatchRounds;
    for (int round = 0; round < kPatchRounds; ++round)
      patchSlabs(patchRows);
    for (int left = kRepairRounds; left > 0; --left)
      repair((room() + left - 1) / left);
    dropAddedRowsIf([](const Row &row) { return row.solution == kNoSolution; });
    return {rows.begin() + ptrdiff_t(fixedCount), rows.end()};
  }

private:
  struct Proposal {
    int64_t gain = 0;
    Size place;
    SolutionId solution = kNoSolution;

    auto operator<=>(const Proposal &) const = default;
  };

  int64_t room() const { return limit - std::ssize(rows); }
  uint32_t probeCount() const { return uint32_t(nearestRows.probes().size()); }

  void addRow(const Size &place, SolutionId solution) {
    nearestRows.addRow(place, int32_t(rows.size()));
    rows.push_back({place, solution});
  }

  template <typename Predicate>
  void dropAddedRowsIf(Predicate isNeedless) {
    rows.erase(std::remove_if(rows.begin() + ptrdiff_t(fixedCount), rows.end(),
                              isNeedless),
               rows.end());
  }

  /// Finds each probe's row afresh. The first row added wins a tie, so fixed
  /// rows come first, by falling speed. The others are shuffled by a hash: in
  /// lattice order each would take over most probes of the one before, which is
  /// slow.
  void assignProbes() {
    constexpr uint32_t kGoldenRatio = 2654435761U;
    std::vector<std::pair<double, size_t>> order;
    order.reserve(rows.size());
    for (size_t row = 0; row < rows.size(); ++row)
      order.emplace_back(row < fixedCount ? -rows[row].speed
                                          : 1.0 + uint32_t(row * kGoldenRatio),
                         row);
    std::ranges::sort(order);
    nearestRows.clear();
    for (auto [rank, row] : order)
      nearestRows.addRow(rows[row].size, int32_t(row));
  }

  /// Gives each added row the solution that suits the probes it serves.
  void chooseSolutions() {
    std::vector<std::vector<uint32_t>> served(rows.size());
    for (uint32_t probe = 0; probe < probeCount(); ++probe)
      if (int32_t row = nearestRows.rowOf(probe); row != NearestRows::kNoRow)
        served[row].push_back(probe);
    for (size_t row = fixedCount; row < rows.size(); ++row)
      rows[row].solution =
          served[row].empty() ? kNoSolution : losses.bestFor(served[row]).first;
  }

  int64_t lossAt(uint32_t probe) const {
    int32_t row = nearestRows.rowOf(probe);
    return row == NearestRows::kNoRow ? ProbeLosses::kIllegal
                                      : losses.at(probe, rows[row].solution);
  }

  void layLattice() {
    for (int64_t point = 0; point < lattice.points(); ++point)
      rows.push_back({lattice.at(point)});
    assignProbes();
    chooseSolutions();
  }

  /// Drops the lattice rows that serve no probe, or whose neighbours all agree.
  void dropInteriorRows() {
    auto solutionAt = [&](int64_t point) {
      return rows[fixedCount + point].solution;
    };
    std::set<Size> interior;
    for (int64_t point = 0; point < lattice.points(); ++point)
      if (std::ranges::all_of(lattice.around(point), [&](int64_t other) {
            return solutionAt(other) == solutionAt(point);
          }))
        interior.insert(lattice.at(point));
    dropAddedRowsIf([&](const Row &row) {
      return row.solution == kNoSolution || interior.contains(row.size);
    });
    assignProbes();
  }

  /// The place nearest to `probe` whose every coordinate is the lattice's or
  /// that of the probe's row. Rows that share coordinates have flat borders.
  Size alignedPlaceFor(uint32_t probe) const {
    // A gap this many times smaller than the widest counts for little.
    constexpr int64_t kNegligible = 8;
    const Size &size = nearestRows.probes()[probe],
               &nearest = rows[nearestRows.rowOf(probe)].size;
    int64_t widest = 0;
    for (Dim dim : kMatrixDims)
      widest = std::max(widest, std::abs(nearest[dim] - size[dim]));
    Size place{.batch = lattice.batch};
    for (Dim dim : kMatrixDims) {
      int64_t own = lattice.snap(dim, size[dim]);
      bool isClose =
          std::abs(own - size[dim]) <=
          std::max(std::abs(nearest[dim] - size[dim]), widest / kNegligible);
      place[dim] = isClose ? own : nearest[dim];
    }
    return place;
  }

  /// A fixed row that lies between two layers of the lattice is the nearest for
  /// a wide slab of sizes. This adds up to `count` points in such slabs, where
  /// most is lost. They help only together, so `repair` would add none of them.
  void patchSlabs(int64_t count) {
    std::map<Size, int64_t> lossByPlace;
    for (uint32_t probe = 0; probe < probeCount(); ++probe)
      if (nearestRows.rowOf(probe) != NearestRows::kNoRow && lossAt(probe) > 0)
        lossByPlace[alignedPlaceFor(probe)] += lossAt(probe);
    for (const Row &row : rows)
      lossByPlace.erase({row.size.m, row.size.n, row.size.k, lattice.batch});
    std::vector<std::pair<int64_t, Size>> places;
    for (const auto &[place, loss] : lossByPlace)
      if (loss >= kLeastGain)
        places.emplace_back(-loss, place);
    std::ranges::sort(places);
    places.resize(std::min<size_t>(places.size(), count));
    for (const auto &[loss, place] : places)
      addRow(place, kNoSolution);
    chooseSolutions();
  }

  Proposal weigh(const Size &place) {
    std::vector<uint32_t> taken = nearestRows.takenOverBy(place);
    auto [solution, loss] = losses.bestFor(taken);
    int64_t gain = -loss;
    for (uint32_t probe : taken)
      gain += lossAt(probe);
    return {gain, place, solution};
  }

  /// The best of a few places that would take `probe` from its row.
  Proposal proposeFor(uint32_t probe) {
    Size size = nearestRows.probes()[probe];
    size.batch = lattice.batch;
    if (nearestRows.rowOf(probe) == NearestRows::kNoRow)
      return weigh(size);
    Size nearest = rows[nearestRows.rowOf(probe)].size;
    nearest.batch = lattice.batch;
    Proposal best = weigh(alignedPlaceFor(probe));
    for (Dim dim : kMatrixDims) {
      // A row right beside another cuts that one's cell in half.
      Size level = nearest, beside = nearest;
      level[dim] = size[dim];
      beside[dim] += std::clamp<int64_t>(size[dim] - nearest[dim], -1, 1);
      best = std::max({best, weigh(level), weigh(beside)});
    }
    return best;
  }

  /// Proposals for `count` probes, picked in proportion to their loss.
  std::set<Proposal, std::greater<>> propose(int64_t count) {
    int64_t total = 0, running = 0;
    for (uint32_t probe = 0; probe < probeCount(); ++probe)
      total += lossAt(probe);
    int64_t stride = std::max(kLeastGain, total / count);
    std::set<Proposal, std::greater<>> proposals;
    for (uint32_t probe = 0; probe < probeCount(); ++probe) {
      running += lossAt(probe);
      if (running >= stride)
        proposals.insert(proposeFor(probe));
      running %= stride;
    }
    return proposals;
  }

  /// Adds up to `count` rows, each where it saves most.
  void repair(int64_t count) {
    constexpr int64_t kProposalsPerRow = 3, kMostProposals = 4000;
    if (count <= 0)
      return;
    auto proposals =
        propose(std::min(kProposalsPerRow * count, kMostProposals));
    // Each row added lowers what its neighbours would gain.
    while (count > 0 && !proposals.empty() &&
           proposals.begin()->gain >= kLeastGain) {
      Proposal stale = proposals.extract(proposals.begin()).value(),
               fresh = weigh(stale.place);
      if (fresh.gain < stale.gain) {
        proposals.insert(fresh);
        continue;
      }
      addRow(fresh.place, fresh.solution);
      --count;
    }
    chooseSolutions();
  }

  /// The fixed rows, then the added ones.
  std::vector<Row> rows;
  size_t fixedCount;
  int64_t limit;
  Lattice lattice;
  NearestRows nearestRows;
  ProbeLosses losses;
};

} // namespace

std::vector<Row> placeRows(const Library &library, std::span<const Row> fixed,
                           const Box &box, int64_t budget) {
  if (budget <= 0 || referencedSolutions(*library.selector).empty())
    return {};
  return Placer(library, fixed, box, budget).run();
}

} // namespace gemm::tensile
