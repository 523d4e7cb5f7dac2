// What gemm-tune and a runner say to each other: one JSON object on a line.

#include "Messages.h"

#include "Formats/Common/Tilings.h"
#include "Model/DefaultSolution.h"
#include "gemm/Model/Expr.h"
#include "gemm/Model/TilingFields.h"
#include "gemm/Support/Text.h"

#include <nlohmann/json.hpp>
#include <set>

namespace gemm::protocol {
namespace {

using Json = nlohmann::json;

constexpr int64_t kVersion = 1;
constexpr std::array kActionNames{"describe", "prepare", "load", "time"};

std::string lineOf(const Json &json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

std::string excerptOf(std::string_view text) {
  constexpr size_t kMostShown = 80;
  return quote(text.substr(0, kMostShown)) +
         (text.size() > kMostShown ? "..." : "");
}

/// The fields of an object. A null one is absent. The first of the wrong kind
/// is kept as the `fault`, so that a reader can check once, at its end.
class Fields {
public:
  Fields(const Json &object, Status &fault) : object(object), fault(fault) {}

  const Json *find(const char *name, bool (Json::*isRight)() const noexcept,
                   const char *kind) const {
    auto found = object.find(name);
    if (found == object.end() || found->is_null())
      return nullptr;
    if (((*found).*isRight)())
      return &*found;
    refuse(name, kind);
    return nullptr;
  }
  std::string text(const char *name) const {
    const Json *found = find(name, &Json::is_string, "text");
    return found ? found->get<std::string>() : "";
  }
  bool flag(const char *name) const {
    const Json *found = find(name, &Json::is_boolean, "true or false");
    return found && found->get<bool>();
  }
  double number(const char *name, double absent = 0) const {
    const Json *found = find(name, &Json::is_number, "a number");
    return found ? found->get<double>() : absent;
  }
  /// From `least`, which also stands for an absent one.
  int64_t count(const char *name, int64_t least) const {
    double value = number(name, double(least));
    if (value >= double(least) && value <= kMaxExtent &&
        value == std::floor(value))
      return int64_t(value);
    refuse(name, concat("a whole number from ", least, " to ", kMaxExtent));
    return least;
  }
  const Json &map(const char *name) const {
    static const Json none = Json::object();
    const Json *found = find(name, &Json::is_object, "an object");
    return found ? *found : none;
  }

private:
  void refuse(const char *name, std::string_view kind) const {
    if (fault.ok())
      fault = Error{concat(quote(name), " is ",
                           excerptOf(trim(lineOf(object[name]))),
                           ", but must be ", kind)};
  }

  const Json &object;
  Status &fault;
};

int depthOf(const Json &root) {
  int deepest = 0;
  for (std::vector<std::pair<const Json *, int>> open{{&root, 1}};
       !open.empty();) {
    auto [json, depth] = open.back();
    open.pop_back();
    deepest = std::max(deepest, depth);
    if (json->is_structured())
      for (const Json &inner : *json)
        open.emplace_back(&inner, depth + 1);
  }
  return deepest;
}

Result<Json> parseObject(std::string_view line) {
  // The parser needs no stack, but printing a value does.
  constexpr int kMostDepth = 32;
  Json json = Json::parse(line, nullptr, /*allow_exceptions=*/false);
  if (!json.is_object())
    return Error{concat(excerptOf(line), " is not a JSON object")};
  if (depthOf(json) > kMostDepth)
    return Error{
        concat("the JSON nests deeper than the limit of ", kMostDepth)};
  return json;
}

Value valueOf(const Json &json) {
  if (json.is_null())
    return {};
  if (json.is_boolean())
    return json.get<bool>();
  if (json.is_string())
    return json.get<std::string>();
  return Value::fromText(trim(lineOf(json)));
}

Json jsonOf(const Value &value) {
  if (const auto *flag = value.getIf<bool>())
    return *flag;
  if (const auto *whole = value.getIf<int64_t>())
    return *whole;
  if (const auto *real = value.getIf<double>())
    return *real;
  return value.isNull() ? Json() : Json(value.str());
}

/// A name must come back the same from a line of the results.
bool isFitName(std::string_view name) {
  return !name.empty() && trim(name) == name &&
         std::ranges::none_of(
             name, [](unsigned char letter) { return letter < ' '; });
}

Result<Solution> solutionOf(const Json &entry) {
  if (!entry.is_object())
    return Error{"it is not an object"};
  Status fault;
  Fields fields(entry, fault);
  Solution solution{fields.text("name")};
  for (const auto &[name, value] : fields.map("parameters").items())
    solution.parameters[name] = valueOf(value);
  solution.tiling = tilingOf(solution.parameters);
  for (TilingField field : kTilingFields)
    if (entry.contains(field.name))
      solution.tiling.*field.member =
          fields.count(field.name, Tiling().*field.member);
  std::string requirement = fields.text("requires");
  GEMM_TRY(fault);
  if (!isFitName(solution.name))
    return Error{
        "it needs a name, on one line and with no space at either end"};
  if (trim(requirement).empty())
    return solution;
  Result<Constraint> parsed = parseConstraint(requirement);
  if (!parsed.ok())
    return Error{
        concat("its 'requires' is not a constraint: ", parsed.error().message)};
  solution.requirement = *parsed;
  return solution;
}

std::string typeNameOf(const Problem &problem) {
  std::string_view label = labelOf(problem.labels, kTypeLabel);
  return concat(label.empty() ? nameOf(problem.type.input) : label, '_',
                problem.type.layout());
}

Result<Problem> problemOf(const std::string &typeName) {
  if (Result<ProblemType> type =
          parseProblemType(typeName.empty() ? "f32" : typeName);
      type.ok())
    return Problem{*type};
  size_t layout = std::min(typeName.rfind('_'), typeName.size());
  GEMM_TRY_ASSIGN(ProblemType type,
                  parseProblemType("f32" + typeName.substr(layout)));
  return Problem{type, {{kTypeLabel, typeName.substr(0, layout)}}};
}

Status checkTime(double timeUs, const Size &size) {
  // Fifty petaflops, a nanosecond and a day.
  constexpr double kMostOperationsPerUs = 5e10, kLeastUs = 1e-3,
                   kMostUs = 8.64e10;
  if (timeUs >= std::max(kLeastUs, size.flops() / kMostOperationsPerUs) &&
      timeUs <= kMostUs)
    return {};
  return Error{concat(
      "no device takes ", timeUs, " microseconds for that; ",
      timeUs > 0 ? "check the unit, and that the timer waits for the kernel"
                 : "give a 'failure' where there is no time")};
}

} // namespace

std::string Problem::str() const {
  Labels others = labels;
  others.erase(kTypeLabel);
  return typeNameOf(*this) +
         (others.empty() ? "" : " with " + describe(others));
}

Outcome Outcome::of(std::vector<double> timingsUs) {
  std::ranges::sort(timingsUs);
  size_t count = timingsUs.size();
  // Of two middle timings, the lower: noise only ever adds time.
  double median = timingsUs[(count - 1) / 2];
  return {median, (timingsUs.back() - timingsUs.front()) / median, int(count)};
}

std::string encode(const Request &request) {
  using enum Request::Action;
  Json json{{"request", kActionNames.at(size_t(request.action))},
            {"type", typeNameOf(request.problem)},
            {"labels", Json::object()}};
  for (const auto &[name, value] : request.problem.labels)
    if (name != kTypeLabel)
      json["labels"][name] = value;
  if (request.action == Prepare || request.action == Time)
    json["solution"] = request.solution;
  if (request.action == Load || request.action == Time)
    for (Dim dim : kDims)
      json[nameOf(dim)] = request.size[dim];
  if (request.action == Time) {
    json["repeats"] = request.repeats;
    // JSON has no infinity, and no time comes near this.
    json["hopeless_us"] = std::min(request.hopelessUs, 1e18);
  }
  return lineOf(json);
}

Result<Request> decodeRequest(std::string_view line) {
  GEMM_TRY_ASSIGN(Json json, parseObject(line));
  Status fault;
  Fields fields(json, fault);
  Request request{
      Request::Action(std::ranges::find(kActionNames, fields.text("request")) -
                      kActionNames.begin())};
  if (request.action == Request::Action::Unknown)
    return request;
  GEMM_TRY_ASSIGN(request.problem, problemOf(fields.text("type")));
  for (const auto &[name, value] : fields.map("labels").items())
    request.problem.labels[name] = valueOf(value).str();
  request.solution = fields.text("solution");
  for (Dim dim : kDims)
    request.size[dim] = fields.count(nameOf(dim), 1);
  request.repeats = int(fields.count("repeats", 1));
  request.hopelessUs = fields.number("hopeless_us");
  GEMM_TRY(fault);
  return request;
}

std::string encode(const Description &description) {
  Json json{{"protocol", kVersion},
            {"device", description.device.name},
            {"compute_units", description.device.computeUnits},
            {"driver", description.driver},
            {"version", description.version},
            {"load", description.loads},
            {"solutions", Json::array()}};
  for (const Solution &solution : description.solutions) {
    Json entry{{"name", solution.name}};
    for (TilingField field : kTilingFields)
      entry[field.name] = solution.tiling.*field.member;
    if (!solution.requirement.isAlways())
      entry["requires"] = solution.requirement.str();
    for (const auto &[name, value] : solution.parameters)
      if (name != kIsDefault)
        entry["parameters"][name] = jsonOf(value);
      else if (value == Value(true))
        json["default"] = solution.name;
    json["solutions"].push_back(std::move(entry));
  }
  return lineOf(json);
}

Result<Description> decodeDescription(std::string_view line) {
  GEMM_TRY_ASSIGN(Json json, parseObject(line));
  Status fault;
  Fields fields(json, fault);
  if (std::string failure = fields.text("failure"); !failure.empty())
    return Error{failure};
  Description description{
      {fields.text("device"), fields.count("compute_units", 0)},
      fields.text("driver"),
      fields.text("version"),
      {},
      fields.flag("load"),
      fields.flag("row_major")};
  std::string defaultName = fields.text("default");
  int64_t version = fields.count("protocol", 0);
  const Json *entries = fields.find("solutions", &Json::is_array, "a list");
  GEMM_TRY(fault);
  if (version != kVersion)
    return Error{concat("'protocol' must be ", kVersion)};
  if (!entries)
    return Error{"there is no list of 'solutions'"};

  std::set<std::string> names;
  for (const Json &entry : *entries) {
    Result<Solution> solution = solutionOf(entry);
    if (!solution.ok())
      return Error{concat("solution ", names.size() + 1, ": ",
                          solution.error().message)};
    if (!names.insert(solution->name).second)
      return Error{concat("two solutions are named ", quote(solution->name))};
    if (description.isRowMajor)
      transpose(*solution);
    if (solution->name == defaultName)
      solution->parameters[kIsDefault] = true;
    description.solutions.push_back(std::move(*solution));
  }
  if (!defaultName.empty() && !names.contains(defaultName))
    return Error{concat("the default ", quote(defaultName), " is no solution")};
  return description;
}

std::string encode(const Outcome &outcome) {
  Json json = Json::object();
  if (!outcome.passed())
    json[outcome.skipsSize ? "skip" : "failure"] = outcome.failure;
  if (outcome.timeUs > 0)
    json["time_us"] = outcome.timeUs;
  if (outcome.samples > 0) {
    json["spread"] = outcome.spread;
    json["samples"] = outcome.samples;
  }
  if (outcome.wantsRestart)
    json["restart"] = true;
  return lineOf(json);
}

Result<Outcome> decodeOutcome(std::string_view line, const Request &request) {
  GEMM_TRY_ASSIGN(Json json, parseObject(line));
  Status fault;
  Fields fields(json, fault);
  Outcome outcome{fields.number("time_us", NAN), fields.number("spread"),
                  int(fields.count("samples", 0)), fields.text("failure")};
  if (std::string detail = fields.text("detail");
      !outcome.passed() && !detail.empty())
    outcome.failure += ": " + detail;
  if (std::string reason = fields.text("skip"); !reason.empty())
    outcome = Outcome::skipped(reason);
  outcome.wantsRestart = fields.flag("restart");
  GEMM_TRY(fault);
  if (request.action != Request::Action::Time || !outcome.passed())
    return outcome;
  if (std::isnan(outcome.timeUs))
    return Error{
        concat(excerptOf(line), " has neither 'time_us' nor 'failure'")};
  GEMM_TRY(checkTime(outcome.timeUs, request.size));
  return outcome;
}

} // namespace gemm::protocol
