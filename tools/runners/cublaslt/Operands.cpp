// Random matrices on the device, and a check of their product.

#include "Operands.h"

#include "Model/Sampler.h"
#include "gemm/Support/Text.h"

#include <algorithm>
#include <cstring>
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_fp8.h>

namespace gemm::lt {
namespace {

/// A prime, so that no extent falls in step with it.
constexpr size_t kPeriod = 65'521;
/// Where in the sequence each operand starts.
constexpr size_t kShiftA = 0, kShiftB = 20'011, kShiftBias = 40'009;

float decode(const void *bytes, cudaDataType_t type) {
  switch (type) {
  case CUDA_R_16F:
    return float(*static_cast<const __half *>(bytes));
  case CUDA_R_16BF:
    return float(*static_cast<const __nv_bfloat16 *>(bytes));
  case CUDA_R_8F_E4M3:
    return float(*static_cast<const __nv_fp8_e4m3 *>(bytes));
  default:
    return *static_cast<const float *>(bytes);
  }
}

/// One period, from -1 to 1. Zeros would run faster than real data do.
struct Sequence {
  template <typename Element>
  static Sequence of() {
    RandomFractions random = randomFractions();
    std::vector<Element> elements(kPeriod);
    Sequence sequence{std::vector<char>(kPeriod * sizeof(Element))};
    for (Element &element : elements) {
      element = Element(float(2 * random() - 1));
      sequence.values.push_back(float(element));
    }
    std::memcpy(sequence.bytes.data(), elements.data(), sequence.bytes.size());
    return sequence;
  }

  static const Sequence &of(cudaDataType_t type) {
    static const std::map<cudaDataType_t, Sequence> kAll{
        {CUDA_R_32F, of<float>()},
        {CUDA_R_16F, of<__half>()},
        {CUDA_R_16BF, of<__nv_bfloat16>()},
        {CUDA_R_8F_E4M3, of<__nv_fp8_e4m3>()}};
    return kAll.at(type);
  }

  double at(size_t index) const { return values[index % kPeriod]; }

  std::vector<char> bytes;
  std::vector<float> values = {};
};

/// Rounded up, so that the next copy is as well aligned as an allocation.
size_t bytesOf(int64_t rows, int64_t columns, int64_t batch, size_t each) {
  constexpr size_t kAlignment = 256;
  return (size_t(rows * columns * batch) * each + kAlignment - 1) / kAlignment *
         kAlignment;
}

} // namespace

Status Operands::Buffer::fill(size_t least, cudaDataType_t type,
                              size_t elementBytes, size_t shift) {
  if (bytes >= least && element == type)
    return {};
  std::vector<char> period = Sequence::of(type).bytes;
  std::ranges::rotate(period, period.begin() + ptrdiff_t(shift * elementBytes));
  size_t wanted = std::max(least + least / 4, period.size());
  *this = {};
  GEMM_TRY_ASSIGN(memory, allocate(wanted));
  GEMM_TRY(check(
      cudaMemcpy(at(0), period.data(), period.size(), cudaMemcpyHostToDevice),
      "fill an operand"));
  for (size_t done = period.size(); done < wanted; done *= 2)
    GEMM_TRY(check(cudaMemcpy(at(done), at(0), std::min(done, wanted - done),
                              cudaMemcpyDeviceToDevice),
                   "fill an operand"));
  bytes = wanted;
  element = type;
  return {};
}

Status Operands::load(const Matmul &matmul, int copies) {
  auto [m, n, k, batch] = matmul.size;
  auto [input, output, inputBytes, outputBytes, hasBias] = matmul.elements;
  double elements =
      (double(m) * double(k) + double(k) * double(n) + double(m) * double(n)) *
      double(batch);
  if (elements * double(inputBytes) >
      double(matmul.gpu->properties.totalGlobalMem))
    return Error{"the matrices do not fit in the device's memory"};
  strideA = bytesOf(m, k, batch, inputBytes);
  strideB = bytesOf(k, n, batch, inputBytes);
  strideD = bytesOf(m, n, batch, outputBytes);
  GEMM_TRY(a.fill(strideA * copies, input, inputBytes, kShiftA));
  GEMM_TRY(b.fill(strideB * copies, input, inputBytes, kShiftB));
  GEMM_TRY(d.fill(strideD * copies, output, outputBytes, 0));
  if (hasBias) {
    GEMM_TRY(bias.fill(m * outputBytes, output, outputBytes, kShiftBias));
    GEMM_TRY(matmul.setBias(bias.at(0)));
  }
  drawSamples(matmul);
  return {};
}

void Operands::drawSamples(const Matmul &matmul) {
  constexpr int kCorners = 4, kSamples = 24;
  auto [m, n, k, batch] = matmul.size;
  bool transA = matmul.type.transA != Transpose::N,
       transB = matmul.type.transB != Transpose::N;
  const Sequence &inputs = Sequence::of(matmul.elements.input);
  RandomFractions random = randomFractions(SizeHash()(matmul.size));
  samples.clear();
  for (int sample = 0; sample < kSamples; ++sample) {
    auto below = [&](int64_t extent, bool isLast) {
      return sample < kCorners ? isLast * (extent - 1)
                               : int64_t(random() * double(extent));
    };
    int64_t row = below(m, sample & 1), column = below(n, sample & 2),
            matrix = below(batch, sample > 0);
    double sum = matmul.elements.hasBias
                     ? Sequence::of(matmul.elements.output).at(kShiftBias + row)
                     : 0;
    for (int64_t l = 0; l < k; ++l)
      sum += inputs.at(kShiftA + matrix * m * k +
                       (transA ? l + row * k : row + l * m)) *
             inputs.at(kShiftB + matrix * k * n +
                       (transB ? column + l * n : l + column * k));
    samples.push_back({size_t((matrix * n + column) * m + row), sum});
  }
}

Status Operands::launch(const Matmul &matmul,
                        const cublasLtMatmulAlgo_t &algorithm, int copy) const {
  return matmul.launch(algorithm, a.at(strideA * copy), b.at(strideB * copy),
                       d.at(strideD * copy));
}

Status Operands::checkProduct(const Matmul &matmul,
                              const cublasLtMatmulAlgo_t &algorithm) const {
  cudaStream_t stream = matmul.gpu->stream.get();
  GEMM_TRY(check(cudaMemsetAsync(d.at(0), 0xff, strideD, stream),
                 "clear the output"));
  GEMM_TRY(launch(matmul, algorithm, 0));
  GEMM_TRY(check(cudaStreamSynchronize(stream), "run the kernel"));

  // Several roundings of the output type, as a split along k may make. For f32
  // it is still tight enough to catch TF32.
  const Elements &elements = matmul.elements;
  double tolerance = elements.output == CUDA_R_32F   ? 5e-5
                     : elements.output == CUDA_R_16F ? 5e-3
                                                     : 4e-2;
  double typical = std::sqrt(double(matmul.size.k)) / 3;
  for (auto [index, expected] : samples) {
    float bytes = 0;
    GEMM_TRY(check(cudaMemcpy(&bytes, d.at(index * elements.outputBytes),
                              elements.outputBytes, cudaMemcpyDeviceToHost),
                   "read the output"));
    if (float found = decode(&bytes, elements.output);
        !(std::abs(found - expected) <=
          tolerance * (std::abs(expected) + typical)))
      return Error{concat("wrong result: element ", index, " is ",
                          double(found), ", not ", expected)};
  }
  return {};
}

} // namespace gemm::lt
