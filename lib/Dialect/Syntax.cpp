// The syntax of versions, expressions, parameters, costs and cases.

#include "Syntax.h"

#include "gemm/Model/Cost.h"
#include "gemm/Support/Text.h"
#include "mlir/IR/Builders.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;

namespace gemm {

ParseResult parseVersion(OpAsmParser &parser, IntegerAttr &version) {
  SMLoc start = parser.getCurrentLocation();
  int64_t number = 0;
  if (parser.parseInteger(number))
    return failure();
  version = parser.getBuilder().getI64IntegerAttr(number);
  // Checked here, before syntax from the future can give a vaguer error.
  return GemmDialect::checkVersion(number,
                                   [&] { return parser.emitError(start); });
}

void printVersion(OpAsmPrinter &printer, Operation *, IntegerAttr version) {
  printer << version.getInt();
}

ParseResult parseExtents(OpAsmParser &parser, DenseI64ArrayAttr &extents) {
  extents =
      cast_if_present<DenseI64ArrayAttr>(DenseI64ArrayAttr::parse(parser, {}));
  return success(bool(extents));
}

void printExtents(OpAsmPrinter &printer, Operation *,
                  DenseI64ArrayAttr extents) {
  printer.printStrippedAttrOrType(extents);
}

/// Consumes the next token if it can be part of an expression, and returns its
/// text. MLIR lexes `<=` as two tokens.
static std::optional<std::string> takeExprToken(AsmParser &parser,
                                                bool inParentheses) {
  static constexpr StringRef kWords[] = {"m",   "n",       "k",   "batch",
                                         "mod", "ceildiv", "min", "max"};
  static constexpr std::pair<ParseResult (AsmParser::*)(), const char *>
      kSymbols[] = {{&AsmParser::parseOptionalPlus, "+"},
                    {&AsmParser::parseOptionalStar, "*"},
                    {&AsmParser::parseOptionalSlash, "/"},
                    {&AsmParser::parseOptionalMinus, "-"},
                    {&AsmParser::parseOptionalComma, ","},
                    {&AsmParser::parseOptionalLess, "<"},
                    {&AsmParser::parseOptionalGreater, ">"},
                    {&AsmParser::parseOptionalEqual, "="},
                    {&AsmParser::parseOptionalLParen, "("}};
  for (auto [parse, text] : kSymbols)
    if (succeeded((parser.*parse)()))
      return text;
  if (inParentheses && succeeded(parser.parseOptionalRParen()))
    return ")";
  StringRef word;
  if (succeeded(inParentheses ? parser.parseOptionalKeyword(&word)
                              : parser.parseOptionalKeyword(&word, kWords)))
    return concat(' ', std::string_view(word), ' ');
  APInt number;
  if (OptionalParseResult parsed = parser.parseOptionalInteger(number);
      parsed.has_value() && succeeded(*parsed))
    return concat(' ', llvm::toString(number, 10, /*Signed=*/true), ' ');
  return std::nullopt;
}

/// MLIR's lexer gives up on C's operators before we see them as tokens, so this
/// looks ahead in the text, as far as an expression could reach.
static ParseResult refuseCOperators(AsmParser &parser) {
  static constexpr std::pair<StringRef, StringRef> kSpellings[] = {
      {"%", "mod"}, {"!=", "<>"}, {"!", "not"}, {"&&", "and"},
      {"&", "and"}, {"||", "or"}, {"|", "or"}};
  for (const char *at = parser.getCurrentLocation().getPointer();
       !std::strchr("{}\"@#", *at); ++at) {
    StringRef next(at, 2);
    if (next == "//")
      at += std::strcspn(at, "\n") - 1;
    for (auto [theirs, ours] : kSpellings)
      if (next.starts_with(theirs))
        return parser.emitError(SMLoc::getFromPointer(at))
               << "cannot take '" << theirs << "', which MLIR reserves; write '"
               << ours << "'";
  }
  return success();
}

/// Gathers tokens for the parser that CSV files use too, so that there is one
/// grammar.
template <typename AttrT, typename T>
static ParseResult parseTokens(AsmParser &parser, AttrT &attribute,
                               Result<T> (*parse)(std::string_view)) {
  SMLoc start = parser.getCurrentLocation();
  if (refuseCOperators(parser))
    return failure();
  std::string text;
  int open = 0;
  while (std::optional<std::string> token = takeExprToken(parser, open > 0)) {
    text += *token;
    open += int(token == "(") - int(token == ")");
  }
  if (text.empty())
    return parser.emitError(start,
                            "expected an expression of m, n, k and batch");
  Result<T> value = parse(text);
  if (!value.ok())
    return parser.emitError(start, value.error().message);
  attribute = AttrT::get(parser.getContext(), *value);
  return success();
}

ParseResult parseSubject(OpAsmParser &parser, ExprAttr &subject) {
  return parseTokens(parser, subject, parseExpr);
}

void printSubject(OpAsmPrinter &printer, Operation *, ExprAttr subject) {
  printer << subject.getValue().str();
}

ParseResult parseCondition(OpAsmParser &parser, ConstraintAttr &condition) {
  return parseTokens(parser, condition, parseConstraint);
}

void printCondition(OpAsmPrinter &printer, Operation *,
                    ConstraintAttr condition) {
  // MLIR's lexer takes a `!` for the start of a type.
  printer << '('
          << llvm::join(llvm::split(condition.getValue().str(), "!="), "<>")
          << ')';
}

std::string floatLiteral(double value) {
  std::string text = formatDouble(value);
  if (text.find('.') == text.npos)
    text.insert(std::min(text.find('e'), text.size()), ".0");
  return text;
}

ParseResult parseParameters(OpAsmParser &parser, DictionaryAttr &parameters) {
  NamedAttrList entries;
  if (parser.parseOptionalAttrDict(entries))
    return failure();
  parameters = entries.getDictionary(parser.getContext());
  return success();
}

OptionalParseResult parseOptionalParameters(OpAsmParser &parser,
                                            DictionaryAttr &parameters) {
  if (parseParameters(parser, parameters))
    return failure();
  if (parameters.empty())
    parameters = nullptr;
  return success();
}

static void printParameter(OpAsmPrinter &printer, Attribute value);

/// Maps stand one to a line.
static void printList(OpAsmPrinter &printer, ArrayAttr list) {
  printer << '[';
  printer.increaseIndent();
  for (auto [index, item] : llvm::enumerate(list)) {
    bool ownLine = isa<DictionaryAttr>(item);
    printer << (index == 0 ? "" : ownLine ? "," : ", ");
    if (ownLine)
      printer.printNewline();
    printParameter(printer, item);
  }
  printer.decreaseIndent();
  printer << ']';
}

/// Leaves out the types that MLIR assumes.
static void printParameter(OpAsmPrinter &printer, Attribute value) {
  if (auto whole = dyn_cast<IntegerAttr>(value);
      whole && whole.getType().isSignlessInteger(64))
    printer << whole.getInt();
  else if (auto real = dyn_cast<FloatAttr>(value);
           real && real.getType().isF64() && real.getValue().isFinite())
    printer << floatLiteral(real.getValueAsDouble());
  else if (auto map = dyn_cast<DictionaryAttr>(value))
    printParameters(printer, nullptr, map);
  else if (auto list = dyn_cast<ArrayAttr>(value))
    printList(printer, list);
  else
    printer << value;
}

void printParameters(OpAsmPrinter &printer, Operation *owner,
                     DictionaryAttr parameters) {
  constexpr size_t kMostOnOneLine = 8;
  bool oneToALine = parameters.size() > kMostOnOneLine &&
                    isa_and_present<DefaultsOp, LibraryOp>(owner);
  printer << '{';
  printer.increaseIndent();
  for (auto [index, entry] : llvm::enumerate(parameters)) {
    printer << (index == 0 ? "" : oneToALine ? "," : ", ");
    if (oneToALine)
      printer.printNewline();
    printer.printKeywordOrString(entry.getName());
    printer << " = ";
    printParameter(printer, entry.getValue());
  }
  printer.decreaseIndent();
  if (oneToALine)
    printer.printNewline();
  printer << '}';
}

ParseResult parseSolutionName(AsmParser &parser, FlatSymbolRefAttr &solution) {
  StringAttr name;
  if (parser.parseSymbolName(name))
    return failure();
  solution = FlatSymbolRefAttr::get(name);
  return success();
}

/// `weight` or `weight * term`.
static ParseResult parseCostTerm(AsmParser &parser,
                                 MutableArrayRef<int64_t> weights) {
  SMLoc start = parser.getCurrentLocation();
  int64_t weight = 0;
  StringRef name = nameOf(CostTerm::Fixed);
  if (parser.parseInteger(weight) ||
      (succeeded(parser.parseOptionalStar()) && parser.parseKeyword(&name)))
    return failure();
  std::vector<std::string> known;
  for (size_t term = 0; term < kCostTerms; ++term) {
    if (known.emplace_back(nameOf(CostTerm(term))) != name)
      continue;
    if (std::exchange(weights[term], weight) != 0)
      return parser.emitError(start)
             << "has the cost term '" << name << "' twice";
    return success();
  }
  return parser.emitError(start) << "expects a cost term (" << join(known, ", ")
                                 << "), got '" << name << "'";
}

ParseResult parseCandidate(AsmParser &parser, CandidateAttr &candidate) {
  SMLoc start = parser.getCurrentLocation();
  FlatSymbolRefAttr solution;
  int64_t slots = 1;
  SmallVector<int64_t> weights(kCostTerms);
  if (parseSolutionName(parser, solution) ||
      (succeeded(parser.parseOptionalKeyword("slots")) &&
       parser.parseInteger(slots)) ||
      parser.parseKeyword("cost") || parser.parseLParen())
    return failure();
  do {
    if (parseCostTerm(parser, weights))
      return failure();
  } while (succeeded(parser.parseOptionalPlus()));
  candidate = parser.getChecked<CandidateAttr>(
      start, parser.getContext(), solution, slots, ArrayRef(weights));
  return failure(!candidate || parser.parseRParen());
}

void printCandidate(AsmPrinter &printer, CandidateAttr candidate) {
  std::vector<std::string> terms;
  for (auto [term, weight] : llvm::enumerate(candidate.getWeights()))
    if (weight != 0)
      terms.push_back(CostTerm(term) == CostTerm::Fixed
                          ? concat(weight)
                          : concat(weight, " * ", nameOf(CostTerm(term))));
  printer << candidate.getSolution();
  if (candidate.getSlots() != 1)
    printer << " slots " << candidate.getSlots();
  printer << " cost(" << (terms.empty() ? "0" : join(terms, " + ")) << ')';
}

ParseResult parseNoElse(OpAsmParser &parser, ConstraintAttr) {
  SMLoc start = parser.getCurrentLocation();
  StringRef word;
  if (failed(parser.parseOptionalKeyword(&word, {"else", "otherwise"})))
    return success();
  return parser.emitError(start)
         << "has no '" << word
         << "'; put those rules after it, where a size goes that it does not "
            "answer, or write 'gemm.range ... upto N {...} otherwise {...}'";
}

ParseResult parseCases(OpAsmParser &parser, DenseI64ArrayAttr &bounds,
                       SmallVectorImpl<std::unique_ptr<Region>> &cases) {
  auto parseCase = [&] {
    Region &body = *cases.emplace_back(std::make_unique<Region>());
    ParseResult parsed = parser.parseRegion(body);
    if (body.empty())
      body.emplaceBlock();
    return parsed;
  };
  SmallVector<int64_t> limits;
  while (succeeded(parser.parseOptionalKeyword("upto")))
    if (parser.parseInteger(limits.emplace_back()) || parseCase())
      return failure();
  bounds = parser.getBuilder().getDenseI64ArrayAttr(limits);
  SMLoc start = parser.getCurrentLocation();
  if (StringRef word;
      succeeded(parser.parseOptionalKeyword(&word, {"else", "default"})))
    return parser.emitError(start)
           << "has no '" << word << "'; write 'otherwise'";
  // The verifier reports a missing default.
  return succeeded(parser.parseOptionalKeyword("otherwise"))
             ? parseCase()
             : ParseResult::success();
}

void printCases(OpAsmPrinter &printer, Operation *, ArrayRef<int64_t> bounds,
                RegionRange cases) {
  for (auto [index, body] : llvm::enumerate(cases)) {
    printer << (index == 0 ? "" : " ")
            << (index < bounds.size() ? concat("upto ", bounds[index], ' ')
                                      : "otherwise ");
    printer.printRegion(*body);
  }
}

} // namespace gemm
