### The coach of Bulls and Cows and Mastermind. A symbol is a digit, or a colour's name beside its peg.
### A match is a symbol that is in the secret, whether in the right place or not.

## The panel.

guessing_coaching = Coaching
guessing_thinking = Thinking…
guessing_hint_again = Press Hint again for a guess.
guessing_use = Use { $code }
guessing_use_title = Use this guess
guessing_objection = { $code } cannot be the secret. If it were, guess { $number } would have got “{ $would }”, not “{ $got }”.
guessing_play_anyway = Enter it again to play it anyway.
survey_counting = Counting…
survey_none = No secret fits all of these answers.
survey_at_first = { GROUPED($count, ",") } secrets are possible.
survey_left =
    { $count ->
        [1] Only 1 secret is still possible.
       *[other] { GROUPED($count, ",") } secrets are still possible.
    }
survey_place = Place { $number }

## A hint recalls what is known, says what follows, and then says why. First, what is known.
## $guesses is a list of their numbers.

known_absent =
    { COUNT($guesses) ->
        [one] Guess { $guesses } shows
       *[other] Guesses { $guesses } show
    } that { $symbols } cannot be in the secret.
known_present =
    { COUNT($guesses) ->
        [one] Guess { $guesses } shows
       *[other] Guesses { $guesses } show
    } that { $symbols } must be in the secret.
known_at_most =
    { COUNT($guesses) ->
        [one] Guess { $guesses } shows
       *[other] Guesses { $guesses } show
    } that { $symbols } { COUNT($symbols) ->
        [one] cannot occur more than
       *[other] can each occur at most
    } { $times ->
        [1] once
        [2] twice
       *[other] { $times } times
    }.
known_at_least =
    { COUNT($guesses) ->
        [one] Guess { $guesses } shows
       *[other] Guesses { $guesses } show
    } that { $symbols } { COUNT($symbols) ->
        [one] must occur
       *[other] must each occur
    } at least { $times ->
        [2] twice
       *[other] { $times } times
    }.
known_at =
    { COUNT($guesses) ->
        [one] Guess { $guesses } shows
       *[other] Guesses { $guesses } show
    } that { $symbols } must be in { COUNT($places) ->
        [one] place { $places }
       *[other] places { $places }
    }.
known_not_at =
    { COUNT($guesses) ->
        [one] Guess { $guesses } shows
       *[other] Guesses { $guesses } show
    } that { $symbols } cannot be in place { $places }.

## What follows. $link is "so" after what is known, "and" after another of these, and else "none".

deduce_absent =
    { $link ->
        [so] So{ " " }
        [and] And{ " " }
       *[none] { "" }
    }{ $symbols } cannot be in the secret.
deduce_present =
    { $link ->
        [so] So{ " " }
        [and] And{ " " }
       *[none] { "" }
    }{ $symbols } must be in the secret.
deduce_at_most =
    { $link ->
        [so] So{ " " }
        [and] And{ " " }
       *[none] { "" }
    }{ $symbols } { COUNT($symbols) ->
        [one] cannot occur more than
       *[other] can each occur at most
    } { $times ->
        [1] once
        [2] twice
       *[other] { $times } times
    }.
deduce_at_least =
    { $link ->
        [so] So{ " " }
        [and] And{ " " }
       *[none] { "" }
    }{ $symbols } { COUNT($symbols) ->
        [one] must occur
       *[other] must each occur
    } at least { $times ->
        [2] twice
       *[other] { $times } times
    }.
deduce_at =
    { $link ->
        [so] So{ " " }
        [and] And{ " " }
       *[none] { "" }
    }{ $symbols } must be in { COUNT($places) ->
        [one] place { $places }
       *[other] places { $places }
    }.
deduce_not_at =
    { $link ->
        [so] So{ " " }
        [and] And{ " " }
       *[none] { "" }
    }{ $symbols } cannot be in place { $places }.

