// Feeds libFuzzer's bytes to the parser that GEMM_FUZZ names.

#include "Formats/Tensile/TensileFormats.h"
#include "Formats/Traces/TorchTrace.h"
#include "Formats/Vllm/Vllm.h"
#include "Protocol/Messages.h"
#include "gemm/Dialect/Model.h"
#include "gemm/Formats/IRFile.h"
#include "gemm/Formats/Results.h"
#include "gemm/Formats/Workload.h"
#include "gemm/Model/Interpreter.h"
#include "mlir/IR/Verifier.h"
#include "llvm/ADT/StringSwitch.h"

using namespace gemm;

static constexpr Size kLargest{kMaxExtent, kMaxExtent, kMaxExtent, kMaxExtent};

static void require(bool holds, const char *promise) {
  if (!holds)
    llvm::report_fatal_error(promise);
}

template <typename T>
static bool isAccepted(const Result<T> &result) {
  require(result.ok() || !result.error().message.empty(),
          "a refusal gives its cause");
  return result.ok();
}

static void fuzzExpression(const SourceFile &file) {
  Result<Constraint> constraint = parseConstraint(file.contents);
  if (!isAccepted(constraint))
    return;
  Result<Constraint> again = parseConstraint(constraint->str());
  require(again.ok() && *again == *constraint, "a constraint reads back");
  require(constraint->holds(kLargest) != constraint->negated().holds(kLargest),
          "a constraint and its negation disagree");
}

static void requireValidIR(std::span<const Library> libraries) {
  mlir::MLIRContext context(mlir::MLIRContext::Threading::DISABLED);
  auto module = buildModule(mlir::UnknownLoc::get(&context), libraries);
  require(mlir::succeeded(mlir::verify(*module)), "a file gives valid IR");
}

static void fuzzCsv(const SourceFile &file) {
  if (Result<ImportedResults> results = importResults({file}, {});
      isAccepted(results))
    requireValidIR(results->libraries);
}

static void fuzzJson(const SourceFile &file) {
  ImportOptions options;
  options.meaning.keyNames = {"M", "N", "K", "BIAS"};
  if (Result<ImportedResults> results = importResults({file}, options);
      isAccepted(results))
    requireValidIR(results->libraries);
  isAccepted(kTorchTraceFormat.readCalls(file, {}));
  Places places;
  LogicFiles notes;
  if (Result<std::vector<Library>> logic = vllm::kConfigFormat.readLogic(
          {"N=64,K=32.json", file.contents}, {{}, places, notes});
      isAccepted(logic))
    requireValidIR(*logic);
}

template <const Format &Reader>
static void fuzzLogic(const SourceFile &file) {
  Places places;
  LogicFiles notes;
  if (!Reader.isBinary && !asText(file).ok())
    return;
  if (Result<std::vector<Library>> logic =
          Reader.readLogic(file, {{}, places, notes});
      isAccepted(logic))
    for (const Library &library : *logic)
      select(library, kLargest);
}

static void fuzzLog(const SourceFile &file) {
  Result<SourceFile> text = asText(file);
  if (!isAccepted(text))
    return;
  if (Result<CallList> list = parseCalls(*text); isAccepted(list))
    for (const Call &call : list->calls)
      require(call.count >= 0, "counts do not overflow");
}

static void fuzzProtocol(const SourceFile &file) {
  using namespace protocol;
  if (Result<Description> description = decodeDescription(file.contents);
      isAccepted(description))
    require(decodeDescription(encode(*description)).ok(),
            "a description reads back");
  isAccepted(decodeRequest(file.contents));
  if (Result<Outcome> outcome =
          decodeOutcome(file.contents, {Request::Action::Time});
      isAccepted(outcome))
    require(!outcome->passed() || outcome->timeUs > 0, "a pass has a time");
}

static void fuzzDialect(const SourceFile &file) {
  // Bytecode and other dialects' syntax are MLIR's own parsers.
  if (isBytecode(file))
    return;
  mlir::MLIRContext context(mlir::MLIRContext::Threading::DISABLED);
  context.loadDialect<GemmDialect>();
  auto module = parseIR(file, context);
  if (!isAccepted(module))
    return;
  std::vector<Library> libraries = readLibraries(**module);
  for (const Library &library : libraries)
    select(library, kLargest);
  SourceFile printed{file.name};
  llvm::raw_string_ostream(printed.contents) << **module;
  require(parseIR(printed, context).ok(), "printed IR reads back");
}

/// MLIR's allocators poison memory in our instrumented code, and hand it out in
/// its own, which is not.
// NOLINTNEXTLINE(bugprone-reserved-identifier)
extern "C" const char *__asan_default_options() {
  return "allow_user_poisoning=0";
}

extern "C" int LLVMFuzzerTestOneInput(const char *bytes, size_t count) {
  static auto *const fuzz =
      llvm::StringSwitch<void (*)(const SourceFile &)>(std::getenv("GEMM_FUZZ"))
          .Case("expression", fuzzExpression)
          .Case("csv", fuzzCsv)
          .Case("log", fuzzLog)
          .Case("json", fuzzJson)
          .Case("tensile", fuzzLogic<tensile::kLogicFormat>)
          .Case("installed", fuzzLogic<tensile::kInstalledFormat>)
          .Case("override", fuzzLogic<tensile::kOverrideFormat>)
          .Case("protocol", fuzzProtocol)
          .Case("dialect", fuzzDialect)
          .Default(nullptr);
  require(fuzz, "set GEMM_FUZZ to expression, csv, log, json, tensile, "
                "installed, override, protocol or dialect");
  fuzz({"input", {bytes, count}});
  return 0;
}
