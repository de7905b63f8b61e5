/** The served replay: fetches what this browser's link may see, and offers it as a file. */

import { connect, gameId, send, tokens } from "../api.js";
import { one } from "../dom.js";
import { admit } from "../gate.js";
import { saveFile } from "../saving.js";
import { complain, reason } from "../toast.js";
import { startReplay } from "./player.js";

// A seat's link if there is one, since only that shows anything of a game in progress.
const seated = await admit({ isOpenOnceOver: true });
const client = seated.token
  ? seated
  : connect(tokens(gameId, "display").length ? "display" : "referee");

async function save() {
  try {
    const response = await send(`${client.root}replay/file`, { token: client.token });
    saveFile(await response.blob(), `${gameId}-replay.html`);
  } catch (error) {
    complain(error);
  }
}

try {
  one("main").innerHTML = await client.get("replay");
  startReplay(one("main"));
  one("#save").hidden = false;
  one("#save").addEventListener("click", save);
  one("#back").hidden = !tokens().length;
  one("#back").setAttribute("href", `games/${encodeURIComponent(gameId)}/`);
} catch (error) {
  one("#state").className = "notice bad";
  one("#state").textContent = `The replay cannot be shown: ${reason(error)}`;
}
