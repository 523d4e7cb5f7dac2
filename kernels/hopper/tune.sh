#!/usr/bin/env bash
# Measures the default search space on random sizes, for the built-in Hopper
# selectors. It resumes if interrupted.
#
# usage: tune.sh RESULTS.csv    (with gemm-tune on the PATH)
set -euo pipefail
results=${1:?name the results file}
seed=0

# sample TYPES COUNT BOX MULTIPLE MAX_GFLOP
sample() {
  gemm-tune -o "$results" --repeats 3 --hopeless 1.1 --seed $((++seed)) \
    --type "$1" --sample "$2" --box "$3" --multiple-of "$4" --max-gflop "$5"
}

f32=f32_NN,f32_TN,f32_NT,f32_TT
f16=f16_NN,f16_TN,f16_NT,f16_TT

# All shapes, aligned and not.
sample $f32 100 m=16:16384,n=1:32768,k=64:8192 4 200
sample $f32 60 m=1:16384,n=1:16384,k=1:8192 1 100
sample $f16 120 m=16:32768,n=1:32768,k=64:16384 8 2000
sample $f16 40 m=1:8192,n=1:8192,k=1:8192 1 50
# Large products, deep ones and batches.
sample $f32 20 m=512:16384,n=1024:65536,k=512:8192 4 600
sample $f32 16 m=64:2048,n=1:64,k=16384:1048576 4 30
sample $f32,$f16 10 8:1024,batch=2:256 8 50
# The layers of networks, more densely.
sample f16_TN 500 m=2048:131072,n=1:8192,k=2048:16384 8 4000
sample f32_NN,f32_TN 220 m=256:16384,n=1:512,k=256:8192 16 100
sample f32_NN,f32_TN 110 m=128:8192,n=512:65536,k=128:4096 16 300
sample f32_NN,f32_TN 30 m=8:256,n=256:16384,k=512:8192 1 100
sample f32_NN,f32_TN 50 m=256:16384,n=1024:65536,k=512:8192 16 1200
sample f32_NN,f32_TN 100 m=32:16384,n=1:128,k=512:8192 16 100
sample f32_NN,f32_TN 12 m=128:4096,n=1:64,k=65536:1048576 16 30
sample f16_TN 250 m=2048:32768,n=16:2048,k=2048:16384 64 4000
