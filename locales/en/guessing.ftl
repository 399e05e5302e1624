### Bulls and Cows, and Mastermind. $game is "digits" for the first, and "pegs" for the second.
### A code or a symbol shows as digits in the first, and as coloured pegs in the second.

## Colours, marks and answers.

peg_red = red
peg_yellow = yellow
peg_green = green
peg_blue = blue
peg_orange = orange
peg_purple = purple
peg_cyan = cyan
peg_pink = pink
peg_brown = brown
peg_white = white
guessing_mark_bull = right place
guessing_mark_cow = elsewhere
guessing_mark_miss = no match
guessing_legend_bull = A, bull: right place
guessing_legend_cow = B, cow: elsewhere
# One peg of an answer, as it is spoken: red right place.
guessing_marked_peg = { $colour } { $mark }
guessing_counted_digits =
    { $bulls ->
        [one] { $bulls } bull
       *[other] { $bulls } bulls
    }, { $cows ->
        [one] { $cows } cow
       *[other] { $cows } cows
    }
guessing_counted_pegs = { $bulls } in the right place, { $cows } elsewhere

## What a secret is made of.

guessing_shape_digits =
    { $repeats ->
        [true] { $length } digits
       *[false] { $length } different digits
    }
guessing_shape_few_digits =
    { $repeats ->
        [true] { $length } digits from 1 to { $symbols }
       *[false] { $length } different digits from 1 to { $symbols }
    }
guessing_shape_pegs =
    { $repeats ->
        [true] { $length } pegs from { $symbols } colours
       *[false] { $length } different colours from { $symbols }
    }

## What an answer of Bulls and Cows means: '4' is correct, '2' & '3' are in wrong positions.

meaning_digit = '{ $digit }'
meaning_digits = { $others } & { $last }
meaning_bulls =
    { $count ->
        [one] { $digits } is correct
       *[other] { $digits } are correct
    }
meaning_cows =
    { $count ->
        [one] { $digits } is in the wrong position
       *[other] { $digits } are in wrong positions
    }
meaning_all_wrong = all wrong
meaning_all_bulls = all correct
meaning_all_cows = all in wrong positions

## The headline.

guessing_think_of_one = Think of a secret.
guessing_set_one = Set a secret for a friend.
guessing_enter_next = Enter guess { $number }.
guessing_left =
    { $left ->
        [one] { $left } guess left.
       *[other] { $left } guesses left.
    }
guessing_computer_thinks = The computer is thinking…
guessing_what_did_it_get = What did { $guess } get?
guessing_is_it = Is it { $guess }?
guessing_contradiction = The answers contradict each other.
guessing_computer_won =
    { $taken ->
        [one] The computer won in { $taken } guess!
       *[other] The computer won in { $taken } guesses!
    }
guessing_you_won =
    { $taken ->
        [one] You won in { $taken } guess!
       *[other] You won in { $taken } guesses!
    }
guessing_computer_lost = The computer lost.
guessing_you_lost = No guesses left: you lost.
guessing_you_gave_up = You gave up.

## Its small print.

guessing_enter_or_keep = Enter it, or keep it in your head.
guessing_hand_over = Then hand over, or send a challenge link.
guessing_play_it_too = Play it on your board too.
guessing_find = Find { $shape }.
guessing_copy_answer = Copy the answer from your board.
guessing_answer_next = Answer guess { $number } of { $allowed }.
guessing_nothing_fits = No secret fits them all.
guessing_secret_was = The secret was { $secret }.
guessing_secret_safe = Your secret is safe.
guessing_daily_of = Daily, { $date }
guessing_challenge = Challenge
guessing_own_challenge = Challenge of your own, not counted
guessing_real_board = Real board
# Two things on one line.
guessing_beside = { $first } · { $second }

## The board and its keys. $number counts from 1.

guessing_board = Board
guessing_history = Guess history
guessing_place_empty = Place { $number }: empty
guessing_place_digit = Place { $number }: digit { $symbol }
guessing_place_colour = Place { $number }: colour { $symbol }, { $colour }
guessing_key_digit = Digit { $symbol }
guessing_key_colour = Colour { $symbol }, { $colour }
# These follow a key's name, and tell what the answers have shown of it.
guessing_told_bull = placed
guessing_told_cow = in the secret
guessing_told_miss = not in the secret
# The player's own note on a key.
guessing_note_on = Note on { $name }: { $note }
guessing_note_open = open
guessing_note_struck = struck out
guessing_note_pinned = pinned
guessing_pad_bulls =
    { $game ->
        [digits] Bulls (A)
       *[pegs] Right place
    }
