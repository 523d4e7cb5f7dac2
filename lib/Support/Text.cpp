#include "gemm/Support/Text.h"

#include <algorithm>
#include <charconv>

namespace gemm {

std::string_view trim(std::string_view text) {
  auto isSpace = [](char c) { return c == ' ' || (c >= '\t' && c <= '\r'); };
  while (!text.empty() && isSpace(text.front()))
    text.remove_prefix(1);
  while (!text.empty() && isSpace(text.back()))
    text.remove_suffix(1);
  return text;
}

std::string lowercase(std::string_view text) {
  std::string out(text);
  for (char &c : out)
    if (c >= 'A' && c <= 'Z')
      c += 'a' - 'A';
  return out;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (size_t end = text.find(separator); end != text.npos;
       end = text.find(separator)) {
    parts.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  parts.push_back(text);
  return parts;
}

bool isOneOf(std::string_view word, std::string_view words) {
  for (size_t start = 0, end = 0; end < words.size() || start == 0;
       start = end + 1) {
    end = std::min(words.find(' ', start), words.size());
    if (words.substr(start, end - start) == word)
      return true;
  }
  return false;
}

std::string join(const std::vector<std::string> &parts,
                 std::string_view separator) {
  std::string out;
  for (const std::string &part : parts) {
    if (&part != &parts.front())
      out += separator;
    out += part;
  }
  return out;
}

template <typename T>
static std::optional<T> parseWhole(std::string_view text) {
  if (text.starts_with('+') && !text.starts_with("+-"))
    text.remove_prefix(1);
  T value{};
  const char *first = text.data(), *last = first + text.size();
  auto [end, failure] = std::from_chars(first, last, value);
  if (failure != std::errc() || end != last)
    return std::nullopt;
  return value;
}

std::optional<int64_t> parseInteger(std::string_view text) {
  return parseWhole<int64_t>(text);
}

std::optional<double> parseDouble(std::string_view text) {
  return parseWhole<double>(text);
}

std::string formatDouble(double value) {
  char buffer[32];
  return {buffer, std::to_chars(buffer, std::end(buffer), value).ptr};
}

std::string formatFixed(double value, int decimals) {
  // The largest double has 309 digits before the point.
  char buffer[400];
  return {buffer, std::to_chars(buffer, std::end(buffer), value,
                                std::chars_format::fixed, decimals)
                      .ptr};
}

std::string formatPercent(double fraction) {
  return formatFixed(100 * fraction, 1) + '%';
}

std::string countOf(int64_t count, std::string_view noun) {
  if (count == 1)
    return concat("1 ", noun);
  bool endsInConsonantY =
      noun.size() > 1 && noun.back() == 'y' &&
      std::string_view("aeiou").find(noun[noun.size() - 2]) == noun.npos;
  if (endsInConsonantY)
    return concat(count, ' ', noun.substr(0, noun.size() - 1), "ies");
  return concat(count, ' ', noun, 's');
}

std::string quote(std::string_view text) {
  constexpr size_t kLongest = 120;
  std::string out = "'";
  for (unsigned char c : text) {
    bool continuesCharacter = (c & 0xC0) == 0x80;
    if (out.size() > kLongest + (continuesCharacter ? 3 : 0))
      return out + "...'";
    if (c < ' ' || c == 0x7F)
      out += concat("\\x", "01234567"[c >> 4], "0123456789ABCDEF"[c & 15]);
    else
      out += char(c);
  }
  return out + '\'';
}

std::string formatColumns(const std::vector<std::vector<std::string>> &rows) {
  std::vector<size_t> widths;
  for (const std::vector<std::string> &row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (size_t column = 0; column < row.size(); ++column)
      widths[column] = std::max(widths[column], row[column].size());
  }
  std::string text;
  for (const std::vector<std::string> &row : rows) {
    std::string line;
    for (size_t column = 0; column < row.size(); ++column)
      line += concat("  ", row[column],
                     std::string(widths[column] - row[column].size(), ' '));
    line.resize(line.find_last_not_of(' ') + 1);
    text += line + '\n';
  }
  return text;
}

} // namespace gemm
