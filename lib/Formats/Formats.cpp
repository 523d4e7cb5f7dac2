// The table of formats. To add a format, add its row here.

#include "Formats.h"

#include "Formats/Archives.h"
#include "Formats/IR/IRFormat.h"
#include "Formats/Tensile/TensileFormats.h"
#include "Formats/Tuners/TunerFormats.h"
#include "Traces/TorchTrace.h"
#include "Vllm/Vllm.h"

namespace gemm {

FormatList formats() {
  // The more a format's test could be met by accident, the later it stands.
  static constexpr std::array kTable{&kIRFormat,
                                     &kTunableOpFormat,
                                     &tensile::kOverrideFormat,
                                     &tensile::kBenchOutputFormat,
                                     &kAutoHeuristicFormat,
                                     &kKernelTunerFormat,
                                     &kClblastFormat,
                                     &kT4Format,
                                     &kTritonCacheFormat,
                                     &kTorchTraceFormat,
                                     &vllm::kConfigFormat,
                                     &kOtherJsonFormat,
                                     &kCutlassFormat,
                                     &tensile::kInstalledFormat,
                                     &tensile::kBenchmarkFormat,
                                     &tensile::kLogicFormat,
                                     &kCsvFormat,
                                     &kLtTraceFormat,
                                     &kBlasLogFormat};
  return kTable;
}

const Conventions &conventionsOf(const Library &library) {
  for (const Format *format : formats())
    if (format->governs && format->governs(library))
      return format->conventions(library);
  return nativeConventions(library);
}

Result<SourceFile> Input::read() const {
  if (contents)
    return unpackOnlyFile({path, *contents});
  GEMM_TRY_ASSIGN(SourceFile file, readFile(path));
  return unpackOnlyFile(std::move(file));
}

Result<CallList> readCallList(const Input &input) {
  GEMM_TRY_ASSIGN(SourceFile file, input.read());
  GEMM_TRY_ASSIGN(file, asText(std::move(file)));
  return parseCalls(file,
                    input.format ? input.format
                                 : detectFormat(formats(), file, Role::Calls),
                    input.meaning);
}

} // namespace gemm
