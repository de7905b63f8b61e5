// The print kit's page. It opens on the pages that are safe for whoever holds this device.

import { connect, gameId, request } from "../api.js";
import { agrees, one } from "../dom.js";
import { saveFile } from "../saving.js";
import { complain } from "../toast.js";

const asReferee = new URLSearchParams(location.search).get("as") === "referee";
const token = (!asReferee && connect("seat").token) || connect("referee").token;
const path = `api/games/${encodeURIComponent(gameId)}/kit`;
const NAMES = new Map([["", "Rule card and counters"], ["referee", "Referee's key"]]);
let part = "";

/** @param {string | null} wanted */
async function open(wanted) {
  const printed = await request(path, { token, body: { part: wanted } });
  part = printed.part;
  one("#pages").innerHTML = printed.html;
  one("#parts").replaceChildren(
    ...printed.parts.map((/** @type {string} */ name) => {
      const button = document.createElement("button");
      button.textContent = NAMES.get(name) ?? `${name}'s pages`;
      button.ariaPressed = String(name === part);
      button.onclick = async () => {
        const othersSecrets = name && printed.parts.includes("referee");
        if (!othersSecrets || await agrees("These pages hold secrets.", "Show them")) {
          open(name).catch(complain);
        }
      };
      return button;
    }),
  );
}

async function save() {
  const { html } = await request(path, { token, body: { part, as_file: true } });
  saveFile(new Blob([html], { type: "text/html" }), `${gameId}-${part || "public"}.html`);
}

one("#print").onclick = () => print();
one("#save").onclick = () => save().catch(complain);
open(null).catch(complain);
