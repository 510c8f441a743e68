// Shows the choice that the address holds.

const form = document.getElementById("choices");
const showAll = element("button", {type: "button", onclick: () => chooseAndFocus(EVERYTHING)}, ["Show everything"]);
const lists = pickers().map(picker => {
  const options = picker.options.map(([value, text]) => element("option", {value}, [text]));
  const select = element("select", {name: picker.name}, options);
  select.onchange = () => choose(picker.pick(choiceIn(location.hash).choice, select.value));
  return {...picker, select};
});
let shownChoice;

/** Where the reader was when they left each address, as a function that goes back there. */
const places = new Map();

function choose(choice) {
  places.set(location.hash, place());
  location.hash = addressOf(choice);
  showAddress();
}

/** For a link or a button that goes away with the choice, and would take the focus with it. */
function chooseAndFocus(choice) {
  choose(choice);
  document.getElementById("chosen").focus({preventScroll: true});
}

function place() {
  const boxes = [window, ...document.querySelectorAll(".scroll")].map(box => ({
    box,
    left: box.scrollLeft ?? scrollX,
    top: box.scrollTop ?? scrollY,
  }));
  const links = () => [...document.querySelectorAll("td a")];
  const focused = links().indexOf(document.activeElement);
  return () => {
    links()[focused]?.focus({preventScroll: true});
    boxes.forEach(({box, left, top}) => box.scrollTo(left, top));
  };
}

/** Tells whether it shows another choice than before. Tables see to their order themselves. */
function showAddress() {
  const asked = String([...addressParts()].filter(([key]) => !isSort(key)));
  if (asked === shownChoice) return false;
  shownChoice = asked;
  const {choice, unknown} = choiceIn(location.hash);
  const groups = groupsIn(choice);
  const whole = wholeOf(groups, choice);
  const periods = byPeriod(groups, choice);
  showChoice(choice, unknown);
    showHeadline(choice, groups, whole, periods);
  showCharts(periods);
  for (const table of tables.filter(({by}) => by)) {
    const dimension = reportData.dimensions.find(({key}) => key === table.by);
    table.section.hidden = choice.values.has(table.by);
    table.show(dimension ? valueRows(table, dimension, choice, groups, whole) : periodRows(table, periods));
  }
  showGrid(choice, groups);
  return true;
}

function showChoice(choice, unknown) {
  const isPart = addressOf(choice) !== addressOf(EVERYTHING);
  lists.forEach(({select, of}) => (select.value = of(choice)));
    showAll.disabled = !isPart;
  document.getElementById("caveats").classList.toggle("of-more", choice.values.size > 0);
  for (const caveat of isTrend ? document.querySelectorAll("[data-topic=SCHEDULED]") : []) {
    caveat.hidden = !reportData.periods[choice.to].scheduled;
  }
  fill(document.getElementById("chosen"), [
    choiceInWords(choice),
    isPart && element("small", {className: "on-paper"}, ["This is a chosen part of the report, not all of it."]),
  ]);
  // Printed in the margin of every sheet.
  document.documentElement.style.setProperty("--chosen", `"${CSS.escape(choiceInWords(choice))}"`);
  Object.assign(document.getElementById("unknown"), {
    hidden: unknown.length === 0,
    textContent: `The link asks for “${unknown.join("” and “")}”, which this report does not have.`,
  });
}

/** The same texts as in Headline.java. */
function showHeadline(choice, groups, whole, periods) {
  const texts = {};
  const put = (keys, sums) => keys.forEach(key => ({text: texts[key], note: texts[`${key}_note`]} = statistics[key](sums, sums)));
  put(Object.keys(statistics), whole);
  if (isTrend) {
    const last = reportData.periods[choice.to];
    texts.day = last.day;
    texts.last_day = withScheduled(last.lastDay, last);
    texts.later_day = last.day.startsWith(last.lastDay) ? "" : last.lastDay;
        const ended = periods.findLastIndex(({period}) => !period.scheduled);
    put(["turnover", "voluntary_turnover"], periods[ended]?.sums ?? {});
    texts.last_period = ended < 0 ? "no period has ended yet" : `${spanInWords({from: choice.from + ended, to: choice.from + ended})} alone`;
    texts.span = spanInWords(choice);
  } else {
    const departments = splitBy({at: 0}, groups).map(({groups}) => wholeOf(groups, choice).people);
    texts.departments = number(departments.length);
    texts.empty_departments = number(departments.filter(people => people === 0).length);
  }
  document.querySelectorAll("[data-says]").forEach(span => (span.textContent = texts[span.dataset.says]));
  document.querySelectorAll("[data-needs]").forEach(line => (line.hidden = ["", "–"].includes(texts[line.dataset.needs])));
}

function valueRows(table, dimension, choice, groups, whole) {
  const ranking = splitBy(dimension, groups)
    .map(({value, groups}) => ({value, sums: wholeOf(groups, withValue(choice, dimension.key, value))}))
    .sort(inOrder(dimension, (a, b) => b.sums.people - a.sums.people));
  const size = sums => statistics[table.headers[1].dataset.statistic](sums).value;
  const most = ranking.reduce((most, {sums}) => Math.max(most, size(sums)), 1);
  return ranking.map(({value, sums}, rank) => {
    const row = tableRow(table, [linkTo(choice, dimension, value)], sums, whole);
    row.cells[1].classList.add("ranked");
    row.cells[1].style.setProperty("--part", size(sums) / most);
    if (dimension.order.length > 0) row.dataset.rank = rank;
    return row;
  });
}

function periodRows(table, periods) {
  return periods.map(({period, sums}) =>
    tableRow(table, [period.label, period.note && element("small", {}, [period.note])], sums, sums),
  );
}

function tableRow(table, name, sums, whole) {
  const cells = table.headers.slice(1).map(header => {
        const {text, note, exact} = statistics[header.dataset.statistic](sums, whole);
    const cell = element("td", {className: "n"}, [text, note && element("small", {}, [note])]);
    if (exact !== undefined) cell.dataset.exact = Number.isFinite(exact) ? exact : "";
    return cell;
  });
  return element("tr", {}, [element("td", {}, name), ...cells]);
}

fill(form, [...lists.map(({label, select}) => element("label", {}, [label, select])), showAll]);
form.hidden = lists.length === 0;
addEventListener("hashchange", () => showAddress() && places.get(location.hash)?.());
showAddress();
