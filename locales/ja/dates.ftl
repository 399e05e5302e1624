date_day = { $month }{ $day }日({ $weekday })
date_weekday =
    { $number ->
        [1] 月
        [2] 火
        [3] 水
        [4] 木
        [5] 金
        [6] 土
       *[7] 日
    }
date_month = { $number }月
date_short_day = { $month }{ $day }日
date_short_month = { $number }月
