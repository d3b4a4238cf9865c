from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from policy.guard import scanner
from tests.policy.guard.labelled import WITH_NAMES, WITHOUT_NAMES


def scrub(text):
    return scanner.scan(text, Counter())


# Joined here, so that no secret scanner takes this file for a leak.
JWT = ".".join(["eyJhbGciOiJIUzI1NiJ9", "eyJzdWIiOiIxMjMifQ", "c2lnbmF0dXJlLW9mLXRoZS10ZXN0"])
PEM = "-----BEGIN {0}-----\nMIIBVQIBADANBg\nkqhkiG9w0B==\n-----END {0}-----".format("RSA PRIVATE KEY")

CAUGHT = {
    "email": [
        "user@example.com",
        "First.Last+tag@mail.example.co.uk",
        "o'neil@example.org",
        "jürgen@müller.example",
        "почта@пример.рф",
        "संपर्क@उदाहरण.भारत",
        "us\u200ber@exam\u200bple.com",
        "user\u200b@example.com",
        "user＠example．com",
        "user%40example.com",
        "user[at]example.com",
        "user&#64;example.com",
        "first.last (at) example (dot) com",
        "user at example dot org",
        '"first last"@example.com',
        "root@localhost",
        "one@example.com+two@example.org",
    ],
    "phone": [
        "+44 20 7946 0958",
        "+442079460958",
        "+44 (0)20 7946 0958",
        "(+49) 30 901820",
        "+1-202-555-0143x12",
        "+33.1.99.00.12.34",
        "(510)3041234",
        "(510) 304-1234",
        "510-304-1234",
        "510.304.1234",
        "1-800-555-0199",
        "020 7946 0958",
        "07700900123",
        "510/304-1234",
        "01 99 00 12 34",
        "(02) 5550 1234",
        "+44\u00a020\u00a07946\u00a00958",
        "510\u2011304\u20111234",
    ],
    "card": [
        "4111111111111111",
        "4111 1111 1111 1111",
        "5555-5555-5555-4444",
        "378282246310005",
        "3782 822463 10005",
        "30569309025904",
        "6011111111111117",
        "2223003122003222",
        "４１１１１１１１１１１１１１１１",
    ],
    "iban": ["GB82WEST12345698765432", "DE89 3704 0044 0532 0130 00", "be68 5390 0754 7034", "NO9386011117947"],
    "ssn": ["078-05-1120", "536 90 4399"],
    "national_id": [
        "AB 12 34 56 C",
        "12345678Z",
        "X1234567L",
        "RSSMRA85T10A562S",
        "2 95 10 99 126 111 93",
        "85.07.30-033.28",
        "756.9217.0769.85",
        "880320-0016",
        "131052-308T",
        "390.533.447-05",
        "BOXW310820HNERXN09",
        "11010519491231002X",
        "971013-9019902",
    ],
    "ip": ["192.0.2.17", "2001:db8::1", "2001:0db8:85a3:0000:0000:8a2e:0370:7334", "::ffff:192.0.2.1", "::1", "fe80::"],
    "mac": ["00:00:5e:00:53:af", "00-00-5E-00-53-AF", "0000.5e00.53af"],
    "url": [
        "https://example.com/a/b?c=d#e",
        "http://user:pw@192.0.2.1:8080/",
        "www.example.org",
        "example.com/people/7",
        "s3://bucket/key",
        "example.ly/3abc",
        "file:///etc/hosts",
        "https%3A%2F%2Fexample.com",
    ],
    "dsn": ["postgresql://app:pw@db/prod", "mongodb+srv://db.example.net/x", "jdbc:oracle:thin:@db:1521:prod"],
    "host": ["example.com", "db-1.prod.internal", "api.example.test", "db.example.com:5432", "localhost:8080"],
    "path": [
        "/home/user/notes.txt",
        "/Users/First Last/Desktop",
        "~/.ssh/config",
        "/данные/отчёт.txt",
        r"C:\Users\First Last\a.docx",
        r"C:\Program Files (x86)\App\a.exe",
        r"\\files01\share\a.txt",
    ],
    "jwt": [JWT],
    "pem": [PEM],
    "api_key": [
        "AKIA" + "IOSFODNN7EXAMPLE",
        "AIza" + "Sy0-x" * 7,
        "ghp_" + "a1B2" * 9,
        "github_pat_" + "a1_B" * 9,
        "glpat-" + "a1B2" * 5,
        "xoxb-" + "1234567890-abcDEF",
        "sk_live_" + "a1B2" * 6,
        "sk-" + "a1B2" * 12,
        "hvs." + "a1B2" * 6,
    ],
}
IN_CONTEXT = {
    "password=hunter2 next": "password=[secret] next",
    "DB_PASSWORD: swordfish": "DB_PASSWORD: [secret]",
    '{"apiKey": "two words"}': '{"apiKey": [secret]}',
    "the password is hunter2": "the password is [secret]",
    "client_secret=abc": "client_secret=[secret]",
    "Authorization: Basic dXNlcjpwdw==": "Authorization: Basic [token]",
    "send Bearer abc123.def-456.": "send Bearer [token].",
    "Server=db01;Database=prod;User Id=app": "Server=[dsn];Database=[dsn];User Id=[dsn]",
    "Phone: 5550 1234": "Phone: [phone]",
    "Phone: 5103041234": "Phone: [phone]",
    "call me on 555-0143 tomorrow": "call me on [phone] tomorrow",
    "555 0143 (office)": "[phone] (office)",
    "Buyer | M: 5103041234": "Buyer | M: [phone]",
    "móvil 612 345 678": "móvil [phone]",
    "her number is 555-0143": "her number is [phone]",
    "called about the order on 555-0143": "called about the order on [phone]",
    "account number: 12345678": "account number: [account]",
    "my card is 060400000000": "my card is [card]",
    "501800000009": "[card]",
    "SSN 536904399": "SSN [ssn]",
    "NHS number 943 476 5919": "NHS number [national_id]",
    "4111 1111 1111 1111 123": "[card] 123",
    "2024 4111 1111 1111 1111 12/25": "2024 [card] 12/25",
    "7,4111111111111111,8": "7,[card],8",
    "BE68 5390 0754 7034 from here": "[iban] from here",
    "510-304-1234/510-304-1235": "[phone]/[phone]",
    "+44 20 7946 0958 +44 20 7946 0959": "[phone] [phone]",
    "020 7946 0958 020 7946 0959": "[phone] [phone]",
    "SSN-078-05-1120": "SSN-[ssn]",
    "row 7:078-05-1120": "row 7:[ssn]",
    "192.0.2.1:8080 192.0.2.0/24": "[ip]:8080 [ip]/24",
    "'user@example.com'": "'[email]'",
    "a@example.com,b@example.com": "[email],[email]",
    "电话510-304-1234，卡4111111111111111。": "电话[phone]，卡[card]。",
    "key -----BEGIN " + "PRIVATE KEY-----\nMIIB cut": "key [pem]",
}
UNTOUCHED = [
    *("33.6366996765137", "-84.4281005859375", "33.6366996765137, -84.4281005859375", "+40.7127753 -74.0059728"),
    *("0.4111111111111111", "1700000000", "1700000000123", "1700000000123456", "20100214153210447"),
    *("123e4567-e89b-12d3-a456-426614174000", "41111111-1111-1111-1111-111111111111", "a456-426614174000"),
    *("00000000-0000-4000-8000-501800000009", "0123-4567-8901-abcd", "ab4111111111111111cd"),
    *("d41d8cd98f00b204e9800998ecf8427e", "da39a3ee5e6b4b0d3255bfef95601890afd80709"),
    *("$1,234,567.89", "1 234 567,89 €", "19.99", "+1234567.89", "100 200 3000.50", "+12 000 000"),
    *("1.2.3", "v1.2.3.4", "version 1.2.3.4", "10.15.7-beta.1+20240115", "120.0.6099.109", "1.3.6.1.4.1", "pkg@1.2.3"),
    *("2024-01-15", "01/02/2024", "01.02.2024 10:30", "01-02-2024 10", "2024-01-15T10:30:00.123456+05:30", "10:30:00"),
    *(
        "2024-01-15 10:30:00 +0100 2024",
        "09.00-17.00",
        "10:30:05 2024-01-15",
        "000-123-456",
        "0001-2345-6789",
        "0900-1700",
        "called on 2024-01-15",
        "2019 2020 2021 2022",
    ),
    *("PN-123-456-7890", "AB-1234-5678", "SKU-000123456", "978-0-306-40615-7", "0-306-40615-2", "4006381333931"),
    *("README.md", "node.js", "setup.py", "main.rs", "archive.tar.gz", "config.local.json", "logo@2x.png", "ASP.NET"),
    *("user.id", "logger.info", "e.g. this", "U.S.A.", "and/or", "km/h", "src/main/app.py", "24/7"),
    *("std::vector", "Face::add", "items[1::2]", "10-20-30-40-50-60", "02134-1234", "@mention", "5 @ 3.50"),
    *("called about order 123456789", "call regarding invoice #20240012", "M: 100-200-300", "look at the dot com era"),
    *("bearer bonds", "Reset your password today", "token: expired", "4111111111111112", "GB82WEST12345698765433"),
    *(bytes(range(start, start + 16)).hex() for start in (0, 16, 64, 144)),
    *("[email] [phone] [url]", "Größe 42 – très bien", "日本語のテキスト、１２３。", ""),
]
PERSONAL = [example.text for example in WITH_NAMES]
EXAMPLES = [(kind, text) for kind, texts in CAUGHT.items() for text in texts]


