### Hints for a beginner. They name no square, and point at the drawing instead: digits are ringed,
### houses outlined and squares shaded; a mark is blue, orange or red, and the square to fill is
### green. hints.ftl has the same steps for an expert. $digit, $x and $z are digits.

## Names, which also stand in the sentences of hints.ftl. Select on $case here if those ask for one.

plain_outlined =
    { $kind ->
        [row] the outlined row
        [column] the outlined column
        [box] the outlined box
        [diagonal] the outlined diagonal
       *[region] the outlined region
    }
plain_shaded =
    { $kind ->
        [row] the shaded row
        [column] the shaded column
        [box] the shaded box
        [diagonal] the shaded diagonal
       *[region] the shaded region
    }
plain_highlighted =
    { $kind ->
        [row] the highlighted row
        [column] the highlighted column
        [box] the highlighted box
        [diagonal] the highlighted diagonal
       *[region] the highlighted region
    }
plain_highlighted_area = the highlighted area
plain_shaded_squares =
    { $count ->
        [one] the shaded square
       *[other] the shaded squares
    }
plain_green_square = the green square
# In place of r1c2, for a screen reader and wherever the drawing cannot say which square is meant.
plain_square = row { $row }, column { $column }

## Conclusions

plain_remove_digit =
    { $count ->
        [one] So the red { $digit } can go.
       *[other] So the red { $digit }s can go.
    }
plain_remove = So the red marks can go.

## Singles. $house is one of the names above, and $count counts the ringed digits.

plain_hidden_by_digits =
    { $count ->
        [one] The ringed { $digit } blocks every other empty square in { $house }.
       *[other] The ringed { $digit }s block every other empty square in { $house }.
    }
plain_hidden_by_marks = In { $house }, the marks of every other empty square leave out { $digit }.
plain_hidden_by_both =
    { $count ->
        [one] The ringed { $digit } and the marks keep { $digit } out of every other empty square in { $house }.
       *[other] The ringed { $digit }s and the marks keep { $digit } out of every other empty square in { $house }.
    }
plain_naked_by_digits = The ringed digits cannot be repeated in the green square, and they are every digit but { $digit }.
plain_naked_by_marks = The green square’s marks leave out every digit but { $digit }.
plain_naked_by_both = The ringed digits and its own marks leave the green square nothing but { $digit }.
plain_direct_ringed =
    { $count ->
        [one] The ringed { $digit } blocks the shaded squares.
       *[other] The ringed { $digit }s block the shaded squares.
    }
plain_direct_unmarked = The marks leave out { $digit } where it is grey.
plain_direct_locked = One of the blue { $digit }s is true, and either way it blocks the orange.
plain_direct_set = That keeps { $digit } out of them, and leaves it one place.

## Sets and fish. $count is hint_number.

plain_locked = In { $base }, { $digit } can go only where it is blue. Whichever it is, { $cover } has its { $digit } there, and cannot have another.
plain_naked_set = The { $count } squares with blue marks can hold nothing but { $digits }. They use those up, and leave none for the rest of { $house }.
plain_hidden_set = In { $house }, { $digits } can go only where they are blue. They need those { $count } squares, and leave no room for any other digit.
plain_fish =
    { $in_rows ->
        [true] Each of the { $count } outlined rows needs one of its blue { $digit }s. That uses up the { $digit }s of the { $count } shaded columns.
       *[false] Each of the { $count } outlined columns needs one of its blue { $digit }s. That uses up the { $digit }s of the { $count } shaded rows.
    }
plain_finned_fish =
    { $in_rows ->
        [true] If no orange { $digit } is true, the outlined rows use up the { $digit }s of the shaded columns. If one is true, it blocks the squares near it. Red is ruled out in both cases.
       *[false] If no orange { $digit } is true, the outlined columns use up the { $digit }s of the shaded rows. If one is true, it blocks the squares near it. Red is ruled out in both cases.
    }

## Wings and almost locked sets. Two squares see each other if they cannot hold the same digit.

plain_wing = Whichever digit goes in the square where the arrows start, one of the orange { $z }s is true. A square that sees them all cannot be { $z }.
plain_w_wing = The two shaded squares are each { $x } or { $z }. Wherever { $house } has its { $x }, an arrow makes one of them { $z }. A square that sees both cannot be { $z }.
plain_aligned_pair = Suppose the red { $digit } is true. Then each blue choice in the other shaded square leaves nothing for a square with orange marks.
plain_als = The squares with blue marks are a set with one digit to spare, and so are those with orange marks.

## Patterns that rest on there being one solution

plain_unique_loop = If the shaded squares held only { $pair }, the two could swap, and the puzzle would have two solutions. It has one, so an orange mark must be true.
plain_bug = Without the extra marks in the shaded squares, every empty square would have two, and the puzzle two solutions or none. So an extra one must be true.
plain_escape_one_digit = A square that sees them all cannot be { $digit }.
plain_escape_naked_set = Together with the other blue marks there, that uses up { $digits } in { $house }.
plain_escape_hidden_set = Those two squares then take at most one of { $digits }. In { $house }, the rest need their other places, and leave no room there.
plain_escape_locked = Of the two shaded squares in { $house }, the other must then be { $digit }, which has no other place there.

## Chains

plain_colouring_trap = At the two ends of each arrow, exactly one { $digit } is true. So either all the blue ones are, or all the orange. A square that sees both colours cannot be { $digit }.
plain_colouring_clash = At the two ends of each arrow, exactly one { $digit } is true. So the red ones would all be true together, but two of them see each other.
plain_chain = Follow the arrows: if the shaded start is not { $x }, the shaded end is { $z }. So one of the two is true, and red clashes with both.
plain_chain_returns = Follow the arrows: if the shaded start is not { $x }, they lead back to say that it is. So it is, and red clashes with it.
plain_cycle = The arrows make a loop. Whichever way round it runs, each dashed arrow has a true end. Red clashes with both ends of one.
plain_forcing_opposite =
    { $truth ->
        [true] Suppose the green square is not { $z }, and follow what that forces: it ends in a contradiction.
       *[false] Suppose the red { $z } is true, and follow what that forces: it ends in a contradiction.
    }
plain_forcing_truths = Whether or not the shaded square is { $digit }, following what that forces leads to the same end.
plain_forcing_digits = The shaded square must be { $digits }. Try each in turn: they all lead to the same end.
plain_forcing_places = One of the shaded squares must be { $digit }. Try each in turn: they all lead to the same end.

## A chain, a link at a time. $count counts the shaded squares.

plain_link_suppose =
    { $truth ->
        [true]
            { $count ->
                [one] Suppose the shaded square is { $digit }.
               *[other] Suppose one of the shaded squares is { $digit }.
            }
       *[false]
            { $count ->
                [one] Suppose the shaded square is not { $digit }.
               *[other] Suppose the shaded squares are not { $digit }.
            }
    }
plain_link_last_digit = Then the shaded square is { $digit }, as it has no other candidate left.
plain_link_last_place =
    { $count ->
        [one] Then the shaded square is { $digit }, as { $house } has no other place left for it.
       *[other] Then one of the shaded squares is { $digit }, as { $house } has no other place left for it.
    }
plain_link_same_square = As it is { $winner }, it is not { $digit }.
plain_link_same_digit =
    { $count ->
        [one] Then the shaded square cannot be { $digit } as well.
       *[other] Then the shaded squares cannot be { $digit } as well.
    }
plain_link_rivals = That rules out the marks that the dashed arrows point to.
plain_link_pattern = A pattern has now appeared inside the outline ({ $technique }). It rules out { $digits } where the board is shaded.
