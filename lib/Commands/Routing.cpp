#include "Routing.h"

#include "Inputs.h"
#include "gemm/Formats/Tensile/Logic.h"
#include "gemm/Model/Interpreter.h"
#include "gemm/Support/Text.h"

namespace gemm {

TargetFlags::TargetFlags(cl::SubCommand &flags)
    : architecture(
          "architecture", cl::sub(flags), cl::value_desc("name"),
          cl::desc("Use the logic for this GPU, such as gfx90a or aldebaran")),
      arch("arch", cl::sub(flags), cl::value_desc("name"),
           cl::desc("Short for --architecture")),
      computeUnits(
          "compute-units", cl::sub(flags), cl::value_desc("count"),
          cl::desc("Leave out logic for another number of compute units")),
      isApu("apu", cl::sub(flags),
            cl::desc("The GPU is an APU; or --apu=false")),
      perComputeUnit(
          "cu-efficiency", cl::sub(flags),
          cl::desc(
              "Use CUEfficiency logic at all sizes; or with =false, at none")),
      experimental("experimental", cl::sub(flags),
                   cl::desc("Use experimental logic too")) {}

static std::optional<bool> ifStated(cl::boolOrDefault flag) {
  return flag == cl::BOU_UNSET ? std::nullopt
                               : std::optional(flag == cl::BOU_TRUE);
}

tensile::Target TargetFlags::target() const {
  return {architecture.empty() ? arch.getValue() : architecture.getValue(),
          computeUnits, ifStated(isApu), ifStated(perComputeUnit),
          experimental};
}

tensile::ReadOptions TargetFlags::readOptions() const {
  return {.lookupOnly = true,
          .wanted = [wanted = target()](const Library &library) {
            return wanted.matches(library);
          }};
}

Router::Router(std::span<const Library> libraries,
               const tensile::Target &target)
    : libraries(libraries), architectures(tensile::architecturesOf(libraries)) {
  if (llvm::any_of(libraries, tensile::isImported))
    lookup.emplace(libraries, target);
}

Result<tensile::Answer> Router::route(const Call &call) {
  return lookup ? routeAsTensile(call) : routeByType(call);
}

Result<tensile::Answer> Router::routeByType(const Call &call) const {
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
                        "columns, or choose with --library")};
  tensile::Answer answer;
  if (matches.empty())
    return answer;
  const Library &library = libraries[matches.front()];
  answer.solution = select(library, call.size);
  if (answer.solution == kNoSolution)
    answer.passedOver = {&library};
  else
    answer.library = &library;
  return answer;
}

Result<tensile::Answer> Router::routeAsTensile(const Call &call) {
  if (architectures.size() > 1)
    return Error{concat("there is logic for ", join(architectures, ", "),
                        "; choose one with --architecture")};
  TypePattern type = libraries.size() == 1 ? TypePattern() : call.type;
  if (std::vector<std::string> names = lookup->typesMatching(type);
      names.size() > 1) {
    type = TypePattern::of(type.resolve());
    if (lookup->typesMatching(type).size() != 1)
      return Error{
          concat("both ", names[0], " and ", names[1],
                 " could answer; add type, trans_a and trans_b columns, "
                 "or give one of these to --library")};
  }
  return lookup->find(type, call.size, call.cuEfficiency);
}

std::string Router::hint() const {
  return llvm::any_of(libraries, tensile::findRangeTree)
             ? "; Tensile's run time ignores range trees, and --range-tree "
               "follows them"
             : "";
}

} // namespace gemm
