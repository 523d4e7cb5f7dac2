// Grows the tree of ranges above the leaves.

#include "Tree.h"

#include "Support/Parallel.h"
#include "gemm/Support/Limits.h"

#include <deque>
#include <set>

namespace gemm::fit {
namespace {

/// A split must save this fraction of all time.
constexpr double kLeastSplitGain = 1e-5;
/// And this many times what an earlier one saves, so that noise cannot flip
/// them.
constexpr double kClearlyBetter = 1.05;
/// Splits are compared on this many rows.
constexpr size_t kRowsToCompare = 800;
/// Leaves room under the limit for the rules that later passes add.
constexpr int kMostDepth = limits::kRuleDepth / 8;

/// Adds each remainder, such as `k mod 8`, that `constraint` compares.
void addRemainders(const Constraint &constraint, std::vector<Expr> &found) {
  for (const Constraint &term : constraint.terms())
    addRemainders(term, found);
  if (constraint.kind() == Constraint::Kind::Compare &&
      constraint.lhs().kind() == Expr::Kind::Mod &&
      std::ranges::count(found, constraint.lhs()) == 0)
    found.push_back(constraint.lhs());
}

/// What the tree may split on. Earlier ones win ties.
std::vector<Expr> subjectsFor(const TrainingSet &training) {
  constexpr size_t kMostSubjects = 18;
  Expr m(Dim::M), n(Dim::N), k(Dim::K), batch(Dim::Batch);
  std::vector<Expr> subjects{m * n * batch, k, m, n, batch};
  for (const Solution &solution : training.solutions)
    addRemainders(solution.requirement, subjects);
  // Aligned rows load faster, whether or not a solution demands them.
  for (const Expr &remainder : {k % 64, k % 32, m % 64, m % 16, n % 16})
    if (std::ranges::count(subjects, remainder) == 0)
      subjects.push_back(remainder);
  subjects.resize(std::min(subjects.size(), kMostSubjects));
  return subjects;
}

/// The closest of 1, 2, 3, 4, 6, 8, 12, ...: bounds that are easy to read, that
/// match tiles, and that stay put when the measurements move a little.
int64_t roundBound(double value) {
  double power = std::exp2(std::floor(std::log2(std::clamp(value, 1.0, 1e18))));
  double excess = value / power;
  return int64_t(power * (excess < 1.22 ? 1 : excess < 1.73 ? 1.5 : 2));
}

/// Bounds near the quartiles of `subject`.
std::set<int64_t> boundsFor(const Expr &subject, std::vector<int64_t> values) {
  if (subject.kind() == Expr::Kind::Mod)
    return {0};
  std::ranges::sort(values);
  std::set<int64_t> bounds;
  for (size_t quartile : {1, 2, 3}) {
    size_t at = (values.size() - 1) * quartile / 4;
    auto below = double(values[at]);
    auto above = double(values[std::min(at + 1, values.size() - 1)]);
    bounds.insert(roundBound(std::sqrt(below * above)));
  }
  return bounds;
}

struct Split {
  Expr subject;
  int64_t bound = 0;
  double gain = 0;
  /// At the edge of where some solution was timed, which no cost can follow.
  bool isEdge = false;

  bool operator==(const Split &) const = default;
};

std::vector<Split> edgesOf(const TrainingSet &training) {
  std::vector<Split> edges;
  for (const Constraint &region : training.timedRegions)
    for (const Constraint &cut : region.kind() == Constraint::Kind::Compare
                                     ? std::vector{region}
                                     : region.terms()) {
      Split edge{cut.lhs(), cut.rhs().constant(), 0, /*isEdge=*/true};
      if (std::ranges::count(edges, edge) == 0)
        edges.push_back(edge);
    }
  return edges;
}

struct Node {
  WeightedRows rows;
  int depth = 0;
  /// The best there is, whether or not it has been made.
  Split split;
  /// Null in a leaf.
  Node *low = nullptr, *high = nullptr;
  /// What a leaf ends up as.
  Rules rules;
};

class TreeGrower {
public:
  TreeGrower(const TrainingSet &training, const TreeLimits &limits)
      : training(training), limits(limits), subjects(subjectsFor(training)),
        edges(edgesOf(training)) {}

