// Draws the page, and joins its parts together.

const REPORTS = JSON.parse(byId("reports").textContent);

function caveatOf({measured, ownResults, resultNames, sizes}) {
  if (!measured.length)
    return "No times are known. Give --results to see losses and budgets.";
  const unscored = measured.length - sizes;
  return `Efficiency is the best time of ${countOf(resultNames.length, "solution")} over the ` +
         `chosen one's, on ${countOf(sizes, "size")}; loss is 1 − efficiency. ` +
         (ownResults ? "These are the times that the rules were built from: give --results " +
                       "to score them on other sizes. " : "") +
         (unscored ? `${countOf(unscored, "more size")} could not be scored.` : "");
}

function drawHeader(report) {
  const faults = report.measured.filter(isFault).length;
  const figures = [
    [report.sizes, "geomean efficiency", report.geomean.toFixed(3)],
    [report.sizes, "5th percentile", report.p5.toFixed(3)],
    [report.sizes, "worst", report.worst.toFixed(3)],
    [faults, "illegal or unanswered", faults],
    [true, "solutions used", report.used],
    [report.leaves, "leaves", report.leaves],
    [report.exactEntries, "table entries", report.exactEntries],
  ];
  document.title = `${report.name} · GemmSelect report`;
  byId("name").textContent = report.name;
  byId("subject").textContent =
      [report.problem, report.device].filter((part) => part && part !== report.name).join(" on ") +
      (report.labels && ` (${report.labels})`);
  byId("caveat").textContent = caveatOf(report);
  byId("figures").replaceChildren(...figures.filter(([isShown]) => isShown).map(
      ([, name, value]) => html("div", {}, [html("dt", {}, [name]), html("dd", {}, [value])])));
}

function drawChoices(id, values, current, onChoose) {
  const buttons = values.map((value, index) => {
    const button = html("button", {"aria-pressed": index === current}, [value]);
    button.onclick = () => {
      onChoose(index);
      byId(id).querySelectorAll("button")[index].focus();
    };
    return button;
  });
  byId(id).replaceChildren(html("span", {}, [id]), ...buttons);
}

function showReport(report) {
  const {k, batch} = report.axes;
  let followed = null;

  const markFollowed = () => {
    for (const element of document.querySelectorAll("[data-solution]")) {
      const isFollowed = Number(element.dataset.solution) === followed;
      element.classList.toggle("followed", isFollowed);
      element.classList.toggle("faded", followed !== null && !isFollowed);
    }
  };
  const follow = (id) => {
    followed = followed === id ? null : id;
    markFollowed();
  };
  const showSlice = (kIndex, batchIndex) => {
    drawChoices("k", k, kIndex, (index) => showSlice(index, batchIndex));
    drawChoices("batch", batch, batchIndex, (index) => showSlice(kIndex, index));
    drawMaps(new Slice(report, kIndex, batchIndex), follow);
    markFollowed();
  };
  const showSliceOf = (size) =>
      showSlice(closestIndex(k, size.k), closestIndex(batch, size.batch));

  document.body.classList.toggle("no-results", !report.measured.length);
  rankSolutions(report);
  drawHeader(report);
  drawBudget(report);
  drawSolutions(report, follow);
  drawWorst(report, (size) => {
    showSliceOf(size);
    byId("loss-map").scrollIntoView({block: "nearest"});
  });
  // The first slice is that of the median k, so it has something measured in it.
  const byK = [...report.measured].sort((a, b) => a.k - b.k);
  showSliceOf(byK[byK.length >> 1] ?? {k: 1024, batch: 1});
}

const libraries = byId("library");
libraries.append(...REPORTS.map(({name}) => html("option", {}, [name])));
libraries.hidden = REPORTS.length === 1;
libraries.onchange = () => showReport(REPORTS[libraries.selectedIndex]);
showReport(REPORTS[0]);
