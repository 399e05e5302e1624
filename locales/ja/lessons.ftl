chapter_first_steps = はじめの一歩
chapter_first_steps_summary = ルールと、初級の問題に必要なことのすべて。

lesson_the_rules = ルール
lesson_the_rules_idea = どの行、列、ブロックにも1から9が1つずつ入るように、空きマスを埋めます。初期数字は変えられません。計算はいりません。数字は9種類の記号にすぎません。
lesson_the_rules_tip = 正しく作られた問題の答えは1つだけで、必ず理詰めで解けます。ほかの数字ではだめな理由が言えたら、数字を入れましょう。これからのレッスンで、その理由を1つずつ学びます。

lesson_last_square = 最後の1マス
lesson_last_square_idea = ユニットには1から9が1つずつ入ります。空きマスが1つだけなら、そこには足りない数字が入ります。
lesson_last_square_tip = いちばん埋まっている行、列、ブロックを探し、1から9まで数えましょう。数字を入れるたびに新しい「最後の1マス」ができることがあるので、見直します。

lesson_hidden_single = 隠れたシングル
lesson_hidden_single_idea = 数字を1つと、それがまだないユニットを選びます。同じ数字が見えるマスには入りません。残るマスが1つだけなら、そこに入ります。
lesson_hidden_single_tip = 盤面にたくさんある数字から始めましょう。それぞれの行と列を目で追い、空きマスが1つを残してふさがれるブロックを探します。

lesson_naked_single = 裸のシングル
lesson_naked_single_idea = マスを1つ選び、同じ行、列、ブロックにある数字を調べます。8種類あれば、そのマスには残る1つが入ります。
lesson_naked_single_tip = よく埋まった行と列が交わるマスで、1から9まで数えてみましょう。

chapter_looking_ahead = 先を読む
chapter_looking_ahead_summary = メモを使わず、2段階で考えます。

lesson_direct_pointing_and_claiming = ダイレクト・ポインティングとクレーミング
lesson_direct_pointing_and_claiming_idea = 位置が決まっていない数字でも、マスをふさげます。ブロック内で入る場所がすべて同じラインにあれば、そのラインのほかのマスには入りません。これがポインティングです。ライン内で入る場所がすべて同じブロックにあれば、そのブロックのほかのマスには入りません。これがクレーミングです。その結果、別のユニットで場所が1つに決まるものを「ダイレクト」と呼びます。
lesson_direct_pointing_and_claiming_tip = 隠れたシングルを探していて場所が2つ並んで残ったら、そこに数字があるものとして、次のユニットへ進みましょう。

lesson_direct_hidden_pairs_and_triples = ダイレクト隠れ二国同盟と三国同盟
lesson_direct_hidden_pairs_and_triples_idea = ユニット内で2つの数字が同じ2マスにしか入らない（または3つが同じ3マスにしか入らない）なら、順番はともかく、そのマスは予約済みです。埋まったものとみなすと、別の数字の場所が1つに決まることがあります。
lesson_direct_hidden_pairs_and_triples_tip = 同じラインにある2つか3つの数字に注目しましょう。そのラインが通るブロックで、同じマスをふさぎます。

chapter_pencil_marks = 候補のメモ
chapter_pencil_marks_summary = 可能性を書き出し、消していきます。

lesson_candidates = 候補
lesson_candidates_idea = 難しい問題では、すぐに入る数字がなくなるときが来ます。そうしたら、各マスに候補を小さくメモします。ここから先の手筋は、数字を直接決めることはあまりありません。マスの候補が1つになるか、ユニット内の場所が1つになるまで、候補を消していきます。
lesson_candidates_tip = ゲーム中は「候補を記入」で、すべての候補を中央のメモとして書き込めます。候補は漏れなく書き、理由があるときだけ消しましょう。

