#include "gemm/Support/Result.h"

#include "gemm/Support/Text.h"

std::string gemm::Error::str(const char *severity) const {
  std::string place = file;
  if (!file.empty())
    place += line > 0 ? concat(':', line, ": ") : ": ";
  return concat(place, severity, ": ", message);
}
