### Hints: where to look, why, and what follows.
###
### $cell, $pivot, $target and the like are squares, written r1c2. $house, $base and $cover are
### houses or lists of them. $digit, $x, $y and $z are digits. Plural names are lists.

## Names

hint_square_spelt_out = { $cell } (row { $row }, column { $column })
# Candidates that are removed: “1 and 2 from r1c1”.
hint_candidates = { $digits } from { $cells }
# The size of a set or a fish.
hint_number =
    { $count ->
        [2] two
        [3] three
       *[4] four
    }

## Conclusions

hint_place = So { $digit } goes in { $cell }.
hint_remove = So remove { $candidates }.
# $kinds is “row, column or box”.
hint_one_of = At least one of { $cells } is therefore { $digit }, and a square that shares a { $kinds } with each of them cannot be.
hint_one_of_seen = At least one of { $cells } is therefore { $digit }, and a square that sees each of them cannot be.

## What must be put right first

hint_wrong_entry_look = First, a mistake: an entry in { $house } cannot be right.
hint_wrong_entry = The entry in { $cell } is wrong: no solution has it.
hint_wrong_entry_remedy = Erase it.
hint_incomplete_look = Some of your lists of marks are incomplete. That is fine for jotting, but a hint needs them whole.
hint_incomplete = The marks in { $cells } are incomplete: a hint reads a square’s marks as every digit that it can hold.
hint_incomplete_many = The marks in the { $count } shaded squares are incomplete: a hint reads a square’s marks as every digit that it can hold.
hint_incomplete_remedy = Fill in the other candidates there.

## Where to look

hint_look_digit = Look at the places left for { $digit }.
hint_look_last = Look in { $house } for the one digit that is missing.
hint_look_hidden = Look in { $house } for a digit that has only one place left.
hint_look_naked = Look in { $houses } for a square that only one digit fits.
hint_look_in_line = Look in { $house } for a digit whose places all lie in one line.
hint_look_in_house = Look in { $house } for a digit whose places all lie in one { $kind }.
hint_look_naked_set = Look in { $house } for a few squares that share just as few candidates.
hint_look_hidden_set = Look in { $house } for a few digits that share just as few places.
hint_look_wing = Look in { $houses } for three linked squares with three digits among them.
hint_look_w_wing = Look in { $houses } for two squares with the same two candidates.
hint_look_swap = Look in { $houses } for squares in which two digits could swap.
hint_look_bug = Look at how many candidates each empty square has.
hint_look_aligned_pair = Look in { $houses } for two squares that limit each other.
hint_look_als = Look in { $houses } for sets of squares with one digit to spare.
hint_look_chain = Look in { $houses } for the start of a chain.
hint_look_places = Look in { $house } for a digit to try in each of its places.
hint_look_square = Look in { $houses } for a square to test: suppose each candidate, and follow what it forces.

## Singles. $ringed are filled squares that the drawing rings; $unmarked are squares whose pencil
## marks lack the digit.

hint_last_square = Only one square of { $house } is empty, and { $digit } is the only digit missing there.
hint_hidden_by_digits =
    { COUNT($ringed) ->
        [one] The ringed { $digit } ({ $ringed }) blocks every other empty square in { $house }.
       *[other] The ringed { $digit }s ({ $ringed }) block every other empty square in { $house }.
    }
hint_hidden_by_marks = In { $house }, the marks of { $unmarked } leave out { $digit }, and only one other square is empty.
hint_hidden_by_both =
    { COUNT($ringed) ->
        [one] In { $house }, the marks of { $unmarked } leave out { $digit }. The ringed { $digit } ({ $ringed }) blocks all the other empty squares but one.
       *[other] In { $house }, the marks of { $unmarked } leave out { $digit }. The ringed { $digit }s ({ $ringed }) block all the other empty squares but one.
    }
hint_naked_by_digits = Every digit but { $digit } is ringed in the { $kinds } of { $cell }, and cannot be repeated there.
hint_naked_by_sight = Every digit but { $digit } is ringed in a square that { $cell } sees, and cannot be repeated there.
hint_naked_by_marks = The marks of { $cell } leave out every digit but { $digit }.
hint_naked_by_both = The { $kinds } of { $cell } already hold { $seen } (ringed), and its marks leave out { $gone }. Only { $digit } is left.
hint_naked_by_sight_and_marks = The squares that { $cell } sees already hold { $seen } (ringed), and its marks leave out { $gone }. Only { $digit } is left.
hint_direct_ringed =
    { COUNT($ringed) ->
        [one] The ringed { $digit } ({ $ringed }) blocks the shaded squares.
       *[other] The ringed { $digit }s ({ $ringed }) block the shaded squares.
    }
