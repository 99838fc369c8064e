// Exports a page, does it in Chromium as a student would, and marks what is handed in.
// `cargo test` runs this with PATHBOARD and BROWSER set to the two programs.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

const WORKBOOK = "tests/format-2/homework.ron";
const ALL_BEST = ["not-set", "best", "best", "best", "best"];
const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };
const folder = mkdtempSync(join(tmpdir(), "pathboard-"));
let browser;
let files = 0;

before(async () => {
  browser = await chromium.launch({ executablePath: process.env.BROWSER });
});

after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

function pathboard(words, language = "en") {
  const env = { ...process.env, PATHBOARD_LANG: language };
  return execFileSync(process.env.PATHBOARD, words, { env, encoding: "utf8", stdio: "pipe" });
}

function exported(flags = [], language = "en", workbook = WORKBOOK) {
  const file = join(folder, `${files++}.html`);
  pathboard(["export", workbook, "-o", file, ...flags], language);
  return pathToFileURL(file).href;
}

/** The test fails if the page asks for anything, or has an error. */
async function visit(url, options, steps, prepare) {
  const context = await browser.newContext(options);
  if (prepare) {
    await context.addInitScript(prepare);
  }
  const page = await context.newPage();
  const trouble = [];
  page.on("request", (request) => /^(file:.*\.html|data:.*|blob:.*)$/.test(request.url()) || trouble.push(request.url()));
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("console", (message) => trouble.push(message.text()));
  await page.goto(url);
  await steps(page);
  await context.close();
  assert.deepEqual(trouble, []);
}

/** Where the middle of a cell is on the screen. */
async function spot(page, puzzle, row, column) {
  const board = page.locator(`#puzzle-${puzzle} .board`);
  await board.evaluate((element) => element.scrollIntoView({ block: "center" }));
  const [left, top, width, height] = JSON.parse(await page.locator(`#data-${puzzle}`).textContent()).bounds;
  const box = await board.boundingBox();
  return [box.x + (box.width * (column + 0.5 - left)) / width, box.y + (box.height * (row + 0.5 - top)) / height];
}

async function marksOfDownload(page, press) {
  const [download] = await Promise.all([page.waitForEvent("download"), press()]);
  return JSON.parse(pathboard(["mark", WORKBOOK, await download.path(), "--json"]));
}

async function marksOfCopy(page) {
  await page.click("#copy");
  const file = join(folder, `${files++}.txt`);
  writeFileSync(file, await page.inputValue("#text"));
  return JSON.parse(pathboard(["mark", WORKBOOK, file, "--json"]));
}

const results = (marked) => marked.marks.map((mark) => mark.result);
const status = (page, puzzle) => page.textContent(`#puzzle-${puzzle} .status`);

test("by touch on a phone, with a reload before handing in", () =>
  visit(exported([], "ko"), PHONE, async (page) => {
    const tap = async (...cell) => page.touchscreen.tap(...(await spot(page, ...cell)));
    for (const [row, column] of [[2, 1], [2, 0], [0, 0], [3, 3], [0, 5], [4, 5]]) {
      await tap(2, row, column);
    }
    await tap(3, 2, 2);
    await page.keyboard.type("3");
    for (const [row, column] of [[5, 1], [3, 4], [3, 1], [0, 0]]) {
      await tap(4, row, column);
    }
    await page.tap("#puzzle-5 .no-route");
    const name = "=1+1 “김\" </script> \\";
    await page.fill("#student", name);

    await page.reload();
    assert.equal(await page.textContent("#puzzle-2 .score"), "₩2,100");
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    const marked = await marksOfDownload(page, () => page.tap("#download"));
    assert.deepEqual(results(marked), ALL_BEST);
    assert.equal(marked.student, name);
  }));

test("a finger drags the end of the road", () =>
  visit(exported(), PHONE, async (page) => {
    const touch = await page.context().newCDPSession(page);
    for (const [type, row, column] of [["touchStart", 2, 0], ["touchMove", 1, 0], ["touchMove", 0, 0], ["touchMove", 0, 2]]) {
      const [x, y] = await spot(page, 2, row, column);
      await touch.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
    }
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await page.locator("#puzzle-2 .score", { hasText: "₩900" }).waitFor({ timeout: 5000 });
  }));

