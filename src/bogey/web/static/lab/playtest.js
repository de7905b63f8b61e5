// The host's playtests: start one, follow it, and show its report.

import { hostKey, pause, Refused, request, requestFile } from "../api.js";
import { all, on, one } from "../dom.js";
import { once } from "../once.js";
import { saveFile } from "../saving.js";

const POLL_MS = 400;
const PRICE_BATTLES = 2000;

const [section, hostsOnly] = [one("#playtest"), one("#hosts-only")];
const [stop, news, report] = [one("#stop"), one("#news"), one("#report")];
const progress = /** @type {HTMLProgressElement} */ (one("#progress"));
const form = /** @type {HTMLFormElement} */ (one("form", section));
const battles = /** @type {HTMLInputElement} */ (form.elements.namedItem("battles"));
const [questions, scenarios, ...bots] = form.querySelectorAll("select");
const [provingGround] = scenarios.options;
const token = hostKey();
let current = "";

/** Run a step, and show its refusal if there is one. @param {() => Promise<unknown>} step */
async function attempt(step) {
  try {
    await step();
  } catch (refusal) {
    progress.hidden = stop.hidden = true;
    hostsOnly.hidden = !section.hidden;
    say(/** @type {Error} */ (refusal).message, true);
  }
}

/** @param {string} text */
function say(text, bad = false) {
  news.textContent = text;
  news.className = bad ? "notice bad" : "muted optional";
}

async function open() {
  const offered = await request("api/lab", { token });
  for (const [kind, label] of [["saved", "Yours"], ["built_in", "Built in"]]) {
    const group = Object.assign(document.createElement("optgroup"), { label });
    for (const [key, title] of Object.entries(offered[kind])) {
      group.append(new Option(title, `${kind}/${key}`));
    }
    if (group.children.length) scenarios.append(group);
  }
  fitQuestion();
  section.hidden = false;
  if (location.hash === "#calculator") one("#calculator").scrollIntoView();
  const saved = new URLSearchParams(location.search).get("saved");
  if (saved === null) return offered.run && watch(offered.run);
  history.replaceState(null, "", location.pathname);
  if (!Object.hasOwn(offered.saved, saved)) throw new Error("That scenario is no longer saved.");
  scenarios.value = `saved/${saved}`;
  await start();
}

/** A price study chooses its own bots, and has a scenario made for it. */
function fitQuestion() {
  const pricing = ["price", "hulls"].includes(questions.value);
  for (const bot of bots) bot.disabled = pricing;
  provingGround.disabled = !pricing;
  battles.value = pricing ? String(PRICE_BATTLES) : battles.defaultValue;
  if (pricing && !scenarios.value.startsWith("saved/")) provingGround.selected = true;
  else if (!scenarios.value) scenarios.selectedIndex = 1;
}

async function start() {
  const given = new FormData(form);
  const [kind, ...key] = scenarios.value.split("/");
  const named = given.getAll("bot");
  const body = {
    scenario: key.join("/"),
    saved: kind === "saved",
    study: given.get("study"),
    battles: Number(given.get("battles")),
    seed: given.get("seed"),
    bots: named.every((bot) => bot === "default") ? [] : named,
  };
  current = "";
  const { id } = await request("api/lab/runs", { token, body });
  attempt(() => watch(id));
}

/** @param {string} id */
async function watch(id) {
  current = id;
  report.replaceChildren();
  while (current === id) {
    const run = await request(`api/lab/runs/${id}`, { token }).catch((refusal) => refusal);
    if (current !== id) return;
    if (run instanceof Refused) {
      if (run.status) throw run;
      say("No connection. The playtest goes on, and will be shown when it is back.");
      continue;
    }
    progress.hidden = stop.hidden = run.over;
    for (const button of all("[data-form]")) {
      button.hidden = !run.forms.includes(button.dataset.form);
    }
    if (run.over) {
      report.innerHTML = run.panel;
      return say(run.refused, Boolean(run.refused));
    }
    progress.max = run.total || 1;
    progress.value = run.played;
    const left = run.seconds_left === null ? "" : `, about ${run.seconds_left} s left`;
    say(run.total ? `${run.played} of ${run.total} battles${left}` : "Starting…");
    await pause(POLL_MS);
  }
}

const stopRun = () => request(`api/lab/runs/${current}`, { token, method: "DELETE" });

/** @param {HTMLButtonElement} button */
async function download({ dataset }) {
  const file = await requestFile(`api/lab/runs/${current}/report.${dataset.form}`, token);
  saveFile(file, dataset.file ?? "");
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  once(form, () => attempt(start));
});
questions.addEventListener("change", fitQuestion);
on("click", "#stop", () => attempt(stopRun));
on("click", "[data-form]", (button) => attempt(() => download(button)));
if (token) attempt(open);
else hostsOnly.hidden = false;
