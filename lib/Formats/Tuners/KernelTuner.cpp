// Kernel Tuner's caches, and the T4 results that it exports.

#include "Configuration.h"
#include "Importers.h"
#include "gemm/Support/Text.h"

namespace gemm {
namespace {

/// Files one timing of `kernel`. The precision decides its problem type, and
/// clock and power settings its library: neither is a choice of kernel.
Status addTrial(ResultsBuilder &results, const Device &device,
                std::string_view kernel, Parameters parameters,
                const Size &size, double cell, FilePlace place) {
  ProblemType type = results.options.defaultType;
  if (auto precision = parameters.find("PRECISION");
      precision != parameters.end())
    if (std::optional<ElementType> element =
            elementOfPrecision(precision->second.str())) {
      type = withElement(type, *element);
      parameters.erase(precision);
    }
  std::vector<std::string> settings;
  std::erase_if(parameters, [&](const auto &parameter) {
    const auto &[name, value] = parameter;
    bool isSetting = name.starts_with("nvml_") || name.starts_with("tegra_");
    if (isSetting)
      settings.push_back(concat(name, '_', value));
    return isSetting;
  });

  LibraryBuilder &builder =
      results.libraryFor(type, device, join(settings, "_"));
  // A whole run was spent on this size, so it matters in itself.
  builder.addCellFromFile(
      builder.addSize(size, RowRole::ExactSample),
      addConfiguration(builder, kernel, std::move(parameters)), cell, place);
  return builder.checkLimit();
}

/// The launch grid gives m and n, if it has two extents; `--size` the rest.
Result<Size> sizeOfCache(const SourceFile &file, const llvm::json::Object &root,
                         ResultsBuilder &results) {
  std::optional<Size> grid;
  if (const llvm::json::Array *extents = root.getArray("problem_size");
      extents && extents->size() >= 2)
    if (Size size{(*extents)[0].getAsInteger().value_or(0),
                  (*extents)[1].getAsInteger().value_or(0)};
        size.inDomain())
      grid = size;
  const std::optional<Size> &given = results.options.size;
  if (!given)
    return file.error(
        0,
        grid ? concat(
                   "a Kernel Tuner cache does not hold k; give it with --size ",
                   grid->m, 'x', grid->n, "xK")
             : "this Kernel Tuner cache holds no GEMM size; give it with "
               "--size MxNxK");
  if (!grid || std::minmax(grid->m, grid->n) == std::minmax(given->m, given->n))
    return *given;
  Size size{grid->m, grid->n, given->k, given->batch};
  results.warn(
      file.error(lineOfKey(file, "problem_size"),
                 concat("read as ", size,
                        ": the file's m and n stand before those of --size")));
  return size;
}

bool hasFailed(const llvm::json::Object &entry) {
  return entry.get("__error__") || llvm::any_of(entry, [](const auto &field) {
           return llvm::is_contained({"InvalidConfig",
                                      "CompilationFailedConfig",
                                      "RuntimeFailedConfig", "ErrorConfig"},
                                     field.second.getAsString().value_or(""));
         });
}

Result<Parameters> parametersOfEntry(const llvm::json::Object &entry,
                                     const llvm::json::Array &names) {
  Parameters parameters;
  for (const llvm::json::Value &item : names) {
    std::string name = valueOf(item).str();
    const llvm::json::Value *value = entry.get(name);
    if (!value)
      return Error{concat("has no value for parameter ", quote(name))};
    parameters.emplace(name, valueOf(*value));
  }
  return parameters;
}

Result<double> cellOfEntry(const llvm::json::Object &entry) {
  if (hasFailed(entry))
    return kFailed;
  const llvm::json::Value *time =
      entry.get("time") ? entry.get("time") : entry.get("times");
  if (!time || time->getAsString())
    return Error{"has neither a 'time' in milliseconds nor a known failure"};
  return cellOf(meanOf(time), kMillisecond);
}

/// Microseconds in a T4 unit.
std::optional<double> timeUnitOf(std::string_view unit) {
  static constexpr std::pair<std::string_view, double> kUnits[] = {
      {"s", 1e6},
      {"seconds", 1e6},
      {"ms", 1e3},
      {"milliseconds", 1e3},
      {"miliseconds", 1e3},
      {"us", 1.0},
      {"microseconds", 1.0},
      {"ns", 1e-3},
      {"nanoseconds", 1e-3}};
  for (auto [name, microseconds] : kUnits)
    if (name == unit)
      return microseconds;
  return std::nullopt;
}

/// The first measurement that is a time, or else the mean of the runs. The
/// objective itself may be a speed or an energy.
Result<double> cellOfT4(const llvm::json::Object &result, double fileUnit) {
  if (textAt(result, "invalidity") != "correct")
    return kFailed;
  const llvm::json::Array *objectives = result.getArray("objectives");
  std::string objective = objectives && !objectives->empty()
                              ? valueOf(objectives->front()).str()
                              : "time";
  if (const llvm::json::Array *measurements = result.getArray("measurements"))
    for (const llvm::json::Value &item : *measurements) {
      const llvm::json::Object *measurement = item.getAsObject();
      if (!measurement)
        continue;
      std::string name = textAt(*measurement, "name");
      std::optional<double> unit = timeUnitOf(textAt(*measurement, "unit"));
      if (name == "time" || (name == objective && unit))
        return cellOf(meanOf(measurement->get("value")),
                      unit.value_or(fileUnit));
    }
  const llvm::json::Object *times = result.getObject("times");
  std::optional<double> mean =
      times ? meanOf(times->get("runtimes")) : std::nullopt;
  if (!mean)
    return Error{"is marked correct but has no time"};
  return cellOf(mean, fileUnit);
}

} // namespace

Status importKernelTuner(const SourceFile &file, const llvm::json::Object &root,
                         ResultsBuilder &results) {
  const llvm::json::Object *cache = root.getObject("cache");
  const llvm::json::Array *names = root.getArray("tune_params_keys");
  if (!cache || !names)
    return file.error(0, "a Kernel Tuner cache needs an object 'cache' and a "
                         "list 'tune_params_keys'");
  GEMM_TRY_ASSIGN(Size size, sizeOfCache(file, root, results));
  if (cache->empty())
    results.warn(file.error(0, "the cache has no entries yet"));

  Device device{textAt(root, "device_name")};
  std::string kernel = root.getString("kernel_name").value_or("kernel").str();
  for (const auto *field : llvm::json::sortedElements(*cache)) {
    auto fault = [&](std::string_view complaint) {
      std::string key = field->first.str();
      return file.error(lineOfKey(file, key),
                        concat("entry ", quote(key), ' ', complaint));
    };
    const llvm::json::Object *entry = field->second.getAsObject();
    if (!entry)
      return fault("is not an object");
    Result<Parameters> parameters = parametersOfEntry(*entry, *names);
    if (!parameters.ok())
      return fault(parameters.error().message);
    Result<double> cell = cellOfEntry(*entry);
    if (!cell.ok())
      return fault(cell.error().message);
    GEMM_TRY(addTrial(results, device, kernel, std::move(*parameters), size,
                      *cell, {file.name}));
  }
  return {};
}

Status importT4(const SourceFile &file, const llvm::json::Object &root,
                ResultsBuilder &results) {
  const llvm::json::Array *trials = root.getArray("results");
  if (!trials || trials->empty())
    return file.error(lineOfKey(file, "results"),
                      "the file has no list of 'results'");
  if (!results.options.size)
    return file.error(0, "T4 results hold no size; give it with --size MxNxK");
  const llvm::json::Object *metadata = root.getObject("metadata");
  std::string unitName = metadata ? textAt(*metadata, "timeunit") : "";
  std::optional<double> unit =
      unitName.empty() ? kMillisecond : timeUnitOf(unitName);
  if (!unit)
    return file.error(
        lineOfKey(file, "timeunit"),
        concat("'timeunit' is ", quote(unitName), ", not s, ms, us or ns"));

  for (size_t index = 0; index < trials->size(); ++index) {
    auto fault = [&](std::string_view complaint) {
      return file.error(lineOfKey(file, "configuration", index),
                        concat("result ", index + 1, ' ', complaint));
    };
    const llvm::json::Object *trial = (*trials)[index].getAsObject();
    const llvm::json::Object *configuration =
        trial ? trial->getObject("configuration") : nullptr;
    if (!configuration || !trial->getString("invalidity"))
      return fault("needs a 'configuration' and an 'invalidity'");
    Result<double> cell = cellOfT4(*trial, *unit);
    if (!cell.ok())
      return fault(cell.error().message);
    Parameters parameters;
    for (const auto &[name, value] : *configuration)
      parameters.emplace(name.str(), valueOf(value));
    GEMM_TRY(addTrial(results, {}, "kernel", std::move(parameters),
                      *results.options.size, *cell, {file.name}));
  }
  return {};
}

} // namespace gemm
