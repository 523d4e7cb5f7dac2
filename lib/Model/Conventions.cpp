#include "Conventions.h"

#include "gemm/Model/TilingFields.h"
#include "gemm/Support/Text.h"

namespace gemm {

bool Applicability::matches(const Hardware &hardware) const {
  // As in gfx90a:xnack-, features may follow a name.
  std::string wanted =
      lowercase(hardware.name.substr(0, hardware.name.find(':')));
  bool isNamed = wanted.empty() || device.empty() || hardware.name == device ||
                 wanted == lowercase(device) || wanted == lowercase(alias);
  return isNamed &&
         (!hardware.computeUnits || !computeUnits ||
          hardware.computeUnits == computeUnits) &&
         (!hardware.isApu || !isApu || hardware.isApu == isApu);
}

Applicability Conventions::applicabilityOf(const Library &library) const {
  return {library.device.name, library.device.computeUnits};
}

std::optional<int> Conventions::mismatchOf(const Library &library,
                                           const CallKind &kind) const {
  return kind.type.matches(library.problem) ? std::optional(0) : std::nullopt;
}

std::string Conventions::identityOf(const Solution &solution) const {
  std::string identity = solution.requirement.str();
  for (TilingField field : kTilingFields)
    identity += concat(' ', solution.tiling.*field.member);
  for (const auto &[key, value] : solution.parameters)
    identity += concat('\n', key, '=', value);
  // Of kernels known by their shape alone, only the names differ.
  return solution.parameters.empty() ? concat(identity, '\n', solution.name)
                                     : identity;
}

const Conventions &nativeConventions(const Library &) {
  static const Conventions native;
  return native;
}

} // namespace gemm
