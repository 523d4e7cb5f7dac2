/* Turns results into a Python module, through the C API. */

#include "gemm-c/Logic.h"

#include <stdio.h>

int main(int argc, const char **argv) {
  if (argc != 3) {
    fprintf(stderr, "usage: compile-rules RESULTS OUTPUT.py\n");
    return 2;
  }
  GemmLogic *logic = NULL;
  GemmError *error =
      gemmLogicImportResults(&argv[1], 1, NULL, NULL, NULL, &logic);
  if (!error)
    error = gemmLogicRunPipeline(logic, "gemm-build-ranges,gemm-check-rules");
  if (!error)
    error = gemmLogicEmit(logic, GemmFormatPython, argv[2]);
  if (error)
    fprintf(stderr, "%s\n", gemmErrorMessage(error));
  else
    puts(gemmLogicSolutionName(logic, 0,
                               gemmLogicSelect(logic, 0, 64, 16, 64, 1)));

  int status = error != NULL;
  gemmErrorDestroy(error);
  gemmLogicDestroy(logic);
  return status;
}
