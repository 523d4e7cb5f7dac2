// Times an emitted selector against a scan for the nearest measured size.
// run.py writes the two files included here.

#define _POSIX_C_SOURCE 199309L

#include "selector.h"

#include "../Timing.h"

#include <stdio.h>

typedef struct {
  int32_t m, n, k, solution;
} Row;

static const Row kMeasured[] = {
#include "rows.inc"
};

enum { kScanQueries = 1 << 13 };

static int nearest(int64_t m, int64_t n, int64_t k, int64_t batch) {
  int best = -1;
  int64_t least = INT64_MAX;
  for (size_t i = 0; i < sizeof kMeasured / sizeof *kMeasured; ++i) {
    int64_t dm = m - kMeasured[i].m, dn = n - kMeasured[i].n,
            dk = k - kMeasured[i].k;
    int64_t distance = dm * dm + dn * dn + dk * dk;
    if (distance < least) {
      least = distance;
      best = kMeasured[i].solution;
    }
  }
  return best;
}

int main(void) {
  drawQueries();
  double rules = INFINITY, scan = INFINITY;
  for (int round = 0; round < kRounds; ++round) {
    rules = fmin(rules, timePerCall(bench_select, kQueries));
    scan = fmin(scan, timePerCall(nearest, kScanQueries));
  }
  printf("%f %f\n", rules, scan);
  return 0;
}
