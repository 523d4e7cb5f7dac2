// Rules as C statements. A rule that does not answer falls out of its block.

#include "CUnit.h"

namespace gemm {

std::string emitSearch(CUnit &unit, const Exact &exact) {
  if (exact.entries.empty())
    return "-1";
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
  return concat(unit.prefix, "_find_exact(", table, ", ", exact.entries.size(),
                ", m, n, k, batch)");
}

namespace {

struct StatementWriter {
  CUnit &unit;
  SourceWriter &out;

  void write(const Rules &rules) const {
    for (const Rule &rule : rules)
      rule.visit([&](const auto &form) { write(form); });
  }

  void writeIndented(const Rules &rules) const {
    out.indent();
    write(rules);
    out.outdent();
  }

  void write(const Pick &pick) const {
    if (pick.ifLegal)
      out.line("if (",
               unit.spell(unit.library.solutions[pick.solution].requirement),
               ')');
    out.line(pick.ifLegal ? "  " : "", "return ", unit.nameOf(pick.solution),
             ';');
  }

  template <typename Search>
  void write(const Search &search) const {
    out.line("found = ", emitSearch(unit, search), ';');
    out.line("if (found >= 0)");
    out.line("  return found;");
  }

  void write(const When &when) const {
    out.line("if (", unit.spell(when.condition), ") {");
    writeIndented(when.body);
    out.line('}');
  }

  void write(const Range &range) const {
    std::string subject = unit.spell(range.subject);
    if (range.subject.kind() != Expr::Kind::Dim && range.bounds.size() > 1) {
      std::string variable = unit.freshName("value");
      out.line("const int64_t ", variable, " = ", subject, ';');
      subject = variable;
    }
    writeCases(subject, range.bounds, range.cases);
  }

  /// A few cases read best as a chain; more are halved first, for speed.
  void writeCases(const std::string &subject, std::span<const int64_t> bounds,
                  std::span<const Rules> cases) const {
    constexpr size_t kLongestChain = 4;
    if (bounds.empty())
      return write(cases.front());
    if (bounds.size() <= kLongestChain) {
      for (size_t index = 0; index < bounds.size(); ++index) {
        out.line(index ? "} else if (" : "if (", subject, " <= ", bounds[index],
                 ") {");
        writeIndented(cases[index]);
      }
      out.line("} else {");
      writeIndented(cases.back());
    } else {
      size_t middle = bounds.size() / 2;
      out.line("if (", subject, " <= ", bounds[middle], ") {");
      out.indent();
      writeCases(subject, bounds.first(middle), cases.first(middle + 1));
      out.outdent();
      out.line("} else {");
      out.indent();
      writeCases(subject, bounds.subspan(middle + 1),
                 cases.subspan(middle + 1));
      out.outdent();
    }
    out.line('}');
  }
};

} // namespace

void emitRules(CUnit &unit, const Rules &rules, SourceWriter &out) {
  bool searches = false;
  walk(rules, [&](const Rule &rule) {
    searches |= !rule.getIf<Pick>() && rule.children().empty();
  });
  if (searches)
    out.line("int found;");
  StatementWriter{unit, out}.write(rules);
}

} // namespace gemm
