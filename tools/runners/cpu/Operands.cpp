#include "Operands.h"

#include "mlir/ExecutionEngine/CRunnerUtils.h"

#include <algorithm>
#include <numeric>
#include <random>
#include <span>
#include <vector>

namespace gemm::cpu {
namespace {

/// A stack of row-major matrices, with a margin on each side. Its elements are
/// so small that every sum of products is exact.
template <typename T>
class Matrices {
public:
  Matrices(int64_t count, int64_t rows, int64_t columns, Transpose transpose,
           unsigned seed)
      : isTurned(transpose != Transpose::N), rows(rows), columns(columns),
        storage(count * rows * columns + 2 * kMargin), seed(seed) {
    refill();
  }

  void refill() {
    std::minstd_rand random(seed);
    std::ranges::generate(storage, [&] { return T(int(random() % 4) - 1.5); });
  }

  StridedMemRefType<T, 2> operator[](int64_t index) {
    T *data = first() + index * rows * columns;
    int64_t outer = isTurned ? columns : rows,
            inner = isTurned ? rows : columns;
    return {data, data, 0, {outer, inner}, {inner, 1}};
  }

  std::vector<double> times(int64_t index, const std::vector<double> &vector) {
    const T *data = (*this)[index].data;
    std::vector<double> product(rows);
    for (int64_t row = 0; row < rows; ++row)
      for (int64_t column = 0; column < columns; ++column)
        product[row] +=
            vector[column] *
            data[isTurned ? column * rows + row : row * columns + column];
    return product;
  }

  std::vector<T> margins() {
    std::vector<T> outside(storage.data(), first());
    outside.insert(outside.end(), first() + storage.size() - 2 * kMargin,
                   storage.data() + storage.size());
    return outside;
  }

private:
  static constexpr size_t kMargin = 256, kCacheLine = 64;

  /// Aligned as MLIR aligns its own buffers.
  T *first() {
    auto address = reinterpret_cast<uintptr_t>(&storage[kMargin]);
    size_t excess = address % kCacheLine / sizeof(T);
    return &storage[kMargin - excess];
  }

  bool isTurned;
  int64_t rows, columns;
  std::vector<T> storage;
  unsigned seed;
};

template <typename T>
class TypedOperands : public Operands {
public:
  TypedOperands(const ProblemType &type, const Size &size)
      : size(size), a(size.batch, size.k, size.m, type.transA, 1),
        b(size.batch, size.n, size.k, type.transB, 2),
        c(size.batch, size.n, size.m, Transpose::N, 3), probe(size.m) {
    std::minstd_rand random;
    std::ranges::generate(probe, [&] { return double(random() % 1024 + 1); });
    for (int64_t index = 0; index < size.batch; ++index) {
      std::vector<double> sum = c.times(index, probe);
      std::ranges::transform(sum, b.times(index, a.times(index, probe)),
                             sum.begin(), std::plus());
      expected.push_back(std::move(sum));
    }
  }

  void multiply(Kernel kernel) override {
    for (int64_t index = 0; index < size.batch; ++index) {
      std::array matrices{a[index], b[index], c[index]};
      kernel(&matrices[0], &matrices[1], &matrices[2]);
    }
  }

  /// Freivalds' test: a product with one random vector stands for the matrix.
  bool isRight(Kernel kernel) override {
    c.refill();
    std::vector<T> margins = c.margins();
    multiply(kernel);
    for (int64_t index = 0; index < size.batch; ++index)
      if (c.times(index, probe) != expected[index])
        return false;
    return c.margins() == margins;
  }

private:
  Size size;
  Matrices<T> a, b, c;
  std::vector<double> probe;
  std::vector<std::vector<double>> expected;
};

} // namespace

std::unique_ptr<Operands> Operands::create(const ProblemType &type,
                                           const Size &size) {
  if (type.input == ElementType::F32 && type.output == type.input)
    return std::make_unique<TypedOperands<float>>(type, size);
  if (type.input == ElementType::F64 && type.output == type.input)
    return std::make_unique<TypedOperands<double>>(type, size);
  return nullptr;
}

} // namespace gemm::cpu
