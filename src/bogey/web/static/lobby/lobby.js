// The lobby: links for the seats, and the forms that change them.

import { connect, gamePage, keep } from "../api.js";
import { leadOn } from "../campaign/onward.js";
import { CONNECTION, waitingWords } from "../players/words.js";
import { all, on, one } from "../dom.js";
import { attempt, keepFields, sendForms, unsent } from "../forms.js";
import { morph } from "../morph.js";
import { leaveFor, once, onPress } from "../once.js";

/** Long enough for most services to have refused a first notice. */
const RECHECK_MS = 5000;
/** The address that was chosen for the links. A tab forgets it, since the next network differs. */
const ADDRESS = "bogey:address";

const client = connect("referee");
const lobby = one("#lobby");
/** The side whose ships are on show. */
let shipsOf = /** @type {string | undefined} */ (undefined);
let turn = -1;
let asked = 0;

/** Show the lobby as it now is. What is being typed, and what is unfolded, stay as they are. */
async function refresh() {
  const mine = ++asked;
  const address = sessionStorage.getItem(ADDRESS) ?? "";
  const html = await client.post("lobby", { root: document.baseURI, address, ships_of: shipsOf });
  if (mine !== asked) return;
  const isFirst = !lobby.firstChild;
  const typed = unsent("form [id]").map(({ id, value }) => ({ id, value }));
  const unfolded = all("details[open]", lobby).map((fold) => fold.id);
  morph(lobby, html);
  if (isFirst) keepFields();
  for (const id of unfolded) document.getElementById(id)?.setAttribute("open", "");
  for (const { id, value } of typed) {
    const field = /** @type {HTMLInputElement | null} */ (document.getElementById(id));
    if (field && field.value !== value) field.value = value;
  }
  // A link that has the focus, as after Copy, must not be taken for something being typed.
  for (const link of /** @type {HTMLInputElement[]} */ (all("[readonly]", lobby))) {
    if (link.value !== link.defaultValue) link.value = link.defaultValue;
  }
}

sendForms(lobby, client, async (answer, form) => {
  if (form.dataset.then === "play") {
    keep(answer.token);
    return leaveFor(gamePage());
  }
  if (form.dataset.then === "recheck") setTimeout(attempt, RECHECK_MS, refresh);
  form.reset();
  await refresh();
});

on("click", "[data-qr]", ({ parentElement: row }) => row.querySelector("dialog").showModal());
onPress("[data-ships-of]", (button) => {
  shipsOf = button.dataset.shipsOf;
  return refresh();
});
on("change", "[data-ship]", async (menu) => {
  const ships = [menu.dataset.ship];
  if (await once(menu, () => client.post(`seats/${menu.value}/ships`, { ships }))) attempt(refresh);
});
on("change", "#address", (menu) => {
  once(menu, () => {
    sessionStorage.setItem(ADDRESS, menu.value);
    return refresh();
  });
});

// A link that was handed out for an earlier battle would not open the latest.
const goesOn = leadOn("lobby", client.token);
client.follow(
  async (status) => {
    if (await goesOn(status)) return;
    one("#title").textContent = status.title;
    one("#standing").textContent = waitingWords(status);
    // A look at a fleet is announced in each turn, so one that was asked for ends with its turn.
    if (status.turn !== turn) shipsOf = undefined;
    turn = status.turn;
    await refresh();
  },
  (state) => {
    one("#connection").textContent = state === "refused"
      ? "Only the host or the referee can open this lobby. Use the link that Bogey printed."
      : CONNECTION[state];
    if (state === "refused") lobby.replaceChildren();
  },
);
