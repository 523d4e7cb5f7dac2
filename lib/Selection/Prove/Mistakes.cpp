#include "Mistakes.h"

#include "Model/ImportedLogic.h"
#include "ProofBudget.h"
#include "gemm/Model/TilingFields.h"
#include "gemm/Selection/Check.h"
#include "gemm/Selection/Region.h"
#include "gemm/Support/Text.h"

namespace gemm {

/// How IR states what the parameter `name` seems to mean; null if it is just a
/// parameter, or agrees with the real thing.
static const char *properSpellingOf(const std::string &name, const Value &value,
                                    const Solution &solution) {
  const Tiling &tiling = solution.tiling;
  if (name == "requires" || name == "requirement") {
    Result<Constraint> meant = parseConstraint(value.str());
    return meant.ok() &&
                   !SizeRegion().where(solution.requirement).implies(*meant)
               ? "requires (...)"
               : nullptr;
  }
  if (name == "tile" && value.getIf<Value::List>() &&
      value != Value::List{tiling.m, tiling.n, tiling.k} &&
      value != Value::List{tiling.m, tiling.n})
    return "tile [m, n, k]";
  if (name == "cluster" && value.getIf<Value::List>() &&
      value != Value::List{tiling.clusterM, tiling.clusterN})
    return "cluster [m, n]";
  for (TilingField field : kTilingFields)
    if (name == field.name && value != Value(tiling.*field.member))
      return name == "split_k"          ? "split_k N"
             : name.starts_with("tile") ? "tile [m, n, k]"
                                        : "cluster [m, n]";
  return nullptr;
}

/// `region` holds the sizes that reach `rules`.
static void findDeadRules(const Rules &rules,
                          std::span<const Solution> solutions,
                          SizeRegion region,
                          std::vector<LikelyMistake> &found) {
  for (const Rule &rule : rules) {
    if (region.isEmpty()) {
      found.push_back({"no size reaches this rule, because of the rules above "
                       "and around it",
                       &rule});
      return;
    }
    const auto *pick = rule.getIf<Pick>();
    if (pick && pick->ifLegal &&
        region.where(solutions[pick->solution].requirement).isEmpty())
      found.push_back(
          {concat("solution ", quote(solutions[pick->solution].name),
                  " is legal at no size that reaches this rule"),
           &rule});
    for (size_t index = 0; index < rule.children().size(); ++index)
      findDeadRules(rule.children()[index], solutions,
                    region.where(rule.conditionOfChild(index)), found);
    if (&rule != &rules.back())
      region = region.where(unansweredBy(rule, solutions));
  }
}

std::vector<LikelyMistake> findLikelyMistakes(const Library &library) {
  std::vector<LikelyMistake> found;
  // Another project's file is not the user's writing.
  if (isImportedLogic(library.metadata))
    return found;
  ProofBudget budget;
  for (SolutionId id = 0; id < std::ssize(library.solutions); ++id)
    for (const Solution &solution = library.solutions[id];
         const auto &[name, value] : solution.parameters)
      if (const char *spelling = properSpellingOf(name, value, solution))
        found.push_back(
            {concat("solution ", quote(solution.name), " has `", name,
                    "` in its braces, where it is a free parameter that no "
                    "rule or proof looks at; write `",
                    spelling, "` before the braces"),
             nullptr, id});
  if (library.selector)
    findDeadRules(*library.selector, library.solutions, {}, found);
  return found;
}

} // namespace gemm
