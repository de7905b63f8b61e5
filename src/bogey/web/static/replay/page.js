/** The served replay: fetches what this browser's link may see, and offers it as a file. */

import { connect, gameId, send, tokens } from "../api.js";
import { toast } from "../toast.js";
import { startReplay } from "./player.js";

/** @param {string} selector */
const element = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** @param {unknown} error */
const reason = (error) => error instanceof Error ? error.message : String(error);

/** A seat's link if there is one, since only that shows anything of a game in progress. */
function bestClient() {
  const seat = connect("seat");
  if (seat.token) return seat;
  return connect(tokens(gameId, "display").length ? "display" : "referee");
}

const client = bestClient();

async function save() {
  try {
    const response = await send(`${client.root}replay/file`, { token: client.token });
    const link = document.createElement("a");
    link.href = URL.createObjectURL(await response.blob());
    link.download = `${gameId}-replay.html`;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  } catch (error) {
    toast(reason(error), "bad");
  }
}

try {
  element("main").innerHTML = await client.get("replay");
  startReplay(element("main"));
  element("#save").hidden = false;
  element("#save").addEventListener("click", save);
  element("#back").hidden = !tokens().length;
  element("#back").setAttribute("href", `games/${encodeURIComponent(gameId)}/`);
} catch (error) {
  element("#state").className = "notice bad";
  element("#state").textContent = `The replay cannot be shown: ${reason(error)}`;
}
