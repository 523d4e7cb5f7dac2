// Coverage under Tensile's conventions.

#include "gemm/Report/Coverage.h"

#include "Formats/Tensile/TensileConventions.h"
#include "RouteCalls.h"

namespace gemm {

bool mightServe(const Library &library, const tensile::Target &target,
                const std::set<TypePattern> &types) {
  return mightBeAsked(library, tensile::conventions,
                      tensile::hardwareOf(target),
                      {types.begin(), types.end()});
}

Coverage coverageOf(std::span<const Call> problems,
                    std::span<const Library> libraries,
                    const tensile::Target &target) {
  return routeCalls(problems, libraries, tensile::conventions,
                    tensile::hardwareOf(target));
}

} // namespace gemm
