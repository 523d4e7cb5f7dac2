#include "WideColumns.h"

#include "gemm/Model/Table.h"
#include "gemm/Support/Text.h"

#include <algorithm>
#include <set>

namespace gemm {

static std::string waysToExplain(std::string_view heading) {
  return concat("say what it is with --ignore ", quote(heading), ", --label ",
                quote(heading), " or --column, or list it in --solutions");
}

/// Whether a heading more likely describes a row than names a solution.
static bool describesRow(std::string_view heading) {
  std::string name = lettersOf(heading);
  return name.starts_with("time") || name.find("gb/s") != name.npos ||
         isTimeHeading(heading) ||
         isOneOf(
             name,
             "kernel id index idx row run trial seed step layer rank "
             "alpha beta lda ldb ldc ldd alignment "
             "topk experts numexperts heads numheads groups groupsize seqlen "
             "tokens numtokens tp "
             "iter iters iterations numiters rep reps repeats warmup threads "
             "std stddev error valid correct speedup ratio flops flop bytes "
             "gbps bw bandwidth");
}

Result<WideColumns> WideColumns::find(const CsvReader &reader,
                                      const std::vector<size_t> &candidates,
                                      const SolutionCatalog &catalog,
                                      const TableMeaning &meaning,
                                      std::vector<Error> &warnings) {
  if (candidates.empty())
    return reader.error("the header is missing results: add 'solution' and "
                        "'time_us', or a column of times for each solution");
  // One name that ends in _ms may be an accident.
  bool allNameUnits = std::ranges::all_of(candidates, [&](size_t column) {
    UnitHeading parts(reader.header()[column]);
    return parts.unit && (parts.isBracketed ||
                          (!parts.stem.empty() && parts.unit != Unit::Seconds));
  });
  WideColumns wide;
  std::set<std::string> seen;
  std::vector<Error> unitWarnings;
  for (size_t column : candidates) {
    GEMM_TRY_ASSIGN(std::string heading,
                    solutionName(reader.header()[column], reader));
    UnitHeading parts(heading);
    std::string name(parts.isBracketed && !parts.stem.empty() &&
                             !catalog.knows(heading)
                         ? parts.stem
                         : heading);
    if (Status known = catalog.requireKnown(name, reader); !known.ok())
      return reader.error(
          concat(known.error().message,
                 "; if it is no solution, leave it out with --ignore"));
    if (!catalog.hasTable() && describesRow(heading))
      return reader.error(concat(
          "column ", quote(heading), " does not look like a solution's times; ",
          waysToExplain(heading),
          ". For a row per trial, name the columns 'solution' and 'time_us'"));
    if (!seen.insert(name).second)
      return reader.error(
          concat("the header has the column ", quote(name), " twice"));
    bool isNamed = parts.isBracketed || allNameUnits;
    if (!isNamed && !meaning.unit && parts.unit >= Unit::Gflops)
      return reader.error(concat("column ", quote(heading),
                                 " names a unit, and other columns do not; "
                                 "state theirs with --unit, or --ignore it"));
    wide.columns.push_back(
        {name,
         TimeColumn::of(reader, column,
                        isNamed || parts.unit >= Unit::Gflops ? parts.unit
                                                              : std::nullopt,
                        meaning, unitWarnings)});
  }
  if (!unitWarnings.empty())
    warnings.push_back(unitWarnings.front());
  return wide;
}

Result<double> WideColumns::read(size_t index, CsvReader &reader,
                                 double flops) {
  Column &column = columns[index];
  Result<double> cell = column.time.read(reader, flops);
  if (!cell.ok() && column.timeCount == 0 &&
      !parseDouble(reader.cell(column.time.column)))
    return reader.error(
        concat(cell.error().message, "; if the column is no solution, ",
               waysToExplain(reader.header()[column.time.column])));
  if (!cell.ok() || !isTime(*cell))
    return cell;
  if (!column.hasFractions) {
    std::string_view text = reader.cell(column.time.column);
    size_t mark = text.find_first_of(".,");
    column.hasFractions =
        mark != text.npos && text.find_first_not_of('0', mark + 1) != text.npos;
  }
  if (column.timeCount++ == 0 || flops < column.lightest.flops)
    column.lightest = {flops, *cell};
  if (flops > column.heaviest.flops)
    column.heaviest = {flops, *cell};
  return cell;
}

std::vector<std::string> WideColumns::doubts(const CsvReader &reader) const {
  std::vector<const Column *> timed;
  for (const Column &column : columns)
    if (column.timeCount > 1)
      timed.push_back(&column);
  if (timed.size() < 2)
    return {};
  std::ranges::stable_sort(timed, {}, &Column::growth);
  const Column &usual = *timed[timed.size() / 2];
  bool mostHaveFractions =
      2 * std::ranges::count_if(timed, &Column::hasFractions) >=
      std::ssize(timed);
  size_t lastSize =
      std::max({*reader.column("m"), *reader.column("n"), *reader.column("k")});

  // Fewer times may all be whole by chance.
  constexpr int64_t kFewestWhole = 4;
  std::vector<std::string> found;
  for (const Column &column : columns) {
    const char *reason = nullptr;
    if (column.timeCount >= kFewestWhole && !column.hasFractions &&
        mostHaveFractions)
      reason = "it holds only whole numbers";
    else if (column.timeCount > 1 &&
             column.heaviest.flops >= usual.heaviest.flops &&
             10 * column.growth() < usual.growth() &&
             5 * column.heaviest.time < usual.heaviest.time)
      reason = "it does not grow with the work as the others do";
    else if (column.time.column < lastSize &&
             columns.back().time.column > lastSize)
      reason = "it stands among the sizes";
    else if (reader.header()[column.time.column] == "B" &&
             !reader.column("a") && !column.hasFractions)
      reason = "it may be the batch";
    if (const std::string &heading = reader.header()[column.time.column];
        reason)
      found.push_back(concat("column ", quote(heading),
                             " is read as a solution's times, but ", reason,
                             "; ", waysToExplain(heading)));
  }
  return found;
}

} // namespace gemm
