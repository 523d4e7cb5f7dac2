// A library as plain data: what every algorithm, importer and emitter sees.

#ifndef GEMM_MODEL_LIBRARY_H
#define GEMM_MODEL_LIBRARY_H

#include "gemm/Model/Rules.h"

namespace gemm {

struct Device {
  std::string name;
  /// 0 when unknown.
  int64_t computeUnits = 0;

  auto operator<=>(const Device &) const = default;
};

struct WorkloadEntry {
  Size size;
  int64_t calls = 1;

  auto operator<=>(const WorkloadEntry &) const = default;
};

/// The solutions for one problem type on one device, and what is known of them.
struct Library {
  std::string name;
  ProblemType problem;
  Device device;
  std::vector<Solution> solutions;
  /// Has a column for each solution, unless it is empty.
  Table measurements;
  /// Distinct sizes, which need not be measured ones.
  std::vector<WorkloadEntry> workload;
  /// Absent until rules are built.
  std::optional<Rules> selector;
  /// What a foreign file held besides, kept so that it can be written back.
  Parameters metadata;

  bool isLegal(SolutionId solution, const Size &size) const {
    return solutions[size_t(solution)].requirement.holds(size);
  }
  SolutionId findSolution(std::string_view name) const;

  /// Keeps the solutions in `kept`, in that order, with their measurements and
  /// the rules that name them.
  void retainSolutions(std::span<const SolutionId> kept);

  bool operator==(const Library &) const = default;
};

/// The measurements with every time outside its solution's `requires` turned
/// into a failure, so that an algorithm need only look at the cells.
Table legalMeasurements(const Library &library);

/// For each solution, the first measured size where it failed although its
/// `requires` holds. Such a solution may be used only at sizes where it passed.
std::vector<std::optional<Size>> unexplainedFailures(const Library &library);

/// How much each measured size matters; the weights add up to 1. Without a
/// workload they are equal. With one, they follow the time that it spends at
/// each size, an unmeasured size counting towards the closest measured one.
std::vector<double> rowWeights(const Library &library);

} // namespace gemm

#endif // GEMM_MODEL_LIBRARY_H
