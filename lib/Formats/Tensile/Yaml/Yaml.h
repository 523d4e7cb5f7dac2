// YAML as PyYAML reads and writes it, since Tensile's files come from there.

#ifndef GEMM_LIB_FORMATS_TENSILE_YAML_YAML_H
#define GEMM_LIB_FORMATS_TENSILE_YAML_YAML_H

#include "gemm/Model/Value.h"
#include "gemm/Support/Files.h"

namespace gemm::tensile {

/// Data, with typed access whose errors name the line that a node came from.
class Document {
public:
  /// Data with no file behind it.
  Document() = default;
  /// Resolves aliases and repeated keys. `file` must outlive the document.
  static Result<Document> parse(const SourceFile &file);

  /// `node` is within `root`. This parses the file again, so that reading need
  /// not record any line.
  Error error(const Value &node, std::string message) const;
  Error errorAtEnd(std::string message) const;
  /// "expected `what`, got ..."
  Error unexpected(const Value &node, std::string_view what) const;

  /// Null counts as an empty list.
  Result<const Value::List *> list(const Value &node,
                                   std::string_view what) const;
  Result<int64_t> integer(const Value &node, std::string_view what,
                          int64_t least, int64_t most) const;
  /// The value of a key that `map` must have.
  Result<const Value *> entry(const Value &map, std::string_view key) const;

  Value root;

private:
  const SourceFile *file = nullptr;
};

/// What a scalar without quotes means in YAML 1.1.
Value resolvePlainScalar(std::string_view text);

/// An integer or a real.
std::optional<double> numberOf(const Value &value);
/// Whether `value` is present and true to Python.
bool isTrue(const Value *value);
Value *findEntry(Value &map, std::string_view key);
/// Makes `map` a map, if it is none.
void setEntry(Value &map, const std::string &key, Value value);

/// Block style, with the innermost collections in flow style.
std::string writeYaml(const Value &root);

} // namespace gemm::tensile

#endif // GEMM_LIB_FORMATS_TENSILE_YAML_YAML_H
