// Writes a library as a logic file.

#include "Fields.h"
#include "Legality.h"
#include "Selector.h"
#include "Solutions.h"

#include "Model/ImportedLogic.h"
#include "gemm/Formats/Tensile/Logic.h"
#include "gemm/Support/Text.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace gemm::tensile {
namespace {

/// The version whose format new files follow.
constexpr const char *kTensileVersion = "4.33.0";

/// The file's own `field`, if the selector still says what `read` finds there.
std::optional<Value>
unchangedRules(const Library &library, const char *field,
               Result<Rules> (SelectorReader::*read)(const Value &) const) {
  const Value *kept = findField(library, field);
  if (!kept)
    return std::nullopt;
  Value node = *kept;
  referByPosition(node, library);
  Result<Rules> rules =
      (SelectorReader{{}, contractionOf(library), library}.*read)(node);
  return rules.ok() && *rules == library.selector ? std::optional(node)
                                                  : std::nullopt;
}

std::optional<Value> unchangedDecisionTrees(const Library &library) {
  if (!hasDecisionTrees(library))
    return std::nullopt;
  return unchangedRules(library, "Library", &SelectorReader::readDecisionTrees);
}

std::optional<Value> unchangedRangeRows(const Library &library) {
  if (!hasRangeRows(library))
    return std::nullopt;
  return unchangedRules(library, "ExactLogic", &SelectorReader::readRangeRows);
}

class Exporter {
public:
  Exporter(const Library &library, std::vector<Error> &warnings)
      : library(library), warnings(warnings), type(contractionOf(library)),
        items(fieldsOf(library)) {}

  Result<Value> run() {
    if (formOf(library) == Form::Installed)
      return Error{concat(quote(library.name),
                          " is from an installed library, which lacks the "
                          "kernel parameters that a logic file needs")};
    if (!isImported(library))
      addDefaults();
    writeDevice();
    writeSolutions();
    if (std::optional<Value> regions = unchangedDecisionTrees(library)) {
      items["Library"] = std::move(*regions);
      return asMapping();
    }
    if (std::optional<Value> rows = unchangedRangeRows(library)) {
      items["ExactLogic"] = std::move(*rows);
      return formOf(library) == Form::Mapping ? asMapping() : asList();
    }
    std::optional<TableAndTree> shape = shapeOf(library);
    if (!shape)
      return Error{concat("the rules of ", quote(library.name),
                          " are not a table of rows")};
    GEMM_TRY_ASSIGN(Value rows,
                    writeTable(shape->table ? *shape->table : Nearest(), type));
    if (formOf(library) == Form::Mapping) {
      writeMappingTable(*shape, std::move(rows));
      return asMapping();
    }
    writeListSelector(*shape, std::move(rows));
    return asList();
  }

private:
  void warn(std::string_view message) {
    warnings.push_back({concat(quote(library.name), ": ", message)});
  }

  void addDefaults() {
    items.emplace("Version",
                  Value::Map{{"MinimumRequiredVersion", kTensileVersion}});
    items.emplace("ScheduleName", "Tensile");
    items.emplace("ArchitectureName", "fallback");
    items.emplace("DeviceNames", Value::List{"fallback"});
    items.emplace("IndexOrder", defaultIndexOrder(type));
    items.emplace("ExactLogic", Value::List());
    items.emplace("PerfMetric", "DeviceEfficiency");
    const auto *stated = items["ProblemType"].getIf<Value::Map>();
    items["ProblemType"] = type.toMap(stated ? *stated : Value::Map());
    if (type.dialect == Dialect::HipBlasLt)
      items.emplace("Matching", "GridBased");
    if (type.features.altFp16 != TensileFeatures::AltFp16::Off)
      items.emplace("Fp16AltImpl", "Fp16AltImpl");
    if (type.features.altFp16 == TensileFeatures::AltFp16::Round)
      items.emplace("Fp16AltImplRound", "Fp16AltImplRound");
    if (library.device.name.empty())
      warn("no architecture is known, so the file applies to every GPU; give "
           "one with --architecture");
  }

  void writeDevice() {
    if (library.device.name.empty())
      return;
    Value &hardware = items["ArchitectureName"];
    int64_t units = library.device.computeUnits;
    if (formOf(library) == Form::Mapping && !hardware.getIf<Value::Map>()) {
      hardware = library.device.name;
      if (units > 0)
        items["CUCount"] = units;
    } else if (units > 0 || hardware.getIf<Value::Map>()) {
      setEntry(hardware, "Architecture", library.device.name);
      if (units > 0)
        setEntry(hardware, "CUCount", units);
    } else {
      hardware = library.device.name;
    }
  }

  /// Tells whether the defaults have a key that `parameters` lacked.
  bool leaveOutDefaults(Parameters &parameters) const {
    const Value *item = findParameter(items, defaultSolutionNameOf(library));
    const auto *defaults = item ? item->getIf<Value::Map>() : nullptr;
    if (!defaults)
      return false;
    bool lacksKey = false;
    for (const auto &[key, value] : *defaults) {
      auto own = parameters.find(key.str());
      if (own == parameters.end())
        lacksKey = true;
      else if (own->second == value)
        parameters.erase(own);
    }
    return lacksKey;
  }

