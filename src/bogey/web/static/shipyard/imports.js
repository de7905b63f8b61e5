// Taking in files and share links.

import { on, one } from "../dom.js";
import { once } from "../once.js";
import { reason } from "../toast.js";
import { upload } from "../upload.js";
import { call } from "./host.js";

/**
 * Run an import, and leave its refusal on the page to be read.
 * @param {HTMLElement} control @param {() => unknown} action
 */
function importing(control, action) {
  const notice = one("#refusal");
  once(control, async () => {
    notice.textContent = "";
    try {
      await action();
    } catch (error) {
      notice.textContent = reason(error);
      notice.scrollIntoView({ block: "nearest" });
    }
  });
}

/** Take files that are chosen, or dropped anywhere. @param {(files: File[]) => unknown} take */
export function acceptFiles(take) {
  const input = /** @type {HTMLInputElement} */ (one("#files"));
  const zone = one(".drop");
  /** @param {FileList | null | undefined} list */
  function receive(list) {
    const files = [...list ?? []];
    input.value = "";
    if (files.length) importing(zone, () => take(files));
  }
  input.addEventListener("change", () => receive(input.files));
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      zone.classList.toggle("over", type === "dragover");
      if (type === "drop") receive(event.dataTransfer.files);
    });
  }
}

/**
 * Import whatever ships are dropped, chosen or pasted as a link.
 * @param {(keys: string[]) => unknown} then Is given the keys of the fleets that they are kept in.
 * @param {string} [into] The key of a fleet for them to join.
 */
export function acceptShips(then, into = "") {
  /** @param {File[]} files */
  async function take(files) {
    await then(
      await call("imports", { files: await Promise.all(files.map((file) => upload(file))), into }),
    );
  }
  acceptFiles(take);
  on("submit", "#link", (form, event) => {
    event.preventDefault();
    importing(form, async () => {
      await take([new File([form.elements.link.value], "share link")]);
      form.reset();
    });
  });
}
