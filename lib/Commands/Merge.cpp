// gemm-select merge: new results into an existing library.

#include "gemm/Formats/Tensile/Merge.h"
#include "Inputs.h"
#include "LogicOutput.h"
#include "gemm/Formats/Logic.h"
#include "gemm/Formats/Tensile/Logic.h"
#include "gemm/Formats/Tensile/Lookup.h"
#include "gemm/Support/Text.h"

#include <set>

namespace gemm {
namespace {

/// What a library has besides rows, with solutions numbered by `idsByIdentity`
/// so that two libraries can be compared.
struct BesidesRows {
  BesidesRows(Library library,
              std::map<std::string, SolutionId> &idsByIdentity) {
    std::vector<SolutionId> ids;
    ids.reserve(library.solutions.size());
    for (const Solution &solution : library.solutions)
      ids.push_back(idsByIdentity
                        .emplace(tensile::identityOf(solution),
                                 SolutionId(idsByIdentity.size()))
                        .first->second);
    if (const Rules *found = tensile::findRangeTree(library))
      tree = *found;
    renumberSolutions(tree, ids);
    library.selector.reset();
    for (SolutionId solution : tensile::solutionsInUse(library))
      listed.insert(ids[solution]);
  }

  Rules tree;
  /// The solutions that tile indices name, or all of a FreeSize library.
  std::set<SolutionId> listed;
};

void warnOfWhatIsLeftOut(const Library &merged, const Library &incoming) {
  std::map<std::string, SolutionId> idsByIdentity;
  BesidesRows kept(merged, idsByIdentity), offered(incoming, idsByIdentity);
  if (!offered.tree.empty() && offered.tree != kept.tree)
    warn({concat("the range tree of ", quote(incoming.name),
                 " is left out, since the library has its own")});
  if (!std::ranges::includes(kept.listed, offered.listed))
    warn({concat("the tile-aware or free-size solutions of ",
                 quote(incoming.name),
                 " are left out, unless a row names them")});
}

class Merge : public Command {
public:
  Result<int> run() override {
    GEMM_TRY_ASSIGN(base, LogicFolder::load(basePath));
    for (const std::string &path : newPaths) {
      GEMM_TRY_ASSIGN(LogicFolder incoming, read(path));
      for (auto [library, fileName] :
           llvm::zip_equal(incoming.libraries, incoming.fileNames))
        if (Status status = absorb(library, fileName); !status.ok())
          return Error{status.error().message,
                       incoming.wasFolder ? concat(path, '/', fileName) : path};
    }
    GEMM_TRY(base.save(output));
    llvm::errs() << summary;
    return 0;
  }

private:
  Result<LogicFolder> read(const std::string &path) const {
    if (holdsLogic(path))
      return LogicFolder::load(path);
    GEMM_TRY_ASSIGN(std::vector<Library> libraries, results.import({path}));
    LogicFolder folder;
    for (Library &library : libraries)
      folder.add(std::move(library));
    return folder;
  }

  Status checkPair(const Library &old, const Library &library) const {
    if (library.device.name.empty() &&
        !tensile::Target{architecture}.matches(old))
      return Error{concat("the architectures differ: the library is for ",
                          old.device.name, ", and --architecture says ",
                          quote(architecture.getValue()))};
    return tensile::checkMergeable(old, library);
  }

  /// The libraries of the base that `library` could go into, narrowed while any
  /// are left to those that name the --architecture, and then to its file name.
  std::vector<size_t> partnersOf(const Library &library,
                                 const std::string &fileName) const {
    std::vector<size_t> partners;
    for (auto [position, old] : llvm::enumerate(base.libraries))
      if (checkPair(old, library).ok() && tensile::searchAlike(old, library))
        partners.push_back(position);
    auto isForAnyGpu = [&](size_t position) {
      return tensile::architecturesOf({&base.libraries[position], 1}).empty();
    };
    if (!architecture.empty() && !llvm::all_of(partners, isForAnyGpu))
      llvm::erase_if(partners, isForAnyGpu);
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
      GEMM_TRY(tensile::checkMergeable(
          base.libraries[namesake - base.fileNames.begin()], library));
    if (!tensile::isImported(library)) {
      for (const Library &old : base.libraries)
        if (old.problem == library.problem)
          GEMM_TRY(checkPair(old, library));
      return Error{concat("the library has no table for ", library.problem,
                          "; make one with gemm-select build and "
                          "gemm-translate --export-tensile")};
    }
    summary += concat(library.name,
                      ": added, since the library has no table like it\n");
    base.add(std::move(library), fileName);
    return {};
  }

  Status mergeInto(Library &old, const Library &library) {
    GEMM_TRY(checkPair(old, library));
    GEMM_TRY_ASSIGN(tensile::MergeReport report,
                    tensile::mergeInto(old, library, {replace, sameUnit}));
    warnOfWhatIsLeftOut(old, library);
    summary += concat(old.name, ": ", report, '\n');
    return {};
  }

  LogicFolder base;
  std::string summary;

  cl::opt<std::string> basePath{cl::Positional, cl::Required, cl::sub(flags),
                                cl::desc("LOGIC")};
  cl::list<std::string> newPaths{cl::Positional, cl::OneOrMore, cl::sub(flags),
                                 cl::desc("NEW-LOGIC-OR-RESULTS...")};
  cl::opt<std::string> output{
      "o", cl::sub(flags), cl::init("-"), cl::value_desc("path"),
      cl::desc("Where to write: a .yaml or .mlir file, or a folder")};
  ResultsFlags results{flags};
  cl::opt<std::string> architecture{
      "architecture", cl::sub(flags), cl::value_desc("name"),
      cl::desc("The GPU that the results are for, such as gfx90a")};
  cl::opt<bool> replace{"replace", cl::sub(flags),
                        cl::desc("Let new rows win, whatever their speed")};
  cl::opt<bool> sameUnit{
      "same-unit", cl::sub(flags),
      cl::desc("Compare speeds although their units look different")};
};

RegisterCommand<Merge> mergeCommand(
    "merge", "Merge new logic or results into a library's table",
    "gemm-select merge old.yaml new.yaml -o merged.yaml\n"
    "  gemm-select merge Logic/asm_full 2_BenchmarkData -o merged/");

} // namespace
} // namespace gemm
