// Reads Tensile's benchmark configs.

#include "Config.h"

#include "Yaml.h"
#include "gemm/Formats/Tensile/SizeRanges.h"
#include "gemm/Support/Limits.h"
#include "gemm/Support/Text.h"

#include <algorithm>

namespace gemm::tuner {
namespace {

constexpr Size kDefaultStepSize{2880, 2880, 2880};
constexpr std::array<int64_t, 4> kDefaultFinalExtents{64, 128, 256, 448};
/// Bounds the candidates of one step.
constexpr double kMostCombinations = 1e6;

constexpr std::array kStages{"InitialSolutionParameters",
                             "BenchmarkCommonParameters",
                             "ForkParameters",
                             "BenchmarkForkParameters",
                             "JoinParameters",
                             "BenchmarkJoinParameters",
                             "BenchmarkFinalParameters"};

Result<bool> readFlag(const YamlNode &node, bool absent) {
  if (node.isNull())
    return absent;
  Value value = node.value();
  if (const auto *number = value.getIf<int64_t>())
    return *number != 0;
  return node.error(
      concat(node.key, " takes true or false, got ", quote(value.str())));
}

Result<ElementType> readElement(const YamlNode &node, ElementType absent) {
  using enum ElementType;
  static const std::map<std::string, ElementType> kLetters{
      {"s", F32},      {"0", F32},     {"d", F64},     {"1", F64},
      {"c", C32},      {"2", C32},     {"z", C64},     {"3", C64},
      {"h", F16},      {"4", F16},     {"4xi8", I8x4}, {"5", I8x4},
      {"i", I32},      {"6", I32},     {"b", BF16},    {"7", BF16},
      {"8", I8},       {"x", XF32},    {"b8", BF8},    {"f8b8", F8BF8},
      {"b8f8", BF8F8}, {"single", F32}};
  if (node.isNull())
    return absent;
  if (auto found = kLetters.find(lowercase(node.text)); found != kLetters.end())
    return found->second;
  if (std::optional<ElementType> element = parseElementType(node.text))
    return *element;
  return node.error(concat("unknown ", node.key, ' ', quote(node.text)));
}

/// A tensor contraction may spell out the indices of a batched GEMM.
void readContraction(const YamlNode &node, Group &group) {
  auto is = [&](const char *key, std::initializer_list<Value> indices) {
    return node[key].value() == Value(Value::List(indices));
  };
  bool transA = is("IndexAssignmentsA", {3, 0, 2});
  bool transB = is("IndexAssignmentsB", {1, 3, 2});
  group.type.transA = transA ? Transpose::T : Transpose::N;
  group.type.transB = transB ? Transpose::T : Transpose::N;
  if (!(transA || is("IndexAssignmentsA", {0, 3, 2})) ||
      !(transB || is("IndexAssignmentsB", {3, 1, 2})))
    group.obstacle =
        concat("this ", quote(node["OperationType"].text), " is not a GEMM");
}

std::optional<std::vector<int64_t>> numbersOf(const Value &value) {
  const auto *list = value.getIf<Value::List>();
  std::vector<int64_t> numbers;
  for (const Value &item : list ? *list : Value::List{value}) {
    if (!item.getIf<int64_t>())
      return std::nullopt;
    numbers.push_back(*item.getIf<int64_t>());
  }
  return numbers;
}

Status checkCombinations(const YamlNode &node, const std::vector<Axis> &axes) {
  double combinations = 1;
  for (const Axis &axis : axes)
    combinations *= double(axis.size());
  if (combinations <= kMostCombinations)
    return {};
  return node.error(concat("the search has more than ",
                           int64_t(kMostCombinations),
                           " combinations; list fewer values"));
}

class ConfigReader {
public:
  Result<Config> read(const YamlNode &root);

private:
  Result<Group> readProblemType(const YamlNode &node);
  Status readGroup(const YamlNode &node, Group group);
  Result<std::vector<Step>> readSteps(const YamlNode &stage, Group &group);
  Status readJoin(const YamlNode &stage, Group &group);
  Status readSizes(const YamlNode &list);
  Result<Axis> readAxis(const YamlNode &parameter);
  Result<Axis> readGroupAxis(const YamlNode &alternatives);
  Status readValue(const std::string &name, const YamlNode &node,
                   Setting &into);
  Status countSizes(const YamlNode &node, size_t count);

