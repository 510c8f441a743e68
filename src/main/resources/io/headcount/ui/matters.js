// The cards that stand in place of a result: a question, a refusal, or something that the page must know first.
import {controlFor} from "./controls.js";
import {button, checkbox, counted, element, hint, number} from "./dom.js";
import {ROLES, pickFiles, removeFile, withRole} from "./files.js";
import {answer, change, inputsFor, isReading, namesColumn, state} from "./job.js";
import {takeAway} from "./take-away.js";

const EXAMPLES_SHOWN = 5;

const card = (kind, title, children) => element("div", {className: `card ${kind}`, role: "group", ariaLabel: title}, [element("h2", {tabIndex: -1}, [title]), ...children]);
const buttons = some => element("p", {className: "buttons"}, some);
const quoted = names => names.map(name => `“${name}”`).join(", ");

/** What the page must know about the files before it can count, if anything. */
export function aboutFiles() {
  const unknown = state.job.inputs.filter(({role}) => !role);
  const missing = state.job.inputs.find(({id}) => !id);
  const hasRoster = inputsFor("--employees").length > 0;
  if (unknown.length > 0) {
    const as = (role, replaces) => () => change(withRole(state.job, unknown[0], role, replaces));
    const asParts = () => change(unknown.reduce((job, file) => withRole(job, file, "--employees"), state.job));
    return card("question", `What is ${unknown[0].name}?`, [
      buttons([
        button(hasRoster ? "The next export, in place of the last" : "The export to count", as("--employees", true), {id: "as--employees", className: "primary"}),
        (hasRoster || unknown.length > 1) && button(unknown.length > 1 ? `All ${unknown.length} files are parts of the export` : "A further part of the export", asParts, {id: "as-parts"}),
        ...[...ROLES].slice(1).map(([role, words]) => button(words, as(role), {id: `as${role}`})),
      ]),
    ]);
  }
  if (!hasRoster) {
    return card("question", "Drop the export to count", [buttons([button("Choose the export", () => pickFiles("--employees"), {className: "primary"})])]);
  }
  if (missing) {
    return card("question", `This job also needs ${ROLES.get(missing.role).toLowerCase()}`, [
      hint(`Last time it was ${missing.name}. Drop the current one here.`),
      buttons([button("Choose the file", () => pickFiles(missing.role), {className: "primary"}), button("Count without it", () => removeFile(missing))]),
    ]);
  }
  if (state.job.command === "compare" && inputsFor("--against").length === 0) {
    return card("question", "Which roster should it be compared with?", [
      hint("Both need the same ids, as an HR export and a payroll have."),
      buttons([button("Choose the second roster", () => pickFiles("--against"), {className: "primary"})]),
    ]);
  }
  return null;
}

/** Answers were given for the job's columns. If the export has others, the user decides whether they still hold. */
export function aboutColumns(columns) {
  const gone = state.job.columns.filter(name => !columns.includes(name));
  const added = columns.filter(name => !state.job.columns.includes(name));
  if (state.job.columns.length === 0 || state.job.options.length === 0 || gone.length + added.length === 0) return null;
  const keeping = test => () => change({columns, options: state.job.options.filter(option => option.roster === 2 || (test(option) && !namesColumn(option, gone)))});
  const lost = state.job.options.filter(option => namesColumn(option, gone)).map(({name, value}) => `${state.settings.get(name).label} (${value})`);
  return card("question", "This export has other columns than the last one", [
    gone.length > 0 && element("p", {}, [`It lacks ${quoted(gone)}.`]),
    added.length > 0 && element("p", {}, [`It has ${quoted(added)}, which the last one lacked.`]),
    lost.length > 0 && element("p", {}, [`These choices are dropped, since their column is gone: ${lost.join("; ")}.`]),
    buttons([
      button("Read it afresh, and ask me again", keeping(option => !isReading(option)), {id: "read-afresh", className: "primary"}),
      button("Keep my other answers", keeping(() => true), {id: "keep-answers"}),
    ]),
  ]);
}

/** Takes a question as Reply.java gives it. */
export function question({cause, prompt, rows, examples, basis, roster, choices, more}) {
  const evidence = ({words, says, total, objection, isProposed}) => [
    element("span", {}, [element("b", {}, [words]), isProposed && element("em", {}, ["Likely"]), says && element("small", {}, [says]), objection && element("small", {className: "against"}, [`But then: ${objection}`])]),
    total !== null && !objection && element("span", {className: "total"}, [counted(total, "person", "people")]),
  ];
  const takesSeveral = choices.filter(({addsUp}) => addsUp).length > 1;
  const items = choices.map(choice =>
    takesSeveral && choice.addsUp
      ? Object.assign(checkbox(evidence(choice)), {className: "check choice", hidden: !choice.isShown})
      : element("button", {type: "button", className: "choice", hidden: !choice.isShown, onclick: () => answer(choice.options)}, evidence(choice)),
  );
  const ticked = () => choices.filter((_, at) => items[at].firstChild.checked).flatMap(({options}) => options);
  const showAll = ({target}) => {
    const first = items.find(item => item.hidden);
    items.forEach(item => (item.hidden = false));
    (first.control ?? first).focus();
    target.remove();
  };
  const where = ["", " In the first roster.", " In the second roster."][roster];
    const found = `${cause}${rows > 0 ? `, on ${counted(rows, "row", "rows")}` : ""}.${where}`;
  // A prompt that asks nothing says how to mend the file, so the fault heads its card.
  const [, before, asked, after] = prompt.match(/^(.*\. )?([^.]*\?)(.*)$/s) ?? [];
  return card(asked ? "question" : "problem", asked ?? found, [
    element("p", {}, [asked ? `${found} ${before ?? ""}${after}` : prompt]),
    element("ul", {className: "examples"}, examples.slice(0, EXAMPLES_SHOWN).map(example => element("li", {}, [example]))),
    element("div", {className: "choices"}, items),
    buttons([
      takesSeveral && button("Use the ticked answers", () => ticked().length > 0 && answer(ticked()), {id: "use-ticked", className: "primary"}),
      items.some(item => item.hidden) && button(`Show all ${number(items.length)} choices`, showAll),
      rows > 0 && button("Download the rows at fault", () => takeAway("PROBLEMS"), {id: "problems"}),
    ]),
    hint([basis, more > 0 && `${counted(more, "more question waits", "more questions wait")} behind this one.`].filter(Boolean).join(" ")),
  ]);
}

export function refusal({kind, message, options}) {
  const again = button("Count again", state.onChange, {id: "again", className: kind === "cancelled" ? "primary" : ""});
  if (kind === "cancelled") return card("question", "The count was cancelled", [buttons([again])]);
  const controls = options.filter(name => state.settings.has(name) && state.settings.get(name).kind !== "CONDITION" && name !== "--per");
  return card("problem", "This cannot be counted yet", [
    element("p", {className: "message"}, [message]),
    ...controls.map(name => controlFor(name, "remedy")),
    buttons([button("Choose another file", () => pickFiles()), button("Undo my last change", () => history.back()), again]),
  ]);
}
