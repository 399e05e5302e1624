### Hints for killers and other variants. Each reason is a few of these sentences in a row, after the
### one from clues.ftl that states its clue. They point at the drawing: the clue is shaded, a second
### group of squares is striped, digits that count are ringed, and marks are blue, orange or red.
###
### $house is “the outlined row” or “row 3”. $ways is a list of sums or runs, such as “1+8 or 2+7”.
### $digits is a list of digits.

## Where to look

variant_look_last = Look at the highlighted clue: only one of its squares is empty.
variant_look_allowed = Look at which digits the highlighted squares can hold.
variant_look_ways = Work out the ways to fill the highlighted squares.
variant_look_test_ways = Work out the ways to fill the highlighted squares, and test each against the squares around.
variant_look_bounds = Work out how high, and how low, each highlighted square can be.
variant_look_partners = Look at which digits can go together in the highlighted squares.
variant_look_turns = Look for two kinds of digit that take turns along the highlighted squares.
variant_look_equal_sums = Work out the totals that each stretch of the highlighted line can have.
variant_look_ledger = Work out the total of the highlighted area, and compare it with the totals that are given there.
variant_look_leftovers = Compare the highlighted lines with the regions that overlap them most.
variant_look_hidden_house = Work out which digits the highlighted squares must hold between them.
variant_look_common_sight = Look in { $house } for a digit that rules out the same thing wherever it goes.
variant_look_killer_pair = Look in { $house } for two digits that are already spoken for.

## What a clue says

variant_cage = The shaded cage totals { $total }, with no digit twice.
variant_little_killer = The shaded diagonal totals { $total }, the number outside the board.
variant_sight_cage = No digit repeats in a cage.
variant_sight_diagonal = Like a row, a marked diagonal holds each digit only once.
variant_sight_extra_region = Like a row, a shaded region holds each digit only once.

## How a reason ends

# $count is the number of red marks.
variant_unused =
    { $count ->
        [one] However the squares are filled, the red mark is never used.
       *[other] However the squares are filled, no red mark is ever used.
    }
# In a sum with two empty squares. $count is the number of marks that are ruled out.
variant_no_complement =
    { $count ->
        [one] The { $digit } in one square would need { $needed } in the other, which cannot hold it.
       *[other] For instance, { $digit } in one square would need { $needed } in the other, which cannot hold it.
    }
variant_one_left = Of the green square’s candidates, only { $digit } is left.
variant_required =
    { COUNT($digits) ->
        [one] One of the blue { $digits }s must therefore be true.
       *[other] Each of { $digits } must therefore go in one of its blue places.
    }
variant_required_outcome = A square that sees all the blue places of a digit cannot hold it too.

## Sight

# $count is the number of striped squares.
variant_wider =
    { $count ->
        [one] That is how a ringed { $digit } blocks the striped square.
       *[other] That is how the striped squares are blocked by a ringed { $digit }.
    }
variant_wider_by_digits = Only one square of { $house } is not blocked.
variant_wider_by_marks = Only one square of { $house } is not blocked, and has { $digit } among its marks.
variant_common_sight = In { $house }, { $digit } can go only where it is blue.
variant_common_sight_outcome =
    { $is_placed ->
        [true] Whichever place it takes, it rules out what is orange.
       *[false] Whichever place it takes, it rules out what is red.
    }
variant_twins = The two shaded squares must differ, so they use up { $digits }. A square that sees both can hold neither.

## Combinations

# $equation is such as “3+4+8=15”.
variant_last_of_sum = One square is empty, and only { $digit } completes the sum: { $equation }.
# $ringed is the number of ringed digits.
variant_rest =
    { $ringed ->
        [one] Take away the ringed digit, and { $rest } is left.
       *[other] Take away the ringed digits, and { $rest } is left.
    }
variant_combinations = In { $count } squares, that can only be { $ways }.
variant_no_combination = No combination of { $count } digits that makes it has { $digits }.
variant_sandwich_empty = Those two are therefore neighbours, with nothing between them.
variant_sandwich_fillings = What lies between those two is { $ways }, in some order.
# $lengths is a list, such as “3, 4 or 5”.
variant_sandwich_lengths = That takes { $lengths } squares between those two.
variant_ways = The candidates there allow only { $ways }.
variant_ways_counted = The candidates there allow { $count } ways to fill the squares.
variant_ways_left = That leaves { $ways }.
variant_ways_left_counted = That leaves { $count } ways.
variant_claimed = But { $house } has no other place for { $digits }, which the shaded squares must therefore hold.
variant_conflict =
    { $is_square ->
        [true] But { $ways } would leave the striped square with no candidate.
       *[false] But { $ways } would leave no way to fill the clue in the striped squares.
    }
