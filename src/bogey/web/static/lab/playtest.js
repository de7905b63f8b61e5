// The host's playtests: start one, follow it, and show its report.

import { hostKey, request, send } from "../api.js";
import { saveFile } from "../saving.js";

const POLL_MS = 400;
const PRICE_BATTLES = 2000;

const section = /** @type {HTMLElement} */ (document.getElementById("playtest"));
const form = /** @type {HTMLFormElement} */ (section.querySelector("form"));
const scenarios = /** @type {HTMLSelectElement} */ (form.elements.namedItem("scenario"));
const progress = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));
const [stop, news, report] = ["stop", "news", "report"].map(
  (id) => /** @type {HTMLElement} */ (document.getElementById(id)),
);
const downloads = [...form.querySelectorAll("button")].filter((each) => each.dataset.download);
const token = hostKey();
let current = "";

/** Run a step, and show its refusal if there is one. @param {() => Promise<unknown>} step */
async function attempt(step) {
  try {
    await step();
  } catch (refusal) {
    progress.hidden = stop.hidden = true;
    say(/** @type {Error} */ (refusal).message, true);
  }
}

/** @param {string} text */
function say(text, bad = false) {
  news.textContent = text;
  news.className = bad ? "notice bad" : "muted";
}

async function open() {
  const shelf = await request("api/lab", { token });
  for (const [kind, label] of [["saved", "Yours"], ["built_in", "Built in"]]) {
    const group = Object.assign(document.createElement("optgroup"), { label });
    for (const [key, title] of Object.entries(shelf[kind])) {
      group.append(new Option(title, `${kind}/${key}`));
    }
    if (group.children.length) scenarios.append(group);
  }
  section.hidden = false;
  if (location.hash === "#calculator") {
    document.getElementById("calculator")?.scrollIntoView();
  }
  const saved = new URLSearchParams(location.search).get("saved");
  if (saved === null) return shelf.run && watch(shelf.run);
  history.replaceState(null, "", location.pathname);
  if (!Object.hasOwn(shelf.saved, saved)) {
    throw new Error("That scenario is no longer saved.");
  }
  scenarios.value = `saved/${saved}`;
  await start();
}

async function start() {
  const given = new FormData(form);
  const [kind, ...key] = scenarios.value.split("/");
  const bots = given.getAll("bot");
  const body = {
    scenario: key.join("/"),
    saved: kind === "saved",
    study: given.get("study"),
    battles: Number(given.get("battles")),
    seed: given.get("seed"),
    bots: bots.every((bot) => bot === "default") ? [] : bots,
  };
  current = "";
  await watch((await request("api/lab/runs", { token, body })).id);
}

/** @param {string} id */
async function watch(id) {
  current = id;
  report.replaceChildren();
  while (current === id) {
    const run = await request(`api/lab/runs/${id}`, { token }).catch(
      (refusal) => {
        if (current === id) throw refusal;
      },
    );
    if (current !== id) return;
    progress.hidden = stop.hidden = run.over;
    for (const button of downloads) button.hidden = !run.over || !run.panel;
    if (run.over) {
      report.innerHTML = run.panel;
      return say(run.refused, Boolean(run.refused));
    }
    progress.max = run.total || 1;
    progress.value = run.played;
    const left = run.seconds_left === null ? "" : `, about ${run.seconds_left} s left`;
    say(
      run.total ? `${run.played} of ${run.total} battles${left}` : "Starting…",
    );
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}

/** @param {string} suffix */
async function download(suffix) {
  const response = await send(`api/lab/runs/${current}/report.${suffix}`, {
    token,
  });
  saveFile(await response.blob(), `playtest.${suffix}`);
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  attempt(start);
});
form.addEventListener("change", ({ target }) => {
  const pricing = new FormData(form).get("study") === "price";
  if (target === form.elements.namedItem("study")) {
    const battles = /** @type {HTMLInputElement} */ (form.elements.namedItem("battles"));
    battles.value = pricing ? String(PRICE_BATTLES) : battles.defaultValue;
  }
  for (const choice of form.querySelectorAll("select")) {
    choice.disabled = pricing && choice.name === "bot";
  }
});
stop.addEventListener(
  "click",
  () => attempt(() => request(`api/lab/runs/${current}`, { token, method: "DELETE" })),
);
for (const button of downloads) {
  button.addEventListener(
    "click",
    () => attempt(() => download(button.dataset.download ?? "")),
  );
}
if (token) attempt(open);
