lesson_variant =
    { $slug ->
        [killer] キラー
        [jigsaw] ジグソー
        [x-sudoku] 対角線ナンプレ
        [windoku] ウィンドク
        [disjoint-groups] 同位置グループ
        [anti-knight] アンチナイト
        [anti-king] アンチキング
        [non-consecutive] 非連続
        [thermometer] サーモ（温度計）
        [arrow] アロー
        [kropki] クロプキ
        [xv] XV
        [whisper] ウィスパー
        [renban] 連番
        [palindrome] 回文
        [between-line] ビトウィーンライン
        [region-sum] 等和ライン
        [little-killer] リトルキラー
        [sandwich] サンドイッチ
        [quadruple] クアドラプル
       *[even-and-odd] 偶数と奇数
    }

chapter_killer = キラーナンプレ
chapter_killer_summary = 手がかりは、ほぼケージの合計だけ。

lesson_killer_idea = 通常のルールに加えて、点線のケージ内の数字の合計が、隅の小さな数になります。ケージの中に同じ数字は入りません。初期数字が1つもない問題もよくあります。
lesson_killer_tip = とても小さい合計と大きい合計は組み合わせが少ないので、そこから始めましょう。マスを選ぶと、そのケージの条件が表示されます。

lesson_last_square_of_a_sum = 合計の最後の1マス
lesson_last_square_of_a_sum_idea = ケージの空きが1マスになったら、入っている数字を合計から引きます。残りが最後のマスの数字です。矢印など、ほかの合計でも同じです。
lesson_last_square_of_a_sum_tip = 数字を入れるたびに、そのケージを見ましょう。1マスのケージは、合計がそのまま答えです。

lesson_combinations = 組み合わせ
lesson_combinations_idea = 異なる数字である合計を作る組み合わせは限られます。2マスで3なら1と2、17なら8と9です。どの組み合わせにも現れない候補は、ケージから消せます。
lesson_combinations_tip = 組み合わせが1通りの合計を覚えましょう。2マスなら3、4、16、17。3マスなら6、7、23、24。4マスなら10、11、29、30です。

lesson_rule_of_45 = 45の法則
lesson_rule_of_45_idea = 1から9の和は45なので、どのユニットも合計は45です。ユニット内のケージが1マスを残して覆っていれば、そのマスは45との差です。ユニットを覆うケージが1マスだけはみ出していれば、そのマスは超過分です。ユニット2つなら90、3つなら135です。
lesson_rule_of_45_tip = またぐケージの少ない、盤の端や隅で足してみましょう。埋まったマスは、1マスのケージとして数えます。

lesson_fitting = 当てはめ
lesson_fitting_idea = 合計が合っても、当てはまらない組み合わせがあります。どの数字にも、それを候補に持つ別々のマスが必要だからです。並べられない組み合わせを除き、どの埋め方でも使わない候補を消します。
lesson_fitting_tip = 2マスのケージでは、メモごとに、相手の数字がもう一方のマスに残っているか確かめましょう。

lesson_required_digit = 必須の数字
lesson_required_digit_idea = どの埋め方でも使う数字は、必ずケージのどこかに入ります。ケージ内のその場所がすべて見えるマスから、その数字を消せます。
lesson_required_digit_tip = 1つのユニットに収まり、組み合わせが残り少ないケージを探しましょう。3マスで8なら必ず1が、3マスで22なら必ず9が入ります。

lesson_cage_claiming = ケージ・クレーミング
lesson_cage_claiming_idea = ユニット内である数字の場所がすべて1つのケージにあれば、そのケージには必ずその数字が入ります。それを含まない組み合わせを除き、そこでしか使わない候補を消します。
lesson_cage_claiming_tip = まず1と9を見ましょう。ケージの組み合わせを大きく絞れることがよくあります。

lesson_virtual_cage = 仮想ケージ
lesson_virtual_cage_idea = 45の法則で、1マスではなく2～4マスが残ることもあります。それでも合計はわかるので、描かれていないケージとして使えます。互いに見えないマスには、同じ数字が入ることもあります。
lesson_virtual_cage_tip = 合計がとても小さいか大きいときに、足し算が報われます。