variant_conflict_counted =
    { $is_square ->
        [true] But { $count } of them would leave the striped square with no candidate.
       *[false] But { $count } of them would leave no way to fill the clue in the striped squares.
    }
variant_quadruple_full = Those digits have so few places left that they need them all.
# $pair is two digits. $count is the number of striped squares.
variant_killer_pair =
    { $count ->
        [one] Every way to fill it has { $pair }, and the striped square is one of those too.
       *[other] Every way to fill it has { $pair }, and so has every way to fill the striped squares.
    }
variant_killer_pair_outcome = Between them they use up { $pair }, and leave neither for the rest of { $house }.
variant_equal_sums = Every stretch must be able to make that total, so it can only be { $totals }.
variant_equal_sums_range = Every stretch must be able to make that total, so it is from { $least } to { $most }.

## Bounds. $is_ceiling is true where a square cannot be higher, and false where it cannot be lower.
## $count is the number of striped squares.

variant_rising = Each square needs room for lower digits before it, and for higher ones after it.
# $ranges is a list, such as “1–7, 2–8, 3–9”.
variant_rising_ranges = From the bulb on, that leaves { $ranges }.
variant_between_range = No circle can be below { $low } or above { $high }, so the line lies strictly between those.
variant_between_ends = One circle is below all of them, and the other above all of them.
variant_bound_others =
    { $is_ceiling ->
        [true]
            { $count ->
                [one] Its other squares total at least { $others }.
               *[other] Leave out any one striped square, and the rest total at least { $others }.
            }
       *[false]
            { $count ->
                [one] Its other squares total at most { $others }.
               *[other] Leave out any one striped square, and the rest total at most { $others }.
            }
    }
variant_bound_circle =
    { $is_ceiling ->
        [true] Its digits total at most { $limit }, so the circle can be no higher.
       *[false] Its digits total at least { $limit }, so the circle can be no lower.
    }
variant_bound_arrow =
    { $is_ceiling ->
        [true]
            { $count ->
                [one] The circle is at most { $circle }, and the rest of the arrow totals at least { $others }.
               *[other] The circle is at most { $circle }. Without any one striped square, the arrow totals at least { $others }.
            }
       *[false]
            { $count ->
                [one] The circle is at least { $circle }, and the rest of the arrow totals at most { $others }.
               *[other] The circle is at least { $circle }. Without any one striped square, the arrow totals at most { $others }.
            }
    }
variant_bound_extremes = Take its other squares as high, and as low, as they can be.
variant_bound =
    { $is_ceiling ->
        [true]
            { $count ->
                [one] The striped square can be no higher than { $limit }.
               *[other] No striped square can be higher than { $limit }.
            }
       *[false]
            { $count ->
                [one] The striped square can be no lower than { $limit }.
               *[other] No striped square can be lower than { $limit }.
            }
    }

## Pairs. $allowed and $banned are lists of digits.

variant_no_partner = No digit can be paired in that way with { $digits }.
variant_partner_of_digit = The ringed { $digit } can be paired only with { $allowed }.
variant_partner_of_square = The shaded square is { $digits }, so it can be paired only with { $allowed }.
variant_neighbour_of_digit = No striped neighbour of the ringed { $digit } can be { $banned }.
variant_neighbour_of_square = The shaded square is { $digits }. Whichever it is, no striped neighbour can be { $banned }.
variant_parity = Along a run of such dots, odd and even digits take turns.
# $low and $high are such as “1–4” and “6–9”.
variant_polarity = Low digits ({ $low }) and high digits ({ $high }) therefore take turns along it.
variant_turns_known =
    { $has_digit ->
        [true] A ringed digit shows which way round they go.
       *[false] The square with blue marks can be of only one kind, which shows which way round they go.
    }
variant_turns_counted = One way round, { $house } would need more digits of one kind than there are.
variant_turns =
    { $is_parity ->
        [true] The shaded squares are odd, and the striped ones even.
       *[false] The shaded squares are low, and the striped ones high.
    }

## The rule of 45. $each is the total of one row: 45 on a board of nine. $count is a number of cages,
## of ringed digits or of striped squares.

