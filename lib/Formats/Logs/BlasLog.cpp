// The call logs of rocBLAS and hipBLASLt.

#include "BlasLog.h"

#include "BlasCall.h"
#include "CallTally.h"
#include "Formats/Common/Format.h"
#include "gemm/Model/Expr.h"
#include "gemm/Support/Lines.h"

#include <algorithm>
#include <deque>
#include <unordered_map>

namespace gemm {
namespace {

constexpr size_t kNowhere = std::string_view::npos;
constexpr std::string_view kRocblasBench = "rocblas-bench",
                           kHipblasltBench = "hipblaslt-bench";
/// The keys that tell a profile record of either library.
constexpr std::string_view kRocblasKey = "rocblas_function",
                           kHipblasltKey = "function: matmul";

/// One call for most lines, and several for a grouped GEMM.
using ArgumentList = std::vector<BlasArguments>;

bool isBlank(char letter) { return letter == ' ' || letter == '\t'; }

/// Takes the next word off the front of `text`; empty at the end.
std::string_view takeWord(std::string_view &text) {
  auto start = std::ranges::find_if_not(text, isBlank);
  auto end = std::find_if(start, text.end(), isBlank);
  std::string_view word(start, end);
  text = {end, text.end()};
  return word;
}

/// Negative numbers are values.
bool isOption(std::string_view word) {
  return word.size() >= 2 && word[0] == '-' && word[1] != '.' &&
         (word[1] < '0' || word[1] > '9');
}

bool endsCommand(std::string_view word) {
  return word.empty() || word[0] == '#' || word[0] == '|' || word[0] == '>';
}

/// Sets an option of the last call. On a grouped line, one that is set already
/// starts the next call, which takes what it does not repeat from the first.
void setOption(std::string_view name, std::string_view value, bool grouped,
               ArgumentList &calls) {
  auto unset = std::ranges::find_if(calls, [&](BlasArguments &call) {
    return !grouped || call.slotFor(name)->empty();
  });
  BlasArguments &call = unset == calls.end() ? calls.emplace_back() : *unset;
  *call.slotFor(name) = value;
}

/// Gives the later calls of a group the options that only the first has.
void shareOptions(ArgumentList &calls) {
  for (size_t index = 1; index < calls.size(); ++index) {
    BlasArguments own = std::exchange(calls[index], calls[0]);
    for (auto size :
         {&BlasArguments::m, &BlasArguments::n, &BlasArguments::k,
          &BlasArguments::batch, &BlasArguments::lda, &BlasArguments::ldb,
          &BlasArguments::ldc, &BlasArguments::ldd})
      if (!(own.*size).empty())
        calls[index].*size = own.*size;
  }
}

/// `command` starts with the bench program's name.
Status readCommand(std::string_view command, ArgumentList &calls) {
  constexpr size_t kMaxGroup = 4096;
  calls[0].hipBlasLt = takeWord(command).starts_with(kHipblasltBench);
  bool grouped =
      calls[0].hipBlasLt && command.find("--grouped_gemm") != kNowhere;
  bool describesCall = false;
  for (std::string_view word; !endsCommand(word = takeWord(command));) {
    if (!isOption(word))
      continue;
    size_t equals = word.find('=');
    std::string_view name =
        word.substr(0, equals).substr(word[1] == '-' ? 2 : 1);
    if (!calls[0].slotFor(name))
      continue;
    std::string_view rest = command;
    std::string_view value =
        equals == kNowhere ? takeWord(command) : word.substr(equals + 1);
    if (BlasArguments::isSwitch(name) &&
        (endsCommand(value) || isOption(value))) {
      command = rest;
      value = "1";
    }
    if (endsCommand(value) || isOption(value))
      return Error{concat("option ", quote(word), " has no value")};
    if (calls.size() > kMaxGroup)
      return Error{concat("a group has more than ", kMaxGroup, " problems")};
    setOption(name, unquoted(value), grouped, calls);
    describesCall |= !BlasArguments::isSwitch(name);
  }
  if (!describesCall)
    return Error{"the command has no options that describe a call"};
  shareOptions(calls);
  return {};
}

/// `record` starts after the opening brace.
Status readRecord(std::string_view record, BlasArguments &call) {
  size_t close = record.rfind('}');
  if (close == kNowhere)
    return Error{"the record is cut short: it has no closing '}'"};
  call.hipBlasLt = record.find(kRocblasKey) == kNowhere;
  for (std::string_view entry : split(record.substr(0, close), ',')) {
    size_t colon = entry.find(':');
    if (colon == kNowhere)
      continue;
    if (std::string_view *slot = call.slotFor(unquoted(entry.substr(0, colon))))
      *slot = unquoted(entry.substr(colon + 1));
  }
  return {};
}

Status readArguments(std::string_view line, ArgumentList &calls) {
  calls.assign(1, {});
  for (std::string_view program : {kRocblasBench, kHipblasltBench})
    if (size_t start = line.find(program); start != kNowhere)
      return readCommand(line.substr(start), calls);
  if (size_t open = line.find('{'); open != kNowhere && isBlasLog(line))
    return readRecord(line.substr(open + 1), calls[0]);
  return Error{"neither a bench command nor a profile record"};
}

/// The count that `sort | uniq -c` puts before a line, or 1.
int64_t repeatsOf(std::string_view line) {
  std::optional<int64_t> count = parseInteger(takeWord(line));
  std::string_view next = takeWord(line);
  bool beforeCall = next == "-" || next.find("-bench") != kNowhere;
  return count && *count > 0 && beforeCall ? *count : 1;
}

class BlasTally : public CallTally {
public:
  explicit BlasTally(const TableMeaning &meaning) : meaning(meaning) {}

