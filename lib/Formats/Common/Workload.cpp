#include "gemm/Formats/Workload.h"

#include "Format.h"
#include "gemm/Support/CsvReader.h"

namespace gemm {

Result<CallList> parseCalls(const SourceFile &file, const Format *format,
                            const TableMeaning &meaning) {
  if (!format)
    format = detectFormat(kCallFormats, file);
  if (!format) {
    if (Result<CsvReader> table = meaning.open(file, {"m", "n", "k"});
        !table.ok())
      return file.error(
          table.error().line,
          table.error().message +
              "; expected a sizes CSV, a TunableOp file, a PyTorch trace, or a "
              "log made "
              "with ROCBLAS_LAYER=2 or 4 or HIPBLASLT_LOG_MASK=32. --column "
              "names other headings");
    format = &kCsvFormat;
  }
  GEMM_TRY_ASSIGN(CallList list, format->readCalls(file, meaning));
  for (Call &call : list.calls)
    call.labels.insert(meaning.fixedLabels.begin(), meaning.fixedLabels.end());
  return list;
}

Result<CallList> parseCalls(const SourceFile &file) {
  return parseCalls(file, nullptr, {});
}

Result<CallList> readCalls(const std::string &path) {
  GEMM_TRY_ASSIGN(SourceFile file, readTextFile(path));
  return parseCalls(file);
}

} // namespace gemm
