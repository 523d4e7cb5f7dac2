// Times an emitted selector against a scan for the nearest measured size.
// run.py writes the two files included here.

#define _POSIX_C_SOURCE 199309L

#include "selector.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

typedef struct {
  int32_t m, n, k, solution;
} Row;

static const Row kMeasured[] = {
#include "rows.inc"
};

// Too many sizes for a branch predictor to learn by heart.
enum { kQueries = 1 << 17, kScanQueries = 1 << 13, kRounds = 15 };
static Row queries[kQueries];
static volatile int sink;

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

static int32_t logUniform(double least, double most, int32_t granule) {
  double extent = least * pow(most / least, rand() / (double)RAND_MAX);
  return (int32_t)lround(extent / granule) * granule;
}

static double nanoseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

typedef int Selector(int64_t, int64_t, int64_t, int64_t);

// The pointer is volatile so that neither selector is inlined into the loop.
static double timePerCall(Selector *volatile selector, int calls) {
  double start = nanoseconds();
  for (int i = 0; i < calls; ++i)
    sink = selector(queries[i].m, queries[i].n, queries[i].k, 1);
  return (nanoseconds() - start) / calls;
}

int main(void) {
  for (int i = 0; i < kQueries; ++i) {
    queries[i].m = logUniform(16, 8192, 16);
    queries[i].n = logUniform(16, 8192, 8);
    queries[i].k = logUniform(64, 8192, 16);
  }
  double rules = INFINITY, scan = INFINITY;
  for (int round = 0; round < kRounds; ++round) {
    rules = fmin(rules, timePerCall(bench_select, kQueries));
    scan = fmin(scan, timePerCall(nearest, kScanQueries));
  }
  printf("%f %f\n", rules, scan);
  return 0;
}
