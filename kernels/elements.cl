// Element types, and moving short runs of them as single vectors.

// The host defines one of TYPE_F16, TYPE_BF16, TYPE_F32 and TYPE_F64.
// It also defines TRANS_A, TRANS_B, GPU, NVIDIA, SPLIT, the work-group size
// THREADS, and each parameter of the family in capitals.
//
// Matrices hold `element`s, and sums are kept in `real`s.

// Many arguments below are constants, so that loops unroll and private arrays
// become registers.
#define INLINE static inline __attribute__((always_inline))
// Given a plain `unroll`, Clang may unroll in part before it knows the bound.
#if defined(__clang__) && !NVIDIA
#define UNROLL _Pragma("clang loop unroll(full)")
#else
#define UNROLL _Pragma("unroll")
#endif
// A CPU gains nothing from unrolling these loops, and compiles it very slowly.
#if GPU
#define UNROLL_ON_GPU UNROLL
#else
#define UNROLL_ON_GPU _Pragma("unroll 1")
#endif

#define PASTE(a, b) a##b
#define JOIN(a, b) PASTE(a, b)
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define CEIL_DIV(a, b) (((a) + (b) - 1) / (b))
// The largest power of two that divides `a`.
#define LOW_BIT(a) ((a) & -(a))

#if TYPE_F64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#define REAL double
#define ELEMENT double
#elif TYPE_F32
#define REAL float
#define ELEMENT float
#else
#define REAL float
#define ELEMENT ushort
#endif
typedef REAL real;
typedef ELEMENT element;

// Names for a width of 1, which OpenCL leaves out.
#define double1 double
#define float1 float
#define uint1 uint
#define ushort1 ushort
#define as_float1 as_float
#define as_uint1 as_uint
#define convert_uint1 convert_uint
#define convert_ushort1 convert_ushort
#define vload1(index, from) (from)[index]
#define vstore1(value, index, to) ((to)[index] = (value))
#define vload_half1 vload_half
#define vstore_half1 vstore_half
// Unlike JOIN, these work where the built-in names are themselves macros.
#define VLOAD(n) VLOAD_OF(n)
#define VLOAD_OF(n) vload##n
#define VSTORE(n) VSTORE_OF(n)
#define VSTORE_OF(n) vstore##n

// A GPU moves a vector at once only through a pointer that promises alignment.
#if GPU
#define READ(space, type, n, from) (*(const space JOIN(type, n) *)(from))
#define WRITE(space, type, n, to, value)                                       \
  (*(space JOIN(type, n) *)(to) = (value))
#else
#define READ(space, type, n, from) VLOAD(n)(0, from)
#define WRITE(space, type, n, to, value) VSTORE(n)(value, 0, to)
#endif

// Defines widenN and narrowN, which convert between elements and reals.
#if TYPE_F16 && NVIDIA
// These keep the values in registers, which vload_half does not promise.
#define DEFINE_CONVERSIONS(n)                                                  \
  INLINE float##n widen##n(ushort##n bits) {                                   \
    float##n value;                                                            \
    UNROLL for (int i = 0; i < n; ++i)                                         \
      asm("cvt.f32.f16 %0, %1;"                                                \
          : "=f"(((float *)&value)[i])                                         \
          : "h"(((ushort *)&bits)[i]));                                        \
    return value;                                                              \
  }                                                                            \
  INLINE ushort##n narrow##n(float##n value) {                                 \
    ushort##n bits;                                                            \
    UNROLL for (int i = 0; i < n; ++i)                                         \
      asm("cvt.rn.f16.f32 %0, %1;"                                             \
          : "=h"(((ushort *)&bits)[i])                                         \
          : "f"(((float *)&value)[i]));                                        \
    return bits;                                                               \
  }
