// The first rows, the role of each column and the meaning of each status, all of which can be changed.
import {inWords} from "./conditions.js";
import {button, chip, element, fill, hint, list, number, table} from "./dom.js";
import {change, columnWith, isReading, partsOf, set, state, valuesOf} from "./job.js";

const ROLES = new Map([
  ["", "No role"],
  ["--id-column", "Id"],
  ["--dept-column", "Department"],
  ["--start-column", "Start date"],
  ["--end-column", "End date"],
  ["--status-column", "Status"],
  ["--rehire-column", "Rehire date"],
  ["--primary-column", "Main job"],
]);

const MEANINGS = {PRESENT: "Employed", GONE: "Has left", PRESENT_FROM_THE_START_DATE: "Still to start", NEVER_STARTED: "Never started", UNCLEAR: "Not clear"};

function roleList(column, at) {
  const roles = ROLES.has(column.role) ? [...ROLES] : [...ROLES, [column.role, state.settings.get(column.role).label]];
  const take = role => {
    const others = state.preview.columns.filter(one => one.role === column.role && one !== column).map(({name}) => name);
    const values = {};
    if (column.role) values[column.role] = others.length > 0 ? others : column.role === "--snapshots" ? [] : ["none"];
    if (role) values[role] = [column.name];
    if ("--status-column" in values) values["--left-when"] = [];
    set(values);
  };
  return list(`column-${at}`, roles, column.role, take, {ariaLabel: `Role of ${column.name}`, className: column.role ? "used" : ""});
}

/** Once some values are listed as gone, the others are employed. So the list always has all that are gone. */
function meaningList(status, at) {
  const {subject} = columnWith("--status-column");
  const take = meaning => {
    const gone = state.statuses.filter(one => (one === status ? meaning : one.meaning) === "GONE").map(({condition}) => condition);
    const elsewhere = valuesOf("--left-when").filter(condition => partsOf(condition)[0] !== subject);
    set({"--left-when": [...elsewhere, ...(gone.length > 0 ? gone : [`${subject}=(nobody)`])]});
  };
  const meanings = [...new Set([status.meaning, "GONE", ...(status.meaning === "PRESENT_FROM_THE_START_DATE" ? [] : ["PRESENT"])])];
  return list(`status-${at}`, meanings.map(meaning => [meaning, MEANINGS[meaning]]), status.meaning, take, {
    ariaLabel: `Meaning of ${status.cell || "an empty status"}`,
    disabled: status.isClearlyGone || !status.condition,
  });
}

function answers() {
  const words = ({name, value, roster}) => {
    const {label, kind} = state.settings.get(name);
    return `${roster === 2 ? "Second roster, " : ""}${label}${value && `: ${kind === "CONDITION" ? inWords([value]) : value}`}`;
  };
  const given = state.job.options.filter(option => isReading(option) || option.name === "--full-time" || state.settings.get(option.name).needs);
  const without = some => change({options: state.job.options.filter(option => !some.includes(option))});
  if (given.length === 0) return [];
  return [
    element("h2", {}, ["Your answers"]),
    element("div", {className: "answers"}, [
      ...given.map(option => chip([element("div", {}, [words(option)])], words(option), () => without([option]))),
      given.length > 1 && button("Take all back", () => without(given)),
    ]),
  ];
}

export function showData() {
  const columns = state.preview.columns.filter(({source}) => source === "ROSTER");
  const headings = columns.map((column, at) => [element("span", {}, [column.name]), roleList(column, at)]);
  const statusColumn = columnWith("--status-column");
  const statuses = statusColumn ? state.statuses.map((status, at) => [status.cell || "(empty)", number(status.rows), meaningList(status, at)]) : [];
  fill("data", [
    ...answers(),
    ...(columns.length === 0 ? [] : [
      element("h2", {}, ["The first rows"]),
      hint("Under each heading is the role of that column in the count. Change it if that is wrong."),
      table("The first rows", headings, state.preview.rows.map(cells => columns.map((_, at) => cells[at] ?? ""))),
    ]),
    ...(statuses.length === 0 ? [] : [
      element("h2", {}, ["What each status means"]),
      hint("A word that clearly means leaving cannot be changed. To go by the dates alone, set its column to “No role”."),
      element("div", {className: "statuses"}, [table("Statuses", [statusColumn.name, "Rows", "Meaning"], statuses)]),
    ]),
  ]);
}
