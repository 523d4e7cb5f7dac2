// Seeded random expressions, tables and rule trees, for property tests.

#ifndef GEMM_TEST_UNIT_RANDOMLIBRARY_H
#define GEMM_TEST_UNIT_RANDOMLIBRARY_H

#include "gemm/Model/Library.h"
#include "gemm/Support/Text.h"

#include <cmath>
#include <random>
#include <set>

namespace gemm {

class RandomLibrary {
public:
  explicit RandomLibrary(uint64_t seed) : engine(seed) {}

  int64_t between(int64_t least, int64_t most) {
    return least + int64_t(engine() % uint64_t(most - least + 1));
  }
  bool oneIn(int count) { return between(1, count) == 1; }

  /// Log-uniform, so that small values are as common as large ones.
  int64_t upTo(int64_t most) {
    return int64_t(std::pow(double(most), double(between(0, 1000)) / 1000));
  }

  Size size(int64_t most = 512) {
    return {upTo(most), upTo(most), upTo(most), oneIn(3) ? upTo(most) : 1};
  }

  Expr expr(int depth = 2) {
    using enum Expr::Kind;
    if (depth == 0 || oneIn(3))
      return kDims[between(0, 3)];
    auto kind = Expr::Kind(between(int(Add), int(Max)));
    bool divides = kind == Div || kind == CeilDiv || kind == Mod;
    Expr lhs = expr(depth - 1);
    return Expr::binary(kind, lhs,
                        divides || oneIn(3) ? Expr(upTo(64)) : expr(depth - 1));
  }

  Constraint constraint(int depth = 2) {
    if (depth > 0 && oneIn(3)) {
      std::vector terms{constraint(depth - 1), constraint(depth - 1)};
      return oneIn(2) ? Constraint::all(terms) : Constraint::any(terms);
    }
    Expr lhs = expr();
    if (oneIn(3))
      return Constraint::multipleOf(lhs, int64_t{1} << between(1, 3));
    auto relation = Relation(between(0, 5));
    return Constraint::compare(lhs, relation,
                               oneIn(4) ? expr(1) : Expr(upTo(4096)));
  }

  /// The last solution is unrestricted, so that total rules exist.
  Library withSolutions() {
    Library library;
    library.name = "random";
    for (int64_t left = between(2, 8); left > 0; --left)
      library.solutions.push_back(
          {concat('s', left),
           {upTo(256), upTo(256), upTo(64), upTo(4), upTo(2), upTo(2)},
           left == 1 || oneIn(2) ? Constraint() : constraint(1),
           {{"stages", between(1, 4)}}});
    return library;
  }

  /// On a grid or scattered, with gaps, and with failures of both kinds.
  Library withMeasurements() {
    Library library = withSolutions();
    bool isGrid = oneIn(2), hasFlaky = oneIn(3);
    std::set<Size> sizes;
    for (int64_t left = between(1, 60); left > 0; --left)
      sizes.insert(isGrid ? Size{16 * between(1, 4), 16 * between(1, 4),
                                 64 * between(1, 3)}
                          : size());
    library.measurements = Table(library.solutions.size());
    for (const Size &size : sizes) {
      std::span<double> row = library.measurements.addRow(
          size, oneIn(10) ? RowRole::Exact : RowRole::Sample);
      for (SolutionId id = 0; id < std::ssize(row); ++id) {
        row[id] = 10 + double(between(0, 300)) / 64;
        if (id + 1 < std::ssize(row) && oneIn(10))
          row[id] = id == 0 && hasFlaky ? kFailed : kUnmeasured;
        if (!library.isLegal(id, size))
          row[id] = kFailed;
      }
      if (oneIn(8))
        library.workload.push_back({size, upTo(1000)});
    }
    return library;
  }

  /// The rules need be neither total nor legal.
  Library withRules() {
    Library library = withMeasurements();
    solutionCount = std::ssize(library.solutions);
    library.selector = rules(3);
    return library;
  }

