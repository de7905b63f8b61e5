// What every table page does: keep its parts up to date from the server.

import { Client, connect, gameId } from "../api.js";
import { leadOn } from "../campaign/onward.js";
import { element, one } from "../dom.js";
import { sentence } from "../toast.js";

/** @param {string} token */
export const tableClient = (token) => new Client(token, gameId, "tables");

/** The game master's token. The host's key comes first, since it outlives every link. */
export function masterToken() {
  return connect("referee").token;
}

/** Whether the game master opened this page from Tools. */
export const isFromTools = new URLSearchParams(location.search).get("as") === "referee";

/** Show, in place of the page, why it cannot be used. @param {string} why */
export function giveUp(why) {
  const home = Object.assign(element("a", "button", "Start page"), { href: "./" });
  one("main").className = "page narrow";
  one("main").replaceChildren(element("p", "notice bad", sentence(why)), element("p", "", home));
  document.querySelector(".bar-end")?.remove();
}

/**
 * Call `refresh` now and whenever the game changes for this token. A lost connection is shown.
 * @param {string} token @param {(status: any) => Promise<unknown>} refresh
 */
export function keepUp(token, refresh) {
  const client = new Client(token);
  const goesOn = leadOn(location.pathname.split("/").at(-1) ?? "", token);
  client.follow(async (status) => await goesOn(status) || refresh(status), (state) => {
    document.body.classList.toggle("cut-off", state === "lost");
    if (state === "refused") client.get("status").catch(({ message }) => giveUp(message));
  });
}
