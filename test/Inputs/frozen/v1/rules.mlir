module {
  gemm.library @hgemm version 1 problem  <f16, f16, f32, TN> device  <"H200", compute_units = 132> {
    gemm.defaults {language = "assembly", stages = 2}
    gemm.solution @wide tile [256, 128, 64] cluster [2, 1] {ratio = 0.5, stages = 4, work_group = [16, 16]}
    gemm.solution @"any \22name\22"
    gemm.solution @splitk tile [64, 32, 64] split_k 3 requires (m * n < 5592406 and (k mod 8 == 0 or k >= 4096))
    gemm.measurements [@wide, @splitk] {
      [64, 64, 512] -> [9.5, 4.0]
      [4096, 4096, 512, 8] -> [310.0, fail]
      exact [1760, 16, 1760] -> [?, 20.5]
      exact_sample [8, 8, 8] -> [broken, 1.0e-05]
    }
    gemm.workload {
      [4096, 1, 4096] -> 3200
    }
    gemm.selector {
      gemm.exact {
        [1760, 16, 1760] -> @splitk
        [64, 64, 64, 2] -> @wide
      }
      gemm.when (min(m, n) / 2 + 1 <= k and batch <> 1) {
        gemm.try @splitk
      }
      gemm.when (k > 100000) {
        gemm.nearest euclidean {
          [8, 8, 200000] -> @splitk speed 5.5
          [4096, 4096, 200000] -> @wide
        }
      }
      gemm.range ceildiv(m, 256) * n upto 16 {
        gemm.cheapest {
          @wide slots 132 cost(4000 + 310 * wave_steps)
          @splitk cost(7 * tiles)
        }
      } upto 64 {
      } otherwise {
        gemm.pick @wide
      }
    }
  }
}

