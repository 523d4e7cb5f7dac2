// PyTorch Inductor's AutoHeuristic logs.

#include "Configuration.h"
#include "Importers.h"
#include "gemm/Support/CsvReader.h"
#include "gemm/Support/Text.h"

#include "Formats/Common/Tilings.h"
#include <algorithm>

namespace gemm {
namespace {

/// Reads the rows of a log. They are row-major, so mat2 is our A, mat1 our B,
/// and m and n change places.
class LogReader {
public:
  LogReader(CsvReader &rows, ResultsBuilder &results, Device device,
            std::string operation)
      : rows(rows), results(results), device(std::move(device)),
        operation(std::move(operation)) {}

  Status readRow() {
    Size size;
    GEMM_TRY_ASSIGN(size.m, extent("n"));
    GEMM_TRY_ASSIGN(size.n, extent("m"));
    GEMM_TRY_ASSIGN(size.k, extent("k"));
    const ProblemType &defaults = results.options.defaultType;
    GEMM_TRY_ASSIGN(ElementType a, element("mat2_dtype", defaults.input));
    GEMM_TRY_ASSIGN(ElementType b, element("mat1_dtype", defaults.input));
    ProblemType type = ProblemType::of(bytesOf(a) > bytesOf(b) ? a : b);
    if (type.input == ElementType::F32 &&
        lowercase(cell("using_tf32")) == "true")
      type = ProblemType::of(ElementType::XF32);
    GEMM_TRY_ASSIGN(type.transA, transpose("mat2", size.m, defaults.transA));
    GEMM_TRY_ASSIGN(type.transB, transpose("mat1", size.k, defaults.transB));
    GEMM_TRY_ASSIGN(double time, feedback());
    if (cell("choice").empty())
      return rows.error("column 'choice' is empty");

    std::string variant = operation == "mm" ? "" : operation;
    if (a != b)
      variant = concat(operation, '_', nameOf(b), '_', nameOf(a));
    LibraryBuilder &builder = results.libraryFor(type, device, variant);
    builder.addCellFromFile(builder.addSize(size),
                            solutionFor(builder, std::string(cell("choice"))),
                            time, {rows.fileName(), rows.line()});
    return builder.checkLimit();
  }

private:
  /// Empty if the log has no such column.
  std::string_view cell(std::string_view name) const {
    std::optional<size_t> column = rows.column(name);
    return column ? rows.cell(*column) : "";
  }

  Result<int64_t> extent(std::string_view name) const {
    return rows.integer(*rows.column(name), 1, kMaxExtent);
  }

  Result<ElementType> element(std::string_view name,
                              ElementType fallback) const {
    llvm::StringRef text = cell(name);
    if (text.empty())
      return fallback;
    text.consume_front("torch.");
    if (text.consume_front("float8_"))
      return text.starts_with("e5m2") ? ElementType::BF8 : ElementType::F8;
    if (std::optional<ElementType> type =
            parseElementType(text == "uint8" ? "int8" : text))
      return *type;
    return rows.cellError(*rows.column(name),
                          "which is not a known element type");
  }

  /// A matrix is plain if its rows are contiguous and do not overlap.
  Result<Transpose> transpose(std::string_view matrix, int64_t columns,
                              Transpose fallback) const {
    std::optional<size_t> outer = rows.column(concat(matrix, "_stride_0"));
    std::optional<size_t> inner = rows.column(concat(matrix, "_stride_1"));
    if (!outer || !inner)
      return fallback;
    GEMM_TRY_ASSIGN(int64_t rowStride, rows.integer(*outer, 0, INT64_MAX));
    GEMM_TRY_ASSIGN(int64_t columnStride, rows.integer(*inner, 0, INT64_MAX));
    if (columnStride == 1 && rowStride >= columns)
      return Transpose::N;
    return rowStride == 1 || rowStride < columnStride ? Transpose::T
                                                      : Transpose::N;
  }

  Result<double> feedback() {
    if (lowercase(cell("feedback")) == "inf")
      return kFailed;
    size_t column = *rows.column("feedback");
    GEMM_TRY_ASSIGN(double milliseconds, rows.number(column));
    if (milliseconds < 0)
      return rows.cellError(column, "but a time cannot be negative");
    return cellOf(milliseconds, kMillisecond);
  }

  /// A Triton choice is "type=triton_BLOCK-M=32_BLOCK-K=64_...".
  static SolutionId solutionFor(LibraryBuilder &builder,
                                const std::string &choice) {
    if (SolutionId known = builder.findSolution(choice); known != kNoSolution)
      return known;
    Solution solution{choice};
    for (std::string_view pair : split(choice, '_'))
      if (size_t equals = pair.find('=');
          equals != std::string_view::npos && equals > 0)
        solution.parameters.emplace(pair.substr(0, equals),
                                    Value::fromText(pair.substr(equals + 1)));
    solution.tiling = tilingOf(solution.parameters);
    gemm::transpose(solution);
    return builder.addSolution(std::move(solution));
  }

  CsvReader &rows;
  ResultsBuilder &results;
  Device device;
  std::string operation;
};

/// A log names no device, only its compute capability.
Device deviceOf(const llvm::json::Object &metadata) {
  const llvm::json::Array *capability = metadata.getArray("device_capa");
  if (!capability || capability->size() != 2)
    return {};
  return {concat("sm_", valueOf((*capability)[0]), valueOf((*capability)[1]))};
}

} // namespace

Status importAutoHeuristic(const SourceFile &file,
                           const llvm::json::Object &root,
                           ResultsBuilder &results) {
  std::string operation = textAt(root, "name");
  if (!llvm::is_contained({"mm", "mixed_mm", "pad_mm"}, operation))
    return file.error(1,
                      concat("this AutoHeuristic log is of ", quote(operation),
                             ", not of mm, mixed_mm or pad_mm"));
  // The table is what follows the metadata; its line numbers stay the file's.
  SourceFile table = file;
  size_t start = table.contents.find('{');
  table.contents.erase(start,
                       table.contents.find_first_of("\r\n", start) - start);
  GEMM_TRY_ASSIGN(
      CsvReader rows,
      CsvReader::open(table, {"m", "k", "n", "choice", "feedback"}));
  LogReader reader(rows, results, deviceOf(root), operation);
  while (true) {
    GEMM_TRY_ASSIGN(bool more, rows.next());
    if (!more)
      return {};
    GEMM_TRY(reader.readRow());
  }
}

} // namespace gemm
