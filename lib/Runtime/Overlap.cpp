#include "Overlap.h"

#include <algorithm>

namespace gemm {
namespace {

/// Of one matrix.
int64_t spanOf(const Footprint &matrix) {
  return (matrix.lines - 1) * matrix.lineStep + matrix.length;
}

/// The first of runs of `length`, `step` apart from 0, that ends after `place`.
int64_t firstEndingAfter(int64_t place, int64_t length, int64_t step) {
  return place < length ? 0 : (place - length) / step + 1;
}

class OverlapSearch {
public:
  /// Whether one matrix of each overlap, with the second `shift` after the
  /// first.
  bool meet(const Footprint &first, const Footprint &second, int64_t shift) {
    int64_t line = firstEndingAfter(-shift, second.length, second.lineStep);
    // With equal steps, later lines only repeat how the first two lie.
    int64_t end = first.lineStep == second.lineStep
                      ? std::min(second.lines, line + 2)
                      : second.lines;
    for (; line < end && takeStep(); ++line) {
      int64_t begin = shift + line * second.lineStep,
              other = firstEndingAfter(begin, first.length, first.lineStep);
      if (other >= first.lines)
        return false;
      if (other * first.lineStep < begin + second.length)
        return true;
    }
    return false;
  }

  /// Whether one matrix of `single` overlaps any of `batch` from `from` on.
  bool meetAny(const Footprint &single, const Footprint &batch, int64_t shift,
               int64_t from) {
    if (batch.stride == 0)
      return from < batch.count && meet(single, batch, shift);
    for (int64_t index = std::max(
             from, firstEndingAfter(-shift, spanOf(batch), batch.stride));
         index < batch.count && shift + index * batch.stride < spanOf(single) &&
         takeStep();
         ++index)
      if (meet(single, batch, shift + index * batch.stride))
        return true;
    return false;
  }

  bool takeStep() { return --stepsLeft >= 0; }

private:
  int64_t stepsLeft = 1 << 20;
};

} // namespace

bool overlap(const Footprint &first, const Footprint &second) {
  auto endOf = [](const Footprint &batch) {
    return batch.start + (batch.count - 1) * batch.stride + spanOf(batch);
  };
  if (endOf(first) <= second.start || endOf(second) <= first.start)
    return false;
  OverlapSearch search;
  int64_t shift = second.start - first.start;
  // With equal strides, only the difference between two matrices' numbers
  // counts.
  if (first.stride == second.stride && first.count == second.count)
    return search.meetAny(first, second, shift, 0) ||
           search.meetAny(second, first, -shift, 1);
  for (int64_t index = 0;
       index < (first.stride ? first.count : 1) && search.takeStep(); ++index)
    if (search.meetAny(first, second, shift - index * first.stride, 0))
      return true;
  return false;
}

bool overlapsItself(const Footprint &batch) {
  return OverlapSearch().meetAny(batch, batch, 0, 1);
}

} // namespace gemm