#elif TYPE_F16
#define DEFINE_CONVERSIONS(n)                                                  \
  INLINE float##n widen##n(ushort##n bits) {                                   \
    return vload_half##n(0, (const half *)&bits);                              \
  }                                                                            \
  INLINE ushort##n narrow##n(float##n value) {                                 \
    ushort##n bits;                                                            \
    vstore_half##n(value, 0, (half *)&bits);                                   \
    return bits;                                                               \
  }
#elif TYPE_BF16
// Rounds to the nearest, ties to even. A carry must not turn NaN into zero.
#define DEFINE_CONVERSIONS(n)                                                  \
  INLINE float##n widen##n(ushort##n bits) {                                   \
    return as_float##n(convert_uint##n(bits) << 16);                           \
  }                                                                            \
  INLINE ushort##n narrow##n(float##n value) {                                 \
    uint##n bits = as_uint##n(value);                                          \
    uint##n rounded = (bits + 0x7fffu + (bits >> 16 & 1u)) >> 16;              \
    return convert_ushort##n(isnan(value) ? (uint##n)0x7fffu : rounded);       \
  }
#else
#define DEFINE_CONVERSIONS(n)                                                  \
  INLINE JOIN(REAL, n) widen##n(JOIN(REAL, n) value) { return value; }         \
  INLINE JOIN(REAL, n) narrow##n(JOIN(REAL, n) value) { return value; }
#endif

// Defines packN and unpackN, which convert between arrays and vectors.
#define DEFINE_PACKING(n)                                                      \
  INLINE JOIN(REAL, n) pack##n(const real *from) {                             \
    JOIN(REAL, n) vector;                                                      \
    UNROLL for (int i = 0; i < n; ++i)                                         \
      ((real *)&vector)[i] = from[i];                                          \
    return vector;                                                             \
  }                                                                            \
  INLINE void unpack##n(real *to, JOIN(REAL, n) vector) {                      \
    UNROLL for (int i = 0; i < n; ++i)                                         \
      to[i] = ((real *)&vector)[i];                                            \
  }

#define FOR_EACH_WIDTH(DO) DO(1) DO(2) DO(4) DO(8) DO(16)
FOR_EACH_WIDTH(DEFINE_CONVERSIONS)
FOR_EACH_WIDTH(DEFINE_PACKING)

// Each function below moves `width` neighbours between an aligned address and a
// private array.

INLINE void loadElements(real *to, const global element *from, int width) {
#define MOVE(n)                                                                \
  if (width == n)                                                              \
    unpack##n(to, widen##n(READ(global, ELEMENT, n, from)));
  FOR_EACH_WIDTH(MOVE)
#undef MOVE
}

INLINE void storeElements(global element *to, const real *from, int width) {
#define MOVE(n)                                                                \
  if (width == n)                                                              \
    WRITE(global, ELEMENT, n, to, narrow##n(pack##n(from)));
  FOR_EACH_WIDTH(MOVE)
#undef MOVE
}

INLINE void loadReals(real *to, const global real *from, int width) {
#define MOVE(n)                                                                \
  if (width == n)                                                              \
    unpack##n(to, READ(global, REAL, n, from));
  FOR_EACH_WIDTH(MOVE)
#undef MOVE
}

INLINE void storeReals(global real *to, const real *from, int width) {
#define MOVE(n)                                                                \
  if (width == n)                                                              \
    WRITE(global, REAL, n, to, pack##n(from));
  FOR_EACH_WIDTH(MOVE)
#undef MOVE
}

INLINE void loadLocal(real *to, const local real *from, int width) {
#define MOVE(n)                                                                \
  if (width == n)                                                              \
    unpack##n(to, READ(local, REAL, n, from));
  FOR_EACH_WIDTH(MOVE)
#undef MOVE
}

INLINE void storeLocal(local real *to, const real *from, int width) {
#define MOVE(n)                                                                \
  if (width == n)                                                              \
    WRITE(local, REAL, n, to, pack##n(from));
  FOR_EACH_WIDTH(MOVE)
#undef MOVE
}

INLINE void clear(real *values, int count) {
  UNROLL for (int i = 0; i < count; ++i)
    values[i] = 0;
}
