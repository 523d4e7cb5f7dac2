// The built-in selectors.

#include "Selector.h"

namespace gemm {

Selector builtInSelector(const ProblemType &type, const DeviceInfo &device) {
  return {};
}

} // namespace gemm
