// The figures of a choice. They follow Sums.java and Statistic.java, and are tested against them.
// A number that is not known is NaN, and so is any sum of it.

const reportData = JSON.parse(document.getElementById("report-data").textContent);

/** A rate of fewer people than this says less than its two numbers. */
const SMALLEST_BASE = 5;

/** Decimals are added up in whole billionths, so that the sum is exact. */
const billionths = decimal => Math.round(decimal * 1e9);

/** The same for a decimal that is a text, since a sum of pay has more digits than a number can keep. */
function allBillionths(decimal) {
  const [whole, fraction = ""] = decimal.split(".");
  return BigInt(whole + fraction.padEnd(9, "0"));
}

/** Adds up the rows of several groups. A choice that goes deeper than the plan has none, and one of leavers alone has no rates. */
function sumOf(rows, {values}) {
  const sums = {};
    reportData.measures.forEach(({key}, at) => {
    const cells = rows.map(row => row[reportData.parts.length + at].split("/"));
    const [sum, divisor] = [0, 1].map(part => cells.reduce((all, cell) => all + allBillionths(cell[part] ?? "0"), 0n));
    sums[key] = {sum, divisor};
  });
  reportData.parts.forEach(([name, rule], at) => {
    const numbers = rows.map(row => (rule === "DECIMAL" ? billionths(row[at] ?? NaN) : (row[at] ?? NaN)));
    sums[name] = numbers.reduce((sum, one) => (rule === "COUNTS" ? Math.max(sum, one) : sum + one), 0);
  });
  if (reportData.dimensions.some(({key, at}) => values.has(key) && at >= reportData.planDepth)) sums.plan = sums.plan_fte = NaN;
  if (reportData.dimensions.some(({key, hasRates}) => values.has(key) && !hasRates)) sums.period_people = sums.year_people = sums.to_date_year_people =  sums.earlier_year_people = 0;
  return sums;
}

/** The groups' sums in each period of the choice. A move counts only if it crosses the choice's border. */
function byPeriod(groups, {values, from, to}) {
  const periods = reportData.periods
    .slice(from, to + 1)
    .map((period, at) => ({period, sums: sumOf(groups.map(group => group.periods[from + at]), {values})}));
  const chosenBy = reportData.dimensions.reduce((bits, {key, at}) => (values.has(key) ? bits | (1 << at) : bits), 0);
  for (const [at, changed, movedIn, movedOut] of groups.flatMap(group => group.transfers)) {
    if (at < from || at > to || changed & chosenBy) continue;
    periods[at - from].sums.moved_in -= movedIn;
    periods[at - from].sums.moved_out -= movedOut;
  }
  return periods;
}

/**
 * The groups' sums over the span; in a count, on its day. The 12-month rates end on the last day that
 * has happened, and a span of over a year is not set against the year before, which it overlaps.
 */
function wholeOf(groups, choice) {
  if (!isTrend) return sumOf(groups.map(group => group.counted), choice);
    const whole = byPeriod(groups, choice)
    .map(({sums}) => sums)
    .reduce((earlier, next) => {
      const both = {...next};
      for (const [name, rule] of reportData.parts) {
        if (rule === "FIRST") both[name] = earlier[name];
        if (rule === "SUM") both[name] += earlier[name];
      }
            return both;
    });
  const isLong = choice.to - choice.from >= reportData.periods[choice.from].inAYear;
  for (const [name] of reportData.parts) {
    if (name.startsWith("year_") && !isNaN(whole.to_date_year_left)) whole[name] = whole[`to_date_${name}`];
    if (name.startsWith("earlier_") && isLong) whole[name] = NaN;
  }
  return whole;
}

/** Each value of the dimension, with those of the groups that have it. */
function splitBy(dimension, groups) {
  const parts = new Map();
  for (const group of groups) {
    const value = group.values[dimension.at];
    if (value === undefined) continue;
    if (!parts.has(value)) parts.set(value, []);
    parts.get(value).push(group);
  }
  return [...parts].map(([value, groups]) => ({value, groups}));
}

/** Bands and cohorts keep their own order, and other values take the one that is given. */
const inOrder = ({order}, compare) => (a, b) => order.indexOf(a.value) - order.indexOf(b.value) || compare(a, b);

