// What release 1 offered through the target GemmTarget.

#include "Frozen.h"

#include "gemm/Target/Source.h"

using namespace gemm;

static void useSourceHeader() {
  static_assert(std::is_constructible_v<SourceWriter, int>);
  use<void(std::string_view)>(&SourceWriter::verbatim);
  use<void()>(&SourceWriter::indent);
  use<void()>(&SourceWriter::outdent);
  use<const std::string &() const>(&SourceWriter::str);
  use<std::string(std::string_view)>(&IdentifierPool::claim);
  use<std::string(std::string_view)>(&identifierOf);
}

#include "gemm/Target/RuleWriter.h"

static void useRuleWriterHeader() {
  use<Status(const Library &)>(&checkHasSelector);
  use<void(const Rules &)>(&RuleWriter::write);
}

int main() {
  useSourceHeader();
  useRuleWriterHeader();
}
