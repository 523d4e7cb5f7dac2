// PyTorch TunableOp's files of tuned and untuned problems.

#ifndef GEMM_FORMATS_TUNABLEOP_H
#define GEMM_FORMATS_TUNABLEOP_H

#include "gemm/Formats/Workload.h"

namespace gemm {

struct TunableOpRow {
  /// Such as "GemmAndBiasTunableOp_Half_TN".
  std::string operation;
  ProblemType type;
  Size size;
  /// Whether the operands are whole matrices, as far as the row says.
  bool packed = true;
  /// Empty for an untuned problem.
  std::string solution;
  std::optional<double> milliseconds;
  int64_t line = 0;
  /// A scaled product may have a scale for each row, and a bias.
  bool hasRowScales = false, hasBias = false;
  /// As the file spells it, such as "tn_64_32_16_ld_16_16_64".
  std::string problem = {};
};

struct TunableOpFile {
  /// The versions and the device that the results hold for, in file order.
  std::vector<std::pair<std::string, std::string>> validators;
  /// The first row of each operation and problem, as PyTorch reads them.
  std::vector<TunableOpRow> rows;
  /// Rows of other operations, or with sizes that are not numbers.
  std::vector<Error> skipped;
};

bool isTunableOp(std::string_view contents);
Result<TunableOpFile> parseTunableOp(const SourceFile &file);

} // namespace gemm

#endif // GEMM_FORMATS_TUNABLEOP_H
