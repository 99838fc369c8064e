// The homework page. It knows no puzzle's rules: it walks the table of moves that it is given.
"use strict";

/**
 * The control, the state it leads to, its cost, the place to tap, its corners, and where it bends.
 * @typedef {[number, number, number, number, number, ...number[]]} Move
 */
/** @typedef {[place: number, isGoal: number, moves: Move[]]} State */
/** @typedef {[x: number, y: number, name: string]} Place */
/** @typedef {[row: number, column: number, name: string, isGoal: boolean]} WorkCell */
/**
 * @typedef {object} Table
 * @property {"Route" | "Rolls"} record
 * @property {{label: string, name: string, key: string}[]} controls
 * @property {Place[]} places
 * @property {State[]} states
 * @property {number} start
 * @property {string} score
 */
/**
 * @typedef {object} PuzzleData
 * @property {[x: number, y: number, width: number, height: number]} bounds In cells.
 * @property {string} fingerprint
 * @property {Table} [table]
 * @property {WorkCell[]} [cells] For a puzzle with no table.
 * @property {string[]} [right] Only for practice.
 */
/** @typedef {{id: string, puzzles: number[], isOneEach: boolean, words: Record<string, string>}} PageData */
/** @typedef {{controls: number[], total: string, working: Record<string, string>, saysNoRoute: boolean}} Work */

/** Below so many pixels a cell is hard to tap, and the board can be enlarged. */
const SMALL_CELL = 34;

/** @type {PageData} */
const page = JSON.parse(elementAt("#data", HTMLElement).textContent ?? "");
const words = page.words;

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} within
 * @returns {T}
 */
function elementAt(selector, type, within = document) {
  const element = within.querySelector(selector);
  if (!(element instanceof type)) {
    throw new Error(`The page has no ${selector}`);
  }
  return element;
}

/**
 * Puts the values where the sentence has `{}`.
 * @param {string} sentence
 * @param {(string | number)[]} values
 * @returns {string}
 */
function filled(sentence, ...values) {
  return sentence.replace(/\{\}/g, () => (values.shift() ?? "").toLocaleString("en"));
}

/**
 * @param {HTMLElement} status
 * @param {string} sentence
 * @param {"" | "good" | "bad"} tone
 * @returns {void}
 */
function say(status, sentence, tone = "") {
  status.textContent = sentence;
  status.className = `status ${tone}`;
}

/**
 * A whole number as it is typed, without commas, spaces and leading zeros. Empty if it is none.
 * @param {string} typed
 * @returns {string}
 */