lesson_cages_that_compete = 競合するケージ
lesson_cages_that_compete_idea = 同じユニットのケージどうしは、同じ数字を使えません。ほかのケージやマスに何も入らなくなる組み合わせは除けます。また、2つのケージがどちらも同じ2つの数字の一方を必要とするなら、両方が使いきられ、ユニットのほかのマスには入りません。これがキラーペアです。
lesson_cages_that_compete_tip = 2マスで5や6のケージには、1か2が必要です。2マスで15や14のケージには、8か9が必要です。

lesson_innie_outie_difference = 内と外の差
lesson_innie_outie_difference_idea = ケージがユニット内に覆い残しを作り、外にもはみ出しているとき、45の法則ではどちらの合計もわかりませんが、その差はわかります。その差を作れない候補を消せます。
lesson_innie_outie_difference_tip = 内に1マス、外に1マスの形を探しましょう。差が6以上なら、候補はわずかです。

chapter_jigsaw = ジグソーナンプレ
chapter_jigsaw_summary = ブロックの代わりに、自由な形のエリア。

lesson_jigsaw_idea = 行と列には、いつもどおり1から9が1つずつ入ります。ブロックの代わりに太線で囲まれた9つのエリアがあり、ここにも1から9が1つずつ入ります。ブロックで使える手筋は、エリアでも使えます。
lesson_jigsaw_tip = 細長いエリアを通る行や列は少ないので、わずかな数字で大部分がふさがれます。まずそこで隠れたシングルを探しましょう。

lesson_law_of_leftovers = はみ出しの法則
lesson_law_of_leftovers_idea = いくつかの行と、同じ数のエリアには、各数字が同じ個数ずつ入ります。両者がほぼ重なるなら、行だけに含まれるマスと、エリアだけに含まれるマスには、同じ数字が入ります。一方のはみ出しに入らない数字は、もう一方にも入りません。列でも同じです。
lesson_law_of_leftovers_tip = 行の境目に定規を当て、両側のはみ出しが2、3マスだけになる切れ目を探しましょう。

chapter_x = 対角線ナンプレ
chapter_x_summary = 2本の対角線にも、すべての数字が入ります。

lesson_x_idea = 通常のルールに加えて、2本の対角線にも1から9が1つずつ入ります。対角線も、場所が1つだけの数字を探せるユニットになります。
lesson_x_tip = 中央のマスは両方の対角線上にあるので、どのマスよりも多くをふさぎます。

lesson_wider_sight = 広がる視界
lesson_wider_sight_idea = 対角線上の数字は、行、列、ブロックに加えて、その対角線全体もふさぎます。通常のルールでは2マス残るところが、1マスに決まることがあります。ウィンドウ、ケージ、チェスの駒の動きも、同じようにふさぎます。
lesson_wider_sight_tip = ブロック内で場所が2つ残ったら、一方が、その数字のすでにある対角線上にないか確かめましょう。

lesson_common_sight = 共通の視界
lesson_common_sight_idea = ユニットには、どの数字も必ずどこかに入ります。そのユニットでの場所がすべて見えるマスに、その数字は入りません。対角線があると、遠く離れたマスから、それぞれ別の向きで見えることもあります。
lesson_common_sight_tip = 対角線上で場所が2つの数字を探します。一方の行と、もう一方の列が交わるマスを見ましょう。

chapter_other_clues = そのほかの条件
chapter_other_clues_summary = 温度計、矢印、丸、線などを1つずつ。

lesson_windoku_idea = 色の付いた4つの3×3のウィンドウにも、ブロックと同じく1から9が1つずつ入ります。
lesson_windoku_tip = ブロックと同じ要領でウィンドウも調べましょう。ウィンドウ内の数字は、4つのブロックの一角をふさぎます。

