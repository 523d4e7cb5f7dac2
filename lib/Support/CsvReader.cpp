#include "gemm/Support/CsvReader.h"

#include "gemm/Support/Limits.h"
#include "gemm/Support/Text.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace gemm {

/// How far down the header may stand.
static constexpr int kTitleRows = 100;

static std::string_view trimCell(std::string_view cell) {
  constexpr std::string_view kNoBreakSpace = "\xC2\xA0";
  cell = trim(cell);
  while (cell.starts_with(kNoBreakSpace))
    cell = trim(cell.substr(2));
  while (cell.ends_with(kNoBreakSpace))
    cell = trim(cell.substr(0, cell.size() - 2));
  return cell;
}

/// "Trans A" and "trans-a" both name trans_a.
static bool isNamed(std::string_view heading, std::string_view name) {
  return std::ranges::equal(heading, name, [](char written, char wanted) {
    bool isGap = written == ' ' || written == '-';
    return written == wanted || (isGap && wanted == '_') ||
           (written >= 'A' && written <= 'Z' && written - 'A' + 'a' == wanted);
  });
}

Result<CsvReader>
CsvReader::open(const SourceFile &file,
                const std::vector<std::string_view> &required) {
  return open(file, required, [](CsvReader &) {});
}

Result<CsvReader>
CsvReader::open(const SourceFile &file,
                const std::vector<std::string_view> &required,
                const std::function<void(CsvReader &)> &assignRoles) {
  // The row that came closest to being the header gets the blame.
  std::optional<Error> closest;
  size_t fewestMissing = required.size() + 1;
  for (char separator : {',', ';', '\t', '|'}) {
    CsvReader reader(file, separator);
    for (int row = 0; row < kTitleRows; ++row) {
      Result<bool> more = reader.nextFilledRow();
      if (!more.ok() && !closest)
        closest = more.error();
      // A title need not be good CSV.
      if (!more.ok())
        continue;
      if (!*more)
        break;
      while (reader.cells.back().empty())
        reader.cells.pop_back();
      reader.names.assign(reader.cells.begin(), reader.cells.end());
      // NumPy writes its header as a comment.
      if (reader.names.front().starts_with('#'))
        reader.names.front() = trim(reader.cells.front().substr(1));

      reader.roles = reader.names;
      assignRoles(reader);
      std::vector<std::string> missing;
      for (std::string_view name : required)
        if (!reader.column(name))
          missing.push_back(quote(name));
      if (missing.empty())
        return reader;
      if (missing.size() < fewestMissing) {
        fewestMissing = missing.size();
        closest = reader.error(concat("the header is missing the column",
                                      missing.size() == 1 ? " " : "s ",
                                      join(missing, ", ")));
      }
    }
  }
  return closest.value_or(file.error(1, "the file is empty"));
}

std::optional<size_t> CsvReader::column(std::string_view name) const {
  for (size_t index = 0; index < names.size(); ++index)
    if (isNamed(roles[index], name))
      return index;
  return std::nullopt;
}

std::optional<size_t> CsvReader::columnHeaded(std::string_view heading) const {
  auto found = std::ranges::find(names, heading);
  if (found == names.end())
    found = std::ranges::find(names, lowercase(heading), lowercase);
  return found == names.end() ? std::nullopt
                              : std::optional(size_t(found - names.begin()));
}

Status CsvReader::requireUnique(std::string_view name) const {
  if (std::ranges::count_if(roles, [&](const std::string &heading) {
        return isNamed(heading, name);
      }) > 1)
    return error(concat("the header has the column ", quote(name), " twice"));
  return {};
}

