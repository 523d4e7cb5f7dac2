// Lays out the operands that Reference.h describes, and checks a product.

// The host defines one of F16, BF16, F32 and F64, and CHUNK and GUARD. Each
// matrix has GUARD elements of poison before and after it. A work-group takes
// CHUNK elements of one stored column.

#if defined(F64)
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
typedef double real;
#else
typedef float real;
#endif

#if defined(F16)
typedef half element;
#define LOAD(p, i) vload_half(i, p)
#define STORE(p, i, value) vstore_half(value, i, p)
#elif defined(BF16)
typedef ushort element;
#define LOAD(p, i) as_float((uint)(p)[i] << 16)
#define STORE(p, i, value) ((p)[i] = as_uint(value) >> 16)
#else
typedef real element;
#define LOAD(p, i) (p)[i]
#define STORE(p, i, value) ((p)[i] = (value))
#endif

/// 1, -1, 2 or -2, at random. `index` counts rows of op(A), or columns of
/// op(B), through the whole batch.
float scale_of(uint index) {
  uint hash = index * 0x9E3779B1u;
  hash = (hash ^ hash >> 15) * 0x85EBCA6Bu;
  return (hash >> 31 ? -1.0f : 1.0f) * (hash >> 30 & 1 ? 2.0f : 1.0f);
}

typedef struct {
  uint begin, end, column, batch;
  ulong column_start;
} chunk;

chunk chunk_of_group(uint rows, uint columns) {
  uint chunks = (rows + CHUNK - 1) / CHUNK;
  ulong column = get_group_id(0) / chunks;
  uint begin = get_group_id(0) % chunks * CHUNK;
  return (chunk){begin, min(begin + CHUNK, rows), column % columns,
                 column / columns, GUARD + column * rows};
}

/// `k_is_down` says that k runs down the stored columns.
kernel void lay_out(global element *matrix, uint rows, uint columns,
                    int k_is_down, global const float *lines, uint line_count) {
  chunk own = chunk_of_group(rows, columns);
  ulong k = k_is_down ? rows : columns;
  for (uint row = own.begin + get_local_id(0); row < own.end;
       row += get_local_size(0)) {
    uint index =
        k_is_down ? own.batch * columns + own.column : own.batch * rows + row;
    float value =
        lines[index % line_count * k + (k_is_down ? row : own.column)];
    STORE(matrix, own.column_start + row, value * scale_of(index));
  }
}

/// Every type reads a run of ones as a NaN. A work-group takes CHUNK words.
kernel void poison(global ushort *words, ulong first, ulong count) {
  ulong begin = get_group_id(0) * (ulong)CHUNK, end = min(begin + CHUNK, count);
  for (ulong i = begin + get_local_id(0); i < end; i += get_local_size(0))
    words[first + i] = 0xFFFF;
}

bool guard_is_intact(global const element *guard) {
  global const ushort *words = (global const ushort *)guard;
  bool intact = true;
  for (uint i = get_local_id(0); i < GUARD * sizeof(element) / 2;
       i += get_local_size(0))
    intact &= words[i] == 0xFFFF;
  return intact;
}

/// The host's `Verdict`.
typedef struct {
  int overran, is_wrong;
  uint row, column, batch;
  float found, expected;
} verdict;

kernel void compare(global const element *c, uint m, uint n, uint batch,
                    global const real *products, uint lines_a, uint lines_b,
                    float absolute, float relative, global verdict *out) {
  if (get_group_id(0) == 0 &&
      !(guard_is_intact(c) &&
        guard_is_intact(c + GUARD + (ulong)m * n * batch)))
    atomic_xchg(&out->overran, 1);

  chunk own = chunk_of_group(m, n);
  uint j = own.batch * n + own.column;
  for (uint row = own.begin + get_local_id(0); row < own.end;
       row += get_local_size(0)) {
    uint i = own.batch * m + row;
    real scale = scale_of(i) * scale_of(j);
    real expected = scale * products[i % lines_a + j % lines_b * lines_a];
    real found = LOAD(c, own.column_start + row);
    if (fabs(found - expected) <=
        absolute * fabs(scale) + relative * fabs(expected))
      continue;
    if (atomic_xchg(&out->is_wrong, 1) == 0) {
      out->row = row;
      out->column = own.column;
      out->batch = own.batch;
      out->found = found;
      out->expected = expected;
    }
    return;
  }
}