  void writeSolutions() {
    bool haveMoved = items["Solutions"] != Value(std::ssize(library.solutions));
    Value::List maps;
    int64_t inexpressible = 0, sketchy = 0, redefined = 0;
    for (const Solution &solution : library.solutions) {
      Parameters parameters =
          parametersToWrite(solution, type, library.device.computeUnits);
      // A solution without its problem type came from no Tensile file.
      if (haveMoved &&
          parameters.try_emplace("ProblemType", items["ProblemType"]).second)
        ++sketchy;
      if (!isImported(library) ||
          (haveMoved && !solution.parameters.contains("ProblemType")))
        parameters["SolutionNameMin"] = solution.name;
      else if (haveMoved && !solution.name.starts_with("solution_"))
        parameters.try_emplace("SolutionNameMin", solution.name);
      if (haveMoved)
        parameters["SolutionIndex"] = std::ssize(maps);
      redefined += leaveOutDefaults(parameters) && haveMoved;
      inexpressible += parameters.contains(kExtraRequirementKey);
      maps.emplace_back(Value::Map(parameters.begin(), parameters.end()));
    }
    items["Solutions"] = std::move(maps);
    if (sketchy > 0)
      warn(concat("Tensile's kernel parameters are not known for ",
                  countOf(sketchy, "solution"),
                  ", so Tensile cannot build them from this file"));
    if (redefined > 0)
      warn(concat("the file's default solution will fill in keys that are not "
                  "stated by ",
                  countOf(redefined, "solution")));
    if (inexpressible > 0)
      warn(concat("Tensile has no key for the `requires` of ",
                  countOf(inexpressible, "solution"), "; it is written as ",
                  kExtraRequirementKey,
                  ", which Tensile's run time does not check"));
  }

  /// The kind to write, if `written` does not name the table's metric already.
  std::optional<Value> changedKind(const Nearest *table,
                                   const Value *written) const {
    if (!table ||
        table->metric ==
            parseMatchingKind(isTrue(written) ? written->str() : "Euclidean",
                              type.dialect))
      return std::nullopt;
    return matchingKindOf(table->metric);
  }

  void writeMappingTable(const TableAndTree &shape, Value rows) {
    if (!shape.table && !hasDecisionTrees(library))
      return;
    if (items.contains("ExactLogic") && shape.table) {
      items["ExactLogic"] = std::move(rows);
      items["LibraryType"] = matchingKindOf(shape.table->metric);
      return;
    }
    Value &body = items["Library"];
    if (items["LibraryType"] != Value("Matching"))
      body = Value::Map{{"distance", "Euclidean"},
                        {"indexOrder", defaultIndexOrder(type)}};
    items["LibraryType"] = "Matching";
    if (std::optional<Value> kind =
            changedKind(shape.table, body.find("distance")))
      setEntry(body, "distance", *kind);
    setEntry(body, "table", std::move(rows));
    if (shape.tree)
      warn("the mapping form has no place for the range tree");
  }

  void writeListSelector(const TableAndTree &shape, Value rows) {
    if (shape.table)
      items["ExactLogic"] = std::move(rows);
    if (std::optional<Value> kind =
            changedKind(shape.table, findParameter(items, "Matching")))
      items["Matching"] = *kind;
    Value &tree = items["RangeLogic"];
    if (shape.tree)
      tree = writeRangeTree(*shape.tree, items["IndexOrder"], type);
    if (shape.tree && tree.isNull())
      warn("the range tree is left out, since Tensile's form of it cannot say "
           "what it now does");
    if (auto tiles = items.find("TileSelection"); tiles != items.end())
      referByPosition(tiles->second, library);
  }

  Value asMapping() {
    return Value::Map(std::make_move_iterator(items.begin()),
                      std::make_move_iterator(items.end()));
  }

  Value asList() {
    // No known file is half this long.
    size_t positions = 32 + items.size();
    Value::List list;
    size_t length = 0;
    for (size_t position = 0; position < positions; ++position) {
      std::string name = listItemName(position, type.dialect);
      if (auto item = items.find(name); item != items.end()) {
        list.push_back(std::move(item->second));
        length = list.size();
      } else if (name != "ArchitectureName") {
        list.emplace_back();
      }
    }
    list.resize(length);
    return list;
  }

  const Library &library;
  std::vector<Error> &warnings;
  Contraction type;
  Parameters items;
};

} // namespace

bool isImported(const Library &library) {
  return isImportedLogic(library.metadata) && formOf(library) != Form::Other;
}

void setHardware(Library &library, const std::string &architecture,
                 const std::string &schedule) {
  if (!architecture.empty())
    library.device.name = architecture;
  if (!schedule.empty())
    field(library, "ScheduleName") = schedule;
}

bool isExportable(const Library &library) {
  return shapeOf(library) || unchangedDecisionTrees(library) ||
         unchangedRangeRows(library);
}

Result<std::string> exportLogic(const Library &library,
                                std::vector<Error> &warnings) {
  GEMM_TRY_ASSIGN(Value root, Exporter(library, warnings).run());
  return writeYaml(root);
}

std::string fileNameOf(const Library &library) {
  const Value *schedule = findField(library, "ScheduleName");
  std::string stem = isImported(library)
                         ? library.name
                         : concat(schedule ? schedule->str() : "Tensile", '_',
                                  contractionOf(library).name());
  std::ranges::replace_if(stem, [](char c) { return !llvm::isAlnum(c); }, '_');
  return stem + ".yaml";
}

} // namespace gemm::tensile
