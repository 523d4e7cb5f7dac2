// Rules as Python statements.

#include "PythonModule.h"

#include "gemm/Target/RuleWriter.h"

namespace gemm {
namespace {

class PythonRuleWriter : public RuleWriter {
public:
  PythonRuleWriter(const PythonLibrary &library, SourceWriter &out)
      : library(library), out(out) {}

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
    if (pick.ifLegal)
      out.line("if ", spell(solution.requirement), ':');
    out.line(pick.ifLegal ? "    " : "", "return ", pick.solution, "  # ",
             identifierOf(solution.name));
  }

  void writeAttempt(const std::string &call) {
    out.line("if (found := ", call, ") >= 0:");
    out.line("    return found");
  }

  void writeSearch(const Search &search) override {
    auto emit = [&](const auto *form) { return emitSearch(library, *form); };
    writeAttempt(std::visit(emit, search));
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
      writeAttempt(emitRules(library, rules));
  }

  const PythonLibrary &library;
  SourceWriter &out;
  int depth = 0, variables = 0;
};

} // namespace

std::string emitRules(const PythonLibrary &library, const Rules &rules) {
  std::string function = library.module.freshName("rules");
  SourceWriter out(PythonModule::kIndent);
  out.line("def ", function, "(m: int, n: int, k: int, batch: int) -> int:");
  out.indent();
  PythonRuleWriter(library, out).write(rules);
  out.line("return -1");
  library.module.define(out.str());
  return function + "(m, n, k, batch)";
}

} // namespace gemm
