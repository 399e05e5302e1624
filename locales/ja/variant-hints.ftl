variant_look_last = 強調された条件に注目しましょう。空きマスは1つだけです。
variant_look_allowed = 強調されたマスに入りうる数字を考えましょう。
variant_look_ways = 強調されたマスの埋め方を挙げてみましょう。
variant_look_test_ways = 強調されたマスの埋め方を挙げ、周りのマスと照らし合わせましょう。
variant_look_bounds = 強調された各マスの上限と下限を考えましょう。
variant_look_partners = 強調されたマスで、どの数字どうしが組めるか考えましょう。
variant_look_turns = 強調されたマスに、交互に並ぶ2種類の数字を探しましょう。
variant_look_equal_sums = 強調された線の各区間で、作れる合計を考えましょう。
variant_look_ledger = 強調された範囲の合計を求め、そこに書かれた合計と比べましょう。
variant_look_leftovers = 強調されたラインと、それに大きく重なるエリアを比べましょう。
variant_look_hidden_house = 強調されたマス全体に、どの数字が入るはずか考えましょう。
variant_look_common_sight = { $house }で、どこに入っても同じ候補を消す数字を探しましょう。
variant_look_killer_pair = { $house }で、すでに予約されている2つの数字を探しましょう。

variant_cage = 色付きのケージの合計は{ $total }で、同じ数字は入りません。
variant_little_killer = 色付きの斜めのマスの合計は、盤の外の{ $total }です。
variant_sight_cage = ケージの中に同じ数字は入りません。
variant_sight_diagonal = 行と同じく、印のある対角線にも各数字は1つだけです。
variant_sight_extra_region = 行と同じく、追加エリアにも各数字は1つだけです。

variant_unused = どう埋めても、赤いメモは使われません。
variant_no_complement =
    { $count ->
        [1] { "" }
       *[other] たとえば、
    }一方が{ $digit }ならもう一方は{ $needed }のはずですが、そこに{ $needed }は入りません。
variant_one_left = 緑のマスの候補で、残るのは{ $digit }だけです。
variant_required =
    { COUNT($digits) ->
        [1] したがって、青い{ $digits }のどれかが正解です。
       *[other] したがって、{ $digits }はそれぞれ青い場所のどれかに入ります。
    }
variant_required_outcome = ある数字の青い場所がすべて見えるマスに、その数字は入りません。

variant_wider = そのため、丸印の{ $digit }が斜線のマスをふさぎます。
variant_wider_by_digits = { $house }でふさがれていないマスは、1つだけです。
variant_wider_by_marks = { $house }でふさがれておらず、メモに{ $digit }があるマスは、1つだけです。
variant_common_sight = { $house }で{ $digit }が入るのは、青い場所だけです。
variant_common_sight_outcome =
    どこに入っても、{ $is_placed ->
        [true] オレンジ
       *[false] 赤
    }の候補は消えます。
variant_twins = 色付きの2マスは別々の数字なので、{ $digits }を使いきります。両方が見えるマスには、どちらも入りません。

variant_last_of_sum = 空きマスは1つで、合計が合うのは{ $digit }だけです（{ $equation }）。
variant_rest = 丸印の数字を引くと、残りは{ $rest }です。
variant_combinations = これを{ $count }マスで作れるのは、{ $ways }だけです。
variant_no_combination = これを{ $count }個の数字で作る組み合わせに、{ $digits }は現れません。
variant_sandwich_empty = したがって、その2つは間に何もはさまず、隣り合います。
variant_sandwich_fillings = その2つの間には、順不同で{ $ways }が入ります。
variant_sandwich_lengths = それには、2つの間に{ $lengths }マス必要です。
variant_ways = 今の候補で作れるのは、{ $ways }だけです。
variant_ways_counted = 今の候補では、埋め方は{ $count }通りです。
variant_ways_left = 残るのは{ $ways }です。
variant_ways_left_counted = 残るのは{ $count }通りです。
variant_claimed = ところが、{ $house }にはほかに{ $digits }の場所がないので、必ず色付きのマスに入ります。
variant_conflict =
    ところが、{ $ways }では{ $is_square ->
        [true] 斜線のマスの候補がなくなります
       *[false] 斜線のマスの条件を満たせなくなります
    }。
