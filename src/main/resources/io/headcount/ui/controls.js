// A control for any setting, made from what Offered.java says of it.
import {checkbox, element, field, list} from "./dom.js";
import {set, state, valueOf, valuesOf} from "./job.js";

/** Values that are offered beside, or in place of, a setting's own. */
const USUAL = {
  "--encoding": [["cp1252", "Western European (cp1252)"], ["cp1250", "Central European (cp1250)"], ["cp1251", "Cyrillic (cp1251)"], ["cp1254", "Turkish (cp1254)"], ["cp1256", "Arabic (cp1256)"], ["cp949", "Korean (cp949)"], ["windows-31j", "Japanese (Shift JIS)"], ["GB18030", "Simplified Chinese (GB18030)"], ["Big5", "Traditional Chinese (Big5)"], ["UTF-16LE", "UTF-16"]],
  "--year-starts": Array.from({length: 12}, (_, at) => [String(at + 1), new Date(2000, at).toLocaleString("en", {month: "long"})]),
  "--date-order": [["dmy", "Day, month, year"], ["mdy", "Month, day, year"], ["ymd", "Year, month, day"]],
};

/** `place` keeps the ids apart where a setting has a control in two places. */
export function controlFor(name, place) {
  const {label, help, kind, words, needs} = state.settings.get(name);
  const id = place + name;
  const value = valueOf(name);
  const take = picked => set({[name]: picked ? [picked] : []});
  if (kind === "SWITCH") {
    return checkbox([help], {id, checked: valuesOf(name).length > 0, onchange: event => set({[name]: event.target.checked ? [""] : []})});
  }
  const columns = state.preview.columns.filter(({source}) => source === "ROSTER").map(column => [column.name, column.name]);
  const options =
    USUAL[name] ||
    (kind === "WORD" && words.map(word => [word, word.replaceAll("-", " ")])) ||
    (kind === "COLUMN" && !needs && columns.length > 0 && [name === "--snapshots" ? ["names", "The files' names"] : ["none", "None"], ...columns]);
  if (options) {
    const given = value && !options.some(([known]) => known === value) ? [[value, value]] : [];
    return field(label, list(id, [["", "Automatic"], ...given, ...options], value, take), help);
  }
  const type = {DATE: "date", WHOLE_NUMBER: "number"}[kind] ?? "text";
  return field(label, type === "date" ? dateInput(id, value, take) : element("input", {id, type, value, onchange: event => take(event.target.value)}), help);
}

/** A date that is being typed changes with each digit, so it is taken only once the typing has ended. */
export function dateInput(id, value, take, more = {}) {
  let isTyping = false;
  const finish = ({target}) => target.value !== value && target.checkValidity() && take((value = target.value));
  return element("input", {
    id,
    type: "date",
    min: "1901-01-01",
    max: "2199-12-31",
    value,
    onpointerdown: () => (isTyping = false),
    onkeydown: event => (event.key === "Enter" ? finish(event) : (isTyping = true)),
    onchange: event => isTyping || finish(event),
    onblur: event => setTimeout(finish, 0, event),
    ...more,
  });
}
