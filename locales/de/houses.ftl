### CASE($house, "in") gives a name with its preposition: “im umrandeten Block”.

house_row =
    { $case ->
        [in] in Zeile { $number }
       *[nominative] Zeile { $number }
    }
house_column =
    { $case ->
        [in] in Spalte { $number }
       *[nominative] Spalte { $number }
    }
house_box =
    { $case ->
        [in] in Block { $number }
       *[nominative] Block { $number }
    }
house_region =
    { $case ->
        [in] in Region { $number }
       *[nominative] Region { $number }
    }
house_falling_diagonal =
    { $case ->
        [in] auf der fallenden Diagonale
       *[nominative] die fallende Diagonale
    }
house_rising_diagonal =
    { $case ->
        [in] auf der steigenden Diagonale
       *[nominative] die steigende Diagonale
    }
house_extra =
    { $case ->
        [in] in Zusatzregion { $number }
       *[nominative] Zusatzregion { $number }
    }

house_kind_row =
    { $case ->
        [in-one] in einer Zeile
        [in-this] in dieser Zeile
       *[nominative] Zeile
    }
house_kind_column =
    { $case ->
        [in-one] in einer Spalte
        [in-this] in dieser Spalte
       *[nominative] Spalte
    }
house_kind_box =
    { $case ->
        [in-one] in einem Block
        [in-this] in diesem Block
       *[nominative] Block
    }
house_kind_region =
    { $case ->
        [in-one] in einer Region
        [in-this] in dieser Region
       *[nominative] Region
    }
house_kind_diagonal =
    { $case ->
        [in-one] auf einer Diagonale
        [in-this] auf dieser Diagonale
       *[nominative] Diagonale
    }
house_kind_extra =
    { $case ->
        [in-one] in einer Zusatzregion
        [in-this] in dieser Zusatzregion
       *[nominative] Zusatzregion
    }
