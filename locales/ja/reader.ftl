read_too_large = ファイルが{ $mib } MiBを超えています。
read_links_too_large = 圧縮されたリンクを展開すると、合計が上限の{ $mib } MiBを超えます。数を減らして読み込んでください。
read_empty = ファイルが空です。1行目から盤面の9行を書いてください。
read_more = ほかにも、読めない部分が{ $count }か所あります。
read_saved_game_newer = 1行目によると、このゲームは新しいバージョンのParlour（形式{ $format }）で保存されています。
read_saved_game_malformed = この保存データは壊れています。{ $line }行目が「名前、コロン、値」の形ではありません。
read_saved_game_missing = この保存データは壊れています。「{ $name }」がありません。
read_saved_game_invalid = この保存データは壊れています。「{ $name }」の値が正しくありません。

read_binary = { $line }行目にバイナリデータがあり、テキストファイルではありません。問題をテキストかCSVで保存してください。
read_encoding = { $line }行目に古い文字コードの文字があります。UTF-8で保存してください。
read_archive = { $line }行目から始まるのはブック、文書、またはZIPファイルで、Parlourでは読めません。問題をテキストかCSVで保存するか、スクリーンショットを読み込んでください。
read_pdf = { $line }行目から始まるのはPDF文書で、Parlourでは読めません。問題のスクリーンショットを撮って読み込んでください。
read_rtf = { $line }行目から始まるのはRTF文書で、Parlourでは読めません。問題をプレーンテキストで保存するか、スクリーンショットを読み込んでください。
read_web_page = { $line }行目から始まるのはウェブページで、Parlourでは読めません。問題のスクリーンショットを撮って読み込んでください。
read_latex = { $line }行目から始まるのはLaTeXの表で、Parlourでは読めません。問題をテキストかCSVで保存するか、スクリーンショットを読み込んでください。
read_other_xml = { $line }行目から始まるのはOpenSudokuのゲームを含まないXMLで、Parlourでは読めません。問題をテキストかCSVで保存するか、スクリーンショットを読み込んでください。
read_triples = { $line }行目から始まるのは行、列、数字の一覧で、Parlourでは読めません。空きマスをXにして、9行で書いてください。
read_no_puzzle = { $line }行目に問題がありません。9マスずつの9行か、81マスの1行が必要です。
read_unknown_layout = { $line }行目から{ $last }行目までは問題のようですが、Parlourでは読めない書き方です。
read_unknown_code = { $line }行目は問題のようですが、途中で切れているか、Parlourでは読めない形式です。
read_word_too_long = { $line }行目に、区切りのないテキストが上限の{ $mib } MiBを超えて続いています。
read_lone_solution = { $line }行目に答えがありますが、その問題がないか、読めませんでした。
read_disagrees = { $line }行目から始まる盤面は{ $cell }で問題と食い違っており、どちらが正しいかわかりません。
read_several_in_string = { $line }行目の1つの文字列に、問題が複数あります。1問ずつ別の文字列にしてください。

read_other_size = { $line }行目は{ $side }×{ $side }の問題です。この形式からは、Parlourで開けません。
read_not_classic = { $line }行目は別のルールのナンプレですが、クラシックの問題が必要です。
read_not_nine_by_nine = { $line }行目は{ $side }×{ $side }の問題ですが、クラシックの9×9の問題が必要です。
read_killer = { $line }行目はキラーナンプレです。この形式からは、Parlourで開けません。
read_samurai = { $line }行目は合体ナンプレ（サムライ）です。Parlourでは遊べません。
read_jigsaw = { $line }行目はジグソーナンプレです。この形式からは、Parlourで開けません。
read_diagonal = { $line }行目は対角線ナンプレです。この形式からは、Parlourで開けません。
read_latin_square = { $line }行目はブロックのないラテン方陣です。この形式からは、Parlourで開けません。
read_extra_regions = { $line }行目は追加エリアのある問題です。この形式からは、Parlourで開けません。
read_fog = { $line }行目は霧（フォグ）のある問題です。Parlourでは遊べません。
read_other_rule = { $line }行目は別のルール（「{ $name }」）のある問題です。この形式からは、Parlourで開けません。

read_stray = { $line }行目の「{ $text }」は、1～9の数字でも、Xなどの空きマスの記号でもありません。
read_row_length = { $line }行目は{ $count }マスですが、1行には9マス必要です。
read_length = { $line }行目は{ $count }マスですが、問題には81マス必要です。
read_missing_rows = { $line }行目で問題が終わっています。9行必要ですが、{ $count }行しかありません。
read_not_a_row = { $line }行目は盤面の行ではありません。9行必要ですが、{ $count }行しかありません。
read_extra_rows = { $line }行目は盤面の10行目にあたります。必要なのは9行ですが、{ $count }行あります。
read_uneven_rows = { $line }行目には81マスありますが、9マスずつの行になっていません。
read_margin_rows = { $line }行目から始まる表は、空の行が空きマスか余白か区別できません。空きマスにXを書いてください。
read_margin_columns = { $line }行目から始まる表は、空の列が空きマスか余白か区別できません。空きマスにXを書いてください。
read_spaces_as_blanks = { $line }行目から始まる盤面は、空きマスがスペースのようです。空きマスにXを書いてください。
read_rounded = { $line }行目の問題は、表計算ソフトが数値として丸めたため、数字が失われています。元のファイルを使うか、その列をテキストとして取り込んでください。
read_short_number = { $line }行目は81マスではなく{ $count }マスです。表計算ソフトが先頭の0を省いた場合は、元に戻してください。

read_link = { $line }行目のリンクは開けません。{ $reason }
read_link_too_large = { $line }行目の圧縮されたリンクは、展開すると上限の{ $mib } MiBを超えます。
read_on_site = { $line }行目のリンクはIDだけか、Parlourの知らない形式です。問題は{ $site }にあります。そちらで開いて、書き出してください。
read_solo_seed = { $line }行目にはSoloのシードしかありません。代わりにゲームIDをコピーしてください。
read_damaged = { $line }行目の{ $program }の問題は、壊れているか、Parlourの知らないバージョンです。

read_rules = { $line }行目の問題には、使えないルールがあります。{ $reason }
read_clue_text = { $line }行目の問題では、数が必要な条件に「{ $text }」と書かれています。
read_not_square = { $line }行目の盤面は{ $columns }×{ $rows }ですが、ナンプレは正方形です。
read_puzzle_too_large = { $line }行目の問題は、上限の{ $mib } MiBを超えています。

read_too_deep = { $line }行目の入れ子が、上限の{ $levels }段を超えています。
read_bad_json = { $line }行目は正しいJSONではありません。{ $column }文字目に誤りがあります。
read_bad_xml = { $line }行目は正しいXMLではありません。タグが壊れているか、閉じる順序が違います。
read_cut_short = { $line }行目は正しい{ $language }ではありません。ファイルが途中で切れています。
read_unknown_json = { $line }行目のJSONには、Parlourが読める盤面（81個の値、9つの行、1つの文字列のいずれか）がありません。
read_unknown_marks = { $line }行目のメモは、Parlourの知らない形式です。
