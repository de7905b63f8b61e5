// The lobby: links for the seats, and the forms that change them.

import { Client, connect, gameId, hostKey, keep } from "../api.js";
import { CONNECTION, waitingWords } from "../players/words.js";
import { agrees, all, on, one } from "../dom.js";
import { attempt, copyField, sendForms } from "../forms.js";

/** Long enough for most services to have refused a first notice. */
const RECHECK_MS = 5000;

const client = hostKey() ? new Client(hostKey()) : connect("referee");
const lobby = one("#lobby");
/** The side whose ships are on show. */
let shipsOf = /** @type {string | undefined} */ (undefined);
/** The status and the panel that were shown last. */
let last = { turn: -1, chat: -1, over: false };
let shown = "";

/** Whether a redraw would take something from under the host's hands. */
function isInUse() {
  const fields = /** @type {HTMLInputElement[]} */ (all("input", lobby));
  return fields.some((field) => field.value !== field.defaultValue) ||
    Boolean(lobby.querySelector("dialog[open], select:focus"));
}

/** @param {boolean} unasked It is for a change that was made elsewhere. */
async function refresh(unasked = false) {
  const html = await client.post("lobby", { root: document.baseURI, ships_of: shipsOf });
  if (unasked && (html === shown || isInUse())) return;
  shown = html;
  const open = all("details[open]", lobby).map((fold) => fold.id);
  lobby.innerHTML = html;
  for (const fold of all("details", lobby)) fold.toggleAttribute("open", open.includes(fold.id));
}

sendForms(lobby, client, (answer, form) => {
  if (form.dataset.then === "recheck") setTimeout(attempt, RECHECK_MS, () => refresh(true));
  if (form.dataset.then !== "play") return refresh();
  keep(answer.token);
  location.assign(`games/${encodeURIComponent(gameId)}/`);
});

on("click", "[data-copy]", ({ parentElement: row }) => {
  attempt(() => copyField(row.querySelector("input")));
});
on("click", "[data-qr]", ({ parentElement: row }) => row.querySelector("dialog").showModal());
on("click", "[data-ships-of]", async ({ dataset }) => {
  if (dataset.confirm && !await agrees(dataset.confirm, "Look")) return;
  shipsOf = dataset.shipsOf;
  attempt(refresh);
});
on("change", "[data-ship]", ({ value: seat, dataset: { ship } }) => {
  attempt(() => client.post(`seats/${seat}/ships`, { ships: [ship] }).finally(refresh));
});

client.follow(
  async (status) => {
    one("#title").textContent = status.title;
    one("#standing").textContent = waitingWords(status);
    // A look at a fleet is announced in each turn, so one that was asked for ends with its turn.
    if (status.turn !== last.turn) shipsOf = undefined;
    // Every change of seat is announced in the chat.
    const { turn, chat, over } = status;
    if (turn !== last.turn || chat !== last.chat || over !== last.over) await refresh(true);
    last = { turn, chat, over };
  },
  (state) => {
    one("#connection").textContent = state === "refused"
      ? "Only the host or the referee can open this lobby. Use the link that Bogey printed."
      : CONNECTION[state];
  },
);
