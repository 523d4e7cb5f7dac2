#include "ChoiceFiles.h"

#include "BenchRows.h"
#include "Formats/Tensile/Notation/CallLabels.h"
#include "Formats/Tensile/Notation/Versions.h"

namespace gemm::tensile {
namespace {

constexpr const char *kGiveVersions =
    "; give --versions a file from the machine that is to read this one";

/// A call's arguments. Those that the workload left out are of whole matrices.
struct CallArguments {
  explicit CallArguments(const Call &call)
      : call(call), type(call.type.resolve()), size(call.size) {
    std::tie(a, b) = Contraction::fromType(type).features.operands.value_or(
        std::pair(type.input, type.input));
    if (type.input == ElementType::F8BF8 || type.input == ElementType::BF8F8)
      std::tie(a, b) = type.input == ElementType::F8BF8
                           ? std::pair(ElementType::F8, ElementType::BF8)
                           : std::pair(ElementType::BF8, ElementType::F8);
  }

  int64_t whole(const char *name, int64_t otherwise) const {
    return parseInteger(labelOf(call.labels, name)).value_or(otherwise);
  }
  double real(const char *name, double otherwise) const {
    return parseDouble(labelOf(call.labels, name)).value_or(otherwise);
  }
  bool has(const char *feature) const {
    return label::isOn(labelOf(call.labels, feature));
  }

