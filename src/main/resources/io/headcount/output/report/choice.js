// A choice is {values, from, to}: the value chosen for some dimensions, by their key, and the
// places of the first and the last period. It lives in the address, after the #.

const LAST_PERIOD = reportData.periods.length - 1;
const EVERYTHING = {values: new Map(), from: 0, to: LAST_PERIOD};

const valuesOf = new Map(
  reportData.dimensions.map(dimension => [
    dimension.key,
    splitBy(dimension, reportData.groups).sort(inOrder(dimension, (a, b) => byName(a.value, b.value))).map(({value}) => value),
  ]),
);

const isSort = key => key.startsWith("sort.");

/** Also tells what the address asks for in vain, as a link to an older report may. */
function choiceIn(address) {
  const choice = {...EVERYTHING, values: new Map()};
  const unknown = [];
  for (const [key, value] of new URLSearchParams(address.slice(1))) {
    const period = reportData.periods.findIndex(({label}) => label === value);
    if (valuesOf.get(key)?.includes(value)) choice.values.set(key, value);
    else if (isTrend && (key === "from" || key === "to") && period >= 0) choice[key] = period;
    else if (value && !isSort(key)) unknown.push(value);
  }
  if (choice.to < choice.from) [choice.from, choice.to] = [choice.to, choice.from];
  return {choice, unknown};
}

function addressOf({values, from, to}) {
  const parts = new URLSearchParams([...values]);
  if (from > 0 || to < LAST_PERIOD) {
    parts.set("from", reportData.periods[from].label);
    parts.set("to", reportData.periods[to].label);
  }
  addressParts().forEach((order, key) => isSort(key) && parts.set(key, order));
  return `#${parts}`;
}

/** The empty value stands for all. */
function withValue(choice, key, value) {
  const values = new Map(choice.values);
  if (value) values.set(key, value);
  else values.delete(key);
  return {...choice, values};
}

function groupsIn({values}) {
  const chosen = reportData.dimensions.filter(({key}) => values.has(key));
  return reportData.groups.filter(group => chosen.every(({key, at}) => group.values[at] === values.get(key)));
}

/** As in Period.java. */
function spanInWords({from, to}) {
  const [first, last] = [reportData.periods[from], reportData.periods[to]];
  if (first.startsLate || last.endsEarly) return withScheduled(`${first.firstDay} to ${last.lastDay}`, last);
  return withScheduled(from === to ? last.label : `${first.label} to ${last.label}`, last);
}

function choiceInWords(choice) {
  const values = reportData.dimensions
    .filter(({key}) => choice.values.has(key))
    .map(({key, label}) => `${label}: ${choice.values.get(key)}`);
  const who = [document.getElementById("chosen").dataset.filter, ...values].filter(Boolean).join(" · ") || "Everybody";
  return isTrend ? `${who} · ${spanInWords(choice)}` : who;
}

/** A link that narrows the choice to one value. */
function linkTo(choice, dimension, value) {
  const narrower = withValue(choice, dimension.key, value);
  const onclick = event => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
        chooseAndFocus(narrower);
    scrollTo(0, 0);
  };
  return element("a", {href: addressOf(narrower), onclick}, [value]);
}

/**
 * The lists to choose from. Each has its options as [value, text], `of` for the value that a choice
 * has there, and `pick` for the choice with another value.
 */
function pickers() {
  const ofValues = reportData.dimensions.map(({key, label}) => ({
    name: key,
    label,
    options: [["", "All"], ...valuesOf.get(key).map(value => [value, value])],
    of: choice => choice.values.get(key) ?? "",
    pick: (choice, value) => withValue(choice, key, value),
  }));
  return isTrend && LAST_PERIOD > 0 ? [...ofValues, ...spanPickers()] : ofValues;
}

function spanPickers() {
  const years = reportData.periods.map(({year}) => year);
  const spans = new Map([
    ["All", {from: 0, to: LAST_PERIOD}],
    ...years.map(year => [year, {from: years.indexOf(year), to: years.lastIndexOf(year)}]),
  ]);
  const options = reportData.periods.map((period, at) => [at, withNote(period)]);
  return [
    {
      name: "year",
      label: "Year",
      options: [...spans.keys()].map(year => [year, year]),
      of: ({from, to}) => [...spans].find(([, span]) => span.from === from && span.to === to)?.[0] ?? "",
      pick: (choice, year) => ({...choice, ...spans.get(year)}),
    },
    {
      name: "from",
      label: "From",
      options,
      of: choice => choice.from,
      pick: (choice, at) => ({...choice, from: Number(at), to: Math.max(at, choice.to)}),
    },
    {
      name: "to",
      label: "To",
      options,
      of: choice => choice.to,
      pick: (choice, at) => ({...choice, from: Math.min(at, choice.from), to: Number(at)}),
    },
  ];
}
