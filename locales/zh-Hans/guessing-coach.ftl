guessing_coaching = 教练指导
guessing_thinking = 思考中…
guessing_hint_again = 再按一次“提示”可获得建议的猜测。
guessing_use = 使用{ $code }
guessing_use_title = 使用这个猜测
guessing_objection = { $code }不可能是密码。否则第{ $number }次猜测的反馈应是“{ $would }”，而不是“{ $got }”。
guessing_play_anyway = 若仍想这样猜，请再提交一次。
survey_counting = 计算中…
survey_none = 没有任何密码符合所有反馈。
survey_at_first = 共有{ GROUPED($count, ",") }种可能的密码。
survey_left =
    { $count ->
        [1] 只剩1种可能的密码。
       *[other] 还剩{ GROUPED($count, ",") }种可能的密码。
    }
survey_place = 第{ $number }位
known_absent = 第{ $guesses }次猜测表明，密码中不含{ $symbols }。
known_present = 第{ $guesses }次猜测表明，密码中必有{ $symbols }。
known_at_most =
    第{ $guesses }次猜测表明，{ $symbols }{ COUNT($symbols) ->
        [1] 最多
       *[other] 各自最多
    }出现{ $times }次。
known_at_least =
    第{ $guesses }次猜测表明，{ $symbols }{ COUNT($symbols) ->
        [1] 至少
       *[other] 各自至少
    }出现{ $times }次。
known_at = 第{ $guesses }次猜测表明，{ $symbols }必在第{ $places }位。
known_not_at = 第{ $guesses }次猜测表明，{ $symbols }不在第{ $places }位。
deduce_absent =
    { $link ->
        [so] 所以
        [and] 而且
       *[none] { "" }
    }密码中不含{ $symbols }。
deduce_present =
    { $link ->
        [so] 所以
        [and] 而且
       *[none] { "" }
    }密码中必有{ $symbols }。
deduce_at_most =
    { $link ->
        [so] 所以
        [and] 而且
       *[none] { "" }
    }{ $symbols }{ COUNT($symbols) ->
        [1] 最多
       *[other] 各自最多
    }出现{ $times }次。
deduce_at_least =
    { $link ->
        [so] 所以
        [and] 而且
       *[none] { "" }
    }{ $symbols }{ COUNT($symbols) ->
        [1] 至少
       *[other] 各自至少
    }出现{ $times }次。
deduce_at =
    { $link ->
        [so] 所以
        [and] 而且
       *[none] { "" }
    }{ $symbols }必在第{ $places }位。
deduce_not_at =
    { $link ->
        [so] 所以
        [and] 而且
       *[none] { "" }
    }{ $symbols }不在第{ $places }位。
deduce_guess = 第{ $number }次猜测（{ $code }，{ $answer }）
because_marked_right = 这是因为{ $guess }中{ $symbols }的位置正确。
because_marked_misplaced = 这是因为{ $guess }中{ $symbols }的位置不对。
because_marked_missing = 这是因为{ $guess }没有命中{ $symbols }。
deduce_unmatched =
    { $another ->
        [true] 另一个{ $symbol }
       *[false] 任何{ $symbol }
    }
because_matches_found =
    { $matches ->
        [0] 这是因为{ $guess }一个也没命中。
       *[other] 这是因为已知的信息已能解释{ $guess }的{ $matches }个命中。
    }
because_all_matched = 这是因为{ $guess }全部命中。
because_matches_needed = 这是因为只有这样，{ $guess }才能命中{ $matches }个。
because_bulls_found =
    { $bulls ->
        [0] 这是因为{ $guess }中没有一个位置正确。
       *[other] 这是因为{ $guess }中只有{ $bulls }个位置正确。
    }
because_bulls_needed = 这是因为{ $guess }中有{ $bulls }个位置正确。
because_full = 这是因为已知的信息已占满全部{ $length }位。
because_just_enough = 这是因为已经没有别的可以填满这{ $length }位。
because_only_places = 这是因为{ $symbol }没有别的位置可放。
because_only_symbol = 这是因为那里放不了别的。
because_matches_changed = 这是因为{ $better }比{ $worse }多命中{ $changes }个，而不计顺序，它只是把{ $old }换成了{ $new }。
because_bulls_changed = 这是因为{ $better }比{ $worse }多{ $changes }个位置正确，而两者只有{ $changes }位不同。
because_share_all = 这是因为{ $one }和{ $other }毫无重合，而两者合起来命中了整个密码。
because_share_some = 这是因为{ $one }和{ $other }毫无重合，而两者合起来只命中了密码{ $length }位中的{ $found }个。
because_otherwise =
    { COUNT($earlier) ->
        [0] 这是因为若是{ $code }，{ $last }的反馈就会是{ $instead }。
       *[other] 这是因为若是{ $code }，且符合{ $earlier }，{ $last }的反馈就会是{ $instead }。
    }
