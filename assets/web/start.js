// Loads the program, starts it on the canvas, and tells it what happens outside the canvas.

/* exported editor, parts */
/* global wasm_bindgen, pathboardPage, Files */

/** The page's own words, for when the editor is not running. */
const WORDS = {
  en: {
    loading: "Loading Pathboard…",
    noWebGl: "Pathboard needs WebGL, which this browser lacks or has turned off. Try another browser, or the desktop program.",
    notLoaded: "Pathboard could not be loaded. Check the connection, use an up-to-date browser, and reload.",
    stopped: "Pathboard has stopped. Reload the page to get back the work that this browser has stored.",
  },
  ko: {
    loading: "Pathboard를 불러오는 중…",
    noWebGl: "Pathboard에는 WebGL이 필요한데, 이 브라우저에는 없거나 꺼져 있습니다. 다른 브라우저나 데스크톱 프로그램을 쓰세요.",
    notLoaded: "Pathboard를 불러오지 못했습니다. 연결 상태와 브라우저가 최신인지 확인하고 새로 고침하세요.",
    stopped: "Pathboard가 멈췄습니다. 페이지를 새로 고치면 이 브라우저에 보관된 작업이 돌아옵니다.",
  },
};

/** Shortcuts of the editor's that a browser would also act on. */
const OUR_KEYS = ["F1", "F2", "F5", "F6", "F9", "F11"];
const OUR_KEYS_WITH_CONTROL = /^(Key[DEGIJKLPR]|Digit\d|Equal|Minus|Enter)$/;

/** Each load of the page is a run, which holds a lock of this name and its own while it lives. */
const LOCK = "pathboard:1:run:";
const LAST_RUN = "pathboard:1:run";
const LONGEST_WAIT_FOR_LAST_RUN_MS = 500;

/** @type {RunningApp} */
let editor;
/** @type {{module: WebAssembly.Module, font: Uint8Array, bold: Uint8Array, workerCode: string}} */
let parts;

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {keyof typeof WORDS.en} word
 * @returns {void}
 */
function say(word) {
  const known = navigator.languages.find((language) => /^(en|ko)\b/.test(language));
  const language = known?.startsWith("ko") ? "ko" : "en";
  document.documentElement.lang = language;
  element("status").textContent = WORDS[language][word];
  element("progress").hidden = word !== "loading";
  element("cover").hidden = false;
}

/**
 * A part is a file of the site, or lies in the single page as base64 of gzip.
 * @param {string} id
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
async function load(id) {
  const part = /** @type {HTMLScriptElement} */ (element(id));
  const response = await fetch(part.src || `data:application/gzip;base64,${part.text.trim()}`);
  if (!response.ok || response.body === null) {
    throw new Error(`${id}: ${response.status}`);
  }
  const bar = /** @type {HTMLProgressElement} */ (element("progress"));
  const counter = new TransformStream({
    /** @type {(chunk: Uint8Array, controller: TransformStreamDefaultController) => void} */
    transform(chunk, controller) {
      bar.value += chunk.length;
      controller.enqueue(chunk);
    },
  });
  const stream = part.src ? response.body : response.body.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream.pipeThrough(counter)).arrayBuffer());
}

/** @returns {Promise<typeof parts>} */
async function loadParts() {
  const bar = /** @type {HTMLProgressElement} */ (element("progress"));
  bar.max = ["program", "font", "bold"].reduce((sum, id) => sum + Number(element(id).dataset.bytes), 0);
  const [program, font, bold, worker] = await Promise.all([load("program"), load("font"), load("bold"), load("worker")]);
  return { module: await WebAssembly.compile(program), font, bold, workerCode: new TextDecoder().decode(worker) };
}

/**
 * Takes this run's lock, and finds the runs of the other tabs, whose unsaved work is their own.
 * @param {string} run
 * @returns {Promise<string[]>}
 */
async function joinLiveRuns(run) {
  try {
    navigator.locks.request(LOCK + run, () => new Promise(() => {})).catch(() => {});
    // After a reload, the last run may take a moment to let go. In a duplicated tab it never does.
    const signal = AbortSignal.timeout(LONGEST_WAIT_FOR_LAST_RUN_MS);
    await navigator.locks.request(LOCK + pathboardPage.get(LAST_RUN, true), { signal }, () => {}).catch(() => {});
    const { held = [] } = await navigator.locks.query();
    return held.map((lock) => (lock.name ?? "").replace(LOCK, ""));
  } catch {
    // Plain http has no locks. Another tab's work is then offered, and is taken only if asked for.
    return [];
  }
}

/**
 * The link leaves the address, so that a reload does not open it again.
 * @returns {string}
 */
function takeLink() {
  const address = location.href;
  history.replaceState(null, "", pathboardPage.address());
  return address;
}

/** @returns {void} */
function listen() {
  addEventListener("hashchange", () => editor.follow(takeLink()));
  addEventListener("storage", () => editor.store_changed());
  addEventListener("pagehide", () => editor.keep_everything());
  // A tablet may end a hidden page with no further word.
  document.addEventListener("visibilitychange", () => editor.keep_everything());
  addEventListener("beforeunload", (event) => {
    if (editor.keep_everything()) {
      event.preventDefault();
    }
  });
  addEventListener("error", (event) => {
    if (event.error instanceof WebAssembly.RuntimeError) {
      say("stopped");
    }
  });

  // These come before the canvas's own listeners.
  const early = { capture: true };
  addEventListener("keydown", (event) => {
    const hasControl = (event.ctrlKey || event.metaKey) && !event.altKey;
    if (hasControl ? OUR_KEYS_WITH_CONTROL.test(event.code) : OUR_KEYS.includes(event.key)) {
      event.preventDefault();
    }
  }, early);
  // A finger's own events follow. This one would make it draw before a second finger could land.
  addEventListener("pointerdown", (event) => {
    if (event.pointerType === "touch") {
      event.stopPropagation();
    }
  }, early);
  for (const name of /** @type {const} */ (["dragover", "drop"])) {
    addEventListener(name, (event) => {
      event.preventDefault();
      event.stopPropagation();
      if (name === "drop" && event.dataTransfer !== null) {
        Files.drop(event.dataTransfer);
      }
    }, early);
  }
}

/** @returns {Promise<void>} */
async function start() {
  const canvas = /** @type {HTMLCanvasElement} */ (element("canvas"));
  // The editor smooths its own edges, and gets the context that is made here.
  const options = { antialias: false };
  if (!canvas.getContext("webgl2", options) && !canvas.getContext("webgl", options)) {
    say("noWebGl");
    return;
  }
  say("loading");
  try {
    parts = await loadParts();
    await wasm_bindgen({ module_or_path: parts.module });
    wasm_bindgen.set_hangul_fonts(parts.font, parts.bold);
    const run = crypto.getRandomValues(new Uint32Array(2)).join("-");
    const liveRuns = await joinLiveRuns(run);
    editor = await wasm_bindgen.start(canvas, takeLink(), [...navigator.languages], run, liveRuns);
  } catch (error) {
    say("notLoaded");
    throw error;
  }
  listen();
  element("cover").hidden = true;
  canvas.focus();
}

start();
