#include "CallFeatures.h"

#include "Formats/Tensile/Notation/CallLabels.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringRef.h"

namespace gemm::tensile {
namespace {

struct CallFeature {
  const char *label, *key, *suffix;
  /// Whether its kernels also serve calls that do without it.
  bool isOptional;
};

constexpr CallFeature kCallFeatures[] = {
    {label::kActivation, "Activation", "_A", true},
    {label::kSwizzleA, "SwizzleTensorA", "_STA", false},
    {label::kSwizzleB, "SwizzleTensorB", "_STB", false},
    {label::kBias, "UseBias", "_Bias", true},
    {label::kAux, "UseE", "_Aux", false},
    {label::kGradient, "Gradient", "_Grad", false},
    {label::kAmax, "OutputAmaxD", "_AmaxD", false},
    {label::kGrouped, "GroupedGemm", "_GG", false},
    {label::kScaleAB, "UseScaleAB", "_SAB", true},
    {label::kScaleBlocks, "MXBlockA", "_MXA", false},
    {label::kScaleCD, "UseScaleCD", "_SCD", true},
    {label::kScaleAlpha, "UseScaleAlphaVec", "_SAV", true},
    {label::kSparse, "Sparse", "_SPA", false}};

} // namespace

std::vector<std::string> biasTypesOf(const Value &typeMap, Dialect dialect) {
  Value::List codes;
  if (const Value *list = typeMap.find("BiasDataTypeList");
      isTrue(list) && list->getIf<Value::List>())
    codes = *list->getIf<Value::List>();
  else
    for (const char *key : {"DataType", "ComputeDataType", "DestDataType"})
      if (const Value *code = typeMap.find(key))
        codes.push_back(*code);
  std::vector<std::string> names;
  for (const Value &code : codes)
    if (std::optional<ElementType> type = elementOfCode(code, dialect))
      names.emplace_back(nameOf(*type));
  llvm::sort(names);
  names.erase(llvm::unique(names), names.end());
  return names;
}

namespace {

/// Those that kernels of this `kind` serve. None stands for all.
std::vector<std::string>
activationsOf(const Value &typeMap, const std::string &kind, Dialect dialect) {
  auto typeAt = [&](const char *key) {
    const Value *code = typeMap.find(key);
    return code ? elementOfCode(*code, dialect) : std::nullopt;
  };
  // hipBLASLt asks for an activation in the type of the sums.
  std::optional<ElementType> own = typeAt("ActivationComputeDataType"),
                             sums = typeAt("ComputeDataType");
  if (own && sums && own != sums)
    return {"none"};
  if (!kind.ends_with("all"))
    return {kind};
  if (sums == ElementType::I32 || sums == ElementType::F64)
    return {"relu", "clamp"};
  return {};
}

} // namespace

bool takesUserArguments(const Value &typeMap) {
  const Value *stated = typeMap.find("SupportUserArgs");
  return !stated || isTrue(stated);
}

CallFeatures::CallFeatures(const Value *typeMap, Dialect dialect) {
  if (!typeMap)
    return;
  auto textOf = [&](const char *key, const char *otherwise) {
    const Value *value = typeMap->find(key);
    return value && value->getIf<std::string>() ? lowercase(value->str())
                                                : otherwise;
  };
  std::string activation = textOf(
      "ActivationType", isTrue(typeMap->find("Activation")) ? "all" : "none");
  for (const CallFeature &feature : kCallFeatures) {
    std::string_view name = feature.label;
    if (name == label::kActivation ? activation == "none"
                                   : !isTrue(typeMap->find(feature.key)))
      continue;
    std::vector<std::string> &values = offered[name];
    spelling += activation == "hipblaslt_all" && name == label::kActivation
                    ? "_HA"
                    : feature.suffix;
    if (name == label::kActivation)
      values = activationsOf(*typeMap, activation, dialect);
    if (name == label::kBias) {
      values = biasTypesOf(*typeMap, dialect);
      offered[label::kBiasSource] = {textOf("BiasSrc", "d")};
    }
    if (name == label::kScaleAB) {
      values = {textOf(feature.key, "scalar")};
      spelling += values.front() == "vector" ? "V" : "";
    }
  }
  if (dialect == Dialect::HipBlasLt && takesUserArguments(*typeMap))
    spelling += "_UA";
}

Value::Map CallFeatures::keysInName(std::string_view name) {
  Value::Map keys;
  std::vector<std::string_view> words =
      split(llvm::StringRef(name).split("_MT").first, '_');
  auto hasWord = [&](std::string_view start) {
    return llvm::any_of(
        words, [&](std::string_view word) { return word.starts_with(start); });
  };
  for (const CallFeature &feature : kCallFeatures) {
    std::string_view suffix = feature.suffix + 1;
    // A is followed by the activation's type, and Ailk is a tensor.
    bool isShown = suffix == "A"
                       ? hasWord("AS") || hasWord("AH") || hasWord("HA")
                       : hasWord(suffix);
    if (isShown)
      keys.emplace_back(feature.key, suffix == "SAB" && hasWord("SABV")
                                         ? Value("Vector")
                                         : true);
  }
  if (hasWord("HA"))
    keys.emplace_back("ActivationType", "hipblaslt_all");
  if (!keys.empty() || hasWord("UserArgs"))
    keys.emplace_back("SupportUserArgs", hasWord("UserArgs"));
  return keys;
}

std::string CallFeatures::str() const {
  std::string text;
  for (auto [name, values] : offered) {
    llvm::sort(values);
    text += concat(name, '=', join(values, ","), ' ');
  }
  return text;
}

Value::Map CallFeatures::keysFor(const Labels &call) {
  Value::Map keys;
  for (const CallFeature &feature : kCallFeatures)
    if (std::string_view value = labelOf(call, feature.label);
        label::isOn(value))
      keys.emplace_back(feature.key,
                        value == "vector" ? Value("Vector") : true);
  for (auto [name, key] : {std::pair(label::kActivation, "ActivationType"),
                           {label::kBiasSource, "BiasSrc"}})
    if (call.contains(name))
      keys.emplace_back(key, call.find(name)->second);
  if (auto type = parseElementType(labelOf(call, label::kBiasType)))
    keys.emplace_back("BiasDataTypeList", Value::List{tensileLettersOf(*type)});
  return keys;
}

bool CallFeatures::serve(const Labels &call) const {
  auto takes = [&](std::string_view name, const std::string &value) {
    const std::vector<std::string> &values = offered.at(name);
    return values.empty() || llvm::is_contained(values, value);
  };
  return llvm::all_of(kCallFeatures, [&](const CallFeature &feature) {
    std::string_view name = feature.label;
    std::string asked = lowercase(labelOf(call, name));
    if (!label::isOn(asked))
      return feature.isOptional || !offered.contains(name);
    if (!offered.contains(name))
      return false;
    if (name != label::kBias)
      return isOneOf(asked, "1 true yes on") || takes(name, asked);
    std::optional<ElementType> type =
        parseElementType(labelOf(call, label::kBiasType));
    std::string source = lowercase(labelOf(call, label::kBiasSource));
    return (!type || takes(name, nameOf(*type))) &&
           takes(label::kBiasSource, source.empty() ? "d" : source);
  });
}

} // namespace gemm::tensile
