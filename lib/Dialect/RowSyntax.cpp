// The syntax of tables: lists in braces, one row to a line.

#include "Syntax.h"
#include "gemm/Model/Table.h"
#include "gemm/Support/Text.h"
#include "mlir/IR/Builders.h"

using namespace mlir;

namespace gemm {

ParseResult parseRows(AsmParser &parser, function_ref<ParseResult()> parseRow) {
  if (parser.parseLBrace())
    return failure();
  while (failed(parser.parseOptionalRBrace())) {
    if (parseRow())
      return failure();
    (void)parser.parseOptionalComma();
  }
  return success();
}

void printRows(OpAsmPrinter &printer, size_t count,
               function_ref<void(size_t)> printRow) {
  printer << '{';
  printer.increaseIndent();
  for (size_t row = 0; row < count; ++row) {
    printer.printNewline();
    printRow(row);
  }
  printer.decreaseIndent();
  printer.printNewline();
  printer << '}';
}

ParseResult parseSizeKey(AsmParser &parser, SmallVectorImpl<int64_t> &extents) {
  SMLoc start = parser.getCurrentLocation();
  size_t before = extents.size();
  if (parser.parseCommaSeparatedList(AsmParser::Delimiter::Square, [&] {
        return parser.parseInteger(extents.emplace_back());
      }))
    return failure();
  size_t count = extents.size() - before;
  if (count != 3 && count != 4)
    return parser.emitError(start)
           << "expects [m, n, k] or [m, n, k, batch], got " << count
           << " numbers";
  extents.resize(before + 4, 1);
  return parser.parseArrow();
}

void printSizeKey(AsmPrinter &printer, const Size &size) {
  printer << '[' << size.m << ", " << size.n << ", " << size.k;
  if (size.batch != 1)
    printer << ", " << size.batch;
  printer << "] -> ";
}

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

ParseResult parseTable(OpAsmParser &parser, ArrayAttr solutions,
                       DenseIntElementsAttr &sizes, DenseElementsAttr &times,
                       DenseI8ArrayAttr &roles) {
  if (succeeded(parser.parseOptionalKeyword("sizes")))
    return failure(parser.parseAttribute(sizes) ||
                   parser.parseKeyword("times") ||
                   parser.parseAttribute(times) ||
                   (succeeded(parser.parseOptionalKeyword("roles")) &&
                    parser.parseCustomAttributeWithFallback(roles)));

  SmallVector<int64_t> extents;
  SmallVector<double> cells;
  SmallVector<int8_t> marks;
  auto parseRow = [&]() -> ParseResult {
    SMLoc start = parser.getCurrentLocation();
    StringRef mark;
    (void)parser.parseOptionalKeyword(&mark, kRoleMarks);
    marks.push_back(int8_t(llvm::find(kRoleMarks, mark) - kRoleMarks));
    size_t before = cells.size();
    if (parseSizeKey(parser, extents) ||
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
  int64_t rows = std::ssize(marks);
  sizes = DenseIntElementsAttr::get(
      RankedTensorType::get({rows, 4}, builder.getI64Type()), extents);
  times = DenseElementsAttr::get(
      RankedTensorType::get({rows, int64_t(solutions.size())},
                            builder.getF64Type()),
      ArrayRef(cells));
  if (llvm::count(marks, int8_t(RowRole::Sample)) != rows)
    roles = builder.getDenseI8ArrayAttr(marks);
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
    if (roles && RowRole(roles[row]) != RowRole::Sample)
      printer << kRoleMarks[roles[row]] << ' ';
    printSizeKey(printer, sizeAt(extents, row));
    printer << '[';
    llvm::interleaveComma(
        ArrayRef(cells).slice(row * solutions.size(), solutions.size()),
        printer, [&](double cell) { printer << cellText(cell); });
    printer << ']';
  });
}

ParseResult parseCalls(OpAsmParser &parser, DenseI64ArrayAttr &sizes,
                       DenseI64ArrayAttr &calls) {
  SmallVector<int64_t> extents, counts;
  if (parseRows(parser, [&] {
        return failure(parseSizeKey(parser, extents) ||
                       parser.parseInteger(counts.emplace_back()));
      }))
    return failure();
  sizes = parser.getBuilder().getDenseI64ArrayAttr(extents);
  calls = parser.getBuilder().getDenseI64ArrayAttr(counts);
  return success();
}

void printCalls(OpAsmPrinter &printer, Operation *, ArrayRef<int64_t> sizes,
                ArrayRef<int64_t> calls) {
  printRows(printer, calls.size(), [&](size_t row) {
    printSizeKey(printer, sizeAt(sizes, row));
    printer << calls[row];
  });
}

ParseResult parseEntries(OpAsmParser &parser, DenseI64ArrayAttr &sizes,
                         ArrayAttr &solutions) {
  SmallVector<int64_t> extents;
  SmallVector<FlatSymbolRefAttr> names;
  if (parseRows(parser, [&] {
        return failure(parseSizeKey(parser, extents) ||
                       parseSolutionName(parser, names.emplace_back()));
      }))
    return failure();
  sizes = parser.getBuilder().getDenseI64ArrayAttr(extents);
  solutions =
      parser.getBuilder().getArrayAttr(llvm::to_vector_of<Attribute>(names));
  return success();
}

void printEntries(OpAsmPrinter &printer, Operation *, ArrayRef<int64_t> sizes,
                  ArrayAttr solutions) {
  printRows(printer, solutions.size(), [&](size_t row) {
    printSizeKey(printer, sizeAt(sizes, row));
    printer << solutions[row];
  });
}

ParseResult parseCandidates(OpAsmParser &parser, ArrayAttr &candidates) {
  SmallVector<CandidateAttr> parsed;
  if (parseRows(parser,
                [&] { return parseCandidate(parser, parsed.emplace_back()); }))
    return failure();
  candidates =
      parser.getBuilder().getArrayAttr(llvm::to_vector_of<Attribute>(parsed));
  return success();
}

void printCandidates(OpAsmPrinter &printer, Operation *, ArrayAttr candidates) {
  printRows(printer, candidates.size(), [&](size_t row) {
    printCandidate(printer, cast<CandidateAttr>(candidates[row]));
  });
}

} // namespace gemm
