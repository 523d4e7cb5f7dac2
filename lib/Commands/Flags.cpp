#include "Flags.h"

#include "gemm/Support/Text.h"

namespace gemm {

void Flags::addOutput(std::string &path, const char *help) {
  add("o", path, "path", help);
}

void Flags::addLogic(LogicOptions &logic) {
  add("", logic.input, "LOGIC");
  add("library", logic.library, "name",
      "Use only the library with this name or problem type");
  add("range-tree", logic.rangeTree,
      "Follow a logic file's range tree where it has no exact row");
  reads(Role::Logic, logic.input);
}

void Flags::addResults(ResultsOptions &results) {
  add("solutions", results.solutions, "csv",
      "The solutions' tiles, parameters and requirements");
  add("name", results.name, "name",
      "The library's name, which generated functions start with");
  add("type", results.type, "type",
      "The problem type of results that state none (f32_NN)");
  add("size", results.size, "MxNxK", "The size of results that state none");
  add("compute-units", results.computeUnits, "count",
      "The device's number of compute units");
  reads(Role::Results, results.inputs);
}

void Flags::addHardware(Hardware &hardware) {
  add("architecture", hardware.name, "name",
      "Use the logic for this GPU, such as gfx90a or aldebaran");
  add("arch", hardware.name, "name", "Short for --architecture");
  add("compute-units", hardware.computeUnits, "count",
      "Leave out logic for another number of compute units");
  add("apu", hardware.isApu, "The GPU is an APU; or --apu=false");
  add("cu-efficiency", hardware.perComputeUnit,
      "Use CUEfficiency logic at all sizes; or with =false, at none");
  add("experimental", hardware.experimental, "Use experimental logic too");
}

void Flags::addReader(Role role,
                      std::function<void(const Format *)> setFormat) {
  if (readers.empty())
    add("format", statedFormats, "[role=]name",
        "Read the logic, results or calls in this format, whatever they look "
        "like");
  readers.emplace_back(role, std::move(setFormat));
}

void Flags::reads(Role role, Input &input) {
  addReader(role, [&input](const Format *format) { input.format = format; });
}

void Flags::reads(Role role, std::vector<Input> &inputs) {
  addReader(role, [&inputs](const Format *format) {
    for (Input &input : inputs)
      input.format = format;
  });
}

Status Flags::applyFormats() {
  static constexpr std::array kRoleNames{"logic", "results", "calls"};
  for (llvm::StringRef stated : statedFormats) {
    auto [roleName, name] = stated.contains('=')
                                ? stated.split('=')
                                : std::pair(llvm::StringRef(), stated);
    GEMM_TRY_ASSIGN(const Format *format, findFormat(formats(), name));
    auto first = llvm::find_if(readers, [&](const auto &reader) {
      return format->serves(reader.first) &&
             (roleName.empty() || roleName == kRoleNames[size_t(reader.first)]);
    });
    if (first == readers.end())
      return Error{concat(
          "this command reads no ", roleName.empty() ? "input" : roleName.str(),
          " in the format ", quote(name),
          roleName.empty() ? "" : "; the roles are logic, results and calls")};
    for (const auto &[role, setFormat] : readers)
      if (role == first->first)
        setFormat(format);
  }
  return {};
}

} // namespace gemm
