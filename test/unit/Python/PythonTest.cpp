// Generated Python against the interpreter, which the C is also held to.

#include "gemm/Target/Python.h"
#include "RandomLibrary.h"
#include "gemm/Model/Interpreter.h"

#include <cstdio>
#include <gtest/gtest.h>

using namespace gemm;

namespace {

constexpr std::string_view kChecker = R"(
def check(select, rank, cases):
    for line in cases.splitlines():
        *size, expected, ranked = line.split()
        chosen = select(*map(int, size))
        assert [each.name for each in rank(*map(int, size), 4)] == ranked.split(",")[1:], size
        assert (chosen.name if chosen else "-") == expected, (select, size, chosen)
)";

TEST(Python, DecidesAsTheInterpreterDoes) {
  std::vector<Library> libraries;
  std::string checks(kChecker);
  for (int seed = 0; seed < 80; ++seed) {
    RandomLibrary random(seed);
    Library &library = libraries.emplace_back(random.withRules());
    library.name = concat("random", seed);
    checks += concat("check(", library.name, "_select, ", library.name,
                     "_rank, '''\\\n");
    for (const Size &size : random.probes(library)) {
      SolutionId id = select(library, size);
      checks += concat(size.m, ' ', size.n, ' ', size.k, ' ', size.batch, ' ',
                       id == kNoSolution ? "-" : library.solutions[id].name,
                       " ranked");
      for (SolutionId next : rankSolutions(library, size, 4))
        checks += concat(',', library.solutions[next].name);
      checks += '\n';
    }
    checks += "''')\n";
  }
  // NOLINTNEXTLINE(bugprone-command-processor): the command is a constant.
  std::FILE *python = popen("python3 -", "w");
  ASSERT_TRUE(python);
  std::fputs((*emitPython(libraries) + checks).c_str(), python);
  EXPECT_EQ(pclose(python), 0);
}

} // namespace
