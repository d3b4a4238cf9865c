"""Reads common names in other languages, and some abbreviations, as the English words that classification knows."""

import re
import unicodedata
from functools import cache, lru_cache

from policy.guard.words import LONGEST_NAME, Words, words

# Without accents. A phrase is written without its spaces. A word that English uses otherwise is left out.
_FOREIGN = {
    "name": "nom nombre nome naam namn navn nimi nm",
    "first name": "vorname prenom voornaam fornamn fornavn etunimi imie primernombre primeironome имя 이름 名",
    "last name": """nachname familienname zuname geburtsname apellido apelido cognome sobrenome achternaam efternamn
        etternavn efternavn sukunimi nazwisko prijmeni soyad soyadi nomdefamille nomfamille nomdenaissance фамилия
        отчество 姓 姓名 氏名 성명""",
    "nickname": "spitzname surnom apodo",
    "full": "complet completo",
    "birth date": """geburtsdatum geburtstag geburtsjahr gebdatum geboren geboortedatum fodelsedatum fodselsdato
        syntymaaika dogumtarihi dataurodzenia aniversario датарождения 生年月日 出生日期 生日 생년월일""",
    "birth": "naissance nacimiento nascimento nascita",
    "birthplace": "geburtsort geboorteplaats",
    "date": "datum fecha dt",
    "place": "lieu lugar luogo",
    "number": "nummer numero nr",
    "email": "courriel correo correoelectronico epost emailadresse mailadresse emailadre почта 邮箱 メール 이메일",
    "phone": """telefon telefono telefone telefoon telefonnummer telefoonnummer rufnummer handynummer mobilnummer
        celular cellulare movil telemovel puhelin телефон 电话 手机 手机号 電話 電話番号 전화번호""",
    "address": """adresse anschrift direccion domicilio endereco morada indirizzo adres adress osoite адрес 地址
        住所 주소""",
    "street": "strasse rue calle rua straat ulica",
    "house number": "hausnummer huisnummer",
    "postcode": "plz postleitzahl codepostal codigopostal postnummer kodpocztowy 郵便番号 邮编",
    "city": "stadt ort wohnort ville ciudad cidade citta woonplaats город",
    "password": """passwort kennwort motdepasse contrasena senha wachtwoord losenord haslo salasana sifre пароль
        密码 パスワード 비밀번호""",
    "username": "benutzername nutzername gebruikersnaam логин 用户名",
    "national id": """curp pesel codicefiscale personnummer aadhaar steuerid steuernummer ausweisnummer
        sozialversicherungsnummer numerosecuritesociale numerodesecuritesociale 身份证 身份证号""",
    "tax number": "dni nie nif cpf bsn",
    "passport": "reisepass passnummer passeport pasaporte passaporte passaporto paspoort паспорт",
    "account number": "kontonummer rekeningnummer kundennummer personalnummer",
    "customer name": "kundenname klantnaam mitarbeitername patientenname",
    "gender": "geschlecht sexe sexo sesso geslacht пол 性别 性別",
    "age": "alter edad idade leeftijd возраст 年龄 年齢",
    "nationality": "staatsangehorigkeit nationalitat nationalite nacionalidad nacionalidade nazionalita nationaliteit",
    "salary": "gehalt salaire salario stipendio salaris",
    "religion": "konfession religiao religione religie",
    "diagnosis": "diagnose diagnostico diagnosi",
    "description": """beschreibung bemerkung kommentar notiz commentaire remarque descripcion comentario descricao
        descrizione omschrijving opmerking""",
    "person": """personne personen pessoa persoon mitarbeiter kunde kunden benutzer nutzer ansprechpartner patienten
        autor autore auteur utilisateur employe salarie usuario empleado paciente funcionario utente dipendente
        paziente klant gebruiker medewerker""",
    "client": "cliente persona",
    "product": "produkt produit producto produto prodotto artikel articulo",
    "company": "firma unternehmen entreprise societe empresa azienda bedrijf",
    "country": "pais paese",
    "category": "kategorie categorie categoria",
    "customer": "cust",
    "user": "usr",
    "account": "acct",
}
# These begin a name in the Romance languages, where English puts them last: `date_de_naissance`, `nombre_cliente`.
_HEADS = frozenset("nom nombre nome date fecha data lieu lugar luogo numero adresse direccion".split())  # noqa: SIM905
_JOINTS = frozenset(("de", "du", "del", "di", "da", "do", "la"))
_UNSEEN = re.compile("[\u00ad\u0300-\u036f\u200b-\u200f\u2060\ufeff]")
_OTHER_SCRIPT = re.compile(r"[^\W\d_A-Za-z]+(?:[ _][^\W\d_A-Za-z]+)?")


@lru_cache(maxsize=4096)
def english(name: str) -> Words:
    """The name's words, with those that are known in another language translated."""
    phrase, known = words(name if name.isascii() else _in_ascii(name[-LONGEST_NAME:])), _dictionary()
    if whole := known.get("".join(phrase)):
        return whole
    if known.keys().isdisjoint(phrase):
        return phrase
    if phrase[0] in _HEADS:
        phrase = tuple(word for word in reversed(phrase) if word not in _JOINTS)
    return tuple(part for word in phrase for part in known.get(word, (word,)))


def _in_ascii(name: str) -> str:
    plain = unicodedata.normalize("NFC", _UNSEEN.sub("", unicodedata.normalize("NFKD", name)))
    plain = plain.translate(str.maketrans({"ß": "ss", "ø": "o", "ł": "l", "\u0131": "i"}))
    return _OTHER_SCRIPT.sub(lambda found: " ".join(("", *_other_script(found[0]), "")), plain)


def _other_script(run: str) -> Words:
    parts = re.split("[ _]", run.lower())
    return _dictionary().get("".join(parts)) or _dictionary().get(parts[-1], ())


@cache
def _dictionary() -> dict[str, Words]:
    return {
        "".join(words(word)) if word.isascii() else word: tuple(meaning.split())
        for meaning, foreign in _FOREIGN.items()
        for word in foreign.split()
    }
