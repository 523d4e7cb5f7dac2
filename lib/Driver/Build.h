// The jobs that make and transform rules.

#ifndef GEMM_LIB_DRIVER_BUILD_H
#define GEMM_LIB_DRIVER_BUILD_H

#include "Inputs.h"
#include "gemm/Selection/CrossValidation.h"
#include "gemm/Selection/Efficiency.h"

namespace gemm {

enum class Strategy { Fit, TensileWinners, TensileImportance };

/// What is unset has the default of its pass.
struct BuildOptions {
  ResultsOptions results;
  std::string output = "-";
  Strategy strategy = Strategy::Fit;
  std::optional<int64_t> maxSolutions, maxLeaves, maxCandidates, folds;
  std::optional<double> maxLoss, meanLoss, tolerance, noise, minImportance,
      mergeTolerance;
  bool crossValidate = false, noProgress = false, allowGaps = false,
       rulesOnly = false, keepOutliers = false, noEstimate = false;
  std::string defaultSolution;
  std::vector<Input> priors;
  /// Python takes row-major sizes, though the results are column-major.
  bool rowMajorCalls = false;
};

struct BuildSummary {
  std::string library;
  size_t solutionsIn, solutionsOut;
  RuleCounts rules;
  /// How rules built the same way did on sizes held out, or why that is
  /// unknown.
  Result<Comparison> estimate;
  /// Held-out sizes then have measured neighbours, which real calls may lack.
  bool isGrid;
  /// Stands in for the estimate if most cells have no time.
  std::optional<double> expectedByModel;
};

/// From results to a file of checked rules.
Result<std::vector<BuildSummary>> buildLogic(BuildOptions options,
                                             Listener &listener);

/// Runs a textual pass pipeline, and gives the libraries that it leaves.
Result<std::vector<Library>> runPipeline(std::span<const Library> libraries,
                                         std::string_view pipeline,
                                         Listener &listener);

} // namespace gemm

#endif // GEMM_LIB_DRIVER_BUILD_H
