// The features that Tensile's decision trees test.

#include "Features.h"

#include "gemm/Support/Text.h"

#include <cmath>

namespace gemm::tensile {

/// Single precision holds every whole number up to this.
static constexpr int64_t kExactInFloat = int64_t{1} << 24;
/// Rounding is followed exactly for counts of up to this many whole units.
static constexpr int64_t kCheckedUnits = 4096;

static int64_t unitOf(float scale) { return std::llround(1 / double(scale)); }

static Result<float> readScale(const Document &document, const Value &map,
                               std::string_view key) {
  GEMM_TRY_ASSIGN(const Value *node, document.entry(map, key));
  double scale = numberOf(*node).value_or(0);
  if (scale >= 1e-6 && scale <= 1e6)
    return float(scale);
  return document.unexpected(*node, "a scale factor from 1e-6 to 1e6");
}

static Result<Expr> readTileCount(const Document &document,
                                  const Value &scales) {
  GEMM_TRY_ASSIGN(float alongM, readScale(document, scales, "mt0"));
  GEMM_TRY_ASSIGN(float alongN, readScale(document, scales, "mt1"));
  return ceilDiv(Dim::M, std::max<int64_t>(1, unitOf(alongM))) *
         ceilDiv(Dim::N, std::max<int64_t>(1, unitOf(alongN)));
}

Result<Feature> Feature::read(const Document &document, const Value &node) {
  GEMM_TRY_ASSIGN(const Value *typeNode, document.entry(node, "type"));
  std::string type = typeNode->str();
  for (auto [name, dim] : {std::pair("FreeSizeA", Dim::M),
                           {"FreeSizeB", Dim::N},
                           {"BoundSize", Dim::K},
                           {"BatchSize", Dim::Batch}})
    if (type == name)
      return Feature{Kind::Extent, dim};

  Feature feature{type == "WavesPerSIMD" ? Kind::Waves : Kind::Granularity};
  if (type == "Tile0Granularity" || type == "Tile1Granularity") {
    feature.count = type == "Tile0Granularity" ? Dim::M : Dim::N;
    GEMM_TRY_ASSIGN(feature.scale, readScale(document, node, "value"));
    return feature;
  }
  if (type != "CUGranularity" && type != "WavesPerSIMD")
    return document.unexpected(*typeNode,
                               "a size, granularity or WavesPerSIMD feature");
  GEMM_TRY_ASSIGN(const Value *scales, document.entry(node, "value"));
  GEMM_TRY_ASSIGN(feature.count, readTileCount(document, *scales));
  GEMM_TRY_ASSIGN(feature.scale, readScale(document, *scales, "cus"));
  if (feature.kind == Kind::Waves) {
    GEMM_TRY_ASSIGN(feature.factor, readScale(document, *scales, "ws"));
  }
  return feature;
}

float Feature::at(int64_t count) const {
  float scaled = float(count) * scale;
  if (kind == Kind::Granularity)
    return scaled / std::ceil(scaled);
  return kind == Kind::Waves ? std::ceil(scaled) * factor : scaled;
}

int64_t Feature::lastCountUpTo(float threshold) const {
  int64_t last = 0;
  for (int64_t step = int64_t{1} << 61; step > 0; step /= 2)
    if (at(last + step) <= threshold)
      last += step;
  return last;
}

/// Reads `scale` as a fraction. It is one over a whole number unless a split of
/// k multiplies it.
static std::pair<int64_t, int64_t> fractionOf(float scale) {
  constexpr int64_t kMaxSplit = 256;
  for (int64_t numerator = 1; numerator < kMaxSplit; ++numerator)
    if (int64_t unit = std::llround(double(numerator) / scale);
        unit > 0 && float(double(numerator) / double(unit)) == scale)
      return {numerator, unit};
  return {kMaxSplit,
          std::max<int64_t>(1, std::llround(double(kMaxSplit) / scale))};
}

Constraint Feature::isUpTo(float threshold) const {
  if (threshold >= 1 || threshold <= 0)
    return threshold >= 1 ? Constraint() : Constraint::never();
  // In whole numbers, up to the midpoint past which a quotient rounds upward.
  constexpr int64_t kOne = 2 * kExactInFloat;
  auto [numerator, unit] = fractionOf(scale);
  int64_t bound = int64_t(double(threshold) * kOne) + 1;
  auto isUnder = [&, numerator = numerator, unit = unit](const Expr &value) {
    return Constraint::compare(value * (numerator * kOne), Relation::Less,
                               ceilDiv(value * numerator, unit) *
                                   (unit * bound));
  };
  auto isCountUnder = [&, numerator = numerator, unit = unit](int64_t value) {
    return saturatingMul(value, numerator * kOne) <
           saturatingMul((value * numerator + unit - 1) / unit, unit * bound);
  };

  // Rounding `count * scale` too can tip the counts beside a boundary.
  std::vector<Constraint> added, kept{isUnder(count)};
  for (int64_t whole = 1;
       whole <= kCheckedUnits && double(whole) * (1 - threshold) < 2; ++whole) {
    int64_t full = whole * unit / numerator,
            edge = int64_t(double(threshold) * double(whole * unit) /
                           double(numerator));
    for (int64_t tipped : {edge, edge + 1, edge + 1 < full ? full : 0}) {
      if (tipped < 1 || tipped > kExactInFloat ||
          isCountUnder(tipped) == (at(tipped) <= threshold))
        continue;
      if (at(tipped) <= threshold)
        added.push_back(Constraint::compare(count, Relation::Equal, tipped));
      else
        kept.push_back(Constraint::compare(count, Relation::NotEqual, tipped));
    }
  }
  added.insert(added.begin(), Constraint::all(std::move(kept)));
  return Constraint::any(std::move(added));
}

} // namespace gemm::tensile
