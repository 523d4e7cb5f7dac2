// Errors as values, for code that builds without LLVM.

#ifndef GEMM_SUPPORT_RESULT_H
#define GEMM_SUPPORT_RESULT_H

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <variant>

namespace gemm {

/// What went wrong, and where in the user's input.
struct Error {
  std::string message;
  std::string file = {};
  /// Counted from 1; 0 when the fault has no line.
  int64_t line = 0;

  /// "file:line: severity: message", without the parts that are missing.
  std::string str(const char *severity = "error") const;
};

/// A value, or the error that prevented it.
template <typename T>
class [[nodiscard]] Result {
public:
  Result(const T &value) : state(value) {}
  Result(T &&value) : state(std::move(value)) {}
  Result(Error error) : state(std::move(error)) {}

  bool ok() const { return state.index() == 0; }
  const Error &error() const { return std::get<1>(state); }

  T &operator*() { return std::get<0>(state); }
  const T &operator*() const { return std::get<0>(state); }
  T *operator->() { return &**this; }
  const T *operator->() const { return &**this; }

private:
  std::variant<T, Error> state;
};

/// Success (`return {};`), or an error.
class [[nodiscard]] Status {
public:
  Status() = default;
  Status(Error error) : failure(std::move(error)) {}

  bool ok() const { return !failure; }
  const Error &error() const { return *failure; }

private:
  std::optional<Error> failure;
};

} // namespace gemm

/// Returns the error of a Status or Result from the enclosing function.
#define GEMM_TRY(expression)                                                   \
  do {                                                                         \
    if (auto &&gemmOutcome = (expression); !gemmOutcome.ok())                  \
      return gemmOutcome.error();                                              \
  } while (false)

/// Moves a Result's value into `target`, which may be a declaration, or returns
/// its error from the enclosing function.
#define GEMM_TRY_ASSIGN(target, expression)                                    \
  GEMM_TRY_ASSIGN_AT(__LINE__, target, expression)
#define GEMM_TRY_ASSIGN_AT(line, target, expression)                           \
  GEMM_TRY_ASSIGN_VIA(line, target, expression)
// NOLINTBEGIN(bugprone-macro-parentheses): `target` may be a declaration.
#define GEMM_TRY_ASSIGN_VIA(line, target, expression)                          \
  auto gemmResult##line = (expression);                                        \
  if (!gemmResult##line.ok())                                                  \
    return gemmResult##line.error();                                           \
  target = std::move(*gemmResult##line)
// NOLINTEND(bugprone-macro-parentheses)

#endif // GEMM_SUPPORT_RESULT_H
