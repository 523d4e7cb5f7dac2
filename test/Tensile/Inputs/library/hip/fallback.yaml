---
MinimumRequiredVersion: 4.33.0
ScheduleName: hip
ArchitectureName: fallback
DeviceNames: fallback
ProblemType: {Batched: True, DataType: 0, OperationType: GEMM, TransposeB: False}
Solutions:
- {KernelLanguage: Source, ProblemType: derive, SolutionNameMin: source}
LibraryType: Matching
Library:
  distance: Euclidean
  indexOrder: [2, 3, 0, 1]
  table:
  - [[128, 128, 1, 0], [0, 0.0]]
PerfMetric: DeviceEfficiency
...
