peg_red = 赤
peg_yellow = 黄
peg_green = 緑
peg_blue = 青
peg_orange = オレンジ
peg_purple = 紫
peg_cyan = 水色
peg_pink = ピンク
peg_brown = 茶
peg_white = 白
guessing_mark_bull = 位置も一致
guessing_mark_cow = 位置違い
guessing_mark_miss = 外れ
guessing_legend_bull = A（ヒット）：位置も一致
guessing_legend_cow = B（ブロー）：位置違い
guessing_marked_peg = { $colour }は{ $mark }
guessing_counted_digits = { $bulls }ヒット、{ $cows }ブロー
guessing_counted_pegs = 位置も一致が{ $bulls }本、位置違いが{ $cows }本

guessing_shape_digits =
    { $repeats ->
        [true] { $length }個の数字
       *[false] 異なる{ $length }個の数字
    }
guessing_shape_few_digits =
    { $repeats ->
        [true] 1～{ $symbols }の数字{ $length }個
       *[false] 1～{ $symbols }の異なる数字{ $length }個
    }
guessing_shape_pegs =
    { $repeats ->
        [true] { $symbols }色を使うピン{ $length }本
       *[false] { $symbols }色のうち異なる{ $length }色
    }

meaning_digit = 「{ $digit }」
meaning_digits = { $others }と{ $last }
meaning_bulls = { $digits }は位置も一致
meaning_cows = { $digits }は位置違い
meaning_all_wrong = すべて外れ
meaning_all_bulls = すべて一致
meaning_all_cows = すべて位置違い

guessing_think_of_one = 正解を決めてください。
guessing_set_one = 友だちに出す正解を決めてください。
guessing_enter_next = { $number }回目の予想をどうぞ。
guessing_left = 残り{ $left }回です。
guessing_computer_thinks = コンピューターが考え中…
guessing_what_did_it_get = { $guess }の判定は？
guessing_is_it = { $guess }ですか？
guessing_contradiction = 判定が矛盾しています。
guessing_computer_won = コンピューターが{ $taken }回で当てました！
guessing_you_won = { $taken }回で当てました！
guessing_computer_lost = コンピューターの負けです。
guessing_you_lost = 回数切れで負けです。
guessing_you_gave_up = ギブアップしました。

guessing_enter_or_keep = 入力しても、覚えておくだけでもかまいません。
guessing_hand_over = 端末を渡すか、挑戦状を送ります。
guessing_play_it_too = お手元のボードにも置いてください。
guessing_find = { $shape }を当てます。
guessing_copy_answer = お手元のボードの判定を入力してください。
guessing_answer_next = 判定をどうぞ（{ $number }/{ $allowed }）。
guessing_nothing_fits = すべてに合う正解がありません。
guessing_secret_was = 正解は{ $secret }でした。
guessing_secret_safe = 正解は見破られませんでした。
guessing_daily_of = デイリー { $date }
guessing_challenge = 挑戦状
guessing_own_challenge = 自分の挑戦状（記録対象外）
guessing_real_board = 実物のボード
guessing_beside = { $first } · { $second }

guessing_board = ボード
guessing_history = 予想の履歴
guessing_place_empty = { $number }番目：空き
guessing_place_digit = { $number }番目：数字{ $symbol }
guessing_place_colour = { $number }番目：色{ $symbol }、{ $colour }
guessing_key_digit = 数字{ $symbol }
guessing_key_colour = 色{ $symbol }、{ $colour }
guessing_told_bull = 位置確定
guessing_told_cow = 正解に含まれる
guessing_told_miss = 正解に含まれない
guessing_note_on = { $name }のメモ：{ $note }
guessing_note_open = なし
guessing_note_struck = 除外
guessing_note_pinned = 確定
guessing_pad_bulls =
    { $game ->
        [digits] ヒット（A）
       *[pegs] 位置も一致
    }
guessing_pad_cows =
    { $game ->
        [digits] ブロー（B）
       *[pegs] 位置違い
    }
guessing_pad_count = { $name }：{ $count }
guessing_pad_mark = { $number }本目：{ $mark }

guessing_field_secret = 正解
guessing_field_guess = あなたの予想
guessing_field_answer = あなたの判定
guessing_submit_secret = スタート
guessing_submit_proof = 確認
guessing_submit_guess = 予想
guessing_submit_answer = 判定
guessing_placeholder_code =
    { $game ->
        [digits] 数字{ $length }個
       *[pegs] ピン{ $length }本
    }
