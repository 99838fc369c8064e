// LeetCode supplies Queue unasked.
function snakesAndLadders(board: number[][]): number {
    const jump: number[] = [-1, ...[...board].reverse().flatMap((row, up) => (up % 2 ? [...row].reverse() : row))];
    const last = jump.length - 1;
    const rolls = new Map<number, number>([[1, 0]]);
    const squares = new Queue<number>([1]);
    while (!squares.isEmpty()) {
        const square = squares.dequeue();
        for (let land = square + 1; land <= Math.min(square + 6, last); land++) {
            const rest = jump[land] < 0 ? land : jump[land];
            if (!rolls.has(rest)) {
                rolls.set(rest, rolls.get(square)! + 1);
                squares.enqueue(rest);
            }
        }
    }
    return rolls.get(last) ?? -1;
}
