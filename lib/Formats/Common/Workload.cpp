#include "gemm/Formats/Workload.h"

#include "Format.h"
#include "gemm/Support/CsvReader.h"

namespace gemm {

Result<CallList> parseCalls(const SourceFile &file) {
  if (const Format *format = detectFormat(kCallFormats, file))
    return format->readCalls(file);
  Error error = CsvReader::open(file, {"m", "n", "k"}).error();
  error.message += "; expected a sizes CSV, a TunableOp file, or a log made "
                   "with ROCBLAS_LAYER=2 or 4 or HIPBLASLT_LOG_MASK=32";
  return error;
}

Result<CallList> readCalls(const std::string &path) {
  GEMM_TRY_ASSIGN(SourceFile file, readTextFile(path));
  return parseCalls(file);
}

} // namespace gemm
