// The conditions under which Tensile's run time may use a solution.

#include "Legality.h"

#include "Solutions.h"

#include "gemm/Support/Text.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringRef.h"

#include <cmath>
#include <numeric>

namespace gemm::tensile {
namespace {

constexpr std::array<std::pair<std::string_view, Dim>, 3> kMultipleKeys{
    {{"AssertFree0ElementMultiple", Dim::M},
     {"AssertFree1ElementMultiple", Dim::N},
     {"AssertSummationElementMultiple", Dim::K}}};

/// Each of these maps indices to the value that they are compared with.
constexpr std::array<std::pair<std::string_view, Relation>, 3> kComparisonKeys{
    {{"AssertSizeEqual", Relation::Equal},
     {"AssertSizeGreaterThan", Relation::Greater},
     {"AssertSizeLessThan", Relation::Less}}};

bool isMultipleKey(std::string_view key) {
  return llvm::is_contained(llvm::make_first_range(kMultipleKeys), key);
}
bool isSizeKey(std::string_view key) {
  return key == "AssertSizeMultiple" ||
         llvm::is_contained(llvm::make_first_range(kComparisonKeys), key);
}
/// AssertStrideAEqual, and the same for the other matrices.
bool isStrideKey(llvm::StringRef key) {
  return key.consume_front("AssertStride") && key.consume_back("Equal") &&
         key.size() == 1;
}

/// The entries of a map from indices to values, without the -1 that means any.
std::vector<std::pair<int64_t, int64_t>> indexedValues(const Value *value) {
  std::vector<std::pair<int64_t, int64_t>> entries;
  if (const auto *map = value ? value->getIf<Value::Map>() : nullptr)
    for (const auto &[key, item] : *map) {
      const auto *index = key.getIf<int64_t>(), *number = item.getIf<int64_t>();
      if (index && number && *index >= 0 && *number >= 0)
        entries.emplace_back(*index, *number);
    }
  return entries;
}

class RequirementBuilder {
public:
  RequirementBuilder(const Parameters &parameters, const Contraction &type)
      : parameters(parameters), type(type), problem(type.problemType()),
        dims(type.dims()) {}

  Constraint build() {
    addSizeAsserts();
    addVectorWidths();
    addSplitK();
    if (type.isGemm()) {
      addLeadingDimensions();
      addBufferLimits();
      addIntensity();
    }
    if (const Value *extra = find(kExtraRequirementKey))
      if (Result<Constraint> parsed = parseConstraint(extra->str());
          parsed.ok())
        terms.push_back(*parsed);
    return Constraint::all(std::move(terms));
  }

private:
  const Value *find(std::string_view key) const {
    return findParameter(parameters, key);
  }
  int64_t positive(std::string_view key, int64_t otherwise = 1) const {
    return positiveParameter(parameters, key, otherwise);
  }
  void add(const Expr &lhs, Relation relation, const Expr &rhs) {
    terms.push_back(Constraint::compare(lhs, relation, rhs));
  }
  void addAtLeast(Dim dim, int64_t least) {
    if (least > 1)
      add(dim, Relation::GreaterEqual, least);
  }
  void addAtMost(Dim dim, int64_t most) {
    if (most < kMaxExtent)
      add(dim, Relation::LessEqual, most);
  }
  void addMultiple(Dim dim, int64_t factor) {
    if (factor > 1)
      terms.push_back(Constraint::multipleOf(dim, factor));
  }

  /// The dimension that is the least leading dimension of a matrix.
  Dim leadingDimOf(char matrix) const {
    if (matrix == 'A')
      return problem.transA == Transpose::N ? Dim::M : Dim::K;
    if (matrix == 'B')
      return problem.transB == Transpose::N ? Dim::K : Dim::N;
    return Dim::M;
  }

  /// The entries of `key` whose index is a whole dimension of ours.
  std::vector<std::pair<Dim, int64_t>> valuesByDim(std::string_view key) const {
    std::vector<std::pair<Dim, int64_t>> entries;
    for (auto [index, number] : indexedValues(find(key)))
      if (index < std::ssize(dims) && llvm::count(dims, dims[index]) == 1)
        entries.emplace_back(dims[index], number);
    return entries;
  }

  void addSizeAsserts() {
    for (auto [key, dim] : kMultipleKeys)
      addMultiple(dim, positive(key));
    for (auto [dim, factor] : valuesByDim("AssertSizeMultiple"))
      addMultiple(dim, factor);
    for (auto [key, relation] : kComparisonKeys)
      for (auto [dim, bound] : valuesByDim(key))
        add(dim, relation, bound);
  }

