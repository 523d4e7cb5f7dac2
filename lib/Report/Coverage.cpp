// Looks up each of an application's problems, and adds up the answers.

#include "Model/Router.h"
#include "RouteCalls.h"

#include <algorithm>

namespace gemm {
namespace {

/// Gives verdicts for one device.
class Classifier {
public:
  explicit Classifier(Router router) : router(std::move(router)) {}

  Verdict verdictOn(const Call &problem) {
    if (!problem.size.inDomain())
      return {Service::Empty};
    Route route = router.route(problem);
    if (route.isPredicted)
      return {Service::Rules, route.passedOver.back()};
    double distance = route.row ? distanceBetween(*route.row, problem.size) : 0;
    Service service = serviceOf(route, problem.size, distance);
    return {service,        route.library,
            route.solution, route.row,
            distance,       route.isTuned && service != Service::Exact};
  }

private:
  Service serviceOf(const Route &route, const Size &size, double distance) {
    if (!route.library)
      return route.passedOver.empty() ? Service::NoLogic : Service::Unanswered;
    if (route.row)
      return route.isTuned && distance == 0 ? Service::Exact
                                            : Service::Neighbour;
    return wasMeasured(*route.library, size) ? Service::Exact : Service::Rules;
  }

  /// Rules that were built from a size's times are tuned for it, without a row.
  bool wasMeasured(const Library &library, const Size &size) {
    const std::vector<Size> &sizes = library.measurements.sizes();
    return measuredSizes.try_emplace(&library, sizes.begin(), sizes.end())
        .first->second.contains(size);
  }

  Router router;
  std::map<const Library *, std::set<Size>> measuredSizes;
};

/// Lets each problem keep the better of its verdict and that of `classifier`,
/// and gives what the classifier found exact.
Tally consult(Classifier classifier, std::span<const Call> problems,
              std::vector<Verdict> &verdicts) {
  Tally exact;
  for (size_t index = 0; index < problems.size(); ++index) {
    Verdict verdict = classifier.verdictOn(problems[index]);
    if (verdict.service == Service::Exact)
      exact.add(problems[index]);
    if (verdict.rank() < verdicts[index].rank())
      verdicts[index] = verdict;
  }
  return exact;
}

} // namespace

const char *nameOf(Service service) {
  return std::array{"exact",      "neighbour", "rules",
                    "unanswered", "no_logic",  "empty"}[size_t(service)];
}

const char *nameOf(Change change) {
  return std::array{"gained", "lost", "closer", "farther"}[size_t(change)];
}

double flopsOf(const Call &problem) {
  ProblemType type{.input = problem.type.input.value_or(ElementType::F32)};
  return problem.size.flops() * type.flopScale() * double(problem.count);
}

void Tally::add(const Call &problem) {
  ++problems;
  calls = saturatingAdd(calls, problem.count);
  flops += flopsOf(problem);
}

std::vector<Call> distinctProblems(std::vector<Call> calls) {
  auto identity = [](const Call &call) {
    return std::tie(call.size, call.type, call.labels, call.cuEfficiency);
  };
  std::ranges::sort(calls, {}, identity);
  std::vector<Call> problems;
  for (Call &call : calls) {
    if (!problems.empty() && identity(problems.back()) == identity(call))
      problems.back().count = saturatingAdd(problems.back().count, call.count);
    else
      problems.push_back(std::move(call));
  }
  std::ranges::stable_sort(problems, std::greater(), flopsOf);
  return problems;
}

bool mightBeAsked(const Library &library, ConventionsOf conventionsOf,
                  const Hardware &hardware, const std::set<CallKind> &kinds) {
  Router alone({&library, 1}, conventionsOf, hardware);
  return std::ranges::any_of(kinds, [&](CallKind kind) {
    // Only the whole logic tells which of a call's labels count.
    if (conventionsOf(library).runTimeLabels().empty())
      kind.labels.clear();
    for (const auto &[name, value] : library.labels)
      kind.labels[name] = value;
    return !alone.candidatesFor(kind).empty();
  });
}

Coverage routeCalls(std::span<const Call> problems,
                    std::span<const Library> libraries,
                    ConventionsOf conventionsOf, const Hardware &hardware) {
  Coverage coverage;
  coverage.verdicts.assign(problems.size(), {Service::Empty});
  // A name such as aquavanjaram can stand for several architectures.
  Router router(libraries, conventionsOf, hardware);
  std::set<std::string> architectures;
  for (const Router::Stage &stage : router.searchOrder())
    architectures.insert(stage.applicability.device);
  architectures.erase("");
  if (architectures.size() > 1) {
    Hardware each = hardware;
    for (const std::string &architecture : architectures) {
      each.name = architecture;
      coverage.exactByArchitecture[architecture] =
          consult(Classifier({libraries, conventionsOf, each}), problems,
                  coverage.verdicts);
    }
  } else {
    consult(Classifier(std::move(router)), problems, coverage.verdicts);
  }

  for (Service service : kServices)
    coverage.byService[service] = {};
  for (size_t index = 0; index < problems.size(); ++index) {
    coverage.total.add(problems[index]);
    coverage.byService[coverage.verdicts[index].service].add(problems[index]);
  }
  return coverage;
}

std::optional<Change> changeBetween(const Verdict &from, const Verdict &to) {
  auto standing = [](const Verdict &verdict) {
    return int(verdict.isServed()) + int(verdict.service == Service::Exact);
  };
  if (standing(from) != standing(to))
    return standing(from) < standing(to) ? Change::Gained : Change::Lost;
  if (!from.row || !to.row || from.distance == to.distance)
    return std::nullopt;
  return to.distance < from.distance ? Change::Closer : Change::Farther;
}

ProblemType typeOf(const Call &problem, const Verdict &verdict) {
  if (verdict.library && !problem.type.isNamed())
    return verdict.library->problem;
  return problem.type.resolve();
}

} // namespace gemm
