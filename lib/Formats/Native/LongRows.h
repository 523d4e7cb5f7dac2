// Writes native results with a row for each trial.

#ifndef GEMM_LIB_FORMATS_NATIVE_LONGROWS_H
#define GEMM_LIB_FORMATS_NATIVE_LONGROWS_H

#include "gemm/Model/Library.h"

namespace gemm {

/// A heading that starts like this declares its column a label.
inline constexpr std::string_view kLabelPrefix = "label:";

/// The cells of one row as CSV text, by their headings in lower case.
using RowCells = std::map<std::string, std::string>;

RowCells cellsOf(const ProblemType &type, const Labels &labels,
                 const Size &size);
RowCells cellsOf(const Solution &solution);

/// Collects the headings that some labels and solutions need, each once.
class Headings {
public:
  void add(const Labels &labels);
  void add(const Solution &solution);
  const std::vector<std::string> &all() const { return headings; }

private:
  void add(std::string heading);

  std::vector<std::string> headings;
};

std::string headerLineOf(std::span<const std::string> headings);
std::string lineOf(const RowCells &cells,
                   std::span<const std::string> headings);

/// Every measurement of `libraries`, which needs no flag to be read back.
std::string longResultsOf(std::span<const Library> libraries);

} // namespace gemm

#endif // GEMM_LIB_FORMATS_NATIVE_LONGROWS_H
