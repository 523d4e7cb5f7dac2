#include "gemm/Formats/Workload.h"

#include "Formats/Logs/BlasLog.h"
#include "gemm/Formats/ProblemColumns.h"
#include "gemm/Formats/Tensile/Names.h"
#include "gemm/Formats/TunableOp.h"
#include "gemm/Support/Text.h"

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

/// The file has no call counts, so each of its problems is one call.
static Result<CallList> parseTunableOpCalls(const SourceFile &file) {
  GEMM_TRY_ASSIGN(TunableOpFile parsed, parseTunableOp(file));
  CallList list;
  for (const TunableOpRow &row : parsed.rows) {
    TypePattern type = TypePattern::of(row.type);
    type.tensileName = tensileNameOf(row.type);
    list.calls.push_back({std::move(type), row.size, 1, row.line});
  }
  list.skippedCount = std::ssize(parsed.skipped);
  list.skipped = std::move(parsed.skipped);
  return list;
}

/// A log without one call is more likely the wrong file than an idle program.
static Result<CallList> requireCalls(CallList list, const SourceFile &file) {
  if (!list.calls.empty())
    return list;
  if (list.skipped.empty())
    return file.error(0, "the file holds no GEMM call");
  const Error &first = list.skipped.front();
  return file.error(first.line,
                    concat("the file holds no GEMM call: ", first.message));
}

Result<CallList> parseCalls(const SourceFile &file) {
  if (isTunableOp(file.contents)) {
    GEMM_TRY_ASSIGN(CallList list, parseTunableOpCalls(file));
    return requireCalls(std::move(list), file);
  }
  Result<CsvReader> table = CsvReader::open(file, {"m", "n", "k"});
  if (table.ok())
    return parseSizesCsv(file);
  if (isBlasLog(file.contents))
    return requireCalls(parseBlasLog(file), file);
  Error error = table.error();
  error.message +=
      "; expected a sizes CSV, a TunableOp file, or a log made with "
      "ROCBLAS_LAYER=2 or 4 or HIPBLASLT_LOG_MASK=32";
  return error;
}

Result<CallList> readCalls(const std::string &path) {
  GEMM_TRY_ASSIGN(SourceFile file, readTextFile(path));
  return parseCalls(file);
}

} // namespace gemm
