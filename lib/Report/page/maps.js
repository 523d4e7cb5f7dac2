// The three maps of one slice over m and n.

const MAP = {width: 420, height: 400, left: 50, top: 6, right: 410, bottom: 364};

// Each scale runs from light to dark, so that it reads without its hue.
const STEPS = [0.01, 0.02, 0.05, 0.1, 0.2];
const LOSS_COLOURS = ["#fff6e5", "#fee0a8", "#fdb863", "#e8801a", "#b84a00", "#6b2400"];
const LEAD_COLOURS = ["#eef5fc", "#c9def1", "#92bfe1", "#4f97cb", "#1c64a8", "#0a3168"];
const stepOf = (fraction) => STEPS.filter((step) => fraction >= step).length;

/** A measured size colours the map up to this many doublings away. */
const REACH = 1;

/** Lays `extents` out by their logarithms, between two coordinates. */
class Axis {
  constructor(extents, from, to) {
    const logs = extents.map(Math.log2), margin = 0.15;
    const least = logs[0] - margin, most = logs.at(-1) + margin;
    const place = (log) => from + (to - from) * (log - least) / (most - least);
    this.extents = extents;
    this.place = (extent) => place(Math.log2(extent));
    this.extentAt = (at) => 2 ** (least + (most - least) * (at - from) / (to - from));
    const middles = logs.slice(1).map((log, index) => (log + logs[index]) / 2);
    this.edges = [least, ...middles, most].map((log) => +place(log).toFixed(1));
  }

  /** Powers of two; or the ends, when the axis spans too few. */
  ticks() {
    const first = Math.ceil(Math.log2(this.extents[0]));
    const last = Math.floor(Math.log2(this.extents.at(-1)));
    if (last <= first)
      return [...new Set([this.extents[0], this.extents.at(-1)])];
    const ticks = [];
    for (let log = first; log <= last; log += Math.ceil((last - first) / 9))
      ticks.push(2 ** log);
    return ticks;
  }

  middle(index) {
    return (this.edges[index] + this.edges[index + 1]) / 2;
  }
}

/** The cells of one k and batch: each has its choice and its closest timing. */
class Slice {
  constructor(report, kIndex, batchIndex) {
    const {m, n, k, batch} = report.axes;
    this.report = report;
    this.k = k[kIndex];
    this.batch = batch[batchIndex];
    this.x = new Axis(m, MAP.left, MAP.right);
    this.y = new Axis(n, MAP.bottom, MAP.top);
    this.measured = report.measured.filter(
        (size) => closestIndex(k, size.k) === kIndex &&
                  closestIndex(batch, size.batch) === batchIndex);
    const start = (batchIndex * k.length + kIndex) * m.length * n.length;
    this.cells = m.flatMap((mExtent, column) => n.map((nExtent, row) => ({
      column,
      row,
      size: {m: mExtent, n: nExtent, k: this.k, batch: this.batch},
      chosen: report.map[start + column * n.length + row],
      measured: this.closestMeasured(mExtent, nExtent),
    })));
  }

  closestMeasured(m, n) {
    const index = leastIndex(this.measured, (size) => {
      const across = logDistance(size.m, m), up = logDistance(size.n, n);
      const tieBreak = logDistance(size.k, this.k) + logDistance(size.batch, this.batch);
      return Math.max(across, up) > REACH ? Infinity : across ** 2 + up ** 2 + tieBreak / 1000;
    });
    return this.measured[index];
  }

  cellAt(column, row) {
    const rows = this.y.extents.length;
    return row >= 0 && row < rows ? this.cells[column * rows + row] : undefined;
  }

  outline({column, row}) {
    const x = this.x.edges, y = this.y.edges;
    return `M${x[column]} ${y[row]}H${x[column + 1]}V${y[row + 1]}H${x[column]}Z`;
  }

  /** One path for each value that `valueOf` gives to cells. */
  paths(valueOf) {
    const paths = new Map();
    for (const cell of this.cells)
      paths.set(valueOf(cell), (paths.get(valueOf(cell)) ?? "") + this.outline(cell));
    return [...paths];
  }

