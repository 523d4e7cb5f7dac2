// What the emitters of source code share.

#ifndef GEMM_TARGET_SOURCE_H
#define GEMM_TARGET_SOURCE_H

#include "gemm/Support/Text.h"

#include <set>

namespace gemm {

/// Indented lines of text.
class SourceWriter {
public:
  explicit SourceWriter(int indentWidth = 2) : indentWidth(indentWidth) {}

  template <typename... Parts>
  void line(const Parts &...parts) {
    if (sizeof...(parts) > 0)
      out.append(size_t(depth) * size_t(indentWidth), ' ');
    out += concat(parts..., '\n');
  }

  /// Text that is already laid out.
  void verbatim(std::string_view text) { out += text; }

  void indent() { ++depth; }
  void outdent() { --depth; }
  const std::string &str() const { return out; }

private:
  std::string out;
  int indentWidth, depth = 0;
};

/// Turns users' names into distinct identifiers.
class IdentifierPool {
public:
  /// `name` with `_` for all but ASCII letters and digits, and a number after
  /// it if that was taken.
  std::string claim(std::string_view name);

private:
  std::set<std::string> taken;
};

/// `code` with `name` in place of each `$`.
std::string fillIn(std::string_view code, std::string_view name);

/// `name` with `_` for all but ASCII letters and digits, and `gemm_` before a
/// leading digit.
std::string identifierOf(std::string_view name);

} // namespace gemm

#endif // GEMM_TARGET_SOURCE_H
