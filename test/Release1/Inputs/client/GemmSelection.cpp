// What release 1 offered through the target GemmSelection.

#include "Frozen.h"

#include "gemm/Selection/Solution.h"

using namespace gemm;

static void useSolutionHeader() {
  expectFields<&Tiling::m, &Tiling::n, &Tiling::k, &Tiling::splitK,
               &Tiling::clusterM, &Tiling::clusterN>("Tiling");
  use<bool() const>(&Tiling::hasTile);
  expectFields<&Solution::name, &Solution::tiling, &Solution::requirement,
               &Solution::parameters>("Solution");
}

#include "gemm/Selection/TilingFields.h"

static void useTilingFieldsHeader() {
  expectFields<&TilingField::name, &TilingField::member>("TilingField");
  use(&kTilingFields);
}

#include "gemm/Selection/Table.h"

static void useTableHeader() {
  use(&kNoSolution);
  use(&kUnmeasured);
  use(&kFailed);
  use(&kBroken);
  use<bool(double)>(&isTime);
  use<bool(double)>(&isFailure);
  static_assert(
      countsFromZero({RowRole::Sample, RowRole::Exact, RowRole::ExactSample}));
  static_assert(std::is_constructible_v<Table, size_t>);
  use<size_t() const>(&Table::rows);
  use<size_t() const>(&Table::columns);
  use<bool() const>(&Table::empty);
  use<std::span<double>(const Size &, RowRole)>(&Table::addRow);
  use<void(size_t)>(&Table::reserve);
  use<const std::vector<Size> &() const>(&Table::sizes);
  use<const Size &(size_t) const>(&Table::size);
  use<RowRole(size_t) const>(&Table::role);
  use<bool(size_t) const>(&Table::isExact);
  use<bool(size_t) const>(&Table::isSample);
  use<std::span<double>(size_t)>(&Table::row);
  use<std::span<const double>(size_t) const>(&Table::row);
  use<double(size_t, int) const>(&Table::at);
  use<std::span<const double>() const>(&Table::cells);
  use<int(size_t) const>(&Table::fastest);
  use<Table(std::span<const size_t>) const>(&Table::selectRows);
  use<Table(std::span<const int>) const>(&Table::selectColumns);
}

#include "gemm/Selection/Cost.h"

static void useCostHeader() {
  static_assert(
      countsFromZero({CostTerm::Fixed, CostTerm::Waves, CostTerm::WaveSteps,
                      CostTerm::Tiles, CostTerm::TileSteps, CostTerm::Steps,
                      CostTerm::Outputs, CostTerm::Inputs}));
  use(&kCostTerms);
  use<const char *(CostTerm)>(&nameOf);
  expectFields<&Candidate::solution, &Candidate::slots, &Candidate::weights>(
      "Candidate");
  use<Expr(CostTerm, const Tiling &, int64_t)>(&costTermOf);
  use<Expr(const Candidate &, const Tiling &)>(&costOf);
}

#include "gemm/Selection/Nearest.h"

static void useNearestHeader() {
  expectFields<&Nearest::metric, &Nearest::rows>("Nearest");
  static_assert(
      countsFromZero({Nearest::Metric::Euclidean, Nearest::Metric::Manhattan,
                      Nearest::Metric::Ratio, Nearest::Metric::JensenShannon,
                      Nearest::Metric::Random, Nearest::Metric::Equality,
                      Nearest::Metric::Grid, Nearest::Metric::BatchedGrid}));
  expectFields<&Nearest::Row::size, &Nearest::Row::solution,
               &Nearest::Row::speed, &Nearest::Row::position,
               &Nearest::Row::speedIsInteger, &Nearest::Row::extraKey>(
      "Nearest::Row");
  use<void()>(&Nearest::sortRows);
  use<std::vector<const Nearest::Row *>() const>(&Nearest::rowsByPosition);
  use<std::array<int64_t, 4>(const Size &) const>(&Nearest::keyOf);
  use<bool() const>(&Nearest::isGrid);
  use<const char *(Nearest::Metric)>(&nameOf);
  use<std::optional<Nearest::Metric>(std::string_view)>(&parseMetric);
  use<const Nearest::Row *(const Nearest &, std::span<const Solution>,
                           const Size &)>(&findNearest);
  use<double(const Size &, const Size &)>(&distanceBetween);
}

#include "gemm/Selection/Rules.h"

