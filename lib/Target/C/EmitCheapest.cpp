// The `cheapest` rule in C: a table of weights and one shared loop.

#include "CUnit.h"

namespace gemm {

static constexpr std::string_view kSearch = R"(
typedef struct {
  int32_t solution, slots;
  int64_t fixed, waves, wave_steps, tiles, tile_steps, steps, outputs, inputs;
} $_candidate;

/* The legal candidate of least cost, the first on a tie. */
static inline int $_find_cheapest(const $_candidate *c, int count,
    int64_t m, int64_t n, int64_t k, int64_t batch) {
  const int64_t outputs = $_mul(m * n, batch);
  const int64_t inputs = $_mul((m + n) * k, batch);
  int best = -1;
  int64_t least = 0;
  for (; count > 0; --count, ++c) {
    const $_solution *s = &$_solutions[c->solution];
    if (!$_is_legal(c->solution, m, n, k, batch))
      continue;
    const int64_t rows = $_ceildiv(m, (int64_t)(s->tile_m ? s->tile_m : 1) * s->cluster_m);
    const int64_t columns = $_ceildiv(n, (int64_t)(s->tile_n ? s->tile_n : 1) * s->cluster_n);
    const int64_t steps = $_ceildiv(k, (int64_t)(s->tile_k ? s->tile_k : 1) * s->split_k);
    const int64_t tiles = $_mul($_mul(rows * columns, batch),
        $_mul((int64_t)s->cluster_m * s->cluster_n, s->split_k));
    const int64_t waves = $_ceildiv(tiles, c->slots);
    int64_t cost = c->fixed;
    cost = $_add(cost, $_mul(c->waves, waves));
    cost = $_add(cost, $_mul(c->wave_steps, $_mul(waves, steps)));
    cost = $_add(cost, $_mul(c->tiles, tiles));
    cost = $_add(cost, $_mul(c->tile_steps, $_mul(tiles, steps)));
    cost = $_add(cost, $_mul(c->steps, steps));
    cost = $_add(cost, $_mul(c->outputs, outputs));
    cost = $_add(cost, $_mul(c->inputs, inputs));
    if (best < 0 || cost < least) {
      best = c->solution;
      least = cost;
    }
  }
  return best;
})";

std::string emitSearch(CUnit &unit, const Cheapest &cheapest) {
  if (cheapest.candidates.empty())
    return "-1";
  for (Expr::Kind kind :
       {Expr::Kind::Add, Expr::Kind::Mul, Expr::Kind::CeilDiv})
    unit.helper(kind);
  unit.define(kSearch);
  std::string table = unit.freshName("candidates");
  unit.definitions.line(unit.expand("static const $_candidate "), table,
                        "[] = {");
  for (const Candidate &candidate : cheapest.candidates) {
    std::string row =
        concat(unit.nameOf(candidate.solution), ", ", candidate.slots);
    for (int64_t weight : candidate.weights)
      row += concat(", ", weight);
    unit.definitions.line("  {", row, "},");
  }
  unit.definitions.line("};\n");
  return concat(unit.prefix, "_find_cheapest(", table, ", ",
                cheapest.candidates.size(), ", m, n, k, batch)");
}

} // namespace gemm
