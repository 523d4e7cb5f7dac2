/* Takes results through the whole-job interface, with mistakes on the way. */

#include "gemm-c/Logic.h"

#include <stdio.h>

static void show(const char *step, GemmError *error) {
  printf("%s: %s\n", step, error ? gemmErrorMessage(error) : "ok");
  gemmErrorDestroy(error);
}

int main(void) {
  const char *results = "results.csv";
  GemmLogic *logic = NULL;
  show("missing", gemmLogicLoad("missing.mlir", &logic));
  show("null", gemmLogicRunPipeline(logic, ""));
  show("bad type",
       gemmLogicImportResults(&results, 1, NULL, NULL, "f33", &logic));
  show("import", gemmLogicImportResults(&results, 1, "solutions.csv", "sgemm",
                                        "f32_TN", &logic));
  show("too early", gemmLogicEmit(logic, GemmFormatC, "rules.h"));
  show("unknown pass", gemmLogicRunPipeline(logic, "gemm-nonsense"));
  show("failing pass",
       gemmLogicRunPipeline(logic, "gemm-prune-solutions,gemm-check-rules"));
  printf("unchanged: %s %d\n", gemmLogicSolutionName(logic, 0, 2),
         gemmLogicSelect(logic, 0, 8, 8, 8, 1));
  show("pipeline",
       gemmLogicRunPipeline(
           logic, "builtin.module(gemm-prune-solutions,gemm-build-ranges)"));
  printf("notes: %s", gemmLogicNotes(logic));
  show("no library", gemmLogicRunPipeline(logic, "gemm-emit-dispatch"));
  show("C", gemmLogicEmit(logic, GemmFormatC, "rules.h"));
  show("Python", gemmLogicEmit(logic, GemmFormatPython, "rules.py"));
  show("IR", gemmLogicEmit(logic, GemmFormatIR, "rules.mlirbc"));
  gemmLogicDestroy(logic);

  show("load", gemmLogicLoad("rules.mlirbc", &logic));
  int chosen = gemmLogicSelect(logic, 0, 2048, 2048, 64, 1);
  printf("%d library, %s: %s, tile_m %s, stages %s\n",
         gemmLogicLibraryCount(logic), gemmLogicLibraryName(logic, 0),
         gemmLogicSolutionName(logic, 0, chosen),
         gemmLogicSolutionParameter(logic, 0, chosen, "tile_m"),
         gemmLogicSolutionParameter(logic, 0, chosen, "stages"));
  printf("nothing: %d %d %d %d\n", gemmLogicSelect(logic, 1, 8, 8, 8, 1),
         gemmLogicSelect(logic, 0, 0, 8, 8, 1),
         !gemmLogicSolutionName(logic, 0, -1),
         !gemmLogicSolutionParameter(logic, 0, chosen, "warps"));
  gemmLogicDestroy(logic);
  return 0;
}
