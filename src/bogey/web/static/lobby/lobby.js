// The lobby: links for the seats, and the forms that change them.

import { Client, connect, gameId, hostKey, keep } from "../api.js";
import { CONNECTION, waitingWords } from "../club/words.js";
import { attempt, copyField, part, sendForms } from "../forms.js";

const client = hostKey() ? new Client(hostKey()) : connect("referee");
const lobby = part("#lobby");
/** The side whose ships are on show. */
let shipsOf = /** @type {string | undefined} */ (undefined);

async function refresh() {
  const html = await client.post("lobby", { root: document.baseURI, ships_of: shipsOf });
  const open = [...lobby.querySelectorAll("details[open]")].map((details) => details.id);
  lobby.innerHTML = html;
  for (const details of lobby.querySelectorAll("details")) details.open = open.includes(details.id);
}

sendForms(lobby, client, (answer, form) => {
  if (form.dataset.then !== "play") return refresh();
  keep(answer.token);
  location.assign(`games/${encodeURIComponent(gameId)}/`);
});

lobby.addEventListener("click", (/** @type {MouseEvent} */ { target }) => {
  const button = target instanceof Element && target.closest("button");
  if (!button || !button.parentElement) return;
  const { dataset, parentElement: row } = button;
  if ("copy" in dataset) attempt(() => copyField(part("input", row)));
  if ("qr" in dataset) part("dialog", row).showModal();
  if (dataset.shipsOf && (!dataset.confirm || confirm(dataset.confirm))) {
    shipsOf = dataset.shipsOf;
    attempt(refresh);
  }
});

lobby.addEventListener("change", (/** @type {Event} */ { target }) => {
  if (!(target instanceof HTMLSelectElement) || !target.dataset.ship) return;
  const ships = [target.dataset.ship];
  attempt(() => client.post(`seats/${target.value}/ships`, { ships }).finally(refresh));
});

client.follow(
  async (status) => {
    part("#title").textContent = status.title;
    part("#standing").textContent = waitingWords(status);
    // The panel is not redrawn on every move, as the host may be typing in it.
    if (!lobby.firstChild || status.over) await refresh();
  },
  (state) => {
    part("#connection").textContent = state === "refused"
      ? "Only the host or the referee can open this lobby. Use the link that Bogey printed."
      : CONNECTION[state];
  },
);
