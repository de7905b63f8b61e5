// Showing the muster while a seat is asked for its fleet. Few games need its script at all.

/** @type {import("./muster.js").Muster | undefined} */
let muster;

/**
 * Resolves to whether the page is now the muster.
 * @param {import("../api.js").Client} client @param {any} status
 */
export async function followMuster(client, status) {
  const isMustering = status.decision?.kind === "muster";
  document.body.classList.toggle("mustering", isMustering);
  if (isMustering) {
    muster ??= new (await import("./muster.js")).Muster(client, status);
    await muster.refresh();
  }
  return isMustering;
}
