// Where the cells of a table of measurements were read.

#ifndef GEMM_FORMATS_CELLPLACES_H
#define GEMM_FORMATS_CELLPLACES_H

#include "gemm/Model/Table.h"

namespace gemm {

/// A line of a file; 0 if the format has no line for a cell.
struct FilePlace {
  std::string_view file;
  int64_t line = 0;
};

class CellPlaces {
public:
  void add(size_t row, SolutionId solution, FilePlace place);
  /// Where the cell was first read. The file is empty if that is unknown.
  FilePlace find(size_t row, SolutionId solution) const;

private:
  /// Neighbouring cells of one row that stood on one line.
  struct Run {
    SolutionId first, last;
    size_t file;
    int64_t line;
  };

  std::vector<std::string> files;
  std::vector<std::vector<Run>> runsOfRow;
};

} // namespace gemm

#endif // GEMM_FORMATS_CELLPLACES_H
