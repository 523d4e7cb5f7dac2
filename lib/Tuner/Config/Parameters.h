// Turns the parameters of a Tensile config into those of our kernels.

#ifndef GEMM_LIB_TUNER_CONFIG_PARAMETERS_H
#define GEMM_LIB_TUNER_CONFIG_PARAMETERS_H

#include "gemm/Runtime/KernelConfig.h"
#include "gemm/Support/Result.h"

#include <map>

namespace gemm::tuner {

/// Values by parameter name. Most are one number; `WorkGroup` is three.
using Setting = std::map<std::string, std::vector<int64_t>>;

/// Whether `name` is a kernel's own parameter, "family", or one of Tensile's
/// that has a counterpart.
bool isMapped(std::string_view name);

/// Says what form of value a mapped parameter takes, if not this one.
Status checkValue(std::string_view name, const std::vector<int64_t> &value);

/// `base`, with the values of `changes` over it.
Setting overlay(Setting base, const Setting &changes);

/// Fills in Tensile's defaults. The result may still fail its `check`.
Result<KernelConfig> configOf(const Setting &setting);

} // namespace gemm::tuner

#endif // GEMM_LIB_TUNER_CONFIG_PARAMETERS_H
