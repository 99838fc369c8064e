// Calls a submission on each board of standard input, and writes a line for each to the answers file.
"use strict";
const fs = require("fs");
const vm = require("vm");

const [source, name, takesSize, answersPath] = process.argv.slice(2);

// LeetCode supplies these queues unasked. A submission's own class of the same name hides one.
class Queue {
  constructor(items = []) { this.items = [...items]; this.first = 0; }
  enqueue(item) { this.items.push(item); return this; }
  dequeue() { return this.isEmpty() ? null : this.items[this.first++]; }
  push(item) { return this.enqueue(item); }
  pop() { return this.dequeue(); }
  front() { return this.isEmpty() ? null : this.items[this.first]; }
  size() { return this.items.length - this.first; }
  isEmpty() { return this.size() === 0; }
}
// The judge's boards are small, so a sorted list serves for a heap.
class PriorityQueue extends Queue {
  constructor(compare) { super(); this.compare = compare; }
  enqueue(item) {
    let at = this.items.length;
    while (at > this.first && this.compare(item, this.items[at - 1]) < 0) at--;
    this.items.splice(at, 0, item);
    return this;
  }
}
const ordered = (sign) => class extends PriorityQueue {
  constructor(key = (item) => item) { super((a, b) => sign * (key(a) - key(b))); }
};
Object.assign(globalThis, { Queue, PriorityQueue, MinPriorityQueue: ordered(1), MaxPriorityQueue: ordered(-1) });
Object.assign(globalThis, { require, module: { exports: {} }, exports: {} });

try {
  const numbers = fs.readFileSync(0, "utf8").split(/\s+/).filter(Boolean).map(Number);
  vm.runInThisContext(fs.readFileSync(source, "utf8"), { filename: source });
  const solve = vm.runInThisContext(
    `typeof Solution === "function" ? (...values) => new Solution().${name}(...values) : ${name}`,
    { displayErrors: false },
  );
  const answers = fs.openSync(answersPath, "w");
  fs.writeSync(answers, "ready\n");
  for (let at = 0; at < numbers.length; ) {
    const rows = numbers[at++];
    const columns = numbers[at++];
    const board = Array.from({ length: rows }, () => numbers.slice(at, (at += columns)));
    const answer = takesSize === "1" ? solve(rows, columns, board) : solve(board);
    fs.writeSync(answers, String(answer).replace(/\n/g, " ") + "\n");
  }
} catch (error) {
  const isOurs = (line) => /^\s+at /.test(line) && !line.includes(source);
  console.error(String(error?.stack ?? error).split("\n").filter((line) => !isOurs(line)).join("\n"));
  process.exitCode = 1;
}
