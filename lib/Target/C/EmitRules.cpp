// Rules as C statements. A rule that does not answer falls out of its block.

#include "CUnit.h"

#include "Model/SizeFilter.h"
#include "gemm/Target/RuleWriter.h"

namespace gemm {

/// Defines a filter of the sizes of `exact`, and returns a call that tests it.
static std::string emitFilter(CUnit &unit, const Exact &exact) {
  unit.define(R"(
/* Whether a size's bit is set among 2^order. Most sizes have no entry, and
 * this spares nearly all of those the search. */
static inline int $_may_have_entry(const uint32_t *bits, int order,
    int64_t m, int64_t n, int64_t k, int64_t batch) {
  const uint64_t key = (uint64_t)(m ^ n << 15 ^ k << 30) ^ (uint64_t)batch << 45;
  const uint64_t bit = key * UINT64_C(0x9e3779b97f4a7c15) >> (64 - order);
  return bits[bit / 32] >> bit % 32 & 1;
})");
  constexpr size_t kWordsPerLine = 6;
  const auto [order, words] = SizeFilter(exact.entries);
  std::string filter = unit.freshName("filter"), list;
  for (size_t index = 0; index < words.size(); ++index)
    list += concat(index % kWordsPerLine ? " " : "\n  ", words[index], "u,");
  unit.definitions.line("static const uint32_t ", filter, "[] = {", list,
                        "\n};\n");
  return concat(unit.prefix, "_may_have_entry(", filter, ", ", order,
                ", m, n, k, batch)");
}

SearchCalls emitSearch(CUnit &unit, const Exact &exact) {
  if (exact.entries.empty())
    return {"-1", "-1"};
  unit.define(R"(
typedef struct {
  int32_t m, n, k, batch, solution;
} $_entry;

/* Binary search of entries sorted by size. */
static inline int $_find_exact(const $_entry *entries, int count,
    int64_t m, int64_t n, int64_t k, int64_t batch) {
  const int64_t mn = m << 32 | n, kb = k << 32 | batch;
  while (count > 1) {
    const $_entry *middle = entries + count / 2;
    const int64_t its_mn = (int64_t)middle->m << 32 | middle->n;
    const int64_t its_kb = (int64_t)middle->k << 32 | middle->batch;
    entries = (its_mn < mn) | ((its_mn == mn) & (its_kb <= kb)) ? middle : entries;
    count -= count / 2;
  }
  if (entries->m == m && entries->n == n && entries->k == k &&
      entries->batch == batch)
    return entries->solution;
  return -1;
})");
  std::string table = unit.freshName("exact");
  unit.definitions.line(unit.expand("static const $_entry "), table, "[] = {");
  for (const auto &[size, solution] : exact.entries)
    unit.definitions.line("  {", size.m, ", ", size.n, ", ", size.k, ", ",
                          size.batch, ", ", unit.nameOf(solution), "},");
  unit.definitions.line("};\n");
  std::string call =
      concat(emitFilter(unit, exact), " ? ", unit.prefix, "_find_exact(", table,
             ", ", exact.entries.size(), ", m, n, k, batch) : -1");
  return {call, call};
}

namespace {

class CRuleWriter : public RuleWriter {
public:
  CRuleWriter(CUnit &unit, Purpose purpose, SourceWriter &out)
      : unit(unit), ranks(purpose == Purpose::Rank), out(out) {}

private:
  std::string spell(const Expr &expr) override { return unit.spell(expr); }
  std::string spell(const Constraint &constraint) override {
    return unit.spell(constraint);
  }

  std::string bind(const std::string &value) override {
    std::string variable = unit.freshName("value");
    out.line("const int64_t ", variable, " = ", value, ';');
    return variable;
  }

  std::string isOpen(const std::string &solution) const {
    return concat(unit.prefix, "_is_open(earlier, ", solution,
                  ", m, n, k, batch)");
  }

  void writePick(const Pick &pick) override {
    const std::string &name = unit.nameOf(pick.solution);
    if (ranks || pick.ifLegal)
      out.line("if (",
               ranks ? isOpen(name)
                     : spell(unit.library.solutions[pick.solution].requirement),
               ')');
    out.line(ranks || pick.ifLegal ? "  " : "", "return ", name, ';');
  }

  void writeSearch(const Search &search) override {
    SearchCalls calls = std::visit(
        [&](const auto *form) {
          if (!unit.searches.contains(form))
            unit.searches[form] = emitSearch(unit, *form);
          return unit.searches[form];
        },
        search);
    out.line("found = ", ranks ? calls.next : calls.first, ';');
    out.line("if (", ranks ? isOpen("found") : "found >= 0", ')');
    out.line("  return found;");
  }

  void writeBranches(std::span<const Branch> branches) override {
    for (const Branch &branch : branches) {
      out.line(&branch == branches.data() ? "" : "} else ",
               branch.condition.empty()
                   ? ""
                   : concat("if (", branch.condition, ") "),
               '{');
      out.indent();
      branch.writeBody();
      out.outdent();
    }
    out.line('}');
  }

  CUnit &unit;
  bool ranks;
  SourceWriter &out;
};

} // namespace

void emitRules(CUnit &unit, const Rules &rules, Purpose purpose,
               SourceWriter &out) {
  bool searches = false;
  walk(rules, [&](const Rule &rule) {
    searches |= !rule.getIf<Pick>() && rule.children().empty();
  });
  if (searches)
    out.line("int found;");
  CRuleWriter(unit, purpose, out).write(rules);
}

} // namespace gemm
