// Tensile's problem type as a map of keys.

#include "Contraction.h"

#include "gemm/Formats/Tensile/SizeRanges.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringRef.h"

namespace gemm::tensile {

using enum ElementType;
using AltFp16 = TensileFeatures::AltFp16;

/// Indices are named by the letters from i to z.
static constexpr int64_t kMaxIndices = 18;

/// The types in the order of their codes.
static llvm::ArrayRef<ElementType> typeCodesOf(Dialect dialect) {
  static constexpr std::array kTensile{F32,  F64, C32,  C64, F16, I8x4,  I32,
                                       BF16, I8,  XF32, F8,  BF8, F8BF8, BF8F8};
  static constexpr std::array kHipBlasLt{
      F32, F64, C32,   C64,   F16, I8x4, I32,   BF16,  I8, I64, XF32,
      F8,  BF8, F8BF8, BF8F8, F8,  BF8,  F8BF8, BF8F8, F6, BF6, F4};
  return dialect == Dialect::Tensile ? llvm::ArrayRef<ElementType>(kTensile)
                                     : kHipBlasLt;
}

std::optional<ElementType> elementOfCode(const Value &code, Dialect dialect) {
  // An N marks the older, FNUZ form of an 8-bit type.
  std::string text = code.str();
  llvm::StringRef letters = text;
  if (letters.ends_with_insensitive("8n"))
    letters = letters.drop_back();
  for (auto [number, type] : llvm::enumerate(typeCodesOf(dialect)))
    if (code == Value(int64_t(number)) ||
        letters.equals_insensitive(tensileLettersOf(type)))
      return type;
  return std::nullopt;
}

bool isOcpCode(const Value &code) {
  const auto *number = code.getIf<int64_t>();
  return number && *number >= 15 && *number <= 18;
}

namespace {
struct MapReader {
  const Document &document;
  const Value &map;
  Dialect dialect;

  bool flag(std::string_view key, bool otherwise = false) const {
    const Value *value = map.find(key);
    return value ? isTrue(value) : otherwise;
  }

  Result<ElementType> type(std::string_view key, ElementType otherwise) const {
    const Value *value = map.find(key);
    if (!value)
      return otherwise;
    if (std::optional<ElementType> type = elementOfCode(*value, dialect))
      return *type;
    return document.unexpected(*value, "the code of a data type");
  }

  Result<std::vector<int64_t>> indices(std::string_view key) const {
    GEMM_TRY_ASSIGN(const Value *value, document.entry(map, key));
    GEMM_TRY_ASSIGN(const auto *items,
                    document.list(*value, "a list of indices"));
    if (items->empty())
      return document.unexpected(*value, "a list of indices");
    std::vector<int64_t> indices;
    for (const Value &item : *items) {
      GEMM_TRY_ASSIGN(indices.emplace_back(),
                      document.integer(item, "an index", 0, kMaxIndices - 1));
    }
    return indices;
  }

  Status readIndices(Contraction &type) const {
    const Value *operation = map.find("OperationType");
    if (operation && operation->str() != "GEMM") {
      GEMM_TRY_ASSIGN(type.indicesOfA, indices("IndexAssignmentsA"));
      GEMM_TRY_ASSIGN(type.indicesOfB, indices("IndexAssignmentsB"));
      GEMM_TRY_ASSIGN(const Value *count, document.entry(map, "NumIndicesC"));
      GEMM_TRY_ASSIGN(
          type.indicesOfC,
          document.integer(*count, "a count of indices", 1, kMaxIndices));
      return {};
    }
    int64_t sum = type.indicesOfC = flag("Batched") ? 3 : 2;
    using Indices = std::vector<int64_t>;
    type.indicesOfA = flag("TransposeA") ? Indices{sum, 0} : Indices{0, sum};
    type.indicesOfB =
        flag("TransposeB", true) ? Indices{1, sum} : Indices{sum, 1};
    if (flag("Batched")) {
      type.indicesOfA.push_back(2);
      type.indicesOfB.push_back(2);
    }
    return {};
  }

