// Tells when a table as a whole cannot hold times in microseconds.

#include "gemm/Selection/Screen.h"

#include "RobustFormula.h"
#include "gemm/Support/Text.h"
#include <map>

using namespace gemm::fit;

namespace gemm {
namespace {

/// The fastest time of one size.
struct BestTime {
  Size size;
  double time;

  double elements() const { return inputsOf(size) + outputsOf(size); }
  /// Operations, or what a GPU could do in the time that it takes to move the
  /// matrices, whichever is more.
  double work() const {
    constexpr double kOperationsPerElement = 500;
    return std::max(size.flops(), kOperationsPerElement * elements());
  }
};
using BestTimes = std::span<const BestTime>;

double medianBy(BestTimes times, auto property) {
  std::vector<double> values;
  for (const BestTime &each : times)
    values.push_back(std::invoke(property, each));
  return medianOf(std::move(values));
}

std::string example(const BestTime &each) {
  return concat(each.time, " us for size ", each.size);
}

/// No one device comes near these rates, which are for a microsecond.
std::optional<std::string> impossibleSpeed(BestTimes largest) {
  constexpr double kMostOperations = 5e10, kMostElements = 1e8;
  constexpr double kFewestOperations = 1, kLongEnough = 1e7;
  double operations = medianBy(largest, [](const BestTime &each) {
    return each.size.flops() / each.time;
  });
  double elements = medianBy(largest, [](const BestTime &each) {
    return each.elements() / each.time;
  });
  if (operations > kMostOperations || elements > kMostElements)
    return concat("the times are shorter than any device could make them (",
                  example(largest.back()), ")");
  if (operations < kFewestOperations && largest.back().time > kLongEnough)
    return concat("the times are longer than any device would take (",
                  example(largest.back()), ")");
  return std::nullopt;
}

/// Small sizes all take about as long as a launch, so only large ones tell.
std::optional<std::string> lackOfGrowth(BestTimes smallest, BestTimes largest) {
  constexpr double kClearlyMoreWork = 50, kBeyondALaunch = 1e10;
  constexpr double kLeastGrowth = 1.2, kClearFall = 2;
  double work = medianBy(largest, &BestTime::work);
  double growth =
      medianBy(largest, &BestTime::time) / medianBy(smallest, &BestTime::time);
  if (work < kClearlyMoreWork * medianBy(smallest, &BestTime::work) ||
      growth >= (work > kBeyondALaunch ? kLeastGrowth : 1 / kClearFall))
    return std::nullopt;
  return concat("the times do not grow with the work (",
                example(smallest.front()), ", and ", example(largest.back()),
                ")");
}

/// A rate grows with the work too, but levels off where a time steepens. So a
/// simple formula fits the work over the values better than the values.
std::optional<std::string> likenessToRates(BestTimes all) {
  constexpr size_t kFewestSizes = 3;
  constexpr double kPoorFit = 0.1, kClearlyBetter = 2;
  if (all.size() < kFewestSizes)
    return std::nullopt;
  std::vector<Terms> terms;
  std::vector<double> asTimes, asRates;
  for (const BestTime &each : all) {
    terms.push_back(
        {1, each.size.flops(), each.elements(), double(each.size.k)});
    asTimes.push_back(each.time);
    asRates.push_back(each.size.flops() / each.time);
  }
  auto errorOf = [&](std::span<const double> times) {
    double sum = 0;
    for (double residual : robustResiduals(terms, times))
      sum += std::min(std::abs(residual), 1.0);
    return sum / double(times.size());
  };
  if (errorOf(asTimes) <= std::max(kPoorFit, kClearlyBetter * errorOf(asRates)))
    return std::nullopt;
  return "the values do not grow with the work as times do, but as rates such "
         "as TFLOPS do, of which the largest is the best";
}

} // namespace

bool liesOnLines(std::span<const Size> sizes) {
  constexpr size_t kFewestOnLine = 4;
  constexpr double kLeastShare = 0.9;
  return std::ranges::any_of(kDims, [&](Dim along) {
    std::map<Size, size_t> sizesOnLine;
    for (Size size : sizes) {
      size[along] = 0;
      ++sizesOnLine[size];
    }
    size_t onLines = 0;
    for (auto [line, count] : sizesOnLine)
      onLines += count >= kFewestOnLine ? count : 0;
    return double(onLines) >= kLeastShare * double(sizes.size());
  });
}

std::optional<std::string> doubtAboutUnit(const Table &table) {
  std::vector<BestTime> all;
  for (size_t row = 0; row < table.rows(); ++row)
    if (SolutionId best = table.fastest(row); best != kNoSolution)
      all.push_back({table.size(row), table.at(row, best)});
  if (all.empty())
    return std::nullopt;
  std::ranges::sort(all, {}, [](const BestTime &each) {
    return std::pair(each.work(), each.size);
  });
  // The tenth at each end, and at least three where there are that many.
  size_t end =
      std::max(all.size() / 10, std::clamp<size_t>(all.size() / 2, 1, 3));
  BestTimes smallest = BestTimes(all).first(end),
            largest = BestTimes(all).last(end);
  if (std::optional<std::string> doubt = likenessToRates(all))
    return doubt;
  if (std::optional<std::string> doubt = lackOfGrowth(smallest, largest))
    return doubt;
  return impossibleSpeed(largest);
}

} // namespace gemm
