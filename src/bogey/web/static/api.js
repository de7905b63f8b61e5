// How every page talks to the server: its tokens, its requests and its one stream.

import { agrees } from "./dom.js";
import { storageKey, Stored } from "./storage.js";
import { follow } from "./stream.js";

/** @typedef {"seat" | "referee" | "display"} Role */

/**
 * @typedef {object} Options
 * @property {string} [token]
 * @property {string} [method] POST if there is a body, and otherwise GET.
 * @property {unknown} [body] Sent as JSON.
 * @property {string} [key] Its idempotency key, if that must outlast the page.
 */

/** A request that failed. Its message is for the player; status 0 means no connection. */
export class Refused extends Error {
  /** @param {number} status @param {string} message */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** The id of the game whose page this is, or "". */
export const gameId = decodeURIComponent(
  location.href.slice(document.baseURI.length).match(/^games\/([^/?#]+)/)?.[1] ?? "",
);

/** The address of one of a game's pages, or of its map if none is named. */
export const gamePage = (page = "", game = gameId) => `games/${encodeURIComponent(game)}/${page}`;

// A link carries its token after the `#`, which a browser never sends. It is taken out of the
// address at once, so that it is not left on show, in the history or in a bookmark.
const TOKEN_LINK = /^#(host=|ticket=)?([\w-]{20,})$/;
const [, forHost, inLink] = location.hash.match(TOKEN_LINK) ?? [];
if (inLink) history.replaceState(null, "", location.pathname + location.search);
if (forHost === "host=") localStorage.setItem(storageKey("host"), inLink);
addEventListener("hashchange", () => TOKEN_LINK.test(location.hash) && location.reload());

/** The token in the link that opened this page, or "". */
export const linkedToken = forHost ? "" : inLink ?? "";

/** The host's key, or "" in anyone else's browser. */
export function hostKey() {
  return localStorage.getItem(storageKey("host")) ?? "";
}

/** Every token that this browser holds in a role, the latest last. @returns {string[]} */
export function tokens(game = gameId, /** @type {Role} */ role = "seat") {
  return JSON.parse(localStorage.getItem(storageKey(role, game)) ?? "[]");
}

/** Keep a token, and make it this tab's. @param {string} token */
export function keep(token, game = gameId, /** @type {Role} */ role = "seat") {
  forget(token, game, role);
  localStorage.setItem(storageKey(role, game), JSON.stringify([...tokens(game, role), token]));
  sessionStorage.setItem(storageKey(role, game), token);
}

/** @param {string} token */
export function forget(token, game = gameId, /** @type {Role} */ role = "seat") {
  const others = tokens(game, role).filter((kept) => kept !== token);
  localStorage.setItem(storageKey(role, game), JSON.stringify(others));
  if (sessionStorage.getItem(storageKey(role, game)) === token) {
    sessionStorage.removeItem(storageKey(role, game));
  }
}

/** The games in which this browser holds a seat. */
export function gamesSeated() {
  const prefix = storageKey("seat", "");
  const games = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  return games.map((key) => key.slice(prefix.length)).filter((game) => tokens(game).length);
}

const RETRY_MS = [300, 1000, 3000];
const PATIENCE_MS = 60_000;

/** @param {number} ms */
export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * An answer that is cut short, or that never comes, is as lost as one that could not be asked for.
 * @param {string} path @param {RequestInit} init
 */
async function fetchWhole(path, init) {
  const asking = new AbortController();
  const timer = setTimeout(() => asking.abort(), PATIENCE_MS);
  try {
    const response = await fetch(path, { ...init, signal: asking.signal });
    return { response, bytes: await response.arrayBuffer() };
  } finally {
    clearTimeout(timer);
  }
}

/** @typedef {Awaited<ReturnType<typeof fetchWhole>>} Answer */

export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** The last change that was sent and never answered. The server may have made it. */
let unanswered = { request: "", key: "" };

/** @type {Stored<string>} By this the server tells a seat's second device from its first. */
const device = new Stored(["device"], "");

/** @type {Map<string, Promise<boolean>>} By token, the host's answer on opening its seat. */
const agreements = new Map();

/**
 * The host has come to someone else's seat. Unless they agree to all being told, its token is
 * dropped and the page is left.
 * @param {string} token @param {string} question
 */
async function confirmSeat(token, question) {
  if (!agreements.has(token)) agreements.set(token, agrees(question, "Open the seat"));
  if (await agreements.get(token)) return;
  forget(token);
  if (token === linkedToken) location.replace(gamePage("lobby"));
  else location.reload();
  await new Promise(() => {});
}

const TRUSTED_SKEW_MS = 5000;
let skewMs = 0;

/** The time in milliseconds, by the server's clock if this device's is wrong. */
export const serverTime = () => Date.now() + skewMs;

/** @param {Response} response */
function noteTime(response) {
  const skew = Date.parse(response.headers.get("Date") ?? "") - Date.now();
  skewMs = Math.abs(skew) > TRUSTED_SKEW_MS ? skew : 0;
}

/**
 * Make a request, and throw `Refused` unless it succeeds. One that is lost on the way is sent
 * again under the same key, so that it acts once, even if it is the player who tries again.
 * @param {string} path Relative to the app's root.
 * @param {Options} options
 */
async function answerTo(path, { token, method, body, key } = {}) {
  const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
  if (!device.get()) device.set(newKey());
  headers.set("Bogey-Device", device.get());
  if (hostKey()) headers.set("Bogey-Host", hostKey());
  method ??= body === undefined ? "GET" : "POST";
  if (body !== undefined) headers.set("Content-Type", "application/json");
  const init = { method, headers, body: JSON.stringify(body) };
  const request = [method, path, token, init.body].join(" ");
  key ??= request === unanswered.request ? unanswered.key : newKey();
  if (method !== "GET") {
    headers.set("Idempotency-Key", key);
    unanswered = { request: "", key: "" };
  }
  for (let attempt = 0;; attempt++) {
    const answer = await fetchWhole(path, init).catch(() => null);
    if (answer) noteTime(answer.response);
    if (answer?.response.ok) return answer;
    if (token && answer?.response.status === 428) {
      await confirmSeat(token, valueOf(answer).detail);
      headers.set("Bogey-Agreed", "yes");
      continue;
    }
    if (answer) {
      const detail = valueOf(answer)?.detail ?? "The server is not answering.";
      throw new Refused(answer.response.status, detail);
    }
    if (attempt >= RETRY_MS.length) {
      if (method !== "GET") unanswered = { request, key };
      throw new Refused(0, "No connection to the server.");
    }
    await pause(RETRY_MS[attempt]);
  }
}

/** @param {Answer} answer */
function valueOf({ response, bytes }) {
  const text = new TextDecoder().decode(bytes);
  return text && response.headers.get("Content-Type")?.includes("json") ? JSON.parse(text) : text;
}

/**
 * Ask the server: JSON comes as a value, and anything else as text.
 * @param {string} path @param {Options} [options] @returns {Promise<any>}
 */
export async function request(path, options) {
  return valueOf(await answerTo(path, options));
}

/** Ask the server for a file. @param {string} path @param {string} token */
export async function requestFile(path, token) {
  const { response, bytes } = await answerTo(path, { token });
  return new Blob([bytes], { type: response.headers.get("Content-Type") ?? "" });
}

/** One token's way into one game. Paths are relative to `api/games/ID/` or `api/tables/ID/`. */
export class Client {
  /** @param {string} token @param {"games" | "tables"} routes */
  constructor(token, game = gameId, routes = "games") {
    this.token = token;
    this.root = `api/${routes}/${encodeURIComponent(game)}/`;
  }

  /** @param {string} path */
  get(path) {
    return request(this.root + path, { token: this.token });
  }

  /** @param {string} path @param {unknown} body */
  post(path, body = {}, method = "POST") {
    return request(this.root + path, { token: this.token, method, body });
  }

  /** @param {string} path @param {unknown} body */
  put(path, body) {
    return this.post(path, body, "PUT");
  }

  /**
   * Hear this token's status now and at each change. See `follow` in stream.js.
   * @param {(status: any) => unknown} onStatus
   * @param {(state: import("./stream.js").Connection) => void} onConnection
   */
  follow(onStatus, onConnection) {
    follow(this.root + "events", this.token, onStatus, onConnection);
  }
}

/** This tab's token in a role, or else the browser's latest, or "". @param {Role} role */
export function tabToken(role) {
  return sessionStorage.getItem(storageKey(role, gameId)) ?? tokens(gameId, role).at(-1) ?? "";
}

/**
 * This page's client, by its link or a token kept from before. A seat's comes from gate.js.
 * @param {"referee" | "display"} role
 */
export function connect(role) {
  if (linkedToken) keep(linkedToken, gameId, role);
  // In the host's browser it is the host who referees, whichever link was opened.
  return new Client((role === "referee" && hostKey()) || tabToken(role) || hostKey());
}

/**
 * Put a spare copy of a game's seat tokens in a cookie, which outlasts Safari's clearing of
 * `localStorage`. The host needs none, since the key opens every seat.
 */
export function remember(held = hostKey() ? [] : tokens()) {
  const body = { game: gameId, tokens: held };
  request("api/device/remember", { body }).catch(() => {}); // The next visit tries again.
}

/** Take back the spare tokens of every game of which this browser has lost its own. */
export async function recall() {
  /** @type {{device?: string, tokens?: Record<string, string[]>}} */
  const spares = await request("api/device/recall", { body: {} }).catch(() => ({}));
  if (spares.device) device.set(spares.device);
  for (const [game, held] of Object.entries(spares.tokens ?? {})) {
    if (!tokens(game).length) { for (const token of held) keep(token, game); }
  }
}

/** `bogey serve` opens the start page with a ticket, since other users can read a command line. */
export async function tradeTicket() {
  if (forHost !== "ticket=") return;
  const traded = await request("api/host-key", { token: inLink, body: {} }).catch(() => null);
  if (traded) localStorage.setItem(storageKey("host"), traded.key);
}
