peg_red = 红色
peg_yellow = 黄色
peg_green = 绿色
peg_blue = 蓝色
peg_orange = 橙色
peg_purple = 紫色
peg_cyan = 青色
peg_pink = 粉色
peg_brown = 棕色
peg_white = 白色
guessing_mark_bull = 位置正确
guessing_mark_cow = 位置不对
guessing_mark_miss = 未命中
guessing_legend_bull = A：位置正确
guessing_legend_cow = B：位置不对
guessing_marked_peg = { $colour }{ $mark }
guessing_counted_digits = { $bulls }个位置正确，{ $cows }个位置不对
guessing_counted_pegs = { $bulls }枚位置正确，{ $cows }枚位置不对
guessing_shape_digits =
    { $repeats ->
        [true] { $length }个数字
       *[false] { $length }个不同的数字
    }
guessing_shape_few_digits =
    { $repeats ->
        [true] 1到{ $symbols }中的{ $length }个数字
       *[false] 1到{ $symbols }中{ $length }个不同的数字
    }
guessing_shape_pegs =
    { $repeats ->
        [true] { $length }枚彩钉（{ $symbols }色可选）
       *[false] { $length }枚不同色的彩钉（{ $symbols }色可选）
    }
meaning_digit = “{ $digit }”
meaning_digits = { $others }和{ $last }
meaning_bulls = { $digits }正确
meaning_cows = { $digits }位置不对
meaning_all_wrong = 全错
meaning_all_bulls = 全对
meaning_all_cows = 位置全都不对
guessing_think_of_one = 想一个密码。
guessing_set_one = 给朋友设一个密码。
guessing_enter_next = 输入第{ $number }次猜测。
guessing_left = 还剩{ $left }次机会。
guessing_computer_thinks = 电脑正在思考…
guessing_what_did_it_get = { $guess }的反馈是什么？
guessing_is_it = 是{ $guess }吗？
guessing_contradiction = 这些反馈互相矛盾。
guessing_computer_won = 电脑用{ $taken }次猜中了！
guessing_you_won = 你用{ $taken }次猜中了！
guessing_computer_lost = 电脑输了。
guessing_you_lost = 机会用完了，你输了。
guessing_you_gave_up = 你认输了。
guessing_enter_or_keep = 输入它，或记在心里。
guessing_hand_over = 然后把设备交给对方，或发送挑战链接。
guessing_play_it_too = 也在你的实体棋盘上摆出来。
guessing_find = 找出{ $shape }。
guessing_copy_answer = 照你棋盘上的反馈输入。
guessing_answer_next = 请给出反馈（{ $number }/{ $allowed }）。
guessing_nothing_fits = 没有密码能全部符合。
guessing_secret_was = 密码是{ $secret }。
guessing_secret_safe = 你的密码守住了。
guessing_daily_of = 每日一局，{ $date }
guessing_challenge = 挑战
guessing_own_challenge = 你自己出的挑战，不计入统计
guessing_real_board = 实体棋盘
guessing_beside = { $first } · { $second }
guessing_board = 棋盘
guessing_history = 猜测记录
guessing_place_empty = 第{ $number }位：空
guessing_place_digit = 第{ $number }位：数字{ $symbol }
guessing_place_colour = 第{ $number }位：颜色{ $symbol }，{ $colour }
guessing_key_digit = 数字{ $symbol }
guessing_key_colour = 颜色{ $symbol }，{ $colour }
guessing_told_bull = 位置已确定
guessing_told_cow = 在密码中
guessing_told_miss = 不在密码中
guessing_note_on = { $name }的笔记：{ $note }
guessing_note_open = 未定
guessing_note_struck = 已划掉
guessing_note_pinned = 已锁定
guessing_pad_bulls =
    { $game ->
        [digits] 位置正确（A）
       *[pegs] 位置正确
    }
guessing_pad_cows =
    { $game ->
        [digits] 位置不对（B）
       *[pegs] 位置不对
    }
