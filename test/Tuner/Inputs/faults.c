// Preloaded into gemm-tune, this makes the fault named by $FAULT happen.

#define _GNU_SOURCE
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define REAL(function) ((__typeof__(&function))dlsym(RTLD_NEXT, #function))

// The launch that is struck: tiled_8x8x16_im8 on a C of 24 x 24.
enum { kVictimItems = 2, kVictimGroups = 9 };
enum { kArgumentC = 5 };
// The disk holds the header, three rows, and half of the fourth.
enum { kWholeLines = 4 };

static cl_mem output;

static int isFault(const char *name) {
  return strcmp(getenv("FAULT"), name) == 0;
}

static int isGemm(cl_kernel kernel) {
  char name[32] = "";
  REAL(clGetKernelInfo)(kernel, CL_KERNEL_FUNCTION_NAME, sizeof name, name,
                        NULL);
  return strcmp(name, "gemm") == 0;
}

/// Overwrites the float that lies `fraction` of the way through C's buffer.
static void damageOutput(cl_command_queue queue, double fraction) {
  size_t bytes = 0;
  REAL(clGetMemObjectInfo)(output, CL_MEM_SIZE, sizeof bytes, &bytes, NULL);
  float value = 100;
  size_t index = (size_t)(fraction * (double)(bytes / sizeof value - 1));
  REAL(clEnqueueFillBuffer)(queue, output, &value, sizeof value,
                            index * sizeof value, sizeof value, 0, NULL, NULL);
}

cl_int clSetKernelArg(cl_kernel kernel, cl_uint index, size_t size,
                      const void *value) {
  if (index == kArgumentC && isGemm(kernel))
    output = *(const cl_mem *)value;
  return REAL(clSetKernelArg)(kernel, index, size, value);
}

cl_int clEnqueueNDRangeKernel(cl_command_queue queue, cl_kernel kernel,
                              cl_uint axes, const size_t *offset,
                              const size_t *global, const size_t *local,
                              cl_uint waits, const cl_event *waitList,
                              cl_event *event) {
  int isVictim =
      isGemm(kernel) && local[0] == kVictimItems &&
      global[0] * global[1] * global[2] == kVictimItems * kVictimGroups;
  if (isVictim) {
    if (isFault("crash"))
      raise(SIGSEGV);
    if (isFault("kill") || isFault("term"))
      kill(getppid(), isFault("kill") ? SIGKILL : SIGTERM);
    while (isFault("hang") || isFault("kill") || isFault("term"))
      pause();
    if (isFault("launch"))
      return CL_OUT_OF_RESOURCES;
    if (isFault("idle"))
      return REAL(clEnqueueMarkerWithWaitList)(queue, 0, NULL, event);
  }
  cl_int status = REAL(clEnqueueNDRangeKernel)(
      queue, kernel, axes, offset, global, local, waits, waitList, event);
  if (isVictim && (isFault("wrong") || isFault("overrun")))
    damageOutput(queue, isFault("wrong") ? 0.5 : 1);
  return status;
}

/// NVIDIA's fails beyond 4 GiB. This one does so beyond 4 KiB.
cl_int clEnqueueFillBuffer(cl_command_queue queue, cl_mem buffer,
                           const void *pattern, size_t width, size_t offset,
                           size_t bytes, cl_uint waits,
                           const cl_event *waitList, cl_event *event) {
  if (isFault("fill") && offset + bytes > 4096)
    return CL_OUT_OF_RESOURCES;
  return REAL(clEnqueueFillBuffer)(queue, buffer, pattern, width, offset, bytes,
                                   waits, waitList, event);
}

cl_int clBuildProgram(cl_program program, cl_uint count,
                      const cl_device_id *devices, const char *options,
                      void(CL_CALLBACK *notify)(cl_program, void *),
                      void *data) {
  if (isFault("build") && !strstr(options, "GUARD"))
    return CL_BUILD_PROGRAM_FAILURE;
  return REAL(clBuildProgram)(program, count, devices, options, notify, data);
}

static int isMaxFrequency(int file) {
  struct stat own, limit;
  return fstat(file, &own) == 0 && stat("gpu/max_freq", &limit) == 0 &&
         own.st_ino == limit.st_ino;
}

/// Only the results are opened for appending.
ssize_t write(int file, const void *bytes, size_t count) {
  if (isFault("cap") && isMaxFrequency(file)) {
    int asked = creat("asked", S_IRUSR | S_IWUSR);
    REAL(write)(asked, bytes, count);
    close(asked);
    return REAL(write)(file, *(const char *)bytes > '4' ? "400\n" : bytes,
                       count);
  }
  if (isFault("disk") && file > STDERR_FILENO &&
      (fcntl(file, F_GETFL) & O_APPEND)) {
    static int lines = 0;
    if (lines++ == kWholeLines)
      count /= 2;
    else if (lines > kWholeLines) {
      errno = ENOSPC;
      return -1;
    }
  }
  return REAL(write)(file, bytes, count);
}