supposed_with = 含{ $symbol }的密码
supposed_without = 不含{ $symbol }的密码
supposed_without_in_place = 第{ $place }位不是{ $symbol }的密码
instead_no_match = 无一命中
instead_more_matches = 至少命中{ $least }个
instead_fewer_matches = 最多命中{ $most }个
instead_no_bull = 无一位置正确
instead_more_bulls = 至少{ $least }个位置正确
instead_fewer_bulls = 最多{ $most }个位置正确
instead_answers = { $answers }
deduce_nothing_new = { $guess }的反馈早已确定，所以没有带来新信息。
deduce_shares = { $guess }的反馈表明，它与密码恰有{ $found }枚彩钉相同，其中{ $bulls }枚位置正确。
deduce_has_all =
    { $guess }的反馈表明，密码由{ $tried }组成，其中{ $bulls ->
        [0] 没有一个
       *[other] 恰有{ $bulls }个
    }位置正确。
deduce_has_some =
    { $guess }的反馈表明，密码{ $found ->
        [0] 不含{ $tried }中的任何一个
       *[other] 恰含{ $tried }中的{ $found }个
    }，因此{ $is_all ->
        [true] 必含{ $rest }
       *[false] 含有{ $rest }中的{ $missing }个
    }。
deduce_odds = 还剩{ GROUPED($secrets, ",") }种密码，其中{ GROUPED($count, ",") }种的第{ $place }位是{ $symbol }。
deduce_one_left = 现在只有一个密码符合所有反馈。
advice_only_secret = { $guess }是最佳猜测：它是唯一符合的密码。
advice_perfect = { $guess }是最佳猜测之一：它可能就是密码；即使不是，它的反馈也能确定密码。
advice_all_alike = { $guess }是最佳猜测之一：此时每种猜测都一样好。
advice_quickest = { $guess }是最佳猜测之一：没有别的猜测平均所需次数更少。
advice_likeliest = { $guess }是最佳猜测之一：没有别的猜测更可能在{ $limit }次内获胜，胜率相同的猜测中，它的平均次数也最少。
advice_unproved = { $guess }是不错的猜测：在试过的猜测中，它最能缩小范围，但未被证明是最佳的。
advice_tells_all_apart = 它不可能是密码，但{ $count }种可能的密码给它的反馈各不相同。
advice_sorts = 它不可能是密码，但它的反馈能把{ GROUPED($count, ",") }种可能的密码分成{ $groups }组。
round_reviewing = 正在评估每次猜测…{ $percent }%
round_unreviewed = 无法复盘这一局。
round_excellent =
    发挥出色，运气{ $luck ->
        [poor] 不佳
        [good] 不错
       *[ordinary] 一般
    }。
round_good =
    发挥良好，运气{ $luck ->
        [poor] 不佳
        [good] 不错
       *[ordinary] 一般
    }。
round_decent =
    发挥尚可，运气{ $luck ->
        [poor] 不佳
        [good] 不错
       *[ordinary] 一般
    }。
round_weak =
    还有提升空间，运气{ $luck ->
        [poor] 不佳
        [good] 不错
       *[ordinary] 一般
    }。
round_show_figures = 显示数据
round_skill = 技术
round_luck = 运气
round_possible = 可能数
round_key = “技术”评价的是得知反馈之前的猜测。“运气”评价的是反馈，50表示不好不坏。第一根条形采用对数刻度。
skill_excellent = 猜得出色。
skill_good = 猜得不错。
skill_fair = 猜得一般。
skill_weak = 猜得较差。
skill_wasted_known = 浪费了一次。密码只可能是{ $secret }。
skill_wasted_last = 浪费了一次。这是最后一次机会，而它不可能是密码。
skill_wasted_certain = 浪费了一次。它的反馈早已确定，没有带来任何信息。
skill_none_better = 教练也没有更好的选择。
skill_won_anyway = 猜中了，不过{ $rival }的胜算更大。
skill_preferred = 教练更倾向于{ $rival }。
skill_tells_more =
    { $rival }带来的信息会{ $margin ->
        [little] 略多一些
        [some] 更多
       *[much] 多得多
    }。
skill_more_colours =
    像{ $rival }那样用{ $colours }种不同的颜色，带来的信息会{ $margin ->
        [little] 略多一些
        [some] 更多
       *[much] 多得多
    }。
skill_coach_played =
    教练会猜{ $rival }，这是{ $best ->
        [true] 最佳猜测之一
       *[false] 不错的猜测
    }。
skill_coach_agrees =
    教练也会猜{ $rival }，这是{ $best ->
        [true] 最佳猜测之一
       *[false] 不错的猜测
    }。
skill_as_good =
    与{ $rival }一样好，后者是{ $best ->
        [true] 最佳猜测之一
       *[false] 不错的猜测
    }。
skill_tells_as_much =
    平均而言，它的反馈所含信息不少于{ $rival }，后者是{ $best ->
        [true] 最佳猜测之一
       *[false] 不错的猜测
    }。
skill_tells_less =
    平均而言，它的反馈所含信息是{ $rival }的{ $share }%，后者是{ $best ->
        [true] 最佳猜测之一
       *[false] 不错的猜测
    }。
skill_wins_fewer = 之后若每步都最佳，它能在限定次数内猜中{ $secrets }种密码中的{ $own }种；最佳猜测{ $rival }则能猜中{ $other }种。
skill_takes_longer = 之后若每步都最佳，从这里起它平均需要{ $own }次；最佳猜测{ $rival }则需要{ $other }次。
