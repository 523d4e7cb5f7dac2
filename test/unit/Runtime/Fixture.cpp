// Random GEMMs on a device, checked against the reference BLAS.

#include "Fixture.h"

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
  matrix.leadingDim = std::max<int64_t>(rows, 1) + padding();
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

cl::Buffer upload(const std::vector<double> &values, ElementType type) {
  std::vector<char> bytes(values.size() * bytesOf(type));
  for (size_t i = 0; i < values.size(); ++i)
    writeElement(type, bytes.data(), i, values[i]);
  return {TestDevice::get().context, CL_MEM_COPY_HOST_PTR, bytes.size(),
          bytes.data()};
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

} // namespace

const TestDevice &TestDevice::get() {
  // Never destroyed: drivers may unload before static destructors run.
  static const TestDevice *only = [] {
    Result<cl::Device> device = findDevice();
    if (!device.ok())
      throw std::runtime_error(device.error().str());
    cl::Context context(*device);
    return new TestDevice{*device, describeDevice(*device), context,
                          cl::CommandQueue(context, *device)};
  }();
  return *only;
}

RandomGemm::RandomGemm(const ProblemType &type, const Size &size, double alpha,
                       double beta, std::mt19937 &random, Padding padding)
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
  buffers = {upload(a, type.input), upload(b, type.input),
             upload(beta == 0 ? poison : expected, type.input)};
  call.a.buffer = buffers[0]();
  call.b.buffer = buffers[1]();
  call.c.buffer = buffers[2]();
  multiply(type, call, a, b, expected);
}

std::vector<double> RandomGemm::readC(const cl::CommandQueue &queue) const {
  std::vector<char> bytes(expected.size() * bytesOf(type.output));
  EXPECT_EQ(
      queue.enqueueReadBuffer(buffers[2], true, 0, bytes.size(), bytes.data()),
      CL_SUCCESS);
  std::vector<double> values(expected.size());
  for (size_t i = 0; i < values.size(); ++i)
    values[i] = readElement(type.output, bytes.data(), i);
  return values;
}

testing::AssertionResult
RandomGemm::isCorrect(const cl::CommandQueue &queue) const {
  std::vector<double> actual = readC(queue);
  for (size_t i = 0; i < expected.size(); ++i) {
    bool isPadding = std::isnan(expected[i]);
    if (isPadding ? std::isnan(actual[i])
                  : std::abs(actual[i] - expected[i]) <=
                        toleranceOf(type, call.size.k, expected[i]))
      continue;
    return testing::AssertionFailure()
           << type.str() << ' ' << call.size.str() << ", beta " << call.beta
           << ", ldc " << call.c.leadingDim << ": element "
           << int64_t(i) - call.c.offset << " of C is " << actual[i] << ", not "
           << expected[i];
  }
  return testing::AssertionSuccess();
}

} // namespace gemm::test
