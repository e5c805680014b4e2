"""Finds a total, a phone number, a date or the like among a photo's lines of text."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from core.search.filters.wording import pattern


class Detail(NamedTuple):
    value: str
    line: str


def find(name: str, lines: Sequence[str]) -> Detail | None:
    """``name`` is one under ``question`` in ``wording.toml``, or "due"."""
    match name:
        case "total":
            found = _totals(lines)
        case "phone":
            found = _phones(lines)
        case "password":
            found = _after_label("password", lines)
        case "address":
            found = [*_after_label("address", lines), *_addresses(lines)]
        case "date":
            dates = [*_labelled("date", "date", lines), *_values("date", lines)]
            found = sorted(dates, key=lambda date: _has("due", date.line))
        case "due":
            found = list(_labelled("due", "date", lines))
        case _:
            found = list(_values(name, lines))
    return found[0] if found else None


def _has(label: str, line: str) -> bool:
    return bool(pattern(f"label.{label}").search(line))


def _values(kind: str, lines: Sequence[str]) -> Iterator[Detail]:
    for line in lines:
        yield from (
            Detail(each[0].strip(), line) for each in pattern(f"value.{kind}").finditer(line)
        )


def _labelled(label: str, kind: str, lines: Sequence[str]) -> Iterator[Detail]:
    """The value after each label, or else on a line of its own beside the label's."""
    value = pattern(f"value.{kind}")
    for at, line in enumerate(lines):
        if not (named := pattern(f"label.{label}").search(line)):
            continue
        if found := value.search(line, named.end()) or value.search(line):
            yield Detail(found[0].strip(), line)
            continue
        for other in (*lines[at + 1 : at + 2], *lines[max(0, at - 1) : at]):
            if (found := value.search(other)) and len(other) - len(found[0]) <= 4:
                yield Detail(found[0].strip(), f"{line} {other}")
                break


def _totals(lines: Sequence[str]) -> list[Detail]:
    """A grand total first, then the largest. Without a total, a lone price will do."""
    totals = [
        each
        for each in _labelled("total", "money", lines)
        if _amount(each) and not _has("not_total", each.line)
    ]
    totals = [each for each in totals if not _has("tendered", each.line)] or totals
    if not totals:
        prices = list(_values("money", lines))
        return prices if len(set(map(_amount, prices))) == 1 else []
    amounts = list(map(_amount, totals))
    largest = max(amounts)
    # A net amount is not final if tax is added after it.
    final = [
        each
        for at, each in enumerate(totals)
        if _has("final", each.line) and amounts[at] > max(largest / 2, max(amounts[at:]) - 0.1)
    ]
    paid = _amount(final[-1]) if final else largest
    # Of two that differ only by rounding, the later was paid.
    return [each for each in reversed(totals) if abs(paid - _amount(each)) < 0.1]


def _amount(detail: Detail) -> float:
    number = re.sub(r"^\D+|\D+$", "", detail.value)
    return int(re.sub(r"\D", "", number)) / (100 if re.search(r"[.,]\d\d$", number) else 1)


def _phones(lines: Sequence[str]) -> list[Detail]:
    """Without a label, a number must be grouped as no date, price or bar code is."""
    unlabelled = [
        each
        for each in _values("phone", lines)
        if pattern("value.dialled").match(each.value)
        and sum(map(str.isdigit, each.value)) >= 7
        and not _has("not_phone", each.line)
        and not any(pattern(f"value.{kind}").search(each.value) for kind in ("date", "money"))
    ]
    return [*_labelled("phone", "phone", lines), *unlabelled]


def _after_label(label: str, lines: Sequence[str]) -> list[Detail]:
    """The rest of the label's line, or else the next line."""
    found = []
    for at, line in enumerate(lines):
        if named := pattern(f"label.{label}").search(line):
            if rest := line[named.end() :].strip():
                found.append(Detail(rest, line))
            elif at + 1 < len(lines):
                found.append(Detail(lines[at + 1], f"{line} {lines[at + 1]}"))
    return sorted(found, key=lambda each: ":" not in each.line)


def _addresses(lines: Sequence[str]) -> Iterator[Detail]:
    """A street with a number, and the lines after it up to one with a postcode."""
    for at, line in enumerate(lines):
        if pattern("value.address").search(line) and not pattern("value.money").search(line):
            following = enumerate(lines[at : at + 3], at + 1)
            end = next(
                (n for n, each in following if pattern("value.postcode").search(each)), at + 1
            )
            address = ", ".join(each.rstrip(", ") for each in lines[at:end])
            yield Detail(address, address)
