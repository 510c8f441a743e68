// The downloads, and the people behind a figure.
import {button, byId, checkbox, counted, download, element, field, hint, list, notify, number, openDialog, table} from "./dom.js";
import {state, valueOf} from "./job.js";
import {work} from "./server.js";

const SMALLEST_GROUP = 5;
const MOST_NAME_COLUMNS = 3;

/** The columns that a list of people gets beside the id. */
const names = () => state.preview.columns.filter(({kind, role}) => kind === "NAME" && !role).slice(0, MOST_NAME_COLUMNS).map(({name}) => name);

export const wanted = (kind, more) => ({job: state.job, kind, minGroup: 0, splitBy: "", shown: names(), ...more});

/** `say` is told why there is no file, if there is none. */
export async function takeAway(kind, more = {}, say = notify) {
  const reply = await work("Writing the file", "run", wanted(kind, more));
  if (reply.kind === "written") download(`download/${reply.id}`, reply.name);
  say(reply.kind === "written" ? "" : (reply.message ?? `${reply.cause}: ${reply.examples[0] ?? ""}. ${reply.prompt}`));
}

export function offerDownloads() {
  const isComparison = state.job.command === "compare";
  const least = Number(valueOf("--min-group")) || SMALLEST_GROUP;
  const pooling = checkbox([`Pool groups of fewer than ${least} people in what is meant for others`], {id: "pool", checked: true});
  const heads = state.preview.columns.filter(({kind, values, role}) => (kind === "TEXT" || kind === "NAME") && values > 1 && role !== "--id-column");
  const usual = heads.find(({name}) => name === valueOf("--split-by")) ?? heads.find(({role}) => role === "--dept-column") ?? heads[0];
  const splitBy = list("split-by", heads.map(({name}) => [name, name]), usual?.name, () => {});
  const said = element("div", {id: "download-notice", role: "status"});
  const offer = (kind, title, words, control) => {
    const take = async () => {
      said.replaceChildren(hint("Writing the file. Closing this window lets you cancel."));
      const more = {minGroup: byId("pool").checked ? least : 0, splitBy: splitBy.value};
      await takeAway(kind, more, message => said.replaceChildren(message ? element("p", {className: "card problem"}, [message]) : hint("The file is in your downloads.")));
    };
    return element("li", {}, [
      element("div", {}, [element("b", {}, [title]), element("small", {}, [words]), control]),
      button("Download", take, {id: `download-${kind.toLowerCase()}`, ariaLabel: `Download: ${title}`}),
    ]);
  };
  openDialog("Take it away", [
    pooling,
    hint(isComparison ? "A comparison cannot be pooled, so turn this off to download its workbook or report." : "Small groups then show as “(other)”, so that no figure is about one person."),
    element("ul", {className: "downloads"}, [
      offer("WORKBOOK", "The workbook", "An Excel file with an overview, and the rows for a pivot table."),
      offer("REPORT", "The report", "One web page that opens offline, in which the reader can choose and print."),
      !isComparison && usual && offer("HEADS", "A file for each head", "A report and a workbook for each value, with nothing of the others.", field("One for each", splitBy)),
      offer("PEOPLE", "The list of people", "It names everybody and is never pooled, so it is for you."),
    ]),
    said,
  ]);
}

/** Takes a figure as in-report.js sends it. */
export async function showPeople({title, ...figure}) {
  notify("");
  const reply = await work("Finding the people", "people", {...figure, job: state.job, shown: names()});
  if (reply.kind !== "people") return notify(reply.message ?? `${reply.cause}. ${reply.prompt}`);
  const cut = reply.count > reply.rows.length ? ` The first ${number(reply.rows.length)} are shown, and the list of people has all.` : "";
  openDialog(title, [element("p", {id: "people-count"}, [`${counted(reply.count, "person", "people")}.${cut}`]), table("People", reply.headings, reply.rows)]);
}