  const Call &call;
  ProblemType type;
  Size size;
  ElementType a, b;
  bool isAPlain = type.transA == Transpose::N,
       isBPlain = type.transB == Transpose::N;
  int64_t lda = whole(label::kLda, isAPlain ? size.m : size.k),
          ldb = whole(label::kLdb, isBPlain ? size.k : size.n),
          ldc = whole(label::kLdc, size.m), ldd = whole(label::kLdd, ldc),
          strideA = whole(label::kStrideA,
                          saturatingMul(lda, isAPlain ? size.k : size.m)),
          strideB = whole(label::kStrideB,
                          saturatingMul(ldb, isBPlain ? size.n : size.k)),
          strideC = whole(label::kStrideC, saturatingMul(ldc, size.n));
};

template <typename... Cells>
std::string csvLine(const Cells &...cells) {
  return join({concat(cells)...}, ",") + '\n';
}

std::string benchNameOf(ElementType type) {
  return type == ElementType::C32   ? "f32_c"
         : type == ElementType::C64 ? "f64_c"
                                    : concat(nameOf(type), "_r");
}

/// Both readers take only numbers above 0.
Result<int64_t> overrideIndexOf(const Choice &choice, Dialect library) {
  const char *name = library == Dialect::Tensile ? "rocBLAS" : "hipBLASLt";
  if (!choice.index || choice.index->library != library)
    return Error{concat("its choice is not one of ", name, "'s solutions")};
  if (choice.index->number <= 0)
    return Error{concat(name, " does not take the index ", choice.index->number,
                        " from a file")};
  return choice.index->number;
}

Result<std::string> hipblasltHead(const Versions &versions) {
  if (!versions.contains(kGitVersion))
    return Error{
        concat("hipBLASLt checks its git version, which the rules do not state",
               kGiveVersions)};
  return concat("Git Version: ", versions.at(kGitVersion), '\n');
}

/// Older releases count exactly these columns, and later ones want a header
/// before each row.
Result<std::string> hipblasltEntry(const Choice &choice, const Versions &) {
  GEMM_TRY_ASSIGN(int64_t index, overrideIndexOf(choice, Dialect::HipBlasLt));
  CallArguments call(choice.call);
  const Size &size = call.size;
  std::string output = benchNameOf(call.type.output),
              activation(labelOf(choice.call.labels, label::kActivation));
  int scales = call.has(label::kScaleBlocks) ? 3
               : labelOf(choice.call.labels, label::kScaleAB) == "vector"
                   ? 2
                   : call.has(label::kScaleAB);
  ElementType bias =
      parseElementType(labelOf(choice.call.labels, label::kBiasType))
          .value_or(call.type.output);
  return concat("    ", kOverrideHeader, "\n    ") +
         csvLine(char(call.type.transA), char(call.type.transB),
                 int(call.has(label::kGrouped)), size.batch, size.m, size.n,
                 size.k, call.real(label::kAlpha, 1), call.lda, call.strideA,
                 call.real(label::kBeta, 0), call.ldb, call.strideB, call.ldc,
                 call.strideC, call.ldd, saturatingMul(call.ldd, size.n),
                 benchNameOf(call.a), benchNameOf(call.b), output, output,
                 benchNameOf(call.type.compute), scales, scales,
                 int(call.has(label::kScaleCD)), int(call.has(label::kScaleCD)),
                 int(call.has(label::kAmax)),
                 isOneOf(activation, "relu gelu silu swish clamp") ? activation
                                                                   : "none",
                 int(call.has(label::kBias)), benchNameOf(bias), 0, 0, 0, 0,
                 index,
                 choice.device.name.starts_with("gfx") ? choice.device.name
                                                       : "unknown",
                 choice.device.computeUnits);
}

std::string hipblasltKey(const Call &stated) {
  CallArguments call(stated);
  return concat(call.size, call.type.layout(), nameOf(call.a),
                nameOf(call.type.output), nameOf(call.type.compute));
}

Result<std::string> rocblasHead(const Versions &) {
  return std::string("transA,transB,M,N,batch_count,K,alpha,beta,lda,ldb,ldc,"
                     "stride_a,stride_b,stride_c,"
                     "input_type,output_type,compute_type,solution_index\n");
}

Result<std::string> rocblasEntry(const Choice &choice, const Versions &) {
  GEMM_TRY_ASSIGN(int64_t index, overrideIndexOf(choice, Dialect::Tensile));
  CallArguments call(choice.call);
  if (!isOneOf(nameOf(call.a), "f16 bf16 f32 f64 c32 c64 i8") ||
      call.type.compute == ElementType::XF32)
    return Error{concat("rocBLAS's file has no name for the type ", call.type)};
  // A call that has no strides has 1 for them in rocBLAS's key.
  auto stride = [&](int64_t own) {
    return call.size.batch > 1 || choice.call.labels.contains(label::kStrideA)
               ? own
               : 1;
  };
  return csvLine(char(call.type.transA), char(call.type.transB), call.size.m,
                 call.size.n, call.size.batch, call.size.k,
                 call.real(label::kAlpha, 1), call.real(label::kBeta, 0),
                 call.lda, call.ldb, call.ldc, stride(call.strideA),
                 stride(call.strideB), stride(call.strideC),
                 benchNameOf(call.a), benchNameOf(call.type.output),
                 benchNameOf(call.type.compute), index);
}

Result<std::string> tunableOpHead(const Versions &versions) {
  if (!versions.contains("PT_VERSION"))
    return Error{
        concat("PyTorch checks Validator lines, which the rules do not state",
               kGiveVersions)};
  std::string text;
  for (const auto &[key, value] : versions)
    if (key != kGitVersion)
      text += csvLine("Validator", key, value);
  return text;
}

/// The operation and the problem, as PyTorch spells them.
Result<std::string> signatureOf(const Call &stated, const Versions &versions) {
  if (stated.labels.contains(label::kTunableOp))
    return stated.labels.at(label::kTunableOp);
  CallArguments call(stated);
  static const std::map<ElementType, const char *> kTypes{
      {ElementType::F16, "Half"},
      {ElementType::BF16, "BFloat16"},
      {ElementType::F32, "float"},
      {ElementType::F64, "double"},
      {ElementType::C32, "c10::complex<float>"},
      {ElementType::C64, "c10::complex<double>"}};
  bool isBatched = call.size.batch > 1;
  if (!kTypes.contains(call.a) || call.a != call.b ||
      call.a != call.type.output || call.type.compute == ElementType::XF32 ||
      (isBatched && call.has(label::kBias)))
    return Error{"only a TunableOp file as the workload tells how PyTorch "
                 "spells such a call"};
  std::vector<std::string_view> release = split(versions.at("PT_VERSION"), '.');
  release.resize(2);
  bool hasLeadingDimensions = std::pair(parseInteger(release[0]).value_or(0),
                                        parseInteger(release[1]).value_or(0)) >=
                              std::pair<int64_t, int64_t>(2, 7);
  return concat(isBatched                ? "GemmStridedBatched"
                : call.has(label::kBias) ? "GemmAndBias"
                                         : "Gemm",
                "TunableOp_", kTypes.at(call.a), '_', call.type.layout(), ',',
                lowercase(call.type.layout()), '_', call.size.m, '_',
                call.size.n, '_', call.size.k,
                isBatched ? concat("_B_", call.size.batch) : "",
                hasLeadingDimensions
                    ? concat("_ld_", call.lda, '_', call.ldb, '_', call.ldc)
                    : "");
}

Result<std::string> tunableOpEntry(const Choice &choice,
                                   const Versions &versions) {
  GEMM_TRY_ASSIGN(std::string signature, signatureOf(choice.call, versions));
  if (choice.index && choice.index->library == Dialect::Tensile &&
      (signature.starts_with("GemmAndBias") || signature.starts_with("Scaled")))
    return Error{
        "PyTorch has no rocBLAS solution for a call with a bias or scales"};
  return csvLine(signature, choice.name, 0);
}

} // namespace

constexpr ChoiceFile kHipblasltOverride{Dialect::HipBlasLt, hipblasltHead,
                                        hipblasltEntry, hipblasltKey},
    kRocblasOverride{Dialect::Tensile, rocblasHead, rocblasEntry},
    kTunableOpResults{std::nullopt, tunableOpHead, tunableOpEntry};

} // namespace gemm::tensile
