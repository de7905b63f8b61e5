// The campaign page: the record that this browser's link may see, and the host's controls.

import { Client, connect, gameId, gamePage, hostKey, tokens } from "../api.js";
import { all, on, one } from "../dom.js";
import { keepFields } from "../forms.js";
import { admit } from "../gate.js";
import { leaveFor, once, onPress } from "../once.js";
import { isAnnounced, LOOK } from "../players/looking.js";
import { CONNECTION } from "../players/words.js";
import { reason } from "../toast.js";
import { leadOn, onwardTo } from "./onward.js";

const asksAsReferee = new URLSearchParams(location.search).get("as") === "referee";
const seated = asksAsReferee ? new Client("") : await admit({ isOpenOnceOver: true });
const hasDisplay = !asksAsReferee && tokens(gameId, "display").length;
const client = seated.token ? seated : connect(hasDisplay ? "display" : "referee");
const referee = new Client(hostKey() || (tokens(gameId, "referee").at(-1) ?? ""));
const goesOn = leadOn("campaign", client.token);

/** The side whose record a referee has asked for. */
let whose = "";
/** @type {any} The latest status. */
let latest;
let home = "";
let shown = "";

async function showRecord() {
  const reader = whose ? referee : client;
  one("#record").innerHTML = await reader.post("campaign/page", { side: whose || null });
  one("#print").hidden = false;
}

async function showControls() {
  if (!referee.token) return;
  one("#controls").innerHTML = await referee.get("campaign/controls").catch(() => "");
  keepFields();
  for (const form of all("#next")) showGroundOptions(form);
  if (location.hash === "#fight") document.querySelector("#fight")?.setAttribute("open", "");
}

/** @param {HTMLElement} form */
function showGroundOptions(form) {
  one("#contents").hidden = !new FormData(/** @type {HTMLFormElement} */ (form)).get("ground");
}

/** @param {HTMLFormElement} form */
async function fight(form) {
  const { ground, whole, weeks, repairs } = Object.fromEntries(new FormData(form));
  const [, source, name] = String(ground).match(/^(\w+):(.*)$/s) ?? [];
  /** @param {string} selector */
  const filled = (selector) =>
    /** @type {HTMLInputElement[]} */ (all(selector, form)).filter(({ value }) => value.trim());
  const points = filled("[data-side]").map((field) => [field.dataset.side, field.valueAsNumber]);
  const written = filled("[data-repairs]").map((field) => [field.dataset.repairs, field.value]);
  const { id } = await referee.post("next", {
    ...(source ? { [source]: name, whole: Boolean(whole) } : {}),
    weeks: Number(weeks),
    ask_repairs: Boolean(repairs),
    repairs: Object.fromEntries(written),
    points: Object.fromEntries(points),
  });
  await leaveFor(onwardTo(id, home));
}

let isFighting = false;
on("submit", "#next", (form, event) => {
  event.preventDefault();
  once(form, async () => {
    isFighting = true;
    await fight(form).catch((error) => one("[role=alert]", form).textContent = reason(error));
    isFighting = false;
  });
});
on("change", "#next", showGroundOptions);
on("change", "#whose", (menu) =>
  once(menu, () => {
    whose = menu.value;
    return showRecord();
  }, isAnnounced(latest, menu.value) ? LOOK : {}));
onPress("#close", () => referee.post("campaign/close"));
on("click", "#print", () => print());

/** @param {Record<string, any>} status */
async function catchUp(status) {
  if (isFighting || await goesOn(status)) return;
  latest = status;
  const atTable = status.mode === "table";
  home = status.seat ? (atTable ? "phone" : "") : atTable ? "table" : "lobby";
  one("#back").hidden = !status.seat && !referee.token;
  one("#back").setAttribute("href", gamePage(home));
  // Drawing it again would fold up what is being read, so only a change of state does.
  const state = [status.turn, status.phase, status.over, status.sealed].join();
  if (state === shown) return;
  whose = "";
  await Promise.all([showRecord(), showControls()]);
  shown = state;
}

client.follow(catchUp, (state) => {
  if (state !== "refused") return;
  one("#controls").replaceChildren();
  one("#record").className = "notice bad";
  one("#record").textContent = CONNECTION.refused;
});
