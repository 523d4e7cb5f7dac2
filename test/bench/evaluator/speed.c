// Times the C API against the emitted C of the same rules, on the same sizes.
// run.py writes the header, and passes the rules.

#define _POSIX_C_SOURCE 199309L

#include "gemm-c/Logic.h"
#include "selector.h"

#include "../Timing.h"

#include <stdio.h>

static GemmLogic *logic;

static int throughApi(int64_t m, int64_t n, int64_t k, int64_t batch) {
  return gemmLogicSelect(logic, 0, m, n, k, batch);
}

int main(int argc, char **argv) {
  GemmError *error = gemmLogicLoad(argv[argc - 1], &logic);
  if (error) {
    fprintf(stderr, "%s\n", gemmErrorMessage(error));
    return 1;
  }
  drawQueries();
  // A table search takes microseconds, so it gets fewer calls.
  int calls = timePerCall(bench_select, 1000) > 1000 ? kQueries / 16 : kQueries;
  for (int i = 0; i < calls; ++i) {
    Query size = queries[i];
    if (throughApi(size.m, size.n, size.k, 1) !=
        bench_select(size.m, size.n, size.k, 1)) {
      fprintf(stderr, "the two disagree at %dx%dx%d\n", size.m, size.n, size.k);
      return 1;
    }
  }
  double emitted = INFINITY, api = INFINITY;
  for (int round = 0; round < kRounds; ++round) {
    emitted = fmin(emitted, timePerCall(bench_select, calls));
    api = fmin(api, timePerCall(throughApi, calls));
  }
  printf("%f %f\n", emitted, api);
  gemmLogicDestroy(logic);
  return 0;
}
