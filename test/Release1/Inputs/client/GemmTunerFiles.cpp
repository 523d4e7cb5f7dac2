// What release 1 offered through the target GemmTunerFiles.

#include "Frozen.h"

#include "gemm/Import/Tuners.h"

using namespace gemm;

static void useTunersHeader() {
  use<bool(std::string_view)>(&isTunerFile);
  use<Status(const SourceFile &, ResultsBuilder &)>(&importTunerFile);
  use<Result<std::vector<Library>>(SourceFile)>(&importTunableOpLogic);
}

int main() { useTunersHeader(); }
