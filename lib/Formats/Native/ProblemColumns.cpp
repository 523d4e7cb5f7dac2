#include "gemm/Formats/ProblemColumns.h"
#include "LongRows.h"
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
  std::vector<Error> unheard;
  return find(reader, {}, Beside::Times, unheard);
}

Result<ProblemColumns> ProblemColumns::find(const CsvReader &reader,
                                            const TableMeaning &meaning,
                                            Beside beside,
                                            std::vector<Error> &warnings) {
  meaning.warnOfMissingHeadings(reader,
                                {"m", "n", "k", "batch", "type", "a_type",
                                 "b_type", "trans_a", "trans_b"},
                                warnings);
  ProblemColumns columns;
  for (Dim dim : kMatrixDims) {
    GEMM_TRY_ASSIGN(columns.dims[size_t(dim)],
                    findColumn(reader, {nameOf(dim)}));
  }
  GEMM_TRY_ASSIGN(
      columns.dims[size_t(Dim::Batch)],
      findColumn(reader, {"batch", "batch_count", "batch_size", "batchcount",
                          "batchsize", "batches", "num_batches"}));
  GEMM_TRY_ASSIGN(
      columns.element,
      findColumn(reader, {"type", "dtype", "data_type", "datatype"}));
  // Beside a plain type, these may be parameters of a solution.
  if (!columns.element) {
    GEMM_TRY_ASSIGN(
        columns.element,
        findColumn(reader, {"a_type", "a_dtype", "dtype_a", "type_a",
                            "input_type", "input_dtype", "in_dtype"}));
    GEMM_TRY_ASSIGN(
        columns.elementB,
        findColumn(reader, {"b_type", "b_dtype", "dtype_b", "type_b"}));
    if (columns.element) {
      GEMM_TRY_ASSIGN(columns.output,
                      findColumn(reader, {"d_type", "c_type", "output_type",
                                          "output_dtype", "out_dtype"}));
      GEMM_TRY_ASSIGN(columns.compute, findColumn(reader, {"compute_type"}));
      if (std::optional<size_t> addend = reader.column("c_type"))
        columns.spare.push_back(*addend);
    } else {
      columns.elementB.reset();
    }
  }
  GEMM_TRY_ASSIGN(columns.transA,
                  findColumn(reader, {"trans_a", "transa", "transpose_a",
                                      "transposea", "op_a", "opa"}));
  GEMM_TRY_ASSIGN(columns.transB,
                  findColumn(reader, {"trans_b", "transb", "transpose_b",
                                      "transposeb", "op_b", "opb"}));
  GEMM_TRY_ASSIGN(columns.calls,
                  findColumn(reader, {"count", "call_count", "calls"}));
  GEMM_TRY(columns.findLabels(reader, meaning, beside, warnings));
  columns.findBatchByPlace(reader, beside, warnings);
  if (beside == Beside::Nothing)
    columns.warnOfUnread(reader, warnings);

  if (meaning.isRowMajor) {
    std::swap(columns.dims[size_t(Dim::M)], columns.dims[size_t(Dim::N)]);
    std::swap(columns.transA, columns.transB);
    if (columns.elementB)
      std::swap(columns.element, columns.elementB);
  }
  return columns;
}

/// B is the batch in B, M, N, K, but may be a solution or a parameter too.
void ProblemColumns::findBatchByPlace(const CsvReader &reader, Beside beside,
                                      std::vector<Error> &warnings) {
  std::optional<size_t> &batch = dims[size_t(Dim::Batch)];
  size_t lastSize = std::ranges::max(dims).value_or(0);
  bool isOnlySizes = beside == Beside::Nothing && !reader.column("a") &&
                     !reader.column("solution");
  for (size_t column = 0; !batch && column < reader.header().size(); ++column) {
    const std::string &role = reader.roleOf(column);
    if (contains(column) ||
        !(column < lastSize
              ? isOneOf(lowercase(role), "b bs") &&
                    reader.column("a").value_or(lastSize) >= lastSize
              : isOnlySizes && role == "B"))
      continue;
    batch = column;
    if (beside == Beside::Times)
      warnings.push_back(reader.error(concat(
          "column ", quote(role),
          " is read as the batch; confirm that with --column batch=", role,
          ", or --ignore it")));
  }
}

Status ProblemColumns::findLabels(const CsvReader &reader,
                                  const TableMeaning &meaning, Beside beside,
                                  std::vector<Error> &warnings) {
  fixedLabels = meaning.fixedLabels;
  for (size_t column = 0; column < reader.header().size(); ++column)
    if (const std::string &role = reader.roleOf(column);
        role.starts_with(kLabelPrefix) && role != kLabelPrefix)
      labels[role.substr(kLabelPrefix.size())] = column;
  for (const std::string &name : meaning.labelHeadings) {
    std::optional<size_t> column = reader.columnHeaded(name);
    if (!column && !fixedLabels.contains(name) && !labels.contains(name)) {
      Error missing = reader.error(concat(
          "the header has no column ", quote(name), ", which --label names"));
      // Pooled in spite of it, times of different things would compete.
      if (beside == Beside::Times)
        return missing;
      warnings.push_back(missing);
    }
    // Types get libraries of their own as it is.
    if (column && column != element)
      labels[name] = *column;
  }
  for (const std::string &name : meaning.expectedLabels)
    if (std::optional<size_t> column = reader.columnHeaded(name);
        column && column != element && !reader.isIgnored(*column))
      labels[name] = *column;
  return {};
}