hint_direct_unmarked = The marks of { $unmarked } leave out { $digit }.
hint_direct_locked = The { $digit } of { $base } can go only in { $places }, so it is somewhere in { $cover }. That blocks { $lost } as well, and leaves { $house } one place for { $digit }.
hint_direct_set = That keeps { $digit } out of { $lost }, and leaves it one place in { $house }.

## Sets and fish. $count is hint_number.

hint_locked = The { $digit } of { $base } can go only in { $places }. Whichever it is, { $cover } has its { $digit } there, and cannot have another.
hint_naked_set = The squares { $cells } can hold nothing but { $digits }. With { $count } digits for { $count } squares, they use them all up, and leave none for the rest of { $house }.
hint_hidden_set = The { $digits } of { $house } can go only in { $cells }. These { $count } digits need those { $count } squares, which leaves no room there for any other.
hint_fish =
    { $in_rows ->
        [true] The { $digit }s of { $base } can go only in { $cover }. The { $count } rows need one { $digit } each, which uses up the { $digit }s of those { $count } columns.
       *[false] The { $digit }s of { $base } can go only in { $cover }. The { $count } columns need one { $digit } each, which uses up the { $digit }s of those { $count } rows.
    }
hint_finned_fish =
    { $in_rows ->
        [true] Apart from the fin ({ $fins }), { $base } have their { $digit }s only in { $cover }. If the fin has no { $digit }, those rows use up the { $digit }s of those columns. If it has, no other square of { $house } is { $digit }. A square that is ruled out in both cases cannot be { $digit }.
       *[false] Apart from the fin ({ $fins }), { $base } have their { $digit }s only in { $cover }. If the fin has no { $digit }, those columns use up the { $digit }s of those rows. If it has, no other square of { $house } is { $digit }. A square that is ruled out in both cases cannot be { $digit }.
    }

## Wings and almost locked sets

hint_wing_pivot = The pivot, { $pivot }, is { $digits }.
hint_wing_case = If it is { $digit }, { $pincer } is { $z }.
hint_w_wing = Both { $first } and { $second } are { $x } or { $z }. The { $x } of { $house } is in { $near } or { $far }. In the first case { $first } is { $z }, and in the second { $second } is.
# $cases is a list of hint_aligned_case.
hint_aligned_pair = If { $tried } is { $digit }, { $partner } must be { $choices }, and each choice empties a square that sees them both: { $cases }.
hint_aligned_case = { $digit } and { $choice } leave nothing for { $cell }
# $sets is a list of the next two.
hint_als = Take two sets, each with one digit to spare: { $sets }.
hint_als_square = { $cell } is { $digits }
hint_als_squares = { $cells } hold all but one of { $digits }
# $all and $any are the same digits, joined by “and” and by “or”.
hint_als_linked_once = The { $x }s of one see all the { $x }s of the other, so one set goes without { $x }, and must then hold { $all }. A square cannot be { $any } if it sees every place for it in both sets.
hint_als_linked_twice = Only one set can hold { $x }, and only one can hold { $y }. So each set goes without one of those, and holds all its other digits. A square cannot take one of these digits if it sees every place where the sets could put it.

## Patterns that rest on there being one solution

hint_unique_loop = If { $cells } held only { $pair }, the two digits could swap there, and the puzzle would have two solutions.
hint_bug = Take { $extras }, and every empty square would have two candidates, each twice in its { $kinds }. Such a grid has two solutions or none.
hint_escape = This puzzle has one, so { $cells } must be { $digits }.
hint_escape_one_digit = A square that sees each of them cannot be.
hint_escape_naked_set = Together with { $cells }, that uses up { $digits } in { $house }.
hint_escape_hidden_set = Those two squares then take at most one of { $digits }. In { $house }, the rest can go only in { $cells }, and leave no room there.
hint_escape_locked = The other of the two must be { $digit }, which has no other place in { $house }.

## Chains. An end may be a group of squares: joined by “or” where it holds the digit, and by “and”
## where it does not.

hint_colouring =
    Where a { $kinds } has just two places for { $digit }, exactly one is right, so give them opposite colours. Either { $first } { COUNT($first) ->
        [one] is
        [2] are both
       *[other] are all
    } { $digit }, or { $second } { COUNT($second) ->
        [one] is
       *[other] are
    }.
