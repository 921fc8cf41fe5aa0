/** @type {(board: number[], width: number) => number} */
function parity(board, width) {
  const tiles = board.filter((tile) => tile !== 0);
  const inversions = tiles.flatMap((a, i) => tiles.slice(i + 1).filter((b) => b < a));
  const gapRow = Math.floor(board.indexOf(0) / width);
  return (inversions.length + (width % 2 === 0 ? gapRow : 0)) % 2;
}

/** @type {(board: number[], goal: number[], width: number) => boolean} */
export function isSolvable(board, goal, width) {
  if (!board.includes(0)) throw new RangeError("write the gap as 0");
  const rows = board.length / width;
  if (![width, rows].every((side) => Number.isInteger(side) && side >= 2)) {
    throw new RangeError("the width must give whole rows, at least 2×2");
  }
  const isShuffle = board.length === goal.length && board.every((tile) => goal.includes(tile));
  if (!isShuffle || new Set(board).size < board.length) {
    throw new RangeError("the board must have each of the goal's tiles once");
  }
  return parity(board, width) === parity(goal, width);
}

/** @type {(goal: number[], width: number) => number[]} */
export function shuffled(goal, width) {
  const left = [...goal];
  const draw = () => left.splice(Math.floor(Math.random() * left.length), 1)[0];
  const board = goal.map(draw);
  return isSolvable(board, goal, width) ? board : shuffled(goal, width);
}
