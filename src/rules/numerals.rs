//! Digits as they are typed, in any script.

/// The zero of each run of decimal digits in Unicode 16, in order. The digits 1 to 9 follow it.
const ZEROS: &[u32] = &[
    0x30, 0x660, 0x6f0, 0x7c0, 0x966, 0x9e6, 0xa66, 0xae6, 0xb66, 0xbe6, 0xc66, 0xce6, 0xd66,
    0xde6, 0xe50, 0xed0, 0xf20, 0x1040, 0x1090, 0x17e0, 0x1810, 0x1946, 0x19d0, 0x1a80, 0x1a90,
    0x1b50, 0x1bb0, 0x1c40, 0x1c50, 0xa620, 0xa8d0, 0xa900, 0xa9d0, 0xa9f0, 0xaa50, 0xabf0, 0xff10,
    0x104a0, 0x10d30, 0x10d40, 0x11066, 0x110f0, 0x11136, 0x111d0, 0x112f0, 0x11450, 0x114d0,
    0x11650, 0x116c0, 0x116d0, 0x116da, 0x11730, 0x118e0, 0x11950, 0x11bf0, 0x11c50, 0x11d50,
    0x11da0, 0x11f50, 0x16130, 0x16a60, 0x16ac0, 0x16b50, 0x16d70, 0x1ccf0, 0x1d7ce, 0x1d7d8,
    0x1d7e2, 0x1d7ec, 0x1d7f6, 0x1e140, 0x1e2f0, 0x1e4f0, 0x1e5f1, 0x1e950, 0x1fbf0,
];

/// The value of a decimal digit of any script: 5 for `5`, `۵`, `५` and the full-width `５`.
pub fn digit_value(written: char) -> Option<u8> {
    let code = u32::from(written);
    let zero = ZEROS.iter().rfind(|&&zero| zero <= code)?;
    u8::try_from(code - zero).ok().filter(|&value| value < 10)
}

/// The value of a text that is one digit, such as the name of a key.
pub fn only_digit(text: &str) -> Option<u8> {
    digit_value(text.parse().ok()?)
}

/// The value of a text of digits. An empty one is 0.
pub fn number(text: &str) -> Option<usize> {
    text.trim().chars().try_fold(0_usize, |number, digit| {
        number
            .checked_mul(10)?
            .checked_add(digit_value(digit)?.into())
    })
}

/// The ASCII that an East Asian input method types in this form, or else the character itself.
pub fn half_width(written: char) -> char {
    match written {
        '！'..='～' => char::from((u32::from(written) - 0xfee0) as u8),
        '。' => '.',
        '、' => ',',
        _ => written,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_script_counts_from_zero_to_nine() {
        for digits in [
            "0123456789",
            "۰۱۲۳۴۵۶۷۸۹",
            "٠١٢٣٤٥٦٧٨٩",
            "०१२३४५६७८९",
            "０１２３４５６７８９",
        ] {
            assert!(
                digits.chars().map(digit_value).eq((0..10).map(Some)),
                "{digits}"
            );
        }
    }

    #[test]
    fn full_width_text_is_read_as_its_plain_twin() {
        assert_eq!(number("　１2 "), Some(12));
        assert_eq!(number("１a"), None);
        let plain = String::from_iter("５Ａｂ＋。、数".chars().map(half_width));
        assert_eq!(plain, "5Ab+.,数");
    }

    #[test]
    fn nothing_but_a_numeral_is_a_digit() {
        let digits = ('\0'..=char::MAX).filter(|&written| digit_value(written).is_some());
        assert!(digits.into_iter().all(char::is_numeric));
        for text in ["", "a", "²", "½", "Ⅳ", "12", "F5"] {
            assert_eq!(only_digit(text), None, "{text}");
        }
    }
}
