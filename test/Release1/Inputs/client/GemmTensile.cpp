// What release 1 offered through the target GemmTensile.

#include "Frozen.h"

#include "gemm/Tensile/Benchmarks.h"

using namespace gemm;

static void useBenchmarksHeader() {
  use<bool(const SourceFile &)>(&isTensileBenchmark);
  use<Status(std::span<const SourceFile>, ResultsBuilder &)>(
      &readTensileBenchmarks);
}

#include "gemm/Tensile/Folder.h"

static void useFolderHeader() {
  use<Result<std::vector<std::string>>(const std::string &)>(
      &tensile::findLogicFiles);
  expectFields<&tensile::ReadOptions::lookupOnly, &tensile::ReadOptions::wanted,
               &tensile::ReadOptions::showProgress>("tensile::ReadOptions");
  expectFields<&tensile::LogicFiles::libraries, &tensile::LogicFiles::paths,
               &tensile::LogicFiles::errors>("tensile::LogicFiles");
  use<tensile::LogicFiles(const std::vector<std::string> &,
                          const tensile::ReadOptions &)>(
      &tensile::readLogicFiles);
}

#include "gemm/Tensile/Lint.h"

static void useLintHeader() {
  expectFields<&tensile::Finding::kind, &tensile::Finding::text,
               &tensile::Finding::removed>("tensile::Finding");
  static_assert(countsFromZero({tensile::Finding::Kind::DuplicateSolution,
                                tensile::Finding::Kind::DeadRow,
                                tensile::Finding::Kind::ShadowedRow,
                                tensile::Finding::Kind::IllegalRow,
                                tensile::Finding::Kind::UnusedSolution}));
  use<const char *(tensile::Finding::Kind)>(&tensile::nameOf);
  expectFields<&tensile::ShrinkOptions::lossy>("tensile::ShrinkOptions");
  use<std::vector<tensile::Finding>(Library &, const tensile::ShrinkOptions &)>(
      &tensile::shrink);
}

#include "gemm/Tensile/Logic.h"

static void useLogicHeader() {
  use<bool(const SourceFile &)>(&tensile::isLogic);
  use<Result<Library>(const SourceFile &)>(&tensile::importLogic);
  use<bool(const Library &)>(&tensile::isImported);
  use<void(Library &, const std::string &, const std::string &)>(
      &tensile::setHardware);
  use<bool(const Library &)>(&tensile::isExportable);
  use<Result<std::string>(const Library &, std::vector<Error> &)>(
      &tensile::exportLogic);
  use<std::string(const Library &)>(&tensile::fileNameOf);
  use<const Rules *(const Library &)>(&tensile::findRangeTree);
  use<bool(Library &)>(&tensile::followRangeTree);
  use<std::string(const Solution &)>(&tensile::identityOf);
  use<std::vector<std::string>(const Solution &)>(&tensile::unjudgedConditions);
  use<bool(const Library &)>(&tensile::hasDecisionTrees);
  use<std::vector<int>(const Library &)>(&tensile::solutionsInUse);
}

#include "gemm/Tensile/Lookup.h"

static void useLookupHeader() {
  expectFields<&tensile::Target::architecture, &tensile::Target::computeUnits,
               &tensile::Target::isApu, &tensile::Target::perComputeUnit,
               &tensile::Target::experimental>("tensile::Target");
  use<bool(const Library &) const>(&tensile::Target::matches);
  use<std::vector<std::string>(std::span<const Library>)>(
      &tensile::architecturesOf);
  use<std::string(const Library &)>(&tensile::scopeNameOf);
  use<std::vector<const Library *>(std::span<const Library>)>(
      &tensile::inSearchOrder);
  expectFields<&tensile::Answer::library, &tensile::Answer::solution,
               &tensile::Answer::row, &tensile::Answer::distance,
               &tensile::Answer::isTuned, &tensile::Answer::passedOver>(
      "tensile::Answer");
  static_assert(
      std::is_constructible_v<tensile::Lookup, std::span<const Library>,
                              tensile::Target>);
  static_assert(std::is_constructible_v<tensile::Lookup, tensile::Lookup &&>);
  use<tensile::Answer(const TypePattern &, const Size &, bool)>(
      &tensile::Lookup::find);
  use<std::vector<std::string>(const TypePattern &)>(
      &tensile::Lookup::typesMatching);
}

#include "gemm/Tensile/Merge.h"

static void useMergeHeader() {
  expectFields<&tensile::MergeOptions::replace,
               &tensile::MergeOptions::sameUnit>("tensile::MergeOptions");
  expectFields<&tensile::MergeReport::rowsAdded,
               &tensile::MergeReport::rowsReplaced,
               &tensile::MergeReport::rowsDeclined,
               &tensile::MergeReport::solutionsAdded,
               &tensile::MergeReport::solutionsShared,
               &tensile::MergeReport::solutionsDropped>("tensile::MergeReport");
  use<std::string() const>(&tensile::MergeReport::str);
  use<Status(const Library &, const Library &)>(&tensile::checkMergeable);
  use<bool(const Library &, const Library &)>(&tensile::searchAlike);
  use<Result<tensile::MergeReport>(Library &, const Library &,
                                   const tensile::MergeOptions &)>(
      &tensile::mergeInto);
}

#include "gemm/Tensile/Rows.h"

static void useRowsHeader() {
  use(&tensile::kDefaultRowBudget);
  expectFields<&tensile::RowsReport::measuredRows,
               &tensile::RowsReport::addedRows,
               &tensile::RowsReport::agreementBefore,
               &tensile::RowsReport::agreementAfter,
               &tensile::RowsReport::overruledRows>("tensile::RowsReport");
  use<std::string() const>(&tensile::RowsReport::str);
  use<Result<tensile::RowsReport>(Library &, std::optional<int64_t>)>(
      &tensile::convertToRows);
}

int main() {
  useBenchmarksHeader();
  useFolderHeader();
  useLintHeader();
  useLogicHeader();
  useLookupHeader();
  useMergeHeader();
  useRowsHeader();
}