Result<std::string_view> CsvReader::quotedCell() {
  std::string_view text = file->contents;
  size_t start = position + 1, end = text.find('"', start);
  bool hasDoubledQuote = false;
  for (; end != text.npos && text.substr(end).starts_with("\"\"");
       end = text.find('"', end + 2))
    hasDoubledQuote = true;
  if (end == text.npos)
    return error("a quoted cell has no closing quote");
  position = end + 1;
  std::string_view cell = text.substr(start, end - start);
  nextLine += std::ranges::count(cell, '\n');
  if (!hasDoubledQuote)
    return cell;
  std::string &plain = unescaped.emplace_back();
  for (size_t i = 0; i < cell.size(); i += cell[i] == '"' ? 2 : 1)
    plain += cell[i];
  return std::string_view(plain);
}

Status CsvReader::splitRow() {
  // A std::string ends in NUL, so `text[text.size()]` can be read.
  const std::string &text = file->contents;
  cells.clear();
  unescaped.clear();
  rowLine = nextLine++;
  auto atCellEnd = [&] {
    char c = text[position];
    return c == separator || c == '\n' || c == '\r' || position == text.size();
  };
  auto skipPadding = [&] {
    while (!atCellEnd() && (text[position] == ' ' || text[position] == '\t'))
      ++position;
  };
  for (;; ++position) {
    if (std::ssize(cells) == limits::kCsvColumns)
      return error(concat("the row has more than the limit of ",
                          limits::kCsvColumns, " cells"));
    skipPadding();
    if (text[position] == '"') {
      GEMM_TRY_ASSIGN(std::string_view cell, quotedCell());
      cells.push_back(trimCell(cell));
      skipPadding();
      if (!atCellEnd())
        return error(concat("text follows the closing quote of ", quote(cell),
                            "; write a quote inside a cell as \"\""));
    } else {
      size_t start = position;
      while (!atCellEnd())
        ++position;
      cells.push_back(trimCell({&text[start], position - start}));
    }
    if (text[position] != separator)
      break;
  }
  position += text.compare(position, 2, "\r\n") == 0 ? 2 : 1;
  return {};
}

/// As in "#1 qkv".
static bool startsWithRank(std::string_view text) {
  return text.size() > 1 && text[0] == '#' && text[1] >= '0' && text[1] <= '9';
}

Result<bool> CsvReader::nextFilledRow() {
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  std::string_view text = file->contents;
  while (position < text.size()) {
    // Each of several joined files may bring its own.
    if (text.substr(position).starts_with(kByteOrderMark))
      position += kByteOrderMark.size();
    size_t start = position;
    bool mayBeComment = text.substr(start).starts_with('#') &&
                        !startsWithRank(text.substr(start));
    Status split = splitRow();
    if (!split.ok() || (mayBeComment && nextLine > rowLine + 1)) {
      // The quotes of free text mean nothing, so it ends with its line.
      position = text.find_first_of("\r\n", start);
      nextLine = rowLine;
      if (mayBeComment)
        continue;
      return split.error();
    }
    if (!std::ranges::all_of(cells, &std::string_view::empty))
      return true;
  }
  return false;
}

/// #N/A, #DIV/0!, #NAME? and the like, or the #### of a narrow column.
static bool isSpreadsheetError(std::string_view cell) {
  return cell == "#N/A" || cell.ends_with('!') || cell.ends_with('?') ||
         cell.ends_with("##");
}

/// Whether a full row whose first `cell` starts with '#' is data all the same.
static bool isDataUnder(std::string_view heading, std::string_view cell) {
  if (cell == "#" || cell[1] == ' ' || cell[1] == '\t')
    return false;
  auto isHeading = [&](std::string_view name) {
    return isNamed(heading, name);
  };
  constexpr std::array kLabels{"name", "label", "layer", "id", "key"};
  return isHeading("solution") || isSpreadsheetError(cell) ||
         (startsWithRank(cell) && std::ranges::any_of(kLabels, isHeading));
}

