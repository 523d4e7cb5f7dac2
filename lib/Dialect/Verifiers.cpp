#include "Verifiers.h"

#include "Syntax.h"
#include "gemm/Dialect/Model.h"
#include "gemm/Support/Limits.h"

#include <unordered_set>

using namespace mlir;

namespace gemm {

LogicalResult verifySizes(Operation *op, ArrayRef<int64_t> extents,
                          size_t count) {
  if (extents.size() != 4 * count)
    return op->emitOpError() << "expects 4 extents for each of " << count
                             << " rows, got " << extents.size();
  std::unordered_set<Size, SizeHash> seen(count);
  for (size_t row = 0; row < count; ++row) {
    Size size = sizeAt(extents, row);
    if (!size.inDomain())
      return op->emitOpError() << "expects extents from 1 to " << kMaxExtent
                               << ", got " << size.str();
    if (!seen.insert(size).second)
      return op->emitOpError() << "lists size " << size.str() << " twice";
  }
  return success();
}

LogicalResult verifySolutions(Operation *op, ArrayRef<Attribute> names,
                              SymbolTableCollection &symbols) {
  auto library = op->getParentOfType<LibraryOp>();
  for (Attribute name : names)
    if (!symbols.lookupSymbolIn<SolutionOp>(
            library, cast<FlatSymbolRefAttr>(name).getAttr())) {
      InFlightDiagnostic error = op->emitOpError()
                                 << "names the unknown solution " << name;
      error.attachNote(library.getLoc())
          << "solutions are looked up in this library";
      return error;
    }
  return success();
}

/// Counts what is inside `value` against `left`. Attributes share their parts,
/// so a few bytes can stand for more values than memory holds.
static bool isWithinLimits(Attribute value, int depth, int64_t &left) {
  bool isWithin = depth <= limits::kIRDepth;
  value.walkImmediateSubElements(
      [&](Attribute part) {
        --left;
        isWithin =
            isWithin && left >= 0 && isWithinLimits(part, depth + 1, left);
      },
      [](Type) {});
  return isWithin;
}

static LogicalResult verifyAmountOfParameters(LibraryOp library) {
  SmallVector<DictionaryAttr> lists{library.getMetadataAttr()};
  for (Operation &part : *library.getBody())
    for (StringRef name : {"parameters", "labels"})
      lists.push_back(part.getAttrOfType<DictionaryAttr>(name));
  int64_t left = limits::kNestedValues;
  for (DictionaryAttr list : lists)
    for (NamedAttribute entry :
         list ? list.getValue() : ArrayRef<NamedAttribute>())
      // An error on the op would print it, values and all.
      if (!isWithinLimits(entry.getValue(), 1, left))
        return emitError(library.getLoc())
               << "the library's parameters hold more than the limit of "
               << limits::kNestedValues << " values, or of " << limits::kIRDepth
               << " levels";
  return success();
}

static LogicalResult verifyMetadata(Operation *op, DictionaryAttr metadata) {
  for (NamedAttribute entry :
       metadata ? metadata.getValue() : ArrayRef<NamedAttribute>())
    if (!toValue(entry.getValue()))
      return op->emitOpError()
             << "expects " << entry.getName()
             << " to be a number, string, boolean, unit, list or map, got "
             << entry.getValue();
  return success();
}

/// Generated code holds names as C strings.
static LogicalResult verifyName(Operation *op, StringRef name) {
  if (name.empty() || name.contains('\0'))
    return op->emitOpError("expects a name that is not empty and has no NUL");
  return success();
}

LogicalResult LibraryOp::verify() {
  if (failed(verifyAmountOfParameters(*this)) ||
      failed(GemmDialect::checkVersion(getVersionAttr().getInt(),
                                       [&] { return emitOpError(); })) ||
      failed(verifyName(*this, getSymName())))
    return failure();
  DenseMap<OperationName, Operation *> firstOfKind;
  for (Operation &part : *getBody()) {
    if (!isa<SolutionOp, LabelsOp, DefaultsOp, MeasurementsOp,
             SparseMeasurementsOp, WorkloadOp, SelectorOp>(part))
      return part.emitOpError("cannot stand directly in a library");
    if (int64_t needed = GemmDialect::firstVersionOf(&part);
        needed > int64_t(getVersion()))
      return part.emitOpError() << "needs format version " << needed
                                << ", and its library states " << getVersion();
    auto [first, isFirst] = firstOfKind.try_emplace(part.getName(), &part);
    if (!isFirst && !isa<SolutionOp>(part)) {
      InFlightDiagnostic error =
          part.emitOpError("may appear only once in a library");
      error.attachNote(first->second->getLoc()) << "the first is here";
      return error;
    }
  }
  if (auto sparse = getPart<SparseMeasurementsOp>();
      sparse && getPart<MeasurementsOp>())
    return sparse.emitOpError("cannot stand beside 'gemm.measurements'");
  return verifyMetadata(*this, getMetadataAttr());
}

LogicalResult LabelsOp::verify() {
  for (NamedAttribute label : getLabels()) {
    auto value = dyn_cast<StringAttr>(label.getValue());
    if (!value || value.getValue().contains('\0'))
      return emitOpError() << "expects the value of " << label.getName()
                           << " to be a string in quotes, with no NUL";
    if (failed(verifyName(*this, label.getName())))
      return failure();
  }
  return success();
}

LogicalResult SolutionOp::verify() {
  auto verifyExtents = [&](StringRef what, ArrayRef<int64_t> extents,
                           int64_t least) -> LogicalResult {
    for (int64_t extent : extents)
      if (extent < least || extent > kMaxExtent)
        return emitOpError() << "expects " << what << " from " << least
                             << " to " << kMaxExtent << ", got " << extent;
    return success();
  };
  return failure(
      failed(verifyName(*this, getSymName())) ||
      failed(verifyExtents("tile extents",
                           getTile().value_or(ArrayRef<int64_t>()), 0)) ||
      failed(verifyExtents("split_k", int64_t(getSplitK().value_or(1)), 1)) ||
      failed(verifyExtents("cluster extents",
                           getCluster().value_or(ArrayRef<int64_t>()), 1)));
}

LogicalResult WorkloadOp::verify() {
  for (int64_t count : getCalls())
    if (count < 1)
      return emitOpError() << "expects positive call counts, got " << count;
  return verifySizes(*this, getSizes(), getCalls().size());
}

static LogicalResult verifyRulesIn(Operation *parent, int depth) {
  for (Region &region : parent->getRegions())
    for (Operation &op : region.getOps()) {
      if (!op.hasTrait<IsRule>())
        return op.emitOpError(
            "is not a rule, so it cannot stand in a selector");
      if (depth > limits::kRuleDepth)
        return op.emitOpError() << "is nested deeper than the limit of "
                                << limits::kRuleDepth << " rules";
      if (failed(verifyRulesIn(&op, depth + 1)))
        return failure();
    }
  return success();
}

LogicalResult SelectorOp::verifyRegions() { return verifyRulesIn(*this, 1); }

LogicalResult ExactOp::verify() {
  return verifySizes(*this, getSizes(), getSolutions().size());
}

LogicalResult NearestOp::verify() {
  if (!parseMetric(getMetric()))
    return emitOpError()
           << "expects a metric (euclidean, manhattan, ratio, jensen_shannon, "
              "random, equality, grid or batched_grid), got '"
           << getMetric() << "'";
  size_t rows = getSolutions().size();
  if (getSizes().size() != 4 * rows || getSpeeds().size() != rows ||
      getKeys().size() != rows)
    return emitOpError() << "expects 4 extents, a speed and a key for each of "
                         << rows << " rows";
  for (size_t row = 0; row < rows; ++row) {
    Size size = sizeAt(getSizes(), row);
    // Imported tables may list empty problems.
    if (llvm::any_of(kDims, [&](Dim dim) {
          return size[dim] < 0 || size[dim] > kMaxExtent;
        }))
      return emitOpError() << "expects extents from 0 to " << kMaxExtent
                           << ", got " << size.str();
    if (auto speed = dyn_cast<FloatAttr>(getSpeeds()[row]);
        speed && speed.getValue().isNaN())
      return emitOpError() << "expects a number as the speed of " << size.str();
  }
  return success();
}

LogicalResult RangeOp::verify() {
  ArrayRef<int64_t> bounds = getBounds();
  if (getCases().size() == bounds.size())
    return emitOpError("has no default: end it with an 'otherwise' case");
  if (getCases().size() != bounds.size() + 1)
    return emitOpError() << "expects " << bounds.size() + 1 << " cases for "
                         << bounds.size() << " bounds, got "
                         << getCases().size();
  if (!bounds.empty() && bounds.front() < 0)
    return emitOpError() << "expects bounds of at least 0, got "
                         << bounds.front();
  if (const int64_t *bound = std::adjacent_find(bounds.begin(), bounds.end(),
                                                std::greater_equal<>());
      bound != bounds.end())
    return emitOpError() << "expects ascending bounds that do not overlap, got "
                         << bound[1] << " after " << bound[0];
  return success();
}

LogicalResult PickOp::verifySymbolUses(SymbolTableCollection &symbols) {
  return verifySolutions(*this, {getSolutionAttr()}, symbols);
}

LogicalResult TryOp::verifySymbolUses(SymbolTableCollection &symbols) {
  return verifySolutions(*this, {getSolutionAttr()}, symbols);
}

LogicalResult ExactOp::verifySymbolUses(SymbolTableCollection &symbols) {
  return verifySolutions(*this, getSolutions().getValue(), symbols);
}

LogicalResult NearestOp::verifySymbolUses(SymbolTableCollection &symbols) {
  return verifySolutions(*this, getSolutions().getValue(), symbols);
}

LogicalResult CheapestOp::verifySymbolUses(SymbolTableCollection &symbols) {
  SmallVector<Attribute> names;
  for (auto candidate : getCandidates().getAsRange<CandidateAttr>())
    names.push_back(candidate.getSolution());
  return verifySolutions(*this, names, symbols);
}

} // namespace gemm
