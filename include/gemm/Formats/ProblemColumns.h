// The columns of a native CSV that describe a problem.

#ifndef GEMM_FORMATS_PROBLEMCOLUMNS_H
#define GEMM_FORMATS_PROBLEMCOLUMNS_H

#include "gemm/Formats/TableMeaning.h"
#include "gemm/Model/Call.h"
#include "gemm/Model/Problem.h"
#include "gemm/Support/CsvReader.h"

namespace gemm {

/// The columns that every native CSV shares: m, n, k, and optionally batch,
/// type, trans_a, trans_b, count and labels.
class ProblemColumns {
public:
  static Result<ProblemColumns> find(const CsvReader &reader);
  /// Whether the table's other columns mean something too.
  enum class Beside { Nothing, Times };
  /// `meaning` must have opened `reader`.
  static Result<ProblemColumns> find(const CsvReader &reader,
                                     const TableMeaning &meaning, Beside beside,
                                     std::vector<Error> &warnings);

  bool contains(size_t column) const;
  /// `leastExtent` is 0 for an application's calls, which may be empty.
  Result<Size> size(const CsvReader &reader, int64_t leastExtent = 1) const;
  Result<TypePattern> type(const CsvReader &reader) const;
  /// The size, type and labels, where any name will do for a type.
  Result<Call> problem(const CsvReader &reader, int64_t leastExtent = 1) const;
  Result<int64_t> count(const CsvReader &reader) const;
  bool hasCount() const { return calls.has_value(); }

private:
  void findBatchByPlace(const CsvReader &reader, Beside beside,
                        std::vector<Error> &warnings);
  Status findLabels(const CsvReader &reader, const TableMeaning &meaning,
                    Beside beside, std::vector<Error> &warnings);
  void warnOfUnread(const CsvReader &reader,
                    std::vector<Error> &warnings) const;
  Status readElements(const CsvReader &reader, Call &call) const;
  Status readTransposes(const CsvReader &reader, TypePattern &pattern) const;

  std::array<std::optional<size_t>, 4> dims;
  std::optional<size_t> element, elementB, output, compute, transA, transB,
      calls;
  /// Rival spellings of the columns above.
  std::vector<size_t> spare;
  std::map<std::string, size_t> labels;
  Labels fixedLabels;
};

} // namespace gemm

#endif // GEMM_FORMATS_PROBLEMCOLUMNS_H
