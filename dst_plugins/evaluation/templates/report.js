// The dialogues' text reaches the page only as text nodes, never as markup.
const PAGE = 25;
const byId = (id) => document.getElementById(id);
const mistakes = JSON.parse(byId("data").textContent); // for each tracker, its dialogues with a wrong turn
const filters = byId("filters").elements;
const tabs = document.querySelectorAll("nav button");
let dialogues = [];
let waiting = [];

function element(tag, children, className = "") {
  const node = Object.assign(document.createElement(tag), { className });
  node.append(...children);
  return node;
}

const kindOf = (label, predicted) => (predicted === null ? "missed" : label === null ? "spurious" : "wrong value");
const shown = (value) => (value === null ? "–" : typeof value === "string" ? value : JSON.stringify(value));
const row = (tag, cells) => element("tr", cells.map((cell) => element(tag, [cell])));
const exchange = (turn) => [...(turn.system ? [element("p", [turn.system], "system")] : []), element("p", [turn.user])];

function card({ dialogue, index, wrong }) {
  const place = `${dialogue.id}, turn ${index + 1}`;
  const earlier = element("details", [element("summary", [place]), ...dialogue.turns.slice(0, index).flatMap(exchange)]);
  const rows = wrong.map(([slot, label, predicted]) => row("td", [slot, shown(label), shown(predicted)]));
  const table = element("table", [row("th", ["Slot", "Labelled", "Predicted"]), ...rows]);
  return element("article", [index ? earlier : element("div", [place], "quiet"), ...exchange(dialogue.turns[index]), table]);
}

function showMore() {
  byId("turns").append(...waiting.splice(0, PAGE).map(card));
  byId("more").hidden = !waiting.length;
}

function search() {
  const words = filters.words.value.toLowerCase();
  const wanted = ([slot, label, predicted, isNew]) =>
    (isNew || filters.carried.checked) &&
    ["", slot].includes(filters.slot.value) &&
    ["", kindOf(label, predicted)].includes(filters.kind.value);
  waiting = dialogues.flatMap((dialogue) =>
    dialogue.turns.flatMap((turn, index) => {
      const wrong = turn.wrong.filter(wanted);
      const text = [dialogue.id, turn.system, turn.user, ...wrong.flatMap((cells) => cells.slice(0, 3))].join("\n");
      return wrong.length && text.toLowerCase().includes(words) ? [{ dialogue, index, wrong }] : [];
    }),
  );
  byId("count").textContent = `${waiting.length.toLocaleString("en")} turn${waiting.length === 1 ? "" : "s"}`;
  byId("turns").replaceChildren();
  showMore();
}

function chooseTracker(chosen) {
  tabs.forEach((tab, index) => tab.setAttribute("aria-pressed", index === chosen));
  const sections = document.querySelectorAll("section");
  sections.forEach((section, index) => (section.hidden = index !== chosen));
  const slots = [...sections[chosen].querySelectorAll("[data-slot]")].map((link) => link.dataset.slot).sort();
  filters.slot.replaceChildren(new Option("Every slot", ""), ...slots.map((slot) => new Option(slot, slot)));
  dialogues = mistakes[chosen];
  search();
}

tabs.forEach((tab, index) => (tab.onclick = () => chooseTracker(index)));
for (const link of document.querySelectorAll("[data-slot]")) {
  link.onclick = () => {
    filters.slot.value = link.dataset.slot;
    search();
  };
}
byId("filters").oninput = search;
byId("filters").onsubmit = (event) => event.preventDefault();
byId("more").onclick = showMore;
chooseTracker(0);
