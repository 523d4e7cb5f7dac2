// What release 1 offered through the target GemmReport.

#include "Frozen.h"

#include "gemm/Report/Coverage.h"

using namespace gemm;

static void useCoverageHeader() {
  static_assert(
      countsFromZero({Service::Exact, Service::Neighbour, Service::Rules,
                      Service::Unanswered, Service::NoLogic, Service::Empty}));
  use(&kServices);
  use<const char *(Service)>(&nameOf);
  expectFields<&Verdict::service, &Verdict::library, &Verdict::solution,
               &Verdict::row, &Verdict::distance, &Verdict::ownRowPassedOver>(
      "Verdict");
  use<bool() const>(&Verdict::isServed);
  use<std::pair<Service, double>() const>(&Verdict::rank);
  expectFields<&Tally::problems, &Tally::calls, &Tally::flops>("Tally");
  use<void(const Call &)>(&Tally::add);
  use<double(const Call &)>(&flopsOf);
  use<std::vector<Call>(std::vector<Call>)>(&distinctProblems);
  use<bool(const Library &, const tensile::Target &,
           const std::set<TypePattern> &)>(&mightServe);
  expectFields<&Coverage::verdicts, &Coverage::total, &Coverage::byService,
               &Coverage::exactByArchitecture>("Coverage");
  use<Coverage(std::span<const Call>, std::span<const Library>,
               const tensile::Target &)>(&coverageOf);
  static_assert(countsFromZero(
      {Change::Gained, Change::Lost, Change::Closer, Change::Farther}));
  use(&kChanges);
  use<const char *(Change)>(&nameOf);
  use<std::optional<Change>(const Verdict &, const Verdict &)>(&changeBetween);
  use<ProblemType(const Call &, const Verdict &)>(&typeOf);
  use<std::string(std::span<const Call>, const Coverage &)>(&untunedAsCsv);
  use<std::string(std::span<const Call>, const Coverage &)>(
      &untunedAsExactList);
}

#include "gemm/Report/Report.h"

static void useReportHeader() {
  expectFields<&MapAxes::m, &MapAxes::n, &MapAxes::k, &MapAxes::batch>(
      "MapAxes");
  use<std::vector<Size>() const>(&MapAxes::sizes);
  use<MapAxes(const Library &, const Library *)>(&axesFor);
  expectFields<&MeasuredSize::score, &MeasuredSize::runnerUp,
               &MeasuredSize::runnerUpTime>("MeasuredSize");
  expectFields<&BudgetPoint::added, &BudgetPoint::efficiency>("BudgetPoint");
  expectFields<&Baseline::name, &Baseline::efficiency>("Baseline");
  use<Result<EfficiencySummary>(const SourceFile &, const Library &)>(
      &scoreTimes);
  static_assert(std::is_constructible_v<Report, const Library &,
                                        const Library *, MapAxes>);
  use<std::string(std::span<const Report>)>(&renderPage);
  use<std::string(std::span<const Report>)>(&renderSlices);
  use<std::string(std::span<const Library>)>(&renderGraph);
}

int main() {
  useCoverageHeader();
  useReportHeader();
}
