// gemm-select eval: how good the choices are on a results file.

#include "Command.h"
#include "Driver/Score.h"
#include "Output.h"
#include "gemm/Support/Text.h"

namespace gemm {
namespace {

using enum SizeScore::Outcome;

std::string chosenName(const Scorecard &card, const SizeScore &score) {
  return score.chosen == kNoSolution ? ""
                                     : card.logic->solutions[score.chosen].name;
}

std::string textOf(const Scorecard &card, size_t worstCount) {
  const Evaluation &evaluation = card.evaluation;
  std::string text = concat(
      card.logic->name, " on ", countOf(std::ssize(evaluation.scores), "size"),
      ": ", evaluation, "\n  ",
      countOf(int64_t(evaluation.count(Illegal)), "illegal pick"), ", ",
      evaluation.count(Unanswered), " unanswered, ",
      evaluation.count(Unmeasured), " not scored for want of a time\n");
  std::vector<std::vector<std::string>> rows{
      {"worst sizes", "efficiency", "chosen", "best"}};
  for (const SizeScore &score : card.worst(worstCount)) {
    const char *fault = score.outcome == Illegal ? "illegal" : "unanswered";
    rows.push_back(
        {score.size.str(),
         score.outcome == Scored ? formatFixed(score.efficiency(), 3) : fault,
         chosenName(card, score), card.results->solutions[score.best].name});
  }
  return rows.size() > 1 ? text + formatColumns(rows) : text;
}

void writeTotals(llvm::json::OStream &json, const Evaluation &evaluation) {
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
  json.attribute("only_winners", evaluation.hasOnlyWinners);
}

void writeJson(llvm::json::OStream &json, const Scorecard &card,
               size_t worstCount) {
  json.attribute("name", jsonText(card.logic->name));
  writeTotals(json, card.evaluation);
  json.attributeArray("worst_sizes", [&] {
    for (const SizeScore &score : card.worst(worstCount))
      json.object([&] {
        writeSize(json, score.size);
        json.attribute("efficiency",
                       score.outcome == Scored ? score.efficiency() : 0);
        json.attribute("solution", jsonText(chosenName(card, score)));
        json.attribute("best_solution",
                       jsonText(card.results->solutions[score.best].name));
      });
  });
}

struct Eval : Command {
  void declare(Flags &flags) override {
    flags.addLogic(source);
    flags.add("", results.inputs, "RESULTS...");
    flags.add("results", results.inputs, "file", "Another way to name results");
    flags.addResults(results);
    flags.add("worst", worstCount, "count",
              "How many of the worst sizes to list (5)");
    flags.add("json", asJson, "Print one JSON object");
  }

  Result<int> run() override {
    if (results.inputs.empty())
      return Error{"name the results to score against after the logic"};
    GEMM_TRY_ASSIGN(Logic logic, openLogic(source, console));
    GEMM_TRY_ASSIGN(EvalReport report, evalLogic(logic, results, console));
    if (asJson)
      GEMM_TRY(printJson([&](llvm::json::OStream &json) {
        json.object([&] {
          writeTotals(json, report.all);
          json.attributeArray("libraries", [&] {
            for (const Scorecard &card : report.cards)
              json.object([&] { writeJson(json, card, worstCount); });
          });
        });
      }));
    else
      for (const Scorecard &card : report.cards)
        GEMM_TRY(writeFile("-", textOf(card, worstCount)));
    return report.all.count(Illegal) + report.all.count(Unanswered) > 0 ? 1 : 0;
  }

  LogicOptions source;
  ResultsOptions results;
  int64_t worstCount = 5;
  bool asJson = false;
};

RegisterCommand<Eval>
    evalCommand("eval", "Score the rules' choices against measured times",
                "gemm-select eval rules.mlir validate.csv --worst 10\n\n"
                "Efficiency is the best measured time over the chosen one. "
                "The exit status\n"
                "is 1 if a size gets an illegal solution or none.");

} // namespace
} // namespace gemm
