gemm.library @other version 1 problem <f32, f32, f32, NN> device <"second"> {
  gemm.solution @plain
  gemm.selector { gemm.pick @plain }
}
