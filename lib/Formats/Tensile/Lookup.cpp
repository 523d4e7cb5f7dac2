// The router, under Tensile's conventions.

#include "gemm/Formats/Tensile/Lookup.h"

#include "Formats/Tensile/Logic/Fields.h"
#include "Formats/Tensile/Logic/Selector.h"
#include "Model/Router.h"
#include "TensileConventions.h"
#include "gemm/Support/Text.h"
#include "llvm/ADT/STLExtras.h"

#include <set>

namespace gemm::tensile {

bool Target::matches(const Library &library) const {
  return conventions(library).applicabilityOf(library).matches(
      hardwareOf(*this));
}

std::vector<std::string> architecturesOf(std::span<const Library> libraries) {
  std::set<std::string> names;
  for (const Library &library : libraries)
    names.insert(scopeOf(library).architecture);
  names.erase("");
  return {names.begin(), names.end()};
}

std::string scopeNameOf(const Library &library) {
  Scope scope = scopeOf(library);
  return concat(scope, ", ", scope.perfMetric, ", ",
                isTableless(library) || hasRangeRows(library)
                    ? statedKindOf(library)
                    : matchingKindOf(metricOf(library)),
                ", ", extraFeaturesOf(library));
}

std::vector<const Library *> inSearchOrder(std::span<const Library> libraries) {
  Router router(libraries, conventions);
  std::vector<const Library *> ordered;
  for (const Router::Stage &stage : router.searchOrder())
    llvm::append_range(ordered, stage.members);
  return ordered;
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): released so.
Lookup::Lookup(std::span<const Library> libraries, Target target)
    : router(std::make_unique<Router>(libraries, conventions,
                                      hardwareOf(target))) {}
Lookup::Lookup(Lookup &&) noexcept = default;
Lookup::~Lookup() = default;

std::vector<std::string> Lookup::typesMatching(const TypePattern &type) {
  return router->typesFor(type);
}

Answer Lookup::find(const TypePattern &type, const Size &size,
                    bool asksPerComputeUnit) {
  auto [library, solution, row, isTuned, passedOver, isPredicted] =
      router->routeAsStated(
          {.type = type, .size = size, .cuEfficiency = asksPerComputeUnit});
  return {library, solution,
          row,     row ? distanceBetween(*row, size) : 0,
          isTuned, std::move(passedOver)};
}

} // namespace gemm::tensile
