// Packs each download as a release would. This system's program stands in for those of Windows and macOS.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";

const folder = mkdtempSync(join(tmpdir(), "pathboard "));
copyFileSync(process.env.PATHBOARD, join(folder, "pathboard"));
writeFileSync(join(folder, "pathboard.exe"), "windowed");
writeFileSync(join(folder, "pathboard-console.exe"), "console");
after(() => rmSync(folder, { recursive: true }));

function unpacked(triple) {
  const download = execFileSync("scripts/pack", [triple, folder, folder], { encoding: "utf8" }).trim();
  const into = join(folder, triple);
  mkdirSync(into);
  execFileSync("python3", ["-m", download.endsWith(".zip") ? "zipfile" : "tarfile", "--extract", download, into]);
  return join(into, readdirSync(into)[0]);
}

function assertNotices(file, triple) {
  const notices = readFileSync(file, "utf8");
  for (const text of ["Permission is hereby granted", "SIL OPEN FONT LICENSE"]) {
    assert.ok(notices.includes(text), text);
  }
  const tree = ["tree", "--locked", "--edges", "normal,no-proc-macro", "--prefix", "none", "--target", triple];
  const crates = [...execFileSync("cargo", tree, { encoding: "utf8" }).matchAll(/^(?!pathboard )(\S+) v(\S+)/gm)];
  assert.ok(crates.some(([, name]) => name === "egui"));
  for (const [, name, version] of crates) {
    assert.ok(notices.includes(`\n${name} ${version} `), `${name} ${version} has no notice. Run scripts/notices.`);
  }
}

test("every crate of the browser version has a notice", () => {
  assertNotices("licences/crates.txt", "wasm32-unknown-unknown");
});

test("the Linux download runs where it is unpacked", () => {
  const prefix = unpacked("x86_64-unknown-linux-gnu");
  const documents = join(prefix, "share/doc/pathboard");
  const answer = execFileSync(join(prefix, "bin/pathboard"), ["solve", "saves/examples/race-judge-2.ron"], { cwd: documents, encoding: "utf8" });
  assert.match(answer, /^3800\n/);
  assertNotices(join(documents, "NOTICES.txt"), "x86_64-unknown-linux-gnu");
});

test("the macOS download is an app that has the files it names", () => {
  const contents = join(unpacked("aarch64-apple-darwin"), "Contents");
  const asJson = "import json, plistlib, sys; print(json.dumps(plistlib.load(open(sys.argv[1], 'rb'))))";
  const info = JSON.parse(execFileSync("python3", ["-c", asJson, join(contents, "Info.plist")]));
  assert.match(info.CFBundleVersion, /^\d+\.\d+\.\d+$/);
  assert.ok(existsSync(join(contents, "MacOS", info.CFBundleExecutable)));
  assert.ok(existsSync(join(contents, "Resources", info.CFBundleIconFile)));
  assertNotices(join(contents, "Resources/NOTICES.txt"), "aarch64-apple-darwin");
});

test("the Windows download has the console program beside the windowed one", () => {
  const top = unpacked("x86_64-pc-windows-msvc");
  assert.equal(readFileSync(join(top, "pathboard.com"), "utf8"), "console");
  assert.equal(readFileSync(join(top, "pathboard.exe"), "utf8"), "windowed");
  assertNotices(join(top, "NOTICES.txt"), "x86_64-pc-windows-msvc");
});
