// Shows the choice that the address holds.

const form = document.getElementById("choices");
const showAll = element("button", {type: "button", onclick: () => choose(EVERYTHING)}, ["Show everything"]);
const lists = pickers().map(picker => {
  const options = picker.options.map(([value, text]) => element("option", {value}, [text]));
  const select = element("select", {name: picker.name}, options);
  select.onchange = () => choose(picker.pick(choiceIn(location.hash).choice, select.value));
  return {...picker, select};
});
let shownAddress;

function choose(choice) {
  location.hash = addressOf(choice);
  showAddress();
}

function showAddress() {
  if (location.hash === shownAddress) return;
  shownAddress = location.hash;
  const {choice, unknown} = choiceIn(location.hash);
  const groups = groupsIn(choice);
  const whole = wholeOf(groups, choice);
  const periods = byPeriod(groups, choice);
  showChoice(choice, unknown);
  showHeadline(choice, groups, whole, periods);
  showCharts(periods);
  for (const table of tables) {
    const dimension = ledger.dimensions.find(({key}) => key === table.key);
    table.section.hidden = choice.values.has(table.key);
    table.show(dimension ? valueRows(table, dimension, choice, groups, whole) : periodRows(table, periods));
  }
  showGrid(choice, groups);
}

function showChoice(choice, unknown) {
  const isPart = addressOf(choice) !== addressOf(EVERYTHING);
  lists.forEach(({select, of}) => (select.value = of(choice)));
  showAll.disabled = !isPart;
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
  const put = (key, sums) => ({text: texts[key], note: texts[`${key}_base`]} = statistics[key](sums, whole));
  Object.keys(statistics).forEach(key => put(key, whole));
  if (isTrend) {
    const {period, sums} = periods.at(-1);
    const change = closing(whole) - whole.opening;
    put("turnover", sums);
    put("voluntary_turnover", sums);
    texts.last_period = withScheduled(period.label, period);
    texts.last_day = withScheduled(period.lastDay, period);
    texts.span = spanInWords(choice);
    texts.change = change === 0 ? "no change" : `${change > 0 ? "up" : "down"} ${number(Math.abs(change))}`;
    document.getElementById("scheduled").hidden = !period.scheduled;
  } else {
    const departments = splitBy({at: 0}, groups).map(({groups}) => closing(wholeOf(groups, choice)));
    texts.departments = number(departments.length);
    texts.empty_departments = number(departments.filter(people => people === 0).length);
  }
  document.querySelectorAll("[data-says]").forEach(place => (place.textContent = texts[place.dataset.says]));
}

function valueRows(table, dimension, choice, groups, whole) {
  const ranking = splitBy(dimension, groups)
    .map(({value, groups}) => ({value, sums: wholeOf(groups, withValue(choice, dimension.key, value))}))
    .sort((a, b) => closing(b.sums) - closing(a.sums));
  return ranking.map(({value, sums}) => {
    const row = tableRow(table, [linkTo(choice, dimension, value)], sums, whole);
    row.cells[1].classList.add("ranked");
    row.cells[1].style.setProperty("--part", closing(sums) / (closing(ranking[0].sums) || 1));
    return row;
  });
}

function periodRows(table, periods) {
  return periods.map(({period, sums}) =>
    tableRow(table, [period.label, period.scheduled && element("small", {}, ["scheduled"])], sums, sums),
  );
}

function tableRow(table, name, sums, whole) {
  const cells = table.headers.slice(1).map(header => {
    const {text, note} = statistics[header.dataset.statistic](sums, whole);
    return element("td", {className: "n"}, [text, note && element("small", {}, [note])]);
  });
  return element("tr", {}, [element("td", {}, name), ...cells]);
}

fill(form, [...lists.map(({label, select}) => element("label", {}, [label, select])), showAll]);
form.hidden = lists.length === 0;
addEventListener("hashchange", showAddress);
showAddress();
