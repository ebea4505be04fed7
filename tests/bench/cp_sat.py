"""Gives OR-Tools CP-SAT the board that is pictured on standard input.

The arguments are the number of colours and the time limit. It prints a verdict, and the seconds
that solving took, without those for starting Python or building the model.
"""

import sys
import time
from collections import defaultdict

from ortools.sat.python import cp_model


def model_of(rows: list[str], colours: int) -> cp_model.CpModel:
    model = cp_model.CpModel()
    lines: dict[tuple[str, int, int], list[cp_model.IntVar]] = defaultdict(list)
    for colour in range(colours):
        for row, squares in enumerate(rows):
            for column, square in enumerate(squares):
                if square == ".":
                    queen = model.new_bool_var("")
                    lines["row", colour, row].append(queen)
                    lines["column", colour, column].append(queen)
                    lines["slash", colour, row + column].append(queen)
                    lines["backslash", colour, row - column].append(queen)
                    lines["square", row, column].append(queen)
        for line in range(len(rows)):
            model.add_exactly_one(lines.pop(("row", colour, line), []))
            model.add_exactly_one(lines.pop(("column", colour, line), []))
    for queens in lines.values():
        if len(queens) > 1:
            model.add_at_most_one(queens)
    return model


def main() -> None:
    model = model_of(sys.stdin.read().split(), int(sys.argv[1]))
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    # At its default level it leaves the diagonals out of its relaxation, and decides far less.
    solver.parameters.linearization_level = 2
    solver.parameters.max_time_in_seconds = float(sys.argv[2])
    start = time.perf_counter()
    status = solver.solve(model)
    verdicts = {cp_model.OPTIMAL: "solvable", cp_model.INFEASIBLE: "unsolvable"}
    print(verdicts.get(status, "unknown"), time.perf_counter() - start)


main()
