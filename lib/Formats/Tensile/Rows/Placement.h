// Places rows so that the nearest one gives what the rules give.

#ifndef GEMM_LIB_FORMATS_TENSILE_ROWS_PLACEMENT_H
#define GEMM_LIB_FORMATS_TENSILE_ROWS_PLACEMENT_H

#include "gemm/Model/Library.h"
#include "gemm/Selection/Region.h"

namespace gemm::tensile {

/// At most `budget` rows to stand beside `fixed`, for sizes within `box`.
///
/// A solution's time steps where a size passes a multiple of its tile, so most
/// rows form a lattice whose cells end at such multiples. The rest go one by
/// one where they save most, which is mainly around fixed rows off the lattice.
std::vector<Nearest::Row> placeRows(const Library &library,
                                    std::span<const Nearest::Row> fixed,
                                    const Box &box, int64_t budget);

/// At most `budget` rows of a grid, in order of position. A grid's row also
/// serves the sizes below it, so one off the lattice would do harm. Those of
/// `known` that fit it are among the rows, and come last.
std::vector<Nearest::Row> placeGridRows(const Library &library,
                                        std::span<const Nearest::Row> known,
                                        const Box &box, int64_t budget);

} // namespace gemm::tensile

#endif // GEMM_LIB_FORMATS_TENSILE_ROWS_PLACEMENT_H