lesson_pointing = ポインティング
lesson_pointing_idea = ブロックの中で、ある数字の入る場所がすべて同じラインに並んでいるとします。どこに入っても、そのラインではもう使えません。ライン上の、ブロックの外のマスからその候補を消せます。
lesson_pointing_tip = 数字ごとにブロックを見て、一直線に並ぶ2つか3つのメモを探します。そのラインをブロックの外へたどりましょう。

lesson_claiming = クレーミング
lesson_claiming_idea = ラインの中で、ある数字の入る場所がすべて同じブロックに収まっているとします。どこに入っても、そのブロックではもう使えません。ブロック内の、ラインから外れたマスからその候補を消せます。
lesson_claiming_tip = ポインティングの逆です。行と列を順に見て、メモが1つのブロックに固まっている数字を探しましょう。

lesson_naked_pair = 二国同盟
lesson_naked_pair_idea = ユニット内の2マスの候補が同じ2つだけなら、その2マスに1つずつ入ります。ユニットのほかのマスから、両方の数字を消せます。
lesson_naked_pair_tip = メモが2つのマスだけを見て、互いに見える同じ組を探します。ラインとブロックの両方が同じなら、どちらからも消せます。

lesson_hidden_pair = 隠れ二国同盟
lesson_hidden_pair_idea = ユニット内で2つの数字が同じ2マスにしか入らなければ、その2マスはこの2つで埋まります。2マスからほかの候補をすべて消せます。
lesson_hidden_pair_tip = ペアはほかのメモに紛れています。ユニットごとに、場所が2つだけの数字を拾い、その場所を比べましょう。

lesson_naked_triples_and_quads = 三国同盟と四国同盟
lesson_naked_triples_and_quads_idea = ユニット内の3マスの候補が合わせて3種類（4マスなら4種類）だけなら、その数字は使いきられます。各マスにすべてそろう必要はなく、12、23、13でも三国同盟です。ユニットのほかのマスから、それらの数字を消せます。
lesson_naked_triples_and_quads_tip = 空きの多いユニットで、メモの少ないマスから始め、新しい数字が増えないか1つだけ増えるマスを加えていきましょう。

lesson_hidden_triples_and_quads = 隠れ三国同盟と隠れ四国同盟
lesson_hidden_triples_and_quads_idea = ユニット内で3つの数字が3マス（4つなら4マス）にしか入らなければ、そのマスはそれらで埋まります。各数字がすべてのマスの候補である必要はありません。そのマスからほかの候補をすべて消せます。
lesson_hidden_triples_and_quads_tip = 空きの多いユニットで試しましょう。ほぼどこにでも入る数字は除き、残りが同じ数マスに集まっていないか調べます。

chapter_fish = フィッシュ
chapter_fish_summary = 1つの数字を、行と列で同時に考えます。

lesson_x_wing = Xウィング
lesson_x_wing_idea = ある数字の場所が2つだけで、その列も同じである2つの行を探します。数字は長方形のどちらかの対角に入るので、2つの列のその数字も決まります。列のほかのマスから候補を消せます。行と列を入れ替えても同じです。
lesson_x_wing_tip = 数字を1つずつ調べます。場所が2つだけのラインを拾い、位置のそろう平行なラインを探しましょう。

lesson_swordfish_and_jellyfish = ソードフィッシュとジェリーフィッシュ
lesson_swordfish_and_jellyfish_idea = Xウィングの拡大版です。ある数字の場所が、3つの行で3列に収まる（ソードフィッシュ）か、4つの行で4列に収まる（ジェリーフィッシュ）なら、どの列でも、その数字はこれらの行のどこかに入ります。列のほかのマスから候補を消せます。行と列を入れ替えても同じです。
lesson_swordfish_and_jellyfish_tip = 各行がすべての列に場所を持つ必要はありません。盤面に少ない数字を選び、場所の少ないラインどうしを比べましょう。

