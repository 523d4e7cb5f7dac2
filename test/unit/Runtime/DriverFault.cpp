#include "DriverFault.h"

#include "gemm/Runtime/OpenCL.h"

#include <dlfcn.h>

using gemm::test::DriverFault;

static DriverFault *activeFault = nullptr;

DriverFault::DriverFault(Kind kind, size_t items) : kind(kind), items(items) {
  activeFault = this;
}
DriverFault::~DriverFault() { activeFault = nullptr; }

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
cl_int clEnqueueNDRangeKernel(cl_command_queue queue, cl_kernel kernel,
                              cl_uint axes, const size_t *offset,
                              const size_t *global, const size_t *local,
                              cl_uint waits, const cl_event *waitList,
                              cl_event *event) {
  static auto *const real = reinterpret_cast<decltype(&clEnqueueNDRangeKernel)>(
      dlsym(RTLD_NEXT, "clEnqueueNDRangeKernel"));
  if (!activeFault || !local || local[0] != activeFault->items)
    return real(queue, kernel, axes, offset, global, local, waits, waitList,
                event);
  ++activeFault->strikes;
  return activeFault->kind == DriverFault::Kind::RefusesLaunch
             ? CL_OUT_OF_RESOURCES
             : clEnqueueMarkerWithWaitList(queue, waits, waitList, event);
}
