import random


def parity(board: list[int], width: int) -> int:
    tiles = [tile for tile in board if tile != 0]
    inversions = sum(b < a for i, a in enumerate(tiles) for b in tiles[i + 1 :])
    gap_row = board.index(0) // width
    return (inversions + (gap_row if width % 2 == 0 else 0)) % 2


def is_solvable(board: list[int], goal: list[int], width: int) -> bool:
    if 0 not in board:
        raise ValueError("write the gap as 0")
    if width not in range(2, len(board) // 2 + 1) or len(board) % width != 0:
        raise ValueError("the width must give whole rows, at least 2×2")
    if sorted(board) != sorted(goal) or len(set(board)) < len(board):
        raise ValueError("the board must have each of the goal's tiles once")
    return parity(board, width) == parity(goal, width)


def shuffled(goal: list[int], width: int) -> list[int]:
    while True:
        board = random.sample(goal, len(goal))
        if is_solvable(board, goal, width):
            return board
