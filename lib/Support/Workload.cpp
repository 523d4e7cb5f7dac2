#include "gemm/Support/Workload.h"

#include "gemm/Support/Csv.h"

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

Result<CallList> readCalls(const std::string &path) {
  GEMM_TRY_ASSIGN(SourceFile file, readTextFile(path));
  return parseSizesCsv(file);
}

} // namespace gemm
