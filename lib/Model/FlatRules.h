// A rule tree as arrays, which the evaluator runs.

#ifndef GEMM_LIB_MODEL_FLATRULES_H
#define GEMM_LIB_MODEL_FLATRULES_H

#include "gemm/Model/Library.h"

#include <unordered_map>

namespace gemm {

/// A selector becomes a graph of steps. Ranges, conditions and each solution's
/// `requires` all turn into one kind of test with two ways on. Falling through
/// costs nothing, since a step leads straight to the next rule to try.
struct FlatRules {
  explicit FlatRules(const Library &library);

  /// A position in `operations`. The first four stand for m, n, k and batch.
  using ValueId = uint32_t;
  /// One node of a size expression.
  struct Operation {
    Expr::Kind kind;
    ValueId lhs = 0, rhs = 0;
    int64_t constant = 0;
  };

  /// A position in `steps`. The first step answers with no solution.
  using StepId = uint32_t;
  static constexpr StepId kNoAnswer = 0;
  struct Step {
    enum class Kind : uint8_t { Test, Answer, Exact, Cheapest, Nearest };
    Kind kind;
    /// The solution of an answer, or the position of a search's table.
    int32_t operand = 0;
    /// Where to go if a test fails or a search finds nothing, and otherwise.
    std::array<StepId, 2> next{};
    /// A test holds if `subject`, less any `rival`, is from `least` to `most`.
    ValueId subject = 0;
    std::optional<ValueId> rival;
    int64_t least = 0, most = 0;
  };

  /// Divides by multiplying, which is several times quicker.
  class Divisor {
  public:
    explicit Divisor(int64_t divisor)
        : divisor(divisor), inverse(UINT64_MAX / uint64_t(divisor)) {}

    /// The quotient of a positive `value`, rounded up.
    int64_t ceilOf(int64_t value) const {
      if (value > UINT32_MAX)
        return (value - 1) / divisor + 1;
      // The product is below the true quotient, by at most 1 / divisor.
      return int64_t(__uint128_t(value) * inverse >> 64) + 1;
    }

  private:
    int64_t divisor;
    uint64_t inverse;
  };

  /// A candidate of a `cheapest` rule, with its tiling worked out.
  struct CostFormula {
    SolutionId solution;
    Divisor m, n, k, slots;
    int64_t workGroups;
    std::array<int64_t, kCostTerms> weights;
  };

  std::vector<Operation> operations;
  std::vector<Step> steps;
  StepId start = kNoAnswer;
  /// For each solution, tests that end at `kNoAnswer` where it is illegal.
  std::vector<StepId> legality;

  std::vector<std::unordered_map<Size, SolutionId, SizeHash>> exactTables;
  std::vector<std::vector<CostFormula>> costTables;
  std::vector<const Nearest *> nearestTables;
};

} // namespace gemm

#endif // GEMM_LIB_MODEL_FLATRULES_H
