#!/usr/bin/env bash
# Fits rules.mlir to results.csv.gz, and emits selectors.h from it.
#
# usage: generate.sh    (with gemm-select and gemm-translate on the PATH)
set -euo pipefail
cd "$(dirname "$0")"
sizes=$(mktemp --suffix .csv)
trap 'rm "$sizes"' EXIT

# Without a workload, most leaves would go to sizes that the run time pads.
# It is five times as dense as the planner's, or leaves would learn it by heart.
./sizes.py 5 f{16,32,64}_{N,T}{N,T} >"$sizes"
# The prior only guides the planner: its wgmma times are of older kernels.
gemm-select build results.csv.gz --workload "$sizes" --max-leaves 48 \
  --max-candidates 48 --max-solutions 200 --rules-only -o rules.mlir
# The workload would outweigh the rules, and sizes.py can print it again.
sed -i '/gemm.workload {/,/}/d' rules.mlir
gemm-translate --emit-c rules.mlir -o selectors.h
