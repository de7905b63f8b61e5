// The editor's draft on its way to the lab, which opens in another tab so that the editor keeps it.

import { Stored } from "../storage.js";

/** @type {Stored<object | null>} */
const handed = new Stored(["lab", "draft"], null);

/** Call it straight from a press, or the browser will open no tab. @param {object} draft */
export function sendToLab(draft) {
  handed.set(draft);
  open("lab?draft", "lab")?.focus();
}

/** The draft that this page was opened for, if any. A reload does not get it again. */
export function takeDraft() {
  if (location.search !== "?draft") return null;
  history.replaceState(null, "", location.pathname);
  const draft = handed.get();
  handed.set(null);
  return draft;
}