lesson_finned_fish = フィン付きフィッシュ
lesson_finned_fish_idea = フィンさえなければ成り立つフィッシュを探します。フィンにその数字が入るか、フィッシュが成り立つかのどちらかです。どちらでも消える候補、つまりフィンのあるブロック内で、交差するライン上の候補を消せます。
lesson_finned_fish_tip = 1つか2つの場所のせいでフィッシュにならないときは、それらが同じブロックにあるか確かめましょう。そのブロックにフィッシュ本体の角がなくても使えます。

chapter_strong_links = 強リンク
chapter_strong_links_summary = 1つの数字について、「ここでなければ、あそこ」。

lesson_skyscraper = スカイスクレイパー
lesson_skyscraper_idea = 同じ数字の強リンクを持つ平行な2本のラインで、片方の端どうしが同じラインに並ぶものを探します。その2つの端に両方入ることはないので、残る2つの端（屋上）の少なくとも一方に入ります。両方の屋上が見えるマスから候補を消せます。
lesson_skyscraper_tip = 角が1つずれたXウィングです。消せる候補は、屋上のあるブロックにあります。

lesson_two_string_kite = ツーストリング・カイト
lesson_two_string_kite_idea = 同じ数字の強リンクを持つ行と列で、片方の端どうしが同じブロックにあるものを探します。その2つの端に両方入ることはないので、遠いほうの端の少なくとも一方に入ります。遠い両端が見えるマスから候補を消せます。
lesson_two_string_kite_tip = ブロックが凧、2本のラインが糸です。一方の遠い端の行と、もう一方の列が交わるマスを見ましょう。

lesson_turbot_fish = ターボットフィッシュ
lesson_turbot_fish_idea = 同じ数字の強リンク2本（少なくとも1本はブロック内）で、端どうしが見えるものを探します。その2つの端に両方入ることはないので、遠いほうの端の少なくとも一方に入ります。遠い両端が見えるマスから候補を消せます。
lesson_turbot_fish_tip = 場所が2つで一直線に並んでいないブロックから始め、それぞれの行と列をたどりましょう。

lesson_empty_rectangle = エンプティ・レクタングル
lesson_empty_rectangle_idea = ある数字の場所が、十字やL字のように1つの行と1つの列に収まるブロックを探します。一方の腕になければ、もう一方の腕にあります。次に、その数字の強リンクを持ち、片方の端が腕の延長上にあるラインを探します。遠いほうの端か、もう一方の腕のどちらかに数字が入ります。その両方が見えるマスから候補を消せます。
lesson_empty_rectangle_tip = 名前の由来は、十字から外れた4マスです。長方形に並び、どれもその数字を候補に持ちません。

lesson_grouped_strong_links = グループ強リンク
lesson_grouped_strong_links_idea = グループは、「数字がその中にあるか、ないか」という1つのマスのように扱えます。グループを強リンクの端にして、スカイスクレイパー、カイト、ターボットフィッシュを作ります。遠い両端のすべてが見えるマスから候補を消せます。
lesson_grouped_strong_links_tip = ある数字の場所が2つのブロックだけに収まるラインを探しましょう。

lesson_simple_colouring = シンプルカラーリング
lesson_simple_colouring_idea = 数字を1つ選びます。強リンクの両端に別々の色を付け、つながる強リンクへ色を広げます。数字は一方の色のマスすべてに入り、もう一方には入りません。両方の色が見えるマスからは候補を消せます。同じユニットに2回現れる色は誤りです。
lesson_simple_colouring_tip = 強リンクの多い数字を選びましょう。ゲーム中は、色のツールを使えば覚えておく必要がありません。

chapter_wings = ウィング
chapter_wings_summary = どちらに転んでも同じ数字が決まる、数マスの形。

lesson_xy_wing = XYウィング
lesson_xy_wing_idea = 候補がxとyの2つの軸を探します。軸からは、候補がxとzだけの翼と、yとzだけの翼が見えます。軸がどちらでも、翼の一方はzになります。両方の翼が見えるマスからzを消せます。
lesson_xy_wing_tip = メモが2つのマスの中から、12、13、23のように3つの数字を分け合い、1つのユニットに収まらない3マスを探しましょう。

