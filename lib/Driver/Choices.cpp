#include "Choices.h"

#include "Query.h"
#include "Target/Iree/TuningSpec.h"
#include "gemm/Support/Text.h"

namespace gemm {

Result<Route> legalRouteOf(Router &router, const Call &call) {
  GEMM_TRY(router.checkUnambiguous(call));
  Route route = router.route(call);
  if (!route.library)
    return Error{concat("the rules have no solution for size ", call.size,
                        " of ", call.type.resolve())};
  if (const Solution &solution = route.library->solutions[route.solution];
      !solution.requirement.holds(call.size))
    return Error{concat("size ", call.size, " gets solution ",
                        quote(solution.name), ", which requires ",
                        solution.requirement)};
  return route;
}

Result<std::string> emitIreeSpec(const Logic &logic,
                                 const WorkloadOptions &options,
                                 Listener &listener) {
  GEMM_TRY(logic.requireSelectors());
  GEMM_TRY_ASSIGN(
      CallList list,
      openCalls(withLabelsOf(logic.libraries, options.workload), listener));
  Router router(logic.libraries, conventionsOf, options.hardware);
  std::vector<iree::Choice> choices;
  auto choose = [&](const Call &call, bool isJoinedBatch) -> Status {
    GEMM_TRY_ASSIGN(Route route, legalRouteOf(router, call));
    if (route.library->labels.contains(kTypeLabel))
      return Error{
          concat("the type ", route.library->typeName(), " has no matcher")};
    choices.push_back({route.library->problem, call.size, call.count,
                       &route.library->solutions[route.solution],
                       isJoinedBatch});
    return {};
  };
  for (Call call : list.calls) {
    if (Status chosen = choose(call, false); !chosen.ok()) {
      listener.warn({chosen.error().message + "; IREE will choose",
                     options.workload.path, call.line});
    } else if (call.size.batch > 1) {
      call.size.n *= std::exchange(call.size.batch, 1);
      // It is only a guess that IREE has such an op.
      (void)choose(call, true);
    }
  }
  if (choices.empty())
    return Error{"no call of the workload has a choice", options.workload.path};
  Result<std::string> spec = iree::writeTuningSpec(choices);
  return spec.ok() ? spec : Error{spec.error().message, logic.path};
}

} // namespace gemm
