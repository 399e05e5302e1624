### The names of houses, as they stand within a sentence. A sentence can ask for a grammatical
### case with CASE($house, "dative"); select on $case here to give it.

house_row = row { $number }
house_column = column { $number }
house_box = box { $number }
# A piece of a jigsaw.
house_region = region { $number }
house_falling_diagonal = the falling diagonal
house_rising_diagonal = the rising diagonal
# A shaded house, as in a windoku.
house_extra = shaded region { $number }

## The kinds, for lists such as “row, column or box”.

house_kind_row = row
house_kind_column = column
house_kind_box = box
house_kind_region = region
house_kind_diagonal = diagonal
house_kind_extra = shaded region
