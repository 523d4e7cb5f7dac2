// The one reader and writer of CSV.

#ifndef GEMM_SUPPORT_CSVREADER_H
#define GEMM_SUPPORT_CSVREADER_H

#include "gemm/Support/Files.h"

#include <deque>
#include <functional>
#include <vector>

namespace gemm {

/// Reads a table row by row, as spreadsheets and people save it: separated by
/// commas, semicolons or tabs; with any line ending; with quoted or padded
/// cells, empty rows, `#` comments, and a title above the header.
class CsvReader {
public:
  /// The header is the first row that names every one of `required`, which are
  /// in lower case. `file` must outlive the reader.
  static Result<CsvReader> open(const SourceFile &file,
                                const std::vector<std::string_view> &required);

  /// `assignRoles` sees each row that could be the header, before it is judged.
  static Result<CsvReader>
  open(const SourceFile &file, const std::vector<std::string_view> &required,
       const std::function<void(CsvReader &)> &assignRoles);

  const std::vector<std::string> &header() const { return names; }
  /// What `column` finds a column by: its heading, unless it was assigned
  /// another role.
  const std::string &roleOf(size_t column) const { return roles[column]; }
  void assignRole(size_t column, std::string role) {
    roles[column] = std::move(role);
  }
  void ignore(size_t column) { assignRole(column, kIgnored); }
  bool isIgnored(size_t column) const { return roles[column] == kIgnored; }
  /// The column that a user means by `heading`: one spelled just so, or else
  /// one in another case.
  std::optional<size_t> columnHeaded(std::string_view heading) const;
  /// The first column called `name` (in lower case), whatever its case in the
  /// file.
  std::optional<size_t> column(std::string_view name) const;
  /// Refuses a header in which `name` stands twice.
  Status requireUnique(std::string_view name) const;

  /// Moves to the next row; false at the end. A ragged row is an error.
  Result<bool> next();
  std::string_view cell(size_t column) const { return cells[column]; }
  /// Takes a decimal comma where the file's separator allows one.
  Result<double> number(size_t column);
  /// A whole number from `least` to `most`.
  Result<int64_t> integer(size_t column, int64_t least, int64_t most) const;

  /// Set if every point in the numbers so far could as well separate thousands,
  /// as it often does where semicolons separate cells.
  std::optional<Error> doubtAboutPoints() const {
    return isPointDecimal ? std::nullopt : firstDoubtfulPoint;
  }

  const std::string &fileName() const { return file->name; }
  int64_t line() const { return rowLine; }
  /// An error at the current row, or at the header before the first `next`.
  Error error(std::string message) const;
  /// "column 'm' holds 'x', " and then `complaint`.
  Error cellError(size_t column, std::string_view complaint) const;

private:
  CsvReader(const SourceFile &file, char separator)
      : file(&file), separator(separator) {}
  /// No heading can be this, since cells are trimmed.
  static constexpr const char *kIgnored = " ";

  Result<bool> nextFilledRow();
  Status splitRow();
  Result<std::string_view> quotedCell();

  const SourceFile *file;
  char separator;
  /// The decimal mark of the numbers so far; 0 before the first.
  char decimalMark = 0;
  bool isPointDecimal = false;
  std::optional<Error> firstDoubtfulPoint;
  size_t position = 0;
  int64_t nextLine = 1, rowLine = 0;
  std::vector<std::string> names, roles;
  std::vector<std::string_view> cells;
  /// Holds the cells of the current row that had doubled quotes.
  std::deque<std::string> unescaped;
};

/// Users' text as a cell: quoted when it must be, and behind an apostrophe when
/// a spreadsheet would run it as a formula. `csvUnguard` undoes that.
std::string csvText(std::string_view text);
std::string_view csvUnguard(std::string_view cell);

} // namespace gemm

#endif // GEMM_SUPPORT_CSVREADER_H
