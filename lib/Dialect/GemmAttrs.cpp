#include "Syntax.h"
#include "gemm/Model/Cost.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/DialectImplementation.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;

namespace gemm {
static llvm::hash_code hash_value(const Expr &expr) {
  return llvm::hash_value(expr.str());
}
static llvm::hash_code hash_value(const Constraint &constraint) {
  return llvm::hash_value(constraint.str());
}
static llvm::hash_code hash_value(const ProblemType &type) {
  return llvm::hash_value(type.str());
}
} // namespace gemm

#define GET_ATTRDEF_CLASSES
#include "gemm/Dialect/GemmAttrs.cpp.inc"

namespace gemm {

void GemmDialect::registerAttributes() {
  addAttributes<
#define GET_ATTRDEF_LIST
#include "gemm/Dialect/GemmAttrs.cpp.inc"
      >();
}

/// The text is quoted because MLIR matches the angle brackets in an attribute.
template <typename AttrT, typename T>
static Attribute parseQuoted(AsmParser &parser,
                             Result<T> (*parse)(std::string_view)) {
  SMLoc start = parser.getCurrentLocation();
  std::string text;
  if (parser.parseLess() || parser.parseString(&text) || parser.parseGreater())
    return {};
  Result<T> value = parse(text);
  if (value.ok())
    return AttrT::get(parser.getContext(), *value);
  parser.emitError(start, value.error().message);
  return {};
}

Attribute ExprAttr::parse(AsmParser &parser, Type) {
  return parseQuoted<ExprAttr>(parser, parseExpr);
}

void ExprAttr::print(AsmPrinter &printer) const {
  printer << "<\"" << getValue().str() << "\">";
}

Attribute ConstraintAttr::parse(AsmParser &parser, Type) {
  return parseQuoted<ConstraintAttr>(parser, parseConstraint);
}

void ConstraintAttr::print(AsmPrinter &printer) const {
  printer << "<\"" << getValue().str() << "\">";
}

static ParseResult parseElement(AsmParser &parser, ElementType &element) {
  SMLoc start = parser.getCurrentLocation();
  StringRef name;
  if (parser.parseKeyword(&name))
    return failure();
  std::optional<ElementType> parsed = parseElementType(name);
  if (!parsed)
    return parser.emitError(start)
           << "expects an element type such as f16 or f32, got '" << name
           << "'";
  element = *parsed;
  return parser.parseComma();
}

static ParseResult parseLayout(AsmParser &parser, ProblemType &type) {
  SMLoc start = parser.getCurrentLocation();
  StringRef layout;
  if (parser.parseKeyword(&layout))
    return failure();
  if (layout.size() != 2 || layout.find_first_not_of("NTC") != StringRef::npos)
    return parser.emitError(start)
           << "expects N, T or C for each of A and B, got '" << layout << "'";
  type.transA = Transpose(layout[0]);
  type.transB = Transpose(layout[1]);
  return success();
}

Attribute ProblemAttr::parse(AsmParser &parser, Type) {
  ProblemType type;
  if (parser.parseLess() || parseElement(parser, type.input) ||
      parseElement(parser, type.output) || parseElement(parser, type.compute) ||
      parseLayout(parser, type) ||
      (succeeded(parser.parseOptionalComma()) &&
       parser.parseString(&type.tensileName)) ||
      parser.parseGreater())
    return {};
  return get(parser.getContext(), type);
}

void ProblemAttr::print(AsmPrinter &printer) const {
  const ProblemType &type = getValue();
  printer << '<' << nameOf(type.input) << ", " << nameOf(type.output) << ", "
          << nameOf(type.compute) << ", " << type.layout();
  if (!type.tensileName.empty()) {
    printer << ", ";
    printer.printString(type.tensileName);
  }
  printer << '>';
}

LogicalResult DeviceAttr::verify(function_ref<InFlightDiagnostic()> emitError,
                                 StringRef, int64_t computeUnits) {
  if (computeUnits < 0 || computeUnits > kMaxExtent)
    return emitError() << "expects from 0 to " << kMaxExtent
                       << " compute units, got " << computeUnits;
  return success();
}

Attribute CandidateAttr::parse(AsmParser &parser, Type) {
  CandidateAttr candidate;
  if (parser.parseLess() || parseCandidate(parser, candidate) ||
      parser.parseGreater())
    return {};
  return candidate;
}

void CandidateAttr::print(AsmPrinter &printer) const {
  printer << '<';
  printCandidate(printer, *this);
  printer << '>';
}

LogicalResult
CandidateAttr::verify(function_ref<InFlightDiagnostic()> emitError,
                      FlatSymbolRefAttr, int64_t slots,
                      ArrayRef<int64_t> weights) {
  if (slots < 1 || slots > kMaxExtent)
    return emitError() << "expects from 1 to " << kMaxExtent << " slots, got "
                       << slots;
  if (weights.size() != kCostTerms || *llvm::min_element(weights) < 0)
    return emitError() << "expects a weight of at least 0 for each cost term";
  return success();
}

LogicalResult MapAttr::verify(function_ref<InFlightDiagnostic()> emitError,
                              ArrayAttr keys, ArrayAttr values) {
  if (keys.size() != values.size())
    return emitError() << "expects a value for each of " << keys.size()
                       << " keys, got " << values.size();
  return success();
}

} // namespace gemm
