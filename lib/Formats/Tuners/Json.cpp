// JSON as tuners write it.

#include "Json.h"

#include "gemm/Support/Limits.h"
#include "gemm/Support/Text.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace gemm {
namespace {

int64_t lineAt(std::string_view text, size_t offset) {
  return 1 + std::ranges::count(text.substr(0, offset), '\n');
}

/// Turns a file into strict JSON with the same lines.
class Repairer {
public:
  explicit Repairer(const SourceFile &file) : file(file), rest(file.contents) {}

  Status run() {
    while (!rest.empty()) {
      if (rest.front() == '"')
        copyString();
      else if (!replaceNonFinite())
        GEMM_TRY(copyLetter());
    }
    if (depth > 0 && entriesEnd > 0)
      closeCache();
    return {};
  }

  std::string text;
  int64_t droppedLine = 0;
  /// In their quotes.
  std::set<std::string_view> topLevelKeys;

private:
  /// The depth of the entries of a cache: in the file's object, in "cache".
  static constexpr int kEntryDepth = 2;

  void copyString() {
    size_t end = 1;
    while (end < rest.size() && rest[end] != '"')
      end += rest[end] == '\\' ? 2 : 1;
    std::string_view string = rest.substr(0, end + 1);
    if (depth == 1)
      inCache = string == "\"cache\"";
    text += string;
    rest.remove_prefix(string.size());
    if (depth == 1 && llvm::StringRef(rest).ltrim().starts_with(":"))
      topLevelKeys.insert(string);
  }

  bool replaceNonFinite() {
    for (std::string_view word : {"NaN", "Infinity", "-Infinity"})
      if (rest.starts_with(word)) {
        text += "null";
        rest.remove_prefix(word.size());
        return true;
      }
    return false;
  }

  Status copyLetter() {
    char letter = rest.front();
    rest.remove_prefix(1);
    text += letter;
    bool opens = letter == '{' || letter == '[',
         closes = letter == '}' || letter == ']';
    depth += int(opens) - int(closes);
    if (depth > limits::kDataDepth)
      return file.error(lineAt(text, text.size()),
                        concat("lists and objects are nested more than ",
                               limits::kDataDepth, " deep"));
    if ((opens || closes) && inCache && depth == kEntryDepth)
      entriesEnd = text.size();
    return {};
  }

  void closeCache() {
    if (size_t partial = text.find('"', entriesEnd);
        partial != std::string::npos)
      droppedLine = lineAt(text, partial);
    text.resize(entriesEnd);
    text += "}}";
  }

  const SourceFile &file;
  std::string_view rest;
  int depth = 0;
  bool inCache = false;
  size_t entriesEnd = 0;
};

/// LLVM gives the place only in its message: "[line:column, byte=N]: cause".
Error syntaxError(const SourceFile &file, llvm::Error error) {
  std::string message = llvm::toString(std::move(error));
  auto [place, cause] = llvm::StringRef(message).split("]: ");
  return file.error(
      parseInteger(place.drop_front().split(':').first).value_or(0),
      concat("the JSON is malformed or cut short: ", cause.str()));
}

} // namespace

Result<JsonDocument> parseJson(const SourceFile &file) {
  Repairer repairer(file);
  GEMM_TRY(repairer.run());
  llvm::Expected<llvm::json::Value> value = llvm::json::parse(repairer.text);
  if (!value)
    return syntaxError(file, value.takeError());
  if (!value->getAsObject())
    return file.error(1, "expected a JSON object");
  JsonDocument document{std::move(*value->getAsObject()), repairer.droppedLine};
  for (std::string_view key : repairer.topLevelKeys)
    document.keyOffsets.emplace(key.substr(1, key.size() - 2),
                                key.data() - file.contents.data());
  return document;
}

bool hasTopLevelKey(const SourceFile &file, std::string_view key) {
  std::string quoted = concat('"', key, '"');
  if (!trim(file.contents).starts_with('{') ||
      !llvm::StringRef(file.contents).contains(quoted))
    return false;
  Repairer repairer(file);
  return repairer.run().ok() && repairer.topLevelKeys.contains(quoted);
}

int64_t lineOfKey(const SourceFile &file, std::string_view key,
                  size_t occurrence) {
  std::string quoted = concat('"', key, '"');
  size_t offset = file.contents.find(quoted);
  for (; occurrence > 0 && offset != std::string::npos; --occurrence)
    offset = file.contents.find(quoted, offset + 1);
  return offset == std::string::npos ? 0 : lineAt(file.contents, offset);
}

std::string textAt(const llvm::json::Object &object, llvm::StringRef key) {
  return object.getString(key).value_or("").str();
}

Value valueOf(const llvm::json::Value &value) {
  if (std::optional<bool> flag = value.getAsBoolean())
    return *flag;
  if (std::optional<int64_t> integer = value.getAsInteger())
    return *integer;
  if (std::optional<double> number = value.getAsNumber())
    return *number;
  if (std::optional<llvm::StringRef> string = value.getAsString())
    return string->str();
  return llvm::formatv("{0}", value).str();
}

std::string jsonTextOf(const Value &value) {
  const auto *real = value.getIf<double>();
  if (const auto *flag = value.getIf<bool>())
    return *flag ? "true" : "false";
  if (value.isNull())
    return "null";
  if (value.getIf<int64_t>() || (real && std::isfinite(*real)))
    return value.str();
  std::string text = value.str();
  return llvm::formatv("{0}",
                       llvm::json::Value(llvm::json::isUTF8(text)
                                             ? text
                                             : llvm::json::fixUTF8(text)))
      .str();
}

std::optional<double> meanOf(const llvm::json::Value *value) {
  if (!value)
    return std::nullopt;
  const llvm::json::Array *list = value->getAsArray();
  if (!list || list->empty())
    return value->getAsNumber();
  double sum = 0;
  for (const llvm::json::Value &item : *list) {
    if (!item.getAsNumber())
      return std::nullopt;
    sum += *item.getAsNumber();
  }
  return sum / double(list->size());
}

} // namespace gemm
