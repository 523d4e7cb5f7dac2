// The native CSV, as a list of sizes or as results.

#include "Formats/Common/Format.h"
#include "NativeResults.h"
#include "gemm/Formats/ProblemColumns.h"

namespace gemm {

Result<CallList> parseSizesCsv(const SourceFile &file) {
  GEMM_TRY_ASSIGN(CsvReader reader, CsvReader::open(file, {"m", "n", "k"}));
  GEMM_TRY_ASSIGN(ProblemColumns columns, ProblemColumns::find(reader));
  CallList list;
  while (true) {
    GEMM_TRY_ASSIGN(bool more, reader.next());
    if (!more)
      return list;
    Call &call = list.calls.emplace_back();
    call.line = reader.line();
    GEMM_TRY_ASSIGN(call.size, columns.size(reader, /*leastExtent=*/0));
    GEMM_TRY_ASSIGN(call.type, columns.type(reader));
    GEMM_TRY_ASSIGN(call.count, columns.count(reader));
  }
}

static Status readCsvResults(const ResultsFiles &input,
                             ResultsBuilder &results) {
  NativeResultsReader reader(results);
  if (input.solutionsTable)
    GEMM_TRY(reader.readSolutions(*input.solutionsTable));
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
    .readCalls = parseSizesCsv,
    .readResults = readCsvResults};

} // namespace gemm
