// A YAML file whose values know their lines.

#ifndef GEMM_LIB_TUNER_CONFIG_YAML_H
#define GEMM_LIB_TUNER_CONFIG_YAML_H

#include "gemm/Model/Value.h"
#include "gemm/Support/Files.h"

namespace gemm::tuner {

/// Aliases and `<<` keys are expanded, and of a repeated key the last value
/// counts.
struct YamlNode {
  enum class Kind { Null, Scalar, List, Map };

  Kind kind = Kind::Null;
  int64_t line = 0;
  /// Its key, if it is in a map.
  std::string key;
  std::string text;
  std::vector<YamlNode> children;

  bool isNull() const { return kind == Kind::Null; }
  bool isList() const { return kind == Kind::List; }
  bool isMap() const { return kind == Kind::Map; }
  /// A null node if there is no such key.
  const YamlNode &operator[](std::string_view name) const;
  /// Booleans become 0 and 1, as they are to Tensile.
  Value value() const;
  /// Lacks the file's name, which whoever opened the file adds.
  Error error(std::string message) const {
    return {std::move(message), {}, line};
  }
};

Result<YamlNode> parseYaml(const SourceFile &file);

} // namespace gemm::tuner

#endif // GEMM_LIB_TUNER_CONFIG_YAML_H
