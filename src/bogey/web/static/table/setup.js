// Setting a table game up. The draft is kept in this tab, so that a refresh loses nothing.

import { gamePage, hostKey, request } from "../api.js";
import { agrees, all, element, on, one } from "../dom.js";
import { attempt } from "../forms.js";
import { leaveFor, once, onPress } from "../once.js";
import { toast } from "../toast.js";
import { upload } from "../upload.js";
import { addRows, listenToRoster, rows, setRows, showFaults } from "./roster.js";
import { giveUp } from "./shared.js";

const KEPT = "bogey:table-draft";
const NUMBERS = ["turns", "minutes", "width", "height"];
const PASTING = ["pasted", "side"];
const form = /** @type {HTMLFormElement} */ (one("#draft"));
const rules = [...form.querySelectorAll("select")].filter((select) => select.dataset.rule);

/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
/** @param {string} path @param {unknown} [sent] */
const call = (path, sent) => request(`api/tables${path}`, { token: hostKey(), body: sent });

function draft() {
  return {
    ...JSON.parse(field("source").value),
    ...Object.fromEntries(NUMBERS.map((name) => [name, field(name).valueAsNumber])),
    points: field("points").disabled ? undefined : field("points").valueAsNumber || 0,
    title: field("title").value,
    sensors: field("sensors").value,
    keeps_hulls: field("keeps_hulls").checked,
    campaign: field("campaign").checked,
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
  for (const name of [...NUMBERS, ...PASTING, "title", "sensors"]) {
    if (name in given) field(name).value = given[name];
  }
  field("points").value = given.points || "";
  field("points").disabled = one("#secret-fleets").hidden = given.points == null;
  field("keeps_hulls").checked = given.keeps_hulls;
  field("campaign").checked = Boolean(given.campaign);
  for (const rule of rules) {
    rule.value = JSON.stringify(given.rules[rule.dataset.rule ?? ""]);
  }
  setRows(given.rows);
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
  lastSource = field("source").value;
  one(".scroll", form).hidden = !rows().length;
  form.dataset.sensors = field("sensors").value;
  const pasting = Object.fromEntries(PASTING.map((name) => [name, field(name).value]));
  sessionStorage.setItem(KEPT, JSON.stringify({ ...draft(), ...pasting }));
  attempt(foresee);
}

/** @param {{text: string} | {file: string}} roster */
async function addRoster(roster) {
  const read = await call("/roster", { ...roster, side: field("side").value });
  addRows(read.rows, read.faults);
  if (read.ignored.length) {
    toast(`Columns left out: ${read.ignored.join(", ")}.`, "warn");
  }
  if ("text" in roster && roster.text === field("pasted").value) field("pasted").value = "";
  changed();
}

async function openFile() {
  const [file] = field("file").files ?? [];
  if (!file) return;
  const { data } = await upload(file).finally(() => (field("file").value = ""));
  await addRoster({ file: data });
}

/** The ships as they came from a scenario. Any others are someone's work. */
let untouched = "[]";
/** What "Start from" said before it was last changed. */
let lastSource = "{}";

/** @param {Record<string, string>} source */
async function startFrom(source) {
  field("source").value = lastSource;
  const isTyped = rows().length > 0 && JSON.stringify(rows()) !== untouched;
  if (isTyped && !await agrees("Replace the ships in your roster?", "Replace them")) return;
  if (Object.keys(source).length) fill(await call("/draft", source));
  else fill({ ...draft(), scenario: "", saved: "", points: null, rows: [] });
  untouched = JSON.stringify(rows());
  form.scrollIntoView();
}

/** @param {unknown} wish */
async function start(wish) {
  const { id, faults } = await call("", wish);
  if (id) return leaveFor(gamePage("table", id));
  showFaults(faults);
  one("#faults").scrollIntoView({ block: "center" });
}

/** Ships that were pasted and never added are meant to play too. */
async function wholeDraft() {
  if (field("pasted").value.trim()) await addRoster({ text: field("pasted").value });
  return draft();
}

/** Offer the host's own scenarios under "Start from". @param {Record<string, string>} titles */
function offerSaved(titles) {
  const [source, chosen] = [field("source"), field("source").value];
  for (const option of all("[value^='{\"saved']", source)) option.remove();
  for (const [saved, title] of Object.entries(titles)) {
    source.append(new Option(title, JSON.stringify({ saved })));
  }
  source.value = chosen;
  lastSource = source.value ||= "{}"; // The scenario may have been deleted.
}

async function begin() {
  // The kept draft waits for no answer, or the first key pressed would write over it.
  const kept = JSON.parse(sessionStorage.getItem(KEPT) ?? "null");
  if (kept?.saved) offerSaved({ [kept.saved]: kept.title });
  if (kept) fill(kept);
  offerSaved(await call("/scenarios"));
  const saved = new URLSearchParams(location.search).get("saved");
  history.replaceState(null, "", location.pathname);
  if (saved) await startFrom({ saved });
  else await foresee();
}

listenToRoster(changed);
on("input", "#draft", (_, { target }) => target === field("source") || changed());
on("change", "[name=file]", () => attempt(openFile));
on("change", "[name=source]", ({ value }) => attempt(() => startFrom(JSON.parse(value))));
onPress("#paste", () => addRoster({ text: field("pasted").value }));
on("click", "#start", (button) => {
  if (form.reportValidity()) once(button, async () => start(await wholeDraft()));
});
onPress("[data-start]", ({ dataset }) => start({ scenario: dataset.start }));
onPress("[data-change]", ({ dataset }) => startFrom({ scenario: dataset.change }));

if (hostKey()) attempt(begin);
else giveUp("only the host can set a game up; open the link that Bogey printed when it started");
