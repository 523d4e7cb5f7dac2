// The mma family's products of f64, on Hopper and later.

// f32 is widened and multiplied here too, which loses nothing.

typedef double Sum;
// The deeper instruction is faster, unless its operands must be widened first.
#define FRAGMENT_DEPTH (sizeof(element) == 8 ? 8 : 4)
#define QUADS (FRAGMENT_DEPTH / 4)

// A thread's share of its warp's operands.
typedef struct {
  element a[BLOCKS_M][2 * QUADS], b[BLOCKS_N][QUADS];
} Fragment;

INLINE Place ownPlaceInA(void) {
  Place place = {itemOfWarp() / 4, itemOfWarp() % 4};
  return place;
}

INLINE Place ownPlaceInB(void) { return ownPlaceInA(); }

INLINE void readFragment(Fragment *to, Staged a, Staged b) {
  UNROLL for (int i = 0; i < BLOCKS_M; ++i)
    UNROLL for (int own = 0; own < 2 * QUADS; ++own)
      to->a[i][own] = *elementOf(a, 16 * i + own % 2 * 8, own / 2 * 4);
  UNROLL for (int j = 0; j < BLOCKS_N; ++j)
    UNROLL for (int own = 0; own < QUADS; ++own)
      to->b[j][own] = *elementOf(b, 8 * j, own * 4);
}

INLINE void multiplyBlock(Sum *sum, const element *a, const element *b) {
#if TYPE_F64
  asm("mma.sync.aligned.m16n8k8.row.col.f64.f64.f64.f64 "
      "{%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"
      : "+d"(sum[0]), "+d"(sum[1]), "+d"(sum[2]), "+d"(sum[3])
      : "d"(a[0]), "d"(a[1]), "d"(a[2]), "d"(a[3]), "d"(b[0]), "d"(b[1]));
#else
  asm("mma.sync.aligned.m16n8k4.row.col.f64.f64.f64.f64 "
      "{%0, %1, %2, %3}, {%4, %5}, {%6}, {%0, %1, %2, %3};"
      : "+d"(sum[0]), "+d"(sum[1]), "+d"(sum[2]), "+d"(sum[3])
      : "d"((Sum)a[0]), "d"((Sum)a[1]), "d"((Sum)b[0]));
#endif
}
