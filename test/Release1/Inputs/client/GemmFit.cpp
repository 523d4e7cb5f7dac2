// What release 1 offered through the target GemmFit.

#include "Frozen.h"

#include "gemm/Selection/CostModel.h"

using namespace gemm;

static void useCostModelHeader() {
  use<Result<CostModel>(const Library &, std::span<const int>)>(
      &CostModel::learn);
  use<Table(std::span<const Size>, std::span<const int>) const>(
      &CostModel::predict);
  use<int64_t(int) const>(&CostModel::slotsOf);
}

#include "gemm/Selection/Fit.h"

static void useFitHeader() {
  expectFields<&FitOptions::budget, &FitOptions::maxLeaves,
               &FitOptions::maxCandidates, &FitOptions::tolerance,
               &FitOptions::noise, &FitOptions::progress>("FitOptions");
  expectFields<&Fit::library, &Fit::notes>("Fit");
  use<Result<Fit>(const Library &, const FitOptions &)>(&fitRules);
}

#include "gemm/Selection/CrossValidation.h"

static void useCrossValidationHeader() {
  use<Rules(const Library &)>(&nearestSizeRules);
  use<Rules(const Library &)>(&bestSingleRules);
  expectFields<&Comparison::fit, &Comparison::nearestSize,
               &Comparison::bestSingle>("Comparison");
  use<std::string() const>(&Comparison::str);
  use<Result<Comparison>(const Library &, const FitOptions &, int64_t)>(
      &crossValidate);
}

int main() {
  useCostModelHeader();
  useFitHeader();
  useCrossValidationHeader();
}
