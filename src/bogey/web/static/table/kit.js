// The print kit's page. It opens on the pages that are safe for whoever holds this device.

import { connect, gameId, request } from "../api.js";
import { byId, complain, save } from "./shared.js";

const asReferee = new URLSearchParams(location.search).get("as") === "referee";
const token = (!asReferee && connect("seat").token) || connect("referee").token;
const path = `api/games/${encodeURIComponent(gameId)}/kit`;
const NAMES = new Map([["", "Rule card and counters"], [
  "referee",
  "Referee's key",
]]);
let part = "";

/** @param {string | null} wanted */
async function open(wanted) {
  const printed = await request(path, { token, body: { part: wanted } });
  part = printed.part;
  byId("pages").innerHTML = printed.html;
  byId("parts").replaceChildren(
    ...printed.parts.map((/** @type {string} */ name) => {
      const button = document.createElement("button");
      button.textContent = NAMES.get(name) ?? `${name}'s pages`;
      button.ariaPressed = String(name === part);
      button.onclick = () => {
        const othersSecrets = name && printed.parts.includes("referee");
        if (!othersSecrets || confirm("These pages hold secrets. Show them?")) {
          open(name).catch(complain);
        }
      };
      return button;
    }),
  );
}

byId("print").onclick = () => print();
byId("save").onclick = () =>
  request(path, { token, body: { part, as_file: true } })
    .then(({ html }) => save(new Blob([html], { type: "text/html" }), `${part || "public"}.html`))
    .catch(complain);
open(null).catch(complain);
