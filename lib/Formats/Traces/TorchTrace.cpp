#include "TorchTrace.h"

#include "Formats/Logs/CallTally.h"
#include "gemm/Support/Text.h"

#include <nlohmann/json.hpp>

namespace gemm {
namespace {

using Json = nlohmann::json;

constexpr std::string_view kEventsKey = "\"traceEvents\"";

/// Cuts the list of events apart without parsing them. A trace has millions,
/// and few are products.
class EventReader {
public:
  explicit EventReader(std::string_view text)
      : text(text), end(text.find('[', text.find(kEventsKey))) {}

  /// False at the end of the list, or of a file that is cut short.
  bool next() {
    size_t previous = start;
    start = text.find_first_of("{]", end);
    if (start == text.npos || text[start] == ']')
      return false;
    line += std::ranges::count(text.substr(previous, start - previous), '\n');
    bool isInString = false;
    int64_t depth = 0;
    for (end = start; end < text.size(); ++end) {
      char letter = text[end];
      if (isInString && letter == '\\')
        ++end;
      else if (letter == '"')
        isInString = !isInString;
      else if (!isInString)
        depth += (letter == '{') - (letter == '}');
      if (depth == 0)
        return true;
    }
    return false;
  }

  std::string_view event() const { return text.substr(start, end + 1 - start); }
  bool isCutShort() const { return start == text.npos || end >= text.size(); }

  int64_t line = 1;

private:
  std::string_view text;
  size_t start = 0, end;
};

/// Where the first matrix stands among an op's inputs. Ops such as aten::linear
/// enclose one of these.
std::optional<size_t> firstMatrixOf(std::string_view op) {
  if (isOneOf(op, "aten::mm aten::bmm aten::_scaled_mm aten::_int_mm"))
    return 0;
  if (isOneOf(op, "aten::addmm aten::baddbmm aten::_addmm_activation"))
    return 1;
  return std::nullopt;
}

/// These two give null for what is not there.
const Json &fieldOf(const Json &object, const char *key) {
  static const Json none;
  return object.contains(key) ? object[key] : none;
}

const Json &itemOf(const Json &list, size_t index) {
  static const Json none;
  return list.is_array() && index < list.size() ? list[index] : none;
}

std::string textOf(const Json &json) {
  return json.is_string() ? json.get<std::string>() : "";
}

struct Matrix {
  int64_t batch = 1, rows, columns;
  std::string type;
  /// Older traces have no strides.
  std::optional<Transpose> transpose;
};

/// From C++'s name for it, such as c10::BFloat16.
std::string typeNameOf(std::string name) {
  name = lowercase(name.substr(name.rfind(':') + 1));
  return name.starts_with("float8_e4m3")   ? "f8"
         : name.starts_with("float8_e5m2") ? "bf8"
         : name == "signed char"           ? "i8"
         : name == "complex<float>"        ? "c32"
         : name == "complex<double>"       ? "c64"
                                           : name;
}

Result<Matrix> matrixAt(const Json &arguments, size_t index) {
  const Json &extents = itemOf(fieldOf(arguments, "Input Dims"), index);
  if (extents.is_null())
    return Error{"this product has no sizes; profile with record_shapes=True"};
  size_t rank = extents.size();
  if (!extents.is_array() || rank < 2 || rank > 3 ||
      !std::ranges::all_of(extents, [](const Json &extent) {
        return extent.is_number_unsigned() && extent <= kMaxExtent;
      }))
    return Error{concat("input ", index, " of this product is no matrix")};
  Matrix matrix{
      rank == 3 ? extents[0].get<int64_t>() : 1,
      extents[rank - 2].get<int64_t>(), extents[rank - 1].get<int64_t>(),
      typeNameOf(textOf(itemOf(fieldOf(arguments, "Input type"), index)))};
  if (const Json &stride =
          itemOf(itemOf(fieldOf(arguments, "Input Strides"), index), rank - 1);
      stride.is_number())
    matrix.transpose = stride == 1 ? Transpose::N : Transpose::T;
  return matrix;
}

/// The product is row-major, so ours is its transpose.
Result<Call> callOfEvent(const Json &arguments, size_t first) {
  GEMM_TRY_ASSIGN(Matrix left, matrixAt(arguments, first));
  GEMM_TRY_ASSIGN(Matrix right, matrixAt(arguments, first + 1));
  if (left.columns != right.rows)
    return Error{"the matrices of this product do not fit together"};
  Call call{{.transA = right.transpose, .transB = left.transpose},
            {right.columns, left.rows, left.columns, left.batch}};
  call.type.input = parseElementType(
      left.type == right.type ? left.type : right.type + left.type);
  if (!call.type.input && !left.type.empty())
    call.labels[kTypeLabel] = left.type == right.type
                                  ? left.type
                                  : concat(right.type, '_', left.type);
  return call;
}

/// Under autocast a product encloses itself, in the type that really runs.
class InnermostCalls {
public:
  void add(const Json &event, Call call) {
    auto numberAt = [&](const char *key) {
      const Json &value = fieldOf(event, key);
      return value.is_number() ? value.get<double>() : 0;
    };
    double start = numberAt("ts"), end = start + numberAt("dur");
    Latest &latest = byThread[{numberAt("pid"), numberAt("tid")}];
    if (latest.start <= start && end <= latest.end && start < latest.end &&
        calls[latest.index].size == call.size)
      calls[latest.index].count = 0;
    latest = {start, end, calls.size()};
    calls.push_back(std::move(call));
  }

