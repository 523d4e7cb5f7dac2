// Which calls a configuration can compute.

#ifndef GEMM_LIB_RUNTIME_ADMISSION_H
#define GEMM_LIB_RUNTIME_ADMISSION_H

#include "Geometry.h"
#include "gemm/Runtime/Kernel.h"

namespace gemm {

/// For A and then B: the most elements, up to 16, that every column starts at a
/// multiple of.
using Alignments = std::array<int, 2>;
Alignments alignmentsOf(const GemmCall &call, const ProblemType &type);

/// Known before the configuration is built.
class Admission {
public:
  Admission(const KernelConfig &config, const ProblemType &type)
      : requirement(config.requirement(type)),
        accesses(accessesOf(config, type)),
        takesNoDepth(config.family() == Family::Tiled) {}

  bool admits(const Size &size, const Alignments &alignments) const {
    return (size.k > 0 || takesNoDepth) && accesses[0].width <= alignments[0] &&
           accesses[1].width <= alignments[1] && requirement.holds(size);
  }

private:
  Constraint requirement;
  std::array<OperandAccess, 2> accesses;
  /// Only the tiled family copes with nothing to multiply.
  bool takesNoDepth;
};

} // namespace gemm

#endif // GEMM_LIB_RUNTIME_ADMISSION_H
