// A YAML file whose values know their lines.

#include "Yaml.h"

#include "gemm/Support/Limits.h"
#include "gemm/Support/Text.h"

#include <algorithm>
#include <unordered_map>
#include <yaml-cpp/yaml.h>

namespace gemm::tuner {

const YamlNode &YamlNode::operator[](std::string_view name) const {
  static const YamlNode absent;
  auto found = std::ranges::find(children, name, &YamlNode::key);
  return found == children.end() ? absent : *found;
}

Value YamlNode::value() const {
  if (isList()) {
    Value::List items;
    for (const YamlNode &child : children)
      items.push_back(child.value());
    return items;
  }
  if (isMap()) {
    Value::Map entries;
    for (const YamlNode &child : children)
      entries.emplace_back(child.key, child.value());
    return entries;
  }
  if (isNull())
    return {};
  if (std::string word = lowercase(text); word == "true" || word == "false")
    return int(word == "true");
  return Value::fromText(text);
}

/// `budget` is how many more values there may be.
static Result<YamlNode> convert(const YAML::Node &source, int depth,
                                int64_t &budget) {
  YamlNode node{.line = source.Mark().line + 1};
  if (depth > limits::kDataDepth)
    return node.error(
        concat("values are nested more than ", limits::kDataDepth, " deep"));
  // Long text counts for more, since each alias copies it.
  budget -= 1 + (source.IsScalar() ? std::ssize(source.Scalar()) / 64 : 0);
  if (budget < 0)
    return node.error(concat("the file expands to more than ",
                             limits::kAliasExpansion, " values"));
  if (source.IsScalar()) {
    node.kind = YamlNode::Kind::Scalar;
    node.text = source.Scalar();
  } else if (source.IsSequence()) {
    node.kind = YamlNode::Kind::List;
    for (const YAML::Node &item : source) {
      GEMM_TRY_ASSIGN(node.children.emplace_back(),
                      convert(item, depth + 1, budget));
    }
  } else if (source.IsMap()) {
    node.kind = YamlNode::Kind::Map;
    std::unordered_map<std::string, size_t> positions;
    for (const auto &entry : source) {
      GEMM_TRY_ASSIGN(YamlNode key, convert(entry.first, depth + 1, budget));
      GEMM_TRY_ASSIGN(YamlNode child, convert(entry.second, depth + 1, budget));
      child.key = key.text;
      child.line = key.line;
      size_t position =
          positions.emplace(key.text, positions.size()).first->second;
      node.children.resize(positions.size());
      node.children[position] = std::move(child);
    }
  }
  return node;
}

Result<YamlNode> parseYaml(const SourceFile &file) {
  try {
    int64_t budget = limits::kAliasExpansion;
    Result<YamlNode> root = convert(YAML::Load(file.contents), 0, budget);
    if (!root.ok())
      return file.error(root.error().line, root.error().message);
    return root;
  } catch (const YAML::Exception &fault) {
    return file.error(fault.mark.line + 1, "not valid YAML: " + fault.msg);
  }
}

} // namespace gemm::tuner
