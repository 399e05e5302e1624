hint_square_spelt_out = { $cell }（第{ $row }行第{ $column }列）
hint_candidates = { $cells }中的{ $digits }
hint_number =
    { $count ->
        [2] 两
        [3] 三
       *[4] 四
    }
hint_place = 所以{ $cell }填{ $digit }。
hint_remove = 所以删去{ $candidates }。
hint_one_of = 因此{ $cells }中至少有一格是{ $digit }，与它们每一格都在同一{ $kinds }的格子不能是这个数。
hint_one_of_seen = 因此{ $cells }中至少有一格是{ $digit }，能同时看到它们的格子不能是这个数。
hint_wrong_entry_look = 先处理一个错误：{ $house }中有一个填入数不对。
hint_wrong_entry = { $cell }填错了：没有任何解是这样的。
hint_wrong_entry_remedy = 把它擦掉。
hint_incomplete_look = 有些格子的笔记不完整。随手记记没问题，但提示需要完整的笔记。
hint_incomplete = { $cells }的笔记不完整：提示会把一格的笔记当作它所有可能的数字。
hint_incomplete_many = { $count }个阴影格的笔记不完整：提示会把一格的笔记当作它所有可能的数字。
hint_incomplete_remedy = 补上那里的其他候选数。
hint_look_digit = 看看{ $digit }还剩哪些位置。
hint_look_last = 看看{ $house }缺的是哪个数字。
hint_look_hidden = 在{ $house }中找只剩一个位置的数字。
hint_look_naked = 在{ $houses }中找只能填一个数字的格子。
hint_look_in_line = 在{ $house }中找一个位置全在同一行或同一列的数字。
hint_look_in_house = 在{ $house }中找一个位置全在同一{ $kind }的数字。
hint_look_naked_set = 在{ $house }中找几个格子，其中候选数的种数正好等于格数。
hint_look_hidden_set = 在{ $house }中找几个数字，它们能填的格数正好等于数字的个数。
hint_look_wing = 在{ $houses }中找三个相连、合起来只有三个数字的格子。
hint_look_w_wing = 在{ $houses }中找两个候选数相同的双值格。
hint_look_swap = 在{ $houses }中找两个数字可以互换的几个格子。
hint_look_bug = 看看每个空格各有几个候选数。
hint_look_aligned_pair = 在{ $houses }中找两个互相限制的格子。
hint_look_als = 在{ $houses }中找几组格子，每组的候选数只比格数多一种。
hint_look_chain = 在{ $houses }中找一条链的起点。
hint_look_places = 在{ $house }中找一个数字，逐一试它的每个位置。
hint_look_square = 在{ $houses }中找一格来试：假设它的每个候选数，看看会推出什么。
hint_last_square = { $house }只剩一个空格，而那里只缺{ $digit }。
hint_hidden_by_digits = 圈出的{ $digit }（{ $ringed }）排除了{ $house }的其他所有空格。
hint_hidden_by_marks = 在{ $house }中，{ $unmarked }的笔记里没有{ $digit }，此外只剩一个空格。
hint_hidden_by_both = 在{ $house }中，{ $unmarked }的笔记里没有{ $digit }。圈出的{ $digit }（{ $ringed }）又排除了其余空格，只留下一格。
hint_naked_by_digits = 除{ $digit }以外的数字都已在{ $cell }所在的{ $kinds }中圈出，不能再重复。
hint_naked_by_sight = 除{ $digit }以外的数字都已在{ $cell }能看到的格子中圈出，不能再重复。
hint_naked_by_marks = { $cell }的笔记里只剩{ $digit }。
hint_naked_by_both = { $cell }所在的{ $kinds }已有{ $seen }（已圈出），它的笔记里又没有{ $gone }。只剩{ $digit }。
hint_naked_by_sight_and_marks = { $cell }能看到的格子已有{ $seen }（已圈出），它的笔记里又没有{ $gone }。只剩{ $digit }。
hint_direct_ringed = 圈出的{ $digit }（{ $ringed }）排除了阴影格。
hint_direct_unmarked = { $unmarked }的笔记里没有{ $digit }。
hint_direct_locked = { $base }的{ $digit }只能在{ $places }，所以它必在{ $cover }中。这又排除了{ $lost }，于是{ $digit }在{ $house }只剩一个位置。
hint_direct_set = 这样{ $digit }就不能在{ $lost }，它在{ $house }只剩一个位置。
hint_locked = { $base }的{ $digit }只能在{ $places }。这些位置都在{ $cover }，所以其中别的格子不能再填{ $digit }。
hint_naked_set = { $cells }只能填{ $digits }。{ $count }个数字填{ $count }个格子，正好用完，{ $house }的其他格子就不能再填它们。
hint_hidden_set = { $house }的{ $digits }只能在{ $cells }。这{ $count }个数字要占满这{ $count }个格子，容不下别的数字。
hint_fish =
    { $in_rows ->
        [true] { $base }的{ $digit }只能在{ $cover }。这{ $count }行各需要一个{ $digit }，正好用完了这{ $count }列的{ $digit }。
       *[false] { $base }的{ $digit }只能在{ $cover }。这{ $count }列各需要一个{ $digit }，正好用完了这{ $count }行的{ $digit }。
    }