guessing_placeholder_counts = 例：1A2B
guessing_placeholder_marks = 例：+-..
guessing_withhold = 入力せず覚えておく
guessing_notes = メモ
guessing_delete = 削除
guessing_hint = ヒント
guessing_give_up = ギブアップ
guessing_take_back = 取り消す

guessing_first_digits = 隠れた数字を当てます。重複はありません。
guessing_first_bulls = 位置も合えばヒット、位置違いはブロー。
guessing_first_pegs = 隠れたピンの色の並びを当てます。
guessing_first_marks = 判定で、一致か位置違いかがわかります。

guessing_found_in = { $taken }回で正解
guessing_not_found = 当てられず
guessing_first_win = このルールでの初勝利です。
guessing_under_average = 平均（{ $average }回）より少ない回数です。
guessing_your_average = 平均は{ $average }回です。
guessing_won_so_far = これまで{ $played }戦{ $won }勝です。
guessing_days_in_a_row = { $days }日連続です。
guessing_wins_in_a_row = { $wins }連勝中です。
guessing_challenge_a_friend = 友だちに挑戦状
guessing_review = 振り返り

guessing_bad_guess =
    { $game ->
        [digits] 入力が正しくありません。{ $cause }。入力し直してください。
       *[pegs] その予想は使えません。{ $cause }。
    }
guessing_bad_secret =
    { $game ->
        [digits] 入力が正しくありません。{ $shape }を入力し直してください。
       *[pegs] その正解は使えません。{ $shape }にしてください。
    }
guessing_out_of_turn = 今はその操作をする場面ではありません
code_not_a_digit =
    { $game ->
        [digits] 「{ $written }」は数字ではありません
       *[pegs] 「{ $written }」は色の番号ではありません
    }
code_gap = 空いている場所があります
code_no_such_colour = 色は1～{ $colours }で、{ $number }番はありません
code_length =
    { $game ->
        [digits] 数字は{ $needed }個必要ですが、{ $found }個です
       *[pegs] ピンは{ $needed }本必要ですが、{ $found }本です
    }
code_repeated = { $symbol }が重複しています
answer_not_counts = 1A2Bのように、位置も合っている数、位置違いの数の順に入力してください。
answer_not_marks = ピンごとに1つ、{ $length }個の記号を入力してください。位置も一致は「+」、位置違いは「-」、外れは「.」です。
answer_too_many = { $answer }はありえません。合計が{ $length }を超えています。
answer_lone_cow = { $answer }はありえません。ほかの位置がすべて合っていれば、最後の1つが位置違いになることはありません。
answer_out_of_order = { $answer }はありえません。同じ色のピンは左から判定するので、同じ色で「.」の後に「-」は来ません。
answer_no_secret = { $answer }はありえません。正解が何であっても、この予想はその判定になりません。
guessing_link_damaged = この挑戦状のリンクは壊れているか、途中で切れています。送り直してもらってください。
guessing_link_unknown = このリンクは、このバージョンのParlourで開ける挑戦状ではありません。

guessing_find_wrong_answer = 正解を入力すると、どの判定が誤りかわかります。判定を取り消すこともできます。
guessing_wrong_answer = { $number }回目の判定が誤りです。{ $guess }は「{ $answer }」ではなく「{ $right }」です。
guessing_correct_it = 訂正する

leave_give_up_title = ギブアップしますか？
leave_give_up = 負けになり、正解が表示されます。
leave_round_title = このラウンドをやめますか？
leave_loss = まだ終わっていないため、負けとして記録されます。
leave_guesses = まだ終わっていません。予想は消えます。
leave_daily_title = デイリーを中断しますか？
leave_daily = 今の状態のままカレンダーに残り、別のラウンドが始まります。
leave_challenge_title = この挑戦を中断しますか？
leave_challenge = リンクから続きを開けます。別のラウンドが始まります。
leave_challenge_for_good =
    { $is_rated ->
        [true] 中断すると再開できません。負けとして記録され、リンクを開いても正解が表示されるだけになります。
       *[false] 中断すると再開できません。リンクを開いても正解が表示されるだけになります。
    }
