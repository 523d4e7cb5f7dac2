// What a selector does and how well: as a page, a table and a graph.

#ifndef GEMM_REPORT_REPORT_H
#define GEMM_REPORT_REPORT_H

#include "gemm/Formats/TableMeaning.h"
#include "gemm/Selection/Efficiency.h"
#include "gemm/Support/Files.h"

namespace gemm {

/// The sizes at which a selector is drawn: a slice over m and n for each k and
/// batch. Every list is ascending.
struct MapAxes {
  std::vector<int64_t> m, n, k, batch;

  /// Batch varies slowest, then k, then m.
  std::vector<Size> sizes() const;
};

/// Round sizes that span those measured, or else those that the rules name.
MapAxes axesFor(const Library &logic, const Library *results);

struct MeasuredSize {
  SizeScore score;
  /// A solution of the results; none if only the best passed.
  SolutionId runnerUp = kNoSolution;
  double runnerUpTime = 0;
};

/// A perfect choice among the most useful solutions, of which this adds one.
struct BudgetPoint {
  /// A solution of the results.
  SolutionId added = kNoSolution;
  /// Over the sizes at which one of them has a time.
  EfficiencySummary efficiency;
};

/// Another way of choosing, scored on the same results.
struct Baseline {
  std::string name;
  EfficiencySummary efficiency;
};

/// The times of another library, such as a vendor's, against the best of
/// `results` at the sizes that both have. `csv` has m, n, k and time_us.
Result<EfficiencySummary> scoreTimes(const SourceFile &csv,
                                     const Library &results);
Result<EfficiencySummary>
scoreTimes(const SourceFile &csv, const Library &results, TableMeaning meaning);

/// Refers to its libraries, which must outlive it.
struct Report {
  /// `logic` has a selector; `results` may be null.
  Report(const Library &logic, const Library *results, MapAxes axes);

  const Library *logic, *results;
  MapAxes axes;
  /// The choice at each of `axes.sizes()`.
  std::vector<SolutionId> map;

  /// These are empty without results.
  std::vector<MeasuredSize> measured;
  EfficiencySummary efficiency;
  std::vector<BudgetPoint> budgets;
  std::vector<Baseline> baselines;
};

/// One HTML page that needs no other file.
std::string renderPage(std::span<const Report> reports);

/// A CSV row for each size of the maps and each measured size, slice by slice.
std::string renderSlices(std::span<const Report> reports);

/// The rule trees in Graphviz's language.
std::string renderGraph(std::span<const Library> libraries);

} // namespace gemm

#endif // GEMM_REPORT_REPORT_H