@pytest.mark.parametrize(("kind", "text"), EXAMPLES)
def test_an_identifier_becomes_its_marker(kind, text):
    for frame in ("{}", "See {}.", "Über ({}), then", "one\n{}\ntwo", "\ud800 {} \0"):
        assert scanner.scan_column(["plain", frame.format(text)], Counter()) == ["plain", frame.format(f"[{kind}]")]


@pytest.mark.parametrize(("text", "expected"), IN_CONTEXT.items())
def test_only_the_identifier_is_replaced(text, expected):
    assert scrub(text) == expected


@pytest.mark.parametrize("text", UNTOUCHED)
def test_look_alikes_stay(text):
    for framed in (text, f"It was {text} then."):
        assert scrub(framed) == framed


def test_every_detector_has_an_example():
    texts = [text for _, text in EXAMPLES] + list(IN_CONTEXT) + PERSONAL
    assert [one.pattern for one in scanner.DETECTORS if not any(map(any, one.find_each(texts)))] == []


@pytest.mark.parametrize("odd", ["\0", "\ud800", "\udfff", "\x1e"])
def test_control_characters_and_surrogates_pass_through_and_hide_nothing(odd):
    cases = {
        f"a{odd}b": f"a{odd}b",
        f"x{odd}user@example.com{odd}y": f"x{odd}[email]{odd}y",
        f"x{odd}078-05-1120{odd}1": f"x{odd}[ssn]{odd}1",
        f"{odd} user{odd}@exa{odd}mple.com {odd}": f"{odd} [email] {odd}",
        f"41111111{odd}11111111": "[card]",
        "after user@example.com": "after [email]",
    }
    assert scanner.scan_column(list(cases), Counter()) == list(cases.values())


