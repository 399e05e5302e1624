solver_no_solution = この問題には解がありません。
solver_several_solutions = この問題には解が複数あります。
solver_out_of_budget = 唯一解かどうかわかる前に、ソルバーが探索を打ち切りました。
solver_no_step = ここから先の手筋は、コーチにもわかりません。1マスの答えを見れば、先へ進めます。
