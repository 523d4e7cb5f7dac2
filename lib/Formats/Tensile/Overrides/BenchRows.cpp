#include "BenchRows.h"

#include "Formats/Logs/BlasCall.h"
#include "Formats/Logs/SplitCells.h"
#include "gemm/Support/Lines.h"
#include "gemm/Support/Text.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace gemm::tensile {
namespace {

/// A line's cells. The bench program may put a number such as "[3]:" first.
std::vector<std::string_view> benchCellsOf(llvm::StringRef line) {
  line = line.trim();
  if (line.starts_with("[") && line.contains("]:"))
    line = line.split("]:").second;
  return splitCells(line);
}

bool isIndexHeading(std::string_view heading) {
  // Some releases misspell it.
  return isOneOf(heading, "solution_index soulution_index");
}

bool isBenchHeader(const std::vector<std::string_view> &cells) {
  return cells.size() > 2 && cells[0] == "transA" && cells[1] == "transB" &&
         llvm::is_contained(cells, "compute_type") &&
         (llvm::is_contained(cells, "hipblaslt-Gflops") ||
          llvm::any_of(cells, isIndexHeading));
}

Result<int64_t> indexIn(std::string_view text) {
  std::optional<int64_t> index = parseInteger(trim(text));
  if (!index || *index < INT32_MIN || *index > INT32_MAX)
    return Error{concat("expected a solution's index, got ", quote(text))};
  return *index;
}

class BenchReader {
public:
  Status addLine(llvm::StringRef line, int64_t number) {
    line = line.trim();
    std::vector<std::string_view> cells = benchCellsOf(line);
    if (isBenchHeader(cells)) {
      header = std::move(cells);
    } else if (cells.size() > 2 && isOneOf(cells[0], "N T C") &&
               (!header.empty() || !gitVersion.empty())) {
      // Some releases write a tuning file's rows with no header.
      if (header.empty())
        header = benchCellsOf(kOverrideHeader);
      return addRow(cells, number);
    } else if (std::string_view version = gitVersionIn(line);
               !version.empty()) {
      gitVersion = version;
    } else if (std::string_view name = architectureIn(line); !name.empty()) {
      device.name = name;
    } else if (!rows.empty() && line.consume_front("--Solution index:")) {
      GEMM_TRY_ASSIGN(rows.back().index, indexIn(line));
    } else if (!rows.empty() && line.consume_front("--Solution name:")) {
      rows.back().solutionName = line.trim();
    }
    return {};
  }

  std::vector<BenchRow> rows;

private:
  Status addRow(const std::vector<std::string_view> &cells, int64_t number) {
    if (cells.size() != header.size())
      return Error{concat("the row has ", countOf(std::ssize(cells), "cell"),
                          ", and its header has ", header.size())};
    BenchRow row{.device = device, .gitVersion = gitVersion};
    BlasArguments arguments{.hipBlasLt =
                                !llvm::is_contained(header, "input_type")};
    if (!arguments.hipBlasLt)
      arguments.function = "gemm_ex";
    for (auto [heading, cell] : llvm::zip_equal(header, cells)) {
      if (std::string_view *slot = arguments.slotFor(heading)) {
        *slot = cell;
      } else if (isIndexHeading(heading)) {
        GEMM_TRY_ASSIGN(row.index, indexIn(cell));
      } else if (heading == "us") {
        row.microseconds = parseDouble(cell);
        if (!row.microseconds)
          return Error{
              concat("expected a time in microseconds, got ", quote(cell))};
      } else if (isOneOf(heading, "splitK splitk wgm")) {
        row.isAdjusted |= cell != "0";
      } else if (heading == "gcnArchName") {
        row.device.name = cell.substr(0, cell.find(':'));
      } else if (heading == "CUs") {
        row.device.computeUnits =
            std::clamp<int64_t>(parseInteger(cell).value_or(0), 0, kMaxExtent);
      }
    }
    if (arguments.m.empty() || arguments.n.empty() || arguments.k.empty())
      return Error{"the row does not state all of m, n and k"};
    GEMM_TRY_ASSIGN(row.call, callOf(arguments));
    row.call.labels = labelsOf(arguments);
    row.call.line = number;
    rows.push_back(std::move(row));
    return {};
  }

  std::vector<std::string_view> header;
  Device device;
  std::string gitVersion;
};

} // namespace

std::string_view gitVersionIn(std::string_view line) {
  llvm::StringRef text = trim(line);
  if (text.consume_front("Git Version:") ||
      text.consume_front("hipBLASLt git version:"))
    return text.trim(" \t,;");
  return {};
}

std::string_view architectureIn(llvm::StringRef line) {
  return line.contains("Device")
             ? line.substr(line.find("gfx")).take_while(llvm::isAlnum)
             : "";
}

std::string_view benchHeaderIn(std::string_view text) {
  if (trim(text).starts_with("Git Version:"))
    return kOverrideHeader;
  // A program may print a good deal before its first result.
  constexpr size_t kBytesToSniff = 1 << 20;
  text = text.substr(0, kBytesToSniff);
  if (text.find("compute_type") == text.npos)
    return {};
  for (LineReader lines(text); lines.next();)
    if (lines.text().find("transB") != text.npos &&
        isBenchHeader(benchCellsOf(lines.text())))
      return lines.text();
  return {};
}

Result<std::vector<BenchRow>> readBenchRows(const SourceFile &file) {
  BenchReader reader;
  for (LineReader lines(file.contents); lines.next();)
    if (Status added = reader.addLine(lines.text(), lines.number());
        !added.ok())
      return file.error(lines.number(), added.error().message);
  if (reader.rows.empty())
    return file.error(
        0, "the file has no row under a header that starts with transA,transB");
  return std::move(reader.rows);
}

} // namespace gemm::tensile
