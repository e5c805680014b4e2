"""Digits and months for the numbers in a gloss."""

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
    " sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_VALUES = {word: value for value, word in enumerate(_SMALL.split())}
_VALUES |= {word: 10 * value for value, word in enumerate(_TENS.split(), 2)}
_MONTHS = "January February March April May June July August September October November December"


def digits(english: str) -> str | None:
    """ "Twenty three" and "two ten three" are 23, and "two zero one nine" is 2019."""
    parts = english.replace("-", " ").split()
    if len(parts) == 1 and parts[0].isascii() and parts[0].isdigit():
        return parts[0]
    if not parts or not all(part in _VALUES for part in parts):
        return None
    values = [_VALUES[part] for part in parts]
    if max(values) < 10:
        return "".join(map(str, values))
    if values[1:2] == [10]:
        values[:2] = [values[0] * 10]
    return str(sum(values))


def month(number: str) -> str:
    return {str(at): name for at, name in enumerate(_MONTHS.split(), 1)}.get(
        number.lstrip("0"), number
    )
