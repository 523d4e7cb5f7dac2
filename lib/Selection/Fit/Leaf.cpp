// Fits one leaf: a few candidates, and the costs that choose among them.

#include "Leaf.h"

#include "LeastSquares.h"
#include "Selection/SubsetSearch.h"

namespace gemm::fit {
namespace {

/// What one more candidate adds to each call, in the emitted C.
constexpr double kMicrosecondsPerCandidate = 0.004;

double priceOfCandidate(const TrainingSet &training, const WeightedRows &rows) {
  double price = training.leastSaving;
  for (auto [row, weight] : rows)
    price += weight * kMicrosecondsPerCandidate / training.losses.bestTime(row);
  return price;
}

/// Keeps four significant digits, which is all that the measurements support.
int64_t roundWeight(double weight) {
  double unit = std::pow(10, std::max(0.0, std::floor(std::log10(weight)) - 3));
  return std::llround(std::min(std::round(weight / unit) * unit, 1e18));
}

} // namespace

Leaf::Leaf(const TrainingSet &training, const WeightedRows &rows, size_t limit)
    : training(training), rows(rows), price(priceOfCandidate(training, rows)) {
  SubsetSearch search(training.losses, rows, training.standardError);
  if (search.grow(std::min<size_t>(limit, 1)))
    search.grow(limit, price);
  for (SolutionId column : search.members())
    candidates.push_back(fitCandidate(column));
  std::ranges::sort(candidates, {}, &Formula::column);
}

Leaf::Formula Leaf::fitCandidate(size_t column) const {
  Formula candidate{column, {}, {}};
  candidate.examples.reserve(rows.size());
  LeastSquares problem;
  for (auto [row, weight] : rows) {
    Example example{training.termsOf(row, column),
                    training.losses.at(row, column)};
    double inverseTime = 1 / training.losses.bestTime(row);
    for (double &term : example.terms)
      term *= inverseTime;
    if (example.loss != kUnusable)
      problem.add(example.terms, 1 + example.loss,
                  weight * relevanceOf(1 + example.loss));
    candidate.examples.push_back(example);
  }
  candidate.weights = problem.solve().weights;
  return candidate;
}

double Leaf::loss() const {
  double total = price * double(candidates.size());
  for (size_t index = 0; index < rows.size(); ++index) {
    double leastCost = INFINITY, loss = kUnservedLoss;
    for (const Formula &candidate : candidates) {
      if (double cost = candidate.costAt(index); cost < leastCost) {
        leastCost = cost;
        loss = candidate.examples[index].loss;
      }
    }
    total += rows[index].weight * loss;
  }
  return total;
}

Terms Leaf::typicalTerms(const Formula &candidate) const {
  Terms sums{};
  double total = 0;
  for (const Example &example : candidate.examples) {
    double relevance = relevanceOf(1 + example.loss);
    total += relevance;
    for (size_t term = 0; term < kCostTerms; ++term)
      sums[term] += relevance * example.terms[term];
  }
  for (double &sum : sums)
    sum /= total;
  return sums;
}

/// The gradient of the loss when the choice is a softmin: each candidate has a
/// chance that falls by a factor of e for every `temperature` of cost.
std::vector<Terms> Leaf::gradientAt(double temperature) const {
  constexpr double kNegligible = 8;
  std::vector<Terms> result(candidates.size());
  std::vector<double> chances(candidates.size());
  for (size_t index = 0; index < rows.size(); ++index) {
    for (size_t i = 0; i < candidates.size(); ++i)
      chances[i] = candidates[i].costAt(index) / temperature;
    double least = std::ranges::min(chances), total = 0, expected = 0;
    for (size_t i = 0; i < candidates.size(); ++i) {
      chances[i] =
          chances[i] < least + kNegligible ? std::exp(least - chances[i]) : 0;
      total += chances[i];
      if (chances[i] > 0)
        expected += chances[i] * candidates[i].examples[index].loss;
    }
    for (size_t i = 0; i < candidates.size(); ++i) {
      if (chances[i] == 0)
        continue;
      const Example &example = candidates[i].examples[index];
      double slope = rows[index].weight * chances[i] / total *
                     (expected / total - example.loss);
      for (size_t term = 0; term < kCostTerms; ++term)
        result[i][term] += slope * example.terms[term];
    }
  }
  return result;
}

/// The Adam optimiser, with a learning rate in units of each term's typical
/// value.
void Leaf::descend() {
  constexpr int kSteps = 60;
  constexpr double kMomentum = 0.8, kSquareDecay = 0.95, kLearningRate = 0.005;
  constexpr double kFirstTemperature = 0.03, kLastTemperature = 0.01;
  struct State {
    Terms typical, mean{}, square{};
  };
  std::vector<State> states;
  states.reserve(candidates.size());
  for (const Formula &candidate : candidates)
    states.push_back({typicalTerms(candidate)});

  for (int step = 0; step < kSteps; ++step) {
    double remaining = 1 - double(step) / kSteps;
    std::vector<Terms> gradient =
        gradientAt(std::lerp(kLastTemperature, kFirstTemperature, remaining));
    double rate = kLearningRate * remaining *
                  std::sqrt(1 - std::pow(kSquareDecay, step + 1));
    for (size_t i = 0; i < candidates.size(); ++i) {
      auto &[typical, mean, square] = states[i];
      for (size_t term = 0; term < kCostTerms; ++term) {
        double slope = gradient[i][term];
        mean[term] = std::lerp(slope, mean[term], kMomentum);
        square[term] = std::lerp(slope * slope, square[term], kSquareDecay);
        double &weight = candidates[i].weights[term];
        if (square[term] > 0)
          weight = std::max(0.0, weight - rate / typical[term] * mean[term] /
                                              std::sqrt(square[term]));
      }
    }
  }
}

std::vector<double> Leaf::savings() const {
  std::vector<double> result(candidates.size());
  for (size_t index = 0; index < rows.size(); ++index) {
    std::pair<double, size_t> first{INFINITY, 0}, second = first;
    for (size_t i = 0; i < candidates.size(); ++i) {
      std::pair costed{candidates[i].costAt(index), i};
      second = std::min(second, std::max(first, costed));
      first = std::min(first, costed);
    }
    auto lossOf = [&](std::pair<double, size_t> costed) -> double {
      return std::isinf(costed.first)
                 ? kUnservedLoss
                 : candidates[costed.second].examples[index].loss;
    };
    result[first.second] +=
        rows[index].weight * (lossOf(second) - lossOf(first));
  }
  return result;
}

void Leaf::dropCandidates(size_t limit) {
  while (candidates.size() > 1) {
    std::vector<double> saving = savings();
    auto weakest = std::ranges::min_element(saving);
    if (candidates.size() <= limit && *weakest > price)
      return;
    candidates.erase(candidates.begin() + (weakest - saving.begin()));
  }
}

void Leaf::refine(size_t limit) {
  if (candidates.size() < 2)
    return;
  descend();
  dropCandidates(limit);
  descend();
}

Rules Leaf::rules() const {
  if (candidates.empty())
    return {};
  if (candidates.size() == 1) {
    size_t column = candidates.front().column;
    return {{Pick{training.losses.solutions()[column],
                  !training.solutions[column].requirement.isAlways()}}};
  }
  // The unit is so fine that rounding moves no typical cost by over 0.1%.
  double unitsPerMicrosecond = 0;
  for (const Formula &candidate : candidates)
    unitsPerMicrosecond = std::max(
        unitsPerMicrosecond, 1000 * std::ranges::max(typicalTerms(candidate)));
  unitsPerMicrosecond =
      std::pow(10, std::ceil(std::log10(unitsPerMicrosecond)));

  Cheapest cheapest;
  for (const Formula &formula : candidates) {
    Candidate candidate{training.losses.solutions()[formula.column],
                        training.slots[formula.column]};
    for (size_t term = 0; term < kCostTerms; ++term)
      candidate.weights[term] =
          roundWeight(formula.weights[term] * unitsPerMicrosecond);
    cheapest.candidates.push_back(candidate);
  }
  // What all candidates pay alike decides nothing.
  for (CostTerm shared :
       {CostTerm::Fixed, CostTerm::Outputs, CostTerm::Inputs}) {
    int64_t least = kSaturated;
    for (const Candidate &candidate : cheapest.candidates)
      least = std::min(least, candidate.weights[size_t(shared)]);
    for (Candidate &candidate : cheapest.candidates)
      candidate.weights[size_t(shared)] -= least;
  }
  return {{std::move(cheapest)}};
}

} // namespace gemm::fit
