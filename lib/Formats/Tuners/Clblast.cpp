// CLBlast's tuner results: one kernel family at one size.

#include "Configuration.h"
#include "Importers.h"
#include "gemm/Support/Text.h"

namespace gemm {
namespace {

/// CLBlast writes its numbers as strings; a file that was edited may not.
std::string scalarAt(const llvm::json::Object &root, llvm::StringRef key) {
  const llvm::json::Value *value = root.get(key);
  return value ? valueOf(*value).str() : "";
}

Result<Size> sizeOf(const SourceFile &file, const llvm::json::Object &root,
                    const std::optional<Size> &given) {
  Size size;
  for (Dim dim : kMatrixDims) {
    std::string key = concat("arg_", nameOf(dim)), text = scalarAt(root, key);
    if (text.empty() && !given)
      return file.error(0, concat("the file has no '", key,
                                  "'; give its size with --size MxNxK"));
    size[dim] = text.empty() ? (*given)[dim] : parseInteger(text).value_or(0);
    if (!size.inDomain())
      return file.error(lineOfKey(file, key),
                        concat("'", key, "' is ", quote(text),
                               ", not a whole number from 1 to ", kMaxExtent));
  }
  return size;
}

Device clblastDeviceOf(const llvm::json::Object &root) {
  std::string name = textAt(root, "clblast_device_name");
  int64_t units =
      parseInteger(scalarAt(root, "device_compute_units")).value_or(0);
  return {name.empty() ? textAt(root, "device") : name,
          units > 0 && units <= kMaxExtent ? units : 0};
}

bool isFirstToMixKernels(const Library &library, bool direct) {
  const char *other = direct ? "Xgemm_" : "XgemmDirect_";
  return !library.solutions.empty() &&
         llvm::all_of(library.solutions, [&](const Solution &solution) {
           return solution.name.starts_with(other);
         });
}

} // namespace

Status importClblast(const SourceFile &file, const llvm::json::Object &root,
                     ResultsBuilder &results) {
  std::string family = textAt(root, "kernel_family");
  if (!family.starts_with("xgemm")) {
    results.warn(file.error(0, concat("passed over: family ", quote(family),
                                      " is not a GEMM kernel")));
    return {};
  }
  std::string precision = scalarAt(root, "precision");
  std::optional<ElementType> element = elementOfPrecision(precision);
  if (!element)
    return file.error(lineOfKey(file, "precision"),
                      concat("'precision' is ", quote(precision),
                             ", not 16, 32, 64, 3232 or 6464"));
  const llvm::json::Array *trials = root.getArray("results");
  if (!trials || trials->empty())
    return file.error(lineOfKey(file, "results"),
                      "the file has no list of 'results'");
  GEMM_TRY_ASSIGN(Size size, sizeOf(file, root, results.options.size));

  bool direct = family.starts_with("xgemm_direct");
  LibraryBuilder &builder =
      results.libraryFor(withElement(results.options.defaultType, *element),
                         clblastDeviceOf(root));
  if (isFirstToMixKernels(builder.library, direct))
    results.warn(
        file.error(0, "Xgemm's times leave out the padding kernels that a call "
                      "adds, so they flatter it beside XgemmDirect's; give the "
                      "files of one kernel to keep them apart"));
  size_t row = builder.addSize(size, RowRole::ExactSample);
  for (auto [index, item] : llvm::enumerate(*trials)) {
    const llvm::json::Object *trial = item.getAsObject();
    const llvm::json::Object *choices =
        trial ? trial->getObject("parameters") : nullptr;
    if (!choices || trial->getNumber("time").value_or(-1) < 0)
      return file.error(
          lineOfKey(file, "kernel", index),
          concat("result ", index + 1,
                 " needs 'parameters' and a 'time' in milliseconds"));
    Parameters parameters;
    for (const auto &[name, value] : *choices)
      if (name != "PRECISION")
        parameters.emplace(name.str(), valueOf(value));
    SolutionId solution = addConfiguration(
        builder, direct ? "XgemmDirect" : "Xgemm", std::move(parameters));
    builder.addCellFromFile(row, solution,
                            cellOf(trial->getNumber("time"), kMillisecond),
                            {file.name});
  }
  return builder.checkLimit();
}

} // namespace gemm
