// The OpenCL 1.2 C++ bindings, and their status codes as errors.

#ifndef GEMM_RUNTIME_OPENCL_H
#define GEMM_RUNTIME_OPENCL_H

#include "gemm/Support/Result.h"

#include <string_view>

#ifndef CL_HPP_TARGET_OPENCL_VERSION
#define CL_HPP_TARGET_OPENCL_VERSION 120
#define CL_HPP_MINIMUM_OPENCL_VERSION 120
#endif
#include <CL/opencl.hpp>

namespace gemm {

/// "CL_OUT_OF_RESOURCES", or the number if the code is not a standard one.
std::string nameOfStatus(cl_int status);

/// Success, or "cannot `action`: CL_...".
Status checkCl(cl_int status, std::string_view action);

} // namespace gemm

#endif // GEMM_RUNTIME_OPENCL_H
