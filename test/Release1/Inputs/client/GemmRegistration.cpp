// What release 1 offered through the target GemmRegistration.

#include "Frozen.h"

#include "gemm/Registration.h"

using namespace gemm;

static void useRegistrationHeader() {
  use<void(mlir::DialectRegistry &)>(&registerGemmDialect);
  use<void()>(&registerAllGemmPasses);
}

#include "gemm/Commands/Main.h"

int main() { useRegistrationHeader(); }