  Rules grow() {
    const Node *root = addNode(training.losses.rows, 0);
    for (size_t leaves = 1; leaves < limits.leaves; ++leaves) {
      Node &node = *std::ranges::max_element(nodes, {}, [](const Node &node) {
        return node.low ? 0 : node.split.gain;
      });
      if (node.low || node.split.gain <= kLeastSplitGain)
        break;
      auto [low, high] = divide(std::exchange(node.rows, {}), node.split);
      node.low = addNode(std::move(low), node.depth + 1);
      node.high = addNode(std::move(high), node.depth + 1);
    }
    parallelFor(nodes.size(), [&](size_t index) {
      if (Node &node = nodes[index]; !node.low)
        node.rules = refinedLeaf(node.rows);
    });
    return rulesOf(*root);
  }

private:
  Node *addNode(WeightedRows rows, int depth) {
    Split split = depth < kMostDepth ? bestSplit(rows) : Split{};
    return &nodes.emplace_back(Node{std::move(rows), depth, split});
  }

  int64_t valueAt(const WeightedRow &each, const Expr &subject) const {
    return subject.evaluate(training.losses.size(each.row));
  }

  std::pair<WeightedRows, WeightedRows> divide(const WeightedRows &rows,
                                               const Split &split) const {
    WeightedRows low, high;
    for (const WeightedRow &each : rows)
      (valueAt(each, split.subject) <= split.bound ? low : high)
          .push_back(each);
    return {std::move(low), std::move(high)};
  }

  double lossOf(const WeightedRows &rows) const {
    return Leaf(training, rows, limits.candidates).loss();
  }

  std::vector<Split> splitsToTry(const WeightedRows &rows) const {
    std::vector<Split> splits = edges;
    for (const Expr &subject : subjects) {
      std::vector<int64_t> values;
      for (const WeightedRow &each : rows)
        values.push_back(valueAt(each, subject));
      for (int64_t bound : boundsFor(subject, std::move(values)))
        splits.push_back({subject, bound});
    }
    return splits;
  }

  Split bestSplit(const WeightedRows &all) const {
    Split best;
    if (all.size() < 2 * limits.rowsPerLeaf && edges.empty())
      return best;
    WeightedRows rows = subsample(all, kRowsToCompare);
    size_t fewest =
        std::max<size_t>(1, limits.rowsPerLeaf * rows.size() / all.size());
    double loss = lossOf(rows);
    std::vector<Split> splits = splitsToTry(rows);
    parallelFor(splits.size(), [&](size_t index) {
      Split &split = splits[index];
      auto [low, high] = divide(rows, split);
      if (std::min(low.size(), high.size()) >= (split.isEdge ? 1 : fewest))
        split.gain = loss - lossOf(low) - lossOf(high);
    });
    for (const Split &split : splits)
      if (split.gain > best.gain * kClearlyBetter)
        best = split;
    return best;
  }

  Rules refinedLeaf(const WeightedRows &rows) const {
    // With spares to drop, the candidates that stay are those that the costs
    // can tell apart.
    Leaf leaf(training, subsample(rows, rowsToRefine(limits.candidates)),
              limits.candidates + limits.candidates / 2);
    leaf.refine(limits.candidates);
    return leaf.rules();
  }

  static Rules rulesOf(const Node &node) {
    if (!node.low)
      return node.rules;
    Rules low = rulesOf(*node.low), high = rulesOf(*node.high);
    if (low == high)
      return low;
    return {{Range{node.split.subject,
                   {node.split.bound},
                   {std::move(low), std::move(high)}}}};
  }

  const TrainingSet &training;
  TreeLimits limits;
  std::vector<Expr> subjects;
  std::vector<Split> edges;
  std::deque<Node> nodes;
};

} // namespace

size_t rowsToRefine(size_t candidates) {
  constexpr size_t kRowsPerCandidate = 500;
  return kRowsPerCandidate * std::clamp<size_t>(candidates, 8, 64);
}

Rules growTree(const TrainingSet &training, const TreeLimits &limits) {
  return TreeGrower(training, limits).grow();
}

} // namespace gemm::fit
