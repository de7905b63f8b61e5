// The start page: choose a scenario and make a game.

import { gamePage, hostKey, keep, recall, Refused, request, tradeTicket } from "../api.js";
import { all, ask, on, one } from "../dom.js";
import { leaveFor, once } from "../once.js";
import { reason } from "../toast.js";
import { showHostedGames, showSeatedGames } from "./saved.js";

const SECONDS_AN_HOUR = 3600;

/** Show only the parts of a form that go with its choices. @param {HTMLFormElement} form */
function tailor(form) {
  one("[name=bot]", form).closest("fieldset")?.toggleAttribute(
    "disabled",
    Boolean(new FormData(form).get("other")),
  );
  const chosen = new FormData(form);
  for (const name of ["against", "bot", "sensors", "pace"]) {
    for (const part of all(`[data-${name}]`, form)) {
      part.hidden = !part.dataset[name]?.split(" ").includes(String(chosen.get(name)));
    }
  }
  if (chosen.get("against") === "bot" && !chosen.get("side")) {
    one("[name=side]", form).click();
  }
}

/** @param {HTMLFormElement} form */
async function begin(form) {
  const chosen = Object.fromEntries(new FormData(form));
  const { against, side, hours, pace, posted, points, scatter, other, ...rest } = chosen;
  const sides = all("[name=side]", form).flatMap((radio) => radio.getAttribute("value") || []);
  const plays = against === "shared" ? sides : sides.filter((each) => each === side);
  const body = {
    ...rest,
    ...other ? { bot: other } : {},
    ...points ? { points: Number(points), scatter: Number(scatter ?? 0) } : {},
    campaign: "campaign" in rest,
    plays,
    bots: against === "bot" ? sides.filter((each) => each !== side) : [],
    pace: against === "post" ? posted : pace,
    clock: against === "post" && Number(hours) * SECONDS_AN_HOUR || null,
  };
  const game = await request("api/games", { token: hostKey(), body });
  for (const each of [...plays].reverse()) {
    keep(game.seats[String(each)], game.id);
  }
  const hasGuests = against === "live" || against === "post";
  await leaveFor(gamePage(hasGuests ? "lobby" : "", game.id));
}

on("click", "[data-opens]", (card) => {
  tailor(/** @type {HTMLFormElement} */ (one(`#${card.dataset.opens} form`)));
  ask(`#${card.dataset.opens}`);
});
on("click", "[data-closes]", (button) => button.closest("dialog").close());
on("change", ".new-game", tailor);
on("submit", ".new-game", (form, event) => {
  event.preventDefault();
  once(form, () => begin(form).catch((error) => one(".notice", form).textContent = reason(error)));
});
// The list of games is out of date by the time that Back brings it again.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

async function welcomeHost() {
  for (const part of all("[data-for-host]")) part.hidden = false;
  const [scenarios] = await Promise.all([
    request("api/start", { token: hostKey() }),
    showHostedGames(),
  ]);
  one("#scenarios").innerHTML = scenarios;
  const saved = new URLSearchParams(location.search).get("saved");
  all('[data-shelf="saved"]').find((card) => card.dataset.scenario === saved)?.click();
}

async function welcomeGuest() {
  for (const part of all("[data-for-host]")) part.hidden = true;
  one("#guest").hidden = false;
  await recall();
  await showSeatedGames();
}

try {
  await tradeTicket();
  await (hostKey() ? welcomeHost() : welcomeGuest());
} catch (error) {
  if (error instanceof Refused && error.status === 401) await welcomeGuest();
  else one("#trouble").textContent = `${reason(error)} Reload to try again.`;
}
