gemm.library @nn version 1 problem <f32, f32, f32, NN> device <"first"> {
  gemm.solution @narrow tile [8, 2, 4] {stages = 2}
  gemm.solution @wide tile [4, 8, 5] split_k 2 {stages = 4}
  gemm.solution @batched tile [4, 4, 0]
  gemm.solution @huge tile [256, 256, 64]
  gemm.selector {
    gemm.when (batch > 1) { gemm.pick @batched }
    gemm.when (m > 1000) { gemm.pick @huge }
    gemm.range n upto 4 { gemm.pick @narrow } otherwise { gemm.pick @wide }
  }
}
gemm.library @tn version 1 problem <f32, f32, f32, TN> {
  gemm.solution @few tile [2, 1, 7]
  gemm.solution @many tile [3, 4, 8]
  gemm.selector {
    gemm.range n upto 10 { gemm.pick @few } otherwise { gemm.pick @many }
  }
}
gemm.library @half version 1 problem <f16, f16, f32, NN> {
  gemm.solution @tensor
  gemm.selector {
    gemm.when (k mod 8 == 0) { gemm.pick @tensor }
  }
}
