// Which of an application's calls a set of libraries was tuned for.

#ifndef GEMM_REPORT_CALLCOVERAGE_H
#define GEMM_REPORT_CALLCOVERAGE_H

#include "gemm/Formats/Workload.h"
#include "gemm/Model/Library.h"

#include <set>

namespace gemm {

/// From the best to the worst.
enum class Service {
  /// By a solution that was tuned for this very size.
  Exact,
  /// By the row of another size.
  Neighbour,
  /// By rules that stand for no one size, such as a decision tree.
  Rules,
  /// There is logic for the type, but no row or rule of it answers.
  Unanswered,
  NoLogic,
  /// An extent is 0, so nothing is multiplied.
  Empty
};
inline constexpr std::array kServices{Service::Exact,   Service::Neighbour,
                                      Service::Rules,   Service::Unanswered,
                                      Service::NoLogic, Service::Empty};
/// "exact", "no_logic", ...
const char *nameOf(Service service);

/// How one problem is served.
struct Verdict {
  Service service = Service::NoLogic;
  /// Null when nothing answers.
  const Library *library = nullptr;
  /// None if the library's run time chooses by a model of its own.
  SolutionId solution = kNoSolution;
  /// The size of the row that serves, and its distance over m, n and k.
  std::optional<Size> row;
  double distance = 0;
  /// The size has a row, which is illegal for it or loses to another table.
  bool ownRowPassedOver = false;

  bool isServed() const { return library != nullptr; }
  /// Less is better.
  std::pair<Service, double> rank() const { return {service, distance}; }
};

struct Tally {
  int64_t problems = 0, calls = 0;
  double flops = 0;

  void add(const Call &problem);
};

/// Of all of a problem's calls.
double flopsOf(const Call &problem);

/// Adds up equal calls, and puts the most flops first.
std::vector<Call> distinctProblems(std::vector<Call> calls);

struct Coverage {
  /// One for each problem. With several architectures, the best of them.
  std::vector<Verdict> verdicts;
  Tally total;
  std::map<Service, Tally> byService;
  /// What each architecture has tuned exactly, if there are several.
  std::map<std::string, Tally> exactByArchitecture;
};

/// What a problem meets on moving to another library. A gain or a loss is of an
/// exact row, or of any answer.
enum class Change { Gained, Lost, Closer, Farther };
inline constexpr std::array kChanges{Change::Gained, Change::Lost,
                                     Change::Closer, Change::Farther};
const char *nameOf(Change change);
std::optional<Change> changeBetween(const Verdict &from, const Verdict &to);

/// A problem's type. What its file left unsaid comes from the library that
/// serves it.
ProblemType typeOf(const Call &problem, const Verdict &verdict);

/// The problems that are neither exact nor empty, as a sizes CSV.
std::string untunedAsCsv(std::span<const Call> problems,
                         const Coverage &coverage);
/// The same as a tuning config's `Exact` sizes, under a comment for each type.
std::string untunedAsExactList(std::span<const Call> problems,
                               const Coverage &coverage);

} // namespace gemm

#endif // GEMM_REPORT_CALLCOVERAGE_H
