// The problems that a library was not tuned for, in forms that tuners take.

#include "gemm/Report/CallCoverage.h"
#include "gemm/Support/CsvReader.h"
#include "gemm/Support/Text.h"

namespace gemm {

static bool needsTuning(const Verdict &verdict) {
  return verdict.service != Service::Exact && verdict.service != Service::Empty;
}

std::string untunedAsCsv(std::span<const Call> problems,
                         const Coverage &coverage) {
  std::string csv = "m,n,k,batch,type,trans_a,trans_b,count,problem_type\n";
  auto flag = [](Transpose transpose) {
    return transpose == Transpose::C   ? 'C'
           : transpose == Transpose::T ? '1'
                                       : '0';
  };
  for (size_t index = 0; index < problems.size(); ++index) {
    if (!needsTuning(coverage.verdicts[index]))
      continue;
    const Size &size = problems[index].size;
    ProblemType type = typeOf(problems[index], coverage.verdicts[index]);
    csv += concat(size.m, ',', size.n, ',', size.k, ',', size.batch, ',',
                  nameOf(type.input), ',', flag(type.transA), ',',
                  flag(type.transB), ',', problems[index].count, ',',
                  csvText(type.str()), '\n');
  }
  return csv;
}

std::string untunedAsExactList(std::span<const Call> problems,
                               const Coverage &coverage) {
  std::map<std::string, std::string> listsByType;
  for (size_t index = 0; index < problems.size(); ++index) {
    if (!needsTuning(coverage.verdicts[index]))
      continue;
    const Size &size = problems[index].size;
    listsByType[typeOf(problems[index], coverage.verdicts[index]).str()] +=
        concat("- Exact: [", size.m, ", ", size.n, ", ", size.batch, ", ",
               size.k, "]\n");
  }
  std::string yaml;
  for (const auto &[type, list] : listsByType)
    yaml += concat("# ", quote(type), '\n', list);
  return yaml.empty() ? "[]\n" : yaml;
}

} // namespace gemm
