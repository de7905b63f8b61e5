// What this browser keeps between visits. All of its tabs share it.

/** Two servers may share an origin, under different prefixes. @param {unknown[]} parts */
export function storageKey(...parts) {
  return ["bogey", new URL(document.baseURI).pathname, ...parts].join(":");
}

/**
 * One value in `localStorage`. It is read afresh each time, since another tab may have changed it.
 * @template T
 */
export class Stored {
  /** @param {unknown[]} name @param {T} initial Its value until it is first set. */
  constructor(name, initial) {
    this.key = storageKey(...name);
    this.initial = JSON.stringify(initial);
  }

  /** @returns {T} */
  get() {
    return JSON.parse(localStorage.getItem(this.key) ?? this.initial);
  }

  /** @param {T} value */
  set(value) {
    const text = JSON.stringify(value);
    if (text === this.initial) localStorage.removeItem(this.key);
    else localStorage.setItem(this.key, text);
  }

  /**
   * Call `check` whenever another tab may have changed it. A phone tells a sleeping tab nothing.
   * @param {() => unknown} check
   */
  watch(check) {
    addEventListener("storage", ({ key }) => key === this.key && check());
    document.addEventListener("visibilitychange", () => document.hidden || check());
  }
}

/**
 * Keep what is typed in a field, until its form is reset, so that a reload does not lose it.
 * @param {HTMLInputElement} field @param {unknown[]} name It must say whose words these are.
 */
export function keepTyped(field, name) {
  const typed = new Stored(name, "");
  field.value = typed.get();
  field.addEventListener("input", () => typed.set(field.value));
  field.form?.addEventListener("reset", () => typed.set(""));
}
