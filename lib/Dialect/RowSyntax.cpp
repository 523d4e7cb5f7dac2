// The syntax of tables: lists in braces, one row to a line.

#include "Syntax.h"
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