guessing_pad_count = { $name }：{ $count }
guessing_pad_mark = 第{ $number }枚：{ $mark }
guessing_field_secret = 密码
guessing_field_guess = 你的猜测
guessing_field_answer = 你的反馈
guessing_submit_secret = 开始
guessing_submit_proof = 核对
guessing_submit_guess = 猜
guessing_submit_answer = 反馈
guessing_placeholder_code =
    { $game ->
        [digits] { $length }个数字
       *[pegs] { $length }枚彩钉
    }
guessing_placeholder_counts = 例如 1A2B
guessing_placeholder_marks = 例如 +-..
guessing_withhold = 我记在心里
guessing_notes = 笔记
guessing_delete = 删除
guessing_hint = 提示
guessing_give_up = 认输
guessing_take_back = 撤回
guessing_first_digits = 找出隐藏的数字，它们各不相同。
guessing_first_bulls = A表示位置正确，B表示数字对但位置不对。
guessing_first_pegs = 找出隐藏的那排彩钉。
guessing_first_marks = 每次反馈会告诉你哪些对了、哪些错位。
guessing_found_in = { $taken }次猜中
guessing_not_found = 未猜中
guessing_first_win = 这是你在此规则下的首胜。
guessing_under_average = 好于你的平均成绩{ $average }次。
guessing_your_average = 你的平均成绩是{ $average }次。
guessing_won_so_far = 你玩了{ $played }局，赢了{ $won }局。
guessing_days_in_a_row = 已连续{ $days }天。
guessing_wins_in_a_row = 已连胜{ $wins }局。
guessing_challenge_a_friend = 挑战好友
guessing_review = 复盘
guessing_bad_guess =
    { $game ->
        [digits] 输入有误，请重新输入：{ $cause }。
       *[pegs] 不能这样猜：{ $cause }。
    }
guessing_bad_secret =
    { $game ->
        [digits] 输入有误，请重新输入：必须是{ $shape }。
       *[pegs] 不能用这个密码：必须是{ $shape }。
    }
guessing_out_of_turn = 现在还不能进行这一步
code_not_a_digit =
    { $game ->
        [digits] “{ $written }”不是数字
       *[pegs] “{ $written }”不是颜色的编号
    }
code_gap = 还有一位空着
code_no_such_colour = 没有{ $number }号颜色，编号是1到{ $colours }
code_length =
    { $game ->
        [digits] 需要{ $needed }个数字，而这里有{ $found }个
       *[pegs] 需要{ $needed }枚彩钉，而这里有{ $found }枚
    }
code_repeated = { $symbol }重复了，而各位必须不同
answer_not_counts = 请给出两个数量，例如 1A2B：先是位置正确的个数，再是位置不对的个数。
answer_not_marks = 请给出{ $length }个标记，每枚彩钉一个：“+”表示位置正确，“-”表示位置不对，“.”表示未命中。
answer_too_many = { $answer }不可能：总数超过了猜测的{ $length }位。
answer_lone_cow = { $answer }不可能：其余位置都正确时，最后一个没有别的位置可去。
answer_out_of_order = { $answer }不可能：同色彩钉从左到右标记，所以同一颜色的“.”之后不会有“-”。
answer_no_secret = { $answer }不可能：无论密码是什么，这次猜测都得不到这个反馈。
guessing_link_damaged = 此挑战链接已损坏或不完整。请对方重新发送。
guessing_link_unknown = 此链接不是这个版本的 Parlour 能打开的挑战。
guessing_find_wrong_answer = 输入密码以查看哪次反馈有误，或撤回一次反馈。
guessing_wrong_answer = 第{ $number }次反馈有误：{ $guess }得到的是“{ $answer }”，应为“{ $right }”。
guessing_correct_it = 更正
leave_give_up_title = 这一局要认输吗？
leave_give_up = 本局判负，并公布密码。
leave_round_title = 替换这一局？
leave_loss = 本局尚未结束，将记为一负。
leave_guesses = 本局尚未结束，其中的猜测将被清除。
leave_daily_title = 离开每日一局？
leave_daily = 它会原样留在日历中，并换上另一局。
leave_challenge_title = 离开这个挑战？
leave_challenge = 用它的链接可以原样重新打开，现在会换上另一局。
leave_challenge_for_good =
    { $is_rated ->
        [true] 离开即彻底结束：它将记为一负，其链接也只会显示密码。
       *[false] 离开即彻底结束：其链接只会显示密码。
    }