function digitsOf(typed) {
  const digits = typed.normalize("NFKC").replace(/[,_'\u2019\s]/g, "").replace(/^\+/, "");
  return /^\d+$/.test(digits) ? digits.replace(/^0+(?=\d)/, "") : "";
}

/**
 * A RON string. Whatever a chat program might change is written by its number.
 * @param {string} text
 * @returns {string}
 */
function quoted(text) {
  let inside = "";
  for (const letter of text) {
    const code = letter.codePointAt(0) ?? 0;
    const isHalfALetter = code >= 0xd800 && code <= 0xdfff;
    if (/[\p{L}\p{N}\p{M} .,-]/u.test(letter)) {
      inside += letter;
    } else if (!isHalfALetter) {
      inside += `\\u{${code.toString(16)}}`;
    }
  }
  return `"${inside}"`;
}

/**
 * As `digest` in the program that wrote the page.
 * @param {string} text In ASCII.
 * @returns {string}
 */
function digest(text) {
  let hash = 0xcbf29ce484222325n;
  for (const letter of text) {
    hash = BigInt.asUintN(48, (hash ^ BigInt(letter.charCodeAt(0))) * 0x100000001b3n);
  }
  return hash.toString(16).padStart(12, "0");
}

/** What is kept between visits. Each homework has keys of its own, and the page works without it. */
const store = {
  prefix: `pathboard-homework-${page.id}-`,

  /** @type {(key: string) => string} */
  read(key) {
    try {
      return localStorage.getItem(this.prefix + key) ?? "";
    } catch {
      return "";
    }
  },

  /** @type {(key: string, value: string) => void} */
  write(key, value) {
    try {
      localStorage.setItem(this.prefix + key, value);
    } catch {
      const note = elementAt("#storage", HTMLElement);
      note.textContent = words.notStored;
      note.className = "alert";
    }
  },

  /** @type {() => void} */
  erase() {
    try {
      for (const key of Object.keys(localStorage)) {
        if (key.startsWith(this.prefix)) {
          localStorage.removeItem(key);
        }
      }
    } catch {
      // Then nothing was kept.
    }
  },
};

/**
 * @param {string} stored
 * @returns {Work}
 */
function workFrom(stored) {
  try {
    const { controls, total, working, saysNoRoute } = JSON.parse(stored);
    return { controls: [...controls], total: String(total), working: { ...working }, saysNoRoute: saysNoRoute === true };
  } catch {
    return { controls: [], total: "", working: {}, saysNoRoute: false };
  }
}

/** What every puzzle has: its card, its saved work, and the answer that there is no route. */
class Card {
  /**
   * @param {number} number
   * @param {PuzzleData} data
   */
  constructor(number, data) {
    this.number = number;
    this.data = data;
    this.element = elementAt(`#puzzle-${number}`, HTMLElement);
    this.board = elementAt(".board", HTMLElement, this.element);
    this.status = elementAt(".status", HTMLElement, this.element);
    this.noRoute = elementAt(".no-route", HTMLInputElement, this.element);
    this.work = workFrom(store.read(String(number)));

    const [, , width, height] = data.bounds;
    this.board.style.setProperty("--cells", String(width));
    this.board.style.setProperty("--aspect", String(width / height));
    this.noRoute.addEventListener("change", () => this.changed(this.noRoute.checked));

    const stage = elementAt(".stage", HTMLElement, this.element);
    const enlarge = elementAt(".enlarge", HTMLInputElement, this.element);
    enlarge.addEventListener("change", () => {
      stage.classList.toggle("enlarged", enlarge.checked);
      this.show();
    });
    new ResizeObserver(() => {
      const isSmall = this.board.clientWidth / width < SMALL_CELL;
      elementAt(".enlarging", HTMLElement, this.element).hidden = !isSmall && !enlarge.checked;
    }).observe(this.board);
  }

  /**
   * Any other change takes back the answer that there is no route.
   * @param {boolean} saysNoRoute
   * @returns {void}
   */
  changed(saysNoRoute = false) {
    this.work.saysNoRoute = saysNoRoute;
    store.write(String(this.number), JSON.stringify(this.work));
    this.show();
    showProgress();
  }

  /** @returns {void} */
  show() {
    this.noRoute.checked = this.work.saysNoRoute;
    this.element.classList.toggle("said-no-route", this.work.saysNoRoute);
    if (!this.work.saysNoRoute) {
      say(this.status, "");
    } else if (this.data.right) {
      this.judge("none", words.right, words.wrong);
    } else {
      say(this.status, words.saidNoRoute);
    }
  }

  /**
   * For practice.
   * @param {string} answer
   * @param {string} ifRight
   * @param {string} ifWrong
   * @returns {void}
   */
  judge(answer, ifRight, ifWrong) {
    const isRight = this.data.right?.includes(digest(`${answer} ${this.data.fingerprint}`));
    say(this.status, isRight ? ifRight : ifWrong, isRight ? "good" : "bad");
  }

  /**
   * Lays an element over a square of the board.
   * @param {HTMLElement} element
   * @param {number} x Of its middle, in cells.
   * @param {number} y
   * @param {number} side
   * @returns {void}
   */
  place(element, x, y, side) {
    const [left, top, width, height] = this.data.bounds;
    element.style.left = `${(100 * (x - side / 2 - left)) / width}%`;
    element.style.top = `${(100 * (y - side / 2 - top)) / height}%`;
    element.style.width = `${(100 * side) / width}%`;
    element.style.height = `${(100 * side) / height}%`;
  }

  /** @returns {boolean} */
  isAnswered() {
    return this.work.saysNoRoute;
  }

  /** @returns {string} The fields that hand the work in, or nothing if there is none. */
  fields() {
    return "";
  }

  /** @returns {string} Its item of the hand-in, or nothing if it has not been tried. */
  attempt() {
    const fields = this.work.saysNoRoute ? "answer: NoRoute" : this.fields();
    return fields && `(puzzle: ${this.number}, ${fields}, fingerprint: "${this.data.fingerprint}")`;
  }
}

/** A puzzle that is done by making moves. */
class MovesCard extends Card {
  /**
   * @param {number} number
   * @param {PuzzleData} data
   * @param {Table} table
   */
  constructor(number, data, table) {
    super(number, data);
    this.table = table;
    this.isRoad = table.record === "Route";
    /** @type {Move[]} */
    this.moves = [];
    this.drawing = document.createElementNS("http://www.w3.org/2000/svg", "svg");
    this.drawing.setAttribute("class", "attempt");
    this.drawing.setAttribute("viewBox", data.bounds.join(" "));
    this.drawing.setAttribute("aria-hidden", "true");
    this.handle = document.createElement("div");
    this.handle.className = "handle";
    this.board.append(this.drawing, this.handle);
    this.buttons = table.controls.map((_, control) => this.addButton(control));
    this.listenToKeys();
    this.listenToPointer();
    elementAt(".back", HTMLElement, this.element).addEventListener("click", () => this.cutTo(this.moves.length - 1));
    elementAt(".restart", HTMLElement, this.element).addEventListener("click", () => this.cutTo(0));
    for (const control of this.work.controls) {
      this.step(control);
    }
  }

  /** @type {(control: number) => HTMLButtonElement} */
  addButton(control) {
    const button = document.createElement("button");
    button.textContent = this.table.controls[control].label;
    button.setAttribute("aria-label", this.table.controls[control].name);
    button.addEventListener("click", () => this.report(this.step(control)));
    elementAt(".controls", HTMLElement, this.element).append(button);
    return button;
  }

  /** @returns {void} */
  listenToKeys() {
    this.board.tabIndex = 0;
    this.board.setAttribute("role", "application");
    this.element.addEventListener("keydown", (event) => {
      const control = this.table.controls.findIndex(({ key }) => key === event.key);
      if (event.ctrlKey || event.metaKey || event.altKey) {
        return;
      } else if (control >= 0) {
        this.report(this.step(control));
      } else if (event.key === "Backspace") {
        this.cutTo(this.moves.length - 1);
      } else {
        return;
      }
      event.preventDefault();
    });
  }

  /** A finger that scrolls the page makes no click, and so no move. @returns {void} */
  listenToPointer() {
    /** @type {number | null} The place that the pointer is held on. */
    let held = null;
    let hasDragged = false;
    this.board.addEventListener("pointerdown", (event) => {
      const mayDrag = this.isRoad && (event.pointerType === "mouse" || event.target === this.handle);
      held = mayDrag ? this.placeUnder(event) : null;
      hasDragged = false;
    });
    this.board.addEventListener("pointermove", (event) => {
      const place = this.placeUnder(event);
      if (held === null || event.buttons !== 1 || place < 0 || place === held) {
        return;
      }
      if (!hasDragged) {
        this.tap(held);
      }
      hasDragged = true;
      held = place;
      // A drag takes up only the last cell, so that a slip does not cut off half the road.
      const stops = this.visited();
      if (!stops.includes(place) || place === stops[stops.length - 2]) {
        this.report(this.tap(place) || this.roundCorner(place));
      }
    });
    this.board.addEventListener("click", (event) => {
      const place = this.placeUnder(event);
      if (!hasDragged && place >= 0) {
        this.report(this.tap(place));
      }
    });
  }

  /** @type {(event: MouseEvent) => number} It is -1 beside the board. */
  placeUnder(event) {
    const [left, top, width, height] = this.data.bounds;
    const box = this.board.getBoundingClientRect();
    const x = Math.floor(left + (width * (event.clientX - box.left)) / box.width) + 0.5;
    const y = Math.floor(top + (height * (event.clientY - box.top)) / box.height) + 0.5;
    return this.table.places.findIndex((place) => place[0] === x && place[1] === y);
  }

  /** @returns {State} */
  state() {
    const last = this.moves[this.moves.length - 1];
    return this.table.states[last ? last[1] : this.table.start];
  }

  /** @returns {number[]} The place at the start, and after each move. */
  visited() {
    return [this.table.start, ...this.moves.map(([, to]) => to)].map((state) => this.table.states[state][0]);
  }

  /** @returns {Move[]} Those that lead on from here. */
  options() {
    const [, isGoal, moves] = this.state();
    const visited = this.isRoad ? this.visited() : [];
    return isGoal ? [] : moves.filter(([, to]) => !visited.includes(this.table.states[to][0]));
  }

  /** @type {(control: number) => boolean} Says whether it could be done. */
  step(control) {
    const move = this.state()[2].find(([own]) => own === control);
    if (move && this.options().includes(move)) {
      this.moves.push(move);
      return true;
    }
    const isStepBack = move && this.isRoad && this.table.states[move[1]][0] === this.visited()[this.moves.length - 1];
    if (isStepBack) {
      this.moves.pop();
    }
    return isStepBack === true;
  }

  /** @type {(place: number) => boolean} A road goes straight on to it, or is cut back to it. */
  tap(place) {
    const before = this.moves.length;
    if (this.isRoad && this.visited().includes(place)) {
      this.moves.length = this.visited().indexOf(place);
      return true;
    }
    for (const [control] of this.options()) {
      do {
        const move = this.options().find(([own]) => own === control);
        if (!move) {
          break;
        }
        this.moves.push(move);
        if (move[3] === place) {
          return true;
        }
      } while (this.isRoad);
      this.moves.length = before;
    }
    return false;
  }

  /** @type {(place: number) => boolean} For a quick drag that has cut a corner. */
  roundCorner(place) {
    for (const first of this.options()) {
      this.moves.push(first);
      const second = this.options().find((move) => move[3] === place);
      if (second) {
        this.moves.push(second);
        return true;
      }
      this.moves.pop();
    }
    return false;
  }

  /** @type {(count: number) => void} */
  cutTo(count) {
    this.moves.length = Math.max(0, count);
    this.report(true);
  }

  /** @type {(wasDone: boolean) => void} */
  report(wasDone) {
    this.work.controls = this.moves.map(([control]) => control);
    this.changed(this.work.saysNoRoute && !wasDone);
    if (!wasDone && !this.isAnswered()) {
      say(this.status, words.noMove, "bad");
    }
  }

  /** @override @returns {void} */
  show() {
    super.show();
    const [place, isGoal] = this.state();
    const [x, y, name] = this.table.places[place];
    const cost = this.moves.reduce((sum, move) => sum + move[2], 0);
    const score = filled(this.table.score, cost);
    elementAt(".score", HTMLElement, this.element).textContent = score;
    const open = this.options().map(([control]) => control);
    this.buttons.forEach((button, control) => button.setAttribute("aria-disabled", String(!open.includes(control))));
    this.draw();
    this.place(this.handle, x, y, 1.4);
    this.handle.hidden = !this.isRoad;
    this.keepInView(x, y);
    if (this.work.saysNoRoute) {
      return;
    } else if (!isGoal) {
      say(this.status, filled(words.at, name));
    } else if (this.data.right) {
      this.judge(String(cost), words.best, words.notBest);
    } else {
      say(this.status, words.finished);
    }
  }

  /** @type {(x: number, y: number) => void} On an enlarged board. The page itself stays put. */
  keepInView(x, y) {
    const stage = elementAt(".stage", HTMLElement, this.element);
    const [left, top, width] = this.data.bounds;
    const cell = this.board.clientWidth / width;
    const across = (x - left) * cell;
    const down = (y - top) * cell;
    const margin = 1.6 * cell;
    stage.scrollLeft = Math.min(Math.max(stage.scrollLeft, across + margin - stage.clientWidth), across - margin);
    stage.scrollTop = Math.min(Math.max(stage.scrollTop, down + margin - stage.clientHeight), down - margin);
  }

  /** All that goes into it is a number. @returns {void} */
  draw() {
    /** @type {(place: number) => string} */
    const point = (place) => `${this.table.places[place][0]} ${this.table.places[place][1]}`;
    const visited = this.visited();
    let way = `M${point(visited[0])}`;
    let jumps = "";
    let signs = "";
    this.moves.forEach(([, , , tap, corners, ...via], index) => {
      way += [...via, tap].map((place) => `L${point(place)}`).join("");
      if (visited[index + 1] !== tap) {
        jumps += `M${point(tap)}L${point(visited[index + 1])}`;
        way += `M${point(visited[index + 1])}`;
      }
      for (let corner = 0; corner < corners; corner++) {
        signs += `<path class="corner" d="M${point(visited[index])}m${corner / 8} -0.19l0.19 0.19-0.19 0.19-0.19-0.19z"/>`;
      }
      if (!this.isRoad) {
        signs += `<g transform="translate(${point(tap)})"><circle class="stop" r="0.25"/>`;
        signs += `<text class="stop-number" font-size="15" y="5.4" transform="scale(0.02)">${index + 1}</text></g>`;
      }
    });
    let options = "";
    for (const tap of new Set(this.options().map((move) => move[3]))) {
      options += `<rect class="option" transform="translate(${point(tap)})" x="-0.44" y="-0.44" width="0.88" height="0.88" rx="0.14"/>`;
    }
    const width = this.isRoad ? 0.46 : 0.14;
    let road = `<path class="rim" stroke-width="${width + 0.08}" d="${way}"/><path class="way" stroke-width="${width}" d="${way}"/>`;
    road += this.isRoad ? `<path class="dashes" d="${way}"/>` : `<path class="jump" d="${jumps}"/>`;
    if (this.isRoad) {
      // The marks of the start and the goal lie in the picture below, and show through.
      const ends = this.table.states.filter(([place, isGoal]) => isGoal || place === visited[0]);
      const holes = ends.map(([place]) => `<circle r="0.35" fill="#000" transform="translate(${point(place)})"/>`);
      const [x, y, across, down] = this.data.bounds;
      const all = `x="${x}" y="${y}" width="${across}" height="${down}"`;
      const mask = `<mask id="ends-${this.number}" maskUnits="userSpaceOnUse" ${all}><rect ${all} fill="#fff"/>${holes.join("")}</mask>`;
      road = `${mask}<g mask="url(#ends-${this.number})">${road}</g>`;
    }
    const last = visited[visited.length - 1];
    const isMarked = this.isRoad ? this.moves.length === 0 || this.state()[1] : this.moves[this.moves.length - 1]?.[3] === last;
    const tip = isMarked ? "" : `<circle class="tip" r="0.2" transform="translate(${point(last)})"/>`;
    this.drawing.innerHTML = options + road + signs + tip;
  }

  /** @override @returns {boolean} */
  isAnswered() {
    return super.isAnswered() || this.state()[1] === 1;
  }

  /** @override @returns {string} */
  fields() {
    if (this.moves.length === 0 && !this.isAnswered()) {
      return "";
    }
    const items = this.isRoad
      ? this.visited().map((place) => this.table.places[place][2])
      : this.moves.map(([control]) => this.table.controls[control].label);
    return `answer: ${this.table.record}([${items.join(", ")}])`;
  }
}

/** A puzzle that is done by giving a number, with cells to work in. */
class CountCard extends Card {
  /**
   * @param {number} number
   * @param {PuzzleData} data
   * @param {WorkCell[]} cells
   */
  constructor(number, data, cells) {
    super(number, data);
    this.cells = cells;
    this.total = elementAt(".total", HTMLInputElement, this.element);
    this.total.value = this.work.total;
    this.total.addEventListener("input", () => {
      this.work.total = this.total.value;
      this.changed();
    });
    this.total.addEventListener("keydown", (event) => event.key === "Enter" && this.check());
    this.element.querySelector(".check")?.addEventListener("click", () => this.check());
    this.inputs = cells.map((_, index) => this.addInput(index));
  }

  /** @type {(index: number) => HTMLInputElement} */
  addInput(index) {
    const [row, column, name, isGoal] = this.cells[index];
    const key = `(${row}, ${column})`;
    const input = document.createElement("input");
    input.inputMode = "numeric";
    input.autocomplete = "off";
    input.maxLength = this.total.maxLength;
    input.setAttribute("aria-label", name);
    input.value = this.work.working[key] ?? "";
    const fit = () => input.style.setProperty("--length", String(Math.max(1, input.value.length)));
    fit();
    input.addEventListener("input", () => {
      fit();
      this.work.working[key] = input.value;
      if (isGoal) {
        this.work.total = this.total.value = input.value;
      }
      this.changed(this.work.saysNoRoute && !isGoal);
    });
    // Tab stops at one cell only, and the arrows go to the others.
    input.tabIndex = index === 0 ? 0 : -1;
    input.addEventListener("focus", () => {
      this.inputs.forEach((other) => (other.tabIndex = other === input ? 0 : -1));
      input.select();
    });
    input.addEventListener("keydown", (event) => {
      const next = this.inputs[this.neighbour(index, event.key)];
      if (next) {
        event.preventDefault();
        next.focus();
      }
    });
    this.place(input, column + 0.5, row + 0.5, 1);
    this.board.append(input);
    return input;
  }

  /** @type {(index: number, key: string) => number} It is -1 if the key leads to no cell. */
  neighbour(index, key) {
    const column = this.cells[index][1];
    const inColumn = [...this.cells.keys()].filter((other) => this.cells[other][1] === column);
    /** @type {Record<string, number | undefined>} */
    const targets = {
      Enter: index + 1,
      ArrowRight: index + 1,
      ArrowLeft: index - 1,
      ArrowDown: inColumn[inColumn.indexOf(index) + 1],
      ArrowUp: inColumn[inColumn.indexOf(index) - 1],
    };
    return targets[key] ?? -1;
  }

  /** @returns {void} */
  check() {
    if (this.work.saysNoRoute) {
      return;
    } else if (!digitsOf(this.work.total)) {
      say(this.status, words.notANumber, "bad");
    } else if (this.data.right) {
      this.judge(digitsOf(this.work.total), words.right, words.wrong);
    }
  }

  /** @override @returns {void} */
  show() {
    super.show();
    if (this.work.total.trim() && !this.isAnswered()) {
      say(this.status, words.notANumber, "bad");
    }
  }

  /** @override @returns {boolean} */
  isAnswered() {
    return super.isAnswered() || digitsOf(this.work.total) !== "";
  }

  /** @override @returns {string} */
  fields() {
    if (!this.work.total.trim()) {
      return "";
    }
    const working = [];
    for (const [index, [row, column]] of this.cells.entries()) {
      const digits = digitsOf(this.inputs[index].value);
      if (digits) {
        working.push(`((${row}, ${column}), "${digits}")`);
      }
    }
    const count = `answer: Count(${quoted(this.work.total.trim())})`;
    return working.length > 0 ? `${count}, working: [${working.join(", ")}]` : count;
  }
}

/** @type {Map<number, Card>} By the number of the puzzle. One is made when it is first shown. */
const cards = new Map();

/** @type {(number: number) => Card} */
function cardOf(number) {
  let card = cards.get(number);
  if (!card) {
    /** @type {PuzzleData} */
    const data = JSON.parse(elementAt(`#data-${number}`, HTMLElement).textContent ?? "");
    card = data.table ? new MovesCard(number, data, data.table) : new CountCard(number, data, data.cells ?? []);
    cards.set(number, card);
    card.show();
  }
  return card;
}

/** @returns {number} It is 0 until one that has a puzzle is typed. */
function studentNumber() {
  const number = Number(digitsOf(elementAt("#number", HTMLInputElement).value));
  return number <= page.puzzles.length ? number : 0;
}

/** @returns {Card[]} Those that this student is to do. */
function ownCards() {
  if (!page.isOneEach) {
    return page.puzzles.map(cardOf);
  }
  return studentNumber() > 0 ? [cardOf(page.puzzles[studentNumber() - 1])] : [];
}

/** @returns {void} */
function showProgress() {
  const own = ownCards();
  const done = own.filter((card) => card.isAnswered()).length;
  elementAt("#answered", HTMLElement).textContent = filled(words.answered, done, Math.max(1, own.length));
  // What was handed in before is no longer all of the work.
  elementAt("#text", HTMLElement).hidden = true;
  say(elementAt("#sent", HTMLElement), "");
}

/** @returns {void} */
function showOwnPuzzle() {
  const own = ownCards();
  for (const card of cards.values()) {
    card.element.hidden = !own.includes(card);
  }
  say(elementAt("#number-status", HTMLElement), own.length > 0 ? "" : filled(words.needsNumber, page.puzzles.length));
}

/** @returns {string} On one line, for a form. It is empty, and the page says why, if something is missing. */
function handIn() {
  const name = elementAt("#student", HTMLInputElement);
  const status = elementAt("#sent", HTMLElement);
  if (page.isOneEach && studentNumber() === 0) {
    say(status, filled(words.needsNumber, page.puzzles.length), "bad");
    elementAt("#number", HTMLElement).focus();
    return "";
  }
  if (!name.value.trim()) {
    say(status, words.needsName, "bad");
    name.focus();
    return "";
  }
  const number = page.isOneEach ? `number: ${studentNumber()}, ` : "";
  const attempts = ownCards().map((card) => card.attempt()).filter(Boolean);
  return `(version: 2, student: ${quoted(name.value.trim())}, ${number}attempts: [${attempts.join(", ")}])`;
}

/** @returns {void} */
function download() {
  const text = handIn();
  if (!text) {
    return;
  }
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([`${text}\n`], { type: "text/plain;charset=utf-8" }));
  const name = `${document.title.slice(0, 30)} - ${elementAt("#student", HTMLInputElement).value.trim().slice(0, 30)}`;
  link.download = `${name.replace(/[^\p{L}\p{N} -]/gu, "_")}.txt`;
  link.click();
  say(elementAt("#sent", HTMLElement), words.downloaded, "good");
}

/** The text is shown too, for a browser that will not copy it. @returns {Promise<void>} */
async function copy() {
  const text = handIn();
  if (!text) {
    return;
  }
  const area = elementAt("#text", HTMLTextAreaElement);
  area.value = text;
  area.hidden = false;
  try {
    await navigator.clipboard.writeText(text);
    say(elementAt("#sent", HTMLElement), words.copied, "good");
  } catch {
    area.select();
    say(elementAt("#sent", HTMLElement), words.notCopied);
  }
}

/** @type {(id: string, then: () => void) => void} */
function keepField(id, then) {
  const field = elementAt(`#${id}`, HTMLInputElement);
  field.value = store.read(id);
  field.addEventListener("input", () => {
    store.write(id, field.value);
    then();
    showProgress();
  });
  then();
}

/** @returns {void} */
function start() {
  store.write("opened", "yes");
  keepField("student", () => {});
  if (page.isOneEach) {
    keepField("number", showOwnPuzzle);
  }
  showProgress();
  elementAt("#download", HTMLElement).addEventListener("click", download);
  elementAt("#copy", HTMLElement).addEventListener("click", copy);
  elementAt("#erase", HTMLElement).addEventListener("click", () => {
    if (confirm(words.erase)) {
      store.erase();
      location.reload();
    }
  });
}

if (page.puzzles.length > 0) {
  start();
}
