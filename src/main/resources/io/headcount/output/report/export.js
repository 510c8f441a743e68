// Takes tables out of the page, as numbers and texts that a spreadsheet reads as they are meant.

/** A cell as {text, format}, without its small print. */
function cleanCell(cell) {
  const text = ownText(cell);
  if (cell.matches("th") || !cell.matches(".n, .heat")) return {text, format: "@"};
  const digits = text.replace(/[,+%–]/g, "");
    if (text.endsWith("%")) return {text: cell.dataset.exact, format: "0.0%"};
  if (text.includes(" of ")) return {text, format: "@"};
  return {text: digits, format: isNaN(digits) || /Infinity/.test(digits) ? "@" : /\.\d\d$/.test(digits) ? "0.00" : "General"};
}

/** Takes rows of the page. What a period's small print says gets a column, or joins its heading. */
function cleanRows(rows) {
  const noteOf = cell => cell.querySelector("small")?.textContent ?? "";
  const hasNotes = rows.some(row => noteOf(row.cells[0]));
  return rows.map(row => {
    const isHead = row.cells[0].matches("th");
    const cells = [...row.cells].map(cell =>
      isHead && noteOf(cell) ? {text: `${ownText(cell)} (${noteOf(cell)})`, format: "@"} : cleanCell(cell),
    );
    return hasNotes ? [...cells, {text: isHead ? "Note" : noteOf(row.cells[0]), format: "@"}] : cells;
  });
}

/** Pasted text can start a formula. */
const harmless = ({text, format}) => (format === "@" ? text.replace(/\s+/g, " ").replace(/^(?= ?[=+\-@＝＋－＠])/, "'") : text);

/** Plain text may also be split at a comma or a semicolon, and a leading quote would swallow cells. */
const asPlainText = cell =>
  harmless(cell)
    .replace(/([;,"])(?= *[=+\-@＝＋－＠])/g, "$1'")
    .replace(/^".*/, text => `"${text.replaceAll('"', '""')}"`);

/** Excel and LibreOffice take a cell's kind and value from these attributes, whatever their language. */
function copy(rows, clipboard) {
  const html = cell => {
    const value = cell.format === "@" || cell.text === "" ? "" : ` x:num="${cell.text}" sdval="${cell.text}"`;
    const format = cell.format.replace(/[@.]/, "\\$&");
    return `<td style="mso-number-format:'${format}'" sdnum="1033;1033;${cell.format}"${value}>${escaped(harmless(cell))}</td>`;
  };
  const body = rows.map(cells => `<tr>${cells.map(html).join("")}</tr>`).join("");
  clipboard.setData("text/html", `<html xmlns:x="urn:schemas-microsoft-com:office:excel"><meta charset="utf-8"><table>${body}</table></html>`);
  clipboard.setData("text/plain", rows.map(cells => `${cells.map(asPlainText).join("\t")}\n`).join(""));
}

/** The rows that a Copy button is copying. */
let rowsToCopy;

/** A selection that reaches over several cells of one table copies their rows. */
function selectedRows() {
  const selection = getSelection();
  const within = selection.rangeCount > 0 && selection.getRangeAt(0).commonAncestorContainer;
  const table = within?.matches?.("tr, tbody, thead, table") && within.closest("table");
  return table && [...table.rows].filter(row => !row.hidden && selection.containsNode(row, true));
}

document.addEventListener("copy", event => {
  const rows = rowsToCopy ?? selectedRows();
  if (!rows) return;
  event.preventDefault();
  copy(cleanRows(rows), event.clipboardData);
});

/** What a table or a chart is of, for a file that leaves the page. */
function context() {
    const chosen = document.getElementById("chosen");
  const scope = document.querySelector("#caveats.of-more") ? "Of the whole report: " : "";
  // A trend's choice names its own span, which may be shorter than the report's.
  const days = document.querySelector("[data-statistic=turnover]") ? "made" : "covers";
  return {
    choice: chosen ? ownText(chosen) : "",
        notes: [...document.querySelectorAll("#caveats li:not([hidden])")].map(item => (item.dataset.topic === "INPUT" ? scope : "") + item.textContent),
    source: document.getElementById(days).textContent,
  };
}

function download(blob, title, extension) {
  const name = [title, context().choice].filter(Boolean).join(" - ").replace(/[\\/:*?"<>|·\s]+/g, " ").slice(0, 80);
  const href = URL.createObjectURL(blob);
  element("a", {href, download: `${name.trim()}.${extension}`}).click();
}

/** The buttons that take a section's table away. `rowsOf` gives its rows, with the headings. */
function exportTools(section, rowsOf) {
  const title = section.querySelector("h2").textContent;
  const said = element("span", {role: "status"});
  const onCopy = () => {
    rowsToCopy = rowsOf();
    // The newer way needs a secure address, which a page on an intranet may lack.
    said.textContent = document.execCommand("copy") ? "Copied" : "The browser refused to copy";
    rowsToCopy = undefined;
  };
  const onDownload = () => {
    const {choice, notes, source} = context();
    const captions = [...section.querySelectorAll(".caption, .found")].map(caption => caption.textContent);
    download(workbook(cleanRows(rowsOf()), [title, choice, ...captions, ...notes, source].filter(Boolean)), title, "xlsx");
  };
  return element("div", {className: "tools"}, [
    said,
    element("button", {type: "button", className: "copy", ariaLabel: `Copy: ${title}`, onclick: onCopy, onblur: () => fill(said, [])}, ["Copy"]),
    element("button", {type: "button", className: "save", ariaLabel: `Download: ${title}`, onclick: onDownload}, ["Download"]),
  ]);
}
