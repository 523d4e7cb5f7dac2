#include "TimeColumns.h"

#include "gemm/Model/Table.h"
#include "gemm/Support/Text.h"

#include <algorithm>
#include <cmath>

namespace gemm {

std::optional<Unit> parseUnit(std::string_view text) {
  // In the order of Unit.
  constexpr std::array<std::string_view, 6> kSpellings{
      "us µs μs usec usecs microseconds",
      "ms msec msecs millis milliseconds",
      "ns nsec nanoseconds",
      "s sec secs seconds",
      "gflops gflop/s gflops/s gops",
      "tflops tflop/s tflops/s tops"};
  std::string word = lowercase(trim(text));
  for (size_t unit = 0; unit < kSpellings.size(); ++unit)
    if (isOneOf(word, kSpellings[unit]))
      return Unit(unit);
  return std::nullopt;
}

UnitHeading::UnitHeading(std::string_view heading) : stem(heading) {
  bool closes = heading.ends_with(')') || heading.ends_with(']');
  size_t gap = heading.find_last_of(closes ? "([" : " _-");
  size_t start = gap == heading.npos ? 0 : gap + 1;
  unit = parseUnit(heading.substr(start, heading.size() - start - closes));
  if (!unit)
    return;
  stem = trim(heading.substr(0, start == 0 ? 0 : gap));
  isBracketed = closes;
}

bool isTimeHeading(std::string_view heading) {
  UnitHeading parts(heading);
  std::string stem = lowercase(parts.stem);
  // A lone S is more often a sequence length or a count of stages.
  if (stem.empty())
    return parts.unit && heading.size() > 1;
  return isOneOf(stem, "time latency runtime duration elapsed") ||
         (parts.unit &&
          isOneOf(stem,
                  "median mean avg average median_time mean_time avg_time "
                  "kernel_time speed perf performance throughput"));
}

TimeColumn TimeColumn::of(const CsvReader &reader, size_t column,
                          std::optional<Unit> named,
                          const TableMeaning &meaning,
                          std::vector<Error> &warnings) {
  if (named && meaning.unit && named != meaning.unit)
    warnings.push_back(reader.error(
        concat("column ", quote(reader.header()[column]),
               " names its own unit, so --unit does not apply to it")));
  return {column, named.value_or(meaning.unit.value_or(Unit::Microseconds))};
}

Result<double> TimeColumn::read(CsvReader &reader, double flops) const {
  std::string_view text = reader.cell(column);
  if (text.empty())
    return kUnmeasured;
  bool isRate = unit >= Unit::Gflops;
  if (text.front() < '0' || text.front() > '9') {
    std::string word = lowercase(text);
    if (isOneOf(word, "nan -nan na n/a #n/a <na> null none"))
      return kUnmeasured;
    // Triton gives a kernel that cannot run an infinite time.
    if (isOneOf(word, "fail failed") ||
        (!isRate && isOneOf(word, "inf +inf infinity")))
      return kFailed;
  }
  GEMM_TRY_ASSIGN(double value, reader.number(column));
  if (isRate && value == 0)
    return kFailed;
  // The bounds keep every ratio of two times finite.
  if (value < 1e-30 || value > 1e30)
    return reader.cellError(column,
                            "which is not a positive time or speed; write "
                            "'fail' for a failure, and nothing if unmeasured");
  // Microseconds in a unit of time; operations a microsecond in one of rate.
  constexpr std::array kScales{1.0, 1e3, 1e-3, 1e6, 1e3, 1e6};
  double scale = kScales[size_t(unit)];
  return isRate ? flops / value / scale : value * scale;
}

Result<TrialTime> TrialTime::find(const CsvReader &reader,
                                  const TableMeaning &meaning,
                                  std::vector<Error> &warnings) {
  struct Found {
    size_t column;
    std::optional<Unit> unit;
    bool isStated;
  };
  std::vector<Found> found;
  for (size_t column = 0; column < reader.header().size(); ++column) {
    const std::string &role = reader.roleOf(column),
                      &heading = reader.header()[column];
    if (!isTimeHeading(role))
      continue;
    GEMM_TRY(reader.requireUnique(lowercase(role)));
    std::optional<Unit> unit = UnitHeading(role).unit;
    auto stated = meaning.headings.find(role);
    found.push_back({column, unit ? unit : UnitHeading(heading).unit,
                     stated != meaning.headings.end() &&
                         reader.columnHeaded(stated->second) == column});
  }
  // The documented headings come first, and then the finer units.
  std::ranges::stable_sort(found, {}, [&](const Found &each) {
    return std::tuple(!each.isStated,
                      meaning.unit && each.unit && each.unit != meaning.unit,
                      !isOneOf(lowercase(reader.roleOf(each.column)),
                               "time_us time_ms gflops"),
                      !each.unit, each.unit);
  });
  TrialTime time;
  for (auto [column, unit, isStated] : found) {
    bool isFirst = time.columns.empty();
    if (isFirst && (unit || meaning.unit || isStated))
      time.columns.push_back(
          TimeColumn::of(reader, column, unit, meaning, warnings));
    else if (unit && !found.front().isStated)
      time.columns.push_back({column, *unit});
    else
      time.passedOver.push_back(column);
  }
  if (!time.columns.empty())
    return time;
  if (!found.empty())
    return reader.error(concat("column ",
                               quote(reader.header()[found.front().column]),
                               " names no unit; state it with --unit"));
  return reader.error(
      "the header is missing a time column: 'time_us', 'time_ms' or 'gflops'; "
      "name another with --column time=HEADING");
}

bool TrialTime::contains(size_t column) const {
  return std::ranges::count(columns, column, &TimeColumn::column) ||
         std::ranges::count(passedOver, column);
}

Result<double> TrialTime::read(CsvReader &reader, double flops) const {
  for (const TimeColumn &column : columns)
    if (Result<double> cell = column.read(reader, flops);
        !cell.ok() || *cell != kUnmeasured)
      return cell;
  return kUnmeasured;
}

} // namespace gemm
