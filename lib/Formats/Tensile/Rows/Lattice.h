// A product grid of rows whose cells end where tiles do.

#ifndef GEMM_LIB_FORMATS_TENSILE_ROWS_LATTICE_H
#define GEMM_LIB_FORMATS_TENSILE_ROWS_LATTICE_H

#include "gemm/Selection/Region.h"

namespace gemm::tensile {

/// The coordinates along each axis ascend. Points are numbered with k fastest.
struct Lattice {
  std::vector<int64_t> m, n, k;
  int64_t batch = 1;

  /// Which sizes a point serves along m and n.
  enum class Reach { Nearest, Below };

  /// The finest over `box` that has at most `budget` points, which may be none.
  static Lattice within(const Box &box, int64_t budget,
                        Reach reach = Reach::Nearest);

  int64_t points() const {
    return std::ssize(m) * std::ssize(n) * std::ssize(k);
  }
  Size at(int64_t point) const;
  /// The 3 x 3 x 3 points around `point`, with repeats at the faces.
  std::array<int64_t, 27> around(int64_t point) const;

  /// The coordinate along `dim` closest to `extent`; `extent` if there is none.
  int64_t snap(Dim dim, int64_t extent) const;
};

} // namespace gemm::tensile

#endif // GEMM_LIB_FORMATS_TENSILE_ROWS_LATTICE_H
