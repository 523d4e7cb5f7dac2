// A quick test that a size is not among those of a table.

#ifndef GEMM_LIB_MODEL_SIZEFILTER_H
#define GEMM_LIB_MODEL_SIZEFILTER_H

#include "gemm/Model/Problem.h"

#include <bit>
#include <vector>

namespace gemm {

/// A Bloom filter with one hash. Most sizes have no entry, and it spares nearly
/// all of those a search. Generated C holds its words, and the same hash.
class SizeFilter {
public:
  /// Each of `entries` has a `size`.
  explicit SizeFilter(const std::ranges::range auto &entries)
      : order(std::countr_zero(std::bit_ceil(
            std::max<size_t>(entries.size(), 1) * kBitsPerEntry))),
        words((size_t{1} << order) / 32) {
    for (const auto &entry : entries)
      words[bitOf(entry.size) / 32] |= uint32_t{1} << bitOf(entry.size) % 32;
  }

  bool mayHold(const Size &size) const {
    return words[bitOf(size) / 32] >> bitOf(size) % 32 & 1;
  }

  /// There are 2^order bits.
  int order;
  std::vector<uint32_t> words;

private:
  static constexpr size_t kBitsPerEntry = 32;

  uint64_t bitOf(const Size &size) const {
    uint64_t key = uint64_t(size.m ^ size.n << 15 ^ size.k << 30) ^
                   uint64_t(size.batch) << 45;
    return key * 0x9e3779b97f4a7c15 >> (64 - order);
  }
};

} // namespace gemm

#endif // GEMM_LIB_MODEL_SIZEFILTER_H
