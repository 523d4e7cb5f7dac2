// Efficiency against the number of solutions kept.

const CHART = {width: 640, height: 340, left: 40, top: 10, right: 450, bottom: 302};
const CURVES = [
  {key: "geomean", name: "perfect choice, geomean", colour: "#0b5fa5"},
  {key: "p5", name: "its 5th percentile", colour: "#3f93c9"},
];

function budgetScales({budgets, baselines, used, geomean, sizes}) {
  const values = [...budgets, ...baselines].map((each) => each.geomean);
  if (sizes)
    values.push(geomean);
  const least = Math.floor(Math.min(...values, 0.9) * 20 - 0.5) / 20;
  const most = Math.max(...values, 1);
  const mostKept = Math.max(budgets.length, used, 2);
  return {
    least, most, mostKept,
    x: (count) => CHART.left + (CHART.right - CHART.left) * Math.log(count) / Math.log(mostKept),
    y: (value) => CHART.bottom - (CHART.bottom - CHART.top) * (value - least) / (most - least),
  };
}

function budgetGrid({least, most, mostKept, x, y}) {
  const layers = [svgText((CHART.left + CHART.right) / 2, CHART.bottom + 33,
                          "solutions kept", "middle", "font-size:12px;font-weight:600")];
  const step = 0.05 * Math.ceil((most - least) / 0.5);
  for (let value = Math.ceil(least / step - 1e-9) * step; value <= most + 1e-9; value += step)
    layers.push(svg("path", {d: `M${CHART.left} ${y(value)}H${CHART.right}`, class: "grid"}),
                svgText(CHART.left - 6, y(value) + 4, value.toFixed(2), "end"));
  for (let count = 1; count <= mostKept; count *= 2)
    layers.push(svg("path", {d: `M${x(count)} ${CHART.top}V${CHART.bottom}`, class: "grid"}),
                svgText(x(count), CHART.bottom + 16, count, "middle"));
  return layers;
}

function budgetCurves({budgets, measured}, {least, x, y}) {
  return CURVES.flatMap(({key, colour}) => {
    const points = budgets.map((budget, index) => ({...budget, count: index + 1}))
                       .filter((point) => point[key] >= least);
    const line = (shown, style) => svg("polyline", {
      points: shown.map((point) => `${x(point.count)},${y(point[key])}`).join(" "),
      stroke: colour,
      style: key === "p5" ? "stroke-width:1" : "",
      class: style,
    });
    const complete = points.filter((point) => point.sizes === measured.length);
    return [line(points, "curve partial"), line(complete, "curve")];
  });
}

/** Names each level at the right of the chart, moved down where they crowd. */
function levelLabels(levels, y) {
  const lineHeight = 15;
  let free = CHART.top;
  return levels.sort((a, b) => b.value - a.value).flatMap(({value, text, style}) => {
    const at = Math.max(y(value), free);
    free = at + lineHeight;
    return [svg("path", {d: `M${CHART.right} ${y(value)}L${CHART.right + 12} ${at}`, class: "baseline"}),
            svgText(CHART.right + 15, at + 4, `${value.toFixed(3)} ${text}`, "start", style)];
  });
}

function curveKey() {
  return CURVES.flatMap(({name, colour}, index) => {
    const y = CHART.bottom - 26 + 15 * index, x = CHART.right - 178;
    return [svg("path", {d: `M${x} ${y}h18`, stroke: colour, "stroke-width": 2 - index}),
            svgText(x + 23, y + 4, name, "start")];
  });
}

function budgetDetails({budgets, measured, resultNames}, count) {
  const {geomean, p5, worst, sizes, added} = budgets[count - 1];
  return [
    countOf(count, "solution"),
    `geomean ${geomean.toFixed(3)}, 5th percentile ${p5.toFixed(3)}, worst ${worst.toFixed(3)}`,
    `on ${sizes} of ${countOf(measured.length, "size")}`,
    `adds ${resultNames[added]}`,
  ];
}

function drawBudget(report) {
  const chart = byId("budget"), scales = budgetScales(report), {x, y} = scales;
  const levels = report.baselines.map(({name, geomean, sizes}) => ({
    value: geomean,
    text: sizes < report.measured.length / 2 ? `${name} (${sizes} sizes)` : name,
  }));
  const marks = levels.map(({value}) =>
      svg("path", {d: `M${CHART.left} ${y(value)}H${CHART.right}`, class: "baseline"}));
  if (report.sizes) {
    const at = `M${x(report.used)} ${y(report.geomean)}`;
    levels.push({value: report.geomean, text: `these rules, with ${report.used}`,
                 style: "fill:var(--mark);font-weight:600"});
    marks.push(svg("path", {d: `${at}H${CHART.right}`, class: "baseline"}),
               svg("path", {d: `${at}m0 -7l7 7l-7 7l-7 -7Z`, class: "rules"}));
  }
  const cursor = svg("path", {class: "baseline"});
  chart.setAttribute("viewBox", `0 0 ${CHART.width} ${CHART.height}`);
  chart.replaceChildren(...budgetGrid(scales), ...budgetCurves(report, scales), ...marks,
                        ...levelLabels(levels, y), ...curveKey(), cursor);

  const counts = report.budgets.map((_, index) => index + 1);
  chart.onpointermove = (event) => {
    const at = pointIn(chart, event).x;
    const count = counts[leastIndex(counts, (each) => Math.abs(x(each) - at))];
    if (!count)
      return;
    cursor.setAttribute("d", `M${x(count)} ${CHART.top}V${CHART.bottom}`);
    showTooltip(event, budgetDetails(report, count));
  };
  chart.onpointerleave = () => {
    cursor.removeAttribute("d");
    hideTooltip();
  };
}
