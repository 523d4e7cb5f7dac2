#include "TensileConventions.h"

#include "Formats/Tensile/Logic/Arguments.h"
#include "Formats/Tensile/Logic/Fields.h"
#include "Formats/Tensile/Logic/Selector.h"
#include "Formats/Tensile/Logic/Solutions.h"
#include "Formats/Tensile/Notation/CallLabels.h"
#include "Formats/Tensile/Overrides/SolutionIndex.h"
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

/// The place of the library among those of its type, from 0 for the first.
static int searchPlaceOf(const Library &library) {
  if (const Value *place = findField(library, "SearchPlace");
      place && place->getIf<int64_t>())
    return int(*place->getIf<int64_t>());
  // Alternative fp16 comes before plain, and few features before many.
  constexpr std::array<std::string_view, 6> kKinds{
      "Equality", "Range", "Prediction", "GridBased", "FreeSize", ""};
  constexpr int kKindCount = kKinds.size(), kLongestSuffixes = 100;
  std::string kind = formOf(library) == Form::Other ? ""
                     : metricOf(library) == Nearest::Metric::Equality
                         ? "Equality"
                         : statedKindOf(library);
  if (dialectOf(library) == Dialect::Tensile && kind != "Equality")
    kind = "";
  int arithmetic =
      int(AltFp16::Round) - int(contractionOf(library).features.altFp16);
  int features = int(callFeaturesOf(library).suffixes().size());
  return (arithmetic * kLongestSuffixes + features) * kKindCount +
         int(std::find(kKinds.begin(), kKinds.end() - 1, kind) -
             kKinds.begin());
}

static bool servesLabels(const Library &library, const Labels &labels) {
  // Results that came from elsewhere do not say what their kernels can do.
  if (formOf(library) == Form::Other)
    return true;
  std::string blas = lowercase(labelOf(labels, label::kBlas));
  bool isOtherBlas =
      blas == (dialectOf(library) == Dialect::Tensile ? label::kHipblaslt
                                                      : label::kRocblas);
  return !(isOtherBlas && isImported(library)) &&
         callFeaturesOf(library).serve(labels);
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
    own.isPerComputeUnit = scope.isPerComputeUnit();
    own.isExperimental = scope.isExperimental();
    own.isForSpecialCalls = !callFeaturesOf(library).serve({});
    own.isPredicted = statedKindOf(library) == "Prediction";
    if (isImported(library))
      own.description = scopeNameOf(library);

    own.precedence = -searchPlaceOf(library);
    Contraction type = contractionOf(library);
    std::optional<TableAndTree> shape = shapeOf(library);
    if (formOf(library) != Form::Other && shape && shape->table)
      own.tableKey =
          join({scopeNameOf(library), nameOf(shape->table->metric),
                comparableName(type), concat(int(type.dialect)),
                concat(own.precedence), callFeaturesOf(library).str()},
               "\n");
    return own;
  }

  std::optional<int> mismatchOf(const Library &library,
                                const CallKind &kind) const override {
    const TypePattern &type = kind.type;
    std::string name = comparableName(contractionOf(library));
    std::optional<Contraction> named = Contraction::fromName(type.tensileName);
    if (named && !library.problem.tensileName.empty()
            ? !llvm::is_contained(namesServing(*named), name)
            : !type.matches(library.problem))
      return std::nullopt;
    // A size alone says nothing of features.
    if (kind != CallKind() && !servesLabels(library, kind.labels))
      return std::nullopt;
    // A call that names no features means the type without any. Logic falls
    // through to that with more features, and rules from results do not.
    constexpr int kOtherName = 1000;
    return (!named && name != tensileNameOf(library.problem) ? kOtherName : 0) +
           (isImported(library)
                ? 0
                : int(callFeaturesOf(library).suffixes().size()));
  }

  std::span<const RunTimeLabel> runTimeLabels() const override {
    using namespace label;
    using enum RunTimeLabel::Kind;
    static constexpr RunTimeLabel kLabels[] = {
        {kBlas, Origin},        {kBias, Feature},
        {kBiasType, Feature},   {kBiasSource, Feature},
        {kActivation, Feature}, {kAux, Feature},
        {kGradient, Feature},   {kAmax, Feature},
        {kSwizzleA, Feature},   {kSwizzleB, Feature},
        {kScaleAB, Feature},    {kScaleBlocks, Feature},
        {kScaleCD, Feature},    {kScaleAlpha, Feature},
        {kGrouped, Feature},    {kSparse, Feature},
        {kAlpha, Argument},     {kBeta, Argument},
        {kLda, Argument},       {kLdb, Argument},
        {kLdc, Argument},       {kLdd, Argument},
        {kWorkspace, Argument}, {kDeterministic, Argument}};
    return kLabels;
  }

  bool allows(const Library &library, const Solution &solution,
              const Call &call, const Hardware &hardware) const override {
    return Arguments{library, call.size, call.labels, hardware.computeUnits}
        .allow(solution);
  }

  std::string identityOf(const Solution &solution) const override {
    return tensile::identityOf(solution);
  }

  Parameters tuningOf(const Solution &solution) const override {
    Parameters tuning = solution.parameters;
    // Tensile derives the keys that start with an underscore.
    std::erase_if(tuning, [](const auto &entry) {
      return isDecoration(entry.first) || entry.first.starts_with('_') ||
             entry.first == "Kernel";
    });
    return tuning;
  }

  std::vector<std::string>
  assumptionsOf(const Library &library, const Solution &solution,
                const Call &call, const Hardware &hardware) const override {
    Arguments arguments{library, call.size, call.labels, hardware.computeUnits};
    Solution open;
    for (const auto &[key, value] : solution.parameters)
      if (unjudgedCondition(key, value) && !arguments.meet(solution, key))
        open.parameters.emplace(key, value);
    return unjudgedConditions(open);
  }

  std::optional<int64_t> indexOf(const Library &library,
                                 const Solution &solution) const override {
    if (auto named = SolutionIndex::inName(solution.name);
        named && formOf(library) == Form::Benchmark)
      return named->number;
    // In a logic file the key counts that file's solutions alone.
    const Value *index = findParameter(solution.parameters, "SolutionIndex");
    if (formOf(library) != Form::Installed || !index ||
        !index->getIf<int64_t>())
      return std::nullopt;
    return *index->getIf<int64_t>();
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
