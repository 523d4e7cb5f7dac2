// A library as plain data: what every algorithm, importer and emitter sees.
//
// A GEMM multiplies an m x k matrix by a k x n one, `batch` times. Those four
// numbers are its *size*; its element types and transposes are its *problem
// type*. A library holds all that is known of one problem type on one device:
//
// - *Solutions*, the kernels to choose from. Each has a requirement, such as
//   `k mod 8 == 0`, and is *legal* at the sizes that meet it. Everything else
//   refers to a solution by its index here, a `SolutionId`.
// - *Measurements*, a table of times with a row for each size and a column for
//   each solution. A cell may also be unmeasured, or a failure.
// - A *workload*, the sizes that an application calls, and how often.
// - A *selector*, the rules that give a solution for any size (Rules.h).
//
// An importer fills in the first three. The algorithms in Selection/ drop
// solutions and build the selector, and a back end turns the selector into
// code. They aim at a small *loss*: the chosen solution's time over the best
// one's, less 1. Its counterpart, *efficiency*, is the best time over the
// chosen one's.
//
// Nothing here needs MLIR. Dialect/Model.h converts to and from `gemm.library`.

#ifndef GEMM_MODEL_LIBRARY_H
#define GEMM_MODEL_LIBRARY_H

#include "gemm/Model/Labels.h"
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
  /// Tell this library from others of its type and device.
  Labels labels = {};

  bool isLegal(SolutionId solution, const Size &size) const {
    return solutions[size_t(solution)].requirement.holds(size);
  }
  /// Such as "f16_TN", or "int4_TN" if a label holds the type.
  std::string typeName() const;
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
