gemm.library @demo version 1 problem <f32, f32, f32, NN> {
  gemm.solution @small tile [16, 16, 8]
  gemm.solution @deep tile [16, 16, 8] split_k 4
  gemm.solution @"=</script><img src=x>\22&amp;" tile [64, 64, 8]
  gemm.selector {
    gemm.range m
      upto 64 {
        gemm.range k
          upto 64 { gemm.pick @small }
          otherwise { gemm.pick @deep }
      }
      otherwise { gemm.pick @"=</script><img src=x>\22&amp;" }
  }
}
