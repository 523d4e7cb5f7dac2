// The mma family's products of f16 and bf16, which are added up in f32.

typedef float Sum;
#define FRAGMENT_DEPTH 16

// A thread's share of its warp's operands.
typedef struct {
  uint a[BLOCKS_M][4], b[BLOCKS_N][2];
} Fragment;

// Where a thread points `ldmatrix`: at one line of an 8 x 8 matrix.
INLINE Place lineOfMatrix(bool alongK, uint lane, uint depth) {
  uint line = itemOfWarp() % 8;
  Place place = {lane + (alongK ? line : 0), depth + (alongK ? 0 : line)};
  return place;
}

INLINE Place ownPlaceInA(void) {
  uint matrix = itemOfWarp() / 8;
  return lineOfMatrix(A_ALONG_K, matrix % 2 * 8, matrix / 2 * 8);
}

INLINE Place ownPlaceInB(void) {
  return lineOfMatrix(B_ALONG_K, 0, itemOfWarp() / 8 % 2 * 8);
}

#if A_ALONG_K
#define TRANSPOSE_A ""
#else
#define TRANSPOSE_A ".trans"
#endif
#if B_ALONG_K
#define TRANSPOSE_B ""
#else
#define TRANSPOSE_B ".trans"
#endif

INLINE void readFragment(Fragment *to, Staged a, Staged b) {
  UNROLL for (int i = 0; i < BLOCKS_M; ++i)
    asm volatile("ldmatrix.sync.aligned.m8n8.x4" TRANSPOSE_A
                 ".shared.b16 {%0, %1, %2, %3}, [%4];"
                 : "=r"(to->a[i][0]), "=r"(to->a[i][1]), "=r"(to->a[i][2]),
                   "=r"(to->a[i][3])
                 : "r"(sharedAddress(elementOf(a, 16 * i, 0)))
                 : "memory");
  UNROLL for (int j = 0; j < BLOCKS_N; ++j)
    asm volatile("ldmatrix.sync.aligned.m8n8.x2" TRANSPOSE_B
                 ".shared.b16 {%0, %1}, [%2];"
                 : "=r"(to->b[j][0]), "=r"(to->b[j][1])
                 : "r"(sharedAddress(elementOf(b, 8 * j, 0)))
                 : "memory");
}

INLINE void multiplyBlock(Sum *sum, const uint *a, const uint *b) {
  asm("mma.sync.aligned.m16n8k16.row.col.f32." PTX_TYPE "." PTX_TYPE ".f32 "
      "{%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"
      : "+f"(sum[0]), "+f"(sum[1]), "+f"(sum[2]), "+f"(sum[3])
      : "r"(a[0]), "r"(a[1]), "r"(a[2]), "r"(a[3]), "r"(b[0]), "r"(b[1]));
}
