"""The Countries schema over the Countries data."""

from tests.corpus.published import COUNTRIES, data_at, schema_at
from tests.support.graphql_server import GraphQLServer

# The data has no states. As in the real API, a state's code may be null or be another country's too.
STATES = {
    "AU": [("WA", "Western Australia"), ("TAS", "Tasmania")],
    "US": [("WA", "Washington"), ("OR", "Oregon"), ("NV", "Nevada")],
    "GB": [(None, "Kent"), (None, "Devon")],
}


def tables(corpus):
    names = ("continents", "countries", "languages", "countries.emoji")
    return [data_at(corpus / f"countries-data/{name}.json") for name in names]


def countries_server(corpus):
    continent_names, country_rows, language_rows, flags = tables(corpus)
    continents = {code: {"code": code, "name": name, "countries": []} for code, name in continent_names.items()}
    languages = {code: row | {"code": code, "rtl": bool(row.get("rtl"))} for code, row in language_rows.items()}
    countries = {}
    for code, row in country_rows.items():
        countries[code] = country = row | {
            "code": code,
            "phone": ",".join(map(str, row["phone"])),
            "currency": ",".join(row["currency"]) or None,
            "emoji": flags[code],
            "emojiU": " ".join(f"U+{ord(letter):X}" for letter in flags[code]),
            "continent": continents[row["continent"]],
            "languages": [languages[each] for each in row["languages"]],
        }
        country["states"] = [{"code": short, "name": name, "country": country} for short, name in STATES.get(code, ())]
        country["continent"]["countries"].append(country)
    root = {}
    for one, many, table in (
        ("continent", "continents", continents),
        ("country", "countries", countries),
        ("language", "languages", languages),
    ):
        root |= {many: list(table.values()), one: lambda _info, code, table=table: table.get(code)}
    return GraphQLServer(schema_at(corpus / COUNTRIES), root)
