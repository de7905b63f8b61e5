// The game page: follows one seat's status, and keeps the map and the panels up with it.

import { gameId, gamePage, hostKey, remember } from "../api.js";
import { leadOn } from "../campaign/onward.js";
import { followMuster } from "../muster/follow.js";
import { alertBanner } from "../players/alerts.js";
import { recoverHandover } from "../players/handover.js";
import { playersPanel } from "../players/panel.js";
import { clockWords, CONNECTION, waitingWords } from "../players/words.js";
import { all, ask, on, one, write } from "../dom.js";
import { admit, handOver, holdsSide, isShared } from "../gate.js";
import { complain } from "../toast.js";
import { OrderEditor } from "./editor.js";
import { keepNotes } from "./notes.js";
import { listenToOrders, open } from "./orders.js";
import { BattleMap } from "./battle_map.js";
import { listenToKeys, showTab } from "./tabs.js";

/** @typedef {import("../players/words.js").Status & Record<string, any>} Status */

const client = await admit();
const showAlerts = alertBanner(one("#alerts"), client);
const showPlayers = playersPanel(one("#page-players"), client);

/** @type {Status | undefined} */
let status;
/** @type {{editor: OrderEditor, map: BattleMap} | undefined} */
let bridge;
let seen = 0;
/** The address of the campaign's next battle, once there is one. */
let onward = "";
const goesOn = leadOn("", client.token, (address) => onward = address);

/** @param {Status} first */
function buildBridge(first) {
  const seat = [gameId, first.side, first.seat];
  const editor = new OrderEditor(client, seat);
  editor.adoptDraft(`bogey:draft:${document.baseURI}:${gameId}:${first.side}:${first.player}`);
  const map = new BattleMap(client, editor);
  const showNotes = keepNotes(client, seat);
  editor.addEventListener("shown", () => showNotes(one("#enemy")));
  map.addEventListener("shown", () => showNotes(one("#contacts")));
  listenToOrders(editor);
  listenToKeys(() => map.cancel());
  on("click", "#tab-orders", () => map.leavePast());
  on("click", "[data-enemy]", (button) => {
    map.leavePast();
    showTab("orders");
    open(editor, { enemy: button.dataset.enemy, verb: "" });
  });
  on("click", "#share", async () => {
    await (await import("./share.js")).share(client, map.turn).catch(complain);
  });
  seen = first.seen;
  return { editor, map };
}

/** Neither waits for the other, and both end before the next status. @param {Status} news */
async function catchUp(news) {
  if (await goesOn(news)) return;
  await bridge?.editor.painted(); // The tap that brought this news is answered first.
  const parts = [showBattle(news), showPlayers(news)];
  await Promise.allSettled(parts);
  await Promise.all(parts);
}

/** @param {Status} news */
async function showBattle(news) {
  const before = status;
  const { editor, map } = bridge ??= buildBridge(news);
  if (before && before.turn !== news.turn) seen = before.turn;
  const moment = await client.get(`moment?seen=${seen}&edition=${map.now?.edition ?? ""}`);
  one("#curtain").hidden = true;
  one("#bridge").hidden = one("[role=tablist]").hidden = false;
  const movedOn = moment && moment.stamp !== map.now?.stamp;
  if (moment && (movedOn || map.turn === undefined)) map.advance(moment);
  else if (moment) map.now = moment;
  if (movedOn) one("#scroller").scrollTop = 0;
  // Not by `movedOn`: the last moment may have been fetched for the status before this one.
  if (news.over && !before?.over) {
    showTab("orders");
    if (!news.sealed) remember([]);
  }
  for (const link of all("[data-page]")) link.setAttribute("href", gamePage(link.dataset.page));
  for (const part of all("[data-for-host]")) part.hidden = !hostKey();
  for (const link of onward ? all("#onward") : []) {
    Object.assign(link, { href: onward, hidden: false });
    one("#fight-next").hidden = true;
  }
  showStatus(status = news);
  if (!before && seen && seen < news.turn) map.watch().catch(complain);
  if (!await followMuster(client, news)) await editor.refresh(news.revision);
  if (news.seen !== news.turn && before?.turn !== news.turn) {
    client.put("seen", { turn: news.turn }).catch(() => {}); // It only decides what is news.
  }
}

/** @param {Status} status */
function showStatus(status) {
  const isAsked = Boolean(status.decision) && !status.ready;
  const others = status.waiting.filter((side) => side !== status.side);
  const next = others.find(holdsSide);
  document.body.classList.toggle("over", status.over);
  document.title = `${isAsked ? "Your move · " : ""}${status.title} · Bogey`;
  write(one("#awaited"), isAsked || status.over ? "" : waitingWords(status));
  showAlerts(status);
  write(one("#stand-in"), status.over ? "" : standInWords(status));
  one("#send").hidden = one("#receipt").hidden = status.bot;
  one("#hand-over").hidden = isAsked || !next;
  // Of several, it may be that only one is really being asked. The cover shows which.
  write(one("#hand-over"), `Cover, and pass ${others.length > 1 ? "it on" : `to ${next}`}`);
  showClock();
}

/** @param {Status} status */
function standInWords({ bot, autoplay, conceded, side }) {
  if (conceded.includes(side)) return "Your side has conceded. The others play on.";
  if (bot) return "A bot has your ships. Take them back under Players.";
  return autoplay ? "Standing orders are playing for you. Stop them under Players." : "";
}

/** In one line of a phone. The Players panel says what happens when the time is up. */
function showClock() {
  if (!status) return;
  write(one("#clock"), clockWords(status).replace(". Standing orders act at", ", until"));
  one("#clock").classList.toggle("warn", !status.ready);
}

/** @param {import("../stream.js").Connection} state */
function showConnection(state) {
  one("#offline").textContent = state === "lost" ? CONNECTION.lost : "";
  if (state === "lost" && !status) write(one("#curtain p"), CONNECTION.lost);
  if (state !== "refused") return;
  drawCurtain("#refused");
  recoverHandover(client).catch(complain);
}

/** Draw the curtain over the game, with a template's words on it. @param {string} template */
function drawCurtain(template) {
  const words = /** @type {HTMLTemplateElement} */ (one(template)).content.cloneNode(true);
  one("#curtain").replaceChildren(words);
  one("#curtain").hidden = false;
  one("#bridge").hidden = one("[role=tablist]").hidden = true;
}

const ownLink = /** @type {HTMLInputElement} */ (one("#own-link input"));
on("click", "#show-link", () => {
  ownLink.value = new URL(gamePage(`#${client.token}`), document.baseURI).href;
  ask("#own-link");
});
on("click", "[data-hands-over]", handOver);
document.body.classList.toggle("shared", isShared());
on("chat:unread", "#page-players", (_, { detail: count }) => {
  one("#unread").hidden = !count;
  one("#unread").textContent = count;
});
setInterval(showClock, 1000);
if (client.token) client.follow(catchUp, showConnection);
else drawCurtain("#seatless");
