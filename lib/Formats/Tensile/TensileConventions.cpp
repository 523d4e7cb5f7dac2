#include "TensileConventions.h"

#include "Formats/Tensile/Logic/Fields.h"
#include "Formats/Tensile/Logic/Selector.h"
#include "gemm/Formats/Tensile/Lint.h"
#include "gemm/Formats/Tensile/Logic.h"
#include "gemm/Support/Text.h"
#include "llvm/ADT/STLExtras.h"

namespace gemm::tensile {

using AltFp16 = TensileFeatures::AltFp16;

/// Spelled alike for both dialects.
static std::string comparableName(Contraction type) {
  type.dialect = Dialect::Tensile;
  return type.name();
}

/// Whether the library is for calls that are more than a dense GEMM.
static bool isForSpecialCalls(const Library &library) {
  const Value *type = findField(library, "ProblemType");
  return type &&
         (isTrue(type->find("Sparse")) || isTrue(type->find("Gradient")) ||
          isTrue(type->find("GroupedGemm")));
}

/// A call for alternative fp16 falls through to the plainer kinds.
static std::vector<std::string> namesServing(Contraction type) {
  std::vector<std::string> names{comparableName(type)};
  while (type.features.altFp16 != AltFp16::Off) {
    type.features.altFp16 = AltFp16(int(type.features.altFp16) - 1);
    names.push_back(comparableName(type));
  }
  return names;
}

namespace {

struct TensileConventions : Conventions {
  const char *runTimeName() const override { return "Tensile"; }

  Applicability applicabilityOf(const Library &library) const override {
    Scope scope = scopeOf(library);
    Applicability own{scope.architecture, scope.computeUnits, scope.isApu};
    if (const Value *schedule = findField(library, "ScheduleName"))
      own.alias = schedule->str();
    // The run time tries CUEfficiency tables unasked on small problems.
    if (scope.isPerComputeUnit())
      own.perComputeUnit =
          Constraint::compare(Expr(Dim::M) * Dim::N * Dim::K * Dim::Batch,
                              Relation::Less, int64_t{1500} * 1500 * 1500);
    own.isExperimental = scope.isExperimental();
    own.isForSpecialCalls = isForSpecialCalls(library);
    if (isImported(library))
      own.description = scopeNameOf(library);

    // Alternative fp16 comes before plain, and a table of equal sizes before
    // one that searches.
    Contraction type = contractionOf(library);
    own.precedence = 2 * int(type.features.altFp16);
    std::optional<TableAndTree> shape = shapeOf(library);
    if (formOf(library) != Form::Other && shape && shape->table) {
      own.precedence += shape->table->metric == Nearest::Metric::Equality;
      own.tableKey = join({scopeNameOf(library), nameOf(shape->table->metric),
                           comparableName(type), concat(int(type.dialect))},
                          "\n");
    }
    return own;
  }

  std::optional<int> mismatchOf(const Library &library,
                                const TypePattern &type) const override {
    std::string name = comparableName(contractionOf(library));
    std::optional<Contraction> named = Contraction::fromName(type.tensileName);
    if (named && !library.problem.tensileName.empty()
            ? !llvm::is_contained(namesServing(*named), name)
            : !type.matches(library.problem))
      return std::nullopt;
    // A call that names no features means the type without any.
    return !named && name != tensileNameOf(library.problem);
  }

  std::string identityOf(const Solution &solution) const override {
    return tensile::identityOf(solution);
  }

  std::vector<std::string>
  assumptionsOf(const Solution &solution) const override {
    return unjudgedConditions(solution);
  }

  std::vector<SolutionId>
  solutionsInUse(const Library &library) const override {
    return tensile::solutionsInUse(library);
  }

  RuleCounts ruleCountsOf(const Library &library) const override {
    RuleCounts counts = countRules(*library.selector);
    if (hasDecisionTrees(library))
      counts.leaves = 0;
    return counts;
  }

  void normalize(Library &library) const override {
    if (isImported(library))
      shrink(library);
  }

  bool activateInactiveRules(Library &library) const override {
    return followRangeTree(library);
  }
};

} // namespace

const Conventions &conventions(const Library &) {
  static const TensileConventions tensile;
  return tensile;
}

Hardware hardwareOf(const Target &target) {
  return {target.architecture, target.computeUnits, target.isApu,
          target.perComputeUnit, target.experimental};
}

} // namespace gemm::tensile
