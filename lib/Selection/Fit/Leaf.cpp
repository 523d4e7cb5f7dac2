// Fits one leaf: a few candidates, and the costs that choose among them.

#include "Leaf.h"

#include "LeastSquares.h"
#include "Selection/SubsetSearch.h"

namespace gemm::fit {
namespace {

/// Each candidate costs every call some nanoseconds, so it must save at least
/// this fraction of its leaf's time.
constexpr double kLeastSaving = 3e-4;

/// Keeps four significant digits, which is all that the measurements support.
int64_t roundWeight(double weight) {
  double unit = std::pow(10, std::max(0.0, std::floor(std::log10(weight)) - 3));
  return std::llround(std::min(std::round(weight / unit) * unit, 1e18));
}

} // namespace

Leaf::Leaf(const Lesson &lesson, const Probes &probes, size_t limit)
    : lesson(lesson), probes(probes) {
  Portfolio portfolio(lesson.regrets, probes, lesson.jitter);
  portfolio.grow(limit, kLeastSaving * weightOf(probes));
  for (size_t column : portfolio.members())
    entrants.push_back(enter(column));
  std::ranges::sort(entrants, {}, &Entrant::column);
}

Leaf::Entrant Leaf::enter(size_t column) const {
  Entrant entrant{column, {}, {}};
  entrant.trials.reserve(probes.size());
  LeastSquares problem;
  for (auto [row, weight] : probes) {
    Trial trial{lesson.termsOf(row, column), lesson.regrets.row(row)[column]};
    double pace = 1 / lesson.regrets.bestTime(row);
    for (double &term : trial.terms)
      term *= pace;
    if (trial.regret != kUnusable)
      problem.add(trial.terms, 1 + trial.regret,
                  weight * relevanceOf(1 + trial.regret));
    entrant.trials.push_back(trial);
  }
  entrant.weights = problem.solve().weights;
  return entrant;
}

double Leaf::loss() const {
  double total = 0;
  for (size_t probe = 0; probe < probes.size(); ++probe) {
    double leastCost = INFINITY, regret = kUnserved;
    for (const Entrant &entrant : entrants) {
      if (double cost = entrant.costAt(probe); cost < leastCost) {
        leastCost = cost;
        regret = entrant.trials[probe].regret;
      }
    }
    total += probes[probe].weight * regret;
  }
  return total;
}

Terms Leaf::typicalTerms(const Entrant &entrant) const {
  Terms sums{};
  double total = 0;
  for (const Trial &trial : entrant.trials) {
    double relevance = relevanceOf(1 + trial.regret);
    total += relevance;
    for (size_t term = 0; term < kCostTerms; ++term)
      sums[term] += relevance * trial.terms[term];
  }
  for (double &sum : sums)
    sum /= total;
  return sums;
}

/// The gradient of the loss when the choice is a softmin: each entrant has a
/// chance that falls by a factor of e for every `softness` of cost.
std::vector<Terms> Leaf::slopes(double softness) const {
  constexpr double kHopeless = 8;
  std::vector<Terms> result(entrants.size());
  std::vector<double> chances(entrants.size());
  for (size_t probe = 0; probe < probes.size(); ++probe) {
    for (size_t i = 0; i < entrants.size(); ++i)
      chances[i] = entrants[i].costAt(probe) / softness;
    double least = std::ranges::min(chances), total = 0, expected = 0;
    for (size_t i = 0; i < entrants.size(); ++i) {
      chances[i] =
          chances[i] < least + kHopeless ? std::exp(least - chances[i]) : 0;
      total += chances[i];
      if (chances[i] > 0)
        expected += chances[i] * entrants[i].trials[probe].regret;
    }
    for (size_t i = 0; i < entrants.size(); ++i) {
      if (chances[i] == 0)
        continue;
      const Trial &trial = entrants[i].trials[probe];
      double slope = probes[probe].weight * chances[i] / total *
                     (expected / total - trial.regret);
      for (size_t term = 0; term < kCostTerms; ++term)
        result[i][term] += slope * trial.terms[term];
    }
  }
  return result;
}

/// Adam, with strides in units of each term's typical value.
void Leaf::descend() {
  constexpr int kSteps = 60;
  constexpr double kMomentum = 0.8, kMemory = 0.95, kFirstStride = 0.005;
  constexpr double kFirstSoftness = 0.03, kLastSoftness = 0.01;
  struct State {
    Terms typical, mean{}, square{};
  };
  std::vector<State> states;
  states.reserve(entrants.size());
  for (const Entrant &entrant : entrants)
    states.push_back({typicalTerms(entrant)});

  for (int step = 0; step < kSteps; ++step) {
    double remaining = 1 - double(step) / kSteps;
    std::vector<Terms> gradient =
        slopes(std::lerp(kLastSoftness, kFirstSoftness, remaining));
    double stride =
        kFirstStride * remaining * std::sqrt(1 - std::pow(kMemory, step + 1));
    for (size_t i = 0; i < entrants.size(); ++i) {
      auto &[typical, mean, square] = states[i];
      for (size_t term = 0; term < kCostTerms; ++term) {
        double slope = gradient[i][term];
        mean[term] = std::lerp(slope, mean[term], kMomentum);
        square[term] = std::lerp(slope * slope, square[term], kMemory);
        double &weight = entrants[i].weights[term];
        if (square[term] > 0)
          weight = std::max(0.0, weight - stride / typical[term] * mean[term] /
                                              std::sqrt(square[term]));
      }
    }
  }
}

std::vector<double> Leaf::worths() const {
  std::vector<double> result(entrants.size());
  for (size_t probe = 0; probe < probes.size(); ++probe) {
    std::pair<double, size_t> first{INFINITY, 0}, second = first;
    for (size_t i = 0; i < entrants.size(); ++i) {
      std::pair offer{entrants[i].costAt(probe), i};
      second = std::min(second, std::max(first, offer));
      first = std::min(first, offer);
    }
    auto regretOf = [&](std::pair<double, size_t> offer) -> double {
      return std::isinf(offer.first)
                 ? kUnserved
                 : entrants[offer.second].trials[probe].regret;
    };
    result[first.second] +=
        probes[probe].weight * (regretOf(second) - regretOf(first));
  }
  return result;
}

void Leaf::dropEntrants(size_t limit) {
  while (entrants.size() > 1) {
    std::vector<double> worth = worths();
    auto weakest = std::ranges::min_element(worth);
    if (entrants.size() <= limit && *weakest > kLeastSaving * weightOf(probes))
      return;
    entrants.erase(entrants.begin() + (weakest - worth.begin()));
  }
}

void Leaf::polish(size_t limit) {
  if (entrants.size() < 2)
    return;
  descend();
  dropEntrants(limit);
  descend();
}

Rules Leaf::rules() const {
  if (entrants.empty())
    return {};
  if (entrants.size() == 1) {
    size_t column = entrants.front().column;
    return {{Pick{lesson.regrets.solutions()[column],
                  !lesson.solutions[column].requirement.isAlways()}}};
  }
  // The unit is so fine that rounding moves no typical cost by over 0.1%.
  double unitsPerMicrosecond = 0;
  for (const Entrant &entrant : entrants)
    unitsPerMicrosecond = std::max(
        unitsPerMicrosecond, 1000 * std::ranges::max(typicalTerms(entrant)));
  unitsPerMicrosecond =
      std::pow(10, std::ceil(std::log10(unitsPerMicrosecond)));

  Cheapest cheapest;
  for (const Entrant &entrant : entrants) {
    Candidate candidate{lesson.regrets.solutions()[entrant.column],
                        lesson.slots[entrant.column]};
    for (size_t term = 0; term < kCostTerms; ++term)
      candidate.weights[term] =
          roundWeight(entrant.weights[term] * unitsPerMicrosecond);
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
