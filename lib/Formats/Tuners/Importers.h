// One importer for each tuner's format.

#ifndef GEMM_LIB_FORMATS_TUNERS_IMPORTERS_H
#define GEMM_LIB_FORMATS_TUNERS_IMPORTERS_H

#include "Json.h"
#include "gemm/Formats/ResultsBuilder.h"

namespace gemm {

/// In each, `root` is what `file` holds; for a log, what its first line does.
Status importClblast(const SourceFile &file, const llvm::json::Object &root,
                     ResultsBuilder &results);
Status importKernelTuner(const SourceFile &file, const llvm::json::Object &root,
                         ResultsBuilder &results);
Status importT4(const SourceFile &file, const llvm::json::Object &root,
                ResultsBuilder &results);
Status importTritonCache(const SourceFile &file, const llvm::json::Object &root,
                         ResultsBuilder &results);
Status importAutoHeuristic(const SourceFile &file,
                           const llvm::json::Object &root,
                           ResultsBuilder &results);

} // namespace gemm

#endif // GEMM_LIB_FORMATS_TUNERS_IMPORTERS_H
