/* Goes from a table in memory to choices and scores, and writes no file. */

#include "gemm-c/Logic.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static void show(const char *step, GemmError *error) {
  printf("%s: %s\n", step, error ? gemmErrorMessage(error) : "ok");
  gemmErrorDestroy(error);
}

static GemmError *addText(GemmResults *results, GemmInputKind kind,
                          const char *text) {
  return gemmResultsAddBuffer(results, kind, "text", text, strlen(text));
}

int main(void) {
  const int64_t sizes[] = {64, 16, 64, 1, 64, 2048, 64, 1};
  const char *names[] = {"small", "wide, \"2\"", "broken"};
  const double times[] = {2, 5, INFINITY, 9, 6, NAN};
  GemmResults *results = gemmResultsCreate();
  show("times", gemmResultsAddTimes(results, sizes, 2, names, 3, times));
  show("workload",
       addText(results, GemmInputWorkload, "m,n,k,count\n64,16,64,1000\n"));
  show("type", gemmResultsSetOption(results, "type", "f16_TN"));
  show("units", gemmResultsSetOption(results, "compute-units", "132"));
  show("bad units", gemmResultsSetOption(results, "compute-units", "many"));
  show("bad option", gemmResultsSetOption(results, "colour", "red"));

  GemmLogic *logic = NULL;
  show("import", gemmLogicImport(results, &logic));
  show("pipeline", gemmLogicRunPipeline(logic, "gemm-tensile-winners"));
  char *text = NULL;
  show("emit", gemmLogicEmitText(logic, GemmFormatIR, &text));
  puts(text);
  gemmLogicDestroy(logic);
  show("load", gemmLogicLoadBuffer("rules", text, strlen(text), NULL, &logic));
  gemmTextDestroy(text);

  int library, solution;
  show("route", gemmLogicRoute(logic, "f16_TN", NULL, 64, 4096, 64, 1, &library,
                               &solution));
  puts(gemmLogicSolutionName(logic, library, solution));
  show("other type",
       gemmLogicRoute(logic, "f64_NN", NULL, 8, 8, 8, 1, &library, &solution));
  printf("%d %d\n", library, solution);
  show("explain", gemmLogicExplain(logic, 0, 64, 16, 64, 1, &text));
  puts(text);
  gemmTextDestroy(text);
  gemmResultsDestroy(results);

  /* Here the choice, `small`, takes twice the best time. */
  results = gemmResultsCreate();
  show("other times",
       addText(results, GemmInputResults, "m,n,k,small,other\n64,8,64,4,2\n"));
  GemmScore score;
  show("evaluate", gemmLogicEvaluate(logic, 0, results, &score));
  printf("%.2f over %d\n", score.geomean, (int)score.scored);
  show("bad text",
       gemmLogicLoadBuffer("rules", "\ngemm.oops", 10, "ir", &logic));
  gemmResultsDestroy(results);
  gemmLogicDestroy(logic);
  return 0;
}
