// What release 1 offered through the target GemmImport.

#include "Frozen.h"

#include "gemm/Import/ResultsBuilder.h"

using namespace gemm;

static void useResultsBuilderHeader() {
  static_assert(std::is_constructible_v<LibraryBuilder, ProblemType, Device>);
  use<int(Solution, const std::string &)>(&LibraryBuilder::addSolution);
  use<int(const std::string &) const>(&LibraryBuilder::findSolution);
  use<size_t(const Size &, RowRole)>(&LibraryBuilder::addSize);
  use<void(size_t, int, double)>(&LibraryBuilder::addCell);
  use<void(const Size &, int64_t)>(&LibraryBuilder::addCalls);
  use<Status() const>(&LibraryBuilder::checkLimit);
  use<Result<Library>()>(&LibraryBuilder::finish);
  expectFields<&ImportOptions::solutionsPath, &ImportOptions::name,
               &ImportOptions::defaultType, &ImportOptions::computeUnits,
               &ImportOptions::size>("ImportOptions");
  static_assert(std::is_constructible_v<ResultsBuilder, ImportOptions>);
  use<LibraryBuilder &(const ProblemType &, const Device &, std::string_view)>(
      &ResultsBuilder::libraryFor);
  use<void(Error)>(&ResultsBuilder::warn);
  use<Result<std::vector<Library>>()>(&ResultsBuilder::finish);
}

int main() { useResultsBuilderHeader(); }
