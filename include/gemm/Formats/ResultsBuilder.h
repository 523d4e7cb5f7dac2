// Pools timings from any number of files into libraries.

#ifndef GEMM_FORMATS_RESULTSBUILDER_H
#define GEMM_FORMATS_RESULTSBUILDER_H

#include "gemm/Formats/CellPlaces.h"
#include "gemm/Formats/TableMeaning.h"
#include "gemm/Model/Library.h"

#include <memory>
#include <tuple>
#include <unordered_map>

namespace gemm {

/// The timings of one problem type on one device.
class LibraryBuilder {
public:
  LibraryBuilder(ProblemType problem, Device device);

  /// Solutions with one `identity` share a column; by default it is the name.
  /// If another solution has the name already, this one's gets a suffix.
  SolutionId addSolution(Solution solution, const std::string &identity = {});
  /// The solution added under `identity`, or `kNoSolution`.
  SolutionId findSolution(const std::string &identity) const;

  /// The row of `size`. Roles add up when a size comes twice.
  size_t addSize(const Size &size, RowRole role = RowRole::Sample);

  /// Repeated times of one cell combine by median; a failure outweighs them.
  void addCell(size_t row, SolutionId solution, double cell) {
    addCellFromFile(row, solution, cell, {});
  }
  /// The same, and later warnings about the cell can name its line.
  void addCellFromFile(size_t row, SolutionId solution, double cell,
                       FilePlace place);

  void addCalls(const Size &size, int64_t calls);

  /// Fails when the table is over the limit on cells.
  Status checkLimit() const;
  Result<Library> finish();

  /// What has been gathered, apart from measurements and workload.
  Library library;
  /// See `ResultsBuilder::libraryFor`.
  std::string variant;
  CellPlaces places;

private:
  struct Row {
    Size size;
    RowRole role;
    /// As they came, repeats and all.
    std::vector<Cell> cells;
  };

  std::unordered_map<std::string, SolutionId> byIdentity;
  std::unordered_map<std::string, int> nameUses;
  std::unordered_map<Size, size_t, SizeHash> rowOf;
  std::vector<Row> rows;
  std::map<Size, int64_t> callCounts;
};

/// What the user supplies for files that do not say.
struct ImportOptions {
  /// A solutions table.
  std::string solutionsPath;
  /// The library's name, or the start of each name if there are several.
  std::string name;
  ProblemType defaultType;
  /// Overrides the files' own count when positive.
  int64_t computeUnits = 0;
  /// For a tuner's file that holds no size.
  std::optional<Size> size;
  TableMeaning meaning = {};
};

class ResultsBuilder {
public:
  explicit ResultsBuilder(ImportOptions options)
      : options(std::move(options)) {}

  /// The reference lasts as long as this builder. Timings that must not
  /// compete get different `variant`s, which end their libraries' names.
  LibraryBuilder &libraryFor(const ProblemType &problem,
                             const Device &device = {},
                             std::string_view variant = {});
  /// `labels` add to the options' fixed ones. One without a value is none.
  LibraryBuilder &labelledLibraryFor(const ProblemType &problem,
                                     const Device &device,
                                     std::string_view variant, Labels labels);

  /// Notes something that was passed over, for the caller to show.
  void warn(Error warning) { warnings.push_back(std::move(warning)); }

  /// The libraries in order of first appearance. Their names are distinct, and
  /// do not depend on that order.
  Result<std::vector<Library>> finish();

  const ImportOptions options;
  std::vector<Error> warnings;
  /// After `finish`, one for each library.
  std::vector<CellPlaces> places;

private:
  void nameLibraries();

  std::vector<std::unique_ptr<LibraryBuilder>> builders;
  /// Positions in `builders`.
  std::map<std::tuple<ProblemType, Device, std::string, Labels>, size_t> byKey;
};

} // namespace gemm

#endif // GEMM_FORMATS_RESULTSBUILDER_H
