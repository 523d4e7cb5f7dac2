// Tracks which row is nearest to each of many sizes, as rows are added.

#ifndef GEMM_LIB_FORMATS_TENSILE_ROWS_NEARESTROWS_H
#define GEMM_LIB_FORMATS_TENSILE_ROWS_NEARESTROWS_H

#include "gemm/Selection/Region.h"

namespace gemm::tensile {

/// A k-d tree over the sizes. Distance is Euclidean in m, n and k.
class NearestRows {
public:
  static constexpr int32_t kNoRow = -1;

  explicit NearestRows(std::vector<Size> sizes);

  /// In an order of this class's choosing, by which they are numbered.
  const std::vector<Size> &probes() const { return sizes; }
  int32_t rowOf(uint32_t probe) const { return rows[probe]; }

  /// The probes that a row at `place` would be strictly nearest to.
  std::vector<uint32_t> takenOverBy(const Size &place);
  void addRow(const Size &place, int32_t row);
  void clear();

private:
  /// Node `i` has the children `2i + 1` and `2i + 2`.
  struct Node {
    Box box;
    uint32_t first = 0, last = 0;
    /// The greatest squared distance from one of its probes to that one's row.
    double reach = 0;
  };

  void build(size_t index, uint32_t first, uint32_t last);
  /// Also hands the probes to `row`, unless that is `kNoRow`.
  void collect(size_t index, const Size &place, int32_t row,
               std::vector<uint32_t> &taken);

  std::vector<Size> sizes;
  std::vector<Node> nodes;
  std::vector<int32_t> rows;
  std::vector<double> gaps;
};

} // namespace gemm::tensile

#endif // GEMM_LIB_FORMATS_TENSILE_ROWS_NEARESTROWS_H
