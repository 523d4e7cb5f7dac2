// The `TensileLibrary*.dat` files that rocBLAS and hipBLASLt install. Each
// table becomes a library, and they keep the order in which the run time asks
// them.

#include "PackedTable.h"

#include "Formats/Tensile/Logic/Fields.h"
#include "Formats/Tensile/Logic/Import.h"
#include "Formats/Tensile/Logic/Solutions.h"
#include "Formats/Tensile/TensileFormats.h"
#include "gemm/Formats/Tensile/Logic.h"
#include "gemm/Formats/Tensile/Lookup.h"
#include "gemm/Support/Limits.h"
#include "gemm/Support/Text.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/Regex.h"

#include <filesystem>
#include <set>

namespace gemm::tensile {
namespace {

/// A shard that is read alone has its GPU in its name only.
Device deviceInName(const std::string &path) {
  llvm::SmallVector<llvm::StringRef> parts;
  if (!llvm::Regex("(_CU([0-9]{1,6}))?_(gfx[0-9a-f]+)[^/_]*\\.dat$")
           .match(path, &parts))
    return {};
  return {parts[3].str(), parseInteger(parts[2]).value_or(0)};
}

class TreeWalker {
public:
  TreeWalker(const std::string &path, const ReadOptions &options,
             LogicFiles &result)
      : path(path), options(options), result(result) {}

  Status run(std::string_view bytes) {
    GEMM_TRY_ASSIGN(PackedFile file, PackedFile::read(bytes));
    bool namesGpus =
        file.tree.find("type") && *file.tree.find("type") == Value("Hardware");
    GEMM_TRY(
        walk(file.tree, {namesGpus ? Device() : deviceInName(path)}, file));
    for (Library &library : result.libraries)
      makeNamesDistinct(library.solutions);
    return {};
  }

private:
  Status walk(const Value &node, const PackedScope &scope, PackedFile &file) {
    GEMM_TRY_ASSIGN(const Value *kind, document.entry(node, "type"));
    if (*kind == Value("Placeholder"))
      return readShard(node, scope);
    if (*kind == Value("ProblemMap")) {
      GEMM_TRY_ASSIGN(const Value *map, document.entry(node, "map"));
      if (!map->getIf<Value::Map>())
        return document.unexpected(*map, "a map of operations");
      for (const auto &[operation, child] : *map->getIf<Value::Map>())
        GEMM_TRY(walk(child, scope, file));
      return {};
    }
    if (*kind != Value("Hardware") && *kind != Value("Problem")) {
      GEMM_TRY_ASSIGN(std::vector<Library> libraries,
                      readPackedTable(node, scope, file));
      for (Library &library : libraries)
        add(std::move(library));
      return {};
    }
    GEMM_TRY_ASSIGN(const Value *rowsNode, document.entry(node, "rows"));
    GEMM_TRY_ASSIGN(const auto *rows,
                    document.list(*rowsNode, "a list of rows"));
    for (const Value &row : *rows) {
      GEMM_TRY_ASSIGN(const Value *predicate, document.entry(row, "predicate"));
      GEMM_TRY_ASSIGN(const Value *child, document.entry(row, "library"));
      GEMM_TRY_ASSIGN(PackedScope inner, narrowed(scope, *predicate));
      if (!options.wantedDevice || options.wantedDevice(inner.device))
        GEMM_TRY(walk(*child, inner, file));
    }
    return {};
  }

  Result<PackedScope> narrowed(PackedScope scope, const Value &predicate) {
    std::vector<const Value *> parts;
    GEMM_TRY(flattenPredicate(predicate, parts));
    for (const Value *part : parts) {
      std::string kind = part->find("type")->str();
      Value value = part->find("value") ? *part->find("value") : Value();
      if (kind == "Processor") {
        scope.device.name = value.str();
      } else if (kind == "CUCount") {
        GEMM_TRY_ASSIGN(scope.device.computeUnits,
                        document.integer(value, "a CUCount", 1, kMaxExtent));
      } else if (kind == "IsAPU") {
        scope.isApu = isTrue(&value);
      } else if (kind == "CUEfficiency" || kind.starts_with("Experimental")) {
        scope.perfMetric = kind;
      } else if (kind == "Fp16AltImpl" || kind == "Fp16AltImplRound") {
        scope.typeKeys.emplace_back(kind, true);
      } else if (kind.starts_with("Size")) {
        scope.region.push_back(part);
      } else if (!testsProblemType(kind) && !kind.ends_with("Matching") &&
                 unknownKinds.insert(kind).second) {
        result.warnings.push_back(
            {concat("the condition ", quote(kind),
                    " is not known, and is taken to hold"),
             path});
      }
    }
    if (scope.region.size() + scope.typeKeys.size() > limits::kExprDepth)
      return Error{concat("more than ", limits::kExprDepth,
                          " conditions lead to one table")};
    return scope;
  }

