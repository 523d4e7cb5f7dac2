// The random matrices that every library multiplies.

#include "Operands.h"

#include "gemm/Runtime/Elements.h"

#include <algorithm>
#include <random>

namespace gemm::bench {

/// The numbers repeat after this many, a prime, which saves making billions.
constexpr size_t kPeriod = 1'000'003;

static std::vector<char> randomMatrix(ElementType type, size_t elements,
                                      unsigned seed) {
  std::mt19937 random(seed);
  std::uniform_real_distribution<double> uniform(-1, 1);
  std::vector<char> bytes(elements * bytesOf(type));
  for (size_t i = 0; i < std::min(kPeriod, elements); ++i)
    writeElement(type, bytes.data(), i, uniform(random));
  size_t period = kPeriod * bytesOf(type);
  for (size_t at = period; at < bytes.size(); at += period)
    std::copy_n(bytes.data(), std::min(period, bytes.size() - at), &bytes[at]);
  return bytes;
}

Operands::Operands(const std::vector<Problem> &problems) {
  auto largest = [&](Dim rows, Dim columns) {
    int64_t most = 0;
    for (const auto &[type, size] : problems)
      most = std::max(most, size[rows] * size[columns] * size.batch);
    return size_t(most);
  };
  ElementType element = problems.front().type.input;
  a = randomMatrix(element, largest(Dim::M, Dim::K), 1);
  b = randomMatrix(element, largest(Dim::K, Dim::N), 2);
  bytesOfC = largest(Dim::M, Dim::N) * bytesOf(element);
}

std::vector<Probe> Operands::probesOf(const Problem &problem) const {
  auto [m, n, k, batch] = problem.size;
  int64_t count = m * n * batch;
  std::vector<int64_t> indices{0, m - 1, count - m, count - 1};
  std::mt19937_64 random(count);
  while (indices.size() < 24)
    indices.push_back(int64_t(random() % count));
  std::vector<Probe> probes;
  probes.reserve(indices.size());
  for (int64_t index : indices)
    probes.push_back({size_t(index), productAt(problem.type, problem.size,
                                               a.data(), b.data(), index)});
  return probes;
}

} // namespace gemm::bench
