// Rule trees in Graphviz's language.

#include "gemm/Report/Report.h"
#include "gemm/Support/Text.h"
#include "llvm/Support/JSON.h"

namespace gemm {
namespace {

/// A quoted string in which Graphviz finds no escapes or entities of the
/// user's.
std::string label(std::string_view text) {
  // Graphviz cannot lay out a much wider node.
  constexpr size_t kLongestLine = 200;
  std::vector<std::string> lines;
  for (std::string_view line : split(text, '\n')) {
    std::string shown(line.substr(0, kLongestLine)),
        &escaped = lines.emplace_back();
    for (char letter :
         llvm::json::isUTF8(shown) ? shown : llvm::json::fixUTF8(shown)) {
      if (letter == '"' || letter == '\\')
        escaped += '\\';
      escaped += letter == '&'
                     ? "&amp;"
                     : std::string(1, uint8_t(letter) < ' ' ? ' ' : letter);
    }
    escaped += line.size() > kLongestLine ? "..." : "";
  }
  return concat("label=\"", join(lines, "\\n"), '"');
}

class GraphWriter {
public:
  void addLibrary(const Library &added) {
    library = &added;
    int root = addNode(concat(added.name, '\n', added.problem), "shape=plain");
    if (added.selector)
      addRules(*added.selector, root, "");
  }

  std::string text;

private:
  int addNode(std::string_view caption, std::string_view style) {
    text += concat("  n", nodes, " [", label(caption), ", ", style, "];\n");
    return nodes++;
  }

  /// A dashed edge leads to the rule that is tried when one gives no answer.
  void addRules(const Rules &rules, int from, std::string_view condition) {
    std::string edge = label(condition);
    for (const Rule &rule : rules) {
      int node = addRule(rule);
      text += concat("  n", from, " -> n", node, " [", edge, "];\n");
      from = node;
      edge = "label=\"else\", style=dashed";
    }
  }

  int addRule(const Rule &rule) {
    bool isBranch = !rule.children().empty();
    int node =
        addNode(captionOf(rule), isBranch ? "shape=ellipse" : "style=filled");
    rule.visit([&](const When &when) { addRules(when.body, node, "yes"); },
               [&](const Range &range) {
                 for (size_t index = 0; index < range.cases.size(); ++index)
                   addRules(range.cases[index], node,
                            index < range.bounds.size()
                                ? concat("up to ", range.bounds[index])
                                : "otherwise");
               },
               [](const AnyOf<Pick, Exact, Cheapest, Nearest> auto &) {});
    return node;
  }

  const std::string &nameOf(SolutionId solution) const {
    return library->solutions[solution].name;
  }

  std::string captionOf(const Rule &rule) const {
    return rule.visit(
        [&](const Pick &pick) {
          return nameOf(pick.solution) + (pick.ifLegal ? "\nif legal" : "");
        },
        [](const Exact &exact) {
          return countOf(std::ssize(exact.entries), "exact size");
        },
        [&](const Cheapest &cheapest) {
          std::string caption = "cheapest of";
          for (const Candidate &candidate : cheapest.candidates)
            caption += concat('\n', nameOf(candidate.solution));
          return caption;
        },
        [](const Nearest &nearest) {
          return concat("nearest of ", countOf(std::ssize(nearest.rows), "row"),
                        '\n', gemm::nameOf(nearest.metric));
        },
        [](const When &when) { return when.condition.str(); },
        [](const Range &range) { return range.subject.str(); });
  }

  const Library *library = nullptr;
  int nodes = 0;
};

} // namespace

std::string renderGraph(std::span<const Library> libraries) {
  GraphWriter writer;
  for (const Library &library : libraries)
    writer.addLibrary(library);
  return concat(
      "digraph rules {\n  rankdir=LR;\n"
      "  node [shape=box, fontname=Helvetica, fillcolor=\"#e8eef4\"];\n"
      "  edge [fontname=Helvetica];\n",
      writer.text, "}\n");
}

} // namespace gemm
