# A table, a range tree, and the habits of files that PyYAML wrote.
- {MinimumRequiredVersion: 4.33.0}
- aldebaran
- gfx90a
- [Device 7408]
- {Batched: true, DataType: 0, OperationType: GEMM, TransposeA: 0,
  TransposeB: false, UseBeta: true}
- - AssertFree0ElementMultiple: 4
    AssertBetaValue: 1
    DepthU: 16
    MacroTile0: 32
    MacroTile1: 32
    SolutionIndex: 0
    SolutionNameMin: small
    WorkGroup: &id001 [16, 16, 1]
  - AssertSizeGreaterThan: {3: 15}
    DepthU: 8
    MacroTile0: 128
    MacroTile1: 128
    SolutionIndex: 1
    SolutionNameMin: Cijk_Ailk_Bljk_SB_MT128x128x8_SE_TT8_8
    Unknown: ['', null, 1.0e-05, 'true', {1: 2.0}]
    WorkGroup: *id001
- [2, 3, 0, 1]
- - - [2048, 2048, 1, 512, 2048, 2048, 2048, 512]
    - [1, 9000]
  - - [64, 64, 1, 64]
    - [0, 250.5]
  - - [64, 64, 8, 64]
    - [0, 120.25]
- - - -1
    - - - -1
        - - - 256
            - - [-1, 0]
          - - -1
            - - [-1, 1]
