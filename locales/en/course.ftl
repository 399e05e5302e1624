# The pages of the Sudoku course. The lessons themselves are in lessons.ftl.

## The list of chapters

course_title = Learn Sudoku
# The link back to the board.
course_your_game = Your game
course_ticks = { $ticked } of { $total } ticked, from the rules to forcing chains.
course_no_such_lesson = There is no lesson of that name. Here are all of them.
course_assessing = Looking through your games…
course_chapters = Chapters
# Only spoken, after the name of a lesson that has its tick.
course_ticked = , ticked
# How well a technique is known. It was found $found times in $tries tries.
course_shaky = shaky, { $found } of { $tries }
course_learning = learning, { $found } of { $tries }
course_known = known, { $found } of { $tries }
course_suggestion = To practise next
course_next_up = Next up: { $technique }
course_first_unknown = It is the first lesson that you have not mastered yet.
course_found =
    { $tries ->
        [one] Missed in your only try so far.
       *[other] Found { $found } of { $tries } times in your drills and games.
    }
course_read_lesson = Read the lesson
course_go_to_drill = Go to its drill

## A lesson

course_topic_rules = Rules
course_topic_candidates = Candidates
course_all_lessons = All lessons
course_example = Worked example
course_example_of = Worked example: { $technique }
course_terms = Words used here
course_lessons = Lessons
course_previous = Before this
course_next = After this
course_relatives = Techniques in this lesson
course_practise = Practise
course_play = Play a puzzle that needs this
course_no_puzzle = Parlour knows no puzzle whose hardest step is this technique.

## A drill

drill_title = { $technique } drill
drill_lesson = The lesson
drill_keypad = Keypad
# A switch. While it is on, a digit removes a pencil mark instead of being entered.
drill_remove = Remove
drill_show = Show me
drill_next = Next
drill_ticked = Ticked. { $right } of your last { $tries } right.
drill_to_tick = { $right } of { $needed } right answers for a tick.

drill_find = Find the step.
drill_task_enter = Select a square that this technique decides, and enter its digit.
drill_task_remove = Select a square, and press the digit of a mark that this technique removes.
drill_task_either = Select a square, and press the digit of a mark that this technique removes. To enter a digit instead, switch Remove off.
drill_nothing_to_enter = No digit to enter.
drill_switch_remove_on = In this position the technique decides no square. Switch Remove on to answer, or press Next.
drill_shown = Here is one.
drill_right = Right.
drill_wrong = Not that.

## Why an answer is wrong: one of these…

drill_already_there =
    { $digit ->
        [8] There is already an 8 in { $house }, at { $holder }.
       *[other] There is already a { $digit } in { $house }, at { $holder }.
    }
drill_no_such_mark = { $cell } has no mark { $digit } to remove.
drill_ruled_out = The technique rules { $digit } out of { $cell }. To give that as your answer, switch Remove on.
drill_false_digit = { $cell } is not { $digit }.
drill_true_mark = That { $digit } must stay: { $cell } is { $digit }.
drill_other_technique = That is true, but another technique finds it: { $technique }.
drill_not_shown = That is true, but this technique does not show it.

## …and then perhaps one of these. $row, $column and $block are counts, each at least 2.

drill_open_squares = The row of { $cell } has { $row } open squares, its column { $column } and its box { $block }.
drill_places_left = The digit { $digit } could still go in { $block } squares of that box, { $row } of that row and { $column } of that column. A hidden single leaves only one.
drill_candidates_left = The square still has more than one candidate: { $digits }.
drill_same_digit = Stay with { $digit }, but look at other squares.
drill_other_digit = The answer to find is not about { $digit }.
