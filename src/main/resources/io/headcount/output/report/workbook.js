// A workbook of one sheet. Unlike a CSV it says which cells are text, so 007 and 2024-01 stay as they
// are, and numbers read the same in every country.

const SCHEMAS = "http://schemas.openxmlformats.org";
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;

/** Each format with its number in a workbook. The last is for headings. */
const FORMATS = [["General", 0], ["@", 49], ["0.00", 2], ["0.0%", 164], ["heading", 49]];

const escaped = text => text.replace(/[&<>"]/g, sign => `&#${sign.charCodeAt(0)};`).replace(/[\ufffe\uffff]/g, "\ufffd");

/** Takes rows of {text, format}, the first of which has the headings, and lines to go below them. */
function workbook(rows, notes) {
  const cell = ({text, format}, isHeading) => {
    const style = FORMATS.findIndex(([name]) => name === (isHeading ? "heading" : format));
    // A workbook reads _x0041_ as a letter.
    const string = `<is><t xml:space="preserve">${escaped(text).replace(/_(?=x[\da-f]{4}_)/gi, "_x005F_")}</t></is>`;
    if (text === "") return "<c/>";
    return format === "@" ? `<c s="${style}" t="inlineStr">${string}</c>` : `<c s="${style}"><v>${text}</v></c>`;
  };
  const lines = [...rows, [], ...notes.map(text => [{text, format: "@"}])].map(
    (cells, at) => `<row r="${at + 1}">${cells.map(one => cell(one, at === 0)).join("")}</row>`,
  );
  const widths = rows[0].map((_, at) => {
    const width = rows.reduce((most, cells) => Math.max(most, cells[at].text.length), 8);
    return `<col min="${at + 1}" max="${at + 1}" width="${Math.min(width, 60) + 2}" customWidth="1"/>`;
  });
  const styles = FORMATS.map(([name, id]) => `<xf numFmtId="${id}" fontId="${Number(name === "heading")}" applyNumberFormat="1" applyFont="1"/>`);
  const font = more => `<font>${more}<sz val="11"/><name val="Calibri"/></font>`;
  const links = (...parts) =>
    `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${parts
      .map(([type, file]) => `<Relationship Id="${type}" Type="${SCHEMAS}/officeDocument/2006/relationships/${type}" Target="${file}"/>`)
      .join("")}</Relationships>`;
  const type = (file, kind) =>
    `<Override PartName="/xl/${file}.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${kind}+xml"/>`;
  return zip({
    "[Content_Types].xml": `<Types xmlns="${SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>${type("workbook", "sheet.main")}${type("sheet", "worksheet")}${type("styles", "styles")}</Types>`,
    "_rels/.rels": links(["officeDocument", "xl/workbook.xml"]),
    "xl/_rels/workbook.xml.rels": links(["worksheet", "sheet.xml"], ["styles", "styles.xml"]),
    "xl/workbook.xml": `<workbook ${MAIN} xmlns:r="${SCHEMAS}/officeDocument/2006/relationships"><sheets><sheet name="Table" sheetId="1" r:id="worksheet"/></sheets></workbook>`,
    "xl/styles.xml": `<styleSheet ${MAIN}><numFmts><numFmt numFmtId="164" formatCode="0.0%"/></numFmts><fonts>${font("")}${font("<b/>")}</fonts><fills><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills><borders><border/></borders><cellStyleXfs><xf/></cellStyleXfs><cellXfs>${styles.join("")}</cellXfs></styleSheet>`,
    "xl/sheet.xml": `<worksheet ${MAIN}><cols>${widths.join("")}</cols><sheetData>${lines.join("")}</sheetData></worksheet>`,
  });
}

/** Stores texts by their names, with no compression. */
function zip(files) {
  const bytesOf = (size, ...numbers) => numbers.flatMap(one => Array.from({length: size}, (_, at) => (one >>> (8 * at)) & 255));
  const entries = [];
  const index = [];
  let offset = 0;
  for (const [file, text] of Object.entries(files)) {
    const [name, data] = [file, text].map(one => new TextEncoder().encode(one));
    // The version, no flags, no compression, and 1 January 1980.
    const about = [...bytesOf(2, 20, 0, 0, 0, 33), ...bytesOf(4, crc32(data), data.length, data.length), ...bytesOf(2, name.length, 0)];
    const head = Uint8Array.of(...bytesOf(4, 0x04034b50), ...about, ...name);
    index.push(...bytesOf(4, 0x02014b50), ...bytesOf(2, 20), ...about, ...bytesOf(2, 0, 0, 0), ...bytesOf(4, 0, offset), ...name);
    entries.push(head, data);
    offset += head.length + data.length;
  }
  const count = entries.length / 2;
  const end = [...bytesOf(4, 0x06054b50, 0), ...bytesOf(2, count, count), ...bytesOf(4, index.length, offset), 0, 0];
  return new Blob([...entries, Uint8Array.of(...index, ...end)], {type: "application/octet-stream"});
}

function crc32(bytes) {
  let crc = -1;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc;
}
