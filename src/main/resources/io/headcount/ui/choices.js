// The panel of what to count. Its choices come from the file's own columns.
import {chooseRows, grouped, inWords} from "./conditions.js";
import {controlFor, dateInput} from "./controls.js";
import {adder, button, chip, element, field, fill, hint, list} from "./dom.js";
import {pickFiles} from "./files.js";
import {add, change, columnWith, inputsFor, partsOf, remove, set, state, valueOf, valuesOf} from "./job.js";

/** A column with no more values than this among the first rows makes groups that can be read. */
const FEW_VALUES = 30;

/** These have a control of their own, here or beside the data. */
const SHOWN_ELSEWHERE = ["--as-of", "--from", "--to", "--by", "--per", "--fte", "--sum", "--mean", "--min-group", "--split-by", "--totals", "--id-column", "--dept-column", "--start-column", "--end-column", "--status-column"];

const BANDS = {age: "Age", tenure: "Years of service"};

const columns = test => state.preview.columns.filter(test);
const named = (some, prefix = "") => some.map(({name}) => [prefix + name, name]);
const isCategory = ({kind, values, role}) => kind === "TEXT" && values > 1 && values <= FEW_VALUES && role !== "--id-column";
const hasAges = () => columns(({kind, name}) => kind === "BIRTH_DATE" || (kind === "NUMBER" && /^age$/i.test(name))).length > 0;
const today = () => new Date().toLocaleDateString("sv");

/** The columns that can be filtered by, the likeliest first. */
function toChooseFrom(prefix = "") {
  const all = columns(({source, values}) => source !== "DEPARTMENTS" && values > 0);
  return [
    {label: "Common", options: named(all.filter(isCategory), prefix)},
    {label: "Other columns", options: named(all.filter(column => !isCategory(column)), prefix)},
  ];
}

function showWhen() {
  const {command} = state.job;
  const modes = [["count", "One day"], ["trend", "A trend"], ["compare", "Compare"]].map(([value, words]) =>
    element("label", {}, [element("input", {type: "radio", name: "command", id: `command-${value}`, checked: value === command, onchange: () => change({command: value})}), element("span", {}, [words])]),
  );
  const needsSecond = command === "compare" && inputsFor("--against").length === 0;
  fill("when", [
    element("div", {className: "modes", role: "radiogroup", ariaLabel: "Kind of result"}, modes),
    ...(command === "trend" ? span() : day()),
    needsSecond && button("Choose the second roster", () => pickFiles("--against"), {id: "add-second", className: "wide"}),
  ]);
}

function day() {
  const value = valueOf("--as-of");
  const isDate = /^\d/.test(value);
  const days = [["", "Today"], ["last-month", "End of last month"], ["last-quarter", "End of last quarter"], ["last-year", "End of last year"], ["date", "Another day"]];
  const take = picked => set({"--as-of": picked ? [picked === "date" ? today() : picked] : []});
  return [field("Day", list("day", days, isDate ? "date" : value, take)), isDate && field("Date", dateInput("as-of", value, take))];
}

function span() {
  const spans = [
    ["|", "The last twelve months"],
    ["|last-month", "Twelve months to last month"],
    ["last-month|last-month", "Last month"],
    ["last-quarter|last-quarter", "Last quarter"],
    ["last-year|last-year", "Last year"],
  ];
  const value = `${valueOf("--from")}|${valueOf("--to")}`;
  const isOwn = !spans.some(([known]) => known === value);
  const take = picked => {
    const [from, to] = picked === "own" ? [`${new Date().getFullYear() - 1}-01-01`, today()] : picked.split("|");
    set({"--from": from ? [from] : [], "--to": to ? [to] : []});
  };
  const end = (label, name) => field(label, dateInput(name.slice(2), valueOf(name), date => set({[name]: date ? [date] : []})));
  return [
    field("Span", list("span", [...spans, ["own", "Other dates"]], isOwn ? "own" : value, take)),
    isOwn && element("div", {className: "pair"}, [end("From", "--from"), end("To", "--to")]),
    field("Period", list("by", [["month", "Months"], ["quarter", "Quarters"], ["year", "Years"]], valueOf("--by") || "month", by => set({"--by": [by]}))),
  ];
}