  /// A shard that cannot be read is reported, and the others still are.
  Status readShard(const Value &node, const PackedScope &scope) {
    GEMM_TRY_ASSIGN(const Value *stem, document.entry(node, "value"));
    std::string name = stem->str() + ".dat";
    if (name.find('/') != name.npos || isInShard)
      return Error{
          concat("the shard ", quote(name),
                 " must be a file beside the main one, and be named by it")};
    if (++shardUses[name] > limits::kInstalledReuse)
      return Error{concat("the shard ", quote(name), " is named more than ",
                          limits::kInstalledReuse, " times")};
    std::string shardPath =
        std::filesystem::path(path).replace_filename(name).string();
    auto read = [&]() -> Status {
      GEMM_TRY_ASSIGN(SourceFile source, readFile(shardPath));
      GEMM_TRY_ASSIGN(PackedFile shard, PackedFile::read(source.contents));
      return walk(shard.tree, scope, shard);
    };
    isInShard = true;
    if (Status status = read(); !status.ok())
      result.errors.push_back({status.error().message, shardPath});
    isInShard = false;
    return {};
  }

  void add(Library library) {
    Scope scope = scopeOf(library);
    library.name = libraryNameFor(concat(
        scope.architecture.empty() ? "fallback" : scope.architecture,
        scope.computeUnits ? concat("_CU", scope.computeUnits) : "", '_',
        contractionOf(library).name(), callFeaturesOf(library).suffixes(), '_',
        statedKindOf(library),
        scope.perfMetric == Scope().perfMetric ? "" : '_' + scope.perfMetric));
    if (options.wanted && !options.wanted(library))
      return;
    // The regions of a forest follow each other, each as a leaf of its own.
    if (hasDecisionTrees(library) && !result.libraries.empty() &&
        result.libraries.back().name == library.name)
      return append(result.libraries.back(), std::move(library));
    field(library, "SearchPlace") = std::ssize(result.libraries);
    if (options.lookupOnly)
      keepWhatLookupNeeds(library);
    result.libraries.push_back(std::move(library));
    result.paths.push_back(path);
  }

  static void append(Library &forest, Library region) {
    auto indexOf = [](const Solution &solution) {
      return solution.parameters.at("SolutionIndex");
    };
    std::vector<SolutionId> newIds;
    for (Solution &solution : region.solutions) {
      auto known =
          std::ranges::find(forest.solutions, indexOf(solution), indexOf);
      newIds.push_back(SolutionId(known - forest.solutions.begin()));
      if (known == forest.solutions.end())
        forest.solutions.push_back(std::move(solution));
    }
    renumberSolutions(*region.selector, newIds);
    llvm::move(*region.selector, std::back_inserter(*forest.selector));
  }

  const Document document = {};
  const std::string &path;
  const ReadOptions &options;
  LogicFiles &result;
  bool isInShard = false;
  std::map<std::string, int> shardUses;
  std::set<std::string> unknownKinds;
};

Status readInstalledFile(const SourceFile &file, const ReadOptions &options,
                         LogicFiles &result) {
  LogicFiles own;
  if (Status read = TreeWalker(file.name, options, own).run(file.contents);
      !read.ok())
    return file.error(0, read.error().message);
  llvm::move(own.libraries, std::back_inserter(result.libraries));
  llvm::append_range(result.paths, own.paths);
  llvm::append_range(result.errors, own.errors);
  llvm::append_range(result.warnings, own.warnings);
  makeNamesDistinct(result.libraries);
  return {};
}

/// The main files of a folder, which name their shards; or else the shards.
Result<std::vector<std::string>> findInstalledFiles(const std::string &folder) {
  GEMM_TRY_ASSIGN(std::vector<std::string> paths,
                  findFiles(folder, [](llvm::StringRef name) {
                    return name.starts_with("tensilelibrary") &&
                           name.ends_with(".dat");
                  }));
  auto isShard = [](const std::string &path) {
    return llvm::StringRef(path)
               .rsplit("TensileLibrary")
               .second.contains("_Contraction_") ||
           llvm::StringRef(path).ends_with("_Mapping.dat");
  };
  if (!llvm::all_of(paths, isShard))
    llvm::erase_if(paths, isShard);
  if (paths.empty())
    return Error{"the folder holds no TensileLibrary*.dat", folder};
  return paths;
}

LogicFiles readInstalledFiles(const std::vector<std::string> &paths,
                              const ReadOptions &options) {
  LogicFiles result;
  for (const std::string &path : paths) {
    Result<SourceFile> file = readFile(path);
    if (Status read = file.ok() ? readInstalledFile(*file, options, result)
                                : file.error();
        !read.ok())
      result.errors.push_back(read.error());
  }
  return result;
}

bool isPacked(const SourceFile &file) {
  // No text starts with the byte of a MessagePack map of 1 to 15 entries.
  return !file.contents.empty() &&
         (uint8_t(file.contents.front()) & 0xf0) == 0x80;
}

} // namespace

constexpr Format kInstalledFormat{
    .name = "tensile-installed",
    .description = "an installed rocBLAS or hipBLASLt library",
    .recognizes = isPacked,
    .readLogic = [](const SourceFile &file, const LogicReading &reading)
        -> Result<std::vector<Library>> {
      GEMM_TRY(readInstalledFile(file, reading.options, reading.notes));
      return std::move(reading.notes.libraries);
    },
    .findLogicFiles = findInstalledFiles,
    .readLogicFiles = readInstalledFiles,
    .isBinary = isPacked};

} // namespace gemm::tensile
