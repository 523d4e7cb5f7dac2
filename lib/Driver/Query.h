// The jobs that ask what rules hold and decide.

#ifndef GEMM_LIB_DRIVER_QUERY_H
#define GEMM_LIB_DRIVER_QUERY_H

#include "Inputs.h"
#include "Model/Router.h"

namespace gemm {

struct LibraryContents {
  RuleCounts rules;
  size_t solutionsInUse = 0;
};
LibraryContents contentsOf(const Library &library);

/// Routes as `query` and `explain` do.
Router routerFor(std::span<const Library> libraries, const Hardware &hardware);

struct QueryOptions {
  Hardware hardware;
  /// One or the other.
  Input calls;
  std::vector<std::string> sizes;
  /// How many answers to rank for each size.
  std::optional<int64_t> top;
};

struct QueryReport {
  struct Answer {
    /// As the user wrote it, row-major or not.
    Size size;
    /// From 1.
    int64_t rank;
    Route route;
  };
  /// In the order asked. The routes point into the logic.
  std::vector<Answer> answers;
  bool hasImportedLogic = false;
  /// What the run time asks of a call besides its size, and of how many.
  std::map<std::string, int64_t> assumptions;
};
Result<QueryReport> queryLogic(const Logic &logic, const QueryOptions &options,
                               Listener &listener);

struct ExplainOptions {
  Hardware hardware;
  Size size;
  Labels labels;
  /// The position of the only library to ask.
  std::optional<size_t> library;
  /// Times to rank, in place of the library's own.
  std::vector<Input> results;
  int64_t rankedSolutions = 5;
};
/// In words: the path through the rules, and the runners-up.
Result<std::string> explainChoice(const Logic &logic,
                                  const ExplainOptions &options,
                                  Listener &listener);

} // namespace gemm

#endif // GEMM_LIB_DRIVER_QUERY_H
