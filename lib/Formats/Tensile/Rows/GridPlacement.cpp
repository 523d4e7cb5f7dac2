// Places the rows of a grid, so that its search gives what the rules give.

#include "Lattice.h"
#include "Placement.h"
#include "Probes.h"

#include "Model/Sampler.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"

#include <set>

namespace gemm::tensile {
namespace {

using GridRows = std::vector<Nearest::Row>;

/// For each point, the first few are aligned sizes and the rest are not.
constexpr size_t kAlignedProbes = 12, kProbesPerPoint = 16;

/// Adds the m and n of `known` to the axes, if there are few enough of them.
void includeKnown(Lattice &lattice, std::span<const Nearest::Row> known) {
  for (auto [axis, dim] :
       {std::pair(&lattice.m, Dim::M), {&lattice.n, Dim::N}}) {
    std::set<int64_t> extents(axis->begin(), axis->end());
    for (const Nearest::Row &row : known)
      extents.insert(row.size[dim]);
    if (extents.size() <= 2 * axis->size())
      axis->assign(extents.begin(), extents.end());
  }
}

/// The sizes that a point serves: m and n up to its own, and the closest k.
Box reachOf(const Lattice &lattice, const Size &point, const Box &whole) {
  auto above = [](const std::vector<int64_t> &axis, int64_t own,
                  int64_t least) {
    auto place = llvm::lower_bound(axis, own);
    return place == axis.begin() ? std::min(least, own) : place[-1] + 1;
  };
  auto layer = llvm::lower_bound(lattice.k, point.k);
  return {{above(lattice.m, point.m, whole.least.m),
           above(lattice.n, point.n, whole.least.n),
           layer == lattice.k.begin() ? point.k : (layer[-1] + point.k + 1) / 2,
           point.batch},
          {point.m, point.n,
           layer + 1 == lattice.k.end() ? std::max(point.k, whole.most.k)
                                        : (point.k + layer[1] - 1) / 2,
           point.batch}};
}

/// With aligned bounds, along each dimension that has an aligned extent.
Box alignedPartOf(Box box) {
  for (Dim dim : kMatrixDims)
    if (int64_t most = box.most[dim] / kProbeAlignment * kProbeAlignment;
        most >= box.least[dim]) {
      box.least[dim] = (box.least[dim] + kProbeAlignment - 1) /
                       kProbeAlignment * kProbeAlignment;
      box.most[dim] = most;
    }
  return box;
}

class GridBuilder {
public:
  GridBuilder(const Library &library, Lattice points,
              std::span<const Nearest::Row> known, const Box &box)
      : library(library), lattice(std::move(points)), probes(drawProbes(box)),
        losses(library, referencedSolutions(*library.selector), probes) {
    for (const Nearest::Row &row : known)
      if (llvm::binary_search(lattice.m, row.size.m) &&
          llvm::binary_search(lattice.n, row.size.n))
        knownByCell[{row.size.m, row.size.n}].push_back(row);
  }

  GridRows run() {
    GridRows rows, fixed, previous;
    for (int64_t first = 0; first < lattice.points();
         first += std::ssize(lattice.k)) {
      Size corner = lattice.at(first);
      const GridRows &known = knownByCell[{corner.m, corner.n}];
      GridRows cell = cellAt(first, known);
      // A cell can serve the sizes of an equal one below it.
      if (known.empty() &&
          llvm::equal(previous, cell,
                      [](const Nearest::Row &a, const Nearest::Row &b) {
                        return std::tie(a.size.m, a.size.k, a.solution) ==
                               std::tie(b.size.m, b.size.k, b.solution);
                      }))
        rows.resize(rows.size() - previous.size());
      llvm::append_range(rows, cell);
      llvm::append_range(fixed, known);
      previous = known.empty() ? std::move(cell) : GridRows();
    }
    llvm::append_range(rows, fixed);
    return rows;
  }

private:
  std::vector<Size> drawProbes(const Box &box) const {
    std::vector<Size> sizes;
    RandomFractions random = randomFractions();
    for (int64_t point = 0; point < lattice.points(); ++point) {
      Box reach = reachOf(lattice, lattice.at(point), box);
      SizeSampler any(reach, std::ref(random)),
          aligned(alignedPartOf(reach), std::ref(random));
      for (size_t index = 0; index < kProbesPerPoint; ++index)
        sizes.push_back(index < kAlignedProbes
                            ? aligned.inside({kProbeAlignment, kProbeAlignment,
                                              kProbeAlignment})
                            : any.inside(Size()));
    }
    return sizes;
  }

  static std::vector<uint32_t> probesOf(int64_t point, size_t from, size_t to) {
    auto numbers = llvm::seq(uint32_t(point * kProbesPerPoint + from),
                             uint32_t(point * kProbesPerPoint + to));
    return {numbers.begin(), numbers.end()};
  }

  GridRows cellAt(int64_t first, const GridRows &known) const {
    GridRows layers, cell;
    std::vector<uint32_t> unserved;
    for (int64_t point = first; point < first + std::ssize(lattice.k);
         ++point) {
      Size size = lattice.at(point);
      auto own = std::ranges::find(known, size, &Nearest::Row::size);
      SolutionId solution =
          own != known.end()
              ? own->solution
              : losses.bestFor(probesOf(point, 0, kAlignedProbes)).first;
      layers.push_back({size, solution});
      for (uint32_t probe : probesOf(point, 0, kProbesPerPoint))
        if (!library.isLegal(solution, probes[probe]))
          unserved.push_back(probe);
    }
    // A layer between two equal ones changes nothing.
    for (auto [index, row] : llvm::enumerate(layers))
      if (std::ranges::count(known, row.size, &Nearest::Row::size) == 0 &&
          (!known.empty() ||
           (index > 0 && layers[index - 1].solution != row.solution) ||
           (index + 1 < layers.size()
                ? layers[index + 1].solution != row.solution
                : cell.empty())))
        cell.push_back(row);
    // The search passes over illegal rows. One far off in k takes those sizes
    // alone, and keeps them in their cell.
    if (!unserved.empty()) {
      Size far = lattice.at(first);
      far.k = std::min(kMaxExtent, lattice.k.back() * kFarOff);
      cell.push_back({far, losses.bestFor(unserved).first});
    }
    return cell;
  }

  static constexpr int64_t kFarOff = 1024;

  const Library &library;
  Lattice lattice;
  std::vector<Size> probes;
  ProbeLosses losses;
  std::map<std::pair<int64_t, int64_t>, GridRows> knownByCell;
};

} // namespace

GridRows placeGridRows(const Library &library,
                       std::span<const Nearest::Row> known, const Box &box,
                       int64_t budget) {
  if (referencedSolutions(*library.selector).empty())
    return {};
  // Equal rows merge, so a lattice may have more points than the budget.
  constexpr int64_t kMostPoints = 200'000;
  for (int64_t points =
           std::min(3 * std::min(budget, kMostPoints), kMostPoints);
       points > 0; points = points * 3 / 4) {
    Lattice lattice = Lattice::within(box, points, Lattice::Reach::Below);
    if (lattice.points() == 0)
      break;
    includeKnown(lattice, known);
    if (GridRows rows =
            GridBuilder(library, std::move(lattice), known, box).run();
        std::ssize(rows) <= budget)
      return rows;
  }
  return {known.begin(), known.end()};
}

} // namespace gemm::tensile