function showSplits() {
  const chosen = valuesOf("--per");
  const chips = chosen.map((split, at) => {
    const [, column = split, cut] = (!columns(({name}) => name === split).length && split.match(/^(.*):(.*)$/s)) || [];
    const name = BANDS[column] ?? column;
    const recut = other => set({"--per": chosen.with(at, `${column}:${other}`)});
    const edges = element("input", {id: `edges-${at}`, value: cut?.replaceAll(",", ", "), onchange: ({target}) => recut(target.value.split(/[\s,;]+/).filter(Boolean).join(","))});
    const how = /^[a-z]/.test(cut)
      ? list(`cohort-${at}`, [["year", "By year"], ["quarter", "By quarter"], ["month", "By month"]], cut, recut, {ariaLabel: `Period of ${name}`})
      : field("Bands begin at", edges);
    return chip([element("div", {}, [element("b", {}, [name]), cut !== undefined && how])], name, () => remove("--per", [split]));
  });
  const free = columns(({role, values}) => role !== "--dept-column" && role !== "--id-column" && values > 1);
  const common = [...named(free.filter(isCategory)), hasAges() && ["age:30,40,50", "Age"], columnWith("--start-column") && ["tenure:1,3,5", "Years of service"]];
  const isUnused = option => option && !chosen.some(split => split.split(":")[0] === option[0].split(":")[0]);
  const groups = {
    Common: common,
    Numbers: free.filter(({kind}) => kind === "NUMBER").map(({name, edges, values}) => [values > 12 ? `${name}:${edges}` : name, name]),
    Dates: free.filter(({kind}) => kind === "DATE").map(({name}) => [`${name}:year`, name]),
    "Other columns": named(free.filter(column => (column.kind === "TEXT" || column.kind === "NAME") && !isCategory(column))),
  };
  const options = Object.entries(groups).map(([label, all]) => ({label, options: all.filter(isUnused)}));
  fill("splits", [...chips, adder("add-split", "Add a split", options, split => add("--per", [split]))]);
}

const conditionChips = (name, lead = "") =>
  grouped(valuesOf(name)).map(same => chip([element("div", {}, [lead + inWords(same)])], lead + inWords(same), () => remove(name, same)));

function showFilters() {
  const choose = column => chooseRows("Count only these people", column, conditions => add("--only", conditions), {mayExclude: true});
  fill("filters", [...conditionChips("--only"), adder("add-filter", "Add a filter", toChooseFrom(), choose)]);
}

function showFigures() {
  const {command} = state.job;
  const numbers = columns(({kind, role}) => kind === "NUMBER" && !role);
  const chips = (name, words) => valuesOf(name).map(value => chip([element("div", {}, [words(value)])], words(value), () => remove(name, [value])));
  const means = [hasAges() && ["--mean age", "Age"], columnWith("--start-column") && ["--mean tenure", "Years of service"]].filter(Boolean);
  const categories = columns(column => isCategory(column) && column.source !== "DEPARTMENTS");
  const measures = [
    {label: "Total of", options: named(numbers, "--sum ").map(([value, name]) => [value, `Total ${name}`])},
    {label: "Mean of", options: [...means, ...named(numbers, "--mean ")].map(([value, name]) => [value, `Mean ${name}`])},
    {label: "Share of people by", options: named(categories, "--share ").map(([value, name]) => [value, `Share by ${name}`])},
  ];
  const addMeasure = picked => {
    const [name, column] = picked.split(/ (.*)/s);
    const together = conditions => conditions.reduce((all, one) => `${all},${partsOf(one)[2]}`);
    if (name === "--share") chooseRows("The share of these people", column, conditions => add(name, [together(conditions)]));
    else add(name, [column]);
  };
  const chooseVoluntary = column => chooseRows("These leavers left by choice", column, conditions => add("--voluntary", conditions));
  const times = named(numbers.toSorted((one, other) => /fte|hours/i.test(other.name) - /fte|hours/i.test(one.name)));
  fill("figures", [
    field("FTE, from the column", list("fte", [["", "No FTE"], ...times], valueOf("--fte"), column => set({"--fte": column ? [column] : [], "--full-time": []}))),
    ...(command === "compare"
      ? [hint("Totals, means and shares go with one day or a trend.")]
      : [
          ...chips("--sum", column => `Total ${column}`),
          ...chips("--mean", column => `Mean ${BANDS[column]?.toLowerCase() ?? column}`),
          ...chips("--share", condition => `Share where ${inWords([condition])}`),
          adder("add-measure", "Add a total, a mean or a share", measures, addMeasure),
        ]),
    ...(command === "trend" ? [...conditionChips("--voluntary", "By choice: "), adder("add-voluntary", "Say who left by choice", toChooseFrom(), chooseVoluntary)] : []),
  ]);
}

function showOthers() {
  const isThere = needs => !needs || inputsFor(needs).length + valuesOf(needs).length > 0;
  const rest = [...state.settings.values()].filter(
    ({name, kind, needs, commands}) => !SHOWN_ELSEWHERE.includes(name) && kind !== "CONDITION" && isThere(needs) && commands.includes(state.job.command),
  );
  const title = rest.filter(({name}) => name === "--title");
  const part = (heading, some) => [element("h3", {}, [heading]), ...some.map(({name}) => controlFor(name, "more"))];
  fill("others", [
    ...part("The result", [...title, ...rest.filter(one => !one.isReading && !title.includes(one))]),
    ...part("How the file is written", rest.filter(one => one.isReading)),
  ]);
}

export function showChoices() {
  showWhen();
  showSplits();
  showFilters();
  showFigures();
  showOthers();
}
