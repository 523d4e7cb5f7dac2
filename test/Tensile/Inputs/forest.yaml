MinimumRequiredVersion: 4.33.0
ScheduleName: aldebaran
ArchitectureName: gfx90a
DeviceNames: []
ProblemType: {Batched: true, DataType: 1, OperationType: GEMM, TransposeB: false}
Solutions:
- {MacroTile0: 32, MacroTile1: 32, SolutionNameMin: narrow}
- {MacroTile0: 128, MacroTile1: 128, SolutionNameMin: wide}
LibraryType: DecisionTree
Library:
- region:
  - {type: SizeInRange, index: 3, value: {min: 16, max: 9223372036854775807}}
  features:
  - {type: FreeSizeA, index: 0}
  trees:
  - solution: 0
    tree:
    - {featureIdx: 0, threshold: 256.5, nextIdxLTE: -2, nextIdxGT: -1}
  fallback: 1
PerfMetric: ExperimentalDTree
