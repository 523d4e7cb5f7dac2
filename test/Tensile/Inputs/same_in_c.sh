#!/usr/bin/env bash
# Usage: same_in_c.sh CC LOGIC [OPTION...]
# Fails unless the C header of LOGIC answers as gemm-select query does.
set -euo pipefail
compiler=$1
shift

printf '%s\n' {1,35,64,256,1000,1760,4096}{,0},{1,16,64,700,2048},{8,64,1760,9000},{1,8} >sizes
gemm-translate --emit-c "$@" --name logic -o logic.h
"$compiler" -std=c99 -Wall -Wextra -Werror -I. "$(dirname "$0")/select.c" -o select
(echo m,n,k,batch && cat sizes) | gemm-select query "$@" --sizes - | tail -n +2 |
  cut -d, -f6 >expected
./select <sizes | cmp - expected
echo "$(sort -u expected | wc -l) different answers"
