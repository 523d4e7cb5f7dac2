// Walks a text line by line.

#ifndef GEMM_SUPPORT_LINES_H
#define GEMM_SUPPORT_LINES_H

#include "gemm/Support/Text.h"

namespace gemm {

/// Passes over empty lines and `#` comments, and takes any line ending.
class LineReader {
public:
  explicit LineReader(std::string_view text) : rest(text) {}

  /// Moves to the next line that holds something; false at the end.
  bool next() {
    while (!rest.empty()) {
      size_t end = 0;
      while (end < rest.size() && rest[end] != '\n' && rest[end] != '\r')
        ++end;
      current = trim(rest.substr(0, end));
      rest.remove_prefix(end);
      if (!rest.empty())
        rest.remove_prefix(rest.starts_with("\r\n") ? 2 : 1);
      ++count;
      if (!current.empty() && current.front() != '#')
        return true;
    }
    return false;
  }

  /// Without the white space around it.
  std::string_view text() const { return current; }
  /// Counted from 1.
  int64_t number() const { return count; }

private:
  std::string_view rest, current;
  int64_t count = 0;
};

/// `text` without the white space and the quotes around it.
inline std::string_view unquoted(std::string_view text) {
  text = trim(text);
  bool quoted = text.size() >= 2 && text.front() == text.back() &&
                (text.front() == '"' || text.front() == '\'');
  return quoted ? trim(text.substr(1, text.size() - 2)) : text;
}

} // namespace gemm

#endif // GEMM_SUPPORT_LINES_H
