picture_too_many_bytes = 图片超过了{ $mib } MiB 的上限。
picture_too_many_pixels = 图片超过了{ $megapixels }00万像素的上限。
picture_undecodable = 图片已损坏，或此浏览器无法解码它的格式。
picture_no_grid = 图片中没有找到数独盘面。
picture_other_size = 图片中的盘面不完整，或不是可识别大小的数独。
picture_no_digits = 图片中没有找到数独：盘面上的数字太少。
picture_illegible = 图片中没有找到数独：盘面上没有清晰可辨的数字。
picture_nothing_within = 在这四个角之内没有识别出内容。{ $reason }
picture_yours = 你的图片
picture_find_doubt = 查找“?”
picture_compare = 对照
picture_corners = 四角
picture_doubts =
    { $count ->
        [0] 没有存疑的格子。
       *[other] 请核对标有“?”的{ $count }个格子。
    }
picture_other_rules = 图片中有未能识别的额外规则。请用“编辑规则”添加。
picture_perhaps_other_rules = 可能漏了已知数，或此题有额外规则。可用“编辑规则”添加规则。
picture_others = 其他题目
picture_how_to_choose = 这张图片中有多道题。请选择一道。
picture_puzzle = 第{ $number }题
picture_mark_corners = 标出四角
picture_how_to_mark = 把每个圆环拖到盘面的一个角上，或用方向键移动它。
picture_top_left = 左上角
picture_top_right = 右上角
picture_bottom_right = 右下角
picture_bottom_left = 左下角
picture_read_grid = 识别盘面
