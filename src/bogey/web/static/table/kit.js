// The print kit's page. It opens on the pages that are safe for whoever holds this device.

import { Client, gameId } from "../api.js";
import { agrees, element, one } from "../dom.js";
import { attempt } from "../forms.js";
import { admit } from "../gate.js";
import { saveFile } from "../saving.js";
import { reason } from "../toast.js";
import { giveUp, isFromTools, masterToken } from "./shared.js";

const client = new Client((!isFromTools && (await admit()).token) || masterToken());
const NAMES = new Map([["", "Rule card and counters"], ["referee", "Referee's key"]]);
const SECRET = "These pages hold secrets. In a game on screen, every side is told of a look.";
let part = "";

/** @param {string | null} wanted */
async function open(wanted) {
  const printed = await client.post("kit", { part: wanted });
  part = printed.part;
  one("#pages").innerHTML = printed.html;
  const holdsAll = printed.parts.includes("referee");
  one("#parts").replaceChildren(...printed.parts.map((/** @type {string} */ name) => {
    const button = element("button", "", NAMES.get(name) ?? `${name}'s pages`);
    button.ariaPressed = String(name === part);
    button.onclick = async () => {
      if (name && holdsAll && !await agrees(SECRET, "Show them")) return;
      attempt(() => open(name));
    };
    return button;
  }));
}

async function save() {
  const { html } = await client.post("kit", { part, as_file: true });
  saveFile(new Blob([html], { type: "text/html" }), `${gameId}-${part || "public"}.html`);
}

one("#print").onclick = () => print();
one("#save").onclick = () => attempt(save);
open(null).catch((error) => giveUp(reason(error)));
