// Lawson and Hanson's active-set method, on the normal equations.

#include "LeastSquares.h"

#include <Eigen/Cholesky>

namespace gemm::fit {
namespace {

using Vector = Eigen::Matrix<double, kCostTerms, 1>;
using Matrix = Eigen::Matrix<double, kCostTerms, kCostTerms>;

/// Keeps the equations solvable when two terms are proportional.
constexpr double kRidge = 1e-7;

/// The best weights when those whose `active` is 0 are held at 0.
Vector solveActive(const Matrix &gram, const Vector &moments,
                   const Vector &active) {
  Matrix reduced = active.asDiagonal() * gram * active.asDiagonal();
  reduced.diagonal().array() += kRidge;
  return reduced.llt().solve(moments.cwiseProduct(active));
}

/// Moves `weights` to the best on the active terms, dropping each term that
/// would turn negative on the way.
void descend(const Matrix &gram, const Vector &moments, Vector &active,
             Vector &weights) {
  while (true) {
    Vector goal = solveActive(gram, moments, active);
    double step = 1;
    std::optional<Eigen::Index> blocking;
    for (Eigen::Index i = 0; i < goal.size(); ++i) {
      if (goal[i] < 0 && weights[i] / (weights[i] - goal[i]) <= step) {
        step = weights[i] / (weights[i] - goal[i]);
        blocking = i;
      }
    }
    weights = (weights + step * (goal - weights)).cwiseMax(0);
    if (!blocking)
      return;
    weights[*blocking] = active[*blocking] = 0;
  }
}

} // namespace

LeastSquares::Answer LeastSquares::solve() const {
  if (total <= 0)
    return {};
  // Terms differ by many powers of ten, so each is scaled to unit length.
  Matrix raw = Matrix(gram.data()).selfadjointView<Eigen::Lower>();
  Vector scale = raw.diagonal().cwiseMax(1e-300).cwiseSqrt().cwiseInverse();
  Matrix unitGram = scale.asDiagonal() * raw * scale.asDiagonal();
  Vector unitMoments = scale.cwiseProduct(Vector(moments.data()));

  Vector weights = Vector::Zero(), active = Vector::Zero();
  for (size_t round = 0; round < 3 * kCostTerms; ++round) {
    Vector slope = unitMoments - unitGram * weights;
    Eigen::Index steepest = 0;
    if ((slope.array() * (1 - active.array())).maxCoeff(&steepest) <=
        1e-6 * std::sqrt(total))
      break;
    active[steepest] = 1;
    descend(unitGram, unitMoments, active, weights);
  }

  Answer answer;
  Eigen::Map<Vector>(answer.weights.data()) = weights.cwiseProduct(scale);
  answer.error = total + weights.dot(unitGram * weights - 2 * unitMoments);
  return answer;
}

} // namespace gemm::fit
