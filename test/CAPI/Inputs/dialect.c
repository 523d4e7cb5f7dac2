/* Parses and transforms gemm IR through MLIR's own C API. */

#include "gemm-c/Dialect.h"
#include "mlir-c/Pass.h"

#include <stdio.h>

static void print(MlirStringRef text, void *stream) {
  fwrite(text.data, 1, text.length, stream);
}

int main(void) {
  MlirDialectRegistry registry = mlirDialectRegistryCreate();
  mlirGemmRegisterDialects(registry);
  MlirContext context = mlirContextCreateWithRegistry(registry, false);
  MlirDialect dialect =
      mlirDialectHandleLoadDialect(mlirGetDialectHandle__gemm__(), context);
  fputs("namespace: ", stderr);
  print(mlirDialectGetNamespace(dialect), stderr);
  fputs("\n", stderr);

  MlirModule module = mlirModuleCreateParse(
      context,
      mlirStringRefCreateFromCString(
          "gemm.library @sgemm version 1 problem <f32, f32, f32, NN> {\n"
          "  gemm.solution @wide\n"
          "  gemm.solution @small\n"
          "  gemm.selector {\n"
          "    gemm.range n upto 64 { gemm.pick @small }\n"
          "    otherwise { gemm.pick @wide }\n"
          "  }\n"
          "}"));
  mlirRegisterGemmPasses();
  MlirPassManager passes = mlirPassManagerCreate(context);
  MlirStringRef pipeline =
      mlirStringRefCreateFromCString("gemm-specialize{n=8}");
  if (mlirModuleIsNull(module) ||
      mlirLogicalResultIsFailure(mlirOpPassManagerAddPipeline(
          mlirPassManagerGetAsOpPassManager(passes), pipeline, print,
          stderr)) ||
      mlirLogicalResultIsFailure(
          mlirPassManagerRunOnOp(passes, mlirModuleGetOperation(module))))
    return 1;
  mlirOperationDump(mlirModuleGetOperation(module));

  mlirPassManagerDestroy(passes);
  mlirModuleDestroy(module);
  mlirContextDestroy(context);
  mlirDialectRegistryDestroy(registry);
  return 0;
}
