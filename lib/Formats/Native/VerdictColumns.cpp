#include "VerdictColumns.h"

#include "gemm/Support/Text.h"

#include <algorithm>
#include <utility>

namespace gemm {

VerdictColumns::VerdictColumns(const CsvReader &reader) {
  for (size_t index = 0; index < reader.header().size(); ++index) {
    std::string role = lowercase(reader.roleOf(index));
    if (isOneOf(role, "failure failed"))
      columns.push_back({index, Question::DidItFail});
    else if (isOneOf(role, "ok valid correct passed success verified"))
      columns.push_back({index, Question::DidItPass});
    else if (isOneOf(role, "status disposition outcome error"))
      columns.push_back({index, Question::HowDidItEnd});
  }
}

bool VerdictColumns::contains(size_t column) const {
  return std::ranges::count(columns, column, &Column::index) > 0;
}

static bool namesFailure(std::string_view word) {
  return isOneOf(word, "oom bad nok") ||
         std::ranges::any_of(
             split("fail error timeout timed crash incorrect invalid wrong "
                   "mismatch exception unsupported outofresources",
                   ' '),
             [&](std::string_view part) {
               return word.find(part) != word.npos && !word.starts_with("no");
             });
}

bool VerdictColumns::hasFailed(const CsvReader &reader,
                               std::vector<Error> &warnings) {
  for (auto &[index, question, wasWarnedOf] : columns) {
    std::string word = lowercase(reader.cell(index));
    if (word.empty() ||
        isOneOf(word,
                "- none null nan na n/a <na> ok pass passed success succeeded "
                "successful valid correct done complete completed"))
      continue;
    bool isNo = isOneOf(word, "0 0.0 0,0 false no n");
    if (question == Question::DidItFail
            ? !isNo
            : namesFailure(word) || (question == Question::DidItPass && isNo))
      return true;
    bool isClear = question == Question::DidItFail ||
                   (question == Question::DidItPass &&
                    isOneOf(word, "1 1.0 1,0 true yes y"));
    if (!isClear && !std::exchange(wasWarnedOf, true))
      warnings.push_back(reader.cellError(
          index,
          concat("which is taken for a pass; if the column marks failures, say "
                 "--column failure=",
                 reader.header()[index], ", and otherwise --ignore it")));
  }
  return false;
}

} // namespace gemm
