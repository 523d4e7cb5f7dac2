- MinimumRequiredVersion: 4.33.0
- ProblemSizes:
  - Range: [[64, 960, 0, 1024], [64, 960, 0, 1024], [1, 1, 0, 1], [64, 1, 0, 64]]
  - Exact: [2048, 2048, 1, 512]
- BufferLoad: true
  DepthU: 16
  MacroTile0: 32
  MacroTile1: 32
  ProblemType: &type {Batched: true, DataType: 0, OperationType: GEMM, TransposeB: false}
  WorkGroup: [8, 8, 1]
- BufferLoad: true
  DepthU: 8
  MacroTile0: 256
  MacroTile1: 128
  ProblemType: *type
  WorkGroup: [16, 16, 1]
