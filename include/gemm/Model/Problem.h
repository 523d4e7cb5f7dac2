// What a GEMM computes: its size and its type.

#ifndef GEMM_MODEL_PROBLEM_H
#define GEMM_MODEL_PROBLEM_H

#include "gemm/Support/Result.h"

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace gemm {

enum class Dim { M, N, K, Batch };
inline constexpr std::array kDims{Dim::M, Dim::N, Dim::K, Dim::Batch};
/// The extents of one product of matrices: all but the batch.
inline constexpr std::array kMatrixDims{Dim::M, Dim::N, Dim::K};
const char *nameOf(Dim dim);

/// Selectors answer for extents from 1 to this.
inline constexpr int64_t kMaxExtent = INT32_MAX;

/// Column-major BLAS sizes: C is m x n.
struct Size {
  int64_t m = 1, n = 1, k = 1, batch = 1;

  int64_t &operator[](Dim dim) { return this->*member(dim); }
  int64_t operator[](Dim dim) const { return this->*member(dim); }
  auto operator<=>(const Size &) const = default;

  bool inDomain() const;
  /// Two for each multiply-add, as for real types.
  double flops() const {
    return 2.0 * double(m) * double(n) * double(k) * double(batch);
  }
  /// "MxNxK", or "MxNxKxBATCH" when batched.
  std::string str() const;

private:
  static constexpr int64_t Size::*member(Dim dim) {
    return std::array{&Size::m, &Size::n, &Size::k, &Size::batch}[size_t(dim)];
  }
};

struct SizeHash {
  size_t operator()(const Size &size) const;
};

/// Reads what `Size::str` writes; commas may stand for the x.
Result<Size> parseSize(std::string_view text);

/// F8BF8 means that A is F8 and B is BF8. I8x4 is four packed bytes.
enum class ElementType {
  F16,
  BF16,
  F32,
  F64,
  XF32,
  C32,
  C64,
  I8,
  I8x4,
  I32,
  I64,
  F8,
  BF8,
  F8BF8,
  BF8F8,
  F6,
  BF6,
  F4
};
const char *nameOf(ElementType type);
/// Also takes the usual other spellings: half, fp16, float32, f16_r, ...
std::optional<ElementType> parseElementType(std::string_view text);
/// Rounded up to a whole byte.
int bytesOf(ElementType type);

/// C is T with conjugation.
enum class Transpose : char { N = 'N', T = 'T', C = 'C' };
/// Takes N, T, C, 0, 1, false and true.
std::optional<Transpose> parseTranspose(std::string_view text);

struct ProblemType {
  ElementType input = ElementType::F32;
  ElementType output = ElementType::F32;
  ElementType compute = ElementType::F32;
  Transpose transA = Transpose::N;
  Transpose transB = Transpose::N;
  /// Tensile's name for the type, which also tells apart features such as a
  /// batch of pointers. Empty unless the type came from Tensile or rocBLAS.
  std::string tensileName;

  /// The usual type for `element`: narrow inputs accumulate in 32 bits.
  static ProblemType of(ElementType element, Transpose transA = Transpose::N,
                        Transpose transB = Transpose::N);

  auto operator<=>(const ProblemType &) const = default;

  /// Real operations in one multiply-add, over those of a real type: 1 or 4.
  int flopScale() const;
  /// "NN", "TN", ...
  std::string layout() const { return {char(transA), char(transB)}; }
  /// Tensile's name if there is one, and otherwise one like "f16_TN".
  std::string str() const;
};

/// Reads "f16" or "f16_TN".
Result<ProblemType> parseProblemType(std::string_view text);

/// As much of a problem type as a file stated.
struct TypePattern {
  std::optional<ElementType> input, output, compute;
  std::optional<Transpose> transA, transB;
  std::string tensileName;

  /// Whether it has a name that says more than its other fields.
  bool isNamed() const { return !tensileName.empty(); }

  /// States all of `type`.
  static TypePattern of(const ProblemType &type);

  auto operator<=>(const TypePattern &) const = default;

  /// Tensile names are compared only when both sides have one.
  bool matches(const ProblemType &type) const;
  /// Takes what was not stated from `defaults`.
  ProblemType resolve(const ProblemType &defaults = {}) const;
};

} // namespace gemm

#endif // GEMM_MODEL_PROBLEM_H
