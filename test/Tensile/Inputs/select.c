/* Prints the solution of library `logic` for each m,n,k,batch on standard
 * input. */

#include "logic.h"

#include <stdio.h>

int main(void) {
  long long m, n, k, batch;
  while (scanf("%lld,%lld,%lld,%lld", &m, &n, &k, &batch) == 4)
    printf("%d\n", logic_select(m, n, k, batch));
  return 0;
}
