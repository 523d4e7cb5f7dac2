// Times compiled models of one dynamic matmul beside OpenBLAS, and checks them.
//
// Usage: race MODEL.so... < sizes
// Each line "m n k" gets a line of nanoseconds: OpenBLAS's, then each model's.

#include <cblas.h>
#include <dlfcn.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef struct {
  float *allocated, *data;
  int64_t offset, sizes[2], strides[2];
} Matrix;
typedef void (*Gemm)(Matrix *x, Matrix *w, Matrix *y);

enum { kMostContenders = 128, kRounds = 7, kBurstNs = 200000 };

static void viaBlas(Matrix *x, Matrix *w, Matrix *y) {
  int rows = (int)y->sizes[0], columns = (int)y->sizes[1],
      depth = (int)x->sizes[1];
  cblas_sgemm(CblasRowMajor, CblasNoTrans, CblasNoTrans, rows, columns, depth,
              1, x->data, depth, w->data, columns, 1, y->data, columns);
}

static size_t bytesOf(const Matrix *matrix) {
  return (size_t)(matrix->sizes[0] * matrix->sizes[1]) * sizeof(float);
}

// Small whole numbers, so that every order of adding gives the same sums.
static Matrix randomMatrix(int64_t rows, int64_t columns) {
  Matrix matrix = {NULL, NULL, 0, {rows, columns}, {columns, 1}};
  matrix.data = aligned_alloc(64, (bytesOf(&matrix) + 63) / 64 * 64);
  for (int64_t i = 0; i < rows * columns; ++i)
    matrix.data[i] = (float)(rand() % 5 - 2);
  return matrix;
}

static double nanosecondsFor(Gemm gemm, Matrix *operands, long calls) {
  struct timespec start, end;
  clock_gettime(CLOCK_MONOTONIC, &start);
  for (long call = 0; call < calls; ++call)
    gemm(&operands[0], &operands[1], &operands[2]);
  clock_gettime(CLOCK_MONOTONIC, &end);
  return ((double)(end.tv_sec - start.tv_sec) * 1e9 +
          (double)(end.tv_nsec - start.tv_nsec)) /
         (double)calls;
}

static int race(const Gemm *contenders, int count, long m, long n, long k) {
  Matrix all[] = {randomMatrix(n, k), randomMatrix(k, m), randomMatrix(n, m),
                  randomMatrix(n, m)};
  memset(all[3].data, 0, bytesOf(&all[3]));
  viaBlas(&all[0], &all[1], &all[3]);
  double least[kMostContenders];
  int isRight = 1;
  for (int i = 0; i < count; ++i) {
    memset(all[2].data, 0, bytesOf(&all[2]));
    least[i] = nanosecondsFor(contenders[i], all, 1);
    for (long cell = 0; cell < m * n; ++cell)
      isRight &= all[2].data[cell] == all[3].data[cell];
  }
  for (int round = 0; round < kRounds; ++round)
    for (int i = 0; i < count; ++i)
      // What is far behind needs no precise time.
      if (round < 2 || least[i] < 4 * least[0] || least[i] < kBurstNs)
        least[i] =
            fmin(least[i], nanosecondsFor(contenders[i], all,
                                          (long)(kBurstNs / least[i]) + 1));
  for (int i = 0; i < count; ++i)
    printf("%.1f%c", least[i], i + 1 < count ? ' ' : '\n');
  for (int i = 0; i < 4; ++i)
    free(all[i].data);
  return isRight;
}

int main(int argc, char **argv) {
  Gemm contenders[kMostContenders] = {viaBlas};
  for (int i = 1; i < argc; ++i) {
    void *model = i < kMostContenders ? dlopen(argv[i], RTLD_NOW) : NULL;
    if (!model)
      return fprintf(stderr, "cannot load %s\n", argv[i]), 1;
    contenders[i] = (Gemm)dlsym(model, "_mlir_ciface_gemm");
  }
  openblas_set_num_threads(1);
  fprintf(stderr, "%s\n", openblas_get_config());
  for (char line[80], *rest; fgets(line, sizeof line, stdin);) {
    long m = strtol(line, &rest, 10), n = strtol(rest, &rest, 10),
         k = strtol(rest, &rest, 10);
    if (!race(contenders, argc, m, n, k))
      return fprintf(stderr, "a wrong result at %s", line), 1;
  }
  return 0;
}
