// Reads a logic file into a library.

#include "Import.h"

#include "Fields.h"
#include "Selector.h"
#include "Solutions.h"

#include "Legality.h"
#include "gemm/Formats/Tensile/Logic.h"
#include "gemm/Support/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Path.h"

namespace gemm::tensile {
namespace {

/// Where the list form's items stand.
constexpr size_t kArchitecture = 2, kProblemType = 4, kLeastItems = 9,
                 kForkMatching = 11;

/// Each step takes its part out of the document. What is left is the metadata.
class Importer {
public:
  explicit Importer(Document &document) : document(document) {}

  Result<Library> run() {
    GEMM_TRY(document.root.getIf<Value::Map>() ? findMappingItems()
                                               : findListItems());
    GEMM_TRY_ASSIGN(type, Contraction::fromMap(document, *items["ProblemType"],
                                               dialectOf(library)));
    library.problem = type.problemType();
    GEMM_TRY(readDevice());
    GEMM_TRY(readSolutions());
    GEMM_TRY(formOf(library) == Form::List ? readListSelector()
                                           : readMappingSelector());
    for (auto &[name, value] : items)
      field(library, name) = std::move(*value);
    return std::move(library);
  }

  /// The type and the device alone, from a document that ends before its
  /// solutions. In the list form, that is too early to tell the dialect.
  Result<Library> readHead(Dialect dialect) {
    if (auto *list = document.root.getIf<Value::List>();
        list && list->size() > kProblemType)
      for (size_t index = 0; index <= kProblemType; ++index)
        items[listItemName(index, dialect)] = &(*list)[index];
    else if (auto *map = document.root.getIf<Value::Map>())
      for (auto &[key, value] : *map)
        items[key.str()] = &value;
    setForm(library, Form::List, dialect);
    GEMM_TRY_ASSIGN(
        type, Contraction::fromMap(document, item("ProblemType"), dialect));
    library.problem = type.problemType();
    GEMM_TRY(readDevice());
    for (auto &[name, value] : items)
      field(library, name) = *value;
    return std::move(library);
  }

private:
  Status findListItems() {
    auto *list = document.root.getIf<Value::List>();
    if (!list || list->empty() || !list->front().find("MinimumRequiredVersion"))
      return document.error(
          document.root,
          "this is not a logic file, which starts with MinimumRequiredVersion");
    if (list->size() > 1 && (*list)[1].find("ProblemSizes"))
      return document.error(
          (*list)[1], "this lists a benchmark's solutions, and is not a logic "
                      "file; give its folder to gemm-select build");
    // Version 3 has no architecture.
    size_t skipped = list->size() >= kProblemType &&
                             (*list)[kProblemType - 1].getIf<Value::Map>()
                         ? 1
                         : 0;
    if (list->size() + skipped < kLeastItems)
      return cutShort(listItemName(list->size() + skipped, Dialect::Tensile));

    const auto *matching = list->size() > kForkMatching
                               ? (*list)[kForkMatching].getIf<std::string>()
                               : nullptr;
    Dialect dialect = matching && !matching->starts_with("Fp16")
                          ? Dialect::HipBlasLt
                          : Dialect::Tensile;
    setForm(library, Form::List, dialect);
    for (size_t index = 0; index < list->size(); ++index)
      items[listItemName(index < kArchitecture ? index : index + skipped,
                         dialect)] = &(*list)[index];
    return {};
  }

  Status findMappingItems() {
    if (document.root.find("BenchmarkProblems"))
      return document.error(document.root,
                            "this is a benchmark config, and not a logic file");
    for (auto &[key, value] : *document.root.getIf<Value::Map>())
      items[key.str()] = &value;
    for (const char *name :
         {"LibraryType", "ProblemType", "Solutions", "ArchitectureName"})
      if (!items.contains(name))
        return cutShort(name);
    setForm(library, Form::Mapping,
            items["ProblemType"]->find("GroupedGemm") ? Dialect::HipBlasLt
                                                      : Dialect::Tensile);
    return {};
  }

  Error cutShort(std::string_view missing) const {
    return document.errorAtEnd(
        concat("the file ends without its ", missing,
               "; it is cut short, or is not a logic file"));
  }

