// A host who plays is asked before looking at secrets that are not their own side's.

import { hostKey } from "../api.js";

export const LOOK = { question: "Look? Every side will be told that you did.", yes: "Look" };

/**
 * Whether every side would be told of a look at a side's view, or at the truth.
 * @param {import("./words.js").Status} status @param {string} audience Empty for the public's.
 */
export function isAnnounced({ over, sealed, host_plays }, audience) {
  const isOthers = audience && host_plays.length && !host_plays.includes(audience);
  return Boolean(hostKey() && isOthers && (sealed || !over));
}
