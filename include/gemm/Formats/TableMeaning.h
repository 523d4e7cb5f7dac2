// What the user says of a table whose headings do not say it.

#ifndef GEMM_FORMATS_TABLEMEANING_H
#define GEMM_FORMATS_TABLEMEANING_H

#include "gemm/Model/Labels.h"

#include <vector>

namespace gemm {

struct TableMeaning {
  /// Labels that every row has, unless a column of the table says otherwise.
  Labels fixedLabels;
  /// A column with one of these headings is a label, but none need be there.
  /// They are the labels of the rules that the table is read for.
  std::vector<std::string> expectedLabels;
};

} // namespace gemm

#endif // GEMM_FORMATS_TABLEMEANING_H
