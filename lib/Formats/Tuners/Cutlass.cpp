// The CSV that CUTLASS's profiler writes.

#include "Formats/Common/Tilings.h"
#include "Formats/Native/TimeColumns.h"
#include "Formats/Tuners/TunerFormats.h"
#include "gemm/Formats/ProblemColumns.h"
#include "gemm/Model/TilingFields.h"
#include "gemm/Support/Text.h"
#include "llvm/ADT/StringRef.h"

#include "llvm/ADT/STLExtras.h"
#include <set>

namespace gemm {

namespace {

/// A cell such as `f16:column`.
struct Operand {
  std::string type;
  bool isRowMajor;
};

class ProfileReader {
public:
  ProfileReader(CsvReader &rows, ProblemColumns columns,
                ResultsBuilder &results)
      : rows(rows), columns(std::move(columns)), results(results) {}

  bool isGemmOfCutlass() const {
    return cell("provider") == "CUTLASS" && cell("operationkind") == "gemm";
  }

  Status readRow() {
    GEMM_TRY_ASSIGN(Call call, columns.problem(rows));
    GEMM_TRY_ASSIGN(Operand a, operand("a"));
    GEMM_TRY_ASSIGN(Operand b, operand("b"));
    GEMM_TRY_ASSIGN(Operand result, operand(rows.column("d") ? "d" : "c"));
    GEMM_TRY_ASSIGN(Solution solution, solutionOf(a, b, result));
    if (result.isRowMajor) {
      std::swap(call.size.m, call.size.n);
      std::swap(a, b);
      transpose(solution);
    }
    ProblemType type = typeOf(a, b, result, call.labels);
    GEMM_TRY_ASSIGN(double cell, time());
    LibraryBuilder &builder =
        results.labelledLibraryFor(type, {}, {}, call.labels);
    builder.addCellFromFile(builder.addSize(call.size),
                            builder.addSolution(std::move(solution)), cell,
                            {rows.fileName(), rows.line()});
    return builder.checkLimit();
  }

private:
  /// Empty if this version of the profiler has no such column.
  llvm::StringRef cell(std::string_view name) const {
    std::optional<size_t> column = rows.column(name);
    return column ? rows.cell(*column) : "";
  }

  Result<Operand> operand(std::string_view name) const {
    auto [type, layout] = cell(name).split(':');
    if (layout != "column" && layout != "row")
      return rows.cellError(*rows.column(name),
                            "which is not TYPE:column or TYPE:row");
    return Operand{type.str(), layout == "row"};
  }

  static std::optional<ElementType> elementOf(std::string_view name) {
    static const std::map<std::string_view, std::string_view> kOurNames{
        {"s8", "i8"}, {"s32", "i32"}, {"cf32", "c32"}, {"cf64", "c64"}};
    auto ours = kOurNames.find(name);
    return parseElementType(ours == kOurNames.end() ? name : ours->second);
  }

  ProblemType typeOf(const Operand &a, const Operand &b, const Operand &result,
                     Labels &labels) const {
    auto transposeOf = [&](const Operand &operand) {
      return operand.isRowMajor == result.isRowMajor ? Transpose::N
                                                     : Transpose::T;
    };
    TypePattern type{elementOf(a.type), elementOf(result.type),
                     elementOf(cell("accum")), transposeOf(a), transposeOf(b)};
    if (!type.input || !type.output || a.type != b.type)
      labels[kTypeLabel] = concat(a.type, '_', b.type, '_', result.type);
    return type.resolve();
  }

  /// The N of `_alignN`, which each operand's contiguous extent is a multiple
  /// of.
  int64_t alignment() const {
    llvm::StringRef digits = cell("operation").rsplit("_align").second;
    int64_t elements = 0;
    return digits.consumeInteger(10, elements)
               ? 1
               : std::clamp<int64_t>(elements, 1, kMaxExtent);
  }

  Result<Solution> solutionOf(const Operand &a, const Operand &b,
                              const Operand &result) const {
    Solution solution{cell("operation").str()};
    if (solution.name.empty())
      return rows.error("column 'Operation' is empty");
    solution.parameters["operation"] = solution.name;
    // The profiler runs one operation with several of these. The usual value is
    // left out of the name.
    for (auto [name, usual] : {std::pair("split_k_mode", "serial"),
                               {"split_k_slices", "1"},
                               {"raster_order", "heuristic"},
                               {"swizzle_size", "1"}})
      if (llvm::StringRef value = cell(name); !value.empty()) {
        Result<int64_t> whole = rows.integer(*rows.column(name), 0, kMaxExtent);
        std::string text = whole.ok() ? concat(*whole) : value.str();
        solution.parameters[name] = Value::fromText(text);
        if (text != usual)
          solution.name += concat('_', name, '_', text);
      }
    constexpr std::array kColumns{"cta_m",          "cta_n",     "cta_k",
                                  "split_k_slices", "cluster_m", "cluster_n"};
    for (auto [name, field] : llvm::zip_equal(kColumns, kTilingFields))
      if (!cell(name).empty()) {
        GEMM_TRY_ASSIGN(int64_t extent,
                        rows.integer(*rows.column(name), 0, kMaxExtent));
        solution.tiling.*field.member =
            std::max(extent, Tiling().*field.member);
      }
    std::set<Dim> contiguous{a.isRowMajor ? Dim::K : Dim::M,
                             b.isRowMajor ? Dim::N : Dim::K,
                             result.isRowMajor ? Dim::N : Dim::M};
    for (Dim dim : contiguous)
      solution.requirement = Constraint::all(
          {solution.requirement, Constraint::multipleOf(dim, alignment())});
    return solution;
  }

  Result<double> time() {
    llvm::StringRef disposition = cell("disposition");
    if (disposition == "incorrect" || disposition == "failed")
      return kFailed;
    size_t runtime = *rows.column("runtime");
    // What was not run has a time of 0.
    if (!isOneOf(disposition, "passed not_verified") ||
        parseDouble(rows.cell(runtime)) == 0)
      return kUnmeasured;
    return TimeColumn{runtime, Unit::Milliseconds}.read(rows, 0);
  }

  CsvReader &rows;
  ProblemColumns columns;
  ResultsBuilder &results;
};

Status readProfile(const SourceFile &file, ResultsBuilder &results) {
  // Each row states its own layouts.
  TableMeaning meaning = results.options.meaning;
  meaning.isRowMajor = false;
  GEMM_TRY_ASSIGN(CsvReader rows,
                  meaning.open(file, {"provider", "operationkind", "operation",
                                      "disposition", "m", "n", "k", "a", "b",
                                      "c", "runtime"}));
  GEMM_TRY_ASSIGN(ProblemColumns columns,
                  ProblemColumns::find(rows, meaning,
                                       ProblemColumns::Beside::Times,
                                       results.warnings));
  ProfileReader reader(rows, std::move(columns), results);
  for (bool hasGemm = false;;) {
    GEMM_TRY_ASSIGN(bool more, rows.next());
    if (!more && !hasGemm)
      results.warn(file.error(
          0, "no row has the Provider CUTLASS and the OperationKind gemm"));
    if (!more)
      return {};
    if (reader.isGemmOfCutlass()) {
      hasGemm = true;
      GEMM_TRY(reader.readRow());
    }
  }
}

} // namespace

constexpr Format kCutlassFormat{
    .name = "cutlass",
    .description = "a CSV of the CUTLASS profiler",
    .recognizes =
        [](const SourceFile &file) {
          return CsvReader::open(file,
                                 {"provider", "operationkind", "operation"})
              .ok();
        },
    .readResults = readEach<readProfile>};

} // namespace gemm
