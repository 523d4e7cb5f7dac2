// Rules as Python statements.

#include "PythonModule.h"

#include "gemm/Target/RuleWriter.h"

namespace gemm {
namespace {

class PythonRuleWriter : public RuleWriter {
public:
  PythonRuleWriter(PythonLibrary &library, Purpose purpose, SourceWriter &out)
      : library(library), purpose(purpose), out(out) {}

private:
  /// Python refuses more than 100 levels of indentation.
  static constexpr int kDeepest = 40;

  std::string spell(const Expr &expr) override { return spellInPython(expr); }
  std::string spell(const Constraint &constraint) override {
    return spellInPython(constraint);
  }

  std::string bind(const std::string &value) override {
    std::string variable = concat("value_", ++variables);
    out.line(variable, " = ", value);
    return variable;
  }

  void writePick(const Pick &pick) override {
    const Solution &solution = library.solutions[pick.solution];
    if (ranks())
      out.line("if kernels[", pick.solution, "].is_legal(m, n, k, batch):");
    else if (pick.ifLegal)
      out.line("if ", spell(solution.requirement), ':');
    out.line(ranks() || pick.ifLegal ? "    " : "", "return ", pick.solution,
             "  # ", identifierOf(solution.name));
  }

  bool ranks() const { return purpose == Purpose::Rank; }

  void writeAttempt(const std::string &call) {
    out.line("if (found := ", call, ") >= 0",
             ranks() ? " and kernels[found].is_legal(m, n, k, batch):" : ":");
    out.line("    return found");
  }

  void writeSearch(const Search &search) override {
    std::string call = std::visit(
        [&](const auto *form) {
          if (!library.searches.contains(form))
            library.searches[form] = emitSearch(library, *form);
          return library.searches[form];
        },
        search);
    writeAttempt(fillIn(call, ranks() ? "kernels" : library.table));
  }

  void writeBranches(std::span<const Branch> branches) override {
    for (const Branch &branch : branches) {
      if (branch.condition.empty())
        out.line("else:");
      else
        out.line(&branch == branches.data() ? "if " : "elif ", branch.condition,
                 ':');
      out.indent();
      ++depth;
      size_t before = out.str().size();
      branch.writeBody();
      if (out.str().size() == before)
        out.line("pass");
      --depth;
      out.outdent();
    }
  }

  void writeNested(const Rules &rules) override {
    if (depth < kDeepest)
      write(rules);
    else
      writeAttempt(concat(emitRules(library, rules, purpose),
                          ranks() ? "(kernels, " : "(", "m, n, k, batch)"));
  }

  PythonLibrary &library;
  Purpose purpose;
  SourceWriter &out;
  int depth = 0, variables = 0;
};

} // namespace

std::string emitRules(PythonLibrary &library, const Rules &rules,
                      Purpose purpose) {
  bool ranks = purpose == Purpose::Rank;
  std::string function =
      library.module.freshName(ranks ? "next_answer" : "rules");
  SourceWriter out(PythonModule::kIndent);
  out.line("def ", function, ranks ? "(kernels: dict[int, _Kernel], " : "(",
           "m: int, n: int, k: int, batch: int) -> int:");
  out.indent();
  PythonRuleWriter(library, purpose, out).write(rules);
  out.line("return -1");
  library.module.define(out.str());
  return function;
}

} // namespace gemm
