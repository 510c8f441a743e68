// Takes dropped files, and lists them with what each is for.
import {button, byId, chip, download, element, fill, list, notify} from "./dom.js";
import {change, inputsFor, state} from "./job.js";
import {ask, failed, upload} from "./server.js";

export const ROLES = new Map([
  ["--employees", "The export to count"],
  ["--against", "A roster to compare with"],
  ["--plan", "A budget (plan)"],
  ["--retired", "A list of leavers (retired list)"],
  ["--with", "A table of people (joined table)"],
  ["--departments", "An org tree (departments file)"],
]);

/** A run takes one file of each of these. */
const SINGLE = ["--plan", "--departments"];

let roleOfPicked = "";

export function pickFiles(role = "") {
  roleOfPicked = role;
  byId("picker").value = "";
  byId("picker").click();
}

export const takePicked = () => takeFiles([...byId("picker").files], roleOfPicked);

async function isSavedJob(file) {
  const top = await file.slice(0, 100_000).text().catch(() => "");
  return /^(# A headcount job|(\s*#.*\n)*\s*--[a-z])/.test(top);
}

export async function takeFiles(files, role = "") {
  notify("");
  let job = state.job;
  const added = [];
  for (const file of files) {
    if (file.size > state.mostBytes) return notify(`${file.name} is larger than 2 GB, which is the page's limit. Count it with the command.`);
    const isJob = await isSavedJob(file);
    const reply = await (isJob ? ask("open-job", file) : upload(file));
    if (failed(reply)) return notify(reply.message && (isJob ? `${file.name}: ${reply.message}` : reply.message));
    if (isJob) job = {...reply, inputs: [...inputsFor("--employees"), ...reply.inputs.filter(input => input.role !== "--employees")]};
    else added.push(reply);
  }
  if (files.length > 0) change(withFiles(job, added, role));
}

/** A file gets a role only where that is sure: the job names it, the user has said so, or it is the only one. */
export function withFiles(job, added, role) {
  const unnamed = [];
  for (const file of added) {
    const needed = job.inputs.find(({id, name}) => !id && name === file.name);
    if (needed) job = withRole(job, file, needed.role);
    else unnamed.push(file);
  }
  const isExport = unnamed.length === 1 && !job.inputs.some(input => input.role === "--employees" || input.role === "");
  return unnamed.reduce((so, file) => withRole(so, file, role || (isExport ? "--employees" : "")), job);
}

/** `replaces` is true for the next export, which takes the place of the last. */
export function withRole(job, file, role, replaces = SINGLE.includes(role)) {
  const needs = job.inputs.filter(input => input.role === role && !input.id);
  const filled = needs.find(({name}) => name === file.name) ?? needs[0];
  const inputs = job.inputs.filter(input => input.id !== file.id && input !== filled && !(replaces && input.role === role));
  // The day of one export is not that of the next.
  const options = job.options.filter(({name}) => !(replaces && role === "--employees" && name === "--exported"));
  return {...job, options, inputs: [...inputs, {...file, role}], command: role === "--against" ? "compare" : job.command};
}

export function removeFile(file) {
  const inputs = state.job.inputs.filter(input => input !== file);
  const isLast = !inputs.some(({role}) => role === file.role);
  const isAboutIt = ({name, roster}) => state.settings.get(name).needs === file.role || (file.role === "--against" && roster === 2);
  change({
    inputs,
    options: state.job.options.filter(option => !(isLast && isAboutIt(option))),
    command: isLast && file.role === "--against" ? "count" : state.job.command,
  });
}

export function showFiles() {
  const rows = state.job.inputs.map((file, at) => {
    const roles = [...(file.role ? [] : [["", "Say what this is"]]), ...ROLES];
    const role = list(`role-${at}`, roles, file.role, picked => change(withRole(state.job, file, picked)), {ariaLabel: `What ${file.name} is`, disabled: !file.id});
    const name = element("b", {}, [file.id ? file.name : `${file.name} (missing)`]);
    return chip([element("div", {}, [name, role])], file.name, () => removeFile(file));
  });
  fill("files", [
    ...rows,
    button("Add a file", () => pickFiles(), {id: "add-file", className: "wide"}),
    element("p", {className: "hint"}, ["Add a budget, a list of leavers, a table of people, an org tree or the next export."]),
  ]);
}

export async function saveJob() {
  const text = await ask("save-job", state.job);
  if (failed(text)) return notify(text.message);
  download(URL.createObjectURL(new Blob([text], {type: "text/plain"})), "headcount-job.txt");
  const fixed = text.match(/^--(?:as-of|from|to) (\d.*)$/m);
  notify(fixed && `The job is saved with the date ${fixed[1]}, which will not move on. For a job that does, choose a day such as “End of last month”.`);
}
