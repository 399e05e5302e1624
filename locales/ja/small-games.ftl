small_how_to_play = 遊び方
small_new_round = 新ラウンド
small_coach = コーチ
small_resume = 復元したラウンドを開く

small_menu_play = プレイ
small_menu_rules = ルール
small_menu_more = その他