static void useRulesHeader() {
  expectFields<&Pick::solution, &Pick::ifLegal>("Pick");
  expectFields<&Exact::entries>("Exact");
  expectFields<&Exact::Entry::size, &Exact::Entry::solution>("Exact::Entry");
  use<int(const Size &) const>(&Exact::find);
  expectFields<&Cheapest::candidates>("Cheapest");
  expectFields<&When::condition, &When::body>("When");
  expectFields<&Range::subject, &Range::bounds, &Range::cases>("Range");
  use<size_t(int64_t) const>(&Range::caseOf);
  use<Constraint(size_t) const>(&Range::conditionOf);
  expectFields<&Rule::form, &Rule::origin>("Rule");
  use<std::span<Rules>()>(&Rule::children);
  use<std::span<const Rules>() const>(&Rule::children);
  use<void(const Rules &, const std::function<void(const Rule &)> &)>(&walk);
  use<std::vector<int>(const Rule &)>(&solutionsNamedBy);
  use<std::vector<int>(const Rules &)>(&referencedSolutions);
  use<void(Rules &, std::span<const int>)>(&renumberSolutions);
  expectFields<&RuleCounts::exactEntries, &RuleCounts::leaves,
               &RuleCounts::candidates>("RuleCounts");
  use<RuleCounts(const Rules &)>(&countRules);
}

#include "gemm/Selection/FlatNearest.h"

static void useFlatNearestHeader() {
  expectFields<&FlatRow::size, &FlatRow::solution, &FlatRow::rank>("FlatRow");
  use<std::vector<FlatRow>(const Nearest &)>(&flatRowsOf);
  use<Exact(const Nearest &, std::span<const Solution>)>(&asExact);
}

#include "gemm/Selection/Library.h"

static void useLibraryHeader() {
  expectFields<&Device::name, &Device::computeUnits>("Device");
  expectFields<&WorkloadEntry::size, &WorkloadEntry::calls>("WorkloadEntry");
  expectFields<&Library::name, &Library::problem, &Library::device,
               &Library::solutions, &Library::measurements, &Library::workload,
               &Library::selector, &Library::metadata>("Library");
  use<bool(int, const Size &) const>(&Library::isLegal);
  use<int(std::string_view) const>(&Library::findSolution);
  use<void(std::span<const int>)>(&Library::retainSolutions);
  use<Table(const Library &)>(&legalMeasurements);
  use<std::vector<std::optional<Size>>(const Library &)>(&unexplainedFailures);
  use<std::vector<double>(const Library &)>(&rowWeights);
}

#include "gemm/Selection/SizeIndex.h"

static void useSizeIndexHeader() {
  static_assert(std::is_constructible_v<SizeIndex, std::span<const Size>>);
  use<size_t(const Size &) const>(&SizeIndex::closest);
}

#include "gemm/Selection/Interpreter.h"

static void useInterpreterHeader() {
  expectFields<&TraceStep::rule, &TraceStep::depth>("TraceStep");
  use<int(const Rules &, std::span<const Solution>, const Size &,
          std::vector<TraceStep> *)>(&interpret);
  use<int(const Library &, const Size &, std::vector<TraceStep> *)>(&select);
}

#include "gemm/Selection/Region.h"

static void useRegionHeader() {
  expectFields<&Interval::least, &Interval::most>("Interval");
  expectFields<&Box::least, &Box::most>("Box");
  use<bool() const>(&Box::empty);
  use<Interval(const Expr &) const>(&Box::rangeOf);
  expectFields<&Witness::size, &Witness::gaveUp>("Witness");
  use<bool() const>(&Witness::provedNone);
  static_assert(std::is_constructible_v<SizeRegion>);
  static_assert(std::is_constructible_v<SizeRegion, const Box &>);
  use<SizeRegion(const Constraint &) const>(&SizeRegion::where);
  use<const Box &() const>(&SizeRegion::box);
  use<bool(const Size &) const>(&SizeRegion::contains);
  use<Constraint() const>(&SizeRegion::asConstraint);
  use<Witness(const std::function<bool(const Size &)> &) const>(
      &SizeRegion::findSize);
  use<bool() const>(&SizeRegion::isEmpty);
  use<bool(const Constraint &) const>(&SizeRegion::implies);
}

#include "gemm/Selection/Check.h"

