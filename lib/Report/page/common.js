// Elements, colours and formats. Users' text only ever becomes text nodes.

const byId = (id) => document.getElementById(id);

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes))
    element.setAttribute(name, value);
  for (const child of children)
    element.append(child);
  return element;
}

const html = (tag, attributes = {}, children = []) =>
    fill(document.createElement(tag), attributes, children);

const SVG_NAMESPACE = byId("budget").namespaceURI;
const svg = (tag, attributes = {}, children = []) =>
    fill(document.createElementNS(SVG_NAMESPACE, tag), attributes, children);

const svgText = (x, y, text, anchor, style = "") =>
    svg("text", {x, y, "text-anchor": anchor, style}, [text]);

/** Where a pointer event falls, in the units of the drawing. */
const pointIn = (drawing, event) =>
    new DOMPoint(event.clientX, event.clientY)
        .matrixTransform(drawing.getScreenCTM().inverse());

const percent = (fraction) => `${(100 * fraction).toFixed(1)}%`;
const countOf = (count, noun, plural = `${noun}s`) =>
    `${count.toLocaleString("en")} ${count === 1 ? noun : plural}`;
const microseconds = (time) =>
    `${time < 1000 ? time.toPrecision(3) : time.toFixed(0)} µs`;
const sizeText = ({m, n, k, batch}) =>
    `${m} × ${n} × ${k}${batch === 1 ? "" : `, batch ${batch}`}`;

/** The position of the least `cost` among `items`. */
function leastIndex(items, cost) {
  let best = -1, bestCost = Infinity;
  items.forEach((item, index) => {
    const itemCost = cost(item);
    if (itemCost < bestCost)
      [best, bestCost] = [index, itemCost];
  });
  return best;
}

const logDistance = (a, b) => Math.abs(Math.log2(a / b));
const closestIndex = (values, value) =>
    leastIndex(values, (each) => logDistance(each, value));

// Okabe and Ito's colours, which stay apart for colour-blind readers.
const PALETTE = [
  [0, 114, 178], [230, 159, 0], [0, 158, 115], [204, 121, 167], [86, 180, 233],
  [213, 94, 0], [240, 228, 66],
];
const NO_VALUE = "#c9ced4";
const FAULT = "#000000";

/** The fill of the solution of `rank`, and an ink that reads on it. */
function colourOf(rank) {
  const whiteness = [0, 0.4, 0.68][Math.floor(rank / PALETTE.length) % 3];
  const [r, g, b] = PALETTE[rank % PALETTE.length].map(
      (channel) => Math.round(channel + (255 - channel) * whiteness));
  const isDark = 0.3 * r + 0.59 * g + 0.11 * b < 125;
  return {fill: `rgb(${r},${g},${b})`, ink: isDark ? "white" : "black"};
}

const swatch = (colour) =>
    html("span", {class: "swatch", style: `background:${colour}`});

function showTooltip(event, lines) {
  const tooltip = byId("tooltip");
  tooltip.replaceChildren(...lines.map((line) => html("div", {}, [line])));
  tooltip.hidden = false;
  tooltip.style.left = "0";
  const place = (at, extent, room) =>
      Math.max(0, at + 16 + extent < room ? at + 16 : at - 16 - extent);
  const left = place(event.clientX, tooltip.offsetWidth, innerWidth);
  const top = place(event.clientY, tooltip.offsetHeight, innerHeight);
  Object.assign(tooltip.style, {left: `${left}px`, top: `${top}px`});
}

function hideTooltip() {
  byId("tooltip").hidden = true;
}

/** Why a measured size has no loss to show. */
const OUTCOMES = {
  unmeasured: "not timed",
  illegal: "illegal",
  unanswered: "no answer",
};
const isFault = (size) => size.outcome === "illegal" || size.outcome === "unanswered";
const lossOf = (size) => 1 - size.bestTime / size.time;
const leadOf = (size) => size.secondTime / size.bestTime - 1;

/** "#3 name", by the solution's rank. */
function solutionText(report, id) {
  const solution = report.solutions[id];
  return solution ? `#${solution.rank + 1} ${solution.name}` : "no solution";
}
