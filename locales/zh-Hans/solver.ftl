solver_no_solution = 此题无解。
solver_several_solutions = 此题有多个解。
solver_out_of_budget = 求解器还没判断出此题是否恰有一个解就放弃了。
solver_no_step = 教练在这里找不到下一步。你可以看一格的答案，再继续。
