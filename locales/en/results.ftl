## A solved Sudoku

# The name of the card, for a screen reader.
solved_card = Coach
solved_title = Well done!
solved_already = This puzzle is already complete.
solved_finish =
    { $hints ->
        [0] Finished in { $time }, with no hints.
        [one] Finished in { $time }, with 1 hint.
       *[other] Finished in { $time }, with { $hints } hints.
    }
solved_streak =
    { $count ->
        [one] 1 day in a row!
       *[other] { $count } days in a row!
    }
solved_best = That is your best time at { $level }.
solved_not_best = Your best at { $level } is { $best }.
solved_copy = Copy result
# The first line of the copied result.
solved_share_title = Parlour Sudoku · { $day } · { $level }
solved_share_unrated_title = Parlour Sudoku · { $day }

## Why a game sets no best time

unranked_hints = A time with hints is kept apart from your best.
unranked_too_short =
    { $count ->
        [one] A puzzle with no open square sets no best time.
       *[other] A puzzle with fewer than { $count } open squares sets no best time.
    }
unranked_untimed = This game sets no best time, as part of it was not played against this clock.
unranked_played_before = This game sets no best time, as you have worked on its puzzle in another.
unranked_square_revealed = This game sets no best time, as a square was revealed.
unranked_counted_earlier = This game was counted by an earlier version of Parlour.
unranked_replay = You have finished this puzzle before, so it sets no best time.
unranked_practice = Practice sets no best time, and is left out of your statistics.
unranked_solution_revealed = The solution was revealed, so this game sets no best time and is no solve.

## Statistics

statistics_level = Level
statistics_played = Played
statistics_solved = Solved
statistics_best = Best
statistics_average = Average
statistics_unaided = { $level }, with no hints
statistics_hinted = { $level }, with hints
statistics_figures = best { $best }, average { $average }
statistics_no_times = no times yet
statistics_chart = Chart of times, oldest first: { $times }
# $reason is a whole sentence: why the game sets no best time.
statistics_this_game = On the board now: { $reason }
statistics_reset = Reset statistics
statistics_reset_question = Reset the statistics?
statistics_reset_text = The counts and times of every level go. Your games and solved days stay.
statistics_reset_action = Reset

## The daily puzzle

daily_new_day = A new day
daily_ready = Today’s puzzle is ready.
daily_streak =
    { $count ->
        [one] Today’s puzzle would begin a streak.
       *[other] Today’s puzzle would make it { $count } days in a row.
    }
daily_play = Play it
daily_decline = Not now
daily_calendar_note = Pick a day to play its puzzle at your level, { $level }. A solve at any level ticks the day, even later.
