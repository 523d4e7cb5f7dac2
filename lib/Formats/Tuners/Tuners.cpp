// Tells the tuners' formats apart.

#include "gemm/Formats/Tuners.h"

#include "Importers.h"
#include "gemm/Formats/TunableOp.h"
#include "gemm/Support/Text.h"

namespace gemm {

bool isTunerFile(std::string_view contents) {
  return trim(contents).starts_with('{') || isTunableOp(contents);
}

Status importTunerFile(const SourceFile &file, ResultsBuilder &results) {
  std::string_view text = trim(file.contents);
  if (!text.starts_with('{'))
    return importTunableOp(file, results);

  std::string_view firstLine = text.substr(0, text.find_first_of("\r\n"));
  if (firstLine.find("\"numerical_features\"") != std::string_view::npos) {
    GEMM_TRY_ASSIGN(JsonDocument metadata,
                    parseJson({file.name, std::string(firstLine)}));
    return importAutoHeuristic(file, metadata.root, results);
  }

  GEMM_TRY_ASSIGN(JsonDocument document, parseJson(file));
  const llvm::json::Object &root = document.root;
  if (document.droppedLine > 0)
    results.warn(file.error(document.droppedLine,
                            "the last entry is cut short, and was left out"));
  if (root.get("cache"))
    return importKernelTuner(file, root, results);
  if (root.get("kernel_family"))
    return importClblast(file, root, results);
  if (root.get("results"))
    return importT4(file, root, results);
  return file.error(
      1, "this JSON has no 'kernel_family' (CLBlast), 'cache' (Kernel Tuner) "
         "or 'results' (T4), so it is not a tuner's results");
}

} // namespace gemm
