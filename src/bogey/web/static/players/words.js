// A status, in words.

import { serverTime } from "../api.js";

/**
 * @typedef {object} Status The parts of it that these pages read; the OpenAPI schema has all.
 * @property {number} turn
 * @property {string} title
 * @property {string} mode
 * @property {string} side
 * @property {boolean} over
 * @property {boolean} sealed
 * @property {string[]} waiting
 * @property {string[]} conceded
 * @property {string[]} host_plays
 * @property {number | null} seat
 * @property {{player: string, ready: boolean, autoplay: boolean}[]} team
 * @property {{number: number, text: string, orders: string}[]} alerts
 * @property {string | null} deadline
 * @property {number} clock
 * @property {boolean} paused
 * @property {boolean} autoplay
 * @property {boolean} bot
 * @property {number} chat
 */

export const CONNECTION = {
  live: "",
  lost: "No connection. This page will catch up by itself.",
  refused: "This link opens nothing here. Ask the host for a new one.",
};

const list = new Intl.ListFormat("en-GB");

/** @param {number} turn */
export const turnWords = (turn) => turn ? `Turn ${turn}` : "Set-up";

/** @param {Pick<Status, "over" | "turn" | "waiting"> & {side?: string}} status */
export function waitingWords({ over, turn, waiting, side }) {
  if (over) return "The game is over.";
  const sides = waiting.map((name) => name === side ? `${name} (your side)` : name);
  return `${turnWords(turn)}: waiting for ${list.format(sides)}.`;
}

/** @param {Status} status */
export function concededWords({ conceded }) {
  if (!conceded.length) return "";
  return `${list.format(conceded)} ${conceded.length > 1 ? "have" : "has"} conceded.`;
}

/** @param {Status} status */
export function hostWords({ host_plays, side }) {
  if (!host_plays.length || host_plays.includes(side) || !side) return "";
  return `The host plays ${list.format(host_plays)}, and holds the game's file with every secret.`;
}

/** @param {Status} status */
export function clockWords({ over, paused, deadline }) {
  if (over) return "";
  return paused ? "The clock is paused." : deadline ? deadlineWords(deadline) : "";
}

/** @param {string} deadline */
export function secondsLeft(deadline) {
  return Math.max(0, Math.round((Date.parse(deadline) - serverTime()) / 1000));
}

/** As "3 days", "5 h 20 min" or "4:05". @param {number} seconds */
export function timeWords(seconds) {
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours >= 48) return `${Math.floor(hours / 24)} days`;
  if (hours) return `${hours} h ${minutes % 60} min`;
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}

/** The deadline in the reader's own time zone, and how long is left. @param {string} deadline */
function deadlineWords(deadline) {
  const seconds = secondsLeft(deadline);
  const when = new Date(deadline).toLocaleString([], {
    ...(seconds >= 3600 ? { weekday: "short", day: "numeric", month: "short" } : {}),
    hour: "numeric",
    minute: "2-digit",
    timeZoneName: "short",
  });
  return `${timeWords(seconds)} left. Standing orders act at ${when}.`;
}
