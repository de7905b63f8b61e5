// The lobby: links for the seats, and the forms that change them.

import { Client, connect, gameId, hostKey, keep } from "../api.js";
import { CONNECTION, waitingWords } from "../club/words.js";
import { agrees, all, on, one } from "../dom.js";
import { attempt, copyField, sendForms } from "../forms.js";

const client = hostKey() ? new Client(hostKey()) : connect("referee");
const lobby = one("#lobby");
/** The side whose ships are on show. */
let shipsOf = /** @type {string | undefined} */ (undefined);

async function refresh() {
  const html = await client.post("lobby", { root: document.baseURI, ships_of: shipsOf });
  const open = all("details[open]", lobby).map((fold) => fold.id);
  lobby.innerHTML = html;
  for (const fold of all("details", lobby)) fold.toggleAttribute("open", open.includes(fold.id));
}

sendForms(lobby, client, (answer, form) => {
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
    // The panel is not redrawn on every move, as the host may be typing in it.
    if (!lobby.firstChild || status.over) await refresh();
  },
  (state) => {
    one("#connection").textContent = state === "refused"
      ? "Only the host or the referee can open this lobby. Use the link that Bogey printed."
      : CONNECTION[state];
  },
);
