import random


def parity(board: list[int], width: int) -> int:
    if 0 not in board:
        raise ValueError("write the gap as 0")
    tiles = [tile for tile in board if tile != 0]
    inversions = sum(b < a for i, a in enumerate(tiles) for b in tiles[i + 1 :])
    gap_row = board.index(0) // width
    return (inversions + (gap_row if width % 2 == 0 else 0)) % 2


def is_solvable(board: list[int], goal: list[int], width: int) -> bool:
    return parity(board, width) == parity(goal, width)


def shuffled(goal: list[int], width: int) -> list[int]:
    while True:
        board = random.sample(goal, len(goal))
        if is_solvable(board, goal, width):
            return board
