// What the editor asks of the browser. src/app/web/page.rs declares the same functions.

/* exported pathboardPage */
/* global Files, Exporter, editor */

const pathboardPage = {
  /** @returns {number} */
  now() {
    return performance.now();
  },

  /** @returns {string} */
  address() {
    return location.href.split("#")[0];
  },

  // Where storage is forbidden, even naming it throws. It is then read as empty, and `put` says why.

  /** @returns {string[]} */
  keys() {
    try {
      return Object.keys(localStorage);
    } catch {
      return [];
    }
  },

  /**
   * @param {string} key
   * @param {boolean} isForTab
   * @returns {string | null}
   */
  get(key, isForTab) {
    try {
      return (isForTab ? sessionStorage : localStorage).getItem(key);
    } catch {
      return null;
    }
  },

  /**
   * @param {string} key
   * @param {string} value
   * @param {boolean} isForTab
   * @returns {"full" | "forbidden" | null}
   */
  put(key, value, isForTab) {
    try {
      (isForTab ? sessionStorage : localStorage).setItem(key, value);
      return null;
    } catch (error) {
      return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "forbidden";
    }
  },

  /**
   * @param {string} key
   * @returns {void}
   */
  remove(key) {
    if (pathboardPage.get(key, false) !== null) {
      localStorage.removeItem(key);
    }
  },

  /**
   * @param {boolean} isFolder
   * @returns {void}
   */
  pick(isFolder) {
    Files.pick(isFolder);
  },

  /**
   * @param {string} name
   * @param {Uint8Array<ArrayBuffer>} bytes
   * @returns {void}
   */
  download(name, bytes) {
    Files.download(name, bytes);
  },

  /**
   * @param {string} name
   * @param {string} format
   * @param {string[]} svgs
   * @returns {Promise<void>}
   */
  async render(name, format, svgs) {
    const made = await Exporter.render(format, svgs);
    if (typeof made === "string") {
      editor.exported(name, made);
    } else if (made !== null) {
      Files.download(name, made);
      editor.exported(name, undefined);
    }
  },

  /** @returns {void} */
  stop_rendering() {
    Exporter.stop();
  },

  /**
   * @param {string} text
   * @returns {void}
   */
  title(text) {
    document.title = text;
  },

  /**
   * Where it is refused, a presentation fills the page instead.
   * @param {boolean} isOn
   * @returns {void}
   */
  fullscreen(isOn) {
    if (isOn && document.fullscreenEnabled) {
      document.documentElement.requestFullscreen().catch(() => {});
    } else if (document.fullscreenElement) {
      document.exitFullscreen();
    }
  },

  /** @returns {Promise<void>} */
  async paste() {
    let text;
    try {
      // It is awaited even if there is no clipboard, since the editor is in the middle of a frame.
      text = await navigator.clipboard?.readText();
    } catch {
      text = undefined;
    }
    editor.pasted(text);
  },
};
