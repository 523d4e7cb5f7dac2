#include "SolutionColumns.h"

#include "gemm/Model/TilingFields.h"
#include "gemm/Support/Text.h"

#include "Formats/Common/Tilings.h"
#include <algorithm>
#include <cmath>

namespace gemm {

Result<std::string> solutionName(std::string_view text,
                                 const CsvReader &reader) {
  if (text.empty())
    return reader.error("the solution has no name");
  return std::string(csvUnguard(text));
}

char decimalMarkOf(const SourceFile &file, const CsvReader &reader) {
  std::string_view rest = file.contents;
  for (int64_t line = 1; line < reader.line(); ++line) {
    size_t end = rest.find_first_of("\r\n");
    rest.remove_prefix(end + (rest.substr(end).starts_with("\r\n") ? 2 : 1));
  }
  size_t separator = rest.find_first_of(",;\r\n");
  return separator != rest.npos && rest[separator] == ';' ? ',' : '.';
}

void warnOfMisnamedRequires(const CsvReader &reader,
                            std::vector<Error> &warnings) {
  for (const char *name :
       {"require", "requirement", "requirements", "constraint", "constraints"})
    if (reader.column(name) && !reader.column("requires"))
      warnings.push_back(reader.error(
          concat("column ", quote(name),
                 " is read as a free parameter; name it 'requires' if it says "
                 "where a solution is legal")));
}

std::string lettersOf(std::string_view heading) {
  std::string letters = lowercase(heading);
  std::erase_if(letters,
                [](char c) { return c == '_' || c == '-' || c == ' '; });
  return letters;
}

static bool holdsField(const CsvReader &reader, size_t column,
                       TilingField field) {
  if (std::optional<size_t> exact = reader.column(field.name))
    return exact == column;
  return lettersOf(reader.roleOf(column)) == lettersOf(field.name);
}

/// A number however it is spelled, unless it is a code such as 007, or has too
/// many digits to be held exactly.
static Value parameterValue(std::string_view text, char decimalMark) {
  if (text.size() > 1 && text[0] == '0' && text[1] >= '0' && text[1] <= '9')
    return std::string(text);
  // As Python and spreadsheets write them. A plain "none" is a word like any.
  if (text == "None")
    return {};
  if (std::string word = lowercase(text); word == "true" || word == "false")
    return word == "true";
  if (std::optional<int64_t> whole = parseInteger(text))
    return *whole;
  std::string pointed(text);
  std::ranges::replace(pointed, decimalMark, '.');
  std::optional<double> real = parseDouble(pointed);
  if (!real || !(std::abs(*real) < 0x1p53))
    return Value::fromText(text);
  return *real == std::floor(*real) ? Value(int64_t(*real)) : Value(*real);
}

static Status setField(Solution &solution, const CsvReader &reader,
                       size_t column, char decimalMark) {
  for (TilingField field : kTilingFields)
    if (holdsField(reader, column, field)) {
      // The default is also the least value.
      GEMM_TRY_ASSIGN(
          solution.tiling.*field.member,
          reader.integer(column, Tiling().*field.member, kMaxExtent));
      return {};
    }
  std::string_view text = csvUnguard(reader.cell(column));
  if (reader.column("requires") != column) {
    solution.parameters[reader.header()[column]] =
        parameterValue(text, decimalMark);
    return {};
  }
  Result<Constraint> requirement = parseConstraint(text);
  if (!requirement.ok())
    return reader.cellError(column, concat("which is not a constraint: ",
                                           requirement.error().message));
  solution.requirement = *requirement;
  return {};
}

Status SolutionCatalog::describe(const std::string &name,
                                 const CsvReader &reader,
                                 const std::vector<size_t> &columns,
                                 char decimalMark) {
  Entry &entry = entries[name];
  for (size_t column : columns) {
    if (reader.cell(column).empty())
      continue;
    auto [earlier, isNew] = entry.stated.try_emplace(
        lowercase(reader.roleOf(column)), reader.cell(column));
    if (isNew) {
      for (TilingField field : kTilingFields)
        if (reader.header()[column] != field.name &&
            holdsField(reader, column, field))
          headings[field.name] = reader.header()[column];
      GEMM_TRY(setField(entry.solution, reader, column, decimalMark));
    } else if (earlier->second != reader.cell(column)) {
      Solution respelled = entry.solution;
      GEMM_TRY(setField(respelled, reader, column, decimalMark));
      if (respelled != entry.solution)
        return reader.cellError(
            column, concat("but solution ", quote(name), " had ",
                           quote(earlier->second),
                           " there before; rename one solution, or if the "
                           "column is not a parameter, say --ignore ",
                           quote(reader.header()[column]), " or --label ",
                           quote(reader.header()[column])));
    }
  }
  return {};
}

Status SolutionCatalog::readTable(const SourceFile &file,
                                  const TableMeaning &meaning,
                                  std::vector<Error> &warnings) {
  GEMM_TRY_ASSIGN(CsvReader reader, meaning.open(file, {"solution"}));
  GEMM_TRY(reader.requireUnique("solution"));
  size_t nameColumn = *reader.column("solution");
  std::vector<size_t> columns;
  for (size_t column = 0; column < reader.header().size(); ++column)
    if (column != nameColumn && !reader.header()[column].empty() &&
        !reader.isIgnored(column))
      columns.push_back(column);
  tableName = file.name;
  warnOfMisnamedRequires(reader, warnings);
  char decimalMark = decimalMarkOf(file, reader);
  while (true) {
    GEMM_TRY_ASSIGN(bool more, reader.next());
    if (!more)
      return {};
    GEMM_TRY_ASSIGN(std::string name,
                    solutionName(reader.cell(nameColumn), reader));
    GEMM_TRY(describe(name, reader, columns, decimalMark));
  }
}

std::set<std::string> SolutionCatalog::names() const {
  std::set<std::string> all;
  for (const auto &[name, entry] : entries)
    all.insert(name);
  return all;
}

Status SolutionCatalog::requireKnown(const std::string &name,
                                     const CsvReader &reader) const {
  if (!hasTable() || entries.contains(name))
    return {};
  return reader.error(concat("unknown solution ", quote(name), ": ", tableName,
                             " has no row for it"));
}

void SolutionCatalog::fillIn(Solution &solution, const std::string &name,
                             const TableMeaning &meaning) const {
  auto entry = entries.find(name);
  if (entry == entries.end())
    return;
  Solution said = entry->second.solution;
  if (Tiling implied = tilingOf(said.parameters);
      !said.tiling.hasTile() && implied.hasTile()) {
    said.tiling.m = implied.m;
    said.tiling.n = implied.n;
    said.tiling.k = std::max(said.tiling.k, implied.k);
  }
  if (meaning.isRowMajor)
    transpose(said);
  for (TilingField field : kTilingFields)
    if (said.tiling.*field.member != Tiling().*field.member)
      solution.tiling.*field.member = said.tiling.*field.member;
  if (!said.requirement.isAlways())
    solution.requirement = said.requirement;
  said.parameters.merge(solution.parameters);
  solution.parameters = std::move(said.parameters);
}

} // namespace gemm
