// Talks to headcount, and shows that work is going on. Every address is relative, and so carries the key.
import {byId, number} from "./dom.js";

const QUIET_MILLIS = 350;
const GONE = {kind: "refused", message: "headcount is not running any more. Start it again, and drop your files on the new page.", options: []};

/** A reply with a `kind` of "refused" or "cancelled" is no result. */
export const failed = reply => reply.kind === "refused" || reply.kind === "cancelled";

export async function ask(route, content = {}) {
  try {
    const response = await fetch(route, {method: "POST", body: content instanceof Blob ? content : JSON.stringify(content)});
    return response.ok ? await response.json() : GONE;
  } catch {
    return GONE;
  }
}

let shown;

/** Shows the bar of progress unless the work ends at once. `report` is called every half second. */
function showProgress(words, cancel, report) {
  const bar = byId("busy");
  const say = (more, part) => {
    if (shown !== say) return;
    bar.querySelector("span").textContent = words + more;
    if (part === undefined) bar.querySelector("progress").removeAttribute("value");
    else bar.querySelector("progress").value = part;
  };
  shown = say;
  say("");
  byId("cancel").onclick = cancel;
  document.body.ariaBusy = "true";
  const delay = setTimeout(() => shown === say && (bar.hidden = false), QUIET_MILLIS);
  const clock = report && setInterval(() => report(say), 500);
  const end = () => {
    clearTimeout(delay);
    clearInterval(clock);
    if (shown !== say) return;
    if (bar.contains(document.activeElement)) byId("output").focus({preventScroll: true});
    bar.hidden = true;
    document.body.ariaBusy = null;
  };
  return {say, end};
}

/** Asks for work that the Cancel button or the next run stops. The page does not wait for cancelled work to end. */
export async function work(words, route, content) {
    let giveUp;
  const cancelled = new Promise(resolve => (giveUp = resolve));
  const {end} = showProgress(words, () => giveUp(ask("cancel")), async say => {
    const rows = await ask("progress");
    if (rows > 0) say(`: ${number(rows)} rows read`);
  });
    return Promise.race([ask(route, content), cancelled]).finally(end);
}

/** Only this older kind of request tells how much has been sent. */
export function upload(file) {
  const request = new XMLHttpRequest();
  const {say, end} = showProgress(`Copying ${file.name}`, () => request.abort());
  return new Promise(resolve => {
    request.upload.onprogress = ({loaded, total}) => say("", loaded / (total || 1));
    request.onabort = () => resolve({kind: "cancelled", message: ""});
    request.onerror = () => resolve({...GONE, message: `${file.name} could not be copied. If it is a folder, drop the files in it. If not, check that headcount is still running.`});
    request.onload = () => resolve(request.response ?? GONE);
    request.open("POST", `upload?${encodeURIComponent(file.name)}`);
    request.responseType = "json";
    request.send(file);
  }).finally(end);
}
