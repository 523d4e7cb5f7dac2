# A step between the two kernels of %{solutions}, at the size that faults.c strikes.
ProblemType: {DataType: s, TransposeB: false}
InitialSolutionParameters:
- {family: [tiled], item_m: [8], vector_width: [8], local_buffers: [0]}
BenchmarkCommonParameters:
- ProblemSizes: [Exact: [24, 24, 20]]
- Groups: [[{tile_m: 16, tile_n: 16}, {tile_m: 8, tile_n: 8}]]
BenchmarkFinalParameters:
- ProblemSizes: [Exact: [16, 16, 20]]
