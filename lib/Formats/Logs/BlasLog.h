// The call logs of rocBLAS and hipBLASLt.

#ifndef GEMM_LIB_FORMATS_LOGS_BLASLOG_H
#define GEMM_LIB_FORMATS_LOGS_BLASLOG_H

#include "gemm/Formats/TableMeaning.h"
#include "gemm/Formats/Workload.h"

namespace gemm {

/// Whether `contents` has a bench line or a profile record.
bool isBlasLog(std::string_view contents);

/// Reads rocblas-bench lines, hipblaslt-bench lines and profile records, in any
/// mixture. Applications print into the same stream, so a line that cannot be
/// read is skipped with its reason.
CallList parseBlasLog(const SourceFile &file, const TableMeaning &meaning = {});

/// A log without one call is more likely the wrong file than an idle program.
Result<CallList> requireCalls(CallList list, const SourceFile &file);

} // namespace gemm

#endif // GEMM_LIB_FORMATS_LOGS_BLASLOG_H
