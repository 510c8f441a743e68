// Is added to the report while the page shows it, and shares its scripts' scope. It tells the page how
// tall the report is, and turns each figure that counts people into a button that asks for them.
{
  const tell = message => parent.postMessage(message, "*");
  const isComparison = typeof reportData === "undefined";
  const iso = words => new Date(`${words.replace(" (scheduled)", "")} UTC`).toISOString().slice(0, 10);
  const OF_PEOPLE = ["count", "last_day_count", "hired", "left", "voluntary"];

  /** The figures of a comparison's table after its groups, and of its headline. */
  const OF_COLUMNS = ["", "", "", "only_first", "moved_out", "moved_in", "only_second"];
  const OF_TILES = ["", "", "only_first", "only_second", "moved_out"];

  const style = element("style", {}, [
    `body { max-width: none; padding: 1.4rem 1.5rem; } .long { max-height: 38rem; }
     .people { padding: 0; border: 0; background: none; text-decoration: underline dotted; text-decoration-thickness: 1px; text-underline-offset: .2em; }
     .people:hover { text-decoration-style: solid; }
          @media (min-width: 48rem) { .tiles, .tiles:has(> :nth-child(6)) { grid-template-columns: repeat(3, minmax(0, 1fr)); } .tile:first-child:nth-last-child(odd) { grid-column: auto; } }
     @media (max-width: 44rem) { body { padding: 1rem .8rem; } }`,
  ]);
  document.head.append(style);

  /** What a figure of a count or a trend is of: the reader's choice, narrowed by the figure's row. */
  function figureOf(statistic, row) {
    let {choice} = choiceIn(location.hash);
    const by = row?.closest("[data-by]").dataset.by;
    const name = row && row.cells[0].firstChild.textContent;
    const period = reportData.periods.findIndex(({label}) => by === "periods" && label === name);
    if (period >= 0) choice = {...choice, from: period, to: period};
    else if (row) choice = withValue(choice, by, name);
    const [first, last] = [reportData.periods[choice.from], reportData.periods[choice.to]];
    const hasDays = isTrend || period >= 0;
    const to = hasDays ? (statistic === "count" ? last.day : last.lastDay) : "";
    const chosen = reportData.dimensions.filter(({key}) => choice.values.has(key));
    const days = !hasDays ? "" : statistic.endsWith("count") ? to : spanInWords(choice);
    return {
      statistic,
      group: Object.fromEntries(chosen.map(({key, at}) => [at, choice.values.get(key)])),
      from: hasDays ? iso(first.firstDay) : "",
      to: to && iso(to),
      title: [{hired: "Joined", left: "Left", voluntary: "Left by choice"}[statistic] ?? "People", ...chosen.map(({key}) => choice.values.get(key)), days].filter(Boolean).join(" · "),
    };
  }

  function differenceOf(statistic, heading, row) {
    const values = [...(row?.querySelectorAll("td:not(.n)") ?? [])].map(cell => cell.textContent);
    // A comparison with no departments leaves that first value of a group out.
    const skipped = Number(document.querySelector("[data-table=groups] th").dataset.statistic !== "dept");
    return {statistic, group: Object.fromEntries(values.map((value, at) => [at + skipped, value])), from: "", to: "", title: [heading, ...values].join(" · ")};
  }

  function makeButton(holder, figure) {
    const text = holder.firstChild;
    if (text?.nodeType !== Node.TEXT_NODE || !/^[1-9]/.test(text.textContent)) return;
    const button = element("button", {type: "button", className: "people", title: "Show these people", onclick: () => tell({figure: figure()})});
    text.replaceWith(button);
    button.append(text);
  }

  function makeButtons() {
    for (const {headers, body} of tables.filter(({key}) => !key.startsWith("statuses"))) {
      const figures = headers.filter(header => header.matches(".n"));
      for (const header of figures) {
        const statistic = isComparison ? OF_COLUMNS[figures.indexOf(header)] : OF_PEOPLE.find(key => key === header.dataset.statistic);
        for (const row of statistic ? body.rows : []) {
          makeButton(row.cells[header.cellIndex], () => (isComparison ? differenceOf(statistic, header.textContent, row) : figureOf(statistic, row)));
        }
      }
    }
    document.querySelectorAll(".tile b").forEach((figure, at) => {
      const says = figure.querySelector("[data-says]");
      if (isComparison && OF_TILES[at]) makeButton(figure, () => differenceOf(OF_TILES[at], figure.previousElementSibling.textContent));
      if (OF_PEOPLE.includes(says?.dataset.says)) makeButton(says, () => figureOf(says.dataset.says));
    });
  }

  makeButtons();
  // A choice within the report writes its figures anew.
  addEventListener("hashchange", makeButtons);
  new ResizeObserver(() => tell({height: Math.ceil(document.documentElement.getBoundingClientRect().height)})).observe(document.documentElement);
  document.getElementById("chosen")?.addEventListener("focus", () => tell({showsTop: true}));
    addEventListener("dragenter", event => tell({isDragging: event.dataTransfer.types.includes("Files")}));
}