  void addVectorWidths() {
    if (type.input == ElementType::I8x4)
      return;
    const char *key = type.dialect == Dialect::HipBlasLt
                          ? "GlobalReadVectorWidth"
                          : "GlobalLoadVectorWidth";
    if (problem.transA == Transpose::N)
      addAtLeast(Dim::M, positive(concat(key, 'A')));
    if (problem.transB != Transpose::N)
      addAtLeast(Dim::N, positive(concat(key, 'B')));
  }

  void addSplitK() {
    if (!isTrue(find("_GlobalAccumulation")) || isTrue(find("StreamK")))
      return;
    // hipBLASLt sets the key on solutions that do not split, and has a lower
    // least k.
    int64_t split = positive("GlobalSplitU");
    if (type.dialect == Dialect::Tensile)
      addAtLeast(Dim::K, positive("MinKForGSU", 256) * split);
    else if (split > 1)
      addAtLeast(Dim::K, positive("MinKForGSU", 32) * split);
  }

  void addLeadingDimensions() {
    for (char matrix : {'A', 'B', 'C', 'D'})
      for (auto [index, stride] :
           indexedValues(find(concat("AssertStride", matrix, "Equal"))))
        if (index == 1)
          addAtMost(leadingDimOf(matrix), stride);
  }

  /// A tile's byte offsets must fit in 32 bits.
  void addBufferLimits() {
    std::map<Dim, int64_t> widestStep;
    auto spans = [&](char matrix, const char *columnsKey, ElementType element) {
      int64_t &step = widestStep[leadingDimOf(matrix)];
      step = std::max(step, positive(columnsKey) * bytesOf(element));
    };
    if (isTrue(find("BufferLoad"))) {
      spans('A', problem.transA == Transpose::N ? "DepthU" : "MacroTile0",
            type.input);
      spans('B', problem.transB == Transpose::N ? "MacroTile1" : "DepthU",
            type.input);
    }
    if (isTrue(find("BufferStore")))
      spans('D', "MacroTile1", type.output);
    for (auto [dim, step] : widestStep)
      addAtMost(dim, UINT32_MAX / step);
  }

  /// Flops for each byte moved. C is read only when beta is not 0.
  void addIntensity() {
    auto compareWith = [&](const char *key, Relation relation,
                           int64_t passesOverC) {
      constexpr int64_t kScale = 100;
      const Value *value = find(key);
      double bound = value ? numberOf(*value).value_or(0) : 0;
      if (!(bound > 0 && bound <= kMaxExtent))
        return;
      Expr m(Dim::M), n(Dim::N), k(Dim::K);
      Expr bytes = (m + n) * k * bytesOf(type.input) +
                   m * n * (passesOverC * bytesOf(type.output));
      add(m * n * k * (2 * problem.flopScale() * kScale), relation,
          bytes * int64_t(std::round(bound * kScale)));
    };
    compareWith("AssertAIGreaterThanEqual", Relation::GreaterEqual, 1);
    compareWith("AssertAILessThanEqual", Relation::LessEqual, 2);
  }

