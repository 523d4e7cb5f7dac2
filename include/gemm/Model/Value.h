// Free-form data: solution parameters, and what a foreign file holds.

#ifndef GEMM_MODEL_VALUE_H
#define GEMM_MODEL_VALUE_H

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace gemm {

/// Null, a scalar, a list or a map, as in YAML.
class Value {
public:
  using List = std::vector<Value>;
  /// Keys are distinct. Their order is kept, but plays no part in equality.
  using Map = std::vector<std::pair<Value, Value>>;

  Value() = default;
  Value(bool value) : data(value) {}
  Value(int value) : data(int64_t{value}) {}
  Value(int64_t value) : data(value) {}
  Value(double value) : data(value) {}
  Value(const char *value) : data(std::string(value)) {}
  Value(std::string value) : data(std::move(value)) {}
  Value(List value) : data(std::move(value)) {}
  Value(Map value) : data(std::move(value)) {}

  /// A number if `text` is exactly how that number prints, and else a string.
  static Value fromText(std::string_view text);

  bool isNull() const { return data.index() == 0; }
  /// The contents if they are a `T`, and otherwise null.
  template <typename T>
  const T *getIf() const {
    return std::get_if<T>(&data);
  }
  template <typename T>
  T *getIf() {
    return std::get_if<T>(&data);
  }

  /// The entry for `key` if this is a map that has one, and otherwise null.
  const Value *find(std::string_view key) const;

  /// A string as it is; anything else on one line, with map keys sorted.
  std::string str() const;
  bool operator==(const Value &other) const;

private:
  std::variant<std::monostate, bool, int64_t, double, std::string, List, Map>
      data;
};

} // namespace gemm

#endif // GEMM_MODEL_VALUE_H