/// A table of sizes may have any other columns, so one that we do not know by
/// its heading would be dropped in silence.
void ProblemColumns::warnOfUnread(const CsvReader &reader,
                                  std::vector<Error> &warnings) const {
  for (size_t column = 0; column < reader.header().size(); ++column) {
    std::string heading = lowercase(reader.roleOf(column));
    const char *role = nullptr;
    if (!element && (heading.ends_with("dtype") || heading.ends_with("_type") ||
                     heading == "precision"))
      role = "type";
    else if (!dims[size_t(Dim::Batch)] &&
             (heading.ends_with("batch") || heading.starts_with("batch_") ||
              heading == "bs"))
      role = "batch";
    else if (!transA && isOneOf(heading, "layout trans transpose ta"))
      role = "trans_a";
    if (role && !contains(column))
      warnings.push_back(reader.error(
          concat("column ", quote(reader.header()[column]),
                 " is not read; give it a role, as in --column ", role, '=',
                 reader.header()[column], ", or --ignore it")));
  }
}

bool ProblemColumns::contains(size_t column) const {
  return std::ranges::count(dims, column) ||
         std::ranges::count(spare, column) ||
         std::ranges::count(std::array{element, elementB, output, compute,
                                       transA, transB, calls},
                            column) ||
         std::ranges::count(labels, column,
                            [](const auto &label) { return label.second; });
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

/// Types that `ElementType` lacks go into the label `kTypeLabel`.
Status ProblemColumns::readElements(const CsvReader &reader, Call &call) const {
  if (!isFilled(reader, element))
    return {};
  auto canonical = [&](size_t column) {
    std::string_view text = reader.cell(column);
    std::optional<ElementType> known = parseElementType(text);
    return known ? nameOf(*known)
                 : lowercase(text.substr(
                       text.starts_with("torch.") ? text.find('.') + 1 : 0));
  };
  std::string name = canonical(*element);
  if (isFilled(reader, elementB))
    name = nameOfInputs(name, canonical(*elementB));
  call.type.input = parseElementType(name);
  if (!call.type.input) {
    call.labels[kTypeLabel] = name;
    return {};
  }
  for (auto [column, type] : {std::pair(output, &call.type.output),
                              std::pair(compute, &call.type.compute)}) {
    if (!isFilled(reader, column))
      continue;
    // hipBLASLt writes a compute type as c_f32_r.
    std::string_view text = reader.cell(*column);
    *type = parseElementType(text.substr(text.starts_with("c_") ? 2 : 0));
    if (!*type)
      return reader.cellError(*column, "which is not an element type such as "
                                       "f16 or f32; --ignore the column");
  }
  return {};
}

Status ProblemColumns::readTransposes(const CsvReader &reader,
                                      TypePattern &pattern) const {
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
  return {};
}

Result<TypePattern> ProblemColumns::type(const CsvReader &reader) const {
  Call call;
  GEMM_TRY(readElements(reader, call));
  if (call.labels.contains(kTypeLabel))
    return reader.cellError(
        *element, "which is not an element type such as f16, bf16, f32 or f64");
  GEMM_TRY(readTransposes(reader, call.type));
  return call.type;
}

/// Data frames write a column of whole numbers with gaps as 16.0.
static std::string_view labelValue(std::string_view cell) {
  std::string_view whole = cell.substr(0, cell.size() - 2);
  return cell.ends_with(".0") && parseInteger(whole) ? whole : csvUnguard(cell);
}

Result<Call> ProblemColumns::problem(const CsvReader &reader,
                                     int64_t leastExtent) const {
  Call call{.line = reader.line(), .labels = fixedLabels};
  GEMM_TRY_ASSIGN(call.size, size(reader, leastExtent));
  GEMM_TRY(readElements(reader, call));
  GEMM_TRY(readTransposes(reader, call.type));
  for (const auto &[name, column] : labels)
    call.labels[name] = labelValue(reader.cell(column));
  return call;
}

Result<int64_t> ProblemColumns::count(const CsvReader &reader) const {
  // Sums of counts stay far from overflow.
  constexpr int64_t kMostCalls = 1'000'000'000'000;
  return isFilled(reader, calls) ? reader.integer(*calls, 0, kMostCalls)
                                 : int64_t{1};
}

} // namespace gemm
