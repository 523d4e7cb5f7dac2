#include "DeviceNames.h"

#include "gemm/Support/Text.h"

#include <algorithm>
#include <regex>

namespace gemm {

std::string formerKeyNameOf(std::string_view deviceName) {
  std::string name = lowercase(trim(deviceName));
  if (std::string_view mali = "mali-"; name.starts_with(mali))
    name = name.substr(0, name.find(' ')).substr(mali.size());
  std::ranges::replace_if(
      name, [](unsigned char letter) { return !std::isalnum(letter); }, '-');
  return name;
}

std::string keyNameOf(std::string_view deviceName) {
  static const std::regex kArmName("(?:mali|immortalis)-(([gt][0-9]+)[a-z]*)");
  std::string name = lowercase(deviceName);
  std::smatch parts;
  if (!std::regex_search(name, parts, kArmName))
    return formerKeyNameOf(deviceName);
  std::string variant = parts[1], model = parts[2];
  if (model.starts_with('t'))
    return isOneOf(model, "t600 t700 t800") ? model : "midgard";
  return isOneOf(variant, "g51big g51lit g52lit g78ae") ? variant : model;
}

} // namespace gemm