leave_for_ended_day = その日のラウンドはプレイ済みなので、見直すだけになります。
leave_for_ended_challenge = 開こうとしている挑戦状はプレイ済みなので、見直すだけになります。
leave_replace = 切り替える

guessing_daily = デイリー
guessing_daily_is_open = これが今日のラウンドです。
guessing_calendar_note = 正解は毎日全員共通で、挑戦は1回だけです。日付を選ぶと、プレイや見直しができます。

guessing_mode = モード
guessing_mode_solo = 自分が当てる
guessing_mode_friend = 友だちが出題
guessing_mode_computer = コンピューターが当てる
guessing_mode_real_board = 実物のボードで遊ぶ
guessing_setting_digits = 桁数
guessing_setting_pegs = ピンの数
guessing_setting_colours = 色の数
guessing_setting_guesses = 予想の回数
guessing_setting_meanings = 判定の内訳
guessing_setting_repeats = 重複
guessing_repeats_on = あり
guessing_repeats_off = なし
guessing_setting_feedback = 判定方式
guessing_feedback_marks = 位置ごと
guessing_feedback_counts = 個数のみ
guessing_progress = カレンダーと統計
guessing_copy_link = 挑戦状のリンクをコピー
guessing_no_link_yet = 先に「モード」で友だちに出す正解を決めるか、このラウンドを終えてください。
guessing_download = 履歴をダウンロード
guessing_help_digits = すべて異なる数字でできた正解を、回数内に当てます。先頭が0のこともあります。
guessing_help_answers = 予想はxAyBの形で判定されます。Aはヒット（位置も合っている数字）、Bはブロー（位置違いの数字）の数です。
guessing_help_meanings = 「判定の内訳」は、それがどの数字かを示し、キーに色を付けます。オフにすると本来のルールになり、最善を尽くしても6回で当たるとは限りません。
guessing_help_pegs = 隠れたピンの並びを当てます。色を押すか、ドラッグするか、番号を入力します。ピンはドラッグで動かせ、列の外に出すと外れます。
guessing_help_marks = 「位置ごと」はピンを1本ずつ判定します。「+」は色も位置も一致、「-」は位置違い、「.」は外れです。
guessing_help_counts = 「個数のみ」では、どのピンかはわかりません。Aは位置も一致、Bは位置違いの数です。
guessing_help_notes =
    { $game ->
        [digits] 「メモ」がオンのとき、キーを1回押すと除外、もう1回で確定の印が付きます。
       *[pegs] 「メモ」がオンのとき、色を1回押すと除外、もう1回で確定の印が付きます。
    }

guessing_rules_standard =
    { $meanings ->
        [true] 内訳あり
       *[false] 内訳なし
    }
guessing_rules_digits =
    { $length }桁、{ $meanings ->
        [true] 内訳あり
       *[false] 内訳なし
    }
guessing_rules_pegs =
    ピン{ $length }本、{ $colours }色{ $repeats ->
        [true] { "" }
       *[false] 、重複なし
    }、{ $marks ->
        [true] 位置ごとの判定
       *[false] 個数のみの判定
    }

guessing_title =
    { $game ->
        [digits] Parlour ヒット＆ブロー
       *[pegs] Parlour マスターマインド
    }
guessing_daily_numbered = デイリー { $date }
guessing_result_won = { $taken }/{ $allowed }
guessing_result_lost = X/{ $allowed }
guessing_result_computer = コンピューター { $taken }/{ $allowed }
guessing_result_found = { $taken }回目で正解
guessing_line = { $number }. { $guess }  { $answer }
guessing_line_with_meaning = { $number }. { $guess }  { $answer }  { $meaning }
guessing_history_won = 勝ち。
guessing_history_lost = 負け。
guessing_history_unfinished = 未完了。

guessing_statistics_none = 記録されたラウンドはまだありません。
guessing_statistics_note = 「自分が当てる」のラウンドを記録します。デイリーや、ほかの人からの挑戦状も含みます。ギブアップは負けです。デイリー以外では、予想した後にやめた場合も負けです。
guessing_tally_title = 予想{ $allowed }回、{ $rules }
guessing_played = プレイ数
guessing_won = 勝率
guessing_won_value = { $percent }%
guessing_average = 平均
guessing_decimal = { $whole }.{ $fraction }
guessing_run = 連勝
guessing_best_run = 最多連勝
guessing_bar_won = { $taken }回
guessing_bar_lost = 負け
