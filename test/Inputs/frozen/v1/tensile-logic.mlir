module {
  gemm.library @equality version 1 problem  <f32, f32, f32, NN, "Cijk_Ailk_Bljk_SB"> device  <"gfx90a", compute_units = 104> metadata {
    tensile.ArchitectureName = {Architecture = "gfx90a", CUCount = 104},
    tensile.DeviceNames = [],
    tensile.ExactLogic = [],
    tensile.Fp16AltImpl = unit,
    tensile.IndexOrder = [2, 3, 0, 1],
    tensile.Matching = "Equality",
    tensile.PerfMetric = "DeviceEfficiency",
    tensile.ProblemType = {Batched = true, DataType = 0, OperationType = "GEMM", TransposeB = false},
    tensile.RangeLogic = unit,
    tensile.ScheduleName = "aldebaran",
    tensile.Solutions = 1,
    tensile.TileSelection = unit,
    tensile.Version = {MinimumRequiredVersion = "4.33.0"},
    tensile_form = "list"
  } {
    gemm.solution @special tile [64, 16, 0] split_k 4 {GlobalSplitU = 4, MacroTile0 = 64, MacroTile1 = 16, SolutionNameMin = "special"}
    gemm.selector {
      gemm.nearest equality {
        [1760, 16, 1760] -> @special speed inf
      }
    }
  }
  gemm.library @tuned version 1 problem  <f32, f32, f32, NN, "Cijk_Ailk_Bljk_SB"> device  <"gfx90a"> metadata {
    tensile.ArchitectureName = "gfx90a",
    tensile.DeviceNames = ["Device 7408"],
    tensile.ExactLogic = [],
    tensile.IndexOrder = [2, 3, 0, 1],
    tensile.ProblemType = {Batched = true, DataType = 0, OperationType = "GEMM", TransposeA = 0, TransposeB = false, UseBeta = true},
    tensile.RangeLogic = unit,
    tensile.ScheduleName = "aldebaran",
    tensile.Solutions = 2,
    tensile.Version = {MinimumRequiredVersion = "4.33.0"},
    tensile_form = "list"
  } {
    gemm.solution @small tile [32, 32, 16] requires (m mod 4 == 0) {AssertBetaValue = 1, AssertFree0ElementMultiple = 4, DepthU = 16, MacroTile0 = 32, MacroTile1 = 32, SolutionIndex = 0, SolutionNameMin = "small", WorkGroup = [16, 16, 1]}
    gemm.solution @Cijk_Ailk_Bljk_SB_MT128x128x8_SE_TT8_8 tile [128, 128, 8] requires (k > 15) {AssertSizeGreaterThan = #gemm.map<[3], [15]>, DepthU = 8, MacroTile0 = 128, MacroTile1 = 128, SolutionIndex = 1, SolutionNameMin = "Cijk_Ailk_Bljk_SB_MT128x128x8_SE_TT8_8", Unknown = ["", unit, 1.0e-05, "true", #gemm.map<[1], [2.000000e+00]>], WorkGroup = [16, 16, 1]}
    gemm.selector {
      gemm.nearest euclidean with {
        0 = @Cijk_Ailk_Bljk_SB_MT128x128x8_SE_TT8_8
      } {
        [2048, 2048, 512] -> 0 speed 9000 key [2048, 2048, 2048, 512]
        [64, 64, 64] -> @small speed 250.5
        [64, 64, 64, 8] -> @small speed 120.25
      }
      gemm.when (false) {
        gemm.range m upto 256 {
          gemm.pick @small
        } otherwise {
          gemm.pick @Cijk_Ailk_Bljk_SB_MT128x128x8_SE_TT8_8
        }
      }
    }
  }
  gemm.library @fallback version 1 problem  <f32, f32, f32, NN, "Cijk_Ailk_Bljk_SB"> device  <"fallback"> metadata {
    tensile.ArchitectureName = "fallback",
    tensile.DeviceNames = "fallback",
    tensile.Library = {distance = "Euclidean", indexOrder = [2, 3, 0, 1], table = []},
    tensile.LibraryType = "Matching",
    tensile.MinimumRequiredVersion = "4.33.0",
    tensile.PerfMetric = "DeviceEfficiency",
    tensile.ProblemType = {Batched = true, DataType = 0, OperationType = "GEMM", TransposeB = false},
    tensile.ScheduleName = "hip",
    tensile.Solutions = 1,
    tensile_form = "mapping"
  } {
    gemm.solution @source {KernelLanguage = "Source", ProblemType = "derive", SolutionNameMin = "source"}
    gemm.selector {
      gemm.nearest euclidean {
        [128, 128, 0] -> @source
      }
    }
  }
}
