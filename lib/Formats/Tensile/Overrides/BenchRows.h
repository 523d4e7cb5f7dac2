// The rows of hipblaslt-bench's output, and of both libraries' override files.

#ifndef GEMM_LIB_FORMATS_TENSILE_OVERRIDES_BENCHROWS_H
#define GEMM_LIB_FORMATS_TENSILE_OVERRIDES_BENCHROWS_H

#include "gemm/Formats/Workload.h"
#include "gemm/Model/Library.h"
#include "llvm/ADT/StringRef.h"

namespace gemm::tensile {

/// The columns that hipBLASLt's older releases read an override by.
inline constexpr std::string_view kOverrideHeader =
    "transA,transB,grouped_gemm,batch_count,m,n,k,alpha,lda,stride_a,beta,ldb,"
    "stride_b,ldc,stride_c,ldd,stride_d,a_type,b_type,c_type,d_type,"
    "compute_type,scaleA,scaleB,scaleC,scaleD,amaxD,activation_type,"
    "bias_vector,bias_type,rotating_buffer,hipblaslt-Gflops,hipblaslt-GB/s,us,"
    "solution_index,gcnArchName,CUs";

struct BenchRow {
  /// With every label that the row states.
  Call call;
  /// As rocBLAS's or hipBLASLt's API numbers it.
  std::optional<int64_t> index;
  std::string solutionName;
  std::optional<double> microseconds;
  Device device;
  std::string gitVersion;
  /// It ran with a split of k or a mapping that its index does not stand for.
  bool isAdjusted = false;
};

/// The first header of such rows in `text`; empty if there is none.
std::string_view benchHeaderIn(std::string_view text);
Result<std::vector<BenchRow>> readBenchRows(const SourceFile &file);
/// The revision of hipBLASLt, if `line` states one.
std::string_view gitVersionIn(std::string_view line);
/// The same for the GPU.
std::string_view architectureIn(llvm::StringRef line);

} // namespace gemm::tensile

#endif // GEMM_LIB_FORMATS_TENSILE_OVERRIDES_BENCHROWS_H
