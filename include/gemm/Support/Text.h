// Small string helpers, for code that builds without LLVM.

#ifndef GEMM_SUPPORT_TEXT_H
#define GEMM_SUPPORT_TEXT_H

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gemm {

std::string_view trim(std::string_view text);
std::string lowercase(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
/// Whether `word` is among `words`, which spaces separate.
bool isOneOf(std::string_view word, std::string_view words);
std::string join(const std::vector<std::string> &parts,
                 std::string_view separator);

/// The whole of `text` as a number, whatever the locale.
std::optional<int64_t> parseInteger(std::string_view text);
std::optional<double> parseDouble(std::string_view text);

/// The shortest text that reads back as `value`.
std::string formatDouble(double value);
std::string formatFixed(double value, int decimals);
/// A fraction as a percentage: 0.015 is "1.5%".
std::string formatPercent(double fraction);
/// "1 size", "2 sizes".
std::string countOf(int64_t count, std::string_view noun);
/// Users' text for a message: in quotes, on one line, and cut when long.
std::string quote(std::string_view text);

/// Lines of left-aligned columns, each indented by two spaces.
std::string formatColumns(const std::vector<std::vector<std::string>> &rows);

namespace detail {
inline void append(std::string &out, std::string_view text) { out += text; }
inline void append(std::string &out, char letter) { out += letter; }
inline void append(std::string &out, double value) {
  out += formatDouble(value);
}
void append(std::string &out, std::integral auto value) {
  out += std::to_string(value);
}
template <typename T>
  requires requires(const T &value) { value.str(); }
void append(std::string &out, const T &value) {
  out += value.str();
}
} // namespace detail

/// Joins strings, numbers and anything with a `str()` method.
template <typename... Parts>
std::string concat(const Parts &...parts) {
  std::string out;
  (detail::append(out, parts), ...);
  return out;
}

} // namespace gemm

#endif // GEMM_SUPPORT_TEXT_H
