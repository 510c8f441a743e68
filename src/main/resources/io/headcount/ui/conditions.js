// Lets the user pick rows by the values that the file has, so that nobody types a condition.
import {button, checkbox, closeDialog, counted, element, field, hint, list, notify, openDialog} from "./dom.js";
import {partsOf, state} from "./job.js";
import {failed, work} from "./server.js";

const OF_NUMBERS = [[">=", "is at least"], [">", "is above"], ["<=", "is at most"], ["<", "is below"]];
const OF_DATES = [[">=", "is on or after"], [">", "is after"], ["<=", "is on or before"], ["<", "is before"]];

/** A column of numbers with no more values than this holds grades or codes. */
const FEW_NUMBERS = 12;

const VALUES_WITHOUT_SEARCH = 12;

/** Words conditions that have the same column and sign. */
export function inWords(conditions) {
  const [column, sign, first] = partsOf(conditions[0]);
  const values = conditions.map(condition => partsOf(condition)[2].replace(/^-,/, "") || "empty");
  if (sign === "=") return `${column} is ${values.join(" or ")}`;
  if (sign === "!=") return `${column} is not ${values.join(" and not ")}`;
  return `${column} ${new Map(/^\d{4}-/.test(first) ? OF_DATES : OF_NUMBERS).get(sign)} ${values.join(" and ")}`;
}

/** Groups conditions by their column and sign. */
export function grouped(conditions) {
  const groups = new Map();
  for (const condition of conditions) {
    const key = partsOf(condition).slice(0, 2).join("");
    groups.set(key, [...(groups.get(key) ?? []), condition]);
  }
  return [...groups.values()];
}

/** Asks for conditions on a column, and gives them to `take`: one for each value, or one comparison. */
export async function chooseRows(title, name, take, {mayExclude = false} = {}) {
  const column = state.preview.columns.find(one => one.name === name);
  const apply = conditions =>
    button("Apply", () => {
      if (conditions().length === 0) return;
      closeDialog();
      take(conditions());
    }, {id: "apply", className: "primary"});

  const isDate = column.kind.endsWith("DATE");
  if (isDate || (column.kind === "NUMBER" && column.values > FEW_NUMBERS)) {
    const sign = list("sign", isDate ? OF_DATES : OF_NUMBERS, ">=", () => {});
    const bound = element("input", {id: "bound", type: isDate ? "date" : "number", step: "any", value: column.edges[0] ?? ""});
    const conditions = () => (bound.value ? [column.subject + sign.value + bound.value] : []);
    return openDialog(title, [field(name, sign), field(isDate ? "Date" : "Number", bound)], [apply(conditions)]);
  }

  const values = await work(`Reading the values of ${name}`, "values", {job: state.job, column: name});
  if (failed(values)) return notify(values.message);
  const boxes = values.map(({cell, rows, condition}) =>
    checkbox([element("span", {}, [cell || "(empty)"]), element("small", {}, [counted(rows, "row", "rows")])], {value: condition, disabled: !condition}),
  );
  const search = element("input", {type: "search", ariaLabel: "Find a value", placeholder: "Find a value"});
  search.oninput = () => boxes.forEach(box => (box.hidden = !box.children[1].textContent.toLowerCase().includes(search.value.toLowerCase())));
  const sign = list("sign", [["=", "is one of these"], ["!=", "is none of these"]], "=", () => {});
  const conditions = () => boxes.map(box => box.firstChild).filter(box => box.checked).map(box => column.subject + sign.value + partsOf(box.value)[2]);
  openDialog(title, [
    mayExclude ? field(name, sign) : hint(`${name} is one of these:`),
    values.length > VALUES_WITHOUT_SEARCH && search,
    element("div", {className: "values", role: "group", ariaLabel: `Values of ${name}`}, boxes),
  ], [apply(conditions)]);
}
