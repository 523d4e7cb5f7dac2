// The verifiers of measurements, dense and sparse.

#include "Syntax.h"
#include "Verifiers.h"
#include "gemm/Support/Limits.h"

#include <numeric>

using namespace mlir;

namespace gemm {

static LogicalResult refuseTooManyCells(Operation *op) {
  return op->emitOpError() << "has more than the limit of "
                           << limits::kTableCells << " cells";
}

/// What both kinds of table must meet.
static LogicalResult verifyTable(auto op, ArrayRef<int64_t> extents,
                                 size_t rows, const auto &cells) {
  auto isRole = [](int8_t role) {
    return role >= 0 && role <= int8_t(RowRole::ExactSample);
  };
  if (auto roles = op.getRoles();
      roles && (roles->size() != rows || !llvm::all_of(*roles, isRole)))
    return op.emitOpError()
           << "expects a role of 0, 1 or 2 for each of " << rows << " sizes";
  for (double cell : cells)
    if (isTime(cell)
            ? std::isinf(cell)
            : cell != kUnmeasured && cell != kFailed && cell != kBroken)
      return op.emitOpError()
             << "expects each cell to be a finite time, 0, -1 or -2, got "
             << cell;
  DenseSet<Attribute> seen;
  for (Attribute name : op.getSolutions())
    if (!seen.insert(name).second)
      return op.emitOpError() << "lists solution " << name << " twice";
  return verifySizes(op, extents, rows);
}

LogicalResult MeasurementsOp::verify() {
  ShapedType sizes = getSizes().getType(), times = getTimes().getType();
  if (sizes.getRank() != 2 || sizes.getDimSize(1) != 4)
    return emitOpError() << "expects sizes with 4 columns, got " << sizes;
  int64_t rows = sizes.getDimSize(0), columns = int64_t(getSolutions().size());
  if (times.getShape() != ArrayRef({rows, columns}))
    return emitOpError() << "expects times for " << rows << " sizes by "
                         << columns << " solutions, got " << times;
  if (rows > limits::kTableCells / std::max<int64_t>(columns, 1))
    return refuseTooManyCells(*this);
  // Checked early because a splat states any number of rows in a few bytes.
  if (rows > 1 && getSizes().isSplat())
    return emitOpError("lists one size in every row");
  return verifyTable(*this, extentsOf(getSizes()), rows,
                     getTimes().getValues<double>());
}

LogicalResult SparseMeasurementsOp::verify() {
  ArrayRef<int32_t> lengths = getRowLengths(), columns = getColumns();
  if (std::ssize(columns) > limits::kTableCells)
    return refuseTooManyCells(*this);
  if (getTimes().size() != columns.size() ||
      llvm::any_of(lengths, [](int32_t length) { return length < 0; }) ||
      std::accumulate(lengths.begin(), lengths.end(), int64_t{0}) !=
          std::ssize(columns))
    return emitOpError() << "expects a column for each of " << getTimes().size()
                         << " times, and row lengths that add up to that";
  if (failed(verifyTable(*this, getSizes(), lengths.size(), getTimes())))
    return failure();
  for (auto [row, length] : llvm::enumerate(lengths)) {
    int32_t previous = -1;
    for (int32_t column : columns.take_front(length)) {
      if (column <= previous || size_t(column) >= getSolutions().size())
        return emitOpError()
               << "expects ascending positions among " << getSolutions().size()
               << " solutions, got " << column << " at size "
               << sizeAt(getSizes(), row).str();
      previous = column;
    }
    columns = columns.drop_front(length);
  }
  return success();
}

LogicalResult MeasurementsOp::verifySymbolUses(SymbolTableCollection &symbols) {
  return verifySolutions(*this, getSolutions().getValue(), symbols);
}

LogicalResult
SparseMeasurementsOp::verifySymbolUses(SymbolTableCollection &symbols) {
  return verifySolutions(*this, getSolutions().getValue(), symbols);
}

} // namespace gemm