  Value &item(const std::string &name) {
    return items.contains(name) ? *items[name] : absent;
  }

  Status readDevice() {
    const Value &hardware = item("ArchitectureName");
    const Value *name = &hardware, *units = &item("CUCount");
    if (hardware.getIf<Value::Map>()) {
      GEMM_TRY_ASSIGN(name, document.entry(hardware, "Architecture"));
      units = hardware.find("CUCount");
    }
    if (items.contains("ArchitectureName") && !name->getIf<std::string>())
      return document.unexpected(*name, "an architecture such as gfx90a");
    library.device.name = name->isNull() ? "" : name->str();
    if (isTrue(units)) {
      GEMM_TRY_ASSIGN(library.device.computeUnits,
                      document.integer(*units, "a CUCount", 1, kMaxExtent));
    }
    return {};
  }

  Status fillIn(Value::Map &solution, const Value::Map &defaults) {
    // A small file must not fill all memory.
    constexpr int64_t kMostFilledIn = 20'000'000;
    llvm::StringSet<> stated;
    for (const auto &[key, value] : solution)
      stated.insert(key.str());
    for (const auto &[key, value] : defaults) {
      if (stated.contains(key.str()))
        continue;
      if (Status usable = checkCondition(key.str(), value); !usable.ok())
        return document.error(value, usable.error().message);
      filledIn += 1 + std::ssize(value.str()) / 8;
      if (filledIn > kMostFilledIn)
        return document.error(value, concat("the default solution adds over ",
                                            kMostFilledIn, " values"));
      solution.emplace_back(key, value);
    }
    return {};
  }

  Status readSolutions() {
    Value &node = item("Solutions");
    auto *list = node.getIf<Value::List>();
    if (!list)
      return document.unexpected(node, "a list of solutions");
    const auto *defaults =
        item(defaultSolutionNameOf(library)).getIf<Value::Map>();
    for (Value &entry : *list) {
      if (auto *own = entry.getIf<Value::Map>(); own && defaults)
        GEMM_TRY(fillIn(*own, *defaults));
      GEMM_TRY_ASSIGN(
          Solution solution,
          readSolution(document, entry, type, library.device.computeUnits));
      const Value *name = findParameter(solution.parameters, "SolutionNameMin");
      solution.name = isTrue(name)
                          ? name->str()
                          : concat("solution_", library.solutions.size());
      library.solutions.push_back(std::move(solution));
    }
    makeNamesDistinct(library.solutions);
    // By the count, an export can tell whether solutions have moved.
    node = std::ssize(library.solutions);
    return {};
  }

  Result<Nearest> takeTable(Value &rows, const Value &kind) {
    std::optional<Nearest::Metric> metric =
        parseMatchingKind(kind.str(), type.dialect);
    if (!metric && !kind.isNull() &&
        (!isOneOf(kind.str(), "FreeSize Prediction") || isTrue(&rows)))
      return document.unexpected(
          kind, "Euclidean, Equality, GridBased, Manhattan, Ratio, JSD, "
                "Random, Range, or FreeSize or Prediction with no rows");
    Result<Nearest> table =
        reader.readTable(rows, metric.value_or(Nearest::Metric::Euclidean));
    if (!rows.isNull())
      rows = Value::List();
    return table;
  }

  /// The rows stay in the metadata, since rules cannot be written back as rows.
  Status readRangeRows() {
    GEMM_TRY_ASSIGN(library.selector, reader.readRangeRows(item("ExactLogic")));
    referByName(item("ExactLogic"), library);
    return {};
  }

  Status readListSelector() {
    if (item("Matching") == Value("Range"))
      return readRangeRows();
    GEMM_TRY_ASSIGN(Nearest table,
                    takeTable(item("ExactLogic"), item("Matching")));
    GEMM_TRY_ASSIGN(Rules tree, reader.readRangeTree(item("RangeLogic"),
                                                     item("IndexOrder")));
    if (!tree.empty())
      item("RangeLogic") = {};
    library.selector = selectorOf(std::move(table), std::move(tree));

    if (const Value *tiles =
            item("TileSelection").find("TileSelectionIndices")) {
      GEMM_TRY_ASSIGN(const auto *positions,
                      document.list(*tiles, "a list of solutions"));
      for (const Value &position : *positions)
        GEMM_TRY(reader.readPosition(position));
      referByName(item("TileSelection"), library);
    }
    return {};
  }

