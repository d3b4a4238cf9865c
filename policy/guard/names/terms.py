"""What the generated lists do not know about a word. All are spelt as `letters.folded` gives them."""


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


# A dictionary or an atlas has these too, but with a capital they nearly always name a person.
RATHER_NAMES = _set("""
    alexander barry benny betty billy bob bobby brad carol charlie charlotte colleen danny dolly donna eddy
    franklin gloria hank harry heather hector henry jack jake jenny jerry jess jimmy joe joey john johnny josh ken
    kelly kitty laura lee louis lulu maria marge martin matt mike molly nancy nelson nick pam patsy patty peggy peter
    phoebe randy rick rob robin roger sally sue ted teddy terry timothy toby tom tommy tony victor vladimir
""")
# Among the world's most frequent, though a dictionary has them or the census ranks them low.
GREAT_SURNAMES = _set("""
    chen choi devi gupta hossain huang hussain ito kaur khan kumar li lin liu nguyen patel
    rahman rao reddy sato shah sharma singh smith tanaka tran wang wu xu yadav yang zhang zhao zhou
""")
# Each is a name somewhere, but in a text it is grammar.
GRAMMAR = _set("""
    a about after again all also am an and any are as at be been before best both but by can could dear did do does
    done each for from get go got had has have he hello her here hey hi him his how i if in into is it its just let
    like me more most must my new no nor not now of off ok okay on one only or other our out over per please re said
    say says see shall she should so some than thank thanks that the their them then there these they this those to
    too under up us very via was we were what when where which while who why with would yes yet you your
    das de del dem den der des die du ein eine el en es est este het il la las les na och os um un una une
    ihr ihre sie unser unsere wir ask call contact email meet tell dr mr mrs ms prof st
""")
CALENDAR = _set("""
    january february march april may june july august september october november december jan feb mar apr jun jul aug
    sep sept oct nov dec monday tuesday wednesday thursday friday saturday sunday mon tue wed thu fri sat sun christmas
    easter ramadan
""")
# Peoples, languages, regions, makers and products that are also somebody's name.
PROPER = _set("""
    american arab arabic asian basque breton british chinese christian czech danish dutch english finnish french german
    greek hindi hindu indian irish islam italian latin muslim norse persian roman russian scottish spanish swedish swiss
    tamil thai urdu welsh alberta america andes arabia atlantic baltic bavaria britain caribbean england europa holland
    korea mars nile ontario pacific sahara saxony scotland siberia venus wales
    ada adidas airbus alexa amazon android angular apache aria asana audi avro bentley boeing bosch braun cassandra
    cisco citroen claude cola colgate cortana dell delphi disney django dyson ericsson fedora ferrari fiat gemini
    gillette google grafana gucci haskell heinz hilton hitachi honda hyatt hyundai ikea intel java jenkins jira kafka
    kawasaki kellogg kia kibana kotlin kubernetes lego lenovo linux lua makita marriott maven mazda mercedes meta
    microsoft miele mitsubishi mongo nestle nike nikon nissan nokia nova okta opel oracle pascal perl peugeot pfizer
    philips porsche postgres prada prometheus redis renault samsung scala siemens siri skoda sony suzuki tesla toyota
    uber ubuntu unix velcro visa volvo xerox yamaha zara
    admin api app auth beta config dev devops eta faq info ipsum iso lorem max min misc ops prod repo sku sync todo
    ampere celsius fahrenheit hertz kelvin tor
""")
PARTICLES = _set("""
    af al ap bin binti bint da dal das de degli dei del della den der di do dos du el ibn la las le los ten ter van
    vanden vander von zu ould
""")
# After a name, these make it the name of a place or an organisation.
HEADS = _set("""
    academy aerodrome aeroport aeropuerto air airbase airfield airlines airpark airport airstrip airways arena
    associates ave avenue award bank base bay beach blvd boulevard bridge building canyon cathedral center centre city
    clinic co college company corp corporation county creek cup dam disease district edition falls field foundation
    gallery gmbh group harbor harbour heights highway holdings hospital hotel inc industries institute international
    intl island islands labs lake library llc llp ltd memorial motors mountain mountains municipal museum national
    plaza plc prize province region regional republic resort river road school seaplane springs square stadium station
    street syndrome technologies theater theatre theorem tower township university valley village
    colleges cove inlet lagoon polytechnic
""")
SURNAME_HEADS = _set("beach bridge field lake tower")
# Before a name, these do.
PLACE_PREFIXES = _set("""
    aeroport aeroporto aeropuerto bahia cabo cape ciudad costa east fort ft hotel hurricane isla lake monte mount
    mt new north nova novo nueva nuevo port porto puerto punta rio saint sainte san sankt santa santo sao sierra south
    st ste storm upper villa west
    ecole escuela hochschule institut instituto istituto universidad universidade universita universitas universitat
    universite
""")
SURNAME_ENDINGS = _set("""
    adze akis chuk czak czyk dottir enko escu eva ev icz idis kawa moto mura nen oglu ov ova
    poulos poulou shvili ska skaya ski skiy sky sson ssen stein strom vic vich vicius wala yan zadeh berg quist qvist
    ов ова ев ева енко скии ская вич вна швили ακησ ιδησ πουλοσ πουλου
    """)
