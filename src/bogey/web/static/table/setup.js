// Setting a table game up. The draft is kept in this tab, so that a refresh loses nothing.

import { hostKey, request } from "../api.js";
import { element, on, one } from "../dom.js";
import { complain, toast } from "../toast.js";
import { sentence } from "./shared.js";

/** @typedef {{number: number, cells: Record<string, string>, overflows?: boolean, origin?: number | null}} Row */
/** @typedef {{row: number, column: string, message: string}} Fault */

const KEPT = "bogey:table-draft";
const NUMBERS = ["turns", "minutes", "width", "height"];
const form = /** @type {HTMLFormElement} */ (one("#draft"));
const body = /** @type {HTMLTableSectionElement} */ (form.querySelector("tbody"));
const rules = [...form.querySelectorAll("select")].filter((select) => select.dataset.rule);

/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
/** @param {string} path @param {unknown} [sent] */
const call = (path, sent) => request(`api/tables${path}`, { token: hostKey(), body: sent });

/** @param {Row} row */
function rowElement({ number, cells, origin, overflows }) {
  const template = /** @type {HTMLTemplateElement} */ (one("#row"));
  const line = /** @type {HTMLTableRowElement} */ (template.content.children[0].cloneNode(true));
  line.cells[0].textContent = String(number);
  line.dataset.origin = JSON.stringify(origin ?? null);
  line.toggleAttribute("data-overflows", Boolean(overflows));
  for (const input of line.querySelectorAll("input")) {
    input.value = cells[input.dataset.column ?? ""] ?? "";
  }
  return line;
}

/** @param {HTMLTableRowElement} line @returns {Row} */
function rowOf(line) {
  const cells = [...line.querySelectorAll("input")].map((i) => [i.dataset.column, i.value]);
  return {
    number: Number(line.cells[0].textContent),
    cells: Object.fromEntries(cells),
    origin: JSON.parse(line.dataset.origin ?? "null"),
    overflows: line.hasAttribute("data-overflows"),
  };
}

const rows = () => [...body.rows].map(rowOf);
const lastNumber = () => Math.max(0, ...rows().map((row) => row.number));

function draft() {
  return {
    ...JSON.parse(field("source").value),
    ...Object.fromEntries(NUMBERS.map((name) => [name, field(name).valueAsNumber])),
    title: field("title").value,
    sensors: field("sensors").value,
    keeps_hulls: field("keeps_hulls").checked,
    rules: Object.fromEntries(
      rules.filter((r) => r.value).map((r) => [r.dataset.rule, JSON.parse(r.value)]),
    ),
    rows: rows(),
  };
}

/** @param {Record<string, any>} given */
function fill(given) {
  const { scenario, saved } = given;
  field("source").value = JSON.stringify(saved ? { saved } : scenario ? { scenario } : {});
  if (!field("source").value) field("source").value = "{}";
  for (const name of [...NUMBERS, "title", "sensors"]) {
    field(name).value = given[name];
  }
  field("keeps_hulls").checked = given.keeps_hulls;
  for (const rule of rules) {
    rule.value = JSON.stringify(given.rules[rule.dataset.rule ?? ""]);
  }
  body.replaceChildren(...given.rows.map(rowElement));
  showFaults([]);
  changed();
}

let foreseen = "";

/** Say what to expect, whenever the table or a ruling has changed. */
async function foresee() {
  const { scenario, saved, sensors, width, height, rules } = draft();
  const asked = { scenario, saved, sensors, width, height, rules };
  if (JSON.stringify(asked) === foreseen || !(width > 0 && height > 0)) return;
  const mine = foreseen = JSON.stringify(asked);
  const lines = /** @type {string[]} */ (await call("/forecast", asked));
  if (mine !== foreseen) return;
  one("#forecast").replaceChildren(...lines.map((line) => element("p", "", line)));
}

function changed() {
  form.dataset.sensors = field("sensors").value;
  sessionStorage.setItem(KEPT, JSON.stringify(draft()));
  foresee().catch(complain);
}

