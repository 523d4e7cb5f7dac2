// A rule tree as arrays, which the evaluator runs.

#ifndef GEMM_LIB_MODEL_FLATRULES_H
#define GEMM_LIB_MODEL_FLATRULES_H

#include "SizeFilter.h"
#include "gemm/Model/Library.h"

namespace gemm {

/// A selector becomes a graph of steps. Ranges, conditions and each solution's
/// `requires` all turn into one kind of test with two ways on. Falling through
/// costs nothing, since a step leads straight to the next rule to try.
struct FlatRules {
  explicit FlatRules(const Library &library);

  /// A position in `operations`. The first four stand for m, n, k and batch.
  using ValueId = uint32_t;
  /// One node of a size expression. Equal nodes are shared.
  struct Operation {
    Expr::Kind kind;
    ValueId lhs = 0;
    /// If absent, `constant` is the right operand, or else the whole value.
    std::optional<ValueId> rhs;
    int64_t constant = 0;

    auto operator<=>(const Operation &) const = default;
  };
  /// A tree tests few values many times, so a call computes up to this many
  /// ahead of any test. Others are computed where they are needed.
  static constexpr size_t kMostValuesAhead = 32;

  /// A value times a constant: most tests that differ do so only in that.
  struct ScaledValue {
    ValueId value = 0;
    int64_t factor = 0;
  };

  /// A position in `steps`. The first step answers with no solution.
  using StepId = uint32_t;
  static constexpr StepId kNoAnswer = 0;
  struct Step {
    enum class Kind : uint8_t {
      /// A test of a value that is computed ahead, with no factor and no `rhs`.
      QuickTest,
      Test,
      Answer,
      Exact,
      Cheapest,
      Nearest
    };
    Kind kind;
    /// The solution of an answer, or the position of a search's table.
    int32_t operand = 0;
    /// Where to go if a test fails, a search finds nothing or ranking passes
    /// an answer over; and otherwise.
    std::array<StepId, 2> next{};
    /// A test holds if `lhs - rhs` is from `least` to `least + width`.
    ScaledValue lhs, rhs;
    int64_t least = 0;
    uint64_t width = 0;
  };

  /// Divides by multiplying, which is several times quicker.
  class Divisor {
  public:
    explicit Divisor(int64_t divisor)
        : inverse(UINT64_MAX / uint64_t(divisor)) {}

    /// The quotient of a `value` from 1 to 2^32, rounded up. The product is
    /// below the true quotient, by at most 1 / divisor.
    int64_t ceilOf(uint64_t value) const {
      return int64_t(__uint128_t(value) * inverse >> 64) + 1;
    }

  private:
    uint64_t inverse;
  };

  /// A candidate of a `cheapest` rule, with its tiling worked out.
  struct CostFormula {
    SolutionId solution;
    Divisor m, n, k, slots;
    int64_t workGroups;
    std::array<int64_t, kCostTerms> weights;
  };

  struct CostTable {
    std::vector<CostFormula> formulas;
    /// Up to this many of `kCostBlock`, the formulas neither overflow nor
    /// divide wrongly. Larger sizes take `exactCosts`, which saturate.
    int64_t mostBlocks = kMaxExtent;
    std::vector<Expr> exactCosts;
  };

  std::vector<Operation> operations;
  size_t valuesAhead = kDims.size();
  std::vector<Step> steps;
  StepId start = kNoAnswer;
  /// For each solution, tests that end at `kNoAnswer` where it is illegal.
  std::vector<StepId> legality;

  std::vector<std::pair<const Exact *, SizeFilter>> exactTables;
  std::vector<CostTable> costTables;
  /// With a filter if the table answers for its own sizes only.
  std::vector<std::pair<const Nearest *, std::optional<SizeFilter>>>
      nearestTables;
};

} // namespace gemm

#endif // GEMM_LIB_MODEL_FLATRULES_H
