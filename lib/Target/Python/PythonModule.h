// A Python module, while it is being written.

#ifndef GEMM_LIB_TARGET_PYTHON_PYTHONMODULE_H
#define GEMM_LIB_TARGET_PYTHON_PYTHONMODULE_H

#include "gemm/Model/Library.h"
#include "gemm/Target/RuleWriter.h"
#include "gemm/Target/Source.h"

namespace gemm {

/// Users' text reaches the module only through `literalOf` and `identifierOf`.
class PythonModule {
public:
  static constexpr int kIndent = 4;

  /// Adds `code` to the top level of the module, unless it is there already.
  void define(std::string_view code);

  /// A new name for a table or a function, such as `_EXACT_2`.
  std::string freshName(std::string_view stem);

  /// Defines a dictionary or a tuple with one of `items` on each line, and
  /// returns its name.
  std::string defineTable(std::string_view stem, std::string_view type,
                          const std::vector<std::string> &items);

  const std::string &str() const { return text; }

private:
  std::string text;
  std::set<std::string, std::less<>> defined;
  std::map<std::string, int, std::less<>> serials;
};

/// Pure ASCII. Lists become tuples, and a byte that is not UTF-8 becomes a lone
/// surrogate, as in Python's file names.
std::string literalOf(const Value &value);

/// Python expressions of `m`, `n`, `k` and `batch`.
std::string spellInPython(const Expr &expr);
std::string spellInPython(const Constraint &constraint);

/// A library whose table of solutions has been defined.
struct PythonLibrary {
  PythonModule &module;
  std::span<const Solution> solutions;
  std::string table;
  /// By rule, so that selecting and ranking share its table.
  std::map<const void *, std::string> searches = {};
};

/// Defines a function that gives the answer of `rules` or -1, and returns its
/// name. It takes `m`, `n`, `k` and `batch`. To rank, it takes a table of
/// kernels first, and answers only with one that is legal there.
std::string emitRules(PythonLibrary &library, const Rules &rules,
                      Purpose purpose);

// These define a rule's table, and return a call that gives its answer or -1. A
// `$` in it stands for the table of kernels.
std::string emitSearch(const PythonLibrary &library, const Exact &exact);
std::string emitSearch(const PythonLibrary &library, const Cheapest &cheapest);
std::string emitSearch(const PythonLibrary &library, const Nearest &nearest);

/// Defines `select` and `rank` over `libraries`, whose own functions start with
/// `prefixes`.
void emitEntryPoint(PythonModule &module, std::span<const Library> libraries,
                    std::span<const std::string> prefixes);

} // namespace gemm

#endif // GEMM_LIB_TARGET_PYTHON_PYTHONMODULE_H
