// The bounds past which input is refused. The manual lists them.

#ifndef GEMM_SUPPORT_LIMITS_H
#define GEMM_SUPPORT_LIMITS_H

#include <cstdint>

namespace gemm::limits {

/// Bytes in one input file, after unzipping.
inline constexpr int64_t kFileBytes = int64_t{1} << 30;
/// Archives and compressed files, one inside another.
inline constexpr int kArchiveDepth = 3;
/// Sizes times solutions in one table of measurements.
inline constexpr int64_t kTableCells = int64_t{1} << 27;
/// Columns in one row of a CSV file.
inline constexpr int64_t kCsvColumns = int64_t{1} << 20;
/// Levels of rules inside rules.
inline constexpr int kRuleDepth = 200;
/// Levels in a size expression or a constraint.
inline constexpr int kExprDepth = 64;
/// Levels of lists and maps in a YAML, JSON or MessagePack file.
inline constexpr int kDataDepth = 64;
/// Values that the aliases of one YAML file may expand to.
inline constexpr int64_t kAliasExpansion = 5'000'000;
/// Levels of brackets in MLIR text. The generic syntax opens two for each level
/// of rules.
inline constexpr int kIRDepth = 2 * kRuleDepth + 2 * kDataDepth;
/// Levels that MLIR text reaches without brackets: through aliases, minus
/// signs, or the operators of an affine expression.
inline constexpr int kIRChain = 4096;
/// The aliases of MLIR text may add this many bytes, or this many times its
/// length if that is more.
inline constexpr int64_t kIRAliasBytes = int64_t{1} << 25, kIRAliasGrowth = 16;
/// Values inside the lists and maps among one library's parameters.
inline constexpr int64_t kNestedValues = 20'000'000;
/// Sizes that one list of ranges may expand to.
inline constexpr int64_t kRangeExpansion = 10'000'000;
/// Values in one solution, or in the tree, of an installed library.
inline constexpr int64_t kPackedValues = 30'000'000;
/// Times that an installed library may name one shard, or one solution in
/// different tables.
inline constexpr int kInstalledReuse = 64;
/// Pairs of rows that overlap in one `Range` table, and its rows.
inline constexpr int64_t kRangeOverlaps = 100'000, kRangeRows = 20'000;

} // namespace gemm::limits

#endif // GEMM_SUPPORT_LIMITS_H
