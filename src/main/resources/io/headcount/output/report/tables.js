const ROWS_WITHOUT_SEARCH = 12;
const ROWS_WITHOUT_SCROLLING = 24;

/** On paper, the first column is wide enough for each word of up to so many letters. A longer one may break. */
const LONGEST_WHOLE_WORD = 22;

/** These have a stroke or are joined, so they do not come apart into a letter and an accent. */
const PLAIN_LETTERS = {Ø: "O", Ł: "L", Đ: "D", Æ: "AE", Œ: "OE"};

/** Equal for texts that differ only in case, accents, width or spaces. */
function searchable(text) {
  return text
    .normalize("NFKD")
    .toUpperCase()
    .replace(/[\u0300-\u036f\s\p{Cf}]/gu, "")
    .replace(/[ØŁĐÆŒ]/g, letter => PLAIN_LETTERS[letter])
    .normalize("NFC");
}

/** A table that can be sorted and searched, and stays so when it gets other rows. */
class Table {
  constructor(section) {
    this.section = section;
    this.key = section.dataset.table;
    this.by = section.dataset.by;
    this.headers = [...section.querySelectorAll("th")];
    this.body = section.querySelector("tbody");
    this.search = element("input", {type: "search", ariaLabel: "Find a row"});
    this.search.addEventListener("input", () => this.filter());
    this.found = element("p", {className: "found", role: "status"});
    this.box = section.querySelector(".scroll");
    const tools = exportTools(section, () => [...section.querySelectorAll("tr:not([hidden])")]);
    tools.prepend(this.search);
    this.box.before(tools, this.found);
    equipScrolling(this.box);
    for (const header of this.headers) {
      const onclick = () => this.sortBy(header);
      fill(header, [element("button", {type: "button", onclick}, [header.textContent])]);
    }
    this.show([...this.body.rows]);
  }

  show(rows) {
        this.rows = rows;
    // On a narrow screen, the column that a table is there for stays in view.
    const main = this.headers.find(header => ["variance", "variance_fte", "difference"].includes(header.dataset.statistic));
    if (main) [main, ...rows.map(row => row.cells[main.cellIndex])].forEach(cell => cell.classList.add("main"));
        const words = rows.flatMap(row => row.cells[0].textContent.split(" ")).filter(word => word.length <= LONGEST_WHOLE_WORD);
    this.box.style.setProperty("--longest-word", words.reduce((most, word) => Math.max(most, word.length), 0));
    this.search.hidden =  rows.length <= ROWS_WITHOUT_SEARCH && !this.search.value;
    this.search.placeholder = `Find among ${number(rows.length)} rows`;
    this.box.classList.toggle("long", rows.length > ROWS_WITHOUT_SCROLLING);
    this.filter();
    this.sort();
  }

  sortBy(header) {
    const descending = header.ariaSort ? header.ariaSort === "ascending" : header.matches(".n");
    const parts = addressParts();
    parts.set(`sort.${this.key}`, (descending ? "-" : "") + (header.dataset.statistic ?? header.cellIndex));
    location.replace(`#${parts}`);
    this.sort();
  }

  /** A statistic or a column's place, after a minus if it descends. */
  orderAsked() {
    return addressParts().get(`sort.${this.key}`) ?? "";
  }

  sort() {
    const order = (this.order = this.orderAsked());
    const header = this.headers.find(one => (one.dataset.statistic ?? String(one.cellIndex)) === order.replace(/^-/, ""));
    this.headers.forEach(other => (other.ariaSort = null));
    if (header) header.ariaSort = order.startsWith("-") ? "descending" : "ascending";
    fill(this.body, header ? this.sorted(header) : this.rows);
  }

  /** Cells without a number come last either way. */
  sorted(header) {
    const sign = header.ariaSort === "descending" ? -1 : 1;
    const numeric = header.matches(".n");
    const keyed = this.rows.map(row => {
            const cell = row.cells[header.cellIndex];
      const text = cell.dataset.exact ?? ownText(cell);
      // Bands and cohorts have an order of their own.
      return {row, key: header.cellIndex === 0 && row.dataset.rank ? row.dataset.rank : numeric ? parseFloat(text.replaceAll(",", "")) : text};
    });
    const compare = numeric
      ? (a, b) => isNaN(a.key) - isNaN(b.key) || sign * (a.key - b.key)
      : (a, b) => sign * byName(a.key, b.key);
    return keyed.sort(compare).map(({row}) => row);
  }

  filter() {
    const sought = searchable(this.search.value);
    const matches = cell => !cell.matches(".n") && searchable(cell.textContent).includes(sought);
    this.rows.forEach(row => (row.hidden = sought !== "" && ![...row.cells].some(matches)));
    const shown = this.rows.filter(row => !row.hidden).length;
    this.found.textContent =
      sought &&
      `Only the rows that match “${this.search.value.trim()}” are shown: ${number(shown)} of ${number(this.rows.length)}.`;
  }
}

const tables = [...document.querySelectorAll("[data-table]")].map(section => new Table(section));
addEventListener("hashchange", () => tables.forEach(table => table.order === table.orderAsked() || table.sort()));
