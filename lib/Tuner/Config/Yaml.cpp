// A YAML file whose values know their lines.

#include "Yaml.h"

#include "gemm/Support/Limits.h"
#include "gemm/Support/Text.h"

#include <algorithm>
#include <span>
#include <unordered_map>
#include <yaml-cpp/yaml.h>

namespace gemm::tuner {

constexpr int64_t kLettersInValue = 64;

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

static int64_t lineOf(const YAML::Node &source) {
  return source.Mark().line + 1;
}

/// Walks the values without copying them. `budget` is how many more there may
/// be.
static Status checkExpansion(const SourceFile &file, const YAML::Node &source,
                             int depth, int64_t &budget) {
  if (depth > limits::kDataDepth)
    return file.error(lineOf(source), concat("values are nested more than ",
                                             limits::kDataDepth, " deep"));
  // Long text counts for more, since each alias copies it.
  budget -= 1 + std::ssize(source.Scalar()) / kLettersInValue;
  if (budget < 0)
    return file.error(lineOf(source), concat("the file expands to more than ",
                                             limits::kAliasExpansion,
                                             " values; use fewer aliases"));
  for (const auto &item : source) {
    if (source.IsMap())
      GEMM_TRY(checkExpansion(file, item.first, depth + 1, budget));
    const YAML::Node &value =
        source.IsMap() ? item.second : static_cast<const YAML::Node &>(item);
    GEMM_TRY(checkExpansion(file, value, depth + 1, budget));
  }
  return {};
}

static YamlNode convert(const YAML::Node &source);

static std::vector<YamlNode> entriesOf(const YAML::Node &map) {
  std::vector<YamlNode> entries;
  std::unordered_map<std::string, size_t> positions;
  auto add = [&](YamlNode entry, bool replaces) {
    auto [position, isNew] = positions.emplace(entry.key, entries.size());
    if (isNew)
      entries.push_back(std::move(entry));
    else if (replaces)
      entries[position->second] = std::move(entry);
  };
  for (const auto &item : map) {
    YamlNode entry = convert(item.second);
    entry.key = item.first.Scalar();
    entry.line = lineOf(item.first);
    if (entry.key != "<<") {
      add(std::move(entry), /*replaces=*/true);
      continue;
    }
    for (YamlNode &merged :
         entry.isList() ? std::span(entry.children) : std::span(&entry, 1))
      for (YamlNode &inherited : merged.children)
        add(std::move(inherited), /*replaces=*/false);
  }
  return entries;
}

static YamlNode convert(const YAML::Node &source) {
  YamlNode node{.line = lineOf(source)};
  if (source.IsScalar()) {
    node.kind = YamlNode::Kind::Scalar;
    node.text = source.Scalar();
  } else if (source.IsSequence()) {
    node.kind = YamlNode::Kind::List;
    for (const YAML::Node &item : source)
      node.children.push_back(convert(item));
  } else if (source.IsMap()) {
    node.kind = YamlNode::Kind::Map;
    node.children = entriesOf(source);
  }
  return node;
}

Result<YamlNode> parseYaml(const SourceFile &file) {
  try {
    std::vector<YAML::Node> documents = YAML::LoadAll(file.contents);
    std::erase_if(documents,
                  [](const YAML::Node &document) { return document.IsNull(); });
    if (documents.size() > 1)
      return file.error(
          documents[1].Mark().line + 1,
          "a second YAML document starts here; give each a file of its own");
    YAML::Node root = documents.empty() ? YAML::Node() : documents.front();
    int64_t budget = limits::kAliasExpansion;
    GEMM_TRY(checkExpansion(file, root, 0, budget));
    return convert(root);
  } catch (const YAML::Exception &fault) {
    bool hasTabs = file.contents.find("\n\t") != std::string::npos;
    return file.error(fault.mark.line + 1,
                      concat("not valid YAML: ", fault.msg,
                             hasTabs ? "; indent with spaces, not tabs" : ""));
  }
}

} // namespace gemm::tuner
