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

/// Reads gemm IR, or another project's logic file or folder.
GemmError *gemmLogicLoad(const char *path, GemmLogic **logic);
/// The same from memory. Messages call it `name`. `format` is one that --format
/// takes, or null to tell it from the contents.
GemmError *gemmLogicLoadBuffer(const char *name, const char *bytes,
                               size_t length, const char *format,
                               GemmLogic **logic);

/// Tuning results to import or to score against: any number of files and
/// tables, and what they leave unsaid. Nothing is read until then. For one
/// thread.
typedef struct GemmResults GemmResults;

GemmResults *gemmResultsCreate(void);
void gemmResultsDestroy(GemmResults *results);

typedef enum GemmInputKind {
  /// Results add up. A later solutions table or workload replaces the earlier.
  GemmInputResults = 0,
  GemmInputSolutions = 1,
  GemmInputWorkload = 2
} GemmInputKind;

GemmError *gemmResultsAddFile(GemmResults *results, GemmInputKind kind,
                              const char *path);
/// Copies what such a file would hold. Messages call it `name`.
GemmError *gemmResultsAddBuffer(GemmResults *results, GemmInputKind kind,
                                const char *name, const char *bytes,
                                size_t length);
/// Copies a table. `sizes` holds m, n, k and batch for each row. `times` holds
/// microseconds, row after row: NaN is unmeasured, and infinity a failure.
GemmError *gemmResultsAddTimes(GemmResults *results, const int64_t *sizes,
                               size_t sizeCount, const char *const *solutions,
                               size_t solutionCount, const double *times);
/// `option` is "name", "type", "size", "compute-units", "format", "column",
/// "ignore", "unit", "label", "key" or "row-major" (with "true" or "false"), as
/// for `gemm-select build`. Columns, ignored headings and labels add up.
GemmError *gemmResultsSetOption(GemmResults *results, const char *option,
                                const char *value);
/// The warnings of the last call that read them, one on each line.
const char *gemmResultsNotes(const GemmResults *results);

/// The libraries have no rules until a pipeline builds some.
GemmError *gemmLogicImport(GemmResults *results, GemmLogic **logic);

/// `gemmLogicImport` in one call, for files. The solutions table, the name and
/// the type (such as "f16_TN") may each be null.
GemmError *gemmLogicImportResults(const char *const *paths, size_t count,
                                  const char *solutionsPath, const char *name,
                                  const char *type, GemmLogic **logic);

void gemmLogicDestroy(GemmLogic *logic);

/// Runs gemm passes, such as "gemm-prune-solutions{max-solutions=8},
/// gemm-build-ranges". Numbers of solutions may change.
GemmError *gemmLogicRunPipeline(GemmLogic *logic, const char *pipeline);

/// Gives each library the calls of its type, from a sizes CSV or a log. Like a
/// pipeline, it needs the logic to itself.
GemmError *gemmLogicSetWorkload(GemmLogic *logic, const char *path);

/// The warnings and remarks of the last call that made or changed the logic,
/// one on each line.
const char *gemmLogicNotes(const GemmLogic *logic);

int gemmLogicLibraryCount(const GemmLogic *logic);

/// A solution number; -1 if there is none.
int gemmLogicSelect(const GemmLogic *logic, int library, int64_t m, int64_t n,
                    int64_t k, int64_t batch);

/// Fills `solutions` with up to `capacity` answers, the best first, and gives
/// their number. Each is what the rules give if the earlier ones are illegal.
int gemmLogicRank(const GemmLogic *logic, int library, int64_t m, int64_t n,
                  int64_t k, int64_t batch, int *solutions, int capacity);

/// Chooses the library too, as `gemm-select query` does: by a type such as
/// "f16_TN" and the name of a device, either of which may be null. Both numbers
/// are -1 if nothing answers; unlike there, a lone library never answers for
/// another type. Fails if it is not clear which library is meant.
GemmError *gemmLogicRoute(const GemmLogic *logic, const char *type,
                          const char *device, int64_t m, int64_t n, int64_t k,
                          int64_t batch, int *library, int *solution);

/// The same for a call with labels: texts such as "epilogue=gelu", and then a
/// null. A type that only a label names goes there too, as "type=int4".
GemmError *gemmLogicRouteLabelled(const GemmLogic *logic, const char *type,
                                  const char *device, const char *const *labels,
                                  int64_t m, int64_t n, int64_t k,
                                  int64_t batch, int *library, int *solution);

/// These four give null when there is no such thing. A parameter is a free
/// one, or `tile_m`, `tile_n`, `tile_k`, `split_k`, `cluster_m` or `cluster_n`.
const char *gemmLogicLibraryName(const GemmLogic *logic, int library);
const char *gemmLogicLibraryLabel(const GemmLogic *logic, int library,
                                  const char *name);
const char *gemmLogicSolutionName(const GemmLogic *logic, int library,
                                  int solution);
const char *gemmLogicSolutionParameter(const GemmLogic *logic, int library,
                                       int solution, const char *name);

/// Efficiency is the best measured time over the chosen solution's.
typedef struct GemmScore {
  double geomean, fifthPercentile, worst;
  /// The sizes that those are over, and the sizes whose choice was not timed,
  /// was illegal or failed, or was missing.
  int64_t scored, unmeasured, illegal, unanswered;
} GemmScore;

/// Scores one library as `gemm-select eval` does, or with -1 all of them.
GemmError *gemmLogicEvaluate(const GemmLogic *logic, int library,
                             GemmResults *results, GemmScore *score);

/// Text that the caller must destroy.
void gemmTextDestroy(char *text);

/// A JSON object with the library's `name`, `type`, `device`, `compute_units`,
/// `labels` and `solutions`. docs/reference/api.md lists every field.
GemmError *gemmLogicDescribe(const GemmLogic *logic, int library, char **text);

/// What `gemm-select explain` prints.
GemmError *gemmLogicExplain(const GemmLogic *logic, int library, int64_t m,
                            int64_t n, int64_t k, int64_t batch, char **text);

typedef enum GemmFormat {
  /// Bytecode if the path ends in .mlirbc, and otherwise text.
  GemmFormatIR = 0,
  GemmFormatC = 1,
  GemmFormatPython = 2,
  GemmFormatLLVM = 3
} GemmFormat;

/// Replaces the file at `path` whole or not at all.
GemmError *gemmLogicEmit(const GemmLogic *logic, GemmFormat format,
                         const char *path);
GemmError *gemmLogicEmitText(const GemmLogic *logic, GemmFormat format,
                             char **text);

#ifdef __cplusplus
}
#endif

#endif // GEMM_C_LOGIC_H
