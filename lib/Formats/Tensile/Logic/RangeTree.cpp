// Tensile's range trees as rules, and back.

#include "Selector.h"

#include "gemm/Selection/Region.h"
#include "gemm/Support/Text.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLExtras.h"

#include <set>

namespace gemm::tensile {
namespace {

/// The threshold of a node's last pair.
constexpr int64_t kUnbounded = -1;
/// Rules that test dimensions in another order multiply out. Past this many
/// leaves, no tree is written.
constexpr int64_t kMaxLeaves = 200'000;

/// The dimension that each level of the tree tests.
Result<std::vector<Dim>> levelsOf(const Document &document,
                                  const Value &indexOrder,
                                  const Contraction &type) {
  std::vector<Dim> dims = type.dims(), levels;
  GEMM_TRY_ASSIGN(const auto *indices,
                  document.list(indexOrder, "a list of indices"));
  if (indices->empty() || indices->size() > dims.size())
    return document.unexpected(indexOrder,
                               "an order of indices for the range tree");
  for (const Value &item : *indices) {
    GEMM_TRY_ASSIGN(int64_t index, document.integer(item, "an index", 0,
                                                    std::ssize(dims) - 1));
    levels.push_back(dims[index]);
  }
  return levels;
}

Result<Rules> readNode(const SelectorReader &reader, const Value &node,
                       llvm::ArrayRef<Dim> levels) {
  const Document &document = reader.document;
  if (levels.empty()) {
    GEMM_TRY_ASSIGN(SolutionId solution, reader.readPosition(node));
    return Rules{{Pick{solution}}};
  }
  const auto *pairs = node.getIf<Value::List>();
  if (!pairs || pairs->empty())
    return document.unexpected(node, "a list of [threshold, child] pairs");

  Range range{levels.front()};
  for (const Value &item : *pairs) {
    const auto *pair = item.getIf<Value::List>();
    if (!pair || pair->size() != 2)
      return document.unexpected(item, "a [threshold, child] pair");
    if (&item != &pairs->back()) {
      int64_t least = range.bounds.empty() ? 0 : range.bounds.back() + 1;
      GEMM_TRY_ASSIGN(int64_t bound,
                      document.integer(pair->front(), "a rising threshold",
                                       least, kSaturated - 1));
      range.bounds.push_back(bound);
    } else if (pair->front() != Value(kUnbounded)) {
      return document.unexpected(
          pair->front(), "-1 as the last threshold (is the file cut short?)");
    }
    GEMM_TRY_ASSIGN(Rules child,
                    readNode(reader, pair->back(), levels.drop_front()));
    range.cases.push_back(std::move(child));
  }
  if (range.bounds.empty())
    return std::move(range.cases.front());
  return Rules{{std::move(range)}};
}

/// The rule that a tree's node stands for. Exact sizes belong to the table, and
/// the run time itself falls back from an illegal pick.
const Rule *leadingRule(const Rules &rules) {
  auto rule = llvm::find_if(
      rules, [](const Rule &rule) { return !rule.getIf<Exact>(); });
  if (rule == rules.end())
    return nullptr;
  const auto *range = rule->getIf<Range>();
  return rule->getIf<Pick>() ||
                 (range && range->subject.kind() == Expr::Kind::Dim)
             ? &*rule
             : nullptr;
}

class TreeWriter {
public:
  Value write(const Rules &rules, llvm::ArrayRef<Dim> levels) {
    Box everything{{0, 0, 0, 0},
                   {kSaturated, kSaturated, kSaturated, kSaturated}};
    Value tree = writeNode(rules, levels, everything);
    return failed ? Value() : tree;
  }

private:
  /// Visits the ranges and picks that sizes in `box` reach.
  void visit(const Rules &rules, const Box &box,
             llvm::function_ref<void(const Rule &)> visitor) {
    const Rule *rule = leadingRule(rules);
    failed |= !rule;
    if (failed)
      return;
    visitor(*rule);
    if (const auto *range = rule->getIf<Range>()) {
      Dim dim = range->subject.dim();
      for (size_t index = range->caseOf(box.least[dim]);
           index <= range->caseOf(box.most[dim]); ++index)
        visit(range->cases[index], box, visitor);
    }
  }

  Value writeLeaf(const Rules &rules, const Box &box) {
    std::set<SolutionId> picked;
    visit(rules, box, [&](const Rule &rule) {
      if (const auto *pick = rule.getIf<Pick>())
        picked.insert(pick->solution);
    });
    failed |= picked.size() != 1 || ++leaves > kMaxLeaves;
    return failed ? Value() : Value(*picked.begin());
  }

  Value writeNode(const Rules &rules, llvm::ArrayRef<Dim> levels, Box box) {
    if (levels.empty() || failed)
      return writeLeaf(rules, box);
    Dim dim = levels.front();
    std::set<int64_t> bounds{kSaturated};
    visit(rules, box, [&](const Rule &rule) {
      if (const auto *range = rule.getIf<Range>();
          range && range->subject.dim() == dim)
        bounds.insert(range->bounds.begin(), range->bounds.end());
    });
    Value::List pairs;
    for (int64_t bound : bounds) {
      box.most[dim] = bound;
      pairs.emplace_back(
          Value::List{bound == kSaturated ? kUnbounded : bound,
                      writeNode(rules, levels.drop_front(), box)});
      box.least[dim] = bound == kSaturated ? bound : bound + 1;
    }
    return pairs;
  }

  int64_t leaves = 0;
  bool failed = false;
};

} // namespace

Result<Rules> SelectorReader::readRangeTree(const Value &node,
                                            const Value &indexOrder) const {
  if (!isTrue(&node))
    return Rules();
  GEMM_TRY_ASSIGN(std::vector<Dim> levels,
                  levelsOf(document, indexOrder, type));
  return readNode(*this, node, levels);
}

Value defaultIndexOrder(const Contraction &type) {
  std::vector<Dim> dims = type.dims();
  Value::List order;
  for (Dim wanted : {Dim::Batch, Dim::K, Dim::M, Dim::N})
    for (auto [index, dim] : llvm::enumerate(dims))
      if (dim == wanted)
        order.emplace_back(int64_t(index));
  return order;
}

Value writeRangeTree(const Rules &rules, const Value &indexOrder,
                     const Contraction &type) {
  Result<std::vector<Dim>> levels = levelsOf({}, indexOrder, type);
  return levels.ok() ? TreeWriter().write(rules, *levels) : Value();
}

} // namespace gemm::tensile