hint_finned_fish =
    除鱼鳍（{ $fins }）以外，{ $base }的{ $digit }只能在{ $cover }。如果鱼鳍不是{ $digit }，{ $in_rows ->
        [true] 这些行就用完了这些列
       *[false] 这些列就用完了这些行
    }的{ $digit }；如果是，{ $house }的其他格子就不是{ $digit }。两种情况下都被排除的格子不能是{ $digit }。
hint_wing_pivot = 枢轴{ $pivot }是{ $digits }。
hint_wing_case = 如果它是{ $digit }，{ $pincer }就是{ $z }。
hint_w_wing = { $first }和{ $second }都是{ $x }或{ $z }。{ $house }的{ $x }在{ $near }或{ $far }。前一种情况下{ $first }是{ $z }，后一种情况下{ $second }是{ $z }。
hint_aligned_pair = 如果{ $tried }是{ $digit }，{ $partner }就必须是{ $choices }，而每种选择都会让一个同时看到它们的格子无数可填：{ $cases }。
hint_aligned_case = { $digit }和{ $choice }使{ $cell }无数可填
hint_als = 取两个各多出一个数字的数组：{ $sets }。
hint_als_square = { $cell }是{ $digits }
hint_als_squares = { $cells }含有{ $digits }中除一个以外的全部
hint_als_linked_once = 一组的{ $x }能看到另一组所有的{ $x }，所以必有一组没有{ $x }，那一组就必含{ $all }。一个格子若能看到{ $any }在两组中的所有位置，就不能是这个数。
hint_als_linked_twice = 只有一组能含{ $x }，也只有一组能含{ $y }。所以每组各缺其中一个，并含有自己其余的全部数字。一个格子若能看到其中某个数字在两组中所有可能的位置，就不能是这个数。
hint_unique_loop = 如果{ $cells }只含{ $pair }，这两个数字就可以互换，题目会有两个解。
hint_bug = 去掉{ $extras }后，每个空格都只有两个候选数，且每个候选数在所在的{ $kinds }中都出现两次。这样的盘面要么有两个解，要么无解。
hint_escape = 此题只有一个解，所以{ $cells }必须是{ $digits }。
hint_escape_one_digit = 能同时看到它们的格子不能是这个数。
hint_escape_naked_set = 再加上{ $cells }，{ $house }的{ $digits }就用完了。
hint_escape_hidden_set = 于是这两格最多占用{ $digits }中的一个。在{ $house }中，其余的只能在{ $cells }，那里就容不下别的数字。
hint_escape_locked = 两格中的另一格必须是{ $digit }，因为它在{ $house }中没有别的位置。
hint_colouring = 当{ $digit }在某一{ $kinds }中只有两个位置时，其中恰有一个是对的，所以给它们涂上相反的颜色。要么{ $first }是{ $digit }，要么{ $second }是{ $digit }。
hint_colouring_clash = 但{ $one }和{ $other }颜色相同，又能互相看到，所以这种颜色是错的。
hint_colouring_trap = 能同时看到两种颜色的格子不能是{ $digit }。
hint_chain = 如果{ $first }不是{ $x }，沿着链推下去，{ $last }就是{ $z }。
hint_chain_returns = 因此它不可能为假，与它冲突的候选数为假。
hint_chain_ends = 因此，{ $first }是{ $x }，或者{ $last }是{ $z }；与两者都冲突的候选数为假。
hint_two_links = 如果{ $start }不是{ $digit }，{ $first_house }的{ $digit }就在{ $middle }。于是{ $blocked }不是{ $digit }，{ $second_house }的{ $digit }就在{ $end }。
hint_cycle = 如果{ $first }不是{ $x }，沿着链推下去，{ $last }就是{ $z }，又回到了起点。无论这个环朝哪个方向走，每条虚线都有一端为真：{ $links }。与两端都冲突的候选数为假。
hint_cycle_link = { $first }是{ $x }或{ $last }是{ $z }
hint_forcing_opposite =
    假设{ $target }{ $truth ->
        [true] 不是
       *[false] 是
    }{ $z }，顺着推下去，最终会出现矛盾。