Result<bool> CsvReader::next() {
  while (true) {
    GEMM_TRY_ASSIGN(bool more, nextFilledRow());
    if (!more)
      return false;
    while (cells.size() > names.size() && cells.back().empty())
      cells.pop_back();
    bool isComment = cells.front().starts_with('#') &&
                     (cells.size() != names.size() ||
                      !isDataUnder(names.front(), cells.front()));
    // Joined files repeat their headers.
    if (isComment || std::ranges::equal(cells, names))
      continue;
    if (cells.size() != names.size())
      return error(concat("the row has ", countOf(std::ssize(cells), "cell"),
                          ", but the header has ",
                          countOf(std::ssize(names), "column")));
    return true;
  }
}

/// Whether the mark at `mark` could as well separate thousands, as in 1,024.
static bool looksGrouped(std::string_view text, size_t mark) {
  return mark >= 1 && mark <= 3 && text.size() == mark + 4 && text[0] != '0';
}

Result<double> CsvReader::number(size_t column) {
  std::string_view text = cells[column];
  char written = '.';
  std::optional<double> value = parseDouble(text);
  if (size_t comma = value ? text.npos : text.find(','); comma != text.npos) {
    if (separator != ';' && decimalMark != ',' && looksGrouped(text, comma))
      return cellError(
          column, "whose comma may be a decimal mark or separate thousands; "
                  "save numbers with a decimal point and no separators");
    std::string pointed(text);
    pointed[comma] = '.';
    value = parseDouble(pointed);
    written = ',';
  }
  if (!value || std::isnan(*value))
    return cellError(column, "which is not a number");
  if (written != decimalMark && text.find(written) != text.npos) {
    if (decimalMark)
      return cellError(column, concat("but earlier numbers have '", decimalMark,
                                      "' as their decimal mark; save numbers "
                                      "with one mark and no separators"));
    decimalMark = written;
  }
  if (size_t point = separator == ';' ? text.find('.') : text.npos;
      point != text.npos) {
    isPointDecimal |= !looksGrouped(text, point);
    if (!firstDoubtfulPoint)
      firstDoubtfulPoint =
          cellError(column, "whose point is read as a decimal mark, though "
                            "beside semicolons it may separate thousands; if "
                            "it does, save numbers with no separators");
  }
  return *value;
}

Result<int64_t> CsvReader::integer(size_t column, int64_t least,
                                   int64_t most) const {
  std::string_view text = cells[column];
  std::optional<int64_t> value = parseInteger(text);
  if (!value) {
    // Spreadsheets and data frames write whole numbers as 64.0 or 1E+06.
    std::string pointed(text);
    std::ranges::replace(pointed, ',', '.');
    if (looksGrouped(pointed, pointed.find('.')))
      return cellError(column, "which is not a plain whole number; save it "
                               "with no decimals or thousands separator");
    std::optional<double> real = parseDouble(pointed);
    if (real && std::abs(*real) < 0x1p53 && *real == std::floor(*real))
      value = int64_t(*real);
  }
  if (!value || *value < least || *value > most)
    return cellError(column, concat("which is not a whole number from ", least,
                                    " to ", most));
  return *value;
}

Error CsvReader::error(std::string message) const {
  return file->error(rowLine, std::move(message));
}

Error CsvReader::cellError(size_t column, std::string_view complaint) const {
  return error(concat("column ", quote(names[column]), " holds ",
                      quote(cells[column]), ", ", complaint));
}

static bool startsFormula(std::string_view text) {
  size_t first = text.find_first_not_of('\'');
  return first != text.npos &&
         std::string_view("=+-@\t\r").find(text[first]) != text.npos &&
         !parseDouble(text.substr(first));
}

std::string csvText(std::string_view text) {
  std::string cell = concat(startsFormula(text) ? "'" : "", text);
  if (text.find_first_of(",;\t\"\r\n") == text.npos)
    return cell;
  std::string quoted = "\"";
  for (char c : cell)
    quoted.append(c == '"' ? 2 : 1, c);
  return quoted + '"';
}

std::string_view csvUnguard(std::string_view cell) {
  return cell.starts_with('\'') && startsFormula(cell) ? cell.substr(1) : cell;
}

} // namespace gemm
