// The files in which Triton's autotuner caches its timings, one for each key.

#include "Configuration.h"
#include "Formats/Common/TunerTime.h"
#include "Importers.h"
#include "Model/Configs.h"
#include "gemm/Support/Text.h"

#include "TunerFormats.h"
#include "llvm/Support/Path.h"

namespace gemm {
namespace {

/// The role of a key's entry: a dimension's name, or else its own.
std::string roleOfKey(const std::string &name, const TableMeaning &meaning) {
  for (const auto &[role, heading] : meaning.headings)
    if (heading == name)
      return role;
  std::string role = lowercase(name);
  return isOneOf(role, "m n k batch") && !meaning.headings.contains(role)
             ? role
             : name;
}

struct Key {
  /// Those of the kernel's key arguments.
  std::vector<Value> values;
  /// Of its first tensor, without "torch.".
  std::string type;
};

/// Each tensor's type follows the values. A label's value may be a type too.
Key keyOf(const llvm::json::Array &entries, const TableMeaning &meaning) {
  Key key;
  for (const llvm::json::Value &entry : entries) {
    llvm::StringRef text = entry.getAsString().value_or("");
    size_t place = key.values.size();
    bool isLabel =
        key.type.empty() && place < meaning.keyNames.size() &&
        !isOneOf(roleOfKey(meaning.keyNames[place], meaning), "m n k batch");
    if (isLabel || !text.consume_front("torch."))
      key.values.push_back(valueOf(entry));
    else if (key.type.empty())
      key.type = text;
  }
  return key;
}

Result<Call> callOfKey(const Key &key, const TableMeaning &meaning) {
  Call call{.size = {0, 0, 0, 1}};
  for (auto [name, value] : llvm::zip_equal(meaning.keyNames, key.values)) {
    std::string role = roleOfKey(name, meaning);
    const Dim *dim =
        llvm::find_if(kDims, [&](Dim each) { return role == nameOf(each); });
    const auto *extent = value.getIf<int64_t>();
    if (dim != kDims.end() && (!extent || *extent < 1 || *extent > kMaxExtent))
      return Error{concat("the key's ", name, " is ", quote(value.str()),
                          ", which is no extent")};
    if (dim != kDims.end())
      call.size[*dim] = *extent;
    else if (const auto *flag = value.getIf<bool>();
             !llvm::is_contained(meaning.ignoredHeadings, name))
      call.labels[name] = flag                     ? (*flag ? "True" : "False")
                          : value == Value("null") ? "None"
                                                   : value.str();
  }
  for (Dim dim : kMatrixDims)
    if (call.size[dim] == 0)
      return Error{concat("--key names no ", nameOf(dim),
                          "; say which it is with --column ", nameOf(dim),
                          "=NAME")};
  if (meaning.isRowMajor)
    std::swap(call.size.m, call.size.n);
  call.type.input = parseElementType(key.type);
  if (!call.type.input && !key.type.empty())
    call.labels[kTypeLabel] = key.type;
  return call;
}

Parameters parametersOfConfig(const llvm::json::Object &config) {
  Parameters parameters;
  if (const llvm::json::Object *own = config.getObject("kwargs"))
    for (const auto &[name, value] : *own)
      parameters[name.str()] = value.getAsNull() ? Value() : valueOf(value);
  for (const char *option : {"num_warps", "num_stages", "num_ctas", "maxnreg"})
    if (std::optional<int64_t> value = config.getInteger(option))
      parameters[option] = *value;
  return parameters;
}

/// The file is KERNEL.autotune.json.
std::string kernelOf(const SourceFile &file) {
  llvm::StringRef name = llvm::sys::path::filename(file.name);
  size_t ending = name.find_insensitive(kTritonCacheEnding);
  return ending == name.npos ? "kernel" : name.take_front(ending).str();
}

} // namespace

Status importTritonCache(const SourceFile &file, const llvm::json::Object &root,
                         ResultsBuilder &results) {
  const TableMeaning &meaning = results.options.meaning;
  const llvm::json::Array *entries = root.getArray("key"),
                          *timings = root.getArray("configs_timings");
  if (!entries || !timings)
    return file.error(
        1, "Triton's cache needs the lists 'key' and 'configs_timings'");
  int64_t line = lineOfKey(file, "key");
  Key key = keyOf(*entries, meaning);
  if (meaning.keyNames.empty())
    return file.error(
        line,
        concat("Triton does not record what its key ", Value(key.values).str(),
               " holds; repeat the kernel's key=[...], as in --key M,N,K"));
  // One cache serves all of a user's kernels.
  if (key.values.size() != meaning.keyNames.size()) {
    results.warn(
        file.error(line, concat("passed over, since its key has ",
                                countOf(std::ssize(key.values), "value"),
                                " and --key names ", meaning.keyNames.size())));
    return {};
  }
  Result<Call> call = callOfKey(key, meaning);
  if (!call.ok())
    return file.error(line, call.error().message);

  std::string kernel = kernelOf(file);
  LibraryBuilder &builder = results.labelledLibraryFor(
      call->type.resolve(results.options.defaultType), {}, kernel,
      call->labels);
  if (meaning.isRowMajor)
    builder.library.metadata[kRowMajor] = "results";
  for (auto [index, timing] : llvm::enumerate(*timings)) {
    const llvm::json::Array *pair = timing.getAsArray();
    const llvm::json::Object *config =
        pair && pair->size() == 2 ? pair->front().getAsObject() : nullptr;
    // The median comes first. A failure is an infinite one, read as null.
    const llvm::json::Array *quantiles =
        config ? pair->back().getAsArray() : nullptr;
    const llvm::json::Value *median = !config ? nullptr
                                      : quantiles && !quantiles->empty()
                                          ? &quantiles->front()
                                          : &pair->back();
    if (!median || !(median->getAsNumber() || median->getAsNull()))
      return file.error(
          lineOfKey(file, "kwargs", index),
          concat("timing ", index + 1, " is not a config and its times"));
    builder.addCellFromFile(
        builder.addSize(call->size),
        addConfiguration(builder, kernel, parametersOfConfig(*config),
                         meaning.isRowMajor),
        cellOf(median->getAsNumber(), kMillisecond), {file.name, line});
    GEMM_TRY(builder.checkLimit());
  }
  return {};
}

} // namespace gemm
