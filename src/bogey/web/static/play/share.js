// A report and its map, in forms that a chat will take.

import { ask, one } from "../dom.js";

/** Chats take a PNG, and not an SVG. @param {string} svg */
async function asPng(svg) {
  const image = new Image();
  image.src = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = document.createElement("canvas");
  canvas.width = 2 * image.width;
  canvas.height = 2 * image.height;
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL("image/png");
}

/** @param {import("../api.js").Client} client @param {number | undefined} turn */
export async function share(client, turn) {
  const { text, map } = await client.get(turn === undefined ? "share" : `share?turn=${turn}`);
  const picture = await asPng(map);
  one("#sharing img").setAttribute("src", picture);
  one("#sharing [download]").setAttribute("href", picture);
  one("#sharing textarea").textContent = text;
  await ask("#sharing");
}
