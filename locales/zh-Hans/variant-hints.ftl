variant_look_last = 看高亮的线索：它只剩一个空格。
variant_look_allowed = 看看高亮的格子能填哪些数字。
variant_look_ways = 想想高亮的格子有哪些填法。
variant_look_test_ways = 想想高亮的格子有哪些填法，再对照周围的格子逐一检验。
variant_look_bounds = 想想每个高亮的格子最大、最小能是几。
variant_look_partners = 看看高亮的格子里哪些数字能配在一起。
variant_look_turns = 沿着高亮的格子，找交替出现的两类数字。
variant_look_equal_sums = 想想高亮的线每一段的和可能是多少。
variant_look_ledger = 算出高亮范围的总和，再与那里给出的和比较。
variant_look_leftovers = 比较高亮的行列和与它们重叠最多的区域。
variant_look_hidden_house = 想想高亮的格子合起来必须含有哪些数字。
variant_look_common_sight = 在{ $house }中找一个数字，无论它填在哪里，都排除同一处。
variant_look_killer_pair = 在{ $house }中找两个已经被占用的数字。
variant_cage = 阴影虚线框内的数字之和为{ $total }，且不重复。
variant_little_killer = 带阴影的斜线之和为{ $total }，即盘面外的那个数。
variant_sight_cage = 虚线框内数字不重复。
variant_sight_diagonal = 和行一样，标出的对角线上每个数字只出现一次。
variant_sight_extra_region = 和行一样，阴影区域内每个数字只出现一次。
variant_unused =
    无论这些格子怎么填，都用不到{ $count ->
        [1] 红色的笔记
       *[other] 任何红色的笔记
    }。
variant_no_complement =
    { $count ->
        [1] { "" }
       *[other] 例如，
    }一格填{ $digit }，另一格就需要{ $needed }，但那一格填不了{ $needed }。
variant_one_left = 绿色格的候选数只剩{ $digit }。
variant_required =
    { COUNT($digits) ->
        [1] 因此蓝色的{ $digits }必有一个为真。
       *[other] 因此{ $digits }都必须填在各自的某个蓝色位置上。
    }
variant_required_outcome = 能看到某个数字全部蓝色位置的格子，就不能再填它。
variant_wider =
    圈出的{ $digit }就这样排除了{ $count ->
        [1] 条纹格
       *[other] 这些条纹格
    }。
variant_wider_by_digits = { $house }只有一格没被排除。
variant_wider_by_marks = { $house }只有一格既没被排除，笔记里又有{ $digit }。
variant_common_sight = 在{ $house }中，{ $digit }只能填在蓝色处。
variant_common_sight_outcome =
    无论它填在哪一处，都会排除{ $is_placed ->
        [true] 橙色
       *[false] 红色
    }的候选数。
variant_twins = 两个阴影格必须不同，所以它们用完了{ $digits }。能同时看到这两格的格子不能填其中任何一个。
variant_last_of_sum = 只剩一个空格，只有{ $digit }能凑成这个和：{ $equation }。
variant_rest =
    减去{ $ringed ->
        [1] 圈出的数字
       *[other] 圈出的各个数字
    }，还剩{ $rest }。
variant_combinations = 用{ $count }格来凑，只能是{ $ways }。
variant_no_combination = 能凑成它的{ $count }个数字的组合中，都没有{ $digits }。
variant_sandwich_empty = 因此这两个数字相邻，中间没有别的数字。
variant_sandwich_fillings = 夹在这两个数字之间的是{ $ways }，顺序不定。
variant_sandwich_lengths = 这需要两者之间有{ $lengths }格。
variant_ways = 按现有的候选数，只能是{ $ways }。
variant_ways_counted = 按现有的候选数，共有{ $count }种填法。
variant_ways_left = 这样只剩{ $ways }。
variant_ways_left_counted = 这样还剩{ $count }种填法。
variant_claimed = 但{ $digits }在{ $house }中没有别的位置，所以必须在阴影格里。
variant_conflict =
    但{ $ways }会使{ $is_square ->
        [true] 条纹格没有候选数
       *[false] 条纹格上的线索无法满足
    }。