## Why it follows.

# How a hint names a guess.
deduce_guess = guess { $number } ({ $code }, { $answer })
because_marked_right = That is because { $guess } put { $symbols } in the right place.
because_marked_misplaced = That is because { $guess } found { $symbols } misplaced.
# $symbols is a list of the next message.
because_marked_missing = That is because { $guess } failed to match { $symbols }.
deduce_unmatched =
    { $another ->
        [true] another { $symbol }
       *[false] any { $symbol }
    }
because_matches_found =
    { $matches ->
        [0] That is because { $guess } matched nothing.
        [1] That is because what is known accounts for the one match of { $guess }.
       *[other] That is because what is known accounts for the { $matches } matches of { $guess }.
    }
because_all_matched = That is because all of { $guess } matched.
because_matches_needed =
    That is because nothing else can give { $guess } its { $matches ->
        [1] one match
       *[other] { $matches } matches
    }.
because_bulls_found =
    { $bulls ->
        [0] That is because { $guess } has nothing in the right place.
       *[other] That is because { $guess } has only { $bulls } in the right place.
    }
because_bulls_needed = That is because { $guess } has { $bulls } in the right place.
because_full = That is because what is known fills all { $length } places.
because_just_enough = That is because nothing else is left to fill the { $length } places.
because_only_places = That is because { $symbol } has nowhere else to go.
because_only_symbol = That is because nothing else can go there.
because_matches_changed =
    That is because { $better } has { $changes ->
        [one] { $changes } more match
       *[other] { $changes } more matches
    } than { $worse }, and apart from order it only swaps { $old } for { $new }.
because_bulls_changed =
    That is because { $better } has { $changes } more in the right place than { $worse }, and differs in only { $changes ->
        [one] { $changes } place
       *[other] { $changes } places
    }.
because_share_all = That is because { $one } and { $other } have nothing in common, and between them match the whole secret.
because_share_some = That is because { $one } and { $other } have nothing in common, and between them match only { $found } of the secret’s { $length }.
# $code is one of the supposed_ messages, $instead one of the instead_ messages, and $earlier a list of guesses.
because_otherwise =
    { COUNT($earlier) ->
        [0] That is because { $code } would have given { $last } { $instead }.
       *[other] That is because { $code } that fits { $earlier } would have given { $last } { $instead }.
    }
supposed_with = any code with { $symbol }
supposed_without = any code without { $symbol }
supposed_without_in_place = any code without { $symbol } in place { $place }
instead_no_match = no match
instead_more_matches =
    { $least ->
        [one] at least { $least } match
       *[other] at least { $least } matches
    }
instead_fewer_matches =
    { $most ->
        [one] at most { $most } match
       *[other] at most { $most } matches
    }
instead_no_bull = nothing in the right place
instead_more_bulls = at least { $least } in the right place
instead_fewer_bulls = at most { $most } in the right place
instead_answers = { $answers } instead

## A hint for an answer that settles nothing about any one symbol.

deduce_nothing_new = The answer to { $guess } was certain, so it told nothing new.
deduce_shares =
    The answer to { $guess } shows that it shares exactly { $found ->
        [one] { $found } peg
       *[other] { $found } pegs
    } with the secret, { $bulls ->
        [0] none
       *[other] { $bulls }
    } in the right place.
deduce_has_all =
    The answer to { $guess } shows that the secret is made of { $tried }, with { $bulls ->
        [0] none
       *[other] exactly { $bulls }
    } in the right place.
# $is_all is whether it must have all of the $rest.
deduce_has_some =
    The answer to { $guess } shows that the secret has { $found ->
        [0] none
       *[other] exactly { $found }
    } of { $tried }, and so { $is_all ->
        [true] it has { $rest } too
       *[false] { $missing } of { $rest }
    }.
deduce_odds = That leaves { GROUPED($secrets, ",") } secrets, { GROUPED($count, ",") } of them with { $symbol } in place { $place }.
deduce_one_left = Only one secret fits all the answers now.

