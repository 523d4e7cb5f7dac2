// The calls that an application makes, from a sizes CSV or a log.

#ifndef GEMM_FORMATS_WORKLOAD_H
#define GEMM_FORMATS_WORKLOAD_H

#include "gemm/Formats/TableMeaning.h"
#include "gemm/Model/Call.h"
#include "gemm/Support/Files.h"

#include <vector>

namespace gemm {

struct CallList {
  /// In file order. A CSV gives one for each row; a log adds up its repeats.
  std::vector<Call> calls;
  /// The first of the lines that held no GEMM call, each with its reason.
  std::vector<Error> skipped;
  int64_t skippedCount = 0;
  /// What else the user should hear of.
  std::vector<Error> warnings = {};
};

Result<CallList> parseSizesCsv(const SourceFile &file);

/// Reads any file that lists calls, telling its format from its contents: a
/// sizes CSV, a rocBLAS or hipBLASLt log, or a TunableOp file.
Result<CallList> parseCalls(const SourceFile &file);
Result<CallList> readCalls(const std::string &path);

} // namespace gemm

#endif // GEMM_FORMATS_WORKLOAD_H
