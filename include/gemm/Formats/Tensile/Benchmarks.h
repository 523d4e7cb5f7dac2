// Reads the results of a Tensile benchmark run.

#ifndef GEMM_FORMATS_TENSILE_BENCHMARKS_H
#define GEMM_FORMATS_TENSILE_BENCHMARKS_H

#include "gemm/Formats/ResultsBuilder.h"
#include "gemm/Support/Files.h"

namespace gemm {

/// Whether `file` is a results CSV, or the solutions YAML that goes with one.
bool isTensileBenchmark(const SourceFile &file);

/// Takes the CSVs in order of name, each with the YAML of its stem if there is
/// one. Of two groups that time one cell, the faster counts at an exact size
/// and the later elsewhere.
Status readTensileBenchmarks(std::span<const SourceFile> csvsAndYamls,
                             ResultsBuilder &results);

} // namespace gemm

#endif // GEMM_FORMATS_TENSILE_BENCHMARKS_H
