// Prints the nanoseconds of a call of the emitted C, and of the lowered
// selector.

#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

typedef int Select(int64_t m, int64_t n, int64_t k, int64_t batch);
Select emitted, lowered_select;

enum { kSizes = 1 << 16, kRounds = 40 };
static int64_t sizes[kSizes][3];

static double nanosecondsFor(Select *select) {
  struct timespec start, end;
  clock_gettime(CLOCK_MONOTONIC, &start);
  for (int i = 0; i < kSizes; ++i)
    select(sizes[i][0], sizes[i][1], sizes[i][2], 1);
  clock_gettime(CLOCK_MONOTONIC, &end);
  return ((double)(end.tv_sec - start.tv_sec) * 1e9 +
          (double)(end.tv_nsec - start.tv_nsec)) /
         kSizes;
}

int main(void) {
  for (int i = 0; i < kSizes; ++i) {
    int64_t *size = sizes[i];
    for (int dim = 0; dim < 3; ++dim)
      size[dim] = 8 * (int64_t)pow(1024, drand48());
    if (emitted(size[0], size[1], size[2], 1) !=
        lowered_select(size[0], size[1], size[2], 1))
      return fputs("the two disagree\n", stderr), 1;
  }
  double least[] = {INFINITY, INFINITY};
  for (int round = 0; round < kRounds; ++round) {
    least[0] = fmin(least[0], nanosecondsFor(emitted));
    least[1] = fmin(least[1], nanosecondsFor(lowered_select));
  }
  printf("%f %f\n", least[0], least[1]);
  return 0;
}