  /// `line` must outlive the tally.
  Status addLine(std::string_view line, int64_t number) {
    if (auto known = linesSeen.find(line); known != linesSeen.end()) {
      auto [place, count] = known->second;
      list.calls[place].count = saturatingAdd(list.calls[place].count, count);
      return {};
    }
    GEMM_TRY(readArguments(line, arguments));
    calls.clear();
    for (const BlasArguments &each : arguments) {
      GEMM_TRY_ASSIGN(calls.emplace_back(), callOf(each));
      bool wantsLabels =
          !meaning.expectedLabels.empty() || !meaning.labelHeadings.empty();
      calls.back().labels =
          labelsToKeep(wantsLabels ? labelsOf(each) : Labels(), meaning);
    }
    int64_t repeats = repeatsOf(line);
    for (Call &call : calls) {
      call.count = saturatingMul(call.count, repeats);
      call.line = number;
      int64_t count = call.count;
      size_t place = add(std::move(call));
      if (calls.size() == 1)
        linesSeen.try_emplace(line, place, count);
    }
    return {};
  }

private:
  const TableMeaning &meaning;
  /// Most lines are repeats. For each, its call's place and what it adds to it.
  std::unordered_map<std::string_view, std::pair<size_t, int64_t>> linesSeen;
  /// Of the current line; kept to reuse their memory.
  ArgumentList arguments;
  std::vector<Call> calls;
};

} // namespace

bool isBlasLog(std::string_view contents) {
  for (LineReader lines(contents); lines.next();)
    for (std::string_view mark :
         {kRocblasBench, kHipblasltBench, kRocblasKey, kHipblasltKey})
      if (lines.text().find(mark) != kNowhere)
        return true;
  return false;
}

CallList parseBlasLog(const SourceFile &file, const TableMeaning &meaning) {
  std::deque<std::string> joinedLines;
  BlasTally tally(meaning);
  for (LineReader lines(file.contents); lines.next();) {
    int64_t number = lines.number();
    std::string_view line = lines.text();
    // A command that was typed into a script may go on after a backslash.
    bool more = line.ends_with('\\');
    for (std::string *whole = more ? &joinedLines.emplace_back() : nullptr;
         more; line = *whole) {
      std::string &joined = *whole;
      joined += lines.text();
      more = joined.ends_with('\\');
      if (more) {
        joined.back() = ' ';
        more = lines.next();
      }
    }
    Status added = tally.addLine(line, number);
    if (!added.ok())
      tally.skip(file.error(number, added.error().message));
  }
  return std::move(tally.list);
}

Result<CallList> requireCalls(CallList list, const SourceFile &file) {
  if (!list.calls.empty())
    return list;
  if (list.skipped.empty())
    return file.error(0, "the file holds no GEMM call");
  const Error &first = list.skipped.front();
  return file.error(first.line,
                    concat("the file holds no GEMM call: ", first.message));
}

constexpr Format kBlasLogFormat{
    .name = "blas-log",
    .description = "a log of calls",
    .recognizes =
        [](const SourceFile &file) { return isBlasLog(file.contents); },
    .readCalls =
        [](const SourceFile &file, const TableMeaning &meaning) {
          return requireCalls(parseBlasLog(file, meaning), file);
        }};

} // namespace gemm
