// The native CSV, as a list of sizes or as results.

#include "Formats/Common/Format.h"
#include "NativeResults.h"
#include "gemm/Formats/ProblemColumns.h"
#include "gemm/Support/Text.h"

namespace gemm {

/// Spreadsheets end a list with its sums, which look like one more size.
static bool isTotal(const CsvReader &reader) {
  for (size_t column = 0; column < reader.header().size(); ++column)
    if (std::string_view cell = reader.cell(column); !cell.empty()) {
      std::string word =
          lettersOf(cell.substr(0, cell.size() - cell.ends_with(':')));
      return isOneOf(word, "total totals subtotal grandtotal sum");
    }
  return false;
}

static Result<CallList> readCsvCalls(const SourceFile &file,
                                     const TableMeaning &meaning) {
  CallList list;
  GEMM_TRY_ASSIGN(CsvReader reader, meaning.open(file, {"m", "n", "k"}));
  GEMM_TRY_ASSIGN(ProblemColumns columns,
                  ProblemColumns::find(reader, meaning,
                                       ProblemColumns::Beside::Nothing,
                                       list.warnings));
  meaning.warnOfMissingHeadings(reader, {"count"}, list.warnings);
  while (true) {
    GEMM_TRY_ASSIGN(bool more, reader.next());
    if (!more)
      return list;
    if (isTotal(reader)) {
      list.warnings.push_back(
          reader.error("skipped this row, which is a total"));
      continue;
    }
    GEMM_TRY_ASSIGN(Call call, columns.problem(reader, /*leastExtent=*/0));
    GEMM_TRY_ASSIGN(call.count, columns.count(reader));
    list.calls.push_back(std::move(call));
  }
}

Result<CallList> parseSizesCsv(const SourceFile &file) {
  return readCsvCalls(file, {});
}

static Status readCsvResults(const ResultsFiles &input,
                             ResultsBuilder &results) {
  NativeResultsReader reader(results, input.catalog ? *input.catalog
                                                    : SolutionCatalog());
  for (const SourceFile &file : input.files)
    GEMM_TRY(reader.readResults(file));
  reader.finish();
  return {};
}

constexpr Format kCsvFormat{
    .name = "csv",
    .description = "a CSV table",
    .recognizes =
        [](const SourceFile &file) {
          return CsvReader::open(file, {"m", "n", "k"}).ok();
        },
    .readCalls = readCsvCalls,
    .readResults = readCsvResults};

} // namespace gemm
