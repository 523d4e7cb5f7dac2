// Tensile's notation for lists of sizes.

#include "gemm/Formats/Tensile/SizeRanges.h"

#include "gemm/Support/Limits.h"
#include "gemm/Support/Text.h"

namespace gemm {
namespace {

/// One index of a range: its extents, or the index whose extent it takes.
struct Axis {
  std::vector<int64_t> extents;
  std::optional<size_t> sameAs;
};

Error tooManySizes() {
  return {concat("the range has more than ", limits::kRangeExpansion,
                 " sizes; use larger steps")};
}

Result<std::vector<int64_t>> extentsOf(const Value &value) {
  Error complaint{concat("expected a list of whole numbers from 0 to ",
                         kMaxExtent, ", got ", quote(value.str()))};
  const auto *items = value.getIf<Value::List>();
  if (!items)
    return complaint;
  std::vector<int64_t> extents;
  for (const Value &item : *items) {
    const auto *extent = item.getIf<int64_t>();
    if (!extent || *extent < 0 || *extent > kMaxExtent)
      return complaint;
    extents.push_back(*extent);
  }
  return extents;
}

Result<Axis> expandSteps(const Value &value) {
  GEMM_TRY_ASSIGN(std::vector<int64_t> numbers, extentsOf(value));
  if (numbers.empty() || numbers.size() > 4)
    return Error{concat(
        "a range takes one to four numbers for each index, got ", value)};
  int64_t first = numbers.front(), last = numbers.back();
  int64_t step = numbers.size() > 2 ? numbers[1] : first;
  int64_t growth = numbers.size() > 3 ? numbers[2] : 0;
  if (first < 1 || first > last)
    return Error{
        concat("the range ", value, " must start between 1 and its last size")};
  if (step == 0 && growth == 0)
    return Error{
        concat("the range ", value, " never ends, since its step is 0")};

  Axis axis;
  for (int64_t extent = first; extent <= last; extent += step, step += growth) {
    if (std::ssize(axis.extents) == limits::kRangeExpansion)
      return tooManySizes();
    if (axis.extents.empty() || axis.extents.back() != extent)
      axis.extents.push_back(extent);
  }
  return axis;
}

Result<std::vector<Axis>> axesOf(const Value &range, size_t indices) {
  const auto *items = range.getIf<Value::List>();
  if (!items || items->empty())
    return Error{concat("a range is a list with an item for each index, got ",
                        quote(range.str()))};
  std::vector<Axis> axes(indices, Axis{.sameAs = 0});
  for (size_t i = 0; i < std::min(indices, items->size()); ++i) {
    if (const auto *other = (*items)[i].getIf<int64_t>()) {
      axes[i].sameAs = size_t(*other);
    } else {
      GEMM_TRY_ASSIGN(axes[i], expandSteps((*items)[i]));
    }
  }
  for (const Axis &axis : axes)
    if (axis.sameAs && (*axis.sameAs >= indices || axes[*axis.sameAs].sameAs))
      return Error{concat("the range copies index ", int64_t(*axis.sameAs),
                          ", which has no sizes of its own")};
  return axes;
}

} // namespace

Result<Size> sizeOfIndices(std::span<const int64_t> extents, IndexDims dims) {
  if (extents.size() < dims.size())
    return Error{concat("expected a size of ", dims.size(), " numbers, got ",
                        extents.size())};
  Size size;
  for (size_t i = 0; i < dims.size(); ++i) {
    int64_t &extent = size[dims[i]];
    if (extents[i] < 0 || extents[i] > kMaxExtent ||
        extent * extents[i] > kMaxExtent)
      return Error{concat("the extent ", extents[i], " puts ", nameOf(dims[i]),
                          " outside 0 to ", kMaxExtent)};
    extent *= extents[i];
  }
  return size;
}

Result<Size> parseExactSize(const Value &exact, IndexDims dims) {
  const Value *sizes = exact.find("sizes");
  GEMM_TRY_ASSIGN(std::vector<int64_t> extents,
                  extentsOf(sizes ? *sizes : exact));
  return sizeOfIndices(extents, dims);
}

Result<std::vector<Size>> expandSizeRange(const Value &range, IndexDims dims) {
  GEMM_TRY_ASSIGN(std::vector<Axis> axes, axesOf(range, dims.size()));
  int64_t count = 1;
  for (const Axis &axis : axes) {
    count *= axis.sameAs ? 1 : std::ssize(axis.extents);
    if (count > limits::kRangeExpansion)
      return tooManySizes();
  }

  std::vector<Size> sizes(count);
  std::vector<int64_t> extents(axes.size());
  for (size_t point = 0; point < sizes.size(); ++point) {
    size_t rest = point;
    for (size_t i = 0; i < axes.size(); ++i) {
      if (axes[i].sameAs)
        continue;
      extents[i] = axes[i].extents[rest % axes[i].extents.size()];
      rest /= axes[i].extents.size();
    }
    for (size_t i = 0; i < axes.size(); ++i)
      extents[i] = extents[axes[i].sameAs.value_or(i)];
    GEMM_TRY_ASSIGN(sizes[point], sizeOfIndices(extents, dims));
  }
  return sizes;
}

} // namespace gemm