variant_conflict_counted =
    但其中{ $count }种会使{ $is_square ->
        [true] 条纹格没有候选数
       *[false] 条纹格上的线索无法满足
    }。
variant_quadruple_full = 这些数字剩下的位置很少，必须全部占用。
variant_killer_pair =
    它的每种填法都含{ $pair }，{ $count ->
        [1] 而条纹格也是其中之一
       *[other] 这些条纹格的每种填法也一样
    }。
variant_killer_pair_outcome = 两边合起来用完了这两个数字，{ $house }的其余格子不能再填{ $pair }。
variant_equal_sums = 每一段都必须能凑成这个和，所以它只能是{ $totals }。
variant_equal_sums_range = 每一段都必须能凑成这个和，所以它在{ $least }到{ $most }之间。
variant_rising = 每一格都要给前面较小的数字和后面较大的数字留出余地。
variant_rising_ranges = 从圆头起，各格依次只能是{ $ranges }。
variant_between_range = 圆圈不能小于{ $low }，也不能大于{ $high }，所以线上的数字严格介于两者之间。
variant_between_ends = 一个圆圈比它们都小，另一个比它们都大。
variant_bound_others =
    { $count ->
        [1] 它的其他格子
       *[other] 去掉任意一个条纹格，其余格子
    }之和{ $is_ceiling ->
        [true] 至少
       *[false] 至多
    }为{ $others }。
variant_bound_circle =
    { $is_ceiling ->
        [true] 它的数字之和至多为{ $limit }，所以圆圈不能更大。
       *[false] 它的数字之和至少为{ $limit }，所以圆圈不能更小。
    }
variant_bound_arrow =
    圆圈{ $is_ceiling ->
        [true] 至多
       *[false] 至少
    }为{ $circle }，而{ $count ->
        [1] 箭头其余各格
       *[other] 去掉任意一个条纹格，箭头其余各格
    }之和{ $is_ceiling ->
        [true] 至少
       *[false] 至多
    }为{ $others }。
variant_bound_extremes = 让它的其他格子分别取到最大和最小。
variant_bound =
    { $count ->
        [1] 条纹格
       *[other] 每个条纹格都
    }不能{ $is_ceiling ->
        [true] 大于
       *[false] 小于
    }{ $limit }。
variant_no_partner = 没有数字能这样与{ $digits }配对。
variant_partner_of_digit = 圈出的{ $digit }只能与{ $allowed }配对。
variant_partner_of_square = 阴影格是{ $digits }，所以只能与{ $allowed }配对。
variant_neighbour_of_digit = 与圈出的{ $digit }相邻的条纹格不能是{ $banned }。
variant_neighbour_of_square = 阴影格是{ $digits }。无论是哪个，相邻的条纹格都不能是{ $banned }。
variant_parity = 沿着一串这样的圆点，奇数和偶数交替出现。
variant_polarity = 因此小数字（{ $low }）和大数字（{ $high }）沿线交替出现。
variant_turns_known =
    { $has_digit ->
        [true] 圈出的数字确定了它们的先后。
       *[false] 有蓝色笔记的格子只能属于其中一类，这就确定了它们的先后。
    }
variant_turns_counted = 若按其中一种顺序，{ $house }需要的某一类数字就不够用了。
variant_turns =
    { $is_parity ->
        [true] 阴影格是奇数，条纹格是偶数。
       *[false] 阴影格是小数字，条纹格是大数字。
    }
variant_area_house = { $house }中每个数字各出现一次，所以总和为{ $total }。
variant_area = { $houses }的和各为{ $each }，合计{ $total }。
variant_area_board = 每行之和为{ $each }，所以整个盘面之和为{ $total }。
variant_pieces =
    { $count ->
        [1] 带阴影的虚线框之和为
       *[other] 带阴影的各虚线框合计
    }{ $total }。
