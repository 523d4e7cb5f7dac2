// RUN: gemm-opt %s --split-input-file --gemm-emit-dispatch --cse | FileCheck %s

// The arguments are m, n, k and batch. A size outside the domain gets -1.
// CHECK-LABEL: func.func @pick_select(%arg0: i64, %arg1: i64, %arg2: i64, %arg3: i64) -> i32
// CHECK:         arith.cmpi sle, %arg3, %c2147483647_i64
// CHECK:         %[[ANSWER:.*]] = scf.if
// CHECK:           scf.yield %c1_i32
// CHECK:         } else {
// CHECK:           scf.yield %c-1_i32
// CHECK:         return %[[ANSWER]]
gemm.library @pick version 1 problem <f32, f32, f32, NN> {
  gemm.solution @a
  gemm.solution @b
  gemm.selector { gemm.pick @b }
}

// -----

// CHECK-LABEL: func.func @try_select
// CHECK:         %[[REST:.*]] = arith.remui %arg2, %c8_i64
// CHECK:         %[[LEGAL:.*]] = arith.cmpi eq, %[[REST]], %c0_i64
// CHECK:         %[[ANSWER:.*]] = arith.select %[[LEGAL]], %c0_i32, %c-1_i32
// CHECK-NEXT:    scf.yield %[[ANSWER]]
gemm.library @try version 1 problem <f32, f32, f32, NN> {
  gemm.solution @aligned requires (k mod 8 == 0)
  gemm.selector { gemm.try @aligned }
}

// -----

// The rule after it runs only where it gave no answer.
// CHECK-LABEL: func.func @when_select
// CHECK:         %[[SHORT:.*]] = arith.cmpi slt, %arg0, %c64_i64
// CHECK:         %[[WIDE:.*]] = arith.cmpi sgt, %arg1, %arg2
// CHECK:         %[[EITHER:.*]] = arith.ori %[[SHORT]], %[[WIDE]]
// CHECK:         %[[FIRST:.*]] = scf.if %[[EITHER]]
// CHECK:           scf.yield %c1_i32
// CHECK:           scf.yield %c-1_i32
// CHECK:         %[[UNANSWERED:.*]] = arith.cmpi slt, %[[FIRST]], %c0_i32
// CHECK:         scf.if %[[UNANSWERED]]
// CHECK:           scf.yield %c0_i32
// CHECK:           scf.yield %[[FIRST]]
gemm.library @when version 1 problem <f32, f32, f32, NN> {
  gemm.solution @a
  gemm.solution @b
  gemm.selector {
    gemm.when (m < 64 or n > k) { gemm.pick @b }
    gemm.pick @a
  }
}

// -----

// A binary search over the bounds.
// CHECK-LABEL: func.func @range_select
// CHECK:         %[[AREA:.*]] = arith.muli %arg0, %arg1
// CHECK:         %[[OUTER:.*]] = arith.cmpi sle, %[[AREA]], %c900_i64
// CHECK:         scf.if %[[OUTER]]
// CHECK:           %[[INNER:.*]] = arith.cmpi sle, %[[AREA]], %c100_i64
// CHECK:           scf.if %[[INNER]]
// CHECK:             scf.yield %c0_i32
// CHECK:             scf.yield %c1_i32
// CHECK:           scf.yield %c2_i32
gemm.library @range version 1 problem <f32, f32, f32, NN> {
  gemm.solution @a
  gemm.solution @b
  gemm.solution @c
  gemm.selector {
    gemm.range m * n upto 100 {
      gemm.pick @a
    } upto 900 {
      gemm.pick @b
    } otherwise {
      gemm.pick @c
    }
  }
}

// -----

// A binary search finds the one entry that could match.
// CHECK-LABEL: func.func @exact_select
// CHECK:         %[[LOW:.*]] = arith.cmpi sle, %arg0, %c5_i64
// CHECK:         scf.if %[[LOW]]
// CHECK:           arith.cmpi eq, %arg0, %c5_i64
// CHECK:           arith.cmpi eq, %arg1, %c6_i64
// CHECK:           arith.cmpi eq, %arg2, %c7_i64
// CHECK:           arith.cmpi eq, %arg3, %c8_i64
// CHECK:           arith.select %{{.*}}, %c0_i32, %c-1_i32
// CHECK:         } else {
// CHECK:           arith.cmpi eq, %arg0, %c10_i64
// CHECK:           arith.cmpi eq, %arg1, %c20_i64
// CHECK:           arith.cmpi eq, %arg2, %c30_i64
// CHECK:           arith.cmpi eq, %arg3, %c1_i64
// CHECK:           arith.select %{{.*}}, %c1_i32, %c-1_i32
gemm.library @exact version 1 problem <f32, f32, f32, NN> {
  gemm.solution @a
  gemm.solution @b
  gemm.selector {
    gemm.exact { [10, 20, 30] -> @b, [5, 6, 7, 8] -> @a }
  }
}

// -----

// The weights are rows of a switch, and one function scans some of them. Each
// candidate has a byte that numbers its tiling, or is 255 where it is illegal.
// CHECK-LABEL: func.func private @cheapest_select_cheapest(
// CHECK:         scf.while
// CHECK:           scf.index_switch
// CHECK:             scf.yield %c0_i64, %c0_i64, %c0_i64, %c7_i64, %c0_i64,
// CHECK:             scf.yield %c4000_i64, %c0_i64,
// CHECK:           call @cheapest_select_cheapest_safely
// CHECK-LABEL: func.func @cheapest_select(
// CHECK:         %[[LEGAL:.*]] = arith.cmpi sge, %arg2, %c256_i64
// CHECK:         %[[MASK:.*]] = arith.select %[[LEGAL]], %c0_i64, %c65280_i64
// CHECK:         %[[BYTES:.*]] = arith.ori %c513_i64, %[[MASK]]
// CHECK:         call @cheapest_select_cheapest(%arg0, %arg1, %arg2, %arg3, %c0_i64, %[[BYTES]], %{{.*}})
gemm.library @cheapest version 1 problem <f32, f32, f32, NN> {
  gemm.solution @a tile [32, 16, 8]
  gemm.solution @b tile [64, 128, 8] requires (k >= 256)
  gemm.selector {
    gemm.cheapest {
      @a cost(7 * tiles)
      @b cost(4000)
    }
  }
}

// -----

// The rows become data. A binary search finds where the size would stand, and
// the search goes up from there and then down.
// CHECK:       memref.global "private" constant @nearest_select_rows
// CHECK-SAME{LITERAL}: dense<[[10, 20, 30, 1, 1, 0, 0], [500, 600, 700, 1, 0, 0, 0]]>
// CHECK-LABEL: func.func @nearest_select
// CHECK:         memref.get_global @nearest_select_rows
// CHECK:         %[[PLACE:.*]]:2 = scf.while
// CHECK:         %[[UP:.*]]:4 = scf.while (%{{.*}} = %[[PLACE]]#0,
// CHECK:         %[[BELOW:.*]] = arith.subi %[[PLACE]]#0, %c1_i64
// CHECK:         %[[DOWN:.*]]:4 = scf.while (%{{.*}} = %[[BELOW]], %{{.*}} = %[[UP]]#1,
// CHECK:         %[[ANSWER:.*]] = arith.trunci %[[DOWN]]#1
// CHECK-NEXT:    scf.yield %[[ANSWER]]
gemm.library @nearest version 1 problem <f32, f32, f32, NN> {
  gemm.solution @a
  gemm.solution @b
  gemm.selector {
    gemm.nearest euclidean { [10, 20, 30] -> @b, [500, 600, 700] -> @a }
  }
}
