hint_square_spelt_out = { $cell }（{ $row }行{ $column }列）
hint_candidates = { $cells }の{ $digits }
hint_number = { $count }

hint_place = よって、{ $cell }に{ $digit }が入ります。
hint_remove = よって、{ $candidates }を消せます。
hint_one_of = したがって{ $cells }の少なくとも1つは{ $digit }で、そのどれとも{ $kinds }を共有するマスには入りません。
hint_one_of_seen = したがって{ $cells }の少なくとも1つは{ $digit }で、そのすべてが見えるマスには入りません。

hint_wrong_entry_look = まず、間違いを直しましょう。{ $house }に正しくない数字があります。
hint_wrong_entry = { $cell }の数字は間違いです。これでは解けません。
hint_wrong_entry_remedy = 消しましょう。
hint_incomplete_look = 候補を書ききっていないメモがあります。覚え書きならそれで十分ですが、ヒントにはすべての候補が必要です。
hint_incomplete = { $cells }のメモが不完全です。ヒントは、メモをそのマスの候補のすべてとして扱います。
hint_incomplete_many = 色付きの{ $count }マスのメモが不完全です。ヒントは、メモをそのマスの候補のすべてとして扱います。
hint_incomplete_remedy = 残りの候補も書き込みましょう。

hint_look_digit = { $digit }が入りうるマスに注目しましょう。
hint_look_last = { $house }に1つだけ足りない数字を探しましょう。
hint_look_hidden = { $house }で、入る場所が1つしかない数字を探しましょう。
hint_look_naked = { $houses }で、入る数字が1つしかないマスを探しましょう。
hint_look_in_line = { $house }で、入る場所が一直線に並ぶ数字を探しましょう。
hint_look_in_house = { $house }で、入る場所が1つの{ $kind }に収まる数字を探しましょう。
hint_look_naked_set = { $house }で、マスの数と候補の種類の数が同じになる組を探しましょう。
hint_look_hidden_set = { $house }で、数字の数と入る場所の数が同じになる組を探しましょう。
hint_look_wing = { $houses }で、3種類の数字でつながった3マスを探しましょう。
hint_look_w_wing = { $houses }で、同じ2つの候補を持つ2マスを探しましょう。
hint_look_swap = { $houses }で、2つの数字を入れ替えられそうなマスを探しましょう。
hint_look_bug = それぞれの空きマスの候補の数に注目しましょう。
hint_look_aligned_pair = { $houses }で、互いに制限し合う2マスを探しましょう。
hint_look_als = { $houses }で、候補がマスの数より1つだけ多い組を探しましょう。
hint_look_chain = { $houses }で、チェーンの起点を探しましょう。
hint_look_places = { $house }で、入る場所を順に試せる数字を探しましょう。
hint_look_square = { $houses }で、試すマスを探しましょう。候補を1つずつ仮定し、何が決まるかを追います。

hint_last_square = { $house }の空きマスは1つだけで、足りない数字は{ $digit }だけです。
hint_hidden_by_digits = 丸印の{ $digit }（{ $ringed }）があるため、{ $house }のほかの空きマスに{ $digit }は入りません。
hint_hidden_by_marks = { $house }では、{ $unmarked }のメモに{ $digit }がなく、残る空きマスは1つだけです。
hint_hidden_by_both = { $house }では、{ $unmarked }のメモに{ $digit }がありません。さらに丸印の{ $digit }（{ $ringed }）があるため、入る空きマスは1つだけです。
hint_naked_by_digits = { $cell }と同じ{ $kinds }には{ $digit }以外の数字（丸印）がすべてあり、それらは入りません。
hint_naked_by_sight = { $cell }から見えるマスには{ $digit }以外の数字（丸印）がすべてあり、それらは入りません。
hint_naked_by_marks = { $cell }のメモには{ $digit }しかありません。
hint_naked_by_both = { $cell }と同じ{ $kinds }にはすでに{ $seen }（丸印）があり、メモには{ $gone }がありません。残るのは{ $digit }だけです。
hint_naked_by_sight_and_marks = { $cell }から見えるマスにはすでに{ $seen }（丸印）があり、メモには{ $gone }がありません。残るのは{ $digit }だけです。
hint_direct_ringed = 丸印の{ $digit }（{ $ringed }）があるため、色付きのマスに{ $digit }は入りません。
hint_direct_unmarked = { $unmarked }のメモに{ $digit }はありません。
hint_direct_locked = { $base }の{ $digit }は{ $places }にしか入らないので、必ず{ $cover }のどこかです。すると{ $lost }にも入らず、{ $house }で{ $digit }が入る場所は1つだけになります。
hint_direct_set = そのため{ $digit }は{ $lost }に入らず、{ $house }で入る場所は1つだけになります。

