// The C code of one library, while it is being written.

#ifndef GEMM_LIB_TARGET_C_CUNIT_H
#define GEMM_LIB_TARGET_C_CUNIT_H

#include "Target/C/NameClashes.h"
#include "gemm/Model/Library.h"
#include "gemm/Target/RuleWriter.h"
#include "gemm/Target/Source.h"

namespace gemm {

/// Calls that give the answer of a rule that searches a table, or -1.
struct SearchCalls {
  std::string first;
  /// For ranking, with a variable `earlier` at hand.
  std::string next;
};

class CUnit {
public:
  /// Every name that the unit defines starts with `prefix` and `_`.
  CUnit(const Library &library, std::string prefix);

  /// The enumerator of a solution.
  const std::string &nameOf(SolutionId solution) const {
    return enumerators[solution];
  }

  /// `text` with the prefix in place of each `$`.
  std::string expand(std::string_view text) const;

  /// Adds `code`, expanded, to `definitions` unless that was done before.
  void define(std::string_view code);

  /// A new name for a table or a variable, such as `hgemm_exact_2`.
  std::string freshName(std::string_view stem);

  /// C expressions of `m`, `n`, `k` and `batch`.
  std::string spell(const Expr &expr);
  std::string spell(const Constraint &constraint);

  /// Defines `$_add`, `$_mul` or the like, and returns its name.
  std::string helper(Expr::Kind kind);

  const Library &library;
  const std::string prefix;
  /// Helpers and tables, which come before the select function.
  SourceWriter definitions;
  /// By rule, so that selecting and ranking share its table.
  std::map<const void *, SearchCalls> searches;

private:
  std::string operand(const Expr &expr, int weakestBare);

  std::vector<std::string> enumerators;
  std::set<std::string, std::less<>> defined;
  std::map<std::string, int, std::less<>> serials;
};

/// A string literal that holds exactly the bytes of `text`.
std::string cString(std::string_view text);

/// The enumerators, the table of solutions, and the functions that read it.
void emitSolutions(CUnit &unit, SourceWriter &out);

/// The statements that try `rules`. To rank, they pass over the answers in a
/// variable `earlier`.
void emitRules(CUnit &unit, const Rules &rules, Purpose purpose,
               SourceWriter &out);

// These define a rule's table.
SearchCalls emitSearch(CUnit &unit, const Exact &exact);
SearchCalls emitSearch(CUnit &unit, const Cheapest &cheapest);
SearchCalls emitSearch(CUnit &unit, const Nearest &nearest);

/// The function that finds a library by type, device and labels. `sections` has
/// the code of each.
std::string emitEntryPoint(std::span<const Library> libraries,
                           std::span<const CSection> sections);

} // namespace gemm

#endif // GEMM_LIB_TARGET_C_CUNIT_H
