// The sizes that the command line asks for.

#include "Sizes.h"

#include "Config.h"
#include "Model/Sampler.h"
#include "gemm/Support/Limits.h"
#include "gemm/Support/Text.h"

#include <algorithm>

namespace gemm::tuner {

/// Draws in a row that may give no new size before the box counts as spent.
constexpr int kMostMisses = 100'000;

static Error tooManySizes() {
  return {concat("that is more than ", limits::kRangeExpansion, " sizes")};
}

static Result<std::vector<int64_t>> parseColons(std::string_view text) {
  std::vector<int64_t> numbers;
  for (std::string_view word : split(text, ':')) {
    std::optional<int64_t> number = parseInteger(trim(word));
    if (!number || *number < 1 || *number > kMaxExtent)
      return Error{concat("expected a whole number from 1 to ", kMaxExtent,
                          ", got ", quote(word))};
    numbers.push_back(*number);
  }
  if (numbers.empty() || (numbers.size() > 1 && numbers[0] > numbers[1]))
    return Error{concat("the range ", quote(text), " is empty")};
  return numbers;
}

Result<std::vector<int64_t>> parseExtents(std::string_view text) {
  std::vector<int64_t> extents;
  for (std::string_view item : split(text, ',')) {
    GEMM_TRY_ASSIGN(std::vector<int64_t> range, parseColons(item));
    if (range.size() == 1)
      range = {range[0], range[0], 1};
    if (range.size() != 3)
      return Error{
          concat("expected a number or FIRST:LAST:STEP, got ", quote(item))};
    if (std::ssize(extents) + (range[1] - range[0]) / range[2] >
        limits::kRangeExpansion)
      return tooManySizes();
    for (int64_t extent = range[0]; extent <= range[1]; extent += range[2])
      extents.push_back(extent);
  }
  return extents;
}

Result<std::vector<Size>> combineExtents(ExtentLists lists, bool crosses) {
  if (lists.back().empty())
    lists.back() = {1};
  int64_t count = 1;
  for (Dim dim : kDims) {
    int64_t length = std::ssize(lists[size_t(dim)]);
    if (length == 0)
      return Error{concat("-m, -n and -k go together, but -", nameOf(dim),
                          " is missing")};
    if (!crosses && length > 1 && count > 1 && length != count)
      return Error{concat("cannot pair ", length, " values of ", nameOf(dim),
                          " with ", count,
                          "; add --cross for every combination")};
    count = crosses ? count * length : std::max(count, length);
    if (count > limits::kRangeExpansion)
      return tooManySizes();
  }
  std::vector<Size> sizes(count);
  for (size_t i = 0; i < sizes.size(); ++i) {
    size_t rest = i;
    for (Dim dim : kDims) {
      const std::vector<int64_t> &list = lists[size_t(dim)];
      sizes[i][dim] = list[rest % list.size()];
      rest /= crosses ? list.size() : 1;
    }
  }
  return sizes;
}

Result<std::vector<Size>> parseTensileSizes(std::string_view form,
                                            std::string_view text) {
  // The outer brackets may be left out.
  bool isBare = !text.starts_with('{') &&
                (!text.starts_with('[') ||
                 (form == "Range" && !trim(text.substr(1)).starts_with('[')));
  Result<Config> list = parseConfig(
      {{},
       concat("- ", form, ": ", isBare ? "[" : "", text, isBare ? "]" : "")});
  if (!list.ok())
    return Error{list.error().message};
  return list->sizes;
}

Status Sampling::setBox(std::string_view text) {
  for (std::string_view item : split(text, ',')) {
    std::vector<Dim> dims{Dim::M, Dim::N, Dim::K};
    if (size_t equals = item.find('='); equals != item.npos) {
      std::string_view name = trim(item.substr(0, equals));
      const auto *dim =
          std::ranges::find(kDims, name, [](Dim dim) { return nameOf(dim); });
      if (dim == kDims.end())
        return Error{concat("expected m, n, k or batch, got ", quote(name))};
      dims = {*dim};
      item.remove_prefix(equals + 1);
    }
    GEMM_TRY_ASSIGN(std::vector<int64_t> range, parseColons(item));
    if (range.size() > 2)
      return Error{concat("expected LEAST:MOST, got ", quote(item))};
    for (Dim dim : dims) {
      least[dim] = range.front();
      most[dim] = range.back();
    }
  }
  return {};
}

Result<std::vector<Size>> Sampling::draw() const {
  // A seed must keep giving the same sizes, or old results would not resume.
  Box box{least, most};
  SizeSampler sampler(box, randomFractions<std::mt19937>(seed));

  std::vector<Size> sizes;
  std::set<Size> seen;
  for (int misses = 0; std::ssize(sizes) < count; ++misses) {
    if (misses == kMostMisses && takesFewer && !sizes.empty())
      break;
    if (misses == kMostMisses)
      return Error{concat("--sample: found only ",
                          countOf(std::ssize(sizes), "size"),
                          " in the box; widen it, or ask for fewer")};
    Size size = sampler.roundedDown(multipleOf);
    if (box.contains(size) &&
        (maxGflop == 0 || size.flops() <= maxGflop * 1e9) &&
        seen.insert(size).second) {
      sizes.push_back(size);
      misses = 0;
    }
  }
  return sizes;
}

} // namespace gemm::tuner
