var snakesAndLadders = function (board) {
    const jump = [-1, ...[...board].reverse().flatMap((row, up) => (up % 2 ? [...row].reverse() : row))];
    const last = jump.length - 1, rolls = new Map([[1, 0]]);
    for (const [square, count] of rolls)
        for (let land = square + 1; land <= Math.min(square + 6, last); land++) {
            const rest = jump[land] < 0 ? land : jump[land];
            if (!rolls.has(rest)) rolls.set(rest, count + 1);
        }
    return rolls.get(last) ?? -1;
};