  Status readMappingSelector() {
    Value &body = item("Library");
    std::string kind = item("LibraryType").str();
    if (kind == "DecisionTree") {
      GEMM_TRY_ASSIGN(library.selector, reader.readDecisionTrees(body));
      referByName(body, library);
    } else if (kind == "Matching") {
      GEMM_TRY(document.entry(body, "table"));
      const Value *distance = body.find("distance");
      GEMM_TRY_ASSIGN(Nearest table, takeTable(*findEntry(body, "table"),
                                               distance ? *distance : absent));
      library.selector = selectorOf(std::move(table), {});
    } else if (kind == "Range") {
      return readRangeRows();
    } else if (kind == "FreeSize" || kind == "Prediction") {
      library.selector = Rules();
    } else if (items.contains("ExactLogic")) {
      // In hipBLASLt's mapping form, the type is the kind of table.
      GEMM_TRY_ASSIGN(Nearest table,
                      takeTable(item("ExactLogic"), item("LibraryType")));
      library.selector = selectorOf(std::move(table), {});
    } else {
      return document.unexpected(item("LibraryType"),
                                 "Matching, DecisionTree or FreeSize");
    }
    return {};
  }

  Document &document;
  std::map<std::string, Value *> items;
  Value absent;
  int64_t filledIn = 0;
  Library library;
  Contraction type;
  SelectorReader reader{document, type, library};
};

} // namespace

std::string libraryNameFor(std::string_view file) {
  llvm::StringRef path = file;
  path.consume_back(".gz");
  std::string name =
      path == "-" || path == "<stdin>" ? "" : llvm::sys::path::stem(path).str();
  std::ranges::replace_if(name, [](char c) { return !llvm::isAlnum(c); }, '_');
  return name.empty()                  ? "logic"
         : llvm::isAlpha(name.front()) ? name
                                       : "logic_" + name;
}

bool isLogic(const SourceFile &file) {
  // The first line that says anything is a list's item or a map's key.
  for (llvm::StringRef line : llvm::split(file.contents, '\n')) {
    line = line.trim();
    if (line.empty() || line.starts_with("#") || line.starts_with("%YAML") ||
        line == "---")
      continue;
    llvm::StringRef key =
        line.take_while([](char c) { return llvm::isAlnum(c) || c == '_'; });
    return line.starts_with("-") || line.contains("MinimumRequiredVersion") ||
           (!key.empty() && line.drop_front(key.size()).starts_with(":"));
  }
  return false;
}

/// The text before the solutions; empty if they do not start in `text`.
static std::string_view textBeforeSolutions(std::string_view text) {
  size_t end = text.find("\nSolutions:");
  for (size_t start = 0, items = 0; end == text.npos && start < text.size();
       start = std::min(text.find('\n', start), text.size()) + 1) {
    std::string_view line = text.substr(start, 2);
    if (line.starts_with('-') && line != "--" && items++ > kProblemType)
      end = start;
  }
  return text.substr(0, end == text.npos ? 0 : end);
}

bool isRuledOutByHead(std::string_view start,
                      const std::function<bool(const Library &)> &wanted) {
  SourceFile head{"", std::string(textBeforeSolutions(start))};
  Result<Document> document = Document::parse(head);
  if (!document.ok())
    return false;
  bool isRead = false;
  for (Dialect dialect : {Dialect::Tensile, Dialect::HipBlasLt})
    if (Result<Library> library = Importer(*document).readHead(dialect);
        library.ok()) {
      if (wanted(*library))
        return false;
      isRead = true;
    }
  return isRead;
}

Result<Library> importLogic(const SourceFile &file) {
  GEMM_TRY_ASSIGN(Document document, Document::parse(file));
  GEMM_TRY_ASSIGN(Library library, Importer(document).run());
  library.name = libraryNameFor(file.name);
  return library;
}

} // namespace gemm::tensile