lesson_xyz_wing = XYZウィング
lesson_xyz_wing_idea = 候補がx、y、zの3つの軸を探します。軸からは、候補がxとzだけの翼と、yとzだけの翼が見えます。軸がどれでも、3マスのどれかはzです。3マスすべてが見えるマスからzを消せます。
lesson_xyz_wing_tip = 翼の一方は軸と同じブロック、もう一方は同じラインにあります。消せる候補は、そのブロックとラインの重なりにあります。

lesson_w_wing = Wウィング
lesson_w_wing_idea = 候補が同じxとzの2マスと、両端がそれぞれのマスから見えるxの強リンクを探します。どちらの端がxでも、2マスの一方はxを失ってzになります。両方が見えるマスからzを消せます。
lesson_w_wing_tip = 候補が同じで、互いに見えない2マスから始めます。消せる候補があると確かめてから、リンクを探しましょう。

chapter_uniqueness = 唯一解の利用
chapter_uniqueness_summary = 答えは1つだけ、という約束を使います。

lesson_unique_rectangle = ユニーク・レクタングル
lesson_unique_rectangle_idea = 2行、2列、2ブロックにまたがる4つの空きマスが、2種類の数字だけで埋まることはありません。入れ替えると別の解ができるからです。したがって、そこにある余分な候補のどれかが正解です。余分な候補が1マスだけにあれば、そのマスからペアの数字を消せます。すべて同じ数字なら、そのすべてが見えるマスから消せます。2つの角にあれば、まとめて二国同盟や三国同盟の1マスとして扱えます。また、その2つの角がペアの一方の数字で強リンクなら、どちらにももう一方の数字は入りません。
lesson_unique_rectangle_tip = 同じラインで、同じ2つのメモを持つ2マスから始めましょう。使えるのは唯一解の問題だけです。Parlourが作る問題は、すべて唯一解です。

lesson_unique_loop = ユニーク・ループ
lesson_unique_loop_idea = 6マス以上のユニーク・レクタングルです。通るユニットごとに2マスずつあり、どのマスも同じ2つの候補を持つループを考えます。ほかに候補がなければ、2つの数字を一周ぐるりと入れ替えて別の解ができてしまいます。したがって、余分な候補のどれかが正解です。
lesson_unique_loop_tip = 同じ2つのメモのマスが4つか5つあったら、疑ってみましょう。使えるのは唯一解の問題だけです。

lesson_bug = BUG
lesson_bug_idea = BUGはBivalue Universal Graveの略で、どの空きマスも候補が2つ、どの候補も各ユニットに2回ずつ現れる状態です。そのような盤面の解は2つか、1つもないかです。わずかな候補のおかげでこの状態を免れているなら、そのどれかが正解です。
lesson_bug_tip = 終盤に、メモが3つあるただ1つのマスを探しましょう。その行に3回現れる候補が入ります。使えるのは唯一解の問題だけです。

chapter_chains = チェーン
chapter_chains_summary = 両端から結論が出るまで、リンクをたどります。

lesson_chains_on_one_digit = 1つの数字のチェーン
lesson_chains_on_one_digit_idea = スカイスクレイパーは、同じ数字の強リンク2本をつないだものです。終点から次の始点が見えるように、3本、4本、Xチェーンなら何本でもつなぎます。最初のマスがその数字でなければ、最後のマスがその数字です。両方が見えるマスから候補を消せます。3本か4本なら、端はグループでもかまいません。
lesson_chains_on_one_digit_tip = まず、1つの数字の強リンクをすべて見つけます。そして「ここでなければ、あそこ」と唱えながらたどりましょう。

