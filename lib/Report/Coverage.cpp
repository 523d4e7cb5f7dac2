// Looks up each of an application's problems, and adds up the answers.

#include "gemm/Report/CallCoverage.h"

#include <algorithm>

namespace gemm {
namespace {

int64_t addCounts(int64_t a, int64_t b) {
  return Expr::apply(Expr::Kind::Add, a, b);
}

/// The run time of one GPU.
class Judge {
public:
  Judge(std::span<const Library> libraries, const tensile::Target &target)
      : lookup(libraries, target) {}

  Verdict verdictOn(const Call &problem) {
    if (!problem.size.inDomain())
      return {Service::Empty};
    tensile::Answer answer =
        lookup.find(typeFor(problem.type), problem.size, problem.cuEfficiency);
    Verdict verdict{serviceOf(answer, problem.size), answer.library,
                    answer.solution, answer.row, answer.distance};
    verdict.ownRowPassedOver =
        answer.isTuned && verdict.service != Service::Exact;
    return verdict;
  }

private:
  /// A type that could mean several has the native CSV's defaults.
  const TypePattern &typeFor(const TypePattern &stated) {
    auto [meant, isNew] = meantTypes.try_emplace(stated, stated);
    if (isNew && lookup.typesMatching(stated).size() > 1)
      meant->second = TypePattern::of(stated.resolve());
    return meant->second;
  }

  Service serviceOf(const tensile::Answer &answer, const Size &size) {
    if (!answer.library)
      return answer.passedOver.empty() ? Service::NoLogic : Service::Unanswered;
    if (answer.row)
      return answer.isTuned && answer.distance == 0 ? Service::Exact
                                                    : Service::Neighbour;
    return wasMeasured(*answer.library, size) ? Service::Exact : Service::Rules;
  }

  /// Rules that were built from a size's times are tuned for it, without a row.
  bool wasMeasured(const Library &library, const Size &size) {
    const std::vector<Size> &sizes = library.measurements.sizes();
    return measuredSizes.try_emplace(&library, sizes.begin(), sizes.end())
        .first->second.contains(size);
  }

  tensile::Lookup lookup;
  std::map<TypePattern, TypePattern> meantTypes;
  std::map<const Library *, std::set<Size>> measuredSizes;
};

/// Lets each problem keep the better of its verdict and that of `judge`, and
/// gives what the judge found exact.
Tally consult(Judge judge, std::span<const Call> problems,
              std::vector<Verdict> &verdicts) {
  Tally exact;
  for (size_t index = 0; index < problems.size(); ++index) {
    Verdict verdict = judge.verdictOn(problems[index]);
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
  calls = addCounts(calls, problem.count);
  flops += flopsOf(problem);
}

std::vector<Call> distinctProblems(std::vector<Call> calls) {
  auto identity = [](const Call &call) {
    return std::tie(call.size, call.type, call.cuEfficiency);
  };
  std::ranges::sort(calls, {}, identity);
  std::vector<Call> problems;
  for (Call &call : calls) {
    if (!problems.empty() && identity(problems.back()) == identity(call))
      problems.back().count = addCounts(problems.back().count, call.count);
    else
      problems.push_back(std::move(call));
  }
  std::ranges::stable_sort(problems, std::greater(), flopsOf);
  return problems;
}

bool mightServe(const Library &library, const tensile::Target &target,
                const std::set<TypePattern> &types) {
  tensile::Lookup alone({&library, 1}, target);
  return std::ranges::any_of(types, [&](const TypePattern &type) {
    return !alone.typesMatching(type).empty();
  });
}

Coverage coverageOf(std::span<const Call> problems,
                    std::span<const Library> libraries,
                    const tensile::Target &target) {
  Coverage coverage;
  coverage.verdicts.assign(problems.size(), {Service::Empty});
  // A schedule's name, such as aquavanjaram, can stand for several.
  std::set<std::string> architectures;
  for (const Library &library : libraries)
    if (target.matches(library))
      for (const std::string &name : tensile::architecturesOf({&library, 1}))
        architectures.insert(name);
  if (architectures.size() > 1) {
    tensile::Target each = target;
    for (const std::string &architecture : architectures) {
      each.architecture = architecture;
      coverage.exactByArchitecture[architecture] =
          consult({libraries, each}, problems, coverage.verdicts);
    }
  } else {
    consult({libraries, target}, problems, coverage.verdicts);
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
  if (verdict.library && problem.type.tensileName.empty())
    return verdict.library->problem;
  return problem.type.resolve();
}

} // namespace gemm
