// The syntax of `gemm.nearest`.

#include "Syntax.h"
#include "mlir/IR/Builders.h"
#include "llvm/ADT/MapVector.h"

#include <cmath>
#include <map>

using namespace mlir;

namespace gemm {

ParseResult parseMetric(OpAsmParser &parser, StringAttr &metric) {
  StringRef name;
  if (parser.parseKeyword(&name))
    return failure();
  metric = parser.getBuilder().getStringAttr(name);
  return success();
}

void printMetric(OpAsmPrinter &printer, Operation *, StringAttr metric) {
  printer << metric.getValue();
}

namespace {

struct TunedSizesParser {
  OpAsmParser &parser;
  Builder &builder = parser.getBuilder();
  /// The solutions that have been given numbers.
  std::map<int64_t, FlatSymbolRefAttr> legend;
  SmallVector<int64_t> extents;
  SmallVector<Attribute> solutions, speeds, keys;

  ParseResult parseLegendEntry() {
    SMLoc start = parser.getCurrentLocation();
    int64_t number = 0;
    if (parser.parseInteger(number) || parser.parseEqual())
      return failure();
    if (legend.contains(number))
      return parser.emitError(start)
             << "gives the number " << number << " twice";
    return parseSolutionName(parser, legend[number]);
  }

  ParseResult parseSolution() {
    if (StringAttr name; succeeded(parser.parseOptionalSymbolName(name))) {
      solutions.push_back(FlatSymbolRefAttr::get(name));
      return success();
    }
    SMLoc start = parser.getCurrentLocation();
    int64_t number = 0;
    if (parser.parseInteger(number))
      return failure();
    if (!legend.contains(number))
      return parser.emitError(start)
             << "expects a solution's name or a number given in 'with', got "
             << number;
    solutions.push_back(legend[number]);
    return success();
  }

  ParseResult parseSpeed() {
    bool isStated = succeeded(parser.parseOptionalKeyword("speed"));
    if (isStated && failed(parser.parseOptionalKeyword("inf")))
      return parser.parseAttribute(speeds.emplace_back());
    speeds.push_back(builder.getF64FloatAttr(isStated ? HUGE_VAL : 0));
    return success();
  }

  ParseResult parseKey() {
    SmallVector<int64_t> key;
    if (succeeded(parser.parseOptionalKeyword("key")) &&
        parser.parseCommaSeparatedList(AsmParser::Delimiter::Square, [&] {
          return parser.parseInteger(key.emplace_back());
        }))
      return failure();
    keys.push_back(builder.getDenseI64ArrayAttr(key));
    return success();
  }

  ParseResult parse() {
    if (succeeded(parser.parseOptionalKeyword("with")) &&
        parseRows(parser, [&] { return parseLegendEntry(); }))
      return failure();
    return parseRows(parser, [&] {
      return failure(parseSizeKey(parser, extents) || parseSolution() ||
                     parseSpeed() || parseKey());
    });
  }
};

} // namespace

ParseResult parseTunedSizes(OpAsmParser &parser, DenseI64ArrayAttr &sizes,
                            ArrayAttr &solutions, ArrayAttr &speeds,
                            ArrayAttr &keys) {
  TunedSizesParser table{parser};
  if (table.parse())
    return failure();
  sizes = table.builder.getDenseI64ArrayAttr(table.extents);
  solutions = table.builder.getArrayAttr(table.solutions);
  speeds = table.builder.getArrayAttr(table.speeds);
  keys = table.builder.getArrayAttr(table.keys);
  return success();
}

static void printSpeed(OpAsmPrinter &printer, Attribute speed) {
  auto real = dyn_cast<FloatAttr>(speed);
  if (!real)
    printer << " speed " << cast<IntegerAttr>(speed).getInt();
  else if (real.getValue().isPosInfinity())
    printer << " speed inf";
  else if (!real.getValue().isFinite())
    printer << " speed " << real;
  else if (!real.getValue().isPosZero())
    printer << " speed " << floatLiteral(real.getValueAsDouble());
}

void printTunedSizes(OpAsmPrinter &printer, Operation *,
                     ArrayRef<int64_t> sizes, ArrayAttr solutions,
                     ArrayAttr speeds, ArrayAttr keys) {
  constexpr size_t kLongestNameInRow = 32;
  llvm::MapVector<Attribute, size_t> legend;
  for (auto name : solutions.getAsRange<FlatSymbolRefAttr>())
    if (name.getValue().size() > kLongestNameInRow)
      legend.insert({name, legend.size()});
  if (!legend.empty()) {
    printer << "with ";
    printRows(printer, legend.size(), [&](size_t number) {
      printer << number << " = " << legend.begin()[number].first;
    });
    printer << ' ';
  }
  printRows(printer, solutions.size(), [&](size_t row) {
    printSizeKey(printer, sizeAt(sizes, row));
    if (legend.contains(solutions[row]))
      printer << legend[solutions[row]];
    else
      printer << solutions[row];
    printSpeed(printer, speeds[row]);
    if (auto key = cast<DenseI64ArrayAttr>(keys[row]); !key.empty()) {
      printer << " key ";
      printer.printStrippedAttrOrType(key);
    }
  });
}

} // namespace gemm