/** `shift` is how far down the roster's rows were renumbered. @param {Fault[]} faults */
function showFaults(faults, shift = 0) {
  for (const input of body.querySelectorAll("input")) input.ariaInvalid = null;
  one("#faults").replaceChildren(
    ...faults.slice(0, 20).map(({ row, column, message }) => {
      const line = [...body.rows].find((line) => rowOf(line).number === row + shift);
      line?.querySelector(`[data-column="${column}"]`)?.setAttribute("aria-invalid", "true");
      const moved = shift ? ` It is row ${row + shift} below.` : "";
      return element("p", "notice bad", sentence(message) + moved);
    }),
  );
}

/** @param {string} text */
async function addRoster(text) {
  const read = await call("/roster", { text, side: field("side").value });
  const shift = lastNumber();
  for (const row of read.rows) {
    body.append(rowElement({ ...row, number: row.number + shift }));
  }
  showFaults(read.faults, shift);
  if (read.ignored.length) {
    toast(`Columns left out: ${read.ignored.join(", ")}.`, "warn");
  }
  field("pasted").value = "";
  changed();
}

async function openFile() {
  const [file] = field("file").files ?? [];
  const bytes = await file?.slice(0, 5_000_000).arrayBuffer();
  field("file").value = "";
  let text;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return toast("That is not UTF-8 text. Save it as CSV UTF-8, or paste the cells.", "bad");
  }
  await addRoster(text);
}

/** @param {Record<string, string>} source */
async function startFrom(source) {
  if (Object.keys(source).length) fill(await call("/draft", source));
  else body.replaceChildren();
  changed();
  form.scrollIntoView();
}

let starting = false;

/** A double tap makes one game. @param {() => unknown} wish */
async function start(wish) {
  if (starting) return;
  starting = true;
  try {
    const { id, faults } = await call("", await wish());
    if (id) return location.assign(`games/${encodeURIComponent(id)}/table`);
    showFaults(faults);
    one("#faults").scrollIntoView({ block: "center" });
  } finally {
    starting = false;
  }
}

/** Ships that were pasted and never added are meant to play too. */
async function wholeDraft() {
  if (field("pasted").value.trim()) await addRoster(field("pasted").value);
  return draft();
}

/** @param {HTMLTableRowElement} line */
function copyShip(line) {
  const row = rowOf(line);
  const stem = row.cells.name.replace(/ \d+$/, "");
  const names = rows().map(({ cells }) => cells.name);
  let count = 2;
  while (names.includes(`${stem} ${count}`)) count++;
  const cells = { ...row.cells, name: `${stem} ${count}`, x: "", y: "" };
  line.after(rowElement({ ...row, number: lastNumber() + 1, cells }));
}

/** @param {HTMLButtonElement} button */
async function press(button) {
  const data = button.dataset;
  const line = button.closest("tr");
  if (data.start) return await start(() => ({ scenario: data.start }));
  if (data.change) return await startFrom({ scenario: data.change });
  if (button.id === "paste") return await addRoster(field("pasted").value);
  if (button.id === "add") {
    const cells = { side: rows().at(-1)?.cells.side ?? "Blue", firecons: "1", screens: "0" };
    const added = body.appendChild(rowElement({ number: lastNumber() + 1, cells }));
    added.querySelectorAll("input")[1].focus();
  } else if (line && "copy" in data) copyShip(line);
  else if (line) line.remove();
  changed();
}

on("click", "button", (button) => press(button).catch(complain));
form.addEventListener("input", ({ target }) => {
  /** @type {Element} */ (target).closest("tr")?.removeAttribute("data-overflows");
  changed();
});
field("file").onchange = () => openFile().catch(complain);
field("source").onchange = () => startFrom(JSON.parse(field("source").value)).catch(complain);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (form.reportValidity()) start(wholeDraft).catch(complain);
});

async function begin() {
  const kept = sessionStorage.getItem(KEPT);
  form.dataset.sensors = "locks";
  if (!hostKey()) {
    return toast("Only the host can set a game up; open the host's link.", "warn");
  }
  for (const [saved, title] of Object.entries(await call("/scenarios"))) {
    field("source").append(new Option(title, JSON.stringify({ saved })));
  }
  const saved = new URLSearchParams(location.search).get("saved");
  history.replaceState(null, "", location.pathname);
  if (saved) await startFrom({ saved });
  else if (kept) fill(JSON.parse(kept));
  else await foresee();
}
begin().catch(complain);
