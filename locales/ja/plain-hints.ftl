plain_outlined =
    囲まれた{ $kind ->
        [row] 行
        [column] 列
        [box] ブロック
        [diagonal] 対角線
       *[region] エリア
    }
plain_shaded =
    色付きの{ $kind ->
        [row] 行
        [column] 列
        [box] ブロック
        [diagonal] 対角線
       *[region] エリア
    }
plain_highlighted =
    強調された{ $kind ->
        [row] 行
        [column] 列
        [box] ブロック
        [diagonal] 対角線
       *[region] エリア
    }
plain_highlighted_area = 強調された範囲
plain_shaded_squares = 色付きのマス
plain_green_square = 緑のマス
plain_square = { $row }行{ $column }列

plain_remove_digit = よって、赤い{ $digit }は消せます。
plain_remove = よって、赤いメモは消せます。

plain_hidden_by_digits = 丸印の{ $digit }があるため、{ $house }のほかの空きマスに{ $digit }は入りません。
plain_hidden_by_marks = { $house }では、ほかのどの空きマスのメモにも{ $digit }がありません。
plain_hidden_by_both = 丸印の{ $digit }とメモから、{ $house }のほかの空きマスに{ $digit }は入りません。
plain_naked_by_digits = 丸印の数字は緑のマスに入りません。残るのは{ $digit }だけです。
plain_naked_by_marks = 緑のマスのメモには{ $digit }しかありません。
plain_naked_by_both = 丸印の数字とメモから、緑のマスに入るのは{ $digit }だけです。
plain_direct_ringed = 丸印の{ $digit }があるため、色付きのマスに{ $digit }は入りません。
plain_direct_unmarked = グレーの{ $digit }は、メモにない候補です。
plain_direct_locked = 青い{ $digit }のどれかが必ず正解で、どれであってもオレンジの場所に{ $digit }は入りません。
plain_direct_set = そのため{ $digit }はそこに入らず、残る場所は1つだけです。

plain_locked = { $base }で{ $digit }が入るのは、青い場所だけです。どれも{ $cover }にあるので、その中のほかのマスに{ $digit }は入りません。
plain_naked_set = 青いメモの{ $count }マスには{ $digits }しか入りません。これで使いきるので、{ $house }のほかのマスには入りません。
plain_hidden_set = { $house }で{ $digits }が入るのは、青い場所だけです。これでその{ $count }マスが埋まるので、ほかの数字は入りません。
plain_fish =
    { $in_rows ->
        [true] 囲まれた{ $count }行には、それぞれ青い{ $digit }が1つ入ります。これで、色付きの{ $count }列の{ $digit }は使いきられます。
       *[false] 囲まれた{ $count }列には、それぞれ青い{ $digit }が1つ入ります。これで、色付きの{ $count }行の{ $digit }は使いきられます。
    }
plain_finned_fish =
    オレンジの{ $digit }がどれも誤りなら、{ $in_rows ->
        [true] 囲まれた行が色付きの列の
       *[false] 囲まれた列が色付きの行の
    }{ $digit }を使いきります。どれかが正解なら、その近くのマスには入りません。どちらの場合も、赤い候補は消えます。

plain_wing = 矢印の起点のマスに何が入っても、オレンジの{ $z }のどれかが正解です。そのすべてが見えるマスに、{ $z }は入りません。
plain_w_wing = 色付きの2マスは、どちらも{ $x }か{ $z }です。{ $house }の{ $x }がどこに入っても、矢印をたどると一方が{ $z }になります。両方が見えるマスに、{ $z }は入りません。
plain_aligned_pair = 赤い{ $digit }が正解だとします。すると、もう一方の色付きのマスで青のどれを選んでも、オレンジのメモのマスに入る数字がなくなります。
plain_als = 青いメモのマスは、候補が1つだけ余る組です。オレンジのメモのマスも同じです。

plain_unique_loop = 色付きのマスに{ $pair }しか入らないとすると、入れ替えができて解が2つになります。解は1つなので、オレンジのメモのどれかが正解です。
plain_bug = 色付きのマスの余分なメモがないと、どの空きマスも候補が2つになり、解は2つか、1つもないかです。よって、余分なメモのどれかが正解です。
plain_escape_one_digit = そのすべてが見えるマスに、{ $digit }は入りません。
plain_escape_naked_set = ほかの青いメモと合わせると、{ $house }の{ $digits }は使いきられます。
plain_escape_hidden_set = すると、その2マスに入る{ $digits }は多くても1つです。残りは{ $house }のほかの場所を埋めるので、そこにほかの数字は入りません。
plain_escape_locked = { $house }にはほかに{ $digit }の場所がないので、色付きの2マスのもう一方は{ $digit }です。

plain_colouring_trap = どの矢印も、両端の{ $digit }の片方だけが正解です。つまり、青がすべて正解か、オレンジがすべて正解です。両方の色が見えるマスに、{ $digit }は入りません。
plain_colouring_clash = どの矢印も、両端の{ $digit }の片方だけが正解です。赤が正解ならすべて同時に正解のはずですが、そのうち2つは互いに見えています。
plain_chain = 矢印をたどりましょう。色付きの起点が{ $x }でなければ、色付きの終点は{ $z }です。少なくとも一方は成り立ち、赤い候補はどちらとも両立しません。
plain_chain_returns = 矢印をたどりましょう。色付きの起点が{ $x }でないとすると、一周して「そうである」という結論になります。よってこれは正解で、赤い候補はこれと両立しません。
plain_cycle = 矢印がループになっています。どちら向きでも、破線の矢印は片方の端が正解です。赤い候補は、そのうち1本のどちらの端とも両立しません。
plain_forcing_opposite =
    { $truth ->
        [true] 緑のマスが{ $z }でない
       *[false] 赤い{ $z }が正解だ
    }と仮定して進めると、矛盾します。
plain_forcing_truths = 色付きのマスが{ $digit }であってもなくても、進めると同じ結論になります。
plain_forcing_digits = 色付きのマスは{ $digits }です。どれを試しても、同じ結論になります。
plain_forcing_places = 色付きのマスのどれかは{ $digit }です。どれを試しても、同じ結論になります。

plain_link_suppose =
    { $truth ->
        [true] 色付きのマス{ $count ->
            [1] { "" }
           *[other] のどれか
        }が{ $digit }だと仮定します。
       *[false] 色付きのマスが{ $digit }でないと仮定します。
    }
plain_link_last_digit = すると、ほかに候補がないので、色付きのマスは{ $digit }です。
plain_link_last_place =
    すると、{ $house }にはほかに場所がないので、色付きのマス{ $count ->
        [1] { "" }
       *[other] のどれか
    }が{ $digit }です。
plain_link_same_square = このマスは{ $winner }なので、{ $digit }ではありません。
plain_link_same_digit = すると、色付きのマスに{ $digit }は入りません。
plain_link_rivals = これで、破線の矢印が指すメモが消えます。
plain_link_pattern = 囲みの中にパターン（{ $technique }）が現れました。これで、色付きのマスの{ $digits }が消えます。
