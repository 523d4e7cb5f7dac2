// Sizes at which a table is compared with the rules that it stands for.

#include "Probes.h"

#include "Model/Sampler.h"
#include "gemm/Model/Evaluator.h"
#include "gemm/Selection/CostModel.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <unordered_map>

namespace gemm::tensile {
namespace {

constexpr double kStepsPerUnit = 400;
/// Straying always costs a little, so that a row follows the rules on a tie.
constexpr ProbeLosses::Loss kLeastLoss = 1, kMostLoss = 200;
/// What straying is taken to cost where nothing predicts it: 15%.
constexpr ProbeLosses::Loss kBlindLoss = 60;

ProbeLosses::Loss lossOf(double time, double chosenTime) {
  if (!isTime(time) || !isTime(chosenTime))
    return kBlindLoss;
  return ProbeLosses::Loss(std::clamp<double>(
      kStepsPerUnit * std::log(time / chosenTime), kLeastLoss, kMostLoss));
}

/// Predicts the times of the solutions that were measured.
class Predictor {
public:
  Predictor(const Library &library, std::span<const SolutionId> solutions)
      : columns(library.solutions.size(), -1) {
    Table times = legalMeasurements(library);
    for (SolutionId solution : solutions)
      for (size_t row = 0; row < times.rows() && columns[solution] < 0; ++row)
        if (isTime(times.at(row, solution))) {
          columns[solution] = SolutionId(measured.size());
          measured.push_back(solution);
        }
    if (measured.size() < 2)
      return;
    if (Result<CostModel> learnt = CostModel::learn(library, measured);
        learnt.ok())
      model = *learnt;
  }

  void load(std::span<const Size> sizes) {
    if (model)
      predicted = model->predict(sizes, measured);
  }

  /// At one of the sizes last loaded.
  double timeOf(size_t size, SolutionId solution) const {
    return predicted.empty() || columns[solution] < 0
               ? kUnmeasured
               : predicted.at(size, columns[solution]);
  }

private:
  std::vector<SolutionId> measured, columns;
  std::optional<CostModel> model;
  Table predicted;
};

/// The middle of the small box with round bounds that holds `size`. A doubling
/// of m or n has `fineness` boxes, and one of k or the batch a quarter as many.
Size middleOfBoxAround(Size size, int64_t fineness) {
  for (Dim dim : kDims) {
    int64_t boxesPerOctave = dim == Dim::M || dim == Dim::N
                                 ? fineness
                                 : std::max<int64_t>(fineness / 4, 1);
    int64_t narrowest =
        dim == Dim::Batch || size[dim] < kProbeAlignment ? 1 : kProbeAlignment;
    int64_t width =
        std::max(narrowest, int64_t(std::bit_floor(uint64_t(size[dim] - 1))) /
                                boxesPerOctave);
    size[dim] = std::min(kMaxExtent, (size[dim] - 1) / width * width +
                                         std::max(narrowest, width / 2));
  }
  return size;
}

/// Judging each box once, and not each probe, saves most of the predictions.
struct Boxes {
  std::vector<Size> middles;
  std::vector<size_t> ofProbe;

  /// The finest that are not too many.
  static Boxes around(std::span<const Size> probes, int64_t fineness = 8) {
    constexpr size_t kMostBoxes = 1 << 16;
    Boxes boxes;
    std::unordered_map<Size, size_t, SizeHash> numbers;
    for (const Size &probe : probes) {
      auto [box, isNew] = numbers.try_emplace(
          middleOfBoxAround(probe, fineness), numbers.size());
      if (isNew)
        boxes.middles.push_back(box->first);
      boxes.ofProbe.push_back(box->second);
    }
    return numbers.size() > kMostBoxes && fineness > 1
               ? around(probes, fineness / 2)
               : boxes;
  }
};

/// For each of `sizes`, the loss of each of `solutions`, legal or not.
std::vector<ProbeLosses::Loss> lossesAt(std::span<const Size> sizes,
                                        std::span<const SolutionId> solutions,
                                        const Library &library) {
  constexpr size_t kSizesAtOnce = 4096;
  Predictor predictor(library, solutions);
  Evaluator evaluator(library);
  std::vector<ProbeLosses::Loss> losses;
  for (size_t index = 0; index < sizes.size(); ++index) {
    size_t place = index % kSizesAtOnce;
    if (place == 0)
      predictor.load(
          sizes.subspan(index, std::min(kSizesAtOnce, sizes.size() - index)));
    SolutionId chosen = evaluator.select(sizes[index]);
    for (SolutionId solution : solutions)
      losses.push_back(solution == chosen || chosen == kNoSolution
                           ? 0
                           : lossOf(predictor.timeOf(place, solution),
                                    predictor.timeOf(place, chosen)));
  }
  return losses;
}

} // namespace

std::vector<Size> drawSizes(const Box &box, size_t count, uint64_t seed) {
  constexpr int64_t kUnalignedEvery = 8;
  SizeSampler sampler(box, randomFractions(seed));
  std::vector<Size> sizes(count);
  for (size_t index = 0; index < count; ++index)
    sizes[index] = sampler.inside(
        index % kUnalignedEvery == 0
            ? Size()
            : Size{kProbeAlignment, kProbeAlignment, kProbeAlignment});
  return sizes;
}

ProbeLosses::ProbeLosses(const Library &library,
                         std::vector<SolutionId> solutions,
                         std::span<const Size> probes)
    : ids(std::move(solutions)), columnOf(library.solutions.size()) {
  for (size_t column = 0; column < columns(); ++column)
    columnOf[ids[column]] = column;

  Boxes boxes = Boxes::around(probes);
  std::vector<Loss> byBox = lossesAt(boxes.middles, ids, library);
  cells.reserve(probes.size() * columns());
  for (size_t probe = 0; probe < probes.size(); ++probe) {
    const Loss *loss = &byBox[boxes.ofProbe[probe] * columns()];
    for (SolutionId solution : ids)
      cells.push_back(library.isLegal(solution, probes[probe])
                          ? loss[columnOf[solution]]
                          : kIllegal);
  }
}

std::pair<SolutionId, int64_t>
ProbeLosses::bestFor(std::span<const uint32_t> probes) const {
  std::vector<uint32_t> totals(columns());
  for (uint32_t probe : probes)
    std::ranges::transform(totals, row(probe), totals.begin(), std::plus());
  auto best = std::ranges::min_element(totals);
  return {ids[best - totals.begin()], *best};
}

} // namespace gemm::tensile
