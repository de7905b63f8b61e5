// Handing a seat over. The request ends the link that sends it, and its answer has the only new
// one. So its key is kept until that has been seen, and the server gives the same answer to it.

import { gameId, newKey, Refused, request } from "../api.js";
import { ask, one } from "../dom.js";
import { Stored } from "../storage.js";

/** @typedef {import("../api.js").Client} Client */

/** @param {Client} client */
const keptKey = ({ token }) => new Stored(["hand-over", gameId, token], "");

/** Get the substitute's link, and show it. @param {Client} client */
export async function handSeatOver(client) {
  const kept = keptKey(client);
  kept.set(kept.get() || newKey());
  const options = { token: client.token, body: {}, key: kept.get() };
  const { link } = await request(`${client.root}substitute`, options);
  if (one("#handover").matches("[open]") || !kept.get()) return; // It has come twice.
  Object.assign(one("#handover input"), { value: new URL(link, document.baseURI).href });
  await ask("#handover");
  kept.set("");
}

/** Call it once a link is refused, as it may have ended by a hand-over. @param {Client} client */
export async function recoverHandover(client) {
  if (!keptKey(client).get()) return;
  try {
    await handSeatOver(client);
  } catch (error) {
    if (!(error instanceof Refused && error.status === 401)) throw error;
    keptKey(client).set(""); // The request never arrived, and the link has ended for another cause.
  }
}
