// What release 1 offered in a generated header, made from the frozen rules.

#include "hgemm.h"

#include <assert.h>
#include <string.h>

int main(void) {
  int (*choose)(int64_t, int64_t, int64_t, int64_t) = hgemm_select;
  int chosen = choose(1760, 16, 1760, 1);
  assert(chosen == hgemm_SOLUTION_splitk && hgemm_SOLUTION_COUNT == 3);
  assert(choose(0, 16, 1760, 1) == -1);
  assert(!strcmp(hgemm_solution_name(chosen), "splitk"));
  assert(!hgemm_solution_name(-1));
  assert(hgemm_is_legal(chosen, 8, 8, 8, 1));
  assert(!hgemm_is_legal(chosen, 8, 8, 7, 1));

  const hgemm_solution *wide = hgemm_solution_info(hgemm_SOLUTION_wide);
  assert(!strcmp(wide->name, "wide") && !strcmp(wide->requirement, "true"));
  assert(wide->tile_m == 256 && wide->tile_n == 128 && wide->tile_k == 64);
  assert(wide->split_k == 1 && wide->cluster_m == 2 && wide->cluster_n == 1);

  const hgemm_parameter *ratio =
      hgemm_solution_parameter(hgemm_SOLUTION_wide, "ratio");
  assert(!strcmp(ratio->name, "ratio") && !strcmp(ratio->text, "0.5"));
  assert(ratio->number == 0.5);
  return 0;
}
