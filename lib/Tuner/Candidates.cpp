// The solutions that --solutions names.

#include "Candidates.h"

#include "gemm/Support/CsvReader.h"
#include "gemm/Support/Lines.h"
#include "gemm/Support/Text.h"

#include <filesystem>
#include <set>

namespace gemm::tuner {

Error NamedSolution::error(const std::string &cause) const {
  if (file.empty())
    return {"--solutions: there is no such file, and " + cause};
  return {cause, file, line};
}

/// One name on each line, or a CSV with a `solution` column.
static Status addNamesIn(const std::string &path,
                         std::vector<NamedSolution> &names) {
  GEMM_TRY_ASSIGN(SourceFile file, readTextFile(path));
  Result<CsvReader> table = CsvReader::open(file, {"solution"});
  if (!table.ok()) {
    for (LineReader lines(file.contents); lines.next();)
      names.push_back(
          {std::string(unquoted(lines.text())), file.name, lines.number()});
    return {};
  }
  while (true) {
    GEMM_TRY_ASSIGN(bool hasRow, table->next());
    if (!hasRow)
      return {};
    names.push_back(
        {std::string(csvUnguard(table->cell(*table->column("solution")))),
         file.name, table->line()});
  }
}

Result<std::vector<NamedSolution>>
readSolutionNames(std::span<const std::string> words) {
  std::vector<NamedSolution> names;
  for (const std::string &word : words) {
    if (std::error_code absent; std::filesystem::exists(word, absent))
      GEMM_TRY(addNamesIn(word, names));
    else
      names.push_back({word});
  }
  std::set<std::string> seen;
  std::erase_if(names, [&](const NamedSolution &each) {
    return !seen.insert(each.name).second;
  });
  return names;
}

} // namespace gemm::tuner
