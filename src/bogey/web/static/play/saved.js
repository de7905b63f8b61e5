// The start page's list of games to come back to.

import { Client, gamePage, gamesSeated, hostKey, keep, request, tokens } from "../api.js";
import { turnWords, waitingWords } from "../players/words.js";
import { element, fromTemplate, one } from "../dom.js";
import { leaveFor, once } from "../once.js";

const FIRST_FEW = 4;
const PAGE = 48;
/** @type {Intl.DateTimeFormatOptions} */
const WHEN = { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" };

/**
 * @typedef {object} Saved
 * @property {string} id
 * @property {string} title
 * @property {number} turn
 * @property {boolean} over
 * @property {string[]} waiting
 * @property {string[]} plays The sides that this browser's owner plays.
 * @property {{side: string, seat: number}[]} [seats] The host's own.
 * @property {string[]} [sides]
 * @property {string[]} [bots]
 * @property {string} [sensors]
 * @property {string} [mode]
 * @property {number | null} [battle] Its number in a campaign.
 * @property {string} [changed]
 * @property {string | null} [winner]
 * @property {string | null} [fault]
 */

/** Every game on the server, for its host. */
export async function showHostedGames() {
  /** @type {Saved[]} */
  const games = await request("api/games", { token: hostKey() });
  list(games, (game) => hosted(game, games));
}

/** The games in which this browser still holds a seat. */
export async function showSeatedGames() {
  const asked = gamesSeated().map(async (id) => {
    // Of a shared device's seats, one may have been handed over.
    const status = await Promise.any(
      tokens(id).map((token) => new Client(token, id).get("status")),
    );
    return { ...status, id, plays: [status.side] };
  });
  const answers = await Promise.allSettled(asked);
  list(answers.flatMap((answer) => answer.status === "fulfilled" ? [answer.value] : []), seated);
}

/**
 * Show the first few games that match the search, and more when asked. Only those are drawn.
 * @param {Saved[]} games @param {(game: Saved) => HTMLElement} draw
 */
function list(games, draw) {
  const [more, cards] = [one("#show-more"), one("#saved ul")];
  const search = /** @type {HTMLInputElement} */ (one("#saved input"));
  /** @param {number} most */
  function show(most) {
    const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
    const found = games.filter((game) => words.every((word) => searched(game).includes(word)));
    const left = found.length - most;
    cards.replaceChildren(...found.slice(0, most).map(draw));
    one("#none-found").hidden = found.length > 0;
    more.hidden = left <= 0;
    more.textContent = left <= PAGE
      ? `Show all ${found.length}`
      : `Show ${PAGE} more of ${found.length.toLocaleString()}`;
    more.onclick = () => show(most + PAGE);
  }
  one("#saved").hidden = !games.length;
  one("#saved .field").hidden = games.length <= FIRST_FEW && !search.value;
  search.oninput = () => show(search.value ? PAGE : FIRST_FEW);
  show(Math.max(FIRST_FEW, cards.children.length));
}

/** @param {Saved} game */
function searched(game) {
  const words = [game.title, game.id, game.sensors, ...game.sides ?? game.plays, state(game)[0]];
  return [...words, game.fault].join(" ").toLowerCase();
}

/** @param {Saved} game @returns {[string, string]} A few words, and their tone. */
function state(game) {
  if (game.fault) return ["Cannot be opened", "bad"];
  if (game.mode === "table") return ["Table game", "info"];
  if (game.over) return [game.winner ? `${game.winner} won` : "Over", "good"];
  if (game.plays.some((side) => game.waiting.includes(side))) {
    return [`${turnWords(game.turn)}: your move`, "warn"];
  }
  return [waitingWords(game).replace(/\.$/, ""), "info"];
}

/** @param {Saved} game */
function card(game) {
  const item = fromTemplate("#saved-game");
  const [words, tone] = state(game);
  const when = game.changed && new Date(game.changed).toLocaleString([], WHEN);
  const battle = game.battle && `Battle ${game.battle}`;
  const about = [battle, game.plays.join(" and "), game.sensors, when, game.id];
  one("[data-show=title]", item).textContent = game.title || game.id;
  one("[data-show=about]", item).textContent = game.fault || about.filter(Boolean).join(" · ");
  one("[data-show=state]", item).textContent = words;
  one("[data-show=state]", item).classList.add(tone);
  return item;
}

/** @param {Saved} game */
function seated(game) {
  const item = card(game);
  const page = game.mode === "table" ? "phone" : "";
  one("[data-show=ways]", item).append(link("Open", gamePage(page, game.id), true));
  one("[data-show=delete]", item).remove();
  return item;
}

/** @param {Saved} game @param {Saved[]} games */
function hosted(game, games) {
  const item = card(game);
  const ways = one("[data-show=ways]", item);
  if (game.mode === "table") {
    ways.append(link("Open", gamePage("table", game.id), true));
  } else if (!game.fault) {
    const button = element("button", "primary", game.over ? "Open" : "Resume");
    button.onclick = () => once(button, () => resume(game, games));
    if (game.seats?.length) ways.append(button);
    ways.append(link("Lobby", gamePage("lobby", game.id), !game.seats?.length));
  }
  const bin = one("[data-show=delete]", item);
  bin.setAttribute("aria-label", `Delete ${game.title || game.id}`);
  const loss = "Its file is removed, with its replay, and every player's link stops working.";
  const gap = game.battle ? " Its campaign can then no longer be verified as a whole." : "";
  const question = `Delete ${game.title || game.id}? ${loss}${gap}`;
  bin.onclick = () => once(bin, () => remove(game), { question, yes: "Delete" });
  return item;
}

/** @param {Saved} game @param {Saved[]} games */
async function resume(game, games) {
  // A token that is made for an earlier battle would not open the campaign's latest.
  const latest = game.over && (await new Client(hostKey(), game.id).get("next")).id;
  const { id, seats } = games.find(({ id }) => id === latest) ?? game;
  const host = new Client(hostKey(), id);
  for (const seat of [...seats ?? []].reverse()) {
    const { token } = await host.post("sit", { ...seat, held: tokens(id) });
    keep(token, id);
  }
  await leaveFor(gamePage("", id));
}

/** @param {Saved} game */
async function remove(game) {
  await request(`api/games/${encodeURIComponent(game.id)}`, { token: hostKey(), method: "DELETE" });
  await showHostedGames();
}

/** @param {string} words @param {string} href @param {boolean} primary */
function link(words, href, primary) {
  return Object.assign(element("a", primary ? "button primary" : "button", words), { href });
}
