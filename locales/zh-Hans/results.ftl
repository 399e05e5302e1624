solved_headline =
    { $hints ->
        [0] 完成，未用提示
       *[other] 完成，用了{ $hints }次提示
    }
solved_no_solve = 盘面已填满
solved_already = 此题已经填完了。
solved_finish =
    { $hints ->
        [0] 用时{ $time }，未用提示。
       *[other] 用时{ $time }，用了{ $hints }次提示。
    }
solved_streak = 已连续{ $count }天！
solved_best = 这是你在“{ $level }”的最佳用时。
solved_not_best = 你在“{ $level }”的最佳用时是{ $best }。
solved_new_best = “{ $level }”新纪录，快了{ $by }！
solved_under_average = 比你在“{ $level }”的平均用时快{ $by }。
solved_next_daily = 今日{ $name }题
solved_share_title = Parlour 数独
solved_share_about = Parlour 数独 · { $subject }
solved_share_daily = Parlour 数独 · { $day } · { $level }
challenge_send = 挑战好友
challenge_reply = 回复对方
challenge_copied = 链接已复制。粘贴发给好友吧。
challenge_link_title = 你的链接
challenge_text = 这道数独我用了{ $time }。你能更快吗？
challenge_reply_text = 你用了{ $theirs }，我用了{ $time }。
challenge_damaged = 此挑战链接已损坏：它不完整或被改动过。请好友重新发送。
challenge_friend = 你的好友
challenge_you = 你
challenge_with_help = 借助了帮助
challenge_their_time =
    { $helped ->
        [true] { $name }用了{ $time }，借助了帮助。
       *[false] { $name }用了{ $time }。
    }
challenge_to_beat = 目标 { $time }
challenge_from =
    { $helped ->
        [true] { $name }（借助了帮助）
       *[false] { $name }
    }
challenge_reply_from = { $name }，回应你的{ $time }
challenge_ahead = 领先{ $count }格
challenge_behind = 落后{ $count }格
challenge_level = 不相上下
challenge_they_finished = 对方先完成了
challenge_faster = 你快了{ $by }！
challenge_slower = 你慢了{ $by }
challenge_tie = 打成平手！
unranked_hints = 用了提示的成绩与最佳用时分开记录。
unranked_too_short =
    { $count ->
        [1] 没有空格的题目不计入最佳用时。
       *[other] 空格少于{ $count }个的题目不计入最佳用时。
    }
unranked_untimed = 本局有一部分不是在此计时下完成的，不计入最佳用时。
unranked_played_before = 你在另一局中做过这道题，本局不计入最佳用时。
unranked_square_revealed = 本局看过某一格的答案，不计入最佳用时。
unranked_counted_earlier = 本局已由旧版 Parlour 计入统计。
unranked_replay = 你以前完成过这道题，所以不计入最佳用时。
unranked_practice = 练习不计入最佳用时，也不计入统计。
unranked_solution_revealed = 本局查看了答案，不计入最佳用时，也不算完成。
statistics_category = { $kind }·{ $level }
statistics_other_kinds = 其他
statistics_unrated = 未评级
statistics_played = 玩过
statistics_solved = 完成
statistics_best = 最佳
statistics_average = 平均
statistics_unaided = { $level }，未用提示
statistics_hinted = { $level }，用了提示
statistics_figures = 最佳{ $best }，平均{ $average }
statistics_chart = 用时图表，从早到晚：{ $times }
statistics_this_game = 当前这一局：{ $reason }
statistics_reset = 重置统计
statistics_reset_question = 重置统计数据？
statistics_reset_text = 所有类型和难度的局数与用时都将清除。你的游戏和已完成的日期会保留。
statistics_reset_action = 重置
