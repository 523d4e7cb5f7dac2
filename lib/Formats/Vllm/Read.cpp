// vLLM's configs as logic.

#include "Vllm.h"

#include "Formats/Tuners/Configuration.h"
#include "Formats/Tuners/Json.h"
#include "Model/Configs.h"
#include "gemm/Support/Text.h"

#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

#include <filesystem>

namespace gemm::vllm {
namespace {

/// What a name such as N=64,K=32,device_name=H100,block_shape=[8,8].json says.
struct FileName {
  /// Absent for experts, whose file serves both of a layer's products.
  std::optional<Layer> layer;
  std::string device;
  /// All the rest.
  Labels labels;
};

std::optional<FileName> parseFileName(llvm::StringRef path) {
  static const llvm::Regex kItem("^,?([A-Za-z_]+)=(\\[[^]]*\\]|[^,]*)");
  llvm::StringRef rest = llvm::sys::path::filename(path);
  rest.consume_back(".gz");
  if (!rest.consume_back(".json"))
    return std::nullopt;
  Labels items;
  // A layer of experts may have another file for its second product.
  if (rest.consume_back("_down"))
    items["product"] = "down";
  for (llvm::SmallVector<llvm::StringRef> parts; kItem.match(rest, &parts);
       rest = rest.drop_front(parts[0].size()))
    std::erase(items[parts[1].str()] = parts[2].str(), ' ');

  auto take = [&](const char *name) {
    auto item = items.extract(name);
    return item ? item.mapped() : "";
  };
  FileName name{.device = take("device_name")};
  std::ranges::replace(name.device, '_', ' ');
  if (!items.contains("E")) {
    Size size{parseInteger(take("N")).value_or(0), 1,
              parseInteger(take("K")).value_or(0)};
    if (!size.inDomain())
      return std::nullopt;
    name.layer = {size.m, size.k};
  }
  name.labels = std::move(items);
  return name;
}

/// With 16-bit activations or no type at all, bf16 is the usual one.
ProblemType typeOf(llvm::StringRef dtype) {
  ElementType element =
      dtype.starts_with("fp8_w8a8") ? ElementType::F8
      : dtype.starts_with("int8_w8a8")
          ? ElementType::I8
          : parseElementType(dtype).value_or(ElementType::BF16);
  return ProblemType::of(element, Transpose::T, Transpose::N);
}

struct Entry {
  int64_t tokens;
  /// Where its key stands in the file.
  size_t offset;
  Parameters config;
};

Result<std::vector<Entry>> entriesOf(const SourceFile &file) {
  GEMM_TRY_ASSIGN(JsonDocument document, parseJson(file));
  document.root.erase("triton_version");
  std::vector<Entry> entries;
  for (const auto *field : llvm::json::sortedElements(document.root)) {
    std::string key = field->first.str();
    int64_t tokens = parseInteger(key).value_or(-1);
    const llvm::json::Object *config = field->second.getAsObject();
    if (tokens < 0 || tokens > kMaxExtent || !config)
      return file.error(
          lineOfKey(file, key),
          concat(quote(key), " is not a token count with its config"));
    Entry &entry =
        entries.emplace_back(Entry{tokens, document.keyOffsets[key]});
    for (const auto &[name, value] : *config)
      entry.config[name.str()] = valueOf(value);
  }
  if (entries.empty())
    return file.error(1, "the file holds no config");
  std::ranges::sort(entries, {}, &Entry::tokens);
  if (auto twin = std::ranges::adjacent_find(entries, {}, &Entry::tokens);
      twin != entries.end())
    return file.error(0, concat("two keys mean ", twin->tokens, " tokens"));
  return entries;
}

Rule ruleOf(std::span<const Entry> entries, LibraryBuilder &builder) {
  Range range{Dim::N};
  for (auto [index, entry] : llvm::enumerate(entries)) {
    Rules pick{{Pick{
        addConfiguration(builder, "vllm", entry.config, /*isRowMajor=*/true)}}};
    if (index > 0 && pick == range.cases.back())
      continue;
    if (index > 0) {
      const Entry &below = entries[index - 1];
      int64_t bound =
          (below.tokens + entry.tokens - (entry.offset < below.offset)) / 2;
      // Only a key of 0 can be nearest to no count.
      if (bound < 1)
        range.cases.clear();
      else
        range.bounds.push_back(bound);
    }
    range.cases.push_back(std::move(pick));
  }
  return range.bounds.empty() ? range.cases.front().front()
                              : Rule{std::move(range)};
}

/// Gathers one library for each device and kind of layer.
class ConfigReader {
public:
  Status add(const SourceFile &file) {
    std::optional<FileName> name = parseFileName(file.name);
    if (!name)
      return file.error(
          0, "only the name of a vLLM config says which layer it "
             "is for; keep one such as N=4096,K=4096,device_name=X.json");
    GEMM_TRY_ASSIGN(std::vector<Entry> entries, entriesOf(file));
    LibraryBuilder &builder =
        results.labelledLibraryFor(typeOf(labelOf(name->labels, "dtype")),
                                   {name->device}, {}, name->labels);
    Library &library = builder.library;
    if (!library.selector) {
      library.selector.emplace();
      library.metadata = {{kIsNameless, true}, {kRowMajor, "calls"}};
      paths.push_back(file.name);
    }
    Rule rule = ruleOf(entries, builder);
    auto is = [](Dim dim, int64_t extent) {
      return Constraint::compare(dim, Relation::Equal, extent);
    };
    if (name->layer)
      rule = {When{Constraint::all({is(Dim::M, name->layer->n),
                                    is(Dim::K, name->layer->k)}),
                   {std::move(rule)}}};
    library.selector->push_back(std::move(rule));
    return {};
  }