variant_conflict_counted =
    ところが、そのうち{ $count }通りでは{ $is_square ->
        [true] 斜線のマスの候補がなくなります
       *[false] 斜線のマスの条件を満たせなくなります
    }。
variant_quadruple_full = それらの数字は残りの場所が少なく、そのすべてを使います。
variant_killer_pair =
    どの埋め方にも{ $pair }が入り、{ $count ->
        [1] 斜線のマスもそのどちらかです
       *[other] 斜線のマスのどの埋め方も同様です
    }。
variant_killer_pair_outcome = 両者で{ $pair }を使いきるので、{ $house }のほかのマスにはどちらも入りません。
variant_equal_sums = その合計はどの区間でも作れる必要があるので、{ $totals }に限られます。
variant_equal_sums_range = その合計はどの区間でも作れる必要があるので、{ $least }以上{ $most }以下です。

variant_rising = どのマスも、手前には小さい数字、先には大きい数字の入る余地が必要です。
variant_rising_ranges = 球から順に、範囲は{ $ranges }となります。
variant_between_range = 円の数字は{ $low }以上{ $high }以下なので、線の上はその間（両端を除く）に限られます。
variant_between_ends = 一方の円はそのどれよりも小さく、もう一方はどれよりも大きくなります。
variant_bound_others =
    { $count ->
        [1] ほかのマス
       *[other] 斜線のマスをどれか1つ除くと、残り
    }の合計は{ $others }{ $is_ceiling ->
        [true] 以上
       *[false] 以下
    }です。
variant_bound_circle =
    { $is_ceiling ->
        [true] 数字の合計は{ $limit }以下なので、円もそれより大きくなれません。
       *[false] 数字の合計は{ $limit }以上なので、円もそれより小さくなれません。
    }
variant_bound_arrow =
    円は{ $circle }{ $is_ceiling ->
        [true] 以下
       *[false] 以上
    }で、{ $count ->
        [1] 矢印のほかのマス
       *[other] 斜線のマスをどれか1つ除いた矢印
    }の合計は{ $others }{ $is_ceiling ->
        [true] 以上
       *[false] 以下
    }です。
variant_bound_extremes = ほかのマスを、できるだけ大きくした場合と小さくした場合を考えます。
variant_bound =
    斜線のマスは{ $count ->
        [1] { "" }
       *[other] どれも
    }{ $limit }{ $is_ceiling ->
        [true] 以下
       *[false] 以上
    }です。

variant_no_partner = { $digits }とその関係になる数字はありません。
variant_partner_of_digit = 丸印の{ $digit }と組めるのは、{ $allowed }だけです。
variant_partner_of_square = 色付きのマスは{ $digits }なので、組めるのは{ $allowed }だけです。
variant_neighbour_of_digit = 丸印の{ $digit }の隣にある斜線のマスに、{ $banned }は入りません。
variant_neighbour_of_square = 色付きのマスは{ $digits }です。どれであっても、隣の斜線のマスに{ $banned }は入りません。
variant_parity = この丸が続くところでは、奇数と偶数が交互に並びます。
variant_polarity = したがって、線の上には小さい数字（{ $low }）と大きい数字（{ $high }）が交互に並びます。
variant_turns_known =
    { $has_digit ->
        [true] 丸印の数字から、どちらの順かがわかります。
       *[false] 青いメモのマスは一方の種類にしかなれないので、どちらの順かがわかります。
    }
variant_turns_counted = 一方の順だと、{ $house }で片方の種類の数字が足りなくなります。
variant_turns =
    { $is_parity ->
        [true] 色付きのマスは奇数、斜線のマスは偶数です。
       *[false] 色付きのマスは小さい数字、斜線のマスは大きい数字です。
    }

variant_area_house = { $house }には各数字が1つずつ入るので、合計は{ $total }です。
variant_area = { $houses }の合計はそれぞれ{ $each }なので、合わせて{ $total }です。
variant_area_board = 各行の合計は{ $each }なので、盤面全体では{ $total }です。
variant_pieces = 色付きのケージの合計は{ $total }です。
variant_pieces_mixed = 色付きのマスの条件から、合計は{ $total }です。
variant_ringed_outside =
    外側にある丸印の{ $count ->
        [1] { $total }
       *[other] 数字（合計{ $total }）
    }を引きます。
