// From the arguments of a logged BLAS call to its problem.

#include "BlasCall.h"

#include "Formats/Tensile/Notation/CallLabels.h"
#include "gemm/Formats/Tensile/Names.h"
#include "gemm/Support/Text.h"

#include <algorithm>
#include <unordered_map>

namespace gemm {
namespace {

/// The bits of `rocblas_gemm_flags`.
enum Flag : int64_t {
  kPackedInt8 = 0x1,
  kCuEfficiency = 0x2,
  kAltFp16 = 0x4,
  kAltFp16Round = 0x10,
  kStochasticRounding = 0x20
};

/// What the bench programs take for a size that is not given.
constexpr int64_t kDefaultExtent = 128;

bool dropPrefix(std::string_view &text, std::string_view prefix) {
  bool found = text.starts_with(prefix);
  text.remove_prefix(found ? prefix.size() : 0);
  return found;
}

bool dropSuffix(std::string_view &text, std::string_view suffix) {
  bool found = text.ends_with(suffix);
  text.remove_suffix(found ? suffix.size() : 0);
  return found;
}

/// What a function's name says.
struct Function {
  /// The letter of "sgemm", if there is one.
  std::string_view precision;
  bool batchOfPointers = false;
};

Result<Function> functionOf(const BlasArguments &arguments) {
  std::string_view name = arguments.function;
  if (arguments.hipBlasLt && (name.empty() || name == "matmul"))
    return Function{};
  if (name.empty())
    return Error{"the call names no function"};
  Function function;
  dropPrefix(name, "rocblas_");
  dropSuffix(name, "_64");
  if (!dropSuffix(name, "_ex"))
    dropSuffix(name, "_ex3");
  if (!dropSuffix(name, "_strided_batched"))
    function.batchOfPointers = dropSuffix(name, "_batched");
  if (!dropSuffix(name, "gemm") || name.size() > 1)
    return Error{concat(quote(arguments.function), " is not a GEMM")};
  function.precision = name;
  return function;
}

/// hipBLASLt's compute types such as f32_f16_r and c_f32_fast_f16_r name what
/// the operands are converted to. Empty for the others.
std::string_view conversionIn(std::string_view computeType) {
  dropPrefix(computeType, "c_");
  if (!dropPrefix(computeType, "f32_") || computeType.size() < 2)
    return {};
  dropPrefix(computeType, "fast_");
  dropSuffix(computeType, "_r");
  dropSuffix(computeType, "_fnuz");
  return computeType;
}

Result<ElementType> elementOf(std::string_view text, ElementType fallback) {
  static const std::unordered_map<std::string_view, ElementType> kSpellings = {
      {"h", ElementType::F16},       {"f16_r", ElementType::F16},
      {"s", ElementType::F32},       {"f32_r", ElementType::F32},
      {"d", ElementType::F64},       {"f64_r", ElementType::F64},
      {"c", ElementType::C32},       {"f32_c", ElementType::C32},
      {"z", ElementType::C64},       {"f64_c", ElementType::C64},
      {"bf16_r", ElementType::BF16}, {"xf32_r", ElementType::XF32},
      {"i8_r", ElementType::I8},     {"i32_r", ElementType::I32},
      {"f8_r", ElementType::F8},     {"f8_fnuz_r", ElementType::F8},
      {"bf8_r", ElementType::BF8},   {"bf8_fnuz_r", ElementType::BF8}};
  if (text.empty())
    return fallback;
  // hipBLASLt's records mark compute types with a prefix.
  std::string_view name = text;
  dropPrefix(name, "c_");
  if (!conversionIn(name).empty())
    return ElementType::F32;
  if (auto known = kSpellings.find(name); known != kSpellings.end())
    return known->second;
  if (std::optional<ElementType> type = parseElementType(name))
    return *type;
  return Error{concat(quote(text), " is not a known element type")};
}

Result<int64_t> integerOf(std::string_view name, std::string_view text,
                          int64_t fallback, int64_t most) {
  std::optional<int64_t> value = text.empty() ? fallback : parseInteger(text);
  if (!value || *value < 0 || *value > most)
    return Error{concat(name, " is ", quote(text),
                        ", not a whole number from 0 to ", most)};
  return *value;
}

/// Bench lines give a number, and newer profile records a name.
Result<int64_t> flagsOf(std::string_view text) {
  static const std::unordered_map<std::string_view, int64_t> kNames = {
      {"none", 0},
      // What rocBLAS prints for flags that it has no name for.
      {"invalid", 0},
      {"check_solution_index", 0},
      {"pack_int", kPackedInt8},
      {"use_cu_efficiency", kCuEfficiency},
      {"fp16_alt_impl", kAltFp16},
      {"fp16_alt_impl_round", kAltFp16Round},
      {"stochastic_rounding", kStochasticRounding}};
  if (auto known = kNames.find(text); known != kNames.end())
    return known->second;
  return integerOf("flags", text, 0, UINT32_MAX);
}

Result<Transpose> transposeOf(std::string_view text, const ProblemType &type) {
  std::optional<Transpose> transpose =
      text.empty() ? Transpose::N : parseTranspose(text);
  if (!transpose)
    return Error{concat("a transpose is ", quote(text), ", not N, T or C")};
  bool isReal = type.flopScale() == 1;
  return transpose == Transpose::C && isReal ? Transpose::T : *transpose;
}

/// The one input type that stands for operands of types `a` and `b`.
Result<ElementType> inputOf(ElementType a, ElementType b,
                            const BlasArguments &arguments,
                            TensileFeatures &features) {
  // hipBLASLt narrows the wider operand, unless the compute type says
  // otherwise.
  bool takesA =
      arguments.hipBlasLt ? bytesOf(a) <= bytesOf(b) : bytesOf(a) >= bytesOf(b);
  std::string_view conversion = conversionIn(arguments.computeType);
  GEMM_TRY_ASSIGN(ElementType input, elementOf(conversion, takesA ? a : b));
  if (bytesOf(input) == 1 && a == ElementType::F8 && b == ElementType::BF8)
    return ElementType::F8BF8;
  if (bytesOf(input) == 1 && a == ElementType::BF8 && b == ElementType::F8)
    return ElementType::BF8F8;
  if (input == ElementType::XF32)
    input = ElementType::F32;
  if (a != input || b != input)
    features.operands = {a, b};
  return input;
}

Result<ProblemType> typeOf(const BlasArguments &arguments,
                           const Function &function,
                           TensileFeatures &features) {
  bool lt = arguments.hipBlasLt;
  GEMM_TRY_ASSIGN(ElementType precision,
                  elementOf(function.precision.empty() ? arguments.precision
                                                       : function.precision,
                            lt ? ElementType::F16 : ElementType::F32));
  GEMM_TRY_ASSIGN(ElementType a, elementOf(arguments.aType, precision));
  GEMM_TRY_ASSIGN(ElementType b, elementOf(arguments.bType, precision));
  GEMM_TRY_ASSIGN(ElementType c, elementOf(arguments.cType, precision));

  ProblemType type;
  GEMM_TRY_ASSIGN(type.input, inputOf(a, b, arguments, features));
  GEMM_TRY_ASSIGN(type.output, elementOf(arguments.dType, c));
  // Every composite type of the 8-bit functions accumulates in f32.
  bool inF32 = lt || !arguments.compositeType.empty() ||
               arguments.function.ends_with("_ex3");
  GEMM_TRY_ASSIGN(
      type.compute,
      elementOf(arguments.computeType, inF32 ? ElementType::F32 : precision));
  if ((arguments.mathMode == "1" ||
       conversionIn(arguments.computeType) == "xf32") &&
      type.input == ElementType::F32)
    type.compute = ElementType::XF32;
  GEMM_TRY_ASSIGN(type.transA, transposeOf(arguments.transA, type));
  GEMM_TRY_ASSIGN(type.transB, transposeOf(arguments.transB, type));
  return type;
}

Result<Size> sizeOf(const BlasArguments &arguments) {
  Size size;
  GEMM_TRY_ASSIGN(size.m,
                  integerOf("m", arguments.m, kDefaultExtent, kMaxExtent));
  GEMM_TRY_ASSIGN(size.n,
                  integerOf("n", arguments.n, kDefaultExtent, kMaxExtent));
  GEMM_TRY_ASSIGN(size.k,
                  integerOf("k", arguments.k, kDefaultExtent, kMaxExtent));
  GEMM_TRY_ASSIGN(size.batch,
                  integerOf("the batch count", arguments.batch, 1, kMaxExtent));
  // With alpha 0 nothing is multiplied, and the libraries look up k = 0.
  if (parseDouble(arguments.alpha) == 0.0 &&
      parseDouble(arguments.alphaImaginary).value_or(0) == 0)
    size.k = 0;
  return size;
}

} // namespace

std::string_view *BlasArguments::slotFor(std::string_view name) {
  using Self = BlasArguments;
  static const std::unordered_map<std::string_view, std::string_view Self::*>
      kSlots = {{"f", &Self::function},
                {"function", &Self::function},
                {"rocblas_function", &Self::function},
                {"r", &Self::precision},
                {"precision", &Self::precision},
                {"a_type", &Self::aType},
                {"b_type", &Self::bType},
                {"c_type", &Self::cType},
                {"d_type", &Self::dType},
                {"compute_type", &Self::computeType},
                {"composite_compute_type", &Self::compositeType},
                {"transposeA", &Self::transA},
                {"transA", &Self::transA},
                {"transposeB", &Self::transB},
                {"transB", &Self::transB},
                {"m", &Self::m},
                {"M", &Self::m},
                {"sizem", &Self::m},
                {"n", &Self::n},
                {"N", &Self::n},
                {"sizen", &Self::n},
                {"k", &Self::k},
                {"K", &Self::k},
                {"sizek", &Self::k},
                {"batch_count", &Self::batch},
                {"batch", &Self::batch},
                {"alpha", &Self::alpha},
                {"alphai", &Self::alphaImaginary},
                {"flags", &Self::flags},
                {"math_mode", &Self::mathMode},
                {"call_count", &Self::calls},
                {"beta", &Self::beta},
                {"lda", &Self::lda},
                {"ldb", &Self::ldb},
                {"ldc", &Self::ldc},
                {"ldd", &Self::ldd},
                {"workspace", &Self::workspace},
                {"atomics_not_allowed", &Self::forbidsAtomics},
                {"atomics_mode", &Self::atomicsMode},
                {"stride_a", &Self::strideA},
                {"stride_b", &Self::strideB},
                {"stride_c", &Self::strideC},
                {"input_type", &Self::precision},
                {"output_type", &Self::cType},
                {"bias_vector", &Self::bias},
                {"bias_type", &Self::biasType},
                {"bias_source", &Self::biasSource},
                {"activation_type", &Self::activation},
                {"use_e", &Self::aux},
                {"gradient", &Self::gradient},
                {"amaxD", &Self::amax},
                {"swizzleA", &Self::swizzleA},
                {"swizzle_a", &Self::swizzleA},
                {"swizzleB", &Self::swizzleB},
                {"swizzle_b", &Self::swizzleB},
                {"scaleA", &Self::scaleA},
                {"scaleB", &Self::scaleB},
                {"scaleC", &Self::scaleC},
                {"scaleD", &Self::scaleD},
                {"scaleAlpha_vector", &Self::scaleAlpha},
                {"grouped_gemm", &Self::grouped}};
  auto slot = kSlots.find(name);
  return slot == kSlots.end() ? nullptr : &(this->*slot->second);
}

bool BlasArguments::isSwitch(std::string_view name) {
  // The scales of A and B once had no kinds.
  return isOneOf(
      name, "bias_vector use_e gradient amaxD swizzleA swizzleB scaleA scaleB "
            "scaleC scaleD scaleAlpha_vector grouped_gemm atomics_not_allowed");
}

Labels labelsOf(const BlasArguments &call) {
  using namespace tensile::label;
  Labels labels{{kBlas, call.hipBlasLt ? kHipblaslt : kRocblas}};
  for (auto [name, text] : {std::pair(kAlpha, call.alpha),
                            {kBeta, call.beta},
                            {kLda, call.lda},
                            {kLdb, call.ldb},
                            {kLdc, call.ldc},
                            {kLdd, call.ldd.empty() ? call.ldc : call.ldd},
                            {kWorkspace, call.workspace},
                            {kStrideA, call.strideA},
                            {kStrideB, call.strideB},
                            {kStrideC, call.strideC}})
    if (std::optional<double> number = parseDouble(text))
      labels[name] =
          parseInteger(text) ? std::string(text) : formatDouble(*number);
  for (auto [name, text] : {std::pair(kAux, call.aux),
                            {kGradient, call.gradient},
                            {kAmax, call.amax},
                            {kSwizzleA, call.swizzleA},
                            {kSwizzleB, call.swizzleB},
                            {kScaleCD, call.scaleC},
                            {kScaleCD, call.scaleD},
                            {kScaleAlpha, call.scaleAlpha},
                            {kGrouped, call.grouped}})
    if (isOn(text))
      labels[name] = kOn;
  if (isOn(call.forbidsAtomics) || call.atomicsMode == "atomics_not_allowed")
    labels[kDeterministic] = kOn;
  if (isOn(call.activation))
    labels[kActivation] = lowercase(call.activation);
  if (isOn(call.bias)) {
    labels[kBias] = kOn;
    if (Result<ElementType> type = elementOf(call.biasType, {});
        type.ok() && !call.biasType.empty())
      labels[kBiasType] = nameOf(*type);
    if (std::string source = lowercase(call.biasSource);
        source == "a" || source == "b")
      labels[kBiasSource] = source;
  }
  // The modes are 1 for a scalar, 2 for a vector, and more for blocks.
  auto modeOf = [](std::string_view text) {
    return parseInteger(text).value_or(isOn(text));
  };
  if (int64_t mode = std::max(modeOf(call.scaleA), modeOf(call.scaleB));
      mode > 2)
    labels[kScaleBlocks] = kOn;
  else if (mode > 0)
    labels[kScaleAB] = mode == 2 ? "vector" : "scalar";
  return labels;
}

Labels labelsToKeep(Labels stated, const TableMeaning &meaning) {
  std::erase_if(stated, [&](const auto &label) {
    return std::ranges::count(meaning.expectedLabels, label.first) +
               std::ranges::count(meaning.labelHeadings, label.first) ==
           0;
  });
  for (const auto &[name, value] : meaning.fixedLabels)
    stated[name] = value;
  return stated;
}

Result<Call> callOf(const BlasArguments &arguments) {
  GEMM_TRY_ASSIGN(Function function, functionOf(arguments));
  GEMM_TRY_ASSIGN(int64_t flags, flagsOf(arguments.flags));
  TensileFeatures features;
  GEMM_TRY_ASSIGN(ProblemType type, typeOf(arguments, function, features));
  Call call;
  GEMM_TRY_ASSIGN(call.size, sizeOf(arguments));
  GEMM_TRY_ASSIGN(call.count,
                  integerOf("the call count", arguments.calls, 1, INT64_MAX));

  if ((flags & kPackedInt8) && type.input == ElementType::I8) {
    type.input = ElementType::I8x4;
    call.size.k /= 4;
  }
  if ((flags & (kAltFp16 | kAltFp16Round)) && type.input == ElementType::F16)
    features.altFp16 = flags & kAltFp16Round
                           ? TensileFeatures::AltFp16::Round
                           : TensileFeatures::AltFp16::Truncate;
  features.batchOfPointers = function.batchOfPointers;
  features.stochasticRounding = flags & kStochasticRounding;
  type.tensileName = tensileNameOf(type, features);
  call.type = TypePattern::of(type);
  call.cuEfficiency = flags & kCuEfficiency;
  return call;
}

} // namespace gemm