  const Parameters &parameters;
  const Contraction &type;
  ProblemType problem;
  std::vector<Dim> dims;
  std::vector<Constraint> terms;
};

std::vector<Constraint> conjunctsOf(const Constraint &constraint) {
  return constraint.kind() == Constraint::Kind::All ? constraint.terms()
                                                    : std::vector{constraint};
}

/// States `term` by an `Assert` key that is still free, if one can.
bool stateAsAssert(Parameters &parameters, const Constraint &term,
                   const std::vector<Dim> &dims) {
  if (term.kind() != Constraint::Kind::Compare || !term.rhs().isConstant())
    return false;
  for (auto [key, dim] : kMultipleKeys)
    if (term.lhs().kind() == Expr::Kind::Mod &&
        term == Constraint::multipleOf(dim, term.lhs().rhs().constant()) &&
        positiveParameter(parameters, key, 1) == 1) {
      parameters[std::string(key)] = term.lhs().rhs().constant();
      return true;
    }
  if (term.lhs().kind() != Expr::Kind::Dim ||
      llvm::count(dims, term.lhs().dim()) != 1)
    return false;

  // Tensile's comparisons are strict.
  std::pair strict(term.relation(),
                   std::min(term.rhs().constant(), kMaxExtent + 1));
  if (strict.first == Relation::LessEqual)
    strict = {Relation::Less, strict.second + 1};
  if (strict.first == Relation::GreaterEqual)
    strict = {Relation::Greater, strict.second - 1};
  int64_t index = llvm::find(dims, term.lhs().dim()) - dims.begin();
  for (auto [key, relation] : kComparisonKeys) {
    if (relation != strict.first)
      continue;
    auto *entries = parameters.try_emplace(std::string(key), Value::Map())
                        .first->second.getIf<Value::Map>();
    if (!entries ||
        llvm::is_contained(llvm::make_first_range(*entries), Value(index)))
      return false;
    entries->emplace_back(index, strict.second);
    return true;
  }
  return false;
}

} // namespace

Status checkCondition(std::string_view key, const Value &value) {
  if (key == kExtraRequirementKey)
    GEMM_TRY(parseConstraint(value.str()));
  if (!key.starts_with("Assert") || !isTrue(&value))
    return {};
  if (isMultipleKey(key) && !value.getIf<int64_t>() && !value.getIf<bool>())
    return Error{concat("expected a whole number for ", key, ", got ",
                        quote(value.str()))};
  if (!isSizeKey(key) && !isStrideKey(key))
    return {};
  const auto *map = value.getIf<Value::Map>();
  if (map && llvm::all_of(*map, [](const std::pair<Value, Value> &entry) {
        return entry.first.getIf<int64_t>() && entry.second.getIf<int64_t>();
      }))
    return {};
  return Error{concat("expected a map from indices to whole numbers for ", key,
                      ", got ", quote(value.str()))};
}

Constraint requirementOf(const Parameters &parameters,
                         const Contraction &type) {
  return RequirementBuilder(parameters, type).build();
}

void stateRequirement(Parameters &parameters, const Constraint &requirement,
                      const Contraction &type) {
  if (requirementOf(parameters, type) == requirement)
    return;
  parameters.erase(kExtraRequirementKey);
  std::vector<Constraint> implied =
                              conjunctsOf(requirementOf(parameters, type)),
                          rest;
  for (const Constraint &term : conjunctsOf(requirement))
    if (!llvm::is_contained(implied, term) &&
        !stateAsAssert(parameters, term, type.dims()))
      rest.push_back(term);
  if (!rest.empty())
    parameters[kExtraRequirementKey] = Constraint::all(std::move(rest)).str();
}

std::optional<std::string> unjudgedCondition(std::string_view key,
                                             const Value &value) {
  if (key == "AssertAlphaValue" || key == "AssertBetaValue") {
    // 0 is a value like any other; only `false` means any.
    if (value.isNull() || value == Value(false))
      return std::nullopt;
    return concat(key == "AssertAlphaValue" ? "alpha" : "beta", " is ", value);
  }
  if (!isTrue(&value) || isMultipleKey(key) || isSizeKey(key) ||
      key == "AssertMinApproxSize")
    return std::nullopt;
  if (isStrideKey(key)) {
    // BLAS callers always have a first stride of 1.
    if (llvm::all_of(indexedValues(&value), [](auto entry) {
          return entry.first == 0 && entry.second == 1;
        }))
      return std::nullopt;
    return concat("the strides of ", key[12], " are ", value);
  }
  if (key.starts_with("AssertAI")) {
    if (numberOf(value) <= 0)
      return std::nullopt;
    return concat("flops per byte, which depend on beta, meet ", key, " ",
                  value);
  }
  if (key == "AssertCEqualsD")
    return "C and D are the same buffer";
  if (key.starts_with("Assert"))
    return concat(key, ", which is not a known condition, is ", value);
  if (key == "BufferLoad" || key == "BufferStore")
    return "padded leading dimensions keep a tile's offsets under 4 GiB";
  if (key == "_GlobalAccumulation")
    return "the workspace is large enough";
  if (key == "GlobalSplitU" && numberOf(value) > 1)
    return "deterministic mode is off, unless partial sums go to separate "
           "buffers";
  return std::nullopt;
}

/// Whether `narrow` repeats each condition of `wide` whose key has `prefix`.
static bool repeatsConditions(const Parameters &wide, const Parameters &narrow,
                              std::string_view prefix) {
  return llvm::all_of(wide, [&](const auto &entry) {
    const auto &[key, value] = entry;
    if (!key.starts_with(prefix) || !unjudgedCondition(key, value))
      return true;
    const Value *other = findParameter(narrow, key);
    return other &&
           unjudgedCondition(key, *other) == unjudgedCondition(key, value);
  });
}

bool assertsNoMore(const Parameters &wide, const Parameters &narrow) {
  return repeatsConditions(wide, narrow, "Assert");
}

bool asksNoMore(const Parameters &wide, const Parameters &narrow) {
  constexpr const char *kWorkspace = "_WorkspaceSizePerElemC";
  return repeatsConditions(wide, narrow, "") &&
         positiveParameter(wide, kWorkspace, 0) <=
             positiveParameter(narrow, kWorkspace, 0);
}

} // namespace gemm::tensile