guessing_pad_cows =
    { $game ->
        [digits] Cows (B)
       *[pegs] Elsewhere
    }
# A key that gives one of those two counts.
guessing_pad_count = { $name }: { $count }
guessing_pad_mark = Peg { $number }: { $mark }

## The field, and the buttons around it.

guessing_field_secret = Secret
guessing_field_guess = Your guess
guessing_field_answer = Your answer
guessing_submit_secret = Start
guessing_submit_proof = Check
guessing_submit_guess = Guess
guessing_submit_answer = Answer
guessing_placeholder_code =
    { $game ->
        [digits] { $length } digits
       *[pegs] { $length } pegs
    }
guessing_placeholder_counts = such as 1A2B
guessing_placeholder_marks = such as +-..
guessing_withhold = Keep it in my head
guessing_notes = Notes
guessing_delete = Delete
guessing_hint = Hint
guessing_give_up = Give up
guessing_take_back = Take back

## The rules on a first visit. Each should fit one line of a phone.

guessing_first_digits = Find the hidden digits. They are all different.
guessing_first_bulls = A bull is in the right place, a cow elsewhere.
guessing_first_pegs = Find the hidden row of coloured pegs.
guessing_first_marks = Each answer tells what is right or misplaced.

## The result card. $average is a number of guesses, such as 4.3.

guessing_found_in =
    { $taken ->
        [one] Found in one guess
       *[other] Found in { $taken } guesses
    }
guessing_not_found = Not found
guessing_first_win = Your first win with these rules.
guessing_under_average = Better than your average of { $average }.
guessing_your_average = Your average is { $average }.
# $played is at least 2, as are $days and $wins below.
guessing_won_so_far = You have won { $won } of { $played } rounds.
guessing_days_in_a_row = { $days } days in a row.
guessing_wins_in_a_row = { $wins } wins in a row.
guessing_challenge_a_friend = Challenge a friend
guessing_review = Review

## What is refused. $cause is one of the code_ messages.

guessing_bad_guess =
    { $game ->
        [digits] Wrong Input, input again: { $cause }.
       *[pegs] That guess cannot be played: { $cause }.
    }
guessing_bad_secret =
    { $game ->
        [digits] Wrong Input, input again: it must be { $shape }.
       *[pegs] That secret cannot be used: it must be { $shape }.
    }
guessing_out_of_turn = the round does not wait for that move
code_not_a_digit =
    { $game ->
        [digits] “{ $written }” is not a digit
       *[pegs] “{ $written }” is not the number of a colour
    }
code_gap = a place is still empty
code_no_such_colour = there is no colour { $number }, as they go from 1 to { $colours }
code_length =
    { $game ->
        [digits] { $needed } digits are needed, and this has { $found }
       *[pegs] { $needed } pegs are needed, and this has { $found }
    }
code_repeated = { $symbol } is repeated, and all must differ
answer_not_counts = Give two counts, such as 1A2B: first those in the right place, then those that belong elsewhere.
answer_not_marks = Give { $length } marks, one for each peg: + for the right place, - for elsewhere, and . for neither.
answer_too_many = { $answer } is impossible: it counts more than the { $length } places of a guess.
answer_lone_cow = { $answer } is impossible: when all the others are in the right place, the last has nowhere else to go.
answer_out_of_order = { $answer } is impossible: pegs of one colour are marked from left to right, so no - follows a . on that colour.
answer_no_secret = { $answer } is impossible: whatever the secret, this guess cannot get that answer.
guessing_link_damaged = This challenge link is damaged or cut short. Ask for it again.
guessing_link_unknown = This link is not a challenge that this version of Parlour can open.

## Answers that contradict each other.

guessing_find_wrong_answer = Enter the secret to see which answer was wrong, or take an answer back.
guessing_wrong_answer = Answer { $number } was wrong: { $guess } was given “{ $answer }”, and should get “{ $right }”.
guessing_correct_it = Correct it

## Questions before a round is lost or left.

leave_give_up_title = Give up this round?
leave_give_up = You lose it, and see the secret.
leave_round_title = Replace this round?
leave_loss = It is not finished, so it will count as a loss.
leave_guesses = It is not finished, and its guesses will be cleared.
leave_daily_title = Leave the daily round?
leave_daily = It stays in the calendar as it is, and another round takes its place.
leave_challenge_title = Leave this challenge?
leave_challenge = Its link opens it again as it is, and another round takes its place.
leave_challenge_for_good =
    { $is_rated ->
        [true] Leaving ends it for good: it will count as a loss, and its link will only show the secret.
       *[false] Leaving ends it for good: its link will only show the secret.
    }
