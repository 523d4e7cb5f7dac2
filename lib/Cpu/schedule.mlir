// The default schedule. It keeps a tile of the result in vector registers, and
// adds one outer product to it for each step along k. With a `tile_k` over 1, it
// takes dot products in vectors of that length instead.
//
// A solution has the tile, `tile_m` columns by `tile_n` rows, and:
//   mask   the width of the last, masked tile of a row; 1 needs no mask
//   kc     how far along k a tile goes before it is stored
//   nc     the rows that stay in the cache meanwhile; 0 is all
//   pack   0, or kc to copy the right operand's panel to the stack first

!op = !transform.any_op
!int = !transform.param<i64>

module attributes {transform.with_named_sequence} {
  transform.named_sequence @cut_into_tiles(%matmul: !op {transform.consumed}) {
    %columns, %rows, %mask, %kc, %nc, %pack = transform.gemm.choice %matmul
        ["tile_m", "tile_n", "mask", "kc", "nc", "pack"]
        : (!op) -> (!int, !int, !int, !int, !int, !int)
    %slab, %along_k = transform.structured.tile_using_for %matmul
        tile_sizes [0, 0, %kc] : (!op, !int) -> (!op, !op)
    %block, %along_n = transform.structured.tile_using_for %slab
        tile_sizes [%nc, 0, 0] : (!op, !int) -> (!op, !op)

    // What whole tiles leave over goes to ever smaller ones, since masks are slow.
    %one = transform.param.constant 1 : i64 -> !int
    %panels = transform.gemm.tile_evenly %block "m" [%columns, %mask] : (!op, !int, !int) -> !op
    %packed = transform.gemm.pack %panels [%pack] : (!op, !int) -> !op
    %tiles = transform.gemm.tile_evenly %packed "n" [%rows, %one] : (!op, !int, !int) -> !op
    %others = transform.gemm.vectorize_dots %tiles : (!op) -> !op
    transform.yield
  }

  transform.named_sequence @vectorize(%tile: !op {transform.consumed}) {
    %columns, %rows = transform.gemm.choice %tile ["tile_m", "tile_n"]
        : (!op) -> (!int, !int)
    %step, %loop = transform.structured.tile_using_for %tile
        tile_sizes [0, 0, 1] : (!op) -> (!op, !op)
    transform.structured.vectorize %step vector_sizes [%rows, %columns, 1]
        {create_named_contraction} : !op, !int, !int
    transform.yield
  }

  transform.named_sequence @__transform_main(%module: !op) {
    %matmuls = transform.gemm.find_chosen %module : (!op) -> !op
    transform.foreach %matmuls : !op {
    ^bb0(%matmul: !op):
      transform.include @cut_into_tiles failures(propagate) (%matmul) : (!op) -> ()
    }
    %tiles = transform.gemm.find_chosen %module : (!op) -> !op
    transform.foreach %tiles : !op {
    ^bb0(%tile: !op):
      transform.include @vectorize failures(propagate) (%tile) : (!op) -> ()
    }

    %functions = transform.structured.match ops{["func.func"]} in %module : (!op) -> !op
    transform.apply_patterns to %functions {
      transform.apply_patterns.vector.lower_masked_transfers
      transform.apply_patterns.canonicalization
    } {apply_cse} : !op
    // This is what keeps the tile in registers for the whole loop along k.
    %loops = transform.structured.match ops{["scf.for"]} in %module : (!op) -> !op
    transform.foreach %loops : !op {
    ^bb0(%loop: !op):
      transform.apply_licm to %loop : !op
      transform.loop.hoist_loop_invariant_subsets %loop : !op
    }
    transform.apply_patterns to %functions {
      transform.apply_patterns.vector.lower_contraction lowering_strategy = outerproduct
      transform.apply_patterns.canonicalization
    } : !op
    transform.yield
  }
}
