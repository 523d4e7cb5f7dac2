// The columns of a native CSV that describe a problem.

#ifndef GEMM_FORMATS_PROBLEMCOLUMNS_H
#define GEMM_FORMATS_PROBLEMCOLUMNS_H

#include "gemm/Model/Problem.h"
#include "gemm/Support/CsvReader.h"

namespace gemm {

/// The columns that every native CSV shares: m, n, k, and optionally batch,
/// type, trans_a, trans_b and count.
class ProblemColumns {
public:
  static Result<ProblemColumns> find(const CsvReader &reader);

  bool contains(size_t column) const;
  /// `leastExtent` is 0 for an application's calls, which may be empty.
  Result<Size> size(const CsvReader &reader, int64_t leastExtent = 1) const;
  Result<TypePattern> type(const CsvReader &reader) const;
  Result<int64_t> count(const CsvReader &reader) const;
  bool hasCount() const { return calls.has_value(); }

private:
  std::array<std::optional<size_t>, 4> dims;
  std::optional<size_t> element, transA, transB, calls;
};

} // namespace gemm

#endif // GEMM_FORMATS_PROBLEMCOLUMNS_H