hint_colouring_clash = But { $one } and { $other } have one colour and see each other, so that colour is wrong.
hint_colouring_trap = A square that sees both colours cannot be { $digit }.
hint_chain =
    If { $first } { COUNT($first) ->
        [one] is
       *[other] are
    } not { $x }, the links lead on until { $last } is { $z }.
hint_chain_returns = It therefore cannot be false, and a candidate that clashes with it is.
hint_chain_ends = Therefore { $first } is { $x } or { $last } is { $z }, and a candidate that clashes with both is false.
hint_two_links =
    If { $start } { COUNT($start) ->
        [one] is
       *[other] are
    } not { $digit }, the { $digit } of { $first_house } is in { $middle }. Then { $blocked } { COUNT($blocked) ->
        [one] is
       *[other] are
    } not { $digit }, and the { $digit } of { $second_house } is in { $end }.
# $links is a list of hint_cycle_link.
hint_cycle =
    If { $first } { COUNT($first) ->
        [one] is
       *[other] are
    } not { $x }, the links lead on until { $last } is { $z }, and so back to the start. Whichever way round this loop runs, each dashed link has a true end: { $links }. A candidate that clashes with both ends is false.
hint_cycle_link = { $first } is { $x } or { $last } is { $z }

## Forcing chains. $truth is whether the conclusion is that $target is $z, or that it is not.

hint_forcing_opposite =
    { $truth ->
        [true] Suppose { $target } is not { $z }, and follow what that forces: it ends in a contradiction.
       *[false] Suppose { $target } is { $z }, and follow what that forces: it ends in a contradiction.
    }
hint_forcing_truths =
    { $truth ->
        [true] Whether or not { $tried } is { $digit }, it follows that { $target } is { $z }.
       *[false] Whether or not { $tried } is { $digit }, it follows that { $target } is not { $z }.
    }
hint_forcing_digits =
    { $truth ->
        [true] The square { $cell } must be { $digits }. Try each in turn: every time, it follows that { $target } is { $z }.
       *[false] The square { $cell } must be { $digits }. Try each in turn: every time, it follows that { $target } is not { $z }.
    }
hint_forcing_places =
    { $truth ->
        [true] The { $digit } of { $house } must be in { $places }. Try each in turn: every time, it follows that { $target } is { $z }.
       *[false] The { $digit } of { $house } must be in { $places }. Try each in turn: every time, it follows that { $target } is not { $z }.
    }

## A chain, a link at a time

hint_link_suppose =
    { $truth ->
        [true] Suppose { $cells } is { $digit }.
       *[false]
            { COUNT($cells) ->
                [one] Suppose { $cells } is not { $digit }.
               *[other] Suppose { $cells } are not { $digit }.
            }
    }
hint_link_last_digit = Then { $cells } is { $digit }, as it has no other candidate left.
hint_link_last_place = Then { $cells } is { $digit }, as { $house } has no other place left for { $digit }.
hint_link_same_square =
    Then { $cells } { COUNT($cells) ->
        [one] is
       *[other] are
    } not { $digit }, as it is { $winner }.
hint_link_same_house =
    Then { $cells } { COUNT($cells) ->
        [one] is
       *[other] are
    } not { $digit }, as { $house } can have only one { $digit }.
hint_link_rivals = As { $cells } is { $digit }, that removes { $candidates }.
hint_link_removes = That removes { $candidates }.
hint_link_no_digit = Now { $cell } has no candidate left, which cannot be.
hint_link_no_place = Now { $house } has no place left for { $digit }, which cannot be.
hint_link_clash = Now { $cell } both is and is not { $digit }, which cannot be.
hint_link_refuted = That inner supposition failed, so { $cell } is not { $digit }.

## The key to a drawing: each stands beside a symbol.

hint_key_ring = a digit that blocks
hint_key_gone = left out of the marks
hint_key_pattern = the pattern
hint_key_one_is_true = one of these is true
hint_key_fish = the fish
hint_key_fin = the fin
hint_key_colour = one colour
hint_key_other_colour = the other colour
hint_key_extra = an extra candidate
hint_key_choices = the choices
hint_key_emptied = a square that would be emptied
hint_key_first_set = the first set
hint_key_second_set = the second set
hint_key_true = true, by the supposition
hint_key_group_true = true, or one of its group is
hint_key_false = false, by the supposition
hint_key_blocked = blocked by the pattern
hint_key_exactly_one = exactly one of the two is true
hint_key_strong = if not this, then that
hint_key_weak = if this, then not that
hint_key_place = place this
hint_key_remove = remove this
