noughts_to_move = { $player }の番です。
noughts_your_turn = あなた（{ $player }）の番です。
noughts_drawn = 引き分けです。
noughts_wins = { $player }の勝ち！
noughts_computer_wins = コンピューター（{ $player }）の勝ちです。
noughts_you_win = あなた（{ $player }）の勝ち！
noughts_played = { $player }が{ $row }行{ $column }列に置きました。
noughts_goal = 3つ並べたら勝ちです。

noughts_first_turns = 交互に印を付けます。Xが先手です。
noughts_first_lines = 縦、横、斜めに3つ並べたら勝ちです。

noughts_result_draw = 引き分け
noughts_result_winner = { $player }の勝ち
noughts_result_won = あなたの勝ち
noughts_result_lost = あなたの負け
noughts_result_moves = { $moves }手で決着
noughts_review = 振り返り
noughts_result_title = Parlour 三目並べ · { $opponent }

noughts_board = 三目並べの盤面
noughts_square_empty = { $row }行{ $column }列、空き
noughts_square_held = { $row }行{ $column }列、{ $player }
noughts_square_remarked = { $name }。{ $remark }
noughts_your_move = あなたの手
noughts_placeholder = 行 列
noughts_play = 置く
noughts_undo = 戻す
noughts_undo_brings_back = 「戻す」で前のラウンドに戻れます。
noughts_score = スコア
noughts_score_you = あなた
noughts_score_computer = コンピューター
noughts_score_draws = 引き分け

noughts_unreadable = マスを選ぶか、行と列を「0 0」～「2 2」で入力してください。
noughts_missing = 「{ $row } { $column }」というマスはありません。行と列は0～2です。
noughts_taken = マス「{ $square }」は埋まっています。空いているマスを選んでください。
noughts_over = このラウンドは終わりました。新しく始めるか、1手戻してください。

noughts_opponent = 対戦相手
noughts_friend = 友だち
noughts_easy = よわい
noughts_medium = ふつう
noughts_perfect = 最強
noughts_you_play = あなたの手番
noughts_side_x = X（先手）
noughts_side_o = O（後手）
noughts_copy = テキストでコピー
noughts_reset_score = スコアをリセット
noughts_reset_title = スコアをリセットしますか？
noughts_reset_text = この相手との勝ち、負け、引き分けが0に戻ります。
noughts_reset = リセット
noughts_help_rules = Xが先手です。縦、横、斜めに3つ並べたら勝ちで、並ばずに盤面が埋まると引き分けです。
noughts_help_moves = マスを押すか、矢印キーで選んでEnterを押します。行、列の順に入力もできます。「0 0」が左上です。
noughts_help_opponents = 「よわい」は適当に置きます。「ふつう」は勝てるときは勝ち、防げるときは防ぎます。「最強」は決して負けません。

noughts_forecast_win = { $moves }手で勝ち
noughts_forecast_draw = 引き分け
noughts_forecast_loss = { $moves }手で負け
noughts_wins_now = 即勝ち
noughts_fails_to_block = 防げない
noughts_blocks_and_forks = 防いで両狙い
noughts_blocks = 防ぐ
noughts_forks = 両狙い
noughts_misses_a_win = 勝ちを逃す
noughts_allows_a_fork = 両狙いを許す
noughts_threatens = リーチ
noughts_move_number = { $number }手目
noughts_the_mistake = 悪手

noughts_coach_key = 空きマスには、双方が最善を尽くした結果を、勝つ側の手数で示します。両狙いは、リーチを同時に2つ作る手です。
noughts_no_mistake = どちらにも悪手はありませんでした。
noughts_slip_drew = { $number }手目の{ $player }（{ $square }）で、勝ちを逃しました。
noughts_slip_lost = { $number }手目の{ $player }（{ $square }）が敗着です。
noughts_slip_block = { $number }手目の{ $player }（{ $square }）が敗着です。リーチを防いでいません。
noughts_slip_fork = { $number }手目の{ $player }（{ $square }）が敗着です。両狙いを許しました。
noughts_better_draw = 「{ $squares }」なら引き分けでした。
noughts_better_win = 「{ $squares }」なら勝ちでした。