  /// Each number in `library` that could be a threshold, with its neighbours,
  /// in each dimension; the sizes that it lists; and the domain's ends.
  std::vector<Size> probes(const Library &library) {
    std::vector<Size> listed = library.measurements.sizes();
    std::set<int64_t> marks{1, kMaxExtent};
    for (const Solution &solution : library.solutions)
      addConstants(solution.requirement, marks);
    walk(library.selector.value_or(Rules()), [&](const Rule &rule) {
      if (const auto *range = rule.getIf<Range>())
        marks.insert(range->bounds.begin(), range->bounds.end());
      if (const auto *when = rule.getIf<When>())
        addConstants(when->condition, marks);
      if (const auto *exact = rule.getIf<Exact>())
        for (const Exact::Entry &entry : exact->entries)
          listed.push_back(entry.size);
      if (const auto *nearest = rule.getIf<Nearest>())
        for (const Nearest::Row &row : nearest->rows)
          listed.push_back(row.size);
    });

    std::vector<Size> sizes;
    auto addAround = [&](Size center, Dim dim) {
      --center[dim];
      for (int step = 0; step < 3; ++step, ++center[dim])
        sizes.push_back(center);
    };
    for (Dim dim : kDims) {
      for (const Size &center : listed)
        addAround(center, dim);
      for (int64_t mark : marks)
        for (Size center : {Size(), size(), size(), size(kMaxExtent)}) {
          center[dim] = mark;
          addAround(center, dim);
        }
    }
    for (int corner = 0; corner < 16; ++corner) {
      Size &end = sizes.emplace_back();
      for (Dim dim : kDims)
        end[dim] = (corner >> int(dim)) & 1 ? kMaxExtent : 1;
    }
    return sizes;
  }

private:
  static void addConstants(const Constraint &constraint,
                           std::set<int64_t> &marks) {
    for (const Constraint &term : constraint.terms())
      addConstants(term, marks);
    if (constraint.rhs().isConstant())
      marks.insert(constraint.rhs().constant());
  }

  SolutionId solution() { return SolutionId(between(0, solutionCount - 1)); }

  Rules rules(int depth) {
    Rules list;
    for (int64_t left = between(0, 2); left > 0; --left)
      list.push_back(rule(depth));
    if (!oneIn(4))
      list.push_back({Pick{solution(), oneIn(3)}});
    return list;
  }

  Rule rule(int depth) {
    switch (between(0, depth > 0 ? 9 : 3)) {
    case 0:
      return {Pick{solution(), /*ifLegal=*/true}};
    case 1:
      return {exact()};
    case 2:
      return {cheapest()};
    case 3:
      return {nearest()};
    case 4:
      return {When{constraint(), rules(depth - 1)}};
    default:
      return {range(depth)};
    }
  }

  Exact exact() {
    std::set<Size> sizes;
    for (int64_t left = between(1, 9); left > 0; --left)
      sizes.insert(size(16));
    Exact exact;
    for (const Size &size : sizes)
      exact.entries.push_back({size, solution()});
    return exact;
  }

  /// Small weights make ties, and large ones make costs saturate.
  Cheapest cheapest() {
    int64_t heaviest = oneIn(2) ? 2 : int64_t{1} << between(2, 40);
    Cheapest cheapest;
    for (int64_t left = between(1, 5); left > 0; --left) {
      Candidate candidate{solution(), upTo(300)};
      for (int64_t &weight : candidate.weights)
        weight = oneIn(2) ? 0 : upTo(heaviest);
      cheapest.candidates.push_back(candidate);
    }
    return cheapest;
  }

  Nearest nearest() {
    Nearest nearest{
        Nearest::Metric(between(0, int(Nearest::Metric::BatchedGrid)))};
    for (int64_t row = 0, rows = between(1, 9); row < rows; ++row)
      nearest.rows.push_back(
          {size(64), solution(), double(between(1, 3)), row});
    nearest.sortRows();
    return nearest;
  }

  Range range(int depth) {
    Range range{expr()};
    std::set<int64_t> bounds;
    for (int64_t left = between(0, depth == 1 ? 7 : 3); left > 0; --left)
      bounds.insert(upTo(1024));
    range.bounds.assign(bounds.begin(), bounds.end());
    while (range.cases.size() <= bounds.size())
      range.cases.push_back(!range.cases.empty() && oneIn(3)
                                ? Rules(range.cases.back())
                                : rules(depth - 1));
    return range;
  }

  std::mt19937_64 engine;
  int64_t solutionCount = 0;
};

} // namespace gemm

#endif // GEMM_TEST_UNIT_RANDOMLIBRARY_H
