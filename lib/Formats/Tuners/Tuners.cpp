// Tells the tuners' formats apart.

#include "gemm/Formats/Tuners.h"

#include "Importers.h"
#include "TunerFormats.h"
#include "gemm/Support/Text.h"

namespace gemm {

static std::string_view firstLineOf(const SourceFile &file) {
  std::string_view text = trim(file.contents);
  return text.substr(0, text.find_first_of("\r\n"));
}

static Status readAutoHeuristic(const SourceFile &file,
                                ResultsBuilder &results) {
  GEMM_TRY_ASSIGN(JsonDocument metadata,
                  parseJson({file.name, std::string(firstLineOf(file))}));
  return importAutoHeuristic(file, metadata.root, results);
}

template <auto Import>
static Status readJson(const SourceFile &file, ResultsBuilder &results) {
  GEMM_TRY_ASSIGN(JsonDocument document, parseJson(file));
  if (document.droppedLine > 0)
    results.warn(file.error(document.droppedLine,
                            "the last entry is cut short, and was left out"));
  return Import(file, document.root, results);
}

static Status refuseJson(const SourceFile &file, const llvm::json::Object &,
                         ResultsBuilder &) {
  return file.error(
      1, "this JSON has no 'kernel_family' (CLBlast), 'cache' (Kernel Tuner), "
         "'results' (T4) or 'configs_timings' (Triton), so it is not a tuner's "
         "results");
}

template <auto Import>
static constexpr Format jsonFormat(const char *name,
                                   bool (*recognizes)(const SourceFile &)) {
  return {.name = name,
          .description = "JSON",
          .recognizes = recognizes,
          .readResults = readEach<readJson<Import>>};
}

constexpr Format kAutoHeuristicFormat{
    .name = "autoheuristic",
    .description = "an AutoHeuristic log",
    .recognizes =
        [](const SourceFile &file) {
          llvm::StringRef line = firstLineOf(file);
          return line.starts_with("{") &&
                 line.contains("\"numerical_features\"");
        },
    .readResults = readEach<readAutoHeuristic>};
constexpr Format kKernelTunerFormat =
    jsonFormat<importKernelTuner>("kernel-tuner", [](const SourceFile &file) {
      return hasTopLevelKey(file, "cache");
    });
constexpr Format kClblastFormat =
    jsonFormat<importClblast>("clblast", [](const SourceFile &file) {
      return hasTopLevelKey(file, "kernel_family");
    });
constexpr Format kT4Format =
    jsonFormat<importT4>("t4", [](const SourceFile &file) {
      return hasTopLevelKey(file, "results");
    });
constexpr Format kTritonCacheFormat =
    jsonFormat<importTritonCache>("triton-cache", [](const SourceFile &file) {
      return hasTopLevelKey(file, "configs_timings");
    });

constexpr Format kOtherJsonFormat =
    jsonFormat<refuseJson>(nullptr, [](const SourceFile &file) {
      return trim(file.contents).starts_with('{');
    });

static constexpr std::array kTunerFormats{
    &kTunableOpFormat,   &kAutoHeuristicFormat,
    &kKernelTunerFormat, &kClblastFormat,
    &kT4Format,          &kTritonCacheFormat,
    &kOtherJsonFormat};

bool isTunerFile(std::string_view contents) {
  return detectFormat(kTunerFormats, {"", std::string(contents)}) != nullptr;
}

Status importTunerFile(const SourceFile &file, ResultsBuilder &results) {
  const Format *format = detectFormat(kTunerFormats, file);
  return (format ? format : &kTunableOpFormat)
      ->readResults({{&file, 1}}, results);
}

} // namespace gemm
