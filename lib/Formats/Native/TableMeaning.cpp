#include "gemm/Formats/TableMeaning.h"

#include "Formats/Native/TimeColumns.h"
#include "gemm/Support/Text.h"

#include <algorithm>

namespace gemm {

static constexpr std::string_view kRoles =
    "m, n, k, batch, type, a_type, b_type, trans_a, trans_b, count, solution, "
    "time, failure, status, device, compute_units, requires, tile_m, tile_n, "
    "tile_k, split_k, cluster_m, cluster_n";

static Status setColumn(TableMeaning &meaning, std::string_view text) {
  size_t equals = text.find('=');
  if (equals == text.npos)
    return Error{concat("expected ROLE=HEADING, such as time=latency, got ",
                        quote(text))};
  std::string role = lowercase(trim(text.substr(0, equals)));
  if (!std::ranges::count(split(kRoles, ','), role, trim) &&
      !isTimeHeading(role))
    return Error{concat("there is no role ", quote(role), ", only ", kRoles)};
  std::string_view heading = trim(text.substr(equals + 1));
  for (const auto &[otherRole, otherHeading] : meaning.headings)
    if ((otherRole == role) != (otherHeading == heading))
      return Error{concat(quote(text), " contradicts ",
                          quote(concat(otherRole, '=', otherHeading)))};
  meaning.headings[role] = heading;
  return {};
}

Status TableMeaning::set(std::string_view option, std::string_view value) {
  if (option == "column")
    return setColumn(*this, value);
  if (option == "ignore") {
    ignoredHeadings.emplace_back(trim(value));
  } else if (option == "label") {
    if (value.find('=') != value.npos || trim(value).empty())
      return addLabel(fixedLabels, value);
    labelHeadings.emplace_back(trim(value));
  } else if (option == "key") {
    for (std::string_view name : split(value, ','))
      keyNames.emplace_back(trim(name));
  } else if (option == "unit") {
    std::optional<Unit> parsed = parseUnit(value);
    if (!parsed)
      return Error{concat("expected us, ms, ns, s, gflops or tflops, got ",
                          quote(value))};
    unit = parsed;
  } else if (option == "row-major") {
    if (!value.empty() && value != "true" && value != "false")
      return Error{concat("expected true or false, got ", quote(value))};
    isRowMajor = value != "false";
  } else {
    return Error{concat("there is no option ", quote(option))};
  }
  return {};
}

Result<CsvReader>
TableMeaning::open(const SourceFile &file,
                   const std::vector<std::string_view> &required) const {
  return CsvReader::open(file, required, [&](CsvReader &reader) {
    for (const std::string &heading : ignoredHeadings)
      if (std::optional<size_t> column = reader.columnHeaded(heading))
        reader.ignore(*column);
    for (const auto &[role, heading] : headings)
      if (std::optional<size_t> column = reader.columnHeaded(heading)) {
        while (std::optional<size_t> namesake = reader.column(role))
          reader.ignore(*namesake);
        reader.assignRole(*column, role);
      }
  });
}

void TableMeaning::warnOfMissingHeadings(
    const CsvReader &reader, const std::vector<std::string_view> &roles,
    std::vector<Error> &warnings) const {
  for (const auto &[role, heading] : headings)
    if (std::ranges::count(roles, role) && !reader.columnHeaded(heading))
      warnings.push_back(
          reader.error(concat("the header has no column ", quote(heading),
                              ", which --column names as ", role)));
}

} // namespace gemm