  /// Rules to compare with have no such labels, so one that tells no libraries
  /// apart stays only in their names.
  Result<std::vector<Library>> finish() {
    GEMM_TRY_ASSIGN(std::vector<Library> libraries, results.finish());
    for (const auto &[label, value] :
         libraries.empty() ? Labels() : libraries.front().labels)
      if (llvm::all_of(libraries, [&](const Library &library) {
            return labelOf(library.labels, label) == value;
          }))
        for (Library &library : libraries)
          library.labels.erase(label);
    for (Library &library : libraries)
      library.measurements = Table();
    return libraries;
  }

  /// The first file of each library.
  std::vector<std::string> paths;

private:
  ResultsBuilder results{{}};
};

Result<std::vector<Library>> readOne(const SourceFile &file,
                                     const LogicReading &) {
  ConfigReader reader;
  GEMM_TRY(reader.add(file));
  return reader.finish();
}

Result<std::vector<std::string>> findConfigs(const std::string &folder) {
  std::vector<std::string> paths;
  std::error_code failure;
  for (std::filesystem::directory_iterator entry(folder, failure), end;
       !failure && entry != end; entry.increment(failure))
    if (parseFileName(entry->path().string()))
      paths.push_back(entry->path().string());
  if (failure || paths.empty())
    return Error{failure ? "cannot list the folder: " + failure.message()
                         : "the folder holds no config of vLLM's (N=*.json)",
                 folder};
  std::ranges::sort(paths);
  return paths;
}

LogicFiles readMany(const std::vector<std::string> &paths,
                    const ReadOptions &options) {
  LogicFiles files;
  ConfigReader reader;
  for (const std::string &path : paths) {
    Result<SourceFile> file = readTextFile(path);
    if (Status added = file.ok() ? reader.add(*file) : file.error();
        !added.ok())
      files.errors.push_back(added.error());
  }
  Result<std::vector<Library>> libraries = reader.finish();
  if (!libraries.ok())
    return {.errors = {libraries.error()}};
  for (auto [library, path] : llvm::zip_equal(*libraries, reader.paths))
    if (!options.wanted || options.wanted(library)) {
      files.libraries.push_back(std::move(library));
      files.paths.push_back(path);
    }
  return files;
}

bool isConfig(const SourceFile &file) {
  static const llvm::Regex kStart(
      R"re(^\{[[:space:]]*"([0-9]+|triton_version)"[[:space:]]*:)re");
  constexpr size_t kEnough = 200;
  return kStart.match(trim(file.contents).substr(0, kEnough));
}

} // namespace

constexpr Format kConfigFormat{.name = "vllm",
                               .description = "a config of vLLM's",
                               .recognizes = isConfig,
                               .readLogic = readOne,
                               .findLogicFiles = findConfigs,
                               .readLogicFiles = readMany};

} // namespace gemm::vllm
