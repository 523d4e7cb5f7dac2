#include "Query.h"

#include "Model/ImportedLogic.h"
#include "gemm/Support/Text.h"

#include "llvm/ADT/STLExtras.h"
#include <algorithm>

namespace gemm {

LibraryContents contentsOf(const Library &library) {
  if (!library.selector)
    return {};
  const Conventions &conventions = conventionsOf(library);
  return {conventions.ruleCountsOf(library),
          conventions.solutionsInUse(library).size()};
}

Router routerFor(std::span<const Library> libraries, const Hardware &hardware) {
  return {libraries, conventionsOf, hardware,
          Router::LoneLibrary::ServesAnyType};
}

static Result<CallList> callsToQuery(const Logic &logic,
                                     const QueryOptions &options,
                                     Listener &listener) {
  if (options.calls.path.empty() == options.sizes.empty())
    return Error{"give the sizes either with --sizes CSV or with --size MxNxK"};
  if (options.sizes.empty())
    return openCalls(withLabelsOf(logic.libraries, options.calls), listener);
  CallList list;
  for (const std::string &text : options.sizes) {
    GEMM_TRY_ASSIGN(Size size, parseSize(text));
    const TableMeaning &meaning = options.calls.meaning;
    list.calls.push_back(
        {.size = reoriented(size, meaning), .labels = meaning.fixedLabels});
  }
  return list;
}

static std::string whyUnanswered(const Logic &logic, const Router &router,
                                 const Call &call, const Route &route) {
  if (route.isPredicted)
    return concat(", since the run time ranks those of ",
                  quote(route.passedOver.back()->name),
                  " by a model of its own");
  if (Labels labels = router.withoutArguments(call).labels;
      route.passedOver.empty() && !labels.empty())
    return concat(", since no library is for ", quote(describe(labels)));
  auto library = std::ranges::find_if(logic.libraries, inactiveRulesOf);
  if (library == logic.libraries.end())
    return "";
  return concat(
      "; ", conventionsOf(*library).runTimeName(),
      "'s run time ignores range trees, and --range-tree follows them");
}

Result<QueryReport> queryLogic(const Logic &logic, const QueryOptions &options,
                               Listener &listener) {
  if (options.top == 0)
    return Error{"--top must be at least 1"};
  GEMM_TRY_ASSIGN(CallList list, callsToQuery(logic, options, listener));
  GEMM_TRY(logic.requireSelectors());
  QueryReport report{.hasImportedLogic = std::ranges::any_of(
                         logic.libraries, isImportedLogic, &Library::metadata)};
  Router router = routerFor(logic.libraries, options.hardware);
  std::optional<Error> otherType, unanswered, illegal;
  for (const Call &call : list.calls) {
    auto at = [&](const auto &...parts) {
      return Error{concat(parts...), options.calls.path, call.line};
    };
    if (Status clear = router.checkUnambiguous(call); !clear.ok())
      return at(clear.error().message);
    const Library &first = logic.libraries.front();
    if (!otherType && logic.libraries.size() == 1 &&
        !router.candidatesFor(call).empty()) {
      if (!call.type.matches(first.problem))
        otherType = at("the size is not of type ", first.problem,
                       ", but that library answers since it is the only one");
      else if (!conventionsOf(first).mismatchOf(first, call))
        otherType =
            at(quote(first.name),
               " is for calls with other features, or "
               "to another library, but answers since it is the only one");
    }

    Route route = router.route(call);
    std::vector<Route> ranking =
        options.top ? router.rank(call, *options.top) : std::vector{route};
    // A size with no answer still gets its row.
    if (ranking.empty())
      ranking.push_back({.passedOver = route.passedOver});
    for (auto [index, answer] : llvm::enumerate(ranking))
      report.answers.push_back({reoriented(call.size, options.calls.meaning),
                                int64_t(index) + 1, std::move(answer)});
    if (!route.library) {
      if (!unanswered)
        unanswered =
            at("size ", call.size, " is the first that gets no solution",
               whyUnanswered(logic, router, call, route));
      continue;
    }
    for (const std::string &condition :
         conventionsOf(*route.library)
             .assumptionsOf(*route.library,
                            route.library->solutions[route.solution], call,
                            options.hardware))
      ++report.assumptions[condition];
    if (!illegal && !route.library->isLegal(route.solution, call.size))
      illegal =
          at("size ", call.size,
             " is the first that gets an illegal solution, which requires ",
             route.library->solutions[route.solution].requirement);
  }
  for (const std::optional<Error> &warning : {otherType, unanswered, illegal})
    if (warning)
      listener.warn(*warning);
  for (const std::string &guess : router.guesses())
    listener.warn({guess});
  return report;
}

} // namespace gemm