lesson_xy_chain = XYチェーン
lesson_xy_chain_idea = 候補が2つのマスを、次々に見えるようにたどります。最初のマスがzでなければ、もう一方の数字です。すると次のマスの候補が1つ消えて数字が決まり、これが続きます。最後のマスがzになれば、両端のどちらかはzです。両端が見えるマスからzを消せます。
lesson_xy_chain_tip = XYウィングを長くしたものです。最初に除いた数字になるマスが出るたびに、両端から見えるマスを確かめましょう。

lesson_alternating_chain = AIC（交互推論チェーン）
lesson_alternating_chain_idea = 強リンクで始まり強リンクで終わるように、強リンクと弱リンクを交互にたどります。必要なら、マスの中で数字を乗り換えます。最初の候補が誤りなら最後の候補が正しいので、少なくとも一方の端は正解です。両端と弱リンクで結ばれる候補を消せます。
lesson_alternating_chain_tip = 両端は同じ数字でなくてもかまいません。数字が違い、互いに見えるなら、それぞれの数字を相手のマスから消せます。

lesson_cycles = サイクル
lesson_cycles_idea = 強リンクと弱リンクを交互にたどって、ループを閉じます。どちら向きでもループの候補は1つおきに正しくなるので、どの弱リンクも片方の端が正解です。その両端とぶつかる候補を消せます。Xサイクルは1つの数字だけ、Yサイクルは候補が2つのマスだけを使います。
lesson_cycles_tip = チェーンの両端がぶつかれば、サイクルです。もう一周しましょう。どの弱リンクでも、何か消せるかもしれません。

chapter_almost_locked_sets = ALS
chapter_almost_locked_sets_summary = 候補が1つだけ余っているマスの組。

lesson_larger_wings = 大きなウィング
lesson_larger_wings_idea = 候補がxとzのマスと、その両方を含む3～5マスのALSを探します。そのマスからALSのxがすべて見えるなら、マスがzであるか、マスがxでALSにzを含む残りの数字がすべて入るかのどちらかです。これらのzがすべて見えるマスからzを消せます。ALSのzもすべて見えるなら、ALSには残りの数字が必ず入ります。それぞれ、ALS内の場所がすべて見えるマスから消せます。
lesson_larger_wings_tip = 名前の文字数は、使う数字の数です。メモが2つのマスから始め、そのユニットと交わるユニットを試しましょう。

lesson_als_xz = ALS-XZ
lesson_als_xz_idea = 候補xとzを共有し、一方のxからもう一方のxがすべて見える2つのALSを探します。どちらかにはxが入らないので、そちらにはzが入ります。両方のzがすべて見えるマスからzを消せます。zどうしもすべて見えるなら、どちらのALSにも残りの数字がすべて入ります。
lesson_als_xz_tip = 小さな組から始めましょう。同じユニットの2マスで候補が3種類、という形はよく現れます。

lesson_aligned_pair_exclusion = アラインド・ペア除外
lesson_aligned_pair_exclusion_idea = 2マスを選び、埋め方をすべて挙げます。ユニット内で数字が重複するものと、両方から見えるマスの2つの候補をどちらも奪うものを除きます。残った埋め方に現れない候補を消せます。
lesson_aligned_pair_exclusion_tip = メモが2つのマスが、どちらからもいくつも見える2マスを選びましょう。

chapter_forcing_chains = フォーシングチェーン
chapter_forcing_chains_summary = 仮定を置き、そこから決まることを追います。

lesson_nishio = Nishio
lesson_nishio_idea = あるマスに候補の1つが入ると仮定し、その数字だけを追います。見える場所を消し、場所が1つになったユニットを埋めていきます。矛盾したら、その候補を消せます。
lesson_nishio_tip = 残りの場所が少ない数字と、その多くが見えるマスを選びましょう。

lesson_cell_and_region_forcing_chains = セルとユニットのフォーシングチェーン
lesson_cell_and_region_forcing_chains_idea = マス（セル）には候補のどれかが必ず入り、ユニットでは数字が場所のどれかに必ず入ります。それぞれの場合から、強リンクと弱リンクのチェーンをたどります。すべての場合で一致する結論は正しいと言えます。
lesson_cell_and_region_forcing_chains_tip = 場合が3つあるところから始めましょう。2つだけなら、つながって1本のAICになります。