hint_locked = { $base }の{ $digit }は{ $places }にしか入りません。どれも{ $cover }にあるので、その中のほかのマスに{ $digit }は入りません。
hint_naked_set = { $cells }には{ $digits }しか入りません。{ $count }マスで{ $count }つの数字を使いきるので、{ $house }のほかのマスには入りません。
hint_hidden_set = { $house }の{ $digits }は{ $cells }にしか入りません。この{ $count }つの数字で{ $count }マスが埋まるので、そこにほかの数字は入りません。
hint_fish =
    { $base }の{ $digit }は{ $cover }にしか入りません。{ $in_rows ->
        [true] この{ $count }行に1つずつ{ $digit }が入ると、その{ $count }列の{ $digit }は使いきられます。
       *[false] この{ $count }列に1つずつ{ $digit }が入ると、その{ $count }行の{ $digit }は使いきられます。
    }
hint_finned_fish =
    フィン（{ $fins }）を除くと、{ $base }の{ $digit }は{ $cover }にしか入りません。フィンが{ $digit }でなければ、{ $in_rows ->
        [true] これらの行がその列の
       *[false] これらの列がその行の
    }{ $digit }を使いきります。フィンが{ $digit }なら、{ $house }のほかのマスは{ $digit }ではありません。どちらの場合にも除かれるマスに、{ $digit }は入りません。

hint_wing_pivot = 軸の{ $pivot }は{ $digits }です。
hint_wing_case = 軸が{ $digit }なら、{ $pincer }は{ $z }です。
hint_w_wing = { $first }と{ $second }は、どちらも{ $x }か{ $z }です。{ $house }の{ $x }は{ $near }か{ $far }に入ります。前者なら{ $first }が、後者なら{ $second }が{ $z }です。
hint_aligned_pair = { $tried }が{ $digit }なら、{ $partner }は{ $choices }ですが、どれを選んでも、両方が見えるマスの候補がなくなります：{ $cases }。
hint_aligned_case = { $digit }と{ $choice }では{ $cell }の候補なし
hint_als = 候補が1つだけ余る組を2つ考えます：{ $sets }。
hint_als_square = { $cell }（{ $digits }）
hint_als_squares = { $cells }（{ $digits }のうち1つを除くすべて）
hint_als_linked_once = 一方の組の{ $x }からは、もう一方の組の{ $x }がすべて見えます。そのため、どちらかの組には{ $x }が入らず、その組には必ず{ $all }が入ります。両方の組で{ $any }の入りうる場所がすべて見えるマスには、その数字は入りません。
hint_als_linked_twice = { $x }が入るのは一方の組だけ、{ $y }が入るのも一方の組だけです。そのため各組はこの2つの片方を欠き、残りの数字はすべて入ります。組の中でその数字が入りうる場所がすべて見えるマスに、その数字は入りません。

hint_unique_loop = もし{ $cells }に{ $pair }しか入らないとすると、2つの数字を入れ替えられるので、解が2つできてしまいます。
hint_bug = { $extras }を除くと、どの空きマスも候補が2つになり、どの候補も{ $kinds }に2回ずつ現れます。そのような盤面の解は2つか、1つもないかです。
hint_escape = この問題の解は1つなので、{ $cells }は{ $digits }でなければなりません。
hint_escape_one_digit = そのすべてが見えるマスには入りません。
hint_escape_naked_set = { $cells }と合わせると、{ $house }の{ $digits }は使いきられます。
hint_escape_hidden_set = すると、その2マスに入る{ $digits }は多くても1つです。残りは{ $house }では{ $cells }にしか入らず、そこにほかの数字は入りません。
hint_escape_locked = { $house }にはほかに{ $digit }の場所がないので、2マスのもう一方は{ $digit }です。

