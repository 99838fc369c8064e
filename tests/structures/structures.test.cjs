// Holds our queues and heaps to the packages that LeetCode supplies, on the same random calls.
"use strict";
const assert = require("node:assert/strict");
const { test } = require("node:test");

const ours = require("../../assets/judge/structures.cjs");

const theirs = {
  ...require("@datastructures-js/deque"),
  ...require("@datastructures-js/heap"),
  ...require("@datastructures-js/priority-queue"),
  ...require("@datastructures-js/queue"),
};

const LOOKS = ["size", "isEmpty"];
const QUEUE = [...LOOKS, "enqueue", "push", "dequeue", "pop", "front", "toArray"];
const HEAP = [...LOOKS, "insert", "push", "extractRoot", "pop", "root", "top", "isValid"];
const byCost = (a, b) => a.cost - b.cost;
const costOf = (item) => item.cost;

const CASES = [
  ["Queue", [], [...QUEUE, "back"]],
  ["Deque", [], [...LOOKS, "pushFront", "pushBack", "popFront", "popBack", "front", "back", "toArray"]],
  ["PriorityQueue", [byCost], [...QUEUE, "back"]],
  ["MinPriorityQueue", [costOf], [...QUEUE, "back"]],
  ["MaxPriorityQueue", [costOf], [...QUEUE, "back"]],
  ["MinPriorityQueue", [{ compare: byCost }], QUEUE],
  ["MaxPriorityQueue", [{ compare: byCost }], QUEUE],
  ["Heap", [byCost], [...HEAP, "leaf"]],
  ["MinHeap", [costOf], [...HEAP, "leaf"]],
  ["MaxHeap", [costOf], [...HEAP, "leaf"]],
];

for (const [name, order, methods] of CASES) {
  test(`${name}(${order.map((one) => typeof one)}) does what the package does`, () => {
    let seed = 1;
    const random = () => (seed = (seed * 48271) % 2147483647);
    const pair = [new ours[name](...order), new theirs[name](...order)];
    for (let call = 0; call < 3000; call++) {
      const method = methods[random() % methods.length];
      const item = { cost: random() };
      const [got, expected] = pair.map((structure) => {
        const result = structure[method](item);
        return result === structure || /^(push|insert|enqueue)/.test(method) ? "added" : result;
      });
      assert.deepEqual(got, expected, `${method}, call ${call}`);
    }
  });
}

test("they are made from arrays, and hold plain numbers, as the packages do", () => {
  const uses = [
    (from) => from.Queue.fromArray([3, 1, 2]).toArray(),
    (from) => new from.Deque([3, 1, 2]).popBack(),
    (from) => from.MinPriorityQueue.fromArray([3, 1, 2]).toArray(),
    (from) => [...from.MaxPriorityQueue.fromArray([3, 1, 2])],
    (from) => from.PriorityQueue.fromArray([3, 1, 2], (a, b) => b - a).remove((item) => item > 1),
    (from) => from.MinPriorityQueue.fromArray([3, 1, 2]).contains((item) => item === 2),
    (from) => from.MinHeap.heapify([3, 1, 2]).sort(),
    (from) => new from.MinPriorityQueue().enqueue(5).enqueue(4).dequeue(),
  ];
  for (const use of uses) {
    assert.deepEqual(use(ours), use(theirs), String(use));
  }
});
