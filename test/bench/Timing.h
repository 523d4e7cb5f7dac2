// Times selectors on random sizes.

#ifndef GEMM_TEST_BENCH_TIMING_H
#define GEMM_TEST_BENCH_TIMING_H

#include <math.h>
#include <stdint.h>
#include <stdlib.h>
#include <time.h>

typedef struct {
  int32_t m, n, k;
} Query;

// Too many sizes for a branch predictor to learn by heart.
enum { kQueries = 1 << 17, kRounds = 15 };
static Query queries[kQueries];
static volatile int sink;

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

static void drawQueries(void) {
  for (int i = 0; i < kQueries; ++i) {
    queries[i].m = logUniform(16, 8192, 16);
    queries[i].n = logUniform(16, 8192, 8);
    queries[i].k = logUniform(64, 8192, 16);
  }
}

#endif // GEMM_TEST_BENCH_TIMING_H
