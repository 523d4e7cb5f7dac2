// gemm-select eval: how good the choices are on a results file.

#include "Inputs.h"
#include "Output.h"
#include "gemm/Support/Text.h"
#include "llvm/ADT/StringExtras.h"

namespace gemm {
namespace {

using enum SizeScore::Outcome;

struct Scorecard {
  const Library &logic, &results;
  Evaluation evaluation = evaluate(logic, results);

  /// Sizes with a wrong or missing choice first, then the least efficient.
  std::vector<SizeScore> worst(size_t count) const {
    std::vector<SizeScore> scores = evaluation.scores;
    llvm::erase_if(scores, [](const SizeScore &score) {
      return score.outcome == Unmeasured ||
             (score.outcome == Scored && score.efficiency() == 1);
    });
    llvm::stable_sort(scores, [](const SizeScore &a, const SizeScore &b) {
      return efficiencyOf(a) < efficiencyOf(b);
    });
    scores.resize(std::min(count, scores.size()));
    return scores;
  }

  static double efficiencyOf(const SizeScore &score) {
    return score.outcome == Scored ? score.efficiency() : 0;
  }

  std::string chosenName(const SizeScore &score) const {
    return score.chosen == kNoSolution ? ""
                                       : logic.solutions[score.chosen].name;
  }

  std::string text(size_t worstCount) const {
    EfficiencySummary efficiency = evaluation.summary();
    std::string text = concat(
        logic.name, " on ", countOf(int64_t(efficiency.sizes), "size"), ": ",
        efficiency.sizes > 0 ? describe(efficiency) : "no efficiency", "\n  ",
        countOf(int64_t(evaluation.count(Illegal)), "illegal pick"), ", ",
        evaluation.count(Unanswered), " unanswered, ",
        evaluation.count(Unmeasured), " not scored for want of a time\n");
    std::vector<std::vector<std::string>> rows{
        {"worst sizes", "efficiency", "chosen", "best"}};
    for (const SizeScore &score : worst(worstCount)) {
      const char *fault = score.outcome == Illegal ? "illegal" : "unanswered";
      rows.push_back(
          {score.size.str(),
           score.outcome == Scored ? formatFixed(score.efficiency(), 3) : fault,
           chosenName(score), results.solutions[score.best].name});
    }
    return rows.size() > 1 ? text + formatColumns(rows) : text;
  }

  void writeJson(llvm::json::OStream &json, size_t worstCount) const {
    json.attribute("name", jsonText(logic.name));
    writeTotals(json, evaluation);
    json.attributeArray("worst_sizes", [&] {
      for (const SizeScore &score : worst(worstCount))
        json.object([&] {
          writeSize(json, score.size);
          json.attribute("efficiency", efficiencyOf(score));
          json.attribute("solution", jsonText(chosenName(score)));
          json.attribute("best_solution",
                         jsonText(results.solutions[score.best].name));
        });
    });
  }

  static void writeTotals(llvm::json::OStream &json,
                          const Evaluation &evaluation) {
    EfficiencySummary efficiency = evaluation.summary();
    double totalTime = 0;
    for (const SizeScore &score : evaluation.scores)
      totalTime += score.chosenTime;
    json.attribute("sizes", efficiency.sizes);
    json.attribute("geomean", efficiency.geomean);
    json.attribute("p5", efficiency.fifthPercentile);
    json.attribute("worst", efficiency.worst);
    json.attribute("total_time_us", totalTime);
    json.attribute("illegal", evaluation.count(Illegal));
    json.attribute("unanswered", evaluation.count(Unanswered));
    json.attribute("unmeasured", evaluation.count(Unmeasured));
  }
};

class Eval : public Command {
public:
  Result<int> run() override {
    std::vector<std::string> paths = positional;
    llvm::append_range(paths, named);
    if (paths.empty())
      return Error{"name the results to score against after the logic"};
    GEMM_TRY_ASSIGN(std::vector<Library> libraries, logic.load());
    GEMM_TRY_ASSIGN(std::vector<Library> measured, results.import(paths));

    std::vector<Scorecard> cards;
    Evaluation all;
    for (const Library &library : libraries) {
      GEMM_TRY(requireSelector(library, logic.path()));
      const Library *own = resultsFor(library, measured);
      if (!own || (libraries.size() > 1 &&
                   !TypePattern::of(own->problem).matches(library.problem)))
        continue;
      llvm::append_range(
          all.scores,
          cards.emplace_back(Scorecard{library, *own}).evaluation.scores);
    }
    if (cards.empty())
      return Error{concat("the results time none of the solutions of ",
                          logic.path(), "; names and problem types must match"),
                   paths.front()};

    warnOfMismatches(cards, measured, paths.front());
    if (all.count(Unmeasured) == all.scores.size())
      return Error{"no size can be scored: the results have no time for any "
                   "choice of the rules",
                   paths.front()};

    GEMM_TRY(print(cards, all));
    return all.count(Illegal) + all.count(Unanswered) > 0 ? 1 : 0;
  }

private:
  static void warnOfMismatches(const std::vector<Scorecard> &cards,
                               const std::vector<Library> &measured,
                               const std::string &path) {
    for (const Scorecard &card : cards)
      if (!TypePattern::of(card.results.problem).matches(card.logic.problem))
        warn({concat("scoring rules for ", card.logic.problem,
                     " on results of type ", card.results.problem,
                     "; if the results state no type, give it with --type"),
              path});
    for (const Library &library : measured)
      if (llvm::none_of(cards, [&](const Scorecard &card) {
            return &card.results == &library;
          }))
        warn({concat("the results of type ", library.problem,
                     library.device.name.empty()
                         ? ""
                         : " on " + quote(library.device.name),
                     " are not scored; give them alone, with rules for them"),
              path});
  }

  Status print(const std::vector<Scorecard> &cards,
               const Evaluation &all) const {
    if (!asJson)
      return writeFile(
          "-", llvm::join(llvm::map_range(cards,
                                          [&](const Scorecard &card) {
                                            return card.text(worstCount);
                                          }),
                          ""));
    return printJson([&](llvm::json::OStream &json) {
      json.object([&] {
        Scorecard::writeTotals(json, all);
        json.attributeArray("libraries", [&] {
          for (const Scorecard &card : cards)
            json.object([&] { card.writeJson(json, worstCount); });
        });
      });
    });
  }

  LogicFlags logic{flags};
  cl::list<std::string> positional{cl::Positional, cl::sub(flags),
                                   cl::desc("RESULTS...")};
  cl::list<std::string> named{"results", cl::sub(flags), cl::value_desc("file"),
                              cl::desc("Another way to name results")};
  ResultsFlags results{flags};
  cl::opt<unsigned> worstCount{
      "worst", cl::sub(flags), cl::init(5), cl::value_desc("count"),
      cl::desc("How many of the worst sizes to list (5)")};
  cl::opt<bool> asJson{"json", cl::sub(flags),
                       cl::desc("Print one JSON object")};
};

RegisterCommand<Eval>
    evalCommand("eval", "Score the rules' choices against measured times",
                "gemm-select eval rules.mlir validate.csv --worst 10\n\n"
                "Efficiency is the best measured time over the chosen one. "
                "The exit status\n"
                "is 1 if a size gets an illegal solution or none.");

} // namespace
} // namespace gemm
