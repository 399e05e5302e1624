date_day = { $month }{ $day }日 { $weekday }
date_weekday =
    { $number ->
        [1] 星期一
        [2] 星期二
        [3] 星期三
        [4] 星期四
        [5] 星期五
        [6] 星期六
       *[7] 星期日
    }
date_month = { $number }月
date_short_day = { $month }{ $day }日
date_short_month = { $number }月
