// The columns that describe a solution, in a solutions table or long results.

#ifndef GEMM_LIB_FORMATS_NATIVE_SOLUTIONCOLUMNS_H
#define GEMM_LIB_FORMATS_NATIVE_SOLUTIONCOLUMNS_H

#include "gemm/Formats/TableMeaning.h"
#include "gemm/Model/Solution.h"
#include "gemm/Support/CsvReader.h"
#include <set>

#include <unordered_map>

namespace gemm {

/// What the files have said about each solution, by name.
class SolutionCatalog {
public:
  Status readTable(const SourceFile &file, const TableMeaning &meaning,
                   std::vector<Error> &warnings);
  bool hasTable() const { return !tableName.empty(); }
  bool knows(const std::string &name) const { return entries.contains(name); }
  std::set<std::string> names() const;

  /// Takes the cells of `columns` in the current row as facts about `name`. A
  /// fact that contradicts an earlier one is an error.
  Status describe(const std::string &name, const CsvReader &reader,
                  const std::vector<size_t> &columns, char decimalMark);

  /// Refuses a name that is missing from the solutions table, if there is one.
  Status requireKnown(const std::string &name, const CsvReader &reader) const;

  /// Gives `solution` what was said of `name`, and leaves the rest as it is.
  void fillIn(Solution &solution, const std::string &name,
              const TableMeaning &meaning) const;

  /// For each tiling field that had a heading other than its name, that.
  std::map<std::string, std::string> headings;

private:
  struct Entry {
    Solution solution;
    /// Each heading's cell, as written.
    std::map<std::string, std::string> stated;
  };

  std::unordered_map<std::string, Entry> entries;
  std::string tableName;
};

/// "TileM" and "tile_m" both give "tilem".
std::string lettersOf(std::string_view heading);

/// A solution's name from a cell or a heading.
Result<std::string> solutionName(std::string_view text,
                                 const CsvReader &reader);

/// A comma if semicolons separate the header, at which `reader` must stand.
/// Elsewhere a parameter such as "2,1" is a list.
char decimalMarkOf(const SourceFile &file, const CsvReader &reader);

/// Warns of a heading that was probably meant to be `requires`.
void warnOfMisnamedRequires(const CsvReader &reader,
                            std::vector<Error> &warnings);

} // namespace gemm

#endif // GEMM_LIB_FORMATS_NATIVE_SOLUTIONCOLUMNS_H
