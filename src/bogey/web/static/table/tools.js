// The game master's odds and ends: other pages, links, files and a practice roll.

import { gameId, request, send } from "../api.js";
import { agrees, all, ask, on, one } from "../dom.js";
import { saveFile } from "../saving.js";
import { complain } from "../toast.js";
import { root } from "./shared.js";
import { token } from "./steps.js";

/** @param {boolean} renew */
async function listLinks(renew) {
  one("#link-list").innerHTML = await request(root + "links", { token, body: { renew } });
}

/** A player must be shown the screen to scan a code, so no secret shares this dialog. */
async function showLinks() {
  await listLinks(false);
  await ask("#links");
  one("#link-list").replaceChildren();
}

async function renewLinks() {
  const warning = "Every other device is shut out until it scans its new code.";
  if (await agrees(warning, "End the links")) await listLinks(true);
}

/** @param {DOMStringMap} data */
async function download({ save = "", as }) {
  saveFile(await (await send(root + save, { token })).blob(), `${gameId}-${as}`);
}

/** @param {string} what */
async function practise(what) {
  const { lines } = await request(root + "practice", { token, body: { what } });
  one("#practice").textContent = lines.join(" ");
}

on("click", "[data-links]", () => showLinks().catch(complain));
on("click", "[data-renew]", () => renewLinks().catch(complain));
on("click", "[data-save]", ({ dataset }) => download(dataset).catch(complain));
on("click", "[data-practice]", ({ dataset }) => practise(dataset.practice).catch(complain));
for (const link of all("a[data-page]")) {
  link.setAttribute("href", `games/${encodeURIComponent(gameId)}/${link.dataset.page}?as=referee`);
}