hint_colouring = { $kinds }で{ $digit }の場所が2つだけなら、正しいのは片方だけなので、別々の色を付けます。{ $digit }が入るのは、{ $first }の側か、{ $second }の側のどちらかです。
hint_colouring_clash = ところが、{ $one }と{ $other }は同じ色で互いに見えるので、その色は誤りです。
hint_colouring_trap = 両方の色が見えるマスに、{ $digit }は入りません。
hint_chain = { $first }が{ $x }でないとすると、リンクをたどって{ $last }が{ $z }になります。
hint_chain_returns = したがってこの候補は正しく、これとぶつかる候補は誤りです。
hint_chain_ends = したがって、{ $first }が{ $x }か、{ $last }が{ $z }です。その両方とぶつかる候補は誤りです。
hint_two_links = { $start }が{ $digit }でないとすると、{ $first_house }の{ $digit }は{ $middle }です。すると{ $blocked }は{ $digit }ではなく、{ $second_house }の{ $digit }は{ $end }になります。
hint_cycle = { $first }が{ $x }でないとすると、リンクをたどって{ $last }が{ $z }になり、起点に戻ります。このループがどちら向きでも、破線のリンクは必ず片方の端が正しくなります：{ $links }。両端とぶつかる候補は誤りです。
hint_cycle_link = { $first }が{ $x }か、{ $last }が{ $z }

hint_forcing_opposite =
    { $target }が{ $z }{ $truth ->
        [true] でない
       *[false] だ
    }と仮定して進めると、矛盾します。
hint_forcing_truths =
    { $tried }が{ $digit }であってもなくても、{ $target }は{ $z }{ $truth ->
        [true] になります
       *[false] になりません
    }。
hint_forcing_digits =
    { $cell }は{ $digits }です。どれを試しても、{ $target }は{ $z }{ $truth ->
        [true] になります
       *[false] になりません
    }。
hint_forcing_places =
    { $house }の{ $digit }は{ $places }に入ります。どれを試しても、{ $target }は{ $z }{ $truth ->
        [true] になります
       *[false] になりません
    }。

hint_link_suppose =
    { $cells }が{ $digit }{ $truth ->
        [true] だ
       *[false] でない
    }と仮定します。
hint_link_last_digit = すると、ほかに候補がないので、{ $cells }は{ $digit }です。
hint_link_last_place = すると、{ $house }にはほかに{ $digit }の場所がないので、{ $cells }は{ $digit }です。
hint_link_same_square = すると、{ $cells }は{ $winner }なので、{ $digit }ではありません。
hint_link_same_house = すると、{ $house }に{ $digit }は1つだけなので、{ $cells }は{ $digit }ではありません。
hint_link_rivals = { $cells }が{ $digit }なので、{ $candidates }が消えます。
hint_link_removes = これで、{ $candidates }が消えます。
hint_link_no_digit = { $cell }の候補がなくなり、矛盾します。
hint_link_no_place = { $house }に{ $digit }の入る場所がなくなり、矛盾します。
hint_link_clash = { $cell }が{ $digit }であり、同時にそうでないことになり、矛盾します。
hint_link_refuted = 内側の仮定が成り立たないので、{ $cell }は{ $digit }ではありません。

hint_key_ring = 場所をふさぐ数字
hint_key_gone = メモにない候補
hint_key_pattern = パターン
hint_key_one_is_true = どれか1つが正しい
hint_key_fish = フィッシュ
hint_key_fin = フィン
hint_key_colour = 一方の色
hint_key_other_colour = もう一方の色
hint_key_extra = 余分な候補
hint_key_choices = 選択肢
hint_key_emptied = 候補がなくなるマス
hint_key_first_set = 1つ目の組
hint_key_second_set = 2つ目の組
hint_key_true = 仮定のもとで正しい
hint_key_group_true = これか、同じグループのどれかが正しい
hint_key_false = 仮定のもとで誤り
hint_key_blocked = パターンで除かれる
hint_key_exactly_one = どちらか一方だけが正しい
hint_key_strong = これでなければ、あちら
hint_key_weak = これなら、あちらではない
hint_key_place = 入れる数字
hint_key_remove = 消す候補
