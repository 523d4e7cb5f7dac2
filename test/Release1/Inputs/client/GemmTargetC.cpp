// What release 1 offered through the target GemmTargetC.

#include "Frozen.h"

#include "gemm/Target/C.h"

using namespace gemm;

static void useCHeader() {
  use<Result<std::string>(std::span<const Library>)>(&emitC);
}

int main() { useCHeader(); }
