// Merges new results into existing logic, file by file.

#include "Formats/Tensile/TensileFormats.h"
#include "Jobs.h"
#include "gemm/Formats/Logic.h"
#include "gemm/Formats/Tensile/Logic.h"
#include "gemm/Formats/Tensile/Lookup.h"
#include "gemm/Support/Text.h"
#include "llvm/ADT/STLExtras.h"

#include "Formats/Tensile/Logic/Fields.h"
#include "Formats/Tensile/Logic/Selector.h"
#include <set>

namespace gemm::tensile {
namespace {

/// What a library has besides rows, with solutions numbered by `idsByIdentity`
/// so that two libraries can be compared.
struct BesidesRows {
  BesidesRows(Library library,
              std::map<std::string, SolutionId> &idsByIdentity) {
    std::vector<SolutionId> ids;
    ids.reserve(library.solutions.size());
    for (const Solution &solution : library.solutions)
      ids.push_back(
          idsByIdentity
              .emplace(identityOf(solution), SolutionId(idsByIdentity.size()))
              .first->second);
    if (const Rules *found = findRangeTree(library))
      tree = *found;
    renumberSolutions(tree, ids);
    library.selector.reset();
    for (SolutionId solution : solutionsInUse(library))
      listed.insert(ids[solution]);
  }

  Rules tree;
  /// The solutions that tile indices name, or all of a FreeSize library.
  std::set<SolutionId> listed;
};

void warnOfWhatIsLeftOut(const Library &merged, const Library &incoming,
                         Listener &listener) {
  std::map<std::string, SolutionId> idsByIdentity;
  BesidesRows kept(merged, idsByIdentity), offered(incoming, idsByIdentity);
  if (!offered.tree.empty() && offered.tree != kept.tree)
    listener.warn({concat("the range tree of ", quote(incoming.name),
                          " is left out, since the library has its own")});
  if (!std::ranges::includes(kept.listed, offered.listed))
    listener.warn({concat("the tile-aware or free-size solutions of ",
                          quote(incoming.name),
                          " are left out, unless a row names them")});
}

bool takesRows(const Library &library) {
  return !isTableless(library) && !hasDecisionTrees(library) &&
         !hasRangeRows(library);
}

struct FolderMerger {
  Status absorb(const Input &input) {
    GEMM_TRY_ASSIGN(LogicFolder incoming, read(input));
    for (auto [library, fileName] :
         llvm::zip_equal(incoming.libraries, incoming.fileNames))
      if (Status status = absorb(library, fileName); !status.ok())
        return Error{status.error().message,
                     incoming.wasFolder ? concat(input.path, '/', fileName)
                                        : input.path};
    return {};
  }

  Result<LogicFolder> read(const Input &input) const {
    if (!input.format && holdsLogic(input.path)) {
      GEMM_TRY_ASSIGN(Logic logic, openLogic({input}, listener));
      return asFolder(logic, input.path);
    }
    ResultsOptions results = options.incoming;
    results.inputs = {input};
    GEMM_TRY_ASSIGN(std::vector<Library> libraries,
                    openResults(results, listener));
    LogicFolder folder;
    for (Library &library : libraries)
      addToFolder(folder, std::move(library));
    return folder;
  }

  Status checkPair(const Library &old, const Library &library) const {
    if (library.device.name.empty() &&
        !Target{options.architecture}.matches(old))
      return Error{concat("the architectures differ: the library is for ",
                          old.device.name, ", and --architecture says ",
                          quote(options.architecture))};
    return checkMergeable(old, library);
  }

  /// The libraries of the base that `library` could go into, narrowed while any
  /// are left to those that name the --architecture, and then to its file name.
  std::vector<size_t> partnersOf(const Library &library,
                                 const std::string &fileName) const {
    std::vector<size_t> partners;
    for (auto [position, old] : llvm::enumerate(base.libraries))
      if (checkPair(old, library).ok() &&
          (isImported(library) ? searchAlike(old, library) : takesRows(old)))
        partners.push_back(position);
    // Results state no kind of table. An Equality table is asked first, so a
    // row anywhere else might change no answer.
    auto isAskedLater = [&](size_t position) {
      return metricOf(base.libraries[position]) != Nearest::Metric::Equality;
    };
    auto isForAnyGpu = [&](size_t position) {
      return architecturesOf({&base.libraries[position], 1}).empty();
    };
    if (!options.architecture.empty() && !llvm::all_of(partners, isForAnyGpu))
      llvm::erase_if(partners, isForAnyGpu);
    if (!llvm::all_of(partners, isAskedLater))
      llvm::erase_if(partners, isAskedLater);
    auto namesake = llvm::find_if(partners, [&](size_t position) {
      return base.fileNames[position] == fileName;
    });
    return namesake == partners.end() ? partners : std::vector{*namesake};
  }

  Status absorb(Library &library, const std::string &fileName) {
    if (base.libraries.size() == 1 && !base.wasFolder)
      return mergeInto(base.libraries.front(), library);
    std::vector<size_t> partners = partnersOf(library, fileName);
    if (partners.size() > 1)
      return Error{
          concat("the rows could go into ", base.fileNames[partners[0]], " or ",
                 base.fileNames[partners[1]],
                 "; give --architecture, or merge into one of those files")};
    if (partners.size() == 1)
      return mergeInto(base.libraries[partners.front()], library);
    // A file of the same name was meant as the partner, so say why it is not.
    if (auto namesake = llvm::find(base.fileNames, fileName);
        namesake != base.fileNames.end())
      GEMM_TRY(checkMergeable(base.libraries[namesake - base.fileNames.begin()],
                              library));
    if (!isImported(library)) {
      for (const Library &old : base.libraries)
        if (old.problem == library.problem)
          GEMM_TRY(checkPair(old, library));
      return Error{concat("the library has no table for ", library.problem,
                          "; make one with gemm-select build and "
                          "gemm-translate --export-tensile")};
    }
    summary += concat(library.name,
                      ": added, since the library has no table like it\n");
    addToFolder(base, std::move(library), fileName);
    return {};
  }

  Status mergeInto(Library &old, const Library &library) {
    GEMM_TRY(checkPair(old, library));
    GEMM_TRY_ASSIGN(MergeReport report,
                    tensile::mergeInto(old, library, options));
    warnOfWhatIsLeftOut(old, library, listener);
    summary += concat(old.name, ": ", report, '\n');
    return {};
  }

  const MergeJobOptions &options;
  Listener &listener;
  LogicFolder base;
  std::string summary;
};

} // namespace

Result<Edit> mergeLogic(Logic base, const MergeJobOptions &options,
                        const std::string &output, Listener &listener) {
  FolderMerger merger{options, listener, asFolder(base, base.path)};
  for (const Input &input : options.incoming.inputs)
    GEMM_TRY(merger.absorb(input));
  return finishEdit(merger.base, merger.summary, output, listener);
}

} // namespace gemm::tensile