lesson_dynamic_forcing_chains = ダイナミック・フォーシングチェーン
lesson_dynamic_forcing_chains_idea = ある候補が正しい、または誤りと仮定し、それで消える候補をすべて覚えておきます。別々の結果が合わさって、新しいシングルが生まれます。矛盾すれば、仮定は誤りです。マスやユニットのどの場合も同じ結果になれば、その結果は正しいと言えます。シングルが尽きたら、現れたパターン（ポインティング、クレーミング、二国同盟、Xウィング）で続けます。
lesson_dynamic_forcing_chains_tip = 頭の中だけで追うのは大変です。ゲーム中は、候補に色を付けながら進めましょう。

lesson_nested_forcing_chain = ネスト・フォーシングチェーン
lesson_nested_forcing_chain_idea = ダイナミック・フォーシングチェーンと同じように仮定を追います。行き詰まったら、その中で2つ目の仮定を置きます。それが矛盾したら、最初の仮定のもとでその候補を消して続けます。最後に矛盾が出れば、最初の仮定が誤りです。
lesson_nested_forcing_chain_tip = 必要になるのは最難関の問題だけで、手で解く人はほとんどいません。

term_box = ブロック
term_box_meaning = 3×3マスの9つのまとまり。左上から横の順に1～9の番号で呼びます。
term_line = ライン
term_line_meaning = 行（横）または列（縦）。
term_house = ユニット
term_house_meaning = 行、列、ブロックのこと。各数字が1つずつ入る9マスです。
term_given = 初期数字
term_given_meaning = 最初から盤面にある数字。
term_open_square = 空きマス
term_open_square_meaning = まだ数字の入っていないマス。
term_see = 見える
term_see_meaning = 同じ行、列、ブロックにあるか、ほかのルールで同じ数字になれない2マスを、互いに「見える」と言います。
term_candidate = 候補
term_candidate_meaning = そのマスにまだ入る可能性のある数字。
term_mark = メモ
term_mark_meaning = マスに小さく書いた候補。
term_places = 場所
term_places_meaning = その数字がまだ入る可能性のあるマス。
term_single = シングル
term_single_meaning = ユニット内で場所が1つだけの数字、または候補が1つだけのマス。
term_fish = フィッシュ
term_fish_meaning = 平行な数本のラインで、ある数字の場所が同じ本数の交差するラインに収まる形。Xウィング、ソードフィッシュ、ジェリーフィッシュがあります。
term_fin = フィン
term_fin_meaning = フィッシュのライン上にある余分な場所。すべて同じブロックにあります。
term_strong_link = 強リンク
term_strong_link_meaning = ユニット内でその数字のただ2つの場所、またはマスのただ2つの候補。一方が誤りなら、もう一方が正解です。
term_weak_link = 弱リンク
term_weak_link_meaning = 同じマスの候補どうしや、同じユニットの同じ数字どうしのように、ぶつかる2つの候補。一方が正解なら、もう一方は誤りです。
term_group = グループ
term_group_meaning = ラインもブロックも同じである、ある数字の2つか3つの場所。
term_pivot = 軸
term_pivot_meaning = ウィングの中心のマス。ほかの2マスが見えます。
term_pincer = 翼
term_pincer_meaning = ウィングの外側の2マス。
term_almost_locked_set = ALS
term_almost_locked_set_meaning = 同じユニットのマスの組で、候補の種類がマスの数より1つ多いもの。数字を1つ失うと、残りがすべて入ります。
term_contradiction = 矛盾
term_contradiction_meaning = ありえない状態。候補のないマス、数字の場所がないユニット、正解でも誤りでもある候補などです。
term_notation = r4c7
term_notation_meaning = 上から4行目、左から7列目のマス。