def test_no_hit_spans_two_values():
    texts = ["4111 1111", "1111 1111", "user", "@", "example", ".com", "Phone:", "5550 1234"]
    assert scanner.scan_column(texts, Counter()) is texts


def test_a_column_of_mostly_hits_is_read_to_its_end():
    texts = [*(f"user{at}@example.com" for at in range(50)), "plain", "192.0.2.1"]
    assert scanner.scan_column(texts, Counter()) == [*["[email]"] * 50, "plain", "[ip]"]


def test_hits_are_counted_for_each_repeat():
    counts = Counter()
    scanner.scan_column(["a@example.com 192.0.2.1", "none", "a@example.com 192.0.2.1"], counts)
    assert counts == {"email": 2, "ip": 2}


def careful(text):
    return scanner.redact(text, scanner.find_with(lambda _: scanner.DETECTORS, text))


WHOLE = st.sampled_from([text for _, text in EXAMPLES] + list(IN_CONTEXT) + UNTOUCHED + PERSONAL + WITHOUT_NAMES)
CUT = st.builds(lambda text, start, size: text[start : start + size], WHOLE, st.integers(0, 8), st.integers(1, 20))
GLUE = st.text(" .-_:/@+=,()'\"\\\n\0\x1e\u200b\u00a0é漢aZ019", max_size=3) | st.just("\ud800")
TEXTS = st.lists(WHOLE | CUT | GLUE, max_size=5).map("".join)


@settings(max_examples=300)
@given(st.lists(TEXTS, max_size=8))
def test_the_column_path_equals_every_detector_run_on_every_value(texts):
    expected = list(map(careful, texts))
    assert scanner.scan_column(texts, Counter()) == expected
    assert list(map(scrub, texts)) == expected


@pytest.mark.parametrize(
    "unit",
    [
        *("a.", "a", "1", "1 ", "1.", "a-", "a@", "@a.", "'", '"', "/a", "/", "\\", "a:", " ", "é", "a\u200b", "\0"),
        *("+1", "AB12 ", "eyJ-", "www.", "a://.", "password", "token:", "call ", "-----BEGIN A-----", "C:\\a ", "=/a"),
        *("A ", "A. ", "Aa-", "Anna and ", "Mr ", "anna ", "de ", "1 A St ", "Rue A ", "山", "محمد ", "address: 1 "),
        *("1 A, ", "Aa 1, 10115 ", "1 Aa Apt ", "AB, ", "hi ", "a dot ", "a at ", "Li ", "N1 1AA "),
    ],
)
def test_a_long_repetition_is_read_to_its_end(unit):
    text = unit * (40_000 // len(unit)) + "\n\nsee plant@parts.example"
    assert scanner.scan_column([text], Counter()) == [careful(text)]
    assert "plant@parts.example" not in careful(text)
