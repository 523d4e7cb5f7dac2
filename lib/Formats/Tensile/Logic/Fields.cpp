// The items of a logic file that a library keeps in its metadata.

#include "Fields.h"

#include "Solutions.h"

#include "gemm/Support/Text.h"
#include "llvm/Support/FormatVariadic.h"

namespace gemm::tensile {

static constexpr std::string_view kPrefix = "tensile.";
static constexpr const char *kFormKey = "tensile_form";
static constexpr const char *kDialectKey = "tensile_dialect";
static constexpr std::array kFormNames{"", "benchmark", "list", "mapping",
                                       "installed"};

/// In the order of `Nearest::Metric`.
static constexpr std::array kMatchingKinds{"Euclidean", "Manhattan", "Ratio",
                                           "JSD",       "Random",    "Equality",
                                           "GridBased", "GridBased"};

Form formOf(const Library &library) {
  const Value *name = findParameter(library.metadata, kFormKey);
  for (Form form :
       {Form::Benchmark, Form::List, Form::Mapping, Form::Installed})
    if (name && name->str() == kFormNames[size_t(form)])
      return form;
  return Form::Other;
}

Dialect dialectOf(const Library &library) {
  const Value *name = findParameter(library.metadata, kDialectKey);
  return name && name->str() == "hipblaslt" ? Dialect::HipBlasLt
                                            : Dialect::Tensile;
}

void setForm(Library &library, Form form, Dialect dialect) {
  library.metadata[kFormKey] = kFormNames[size_t(form)];
  if (dialect == Dialect::HipBlasLt)
    library.metadata[kDialectKey] = "hipblaslt";
}

std::string listItemName(size_t position, Dialect dialect) {
  constexpr std::array kCommon{
      "Version",     "ScheduleName",  "ArchitectureName", "DeviceNames",
      "ProblemType", "Solutions",     "IndexOrder",       "ExactLogic",
      "RangeLogic",  "TileSelection", "PerfMetric"};
  constexpr std::array kTensileTail{"Fp16AltImpl", "Matching",
                                    "Fp16AltImplRound"};
  if (position < kCommon.size())
    return kCommon[position];
  size_t past = position - kCommon.size();
  if (dialect == Dialect::HipBlasLt && past == 0)
    return "Matching";
  if (dialect == Dialect::Tensile && past < kTensileTail.size())
    return kTensileTail[past];
  return concat("Item", position);
}

const Value *findField(const Library &library, std::string_view name) {
  return findParameter(library.metadata, concat(kPrefix, name));
}

Value &field(Library &library, std::string_view name) {
  return library.metadata[concat(kPrefix, name)];
}

Parameters fieldsOf(const Library &library) {
  Parameters fields;
  for (const auto &[key, value] : library.metadata)
    if (key.starts_with(kPrefix))
      fields.emplace(key.substr(kPrefix.size()), value);
  return fields;
}

void describeBenchmark(Library &library, const Contraction &type,
                       const Value &typeMap, bool perComputeUnit) {
  setForm(library, Form::Benchmark, type.dialect);
  if (!typeMap.isNull())
    field(library, "ProblemType") = typeMap;
  if (perComputeUnit)
    field(library, "PerfMetric") = "CUEfficiency";
}

Status setKindOfFile(Library &library, std::string_view blas,
                     std::string_view table) {
  std::string fork = lowercase(blas);
  if (!fork.empty() && !isOneOf(fork, "rocblas hipblaslt"))
    return Error{concat("--blas is rocblas or hipblaslt, not ", quote(blas))};
  Dialect dialect = fork.empty()        ? dialectOf(library)
                    : fork == "rocblas" ? Dialect::Tensile
                                        : Dialect::HipBlasLt;
  if (dialect != dialectOf(library)) {
    if (findField(library, "ProblemType"))
      return Error{concat("the kernels of ", quote(library.name), " are not ",
                          blas, "'s")};
    Contraction type = contractionOf(library);
    type.dialect = dialect;
    describeBenchmark(library, type, type.toMap(),
                      scopeOf(library).isPerComputeUnit());
  }
  if (table.empty())
    return {};
  constexpr std::array kKinds{"Equality", "GridBased", "Euclidean"};
  const auto *kind = std::ranges::find(kKinds, lowercase(table), lowercase);
  if (kind == kKinds.end())
    return Error{concat("--table is Equality, GridBased or Euclidean, not ",
                        quote(table))};
  // The rows of another kind of table would serve other sizes.
  if (library.selector && !library.selector->empty() &&
      library.selector->front().getIf<Nearest>() &&
      metricOf(library) != parseMatchingKind(*kind, dialect))
    return Error{
        concat(quote(library.name), " is a table of another kind already")};
  if (formOf(library) != Form::Mapping)
    field(library, "Matching") = *kind;
  return {};
}

Contraction contractionOf(const Library &library) {
  if (const Value *map = findField(library, "ProblemType"))
    if (auto type = Contraction::fromMap({}, *map, dialectOf(library));
        type.ok())
      return *type;
  return Contraction::fromType(library.problem);
}

const char *defaultSolutionNameOf(const Library &library) {
  return formOf(library) == Form::Mapping ? "DefaultSolution" : "Item12";
}

void noteSolutionsMoved(Library &library) { field(library, "Solutions") = {}; }

/// The features that a problem type of hipBLASLt's turns on, with their kinds.
static std::vector<std::string> featuresIn(const Value &type) {
  std::vector<std::string> features;
  // Older files say true for what is now 1 or Scalar.
  for (const char *key :
       {"Activation", "Gradient", "GroupedGemm", "MXBlockA", "MXBlockB",
        "OutputAmaxD", "Sparse", "StochasticRounding", "SwizzleTensorA",
        "SwizzleTensorB", "UseBias", "UseE", "UseScaleAB", "UseScaleAlphaVec",
        "UseScaleCD"})
    if (const Value *value = type.find(key); isTrue(value))
      features.push_back(*value == Value(true) || *value == Value(1) ||
                                 *value == Value("Scalar")
                             ? std::string(key)
                             : concat(key, ' ', *value));

  auto addUnless = [&](const char *key, const Value &usual) {
    if (const Value *value = type.find(key); value && *value != usual)
      features.push_back(concat(key, ' ', *value));
  };
  addUnless("ActivationType", "none");
  if (isTrue(type.find("UseBias"))) {
    addUnless("BiasSrc", "D");
    features.push_back("a bias in " +
                       join(biasTypesOf(type, Dialect::HipBlasLt), " or "));
  }
  if (!takesUserArguments(type))
    features.emplace_back("no SupportUserArgs");
  if (const Value *output = type.find("DestDataType");
      isTrue(type.find("UseE")))
    addUnless("DataTypeE", output ? *output : Value());
  if (const Value *strided = type.find("StridedBatched");
      strided && !isTrue(strided))
    features.emplace_back("a batch of pointers");
  for (const char *key : {"DataType", "DataTypeA", "DataTypeB", "DestDataType"})
    if (const Value *code = type.find(key); code && isOcpCode(*code)) {
      features.emplace_back("OCP fp8");
      break;
    }
  return features;
}

std::string extraFeaturesOf(const Library &library) {
  const Value *type = findField(library, "ProblemType");
  std::vector<std::string> features;
  if (type && dialectOf(library) == Dialect::HipBlasLt)
    features = featuresIn(*type);
  return features.empty() ? "no extra features" : join(features, ", ");
}

CallFeatures callFeaturesOf(const Library &library) {
  return {findField(library, "ProblemType"), dialectOf(library)};
}

std::string statedKindOf(const Library &library) {
  const Value *body = findField(library, "Library");
  for (const Value *kind :
       {findField(library, "Matching"), body ? body->find("distance") : nullptr,
        findField(library, "LibraryType")})
    if (isTrue(kind))
      return kind->str();
  return dialectOf(library) == Dialect::Tensile ? "Euclidean" : "GridBased";
}

bool isTableless(const Library &library) {
  return isOneOf(statedKindOf(library), "FreeSize Prediction");
}

Nearest::Metric metricOf(const Library &library) {
  if (library.selector && !library.selector->empty())
    if (const auto *table = library.selector->front().getIf<Nearest>())
      return table->metric;
  return parseMatchingKind(statedKindOf(library), dialectOf(library))
      .value_or(Nearest::Metric::Euclidean);
}

double measuredSpeed(const Library &library, size_t row, SolutionId solution) {
  double time = library.measurements.at(row, solution);
  if (!isTime(time))
    return 0;
  double speed = library.measurements.size(row).flops() *
                 library.problem.flopScale() / time / 1000;
  if (scopeOf(library).isPerComputeUnit() && library.device.computeUnits > 0)
    speed /= double(library.device.computeUnits);
  // Tensile's results have six digits, which this gives back exactly.
  return parseDouble(llvm::formatv("{0:e5}", speed).str()).value_or(speed);
}

const char *matchingKindOf(Nearest::Metric metric) {
  return kMatchingKinds[size_t(metric)];
}

std::optional<Nearest::Metric> parseMatchingKind(std::string_view kind,
                                                 Dialect dialect) {
  if (kind == "GridBased" && dialect == Dialect::HipBlasLt)
    return Nearest::Metric::BatchedGrid;
  for (size_t index = 0; index < kMatchingKinds.size(); ++index)
    if (kind == kMatchingKinds[index])
      return Nearest::Metric(index);
  return std::nullopt;
}

std::string Scope::str() const {
  return concat(architecture.empty() ? "any GPU" : architecture,
                computeUnits ? concat(" with ", computeUnits, " compute units")
                             : "",
                !isApu   ? ""
                : *isApu ? " (an APU)"
                         : " (not an APU)");
}

Scope scopeOf(const Library &library) {
  Scope scope;
  // Old files spell any GPU as gfx000.
  if (library.device.name != "fallback" && library.device.name != "gfx000")
    scope.architecture = library.device.name;
  scope.computeUnits = library.device.computeUnits;
  const Value *hardware = findField(library, "ArchitectureName");
  const Value *isApu = hardware ? hardware->find("IsAPU") : nullptr;
  if (!isApu)
    isApu = findField(library, "IsAPU");
  if (isApu && !isApu->isNull())
    scope.isApu = isTrue(isApu);
  if (const Value *metric = findField(library, "PerfMetric"); isTrue(metric))
    scope.perfMetric = metric->str();
  return scope;
}

} // namespace gemm::tensile