lesson_disjoint_groups_idea = 各ブロックの同じ位置に、同じ数字は入りません。たとえば、左上の9マスはすべて異なります。
lesson_disjoint_groups_tip = 数字を入れたら、ほかの8ブロックの同じ位置を見ましょう。

lesson_anti_knight_idea = チェスのナイトの動き（縦に2・横に1、またはその逆）で結ばれる2マスに、同じ数字は入りません。
lesson_anti_knight_tip = 盤の中央付近の数字は、さらに最大8マスをふさぎます。まず中央のブロックを調べましょう。

lesson_anti_king_idea = 縦、横、斜めに接する2マスに、同じ数字は入りません。
lesson_anti_king_tip = このルールが効くのは、角が別のブロックに接するところだけです。ブロックの縁の数字に注目しましょう。

lesson_non_consecutive_idea = 辺で接する2マスの数字の差は、1になりません。
lesson_non_consecutive_tip = 数字を入れるたびに、隣の各マスから候補が最大2つ消えます。4か5に決まっているマスの隣には、どちらも入りません。

lesson_thermometer_idea = 温度計の上の数字は、丸い球から先端に向かって大きくなります。増え幅はいくつでもかまいません。
lesson_thermometer_tip = 両端から数えましょう。球から3マス目は3以上、先端から3マス目は7以下です。長い温度計ほど絞れます。

lesson_arrow_idea = 矢印の上の数字の合計が、円の中の数字になります。互いに見えないマスには、同じ数字が入ってもかまいません。
lesson_arrow_tip = 異なる3つの数字の和は6以上です。長い矢印では、円は大きい数字、線の上は小さい数字になります。

lesson_kropki_idea = 白丸をはさむ数字の差は1です。黒丸では、一方がもう一方の2倍です。「丸はすべて表示」というルールがない限り、丸がないことに意味はありません。
lesson_kropki_tip = 黒丸は1と2、2と4、3と6、4と8のどれかなので、5、7、9には接しません。

lesson_xv_idea = Xをはさむ数字の和は10、Vをはさむ数字の和は5です。
lesson_xv_tip = Vは1と4か、2と3です。Xは5に接しません。

lesson_whisper_idea = ウィスパー（緑のジグザグの線）で隣り合う数字の差は5以上です。ダッチ・ウィスパーでは4以上です。
lesson_whisper_tip = 5には相手がないので、線の上には入りません。4の隣は9だけ、6の隣は1だけです。

lesson_renban_idea = 連番ライン（太い紫の線）には、5、3、4のように、連続する数字が順不同で1つずつ入ります。
lesson_renban_tip = 線の上の数字が1つわかれば、ほかもその近くに絞れます。5マス以上の線には、必ず5が入ります。

lesson_palindrome_idea = 回文ライン（破線）の数字は、どちらの端から読んでも同じです。
lesson_palindrome_tip = 対になるマスを組にしましょう。同じ数字が入るので、両方に共通する候補だけが残ります。

lesson_between_idea = ビトウィーンラインの上の数字は、両端の円の数字の間の値（両端を除く）です。どちらの端が小さくてもかまいません。
lesson_between_tip = 線の上に1と9は入りません。線に必要な数字の種類が多いほど、両端の差は大きくなります。

lesson_region_sum_idea = 等和ライン（数珠状の線）をブロックの境目で区切ると、どの区間も合計が同じになります。
lesson_region_sum_tip = 最も短い区間と長い区間を比べましょう。1マスは9以下、3マスの合計は6以上です。

lesson_little_killer_idea = 盤の外の数は、矢印が指す斜めのマスの合計です。互いに見えないマスには、同じ数字が入ってもかまいません。
lesson_little_killer_tip = 隅に近い短い斜めや、最小・最大に近い合計から始めましょう。

lesson_sandwich_idea = 行や列の外の数は、1と9にはさまれた数字の合計です。0なら2つは隣り合い、35なら両端に入ります。
lesson_sandwich_tip = まず、どちらがどちらかは気にせず、1と9の入る場所を考えましょう。合計が大きいと、中央には入りません。

