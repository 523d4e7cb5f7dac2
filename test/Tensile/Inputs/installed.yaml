# A made-up installation, for pack.py: rocBLAS in one file, and hipBLASLt in lazy shards.
parts:
  - &sgemm {operationIdentifier: Contraction_l_Ailk_Bljk_Cijk_Dijk, aType: Float, bType: Float, cType: Float,
            dType: Float, useBeta: true, stridedBatched: true}
  - &plain {operationIdentifier: Contraction_l_Alik_Bljk_Cijk_Dijk, aType: Half, bType: Half, dType: Half,
            computeInputType: Half, computeType: Float, highPrecisionAccumulate: true, groupedGemm: false}
  - &bias {<<: *plain, useBias: 1, biasDataTypeWhiteList: [Float], activationType: Hipblaslt_all}
  - &always {type: TruePred}
files:
  TensileLibrary.dat:
    solutions:
      - {index: 10, name: aligned, problemType: *sgemm, sizeMapping: {macroTile: [64, 64, 1], depthU: 8},
         problemPredicate: {type: And, value: [{type: BoundSizeMultiple, index: -1, value: 8},
                                               {type: BetaValue, value: "1"}]}}
      - {index: 11, name: general, problemType: *sgemm, problemPredicate: {type: FutureCheck}}
      - {index: 12, name: pointers, problemType: {<<: *sgemm, stridedBatched: false}}
      - {index: 13, name: frugal, problemType: *sgemm}
      - {index: 14, name: anywhere, problemType: *sgemm}
    library:
      type: Hardware
      rows:
        - predicate: {type: AMDGPU, value: {type: Processor, value: gfx908}}
          library:
            type: Problem
            rows:
              - {predicate: {type: CUEfficiency}, library: {type: Single, index: 13}}
              - predicate: *always
                library:
                  type: Matching
                  distance: Euclidean
                  table: [{key: [64, 64, 64], index: 12, speed: 9.0}, {key: [64, 64, 64], index: 10, speed: 5.0},
                          {key: [512, 512, 512], index: 11, speed: 7.0}]
        - predicate: *always
          library:
            type: Problem
            rows:
              - predicate: {type: SizeInRange, index: 0, value: {min: 100, max: 200}}
                library:
                  type: DecisionTree
                  features: [{type: FreeSizeB, index: 0}]
                  trees: [{tree: [{featureIdx: 0, threshold: 50.0, nextIdxLTE: -2, nextIdxGT: -1}],
                           value: {type: Single, index: 14}}]
  TensileLibrary_lazy_gfx942.dat:
    solutions: []
    library:
      type: Hardware
      rows:
        - predicate: {type: AMDGPU, value: {type: Processor, value: gfx942}}
          library:
            type: ProblemMap
            map:
              Contraction_l_Alik_Bljk_Cijk_Dijk:
                type: Problem
                rows:
                  - {predicate: *always, library: {type: Placeholder, value: TensileLibrary_HH_Contraction_gfx942}}
                  - {predicate: *always, library: {type: Placeholder, value: TensileLibrary_Bias_Contraction_gfx942}}
  TensileLibrary_HH_Contraction_gfx942.dat:
    solutions:
      - {index: 700, name: split, problemType: *plain,
         sizeMapping: {macroTile: [32, 32, 1], globalSplitU: 4, globalAccumulation: 2},
         problemPredicate: {type: GlobalSplitUCheckMinK, value: [32, 4]}}
    library: {type: Matching, distance: Equality, table: [{key: [64, 64, 1, 4096], index: 700, speed: 1.0}]}
  TensileLibrary_Bias_Contraction_gfx942.dat:
    solutions:
      - {index: 801, name: biased, problemType: *bias, sizeMapping: {macroTile: [16, 16, 1]},
         problemPredicate: {type: WorkgroupNumberCheck, index: 0, value: [16, 16, 1]}}
    library: {type: Matching, distance: GridBased, table: [{key: [128, 128, 1, 128], index: 801}]}