  Status readTypes(Contraction &result) const {
    GEMM_TRY(document.entry(map, "DataType"));
    GEMM_TRY_ASSIGN(result.input, type("DataType", F32));
    GEMM_TRY_ASSIGN(result.output, type("DestDataType", result.input));
    GEMM_TRY_ASSIGN(result.compute, type("ComputeDataType", result.output));
    if ((result.input == F16 || result.input == BF16) &&
        result.compute == result.input && flag("HighPrecisionAccumulate"))
      result.compute = F32;
    GEMM_TRY_ASSIGN(ElementType multiply, type("F32XdlMathOp", F32));
    result.xf32 = result.input == F32 && multiply == XF32;
    GEMM_TRY_ASSIGN(ElementType a, type("DataTypeA", result.input));
    GEMM_TRY_ASSIGN(ElementType b, type("DataTypeB", result.input));
    bool isMixedPair =
        std::tuple(a, b, result.input) == std::tuple(F8, BF8, F8BF8) ||
        std::tuple(a, b, result.input) == std::tuple(BF8, F8, BF8F8);
    if (!isMixedPair && (a != result.input || b != result.input))
      result.features.operands = {a, b};
    return {};
  }
};
} // namespace

Result<Contraction> Contraction::fromMap(const Document &document,
                                         const Value &map, Dialect dialect) {
  MapReader reader{document, map, dialect};
  Contraction type;
  type.dialect = dialect;
  GEMM_TRY(reader.readTypes(type));
  GEMM_TRY(reader.readIndices(type));
  type.conjugateA = reader.flag("ComplexConjugateA");
  type.conjugateB = reader.flag("ComplexConjugateB");
  type.useBeta = reader.flag("UseBeta", true);
  type.highPrecision = reader.flag("HighPrecisionAccumulate") &&
                       !reader.flag("SilentHighPrecisionAccumulate");
  type.initialStridesAB = reader.flag("UseInitialStridesAB");
  type.initialStridesCD = reader.flag("UseInitialStridesCD");
  if (reader.flag("Fp16AltImpl"))
    type.features.altFp16 =
        reader.flag("Fp16AltImplRound") ? AltFp16::Round : AltFp16::Truncate;
  type.features.batchOfPointers = !reader.flag("StridedBatched", true);
  type.features.stochasticRounding = reader.flag("StochasticRounding");
  return type;
}

std::vector<Dim> Contraction::dims() const {
  int64_t count = std::max({indicesOfC, std::ranges::max(indicesOfA) + 1,
                            std::ranges::max(indicesOfB) + 1});
  std::vector<Dim> dims(count, Dim::K);
  for (int64_t index = 0; index < indicesOfC; ++index) {
    bool inA = llvm::is_contained(indicesOfA, index),
         inB = llvm::is_contained(indicesOfB, index);
    dims[index] = inA == inB ? Dim::Batch : inA ? Dim::M : Dim::N;
  }
  return dims;
}

bool Contraction::isGemm() const {
  return std::ranges::equal(dims(), kBatchedIndices) ||
         std::ranges::equal(dims(), kUnbatchedIndices);
}

ProblemType Contraction::problemType() const {
  auto transpose = [](bool swapped, bool conjugated) {
    return !swapped ? Transpose::N : conjugated ? Transpose::C : Transpose::T;
  };
  return {input,
          output,
          xf32 ? XF32 : compute,
          transpose(indicesOfA.front() >= indicesOfC, conjugateA),
          transpose(indicesOfB.front() < indicesOfC, conjugateB),
          name()};
}

Value Contraction::toMap(const Value::Map &stated) const {
  auto code = [&](ElementType type) {
    llvm::ArrayRef<ElementType> codes = typeCodesOf(dialect);
    return Value(int64_t(llvm::find(codes, type) - codes.begin()));
  };
  auto list = [](const std::vector<int64_t> &indices) {
    return Value::List(indices.begin(), indices.end());
  };
  std::vector<Dim> all = dims();
  auto indicesOf = [&](std::initializer_list<Dim> wanted) {
    Value::List indices;
    for (auto [index, dim] : llvm::enumerate(all))
      if (llvm::is_contained(wanted, dim))
        indices.emplace_back(int64_t(index));
    return indices;
  };
  ProblemType type = problemType();
  bool transposeA = type.transA != Transpose::N,
       transposeB = type.transB != Transpose::N;
  Value::Map map{{"Batched", llvm::is_contained(all, Dim::Batch)},
                 {"ComplexConjugateA", conjugateA},
                 {"ComplexConjugateB", conjugateB},
                 {"ComputeDataType", code(compute)},
                 {"DataType", code(input)},
                 {"DestDataType", code(output)},
                 {"F32XdlMathOp", code(xf32 ? XF32 : F32)},
                 {"Fp16AltImpl", features.altFp16 != AltFp16::Off},
                 {"Fp16AltImplRound", features.altFp16 == AltFp16::Round},
                 {"HighPrecisionAccumulate", highPrecision},
                 {"Index0", 0},
                 {"Index1", indicesOf({Dim::N}).empty()
                                ? Value(1)
                                : indicesOf({Dim::N}).front()},
                 {"IndexAssignmentsA", list(indicesOfA)},
                 {"IndexAssignmentsB", list(indicesOfB)},
                 {"IndexUnroll", std::ssize(all) - 1},
                 {"IndicesBatch", indicesOf({Dim::Batch})},
                 {"IndicesFree", indicesOf({Dim::M, Dim::N})},
                 {"IndicesSummation", indicesOf({Dim::K})},
                 {"NumIndicesC", indicesOfC},
                 {"OperationType", isGemm() ? "GEMM" : "TensorContraction"},
                 {"StochasticRounding", features.stochasticRounding},
                 {"StridedBatched", !features.batchOfPointers},
                 {"TLUA", !transposeA},
                 {"TLUB", transposeB},
                 {"TotalIndices", std::ssize(all)},
                 {"TransposeA", transposeA},
                 {"TransposeB", transposeB},
                 {"UseBeta", useBeta},
                 {"UseInitialStridesAB", initialStridesAB},
                 {"UseInitialStridesCD", initialStridesCD}};
  // Readers tell hipBLASLt's files by this key.
  if (dialect == Dialect::HipBlasLt)
    map.emplace_back("GroupedGemm", false);
  if (features.operands)
    map.insert(map.end(), {{"DataTypeA", code(features.operands->first)},
                           {"DataTypeB", code(features.operands->second)}});
  Value whole = std::move(map);
  for (const auto &[key, value] : stated)
    setEntry(whole, key.str(), value);
  return whole;
}

} // namespace gemm::tensile
