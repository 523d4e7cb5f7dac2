// gemm-select query: the solution for each of a list of sizes.

#include "Inputs.h"
#include "Routing.h"
#include "gemm/Formats/Tensile/Logic.h"
#include "gemm/Support/CsvReader.h"
#include "gemm/Support/Text.h"

namespace gemm {
namespace {

/// The library that answered, or else the last that was asked.
const Library *libraryOf(const tensile::Answer &answer) {
  return answer.library || answer.passedOver.empty() ? answer.library
                                                     : answer.passedOver.back();
}

std::string csvRowOf(const Size &size, const tensile::Answer &answer,
                     bool withRow) {
  const Library *library = libraryOf(answer);
  return concat(
      size.m, ',', size.n, ',', size.k, ',', size.batch, ',',
      answer.library ? csvText(library->solutions[answer.solution].name) : "",
      ',', answer.solution, ',', library ? csvText(library->name) : "",
      withRow ? "," : "", answer.row ? answer.row->str() : "", '\n');
}

/// Says what else Tensile's run time would ask of the calls that were answered.
void noteUnjudged(const std::map<const Solution *, int64_t> &uses) {
  std::map<std::string, int64_t> sizesByCondition;
  for (auto [solution, sizes] : uses)
    for (const std::string &condition : tensile::unjudgedConditions(*solution))
      sizesByCondition[condition] += sizes;
  if (!sizesByCondition.empty())
    llvm::errs() << "note: these conditions cannot be judged from sizes alone, "
                    "and are taken to hold:\n";
  for (const auto &[condition, sizes] : sizesByCondition)
    llvm::errs() << "  " << condition << " (" << countOf(sizes, "size")
                 << ")\n";
}

class Query : public Command {
public:
  Result<int> run() override {
    GEMM_TRY_ASSIGN(CallList list, readSizes());
    GEMM_TRY_ASSIGN(std::vector<Library> libraries,
                    logic.load(gpu.readOptions()));
    for (const Library &library : libraries)
      GEMM_TRY(requireSelector(library, logic.path()));
    Router router(libraries, gpu.target());

    std::string csv = concat("m,n,k,batch,solution,solution_index,library",
                             router.hasTensileLogic() ? ",row\n" : "\n");
    std::optional<Error> otherType, unanswered, illegal;
    std::map<const Solution *, int64_t> uses;
    for (const Call &call : list.calls) {
      Result<tensile::Answer> answer = router.route(call);
      if (!answer.ok())
        return Error{answer.error().message, sizesPath, call.line};
      if (libraries.size() == 1 &&
          !call.type.matches(libraries.front().problem) && !otherType)
        otherType = {
            concat("the size is not of type ", libraries.front().problem,
                   ", but that library answers since it is the only one"),
            sizesPath, call.line};
      if (answer->library)
        ++uses[&answer->library->solutions[answer->solution]];
      else if (!unanswered)
        unanswered = {concat("size ", call.size,
                             " is the first that gets no solution",
                             router.hint()),
                      sizesPath, call.line};
      // A range tree does not look at what its solutions require.
      if (!illegal && router.hasTensileLogic() && answer->library &&
          !answer->library->isLegal(answer->solution, call.size))
        illegal = {
            concat(
                "size ", call.size,
                " is the first that gets an illegal solution, which requires ",
                answer->library->solutions[answer->solution].requirement),
            sizesPath, call.line};
      csv += csvRowOf(call.size, *answer, router.hasTensileLogic());
    }
    for (const std::optional<Error> &warning : {otherType, unanswered, illegal})
      if (warning)
        warn(*warning);
    noteUnjudged(uses);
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

  LogicFlags logic{flags};
  TargetFlags gpu{flags};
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

RegisterCommand<Query> queryCommand(
    "query", "Print the solution for each size, as CSV",
    "gemm-select query rules.mlir --sizes sizes.csv\n"
    "  gemm-select query Logic/asm_full --architecture gfx90a --sizes app.log");

} // namespace
} // namespace gemm
