// The trace logs of cuBLASLt and hipBLASLt.

#include "BlasCall.h"
#include "BlasLog.h"
#include "CallTally.h"
#include "Formats/Common/Format.h"
#include "Formats/Tensile/Notation/CallLabels.h"
#include "gemm/Support/Lines.h"
#include "gemm/Support/Text.h"

#include <algorithm>

namespace gemm {
namespace {

/// What follows `[Trace][FUNCTION]`, if that is a matmul. cuBLAS calls its own
/// forms, such as cublasLtHSHMatmul.
std::optional<std::string_view> matmulArguments(std::string_view line) {
  constexpr std::string_view kLevel = "[Trace][";
  size_t start = line.find(kLevel);
  size_t end =
      line.find(']', start == line.npos ? start : start + kLevel.size());
  if (end == line.npos)
    return std::nullopt;
  std::string_view function = line.substr(0, end).substr(start + kLevel.size());
  if (function == "rocblaslt_matmul" ||
      (function.starts_with("cublasLt") && function.ends_with("Matmul")))
    return line.substr(end + 1);
  return std::nullopt;
}

/// The `key=value` words of one bracketed group, such as `Adesc=[...]`.
class Descriptor {
public:
  static Result<Descriptor> find(std::string_view arguments, const char *name) {
    std::string opening = concat(' ', name, "=[");
    size_t start = arguments.find(opening), end = arguments.find(']', start);
    if (end == arguments.npos)
      return Error{concat("the line has no whole ", name)};
    return Descriptor(name,
                      arguments.substr(0, end).substr(start + opening.size()));
  }

  /// Empty if it is left at its default. `key` is in lower case.
  std::string_view text(std::string_view key) const {
    for (std::string_view word : words)
      if (size_t equals = word.find('=');
          equals != word.npos && lowercase(word.substr(0, equals)) == key)
        return word.substr(equals + 1);
    return {};
  }

  Result<int64_t> extent(std::string_view key) const {
    std::optional<int64_t> value = parseInteger(text(key));
    if (!value || *value < 0 || *value > kMaxExtent)
      return Error{concat(name, " has ", quote(text(key)), " as its ", key)};
    return *value;
  }

  Transpose transpose(std::string_view key) const {
    return text(key) == "OP_T"   ? Transpose::T
           : text(key) == "OP_C" ? Transpose::C
                                 : Transpose::N;
  }

  bool isRowMajor() const { return text("order").ends_with("ROW"); }

  std::optional<ElementType> element() const {
    using enum ElementType;
    static const std::map<std::string_view, ElementType> kTypes{
        {"R_16F", F16},         {"R_16BF", BF16},   {"R_32F", F32},
        {"R_64F", F64},         {"C_32F", C32},     {"C_64F", C64},
        {"R_8I", I8},           {"R_32I", I32},     {"R_8F_E4M3", F8},
        {"R_8F_E4M3_FNUZ", F8}, {"R_8F_E5M2", BF8}, {"R_8F_E5M2_FNUZ", BF8},
        {"R_6F_E2M3", F6},      {"R_6F_E3M2", BF6}, {"R_4F_E2M1", F4}};
    auto found = kTypes.find(text("type"));
    return found == kTypes.end() ? std::nullopt : std::optional(found->second);
  }

private:
  Descriptor(const char *name, std::string_view contents)
      : name(name), words(split(contents, ' ')) {}

  const char *name;
  std::vector<std::string_view> words;
};

Result<Call> callOfTrace(std::string_view arguments) {
  GEMM_TRY_ASSIGN(Descriptor a, Descriptor::find(arguments, "Adesc"));
  GEMM_TRY_ASSIGN(Descriptor b, Descriptor::find(arguments, "Bdesc"));
  GEMM_TRY_ASSIGN(Descriptor d, Descriptor::find(arguments, "Ddesc"));
  GEMM_TRY_ASSIGN(Descriptor compute,
                  Descriptor::find(arguments, "computeDesc"));
  if (a.isRowMajor() || b.isRowMajor() || d.isRowMajor())
    return Error{"only column-major matrices are read"};

  Call call{{a.element(),
             d.element(),
             {},
             compute.transpose("transa"),
             compute.transpose("transb")}};
  GEMM_TRY_ASSIGN(call.size.m, d.extent("rows"));
  GEMM_TRY_ASSIGN(call.size.n, d.extent("cols"));
  GEMM_TRY_ASSIGN(call.size.k,
                  a.extent(call.type.transA == Transpose::N ? "cols" : "rows"));
  for (const char *key : {"batchcount", "batch_count"})
    if (!d.text(key).empty()) {
      GEMM_TRY_ASSIGN(call.size.batch, d.extent(key));
    }

  if (call.type.input == ElementType::F32 &&
      compute.text("computetype").ends_with("F32"))
    call.type.input = ElementType::XF32;
  if (!call.type.input || a.text("type") != b.text("type")) {
    call.type.input = call.type.output = std::nullopt;
    call.labels[kTypeLabel] =
        lowercase(concat(a.text("type"), '_', b.text("type")));
  }
  return call;
}

constexpr std::string_view kEpilogue = "epilogue";

/// Such as "bias", or "none".
std::string epilogueOf(std::string_view arguments) {
  constexpr std::string_view kPrefix = "EPILOGUE_";
  std::string_view name =
      Descriptor::find(arguments, "computeDesc")->text(kEpilogue);
  return name.starts_with(kPrefix) && name != "EPILOGUE_DEFAULT"
             ? lowercase(name.substr(kPrefix.size()))
             : "none";
}

/// An epilogue such as "gelu_aux_bias" is also the features that it names.
Labels labelsOfTrace(std::string_view arguments) {
  using namespace tensile::label;
  std::string epilogue = epilogueOf(arguments);
  Labels labels{{std::string(kEpilogue), epilogue}};
  for (std::string_view word : split(epilogue, '_')) {
    if (word == "bias" || word.starts_with("bgrad"))
      labels[kBias] = kOn;
    else if (word == "aux")
      labels[kAux] = kOn;
    else if (word != "none")
      labels[kActivation] = word;
    if (word == "bgrada" || word == "bgradb")
      labels[kBiasSource] = word.back();
    if (word == "dgelu" || word == "drelu")
      labels[kAux] = labels[kGradient] = kOn;
    if (word.starts_with("bgrad"))
      labels[kGradient] = kOn;
  }
  return labels;
}

Result<CallList> readTrace(const SourceFile &file,
                           const TableMeaning &meaning) {
  CallTally tally;
  for (LineReader lines(file.contents); lines.next();) {
    std::optional<std::string_view> arguments = matmulArguments(lines.text());
    if (!arguments)
      continue;
    Result<Call> call = callOfTrace(*arguments);
    if (!call.ok()) {
      tally.skip(file.error(lines.number(), call.error().message));
      continue;
    }
    call->line = lines.number();
    call->labels.merge(labelsToKeep(labelsOfTrace(*arguments), meaning));
    tally.add(std::move(*call));
  }
  return requireCalls(std::move(tally.list), file);
}

} // namespace

constexpr Format kLtTraceFormat{
    .name = "lt-trace",
    .description = "a trace of cuBLASLt or hipBLASLt",
    .recognizes =
        [](const SourceFile &file) {
          return file.contents.find("[Trace][cublasLt") != std::string::npos ||
                 (file.contents.find("[Trace][rocblaslt_matmul]") !=
                      std::string::npos &&
                  !isBlasLog(file.contents));
        },
    .readCalls = readTrace};

} // namespace gemm
