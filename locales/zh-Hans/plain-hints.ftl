plain_outlined =
    框出的{ $kind ->
        [row] 行
        [column] 列
        [box] 宫
        [diagonal] 对角线
       *[region] 区域
    }
plain_shaded =
    带阴影的{ $kind ->
        [row] 行
        [column] 列
        [box] 宫
        [diagonal] 对角线
       *[region] 区域
    }
plain_highlighted =
    高亮的{ $kind ->
        [row] 行
        [column] 列
        [box] 宫
        [diagonal] 对角线
       *[region] 区域
    }
plain_highlighted_area = 高亮的范围
plain_shaded_squares =
    { $count ->
        [1] 阴影格
       *[other] 这些阴影格
    }
plain_green_square = 绿色格
plain_square = 第{ $row }行第{ $column }列
plain_remove_digit =
    所以可以删去{ $count ->
        [1] 红色的
       *[other] 这些红色的
    }{ $digit }。
plain_remove = 所以可以删去红色的笔记。
plain_hidden_by_digits =
    { $count ->
        [1] 圈出的
       *[other] 圈出的几个
    }{ $digit }排除了{ $house }里其他所有空格。
plain_hidden_by_marks = 在{ $house }里，其他所有空格的笔记中都没有{ $digit }。
plain_hidden_by_both =
    根据{ $count ->
        [1] 圈出的
       *[other] 圈出的几个
    }{ $digit }和笔记，{ $house }里其他所有空格都不能填{ $digit }。
plain_naked_by_digits = 绿色格不能与圈出的数字重复，而除了{ $digit }，其他数字都被圈出了。
plain_naked_by_marks = 绿色格的笔记里只剩{ $digit }。
plain_naked_by_both = 根据圈出的数字和它自己的笔记，绿色格只能填{ $digit }。
plain_direct_ringed =
    { $count ->
        [1] 圈出的
       *[other] 圈出的几个
    }{ $digit }排除了阴影格。
plain_direct_unmarked = 在{ $digit }显示为灰色的地方，笔记里没有它。
plain_direct_locked = 蓝色的{ $digit }必有一个为真，无论哪个，都会排除橙色的{ $digit }。
plain_direct_set = 这样{ $digit }就不能填在这些格里，只剩一个位置。
plain_locked = 在{ $base }里，{ $digit }只能填在蓝色处。这些位置都在{ $cover }里，所以其中别的格子不能再填{ $digit }。
plain_naked_set = 有蓝色笔记的{ $count }个格子只能填{ $digits }。它们会用完这些数字，{ $house }里的其他格子就不能再填。
plain_hidden_set = 在{ $house }里，{ $digits }只能填在蓝色处。它们要占满这{ $count }个格子，容不下别的数字。
plain_fish =
    { $in_rows ->
        [true] 框出的{ $count }行各需要一个蓝色的{ $digit }。这正好用完了带阴影的{ $count }列的{ $digit }。
       *[false] 框出的{ $count }列各需要一个蓝色的{ $digit }。这正好用完了带阴影的{ $count }行的{ $digit }。
    }
plain_finned_fish =
    如果橙色的{ $digit }都为假，{ $in_rows ->
        [true] 框出的行就用完了阴影列
       *[false] 框出的列就用完了阴影行
    }的{ $digit }。如果有一个为真，它会排除附近的格子。两种情况下红色笔记都被排除。
plain_wing = 无论箭头起点那一格填什么，橙色的{ $z }必有一个为真。能同时看到它们的格子不能是{ $z }。
plain_w_wing = 两个阴影格都是{ $x }或{ $z }。无论{ $house }的{ $x }在哪里，总有一个箭头使其中一格成为{ $z }。能同时看到这两格的格子不能是{ $z }。
plain_aligned_pair = 假设红色的{ $digit }为真。那么另一个阴影格里的每个蓝色选择，都会让某个有橙色笔记的格子无数可填。
plain_als = 有蓝色笔记的几格，候选数只比格数多一种；有橙色笔记的几格也是如此。
plain_unique_loop = 如果阴影格只含{ $pair }，这两个数字就可以互换，题目会有两个解。而它只有一个解，所以必有一个橙色笔记为真。
plain_bug = 去掉阴影格里额外的笔记后，每个空格都只有两个笔记，题目就会有两个解或无解。所以额外的笔记必有一个为真。
plain_escape_one_digit = 能同时看到它们的格子不能是{ $digit }。
plain_escape_naked_set = 再加上那里其他的蓝色笔记，{ $house }里的{ $digits }就用完了。
plain_escape_hidden_set = 于是这两格最多占用{ $digits }中的一个。在{ $house }里，其余数字要占满它们别的位置，那里就容不下其他数字。
plain_escape_locked = 在{ $house }的两个阴影格中，另一格就必须是{ $digit }，因为它在那里没有别的位置。
plain_colouring_trap = 每个箭头的两端恰有一个{ $digit }为真。所以要么蓝色的全为真，要么橙色的全为真。能同时看到两种颜色的格子不能是{ $digit }。
plain_colouring_clash = 每个箭头的两端恰有一个{ $digit }为真。所以红色的只能同时为真，但其中有两个能互相看到。
plain_chain = 顺着箭头看：如果起点的阴影格不是{ $x }，终点的阴影格就是{ $z }。所以两者必有一真，而红色笔记与两者都冲突。
plain_chain_returns = 顺着箭头看：如果起点的阴影格不是{ $x }，绕回来却推出它是。所以它就是，而红色笔记与它冲突。
plain_cycle = 箭头构成一个环。无论朝哪个方向走，每个虚线箭头都有一端为真。红色笔记与其中一个箭头的两端都冲突。
plain_forcing_opposite =
    假设{ $truth ->
        [true] 绿色格不是{ $z }
       *[false] 红色的{ $z }为真
    }，顺着推下去，最终会出现矛盾。
plain_forcing_truths = 无论阴影格是不是{ $digit }，顺着推下去都得到同一个结果。
plain_forcing_digits = 阴影格必须是{ $digits }。逐一尝试，都得到同一个结果。
plain_forcing_places = 阴影格中必有一格是{ $digit }。逐一尝试，都得到同一个结果。
plain_link_suppose =
    { $truth ->
        [true]
            { $count ->
                [1] 假设阴影格是{ $digit }。
               *[other] 假设其中一个阴影格是{ $digit }。
            }
       *[false]
            { $count ->
                [1] 假设阴影格不是{ $digit }。
               *[other] 假设这些阴影格都不是{ $digit }。
            }
    }
plain_link_last_digit = 那么阴影格是{ $digit }，因为它没有别的候选数了。
plain_link_last_place =
    那么{ $count ->
        [1] 阴影格
       *[other] 阴影格中必有一格
    }是{ $digit }，因为它在{ $house }里没有别的位置了。
plain_link_same_square = 它既然是{ $winner }，就不是{ $digit }。
plain_link_same_digit =
    那么{ $count ->
        [1] 阴影格
       *[other] 这些阴影格
    }就不能再填{ $digit }。
plain_link_rivals = 这就排除了虚线箭头所指的笔记。
plain_link_pattern = 现在框线内出现了一个结构（{ $technique }）。它排除了阴影处的{ $digits }。
