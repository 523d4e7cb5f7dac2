// What release 1 offered through the target GemmTargetPython.

#include "Frozen.h"

#include "gemm/Target/Python.h"

using namespace gemm;

static void usePythonHeader() {
  use<Result<std::string>(std::span<const Library>)>(&emitPython);
}

int main() { usePythonHeader(); }