  std::vector<Call> calls;

private:
  struct Latest {
    double start = 0, end = 0;
    size_t index = 0;
  };
  std::map<std::pair<double, double>, Latest> byThread;
};

Result<CallList> readTorchTrace(const SourceFile &file, const TableMeaning &) {
  CallTally tally;
  InnermostCalls innermost;
  EventReader events(file.contents);
  while (events.next()) {
    std::string_view text = events.event();
    if (text.find("\"aten::") == text.npos || text.find("mm") == text.npos)
      continue;
    Json event = Json::parse(text, nullptr, /*allow_exceptions=*/false);
    std::optional<size_t> first = firstMatrixOf(textOf(fieldOf(event, "name")));
    if (!event.is_discarded() &&
        (!first || !isOneOf(textOf(fieldOf(event, "cat")), "cpu_op Operator")))
      continue;
    Result<Call> call = first ? callOfEvent(fieldOf(event, "args"), *first)
                              : Error{"this event is malformed JSON"};
    if (!call.ok()) {
      tally.skip(file.error(events.line, call.error().message));
      continue;
    }
    call->line = events.line;
    innermost.add(event, std::move(*call));
  }

  for (Call &call : innermost.calls)
    if (call.count > 0)
      tally.add(std::move(call));
  CallList &list = tally.list;
  if (list.calls.empty())
    return !list.skipped.empty()
               ? list.skipped.front()
               : file.error(0,
                            events.isCutShort()
                                ? "the trace ends before its first product"
                                : "the trace has no matrix product, such as "
                                  "aten::mm; profile the CPU's activity too");
  if (events.isCutShort())
    list.warnings.push_back(file.error(
        events.line, "the trace is cut short, and is read up to here"));
  if (!list.calls.front().type.transA)
    list.warnings.push_back(file.error(
        0, "this older trace has no strides, so the layouts are unknown"));
  return std::move(list);
}

} // namespace

constexpr Format kTorchTraceFormat{
    .name = "torch-trace",
    .description = "a trace of PyTorch's profiler",
    .recognizes =
        [](const SourceFile &file) {
          return trim(file.contents).starts_with('{') &&
                 file.contents.find(kEventsKey) != std::string::npos;
        },
    .readCalls = readTorchTrace};

} // namespace gemm