test("by keyboard alone", () =>
  visit(exported(), {}, async (page) => {
    const press = async (keys) => {
      for (const key of keys.split(" ")) {
        await page.keyboard.press(key);
      }
    };
    const tabTo = async (selector) => {
      for (let tabs = 0; !(await page.evaluate((wanted) => document.activeElement.matches(wanted), selector)); tabs++) {
        assert.ok(tabs < 30, `Tab never comes to ${selector}`);
        await page.keyboard.press("Tab");
      }
    };
    await tabTo("#puzzle-2 .board");
    await press("ArrowRight ArrowRight ArrowLeft ArrowDown ArrowUp ArrowUp ArrowRight Backspace");
    await press(`${"ArrowRight ".repeat(5)}${"ArrowDown ".repeat(4)}ArrowLeft`);
    await tabTo("#puzzle-3 .board input");
    await press("1 ArrowDown 1 Enter 1 ArrowDown ArrowRight 3");
    await tabTo("#puzzle-4 .board");
    await press("1 6 Backspace 2 1 1 1");
    await tabTo("#puzzle-5 .no-route");
    await press("Space");
    await tabTo("#student");
    await page.keyboard.type("Keys");
    await tabTo("#download");
    assert.deepEqual(results(await marksOfDownload(page, () => press("Enter"))), ALL_BEST);
  }));

test("by mouse as practice, where nothing can be stored", () =>
  visit(
    exported(["--practice"]),
    { colorScheme: "dark" },
    async (page) => {
      assert.match(await page.textContent("#storage"), /cannot keep/);
      await page.mouse.move(...(await spot(page, 2, 2, 0)));
      await page.mouse.down();
      for (const [row, column] of [[2, 1], [3, 2], [4, 2], [4, 5]]) {
        await page.mouse.move(...(await spot(page, 2, row, column)));
      }
      await page.mouse.up();
      assert.match(await status(page, 2), /there is a better way/);
      for (const [total, said] of [["3", /is right/], ["4", /not right/]]) {
        await page.fill("#puzzle-3 .total", total);
        await page.click("#puzzle-3 .check");
        assert.match(await status(page, 3), said);
      }
      await page.mouse.click(...(await spot(page, 4, 5, 1)));
      await page.getByRole("button", { name: "Roll 2" }).click();

      await page.click("#copy");
      assert.match(await page.textContent("#sent"), /name first/);
      await page.fill("#student", "Mouse");
      const marked = await marksOfCopy(page);
      assert.deepEqual(results(marked), ["not-set", "finished", "wrong", "unfinished", "not-tried"]);
      assert.equal(marked.marks[1].got, 2700);
    },
    () => Object.defineProperty(window, "localStorage", { get: () => { throw new Error("forbidden"); } }),
  ));

test("a number picks the one puzzle that counts", () =>
  visit(exported(["--one-each"]), {}, async (page) => {
    const shown = () => page.locator("section[id]:visible").evaluateAll((cards) => cards.map((card) => card.id));
    await page.fill("#number", "4");
    await page.click("#puzzle-5 .no-route");
    await page.fill("#number", "5");
    assert.deepEqual(await shown(), []);
    await page.fill("#number", "2");
    assert.deepEqual(await shown(), ["puzzle-3"]);
    await page.fill("#puzzle-3 .total", "3");
    await page.fill("#student", "Two");
    assert.deepEqual(results(await marksOfCopy(page)), ["not-set", "not-set", "best", "not-set", "not-set"]);
  }));

test("words stay text, and another homework keeps its own work", () =>
  visit(exported(), {}, async (page) => {
    assert.equal(await page.textContent("h1"), "Week 3 </script><img src=x onerror=alert(1)>");
    assert.equal(await page.textContent(".caption"), "<!-- </script> & 길");
    assert.equal(await page.textContent("#name-2"), '2. "><b>Road</b>');
    await page.fill("#puzzle-3 .total", "3");

    const other = join(folder, "other.ron");
    writeFileSync(other, readFileSync(WORKBOOK, "utf8").replace(".+.", "..."));
    await page.goto(exported([], "en", other));
    assert.equal(await page.inputValue("#puzzle-3 .total"), "");
    await page.goto(exported());
    assert.equal(await page.inputValue("#puzzle-3 .total"), "3");
  }));
