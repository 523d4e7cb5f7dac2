// The columns of long results that say whether a trial passed.

#ifndef GEMM_LIB_FORMATS_NATIVE_VERDICTCOLUMNS_H
#define GEMM_LIB_FORMATS_NATIVE_VERDICTCOLUMNS_H

#include "gemm/Support/CsvReader.h"

namespace gemm {

class VerdictColumns {
public:
  explicit VerdictColumns(const CsvReader &reader);

  bool contains(size_t column) const;
  /// Of the current row. Warns once of a column with words that it cannot
  /// judge.
  bool hasFailed(const CsvReader &reader, std::vector<Error> &warnings);

private:
  /// What a column's heading asks.
  enum class Question { DidItFail, DidItPass, HowDidItEnd };
  struct Column {
    size_t index;
    Question question;
    bool wasWarnedOf = false;
  };
  std::vector<Column> columns;
};

} // namespace gemm

#endif // GEMM_LIB_FORMATS_NATIVE_VERDICTCOLUMNS_H
