"""The words that classification knows. Each is singular, and a phrase is written without its spaces."""

from msgspec import Struct

from policy.guard.classes import Evidence, FieldClass


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


PEOPLE = _words("""
    person user customer patient author employee contact member student teacher actor actress director producer writer
    assignee committer contributor collaborator reviewer approver requester requestor applicant subscriber human
    individual citizen doctor physician nurse clinician practitioner technician engineer colleague coworker friend
    spouse mother father guardian beneficiary cardholder accountholder policyholder shopper attendee volunteer voter
    donor borrower claimant signatory composer narrator translator illustrator photographer musician singer athlete
    coauthor screenwriter inventor founder ceo salesperson salesrep supervisor staff personnel pupil nextofkin
    professor lecturer tutor recruiter intern trainee apprentice mentor mentee freelancer lawyer attorney dentist
    therapist surgeon caregiver officer suspect victim witness offender criminal defendant plaintiff inmate prisoner
    detective investigator politician senator legislator lobbyist researcher scientist journalist influencer celebrity
    emp footballer fraudster grandparent husband wife daughter son brother sister""")
MAYBE_PEOPLE = _words("""
    owner account profile creator editor manager maintainer reporter sender recipient buyer seller client agent driver
    operator player artist character guest passenger visitor follower participant candidate lead admin administrator
    moderator developer worker resident pilot captain coach speaker organizer organiser payer payee holder signer
    submitter uploader watcher viewer stakeholder steward contractor instructor inspector caller cast identity
    principal mannequin consultant advisor adviser trainer landlord courier rider shareholder investor
    intermediary executive expert analyst judge chef fan traveller traveler baby infant""")
# As the name of a field, these mostly point at another record of any type.
MAYBE_PEOPLE_TYPES = _words("parent child children kid sibling relative dependent")
HOSTS = _words("host server computer database domain")
PLACES = _words("continent country capital province region county district city town planet airport language")
# As the name of a field, `state` is more often a status.
PLACE_TYPES = PLACES | _words("state subdivision")
ORGANISATIONS = _words("organization organisation org company business team group department enterprise")
THINGS = ORGANISATIONS | _words("""
    employer school university vendor supplier
    manufacturer publisher brand store shop site office facility plant warehouse hotel restaurant airport country city
    state region continent planet homeworld language currency place location repository repo project product item part
    order invoice contract ticket issue event film movie book album service application app device asset role plan job
    category tag label topic branch package type class field file bank program course browser model""")
# `UserProfile` and `CustomerAccount` are people, while `UserRole` and `CustomerOrder` are not.
FACETS = _words("""
    account profile info information detail data record node edge connection entity object dto summary identity input
    payload result response ref reference v""")
PERSONAL_FIELDS = _words("""
    firstname lastname givenname surname forename middlename maidenname birthdate birthday birthyear dob ssn gender""")
CONTACT_FIELDS = _words("email emailaddress phone phonenumber mobile login username avatarurl jobtitle familyname")
# On such a type, these fields say who wrote and who was written to.
MESSAGES = _words("message email mail sms mms chat call letter invitation invite payment transfer donation header")
PARTIES = _words("from to")
HANDOVERS = _words("sent received addressed reply forwarded issued sold paid bill ship delivered delegated escalated")
# Before `by`.
ACTS = _words("created updated modified edited authored written approved reviewed signed submitted directed")
NOT_ACTS = _words("order sort sorted group grouped filter stand powered use ahead behind due multiply divide")

DELIVERY = _words("billing shipping bill ship delivery")
NAME_QUALIFIERS = (
    _words("""
    full display real legal preferred short long common formatted sort alternate alternative other native public
    stage pen birth former previous family nick""")
    | DELIVERY
)
NEUTRAL_ENDINGS = _words("""
    value string str raw plain plaintext list array json v hash hashed encrypted normalized
    normalised lower lowercase formatted primary secondary alt old new home work""")
# These say nothing alone, so `phone.number` and `ApiKey.value` are read together with their holder.
GENERIC = _words("value string raw formatted number no date year address line hash first last middle given family")
# A name with such a beginning or ending describes the sensitive thing and does not hold it.
FLAG_BEGINNINGS = _words("is has can should allow requires num count total max min")
DESCRIBING_ENDINGS = _words("""
    count total type kind status state at on date time timestamp length size limit format policy enabled disabled
    required verified confirmed visibility method provider scope expiry expiration ttl version category level strength
    preference frequency mode permission""")
NATURAL_KEYS = _words("code name title slug key sku isbn issn ean gtin symbol number tag label version iso iata icao")
LABELS = _words("key name label field attribute")
GLUED_BEGINNINGS = PEOPLE | MAYBE_PEOPLE | THINGS | _words("db api auth home work primary billing shipping parent")


class Term(Struct, frozen=True):
    field_class: FieldClass
    anywhere: Evidence
    on_person: Evidence


def _terms(field_class: FieldClass, solid: str = "", weak: str = "", firm: str = "", only: str = "") -> dict[str, Term]:
    """`firm` terms are solid on a person and weak elsewhere. `only` terms mean nothing except on a person."""
    tiers = (
        (solid, Evidence.SOLID, Evidence.SOLID),
        (weak, Evidence.WEAK, Evidence.WEAK),
        (firm, Evidence.WEAK, Evidence.SOLID),
        (only, Evidence.NONE, Evidence.WEAK),
    )
    return {phrase: Term(field_class, *evidence) for phrases, *evidence in tiers for phrase in phrases.split()}


