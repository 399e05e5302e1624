small_how_to_play = 玩法
small_new_round = 新开一局
small_coach = 教练
small_resume = 打开恢复的对局
small_menu_play = 对局
small_menu_rules = 规则
small_menu_more = 更多