leave_for_ended_day = 你已玩过那天的一局，所以只能再看一遍。
leave_for_ended_challenge = 你已玩过要打开的这个挑战，所以只能再看一遍。
leave_replace = 替换
guessing_daily = 每日一局
guessing_daily_is_open = 这就是今天的一局。
guessing_calendar_note = 每天所有人的密码都相同，且只能玩一次。选一天来玩，或再看一遍。
guessing_mode = 模式
guessing_mode_solo = 我来猜
guessing_mode_friend = 朋友设密码
guessing_mode_computer = 电脑来猜
guessing_mode_real_board = 实体棋盘助手
guessing_setting_digits = 位数
guessing_setting_pegs = 彩钉数
guessing_setting_colours = 颜色数
guessing_setting_guesses = 猜测次数
guessing_setting_meanings = 反馈释义
guessing_setting_repeats = 允许重复
guessing_repeats_on = 开
guessing_repeats_off = 关
guessing_setting_feedback = 反馈方式
guessing_feedback_marks = 逐位标记
guessing_feedback_counts = 只报数量
guessing_progress = 日历与统计
guessing_copy_link = 复制挑战链接
guessing_no_link_yet = 请先在“模式”中给朋友设一个密码，或完成这一局。
guessing_download = 下载记录
guessing_help_digits = 在机会用完之前，找出由不同数字组成的密码。密码可以以0开头。
guessing_help_answers = 每次猜测都会得到 xAyB 形式的反馈。A是位置正确的数字个数，B是在密码中但位置不对的数字个数。
guessing_help_meanings = “反馈释义”会指出是哪些数字，并给按键上色。关闭它就是经典玩法，此时即使每步都最佳，也不能保证六次内猜中。
guessing_help_pegs = 找出隐藏的那排彩钉。点按颜色、把它拖到位置上，或输入它的编号。拖动彩钉可以移动，拖出这一排即可移除。
guessing_help_marks = “逐位标记”对每枚彩钉给出反馈：“+”表示颜色和位置都对，“-”表示位置不对，“.”表示未命中。
guessing_help_counts = “只报数量”不说明是哪几枚：A是位置正确的个数，B是位置不对的个数。
guessing_help_notes =
    打开“笔记”后，{ $game ->
        [digits] 数字键
       *[pegs] 颜色
    }按一次划掉，再按一次锁定。
guessing_rules_standard =
    { $meanings ->
        [true] 有释义
       *[false] 无释义
    }
guessing_rules_digits =
    { $length }位，{ $meanings ->
        [true] 有释义
       *[false] 无释义
    }
guessing_rules_pegs =
    { $length }枚，{ $colours }色，{ $repeats ->
        [true] { "" }
       *[false] 不重复，
    }{ $marks ->
        [true] 逐位标记
       *[false] 只报数量
    }
guessing_title =
    { $game ->
        [digits] Parlour 猜数字
       *[pegs] Parlour 珠玑妙算
    }
guessing_daily_numbered = 每日一局 { $date }
guessing_result_won = { $taken }/{ $allowed }
guessing_result_lost = X/{ $allowed }
guessing_result_computer = 电脑用了{ $taken }/{ $allowed }
guessing_result_found = 第{ $taken }次猜中
guessing_line = { $number }. { $guess }  { $answer }
guessing_line_with_meaning = { $number }. { $guess }  { $answer }  { $meaning }
guessing_history_won = 获胜。
guessing_history_lost = 失败。
guessing_history_unfinished = 未结束。
guessing_statistics_none = 还没有计入统计的对局。
guessing_statistics_note = “我来猜”的对局、每日一局和别人的挑战都会计入。认输记为一负；猜过之后中途离开也一样，每日一局除外。
guessing_tally_title = { $allowed }次机会，{ $rules }
guessing_played = 局数
guessing_won = 胜率
guessing_won_value = { $percent }%
guessing_average = 平均
guessing_decimal = { $whole }.{ $fraction }
guessing_run = 当前连胜
guessing_best_run = 最长连胜
guessing_bar_won = { $taken }次
guessing_bar_lost = 失败