leave_for_ended_day = You have played that day’s round, so you will only see it again.
leave_for_ended_challenge = You have played the challenge that you are opening, so you will only see it again.
leave_replace = Replace

## The daily round.

guessing_daily = Daily round
guessing_daily_is_open = This is today’s round.
guessing_calendar_note = Everyone gets the same secret each day, and one try at it. Pick a day to play it, or to see it again.

## Options.

guessing_mode = Mode
guessing_mode_solo = I guess
guessing_mode_friend = A friend sets the secret
guessing_mode_computer = Computer guesses
guessing_mode_real_board = Real board helper
guessing_setting_digits = Digits
guessing_setting_pegs = Pegs
guessing_setting_colours = Colours
guessing_setting_guesses = Guesses
guessing_setting_meanings = Meanings
guessing_setting_repeats = Repeats
guessing_repeats_on = On
guessing_repeats_off = Off
guessing_setting_feedback = Feedback
guessing_feedback_marks = Marks
guessing_feedback_counts = Pegs
guessing_progress = Calendar and statistics
guessing_copy_link = Copy challenge link
guessing_no_link_yet = First set a secret for a friend, under Mode, or finish this round.
guessing_download = Download history
guessing_help_digits = Find a secret of different digits before your guesses run out. It may start with 0.
guessing_help_answers = Each guess is answered xAyB. A counts the bulls: digits in the right place. B counts the cows: digits that belong elsewhere.
guessing_help_meanings = Meanings name those digits, and colour their keys. Switch them off for the classic game, which even the best play cannot always win in six.
guessing_help_pegs = Find the hidden row of pegs. Press colours, drag them into place, or type their digits. Drag a peg to move it, or off the row to remove it.
guessing_help_marks = Marks answer each peg: + is the right colour in the right place, - belongs elsewhere, and . is neither.
guessing_help_counts = Pegs give only the counts, and do not say which pegs earned them: A for the right place, and B for elsewhere.
guessing_help_notes =
    { $game ->
        [digits] With Notes on, a key is struck out at one press and pinned at the next.
       *[pegs] With Notes on, a colour is struck out at one press and pinned at the next.
    }

## A set of rules, in a title.

guessing_rules_standard =
    { $meanings ->
        [true] with meanings
       *[false] without meanings
    }
guessing_rules_digits =
    { $meanings ->
        [true] { $length } digits, with meanings
       *[false] { $length } digits, without meanings
    }
guessing_rules_pegs =
    { $repeats ->
        [true] { $length } pegs, { $colours } colours
       *[false] { $length } pegs, { $colours } colours, no repeats
    }, { $marks ->
        [true] Marks feedback
       *[false] Pegs feedback
    }

## The copied result, and the downloaded history.

guessing_title =
    { $game ->
        [digits] Parlour Bulls and Cows
       *[pegs] Parlour Mastermind
    }
# $date is written 2026-12-25.
guessing_daily_numbered = Daily { $date }
guessing_result_won = { $taken }/{ $allowed }
guessing_result_lost = X/{ $allowed }
guessing_result_computer = The computer took { $taken }/{ $allowed }
guessing_result_found = Found with guess { $taken }
guessing_line = { $number }. { $guess }  { $answer }
guessing_line_with_meaning = { $number }. { $guess }  { $answer }  { $meaning }
guessing_history_won = Won.
guessing_history_lost = Lost.
guessing_history_unfinished = Not finished.

## Statistics.

guessing_statistics_none = No round has counted yet.
guessing_statistics_note = Rounds of “I guess” count, daily rounds and other people’s challenges too. Giving up is a loss, and so is leaving a round after a guess, unless it is the daily one.
guessing_tally_title =
    { $allowed ->
        [one] { $allowed } guess, { $rules }
       *[other] { $allowed } guesses, { $rules }
    }
guessing_played = Played
guessing_won = Won
guessing_won_value = { $percent }%
guessing_average = Average
guessing_decimal = { $whole }.{ $fraction }
guessing_run = Wins in a row
guessing_best_run = Most in a row
# The bar of the rounds that were won with this many guesses.
guessing_bar_won =
    { $taken ->
        [one] { $taken } guess
       *[other] { $taken } guesses
    }
guessing_bar_lost = Lost
