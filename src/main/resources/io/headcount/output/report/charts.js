// Charts over periods. Each period is an element that can be pointed at or focused, which a canvas
// would not give, and the period table has the same figures.

const MOST_TICKS = 4;

/** In percent of the plot. A label past this would reach over the edge of a sheet of paper. */
const LAST_CENTRED_TICK = 90;

const isLine = ({mark}) => mark === "line" || mark === "dashes";

/** The least round number that is at least this and has a whole half. */
function axisTop(most) {
  for (let power = 1; ; power *= 10) {
    const step = [2, 4, 6, 8, 10, 12, 16].find(step => step * power >= most);
    if (step) return step * power;
  }
}

/** Each series is a statistic's key, its name, and its mark: a line, or bars that go up or down. */
function chartsToDraw(periods) {
  // A legend names only what the choice has, but a chart keeps its first series even if that is empty.
  const isDrawn = ([key], at) => shows(key) && (at === 0 || periods.some(({sums}) => statistics[key](sums).text !== "–"));
  return [
    {title: "Head count over time", series: [["last_day_count", "people", "line"], ...(isTrend ? [["plan", "planned", "dashes"]] : [])]},
    {title: "Joiners and leavers", series: [["hired", "joined", "up"], ["left", "left", "down"]]},
    {
      title: "12-month turnover",
      unit: "%",
      series: [["turnover_12m", "all", "line"], ["voluntary_12m", "voluntary", "dashes"]],
    },
    {
      title: "Period turnover",
      unit: "%",
      series: [["turnover", "all", "up"], ["voluntary_turnover", "voluntary", "part"]],
    },
  ]
    .map(chart => ({
      ...chart,
      series: chart.series.filter(isDrawn).map(([key, name, mark]) => ({key, name, mark})),
    }))
    .filter(chart => chart.series.length > 0);
}

function drawChart({title, unit = "", series}, periods) {
  const figures = series.map(({key}) => periods.map(({sums}) => statistics[key](sums)));
  const top = axisTop(Math.max(...figures.flat().map(({value}) => value ?? 0)));
  const mirrored = series.some(({mark}) => mark === "down");
  const heights = figures.map(row => row.map(({value}) => (value === null ? null : (100 * value) / top)));

  const reading = at => [
    element("b", {}, [`${withNote(periods[at].period)} `]),
    ...series.map(({name, mark}, which) => {
      const {text, note} = figures[which][at];
      const words = [text, unit && series.length === 1 ? "" : name, note && `(${note})`].filter(Boolean);
      return element("span", {}, [element("i", {className: `key ${mark}`}), `${words.join(" ")} `]);
    }),
  ];
  const readout = element("p", {className: "readout"}, reading(periods.length - 1));
  readout.classList.toggle("stacked", unit !== "" && series.length > 1);

  const slots = periods.map(({period}, at) => {
    const marks = series.map((one, which) => {
      const height = heights[which][at];
      const className = isLine(one) ? `point ${one.mark}` : `bar ${one.mark}`;
      return height !== null && element("i", {className, style: `--height:${height}%`});
    });
    const read = () => fill(readout, reading(at));
    return element(
      "div",
      {
        className: period.scheduled ? "slot scheduled" : "slot",
        role: "img",
        ariaLabel: reading(at).map(part => part.textContent).join("").trim(),
        tabIndex: at === periods.length - 1 ? 0 : -1,
        onpointerenter: read,
        onfocus: read,
      },
      marks,
    );
  });
  const lines = series.flatMap((one, which) => (isLine(one) ? [line(one.mark, heights[which])] : []));
  const plot = element("div", {className: "plot", role: "group", ariaLabel: title}, [...slots, ...lines]);
  plot.classList.toggle("mirrored", mirrored);
  plot.classList.toggle("dense", periods.length > 24);
  plot.addEventListener("keydown", event => moveFocus(event, slots));

  const axis = (mirrored ? [top, 0, top] : [top, top / 2, 0]).map(at => number(at) + unit);
  const ticks = tickPlaces(periods);
  const save = () => {
        savePicture({title, series, periods, heights, axis, mirrored, ticks});
  };
  return element("figure", {}, [
    element("h2", {}, [title]),
    element("div", {className: "tools"}, [
      element("button", {type: "button", className: "save", ariaLabel: `Save picture: ${title}`, onclick: save}, ["Save picture"]),
    ]),
    readout,
    element("div", {className: "chart"}, [
      element("div", {className: "axis", ariaHidden: "true"}, axis.map(text => element("span", {}, [text]))),
      plot,
      element("div", {className: "ticks", ariaHidden: "true"}, ticks.map(at => tick(periods, at))),
    ]),
  ]);
}

/** Through the middle of each period, and broken where a period has no value. */
function line(mark, heights) {
  const steps = heights.map((height, at) =>
    height === null ? "" : `${(heights[at - 1] ?? null) === null ? "M" : "L"}${at + 0.5},${100 - height}`,
  );
  const drawing = document.getElementById("line").content.firstElementChild.cloneNode(true);
  drawing.setAttribute("viewBox", `0 0 ${heights.length} 100`);
  drawing.classList.add(mark);
  drawing.firstElementChild.setAttribute("d", steps.join(""));
  return drawing;
}

function tickPlaces(periods) {
  const least = Math.ceil(periods.length / MOST_TICKS);
  const partsOfYear = periods[0].period.label.includes("Q") ? [1, 2, 4, 8] : [1, 2, 3, 6];
  const every = partsOfYear.find(step => step >= least) ?? 12 * Math.ceil(least / 12);
  return [...periods.keys()].filter(at => at % every === 0);
}

function tick(periods, at) {
  const left = (100 * (at + 0.5)) / periods.length;
  return element("span", {className: left > LAST_CENTRED_TICK ? "last" : "", style: `left:${left}%`}, [periods[at].period.label]);
}

/** A chart is one stop for the tab key, and the arrow keys go through its periods. */
function moveFocus(event, slots) {
  const at = slots.indexOf(event.target);
  const next = slots[{ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: slots.length - 1}[event.key]];
  if (next) {
    event.preventDefault();
    slots.forEach(slot => (slot.tabIndex = slot === next ? 0 : -1));
    next.focus();
  }
}

function showCharts(periods) {
  const charts = periods.length > 0 ? chartsToDraw(periods) : [];
  fill(document.getElementById("charts"), charts.map(chart => drawChart(chart, periods)));
}
