// Reads the native long and wide CSV formats.

#ifndef GEMM_LIB_FORMATS_NATIVE_NATIVERESULTS_H
#define GEMM_LIB_FORMATS_NATIVE_NATIVERESULTS_H

#include "SolutionColumns.h"
#include "gemm/Formats/ResultsBuilder.h"

#include <set>

namespace gemm {

class NativeResultsReader {
public:
  NativeResultsReader(ResultsBuilder &results, SolutionCatalog catalog)
      : results(results), catalog(std::move(catalog)) {}

  Status readResults(const SourceFile &file);
  /// Gives the solutions what any of the files said about them.
  void finish();

private:
  class File;

  /// What must hold across the files that feed one library.
  struct Pool {
    /// The solutions table and what this library's rows add: one name may have
    /// another `requires` in each layout.
    SolutionCatalog catalog;
    std::set<std::string> names;
    std::string kernelSource;
    /// Long results repeat a size's count on each of its rows.
    std::set<Size> counted;
  };

  Pool &poolOf(LibraryBuilder &library);

  ResultsBuilder &results;
  SolutionCatalog catalog;
  std::map<LibraryBuilder *, Pool> pools;
  /// The names that were warned of as no `ElementType`.
  std::set<std::string> otherTypes;
};

} // namespace gemm

#endif // GEMM_LIB_FORMATS_NATIVE_NATIVERESULTS_H