static void useCheckHeader() {
  use<Constraint(const Rules &, std::span<const Solution>)>(&unansweredBy);
  use<Constraint(const Rule &, std::span<const Solution>)>(&unansweredBy);
  expectFields<&Violation::kind, &Violation::size, &Violation::solution,
               &Violation::rule>("Violation");
  static_assert(
      countsFromZero({Violation::Kind::Unanswered, Violation::Kind::Illegal,
                      Violation::Kind::Untrusted}));
  use<std::string(const Library &) const>(&Violation::describe);
  use<std::vector<Violation>(const Library &)>(&checkRules);
}

#include "gemm/Selection/Compare.h"

static void useCompareHeader() {
  expectFields<&DecisionChange::region, &DecisionChange::example>(
      "DecisionChange");
  use<std::vector<DecisionChange>(const Library &, const Library &,
                                  std::span<const int>)>(&compareSelectors);
}

#include "gemm/Selection/Efficiency.h"

static void useEfficiencyHeader() {
  expectFields<&EfficiencySummary::geomean, &EfficiencySummary::fifthPercentile,
               &EfficiencySummary::worst, &EfficiencySummary::sizes>(
      "EfficiencySummary");
  use<EfficiencySummary(std::vector<double>)>(&summarize);
  expectFields<&SizeScore::size, &SizeScore::outcome, &SizeScore::chosen,
               &SizeScore::best, &SizeScore::chosenTime, &SizeScore::bestTime>(
      "SizeScore");
  static_assert(countsFromZero(
      {SizeScore::Outcome::Scored, SizeScore::Outcome::Unmeasured,
       SizeScore::Outcome::Illegal, SizeScore::Outcome::Unanswered}));
  use<double() const>(&SizeScore::efficiency);
  expectFields<&Evaluation::scores>("Evaluation");
  use<EfficiencySummary() const>(&Evaluation::summary);
  use<size_t(SizeScore::Outcome) const>(&Evaluation::count);
  use<Evaluation(const Library &, const Library &)>(&evaluate);
}

#include "gemm/Selection/Guards.h"

static void useGuardsHeader() {
  use<void(Rules &, const Library &)>(&addGuards);
}

#include "gemm/Selection/Prune.h"

static void usePruneHeader() {
  use<std::vector<int>(const Library &)>(&validSolutions);
  use<std::vector<int>(const Library &)>(&winningSolutions);
  use<std::vector<int>(const Library &, double)>(&importantSolutions);
  expectFields<&PruneBudget::maxSolutions, &PruneBudget::maxLoss,
               &PruneBudget::meanLoss>("PruneBudget");
  use<Result<std::vector<int>>(const Library &, const PruneBudget &)>(
      &solutionsWithinBudget);
  use<void(std::vector<int> &, const Library &)>(&keepEverySizeServed);
  expectFields<&Loss::mean, &Loss::worst>("Loss");
  use<Loss(std::span<const int>, const Library &)>(&lossOfKeeping);
  use<std::vector<int>(const Library &, size_t)>(&solutionsByUsefulness);
}

#include "gemm/Selection/Ranges.h"

static void useRangesHeader() {
  static_assert(countsFromZero({RangeTrust::Strict, RangeTrust::Tensile}));
  use<Rules(const Library &, RangeTrust)>(&buildRanges);
  use<Rules(const Rules &, std::span<const Solution>)>(&mergeEqualRanges);
  use<Rules(double, const Library &)>(&mergeRangesWithin);
}

#include "gemm/Selection/Simplify.h"

static void useSimplifyHeader() {
  use<Rules(const Rules &, std::span<const Solution>, const SizeRegion &)>(
      &simplifyRules);
}

#include "gemm/Selection/Specialize.h"

static void useSpecializeHeader() {
  use<Rules(const Rules &, std::span<const Solution>, const SizeRegion &)>(
      &specializeRules);
  use<Rules(const Library &, const SizeRegion &)>(&specializeWithFallback);
}

int main() {
  useSolutionHeader();
  useTilingFieldsHeader();
  useTableHeader();
  useCostHeader();
  useNearestHeader();
  useRulesHeader();
  useFlatNearestHeader();
  useLibraryHeader();
  useSizeIndexHeader();
  useInterpreterHeader();
  useRegionHeader();
  useCheckHeader();
  useCompareHeader();
  useEfficiencyHeader();
  useGuardsHeader();
  usePruneHeader();
  useRangesHeader();
  useSimplifyHeader();
  useSpecializeHeader();
}