variant_area_house = The digits of { $house } total { $total }, as it holds each digit once.
# $houses is one of the names below.
variant_area = Together, { $houses } total { $total }, as each totals { $each }.
variant_area_board = The whole board totals { $total }, as each row totals { $each }.
variant_pieces =
    { $count ->
        [one] The shaded cage totals { $total }.
       *[other] The shaded cages total { $total }.
    }
# In place of the above, where some of the clues are not cages.
variant_pieces_mixed = The clues in the shaded squares give a total of { $total }.
variant_ringed_outside =
    { $count ->
        [one] Take away the ringed { $total } that lies outside.
       *[other] Take away the ringed digits that lie outside, which total { $total }.
    }
variant_ringed_inside =
    { $count ->
        [one] Add the ringed { $total } that lies inside.
       *[other] Add the ringed digits that lie inside, which total { $total }.
    }
variant_innies =
    { $count ->
        [one] That leaves { $total } for the striped square.
       *[other] That leaves { $total } for the { $count } striped squares.
    }
variant_outies =
    { $count ->
        [one] That is { $total } too many, so the striped square that sticks out is { $total }.
       *[other] That is { $total } too many, so the { $count } striped squares that stick out total { $total }.
    }
variant_innies_equal = So the striped part inside has the same total as the striped part that sticks out.
variant_innies_differ =
    { $is_more ->
        [true] So the striped part inside is { $difference } more than the striped part that sticks out.
       *[false] So the striped part inside is { $difference } less than the striped part that sticks out.
    }

## Several houses of a kind, as they stand within a sentence. $numbers is a list, such as “1 and 2”.
## Select on $case here if a sentence asks for one.

variant_rows = rows { $numbers }
variant_columns = columns { $numbers }
variant_boxes = boxes { $numbers }
variant_regions = regions { $numbers }

## Leftovers and hidden houses. $lines and $regions are the names above.

variant_same_digits = Together, { $lines } hold the same digits as { $regions }.
variant_leftovers = Set aside the squares that they share, and the striped squares hold the same digits as the shaded ones.
variant_absent =
    { $in_striped ->
        [true] No striped square can be { $digits }, so no shaded square can be either.
       *[false] No shaded square can be { $digits }, so no striped square can be either.
    }
variant_matched_needed = A ringed { $digit } in one group needs a match in the other, which has no place to spare for it.
variant_matched_full = One group already has as many { $digit }s as the other has room for, so it can have no more.
variant_hidden_lines = Together, { $lines } hold each digit { $count } times. The shaded regions within them take all but one of each.
variant_hidden_last = The shaded regions, and the hidden ones between them, take all but one of each digit on the board.
variant_hidden_house = So the striped squares are a hidden house: they hold each digit once.
variant_hidden_place = Only one of them has room for { $digit }.
variant_hidden_repeat = They have their { $digit } already.

## Chains and contradictions through clues. $cell and $cells are squares.

variant_contradiction = Suppose the shaded square is { $digits }, and follow what that forces: it ends in a contradiction.
variant_cases_digits = The shaded square must be { $digits }.
variant_cases_halves = The shaded square is either low ({ $low }) or high ({ $high }).
variant_cases_places = The { $digit } of { $house } must be in one of the shaded squares.
variant_cases_agree = Try each case in turn, and follow what it forces: every time, what is red is ruled out.
variant_link_suppose = Suppose { $cell } is { $digits }.
# $squares is a list of variant_link_square.
variant_link_left = So now { $squares }.
variant_link_partner = As { $cell } is { $digits }, { $squares }.
variant_link_square = { $cell } is { $digits }
variant_link_required = So those squares must hold { $digits }.
variant_link_broken = But the candidates that are left there cannot do that: a contradiction.
variant_link_locked = Now the { $digit } of { $house } must be in { $cells }.
variant_link_twins = Now { $cells } use up { $digits } between them.

## The key to a drawing

variant_key_ring = a digit that counts
variant_key_ruled_out = ruled out

## Only a screen reader hears these, before words that point at the drawing. $squares is a list of
## houses and of variant_legend_row, where $count counts the $columns.

variant_legend_highlighted = Highlighted: { $squares }.
variant_legend_outlined = Outlined: { $houses }.
variant_legend_shaded = Shaded: { $squares }.
variant_legend_striped = Striped: { $squares }.
variant_legend_ringed = Ringed: { $squares }.
variant_legend_blue = Blue { $digit }: { $squares }.
variant_legend_row =
    { $count ->
        [one] row { $row }, column { $columns }
       *[other] row { $row }, columns { $columns }
    }
