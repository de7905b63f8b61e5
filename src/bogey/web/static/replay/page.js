/** The served replay: fetches what this browser's link may see, and offers it as a file. */

import { connect, gameId, gamePage, requestFile, tokens } from "../api.js";
import { one } from "../dom.js";
import { attempt } from "../forms.js";
import { admit } from "../gate.js";
import { saveFile } from "../saving.js";
import { reason } from "../toast.js";
import { startReplay } from "./player.js";

// A seat's link if there is one, since only that shows anything of a game in progress.
const seated = await admit({ isOpenOnceOver: true });
const client = seated.token
  ? seated
  : connect(tokens(gameId, "display").length ? "display" : "referee");

/** Which of a campaign's battles is wanted, if not this one. */
const battle = new URLSearchParams(location.search).get("battle");
const which = battle ? `?battle=${encodeURIComponent(battle)}` : "";

async function save() {
  saveFile(
    await requestFile(`${client.root}replay/file${which}`, client.token),
    `${gameId}${battle ? `-battle-${battle}` : ""}-replay.html`,
  );
}

try {
  one("main").innerHTML = await client.get(`replay${which}`);
  startReplay(one("main"));
  one("#save").hidden = false;
  one("#save").addEventListener("click", () => attempt(save));
  one("#back").hidden = !tokens().length;
  one("#back").setAttribute("href", gamePage());
} catch (error) {
  one("#state").className = "notice bad";
  one("#state").textContent = `The replay cannot be shown: ${reason(error)}`;
}