TERMS = {
    **_terms(FieldClass.PLAIN, weak="lastlogin firstlogin failedlogin"),
    **_terms(
        FieldClass.ID,
        solid="id uuid guid ulid pk fk foreignkey objectid",
        firm="identifier gid oid sid arn urn",
        weak="externalref externalreference externalkey",
    ),
    **_terms(
        FieldClass.SECRET,
        solid="""password passwd pwd passphrase passcode secret apikey accesskey secretkey privatekey signingkey
            encryptionkey masterkey sessionkey authkey accesstoken refreshtoken authtoken apitoken idtoken bearertoken
            sessiontoken resettoken csrftoken oauthtoken secrettoken jwt cvv cvc otp totp recoverycode backupcode
            securityanswer connectionstring dsn pincode""",
        firm="token credential pin salt cookie authorization sessionid licensekey sshkey securitycode mnemonic",
        weak="pass pw auth bearer mfaseed seedphrase",
    ),
    **_terms(
        FieldClass.PERSON_NAME,
        solid="firstname lastname givenname middlename maidenname surname forename fname lname patronymic",
        firm="nickname familyname realname initial signature distinguishedname",
        weak="reportto who contactinfo attn careof fromname toname childname kidname partnername nameoncard",
        only="alias aka label display cn sn dn searchkey sortkey attention",
    ),
    **_terms(
        FieldClass.ACCOUNT,
        solid="""login username loginname logonname screenname samaccountname userprincipalname upn accountnumber
            accountno iban bban ssn socialsecurity socialsecuritynumber nationalid nationalinsurancenumber nino
            passport passportnumber passportno driverlicense driverlicence driverlicensenumber drivinglicence
            cardnumber cardno creditcard debitcard ccnumber bankaccount mrn medicalrecordnumber nhsnumber nhsno
            idnumber accountnum ccnum cardnum""",
        firm="""handle uid taxnumber licensenumber licencenumber licenseplate routingnumber sortcode imei imsi orcid
            platenumber numberplate policynumber insurancenumber visanumber cardlast vin""",
        only="slug twitter github linkedin facebook instagram skype telegram discord card pan sin tin badge",
    ),
    **_terms(FieldClass.EMAIL, solid="email emailaddress emailaddr mailaddress mailto", firm="mail replyto cc bcc"),
    **_terms(
        FieldClass.PHONE,
        solid="phonenumber phoneno telephone telephonenumber mobilenumber cellphone cellnumber faxnumber msisdn phone",
        firm="tel mobile fax whatsapp phno mobno",
        only="cell",
    ),
    **_terms(
        FieldClass.ADDRESS,
        solid="streetaddress addressline homeaddress postaladdress mailingaddress billingaddress shippingaddress",
        firm="address addr street streetname housenumber postcode postalcode zip zipcode pobox birthplace",
        weak="placeofbirth birthcity birthtown homelocation homelat homelatitude homelon homelng homelongitude",
        only="""city town hometown location latitude longitude lat lon lng long latlng latlon latlong coordinate coord
            geo geolocation geopoint geohash gps pluscode residence neighborhood neighbourhood whereabout apartment""",
    ),
    **_terms(
        FieldClass.IP,
        solid="ip ipv ipaddress ipaddr ipvaddress remoteaddr macaddress macaddr",
        weak="mac cidr forwardedfor",
    ),
    **_terms(
        FieldClass.HOST,
        solid="hostname fqdn dnsname databasename dbname",
        weak="host domain domainname server servername computername machinename database",
    ),
    **_terms(FieldClass.URL, solid="url uri href permalink", firm="website homepage link endpoint webhook"),
    **_terms(
        FieldClass.PATH,
        solid="filepath localpath absolutepath homedir homedirectory",
        firm="path resourcepath directory dir folder filename cwd",
    ),
    **_terms(
        FieldClass.BIRTH_DATE,
        weak="""dob yob bday dateofbirth yearofbirth birth birthdate birthday birthyear birthdatetime born bornon
            bornat borndate bornyear""",
    ),
    **_terms(
        FieldClass.TRAIT,
        weak="maritalstatus nationality citizenship",
        only="""gender sex pronoun age agegroup agerange ageband salary wage pay income compensation
            creditscore""",
    ),
    **_terms(
        FieldClass.SPECIAL_CATEGORY,
        weak="""ethnicity ethnicgroup ethnicorigin racialorigin religion religiousbelief religiousaffiliation
            sexualorientation sexuality sexlife genderidentity politicalopinion politicalaffiliation politicalview
            tradeunion unionmember unionmembership diagnosis diagnosiscode disability medicalhistory medicalcondition
            medicalrecord healthcondition bloodtype bloodgroup medication allergy pregnant pregnancy hiv hivstatus
            biometric genetic genome genotype criminalrecord criminalhistory
            lgbt lgbtq lgbtqi lgbtqia transgender bipoc icd icdcode healthnote medicalnote clinicalnote sickleave
            immigrationstatus veteranstatus voiceprint faceprint faceembedding""",
        only="""race caste faith party politicalparty health healthstatus condition symptom disease treatment
            prescription fingerprint dna conviction poc gay queer indigenous smoker""",
    ),
    **_terms(
        FieldClass.PROSE,
        weak="""description desc body comment note summary message content text bio biography about abstract remark
            detail review feedback excerpt snippet narrative transcript reason readme caption memo synopsis overview
            html markdown openingcrawl plot story instruction answer reply""",
    ),
}
