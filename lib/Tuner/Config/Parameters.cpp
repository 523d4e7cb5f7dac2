// Turns the parameters of a Tensile config into those of our kernels.

#include "Parameters.h"

#include "gemm/Support/Text.h"

#include <algorithm>
#include <numeric>

namespace gemm::tuner {
namespace {

using Numbers = std::vector<int64_t>;

/// Bounds every value, so that products of four cannot overflow.
constexpr int64_t kLargestValue = 1 << 15;
constexpr int64_t kWaveSize = 64;

/// Each with Tensile's default. -1 leaves the choice to the generator.
const Setting kTensileParameters{{"WorkGroup", {16, 16, 1}},
                                 {"ThreadTile", {4, 4}},
                                 {"MatrixInstruction", {}},
                                 {"DepthU", {-1}},
                                 {"GlobalSplitU", {1}},
                                 {"VectorWidth", {-1}},
                                 {"GlobalReadVectorWidth", {-1}},
                                 {"GlobalReadVectorWidthA", {-1}},
                                 {"GlobalReadVectorWidthB", {-1}},
                                 {"PrefetchGlobalRead", {1}}};

struct Tiling {
  int64_t tileM, tileN, itemM, itemN, slices = 1;
};

/// The nine-number form of a four-number matrix instruction.
Numbers expandInstruction(Numbers instruction, const Numbers &group,
                          const Numbers &item) {
  auto atLeastOne = [](int64_t value) { return std::max<int64_t>(value, 1); };
  int64_t waves = atLeastOne(group[0] * group[1] / kWaveSize);
  int64_t blocksOfM = atLeastOne(group[0] / instruction[0]);
  int64_t bm = std::min(blocksOfM, instruction[3]);
  int64_t wavesOfM = std::min(blocksOfM / bm, waves);
  instruction.insert(instruction.end(),
                     {bm, item[0], atLeastOne(item[1] / instruction[1]),
                      wavesOfM, waves / wavesOfM});
  return instruction;
}

Tiling tilingOf(const Setting &setting) {
  const Numbers &group = setting.at("WorkGroup"),
                &item = setting.at("ThreadTile");
  Numbers mi = setting.at("MatrixInstruction");
  if (mi.empty())
    return {group[0] * item[0], group[1] * item[1], item[0], item[1], group[2]};
  if (mi.size() == 4)
    mi = expandInstruction(mi, group, item);
  // Only the tile carries over. A square work-group shares it out.
  int64_t tileM = mi[0] * mi[4] * mi[5] * mi[7];
  int64_t tileN = mi[1] * (mi[3] / mi[4]) * mi[6] * mi[8];
  return {tileM, tileN, tileM / std::gcd(tileM, 16),
          tileN / std::gcd(tileN, 16)};
}

/// The tiled family's parameters for what `setting` says in Tensile's terms.
std::map<std::string, int64_t> translate(const Setting &given) {
  Setting setting = overlay(kTensileParameters, given);
  auto chosen = [&](const char *name, int64_t automatic) {
    int64_t value = setting.at(name).front();
    return value > 0 ? value : automatic;
  };
  Tiling tiling = tilingOf(setting);
  int64_t load = chosen("GlobalReadVectorWidth", 1);
  int64_t vector = chosen("VectorWidth", std::gcd(tiling.itemM, 4));
  // The item tile of a matrix instruction is our choice, so it is not refused.
  if (!setting.at("MatrixInstruction").empty())
    vector = std::gcd(vector, tiling.itemM);
  return {{"tile_m", tiling.tileM},
          {"tile_n", tiling.tileN},
          {"tile_k", chosen("DepthU", 16)},
          {"split_k", chosen("GlobalSplitU", 1)},
          {"item_m", tiling.itemM},
          {"item_n", tiling.itemN},
          {"slices", tiling.slices},
          {"vector_width", vector},
          {"load_a", chosen("GlobalReadVectorWidthA", load)},
          {"load_b", chosen("GlobalReadVectorWidthB", load)},
          {"local_buffers", chosen("PrefetchGlobalRead", 0) ? 2 : 1}};
}

bool isTensiles(std::string_view name) {
  return kTensileParameters.contains(std::string(name));
}

} // namespace

bool isMapped(std::string_view name) {
  return name == "family" || isTensiles(name) ||
         std::ranges::any_of(kFamilies, [&](Family family) {
           return KernelConfig(family).has(name);
         });
}

Status checkValue(std::string_view name, const Numbers &value) {
  auto expect = [&](bool hasLength, int64_t least, const char *form) -> Status {
    if (hasLength && std::ranges::all_of(value, [&](int64_t number) {
          return number >= least && number <= kLargestValue;
        }))
      return {};
    return Error{
        concat(name, " takes ", form, " from ", least, " to ", kLargestValue)};
  };
  size_t count = value.size();
  if (name == "WorkGroup")
    return expect(count == 3, 1, "lists of three whole numbers");
  if (name == "ThreadTile")
    return expect(count == 2, 1, "lists of two whole numbers");
  if (name == "MatrixInstruction")
    return expect(count == 0 || count == 4 || count == 9, 1,
                  "lists of four or nine whole numbers");
  return expect(count == 1, -kLargestValue, "whole numbers");
}

Setting overlay(Setting base, const Setting &changes) {
  for (const auto &[name, value] : changes)
    base[name] = value;
  return base;
}

Result<KernelConfig> configOf(const Setting &setting) {
  auto family = setting.find("family");
  KernelConfig config(family == setting.end() ? Family::Tiled
                                              : Family(family->second.front()));
  // A setting that names its family starts from that family's own defaults.
  std::map<std::string, int64_t> values;
  if (family == setting.end())
    values = translate(setting);
  for (const auto &[name, value] : setting)
    if (config.has(name))
      values[name] = value.front();
  for (const auto &[name, value] : values)
    GEMM_TRY(config.set(name, value));
  return config;
}

} // namespace gemm::tuner
