// Tuned work-group sizes by key, and their files.

#include "gemm/Tuner/WorkGroupTable.h"

#include "gemm/Support/CsvReader.h"
#include "gemm/Support/Lines.h"

#include <algorithm>
#include <cmath>

namespace gemm {

constexpr int64_t kMostItems = 1 << 20, kMostModifier = 31;
constexpr std::array kLocalColumns{"local_x", "local_y", "local_z"};

/// `fields` are the key, x, y, z, and perhaps the modifier.
static Status addRow(const std::vector<std::string_view> &fields,
                     WorkGroupTable &table) {
  auto number = [&](size_t field, int64_t least,
                    int64_t most) -> Result<int64_t> {
    std::optional<double> value = parseDouble(fields[field]);
    if (value && *value >= double(least) && *value <= double(most) &&
        *value == std::trunc(*value))
      return int64_t(*value);
    return Error{concat("expected a whole number from ", least, " to ", most,
                        ", got ", quote(fields[field]))};
  };
  WorkGroupEntry entry;
  for (size_t axis = 0; axis < entry.local.size(); ++axis) {
    GEMM_TRY_ASSIGN(entry.local[axis], number(1 + axis, 0, kMostItems));
  }
  if (fields.size() > 4) {
    GEMM_TRY_ASSIGN(entry.batchModifier,
                    number(4, -kMostModifier, kMostModifier));
  }
  if (fields.front().empty())
    return Error{"the key is empty"};
  table.emplace(fields.front(), entry);
  return {};
}

static Result<WorkGroupTable> parseNative(const SourceFile &file) {
  GEMM_TRY_ASSIGN(
      CsvReader reader,
      CsvReader::open(file, {"key", "local_x", "local_y", "local_z"}));
  std::optional<size_t> modifier = reader.column("wbsm");
  WorkGroupTable table;
  while (true) {
    GEMM_TRY_ASSIGN(bool hasRow, reader.next());
    if (!hasRow)
      return table;
    std::vector fields{csvUnguard(reader.cell(*reader.column("key")))};
    for (const char *name : kLocalColumns)
      fields.push_back(reader.cell(*reader.column(name)));
    if (modifier && !reader.cell(*modifier).empty())
      fields.push_back(reader.cell(*modifier));
    if (Status added = addRow(fields, table); !added.ok())
      return reader.error(added.error().message);
  }
}

static Result<WorkGroupTable> parseAcl(const SourceFile &file) {
  WorkGroupTable table;
  size_t width = 4;
  for (LineReader lines(file.contents); lines.next();) {
    std::vector<std::string_view> fields = split(lines.text(), ';');
    std::ranges::transform(fields, fields.begin(), trim);
    while (!fields.empty() && fields.back().empty())
      fields.pop_back();
    if (fields.empty())
      continue;
    if (table.empty() && fields.size() == 1 &&
        (fields[0] == "lws" || fields[0] == "lws wbsm")) {
      width = fields[0] == "lws" ? 4 : 5;
      continue;
    }
    if (fields.size() < width)
      return file.error(lines.number(),
                        concat("expected key;x;y;z", width > 4 ? ";wbsm" : "",
                               ", got ", quote(lines.text())));
    fields.resize(width);
    if (Status added = addRow(fields, table); !added.ok())
      return file.error(lines.number(), added.error().message);
  }
  return table;
}

Result<WorkGroupTable> parseWorkGroupTable(const SourceFile &file) {
  // ACL's old form has no header, so its empty table is an empty file.
  if (trim(file.contents).empty())
    return WorkGroupTable();
  GEMM_TRY_ASSIGN(SourceFile text, asText(file));
  bool isNative = std::ranges::any_of(kLocalColumns, [&](const char *name) {
    return CsvReader::open(text, {name}).ok();
  });
  return isNative ? parseNative(text) : parseAcl(text);
}

Result<WorkGroupTable> readWorkGroupTable(const std::string &path) {
  GEMM_TRY_ASSIGN(SourceFile file, readFile(path));
  return parseWorkGroupTable(file);
}

Result<std::string> printWorkGroupTable(const WorkGroupTable &table,
                                        WorkGroupFormat format) {
  constexpr std::array kHeaders{"key,local_x,local_y,local_z,wbsm\n", "",
                                "lws\n", "lws wbsm\n"};
  bool isNative = format == WorkGroupFormat::Native;
  char separator = isNative ? ',' : ';';
  std::string text = kHeaders[size_t(format)];
  for (const auto &[key, entry] : table) {
    if (!isNative && (key.find_first_of(";\r\n") != key.npos ||
                      key != trim(key) || key.starts_with('#')))
      return Error{concat("ACL's forms cannot hold the key ", quote(key),
                          "; use the native form")};
    text += isNative ? csvText(key) : key;
    for (size_t items : entry.local)
      text += concat(separator, items);
    if (isNative || format == WorkGroupFormat::AclLwsWbsm)
      text += concat(separator, entry.batchModifier);
    text += '\n';
  }
  return text;
}

} // namespace gemm
