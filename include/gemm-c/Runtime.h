// GEMM on OpenCL buffers, with the kernel chosen by a generated selector.

#ifndef GEMM_C_RUNTIME_H
#define GEMM_C_RUNTIME_H

#ifndef CL_TARGET_OPENCL_VERSION
#define CL_TARGET_OPENCL_VERSION 120
#endif
#include <CL/cl.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/// The programs and scratch memory for one device of one context. Any number of
/// threads and queues may use it at once.
typedef struct GemmRuntime GemmRuntime;

typedef enum GemmStatus {
  GemmSuccess = 0,
  /// A null pointer, an extent or stride out of range, a foreign queue or
  /// event, or a C that is read-only or overlaps itself, A or B.
  GemmInvalidArgument = 1,
  /// A matrix runs past the end of its buffer.
  GemmBufferTooSmall = 2,
  /// The device cannot compute this type.
  GemmUnsupported = 3,
  /// The selector names something that is not one of this library's kernels.
  GemmInvalidSelector = 4,
  /// The driver refused a request, or memory ran out.
  GemmDeviceError = 5,
  GemmFileError = 6,
  /// `gemmRuntimeVerify` found a pick that is illegal or computes wrongly.
  GemmVerificationFailed = 7
} GemmStatus;

/// How matrices are stored. The 16-bit types add up in f32.
typedef enum GemmType { GemmF32, GemmF64, GemmF16, GemmBF16 } GemmType;

/// These two have the values of CBLAS.
typedef enum GemmOrder { GemmRowMajor = 101, GemmColumnMajor = 102 } GemmOrder;
typedef enum GemmTranspose {
  GemmNoTrans = 111,
  GemmTrans = 112,
  GemmConjTrans = 113
} GemmTranspose;

/// A matrix, or a strided batch of them. All counts are in elements.
typedef struct GemmMatrix {
  cl_mem buffer;
  int64_t offset, leadingDim;
  /// 0 shares one A or B among the batch. Unused when the batch is 1.
  int64_t batchStride;
} GemmMatrix;

/// C = alpha op(A) op(B) + beta C, where C is m x n. With a beta of 0, C is not
/// read. With an alpha or k of 0, A and B are not.
typedef struct GemmArguments {
  GemmType type;
  GemmOrder order;
  GemmTranspose transA, transB;
  int64_t m, n, k, batch;
  double alpha, beta;
  GemmMatrix a, b, c;
} GemmArguments;

/// `NAME_select` and `NAME_solution_name` of a generated header.
typedef int (*GemmSelectFunction)(int64_t m, int64_t n, int64_t k,
                                  int64_t batch);
typedef const char *(*GemmNameFunction)(int solution);
/// Its `NAME_rank`.
typedef int (*GemmRankFunction)(int64_t m, int64_t n, int64_t k, int64_t batch,
                                int *solutions, int capacity);

/// Explains this thread's latest failure. The text lasts until its next one.
const char *gemmLastError(void);

GemmStatus gemmRuntimeCreate(cl_context context, cl_device_id device,
                             GemmRuntime **runtime);

/// Work that is enqueued already still runs. Takes null.
void gemmRuntimeDestroy(GemmRuntime *runtime);

/// Lets a selector choose the kernels for one column-major problem type. Null
/// functions bring back the built-in default.
GemmStatus gemmRuntimeSetSelector(GemmRuntime *runtime, GemmType type,
                                  GemmTranspose transA, GemmTranspose transB,
                                  GemmSelectFunction select,
                                  GemmNameFunction solutionName);

/// Gives the selector that was just set its ranking, which is followed where
/// the first pick cannot run.
GemmStatus gemmRuntimeSetRanking(GemmRuntime *runtime, GemmType type,
                                 GemmTranspose transA, GemmTranspose transB,
                                 GemmRankFunction rank);

/// Enqueues a GEMM and does not wait for it, though a kernel's first use waits
/// for its build. Unless `event` is null, it receives one to release.
GemmStatus gemmEnqueue(GemmRuntime *runtime, cl_command_queue queue,
                       const GemmArguments *arguments, cl_event *event);

/// The same, to start once all of `events` are complete.
GemmStatus gemmEnqueueAfter(GemmRuntime *runtime, cl_command_queue queue,
                            const GemmArguments *arguments, cl_uint eventCount,
                            const cl_event *events, cl_event *event);

/// `gemmEnqueue` for one matrix, with the arguments in the order of BLAS.
GemmStatus gemmBlas(GemmRuntime *runtime, cl_command_queue queue, GemmType type,
                    GemmOrder order, GemmTranspose transA, GemmTranspose transB,
                    int64_t m, int64_t n, int64_t k, double alpha, cl_mem a,
                    int64_t offsetA, int64_t lda, cl_mem b, int64_t offsetB,
                    int64_t ldb, double beta, cl_mem c, int64_t offsetC,
                    int64_t ldc, cl_event *event);

/// Builds the kernel that `gemmEnqueue` would run, and names it. The buffers
/// are not looked at. The name lasts as long as the run time.
GemmStatus gemmRuntimePrepare(GemmRuntime *runtime,
                              const GemmArguments *arguments,
                              const char **solutionName);

/// Appends the calls from now on to the workload CSV at `path`. Null ends the
/// log, as `gemmRuntimeDestroy` does. $GEMM_LOG starts one at creation.
GemmStatus gemmRuntimeLogCalls(GemmRuntime *runtime, const char *path);

/// Finds sizes up to `maxExtent` on both sides of the edges where the selector
/// changes its pick, runs the picks there and checks the results. This waits.
/// Unless `sizesChecked` is null, it receives how many passed.
GemmStatus gemmRuntimeVerify(GemmRuntime *runtime, GemmType type,
                             GemmTranspose transA, GemmTranspose transB,
                             int64_t maxExtent, int64_t *sizesChecked);

#ifdef __cplusplus
}
#endif

#endif // GEMM_C_RUNTIME_H
