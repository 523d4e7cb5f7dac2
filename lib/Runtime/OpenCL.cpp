// OpenCL's status codes as text.

#include "gemm/Runtime/OpenCL.h"

#include "gemm/Support/Text.h"

namespace gemm {

std::string nameOfStatus(cl_int status) {
#define STATUS(name)                                                           \
  case name:                                                                   \
    return #name;
  switch (status) {
    STATUS(CL_SUCCESS)
    STATUS(CL_DEVICE_NOT_FOUND)
    STATUS(CL_DEVICE_NOT_AVAILABLE)
    STATUS(CL_COMPILER_NOT_AVAILABLE)
    STATUS(CL_MEM_OBJECT_ALLOCATION_FAILURE)
    STATUS(CL_OUT_OF_RESOURCES)
    STATUS(CL_OUT_OF_HOST_MEMORY)
    STATUS(CL_PROFILING_INFO_NOT_AVAILABLE)
    STATUS(CL_BUILD_PROGRAM_FAILURE)
    STATUS(CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST)
    STATUS(CL_INVALID_VALUE)
    STATUS(CL_INVALID_DEVICE)
    STATUS(CL_INVALID_CONTEXT)
    STATUS(CL_INVALID_QUEUE_PROPERTIES)
    STATUS(CL_INVALID_COMMAND_QUEUE)
    STATUS(CL_INVALID_MEM_OBJECT)
    STATUS(CL_INVALID_BINARY)
    STATUS(CL_INVALID_BUILD_OPTIONS)
    STATUS(CL_INVALID_PROGRAM)
    STATUS(CL_INVALID_PROGRAM_EXECUTABLE)
    STATUS(CL_INVALID_KERNEL_NAME)
    STATUS(CL_INVALID_KERNEL)
    STATUS(CL_INVALID_ARG_INDEX)
    STATUS(CL_INVALID_ARG_VALUE)
    STATUS(CL_INVALID_ARG_SIZE)
    STATUS(CL_INVALID_KERNEL_ARGS)
    STATUS(CL_INVALID_WORK_DIMENSION)
    STATUS(CL_INVALID_WORK_GROUP_SIZE)
    STATUS(CL_INVALID_WORK_ITEM_SIZE)
    STATUS(CL_INVALID_GLOBAL_OFFSET)
    STATUS(CL_INVALID_EVENT_WAIT_LIST)
    STATUS(CL_INVALID_EVENT)
    STATUS(CL_INVALID_OPERATION)
    STATUS(CL_INVALID_BUFFER_SIZE)
    STATUS(CL_INVALID_GLOBAL_WORK_SIZE)
  default:
    return concat("OpenCL status ", status);
  }
#undef STATUS
}

Status checkCl(cl_int status, std::string_view action) {
  if (status == CL_SUCCESS)
    return {};
  return Error{concat("cannot ", action, ": ", nameOfStatus(status))};
}

} // namespace gemm