  Config config;
  /// Absent for a bare list of sizes, where each item's length tells.
  std::optional<bool> isBatched;
  /// Of the latest `ProblemSizes`, which carry into later stages.
  std::vector<Size> sizes;
  bool hasStatedSizes = false;
  int64_t sizeCount = 0;
};

Status ConfigReader::countSizes(const YamlNode &node, size_t count) {
  sizeCount += int64_t(count);
  if (sizeCount <= limits::kRangeExpansion)
    return {};
  return node.error(concat("the file has more than ", limits::kRangeExpansion,
                           " sizes; use larger steps"));
}

Status ConfigReader::readSizes(const YamlNode &list) {
  sizes.clear();
  hasStatedSizes = true;
  for (const YamlNode &item : list.children) {
    if (!item.isMap() || item.children.size() != 1)
      return item.error("expected 'Exact: [...]' or 'Range: [...]'");
    const YamlNode &entry = item.children.front();
    if (entry.key == "MinStride")
      continue;
    IndexDims dims = kUnbatchedIndices;
    if (isBatched.value_or(true) &&
        !(entry.isList() && entry.children.size() == 3))
      dims = kBatchedIndices;
    size_t before = sizes.size();
    if (entry.key == "Exact") {
      if (isBatched == false && entry.children.size() == kBatchedIndices.size())
        return entry.error(
            "a size of four numbers needs 'Batched: true' in the problem type");

      Result<Size> size = parseExactSize(entry.value(), dims);
      if (!size.ok())
        return entry.error(size.error().message);
      sizes.push_back(*size);
    } else if (entry.key == "Range") {
      Result<std::vector<Size>> range = expandSizeRange(entry.value(), dims);
      if (!range.ok())
        return entry.error(range.error().message);
      sizes.insert(sizes.end(), range->begin(), range->end());
    } else {
      return entry.error(
          concat("expected Exact or Range, got ", quote(entry.key)));
    }
    GEMM_TRY(countSizes(entry, sizes.size() - before));
  }
  std::erase_if(sizes, [](const Size &size) { return !size.inDomain(); });
  if (sizes.empty())
    return list.error("the list has no size to time");
  return {};
}

Status ConfigReader::readValue(const std::string &name, const YamlNode &node,
                               Setting &into) {
  if (!isMapped(name)) {
    config.ignored.insert(name);
    return {};
  }
  if (name == "family") {
    std::optional<Family> family = parseFamily(node.text);
    if (!family)
      return node.error(concat("unknown family ", quote(node.text)));
    into[name] = {int64_t(*family)};
    return {};
  }
  // No parameter takes two numbers that are 0.
  std::vector<int64_t> numbers =
      numbersOf(node.value()).value_or(std::vector<int64_t>{0, 0});
  if (Status fits = checkValue(name, numbers); !fits.ok())
    return node.error(
        concat(fits.error().message, ", got ", quote(node.value().str())));
  into[name] = numbers;
  return {};
}

/// Alternatives that differ only in ignored parameters become one.
void removeRepeats(Axis &axis) {
  std::set<Setting> seen;
  std::erase_if(axis, [&](const Setting &setting) {
    return !seen.insert(setting).second;
  });
}

Result<Axis> ConfigReader::readAxis(const YamlNode &parameter) {
  if (isMapped(parameter.key) &&
      (!parameter.isList() || parameter.children.empty()))
    return parameter.error(concat(parameter.key, " takes a list of values"));
  Axis axis(std::max<size_t>(parameter.children.size(), 1));
  if (parameter.children.empty())
    config.ignored.insert(parameter.key);
  for (size_t i = 0; i < parameter.children.size(); ++i)
    GEMM_TRY(readValue(parameter.key, parameter.children[i], axis[i]));
  removeRepeats(axis);
  return axis;
}

Result<Axis> ConfigReader::readGroupAxis(const YamlNode &alternatives) {
  if (!alternatives.isList() || alternatives.children.empty() ||
      !std::ranges::all_of(alternatives.children, &YamlNode::isMap))
    return alternatives.error("each item of Groups is a list of maps");
  Axis axis;
  for (const YamlNode &alternative : alternatives.children) {
    Setting &setting = axis.emplace_back();
    for (const YamlNode &parameter : alternative.children)
      GEMM_TRY(readValue(parameter.key, parameter, setting));
  }
  removeRepeats(axis);
  return axis;
}

/// An item is a step, unless all its parameters are constants.
Result<std::vector<Step>> ConfigReader::readSteps(const YamlNode &stage,
                                                  Group &group) {
  std::vector<Step> steps;
  for (const YamlNode &item : stage.children) {
    if (!item.isMap())
      return item.error(
          concat("each item of ", stage.key, " is 'Name: [values]'"));
    std::vector<Axis> axes;
    for (const YamlNode &parameter : item.children) {
      if (parameter.key == "ProblemSizes") {
        GEMM_TRY(readSizes(parameter));
      } else if (parameter.key == "Groups") {
        for (const YamlNode &alternatives : parameter.children) {
          GEMM_TRY_ASSIGN(axes.emplace_back(), readGroupAxis(alternatives));
        }
      } else {
        GEMM_TRY_ASSIGN(axes.emplace_back(), readAxis(parameter));
      }
    }
    std::erase_if(axes, [&](const Axis &axis) {
      if (axis.size() == 1)
        group.initial = overlay(group.initial, axis.front());
      return axis.size() == 1;
    });
    if (axes.empty())
      continue;
    GEMM_TRY(countSizes(item, sizes.size()));
    steps.push_back({std::move(axes), sizes});
  }
  return steps;
}

Status ConfigReader::readJoin(const YamlNode &stage, Group &group) {
  if (stage.children.empty())
    return {};
  group.join.emplace();
  for (const YamlNode &name : stage.children) {
    if (name.text.empty())
      return name.error("JoinParameters is a list of parameter names");
    if (name.text == "MacroTile" || isMapped(name.text))
      group.join->push_back(name.text);
    else
      config.ignored.insert(name.text);
  }
  if (group.forkSteps.empty())
    group.forkSteps.push_back({{}, sizes});
  return {};
}

std::vector<Axis> axesOf(const std::vector<Step> &steps) {
  std::vector<Axis> axes;
  for (const Step &step : steps)
    axes.insert(axes.end(), step.axes.begin(), step.axes.end());
  return axes;
}

/// Since Tensile 4.32, common parameters are forked too, unless the fork
/// overrides them.
void makeSingleStep(Group &group, const Setting &forkConstants) {
  std::vector<Axis> common = axesOf(std::exchange(group.commonSteps, {}));
  for (Axis &axis : common)
    for (Setting &setting : axis)
      std::erase_if(setting, [&](const auto &entry) {
        return forkConstants.contains(entry.first);
      });
  group.fork.insert(group.fork.begin(), common.begin(), common.end());
}

Status ConfigReader::readGroup(const YamlNode &node, Group group) {
  for (const char *stage : kStages)
    if (!node[stage].isList() && !node[stage].isNull())
      return node[stage].error(concat(stage, " must be a list"));
  auto [initial, common, fork, forkSteps, join, joinSteps, last] = kStages;
  group.line = node.line;
  sizes = {kDefaultStepSize};
  hasStatedSizes = false;

  GEMM_TRY_ASSIGN(std::vector<Step> undecided, readSteps(node[initial], group));
  if (!undecided.empty())
    return node[initial].error(
        concat(initial, " takes one value for each parameter"));
  GEMM_TRY_ASSIGN(group.commonSteps, readSteps(node[common], group));
  Group forked;
  GEMM_TRY_ASSIGN(std::vector<Step> forks, readSteps(node[fork], forked));
  group.initial = overlay(group.initial, forked.initial);
  group.fork = axesOf(forks);
  GEMM_TRY_ASSIGN(group.forkSteps, readSteps(node[forkSteps], group));
  GEMM_TRY(readJoin(node[join], group));
  GEMM_TRY_ASSIGN(group.joinSteps, readSteps(node[joinSteps], group));
  if (!hasStatedSizes &&
      std::ranges::all_of(
          std::array{initial, forkSteps, join, joinSteps},
          [&](const char *stage) { return node[stage].children.empty(); }))
    makeSingleStep(group, forked.initial);

  if (!hasStatedSizes) {
    sizes.clear();
    for (int64_t extent : kDefaultFinalExtents)
      sizes.push_back({extent, extent, extent});
  }
  GEMM_TRY_ASSIGN(std::vector<Step> lastSteps, readSteps(node[last], group));
  if (!lastSteps.empty())
    return node[last].error(
        concat(last, " takes sizes, and decides no parameter"));
  group.finalSizes = sizes;

  for (const Step &step : group.commonSteps)
    GEMM_TRY(checkCombinations(node, step.axes));
  GEMM_TRY(checkCombinations(node, group.fork));
  for (const std::vector<Step> *steps : {&group.forkSteps, &group.joinSteps})
    for (const Step &step : *steps)
      GEMM_TRY(checkCombinations(node, axesOf({step, {group.fork}})));
  config.groups.push_back(std::move(group));
  return {};
}

Result<Group> ConfigReader::readProblemType(const YamlNode &node) {
  GEMM_TRY_ASSIGN(ElementType input,
                  readElement(node["DataType"], ElementType::F32));
  GEMM_TRY_ASSIGN(bool transA, readFlag(node["TransposeA"], false));
  GEMM_TRY_ASSIGN(bool transB, readFlag(node["TransposeB"], true));
  GEMM_TRY_ASSIGN(isBatched, readFlag(node["Batched"], false));
  Group group;
  group.type = ProblemType::of(input, transA ? Transpose::T : Transpose::N,
                               transB ? Transpose::T : Transpose::N);
  GEMM_TRY_ASSIGN(group.type.output,
                  readElement(node["DestDataType"], group.type.output));
  if (const YamlNode &operation = node["OperationType"];
      !operation.isNull() && lowercase(operation.text) != "gemm") {
    readContraction(node, group);
    isBatched = true;
  }
  return group;
}

Result<Config> ConfigReader::read(const YamlNode &root) {
  if (root.isList()) {
    GEMM_TRY(readSizes(root));
    return Config{.sizes = sizes};
  }
  if (root["ProblemType"].isMap()) {
    GEMM_TRY_ASSIGN(Group group, readProblemType(root["ProblemType"]));
    GEMM_TRY(readGroup(root, group));
  }
  for (const YamlNode &problem : root["BenchmarkProblems"].children) {
    if (!problem.isList() || problem.children.size() < 2 ||
        !std::ranges::all_of(problem.children, &YamlNode::isMap))
      return problem.error(
          "each item of BenchmarkProblems is a list of maps: a "
          "problem type, then one or more groups");
    GEMM_TRY_ASSIGN(Group group, readProblemType(problem.children.front()));
    for (const YamlNode &node : std::span(problem.children).subspan(1)) {
      for (const YamlNode &stage : node.children)
        if (std::ranges::find(kStages, stage.key) == kStages.end())
          config.ignored.insert(stage.key);
      if (group.obstacle.empty()) {
        GEMM_TRY(readGroup(node, group));
      } else {
        group.line = node.line;
        config.groups.push_back(group);
      }
    }
  }
  if (config.groups.empty())
    return root.error("expected BenchmarkProblems, a ProblemType, or a list of "
                      "sizes; give a CSV or a log with --sizes");
  return std::move(config);
}

} // namespace

Result<Config> parseConfig(const SourceFile &file) {
  GEMM_TRY_ASSIGN(YamlNode root, parseYaml(file));
  Result<Config> config = ConfigReader().read(root);
  if (!config.ok())
    return file.error(config.error().line, config.error().message);
  return config;
}

} // namespace gemm::tuner
