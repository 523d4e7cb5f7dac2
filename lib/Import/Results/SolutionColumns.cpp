#include "SolutionColumns.h"

#include "gemm/Selection/TilingFields.h"
#include "gemm/Support/Text.h"

#include <set>

namespace gemm {

Result<std::string> solutionName(std::string_view text,
                                 const CsvReader &reader) {
  if (text.empty())
    return reader.error("the solution has no name");
  return std::string(csvUnguard(text));
}

static Status setField(Solution &solution, const CsvReader &reader,
                       size_t column) {
  for (TilingField field : kTilingFields)
    if (reader.column(field.name) == column) {
      // The default is also the least value.
      GEMM_TRY_ASSIGN(
          solution.tiling.*field.member,
          reader.integer(column, Tiling().*field.member, kMaxExtent));
      return {};
    }
  std::string_view text = csvUnguard(reader.cell(column));
  if (reader.column("requires") != column) {
    solution.parameters[reader.header()[column]] = Value::fromText(text);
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
                                 const std::vector<size_t> &columns) {
  Entry &entry = entries[name];
  for (size_t column : columns) {
    if (reader.cell(column).empty())
      continue;
    auto [earlier, isNew] = entry.stated.try_emplace(
        lowercase(reader.header()[column]), reader.cell(column));
    if (isNew) {
      GEMM_TRY(setField(entry.solution, reader, column));
    } else if (earlier->second != reader.cell(column)) {
      Solution respelled = entry.solution;
      GEMM_TRY(setField(respelled, reader, column));
      if (respelled != entry.solution)
        return reader.cellError(
            column, concat("but solution ", quote(name), " had ",
                           quote(earlier->second),
                           " there before; rename one solution, or drop the "
                           "column if it is not a parameter"));
    }
  }
  return {};
}

Status SolutionCatalog::readTable(const SourceFile &file) {
  GEMM_TRY_ASSIGN(CsvReader reader, CsvReader::open(file, {"solution"}));
  GEMM_TRY(reader.requireUnique("solution"));
  size_t nameColumn = *reader.column("solution");
  std::vector<size_t> columns;
  for (size_t column = 0; column < reader.header().size(); ++column)
    if (column != nameColumn && !reader.header()[column].empty())
      columns.push_back(column);
  tableName = file.name;
  while (true) {
    GEMM_TRY_ASSIGN(bool more, reader.next());
    if (!more)
      return {};
    GEMM_TRY_ASSIGN(std::string name,
                    solutionName(reader.cell(nameColumn), reader));
    GEMM_TRY(describe(name, reader, columns));
  }
}

Status SolutionCatalog::requireKnown(const std::string &name,
                                     const CsvReader &reader) const {
  if (tableName.empty() || entries.contains(name))
    return {};
  return reader.error(concat("unknown solution ", quote(name), ": ", tableName,
                             " has no row for it"));
}

Solution SolutionCatalog::solution(const std::string &name) const {
  auto entry = entries.find(name);
  Solution described =
      entry == entries.end() ? Solution() : entry->second.solution;
  described.name = name;
  return described;
}

} // namespace gemm
