// gemm-select query: the solution for each of a list of sizes.

#include "Inputs.h"
#include "gemm/Selection/Interpreter.h"
#include "gemm/Support/Csv.h"
#include "gemm/Support/Text.h"

namespace gemm {
namespace {

class Query : public Command {
public:
  Result<int> run() override {
    GEMM_TRY_ASSIGN(std::vector<Library> libraries, logic.load());
    for (const Library &library : libraries)
      GEMM_TRY(requireSelector(library, logic.path()));
    GEMM_TRY_ASSIGN(CallList list, readSizes());

    std::string csv = "m,n,k,batch,solution,solution_index,library\n";
    std::optional<Error> otherType, unanswered;
    for (const Call &call : list.calls) {
      GEMM_TRY_ASSIGN(const Library *library, libraryOf(call, libraries));
      SolutionId solution = library ? select(*library, call.size) : kNoSolution;
      if (library && !call.type.matches(library->problem) && !otherType)
        otherType = {
            concat("the size is not of type ", library->problem,
                   ", but that library answers since it is the only one"),
            sizesPath, call.line};
      if (solution == kNoSolution && !unanswered)
        unanswered = {
            concat("size ", call.size, " is the first that gets no solution"),
            sizesPath, call.line};
      const Size &size = call.size;
      csv += concat(
          size.m, ',', size.n, ',', size.k, ',', size.batch, ',',
          solution == kNoSolution ? ""
                                  : csvText(library->solutions[solution].name),
          ',', solution, ',', library ? csvText(library->name) : "", '\n');
    }
    for (const std::optional<Error> &warning : {otherType, unanswered})
      if (warning)
        warn(*warning);
    GEMM_TRY(writeFile(output, csv));
    return 0;
  }

private:
  Result<CallList> readSizes() const {
    if (sizesPath.empty() == sizes.empty())
      return Error{
          "give the sizes either with --sizes CSV or with --size MxNxK"};
    if (!sizesPath.empty())
      return readCallsWithWarnings(sizesPath);
    CallList list;
    for (const std::string &text : sizes) {
      GEMM_TRY_ASSIGN(list.calls.emplace_back().size, parseSize(text));
    }
    return list;
  }

  Result<const Library *>
  libraryOf(const Call &call, const std::vector<Library> &libraries) const {
    std::vector<size_t> matches = librariesFor(call.type, libraries);
    // What the file leaves unsaid has the native CSV's defaults.
    if (matches.size() > 1)
      if (std::vector<size_t> byDefault =
              librariesFor(TypePattern::of(call.type.resolve()), libraries);
          byDefault.size() == 1)
        matches = byDefault;
    if (matches.size() > 1)
      return Error{concat("both ", quote(libraries[matches[0]].name), " and ",
                          quote(libraries[matches[1]].name),
                          " could answer; add type, trans_a and trans_b "
                          "columns, or choose with --library"),
                   sizesPath, call.line};
    return matches.empty() ? nullptr : &libraries[matches.front()];
  }

  LogicFlags logic{flags};
  cl::opt<std::string> sizesPath{
      "sizes", cl::sub(flags), cl::value_desc("file"),
      cl::desc("A CSV with columns m, n and k, or a log")};
  cl::list<std::string> sizes{"size", cl::sub(flags),
                              cl::value_desc("MxNxK[xBATCH]"),
                              cl::desc("One size; may be repeated")};
  cl::opt<std::string> output{"o", cl::sub(flags), cl::init("-"),
                              cl::value_desc("file"),
                              cl::desc("Where to write the CSV")};
};

RegisterCommand<Query>
    registration("query", "Print the solution for each size, as CSV",
                 "gemm-select query rules.mlir --sizes sizes.csv");

} // namespace
} // namespace gemm