variant_pieces_mixed = 阴影格上的线索给出的总和为{ $total }。
variant_ringed_outside =
    { $count ->
        [1] 减去在外面圈出的{ $total }。
       *[other] 减去在外面圈出的数字，合计{ $total }。
    }
variant_ringed_inside =
    { $count ->
        [1] 加上在里面圈出的{ $total }。
       *[other] 加上在里面圈出的数字，合计{ $total }。
    }
variant_innies =
    { $count ->
        [1] 还剩{ $total }，就是条纹格的数字。
       *[other] 还剩{ $total }，就是{ $count }个条纹格之和。
    }
variant_outies =
    { $count ->
        [1] 多出了{ $total }，所以伸出去的条纹格是{ $total }。
       *[other] 多出了{ $total }，所以伸出去的{ $count }个条纹格之和为{ $total }。
    }
variant_innies_equal = 所以里面的条纹部分与伸出去的条纹部分之和相等。
variant_innies_differ =
    所以里面的条纹部分比伸出去的条纹部分{ $is_more ->
        [true] 大
       *[false] 小
    }{ $difference }。
variant_rows = 第{ $numbers }行
variant_columns = 第{ $numbers }列
variant_boxes = 第{ $numbers }宫
variant_regions = 第{ $numbers }区域
variant_same_digits = { $lines }合起来与{ $regions }含有相同的数字。
variant_leftovers = 去掉它们共有的格子，条纹格与阴影格就含有相同的数字。
variant_absent =
    { $in_striped ->
        [true] 条纹格都不能是{ $digits }，所以阴影格也不能。
       *[false] 阴影格都不能是{ $digits }，所以条纹格也不能。
    }
variant_matched_needed = 一组中圈出的{ $digit }需要在另一组中有对应，而那一组的位置一个也不能少。
variant_matched_full = 一组已有的{ $digit }与另一组最多能容纳的一样多，所以不能再有了。
variant_hidden_lines = { $lines }合起来每个数字出现{ $count }次。其中的阴影区域占去之后，每个数字只剩一个。
variant_hidden_last = 阴影区域和它们之间的隐藏单元占去之后，盘面上每个数字只剩一个。
variant_hidden_house = 所以条纹格是一个隐藏单元：每个数字各出现一次。
variant_hidden_place = 其中只有一格能填{ $digit }。
variant_hidden_repeat = 它们已经有{ $digit }了。
variant_contradiction = 假设阴影格是{ $digits }，顺着推下去，最终会出现矛盾。
variant_cases_digits = 阴影格必须是{ $digits }。
variant_cases_halves = 阴影格要么偏小（{ $low }），要么偏大（{ $high }）。
variant_cases_places = { $house }的{ $digit }必在某个阴影格里。
variant_cases_agree = 逐一尝试每种情况，顺着推下去，红色笔记每次都被排除。
variant_link_suppose = 假设{ $cell }是{ $digits }。
variant_link_left = 于是{ $squares }。
variant_link_partner = 因为{ $cell }是{ $digits }，所以{ $squares }。
variant_link_square = { $cell }是{ $digits }
variant_link_required = 所以这些格子必含{ $digits }。
variant_link_broken = 但那里剩下的候选数做不到这一点：矛盾。
variant_link_locked = 现在{ $house }的{ $digit }必在{ $cells }。
variant_link_twins = 现在{ $cells }合起来用完了{ $digits }。
variant_key_ring = 起作用的数字
variant_key_ruled_out = 被排除

variant_legend_highlighted = 高亮的格子：{ $squares }。
variant_legend_outlined = 框出的范围：{ $houses }。
variant_legend_shaded = 阴影格：{ $squares }。
variant_legend_striped = 条纹格：{ $squares }。
variant_legend_ringed = 圈出的格子：{ $squares }。
variant_legend_blue = 蓝色的{ $digit }：{ $squares }。
variant_legend_row = 第{ $row }行第{ $columns }列
