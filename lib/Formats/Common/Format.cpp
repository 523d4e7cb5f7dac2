#include "Format.h"

#include "gemm/Support/Text.h"

namespace gemm {

const Format *detectFormat(FormatList formats, const SourceFile &file,
                           std::optional<Role> role) {
  for (const Format *format : formats)
    if ((!role || format->serves(*role)) && format->recognizes(file))
      return format;
  return nullptr;
}

Result<const Format *> findFormat(FormatList formats, std::string_view name) {
  std::vector<std::string> names;
  for (const Format *format : formats)
    if (format->name && names.emplace_back(format->name) == name)
      return format;
  return Error{
      concat("there is no format ", quote(name), ", only ", join(names, ", "))};
}

} // namespace gemm
