// Calls the generated hgemm_select on each size of a wide results file, and
// compares its choices, and the vendor's, with the best measured time.

#include "hgemm.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { kLongestLine = 1 << 16, kMostSizes = 1 << 12 };

typedef struct {
  long m, n, k;
  double best, chosen, vendor;
} Row;

static void fail(const char *message, const char *subject) {
  fprintf(stderr, "score: %s: %s\n", subject, message);
  exit(1);
}

static FILE *openTable(const char *path, char *header) {
  FILE *file = fopen(path, "r");
  if (!file || !fgets(header, kLongestLine, file))
    fail("cannot read the header", path);
  return file;
}

// The cell after the one at `cell`, or null at the end of the line.
static const char *nextCell(const char *cell) {
  const char *comma = strchr(cell, ',');
  return comma ? comma + 1 : NULL;
}

static const char *firstTime(const char *line) {
  return nextCell(nextCell(nextCell(line)));
}

static int cellIs(const char *cell, const char *text) {
  return strcspn(cell, ",\n") == strlen(text) &&
         strncmp(cell, text, strlen(text)) == 0;
}

static int readChoices(const char *path, Row *rows) {
  static char header[kLongestLine], line[kLongestLine];
  FILE *file = openTable(path, header);
  int count = 0;
  while (count < kMostSizes && fgets(line, sizeof line, file)) {
    Row *row = &rows[count++];
    if (sscanf(line, "%ld,%ld,%ld,", &row->m, &row->n, &row->k) != 3)
      fail("a row does not start with m, n and k", path);

    const char *choice =
        hgemm_solution_name(hgemm_select(row->m, row->n, row->k, 1));

    row->best = INFINITY;
    for (const char *name = firstTime(header), *cell = firstTime(line);
         choice && name && cell; name = nextCell(name), cell = nextCell(cell)) {
      double time = strtod(cell, NULL); // 0 for "fail"
      if (time > 0)
        row->best = fmin(row->best, time);
      if (cellIs(name, choice))
        row->chosen = time;
    }
    if (row->chosen <= 0)
      fail("got no solution that can run it", line);
  }
  fclose(file);
  return count;
}

static void readVendorTimes(const char *path, Row *rows, int count) {
  static char header[kLongestLine];
  FILE *file = openTable(path, header);
  Row timed;
  while (fscanf(file, "%ld,%ld,%ld,%lf", &timed.m, &timed.n, &timed.k,
                &timed.vendor) == 4)
    for (Row *row = rows; row < rows + count; ++row)
      if (row->m == timed.m && row->n == timed.n && row->k == timed.k)
        row->vendor = timed.vendor;
  fclose(file);
}

int main(int argc, char **argv) {
  static Row rows[kMostSizes];
  if (argc != 3)
    fail("RESULTS.csv VENDOR.csv", "usage");
  int count = readChoices(argv[1], rows);
  readVendorTimes(argv[2], rows, count);

  double ours = 0, vendors = 0;
  for (const Row *row = rows; row < rows + count; ++row) {
    ours += log(row->best / row->chosen);
    vendors += log(row->best / row->vendor);
  }
  printf("Efficiency (best time over chosen time), geomean of %d sizes:\n"
         "  %.3f  this dispatcher, with %d kernels and no illegal pick\n"
         "  %.3f  cuBLASLt's own heuristic\n",
         count, exp(ours / count), hgemm_SOLUTION_COUNT, exp(vendors / count));
  return 0;
}
