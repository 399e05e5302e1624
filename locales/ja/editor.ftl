editor = エディター
editor_open = ルールを編集
editor_set_a_puzzle = 問題を作る
editor_close = 完了
editor_back = エディターに戻る

editor_tool = ツール
tool_givens = 初期数字
tool_cage = ケージ
tool_region = エリア
tool_thermometer = 温度計
tool_arrow = アロー
tool_white_dot = 白丸
tool_black_dot = 黒丸
tool_x = X
tool_v = V
tool_whisper = ウィスパー
tool_renban = 連番
tool_palindrome = 回文
tool_between = ビトウィーン
tool_region_sum = 等和
tool_little_killer = リトルキラー
tool_sandwich = サンドイッチ
tool_quadruple = クアドラプル
tool_even = 偶数
tool_odd = 奇数
tool_only = 数字限定
tool_extra_region = 追加エリア

tool_givens_help = マスを選んで数字を入力します。
tool_cage_help = マスをなぞって合計を入力します。ケージをタップすると合計を変えられます。
tool_region_help = { $side }マスをなぞるかタップします。{ $side }マスそろうとエリアになります。
tool_thermometer_help = 球から先端へなぞります。
tool_arrow_help = 円から先端へなぞります。2か3を入力すると円が長円になります。
tool_dot_help = 2マスの境目をタップするか、またいでなぞります。数を入力すると条件が変わります。
tool_letter_help = 2マスの境目をタップするか、またいでなぞります。
tool_whisper_help = 線に沿ってなぞります。数を入力すると最小の差が変わります。
tool_line_help = 線に沿ってなぞります。
tool_little_killer_help = 端のマスから内側へ斜めになぞり、合計を入力します。
tool_sandwich_help = 行か列に沿ってなぞり、合計を入力します。
tool_quadruple_help = 4マスの交点をタップし、数字を4つまで入力します。
tool_parity_help = マスをタップすると印が付き、もう一度で消えます。
tool_only_help = マスをタップし、入りうる数字を入力します。
editor_keys = キーボード：Shift＋矢印キーで描画、Spaceでマスを追加、Enterで確定、Deleteで消去、[ と ] でツールを切り替え。

editor_too_short = 2マス以上なぞってください。
editor_not_neighbours = この印は、辺で接する2マスの間に置きます。
editor_not_diagonal = 端のマスから、盤の内側へ斜めになぞってください。
editor_not_straight = 1つの行か列に沿ってなぞってください。
editor_bad_oval = 長円は一直線の1～3マスで、矢印にはさらに1マス必要です。

editor_stroke = 描画中：{ $cells }
editor_changed = 盤面が変わりました。
editor_candidates_of = { $cell }の真の候補：{ $digits }

editor_settings = 盤面設定
editor_size = サイズ
editor_side = { $side }×{ $side }
editor_size_note = サイズを変えると、盤面に描いたものは消えます。「戻す」で元どおりになります。
editor_falling_diagonal = 左上からの対角線
editor_rising_diagonal = 左下からの対角線
editor_windoku = ウィンドク
editor_disjoint_groups = 同位置グループ
editor_anti_knight = アンチナイト
editor_anti_king = アンチキング
editor_not_consecutive = 丸のない隣どうしは連続しない
editor_not_double = 丸のない隣どうしは2倍にならない
editor_not_xv = XとVはすべて表示
editor_unknown_rules = Parlourの知らないルールがある
editor_usual_boxes = 通常のブロックに戻す
editor_remove_clues = 条件をすべて削除
editor_title = タイトル
editor_author = 作者名
editor_rules = ルールの説明

editor_checking = 問題を検証中
editor_unchecked = 検証を中止しました。
editor_check_again = もう一度検証
editor_no_solution = 解がありません。
editor_several = 解が複数あります。
editor_one_solution = 唯一解です：{ $level }。最も難しい手筋：{ $technique }。
editor_one_beyond_hints = 唯一解ですが、コーチには解ききれません。
editor_full = 唯一解です。盤面はすべて埋まっています。
editor_undecided = ソルバーが探索を打ち切りました。条件か初期数字を足してください。
editor_partly_known = Parlourの知らないルールは検証できません。
editor_aids = 作問の補助
editor_true_candidates = 真の候補
editor_unneeded = 不要な条件
editor_clash = 次のものは同時に成り立ちません：
editor_spare = 次のどれか1つは省けます：
editor_given = { $cell }の初期数字
editor_regions_clash = このエリア分けでは数字を埋められません。
editor_none_spare = 初期数字も条件も、すべて必要です。

editor_path = 手順を見る
editor_test_play = テストプレイ
editor_share = 共有する
editor_symmetry = 対称性
editor_aim = 目標レベル
editor_finish = おまかせで仕上げる
editor_finishing = 初期数字を探索中
editor_not_finished = 唯一解になる初期数字が見つかりませんでした。
editor_finished =
    { $count ->
        [0] 初期数字を足す必要はありません。
       *[other] 初期数字を{ $count }個足しました。
    }

picture_out_heading = 画像にする
picture_out_note = メッセージや掲示板、プリントに使えます。
picture_out_subject = 内容
picture_out_puzzle = 問題
picture_out_position = 今の局面
picture_out_hint = 表示中のヒント
picture_out_format = ファイル形式
picture_out_png = PNG
picture_out_svg = SVG
picture_out_download = 画像をダウンロード
picture_out_copy = 画像をコピー
picture_out_not_drawn = このブラウザーではPNGを作れませんでした。SVGを選んでください。
picture_out_not_copied = ブラウザーが画像のコピーを許可しませんでした。ダウンロードしてください。

link_out_heading = 作問サイトで開く
link_out_note = これらのリンクには、ルールがデータとして入っています。
link_out_fpuzzles = f-puzzlesのリンクをコピー
link_out_sudokupad = SudokuPadのリンクをコピー
