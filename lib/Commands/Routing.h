// Finds the library, among many, that answers a call.

#ifndef GEMM_LIB_COMMANDS_ROUTING_H
#define GEMM_LIB_COMMANDS_ROUTING_H

#include "Command.h"
#include "gemm/Formats/Tensile/Folder.h"
#include "gemm/Formats/Tensile/Lookup.h"
#include "gemm/Formats/Workload.h"

namespace gemm {

/// The options that say which GPU asks.
class TargetFlags {
public:
  explicit TargetFlags(cl::SubCommand &flags);

  tensile::Target target() const;

  /// Keeps only what a look-up on that GPU needs.
  tensile::ReadOptions readOptions() const;

private:
  cl::opt<std::string> architecture, arch;
  cl::opt<unsigned> computeUnits;
  cl::opt<cl::boolOrDefault> isApu, perComputeUnit;
  cl::opt<bool> experimental;
};

/// Tensile's logic is searched as its run time does, falling through from file
/// to file. Of other libraries, one must be the only one for the call's type.
class Router {
public:
  /// `libraries` must outlive this.
  Router(std::span<const Library> libraries, const tensile::Target &target);

  /// Fails when it is not clear which libraries the call is meant for.
  Result<tensile::Answer> route(const Call &call);

  bool hasTensileLogic() const { return lookup.has_value(); }

  /// What to try when a size gets no solution; may be empty.
  std::string hint() const;

private:
  Result<tensile::Answer> routeByType(const Call &call) const;
  Result<tensile::Answer> routeAsTensile(const Call &call);

  std::span<const Library> libraries;
  std::vector<std::string> architectures;
  std::optional<tensile::Lookup> lookup;
};

} // namespace gemm

#endif // GEMM_LIB_COMMANDS_ROUTING_H