lesson_quadruple_idea = 小さな円の中の数字は、それぞれ周りの4マスの少なくとも1つに入ります。2回書かれた数字は2回入ります。
lesson_quadruple_tip = 数字が4つなら、4マスはそれで埋まります。少ないときは、各数字がどのマスでふさがれているかを見ましょう。

lesson_even_and_odd_idea = 灰色の四角には偶数、灰色の円には奇数が入ります。
lesson_even_and_odd_tip = ユニットに入る偶数は4つ、奇数は5つだけです。灰色の四角が4つあれば、残りはすべて奇数です。

chapter_any_clue = 条件の使い方
chapter_any_clue_summary = 少しの考え方で、ほとんどの条件に対応できます。

lesson_allowed_digits = 数字の限定
lesson_allowed_digits_idea = マスに入る数字をそのまま示す条件があります。それ以外の候補はすべて消せます。
lesson_allowed_digits_tip = 後の手筋の土台になるので、最初に済ませましょう。

lesson_bounds = 上限と下限
lesson_bounds_idea = 条件のほかのマスをできるだけ大きく、または小さくして、あるマスの下限と上限を求めます。その範囲の外の候補は消せます。温度計、矢印、ビトウィーンライン、リトルキラーで使えます。
lesson_bounds_tip = どこかのマスの最小か最大のメモが消えたら、その条件を見直しましょう。

lesson_pair_support = ペアの相手
lesson_pair_support_idea = 丸、X、V、線は、2マスを結び付けます。一方の候補には、もう一方のマスに相手が必要です。相手のない候補は消せます。
lesson_pair_support_tip = 埋まったマスの隣から始め、わかったことを条件から条件へ伝えていきましょう。

lesson_polarity_and_parity = 大小と偶奇の交互
lesson_polarity_and_parity_idea = ウィスパーの上では小さい数字と大きい数字が、白丸が続くところでは奇数と偶数が、交互に並びます。1マスわかれば、ほかのマスの種類もすべて決まります。ユニットに入る各種類の数には限りがあるので、数えて決まることもあります。
lesson_polarity_and_parity_tip = どちらがどちらかわかる前に、マスを2色で交互に塗ってみましょう。

lesson_equal_sums = 等しい合計
lesson_equal_sums_idea = 等和ラインの区間の合計はすべて同じなので、どの区間でも作れる値でなければなりません。それ以外の合計にしかならない候補を消せます。
lesson_equal_sums_tip = 区間ごとに最小と最大を書き出し、重なる範囲を残しましょう。

lesson_hidden_house = 隠れたユニット
lesson_hidden_house_idea = 2つのウィンドウを通る3つの行には各数字が3個ずつ入り、そのうち2個はウィンドウの中です。したがって、その3行の残り9マスには各数字が1つずつ入ります。ウィンドクには、このような描かれていないユニットが5つあります。
lesson_hidden_house_tip = 2～4行目の1、5、9列目がその1つです。1、5、9行目と1、5、9列目が交わる9マスもそうです。

lesson_set_equivalence = 集合の等価性
lesson_set_equivalence_idea = 同じ数のユニットを集めた2つの組には、同じ数字が入ります。共通するマスを除いても、残りどうしには同じ数字が入ります。フィストメフェルの輪では、中央のブロックを囲む16マスと、四隅の2×2が一致します。
lesson_set_equivalence_tip = 条件が四隅や輪の形に集まっていたら、疑ってみましょう。

lesson_supposing_with_clues = 条件を使う仮定
lesson_supposing_with_clues_idea = ある候補が正解だと仮定し、ユニットと条件から決まることを追います。矛盾したら、その候補を消せます。チェーンは1本の筋をたどり、背理法は複数の筋を合わせることもあります。多重の背理法では、仮定の中にもう1つ仮定を置きます。
lesson_supposing_with_clues_tip = 学びが少ないので、最後の手段にしましょう。埋め方が残り少ない条件の上の、メモが2つのマスを選びます。
