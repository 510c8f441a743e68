// The figures of a choice. They follow Balance.java and Mean.java, and are tested against them.

const ledger = JSON.parse(document.getElementById("ledger").textContent);

/** Working time is added up in whole billionths, so that the sum is exact. */
const billionths = workingTime => Math.round(workingTime * 1e9);

/** Adds up the ledger's rows of several groups. Their period says how many head counts make its means. */
function sumOf(rows, {counts, yearCounts} = {counts: 1, yearCounts: 1}) {
  const sums = {counts, yearCounts, workingTime: rows.reduce((sum, row) => sum + billionths(row.at(-1)), 0)};
  ledger.counts.forEach((name, at) => (sums[name] = rows.reduce((sum, row) => sum + row[at], 0)));
  return sums;
}

/** The groups' sums in each period of the choice. A move counts only if it crosses the choice's border. */
function byPeriod(groups, {values, from, to}) {
  const periods = ledger.periods
    .slice(from, to + 1)
    .map((period, at) => ({period, sums: sumOf(groups.map(group => group.periods[from + at]), period)}));
  const chosenBy = ledger.dimensions.reduce((bits, {key, at}) => (values.has(key) ? bits | (1 << at) : bits), 0);
  for (const [at, changed, movedIn, movedOut] of groups.flatMap(group => group.transfers)) {
    if (at < from || at > to || changed & chosenBy) continue;
    periods[at - from].sums.movedIn -= movedIn;
    periods[at - from].sums.movedOut -= movedOut;
  }
  return periods;
}

/** The groups' sums over the span; in a count, on its day. */
function wholeOf(groups, choice) {
  if (!isTrend) return sumOf(groups.map(group => group.counted));
  return byPeriod(groups, choice)
    .map(({sums}) => sums)
    .reduce((earlier, next) => {
      const both = {...next, opening: earlier.opening};
      for (const name of ["hired", "movedIn", "left", "movedOut", "voluntary"]) both[name] += earlier[name];
      return both;
    });
}

/** Each value of the dimension, with those of the groups that have it. */
function splitBy(dimension, groups) {
  const parts = new Map();
  for (const group of groups) {
    const value = group.values[dimension.at];
    if (!parts.has(value)) parts.set(value, []);
    parts.get(value).push(group);
  }
  return [...parts].map(([value, groups]) => ({value, groups}));
}

/** Rounds once, half up, in whole numbers. */
function quotient(part, whole, places) {
  const scale = 10n ** BigInt(places);
  const scaled = (2n * BigInt(part) * scale + BigInt(whole)) / (2n * BigInt(whole));
  return `${number(scaled / scale)}.${String(scaled % scale).padStart(places, "0")}`;
}

const closing = sums => sums.opening + sums.hired + sums.movedIn - sums.left - sums.movedOut;
const percent = (part, whole) => (whole === 0 ? "–" : `${quotient(100 * part, whole, 1)}%`);
const plain = value => ({value, text: number(value), note: ""});

/** Leavers over the mean of `counts` head counts, which add up to `people`. */
function rate(leavers, people, counts) {
  return {
    value: people === 0 ? null : (100 * leavers * counts) / people,
    text: percent(leavers * counts, people),
    note: people === 0 ? "" : `${number(leavers)} of ${quotient(people, counts, 1).replace(".0", "")}`,
  };
}

const statistics = {
  count: sums => plain(closing(sums)),
  share: (sums, whole) => ({text: percent(closing(sums), closing(whole)), note: ""}),
  closing: sums => plain(closing(sums)),
  last_day_count: sums => plain(closing(sums) + sums.leftOnLastDay),
  fte: sums => ({text: quotient(sums.workingTime, billionths(ledger.fullTime), 2), note: ""}),
  opening: sums => plain(sums.opening),
  hired: sums => plain(sums.hired),
  moved_in: sums => plain(sums.movedIn),
  left: sums => plain(sums.left),
  voluntary: sums => plain(sums.voluntary),
  moved_out: sums => plain(sums.movedOut),
  turnover: sums => rate(sums.left, sums.people, sums.counts),
  voluntary_turnover: sums => rate(sums.voluntary, sums.people, sums.counts),
  turnover_12m: sums => rate(sums.yearLeft, sums.yearPeople, sums.yearCounts),
  voluntary_12m: sums => rate(sums.yearVoluntary, sums.yearPeople, sums.yearCounts),
};

/** Whether this report has a statistic. */
const shows = key => document.querySelector(`[data-statistic="${key}"]`) !== null;

/** A count has one day, and so no span to choose and no turnover. */
const isTrend = shows("turnover");

const withScheduled = (text, period) => text + (period.scheduled ? " (scheduled)" : "");
