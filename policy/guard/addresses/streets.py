"""The words for a street, by where they stand."""


def _or_capitals(words: str) -> str:
    """No word has an escape that is a letter."""
    return f"{words}|{words.upper()}"


_ONLY_STREETS = "Street|St|Road|Rd|Avenue|Ave|Boulevard|Blvd"
_WAYS = (
    f"{_ONLY_STREETS}|Lane|Ln|Drive|Dr|Court|Ct|Place|Pl|Square|Sq|Terrace|Way|Close|Crescent|Circle|Cir|Highway|Hwy"
    "|Parkway|Pkwy|Plaza|Trail|Trl|Alley|Gardens|Grove|Mews|Row|Quay|Parade|Walk|Hill|Heights|Broadway|Turnpike|Pike"
    "|Expressway|Freeway|Wharf|Esplanade|Marg|Nagar"
)
ENGLISH = _or_capitals(_WAYS)
LOWER = _WAYS.lower()
PLAIN_LOWER = _ONLY_STREETS.lower()
"""These mean a street even with no capital and no postcode."""
LEADING = _or_capitals(
    "Rue|Avenue|Boulevard|Chemin|Allée|Impasse|Quai|Viale|Vicolo|Piazza|Corso|Calle|Carrer|Carrera|Avenida|Paseo"
    "|Plaza|Camino|Rua|Travessa|Praça|Estrada|Alameda|Ulica|Aleja|Strada|Jalan"
) + (
    r"|rue|avenue|boulevard|chemin|allée|impasse|quai|calle|avenida|rua|ulica|Via|C/|Avda\.?|Av\.?|[Uu]l\.|Str\.|Jl\."
    r"|ул\.|улица|вул\.|проспект|Οδός|Λεωφόρος"
)
LEADING_WITH_LINK = "[Pp]lace|[Rr]oute|[Cc]ours"
"""English words too, unless one such as `de` follows."""
JOINED = _or_capitals(r"stra(?:ß|ss)e|str\.|gasse|weg|platz|allee|straat|gracht|gatan|vägen") + (
    "|damm|ufer|laan|plein|kade|gränd|gade|vej|stræde|veien|vegen|gata|katu|ntie|kuja|braut|stræti|vegur"
)
TRAILING = _or_capitals(r"Stra(?:ß|ss)e|Str\.|Gasse|Weg|Platz|Allee") + (
    r"|utca|út|u\.|tér|ulica|ulice|náměstí|cesta|iela|Caddesi|Cad\.|Sokak|Sok\."
)
