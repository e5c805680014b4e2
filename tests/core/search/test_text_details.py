"""Totals, phone numbers and passwords among made-up lines, which have a bar between them."""

import pytest

from core.search.dialogue import text_details


def value(name, lines):
    found = text_details.find(name, lines.split("|"))
    return found and found.value


@pytest.mark.parametrize(
    ("lines", "total"),
    [
        ("TOTAL 1 234,56 €", "1 234,56 €"),
        ("Total CHF 1'234.50", "CHF 1'234.50"),
        ("Gesamt 1.234,56 EUR", "1.234,56 EUR"),
        ("Total ₹1,23,456.00", "₹1,23,456.00"),
        ("Total 120 kr", "120 kr"),
        ("Total 2 120.00", "120.00"),
        ("Sous-total 50,00|Remise 5,00|Total TTC 45,00 €", "45,00 €"),
        ("Zu zahlen 12,50|Bar 20,00", "12,50"),
        ("Total 12.50|Amount paid 20.00|Change 7.50", "12.50"),
        ("Total 12.50|Total cash 20.00|Change 7.50", "12.50"),
        ("TOTAL 12.50|CASH 50.00|BALANCE 37.50", "12.50"),
        ("Tea 2.50|Amount paid 12.50|Gift card balance 87.50", "12.50"),
        ("TOTAL 3 ITEMS 12.50|CASH 20.00", "12.50"),
        ("Net amount 40.00|VAT 8.00|Total 48.00", "48.00"),
        ("Total 50.00|Discount 5.00|Net total 45.00", "45.00"),
        pytest.param(f"Total {'1' * 5000} €", None, id="endless"),
    ],
)
def test_the_total_is_the_whole_of_what_was_owed(lines, total):
    assert value("total", lines) == total


@pytest.mark.parametrize(
    ("lines", "number"),
    [
        ("Tel.0113 496 0123", "0113 496 0123"),
        ("Tel 030 / 123 45 67", "030 / 123 45 67"),
        ("Tél. 01.42.68.53.00", "01.42.68.53.00"),
        ("Tel: 0113 496 0123/0124", "0113 496 0123"),
        ("Call Murphy on 0113 496 0123", "0113 496 0123"),
        ("Contactless 4929 1234 5678|Telefon: 4960123", "4960123"),
        ("Phone case 5012345678900 9.99", None),
        ("Call before 06.03.2018", None),
    ],
)
def test_a_phone_number_is_whole_and_no_other_number(lines, number):
    assert value("phone", lines) == number


def test_a_password_is_no_other_code():
    assert value("password", "Password for guests: tulip") == "tulip"
    assert value("password", "Post code: LS1 4AB|PIN VERIFIED|Thank you") is None
