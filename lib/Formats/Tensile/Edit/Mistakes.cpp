// Finds what looks wrong in a library, though it does decide something.

#include "gemm/Formats/Tensile/Lint.h"

#include "Formats/Tensile/Logic/Fields.h"
#include "Formats/Tensile/Logic/Selector.h"
#include "Formats/Tensile/Logic/Solutions.h"

#include "gemm/Support/Text.h"
#include "llvm/ADT/STLExtras.h"

#include <cmath>

namespace gemm::tensile {
namespace {

class MistakeFinder {
public:
  explicit MistakeFinder(const Library &library) : library(library) {}

  std::vector<Finding> run() {
    checkSolutions();
    if (std::optional<TableAndTree> shape = shapeOf(library);
        shape && shape->table)
      for (const Nearest::Row *row : shape->table->rowsByPosition())
        checkTile(*shape->table, *row);
    return std::move(findings);
  }

private:
  void add(Finding::Kind kind, const auto &...words) {
    findings.push_back({kind, concat(words...), /*removed=*/false});
  }

  void checkSolutions() {
    std::string architecture = scopeOf(library).architecture;
    std::map<std::string, size_t> firstWithIndex;
    std::map<std::string, std::vector<size_t>> byWrongIsa;
    for (auto [position, solution] : llvm::enumerate(library.solutions)) {
      if (const Value *index =
              findParameter(solution.parameters, "SolutionIndex"))
        if (auto [first, isNew] =
                firstWithIndex.emplace(index->str(), position);
            !isNew)
          add(Finding::Kind::RepeatedIndex, "solution ", position,
              " has the SolutionIndex ", *index, ", as solution ",
              first->second, " does");
      if (std::optional<std::string> isa = instructionSetOf(solution);
          isa && architecture.starts_with("gfx") &&
          *isa != architecture.substr(0, architecture.find(':')))
        byWrongIsa[*isa].push_back(position);
    }
    for (const auto &[isa, positions] : byWrongIsa)
      add(Finding::Kind::WrongIsa, "solution ", positions.front(),
          positions.size() > 1
              ? concat(" and ", positions.size() - 1, " more are")
              : " is",
          " assembled for ", isa, ", and the file is for ", architecture);
  }

  double tileAreaOf(const Nearest::Row &row) const {
    const Tiling &tiling = library.solutions[row.solution].tiling;
    return double(tiling.m) * double(tiling.n);
  }

  /// Neighbours are within a factor of four in every extent.
  void checkTile(const Nearest &table, const Nearest::Row &row) {
    constexpr int64_t kReach = 4, kLeastNeighbours = 2;
    constexpr double kOddRatio = 8;
    auto isNear = [&](const Nearest::Row &other, Dim dim) {
      auto [least, most] = std::minmax({row.size[dim], other.size[dim]});
      return most / kReach <= least;
    };
    double area = tileAreaOf(row), least = HUGE_VAL, most = 0;
    auto isOdd = [&] {
      return area > 0 &&
             (area * kOddRatio <= least || area >= most * kOddRatio);
    };
    int64_t neighbours = 0;
    // Rows are sorted by m, and an ordinary one soon meets its like.
    for (ptrdiff_t step : {-1, 1})
      for (ptrdiff_t place = &row - table.rows.data() + step;
           place >= 0 && place < std::ssize(table.rows) && isOdd() &&
           isNear(table.rows[place], Dim::M);
           place += step)
        if (const Nearest::Row &other = table.rows[place];
            tileAreaOf(other) > 0 &&
            llvm::all_of(kDims, [&](Dim dim) { return isNear(other, dim); })) {
          ++neighbours;
          least = std::min(least, tileAreaOf(other));
          most = std::max(most, tileAreaOf(other));
        }
    const Tiling &tiling = library.solutions[row.solution].tiling;
    if (neighbours >= kLeastNeighbours && isOdd())
      add(Finding::Kind::OddTile, "row ", row.position, " (", row.size,
          ") has a tile of ", tiling.m, 'x', tiling.n, ", at least ", kOddRatio,
          " times ", area < least ? "smaller" : "larger",
          " than that of each of the ", neighbours, " rows around it");
  }

  const Library &library;
  std::vector<Finding> findings;
};

} // namespace

std::vector<Finding> findMistakes(const Library &library) {
  return MistakeFinder(library).run();
}

} // namespace gemm::tensile
