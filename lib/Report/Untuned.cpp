// The problems that a library was not tuned for, in forms that tuners take.

#include "gemm/Report/CallCoverage.h"
#include "gemm/Support/CsvReader.h"
#include "gemm/Support/Text.h"

namespace gemm {

namespace {
struct UntunedProblem {
  ProblemType type;
  Size size;
  int64_t calls = 0;
};
} // namespace

/// Problems that differ in their labels alone are one here.
static std::vector<UntunedProblem>
untunedProblems(std::span<const Call> problems, const Coverage &coverage) {
  std::vector<UntunedProblem> untuned;
  std::map<std::pair<ProblemType, Size>, size_t> places;
  for (size_t index = 0; index < problems.size(); ++index) {
    const Call &problem = problems[index];
    const Verdict &verdict = coverage.verdicts[index];
    if (verdict.service == Service::Exact || verdict.service == Service::Empty)
      continue;
    ProblemType type = typeOf(problem, verdict);
    auto [place, isNew] =
        places.try_emplace({type, problem.size}, untuned.size());
    if (isNew)
      untuned.push_back({type, problem.size});
    untuned[place->second].calls =
        saturatingAdd(untuned[place->second].calls, problem.count);
  }
  return untuned;
}

std::string untunedAsCsv(std::span<const Call> problems,
                         const Coverage &coverage) {
  std::string csv = "m,n,k,batch,type,trans_a,trans_b,count,problem_type\n";
  auto flag = [](Transpose transpose) {
    return transpose == Transpose::C   ? 'C'
           : transpose == Transpose::T ? '1'
                                       : '0';
  };
  for (const auto &[type, size, calls] : untunedProblems(problems, coverage))
    csv +=
        concat(size.m, ',', size.n, ',', size.k, ',', size.batch, ',',
               nameOf(type.input), ',', flag(type.transA), ',',
               flag(type.transB), ',', calls, ',', csvText(type.str()), '\n');
  return csv;
}

std::string untunedAsExactList(std::span<const Call> problems,
                               const Coverage &coverage) {
  std::map<std::string, std::string> listsByType;
  for (const auto &[type, size, calls] : untunedProblems(problems, coverage))
    listsByType[type.str()] += concat("- Exact: [", size.m, ", ", size.n, ", ",
                                      size.batch, ", ", size.k, "]\n");
  std::string yaml;
  for (const auto &[type, list] : listsByType)
    yaml += concat("# ", quote(type), '\n', list);
  return yaml.empty() ? "[]\n" : yaml;
}

} // namespace gemm