## The guess that the coach advises. "A best guess" is proved, and there may be others as good.

advice_only_secret = { $guess } is a best guess: it is the only secret that fits.
advice_perfect = { $guess } is a best guess: it may be the secret, and if it is not, its answer will tell which is.
advice_all_alike = { $guess } is a best guess: here every guess is as good as another.
advice_quickest = { $guess } is a best guess: no other needs fewer guesses on average.
advice_likeliest = { $guess } is a best guess: no other is likelier to win by guess { $limit }, and none as likely needs fewer guesses on average.
advice_unproved = { $guess } is a good guess: of those tried, it narrows the possibilities most, but it is not proved best.
advice_tells_all_apart = It cannot be the secret, but each of the { $count } that can would answer it differently.
advice_sorts = It cannot be the secret, but its answer sorts the { GROUPED($count, ",") } that can into { $groups } groups.

## The review of a round.

round_reviewing = Weighing each guess… { $percent }%
round_unreviewed = This round could not be reviewed.
round_excellent =
    Excellent play, with { $luck ->
        [poor] poor
        [good] good
       *[ordinary] ordinary
    } luck.
round_good =
    Good play, with { $luck ->
        [poor] poor
        [good] good
       *[ordinary] ordinary
    } luck.
round_decent =
    Decent play, with { $luck ->
        [poor] poor
        [good] good
       *[ordinary] ordinary
    } luck.
round_weak =
    Room to improve, with { $luck ->
        [poor] poor
        [good] good
       *[ordinary] ordinary
    } luck.
round_show_figures = Show the figures
round_skill = Skill
round_luck = Luck
# How many secrets were possible before a guess, and after it.
round_possible = Possible
round_key = Skill judges a guess before its answer is known. Luck judges the answer, and 50 is even. The first bar has a logarithmic scale.

## The verdict on one guess. $rival is the guess that the coach would have played.

skill_excellent = Excellent guess.
skill_good = Good guess.
skill_fair = Fair guess.
skill_weak = Weak guess.
skill_wasted_known = Wasted guess. Only { $secret } could be the secret.
skill_wasted_last = Wasted guess. It was the last one, and could not be the secret.
skill_wasted_certain = Wasted guess. Its answer was certain, so it told nothing.
skill_none_better = The coach had none better.
skill_won_anyway = It won, though the odds favoured { $rival }.
skill_preferred = The coach preferred { $rival }.
skill_tells_more =
    { $rival } would have told { $margin ->
        [little] a little more
        [some] more
       *[much] much more
    }.
skill_more_colours =
    { $colours ->
        [2] Two
        [3] Three
        [4] Four
        [5] Five
       *[6] Six
    } different colours, as in { $rival }, would have told { $margin ->
        [little] a little more
        [some] more
       *[much] much more
    }.

## The figures behind that verdict. $best is whether the rival is proved best.

skill_coach_played =
    The coach would have played { $rival }, { $best ->
        [true] a best guess
       *[false] a good guess
    }.
skill_coach_agrees =
    The coach too would have played { $rival }, { $best ->
        [true] a best guess
       *[false] a good guess
    }.
skill_as_good =
    As good as { $rival }, { $best ->
        [true] a best guess
       *[false] a good guess
    }.
skill_tells_as_much =
    On average its answer tells at least as much as that of { $rival }, { $best ->
        [true] a best guess
       *[false] a good guess
    }.
skill_tells_less =
    On average its answer tells { $share }% as much as that of { $rival }, { $best ->
        [true] a best guess
       *[false] a good guess
    }.
skill_wins_fewer = With best play after it, it wins in time against { $own } of the { $secrets } secrets; { $rival }, a best guess, wins against { $other }.
skill_takes_longer = With best play after it, it takes { $own } guesses from here on average; { $rival }, a best guess, takes { $other }.
