// What the workshop's pages share: the host's requests, and files in and out.

import { hostKey, Refused, request } from "../api.js";
import { one } from "../dom.js";
import { saveFile } from "../saving.js";
import { reason } from "../toast.js";

export const asked = new URLSearchParams(location.search);

/** @param {string} path @param {Record<string, string>} query */
export const address = (path, query) => `${path}?${new URLSearchParams(query)}`;

/** @param {string} path Under `api/shipyard/`. @param {unknown} [body] @param {string} [method] */
export function call(path, body, method) {
  return request(`api/shipyard/${path}`, { token: hostKey(), body, method });
}

/** Fill the page and show it, or say why it cannot be shown. @param {() => Promise<unknown>} fill */
export async function openPage(fill) {
  const notHost = "Only this server's host can use this page. If that is you, open the link " +
    "that “bogey serve” printed: it carries your key.";
  try {
    if (!hostKey()) throw new Refused(401, notHost);
    await fill();
    one("#work").hidden = false;
  } catch (error) {
    const refused = error instanceof Refused && error.status === 401;
    one("#trouble").textContent = refused ? notHost : reason(error);
  }
}

/** @param {string} name @param {string} text */
export function download(name, text) {
  saveFile(new Blob([text], { type: "application/toml" }), `${name}.toml`);
}

const MOST_BYTES = 10 * 2 ** 20;

/**
 * A file as the server takes it. One byte past the limit is enough for it to be refused by name.
 * @param {File} file @returns {Promise<{name: string, data: string}>}
 */
export function upload(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => {
      resolve({ name: file.name, data: String(reader.result).split(",")[1] ?? "" });
    };
    reader.onerror = () => reject(new Error(`${file.name} cannot be read; is it a folder?`));
    reader.readAsDataURL(file.slice(0, MOST_BYTES + 1));
  });
}

/** Run an import, and leave its refusal on the page to be read. @param {() => unknown} action */
export async function importing(action) {
  const notice = one("#refusal");
  notice.textContent = "";
  try {
    await action();
  } catch (error) {
    notice.textContent = reason(error);
    notice.scrollIntoView({ block: "nearest" });
  }
}

/** Take files that are chosen, or dropped anywhere. @param {(files: File[]) => unknown} take */
export function acceptFiles(take) {
  const input = /** @type {HTMLInputElement} */ (one("#files"));
  const zone = one(".drop");
  /** @param {FileList | null | undefined} list */
  function receive(list) {
    const files = [...list ?? []];
    input.value = "";
    if (files.length) importing(() => take(files));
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
