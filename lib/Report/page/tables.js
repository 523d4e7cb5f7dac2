// The tables of solutions and of the worst sizes.

const MOST_WORST = 50;

/** Gives each solution its shares, and its `rank` by them. */
function rankSolutions({solutions, map, measured}) {
  for (const solution of solutions)
    Object.assign(solution, {ofMap: 0, ofSizes: 0, ofTime: 0, scored: 0, logSum: 0});
  for (const id of map.filter((id) => id >= 0))
    solutions[id].ofMap += 1 / map.length;
  const totalTime = measured.reduce((sum, size) => sum + size.time, 0);
  for (const size of measured.filter((size) => size.chosen >= 0)) {
    const solution = solutions[size.chosen];
    solution.ofSizes += 1 / measured.length;
    if (size.outcome === "scored") {
      solution.ofTime += size.time / totalTime;
      solution.logSum += Math.log(size.bestTime / size.time);
      ++solution.scored;
    }
  }
  [...solutions].sort((a, b) => b.ofSizes - a.ofSizes || b.ofMap - a.ofMap)
      .forEach((solution, rank) => solution.rank = rank);
}

const cell = (...children) => html("td", {}, children);
const textCell = (text) => html("td", {class: "text", title: text}, [text]);

function drawTable(id, headings, rows) {
  byId(id).replaceChildren(
      html("thead", {}, [html("tr", {}, headings.map((heading) => html("th", {}, [heading])))]),
      html("tbody", {}, rows));
}

/** A row that can be picked by pointer or by keyboard. */
function pickableRow(attributes, cells, onPick) {
  const row = html("tr", {...attributes, tabindex: 0}, cells);
  row.onclick = onPick;
  row.onkeydown = (event) => {
    if (event.key === "Enter")
      onPick();
  };
  return row;
}

function drawSolutions({solutions, measured}, onPick) {
  const shareColumn = (heading, key) => {
    const most = solutions.reduce((most, solution) => Math.max(most, solution[key]), 1e-9);
    return [heading, (solution) => cell(
        html("span", {class: "share"}, [percent(solution[key])]),
        html("span", {class: "bar", style: `width:${70 * solution[key] / most}px`}))];
  };
  const measuredColumns = [
    shareColumn("share of sizes", "ofSizes"),
    shareColumn("share of time", "ofTime"),
    ["efficiency", ({scored, logSum}) => cell(scored ? Math.exp(logSum / scored).toFixed(3) : "")],
  ];
  const columns = [
    ["rank", ({rank}) => cell(swatch(colourOf(rank).fill), ` ${rank + 1}`)],
    ["solution", ({name}) => textCell(name)],
    ["tile", ({tile}) => cell(tile)],
    ...(measured.length ? measuredColumns : []),
    shareColumn("share of maps", "ofMap"),
    ["requires", ({requires}) => textCell(requires)],
  ];
  const rows = [];
  solutions.forEach((solution, id) => {
    rows[solution.rank] = pickableRow(
        {"data-solution": id}, columns.map(([, cellOf]) => cellOf(solution)), () => onPick(id));
  });
  drawTable("solutions", columns.map(([heading]) => heading), rows);

  const filter = byId("filter");
  filter.value = "";
  filter.oninput = () => {
    for (const {name, tile, rank} of solutions)
      rows[rank].hidden = !`${name} ${tile}`.toLowerCase().includes(filter.value.toLowerCase());
  };
}

function drawWorst(report, onPick) {
  const badness = (size) => isFault(size) ? 1 : size.outcome === "scored" ? lossOf(size) : 0;
  const worst = report.measured.filter((size) => badness(size) > 0)
                    .sort((a, b) => badness(b) - badness(a)).slice(0, MOST_WORST);
  const rows = worst.map((size) => pickableRow({}, [
    cell(sizeText(size)),
    cell(OUTCOMES[size.outcome] ?? percent(lossOf(size))),
    textCell(solutionText(report, size.chosen)),
    textCell(report.resultNames[size.best]),
  ], () => onPick(size)));
  if (!rows.length)
    rows.push(html("tr", {}, [html("td", {colspan: 4}, ["No timed choice is slower than the winner."])]));
  drawTable("worst", ["m × n × k", "loss", "chosen", "winner"], rows);
}
