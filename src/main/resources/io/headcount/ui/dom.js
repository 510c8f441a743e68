// Makes the page's elements. A user's text only ever becomes a text node, and never markup.

export const byId = id => document.getElementById(id);
export const number = new Intl.NumberFormat("en-US").format;
export const counted = (count, one, several) => `${number(count)} ${count === 1 ? one : several}`;

export function element(tag, properties = {}, children = []) {
  const made = document.createElement(tag);
  // A list takes its value only once it has its options.
  made.append(...children.filter(Boolean));
  return Object.assign(made, properties);
}

export const button = (words, onclick, more = {}) => element("button", {type: "button", onclick, ...more}, [words]);
export const hint = words => element("p", {className: "hint"}, [words]);
export const field = (label, control, help) => element("label", {className: "field"}, [element("span", {}, [label]), control, help && element("small", {}, [help])]);
export const checkbox = (children, properties) => element("label", {className: "check"}, [element("input", {type: "checkbox", ...properties}), ...children]);

/** `options` are [value, words], or {label, options} for a group of them. */
export function list(id, options, value, onchange, more = {}) {
  const make = one =>
    Array.isArray(one)
      ? element("option", {value: one[0]}, [one[1]])
      : one.options.length > 0 && element("optgroup", {label: one.label}, one.options.map(make));
  return element("select", {id, value, onchange: event => onchange(event.target.value), ...more}, options.map(make));
}

/**
 * A list from which something is added with a button. The arrow keys change a closed list's value on
 * some systems, so a change by keyboard adds nothing until Enter is pressed.
 */
export function adder(id, words, options, add) {
  let isBrowsing = false;
  const pick = value => value && add(value);
  return list(id, [["", words], ...options], "", value => isBrowsing || pick(value), {
    ariaLabel: words,
    className: "adder",
    onpointerdown: () => (isBrowsing = false),
    onkeydown: event => {
      isBrowsing = event.key !== "Enter" && event.key !== " " && !event.altKey;
      if (event.key === "Enter") pick(event.target.value);
    },
  });
}

export const chip = (children, name, remove) =>
  element("div", {className: "chip"}, [...children, button("×", remove, {ariaLabel: `Remove ${name}`, className: "remove"})]);

export function table(label, headings, rows) {
  return element("div", {className: "scroll", role: "region", ariaLabel: label, tabIndex: 0}, [
    element("table", {}, [
      element("thead", {}, [element("tr", {}, headings.map(heading => element("th", {scope: "col"}, [heading].flat())))]),
      element("tbody", {}, rows.map(cells => element("tr", {}, cells.map(cell => element("td", {}, [cell]))))),
    ]),
  ]);
}

/** Replaces what a part of the page holds, and leaves the focus on the same control or else near it. */
export function fill(id, children) {
  const part = byId(id);
  const focused = part.contains(document.activeElement) && document.activeElement;
  const scrolled = [...part.querySelectorAll(".scroll")].map(box => box.scrollLeft);
  part.replaceChildren(...children.filter(Boolean));
  part.querySelectorAll(".scroll").forEach((box, at) => (box.scrollLeft = scrolled[at] ?? 0));
  if (focused) ((focused.id && byId(focused.id)) || [...part.querySelectorAll("select, button")].at(-1) || byId("output")).focus({preventScroll: true});
}

export function openDialog(title, children, buttons = []) {
  const dialog = byId("dialog");
  dialog.replaceChildren(
    element("h2", {id: "dialog-title"}, [title]),
    ...children.filter(Boolean),
    element("p", {className: "buttons"}, [...buttons, button(buttons.length > 0 ? "Cancel" : "Close", closeDialog, {id: "close"})]),
  );
  if (!dialog.open) dialog.showModal();
}

export const closeDialog = () => byId("dialog").close();

export function download(href, name) {
  element("a", {href, download: name}).click();
}

/** Says why something could not be done, until the next thing is tried. */
export function notify(message) {
  fill("notice", [message && element("p", {className: "card problem"}, [message])]);
}
