// The rule tree, as plain data.
//
// A selector is a list of rules, tried in order until one *answers* with a
// solution. `Pick`, `Exact`, `Cheapest` and `Nearest` may answer. `When` and
// `Range` only lead to further lists. Where such a list gives no answer, the
// search goes on after the rule that holds it, so there is no "else":
//
//   gemm.when (n <= 64) { gemm.try @narrow }  // If it is legal there.
//   gemm.pick @general                        // Every other size.
//
// Rules are *total* if they answer at every size, and *legal* if each answer
// meets its solution's requirement. Selection/Check.h proves both.
// Interpreter.h defines what rules mean, and Evaluator.h gives the same answers
// faster.
//
// To add a kind of rule, add it to `Rule::form`. The compiler then lists the
// places that must handle it.

#ifndef GEMM_MODEL_RULES_H
#define GEMM_MODEL_RULES_H

#include "gemm/Model/Cost.h"
#include "gemm/Model/Nearest.h"

#include <functional>

namespace gemm {

struct Rule;

/// Rules tried in order. The first that answers decides; if none does, the
/// search goes on after the rule that holds this list.
using Rules = std::vector<Rule>;

/// Answers with one solution: always, or only where that solution is legal.
struct Pick {
  SolutionId solution = kNoSolution;
  bool ifLegal = false;

  bool operator==(const Pick &) const = default;
};

/// Answers for the listed sizes alone.
struct Exact {
  struct Entry {
    Size size;
    SolutionId solution = kNoSolution;

    auto operator<=>(const Entry &) const = default;
  };

  /// Sorted by size, without repeats.
  std::vector<Entry> entries;

  SolutionId find(const Size &size) const;
  bool operator==(const Exact &) const = default;
};

/// Answers with the legal candidate of least cost, the first on a tie.
struct Cheapest {
  std::vector<Candidate> candidates;

  bool operator==(const Cheapest &) const = default;
};

/// Tries `body` where `condition` holds.
struct When {
  Constraint condition;
  Rules body;

  bool operator==(const When &) const;
};

/// Tries the first case whose inclusive upper bound `subject` is within.
struct Range {
  Expr subject;
  /// Strictly ascending.
  std::vector<int64_t> bounds;
  /// One more than `bounds`: the last is the default.
  std::vector<Rules> cases;

  size_t caseOf(int64_t value) const;
  /// What holds of a size that takes case `index`.
  Constraint conditionOf(size_t index) const;
  bool operator==(const Range &) const;
};

/// For a handler that treats several kinds of rule alike.
template <typename Form, typename... Kinds>
concept AnyOf = (std::same_as<Form, Kinds> || ...);

struct Rule {
  std::variant<Pick, Exact, Cheapest, Nearest, When, Range> form;
  /// The op that the rule was read from, if any. A rule that keeps its origin
  /// through a rewrite keeps that op's location and attributes. Writing the
  /// rule back points this at the new op.
  mutable void *origin = nullptr;

  template <typename T>
  const T *getIf() const {
    return std::get_if<T>(&form);
  }
  template <typename T>
  T *getIf() {
    return std::get_if<T>(&form);
  }

  /// Calls the one of `handlers` that takes this rule's form. Prefer this to
  /// `getIf` wherever a new kind of rule would need handling too: it then fails
  /// to compile until it has that.
  template <typename... Handlers>
  decltype(auto) visit(Handlers... handlers) const {
    return dispatch(form, handlers...);
  }
  /// The same for handlers that change the form.
  template <typename... Handlers>
  decltype(auto) update(Handlers... handlers) {
    return dispatch(form, handlers...);
  }

  /// The lists of rules directly inside this one.
  std::span<Rules> children();
  std::span<const Rules> children() const;
  /// What holds of a size that goes on to the list `children()[index]`.
  Constraint conditionOfChild(size_t index) const;

  bool operator==(const Rule &other) const { return form == other.form; }

private:
  template <typename Form, typename... Handlers>
  static decltype(auto) dispatch(Form &form, Handlers... handlers) {
    struct Overloads : Handlers... {
      using Handlers::operator()...;
    };
    return std::visit(Overloads{handlers...}, form);
  }
};

/// Calls `visit` on every rule at any depth, parents first.
void walk(const Rules &rules, const std::function<void(const Rule &)> &visit);

/// The solutions that `rule` names itself, leaving out its children's.
std::vector<SolutionId> solutionsNamedBy(const Rule &rule);

/// The sizes of the exact entries and table rows of `rules`, at any depth.
std::vector<Size> listedSizes(const Rules &rules);

/// The solutions that any rule names, ascending and without repeats.
std::vector<SolutionId> referencedSolutions(const Rules &rules);

/// Maps each solution `s` to `newIds[s]`. Where that is `kNoSolution`, its
/// picks, entries, candidates and rows go.
void renumberSolutions(Rules &rules, std::span<const SolutionId> newIds);

struct RuleCounts {
  /// Entries of `exact` rules and rows of `nearest` ones.
  int64_t exactEntries = 0;
  /// Branches of the tree that choose a solution and branch no further.
  int64_t leaves = 0;
  int64_t candidates = 0;
};
RuleCounts countRules(const Rules &rules);

} // namespace gemm

#endif // GEMM_MODEL_RULES_H
