// The calls that an application makes, from a sizes CSV or a log.

#ifndef GEMM_FORMATS_WORKLOAD_H
#define GEMM_FORMATS_WORKLOAD_H

#include "gemm/Model/Problem.h"
#include "gemm/Support/Files.h"

#include <vector>

namespace gemm {

struct Call {
  TypePattern type;
  /// An extent may be 0: applications make empty calls.
  Size size;
  int64_t count = 1;
  /// Where the call first appears.
  int64_t line = 0;
  /// The caller asked for kernels tuned for efficiency per compute unit.
  bool cuEfficiency = false;
};

struct CallList {
  /// In file order. A CSV gives one for each row; a log adds up its repeats.
  std::vector<Call> calls;
  /// The first of the lines that held no GEMM call, each with its reason.
  std::vector<Error> skipped;
  int64_t skippedCount = 0;
};

Result<CallList> parseSizesCsv(const SourceFile &file);

/// Reads any file that lists calls, telling its format from its contents: a
/// sizes CSV, a rocBLAS or hipBLASLt log, or a TunableOp file.
Result<CallList> parseCalls(const SourceFile &file);
Result<CallList> readCalls(const std::string &path);

} // namespace gemm

#endif // GEMM_FORMATS_WORKLOAD_H
