/* Prints the kernel for the size on the command line. */

#include "sgemm.h"

#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
  if (argc != 4) {
    fprintf(stderr, "usage: choose M N K\n");
    return 2;
  }
  int solution =
      sgemm_select(atoll(argv[1]), atoll(argv[2]), atoll(argv[3]), 1);
  if (solution < 0)
    return 1;
  printf("%s, %s stages\n", sgemm_solution_name(solution),
         sgemm_solution_parameter(solution, "stages")->text);
  return 0;
}
