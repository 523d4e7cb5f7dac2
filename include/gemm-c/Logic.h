// The whole job from C: load results or rules, run passes, query and emit.

#ifndef GEMM_C_LOGIC_H
#define GEMM_C_LOGIC_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/// Such as "0.1.0".
const char *gemmVersion(void);

/// A call that can fail returns null on success, and otherwise an error that
/// the caller must destroy. A call that fails changes nothing.
typedef struct GemmError GemmError;

/// With the file and line, where there are any. It lasts as long as the error.
const char *gemmErrorMessage(const GemmError *error);
void gemmErrorDestroy(GemmError *error);

/// One or more libraries, numbered from 0. Threads may share it, except while a
/// pipeline runs. Its strings last until a pipeline runs or it is destroyed.
typedef struct GemmLogic GemmLogic;

/// Reads gemm IR or Tensile logic.
GemmError *gemmLogicLoad(const char *path, GemmLogic **logic);

/// Reads tuning results, which have no rules until a pipeline builds some. The
/// solutions table, the name and the type (such as "f16_TN") may each be null.
GemmError *gemmLogicImportResults(const char *const *paths, size_t count,
                                  const char *solutionsPath, const char *name,
                                  const char *type, GemmLogic **logic);

void gemmLogicDestroy(GemmLogic *logic);

/// Runs gemm passes, such as "gemm-prune-solutions{max-solutions=8},
/// gemm-build-ranges". Numbers of solutions may change.
GemmError *gemmLogicRunPipeline(GemmLogic *logic, const char *pipeline);

/// The warnings and remarks of the last import or pipeline, one on each line.
const char *gemmLogicNotes(const GemmLogic *logic);

int gemmLogicLibraryCount(const GemmLogic *logic);

/// A solution number; -1 if there is none.
int gemmLogicSelect(const GemmLogic *logic, int library, int64_t m, int64_t n,
                    int64_t k, int64_t batch);

/// These three give null when there is no such thing. A parameter is a free
/// one, or `tile_m`, `tile_n`, `tile_k`, `split_k`, `cluster_m` or `cluster_n`.
const char *gemmLogicLibraryName(const GemmLogic *logic, int library);
const char *gemmLogicSolutionName(const GemmLogic *logic, int library,
                                  int solution);
const char *gemmLogicSolutionParameter(const GemmLogic *logic, int library,
                                       int solution, const char *name);

typedef enum GemmFormat {
  /// Bytecode if the path ends in .mlirbc, and otherwise text.
  GemmFormatIR = 0,
  GemmFormatC = 1,
  GemmFormatPython = 2
} GemmFormat;

/// Replaces the file at `path` whole or not at all.
GemmError *gemmLogicEmit(const GemmLogic *logic, GemmFormat format,
                         const char *path);

#ifdef __cplusplus
}
#endif

#endif // GEMM_C_LOGIC_H
