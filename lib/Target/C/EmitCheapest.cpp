// The `cheapest` rule in C: a table of weights and one shared loop.

#include "CUnit.h"
#include "Model/QuickCost.h"

#include <algorithm>

namespace gemm {

static constexpr std::string_view kTypes = R"(
/* Dividing by d and rounding up is quicker as a product with this. */
#define $_INVERSE(d) (((uint64_t)1 << 40) / (d))

static inline int64_t $_divide(int64_t value, uint64_t inverse) {
  return (int64_t)(((uint64_t)value * inverse + $_INVERSE(1) - 1) >> 40);
}

/* The inverses of what one cluster covers of m, n and k, and its work-groups. */
typedef struct {
  uint64_t per_m, per_n, per_k;
  int64_t groups;
} $_cluster;

typedef struct {
  int32_t solution, slots;
  uint64_t per_slots;
  int64_t fixed, waves, wave_steps, tiles, tile_steps, steps, outputs, inputs;
} $_candidate;)";

static constexpr std::string_view kSearch = R"(
/* The legal candidate of least cost, the first on a tie. */
static int $_find_cheapest_slowly(const $_candidate *c, int count,
    const $_answers *earlier, int64_t m, int64_t n, int64_t k, int64_t batch) {
  const int64_t outputs = $_mul(m * n, batch);
  const int64_t inputs = $_mul((m + n) * k, batch);
  int best = -1;
  int64_t least = 0;
  for (; count > 0; --count, ++c) {
    const $_solution *s = &$_solutions[c->solution];
    if (!$_is_open(earlier, c->solution, m, n, k, batch))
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
}

/* The same answer with no division and no test for overflow, for a problem of
 * at most `most_blocks` cubes of edge 1024. Bit i of `illegal` rules out
 * candidate i. */
static int $_find_cheapest(int64_t m, int64_t n, int64_t k, int64_t batch,
    const $_candidate *c, int count, uint64_t most_blocks, uint64_t illegal) {
  const uint64_t blocks = (uint64_t)(((m >> 10) + 1) * ((n >> 10) + 1)) * (uint64_t)((k >> 10) + 1);
  if (blocks > most_blocks || blocks * (uint64_t)batch > most_blocks)
    return $_find_cheapest_slowly(c, count, NULL, m, n, k, batch);
  const int64_t outputs = m * n * batch, inputs = (m + n) * k * batch;
  int best = -1;
  uint64_t least = UINT64_MAX;
  for (const $_candidate *end = c + count; c != end; ++c, illegal >>= 1) {
    const $_cluster *s = &$_clusters[c->solution];
    const int64_t steps = $_divide(k, s->per_k);
    const int64_t tiles = $_divide(m, s->per_m) * $_divide(n, s->per_n) * (s->groups * batch);
    const int64_t waves = $_divide(tiles, c->per_slots);
    const uint64_t cost = (0 - (illegal & 1)) | (uint64_t)(
        c->fixed + c->outputs * outputs + c->inputs * inputs + c->steps * steps +
        (c->tiles + c->tile_steps * steps) * tiles +
        (c->waves + c->wave_steps * steps) * waves);
    const int solution = c->solution;
    best = cost < least ? solution : best;
    least = cost < least ? cost : least;
  }
  return best;
})";

static_assert(kInverseBits == 40 && kCostBlock.m == 1 << 10,
              "the code above holds these numbers");
static constexpr size_t kMaskBits = 64;

static std::string inverseOf(int64_t divisor) {
  return concat("$_INVERSE(", divisor, ')');
}

static void defineSearch(CUnit &unit) {
  for (Expr::Kind kind :
       {Expr::Kind::Add, Expr::Kind::Mul, Expr::Kind::CeilDiv})
    unit.helper(kind);
  unit.define(kTypes);
  std::string clusters = "static const $_cluster $_clusters[] = {\n";
  for (const Solution &solution : unit.library.solutions) {
    auto [m, n, k, groups] = Cluster::of(solution.tiling);
    clusters += concat("  {", inverseOf(m), ", ", inverseOf(n), ", ",
                       inverseOf(k), ", ", groups, "},\n");
  }
  unit.define(clusters + "};");
  unit.define(kSearch);
}

/// An expression with a bit set for each of `candidates` that is illegal.
static std::string illegalBits(CUnit &unit,
                               std::span<const Candidate> candidates) {
  std::map<std::string, uint64_t> bitsByTest;
  for (size_t index = 0; index < candidates.size(); ++index) {
    const Constraint &requirement =
        unit.library.solutions[candidates[index].solution].requirement;
    if (!requirement.isAlways())
      bitsByTest[unit.spell(requirement)] |= uint64_t{1} << index;
  }
  std::vector<std::string> parts;
  parts.reserve(bitsByTest.size());
  for (const auto &[test, bits] : bitsByTest)
    parts.push_back(concat("(", test, " ? 0u : ", bits, "u)"));
  return parts.empty() ? "0" : join(parts, " | ");
}

SearchCalls emitSearch(CUnit &unit, const Cheapest &cheapest) {
  std::span<const Candidate> candidates = cheapest.candidates;
  if (candidates.empty())
    return {"-1", "-1"};
  defineSearch(unit);
  std::string table = unit.freshName("candidates");
  unit.definitions.line(unit.expand("static const $_candidate "), table,
                        "[] = {");
  int64_t blocks = candidates.size() <= kMaskBits
                       ? mostBlocks(candidates, unit.library.solutions)
                       : 0;
  for (const Candidate &candidate : candidates) {
    std::string row =
        concat(unit.nameOf(candidate.solution), ", ", candidate.slots, ", ",
               unit.expand(inverseOf(candidate.slots)));
    for (int64_t weight : candidate.weights)
      row += concat(", ", weight);
    unit.definitions.line("  {", row, "},");
  }
  unit.definitions.line("};\n");
  return {concat(unit.prefix, "_find_cheapest(m, n, k, batch, ", table, ", ",
                 candidates.size(), ", ", blocks, ", ",
                 blocks > 0 ? illegalBits(unit, candidates) : "0", ')'),
          concat(unit.prefix, "_find_cheapest_slowly(", table, ", ",
                 candidates.size(), ", earlier, m, n, k, batch)")};
}

} // namespace gemm