  /** The lines between cells with different choices. */
  borders() {
    const x = this.x.edges, y = this.y.edges;
    return this.cells.map(({column, row, chosen}) => {
      const differs = (other) => other && other.chosen !== chosen;
      const corner = `M${x[column + 1]} ${y[row + 1]}`;
      return (differs(this.cellAt(column + 1, row)) ? `${corner}V${y[row]}` : "") +
             (differs(this.cellAt(column, row + 1)) ? `${corner}H${x[column]}` : "");
    }).join("");
  }

  /** The groups of touching cells that share a choice, largest first. */
  regions() {
    const seen = new Set(), regions = [];
    for (const seed of this.cells) {
      if (seen.has(seed))
        continue;
      const region = [seed];
      seen.add(seed);
      for (const {column, row} of region)
        for (const [across, up] of [[1, 0], [-1, 0], [0, 1], [0, -1]]) {
          const next = this.cellAt(column + across, row + up);
          if (next && next.chosen === seed.chosen && !seen.has(next)) {
            seen.add(next);
            region.push(next);
          }
        }
      regions.push(region);
    }
    return regions.sort((a, b) => b.length - a.length);
  }

  cellUnder({x, y}) {
    return this.cellAt(closestIndex(this.x.extents, this.x.extentAt(x)),
                       closestIndex(this.y.extents, this.y.extentAt(y)));
  }

  /** Whether a label at `x`, `y` would lie wholly on cells that chose `id`. */
  fitsLabel(x, y, id) {
    return [[0, 0], [-5, -3.5], [5, -3.5], [-5, 3.5], [5, 3.5]].every(
        ([across, up]) => this.cellUnder({x: x + across, y: y + up}).chosen === id);
  }
}

/** Larger regions get their labels first, and no label crowds another. */
function rankLabels(slice) {
  const taken = [];
  const isFree = (x, y) => taken.every((at) => Math.abs(at.x - x) > 19 || Math.abs(at.y - y) > 13);
  return slice.regions().flatMap((region) => {
    const id = region[0].chosen, solution = slice.report.solutions[id];
    const centres = region.map(({column, row}) => [slice.x.middle(column), slice.y.middle(row)]);
    const mean = (axis) => centres.reduce((sum, at) => sum + at[axis], 0) / centres.length;
    const middle = [mean(0), mean(1)];
    const places = [middle, ...centres].filter(
        ([x, y]) => isFree(x, y) && slice.fitsLabel(x, y, id));
    if (!solution || !places.length)
      return [];
    const [x, y] = places[leastIndex(places, ([x, y]) => Math.hypot(x - middle[0], y - middle[1]))];
    taken.push({x, y});
    const style = `fill:${colourOf(solution.rank).ink}`;
    return [svg("text", {x, y, style, class: "rank", "data-solution": id}, [solution.rank + 1])];
  });
}

function choiceLayers(slice) {
  const regions = slice.paths((cell) => cell.chosen).map(([id, d]) => {
    const solution = slice.report.solutions[id];
    const fill = solution ? colourOf(solution.rank).fill : NO_VALUE;
    return svg("path", {d, fill, class: "cells", "data-solution": id});
  });
  return [...regions, svg("path", {d: slice.borders(), class: "borders"}), ...rankLabels(slice)];
}

/** Diagonal lines over a whole map, which show wherever nothing is painted. */
function hatching() {
  const width = MAP.right - MAP.left, height = MAP.bottom - MAP.top;
  let d = "";
  for (let at = 0; at < width + height; at += 7)
    d += `M${MAP.left + Math.min(at, width)} ${MAP.top + Math.max(0, at - width)}` +
         `L${MAP.left + Math.max(0, at - height)} ${MAP.top + Math.min(at, height)}`;
  return svg("path", {d, class: "grid"});
}

function measuredLayers(slice, colourOfSize) {
  const mostDots = 1500;
  const areas = slice.paths((cell) => cell.measured ? colourOfSize(cell.measured) : "none")
                    .map(([fill, d]) => svg("path", {d, fill, class: "cells"}));
  const dots = slice.measured.length > mostDots ? [] : slice.measured.map(
      ({m, n}) => svg("circle", {cx: slice.x.place(m), cy: slice.y.place(n), r: 1.7, class: "dot"}));
  return [hatching(), ...areas, ...dots];
}

function lossColour(size) {
  if (size.outcome === "scored")
    return LOSS_COLOURS[stepOf(lossOf(size))];
  return isFault(size) ? FAULT : NO_VALUE;
}

const leadColour = (size) => size.second < 0 ? NO_VALUE : LEAD_COLOURS[stepOf(leadOf(size))];

