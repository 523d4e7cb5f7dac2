#!/usr/bin/env bash
# Has the planner measure the default search space on a Hopper GPU, with
# prior.csv.gz as its prior. It writes FOLDER/TYPE.csv, and resumes if stopped.
#
# usage: tune.sh FOLDER    (with gemm-tune on the PATH)
set -euo pipefail
folder=${1:?name a folder for the results}
here=$(dirname "$0")
declare -A trials=(
  [f16_NN]=3600 [f16_NT]=3400 [f16_TN]=3600 [f16_TT]=3400
  [f32_NN]=1150 [f32_NT]=1150 [f32_TN]=1150 [f32_TT]=1150
  [f64_NN]=700 [f64_NT]=700 [f64_TN]=700 [f64_TT]=700
)

tune() {
  gemm-tune --repeats 3 --hopeless 1.1 -o "$folder/$1.csv" --type "$@"
}

# Every candidate runs at one size first, so that no compiler disturbs the rest.
build_all() {
  tune "$1" --exact 1024,768,1536 --skip none --jobs 2
}

# A dozen runs with a compiler for each core would use up the GPU's contexts.
plan() {
  "$here/sizes.py" 1 "$1" >"$folder/$1.sizes"
  tune "$1" --sizes "$folder/$1.sizes" --trials "${trials[$1]}" --jobs 1 \
    --prior "$here/prior.csv.gz"
}

# The runs think side by side, and take turns on the GPU.
for_each_type() {
  local runs=()
  for type in "${!trials[@]}"; do
    "$1" "$type" &
    runs+=($!)
  done
  for run in "${runs[@]}"; do
    wait "$run"
  done
}

mkdir -p "$folder"
for_each_type build_all
for_each_type plan
