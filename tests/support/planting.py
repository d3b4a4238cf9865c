"""Seeded records of parts, with identifiers planted anywhere in them."""

import json
import re
import unicodedata
import uuid
from random import Random
from string import ascii_lowercase, ascii_uppercase, digits

from stdnum import iban, luhn

from policy import typed

_SENTENCES = ("{}", "Ask {} today.", "({})", "a, {}; b", "Größe 7: {}", "first line\n{}\nlast line")
_NAMES = ("Sarah Johnson", "Michael Brown", "Maria Garcia", "David Miller")
_PLAIN_KEYS = ("a", "size", "entries", "meta", "x-1", "Größe")
_TELLING_KEYS = ("firstName", "SURNAME", "db_password", "accessToken", "dob", "apellido", "Prénom", "login", "ownerId")
_INVISIBLE = re.compile(r"[\u200b\u2060]|\\u(?:200b|2060)")


class Planter:
    """`needles` are the parts of what it planted that no output may hold."""

    def __init__(self, seed, *, is_json=False):
        self.needles = set()
        self._random = Random(seed)
        self._is_json = is_json
        self._key = self._random.choice((self._numbered, self._uuid, self._prefixed))
        self._keys = []

    def record(self):
        self._keys = own, *used = [self._noted(self._key()) for _ in range(3)]
        return {
            "id": own,
            "title": self._text(),
            "cost": self._random.choice((1.5, int(self._card()))),
            "ownerEmail": self._text() if self._is_json else self.value(2),
            "readers": [self._identifier(), self._word()],
            "extra": self.value(4),
            "uses": [{"id": key, "extra": self.value(2)} for key in used[:1]] + [{"id": used[1]}],
        }

    def found_in(self, data):
        text = _INVISIBLE.sub("", unicodedata.normalize("NFKC", data.decode(errors="replace"))).lower()
        return sorted(needle for needle in self.needles if needle in text)

    def email(self):
        return f"{self._word()}@{self._word()}.example"

    def value(self, depth):
        makers = [self._text, self._text, lambda: int(self._card()), lambda: self._random.choice((None, 7, "Valve"))]
        if not self._is_json:
            makers += [lambda: self._text().encode(), lambda: typed.decimal(self._card())]
        if depth:
            makers += [lambda: self._object(depth - 1)] * 3 + [lambda: [self.value(depth - 1) for _ in range(3)]] * 2
            makers += [lambda: json.dumps({"a": self._text(), **self._told()}, ensure_ascii=depth % 2)]
        return self._random.choice(makers)()

    def _object(self, depth):
        plain = {self._random.choice(_PLAIN_KEYS): self.value(depth)}
        return plain | {self._text(): self.value(depth)} | self._told()

    def _told(self):
        """A word that only its key gives away."""
        key, word = self._random.choice(_TELLING_KEYS), self._word()
        return self._random.choice(({key: word}, {"users": [{"name": word}]}, {"pair": {"key": key, "value": word}}))

    def _text(self):
        return self._random.choice(_SENTENCES).format(self._disguised(self._identifier()))

    def _disguised(self, text):
        at = self._random.randrange(1, len(text))
        wide = "".join(chr(ord(sign) + 0xFEE0) if sign.isdigit() else sign for sign in text)
        hidden = text[:at] + self._random.choice("\u200b\u2060") + text[at:]
        return self._random.choice((text, text, hidden, wide))

    def _identifier(self):
        makers = (
            self.email,
            lambda: f"+44 20 7946 {self._noted(self._some(digits, 4), '7946 ')}",
            lambda: self._noted(f"(510){self._random.randrange(2_000_000, 10_000_000)}"),
            self._card,
            self._iban,
            lambda: self._noted(f"10.{'.'.join(str(self._random.randrange(100, 255)) for _ in range(3))}"),
            lambda: self._noted(f"2001:db8::{self._some('abcdef', 4)}:{self._some(digits, 4)}"),
            lambda: f"https://{self._word()}.example/parts/{self._keys[0]}",
            lambda: f"postgres://app:{self._word()}@{self._word()}/db",
            lambda: self._noted(f"AKIA{self._some(ascii_uppercase, 16)}"),
            lambda: f"ghp_{self._word()}{self._word()}",
            lambda: f"eyJhbGciOiJIUzI1NiJ9.eyJ{self._word()}.{self._word()}",
            lambda: self._noted(self._random.choice(_NAMES)),
            lambda: self._random.choice((str, str.upper))(self._random.choice(self._keys)),
            lambda: f"parts/{self._random.choice(self._keys)}",
            lambda: self._noted(self._key()),
        )
        return self._random.choice(makers)()

    def _card(self):
        number = f"4{self._some(digits, 14)}"
        return self._noted(number + luhn.calc_check_digit(number))

    def _iban(self):
        account = self._some(digits, 18)
        return self._noted(f"DE{iban.calc_check_digits(f'DE00{account}')}{account}")

    def _numbered(self):
        return f"PRT-{self._some(digits, 7)}"

    def _uuid(self):
        return str(uuid.UUID(int=self._random.getrandbits(128), version=4))

    def _prefixed(self):
        return f"prt_{self._some(ascii_lowercase, 6)}7{self._some(ascii_lowercase + digits, 7)}"

    def _word(self):
        return self._noted(self._some(ascii_lowercase, 12))

    def _some(self, alphabet, count):
        return "".join(self._random.choices(alphabet, k=count))

    def _noted(self, text, before=""):
        self.needles.add((before + text).lower())
        return text
