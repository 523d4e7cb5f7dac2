#include "gemm/Formats/ProblemColumns.h"
#include "gemm/Support/Text.h"

#include <algorithm>

namespace gemm {

/// The column with one of `names`, of which the first is the documented one.
static Result<std::optional<size_t>>
findColumn(const CsvReader &reader,
           std::initializer_list<std::string_view> names) {
  for (std::string_view name : names) {
    GEMM_TRY(reader.requireUnique(name));
    if (std::optional<size_t> column = reader.column(name))
      return column;
  }
  return std::optional<size_t>();
}

Result<ProblemColumns> ProblemColumns::find(const CsvReader &reader) {
  ProblemColumns columns;
  for (Dim dim : kMatrixDims) {
    GEMM_TRY_ASSIGN(columns.dims[size_t(dim)],
                    findColumn(reader, {nameOf(dim)}));
  }
  GEMM_TRY_ASSIGN(
      columns.dims[size_t(Dim::Batch)],
      findColumn(reader, {"batch", "batch_count", "batch_size", "batchcount"}));
  GEMM_TRY_ASSIGN(
      columns.element,
      findColumn(reader, {"type", "dtype", "data_type", "datatype"}));
  GEMM_TRY_ASSIGN(columns.transA,
                  findColumn(reader, {"trans_a", "transa", "transpose_a",
                                      "transposea", "op_a", "opa"}));
  GEMM_TRY_ASSIGN(columns.transB,
                  findColumn(reader, {"trans_b", "transb", "transpose_b",
                                      "transposeb", "op_b", "opb"}));
  GEMM_TRY_ASSIGN(columns.calls,
                  findColumn(reader, {"count", "call_count", "calls"}));
  return columns;
}

bool ProblemColumns::contains(size_t column) const {
  return std::ranges::count(dims, column) || element == column ||
         transA == column || transB == column || calls == column;
}

static bool isFilled(const CsvReader &reader, std::optional<size_t> column) {
  return column && !reader.cell(*column).empty();
}

Result<Size> ProblemColumns::size(const CsvReader &reader,
                                  int64_t leastExtent) const {
  Size size;
  for (Dim dim : kDims) {
    std::optional<size_t> column = dims[size_t(dim)];
    if (dim == Dim::Batch && !isFilled(reader, column))
      continue;
    GEMM_TRY_ASSIGN(size[dim],
                    reader.integer(*column, leastExtent, kMaxExtent));
  }
  return size;
}

Result<TypePattern> ProblemColumns::type(const CsvReader &reader) const {
  TypePattern pattern;
  if (isFilled(reader, element)) {
    pattern.input = parseElementType(reader.cell(*element));
    if (!pattern.input)
      return reader.cellError(
          *element,
          "which is not an element type such as f16, bf16, f32 or f64");
  }
  for (auto [column, flag] : {std::pair(transA, &pattern.transA),
                              std::pair(transB, &pattern.transB)}) {
    if (!isFilled(reader, column))
      continue;
    *flag = parseTranspose(reader.cell(*column));
    if (Result<int64_t> number =
            *flag ? Error() : reader.integer(*column, 0, 1);
        number.ok())
      *flag = *number ? Transpose::T : Transpose::N;
    if (!*flag)
      return reader.cellError(*column, "which is not 0, 1, N, T or C");
  }
  return pattern;
}

Result<int64_t> ProblemColumns::count(const CsvReader &reader) const {
  // Sums of counts stay far from overflow.
  constexpr int64_t kMostCalls = 1'000'000'000'000;
  return isFilled(reader, calls) ? reader.integer(*calls, 0, kMostCalls)
                                 : int64_t{1};
}

} // namespace gemm
