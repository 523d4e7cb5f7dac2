// What release 1 offered through the target GemmResults.

#include "Frozen.h"

#include "gemm/Import/Results.h"

using namespace gemm;

static void useResultsHeader() {
  expectFields<&ImportedResults::libraries, &ImportedResults::warnings>(
      "ImportedResults");
  use<Result<ImportedResults>(const std::vector<std::string> &,
                              const ImportOptions &)>(&importResults);
  use<Result<ImportedResults>(std::vector<SourceFile>, const ImportOptions &)>(
      &importResults);
}

int main() { useResultsHeader(); }
