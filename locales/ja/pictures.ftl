picture_too_many_bytes = 画像が上限の{ $mib } MiBを超えています。
picture_too_many_pixels = 画像が上限の{ $megapixels }00万画素を超えています。
picture_undecodable = 画像が壊れているか、このブラウザーでは読めない形式です。
picture_no_grid = 画像にナンプレの盤面が見つかりませんでした。
picture_other_size = 画像の盤面が切れているか、読み取れるサイズのナンプレではありません。
picture_no_digits = 画像にナンプレが見つかりませんでした。盤面の数字が少なすぎます。
picture_illegible = 画像にナンプレが見つかりませんでした。盤面に読める数字がありません。
picture_nothing_within = その四隅の内側からは何も読み取れませんでした。{ $reason }

picture_yours = 読み込んだ画像
picture_find_doubt = 「?」を探す
picture_compare = 見比べる
picture_corners = 四隅
picture_doubts =
    { $count ->
        [0] 確認の必要なマスはありません。
       *[other] 「?」の付いた{ $count }マスを確認してください。
    }
picture_other_rules = 読み取れないルールがあります。「ルールを編集」で追加してください。
picture_perhaps_other_rules = 初期数字が抜けているか、追加ルールがあるのかもしれません。ルールは「ルールを編集」で追加できます。

picture_others = ほかの問題
picture_how_to_choose = この画像には問題が複数あります。1つ選んでください。
picture_puzzle = 問題{ $number }

picture_mark_corners = 四隅を指定
picture_how_to_mark = それぞれの輪を盤面の角までドラッグするか、矢印キーで動かしてください。
picture_top_left = 左上の角
picture_top_right = 右上の角
picture_bottom_right = 右下の角
picture_bottom_left = 左下の角
picture_read_grid = 盤面を読み取る
