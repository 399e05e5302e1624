course_title = ナンプレを学ぶ
course_your_game = ゲームに戻る
course_ticks = { $ticked }/{ $total }
course_start = ここから始める
course_all_done = 講座をすべて終えました。ドリルは何度でも挑戦できます。
course_no_such_lesson = その名前のレッスンはありません。一覧から選んでください。
course_chapters = 章
course_variants = いろいろなナンプレ
course_variants_note = 「はじめの一歩」を終えたら、いつでもどうぞ。
course_ticked = 、修了
course_shaky = 苦手（{ $tries }回中{ $found }回）
course_learning = 練習中（{ $tries }回中{ $found }回）
course_known = 習得（{ $tries }回中{ $found }回）
course_suggestion = 次の練習
course_next_up = 次は：{ $technique }
course_found =
    { $tries ->
        [1] これまで1回挑戦し、見つけられませんでした。
       *[other] ドリルとゲームで、{ $tries }回中{ $found }回見つけました。
    }
course_read_lesson = レッスンを読む
course_next_lesson = 次のレッスン

course_topic_rules = ルール
course_topic_candidates = 候補
course_all_lessons = レッスン一覧
course_example = 例題
course_example_of = 例題：{ $technique }
course_terms = ここで使う用語
course_lessons = レッスン
course_previous = 1つ前
course_next = 1つ先
course_relatives = このレッスンの手筋
course_practise = 練習する
course_play = この手筋を使う問題を解く
course_play_kind = この種類の問題を解く
course_no_puzzle = この手筋が最難関になる問題は、Parlourにはありません。

first_title = はじめての1問
first_summary = はじめてですか？本物の問題を解きながら、2分でルールを覚えましょう。
first_goal = どの行、列、ブロックにも、1から9が1つずつ入ります。
first_row = 囲まれた行に空きマスが1つあります。そこを選び、足りない数字を押しましょう。
first_column = 列も同じです。囲まれた列に足りない数字はどれでしょう？
first_box = 9マスのまとまりであるブロックも同じです。囲まれたブロックの空きを埋めましょう。
first_blocked = このブロックには空きが2つあり、{ $digit }がまだです。丸印の{ $digit }があるので色付きの並びには入りません。もう一方に入れましょう。
first_blocked_twice = 今度は丸印の{ $digit }が2つ、それぞれの並びをふさいでいます。このブロックに1つ残る空きに{ $digit }を入れましょう。
first_alone =
    { $count ->
        [1] あと1マスです。
       *[other] 残り{ $count }マスは自分で解いてみましょう。空きが1つの行、列、ブロックを探します。
    }
first_place = 囲まれているのは{ $house }です。
first_out_of_turn = 正解です。でも、1手ずつ進めましょう。
first_clash = 同じ数字が重なったので、{ $digit }が赤くなりました。
first_wrong = { $digit }が入るのは別のマスです。
first_solved = クリア！
first_solved_next = 初級の問題はこれだけで解けます。困ったら、いつでも「ヒント」をどうぞ。
first_play = 問題を解く

drill_title = { $technique }のドリル
drill_lesson = レッスンへ
drill_keypad = キーパッド
drill_remove = 候補を消す
drill_show = 答えを見る
drill_next = 次へ
drill_dealing = 局面を探しています…
drill_progress = { $total }問中{ $number }問目
drill_score = { $total }問中{ $right }問正解
drill_perfect = すべて一発で正解です。
drill_passed = コツはつかめています。
drill_failed = レッスンを読み直すか、もう5問やってみましょう。
drill_again = もう5問
drill_ticked = このレッスンは修了です。
drill_to_tick = { $needed }問正解で修了です（現在{ $right }問）。

drill_find = 手筋を見つけましょう。
drill_task_enter = この手筋で決まるマスを選び、数字を入れてください。
drill_task_remove = マスを選び、この手筋で消せる候補の数字を押してください。
drill_task_either = マスを選び、この手筋で消せる候補の数字を押してください。数字を入れるときは「候補を消す」をオフにします。
drill_nothing_to_enter = 入れる数字はありません。
drill_switch_remove_on = この局面では、この手筋で決まるマスはありません。「候補を消す」をオンにして答えてください。
drill_shown = たとえば、これです。
drill_right = 正解です。
drill_wrong = 残念。

drill_already_there = この{ $kind }には、すでに{ $digit }があります。
drill_no_such_mark = このマスに候補{ $digit }はありません。
drill_ruled_out = この手筋で、このマスの{ $digit }は消せます。それを答えにするには「候補を消す」をオンにしてください。
drill_false_digit = このマスは{ $digit }ではありません。
drill_true_mark = その{ $digit }は消せません。このマスの答えです。
drill_other_technique = 結論は合っていますが、別の手筋（{ $technique }）でわかることです。
drill_not_shown = 結論は合っていますが、この手筋からはわかりません。

drill_open_squares = 空きマスは、その行に{ $row }個、列に{ $column }個、ブロックに{ $block }個あります。
drill_places_left = { $digit }が入りうるマスは、そのブロックに{ $block }個、行に{ $row }個、列に{ $column }個あります。隠れたシングルでは1つだけになります。
drill_candidates_left = そのマスには、まだ候補が複数あります：{ $digits }。
drill_same_digit = 数字は{ $digit }のまま、ほかのマスを見てみましょう。
drill_other_digit = 探している答えは、{ $digit }以外の数字です。