hint_forcing_truths =
    无论{ $tried }是不是{ $digit }，都能推出{ $target }{ $truth ->
        [true] 是
       *[false] 不是
    }{ $z }。
hint_forcing_digits =
    { $cell }必须是{ $digits }。逐一尝试，每次都能推出{ $target }{ $truth ->
        [true] 是
       *[false] 不是
    }{ $z }。
hint_forcing_places =
    { $house }的{ $digit }必在{ $places }。逐一尝试，每次都能推出{ $target }{ $truth ->
        [true] 是
       *[false] 不是
    }{ $z }。
hint_link_suppose =
    假设{ $cells }{ $truth ->
        [true] 是
       *[false] 不是
    }{ $digit }。
hint_link_last_digit = 那么{ $cells }是{ $digit }，因为它没有别的候选数了。
hint_link_last_place = 那么{ $cells }是{ $digit }，因为{ $digit }在{ $house }没有别的位置了。
hint_link_same_square = 那么{ $cells }不是{ $digit }，因为它是{ $winner }。
hint_link_same_house = 那么{ $cells }不是{ $digit }，因为{ $house }只能有一个{ $digit }。
hint_link_rivals = 既然{ $cells }是{ $digit }，就删去了{ $candidates }。
hint_link_removes = 这就删去了{ $candidates }。
hint_link_no_digit = 现在{ $cell }没有候选数了，这不可能。
hint_link_no_place = 现在{ $digit }在{ $house }没有位置了，这不可能。
hint_link_clash = 现在{ $cell }既是又不是{ $digit }，这不可能。
hint_link_refuted = 内层的假设不成立，所以{ $cell }不是{ $digit }。
hint_key_ring = 起排除作用的数字
hint_key_gone = 笔记里没有
hint_key_pattern = 结构
hint_key_one_is_true = 其中之一为真
hint_key_fish = 鱼身
hint_key_fin = 鱼鳍
hint_key_colour = 一种颜色
hint_key_other_colour = 另一种颜色
hint_key_extra = 额外的候选数
hint_key_choices = 各种选择
hint_key_emptied = 会无数可填的格子
hint_key_first_set = 第一组
hint_key_second_set = 第二组
hint_key_true = 按假设为真
hint_key_group_true = 为真，或同组之一为真
hint_key_false = 按假设为假
hint_key_blocked = 被此结构排除
hint_key_exactly_one = 两者恰有一个为真
hint_key_strong = 不是这个，就是那个
hint_key_weak = 是这个，就不是那个
hint_key_place = 填入它
hint_key_remove = 删去它
