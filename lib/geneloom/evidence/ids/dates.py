"""The gene symbols that a spreadsheet may have turned into a date."""

import re

_MONTHS = ["JAN", "FEB", "MAR", "APR", "MAY", "JUN", "JUL", "AUG", "SEP", "OCT", "NOV", "DEC"]
_WORD = rf"({'|'.join(_MONTHS)})"
_DAY_FIRST = re.compile(rf"(\d\d?)[-./ ] ?{_WORD}T?\.?(?:[-/ ](\d\d|\d{{4}}))?")
_MONTH_FIRST = re.compile(rf"{_WORD}T?[-/ ](\d\d)")
_ISO = re.compile(r"(\d{4})-(\d\d)-(\d\d)(?:[ T]00:00:00)?")
_NUMERIC = re.compile(r"(\d\d?)[-./](\d\d?)[-./](\d\d|\d{4})")


def former_symbols(name: str) -> list[str]:
    """Every symbol that a spreadsheet writes as this date, or none if it is not a date.

    >>> former_symbols("2-Sep"), former_symbols("2021-09-15"), former_symbols("1-Mar")
    (['SEPT2'], ['SEP15'], ['MARC1', 'MARCH1'])
    """
    name, year = name.upper(), None
    if found := _DAY_FIRST.fullmatch(name):
        readings, year = [(_MONTHS.index(found[2]) + 1, int(found[1]))], found[3]
    elif found := _MONTH_FIRST.fullmatch(name):
        readings = [(_MONTHS.index(found[1]) + 1, int(found[2]))]
    elif found := _ISO.fullmatch(name):
        readings, year = [(int(found[2]), int(found[3]))], found[1]
    elif found := _NUMERIC.fullmatch(name):
        first, second, year = int(found[1]), int(found[2]), found[3]
        readings = [(first, second), (second, first)]
    else:
        return []
    if year and 0 < int(year) % 100 <= 15:  # some locales read SEPT2 as 1 September 2002
        readings += [(month, int(year) % 100) for month, day in readings if day == 1]
    return sorted({s for month, n in readings if 0 < month <= 12 for s in _symbols(month, n)})


def _symbols(month: int, number: int) -> list[str]:
    stems = [_MONTHS[month - 1]]
    if month == 3:
        stems = ["MARCH", "MARC"] if number <= 2 else ["MARCH"]
    elif month == 9 and number != 15:
        stems = ["SEPT"]
    return [f"{stem}{number}" for stem in stems]
