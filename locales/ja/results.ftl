solved_headline =
    { $hints ->
        [0] ヒントなしでクリア
       *[other] ヒント{ $hints }回でクリア
    }
solved_no_solve = 盤面が埋まりました
solved_already = この問題はすでに完成しています。
solved_finish =
    タイムは{ $time }、{ $hints ->
        [0] ヒントなし
       *[other] ヒント{ $hints }回
    }です。
solved_streak =
    { $count ->
        [1] 連続記録1日目！
       *[other] { $count }日連続！
    }
solved_best = { $level }のベストタイムです。
solved_not_best = { $level }のベストは{ $best }です。
solved_new_best = { $level }のベストを{ $by }更新！
solved_under_average = { $level }の平均より{ $by }速いタイムです。
solved_next_daily = 今日の{ $name }
solved_share_title = Parlour ナンプレ
solved_share_about = Parlour ナンプレ · { $subject }
solved_share_daily = Parlour ナンプレ · { $day } · { $level }

challenge_send = 友だちに挑戦状
challenge_reply = 返事を送る
challenge_copied = リンクをコピーしました。友だちに送りましょう。
challenge_link_title = あなたのリンク
challenge_text = このナンプレを{ $time }で解きました。このタイム、抜けますか？
challenge_reply_text = あなたは{ $theirs }、私は{ $time }でした。
challenge_damaged = この挑戦状のリンクは、途中で切れているか書き換えられています。友だちに送り直してもらってください。
challenge_friend = 友だち
challenge_you = あなた
challenge_with_help = 手助けあり
challenge_their_time =
    { $name }のタイムは{ $time }{ $helped ->
        [true] （手助けあり）
       *[false] { "" }
    }です。
challenge_to_beat = 目標 { $time }
challenge_from =
    { $name }{ $helped ->
        [true] （手助けあり）
       *[false] { "" }
    }
challenge_reply_from = { $name }（{ $time }に返信）
challenge_ahead = { $count }マスリード
challenge_behind = { $count }マス遅れ
challenge_level = 互角
challenge_they_finished = 相手が先にゴール
challenge_faster = { $by }差で勝ちました！
challenge_slower = { $by }及びませんでした
challenge_tie = 同タイム！

unranked_hints = ヒントありのタイムは別に記録します。
unranked_too_short =
    { $count ->
        [1] 空きマスのない問題
       *[other] 空きマスが{ $count }個未満の問題
    }は、ベストタイムの対象外です。
unranked_untimed = このタイマーで計っていない部分があるため、ベストタイムの対象外です。
unranked_played_before = 同じ問題を別のゲームで解きかけているため、ベストタイムの対象外です。
unranked_square_revealed = マスの答えを見たため、ベストタイムの対象外です。
unranked_counted_earlier = このゲームは、以前のバージョンのParlourで集計済みです。
unranked_replay = 以前にクリアした問題のため、ベストタイムの対象外です。
unranked_practice = 練習はベストタイムの対象外で、統計にも含まれません。
unranked_solution_revealed = 答えを見たため、クリアにならず、ベストタイムの対象外です。

statistics_category = { $kind }{ $level }
statistics_other_kinds = その他
statistics_unrated = 未判定
statistics_played = プレイ
statistics_solved = クリア
statistics_best = ベスト
statistics_average = 平均
statistics_unaided = { $level }（ヒントなし）
statistics_hinted = { $level }（ヒントあり）
statistics_figures = ベスト { $best }、平均 { $average }
statistics_chart = タイムのグラフ（古い順）：{ $times }
statistics_this_game = 今のゲーム：{ $reason }
statistics_reset = 統計をリセット
statistics_reset_question = 統計をリセットしますか？
statistics_reset_text = すべての種類とレベルの回数とタイムが消えます。ゲームとクリアした日の記録は残ります。
statistics_reset_action = リセット
