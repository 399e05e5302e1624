### What the solver and the coach say when they have nothing to show.

solver_no_solution = This puzzle has no solution.
solver_several_solutions = This puzzle has several solutions.
solver_out_of_budget = The solver gave up before it knew whether this puzzle has exactly one solution.
solver_no_step = The coach knows no step from here. You can reveal a square to get going again.
