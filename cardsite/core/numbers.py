"""Numbers as the reader's language writes them. Form values, markup hooks and coordinates never pass through here."""

import re
import unicodedata
from decimal import Decimal
from functools import cache

from django.core.exceptions import ValidationError
from django.utils.formats import get_format
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from cardsite.engine.chips import write_chips

LONGEST_TYPED = 40
COUNT_IN_TEN_THOUSANDS = {"zh-hans"}
CURRENCY_LETTERS = r"(R|US|MX)(?=\$)|元"
SURELY_DECIMAL = r"[+-]?(0?[.,]\d+|\d+\.\d\d?|\d+,(\d|(?!00)\d\d))"


def number(value: float, spec: str = "") -> str:
    """Write a number with its thousands grouped. `spec` is as for `format`: ".2f", or "+.2f" to show a plus."""
    sign = "+" * spec.startswith("+")
    return format(value, f"{sign},{spec.removeprefix('+')}").translate(_marks(get_language()))


def percent(share: float, spec: str = ".0f") -> str:
    """Write a share of 1 as a percentage."""
    # Translators: put a no-break space before the sign if your language has one there.
    return _("%(number)s%%") % {"number": number(100 * share, spec)}


def abridged(value: float) -> str:
    """Write a million or more in the unit that the reader's language counts such numbers in."""
    if get_language() in COUNT_IN_TEN_THOUSANDS:
        # Translators: shown only in languages that count in ten thousands, such as Chinese.
        return _("%(number)s ten-thousands") % {"number": number(value / 1e4, ".0f")}
    # Translators: an amount with one decimal, such as 1.5. Abbreviate the word if it would need a plural.
    return _("%(number)s million") % {"number": number(value / 1e6, ".1f")}


def signed(whole: int) -> str:
    return number(whole, "+" if whole else "")


def chips(hundredths: int) -> str:
    return number(write_chips(hundredths))


def signed_chips(hundredths: int) -> str:
    return number(write_chips(hundredths), "+" if hundredths else "")


def read_number(typed: str) -> Decimal | None:
    """Return a number as it was typed in the reader's language, or None if it is not one.

    Refuse "5.000" where the language would make that 5, since its writer more likely meant five thousand. The other
    language's decimal mark is taken only where it cannot be a slip in the thousands, as in "7,5" or "10.00".
    """
    plain = re.sub(CURRENCY_LETTERS, "", unicodedata.normalize("NFKC", typed).replace("−", "-"))
    text = "".join(char for char in plain if unicodedata.category(char) != "Sc").strip()
    decimal = get_format("DECIMAL_SEPARATOR", get_language())
    thousands = "." if decimal == "," else ","
    if re.fullmatch(rf"[+-]?[1-9]\d{{0,2}}\{decimal}\d{{3}}", text):
        raise ValidationError(_("That mark may or may not be one between thousands. Write the number without it."))
    if re.fullmatch(rf"[+-]?[1-9]\d{{0,2}}([ '’{thousands}]\d{{3}})+(\{decimal}\d+)?", text):
        text = re.sub(f"[ '’{thousands}]", "", text)
    if thousands in text and not re.fullmatch(SURELY_DECIMAL, text):
        return None
    text = text.replace(",", ".")
    return Decimal(text) if len(text) <= LONGEST_TYPED and re.fullmatch(r"[+-]?(\d+\.?\d*|\.\d+)", text) else None


@cache
def _marks(language: str) -> dict[int, str]:
    thousands, decimal = (get_format(name, language) for name in ("THOUSAND_SEPARATOR", "DECIMAL_SEPARATOR"))
    return str.maketrans({",": thousands, ".": decimal, "-": "−"})
