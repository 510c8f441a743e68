/** Makes an element. Strings among the children become text, never markup. */
function element(tag, properties = {}, children = []) {
  const made = Object.assign(document.createElement(tag), properties);
  fill(made, children);
  return made;
}

/** Replaces the children, of which there may be too many to pass as arguments. */
function fill(parent, children) {
  parent.replaceChildren();
  for (const child of children) {
    if (child) parent.append(child);
  }
}

/** The text of a cell or a heading, without its small print. */
const ownText = holder => (holder.querySelector(":scope > span") ?? holder).firstChild?.textContent ?? "";

const addressParts = () => new URLSearchParams(location.hash.slice(1));

/** Lets the keyboard skip a box that scrolls, and shows when it has more columns than fit. */
function equipScrolling(box) {
  const end = element("span", {tabIndex: -1, className: "end"});
  const hint = element("p", {className: "hint", ariaHidden: "true"}, ["Scroll sideways for more columns →"]);
  box.before(element("button", {type: "button", className: "skip", onclick: () => end.focus()}, ["Skip this table"]), hint);
  box.after(end);
  const update = () => {
    hint.hidden = box.scrollWidth <= box.clientWidth + 1;
    box.classList.toggle("more", box.scrollLeft + box.clientWidth < box.scrollWidth - 1);
  };
  box.addEventListener("scroll", update);
  const sizes = new ResizeObserver(update);
  sizes.observe(box);
  sizes.observe(box.querySelector("table"));
}

const number = new Intl.NumberFormat("en-US").format;
const byName = new Intl.Collator(undefined, {numeric: true}).compare;

// The address holds the choice, so a link within the page must leave it alone.
document.getElementById("to-making").addEventListener("click", event => {
  event.preventDefault();
    document.getElementById("making").focus({preventScroll: true});
  document.getElementById("making").scrollIntoView();
});
