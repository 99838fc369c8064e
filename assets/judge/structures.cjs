// The queues and heaps that LeetCode supplies unasked. They do what the `@datastructures-js`
// packages of these names document, and a test holds them to those packages.
"use strict";

/** @template T @typedef {(a: T, b: T) => number} Compare */
/** @template T @typedef {((value: T) => any) | {compare: Compare<T>} | null} Order */

/** @template T */
class Deque {
  /** @type {Map<number, T>} By places that run from `#first` upwards. */
  #items = new Map();
  #first = 0;

  /** @param {T[]} [items] */
  constructor(items) {
    for (const item of Array.isArray(items) ? items : []) {
      this.pushBack(item);
    }
  }
  /** @param {unknown[]} items */
  static fromArray(items) { return new Deque(items); }
  /** @param {T} item */
  pushFront(item) { this.#items.set(--this.#first, item); return this; }
  /** @param {T} item */
  pushBack(item) { this.#items.set(this.#first + this.size(), item); return this; }
  popFront() { return this.isEmpty() ? null : this.#take(this.#first++); }
  popBack() { return this.isEmpty() ? null : this.#take(this.#first + this.size() - 1); }
  front() { return this.isEmpty() ? null : this.#items.get(this.#first); }
  back() { return this.isEmpty() ? null : this.#items.get(this.#first + this.size() - 1); }
  size() { return this.#items.size; }
  isEmpty() { return this.size() === 0; }
  clear() { this.#items.clear(); }
  toArray() { return Array.from({ length: this.size() }, (_, index) => this.#items.get(this.#first + index)); }
  clone() { return new Deque(this.toArray()); }
  /** @param {number} place */
  #take(place) {
    const item = this.#items.get(place);
    this.#items.delete(place);
    return item;
  }
}

/** @template T */
class Queue {
  #items;

  /** @param {T[]} [items] */
  constructor(items) { this.#items = new Deque(items); }
  /** @param {unknown[]} items */
  static fromArray(items) { return new Queue(items); }
  /** @param {T} item */
  enqueue(item) { this.#items.pushBack(item); return this; }
  /** @param {T} item */
  push(item) { return this.enqueue(item); }
  dequeue() { return this.#items.popFront(); }
  pop() { return this.dequeue(); }
  front() { return this.#items.front(); }
  back() { return this.#items.back(); }
  /** @param {any} wanted An item, or a test for one. */
  contains(wanted) { return this.toArray().some(typeof wanted === "function" ? wanted : (item) => item === wanted); }
  size() { return this.#items.size(); }
  isEmpty() { return this.#items.isEmpty(); }
  clear() { this.#items.clear(); }
  toArray() { return this.#items.toArray(); }
  clone() { return new Queue(this.toArray()); }
}

/** @template T */
class Heap {
  #compare;
  /** @type {T[]} No item comes after either of its two children. */
  #items;

  /** @param {Compare<T>} compare @param {T[]} [items] It is used as it is, and not copied. */
  constructor(compare, items) {
    if (typeof compare !== "function") {
      throw new TypeError("This heap or queue needs a function that compares two items");
    }
    this.#compare = compare;
    this.#items = Array.isArray(items) ? items : [];
    this.fix();
  }
  /** @param {any[]} items @param {any} order */
  static heapify(items, order) { return new this(order, items); }
  /** @param {any[]} items @param {any} order */
  static isHeapified(items, order) { return new this(order, items).isValid(); }

  /** @param {T} item */
  insert(item) {
    let at = this.#items.push(item) - 1;
    while (at > 0 && this.#isAfter((at - 1) >> 1, at)) {
      this.#swap((at - 1) >> 1, at);
      at = (at - 1) >> 1;
    }
    return this;
  }
  extractRoot() {
    if (this.isEmpty()) {
      return null;
    }
    this.#swap(0, this.size() - 1);
    const root = /** @type {T} */ (this.#items.pop());
    this.#sink(0);
    return root;
  }
  /** @param {T} item */
  push(item) { return this.insert(item); }
  pop() { return this.extractRoot(); }
  root() { return this.isEmpty() ? null : this.#items[0]; }
  top() { return this.root(); }
  leaf() { return this.isEmpty() ? null : this.#items.reduce((a, b) => (this.#compare(b, a) > 0 ? b : a)); }
  size() { return this.#items.length; }
  isEmpty() { return this.size() === 0; }
  clear() { this.#items = []; }
  toArray() { return [...this.#items]; }
  clone() { return new Heap(this.#compare, this.toArray()); }
  isValid() { return this.#items.every((_, at) => at === 0 || !this.#isAfter((at - 1) >> 1, at)); }
  /** It leaves the root last, and is no heap again until `fix`. */
  sort() { return this.#items.sort((a, b) => this.#compare(b, a)); }
  fix() {
    for (let at = (this.size() >> 1) - 1; at >= 0; at--) {
      this.#sink(at);
    }
    return this;
  }
  /** It empties the heap. @returns {Generator<T>} */
  *[Symbol.iterator]() {
    for (let left = this.size(); left > 0; left--) {
      yield /** @type {T} */ (this.pop());
    }
  }
  /** @param {number} a @param {number} b */
  #isAfter(a, b) { return this.#compare(this.#items[a], this.#items[b]) > 0; }
  /** @param {number} a @param {number} b */
  #swap(a, b) { [this.#items[a], this.#items[b]] = [this.#items[b], this.#items[a]]; }
  /** @param {number} at */
  #sink(at) {
    while (2 * at + 1 < this.size()) {
      let child = 2 * at + 1;
      if (child + 1 < this.size() && this.#isAfter(child, child + 1)) {
        child++;
      }
      if (!this.#isAfter(at, child)) {
        return;
      }
      this.#swap(at, child);
      at = child;
    }
  }
}

/**
 * @template T
 * @param {Order<T> | undefined} order
 * @returns {Compare<T>}
 */
function leastFirst(order) {
  if (typeof order === "function") {
    return (a, b) => (order(a) > order(b) ? 1 : -1);
  } else if (typeof order?.compare === "function") {
    return order.compare;
  } else if (order) {
    throw new TypeError("This heap or queue needs a function that gives an item's priority");
  }
  return (a, b) => (a > b ? 1 : -1);
}

/**
 * @template T
 * @param {Order<T> | undefined} order
 * @returns {Compare<T>}
 */
function greatestFirst(order) {
  const compare = leastFirst(order);
  // A queue that is given a whole comparison keeps to it, whatever its own name says.
  return order && typeof order === "object" ? compare : (a, b) => compare(b, a);
}

/** @template T @extends {Heap<T>} */
class MinHeap extends Heap {
  /** @param {Order<T>} [order] @param {T[]} [items] */
  constructor(order, items) { super(leastFirst(order), items); }
}

/** @template T @extends {Heap<T>} */
class MaxHeap extends Heap {
  /** @param {Order<T>} [order] @param {T[]} [items] */
  constructor(order, items) { super(greatestFirst(order), items); }
}

/** @template T */
class PriorityQueue {
  #heap;

  /** @param {Compare<T>} compare @param {T[]} [items] */
  constructor(compare, items) { this.#heap = new Heap(compare, items); }
  /** @param {any[]} items @param {any} order */
  static fromArray(items, order) { return new this(order, items); }
  /** @param {T} item */
  enqueue(item) { this.#heap.insert(item); return this; }
  /** @param {T} item */
  push(item) { return this.enqueue(item); }
  dequeue() { return this.#heap.extractRoot(); }
  pop() { return this.dequeue(); }
  front() { return this.#heap.root(); }
  back() { return this.#heap.leaf(); }
  /** @param {(item: T) => boolean} test */
  contains(test) { return this.#heap.toArray().some((item) => test(item)); }
  /** @param {(item: T) => boolean} test */
  remove(test) {
    const removed = [];
    for (const item of [...this.#heap]) {
      if (test(item)) {
        removed.push(item);
      } else {
        this.enqueue(item);
      }
    }
    return removed;
  }
  size() { return this.#heap.size(); }
  isEmpty() { return this.#heap.isEmpty(); }
  clear() { this.#heap.clear(); }
  fix() { this.#heap.fix(); return this; }
  toArray() { return [...this.#heap.clone()]; }
  /** It empties the queue. */
  [Symbol.iterator]() { return this.#heap[Symbol.iterator](); }
}

/** @template T @extends {PriorityQueue<T>} */
class MinPriorityQueue extends PriorityQueue {
  /** @param {Order<T>} [order] @param {T[]} [items] */
  constructor(order, items) { super(leastFirst(order), items); }
}

/** @template T @extends {PriorityQueue<T>} */
class MaxPriorityQueue extends PriorityQueue {
  /** @param {Order<T>} [order] @param {T[]} [items] */
  constructor(order, items) { super(greatestFirst(order), items); }
}

module.exports = { Deque, Queue, Heap, MinHeap, MaxHeap, PriorityQueue, MinPriorityQueue, MaxPriorityQueue };
