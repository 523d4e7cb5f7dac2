// Runs GEMMs through the selector in sgemm.h, which the build generated.

#include "gemm-c/Runtime.h"
#include "sgemm.h"

#include <stdio.h>
#include <stdlib.h>

static void require(int holds, const char *complaint) {
  if (holds)
    return;
  fprintf(stderr, "error: %s\n", complaint);
  exit(EXIT_FAILURE);
}

static void check(GemmStatus status) {
  require(status == GemmSuccess, status == GemmSuccess ? "" : gemmLastError());
}

/// The first device of `type` on any platform, or null.
static cl_device_id findDevice(cl_device_type type) {
  enum { kMostPlatforms = 16 };
  cl_platform_id platforms[kMostPlatforms];
  cl_uint count = 0;
  clGetPlatformIDs(kMostPlatforms, platforms, &count);
  cl_device_id device = NULL;
  for (cl_uint i = 0; i < count && i < kMostPlatforms; ++i)
    if (clGetDeviceIDs(platforms[i], type, 1, &device, NULL) == CL_SUCCESS)
      return device;
  return NULL;
}

/// Small whole numbers, whose sums are exact in any order.
static float *randomMatrix(int count) {
  float *values = malloc(count * sizeof(float));
  require(values != NULL, "out of memory");
  for (int i = 0; i < count; ++i)
    values[i] = (float)(rand() % 7 - 3);
  return values;
}

static cl_mem upload(cl_context context, float *values, int count) {
  return clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, count * sizeof(float),
                        values, NULL);
}

static void multiply(GemmRuntime *runtime, cl_context context,
                     cl_command_queue queue, int m, int n, int k) {
  float *a = randomMatrix(m * k), *b = randomMatrix(k * n),
        *c = randomMatrix(m * n);
  cl_mem deviceA = upload(context, a, m * k),
         deviceB = upload(context, b, k * n),
         deviceC = upload(context, c, m * n);
  check(gemmBlas(runtime, queue, GemmF32, GemmColumnMajor, GemmNoTrans,
                 GemmNoTrans, m, n, k, 1, deviceA, 0, m, deviceB, 0, k, 0,
                 deviceC, 0, m, NULL));
  clEnqueueReadBuffer(queue, deviceC, CL_TRUE, 0, m * n * sizeof(float), c, 0,
                      NULL, NULL);

  for (int j = 0; j < n; ++j)
    for (int i = 0; i < m; ++i) {
      float sum = 0;
      for (int l = 0; l < k; ++l)
        sum += a[i + l * m] * b[l + j * k];
      require(c[i + j * m] == sum, "the product is wrong");
    }
  printf("%dx%dx%d is right, by %s\n", m, n, k,
         sgemm_solution_name(sgemm_select(m, n, k, 1)));

  clReleaseMemObject(deviceA);
  clReleaseMemObject(deviceB);
  clReleaseMemObject(deviceC);
  free(a);
  free(b);
  free(c);
}

int main(void) {
  // As gemm-tune does, prefer a GPU.
  cl_device_id device = findDevice(CL_DEVICE_TYPE_GPU);
  if (!device)
    device = findDevice(CL_DEVICE_TYPE_ALL);
  require(device != NULL, "there is no OpenCL device");
  cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
  cl_command_queue queue = clCreateCommandQueue(context, device, 0, NULL);

  GemmRuntime *runtime = NULL;
  check(gemmRuntimeCreate(context, device, &runtime));
  check(gemmRuntimeSetSelector(runtime, GemmF32, GemmNoTrans, GemmNoTrans,
                               sgemm_select, sgemm_solution_name));

  // None of these sizes was measured.
  multiply(runtime, context, queue, 384, 384, 384);
  multiply(runtime, context, queue, 2000, 1, 700);
  multiply(runtime, context, queue, 37, 211, 101);

  gemmRuntimeDestroy(runtime);
  clReleaseCommandQueue(queue);
  clReleaseContext(context);
  return EXIT_SUCCESS;
}
