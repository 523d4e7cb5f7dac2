// The syntax of measurements, dense and sparse.

#include "Syntax.h"
#include "gemm/Model/Table.h"
#include "gemm/Support/Text.h"
#include "mlir/IR/Builders.h"

using namespace mlir;

namespace gemm {

static ParseResult parseCell(AsmParser &parser, double &cell) {
  if (succeeded(parser.parseOptionalQuestion())) {
    cell = kUnmeasured;
    return success();
  }
  if (StringRef word;
      succeeded(parser.parseOptionalKeyword(&word, {"fail", "broken"}))) {
    cell = word == "fail" ? kFailed : kBroken;
    return success();
  }
  SMLoc start = parser.getCurrentLocation();
  Attribute number;
  if (parser.parseAttribute(number))
    return failure();
  if (auto whole = dyn_cast<IntegerAttr>(number))
    cell = whole.getValue().signedRoundToDouble();
  else if (auto real = dyn_cast<FloatAttr>(number);
           real && real.getType().isF64())
    cell = real.getValueAsDouble();
  if (!isTime(cell))
    return parser.emitError(start,
                            "expects a positive time, '?', 'fail' or 'broken'");
  return success();
}

static std::string cellText(double cell) {
  if (isTime(cell))
    return floatLiteral(cell);
  if (cell == kUnmeasured)
    return "?";
  return cell == kFailed ? "fail" : "broken";
}

/// In the order of RowRole. A sample has no mark.
static constexpr StringRef kRoleMarks[] = {"", "exact", "exact_sample"};

namespace {

/// What stands before the cells of each row: its role and its size.
struct RowHeads {
  SmallVector<int64_t> extents;
  SmallVector<int8_t> roles;

  ParseResult parse(AsmParser &parser) {
    StringRef mark;
    (void)parser.parseOptionalKeyword(&mark, kRoleMarks);
    roles.push_back(int8_t(llvm::find(kRoleMarks, mark) - kRoleMarks));
    return parseSizeKey(parser, extents);
  }
};

} // namespace

DenseI8ArrayAttr rolesAttr(Builder &builder, ArrayRef<int8_t> roles) {
  return llvm::all_of(
             roles,
             [](int8_t role) { return RowRole(role) == RowRole::Sample; })
             ? nullptr
             : builder.getDenseI8ArrayAttr(roles);
}

static void printRowHead(AsmPrinter &printer, ArrayRef<int64_t> extents,
                         DenseI8ArrayAttr roles, size_t row) {
  if (roleAt(roles, row) != RowRole::Sample)
    printer << kRoleMarks[roles[row]] << ' ';
  printSizeKey(printer, sizeAt(extents, row));
}

ParseResult parseTable(OpAsmParser &parser, ArrayAttr solutions,
                       DenseIntElementsAttr &sizes, DenseElementsAttr &times,
                       DenseI8ArrayAttr &roles) {
  if (succeeded(parser.parseOptionalKeyword("sizes")))
    return failure(parser.parseAttribute(sizes) ||
                   parser.parseKeyword("times") ||
                   parser.parseAttribute(times) ||
                   (succeeded(parser.parseOptionalKeyword("roles")) &&
                    parser.parseCustomAttributeWithFallback(roles)));

  RowHeads heads;
  SmallVector<double> cells;
  auto parseRow = [&]() -> ParseResult {
    SMLoc start = parser.getCurrentLocation();
    size_t before = cells.size();
    if (heads.parse(parser) ||
        parser.parseCommaSeparatedList(AsmParser::Delimiter::Square, [&] {
          return parseCell(parser, cells.emplace_back());
        }))
      return failure();
    if (cells.size() - before != solutions.size())
      return parser.emitError(start)
             << "expects a cell for each of " << solutions.size()
             << " solutions, got " << cells.size() - before;
    return success();
  };
  if (parseRows(parser, parseRow))
    return failure();

  Builder &builder = parser.getBuilder();
  int64_t rows = std::ssize(heads.roles);
  sizes = DenseIntElementsAttr::get(
      RankedTensorType::get({rows, 4}, builder.getI64Type()), heads.extents);
  times = DenseElementsAttr::get(
      RankedTensorType::get({rows, int64_t(solutions.size())},
                            builder.getF64Type()),
      ArrayRef(cells));
  roles = rolesAttr(builder, heads.roles);
  return success();
}

void printTable(OpAsmPrinter &printer, Operation *, ArrayAttr solutions,
                DenseIntElementsAttr sizes, DenseElementsAttr times,
                DenseI8ArrayAttr roles) {
  constexpr int64_t kMostCellsAsRows = 4096;
  if (times.size() > kMostCellsAsRows) {
    // An error shows the op's first line, so the megabytes stand on others.
    printer << "sizes";
    printer.increaseIndent();
    printer.printNewline();
    printer << sizes << " times " << times;
    printer.decreaseIndent();
    if (roles) {
      printer << " roles ";
      printer.printStrippedAttrOrType(roles);
    }
    return;
  }
  SmallVector<int64_t> extents = extentsOf(sizes);
  auto cells = llvm::to_vector(times.getValues<double>());
  printRows(printer, extents.size() / 4, [&](size_t row) {
    printRowHead(printer, extents, roles, row);
    printer << '[';
    llvm::interleaveComma(
        ArrayRef(cells).slice(row * solutions.size(), solutions.size()),
        printer, [&](double cell) { printer << cellText(cell); });
    printer << ']';
  });
}

ParseResult parseSparseTable(OpAsmParser &parser, DenseI64ArrayAttr &sizes,
                             DenseI32ArrayAttr &rowLengths,
                             DenseI32ArrayAttr &columns,
                             DenseF64ArrayAttr &times,
                             DenseI8ArrayAttr &roles) {
  RowHeads heads;
  SmallVector<int32_t> lengths, positions;
  SmallVector<double> cells;
  auto parseEntry = [&] {
    ++lengths.back();
    return failure(parser.parseInteger(positions.emplace_back()) ||
                   parser.parseColon() ||
                   parseCell(parser, cells.emplace_back()));
  };
  if (parseRows(parser, [&] {
        lengths.push_back(0);
        return failure(heads.parse(parser) ||
                       parser.parseCommaSeparatedList(
                           AsmParser::Delimiter::Braces, parseEntry));
      }))
    return failure();

  Builder &builder = parser.getBuilder();
  sizes = builder.getDenseI64ArrayAttr(heads.extents);
  rowLengths = builder.getDenseI32ArrayAttr(lengths);
  columns = builder.getDenseI32ArrayAttr(positions);
  times = builder.getDenseF64ArrayAttr(cells);
  roles = rolesAttr(builder, heads.roles);
  return success();
}

void printSparseTable(OpAsmPrinter &printer, Operation *,
                      ArrayRef<int64_t> sizes, ArrayRef<int32_t> rowLengths,
                      ArrayRef<int32_t> columns, ArrayRef<double> times,
                      DenseI8ArrayAttr roles) {
  size_t cell = 0;
  printRows(printer, rowLengths.size(), [&](size_t row) {
    printRowHead(printer, sizes, roles, row);
    printer << '{';
    for (int32_t entry = 0; entry < rowLengths[row]; ++entry, ++cell)
      printer << (entry ? ", " : "") << columns[cell] << ": "
              << cellText(times[cell]);
    printer << '}';
  });
}

} // namespace gemm