variant_ringed_inside =
    内側にある丸印の{ $count ->
        [1] { $total }
       *[other] 数字（合計{ $total }）
    }を足します。
variant_innies =
    { $count ->
        [1] 残りの{ $total }が、斜線のマスに入ります。
       *[other] 残りの{ $total }が、斜線の{ $count }マスの合計です。
    }
variant_outies =
    { $total }だけ多いので、{ $count ->
        [1] はみ出した斜線のマスは{ $total }です。
       *[other] はみ出した斜線の{ $count }マスの合計は{ $total }です。
    }
variant_innies_equal = よって、内側の斜線部分と、はみ出した斜線部分の合計は同じです。
variant_innies_differ =
    よって、内側の斜線部分は、はみ出した斜線部分より{ $difference }だけ{ $is_more ->
        [true] 大きく
       *[false] 小さく
    }なります。

variant_rows = { $numbers }行目
variant_columns = { $numbers }列目
variant_boxes = ブロック{ $numbers }
variant_regions = エリア{ $numbers }

variant_same_digits = { $lines }を合わせると、{ $regions }と同じ数字が入ります。
variant_leftovers = 共通するマスを除くと、斜線のマスと色付きのマスには同じ数字が入ります。
variant_absent =
    { $in_striped ->
        [true] 斜線のマスに{ $digits }は入らないので、色付きのマスにも入りません。
       *[false] 色付きのマスに{ $digits }は入らないので、斜線のマスにも入りません。
    }
variant_matched_needed = 一方の組にある丸印の{ $digit }は、もう一方の組にも必要です。そこでは、入る場所がちょうどの数しか残っていません。
variant_matched_full = 一方の組には、もう一方に入りうるのと同じ数の{ $digit }がすでにあるので、これ以上は入りません。
variant_hidden_lines = { $lines }を合わせると、各数字が{ $count }個ずつ入ります。その中の色付きのエリアが、各数字を1つ残して使います。
variant_hidden_last = 色付きのエリアと、その間の隠れたユニットが、盤面の各数字を1つ残して使います。
variant_hidden_house = よって斜線のマスは隠れたユニットで、各数字が1つずつ入ります。
variant_hidden_place = そのうち{ $digit }が入るマスは、1つだけです。
variant_hidden_repeat = そこには、すでに{ $digit }があります。

variant_contradiction = 色付きのマスが{ $digits }だと仮定して進めると、矛盾します。
variant_cases_digits = 色付きのマスは{ $digits }です。
variant_cases_halves = 色付きのマスは、小さい数字（{ $low }）か大きい数字（{ $high }）です。
variant_cases_places = { $house }の{ $digit }は、色付きのマスのどれかに入ります。
variant_cases_agree = どの場合を試して進めても、赤い候補は消えます。
variant_link_suppose = { $cell }が{ $digits }だと仮定します。
variant_link_left = すると、{ $squares }となります。
variant_link_partner = { $cell }が{ $digits }なので、{ $squares }となります。
variant_link_square = { $cell }は{ $digits }
variant_link_required = よって、それらのマスには必ず{ $digits }が入ります。
variant_link_broken = ところが、残った候補ではそうできず、矛盾します。
variant_link_locked = これで、{ $house }の{ $digit }は{ $cells }に入ります。
variant_link_twins = これで、{ $cells }が{ $digits }を使いきります。

variant_key_ring = 手がかりの数字
variant_key_ruled_out = 消える候補

variant_legend_highlighted = 強調されたマス：{ $squares }。
variant_legend_outlined = 囲まれた範囲：{ $houses }。
variant_legend_shaded = 色付きのマス：{ $squares }。
variant_legend_striped = 斜線のマス：{ $squares }。
variant_legend_ringed = 丸印のマス：{ $squares }。
variant_legend_blue = 青い{ $digit }：{ $squares }。
variant_legend_row = { $row }行の{ $columns }列
