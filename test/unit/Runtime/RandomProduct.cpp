#include "RandomProduct.h"

#include "Runtime/Geometry.h"
#include "gemm/Runtime/Elements.h"

#include <cmath>

// NOLINTNEXTLINE(readability-identifier-naming): the Fortran interface.
extern "C" void dgemm_(const char *transA, const char *transB, const int *m,
                       const int *n, const int *k, const double *alpha,
                       const double *a, const int *lda, const double *b,
                       const int *ldb, const double *beta, double *c,
                       const int *ldc);

namespace gemm::test {
namespace {

/// A value close to `value` that `type` holds exactly.
double roundTo(ElementType type, double value) {
  alignas(double) char storage[sizeof(double)];
  writeElement(type, storage, 0, value);
  return readElement(type, storage, 0);
}

/// Lays out a batch of matrices with random padding, and fills it.
std::vector<double> makeMatrix(Matrix &matrix, int64_t rows, int64_t columns,
                               int64_t batch, ElementType type,
                               std::mt19937 &random, int multiple) {
  auto padding = [&] { return int64_t(random() % 3) * multiple; };
  matrix.offset = padding();
  matrix.leadingDim =
      divideUp(std::max<int64_t>(rows, 1), multiple) * multiple + padding();
  matrix.batchStride = matrix.leadingDim * columns + padding();
  std::vector<double> values(matrix.offset + batch * matrix.batchStride + 16,
                             NAN);
  std::uniform_real_distribution<double> uniform(-1, 1);
  for (int64_t item = 0; item < batch; ++item)
    for (int64_t column = 0; column < columns; ++column)
      for (int64_t row = 0; row < rows; ++row)
        values[matrix.offset + item * matrix.batchStride +
               column * matrix.leadingDim + row] =
            roundTo(type, uniform(random));
  return values;
}

std::vector<char> encoded(const std::vector<double> &values, ElementType type) {
  std::vector<char> bytes(values.size() * bytesOf(type));
  for (size_t i = 0; i < values.size(); ++i)
    writeElement(type, bytes.data(), i, values[i]);
  return bytes;
}

void multiply(const ProblemType &type, const GemmCall &call,
              const std::vector<double> &a, const std::vector<double> &b,
              std::vector<double> &c) {
  char transA = char(type.transA), transB = char(type.transB);
  int m = call.size.m, n = call.size.n, k = call.size.k;
  int lda = call.a.leadingDim, ldb = call.b.leadingDim, ldc = call.c.leadingDim;
  for (int64_t item = 0; item < call.size.batch; ++item) {
    auto start = [&](const Matrix &matrix) {
      return matrix.offset + item * matrix.batchStride;
    };
    dgemm_(&transA, &transB, &m, &n, &k, &call.alpha, &a[start(call.a)], &lda,
           &b[start(call.b)], &ldb, &call.beta, &c[start(call.c)], &ldc);
  }
}

/// Extents around the edges of the tile, primes and 1 among them.
int64_t randomExtent(int64_t tile, int64_t tiles, std::mt19937 &random) {
  std::array<int64_t, 8> choices{1,
                                 2,
                                 13,
                                 31,
                                 tile,
                                 tile + 1,
                                 tiles * tile + 7,
                                 1 + int64_t(random() % (tiles * tile))};
  return choices[random() % choices.size()];
}

/// Rounds extents up only as far as the kernel's `requires` demands.
Size randomLegalSize(const KernelConfig &config, const ProblemType &type,
                     int64_t tiles, std::mt19937 &random) {
  Size size{randomExtent(config.tileM(), tiles, random),
            randomExtent(config.tileN(), tiles, random),
            randomExtent(config.tileK() * std::min(config.splitK() + 1, 5),
                         tiles, random),
            random() % 3 ? 1 : 3};
  Constraint requirement = config.requirement(type);
  for (Dim dim : {Dim::M, Dim::N, Dim::K})
    for (Size probe{16, 16, 16};
         probe[dim] = size[dim], !requirement.holds(probe);)
      ++size[dim];
  return size;
}

/// As little as the kernel's loads allow.
int paddingMultipleOf(const KernelConfig &config, const ProblemType &type) {
  auto [a, b] = accessesOf(config, type);
  return std::max(a.width, b.width);
}

} // namespace

RandomProduct::RandomProduct(const ProblemType &type, const Size &size,
                             double alpha, double beta, std::mt19937 &random,
                             Padding padding)
    : call{size, alpha, beta}, type(type) {
  auto make = [&](Matrix &matrix, Transpose transpose, int64_t rows,
                  int64_t columns, int multiple) {
    if (transpose != Transpose::N)
      std::swap(rows, columns);
    return makeMatrix(matrix, rows, columns, size.batch, type.input, random,
                      multiple);
  };
  auto a = make(call.a, type.transA, size.m, size.k, padding.multiple);
  auto b = make(call.b, type.transB, size.k, size.n, padding.multiple);
  // No kernel may count on the alignment of C.
  expected = make(call.c, Transpose::N, size.m, size.n, random() % 2 ? 8 : 1);
  if (padding.sharesInputs)
    call.a.batchStride = call.b.batchStride = 0;

  std::vector<double> poison(expected.size(), NAN);
  bytes = {encoded(a, type.input), encoded(b, type.input),
           encoded(beta == 0 ? poison : expected, type.input)};
  multiply(type, call, a, b, expected);
}

RandomProduct RandomProduct::forKernel(const KernelConfig &config,
                                       const ProblemType &type, int round,
                                       int64_t tiles, std::mt19937 &random) {
  return {type,
          randomLegalSize(config, type, tiles, random),
          round % 3 ? -0.75 : 1,
          round % 2 ? 0.5 : 0,
          random,
          {paddingMultipleOf(config, type), round % 5 == 4}};
}

testing::AssertionResult
RandomProduct::hasResult(std::span<const char> buffer) const {
  for (size_t i = 0; i < expected.size(); ++i) {
    double actual = readElement(type.output, buffer.data(), i);
    bool isPadding = std::isnan(expected[i]);
    if (isPadding ? std::isnan(actual)
                  : std::abs(actual - expected[i]) <=
                        toleranceOf(type, call.size.k, expected[i]))
      continue;
    return testing::AssertionFailure()
           << type.str() << ' ' << call.size.str() << ", beta " << call.beta
           << ", ldc " << call.c.leadingDim << ": element "
           << int64_t(i) - call.c.offset << " of C is " << actual << ", not "
           << expected[i];
  }
  return testing::AssertionSuccess();
}

} // namespace gemm::test
