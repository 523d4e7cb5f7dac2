// Tensile's problem type as a name, such as Cijk_Alik_Bljk_HHS_BH.

#include "Contraction.h"

#include "gemm/Support/Text.h"
#include "llvm/ADT/StringRef.h"

using llvm::StringRef;

namespace gemm::tensile {

using enum ElementType;
using AltFp16 = TensileFeatures::AltFp16;

static std::string tensorName(char tensor, const std::vector<int64_t> &indices,
                              bool conjugated) {
  std::string name{'_', tensor};
  for (int64_t index : indices)
    name += char('i' + index);
  return conjugated ? name + 'C' : name;
}

/// hipBLASLt names three triples of types by their first alone.
static bool keepsShortName(const Contraction &type) {
  std::tuple triple(type.input, type.output, type.compute);
  return type.dialect == Dialect::HipBlasLt &&
         (triple == std::tuple(I8, I8, I32) ||
          triple == std::tuple(BF8, BF16, F32) ||
          triple == std::tuple(BF8F8, BF16, F32));
}

std::string Contraction::name() const {
  bool isFork = dialect == Dialect::HipBlasLt;
  std::string name = "C";
  auto addIf = [&](bool condition, const char *letters) {
    name += condition ? letters : "";
  };
  for (int64_t index = 0; index < indicesOfC; ++index)
    name += char('i' + index);
  name += concat(tensorName('A', indicesOfA, conjugateA),
                 tensorName('B', indicesOfB, conjugateB), '_');
  if (features.operands)
    name += concat(tensileLettersOf(features.operands->first),
                   tensileLettersOf(features.operands->second), '_');
  name +=
      tensileTypesOf(input, output, keepsShortName(*this) ? input : compute);
  addIf(isFork && xf32, "_MX_");
  addIf(useBeta, "B");
  addIf(highPrecision, "H");
  addIf(features.altFp16 != AltFp16::Off, "R");
  addIf(features.altFp16 == AltFp16::Round, "Z");
  addIf(initialStridesAB, "I");
  addIf(initialStridesCD, "Ic");
  addIf(!isFork && features.batchOfPointers, "_GB");
  addIf(!isFork && xf32, "_MX");
  addIf(!isFork && features.stochasticRounding, "_SR");
  return name;
}

static std::vector<int64_t> consumeIndices(StringRef &text, StringRef tensor) {
  std::vector<int64_t> indices;
  if (text.consume_front(tensor))
    for (; !text.empty() && text[0] >= 'i' && text[0] <= 'z';
         text = text.drop_front())
      indices.push_back(text[0] - 'i');
  return indices;
}

/// Every way to read `count` types at the start of `text`, with what follows.
/// There can be several, since B8 and F8B8 begin with other types' letters.
static std::vector<std::pair<std::vector<ElementType>, StringRef>>
readingsOf(StringRef text, int count) {
  if (count == 0)
    return {{{}, text}};
  std::vector<std::pair<std::vector<ElementType>, StringRef>> readings;
  for (int code = int(F4); code >= 0; --code) {
    StringRef rest = text;
    if (!rest.consume_front(tensileLettersOf(ElementType(code))))
      continue;
    // An N marks the older, FNUZ form of an 8-bit type.
    if (ElementType(code) >= F8)
      rest.consume_front("N");
    for (auto &reading : readingsOf(rest, count - 1)) {
      reading.first.insert(reading.first.begin(), ElementType(code));
      readings.push_back(std::move(reading));
    }
  }
  return readings;
}

/// Reads what follows the types. Fails unless that ends at a word's end.
static bool readFlags(StringRef text, Contraction &type) {
  auto consumeWord = [&](StringRef word) {
    return (text == word || text.starts_with(word.str() + '_')) &&
           text.consume_front(word);
  };
  type.xf32 = text.starts_with("_MX_B") && text.consume_front("_MX_");
  type.useBeta = text.consume_front("B");
  type.highPrecision = text.consume_front("H");
  type.features.altFp16 = text.consume_front("RZ")  ? AltFp16::Round
                          : text.consume_front("R") ? AltFp16::Truncate
                                                    : AltFp16::Off;
  type.initialStridesAB = !text.starts_with("Ic") && text.consume_front("I");
  type.initialStridesCD = text.consume_front("Ic");
  type.features.batchOfPointers = consumeWord("_GB");
  type.xf32 |= consumeWord("_MX");
  type.features.stochasticRounding = consumeWord("_SR");
  return text.empty() || text[0] == '_' || text[0] == '.';
}

static bool readThreeTypes(StringRef text, Contraction &type) {
  for (auto [types, rest] : readingsOf(text, 3)) {
    if (types[0] == types[2] || !rest.consume_front("_") ||
        !readFlags(rest, type))
      continue;
    std::tie(type.input, type.output, type.compute) =
        std::tie(types[0], types[1], types[2]);
    return true;
  }
  return false;
}

static bool readTypesAndFlags(StringRef text, Contraction &type) {
  for (auto [types, rest] : readingsOf(text, 2))
    if (rest.consume_front("_") && readThreeTypes(rest, type)) {
      type.features.operands = {types[0], types[1]};
      return true;
    }
  if (readThreeTypes(text, type))
    return true;
  for (auto [types, rest] : readingsOf(text, 1)) {
    if (!readFlags(rest, type))
      continue;
    // An old name leaves the other two types implied.
    type.input = type.output = type.compute = types[0];
    if (type.highPrecision && (type.input == I8 || type.input == I8x4))
      type.output = type.compute = I32;
    else if (type.highPrecision && bytesOf(type.input) < 4)
      type.compute = F32;
    return true;
  }
  return false;
}

std::optional<Contraction> Contraction::fromName(std::string_view name) {
  StringRef text = name;
  Contraction type;
  type.indicesOfC = std::ssize(consumeIndices(text, "C"));
  type.indicesOfA = consumeIndices(text, "_A");
  type.conjugateA = text.consume_front("C");
  type.indicesOfB = consumeIndices(text, "_B");
  type.conjugateB = text.consume_front("C");
  if (type.indicesOfC == 0 || type.indicesOfA.empty() ||
      type.indicesOfB.empty() || !text.consume_front("_") ||
      !readTypesAndFlags(text, type))
    return std::nullopt;
  return type;
}

Contraction Contraction::fromType(const ProblemType &type) {
  std::optional<Contraction> named = fromName(type.tensileName);
  return named ? *named : fromName(tensileNameOf(type)).value();
}

} // namespace gemm::tensile
