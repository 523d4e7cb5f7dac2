// What release 1 offered through the target GemmC. Takes the frozen rules.

#include "gemm-c/Dialect.h"
#include "gemm-c/Logic.h"

#include <assert.h>
#include <string.h>

static void useLogic(const char *rules) {
  GemmLogic *logic = NULL;
  assert(strlen(gemmVersion()) > 0);
  GemmError *error = gemmLogicLoad("missing.mlir", &logic);
  assert(error && strstr(gemmErrorMessage(error), "missing.mlir"));
  gemmErrorDestroy(error);

  assert(!gemmLogicLoad(rules, &logic));
  assert(gemmLogicLibraryCount(logic) == 1);
  assert(!strcmp(gemmLogicLibraryName(logic, 0), "hgemm"));
  assert(gemmLogicSelect(logic, 0, 1760, 16, 1760, 1) == 2);
  assert(gemmLogicSelect(logic, 0, 64, 64, 512, 1) == -1);
  assert(!strcmp(gemmLogicSolutionName(logic, 0, 2), "splitk"));
  assert(!strcmp(gemmLogicSolutionParameter(logic, 0, 2, "split_k"), "3"));
  assert(!strcmp(gemmLogicSolutionParameter(logic, 0, 0, "stages"), "4"));
  assert(GemmFormatIR == 0 && GemmFormatC == 1 && GemmFormatPython == 2);
  assert(!gemmLogicEmit(logic, GemmFormatC, "emitted.h"));
  gemmLogicDestroy(logic);
}

static void useResults(void) {
  const char *path = "results.csv";
  GemmLogic *logic = NULL;
  assert(!gemmLogicImportResults(&path, 1, NULL, "mine", "f16_TN", &logic));
  assert(!gemmLogicRunPipeline(logic, "gemm-prune-solutions{max-solutions=1},"
                                      "gemm-build-ranges"));
  assert(strstr(gemmLogicNotes(logic), "@mine: kept 1 of 2 solutions"));
  assert(gemmLogicSelect(logic, 0, 8, 8, 8, 1) == 0);
  gemmLogicDestroy(logic);
}

static void useDialect(void) {
  MlirStringRef name =
      mlirDialectHandleGetNamespace(mlirGetDialectHandle__gemm__());
  assert(mlirStringRefEqual(name, mlirStringRefCreateFromCString("gemm")));
  MlirDialectRegistry registry = mlirDialectRegistryCreate();
  mlirGemmRegisterDialects(registry);
  mlirRegisterGemmPasses();
  mlirDialectRegistryDestroy(registry);
}

int main(int argc, char **argv) {
  assert(argc == 2);
  useLogic(argv[1]);
  useResults();
  useDialect();
  return 0;
}
