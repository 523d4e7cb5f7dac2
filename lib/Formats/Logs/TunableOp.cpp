// PyTorch TunableOp's files of tuned and untuned problems.

#include "gemm/Formats/TunableOp.h"

#include "SplitCells.h"
#include "gemm/Support/Lines.h"

#include <algorithm>
#include <cmath>
#include <unordered_set>

namespace gemm {
namespace {

constexpr std::string_view kOperationMark = "TunableOp_";
/// How far down a title may push the first row.
constexpr int kLinesToSniff = 20;

bool isValidator(const std::vector<std::string_view> &cells) {
  return cells.size() >= 3 && cells[0] == "Validator";
}

bool isOperation(const std::vector<std::string_view> &cells) {
  return !cells.empty() &&
         cells[0].find(kOperationMark) != std::string_view::npos &&
         cells[0].find(' ') == std::string_view::npos;
}

std::optional<ElementType> torchElement(std::string_view word) {
  static constexpr std::pair<std::string_view, ElementType> kTypes[] = {
      {"float", ElementType::F32},
      {"tf32", ElementType::XF32},
      {"double", ElementType::F64},
      {"Half", ElementType::F16},
      {"BFloat16", ElementType::BF16},
      {"c10::complex<float>", ElementType::C32},
      {"c10::complex<double>", ElementType::C64},
      {"e4m3fn", ElementType::F8},
      {"e4m3fnuz", ElementType::F8},
      {"e5m2", ElementType::BF8},
      {"e5m2fnuz", ElementType::BF8}};
  for (auto [name, type] : kTypes)
    if (name == word)
      return type;
  return std::nullopt;
}

/// The type in a name such as "ScaledGemmTunableOp_<A>_<B>_<C>_TN", or none if
/// it is not a GEMM that we know.
std::optional<ProblemType> typeOfOperation(std::string_view operation) {
  std::vector<std::string_view> words = split(operation, '_');
  std::erase(words, "Float8");
  if (words.size() < 3 || words[0].find("Gemm") == std::string_view::npos ||
      words.back().size() != 2)
    return std::nullopt;
  auto transA = parseTranspose(words.back().substr(0, 1));
  auto transB = parseTranspose(words.back().substr(1));
  bool scaled = words.size() == 5;
  auto a = torchElement(words[1]);
  auto b = torchElement(words[scaled ? 2 : 1]);
  auto c = torchElement(words[scaled ? 3 : 1]);
  if (!transA || !transB || !a || !b || !c || (!scaled && words.size() != 3))
    return std::nullopt;

  ProblemType type = ProblemType::of(*a, *transA, *transB);
  if (scaled)
    type.output = *c;
  if (a == ElementType::F8 && b == ElementType::BF8)
    type.input = ElementType::F8BF8;
  if (a == ElementType::BF8 && b == ElementType::F8)
    type.input = ElementType::BF8F8;
  return type;
}

/// Reads "tn_M_N_K[_B_batch][_ld_A_B_C]..." into `row`. False if a size is not
/// a number, as in the rows that stand for dynamic sizes.
Result<bool> readProblem(std::string_view problem, TunableOpRow &row) {
  std::vector<std::string_view> words = split(problem, '_');
  if (words.size() < 4 || lowercase(words[0]) != lowercase(row.type.layout()))
    return Error{concat("expected a problem such as '",
                        lowercase(row.type.layout()), "_M_N_K', got ",
                        quote(problem))};
  bool batched = words.size() >= 6 && words[4] == "B";
  for (auto [dim, index] :
       {std::pair{Dim::M, 1}, {Dim::N, 2}, {Dim::K, 3}, {Dim::Batch, 5}}) {
    if (dim == Dim::Batch && !batched)
      continue;
    std::optional<int64_t> extent = parseInteger(words[index]);
    if (!extent)
      return false;
    if (*extent < 0 || *extent > kMaxExtent)
      return Error{concat(nameOf(dim), " is ", *extent,
                          ", but must be from 0 to ", kMaxExtent)};
    row.size[dim] = *extent;
  }
  auto wordAfter = [&](std::string_view mark) {
    auto found = std::ranges::find(words, mark);
    return words.end() - found > 1 ? found[1] : std::string_view();
  };
  row.hasRowScales = wordAfter("rw") == "1";
  row.hasBias = row.operation.starts_with("GemmAndBias") ||
                !(wordAfter("bias").empty() || wordAfter("bias") == "None");
  if (auto ld = std::ranges::find(words, "ld"); words.end() - ld > 3) {
    const Size &size = row.size;
    row.packed = parseInteger(ld[1]) ==
                     (row.type.transA == Transpose::N ? size.m : size.k) &&
                 parseInteger(ld[2]) ==
                     (row.type.transB == Transpose::N ? size.k : size.n) &&
                 parseInteger(ld[3]) == size.m;
  }
  return true;
}

Status readWinner(const std::vector<std::string_view> &cells,
                  TunableOpRow &row) {
  if (cells.size() < 3 || cells[2].starts_with("BLAS_PARAMS"))
    return {};
  row.solution = cells[2];
  if (cells.size() < 4)
    return {};
  // A comma can be in the cell only if something else separates the cells.
  std::string time(cells[3]);
  std::ranges::replace(time, ',', '.');
  if (time == "inf")
    return {};
  std::optional<double> milliseconds = parseDouble(time);
  if (!milliseconds || *milliseconds < 0)
    return Error{
        concat("expected a time in milliseconds, got ", quote(cells[3]))};
  if (*milliseconds > 0 && std::isfinite(*milliseconds))
    row.milliseconds = milliseconds;
  return {};
}

Status readRow(const std::vector<std::string_view> &cells, Error place,
               TunableOpFile &result) {
  auto skip = [&](std::string reason) {
    place.message = std::move(reason);
    result.skipped.push_back(std::move(place));
    return Status();
  };
  std::optional<ProblemType> type = typeOfOperation(cells[0]);
  if (!type)
    return skip(concat(quote(cells[0]), " is not a GEMM of a known type"));
  TunableOpRow row{.operation = std::string(cells[0]),
                   .type = *type,
                   .line = place.line,
                   .problem = std::string(cells[1])};
  GEMM_TRY_ASSIGN(bool numeric, readProblem(cells[1], row));
  if (!numeric)
    return skip(concat(quote(cells[1]), " has a size that is not a number"));
  GEMM_TRY(readWinner(cells, row));
  result.rows.push_back(std::move(row));
  return {};
}

} // namespace

bool isTunableOp(std::string_view contents) {
  LineReader lines(contents.substr(0, size_t{1} << 16));
  for (int seen = 0; seen < kLinesToSniff && lines.next(); ++seen) {
    std::vector<std::string_view> cells = splitCells(lines.text());
    if (isValidator(cells) || (isOperation(cells) && cells.size() >= 2))
      return true;
  }
  return false;
}

Result<TunableOpFile> parseTunableOp(const SourceFile &file) {
  TunableOpFile result;
  std::unordered_set<std::string> seen;
  for (LineReader lines(file.contents); lines.next();) {
    std::vector<std::string_view> cells = splitCells(lines.text());
    bool inTitle = seen.empty() && result.validators.empty();
    if (isValidator(cells)) {
      result.validators.emplace_back(cells[1], cells[2]);
    } else if (isOperation(cells) && cells.size() >= 2) {
      if (!seen.insert(concat(cells[0], ',', cells[1])).second)
        continue;
      if (Status read = readRow(cells, file.error(lines.number(), ""), result);
          !read.ok())
        return file.error(lines.number(), read.error().message);
    } else if (!cells.empty() && !inTitle) {
      return file.error(lines.number(),
                        concat("expected a TunableOp row, "
                               "'operator,problem[,solution,ms]', got ",
                               quote(lines.text())));
    }
  }
  return result;
}

} // namespace gemm
