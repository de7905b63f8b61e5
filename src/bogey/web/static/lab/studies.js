// The host's studies: start one, follow it, show its report, and list those that are kept.

import { hostKey, pause, Refused, request, requestFile } from "../api.js";
import { all, on, one, write } from "../dom.js";
import { attempt } from "../forms.js";
import { once, onPress } from "../once.js";
import { saveFile } from "../saving.js";
import { reason } from "../toast.js";
import { asked, fill, fillAsBefore, showSlip } from "./form.js";
import { takeDraft } from "./handover.js";

const POLL_MS = 500;
const LIST_POLL_MS = 2000;

const [shown, news, report] = [one("#shown"), one("#news"), one("#report")];
const progress = /** @type {HTMLProgressElement} */ (one("progress", shown));
const token = hostKey();
/** The run on show. A new object takes its place whenever another is opened. */
let current = { id: "", title: "", form: { options: {} } };
let [listed, listTimer] = ["", 0];

/** @param {string} path Under the lab's runs. @param {import("../api.js").Options} [options] */
const call = (path, options) => request(`api/lab/runs${path}`, { token, ...options });

/** @returns {Promise<string[]>} The runs that are not over. While there are any, it looks again. */
async function list() {
  const { html, unfinished } = await call("");
  if (html !== listed) one("#runs").innerHTML = listed = html;
  for (const time of /** @type {HTMLTimeElement[]} */ (all("#runs time"))) {
    const when = new Date(time.dateTime);
    write(time, when.toLocaleString([], { dateStyle: "medium", timeStyle: "short" }));
  }
  clearTimeout(listTimer);
  if (unfinished.length) listTimer = setTimeout(() => list().catch(() => {}), LIST_POLL_MS);
  return unfinished;
}

/** Put a run on show, or with "" none. The address names it, so a reload brings it back. */
function select(/** @type {string} */ id) {
  current = { id, title: "", form: { options: {} } };
  history.replaceState(null, "", location.pathname + (id ? `?run=${id}` : location.hash));
  shown.hidden = true;
  return current;
}

/** @param {{waiting: boolean, stopping: boolean, played: number, total: number, seconds_left: ?number}} run */
function showProgress({ waiting, stopping, played, total, seconds_left: seconds }) {
  Object.assign(progress, { max: total || 1, value: played ?? 0 });
  write(one("#stop"), waiting ? "Cancel" : "Stop and show results");
  if (waiting) return write(news, "Waiting for the run before it.");
  if (stopping || !total) return write(news, stopping ? "Stopping…" : "Starting…");
  const time = seconds && seconds > 90 ? `${Math.round(seconds / 60)} min` : `${seconds} s`;
  const left = seconds === null ? "" : `, about ${time} left`;
  write(news, `${played.toLocaleString()} of ${total.toLocaleString()} battles${left}`);
}

/**
 * Follow a run to its end, unless another is opened.
 * @param {string} id @param {string} [sent] The form as it was when it started this run.
 */
async function watch(id, sent) {
  const mine = select(id);
  for (let isNew = true;; await pause(POLL_MS)) {
    const run = await call(`/${id}`).catch((refusal) => refusal);
    if (current !== mine) return;
    if (run instanceof Refused && run.status) {
      select("");
      throw run;
    }
    if (run.refused && sent === JSON.stringify(asked())) {
      // The slip is still in the form, so there is nothing to keep.
      select("");
      showSlip(run.refused);
      one("#slip").scrollIntoView({ block: "nearest" });
      return call(`/${id}`, { method: "DELETE" }).then(list);
    }
    const { top, bottom } = shown.getBoundingClientRect();
    const isAwaited = top < innerHeight && bottom > 0 && sent === JSON.stringify(asked());
    shown.hidden = false;
    one("#under-way").hidden = Boolean(run.over);
    report.innerHTML = run.html ?? "";
    if (run instanceof Refused) {
      write(news, "No connection. The run goes on, and will be shown when it is back.");
      continue;
    }
    write(one("#shown-title"), mine.title = run.title);
    if (!run.over) showProgress(run);
    if (isNew || (run.over && isAwaited)) {
      shown.scrollIntoView({ block: run.over ? "start" : "nearest" });
    }
    isNew = false;
    if (run.over) {
      mine.form = run.form;
      return list();
    }
  }
}

async function start() {
  const body = asked();
  showSlip("");
  try {
    const { id } = await call("", { body });
    attempt(() => Promise.all([watch(id, JSON.stringify(body)), list()]));
  } catch (refusal) {
    showSlip(reason(refusal));
  }
}

/** @param {string} path Under the run on show. @param {string} name */
async function download(path, name) {
  const { id, title } = current;
  const stem = title.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-");
  saveFile(await requestFile(`api/lab/runs/${id}/${path}`, token), `${stem}-${name}`);
}

async function open() {
  const wanted = new URLSearchParams(location.search).get("run");
  const body = takeDraft();
  const [unfinished] = await Promise.all([list(), fillAsBefore()]);
  one("#studies").hidden = false;
  if (location.hash === "#calculator") return one("#calculator").scrollIntoView();
  if (body) {
    const draft = await request("api/shipyard/scenario/file", { token, body });
    await fill({ question: "playtest", scenario: "draft:", draft, options: {} });
    await start();
  } else if (wanted || unfinished.length) await watch(wanted ?? unfinished[0]);
}

on("submit", "#ask", (form, event) => {
  event.preventDefault();
  once(form, start);
});
on("submit", "#watch", (form, event) => {
  event.preventDefault();
  const number = Number(form.elements.battle.value) + Number(form.elements.before?.value ?? 0);
  once(form, () => download(`battles/${number}`, `battle-${number}.html`));
});
onPress("[data-file]", ({ dataset }) => download(`files/${dataset.file}`, dataset.file));
onPress("#stop", async (button) => {
  const { id } = current;
  if (button.textContent === "Cancel") select("");
  await call(`/${id}/stop`, { body: {} });
  await list();
});
onPress("#again", async () => {
  await fill(current.form);
  one("#ask").scrollIntoView();
});
on("click", "[data-open]", ({ dataset }) => attempt(() => watch(dataset.open)));
onPress("[data-delete]", async ({ dataset }) => {
  await call(`/${dataset.delete}`, { method: "DELETE" });
  if (current.id === dataset.delete) select("");
  await list();
});

if (!token) one("#hosts-only").hidden = false;
else {
  attempt(() =>
    open().catch((refusal) => {
      if (refusal.status !== 401) throw refusal;
      one("#hosts-only").hidden = false;
    })
  );
}
