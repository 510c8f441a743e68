// Shows the job: after each change it reads the files again if need be, and then counts.
import {showChoices} from "./choices.js";
import {showData} from "./data.js";
import {byId, element, fill, notify} from "./dom.js";
import {pickFiles, saveJob, showFiles, takeFiles, takePicked, withFiles} from "./files.js";
import {NO_JOB, change, inputsFor, isReading, state} from "./job.js";
import {aboutColumns, aboutFiles, question, refusal} from "./matters.js";
import {ask, failed, work} from "./server.js";
import {offerDownloads, showPeople, wanted} from "./take-away.js";

const NO_PREVIEW = state.preview;

/** What the preview on the screen was made from. */
let previewOf;

let view = "result";
let hasResult = false;

function showMain(id) {
  document.querySelectorAll("main").forEach(main => (main.hidden = main.id !== id));
  byId("save-job").hidden = id !== "work";
}

function showView() {
  const shown = hasResult ? view : "data";
  for (const name of ["result", "data"]) {
    byId(name).hidden = name !== shown;
    byId(`view-${name}`).ariaPressed = name === shown;
  }
  document.querySelector(".bar").hidden = byId("command").hidden = !hasResult;
}

/** A card stands in place of the result, so that no figure of an earlier choice is left on the screen. */
function showMatter(card) {
  const takesFocus = byId("output").contains(document.activeElement) || document.activeElement === document.body;
  fill("matter", [card]);
  hasResult = !card;
  if (card) fill("report", []);
  if (card && takesFocus) card.querySelector("h2").focus();
  byId("output").classList.remove("stale");
  showView();
}

function showReport({id, command, summary}) {
  const height = byId("report").querySelector("iframe")?.style.height ?? "";
  const frame = element("iframe", {title: "The report", sandbox: "allow-scripts allow-downloads", src: `show/${id}`});
  frame.style.height = height;
  fill("report", [frame]);
  const [line, account] = byId("command").querySelectorAll("pre");
  [line.textContent, account.textContent] = [command, summary];
  showMatter(null);
}

/** Returns false if the job has changed in the meantime, or the reading was cancelled. */
async function readFiles(job) {
  const tables = {...job, inputs: job.inputs.filter(({id, role}) => id && ["--employees", "--with", "--departments"].includes(role))};
  const key = JSON.stringify([tables.inputs, job.options.filter(isReading)]);
  if (key === previewOf) return true;
  const preview = inputsFor("--employees").length > 0 ? await work("Reading the file", "preview", tables) : NO_PREVIEW;
  if (job !== state.job) return false;
    if (preview.kind === "cancelled") {
    showMatter(refusal(preview));
    return false;
  }
  previewOf = failed(preview) ? undefined : key;
  Object.assign(state, {preview: failed(preview) ? NO_PREVIEW : preview, statuses: []});
  if (state.preview !== NO_PREVIEW) {
    ask("statuses", tables).then(statuses => {
      if (key !== previewOf || failed(statuses)) return;
      state.statuses = statuses;
      showData();
    });
  }
  return true;
}

async function refresh() {
  const job = state.job;
  notify("");
  if (job.inputs.length + job.options.length === 0) return showMain("welcome");
  showMain("work");
  byId("output").classList.add("stale");
  showFiles();
  showChoices();
  const preview = state.preview;
  if (!(await readFiles(job))) return;
  if (preview !== state.preview) showChoices();
  showData();
  const columns = state.preview.columns.filter(({source}) => source === "ROSTER").map(({name}) => name);
  const matter = aboutFiles() ?? (columns.length > 0 ? aboutColumns(columns) : null);
  if (matter) return showMatter(matter);
  if (columns.length > 0) history.replaceState(Object.assign(job, {columns}), "");
  const reply = await work("Counting", "run", wanted("SCREEN"));
  if (job !== state.job) return;
  if (reply.kind === "written") showReport(reply);
  else showMatter(reply.kind === "question" ? question(reply) : refusal(reply));
}

async function trySample() {
  const sample = await ask("sample");
  if (failed(sample)) notify(sample.message);
  else change(withFiles(state.job, [sample], ""));
}

async function quit() {
  await ask("quit");
  fill("report", []);
  fill("data", []);
  notify("");
  history.replaceState(null, "");
  showMain("ended");
  byId("quit").hidden = true;
  byId("ended").querySelector("h2").focus();
}

byId("choose").onclick = () => pickFiles();
byId("picker").onchange = takePicked;
byId("sample").onclick = trySample;
byId("save-job").onclick = saveJob;
byId("take-away").onclick = offerDownloads;
byId("quit").onclick = quit;
byId("choices").onsubmit = event => event.preventDefault();
byId("skip").onclick = event => {
  event.preventDefault();
  byId("output").focus();
};
for (const name of ["result", "data"]) {
  byId(`view-${name}`).onclick = () => {
    view = name;
    showView();
  };
}

for (const type of ["dragenter", "dragover"]) {
  addEventListener(type, event => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.add("dragging");
  });
}
addEventListener("dragleave", event => event.relatedTarget || document.body.classList.remove("dragging"));
addEventListener("drop", event => {
  event.preventDefault();
  document.body.classList.remove("dragging");
  takeFiles([...event.dataTransfer.files]);
});
addEventListener("message", ({source, data}) => {
  const frame = byId("report").querySelector("iframe");
  if (source !== frame?.contentWindow) return;
  if (data.height) frame.style.height = `${data.height}px`;
  if (data.showsTop) scrollTo(0, scrollY + frame.getBoundingClientRect().top - document.querySelector("header").offsetHeight);
  if (data.isDragging) document.body.classList.add("dragging");
  if (data.figure) showPeople(data.figure);
});
addEventListener("popstate", event => {
  state.job = event.state ?? NO_JOB;
  refresh();
});

const start = await ask("start");
if (failed(start)) {
  notify(start.message);
} else {
  Object.assign(state, {settings: new Map(start.settings.map(setting => [setting.name, setting])), mostBytes: start.mostBytes, onChange: refresh});
  state.job = history.state ?? start.last ?? withFiles(NO_JOB, start.named, "");
  history.replaceState(state.job, "");
  refresh();
}
