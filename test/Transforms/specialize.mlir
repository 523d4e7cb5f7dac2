// DEFINE: %{weights} = m=4096 k=1024 batch=1
// RUN: gemm-opt %s --gemm-specialize="%{weights} where='n <= 512'" --gemm-check-rules | FileCheck %s
// RUN: gemm-opt %s --gemm-specialize="%{weights} n=100" --gemm-check-rules | FileCheck %s --check-prefix=POINT
// RUN: gemm-opt %s --gemm-specialize="where='m <= 64 and k mod 16 == 0'" --gemm-check-rules | FileCheck %s --check-prefix=ALIGNED

// RUN: not gemm-opt %s --gemm-specialize=m=0 2>&1 | FileCheck %s --check-prefix=ZERO
// ZERO: expects m from 1 to 2147483647, got 0
// RUN: not gemm-opt %s --gemm-specialize="m=8 where=m>8" 2>&1 | FileCheck %s --check-prefix=EMPTY
// EMPTY: no size has the given extents and meets `where`
// RUN: not gemm-opt %s --gemm-specialize="where=rows<8" 2>&1 | FileCheck %s --check-prefix=TYPO
// TYPO: `where` is not a constraint: {{.*}}rows

// Products, tile counts and costs all become thresholds on n. The costs are 200
// for @wide up to n = 512, and 60 for each 64 columns with @small.
// CHECK-NOT:  @aligned
// CHECK:      gemm.when (m == 4096 and n <= 512 and k == 1024 and batch == 1) {
// CHECK-NEXT:   gemm.exact {
// CHECK-NEXT:     [4096, 100, 1024] -> @splitk
// CHECK-NEXT:   }
// CHECK-NEXT:   gemm.range n upto 16 {
// CHECK-NEXT:     gemm.pick @splitk
// CHECK-NEXT:   } upto 192 {
// CHECK-NEXT:     gemm.pick @small
// CHECK-NEXT:   } otherwise {
// CHECK-NEXT:     gemm.pick @wide
// CHECK-NEXT:   }
// CHECK-NEXT: }
// CHECK-NEXT: gemm.pick @wide

// POINT-NOT: @small
// POINT:     [4096, 100, 1024] -> @splitk

// Outside, @aligned may be illegal, so another solution stays for those sizes.
// ALIGNED-NOT:  @small
// ALIGNED:      gemm.when (m <= 64 and k mod 16 == 0) {
// ALIGNED-NEXT:   gemm.pick @aligned
// ALIGNED-NEXT: }
// ALIGNED-NEXT: gemm.pick @wide
gemm.library @hgemm version 1 problem <f16, f16, f32, TN> {
  gemm.solution @wide tile [256, 128, 64]
  gemm.solution @small tile [64, 32, 64]
  gemm.solution @splitk tile [64, 32, 64] split_k 3 requires (m * n < 5592406)
  gemm.solution @aligned requires (k mod 8 == 0)
  gemm.selector {
    gemm.exact {
      [1760, 16, 1760] -> @aligned
      [4096, 100, 1024] -> @splitk
    }
    gemm.range m upto 64 {
      gemm.try @aligned
      gemm.pick @small
    } otherwise {
      gemm.range m * n upto 65536 {
        gemm.pick @splitk
      } otherwise {
        gemm.cheapest {
          @wide slots 64 cost(200 * waves)
          @small slots 128 cost(60 * waves)
        }
      }
    }
  }
}