function axisLayers({x, y}) {
  const short = (extent) => extent < 1e5 ? extent : `${Math.round(extent / 1024)}K`;
  const nameStyle = "font-size:13px;font-weight:600";
  return [
    svg("path", {d: `M${MAP.left} ${MAP.top}H${MAP.right}V${MAP.bottom}H${MAP.left}Z`, class: "frame"}),
    ...x.ticks().map((m) => svgText(x.place(m), MAP.bottom + 15, short(m), "middle")),
    ...y.ticks().map((n) => svgText(MAP.left - 5, y.place(n) + 4, short(n), "end")),
    svgText((MAP.left + MAP.right) / 2, MAP.bottom + 31, "m", "middle", nameStyle),
    svgText(2, (MAP.top + MAP.bottom) / 2 + 4, "n", "start", nameStyle),
  ];
}

function choiceDetails(report, {size, chosen}) {
  const {tile, requires} = report.solutions[chosen] ?? {};
  return [sizeText(size), solutionText(report, chosen), tile && `tile ${tile}`,
          requires && `requires ${requires}`].filter(Boolean);
}

function measuredDetails(report, {size, measured}) {
  if (!measured)
    return [sizeText(size), "nothing was measured near this size"];
  const own = measured.outcome === "scored"
      ? `${microseconds(measured.time)}, loss ${percent(lossOf(measured))}`
      : OUTCOMES[measured.outcome];
  const lines = [
    `${sizeText(measured)}, measured`,
    `chosen: ${solutionText(report, measured.chosen)}, ${own}`,
    `winner: ${report.resultNames[measured.best]}, ${microseconds(measured.bestTime)}`,
  ];
  if (measured.second >= 0)
    lines.push(`runner-up: ${report.resultNames[measured.second]}, ` +
               `${microseconds(measured.secondTime)}, lead ${percent(leadOf(measured))}`);
  return lines;
}

/** Marks the same cell in every map. */
function moveCursors(outline) {
  for (const cursor of document.querySelectorAll(".maps .cursor"))
    cursor.setAttribute("d", outline);
}

function drawMap(id, slice, layers, details, onPick) {
  const map = byId(id);
  map.setAttribute("viewBox", `0 0 ${MAP.width} ${MAP.height}`);
  map.replaceChildren(...layers, ...axisLayers(slice), svg("path", {class: "cursor"}));
  const cellOf = (event) => slice.cellUnder(pointIn(map, event));
  map.onpointermove = (event) => {
    moveCursors(slice.outline(cellOf(event)));
    showTooltip(event, details(slice.report, cellOf(event)));
  };
  map.onpointerleave = () => {
    moveCursors("");
    hideTooltip();
  };
  map.onclick = (event) => onPick(cellOf(event).chosen);
}

/** `extras` are [is it needed, colour, caption]. */
function drawKey(id, colours, extras) {
  const captions = [`< ${100 * STEPS[0]}%`, ...STEPS.map((step) => `${100 * step}%+`)];
  const entries = [...colours.map((colour, index) => [true, colour, captions[index]]), ...extras];
  byId(id).replaceChildren(...entries.filter(([isNeeded]) => isNeeded).map(
      ([, colour, caption]) => html("span", {}, [swatch(colour), caption])));
}

function drawMaps(slice, onPick) {
  const {measured} = slice;
  drawMap("choice-map", slice, choiceLayers(slice), choiceDetails, onPick);
  drawMap("loss-map", slice, measuredLayers(slice, lossColour), measuredDetails, onPick);
  drawMap("lead-map", slice, measuredLayers(slice, leadColour), measuredDetails, onPick);
  drawKey("loss-key", LOSS_COLOURS, [
    [measured.some(isFault), FAULT, "illegal or no answer"],
    [measured.some((size) => size.outcome === "unmeasured"), NO_VALUE, "choice not timed"],
  ]);
  drawKey("lead-key", LEAD_COLOURS,
          [[measured.some((size) => size.second < 0), NO_VALUE, "no runner-up"]]);
  const others = measured.filter((size) => size.k !== slice.k || size.batch !== slice.batch).length;
  byId("slice-note").textContent =
      `${countOf(measured.length, "measured size")}, each colouring the area around its dot` +
      (others ? `; ${others} only close to this k and batch.` : ".");
}
