// The columns of wide results, each of which holds one solution's times.

#ifndef GEMM_LIB_FORMATS_NATIVE_WIDECOLUMNS_H
#define GEMM_LIB_FORMATS_NATIVE_WIDECOLUMNS_H

#include "Formats/Native/SolutionColumns.h"
#include "Formats/Native/TimeColumns.h"

namespace gemm {

/// Any column of numbers could pass for a solution, and one such as `topk`
/// would then win. So headings are judged first, and cells once they are all
/// read.
class WideColumns {
public:
  static Result<WideColumns> find(const CsvReader &reader,
                                  const std::vector<size_t> &candidates,
                                  const SolutionCatalog &catalog,
                                  const TableMeaning &meaning,
                                  std::vector<Error> &warnings);

  size_t count() const { return columns.size(); }
  const std::string &solution(size_t index) const {
    return columns[index].solution;
  }
  /// A cell of a `Table`, from the current row.
  Result<double> read(size_t index, CsvReader &reader, double flops);

  /// What to say of each column whose cells are unlike the others' times.
  std::vector<std::string> doubts(const CsvReader &reader) const;

private:
  struct Sample {
    double flops = 0, time = 0;
  };
  struct Column {
    std::string solution;
    TimeColumn time;
    int64_t timeCount = 0;
    bool hasFractions = false;
    Sample lightest = {}, heaviest = {};

    double growth() const { return heaviest.time / lightest.time; }
  };
  std::vector<Column> columns;
};

} // namespace gemm

#endif // GEMM_LIB_FORMATS_NATIVE_WIDECOLUMNS_H
