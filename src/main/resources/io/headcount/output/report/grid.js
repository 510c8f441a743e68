// The grid of leavers: a row for each value of the first dimension that is not chosen.

const GRID_ROWS_AT_FIRST = 20;
const PERIODS_ACROSS_PAPER = 24;

const grid = document.getElementById("grid");
let gridHasEveryRow = false;

/** Makes the rows that are shown, with a 0 for none. */
let gridToExport;

if (grid) {
  const box = grid.querySelector(".on-screen");
  box.before(exportTools(grid, () => [...gridToExport().rows]));
  equipScrolling(box);
}

function showGrid(choice, groups) {
  if (!grid) return;
  const dimension = reportData.dimensions.find(({key}) => !choice.values.has(key));
  grid.hidden = !dimension;
  if (!dimension) return;

  const all = splitBy(dimension, groups)
    .map(({value, groups}) => {
      const cells = byPeriod(groups, choice).map(({sums}) => sums.left);
      return {value, cells, total: cells.reduce((sum, left) => sum + left)};
    })
    .sort((a, b) => b.total - a.total);
  const rows = all.slice(0, gridHasEveryRow ? all.length : GRID_ROWS_AT_FIRST).sort(inOrder(dimension, () => 0));
  const most = rows.reduce((most, {cells}) => Math.max(most, ...cells), 1);
  const periods = reportData.periods.slice(choice.from, choice.to + 1);

  const table = (from, to, none = "") => {
    const head = element("tr", {}, [
      element("th", {scope: "col"}, [dimension.label]),
      element("th", {scope: "col", className: "n"}, ["Left"]),
      ...periods.slice(from, to).map(periodHeader),
    ]);
    const body = rows.map(({value, cells, total}) =>
      element("tr", {}, [
        element("td", {}, [linkTo(choice, dimension, value)]),
        element("td", {className: "n"}, [number(total)]),
        ...cells.slice(from, to).map(left => gridCell(left, most, none)),
      ]),
    );
    return element("table", {}, [element("thead", {}, [head]), element("tbody", {}, body)]);
  };
  const box = grid.querySelector(".on-screen");
  box.classList.toggle("long", gridHasEveryRow);
  fill(box.querySelector("table"), [...table(0, periods.length).children]);
  gridToExport = () => table(0, periods.length, "0");
  fill(
    grid.querySelector(".on-paper"),
    periods.map((_, at) => at % PERIODS_ACROSS_PAPER === 0 && table(at, at + PERIODS_ACROSS_PAPER)),
  );

  const isCut = rows.length < all.length;
  grid.querySelector(".caption").textContent =
    `Leavers in each period, ${spanInWords(choice)}. An empty cell is none.` +
    (isCut ? ` Only the ${rows.length} rows with most leavers are shown, of ${number(all.length)}.` : "");
  Object.assign(grid.querySelector(".all"), {
    hidden: all.length <= GRID_ROWS_AT_FIRST,
    textContent: isCut ? `Show all ${number(all.length)}` : `Show the first ${GRID_ROWS_AT_FIRST}`,
    onclick: () => {
      gridHasEveryRow = isCut;
      showGrid(choice, groups);
    },
  });
}

function periodHeader(period) {
  const label = element("span", {}, [period.label, period.note && element("small", {}, [period.note])]);
  return element("th", {scope: "col", className: period.scheduled ? "period scheduled" : "period"}, [label]);
}

function gridCell(left, most, none) {
  return left === 0
    ? element("td", {className: "n"}, [none])
    : element("td", {className: "heat", style: `--heat:${left / most}`}, [number(left)]);
}