/** Rounds once, half up, in whole numbers. */
function quotient(part, whole, places) {
    if (!(whole > 0) || isNaN(Number(part))) return NaN;
  if (part < 0) return 0 - quotient(-part, whole, places);
  const scale = 10 ** places;
  return Number((2n * BigInt(part) * BigInt(scale) + BigInt(whole)) / (2n * BigInt(whole))) / scale;
}

const formats = new Map();

function figure(value, options, unit = "", note = "") {
  if (!formats.has(options)) formats.set(options, new Intl.NumberFormat("en-US", options));
  return isNaN(value) ? {value: null, text: "–", note: ""} : {value, text: formats.get(options).format(value) + unit, note};
}

const PLAIN = {maximumFractionDigits: 2};
const TENTHS = {minimumFractionDigits: 1};
const HUNDREDTHS = {...PLAIN, minimumFractionDigits: 2};
const SIGNED = {...PLAIN, signDisplay: "exceptZero"};
const SIGNED_HUNDREDTHS = {...HUNDREDTHS, ...SIGNED};

const plain = value => figure(value, PLAIN);
const planned = plan => quotient(plan, 1e9, 2);

/** A percentage, which keeps its `exact` value to be sorted and exported by. */
const percent = (part, whole, note) => ({...figure(quotient(100 * part, whole, 1), TENTHS, "%", note), exact: part / whole});

/** Leavers over the mean of `counts` head counts, which add up to `people`. */
function rate(left, people, counts) {
  const numbers = `${number(left)} of ${number(quotient(people, counts, 1))}`;
  const isSmall = people > 0 && people < SMALLEST_BASE * counts && !isNaN(left);
  return isSmall ? {value: null, text: numbers, note: "", exact: NaN} : percent(left * counts, people, numbers);
}

const change = by => (by === 0 ? "no change" : `${by > 0 ? "up" : "down"} ${number(Math.abs(by))}`);

const statistics = {
  count: sums => plain(sums.people),
  share: (sums, whole) => percent(sums.people, whole.people),
  earlier_count: sums => figure(sums.earlier_people, PLAIN, "", change(sums.people - sums.earlier_people)),
  earlier_turnover: sums => rate(sums.earlier_year_left, sums.earlier_year_people, sums.earlier_year_counts),
  last_day_count: sums => plain(sums.last_day),
  plan: sums => plain(planned(sums.plan)),
  variance: sums => figure(sums.last_day - planned(sums.plan), SIGNED),
  plan_fte: sums => figure(planned(sums.plan_fte), HUNDREDTHS),
  variance_fte: sums => figure(statistics.last_day_fte?.(sums).value - planned(sums.plan_fte), SIGNED_HUNDREDTHS),
  left_on_last_day: sums => plain(sums.last_day - sums.closing),
  turnover: sums => rate(sums.period_left, sums.period_people, sums.period_counts),
  voluntary_turnover: sums => rate(sums.period_voluntary, sums.period_people, sums.period_counts),
  turnover_12m: sums => rate(sums.year_left, sums.year_people, sums.year_counts),
  voluntary_12m: sums => rate(sums.year_voluntary, sums.year_people, sums.year_counts),
};
for (const part of ["opening", "hired", "moved_in", "left", "voluntary", "moved_out", "closing", "earlier_hired", "earlier_left"]) {
  statistics[part] = sums => plain(sums[part]);
}
for (const {key, kind, unit, isAverage} of reportData.measures) {
  const divisor = sums => (kind === "SUM" ? allBillionths(unit) * BigInt((isAverage && sums.period_counts) || 1) : sums[key].divisor);
  const people = amount => Number(amount / allBillionths("1"));
  statistics[key] = sums =>
    kind === "SHARE" ? percent(people(sums[key].sum), people(divisor(sums))) : figure(quotient(sums[key].sum, divisor(sums), 2), HUNDREDTHS);
}

/** Whether this report has a statistic. */
const shows = key => document.querySelector(`[data-statistic="${key}"]`) !== null;

/** A count has one day, and so no span to choose and no turnover. */
const isTrend = shows("turnover");

const withScheduled = (text, period) => text + (period.scheduled ? " (scheduled)" : "");
const withNote = ({label, note}) => (note ? `${label} (${note})` : label);
