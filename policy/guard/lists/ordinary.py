"""Everyday words, and places that everybody knows. Generated: see LICENSES.md."""

WORDS = """\
! ? _ a aachen aah aan aanbod aanraken aanval aap aardappel aarde aardig aardvark aardvarks ab aba aback abacus abacuses
abaft abalone abalones abandon abandoned abandoning abandonment abandonner abandons abase abased abasement abases abash
abashed abashedly abashes abashing abashment abasing abate abated abatement abates abating abattoir abattoirs abattre
abbandonare abbastanza abbe abbes abbess abbesses abbey abbeys abbot abbots abbottabad abbreviate abbreviated
abbreviates abbreviating abbreviation abbreviations abdicate abdicated abdicates abdicating abdication abdications
abdomen abdomens abdominal abduct abducted abductee abductees abducting abduction abductions abductor abductors abducts
abeam abed aben abend abeokuta aber aberrant aberration aberrational aberrations abet abets abetted abetter abetters
abetting abettor abettors abeyance abhor abhorred abhorrence abhorrent abhorrently abhorring abhors abidance abide
abides abiding abidingly abidjan abilities ability abitare abito abject abjection abjectly abjectness abjuration
abjurations abjuratory abjure abjured abjurer abjurers abjures abjuring abkhazian ablate ablated ablates ablating
ablation ablations ablative ablatives ablaze able abler ablest abloom ablution ablutions ably abnegate abnegated
abnegates abnegating abnegation abnormal abnormalities abnormality abnormally aboard abobo abode abodes abolish
abolished abolishes abolishing abolition abolitionism abolitionist abolitionists abominable abominably abominate
abominated abominates abominating abomination abominations aboriginal aboriginals aborigine aborigines aborning abort
aborted aborting abortion abortionist abortionists abortions abortive abortively aborts abound abounded abounding
abounds about above aboveboard abracadabra abrade abraded abrades abrading abrasion abrasions abrasive abrasively
abrasiveness abrasives abreast abri abridge abridged abridgement abridgements abridges abridging abridgment abridgments
abril abroad abrogate abrogated abrogates abrogating abrogation abrogations abrogator abrogators abrupt abrupter
abruptest abruptly abruptness abscess abscessed abscesses abscessing abscissa abscissas abscission abscond absconded
absconder absconders absconding absconds abseil abseiled abseiling abseils absence absences absent absented absentee
absenteeism absentees absenting absently absentminded absentmindedly absentmindedness absents absinth absinthe absolu
absolument absolute absolutely absoluteness absolutes absolutest absolution absolutism absolutist absolutists absolutne
absolutni absolve absolved absolvent absolves absolving absolvovat absorb absorbance absorbed absorbency absorbent
absorbents absorbing absorbingly absorbs absorption absorptive abstain abstained abstainer abstainers abstaining
abstains abstemious abstemiously abstemiousness abstention abstentions abstinence abstinent abstract abstracted
abstractedly abstractedness abstracting abstraction abstractions abstractly abstractness abstractnesses abstracts
abstruse abstrusely abstruseness absurd absurder absurdest absurdist absurdists absurdities absurdity absurdly
absurdness absurdni abugida abuja abundance abundances abundant abundantly abuse abused abuser abusers abuses abusing
abusive abusively abusiveness abut abutment abutments abuts abutted abutting abuzz aby abysmal abysmally abyss abyssal
abysses ac acacia acacias academe academia academic academical academically academician academicians academics academies
academy acanthus acanthuses accadere accanto accede acceded accedes acceding accelerate accelerated accelerates
accelerating acceleration accelerations accelerator accelerators accendere accent accented accenting accents accentual
accentuate accentuated accentuates accentuating accentuation accept acceptability acceptable acceptableness acceptably
acceptance acceptances acceptation acceptations accepted accepter accepting accepts access accessed accesses
accessibility accessible accessibly accessing accession accessioned accessioning accessions accessories accessorise
accessorised accessorises accessorising accessorize accessorized accessorizes accessorizing accessory accettare accident
accidental accidentally accidentals accidents accion acciones acclaim acclaimed acclaiming acclaims acclamation
acclimate acclimated acclimates acclimating acclimation acclimatisation acclimatise acclimatised acclimatises
acclimatising acclimatization acclimatize acclimatized acclimatizes acclimatizing acclivities acclivity accogliere
accolade accolades accommodate accommodated accommodates accommodating accommodatingly accommodation accommodations
accompagnare accompagner accompanied accompanies accompaniment accompaniments accompanist accompanists accompany
accompanying accomplice accomplices accomplir accomplish accomplished accomplishes accomplishing accomplishment
accomplishments accord accordance accordant accorded accorder according accordingly accordion accordionist accordionists
accordions accordo accords accorgersi accost accosted accosting accosts account accountability accountable accountancy
accountant accountants accounted accounting accounts accouter accoutered accoutering accouterments accouters accoutre
accoutred accoutrements accoutres accoutring accra accredit accreditation accredited accrediting accredits accretion
accretions accrocher accrual accruals accrue accrued accrues accruing acculturate acculturated acculturates
acculturating acculturation accumulate accumulated accumulates accumulating accumulation accumulations accumulative
accumulator accumulators accuracy accurate accurately accurateness accursed accursedness accusation accusations
accusative accusatives accusatory accuse accused accuser accusers accuses accusing accusingly accustom accustomed
accustoming accustoms ace aced acerbate acerbated acerbates acerbating acerbic acerbically acerbity acerca aces
acetaminophen acetate acetates acetic acetone acetonic acetyl acetylene ach ache ached achene achenes aches acheter
achever achier achiest achievable achieve achieved achievement achievements achiever achievers achieves achieving aching
achingly achoo achromatic acht achter achy acid acidic acidified acidifies acidify acidifying acidity acidly acidosis
acids acidulous acing acknowledge acknowledged acknowledgement acknowledgements acknowledges acknowledging
acknowledgment acknowledgments ackoli acme acmes acne acolyte acolytes aconite aconites acorn acorns acoustic acoustical
acoustically acoustics acqua acquaint acquaintance acquaintances acquaintanceship acquainted acquainting acquaints
acquiesce acquiesced acquiescence acquiescent acquiescently acquiesces acquiescing acquirable acquire acquired
acquirement acquirer acquirers acquires acquiring acquisition acquisitions acquisitive acquisitively acquisitiveness
acquit acquits acquittal acquittals acquitted acquitting acre acreage acreages acres acrid acrider acridest acridity
acridly acridness acrimonious acrimoniously acrimoniousness acrimony acrobat acrobatic acrobatically acrobatics acrobats
acronym acronyms acrophobia acropolis acropolises across acrostic acrostics acrylamide acrylic acrylics act acte acted
actief acting actinium action actionable actions actitud activate activated activates activating activation activator
activators active actively activeness actives actividad actividades activism activist activists activiteit activities
activity acto actor actors actress actresses acts actual actualisation actualise actualised actualises actualising
actualities actuality actualization actualize actualized actualizes actualizing actually actuarial actuaries actuary
actuate actuated actuates actuating actuation actuator actuators acuerdo acuity acumen acupressure acupuncture
acupuncturist acupuncturists acute acutely acuteness acuter acutes acutest acyclovir acyl ad adachi adage adages adagio
adagios adamant adamantly adana adapazari adapt adaptability adaptable adaptation adaptations adapted adapter adapters
adapting adaption adaptions adaptive adaptor adaptors adapts add addable added addend addenda addends addendum adder
adders addict addicted addicting addiction addictions addictive addicts adding addirittura addition additional
additionally additions additive additives addle addled addles addling addosso address addressable addressed addressee
addressees addresses addressing adds adduce adduced adduces adducing adelaide adelante ademas ademen aden adenine
adenocarcinoma adenoid adenoidal adenoids adept adeptly adeptness adepts adequacy adequate adequately adequateness
adesso adgang adhere adhered adherence adherent adherents adheres adhering adhesion adhesive adhesiveness adhesives
adiabatic adieu adieus adios adipose adiyaman adjacency adjacent adjacently adjectival adjectivally adjective adjectives
adjoin adjoined adjoining adjoins adjourn adjourned adjourning adjournment adjournments adjourns adjudge adjudged
adjudges adjudging adjudicate adjudicated adjudicates adjudicating adjudication adjudications adjudicative adjudicator
adjudicators adjudicatory adjunct adjuncts adjuration adjurations adjure adjured adjures adjuring adjust adjustable
adjusted adjuster adjusters adjusting adjustment adjustments adjusts adjutant adjutants adman admen admettre administer
administered administering administers administracion administracyjny administrate administrated administrates
administrating administration administrations administrative administratively administrator administrators admirable
admirably admiral admirals admiralty admiration admire admired admirer admirers admires admiring admiringly
admissibility admissible admissibly admission admissions admit admits admittance admitted admittedly admitting admix
admixed admixes admixing admixture admixtures admonish admonished admonishes admonishing admonishment admonishments
admonition admonitions admonitory ado adobe adobes adolescence adolescences adolescent adolescents adopt adoptable
adopted adopter adopters adopting adoption adoptions adoptive adopts adorable adorableness adorably adoration adore
adored adorer adorers adores adoring adoringly adorn adorned adorning adornment adornments adorns adrenal adrenaline
adrenals adrenergic adres adresa adresse adresser adrift adroit adroitly adroitness ads adsorb adsorbed adsorbent
adsorbents adsorbing adsorbs adsorption adsorptions adulate adulated adulates adulating adulation adulator adulators
adulatory adult adulterant adulterants adulterate adulterated adulterates adulterating adulteration adulterer adulterers
adulteress adulteresses adulteries adulterous adultery adulthood adults adumbrate adumbrated adumbrates adumbrating
adumbration advance advanced advancement advancements advances advancing advantage advantaged advantageous
advantageously advantages advantaging advarsel advent adventitious adventitiously advents adventure adventured
adventurer adventurers adventures adventuresome adventuress adventuresses adventuring adventurism adventurist
adventurists adventurous adventurously adventurousness adverb adverbial adverbially adverbials adverbs adversarial
adversaries adversary adverse adversely adverseness adverser adversest adversities adversity advert adverted adverting
advertise advertised advertisement advertisements advertiser advertisers advertises advertising advertorial advertorials
adverts advice advisability advisable advisably advise advised advisedly advisement adviser advisers advises advising
advisor advisories advisors advisory advocacy advocate advocated advocates advocating advokat adware adze adzes aegis
aeon aeons aerate aerated aerates aerating aeration aerator aerators aerial aerialist aerialists aerially aerials aerie
aeries aerobatic aerobatics aerobic aerobically aerobics aerodrome aerodromes aerodynamic aerodynamically aerodynamics
aerofoil aerofoils aerogram aerograms aeronautic aeronautical aeronautics aeroplane aeroplanes aerosol aerosols
aerospace aery aesthete aesthetes aesthetic aesthetically aestheticism aesthetics aetiology af afar afdeling affability
affable affably affair affaire affairs affare affatto affe affect affectation affectations affected affectedly affecting
affectingly affection affectionate affectionately affections affects afferent affermare affiance affianced affiances
affiancing affidavit affidavits affiliate affiliated affiliates affiliating affiliation affiliations affine affinities
affinity affirm affirmation affirmations affirmative affirmatively affirmatives affirmed affirmer affirming affirms
affix affixed affixes affixing afflatus afflict afflicted afflicting affliction afflictions afflicts affluence affluent
affluently afford affordability affordable affordably afforded affording affords afforest afforestation afforested
afforesting afforests affray affrays affront affrontare affronted affronting affronts afganistan afgelopen afghan
afghanistan afghans afgorende afgrode afhaengig afhangen aficionado aficionados afield afin_de afire afirmo aflame
afloat aflutter afmaken afname afoot aforementioned aforesaid aforethought afoul afraid afresh africa africky afrika
afrikaans afryka afslut afsnit afspejle afspraak afstand aft aften aftensmad after afterbirth afterbirths afterburner
afterburners aftercare aftereffect aftereffects afterglow afterglows afterimage afterimages afterlife afterlives
aftermarket aftermarkets aftermath aftermaths afternoon afternoons afters aftershave aftershaves aftershock aftershocks
aftertaste aftertastes afterthought afterthoughts afterward afterwards afterword afterwords afval afvige afyonkarahisar
agadir again against agape agar agartala agate agates agave age aged agege ageing ageings ageism ageist ageists ageless
agelessly agelessness agencies agency agenda agendas agenesis agent agents agentura ageratum ages aggiungere agglomerate
agglomerated agglomerates agglomerating agglomeration agglomerations agglutinate agglutinated agglutinates agglutinating
agglutination agglutinations aggrandise aggrandised aggrandisement aggrandises aggrandising aggrandize aggrandized
aggrandizement aggrandizes aggrandizing aggravate aggravated aggravates aggravating aggravatingly aggravation
aggravations aggregate aggregated aggregates aggregating aggregation aggregations aggregator aggregators aggression
aggressiv aggressive aggressively aggressiveness aggressor aggressors aggrieve aggrieved aggrieves aggrieving aggro
aghast agile agilely agility aging agings agir agitate agitated agitates agitating agitation agitations agitator
agitators agiter agitprop agleam aglitter aglow agnostic agnosticism agnostics ago agog agonies agonise agonised
agonises agonising agonisingly agonist agonists agonize agonized agonizes agonizing agonizingly agony agoraphobia
agoraphobic agoraphobics agra agrarian agrarianism agrarians agree agreeable agreeableness agreeably agreed agreeing
agreement agreements agrees agresivni agribusiness agribusinesses agricultural agriculturalist agriculturalists
agriculturally agriculture agriculturist agriculturists agronomic agronomist agronomists agronomy aground agua
aguascalientes ague ah aha ahchoo ahead ahem ahi ahilyanagar ahmedabad ahoj ahora ahoy ahvaz aid aide aided aider aides
aiding aids aigrette aigrettes aihara ail aile ailed aileron ailerons ailing ailleurs ailment ailments ails aim aimed
aimer aiming aimless aimlessly aimlessness aims ainsi air airbag airbags airbase airbases airbed airbeds airborne
airbrush airbrushed airbrushes airbrushing airbus airbuses aircraft aircraftman aircraftmen aircrew aircrews airdrome
airdromes airdrop airdropped airdropping airdrops aire aired airfare airfares airfield airfields airflow airfoil
airfoils airfreight airguns airhead airheads airier airiest airily airiness airing airings airless airlessness
airletters airlift airlifted airlifting airlifts airline airliner airliners airlines airlock airlocks airmail airmailed
airmailing airmails airman airmen airplane airplanes airplay airport airports airs airship airships airshow airshows
airsick airsickness airspace airspeed airstrike airstrikes airstrip airstrips airtight airtime airwaves airway airways
airwoman airwomen airworthiness airworthy airy aisle aisles aitch aitches aiutare aiuto aizawl aj ajar ajegunle ajman
ajmer ajouter akademicky akademie akan akashi akce akcie akcja akcni akimbo akin akita akola akorat akowonjo aksaray akt
aktivita aktivne aktivni aktobe aktor aktualni aktywny akure al ala alabama alabaster alack alacrity alanya alarm
alarmed alarming alarmingly alarmist alarmists alarms alas alaska alb albacore albacores albania albanian albatross
albatrosses albeit albergo albero albinism albino albinos albo albs album albumen albumin albuminous albums albuquerque
alchemist alchemists alchemy alcohol alcoholic alcoholically alcoholics alcoholism alcohols alcove alcoves alcuno alder
alderman aldermen alders alderwoman alderwomen aldrig ale aleatory alehouse alehouses alembic alembics alene aleppo
alert alerted alerting alertly alertness alerts ales alespon alewife alewives alexandria alfabet alfalfa alfresco alga
algae algal algebra algebraic algebraically algebras algemeen algeria algiers algo algorithm algorithmic algorithms
alguien algun alguna algunas algunos alias aliased aliases aliasing alibi alibied alibiing alibis alicante alien
alienable alienate alienated alienates alienating alienation aliened aliening alienist alienists aliens aligarh alight
alighted alighting alights align aligned aligner aligners aligning alignment alignments aligns alike aliment alimentary
alimented alimenting aliments alimony alimosho alive aliveness aliyahs alkali alkalies alkaline alkalinity alkalise
alkalised alkalises alkalising alkalize alkalized alkalizes alkalizing alkaloid alkaloids alkohol alkoholowy alkyd
alkyds all alla allay allayed allaying allays alle alleen allegation allegations allege alleged allegedly alleges
allegiance allegiances alleging allegoric allegorical allegorically allegories allegorist allegorists allegory
allegrettos allegro allegros allein allele alleles alleluia alleluias aller allergen allergenic allergens allergic
allergically allergies allergist allergists allergy alles alleviate alleviated alleviates alleviating alleviation alley
alleys alleyway alleyways alli alliance alliances allied allies alligator alligators alligevel alliterate alliterated
alliterates alliterating alliteration alliterations alliterative alliteratively allocate allocated allocates allocating
allocation allocations allontanare allora allot allotment allotments allots allotted allotting allover allow allowable
allowably allowance allowances allowed allowing allows alloy alloyed alloying alloys allspice allude alluded alludes
alluding allumer allure allured allurement allurements allures alluring alluringly allusion allusions allusive
allusively allusiveness alluvial alluvium alluviums ally allying almanac almanacs almaty almeno almighty almond almonds
almoner almoners almost alms almshouse almshouses aloe aloes aloft aloha alohas alone along alongshore alongside aloof
aloofly aloofness alors aloud alpaca alpacas alpha alphabet alphabetic alphabetical alphabetically alphabetisation
alphabetisations alphabetise alphabetised alphabetiser alphabetisers alphabetises alphabetising alphabetization
alphabetizations alphabetize alphabetized alphabetizer alphabetizers alphabetizes alphabetizing alphabets alphanumeric
alphanumerical alphanumerically alphas alpine alpines alps already alrededor alright als alsidig alsjeblieft also alt
alta altar altarpiece altarpieces altars alter alterable alteration alterations altercation altercations altered
altering alternate alternated alternately alternates alternating alternation alternations alternativ alternativa
alternative alternatively alternatives alternativni alternator alternators alters although altid altijd altimeter
altimeters altitude altitudes alto altogether altona altos altro altruism altruist altruistic altruistically altruists
alum alumina aluminium aluminum alumna alumnae alumni alumnus alums alveolar alveolars alwar always alzare am amagasaki
amalgam amalgamate amalgamated amalgamates amalgamating amalgamation amalgamations amalgams amanuenses amanuensis
amaranth amaranths amare amaretto amaryllis amaryllises amass amassed amasses amassing amateur amateurish amateurishly
amateurishness amateurism amateurs amatory amaze amazed amazement amazes amazing amazingly amazon amazonian amazons
ambarnath ambassador ambassadorial ambassadors ambassadorship ambassadorships ambassadress ambassadresses ambato
ambattur amber ambergris ambiance ambiances ambice ambidexterity ambidextrous ambidextrously ambience ambiences ambient
ambiente ambiguities ambiguity ambiguous ambiguously ambit ambition ambitions ambitious ambitiously ambitiousness
ambivalence ambivalent ambivalently amble ambled amblers ambles ambling ambon ambos ambrosia ambrosial ambulance
ambulanceman ambulancemen ambulances ambulancewoman ambulancewomen ambulant ambulate ambulated ambulates ambulating
ambulation ambulations ambulatories ambulatory ambuscade ambuscaded ambuscades ambuscading ambush ambushed ambushes
ambushing ame ameliorate ameliorated ameliorates ameliorating amelioration ameliorative amen amenability amenable
amenably amend amendable amended amending amendment amendments amends amener amenities amenity amerce amerced amercement
amercements amerces amercing america american americano americium americky amerika ameryka amerykanski amethyst
amethysts amharic amharski ami amiability amiable amiably amicability amicable amicably amico amid amide amides amidship
amidships amidst amigo amigos amines amino amiss amitriptyline amity amman ammazzare ammeter ammeters ammettere ammo
ammonia ammonium ammunition amnesia amnesiac amnesiacs amnesic amnesics amnestied amnesties amnesty amnestying
amniocenteses amniocentesis amnion amnions amniotic amoeba amoebae amoebas amoebic amok among amongst amontillado
amontillados amor amoral amorality amorally amore amorous amorously amorousness amorphous amorphously amorphousness
amortisable amortisation amortisations amortise amortised amortises amortising amortizable amortization amortizations
amortize amortized amortizes amortizing amount amounted amounting amounts amour amours amoxicillin amp amperage ampere
amperes ampersand ampersands amphetamine amphetamines amphibian amphibians amphibious amphibiously amphitheater
amphitheaters amphitheatre amphitheatres amphora amphorae ampicillin ampio ample ampler amplest amplification
amplifications amplified amplifier amplifiers amplifies amplify amplifying amplitude amplitudes amply amps ampule
ampules amputate amputated amputates amputating amputation amputations amputee amputees amravati amritsar amsterdam
amulet amulets amuse amused amusement amusements amuser amuses amusing amusingly amygdala amylase amyloid an anabolism
anachronism anachronisms anachronistic anachronistically anaconda anacondas anaemia anaemic anaemically anaerobe
anaerobes anaerobic anaerobically anaesthesia anaesthesiologist anaesthesiologists anaesthesiology anaesthetic
anaesthetics anaesthetisation anaesthetise anaesthetised anaesthetises anaesthetising anaesthetist anaesthetists anagram
anagrams anaheim anal analgesia analgesic analgesics analisis analiza anally analog analogical analogically analogies
analogise analogised analogises analogising analogize analogized analogizes analogizing analogous analogously
analogousness analogs analogue analogues analogy analysable analysand analysands analyse analysed analyser analysers
analyses analysing analysis analyst analysts analytic analytical analytically analytics analytik analyza analyzable
analyze analyzed analyzer analyzers analyzes analyzing analyzovat ananindeua anantapur anapest anapestic anapestics
anapests anapolis anarchic anarchically anarchism anarchist anarchistic anarchists anarchy anathema anathemas
anathematise anathematised anathematises anathematising anathematize anathematized anathematizes anathematizing anatomic
anatomical anatomically anatomies anatomise anatomised anatomises anatomising anatomist anatomists anatomize anatomized
anatomizes anatomizing anatomy ancestor ancestors ancestral ancestrally ancestress ancestresses ancestries ancestry
anche anchor anchorage anchorages anchored anchoring anchorite anchorites anchorman anchormen anchorpeople anchorperson
anchorpersons anchors anchorwoman anchorwomen anchovies anchovy ancien ancient ancienter ancientest anciently
ancientness ancients ancillaries ancillary ancora and andante andantes andare andel anden ander andere andet andijon
andiron andirons andorra androgen androgenic androgynous androgyny android androids anebo anecdotal anecdotally anecdote
anecdotes anemia anemic anemically anemometer anemometers anemone anemones anent anerkende anesthesia anesthesiologist
anesthesiologists anesthesiology anesthetic anesthetics anesthetist anesthetists anesthetization anesthetize
anesthetized anesthetizes anesthetizing aneurysm aneurysms anew anfangen angel angelfish angelfishes angelic angelical
angelically angels anger angered angering angers angielski angina angioplasties angioplasty angiosperm angiosperms
anglais angle angled angler anglers angles angleworm angleworms anglia anglican anglicise anglicised anglicises
anglicising anglicism anglicisms anglicize anglicized anglicizes anglicizing anglicky anglictina anglie angling
anglophile anglophiles anglophone anglophones angoisse angola angolo angora angoras angostura angreb angrier angriest
angrily angry angst angstrom angstroms anguilla anguish anguished anguishes anguishing angular angularities angularity
angulation anholdelse anhydrous aniline anilingus anima animadversion animadversions animadvert animadverted
animadverting animadverts animal animalcule animalcules animale animales animals animate animated animatedly animates
animating animation animations animator animators anime animer animism animist animistic animists animo animosities
animosity animus aniol anion anionic anions anise aniseed anisette aniz ankang ankara anketa ankh ankhs ankle anklebone
anklebones ankles anklet anklets ankomme ankomst annaba annalist annalists annals anneal annealed annealing anneals
annee annelid annelids annex annexation annexations annexed annexes annexing annihilate annihilated annihilates
annihilating annihilation annihilator annihilators anniversaries anniversary anno annonce annoncer annotate annotated
annotates annotating annotation annotations annotative annotator annotators announce announced announcement
announcements announcer announcers announces announcing annoy annoyance annoyances annoyed annoying annoyingly annoys
annual annualised annualized annually annuals annuitant annuitants annuities annuity annul annular annulled annulling
annulment annulments annuls annulus annunciare annunciation annunciations ano anode anodes anodise anodised anodises
anodising anodize anodized anodizes anodizing anodyne anodynes anoint anointed anointing anointment anoints anomalies
anomalous anomalously anomaly anon anons anonymity anonymous anonymously anopheles anorak anoraks anorectic anorectics
anorexia anorexic anorexics anos another anqing anqiu anshan anshun ansvarlig answer answerable answered answering
answerphone answerphones answers ant antacid antacids antagonise antagonised antagonises antagonising antagonism
antagonisms antagonist antagonistic antagonistically antagonists antagonize antagonized antagonizes antagonizing antakya
antalya antananarivo antarctic antarctica ante anteater anteaters antebellum antecedence antecedent antecedents
antechamber antechambers anted antedate antedated antedates antedating antediluvian anteing antelope antelopes antenatal
antenna antennae antennas anterior anteroom anterooms antes anthem anthems anther anthers anthill anthills anthologies
anthologise anthologised anthologises anthologising anthologist anthologists anthologize anthologized anthologizes
anthologizing anthology anthracite anthrax anthropocentric anthropoid anthropoids anthropological anthropologically
anthropologist anthropologists anthropology anthropomorphic anthropomorphically anthropomorphise anthropomorphism
anthropomorphize anthropomorphous anti antiabortion antiabortionist antiabortionists antiaircraft antibacterial
antibacterials antibiotic antibiotics antibodies antibody antic anticancer anticipate anticipated anticipates
anticipating anticipation anticipations anticipatory anticked anticking anticlerical anticlimactic anticlimactically
anticlimax anticlimaxes anticline anticlines anticlockwise antico anticoagulant anticoagulants anticommunism
anticommunist anticommunists antics anticyclone anticyclones anticyclonic antidemocratic antidepressant antidepressants
antidote antidotes antifascist antifascists antiferromagnetic antifreeze antigen antigenic antigenicity antigens
antihero antiheroes antihistamine antihistamines antiknock antilabor antilabour antilogarithm antilogarithms
antimacassar antimacassars antimalarial antimatter antimicrobial antimissile antimony antineutrino antineutrinos
antineutron antineutrons antinuclear antioxidant antioxidants antiparticle antiparticles antipasti antipasto antipastos
antipathetic antipathies antipathy antipersonnel antiperspirant antiperspirants antiphon antiphonal antiphonally
antiphonals antiphons antipodal antipodals antipodean antipodeans antipodes antipollution antipolo antipoverty
antiproton antiprotons antiquarian antiquarianism antiquarians antiquaries antiquary antiquate antiquated antiquates
antiquating antique antiqued antiques antiquing antiquities antiquity antirrhinum antirrhinums antis antiscience
antisemitic antisemitism antisepsis antiseptic antiseptically antiseptics antiserum antiserums antislavery antisocial
antisocially antispasmodic antispasmodics antisubmarine antitank antitheses antithesis antithetic antithetical
antithetically antitoxin antitoxins antitrust antivenin antivenins antivenom antiviral antivirals antivirus
antivivisectionist antivivisectionists antiwar antler antlered antlers antofagasta antonym antonymous antonyms antrum
ants antsier antsiest antsirabe antsy antwerp antwoord antwoorden antworten anus anuses anvil anvils anxieties anxiety
anxious anxiously anxiousness any anyang anybodies anybody anyhow anymore anyone anyplace anything anythings anytime
anyway anyways anywhere anywise anzi aomori aorta aortas aortic apace aparece apart apartheid apartment apartments
apathetic apathetically apathy apatite ape aped apelike apenas apercevoir aperitif aperitifs aperture apertures apes
apex apexes apfel aphasia aphasic aphasics aphelia aphelion aphelions aphid aphids aphorism aphorisms aphoristic
aphoristically aphrodisiac aphrodisiacs apiaries apiarist apiarists apiary apical apically apiece aping apish apishly
aplenty aplikace aplikovat aplomb apocalypse apocalypses apocalyptic apocrypha apocryphal apocryphally apod apogee
apogees apolitical apolitically apologetic apologetically apologia apologias apologies apologise apologised apologises
apologising apologist apologists apologize apologized apologizes apologizing apology apoplectic apoplexies apoplexy
apoptosis apoptotic apostasies apostasy apostate apostates apostatise apostatised apostatises apostatising apostatize
apostatized apostatizes apostatizing apostle apostles apostleship apostolic apostrophe apostrophes apothecaries
apothecary apothegm apothegms apotheoses apotheosis apoyo appal appall appalled appalling appallingly appalls appaloosa
appaloosas appals apparaitre apparatchik apparatchiks apparatus apparatuses apparel appareled appareling apparelled
apparelling apparels apparence apparent apparently apparire apparition apparitions appartement appartenere appartenir
appeal appealed appealing appealingly appeals appear appearance appearances appeared appearing appears appease appeased
appeasement appeasements appeaser appeasers appeases appeasing appel appeler appellant appellants appellate appellation
appellations appena append appendage appendages appendectomies appendectomy appended appendices appendicitis appending
appendix appendixes appends appertain appertained appertaining appertains appetiser appetisers appetising appetisingly
appetite appetites appetizer appetizers appetizing appetizingly applaud applauded applauder applauders applauding
applauds applause apple applejack apples applesauce applet applets appliance appliances applicability applicable
applicably applicant applicants application applications applicator applicators applied applier appliers applies
applique appliqued appliqueing appliques apply applying appoggiare appoint appointed appointee appointees appointing
appointive appointment appointments appoints apporter apportion apportioned apportioning apportionment apportions appose
apposed apposes apposing apposite appositely appositeness apposition appositive appositives appraisal appraisals
appraise appraised appraiser appraisers appraises appraising appreciable appreciably appreciate appreciated appreciates
appreciating appreciation appreciations appreciative appreciatively appreciator appreciators appreciatory apprehend
apprehended apprehending apprehends apprehension apprehensions apprehensive apprehensively apprehensiveness apprendre
apprentice apprenticed apprentices apprenticeship apprenticeships apprenticing apprise apprised apprises apprising
apprize apprized apprizes apprizing approach approachable approached approaches approaching approbation approbations
approcher appropriate appropriated appropriately appropriateness appropriates appropriating appropriation appropriations
appropriator appropriators approval approvals approve approved approves approving approvingly approximate approximated
approximately approximates approximating approximation approximations apps appunto appurtenance appurtenances
appurtenant appuyer apres apricot apricots aprire apron aprons apropos apse apses apt apter aptest aptitude aptitudes
aptly aptness aqsu aqua aquaculture aqualung aqualungs aquamarine aquamarines aquanaut aquanauts aquaplane aquaplaned
aquaplanes aquaplaning aquarium aquariums aquas aquatic aquatically aquatics aquatint aquatints aquavit aqueduct
aqueducts aquel aquella aquellas aquellos aqueous aqui aquifer aquifers aquiline ar arabesque arabesques arabic
arability arable arabski arabsky aracaju arachnid arachnids arachnophobia aragonese arak arbeit arbeiten arbejde
arbejder arbiter arbiters arbitrage arbitraged arbitrager arbitragers arbitrages arbitrageur arbitrageurs arbitraging
arbitrament arbitraments arbitrarily arbitrariness arbitrary arbitrate arbitrated arbitrates arbitrating arbitration
arbitrator arbitrators arbor arboreal arboretum arboretums arbors arborvitae arborvitaes arbour arbours arbre arbutus
arbutuses arc arcade arcades arcane arced arch archaeological archaeologically archaeologist archaeologists archaeology
archaic archaically archaism archaisms archaist archaists archangel archangels archbishop archbishopric archbishoprics
archbishops archdeacon archdeacons archdiocesan archdiocese archdioceses archduchess archduchesses archduke archdukes
arched archenemies archenemy archer archers archery arches archest archetypal archetype archetypes archfiend archfiends
archiepiscopal arching archipelag archipelago archipelagos architect architectonic architectonics architects
architectural architecturally architecture architectures architekt architektonicky architektura architrave architraves
archiv archival archive archived archives archiving archivist archivists archly archness archway archways arcing arcs
arctic arctics ardabil ardent ardently ardor ardors ardour ardours arduous arduously arduousness are area areal areas
arena arenas arequipa ares argent argentina arginine argomento argon argosies argosy argot argots arguable arguably
argue argued arguer arguers argues arguing argument argumentation argumentative argumentatively argumentativeness
arguments argyle argyles arhundrede arhus aria arias arid aridity aridly arifwala aright arise arisen arises arising
aristocracies aristocracy aristocrat aristocratic aristocratically aristocrats arithmetic arithmetical arithmetically
arithmetician arithmeticians arizona ark arkansas arkhangelsk arkitekt arks arlington arm arma armada armadas armadillo
armadillos armament armaments armare armas armature armatures armband armbands armchair armchairs arme armed armee
armenia armenian armer armful armfuls armhole armholes armia armies arming armistice armistices armlet armlets armload
armloads armor armored armorer armorers armorial armories armoring armors armory armour armoured armourer armourers
armouries armouring armours armoury armpit armpits armrest armrests arms army aroma aromas aromatherapist
aromatherapists aromatherapy aromatic aromatically aromatics arose around arousal arouse aroused arouses arousing
arpeggio arpeggios arracher arrah arraign arraigned arraigning arraignment arraignments arraigns arrange arranged
arrangement arrangements arranger arrangers arranges arranging arrant arrases array arrayed arraying arrays arrears
arrest arrestare arrested arresting arrests arreter arrhythmia arrhythmic arrhythmical arriba arriere arrival arrivals
arrivare arrive arrived arrivee arriver arrives arriving arrogance arrogant arrogantly arrogate arrogated arrogates
arrogating arrogation arrow arrowhead arrowheads arrowroot arrows arroyo arroyos arsag arse arsed arsehole arseholes
arsenal arsenals arsenic arses arsing arson arsonist arsonists art arte artefact artefacts arterial arteries arteriole
arterioles arteriosclerosis artery artful artfully artfulness arthritic arthritics arthritis arthropod arthropods
arthroscope arthroscopes arthroscopic arthroscopy arti artichoke artichokes article articled articles articolo
articulacy articular articulate articulated articulately articulateness articulates articulating articulation
articulations articulo artier artiest artifact artifacts artifice artificer artificers artifices artificial
artificiality artificially artikel artillery artilleryman artillerymen artiness artisan artisans artist artiste artistes
artistic artistically artistry artists artless artlessly artlessness arts artsier artsiest artsy artux artwork artworks
arty artykul artysta artystyczny aruba arugula arum arums arusha arzt as asahikawa asansol asbestos ascend ascendance
ascendancy ascendant ascendants ascended ascending ascends ascension ascensions ascent ascents ascertain ascertainable
ascertained ascertaining ascertainment ascertains ascetic ascetically asceticism ascetics ascoltare ascot ascots
ascribable ascribe ascribed ascribes ascribing ascription aseptic aseptically asexual asexuality asexually ash ashamed
ashamedly ashcan ashcans ashed ashen ashes ashgabat ashier ashiest ashing ashlar ashlars ashore ashram ashrams ashtray
ashtrays ashy asi asia aside asides asie asimismo asinine asininely asininities asininity asistent ask askance asked
askew asking asks aslant asleep asmara asociace asociacion asocial asp asparagus aspartame aspect aspecto aspectos
aspects aspekt aspen aspens asperities asperity aspersion aspersions aspettare aspetto asphalt asphalted asphalting
asphalts asphodel asphodels asphyxia asphyxiate asphyxiated asphyxiates asphyxiating asphyxiation asphyxiations aspic
aspics aspidistra aspidistras aspirant aspirants aspirate aspirated aspirates aspirating aspiration aspirations
aspirator aspirators aspire aspired aspires aspirin aspiring aspirins aspon asps ass assai assail assailable assailant
assailants assailed assailing assails assamese assassin assassinate assassinated assassinates assassinating
assassination assassinations assassins assault assaulted assaulter assaulting assaults assay assayed assayer assayers
assaying assays assemblage assemblages assemble assembled assembler assemblers assembles assemblies assembling assembly
assemblyman assemblymen assemblywoman assemblywomen assent assented assenting assents asseoir assert asserted asserting
assertion assertions assertive assertively assertiveness asserts asses assess assessed assesses assessing assessment
assessments assessor assessors asset assets asseverate asseverated asseverates asseverating asseveration assez asshole
assholes assicurare assiduity assiduous assiduously assiduousness assign assignable assignation assignations assigned
assignee assigner assigners assigning assignment assignments assignor assignors assigns assimilate assimilated
assimilates assimilating assimilation assist assistance assistant assistants assisted assister assistere assisting
assistive assists assiut assize assizes associate associated associates associating association associations associative
associativity assoluto assonance assonant assonants assort assortative assorted assorting assortment assortments assorts
assuage assuaged assuages assuaging assumable assume assumed assumere assumes assuming assumption assumptions assumptive
assurance assurances assure assured assuredly assureds assurer assures assuring astana astatine aster asterisk
asterisked asterisking asterisks astern asteroid asteroids asters asthma asthmatic asthmatically asthmatics astigmatic
astigmatism astigmatisms astir astonish astonished astonishes astonishing astonishingly astonishment astound astounded
astounding astoundingly astounds astraddle astrakhan astral astray astride astringency astringent astringently
astringents astrolabe astrolabes astrologer astrologers astrological astrologically astrologist astrologists astrology
astronaut astronautic astronautical astronautics astronauts astronomer astronomers astronomic astronomical
astronomically astronomy astrophysical astrophysicist astrophysicists astrophysics astute astutely astuteness astuter
astutest asuncion asunder asunto aswan asylum asylums asymmetric asymmetrical asymmetrically asymmetries asymmetry
asymptomatic asymptotic asymptotically asynchronous asynchronously at atak atasehir atavism atavist atavistic atavists
ataxia ataxic ataxics atd ate atelier ateliers atencion atheism atheist atheistic atheists athens atherosclerosis
atherosclerotic athirst athlete athletes athletic athletically athleticism athletics athwart atilt atishoo atlanta atlas
atlases atmosfera atmosphere atmospheres atmospheric atmospherically atmospherics atoll atolls atom atomic atomically
atomise atomised atomiser atomisers atomises atomising atomize atomized atomizer atomizers atomizes atomizing atoms
atonal atonality atonally atone atoned atonement atones atoning atop atraktivni atras atria atrial atrioventricular
atrium atrocious atrociously atrociousness atrocities atrocity atrophied atrophies atrophy atrophying atropine attaccare
attach attachable attache attached attacher attaches attaching attachment attachments attack attacked attacker attackers
attacking attacks attain attainability attainable attainder attained attaining attainment attainments attains attaquer
attar atteggiamento atteindre attempt attempted attempting attempts attend attendance attendances attendant attendants
attended attendee attendees attender attendere attenders attending attendre attends attention attentions attentive
attentively attentiveness attento attenuate attenuated attenuates attenuating attenuation attenzione attesa attest
attestation attestations attested attesting attests attic attics attimo attire attired attirer attires attiring attitude
attitudes attitudinal attitudinise attitudinised attitudinises attitudinising attitudinize attitudinized attitudinizes
attitudinizing attivita atto attore attorney attorneys attorno attract attractable attractant attractants attracted
attracting attraction attractions attractive attractively attractiveness attracts attraversare attribut attributable
attribute attributed attributes attributing attribution attributions attributive attributively attributives attrition
attuale attune attuned attunes attuning atwitter atypical atypically atyrau au aubergine aubergines auburn auch auckland
auction auctioned auctioneer auctioneers auctioning auctions aucun audacious audaciously audaciousness audacity
audibility audible audibles audibly audience audiences audio audiological audiologist audiologists audiology audiometer
audiometers audiophile audiophiles audios audiotape audiotapes audiovisual audiovisuals audit audited auditing audition
auditioned auditioning auditions auditor auditorium auditoriums auditors auditory audits auf auge auger augers aught
aughts augment augmentation augmentations augmentative augmented augmenter augmenters augmenting augments augsburg augur
augured auguries auguring augurs augury august auguster augustest augustly augustness aujourdhui auk auks aumentare
aumento aun aunque aunt auntie aunties aunts aupres auquel aura aural aurally aurangabad auras aureole aureoles aureus
auricle auricles auricular aurora auroras aus auscultate auscultated auscultates auscultating auscultation auscultations
auspice auspices auspicious auspiciously auspiciousness aussi aussitot austere austerely austerer austerest austerities
austerity austin austral australia australie austria autant auteur authentic authentically authenticate authenticated
authenticates authenticating authentication authentications authenticity author authored authoress authoresses authorial
authoring authorisation authorisations authorise authorised authorises authorising authoritarian authoritarianism
authoritarians authoritative authoritatively authoritativeness authorities authority authorization authorizations
authorize authorized authorizes authorizing authors authorship autism autistic auto autobahn autobahns autobiographer
autobiographers autobiographic autobiographical autobiographically autobiographies autobiography autobus autoclave
autoclaves autocracies autocracy autocrat autocratic autocratically autocrats autocross autodidact autodidacts autograph
autographed autographing autographs autoimmune autoimmunity automaker automakers automat automate automated automates
automatic automatically automaticky automatics automating automation automatise automatised automatises automatising
automatism automatize automatized automatizes automatizing automaton automatons automobil automobile automobiled
automobiles automobiling automobilka automobilovy automotive autonomic autonomous autonomously autonomy autopilot
autopilots autopsied autopsies autopsy autopsying autor autore autoridades autorita autorite autorka autorsky autos
autosuggestion autour autoworker autoworkers autre autrefois autrement autumn autumnal autumns auxiliaries auxiliary
auxin avadi avail availability available availed availing avails avalanche avalanches avance avancer avant avanti
avanzare avaric avarice avaricious avariciously avast avatar avatars avaunt avec avellaneda avenge avenged avenger
avengers avenges avenging avenir aventure avenue avenues aver average averaged averagely averages averaging avere
averred averring avers averse aversion aversions avert averted averting averts avestan avian aviaries aviary aviation
aviator aviators aviatrices aviatrix aviatrixes avid avidity avidly avionic avionics avis avitaminosis avocado avocados
avocation avocational avocations avoid avoidable avoidably avoidance avoidant avoided avoiding avoids avoir avoirdupois
avond avondeten avouch avouched avouches avouching avouer avow avowal avowals avowed avowedly avowing avows avsak
avuncular avuncularly avvenire avvertire avvicinare avvocato await awaited awaiting awaits awake awaken awakened
awakening awakenings awakens awakes awaking award awarded awardee awardees awarding awards aware awareness awasa awash
away awe awed aweigh awes awesome awesomely awesomeness awestruck awful awfuller awfullest awfully awfulness awhile
awing awkward awkwarder awkwardest awkwardly awkwardness awl awls awn awning awnings awns awoke awoken awry ax axe axed
axes axial axially axing axiom axiomatic axiomatically axioms axis axle axles axletree axletrees axolotl axolotls axon
axons ayah ayahs ayatollah ayatollahs aye ayer ayes aymara ayuda az azalea azaleas azcapotzalco azerbaijan azerbaijani
azimuth azimuths azione azja azjatycki azure azures azzurro b ba baa baaed baaing baan baas babble babbled babbler
babblers babbles babbling babcia babe babel babels babes babicka babied babier babies babiest babka baboon baboons
babushka babushkas baby babyhood babying babyish babysat babysit babysits babysitter babysitters babysitting bac_sie
baccalaureate baccalaureates baccarat bacchanal bacchanalia bacchanalian bacchanalians bacchanals baccy bachelor
bachelorhood bachelors baciare bacillary bacilli bacillus back backache backaches backbench backbenches backbit backbite
backbiter backbiters backbites backbiting backbitten backboard backboards backbone backbones backbreaking backchat
backcloth backcloths backcomb backcombed backcombing backcombs backdate backdated backdates backdating backdoor backdrop
backdrops backed backer backers backfield backfields backfire backfired backfires backfiring backgammon background
backgrounder backgrounders backgrounds backhand backhanded backhandedly backhander backhanders backhanding backhands
backhoe backhoes backing backings backlash backlashes backless backlog backlogged backlogging backlogs backpack
backpacked backpacker backpackers backpacking backpacks backpedal backpedaled backpedaling backpedalled backpedalling
backpedals backrest backrests backroom backrooms backs backscratching backseat backseats backside backsides backslapper
backslappers backslapping backslash backslashes backslid backslide backslider backsliders backslides backsliding
backspace backspaced backspaces backspacing backspin backstabber backstabbers backstabbing backstage backstair
backstairs backstop backstopped backstopping backstops backstories backstory backstreet backstreets backstretch
backstretches backstroke backstroked backstrokes backstroking backtalk backtrack backtracked backtracking backtracks
backup backups backward backwardly backwardness backwards backwash backwater backwaters backwoods backwoodsman
backwoodsmen backyard backyards bacon bacoor bacteria bacterial bactericidal bactericide bactericides bacteriologic
bacteriological bacteriologist bacteriologists bacteriology bacterium bad badac badanie badare badder baddest baddie
baddies bade baden badge badger badgered badgering badgers badges badinage badlands badly badman badmen badminton
badmouth badmouthed badmouthing badmouths badness badz baere baffle baffled bafflement baffler bafflers baffles baffling
bafoussam bag bagatelle bagatelles bagcilar bage bagel bagels bagerhat bagful bagfuls baggage bagged baggie baggier
baggies baggiest baggily bagginess bagging baggrund baggy baghdad bagno bagpipe bagpiper bagpipers bagpipes bags
baguette baguettes baguio bah bahamas bahawalpur bahcelievler bahrain baht bahts baicheng bail bailable bailed baileys
bailiff bailiffs bailing bailiwick bailiwicks bailout bailouts bails bailsman bailsmen bairn bairns baise baisser bait
baited baiting baits baiyin baize baja bajecny bajka bajo bake baked baker bakeries bakers bakersfield bakery bakes
bakeshop bakeshops baking baklava baksheesh bakterie baku bal balaclava balaclavas balalaika balalaikas balance balanced
balances balancing balbala balboas balconies balcony bald balded balder balderdash baldest baldfaced baldies balding
baldly baldness baldric baldrics balds baldy bale baled baleen baleful balefully balefulness baler balers bales bali
balicek balik balikpapan baling balk balked balkier balkiest balking balkon balks balky ball ballad balladeer balladeers
balladry ballads ballari ballast ballasted ballasting ballasts ballcock ballcocks balled ballerina ballerinas ballet
balletic ballets ballgame ballgames ballgirl ballgirls ballgown ballgowns balling ballistic ballistics balloon ballooned
ballooning balloonist balloonists balloons ballot balloted balloting ballots ballpark ballparks ballplayer ballplayers
ballpoint ballpoints ballroom ballrooms balls ballsed ballses ballsier ballsiest ballsing ballsy bally ballyhoo
ballyhooed ballyhooing ballyhoos balm balmier balmiest balminess balms balmy baloney balsa balsam balsamic balsams
balsas baltimore baluster balusters balustrade balustrades bamako bambara bambina bambino bamboo bamboos bamboozle
bamboozled bamboozles bamboozling bamenda ban banal banalities banality banally banan banana bananas banc banco band
bandage bandaged bandages bandaging bandanna bandannas bandarban bandbox bandboxes bande bandeau bandeaux banded bandied
bandier bandies bandiest banding bandit banditry bandits bandleader bandleaders bandmaster bandmasters bandoleer
bandoleers bands bandsman bandsmen bandstand bandstands bandung bandwagon bandwagons bandwidth bandy bandying bane
baneful banes bang banged banger banging bangkok bangladesh bangle bangles bangs bangui bani banik banish banished
banishes banishing banishment banister banisters banjarbaru banjarmasin banjo banjoist banjoists banjos bank banka
bankable bankbook bankbooks bankcard bankcards banked banker bankers banking banknot banknote banknotes bankovni
bankroll bankrolled bankrolling bankrolls bankrupt bankruptcies bankruptcy bankrupted bankrupting bankrupts banks banned
banner banners banning bannock bannocks banns bannu banqiao banquet banqueted banqueter banqueters banqueting banquets
banquette banquettes bans banshee banshees bantam bantams bantamweight bantamweights banter bantered bantering
banteringly banters banyan banyans banzai banzais baoan baobab baobabs baoding baoji baoshan baotou bap baps baptise
baptised baptiser baptisers baptises baptising baptism baptismal baptisms baptist baptisteries baptistery baptists
baptize baptized baptizer baptizers baptizes baptizing bar barak baranagar barasat barb barbacoa barbados barbarian
barbarianism barbarianisms barbarians barbaric barbarically barbarise barbarised barbarises barbarising barbarism
barbarisms barbarities barbarity barbarize barbarized barbarizes barbarizing barbarous barbarously barbe barbecue
barbecued barbecues barbecuing barbed barbell barbells barbels barber barbered barbering barberries barberry barbers
barbershop barbershops barbies barbing barbiturate barbiturates barbs barbwire barcarole barcaroles barcelona bard
barddhaman bardic bards bardzo bare bareback barebacked bared barefaced barefacedly barefoot barefooted barehanded
bareheaded bareilly barelegged barely bareness barer bares barest barevny barf barfed barfing barflies barfly barfs
bargain bargained bargainer bargainers bargaining bargains barge barged bargeman bargemen barges barging barhop
barhopped barhopping barhops bari bariadi barinas baring barista baristas baritone baritones barium bark barked barkeep
barkeeper barkeepers barkeeps barker barkers barking barks barley barmaid barmaids barman barmen barmier barmiest barmy
barn barnacle barnacled barnacles barnaul barneys barns barnstorm barnstormed barnstormer barnstormers barnstorming
barnstorms barnyard barnyards barometer barometers barometric barometrically baron baronage baronages baroness
baronesses baronet baronetcies baronetcy baronets baronial baronies barons barony baroque barque barques barquisimeto
barrack barracked barracking barracks barracuda barracudas barrage barraged barrages barraging barranquilla barred
barrel barreled barreling barrelled barrelling barrels barren barrener barrenest barrenness barrens barres barrette
barrettes barricade barricaded barricades barricading barrier barriers barring barrings barrio barrios barrister
barristers barroom barrooms barrow barrows bars bartender bartenders barter bartered barterer barterers bartering
barters barueri barva barwa baryon baryons bas basal basally basalt basaltic base baseball baseballs baseboard
baseboards based baseless baseline baselines basely baseman basemen basement basements basen baseness baser bases basest
bash bashed bashes bashful bashfully bashfulness bashing bashkir basic basically basics basil basilica basilicas
basilisk basilisks basin basinful basinfuls basing basins basis bask basked basket basketball basketballs basketry
baskets basketwork basking basks basnik basque basques basrah bass basses bassets bassinet bassinets bassist bassists
basso bassoon bassoonist bassoonists bassoons bassos basswood basswoods bast bastante bastard bastardisation
bastardisations bastardise bastardised bastardises bastardising bastardization bastardizations bastardize bastardized
bastardizes bastardizing bastards bastardy bastare baste basted basters bastes basting bastion bastions basuo bat
bataille batam batch batched batches batching bate bated baterie bates bath bathe bathed bather bathers bathes bathetic
bathhouse bathhouses bathinda bathing bathmat bathmats bathos bathrobe bathrobes bathroom bathrooms baths bathtub
bathtubs bathwater bathyscaphe bathyscaphes bathysphere bathyspheres batik batikent batiks bating batman batmen batna
batoh baton batons bats batsman batsmen battaglia battagram battalion battalions batted batten battened battening
battens batter battere battered batterer batterers batteri batteries battering batterings batters battery battier
battiest batting battle battleaxe battleaxes battled battledore battledores battledress battlefield battlefields
battlefront battlefronts battleground battlegrounds battlement battlements battler battlers battles battleship
battleships battling battre batty bauble baubles bauchi baud bauen baulk baulked baulking baulks baum bauru bauxite
bavit bawd bawdier bawdiest bawdily bawdiness bawds bawdy bawic_sie bawl bawled bawling bawls bawshar bay bayberries
bayberry bayed baying bayonet bayoneted bayoneting bayonets bayou bayous bays bazaar bazaars baze bazen bazhong
bazillion bazillions bazooka bazookas be beach beachcomber beachcombers beached beaches beachfront beachhead beachheads
beaching beachwear beacon beacons bead beaded beadier beadiest beading beads beady beagle beagles beak beaked beaker
beakers beaks beam beamed beaming beams bean beanbag beanbags beaned beanfeast beanfeasts beanie beanies beaning
beanpole beanpoles beans beansprout beansprouts beanstalk beanstalks bear bearable bearably beard bearded bearding
beardless beards bearer bearers bearing bearings bearish bearishly bearishness bearlike bears bearskin bearskins beast
beastlier beastliest beastliness beastly beasts beat beatable beaten beater beaters beatific beatifically beatification
beatifications beatified beatifies beatify beatifying beating beatings beatitude beatitudes beatnik beatniks beats beau
beaucoup beaus beaut beaute beauteous beauteously beautician beauticians beauties beautification beautified beautifier
beautifiers beautifies beautiful beautifully beautify beautifying beauts beauty beaux beaver beavered beavering beavers
bebop bebops bebrejde becalm becalmed becalming becalms became because beck beckon beckoned beckoning beckons becks
becloud beclouded beclouding beclouds become becomes becoming becomingly becquerel becquerels bed bedaub bedaubed
bedaubing bedaubs bedazzle bedazzled bedazzlement bedazzles bedazzling bedbug bedbugs bedchamber bedchambers bedclothes
bedded bedder bedding bedeck bedecked bedecking bedecks bedekken bedevil bedeviled bedeviling bedevilled bedevilling
bedevilment bedevils bedfellow bedfellows bedhead bedheads bedim bedimmed bedimming bedims bedizen bedizened bedizening
bedizens bedlam bedlams bedpan bedpans bedpost bedposts bedraggle bedraggled bedraggles bedraggling bedre bedreiging
bedreven bedridden bedrock bedrocks bedroll bedrolls bedroom bedrooms beds bedside bedsides bedsit bedsits bedsitter
bedsitters bedsore bedsores bedspread bedspreads bedst bedstead bedsteads bedtime bedtimes bee beebread beech beeches
beechnut beechnuts beef beefburger beefburgers beefcake beefcakes beefed beefier beefiest beefiness beefing beefs
beefsteak beefsteaks beefy beehive beehives beekeeper beekeepers beekeeping beeline beelines been beep beeped beeper
beepers beeping beeps beer beerier beeriest beers bees beest beeswax beet beetje beetle beetled beetles beetling
beetroot beetroots beets beeves befall befallen befalling befalls befell befit befits befitted befitting befittingly
befog befogged befogging befogs before beforehand befoul befouled befouling befouls befriend befriended befriending
befriends befuddle befuddled befuddlement befuddles befuddling beg began begat begavet beget begets begetter begetters
begetting beggar beggared beggaring beggarly beggars beggary begge begged begging begin beginner beginners beginning
beginnings begins begone begonia begonias begot begotten begoua begraenset begraensning begravelse begreb begrijpen
begrime begrimed begrimes begriming begrip begrudge begrudged begrudges begrudging begrudgingly begs beguile beguiled
beguilement beguiler beguilers beguiles beguiling beguilingly beguine beguines begums begun begusarai beh behalf behalve
behalves behandling behat behave behaved behaves behaving behavior behavioral behaviorally behaviorism behaviorist
behaviorists behaviors behaviour behavioural behaviourally behaviourism behaviourist behaviourists behaviours behead
beheaded beheading beheads beheld behem behemoth behemoths behest behests behind behindhand behinds behold beholden
beholder beholders beholding beholds behoove behooved behooves behooving behove behoved behoves behoving bei beian beide
beige beihai beijing beim bein being beings beira beirut beispiel beissen bejewel bejeweled bejeweling bejewelled
bejewelling bejewels bekasi beker bekommen bekostning bekymre bekymring bel belabor belabored belaboring belabors
belabour belaboured belabouring belabours belagavi belangrijk belarus belarusian belated belatedly belay belayed
belaying belays belch belched belches belching beleaguer beleaguered beleaguering beleaguers belem belfast belfries
belfry belgia belgium belgorod belgrade belie belied belief beliefs belies believable believably believe believed
believer believers believes believing belittle belittled belittlement belittles belittling belize bell belladonna
bellboy bellboys belle belled bellen belles belletrist belletristic belletrists bellezza bellhop bellhops bellicose
bellicosity bellied bellies belligerence belligerency belligerent belligerently belligerents belling bellmen bello
bellow bellowed bellowing bellows bells bellwether bellwethers belly bellyache bellyached bellyaches bellyaching
bellybutton bellybuttons bellyful bellyfuls bellying belob belofte belong belonged belonging belongings belongs beloved
beloveds below belt belted belting belts beltway beltways beluga belugas belying bemire bemired bemires bemiring bemoan
bemoaned bemoaning bemoans bemuse bemused bemusedly bemusement bemuses bemusing bench benched benches benching benchmark
benchmarks bend bendable bender benders bendier bendiest bending bends bendy bene beneath beneden benedictine
benediction benedictions benedictory benefaction benefactions benefactor benefactors benefactress benefactresses
benefice beneficence beneficent beneficently benefices beneficial beneficially beneficiaries beneficiary benefit
benefited benefiting benefits benevolence benevolences benevolent benevolently bengali bengaluru bengbu benghazi
bengkulu benguela benighted benightedly benign benignant benignity benignly benin benoni bent bentonite bents bentwood
benumb benumbed benumbing benumbs benxi benzene benzin benzine benzyl bequeath bequeathed bequeathing bequeaths bequest
bequests berate berated berates berating bere bereave bereaved bereavement bereavements bereaves bereaving bereft beret
berets berg bergen bergs beriberi berkelium berks berlin berm berms bermuda beroemd beroep beromthed berried berries
berry berrying berrylike berserk berth berthed berthing berths beryl beryllium beryls bescherm beseech beseecher
beseechers beseeches beseeching beseechingly beseem beseemed beseeming beseems beset besets besetting beside besides
besiege besieged besieger besiegers besieges besieging besked beskrive beskytte beslissen beslutte besmear besmeared
besmearing besmears besmirch besmirched besmirches besmirching besog besogende besoin besom besoms besot besots besotted
besotting besought bespangle bespangled bespangles bespangling bespatter bespattered bespattering bespatters bespeak
bespeaking bespeaks bespectacled bespoke bespoken besser best bested bestemme bestemte bestia bestial bestiality
bestially bestiaries bestiary besting bestir bestirred bestirring bestirs bestow bestowal bestowals bestowed bestowing
bestows bestrew bestrewed bestrewing bestrewn bestrews bestridden bestride bestrides bestriding bestrode bests
bestseller bestsellers bestselling bestyrelse bet beta betake betaken betakes betaking betalen betaling betas betcha
bete betel beter bethink bethinking bethinks bethought betide betided betides betiding betim betimes betoken betokened
betokening betokens beton betonovy betook betray betrayal betrayals betrayed betrayer betrayers betraying betrays
betroth betrothal betrothals betrothed betrothing betroths bets bett better bettered bettering betterment betters
betting bettor bettors between betwixt betyde betyder beundre bevaebnet bevaegelse bevare bevatten bevel beveled
beveling bevelled bevelling bevellings bevels beverage beverages bevies bevise bevvies bevvy bevy bewail bewailed
bewailing bewails beware bewared bewares bewaring bewegen bewhiskered bewigged bewilder bewildered bewildering
bewilderingly bewilderment bewilders bewitch bewitched bewitches bewitching bewitchingly bewitchment bewolkt beylikduzu
beyond beys bez bezel bezels bezet bezne bezny bezoek bezpeci bezpecne bezpecnost bezpecnostni bezpecny bezpieczenstwo
bezposrednio bezprostredne bezprostredni bhagalpur bhaji bharatpur bhatara bhatpara bhavnagar bhawana bhayandar bhilai
bhilwara bhiwandi bhopal bhubaneswar bhutan bi bialorus bialoruski bialy bialystok bianco biannual biannually bias
biased biases biasing biathlon biathlons bib bible bibles biblical bibliographer bibliographers bibliographic
bibliographical bibliographically bibliographies bibliography bibliophile bibliophiles biblioteka bibliotheek bibs
bibulous bic bicameral bicameralism bicarb bicarbonate bicarbonates bicarbs bicentenaries bicentenary bicentennial
bicentennials bicep biceps bicker bickered bickerer bickerers bickering bickers biconcave biconvex bicuspid bicuspids
bicycle bicycled bicycler bicyclers bicycles bicycling bicyclist bicyclists bid bida biddable bidden bidder bidders
biddies bidding biddy bide bides bidet bidets biding bidirectional bidirectionally bidrag bids biec bieda bieden biedny
bieg bielefeld bien biennial biennially biennials biennium bienniums bientot bier biers biff biffed biffing biffs
bifocal bifocals bifurcate bifurcated bifurcates bifurcating bifurcation bifurcations big bigamist bigamists bigamous
bigamy bigger biggest biggie biggies biggish bighead bigheads bighearted bigheartedness bighorn bighorns bight bights
bigmouth bigmouths bigness bigot bigoted bigotries bigotry bigots bigwig bigwigs bihari_languages bij bijie bijna bijou
bijoux bijten bijvoorbeeld bijzonder bikaner bike biked biker bikers bikes biking bikini bikinis bilabial bilabials
bilance bilaspur bilateral bilaterally bilbao bilberries bilberry bild bile bilet bilge bilges bilimora bilingual
bilingualism bilingually bilinguals bilious biliousness bilirubin bilk bilked bilker bilkers bilking bilks bill billable
billboard billboards billed billede billet billeted billeting billets billfold billfolds billhook billhooks billiard
billiards billies billing billings billingsgate billion billionaire billionaires billions billionth billionths billow
billowed billowing billows billowy bills billy billycan billycans bily bimbo bimbos bimetallic bimetallics bimetallism
bimodal bimonthlies bimonthly bin binan binaries binary binaural bind binde binder binderies binders bindery binding
bindings binds bindweed binge binged binges bingo binjai binman binmen binnacle binnacles binned binnen binnenkort
binning binocular binoculars binomial binomials bins binzhou biochemical biochemically biochemicals biochemist
biochemistry biochemists biodegradability biodegradable biodegrade biodegraded biodegrades biodegrading biodiversity
bioethics biofeedback biofilm biofilms biographer biographers biographic biographical biographically biographies
biography biologic biological biologically biologicky biologist biologists biology biomarker biomarkers biomass
biomedical biondo bionic bionically bionics biophysical biophysicist biophysicists biophysics biopic biopics biopsied
biopsies biopsy biopsying bioreactor bioreactors biorhythm biorhythms bios biosensor biosensors biosphere biospheres
biosynthesis biotech biotechnological biotechnology biotin bipartisan bipartisanship bipartite biped bipedal bipeds
biplane biplanes bipolar bipolarity biracial birch birched birches birching bird birdbath birdbaths birdbrain
birdbrained birdbrains birdcage birdcages birded birder birders birdhouse birdhouses birdie birdied birdieing birdies
birding birdlike birdlime birds birdseed birdwatcher birdwatchers birdying biretta birettas birganj birkenhead
birmingham birth birthday birthdays birthed birther birthers birthing birthmark birthmarks birthplace birthplaces
birthrate birthrates birthright birthrights births birthstone birthstones bis biscuit biscuits bisect bisected bisecting
bisection bisections bisector bisectors bisects bisexual bisexuality bisexually bisexuals bishkek bishop bishopric
bishoprics bishops biskup bislama bismuth bisognare bisogno bison bisque bissau bistro bistros bit bitch bitched bitches
bitchier bitchiest bitchily bitchiness bitching bitchy bitcoin bitcoins bite biter biters bites biting bitingly bitmap
bitmaps bits bitten bitter bitterer bitterest bitterly bittern bitterness bitterns bitters bittersweet bittersweets
bittier bittiest bitty bitumen bituminous bitva bitwa biuro bivalent bivalve bivalves bivouac bivouacked bivouacking
bivouacs biweeklies biweekly biyearly biz bizarre bizarrely bla blab blabbed blabber blabbered blabbering blabbermouth
blabbermouths blabbers blabbing blabs black blackamoor blackamoors blackball blackballed blackballing blackballs
blackberries blackberry blackberrying blackbird blackbirds blackboard blackboards blackcurrant blackcurrants blacked
blacken blackened blackening blackens blacker blackest blackface blackguard blackguards blackhead blackheads blacking
blackish blackjack blackjacked blackjacking blackjacks blackleg blacklegs blacklist blacklisted blacklisting blacklists
blackly blackmail blackmailed blackmailer blackmailers blackmailing blackmails blackness blackout blackouts blacks
blacksmith blacksmiths blacksnake blacksnakes blackthorn blackthorns blacktop blacktopped blacktopping blacktops blad
bladder bladders blade bladed blades blady blag blagged blagging blags blah blahs blamable blame blameable blamed
blameless blamelessly blamelessness blamer blames blameworthiness blameworthy blaming blanc blanch blanched blanches
blanching blancmange blancmanges bland blander blandest blandish blandished blandishes blandishing blandishment
blandishments blandly blandness blandt blank blanked blanker blankest blanket blanketed blanketing blankets blanking
blankly blankness blanks blantyre blare blared blares blaring blarney blarneyed blarneying blarneys blase blaspheme
blasphemed blasphemer blasphemers blasphemes blasphemies blaspheming blasphemous blasphemously blasphemy blast blasted
blaster blasters blasting blastoff blastoffs blasts blatancies blatancy blatant blatantly blather blathered blathering
blathers blau blauw blaze blazed blazen blazer blazers blazes blazing blazon blazoned blazoning blazons blby bleach
bleached bleacher bleachers bleaches bleaching bleak bleaker bleakest bleakly bleakness blear blearier bleariest
blearily bleariness bleary bleat bleated bleating bleats bled bledy bleed bleeder bleeders bleeding bleeds bleep bleeped
bleeper bleepers bleeping bleeps bleiben blemish blemished blemishes blemishing blench blenched blenches blenching blend
blended blender blenders blending blends blesk bless blessed blessedly blessedness blesses blessing blessings bleu blew
blida blight blighted blighter blighters blighting blights blij blijven blimey blimp blimpish blimps blind blinded
blinder blinders blindest blindfold blindfolded blindfolding blindfolds blinding blindingly blindly blindness blinds
blindside blindsided blindsides blindsiding bling blini blinis blink blinked blinker blinkered blinkering blinkers
blinking blinks blintz blintze blintzes blip blips bliski blisko bliss blissful blissfully blissfulness blister
blistered blistering blisteringly blisters blistery blithe blithely blitheness blither blithering blithesome blithest
blitz blitzed blitzes blitzing blitzkrieg blitzkriegs blive blizit blizko blizkost blizky blizzard blizzards bloat
bloated bloater bloaters bloating bloats blob blobbed blobbing blobs bloc block blockade blockaded blockader blockaders
blockades blockading blockage blockages blockbuster blockbusters blockbusting blockchain blockchains blocked blockers
blockhead blockheads blockhouse blockhouses blocking blocks blocs blod bloed bloem bloemfontein blog blogged blogger
bloggers blogging blogs blok bloke blokes blokish blond blonde blonder blondes blondest blondish blondness blonds blood
bloodbath bloodbaths bloodcurdling blooded bloodhound bloodhounds bloodied bloodier bloodies bloodiest bloodily
bloodiness blooding bloodless bloodlessly bloodlessness bloodletting bloodline bloodlines bloodmobile bloodmobiles
bloods bloodshed bloodshot bloodstain bloodstained bloodstains bloodstock bloodstream bloodstreams bloodsucker
bloodsuckers bloodsucking bloodthirstier bloodthirstiest bloodthirstily bloodthirstiness bloodthirsty bloody bloodying
bloom bloomed bloomer bloomers blooming blooms bloop blooped blooper bloopers blooping bloops blossom blossomed
blossoming blossoms blossomy blot blotch blotched blotches blotchier blotchiest blotching blotchy bloto blots blotted
blotter blotters blotting blotto blouse bloused blouses blousing blow blower blowers blowflies blowfly blowgun blowguns
blowhard blowhards blowhole blowholes blowier blowiest blowing blowjob blowjobs blowlamp blowlamps blown blowout
blowouts blowpipe blowpipes blows blowsier blowsiest blowsy blowtorch blowtorches blowup blowups blowy blowzier
blowziest blowzy blubber blubbered blubbering blubbers blubbery bludgeon bludgeoned bludgeoning bludgeons blue bluebell
bluebells blueberries blueberry bluebird bluebirds bluebonnet bluebonnets bluebottle bluebottles blued bluefish
bluefishes bluegill bluegills bluegrass blueish bluejacket bluejackets bluejeans blueness bluenose bluenoses bluepoint
bluepoints blueprint blueprinted blueprinting blueprints bluer blues bluesier bluesiest bluest bluestocking
bluestockings bluesy bluet bluets bluff bluffed bluffer bluffers bluffest bluffing bluffly bluffness bluffs bluing
bluish blume blumenau blunder blunderbuss blunderbusses blundered blunderer blunderers blundering blunders blunt blunted
blunter bluntest blunting bluntly bluntness blunts blur blurb blurbs blurred blurrier blurriest blurriness blurring
blurry blurs blurt blurted blurting blurts blush blushed blusher blushers blushes blushing bluster blustered blusterer
blusterers blustering blusterous blusters blustery bo boa boar board boarded boarder boarders boarding boardinghouse
boardinghouses boardroom boardrooms boards boardwalk boardwalks boars boas boast boasted boaster boasters boastful
boastfully boastfulness boasting boasts boat boated boater boaters boathouse boathouses boating boatload boatloads
boatman boatmen boats boatswain boatswains boatyard boatyards bob bobbed bobbies bobbin bobbing bobbins bobble bobbled
bobbles bobbling bobby bobbysoxer bobbysoxers bobcat bobcats bobolink bobolinks bobs bobsled bobsledded bobsledder
bobsledders bobsledding bobsleds bobsleigh bobsleighs bobtail bobtails bobwhite bobwhites boca bocca boccie bochum bocni
bod bodacious bode boded bodega bodegas bodem boden bodes bodge bodged bodges bodging bodice bodices bodied bodies
bodily boding bodkin bodkins bods body bodybuilder bodybuilders bodybuilding bodyguard bodyguards bodysuit bodysuits
bodywork boek boerderij boete boffin boffins boffo bog bogactwo bogaty bogey bogeyed bogeying bogeyman bogeymen bogeys
bogged boggier boggiest bogging boggle boggled boggles boggling boggy bogie bogies bogini bogor bogota bogs bogstaveligt
bogus bogyman bogymen bohater bohatstvi bohaty bohemian bohemianism bohemians bohuzel boil boiled boiler boilermaker
boilermakers boilerplate boilers boiling boilings boils boire bois boisterous boisterously boisterousness boj bojovat
bojovnik bojovy bok bokaro boksburg bol bola bolas bold bolder boldest boldface boldfaced boldly boldness bole bolero
boleros boles boleslav bolest bolet boliger bolivares bolivars bolivia boll bollard bollards bollix bollixed bollixes
bollixing bollocking bollockings bollocks bolls bologna bolshie bolster bolstered bolstering bolsters bolt bolted
bolthole boltholes bolting bolts bolus boluses boma bomb bomba bombard bombarded bombardier bombardiers bombarding
bombardment bombardments bombards bombast bombastic bombastically bombe bombed bomber bombers bombing bombings bombproof
bombs bombshell bombshells bombsite bombsites bon bonanza bonanzas bonbon bonbons bonce bonces bond bondage bonded
bondholder bondholders bonding bondman bondmen bonds bondsman bondsmen bondwoman bondwomen bone boned bonehead
boneheaded boneheads boneless boner boners bones boneshaker boneshakers boneyard bonfire bonfires bong bonged bonging
bongo bongos bongs bonheur bonhomie bonier boniest boniness boning bonito bonitos bonked bonkers bonking bonks bonn
bonnet bonnets bonnier bonniest bonny bonobo bonobos bonsai bonus bonuses bony boo boob boobed boobies boobing boobs
booby boodle boodles booed booger boogers boogeyman boogeymen boogie boogied boogieing boogieman boogies boohoo boohooed
boohooing boohoos booing book bookable bookbinder bookbinderies bookbinders bookbindery bookbinding bookcase bookcases
booked bookend bookends bookie bookies booking bookings bookish bookkeeper bookkeepers bookkeeping booklet booklets
bookmaker bookmakers bookmaking bookmark bookmarked bookmarking bookmarks bookmobile bookmobiles bookplate bookplates
books bookseller booksellers bookshelf bookshelves bookshop bookshops bookstall bookstalls bookstore bookstores bookworm
bookworms boolean boom boombox boomboxes boomed boomerang boomeranged boomeranging boomerangs booming booms boon
boondocks boondoggle boondoggled boondoggler boondogglers boondoggles boondoggling boonies boons boor boord boorish
boorishly boorishness boorishnesses boors boos boost boosted booster boosters boosting boosts boot bootblack bootblacks
booted bootee bootees booth booths booties booting bootlace bootlaces bootleg bootlegged bootlegger bootleggers
bootlegging bootlegs bootless boots bootstrap bootstrapped bootstrapping bootstraps booty booze boozed boozer boozers
boozes boozier booziest boozing boozy bop bopped bopping bops borama borax bord bordeaux bordello bordellos border
bordered bordering borderland borderlands borderline borderlines borders bore bored boredom borehole boreholes borer
borers bores borgmester boring boringly borivli born borne boron borough boroughs borrow borrowed borrower borrowers
borrowing borrowings borrows borscht borstal borstals borstelen borujerd borzoi borzois bos bosco bose bosh bosnian
bosom bosoms bosomy boss bossed bosses bossier bossiest bossily bossiness bossing bossism bossy boston bot bota botanic
botanical botanically botanist botanists botany botch botched botcher botchers botches botching both bother botheration
bothered bothering bothers bothersome botnet botnets botshabelo botswana bottle bottled bottleneck bottlenecks bottler
bottlers bottles bottling bottom bottomed bottoming bottomless bottoms botulinum botulism bouake bouche boudoir boudoirs
bouffant bouffants bougainvillea bougainvilleas bough boughs bought bouillabaisse bouillabaisses bouillon bouillons
boulder boulders boules boulevard boulevards bounce bounced bouncer bouncers bounces bouncier bounciest bouncily
bounciness bouncing bouncy bound boundaries boundary bounded bounden bounder bounders bounding boundless boundlessly
boundlessness bounds bounteous bounteously bounteousness bounties bountiful bountifully bountifulness bounty bouquet
bouquets bourbon bourbons boure bourgeois bourgeoisie bout boutique boutiques boutonniere boutonnieres bouts bouwen
bouzouki bouzoukis boven bovine bovines bovver bow bowdlerisation bowdlerisations bowdlerise bowdlerised bowdlerises
bowdlerising bowdlerization bowdlerizations bowdlerize bowdlerized bowdlerizes bowdlerizing bowed bowel bowels bower
bowers bowing bowl bowled bowleg bowlegged bowlegs bowler bowlers bowlful bowlfuls bowline bowlines bowling bowls bowman
bowmen bows bowsprit bowsprits bowstring bowstrings bowwow bowwows box boxcar boxcars boxed boxer boxers boxes boxier
boxiest boxing boxlike boxroom boxrooms boxwood boxy boy boycott boycotted boycotting boycotts boyfriend boyfriends
boyhood boyhoods boyish boyishly boyishness boys boysenberries boysenberry boze_narodzenie bozhou bozi bozo bozos bra
brac braccio brace braced bracelet bracelets bracer braceros bracers braces bracing bracken bracket bracketed bracketing
brackets brackish brackishness bract bracts brad brada bradawl bradawls bradford brads bradycardia brae braendstof braes
brag braggadocio braggadocios braggart braggarts bragged bragger braggers bragging brags brahmanbaria brahmapur braid
braided braiding braids braille brain brainchild brainchildren brained brainier brainiest braininess braining brainless
brainlessly brainpower brains brainstorm brainstormed brainstorming brainstorms brainteaser brainteasers brainwash
brainwashed brainwashes brainwashing brainwave brainwaves brainy braise braised braises braising brak brake braked
brakeman brakemen brakes braking brakpan bramble brambles brambly brambora brampton bran brana branch branche branched
branches branching branchlike brand branded branden brander branders brandied brandies branding brandish brandished
brandishes brandishing brands brandstof brandy brandying branit branka brankar bras brash brasher brashest brashly
brashness brasilia brasov brass brasserie brasseries brasses brassier brassiere brassieres brassiest brassily brassiness
brassy brat bratislava bratr brats bratsk brattier brattiest bratty bratwurst bratwursts brauchen bravado brave braved
bravely braveness braver bravery braves bravest braving bravo bravos bravura bravuras brawl brawled brawler brawlers
brawling brawls brawn brawnier brawniest brawniness brawny bray brayed braying brays braze brazed brazen brazened
brazening brazenly brazenness brazens brazer brazers brazes brazier braziers brazil brazilie brazing brazowy brazzaville
breach breached breaches breaching bread breadbasket breadbaskets breadboard breadboards breadbox breadboxes breadcrumb
breadcrumbs breaded breadfruit breadfruits breading breadline breadlines breads breadth breadths breadwinner
breadwinners break breakable breakables breakage breakages breakaway breakaways breakdown breakdowns breaker breakers
breakfast breakfasted breakfasting breakfasts breakfront breakfronts breaking breakneck breakout breakouts breakpoints
breaks breakthrough breakthroughs breakup breakups breakwater breakwaters bream breams breast breastbone breastbones
breasted breastfed breastfeed breastfeeding breastfeeds breasting breastplate breastplates breasts breaststroke
breaststrokes breastwork breastworks breath breathable breathalyse breathalysed breathalyser breathalysers breathalyses
breathalysing breathalyze breathalyzed breathalyzer breathalyzers breathalyzes breathalyzing breathe breathed breather
breathers breathes breathier breathiest breathing breathless breathlessly breathlessness breaths breathtaking
breathtakingly breathy brecet bred breech breeches breed breeder breeders breeding breeds breeze breezed breezes
breezeway breezeways breezier breeziest breezily breeziness breezing breezy breh breken bremen brengen brent brest
brethren breton brev breve brevet brevets brevetted brevetting breviaries breviary brevity brew brewed brewer breweries
brewers brewery brewing brewpub brewpubs brews brezen briar briars bribe bribed briber bribers bribery bribes bribing
bricho brick brickbat brickbats bricked brickie brickies bricking bricklayer bricklayers bricklaying bricks brickwork
brickyard brickyards bridal bridals bride bridegroom bridegrooms brides bridesmaid bridesmaids bridge bridgeable bridged
bridgehead bridgeheads bridges bridgework bridging bridle bridled bridles bridleway bridleways bridling brie brief
briefcase briefcases briefed briefer briefest briefing briefings briefly briefness briefs brier briers brig brigade
brigades brigadier brigadiers brigand brigandage brigands brigantine brigantines bright brighten brightened brightener
brighteners brightening brightens brighter brightest brightly brightness brighton brights brigs briller brilliance
brilliancy brilliant brilliantine brilliantly brilliants brim brimful brimless brimmed brimming brims brimstone brindled
brine bring bringen bringer bringers bringing brings brinier briniest brininess brink brinkmanship brinks briny brioche
brioches briquette briquettes brisbane briser brisk brisked brisker briskest brisket briskets brisking briskly briskness
brisks bristle bristled bristles bristlier bristliest bristling bristly bristol britanie britches britsky brittle
brittleness brittler brittlest brnensky brno bro broach broached broaches broaching broad broadband broadcast
broadcaster broadcasters broadcasting broadcasts broadcloth broaden broadened broadening broadens broader broadest
broadloom broadly broadminded broadness broads broadsheet broadsheets broadside broadsided broadsides broadsiding
broadsword broadswords brocade brocaded brocades brocading broccoli brochette brochettes brochure brochures brod broda
broek broer brogan brogans brogue brogues broil broiled broiler broilers broiling broils broke broken brokenhearted
brokenheartedly brokenly brokenness broker brokerage brokerages brokered brokering brokers brollies brolly bromide
bromides bromidic bromine bron bronc bronchi bronchial bronchitic bronchitis bronchus bronco broncobuster broncobusters
broncos broncs bronic brontosaur brontosaurs brontosaurus brontosauruses bronze bronzed bronzes bronzing brooch brooches
brood brooded brooder brooders broodier broodiest broodily broodiness brooding broodingly broodmare broodmares broods
broody brook brooked brooking brooklet brooklets brooklyn brooks broom brooms broomstick broomsticks brot broth brothel
brothels brother brotherhood brotherhoods brotherliness brotherly brothers broths broughams brought brouhaha brouhahas
brow browbeat browbeaten browbeating browbeats brown browned browner brownest brownie brownies browning brownish
brownness brownout brownouts browns brownstone brownstones brows browse browsed browser browsers browses browsing brr
bruciare bruder brudny brug bruge bruikbaar bruiloft bruin bruins bruise bruised bruiser bruisers bruises bruising bruit
bruited bruiting bruits bruler brunch brunched brunches brunching brunei brunet brunets brunette brunettes brunt brusel
bruser brush brushed brushes brushing brushoff brushoffs brushstroke brushstrokes brushwood brushwork brusque brusquely
brusquement brusqueness brusquer brusquest brussels brutal brutalisation brutalise brutalised brutalises brutalising
brutalities brutality brutalization brutalize brutalized brutalizes brutalizing brutally brute brutes brutish brutishly
brutishness brutto bryansk brygge bryle brzeg brzuch brzy brzydki bub bubble bubbled bubblegum bubbles bubblier
bubbliest bubbling bubbly bubo buboes bubs bucaramanga buccaneer buccaneered buccaneering buccaneers buch bucharest buck
buckaroo buckaroos buckboard buckboards bucked bucket bucketed bucketful bucketfuls bucketing buckets buckeye buckeyes
bucking buckle buckled buckler bucklers buckles buckling buckram bucks bucksaw bucksaws buckshot buckskin buckskins
buckteeth bucktooth bucktoothed buckwheat buckyball buckyballs bucolic bucolically bucolics bud buda budapest budded
buddies budding buddings buddy budejovice budge budged budgerigar budgerigars budges budget budgetary budgeted budgeting
budgets budgie budgies budging budit budouci budoucno budoucnost budova budovani budovat budowa budowac budowla buds
budta budynek budzic buen buena buenaventura bueno buenos buff buffalo buffaloed buffaloes buffaloing buffed buffer
buffered buffering buffers buffet buffeted buffeting buffetings buffets buffing buffoon buffoonery buffoonish buffoons
buffs bug bugaboo bugaboos bugbear bugbears bugged bugger buggered buggering buggers buggery buggier buggies buggiest
bugging buggy bugle bugled bugler buglers bugles bugling bugs buh bui build builder builders building buildings builds
buildup buildups built builtin buio buiten bujumbura bukavu bukhara bulawayo bulb bulbous bulbs bulgaria bulgarian
bulgarski bulge bulged bulges bulgier bulgiest bulging bulgy bulimarexia bulimia bulimic bulimics bulk bulked bulkhead
bulkheads bulkier bulkiest bulkiness bulking bulks bulky bull bulldog bulldogged bulldogging bulldogs bulldoze bulldozed
bulldozer bulldozers bulldozes bulldozing bulled bullet bulleted bulletin bulletined bulletining bulletins bulletproof
bulletproofed bulletproofing bulletproofs bullets bullfight bullfighter bullfighters bullfighting bullfights bullfinch
bullfinches bullfrog bullfrogs bullhead bullheaded bullheadedly bullheadedness bullheads bullhorn bullhorns bullied
bullies bulling bullion bullish bullishly bullishness bullock bullocks bullpen bullpens bullring bullrings bulls
bullseye bullshit bullshits bullshitted bullshitter bullshitters bullshitting bullwhip bullwhips bully bullying bulrush
bulrushes bulwark bulwarks bum bumbag bumbags bumble bumblebee bumblebees bumbled bumbler bumblers bumbles bumbling bumf
bummed bummer bummers bummest bumming bump bumped bumper bumpers bumph bumpier bumpiest bumpiness bumping bumpkin
bumpkins bumps bumptious bumptiously bumptiousness bumpy bums bun bunamwaya bunch bunched bunches bunchier bunchiest
bunching bunchy bunco buncoed buncoing buncos bunda bundle bundled bundles bundling bung bungalow bungalows bunged
bungee bungees bunghole bungholes bunging bungle bungled bungler bunglers bungles bungling bungs bunia bunion bunions
bunk bunka bunked bunker bunkers bunkhouse bunkhouses bunking bunks bunkum bunnies bunny buns bunt bunted bunting
buntings bunts buono buoy buoyancy buoyant buoyantly buoyed buoying buoys bur buraydah burble burbled burbles burbling
burbs burden burdened burdening burdens burdensome burdock bureau bureaucracies bureaucracy bureaucrat bureaucratic
bureaucratically bureaucratisation bureaucratise bureaucratised bureaucratises bureaucratising bureaucratization
bureaucratize bureaucratized bureaucratizes bureaucratizing bureaucrats bureaus buren burewala burg burgeon burgeoned
burgeoning burgeons burger burgers burgher burghers burghs burglar burglaries burglarise burglarised burglarises
burglarising burglarize burglarized burglarizes burglarizing burglarproof burglars burglary burgle burgled burgles
burgling burgomaster burgomasters burgs burgundies burgundy burial burials buried buries burka burkas burlap burled
burlesque burlesqued burlesques burlesquing burlier burliest burliness burls burly burmese burn burnable burnables
burned burner burners burning burnish burnished burnisher burnishers burnishes burnishing burnoose burnooses burnout
burnouts burns burnt burp burped burping burps burqa burqas burr burred burring burrito burritos burro burros burrow
burrowed burrower burrowers burrowing burrows burrs burs bursa bursae bursar bursaries bursars bursary bursitis burst
bursting bursts burundi bury burying burza bus busan busbies busboy busboys busby busca buscar bused buses busgirl
busgirls bush bushed bushel busheled busheling bushelled bushelling bushellings bushels bushes bushier bushiest
bushiness bushing bushings bushman bushmaster bushmasters bushmen bushwhack bushwhacked bushwhacker bushwhackers
bushwhacking bushwhacks bushy busied busier busies busiest busily business businesses businesslike businessman
businessmen businessperson businesspersons businesswoman businesswomen busing busked busker buskers buskin busking
buskins busks busload busloads buss bussed busses bussing bust busted buster busters bustier bustiers bustiest busting
bustle bustled bustles bustling busts busty busy busybodies busybody busying busyness busywork but butane butch butcher
butchered butcheries butchering butchers butchery butches butelka butembo butik butler butlers buts butt buttare butte
butted butter butterball butterballs buttercream buttercup buttercups buttered butterfat butterfingered butterfingers
butterflied butterflies butterfly butterflying butterier butteries butteriest buttering buttermilk butternut butternuts
butters butterscotch buttery buttes butties butting buttock buttocks button buttoned buttonhole buttonholed buttonholes
buttonholing buttoning buttons buttonwood buttonwoods buttress buttressed buttresses buttressing butts butuan buurman
buurvrouw buxom buy buyback buybacks buyer buyers buying buyout buyouts buys buzz buzzard buzzards buzzed buzzer buzzers
buzzes buzzing buzzkill buzzkills buzzword buzzwords by byc bycie bydgoszcz bydleni bydlet bydlo bye byes bygge bygone
bygones byk bylaw bylaws byline bylines bypass bypassed bypasses bypassing bypath bypaths byplay byproduct byproducts
byrde byre byres byroad byroads bystander bystanders byt byte bytes bytost bytovy byvaly byvat byway byways byword
bywords byzantine byznys c ca cab cabal caballeros cabals cabana cabanas cabaret cabarets cabbage cabbages cabbed
cabbies cabbing cabby cabdriver cabdrivers caber cabers cabeza cabimas cabin cabinda cabinet cabinetmaker cabinetmakers
cabinetmaking cabinetry cabinets cabinetwork cabins cable cablecast cablecasting cablecasts cabled cablegram cablegrams
cables cabling cabo cabochon cabochons caboodle caboose cabooses cabriolet cabriolets cabs cabstand cabstands cabuyao
cacao cacaos cache cached cachepot cachepots cacher caches cachet cachets caching cackle cackled cackler cacklers
cackles cackling cacophonies cacophonous cacophony cacti cactus cad cada cadaver cadaverous cadavers caddie caddied
caddies caddish caddishly caddishness caddying cadeau cadence cadenced cadences cadenza cadenzas cadere cadet cadets
cadge cadged cadger cadgers cadges cadging cadmium cadre cadres cads caducei caduceus caesium caesura caesuras cafe
cafes cafeteria cafeterias cafetiere cafetieres caff caffe caffeinated caffeine caffs caftan caftans cage caged cages
cagey cagier cagiest cagily caginess caging cagoule cagoules cahoot cahoots caiman caimans cainta cairn cairns cairo
caisson caissons caitiff caitiffs caj cajole cajoled cajolement cajoler cajolers cajolery cajoles cajoling cake caked
cakes cakewalk cakewalks caking calabar calabash calabashes calaboose calabooses calamaris calamba calamine calamities
calamitous calamitously calamity calcareous calciferous calcification calcified calcifies calcify calcifying calcimine
calcimined calcimines calcimining calcine calcined calcines calcining calcio calcite calcium calculable calculate
calculated calculatedly calculates calculating calculatingly calculation calculations calculative calculator calculators
calculi calculus calderas caldo calendar calendared calendaring calendars calf calfskin calgary cali caliber calibers
calibrate calibrated calibrates calibrating calibration calibrations calibrator calibrators calibre calibres calico
calicoes calidad california californium caliper calipered calipering calipers caliph caliphate caliphates caliphs
calisthenic calisthenics calk calked calkiem calking calkowicie calkowity calks call callable callao callback callbacks
calle called caller callers calligrapher calligraphers calligraphic calligraphist calligraphists calligraphy calling
callings calliope calliopes callisthenic callisthenics callosities callosity callous calloused callouses callousing
callously callousness callow callower callowest callowness calls callus callused calluses callusing calm calme calmed
calmer calmest calming calmly calmness calms caloocan caloric calorie calories calorific calosc calumbo calumet calumets
calumniate calumniated calumniates calumniating calumniation calumniator calumniators calumnies calumnious calumny calve
calved calves calving caly calypso calypsos calyx calyxes cam cama camaguey camama camara camarade camaraderie camayenne
camber cambered cambering cambers cambial cambiare cambio cambios cambium cambiums cambodia cambric camcorder camcorders
came camel camelhair camellia camellias camels cameo cameos camera cameraman cameramen camerapeople cameraperson cameras
camerawoman camerawomen camerawork cameroon camiknickers camino camisole camisoles camminare camouflage camouflaged
camouflager camouflagers camouflages camouflaging camp campagna campagne campaign campaigned campaigner campaigners
campaigning campaigns campana campanile campaniles campanologist campanologists campanology camped camper campers
campfire campfires campground campgrounds camphor campier campiest campinas camping campo camps campsite campsites
campus campuses campy cams camshaft camshafts can canada canal canalisation canalise canalised canalises canalising
canalization canalize canalized canalizes canalizing canals canape canapes canard canards canaries canary canasta
canberra cancan cancans cancel canceled canceler cancelers canceling cancellation cancellations cancelled canceller
cancellers cancelling cancellous cancelous cancels cancer cancerous cancers cancun candelabra candelabras candelabrum
candid candidacies candidacy candidate candidates candidature candidatures candidly candidness candied candies candle
candled candlelight candlelit candlepower candlers candles candlestick candlesticks candlewick candlewicks candling
candor candour candy candyfloss candying cane canebrake canebrakes caned caners canes cangzhou canine canines caning
canister canisters cankaya canker cankered cankering cankerous cankers cannabis cannabises canned cannelloni canneries
cannery cannibal cannibalisation cannibalise cannibalised cannibalises cannibalising cannibalism cannibalistic
cannibalization cannibalize cannibalized cannibalizes cannibalizing cannibals cannier canniest cannily canniness canning
cannon cannonade cannonaded cannonades cannonading cannonball cannonballs cannoned cannoning cannons cannot canny canoas
canoe canoed canoeing canoeist canoeists canoes canola canon canonical canonically canonisation canonisations canonise
canonised canonises canonising canonization canonizations canonize canonized canonizes canonizing canons canoodle
canoodled canoodles canoodling canopied canopies canopy canopying cans canst cant cantabile cantaloupe cantaloupes
cantankerous cantankerously cantankerousness cantare cantata cantatas canted canteen canteens canter cantered cantering
canters canticle canticles cantidad cantilever cantilevered cantilevering cantilevers canting canto canton cantonal
cantonment cantonments cantons cantor cantors cantos cants canvas canvasback canvasbacks canvased canvases canvasing
canvass canvassed canvasser canvassers canvasses canvassing canyon canyoning canyons cap capabilities capability capable
capably capace capacidad capacious capaciously capaciousness capacitance capacities capacitor capacitors capacity
caparison caparisoned caparisoning caparisons capaz cape caped capello caper capered capering capers capes capeskin
capillaries capillarity capillary capire capital capitalisation capitalise capitalised capitalises capitalising
capitalism capitalist capitalistic capitalistically capitalists capitalization capitalize capitalized capitalizes
capitalizing capitally capitals capitare capitation capitations capitol capitols capitulate capitulated capitulates
capitulating capitulation capitulations caplet caplets capo capon capons capos capped capping cappuccino cappuccinos
caprice caprices capricious capriciously capriciousness caps capsicum capsicums capsize capsized capsizes capsizing
capstan capstans capstone capstones capsular capsule capsuled capsules capsuling capsulise capsulised capsulises
capsulising capsulize capsulized capsulizes capsulizing captain captaincies captaincy captained captaining captains
caption captioned captioning captions captious captiously captiousness captivate captivated captivates captivating
captivation captivator captivators captive captives captivities captivity captor captors capture captured captures
capturing car cara carabanchel caracas caracter caractere caracteristicas carafe carafes caramel caramelise caramelised
caramelises caramelising caramelize caramelized caramelizes caramelizing caramels carapace carapaces carapicuiba carat
carats carattere caratteristico caravan caravans caravansaries caravansary caravel caravels caraway caraways carbide
carbides carbine carbines carbohydrate carbohydrates carbolic carbon carbonaceous carbonate carbonated carbonates
carbonating carbonation carboniferous carbonise carbonised carbonises carbonising carbonize carbonized carbonizes
carbonizing carbons carborundum carboy carboys carbs carbuncle carbuncles carbuncular carburetor carburetors carburettor
carburettors carcass carcasses carcinogen carcinogenic carcinogenicity carcinogenics carcinogens carcinoma carcinomas
card cardamom cardamoms cardamon cardamons cardboard carded carders cardholder cardholders cardiac cardiae cardie
cardies cardiff cardigan cardigans cardinal cardinally cardinals carding cardio cardiogram cardiograms cardiograph
cardiographs cardiologist cardiologists cardiology cardiomyopathy cardiopulmonary cardiovascular cards cardsharp
cardsharper cardsharpers cardsharps care cared careen careened careening careens career careered careering careerism
careerist careerists careers carefree careful carefuller carefullest carefully carefulness caregiver caregivers careless
carelessly carelessness carer carers cares caress caressed caresser caresses caressing caret caretaker caretakers carets
careworn carfare cargo cargoes carhop carhops cariacica caribou caribous caricature caricatured caricatures caricaturing
caricaturist caricaturists caries carillon carillons caring carious carjack carjacked carjacker carjackers carjacking
carjackings carjacks carload carloads carmaker carmakers carmine carmines carnage carnal carnality carnally carnation
carnations carne carnelian carnelians carnies carnival carnivals carnivora carnivore carnivores carnivorous
carnivorously carnivorousness carny caro carob carobs carol caroled caroler carolers caroling carolled caroller
carollers carolling carols carom caromed caroming caroms carotene carotid carotids carousal carousals carouse caroused
carousel carousels carouser carousers carouses carousing carp carpal carpals carped carpel carpels carpenter carpentered
carpentering carpenters carpentry carpers carpet carpetbag carpetbagged carpetbagger carpetbaggers carpetbagging
carpetbags carpeted carpeting carpets carpi carping carpool carpooled carpooling carpools carport carports carps carpus
carrefour carrel carrels carrera carriage carriages carriageway carriageways carried carrier carriers carries carrion
carrot carrots carroty carry carryall carryalls carrycot carrycots carrying carryout carryover carryovers cars carsick
carsickness cart carta cartage cartagena carte carted cartel cartels carters carthorse carthorses cartilage cartilages
cartilaginous carting cartload cartloads cartographer cartographers cartographic cartography carton cartons cartoon
cartooned cartooning cartoonist cartoonists cartoons cartridge cartridges carts cartwheel cartwheeled cartwheeling
cartwheels caruaru carve carved carver carveries carvers carvery carves carving carvings caryatid caryatids cas casa
casaba casabas casablanca cascade cascaded cascades cascading cascara cascaras cascavel case casebook casebooks cased
caseharden casehardened casehardening casehardens casein caseload caseloads casement casements cases casework caseworker
caseworkers cash cashback cashbook cashbooks cashed cashes cashew cashews cashier cashiered cashiering cashiers cashing
cashless cashmere casi casing casings casino casinos cask casket caskets casks caso casopis casos casovy cassava
cassavas casser casserole casseroled casseroles casseroling cassette cassettes cassia cassias cassock cassocks
cassowaries cassowary cast castanet castanets castaway castaways caste castecne castellated caster casters castes
castice castigate castigated castigates castigating castigation castigator castigators casting castings castka castle
castled castles castling casto castoff castoffs castor castors castrate castrated castrates castrating castration
castrations casts casty casual casually casualness casuals casualties casualty casuist casuistic casuistry casuists cat
cataclysm cataclysmal cataclysmic cataclysms catacomb catacombs catafalque catafalques catalan catalepsy cataleptic
cataleptics catalog cataloged cataloger catalogers cataloging catalogs catalogue catalogued cataloguer cataloguers
catalogues cataloguing catalpa catalpas catalyse catalysed catalyses catalysing catalysis catalyst catalysts catalytic
catalyze catalyzed catalyzes catalyzing catamaran catamarans catania catapult catapulted catapulting catapults cataract
cataracts catarrh catastrophe catastrophes catastrophic catastrophically catatonia catatonic catatonics catbird catbirds
catboat catboats catcall catcalled catcalling catcalls catch catchall catchalls catcher catchers catches catchier
catchiest catching catchings catchment catchments catchpenny catchphrase catchphrases catchword catchwords catchy
catechise catechised catechises catechising catechism catechisms catechist catechists catechize catechized catechizes
catechizing categorical categorically categories categorisation categorisations categorise categorised categorises
categorising categorization categorizations categorize categorized categorizes categorizing category cater catercorner
catered caterer caterers catering caterings caterpillar caterpillars caters caterwaul caterwauled caterwauling
caterwauls catfish catfishes catgut catharses catharsis cathartic cathartics cathedral cathedrals catheter catheterise
catheterised catheterises catheterising catheterize catheterized catheterizes catheterizing catheters cathode cathodes
cathodic catholic catholicity cation cations catkin catkins catlike catnap catnapped catnapping catnaps catnip cats
catsuit catsuits cattail cattails catteries cattery cattier cattiest cattily cattiness cattivo cattle cattleman
cattlemen cattolico catty catwalk catwalks caucaia caucus caucused caucuses caucusing caudal caudally caught cauldron
cauldrons cauliflower cauliflowers caulk caulked caulker caulkers caulking caulks causa causal causalities causality
causally causation causative cause caused causeless causer causerie causeries causers causes causeway causeways causing
caustic caustically causticity caustics cauterisation cauterise cauterised cauterises cauterising cauterization
cauterize cauterized cauterizes cauterizing caution cautionary cautioned cautioning cautions cautious cautiously
cautiousness cavalcade cavalcades cavalier cavalierly cavaliers cavallo cavalries cavalry cavalryman cavalrymen cave
caveat caveats caved caveman cavemen cavern cavernous cavernously caverns cavers caves caviar cavil caviled caviler
cavilers caviling cavilings cavilled caviller cavillers cavilling cavillings cavils caving cavitation cavities cavity
cavort cavorted cavorting cavorts caw cawed cawing caws cay cayenne cays cayuse cayuses cazenga cca ce cease ceased
ceasefire ceasefires ceaseless ceaselessly ceaselessness ceases ceasing cebula ceca cecal cech cecha cecho cechy ceci
cecum cedar cedars cede ceded ceder ceders cedes cedilla cedillas ceding ceilandia ceilidh ceilidhs ceiling ceilings
cekani cekat cel cela celandine celaya celeb celebrant celebrants celebrare celebrate celebrated celebrates celebrating
celebration celebrations celebrator celebrators celebratory celebrities celebrity celebs celek celeriac celerity celery
celesta celestas celestial celestially celibacy celibate celibates celist celit celkem celkove celkovy cell cellar
cellars celle celled cellist cellists cellmate cellmates cello cellophane cellos cellphone cellphones cells cellular
cellulars cellulite cellulitis celluloid cellulose celo celui cely cement cemented cementer cementers cementing cements
cementum cemeteries cemetery cena cenny cenobite cenobites cenobitic cenotaph cenotaphs censer censers censor censored
censorial censoring censorious censoriously censoriousness censors censorship censurable censure censured censurer
censurers censures censuring census censused censuses censusing cent centaur centaurs centavo centavos centenarian
centenarians centenaries centenary centennial centennially centennials center centerboard centerboards centered
centerfold centerfolds centering centerpiece centerpieces centers centigrade centigram centigrams centiliter centiliters
centilitre centilitres centime centimes centimeter centimeters centimetr centimetre centimetres centipede centipedes
central central_khmer centrale centralisation centralise centralised centraliser centralisers centralises centralising
centralism centralist centrality centralization centralize centralized centralizer centralizers centralizes centralizing
centrally centralni centralny centrals centre centreboard centreboards centred centrefold centrefolds centrepiece
centrepieces centres centrifugal centrifugally centrifuge centrifuged centrifuges centrifuging centring centripetal
centripetally centrism centrist centrists centro centros centrum cents centuries centurion centurions century cependant
cephalic cepice ceramic ceramicist ceramicists ceramics ceramist ceramists cerca cercare cercle cereal cereals
cerebellar cerebellum cerebellums cerebra cerebral cerebrate cerebrated cerebrates cerebrating cerebration
cerebrovascular cerebrum cerebrums cerement cerements ceremonial ceremonially ceremonials ceremonies ceremonious
ceremoniously ceremoniousness ceremony cerise cerium cermet cerny cerpadlo cerpat cerstve cerstvy cert certain
certainement certainly certainties certainty certamente certes certifiable certifiably certificate certificated
certificates certificating certification certifications certified certifies certify certifying certitude certitudes
certo certs cerulean cerveau cerven cervenec cerveny cervical cervices cervix cesarean cesareans cesarz cesium cesko
ceskoslovensko ceskoslovensky cesky cesnek cessation cessations cesse cesser cession cessions cesspit cesspits cesspool
cesspools cest cesta cestina cestny cestovani cestovat cestovni cestujici cetacean cetaceans ceteris cetny cez chacun
chad chafe chafed chafes chaff chaffed chaffinch chaffinches chaffing chaffs chafing chagrin chagrined chagrining
chagrins chain chaine chained chaining chains chainsaw chainsawed chainsawing chainsaws chair chaired chairing chairlift
chairlifts chairman chairmanship chairmanships chairmen chairperson chairpersons chairs chairwoman chairwomen chaise
chaises chalcedony chalet chalets chaleur chalice chalices chalk chalkboard chalkboards chalked chalkier chalkiest
chalkiness chalking chalks chalky challenge challenged challenger challengers challenges challenging chalupa chamber
chambered chamberlain chamberlains chambermaid chambermaids chambers chambray chambre chameleon chameleons chamois
chamomile chamomiles chamorro champ champagne champagnes champed champers champing champion championed championing
champions championship championships champs chance chanced chancel chancelleries chancellery chancellor chancellors
chancellorship chancels chanceries chancery chances chancier chanciest chanciness chancing chancre chancres chancy
chanda chandelier chandeliers chandigarh chandler chandlers changchun changde change changeability changeable
changeableness changeably changed changeless changelessly changeling changelings changement changeover changeovers
changer changers changes changing changle changning changsha changshu changwon changyi changzhi changzhou channel
channeled channeling channelisation channelise channelised channelises channelising channelization channelize
channelized channelizes channelizing channelled channelling channels chanson chansons chant chanted chanter chanters
chanteuse chanteuses chantey chanteys chanticleer chanticleers chanting chants chaos chaotic chaotically chaoyang
chaozhou chap chaparral chaparrals chapat chapati chapatis chapatti chapattis chapbook chapbooks chapeau chapeaus chapel
chapels chaperon chaperonage chaperone chaperoned chaperones chaperoning chaperons chaplain chaplaincies chaplaincy
chaplains chaplet chaplets chapped chappies chapping chappy chaps chapter chapters chaque char charabanc charabancs
character characterful characterisation characterisations characterise characterised characterises characterising
characteristic characteristically characteristics characterization characterizations characterize characterized
characterizes characterizing characterless characters charade charades charakter charakteristicky charakteristika
charakterizovat charakterystyczny charbroil charbroiled charbroiling charbroils charcoal charcoals chardonnay
chardonnays charge chargeable charged charger chargers charges charging charier chariest charily chariness chariot
charioteer charioteers chariots charisma charismatic charismatics charitable charitableness charitably charities charity
charladies charlady charlatan charlatanism charlatanry charlatans charlies charlotte charm charmed charmer charmers
charming charmingly charmless charms charred charring chars chart charted charter chartered charterer charterers
chartering charters charting chartreuse charts charwoman charwomen chary chase chased chaser chasers chases chasing
chasm chasms chasse chasser chassis chaste chastely chasten chastened chasteness chastening chastens chaster chastest
chastise chastised chastisement chastisements chastiser chastisers chastises chastising chastity chasuble chasubles chat
chata chateau chateaus chateaux chatelaine chatelaines chatline chatlines chatroom chats chatted chattel chattels
chatter chatterbox chatterboxes chattered chatterer chatterers chattering chatters chattier chattiest chattily
chattiness chatting chattogram chatty chaud chauffeur chauffeured chauffeuring chauffeurs chauvinism chauvinist
chauvinistic chauvinistically chauvinists chciec che cheap cheapen cheapened cheapening cheapens cheaper cheapest
cheaply cheapness cheapo cheapskate cheapskates cheat cheated cheater cheaters cheating cheats cheboksary chec chechen
check checkbook checkbooks checkbox checked checker checkerboard checkerboards checkered checkering checkers checking
checklist checklists checkmate checkmated checkmates checkmating checkoff checkoffs checkout checkouts checkpoint
checkpoints checkroom checkrooms checks checksum checkup checkups cheddar cheek cheekbone cheekbones cheeked cheekier
cheekiest cheekily cheekiness cheeking cheeks cheeky cheep cheeped cheeping cheeps cheer cheered cheerer cheerers
cheerful cheerfuller cheerfullest cheerfully cheerfulness cheerier cheeriest cheerily cheeriness cheering cheerio
cheerios cheerleader cheerleaders cheerless cheerlessly cheerlessness cheers cheery cheese cheeseboard cheeseboards
cheeseburger cheeseburgers cheesecake cheesecakes cheesecloth cheesed cheeseparing cheeses cheesier cheesiest cheesiness
cheesing cheesy cheetah cheetahs chef chefs chelyabinsk chemical chemically chemicals chemicky chemiczny chemin chemise
chemises chemist chemistry chemists chemo chemotherapeutic chemotherapy chemurgy chengde chengdu chengzhong chenille
chennai chenzhou cheonan cheque chequebook chequebooks chequed chequer chequerboard chequerboards chequered chequering
chequers cheques chequing cher chercher cherepovets cherish cherished cherishes cherishing cherkasy chernihiv chernivtsi
cheroot cheroots cherries cherry chert cherub cherubic cherubim cherubs chervil chess chessboard chessboards chessman
chessmen chest chested chesterfield chesterfields chestful chestfuls chestier chestiest chestnut chestnuts chests chesty
cheval chevaliers cheveu cheviot chevron chevrons chew chewed chewer chewers chewier chewiest chewiness chewing chews
chewy chez chi chiamare chiaro chiaroscuro chiave chiba chic chicago chicane chicaneries chicanery chicanes chicer
chicest chichewa chichi chichis chick chickadee chickadees chicken chickened chickenfeed chickenhearted chickening
chickenpox chickens chickenshit chickenshits chickpea chickpeas chicks chickweed chiclayo chicle chicness chicories
chicory chide chided chides chiding chidingly chiedere chief chiefdom chiefer chiefest chiefly chiefs chieftain
chieftains chieftainship chieftainships chien chiesa chifeng chiffon chiffonier chiffoniers chiffre chigger chiggers
chignon chignons chihuahua chihuahuas chilanzar chilblain chilblains child childbearing childbirth childbirths childcare
childhood childhoods childish childishly childishness childless childlessness childlike childminder childminders
childminding childproof childproofed childproofing childproofs children chile chili chilies chill chilled chiller
chillers chillest chilli chillier chillies chilliest chilliness chilling chillingly chillings chillness chills chilly
chilometro chimbote chime chimed chimer chimera chimeras chimeric chimerical chimers chimes chiming chimney chimneys
chimoio chimp chimpanzee chimpanzees chimps chin china chinaware chinchilla chinchillas chine chines chinese chingola
chiniot chinju chink chinked chinking chinks chinless chinned chinning chino chinos chins chinski chinstrap chinstraps
chintz chintzier chintziest chintzy chinwag chinwags chiny chip chipata chipboard chipmunk chipmunks chipolata
chipolatas chipped chipper chippers chippie chippies chipping chippings chippy chips chirography chiropodist
chiropodists chiropody chiropractic chiropractics chiropractor chiropractors chirp chirped chirpier chirpiest chirpily
chirpiness chirping chirps chirpy chirrup chirruped chirruping chirrups chis chisel chiseled chiseler chiselers
chiseling chiselled chiseller chisellers chiselling chisels chisinau chissa chit chita chitchat chitchats chitchatted
chitchatting chitin chitinous chitosan chits chitterlings chitungwiza chiudere chivalrous chivalrously chivalrousness
chivalry chive chives chivied chivies chivy chivying chizhou chlad chladny chlamydia chlamydiae chlamydias chlap chlapec
chlapik chleb chlop chlopak chlopiec chloral chlordane chloride chlorides chlorinate chlorinated chlorinates
chlorinating chlorination chlorine chlorofluorocarbon chlorofluorocarbons chloroform chloroformed chloroforming
chloroforms chlorophyll chloroplast chloroplasts chmura choc chociaz chock chockablock chocked chocking chocks
chocoholic chocoholics chocolade chocolate chocolates chocolatey chocolaty chocs chod chodba chodit chodnik chodzic
choice choicer choices choicest choir choirboy choirboys choirmaster choirmasters choirs choisir choix choke
chokecherries chokecherry choked choker chokers chokes choking cholecystectomy cholecystitis choler cholera choleric
cholesterol cholula chomp chomped chomping chomps chongjin chongming chongqing chongzuo choose chooser choosers chooses
choosier choosiest choosiness choosing choosy chop chophouse chophouses chopped chopper choppered choppering choppers
choppier choppiest choppily choppiness chopping choppy chops chopstick chopsticks choral chorale chorales chorally
chorals chord chordal chordate chordates chords chore chorea choreograph choreographed choreographer choreographers
choreographic choreographically choreographing choreographs choreography chores chorister choristers choroba choroid
choroids chortle chortled chortler chortlers chortles chortling chorus chorused choruses chorusing chory chose chosen
chov chovani chovat chow chowder chowders chowed chowing chows chram chraneny chranit chrism christchurch christen
christened christening christenings christens christology chromatic chromatically chromatin chromatography chrome
chromed chromes chroming chromium chromosomal chromosome chromosomes chronic chronically chronicle chronicled chronicler
chroniclers chronicles chronicling chronograph chronographs chronological chronologically chronologies chronologist
chronologists chronology chronometer chronometers chrysalis chrysalises chrysanthemum chrysanthemums chrystus
chrzescijanski chrzescijanstwo chtit chub chubbier chubbiest chubbiness chubby chubs chuck chucked chuckhole chuckholes
chucking chuckle chuckled chuckles chuckling chucks chudak chudy chuffed chug chugged chugging chugs chukka chukkas chum
chummed chummier chummiest chummily chumminess chumming chummy chump chumps chums chuncheon chunder chundered chundering
chunders chunian chunk chunked chunkier chunkiest chunkiness chunking chunks chunky chunter chuntered chuntering
chunters church church_slavic churches churchgoer churchgoers churchgoing churchman churchmen churchwarden churchwardens
churchwoman churchwomen churchyard churchyards churl churlish churlishly churlishness churls churn churned churner
churners churning churns chut chute chutes chutnat chutney chutneys chutzpah chuvash chuxiong chuze chuzhou chvet chvile
chvilka chwila chyba chybet chybit chyme chyron chyrons chystat chytat chytit chytnout chytry ci ciabatta ciabattas
ciagle ciagnac cialo ciao ciaos ciascuno ciasto ciaza cibinong cibule cicada cicadas cicatrices cicatrix cicerone
cicerones ciceroni cichy cider ciders ciecz ciekawy ciel cielo ciemnosc ciemny cien ciencia cienki ciento cieplo cieply
cierpiec cierpienie cierta cierto ciezar ciezki cigar cigareta cigarette cigarettes cigarillo cigarillos cigars cihla
cil cilacap cilantro cilegon cileungsir cili cilia cilium cilovy cimahi cin cina cinch cinched cinches cinching cinchona
cinchonas cincinnati cinco cincture cinctures cinder cindered cindering cinders cine cinema cinemas cinematic
cinematographer cinematographers cinematographic cinematography cinit cinnabar cinnamon cinnost cinq cinquante cinsky
cio cioe ciotka cipher ciphered ciphering ciphers circa circadian circle circled circles circlet circlets circling
circonstance circuit circuital circuited circuiting circuitous circuitously circuitousness circuitry circuits circuity
circular circularise circularised circularises circularising circularity circularize circularized circularizes
circularizing circularly circulars circulate circulated circulates circulating circulation circulations circulatory
circumcise circumcised circumcises circumcising circumcision circumcisions circumference circumferences circumferential
circumflex circumflexes circumlocution circumlocutions circumlocutory circumnavigate circumnavigated circumnavigates
circumnavigating circumnavigation circumnavigations circumpolar circumscribe circumscribed circumscribes circumscribing
circumscription circumscriptions circumspect circumspection circumspectly circumstance circumstanced circumstances
circumstancing circumstantial circumstantially circumvent circumvented circumventing circumvention circumvents circus
circuses cirebon cirkel cirkev cirkevni cirque cirques cirrhosis cirrhotic cirrhotics cirri cirrus cis cisar cisarsky
cisgender cislo cist ciste cistern cisterns cistota cisty cisza cit citadel citadels citation citations cite cited cites
cities citified citing citit citizen citizenry citizens citizenship citlivy citovat citric citron citronella citrons
citrus citruses citta cittadino city citywide ciudad civet civets civic civically civics civil civile civilian civilians
civilisation civilisations civilise civilised civilises civilising civilities civility civilizace civilization
civilizations civilize civilized civilizes civilizing civilly civilta civvies cixi cizi cizina cizinec clack clacked
clacking clacks clad cladding clade claim claimable claimant claimants claimed claimer claimers claiming claims clair
clairvoyance clairvoyant clairvoyants clam clambake clambakes clamber clambered clamberer clamberers clambering clambers
clammed clammier clammiest clammily clamminess clamming clammy clamor clamored clamoring clamorous clamors clamour
clamoured clamouring clamours clamp clampdown clampdowns clamped clamping clamps clams clan clandestine clandestinely
clanek clang clanged clanger clangers clanging clangor clangorous clangorously clangour clangs clank clanked clanking
clanks clannish clannishness clans clansman clansmen clanswoman clanswomen clap clapboard clapboarded clapboarding
clapboards clapped clapper clapperboard clapperboards clappers clapping claps claptrap claque claques claret clarets
clarification clarifications clarified clarifies clarify clarifying clarinet clarinetist clarinetists clarinets
clarinettist clarinettists clarion clarioned clarioning clarions clarity claro clase clash clashed clashes clashing
clasp clasped clasping clasps class classe classed classes classic classical classically classicism classicist
classicists classics classier classiest classifiable classification classifications classified classifieds classifier
classifiers classifies classify classifying classiness classing classism classless classlessness classmate classmates
classroom classrooms classwork classy clatter clattered clattering clatters clausal clause clauses claustrophobia
claustrophobic clavichord clavichords clavicle clavicles clavier claviers claw clawed clawing claws clay clayey clayier
clayiest clean cleanable cleaned cleaner cleaners cleanest cleaning cleanings cleanlier cleanliest cleanliness cleanly
cleanness cleans cleanse cleansed cleanser cleansers cleanses cleansing cleanup cleanups clear clearance clearances
cleared clearer clearest clearheaded clearing clearinghouse clearinghouses clearings clearly clearness clears clearway
clearways cleat cleats cleavage cleavages cleave cleaved cleaver cleavers cleaves cleaving clef clefs cleft clefts
clematis clematises clemency clement clementines clemently clen clench clenched clenches clenching clensky clerestories
clerestory clergies clergy clergyman clergymen clergywoman clergywomen cleric clerical clericalism clerically clerics
clerk clerked clerking clerks clerkship cleveland clever cleverer cleverest cleverly cleverness clevis clevises clew
clewed clewing clews cliche cliched cliches click clickable clickbait clicked clicker clickers clicking clicks client
clientele clienteles clients cliff cliffhanger cliffhangers cliffhanging cliffs clifftop clifftops climacteric climactic
climate climates climatic climatically climatologist climatologists climatology climax climaxed climaxes climaxing climb
climbable climbed climber climbers climbing climbs clime climes clinch clinched clincher clinchers clinches clinching
cling clingers clingfilm clingier clingiest clinging clings clingy clinic clinical clinically clinician clinicians
clinics clink clinked clinker clinkers clinking clinks cliometric cliometrician cliometricians cliometrics clip
clipboard clipboards clipped clipper clippers clipping clippings clips clique cliques cliquey cliquish cliquishly
cliquishness clit clitoral clitorides clitoris clitorises clits cloaca cloacae cloak cloaked cloaking cloakroom
cloakrooms cloaks clobber clobbered clobbering clobbers cloche cloches clock clocked clocking clocks clockwise clockwork
clockworks clod cloddish clodhopper clodhoppers clods clog clogged clogging clogs cloisonne cloister cloistered
cloistering cloisters cloistral clomp clomped clomping clomps clonal clone cloned clones clonidine cloning clonk clonked
clonking clonks clop clopped clopping clops close closed closefisted closely closemouthed closeness closeout closeouts
closer closes closest closet closeted closeting closets closeup closeups closing closings closure closures clot cloth
clothe clothed clothes clotheshorse clotheshorses clothesline clotheslines clothespin clothespins clothier clothiers
clothing cloths clots clotted clotting cloture clotures cloud cloudburst cloudbursts clouded cloudier cloudiest
cloudiness clouding cloudless clouds cloudy clout clouted clouting clouts clove clovek cloven clover cloverleaf
cloverleafs cloverleaves clovers cloves clown clowned clowning clownish clownishly clownishness clowns cloy cloyed
cloying cloyingly cloys club clubbable clubbed clubber clubbers clubbing clubfeet clubfoot clubfooted clubhouse
clubhouses clubland clubs cluck clucked clucking clucks clue clued clueless clues cluing clump clumped clumpier
clumpiest clumping clumps clumpy clumsier clumsiest clumsily clumsiness clumsy clun clung clunk clunked clunker clunkers
clunkier clunkiest clunking clunks clunky cluster clustered clustering clusters clutch clutched clutches clutching
clutter cluttered cluttering clutters cm cmentarz cnidarian cnidarians co coacalco coach coached coaches coaching
coachload coachloads coachman coachmen coachwork coadjutor coadjutors coagulant coagulants coagulate coagulated
coagulates coagulating coagulation coagulator coagulators coal coaled coalesce coalesced coalescence coalescent
coalesces coalescing coalface coalfaces coalfield coalfields coaling coalition coalitionist coalitionists coalitions
coalmine coalmines coals coarse coarsely coarsen coarsened coarseness coarsening coarsens coarser coarsest coast coastal
coasted coaster coasters coastguard coastguards coasting coastline coastlines coasts coat coated coating coatings
coatroom coatrooms coats coattail coattails coatzacoalcos coauthor coauthored coauthoring coauthors coax coaxed coaxer
coaxers coaxes coaxial coaxing coaxingly cob cobalt cobber cobbers cobble cobbled cobbler cobblers cobbles cobblestone
cobblestones cobbling cobnut cobnuts cobra cobras cobs cobweb cobwebbed cobwebbier cobwebbiest cobwebby cobwebs coby
cocaine cocci coccis coccus coccyges coccyx cochabamba cochineal cochlea cochleae cochlear cochleas cock cockade
cockades cockamamie cockatiel cockatiels cockatoo cockatoos cockatrice cockatrices cockchafer cockchafers cockcrow
cockcrows cocked cockerel cockerels cockeyed cockfight cockfighting cockfights cockier cockiest cockily cockiness
cocking cockle cockles cockleshell cockleshells cockney cockneys cockpit cockpits cockroach cockroaches cocks cockscomb
cockscombs cocksucker cocksuckers cocksure cocktail cocktails cocky cocoa cocoas coconut coconuts cocoon cocooned
cocooning cocoons cocos cod coda codas codded codding coddle coddled coddles coddling code coded codeine codependency
codependent codependents coders codes codex codfish codfishes codger codgers codices codicil codicils codification
codifications codified codifier codifiers codifies codify codifying coding codon codons codpiece codpieces cods
codswallop coed coeds coeducation coeducational coefficient coefficients coelenterate coelenterates coenobite coenobites
coenobitic coenzyme coequal coequally coequals coerce coerced coercer coercers coerces coercing coercion coercive coeur
coeval coevally coevals coexist coexisted coexistence coexistent coexisting coexists coextensive coffee coffeecake
coffeecakes coffeehouse coffeehouses coffeemaker coffeemakers coffeepot coffeepots coffees coffer cofferdam cofferdams
coffers coffin coffined coffining coffins cog cogency cogent cogently cogitate cogitated cogitates cogitating cogitation
cogitations cogitative cogitator cogitators cognac cognacs cognate cognates cognisable cognisance cognisant cognition
cognitional cognitive cognitively cognizable cognizance cognizant cognomen cognomens cognoscente cognoscenti cogs
cogwheel cogwheels cohabit cohabitant cohabitants cohabitation cohabited cohabiting cohabits coheir coheirs cohere
cohered coherence coherency coherent coherently coheres cohering cohesion cohesive cohesively cohesiveness coho cohort
cohorts cohos coif coiffed coiffing coiffure coiffured coiffures coiffuring coifs coil coiled coiling coils coimbatore
coin coinage coinages coincide coincided coincidence coincidences coincident coincidental coincidentally coincides
coinciding coined coiner coiners coining coins coinsurance coir coital coitus coke coked cokes coking cokolada cokoli
cola colander colanders colas cold coldblooded colder coldest coldly coldness colds colere coleslaw coleus coleuses
coleys colic colicky coliseum coliseums colitis collaborate collaborated collaborates collaborating collaboration
collaborationist collaborations collaborative collaboratively collaborator collaborators collage collagen collages
collapse collapsed collapses collapsible collapsing collar collarbone collarbones collards collared collaring collarless
collars collate collated collateral collateralise collateralize collaterally collates collating collation collations
collator collators colleague colleagues collect collectable collectables collected collectedly collectible collectibles
collecting collection collections collective collectively collectives collectivisation collectivise collectivised
collectivises collectivising collectivism collectivist collectivists collectivization collectivize collectivized
collectivizes collectivizing collector collectors collects colleen colleens college colleges collegiality collegian
collegians collegiate collide collided collider colliders collides colliding collie collier collieries colliers colliery
collies collina colline collision collisions collo collocate collocated collocates collocating collocation collocations
colloid colloidal colloids colloquial colloquialism colloquialisms colloquially colloquies colloquium colloquiums
colloquy collude colluded colludes colluding collusion collusive cologne colognes colombia colombo colon colonel
colonelcy colonels colones colonial colonialism colonialist colonialists colonially colonials colonies colonisation
colonise colonised coloniser colonisers colonises colonising colonist colonists colonization colonize colonized
colonizer colonizers colonizes colonizing colonnade colonnaded colonnades colonoscopies colonoscopy colons colony
colophon colophons color colorado colorant colorants coloration coloratura coloraturas colorblind colorblindness colore
colored coloreds colorfast colorfastness colorful colorfully colorfulness coloring colorist colorists colorization
colorize colorized colorizes colorizing colorless colorlessly colorlessness coloro colors colorway colorways colossal
colossally colossi colossus colostomies colostomy colostrum colour colourant colourants colouration colourblind
colourblindness coloured coloureds colourfast colourfastness colourful colourfully colourfulness colouring colourisation
colourise colourised colourises colourising colourist colourists colourless colourlessly colourlessness colours
colourway colourways colpa colpire colpo cols colt coltish colts columbine columbines columbus column columnar columned
columnist columnists columns coma comaker comakers comas comatose comb combat combatant combatants combated combating
combative combativeness combats combed combers combien combination combinations combine combined combiner combiners
combines combing combings combining combo combos combs combust combusted combustibility combustible combustibles
combusting combustion combustive combusts come comeback comebacks comedian comedians comedic comedienne comediennes
comedies comedown comedowns comedy comelier comeliest comeliness comely comenzo comer comercio comers comes comestible
comestibles comet comets comeuppance comeuppances comfier comfiest comfit comfits comfort comfortabel comfortable
comfortableness comfortably comforted comforter comforters comforting comfortingly comfortless comforts comfy comic
comical comicality comically comics comilla cominciare coming comings comision comity comma command commandant
commandants commanded commandeer commandeered commandeering commandeers commander commanders commanding commandment
commandments commando commandos commands commas comme commemorate commemorated commemorates commemorating commemoration
commemorations commemorative commemorator commemorators commence commenced commencement commencements commencer
commences commencing commend commendable commendably commendation commendations commendatory commended commending
commends commensurable commensurate commensurately comment commentaries commentary commentate commentated commentates
commentating commentator commentators commented commenting comments commerce commercial commercialisation commercialise
commercialised commercialises commercialising commercialism commercialization commercialize commercialized
commercializes commercializing commercially commercials commercio commie commies commingle commingled commingles
commingling commiserate commiserated commiserates commiserating commiseration commiserations commiserative commissar
commissariat commissariats commissaries commissars commissary commission commissionaire commissionaires commissione
commissioned commissioner commissioners commissioning commissions commit commitment commitments commits committal
committals committed committee committeeman committeemen committees committeewoman committeewomen committer committers
committing commode commodes commodification commodious commodiously commodities commodity commodore commodores common
commonalities commonality commonalty commoner commoners commonest commonly commonness commonplace commonplaces commons
commonsense commonweal commonwealth commonwealths commotion commotions commun communal communally commune communed
communes communicability communicable communicably communicant communicants communicate communicated communicates
communicating communication communications communicative communicator communicators communing communion communions
communique communiques communism communist communistic communists communities community commutable commutation
commutations commutative commutativity commutator commutators commute commuted commuter commuters commutes commuting
como comodo comorbidity comoros compact compacted compacter compactest compacting compaction compactly compactness
compactor compactors compacts compagnia compagnie compagno compagnon compania companies companion companionable
companionably companions companionship companionway companionways company comparability comparable comparably
comparative comparatively comparatives compare compared compares comparing comparison comparisons compartment
compartmental compartmentalisation compartmentalise compartmentalised compartmentalises compartmentalising
compartmentalization compartmentalize compartmentalized compartmentalizes compartmentalizing compartments compass
compassed compasses compassing compassion compassionate compassionately compatibility compatible compatibles compatibly
compatriot compatriots comped compeer compeers compel compelled compelling compellingly compels compendious compendium
compendiums compensate compensated compensates compensating compensation compensations compensatory compered comperes
compering compete competed competence competences competencies competency competent competently competes competing
competition competitions competitive competitively competitiveness competitor competitors compiere compilation
compilations compile compiled compiler compilers compiles compiling comping complacence complacency complacent
complacently complain complainant complainants complained complainer complainers complaining complains complaint
complaints complaisance complaisant complaisantly complected compleet complement complementary complemented
complementing complements complet completamente complete completed completely completement completeness completer
completes completest completing completion completions complex complexes complexion complexional complexioned
complexions complexities complexity complexly compliance compliant compliantly complicate complicated complicatedly
complicates complicating complication complications complicit complicity complied complies compliment complimentary
complimented complimenting compliments comply complying component components comporre comport comported comporting
comportment comports compose composed composedly composer composers composes composing composite composited compositely
composites compositing composition compositional compositions compositor compositors compost composted composting
composts composure compote compotes compound compoundable compounded compounding compounds comprare comprehend
comprehended comprehending comprehends comprehensibility comprehensible comprehensibly comprehension comprehensions
comprehensive comprehensively comprehensiveness comprehensives comprendere comprendre compress compressed compresses
compressible compressing compression compressive compressor compressors comprise comprised comprises comprising
compromise compromised compromises compromising comps compte compter comptroller comptrollers compulsion compulsions
compulsive compulsively compulsiveness compulsories compulsorily compulsory compunction compunctions computation
computational computationally computations compute computed computer computerate computerisation computerise
computerised computerises computerising computerization computerize computerized computerizes computerizing computers
computes computing comrade comradely comrades comradeship comun comune comunicacion comunicazione comunidad comunque con
conakry concatenate concatenated concatenates concatenating concatenation concatenations concave concavely concaveness
concavities concavity conceal concealable concealed concealer concealers concealing concealment conceals concede
conceded concedere concedes conceding conceit conceited conceitedly conceitedness conceits conceivable conceivably
conceive conceived conceives conceiving concentrate concentrated concentrates concentrating concentration concentrations
concentric concentrically concept conception conceptional conceptions concepto concepts conceptual conceptualisation
conceptualisations conceptualise conceptualised conceptualises conceptualising conceptualization conceptualizations
conceptualize conceptualized conceptualizes conceptualizing conceptually concern concerned concernedly concerning
concerns concert concerted concertedly concertgoer concertgoers concertina concertinaed concertinaing concertinas
concerting concertise concertised concertises concertising concertize concertized concertizes concertizing concertmaster
concertmasters concerto concertos concerts concession concessionaire concessionaires concessional concessionary
concessions concetto conch conchie conchies conchs conciencia concierge concierges conciliate conciliated conciliates
conciliating conciliation conciliator conciliators conciliatory concise concisely conciseness conciser concisest
concision conclave conclaves conclude concluded concludere concludes concluding conclure conclusion conclusions
conclusive conclusively conclusiveness concoct concocted concocting concoction concoctions concocts concomitant
concomitantly concomitants concord concordance concordances concordant concordat concordats concourse concourses
concrete concreted concretely concreteness concretes concreting concretion concretions concubinage concubine concubines
concupiscence concupiscent concur concurred concurrence concurrences concurrency concurrent concurrently concurring
concurs concuss concussed concusses concussing concussion concussions concussive condamner condemn condemnation
condemnations condemnatory condemned condemner condemners condemning condemns condensate condensates condensation
condensations condense condensed condenser condensers condenses condensing condescend condescended condescending
condescendingly condescends condescension condiciones condign condiment condiments conditie condition conditional
conditionality conditionally conditionals conditioned conditioner conditioners conditioning conditions condizione condo
condole condoled condolence condolences condoles condoling condom condominium condominiums condoms condone condoned
condones condoning condor condors condos conduce conduced conduces conducing conducive conduct conductance conducted
conductibility conductible conducting conduction conductive conductivity conductor conductors conductress conductresses
conducts conduire conduit conduits condurre cone coned cones coneys confab confabbed confabbing confabs confabulate
confabulated confabulates confabulating confabulation confabulations confection confectioner confectioneries
confectioners confectionery confections confederacies confederacy confederate confederated confederates confederating
confederation confederations confer conferee conferees conference conferences conferencing conferment conferments
conferrable conferral conferred conferrer conferrers conferring confers confess confessare confessed confessedly
confesses confessing confession confessional confessionals confessions confessor confessors confetti confiance confidant
confidante confidantes confidants confide confided confidence confidences confident confidential confidentiality
confidentially confidently confider confiders confides confiding confidingly confier configurable configuration
configurations configure configured configures configuring confine confined confinement confinements confines confining
confirm confirmation confirmations confirmatory confirmed confirming confirms confiscate confiscated confiscates
confiscating confiscation confiscations confiscator confiscators confiscatory conflagration conflagrations conflate
conflated conflates conflating conflation conflations conflict conflicted conflicting conflicts confluence confluences
confluent confondre conform conformable conformal conformance conformation conformations conformed conformer conformers
conforming conformism conformist conformists conformity conforms confound confounded confounding confounds
confraternities confraternity confrere confreres confront confrontation confrontational confrontations confronted
confronting confronto confronts confuse confused confusedly confuses confusing confusingly confusion confusions
confutation confute confuted confutes confuting conga congaed congaing congas congeal congealed congealing congealment
congeals congenial congeniality congenially congenital congenitally congeries congers congest congested congesting
congestion congestive congests conglomerate conglomerated conglomerates conglomerating conglomeration conglomerations
congrats congratulate congratulated congratulates congratulating congratulation congratulations congratulatory
congregant congregants congregate congregated congregates congregating congregation congregational congregationalism
congregationalist congregationalists congregations congreso congress congresses congressional congressman congressmen
congresso congresspeople congressperson congresspersons congresswoman congresswomen congruence congruent congruently
congruities congruity congruous conic conical conically conics conifer coniferous conifers coning conjectural conjecture
conjectured conjectures conjecturing conjoin conjoined conjoiner conjoiners conjoining conjoins conjoint conjointly
conjugal conjugally conjugate conjugated conjugates conjugating conjugation conjugations conjunct conjunction
conjunctions conjunctiva conjunctivas conjunctive conjunctives conjunctivitis conjuncts conjuncture conjunctures
conjunto conjuration conjurations conjure conjured conjurer conjurers conjures conjuring conk conked conker conkers
conking conks conman connaissance connaitre connect connectable connected connecticut connecting connection connections
connective connectives connectivity connector connectors connects conned conning conniption conniptions connivance
connive connived conniver connivers connives conniving connoisseur connoisseurs connotation connotations connotative
connote connoted connotes connoting connubial conocer conocimiento conoscenza conoscere conquer conquerable conquered
conquering conqueror conquerors conquers conquest conquests conquistador conquistadors cons consanguineous consanguinity
conscience conscienceless consciences conscientious conscientiously conscientiousness conscious consciously
consciousness consciousnesses conscript conscripted conscripting conscription conscripts consecrate consecrated
consecrates consecrating consecration consecrations consecuencia consecutive consecutively conseguenza conseguir conseil
consejo consensual consensus consensuses consent consented consenting consentir consentire consents consequence
consequences consequent consequential consequentially consequently conservancies conservancy conservare conservation
conservationism conservationist conservationists conservatism conservative conservatively conservatives conservatoire
conservatoires conservator conservatories conservators conservatory conserve conserved conserves conserving consider
considera considerable considerably considerare considerate considerately considerateness consideration considerations
considered considerer considering considers consiglio consign consigned consignee consignees consigning consignment
consignments consignor consignors consigns consist consisted consistence consistences consistencies consistency
consistent consistently consisting consistories consistory consists consolable consolation consolations consolatory
console consoled consoles consolidate consolidated consolidates consolidating consolidation consolidations consolidator
consolidators consoling consolingly consomme consonance consonances consonant consonantly consonants consort consorted
consortia consorting consortium consorts conspectus conspectuses conspicuous conspicuously conspicuousness conspiracies
conspiracy conspirator conspiratorial conspiratorially conspirators conspire conspired conspires conspiring constable
constables constabularies constabulary constancy constant constanta constantine constantly constants constellation
constellations consternation constipate constipated constipates constipating constipation constitucion constituencies
constituency constituent constituents constitute constituted constitutes constituting constitution constitutional
constitutionalism constitutionality constitutionally constitutionals constitutions constitutive constrain constrained
constraining constrains constraint constraints constrict constricted constricting constriction constrictions
constrictive constrictor constrictors constricts construable construccion construct constructed constructing
construction constructional constructionist constructionists constructions constructive constructively constructiveness
constructor constructors constructs construe construed construes construing construire consubstantiation consul consular
consulate consulates consuls consulship consult consultancies consultancy consultant consultants consultation
consultations consultative consulted consulter consulting consults consumable consumables consume consumed consumer
consumerism consumerist consumerists consumers consumes consuming consummate consummated consummately consummates
consummating consummation consummations consumo consumption consumptive consumptives contact contactable contacted
contacting contactless contacts contadino contagem contagion contagions contagious contagiously contagiousness contain
containable contained container containerisation containerise containerised containerises containerising
containerization containerize containerized containerizes containerizing containers containing containment contains
contaminant contaminants contaminate contaminated contaminates contaminating contamination contaminator contaminators
contare contatto contemn contemned contemning contemns contemplate contemplated contemplates contemplating contemplation
contemplative contemplatively contemplatives contemporaneity contemporaneous contemporaneously contemporaries
contemporary contempt contemptible contemptibly contemptuous contemptuously contemptuousness contend contended contender
contenders contending contends contenere contenido contenir content contented contentedly contentedness contenter
contenting contention contentions contentious contentiously contentiousness contently contentment contento contents
conterminous conterminously contest contestable contestant contestants contested contesting contests context contexts
contextual contextualisation contextualise contextualised contextualises contextualising contextualization contextualize
contextualized contextualizes contextualizing contextually contiguity contiguous contiguously continence continent
continental continentals continents contingencies contingency contingent contingently contingents continua continual
continually continuance continuances continuare continuation continuations continue continued continuer continues
continuing continuities continuity continuo continuous continuously continuum conto contort contorted contorting
contortion contortionist contortionists contortions contorts contour contoured contouring contours contra contraband
contrabassoon contrabassoons contraception contraceptive contraceptives contract contracted contractible contractile
contractility contracting contraction contractions contractor contractors contracts contractual contractually contradict
contradicted contradicting contradiction contradictions contradictory contradicts contradistinction contradistinctions
contraflow contraflows contrail contrails contraindicate contraindicated contraindicates contraindicating
contraindication contraindications contraire contralto contraltos contraption contraptions contrapuntal contrapuntally
contrarian contrarianism contrarians contraries contrariety contrarily contrariness contrario contrariwise contrary
contrast contrasted contrasting contrasts contravene contravened contravenes contravening contravention contraventions
contre contretemps contribute contributed contributes contributing contribution contributions contributor contributors
contributory contrite contritely contriteness contrition contrivance contrivances contrive contrived contriver
contrivers contrives contriving contro control controle controllable controlled controller controllers controlling
controllo controls controversial controversially controversies controversy controvert controverted controvertible
controverting controverts contumacious contumaciously contumacy contumelies contumelious contumely contuse contused
contuses contusing contusion contusions conundrum conundrums conurbation conurbations convalesce convalesced
convalescence convalescences convalescent convalescents convalesces convalescing convection convectional convective
convector convectors convene convened convener conveners convenes convenience conveniences convenient conveniently
convening convenir convent conventicle conventicles convention conventional conventionalise conventionalised
conventionalises conventionalising conventionality conventionalize conventionalized conventionalizes conventionalizing
conventionally conventioneer conventioneers conventions convents converge converged convergence convergences convergent
converges converging conversant conversation conversational conversationalist conversationalists conversationally
conversations converse conversed conversely converses conversing conversion conversions convert converted converter
converters convertibility convertible convertibles converting converts convex convexity convexly convey conveyable
conveyance conveyances conveyancing conveyed conveying conveyor conveyors conveys convict convicted convicting
conviction convictions convicts convince convinced convincere convinces convincing convincingly convivial conviviality
convivially convocation convocations convoke convoked convokes convoking convoluted convolution convolutions convoy
convoyed convoying convoys convulse convulsed convulses convulsing convulsion convulsions convulsive convulsively cony
coo cooed cooing cook cookbook cookbooks cooked cooker cookeries cookers cookery cookhouse cookhouses cookie cookies
cooking cookout cookouts cooks cookware cookwares cool coolant coolants cooled cooler coolers coolest coolie coolies
cooling coolly coolness cools coon coons coonskin coonskins coop cooped cooper cooperage cooperate cooperated cooperates
cooperating cooperation cooperative cooperatively cooperativeness cooperatives cooperator cooperators coopered coopering
coopers cooping coops coordinate coordinated coordinately coordinates coordinating coordination coordinator coordinators
coos coot cootie cooties coots cop copacetic copak copay cope coped copenhagen copes copied copier copiers copies
copilot copilots coping copings copious copiously copiousness copped copper copperhead copperheads copperplate coppers
coppery copping copra coprire cops copse copses copter copters copula copulas copulate copulated copulates copulating
copulation copulative copulatives copy copybook copybooks copycat copycats copycatted copycatting copying copyist
copyists copyright copyrighted copyrighting copyrights copywriter copywriters coquetries coquetry coquette coquetted
coquettes coquetting coquettish coquettishly coracle coracles coraggio coral corals coraz corazon corbel corbels cord
cordage corde corded cordial cordiality cordially cordials cordillera cordilleras cording cordite cordless cordoba
cordon cordoned cordoning cordons cordovan cords corduroy corduroys core cored coreligionist coreligionists corer corers
cores corespondent corespondents corgi corgis coriander coring cork corka corkage corked corkers corking corks corkscrew
corkscrewed corkscrewing corkscrews corm cormorant cormorants corms corn cornball cornballs cornbread corncob corncobs
corncrake corncrakes cornea corneal corneas corned corner cornered cornering corners cornerstone cornerstones cornet
cornets cornfield cornfields cornflakes cornflour cornflower cornflowers cornice cornices cornier corniest cornily
corniness corning cornish cornmeal cornrow cornrowed cornrowing cornrows corns cornstalk cornstalks cornstarch
cornucopia cornucopias corny corolla corollaries corollary corollas corona coronal coronals coronaries coronary coronas
coronation coronations coronavirus coronaviruses coroner coroners coronet coronets corpo corpora corporal corporals
corporate corporately corporation corporations corporatism corporeal corporeality corporeally corps corpse corpses
corpsman corpsmen corpulence corpulent corpus corpuscle corpuscles corpuscular corral corralled corralling corrals
correct correctable corrected correcter correctest correcting correction correctional corrections corrective correctives
correctly correctness corrector corrects correlate correlated correlates correlating correlation correlational
correlations correlative correlatives corrente correre correspond corresponded correspondence correspondences
correspondent correspondents corresponding correspondingly corresponds corridor corridors corrientes corries corroborate
corroborated corroborates corroborating corroboration corroborations corroborative corroborator corroborators
corroboratory corrode corroded corrodes corroding corrosion corrosive corrosively corrosives corrugate corrugated
corrugates corrugating corrugation corrugations corrupt corrupted corrupter corruptest corruptibility corruptible
corrupting corruption corruptions corruptly corruptness corrupts corsa corsage corsages corsair corsairs corset corseted
corseting corsets corsican corso corte cortege corteges cortex cortical cortices cortile cortisol cortisone corum
corundum coruscate coruscated coruscates coruscating coruscation corvette corvettes cos cosa cosas coscienza cosh coshed
coshes coshing cosi cosier cosies cosiest cosign cosignatories cosignatory cosigned cosigner cosigners cosigning cosigns
cosily cosine cosines cosiness cosmetic cosmetically cosmetician cosmeticians cosmetics cosmetologist cosmetologists
cosmetology cosmic cosmically cosmogonies cosmogonist cosmogonists cosmogony cosmological cosmologies cosmologist
cosmologists cosmology cosmonaut cosmonauts cosmopolitan cosmopolitanism cosmopolitans cosmos cosmoses cosplay cosponsor
cosponsored cosponsoring cosponsors cosset cosseted cosseting cossets cossetted cossetting cost costar costarred
costarring costars costed costing costings costituire costlier costliest costliness costly costringere costruire
costruzione costs costume costumed costumer costumers costumes costumier costumiers costuming costumire cosy cot
cotabato cotangent cotangents cote coterie coteries coterminous cotes cotia cotillion cotillions cotonou cots cottage
cottager cottagers cottages cottaging cottar cottars cotter cotters cotton cottoned cottoning cottonmouth cottonmouths
cottons cottonseed cottonseeds cottontail cottontails cottonwood cottonwoods cottony cotyledon cotyledons cou couch
couche couched coucher couches couchette couchettes couching cougar cougars cough coughed coughing coughs could coulee
coulees couler couleur coulis coulomb coulombs council councillor councillors councilman councilmen councilor councilors
councilperson councilpersons councils councilwoman councilwomen counsel counseled counseling counselings counselled
counselling counsellor counsellors counselor counselors counsels count countable countably countdown countdowns counted
countenance countenanced countenances countenancing counter counteract counteracted counteracting counteraction
counteractions counteractive counteracts counterargument counterarguments counterattack counterattacked counterattacking
counterattacks counterbalance counterbalanced counterbalances counterbalancing counterblast counterblasts counterclaim
counterclaimed counterclaiming counterclaims counterclockwise counterculture countercultures countered counterespionage
counterexample counterexamples counterfactual counterfeit counterfeited counterfeiter counterfeiters counterfeiting
counterfeits counterfoil counterfoils countering counterinsurgencies counterinsurgency counterintelligence counterman
countermand countermanded countermanding countermands countermeasure countermeasures countermelodies countermelody
countermen countermove countermoves counteroffensive counteroffensives counteroffer counteroffers counterpane
counterpanes counterpart counterparts counterpetition counterpoint counterpointed counterpointing counterpoints
counterpoise counterpoised counterpoises counterpoising counterproductive counterrevolution counterrevolutionaries
counterrevolutionary counterrevolutions counters countersign countersignature countersignatures countersigned
countersigning countersigns countersink countersinking countersinks counterspies counterspy counterstroke counterstrokes
countersunk countertenor countertenors countervail countervailed countervailing countervails counterweight
counterweights countess countesses counties counting countless countries countrified country countryman countrymen
countryside countrysides countrywide countrywoman countrywomen counts county countywide coup coupe couper coupes couple
coupled couples couplet couplets coupling couplings coupon coupons coups cour courage courageous courageously
courageousness courant courgette courgettes courier couriered couriering couriers courir cours course coursebook
coursebooks coursed courser coursers courses coursework coursing court courted courteous courteously courteousness
courtesan courtesans courtesies courtesy courthouse courthouses courtier courtiers courting courtlier courtliest
courtliness courtly courtroom courtrooms courts courtship courtships courtyard courtyards couscous cousin cousins couter
couturiers couvrir covalent covariance covariant cove coven covenant covenanted covenanting covenants covens coventry
cover coverage coverall coveralls covered covering coverings coverlet coverlets covers covert covertly covertness
coverts coves covet coveted coveting covetous covetously covetousness covets covey coveys cow coward cowardice
cowardliness cowardly cowards cowbell cowbells cowbird cowbirds cowboy cowboys cowcatcher cowcatchers cowed cower
cowered cowering cowers cowgirl cowgirls cowhand cowhands cowherds cowhide cowhides cowing cowl cowlick cowlicks cowling
cowlings cowls cowmen coworker coworkers cowpat cowpats cowpoke cowpokes cowpox cowpuncher cowpunchers cowrie cowries
cows cowshed cowsheds cowslip cowslips cox coxcomb coxcombs coxed coxes coxing coxswain coxswains coy coyer coyest coyly
coyness coyoacan coyote coyotes coypu coypus coz cozen cozenage cozened cozening cozens cozier cozies coziest cozily
coziness cozy cr crab crabbed crabber crabbers crabbier crabbiest crabbily crabbiness crabbing crabby crabgrass crablike
crabs crabwise crack crackdown crackdowns cracked cracker crackerjack crackerjacks crackers crackhead crackheads
cracking crackle crackled crackles crackling cracklings crackly crackpot crackpots cracks crackup crackups cradle
cradled cradles cradling craft crafted craftier craftiest craftily craftiness crafting crafts craftsman craftsmanship
craftsmen craftspeople craftswoman craftswomen crafty crag craggier craggiest cragginess craggy crags craindre crainte
cram crammed crammer crammers cramming cramp cramped cramping crampon crampons cramps crams cranberries cranberry crane
craned cranes cranial craning cranium craniums crank crankcase crankcases cranked crankier crankiest crankily crankiness
cranking cranks crankshaft crankshafts cranky crannied crannies cranny crap crape crapes crapped crapper crappers
crappie crappier crappies crappiest crapping crappy craps crapshooter crapshooters crash crashed crashes crashing crass
crasser crassest crassly crassness crate crated crater cratered cratering craters crates crating cravat cravats crave
craved craven cravenly cravenness cravens craves craving cravings craw crawdad crawdads crawl crawled crawler crawlers
crawlier crawlies crawliest crawling crawls crawlspace crawlspaces crawly craws crayfish crayfishes crayon crayoned
crayoning crayons craze crazed crazes crazier crazies craziest crazily craziness crazing crazy creacion creak creaked
creakier creakiest creakily creakiness creaking creaks creaky cream creamed creamer creameries creamers creamery
creamier creamiest creamily creaminess creaming creams creamy creare crease creased creases creasing create created
creates creating creation creationism creationist creationists creations creative creatively creativeness creatives
creativity creator creators creature creatures creche creches crecimiento cred credence credential credentialed
credentialing credentials credenza credenzas credere credibility credible credibly credit creditable creditably credited
crediting creditor creditors credits creditworthiness creditworthy credo credos credulity credulous credulously
credulousness cree creed creeds creek creeks creel creels creep creeper creepers creepier creepiest creepily creepiness
creeping creeps creepy creer cremains cremate cremated cremates cremating cremation cremations crematoria crematories
crematorium crematoriums crematory creme cremes crenelate crenelated crenelates crenelating crenelation crenelations
crenellate crenellated crenellates crenellating crenellation crenellations creo creole creoles creosote creosoted
creosotes creosoting crepe crepes crept crepuscular crescendo crescendos crescent crescents crescere cress crest crested
crestfallen cresting crestless crests cretaceous cretin cretinism cretinous cretins cretonne creuser crevasse crevasses
crevice crevices crew crewed crewel crewelwork crewing crewman crewmen crews cri crib cribbage cribbed cribber cribbers
cribbing cribs crick cricked cricket cricketer cricketers cricketing crickets cricking cricks cried crier criers cries
crikey crime crimes criminal criminalise criminalised criminalises criminalising criminality criminalize criminalized
criminalizes criminalizing criminally criminals criminologist criminologists criminology crimp crimped crimping crimps
crimson crimsoned crimsoning crimsons cringe cringed cringes cringing crinkle crinkled crinkles crinklier crinkliest
crinkling crinkly crinoline crinolines cripes cripple crippled crippler cripplers cripples crippling cripplingly crise
crises crisi crisis crisp crispbread crispbreads crisped crisper crispest crispier crispiest crispiness crisping crisply
crispness crisps crispy crisscross crisscrossed crisscrosses crisscrossing cristiano criteria criterion critic critical
criticality critically criticise criticised criticiser criticisers criticises criticising criticism criticisms criticize
criticized criticizer criticizers criticizes criticizing critics critique critiqued critiques critiquing critter
critters croak croaked croakier croakiest croaking croaks croaky croatia croatian croce crochet crocheted crocheter
crocheters crocheting crochets crock crocked crockery crocks crocodile crocodiles crocus crocuses crofter crofters
crofting crofts croire croiser croissant croissants croix crone crones cronies crony cronyism crook crooked crookeder
crookedest crookedly crookedness crooking crookneck crooknecks crooks croon crooned crooner crooners crooning croons
crop cropland croplands cropped cropper croppers cropping crops croquet croquette croquettes crosier crosiers cross
crossbar crossbars crossbeam crossbeams crossbones crossbow crossbowman crossbowmen crossbows crossbred crossbreed
crossbreeding crossbreeds crosscheck crosschecked crosschecking crosschecks crosscurrent crosscurrents crosscut
crosscuts crosscutting crossed crosser crosses crossest crossfire crossfires crosshatch crosshatched crosshatches
crosshatching crossing crossings crossly crossness crossover crossovers crosspatch crosspatches crosspiece crosspieces
crossroad crossroads crosstown crosswalk crosswalks crosswind crosswinds crosswise crossword crosswords crotch crotches
crotchet crotchets crotchety crouch crouched crouches crouching croup croupier croupiers croupiest croupy crouton
croutons crow crowbar crowbars crowd crowded crowdfund crowdfunded crowdfunding crowdfunds crowding crowds crowed
crowfeet crowfoot crowfoots crowing crown crowned crowning crowns crows crozier croziers crucial crucially crucible
crucibles crucified crucifies crucifix crucifixes crucifixion crucifixions cruciform cruciforms crucify crucifying crud
cruddier cruddiest cruddy crude crudely crudeness cruder crudest crudites crudities crudity cruel crueler cruelest
crueller cruellest cruelly cruelness cruelties cruelty cruet cruets cruise cruised cruiser cruisers cruises cruising
cruller crullers crumb crumbed crumbier crumbiest crumbing crumble crumbled crumbles crumblier crumbliest crumbliness
crumbling crumbly crumbs crumby crummier crummiest crumminess crummy crumpet crumpets crumple crumpled crumples
crumpling crunch crunched cruncher crunches crunchier crunchiest crunchiness crunching crunchy crupper cruppers crusade
crusaded crusader crusaders crusades crusading cruses crush crushed crusher crushers crushes crushing crushingly crust
crustacean crustaceans crustal crusted crustier crustiest crustily crustiness crusting crusts crusty crutch crutches
crux cruxes cry crybabies crybaby crying cryings cryogenic cryogenics cryonics cryosurgery crypt cryptanalysis cryptic
cryptically cryptocurrencies cryptocurrency cryptogram cryptograms cryptographer cryptographers cryptography crypts
crystal crystalline crystallisation crystallise crystallised crystallises crystallising crystallization crystallize
crystallized crystallizes crystallizing crystallographic crystallography crystals cs ctenar cteni ctrnact ctverecni
ctvrt ctvrtek ctvrtina ctvrtleti ctvrty ctyri ctyricet cuadro cual cuales cualquier cuando cuanto cuarto cuatro
cuauhtemoc cub cuba cubbyhole cubbyholes cube cubed cuber cubers cubes cubic cubical cubicle cubicles cubing cubism
cubist cubists cubit cubits cuboid cuboids cubs cucina cuckold cuckolded cuckolding cuckoldry cuckolds cuckoo cuckoos
cucumber cucumbers cucuta cud cuddle cuddled cuddles cuddlier cuddliest cuddling cuddly cudgel cudgeled cudgeling
cudgelings cudgelled cudgelling cudgellings cudgels cuds cue cued cuenca cuenta cuernavaca cuerpo cues cuestion cuff
cuffed cuffing cuffs cui cuiaba cuing cuisine cuisines cuito cukier cukr culiacan culinary cull culled culling culls
culminate culminated culminates culminating culmination culminations culotte culottes culpability culpable culpably
culprit culprits cult cultism cultist cultists cultivable cultivar cultivars cultivatable cultivate cultivated
cultivates cultivating cultivation cultivator cultivators cults cultura cultural culturally culture cultured cultures
culturing culvert culverts cumana cumber cumbered cumbering cumbers cumbersome cumbersomeness cumbrous cumin cummerbund
cummerbunds cumming cums cumulative cumulatively cumuli cumulonimbi cumulonimbus cumulus cuneiform cunnilingus cunning
cunninger cunningest cunningly cunt cunts cuore cup cupboard cupboards cupcake cupcakes cupful cupfuls cupid cupidity
cupids cupola cupolaed cupolas cuppa cuppas cupped cupping cupric cups cur cura curability curable curacao curacies
curacy curare curate curated curates curating curative curatives curator curatorial curators curb curbed curbing curbs
curbside curbstone curbstones curd curdle curdled curdles curdling curds cure cured curer curers cures curettage curfew
curfews curia curiae curie curies curieux curing curio curios curiosite curiosities curiosity curious curiously
curiousness curitiba curium curl curled curler curlers curlew curlews curlicue curlicued curlicues curlicuing curlier
curliest curliness curling curls curly curmudgeon curmudgeonly curmudgeons currant currants currencies currency current
currently currents curricula curricular curriculum curried curries curry currycomb currycombed currycombing currycombs
currying curs curse cursed cursedly curses cursing cursive cursively curso cursor cursorily cursoriness cursors cursory
curt curtail curtailed curtailing curtailment curtailments curtails curtain curtained curtaining curtains curter curtest
curtly curtness curtsied curtsies curtsy curtsying curvaceous curvaceousness curvature curvatures curve curved curves
curvier curviest curving curvy cusco cushier cushiest cushion cushioned cushioning cushions cushy cusp cuspid cuspidor
cuspidors cuspids cusps cuss cussed cussedly cussedness cusses cussing custard custards custodial custodian custodians
custodianship custody custom customarily customary customer customers customhouse customhouses customisation customise
customised customises customising customization customize customized customizes customizing customs cut cutaneous
cutaway cutaways cutback cutbacks cute cutely cuteness cuter cutesier cutesiest cutest cutesy cutey cuteys cuticle
cuticles cutie cuties cutlass cutlasses cutlers cutlery cutlet cutlets cutoff cutoffs cutout cutouts cuts cuttack cutter
cutters cutthroat cutthroats cutting cuttingly cuttings cuttlefish cuttlefishes cutup cutups cutworm cutworms cuya cuyo
cviceni cvicit cwiczenie cyan cyanide cyanobacteria cyberbullies cyberbully cybercafe cybercafes cybernetic cybernetics
cyberpunk cyberpunks cybersex cyberspace cyborg cyborgs cyclamen cyclamens cycle cycled cycles cyclic cyclical
cyclically cycling cyclist cyclists cyclometer cyclometers cyclone cyclones cyclonic cyclopedia cyclopedias cyclopes
cyclops cyclotron cyclotrons cygnet cygnets cykle cyklista cyklus cylinder cylinders cylindrical cymbal cymbalist
cymbalists cymbals cynic cynical cynically cynicism cynics cynosure cynosures cypress cypresses cyprus cyst cystic
cystitis cysts cytokines cytologist cytologists cytology cytoplasm cytoplasmic cytosine czapka czar czarina czarinas
czarism czarist czarists czarny czars czas czasem czasownik czech czechia czechy czekac czekolada czerwiec czerwony
czesc czesciowo czeski czesto czlonek czlowiek czolo czterdziesci cztery czuc czwartek czwarty czy czyjs czyli czyn
czynic czynnik czynnosc czysty czytac d da daar daarom dab dabbed dabber dabbers dabbing dabble dabbled dabbler dabblers
dabbles dabbling dabei dabord dabs dac dac_sie daces dach dacha dachang dachas dachshund dachshunds dactyl dactylic
dactylics dactyls dad dadaism dadaist dadaists daddies daddy dado dadoes dads daegu daejeon daekke daemon daemonic
daemons daffier daffiest daffiness daffodil daffodils daffy daft dafter daftest daftly daftness dafur dag dagger daggers
dago dagoes dagos dags daguerreotype daguerreotyped daguerreotypes daguerreotyping dahlia dahlias dailies dailiness
daily daintier dainties daintiest daintily daintiness dainty daiquiri daiquiris dairies dairy dairying dairymaid
dairymaids dairyman dairymen dairywoman dairywomen dais daises daisies daisy dak dakar dale dalej daleki daleko daleky
dales dalian dalka dalkovy dallas dalliance dalliances dallied dallier dalliers dallies dally dallying dalmatian
dalmatians dalnice daloa dalsi dam dama damage damageable damaged damages damaging damanhur damascus damask damasked
damasking damasks dame dames damietta damit dammam dammed damming dammit damn damnable damnably damnation damned
damnedest damning damns damp damped dampen dampened dampener dampeners dampening dampens damper dampers dampest damping
damply dampness damps dams damsel damselflies damselfly damsels damson damsons danach dance danced dancer dancers dances
dancing dandelion dandelions dander dandier dandies dandiest dandified dandifies dandify dandifying dandle dandled
dandles dandling dandong dandruff dandy dane danged danger dangereux dangerous dangerously dangers danging dangle
dangled danglers dangles dangling dangs dania danie danish danishes dank danker dankest dankly dankness dann danovy dans
dansen danser danseuse danseuses dany dapper dapperer dapperest dapple dappled dapples dappling daqing dar daran darauf
darbhanga dare dared daredevil daredevilry daredevils darek darer darers dares daresay darin daring daringly darit dark
darken darkened darkener darkeners darkening darkens darker darkest darkie darkies darkly darkness darkroom darkrooms
darligst darligt darling darlings darn darned darneder darnedest darners darning darns darnytsya dart dartboard
dartboards darted darter darters darting darts das dash dashboard dashboards dashed dashers dashes dashiki dashikis
dashing dashingly dasmarinas dastard dastardliness dastardly dastards dat data database databases databaze dataset
datasets datatype date datebook datebooks dated dateless dateline datelined datelines datelining dater daters dates
dateset dating dative datives datong datos datovy datter datum daub daubed dauber daubers daubing daubs dauern daughter
daughterly daughters daunt daunted daunting dauntingly dauntless dauntlessly dauntlessness daunts dauphin dauphins
dautres dav davangere davantage davanti davao davat davenport davenports davit davits davka davno davny davon davvero
dawac dawdle dawdled dawdler dawdlers dawdles dawdling dawn dawned dawning dawno dawns dawny daxinganling day daybed
daybeds daybreak daycare daydream daydreamed daydreamer daydreamers daydreaming daydreams daye daylight daylights
daylong dayrah days daytime daze dazed dazedly dazes dazhou dazing dazu dazzle dazzled dazzler dazzlers dazzles dazzling
dazzlingly db dbat dcera de deacon deaconess deaconesses deacons deactivate deactivated deactivates deactivating
deactivation dead deadbeat deadbeats deadbolt deadbolts deaden deadened deadening deadens deader deadest deadhead
deadheaded deadheading deadheads deadlier deadliest deadline deadlines deadliness deadlock deadlocked deadlocking
deadlocks deadly deadpan deadpanned deadpanning deadpans deadwood deaf deafen deafened deafening deafeningly deafens
deafer deafest deafness deal dealer dealers dealership dealerships dealing dealings deals dealt dean deaneries deanery
deans deanship dear dearer dearest dearests dearies dearly dearness dears dearth dearths death deathbed deathbeds
deathblow deathblows deathless deathlessly deathlike deathly deaths deathtrap deathtraps deathwatch deathwatches deaves
deb debacle debacles debar debark debarkation debarked debarking debarks debarment debarred debarring debars debase
debased debasement debasements debases debasing debat debata debatable debate debated debater debaters debates debating
debauch debauched debauchee debauchees debaucheries debauchery debauches debauching debe deben debenture debentures
debia debido debilitate debilitated debilitates debilitating debilitation debilities debility debit debited debiting
debits debonair debonairly debonairness debouch debouched debouches debouching debout debridement debrief debriefed
debriefing debriefings debriefs debris debs debt debtor debtors debts debug debugged debugger debuggers debugging debugs
debunk debunked debunking debunks debut debutante debutantes debuted debuting debuts decade decadence decadency decadent
decadently decadents decades decaf decaff decaffeinate decaffeinated decaffeinates decaffeinating decaffs decafs decagon
decagons decal decals decamp decamped decamping decampment decamps decant decanted decanter decanters decanting decants
decapitate decapitated decapitates decapitating decapitation decapitations decapitator decapitators decathlete
decathletes decathlon decathlons decay decayed decaying decays decease deceased deceases deceasing decedent decedents
deceit deceitful deceitfully deceitfulness deceits deceive deceived deceiver deceivers deceives deceiving deceivingly
decelerate decelerated decelerates decelerating deceleration decelerator decelerators decencies decency decennial
decennials decent decently decentralisation decentralise decentralised decentralises decentralising decentralization
decentralize decentralized decentralizes decentralizing deception deceptions deceptive deceptively deceptiveness dech
dechirer decia decibel decibels decidable decide decided decidedly decider decidere deciders decides deciding deciduous
deciliter deciliters decilitre decilitres decimal decimalisation decimalization decimals decimate decimated decimates
decimating decimation decimeter decimeters decimetre decimetres decipher decipherable deciphered deciphering deciphers
decir decision decisione decisions decisive decisively decisiveness deck deckchair deckchairs decked deckhand deckhands
decking decks declaim declaimed declaimer declaimers declaiming declaims declamation declamations declamatory declarable
declaration declarations declarative declaratory declare declared declarer declarers declares declaring declassification
declassified declassifies declassify declassifying declaw declawed declawing declaws declension declensions declination
decline declined decliner decliners declines declining declivities declivity decode decoded decoder decoders decodes
decoding decoherence decolletage decolletages decollete decolonisation decolonise decolonised decolonises decolonising
decolonization decolonize decolonized decolonizes decolonizing decommission decommissioned decommissioning decommissions
decompose decomposed decomposes decomposing decomposition decompress decompressed decompresses decompressing
decompression decongestant decongestants deconstruct deconstructed deconstructing deconstruction deconstructionism
deconstructionist deconstructionists deconstructions deconstructs decontaminate decontaminated decontaminates
decontaminating decontamination decontrol decontrolled decontrolling decontrols decor decorate decorated decorates
decorating decoration decorations decorative decoratively decorator decorators decorous decorously decorousness decors
decorum decoupage decoupaged decoupages decoupaging decouple decoupled decouples decoupling decouvrir decoy decoyed
decoying decoys decrease decreased decreases decreasing decreasingly decree decreed decreeing decrees decrement
decremented decrementing decrements decrepit decrepitude decrescendo decrescendos decried decries decriminalisation
decriminalise decriminalised decriminalises decriminalising decriminalization decriminalize decriminalized
decriminalizes decriminalizing decrire decry decrying decryption decyzja deda dedecek dedicare dedicate dedicated
dedicates dedicating dedication dedications dedicator dedicators dedicatory dedictvi deduce deduced deduces deducible
deducing deduct deducted deductible deductibles deducting deduction deductions deductive deductively deducts deed deeded
deeding deeds deejay deejays deel deem deemed deeming deems deep deepen deepened deepening deepens deeper deepest
deepfake deepfakes deeply deepness deeps deer deerskin deerstalker deerstalkers deescalate deescalated deescalates
deescalating deescalation deface defaced defacement defacer defacers defaces defacing defalcate defalcated defalcates
defalcating defalcation defalcations defamation defamatory defame defamed defamer defamers defames defaming default
defaulted defaulter defaulters defaulting defaults defaut defeat defeated defeater defeaters defeating defeatism
defeatist defeatists defeats defecate defecated defecates defecating defecation defect defected defecting defection
defections defective defectively defectiveness defectives defector defectors defects defence defenced defenceless
defencelessly defencelessness defences defencing defend defendant defendants defended defender defenders defending
defendre defends defensa defense defensed defenseless defenselessly defenselessness defenses defensible defensibly
defensing defensiv defensive defensively defensiveness defer deference deferential deferentially deferment deferments
deferral deferrals deferred deferring defers deffer deffest defiance defiant defiantly defibrillation defibrillator
defibrillators deficiencies deficiency deficient deficit deficits defied defies defile defiled defilement defiler
defilers defiles defiling definable define defined definer definers defines definice defining definite definitely
definiteness definition definitions definitive definitively definitivne definovat deflate deflated deflates deflating
deflation deflationary deflect deflected deflecting deflection deflections deflective deflector deflectors deflects
deflower deflowered deflowering deflowers defog defogged defogger defoggers defogging defogs defoliant defoliants
defoliate defoliated defoliates defoliating defoliation defoliator defoliators deforest deforestation deforested
deforesting deforests deform deformation deformations deformed deforming deformities deformity deforms defraud defrauded
defrauder defrauders defrauding defrauds defray defrayal defrayed defraying defrays defrock defrocked defrocking
defrocks defrost defrosted defroster defrosters defrosting defrosts deft defter deftest deftly deftness defunct defuse
defused defuses defusing defy defying degager degas degases degassed degassing degeneracy degenerate degenerated
degenerates degenerating degeneration degenerative degradable degradation degrade degraded degrades degrading degree
degrees dehors dehradun dehumanisation dehumanise dehumanised dehumanises dehumanising dehumanization dehumanize
dehumanized dehumanizes dehumanizing dehumidified dehumidifier dehumidifiers dehumidifies dehumidify dehumidifying
dehydrate dehydrated dehydrates dehydrating dehydration dehydrator dehydrators dehydrogenase dehydrogenate
dehydrogenated dehydrogenates dehydrogenating deice deiced deicer deicers deices deicing deification deified deifies
deify deifying deign deigned deigning deigns dein deism deist deistic deists deities deity dej deja dejar deject
dejected dejectedly dejecting dejection dejects dejiny dejo deka deken dekovat deksel del dela delat delaware delay
delayed delayer delayers delaying delays dele delectable delectably delectation delegate delegated delegates delegating
delegation delegations delen delete deleted deleterious deletes deleting deletion deletions deleverage deleveraged
deleverages deleveraging delft delftware delhi deli deliberate deliberated deliberately deliberateness deliberates
deliberating deliberation deliberations deliberative delicacies delicacy delicate delicately delicateness delicatessen
delicatessens delicious deliciously deliciousness delight delighted delightedly delightful delightfully delighting
delights delikatny delimit delimitation delimited delimiter delimiters delimiting delimits delineate delineated
delineates delineating delineation delineations delinquencies delinquency delinquent delinquently delinquents deliquesce
deliquesced deliquescent deliquesces deliquescing delirious deliriously deliriousness delirium deliriums delis delit
deliver deliverable deliverables deliverance delivered deliverer deliverers deliveries delivering delivers delivery
deliveryman deliverymen delka dell dells delmas delnik delouse deloused delouses delousing delphinium delphiniums delta
deltage deltas delude deluded deludes deluding deluge deluged deluges deluging delusion delusional delusions delusive
delusively deluxe delve delved delver delvers delves delving dem demagnetisation demagnetise demagnetised demagnetises
demagnetising demagnetization demagnetize demagnetized demagnetizes demagnetizing demagogic demagogically demagogue
demagoguery demagogues demagogy demain demand demande demanded demander demanding demands demarcate demarcated
demarcates demarcating demarcation demarcations demas demasiado demean demeaned demeaning demeanor demeanour demeans
demented dementedly dementia demerit demerits demesne demesnes demeurer demi demigod demigoddess demigoddesses demigods
demijohn demijohns demilitarisation demilitarise demilitarised demilitarises demilitarising demilitarization
demilitarize demilitarized demilitarizes demilitarizing demimondaine demimondaines demimonde demise demised demises
demising demist demisted demister demisters demisting demists demitasse demitasses demo demob demobbed demobbing
demobilisation demobilise demobilised demobilises demobilising demobilization demobilize demobilized demobilizes
demobilizing demobs democracia democracies democracy democrat democratic democratically democratisation democratise
democratised democratises democratising democratization democratize democratized democratizes democratizing democrats
demode demodulate demodulated demodulates demodulating demodulation demoed demographer demographers demographic
demographically demographics demography demoing demokracie demokrat demokraticky demolish demolished demolishes
demolishing demolition demolitions demon demonetisation demonetise demonetised demonetises demonetising demonetization
demonetize demonetized demonetizes demonetizing demoniac demoniacal demoniacally demonic demonically demonise demonised
demonises demonising demonize demonized demonizes demonizing demonologies demonology demons demonstrability demonstrable
demonstrably demonstrate demonstrated demonstrates demonstrating demonstration demonstrations demonstrative
demonstratively demonstrativeness demonstratives demonstrator demonstrators demoralisation demoralise demoralised
demoralises demoralising demoralization demoralize demoralized demoralizes demoralizing demos demote demoted demotes
demotic demoting demotion demotions demotivate demotivated demotivates demotivating demount demulcent demulcents demur
demure demurely demureness demurer demurest demurral demurrals demurred demurrer demurrers demurring demurs
demystification demystified demystifies demystify demystifying den denaro denationalisation denationalise denationalised
denationalises denationalising denationalization denationalize denationalized denationalizes denationalizing
denaturation denature denatured denatures denaturing dendrite dendrites dengue dengzhou deni deniability deniable denial
denials denied denier deniers denies denigrate denigrated denigrates denigrating denigration denik denim denims
denitrification denizen denizens denizli denken denmark denn denne denni denominate denominated denominates denominating
denomination denominational denominations denominator denominators denotation denotations denotative denote denoted
denotes denoting denouement denouements denounce denounced denouncement denouncements denounces denouncing denpasar dens
dense densely denseness denser densest densities density dent dental dentally dente dented dentifrice dentifrices dentin
dentine denting dentist dentistry dentists dentition dentro dents denture dentures denuclearise denuclearised
denuclearises denuclearising denuclearize denuclearized denuclearizes denuclearizing denudation denude denuded denudes
denuding denunciation denunciations denver deny denying deodorant deodorants deodorisation deodorise deodorised
deodoriser deodorisers deodorises deodorising deodorization deodorize deodorized deodorizer deodorizers deodorizes
deodorizing depart departed departing department departmental departmentalisation departmentalise departmentalised
departmentalises departmentalising departmentalization departmentalize departmentalized departmentalizes
departmentalizing departmentally departments departs departure departures depasser depend dependability dependable
dependably dependant dependants depended dependence dependencies dependency dependent dependently dependents depending
depends depersonalise depersonalised depersonalises depersonalising depersonalize depersonalized depersonalizes
depersonalizing depict depicted depicting depiction depictions depicts depilatories depilatory deplane deplaned deplanes
deplaning deplete depleted depletes depleting depletion deplorable deplorably deplore deplored deplores deploring deploy
deployed deploying deployment deployments deploys depok depolarisation depolarise depolarised depolarises depolarising
depolarization depolarize depolarized depolarizes depolarizing depoliticise depoliticised depoliticises depoliticising
depoliticize depoliticized depoliticizes depoliticizing deponent deponents depopulate depopulated depopulates
depopulating depopulation deport deportation deportations deported deportee deportees deporting deportment deports
depose deposed deposer deposes deposing deposit deposited depositing deposition depositions depositor depositories
depositors depository deposits depot depots deprave depraved depraves depraving depravities depravity deprecate
deprecated deprecates deprecating deprecatingly deprecation deprecatory depreciate depreciated depreciates depreciating
depreciation depredation depredations deprese depress depressant depressants depressed depresses depressing depressingly
depression depressions depressive depressives depressor depressors depressurisation depressurise depressurised
depressurises depressurising depressurization depressurize depressurized depressurizes depressurizing deprivation
deprivations deprive deprived deprives depriving deprogram deprogrammed deprogramming deprograms depth depths depuis
deputation deputations depute deputed deputes deputies deputing deputise deputised deputises deputising deputize
deputized deputizes deputizing deputy dequeue dequeued dequeues der derail derailed derailing derailleur derailleurs
derailment derailments derails derange deranged derangement deranges deranging derbies derby derde derecha derecho
derechos deregulate deregulated deregulates deregulating deregulation derelict dereliction derelicts deride derided
derides deriding derision derisive derisively derisiveness derisory derivable derivation derivations derivative
derivatives derive derived derives deriving dermal dermatitis dermatological dermatologist dermatologists dermatology
dermis dernier derogate derogated derogates derogating derogation derogatorily derogatory derrick derricks derriere
derrieres derringer derringers derv dervish dervishes des desalinate desalinated desalinates desalinating desalination
desalinisation desalinise desalinised desalinises desalinising desalinization desalinize desalinized desalinizes
desalinizing desalt desalted desalting desalts desarrollo desaty descale descaled descales descaling descant descanted
descanting descants descend descendant descendants descended descendent descender descending descendre descends descent
descents describable describe described describer describers describes describing descried descries description
descriptions descriptive descriptively descriptiveness descriptor descriptors descrivere descry descrying desde
desecrate desecrated desecrates desecrating desecration desegregate desegregated desegregates desegregating
desegregation deselect deselected deselecting deselection deselects desensitisation desensitise desensitised
desensitises desensitising desensitization desensitize desensitized desensitizes desensitizing deseo desert deserted
deserter deserters desertification deserting desertion desertions deserts deserve deserved deservedly deserves deserving
desespoir deset desetileti deshalb desiccant desiccants desiccate desiccated desiccates desiccating desiccation
desiccator desiccators desiderare desiderata desideratum desiderio design designate designated designates designating
designation designations designed designer designers designing designs desir desirability desirable desirableness
desirably desire desired desirer desires desiring desirous desist desisted desisting desists desit desitka desivy desk
deska deskill deskilled deskilling deskills desks desktop desktops desna desolate desolated desolately desolateness
desolates desolating desolation desormais despair despaired despairing despairingly despairs desperado desperadoes
desperat desperate desperately desperateness desperation despicable despicably despise despised despises despising
despite despoil despoiled despoiler despoilers despoiling despoilment despoils despoliation despondence despondency
despondent despondently despot despotic despotically despotism despots despues dessert desserts dessertspoon
dessertspoonful dessertspoonfuls dessertspoons dessie dessiner dessus dest destabilisation destabilise destabilised
destabilises destabilising destabilization destabilize destabilized destabilizes destabilizing destination destinations
destine destined destines destinies destining destino destiny destitute destitution destro destroy destroyed destroyer
destroyers destroying destroys destruct destructed destructibility destructible destructing destruction destructive
destructively destructiveness destructs desuden desuetude desultorily desultory deszcz detach detachable detached
detacher detaches detaching detachment detachments detail detailed detailing details detain detained detainee detainees
detaining detainment detains detaljeret detect detectable detected detecting detection detective detectives detector
detectors detects detektiv detente detentes detention detentions deter detergent detergents deteriorate deteriorated
deteriorates deteriorating deterioration determent determinable determinant determinants determinare determinate
determination determinations determine determined determinedly determiner determiners determines determining determinism
deterministic deterministically deterred deterrence deterrent deterrents deterring deters detest detestable detestably
detestation detested detesting detests dethrone dethroned dethronement dethrones dethroning detonate detonated detonates
detonating detonation detonations detonator detonators detour detoured detouring detours detox detoxed detoxes
detoxification detoxified detoxifies detoxify detoxifying detoxing detract detracted detracting detraction detractor
detractors detracts detriment detrimental detrimentally detriments detritus detroit detruire detsky detstvi dette deuce
deuces deuterium deux devadesaty devaluation devaluations devalue devalued devalues devaluing devant devastate
devastated devastates devastating devastatingly devastation devastator devastators devaty devce develop developed
developer developers developing development developmental developmentally developments develops devenir devet deviance
deviancy deviant deviants deviate deviated deviates deviating deviation deviations device devices devil deviled deviling
devilish devilishly devilishness devilled devilling devilment devilries devilry devils deviltries deviltry deviner
devious deviously deviousness devise devised devises devising devitalise devitalised devitalises devitalising devitalize
devitalized devitalizes devitalizing devoid devoir devolution devolve devolved devolves devolving devote devoted
devotedly devotee devotees devotes devoting devotion devotional devotionals devotions devour devoured devouring devours
devout devouter devoutest devoutly devoutness dew dewas dewberries dewberry dewclaw dewclaws dewdrop dewdrops dewier
dewiest dewiness dewlap dewlaps dewy dexterity dexterous dexterously dexterousness dextrose deyang deze dezful dezhou
dhaka dhanbad dharavi dharma dhoti dhotis dhow dhows dhule di dia diabel diabetes diabetic diabetics diabolic diabolical
diabolically diacritic diacritical diacritics diadem diadema diadems diaereses diaeresis diagnose diagnosed diagnoses
diagnosing diagnosis diagnostic diagnostically diagnostician diagnosticians diagnostics diagonal diagonally diagonals
diagram diagrammatic diagrammatically diagrammed diagramming diagrams dial dialect dialectal dialectic dialectical
dialectics dialects dialed dialekt dialing dialings dialled dialling diallings dialog dialogue dialogues dials dialyses
dialysis dialyzes diamagnetic diamagnetism diameter diameters diametric diametrical diametrically diamond diamondback
diamondbacks diamonds diapason diapasons diaper diapered diapering diapers diaphanous diaphragm diaphragmatic diaphragms
diaries diario diarist diarists diarrhea diarrhoea diary dias diaspora diasporas diastase diastole diastolic diathermy
diatom diatomic diatoms diatonic diatribe diatribes diazepam dibble dibbled dibbles dibbling dibs dice diced dicen dices
dicey dich dichiarare dicho dichotomies dichotomous dichotomy dichtbij diciembre dicier diciest dicing dick dicker
dickered dickering dickers dickey dickeys dickhead dickheads dicks dickybird dickybirds dicotyledon dicotyledonous
dicotyledons dicta dictate dictated dictates dictating dictation dictations dictator dictatorial dictatorially dictators
dictatorship dictatorships diction dictionaries dictionary dictum did didactic didactically diddle diddled diddler
diddlers diddles diddling diddly diddlysquat diddums didgeridoo didgeridoos dido didoes didst die died dielectric
dielectrics dienen diep diepsloot dier diereses dieresis dies diesel dieseled dieseling diesels diet dietaries dietary
dieted dieter dieters dietetic dietetics dieting dietitian dietitians dietro diets dieu diez difendere diferencia
diferentes difesa differ differed difference differences different differentiable differential differentials
differentiate differentiated differentiates differentiating differentiation differently differenza differing differs
difficile difficolta difficult difficulties difficultly difficulty diffidence diffident diffidently diffondere diffract
diffracted diffracting diffraction diffracts diffuse diffused diffusely diffuseness diffuses diffusing diffusion
diffusive diffusivity dificil dig digerati digest digested digestibility digestible digesting digestion digestions
digestive digestives digests digger diggers digging diggings digicam digicams digit digital digitalis digitally
digitalni digitisation digitise digitised digitises digitising digitization digitize digitized digitizes digitizing
digits digne dignified dignifies dignify dignifying dignitaries dignitary dignities dignity digraph digraphs digress
digressed digresses digressing digression digressions digressive digs dihok dijo dik dike diked dikes diking diktat
diktats diky dil dilapidated dilapidation dilatation dilate dilated dilates dilating dilation dilator dilators dilatory
dilci dildo dildos dilemma dilemmas dilettante dilettantes dilettantish dilettantism diligence diligent diligently dill
dillies dills dilly dillydallied dillydallies dillydally dillydallying dilna dilo diluent dilute diluted dilutes
diluting dilution dilutions dim dimanche dime dimension dimensional dimensionless dimensions dimenticare dimenze dimer
dimes diminish diminished diminishes diminishing diminuendo diminuendos diminution diminutions diminutive diminutives
dimity dimly dimmed dimmer dimmers dimmest dimming dimness dimostrare dimple dimpled dimples dimpling dimply dims dimwit
dimwits dimwitted din dinanzi dinar dinars dindigul dine dined diner dinero diners dines dinette dinettes ding dingbat
dingbats dinged dinghies dinghy dingier dingiest dingily dinginess dinging dingles dingo dingoes dings dinguses dingxi
dingy dining dinkier dinkies dinkiest dinky dinned dinner dinnered dinnering dinners dinnertime dinnerware dinning
dinosaur dinosaurs dins dint dio diocesan diocesans diocese dioceses dioda diode diodes diorama dioramas dios dioxide
dioxides dioxin dioxins dip dipendere diphtheria diphthong diphthongs diploid diploids diploma diplomacy diplomas
diplomat diplomata diplomatic diplomatically diplomatist diplomatists diplomats diplopia dipole dipoles dipped dipper
dippers dippier dippiest dipping dippy dips dipso dipsomania dipsomaniac dipsomaniacs dipsos dipstick dipsticks
dipterous diptych diptychs dir dira dire direccion direct directed directer directest directing direction directional
directionless directions directive directives directly directness director directorate directorates directorial
directories directors directorship directorships directory directs direful direkte direktor direly direr direst diretto
direttore direzione dirge dirges diriger dirigere dirigible dirigibles diritto dirk dirks dirndl dirndls dirt dirtied
dirtier dirties dirtiest dirtily dirtiness dirty dirtying dis disabilities disability disable disabled disablement
disables disabling disabuse disabused disabuses disabusing disadvantage disadvantaged disadvantageous disadvantageously
disadvantages disadvantaging disaffect disaffected disaffecting disaffection disaffects disaffiliate disaffiliated
disaffiliates disaffiliating disaffiliation disafforest disafforested disafforesting disafforests disagree disagreeable
disagreeableness disagreeably disagreed disagreeing disagreement disagreements disagrees disallow disallowed disallowing
disallows disambiguate disambiguation disappear disappearance disappearances disappeared disappearing disappears
disappoint disappointed disappointing disappointingly disappointment disappointments disappoints disapprobation
disapproval disapprove disapproved disapproves disapproving disapprovingly disarm disarmament disarmed disarming
disarmingly disarms disarrange disarranged disarrangement disarranges disarranging disarray disarrayed disarraying
disarrays disassemble disassembled disassembles disassembling disassembly disassociate disassociated disassociates
disassociating disassociation disaster disasters disastrous disastrously disavow disavowal disavowals disavowed
disavowing disavows disband disbanded disbanding disbandment disbands disbar disbarment disbarred disbarring disbars
disbelief disbelieve disbelieved disbeliever disbelievers disbelieves disbelieving disbelievingly disbursal disburse
disbursed disbursement disbursements disburses disbursing disc discard discarded discarding discards discern discerned
discernible discernibly discerning discerningly discernment discerns discharge discharged discharges discharging
disciple disciples discipleship disciplina disciplinarian disciplinarians disciplinary discipline disciplined
disciplines disciplining disclaim disclaimed disclaimer disclaimers disclaiming disclaims disclose disclosed discloses
disclosing disclosure disclosures disco discoed discographies discography discoing discolor discoloration discolorations
discolored discoloring discolors discolour discolouration discolourations discoloured discolouring discolours
discombobulate discombobulated discombobulates discombobulating discombobulation discomfit discomfited discomfiting
discomfits discomfiture discomfort discomforted discomforting discomforts discommode discommoded discommodes
discommoding discompose discomposed discomposes discomposing discomposure disconcert disconcerted disconcerting
disconcertingly disconcerts disconnect disconnected disconnectedly disconnectedness disconnecting disconnection
disconnections disconnects disconsolate disconsolately discontent discontented discontentedly discontenting
discontentment discontents discontinuance discontinuances discontinuation discontinuations discontinue discontinued
discontinues discontinuing discontinuities discontinuity discontinuous discontinuously discord discordance discordant
discordantly discorded discording discords discorso discos discotheque discotheques discount discounted discountenance
discountenanced discountenances discountenancing discounter discounters discounting discounts discourage discouraged
discouragement discouragements discourages discouraging discouragingly discours discourse discoursed discourses
discoursing discourteous discourteously discourtesies discourtesy discover discovered discoverer discoverers discoveries
discovering discovers discovery discredit discreditable discreditably discredited discrediting discredits discreet
discreeter discreetest discreetly discreetness discrepancies discrepancy discrepant discrete discretely discreteness
discretion discretionary discriminant discriminate discriminated discriminates discriminating discrimination
discriminator discriminators discriminatory discs discursive discursively discursiveness discus discuses discuss
discussant discussants discussed discusses discussing discussion discussions discuter discutere disdain disdained
disdainful disdainfully disdaining disdains disease diseased diseases disembark disembarkation disembarked disembarking
disembarks disembodied disembodies disembodiment disembody disembodying disembowel disemboweled disemboweling
disembowelled disembowelling disembowelment disembowels disenchant disenchanted disenchanting disenchantment disenchants
disencumber disencumbered disencumbering disencumbers disenfranchise disenfranchised disenfranchisement disenfranchises
disenfranchising disengage disengaged disengagement disengagements disengages disengaging disentangle disentangled
disentanglement disentangles disentangling disequilibrium disestablish disestablished disestablishes disestablishing
disestablishment disesteem disesteemed disesteeming disesteems disfavor disfavored disfavoring disfavors disfavour
disfavoured disfavouring disfavours disfigure disfigured disfigurement disfigurements disfigures disfiguring
disfranchise disfranchised disfranchisement disfranchises disfranchising disgorge disgorged disgorgement disgorges
disgorging disgrace disgraced disgraceful disgracefully disgracefulness disgraces disgracing disgruntle disgruntled
disgruntlement disgruntles disgruntling disguise disguised disguises disguising disgust disgusted disgustedly disgusting
disgustingly disgusts dish dishabille disharmonious disharmony dishcloth dishcloths dishearten disheartened
disheartening dishearteningly disheartens dished dishes dishevel disheveled disheveling dishevelled dishevelling
dishevelment dishevels dishing dishonest dishonestly dishonesty dishonor dishonorable dishonorably dishonored
dishonoring dishonors dishonour dishonourable dishonourably dishonoured dishonouring dishonours dishpan dishpans dishrag
dishrags dishtowel dishtowels dishware dishwasher dishwashers dishwater dishy disillusion disillusioned disillusioning
disillusionment disillusions disincentive disincentives disinclination disincline disinclined disinclines disinclining
disinfect disinfectant disinfectants disinfected disinfecting disinfection disinfects disinflation disinformation
disingenuous disingenuously disinherit disinheritance disinherited disinheriting disinherits disintegrate disintegrated
disintegrates disintegrating disintegration disinter disinterest disinterested disinterestedly disinterestedness
disinterests disinterment disinterred disinterring disinters disinvestment disjoint disjointed disjointedly
disjointedness disjointing disjoints disjunctive disjuncture disk diskette diskettes disks diskuse diskutovat dislike
disliked dislikes disliking dislocate dislocated dislocates dislocating dislocation dislocations dislodge dislodged
dislodges dislodging disloyal disloyally disloyalty dismal dismally dismantle dismantled dismantlement dismantles
dismantling dismay dismayed dismaying dismays dismember dismembered dismembering dismemberment dismembers dismiss
dismissal dismissals dismissed dismisses dismissing dismissive dismissively dismount dismounted dismounting dismounts
disobedience disobedient disobediently disobey disobeyed disobeying disobeys disoblige disobliged disobliges disobliging
disorder disordered disordering disorderliness disorderly disorders disorganisation disorganise disorganised
disorganises disorganising disorganization disorganize disorganized disorganizes disorganizing disorient disorientate
disorientated disorientates disorientating disorientation disoriented disorienting disorients disown disowned disowning
disowns disparage disparaged disparagement disparages disparaging disparagingly disparaitre disparate disparately
disparities disparity dispassion dispassionate dispassionately dispatch dispatched dispatcher dispatchers dispatches
dispatching dispel dispelled dispelling dispels dispensable dispensaries dispensary dispensation dispensations dispense
dispensed dispenser dispensers dispenses dispensing dispersal disperse dispersed disperses dispersing dispersion
dispirit dispirited dispiriting dispirits displace displaced displacement displacements displaces displacing display
displayable displayed displaying displays displease displeased displeases displeasing displeasure displej disponovat
disporre disport disported disporting disports disposable disposables disposal disposals dispose disposed disposer
disposers disposes disposing disposition dispositional dispositions disposizione dispossess dispossessed dispossesses
dispossessing dispossession dispozice dispraise dispraised dispraises dispraising disproof disproofs disproportion
disproportional disproportionate disproportionately disproportions disprovable disprove disproved disproves disproving
disputable disputably disputant disputants disputation disputations disputatious disputatiously dispute disputed
disputer disputers disputes disputing disqualification disqualifications disqualified disqualifies disqualify
disqualifying disquiet disquieted disquieting disquiets disquietude disquisition disquisitions disregard disregarded
disregardful disregarding disregards disrepair disreputable disreputably disrepute disrespect disrespected disrespectful
disrespectfully disrespecting disrespects disrobe disrobed disrobes disrobing disrupt disrupted disrupting disruption
disruptions disruptive disruptively disrupts dissatisfaction dissatisfied dissatisfies dissatisfy dissatisfying disse
dissect dissected dissecting dissection dissections dissector dissectors dissects dissed dissemblance dissemble
dissembled dissembler dissemblers dissembles dissembling disseminate disseminated disseminates disseminating
dissemination dissension dissensions dissent dissented dissenter dissenters dissenting dissents dissertation
dissertations disservice disservices disses dissever dissevered dissevering dissevers dissidence dissident dissidents
dissimilar dissimilarities dissimilarity dissimilitude dissimilitudes dissimulate dissimulated dissimulates
dissimulating dissimulation dissimulator dissimulators dissing dissipate dissipated dissipates dissipating dissipation
dissociate dissociated dissociates dissociating dissociation dissociative dissoluble dissolute dissolutely dissoluteness
dissolution dissolve dissolved dissolves dissolving dissonance dissonances dissonant dissuade dissuaded dissuades
dissuading dissuasion dissuasive distaff distaffs distal distally distance distanced distances distancing distant
distantly distanza distaste distasteful distastefully distastefulness distastes distemper distend distended distending
distends distension distensions distention distentions distil distill distillate distillates distillation distillations
distilled distiller distilleries distillers distillery distilling distills distils distinct distincter distinctest
distinction distinctions distinctive distinctively distinctiveness distinctly distinctness distinguer distinguere
distinguish distinguishable distinguished distinguishes distinguishing distintas distintos distort distorted distorter
distorting distortion distortions distorts distract distracted distractedly distracting distraction distractions
distracts distrait distraught distress distressed distresses distressful distressing distressingly distribuce
distribuere distribute distributed distributes distributing distribution distributional distributions distributive
distributively distributor distributors distributorship distributorships district districts distrikt distruggere
distrust distrusted distrustful distrustfully distrusting distrusts disturb disturbance disturbances disturbed disturber
disturbers disturbing disturbingly disturbs disunion disunite disunited disunites disuniting disunity disuse disused
disuses disusing disyllabic dit ditch ditched ditches ditching dite dither dithered ditherer ditherers dithering dithers
dito ditransitive ditsy ditties ditto dittoed dittoing dittos ditty ditz ditzes diuretic diuretics diurnal diurnally div
diva divadelni divadlo divak divalent divan divans divas divat dive dived divehi divenire diventare diver diverge
diverged divergence divergences divergent diverges diverging divers diversas diverse diversely diverseness
diversification diversified diversifies diversify diversifying diversion diversionary diversions diversities diversity
diverso diversos divert diverted diverticulitis diverting divertire diverts dives divest divested divesting divestiture
divestitures divestment divests dividable divide divided dividend dividends divider dividere dividers divides dividing
divination divine divined divinely diviner diviners divines divinest diving divining divinities divinity divisibility
divisible division divisional divisions divisive divisively divisiveness divisor divisors divit divize divka divny
divoky divorce divorced divorcee divorcees divorcement divorcements divorces divorcing divot divots divulge divulged
divulges divulging divvied divvies divvy divvying dix dixieland diyarbakir dizzied dizzier dizzies dizziest dizzily
dizziness dizzy dizzying djelfa djellaba djellabas djibouti dla dlaczego dlan dlatego dlazba dle dlon dlouho dlouhodobe
dlouhodoby dlouholety dlouhy dlugi dlugo dlugosc dluh dna dnes dnesek dneska dnesni dnipro dniprovskyi dno do doable dob
doba dobbed dobbing doberman dobermans dobovy dobre dobro dobrodruzstvi dobrovolne dobrovolny dobry dobrze dobs doc
docela docent docents doch dochazet dochter docile docilely docility dock dockat docked docker dockers docket docketed
docketing dockets docking dockland docklands docks dockside dockworker dockworkers dockyard dockyards docs docteur
doctor doctoral doctorate doctorates doctored doctoring doctors doctrinaire doctrinaires doctrinal doctrine doctrines
docudrama docudramas document documentaries documentary documentation documented documenting documents dod dodac dodat
dodatek dodatkowy dodavat dodavatel dodavka dodawac dodder doddered doddering dodders doddery doddle dodge dodged dodgem
dodgems dodger dodgers dodges dodgier dodgiest dodging dodgy dodnes dodo dodoma dodos dodrzovat doe doen doer doers does
doeskin doeskins doff doffed doffing doffs dog dogcart dogcarts dogcatcher dogcatchers doge dogeared doges dogfight
dogfights dogfish dogfishes dogged doggedly doggedness doggerel doggier doggies doggiest dogging doggone doggoner
doggones doggonest doggoning doggy doghouse doghouses dogie dogies dogleg doglegged doglegging doglegs doglike dogma
dogmas dogmatic dogmatically dogmatism dogmatist dogmatists dognapper dogs dogsbodies dogsbody dogsled dogsleds dogtrot
dogtrots dogtrotted dogtrotting dogwood dogwoods doha dohled dohoda dohodnout dohromady doigt doilies doily doing doings
dojem dojet dojit dokazat dokazovat doklad dokladat dokladnie dokladny dokola dokonac dokonale dokonaly dokonce
dokonceni dokoncit dokonywac doktor dokud dokument dokumentace dol dolar dolares dolce doldrums dole doled doleful
dolefully dolefulness doles dolina doling doll dollar dollars dolled dollhouse dollhouses dollies dolling dollop
dolloped dolloping dollops dolls dolly dolmen dolmens dolni dolny dolomite dolor dolore dolorous dolorously dolour
dolphin dolphins dolt doltish doltishly doltishness dolts dolu dom doma domaci domacnost domain domains domanda
domandare domani dombivali dome domed domek domenica domes domestic domestically domesticate domesticated domesticates
domesticating domestication domesticity domestics domfaeldelse domicile domiciled domiciles domiciliary domiciling
dominance dominant dominantly dominantni dominants dominate dominated dominates dominating domination dominatrices
dominatrix domineer domineered domineering domineeringly domineers dominer doming domingo dominica dominion dominions
domino dominoes dominovat domluvit domnivat domov domowy domu don donas donate donated donates donating donation
donations donc donde done donest donetsk donged dongguan donghai donging dongle dongles dongs dongtai dongying donker
donkey donkeys donned donner donning donnish donnybrook donnybrooks donor donors dons dont donutit dood doodad doodads
doodah doodahs doodle doodlebug doodlebugs doodled doodler doodlers doodles doodling doohickey doohickeys doolally doom
doomed dooming dooms doomsayer doomsayers doomsday doomster doomsters doopravdy door doorbell doorbells doorjamb
doorjambs doorkeeper doorkeepers doorknob doorknobs doorknocker doorknockers doorman doormat doormats doormen doorplate
doorplates doorpost doorposts doors doorstep doorstepped doorstepping doorsteps doorstop doorstops doorway doorways
dooryard dooryards doorzichtig doos dopa dopad dopadnout dopamine dope doped doper dopers dopes dopey dopier dopiero
dopiest dopiness doping dopis doplnek doplnit doplnovat doplyw dopo dopoledne doporuceni doporucit doporucovat doposud
doppelganger doppelgangers doprat doprava dopravni dopredu doprovazet doprovod doprowadzic dopustit dorazit dorf dories
dork dorkier dorkiest dorks dorky dorm dormancy dormant dormer dormers dormice dormir dormire dormitories dormitory
dormouse dorms dorosly dorp dorsal dorsally dort dortmund dory dos dosage dosages dosah dosahnout dosahovat dosavadni
dosazeni dosc dose dosed doses dosh dosimeter dosimeters dosing doskonaly doslova dospely dospet dossed dosser dossers
dosses dosshouse dosshouses dossier dossiers dost dostac dostat dostatecne dostatecny dostatek dostavat dostavit dostep
dostupny dosud doswiadczenie dot dotace dotage dotahnout dotard dotards dotaz dotcom dotcoms dote doted doters dotes
doth doting dotingly dotknout dots dotted dottier dottiest dotting dottore dotty dotycny dotyczyc dotykat douala double
doubled doubleheader doubleheaders doubles doublespeak doublet doublets doubling doubloon doubloons doubly doubt doubted
doubter doubters doubtful doubtfully doubtfulness doubting doubtingly doubtless doubtlessly doubts doucement douceur
douche douched douches douching doufat dough doughier doughiest doughnut doughnuts doughtier doughtiest doughty doughy
douleur dour dourer dourest dourly dourness douse doused douses dousing doute douter doux douze dove dovecot dovecote
dovecotes dovecots dovednost dovere doves dovest dovetail dovetailed dovetailing dovetails dovish dovnitr dovolena
dovolit dovolovat dowager dowagers dowdier dowdies dowdiest dowdily dowdiness dowdy dowel doweled doweling dowelled
dowelling dowels dowered dowering dowers down downbeat downbeats downcast downdraft downdrafts downdraught downed downer
downers downfall downfallen downfalls downfield downgrade downgraded downgrades downgrading downhearted downheartedly
downheartedness downhill downhills downier downiest downing download downloadable downloaded downloading downloads
downmarket downplay downplayed downplaying downplays downpour downpours downrange downright downriver downs downscale
downshift downshifted downshifting downshifts downside downsides downsize downsized downsizes downsizing downspout
downspouts downstage downstairs downstate downstream downswing downswings downtempo downtime downtown downtrend
downtrends downtrodden downturn downturns downward downwards downwind downy dowod dowries dowry dowse dowsed dowser
dowsers dowses dowsing doxologies doxology doyen doyenne doyennes doyens dozadu doze dozed dozen dozens dozenth dozes
doziest dozily doziness dozing dozvedet dozy dph draad draaien drab drabber drabbest drably drabness drabs drachma
drachmas draconian draebe draft drafted draftee draftees drafter drafters draftier draftiest draftily draftiness
drafting drafts draftsman draftsmanship draftsmen draftswoman draftswomen drafty drag dragen dragged draggier draggiest
dragging draggy dragnet dragnets dragon dragonflies dragonfly dragons dragoon dragooned dragooning dragoons drags
dragster dragsters draha drahy drain drainage drainboard drainboards drained drainer drainers draining drainpipe
drainpipes drains drak drake drakes dram drama dramas dramatic dramatically dramaticky dramatics dramatisation
dramatisations dramatise dramatised dramatises dramatising dramatist dramatists dramatization dramatizations dramatize
dramatized dramatizes dramatizing drame drams drank drape draped draperies drapers drapery drapes drapiezny draping
drastic drastically drat dratted draught draughtboard draughtboards draughtier draughtiest draughtily draughtiness
draughts draughtsman draughtsmanship draughtsmen draughtswoman draughtswomen draughty draussen draw drawback drawbacks
drawbridge drawbridges drawer drawers drawing drawings drawl drawled drawling drawls drawn draws drawstring drawstrings
dray drays dread dreaded dreadful dreadfully dreadfulness dreading dreadlocks dreadnought dreadnoughts dreads dream
dreamboat dreamboats dreamed dreamer dreamers dreamier dreamiest dreamily dreaminess dreaming dreamland dreamless
dreamlike dreams dreamt dreamworld dreamworlds dreamy drear drearier dreariest drearily dreariness dreary dredge dredged
dredger dredgers dredges dredging dregs drehen drei drench drenched drenches drenching dres dresden dress dressage
dressed dresser dressers dresses dressier dressiest dressiness dressing dressings dressmaker dressmakers dressmaking
dressy dreveny drevina drevo drew drewniany drewno dribble dribbled dribbler dribblers dribbles dribbling driblet
driblets drie dried drier driers dries driest drift drifted drifter drifters drifting driftnet driftnets drifts
driftwood drijven drill drilled driller drillers drilling drillmaster drillmasters drills drily drink drinkable drinken
drinker drinkers drinking drinkings drinks drip dripped drippier drippiest dripping drippings drippy drips drive
drivejsi drivel driveled driveler drivelers driveling drivelled driveller drivellers drivelling drivels driven driver
drivers drives driveshaft driveshafts driveway driveways driving drivings drizzle drizzled drizzles drizzling drizzly
drobny droga drogen drogi drogue drogues droit droite drole droll droller drolleries drollery drollest drollness drolly
drom dromedaries dromedary dromen drone droned drones droning droog drool drooled drooling drools droop drooped droopier
droopiest droopiness drooping droops droopy drop dropkick dropkicks droplet droplets dropout dropouts dropped dropper
droppers dropping droppings drops dropsical dropsy dross drought droughts drove drover drovers droves drown drowned
drowning drownings drowns drowse drowsed drowses drowsier drowsiest drowsily drowsiness drowsing drowsy drsny drub
drubbed drubber drubbers drubbing drubbings drubs drudge drudged drudgery drudges drudging drug drugged druggie druggies
drugging druggist druggists druggy drugi drugs drugstore drugstores druh druhy druid druidism druids druk drum drumbeat
drumbeats drumlin drumlins drummed drummer drummers drumming drums drumstick drumsticks drunk drunkard drunkards drunken
drunkenly drunkenness drunker drunkest drunks drupe drupes druthers druzstvo druzyna dry dryad dryads dryer dryers
drying dryly dryness drys drywall drzet drzewo drzwi du dual dualism duality dub dubai dubbed dubbel dubber dubbers
dubbin dubbing dubbio duben dubiety dubious dubiously dubiousness dublin dubs ducal ducat ducats duch duchess duchesses
duchies duchod duchovni duchy duck duckbill duckbills duckboards ducked duckier duckies duckiest ducking duckling
ducklings duckpins ducks duckweed ducky duct ductile ductility ducting ductless ducts dud duda dude duded dudes dudgeon
duding duds due duel dueled dueler duelers dueling duelings duelist duelists duelled dueller duellers duelling duellings
duellist duellists duels duenna duennas dues duet duets duff duffed duffer duffers duffing duffs dug dugout dugouts duh
duisburg dukaz duke dukedom dukedoms dukes dukladne dul dulcet dulcimer dulcimers dulezity dull dullard dullards dulled
duller dullest dulling dullness dulls dully duly dum dumai dumb dumbbell dumbbells dumber dumbest dumbfound dumbfounded
dumbfounding dumbfounds dumbly dumbness dumbo dumbos dumbstruck dumbwaiter dumbwaiters dumdum dumdums dumm dummies dummy
dump dumped dumper dumpers dumpier dumpiest dumpiness dumping dumpling dumplings dumps dumpsite dumpsites dumpster
dumpsters dumpy dun dunce dunces dunderhead dunderheads dune dunes dung dungaree dungarees dunged dungeon dungeons
dunghill dunghills dunging dungs dunk dunked dunkel dunking dunks dunned dunner dunnest dunning dunno dunque duns dunski
duo duodecimal duodena duodenal duodenum duopolies duopoly duos dupe duped duper dupers dupes duping duple duplex
duplexes duplicate duplicated duplicates duplicating duplication duplicator duplicators duplicitous duplicity dur
durability durable durably durance durant durante durare duration duraz durban durch durer duress durfen durg durgapur
durham during duro durum dus duse dusevni dushanbe dusk duskier duskiest duskiness dusky dusledek dusseldorf dust
dustbin dustbins dustcart dustcarts dusted duster dusters dustier dustiest dustiness dusting dustless dustman dustmen
dustojnik dustpan dustpans dusts dustsheet dustsheets dusty dusza dutch duteous duteously dutiable duties dutiful
dutifully dutifulness dutina duty duur duvera duverovat duvet duvets duvod duwen duzo duzy dva dvacaty dvacet dvakrat
dvanact dvere dvojce dvoji dvojice dvur dwa dwadziescia dwanascie dwarf dwarfed dwarfing dwarfish dwarfism dwarfs dweeb
dweebs dwell dweller dwellers dwelling dwellings dwells dwelt dwindle dwindled dwindles dwindling dwudziesty dyadic
dybbuk dybbukim dybbuks dybt dychat dye dyed dyeing dyer dyers dyes dyestuff dying dyke dyked dykes dyking dym dynamic
dynamical dynamically dynamicky dynamics dynamism dynamite dynamited dynamiter dynamiters dynamites dynamiting dynamo
dynamos dynastic dynasties dynasty dyrektor dyrke dysentery dysfunction dysfunctional dysfunctions dyskusja dyslectic
dyslectics dyslexia dyslexic dyslexics dyspepsia dyspeptic dyspeptics dysphagia dysphoria dysphoric dysprosium dystonia
dystopi dystopia dystopian dziac_sie dziadek dzial dzialac dzialalnosc dzialanie dzieciecy dziecko dziedzina dzieki
dzielic dzielnica dzielo dzien dziesiec dziewczyna dziewczynka dziewiaty dziewiec dziewiecdziesiat dziki dziob dzis
dzisiaj dzisiejszy dziura dziwny dzongkha dzwiek e e_mail each eager eagerer eagerest eagerly eagerness eagle eagles
eaglet eaglets ear earache earaches earbud earbuds eardrum eardrums eared earful earfuls earl earldom earldoms earlier
earliest earliness earlobe earlobes earls early earmark earmarked earmarking earmarks earmuff earmuffs earn earned
earner earners earnest earnestly earnestness earnests earning earnings earns earphone earphones earpiece earpieces
earplug earplugs earring earrings ears earshot earsplitting earth earthbound earthed earthen earthenware earthier
earthiest earthiness earthing earthlier earthliest earthling earthlings earthly earthquake earthquakes earths
earthshaking earthward earthwards earthwork earthworks earthworm earthworms earthy earwax earwig earwigs ease eased
easel easels easement easements eases easier easiest easily easiness easing east eastbound easterlies easterly eastern
easterner easterners easternmost eastward eastwards easy easygoing eat eatable eatables eaten eater eateries eaters
eatery eating eats eau eaux eave eaves eavesdrop eavesdropped eavesdropper eavesdroppers eavesdropping eavesdrops ebb
ebbed ebbing ebbs ebonies ebony ebullience ebullient ebulliently ebullition ecarter eccellenza eccentric eccentrically
eccentricities eccentricity eccentrics eccetera ecclesial ecclesiastic ecclesiastical ecclesiastically ecclesiastics
ecco echapper echelon echelons echidna echinoderm echinoderms echo echoed echoes echoic echoing echolocation echt eclair
eclairer eclairs eclat eclater eclectic eclectically eclecticism eclectics eclipse eclipsed eclipses eclipsing ecliptic
eclogue eclogues ecocide ecole ecologic ecological ecologically ecologist ecologists ecology econometric econometrics
economia economic economica economical economically economico economics economies economise economised economiser
economisers economises economising economist economists economize economized economizer economizers economizes
economizing economy ecosystem ecosystems ecotourism ecotourist ecotourists ecouter ecraser ecrire ecru ecstasies ecstasy
ecstatic ecstatically ecu ecuador ecumenical ecumenically ecumenicism ecumenism ecus eczema edad edamame eddied eddies
eddy eddying edelweiss edema edemas edge edged edger edgers edges edgewise edgier edgiest edgily edginess edging edgings
edgy edibility edible edibleness edibles edict edicts edification edifice edifices edified edifier edifiers edifies
edify edifying edinburgh edit editable edited editing edition editions editor editorial editorialise editorialised
editorialises editorialising editorialize editorialized editorializes editorializing editorially editorials editors
editorship edits edmonton edogawe educability educable educacion educate educated educates educating education
educational educationalist educationalists educationally educationist educationists educations educative educator
educators educe educed educes educing edutainment eek eel eels een eend eenheid eenzaam eerie eerier eeriest eerily
eeriness eerste eeuw efecto efectos efekt efektivni efface effaced effacement effacer effaces effacing effect effected
effecting effective effectively effectiveness effects effectual effectually effectuate effectuated effectuates
effectuating effed effekt effeminacy effeminate effeminately effendi effendis efferent effervesce effervesced
effervescence effervescent effervescently effervesces effervescing effet effete effetely effeteness effetto efficacious
efficaciously efficacy efficiencies efficiency efficient efficiently effigies effigy effing efflorescence efflorescent
effluence effluent effluents effluvia effluvium efflux effort effortful effortless effortlessly effortlessness efforts
effrontery effs effulgence effulgent effuse effused effuses effusing effusion effusions effusive effusively effusiveness
efter efterar eftermiddagen egad egal egalement egalitarian egalitarianism egalitarians egen egg eggbeater eggbeaters
eggcup eggcups egged egghead eggheads egging eggnog eggplant eggplants eggs eggshell eggshells egipt eglantine
eglantines egli ego egocentric egocentrically egocentricity egocentrics egoism egoist egoistic egoistical egoistically
egoists egomania egomaniac egomaniacs egos egotism egotist egotistic egotistical egotistically egotists egregious
egregiously egregiousness egress egresses egret egrets egypt egzamin eh ei eider eiderdown eiderdowns eiders eigen
eigentlich eigenvalue eigenvalues eigenvector eigenvectors eight eighteen eighteens eighteenth eighteenths eighth
eighths eighties eightieth eightieths eights eighty eiland eimsbuttel ein einde einfach einige einigen einmal
einsteinium eis eisteddfod eisteddfods either eixample ejaculate ejaculated ejaculates ejaculating ejaculation
ejaculations ejaculatory eject ejected ejecting ejection ejections ejector ejectors ejects ejemplo ejendom ejercito eke
eked ekes eking ekologicky ekonom ekonomicky ekonomika eksempel eksisterer ekspert ekstraordinaer el elaborate
elaborated elaborately elaborateness elaborates elaborating elaboration elaborations elan elands elapse elapsed elapses
elapsing elastic elastically elasticated elasticise elasticised elasticises elasticising elasticity elasticize
elasticized elasticizes elasticizing elastics elate elated elatedly elates elating elation elazig elbow elbowed elbowing
elbowroom elbows elder elderberries elderberry eldercare elderly elders eldest eldoret eldritch elecciones elect
electable elected electing election electioneer electioneered electioneering electioneers elections elective electives
elector electoral electorally electorate electorates electors electric electrical electrically electrician electricians
electricity electrics electrification electrified electrifier electrifiers electrifies electrify electrifying
electrocardiogram electrocardiograms electrocardiograph electrocardiographs electrocardiography electrocute electrocuted
electrocutes electrocuting electrocution electrocutions electrode electrodes electrodynamics electroencephalogram
electroencephalograms electroencephalograph electroencephalographic electroencephalographs electroencephalography
electrologist electrologists electrolysis electrolyte electrolytes electrolytic electromagnet electromagnetic
electromagnetically electromagnetism electromagnets electromotive electron electronic electronica electronically
electronics electrons electroplate electroplated electroplates electroplating electroscope electroscopes electroscopic
electroshock electrostatic electrostatics electrotype electrotypes electroweak elects eleemosynary elegance elegant
elegantly elegantni elegiac elegiacal elegiacs elegies elegy elektrarna elektricky elektrina elektrisch elektron
elektronicky elektryczny element elementaere elemental elementally elementary elemento elementos elements elephant
elephantiasis elephantine elephants elettrico elevare elevate elevated elevates elevating elevation elevations elevator
elevators eleven elevens elevenses eleventh elevenths elever elf elfin elfish elicit elicitation elicited eliciting
elicits elide elided elides eliding eligibility eligible eliminate eliminated eliminates eliminating elimination
eliminations eliminator eliminators eliminere elision elisions elite elites elitism elitist elitists elixir elixirs elk
elks ell ellas elle ellipse ellipses ellipsis ellipsoid ellipsoidal ellipsoids elliptic elliptical elliptically ello
ellos ells elm elms elocution elocutionary elocutionist elocutionists elodea elodeas eloigner elongate elongated
elongates elongating elongation elongations elope eloped elopement elopements elopes eloping eloquence eloquent
eloquently else elsewhere eltern elucidate elucidated elucidates elucidating elucidation elucidations elude eluded
eludes eluding elusive elusively elusiveness elves em emaciate emaciated emaciates emaciating emaciation email emailed
emailing emails emalahleni emanate emanated emanates emanating emanation emanations emancipate emancipated emancipates
emancipating emancipation emancipator emancipators emasculate emasculated emasculates emasculating emasculation embalm
embalmed embalmer embalmers embalming embalms embank embanked embanking embankment embankments embanks embargo embargoed
embargoes embargoing embark embarkation embarkations embarked embarking embarks embarrass embarrassed embarrasses
embarrassing embarrassingly embarrassment embarrassments embassies embassy embattled embed embedded embedding embeds
embellish embellished embellishes embellishing embellishment embellishments ember embers embezzle embezzled embezzlement
embezzler embezzlers embezzles embezzling embitter embittered embittering embitterment embitters emblazon emblazoned
emblazoning emblazonment emblazons emblem emblematic emblematically emblems embodied embodies embodiment embody
embodying embolden emboldened emboldening emboldens embolisation embolism embolisms embolization emboss embossed
embosser embossers embosses embossing embouchure embower embowered embowering embowers embrace embraceable embraced
embraces embracing embrasser embrasure embrasures embrocation embrocations embroider embroidered embroiderer
embroiderers embroideries embroidering embroiders embroidery embroil embroiled embroiling embroilment embroils embryo
embryological embryologist embryologists embryology embryonic embryos emcee emceed emceeing emcees emend emendation
emendations emended emending emends emerald emeralds emerge emerged emergence emergencies emergency emergent emerges
emerging emeritus emery emetic emetics emfs emigrant emigrants emigrate emigrated emigrates emigrating emigration
emigrations emigre emigres eminence eminences eminent eminently emir emirate emirates emirs emise emissaries emissary
emission emissions emit emits emitted emitter emitters emitting emmener emne emo emoce emoji emojis emollient emollients
emolument emoluments emos emote emoted emotes emoticon emoticons emoting emotion emotional emotionalise emotionalised
emotionalises emotionalising emotionalism emotionalize emotionalized emotionalizes emotionalizing emotionally
emotionless emotions emotive emotively empathetic empathically empathise empathised empathises empathising empathize
empathized empathizes empathizing empathy empecher emperor emperors emphases emphasis emphasise emphasised emphasises
emphasising emphasize emphasized emphasizes emphasizing emphatic emphatically emphysema empire empires empiric empirical
empirically empiricism empiricist empiricists emplacement emplacements employ employable employed employee employees
employer employers employing employment employments employs emporium emporiums emporter empower empowered empowering
empowerment empowers empresa empresas empress empresses emptied emptier empties emptiest emptily emptiness empty
emptying empyrean ems emu emulate emulated emulates emulating emulation emulations emulative emulator emulators
emulsification emulsified emulsifier emulsifiers emulsifies emulsify emulsifying emulsion emulsions emus en enable
enabled enabler enablers enables enabling enact enacted enacting enactment enactments enacts enamel enameled enameler
enamelers enameling enamelings enamelled enameller enamellers enamelling enamellings enamels enamelware enamor enamored
enamoring enamors enamour enamoured enamouring enamours encamp encamped encamping encampment encampments encamps
encapsulate encapsulated encapsulates encapsulating encapsulation encapsulations encase encased encasement encases
encasing encephalitic encephalitis enchain enchained enchaining enchains enchant enchanted enchanter enchanters
enchanting enchantingly enchantment enchantments enchantress enchantresses enchants enchilada enchiladas encima encipher
enciphered enciphering enciphers encircle encircled encirclement encircles encircling enclave enclaves enclose enclosed
encloses enclosing enclosure enclosures encode encoded encoder encoders encodes encoding encomium encomiums encompass
encompassed encompasses encompassing encontrar encore encored encores encoring encounter encountered encountering
encounters encourage encouraged encouragement encouragements encourages encouraging encouragingly encroach encroached
encroaches encroaching encroachment encroachments encrust encrustation encrustations encrusted encrusting encrusts
encrypt encrypted encrypting encryption encrypts encuentra encuentran encuentro encumber encumbered encumbering
encumbers encumbrance encumbrances encyclical encyclicals encyclopaedia encyclopaedias encyclopaedic encyclopedia
encyclopedias encyclopedic encyst encysted encysting encystment encysts end endanger endangered endangering endangerment
endangers ende endear endeared endearing endearingly endearment endearments endears endeavor endeavored endeavoring
endeavors endeavour endeavoured endeavouring endeavours ended endelig endemic endemically endemics endgame endgames
ending endings endive endives endless endlessly endlessness endlich endmost endocarditis endocrine endocrines
endocrinologist endocrinologists endocrinology endogenous endogenously endometrial endometriosis endometrium endormir
endorphin endorphins endorse endorsed endorsement endorsements endorser endorsers endorses endorsing endoscope
endoscopes endoscopic endoscopy endothelial endothermic endotracheal endow endowed endowing endowment endowments endows
endpoint endpoints endroit ends endue endued endues enduing endurable endurance endure endured endures enduring endways
enema enemas enemies enemy energetic energetically energeticky energetika energia energie energies energise energised
energiser energisers energises energising energize energized energizer energizers energizes energizing energy enero
enervate enervated enervates enervating enervation enfance enfant enfeeble enfeebled enfeeblement enfeebles enfeebling
enfermedad enfermer enfilade enfiladed enfilades enfilading enfin enfold enfolded enfolding enfolds enfoncer enforce
enforceable enforced enforcement enforcer enforcers enforces enforcing enfranchise enfranchised enfranchisement
enfranchises enfranchising engage engaged engagement engagements engager engages engaging engagingly engender engendered
engendering engenders engine engineer engineered engineering engineers engines english engorge engorged engorgement
engorges engorging engrams engrave engraved engraver engravers engraves engraving engravings engross engrossed engrosses
engrossing engrossment engulf engulfed engulfing engulfment engulfs enhance enhanced enhancement enhancements enhancer
enhancers enhances enhancing enhed enigma enigmas enigmatic enigmatically enjambment enjambments enjoin enjoined
enjoining enjoins enjoy enjoyable enjoyably enjoyed enjoying enjoyment enjoyments enjoys enkele enkelt enlarge
enlargeable enlarged enlargement enlargements enlarger enlargers enlarges enlarging enlever enlighten enlightened
enlightening enlightenment enlightens enlist enlisted enlistee enlistees enlisting enlistment enlistments enlists
enliven enlivened enlivening enlivenment enlivens enmesh enmeshed enmeshes enmeshing enmeshment enmities enmity ennemi
ennoble ennobled ennoblement ennobles ennobling ennui enorm enorme enormities enormity enormous enormously enormousness
enough enplane enplaned enplanes enplaning enqueue enqueued enqueues enquire enquired enquirer enquirers enquires
enquiries enquiring enquiringly enquiry enrage enraged enrages enraging enrapture enraptured enraptures enrapturing
enrich enriched enriches enriching enrichment enrol enroll enrolled enrolling enrollment enrollments enrolls enrolment
enrolments enrols ens ensconce ensconced ensconces ensconcing ensemble ensembles ensenada enshi enshrine enshrined
enshrinement enshrines enshrining enshroud enshrouded enshrouding enshrouds ensign ensigns ensilage enslave enslaved
enslavement enslaves enslaving ensnare ensnared ensnarement ensnares ensnaring ensue ensued ensues ensuing ensuite
ensure ensured ensurer ensurers ensures ensuring entail entailed entailing entailment entails entangle entangled
entanglement entanglements entangles entangling entendre entente ententes enter enteral entered enteric entering
enteritis enterprise enterprises enterprising enterprisingly enters entertain entertained entertainer entertainers
entertaining entertainingly entertainment entertainments entertains enthousiast enthral enthrall enthralled enthralling
enthrallment enthralls enthralment enthrals enthrone enthroned enthronement enthronements enthrones enthroning enthuse
enthused enthuses enthusiasm enthusiasms enthusiast enthusiastic enthusiastically enthusiasts enthusing entice enticed
enticement enticements entices enticing enticingly entier entire entirely entirety entities entitle entitled entitlement
entitlements entitles entitling entity entomb entombed entombing entombment entombs entomological entomologist
entomologists entomology entonces entourage entourages entourer entrada entrails entrained entrainer entrance entranced
entrancement entrances entrancing entrancingly entrant entrants entrap entrapment entrapped entrapping entraps entrar
entrare entre entreat entreated entreaties entreating entreatingly entreats entreaty entree entrees entrench entrenched
entrenches entrenching entrenchment entrenchments entrepreneur entrepreneurial entrepreneurs entrepreneurship entrer
entretenir entries entro entropy entrust entrusted entrusting entrusts entry entryphone entryphones entryway entryways
entwine entwined entwines entwining enugu enumerable enumerate enumerated enumerates enumerating enumeration
enumerations enumerator enumerators enunciate enunciated enunciates enunciating enunciation enuresis envelop envelope
enveloped enveloper envelopers envelopes enveloping envelopment envelopper envelops envenom envenomed envenoming
envenoms enviable enviably envie envied envies envious enviously enviousness environ environment environmental
environmentalism environmentalist environmentalists environmentally environments environs envisage envisaged envisages
envisaging envision envisioned envisioning envisions envoy envoyer envoys envy envying envyingly enzymatic enzyme
enzymes eolian eon eons eosinophil eosinophilic eosinophils epais epaule epaulet epaulets epaulette epaulettes epee
epees ephedrine ephemera ephemeral ephemerally epic epicenter epicenters epicentre epicentres epics epicure epicurean
epicureans epicures epidemic epidemically epidemics epidemiological epidemiologist epidemiologists epidemiology
epidermal epidermic epidermis epidermises epidural epidurals epiglottis epiglottises epigram epigrammatic epigrams
epigraph epigraphs epigraphy epilepsy epileptic epileptics epilogue epilogues epinephrine epiphanies epiphany episcopacy
episcopal episcopate episode episodes episodic episodically epistemic epistemological epistemology epistle epistles
epistolary epitaph epitaphs epithelial epithelium epithet epithets epitome epitomes epitomise epitomised epitomises
epitomising epitomize epitomized epitomizes epitomizing epoca epoch epochal epochs epoka eponymous epoque epoxied
epoxies epoxy epoxying eppure eprouver epsilon epsilons equability equable equably equal equaled equaling equalisation
equalise equalised equaliser equalisers equalises equalising equality equalization equalize equalized equalizer
equalizers equalizes equalizing equalled equalling equally equals equanimity equatable equate equated equates equating
equation equations equator equatorial equators equerries equerry equestrian equestrianism equestrians equestrienne
equestriennes equidistant equidistantly equilateral equilaterals equilibrium equine equines equinoctial equinox
equinoxes equip equipage equipages equipment equipo equipoise equipped equipping equips equitable equitably equitation
equities equity equivalence equivalences equivalencies equivalency equivalent equivalently equivalents equivocal
equivocally equivocalness equivocate equivocated equivocates equivocating equivocation equivocations equivocator
equivocators er era eradicable eradicate eradicated eradicates eradicating eradication eradicator eradicators eran eras
erasable erase erased eraser erasers erases erasing erasure erasures erba erbil erbium erde ere erect erected erectile
erecting erection erections erectly erectness erector erectors erects erelong eremite eremites erg ergo ergonomic
ergonomically ergonomics ergosterol ergot ergs erhverve eritrea erkende erklaren ermine ermines erode eroded erodes
erodible eroding erogenous erosion erosive erotic erotica erotically eroticism err errand errands errant errata erratas
erratic erratically erratum erred erreur erring erroneous erroneously error errore errors errs ersatz ersatzes
erschrecken erst erstatte erstwhile eruct eructation eructations eructed eructing eructs erudite eruditely erudition
erupt erupted erupting eruption eruptions eruptive erupts erysipelas erythrocyte erythrocytes erythromycin erzahlen
erzurum es esa esame esas escalate escalated escalates escalating escalation escalations escalator escalators escalier
escallop escalloped escalloping escallops escalope escalopes escapade escapades escape escaped escapee escapees
escapement escapements escapes escaping escapism escapist escapists escapologist escapologists escapology escargot
escargots escarole escaroles escarpment escarpments eschatological eschatology eschew eschewed eschewing eschews
escludere escort escorted escorting escorts escritoire escritoires escrow escrows escudo escudos escuela escutcheon
escutcheons ese esempio esenler esenyurt esercito esfuerzo esistere eskisehir eslamshahr esna eso esophageal esophagi
esophagus esos esoteric esoterically espace espacio espadrille espadrilles espalier espaliered espaliering espaliers
espana espanol espanola espanoles espece especial especially especialmente especie espera esperanto esperer esperienza
espied espies espionage esplanade esplanades espoir espoo esporre espousal espouse espoused espouses espousing
espressione espresso espressos esprimere esprit espy espying esquire esquires essa essay essayed essayer essayers
essaying essayist essayists essays essen essence essences essential essentially essentials essere esso essuyer est esta
estaba estaban establish established establishes establishing establishment establishments estado estados estamos estan
estar estas estate estates este esteem esteemed esteeming esteems estendere ester estero esters esteticky estilo
estimable estimate estimated estimates estimating estimation estimations estimator estimators esto estonia estonian
estoppel estos estoy estradiol estrange estranged estrangement estrangements estranges estranging estremo estrogen
estrogens estrous estructura estrus estruses estuaries estuary estudio estudios estuvo eswatini et eta etablir etage
etaler etapa etas etat etawah etc etch etched etcher etchers etches etching etchings ete eteindre eten etendre etendue
eternal eternally eternalness eternel eternities eternity ethane ethanol ether ethereal ethereally ethic ethical
ethically ethics ethiopia ethmoid ethnic ethnically ethnicity ethnics ethnocentric ethnocentrism ethnographer
ethnographers ethnographic ethnographically ethnography ethnological ethnologically ethnologist ethnologists ethnology
ethological ethologist ethologists ethology ethos ethylene etiolated etiologic etiological etiologies etiology etiquette
etobicoke etoile etonner etouffer etrange etranger etre etroit etude etudes etudier etwas etymological etymologically
etymologies etymologist etymologists etymology eu eucalypti eucalyptus eucalyptuses euchre euchred euchres euchring
euclidean eugenic eugenically eugenicist eugenicists eugenics eukaryote eukaryotes eukaryotic eulogies eulogise
eulogised eulogiser eulogisers eulogises eulogising eulogist eulogistic eulogists eulogize eulogized eulogizer
eulogizers eulogizes eulogizing eulogy eunuch eunuchs euphemism euphemisms euphemistic euphemistically euphonious
euphoniously euphony euphoria euphoric euphorically eureka euro europa europe europea europejski europeo europium euros
eurozona eutectic euthanasia euthanize euthanized euthanizes euthanizing euthenics eutrophication evacuate evacuated
evacuates evacuating evacuation evacuations evacuee evacuees evade evaded evader evaders evades evading evaluate
evaluated evaluates evaluating evaluation evaluations evaluative evaluator evaluators evanescence evanescent evangelic
evangelical evangelicalism evangelically evangelicals evangelise evangelised evangelises evangelising evangelism
evangelist evangelistic evangelists evangelize evangelized evangelizes evangelizing evaporate evaporated evaporates
evaporating evaporation evaporator evaporators evasion evasions evasive evasively evasiveness evaton eve even evened
evenement evener evenest evenhanded evenhandedly evening evenings evenly evenness evens evensong event eventful
eventfully eventfulness eventide events eventual eventualities eventuality eventually eventuate eventuated eventuates
eventuating eventuelt ever everglade everglades evergreen evergreens everlasting everlastingly everlastings evermore
every everybody everyday everyone everyplace everything everywhere eves evict evicted evicting eviction evictions evicts
evidence evidenced evidences evidencing evident evidently evil evildoer evildoers evildoing eviler evilest eviller
evillest evilly evilness evils evince evinced evinces evincing eviscerate eviscerated eviscerates eviscerating
evisceration evitar evitare eviter evne evocation evocations evocative evocatively evoke evoked evokes evoking evoluce
evolution evolutionary evolutionist evolutionists evolve evolved evolves evolving evropa evropsky ewe ewer ewers ewes ex
exabyte exabytes exacerbate exacerbated exacerbates exacerbating exacerbation exact exacted exacter exactest exacting
exactingly exaction exactitude exactly exactness exacts exaggerate exaggerated exaggeratedly exaggerates exaggerating
exaggeration exaggerations exaggerator exaggerators exajoule exajoules exalt exaltation exalted exalting exalts exam
examen examination examinations examine examined examiner examiners examines examining example exampled examples
exampling exams exasperate exasperated exasperatedly exasperates exasperating exasperatingly exasperation excavate
excavated excavates excavating excavation excavations excavator excavators exceed exceeded exceeding exceedingly exceeds
excel excelled excellence excellencies excellency excellent excellently excelling excels excelsior except excepted
excepting exception exceptionable exceptional exceptionalism exceptionally exceptions excepts excerpt excerpted
excerpting excerpts excess excesses excessive excessively exchange exchangeable exchanged exchanges exchanging exchequer
exchequers excise excised excises excising excision excisions excitability excitable excitably excitation excite excited
excitedly excitement excitements exciter exciters excites exciting excitingly exciton exclaim exclaimed exclaiming
exclaims exclamation exclamations exclamatory exclude excluded excludes excluding exclusion exclusionary exclusions
exclusive exclusively exclusiveness exclusives exclusivity excommunicate excommunicated excommunicates excommunicating
excommunication excommunications excoriate excoriated excoriates excoriating excoriation excoriations excrement
excremental excrescence excrescences excrescent excreta excrete excreted excretes excreting excretion excretions
excretory excruciating excruciatingly exculpate exculpated exculpates exculpating exculpation exculpatory excursion
excursionist excursionists excursions excursive excursively excursiveness excusable excusably excuse excused excuses
excusing exec execrable execrably execrate execrated execrates execrating execration execs executable execute executed
executer executes executing execution executioner executioners executions executive executives executor executors
executrices executrix exegeses exegesis exegetic exegetical exemplar exemplars exemplary exemple exemplification
exemplifications exemplified exemplifies exemplify exemplifying exempt exempted exempting exemption exemptions exempts
exercise exercised exerciser exercisers exercises exercising exert exerted exerting exertion exertions exerts exes
exeunt exfoliate exfoliated exfoliates exfoliating exfoliation exhalation exhalations exhale exhaled exhales exhaling
exhaust exhausted exhaustible exhausting exhaustion exhaustive exhaustively exhaustiveness exhausts exhibit exhibited
exhibiting exhibition exhibitionism exhibitionist exhibitionists exhibitions exhibitor exhibitors exhibits exhilarate
exhilarated exhilarates exhilarating exhilaration exhort exhortation exhortations exhorted exhorting exhorts exhumation
exhumations exhume exhumed exhumes exhuming exigence exigences exigencies exigency exigent exiger exiguity exiguous
exile exiled exiles exilic exiling exist existe existed existen existence existences existencia existent existential
existentialism existentialist existentialists existentially exister existing existovat exists existujici exit exited
exiting exito exits exobiology exodus exoduses exogenous exon exonerate exonerated exonerates exonerating exoneration
exons exoplanet exoplanets exorbitance exorbitant exorbitantly exorcise exorcised exorcises exorcising exorcism
exorcisms exorcist exorcists exoskeleton exoskeletons exosphere exospheres exothermic exotic exotica exotically
exoticism exotics expand expandable expanded expanding expands expanse expanses expansible expansion expansionary
expansionism expansionist expansionists expansions expansive expansively expansiveness expat expatiate expatiated
expatiates expatiating expatiation expatriate expatriated expatriates expatriating expatriation expats expect expectancy
expectant expectantly expectation expectations expected expecting expectorant expectorants expectorate expectorated
expectorates expectorating expectoration expects expedience expediences expediencies expediency expedient expediently
expedients expedite expedited expediter expediters expedites expediting expedition expeditionary expeditions expeditious
expeditiously expeditiousness expel expelled expelling expels expend expendable expendables expended expending
expenditure expenditures expends expense expenses expensive expensively expensiveness experience experienced experiences
experiencia experiencing experiential experiment experimental experimentally experimentation experimented experimenter
experimenters experimenting experiments expert expertise expertly expertness experts expiate expiated expiates expiating
expiation expiatory expiration expire expired expires expiring expiry explain explainable explained explaining explains
explanation explanations explanatory expletive expletives explicable explicate explicated explicates explicating
explication explications explicit explicitly explicitness explico expliquer explode exploded explodes exploding exploit
exploitable exploitation exploitative exploited exploiter exploiters exploiting exploits exploration explorations
exploratory explore explored explorer explorers explores exploring explosion explosions explosive explosively
explosiveness explosives expo exponent exponential exponentially exponentiation exponents export exportable exportation
exported exporter exporters exporting exports expos expose exposed exposer exposes exposing exposition expositions
expositor expositors expository expostulate expostulated expostulates expostulating expostulation expostulations
exposure exposures expound expounded expounder expounders expounding expounds expozice expresion express expressed
expresses expressible expressing expression expressionism expressionist expressionistic expressionists expressionless
expressionlessly expressions expressive expressively expressiveness expressly expressway expressways exprimer
expropriate expropriated expropriates expropriating expropriation expropriations expropriator expropriators expulsion
expulsions expunge expunged expunges expunging expurgate expurgated expurgates expurgating expurgation expurgations
exquisite exquisitely exquisiteness extant extemporaneous extemporaneously extemporaneousness extempore extemporisation
extemporise extemporised extemporises extemporising extemporization extemporize extemporized extemporizes extemporizing
extend extendable extended extender extenders extending extends extensibility extensible extension extensional
extensions extensive extensively extensiveness extent extents extenuate extenuated extenuates extenuating extenuation
exterior exteriors exterminate exterminated exterminates exterminating extermination exterminations exterminator
exterminators external externalisation externalisations externalise externalised externalises externalising
externalization externalizations externalize externalized externalizes externalizing externally externals externi
extinct extincted extincting extinction extinctions extincts extinguish extinguishable extinguished extinguisher
extinguishers extinguishes extinguishing extirpate extirpated extirpates extirpating extirpation extol extolled
extolling extols extort extorted extorting extortion extortionate extortionately extortioner extortioners extortionist
extortionists extorts extra extracellular extract extracted extracting extraction extractions extractive extractor
extractors extracts extracurricular extraditable extradite extradited extradites extraditing extradition extraditions
extrajudicial extralegal extraliga extramarital extramural extraneous extraneously extraordinaire extraordinarily
extraordinary extrapolate extrapolated extrapolates extrapolating extrapolation extrapolations extras extrasensory
extraterrestrial extraterrestrials extraterritorial extraterritoriality extravagance extravagances extravagant
extravagantly extravaganza extravaganzas extravehicular extreem extreme extremely extremeness extremer extremes
extremest extremism extremist extremists extremities extremity extremni extricable extricate extricated extricates
extricating extrication extrinsic extrinsically extroversion extrovert extroverted extroverts extrude extruded extrudes
extruding extrusion extrusions extrusive exuberance exuberant exuberantly exudation exude exuded exudes exuding exult
exultant exultantly exultation exulted exulting exults exurb exurban exurbanite exurbanites exurbia exurbs eye eyeball
eyeballed eyeballing eyeballs eyebrow eyebrows eyed eyedropper eyedroppers eyeful eyefuls eyeglass eyeglasses eyeing
eyelash eyelashes eyeless eyelet eyelets eyelid eyelids eyeliner eyeliners eyeopener eyeopeners eyeopening eyepiece
eyepieces eyes eyesight eyesore eyesores eyestrain eyeteeth eyetooth eyewash eyewitness eyewitnesses ezhou f fa fab
fabbrica fable fabled fables fabric fabricate fabricated fabricates fabricating fabrication fabrications fabricator
fabricators fabrics fabrikant fabryka fabulous fabulously facade facades faccia face facebook facecloth facecloths faced
faceless facepalm facepalmed facepalming facepalms faces facet faceted faceting facetious facetiously facetiousness
facets facial facially facials facil facile facilely facilitate facilitated facilitates facilitating facilitation
facilitator facilitators facilitet facilities facility facing facings facon facsimile facsimiled facsimileing facsimiles
fact faction factional factionalism factions factious factitious factoid factoids factor factored factorial factorials
factories factoring factorisation factorise factorised factorises factorising factorization factorize factorized
factorizes factorizing factors factory factotum factotums facts factual factually faculties faculty fad faddiness
faddish faddishness faddist faddists faddy fade faded fades fading fads faecal faeces faenomen faerie faeries faff
faffed faffing faffs fag fagged fagging faggot faggoting faggots fagot fagoting fagots fags fahren fahrrad fahrt faible
faience fail failed failing failings faille fails failure failures faim fain fainer fainest faint fainted fainter
faintest fainthearted fainting faintly faintness faints fair faire fairer fairest fairground fairgrounds fairies fairing
fairings fairly fairness fairs fairway fairways fairy fairyland fairylands faisalabad fait faith faithful faithfully
faithfulness faithfuls faithless faithlessly faithlessness faiths fajita fajitas fajn fake faked faker fakers fakes
faking fakir fakirs fakt faktisk faktor faktum fakulta fala falcon falconer falconers falconry falcons falen falesny
fall fallacies fallacious fallaciously fallacy fallback fallen fallibility fallible fallibleness fallibly falling
falloff falloffs falloir fallout fallow fallowed fallowing fallows falls false falsehood falsehoods falsely falseness
falser falsest falsetto falsettos falsie falsies falsifiable falsification falsifications falsified falsifier falsifiers
falsifies falsify falsifying falsities falsity falszywy falta falter faltered faltering falteringly falterings falters
fame famed famiglia familia familial familiar familiarisation familiarise familiarised familiarises familiarising
familiarity familiarization familiarize familiarized familiarizes familiarizing familiarly familiars familie families
famille family famine famines famish famished famishes famishing famoso famous famously fan fanatic fanatical
fanatically fanaticism fanatics fanboy fanboys fanciable fancied fancier fanciers fancies fanciest fanciful fancifully
fancifulness fancily fanciness fancy fancying fancywork fandango fandangos fandom fanfare fanfares fang fangchenggang
fange fanged fangen fangs fanlight fanlights fanling fanned fannies fanning fanny fanousek fans fantail fantails fantasi
fantasia fantasias fantasied fantasies fantasise fantasised fantasises fantasising fantasist fantasists fantasize
fantasized fantasizes fantasizing fantastic fantastical fantastically fantasticky fantasy fantasying fantazie fanzine
fanzines far farad farads faraway farba farce farces farcical farcically fare fared fares faret farewell farewells
faridabad farina farinaceous faring farm farma farmed farmer farmers farmhand farmhands farmhouse farmhouses farming
farmland farmlands farms farmstead farmsteads farmyard farmyards faroese farrago farragoes farriers farrow farrowed
farrowing farrows farseeing farsighted farsightedness fart farted farther farthermost farthest farthing farthings
farting farts fasada fascia fascias fascicle fascicles fascinate fascinated fascinates fascinating fascinatingly
fascination fascinations fascism fascist fascistic fascists fase fashion fashionable fashionably fashioned fashioner
fashioners fashioning fashionista fashionistas fashions fast fastback fastbacks fastball fastballs fasted fasten
fastened fastener fasteners fastening fastenings fastens faster fastest fastidious fastidiously fastidiousness fasting
fastness fastnesses fasts fat fatal fatalism fatalist fatalistic fatalistically fatalists fatalities fatality fatally
fatback fate fated fateful fatefully fatefulness fates fathead fatheaded fatheads father fathered fatherhood fathering
fatherland fatherlands fatherless fatherly fathers fathom fathomable fathomed fathoming fathomless fathoms fatica
fatigue fatigued fatiguer fatigues fatiguing fatih fating fatness fats fatso fatsos fatten fattened fattening fattens
fatter fattest fattier fatties fattiest fattige fattiness fatto fatty fatuity fatuous fatuously fatuousness fatwa fatwas
faucet faucets fault faulted faultfinder faultfinders faultfinding faultier faultiest faultily faultiness faulting
faultless faultlessly faultlessness faults faulty faun fauna faunas fauns faute fauteuil fauvism fauvist fauvists faux
fave faves faveur favor favorable favorably favore favored favoring favorit favorite favorites favoritism favors favour
favourable favourably favoured favouring favourite favourites favouritism favours fawn fawned fawner fawners fawning
fawns fax faxed faxes faxing fayer fayest fayre fays faze fazed fazes fazing fealty fear feared fearful fearfully
fearfulness fearing fearless fearlessly fearlessness fears fearsome feasibility feasible feasibly feast feasted feasters
feasting feasts feat feather featherbedding featherbrained feathered featherier featheriest feathering featherless
feathers featherweight featherweights feathery feats feature featured featureless features featuring febrile fecal feces
fecha feckless fecklessly fecklessness fecund fecundate fecundated fecundates fecundating fecundation fecundity fed fede
federal federalisation federalise federalised federalises federalising federalism federalist federalists federalization
federalize federalized federalizes federalizing federally federals federate federated federates federating federation
federations fedora fedoras feds fee feeble feebleness feebler feeblest feebly feed feedback feedbag feedbags feeder
feeders feeding feedings feedlot feedlots feeds feel feeler feelers feelgood feeling feelingly feelings feels fees feest
feet fehlen feign feigned feigning feigns feint feinted feinting feints feistier feistiest feisty feit fejl fejre fel
feldspar felice felicitate felicitated felicitates felicitating felicitation felicitations felicities felicitous
felicitously felicity feline felines felipe fell fellas fellatio felled feller fellest felling fellow fellowman
fellowmen fellows fellowship fellowships fells felon felonies felonious felons felony felt felted felting felts female
femaleness females feminine femininely feminines femininity feminise feminised feminises feminising feminism feminist
feminists feminize feminized feminizes feminizing femme femoral femur femurs fen fence fenced fencer fencers fences
fencing fend fended fender fenders fending fends fenestration fenetre fenghuang fengshan fengxiang fennel fenomen
fenomeno fens fenster fentanyl fer feral fergana ferien ferire fermare ferme ferment fermentation fermented fermenting
ferments fermer fermium fermo fern fernier ferniest ferns ferocious ferociously ferociousness ferocity ferret ferreted
ferreting ferrets ferric ferried ferries ferro ferromagnetic ferromagnetism ferrous ferrule ferrules ferry ferryboat
ferryboats ferrying ferryman ferrymen fertig fertile fertilisation fertilise fertilised fertiliser fertilisers
fertilises fertilising fertility fertilization fertilize fertilized fertilizer fertilizers fertilizes fertilizing ferule
ferules fervency fervent fervently fervid fervidly fervor fervour fes fess fessed fesses fessing fest festa festal
fester festered festering festers festival festivals festive festively festiveness festivities festivity festoon
festooned festooning festoons fests feta fetal fetch fetched fetcher fetchers fetches fetching fetchingly fete feted
fetes fetid fetidness feting fetish fetishes fetishism fetishist fetishistic fetishists fetlock fetlocks fetter fettered
fettering fetters fettle fettuccine fetus fetuses feu feud feudal feudalism feudalistic feuded feuding feuds feuer
feuille fever fevered feverish feverishly feverishness fevers few fewer fewest fewness fey fez fezzes fialovy fiance
fiancee fiancees fiances fianco fiasco fiascoes fiasko fiat fiats fib fibbed fibber fibbers fibbing fiber fiberboard
fiberfill fiberglass fibers fibre fibreboard fibrefill fibreglass fibres fibril fibrillate fibrillated fibrillates
fibrillating fibrillation fibrils fibrin fibroid fibrosis fibrous fibs fibula fibulae fibular fiche fiches fichu fichus
fickle fickleness fickler ficklest fiction fictional fictionalisation fictionalisations fictionalise fictionalised
fictionalises fictionalising fictionalization fictionalizations fictionalize fictionalized fictionalizes fictionalizing
fictionally fictions fictitious fictitiously fictive ficus fiddle fiddled fiddler fiddlers fiddles fiddlesticks fiddlier
fiddliest fiddling fiddly fidele fidelity fidget fidgeted fidgeting fidgets fidgety fiducia fiduciaries fiduciary fie
fief fiefdom fiefdoms fiefs fiel field fielded fielder fielders fielding fields fieldsman fieldsmen fieldwork
fieldworker fieldworkers fiend fiendish fiendishly fiends fier fierce fiercely fierceness fiercer fiercest fierier
fieriest fieriness fiery fiesta fiestas fife fifers fifes fifteen fifteens fifteenth fifteenths fifth fifthly fifths
fifties fiftieth fiftieths fifty fig fight fightback fighter fighters fighting fights figlia figlio figment figments
figs figur figura figurare figuration figurative figuratively figure figured figurehead figureheads figurer figures
figurine figurines figuring fiji fijian fijn fiktion fil filament filamentous filaments filbert filberts filch filched
filches filching file filed filename filenames filers files filet filial filibuster filibustered filibusterer
filibusterers filibustering filibusters filigree filigreed filigreeing filigrees filing filings fill fille filled filler
fillers fillet filleted filleting fillets fillies filling fillings fillip filliped filliping fillips fills filly film
filmed filmier filmiest filminess filming filmmaker filmmakers filmovy filmowy films filmstrip filmstrips filmy filo
filozof filozofia filozoficky filozofie fils filter filterable filtered filterer filterers filtering filters filth
filthier filthiest filthily filthiness filthy filtr filtrate filtrated filtrates filtrating filtration fin finagle
finagled finagler finaglers finagles finagling final finale finales finalisation finalise finalised finalises finalising
finalist finalists finality finalization finalize finalized finalizes finalizing finally finalmente finals finance
financed finances financial financially financier financiers financing financne financni financovani finansiel
finansiere finansowy finch finche finches find finde finden finder finders finding findings finds fine fined finely
fineness finer finery fines finespun finesse finessed finesses finessing finest finestra finger fingerboard fingerboards
fingered fingering fingerings fingerling fingerlings fingermark fingermarks fingernail fingernails fingerprint
fingerprinted fingerprinting fingerprints fingers fingertip fingertips finial finials finical finickier finickiest
finickiness finicky fining finir finire finis finises finish finished finisher finishers finishes finishing finite
finitely fink finked finking finks finland finned finnish finny fino fins fiore fir fire firearm firearms fireball
fireballs firebomb firebombed firebombing firebombings firebombs firebox fireboxes firebrand firebrands firebreak
firebreaks firebrick firebricks firebug firebugs firecracker firecrackers fired firedamp firefight firefighter
firefighters firefighting firefights fireflies firefly fireguard fireguards firehouse firehouses firelight firelighter
firelighters fireman firemen firemni fireplace fireplaces fireplug fireplugs firepower fireproof fireproofed
fireproofing fireproofs firer firers fires firescreen firescreens fireside firesides firestorm firestorms firetrap
firetraps firetruck firetrucks firewall firewalls firewater firewood firework fireworks firing firings firm firma
firmament firmaments firmed firmer firmest firming firmly firmness firms firmware firozabad firs first firstborn
firstborns firsthand firstly firsts firth firths fiscal fiscally fiscals fisch fish fishbowl fishbowls fishcake
fishcakes fished fisher fisheries fisherman fishermen fishers fishery fishes fishhook fishhooks fishier fishiest fishily
fishiness fishing fishmonger fishmongers fishnet fishnets fishpond fishponds fishtail fishtailed fishtailing fishtails
fishwife fishwives fishy fisk fissare fissile fission fissionable fissure fissures fist fistfight fistfights fistful
fistfuls fisticuffs fists fistula fistulas fistulous fit fitful fitfully fitfulness fitly fitment fitments fitness fits
fitted fitter fitters fittest fitting fittingly fittings fiume five fiver fivers fives fix fixable fixate fixated
fixates fixating fixation fixations fixative fixatives fixe fixed fixedly fixer fixers fixes fixing fixings fixity
fixture fixtures fizyczny fizz fizzed fizzes fizzier fizziest fizzing fizzle fizzled fizzles fizzling fizzy fjerde fjord
fjords flab flabbergast flabbergasted flabbergasting flabbergasts flabbier flabbiest flabbily flabbiness flabby flaccid
flaccidity flaccidly flack flacks flad flag flaga flagella flagellant flagellants flagellate flagellated flagellates
flagellating flagellation flagellum flagged flagging flagman flagmen flagon flagons flagpole flagpoles flagrance
flagrancy flagrant flagrantly flags flagship flagships flagstaff flagstaffs flagstone flagstones flail flailed flailing
flails flair flairs flak flake flaked flakes flakier flakiest flakiness flaking flaky flambe flambeed flambeing flambes
flamboyance flamboyancy flamboyant flamboyantly flame flamed flamenco flamencos flameproof flameproofed flameproofing
flameproofs flames flamethrower flamethrowers flaming flamingo flamingos flamings flammability flammable flammables
flamme flan flange flanges flank flanked flanker flankers flanking flanks flannel flanneled flannelette flanneling
flannelled flannelling flannels flans flap flapjack flapjacks flapped flapper flappers flapping flaps flare flared
flares flareup flareups flaring flasche flash flashback flashbacks flashbulb flashbulbs flashcard flashcards flashcube
flashcubes flashed flasher flashers flashes flashest flashgun flashguns flashier flashiest flashily flashiness flashing
flashlight flashlights flashy flask flaske flasks flat flatbed flatbeds flatboat flatboats flatbread flatcar flatcars
flatfeet flatfish flatfishes flatfoot flatfooted flatfoots flatiron flatirons flatland flatlet flatlets flatly flatmate
flatmates flatness flats flatted flatten flattened flattening flattens flatter flattered flatterer flatterers flattering
flatteringly flatters flattery flattest flatting flattish flattop flattops flatulence flatulent flatus flatware flatworm
flatworms flaunt flaunted flaunting flauntingly flaunts flautist flautists flavor flavored flavorful flavoring
flavorings flavorless flavors flavorsome flavour flavoured flavourful flavouring flavourings flavourless flavours
flavoursome flaw flawed flawing flawless flawlessly flawlessness flaws flax flaxen flay flayed flaying flays flea
fleabag fleabags fleabite fleabites fleapit fleapits fleas fleck flecked flecking flecks fled fledged fledgling
fledglings flee fleece fleeced fleecer fleecers fleeces fleecier fleeciest fleeciness fleecing fleecy fleeing flees
fleet fleeted fleeter fleetest fleeting fleetingly fleetingness fleetly fleetness fleets fles flesh fleshed fleshes
fleshier fleshiest fleshing fleshlier fleshliest fleshly fleshpot fleshpots fleshy fleur flew flex flexed flexes
flexibility flexible flexibly flexing flexion flextime flibbertigibbet flibbertigibbets flick flicked flicker flickered
flickering flickers flicking flicks flied fliegen flier fliers flies fliest flight flightier flightiest flightiness
flightless flights flighty flimflam flimflammed flimflamming flimflams flimsier flimsiest flimsily flimsiness flimsy
flinch flinched flinches flinching fling flinging flings flint flintier flintiest flintlock flintlocks flints flinty
flip flippancy flippant flippantly flipped flipper flippers flippest flipping flips flirt flirtation flirtations
flirtatious flirtatiously flirtatiousness flirted flirting flirts flirty flit flits flitted flitting float floated
floater floaters floating floats flock flocked flocking flocks flode floe floes flog flogged flogger floggers flogging
floggings flogs flood flooded flooder floodgate floodgates flooding floodlight floodlighted floodlighting floodlights
floodlit floodplain floodplains floods floodwater floodwaters floor floorboard floorboards floored flooring floors
floorwalker floorwalkers floozies floozy flop flophouse flophouses flopped floppier floppies floppiest floppily
floppiness flopping floppy flops flora floral floras florence florescence florescent floret florets florianopolis florid
florida floridablanca floridly floridness florin florins florist florists floss flossed flosses flossier flossiest
flossing flossy flot flotation flotations flotilla flotillas flotsam flounce flounced flounces flouncing flouncy
flounder floundered floundering flounders flour floured flouring flourish flourished flourishes flourishing flours
floury flout flouted flouter flouters flouting flouts flow flowchart flowcharts flowed flower flowerbed flowerbeds
flowered flowerier floweriest floweriness flowering flowerings flowerless flowerpot flowerpots flowers flowery flowing
flown flows flu flub flubbed flubbing flubs fluctuate fluctuated fluctuates fluctuating fluctuation fluctuations flue
fluency fluent fluently flues fluff fluffed fluffier fluffiest fluffiness fluffing fluffs fluffy fluid fluidity fluidly
fluids fluke flukes flukier flukiest fluky flume flumes flummox flummoxed flummoxes flummoxing flung flunk flunked
flunkies flunking flunks flunky fluoresce fluoresced fluorescence fluorescent fluoresces fluorescing fluoridate
fluoridated fluoridates fluoridating fluoridation fluoride fluorides fluorine fluorite fluorocarbon fluorocarbons
fluoroscope fluoroscopes fluoroscopic fluoxetine flurried flurries flurry flurrying flush flushed flusher flushes
flushest flushing fluster flustered flustering flusters flute fluted flutes fluting flutist flutists flutter fluttered
fluttering flutters fluttery fluvial flux fluxed fluxes fluxing fly flyable flyaway flyblown flyby flybys flycatcher
flycatchers flyer flyers flygtning flying flyleaf flyleaves flyover flyovers flypaper flypapers flypast flypasts
flyselskab flysheet flysheets flyspeck flyspecked flyspecking flyspecks flyswatter flyswatters flytte flyve flyway
flyways flyweight flyweights flywheel flywheels foal foaled foaling foals foam foamed foamier foamiest foaminess foaming
foams foamy fob fobbed fobbing fobs focal focally focus focused focuses focusing fod fodbold fodder fodders fodsel
fodselsdag foe foes fog fogbound fogey fogeys fogged foggier foggiest foggily fogginess fogging foggy foghorn foghorns
fogies foglia fogs fogy fogyish foi foible foibles foil foiled foiling foils fois foist foisted foisting foists fold
foldaway folded folder folders folding foldout foldouts folds folelse folge foliage folic folie folio folios folk
folklore folkloric folklorist folklorists folks folksier folksiest folksiness folksinger folksingers folksinging folksy
folktale folktales folkway folkways folla follicle follicles follies follow followed follower followers following
followings follows folly foment fomentation fomented fomenting foments fonction fond fondant fondants fondare fonder
fondest fondle fondled fondles fondling fondly fondness fondo fondue fondues font fontanel fontanelle fontanelles
fontanels fonts food foodie foodies foods foodstuff foodstuffs fool fooled fooleries foolery foolhardier foolhardiest
foolhardily foolhardiness foolhardy fooling foolish foolishly foolishness foolproof fools foolscap foot footage football
footballer footballers footballing footballs footbridge footbridges footed footer footers footfall footfalls foothill
foothills foothold footholds footie footing footings footless footlights footling footlings footlocker footlockers
footloose footman footmen footnote footnoted footnotes footnoting footpath footpaths footplate footplates footprint
footprints footrace footraces footrest footrests foots footsie footsies footslogging footsore footstep footsteps
footstool footstools footwear footwork footy fop foppery foppish foppishness fops for forage foraged forager foragers
forages foraging forar foray forayed foraying forays forbade forbear forbearance forbearing forbears forbedre
forberedelse forbi forbid forbidden forbidding forbiddingly forbiddings forbids forbore forborne forbrydelse forbyde
force forced forceful forcefully forcefulness forceps forcer forces forcible forcibly forcing ford fordable forded
fordel fordi fording fords fore forearm forearmed forearming forearms forebear forebears forebode foreboded forebodes
foreboding forebodings forecast forecaster forecasters forecasting forecastle forecastles forecasts foreclose foreclosed
forecloses foreclosing foreclosure foreclosures forecourt forecourts foredoom foredoomed foredooming foredooms
forefather forefathers forefeet forefinger forefingers forefoot forefront forefronts foregather foregathered
foregathering foregathers forego foregoes foregoing foregone foreground foregrounded foregrounding foregrounds forehand
forehands forehead foreheads foreign foreigner foreigners foreignness foreknew foreknow foreknowing foreknowledge
foreknown foreknows forekomme foreleg forelegs forelimb forelimbs forelock forelocks foreman foremast foremasts foremen
foremost forename forenamed forenames forenoon forenoons forensic forensically forensics foreordain foreordained
foreordaining foreordains forepart foreparts foreperson forepersons foreplay forequarter forequarters forerunner
forerunners fores foresail foresails foresaw foresee foreseeable foreseeing foreseen foreseer foreseers foresees
foreshadow foreshadowed foreshadowing foreshadows foreshore foreshores foreshorten foreshortened foreshortening
foreshortens foresight foresighted foresightedness foreskin foreskins foresla foreslog forest forestall forestalled
forestalling forestalls forestation forested forester foresters forestille foresting forestland forestry forests foret
foretaste foretasted foretastes foretasting foretell foretelling foretells forethought foretold forever forevermore
forewarn forewarned forewarning forewarns forewent forewoman forewomen foreword forewords forfatter forfeit forfeited
forfeiting forfeits forfeiture forfeitures forgather forgathered forgathering forgathers forgave forge forged forger
forgeries forgers forgery forges forget forgetful forgetfully forgetfulness forgets forgettable forgetting forging
forgings forgivable forgive forgiven forgiveness forgiver forgivers forgives forgiving forgo forgoer forgoers forgoes
forgoing forgone forgot forgotten forhandle forhandler forhandling forholde fork forked forkert forkful forkfuls forking
forklare forklift forklifts forks forlade forlaegger forlig forlorn forlornly form forma formacion formal formaldehyde
formalin formalisation formalise formalised formalises formalising formalism formalist formalists formalities formality
formalization formalize formalized formalizes formalizing formally formalni formals formand formare formas format
formation formations formative formats formatted formatting forme formed formel former formerly formfitting formic
formidable formidably forming formless formlessly formlessness formode forms formue formula formulae formulaic formulas
formulate formulated formulates formulating formulation formulations formulator formulators fornicate fornicated
fornicates fornicating fornication fornicator fornicators fornire forpligtelse forsake forsaken forsakes forsaking forse
forsigtigt forskel forskellige forskning forsog forsook forsooth forsta forstyrre forsvar forsvinde forswear forswearing
forswears forswore forsworn forsythia forsythias fort fortaelle fortaelling fortaleza forte fortes forth forthcoming
forthright forthrightly forthrightness forthwith forties fortieth fortieths fortification fortifications fortified
fortifier fortifiers fortifies fortify fortifying fortissimo fortitude fortnight fortnightly fortnights fortress
fortresses forts fortuitous fortuitously fortuitousness fortuity fortuna fortunate fortunately fortune fortunes
fortuneteller fortunetellers fortunetelling forty forudsige forum forums forurening forventer forvirring forward
forwarded forwarder forwarders forwardest forwarding forwardly forwardness forwards forwent forza foshan fossa fossil
fossilisation fossilise fossilised fossilises fossilising fossilization fossilize fossilized fossilizes fossilizing
fossils foster fostered fostering fosters fotbal fotbalista fotbalovy fotka foto fotoaparat fotograf fotografia
fotografie fou fought foul foulard foule fouled fouler foulest fouling foully foulmouthed foulness fouls found
foundation foundational foundations founded founder foundered foundering founders founding foundling foundlings
foundries foundry founds fount fountain fountainhead fountainheads fountains founts four fourfold fourposter fourposters
fours fourscore foursome foursomes foursquare fourteen fourteens fourteenth fourteenths fourth fourthly fourths fout
fowl fowled fowling fowls fox foxed foxes foxfire foxglove foxgloves foxhole foxholes foxhound foxhounds foxhunt
foxhunting foxhunts foxier foxiest foxily foxiness foxing foxtrot foxtrots foxtrotted foxtrotting foxy foyer foyers fra
fracas fracases frack fracked fracking fracks fractal fractals fraction fractional fractionally fractions fractious
fractiously fractiousness fracture fractured fractures fracturing frage fragen fragile fragility fragment fragmentary
fragmentation fragmented fragmenting fragments fragrance fragrances fragrant fragrantly frail frailer frailest frailly
frailness frailties frailty frais frame framed framer framers frames framework frameworks framing franc franca francais
france francese franchir franchise franchised franchisee franchisees franchiser franchisers franchises franchising
francia francie francium francja francois francophone francouz francouzsky francs francuski frangibility frangible frank
franked franker frankest frankfurter frankfurters frankincense franking frankly frankness franks frantic frantically
frappe frapper frappes frase frat fratello fraternal fraternally fraternisation fraternise fraternised fraterniser
fraternisers fraternises fraternising fraternities fraternity fraternization fraternize fraternized fraternizer
fraternizers fraternizes fraternizing fratricidal fratricide fratricides frats frau fraud frauds fraudster fraudsters
fraudulence fraudulent fraudulently fraught fray frayed fraying frays frazzle frazzled frazzles frazzling freak freaked
freakier freakiest freaking freakish freakishly freakishness freaks freaky freckle freckled freckles freckling freckly
freddo free freebase freebased freebases freebasing freebie freebies freebooter freebooters freed freedman freedmen
freedom freedoms freehand freehold freeholder freeholders freeholds freeing freelance freelanced freelancer freelancers
freelances freelancing freeload freeloaded freeloader freeloaders freeloading freeloads freely freeman freemasonry
freemen freephone freer frees freesia freesias freest freestanding freestone freestones freestyle freestyles freethinker
freethinkers freethinking freetown freeware freeway freeways freewheel freewheeled freewheeling freewheels freewill
freezable freeze freezer freezers freezes freezing frei freight freighted freighter freighters freighting freights
frekvence frembringe fremstille french frenemies frenemy frenetic frenetically frente frenzied frenziedly frenzies
frenzy frequencies frequency frequent frequented frequenter frequenters frequentest frequenting frequently frequents
frere fresco frescoes fresh freshen freshened freshener fresheners freshening freshens fresher freshers freshest freshet
freshets freshly freshman freshmen freshness freshwater fresno fressen fret fretful fretfully fretfulness frets fretsaw
fretsaws fretta fretted fretting fretwork freude freuen freund friable friar friaries friars friary fricassee fricasseed
fricasseeing fricassees fricative fricatives friction frictional frictions fridge fridges fried friedcake friedcakes
friend friended friending friendless friendlier friendlies friendliest friendliness friendly friends friendship
friendships fries frieze friezes frig frigate frigates frigged frigging fright frighted frighten frightened frightening
frighteningly frightens frightful frightfully frightfulness frighting frights frigid frigidity frigidly frigidness frigs
frihed frill frilled frillier frilliest frills frilly fringe fringed fringes fringing fripperies frippery fris frisk
frisked friskier friskiest friskily friskiness frisking frisks frisky frisson frissons fritter frittered frittering
fritters frivolities frivolity frivolous frivolously frivolousness frizz frizzed frizzes frizzier frizziest frizzing
frizzle frizzled frizzles frizzling frizzly frizzy fro frock frocks frog frogman frogmarch frogmarched frogmarches
frogmarching frogmen frogs frogspawn frohlich froid frokost frolic frolicked frolicker frolickers frolicking frolics
frolicsome from frond fronds front fronta frontage frontages frontal frontally frontbench frontbencher frontbenchers
frontbenches fronte fronted frontier frontiers frontiersman frontiersmen frontierswoman frontierswomen fronting
frontispiece frontispieces fronts frontward frontwards frosh frost frostbit frostbite frostbites frostbiting frostbitten
frosted frostier frostiest frostily frostiness frosting frostings frosts frosty froth frothed frothier frothiest
frothiness frothing froths frothy froufrou frown frowned frowning frowns frowzier frowziest frowzily frowziness frowzy
froze frozen fru fructified fructifies fructify fructifying fructose frugal frugality frugally frugt fruh fruher fruit
fruitcake fruitcakes fruited fruiterer fruiterers fruitful fruitfully fruitfulness fruitier fruitiest fruitiness
fruiting fruition fruitless fruitlessly fruitlessness fruits fruity frump frumpier frumpiest frumpish frumps frumpy
frustrate frustrated frustrates frustrating frustratingly frustration frustrations frustum frustums frutto fry fryer
fryers frying fuchsia fuchsias fuchu fuck fucked fucker fuckers fuckhead fuckheads fucking fucks fuddle fuddled fuddles
fuddling fudge fudged fudges fudging fue fuego fuehrer fuehrers fuel fueled fueling fuelled fuelling fuels fuera fueron
fuerte fuerza fuerzas fug fugal fuggire fuggy fugitive fugitives fugl fugue fugues fuhren fuhrer fuhrers fuir fujisawa
fukuoka fukushima fukuyama fulah fulcrum fulcrums fuld fuldt fulfil fulfill fulfilled fulfilling fulfillment fulfills
fulfilment fulfils fuling full fullback fullbacks fulled fuller fullers fullest fulling fullness fulls fully fulminate
fulminated fulminates fulminating fulmination fulminations fulsome fulsomely fulsomeness fumare fumble fumbled fumbler
fumblers fumbles fumbling fumblingly fume fumed fumee fumer fumes fumier fumiest fumigant fumigants fumigate fumigated
fumigates fumigating fumigation fumigator fumigators fuming fumy fun funcion function functional functionalism
functionalist functionalists functionalities functionality functionally functionaries functionary functioned functioning
functions functor fund fundament fundamental fundamentalism fundamentalist fundamentalists fundamentally fundamentals
funded funding fundraiser fundraisers fundraising funds funeral funerals funerary funereal funereally funf funfair
funfairs fungal fungi fungible fungibles fungicidal fungicide fungicides fungoid fungous fungovani fungovat fungus
funicular funiculars funk funkce funkcja funkcni funked funkier funkiest funkiness funking funks funktion funky funnel
funneled funneling funnelled funnelling funnels funner funnest funnier funnies funniest funnily funniness funny funnyman
funnymen funzione fuoco fuori fur furbelow furbish furbished furbishes furbishing furies furious furiously furl furled
furling furlong furlongs furlough furloughed furloughing furloughs furls furnace furnaces furnish furnished furnishes
furnishing furnishings furniture furor furore furores furors furosemide furred furrier furriers furriest furriness
furring furrow furrowed furrowing furrows furry furs further furtherance furthered furthering furthermore furthermost
furthers furthest furtive furtively furtiveness fury furze fuse fused fusee fusees fuselage fuselages fuses fushun
fusibility fusible fusil fusiliers fusillade fusillades fusing fusion fusions fuss fussball fussbudget fussbudgets
fussed fusses fussier fussiest fussily fussiness fussing fusspot fusspots fussy fustian fustier fustiest fustiness fusty
futbol futile futilely futility futon futons futro future futures futurism futurist futuristic futurists futurities
futurity futuro futurologist futurologists futurology futz futzed futzes futzing fuxin fuyang fuzhou fuzz fuzzed fuzzes
fuzzier fuzziest fuzzily fuzziness fuzzing fuzzy fylde fyr fysisk fyzicky fyzika fyzikalni g ga gaan gab gabardine
gabardines gabbed gabbier gabbiest gabbiness gabbing gabble gabbled gabbles gabbling gabby gaberdine gaberdines gabfest
gabfests gable gabled gables gabon gabs gad gadabout gadabouts gadded gadder gadders gadding gadflies gadfly gadget
gadgetry gadgets gadolinium gads gaelic gaette gaff gaffe gaffed gaffer gaffers gaffes gaffing gaffs gag gaga gagged
gagging gaggle gaggles gagner gagnoa gags gaiety gaily gain gained gainers gainful gainfully gaining gains gainsaid
gainsay gainsayer gainsayers gainsaying gainsays gait gaiter gaiters gaits gajuwaka gal gala galactic galas galaxies
galaxy galaz gale galena galerie gales galician gall gallant gallantly gallantry gallants gallbladder gallbladders
galled galleon galleons galleria gallerias galleries gallery galley galleys gallimaufries gallimaufry galling gallium
gallivant gallivanted gallivanting gallivants gallon gallons gallop galloped galloping gallops gallows galls gallstone
gallstones galoot galoots galore galosh galoshes gals galumph galumphed galumphing galumphs galvanic galvanisation
galvanise galvanised galvanises galvanising galvanism galvanization galvanize galvanized galvanizes galvanizing
galvanometer galvanometers gamba gambia gambit gambits gamble gambled gambler gamblers gambles gambling gambol gamboled
gamboling gambolled gambolling gambols game gamecock gamecocks gamed gamekeeper gamekeepers gamely gameness gamer games
gamesmanship gamest gamester gamesters gamete gametes gametic gamier gamiest gamin gamine gamines gaminess gaming gamins
gamma gammas gammel gammy gamut gamuts gamy ganda gander ganders gandhinagar gang gangbusters ganged ganging gangland
ganglia gangling ganglion ganglionic gangplank gangplanks gangrene gangrened gangrenes gangrening gangrenous gangs
gangsta gangstas gangster gangsters gangway gangways ganja gannet gannets gantlet gantlets gantries gantry ganz ganzhou
gaomi gaozhou gap gape gaped gapes gaping gaps gar garage garaged garages garaging garanti garaz garb garbage garbageman
garbanzo garbanzos garbed garbing garble garbled garbles garbling garbs garcon garcons gard garde garden gardened
gardener gardeners gardenia gardenias gardening gardens garder gardlo garfish garfishes gargantuan gargle gargled
gargles gargling gargoyle gargoyles garish garishly garishness garland garlanded garlanding garlands garlic garlicky
garment garments garner garnered garnering garners garnet garnets garnish garnished garnishee garnisheed garnisheeing
garnishees garnishes garnishing garnishment garnishments garret garrets garrison garrisoned garrisoning garrisons
garrote garroted garroter garroters garrotes garroting garrulity garrulous garrulously garrulousness gars garten garter
garters gas gasbag gasbags gaseous gases gash gashed gashes gashing gasholder gasholders gasket gaskets gaslight
gaslights gasman gasmen gasohol gasoline gasometer gasometers gasp gasped gasping gasps gassed gassier gassiest gassing
gassy gastric gastritis gastroenteritis gastrointestinal gastronome gastronomes gastronomic gastronomical
gastronomically gastronomy gastropod gastropods gasworks gat gate gateau gateaux gatecrash gatecrashed gatecrasher
gatecrashers gatecrashes gatecrashing gated gatehouse gatehouses gatekeeper gatekeepers gatepost gateposts gates gateway
gateways gather gathered gatherer gatherers gathering gatherings gathers gatineau gating gator gators gatto gatunek
gauche gauchely gaucheness gaucher gaucherie gauchest gaucho gauchos gaudier gaudiest gaudily gaudiness gaudy gauge
gauged gauges gauging gaunt gaunter gauntest gauntlet gauntlets gauntness gauze gauzier gauziest gauziness gauzy gave
gavel gavels gavotte gavottes gawd gawk gawked gawkier gawkiest gawkily gawkiness gawking gawks gawky gawp gawped
gawping gawps gay gaya gayer gayest gayness gays gaz gaza gaze gazebo gazebos gazed gazelle gazelles gazer gazers gazes
gazeta gazette gazetted gazetteer gazetteers gazettes gazetting gaziantep gazillion gazillions gazing gazipur gazpacho
gazump gazumped gazumping gazumps gboko gdansk gdy gdyby gdynia gdzie gdzies gear gearbox gearboxes geared gearing gears
gearshift gearshifts gearwheel gearwheels geben gebeuren gebeurtenis gebied geboorte geboren gebruik gebruikelijk
gebruiken geburtstag gebze gecko geckos geddit gedrag gedragen gee geed geeing geek geekier geekiest geeks geeky geel
geelong geen gees geese geezer geezers gefahrlich gegen gehen gehoorzamen gehoren geisha geit geita gel gelatin
gelatinous gelb gelcap geld gelded gelding geldings gelds gelid geliefde gelignite gelijk gelled gelling geloof gels
gelsenkirchen geluid geluk gem gemak gemakkelijk gemeen gemmology gemological gemologist gemologists gemology gems
gemstone gemstones gen genau gendarme gendarmes gender gendered genders gene genealogical genealogically genealogies
genealogist genealogists genealogy genera generace general generale generales generalisation generalisations generalise
generalised generalises generalising generalissimo generalissimos generalist generalists generalities generality
generalization generalizations generalize generalized generalizes generalizing generally generalni generals generalship
generate generated generates generating generation generational generations generative generator generators genere
generelt generic generically generics generosities generosity generous generously generousness genes geneses genesis
genetic genetically geneticist geneticists geneticky genetics genetisk genial geniality genially geniculate genie genies
genieten genii genital genitalia genitally genitals genitive genitives genitourinary genius geniuses genkende genned
genning genoa genocidal genocide genocides genoeg genome genomes genomics genopretning genot genou genre genres gens
gensidig gent gentage gente genteel genteelly genteelness gentian gentians gentile gentiles gentility gentle gentled
gentlefolk gentlefolks gentleman gentlemanly gentlemen gentleness gentler gentles gentlest gentlewoman gentlewomen
gentling gently gentries gentrification gentrified gentrifies gentrify gentrifying gentry gents genuflect genuflected
genuflecting genuflection genuflections genuflects genuine genuinely genuineness genus geocache geocached geocaches
geocaching geocentric geocentrically geochemistry geode geodes geodesic geodesics geodesy geodetic geoengineering
geographer geographers geographic geographical geographically geographies geography geologic geological geologically
geologies geologist geologists geology geomagnetic geomagnetism geometer geometric geometrical geometrically geometries
geometry geophysical geophysicist geophysicists geophysics geopolitical geopolitics georgia georgian geostationary
geosynchronous geosyncline geosynclines geothermal geothermic gerade geranium geraniums gerbil gerbils gerecht
gereedschap geriatric geriatrician geriatricians geriatrics germ german germane germanium germany germicidal germicide
germicides germinal germinate germinated germinates germinating germination germiston germs gern gerne gerontological
gerontologist gerontologists gerontology gerrymander gerrymandered gerrymandering gerrymanders gerund gerunds ges
geschenk geschichte geschikt gesicht gespannen gestalt gestalts gestapo gestapos gestate gestated gestates gestating
gestation gestational geste gestern gesticulate gesticulated gesticulates gesticulating gesticulation gesticulations
gesto gestural gesture gestured gestures gesturing gesty gesund gesundheit get getaway getaways gets gettare getting
getup geur gevaar gevaarlijk gevangenis geven gevinst gevolg gewgaw gewgaws gewicht gewinnen gewoon geyser geysers
gezicht gezond ghana ghastlier ghastliest ghastliness ghastly ghat ghats ghaziabad gherkin gherkins ghetto ghettoise
ghettoised ghettoises ghettoising ghettoize ghettoized ghettoizes ghettoizing ghettos ghost ghosted ghosting ghostlier
ghostliest ghostliness ghostly ghosts ghostwrite ghostwriter ghostwriters ghostwrites ghostwriting ghostwritten
ghostwrote ghoul ghoulish ghoulishly ghoulishness ghouls ghulja gia giallo giant giantess giantesses giants giardino
gibber gibbered gibbering gibberish gibbers gibbet gibbeted gibbeting gibbets gibbon gibbons gibbous gibe gibed gibes
gibing giblet giblets gibraltar gibt giddier giddiest giddily giddiness giddy gif gift gifted gifting gifts gifu gig
gigabit gigabits gigabyte gigabytes gigagram gigagrams gigahertz gigajoule gigajoules gigameter gigameters gigametre
gigametres gigantic gigantically gigapascal gigapascals gigapixel gigapixels gigawatt gigawatts gigged gigging giggle
giggled giggler gigglers giggles gigglier giggliest giggling giggly gigolo gigolos gigs gijon gild gilded gilders
gilding gilds gill gills gilt gilts gimbals gimcrack gimcrackery gimcracks gimlet gimleted gimleting gimlets gimme
gimmes gimmick gimmickry gimmicks gimmicky gimp gimped gimping gimps gimpy gin ging ginger gingerbread gingered
gingering gingerly gingers gingersnap gingersnaps gingery gingham gingivitis ginkgo ginkgoes ginned ginning ginormous
gins ginseng giocare gioco gioia giornale giornata giorno giovane giovanotto giraffe giraffes girare gird girded girder
girders girding girdle girdled girdles girdling girds girl girlfriend girlfriends girlhood girlhoods girlish girlishly
girlishness girls girly giro giros girt girted girth girths girting girts gist gisteren git gite gites gits giu
giudicare giudizio giugno giungere giustizia giusto give giveaway giveaways giveback givebacks given givens giver givers
gives giving givings giza gizmo gizmos gizzard gizzards glace glaceed glaceing glaces glacial glacially glaciate
glaciated glaciates glaciating glaciation glaciations glacier glaciers glad gladden gladdened gladdening gladdens
gladder gladdest glade glades gladiator gladiatorial gladiators gladiola gladiolas gladioli gladiolus gladly gladness
glads gladsome glam glamorisation glamorise glamorised glamorises glamorising glamorization glamorize glamorized
glamorizes glamorizing glamorous glamorously glamour glamoured glamouring glamours glance glanced glances glancing gland
glandes glands glandular glans glare glared glares glaring glaringly glas glasgow glasnost glass glassblower
glassblowers glassblowing glassed glasses glassful glassfuls glasshouse glasshouses glassier glassiest glassily
glassiness glassing glassware glassy glauben glaucoma glaze glazed glazes glazier glaziers glazing gleam gleamed
gleaming gleamings gleams glean gleaned gleaner gleaners gleaning gleanings gleans gleba gleboki glee gleeful gleefully
gleefulness gleich glemme glen glenohumeral glenoid glens glib glibber glibbest glibly glibness glide glided glider
gliders glides gliding glimlach glimmer glimmered glimmering glimmerings glimmers glimpse glimpsed glimpses glimpsing
glint glinted glinting glints glip glissandi glissando glisser glisten glistened glistening glistens glister glistered
glistering glisters glitch glitches glitter glitterati glittered glittering glitters glittery glitz glitzier glitziest
glitzy gloaming gloamings gloat gloated gloating gloatingly gloats glob global globalisation globalise globalised
globalises globalising globalism globalist globalists globalization globalize globalized globalizes globalizing globally
globalni globe globes globetrotter globetrotters globetrotting globs globular globule globules globulin glockenspiel
glockenspiels glod gloire gloom gloomier gloomiest gloomily gloominess gloomy glop gloppy gloried glories glorification
glorified glorifies glorify glorifying glorious gloriously glory glorying glos glosny gloss glossaries glossary glossed
glosses glossier glossies glossiest glossily glossiness glossing glossolalia glossy glottal glottis glottises glove
gloved gloves gloving glow glowa glowed glower glowered glowering glowers glowing glowingly glownie glowny glows
glowworm glowworms glucagon gluck glucklich glucose glue glued glues gluey gluier gluiest gluing glum glumly glummer
glummest glumness gluon gluons glupek glupi glupiec glupota glut gluten glutenous glutinous glutinously gluts glutted
glutting glutton gluttonous gluttonously gluttons gluttony glycerin glycerine glycerol glycogen glycol glyph gmina gnarl
gnarled gnarlier gnarliest gnarling gnarls gnarly gnash gnashed gnashes gnashing gnat gnats gnaw gnawed gnawing gnaws
gneiss gniazdo gnide gniew gnocchi gnome gnomes gnomic gnomish gnu gnus go goad goaded goading goads goal goalie goalies
goalkeeper goalkeepers goalkeeping goalless goalmouth goalmouths goalpost goalposts goals goalscorer goalscorers
goaltender goaltenders goat goatee goatees goatherd goatherds goats goatskin goatskins gob gobbed gobbet gobbets gobbing
gobble gobbled gobbledegook gobbledygook gobbler gobblers gobbles gobbling gobierno goblet goblets goblin goblins gobs
gobsmacked gobstopper gobstoppers god godawful godchild godchildren goddammit goddamn goddamned goddaughter goddaughters
goddess goddesses godere godfather godfathers godforsaken godhead godhood godless godlessly godlessness godlier godliest
godlike godliness godly godmother godmothers godnosc godny godome godparent godparents gods godsend godsends godson
godsons godspeed godt godzina goed goedkoop goer goes gofer gofers goggle goggled goggles goggling goiania going goings
goiter goiters goitre goitres gol golab gold goldbrick goldbricked goldbricker goldbrickers goldbricking goldbricks
golden goldener goldenest goldenrod goldfield goldfields goldfinch goldfinches goldfish goldfishes goldmine goldmines
golds goldsmith goldsmiths golf golfe golfed golfer golfers golfing golfs gollies golliwog golliwogs golly golman goma
gombe gonad gonadal gonads gonder gondola gondolas gondolier gondoliers gone goner goners gong gonged gonging gongs
gonna gonorrhea gonorrheal gonorrhoea gonorrhoeal goo goober goobers good goodbye goodbyes goodhearted goodies goodish
goodlier goodliest goodly goodness goodnight goods goodwill goody gooey goof goofball goofballs goofed goofier goofiest
goofiness goofing goofs goofy google googled googles googlies googling googly gooier gooiest gook gooks goon goons goop
goose gooseberries gooseberry goosebumps goosed gooses goosestep goosestepped goosestepping goosesteps goosing gopher
gophers gora goracy goraczka gorakhpur gore gored gores gorge gorged gorgeous gorgeously gorgeousness gorges gorging
gorgon gorgons gorier goriest gorilla gorillas gorily goriness goring gormandise gormandised gormandiser gormandisers
gormandises gormandising gormandize gormandized gormandizer gormandizers gormandizes gormandizing gormless gorny gorp
gorse gorski gory gosc gosh goshawk goshawks gosling goslings gospel gospels gospodarczy gospodarka gossamer gossip
gossiped gossiper gossipers gossiping gossips gossipy got gotcha goth gothenburg goths gotowac gotowy gott gotta gotten
gouache gouaches goud gouge gouged gouger gougers gouges gouging goulash goulashes gourd gourde gourdes gourds gourmand
gourmands gourmet gourmets gout goutier goutiest goutte gouty gouvernement govern governable governance governed
governess governesses governing government governmental governments governo governor governors governorship governs gown
gowned gowning gowns gqeberha gra grab grabbed grabber grabbers grabbier grabbiest grabbing grabby grabs grac grace
graced graceful gracefully gracefulness graceless gracelessly gracelessness graces gracias gracing gracious graciously
graciousness grackle grackles grad gradable gradate gradated gradates gradating gradation gradations grade graded grader
graders grades gradient gradients grading grado grads gradual gradualism gradually gradualness graduate graduated
graduates graduating graduation graduations graesplaene graf graffiti graffito graficky graft grafted grafter grafters
grafting grafts grail grain grained grainier grainiest graininess grains grainy grajau gram grammar grammarian
grammarians grammars grammatical grammatically gramophone gramophones grampus grampuses grams gran granaries granary
granat grand grandam grandams grandaunt grandaunts grandchild grandchildren granddad granddaddies granddaddy granddads
granddaughter granddaughters grande grandee grandees grander grandes grandest grandeur grandfather grandfathered
grandfathering grandfatherly grandfathers grandiloquence grandiloquent grandiose grandiosely grandiosity grandir grandly
grandma grandmas grandmother grandmotherly grandmothers grandnephew grandnephews grandness grandniece grandnieces
grandpa grandparent grandparents grandpas grands grandson grandsons grandstand grandstanded grandstanding grandstands
granduncle granduncles grange granges granica graniczyc granite granitic grannies granny granola grans grant granted
grantee grantees granter granters granting grants grantsmanship granular granularity granulate granulated granulates
granulating granulation granule granules grap grape grapefruit grapefruits grapes grapeshot grapevine grapevines graph
graphed graphic graphical graphically graphics graphing graphite graphologist graphologists graphology graphs grapnel
grapnels grappig grapple grappled grapples grappling gras grasp graspable grasped grasping grasps grass grassed grasses
grasshopper grasshoppers grassier grassiest grassing grassland grasslands grassroots grassy grate grated grateful
gratefully gratefulness grater graters grates gratification gratifications gratified gratifies gratify gratifying
gratifyingly gratin grating gratingly gratings gratins gratis gratitude gratuities gratuitous gratuitously
gratuitousness gratuity gravamen gravamens gravatai grave graved gravedigger gravediggers gravel graveled graveling
gravelled gravelling gravelly gravels gravely graven graveness graver graves graveside gravesides gravest gravestone
gravestones graveyard graveyards gravid gravies gravimeter gravimeters graving gravitas gravitate gravitated gravitates
gravitating gravitation gravitational gravity gravy gray graybeard graybeards grayed grayer grayest graying grayish
grayness grays graz graze grazed grazer grazers grazes grazia grazie grazing grease greased greasepaint greaser greasers
greases greasier greasiest greasily greasiness greasing greasy great greatcoat greatcoats greater greatest greathearted
greatly greatness greats grebe grebes grecja grecki greco greece greed greedier greediest greedily greediness greedy
greek green greenback greenbacks greenbelt greenbelts greened greener greenery greenest greenflies greenfly greengage
greengages greengrocer greengrocers greenhorn greenhorns greenhouse greenhouses greening greenish greenland greenmail
greenness greenroom greenrooms greens greensboro greenstone greensward greet greeted greeter greeters greeting greetings
greets gregarious gregariously gregariousness gremlin gremlins grenada grenade grenades grenadier grenadiers grenadine
grens grew grey greyed greyer greyest greyhound greyhounds greying greyish greyness greys grid gridare griddle
griddlecake griddlecakes griddles gridiron gridirons gridlock gridlocked gridlocks grids grief griefs grievance
grievances grieve grieved griever grievers grieves grieving grievous grievously grievousness griffin griffins griffon
griffons grigio grijs grill grille grilled grilles grilling grillings grills grim grimace grimaced grimaces grimacing
grime grimed grimes grimier grimiest griminess griming grimly grimmer grimmest grimness grimy grin grind grinder
grinders grinding grindings grinds grindstone grindstones grine gringo gringos grinned grinning grins grip gripe griped
griper gripers gripes griping grippe gripped gripper grippers gripping grips gris grislier grisliest grisliness grisly
grist gristle gristly gristmill gristmills grit grits gritted gritter gritters grittier grittiest grittiness gritting
gritty grizzled grizzles grizzlier grizzlies grizzliest grizzling grizzly groan groaned groaning groans groats grob
grocer groceries grocers grocery groeien groen groente groep grof grog groggier groggiest groggily grogginess groggy
groin groins grommet grommets grond grontsag groom groomed groomer groomers grooming grooms groomsman groomsmen groot
grootmoeder grootvader groove grooved grooves groovier grooviest grooving groovy grope groped groper gropers gropes
groping gros grosbeak grosbeaks grosgrain gross grossed grosser grosses grossest grossing grossly grossness grosso
grotesque grotesquely grotesqueness grotesques grottier grottiest grotto grottoes grotty grouch grouched grouches
grouchier grouchiest grouchily grouchiness grouching grouchy ground groundbreaking groundbreakings groundcloth
groundcloths grounded grounder grounders groundhog groundhogs grounding groundings groundless groundlessly groundnut
groundnuts grounds groundsheet groundsheets groundskeeper groundskeepers groundsman groundsmen groundswell groundswells
groundwater groundwork group groupe grouped grouper groupers groupie groupies grouping groupings groups groupware grouse
groused grouser grousers grouses grousing grout grouted grouting grouts grove grovel groveled groveler grovelers
groveling grovelled groveller grovellers grovelling grovels groves grow grower growers growing growl growled growler
growlers growling growls grown grownup grownups grows growth growths groyne groynes grozny grub grubbed grubber grubbers
grubbier grubbiest grubbily grubbiness grubbing grubby grubs grubstake gruby grudge grudged grudges grudging grudgingly
grudzien gruel grueling gruelingly gruelings gruelling gruellingly gruellings gruesome gruesomely gruesomeness gruesomer
gruesomest gruff gruffer gruffest gruffly gruffness grumble grumbled grumbler grumblers grumbles grumbling grumblings
grump grumpier grumpiest grumpily grumpiness grumps grumpy grun grunge grungier grungiest grungy grunion grunions grunt
grunted grunting grunts grupa grupo grupos gruppo grzech grzyb gs guacamole guadalajara guadalupe guadeloupe guam
guangan guangyuan guangzhou guanine guankou guano guantanamo guarani guaranis guarantee guaranteed guaranteeing
guarantees guarantied guaranties guarantor guarantors guaranty guarantying guard guardare guarded guardedly guarder
guarders guardhouse guardhouses guardia guardian guardians guardianship guarding guardrail guardrails guardroom
guardrooms guards guardsman guardsmen guaruja guarulhos guatemala guava guavas guayaquil gubernatorial guediawaye guere
guernsey guerre guerrilla guerrillas guess guessable guessed guesser guessers guesses guessing guesstimate guesstimated
guesstimates guesstimating guesswork guest guestbook guestbooks guested guesthouse guesthouses guesting guestroom
guestrooms guests guff guffaw guffawed guffawing guffaws guidance guidare guide guidebook guidebooks guided guideline
guidelines guidepost guideposts guiders guides guiding guigang guild guilder guilders guildhall guildhalls guilds guile
guileful guileless guilelessly guilelessness guilin guillemots guillotine guillotined guillotines guillotining guilt
guiltier guiltiest guiltily guiltiness guiltless guilty guinea guineas guise guises guitar guitarist guitarists guitars
guiyang gujangbagh gujarati gujranwala gujrat gul gulag gulags gulch gulches guld guldens gulf gulfs guli gull gulled
gullet gullets gullibility gullible gullies gulling gulls gully gulp gulped gulpers gulping gulps gum gumball gumballs
gumbo gumboil gumboils gumboot gumboots gumbos gumdrop gumdrops gumi gummed gummier gummiest gumming gummy gumption gums
gumshoe gumshoed gumshoeing gumshoes gun gunboat gunboats gundupalaiyam gunfight gunfighter gunfighters gunfights
gunfire gunge gungy gunk gunky gunman gunmen gunmetal gunned gunner gunners gunnery gunning gunny gunnysack gunnysacks
gunpo gunpoint gunpowder gunrunner gunrunners gunrunning guns gunsan gunship gunships gunshot gunshots gunslinger
gunslingers gunsmith gunsmiths guntur gunwale gunwales guppies guppy gurgle gurgled gurgles gurgling gurney gurneys guru
gurugram gurus gush gushed gusher gushers gushes gushier gushiest gushing gushingly gushy gusset gusseted gusseting
gussets gussied gussies gussy gussying gust gustatory gusted gustier gustiest gustily gusting gusto gusts gusty gut
gutless gutlessness guts gutsier gutsiest gutsy gutted gutter guttered guttering gutters guttersnipe guttersnipes
guttier guttiest gutting guttural gutturals gutty guv guvernor guvnor guvnors guvs guwahati guy guyana guyed guying guys
guyuan guzzle guzzled guzzler guzzlers guzzles guzzling gwalior gwaltowny gwangju gwangmyeong gwiazda gwiazdozbior gybe
gybed gybes gybing gyldige gym gymkhana gymkhanas gymnasium gymnasiums gymnast gymnastic gymnastically gymnastics
gymnasts gymnazium gymnosperm gymnosperms gyms gymslip gymslips gynaecologic gynaecological gynaecologist gynaecologists
gynaecology gynecologic gynecological gynecologist gynecologists gynecology gyp gypped gypper gyppers gypping gyps
gypsies gypster gypsters gypsum gypsy gyrate gyrated gyrates gyrating gyration gyrations gyrator gyrators gyrfalcon
gyrfalcons gyro gyros gyroscope gyroscopes gyroscopic gyved gyves gyving h ha haan haar haare haast haben haber
haberdasher haberdasheries haberdashers haberdashery habia habian habiliment habiliments habiller habit habitability
habitable habitant habitat habitation habitations habitats habiter habits habitual habitually habitualness habituate
habituated habituates habituating habituation habitude habitue habitues habla hablar habra habria hace hacen hacer
hacerlo hachioji hacia hacienda haciendas haciendo hack hacked hacker hackers hacking hackle hackles hackney hackneyed
hackneying hackneys hacks hacksaw hacksaws hacktivist hacktivists hackwork had hadat haddock haddocks hadith hadst haem
haematite haematologic haematological haematologist haematologists haematology haemoglobin haemophilia haemophiliac
haemophiliacs haemorrhage haemorrhaged haemorrhages haemorrhaging haemorrhoid haemorrhoids hafizabad hafnium haft hafts
hag haggard haggardly haggardness haggis haggises haggish haggle haggled haggler hagglers haggles haggling hagiographer
hagiographers hagiographies hagiography hags hahnium haifa haikou haiku hail hailed hailing hails hailstone hailstones
hailstorm hailstorms haine haiphong hair hairball hairballs hairband hairbands hairbreadth hairbreadths hairbrush
hairbrushes haircloth haircut haircuts hairdo hairdos hairdresser hairdressers hairdressing hairdryer hairdryers haired
hairgrip hairgrips hairier hairiest hairiness hairless hairlike hairline hairlines hairnet hairnets hairpiece hairpieces
hairpin hairpins hairs hairsbreadth hairsbreadths hairsplitter hairsplitters hairsplitting hairspray hairsprays
hairspring hairsprings hairstyle hairstyles hairstylist hairstylists hairy haiti haitian haj hajit hajj hajjes hajji
hajjis hake hakes hakodate hal hala halal halas halbe halberd halberds halcyon hale haled halen haler hales halest half
halfback halfbacks halfhearted halfheartedly halfheartedness halfpence halfpennies halfpenny halftime halftimes halftone
halftones halfway halfwit halfwits halibut halibuts halifax haling halite halitosis hall hallelujah hallelujahs hallmark
hallmarked hallmarking hallmarks hallo halloo hallooing halloos hallow hallowed hallowing hallows halls hallucinate
hallucinated hallucinates hallucinating hallucination hallucinations hallucinatory hallucinogen hallucinogenic
hallucinogenics hallucinogens hallway hallways halo haloed halogen halogens haloing halon halos hals halt halted halten
halter haltered haltering halterneck halternecks halters halting haltingly halts halve halved halves halving halyard
halyards ham hamadan hamah hamamatsu hamburg hamburger hamburgers hamburgs hamer hamhung hamilton hamlet hamlets hammed
hammer hammered hammerers hammerhead hammerheads hammering hammerings hammerlock hammerlocks hammers hammertoe
hammertoes hammier hammiest hamming hammock hammocks hammy hamper hampered hampering hampers hams hamster hamsters
hamstring hamstringing hamstrings hamstrung han hanam hand handan handbag handbags handball handballs handbarrow
handbarrows handbevaegelse handbill handbills handbook handbooks handbrake handbrakes handcar handcars handcart
handcarts handclasp handclasps handcraft handcrafted handcrafting handcrafts handcuff handcuffed handcuffing handcuffs
handed handedness handel handful handfuls handgun handguns handheld handhelds handhold handholds handicap handicapped
handicapper handicappers handicapping handicaps handicraft handicrafts handier handiest handily handiness handing
handiwork handkerchief handkerchiefs handle handlebar handlebars handled handler handlers handles handling handlowy
handmade handmaid handmaiden handmaidens handmaids handout handouts handover handovers handpick handpicked handpicking
handpicks handrail handrails hands handsaw handsaws handset handsets handshake handshakes handshaking handsome
handsomely handsomeness handsomer handsomest handspring handsprings handstand handstands handvaerk handwork handwoven
handwriting handwritten handy handyman handymen hang hangar hangars hangdog hanged hangen hanger hangers hanging
hangings hangman hangmen hangnail hangnails hangout hangouts hangover hangovers hangs hangup hangups hangzhou hank
hanker hankered hankering hankerings hankers hankie hankies hanks hanky hannover hanoi hansom hansoms hanzhong hap
haphazard haphazardly haphazardness hapless haplessly haplessness haploid haploids haply happen happened happening
happenings happens happenstance happenstances happier happiest happily happiness happy haptic harangue harangued
harangues haranguing harare harass harassed harasser harassers harasses harassing harassment harbin harbinger harbingers
harbor harbored harboring harbormaster harbormasters harbors harbour harboured harbouring harbours hard hardback
hardbacks hardball hardboard hardbound hardcore hardcover hardcovers harden hardened hardener hardeners hardening
hardens harder hardest hardhat hardhats hardheaded hardheadedly hardheadedness hardhearted hardheartedly hardheartedness
hardier hardiest hardihood hardily hardiness hardliner hardliners hardly hardness hardscrabble hardship hardships
hardstand hardstands hardtack hardtop hardtops hardware hardwood hardwoods hardworking hardy hare harebell harebells
harebrained hared harelip harelipped harelips harem harems hares hargeysa haricot haricots haring hark harked harking
harks harlequin harlequins harlot harlotry harlots harm harmed harmful harmfully harmfulness harming harmless harmlessly
harmlessness harmonic harmonica harmonically harmonicas harmonics harmonies harmonious harmoniously harmoniousness
harmonisation harmonise harmonised harmoniser harmonisers harmonises harmonising harmonium harmoniums harmonization
harmonize harmonized harmonizer harmonizers harmonizes harmonizing harmony harms harness harnessed harnesses harnessing
harp harped harpies harping harpist harpists harpoon harpooned harpooner harpooners harpooning harpoons harps
harpsichord harpsichordist harpsichordists harpsichords harpy harridan harridans harried harrier harriers harries harrow
harrowed harrowing harrows harrumph harrumphed harrumphing harrumphs harry harrying harsh harsher harshest harshly
harshness hart harts harvest harvested harvester harvesters harvesting harvests has hasard hase hash hashed hashes
hashing hashish hashtag hashtags hasic haslo hasp hasps hassle hassled hassles hassling hassock hassocks hast hasta
haste hasted hasten hastened hastening hastens hastes hastier hastiest hastily hastiness hasting hasty hat hatband
hatbands hatbox hatboxes hatch hatchback hatchbacks hatcheck hatchecks hatched hatcheries hatchery hatches hatchet
hatchets hatching hatchway hatchways hate hated hateful hatefully hatefulness hatemonger hatemongers haten hater haters
hates hath hathazari hating hatpin hatpins hatred hatreds hats hatstand hatstands hatted hatter hatters hatting hauberk
hauberks haughtier haughtiest haughtily haughtiness haughty haul haulage hauled hauler haulers haulier hauliers hauling
hauls haunch haunches haunt haunted haunter haunters haunting hauntingly haunts haus hausa haut haute hauteur havana
have havel haven havens haversack haversacks haves having havoc haw hawaii hawed hawing hawk hawked hawker hawkers
hawking hawkish hawkishness hawks haws hawser hawsers hawthorn hawthorns hay haya haycock haycocks hayed haying hayloft
haylofts haymakers haymaking haymow haymows hayrick hayricks hayride hayrides hays hayseed hayseeds haystack haystacks
haywire hazard hazarded hazarding hazardous hazardously hazards haze hazed hazel hazelnut hazelnuts hazels hazer hazers
hazes hazet hazier haziest hazily haziness hazing hazings hazmat hazy he head headache headaches headband headbands
headbanger headbangers headbanging headboard headboards headbutt headbutted headbutting headbutts headcase headcases
headcheese headcount headcounts headdress headdresses headed header headers headfirst headgear headhunt headhunted
headhunter headhunters headhunting headhunts headier headiest headily headiness heading headings headlamp headlamps
headland headlands headless headlight headlights headline headlined headliner headliners headlines headlining headlock
headlocks headlong headman headmaster headmasters headmen headmistress headmistresses headphone headphones headpiece
headpieces headpin headpins headquarter headquartered headquartering headquarters headrest headrests headroom heads
headscarf headscarves headset headsets headship headships headshrinker headshrinkers headsman headsmen headstall
headstalls headstand headstands headstone headstones headstrong headteacher headteachers headwaiter headwaiters
headwaters headway headwind headwinds headword headwords heady heal healed healer healers healing heals health
healthcare healthful healthfully healthfulness healthier healthiest healthily healthiness healthy heap heaped heaping
heaps hear heard hearer hearers hearing hearings hearken hearkened hearkening hearkens hears hearsay hearse hearses
heart heartache heartaches heartbeat heartbeats heartbreak heartbreaking heartbreaks heartbroken heartburn hearten
heartened heartening heartens heartfelt hearth hearthrug hearthrugs hearths hearthstone hearthstones heartier hearties
heartiest heartily heartiness heartland heartlands heartless heartlessly heartlessness heartrending heartrendingly
hearts heartsick heartsickness heartstrings heartthrob heartthrobs heartwarming heartwood hearty heat heated heatedly
heater heaters heath heathen heathendom heathenish heathenism heathens heather heaths heating heatproof heats heatstroke
heatwave heatwaves heave heaved heaven heavenlier heavenliest heavenly heavens heavenward heavenwards heaver heavers
heaves heavier heavies heaviest heavily heaviness heaving heavy heavyhearted heavyset heavyweight heavyweights hebben
hebi hebrew hechi hecho hechos hechuan heck heckle heckled heckler hecklers heckles heckling hectare hectares hectic
hectically hectogram hectograms hectometer hectometers hectometre hectometres hector hectored hectoring hectors hed
hedge hedged hedgehog hedgehogs hedgehop hedgehopped hedgehopping hedgehops hedgerow hedgerows hedgers hedges hedging
hedonism hedonist hedonistic hedonists heed heeded heedful heedfully heeding heedless heedlessly heedlessness heeds
heehaw heehawed heehawing heehaws heel heeled heeling heelless heels heet hefei heft hefted heftier heftiest heftily
heftiness hefting hefts hefty hegang hegemonic hegemony hegira hegiras hegn heifer heifers height heighten heightened
heightening heightens heights heinous heinously heinousness heir heiress heiresses heirloom heirlooms heirs heiss
heissen heist heisted heisting heists hej hejtman hel held helder hele helfen helft helical helices helicopter
helicoptered helicoptering helicopters helikopter heliocentric heliotrope heliotropes helipad helipads heliport
heliports helium helix hell hellbent hellcat hellcats hellebore hellere hellfire hellhole hellholes hellion hellions
hellish hellishly hellishness hello hellos helluva helm helmet helmeted helmets helms helmsman helmsmen helot helots
help helped helper helpers helpful helpfully helpfulness helping helpings helpless helplessly helplessness helpline
helplines helpmate helpmates helps helsinki helt helves hem hematite hematologic hematological hematologist
hematologists hematology heme hemel hemiplegia hemisphere hemispheres hemispheric hemispherical hemline hemlines hemlock
hemlocks hemmed hemmelighed hemmers hemming hemoglobin hemophilia hemophiliac hemophiliacs hemorrhage hemorrhaged
hemorrhages hemorrhagic hemorrhaging hemorrhoid hemorrhoids hemos hemostat hemostats hemp hempen hems hemstitch
hemstitched hemstitches hemstitching hen hence henceforth henceforward henchman henchmen hende henderson hengshui
hengyang henna hennaed hennaing hennas henpeck henpecked henpecking henpecks hens henvise henviser hep heparin hepatic
hepatitis hepatocyte hepatocytes hepper heppest heptagon heptagonal heptagons heptathlon heptathlons her herald heralded
heraldic heralding heraldry heralds herat heraus herb herbaceous herbage herbal herbalist herbalists herbals herbata
herbe herbicidal herbicide herbicides herbivore herbivores herbivorous herbs herculean herd herded herder herders
herding herds herdsman herdsmen here hereabout hereabouts hereafter hereafters hereby herec herecka herecky hereditary
heredity herein hereinafter hereof hereon herero heresies heresy heretic heretical heretics hereto heretofore hereunder
hereunto hereupon herewith herfst herinneren heritable heritage heritages hermano hermaphrodite hermaphrodites
hermaphroditic hermetic hermetical hermetically hermit hermitage hermitages hermitian hermits hermosillo herni hernia
hernial hernias herniate herniated herniates herniating herniation hero heroes heroic heroically heroics heroin heroine
heroines heroins heroism heron herons herpes herpetologist herpetologists herpetology herr herring herringbone herrings
hers herself hert hertz herz hes heshan hesitance hesitancy hesitant hesitantly hesitate hesitated hesitates hesitating
hesitatingly hesitation hesitations hesiter heslo hessian het hetero heterodox heterodoxy heterogeneity heterogeneous
heterogeneously heteros heterosexual heterosexuality heterosexually heterosexuals heure heureux heuristic heuristically
heuristics heute heuvel hew hewed hewer hewers hewing hews hex hexadecimal hexagon hexagonal hexagons hexagram hexagrams
hexameter hexameters hexed hexes hexing hey heyday heydays heyuan heze hezhou hezky hi hiatus hiatuses hibachi hibachis
hibernate hibernated hibernates hibernating hibernation hibernator hibernators hibiscus hibiscuses hiccough hiccoughed
hiccoughing hiccoughs hiccup hiccuped hiccuping hiccups hicieron hick hickey hickeys hickories hickory hicks hid hidden
hide hideaway hideaways hidebound hided hideous hideously hideousness hideout hideouts hider hiders hides hiding hidings
hie hied hieing hier hierarchic hierarchical hierarchically hierarchies hierarchy hieroglyph hieroglyphic hieroglyphics
hieroglyphs hies higashiosaka high highball highballs highborn highboy highboys highbrow highbrows highchair highchairs
higher highers highest highfalutin highhanded highhandedly highhandedness highland highlander highlanders highlands
highlight highlighted highlighter highlighters highlighting highlights highly highness highroad highroads highs hightail
hightailed hightailing hightails highway highwayman highwaymen highways hij hija hijab hijabs hijack hijacked hijacker
hijackers hijacking hijackings hijacks hijo hijos hike hiked hiker hikers hikes hiking hilarious hilariously
hilariousness hilarity hilfe hill hillbillies hillbilly hillier hilliest hilliness hillock hillocks hills hillside
hillsides hilltop hilltops hilly hilt hilts him himeji himmel hims himself hin hind hinder hindered hindering hinders
hindi hindmost hindquarter hindquarters hindrance hindrances hinds hindsight hinein hinge hinged hinges hinging hint
hinted hinter hinterland hinterlands hinters hinting hints hip hipbath hipbaths hipbone hipbones hiphuggers hipness
hipped hipper hippest hippie hippies hipping hippo hippocampus hippodrome hippodromes hippopotamus hippopotamuses hippos
hippy hips hipster hipsters hiragana hirakata hiratsuka hire hired hireling hirelings hires hiri_motu hiring hiroshima
hirsute hirsuteness his hisar hiss hissed hisses hissing histamine histamines histogram histograms histoire histologist
histologists histology histopathology historia historian historians historic historical historically historicity
historicky historie histories historik historiker historiographer historiographers historiography historka history
historyczny histrionic histrionically histrionics hiszpania hiszpanski hit hitch hitched hitcher hitchers hitches
hitchhike hitchhiked hitchhiker hitchhikers hitchhikes hitchhiking hitching hither hitherto hits hitter hitters hitting
hive hived hivemind hiveminds hiver hives hiving hiya hizo hjaelpe hjemlos hjerte hlad hladina hladit hladky hlaingthaya
hlas hlasit hlasite hlasity hlasovani hlava hlavicka hlavne hlavni hledani hledat hledet hledisko hlidat hlidka hlina
hloubka hloupy hluboce hluboko hluboky hluk hmm hmota hmotnost hmotny hmyz hnat hned hnedy hnev hnizdo hnout hnuti ho
hoagie hoagies hoard hoarded hoarder hoarders hoarding hoardings hoards hoarfrost hoarier hoariest hoariness hoarse
hoarsely hoarseness hoarser hoarsest hoary hoax hoaxed hoaxer hoaxers hoaxes hoaxing hob hobart hobbies hobbit hobble
hobbled hobbler hobblers hobbles hobbling hobby hobbyhorse hobbyhorses hobbyist hobbyists hobgoblin hobgoblins hobnail
hobnailed hobnailing hobnails hobnob hobnobbed hobnobbing hobnobs hobo hobos hobs hoc hoch hock hocked hockey hocking
hocks hockshop hockshops hod hodgepodge hodgepodges hodina hodinky hodit hodlat hodne hodnoceni hodnota hodnotit hodny
hodowac hods hoe hoecake hoecakes hoed hoedown hoedowns hoeing hoek hoer hoers hoes hoeveel hoeveelheid hoewel hog hogan
hogans hogback hogbacks hogged hogging hoggish hoggishly hogs hogshead hogsheads hogtie hogtied hogties hogtying hogwash
hohhot hoick hoicked hoicking hoicks hoist hoisted hoisting hoists hoj hojttaler hoked hokej hokejista hokejovy hokes
hokey hokier hokiest hoking hokum holandia holcicka hold holdall holdalls holde holder holders holding holdings holdout
holdouts holdover holdovers holds holdup holdups hole holed holen holes holey holguin holiday holidayed holidaying
holidaymaker holidaymakers holidays holier holiest holiness holing holism holistic holistically holka holler hollered
hollering hollers hollies hollow hollowed hollower hollowest hollowing hollowly hollowness hollows holly hollyhock
hollyhocks holmium holocaust holocausts hologram holograms holograph holographic holographs holography hols holster
holstered holstering holsters holy homage homages hombre hombres homburg homburgs home homebodies homebody homeboy
homeboys homecoming homecomings homed homegrown homeland homelands homeless homelessness homelier homeliest homelike
homeliness homely homemade homemaker homemakers homemaking homeopath homeopathic homeopaths homeopathy homeostasis
homeostatic homeowner homeowners homepage homepages homer homered homering homeroom homerooms homers homes homeschooling
homesick homesickness homespun homestead homesteaded homesteader homesteaders homesteading homesteads homestretch
homestretches hometown hometowns homeward homewards homework homeworker homeworkers homeworking homewrecker homewreckers
homey homeyness homeys homicidal homicide homicides homier homiest homiletic homilies homily homing hominid hominids
hominoid hominoids hominy homme homo homoerotic homogeneity homogeneous homogeneously homogenisation homogenise
homogenised homogenises homogenising homogenization homogenize homogenized homogenizes homogenizing homograph homographs
homologous homology homonym homonyms homophobia homophobic homophone homophones homos homosexual homosexuality
homosexuals homs homyel honcho honchos hond honderd honduras hone honed honer honers hones honest honester honestest
honestly honesty honey honeybee honeybees honeycomb honeycombed honeycombing honeycombs honeydew honeydews honeyed
honeying honeylocust honeymoon honeymooned honeymooner honeymooners honeymooning honeymoons honeypot honeypots honeys
honeysuckle honeysuckles honger hongkou honing honit honk honked honker honkers honkies honking honks honky honneur
honolulu honor honorable honorableness honorably honorarily honorarium honorariums honorary honored honoree honorees
honorer honorers honorific honorifics honoring honors honour honourable honourableness honourably honoured honouree
honourees honourer honourers honouring honours hons honte honza hooch hood hooded hoodie hoodies hooding hoodlum
hoodlums hoodoo hoodooed hoodooing hoodoos hoods hoodwink hoodwinked hoodwinking hoodwinks hooey hoof hoofd hoofed
hoofer hoofers hoofing hoofs hoog hoogte hook hookah hookahs hooked hooker hookers hooking hooks hookup hookups hookworm
hookworms hooky hooligan hooliganism hooligans hoop hooped hooping hoopla hoops hooray hoosegow hoosegows hoot hooted
hootenannies hootenanny hooter hooters hooting hoots hoovered hoovering hoovers hooves hop hope hoped hopeful hopefully
hopefulness hopefuls hopeless hopelessly hopelessness hopes hoping hopped hopper hoppers hopping hops hopscotch
hopscotched hopscotches hopscotching hor hora horas horde horded hordes hording hore horehound horehounds horen horet
horing horizon horizons horizont horizontal horizontally horizontals horko horky hormonal hormone hormones horn hornbeam
hornblende horned hornet hornets horni hornier horniest hornina hornless hornlike hornpipe hornpipes horns horny
horologic horological horologist horologists horology horoscope horoscopes horrendous horrendously horrible horribleness
horribly horrid horridly horrific horrifically horrified horrifies horrify horrifying horrifyingly horror horrors hors
horse horseback horsebox horseboxes horsed horseflesh horseflies horsefly horsehair horsehide horselaugh horselaughs
horseless horseman horsemanship horsemen horseplay horsepower horseradish horseradishes horses horseshit horseshoe
horseshoed horseshoeing horseshoes horsetail horsetails horsetrading horsewhip horsewhipped horsewhipping horsewhips
horsewoman horsewomen horsey horsier horsiest horsing horsky hortatory horticultural horticulturalist horticulturalists
horticulture horticulturist horticulturists hos hosanna hosannas hose hosed hosepipe hosepipes hoses hosiers hosiery
hosing hospholipase hospice hospices hospitable hospitably hospital hospitalisation hospitalisations hospitalise
hospitalised hospitalises hospitalising hospitality hospitalization hospitalizations hospitalize hospitalized
hospitalizes hospitalizing hospitals hospoda hospodareni hospodarsky hospodarstvi host hostage hostages hosted hostel
hosteled hosteler hostelers hosteling hostelries hostelry hostels hostess hostessed hostesses hostessing hostile
hostilely hostiles hostilities hostility hosting hostler hostlers hosts hot hotbed hotbeds hotblooded hotbox hotboxes
hotcake hotcakes hotel hotelier hoteliers hotels hotfoot hotfooted hotfooting hotfoots hothead hotheaded hotheadedly
hotheadedness hotheads hothouse hothouses hotkey hotkeys hotly hotness hotovy hotplate hotplates hotpot hotpots hots
hotshot hotshots hotted hotter hottest hottie hotties hotting houba houden hound hounded hounding hounds hour hourglass
hourglasses houri houris hourly hours house houseboat houseboats housebound houseboy houseboys housebreak housebreaker
housebreakers housebreaking housebreaks housebroke housebroken houseclean housecleaned housecleaning housecleans
housecoat housecoats housed houseflies housefly houseful housefuls household householder householders households
househusband househusbands housekeeper housekeepers housekeeping houselights housemaid housemaids housemaster
housemasters housemate housemates housemen housemistress housemistresses housemother housemothers houseparent
houseparents houseplant houseplants houseproud houseroom houses housetop housetops housewares housewarming housewarmings
housewife housewifely housewives housework housing housings houston hove hovel hovels hover hoverboard hoverboards
hovercraft hovercrafts hovered hovering hovers hovor hovorit how howbeit howdah howdahs howdy however howitzer howitzers
howl howled howler howlers howling howls howrah hows howsoever hoy hoyden hoydenish hoydens hra hrabe hrac hracka hrad
hradba hradec hrana hrani hranice hrat hrbet hrbitov hrdina hrdlo hrdy hrich hriste hrnec hrnek hrob hrodna hromada
hromadny hrozba hrozit hrozne hrozny hruby hrud hruza hsinchu huaian huaibei huaihua huainan huambo huancayo huanggang
huangpu huangshan huangshi huarache huaraches hub hubballi hubbies hubbub hubbubs hubby hubcap hubcaps hubeny hubiera
hubo hubris hubs huckleberries huckleberry huckster huckstered huckstering hucksterism hucksters hud hudba huddle
huddled huddles huddling hudebni hudebnik hue hued hues huff huffed huffier huffiest huffily huffiness huffing huffs
huffy hug huge hugely hugeness huger hugest hugged hugging hugs huh huilen huis huit huizhou hul hula hulas hulk hulking
hulks hull hullabaloo hullabaloos hulled huller hullers hulling hulls huludao hulunbuir hum humain human humana humane
humanely humaneness humaner humanest humanisation humanise humanised humaniser humanisers humanises humanising humanism
humanist humanistic humanists humanitarian humanitarianism humanitarians humanities humanity humanization humanize
humanized humanizer humanizers humanizes humanizing humankind humanly humanness humano humanoid humanoids humanos humans
humble humbled humbleness humbler humblers humbles humblest humbling humblings humbly humbug humbugged humbugging
humbugs humdinger humdingers humdrum humeral humeri humerus humid humide humidification humidified humidifier
humidifiers humidifies humidify humidifying humidity humidly humidor humidors humiliate humiliated humiliates
humiliating humiliatingly humiliation humiliations humility hummed humming hummingbird hummingbirds hummock hummocks
hummocky hummus humongous humor humored humoresque humoring humorist humorists humorless humorlessly humorlessness
humorous humorously humorousness humors humour humoured humouring humourless humourlessness humours hump humpback
humpbacked humpbacks humped humph humphed humphing humphs humping humps hums humus hun hunch hunchback hunchbacked
hunchbacks hunched hunches hunching hund hundred hundrede hundredfold hundreds hundredth hundredths hundredweight
hundredweights hung hungarian hungary hunger hungered hungering hungers hungnam hungover hungrier hungriest hungrily
hungriness hungry hunk hunker hunkered hunkering hunkers hunkier hunkiest hunks hunky hunt hunted hunter hunters hunting
huntress huntresses hunts huntsman huntsmen huocheng hurdle hurdled hurdler hurdlers hurdles hurdling huren hurl hurled
hurler hurlers hurling hurls hurrah hurrahed hurrahing hurrahs hurricane hurricanes hurried hurriedly hurries hurry
hurrying hurt hurtful hurtfully hurtfulness hurting hurtle hurtled hurtles hurtling hurts hus husband husbanded
husbanding husbandman husbandmen husbandry husbands hush hushed hushes hushing husk husked husker huskers huskier
huskies huskiest huskily huskiness husking husks husky hussar hussars hussies husstand hussy hustings hustle hustled
hustler hustlers hustles hustling hustota husty hut hutch hutches huts huur huzhou huzzah huzzahed huzzahing huzzahs
hver hvezda hvezdny hvordan hvorfor hvornar hyacinth hyacinths hybat hybrid hybridisation hybridise hybridised
hybridises hybridising hybridism hybridization hybridize hybridized hybridizes hybridizing hybrids hyderabad hydra
hydrangea hydrangeas hydrant hydrants hydras hydrate hydrated hydrates hydrating hydration hydraulic hydraulically
hydraulics hydro hydrocarbon hydrocarbons hydrocephalus hydrochloride hydrocortisone hydrodynamic hydrodynamics
hydroelectric hydroelectrically hydroelectricity hydrofoil hydrofoils hydrogen hydrogenate hydrogenated hydrogenates
hydrogenating hydrogenation hydrogenous hydrologist hydrologists hydrology hydrolyse hydrolysed hydrolyses hydrolysing
hydrolysis hydrolyze hydrolyzed hydrolyzes hydrolyzing hydrometer hydrometers hydrometry hydrophilic hydrophobia
hydrophobic hydrophone hydrophones hydroplane hydroplaned hydroplanes hydroplaning hydroponic hydroponically hydroponics
hydrosphere hydrotherapy hydrothermal hydrous hydroxide hydroxides hyena hyenas hygiene hygienic hygienically hygienist
hygienists hygrometer hygrometers hying hymen hymeneal hymens hymn hymnal hymnals hymnbook hymnbooks hymned hymning
hymns hype hyped hyper hyperactive hyperactivity hyperbola hyperbolas hyperbole hyperbolic hypercritical hypercritically
hypercube hyperglycemia hyperinflation hyperlink hyperlinked hyperlinking hyperlinks hypermarket hypermarkets hypermedia
hyperparathyroidism hyperplane hypersensitive hypersensitiveness hypersensitivities hypersensitivity hyperspace
hypertension hypertensive hypertensives hypertext hyperthyroid hyperthyroidism hypertrophied hypertrophies hypertrophy
hypertrophying hyperventilate hyperventilated hyperventilates hyperventilating hyperventilation hypervisor hypervisors
hypes hyphen hyphenate hyphenated hyphenates hyphenating hyphenation hyphenations hyphened hyphening hyphens hyping
hypnoses hypnosis hypnotherapist hypnotherapists hypnotherapy hypnotic hypnotically hypnotics hypnotise hypnotised
hypnotises hypnotising hypnotism hypnotist hypnotists hypnotize hypnotized hypnotizes hypnotizing hypo hypoallergenic
hypochondria hypochondriac hypochondriacs hypocrisies hypocrisy hypocrite hypocrites hypocritical hypocritically
hypodermic hypodermics hypoglycemia hypoglycemic hypoglycemics hypos hypotenuse hypotenuses hypoteza hypothalami
hypothalamus hypothermia hypotheses hypothesis hypothesise hypothesised hypothesises hypothesising hypothesize
hypothesized hypothesizes hypothesizing hypothetical hypothetically hypothyroid hypothyroidism hyssop hysterectomies
hysterectomy hysteresis hysteria hysteric hysterical hysterically hysterics i iamb iambi iambic iambics iambs iambus
iambuses iasi iba ibadan ibague ibaraki ibb ibex ibexes ibidem ibis ibises ibuprofen ica ice iceberg icebergs iceboat
iceboats icebound icebox iceboxes icebreaker icebreakers icecap icecaps iced iceland icelandic iceman icemen ices ich
ichalkaranji ichihara ichikawa ichinomiya ichthyologist ichthyologists ichthyology ici icicle icicles icier iciest icily
iciness icing icings ickier ickiest icky icon iconic iconoclasm iconoclast iconoclastic iconoclasts iconography icons
ictus icy id idaho idea ideal idealisation idealisations idealise idealised idealises idealising idealism idealist
idealistic idealistically idealists idealization idealizations idealize idealized idealizes idealizing ideally idealni
ideals ideas idee idem identical identically identifiable identification identifications identified identifier
identifiers identifies identifikovat identify identifying identikit identikits identita identities identity ideogram
ideograms ideograph ideographs ideological ideologically ideologies ideologist ideologists ideologue ideologues ideology
ides idiocies idiocy idiom idiomatic idiomatically idioms idiopathic idiosyncrasies idiosyncrasy idiosyncratic
idiosyncratically idiot idiotic idiotically idiots idle idled idleness idler idlers idles idlest idling idly ido idol
idolater idolaters idolatress idolatresses idolatrous idolatry idolisation idolise idolised idolises idolising
idolization idolize idolized idolizes idolizing idols ids idyll idyllic idyllically idylls ieder iedereen iemand ieri
iets if iffier iffiest iffiness iffy ifolge ifs igangvaerende igbo igennem igla iglesia igloo igloos igneous ignitable
ignite ignited ignites igniting ignition ignitions ignoble ignobly ignominies ignominious ignominiously ignominy
ignoramus ignoramuses ignorance ignorant ignorantly ignore ignored ignorer ignores ignoring ignorovat igual iguana
iguanas ihm ihn ihned ihr ii ijs ijzer ik ikare ikeja ikke ikona iksan il ile ilea ileitis ilesa ileum iligan ilium ilk
ilks ill illegal illegalities illegality illegally illegals illegibility illegible illegibly illegitimacy illegitimate
illegitimately illiberal illiberality illiberally illicit illicitly illicitness illimitable illinois illiteracy
illiterate illiterately illiterates illness illnesses illogical illogicality illogically ills illuminable illuminate
illuminated illuminates illuminating illuminatingly illumination illuminations illumine illumined illumines illumining
illusion illusionist illusionists illusions illusive illusory illustrate illustrated illustrates illustrating
illustration illustrations illustrative illustratively illustrator illustrators illustrious illustriously
illustriousness iloilo ilorin ilosc iluze im image imaged imagen imagenes imagery images imaginable imaginably imaginal
imaginary imagination imaginations imaginative imaginatively imagine imagined imaginer imagines imaging imagining
imaginings imago imagoes imam imams imbalance imbalanced imbalances imbecile imbeciles imbecilic imbecilities imbecility
imbibe imbibed imbiber imbibers imbibes imbibing imbrication imbroglio imbroglios imbue imbued imbues imbuing imidlertid
imie imitable imitate imitated imitates imitating imitation imitations imitative imitatively imitativeness imitator
imitators immaculate immaculately immaculateness immaginare immagine immanence immanency immanent immanently immaterial
immateriality immaterially immaterialness immature immaturely immaturity immeasurable immeasurably immediacies immediacy
immediate immediately immediateness immemorial immemorially immense immensely immensities immensity immer immerse
immersed immerses immersible immersing immersion immersions immersive immigrant immigrants immigrate immigrated
immigrates immigrating immigration imminence imminent imminently immobile immobilisation immobilise immobilised
immobiliser immobilisers immobilises immobilising immobility immobilization immobilize immobilized immobilizer
immobilizers immobilizes immobilizing immoderate immoderately immodest immodestly immodesty immolate immolated immolates
immolating immolation immoral immoralities immorality immorally immortal immortalise immortalised immortalises
immortalising immortality immortalize immortalized immortalizes immortalizing immortally immortals immovability
immovable immovably immune immunisation immunisations immunise immunised immunises immunising immunity immunization
immunizations immunize immunized immunizes immunizing immunodeficiency immunodeficient immunoglobulin immunoglobulins
immunologic immunological immunologist immunologists immunology immure immured immures immuring immutability immutable
immutably imod imp impact impacted impacting impacts impair impaired impairing impairment impairments impairs impala
impalas impale impaled impalement impales impaling impalpable impalpably impanel impaneled impaneling impanelled
impanelling impanels imparare impart imparted impartial impartiality impartially imparting imparts impassable impassably
impasse impasses impassibility impassible impassibly impassioned impassive impassively impassiveness impassivity impasto
impatience impatiences impatiens impatient impatiently impeach impeachable impeached impeacher impeachers impeaches
impeaching impeachment impeachments impeccability impeccable impeccably impecunious impecuniously impecuniousness
impedance impede impeded impedes impediment impedimenta impediments impeding impedire impel impelled impeller impellers
impelling impels impend impended impending impends impenetrability impenetrable impenetrably impenitence impenitent
impenitently imperative imperatively imperatives imperceptibility imperceptible imperceptibly imperceptive imperfect
imperfection imperfections imperfectly imperfectness imperfects imperial imperialism imperialist imperialistic
imperialistically imperialists imperially imperials imperil imperiled imperiling imperilled imperilling imperilment
imperils imperious imperiously imperiousness imperishable imperishably impermanence impermanent impermanently
impermeability impermeable impermeably impermissible impersonal impersonally impersonate impersonated impersonates
impersonating impersonation impersonations impersonator impersonators impertinence impertinences impertinent
impertinently imperturbability imperturbable imperturbably impervious imperviously impetigo impetuosity impetuous
impetuously impetuousness impetus impetuses imphal impieties impiety impinge impinged impingement impinges impinging
impious impiously impiousness impish impishly impishness implacability implacable implacably implant implantable
implantation implanted implanting implants implausibilities implausibility implausible implausibly implement
implementable implementation implementations implemented implementer implementere implementing implements implicate
implicated implicates implicating implication implications implicit implicitly implicitness implied implies implode
imploded implodes imploding implore implored implores imploring imploringly implosion implosions implosive imply
implying impolite impolitely impoliteness impolitenesses impolitic imponderable imponderables imporre import importable
importance importancia important importante importantes importantly importanza importare importation importations
imported importer importers importing imports importunate importunately importune importuned importunes importuning
importunity impose imposed imposer imposers imposes imposible imposing imposingly imposition impositions impossibile
impossibilities impossibility impossible impossibles impossibly impost impostor impostors imposts imposture impostures
impotence impotency impotent impotently impound impounded impounding impounds impoverish impoverished impoverishes
impoverishing impoverishment impracticability impracticable impracticably impractical impracticality impractically
imprecate imprecated imprecates imprecating imprecation imprecations imprecise imprecisely impreciseness imprecision
impregnability impregnable impregnably impregnate impregnated impregnates impregnating impregnation impresario
impresarios impress impressed impresses impressibility impressible impressing impression impressionability
impressionable impressione impressionism impressionist impressionistic impressionists impressions impressive
impressively impressiveness impreza imprimatur imprimaturs imprint imprinted imprinter imprinters imprinting imprints
imprison imprisoned imprisoning imprisonment imprisonments imprisons improbabilities improbability improbable improbably
impromptu impromptus improper improperly improprieties impropriety improvable improve improved improvement improvements
improves improvidence improvident improvidently improving improvisation improvisational improvisations improvise
improvised improviser improvisers improvises improvising improvviso imprudence imprudent imprudently imps impudence
impudent impudently impugn impugned impugner impugners impugning impugns impuls impulse impulsed impulses impulsing
impulsion impulsive impulsively impulsiveness impulsivity impunity impure impurely impurer impurest impurities impurity
imputable imputation imputations impute imputed imputes imputing imus in inabilities inability inaccessibility
inaccessible inaccessibly inaccuracies inaccuracy inaccurate inaccurately inaction inactivate inactivated inactivates
inactivating inactivation inactive inactively inactivity inaczej inadequacies inadequacy inadequate inadequately
inadmissibility inadmissible inadvertence inadvertent inadvertently inadvisability inadvisable inalienability
inalienable inalienably inamorata inamoratas inane inanely inaner inanest inanimate inanimately inanimateness inanities
inanity inapplicable inappreciable inappreciably inapproachable inappropriate inappropriately inappropriateness inapt
inaptly inaptness inarguable inarticulacy inarticulate inarticulately inarticulateness inartistic inasmuch inattention
inattentive inattentively inattentiveness inaudibility inaudible inaudibly inaugural inaugurals inaugurate inaugurated
inaugurates inaugurating inauguration inaugurations inauspicious inauspiciously inauthentic inboard inboards inborn
inbound inbox inboxes inbred inbreed inbreeding inbreeds inbuilt incalculable incalculably incandescence incandescent
incandescently incantation incantations incapability incapable incapably incapacitate incapacitated incapacitates
incapacitating incapacitation incapacity incarcerate incarcerated incarcerates incarcerating incarceration
incarcerations incarnadine incarnadined incarnadines incarnadining incarnate incarnated incarnates incarnating
incarnation incarnations incautious incautiously incendiaries incendiary incense incensed incenses incensing incentive
incentives inception inceptions incertitude incessant incessantly incest incestuous incestuously incestuousness inch
inched incheon inches inching inchoate inchworm inchworms incidence incidences incident incidental incidentally
incidentals incidents incinerate incinerated incinerates incinerating incineration incinerator incinerators incipience
incipient incipiently incise incised incises incising incision incisions incisive incisively incisiveness incisor
incisors incite incited incitement incitements inciter inciters incites inciting incivilities incivility inclemency
inclement inclination inclinations incline inclined inclines inclining include included includes including inclusion
inclusions inclusive inclusively inclusiveness incluso incognito incognitos incoherence incoherent incoherently
incombustible income incomer incomers incomes incoming incommensurate incommensurately incommode incommoded incommodes
incommoding incommodious incommunicable incommunicado incomparable incomparably incompatibilities incompatibility
incompatible incompatibles incompatibly incompetence incompetency incompetent incompetently incompetents incomplete
incompletely incompleteness incomprehensibility incomprehensible incomprehensibly incomprehension inconceivability
inconceivable inconceivably inconclusive inconclusively inconclusiveness incongruities incongruity incongruous
incongruously incongruousness inconnu inconsequential inconsequentially inconsiderable inconsiderate inconsiderately
inconsiderateness inconsideration inconsistencies inconsistency inconsistent inconsistently inconsolable inconsolably
inconspicuous inconspicuously inconspicuousness inconstancy inconstant inconstantly incontestability incontestable
incontestably incontinence incontinent incontrare incontrovertible incontrovertibly inconvenience inconvenienced
inconveniences inconveniencing inconvenient inconveniently incorporate incorporated incorporates incorporating
incorporation incorporeal incorrect incorrectly incorrectness incorrigibility incorrigible incorrigibly incorruptibility
incorruptible incorruptibly increase increased increases increasing increasingly incredibility incredible incredibly
incredulity incredulous incredulously increment incremental incrementalism incrementalist incrementalists incrementally
incremented incrementing increments incriminate incriminated incriminates incriminating incrimination incriminatory
incrustation incrustations incubate incubated incubates incubating incubation incubator incubators incubus incubuses
inculcate inculcated inculcates inculcating inculcation inculpable inculpate inculpated inculpates inculpating
incumbencies incumbency incumbent incumbents incunabula incunabulum incur incurable incurables incurably incurious
incurred incurring incurs incursion incursions ind indaiatuba inde indebted indebtedness indecencies indecency indecent
indecently indecipherable indecision indecisive indecisively indecisiveness indecorous indecorously indeed indefatigable
indefatigably indefeasible indefeasibly indefensible indefensibly indefinable indefinably indefinite indefinitely
indefiniteness indeholde indelible indelibly indelicacies indelicacy indelicate indelicately indemnification
indemnifications indemnified indemnifies indemnify indemnifying indemnities indemnity indemonstrable indent indentation
indentations indented indenting indention indents indenture indentured indentures indenturing independence independent
independently independents indescribable indescribably indestructibility indestructible indestructibly indeterminable
indeterminably indeterminacy indeterminate indeterminately index indexation indexations indexed indexer indexers indexes
indexing india indiana indianapolis indicare indicate indicated indicates indicating indication indications indicative
indicatively indicatives indicator indicators indices indicky indict indictable indicted indicting indictment
indictments indicts indie indies indietro indifference indifferent indifferently indigence indigenous indigent
indigently indigents indigestible indigestion indignant indignantly indignation indignities indignity indigo indiquer
indirect indirection indirectly indirectness indiscernible indiscipline indiscreet indiscreetly indiscretion
indiscretions indiscriminate indiscriminately indispensability indispensable indispensables indispensably indisposed
indisposition indispositions indisputable indisputably indissolubility indissoluble indissolubly indistinct indistinctly
indistinctness indistinguishable indistinguishably indite indited indites inditing indium individual individualisation
individualise individualised individualises individualising individualism individualist individualistic
individualistically individualists individuality individualization individualize individualized individualizes
individualizing individually individualni individuals individuate individuated individuates individuating individuation
individuel indivisibility indivisible indivisibly indkomst indlysende indoctrinate indoctrinated indoctrinates
indoctrinating indoctrination indolence indolent indolently indomitable indomitably indonesia indonesian indoor indoors
indore indpakning indre indsats indsigt indtaegter indubitable indubitably induce induced inducement inducements inducer
inducers induces inducing induct inductance inducted inductee inductees inducting induction inductions inductive
inductively inducts indulge indulged indulgence indulgences indulgent indulgently indulges indulging industri industria
industrial industriale industrialisation industrialise industrialised industrialises industrialising industrialism
industrialist industrialists industrialization industrialize industrialized industrializes industrializing industrially
industries industrious industriously industriousness industry indvirkning indwell indwelling indwells indwelt inebriate
inebriated inebriates inebriating inebriation inedible ineducable ineffability ineffable ineffably ineffective
ineffectively ineffectiveness ineffectual ineffectually inefficacy inefficiencies inefficiency inefficient inefficiently
inelastic inelegance inelegant inelegantly ineligibility ineligible ineligibles ineligibly ineluctable ineluctably inept
ineptitude ineptly ineptness inequalities inequality inequitable inequitably inequities inequity ineradicable inerrant
inert inertia inertial inertly inertness inescapable inescapably inessential inessentials inestimable inestimably
inevitability inevitable inevitably inexact inexactly inexactness inexcusable inexcusably inexhaustible inexhaustibly
inexorability inexorable inexorably inexpedience inexpediency inexpedient inexpensive inexpensively inexpensiveness
inexperience inexperienced inexpert inexpertly inexpiable inexplicable inexplicably inexpressible inexpressibly
inexpressive inextinguishable inextricable inextricably infallibility infallible infallibly infamies infamous infamously
infamy infancy infant infanticide infanticides infantile infantries infantry infantryman infantrymen infants infarct
infarction infarcts infatti infatuate infatuated infatuates infatuating infatuation infatuations infeasible infect
infected infecting infection infections infectious infectiously infectiousness infects infekce infelicities infelicitous
infelicity infer inference inferences inferential inferior inferiority inferiors infernal infernally inferno infernos
inferred inferring infers infertile infertility infest infestation infestations infested infesting infests infidel
infidelities infidelity infidels infield infielder infielders infields infighter infighters infighting infill infilled
infilling infills infiltrate infiltrated infiltrates infiltrating infiltration infiltrator infiltrators infine infinite
infinitely infinitesimal infinitesimally infinitesimals infinities infinitival infinitive infinitives infinitude
infinity infirm infirmaries infirmary infirmities infirmity infix inflame inflamed inflames inflaming inflammability
inflammable inflammation inflammations inflammatory inflatable inflatables inflate inflated inflates inflating inflation
inflationary inflect inflected inflecting inflection inflectional inflections inflects inflexibility inflexible
inflexibly inflexion inflexions inflict inflicted inflicting infliction inflictive inflicts inflorescence inflorescent
inflow inflows influence influenced influences influencing influential influentially influenza influx influxes info
infomercial infomercials inform informace informacion informacja informacni informal informality informally informant
informants informatics information informational informative informatively informativeness informe informed informer
informere informers informing informovat informs infotainment infra infraction infractions infrared infrasonic
infrastructural infrastructure infrastructures infrastruktura infrequence infrequency infrequent infrequently infringe
infringed infringement infringements infringes infringing infuriate infuriated infuriates infuriating infuriatingly
infuse infused infuser infusers infuses infusing infusion infusions ing ingenious ingeniously ingeniousness ingenue
ingenues ingenuity ingenuous ingenuously ingenuousness ingest ingested ingesting ingestion ingests inglenook inglenooks
inglese inglorious ingloriously ingot ingots ingrain ingrained ingraining ingrains ingrate ingrates ingratiate
ingratiated ingratiates ingratiating ingratiatingly ingratiation ingratitude ingredient ingredients ingress ingresses
ingrowing ingrown inguinal inhabit inhabitable inhabitant inhabitants inhabited inhabiting inhabits inhalant inhalants
inhalation inhalations inhalator inhalators inhale inhaled inhaler inhalers inhales inhaling inharmonious inhere inhered
inherent inherently inheres inhering inherit inheritable inheritance inheritances inherited inheriting inheritor
inheritors inherits inhibit inhibited inhibiting inhibition inhibitions inhibitor inhibitors inhibitory inhibits
inhospitable inhospitably inhuman inhumane inhumanely inhumanities inhumanity inhumanly iniciativa inimical inimically
inimitable inimitably iniquities iniquitous iniquitously iniquity initial initialed initialing initialisation initialise
initialised initialises initialising initialism initialization initialize initialized initializes initializing
initialled initialling initially initials initiate initiated initiates initiating initiation initiations initiativ
initiative initiatives initiator initiators initiatory initio iniziare inizio inject injected injecting injection
injections injector injectors injects injudicious injudiciously injudiciousness injunction injunctions injunctive injure
injured injurer injurers injures injuries injuring injurious injury injustice injustices ink inkblot inkblots inked
inkier inkiest inkiness inking inkling inklings inks inkstand inkstands inkwell inkwells inky inlaid inland inlay
inlaying inlays inlet inlets inline inmate inmates inmost inn innamorare innards innate innately innateness inner
innermost innersole innersoles innerspring innervate innervated innervates innervating innervation inning innings innit
innkeeper innkeepers innocence innocent innocently innocents innocuous innocuously innocuousness innovate innovated
innovates innovating innovation innovations innovative innovator innovators innovatory inns innuendo innuendos
innumerable innumerably innumeracy innumerate inny inoculate inoculated inoculates inoculating inoculation inoculations
inoffensive inoffensively inoffensiveness inoltre inoperable inoperative inopportune inopportunely inordinate
inordinately inorganic inorganically inositol inovace inpatient inpatients input inputs inputted inputting inquest
inquests inquieter inquietude inquire inquired inquirer inquirers inquires inquiries inquiring inquiringly inquiry
inquisition inquisitional inquisitions inquisitive inquisitively inquisitiveness inquisitor inquisitorial inquisitors
inquorate inroad inroads inrush inrushes ins insalubrious insane insanely insaner insanest insanitary insanity
insatiability insatiable insatiably inscenace inscribe inscribed inscriber inscribers inscribes inscribing inscription
inscriptions inscrutability inscrutable inscrutableness inscrutably inseam inseams insect insecticidal insecticide
insecticides insectivore insectivores insectivorous insects insecure insecurely insecurities insecurity insegnare
inseminate inseminated inseminates inseminating insemination insensate insensibility insensible insensibly insensitive
insensitively insensitivity insentience insentient inseparability inseparable inseparables inseparably insert inserted
inserting insertion insertions inserts inset insets insetting inshore inside insider insiders insides insidious
insidiously insidiousness insieme insight insightful insights insignia insignificance insignificant insignificantly
insincere insincerely insincerity insinuate insinuated insinuates insinuating insinuation insinuations insinuative
insinuator insinuators insipid insipidity insipidly insipidness insist insisted insistence insistent insistently
insistere insisting insistingly insists insobriety insofar insole insolence insolent insolently insoles insolubility
insoluble insolubly insolvable insolvencies insolvency insolvent insolvents insomma insomnia insomniac insomniacs
insomuch insouciance insouciant inspect inspected inspecting inspection inspections inspector inspectorate inspectorates
inspectors inspects inspektor inspirace inspiration inspirational inspirations inspiratory inspire inspired inspirer
inspires inspiring inspirit inspirited inspiriting inspirits inspirovat instabilities instability instalace install
installable installation installations installed installer installers installing installment installments installs
instalment instalments instance instanced instances instancing instant instantaneous instantaneously instanter
instantiate instantiated instantiates instantiating instantly instants instar instate instated instates instating
instead instep insteps instigate instigated instigates instigating instigation instigator instigators instil instill
instillation instilled instilling instills instils instinct instinctive instinctively instincts instinctual instituce
instituciones institut institute instituted instituter instituters institutes instituting institution institutional
institutionalisation institutionalise institutionalised institutionalises institutionalising institutionalization
institutionalize institutionalized institutionalizes institutionalizing institutionally institutions instituto instruct
instructed instructing instruction instructional instructions instructive instructively instructor instructors instructs
instruktion instrument instrumental instrumentalist instrumentalists instrumentality instrumentally instrumentals
instrumentation instrumented instrumenting instruments instytucja insubordinate insubordination insubstantial
insubstantially insufferable insufferably insufficiency insufficient insufficiently insula insular insularity insulate
insulated insulates insulating insulation insulator insulators insulin insult insulted insulting insultingly insults
insuperable insuperably insupportable insurable insurance insurances insure insured insureds insurer insurers insures
insurgence insurgences insurgencies insurgency insurgent insurgents insuring insurmountable insurmountably insurrection
insurrectionist insurrectionists insurrections insusceptible intact intaglio intaglios intake intakes intangibility
intangible intangibles intangibly intanto integer integers integrace integral integrally integrals integrate integrated
integrates integrating integration integrative integrator integrity integrovany integument integuments intel inteligence
inteligentni intellect intellects intellectual intellectualise intellectualised intellectualises intellectualising
intellectualism intellectualize intellectualized intellectualizes intellectualizing intellectually intellectuals
intelligence intelligent intelligently intelligentsia intelligibility intelligible intelligibly intemperance intemperate
intemperately intend intended intendeds intendere intending intends intense intensely intenser intensest intensification
intensified intensifier intensifiers intensifies intensify intensifying intensities intensity intensive intensively
intensiveness intensives intensywny intent intention intentional intentionally intentions intently intentness intents
intenzione intenzita intenzivne intenzivni inter interact interacted interacting interaction interactions interactive
interactively interactivity interacts interakce interbred interbreed interbreeding interbreeds intercede interceded
intercedes interceding intercept intercepted intercepting interception interceptions interceptor interceptors intercepts
intercession intercessions intercessor intercessors intercessory interchange interchangeability interchangeable
interchangeably interchanged interchanges interchanging intercity intercollegiate intercom intercommunicate
intercommunicated intercommunicates intercommunicating intercommunication intercoms interconnect interconnected
interconnecting interconnection interconnections interconnects intercontinental intercourse intercultural
interdenominational interdepartmental interdependence interdependent interdependently interdict interdicted interdicting
interdiction interdicts interdisciplinary interes intereses interessante interessare interesse interesser interest
interested interesting interestingly interests interet interface interfaced interfaces interfacing interfaith interfere
interfered interference interferes interfering interferon interfile interfiled interfiles interfiling intergalactic
intergovernmental interier interieur interim interior interiors interject interjected interjecting interjection
interjections interjects interlace interlaced interlaces interlacing interlard interlarded interlarding interlards
interleave interleaved interleaves interleaving interleukin interline interlinear interlined interlines interlingua
interlingue interlining interlinings interlink interlinked interlinking interlinks interlock interlocked interlocking
interlocks interlocutor interlocutors interlocutory interlope interloped interloper interlopers interlopes interloping
interlude interluded interludes interluding intermarriage intermarriages intermarried intermarries intermarry
intermarrying intermediaries intermediary intermediate intermediately intermediates interment interments intermezzi
intermezzo intermezzos interminable interminably intermingle intermingled intermingles intermingling intermission
intermissions intermittence intermittency intermittent intermittently intermix intermixed intermixes intermixing intern
internacional internal internalisation internalise internalised internalises internalising internalization internalize
internalized internalizes internalizing internally internals international internationalisation internationalise
internationalised internationalises internationalising internationalism internationalist internationalists
internationalization internationalize internationalized internationalizes internationalizing internationally
internationals internazionale internecine interned internee internees internet internetovy internetowy interning
internist internists internment interno interns internship internships intero interoffice interoperability interoperable
interoperate interoperates interpenetrate interpenetrated interpenetrates interpenetrating interpenetration
interpersonal interplanetary interplay interpolate interpolated interpolates interpolating interpolation interpolations
interpose interposed interposes interposing interposition interpret interpretace interpretation interpretations
interpretative interpreted interpreter interpreters interpreting interpretive interprets interracial interred
interregnum interregnums interrelate interrelated interrelates interrelating interrelation interrelations
interrelationship interrelationships interring interrogate interrogated interrogates interrogating interrogation
interrogations interrogative interrogatively interrogatives interrogator interrogatories interrogators interrogatory
interroger interrompre interrupt interrupted interrupter interrupters interrupting interruption interruptions interrupts
inters interscholastic intersect intersected intersecting intersection intersectional intersectionality intersections
intersects intersession intersessions intersex intersperse interspersed intersperses interspersing interspersion
interstate interstates interstellar interstice interstices interstitial intertwine intertwined intertwines intertwining
interurban interval intervals intervene intervened intervenes intervening intervention interventionism interventionist
interventionists interventions interview interviewed interviewee interviewees interviewer interviewers interviewing
interviews intervocalic interwar interweave interweaves interweaving interwove interwoven intestacy intestate intestinal
intestine intestines intifada intimacies intimacy intimate intimated intimately intimates intimating intimation
intimations intimidate intimidated intimidates intimidating intimidatingly intimidation into intolerable intolerably
intolerance intolerant intolerantly intonation intonations intone intoned intoner intoners intones intoning intorno
intoxicant intoxicants intoxicate intoxicated intoxicates intoxicating intoxication intracranial intractability
intractable intractably intramural intramuscular intranet intranets intransigence intransigent intransigently
intransigents intransitive intransitively intransitives intrastate intrauterine intravenous intravenouses intravenously
intrepid intrepidity intrepidly intricacies intricacy intricate intricately intrigue intrigued intriguer intriguers
intrigues intriguing intriguingly intrinsic intrinsically introduce introduced introduces introducing introduction
introductions introductory introit introits intros introspect introspected introspecting introspection introspective
introspectively introspects introversion introvert introverted introverts intrude intruded intruder intruders intrudes
intruding intrusion intrusions intrusive intrusively intrusiveness intuit intuited intuiting intuition intuitions
intuitive intuitively intuitiveness intuits inuktitut inundate inundated inundates inundating inundation inundations
inupiaq inure inured inures inuring inutile invade invaded invader invaders invades invading invalid invalidate
invalidated invalidates invalidating invalidation invalided invaliding invalidism invalidity invalidly invalids
invaluable invaluably invariability invariable invariables invariably invariant invasion invasions invasive invece
invective inveigh inveighed inveighing inveighs inveigle inveigled inveigler inveiglers inveigles inveigling invent
invented inventer inventing invention inventions inventive inventively inventiveness inventor inventoried inventories
inventors inventory inventorying invents inverno inverse inversely inverses inversion inversions invert invertebrate
invertebrates inverted inverter inverters inverting inverts invest invested investere investering investice investicni
investigacion investigate investigated investigates investigating investigation investigations investigative
investigator investigators investigatory investing investiture investitures investment investments investor investors
investovat invests inveteracy inveterate invidious invidiously invidiousness invigilate invigilated invigilates
invigilating invigilation invigilator invigilators invigorate invigorated invigorates invigorating invigoratingly
invigoration invincibility invincible invincibly inviolability inviolable inviolably inviolate invisibility invisible
invisibly invitare invitation invitational invitationals invitations invite invited invitee invitees inviter invitere
invites inviting invitingly invocation invocations invoice invoiced invoices invoicing invoke invoked invokes invoking
involuntarily involuntariness involuntary involution involve involved involvement involvements involves involving
invulnerability invulnerable invulnerably inward inwardly inwards inzenyr io iodide iodides iodine iodise iodised
iodises iodising iodize iodized iodizes iodizing ion ionic ionisation ionise ionised ionises ionising ionization ionize
ionized ionizer ionizers ionizes ionizing ionosphere ionospheres ionospheric ions iota iotas iowa ipecac ipecacs ipoh
iquitos ir iran irapuato iraq irascibility irascible irascibly irate irately irateness irbid ire ireful ireland irenic
irides iridescence iridescent iridescently iridium iris irises irish irk irked irking irks irksome irksomely irksomeness
irkutsk iron ironclad ironclads ironed ironic ironical ironically ironies ironing ironmonger ironmongers ironmongery
irons ironstone ironware ironwood ironwoods ironwork irony irradiate irradiated irradiates irradiating irradiation
irrational irrationality irrationally irrationals irreclaimable irreconcilability irreconcilable irreconcilably
irrecoverable irrecoverably irredeemable irredeemably irreducible irreducibly irrefutable irrefutably irregular
irregularities irregularity irregularly irregulars irrelevance irrelevances irrelevancies irrelevancy irrelevant
irrelevantly irreligion irreligious irremediable irremediably irremovable irreparable irreparably irreplaceable
irrepressible irrepressibly irreproachable irreproachably irresistible irresistibly irresolute irresolutely
irresoluteness irresolution irrespective irresponsibility irresponsible irresponsibly irretrievable irretrievably
irreverence irreverent irreverently irreversible irreversibly irrevocable irrevocably irrigable irrigate irrigated
irrigates irrigating irrigation irritability irritable irritably irritant irritants irritate irritated irritates
irritating irritatingly irritation irritations irrupt irrupted irrupting irruption irruptions irruptive irrupts irvine
is isaer isc ischaemia ischaemic ischemia ischemic iseyin isfahan isfara isinglass isiro iskenderun islamabad island
islander islanders islands isle isles islet islets islington ism ismailia isms isobar isobaric isobars isola isolate
isolated isolates isolating isolation isolationism isolationist isolationists isomer isomeric isomerism isomers
isometric isometrically isometrics isomorphic isomorphism isosceles isotherm isotherms isotope isotopes isotopic
isotropic israel issuance issue issued issuer issuers issues issuing ist istanbul istante istaravshan isthmian isthmus
isthmuses istituto istniec istnienie istota istotny it itabashi itagui italian italiano italic italicisation italicise
italicised italicises italicising italicization italicize italicized italicizes italicizing italics italie italsky italy
itaquaquecetuba itch itched itches itchier itchiest itchiness itching itchy item itemisation itemise itemised itemises
itemising itemization itemize itemized itemizes itemizing items iterate iterated iterates iterating iteration iterations
iterative iterator iterators itinerant itinerants itineraries itinerary itp its itself ivanovo ivied ivies ivories ivory
ivrige ivy iwaki iwo ixtapaluca izhevsk izmir izolace izquierda izrael iztacalco iztapalapa j ja jaar jab jabalpur
jabbed jabber jabbered jabberer jabberers jabbering jabbers jabbing jablko jablonec jabot jabots jabs jacaranda
jacarandas jack jackal jackals jackass jackasses jackboot jackbooted jackboots jackdaw jackdaws jacked jacket jacketed
jackets jackhammer jackhammers jacking jackknife jackknifed jackknifes jackknifing jackknives jackpot jackpots
jackrabbit jackrabbits jacks jacksonville jackstraw jackstraws jacquard jadalny jade jaded jadedly jadedness jadeite
jaderny jades jading jadro jaeger jag jagen jagged jaggeder jaggedest jaggedly jaggedness jags jaguar jaguars jahr jail
jailbird jailbirds jailbreak jailbreaks jailed jailer jailers jailhouse jailhouses jailing jails jaipur jajko jajmau
jajo jak jakarta jakby jaki jakis jakkoli jakmile jako jakoby jakosc jaksi jakub jaky jakykoli jakysi jalalabad
jalandhar jalapeno jalapenos jalgaon jalna jalopies jalopy jalousie jalousies jam jama jamaica jamais jamas jamb
jambalaya jambe jamboree jamborees jambs jammed jammier jammiest jamming jammu jammy jamnagar jams jamshedpur jangle
jangled jangler janglers jangles jangling janitor janitorial janitors japan japanese japanned japanning japans japansk
jape japed japes japing japonia japonski japonsko japonsky jar jardin jardiniere jardinieres jarful jarfuls jargon jarni
jaro jaromir jaroslav jarred jarring jarringly jars jas jasmine jasmines jasne jasno jasny jasper jato jatos jaundice
jaundiced jaundices jaundicing jaune jaunt jaunted jauntier jauntiest jauntily jauntiness jaunting jaunts jaunty java
javanese javelin javelins jaw jawbone jawboned jawbones jawboning jawbreaker jawbreakers jawed jawing jawline jawlines
jaws jay jayapura jaybird jaybirds jays jaywalk jaywalked jaywalker jaywalkers jaywalking jaywalks jazda jazyk jazykovy
jazz jazzed jazzes jazzier jazziest jazzing jazzy je jealous jealousies jealously jealousy jeans jechac jed jeddah jeden
jedenact jedenascie jeder jedine jedinec jedinecny jediny jednak jednani jednat jednicka jednoczesnie jednoduchy
jednoduse jednostka jednota jednotka jednotlivec jednotlivy jednotny jednou jednoznacne jednoznacny jedynie jedyny
jedzenie jeep jeeps jeer jeered jeering jeeringly jeers jeez jefe jeg jego jeho jej jeji jejich jejuna jejune jejunum
jelikoz jell jelled jellied jellies jelling jells jelly jellybean jellybeans jellyfish jellyfishes jellying jellylike
jellyroll jellyrolls jember jemmied jemmies jemmy jemmying jemne jemny jen jennet jennets jennies jenom jenomze jenz
jenze jeonju jeopardise jeopardised jeopardises jeopardising jeopardize jeopardized jeopardizes jeopardizing jeopardy
jepara jeremiad jeremiads jeres jerk jerked jerkier jerkiest jerkily jerkin jerkiness jerking jerkins jerks jerkwater
jerky jeroboam jeroboams jerrybuilt jerrycan jerrycans jersey jerseys jerusalem jesc jesien jeskyne jesli jest jeste
jested jester jesters jesting jestingly jestli jestlize jests jeszcze jet jeter jetliner jetliners jetport jetports jets
jetsam jetted jetties jetting jettison jettisoned jettisoning jettisons jetty jetzt jeu jeune jeunesse jev jeviste jevit
jewel jeweled jeweler jewelers jeweling jewelled jeweller jewellers jewellery jewelling jewelries jewelry jewels jezdec
jezdit jezdzic jezeli jezero jezioro jezis jezus jezyk jhansi jiading jiamusi jian jiangmen jiangyin jianshui jiaojiang
jiaozhou jiaozuo jiaxing jib jibbed jibbing jibe jibed jibes jibing jibs jidelna jidlo jieyang jiff jiffies jiffs jiffy
jig jigged jigger jiggered jiggering jiggers jigging jiggle jiggled jiggles jiggling jiggly jigs jigsaw jigsawed
jigsawing jigsaws jih jihad jihadist jihadists jihads jihlava jihocesky jij jijiga jilin jilt jilted jilting jilts jimma
jimmied jimmies jimmy jimmying jimsonweed jinak jinam jinan jincheng jinde jindy jingan jingdezhen jingle jingled
jingles jingling jingly jingmen jingoism jingoist jingoistic jingoists jingzhou jinhua jining jinjiang jink jinked
jinking jinn jinni jinrikisha jinrikishas jinshan jinx jinxed jinxes jinxing jiny jinzhong jinzhou jist jiste jistota
jisty jit jitney jitneys jitterbug jitterbugged jitterbugger jitterbugging jitterbugs jitterier jitteriest jitters
jittery jiujiang jiuquan jive jived jives jiving jixi jiz jizda jizdni jizhou jizni jmeno jmenovany jmenovat job jobbed
jobber jobbers jobbing jobholder jobholders jobless joblessness jobs jobshare jobshares jobsworth jobsworths jock jockey
jockeyed jockeying jockeys jocks jockstrap jockstraps jocose jocosely jocoseness jocosity jocular jocularity jocularly
jocund jocundity jocundly jodhpur jodhpurs joeys jog jogged jogger joggers jogging joggle joggled joggles joggling jogs
johannesburg john johnnies johnnycake johnnycakes johns joie join joindre joined joiner joiners joinery joining joins
joint jointed jointing jointly joints joinville joist joists jojoba joke joked joker jokers jokes jokey jokier jokiest
joking jokingly joli jollied jollier jollies jolliest jollification jollifications jollily jolliness jollity jolly
jollying jolt jolted jolter jolters jolting jolts jong jongen jonquil jonquils jord jordan jos josh joshed josher
joshers joshes joshing jostle jostled jostles jostling jot jots jotted jotter jotters jotting jottings joue jouer joule
joules jounce jounced jounces jouncing jouncy jour journal journalese journalism journalist journalistic journalists
journals journee journey journeyed journeyer journeyers journeying journeyman journeymen journeys journo journos joust
jousted jouster jousters jousting jousts jouw joven jovenes jovial joviality jovially jowl jowlier jowliest jowls jowly
joy joyed joyful joyfuller joyfullest joyfully joyfulness joying joyless joylessly joylessness joyous joyously
joyousness joyridden joyride joyrider joyriders joyrides joyriding joyrode joys joystick joysticks juba jubilant
jubilantly jubilation jubilee jubilees judder juddered juddering judders judge judged judgement judgemental judgements
judges judgeship judging judgment judgmental judgmentally judgments judicatories judicatory judicature judicial
judicially judiciaries judiciary judicious judiciously judiciousness judo juego juez jug juge juger jugful jugfuls
jugged juggernaut juggernauts jugging juggle juggled juggler jugglers jugglery juggles juggling jugs jugular jugulars
juice juiced juicer juicers juices juicier juiciest juicily juiciness juicing juicio juicy jujitsu jujube jujubes
jukebox jukeboxes julep juleps julienne jullie jumble jumbled jumbles jumbling jumbo jumbos jump jumped jumper jumpers
jumpier jumpiest jumpily jumpiness jumping jumps jumpsuit jumpsuits jumpy junagadh junco juncos junction junctions
juncture junctures jundiai jung junge jungle jungles junio junior juniors juniper junipers junk junked junker junkers
junket junketed junketeer junketeers junketing junkets junkie junkier junkies junkiest junking junks junkyard junkyards
junta juntas junto juridic juridical juridically juries jurisdiction jurisdictional jurisdictions jurisprudence jurist
juristic jurists juror jurors jury juryman jurymen jurywoman jurywomen jusque just juste juster justest justice justices
justicia justifiable justifiably justification justifications justified justifies justify justifying justly justness jut
jute jutro juts jutted jutting juvenile juveniles juxtapose juxtaposed juxtaposes juxtaposing juxtaposition
juxtapositions juz k kaars kaart kaas kabat kabbalah kabel kabelka kabina kaboom kabuki kabul kabwe kaczka kadapa
kaddish kaddishes kaduna kaechon kaeledyr kaempe kaesong kafe kaffe kaffeeklatch kaffeeklatches kaffeeklatsch
kaffeeklatsches kafrul kaftan kaftans kage kagoshima kahama kahramanmaras kaifeng kaili kaisers kakamega kakinada
kalaallisut kalaburagi kale kaleidoscope kaleidoscopes kaleidoscopic kaleidoscopically kalemyo kalendar kalendarz
kalhoty kaliningrad kalininskiy kallakurichi kalt kaluga kalyan kam kamarad kamaradka kamarhati kamen kamenny kamer
kamera kamien kamikaze kamikazes kamna kamoke kamp kampala kampan kan kanada kanal kananga kanayannur kanazawa kancelar
kandahar kandidat kangaroo kangaroos kanji kann kannada kano kanpur kans kansas kant kantoor kanuri kaohsiung kaolack
kaolin kap kapacita kapar kapela kapelusz kapital kapitan kapitola kapka kaple kapok kappa kappas kapsa kaput karabaglar
karachi karagandy karaj karakter karakul karamay karaoke karaokes karat karate karats karawang karbala kariega kariera
karimnagar karlovarsky karlsruhe karluv karma karmic karnal karriere karsiyaka karta kartka karts kashan kashgar kashiwa
kashmiri kassala kast kasteel kasugai kasur kat katakana katastrofa kategori kategorie katerina kathmandu katolicki
katolicky katowice katsina katsushika katydid katydids katze kaufen kaunas kauza kava kavarna kawa kawagoe kawaguchi
kawalek kawasaki kayak kayaked kayaking kayaks kayo kayoed kayoing kayos kayseri kazakh kazakhstan kazan kazdodenni
kazdopadne kazdorocne kazdy kazoo kazoos kc kde kdepak kdesi kdo kdokoli kdosi kdy kdyby kdykoli kdysi kdyz kebab kebabs
kedgeree kediri keel keeled keelhaul keelhauled keelhauling keelhauls keeling keels keelung keen keened keener keenest
keening keenly keenness keens keep keeper keepers keeping keeps keepsake keepsakes keg kegs kein kelar kelp kelvins
kemerovo ken kendari kenema kenitra kenned kennedy kennel kenneled kenneling kennelled kennelling kennels kennen kenning
kennis keno kens kentucky kenya kepi kepis kept ker keratin keratitis kerb kerbed kerbing kerbs kerbside kerchief
kerchiefs kerfuffle kerfuffles kerman kermanshah kerne kernel kernels kerosene kestrel kestrels ketch ketches ketchup
keto ketogenic ketone ketones kettle kettledrum kettledrums kettles keuken keus key keybinding keybindings keyboard
keyboarded keyboarder keyboarders keyboarding keyboardist keyboardists keyboards keyed keyhole keyholes keying keynote
keynoted keynoter keynoters keynotes keynoting keypad keypads keypunch keypunched keypuncher keypunchers keypunches
keypunching keys keystone keystones keystroke keystrokes keyword keywords kg khabarovsk khaki khakis khan khans kharkiv
khartoum khmelnytskyi khorramabad khorramshahr khulna khz kibaha kibbled kibbles kibbling kibbutz kibbutzes kibbutzim
kibitz kibitzed kibitzer kibitzers kibitzes kibitzing kibosh kick kickback kickbacks kickball kickboxing kicked kicker
kickers kickier kickiest kicking kickoff kickoffs kicks kickstand kickstands kicky kid kidded kidder kidders kiddie
kiddies kidding kiddish kiddo kiddos kidnap kidnapped kidnapper kidnappers kidnapping kidnappings kidnaps kidney kidneys
kids kidskin kiedy kiedys kiel kielbasa kielbasas kielbasi kierowac kierowca kierunek kieszen kiezen kigali kij kijken
kikes kikolo kikuyu kikwit kilde kilka kill killdeer killdeers killed killer killers killing killings killjoy killjoys
kills kiln kilned kilning kilns kilo kilobyte kilobytes kilocoulomb kilocoulombs kilocycle kilocycles kilogram kilograms
kilohertz kilojoule kilojoules kiloliter kiloliters kilolitre kilolitres kilometer kilometers kilometr kilometre
kilometres kilonewton kilonewtons kilopascal kilopascals kilos kiloton kilotons kilovolt kilovolts kilowatt kilowatts
kilt kilted kilter kilts kimhae kimono kimonos kin kinase kind kinda kinder kindergarten kindergartener kindergarteners
kindergartens kindergartner kindergartners kindest kindhearted kindheartedly kindheartedness kindle kindled kindles
kindlier kindliest kindliness kindling kindly kindness kindnesses kindred kinds kine kinematic kinematics kines kinetic
kinetically kinetics kinfolk kinfolks king kingdom kingdoms kingfisher kingfishers kinglier kingliest kingly kingmaker
kingmakers kingpin kingpins kings kingship kingston kink kinked kinkier kinkiest kinkily kinkiness kinking kinks kinky
kino kinsfolk kinshasa kinship kinsman kinsmen kinswoman kinswomen kinyarwanda kiosk kiosks kip kipped kipper kippered
kippering kippers kipping kips kira kirghiz kiribati kirke kirkuk kirov kirsches kisangani kismet kiss kissable kissed
kisser kissers kisses kissing kissoff kissoffs kissogram kissograms kist kisumu kit kita kitakyushu kitchen kitchener
kitchenette kitchenettes kitchens kitchenware kite kited kites kith kiting kits kitsch kitschy kitted kitten kittenish
kittens kitties kitting kitty kitwe kiwi kiwifruit kiwifruits kiwis klaar kladno kladny klare klas klasa klasc klasicky
klasse klast klaster klasztor klatre klaver klavesnice klavir klaxon klaxons klec kleden klepnout kleptocracy
kleptomania kleptomaniac kleptomaniacs kleren klesat klesnout klettern kleur klic klicovy klid klidne klidny klient
klika klima klimat klimmen klin klinge klinik klinika klinisk klobouk klok klopot kloppen klopt kloub kluang klub klucz
kluk klutz klutzes klutzier klutziest klutziness klutzy km kmen knack knacker knackered knackering knackers knacks knap
knapsack knapsacks knave knavery knaves knavish knavishly knead kneaded kneader kneaders kneading kneads knee kneecap
kneecapped kneecapping kneecaps kneed kneeing kneel kneeling kneels knees knell knelled knelling knells knelt knew knez
knicker knickerbockers knickers knickknack knickknacks knie knife knifed knifes knifing knight knighted knighthood
knighthoods knighting knightliness knightly knights kniha knihovna knippen knish knishes knit knits knitted knitter
knitters knitting knitwear knives knize knizka knob knobbier knobbiest knobbly knobby knobs knock knockabout knockdown
knockdowns knocked knocker knockers knocking knockoff knockoffs knockout knockouts knocks knockwurst knockwursts knoll
knolls knot knothole knotholes knots knotted knottier knottiest knotting knotty know knowable knowing knowingly knowings
knowledge knowledgeable knowledgeably known knows knuckle knuckled knuckleduster knuckledusters knucklehead knuckleheads
knuckles knuckling knurl knurled knurling knurls koala koalas koalice kobe koberec kobiecy kobieta kochac kochen kochi
kocka kod koers koffer koffie kohlrabi kohlrabies kok koken kokken kola kolac kolacja kolano kolas kolecko kolega
kolegyne kolej kolejny kolejowy kolekce kolektivni kolem koleno kolesterol kolhapur kolik kolkata kollam kollektion koln
kolo kolor kolorowy kolumna kolwezi kom kombinace kombinovat komedie komen komentar komentovat komercni komi komin
komisar komise komme kommen kommunikere komora komorka kompetence kompletni komplex komplexni komplikace komplikovany
komputer komputerowy komunalni komunikace komunikacni komunikovat komunista komunisticky komunita kon konak konat
koncentrace koncentration koncepce koncept koncert koncetina koncit konczyc konec koneckoncu konecne konecny konference
konflikt kongo kongres koniec koning koningin konkretne konkretni konkurence konkurencni konkurrence konnen konsensus
konstant konstatovat konstrukce konstrukcja konsulent kontakt kontanter kontext kontinent konto kontrast kontrola
kontrolni kontrolovat kontynent konventionelle konya konzervativni kook kookaburra kookaburras kookier kookiest
kookiness kooks kooky koorts kop kopat kopec kopeck kopecks kopen kopf kopie korba kore korean koren koretoj korhogo
korist koriyama korla korma korn korona korrekt kort koruna korupce korzen korzysc korzystac kos kosc koscielny kosciol
kosher koshered koshering koshers koshigaya kosile kosmicky kosovo kost kostel kosten kosti kostka kostroma kostym kosz
koszt kosztowac koszula kot kota kotel kotnik koto kouc koud koukat koule koumassi koupe koupelna koupit kour kourit
kousek kout koutek kouzelny kouzlo kov kovovy kowloon kowtow kowtowed kowtowing kowtows koza kozeny kozhikode kraal
kraals kraam krabice krabicka kracet kracht kradez kraeft kraenkelse kraft kraina kraj krajina krajsky krakow kral
kralove kralovna kralovsky kralovstvi krank krant krasa krasne krasnodar krasnogvargeisky krasnoyarsk krasny krast
kratce kratky kraut krauts krava krb krehky krem kresba kreslo krestansky krev krevni krew kricet kridlo krig krijgen
krik krill kristus kriterier kriterium kriticky kritik kritika kritisk kritizovat krivka kriz krize krizovatka krk krok
krol krolestwo krolewski krolowa krome krona krone kroner kronor kronur krotki kroutit krouzek krowa krugersdorp kruh
kruhovy kruis kruty krvavy krypton krystal kryt krzeslo krzew krzyz ks ksiadz ksiaze ksiazka ksiega ksiezyc ksztalt
ktery kterykoli kto ktory ktos ku kuantan kuanyama kuche kuchen kuchens kuching kuchnia kuchyne kuchynsky kucukcekmece
kudos kudzu kudzus kufr kuil kukatpally kul kula kulaty kult kulti kultura kulturni kumamoto kumasi kumquat kumquats kun
kunde kunming kunne kunnen kunshan kunst kunstner kunstnerisk kupang kupic kupovat kupowac kura kurashiki kurdish kure
kurgan kurnool kurs kursk kurume kurz kus kushinagar kuwait kuze kvalifikace kvalita kvalitet kvalitni kvarter kvet
kvetch kvetched kvetcher kvetchers kvetches kvetching kveten kvetina kvuli kw kwestia kwiat kwiecien kyengera kyiv kyoto
kyrgyzstan kyselina kyslik kyst kyvnout kyzylorda l la laag laat laatst lab labbro labe label labeled labeling labelled
labelling labels labia labial labials labile labium labor laborator laboratories laboratory labored laborer laborers
laboring laborious laboriously laboriousness labors laborsaving labour laboured labourer labourers labouring labours
laboursaving labs laburnum laburnums labyrinth labyrinthine labyrinths lac lace laced lacerate lacerated lacerates
lacerating laceration lacerations laces lacewing lacewings lacework lach lachen lachrymal lachrymose lacier laciest
lacing lacinski lack lackadaisical lackadaisically lacked lackey lackeys lacking lackluster lacklustre lacks laconic
laconically lacquer lacquered lacquering lacquers lacrosse lactate lactated lactates lactating lactation lacteal lactic
lactose lacuna lacunae lacy laczyc lad ladder laddered laddering ladders laddie laddies laddish laddishness lade laded
laden lades ladies lading ladings ladle ladled ladles ladling ladny lado lads lady ladybird ladybirds ladybug ladybugs
ladyfinger ladyfingers ladylike ladylove ladyloves ladyship ladyships laege laengde laenke laes laetrile lag lager
lagers laggard laggardly laggards lagged lagging lagniappe lagniappes lago lagodny lagoon lagoons lagos lags lahev
lahore laibin laid lain lair lairds lairs laity laiwu laixi laka lakat lake lakefront lakefronts laken lakes lakeside
lam lama lamas lamaseries lamasery lamat lamb lambada lambadas lambaste lambasted lambastes lambasting lambda lambdas
lambed lambency lambent lambently lambing lambkin lambkins lambs lambskin lambskins lambswool lame lamebrain lamebrained
lamebrains lamed lamely lameness lament lamentable lamentably lamentation lamentations lamented lamenting laments lamer
lames lamest lamina laminae laminar laminate laminated laminates laminating lamination laming lammed lamming lamp lampa
lampblack lamplight lamplighter lamplighters lampoon lampooned lampooning lampoons lamppost lampposts lamprey lampreys
lamps lampshade lampshades lams lanai lanais lance lanced lancer lancering lancers lances lancet lancets lanciare
lancing land landaus landdistrikter landed lander landfall landfalls landfill landfills landholder landholders
landholding landholdings landing landings landladies landlady landless landline landlines landlocked landlord landlords
landlubber landlubbers landmark landmarks landmass landmasses landmine landmines landowner landowners landownership
landowning landownings lands landscape landscaped landscaper landscapers landscapes landscaping landslid landslide
landslides landsliding landslip landslips landsmen landward landwards lane lanes langfang langs langsam langt language
languages languid languidly languidness languish languished languishes languishing languor languorous languorously
languors langzaam lank lanker lankest lankier lankiest lankiness lankly lankness lanky lano lanolin lantern lanterns
lanthanum lanyard lanyards lanzhou lao laohekou laos lap laparoscopic laparoscopy laparotomy lapboard lapboards lapdog
lapdogs lapel lapels lapidaries lapidary lapins lappe lapped lappet lappets lapping laps lapse lapsed lapses lapsing
laptop laptops lapwing lapwings larboard larboards larcenies larcenist larcenists larcenous larceny larch larches lard
larded larder larders lardier lardiest larding lards lardy laredo larga large largehearted largely largeness larger
larges largess largest largish largo largos lariat lariats lark larkana larked larking larks larkspur larkspurs larme
larva larvae larval laryngeal larynges laryngitis larynx las lasagna lasagnas lasagne lasagnes lasciare lascivious
lasciviously lasciviousness laser lasers lash lashed lashes lashing lashings laska laskavy lass lassen lasses lassie
lassies lassitude lasso lassoed lassoing lassos last lastbil lasted lasting lastingly lastly lasts lata latac latakia
latch latched latches latching latchkey latchkeys late latecomer latecomers lately laten latency lateness latent later
lateral lateraled lateraling laterally laterals latest latex lath lathe lathed lather lathered lathering lathers lathery
lathes lathing laths latices latin latina latino latish latitude latitudes latitudinal latitudinarian latitudinarians
latka lato latrine latrines lats latte latter latterly lattes lattice latticed lattices latticework latticeworks latur
latvia latvian latwo latwy laud laudable laudably laudanum laudatory lauded lauding lauds laufen laugh laughable
laughably laughed laughing laughingly laughingstock laughingstocks laughs laughter launch launched launcher launchers
launches launching launchpad launchpads launder laundered launderer launderers launderette launderettes laundering
launders laundress laundresses laundries laundromat laundromats laundry laundryman laundrymen laundrywoman laundrywomen
laureate laureates laureateship laurel laurels laut lava lavage laval lavaliere lavalieres lavatorial lavatories
lavatory lave laved lavender lavenders laver laves lavice lavicka laving lavish lavished lavisher lavishes lavishest
lavishing lavishly lavishness lavorare lavoro lavs law lawbreaker lawbreakers lawbreaking lawful lawfully lawfulness
lawgiver lawgivers lawless lawlessly lawlessness lawmaker lawmakers lawmaking lawman lawmen lawn lawnmower lawnmowers
lawns lawrencium laws lawsuit lawsuits lawyer lawyers lax laxative laxatives laxer laxest laxity laxly laxness lay
layabout layabouts layaway layer layered layering layers layette layettes laying layman laymen layoff layoffs layout
layouts layover layovers laypeople layperson laypersons lays layup layups laywoman laywomen laze lazed lazes lazied
lazier lazies laziest lazily laziness lazing lazne lazy lazybones lazying lea leach leached leaches leaching lead leaded
leaden leader leaderless leaders leadership leaderships leading leads leaf leafage leafed leafier leafiest leafing
leafless leaflet leafleted leafleting leaflets leafs leafstalk leafstalks leafy league leagued leagues leaguing leak
leakage leakages leaked leakier leakiest leakiness leaking leaks leaky lean leaned leaner leanest leaning leanings
leanness leans leap leaped leaper leapers leapfrog leapfrogged leapfrogging leapfrogs leaping leaps leapt learn
learnability learnable learned learnedly learner learners learning learns learnt leas lease leaseback leasebacks leased
leasehold leaseholder leaseholders leaseholds leaser leasers leases leash leashed leashes leashing leasing least
leastwise leather leatherette leatherneck leathernecks leathers leathery leave leaved leaven leavened leavening leavens
leavers leaves leaving leavings lebanon leben lebka lecba leched lecher lecherous lecherously lecherousness lechers
lechery leches leching leciec lecit lecithin lectern lecterns lecture lectured lecturer lecturers lectures lectureship
lectureships lecturing lecz leczenie led leden leder ledge ledger ledgers ledges ledovy ledsage lee leech leeched
leeches leeching leeds leeftijd leeg leek leeks leer leered leerier leeriest leeriness leering leerling leers leery lees
leeuw leeward leewards leeway left lefter leftest lefties leftism leftist leftists leftmost leftover leftovers lefts
leftward leftwards lefty leg legacies legacy legal legalese legalisation legalise legalised legalises legalising
legalism legalisms legalistic legalistically legalities legality legalization legalize legalized legalizes legalizing
legally legalni legals legare legate legatee legatees legates legation legations legato legatos legeme legen legend
legenda legendarily legendarni legendary legends leger legerdemain legge legged leggere leggero leggier leggiest
legginess legging leggings leggy leghorn leghorns legibility legible legibly legion legionaries legionary legionnaire
legionnaires legions legislate legislated legislates legislating legislation legislativa legislative legislatively
legislator legislators legislature legislatures legit legitimacy legitimate legitimated legitimately legitimates
legitimating legitimatise legitimatised legitimatises legitimatising legitimatize legitimatized legitimatizes
legitimatizing legitimisation legitimise legitimised legitimises legitimising legitimization legitimize legitimized
legitimizes legitimizing legless legman legmen legrace legroom legrooms legs legume legumes leguminous legwarmer
legwarmers legwork lehce lehky lehnout lehrer lehrerin lei leicester leicht leiden leipzig leis leise leisure leisured
leisureliness leisurely leisurewear leitmotif leitmotifs leitmotiv leitmotivs leje lejlighed lejos lek lekar lekarsky
lekarz lekcja lekki lemma lemmas lemme lemming lemmings lemon lemonade lemonades lemongrass lemons lemony lemur lemurs
lend lendemain lender lenders lending lends lenen lengte length lengthen lengthened lengthening lengthens lengthier
lengthiest lengthily lengthiness lengths lengthwise lengthy lenguaje lenience leniency lenient leniently lenitive lens
lenses lent lentement lentil lentils leonine leopard leopardess leopardesses leopards leotard leotards lepel leper
lepers leprechaun leprechauns leprosy leprous lepta lepton leptons lequel leren lernen les lesbian lesbianism lesbians
lesen leshan lesion lesions leskly lesni lesotho less lessee lessees lessen lessened lessening lessens lesser lesson
lessons lessor lessors lest let letadlo letat letdown letdowns letecky letet lethal lethally lethargic lethargically
lethargy lethed letiste letni leto letos letosni letoun lets letter lettera letterbox letterboxes lettered letterer
letterers letterhead letterheads lettering letterpress letters letting lettings letto lettre lettuce lettuces letup
letups letzte leucine leucotomies leucotomy leuk leukaemia leukemia leukemic leukemics leukocyte leukocytes leur leute
lev levare levee levees level leveled leveler levelers levelheaded levelheadedness leveling levelled leveller levellers
levelling levelly levelness levels leven levende lever leverage leveraged leverages leveraging levered levering levers
levested leviathan leviathans levied leviers levies levitate levitated levitates levitating levitation levity levny
levre levy levying lew lewd lewder lewdest lewdly lewdness lewy lexical lexicographer lexicographers lexicographic
lexicographical lexicography lexicon lexicons lexington ley lez lezec lezen lezet lezici lezt lhat lhoka lhuta
liabilities liability liable liaise liaised liaises liaising liaison liaisons lianshan lianyungang liaocheng liaoyang
liar liars lib libat libation libations libber libbers libel libeled libeler libelers libeling libelled libeller
libellers libelling libellous libelous libels liberal liberalisation liberalisations liberalise liberalised liberalises
liberalising liberalism liberality liberalization liberalizations liberalize liberalized liberalizes liberalizing
liberally liberalness liberals liberare liberate liberated liberates liberating liberation liberator liberators liberec
liberecky liberia libero liberta libertad libertarian libertarians liberte liberties libertine libertines liberty
libidinal libidinous libido libidos libit libovolny libra librarian librarians librarianship libraries library libre
librettist librettists libretto librettos libreville libro libros libya lice licence licences license licensed licensee
licensees licenses licensing licentiate licentiates licentious licentiously licentiousness lichaam lichen lichens
lichinga licht licit licitly lick licked licking lickings licks licorice licorices liczba liczba_atomowa liczny liczyc
lid lidded lider lidless lido lidos lidovy lidr lids lidsky lidstvo lie lieb liechtenstein lied lief liefde liefer
liefest liege liegen lieges lien liens lier lies liess lieu lieutenancy lieutenant lieutenants life lifebelt lifebelts
lifeblood lifeboat lifeboats lifebuoy lifebuoys lifeforms lifeguard lifeguards lifeless lifelessly lifelessness lifelike
lifeline lifelines lifelong lifer lifers lifesaver lifesavers lifesaving lifespan lifespans lifestyle lifestyles
lifetime lifetimes lifework lifeworks lift lifted lifter lifters lifting liftoff liftoffs lifts liga ligament ligaments
ligate ligated ligates ligating ligation ligature ligatured ligatures ligaturing lige ligge liggen light lighted lighten
lightened lightener lighteners lightening lightens lighter lighters lightest lightface lightfaced lightheaded
lighthearted lightheartedly lightheartedness lighthouse lighthouses lighting lightly lightness lightning lightninged
lightnings lightproof lights lightship lightships lightweight lightweights ligne ligneous lignin lignite lijk lijken
likability likable likableness likasi like likeability likeable likeableness liked likelier likeliest likelihood
likelihoods likeliness likely liken likened likeness likenesses likening likens liker likes likest likewise liking
likvidace lilac lilacs lilies lille lilliputian lilongwe lilos lilt lilted lilting lilts lily lima limb limber limbered
limbering limberness limbers limbless limbo limbos limbs limburgan lime limeade limeades limed limeira limelight
limerick limericks limes limescale limestone limey limeys limier limiest liming limit limitare limitation limitations
limite limited limiter limiters limiting limitings limitless limitlessness limits limn limned limning limns limo limos
limousine limousines limp limped limper limpest limpet limpets limpid limpidity limpidly limpidness limping limply
limpness limps limy linage lincang linchpin linchpins lincoln linden lindens line linea lineage lineages lineal lineally
lineament lineaments linear linearity linearly linearni linebacker linebackers lined linefeed lineman linemen linen
linens liner liners lines linesman linesmen lineup lineups linfen lingala linger lingered lingerer lingerers lingerie
lingering lingeringly lingerings lingers lingo lingoes lings lingua lingual linguine linguist linguistic linguistically
linguistics linguists linia liniaal linie liniment liniments lining linings link linka linkage linkages linked linker
linking linkman linkmen links linkup linkups linnet linnets linoleum linqu linseed lint lintel lintels lintier lintiest
linty linyi lion lioness lionesses lionhearted lionisation lionise lionised lionises lionising lionization lionize
lionized lionizes lionizing lions lip lipetsk lipid lipids lipiec liposuction lipped lippy lipread lipreader lipreading
lipreads lips lipstick lipsticked lipsticking lipsticks liquefaction liquefied liquefies liquefy liquefying liqueur
liqueurs liquid liquidate liquidated liquidates liquidating liquidation liquidations liquidator liquidators liquidise
liquidised liquidiser liquidisers liquidises liquidising liquidity liquidize liquidized liquidizer liquidizers
liquidizes liquidizing liquids liquor liquored liquorice liquoring liquors lira lire lis lisbon lisc lishui lisit lisle
lisp lisped lisper lispers lisping lisps lisser lissom lissome list lista liste listed listek listen listenable listened
listener listeners listening listens listeria listi listina listing listings listless listlessly listlessness listopad
lists lit litanies litany litchi litchis lite liter litera literacki literacy literal literally literalness literals
literariness literarni literary literate literately literates literati literatura literature liters lithe lithely
litheness lither lithesome lithest lithium lithograph lithographed lithographer lithographers lithographic
lithographically lithographing lithographs lithography lithosphere lithospheres lithuania lithuanian litigant litigants
litigate litigated litigates litigating litigation litigator litigators litigious litigiousness litmus lito litotes
litovat litr litre litres litter litterateur litterateurs litterbug litterbugs littered litterer litterers littering
litters little littleness littler littlest littoral littorals liturgical liturgically liturgies liturgist liturgists
liturgy litwa liupanshui liuzhou liv livability livable live liveable lived livelier liveliest livelihood livelihoods
liveliness livelong livelongs lively liven livened livening livens liver liveried liveries liverish liverpool livers
liverwort liverworts liverwurst livery liveryman liverymen lives livest livestock livid lividly living livings livre
livrer livsstil lizard lizards ljubljana llama llamado llamas llano llanos llega llegado llegar llego lleva llevar lo
load loadable loaded loader loaders loading loads loaf loafed loafer loafers loafing loafs loam loamier loamiest loamy
loan loaned loaner loaners loaning loans loansharking loanword loanwords loath loathe loathed loather loathers loathes
loathing loathings loathsome loathsomely loathsomeness loaves lob lobar lobbed lobber lobbers lobbied lobbies lobbing
lobby lobbying lobbyist lobbyists lobe lobed lobes lobet lobito lobotomies lobotomise lobotomised lobotomises
lobotomising lobotomize lobotomized lobotomizes lobotomizing lobotomy lobs lobster lobsters local locale locales
localisation localise localised localises localising localities locality localization localize localized localizes
localizing locally locals locate located locates locating location locations locator locators locavore locavores loch
loci lock lockable locked locker lockers locket lockets locking lockjaw lockout lockouts locks locksmith locksmiths
lockstep lockup lockups loco locomotion locomotive locomotives locos locoweed locoweeds locum locums locus locust
locusts locution locutions lod lode lodes lodestar lodestars lodestone lodestones lodge lodged lodger lodgers lodges
lodging lodgings lodz loft lofted loftier loftiest loftily loftiness lofting lofts lofty log loganberries loganberry
logarithm logarithmic logarithms logbook logbooks loge loges logged logger loggerhead loggerheads loggers loggia loggias
logging logic logical logicality logically logician logicians logicky logier logiest logika login logins logistic
logistical logistically logistics logjam logjams logo logoff logoffs logon logons logos logotype logotypes logout
logouts logrolling logs logy loi loin loincloth loincloths loins loiter loitered loiterer loiterers loitering loiters
loja lokalita lokalni loket lolcat lolcats loll lolled lollies lolling lollipop lollipops lollop lolloped lolloping
lollops lolls lollygag lollygagged lollygagging lollygags lom lome lomp london londrina londyn londynsky lone lonelier
loneliest loneliness lonely loner loners lonesome lonesomely lonesomeness long longboat longboats longbow longbows
longed longer longest longevity longhair longhairs longhand longhorn longhorns longhouse longhouses longing longingly
longings longish longitude longitudes longitudinal longitudinally longs longshan longshoreman longshoremen longsighted
longstanding longtemps longtime longueur longueurs longways longyan loni lonsky lontano lood loofah loofahs look
lookalike lookalikes looked looker lookers looking lookout lookouts looks lookup loom loomed looming looms loon loonie
loonier loonies looniest loons loony loop looped loophole loopholes loopier loopiest looping loops loopy loose loosed
loosely loosen loosened looseness loosening loosens looser looses loosest loosing loot looted looter looters looting
loots lop lope loped lopen lopes loping lopped lopping lops lopsided lopsidedly lopsidedness loquacious loquaciously
loquaciousness loquacity lord lorded lording lordlier lordliest lordliness lordly lords lordship lordships lore
lorgnette lorgnettes lorises lorn loro lorries lorry lors lorsque los lose loser losers loses losing losings loss losses
lossless lost lot lotion lotions lotniczy lotnisko lots lotta lotteries lottery lotto lotus lotuses louche loud louder
loudest loudhailer loudhailers loudi loudly loudmouth loudmouthed loudmouths loudness loudspeaker loudspeakers loughs
louisiana louisville louka lounge lounged lounger loungers lounges lounging loup lour lourd loured louring lours louse
loused louses lousier lousiest lousily lousiness lousing lousy lout loutish loutishly loutishness louts louver louvered
louvers louvre louvred louvres lov lovable lovableness lovably love lovebird lovebirds lovec lovechild loved loveless
lovelier lovelies loveliest loveliness lovelorn lovely lovemaking lover lovers loves lovesick loveys loving lovingly low
lowborn lowboy lowboys lowbrow lowbrows lowdown lowed lower lowercase lowered lowering lowermost lowers lowest lowing
lowish lowland lowlander lowlanders lowlands lowlier lowliest lowlife lowlifes lowliness lowly lowness lows lox loyal
loyaler loyalest loyalism loyalist loyalists loyally loyalties loyalty lozenge lozenges lozisko lozko loznice ls luan
luancheng luanda luau luaus lub luba_katanga lubango lubber lubberly lubbers lube lubed lubes lubic lubing lublin
lubricant lubricants lubricate lubricated lubricates lubricating lubrication lubricator lubricators lubricious
lubriciously lubricity lubumbashi luce lucha lucht lucid lucidity lucidly lucidness luck lucked luckier luckiest luckily
luckiness lucking luckless lucknow lucks lucky lucrative lucratively lucrativeness lucre lucubrate lucubrated lucubrates
lucubrating lucubration lud ludhiana ludicrous ludicrously ludicrousness ludnosc ludowy ludzie ludzki luego luena lueur
luffed luffing luffs luft lug lugar luge luges luggage lugged lugger luggers lugging lughole lugholes lugs lugsail
lugsails lugt lugubrious lugubriously lugubriousness luhansk lui luisteren luk lukewarm lukewarmly lukewarmness luliang
lull lullabies lullaby lulled lulling lulls lulus lumbago lumbar lumber lumbered lumberer lumberers lumbering lumberjack
lumberjacks lumberman lumbermen lumbers lumberyard lumberyards lumiere luminaries luminary luminescence luminescent
luminosity luminous luminously lummox lummoxes lump lumpectomies lumpectomy lumped lumpen lumpenproletariat lumpier
lumpiest lumpiness lumping lumpish lumps lumpy lun lunacies lunacy lunar lunatic lunatics lunch lunchbox lunchboxes
lunched luncheon luncheonette luncheonettes luncheons lunches lunching lunchroom lunchrooms lunchtime lunchtimes lune
lung lunge lunged lunges lungfish lungfishes lungful lungfuls lunging lungo lungs lunkhead lunkheads luogo luohe luoyang
lupin lupine lupines lupins lupus lurch lurched lurches lurching lure lured lures lurgy lurid luridly luridness luring
lurk lurked lurking lurks lusaka luscious lusciously lusciousness lush lusher lushes lushest lushly lushness lust lusted
luster lusterless lustful lustfully lustier lustiest lustig lustily lustiness lusting lustre lustreless lustro lustrous
lustrously lusts lusty lutanist lutanists lute lutenist lutenists lutes lutetium lutte lutter luty luxembourg
luxembourgish luxor luxuriance luxuriant luxuriantly luxuriate luxuriated luxuriates luxuriating luxuriation luxuries
luxurious luxuriously luxuriousness luxury luxusni luzhou luzko lviv ly lyceum lyceums lychgate lychgates lyd lye lying
lymph lymphatic lymphatics lymphocyte lymphocytes lymphoid lymphoma lymphomas lynch lynched lyncher lynchers lynches
lynching lynchings lynx lynxes lyon lyre lyrebird lyrebirds lyres lyric lyrical lyrically lyricism lyricist lyricists
lyrics lysosomal lysosomes lyzka lze lzice lzicka m m_in ma maag maal maaltijd maan maand maanshan maar maat macabre
macadam macadamia macadamias macadamise macadamised macadamises macadamising macadamize macadamized macadamizes
macadamizing macao macapa macaque macaques macaroni macaronis macaroon macaroons macau macaw macaws macchina mace maced
macedonian maceio macerate macerated macerates macerating maceration maces machala machen machete machetes machida
machinate machinated machinates machinating machination machinations machine machined machinery machines machining
machinist machinists machismo macho macing mackerel mackerels mackinaw mackinaws mackintosh mackintoshes macrame macro
macrobiotic macrobiotics macrocosm macrocosms macroeconomic macroeconomics macron macrons macrophages macros macroscopic
mad madagascar madam madame madams madarsko madarsky madcap madcaps madchen madden maddened maddening maddeningly
maddens madder madders maddest made mademoiselle mademoiselles madhouse madhouses madinah madison madly madman madmen
madness madras madrasa madrasah madrasahs madrasas madrases madrassa madrassas madre madrid madrigal madrigals madry
mads madurai madwoman madwomen maebashi maelstrom maelstroms maestro maestros mafia mafias mafiosi mafioso magari
magazine magazines mage magenta maggio maggiore maggot maggots maggoty magic magical magically magician magicians
magicked magicking magicky magics magisterial magisterially magistracy magistrat magistrate magistrates magma
magnanimity magnanimous magnanimously magnate magnates magnesia magnesium magnet magnetic magnetically magneticky
magnetisable magnetisation magnetise magnetised magnetises magnetising magnetism magnetite magnetizable magnetization
magnetize magnetized magnetizes magnetizing magneto magnetometer magnetometers magnetos magnetosphere magnets
magnification magnifications magnificence magnificent magnificently magnified magnifier magnifiers magnifies magnifique
magnify magnifying magniloquence magniloquent magnitogorsk magnitude magnitudes magnolia magnolias magnon magnum magnums
magpie magpies mags magt magtfulde magus mahajanga maharajah maharajahs maharani maharanis maharishi maharishis mahatma
mahatmas maheshtala mahilyow mahoganies mahogany mahout mahouts maianga maid maiden maidenhair maidenhead maidenheads
maidenhood maidenly maidens maids maidservant maidservants maiduguri mail mailbag mailbags mailbox mailboxes mailed
mailer mailers mailing mailings maillots mailman mailmen mails mailshot mailshots maim maimed maiming maims main maine
mainframe mainframes mainland mainlands mainline mainlined mainlines mainlining mainly mainmast mainmasts mains mainsail
mainsails mainspring mainsprings mainstay mainstays mainstream mainstreamed mainstreaming mainstreams maintain
maintainability maintainable maintained maintainer maintainers maintaining maintains maintenance maintenant maintenir
maintop maintops maipu mais maison maisonette maisonettes maitre maize maizes maj majatek majestic majestically
majesties majesty majetek majitel majolica major majordomo majordomos majored majorette majorettes majoring majoritarian
majoritarianism majoritarians majorities majority majorly majors majs majuskula maka makassar make maken makeover
makeovers maker makers makes makeshift makeshifts makeup makeups makeweight makeweights makhachkala making makings
makiyivka makkah makkelijk makurdi mal malabon malacca malachite malade maladie maladies maladjusted maladjustment
maladministration maladroit maladroitly maladroitness malady malaga malagasy malaise malamute malamutes malang malanje
malapropism malapropisms malaria malarial malarkey malathion malattia malatya malawi malay malayalam malaysia malba
malcontent malcontents maldives male malediction maledictions malefaction malefactor malefactors malefic maleficence
maleficent malegaon malem maleness maler males malevolence malevolent malevolently malfeasance malformation
malformations malformed malfunction malfunctioned malfunctioning malfunctions malgre malheur mali malice malicious
maliciously maliciousness malicky malign malignancies malignancy malignant malignantly maligned maligning malignity
maligns malingao malinger malingered malingerer malingerers malingering malingers malir mall mallard mallards
malleability malleable mallet mallets mallow mallows malls malmo malnourished malnutrition malo malocclusion malodorous
malokdo malolos malovat malowac malpa malpractice malpractices malt malta malted malteds maltepe maltese maltier
maltiest malting maltose maltreat maltreated maltreating maltreatment maltreats malts malty malware maly malzenstwo mam
mama mamas mambas mambo mamboed mamboing mambos maminka mamma mammal mammalian mammalians mammals mammary mammies
mammogram mammograms mammography mammon mammoth mammoths mammy mams man manacle manacled manacles manacling manado
manage manageability manageable managed management managements manager manageress manageresses managerial managers
manages managing managua manana mananas manatee manatees manaus manazer mancare manchester mand mandalas mandalay
mandaluyong mandamus mandamuses mandare mandarin mandarins mandate mandated mandates mandating mandatory mandible
mandibles mandibular mandolin mandolins mandrake mandrakes mandrel mandrels mandrill mandrills mandskab mane maned
manege manera manes maneuver maneuverability maneuverable maneuvered maneuvering maneuverings maneuvers manful manfully
manga mangaluru manganese mange manger mangers mangetout mangetouts mangfoldighed mangiare mangier mangiest manginess
mangle mangled mangles mangling mango mangoes mangrove mangroves mangy manhandle manhandled manhandles manhandling
manhattan manhole manholes manhood manhunt manhunts mania maniac maniacal maniacally maniacs manias manic manically
manics manicure manicured manicures manicuring manicurist manicurists manier maniera manifest manifestation
manifestations manifested manifesting manifestly manifesto manifestos manifests manifold manifolded manifolding
manifolds manikin manikins manila manioc maniocs manipulable manipulace manipulate manipulated manipulates manipulating
manipulation manipulations manipulative manipulatively manipulator manipulators manizales mankind manky manlier manliest
manlike manliness manly manna manned mannequin mannequins manner mannered mannerism mannerisms mannerly manners mannheim
manning mannish mannishly mannishness mano manoeuvrability manoeuvrable manoeuvre manoeuvred manoeuvres manoeuvring
manoeuvrings manometer manometers manor manorial manors manos manpower manque manquer mans mansard mansards manse
manservant manses mansilingan mansion mansions manslaughter manta mantampay mantel mantelpiece mantelpieces mantels
mantelshelf mantelshelves mantener mantenere mantes mantilla mantillas mantis mantises mantissa mantissas mantle mantled
mantles mantling mantoes mantra mantras manual manually manuals manufacture manufactured manufacturer manufacturers
manufactures manufacturing manumission manumissions manumit manumits manumitted manumitting manure manured manures
manuring manuscript manuscripts manx many manzel manzelka manzelsky manzelstvi maoming maori map mapa maple maples
mapmaker mapmakers mapped mapper mappers mapping mappings maps maputo mar marabou marabous marabout marabouts maraca
maracaibo maracas maracay maradi maragheh maraschino maraschinos marathi marathon marathoner marathoners marathons
maraud marauded marauder marauders marauding marauds marble marbled marbleise marbleised marbleises marbleising
marbleize marbleized marbleizes marbleizing marbles marbling march marcha marchand marche marched marcher marchers
marches marching marchioness marchionesses mardan mare mares margarine margarita margaritas margin marginal marginalia
marginalisation marginalise marginalised marginalises marginalising marginalization marginalize marginalized
marginalizes marginalizing marginally marginals margins marg‘ilon maria mariachi mariachis mariage marienthal marier
marigold marigolds marijuana marimba marimbas marina marinade marinaded marinades marinading marinara marinas marinate
marinated marinates marinating marination marine mariner mariners marines maringa marionette marionettes marital
maritally maritime marito marjoram mark marka markdown markdowns marked markedly markedsforing marker markeren markers
market marketability marketable marketed marketeer marketeers marketer marketers marketing marketplace marketplaces
markets markham marking markings markka markkaa marks marksman marksmanship marksmen markt markup markups marlin
marlinespike marlinespikes marlins marmalade marmoreal marmoset marmosets marmot marmots marne maroon marooned marooning
maroons maroua marque marquee marquees marquer marquess marquesses marquetry marquis marquise marquises marquisette
marrakesh marred marriage marriageability marriageable marriages married marrieds marries marring marrow marrows marry
marrying mars marseille marsh marshal marshaled marshaling marshalled marshallese marshalling marshals marshes marshier
marshiest marshland marshlands marshmallow marshmallows marshy marsupial marsupials mart marten martens martensite
martial martially martin martinet martinets martingale martingales martini martinique martinis martins marts martwy
martyr martyrdom martyred martyring martyrs marvel marveled marveling marvelled marvelling marvellous marvellously
marvelous marvelously marvels maryland marzec marzipan marzo mas masa masan mascara mascaraed mascaraing mascaras mascot
mascots masculine masculines masculinity masers maseru mash mashed masher mashers mashes mashhad mashing mashup mashups
masina masivni mask maska maske masked maskers masking masks maslo maso masochism masochist masochistic masochistically
masochists mason masonic masonry masons masovy masque masquerade masqueraded masquerader masqueraders masquerades
masquerading masques mass massa massachusetts massacre massacred massacres massacring massage massaged massages
massaging masse massed masser masses masseur masseurs masseuse masseuses massif massifs massimo massing massiv massive
massively massiveness mast mastectomies mastectomy masted master masterclass masterclasses mastered masterful
masterfully mastering masterly mastermind masterminded masterminding masterminds masterpiece masterpieces masters
masterstroke masterstrokes masterwork masterworks mastery masthead mastheads mastic masticate masticated masticates
masticating mastication mastiff mastiffs mastitis mastodon mastodons mastoid mastoids masts masturbate masturbated
masturbates masturbating masturbation masturbatory maszyna mat matadi matador matadors mataram match matchbook
matchbooks matchbox matchboxes matched matches matching matchless matchlock matchlocks matchmaker matchmakers
matchmaking matchstick matchsticks matchwood matcin mate mated matematicky matematik matematika matematyka materia
material materialisation materialise materialised materialises materialising materialism materialist materialistic
materialistically materialists materialization materialize materialized materializes materializing materially materials
materiel maternal maternally maternity maters matersky mates matey mateys math mathematical mathematically mathematician
mathematicians mathematics mathura matiere matin matinee matinees mating matins matka matola matres matriarch
matriarchal matriarchies matriarchs matriarchy matrices matricidal matricide matricides matriculate matriculated
matriculates matriculating matriculation matrimonial matrimonio matrimony matrix matron matronly matrons mats matsudo
matsuyama matt matte matted matter mattered mattering matters mattes mattina matting mattino mattock mattocks mattress
mattresses matts maturate maturated maturates maturating maturation mature matured maturely maturer matures maturest
maturin maturing maturities maturity matzo matzoh matzohs matzos matzot matzoth maua maudlin maul mauled mauler maulers
mauling mauls maunder maundered maundering maunders mauritania mauritius maus mausoleum mausoleums mauvais mauve mavat
maven mavens maverick mavericks mavnout maw mawkish mawkishly mawkishness mawlamyine maws maxed maxes maxilla maxillae
maxillary maxim maxima maximal maximally maximalne maximalni maximisation maximise maximised maximises maximising
maximization maximize maximized maximizes maximizing maximo maxims maximum maximums maxing maxis may maybe maybes mayday
maydays mayflies mayflower mayflowers mayfly mayhem mayo mayonnaise mayor mayoral mayoralty mayores mayoress mayoresses
mayoria mayors mayotte maypole maypoles mayst maz mazatlan maze mazes mazurka mazurkas mbandaka mbeya mbour me mead
meadow meadowlark meadowlarks meadows meads meager meagerly meagerness meagre meagrely meagreness meal mealier mealiest
mealiness meals mealtime mealtimes mealy mealybug mealybugs mealymouthed mean meander meandered meandering meanderings
meanders meaner meanest meanie meanies meaning meaningful meaningfully meaningfulness meaningless meaninglessly
meaninglessness meanings meanly meanness means meant meantime meanwhile measles measlier measliest measly measurable
measurably measure measured measureless measurement measurements measures measuring meat meatball meatballs meathead
meatheads meatier meatiest meatiness meatless meatloaf meatloaves meatpacking meats meaty mebel mec mecca meccas
mechanic mechanical mechanically mechanicky mechanics mechanisation mechanise mechanised mechanises mechanising
mechanism mechanisms mechanismus mechanistic mechanistically mechanization mechanize mechanized mechanizes mechanizing
mecz med medaile medal medalist medalists medallion medallions medallist medallists medals medan medarbejder meddle
meddled meddler meddlers meddles meddlesome meddling medecin medellin medesimo medhjaelper media medial medially
medialni median medians mediante medias mediate mediated mediates mediating mediation mediator mediators medic medicaid
medical medically medicals medicament medicare medicate medicated medicates medicating medication medications medicijn
medicina medicinal medicinally medicine medicines medicinsk medico medicos medics medida medidas medier medieval
medievalist medievalists medio mediocre mediocrities mediocrity medios meditate meditated meditates meditating
meditation meditations meditative meditatively medium mediums medlem medlemskab medley medleys medulla medullas medusa
medusae medved medycyna meed meek meeker meekest meekly meekness meel meer meerdere meerschaum meerschaums meerut meest
meet meeting meetinghouse meetinghouses meetings meets meetup meetups meg mega megabit megabits megabucks megabyte
megabytes megachurch megachurches megacycle megacycles megadeath megadeaths megagram megagrams megahertz megajoule
megajoules megalith megalithic megaliths megalomania megalomaniac megalomaniacs megalopolis megalopolises megameter
megameters megametre megametres megapascal megapascals megaphone megaphoned megaphones megaphoning megapixel megapixels
megastar megastars megaton megatons megawatt megawatts meget meglio megs meguro meh mehr meilleur mein meiosis meiotic
meishan meisje meizhou mejor mejores mejse mekanisme mekele mekky meknes melamine melancholia melancholic melancholics
melancholy melange melanges melanin melanoma melanomas melbourne meld melded melding melds melee melees meler meliorate
meliorated meliorates meliorating melioration meliorative melk mellifluous mellifluously mellifluousness mellow mellowed
mellower mellowest mellowing mellowly mellowness mellows melodic melodically melodie melodies melodious melodiously
melodiousness melodrama melodramas melodramatic melodramatically melodramatics melody melon melons melt meltdown
meltdowns melted melting melts member members membership memberships membrane membranes membranous membre meme memento
mementos memes memo memoir memoire memoirs memorabilia memorability memorable memorably memorandum memorandums memoria
memorial memorialise memorialised memorialises memorialising memorialize memorialized memorializes memorializing
memorials memories memorisation memorise memorised memorises memorising memorization memorize memorized memorizes
memorizing memory memos memphis memsahib memsahibs men mena menace menaced menacer menaces menacing menacingly menage
menagerie menageries menages mend mendacious mendaciously mendacity mended mendelevium mender menders mendicancy
mendicant mendicants mending mends mene meneer mener menfolk menfolks mengsel mengzi menhaden menial menially menials
meningeal meninges meningitis meninx menisci meniscus menit meno menongue menopausal menopause menor menorah menorahs
menos mensch mensches mensen menservants menses mensonge menstrual menstruate menstruated menstruates menstruating
menstruation mensurable mensuration menswear mental mentalist mentalists mentalities mentality mentally mente menthol
mentholated mention mentioned mentioning mentions mentir mentor mentored mentoring mentors mentorship mentre menu menus
meow meowed meowing meows mer mercantile mercantilism mercato mercenaries mercenary mercerise mercerised mercerises
mercerising mercerize mercerized mercerizes mercerizing mercers merchandise merchandised merchandiser merchandisers
merchandises merchandising merchant merchantable merchantman merchantmen merchants mercies merciful mercifully merciless
mercilessly mercilessness mercurial mercurially mercuric mercury mercy mere merely mereni meres merest meretricious
meretriciously meretriciousness merganser mergansers merge merged merger mergers merges merging merida meridian
meridians meringue meringues merino merinos merit meritare merited meriter meriting meritko meritless merito
meritocracies meritocracy meritocratic meritorious meritoriously meritoriousness merits merken merkezefendi merlo
mermaid mermaids merman mermen merrier merriest merrily merriment merriness merry merrymaker merrymakers merrymaking
mersin mes mesa mesas mescal mescalin mescaline mescals mesdames mesdemoiselles mese meses mesh meshed meshes meshing
mesic mesicne mesicni meski mesmeric mesmerise mesmerised mesmeriser mesmerisers mesmerises mesmerising mesmerism
mesmerize mesmerized mesmerizer mesmerizers mesmerizes mesmerizing mesomorph mesomorphs meson mesons mesosphere
mesospheres mesquite mesquites mess messa message messaged messages messaging messed messeigneurs messenger messengers
messes messiah messiahs messianic messier messiest messieurs messily messiness messing messmate messmates messy mestecko
mestiere mestizo mestizos mesto mestsky mesure met meta metabolic metabolically metabolise metabolised metabolises
metabolising metabolism metabolisms metabolite metabolites metabolize metabolized metabolizes metabolizing metacarpal
metacarpals metacarpi metacarpus metadata metal metalanguage metalanguages metaled metalled metallic metallurgic
metallurgical metallurgist metallurgists metallurgy metalowy metals metalwork metalworker metalworkers metalworking
metamorphic metamorphism metamorphose metamorphosed metamorphoses metamorphosing metamorphosis metaphor metaphoric
metaphorical metaphorically metaphors metaphysical metaphysically metaphysics metastases metastasis metastasise
metastasised metastasises metastasising metastasize metastasized metastasizes metastasizing metastatic metatarsal
metatarsals metatarsi metatarsus metatheses metathesis mete meted metempsychoses metempsychosis meteor meteoric
meteorically meteorite meteorites meteoroid meteoroids meteorologic meteorological meteorologist meteorologists
meteorology meteors meter metered metering meters metes metformin meth methadone methamphetamine methane methanol
methinks method methodical methodically methodicalness methodological methodologically methodologies methodology methods
methotrexate methought meths methyl meticulous meticulously meticulousness metier metiers meting metoda metode metr
metre metres metric metrical metrically metricate metricated metricates metricating metrication metricise metricised
metricises metricising metricize metricized metricizes metricizing metrics metro metronome metronomes metropole
metropolis metropolises metropolitan metros mettere mettle mettlesome mettre meubel mevrouw mew mewed mewing mewl mewled
mewling mewls mews mexicali mexico mez mezczyzna mezera mezi mezinarodni mezitim mezzanine mezzanines mezzo mezzos mgla
mi miami mianyang miaow miaowed miaowing miaows miara miasma miasmas miasto mic mica mice mich michigan mickeys micks
micro microaggression microaggressions microbe microbes microbial microbiological microbiologist microbiologists
microbiology microbreweries microbrewery microchip microchips microcircuit microcircuits microcode microcomputer
microcomputers microcosm microcosmic microcosms microdot microdots microeconomics microelectronic microelectronics
microfiber microfibers microfiche microfilm microfilmed microfilming microfilms microfinance microgroove microgrooves
microlight microlights microloan microloans micromanage micromanaged micromanagement micromanager micromanagers
micromanages micromanaging micrometeorite micrometeorites micrometer micrometers micrometre micrometres micron
micronesia microns microorganism microorganisms microphone microphones microplastics microprocessor microprocessors
micros microscope microscopes microscopic microscopical microscopically microscopy microsecond microseconds microsoft
microsurgery microwavable microwave microwaveable microwaved microwaves microwaving mics mid midair midday middel midden
middens middies middle middlebrow middlebrows middleman middlemen middlemost middles middleweight middleweights middling
middy midfield midfielder midfielders midge midges midget midgets midi midis midland midlands midlife midmost midnight
midpoint midpoints midrib midribs midriff midriffs midsection midsections midshipman midshipmen midships midsize midst
midstream midsummer midt midterm midterms midtown midway midways midweek midweeks midwife midwifed midwiferies midwifery
midwifes midwifing midwinter midwives midyear midyears miec miec_na_imie miecz miedo miedzy miedzynarodowy miejsce
miejscowosc miejski miekki miembros mien miens mientras mierzyc miesiac miesien mieso mieszkac mieszkanie mieszkaniec
mieszkanka mieux miff miffed miffing miffs mig might mightier mightiest mightily mightiness mighty migliore mignonette
mignonettes migraine migraines migrant migrants migrate migrated migrates migrating migration migrations migratory mij
mijet mijn mikado mikados mike miked mikes miking mil milacek miladies milady milan milch mild milder mildest mildew
mildewed mildewing mildews mildly mildness mile mileage mileages milenec milenka milepost mileposts miler milers miles
milestone milestones milf milfs miliarda milieu milieus milimetr milion milione militaire militancy militant militantly
militants militar militare militares militarily militarisation militarise militarised militarises militarising
militarism militarist militaristic militarists militarization militarize militarized militarizes militarizing military
militate militated militates militating militia militiaman militiamen militias miljo miljoen miljomaessigt milk milked
milker milkers milkier milkiest milkiness milking milkmaid milkmaids milkman milkmen milks milkshake milkshakes milksop
milksops milkweed milkweeds milky mill millage mille milled millennia millennial millennium millenniums miller millers
millet milliards millibar millibars milligram milligrams milliliter milliliters millilitre millilitres millimeter
millimeters millimetre millimetres milliner milliners millinery milling millings million millionaire millionaires
millionairess millionairesses millions millionth millionths millipede millipedes millisecond milliseconds millones
millpond millponds millrace millraces mills millstone millstones millstream millstreams millwright millwrights milometer
milometers milosc milost milostny milovany milovat milovnik milquetoast milquetoasts mils milt milted milting milts
milwaukee mily mime mimed mimeograph mimeographed mimeographing mimeographs mimes mimetic mimic mimicked mimicker
mimickers mimicking mimicries mimicry mimics miming miminko mimo mimochodem mimoradne mimoradny mimosa mimosas min
minaret minarets minato minatory mince minced mincemeat mincer mincers minces mincing mind mindbogglingly minde minded
mindedness minder minders mindful mindfully mindfulness minding mindless mindlessly mindlessness minds mindset mindsets
mine mined minefield minefields miner mineral mineralni mineralogical mineralogist mineralogists mineralogy minerals
miners mines minestrone minesweeper minesweepers mingle mingled mingles mingling mingora mingy minhang mini miniature
miniatures miniaturisation miniaturise miniaturised miniaturises miniaturising miniaturist miniaturists miniaturization
miniaturize miniaturized miniaturizes miniaturizing minibar minibars minibike minibikes minibus minibuses minicab
minicabs minicam minicams minicomputer minicomputers minim minima minimal minimalism minimalist minimalists minimally
minimalne minimalni minimisation minimise minimised minimises minimising minimization minimize minimized minimizes
minimizing minimo minims minimum minimums mining minion minions minis miniseries miniskirt miniskirts minister
ministered ministerial ministering ministerio ministers ministerstvo ministr ministrant ministrants ministration
ministrations ministre ministries ministro ministry minit minivan minivans mink minks minna minneapolis minnesinger
minnesingers minnesota minnow minnows minor minore minored minoring minorities minority minors minout minoxidil minsk
minster minsters minstrel minstrels minstrelsy mint mintage minted minters mintier mintiest minting mints minty minuend
minuends minuet minuets minulost minuly minus minuscule minuscules minuses minuskula minut minuta minute minuted
minutely minuteman minutemen minuteness minutenmir minuter minutes minutest minutia minutiae minuting minuto minutos
minuut minx minxes minya mio miod mir miracle miracles miraculous miraculously mirada mirage mirages mirakel mire mired
mires miri mirier miriest miring mirit mirne mirny mirror mirrored mirroring mirrors mirth mirthful mirthfully
mirthfulness mirthless mirthlessly miry mis misa misaddress misaddressed misaddresses misaddressing misadventure
misadventures misaligned misalignment misalliance misalliances misanthrope misanthropes misanthropic misanthropically
misanthropist misanthropists misanthropy misapplication misapplications misapplied misapplies misapply misapplying
misapprehend misapprehended misapprehending misapprehends misapprehension misapprehensions misappropriate
misappropriated misappropriates misappropriating misappropriation misappropriations misbegotten misbehave misbehaved
misbehaves misbehaving misbehavior misbehaviour misbrug miscalculate miscalculated miscalculates miscalculating
miscalculation miscalculations miscall miscalled miscalling miscalls miscarriage miscarriages miscarried miscarries
miscarry miscarrying miscast miscasting miscasts miscegenation miscellaneous miscellaneously miscellanies miscellany
mischance mischances mischief mischievous mischievously mischievousness miscibility miscible misclassified
miscommunication miscommunications misconceive misconceived misconceives misconceiving misconception misconceptions
misconduct misconducted misconducting misconducts misconstruction misconstructions misconstrue misconstrued misconstrues
misconstruing miscount miscounted miscounting miscounts miscreant miscreants miscue miscued miscues miscuing misdeal
misdealing misdeals misdealt misdeed misdeeds misdemeanor misdemeanors misdemeanour misdemeanours misdiagnose
misdiagnosed misdiagnoses misdiagnosing misdiagnosis misdid misdirect misdirected misdirecting misdirection misdirects
misdo misdoes misdoing misdoings misdone mise miser miserable miserableness miserably miseries miserliness miserly
misers misery misfeasance misfile misfiled misfiles misfiling misfire misfired misfires misfiring misfit misfits
misfitted misfitting misfortune misfortunes misgiving misgivings misgovern misgoverned misgoverning misgovernment
misgoverns misguidance misguide misguided misguidedly misguides misguiding mishandle mishandled mishandles mishandling
mishap mishaps mishear misheard mishearing mishears mishit mishits mishitting mishmash mishmashes misidentified
misidentifies misidentify misidentifying misinform misinformation misinformed misinforming misinforms misinterpret
misinterpretation misinterpretations misinterpreted misinterpreting misinterprets misjudge misjudged misjudgement
misjudgements misjudges misjudging misjudgment misjudgments miska mislabel mislabeled mislabeling mislabelled
mislabelling mislabels mislaid mislay mislaying mislays mislead misleading misleadingly misleads misled misma mismanage
mismanaged mismanagement mismanages mismanaging mismatch mismatched mismatches mismatching mismo mismos misname misnamed
misnames misnaming misnomer misnomers misogamist misogamists misogamy misogynist misogynistic misogynists misogynous
misogyny misplace misplaced misplacement misplaces misplacing misplay misplayed misplaying misplays misprint misprinted
misprinting misprints misprision mispronounce mispronounced mispronounces mispronouncing mispronunciation
mispronunciations misquotation misquotations misquote misquoted misquotes misquoting misratah misread misreading
misreadings misreads misremember misremembered misremembering misremembers misreport misreported misreporting misreports
misrepresent misrepresentation misrepresentations misrepresented misrepresenting misrepresents misrule misruled misrules
misruling miss missal missals missed missen misses misshape misshaped misshapen misshapes misshaping missile missilery
missiles missing mission missionaries missionary missioner missioners missions mississauga mississippi missive missives
missouri misspeak misspeaking misspeaks misspell misspelled misspelling misspellings misspells misspend misspending
misspends misspent misspoke misspoken misstate misstated misstatement misstatements misstates misstating misstep
missteps missus missuses mist mistakable mistake mistaken mistakenly mistakes mistaking misted mister misters mistier
mistiest mistily mistime mistimed mistimes mistiming mistiness misting mistletoe mistni mistnost misto mistook
mistopredseda mistr mistral mistrals mistranslated mistreat mistreated mistreating mistreatment mistreats mistress
mistresses mistrial mistrials mistrovstvi mistrust mistrusted mistrustful mistrustfully mistrusting mistrusts mistrz
mists misty mistype mistypes mistyping misunderstand misunderstanding misunderstandings misunderstands misunderstood
misura misuse misused misuses misusing mit mitad mite miter mitered mitering miters mites mitigate mitigated mitigates
mitigating mitigation mito mitochondria mitochondrial mitochondrion mitoses mitosis mitotic mitral mitre mitred mitres
mitring mits mitt mitten mittens mitts mitzvah mivat mix mixable mixco mixed mixer mixers mixes mixing mixture mixtures
miyazaki mizet mizzen mizzenmast mizzenmasts mizzens mkay ml mlade mladez mladi mladik mlady mlceni mlcet mlcky mlecny
mleko mlha mlody mluvci mluvit mlyn mnemonic mnemonically mnemonics mnich mnohdy mnohem mnoho mnohokrat mnohy mnostwo
mnozstvi moan moaned moaner moaners moaning moans moat moated moats mob mobbed mobbing mobil mobile mobiles mobilisation
mobilisations mobilise mobilised mobiliser mobilisers mobilises mobilising mobility mobilization mobilizations mobilize
mobilized mobilizer mobilizers mobilizes mobilizing mobilni mobs mobster mobsters moc moccasin moccasins mocha mochas
moci mock mocked mocker mockeries mockers mockery mocking mockingbird mockingbirds mockingly mocks mocno mocny mocz mod
moda modal modalities modality modals mode model modeled modeler modelers modeling modelings modelka modelled modeller
modellers modelling modellings modelo models modem modems moderate moderated moderately moderateness moderates
moderating moderation moderator moderators modern moderne moderni modernisation modernise modernised moderniser
modernisers modernises modernising modernism modernist modernistic modernists modernity modernizace modernization
modernize modernized modernizer modernizers modernizes modernizing modernly modernness moderno moderns modes modest
modestly modesty modicum modicums modifiable modification modifications modified modifier modifiers modifies modify
modifying modish modishly modishness modlit modlitba modlitwa modni modo modry mods modtage modul modular modularisation
modularization modulate modulated modulates modulating modulation modulations modulator modulators module modules
modulus moeder moeilijk moeten mogadishu mogelijk mogen moggie moggy moglich moglie mogul moguls mohair mohammadpur
mohutny moi moieties moiety moil moiled moiling moils moindre moins moire moires mois moist moisten moistened moistener
moisteners moistening moistens moister moistest moistly moistness moisture moisturise moisturised moisturiser
moisturisers moisturises moisturising moisturize moisturized moisturizer moisturizers moisturizes moisturizing moitie
moj mokpo mokry molar molars molasses mold moldboard moldboards molded molder moldered moldering molders moldier
moldiest moldiness molding moldings moldova molds moldy mole molecular molecularity molecule molecules molehill
molehills molekula moles moleskin molest molestation molested molester molesters molesting molests moll mollies
mollification mollified mollifies mollify mollifying molls mollusc molluscan molluscs mollusk mollusks mollycoddle
mollycoddled mollycoddles mollycoddling molt molted molten molters molting molto molts molybdenum mom mombasa moment
momenta momentalne momentarily momentariness momentary momento momentos momentous momentously momentousness moments
momentum mommies mommy moms mon monaco monad monarch monarchic monarchical monarchies monarchism monarchist monarchistic
monarchists monarchs monarchy monasteries monastery monastic monastical monastically monasticism monastics monat monate
monaural monchengladbach mond monde mondo moneta monetarily monetarism monetarist monetarists monetary monetisation
monetise monetised monetises monetising monetization monetize monetized monetizes monetizing money moneybag moneybags
moneybox moneyboxes moneyed moneylender moneylenders moneymaker moneymakers moneymaking moneys monger mongered mongering
mongers mongol mongolia mongolian mongolism mongoloid mongoloids mongols mongoose mongooses mongrel mongrels monies
moniker monikers monism monist monists monition monitions monitor monitored monitoring monitors monitory monk monkey
monkeyed monkeying monkeys monkeyshine monkeyshines monkish monks monkshood monkshoods mono monochromatic monochrome
monochromes monocle monocled monocles monoclonal monocotyledon monocotyledonous monocotyledons monocular monodic
monodies monodist monodists monody monogamist monogamists monogamous monogamously monogamy monogram monogrammed
monogramming monograms monograph monographs monolingual monolinguals monolith monolithic monoliths monologist
monologists monologue monologues monomania monomaniac monomaniacal monomaniacs monomer monomers mononucleosis monophonic
monoplane monoplanes monopolies monopolisation monopolise monopolised monopoliser monopolisers monopolises monopolising
monopolist monopolistic monopolists monopolization monopolize monopolized monopolizer monopolizers monopolizes
monopolizing monopoly monorail monorails monosyllabic monosyllable monosyllables monotheism monotheist monotheistic
monotheists monotone monotones monotonic monotonically monotonous monotonously monotonousness monotony monounsaturated
monoxide monoxides monrovia monseigneur monsieur monsignor monsignors monsoon monsoonal monsoons monster monsters
monstrance monstrances monstrosities monstrosity monstrous monstrously montage montages montagna montagne montana monte
montenegro monter monteria monterrey montevideo month monthlies monthly months montreal montrer montserrat monument
monumental monumentally monuments moo mooch mooched moocher moochers mooches mooching mood moodier moodiest moodily
moodiness moods moody mooed mooi mooing moon moonbeam moonbeams mooned mooning moonless moonlight moonlighted
moonlighter moonlighters moonlighting moonlights moonlit moons moonscape moonscapes moonshine moonshiner moonshiners
moonshines moonshot moonshots moonstone moonstones moonstruck moonwalk moonwalks moor moord moorden moored moorhen
moorhens mooring moorings moorland moorlands moors moos moose moot mooted mooting moots mop mope moped mopeds moper
mopers mopes mopey mopier mopiest moping mopish mopped moppet moppets mopping mops moradabad moraine moraines moral
morale moralisation moralise moralised moraliser moralisers moralises moralising moralism moralist moralistic
moralistically moralists moralities morality moralization moralize moralized moralizer moralizers moralizes moralizing
morally moralni moralny morals morass morasses moratorium moratoriums morava moravsky moray morays morbid morbidity
morbidly morbidness morceau mord mordancy mordant mordantly mordants morder more moreish morelia morels moreover mores
morgen morgue morgues moribund morioka morire mork morn morning mornings morns morocco morogoro moron moronic
moronically morons morose morosely moroseness morphed morpheme morphemes morphemic morphia morphine morphing
morphological morphology morphs morrow morrows morsel morsels morski morsky mort mortal mortality mortally mortals
mortar mortarboard mortarboards mortared mortaring mortars morte mortgage mortgaged mortgagee mortgagees mortgages
mortgaging mortgagor mortgagors mortician morticians mortification mortified mortifies mortify mortifying mortise
mortised mortises mortising mortuaries mortuary morze morze_srodziemne mosaic mosaics moscow mosey moseyed moseying
moseys mosh moshed moshes moshing moskva mosque mosques mosquito mosquitoes moss mossamedes mossback mossbacks mosses
mossier mossiest mossoro mossy most mostly mostrare mosul mot mote motel motels motes motet motets moth mothball
mothballed mothballing mothballs mother motherboard motherboards mothered motherfucker motherfuckers motherfucking
motherhood mothering motherland motherlands motherless motherliness motherly mothers moths motif motifs motile motiles
motility motion motioned motioning motionless motionlessly motionlessness motions motiv motivace motivate motivated
motivates motivating motivation motivational motivations motivator motivators motive motiveless motives motivo motley
motleys motlier motliest motocross motocrosses motor motorbike motorbiked motorbikes motorbiking motorboat motorboats
motorcade motorcades motorcar motorcars motorcycle motorcycled motorcycles motorcycling motorcyclist motorcyclists
motored motoring motorisation motorise motorised motorises motorising motorist motorists motorization motorize motorized
motorizes motorizing motorman motormen motormouth motormouths motors motorway motorways mots mottle mottled mottles
mottling motto mottoes motyl moudry moue moues mouka mould moulded moulder mouldered mouldering moulders mouldier
mouldiest moulding mouldings moulds mouldy moult moulted moulting moults mound mounded mounding mounds mount mountable
mountain mountaineer mountaineered mountaineering mountaineers mountainous mountains mountainside mountainsides
mountaintop mountaintops mountebank mountebanks mounted mounter mounters mounting mountings mounts mourir mourn mourned
mourner mourners mournful mournfully mournfulness mourning mourns mouse moused mouser mousers mouses mousetrap
mousetrapped mousetrapping mousetraps mousier mousiest mousiness mousing moussaka moussakas mousse moussed mousses
moussing moustache moustached moustaches mousy mouth mouthed mouthfeel mouthful mouthfuls mouthier mouthiest mouthiness
mouthing mouthpiece mouthpieces mouths mouthwash mouthwashes mouthwatering mouthy mouvement movable movables move moved
movement movements mover movers moves movie moviegoer moviegoers movies movimento movimiento moving movingly mow mowa
mowed mower mowers mowic mowing mows moxie moyen mozambique moze mozek mozg mozkovy mozliwosc mozliwy mozna moznost
mozny mozzarella mrak mraz mriz mrowka mrtvola mrtvy mrzet ms mse mu muar much mucha muchas mucho muchos mucilage
mucilaginous muck mucked muckier muckiest mucking muckrake muckraked muckraker muckrakers muckrakes muckraking mucks
mucky mucous mucus mud mudanjiang muddied muddier muddies muddiest muddily muddiness muddle muddled muddleheaded muddles
muddling muddy muddying mude mudflap mudflaps mudflat mudflats mudguard mudguards mudpack mudpacks mudroom mudrooms
mudslide mudslides mudslinger mudslingers mudslinging muenster muerte muerto muesli muestra muet muezzin muezzins muff
muffed muffin muffing muffins muffle muffled muffler mufflers muffles muffling muffs mufti muftis mug mugful mugfuls
mugged mugger muggers muggier muggiest mugginess mugging muggings muggins muggle muggles muggy mugs mugshot mugshots
mugwump mugwumps muj mujaheddin mujer mujeres mukalla mukluk mukluks mulatto mulattoes mulberries mulberry mulch mulched
mulches mulching mulct mulcted mulcting mulcts mule mulenvos mules muleskinner muleskinners muleteer muleteers mulighed
mulish mulishly mulishness mull mullah mullahs mulled mullein mullet mullets mulligans mulligatawny mulling mullion
mullioned mullions mulls multan multi multicellular multichannel multicolored multicoloured multicultural
multiculturalism multidimensional multidisciplinary multifaceted multifamily multifarious multifariously
multifariousness multiform multigrain multilateral multilaterally multilayered multilevel multilingual multilingualism
multimedia multimillionaire multimillionaires multinational multinationals multipart multiparty multiplayer multiple
multiples multiplex multiplexed multiplexer multiplexers multiplexes multiplexing multiplicand multiplicands
multiplication multiplications multiplicative multiplicities multiplicity multiplied multiplier multipliers multiplies
multiply multiplying multiprocessing multiprocessor multiprocessors multipurpose multiracial multistage multistory
multitasking multitude multitudes multitudinous multivariate multiverse multiverses multivitamin multivitamins multiyear
mulugu mum mumbai mumble mumbled mumbler mumblers mumbles mumbletypeg mumbling mummer mummers mummery mummies
mummification mummified mummifies mummify mummifying mummy mumps mums munch munched munches munchie munchies munching
munchkin munchkins mund mundane mundanely mundial mundo munich municipal municipalities municipality municipally
municipals munificence munificent munificently munition munitioned munitioning munitions munster munt muntinlupa muovere
mur mural muralist muralists murals muratpasa murcia murder murdered murderer murderers murderess murderesses murdering
murderous murderously murders muridke murk murkier murkiest murkily murkiness murks murky murmansk murmur murmured
murmurer murmurers murmuring murmurings murmurous murmurs muro murrain mursten muscat muscatel muscatels muscats muscle
musclebound muscled muscleman musclemen muscles muscling muscly muscular muscularity muscularly musculature
musculoskeletal muse mused muses muset musette musettes museum museums mush mushed musher mushers mushes mushier
mushiest mushiness mushing mushroom mushroomed mushrooming mushrooms mushy music musica musical musicale musicales
musicality musically musicals musician musicianly musicians musicianship musicological musicologist musicologists
musicology musiec musik musikalsk musiker musing musingly musings musique musk muskeg muskegs muskel muskellunge
muskellunges musket musketeer musketeers musketry muskets muskie muskier muskies muskiest muskiness muskmelon muskmelons
muskox muskoxen muskrat muskrats musky muslin muss mussed mussel mussels mussen musses mussier mussiest mussing mussy
must mustache mustached mustaches mustachio mustachioed mustachios mustang mustangs mustard muster mustered mustering
musters mustier mustiest mustily mustiness musts musty mutability mutable mutably mutagen mutagenic mutagens mutant
mutants mutate mutated mutates mutating mutation mutational mutations mutative mute muted mutely muteness muter mutes
mutest mutilate mutilated mutilates mutilating mutilation mutilations mutilator mutilators mutineer mutineers muting
mutinied mutinies mutinous mutinously mutiny mutinying mutt mutter muttered mutterer mutterers muttering mutterings
mutters mutton muttonchops muttony mutts mutual mutuality mutually muumuu muumuus muy muz muzaffarabad muzaffarnagar
muzaffarpur muzak muzeum muziek muzika muzikant muzsky muzstvo muzyczny muzyk muzyka muzzily muzziness muzzle muzzled
muzzles muzzling muzzy mwanza mwene my myanmar mycologist mycologists mycology myelitis mykolayiv mylit myna mynah
mynahes mynas myndighed myocardial myocardium myopia myopic myopically myriad myriads myrmidon myrmidons myrrh myrtle
myrtles mys myself mysl myslec mysleni myslenka myslet mysteries mysterious mysteriously mysteriousness mysterium
mystery mystic mystical mystically mysticism mystics mystification mystified mystifies mystify mystifying mystique
mysuru mysz myth mythic mythical mythological mythologies mythologise mythologised mythologises mythologising
mythologist mythologists mythologize mythologized mythologizes mythologizing mythology myths mytus myxomatosis mzda n na
na_przyklad na_zewnatrz naald naam naan naans naar naast nab nabbed nabbing nabidka nabidnout nabity nabizet nabob
nabobs naboj nabozensky nabozenstvi nabrat nabs nabytek nacelle nacelles nacelnik nach nachazet nacho nachos nachste
nacht nacional nacre nacreous naczynie nad nada nadace nadale nadavat nadawac nadchnout nadechnout nadeje nadherny nadie
nadir nadirs nadmierny nadoba nadobi nadrazi nadrz nadseni nadseny nadzieja naerheden naerme naeste naevne naffer
naffest nag nagano nagaoka nagasaki nagged nagger naggers nagging nagle nagly nagoya nagpur nags nah naha nahlas nahle
nahlednout nahly nahoda nahodny nahodou nahore nahoru nahrada nahradit nahradni nahravka nahy naiad naiads naif naifs
naihati nail nailbrush nailbrushes nailed nailing nails nairobi naissance naitre naive naively naiver naivest naivete
naivety naj_ najaf najafgarh najednou najevo najit najran nakano naked nakedly nakedness naklad nakladatelstvi nakladni
naklonit nakonec nakoupit nakup nakupni nakupovat nakuru nalada nalez nalezec nalezet nalezt nalezy nalit nalozit namaha
namangan name nameable named nameless namelessly namely nameplate nameplates names namesake namesakes namestek namesti
namibia naming namisto namitnout namlich nampo nampula nanchang nanchong nanded nanejvys nanjing nannies nanning nanny
nanometer nanometers nanometre nanometres nanosecond nanoseconds nanotechnology nanotube nanping nanqiao nansana nantes
nantong nanyang naopak nap napad napadat napadne napadnout napadny napalm napalmed napalming napalms nape napes napeti
naphtha naphthalene napis napisac napit napkin napkins naples napless napln naplnit naplno napoj napoleons naposledy
napped nappers nappier nappies nappiest napping nappy naprava naprawde napred napric napriklad naprosto naprosty naproti
naps napsat napul narazet narazit narc narcissism narcissist narcissistic narcissists narcissus narcolepsy narcoleptic
narcoses narcosis narcotic narcotics narcotisation narcotise narcotised narcotises narcotising narcotization narcotize
narcotized narcotizes narcotizing narcs narela naridit narizeni nark narkotyk narky narocny narod narodit narodni
narodowosc narodowy narok narozeni narozeniny narrate narrated narrates narrating narration narrations narrative
narratives narrator narrators narrow narrowed narrower narrowest narrowing narrowly narrowness narrows narsingdi naruc
naruci narusit narust narwhal narwhals nary narzad narzedzie nas nasadit nasal nasalisation nasalise nasalised nasalises
nasalising nasality nasalization nasalize nasalized nasalizes nasalizing nasally nasals nasazeni nascence nascent
nascere nascondere nase nashik nashville nasienie nasili nasiono nasiriyah naskok nasledek nasledne nasledny nasledovat
nasledujici naslouchat nass nastat nastaveni nastavit nastepny nastepowac nastesti nastier nastiest nastily nastiness
nastoupit nastroj nastup nastupovat nasturtium nasturtiums nasty nasz nat nataceni natacet natahnout natal natch nation
national nationalisation nationalisations nationalise nationalised nationalises nationalising nationalism nationalist
nationalistic nationalistically nationalists nationalities nationality nationalization nationalizations nationalize
nationalized nationalizes nationalizing nationally nationals nationhood nations nationwide native natives nativities
nativity nato natocit natolik natore natter nattered nattering natters nattier nattiest nattily nattiness natty natur
natura natural naturale naturaleza naturalisation naturalise naturalised naturalises naturalising naturalism naturalist
naturalistic naturalists naturalization naturalize naturalized naturalizes naturalizing naturally naturalmente
naturalness naturalny naturals nature naturel naturellement natures naturism naturist naturists naturlich natuur
natuurlijk natychmiast naucit nauczyciel nauczycielka naught naughtier naughtiest naughtily naughtiness naughts naughty
nauka naukowiec naukowy nauru nausea nauseam nauseate nauseated nauseates nauseating nauseatingly nauseous nauseously
nauseousness nautical nautically nautilus nautiluses navajo naval navazat navazovat nave navel navels naves navic navies
navigability navigable navigate navigated navigates navigating navigation navigational navigator navigators navod navrat
navrh navrhnout navrhovat navsteva navstevnik navstevovat navstivit navvies navvy navy navzajem navzdory navzdy
nawabshah nawet nay nays naysayer naysayers nazev nazionale nazione naznacit naznacovat naznak nazor nazret nazvany
nazvat nazwa nazwisko nazyvat nazywac ndjamena ndola ndonga ne neanche neanderthal neanderthals neap neaps near nearby
neared nearer nearest nearing nearly nearness nears nearshore nearside nearsighted nearsightedly nearsightedness neat
neaten neatened neatening neatens neater neatest neath neatly neatness nebe neben nebezpeci nebo neboli nebot nebraska
nebula nebulae nebular nebulous nebulously nebulousness necekane necekany necesario necesidad necessaire necessaries
necessarily necessario necessary necessita necessitate necessitated necessitates necessitating necessities necessitous
necessity nechat nechavat neck neckband neckbands necked neckerchief neckerchiefs necking necklace necklaced necklaces
necklacing necklacings neckline necklines necks necktie neckties neco necrology necromancer necromancers necromancy
necrophilia necrophiliac necrophiliacs necropolis necropolises necroses necrosis necrotic nectar nectarine nectarines
ned nedaleko nedavno nedele nedelni nederlag nederste nedostatek nee need needed needful needfully needier neediest
neediness needing needle needled needlepoint needles needless needlessly needlessness needlewoman needlewomen needlework
needling needs needy neer nefarious nefariously nefariousness negate negated negates negating negation negations negativ
negative negatived negatively negativeness negatives negativing negativism negativity negativni negen neglect neglected
neglectful neglectfully neglectfulness neglecting neglects negligee negligees negligence negligent negligently
negligible negligibly negotiability negotiable negotiate negotiated negotiates negotiating negotiation negotiations
negotiator negotiators negritude negro negroid nehet nehmen nehoda neigh neighbor neighbored neighborhood neighborhoods
neighboring neighborliness neighborly neighbors neighbour neighboured neighbourhood neighbourhoods neighbouring
neighbourliness neighbourly neighbours neighed neighing neighs neihu neijiang nein neither neiva nejak nejaky nejen
nejenom nejenze nejistota nejprve nek nekam nekde nekdejsi nekdo nekdy nekolik nekolikrat nektery nellore nelsons
nematode nematodes nemec nemecko nemecky nemen nemeses nemesis nemico nemmeno nemoc nemocnice nemocny nemovitost
nenavidet nenavist nennen neoclassic neoclassical neoclassicism neocolonialism neocolonialist neocolonialists neocon
neocons neoconservative neoconservatives neocortex neodymium neolithic neologism neologisms neon neonatal neonate
neonates neophyte neophytes neoplasm neoplasms neoplastic neoprene nepal nepali nepatrny nepenthe nephew nephews
nephrite nephritic nephritis nephropathy nepochybne nepotism nepotist nepotistic nepotists neppure nepratelsky neprilis
nepritel neptunium nerd nerdier nerdiest nerds nerdy nero nerv nerve nerved nerveless nervelessly nervelessness nerves
nerveux nervier nerviest nerviness nerving nervous nervously nervousness nervovy nervozni nervy nesmirne nesmysl nessuno
nest nested nestesti nesting nestle nestled nestles nestling nestlings nests net netball netbook netbooks nether
nethermost netherworld netjes nets netted netting nettle nettled nettles nettlesome nettling netvaerk network networked
networking networks neu neuf neun neural neuralgia neuralgic neurally neurasthenia neurasthenic neurasthenics neuritic
neuritics neuritis neurological neurologically neurologist neurologists neurology neuron neuronal neurons neuroscience
neuroses neurosis neurosurgeon neurosurgeons neurosurgery neurosurgical neurotic neurotically neuroticism neurotics
neurotransmitter neurotransmitters neus neustale neustaly neuter neutered neutering neuters neutral neutralisation
neutralise neutralised neutraliser neutralisers neutralises neutralising neutralism neutralist neutralists neutrality
neutralization neutralize neutralized neutralizer neutralizers neutralizes neutralizing neutrally neutrals neutrino
neutrinos neutron neutrons neuveritelny nevada never nevermore nevertheless nevi nevinny nevus nevyhoda new newark
newbie newbies newborn newborns newcastle newcomer newcomers newel newels newer newest newfangled newfound newly
newlywed newlyweds newness news newsagent newsagents newsboy newsboys newscast newscaster newscasters newscasts
newsdealer newsdealers newsflash newsflashes newsgirl newsgirls newsgroup newsgroups newshound newshounds newsier
newsiest newsletter newsletters newsman newsmen newspaper newspaperman newspapermen newspapers newspaperwoman
newspaperwomen newspeak newsprint newsreader newsreaders newsreel newsreels newsroom newsrooms newsstand newsstands
newsweeklies newsweekly newswoman newswomen newsworthiness newsworthy newsy newt newton newtons newts next nexus nexuses
nez nezamestnanost nezavislost nezbytny nhl ni niacin niamey nianbo nib nibble nibbled nibbler nibblers nibbles nibbling
nibs nic nicaragua nice nicely niceness nicer nicest niceties nicety niche niches nicht nichts nicit nick nicked nickel
nickelodeon nickelodeons nickels nicker nickered nickering nickers nicking nickname nicknamed nicknames nicknaming nicks
nicmene nicotine nie nie_ nie_ma niebezpieczenstwo niebezpieczny niebieski niebo niece nieces niech niechec niedziela
niedzwiedz niektory niemcy niemiec niemiecki niente nieprzyjemny niesc nieszczescie niet niets nieuw nieuws niewielki
niewolnik niezwykly nifedipine niff niffy niftier niftiest nifty nigdy niger nigeria nigga niggard niggardliness
niggardly niggards niggas niggaz nigger niggers niggle niggled niggler nigglers niggles niggling nigh nigher nighest
night nightcap nightcaps nightclothes nightclub nightclubbed nightclubbing nightclubs nightdress nightdresses nightfall
nightgown nightgowns nighthawk nighthawks nightie nighties nightingale nightingales nightlife nightlight nightlights
nightlong nightly nightmare nightmares nightmarish nights nightshade nightshades nightshirt nightshirts nightspot
nightspots nightstand nightstands nightstick nightsticks nighttime nightwatchman nightwatchmen nightwear nihilism
nihilist nihilistic nihilists niigata nijak nikam nikde nikdo nikdy nikoli nikt nil nilufer nimbi nimble nimbleness
nimbler nimblest nimbly nimbus nimby nimmt nimrod nimrods nincompoop nincompoops nine ninepin ninepins nines nineteen
nineteens nineteenth nineteenths nineties ninetieth ninetieths ninety ningbo ningde ningun ninguna ninja ninjas ninnies
ninny nino ninos ninth ninths niobium nip nipped nipper nippers nippier nippiest nippiness nipping nipple nipples nippy
nips nirvana nis nisei nishinomiya niski niszczyc nit niter niteroi nitpick nitpicked nitpicker nitpickers nitpicking
nitpicks nitrate nitrated nitrates nitrating nitration nitre nitric nitrification nitrite nitrites nitro nitrocellulose
nitrogen nitrogenous nitroglycerin nitroglycerine nits nitwit nitwits niue niveau nivel niveles nix nixed nixes nixing
niz nizamabad nizko nizky no nob nobble nobbled nobbles nobbling nobel nobelium nobile nobility noble nobleman noblemen
nobleness nobler nobles noblest noblewoman noblewomen nobly nobodies nobody noc noch noche nocni nocny nocturnal
nocturnally nocturne nocturnes nod nodal nodded nodding noddle noddles noddy node nodes nodig nods nodsituation nodular
nodule nodules nodvendig nodvendigvis noel noels noemen noes nog noga nogales nogen noggin noggins nogle noha nohow noi
noida noir noire noise noised noiseless noiselessly noiselessness noisemaker noisemakers noises noisier noisiest noisily
noisiness noising noisome noisy nom nomad nomadic nomads nombre nombreux nome nomenclature nomenclatures nominal
nominally nominate nominated nominates nominating nomination nominations nominative nominatives nominator nominators
nominee nominees nommer non nonabrasive nonabsorbent nonabsorbents nonacademic nonacceptance nonacid nonactive
nonactives nonaddictive nonadhesive nonadjacent nonadjustable nonadministrative nonage nonagenarian nonagenarians
nonages nonaggression nonalcoholic nonaligned nonalignment nonallergic nonappearance nonappearances nonassignable
nonathletic nonattendance nonautomotive nonavailability nonbasic nonbeliever nonbelievers nonbelligerent nonbelligerents
nonbinding nonbreakable nonburnable noncaloric noncancerous nonce nonchalance nonchalant nonchalantly nonchargeable
nonclerical nonclericals nonclinical noncollectable noncom noncombat noncombatant noncombatants noncombustible
noncommercial noncommercials noncommittal noncommittally noncommunicable noncompeting noncompetitive noncompliance
noncomplying noncomprehending noncoms nonconducting nonconductor nonconductors nonconforming nonconformism nonconformist
nonconformists nonconformity nonconsecutive nonconstructive noncontagious noncontinuous noncontributing noncontributory
noncontroversial nonconvertible noncooperation noncorroding noncorrosive noncredit noncriminal noncriminals noncritical
noncrystalline noncumulative noncustodial nondairy nondeductible nondeliveries nondelivery nondemocratic
nondenominational nondepartmental nondepreciating nondescript nondestructive nondetachable nondeterminism
nondeterministic nondisciplinary nondisclosure nondiscrimination nondiscriminatory nondramatic nondrinker nondrinkers
nondrying none noneducational noneffective nonelastic nonelectric nonelectrical nonempty nonenforceable nonentities
nonentity nonequivalent nonequivalents nonessential nonesuch nonesuches nonetheless nonevent nonevents nonexchangeable
nonexclusive nonexempt nonexistence nonexistent nonexplosive nonexplosives nonfactual nonfading nonfat nonfatal
nonfattening nonferrous nonfiction nonfictional nonflammable nonflowering nonfluctuating nonflying nonfood nonfreezing
nonfunctional nongovernmental nongranular nonhazardous nonhereditary nonhuman nonidentical noninclusive nonindependent
nonindustrial noninfectious noninflammatory noninflationary noninflected nonintellectual nonintellectuals
noninterchangeable noninterference nonintervention nonintoxicating noninvasive nonirritating nonissue nonjudgmental
nonjudicial nonlegal nonlethal nonlinear nonliterary nonliving nonmagnetic nonmalignant nonmember nonmembers nonmetal
nonmetallic nonmetals nonmigratory nonmilitant nonmilitary nonnarcotic nonnarcotics nonnative nonnatives nonnegotiable
nonnuclear nonnumerical nonobjective nonobligatory nonobservance nonobservant nonoccupational nonoccurence nonofficial
nonoperational nonoperative nonparallel nonparallels nonpareil nonpareils nonparticipant nonparticipants
nonparticipating nonpartisan nonpartisans nonpaying nonpayment nonpayments nonperformance nonperforming nonperishable
nonperson nonpersons nonphysical nonphysically nonplus nonpluses nonplussed nonplussing nonpoisonous nonpolitical
nonpolluting nonporous nonpracticing nonprejudicial nonprescription nonproductive nonprofessional nonprofessionals
nonprofit nonprofitable nonprofits nonproliferation nonpublic nonpunishable nonracial nonradioactive nonrandom
nonreactive nonreciprocal nonreciprocals nonreciprocating nonrecognition nonrecoverable nonrecurring nonredeemable
nonrefillable nonrefundable nonreligious nonrenewable nonrepresentational nonresident nonresidential nonresidents
nonresidual nonresistance nonresistant nonrestrictive nonreturnable nonreturnables nonrhythmic nonrigid nonsalaried
nonscheduled nonscientific nonscoring nonseasonal nonsectarian nonsecular nonsegregated nonsense nonsensical
nonsensically nonsensitive nonsexist nonsexual nonskid nonslip nonsmoker nonsmokers nonsmoking nonsocial nonspeaking
nonspecialist nonspecialists nonspecializing nonspecific nonspiritual nonspirituals nonstaining nonstandard nonstarter
nonstarters nonstick nonstop nonstrategic nonstriking nonstructural nonsuccessive nonsupport nonsupporting nonsurgical
nonsustaining nonsympathiser nonsympathizer nontarnishable nontaxable nontechnical nontenured nontheatrical nonthinking
nonthreatening nontoxic nontraditional nontransferable nontransparent nontrivial nontropical nonuniform nonunion nonuser
nonusers nonvenomous nonverbal nonviable nonviolence nonviolent nonviolently nonvirulent nonvocal nonvocational
nonvolatile nonvoter nonvoters nonvoting nonwhite nonwhites nonworking nonyielding nonzero nood noodle noodled noodles
noodling nooit nook nookie nooks nooky noon noonday noontide noontime noord noose nooses noot nope nor nord norm normaal
normal normalcy normale normalisation normalise normalised normalises normalising normality normalization normalize
normalized normalizes normalizing normally normalne normalni normative norms norte north north_ndebele northbound
northeast northeaster northeasterly northeastern northeasters northeastward northeastwards norther northerlies northerly
northern northern_sami northerner northerners northernmost northers northward northwards northwest northwester
northwesterly northwestern northwesters northwestward northwestwards norway norwegian norwegian_nynorsk nos nose nosebag
nosebags nosebleed nosebleeds nosecone nosecones nosed nosedive nosedived nosedives nosediving nosegay nosegays noses
nosh noshed nosher noshers noshes noshing nosic nosier nosiest nosily nosiness nosing nosit nositel nosny nosotros
nostalgia nostalgic nostalgically nostril nostrils nostro nostrum nostrums nosy not notabilities notability notable
notables notably notare notarial notaries notarisation notarise notarised notarises notarising notarization notarize
notarized notarizes notarizing notary notate notated notates notating notation notations notch notched notches notching
note notebook notebooks noted notelet notelets notepad notepads notepaper notes notevole noteworthiness noteworthy
nothing nothingness nothings notice noticeable noticeably noticeboard noticeboards noticed notices noticing notifiable
notification notifications notified notifier notifiers notifies notify notifying noting notion notional notionally
notions notizia noto notoriety notorious notoriously notre notte nottingham notwithstanding nouakchott nougat nougats
nought noughts noun nouns nourish nourished nourishes nourishing nourishment nourrir nous nouveau nouze nova novacek
novae novas nove novel novela novelette novelettes novelisation novelisations novelise novelised novelises novelising
novelist novelists novelization novelizations novelize novelized novelizes novelizing novella novellas novels novelties
novelty novena novenae novenas novene novice novices noviembre novinar novinka noviny novitiate novitiates novokuznetsk
novosibirsk novy now nowadays noway noways nowhere nowise nowrangapur nowt nowy noxious noz nozzle nozzles np nth nu
nuage nuance nuanced nuances nub nubbier nubbiest nubbin nubbins nubby nubile nubs nuclear nucleate nucleated nucleates
nucleating nucleation nuclei nucleic nucleoli nucleolus nucleon nucleons nucleoside nucleotide nucleus nude nuder nudes
nudest nudge nudged nudges nudging nudism nudist nudists nudity nudo nuestra nuestras nuestro nuestros nueva nuevas
nuevo nuevos nugatory nugget nuggets nuisance nuisances nuit nuke nuked nukes nuking nukus nul nula null nulla
nullification nullified nullifies nullify nullifying nullity nulls nulovy numb numbed number numbered numbering
numberless numbers numbest numbing numbly numbness numbs numbskull numbskulls numer numerable numeracy numeral numerals
numerate numerated numerates numerating numeration numerations numerator numerators numeric numerical numerically numero
numerologist numerologists numerology numeroso numerous numerously numinous numismatic numismatics numismatist
numismatists nummer numskull numskulls nun nunca nuncio nuncios nunneries nunnery nunoa nuns nuovo nuptial nuptials nur
nuremberg nurse nursed nurselings nursemaid nursemaids nurseries nursers nursery nurseryman nurserymen nurses nursing
nursling nurslings nurture nurtured nurturer nurturers nurtures nurturing nus nut nutcase nutcases nutcracker
nutcrackers nuthatch nuthatches nuthouse nuthouses nutit nutmeat nutmeats nutmeg nutmegs nutne nutnost nutny nutpick
nutpicks nutria nutrias nutrient nutrients nutriment nutriments nutrition nutritional nutritionally nutritionist
nutritionists nutritious nutritiously nutritiousness nutritive nuts nutshell nutshells nutted nutters nuttier nuttiest
nuttiness nutting nutty nuz nuzzle nuzzled nuzzler nuzzlers nuzzles nuzzling ny nyala nybrz nylig nylon nylons nymburk
nymph nymphet nymphets nympho nymphomania nymphomaniac nymphomaniacs nymphos nymphs nyni nyttig o oaf oafish oafishly
oafishness oafs oak oaken oakland oaks oakum oar oared oaring oarlock oarlocks oars oarsman oarsmen oarswoman oarswomen
oases oasis oat oatcake oatcakes oaten oath oaths oatmeal oats oaxaca ob oba obal obalende obalka obava obavat obbligato
obbligatos obcan obcansky obcas obchod obchodni obchodnik obchodzic obcy obdivovat obdobi obdobny obdrzet obduracy
obdurate obdurately obdurateness obec obecne obecni obecnie obecny obed obedience obedient obediently obeir obeisance
obeisances obeisant obejit obejmout obejmowac obelisk obelisks oben obese obesity obet obey obeyed obeying obeys
obfuscate obfuscated obfuscates obfuscating obfuscation obfuscations obiad obiekt obis obit obits obituaries obituary
object objected objectification objectified objectifies objectify objectifying objecting objection objectionable
objectionably objections objective objectively objectiveness objectives objectivity objector objectors objects objednat
objekt objektiv objektivni objem objet objetivo objeto objev objevit objevovat objurgate objurgated objurgates
objurgating objurgation objurgations oblak oblast oblate oblation oblations obleceni obleceny oblek obleknout obliba
oblibeny oblicej obligate obligated obligates obligating obligation obligations obligatorily obligatory oblige obliged
obliger obliges obliging obligingly oblique obliquely obliqueness obliques obliquity obliterate obliterated obliterates
obliterating obliteration oblivion oblivious obliviously obliviousness obloha oblong oblongs obloquy oblouk obnova
obnovit obnoxious obnoxiously obnoxiousness oboci oboe oboes oboist oboists oboji obok obor obowiazek obowiazywac oboz
obr obra obracet obrad obrana obrance obras obrat obratit obraz obrazek obrazovka obri obrona obrot obrovsky obsadit
obsah obsahovat obsahujici obscene obscenely obscener obscenest obscenities obscenity obscurantism obscurantist
obscurantists obscure obscured obscurely obscurer obscures obscurest obscuring obscurities obscurity obsequies
obsequious obsequiously obsequiousness obsequy observable observably observance observances observant observantly
observation observational observations observatories observatory observe observed observer observers observes observing
obserwowac obsess obsessed obsesses obsessing obsession obsessional obsessionally obsessions obsessive obsessively
obsessiveness obsessives obsidian obsluha obsolesce obsolesced obsolescence obsolescent obsolesces obsolescing obsolete
obsoleted obsoletes obsoleting obstacle obstacles obstante obstetric obstetrical obstetrician obstetricians obstetrics
obstinacy obstinate obstinately obstreperous obstreperously obstreperousness obstruct obstructed obstructing obstruction
obstructionism obstructionist obstructionists obstructions obstructive obstructively obstructiveness obstructs obszar
obtain obtainable obtained obtaining obtainment obtains obtenir obtezovat obtiz obtizne obtizny obtrude obtruded
obtrudes obtruding obtrusion obtrusive obtrusively obtrusiveness obtuse obtusely obtuseness obtuser obtusest obverse
obverses obviate obviated obviates obviating obviation obvineni obvinit obvious obviously obviousness obvod obvykle
obvykly obwod obycejne obycejny obytny obyvaci obyvak obyvatel obyvatelstvo obywatel obywatelka obzor obzvlast ocarina
ocarinas ocas ocasion ocasiones occasion occasional occasionally occasione occasioned occasioning occasions occhio
occidental occidentals occitan occlude occluded occludes occluding occlusion occlusions occlusive occorrere occult
occultism occultist occultists occupancy occupant occupants occupation occupational occupationally occupations occuper
occupied occupier occupiers occupies occupy occupying occur occurred occurrence occurrences occurring occurs oceaan
ocean oceanfront oceanfronts oceangoing oceania oceanic oceanographer oceanographers oceanographic oceanography
oceanology oceans ocekavani ocekavany ocekavat ocel ocelot ocelots ocelovy ocena oceneni ocenit ocher ocho ochotne
ochotny ochrana ochranit ochranny ochre ochrona ochtend ocitnout ocividne ocker ockers ocni octagon octagonal octagons
octal octane octanes octave octaves octavo octavos octet octets octogenarian octogenarians octopus octopuses octubre
ocular oculars oculist oculists oculomotor oczekiwac oczywiscie od odalisque odalisques odbor odbornik odborny
odbywac_sie odchazet odchod odcien odcinek odczuwac odd oddac oddawac oddball oddballs oddech oddeleni oddelit odder
oddest oddil oddities oddity oddly oddment oddments oddness odds oddzial ode odebrat odehrat odehravat odejit
odelaeggelse oder odes odesa odeur odev odhad odhadnout odhadovat odhalit odious odiously odiousness odium odjet odjezd
odjizdet odkaz odkryc odkud odleglosc odlisny odlozit odmena odmiana odmitat odmitnout odmlcet odnest odnosic_sie
odolnost odolny odometer odometers odor odore odored odoriferous odorless odorous odors odour odoured odourless odours
odpad odpocinek odpocinout odpocivat odpoledne odpor odpoved odpovedet odpovednost odpovedny odpovidajici odpovidat
odpowiadac odpowiedni odpowiedz odpustit odraz odrazet odruda ods odsoudit odst odstartovat odstin odstraneni odstranit
odstup odsud odtahnout odtud odvaha odvazit odvazny odvest odvetit odvetvi odvezt odvolani odvolat odvratit odwaga
odwazny odyssey odysseys odziez oecus oedema oedemas oedipal oefening oeil oenology oenophile oenophiles oesophagi
oesophagus oestradiol oestrogen oestrogens oestrous oestrus oestruses oeuvre oeuvres of off offal offbeat offbeats offed
offen offence offences offend offended offender offendere offenders offending offends offense offenses offensive
offensively offensiveness offensives offentlig offer offered offering offerings offers offertories offertory offhand
offhanded offhandedly offhandedness office officeholder officeholders officer officers offices official officialdom
officialese officialism officially officials officiant officiants officiate officiated officiates officiating officiator
officiators officier officious officiously officiousness offing offings offish offload offloaded offloading offloads
offnen offprint offprints offrir offrire offs offset offsets offsetting offshoot offshoots offshore offshoring offside
offsite offspring offstage offstages offtrack ofiara oficial oficialne oficialni oficjalny oft ofte often oftener
oftenest oftentimes ofttimes ogbomoso oge oggetto oggi ogien ogladac ogle ogled ogler oglers ogles ogling ogni ognuno
ogol ogolny ogon ogre ogreish ogres ogress ogresses ogrod ogromny ogsa oh ohen ohio ohlasit ohled ohledne ohlednout ohm
ohmmeter ohmmeters ohms ohne oho ohromny ohrozeni ohrozeny ohrozit ohrozovat ohs oi oik oiks oil oilcan oilcans oilcloth
oilcloths oiled oilfield oilfields oilier oiliest oiliness oiling oilman oilmen oils oilskin oilskins oily oink oinked
oinking oinks ointment ointments oiseau oita ojciec ojczyzna ojeblik ojeblikket ojibwa ojos ok okamzik okamzite okamzity
okapi okapis okara okay okayama okayed okaying okays okazaki okazja oked okene okenko oking oklahoma okno oko okoli
okolica okolicznosc okolni okolnost okolo okonom okonomi okra okragly okraj okras okres okreslac okreslenie okreslony
okresni okret okropny okruh oks old olden older oldest oldie oldies oldish oldness oldster oldsters oleaginous oleander
oleanders olej oleo oleomargarine olfactories olfactory olie olifant oligarch oligarchic oligarchical oligarchies
oligarchs oligarchy oligonucleotide oligonucleotides oligopolies oligopoly olinda olive olives olomouc olomoucky oltar
oltre olympiada olympijsky om oma omacka omaha oman ombra ombre ombudsman ombudsmen omdomme omdurman omega omegas omelet
omelets omelette omelettes omen omens omezeni omezeny omezit omezovat omfavne omicron omicrons ominous ominously
ominousness omission omissions omit omits omitted omitting omlouvat omluvit omnibus omnibuses omnipotence omnipotent
omnipresence omnipresent omniscience omniscient omnivore omnivores omnivorous omnivorously omnivorousness omrade oms
omsk omsorg omyl on ona onboard once oncle oncogene oncogenes oncologist oncologists oncology oncoming onder onderwerp
onderzoek ondo one onemocneni onen oneness onerous onerously onerousness ones oneself onetime oneven ongeluk ongoing oni
onion onions onionskin onitsha onkel online onlooker onlookers onlooking only ono onomatopoeia onomatopoeic
onomatopoetic onore onrush onrushes onrushing ons onscreen onset onsets onshore onside onsite onske onslaught onslaughts
onstage ontbijt ontdekken ontmoeten onto ontogeny ontological ontology ontsnappen ontvangen ontwikkelen onus onuses
onward onwards onyx onyxes onze oodles oog ooh oohed oohing oohs ooit ook oom oomph oops oor oorlog oorzaak oost ooze
oozed oozes oozier ooziest oozing oozy op opa opacity opacny opak opakovane opakovany opakovat opal opalescence
opalescent opals opaque opaqued opaquely opaqueness opaquer opaques opaquest opaquing opatreni opatrit opatrne opatrny
opbevaring opcode opcodes opdage ope oped opeens open opencast opened opener openers openest openhanded openhandedness
openhearted opening openings openlijk openly openness opens openwork opera operable operace operacion operacja operacni
operaio operand operands operas operate operated operates operatic operatically operating operation operational
operationally operations operative operatives operator operators operazione operere operetta operettas opes opet
opforsel opgave ophthalmic ophthalmologist ophthalmologists ophthalmology opiate opiates opieka opily opine opined
opines oping opinia opining opinion opinionated opinione opinions opioid opioids opirat opisac opium oplade oplata
opleiding opmaerksomhed opna opnemen opora oposicion opossum opossums opoustet opowiadac opozice opponent opponents
opporre opportune opportunely opportunism opportunist opportunistic opportunistically opportunists opportunities
opportunity oppose opposed opposes opposing opposite oppositely opposites opposition oppositions oppress oppressed
oppresses oppressing oppression oppressive oppressively oppressiveness oppressor oppressors opprobrious opprobriously
opprobrium oppure oprava opravdovy opravdu opravit opravneny oprit oproti ops opskrift opsta opt opted optic optical
optically optician opticians opticky optics optima optimal optimally optimalni optimisation optimisations optimise
optimised optimiser optimises optimising optimism optimist optimistic optimistically optimists optimization
optimizations optimize optimized optimizer optimizes optimizing optimum optimums opting option optional optionally
optioned optioning options optometrist optometrists optometry opts opulence opulent opulently opus opuscic opuses
opusteny opustit or ora oracle oracles oracular oral orality orally orals oramai oran orange orangeade orangeades
orangeness orangeries orangery oranges orangutan orangutans oranje oranzovy orate orated orates orating oration orations
orator oratorical oratorically oratories oratorio oratorios orators oratory oraz orb orbicular orbit orbital orbitals
orbited orbiter orbiters orbiting orbits orbs orc orchard orchards orchestr orchestra orchestral orchestras orchestrate
orchestrated orchestrates orchestrating orchestration orchestrations orchid orchids orcs ord ordain ordained ordaining
ordainment ordains orde ordeal ordeals orden order ordered ordering orderings orderlies orderliness orderly orders
ordinace ordinal ordinals ordinance ordinances ordinare ordinaries ordinarily ordinariness ordinary ordinate ordinates
ordination ordinations ordine ordnance ordos ordre ordure ore orecchio oregano oregon oreille orel orenburg ores organ
organdie organdy organelle organelles organic organically organicky organics organisation organisational
organisationally organisations organise organised organiser organisers organises organising organism organismic
organisms organismus organist organists organizace organizacion organizacja organizacni organization organizational
organizationally organizations organizator organize organized organizer organizers organizes organizing organizm
organizovany organizovat organizzare organs organza orgasm orgasmic orgasms orgiastic orgies orgy oriel oriels orient
orientace oriental orientalist orientalists orientals orientate orientated orientates orientating orientation
orientations oriented orienteering orienting orientovat orients orifice orifices origami origen origin original
originality originally originalni originals originate originated originates originating origination originator
originators origine origins oriole orioles orison orisons oriya orlando ormolu ornament ornamental ornamentation
ornamented ornamenting ornaments ornate ornately ornateness ornerier orneriest orneriness ornery ornithological
ornithologist ornithologists ornithology oro oromo orotund orotundities orotundity orphan orphanage orphanages orphaned
orphaning orphans orrises orthodontia orthodontic orthodontics orthodontist orthodontists orthodox orthodoxies orthodoxy
orthogonal orthogonality orthographic orthographically orthographies orthography orthopaedic orthopaedics orthopaedist
orthopaedists orthopedic orthopedics orthopedist orthopedists orumiyeh orzel orzo os osa osada osaka osamely osasco
oscillate oscillated oscillates oscillating oscillation oscillations oscillator oscillators oscillatory oscilloscope
oscilloscopes osculate osculated osculates osculating osculation osculations oser osh osiagnac osiem osiemdziesiat osier
osiers osiol osklivy oslava oslavit oslo oslovit osm osmdesat osmdesaty osmium osmnact osmosis osmotic osmy osoba
osobisty osobne osobni osobnost osogbo ospedale osprey ospreys osrodek osservare ossetian ossicles ossification ossified
ossifies ossify ossifying ostatne ostatni ostensible ostensibly ostentation ostentatious ostentatiously osteoarthritis
osteopath osteopathic osteopaths osteopathy osteoporosis ostlers ostracise ostracised ostracises ostracising ostracism
ostracize ostracized ostracizes ostracizing ostrava ostravsky ostre ostrich ostriches ostrov ostry osud osvetleni ota
otacet otaczac otazka otcuv otec otevirat otevrene otevreni otevreny otevrit other otherness others otherwise
otherworldly otiose otisk otocit otoczenie otra otras otrast otrit otro otros otrzymac otrzymywac otsu ottawa ottenere
otter otters ottoman ottomans otvirat otvor otwarty otwierac otwor otworzyc ou ouagadougou oublier oubliette oubliettes
ouch oud ouder ought oui oujda ounce ounces our ours ourselves oust ousted ouster ousters ousting ousts out outage
outages outargue outargued outargues outarguing outback outbacks outbalance outbalanced outbalances outbalancing outbid
outbidding outbids outboard outboards outboast outboasted outboasting outboasts outbound outbox outboxes outbreak
outbreaks outbuilding outbuildings outburst outbursts outcast outcasts outclass outclassed outclasses outclassing
outcome outcomes outcries outcrop outcropped outcropping outcroppings outcrops outcry outdated outdid outdistance
outdistanced outdistances outdistancing outdo outdoes outdoing outdone outdoor outdoors outdoorsy outdraw outdrawing
outdrawn outdraws outdrew outed outer outercourse outermost outerwear outface outfaced outfaces outfacing outfall
outfalls outfield outfielder outfielders outfields outfight outfighting outfights outfit outfits outfitted outfitter
outfitters outfitting outflank outflanked outflanking outflanks outflow outflows outfought outfox outfoxed outfoxes
outfoxing outgo outgoes outgoing outgoings outgrew outgrow outgrowing outgrown outgrows outgrowth outgrowths outguess
outguessed outguesses outguessing outgun outgunned outgunning outguns outhit outhits outhitting outhouse outhouses
outing outings outlaid outlandish outlandishly outlandishness outlast outlasted outlasting outlasts outlaw outlawed
outlawing outlaws outlay outlaying outlays outlet outlets outlier outliers outline outlined outlines outlining outlive
outlived outlives outliving outlook outlooks outlying outmaneuver outmaneuvered outmaneuvering outmaneuvers outmanoeuvre
outmanoeuvred outmanoeuvres outmanoeuvring outmatch outmatched outmatches outmatching outmoded outnumber outnumbered
outnumbering outnumbers outpace outpaced outpaces outpacing outpatient outpatients outperform outperformed outperforming
outperforms outplace outplacement outplay outplayed outplaying outplays outpoint outpointed outpointing outpoints
outpost outposts outpouring outpourings outproduce outproduced outproduces outproducing output outputs outputted
outputting outrace outraced outraces outracing outrage outraged outrageous outrageously outrages outraging outran
outrank outranked outranking outranks outre outreach outreached outreaches outreaching outrider outriders outrigger
outriggers outright outrun outrunning outruns outs outscore outscored outscores outscoring outsell outselling outsells
outset outsets outshine outshines outshining outshone outshout outshouted outshouting outshouts outside outsider
outsiders outsides outsize outsizes outskirt outskirts outsmart outsmarted outsmarting outsmarts outsold outsource
outsourced outsources outsourcing outspend outspending outspends outspent outspoken outspokenly outspokenness outspread
outspreading outspreads outstanding outstandingly outstation outstations outstay outstayed outstaying outstays
outstretch outstretched outstretches outstretching outstrip outstripped outstripping outstrips outta outtake outtakes
outvote outvoted outvotes outvoting outward outwardly outwards outwear outwearing outwears outweigh outweighed
outweighing outweighs outwit outwith outwits outwitted outwitting outwore outwork outworked outworker outworkers
outworking outworks outworn ouvert ouvrage ouvrir ouzo ouzos ova oval ovals ovarian ovaries ovary ovate ovation ovations
ovce ove oven ovenbird ovenbirds ovenproof ovens ovenware over overabundance overabundant overachieve overachieved
overachiever overachievers overachieves overachieving overact overacted overacting overactive overacts overage overages
overaggressive overal overall overalls overalt overambitious overanxious overarching overarm overarmed overarming
overarms overate overattentive overawe overawed overawes overawing overbalance overbalanced overbalances overbalancing
overbear overbearing overbearingly overbears overbevise overbid overbidding overbids overbite overbites overblown
overboard overbold overbook overbooked overbooking overbooks overbore overborne overbought overbuild overbuilding
overbuilds overbuilt overburden overburdened overburdening overburdens overbuy overbuying overbuys overcame overcapacity
overcapitalise overcapitalised overcapitalises overcapitalising overcapitalize overcapitalized overcapitalizes
overcapitalizing overcareful overcast overcasting overcasts overcautious overcharge overcharged overcharges overcharging
overcloud overclouded overclouding overclouds overcoat overcoats overcome overcomes overcoming overcompensate
overcompensated overcompensates overcompensating overcompensation overconfidence overconfident overconscientious
overcook overcooked overcooking overcooks overcritical overcrowd overcrowded overcrowding overcrowds overdecorate
overdecorated overdecorates overdecorating overdependent overdevelop overdeveloped overdeveloping overdevelops overdid
overdo overdoes overdoing overdone overdose overdosed overdoses overdosing overdraft overdrafts overdraw overdrawing
overdrawn overdraws overdress overdressed overdresses overdressing overdrew overdrive overdrives overdub overdubbed
overdubbing overdubs overdue overeager overeat overeaten overeating overeats overeenkomen overemotional overemphasis
overemphasise overemphasised overemphasises overemphasising overemphasize overemphasized overemphasizes overemphasizing
overenthusiastic overestimate overestimated overestimates overestimating overestimation overexcite overexcited
overexcites overexciting overexercise overexercised overexercises overexercising overexert overexerted overexerting
overexertion overexerts overexpose overexposed overexposes overexposing overexposure overextend overextended
overextending overextends overfed overfeed overfeeding overfeeds overfill overfilled overfilling overfills overflew
overflies overflight overflights overflow overflowed overflowing overflown overflows overfly overflying overfond
overfull overgeneralise overgeneralised overgeneralises overgeneralising overgeneralize overgeneralized overgeneralizes
overgeneralizing overgenerous overgraze overgrazed overgrazes overgrazing overgrew overground overgrow overgrowing
overgrown overgrows overgrowth overhand overhanded overhands overhang overhanging overhangs overhasty overhaul
overhauled overhauling overhauls overhead overheads overhear overheard overhearing overhears overheat overheated
overheating overheats overhung overindulge overindulged overindulgence overindulgent overindulges overindulging
overinflated overit overjoy overjoyed overjoying overjoys overkill overladen overlaid overlain overland overlap
overlapped overlapping overlaps overlarge overlay overlaying overlays overleaf overleden overlevelse overlie overlies
overload overloaded overloading overloads overlong overlook overlooked overlooking overlooks overlord overlords overly
overlying overmanned overmanning overmaster overmastered overmastering overmasters overmodest overmuch overmuches
overnice overnight overnights overoptimism overoptimistic overpaid overparticular overpass overpasses overpay overpaying
overpays overplay overplayed overplaying overplays overpopulate overpopulated overpopulates overpopulating
overpopulation overpower overpowered overpowering overpoweringly overpowers overpraise overpraised overpraises
overpraising overprecise overprice overpriced overprices overpricing overprint overprinted overprinting overprints
overproduce overproduced overproduces overproducing overproduction overprotect overprotected overprotecting
overprotective overprotects overqualified overran overraskende overrasket overrate overrated overrates overrating
overreach overreached overreaches overreaching overreact overreacted overreacting overreaction overreactions overreacts
overrefined overridden override overrides overriding overripe overrode overrule overruled overrules overruling overrun
overrunning overruns overs oversaette oversampling oversaw overse oversea overseas oversee overseeing overseen overseer
overseers oversees oversell overselling oversells oversensitive oversensitiveness oversexed overshadow overshadowed
overshadowing overshadows overshare overshared overshares oversharing overshoe overshoes overshoot overshooting
overshoots overshot oversight oversights oversimple oversimplification oversimplifications oversimplified oversimplifies
oversimplify oversimplifying oversize oversized oversleep oversleeping oversleeps overslept oversold overspecialisation
overspecialise overspecialised overspecialises overspecialising overspecialization overspecialize overspecialized
overspecializes overspecializing overspend overspending overspends overspent overspread overspreading overspreads overst
overstaffed overstate overstated overstatement overstatements overstates overstating overstay overstayed overstaying
overstays overstep overstepped overstepping oversteps overstimulate overstimulated overstimulates overstimulating
overstock overstocked overstocking overstocks overstretch overstretched overstretches overstretching overstrict
overstrung overstuffed oversubscribe oversubscribed oversubscribes oversubscribing oversubtle oversupplied oversupplies
oversupply oversupplying oversuspicious overt overtake overtaken overtakes overtaking overtax overtaxed overtaxes
overtaxing overthink overthinking overthinks overthought overthrew overthrow overthrowing overthrown overthrows overtime
overtimes overtire overtired overtires overtiring overtly overtone overtones overtook overture overtures overturn
overturned overturning overturns overuse overused overuses overusing overvallen overvaluation overvaluations overvalue
overvalued overvalues overvaluing overveje overview overviews overvinde overweening overweeningly overweight overwhelm
overwhelmed overwhelming overwhelmingly overwhelms overwinter overwintered overwintering overwinters overwork overworked
overworking overworks overwrite overwrites overwriting overwritten overwrote overwrought overzealous oviduct oviducts
oviparous ovladani ovladat ovladnout ovlivnit ovlivnovat ovn ovoce ovocny ovoid ovoids ovsem ovular ovulate ovulated
ovulates ovulating ovulation ovule ovules ovum ow owad owca owe owed owerri owes owing owl owlet owlets owlish owlishly
owls own owned owner owners ownership owning owns owo owoc ox oxalate oxblood oxbow oxbows oxcart oxcarts oxen oxford
oxfords oxid oxidant oxidants oxidase oxidation oxidative oxide oxides oxidisation oxidise oxidised oxidiser oxidisers
oxidises oxidising oxidization oxidize oxidized oxidizer oxidizers oxidizes oxidizing oxtail oxtails oxyacetylene oxygen
oxygenate oxygenated oxygenates oxygenating oxygenation oxymora oxymoron oyo oyster oysters ozdoba ozdobny ozenit
oznaceni oznacit oznacovat oznaczac oznameni oznamit ozone ozvat ozyvat p pa paar paard pablo pablum pabulum pace paced
pacemaker pacemakers pacer pacers paces pacesetter pacesetters pacey pach pachatel pachyderm pachyderms pachysandra
pachysandras pacient paciente pacientes pacier paciest pacific pacifically pacification pacified pacifier pacifiers
pacifies pacifism pacifist pacifistic pacifists pacify pacifying pacing pacjent pack package packaged packager packagers
packages packaging packed packen packer packers packet packets packing packinghouse packinghouses packs packsaddle
packsaddles pact pacts pacy pad padac padang padat padded paddies padding paddle paddled paddler paddlers paddles
paddling paddock paddocked paddocking paddocks paddy padesat padesaty padlock padlocked padlocking padlocks padnout
padre padres padrone pads paean paeans paediatric paediatrician paediatricians paediatrics paedophile paedophiles
paedophilia paella paellas paen paese pagan paganism pagans pagare page pageant pageantry pageants pageboy pageboys
paged pager pagers pages pagina paginate paginated paginates paginating pagination paging pagoda pagodas pah paid pail
pailful pailfuls pails pain pained painful painfuller painfullest painfully painfulness paining painkiller painkillers
painkilling painless painlessly painlessness pains painstaking painstakingly paint paintball paintbox paintboxes
paintbrush paintbrushes painted painter painterly painters painting paintings paints paintwork pair paired pairing
pairings pairs pairwise pais paises paisley paisleys paix pajak pajama pajamas pak pakistan pal palabra palabras palac
palace palaces paladin paladins palaeolithic palaeontologist palaeontologists palaeontology palais palangkaraya
palanquin palanquins palatable palatal palatalisation palatalise palatalised palatalises palatalising palatalization
palatalize palatalized palatalizes palatalizing palatals palate palates palatial palatially palatinate palatinates
palatine palatines palau palaver palavered palavering palavers palazzi palazzo pale palec paled paleface palefaces
palely palembang paleness paleo paleographer paleographers paleography paleolithic paleontologist paleontologists
paleontology paler palermo pales palest palette palettes palfrey palfreys pali palic palimony palimpsest palimpsests
palindrome palindromes palindromic paling palings palisade palisades palish palit palivo paliwo pall pallabi palladium
pallbearer pallbearers palled pallet pallets palliate palliated palliates palliating palliation palliative palliatives
pallid pallidly pallidness palling pallor palls palm palma palmas palmate palmed palmetto palmettos palmier palmiest
palming palmira palmist palmistry palmists palms palmtop palmtops palmy palomino palominos palpable palpably palpate
palpated palpates palpating palpation palpitate palpitated palpitates palpitating palpitation palpitations pals palsied
palsies palsy palsying paltrier paltriest paltriness paltry palu paluba pamatka pamatovat pamet pamiec pamietac pampas
pamper pampered pampering pampers pamphlet pamphleteer pamphleteers pamphlets pan panacea panaceas panache panama
panamas panatella panatellas pancake pancaked pancakes pancaking panchromatic pancreas pancreases pancreatic
pancreatitis panda pandas pandemic pandemics pandemonium pander pandered panderer panderers pandering panders pane
panegyric panegyrics panel paneled paneling panelings panelist panelists panelled panelling panellings panellist
panellists panels panenka panes panev pang pangs panhandle panhandled panhandler panhandlers panhandles panhandling pani
panic panicked panicking panicky panics panihati panika panipat panjabi panjin panna panned pannier panniers panning
panoplies panoply panorama panoramas panoramic panovat panowac panpipes pans panshan pansies panstwo panstwowy pansy
pant pantaloons pantechnicon pantechnicons panted pantheism pantheist pantheistic pantheists pantheon pantheons panther
panthers pantie panties panting panto pantomime pantomimed pantomimes pantomimic pantomiming pantomimist pantomimists
pantos pantries pantry pants pantsuit pantsuits pantyhose pantyliner pantywaist pantywaists panzhihua pap papa papacies
papacy papal paparazzi paparazzo papas papaya papayas papel paper paperback paperbacks paperbark paperbarks paperboard
paperboy paperboys paperclip paperclips papered paperer paperers papergirl papergirls paperhanger paperhangers
paperhanging papering paperless papers paperweight paperweights paperwork papery papez papier papieros papiez papilla
papillae papillary papir papirovy papist papists papoose papooses pappies pappy paprika paprsek paps papyri papyrus
paquet par para parable parables parabola parabolas parabolic paracetamol paracetamols parachute parachuted parachutes
parachuting parachutist parachutists parade paraded parader paraders parades paradigm paradigmatic paradigms parading
paradisaical paradise paradises paradox paradoxes paradoxical paradoxically paraffin paragliding paragon paragons
paragraph paragraphed paragraphing paragraphs paraguay paraitre parakeet parakeets parakou paralegal paralegals parallax
parallaxes parallel paralleled paralleling parallelisation parallelised parallelism parallelisms parallelization
parallelized parallelogram parallelograms parallels paralyse paralysed paralyses paralysing paralysingly paralysis
paralytic paralytics paralyze paralyzed paralyzes paralyzing paralyzingly paramagnetic paramecia paramecium paramedic
paramedical paramedicals paramedics parameter parameterise parameterised parameterize parameterized parameters parametr
parametric paramilitaries paramilitary paramount paramountcy paramour paramours paranoia paranoiac paranoiacs paranoid
paranoids paranormal parapet parapets paraphernalia paraphrase paraphrased paraphrases paraphrasing paraplegia
paraplegic paraplegics paraprofessional paraprofessionals parapsychologist parapsychologists parapsychology paraquat
parasailing parascending parasite parasites parasitic parasitical parasitically parasitism parasol parasols
parasympathetic parasympathetics parat parathion parathyroid parathyroids paratroop paratrooper paratroopers paratroops
paratyphoid parauapebas parbhani parboil parboiled parboiling parboils parce_que parcel parceled parceling parcelled
parcelling parcels parch parched parches parching parchment parchments parcourir pardner pardners pardon pardonable
pardonably pardoned pardoner pardoners pardoning pardons pardubice pardubicky pare parecchio parece parecia pared
paregoric pareil parent parentage parental parented parentheses parenthesis parenthesise parenthesised parenthesises
parenthesising parenthesize parenthesized parenthesizes parenthesizing parenthetic parenthetical parenthetically
parenthood parenting parents parer parere parers pares pareses paresis parete parfait parfaitement parfaits parfois
pariah pariahs paribus parietal parimutuel parimutuels paring parings paris parish parishes parishioner parishioners
parities parity pariz park parka parkas parked parkere parkering parking parkland parkour parkoviste parks parkway
parkways parky parlament parlamentni parlance parlare parlay parlayed parlaying parlays parler parley parleyed parleying
parleys parliament parliamentarian parliamentarians parliamentary parliaments parlor parlors parlour parlours parlous
parmi parmigiana parnamirim parochial parochialism parochially parodied parodies parodist parodists parody parodying
parola parole paroled parolee parolees paroles paroling parotid paroxysm paroxysmal paroxysms parquet parqueted
parqueting parquetry parquets parred parricidal parricide parricides parried parries parring parrot parroted parroting
parrots parry parrying pars parse parsec parsecs parsed parser parses parsimonious parsimoniously parsimony parsing
parsley parsnip parsnips parson parsonage parsonages parsons part parta partager partake partaken partaker partakers
partakes partaking parte partecipare parted parterre parterres partes parthenogenesis parti partia partial partiality
partially partials participacion participant participants participate participated participates participating
participation participator participators participatory participial participle participles particle particleboard
particles particolare particular particularisation particularise particularised particularises particularising
particularities particularity particularization particularize particularized particularizes particularizing particularly
particulars particulate particulates particulier partido partidos partie partied parties parting partings partir partire
partisan partisans partisanship partition partitioned partitioning partitions partitive partitives partito partly
partner partnered partnering partners partnership partnerships partook partout partridge partridges parts parturition
partway party partying parvenir parvenu parvenus pas pasa pasado pasar pasarkemis pasay pascals paschal pasek pasha
pashas pasivni paska pasmo paso pass passable passably passage passager passages passageway passageways passare passato
passbook passbooks passe passed passel passels passenger passengers passer passerby passere passeren passers passersby
passes passim passing passingly passion passionate passionately passione passionflower passionflowers passionless
passions passive passively passiveness passives passivisation passivity passivization passivize passivized passivizes
passivizing passkey passkeys passo passphrase passphrases passport passports password passwords past pasta pastand
pastas paste pasteboard pasted pastel pastels pastern pasterns pastes pasteurisation pasteurise pasteurised pasteuriser
pasteurisers pasteurises pasteurising pasteurization pasteurize pasteurized pasteurizer pasteurizers pasteurizes
pasteurizing pastiche pastiches pastier pasties pastiest pastille pastilles pastime pastimes pastiness pasting pasto
pastor pastoral pastorals pastorate pastorates pastors pastrami pastries pastry pasts pasturage pasture pastured
pastureland pastures pasturing pasty pat pata patan patch patched patches patchier patchiest patchily patchiness
patching patchouli patchwork patchworks patchy pate patek patella patellae patellas patent patented patenting patently
patents paterfamilias paterfamiliases paternal paternalism paternalist paternalistic paternalists paternally paternity
paternoster paternosters pates path pathetic pathetically pathfinder pathfinders pathless pathogen pathogenic pathogens
pathological pathologically pathologist pathologists pathology pathos paths pathway pathways patiala patience patient
patienter patientest patiently patients patina patinae patinas patine patio patios patisserie patisseries patna patnact
patois patrat patresfamilias patria patriarch patriarchal patriarchate patriarchates patriarchies patriarchs patriarchy
patrician patricians patricidal patricide patricides patrimonial patrimonies patrimony patriot patriotic patriotically
patriotism patriots patrit patrne patrny patro patrol patrolled patrolling patrolman patrolmen patrols patrolwoman
patrolwomen patron patronage patronages patroness patronesses patronise patronised patroniser patronisers patronises
patronising patronisingly patronize patronized patronizer patronizers patronizes patronizing patronizingly patrons
patronymic patronymically patronymics patroon patroons patrzec pats patsies patsy patted patter pattered pattering
pattern patterned patterning patterns patters patties patting patty paty paucity paulista paunch paunches paunchier
paunchiest paunchy pauper pauperise pauperised pauperises pauperising pauperism pauperize pauperized pauperizes
pauperizing paupers paupiere paura pause paused pauses pausing pauvre pauza pave paved pavement pavements paves pavilion
pavilions paving pavings pavirke pavlodar pavlovas paw pawed pawing pawl pawls pawn pawnbroker pawnbrokers pawnbroking
pawned pawning pawns pawnshop pawnshops pawpaw pawpaws paws pay payable payback paybacks paycheck paychecks payday
paydays payed payee payees payer payers paying payload payloads paymaster paymasters payment payments payoff payoffs
payola payout payouts payphone payphones payroll payrolls pays paysage paysan payslip payslips paywall paywalls paz
pazdziernik paze pazzo pea peace peaceable peaceably peaceful peacefully peacefulness peacekeeper peacekeepers
peacekeeping peacemaker peacemakers peacemaking peaces peacetime peach peaches peachier peachiest peachy peacock
peacocks peafowl peafowls peahen peahens peak peaked peaking peaks peaky peal pealed pealing peals peanut peanuts pear
pearl pearled pearlier pearliest pearling pearls pearly pears peas peasant peasantry peasants peashooter peashooters
peat peatier peatiest peaty peau pebble pebbled pebbles pebbling pebbly peber pecan pecans peccadillo peccadilloes
peccaries peccary peccato pece peci peck pecked pecker peckers pecking peckish pecks peclive pecovat pecs pectic pectin
pectoral pectoralis pectorals peculate peculated peculates peculating peculation peculator peculators peculiar
peculiarities peculiarity peculiarly pecuniary pedagog pedagogic pedagogical pedagogically pedagogicky pedagogue
pedagogues pedagogy pedal pedaled pedaling pedalled pedalling pedalo pedalos pedals pedant pedantic pedantically
pedantry pedants peddle peddled peddler peddlers peddles peddling pederast pederasts pederasty pedestal pedestals
pedestrian pedestrianisation pedestrianise pedestrianised pedestrianises pedestrianising pedestrianization pedestrianize
pedestrianized pedestrianizes pedestrianizing pedestrians pediatric pediatrician pediatricians pediatrics pedicab
pedicabs pedicure pedicured pedicures pedicuring pedicurist pedicurists pedigree pedigreed pedigrees pediment pediments
pedlar pedlars pedometer pedometers pedophile pedophiles pedophilia peduncle peduncles pee peed peeing peek peekaboo
peeked peeking peeks peel peeled peelers peeling peelings peels peen peens peep peepbo peeped peeper peepers peephole
peepholes peeping peeps peepshow peepshows peer peerage peerages peered peeress peeresses peering peerless peers pees
peeve peeved peeves peeving peevish peevishly peevishness peewee peewees peewit peewits peg pegboard pegboards pegged
pegging peggio pegs peignoir peignoirs peine pejoration pejorative pejoratively pejoratives pekalongan pekanbaru peke
pekes pekineses pekingese pekingeses peklo pekne pekny pekoe pelagic pelen pelentong pelf pelican pelicans pelicula
pellagra pelle pellet pelleted pelleting pellets pellucid pelmet pelmets pelnic pelny pelotas pelt pelted pelting pelts
pelvic pelvis pelvises pematangsiantar pemmican pen penal penalisation penalise penalised penalises penalising
penalization penalize penalized penalizes penalizing penalties penalty penance penances pence penchant penchants pencher
pencil penciled penciling pencilings pencilled pencilling pencillings pencils pendant pendants pended pendent pendents
pending pendre pends pendulous pendulum pendulums penetrability penetrable penetrate penetrated penetrates penetrating
penetratingly penetration penetrations penetrative penetrer penezenka penfriend penfriends penge penguin penguins pengze
penicillin penile peninsula peninsular peninsulas penis penises penitence penitent penitential penitentiaries
penitentiary penitently penitents penize penknife penknives penlight penlights penmanship penmen pennant pennants penned
pennies penniless penning pennon pennons pennsylvania penny pennyweight pennyweights pennyworth penologist penologists
penology pens pensar pensare pensee penser pensiero pension pensionable pensioned pensioner pensionering pensioners
pensioning pensions pensive pensively pensiveness pent pentacle pentacles pentagon pentagonal pentagons pentagram
pentagrams pentameter pentameters pentathlete pentathletes pentathlon pentathlons penthouse penthouses penuche
penultimate penultimates penumbra penumbrae penumbras penurious penuriously penuriousness penury penza peon peonage
peonies peons peony people peopled peoples peopling peor pep peper pepped pepper peppercorn peppercorns peppered
peppering peppermint peppermints pepperoni pepperonis peppers peppery peppier peppiest peppiness pepping peppy pepr peps
pepsin peptic peptics peptide peptides pequena pequeno per peradventure perambulate perambulated perambulates
perambulating perambulation perambulations perambulator perambulators percale percales perceivable perceive perceived
perceives perceiving percent percentage percentages percentile percentiles percents perceptible perceptibly perception
perceptional perceptions perceptive perceptively perceptiveness perceptual perceptually perch perchance perche perched
perches perching percio percipience percipient percolate percolated percolates percolating percolation percolator
percolators percussion percussionist percussionists percussive percut perdere perdido perdition perdre perdu perdurable
pere peregrinate peregrinated peregrinates peregrinating peregrination peregrinations peregrine peregrines pereira
peremptorily peremptory perennial perennially perennials perestroika perfect perfecta perfectas perfected perfecter
perfectest perfectibility perfectible perfecting perfection perfectionism perfectionist perfectionists perfections
perfectly perfectness perfects perfekt perfetto perfidies perfidious perfidiously perfidy perfino perforate perforated
perforates perforating perforation perforations perforce perform performance performances performative performed
performer performers performing performs perfume perfumed perfumer perfumeries perfumers perfumery perfumes perfuming
perfunctorily perfunctory perfusion pergolas perhaps pericardia pericardial pericarditis pericardium pericolo pericoloso
perigee perigees perihelia perihelion peril periled periling perilled perilling perilous perilously perils perimeter
perimeters perinatal perinea perineum period periode periodic periodical periodically periodicals periodicity periodo
periodontal periodontics periodontist periodontists periods peripatetic peripatetics peripheral peripherally peripherals
peripheries periphery periphrases periphrasis periphrastic periscope periscopes perish perishable perishables perished
perisher perishers perishes perishing peristalses peristalsis peristaltic peristyle peristyles peritoneal peritoneum
peritoneums peritonitis periwig periwigs periwinkle periwinkles perjure perjured perjurer perjurers perjures perjuries
perjuring perjury perk perked perkier perkiest perkily perkiness perking perks perky perm permafrost permanence
permanency permanent permanently permanents permeability permeable permeate permeated permeates permeating permeation
permed permettere permettre perming permissible permissibly permission permissions permissive permissively
permissiveness permit permite permits permitted permitting permittivity perms permutation permutations permute permuted
permutes permuting pernicious perniciously perniciousness pero peroration perorations peroxide peroxided peroxides
peroxiding perpendicular perpendicularity perpendicularly perpendiculars perpetrate perpetrated perpetrates perpetrating
perpetration perpetrator perpetrators perpetual perpetually perpetuals perpetuate perpetuated perpetuates perpetuating
perpetuation perpetuity perplex perplexed perplexedly perplexes perplexing perplexingly perplexities perplexity
perquisite perquisites persecute persecuted persecutes persecuting persecution persecutions persecutor persecutors
perseverance persevere persevered perseveres persevering persian persiflage persimmon persimmons persist persisted
persistence persistent persistently persisting persists persnickety person persona personable personae personage
personages personaggio personal personale personalise personalised personalises personalising personalities personality
personalize personalized personalizes personalizing personally personals personalty personas personification
personifications personified personifies personify personifying personnage personne personnel persons persoon
perspective perspectives perspektiva perspex perspicacious perspicaciously perspicacity perspicuity perspicuous
perspiration perspire perspired perspires perspiring persuadable persuade persuaded persuader persuaders persuades
persuading persuasion persuasions persuasive persuasively persuasiveness pert pertain pertained pertaining pertains
perte perter pertest perth pertinacious pertinaciously pertinacity pertinence pertinent pertinently pertly pertness
perturb perturbation perturbations perturbed perturbing perturbs pertussis peru peruke perukes perusal perusals peruse
perused peruses perusing perv pervade pervaded pervades pervading pervasive pervasively pervasiveness perverse
perversely perverseness perversion perversions perversity pervert perverted perverting perverts pervs pes pesar pesare
pese peser peseta pesetas peshawar peskier peskiest peskily peskiness pesky peso pesos pessaries pessary pessimism
pessimist pessimistic pessimistically pessimists pest pester pestered pestering pesters pesticide pesticides pestiferous
pestilence pestilences pestilent pestilential pestle pestled pestles pestling pesto pestovani pestovat pestry pests pet
petabyte petabytes petajoule petajoules petal petaled petalled petals petard petards petare petawatt petawatts petcock
petcocks peter petered petering peters petiole petioles petionville petit petite petites petition petitionary petitioned
petitioner petitioners petitioning petitions petr petrel petrels petrifaction petrified petrifies petrify petrifying
petrochemical petrochemicals petrodollar petrodollars petrol petrolatum petroleum petrolina petrologist petrologists
petrology petropolis petrozavodsk pets petted petticoat petticoats pettier pettiest pettifog pettifogged pettifogger
pettifoggers pettifoggery pettifogging pettifogs pettily pettiness petting pettish pettishly petty petulance petulant
petulantly petunia petunias peu peuple peur pevne pevnost pevny pew pewee pewees pewien pewit pewits pewny pews pewter
pewters peyote pezzo pfennigs pferd ph phaeton phaetons phagocyte phagocytes phalanger phalangers phalanges phalanx
phalanxes phalli phallic phallocentric phallocentrism phallus phantasm phantasmagoria phantasmagorias phantasmagorical
phantasmal phantasms phantom phantoms pharaoh pharaohs pharisaic pharisee pharisees pharmaceutic pharmaceutical
pharmaceuticals pharmaceutics pharmacies pharmacist pharmacists pharmacologic pharmacological pharmacologist
pharmacologists pharmacology pharmacopoeia pharmacopoeias pharmacotherapy pharmacy pharyngeal pharynges pharyngitis
pharynx phase phased phaseout phaseouts phases phasing phat pheasant pheasants phenacetin phenobarbital phenol phenom
phenomena phenomenal phenomenally phenomenological phenomenology phenomenon phenomenons phenoms phenotype phenytoin
pheromone pheromones phew phi phial phials philadelphia philander philandered philanderer philanderers philandering
philanders philanthropic philanthropically philanthropies philanthropist philanthropists philanthropy philatelic
philatelist philatelists philately philharmonic philharmonics philippic philippics philippines philistine philistines
philistinism philodendron philodendrons philological philologist philologists philology philosopher philosophers
philosophic philosophical philosophically philosophies philosophise philosophised philosophiser philosophisers
philosophises philosophising philosophize philosophized philosophizer philosophizers philosophizes philosophizing
philosophy philter philters philtre philtres phis phish phished phisher phishers phishing phlebitis phlegm phlegmatic
phlegmatically phloem phlox phobia phobias phobic phobics phoebe phoebes phoenix phoenixes phone phonecard phonecards
phoned phoneme phonemes phonemic phonemically phones phonetic phonetically phonetician phoneticians phonetics phoney
phoneyed phoneying phoneys phonic phonically phonics phonied phonier phonies phoniest phoniness phoning phonograph
phonographic phonographs phonological phonologically phonologist phonologists phonology phonon phony phonying phooey
phosphate phosphates phosphodiesterase phosphor phosphorescence phosphorescent phosphorescently phosphoric phosphorous
phosphors phosphorus phosphorylation photo photocell photocells photocopied photocopier photocopiers photocopies
photocopy photocopying photoed photoelectric photoelectrically photoengrave photoengraved photoengraver photoengravers
photoengraves photoengraving photoengravings photofinishing photogenic photogenically photograph photographed
photographer photographers photographic photographically photographing photographs photography photoing photojournalism
photojournalist photojournalists photometer photometers photon photons photos photosensitive photostat photostatic
photostats photostatted photostatting photosynthesis photosynthesise photosynthesised photosynthesises photosynthesising
photosynthesize photosynthesized photosynthesizes photosynthesizing photosynthetic phototropic phototropism
phototypesetter phototypesetting photovoltaic phrasal phrase phrasebook phrasebooks phrased phraseology phrases phrasing
phrasings phrenologist phrenologists phrenology phyla phylacteries phylactery phylogeny phylum physic physical
physicality physically physicals physician physicians physicist physicists physicked physicking physics physio
physiognomies physiognomy physiography physiologic physiological physiologically physiologist physiologists physiology
physios physiotherapist physiotherapists physiotherapy physique physiques phytoplankton pi piacere piangere pianissimo
pianissimos pianist pianists piano pianoforte pianofortes pianola pianolas pianos pianta piantare pianura piasek piaster
piasters piastre piastres piatek piaty piazza piazzas pibroch pibrochs pic pica picador picadors picante picaresque
picayune piccalilli piccolo piccolos pick pickax pickaxed pickaxes pickaxing picked picker pickerel pickerels pickers
picket picketed picketer picketers picketing pickets pickier pickiest pickiness picking pickings pickle pickled pickles
pickling pickpocket pickpockets picks pickup pickups picky picnic picnicked picnicker picnickers picnicking picnics
picots pics pictogram pictograms pictograph pictographs pictorial pictorially pictorials picture pictured pictures
picturesque picturesquely picturesqueness picturing piddle piddled piddles piddling piddly pidgin pidgins pie piebald
piebalds piec piecdziesiat piece pieced piecemeal pieces piecework pieceworker pieceworkers piecing piecrust piecrusts
pied piede pieing piekny piel pieniadz pieniadze pieno pier pierce pierced pierces piercing piercingly piercings piers
pierwiastek pierwiastek_chemiczny pierwszy pies piesn pieta pietermaritzburg pietnascie pietra pietro piety
piezoelectric piffle piffling pig pigeon pigeonhole pigeonholed pigeonholes pigeonholing pigeons pigged piggeries
piggery piggier piggies piggiest pigging piggish piggishly piggishness piggy piggyback piggybacked piggybacking
piggybacks pigheaded pigheadedly pigheadedness piglet piglets pigment pigmentation pigmented pigments pigpen pigpens
pigs pigskin pigskins pigsties pigsty pigswill pigtail pigtails piing pijany pijn pike piked piker pikers pikes
pikestaff pikestaffs pikine piking pilaf pilafs pilaster pilasters pilchard pilchards pile piled piles pileup pileups
pilfer pilferage pilfered pilferer pilferers pilfering pilfers pilgrim pilgrimage pilgrimages pilgrims piling pilings
pilir pilka pilka_nozna pill pillage pillaged pillager pillagers pillages pillaging pillar pillared pillars pillbox
pillboxes pilled pilling pillion pillions pillock pillocks pilloried pillories pillory pillorying pillow pillowcase
pillowcases pillowed pillowing pillows pillowslip pillowslips pills pilot piloted pilothouse pilothouses piloting pilots
pimento pimentos pimiento pimientos pimp pimped pimpernel pimpernels pimping pimple pimpled pimples pimplier pimpliest
pimply pimpri pimps pin pinafore pinafores pinata pinatas pinball pincer pincers pinch pinched pinches pinching
pincushion pincushions pine pineapple pineapples pined pines pinewood pinewoods piney pinfeather pinfeathers ping
pingdingshan pingdu pinged pinging pingliang pings pingxiang pinhead pinheads pinhole pinholes pinier piniest pining
pinion pinioned pinioning pinions pink pinked pinker pinkest pinkeye pinkie pinkies pinking pinkish pinkness pinko
pinkos pinks pinnacle pinnacles pinnate pinned pinnies pinning pinny pinochle pinons pinpoint pinpointed pinpointing
pinpoints pinprick pinpricks pins pinsetter pinsetters pinstripe pinstriped pinstripes pint pinto pintos pints pinup
pinups pinwheel pinwheeled pinwheeling pinwheels pinyin pinyon pinyons pioneer pioneered pioneering pioneers pioro
piosenka piotr pious piously piousness pip pipe piped pipeline pipelines piper pipers pipes pipette pipettes pipework
piping pipit pipits pipped pippin pipping pippins pips pipsqueak pipsqueaks piquancy piquant piquantly pique piqued
piques piquing piracicaba piracy piranha piranhas pirate pirated pirates piratical piratically pirating pirogi piroshki
pirouette pirouetted pirouettes pirouetting pis pisac pisanie pisarz piscatorial pisek pisemny pisen piskovec pismeno
pismire pismires pismo pisnicka piss pissed pisser pissers pisses pissing pissoir pissoirs pistachio pistachios piste
pistes pistil pistillate pistils pistol pistole pistols piston pistons pistool pit pita pitapat pitapats pitas pitcairn
pitch pitchblende pitched pitcher pitchers pitches pitchfork pitchforked pitchforking pitchforks pitching pitchman
pitchmen piteous piteously piteousness pitfall pitfalls pith pithead pitheads pithier pithiest pithily pithiness pithy
piti pitiable pitiably pitie pitied pities pitiful pitifully pitiless pitilessly pitilessness piton pitons pits pitta
pittance pittances pittas pitted pitting pittsburgh pituitaries pituitary pity pitying pityingly piu piura piuttosto
pivo pivot pivotal pivoted pivoting pivots pivovar piwo pix pixel pixels pixie pixies pizhou pizza pizzas pizzazz
pizzeria pizzerias pizzicati pizzicato plaat plaatje plaats plac placard placarded placarding placards placate placated
placates placating placation placatory place placebo placebos placed placeholder placeholders placekick placekicked
placekicker placekickers placekicking placekicks placement placements placenta placental placentals placentas placeny
placer placere placers places placic placid placidity placidly placing placings placket plackets plads plafond
plagiarise plagiarised plagiariser plagiarisers plagiarises plagiarising plagiarism plagiarisms plagiarist plagiarists
plagiarize plagiarized plagiarizer plagiarizers plagiarizes plagiarizing plagiary plague plagued plagues plaguing plaice
plaid plaids plain plainchant plainclothes plainclothesman plainclothesmen plaindre plaine plainer plainest plainly
plainness plains plainsman plainsmen plainsong plainspoken plaint plaintiff plaintiffs plaintive plaintively plaints
plaire plaisir plait plaited plaiting plaits plakac plakat plama plamen plan planar planche plane planed planeload
planeloads planer planers planes planet planeta planetarium planetariums planetary planets plangency plangent planing
plank planked planking planks plankton planned planner planners planning plannings plano planovani planovany planovat
plans plant plantain plantains plantar plantation plantations plante planted planter planters planting plantings
plantlike plants plaque plaques plash plashed plashes plashing plaski plasma plasmon plast plaster plasterboard
plastered plasterer plasterers plastering plasters plastic plasticise plasticised plasticises plasticising plasticity
plasticize plasticized plasticizes plasticizing plastics plastique plastovy plaszcz plat platba plate plateau plateaued
plateauing plateaus plated plateful platefuls platek platelet platelets platen platens plates platform platforma
platformed platforming platforms plating platinum platit platitude platitudes platitudinous platno platnost platny
platonic platoon platooned platooning platoons plats platted plattegrond platter platters platting platy platypus
platypuses platys platz plaudit plaudits plausibility plausible plausibly plavat play playable playact playacted
playacting playacts playback playbacks playbill playbills playbook playbooks playboy playboys played player players
playfellow playfellows playful playfully playfulness playgirl playgirls playgoer playgoers playground playgrounds
playgroup playgroups playhouse playhouses playing playlist playlists playmate playmates playoff playoffs playpen
playpens playroom playrooms plays playschool playschools plaything playthings playtime playwright playwrights plaz plaza
plazas plazo plea plead pleaded pleader pleaders pleading pleadingly pleadings pleads pleas pleasant pleasanter
pleasantest pleasantly pleasantness pleasantries pleasantry please pleased pleases pleasing pleasingly pleasings
pleasurable pleasurably pleasure pleasured pleasureful pleasures pleasuring pleat pleated pleating pleats pleb plebby
plebe plebeian plebeians plebes plebiscite plebiscites plebs plec plech plectra plectrum plectrums plecy pledge pledged
pledges pledging plein plemie plenaries plenary plenipotentiaries plenipotentiary plenitude plenitudes plenteous
plentiful plentifully plenty plenum plenums pleonasm pleonasms plest plet plethora pleura pleurae pleurer pleurisy
plexus plexuses pliability pliable pliancy pliant pliantly plice plied pliers plies plight plighted plighting plights
plimsoll plimsolls plinth plinths plne plneni plnit plny plocha plochy plod plodded plodder plodders plodding ploddings
plods plonger plonk plonked plonker plonkers plonking plonks plop plopped plopping plops plosina plosive plosives plot
plots plotted plotter plotters plotting plotzlich plough ploughed ploughing ploughman ploughmen ploughs ploughshare
ploughshares plovdiv plover plovers plow plowed plowing plowman plowmen plows plowshare plowshares ploy ploys pluck
plucked pluckier pluckiest pluckily pluckiness plucking plucks plucky plug plugged plugging plughole plugholes plugin
plugins plugs pluie plukke plukovnik plum plumage plumb plumbed plumber plumbers plumbing plumbs plume plumed plumes
plumier plumiest pluming plummet plummeted plummeting plummets plummy plump plumped plumper plumpest plumping plumply
plumpness plumps plums plumy plunder plundered plunderer plunderers plundering plunders plunge plunged plunger plungers
plunges plunging plunk plunked plunking plunks pluperfect pluperfects plural pluralisation pluralise pluralised
pluralises pluralising pluralism pluralist pluralistic pluralists pluralities plurality pluralization pluralize
pluralized pluralizes pluralizing plurals plus pluses plush plusher plushest plushier plushiest plushly plushness plushy
plusieurs plutocracies plutocracy plutocrat plutocratic plutocrats plutonium plutot pluvial ply plying plymouth plyn
plynac plynout plynovy plyta plywac plywood plzen plzensky pneumatic pneumatically pneumatika pneumococcal pneumococci
pneumococcus pneumonia po po_prostu poach poached poacher poachers poaches poaching poblacion pobliz pobocka pobrezi
pobyt pocasi pocatecni pocatek pocet pocetny pochazet poche pochod pochodzenie pochodzic pochopeni pochopit pochopitelne
pochopitelny pochyba pochybnost pochybovat pociag pocit pocitac pocitacovy pocitat pocitit pocitovat pock pockat pocked
pocket pocketbook pocketbooks pocketed pocketful pocketfuls pocketing pocketknife pocketknives pockets pocking pockmark
pockmarked pockmarking pockmarks pocks poco pocos poczatek poczta pod podac podani podarit podat podatek podavat podawac
podcast podcasting podcasts podczas podded podding podekovat podel podemos podepsat poder podezrely podezreni podia
podiatrist podiatrists podiatry podil podilet podium podiums podivat podivny podklad podlaha podle podlehat podlehnout
podloga podminka podnet podniesc podnik podnikani podnikat podnikatel podnikatelsky podnosic podoba podobat podobne
podobny podotknout podpis podpora podporit podporovat podra podria podrobne podrobnost podrobny podroz podrozowac
podruhe pods podstata podstatne podstatny podstawa podstawowy poduszka podvod podzemni podzial podzim podzimni poem
poems poes poesi poesia poesie poesy poet poeta poetaster poetasters poete poetess poetesses poetic poetical poetically
poetics poetry poets poezie poglad pogoda pogrom pogroms pohadka pohang pohar pohladit pohlavi pohled pohlednout pohnout
pohoda pohodlne pohodlny pohon pohovka pohreb pohyb pohybovat pohybovy poi poiche poids poignancy poignant poignantly
poinciana poincianas poinsettia poinsettias point pointblank pointe pointed pointedly pointer pointers pointier
pointiest pointillism pointillist pointillists pointing pointless pointlessly pointlessness points pointy poise poised
poises poising poison poisoned poisoner poisoners poisoning poisonings poisonous poisonously poisons poitrine
pojawiac_sie pojawic_sie pojazd pojechac pojecie pojedynczy pojem pojemnik pojeti pojisteni pojistovna pojmenovat pojsc
pokarm pokazde pokazywac poke poked poker pokers pokes pokey pokeys pokhara pokier pokiest poking poklad pokladat pokles
pokoj pokonac pokouset pokozka pokracovani pokracovat pokrcit pokrocily pokrok pokryc pokryt pokryty pokryvat pokud
pokus pokusit pokuta poky pokyn pol polaczenie polaczyc polak poland polar polarisation polarise polarised polarises
polarising polarities polarity polarization polarize polarized polarizes polarizing pole poleaxe poleaxed poleaxes
poleaxing polecat polecats poled poledne polegac polemic polemical polemically polemicist polemicists polemics poles
polestar polestars polevka polibek polibit police policed policejni policeman policemen polices policewoman policewomen
policia policie policies policing policista policja policjant policy policyholder policyholders policymaker policymakers
policzek poling polio poliomyelitis polios polish polished polisher polishers polishes polishing politburo politburos
polite politely politeness politer politesse politest politic politica political politically politicas politician
politicians politicisation politicise politicised politicises politicising politicization politicize politicized
politicizes politicizing politicking politicky politico politicos politics politie polities politik politika politimand
politique politisk polity polityczny polityk polityka polizei polizia polka polkaed polkaing polkas poll pollacks
pollards polled pollen pollinate pollinated pollinates pollinating pollination pollinator pollinators polling polliwog
polliwogs polls pollster pollsters pollutant pollutants pollute polluted polluter polluters pollutes polluting pollution
polni polnoc polnocny polo polocas poloha polokwane polonaise polonaises polonium polovina polowa polowac polozenie
polozeny polozit polozka polozony polozyc pols polska polski polsko polsky polstar poltava poltergeist poltergeists
poltroon poltroons poludnie poludniowy polwysep poly polyacrylamide polyamories polyamory polyandrous polyandry
polyclinic polyclinics polyester polyesters polyethylene polygamist polygamists polygamous polygamy polyglot polyglots
polygon polygonal polygons polygraph polygraphed polygraphing polygraphs polyhedral polyhedron polyhedrons polymath
polymaths polymer polymeric polymerisation polymerise polymerised polymerises polymerising polymerization polymerize
polymerized polymerizes polymerizing polymers polymorphic polymorphous polynomial polynomials polyp polyphonic polyphony
polypropylene polyps polys polysemous polystyrene polysyllabic polysyllable polysyllables polytechnic polytechnics
polytheism polytheist polytheistic polytheists polythene polyunsaturate polyunsaturated polyunsaturates polyurethane
polyurethanes polyvinyl pom pomade pomaded pomades pomading pomagac pomahat pomalu pomaly pomander pomanders pomarancza
pomaranczowy pomegranate pomegranates pomer pomeriggio pomerne pomery pomidor pomiedzy pomieszczenie pommel pommeled
pommeling pommelled pommelling pommels pommies pommy pomoc pomoci pomocnik pomp pompadour pompadoured pompadours pompano
pompanos pompom pompoms pomposity pompous pompously pompousness poms pomucka pomysl pomyslet ponad ponced ponces poncho
ponchos poncing poncy pond pondeli ponder pondered ponderer ponderers pondering ponderous ponderously ponderousness
ponders ponds pone ponechat ponekud poner pones ponevadz ponged pongee ponging pongs poniard poniards ponied
poniedzialek ponies poniewaz ponorit ponownie pont ponte pontianak pontiff pontiffs pontifical pontifically pontificate
pontificated pontificates pontificating pontoon pontoons pony ponying ponytail ponytails poo pooch pooched pooches
pooching poodle poodles pooed poof poofs poofter poofters pooh poohed poohing poohs pooing pool pooled pooling poolroom
poolrooms pools poolside poolsides poop pooped pooping poops poor poorboy poorer poorest poorhouse poorhouses poorly
poorness poort pop popadnout popayan popcorn pope popel popes popgun popguns popinjay popinjays popis popisovat poplar
poplars poplatek poplin popolazione popolo popover popovers poppa poppadom poppadoms poppas popped popper poppet poppets
poppies popping poppy poppycock poprve poprzedni poprzez pops popsany popsat poptavka populace populaces populair
popular popularisation popularise popularised popularises popularising popularity popularization popularize popularized
popularizes popularizing popularly popularni popularny populate populated populates populating population populations
populism populist populists populous populousness popup popups por pora porad poradat poradatel poradce poradek poradi
poradit poradne poradny porazit porazka porce porcelain porcelains porch porches porcine porcupine porcupines pore pored
pores porgies porgy poridit poring pork porker porkers porkier porkies porkiest porky porn porno pornographer
pornographers pornographic pornographically pornography porod porosity porost porous porousness porovnani porozumet
porphyritic porphyry porpoise porpoised porpoises porpoising porque porre porridge porringer porringers port porta
portability portable portables portage portaged portages portaging portal portals portare portcullis portcullises porte
ported portend portended portending portends portent portentous portentously portentousness portents porter porterhouse
porterhouses porters portfolio portfolios porthole portholes portico porticoes portier portiere portieres porting
portion portioned portioning portions portland portlier portliest portliness portly portmanteau portmanteaus porto
portoviejo portrait portraitist portraitists portraits portraiture portray portrayal portrayals portrayed portraying
portrays portret ports portugal portuguese portulaca porucha poruseni poruszac poruszac_sie porzadek posadas posadit
posadka posare pose posed poser posers poses poseur poseurs posh posher poshest posiadac posibilidad posibilidades
posible posicion posies posilat posilek posilit posilovat posing posit posited positie positing position positional
positioned positioning positions positive positively positiveness positives positivism positivist positivists positron
positrons posits posizione poskodit poskozeni poskozeny poskytnout poskytovat poslanec poslanecky poslani poslat
poslechnout posledni posleze poslouchat poslouzit posluchac poslugiwac_sie posoudit posse posseder possedere posses
possess possessed possesses possessing possession possessions possessive possessively possessiveness possessives
possessor possessors possibile possibilita possibilities possibility possible possibles possibly possum possums post
posta postac postage postal postarat postava postaveni postaveny postavit postawa postawic postbag postbags postbox
postboxes postcard postcards postcode postcodes postcolonial postconsonantal postdate postdated postdates postdating
postdoc postdocs postdoctoral poste posted postel postepowac postepowanie poster posterior posteriors posterity posters
postgraduate postgraduates posthaste posthumous posthumously posthypnotic postie posties postihnout postilion postilions
postindustrial posting postings postizeni postizeny postlude postludes postman postmark postmarked postmarking postmarks
postmaster postmasters postmen postmenopausal postmeridian postmistress postmistresses postmodern postmodernism
postmodernist postmodernists postmortem postmortems postnasal postnatal posto postoj postoperative postoupit postpaid
postpartum postpone postponed postponement postponements postpones postponing postprandial postradat posts postscript
postscripts postseason postseasons postsynaptic postulate postulated postulates postulating postulation postulations
postup postupne postupny postupovat postural posture postured postures posturing posturings postwar postwoman postwomen
postzegel posun posunout posvatny posy pot potability potable potables potash potassium potato potatoes potbellied
potbellies potbelly potboiler potboilers pote potem potencial potencialni potency potent potentate potentates potential
potentialities potentiality potentially potentials potentiate potentiated potentiates potentiating potently potenza
potere poteseni potesit potful potfuls pothead potheads pother potherb potherbs pothered pothering pothers potholder
potholders pothole potholed potholer potholers potholes potholing pothook pothooks potion potions potiz potkat potlacit
potlood potluck potlucks potok potom potomek potpie potpies potpourri potpourris potrafic potrava potravina potrawa
potreba potrebny potrebovat potrestat potrzeba potrzebny potrzebowac pots potsherd potsherds potshot potshots pottage
potted potter pottered potteries pottering potters pottery pottier potties pottiest pottiness potting potty potvrdit
potvrzovat pouch pouched pouches pouching pouf pouffe pouffes poufs pouhy poulterer poulterers poultice poulticed
poultices poulticing poultry pounce pounced pounces pouncing pound poundage pounded pounding poundings pounds pour
poured pouring pourings pourquoi pours poursuivre pourtant pousser poussiere poust poustet pout pouted pouter pouters
pouting pouto pouts pouvoir pouzdro pouze pouzit pouziti pouzity pouzivani pouzivany pouzivat povaha povazovat povedet
povero poverty povest povidat povidka povinnost povinny povoden povolani povoleni povolit povrch povrchovy povzdechnout
pow powazny powder powdered powdering powders powdery power powerboat powerboats powered powerful powerfully powerhouse
powerhouses powering powerless powerlessly powerlessness powers powiat powiedziec powierzchnia powiesc powietrze
powinien powod powodowac powoli powolny powstac powstanie powstawac powszechny powwow powwowed powwowing powwows pox
poxes poza pozadat pozadavek pozadi pozadovany pozadovat pozar pozbawic pozde pozdni pozdrav pozdravit pozemek pozice
poziom pozitivni poznac poznamenat poznamka poznan poznani poznat poznatek poznavat pozno pozny pozor pozorne pozornost
pozorovani pozorovat pozoruhodny pozostac pozostawac pozvat pozwalac pozycja pp praca prace prach pracovat pracoviste
pracovna pracovni pracovnik pracowac pracownik practica practicability practicable practicably practical practicalities
practicality practically practicals practice practiced practices practicing practicum practicums practise practised
practises practising practitioner practitioners pracujici prad pradlo praesidentvalg praetor praetorian praetors
pragmatic pragmatical pragmatically pragmatics pragmatism pragmatist pragmatists pragnac pragnienie prague prah praha
prairie prairies praise praised praises praiseworthiness praiseworthy praising prakticky praktyka praline pralines pram
pramen prams prance pranced prancer prancers prances prancing prancingly prang pranged pranging prangs prani prank
pranks prankster pranksters pranzo prasa prase prasek praseodymium prat prate prated pratelsky pratelstvi praten praters
prates pratfall pratfalls prating prato prattle prattled prattler prattlers prattles prattling pravda pravdepodobne
pravdepodobnost pravdepodobny pravdivy prave pravidelne pravidelny pravidlo pravit pravni pravnicky pravnik pravo
pravomoc pravy prawda prawdziwy prawie prawn prawned prawning prawns prawny prawo prawy praxe pray prayagraj prayed
prayer prayerful prayerfully prayers praying prays prazdniny prazdny prazsky prdel preach preached preacher preachers
preaches preachier preachiest preaching preachment preachy preadolescence preadolescences preadolescent preamble
preambled preambles preambling prearrange prearranged prearrangement prearranges prearranging preassigned precancel
precanceled precanceling precancels precancerous precarious precariously precariousness precast precaution precautionary
precautions prece precede preceded precedence precedent precedents preceder precedes preceding precept preceptor
preceptors precepts prechazet prechod precieux precinct precincts precio precios preciosity precious preciously
preciousness precipice precipices precipitant precipitants precipitate precipitated precipitately precipitates
precipitating precipitation precipitations precipiter precipitous precipitously precis precisamente precise precised
precisely preciseness preciser precises precisest precising precision preciso precist preclude precluded precludes
precluding preclusion precocious precociously precociousness precocity precognition precognitive precolonial preconceive
preconceived preconceives preconceiving preconception preconceptions precondition preconditioned preconditioning
preconditions precook precooked precooking precooks precursor precursors precursory pred predat predate predated
predates predating predator predators predatory predavat predawn predchazet predchozi predchudce predecease predeceased
predeceases predeceasing predecessor predecessors predefined predek predem predesignate predesignated predesignates
predesignating predestination predestine predestined predestines predestining predetermination predetermine
predetermined predeterminer predeterminers predetermines predetermining predevsim predicable predicament predicaments
predicate predicated predicates predicating predication predicative predicatively predict predictability predictable
predictably predicted predicting prediction predictions predictive predictor predictors predicts predigest predigested
predigesting predigests predilection predilections predispose predisposed predisposes predisposing predisposition
predispositions predkosc predlozit predmet prednaska predni prednisone prednost predominance predominant predominantly
predominate predominated predominately predominates predominating predpis predpoklad predpokladat predseda predstava
predstaveni predstavenstvo predstavit predstavitel predstavovat predstirat predtim predvadet predvest preemie preemies
preeminence preeminent preeminently preempt preempted preempting preemption preemptive preemptively preempts preen
preened preening preens preexist preexisted preexistence preexisting preexists prefab prefabbed prefabbing prefabricate
prefabricated prefabricates prefabricating prefabrication prefabs preface prefaced prefaces prefacing prefatory prefect
prefects prefecture prefectures prefer preferable preferably preference preferences preferential preferentially preferer
preferire preferment preferred preferring prefers prefigure prefigured prefigures prefiguring prefix prefixed prefixes
prefixing preform preformative preformed preforming preforms prefrontal pregame pregames pregare pregnancies pregnancy
pregnant pregunta preheat preheated preheating preheats prehensile prehistorian prehistorians prehistoric prehistorical
prehistorically prehistory prehled prehledny prehlidka prehravac prehuman preinstalled prejet prejit prejudge prejudged
prejudgement prejudgements prejudges prejudging prejudgment prejudgments prejudice prejudiced prejudices prejudicial
prejudicing prekazka prekindergarten prekindergartens preklad prekonat prekrocit prekvapeni prekvapit prekvapive
prekvapivy prelacy prelate prelates preliminaries preliminary prelims preliterate prelom prelozit prelude preludes
premarital premature prematurely premed premedical premeditate premeditated premeditates premeditating premeditation
premeds premenstrual premier premiera premiere premiered premieres premiering premiers premiership premierships premio
premise premised premises premising premium premiums premix premixed premixes premixing premolar premolars premonition
premonitions premonitory premyslet prenaset prenatal prenatally prendere prendre prenest prenos prensa prenup prenups
prenuptial preoccupare preoccupation preoccupations preoccupied preoccupies preoccupy preoccupying preoperative
preordain preordained preordaining preordains preowned prep prepackage prepackaged prepackages prepackaging prepacked
prepaid preparare preparation preparations preparatory prepare prepared preparedness preparer prepares preparing prepay
prepaying prepayment prepayments prepays prepend preponderance preponderances preponderant preponderantly preponderate
preponderated preponderates preponderating preposition prepositional prepositionally prepositions prepossess
prepossessed prepossesses prepossessing prepossession prepossessions preposterous preposterously prepped preppier
preppies preppiest prepping preppy preprava preps prepubescence prepubescent prepubescents prepuce prepuces prequel
prequels prerecord prerecorded prerecording prerecords preregister preregistered preregistering preregisters
preregistration prerequisite prerequisites prerogative prerogatives prerusit pres presage presaged presages presaging
presbyopia presbyter presbyteries presbyters presbytery preschool preschooler preschoolers preschools prescience
prescient presciently prescribe prescribed prescribes prescribing prescript prescription prescriptions prescriptive
prescriptively prescripts preseason preseasons presence presences presencia present presenta presentable presentably
presentare presentation presentations presente presented presenter presenteren presenters presentiment presentiments
presenting presently presentment presentments presents presenza preservable preservation preservationist
preservationists preservative preservatives preserve preserved preserver preservers preserves preserving preset presets
presetting preshrank preshrink preshrinking preshrinks preshrunk preside presided presidencies presidency president
presidente presidential presidents presides presiding presidium presne presnost presny presort presorted presorting
presorts presque press pressed presser pressers presses pressie pressies pressing pressingly pressings pressman pressmen
presso pressure pressured pressures pressuring pressurisation pressurise pressurised pressuriser pressurisers
pressurises pressurising pressurization pressurize pressurized pressurizer pressurizers pressurizes pressurizing prestat
prestavat prestavka prestehovat prestidigitation prestige prestigious prestizni presto preston prestos prestoze
presumable presumably presume presumed presumes presuming presumption presumptions presumptive presumptuous
presumptuously presumptuousness presunout presuppose presupposed presupposes presupposing presupposition presuppositions
presvedceni presvedceny presvedcit pret pretax preteen preteens pretence pretences pretend pretended pretender
pretenders pretending pretendre pretends pretense pretenses pretension pretensions pretentious pretentiously
pretentiousness preter preterit preterite preterites preterits preterm preternatural preternaturally pretest pretested
pretesting pretests pretext pretexts pretoria pretrial pretrials prettied prettier pretties prettiest prettified
prettifies prettify prettifying prettily prettiness pretty prettying pretzel pretzels preuve prevail prevailed
prevailing prevails prevalence prevalent prevaricate prevaricated prevaricates prevaricating prevarication
prevarications prevaricator prevaricators prevazne prevedere prevence prevenir prevent preventable preventative
preventatives prevented preventing prevention preventive preventives prevents prevest preview previewed previewer
previewers previewing previews previous previously prevision previsions prevod prevoir prevzit prewar prey preyed
preying preys prezent prezentace prezentovat prezident prezidentsky prezit prezydent prezzie prezzies prezzo pri priapic
pribeh priblizit priblizne priblizovat pribuzny pribyt pribyvat price priced priceless pricemz prices pricey prichazet
prichod pricier priciest pricina pricing prick pricka pricked pricker prickers pricking prickle prickled prickles
pricklier prickliest prickliness prickling prickly pricks pridat pridavat pride prided prideful pridefully prides
priding pried prier priere priers pries priest priestess priestesses priesthood priesthoods priestlier priestliest
priestliness priestly priests prig priggish priggishness prigs prihlasit prihodit prijatelny prijem prijemne prijemny
prijet prijeti prijezd prijimat prijit prijmout prijs prikaz priklad prikyvnout prilezitost prilis priloha prilozit prim
prima primacy primal primaries primarily primarni primary primate primates primator prime primed primer primera primeras
primereny primero primeros primers primes primet primeval priming primitive primitively primitiveness primitives primly
primmer primmest primness primo primogenitor primogenitors primogeniture primordial primordially primp primped primping
primps primrose primroses primulas primy prinaset princ prince princedom princedoms princelier princeliest princeliness
princely princes princess princesses princezna princip principal principale principales principalities principality
principally principals principe principio principios principle principled principles prinejmensim prinest prinos prins
prinses print printable printed printemps printer printers printing printings printmaking printout printouts prints
prinutit prion prions prior prioress prioresses priories priorita priorities prioritisation prioritise prioritised
prioritises prioritising prioritization prioritize prioritized prioritizes prioritizing priority priors priory pripad
pripadat pripadne pripadny pripojeni pripojit pripomenout pripominajici pripominat pripoustet priprava pripravek
pripraveny pripravit pripravovat pripsat pripustit priroda prirodni prirozene prirozeny pris prise prised priserny
prises prising prislusnik prislusny prism prismatic prisms prisne prisny prison prisoner prisoners prisons prispet
prispevek prispivat prissier prissiest prissily prissiness prissy pristat pristav priste pristi pristina pristine
pristoupit pristroj pristup pristupny pristupovat pritahnout pritahovat pritel pritelkyne prithee pritisknout pritom
pritomnost pritomny privacy privat private privateer privateers privately privater privates privatest privation
privations privatisation privatisations privatise privatised privatises privatising privatization privatizations
privatize privatized privatizes privatizing privato prive privest privet privets privezt privier privies priviest
privilege privileged privileges privileging privily privitat privy prix prize prized prizefight prizefighter
prizefighters prizefighting prizefights prizemi prizes prizewinner prizewinners prizewinning prizing priznak priznat
priznavat priznivec priznivy prizpusobit prkno pro proactive proactively proba probabilistic probabilities probability
probabilmente probable probables probably probate probated probates probating probation probational probationary
probationer probationers probe probed probehnout proberen probes probihat probing probings probirat probity probleem
problem problema problemas problematic problematical problematically problematicky problematika probleme problemer
problems proboha probosces proboscis proboscises probowac probrat probudit proc procaine procedere procedural procedure
procedures proceed proceeded proceeding proceedings proceeds procent procento proces proceso procesor process
processable processed processes processing procession processional processionals processioned processioning processions
processo processor processors prochain prochazet prochazka proclaim proclaimed proclaiming proclaims proclamation
proclamations proclivities proclivity proconsul proconsular proconsuls procrastinate procrastinated procrastinates
procrastinating procrastination procrastinator procrastinators procreate procreated procreates procreating procreation
procreative proctor proctored proctoring proctors procurable procurator procurators procure procured procurement
procurer procurers procures procuring prod prodat prodavat prodded prodding prodej prodejce prodejna prodigal
prodigality prodigally prodigals prodigies prodigious prodigiously prodigy prodlouzeni prodlouzit prodotto prods
produccion produce produced producent producer producers produces producible producing product production productions
productive productively productiveness productivity producto productos products produire produkce produkcja produkovat
produkowac produkt produktion produrre produzione prof profanation profanations profane profaned profanely profaneness
profanes profaning profanities profanity profese profesional profesionalni profesni profesor profess professed
professedly professes professeur professing profession professional professionalisation professionalise professionalised
professionalises professionalising professionalism professionalization professionalize professionalized professionalizes
professionalizing professionally professionals professions professor professore professorial professorially professors
professorship professorships proffer proffered proffering proffers proficiency proficient proficiently proficients
profil profile profiled profiles profiling profit profitability profitable profitably profited profiteer profiteered
profiteering profiteers profiter profiterole profiteroles profiting profitless profits profligacy profligate
profligately profligates profond profondement profondo proforma profound profounder profoundest profoundly profoundness
profs profundities profundity profuse profusely profuseness profusion profusions progenitor progenitors progeny
progesterone progestin progestins prognathous prognoses prognosis prognostic prognosticate prognosticated prognosticates
prognosticating prognostication prognostications prognosticator prognosticators prognostics program programa programas
programma programmable programmables programmatic programme programmed programmer programmers programmes programming
programmmere programs progress progressed progresses progressing progression progressions progressive progressively
progressiveness progressives prohibit prohibited prohibiting prohibition prohibitionist prohibitionists prohibitions
prohibitive prohibitively prohibitory prohibits prohlaseni prohlasit prohlednout prohlidka prohlizet prohodit prohrat
project projected projectile projectiles projecting projection projectionist projectionists projections projector
projectors projects projekt projektovy projet projev projevit projevovat projit projizdet prokaryote prokaryotes
prokaryotic prokazat prolapse prolapsed prolapses prolapsing prole proles proletarian proletarians proletariat
proliferate proliferated proliferates proliferating proliferation prolific prolifically prolix prolixity prolixly
prologue prologues prolong prolongation prolongations prolonged prolonging prolongs prom promena promenade promenaded
promenades promenading promener promenit promethium promettere promettre promien prominence prominent prominently
prominout promiscuity promiscuous promiscuously promise promised promises promising promisingly promissory promluvit
promo promontories promontory promos promote promoted promoter promoters promotes promoting promotion promotional
promotions prompt prompted prompter prompters promptest prompting promptings promptitude promptly promptness prompts
proms promulgate promulgated promulgates promulgating promulgation promulgator promulgators pronasledovat prone
proneness pronest prong pronged pronghorn pronghorns prongs pronikat proniknout pronominal prononcer pronoun pronounce
pronounceable pronounced pronouncement pronouncements pronounces pronouncing pronouns pronto pronuclear pronunciation
pronunciations proof proofed proofing proofread proofreader proofreaders proofreading proofreads proofs prop propadnout
propaganda propagandise propagandised propagandises propagandising propagandist propagandists propagandize propagandized
propagandizes propagandizing propagate propagated propagates propagating propagation propagator propagators propane
propast propel propellant propellants propelled propeller propellers propelling propels propensities propensity proper
properer properest properly propertied properties property prophecies prophecy prophesied prophesier prophesiers
prophesies prophesy prophesying prophet prophetess prophetesses prophetic prophetical prophetically prophets
prophylactic prophylactics prophylaxes prophylaxis propia propinquity propio propios propitiate propitiated propitiates
propitiating propitiation propitiatory propitious propitiously propojeni propojit proponent proponents proporre
proportion proportional proportionality proportionally proportionals proportionate proportionately proportioned
proportioning proportions propos proposal proposals propose proposed proposer proposers proposes proposing proposition
propositional propositioned propositioning propositions proposito proposta propound propounded propounding propounds
propped propping propranolol propre proprietaries proprietary proprieties proprietor proprietorial proprietorially
proprietors proprietorship proprietress proprietresses propriety proprio props propuesta propulsion propulsive propustit
prorate prorated prorates prorating prorogation prorogue prorogued prorogues proroguing pros prosadit prosaic
prosaically prosazovat proscenium prosceniums prosciutto proscribe proscribed proscribes proscribing proscription
proscriptions prose prosecute prosecuted prosecutes prosecuting prosecution prosecutions prosecutor prosecutors
proselyte proselyted proselytes proselyting proselytise proselytised proselytiser proselytisers proselytises
proselytising proselytism proselytize proselytized proselytizer proselytizers proselytizes proselytizing prosic prosier
prosiest prosinec prosit prosluly prosocial prosodies prosody prospech prospect prospected prospecting prospective
prospectively prospector prospectors prospects prospectus prospectuses prosper prospered prospering prosperity
prosperous prosperously prospers prossimo prostate prostates proste prostejov prostheses prosthesis prosthetic
prostitute prostituted prostitutes prostituting prostitution prostor prostora prostorovy prostrate prostrated prostrates
prostrating prostration prostrations prostredek prostredi prostrednictvim prosty prostytutka prosy prosze protactinium
protagonist protagonists protahnout protean protect protected protecting protection protectionism protectionist
protectionists protections protective protectively protectiveness protector protectorate protectorates protectors
protects protege protegee protegees proteger proteges protein proteins protest protestant protestants protestation
protestations protested protester protesters protesting protestovat protests proti protivnik proto protocol protocols
protokol proton protons protoplasm protoplasmic prototype prototypes prototypical prototyping protoze protozoa protozoan
protozoans protozoic protract protracted protracting protraction protractor protractors protracts protrude protruded
protrudes protruding protrusile protrusion protrusions protuberance protuberances protuberant proud prouder proudest
proudly prouver prova provability provable provably provadet provare provazet prove proved provedeni provedeny proven
provenance provenances provender provenience proverb proverbial proverbially proverbs proves provest provide provided
providence provident providential providentially providently provider providers provides providing province provinces
provincia provincial provincialism provincially provincials provincie proving provins provision provisional
provisionally provisioned provisioning provisions proviso provisos provocare provocateur provocateurs provocation
provocations provocative provocatively provocativeness provoke provoked provoker provokers provokes provoking
provokingly provolone provost provosts provoz provozni provozovat provozovatel provvedere prow prowadzic prowess
prowincja prowl prowled prowler prowlers prowling prowls prows proxies proximal proximate proximity proximo proxy
proyecto proyectos prozatim prozit prozivat prozradit prozrazovat prsa prset prst prsten prubeh prudce prude prudence
prudent prudential prudentially prudently prudery prudes prudish prudishly prudishness prudky prueba pruh pruhledny
prukaz prumer prumerny prumysl prumyslovy prune pruned pruners prunes pruning prurience prurient pruriently pruvod
pruvodce pruzkum prvek prvni prvy pry pryc prying prywatny przebywac przechodzic przeciez przeciw przeciwko przeciwnik
przeciwny przed przedmiot przedsiebiorstwo przedstawiac przedstawiciel przedstawienie przejaw przejsc przejscie przemysl
przepis przeprowadzac przerwa przestac przestepstwo przestrzen przeszkoda przeszlosc przez przeznaczyc przy przybyc
przychodzic przyczyna przygotowac przygotowywac przyjac przyjaciel przyjazn przyjechac przyjecie przyjemnosc przyjemny
przyjmowac przyjsc przyklad przyniesc przynosic przypadek przypominac przyprawa przyrzad przyszlosc przyszly psaci psalm
psalmist psalmists psalms psalteries psaltery psani psany psat psephologist psephologists psephology pseudo pseudonym
pseudonymous pseudonyms pseudos pseudoscience pseudosciences pseuds pseudy pshaw pshaws psi psis psittacosis psoe
psoriasis psst psych psyche psyched psychedelia psychedelic psychedelically psychedelics psyches psychiatric
psychiatrist psychiatrists psychiatry psychic psychical psychically psychicky psychics psychiczny psyching psycho
psychoactive psychoanalyse psychoanalysed psychoanalyses psychoanalysing psychoanalysis psychoanalyst psychoanalysts
psychoanalytic psychoanalytical psychoanalytically psychoanalyze psychoanalyzed psychoanalyzes psychoanalyzing
psychobabble psychodrama psychodramas psychogenic psychokinesis psychokinetic psycholog psychological psychologically
psychologicky psychologie psychologies psychologist psychologists psychology psychometric psychoneuroses psychoneurosis
psychopath psychopathic psychopathology psychopaths psychopathy psychopharmacology psychophysiology psychos psychoses
psychosis psychosomatic psychotherapies psychotherapist psychotherapists psychotherapy psychotic psychotically
psychotics psychotropic psychotropics psychs psykolog psykologi psykologisk pszczola ptaci ptak ptarmigan ptarmigans
ptat pterodactyl pterodactyls ptomaine ptomaines pub pubblicare pubblico pubertal puberty pubes pubescence pubescent
pubic pubis public publica publican publicans publication publications publicise publicised publicises publicising
publicist publicists publicity publicize publicized publicizes publicizing publicly publico publiczny publiek publikace
publikovat publikum publish publishable published publisher publishers publishes publishing pubs pucallpa puce puchong
puck pucker puckered puckering puckers puckish puckishly puckishness pucks pud puda pudding puddings puddle puddled
puddles puddling pudenda pudendum pudgier pudgiest pudginess pudgy pudo pudong puds puducherry puebla pueblo pueblos
pueda puede pueden puedo puer puerile puerility puerperal puerta puerto pues puesto puff puffball puffballs puffed
puffer puffers puffier puffiest puffin puffiness puffing puffins puffs puffy pug pugilism pugilist pugilistic pugilists
pugnacious pugnaciously pugnaciousness pugnacity pugs puis puisque puissance puissant pujcit pujcka puke puked pukes
puking pukka pul pulchritude pulchritudinous pule puled pules puling pulka pull pullback pullbacks pulled puller pullers
pullet pullets pulley pulleys pulling pullout pullouts pullover pullovers pulls pulmonary pulnoc pulp pulped pulpier
pulpiest pulpiness pulping pulpit pulpits pulps pulpwood pulpy pulsar pulsars pulsate pulsated pulsates pulsating
pulsation pulsations pulse pulsed pulses pulsing pult pulver pulverisation pulverise pulverised pulverises pulverising
pulverization pulverize pulverized pulverizes pulverizing puma pumas pumice pumices pummel pummeled pummeling pummelled
pummelling pummels pump pumped pumper pumpernickel pumpers pumping pumpkin pumpkins pumps pun punasa punch punchbag
punchbags punched puncheon puncheons puncher punchers punches punchier punchiest punching punchline punchlines punchy
punctilio punctilious punctiliously punctiliousness punctual punctuality punctually punctuate punctuated punctuates
punctuating punctuation puncture punctured punctures puncturing pund pundit punditry pundits pune pungency pungent
pungently punier puniest puniness puning punish punishable punished punishes punishing punishingly punishment
punishments punitive punitively punk punker punkest punks punkt punned punnet punnets punning puns punster punsters punt
punta punted punter punters punting punto puntos punts puny pup pupa pupae pupal pupate pupated pupates pupating pupil
pupils pupped puppet puppeteer puppeteers puppetry puppets puppies pupping puppy pups pur purblind purchasable purchase
purchased purchaser purchasers purchases purchasing purdah pure purebred purebreds puree pureed pureeing purees purely
pureness purer purest purgative purgatives purgatorial purgatories purgatory purge purged purger purgers purges purging
purification purified purifier purifiers purifies purify purifying purine purines purism purist puristic purists puritan
puritanical puritanically puritanism puritans purity purl purled purlieu purlieus purling purloin purloined purloining
purloins purls purnia puro purple purpler purples purplest purplish purport purported purportedly purporting purports
purpose purposed purposeful purposefully purposefulness purposeless purposelessly purposelessness purposely purposes
purposing purr purred purring purrs purse pursed purser pursers purses pursing pursuance pursuant pursue pursued pursuer
pursuers pursues pursuing pursuit pursuits purulence purulent purvey purveyance purveyed purveying purveyor purveyors
purveys purview pus pusa push pushbike pushbikes pushcart pushcarts pushchair pushchairs pushed pusher pushers pushes
pushier pushiest pushily pushiness pushing pushover pushovers pushpin pushpins pushto pushy pusillanimity pusillanimous
pusillanimously puska puso pusobeni pusobici pusobit puss pusses pussier pussies pussiest pussy pussycat pussycats
pussyfoot pussyfooted pussyfooting pussyfoots pustit pustular pustule pustules pusty pustynia put putative putian putout
putouts putovat putrefaction putrefactive putrefied putrefies putrefy putrefying putrescence putrescent putrid puts
putsch putsches putt putted puttee puttees putter puttered putterer putterers puttering putters puttied putties putting
putts putty puttying putuo putzes puvod puvodne puvodni puxi puyang puzzle puzzled puzzlement puzzler puzzlers puzzles
puzzling pwn pwned pwning pwns pyelonephritis pyeongtaek pygmies pygmy pyjama pyjamas pylon pylons pylori pyloric
pylorus pyongyang pyorrhea pyorrhoea pyramid pyramidal pyramided pyramiding pyramids pyre pyres pyrimidine pyrimidines
pyrite pyrites pyromania pyromaniac pyromaniacs pyrotechnic pyrotechnical pyrotechnics pyruvate pysny pytac pytanie
pytel python pythons pyx pyxes pzazz q qarchak qarshi qatar qazvin qibao qina qingdao qingpu qingyang qingyuan
qinhuangdao qinzhou qionghai qiqihar qitaihe qods qom qo‘qon qua quack quacked quackery quacking quacks quad quadrangle
quadrangles quadrangular quadrant quadrants quadraphonic quadratic quadratics quadrature quadrennial quadrennium
quadrenniums quadriceps quadricepses quadrilateral quadrilaterals quadrille quadrilles quadrillion quadrillions
quadriplegia quadriplegic quadriplegics quadrivium quadro quadruped quadrupedal quadrupeds quadruple quadrupled
quadruples quadruplet quadruplets quadruplicate quadruplicated quadruplicates quadruplicating quadruplication
quadrupling quads quaff quaffed quaffing quaffs quagmire quagmires quahog quahogs quail quailed quailing quails quaint
quainter quaintest quaintly quaintness quake quaked quakes quaking quaky qualche qualcosa qualcuno quale qualification
qualifications qualified qualifier qualifiers qualifies qualify qualifying qualita qualitative qualitatively qualite
qualities quality qualm qualmish qualms qualsiasi qualunque quand quandaries quandary quango quangos quant_a quanta
quantifiable quantification quantified quantifier quantifiers quantifies quantify quantifying quantisation quantise
quantitation quantitative quantitatively quantities quantity quantization quantize quanto quantum quanzhou quarante
quarantine quarantined quarantines quarantining quark quarks quarrel quarreled quarreler quarrelers quarreling
quarrelled quarreller quarrellers quarrelling quarrels quarrelsome quarrelsomeness quarried quarries quarry quarrying
quart quarter quarterback quarterbacked quarterbacking quarterbacks quarterdeck quarterdecks quartered quarterfinal
quarterfinals quartering quarterlies quarterly quartermaster quartermasters quarters quarterstaff quarterstaves quartet
quartets quartier quarto quartos quarts quartz quasar quasars quash quashed quashes quashing quasi quatrain quatrains
quatre quaver quavered quavering quavers quavery quay quays quayside quaysides que queasier queasiest queasily
queasiness queasy quebec quechua queda quedo queen queened queening queenlier queenliest queenly queens queer queered
queerer queerest queering queerly queerness queers quel quelimane quell quelled quelling quello quells quelque quelquun
quench quenchable quenched quencher quenchers quenches quenching quenchless queria queried queries querulous querulously
querulousness query querying quesadilla quesadillas quest quested questing question questionable questionably questione
questioned questioner questioners questioning questioningly questionings questionnaire questionnaires questions questo
quests quetta queue queued queues queuing qui quibble quibbled quibbler quibblers quibbles quibbling quiche quiches
quick quicken quickened quickening quickens quicker quickest quickfire quickie quickies quicklime quickly quickness
quicksand quicksands quicksilver quickstep quicksteps quid quids quien quienes quiere quiero quiescence quiescent
quiescently quiet quieted quieten quietened quietening quietens quieter quietest quieting quietism quietly quietness
quiets quietude quietus quietuses quiff quiffs quill quills quilmes quilt quilted quilter quilters quilting quilts
quince quinces quindi quinidine quinine quinoa quins quinsy quintessence quintessences quintessential quintessentially
quintet quintets quints quintuple quintupled quintuples quintuplet quintuplets quintupling quinze quip quipped quipping
quips quipster quipsters quire quires quirk quirked quirkier quirkiest quirkiness quirking quirks quirky quirt quirts
quisling quislings quit quitclaim quitclaims quite quito quits quittance quitter quitters quitting quiver quivered
quivering quivers quivery quixotic quixotically quiz quiza quizzed quizzer quizzers quizzes quizzical quizzically
quizzing qujing quo quoi quoin quoins quoit quoited quoiting quoits quondam quorate quorum quorums quota quotability
quotable quotas quotation quotations quote quoted quotes quoth quotidian quotient quotients quoting quzhou qwerty r raak
raam rabat rabbet rabbeted rabbeting rabbets rabbi rabbinate rabbinic rabbinical rabbis rabbit rabbited rabbiting
rabbits rabble rabbles rabid rabidly rabidness rabies raccogliere raccontare raccoon raccoons race racecourse
racecourses raced racegoer racegoers racehorse racehorses raceme racemes racer racers races racetrack racetracks raceway
raceways rachunek racial racialism racialist racialists racially racier raciest racily raciness racing racism racist
racists rack racked racket racketed racketeer racketeered racketeering racketeers racketing rackets racking racks
raconter raconteur raconteurs racquetball racquetballs racy rad rada radar radars radarscope radarscopes raddled radek
radgiver radial radially radials radian radiance radians radiant radiantly radiate radiated radiates radiating radiation
radiations radiator radiators radical radicalisation radicalise radicalised radicalises radicalising radicalism
radicalization radicalize radicalized radicalizes radicalizing radically radicals radicchio radii radikalni radio
radioactive radioactively radioactivity radiocarbon radioed radiogram radiograms radiographer radiographers radiography
radioing radioisotope radioisotopes radiologist radiologists radiology radioman radiomen radiometer radiometers
radiometric radiometry radiophone radiophones radios radioscopy radiosonde radiosondes radiosurgery radiotelegraph
radiotelegraphs radiotelegraphy radiotelephone radiotelephones radiotherapist radiotherapists radiotherapy radiowy
radish radishes radit radium radius radni radnice radny radon radosc radost radovat rads raekkevidde raffia raffish
raffishly raffishness raffle raffled raffles raffling raft rafted rafter rafters rafting rafts rag raga ragamuffin
ragamuffins ragas ragazza ragazzo ragbag rage raged rages ragga ragged raggeder raggedest raggedier raggediest raggedly
raggedness raggedy ragging raggiungere raging ragingly ragione raglan raglans ragout ragouts rags ragtag ragtags ragtime
ragweed ragwort rah raid raided raider raiders raiding raids rail railcard railcards railed railing railings railleries
raillery railroad railroaded railroader railroaders railroading railroads rails railway railwayman railwaymen railways
raiment rain rainbow rainbows raincoat raincoats raindrop raindrops rained rainfall rainfalls rainier rainiest raining
rainmaker rainmakers rainmaking rainproof rains rainstorm rainstorms rainwater rainy raipur raise raised raiser raisers
raises raisin raising raisins raison raj rajah rajahs rajamahendravaram rajkot rajshahi rak rake raked raken rakes
raketa rakev raking rakish rakishly rakishness rakousko rakousky rakovina raleigh rallied rallies rally rallying ram
ramasser ramble rambled rambler ramblers rambles rambling ramblings rambunctious rambunctiously rambunctiousness ramec
ramekin ramekins ramener rameno ramgundam ramie ramification ramifications ramified ramifies ramify ramifying ramiros
ramjet ramjets rammed ramming ramp rampage rampaged rampages rampaging rampancy rampant rampantly rampart ramparts
ramping ramps rampur ramrod ramrodded ramrodding ramrods rams ramshackle ran rana ranch ranched rancher ranchers ranches
ranchi ranching rancid rancidity rancidness rancor rancorous rancorously rancour randburg randier randiest randiness
random randomisation randomise randomised randomises randomising randomization randomize randomized randomizes
randomizing randomly randomness randy ranees rang range ranged rangefinder rangefinders ranger rangers ranges rangier
rangiest ranginess ranging rangpur rangy ranipet rank ranked ranker rankest ranking rankings rankle rankled rankles
rankling rankly rankness ranks ranni rano ransack ransacked ransacking ransacks ransom ransomed ransomer ransomers
ransoming ransoms ransomware rant ranted ranter ranters ranting rantings rants rany rap rapacious rapaciously
rapaciousness rapacity rape raped rapers rapes rapeseed rapid rapide rapidement rapider rapidest rapidity rapidly
rapidness rapido rapids rapier rapiers rapine raping rapist rapists rapped rappel rappeler rappelled rappelling rappels
rapper rappers rapping rapport rapporter rapporteur rapporteurs rapporto rapports rappresentare rapprochement
rapprochements raps rapscallion rapscallions rapt raptly raptness raptor raptors rapture raptures rapturous rapturously
rare rarebit rarebits rared rarefaction rarefied rarefies rarefy rarefying rarely rareness rarer rares rarest raring
rarities rarity rasa rasapudipalem rascal rascally rascals rash rasher rashers rashes rashest rashly rashness rasht rasp
raspberries raspberry rasped raspier raspiest rasping rasps raspy rassurer raster rat ratatouille ratbag ratbags ratchet
ratcheted ratcheting ratchets rate rated ratepayer ratepayers rater raters rates rather rathskeller rathskellers
ratification ratified ratifier ratifiers ratifies ratify ratifying rating ratings ratio ratiocinate ratiocinated
ratiocinates ratiocinating ratiocination ration rational rationale rationales rationalisation rationalisations
rationalise rationalised rationalises rationalising rationalism rationalist rationalistic rationalists rationality
rationalization rationalizations rationalize rationalized rationalizes rationalizing rationally rationals rationed
rationing rations ratios ratlam ratlike ratline ratlines rats rattan rattans ratted ratter ratters rattier rattiest
ratting rattle rattlebrain rattlebrained rattlebrains rattled rattler rattlers rattles rattlesnake rattlesnakes
rattletrap rattletraps rattling rattlings rattly rattrap rattraps ratty raucous raucously raucousness raunchier
raunchiest raunchily raunchiness raunchy ravage ravaged ravager ravagers ravages ravaging rave raved ravel raveled
raveling ravelings ravelled ravelling ravellings ravels raven ravened ravening ravenous ravenously ravens ravers raves
ravine ravines raving ravings ravioli raviolis ravish ravished ravisher ravishers ravishes ravishing ravishingly
ravishment raw rawalpindi rawboned rawer rawest rawhide rawness ray rayon rays raz raze razed razem razes razing razon
razones razor razorback razorbacks razors razz razzed razzes razzing razzmatazz re reabsorb reabsorbed reabsorbing
reabsorbs reach reachable reached reaches reaching reacquaint reacquainted reacquainting reacquaints reacquire
reacquired reacquires reacquiring react reactance reactant reactants reacted reacting reaction reactionaries reactionary
reactions reactivate reactivated reactivates reactivating reactivation reactive reactivity reactor reactors reacts read
readabilities readability readable readdress readdressed readdresses readdressing reader readers readership readerships
readied readier readies readiest readily readiness reading readings readjust readjusted readjusting readjustment
readjustments readjusts readmission readmit readmits readmitted readmitting readopt readopted readopting readopts
readout readouts reads ready readying reaffirm reaffirmation reaffirmations reaffirmed reaffirming reaffirms
reafforestation reagent reagents reagere reagovat reakce reakcja reaktion real reale realer realest realidad realign
realigned realigning realignment realignments realigns realisable realisation realisations realise realised realises
realising realism realist realistic realistically realists realita realite realities reality realizable realizace
realizar realization realizations realize realized realizes realizing realizovat reallocate reallocated reallocates
reallocating reallocation really realm realms realness realny realpolitik reals realta realty ream reamed reamer reamers
reaming reams reanalyse reanalysed reanalyses reanalysing reanalysis reanalyze reanalyzed reanalyzes reanalyzing
reanimate reanimated reanimates reanimating reanimation reap reaped reaper reapers reaping reappear reappearance
reappearances reappeared reappearing reappears reapplication reapplications reapplied reapplies reapply reapplying
reappoint reappointed reappointing reappointment reappoints reapportion reapportioned reapportioning reapportionment
reapportions reappraisal reappraisals reappraise reappraised reappraises reappraising reaps rear reared rearguard
rearguards rearing rearm rearmament rearmed rearming rearmost rearms rearrange rearranged rearrangement rearrangements
rearranges rearranging rearrest rearrested rearresting rearrests rears rearward rearwards reascend reascended
reascending reascends reason reasonable reasonableness reasonably reasoned reasoners reasoning reasons reassemble
reassembled reassembles reassembling reassembly reassert reasserted reasserting reassertion reasserts reassess
reassessed reassesses reassessing reassessment reassessments reassign reassigned reassigning reassignment reassignments
reassigns reassurance reassurances reassure reassured reassures reassuring reassuringly reattach reattached reattaches
reattaching reattachment reattain reattained reattaining reattains reattempt reattempted reattempting reattempts
reauthorise reauthorises reauthorize reauthorized reauthorizes reauthorizing reawaken reawakened reawakening reawakens
reb rebate rebated rebates rebating rebel rebelled rebelling rebellion rebellions rebellious rebelliously rebelliousness
rebels rebid rebidding rebids rebind rebinding rebinds rebirth rebirths reboil reboiled reboiling reboils reboot
rebooted rebooting reboots reborn rebound rebounded rebounding rebounds rebroadcast rebroadcasting rebroadcasts rebuff
rebuffed rebuffing rebuffs rebuild rebuilding rebuilds rebuilt rebuke rebuked rebukes rebuking rebukingly reburial
reburials reburied reburies rebury reburying rebus rebuses rebut rebuts rebuttal rebuttals rebutted rebutting rec
recalcitrance recalcitrant recalculate recalculated recalculates recalculating recalculation recalculations recall
recalled recalling recalls recant recantation recantations recanted recanting recants recap recapitalisation
recapitalise recapitalised recapitalises recapitalising recapitalization recapitalize recapitalized recapitalizes
recapitalizing recapitulate recapitulated recapitulates recapitulating recapitulation recapitulations recapped recapping
recaps recapture recaptured recaptures recapturing recare recast recasting recasts recce recces recede receded recedes
receding receipt receipted receipting receipts receivable receivables receive received receiver receivers receivership
receives receiving recent recente recenter recentest recently recentness recept receptacle receptacles reception
receptionist receptionists receptions receptive receptively receptiveness receptivity receptor receptors recess recessed
recesses recessing recession recessional recessionals recessionary recessions recessive recessives recevoir recharge
rechargeable recharged recharges recharging recharter rechartered rechartering recharters recheck rechecked rechecking
rechecks recherche rechnen rechristen rechristened rechristening rechristens recht rechtdoor rechts rechtvaardig
recidivism recidivist recidivists recife recipe recipes recipient recipients reciprocal reciprocally reciprocals
reciprocate reciprocated reciprocates reciprocating reciprocation reciprocity recirculate recirculated recirculates
recirculating recital recitalist recitalists recitals recitation recitations recitative recitatives recite recited
reciter reciters recites reciting reckless recklessly recklessness recko reckon reckoned reckoning reckonings reckons
recky reclaim reclaimable reclaimed reclaiming reclaims reclamation reclamer reclassification reclassified reclassifies
reclassify reclassifying recline reclined recliner recliners reclines reclining recluse recluses reclusive recognisable
recognisably recognisance recognise recognised recogniser recognises recognising recognition recognizable recognizably
recognizance recognize recognized recognizer recognizes recognizing recoil recoiled recoiling recoils recollect
recollected recollecting recollection recollections recollects recolonisation recolonise recolonised recolonises
recolonising recolonization recolonize recolonized recolonizes recolonizing recolor recolored recoloring recolors
recolour recoloured recolouring recolours recombination recombine recombined recombines recombining recommence
recommenced recommencement recommencer recommences recommencing recommend recommendable recommendation recommendations
recommended recommending recommends recommission recommissioned recommissioning recommissions recommit recommits
recommitted recommitting recompense recompensed recompenses recompensing recompilation recompile recompiled recompiling
recompose recomposed recomposes recomposing recompute recomputed recomputes recomputing recon reconcilable reconcile
reconciled reconciles reconciliation reconciliations reconciling recondite recondition reconditioned reconditioning
reconditions reconfiguration reconfigure reconfigured reconfirm reconfirmation reconfirmations reconfirmed reconfirming
reconfirms reconnaissance reconnaissances reconnaitre reconnect reconnected reconnecting reconnects reconnoiter
reconnoitered reconnoitering reconnoiters reconnoitre reconnoitred reconnoitres reconnoitring reconquer reconquered
reconquering reconquers reconquest recons reconsecrate reconsecrated reconsecrates reconsecrating reconsecration
reconsider reconsideration reconsidered reconsidering reconsiders reconsign reconsigned reconsigning reconsigns
reconstitute reconstituted reconstitutes reconstituting reconstitution reconstruct reconstructed reconstructing
reconstruction reconstructions reconstructive reconstructs recontact recontacted recontacting recontacts recontaminate
recontaminated recontaminates recontaminating reconvene reconvened reconvenes reconvening reconvert reconverted
reconverting reconverts recook recooked recooking recooks recopied recopies recopy recopying record recorded recorder
recorders recording recordings records recount recounted recounting recounts recoup recouped recouping recoups recourse
recover recoverable recovered recoveries recovering recovers recovery recreant recreants recreate recreated recreates
recreating recreation recreational recreations recriminate recriminated recriminates recriminating recrimination
recriminations recriminatory recross recrossed recrosses recrossing recrudesce recrudesced recrudescence recrudescent
recrudesces recrudescing recruit recruited recruiter recruiters recruiting recruitment recruits recrystallise
recrystallised recrystallises recrystallising recrystallize recrystallized recrystallizes recrystallizing rectal
rectally rectangle rectangles rectangular rectifiable rectification rectifications rectified rectifier rectifiers
rectifies rectify rectifying rectilinear rectitude recto rector rectories rectors rectory rectos rectum rectums
recueillir recuerdo reculer recumbent recuperate recuperated recuperates recuperating recuperation recuperative recur
recurred recurrence recurrences recurrent recurrently recurring recurs recursion recursive recursively recursos recuse
recused recuses recusing recyclable recyclables recycle recycled recycles recycling red redact redacted redacting
redaction redactor redactors redacts redakce redaktor redbird redbirds redbreast redbreasts redbrick redcap redcaps
redcoat redcoats redcurrant redcurrants redden reddened reddening reddens redder reddest reddish redecorate redecorated
redecorates redecorating redecoration rededicate rededicated rededicates rededicating redeem redeemable redeemed
redeemer redeemers redeeming redeems redefine redefined redefines redefining redefinition redeliver redelivered
redelivering redelivers redemption redemptive redeploy redeployed redeploying redeployment redeploys redeposit
redeposited redepositing redeposits redesign redesigned redesigning redesigns redetermine redetermined redetermines
redetermining redevelop redeveloped redeveloping redevelopment redevelopments redevelops redhead redheaded redheads
redial redialed redialing redialled redialling redials redid redirect redirected redirecting redirection redirects
rediscover rediscovered rediscoveries rediscovering rediscovers rediscovery redissolve redissolved redissolves
redissolving redistribute redistributed redistributes redistributing redistribution redistributor redistributors
redistrict redistricted redistricting redistricts reditel reditelka redivide redivided redivides redividing redlining
redneck rednecks redness redo redoes redoing redolence redolent redone redouble redoubled redoubles redoubling redoubt
redoubtable redoubtably redoubts redound redounded redounding redounds redraft redrafted redrafting redrafts redraw
redrawing redrawn redraws redress redressed redresses redressing redrew reds redskin redskins reduce reduced reducer
reducers reduces reducible reducing reductase reduction reductionist reductions reductive reduire reduktion redundancies
redundancy redundant redundantly reduplicate reduplicated reduplicates reduplicating reduplication redwood redwoods
redye redyed redyeing redyes reecho reechoed reechoes reechoing reed reedier reediest reediness reedit reedited
reediting reedits reeds reeducate reeducated reeducates reeducating reeducation reedy reef reefed reefer reefers reefing
reefs reek reeked reeking reeks reel reelect reelected reelecting reelection reelections reelects reeled reeling reels
reembark reembarked reembarking reembarks reembodied reembodies reembody reembodying reemerge reemerged reemergence
reemerges reemerging reemphasise reemphasised reemphasises reemphasising reemphasize reemphasized reemphasizes
reemphasizing reemploy reemployed reemploying reemployment reemploys reenact reenacted reenacting reenactment
reenactments reenacts reengage reengaged reengages reengaging reenlist reenlisted reenlisting reenlistment reenlists
reenter reentered reentering reenters reentries reentry reequip reequipped reequipping reequips reestablish
reestablished reestablishes reestablishing reestablishment reevaluate reevaluated reevaluates reevaluating reevaluation
reevaluations reeve reeves reeving reexamination reexaminations reexamine reexamined reexamines reexamining reexplain
reexplained reexplaining reexplains reexport reexported reexporting reexports ref reface refaced refaces refacing
refactor refactored refactoring refactors refashion refashioned refashioning refashions refasten refastened refastening
refastens refection refectories refectory refer referable referee refereed refereeing referees reference referenced
references referencing referendum referendums referent referential referents referral referrals referred referrer
referrers referring refers reffed reffing refile refiled refiles refiling refill refillable refilled refilling refills
refinance refinanced refinances refinancing refine refined refinement refinements refiner refineries refiners refinery
refines refining refinish refinished refinishes refinishing refit refits refitted refitting reflate reflated reflates
reflating reflation reflationary reflations reflechir reflect reflected reflecting reflection reflections reflective
reflectively reflectivity reflector reflectors reflects reflex reflexes reflexion reflexive reflexively reflexives
reflexivity reflexology refocus refocused refocuses refocusing refold refolded refolding refolds reforest reforestation
reforested reforesting reforests reforge reforged reforges reforging reform reforma reformat reformation reformations
reformative reformatories reformatory reformatted reformatting reformed reformer reformers reforming reformist
reformists reforms reformulate reformulated reformulates reformulating reformulation reformulations refortified
refortifies refortify refortifying refract refracted refracting refraction refractive refractories refractory refracts
refrain refrained refraining refrains refreeze refreezes refreezing refresh refreshed refresher refreshers refreshes
refreshing refreshingly refreshment refreshments refrigerant refrigerants refrigerate refrigerated refrigerates
refrigerating refrigeration refrigerator refrigerators refroze refrozen refs refuel refueled refueling refuelled
refuelling refuels refuge refugee refugees refuges refulgence refulgent refund refundable refunded refunding refunds
refurbish refurbished refurbishes refurbishing refurbishment refurbishments refurnish refurnished refurnishes
refurnishing refusal refusals refuse refused refuser refuses refusing refutable refutation refutations refute refuted
refuter refuters refutes refuting regain regained regaining regains regal regale regaled regalement regales regalia
regaling regally regard regarded regarder regarding regardless regards regather regathered regathering regathers regatta
regattas regen regencies regency regeneracy regenerate regenerated regenerates regenerating regeneration regenerative
regent regents regex reggae regicidal regicide regicides regime regimen regimens regiment regimental regimentation
regimented regimenting regiments regimes region regional regionalism regionalisms regionally regionalni regione regions
register registered registering registers registrant registrants registrar registrars registration registrations
registries registry regle regn regnant regnet regno regrade regraded regrades regrading regress regressed regresses
regressing regression regressions regressive regret regretful regretfully regrets regrettable regrettably regretted
regretter regretting regrew regrind regrinding regrinds reground regroup regrouped regrouping regroups regrow regrowing
regrown regrows regrowth regula regulace regular regularisation regularise regularised regularises regularising
regularities regularity regularization regularize regularized regularizes regularizing regularly regulars regulate
regulated regulates regulating regulation regulations regulative regulator regulators regulatory regurgitate
regurgitated regurgitates regurgitating regurgitation rehab rehabbed rehabbing rehabilitate rehabilitated rehabilitates
rehabilitating rehabilitation rehabilitative rehabs rehang rehanged rehanging rehangs rehash rehashed rehashes rehashing
rehear reheard rehearing rehearings rehears rehearsal rehearsals rehearse rehearsed rehearses rehearsing reheat reheated
reheating reheats rehire rehired rehires rehiring rehouse rehoused rehouses rehousing rehung reich reification reified
reifies reify reifying reign reigned reigning reignite reignited reignites reigniting reigns reiken reimbursable
reimburse reimbursed reimbursement reimbursements reimburses reimbursing reimpose reimposed reimposes reimposing rein
reincarnate reincarnated reincarnates reincarnating reincarnation reincarnations reincorporate reincorporated
reincorporates reincorporating reincorporation reindeer reined reinfect reinfected reinfecting reinfection reinfections
reinfects reinflate reinflated reinflates reinflating reinforce reinforced reinforcement reinforcements reinforces
reinforcing reining reinitialise reinitialised reinitialize reinitialized reinoculate reinoculated reinoculates
reinoculating reins reinsert reinserted reinserting reinsertion reinserts reinspect reinspected reinspecting reinspects
reinstall reinstalled reinstalling reinstate reinstated reinstatement reinstates reinstating reinsurance reintegrate
reintegrated reintegrates reintegrating reintegration reinterpret reinterpretation reinterpretations reinterpreted
reinterpreting reinterprets reintroduce reintroduced reintroduces reintroducing reintroduction reinvent reinvented
reinventing reinvention reinventions reinvents reinvest reinvested reinvesting reinvestment reinvests reinvigorate
reinvigorated reinvigorates reinvigorating reissue reissued reissues reissuing reiten reiterate reiterated reiterates
reiterating reiteration reiterations reiterative reizen reject rejected rejecting rejection rejections rejects rejeter
rejig rejigged rejigger rejiggered rejiggering rejiggers rejigging rejigs rejoice rejoiced rejoices rejoicing rejoicings
rejoin rejoinder rejoinders rejoindre rejoined rejoining rejoins rejon rejse rejudge rejudged rejudges rejudging
rejuvenate rejuvenated rejuvenates rejuvenating rejuvenation reka rekenmachine rekindle rekindled rekindles rekindling
reklama reklamni rekonstrukce rekord relabel relabeled relabeling relabelled relabelling relabels relacion relaciones
relacja relaid relapse relapsed relapses relapsing relatable relate related relatedness relater relaters relates
relating relation relational relations relationship relationships relative relatively relatives relativism relativist
relativistic relativists relativity relativne relativni relaunch relaunched relaunches relaunching relax relaxant
relaxants relaxation relaxations relaxed relaxer relaxers relaxes relaxing relay relayed relaying relays relazione
relearn relearned relearning relearns releasable release released releases releasing relegate relegated relegates
relegating relegation relent relented relenting relentless relentlessly relentlessness relents relevance relevancy
relevant relevantly relever reliability reliable reliably reliance reliant relic relics relied relief reliefs relies
relieve relieved reliever relievers relieves relieving relight relighted relighting relights religia religijny religion
religions religiosity religioso religious religiously religiousness reline relined relines relining relinquish
relinquished relinquishes relinquishing relinquishment reliquaries reliquary relish relished relishes relishing relist
relisted relisting relists relivable relive relived relives reliving reload reloaded reloading reloads relocatable
relocate relocated relocates relocating relocation reluctance reluctant reluctantly rely relying remade remain remainder
remaindered remaindering remainders remained remaining remains remake remakes remaking remand remanded remanding remands
remap remapped remapping remaps remark remarkable remarkableness remarkably remarked remarking remarks remarquer
remarriage remarriages remarried remarries remarry remarrying remaster remastered remastering remasters rematch
rematches remeasure remeasured remeasures remeasuring remediable remedial remedially remediate remediated remediates
remediating remediation remedied remedies remedy remedying remelt remelted remelting remelts remember remembered
remembering remembers remembrance remembrances remercier remeslo remettre remigrate remigrated remigrates remigrating
remind reminded reminder reminders reminding reminds reminisce reminisced reminiscence reminiscences reminiscent
reminiscently reminisces reminiscing remiss remission remissions remissly remissness remit remits remittance remittances
remitted remitting remix remixed remixes remixing remnant remnants remodel remodeled remodeling remodelled remodelling
remodels remold remolded remolding remolds remonstrance remonstrances remonstrant remonstrants remonstrate remonstrated
remonstrates remonstrating remonter remorse remorseful remorsefully remorseless remorselessly remorselessness remortgage
remortgaged remortgages remortgaging remote remotely remoteness remoter remotes remotest remould remoulded remoulding
remoulds remount remounted remounting remounts removable removal removals remove removed remover removers removes
removing remplacer remplir rems remunerate remunerated remunerates remunerating remuneration remunerations remunerative
renaissance renaissances renal rename renamed renames renaming renascence renascences renascent rencontre rencontrer
rend render rendere rendered rendering renderings renders rendezvous rendezvoused rendezvouses rendezvousing rending
rendition renditions rendre rends renegade renegaded renegades renegading renege reneged reneger renegers reneges
reneging renegotiable renegotiate renegotiated renegotiates renegotiating renegotiation renew renewable renewal renewals
renewed renewing renews rennen rennet rennin reno renominate renominated renominates renominating renomination renoncer
renounce renounced renouncement renounces renouncing renovate renovated renovates renovating renovation renovations
renovator renovators renown renowned rent rental rentals rented renter renters renting rentrer rents renumber renumbered
renumbering renumbers renunciation renunciations renverser reoccupation reoccupied reoccupies reoccupy reoccupying
reoccur reoccurred reoccurring reoccurs reopen reopened reopening reopens reorder reordered reordering reorders reorg
reorganisation reorganisations reorganise reorganised reorganises reorganising reorganization reorganizations reorganize
reorganized reorganizes reorganizing reorged reorging reorgs reorient reorientation reoriented reorienting reorients rep
repack repackage repackaged repackages repackaging repacked repacking repacks repaid repaint repainted repainting
repaints repair repairable repaired repairer repairers repairing repairman repairmen repairs repandre reparable
reparation reparations repareren repartee repas repast repasts repatriate repatriated repatriates repatriating
repatriation repatriations repave repaved repaves repaving repay repayable repaying repayment repayments repays repeal
repealed repealing repeals repeat repeatability repeatable repeatably repeated repeatedly repeater repeaters repeating
repeats repel repelled repellent repellents repelling repels repent repentance repentant repentantly repented repenting
repents repercussion repercussions repertoire repertoires repertories repertory repeter repetition repetitions
repetitious repetitiously repetitiousness repetitive repetitively repetitiveness rephotograph rephotographed
rephotographing rephotographs rephrase rephrased rephrases rephrasing repined repines repining replace replaceable
replaced replacement replacements replaces replacing replant replanted replanting replants replay replayed replaying
replays replenish replenished replenishes replenishing replenishment replete repleted repleteness repletes repleting
repletion replica replicas replicate replicated replicates replicating replication replications replied replies reply
replying repondre reponse repopulate repopulated repopulates repopulating report reportage reported reportedly reporter
reporters reporting reportorial reports repose reposed reposeful reposer reposes reposing reposition repositioning
repositories repository repossess repossessed repossesses repossessing repossession repossessions repousser
repraesentant reprehend reprehended reprehending reprehends reprehensibility reprehensible reprehensibly reprehension
reprendre represent representation representational representations representative representatives represented
representer representing represents repress repressed represses repressing repression repressions repressive
repressively repressiveness reprezentace reprezentant reprezentovat reprice repriced reprices repricing reprieve
reprieved reprieves reprieving reprimand reprimanded reprimanding reprimands reprint reprinted reprinting reprints
reprisal reprisals reprise reprised reprises reprising reproach reproachable reproached reproaches reproachful
reproachfully reproaching reprobate reprobates reprocess reprocessed reprocesses reprocessing reproduce reproduced
reproducer reproducers reproduces reproducible reproducing reproduction reproductions reproductive reprogram
reprogrammed reprogramming reprograms reproof reproofed reproofing reproofs reprove reproved reproves reproving
reprovingly reps reptile reptiles reptilian reptilians repubblica republic republica republican republicanism
republicans republication republications republics republika republikansk republish republished republishes republishing
repudiate repudiated repudiates repudiating repudiation repudiations repudiator repudiators repugnance repugnant repulse
repulsed repulses repulsing repulsion repulsive repulsively repulsiveness repurchase repurchased repurchases
repurchasing repurposed reputability reputable reputably reputation reputations repute reputed reputedly reputes
reputing request requested requester requesting requests requiem requiems require required requirement requirements
requires requiring requisite requisites requisition requisitioned requisitioning requisitions requital requite requited
requiter requiters requites requiting reran reread rereading rereads rerecord rerecorded rerecording rerecords reroute
rerouted reroutes rerouting rerun rerunning reruns resalable resale resales resample resampled resamples resampling
reschedule rescheduled reschedules rescheduling rescind rescinded rescinding rescinds rescission rescue rescued rescuer
rescuers rescues rescuing reseal resealable resealed resealing reseals research researched researcher researchers
researches researching resection resections reseed reseeded reseeding reseeds resell reseller resellers reselling
resells resemblance resemblances resemble resembled resembles resembling resend reseni resent resented resentful
resentfully resentfulness resenting resentment resentments resents reserpine reservation reservations reserve reserved
reservedly reservedness reserver reserves reserving reservist reservists reservoir reservoirs reset resets resetting
resettle resettled resettlement resettles resettling resew resewed resewing resewn resews reshape reshaped reshapes
reshaping resharpen resharpened resharpening resharpens reship reshipment reshipped reshipping reships reshuffle
reshuffled reshuffles reshuffling reside resided residence residences residencies residency resident residential
residents resides residing residua residual residuals residue residues residuum resign resignation resignations resigned
resignedly resigning resigns resilience resiliency resilient resiliently resin resinous resins resist resistance
resistances resistant resisted resistencia resister resistere resisters resistible resisting resistivity resistless
resistor resistors resists resit resits resitting resize resized resizes resizing resold resole resoled resoles resoling
resolute resolutely resoluteness resolution resolutions resolvable resolve resolved resolver resolves resolving
resonance resonances resonant resonantly resonate resonated resonates resonating resonator resonators resorption resort
resorted resorting resorts resoudre resound resounded resounding resoundingly resounds resource resourced resourceful
resourcefully resourcefulness resources resourcing resow resowed resowing resown resows resp respect respectability
respectable respectably respected respecter respecters respectful respectfully respectfulness respecting respective
respectively respecto respects respekt respektive respektovat respell respelled respelling respells respiration
respirator respirators respiratory respire respired respirer respires respiring respite respites resplendence
resplendent resplendently respond responded respondent respondents responding responds respons response responses
responsibilities responsibility responsible responsibly responsive responsively responsiveness respray resprayed
respraying resprays respuesta ressembler ressource rest restaff restaffed restaffing restaffs restare restart restarted
restarting restarts restate restated restatement restatements restates restating restaurace restauracja restaurant
restaurants restaurateur restaurateurs reste rested rester resterende restful restfuller restfullest restfully
restfulness resting restitch restitched restitches restitching restitution restive restively restiveness restless
restlessly restlessness resto restock restocked restocking restocks restoration restorations restorative restoratives
restore restored restorer restorers restores restoring restrain restrained restrainer restrainers restraining restrains
restraint restraints restrengthen restrengthened restrengthening restrengthens restrict restricted restricting
restriction restrictions restrictive restrictively restrictiveness restricts restring restringing restrings restroom
restrooms restructure restructured restructures restructuring restructurings restrung rests restudied restudies restudy
restudying restyle restyled restyles restyling resubmit resubmits resubmitted resubmitting resubscribe resubscribed
resubscribes resubscribing result resulta resultaat resultado resultados resultant resultants resultat resulted
resulting results resume resumed resumes resuming resumption resumptions resupplied resupplies resupply resupplying
resurface resurfaced resurfaces resurfacing resurgence resurgences resurgent resurrect resurrected resurrecting
resurrection resurrections resurrects resurvey resurveyed resurveying resurveys resuscitate resuscitated resuscitates
resuscitating resuscitation resuscitator resuscitators ret retail retailed retailer retailers retailing retails retain
retained retainer retainers retaining retains retake retaken retakes retaking retaliate retaliated retaliates
retaliating retaliation retaliations retaliative retaliatory retard retardant retardants retardation retarded retarder
retarders retarding retards retaught retch retched retches retching reteach reteaches reteaching retell retelling
retells retenir retention retentive retentively retentiveness retest retested retesting retests retez retezec retfaerdig
rethink rethinking rethinks rethought reticence reticent reticently reticulated reticulation reticulations reticulum
retie retied reties retina retinal retinas retinoblastoma retinue retinues retire retired retiree retirees retirement
retirements retirer retires retiring retold retomber retook retool retooled retooling retools retort retorted retorting
retorts retouch retouched retouches retouching retour retourner retrace retraced retraces retracing retract retractable
retracted retractile retracting retraction retractions retracts retrain retrained retraining retrains retread retreaded
retreading retreads retreat retreated retreating retreats retrench retrenched retrenches retrenching retrenchment
retrenchments retrial retrials retribution retributions retributive retried retries retrievable retrieval retrievals
retrieve retrieved retriever retrievers retrieves retrieving retro retroactive retroactively retrod retrodden retrofire
retrofired retrofires retrofiring retrofit retrofits retrofitted retrofitting retrograde retrograded retrogrades
retrograding retrogress retrogressed retrogresses retrogressing retrogression retrogressive retrorocket retrorockets
retros retrospect retrospected retrospecting retrospection retrospective retrospectively retrospectives retrospects
retrouver retrovirus retroviruses retry retrying retsina rette return returnable returnables returned returnee returnees
returner returners returning returns retweet retweeted retweeting retweets retying retype retyped retypes retyping
reunification reunified reunifies reunify reunifying reunion reunions reunir reunite reunited reunites reuniting
reupholster reupholstered reupholstering reupholsters reusable reuse reused reuses reusing reussir rev revaluation
revaluations revalue revalued revalues revaluing revamp revamped revamping revamps reve reveal revealed revealing
revealingly revealings reveals reveille reveiller revel revelation revelations revelatory reveled reveler revelers
reveling revelings revelled reveller revellers revelling revellings revelries revelry revels revenge revenged revengeful
revengefully revenges revenging revenir revenue revenuer revenuers revenues rever reverb reverberate reverberated
reverberates reverberating reverberation reverberations revere revered reverence reverenced reverences reverencing
reverend reverends reverent reverential reverentially reverently reveres reverie reveries revering revers reversal
reversals reverse reversed reversely reverses reversibility reversible reversibly reversing reversion reversions revert
reverted revertible reverting reverts revetment revetments review reviewed reviewer reviewers reviewing reviews revile
reviled revilement reviler revilers reviles reviling revise revised reviser revisers revises revising revision
revisionism revisionist revisionists revisions revisit revisited revisiting revisits revitalisation revitalise
revitalised revitalises revitalising revitalization revitalize revitalized revitalizes revitalizing revival revivalism
revivalist revivalists revivals revive revived revives revivification revivified revivifies revivify revivifying
reviving revocable revocation revocations revoir revoke revoked revokes revoking revolt revolted revolting revoltingly
revolts revoluce revolucion revolucni revolution revolutionaries revolutionary revolutionise revolutionised
revolutionises revolutionising revolutionist revolutionists revolutionize revolutionized revolutionizes revolutionizing
revolutions revolvable revolve revolved revolver revolvers revolves revolving revs revue revues revulsion revved revving
reward rewarded rewarding rewards rewarm rewarmed rewarming rewarms rewash rewashed rewashes rewashing reweave reweaves
reweaving rewed rewedded rewedding reweds reweigh reweighed reweighing reweighs rewind rewindable rewinding rewinds
rewire rewired rewires rewiring reword reworded rewording rewords rework reworked reworking reworkings reworks rewound
rewove rewoven rewrite rewrites rewriting rewritten rewrote rey reynosa rez rezerva rezie rezim reziser rezone rezoned
rezones rezoning rezultat rhapsodic rhapsodical rhapsodies rhapsodise rhapsodised rhapsodises rhapsodising rhapsodize
rhapsodized rhapsodizes rhapsodizing rhapsody rhea rheas rhenium rheostat rheostats rhesus rhesuses rhetoric rhetorical
rhetorically rhetorician rhetoricians rheum rheumatic rheumatically rheumatics rheumatism rheumatoid rheumy rhinestone
rhinestones rhinitis rhino rhinoceros rhinoceroses rhinoplasty rhinos rhinovirus rhinoviruses rhizome rhizomes rho
rhodium rhododendron rhododendrons rhomboid rhomboidal rhomboids rhombus rhombuses rhos rhubarb rhubarbs rhyme rhymed
rhymers rhymes rhymester rhymesters rhyming rhythm rhythmic rhythmical rhythmically rhythms rial rib ribald ribaldry
ribbed ribber ribbing ribbon ribbons riboflavin ribs ricchezza ricco rice riced ricer ricerca ricers rices ricevere rich
riche richer riches richest richiedere richly richness richtig richting rici ricing rick ricked ricketier ricketiest
rickets rickety ricking rickrack ricks rickshaw rickshaws ricochet ricocheted ricocheting ricochets riconoscere
ricordare ricordo ricotta rid riddance ridden ridding riddle riddled riddles riddling ride rideau rider ridere riderless
riders ridership rides ridge ridged ridgepole ridgepoles ridges ridging ridgy ridic ridici ridicule ridiculed ridicules
ridiculing ridiculous ridiculously ridiculousness riding ridit rids ridurre riempire rien rientrare riesgo rife rifer
riferire rifest riff riffed riffing riffle riffled riffles riffling riffraff riffs rifiutare rifle rifled rifleman
riflemen rifler riflers rifles rifling rift rifted rifting rifts rig riga rigatoni rigged rigger riggers rigging right
righted righteous righteously righteousness righter rightest rightful rightfully rightfulness righting rightism rightist
rightists rightly rightmost rightness righto rights rightsize rightsized rightsizes rightsizing rightward rightwards
rigid rigidity rigidly rigidness rigmarole rigmaroles rigor rigorous rigorously rigorousness rigors rigour rigours rigs
rigtigt riguardare rijen rijk rijst rijzen rikat rile riled riles riling rill rills rim rimanere rime rimed rimes
rimettere riming rimless rimmed rimming rims rimsky rind rinds ring ringed ringer ringers ringgit ringgits ringing
ringings ringleader ringleaders ringlet ringlets ringlike ringmaster ringmasters ringraziare rings ringside ringtone
ringtones ringworm rink rinks rinse rinsed rinses rinsing rio riobamba riot rioted rioter rioters rioting riotous
riotously riotousness riots rip riparian ripcord ripcords ripe ripely ripen ripened ripeness ripening ripens riper
ripest ripetere ripoff ripoffs riportare riposte riposted ripostes riposting ripped ripper rippers ripping ripple
rippled ripples rippling ripply riprendere rips ripsaw ripsaws riptide riptides rire rise risen riser risers rises
risibility risible rising risings risk risked riskier riskiest riskily riskiness risking riskovat risks risky risolvere
risotto risottos rispetto rispondere risposta risque risquer rissole rissoles risultare risultato rite ritenere rites
ritornare ritorno ritrovare ritual ritualised ritualism ritualistic ritualistically ritualized ritually rituals ritzier
ritziest ritzy riunire riuscire riva rival rivaled rivaling rivalled rivalling rivalries rivalry rivals rive rived
rivedere rivelare riven river riverbank riverbanks riverbed riverbeds riverboat riverboats riverfront rivers riverside
riversides rivet riveted riveter riveters riveting rivets rivieras riving rivolgere rivoluzione rivulet rivulets riyadh
riyal riyals rizeni rizeny rizhao riziko rizikovy roach roaches road roadbed roadbeds roadblock roadblocked roadblocking
roadblocks roadhouse roadhouses roadie roadies roadkill roadrunner roadrunners roads roadshow roadshows roadside
roadsides roadster roadsters roadway roadways roadwork roadworks roadworthy roam roamed roamer roamers roaming roams
roan roans roar roared roarer roarers roaring roars roast roasted roaster roasters roasting roastings roasts rob roba
robbed robber robberies robbers robbery robbing robe robed robes robic robin robing robins robocall robocalled
robocalling robocalls robot robota robotic robotics robotise robotised robotises robotising robotize robotized robotizes
robotizing robotnik robots robs robust robuster robustest robustly robustness roche rocher rock rockabilly rockbound
rocked rocker rockeries rockers rockery rocket rocketed rocketing rocketry rockets rockfall rockfalls rockier rockiest
rockiness rocking rocks rocky rocne rocni rocnik rococo rod rode rodent rodents rodeo rodeos rodic rodina rodinny rodit
rodny rodowity rods rodzaj rodzic rodzina rodzinny roe roebuck roebucks roentgen roentgens roes rog roger rogered
rogering rogers rogue roguery rogues roguish roguishly roguishness roh rohini rohtak roi roil roiled roiling roils
roister roistered roisterer roisterers roistering roisters rok rola role roles rolige roll rollback rollbacks rolle
rolled roller rollerblading rollers rollerskating rollick rollicked rollicking rollicks rolling rollmop rollmops
rollover rollovers rolls rolnik romaine romaines roman romance romanced romancer romancers romances romancing romania
romanian romano romansh romantic romantically romanticise romanticised romanticises romanticising romanticism
romanticist romanticists romanticize romanticized romanticizes romanticizing romanticky romantics romantisk rome romeos
romp romped romper rompere rompers romping rompre romps rond rondo rondonopolis rondos rood roodepoort roods roof roofed
roofer roofers roofing roofless roofs rooftop rooftops rook rooked rookeries rookery rookie rookies rooking rooks room
roomed roomer roomers roomette roomettes roomful roomfuls roomier roomiest roominess rooming roommate roommates rooms
roomy roost roosted rooster roosters roosting roosts root rooted rooter rooters rooting rootkit rootkits rootless
rootlessness rootlet rootlets roots ropa rope roped ropers ropes ropier ropiest roping ropy ror rosaries rosario rosary
rose roseate rosebud rosebuds rosebush rosebushes rosemary roses rosetta rosette rosettes rosewater rosewood rosewoods
rosier rosiest rosily rosin rosined rosiness rosining rosins rosja roslina rosnac rosso roster rosters rostlina
rostlinny rostouci rostrum rostrums rosy rosyjski rot rotaries rotary rotas rotate rotated rotates rotating rotation
rotational rotations rotatory rote rotgut rotisserie rotisseries rotogravure rotogravures rotor rotors rototiller
rototillers rots rotted rotten rottener rottenest rottenly rottenness rotterdam rotters rotting rottweiler rottweilers
rotund rotunda rotundas rotundity rotundness rouble roubles roue roues rouge rouged rouges rough roughage roughcast
roughed roughen roughened roughening roughens rougher roughest roughhouse roughhoused roughhouses roughhousing roughing
roughly roughneck roughnecked roughnecking roughnecks roughness roughs roughshod rouging rouler roulette round
roundabout roundabouts rounded roundel roundelay roundelays roundels rounder rounders roundest roundhouse roundhouses
rounding roundish roundly roundness rounds roundup roundups roundworm roundworms rourkela rouse roused rouses rousing
roust roustabout roustabouts rousted rousting rousts rout route routed routeing router routers routes routine routinely
routines routing routinise routinised routinises routinising routinize routinized routinizes routinizing routs rove
roved rover rovers roves rovina roving rovnez rovnice rovnou rovnovaha rovny row rowans rowboat rowboats rowdier rowdies
rowdiest rowdily rowdiness rowdy rowdyism rowed rowel roweled roweling rowelled rowelling rowels rower rowers rowing
rowlock rowlocks rowniez rowny rows royal royalist royalists royally royals royalties royalty rozbehnout rozbit rozbity
rozdeleni rozdelit rozdil rozdilny roze rozesmat rozeznat rozhlas rozhlednout rozhlizet rozhodci rozhodne rozhodnout
rozhodnuti rozhodovani rozhodovat rozhodujici rozhovor rozhrani rozjet rozkaz rozlehly rozliseni rozlisovat rozloucit
rozlozit rozmawiac rozmer rozmiar rozmowa roznica rozny rozowy rozpaky rozpocet rozpoczac rozpor rozpoznat rozsah
rozsahly rozsireni rozsireny rozsirit rozsirovat rozsudek rozsvitit roztok rozum rozumet rozumiec rozumny rozvijet
rozvod rozvoj rozwiazanie rozwoj rs rub rubato rubatos rubbed rubber rubberise rubberised rubberises rubberising
rubberize rubberized rubberizes rubberizing rubberneck rubbernecked rubbernecker rubberneckers rubbernecking rubbernecks
rubbers rubbery rubbing rubbings rubbish rubbished rubbishes rubbishing rubbishy rubble rubdown rubdowns rube rubella
rubes rubicund rubidium rubier rubies rubiest ruble rubles rubric rubrics rubs ruby ruch ruched rucked rucking rucksack
rucksacks ruckus ruckuses rucne rucni ructions rudder rudderless rudders ruddier ruddiest ruddiness ruddy rude rudely
rudeness ruder rudest rudiment rudimentary rudiments rudy rue rued rueful ruefully ruefulness rues rufen ruff ruffed
ruffian ruffianly ruffians ruffing ruffle ruffled ruffles ruffling ruffly ruffs rufisque rug rugao rugby rugged ruggeder
ruggedest ruggedly ruggedness rugger rugrat rugrats rugs ruhig ruian ruiken ruimte ruin ruination ruine ruined ruing
ruining ruinous ruinously ruins ruiru ruka rukav rukavice rukopis rule ruled ruler rulers rules ruling rulings rum rumba
rumbaed rumbaing rumbas rumble rumbled rumbles rumbling rumblings rumbustious ruminant ruminants ruminate ruminated
ruminates ruminating rumination ruminations ruminative ruminatively rummage rummaged rummages rummaging rummer rummest
rummy rumor rumored rumoring rumormonger rumormongers rumors rumour rumoured rumouring rumourmonger rumourmongers
rumours rump rumple rumpled rumples rumpling rumply rumps rumpus rumpuses rums rumunia run runabout runabouts runaround
runarounds runaway runaways rund rundi rundown rundowns rune runes rung rungs runic runlet runlets runnel runnels runner
runners runnier runniest running runny runoff runoffs runs runt runtier runtiest runtime runts runty runway runways
rupee rupees rupiah rupiahs rupture ruptured ruptures rupturing rural rus ruse ruses rush rushed rushers rushes rushing
rushy rusit rusk rusko rusks rusky russeifa russet russets russia russian rust rusted rustenburg rustic rustically
rusticate rusticated rusticates rusticating rustication rusticity rustics rustier rustiest rustiness rusting rustle
rustled rustler rustlers rustles rustling rustlings rustproof rustproofed rustproofing rustproofs rusts rusty rut
rutabaga rutabagas ruthenium rutherfordium ruthless ruthlessly ruthlessness ruts rutted ruttier ruttiest rutting ruze
ruzne ruzny ruzovy rvat rwanda ryazan ryba rybnik rychle rychlost rychly rye rykke rynek rys ryste rysunek rytir rytmus
ryz ryze ryzyko rzad rzadki rzadko rzadzic rzecz rzeczownik rzeczywistosc rzeka rzucac rzucic rzym rzymski s sa sabbath
sabbaths sabbatical sabbaticals sabe saber sabers sabia sable sables sabot sabotage sabotaged sabotages sabotaging
saboteur saboteurs sabots sabras sabre sabres sac saccharin saccharine sacek sacerdotal sache sachem sachems sachet
sachets sack sackcloth sacked sacker sackers sackful sackfuls sacking sackings sacks sacoma sacra sacrament sacramental
sacramento sacraments sacred sacredly sacredness sacrifice sacrificed sacrifices sacrificial sacrificially sacrificing
sacrificio sacrilege sacrileges sacrilegious sacrilegiously sacristan sacristans sacristies sacristy sacro sacroiliac
sacroiliacs sacrosanct sacrosanctness sacrum sacs sad sadden saddened saddening saddens sadder saddest saddiqabad saddle
saddlebag saddlebags saddled saddlers saddlery saddles saddling sades sadhu sadhus sadism sadist sadistic sadistically
sadists sadly sadness sadomasochism sadomasochist sadomasochistic sadomasochists sadowy sadzic saedvanlig saelge saerlig
safari safaried safariing safaris safe safeguard safeguarded safeguarding safeguards safekeeping safely safeness safer
safes safest safeties safety safflower safflowers saffron saffrons safi sag saga sagacious sagaciously sagacity
sagamihara sagas sage sagebrush sagely sagen sager sages sagest sagged saggier saggiest sagging saggy sago sags saguaro
saguaros saharanpur sahat sahib sahibs sahiwal sahnout said sail sailboard sailboarder sailboarders sailboarding
sailboards sailboat sailboats sailcloth sailed sailfish sailfishes sailing sailings sailor sailors sailplane sailplanes
sails saint sainted sainthood saintlier saintliest saintlike saintliness saintly saints saisir saison saitama saith
sakai sake saki sako sakra sal sala salaam salaamed salaaming salaams salable salacious salaciously salaciousness
salacity salad salads salamander salamanders salami salamis salaried salaries salary salat sale saleable salek salem
saleroom salerooms sales salesclerk salesclerks salesgirl salesgirls salesladies saleslady salesman salesmanship
salesmen salespeople salesperson salespersons salesroom salesrooms saleswoman saleswomen salida salience salient
saliently salients saline salines salinity salir salire saliva salivary salivate salivated salivates salivating
salivation salle sallied sallies sallow sallower sallowest sallowness sally sallying salmon salmonella salmonellae
salmons salon salons saloon saloons salsa salsas salt salta saltare saltbox saltboxes saltcellar saltcellars salted
salter saltest saltier saltiest saltillo saltine saltines saltiness salting saltivka saltpeter saltpetre salts
saltshaker saltshakers saltwater salty salubrious salud saluer salut salutare salutary salutation salutations
salutatorian salutatorians salutatory salute saluted salutes saluting salvador salvage salvageable salvaged salvages
salvaging salvare salvation salve salved salver salvers salves salving salvo salvos samara samarinda samarium samarkand
samba sambaed sambaing sambas same samec samen sameness sames samey samica samiec samling samme sammenhaeng sammenligne
samoa samoan samochod samochodowy samolot samosa samosas samostatne samostatny samota samotny samovar samovars
samozrejme samozrejmost sampan sampans sampionat sample sampled sampler samplers samples sampling samplings samsun
samsung samurai samy san sanaa sanandaj sanatorium sanatoriums sancaktepe sance sanctification sanctified sanctifies
sanctify sanctifying sanctimonious sanctimoniously sanctimoniousness sanctimony sanction sanctioned sanctioning
sanctions sanctity sanctuaries sanctuary sanctum sanctums sand sandakan sandal sandals sandalwood sandbag sandbagged
sandbagger sandbaggers sandbagging sandbags sandbank sandbanks sandbar sandbars sandblast sandblasted sandblaster
sandblasters sandblasting sandblasts sandbox sandboxes sandcastle sandcastles sanded sander sanders sandhed sandhog
sandhogs sandier sandiest sandiness sanding sandlot sandlots sandlotter sandlotters sandman sandmen sandpaper
sandpapered sandpapering sandpapers sandpiper sandpipers sandpit sandpits sands sandstone sandstorm sandstorms
sandsynligvis sandwich sandwiched sandwiches sandwiching sandy sane sanely saneness saner sanest sang sangfroid sangli
sango sangre sangria sangue sanguinary sanguine sanguinely sanhe sanitarian sanitarians sanitarium sanitariums sanitary
sanitation sanitise sanitised sanitiser sanitisers sanitises sanitising sanitize sanitized sanitizer sanitizers
sanitizes sanitizing sanity sank sankce sanliurfa sanmenxia sanming sans sanserif sanskrit santa sante santiago santol
santos sanya sap sapele sapere sapience sapiens sapient sapless sapling saplings sapopemba sapped sapper sappers
sapphire sapphires sappier sappiest sappiness sapping sapporo sappy saprophyte saprophytes saprophytic saps sapsucker
sapsuckers sapwood sarajevo saransk saratov sarcasm sarcasms sarcastic sarcastically sarcoma sarcomas sarcophagi
sarcophagus sardine sardines sardinian sardonic sardonically sarge sarges sargodha sari saris sarky sarnie sarnies
sarong sarongs sarsaparilla sarsaparillas sartorial sartorially sash sashay sashayed sashaying sashays sashes sasiad
saskatoon sass sassafras sassafrases sassed sasses sassier sassiest sassing sassy sat satanic satanical satanically
satanism satanist satanists satay satchel satchels sate sated sateen satellite satellited satellites satelliting sates
satiable satiate satiated satiates satiating satiation satiety satin sating satinwood satinwoods satiny satire satires
satiric satirical satirically satirise satirised satirises satirising satirist satirists satirize satirized satirizes
satirizing satisfaction satisfactions satisfactorily satisfactory satisfaire satisfied satisfies satisfy satisfying
satisfyingly satna satori satrap satraps sats satsuma satsumas saturate saturated saturates saturating saturation
saturnine saty satyr satyriasis satyric satyrs sauce sauced saucepan saucepans saucer saucers sauces saucier sauciest
saucily sauciness saucing saucy sauerkraut saugor sauna saunaed saunaing saunas saunter sauntered sauntering saunters
saurian saurimo sauropod sauropods sausage sausages saute sauteed sauteing sauter sautes sauvage sauver savable savage
savaged savagely savageness savager savageries savagery savages savagest savaging savanna savannas savant savants savar
save saved saver savers saves saving savings savior saviors saviour saviours savoir savor savored savorier savories
savoriest savoriness savoring savors savory savour savoured savourier savouries savouriest savouriness savouring savours
savoury savoys savvied savvier savvies savviest savvy savvying saw sawbones sawbuck sawbucks sawdust sawed sawflies
sawfly sawhorse sawhorses sawing sawmill sawmills saws sawyer sawyers sax saxes saxifrage saxifrages saxophone
saxophones saxophonist saxophonists say saying sayings says sazba sazet sbagliare sber sbirat sbirka sbor scab scabbard
scabbards scabbed scabbier scabbiest scabbiness scabbing scabby scabies scabrous scabs scad scads scaffold scaffolding
scaffolds scala scalability scalar scalars scalawag scalawags scald scalded scalding scalds scale scaled scaleless
scalene scales scalier scaliest scaliness scaling scallion scallions scallop scalloped scalloping scallops scalp scalped
scalpel scalpels scalper scalpers scalping scalps scaly scam scammed scammer scammers scamming scamp scamper scampered
scampering scampers scampi scamps scams scan scandal scandalise scandalised scandalises scandalising scandalize
scandalized scandalizes scandalizing scandalmonger scandalmongers scandalous scandalously scandals scandium scanned
scanner scanners scanning scans scansion scant scanted scanter scantest scantier scanties scantiest scantily scantiness
scanting scantly scantness scants scanty scapegoat scapegoated scapegoating scapegoats scapegrace scapegraces scappare
scapula scapulae scapular scapulars scar scarab scarabs scarce scarcely scarceness scarcer scarcest scarcities scarcity
scare scarecrow scarecrows scared scaremonger scaremongering scaremongers scares scarf scarfed scarfing scarfs scarier
scariest scarification scarified scarifies scarify scarifying scarily scariness scaring scarlatina scarlet scarp scarped
scarper scarpered scarpering scarpers scarping scarps scarred scarring scars scarves scary scat scathing scathingly
scatological scatology scats scatted scatter scatterbrain scatterbrained scatterbrains scattered scattering scatterings
scatters scattershot scatting scatty scavenge scavenged scavenger scavengers scavenges scavenging scegliere scena scenar
scenario scenarios scenarist scenarists scendere scene scenery scenes scenic scenically scent scented scenting scentless
scents scepter scepters sceptic sceptical sceptically scepticism sceptics sceptre sceptres schaap schaar schadenfreude
schaduw schaffen schauen schazet schedule scheduled scheduler schedulers schedules scheduling scheiden scheinen schema
schemata schematic schematically schematics schematise schematised schematises schematising schematize schematized
schematizes schematizing scheme schemed schemer schemers schemes scheming schenken scherp scherzare scherzo scherzos
schetsen schicken schieten schiff schijnen schillings schip schism schismatic schismatics schisms schist schistosomiasis
schizo schizoid schizoids schizophrenia schizophrenic schizophrenics schizos schlafen schlagen schlecht schlemiel
schlemiels schlep schlepped schlepping schleps schlimm schlock schluss schmaltz schmaltzier schmaltziest schmaltzy schmo
schmoes schmooze schmoozed schmoozer schmoozers schmoozes schmoozing schmuck schmucks schnapps schnauzer schnauzers
schnee schnell schnitzel schnitzels schnook schnooks schnoz schnozes schnozzle schnozzles schod schodiste scholar
scholarly scholars scholarship scholarships scholastic scholastically scholasticism schon school schoolbag schoolbags
schoolbook schoolbooks schoolboy schoolboys schoolchild schoolchildren schooldays schooled schoolfellow schoolfellows
schoolgirl schoolgirls schoolhouse schoolhouses schooling schoolkid schoolkids schoolmarm schoolmarmish schoolmarms
schoolmaster schoolmasters schoolmate schoolmates schoolmistress schoolmistresses schoolroom schoolrooms schools
schoolteacher schoolteachers schoolwork schoolyard schoolyards schoon schooner schooners schopnost schopny schouder
schovat schovavat schranka schreeuw schreeuwen schreiben schreien schrijven schudden schuh schule schuler schuss
schussboomer schussboomers schussed schusses schussing schuzka schvalit schwa schwarz schwas schwer schwester schwimmen
sciana sciatic sciatica science sciences scientific scientifically scientist scientists scienza scimitar scimitars
scintilla scintillas scintillate scintillated scintillates scintillating scintillation scion scions scissor scissored
scissoring scissors scleroses sclerosis sclerotic scoff scoffed scoffer scoffers scoffing scofflaw scofflaws scoffs
scold scolded scolding scoldings scolds scoliosis scomparire sconce sconces scone scones scoop scooped scoopful
scoopfuls scooping scoops scoot scooted scooter scooters scooting scoots scope scoped scopes scoping scopo scoppiare
scoprire scorbutic scorch scorched scorcher scorchers scorches scorching score scoreboard scoreboards scorecard
scorecards scored scorekeeper scorekeepers scoreless scoreline scorelines scorer scorers scores scoring scorn scorned
scorner scorners scornful scornfully scorning scorns scorpion scorpions scorrere scotch scotched scotches scotching
scotchs scoundrel scoundrels scour scoured scourer scourers scourge scourged scourges scourging scouring scours scout
scouted scouter scouters scouting scoutmaster scoutmasters scouts scow scowl scowled scowling scowls scows scrabble
scrabbled scrabbler scrabblers scrabbles scrabbling scrag scraggier scraggiest scragglier scraggliest scraggly scraggy
scrags scram scramble scrambled scrambler scramblers scrambles scrambling scrammed scramming scrams scrap scrapbook
scrapbooks scrape scraped scraper scrapers scrapes scrapheap scrapheaps scrapie scraping scrapings scrapped scrapper
scrappers scrappier scrappiest scrapping scrappy scraps scrapyard scrapyards scratch scratchcard scratchcards scratched
scratches scratchier scratchiest scratchily scratchiness scratching scratchpad scratchpads scratchy scrawl scrawled
scrawling scrawls scrawly scrawnier scrawniest scrawniness scrawny scream screamed screamer screamers screaming
screamingly screams scree screech screeched screeches screechier screechiest screeching screechy screed screeds screen
screened screening screenings screenplay screenplays screens screensaver screensavers screenshot screenshots
screenwriter screenwriters screenwriting screes screw screwball screwballs screwdriver screwdrivers screwed screwier
screwiest screwiness screwing screws screwworm screwworms screwy scribal scribble scribbled scribbler scribblers
scribbles scribbling scribe scribes scrim scrimmage scrimmaged scrimmages scrimmaging scrimp scrimped scrimping scrimps
scrims scrimshaw scrimshawed scrimshawing scrimshaws scrip scrips script scripted scripting scripts scriptural scripture
scriptures scriptwriter scriptwriters scrittore scrivener scriveners scrivere scrod scrofula scrofulous scroll scrolled
scrolling scrolls scrooge scrooges scrota scrotal scrotum scrounge scrounged scrounger scroungers scrounges scroungier
scroungiest scrounging scroungy scrub scrubbed scrubber scrubbers scrubbier scrubbiest scrubbing scrubby scrubs scruff
scruffier scruffiest scruffily scruffiness scruffs scruffy scrum scrumhalf scrumhalves scrummage scrummages scrummed
scrumming scrump scrumped scrumping scrumps scrumptious scrumptiously scrumpy scrums scrunch scrunched scrunches
scrunchies scrunching scrunchy scruple scrupled scruples scrupling scrupulosity scrupulous scrupulously scrupulousness
scrutineer scrutineers scrutinise scrutinised scrutinises scrutinising scrutinize scrutinized scrutinizes scrutinizing
scrutiny scuba scubaed scubaing scubas scud scudded scudding scuds scuff scuffed scuffing scuffle scuffled scuffles
scuffling scuffs scull sculled sculler sculleries scullers scullery sculling scullion scullions sculls sculpt sculpted
sculpting sculptor sculptors sculptress sculptresses sculpts sculptural sculpture sculptured sculptures sculpturing scum
scumbag scumbags scummed scummier scummiest scumming scummy scums scuola scupper scuppered scuppering scuppers scurf
scurfy scurried scurries scurrility scurrilous scurrilously scurrilousness scurry scurrying scurvier scurviest scurvily
scurvy scusare scutcheon scutcheons scuttle scuttlebutt scuttled scuttles scuttling scuzzier scuzziest scuzzy scythe
scythed scythes scything sdeleni sdelit sdilet sdruzeni se sea seabed seabeds seabird seabirds seaboard seaboards
seaborne seacoast seacoasts seafarer seafarers seafaring seafloor seafloors seafood seafront seafronts seagoing seagull
seagulls seahorse seahorses seal sealant sealants sealed sealer sealers sealing seals sealskin seam seaman seamanship
seamed seamen seamier seamiest seaming seamless seamlessly seamount seamounts seams seamstress seamstresses seamy seance
seances seaplane seaplanes seaport seaports sear search searchable searched searcher searchers searches searching
searchingly searchlight searchlights seared searing searingly sears seas seascape seascapes seashell seashells seashore
seashores seasick seasickness seaside seasides season seasonable seasonably seasonal seasonality seasonally seasoned
seasoning seasonings seasons seat seated seating seatmate seatmates seats seattle seawall seawalls seaward seawards
seawater seaway seaways seaweed seaweeds seaworthiness seaworthy sebaceous sebevedomi sebevrazda seborrhea seborrhoea
sebrat sebum sec secant secants secateurs secede seceded secedes seceding secession secessionist secessionists sechs
seclude secluded secludes secluding seclusion seclusive secolo second secondaries secondarily secondary seconde seconded
seconder seconders secondhand seconding secondly secondment secondments secondo seconds secours secrecy secret
secretaire secretarial secretariat secretariats secretaries secretario secretary secretaryship secrete secreted secretes
secreting secretion secretions secretive secretively secretiveness secretly secretory secrets secs sect sectarian
sectarianism sectarians sectaries sectary section sectional sectionalism sectionals sectioned sectioning sections sector
sectores sectors sects secular secularisation secularise secularised secularises secularising secularism secularist
secularists secularization secularize secularized secularizes secularizing secure secured securely securer secures
securest securing securities security sedadlo sedan sedans sedate sedated sedately sedateness sedater sedates sedatest
sedating sedation sedative sedatives sede sedentary sedere sedesat sedesaty sedet sedge sedgy sediment sedimentary
sedimentation sediments sedition seditious sedivy sedm sedmdesat sedmdesaty sedmnact sedmy sednout seduce seduced
seducer seducers seduces seducing seduction seductions seductive seductively seductiveness seductress seductresses
sedulous sedulously sedy sedzia see seeb seed seedbed seedbeds seedcase seedcases seeded seeder seeders seedier seediest
seediness seeding seedless seedling seedlings seedpod seedpods seeds seedy seeing seeings seek seeker seekers seeking
seeks seem seemed seeming seemingly seemlier seemliest seemliness seemly seems seen seep seepage seeped seeping seeps
seer seers seersucker sees seesaw seesawed seesawing seesaws seethe seethed seethes seething sef segment segmentation
segmented segmenting segments segnare segno segregate segregated segregates segregating segregation segregationist
segregationists segretario segreto segue segued segueing segues seguing seguir seguire seguito segun segunda segundo
seguridad seguro sehen sehnat sehr sehrat seigneur seigneurs seignior seigniors sein seine seined seiner seiners seines
seining seis seismic seismically seismograph seismographer seismographers seismographic seismographs seismography
seismologic seismological seismologist seismologists seismology seit seite seize seized seizes seizing seizure seizures
sejit sejong sekce sekondi seks seksualny seksuel sektor sekunda sekvence sekvens selbst seldom select selected
selecting selection selections selective selectively selectivity selectman selectmen selectness selector selectors
selects selenium selenographer selenographers selenography self selfie selfies selfish selfishly selfishness selfless
selflessly selflessness selfsame selhani sell seller sellers selling selloff selloffs sellotape sellotaped sellotapes
sellotaping sellout sellouts sells selon seltzer seltzers selv selvage selvages selves selvom sem semaine semana semanas
semantic semantically semanticist semanticists semantics semaphore semaphored semaphores semaphoring semarang semblable
semblance semblances sembler sembrare semen semeno semester semesters semey semi semiannual semiannually semiarid
semiautomatic semiautomatics semibreve semibreves semicircle semicircles semicircular semicolon semicolons
semiconducting semiconductor semiconductors semiconscious semidarkness semidetached semifinal semifinalist semifinalists
semifinals semigloss semiglosses semimonthlies semimonthly seminal seminar seminarian seminarians seminaries seminars
seminary semiofficial semiotic semiotics semipermeable semiprecious semiprivate semipro semiprofessional
semiprofessionals semipros semiquaver semiquavers semiretired semis semiskilled semisolid semisweet semitone semitones
semitrailer semitrailers semitransparent semitropical semivowel semivowels semiweeklies semiweekly semiyearly semolina
semplice sempstress sempstresses sen senalo senat senate senates senator senatorial senators send sendai sende sender
senders sending sendoff sendoffs sends senegal senere senescence senescent seng senile senility senior seniority seniors
senna senor senora senoras senorita senoritas senors sens sensation sensational sensationalise sensationalised
sensationalises sensationalising sensationalism sensationalist sensationalists sensationalize sensationalized
sensationalizes sensationalizing sensationally sensations sense sensed senseless senselessly senselessness senses
sensibilities sensibility sensible sensibleness sensibly sensing sensitisation sensitise sensitised sensitises
sensitising sensitive sensitively sensitiveness sensitives sensitivities sensitivity sensitization sensitize sensitized
sensitizes sensitizing senso sensor sensors sensory sensual sensualist sensualists sensuality sensually sensuous
sensuously sensuousness sent sentence sentenced sentences sentencing sententious sententiously sentido sentience
sentient sentier sentiment sentimental sentimentalisation sentimentalise sentimentalised sentimentalises
sentimentalising sentimentalism sentimentalist sentimentalists sentimentality sentimentalization sentimentalize
sentimentalized sentimentalizes sentimentalizing sentimentally sentimento sentiments sentinel sentinels sentir sentire
sentries sentry senza seoul sepal sepals separability separable separably separate separated separately separateness
separates separating separation separations separatism separatist separatists separative separator separators separer
sepia sepsis sept septa septal septat septet septets septic septicaemia septicaemic septicemia septicemic septiembre
septuagenarian septuagenarians septum sepulcher sepulchered sepulchering sepulchers sepulchral sepulchre sepulchred
sepulchres sepulchring sequel sequels sequence sequenced sequencer sequencers sequences sequencing sequential
sequentially sequester sequestered sequestering sequesters sequestrate sequestrated sequestrates sequestrating
sequestration sequestrations sequin sequined sequinned sequins sequitur sequoia sequoias ser sera seraglio seraglios
seran serang serape serapes seraph seraphic seraphs serbia serbian serce sere serekunda seremban serenade serenaded
serenades serenading serendipitous serendipity serene serenely sereneness serener serenest serenity sereno serer serest
serf serfdom serfs serge sergeant sergeants seria serial serialisable serialisation serialisations serialise serialised
serialises serialising serializable serialization serializations serialize serialized serializes serializing serially
serials serie series serieux serifs serigraph serigraphs serio serious seriously seriousness sermon sermonise sermonised
sermonises sermonising sermonize sermonized sermonizes sermonizing sermons serology serotonin serous serpent serpentine
serpents serra serrate serrated serration serrations serrer serried serum serums servant servants serve served server
serveries servers servery serves service serviceability serviceable serviced serviceman servicemen services servicewoman
servicewomen servicing servicio servicios serviette serviettes servile servility serving servings servir servire servis
servitor servitors servitude servizio servo servomechanism servomechanisms servomotor servomotors servos sesame sesames
sesquicentennial sesquicentennials session sessions sest sestava sestavit sestnact sestra sesty set setagaya setapak
setback setbacks setif setkani setkat setkavat setreni setrit sets setscrew setscrews setsquare setsquares sett settable
settee settees setter setters settimana setting settings settle settled settlement settlements settler settlers settles
settling setts setup setups setzen seuil seul seulement sevastopol seven sevens seventeen seventeens seventeenth
seventeenths seventh sevenths seventies seventieth seventieths seventy sever several severally severance severances
severe severed severely severeness severer severest severing severity severni severs sevilla sevrit sew sewage sewed
sewer sewerage sewers sewing sewn sews sex sexagenarian sexagenarians sexed sexes sexier sexiest sexily sexiness sexing
sexism sexist sexists sexless sexologist sexologists sexology sexpot sexpots sextant sextants sextet sextets sexting
sexton sextons sextuplet sextuplets sexual sexuality sexually sexualni sexy seychelles seznam seznamit sezona sfax sfera
sforzo sguardo sh shabbier shabbiest shabbily shabbiness shabby shack shacked shacking shackle shackled shackles
shackling shacks shad shade shaded shades shadier shadiest shadily shadiness shading shadings shadow shadowbox
shadowboxed shadowboxes shadowboxing shadowed shadowier shadowiest shadowing shadows shadowy shads shady shaft shafted
shafting shafts shag shagged shaggier shaggiest shagginess shagging shaggy shags shah shahjanpur shahriar shahs shake
shakedown shakedowns shaken shakeout shakeouts shaker shakers shakes shakeup shakeups shakier shakiest shakily shakiness
shaking shaky shale shall shallot shallots shallow shallower shallowest shallowly shallowness shallows shalom shalt sham
shaman shamanic shamanism shamanistic shamans shamble shambled shambles shambling shambolic shame shamed shamefaced
shamefacedly shameful shamefully shamefulness shameless shamelessly shamelessness shames shaming shammed shamming
shampoo shampooed shampooer shampooers shampooing shampoos shamrock shamrocks shams shandies shandy shanet shanghai
shanghaied shanghaiing shanghais shangluo shangqiu shangrao shangyu shank shanks shanties shantou shantung shanty
shantytown shantytowns shanwei shaoguan shaoxing shaoyang shape shaped shapeless shapelessly shapelessness shapelier
shapeliest shapeliness shapely shapes shaping shard shards share shareable sharecrop sharecropped sharecropper
sharecroppers sharecropping sharecrops shared shareholder shareholders shareholding shareholdings sharers shares
shareware sharia shariah sharing sharjah shark sharked sharking sharks sharkskin sharp sharped sharpen sharpened
sharpener sharpeners sharpening sharpens sharper sharpers sharpest sharpie sharpies sharping sharpish sharply sharpness
sharps sharpshooter sharpshooters sharpshooting shatter shattered shattering shatterproof shatters shave shaved shaven
shaver shavers shaves shaving shavings shawl shawls shays she sheaf shear sheared shearer shearers shearing shears
sheath sheathe sheathed sheathes sheathing sheathings sheaths sheave sheaved sheaves sheaving shebang shebangs shebeen
shebeens shed shedding sheds sheen sheenier sheeniest sheeny sheep sheepdog sheepdogs sheepfold sheepfolds sheepherder
sheepherders sheepish sheepishly sheepishness sheepskin sheepskins sheer sheered sheerer sheerest sheering sheerness
sheers sheet sheeting sheetlike sheets sheffield sheikdom sheikdoms sheikh sheikhs sheilas shekel shekels shekhupura
shelf shell shellac shellacked shellacking shellackings shellacs shelled sheller shellfire shellfish shellfishes
shelling shells shelter sheltered sheltering shelters shelve shelved shelves shelving shenanigan shenanigans shenyang
shenzhen shepherd shepherded shepherdess shepherdesses shepherding shepherds sherbet sherbets sheriff sheriffs sherries
sherry shes shewed shewing shewn shews shh shiatsu shibboleth shibboleths shibganj shied shield shielded shielding
shields shies shiest shift shifted shiftier shiftiest shiftily shiftiness shifting shiftless shiftlessly shiftlessness
shifts shifty shihezi shiitake shiitakes shijiazhuang shill shilled shillelagh shillelaghs shilling shillings shills
shim shimmed shimmer shimmered shimmering shimmers shimmery shimmied shimmies shimming shimmy shimmying shimonoseki
shims shin shinagawa shinbone shinbones shindig shindigs shine shined shiner shiners shines shingle shingled shingles
shingling shinguard shinier shiniest shininess shining shinjuku shinned shinnied shinnies shinning shinny shinnying
shins shinsplints shiny ship shipboard shipboards shipbuilder shipbuilders shipbuilding shipload shiploads shipmate
shipmates shipment shipments shipowner shipowners shipped shipper shippers shipping ships shipshape shipwreck
shipwrecked shipwrecking shipwrecks shipwright shipwrights shipyard shipyards shiqi shiraz shire shires shirk shirked
shirker shirkers shirking shirks shirr shirred shirring shirrings shirrs shirt shirted shirtfront shirtfronts shirting
shirtless shirts shirtsleeve shirtsleeves shirttail shirttails shirtwaist shirtwaists shirty shit shitfaced shithead
shitheads shitload shits shitted shittier shittiest shitting shitty shiv shivamogga shiver shivered shivering shivers
shivery shivs shiyan shizuishan shizuoka shoal shoaled shoaling shoals shoat shoats shock shocked shocker shockers
shocking shockingly shockproof shocks shod shoda shoddier shoddiest shoddily shoddiness shoddy shodnout shoe shoehorn
shoehorned shoehorning shoehorns shoeing shoelace shoelaces shoemaker shoemakers shoes shoeshine shoeshines shoestring
shoestrings shoetree shoetrees shogun shogunate shoguns sholapur shona shone shoo shooed shooing shook shoos shoot
shooter shooters shooting shootings shootout shootouts shoots shop shopaholic shopaholics shopfitter shopfitters
shopfitting shopfront shopfronts shopkeeper shopkeepers shoplift shoplifted shoplifter shoplifters shoplifting shoplifts
shoppe shopped shopper shoppers shoppes shopping shops shoptalk shopworn shore shorebird shorebirds shored shoreline
shorelines shores shoring short shortage shortages shortbread shortcake shortcakes shortchange shortchanged shortchanges
shortchanging shortcoming shortcomings shortcrust shortcut shortcuts shorted shorten shortened shortening shortenings
shortens shorter shortest shortfall shortfalls shorthand shorthanded shorthorn shorthorns shorties shorting shortish
shortlist shortlisted shortlisting shortlists shortly shortness shorts shortsighted shortsightedly shortsightedness
shortstop shortstops shortwave shortwaves shot shotgun shotgunned shotgunning shotguns shots shouguang should shoulder
shouldered shouldering shoulders shout shouted shouter shouters shouting shouts shove shoved shovel shoveled shovelful
shovelfuls shoveling shovelled shovelling shovels shoves shoving show showbiz showboat showboated showboating showboats
showcase showcased showcases showcasing showdown showdowns showed shower showered showering showerproof showers showery
showgirl showgirls showground showgrounds showier showiest showily showiness showing showings showjumping showman
showmanship showmen shown showoff showoffs showpiece showpieces showplace showplaces showroom showrooms shows
showstopper showstoppers showstopping showtime showy shrank shrapnel shred shredded shredder shredders shredding shreds
shrew shrewd shrewder shrewdest shrewdly shrewdness shrewish shrews shriek shrieked shrieking shrieks shrift shrike
shrikes shrill shrilled shriller shrillest shrilling shrillness shrills shrilly shrimp shrimped shrimper shrimpers
shrimping shrimps shrine shrines shrink shrinkable shrinkage shrinking shrinks shrive shrived shrivel shriveled
shriveling shrivelled shrivelling shrivels shriven shrives shriving shrnout shromazdeni shroud shrouded shrouding
shrouds shrub shrubberies shrubbery shrubbier shrubbiest shrubby shrubs shrug shrugged shrugging shrugs shrunk shrunken
shtick shticks shuangyashan shuck shucked shucking shucks shuckses shudder shuddered shuddering shudders shuffle
shuffleboard shuffleboards shuffled shuffler shufflers shuffles shuffling shun shunned shunning shuns shunt shunted
shunting shunts shuozhou shush shushed shushes shushing shut shutdown shutdowns shuteye shutoff shutoffs shutout
shutouts shuts shutter shutterbug shutterbugs shuttered shuttering shutters shutting shuttle shuttlecock shuttlecocked
shuttlecocking shuttlecocks shuttled shuttles shuttling shy shyamnagar shyer shyest shying shyly shymkent shyness
shyster shysters si sialkot sibilant sibilants sibling siblings sibyl sibylline sibyls sic sicced siccing sice sich
sicher sichuan_yi sick sickbay sickbays sickbed sickbeds sicked sicken sickened sickening sickeningly sickens sicker
sickest sickie sickies sicking sickish sickle sickles sicklier sickliest sickly sickness sicknesses sicko sickos sickout
sickouts sickroom sickrooms sicks sics sicurezza sicuro side sidearm sidearms sidebar sidebars sideboard sideboards
sideburns sidecar sidecars sided sidekick sidekicks sidelight sidelights sideline sidelined sidelines sidelining
sidelong sideman sidemen siden sidepiece sidepieces sidereal sides sidesaddle sidesaddles sideshow sideshows
sidesplitting sidestep sidestepped sidestepping sidesteps sidestroke sidestroked sidestrokes sidestroking sideswipe
sideswiped sideswipes sideswiping sidetrack sidetracked sidetracking sidetracks sidewalk sidewalks sidewall sidewalls
sideways sidewinder sidewinders siding sidings sidle sidled sidles sidling sidliste sidlit sidlo sido sie sieben siebie
siec siecle siedem siedemdziesiat siedziba siedziec siege sieges sieht siempre sien siendo sierpien sierra sierras
siesta siestas siete sieve sieved sieves sieving sift sifted sifter sifters sifting sifts sig sige sigh sighed sighing
sighs sight sighted sighting sightings sightless sightlier sightliest sightly sightread sights sightseeing sightseer
sightseers siglo sigma sigmas sign signaal signage signal signaled signaler signalers signaling signalisation signalise
signalised signalises signalising signalization signalize signalized signalizes signalizing signalled signaller
signallers signalling signally signalman signalmen signals signatories signatory signature signatures signboard
signboards signe signed signer signers signet signets significance significant significantly significare signification
significations signified signifier signifies signify signifying signing signings signora signoras signore signori
signorina signorinas signorine signors signpost signposted signposting signposts signs sigue siguiente siguientes
sikasso sikker sikkerhed sikkert sikovny sila silage silence silenced silencer silencers silences silencieux silencing
silencio silent silenter silentest silently silents sileny silenzio silhouette silhouetted silhouettes silhouetting
silica silicate silicates siliceous silicon silicone silicosis siliguri silk silken silkier silkiest silkily silkiness
silks silkscreen silkscreens silkworm silkworms silky sill sillier sillies silliest silliness sills silly silne silnice
silnicni silnik silny silo silos silt silted siltier siltiest silting silts silty silver silvered silverfish
silverfishes silvering silvers silversmith silversmiths silverware silvery sim simferopol simian simians similar
similarities similarity similarly simile similes similitude simmer simmered simmering simmers simonise simonize
simonized simonizes simonizing simony simpatico simpel simper simpered simpering simperingly simpers simple simplement
simpleminded simpleness simpler simplest simpleton simpletons simplex simplicity simplification simplifications
simplified simplifies simplify simplifying simplistic simplistically simply sims simulacra simulacrum simulacrums
simulate simulated simulates simulating simulation simulations simulator simulators simulcast simulcasted simulcasting
simulcasts simultaneity simultaneous simultaneously sin since sincelejo sincere sincerely sincerer sincerest sincerity
sind sindhi sinds sine sinecure sinecures sinew sinews sinewy sinful sinfully sinfulness sing singa singable singalong
singalongs singapore singe singed singeing singen singer singers singes singing singkawang single singled singleness
singles singlet singleton singletons singletree singletrees singlets singling singly sings singsong singsonged
singsonging singsongs singular singularities singularity singularly singulars sinhala sinister sinistro sinjhoro sink
sinkable sinker sinkers sinkhole sinkholes sinking sinks sinless sinned sinner sinners sinning sino sinology sins
sinuiju sinuosity sinuous sinuously sinus sinuses sinusitis sinusoidal siodmy siostra sip siphon siphoned siphoning
siphons siping sipped sipper sippers sipping sips siquiera sir sire sired siren sireni sirens sires siring sirit sirka
sirloin sirloins sirocco siroccos siroky sirrah sirree sirs sis sisal sises sisli sissier sissies sissiest sissified
sissy sistema sistemas sister sisterhood sisterhoods sisterliness sisterly sisters sit sitar sitarist sitarists sitars
sitcom sitcoms site sited sitemap sitemaps sites siting sits sitter sitters sitting sittings situ situace situacion
situate situated situates situating situation situational situations situazione situbondo sitzen sivas six sixes sixfold
sixpence sixpences sixshooter sixteen sixteens sixteenth sixteenths sixth sixths sixties sixtieth sixtieths sixty
sizable size sizeable sized sizer sizes sizing sizzle sizzled sizzler sizzlers sizzles sizzling sjael sjovt ska skade
skaebne skaere skakat skala skalni skandal skandale skardu skate skateboard skateboarded skateboarder skateboarders
skateboarding skateboards skated skater skaters skates skating ske skedaddle skedaddled skedaddles skedaddling skeet
skeeters skein skeins skeletal skeleton skeletons skelne skeptic skeptical skeptically skepticism skeptics sketch
sketchbook sketchbooks sketched sketcher sketchers sketches sketchier sketchiest sketchily sketchiness sketching
sketchpad sketchpads sketchy skew skewbald skewbalds skewed skewer skewered skewering skewers skewing skews ski skib
skibob skibobs skid skidded skidding skidpan skidpans skids skied skier skiers skies skiff skiffle skiffs skiing skilful
skilfully skilfulness skill skilled skillet skillets skillful skillfully skillfulness skills skilt skim skimmed skimmer
skimmers skimming skimp skimped skimpier skimpiest skimpily skimpiness skimping skimps skimpy skims skin skincare
skinflint skinflints skinful skinhead skinheads skinless skinned skinnier skinniest skinniness skinning skinny skins
skint skintight skip skipped skipper skippered skippering skippers skipping skips skirmish skirmished skirmisher
skirmishers skirmishes skirmishing skirt skirted skirting skirts skis skit skits skitter skittered skittering skitters
skittish skittishly skittishness skittle skittles skive skived skivers skives skiving skivvied skivvies skivvy skivvying
skjule sklad skladac skladac_sie skladat skladatel skladba skladnik skleneny sklenice sklenicka sklenka sklep sklo sklon
sklonit sklonnosc sko skoal skoals skocit skoda skok skola skolka skolni skolstvi skonceni skoncit skonczyc skonhed
skopje skora skoro skov skrig skrin skrinka skrivebord skromny skryt skryty skryvat skrz skrzydlo skua skuas skulder
skuldertraek skulduggery skulk skulked skulker skulkers skulking skulks skull skullcap skullcaps skulle skulls skunk
skunked skunking skunks skupina skupinka skutecne skutecnost skutecny skutek skvele skvely skvrna sky skycap skycaps
skyde skydive skydived skydiver skydivers skydives skydiving skygge skying skyjack skyjacked skyjacker skyjackers
skyjacking skyjackings skyjacks skylark skylarked skylarking skylarks skylight skylights skyline skylines skyrocket
skyrocketed skyrocketing skyrockets skyscraper skyscrapers skyward skywards skywriter skywriters skywriting slaapkamer
slab slabbed slabbing slabost slabs slaby slack slacked slacken slackened slackening slackens slacker slackers slackest
slacking slackly slackness slacks slad sladky slag slagged slagging slagheap slagheaps slags slain slake slaked slakes
slaking slalom slalomed slaloming slaloms slam slammed slammer slammers slamming slams slander slandered slanderer
slanderers slandering slanderous slanders slang slangier slangiest slangy slant slanted slanting slantingly slants
slantwise slap slapdash slapen slaphappy slapped slapper slappers slapping slaps slapstick slash slashed slasher
slashers slashes slashing slat slate slated slates slather slathered slathering slathers slating slats slatted slattern
slatternly slatterns slaughter slaughtered slaughterer slaughterers slaughterhouse slaughterhouses slaughtering
slaughters slava slave slaved slaveholder slaveholders slaver slavered slavering slavers slavery slaves slavia slaving
slavish slavishly slavishness slavit slavnost slavnostni slavny slaw slay slayed slayer slayers slaying slayings slays
sleaze sleazebag sleazebags sleazeball sleazeballs sleazes sleazier sleaziest sleazily sleaziness sleazy slecht slecna
sled sledded sledder sledders sledding sledge sledged sledgehammer sledgehammered sledgehammering sledgehammers sledges
sledging sledovani sledovany sledovat sleds sleek sleeked sleeker sleekest sleeking sleekly sleekness sleeks sleep
sleeper sleepers sleepier sleepiest sleepily sleepiness sleeping sleepless sleeplessly sleeplessness sleepover
sleepovers sleeps sleepwalk sleepwalked sleepwalker sleepwalkers sleepwalking sleepwalks sleepwear sleepy sleepyhead
sleepyheads sleet sleeted sleeting sleets sleety sleeve sleeved sleeveless sleeves sleigh sleighed sleighing sleighs
sleight sleights slender slenderer slenderest slenderise slenderised slenderises slenderising slenderize slenderized
slenderizes slenderizing slenderness slept slepy sleutel sleuth sleuthing sleuths sleva slew slewed slewing slews slib
slibit slibovat slice sliced slicer slicers slices slicing slick slicked slicker slickers slickest slicking slickly
slickness slicks slid slide slider sliders slides slideshow slideshows sliding slier sliest slight slighted slighter
slightest slighting slightly slightness slights slim slime slimier slimiest sliminess slimline slimmed slimmer slimmers
slimmest slimming slimness slims slimy sling slingback slingbacks slinging slings slingshot slingshots slink slinkier
slinkiest slinking slinks slinky slip slipcase slipcases slipcover slipcovers slipknot slipknots slippage slippages
slipped slipper slipperier slipperiest slipperiness slippers slippery slipping slippy slips slipshod slipstream
slipstreams slipway slipways slit slither slithered slithering slithers slithery slits slitter slitting sliver slivered
slivering slivers slob slobbed slobber slobbered slobbering slobbers slobbery slobbing slobs slodki sloe sloes slog
slogan sloganeering slogans slogged slogging slogs slon slonce sloneczny sloop sloops slop slope sloped slopes sloping
slopped sloppier sloppiest sloppily sloppiness slopping sloppy slops slosh sloshed sloshes sloshing slot sloth slothful
slothfully slothfulness sloths slots slotted slotting slouch slouched sloucher slouchers slouches slouchier slouchiest
slouching slouchy slough sloughed sloughing sloughs sloup slouzit slovak slovakia sloven slovenia slovenian slovenlier
slovenliest slovenliness slovenly slovens slovensko slovensky slovni slovnik slovo slow slowacja slowacki slowcoach
slowcoaches slowdown slowdowns slowed slower slowest slowing slowly slowness slownik slowo slowpoke slowpokes slows
slozeni slozeny slozit slozity slozka slub sluchac sluchatko sludge sludgier sludgiest sludgy slue slued slues slug
sluggard sluggards slugged slugger sluggers slugging sluggish sluggishly sluggishness slugs sluice sluiced sluices
sluicing sluing sluiten slum slumber slumbered slumbering slumberous slumbers slumdog slumdogs slumlord slumlords
slummed slummer slummier slummiest slumming slummy slump slumped slumping slumps slums slunce slunecni slung slunk slur
slurp slurped slurping slurps slurred slurring slurry slurs sluset slush slushier slushiest slushiness slushy slusny
slut sluts sluttier sluttiest sluttish slutty sluzba sluzyc sly slyer slyest slyly slyness slyset slyszec slza smaak
smack smacked smacker smackers smacking smacks smag smak smal small smaller smallest smallholder smallholders
smallholding smallholdings smallish smallness smallpox smalls smarmier smarmiest smarmy smart smarted smarten smartened
smartening smartens smarter smartest smarties smarting smartly smartness smartphone smartphones smarts smartwatch
smartwatches smarty smartypants smash smashed smasher smashers smashes smashing smashup smashups smat smattering
smatterings smear smeared smearier smeariest smearing smears smeary smell smelled smellier smelliest smelliness smelling
smells smelly smelt smelted smelter smelters smelting smelts smer smerovat smerte smes smesny smet smettere smiac_sie
smich smidgen smidgens smiech smierc smilax smile smiled smiles smileys smiling smilingly smirch smirched smirches
smirching smirit smirk smirked smirking smirks smiseny smite smites smith smithereens smithies smiths smithy smiting
smitten smlouva smock smocked smocking smocks smog smoggier smoggiest smoggy smogs smoke smoked smokehouse smokehouses
smokeless smoker smokers smokes smokescreen smokescreens smokestack smokestacks smokey smokier smokiest smokiness
smoking smoky smolder smoldered smoldering smolders smolensk smooch smooched smooches smooching smoochy smooth smoothed
smoother smoothest smoothie smoothies smoothing smoothly smoothness smooths smorgasbord smorgasbords smote smother
smothered smothering smothers smoulder smouldered smouldering smoulders smrt smrtelny smudge smudged smudges smudgier
smudgiest smudging smudgy smuds smug smugger smuggest smuggle smuggled smuggler smugglers smuggles smuggling smugly
smugness smula smut smutek smutny smuts smuttier smuttiest smuttiness smutty smysl snack snacked snacking snacks snad
snadno snadny snaffle snaffled snaffles snaffling snafu snafus snag snagged snagging snags snaha snail snailed snailing
snails snake snakebite snakebites snaked snakelike snakes snakeskin snakier snakiest snaking snaky snap snapdragon
snapdragons snapped snapper snappers snappier snappiest snappily snappiness snapping snappish snappishly snappishness
snappy snaps snapshot snapshots snare snared snares snaring snarkier snarkiest snarky snarl snarled snarlier snarliest
snarling snarlingly snarls snarly snart snaset snatch snatched snatcher snatchers snatches snatching snazit snazzier
snazziest snazzily snazzy sne sneak sneaked sneaker sneakers sneakier sneakiest sneakily sneakiness sneaking sneakingly
sneaks sneaky sneer sneered sneering sneeringly sneerings sneers sneeuw sneeze sneezed sneezes sneezing snehovy snel
snelheid snemovna snest sniadanie snick snicked snicker snickered snickering snickers snicking snicks snidane snide
snidely snider snidest snieg sniff sniffed sniffer sniffers sniffier sniffiest sniffing sniffle sniffled sniffles
sniffling sniffs sniffy snifter snifters snih snijden snimek snip snipe sniped sniper snipers snipes sniping snipped
snippet snippets snippier snippiest snipping snippy snips snist snit snitch snitched snitches snitching snits snivel
sniveled sniveler snivelers sniveling snivelled sniveller snivellers snivelling snivels snizeni snizit snizovat snob
snobbery snobbier snobbiest snobbish snobbishly snobbishness snobby snobs snog snogged snogging snogs snood snoods
snooker snookered snookering snookers snoop snooped snooper snoopers snoopier snoopiest snooping snoops snoopy snoot
snootier snootiest snootily snootiness snoots snooty snooze snoozed snoozes snoozing snor snore snored snorer snorers
snores snoring snorkel snorkeled snorkeler snorkelers snorkeling snorkelled snorkelling snorkels snort snorted snorter
snorters snorting snorts snot snots snottier snottiest snottily snottiness snotty snout snouts snow snowball snowballed
snowballing snowballs snowbank snowbanks snowbird snowbirds snowblower snowblowers snowboard snowboarded snowboarder
snowboarders snowboarding snowboards snowbound snowdrift snowdrifts snowdrop snowdrops snowed snowfall snowfalls
snowfield snowfields snowflake snowflakes snowier snowiest snowiness snowing snowline snowman snowmen snowmobile
snowmobiled snowmobiles snowmobiling snowplough snowploughs snowplow snowplowed snowplowing snowplows snows snowshed
snowshoe snowshoed snowshoeing snowshoes snowstorm snowstorms snowsuit snowsuits snowy snub snubbed snubbing snubs snuff
snuffbox snuffboxes snuffed snuffer snuffers snuffing snuffle snuffled snuffles snuffling snuffly snuffs snug snugged
snugger snuggest snugging snuggle snuggled snuggles snuggling snugly snugness snugs so soacha soak soaked soaking
soakings soaks soap soapbox soapboxes soaped soapier soapiest soapiness soaping soaps soapstone soapsuds soapy soar
soared soaring soars sob soba sobbed sobbing sobbingly sober sobered soberer soberest sobering soberly soberness sobers
sobie sobota sobotka sobotni sobre sobriety sobriquet sobriquets sobs soccer socha sochi sociability sociable sociables
sociably social sociale sociales socialisation socialise socialised socialises socialising socialism socialist
socialista socialistic socialisticky socialists socialite socialites socialization socialize socialized socializes
socializing socially socialni socials sociedad societa societal societe societies society socioeconomic
socioeconomically sociological sociologically sociologist sociologists sociology sociopath sociopaths sociopolitical
sock socked socket sockets sockeye sockeyes socking socks sod soda sodas sodded sodden soddenly sodding sodium sodomise
sodomised sodomises sodomising sodomite sodomites sodomize sodomized sodomizes sodomizing sodomy sods soep soever sofa
sofas soffrire sofia sofistikeret sofort soft softback softball softballs softbound softcover soften softened softener
softeners softening softens softer softest softhearted softies softly softness software softwood softwoods softy sog
soge soggier soggiest soggily sogginess soggy sognare sogno sohag sohn soi soigne soignee soil soiled soiling soils soin
soir soiree soirees soit sojourn sojourned sojourners sojourning sojourns sok sokoto sol sola solace solaced solaces
solacing solamente solar solaria solarium solarni sold soldat soldato solder soldered solderer solderers soldering
solders soldier soldiered soldiering soldierly soldiers soldiery sole solecism solecisms soled soledad soleil solely
solemn solemner solemness solemnest solemnified solemnifies solemnify solemnifying solemnisation solemnise solemnised
solemnises solemnising solemnities solemnity solemnization solemnize solemnized solemnizes solemnizing solemnly
solemnness solenoid solenoids soles solicit solicitation solicitations solicited soliciting solicitor solicitors
solicitous solicitously solicitousness solicits solicitude solid solidarity solider solidest solidi solidification
solidified solidifies solidify solidifying solidity solidly solidness solids solidus soliloquies soliloquise
soliloquised soliloquises soliloquising soliloquize soliloquized soliloquizes soliloquizing soliloquy soling solipsism
solipsistic solitaire solitaires solitaries solitariness solitary solito solitude sollen solo soloed soloing soloist
soloists solos sols solstice solstices soltanto solubility soluble solubles solucion solute solutes solution solutions
soluzione solvable solve solved solvency solvent solvents solver solvers solves solving solwezi som somali somalia
somatic somatosensory somber somberly somberness sombre sombrely sombreness sombrero sombreros some somebodies somebody
someday somehow someone someones someplace somersault somersaulted somersaulting somersaults somerset somersets
somersetted somersetting something somethings sometime sometimes someway someways somewhat somewhats somewhere somme
sommeil sommer sommet sommetider somnambulism somnambulist somnambulists somnolence somnolent somos soms son sonar
sonars sonata sonatas sonatina sonatinas song songbird songbirds songbook songbooks songea songer songfest songfests
songjiang songs songster songsters songstress songstresses songwriter songwriters songwriting sonic sonipat sonne sonner
sonnet sonnets sonnies sonno sonntag sonny sonogram sonograms sonority sonorous sonorously sonorousness sons
sonsofbitches sonst soon sooner soonest soort soot sooth soothe soothed soother soothers soothes soothing soothingly
soothsayer soothsayers soothsaying sootier sootiest sooty sop sophism sophist sophistic sophistical sophisticate
sophisticated sophisticates sophisticating sophistication sophistries sophistry sophists sophomore sophomores sophomoric
soporific soporifically soporifics sopped soppier soppiest sopping soppy sopra soprano sopranos soprattutto sops sorbet
sorbets sorcerer sorcerers sorceress sorceresses sorcery sordid sordidly sordidness sore sorehead soreheads sorella
sorely soreness sorer sores sorest sorgere sorghum sorocaba sororities sorority sorprendere sorrel sorrels sorridere
sorrier sorriest sorrily sorriness sorriso sorrow sorrowed sorrowful sorrowfully sorrowfulness sorrowing sorrows sorry
sort sorta sorte sorted sorter sorters sortie sortied sortieing sorties sorting sortir sorts sos soshanguve sostenere
sot sots sottile sottish sotto sotva sou souboj soubor soucasne soucasnost soucasny soucast soud soudain soudce soudit
soudni soudruh souffle souffler souffles souffrance souffrir sough soughed soughing soughs sought souhaiter souhlas
souhlasit souk soukromi soukromy souks soul soulad soulever soulful soulfully soulfulness soulless soullessly
soullessness soulmate soulmates souls soumettre sound soundalike soundalikes soundbar soundbars soundbite soundbites
soundboard soundboards soundcheck soundchecks sounded sounder sounders soundest sounding soundings soundless soundlessly
soundly soundness soundproof soundproofed soundproofing soundproofs sounds soundscape soundscapes soundtrack soundtracks
soup soupcon soupcons souped souper soupier soupiest souping soups soupy sour source sourced sources sourcing sourd
sourdough sourdoughs soured sourer sourest souring sourire sourish sourly sourness sourozenec sourpuss sourpusses sours
sous sousaphone sousaphones souse soused sousedni souses sousing soustava soustredeni soustredit soutenir soutez south
south_ndebele southampton southbound southeast southeaster southeasterly southeastern southeasters southeastward
southeastwards southerlies southerly southern southerner southerners southernmost southerns southpaw southpaws southward
southwards southwest southwester southwesterly southwestern southwesters southwestward southwestwards souvenir souvenirs
souvent souvisejici souviset souvislost sovereign sovereigns sovereignty sovetsky soviet soviets sovs sow sowa sowed
sower sowers soweto sowing sown sows soy soyapango soybean soybeans sozzled spa spac space spacecraft spacecrafts spaced
spaceflight spaceflights spaceman spacemen spaceport spaceports spacer spacers spaces spaceship spaceships spacesuit
spacesuits spacetime spacewalk spacewalked spacewalking spacewalks spacewoman spacewomen spacey spachat spacial spacier
spaciest spaciness spacing spacious spaciously spaciousness spadac spadat spade spaded spadeful spadefuls spadek spades
spadework spadices spading spadix spadnout spaendende spaending spaghetti spain spake spalla spam spammed spammer
spammers spamming spams span spandex spanek spanelsko spanelsky spangle spangled spangles spangling spangly spaniel
spaniels spanish spank spanked spanking spankings spanks spanned spanner spanners spanning spans spar spare spared
sparely spareness sparer spareribs spares sparest sparing sparingly spark sparked sparkier sparkiest sparking sparkle
sparkled sparkler sparklers sparkles sparkling sparkly sparks sparky sparred sparring sparrow sparrowhawk sparrowhawks
sparrows spars sparse sparsely sparseness sparser sparsest sparsity sparta spartan spas spasc spasm spasmodic
spasmodically spasms spass spastic spastics spat spate spater spates spathe spathes spatial spatially spatne spatny
spatrit spats spatted spatter spattered spattering spatters spatting spatula spatulas spavin spavined spawn spawned
spawning spawns spay spayed spaying spays spazio speak speakeasies speakeasy speaker speakerphone speakerphones speakers
speaking speakings speaks spear speared spearfish spearfished spearfishes spearfishing speargun spearhead spearheaded
spearheading spearheads spearing spearmint spears spec spechat speciaal special speciale specialisation specialisations
specialise specialised specialises specialising specialism specialisms specialist specialista specialists specialities
speciality specialization specializations specialize specialized specializes specializing specializovany specially
specialne specialni specials specialties specialty specie species specifiable specific specifically specification
specifications specificity specificky specifics specified specifier specifiers specifies specify specifying specimen
specimens specious speciously speciousness specjalista specjalny speck specked specking speckle speckled speckles
speckling specks specs spectacle spectacles spectacular spectacularly spectaculars spectate spectated spectates
spectating spectator spectators specter specters spectra spectral spectre spectres spectrometer spectrometers
spectroscope spectroscopes spectroscopic spectroscopy spectrum speculate speculated speculates speculating speculation
speculations speculative speculatively speculator speculators sped speech speeches speechified speechifies speechify
speechifying speechless speechlessly speechlessness speechwriter speechwriters speed speedboat speedboats speeder
speeders speedier speediest speedily speediness speeding speedometer speedometers speeds speedster speedsters speedup
speedups speedway speedways speedwell speedy spegnere spejl spektrum spekulerer spel spelen speleological speleologist
speleologists speleology spell spellbind spellbinder spellbinders spellbinding spellbinds spellbound spellcheck
spellchecked spellchecker spellcheckers spellchecking spellchecks spelldown spelldowns spelled speller spellers spelling
spellings spells spelt spelunker spelunkers spelunking spend spendable spender spenders spending spends spendthrift
spendthrifts spent speranza sperare sperk sperm spermatozoa spermatozoon spermicidal spermicide spermicides sperms spesa
spesso spettacolo spew spewed spewer spewers spewing spews sphagnum sphagnums sphere spheres spherical spherically
spheroid spheroidal spheroids sphincter sphincters sphinx sphinxes spic spice spiced spices spicier spiciest spicily
spiciness spicing spicka spickovy spics spicule spicules spicy spider spiders spiderweb spiderwebs spidery spids spied
spiegare spiel spieled spielen spieling spiels spies spiewac spiff spiffed spiffier spiffiest spiffing spiffs spiffy
spigot spigots spike spiked spikes spikier spikiest spikiness spiking spiky spill spillage spillages spilled spilling
spillover spillovers spills spillway spillways spilt spin spinach spinal spinally spinals spinavy spindle spindled
spindles spindlier spindliest spindling spindly spine spineless spinelessly spinelessness spines spinet spinets spingere
spinier spiniest spinless spinnaker spinnakers spinner spinneret spinnerets spinners spinneys spinning spins spinster
spinsterhood spinsterish spinsters spiny spiracle spiracles spiraea spiraeas spiral spiraled spiraling spiralled
spiralling spirally spirals spire spirea spireas spires spirit spirited spiritedly spiriting spiritless spirito spirits
spiritual spiritualism spiritualist spiritualistic spiritualists spirituality spiritually spirituals spirituous
spirochaete spirochaetes spirochete spirochetes spiry spis spise spiseskefuld spisovatel spit spitball spitballs spite
spited spiteful spitefuller spitefullest spitefully spitefulness spites spitfire spitfires spiting spits spitted
spitting spittle spittoon spittoons spiv spivs splanchnic splash splashdown splashdowns splashed splashes splashier
splashiest splashily splashiness splashing splashy splat splats splatted splatter splattered splattering splatters
splatting splay splayed splayfeet splayfoot splayfooted splaying splays spleen spleens splendid splendider splendidest
splendidly splendor splendorous splendors splendour splendours splenectomy splenetic splice spliced splicer splicers
splices splicing spliff spliffs spline splines splint splinted splinter splintered splintering splinters splintery
splinting splints split splits splitting splittings splnit splnovat splodge splodges splosh sploshed sploshes sploshing
splotch splotched splotches splotchier splotchiest splotching splotchy splurge splurged splurges splurging splutter
spluttered spluttering splutters spocitat spocivat spodni spodnie spoil spoilage spoiled spoiler spoilers spoiling
spoils spoilsport spoilsports spoilt spoj spojenec spojeni spojeny spojit spojovat spoke spoken spokes spokesman
spokesmen spokespeople spokesperson spokespersons spokeswoman spokeswomen spokoj spokojene spokojenost spokojeny
spokojny spolecensky spolecenstvi spolecne spolecnik spolecnost spolecny spoleczenstwo spoleczny spolehat spolehlivy
spolek spoliation spolu spoluprace spolupracovat spolupracovnik spoluzak sponge sponged sponger spongers sponges
spongier spongiest sponginess sponging spongy sponsor sponsored sponsoring sponsors sponsorship spontaneity spontaneous
spontaneously spoof spoofed spoofing spoofs spook spooked spookier spookiest spookiness spooking spooks spooky spool
spooled spooling spools spoon spoonbill spoonbills spooned spoonerism spoonerisms spoonful spoonfuls spooning spoons
spoor spoored spooring spoors spor sporadic sporadically spore spored spores sporge sporing sporran sporrans sport
sported sportier sportiest sportiness sporting sportingly sportive sportively sportovec sportovni sportowy sports
sportscast sportscaster sportscasters sportscasting sportscasts sportsman sportsmanlike sportsmanship sportsmen
sportspeople sportsperson sportswear sportswoman sportswomen sportswriter sportswriters sporty sposare sposob spot
spotkac spotkanie spotless spotlessly spotlessness spotlight spotlighted spotlighting spotlights spotlit spotreba
spotrebitel spots spotted spotter spotters spottier spottiest spottily spottiness spotting spotty spousal spousals
spouse spouses spousta spout spouted spouting spouts spowodowac sprain sprained spraining sprains sprang sprat sprats
sprava spravce spravedlivy spravedlnost spravne spravni spravny sprawa sprawiac sprawl sprawled sprawling sprawls spray
sprayed sprayer sprayers spraying sprays sprcha spread spreadable spreadeagled spreader spreaders spreading spreads
spreadsheet spreadsheets sprechen spree spreed spreeing sprees spreken sprier spriest sprig sprigged sprightlier
sprightliest sprightliness sprightly sprigs spring springboard springboards springbok springboks springen springier
springiest springily springiness springing springlike springs springtime springy sprinkle sprinkled sprinkler sprinklers
sprinkles sprinkling sprinklings sprint sprinted sprinter sprinters sprinting sprints sprite sprites spritz spritzed
spritzer spritzers spritzes spritzing sprocket sprockets sprog sprogs sprout sprouted sprouting sprouts spruce spruced
sprucely spruceness sprucer spruces sprucest sprucing sprung spry spryly spryness sprzedawac sprzedaz sprzet spud spuds
spume spumed spumes spuming spumoni spumy spun spunk spunkier spunkiest spunks spunky spur spurge spurious spuriously
spuriousness spurn spurned spurning spurns spurred spurring spurs spurt spurted spurting spurts spustit sputa sputnik
sputniks sputter sputtered sputtering sputters sputum spy spyglass spyglasses spying spymaster spymasters spyware squab
squabble squabbled squabbler squabblers squabbles squabbling squabs squad squadron squadrons squads squalid squalider
squalidest squalidly squalidness squall squalled squalling squalls squally squalor squamous squander squandered
squandering squanders square squared squarely squareness squarer squares squarest squaring squarish squash squashed
squashes squashier squashiest squashing squashy squat squatness squats squatted squatter squatters squattest squatting
squaw squawk squawked squawker squawkers squawking squawks squaws squeak squeaked squeaker squeakers squeakier
squeakiest squeakily squeakiness squeaking squeaks squeaky squeal squealed squealer squealers squealing squeals
squeamish squeamishly squeamishness squeegee squeegeed squeegeeing squeegees squeezable squeeze squeezebox squeezeboxes
squeezed squeezer squeezers squeezes squeezing squelch squelched squelches squelching squelchy squib squibs squid
squidgy squids squiffy squiggle squiggled squiggles squiggling squiggly squint squinted squinter squintest squinting
squints squire squired squires squiring squirm squirmed squirmier squirmiest squirming squirms squirmy squirrel
squirreled squirreling squirrelled squirrelling squirrels squirt squirted squirting squirts squish squished squishes
squishier squishiest squishing squishy srazit srazka srdce srdecni srebrny srebro sredni sredniowieczny srinagar
sriracha sroda srodek srodkowy srodowisko srovnani srovnat srovnatelny srpen ssak ssh sta staal stab stabbed stabber
stabbers stabbing stabbings stabilire stabilisation stabilise stabilised stabiliser stabilisers stabilises stabilising
stabilita stability stabilization stabilize stabilized stabilizer stabilizers stabilizes stabilizing stabilni stable
stabled stableman stablemate stablemates stablemen stabler stables stablest stabling stably stabs stac stac_sie staccare
staccato staccatos stacit stacja stack stacked stacking stacks stad stadion stadium stadiums stado stadt staende staerk
staff staffed staffer staffers staffing staffs stag stage stagecoach stagecoaches stagecraft staged stagehand stagehands
stages stagestruck stagflation stagger staggered staggering staggeringly staggers stagier stagiest staging stagings
stagione stagnancy stagnant stagnantly stagnate stagnated stagnates stagnating stagnation stags stagy stahnout stahovat
staid staider staidest staidly staidness stain stained staining stainless stains stair staircase staircases stairs
stairway stairways stairwell stairwells staj stake staked stakeholder stakeholders stakeout stakeouts stakes staking
stalactite stalactites stalagmite stalagmites stale staled stalemate stalemated stalemates stalemating staleness staler
stales stalest staling stalk stalked stalker stalkers stalking stalkings stalks stall stalled stallholder stallholders
stalling stallion stallions stalls stalwart stalwartly stalwarts staly stamattina stamen stamens stamina stammer
stammered stammerer stammerers stammering stammeringly stammers stamp stampa stamped stampede stampeded stampedes
stampeding stampers stamping stamps stan stance stances stanch stanched stancher stanches stanchest stanching stanchion
stanchions stanco stand standalone standard standardisation standardise standardised standardises standardising
standardization standardize standardized standardizes standardizing standardni standards standby standbys standee
standees standers standing standings standoff standoffish standoffs standout standouts standpipe standpipes standpoint
standpoints stands standstill standstills stanek stanice stank stanoveni stanoveny stanovisko stanoviste stanovit
stanowic stanowisko stany_zjednoczone stanza stanzas stap staph staphylococcal staphylococci staphylococcus staple
stapled stapler staplers staples stapling star starac_sie starat starboard starburst starbursts starch starched starches
starchier starchiest starchily starchiness starching starchy stardom stardust stare starec stared starer starers stares
starfish starfishes starfruit stargaze stargazed stargazer stargazers stargazes stargazing stari staring stark starker
starkers starkest starkly starkness starless starlet starlets starlight starling starlings starlit starost starosta
starozytny starred starrier starriest starring starry stars starstruck start started starter starters starting startle
startled startles startling startlingly starts startup startups starvation starve starved starveling starvelings starves
starving starvings stary stasera stash stashed stashes stashing stasis stastne stastny stat state statecraft stated
statehood statehouse statehouses statek stateless statelessness statelier stateliest stateliness stately statement
statemented statementing statements stater stateroom staterooms states stateside statesman statesmanlike statesmanship
statesmen stateswoman stateswomen statewide static statically statics stating station stationary stationed stationer
stationers stationery stationing stationmaster stationmasters stations statistic statistical statistically statistician
statisticians statisticky statistics statistika statni stato stats statuary statue statues statuesque statuette
statuettes stature statures status statuses statute statutes statutorily statutory staunch staunched stauncher staunches
staunchest staunching staunchly staunchness stav stava stavajici stavat stavba stave stavebni staved staves stavet
staving stavit stavropol staw stawac_sie stawiac stay stayed stayers staying stays stazione stead steadfast steadfastly
steadfastness steadied steadier steadies steadiest steadily steadiness steads steady steadying steak steakhouse
steakhouses steaks steal stealing steals stealth stealthier stealthiest stealthily stealthiness stealthy steam steamboat
steamboats steamed steamer steamers steamfitter steamfitters steamfitting steamier steamiest steaminess steaming
steampunk steamroll steamrolled steamroller steamrollered steamrollering steamrollers steamrolling steamrolls steams
steamship steamships steamy stedry steed steeds steel steeled steelier steeliest steeliness steeling steelmaker
steelmakers steels steelworker steelworkers steelworks steely steelyard steelyards steen steep steeped steepen steepened
steepening steepens steeper steepest steeping steeple steeplechase steeplechases steeplejack steeplejacks steeples
steeply steepness steeps steer steerable steerage steered steering steers steersman steersmen stegosauri stegosaurus
stegosauruses stehen stehno steigen stein steins stejne stejny stelen stellar stelle stellen stem stemless stemme
stemmed stemming stempel stems stemware stena stench stenches stencil stenciled stenciling stencilled stencilling
stencils steno stenographer stenographers stenographic stenography stenos stenosis stent stentorian stents step
stepbrother stepbrothers stepchild stepchildren stepdad stepdads stepdaughter stepdaughters stepfather stepfathers
stepladder stepladders stepmom stepmoms stepmother stepmothers stepparent stepparents steppe stepped stepper steppers
steppes stepping steppingstone steppingstones steps stepsister stepsisters stepson stepsons ster stereo stereophonic
stereos stereoscope stereoscopes stereoscopic stereotype stereotyped stereotypes stereotypical stereotyping sterile
sterilisation sterilisations sterilise sterilised steriliser sterilisers sterilises sterilising sterility sterilization
sterilizations sterilize sterilized sterilizer sterilizers sterilizes sterilizing sterk sterling sterlitamak stern
sterner sternest sternly sternness sterns sternum sternums steroid steroidal steroids stertorous stesso stesti stet
stethoscope stethoscopes stets stetsons stetted stetting steun stevedore stevedores stew steward stewarded stewardess
stewardesses stewarding stewards stewardship stewed stewing stews stezi stezka stezovat stick sticker stickers stickier
stickies stickiest stickily stickiness sticking stickleback sticklebacks stickler sticklers stickpin stickpins sticks
stickup stickups sticky sties stiff stiffed stiffen stiffened stiffener stiffeners stiffening stiffens stiffer stiffest
stiffing stiffly stiffness stiffs stifle stifled stifles stifling stiflingly stiflings stigma stigmas stigmata stigmatic
stigmatisation stigmatise stigmatised stigmatises stigmatising stigmatization stigmatize stigmatized stigmatizes
stigmatizing stihly stihnout stil stile stiles stiletto stilettos still stillbirth stillbirths stillborn stille stilled
stiller stillest stilling stillness stills stilt stilte stilted stiltedly stilts stimulant stimulants stimulate
stimulated stimulates stimulating stimulation stimulative stimuli stimulus stin sting stinger stingers stingier
stingiest stingily stinginess stinging stingray stingrays stings stingy stink stinkbug stinkbugs stinker stinkers
stinkier stinkiest stinking stinks stinky stint stinted stinting stints stipend stipendiaries stipendiary stipendium
stipends stipple stippled stipples stippling stipulate stipulated stipulates stipulating stipulation stipulations stir
stirre stirred stirrer stirrers stirring stirringly stirrings stirrup stirrups stirs stisknout stit stitch stitched
stitchery stitches stitching stiznost stjaele stjerne sto stoat stoats stochastic stock stockade stockaded stockades
stockading stockbreeder stockbreeders stockbroker stockbrokers stockbroking stocked stockholder stockholders stockholm
stockier stockiest stockily stockiness stockinette stocking stockings stockist stockists stockpile stockpiled stockpiles
stockpiling stockpot stockpots stockroom stockrooms stocks stocktaking stockton stocky stockyard stockyards stodge
stodgier stodgiest stodgily stodginess stodgy stoel stof stoffig stogie stogies stoic stoical stoically stoicism stoics
stoj stojici stoke stoked stoker stokers stokes stoking stol stole stolek stolen stoles stoleti stolica stolid stolider
stolidest stolidity stolidly stolidness stolon stolons stolt stom stomach stomachache stomachaches stomached stomacher
stomachers stomaching stomachs stomp stomped stomping stomps stone stoned stonemason stonemasons stoner stoners stones
stonewall stonewalled stonewalling stonewalls stoneware stonewashed stonework stonier stoniest stonily stoniness stoning
stonkered stonking stony stood stooge stooges stool stools stoop stooped stooping stoops stop stopa stopcock stopcocks
stopgap stopgaps stopien stoplight stoplights stopover stopovers stoppable stoppage stoppages stopped stopper stoppered
stoppering stoppers stopping stopple stoppled stopples stoppling stops stopwatch stopwatches stor storage store stored
storefront storefronts storehouse storehouses storekeeper storekeepers storeroom storerooms stores storey storeys storia
storico storied stories storing stork storks storm stormed stormier stormiest stormily storminess storming storms stormy
storrelse story storyboard storyboards storybook storybooks storyteller storytellers storytelling stosowac stosunek
stoupat stoupnout stoups stout stouter stoutest stouthearted stoutly stoutness stouts stove stovepipe stovepipes stoves
stovka stovle stow stowage stowarzyszenie stowaway stowaways stowed stowing stows str straat strach stracic strada
straddle straddled straddler straddlers straddles straddling strafe strafed strafes straffen strafing straggle straggled
straggler stragglers straggles stragglier straggliest straggling straggly straight straightaway straightaways
straightedge straightedges straighten straightened straightener straighteners straightening straightens straighter
straightest straightforward straightforwardly straightforwardness straightforwards straightly straightness straights
straightway strain strained strainer strainers straining strains strait straiten straitened straitening straitens
straitjacket straitjacketed straitjacketing straitjackets straitlaced straits strana strand stranded stranding strands
strange strangely strangeness stranger strangers strangest strangle strangled stranglehold strangleholds strangler
stranglers strangles strangling strangulate strangulated strangulates strangulating strangulation stranicky straniero
stranka strano stranou straordinario strap strapless straplesses strapped strapping straps strasbourg strasne strasny
strasse straszny strata stratagem stratagems strategi strategic strategical strategically strategicky strategics
strategie strategies strategisk strategist strategists strategy strati stratification stratified stratifies stratify
stratifying stratosphere stratospheres stratospheric stratum stratus strava stravit straw strawberries strawberry
strawed strawing straws stray strayed straying strays strazce straznik strcit streak streaked streaker streakers
streakier streakiest streaking streaks streaky stream streamed streamer streamers streaming streamline streamlined
streamlines streamlining streams strecha stred streda stredisko stredne stredni stredoveky street streetcar streetcars
streetlamp streetlamps streetlight streetlights streets streetwalker streetwalkers streetwise strefa strela strelec
strength strengthen strengthened strengthener strengtheners strengthening strengthens strengths strenuous strenuously
strenuousness strep streptococcal streptococci streptococcus streptomycin stres stresni stress stressed stresses
stressful stressing stressors stret stretch stretchable stretched stretcher stretchered stretchering stretchers
stretches stretchier stretchiest stretching stretchmarks stretchy strew strewed strewing strewn strews strewth strhnout
stria striae striated striation striations stribrny stribro stricken strict stricter strictest strictly strictness
stricture strictures stridat stridden stride stridency strident stridently strides striding strife strike strikebound
strikebreaker strikebreakers strikebreaking strikeout strikeouts striker strikers strikes striking strikingly strikings
strilet string stringed stringency stringent stringently stringer stringere stringers stringier stringiest stringiness
stringing strings stringy strip stripe striped stripes stripey striping stripling striplings stripped stripper strippers
stripping strips striptease stripteased stripteaser stripteasers stripteases stripteasing stripy strive striven strives
striving strobe strobes stroboscope stroboscopes stroboscopic strode stroj stroke stroked strokes stroking stroll
strolled stroller strollers strolling strolls strom strona strong strongbox strongboxes stronger strongest stronghold
strongholds strongly strongman strongmen strongroom strongrooms strontium strop strophe strophes strophic stropped
stroppier stroppiest stroppily stroppiness stropping stroppy strops strove struck structural structuralism structuralist
structuralists structurally structure structured structures structuring structuur strudel strudels struggle struggled
struggles struggling struktur struktura strum strumento strumien strummed strumming strumpet strumpets strums strung
strut struts strutted strutting stryc strycek strychnine stub stubbed stubbier stubbiest stubbing stubble stubbly
stubborn stubborner stubbornest stubbornly stubbornness stubby stubs stucco stuccoed stuccoes stuccoing stuck stud
studbook studbooks studded studding student students studentship studentships studeny studia studiare studie studied
studiedly studies studijni studio studios studious studiously studiousness studiowac studium studovat studs study
studying stuff stuffed stuffier stuffiest stuffily stuffiness stuffing stuffings stuffs stuffy stuk stul stultification
stultified stultifies stultify stultifying stumble stumbled stumbler stumblers stumbles stumbling stump stumped stumpier
stumpiest stumping stumps stumpy stun stunde stung stunk stunned stunner stunners stunning stunningly stuns stunt
stunted stunting stuntman stuntmen stunts stupefaction stupefied stupefies stupefy stupefying stupen stupendous
stupendously stupid stupider stupidest stupidities stupidity stupidly stupido stupids stupor stupors sturdier sturdiest
sturdily sturdiness sturdy sturgeon sturgeons stutter stuttered stutterer stutterers stuttering stutters stuttgart
stworzyc sty styczen stydet styk styl style styled styles styli styling stylise stylised stylises stylish stylishly
stylishness stylising stylist stylistic stylistically stylistics stylists stylize stylized stylizes stylizing stylus
styluses stymie stymied stymieing stymies styptic styptics styrke su suasion suave suavely suaveness suaver suavest
suavity sub subaltern subalterns subaqua subarctic subarea subareas subatomic subbasement subbasements subbed subbing
subbranch subbranches subcategories subcategory subclass subcommittee subcommittees subcompact subcompacts subconscious
subconsciously subconsciousness subcontinent subcontinental subcontinents subcontract subcontracted subcontracting
subcontractor subcontractors subcontracts subculture subcultures subcutaneous subcutaneously subdivide subdivided
subdivides subdividing subdivision subdivisions subdomain subdomains subdominant subdue subdued subdues subduing
subeditor subeditors subfamilies subfamily subfreezing subgroup subgroups subhead subheading subheadings subheads
subhuman subhumans subir subito subject subjected subjecting subjection subjective subjectively subjectivity subjects
subjekt subjoin subjoined subjoining subjoins subjugate subjugated subjugates subjugating subjugation subjunctive
subjunctives sublease subleased subleases subleasing sublet sublets subletting sublieutenant sublieutenants sublimate
sublimated sublimates sublimating sublimation sublime sublimed sublimely sublimer sublimes sublimest subliminal
subliminally subliming sublimity sublingual submarginal submarine submariner submariners submarines submerge submerged
submergence submerges submerging submerse submersed submerses submersible submersibles submersing submersion
submicroscopic submission submissions submissive submissively submissiveness submit submits submitted submitter
submitting subnormal suborbital suborder suborders subordinate subordinated subordinates subordinating subordination
suborn subornation suborned suborning suborns subpar subparagraph subpart subplot subplots subpoena subpoenaed
subpoenaing subpoenas subprime subprofessional subprofessionals subprogram subprograms subroutine subroutines subs
subscribe subscribed subscriber subscribers subscribes subscribing subscript subscription subscriptions subscripts
subsection subsections subsequent subsequently subservience subservient subserviently subset subsets subside subsided
subsidence subsides subsidiaries subsidiarity subsidiary subsidies subsiding subsidisation subsidise subsidised
subsidiser subsidisers subsidises subsidising subsidization subsidize subsidized subsidizer subsidizers subsidizes
subsidizing subsidy subsist subsisted subsistence subsisting subsists subsoil subsonic subspace subspecies substance
substances substancja substandard substantial substantially substantiate substantiated substantiates substantiating
substantiation substantiations substantive substantively substantives substation substations substituent substitute
substituted substitutes substituting substitution substitutions substrata substrate substrates substratum substructure
substructures subsume subsumed subsumes subsuming subsumption subsurface subsystem subsystems subteen subteens
subtenancy subtenant subtenants subtend subtended subtending subtends subterfuge subterfuges subterranean subtext
subtexts subtitle subtitled subtitles subtitling subtle subtler subtlest subtleties subtlety subtly subtopic subtopics
subtotal subtotaled subtotaling subtotalled subtotalling subtotals subtract subtracted subtracting subtraction
subtractions subtracts subtrahend subtrahends subtropic subtropical subtropics suburb suburban suburbanite suburbanites
suburbans suburbia suburbs subvention subventions subversion subversive subversively subversiveness subversives subvert
subverted subverting subverts subway subways subzero succedere succeed succeeded succeeding succeeds succes success
successes successful successfully succession successions successive successively successo successor successors succinct
succincter succinctest succinctly succinctness succor succored succoring succors succotash succour succoured succouring
succours succubi succubus succulence succulency succulent succulents succumb succumbed succumbing succumbs such suchen
suchlike sucho suchy suck sucked sucker suckered suckering suckers sucking suckle suckled suckles suckling sucklings
sucks sucrose suction suctioned suctioning suctions sud sudan sudden suddenly suddenness suds sudsier sudsiest sudsy sue
sued suede suelo sueno suerte sues suet suety sueur suez suffer sufferance suffered sufferer sufferers suffering
sufferings suffers suffice sufficed suffices sufficiency sufficient sufficiently sufficing suffire suffix suffixation
suffixed suffixes suffixing suffocate suffocated suffocates suffocating suffocation suffragan suffragans suffrage
suffragette suffragettes suffragist suffragists suffuse suffused suffuses suffusing suffusion suficiente sugar sugarcane
sugarcoat sugarcoated sugarcoating sugarcoats sugared sugarier sugariest sugaring sugarless sugarplum sugarplums sugars
sugary suggest suggested suggester suggestibility suggestible suggesting suggestion suggestions suggestive suggestively
suggestiveness suggests suginami suicheng suicidal suicide suicides suihua suiker suing suining suit suita suitability
suitable suitableness suitably suitcase suitcases suite suited suites suiting suitor suitors suits suivant suivre
suizhou sujet sukabumi sukces sukienka sukiyaki sukker sukkur sukne sul sulaymaniyah sulfa sulfate sulfates sulfide
sulfides sulfonamides sulfur sulfured sulfuric sulfuring sulfurous sulfurs sulk sulked sulkier sulkies sulkiest sulkily
sulkiness sulking sulks sulky sullen sullener sullenest sullenly sullenness sullied sullies sully sullying sulphate
sulphates sulphide sulphides sulphur sulphured sulphuric sulphuring sulphurous sulphurs sultan sultana sultanah sultanas
sultanate sultanates sultanbeyli sultangazi sultans sultrier sultriest sultrily sultriness sultry sum suma sumac sumare
sumbawanga sumgayit sumida summaries summarily summarise summarised summarises summarising summarize summarized
summarizes summarizing summary summat summation summations summed summer summered summerhouse summerhouses summering
summers summertime summery summing summit summitry summits summon summoned summoner summoners summoning summons
summonsed summonses summonsing sumo sump sumps sumptuous sumptuously sumptuousness sums sumy sun sunbath sunbathe
sunbathed sunbather sunbathers sunbathes sunbathing sunbaths sunbeam sunbeams sunbed sunbeds sunbelt sunbelts sunblock
sunblocks sunbonnet sunbonnets sunburn sunburned sunburning sunburns sunburst sunbursts suncheon sunchon sundae sundaes
sundanese sundat sundeck sundecks sunder sundered sundering sunders sundial sundials sundown sundowns sundress
sundresses sundries sundry sunfish sunfishes sunflower sunflowers sung sunglasses sunhat sunhats sunk sunken sunlamp
sunlamps sunless sunlight sunlit sunned sunnier sunniest sunniness sunning sunny sunrise sunrises sunroof sunroofs suns
sunscreen sunscreens sunset sunsets sunshade sunshades sunshine sunshiny sunspot sunspots sunstroke suntan suntanned
suntanning suntans suntrap suntraps sunup suo suonare sup super superabundance superabundances superabundant
superannuate superannuated superannuates superannuating superannuation superare superb superber superbest superbly
supercargo supercargoes supercharge supercharged supercharger superchargers supercharges supercharging supercilious
superciliously superciliousness supercities supercity supercomputer supercomputers superconducting superconductive
superconductivity superconductor superconductors supercritical superego superegos supererogation supererogatory
superficial superficiality superficially superfine superfluity superfluous superfluously superfluousness superglue
supergrass supergrasses superhero superheroes superheros superhighway superhighways superhuman superieur superimpose
superimposed superimposes superimposing superimposition superintend superintended superintendence superintendency
superintendent superintendents superintending superintends superior superiore superiority superiors superlative
superlatively superlatives superman supermarket supermarkets supermassive supermen supermodel supermodels supermom
supermoms supernal supernatural supernaturally supernaturals supernova supernovae supernovas supernumeraries
supernumerary superpose superposed superposes superposing superposition superpower superpowers supers supersaturate
supersaturated supersaturates supersaturating supersaturation superscribe superscribed superscribes superscribing
superscript superscription superscripts supersede superseded supersedes superseding supersize supersized supersizes
supersizing supersonic superspreader superspreaders superstar superstardom superstars superstate superstates
superstition superstitions superstitious superstitiously superstore superstores superstructure superstructures
supertanker supertankers supervene supervened supervenes supervening supervention supervise supervised supervises
supervising supervision supervisions supervisor supervisors supervisory superwoman superwomen supine supinely supped
supper suppers suppertime supping supplant supplanted supplanting supplants supple supplement supplemental supplementary
supplementation supplemented supplementing supplements suppleness suppler supplest suppliant suppliants supplicant
supplicants supplicate supplicated supplicates supplicating supplication supplications supplied supplier suppliers
supplies supply supplying support supportable supported supporter supporters supporting supportive supports suppose
supposed supposedly supposer supposes supposing supposition suppositions suppositories suppository suppress suppressant
suppressants suppressed suppresses suppressible suppressing suppression suppressive suppressor suppressors suppurate
suppurated suppurates suppurating suppuration supra supranational supremacist supremacists supremacy supreme supremely
supremo supremos sups supuesto suqian sur surabaya surakarta surat surcease surceased surceases surceasing surcharge
surcharged surcharges surcharging surcingle surcingles sure surefire surefooted surely sureness surer surest sureties
surety surf surface surfaced surfaces surfacing surfboard surfboarded surfboarding surfboards surfed surfeit surfeited
surfeiting surfeits surfer surfers surfing surfs surge surged surgeon surgeons surgeries surgery surges surgical
surgically surging surgut suriname surlier surliest surliness surly surmise surmised surmises surmising surmount
surmountable surmounted surmounting surmounts surname surnames surovina surowy surpass surpassed surpasses surpassing
surplice surplices surplus surpluses surplussed surplussing surprendre surprise surprised surprises surprising
surprisingly surprisings surreal surrealism surrealist surrealistic surrealistically surrealists surrender surrendered
surrendering surrenders surreptitious surreptitiously surreptitiousness surrey surreys surrogacy surrogate surrogates
surround surrounded surrounding surroundings surrounds surtax surtaxed surtaxes surtaxing surtitle surtitles surtout
surveillance surveiller survey surveyed surveying surveyor surveyors surveys survivable survival survivalist
survivalists survivals survive survived survives surviving survivor survivors sus susceptibilities susceptibility
susceptible sushi suspect suspected suspecting suspects suspend suspended suspender suspenders suspending suspends
suspense suspenseful suspension suspensions suspicion suspicions suspicious suspiciously suss sussed susses sussing
sustain sustainability sustainable sustainably sustained sustaining sustains sustenance sutler sutlers suttee suture
sutured sutures suturing suwon suzano suzerain suzerains suzerainty suzhou sv svaerge svaert svah sval svare svatba
svatebni svatek svaty svaz svazek svedcit svedectvi svedek svedomi svedsko svedsky svegliare svelte svelter sveltest
sverit svet svetelny svetle svetlo svetly svetovy svetr svicka sviluppo svirat svitit svoboda svobodny svolgere svuj
svycarsko svycarsky sw swab swabbed swabbing swabs swaddle swaddled swaddles swaddling swag swagged swagger swaggered
swaggerer swaggering swaggers swagging swags swahili swain swains swallow swallowed swallowing swallows swallowtail
swallowtails swam swami swamis swamp swamped swampier swampiest swamping swampland swamps swampy swan swank swanked
swanker swankest swankier swankiest swankily swankiness swanking swanks swanky swanned swanning swans swansea swansong
swansongs swap swapped swapping swaps sward swards swarm swarmed swarming swarms swarthier swarthiest swarthy swash
swashbuckler swashbucklers swashbuckling swashed swashes swashing swastika swastikas swat swatch swatches swath swathe
swathed swathes swathing swaths swati swats swatted swatter swattered swattering swatters swatting sway swayback
swaybacked swayed swaying sways swear swearer swearers swearing swears swearword swearwords sweat sweatband sweatbands
sweated sweater sweaters sweatier sweatiest sweating sweatpants sweats sweatshirt sweatshirts sweatshop sweatshops
sweatsuit sweatsuits sweaty swede sweden swedes swedish sweep sweeper sweepers sweeping sweepingly sweepings sweeps
sweepstake sweepstakes sweet sweetbread sweetbreads sweetbrier sweetbriers sweetcorn sweeten sweetened sweetener
sweeteners sweetening sweetens sweeter sweetest sweetheart sweethearts sweetie sweeties sweetish sweetly sweetmeat
sweetmeats sweetness sweets swell swelled sweller swellest swellhead swellheaded swellheads swelling swellings swells
swelter sweltered sweltering swelters swept sweptback swerve swerved swerves swerving swiadczyc swiat swiatlo swiatynia
swieca swiecic swieto swiety swiezy swift swifter swiftest swiftly swiftness swifts swig swigged swigging swigs swill
swilled swilling swills swim swimmer swimmers swimming swimmingly swims swimsuit swimsuits swimwear swindle swindled
swindler swindlers swindles swindling swine swineherd swineherds swines swing swingeing swinger swingers swinging swings
swinia swinish swipe swiped swipes swiping swirl swirled swirling swirls swirly swish swished swisher swishes swishest
swishing switch switchable switchback switchbacks switchblade switchblades switchboard switchboards switched switcher
switchers switches switching switchover switzerland swivel swiveled swiveling swivelled swivelling swivels swiz swizz
swoj swollen swoon swooned swooning swoons swoop swooped swooping swoops swoosh swooshed swooshes swooshing sword
swordfish swordfishes swordplay swords swordsman swordsmanship swordsmen swore sworn swot swots swotted swotting swum
swung sybarite sybarites sybaritic sycamore sycamores sycophancy sycophant sycophantic sycophants syd sydney syg sygnal
sylaba syllabic syllabicate syllabicated syllabicates syllabicating syllabication syllabification syllabified
syllabifies syllabify syllabifying syllable syllables syllabub syllabubs syllabus syllabuses syllogism syllogisms
syllogistic sylph sylphic sylphlike sylphs sylvan symbioses symbiosis symbiotic symbiotically symbol symbolic symbolical
symbolically symbolicky symbolisation symbolise symbolised symbolises symbolising symbolism symbolization symbolize
symbolized symbolizes symbolizing symbology symbols symmetric symmetrical symmetrically symmetries symmetry sympathetic
sympathetically sympathies sympathise sympathised sympathiser sympathisers sympathises sympathising sympathize
sympathized sympathizer sympathizers sympathizes sympathizing sympathy sympaticky symphonic symphonies symphony
symposium symposiums symptom symptomatic symptomatically symptoms syn synagogal synagogue synagogues synapse synapses
synaptic sync synced synchronicity synchronisation synchronisations synchronise synchronised synchronises synchronising
synchronization synchronizations synchronize synchronized synchronizes synchronizing synchronous synchronously synchrony
syncing syncopate syncopated syncopates syncopating syncopation syncope syncs syndicalism syndicalist syndicalists
syndicate syndicated syndicates syndicating syndication syndrome syndromes synergies synergism synergistic synergy synes
synfuel synfuels synge synlig synod synods synonym synonymous synonyms synonymy synopses synopsis synoptic synovial
syntactic syntactical syntactically syntax synth syntheses synthesis synthesise synthesised synthesises synthesising
synthesize synthesized synthesizer synthesizers synthesizes synthesizing synthetic synthetically synthetics synths
syphilis syphilitic syphilitics syr syre syria syringe syringed syringes syringing syrup syrups syrupy system systematic
systematical systematically systematisation systematise systematised systematises systematising systematization
systematize systematized systematizes systematizing systeme systemic systemically systemics systems systole systoles
systolic sytuacja syv szacunek szanowny szary szczecin szczegolnie szczegolny szczescie szczesliwy szczyt szef szereg
szeroki szesc szescdziesiat szklanka szklo szkoda szkodliwy szkola szkolny szlachetny szosty szpital sztuczny sztuka
szukac szwajcaria szwecja szwedzki szybki szybko szyja t ta taal taart tab tabbed tabbies tabbing tabbouleh tabby
tabernacle tabernacles tabla tablas table tableau tableaux tablecloth tablecloths tabled tableland tablelands tables
tablespoon tablespoonful tablespoonfuls tablespoons tablet tableta tabletop tabletops tablets tableware tablica tabling
tabloid tabloids taboo tabooed tabooing taboos tabor tabora tabors tabriz tabs tabuk tabular tabulate tabulated
tabulates tabulating tabulation tabulations tabulator tabulators tabule tabulka tacere tache tachograph tachographs
tachometer tachometers tachycardia tachyon tacit tacitly tacitness taciturn taciturnity taciturnly tack tacked tackers
tackier tackiest tackiness tacking tackle tackled tackler tacklers tackles tackling tacks tacky tacloban tacna taco
tacos tact tactful tactfully tactfulness tactic tactical tactically tactician tacticians tactics tactile tactility
tactless tactlessly tactlessness tad tadpole tadpoles tads tady taelle taenker taet taettere tafel taffeta taffies
taffrail taffrails taffy tag tagalog taganrog tage tagged tagger taggers tagging tagliare tagliatelle tagline taglines
tags taguig tah tahat tahitian tahnout taian taicang taichung taif taiga taigas tail tailback tailbacks tailboard
tailboards tailbone tailbones tailcoat tailcoats tailed tailgate tailgated tailgater tailgaters tailgates tailgating
tailing taille tailless taillight taillights tailor tailored tailoring tailors tailpiece tailpieces tailpipe tailpipes
tails tailspin tailspins tailwind tailwinds tainan taint tainted tainting taints taipei taire taiwan taiyuan taiz
taizhou tajemnica tajemnik tajemny tajemstvi tajik tajikistan tajit tajny tak takamatsu takasaki takatsuki take takeaway
takeaways taken takeo takeoff takeoffs takeout takeouts takeover takeovers taker takers takes takhle taki taking takings
takoradi takovy takovyto takrka takto taky takze takzvany tal talatona talc talcum tale talebearer talebearers talent
talented talents talerz tales talir talisman talismans talk talkative talkatively talkativeness talked talker talkers
talkie talkier talkies talkiest talking talks talky tall tallboy tallboys taller tallest tallied tallier talliers
tallies tallinn tallish tallness tallow tallowy tally tallyho tallyhoed tallyhoing tallyhos tallying talon talons talt
talus taluses tam tamable tamale tamales tamarack tamaracks tamarind tamarinds tambien tambourine tambourines tambov
tame tamed tamelijk tamely tameness tamer tamers tames tamest tamil taming tamni tamoxifen tamp tampa tamped tamper
tampere tampered tamperer tamperers tampering tampers tampico tamping tampoco tampon tampons tamps tams tamten tan
tanager tanagers tanbark tancit tanczyc tand tandem tandems tandis_que tandoori tanec tanecni tang tanga tangelo
tangelos tangent tangential tangentially tangents tangerang tangerine tangerines tanggu tanghe tangibility tangible
tangibleness tangibles tangibly tangier tangiest tangle tangled tangles tangling tango tangoed tangoing tangos tangs
tangshan tangy tani taniec tank tankard tankards tanke tanked tanker tankers tankful tankfuls tanking tanks tanned
tanner tanneries tanners tannery tannest tannin tanning tans tansy tant tanta tantalisation tantalise tantalised
tantaliser tantalisers tantalises tantalising tantalisingly tantalization tantalize tantalized tantalizer tantalizers
tantalizes tantalizing tantalizingly tantalum tantamount tante tanto tantot tantou tantra tantrum tantrums tanzania
tanzhou taoyuan tap tapachula tapas tape taped tapeline tapelines taper tapered tapering tapers tapes tapestries
tapestry tapeworm tapeworms taping tapioca tapir tapirs tapis tapped tappers tappet tappets tapping taproom taprooms
taproot taproots taps tar tarakan taramasalata tarantella tarantellas tarantula tarantulas taraz tarcza tard tarde tardi
tardier tardiest tardily tardiness tardy tare tared tares target targeted targeting targets tariff tariffs taring tarmac
tarmacadam tarmacked tarmacking tarmacs tarn tarnish tarnished tarnishes tarnishing tarns taro taros tarot tarots tarp
tarpaulin tarpaulins tarpon tarpons tarps tarragon tarragons tarred tarried tarrier tarries tarriest tarring tarry
tarrying tars tarsal tarsals tarsus tart tartan tartans tartar tartaric tartars tarted tarter tartest tartiest tarting
tartly tartness tarts tartus tarty tas taser tasered tasering tasers tashkent tasikmalaya task taska taskbar taske
tasked tasking taskmaster taskmasters taskmistress taskmistresses tasks tassel tasseled tasseling tasselled tasselling
tassels taste tasted tasteful tastefully tastefulness tasteless tastelessly tastelessness taster tasters tastes tastier
tastiest tastily tastiness tasting tastings tasty tat tata tatami tatamis tatar tater taters tatinek tats tatted tatter
tatterdemalion tatterdemalions tattered tattering tatters tattie tattier tatties tattiest tatting tattle tattled tattler
tattlers tattles tattletale tattletales tattling tattoo tattooed tattooer tattooers tattooing tattooist tattooists
tattoos tatty tau taubate taught taunt taunted taunter taunters taunting tauntingly taunts taupe taus taut tauten
tautened tautening tautens tauter tautest tautly tautness tautological tautologically tautologies tautologous tautology
tavern taverns tavola tavolo tawau tawdrier tawdriest tawdrily tawdriness tawdry tawnier tawniest tawny tax taxa taxable
taxation taxed taxer taxers taxes taxi taxicab taxicabs taxidermist taxidermists taxidermy taxied taxiing taxik
taximeter taximeters taxing taxis taxiway taxiways taxman taxmen taxon taxonomic taxonomies taxonomist taxonomists
taxonomy taxpayer taxpayers taxpaying tbilisi te tea teabag teabags teacake teacakes teach teachable teacher teachers
teaches teaching teachings teacup teacupful teacupfuls teacups teak teakettle teakettles teaks teal tealight tealights
teals team teamed teaming teammate teammates teams teamster teamsters teamwork teapot teapots tear tearaway tearaways
teardrop teardrops teared tearful tearfully teargas teargases teargassed teargassing tearier teariest tearing tearjerker
tearjerkers tearoom tearooms tears teary teas tease teased teasel teasels teaser teasers teases teasing teasingly
teaspoon teaspoonful teaspoonfuls teaspoons teat teatime teatimes teatr teatro teats techie techies technetium technical
technicalities technicality technically technician technicians technicky technicolor technika technique techniques
techno technobabble technocracies technocracy technocrat technocratic technocrats technological technologically
technologicky technologie technologies technologist technologists technology technophobe technophobes techs teci tecnica
tecnico tectonic tectonics teda teddies tedesco tedious tediously tediousness tedium teds tedy tee teed teeing teem
teemed teeming teems teen teenage teenager teenagers teenier teeniest teens teeny teenybopper teenyboppers tees teeter
teetered teetering teeters teeth teethe teethed teethes teething teetotal teetotaler teetotalers teetotalism teetotaller
teetotallers tegal tegen tegne tegning tegucigalpa tehdejsi tehdy tehotenstvi tehotny tehran teken tekenen teknologi
tekst tektite tektites tekutina tel telecast telecaster telecasters telecasting telecasts telecommunication
telecommunications telecommute telecommuted telecommuter telecommuters telecommutes telecommuting teleconference
teleconferenced teleconferences teleconferencing telefon telefonni telefoon telegenic telegram telegrams telegraph
telegraphed telegrapher telegraphers telegraphese telegraphic telegraphically telegraphing telegraphist telegraphists
telegraphs telegraphy telekinesis telekinetic telemarketer telemarketers telemarketing telemeter telemeters telemetries
telemetry teleological teleology telepathic telepathically telepathy telephone telephoned telephoner telephoners
telephones telephonic telephoning telephonist telephonists telephony telephoto telephotography telephotos teleplay
teleplays teleport teleportation teleprinter teleprinters teleprocessing teleprompter teleprompters telesales telescope
telescoped telescopes telescopic telescopically telescoping telesny teleso teletext teletexts telethon telethons
teletype teletypes teletypewriter teletypewriters televangelism televangelist televangelists televise televised
televises televisie televising television televisions televize televizni televizor telewizja telewizyjny teleworker
teleworkers teleworking telex telexed telexes telexing tell tellement tellen teller tellers tellies telling tellingly
tells telltale telltales tellurium telo telugu tema temara temas temat temblor temblors temer temere temerity temnota
temny temoin temp temped temper tempera temperament temperamental temperamentally temperaments temperance temperas
temperate temperately temperateness temperatura temperature temperatures tempered tempering tempers tempest tempests
tempestuous tempestuously tempestuousness tempete temping template templates temple temples tempo temporal temporally
temporaries temporarily temporariness temporary temporise temporised temporiser temporisers temporises temporising
temporize temporized temporizer temporizers temporizes temporizing tempos temps tempt temptation temptations tempted
tempter tempters tempting temptingly temptress temptresses tempts tempura temu ten ten_sam tenability tenable tenably
tenacious tenaciously tenaciousness tenacity tenancies tenancy tenant tenanted tenanting tenantry tenants tend tended
tendence tendencies tendency tendens tendentious tendentiously tendentiousness tender tendere tendered tenderer
tenderest tenderfoot tenderfoots tenderhearted tenderheartedness tendering tenderise tenderised tenderiser tenderisers
tenderises tenderising tenderize tenderized tenderizer tenderizers tenderizes tenderizing tenderloin tenderloins
tenderly tenderness tenders tending tendinitis tendon tendons tendra tendre tendril tendrils tends tenement tenements
tenemos tener tenere tenet tenets tenfold tengo tenhle teni tenia tenian tenido tenir tenkrat tenky tenners tennessee
tennis tenon tenoned tenoning tenons tenor tenors tenpin tenpins tens tense tensed tensely tenseness tenser tenses
tensest tensile tensing tension tensions tensity tensor tensors tent tentacle tentacled tentacles tentare tentative
tentatively tentativeness tented tenter tenterhook tenterhooks tenth tenthly tenths tenting tento tentokrat tents tentyz
tenuity tenuous tenuously tenuousness tenure tenured tenures tenuring teoreticky teoria teorie tepee tepees tepelny
tepic tepid tepidity tepidly tepidness teplice teplo teplota teply teprve tequila tequilas terabit terabits terabyte
terabytes terahertz terajoule terajoules terapie terapixel terapixels terasa terawatt terawatts teraz terbium
tercentenaries tercentenary tercentennial tercentennials teren teresina teriyaki term termagant termagants terme termed
termin terminable terminal terminally terminals terminate terminated terminates terminating termination terminations
terminator terminators termine terminer terming termini terminological terminologically terminologies terminology
terminos terminus termite termites termly terms tern ternaries ternary terns terrace terraced terraces terracing
terracotta terrain terrains terrapin terrapins terrarium terrariums terrazzo terrazzos terre terreno terrestrial
terrestrially terrestrials terreur terrible terribleness terribly terrier terriers terrific terrifically terrified
terrifies terrify terrifying terrifyingly terrine terrines territorial territoriality territorials territories
territorio territory terror terrorise terrorised terrorises terrorising terrorism terrorist terrorists terrorize
terrorized terrorizes terrorizing terrors terry terrycloth terse tersely terseness terser tersest tertiary terug
terugkomst terwijl terytorium terzo tesit tesne tesny tessellate tessellated tessellates tessellating tessellation
tessellations test testa testable testament testamentary testaments testate testates testator testators testatrices
testatrix tested tester testers testes testicle testicles testicular testier testiest testified testifier testifiers
testifies testify testifying testily testimonial testimonials testimonies testimony testiness testing testings testis
testo testosterone tests testy teta tetanus tetchier tetchiest tetchily tetchiness tetchy tete tether tethered tethering
tethers tetouan tetra tetracycline tetrahedral tetrahedron tetrahedrons tetrameter tetrameters tetras tevreden texas
text textbook textbooks texted textile textiles texting texto texts textual textually textural texture textured textures
texturing tez tezba tezce tezit tezko tezky thai thailand thalami thalamus thalidomide thallium than thane thanes
thanjavur thank thanked thankful thankfully thankfulness thanking thankless thanklessly thanklessness thanks
thanksgiving thanksgivings that thatch thatched thatcher thatchers thatches thatching thaw thawed thawing thaws the
theater theatergoer theatergoers theaters theatre theatregoer theatregoers theatres theatrical theatricality
theatrically theatricals theatrics thee thees theft thefts their theirs theism theist theistic theists them thematic
thematically thembisa theme themed themes themselves then thence thenceforth thenceforward theocracies theocracy
theocratic theodolite theodolites theologian theologians theological theologically theologies theology theorem theorems
theoretic theoretical theoretically theoretician theoreticians theories theorise theorised theorises theorising theorist
theorists theorize theorized theorizes theorizing theory theosophic theosophical theosophist theosophists theosophy
therapeutic therapeutically therapeutics therapies therapist therapists therapy there thereabout thereabouts thereafter
thereat thereby therefor therefore therefrom therein theremin theremins thereof thereon thereto theretofore thereunder
thereunto thereupon therewith thermal thermally thermals thermionic thermodynamic thermodynamics thermometer
thermometers thermometric thermonuclear thermoplastic thermoplastics thermos thermoses thermostat thermostatic
thermostatically thermostats therms thesauri thesaurus thesauruses these theses thesis thespian thespians thessaloniki
theta thetas thew thews they thiamine thick thicken thickened thickener thickeners thickening thickenings thickens
thicker thickest thicket thickets thickheaded thickly thickness thicknesses thicko thickos thickset thief thies thieve
thieved thievery thieves thieving thievish thigh thighbone thighbones thighs thika thimble thimbleful thimblefuls
thimbles thin thine thing thingamabob thingamabobs thingamajig thingamajigs thingies things thingumabob thingumabobs
thingummies thingummy thingy think thinkable thinker thinkers thinking thinks thinly thinned thinner thinners thinness
thinnest thinning thins third thirdly thirds thirst thirsted thirstier thirstiest thirstily thirstiness thirsting
thirsts thirsty thirteen thirteens thirteenth thirteenths thirties thirtieth thirtieths thirty thiruvananthapuram this
thistle thistledown thistles thither tho tholes thong thongs thoothukudi thoracic thorax thoraxes thorium thorn thornier
thorniest thorniness thorns thorny thorough thoroughbred thoroughbreds thorougher thoroughest thoroughfare thoroughfares
thoroughgoing thoroughly thoroughness those thou though thought thoughtful thoughtfully thoughtfulness thoughtless
thoughtlessly thoughtlessness thoughts thous thousand thousandfold thousands thousandth thousandths thraldom thrall
thralldom thralled thralling thralls thrash thrashed thrasher thrashers thrashes thrashing thrashings thread threadbare
threaded threader threaders threadier threadiest threading threadlike threads thready threat threaten threatened
threatening threateningly threatens threats three threefold threepence threes threescore threescores threesome
threesomes threnodies threnody thresh threshed thresher threshers threshes threshing threshold thresholds threw thrice
thrift thriftier thriftiest thriftily thriftiness thriftless thrifts thrifty thrill thrilled thriller thrillers
thrilling thrillingly thrills thrissur thrive thrived thrives thriving throat throatier throatiest throatily throatiness
throats throaty throb throbbed throbbing throbs throe throes thrombi thrombolytic thromboses thrombosis thrombotic
thrombus throne thrones throng thronged thronging throngs throttle throttled throttler throttlers throttles throttling
through throughout throughput throughway throughways throw throwaway throwaways throwback throwbacks thrower throwers
throwing thrown throws thru thrum thrummed thrumming thrums thrush thrushes thrust thrusting thrusts thruway thruways
thud thudded thudding thuds thug thuggery thuggish thugs thuis thulium thumb thumbed thumbing thumbnail thumbnails
thumbprint thumbprints thumbs thumbscrew thumbscrews thumbtack thumbtacks thump thumped thumping thumps thunder
thunderbolt thunderbolts thunderclap thunderclaps thundercloud thunderclouds thundered thunderer thunderers thunderhead
thunderheads thundering thunderous thunderously thunders thundershower thundershowers thunderstorm thunderstorms
thunderstruck thundery thus thwack thwacked thwacker thwackers thwacking thwacks thwart thwarted thwarting thwarts thy
thyme thymine thymus thymuses thyroid thyroidal thyroids thyself ti tianjin tianshui tiara tiaras tibetan tibia tibiae
tibial tic ticho tichy tick ticked ticker tickers ticket ticketed ticketing tickets ticking tickle tickled tickler
ticklers tickles tickling ticklish ticklishly ticklishness ticks ticktacktoe ticktock ticktocks tics tid tidal tidally
tidbit tidbits tiddler tiddlers tiddly tiddlywink tiddlywinks tide tided tideland tidelands tidemark tidemarks tides
tidewater tidewaters tideway tideways tidied tidier tidies tidiest tidily tidiness tiding tidings tidy tidying tie
tieback tiebacks tiebreak tiebreaker tiebreakers tiebreaks tied tief tieling tiempo tiempos tien tiene tienen tiepin
tiepins tier tiered tierra tiers ties tiff tiffed tiffing tiffs tiger tigerish tigers tight tighten tightened tightener
tighteners tightening tightens tighter tightest tightfisted tightly tightness tightrope tightropes tights tightwad
tightwads tigress tigresses tigrinya tijd tijuana til tilapia tilbage tilbud tilde tildele tildes tile tiled tiler
tilers tiles tilfojelse tilhorer tiling till tillable tilladelse tillage tilled tiller tillers tillid tilling tills
tilmeld tilstand tilstedevaerelse tilstraekkelig tilt tilted tilting tilts timber timbered timbering timberland
timberline timberlines timbers timbre timbrel timbrels timbres time timed timekeeper timekeepers timekeeping timeless
timelessly timelessness timelier timeliest timeline timelines timeliness timely timeout timeouts timepiece timepieces
timer timers times timescale timescales timeserver timeservers timeserving timeshare timeshares timestamp timestamped
timestamps timetable timetabled timetables timetabling timeworn timezone timid timider timidest timidity timidly
timidness timing timings timisoara timorous timorously timorousness timpani timpanist timpanists tin tincture tinctured
tinctures tincturing tinder tinderbox tinderboxes tine tines tinfoil ting tinge tinged tingeing tinges tinging tingle
tingled tingles tingling tinglings tingly tings tinier tiniest tininess tinker tinkered tinkerer tinkerers tinkering
tinkers tinkle tinkled tinkles tinkling tinned tinnier tinniest tinniness tinning tinnitus tinny tinplate tinpot tins
tinsel tinseled tinseling tinselled tinselling tinsels tinsmith tinsmiths tint tinted tinting tintinnabulation
tintinnabulations tints tintype tintypes tinware tiny tip tipo tipos tipped tipper tippers tippet tippets tippex
tippexed tippexes tippexing tipping tipple tippled tippler tipplers tipples tippling tips tipsier tipsiest tipsily
tipsiness tipster tipsters tipsy tiptoe tiptoed tiptoeing tiptoes tiptop tiptops tirade tirades tiramisu tiramisus
tirana tirare tire tired tireder tiredest tiredly tiredness tireless tirelessly tirelessness tirer tires tiresome
tiresomely tiresomeness tiring tiruchirappalli tirunelveli tirupati tiruppur tisch tise tisic tisk tiskarna tisknout
tiskovy tissue tissues tit titan titanic titanium titans titbit titbits titch titches titchy titel tithe tithed tither
tithers tithes tithing titian titillate titillated titillates titillating titillatingly titillation titivate titivated
titivates titivating titivation title titled titleholder titleholders titles titling titlist titlists titmice titmouse
titolo titre tits titter tittered tittering titters titties tittle tittles titty titul titular titulo tizz tizzies tizzy
tj tjene tkan tkanina tlacit tlacitko tlahuac tlak tlalnepantla tlalpan tlaquepaque tloustka tlum tlumaczyc tlusty
tluszcz tma tmavy to toad toadied toadies toads toadstool toadstools toady toadying toadyism toamasina toast toasted
toaster toasters toastier toasties toastiest toasting toastmaster toastmasters toastmistress toastmistresses toasts
toasty tobacco tobacconist tobacconists tobaccos toboggan tobogganed tobogganer tobogganers tobogganing toboggans
toccare toccata toccatas tocit tocopherol tocsin tocsins toda todas todavia today toddies toddle toddled toddler
toddlers toddles toddling toddy todo todos toe toecap toecaps toed toehold toeholds toeing toekomst toen toenail
toenails toename toerag toerags toes toff toffee toffees toffs tofu tog toga togaed togas together togetherness togged
togging toggle toggled toggles toggling togliere togo togs toi toil toile toiled toiler toilers toilet toileted
toileting toiletries toiletry toilets toilette toiling toils toilsome toit tok toke toked tokelau token tokenism tokens
tokes toking tokorozawa tokushima tokyo told toledo tolerable tolerably tolerance tolerances tolerant tolerantly
tolerate tolerated tolerates tolerating toleration tolik toll tollbooth tollbooths tolled tollgate tollgates tolling
tolls tollway tollways toluca toluene tolyatti tom toma tomahawk tomahawked tomahawking tomahawks tomar tomato tomatoes
tomb tombe tombed tomber tombing tombola tombolas tomboy tomboyish tomboys tombs tombstone tombstones tomcat tomcats
tome tomes tomfooleries tomfoolery tomographic tomography tomorrow tomorrows toms tomsk tomtit tomtits ton tonal tonala
tonalities tonality tonally tone tonearm tonearms toned toneless tonelessly toner toners tones tong tonga tongchuan
tonged tonghua tonging tongliao tongling tongs tongshan tongue tongued tongueless tongues tonguing tonic tonics tonier
toniest tonight toning tonnage tonnages tonne tonnes tono tons tonsil tonsillectomies tonsillectomy tonsillitis tonsils
tonsorial tonsure tonsured tonsures tonsuring tony too took tool toolbar toolbars toolbox toolboxes tooled tooling
toolkit toolmaker toolmakers tools toot tooted tooter tooters tooth toothache toothaches toothbrush toothbrushes toothed
toothier toothiest toothily toothless toothpaste toothpastes toothpick toothpicks toothsome toothy tooting tootled
tootles tootling toots tootsie tootsies top topaz topazes topcoat topcoats topdressing topdressings topee topees
topflight topiary topic topical topicality topically topics topknot topknots topless topmast topmasts topmost topnotch
topographer topographers topographic topographical topographically topographies topography topological topologically
topology toponim topped toppers topping toppings topple toppled topples toppling tops topsail topsails topside topsides
topsoil topspin toque toques tor torch torchbearer torchbearers torched torches torching torchlight tore toreador
toreadors torment tormented tormenting tormentingly tormentor tormentors torments torn tornado tornadoes tornare torno
toronto torpedo torpedoed torpedoes torpedoing torpid torpidity torpidly torpor torque torqued torques torquing torrent
torrential torrents torreon torrid torridity torridly torridness tors torsion torsional torso torsos tort torte
tortellini tortes tortilla tortillas tortoise tortoises tortoiseshell tortoiseshells tortoni torts tortuous tortuously
tortuousness torture tortured torturer torturers tortures torturing torturous torus toshima toss tossed tosser tossers
tosses tossing tossup tossups tot totaal total totaled totaling totalisator totalisators totalitarian totalitarianism
totalitarians totalities totality totalizator totalizators totalled totalling totally totals tote toted totem totemic
totems totes toting totiz tots totted totter tottered totterer totterers tottering totters totting touba toucan toucans
touch touchable touchdown touchdowns touche touched toucher touches touchier touchiest touchily touchiness touching
touchingly touchings touchline touchlines touchpaper touchpapers touchscreen touchscreens touchstone touchstones touchy
tough toughed toughen toughened toughener tougheners toughening toughens tougher toughest toughie toughies toughing
toughly toughness toughs touha toujours toulouse toupee toupees tour toured touring tourism tourist tourists touristy
tourmaline tournament tournaments tourner tourney tourneys tourniquet tourniquets tours tousle tousled tousles tousling
tout toute touted touting touts touzit tovarna tow towar toward towards towarzystwo towboat towboats towed towel toweled
towelette towelettes toweling towelings towelled towelling towellings towels tower towered towering towers towhead
towheaded towheads towhee towhees towing towline towlines town townee townees townhouse townhouses townie townies towns
townsfolk township townships townsman townsmen townspeople townswoman townswomen towpath towpaths towrope towropes tows
toxaemia toxemia toxic toxicities toxicity toxicological toxicologist toxicologists toxicology toxin toxins toy toyama
toyboy toyboys toyed toying toyohashi toyonaka toyota toys tra traan trabajadores trabajar trabajo trabecula trabeculae
trabecular trabecule trace traceability traceable traced tracer traceries tracers tracery traces trachea tracheae
tracheal tracheotomies tracheotomy tracic tracing tracings track trackball trackballs tracked tracker trackers tracking
trackless tracks tracksuit tracksuits tract tractability tractable tractably traction tractor tractors tracts trad trade
traded trademark trademarked trademarking trademarks trader traders trades tradesman tradesmen tradespeople tradeswoman
tradeswomen tradice tradicne tradicni trading tradings tradition traditional traditionalism traditionalist
traditionalists traditionally traditionel traditions traduce traduced traducer traducers traduces traducing tradycja
tradycyjny trae traet traffic trafficked trafficker traffickers trafficking traffics tragedian tragedians tragedie
tragedienne tragediennes tragedies tragedy tragen tragic tragically tragicky tragicomedies tragicomedy tragicomic trail
trailblazer trailblazers trailblazing trailed trailer trailers trailing trails train trainable trained trainee trainees
trainer trainers training trainload trainloads trainman trainmen trains trainspotter trainspotters trainspotting traipse
traipsed traipses traipsing trait traiter traitor traitorous traitorously traitors traits trajectories trajectory
traktowac tram tramcar tramcars tramlines trammed trammel trammeled trammeling trammelled trammelling trammels tramming
tramp tramped tramper trampers tramping trample trampled trampler tramplers tramples trampling trampoline trampolined
trampolines trampolining tramps trams tramvaj tramway tramways trance trances tranche tranches tranquil tranquiler
tranquilest tranquility tranquilize tranquilized tranquilizer tranquilizers tranquilizes tranquilizing tranquille
tranquillise tranquillised tranquilliser tranquillisers tranquillises tranquillising tranquillity tranquillo tranquilly
transact transacted transacting transaction transactional transactions transactor transactors transacts transatlantic
transceiver transceivers transcend transcended transcendence transcendent transcendental transcendentalism
transcendentalist transcendentalists transcendentally transcending transcends transcontinental transcribe transcribed
transcriber transcribers transcribes transcribing transcript transcription transcriptions transcripts transducer
transducers transduction transect transected transecting transects transept transepts transfer transferable transferal
transferals transference transferred transferring transfers transfiguration transfigure transfigured transfigures
transfiguring transfinite transfix transfixed transfixes transfixing transform transformable transformation
transformational transformations transformed transformer transformers transforming transforms transfuse transfused
transfuses transfusing transfusion transfusions transgender transgenders transgenic transgress transgressed transgresses
transgressing transgression transgressions transgressor transgressors transience transiency transient transiently
transients transistor transistorise transistorised transistorises transistorising transistorize transistorized
transistorizes transistorizing transistors transit transited transiting transition transitional transitionally
transitioned transitioning transitions transitive transitively transitiveness transitives transitivity transitory
transits translatable translate translated translates translating translation translations translator translators
transliterate transliterated transliterates transliterating transliteration transliterations translocation translucence
translucency translucent translucently transmigrate transmigrated transmigrates transmigrating transmigration
transmissible transmission transmissions transmit transmits transmittable transmittal transmittance transmitted
transmitter transmitters transmitting transmogrification transmogrified transmogrifies transmogrify transmogrifying
transmutable transmutation transmutations transmute transmuted transmutes transmuting transnational transnationals
transoceanic transom transoms transpacific transparencies transparency transparent transparently transphobia transphobic
transpiration transpire transpired transpires transpiring transplant transplantation transplanted transplanting
transplants transpolar transponder transponders transport transportable transportation transported transporter
transporters transporting transportor transports transpose transposed transposes transposing transposition
transpositions transsexual transsexualism transsexuals transship transshipment transshipped transshipping transships
transubstantiation transversal transverse transversely transverses transvestism transvestite transvestites trap trapdoor
trapdoors trapeze trapezes trapezium trapeziums trapezoid trapezoidal trapezoids trapit trappable trapped trapper
trappers trapping trappings traps trapshooting trarre tras trasa trascinare trasformare trash trashcan trashcans trashed
trashes trashier trashiest trashiness trashing trashy trast trat trata tratamiento trattare tratto trauma traumas
traumatic traumatically traumatise traumatised traumatises traumatising traumatize traumatized traumatizes traumatizing
traurig trava travail travailed travailing travailler travails travel traveled traveler travelers traveling travelings
travelled traveller travellers travelling travellings travelogue travelogues travels travers traversal traversals
traverse traversed traverser traverses traversing traves travestied travesties travesty travestying travit travnik trawa
trawl trawled trawler trawlers trawling trawls tray trays tre treacheries treacherous treacherously treacherousness
treachery treacle treacly tread treading treadle treadled treadles treadling treadmill treadmills treads treason
treasonable treasonous treasure treasured treasurer treasurers treasures treasuries treasuring treasury treat treatable
treated treaties treating treatise treatises treatment treatments treats treaty treba trebaze treble trebled trebles
trebling tree treed treeing treeless treelike treeline trees treetop treetops treffen trefit trefoil trefoils trein trek
trekked trekken trekker trekkers trekking treks trellis trellised trellises trellising trematode trematodes tremble
trembled trembler trembles trembling tremendous tremendously tremolo tremolos tremor tremors tremulous tremulously
tremulousness trench trenchancy trenchant trenchantly trenched trencher trencherman trenchermen trenchers trenches
trenching trend trended trendier trendies trendiest trendily trendiness trending trends trendsetter trendsetters
trendsetting trendy trener trenink treno trenovat trente trepidation tres tresc tresor trespass trespassed trespasser
trespassers trespasses trespassing tress tresses trest trestle trestles trestni trestny treti tretina trews treys trh
tri triad triads triage triaged trial trialed trialing trialled trialling trials triangle triangles triangular
triangularly triangulate triangulated triangulates triangulating triangulation triathlete triathletes triathlon
triathlons tribal tribalism tribe tribes tribesman tribesmen tribeswoman tribeswomen tribulation tribulations tribunal
tribunals tribune tribunes tributaries tributary tribute tributes trice tricentennial tricentennials triceps tricepses
triceratops tricet trichina trichinae trichinosis trick tricked trickery trickier trickiest trickily trickiness tricking
trickle trickled trickles trickling tricko tricks trickster tricksters tricky tricolor tricolors tricolour tricolours
tricycle tricycles trida trident tridents tried triennial triennially triennials triers tries trifecta trifectas trifle
trifled trifler triflers trifles trifling trifocals trig trigger triggered triggering triggers triglyceride
triglycerides trigonometric trigonometrical trigonometry trik trike trikes trikrat trilateral trilaterals trilbies trill
trilled trilling trillion trillions trillionth trillionths trillium trills trilobite trilobites trilogies trilogy trim
trimaran trimarans trimester trimesters trimly trimmed trimmer trimmers trimmest trimming trimmings trimness trimonthly
trims trin trinact trinities trinitrotoluene trinity trinken trinket trinkets trio trios trip tripartite tripe triple
tripled triples triplet triplets triplex triplexes triplicate triplicated triplicates triplicating tripling triply
tripod tripodal tripods tripoli tripos tripped tripper trippers tripping trips triptych triptychs tripwire tripwires
trireme triremes trisect trisected trisecting trisection trisects triste trite tritely triteness triter tritest tritium
triumf triumph triumphal triumphalism triumphalist triumphant triumphantly triumphed triumphing triumphs triumvir
triumvirate triumvirates triumvirs trivalent trivet trivets trivia trivial trivialisation trivialise trivialised
trivialises trivialising trivialities triviality trivialization trivialize trivialized trivializes trivializing
trivially trivium tro trocha trochaic troche trochee trochees trochu trod trodden trods troglodyte troglodytes troika
troikas trois troisieme trojice troll trolled trolley trolleybus trolleybuses trolleys trolling trollop trollops trolls
trombone trombones trombonist trombonists tromp tromped tromper tromping tromps troop trooped trooper troopers trooping
troops troopship troopships trop trope tropes trophies trophy tropic tropical tropically tropics tropism tropisms
troposphere tropospheres troppo trosku trot troth trots trotted trotter trotters trotting trou trouba troubadour
troubadours trouble troubled troublemaker troublemakers troubler troubles troubleshoot troubleshooted troubleshooter
troubleshooters troubleshooting troubleshoots troubleshot troublesome troublesomely troubling trough troughs trounce
trounced trouncer trouncers trounces trouncing troupe trouped trouper troupers troupes trouping trouser trousers
trousseau trousseaux trout trouts trouver trouwen trovare trove troves trow trowed trowel troweled troweling trowelled
trowelling trowels trowing trows troy troys trpelive trpelivost trpet truancy truant truanted truanting truants trubka
truce truces truck trucked trucker truckers trucking truckle truckled truckles truckling truckload truckloads trucks
truculence truculent truculently trudge trudged trudges trudging trudno trudnosc trudny true trued trueloves truer trues
truest truffle truffles trug trugs trui truing truism truisms trujillo truly trump trumped trumpery trumpet trumpeted
trumpeter trumpeters trumpeting trumpets trumping trumps truncate truncated truncates truncating truncation truncheon
truncheons trundle trundled trundler trundlers trundles trundling trunk trunking trunks truss trussed trussel trusses
trussing trust trusted trustee trustees trusteeship trusteeships trustful trustfully trustfulness trustier trusties
trustiest trusting trustingly trusts trustworthier trustworthiest trustworthiness trustworthy trusty truth truther
truthers truthful truthfully truthfulness truthiness truths trvale trvaly trvat trwac trwaly try trying tryingly tryk
trykke tryout tryouts tryptophan tryst trysted trysting trysts trzba trzeba trzeci trzy trzydziesci trzydziesty trzymac
ts tsar tsarists tsars tsetse tsetses tshikapa tsonga tsu tsunami tsunamis tswana tu tub tuba tubal tubas tubbier
tubbiest tubby tube tubed tubeless tuber tubercle tubercles tubercular tuberculin tuberculosis tuberculous tuberose
tuberous tubers tubes tubful tubfuls tubing tubs tubular tubule tubules tuck tucked tucker tuckered tuckering tuckers
tucking tucks tucson tudiz tuer tuft tufted tufter tufters tufting tufts tug tugboat tugboats tugged tugging tugs tuhy
tuin tuition tuk tula tularaemia tularemia tulip tulips tulle tulsa tum tumble tumbled tumbledown tumbler tumblers
tumbles tumbleweed tumbleweeds tumbling tumbrel tumbrels tumbril tumbrils tumescence tumescent tumid tumidity tumkur
tummies tummy tumor tumorous tumors tumour tumours tums tumult tumults tumultuous tumultuously tun tuna tunas tundra
tundras tune tuned tuneful tunefully tunefulness tunel tuneless tunelessly tuner tuners tunes tuneup tuneups tung tungi
tungsten tunic tunics tuning tunis tunisia tunnel tunneled tunneler tunnelers tunneling tunnelings tunnelled tunneller
tunnellers tunnelling tunnellings tunnels tunnies tunny tuns tuo tuple tuples tuppence tuppenny tuque tuques tur turban
turbaned turbans turbid turbidity turbine turbines turbo turbocharge turbocharged turbocharger turbochargers
turbocharges turbocharging turbofan turbofans turbojet turbojets turboprop turboprops turbos turbot turbots turbulence
turbulent turbulently turcja turd turds turducken turduckens turecki turecko turecky tureen tureens turf turfed turfing
turfs turfy turgid turgidity turgidly turin turista turisticky turkey turkeys turkish turkmen turkmenistan turmeric
turmerics turmero turmoil turmoils turn turnabout turnabouts turnaj turnaround turnarounds turnbuckle turnbuckles
turncoat turncoats turned turnen turner turners turning turnings turnip turnips turnkey turnkeys turnoff turnoffs
turnout turnouts turnover turnovers turnpike turnpikes turns turnstile turnstiles turntable turntables turpan turpentine
turpitude turps turquoise turquoises turret turreted turrets turtle turtledove turtledoves turtleneck turtlenecked
turtlenecks turtles tuseni tush tushes tusind tusit tusk tusked tusks tussen tussle tussled tussles tussling tussock
tussocks tussocky tut tutaj tutelage tutelary tutor tutored tutorial tutorials tutoring tutors tutorship tuts tuttavia
tutted tutti tutting tuttis tutto tutu tutus tuvalu tuvo tux tuxedo tuxedos tuxes tuxtla tuzemsky tuzka tv tvar tvarit
tver tvor tvorba tvorit tvrde tvrdit tvrdy tvrzeni tvuj tvurce tvurci twaddle twaddled twaddler twaddlers twaddles
twaddling twain twang twanged twangier twangiest twanging twangs twangy twardy twarz twas twat twats tweak tweaked
tweaking tweaks twee tweed tweede tweedier tweediest tweeds tweedy tween tweet tweeted tweeter tweeters tweeting tweets
tweezers twelfth twelfths twelve twelvemonth twelvemonths twelves twenties twentieth twentieths twenty twerk twerked
twerking twerks twerp twerps twi twice twiddle twiddled twiddles twiddling twiddly twig twigged twiggier twiggiest
twigging twiggy twigs twilight twilit twill twilled twin twine twined twiner twiners twines twinge twinged twinges
twinging twining twinkle twinkled twinkles twinkling twinklings twinkly twinned twinning twins twinset twinsets twirl
twirled twirler twirlers twirling twirls twirly twist twisted twister twisters twistier twistiest twisting twists twisty
twit twitch twitched twitches twitchier twitchiest twitching twitchy twits twitted twitter twittered twittering twitters
twittery twitting twixt two twofer twofers twofold twoj twopence twopences twopenny tworzyc twos twosome twosomes ty tyc
tycoon tycoons tyden tydne tydzien tying tykajici tykat tyke tykes tyl tyle tylko tym tympani tympanic tympanist
tympanists tympanum tympanums typ type typecast typecasting typecasts typed typeface typefaces types typescript
typescripts typeset typesets typesetter typesetters typesetting typewrite typewriter typewriters typewrites typewriting
typewritten typewrote typhoid typhoon typhoons typhus typical typicality typically typicky typification typified
typifies typify typifying typing typist typists typo typographer typographers typographic typographical typographically
typography typologies typology typos typowy tyrannic tyrannical tyrannically tyrannicidal tyrannicide tyrannicides
tyrannies tyrannise tyrannised tyrannises tyrannising tyrannize tyrannized tyrannizes tyrannizing tyrannosaur
tyrannosaurs tyrannosaurus tyrannosauruses tyrannous tyranny tyrant tyrants tyre tyres tyro tyros tysiac tyton tytul
tyumen tyz tzatziki tzv u uafhaengighed uanset uber uberaba uberall uberlandia ubiquitous ubiquitously ubiquity ublizit
ubogi ubohy ubranie ucast ucastnik ucastnit uccidere ucebnice ucel uceni ucet uchazec ucho uchodzic uchopit uciec
uciekac ucinek ucinit ucinnost ucinny ucit ucitel ucitelka ucitit ucta uczen uczucie uczyc uczyc_sie ud udac_sie udaipur
udaj udajne udalost udbredt udbyder uddanne uddannelse udder udders udelat udelit udenlandsk uder uderit uderzac
uderzenie uderzyc udgave udgor udire udmelding udoli udrzba udrzet udrzovat udseende udvaelgelse udvej udvidelse
udvikling udzial ufa ufficiale ufficio ufologist ufologists ufology uganda uge ugentlig ugh uglier ugliest ugliness ugly
uguale uh uhel uhersky uhli uhr uige uighur uit uitleggen uitnodigen uitvinden uitzoeken ujistit ujit ujjain ujmout
ukase ukases ukazat ukazatel ukazka ukazovat uklad uklad_okresowy ukladat uklidnit ukol ukon ukonceni ukoncit ukraina
ukraine ukrainian ukrainski ukrajina ukrast ukulele ukuleles ulanqab ulcer ulcerate ulcerated ulcerates ulcerating
ulceration ulcerations ulcerous ulcers ulegac uleva ulevit ulhasnagar ulica ulice ulicka ulna ulnae ulnar uloha ulozeny
ulozit ulsan ulster ulsters ulterior ultima ultimate ultimately ultimatum ultimatums ultimo ultimos ultra
ultraconservative ultraconservatives ultrahigh ultralight ultralights ultramarine ultramodern ultras ultrasensitive
ultrashort ultrasonic ultrasonically ultrasound ultrasounds ultraviolet ululate ululated ululates ululating ululation
ululations ulyanovsk um umano umbel umbels umber umbilical umbilici umbilicus umbra umbrage umbras umbrella umbrellas
umelec umelecky umely umeni umet umiak umiaks umiec umiejetnosc umiescic umieszczac umirat umisteni umisteny umistit
umlaut umlauts umowa umozliwiac umoznit umoznovat ump umped umping umpire umpired umpires umpiring umps umpteen
umpteenth umraniye umrit umrti umrzec umuahia umulig umysl un una unabashed unabashedly unabated unable unabridged
unabridgeds unaccented unacceptability unacceptable unacceptably unaccepted unaccommodating unaccompanied unaccomplished
unaccountable unaccountably unaccounted unaccredited unaccustomed unachievable unacknowledged unacquainted unaddressed
unadorned unadulterated unadventurous unadvertised unadvised unadvisedly unaesthetic unaffected unaffectedly
unaffiliated unafraid unaided unalienable unaligned unalike unallowable unalloyed unalterable unalterably unaltered
unambiguous unambiguously unambitious unanimity unanimous unanimously unannounced unanswerable unanswered unanticipated
unapologetic unapparent unappealing unappealingly unappetising unappetizing unappreciated unappreciative unapproachable
unappropriated unapproved unarguable unarguably unarmed unarmored unarmoured unary unas unashamed unashamedly unasked
unassailable unassertive unassigned unassimilable unassimilated unassisted unassuming unassumingly unattached
unattainable unattended unattested unattractive unattractively unattributed unauthentic unauthenticated unauthorised
unauthorized unava unavailability unavailable unavailing unavailingly unaveny unavoidable unavoidably unaware
unawareness unawares unbaked unbalance unbalanced unbalances unbalancing unbaptised unbaptized unbar unbarred unbarring
unbars unbearable unbearably unbeatable unbeaten unbecoming unbecomingly unbeknown unbeknownst unbelief unbelievable
unbelievably unbeliever unbelievers unbelieving unbend unbending unbends unbent unbiased unbid unbidden unbind unbinding
unbinds unbleached unblemished unblinking unblinkingly unblock unblocked unblocking unblocks unblushing unblushingly
unbolt unbolted unbolting unbolts unborn unbosom unbosomed unbosoming unbosoms unbothered unbound unbounded unbowed
unbox unboxed unboxes unboxing unbranded unbreakable unbridgeable unbridled unbroken unbuckle unbuckled unbuckles
unbuckling unburden unburdened unburdening unburdens unbutton unbuttoned unbuttoning unbuttons uncalled uncannier
uncanniest uncannily uncanny uncap uncapped uncapping uncaps uncaring uncased uncatalogued uncaught unceasing
unceasingly uncensored unceremonious unceremoniously uncertain uncertainly uncertainties uncertainty unchain unchained
unchaining unchains unchallenged unchangeable unchanged unchanging unchaperoned uncharacteristic uncharacteristically
uncharged uncharitable uncharitably uncharted unchaste unchaster unchastest unchecked unchristian uncial uncircumcised
uncivil uncivilised uncivilized uncivilly unclad unclaimed unclasp unclasped unclasping unclasps unclassified uncle
unclean uncleaned uncleaner uncleanest uncleanlier uncleanliest uncleanliness uncleanly uncleanness unclear uncleared
unclearer unclearest uncles uncloak uncloaked uncloaking uncloaks unclog unclogged unclogging unclogs unclothe unclothed
unclothes unclothing unclouded unclutter uncluttered uncluttering unclutters uncoil uncoiled uncoiling uncoils
uncollected uncolored uncoloured uncombed uncombined uncomfortable uncomfortably uncommitted uncommon uncommoner
uncommonest uncommonly uncommonness uncommunicative uncompelling uncompensated uncomplaining uncomplainingly uncompleted
uncomplicated uncomplimentary uncompounded uncomprehending uncomprehendingly uncompressed uncompromising
uncompromisingly unconcealed unconcern unconcerned unconcernedly unconditional unconditionally unconditioned unconfined
unconfirmed unconformable uncongenial unconnected unconquerable unconquered unconscionable unconscionably unconscious
unconsciously unconsciousness unconsecrated unconsidered unconsolidated unconstitutional unconstitutionality
unconstitutionally unconstrained unconsumed unconsummated uncontaminated uncontested uncontrollable uncontrollably
uncontrolled uncontroversial unconventional unconventionality unconventionally unconverted unconvinced unconvincing
unconvincingly uncooked uncool uncooperative uncoordinated uncork uncorked uncorking uncorks uncorrected uncorrelated
uncorroborated uncountable uncounted uncouple uncoupled uncouples uncoupling uncouth uncouthly uncover uncovered
uncovering uncovers uncritical uncritically uncross uncrossed uncrosses uncrossing uncrowded uncrowned uncrushable
unction unctions unctuous unctuously unctuousness uncultivated uncultured uncured uncurl uncurled uncurling uncurls
uncustomary uncut und undamaged undated undaunted undauntedly undeceive undeceived undeceives undeceiving undecidable
undecided undecideds undecipherable undeclared undefeated undefended undefinable undefined undelivered undemanding
undemocratic undemonstrative undemonstratively undeniable undeniably undependable under underachieve underachieved
underachievement underachiever underachievers underachieves underachieving underact underacted underacting underacts
underage underappreciated underarm underarms underbellies underbelly underbid underbidding underbids underbrush
undercarriage undercarriages undercharge undercharged undercharges undercharging underclass underclasses underclassman
underclassmen underclothes underclothing undercoat undercoated undercoating undercoatings undercoats undercover
undercurrent undercurrents undercut undercuts undercutting underdeveloped underdevelopment underdog underdogs underdone
underemployed underemployment underestimate underestimated underestimates underestimating underestimation
underestimations underexpose underexposed underexposes underexposing underexposure underexposures underfed underfeed
underfeeding underfeeds underfloor underflow underfoot underfunded underfur undergarment undergarments undergo undergoes
undergoing undergone undergrad undergrads undergraduate undergraduates underground undergrounds undergrowth underhand
underhanded underhandedly underhandedness underholdning underinflated underlain underlay underlays underlie underlies
underline underlined underlines underling underlings underlining underlip underlips underlying undermanned
undermentioned undermine undermined undermines undermining undermost underneath underneaths undernourished
undernourishment underpaid underpants underpart underparts underpass underpasses underpay underpaying underpayment
underpayments underpays underpin underpinned underpinning underpinnings underpins underplay underplayed underplaying
underplays underpopulated underprivileged underproduction underrate underrated underrates underrating underrepresented
underscore underscored underscores underscoring undersea underseas undersecretaries undersecretary undersell
underselling undersells undersexed undershirt undershirts undershoot undershooting undershoots undershorts undershot
underside undersides undersign undersigned undersigning undersigns undersized underskirt underskirts underskud
undersogelse undersold understaffed understand understandable understandably understanding understandingly
understandings understands understate understated understatement understatements understates understating understood
understudied understudies understudy understudying undertake undertaken undertaker undertakers undertakes undertaking
undertakings underthings undertone undertones undertook undertow undertows underused underutilised underutilized
undervaluation undervalue undervalued undervalues undervaluing underviser underwater underway underwear underweight
underwent underwhelm underwhelmed underwhelming underwhelms underwire underwired underwires underworld underworlds
underwrite underwriter underwriters underwrites underwriting underwritten underwrote undeserved undeservedly undeserving
undesirability undesirable undesirables undesirably undesired undetectable undetected undetermined undeterred
undeveloped undeviating undid undies undifferentiated undigested undignified undiluted undiminished undimmed
undiplomatic undischarged undisciplined undisclosed undiscovered undiscriminating undisguised undismayed undisputed
undissolved undistinguished undistributed undisturbed undivided undo undocumented undoes undoing undoings undomesticated
undone undoubted undoubtedly undramatic undreamed undress undressed undresses undressing undrinkable undskyld undue
undulant undulate undulated undulates undulating undulation undulations unduly undying unearned unearth unearthed
unearthing unearthliness unearthly unearths unease uneasier uneasiest uneasily uneasiness uneasy uneatable uneaten
uneconomic uneconomical uneconomically unedifying unedited uneducated unembarrassed unemotional unemotionally unemphatic
unemployable unemployed unemployment unenclosed unencumbered unending unendurable unenforceable unenforced unenlightened
unenterprising unenthusiastic unenviable unequal unequaled unequalled unequally unequipped unequivocal unequivocally
unerring unerringly unessential unest unethical unethically uneven unevenly unevenness uneventful uneventfully
unexampled unexceptionable unexceptionably unexceptional unexceptionally unexcited unexciting unexcused unexpected
unexpectedly unexpectedness unexpired unexplained unexploited unexplored unexposed unexpressed unexpurgated unfading
unfailing unfailingly unfair unfairer unfairest unfairly unfairness unfaithful unfaithfully unfaithfulness unfaltering
unfamiliar unfamiliarity unfashionable unfashionably unfasten unfastened unfastening unfastens unfathomable unfathomably
unfavorable unfavorably unfavourable unfavourably unfazed unfeasible unfed unfeeling unfeelingly unfeigned unfeminine
unfertilised unfertilized unfetter unfettered unfettering unfetters unfilled unfiltered unfinished unfit unfitness
unfits unfitted unfitting unfix unfixed unfixes unfixing unflagging unflaggingly unflappability unflappable unflappably
unflattering unflavored unflavoured unfledged unflinching unflinchingly unfocused unfold unfolded unfolding unfolds
unforced unforeseeable unforeseen unforgettable unforgettably unforgivable unforgivably unforgiving unforgotten unformed
unformulated unfortified unfortunate unfortunately unfortunates unfounded unframed unfreeze unfreezes unfreezing
unfrequented unfriend unfriended unfriending unfriendlier unfriendliest unfriendliness unfriendly unfriends unfrock
unfrocked unfrocking unfrocks unfroze unfrozen unfruitful unfulfilled unfulfilling unfunded unfunny unfurl unfurled
unfurling unfurls unfurnished ungainlier ungainliest ungainliness ungainly ungdom ungenerous ungentle ungentlemanly
unglued ungodlier ungodliest ungodliness ungodly ungovernable ungoverned ungraceful ungracefully ungracious ungraciously
ungraded ungrammatical ungrammatically ungrateful ungratefully ungratefulness ungrudging unguarded unguent unguents
unguided ungulate ungulates unhallowed unhampered unhand unhanded unhandier unhandiest unhanding unhands unhandy
unhappier unhappiest unhappily unhappiness unhappy unhardened unharmed unharness unharnessed unharnesses unharnessing
unharvested unhatched unhealed unhealthful unhealthier unhealthiest unhealthily unhealthiness unhealthy unheard unheated
unheeded unhelpful unhelpfully unheralded unhesitating unhesitatingly unhindered unhinge unhinged unhinges unhinging
unhistorical unhitch unhitched unhitches unhitching unholier unholiest unholiness unholy unhook unhooked unhooking
unhooks unhorse unhorsed unhorses unhorsing unhurried unhurriedly unhurt unhygienic unia_europejska unica unicameral
unicellular unico unicorn unicorns unicycle unicycles unidad unidentifiable unidentified unidiomatic unidirectional
unidos unie unification unified unifies uniform uniforma uniformed uniforming uniformity uniformly uniforms unify
unifying unik unikatni uniknout unilateral unilateralism unilaterally unimaginable unimaginably unimaginative
unimaginatively unimpaired unimpeachable unimpeded unimplementable unimplemented unimportant unimposing unimpressed
unimpressive unimproved unincorporated uninfected uninfluenced uninformative uninformed uninhabitable uninhabited
uninhibited uninhibitedly uninitialised uninitialized uninitiated uninjured uninspired uninspiring uninstall
uninstallable uninstalled uninstaller uninstallers uninstalling uninstalls uninstructed uninsured unintelligent
unintelligible unintelligibly unintended unintentional unintentionally uninterested uninteresting uninterpreted
uninterrupted uninterruptedly uninterruptible uninvited uninviting uninvolved union unionisation unionise unionised
unionises unionising unionism unionist unionists unionization unionize unionized unionizes unionizing unions unique
uniquely uniqueness uniquer uniquest unire unis unisex unison unit unitary unite united unitedly unites unities uniting
unitise unitised unitises unitising unitize unitized unitizes unitizing units unity univalent univalve univalves univers
universal universalise universalised universalises universalising universalism universalist universality universalize
universalized universalizes universalizing universally universals universe universel universes universidad universita
universitetsomrade universities university univerzalni univerzita univocal uniwersytet unjust unjustifiable
unjustifiably unjustified unjustly unkempt unkind unkinder unkindest unkindlier unkindliest unkindly unkindness
unknowable unknowing unknowingly unknowings unknown unknowns unlabeled unlabelled unlace unlaced unlaces unlacing
unladen unladylike unlatch unlatched unlatches unlatching unlawful unlawfully unlawfulness unleaded unlearn unlearned
unlearning unlearns unlearnt unleash unleashed unleashes unleashing unleavened unless unlettered unlicensed unlighted
unlikable unlike unlikelier unlikeliest unlikelihood unlikeliness unlikely unlikeness unlimber unlimbered unlimbering
unlimbers unlimited unlined unlisted unlit unlivable unload unloaded unloading unloads unlock unlocked unlocking unlocks
unloose unloosed unloosen unloosened unloosening unloosens unlooses unloosing unlovable unloved unlovelier unloveliest
unlovely unloving unluckier unluckiest unluckily unluckiness unlucky unmade unmaintainable unmaintained unmake unmakes
unmaking unman unmanageable unmanlier unmanliest unmanly unmanned unmannerly unmanning unmans unmarked unmarketable
unmarred unmarried unmask unmasked unmasking unmasks unmatched unmeaning unmeant unmeasured unmediated unmemorable
unmentionable unmentionables unmentioned unmerciful unmercifully unmerited unmet unmindful unmissable unmissed
unmistakable unmistakably unmitigated unmixed unmodified unmolested unmoral unmorality unmotivated unmounted unmourned
unmovable unmoved unmusical unnameable unnamed unnatural unnaturally unnaturalness unnecessarily unnecessary unneeded
unnerve unnerved unnerves unnerving unnervingly unnoticeable unnoticed unnumbered uno unobjectionable unobservant
unobserved unobstructed unobtainable unobtrusive unobtrusively unobtrusiveness unoccupied unoffensive unofficial
unofficially unopened unopposed unor unordered unorganised unorganized unoriginal unorthodox unos unpack unpacked
unpacking unpacks unpaid unpainted unpaired unpalatable unparalleled unpardonable unpardonably unpasteurised
unpasteurized unpatriotic unpaved unpeeled unpeople unperceived unperceptive unperformed unperson unpersons unpersuaded
unpersuasive unperturbed unpick unpicked unpicking unpicks unpin unpinned unpinning unpins unplaced unplanned unplayable
unpleasant unpleasantly unpleasantness unpleasing unplug unplugged unplugging unplugs unplumbed unpolished unpolitical
unpolluted unpopular unpopularity unpopulated unpractical unpracticed unpractised unprecedented unprecedentedly
unpredictability unpredictable unpredictably unprejudiced unpremeditated unprepared unpreparedness unprepossessing
unpressed unpretentious unpretentiously unpreventable unprincipled unprintable unprivileged unproblematic unprocessed
unproductive unproductively unprofessional unprofessionally unprofitable unprofitably unpromising unprompted
unpronounceable unpropitious unprotected unproved unproven unprovided unprovoked unpublished unpunished unqualified
unquenchable unquestionable unquestionably unquestioned unquestioning unquestioningly unquiet unquieter unquietest
unquote unquoted unquotes unquoting unrated unravel unraveled unraveling unravelled unravelling unravels unreachable
unread unreadable unready unreal unrealised unrealistic unrealistically unreality unrealized unreasonable
unreasonableness unreasonably unreasoning unrecognisable unrecognisably unrecognised unrecognizable unrecognizably
unrecognized unreconstructed unrecorded unrecoverable unreel unreeled unreeling unreels unrefined unreformed
unregenerate unregistered unregulated unrehearsed unrelated unreleased unrelenting unrelentingly unreliability
unreliable unreliably unrelieved unrelievedly unremarkable unremarked unremembered unremitting unremittingly
unrepeatable unrepentant unreported unrepresentative unrepresented unrequited unreserved unreservedly unresistant
unresolved unresponsive unresponsively unresponsiveness unrest unrestrained unrestricted unrevealed unrevealing
unrewarded unrewarding unrighteous unrighteousness unripe unripened unriper unripest unrivaled unrivalled unroll
unrolled unrolling unrolls unromantic unruffled unrulier unruliest unruliness unruly uns unsaddle unsaddled unsaddles
unsaddling unsafe unsafely unsafer unsafest unsaid unsalable unsaleable unsalted unsanctioned unsanitary
unsatisfactorily unsatisfactory unsatisfied unsatisfying unsaturated unsaved unsavory unsavoury unsay unsaying unsays
unscathed unscented unscheduled unschooled unscientific unscientifically unscramble unscrambled unscrambles unscrambling
unscratched unscrew unscrewed unscrewing unscrews unscripted unscrupulous unscrupulously unscrupulousness unseal
unsealed unsealing unseals unsearchable unseasonable unseasonably unseasoned unseat unseated unseating unseats unsecured
unseeded unseeing unseeingly unseemlier unseemliest unseemliness unseemly unseen unsegmented unsegregated unselfish
unselfishly unselfishness unsent unsentimental unser unset unsettle unsettled unsettles unsettling unshackle unshackled
unshackles unshackling unshakable unshakably unshakeable unshaken unshaped unshapely unshaven unsheathe unsheathed
unsheathes unsheathing unshockable unshod unshorn unsifted unsightlier unsightliest unsightliness unsightly unsigned
unsinkable unskilled unskillful unskillfully unsmiling unsnap unsnapped unsnapping unsnaps unsnarl unsnarled unsnarling
unsnarls unsociable unsocial unsoiled unsold unsolicited unsolvable unsolved unsophisticated unsorted unsought unsound
unsounder unsoundest unsoundly unsoundness unsparing unsparingly unspeakable unspeakably unspecific unspecified
unspectacular unspent unspoiled unspoken unsporting unsportsmanlike unstable unstably unstained unstated unsteadier
unsteadiest unsteadily unsteadiness unsteady unstinting unstintingly unstop unstoppable unstopped unstopping unstops
unstrap unstrapped unstrapping unstraps unstressed unstructured unstrung unstuck unstudied unsubscribe unsubscribed
unsubscribes unsubscribing unsubstantial unsubstantiated unsubtle unsuccessful unsuccessfully unsuitability unsuitable
unsuitably unsuited unsullied unsung unsupervised unsupportable unsupported unsure unsurpassed unsurprising
unsurprisingly unsuspected unsuspecting unsuspectingly unsustainable unswayed unsweetened unswerving unsymmetrical
unsympathetic unsympathetically unsystematic untactful untainted untalented untamed untangle untangled untangles
untangling untanned untapped untarnished untasted untaught unteachable unten untenable untenanted untended unter
untested unthinkable unthinkably unthinking unthinkingly untidier untidiest untidily untidiness untidy untie untied
unties until untimelier untimeliest untimeliness untimely untiring untiringly untitled unto untold untouchable
untouchables untouched untoward untraceable untrained untrammeled untrammelled untranslatable untranslated untraveled
untreated untried untrimmed untrod untroubled untrue untruer untruest untruly untrustworthy untruth untruthful
untruthfully untruthfulness untruths untutored untwist untwisted untwisting untwists untying untypical untypically
unusable unused unusual unusually unutterable unutterably unvaried unvarnished unvarying unveil unveiled unveiling
unveils unverifiable unverified unversed unvoiced unwaged unwanted unwarier unwariest unwarily unwariness unwarrantable
unwarranted unwary unwashed unwatchable unwavering unwearable unwearied unwed unweighted unwelcome unwelcoming unwell
unwholesome unwholesomeness unwieldier unwieldiest unwieldiness unwieldy unwilling unwillingly unwillingness unwind
unwinding unwinds unwinnable unwise unwisely unwiser unwisest unwitting unwittingly unwonted unworkable unworldliness
unworldly unworn unworried unworthier unworthiest unworthily unworthiness unworthy unwound unwoven unwrap unwrapped
unwrapping unwraps unwrinkled unwritten unyielding unyoke unyoked unyokes unyoking unzip unzipped unzipping unzips uomo
up upadek upadnout upbeat upbeats upbraid upbraided upbraiding upbraids upbringing upbringings upchuck upchucked
upchucking upchucks upcoming upcountry update updated updater updates updating updraft updrafts updraught updraughts
upend upended upending upends upfront upgrade upgraded upgrades upgrading upheaval upheavals upheld uphill uphills
uphold upholder upholders upholding upholds upholster upholstered upholsterer upholsterers upholstering upholsters
upholstery upkeep upland uplands uplatneni uplatnit uplatnovat uplift uplifted uplifting upliftings uplifts uplne uplny
upload uploaded uploading uploads uplynout uplynuly upmarket upmost upon upozornit upozornovat upped upper uppercase
upperclassman upperclassmen upperclasswoman upperclasswomen uppercut uppercuts uppercutting uppermost uppers upping
uppish uppity upraise upraised upraises upraising uprava upraveny upravit upravovat uprawiac uprear upreared uprearing
uprears upright uprightly uprightness uprights uprimne uprimny uprising uprisings upriver uproar uproarious uproariously
uproars uproot uprooted uprooting uproots uprostred ups upscale upset upsets upsetting upshot upshots upside upsides
upsilon upsilons upstage upstaged upstages upstaging upstairs upstanding upstart upstarted upstarting upstarts upstate
upstream upstroke upstrokes upsurge upsurged upsurges upsurging upswing upswings uptake uptakes uptempo upthrust
upthrusting upthrusts uptick upticks uptight uptown uptrend upturn upturned upturning upturns upward upwardly upwards
upwind ur uracil urad uraemia uraemic uranium uraz urazit urban urbane urbanely urbaner urbanest urbanisation urbanise
urbanised urbanises urbanising urbanity urbanization urbanize urbanized urbanizes urbanizing urbanologist urbanologists
urbanology urceni urceny urchin urchins urcit urcite urcity urcovat urdu urea uredni urednik uremia uremic ureter
ureters urethane urethra urethrae urethral urge urged urgency urgent urgently urges urging uric urinal urinals
urinalyses urinalysis urinary urinate urinated urinates urinating urination urine urn urns urodzenie urodzic urodzic_sie
urodziny urogenital urological urologist urologists urology uroven ursine urticaria uruapan uruguay urumqi urzad
urzadzenie urzednik us usa usability usable usadit usage usages usak usare usb uscire use used useful usefully
usefulness usek useless uselessly uselessness user username usernames users uses usetrit usher ushered usherette
usherettes ushering ushers usili usilovat using uskudar uskutecnit usluga uslyset usmat usmev usmiech usmivat usnout uso
usoudit uspech uspesne uspesny uspet uspora usporadani usporadat usporny usta ustanoveni ustav ustavni ustawa ustecky
usted usti ustoupit ustredni usual usually usurer usurers usurious usurp usurpation usurped usurper usurpers usurping
usurps usury usuwac utah uteci utek utensil utensils uteri uterine uterus utery utikat utile utilisable utilisation
utilise utilised utilises utilising utilitarian utilitarianism utilitarians utilities utility utilizable utilization
utilize utilized utilizes utilizing utkani utmost utocnik utok utopia utopias utrecht utrpeni utrpet utrzymywac
utsunomiya utter utterance utterances uttered uttering utterly uttermost utters utvar utwor uur uvadet uvaha uvarit
uvazovat uvedeny uvedomit uvedomovat uveitis uver uverit uveritelne uvest uvidet uvira uvnitr uvod uvodni uvolneny
uvolnit uvula uvular uvulars uvulas uwaga uwazac uxorious uyo uz uzasny uzavirat uzavreny uzavrit uzbek uzbekistan uzel
uzemi uzemni uzit uzitecny uzivani uzivat uzivatel uzkost uzky uznani uznat uznavat uznawac uzyc uzycie uzyskac
uzytkownik uzywac v va vaak vaarwel vaben vac vacancies vacancy vacant vacantly vacate vacated vacates vacating vacation
vacationed vacationer vacationers vacationing vacationist vacationists vacations vaccinate vaccinated vaccinates
vaccinating vaccination vaccinations vaccine vaccines vacillate vacillated vacillates vacillating vacillation
vacillations vacs vacuity vacuole vacuoles vacuous vacuously vacuousness vacuum vacuumed vacuuming vacuums vada vader
vadit vadodara vaeg vaegt vaek vaelg vaelge vaerdi vaerdifuld vaere vaert vaesen vaesentligt vagabond vagabondage
vagabonded vagabonding vagabonds vagaries vagarious vagary vagina vaginae vaginal vaginally vaginas vaginitis vagne
vagrancy vagrant vagrants vagt vague vaguely vagueness vaguer vaguest vagus vaha vahat vain vaincre vainer vainest
vainglorious vaingloriously vainglory vainly vajicko vak vakantie valance valances valassky vale valecny valediction
valedictions valedictorian valedictorians valedictories valedictory valence valences valencia valencies valency
valentine valentines valenzuela valere vales valet valeted valeting valets valetudinarian valetudinarianism
valetudinarians valeur valiance valiant valiantly valid validate validated validates validating validation validations
validity validly validness valise valises valka valladolid valle valledupar vallen valley valleys valny valoir valor
valore valores valorous valorously valour valparaiso vals valuable valuables valuate valuated valuates valuating
valuation valuations value valued valueless valuer valuers values valuing valve valved valveless valves valving valvular
vamoose vamoosed vamooses vamoosing vamos vamp vamped vamping vampire vampires vamps van vana vanadium vancouver vandaag
vandal vandalise vandalised vandalises vandalising vandalism vandalize vandalized vandalizes vandalizing vandals vane
vanes vangen vanguard vanguards vanilla vanillas vanish vanished vanishes vanishing vanishings vanities vanity vanmorgen
vannacht vanned vanning vanoce vanocni vanquish vanquished vanquisher vanquishers vanquishes vanquishing vans vantaa
vantage vantages vanuatu vape vaped vapes vapid vapidity vapidly vapidness vaping vapor vaporisation vaporise vaporised
vaporiser vaporisers vaporises vaporising vaporization vaporize vaporized vaporizer vaporizers vaporizes vaporizing
vaporous vapors vapory vapour vapours vapoury vaqueros varanasi vareni variability variable variables variably variance
variances variant varianta variants varias variate variation variations varicolored varicoloured varicose varied
variegate variegated variegates variegating variegation variere varies varietal varietals varieties variety vario varios
various variously varit varken varlet varlets varme varmint varmints varna varnish varnished varnishes varnishing
varovani varovat varsel varsities varsity vary varying vas vascular vase vasectomies vasectomy vasen vases
vasoconstriction vasomotor vassal vassalage vassals vast vaste vaster vastest vastly vastness vasto vasts vat vater
vatican vats vatted vatting vaudeville vaudevillian vaudevillians vaughan vault vaulted vaulter vaulters vaulting vaults
vaunt vaunted vaunting vaunts vazat vazba vazeny vazit vazne vazny vcas vcela vcelku vcera vcerejsi vcetne vchod vdecny
ve veal vec vecchio vecer vecere vecerni veces vechten vecirek vecne vecny vector vectored vectoring vectors ved veda
vedec vedecky vedeni vedeny vedere vedet vedle vedlejsi vedomi vedomy vedouci vedtage veejay veejays veel veep veeps
veer veered veering veers veg vegan veganism vegans vegeburger vegeburgers veges vegetable vegetables vegetarian
vegetarianism vegetarians vegetate vegetated vegetates vegetating vegetation vegetative vegged vegges veggie
veggieburger veggieburgers veggies vegging vehemence vehemency vehement vehemently vehicle vehicles vehicular veil
veiled veilig veiling veille veiller veils vein veined veining veins vej vejce veje vejen vejit vek vekovy vektor velar
velars veld velds veletrh velice velicina velikost veliky velitel velky vellore vellum vellykket velmi velocipede
velocipedes velocities velocity velodrome velodromes velour velours velum velvet velveteen velvety ven venal venality
venally venation vend venda vended vendere vendetta vendettas vendible vending vendor vendors vendre vends veneer
veneered veneering veneers venerability venerable venerate venerated venerates venerating veneration venereal venezuela
vengeance vengeful vengefully venial venir venire venireman veniremen venison venkov venkovni venkovsky venku venlig
venom venomous venomously venous venovat vent vente vented ventilate ventilated ventilates ventilating ventilation
ventilator ventilators ventilatory venting vento ventral ventre ventricle ventricles ventricular ventriloquism
ventriloquist ventriloquists ventriloquy vents venture ventured ventures venturesome venturesomely venturesomeness
venturing venturous venturously venturousness venue venues ver veracious veraciously veracity veracruz veramente veranda
verandas veranderen verandering verapamil verb verbal verbalisation verbalise verbalised verbalises verbalising
verbalization verbalize verbalized verbalizes verbalizing verbally verbals verbatim verbena verbenas verbiage verbose
verbosely verbosity verboten verbs verdad verdant verdantly verde verden verder verdict verdicts verdienen verdigris
verdigrised verdigrises verdigrising verdrietig verdure vereeniging verejne verejnost verejny verenigen verf verge
verged vergelijkbaar vergelijken vergelijking vergers verges vergessen vergeten vergeven verging vergissen verhaal
verhoging verici verier veriest verifiable verification verified verifies verify verifying verily verisimilitude verit
verita veritable veritably verite verities verity verjaardag verkaufen verkeerd verkopen verlaten verleden verlieren
verliezen vermicelli vermiculite vermiform vermilion vermin verminous vermont vermouth vernacular vernaculars vernal
verniers vernietigen verny vero verona veroveren verrassen verre verruca verrucae verrucas vers versatile versatility
verschil verschrikkelijk verse versed verser verses versification versified versifier versifiers versifies versify
versifying versing version versioned versioning versions verso versos verspreiden verstand verstecken verstehen
verstoppen versturen versuchen versus vert vertebra vertebrae vertebral vertebrate vertebrates vertellen vertex vertexes
vertical vertically verticals vertices vertiginous vertigo vertrekken vertrouwen verve verwachten verwijderen very
verzamelen verzameling verze ves vesely vesicle vesicles vesicular vesiculate veskery vesmir vesnice vesper vespers
vessel vessels vest vestals vested vestibule vestibules vestige vestiges vestigial vestigially vesting vestire vestito
vestlig vestment vestments vestries vestry vestryman vestrymen vests vet veta vetch vetches vetement veteran veterans
veterinarian veterinarians veterinaries veterinary vetev vetir veto vetoed vetoes vetoing vetrny vets vetsina vetsinou
vetted vetting vex vexation vexations vexatious vexatiously vexed vexes vexing vez vezen vezeni veznice vezt vhodny vi
via viability viable viably viaduct viaducts viaggio viaje vial vials viamao viana viand viands vibe vibes vibraharp
vibraharps vibrancy vibrant vibrantly vibraphone vibraphones vibraphonist vibraphonists vibrate vibrated vibrates
vibrating vibration vibrations vibrato vibrator vibrators vibratory vibratos viburnum viburnums vic vicar vicarage
vicarages vicarious vicariously vicariousness vicars vice viced vicegerent vicegerents vicemene vicennial viceregal
viceroy viceroys vices vichyssoise vicing vicinity vicino vicious viciously viciousness vicissitude vicissitudes vicko
victim victime victimisation victimise victimised victimises victimising victimization victimize victimized victimizes
victimizing victimless victims victor victoria victories victorious victoriously victors victory victual victualed
victualing victualled victualling victuals vicuna vicunas vida vidat vide videlicet viden videni videnskab video
videocassette videocassettes videoconferencing videodisc videodiscs videoed videoing videophone videophones videos
videotape videotaped videotapes videotaping videt viditelny vidner vie vied vieil vieillard viejo viel vielleicht viene
vienna vientiane vier vierkant vies vietnam vietnamese vieux view viewable viewed viewer viewers viewership viewfinder
viewfinders viewing viewings viewpoint viewpoints views vif vigesimal vigil vigilance vigilant vigilante vigilantes
vigilantism vigilantist vigilantly vigils vignette vignetted vignettes vignetting vignettist vignettists vigo vigor
vigorous vigorously vigour vigtig vigtigste vijand vijayapura vijayawada vijf vijver vikend vikings vil vila vild vile
vilely vileness viler vilest vilification vilified vilifies vilify vilifying villa village villager villagers villages
villahermosa villain villainies villainous villains villainy villas villavicencio ville villein villeinage villeins
villig villus vilnius vim vin vina vinaigrette vincere vincible vind vinden vindicate vindicated vindicates vindicating
vindication vindications vindicator vindicators vindictive vindictively vindictiveness vindue vine vinegar vinegary
vines vineyard vineyards vinger vingt vinh vinny vinnytsya vino vinous vintage vintages vintner vintners vinyl vinyls
vio viol viola violable violas violate violated violates violating violation violations violator violators violence
violencia violent violently violet violets violin violincello violincellos violinist violinists violins violist violists
violoncellist violoncellists violoncello violoncellos viols viper viperous vipers vir vira virago viragoes viral virar
vireo vireos virgin virginal virginals virginia virginity virgins virgule virgules virile virility virkelig virkelighed
virksomhed virologist virologists virology virtual virtualisation virtualization virtually virtualni virtue virtues
virtuosity virtuoso virtuous virtuously virtuousness virulence virulent virulently virus viruses vis visa visaed visage
visages visaing visakhapatnam visas viscera visceral viscerally viscid viscose viscosity viscount viscountcies
viscountcy viscountess viscountesses viscounts viscous viscus vise vised vises viset visibility visible visibly vising
vision visionaries visionary visioned visioning visions visit visita visitant visitants visitation visitations visite
visited visiting visitor visitors visits viso visor visors vista vistas visto visual visualisation visualisations
visualise visualised visualiser visualisers visualises visualising visualization visualizations visualize visualized
visualizer visualizers visualizes visualizing visually visuals vitae vital vitalisation vitalise vitalised vitalises
vitalising vitality vitalization vitalize vitalized vitalizes vitalizing vitally vitals vitamin vitamins vitat vite
vitebsk vitez vitezny vitezstvi vitiate vitiated vitiates vitiating vitiation viticulture viticulturist viticulturists
vitoria vitr vitreous vitrifaction vitrification vitrified vitrifies vitrify vitrifying vitrine vitrines vitriol
vitriolic vitriolically vittles vituperate vituperated vituperates vituperating vituperation vituperative viva vivace
vivacious vivaciously vivaciousness vivacity vivant vivaria vivarium vivariums vivas vivere vivid vivider vividest
vividly vividness vivified vivifies vivify vivifying viviparous vivir vivisect vivisected vivisecting vivisection
vivisectional vivisectionist vivisectionists vivisects vivo vivre vixen vixenish vixenishly vixens viz vize vizier
viziers vlada vladikavkaz vladimir vladivostok vladni vladnout vlag vlak vlakno vlas vlast vlastne vlastni vlastnictvi
vlastnik vlastnit vlastnost vlees vlevo vlhkost vlhky vlieg vliegtuig vliv vlk vlna vloer vloni vlozit vltava vnejsi
vnimani vnimat vnitrni vnitro vocable vocables vocabularies vocabulary vocal vocalic vocalisation vocalisations vocalise
vocalised vocalises vocalising vocalist vocalists vocalization vocalizations vocalize vocalized vocalizes vocalizing
vocally vocals vocation vocational vocationally vocations vocative vocatives voce vociferate vociferated vociferates
vociferating vociferation vociferous vociferously vociferousness voda vodka vodkas vodni voeden voedsel voelen voet
voetbal voglia vogue vogues voguish voi voice voiced voiceless voicelessly voicelessness voicemail voicemails voices
voici voicing void voidable voided voiding voids voie voila voile voir voisin voiture voix vojak vojensky vojsko vol
volani volant volare volat volatile volatilise volatilised volatilises volatilising volatility volatilize volatilized
volatilizes volatilizing volba volby volcanic volcanism volcano volcanoes voldsom vole volebni voler volere voles
volgende volgere volgograd volgorde volic volit volition volitional voll volley volleyball volleyballs volleyed
volleying volleys volne volno volny vologda volonta volonte volt volta voltage voltages voltaic voltare voltmeter
voltmeters volto volts volubility voluble volubly volume volumes volumetric voluminous voluminously voluminousness
voluntad voluntaries voluntarily voluntarism voluntary volunteer volunteered volunteering volunteerism volunteers
voluptuaries voluptuary voluptuous voluptuously voluptuousness volute volutes volver volvio volzhsky vom vomit vomited
vomiting vomits von vonet voodoo voodooed voodooing voodooism voodoos voor voorbeeld voorkomen voorzichtig voorzien vor
voracious voraciously voraciousness voracity vorbei vork vorm voronezh vortex vortexes vos vostro votaries votary vote
voted voter voters votes voting votive votre vouch vouched voucher vouchers vouches vouching vouchsafe vouchsafed
vouchsafes vouchsafing vouloir vous vouwen vow vowed vowel vowels vowing vows voy voyage voyaged voyager voyagers
voyages voyageur voyageurs voyaging voyeur voyeurism voyeuristic voyeurs voz vozidlo vozik vozit vpravo vpred vraag
vracet vragen vrah vrai vraiment vrata vratit vrazda vrazit vrch vrchni vrchol vrede vreemd vreemde vrhat vrhnout vriend
vriendelijk vriezen vrij vrijheid vroeg vroeger vrouw vrstva vsadit vsak vsecek vsechen vsedni vseobecne vseobecny
vsimat vsimnout vstat vstavat vstoupit vstric vstup vstupenka vstupni vstupovat vsude vterina vtip vtipny vtom vubec
vuci vudce vue vuelta vuelve vulcanisation vulcanise vulcanised vulcanises vulcanising vulcanization vulcanize
vulcanized vulcanizes vulcanizing vule vulgar vulgarer vulgarest vulgarian vulgarians vulgarisation vulgarise vulgarised
vulgariser vulgarisers vulgarises vulgarising vulgarism vulgarisms vulgarities vulgarity vulgarization vulgarize
vulgarized vulgarizer vulgarizers vulgarizes vulgarizing vulgarly vullen vulnerabilities vulnerability vulnerable
vulnerably vulpine vulture vultures vulturous vulva vulvae vune vuoto vuur vuvuzela vuvuzelas vuz vy vybava vybaveni
vybaveny vybavit vybehnout vyber vyberovy vybirat vybor vyborne vyborny vybrany vybrat vybuch vybudovat vychazet vychod
vychodni vychova vychozi vycitat vycvik vydaj vydani vydany vydat vydavat vydechnout vydelat vydelavat vydesit vydrzet
vyhlasit vyhlaska vyhled vyhledat vyhledavat vyhlidka vyhnat vyhnout vyhoda vyhodit vyhodny vyhovet vyhovovat vyhra
vyhradne vyhrat vyhrknout vyhybat vying vyjadreni vyjadrit vyjadrovat vyjet vyjimecne vyjimecny vyjimka vyjit vykazovat
vyklad vykladat vykon vykonavat vykonny vykrik vykriknout vykrocit vylet vylezt vyloucit vymena vymenit vymyslet vyndat
vynechat vynest vynikajici vynorit vynos vypadat vypadnout vypit vyplatit vyplnit vyplyvat vypnout vypocet vypoved
vypovidat vypracovat vyprava vypraveni vypravet vypravit vypustit vyrabet vyraz vyrazit vyrazne vyrazny vyresit vyridit
vyroba vyrobce vyrobek vyrobeny vyrobit vyrobni vyroci vyrok vyrovnany vyrovnat vyrust vyrustat vyse vysetreni
vysetrovani vysetrovatel vysilani vysilat vyska vyskocit vyskyt vyskytovat vyslat vyslech vyslechnout vysledek vysledny
vyslovit vysoce vysocina vysoko vysoky vyspely vystava vystavba vystavit vystavovat vystoupeni vystoupit vystrelit
vystridat vystudovat vystup vystupni vystupovat vysvetleni vysvetlit vysvetlovat vytah vytahnout vytapeni vytrhnout
vytvareni vytvaret vytvarny vytvoreni vytvoreny vytvorit vyuka vyuzit vyuziti vyuzivani vyuzivat vyvest vyvijet vyvinout
vyvoj vyvojovy vyvolat vyvolavat vyzadat vyzadovat vyziva vyzkouset vyzkum vyzkumny vyznacovat vyznam vyznamne vyznamny
vyznat vyzva vyzvat vyzvednout vzacny vzadu vzajemne vzajemny vzapeti vzbudit vzdalenost vzdaleny vzdat vzdelani
vzdelany vzdelavaci vzdelavani vzduch vzdy vzdycky vzdyt vzhled vzhledem vzhlednout vzhuru vzit vzkaz vznaset vznik
vznikat vznikly vzniknout vzor vzorec vzorek vzpamatovat vzpomenout vzpominat vzpominka vzruseni vzrust vztah vztahovat
vztek w w_celu w_ciagu w_czasie w_formie w_koncu w_ksztalcie w_postaci w_wyniku waar waarom waarschijnlijk wachten wack
wacker wackest wackier wackiest wackiness wacko wackos wacks wacky wad wada wadded wadding waddle waddled waddles
waddling wade waded wader waders wades wadge wadges wadi wading wadis wads wafangdian wafer wafers waffle waffled
waffler wafflers waffles waffling waft wafted wafting wafts wag waga wage waged wagen wager wagered wagerer wagerers
wagering wagers wages wagged waggeries waggery wagging waggish waggishly waggishness waggle waggled waggles waggling
waging wagon wagoner wagoners wagons wags wagtail wagtails wahr waif waifs wail wailed wailer wailers wailing wails
wains wainscot wainscoted wainscoting wainscotings wainscots wainwrights waist waistband waistbands waistcoat waistcoats
waistline waistlines waists wait waited waiter waiters waiting waitperson waitpersons waitress waitresses waits
waitstaff waive waived waiver waivers waives waiving wakacje wakayama wake waked wakeful wakefully wakefulness waken
wakened wakening wakens wakes waking wakings wakker walczyc wald wale waled wales waling walk walka walkabout walkabouts
walkaway walkaways walked walker walkers walkies walking walkout walkouts walkover walkovers walks walkway walkways wall
wallabies wallaby wallah wallahs wallboard walled wallet wallets walleye walleyed walleyes wallflower wallflowers
wallies walling walloon wallop walloped walloping wallopings wallops wallow wallowed wallowing wallows wallpaper
wallpapered wallpapering wallpapers walls walnut walnuts walrus walruses waltz waltzed waltzer waltzers waltzes waltzing
waluta wampum wan wand wander wandered wanderer wanderers wandering wanderings wanderlust wanderlusts wanders wands
wandsbek wane waned wanes wangle wangled wangler wanglers wangles wangling waning wank wanked wanker wankers wanking
wanks wanly wanna wannabe wannabee wannabees wannabes wanneer wanner wanness wannest wanning want wanted wanting wanton
wantoned wantoning wantonly wantonness wantons wants wanxian wanzhou wapen wapiti wapitis war warangal warble warbled
warbler warblers warbles warbling warbonnet warbonnets ward warded warden wardens warder warders warding wardress
wardresses wardrobe wardrobes wardroom wardrooms wards ware warehouse warehoused warehouses warehousing wares warfare
warfarin warhead warheads warhorse warhorses warier wariest warily wariness warlike warlock warlocks warlord warlords
warm warmblooded warmed warmer warmers warmest warmhearted warmheartedness warming warmish warmly warmness warmonger
warmongering warmongers warms warmth warn warned warning warnings warns warp warpaint warpath warpaths warped warping
warplane warplanes warps warrant warranted warrantied warranties warranting warrants warranty warrantying warred warren
warrens warri warring warrior warriors wars warsaw warship warships warstwa warszawa wart warten warthog warthogs
wartier wartiest wartime wartosc warts warty warum warunek wary warzywo was wasabi waschen wash washable washables
washbasin washbasins washboard washboards washbowl washbowls washcloth washcloths washed washer washers washerwoman
washerwomen washes washier washiest washing washings washington washout washouts washrag washrags washroom washrooms
washstand washstands washtub washtubs washy waski wasp waspish waspishly waspishness wasps wassail wassailed wassailing
wassails wassen wasser wast wastage waste wastebasket wastebaskets wasted wasteful wastefully wastefulness wasteland
wastelands wastepaper waster wasters wastes wastewater wasting wastrel wastrels wat watch watchable watchband watchbands
watchdog watchdogs watched watcher watchers watches watchful watchfully watchfulness watching watchmaker watchmakers
watchmaking watchman watchmen watchstrap watchstraps watchtower watchtowers watchword watchwords water waterbed
waterbeds waterbird waterbirds waterboard waterboarded waterboarding waterboardings waterboards waterborne watercolor
watercolors watercolour watercolours watercourse watercourses watercraft watercress watered waterfall waterfalls
waterfowl waterfowls waterfront waterfronts waterhole waterholes waterier wateriest wateriness watering waterlilies
waterlily waterline waterlines waterlogged watermark watermarked watermarking watermarks watermelon watermelons
watermill watermills waterproof waterproofed waterproofing waterproofs waters watershed watersheds waterside watersides
waterspout waterspouts watertight waterway waterways waterwheel waterwheels waterworks watery watpliwosc watt wattage
wattle wattled wattles wattling watts wave waveband wavebands waved waveform wavefront wavelength wavelengths wavelet
wavelets wavelike waver wavered waverer waverers wavering waveringly wavers waves wavier waviest waviness waving wavy
wax waxed waxen waxes waxier waxiest waxiness waxing waxwing waxwings waxwork waxworks waxy way waybill waybills
wayfarer wayfarers wayfaring wayfarings waylaid waylay waylayer waylayers waylaying waylays ways wayside waysides
wayward waywardly waywardness waz wazny wazoo wazoos wchodzic wciaz wczesnie wczesny wczoraj we weak weaken weakened
weakener weakeners weakening weakens weaker weakest weakfish weakfishes weakish weakling weaklings weakly weakness
weaknesses weal weals wealth wealthier wealthiest wealthiness wealthy wean weaned weaning weans weapon weaponize
weaponized weaponizes weaponizing weaponless weaponry weapons wear wearable wearer wearers wearied wearier wearies
weariest wearily weariness wearing wearings wearisome wearisomely wears weary wearying weasel weaseled weaseling
weaselled weaselling weaselly weasels weather weatherboard weatherboarding weatherboards weathercock weathercocks
weathered weathering weatherise weatherised weatherises weatherising weatherization weatherize weatherized weatherizes
weatherizing weatherman weathermen weatherperson weatherpersons weatherproof weatherproofed weatherproofing
weatherproofs weathers weatherstrip weatherstripped weatherstripping weatherstrips weave weaved weaver weavers weaves
weaving web webbed webbing webcam webcams webcast webcasting webcasts webfeet webfoot webinar webinars webisode
webisodes weblog weblogs webmaster webmasters webmistress webmistresses webovy webs website websites wed wedded wedder
wedding weddings wedge wedged wedges wedgie wedgies wedging wedlock wedlug weds wee weed weeded weeder weeders weedier
weediest weeding weedkiller weedkillers weedless weeds weedy weeing week weekday weekdays weekend weekended weekender
weekenders weekending weekends weeklies weekly weeknight weeknights weeks ween weened weenie weenier weenies weeniest
weening weens weensier weensiest weensy weeny weep weeper weepers weepie weepier weepies weepiest weeping weepings weeps
weepy weer wees weest weevil weevils weft wefts weg wegiel wegry weifang weigh weighbridge weighbridges weighed weighing
weighs weight weighted weightier weightiest weightily weightiness weighting weightings weightless weightlessly
weightlessness weightlifter weightlifters weightlifting weights weighty weihai weihnachten weil weinan weinen weir weird
weirder weirdest weirdie weirdies weirdly weirdness weirdo weirdos weirs weit weiter wejsc wejscie welcome welcomed
welcomes welcoming weld weldable welded welder welders welding welds welfare welke welkin welkom well welled wellhead
wellheads wellie wellies welling wellington wellingtons wellness wells wellspring wellsprings welly welsh welshed
welsher welshers welshes welshing welt welted welter weltered weltering welters welterweight welterweights welting welts
wen wench wenchang wenches wend wended wending wends wenig wenn wens went wenzhou wept wer werden were wereld werelddeel
werewolf werewolves werfen werk wesoly west westbound westerlies westerly western western_frisian westerner westerners
westernisation westernise westernised westernises westernising westernization westernize westernized westernizes
westernizing westernmost westerns westward westwards wet wetback wetbacks wetenschap wetland wetlands wetly wetness wets
wetter wetters wettest wetting wewnatrz wewnetrzny whack whacked whacker whackers whacking whackings whacks whale
whaleboat whaleboats whalebone whaled whaler whalers whales whaling wham whammed whammies whamming whammy whams wharf
wharves what whatchamacallit whatchamacallits whatever whatnot whats whatshername whatshisname whatsit whatsits
whatsoever wheal wheals wheat wheaten wheatgerm wheatmeal whee wheedle wheedled wheedler wheedlers wheedles wheedling
wheel wheelbarrow wheelbarrows wheelbase wheelbases wheelchair wheelchairs wheeled wheeler wheelhouse wheelhouses
wheelie wheelies wheeling wheels wheelwright wheelwrights wheeze wheezed wheezes wheezier wheeziest wheezily wheeziness
wheezing wheezy whelk whelked whelks whelm whelmed whelming whelms whelp whelped whelping whelps when whence whenever
whens whensoever where whereabouts whereas whereat whereby wherefore wherefores wherein whereof whereon wheres
wheresoever whereto whereupon wherever wherewith wherewithal wherries whet whether whets whetstone whetstones whetted
whetting whew whey which whichever whiff whiffed whiffing whiffletree whiffletrees whiffs while whiled whiles whiling
whilom whilst whim whimper whimpered whimpering whimpers whims whimsical whimsicality whimsically whimsies whimsy whine
whined whiner whiners whines whinge whinged whingeing whinger whingers whinges whinging whinier whiniest whining
whinnied whinnies whinny whinnying whiny whip whipcord whiplash whiplashes whipped whipper whippers whippersnapper
whippersnappers whippet whippets whipping whippings whippletree whippletrees whippoorwill whippoorwills whips whipsaw
whipsawed whipsawing whipsaws whir whirl whirled whirligig whirligigs whirling whirlpool whirlpools whirls whirlwind
whirlwinds whirlybird whirlybirds whirr whirred whirring whirrs whirs whisk whisked whisker whiskered whiskers whiskery
whiskey whiskeys whiskies whisking whisks whisky whiskys whisper whispered whisperer whisperers whispering whispers
whist whistle whistled whistler whistlers whistles whistling whit white whitebait whiteboard whiteboards whitecap
whitecaps whitefish whitefishes whiteheads whitelist whitelisted whitelisting whitelists whiten whitened whitener
whiteners whiteness whitening whitenings whitens whiteout whiteouts whiter whites whitest whitetail whitetails whitewall
whitewalls whitewash whitewashed whitewashes whitewashing whitewater whitey whiteys whither whiting whitings whitish
whits whittle whittled whittler whittlers whittles whittling whiz whizkid whizz whizzbang whizzbangs whizzed whizzes
whizzing who whoa whodunit whodunits whoever whole wholefood wholefoods wholegrain wholehearted wholeheartedly
wholeheartedness wholemeal wholeness wholes wholesale wholesaled wholesaler wholesalers wholesales wholesaling wholesome
wholesomely wholesomeness wholewheat wholly whom whomever whomsoever whoop whooped whoopee whoopees whooper whoopers
whooping whoops whoosh whooshed whooshes whooshing whop whopped whopper whoppers whopping whops whore whorehouse
whorehouses whoreish whores whoring whorish whorl whorled whorls whose whoso whosoever whup whupped whupping whups why
whys wiadomosc wiara wiatr wichita wichtig wick wicked wickeder wickedest wickedly wickedness wicker wickers wickerwork
wicket wickets wicks wide widely widemouthed widen widened wideners wideness widening widens wider widescreen
widescreens widespread widest widget widgets widoczny widok widow widowed widower widowers widowhood widowing widows
width widths widziec wie wiec wiecej wieczor wieczorem wieder wiedza wiedziec wiek wiekszosc wiekszy wiel wield wielded
wielder wielders wielding wields wiele wielka_brytania wielki wielkosc wiener wieners wienie wienies wierny wiersz
wierzyc wies wiesbaden wiese wieza wiezienie wife wifeless wifely wig wigeon wigged wigging wiggle wiggled wiggler
wigglers wiggles wigglier wiggliest wiggling wiggly wight wights wiglet wiglets wigs wigwag wigwagged wigwagging wigwags
wigwam wigwams wij wijn wijs wiki wikis wild wildcard wildcards wildcat wildcats wildcatted wildcatter wildcatters
wildcatting wildebeest wildebeests wilder wilderness wildernesses wildest wildfire wildfires wildflower wildflowers
wildfowl wildlife wildly wildness wilds wile wiled wiles wilful wilfully wilfulness wilier wiliest wiliness wiling wilk
will willed willen willful willfully willfulness willies willing willingly willingness williwaw williwaws willow willows
willowy willpower wills wilt wilted wilting wilts wily wimp wimped wimpier wimpiest wimping wimpish wimple wimpled
wimples wimpling wimps wimpy win wina wince winced winces winch winched winches winching wincing wind windbag windbags
windblown windbreak windbreaker windbreakers windbreaks windburn windburned windcheater windcheaters windchill winded
windfall windfalls windflower windflowers windhoek windier windiest windily windiness winding windjammer windjammers
windlass windlasses windless windmill windmilled windmilling windmills window windowed windowing windowless windowpane
windowpanes windows windowsill windowsills windpipe windpipes windproof windrow windrows winds windscreen windscreens
windshield windshields windsock windsocks windstorm windstorms windsurf windsurfed windsurfer windsurfers windsurfing
windsurfs windswept windup windups windward windy wine wined wineglass wineglasses winegrower winegrowers winejok
winemaker winemakers wineries winery wines wing wingding wingdings winged winger wingers winging wingless winglike
wingnut wingnuts wings wingspan wingspans wingspread wingspreads wingtip wingtips winier winiest wining wink winked
winkel winkers winking winkled winkling winks winnable winnen winner winners winning winningly winnings winnipeg winnow
winnowed winnower winnowers winnowing winnows wino winos wins winsome winsomely winsomeness winsomer winsomest winter
wintered wintergreen wintering winterise winterised winterises winterising winterize winterized winterizes winterizing
winters wintertime wintrier wintriest wintry winy wioska wiosna wipe wiped wiper wipers wipes wiping wir wird wire wired
wirehair wirehairs wireless wirelesses wires wiretap wiretapped wiretapper wiretappers wiretapping wiretaps wirier
wiriest wiriness wiring wirklich wiry wisconsin wisdom wise wiseacre wiseacres wisecrack wisecracked wisecracking
wisecracks wised wiseguy wiseguys wisely wiser wises wisest wish wishbone wishbones wished wisher wishers wishes wishful
wishfully wishing wisiec wising wisp wispier wispiest wisps wispy wissen wist wisteria wisterias wistful wistfully
wistfulness wit witch witchcraft witched witchery witches witching with withal withdraw withdrawal withdrawals
withdrawing withdrawn withdraws withdrew withe withed wither withered withering witheringly witherings withers withes
withheld withhold withholding withholds within withing without withstand withstanding withstands withstood witless
witlessly witlessness witness witnessed witnesses witnessing wits witted wittered wittering witters witticism witticisms
wittier wittiest wittily wittiness witting wittingly witty wive wived wives wiving wiz wizard wizardry wizards wizened
wizyta wkrotce wladca wladza wlasciciel wlasciwosc wlasciwy wlasnie wlasnosc wlasny wlochy wlos wloski wlosy wlozyc
wnetrze wniosek wo woad wobble wobbled wobbles wobblier wobbliest wobbliness wobbling wobbly wobec woche woda wodge
wodges wodka wodny woe woebegone woeful woefuller woefullest woefully woefulness woes wog wogs wohl wohnen wohnung
wojenny wojna wojsko wojskowy wok woke woken wokol woks wola wolds wolf wolfed wolfhound wolfhounds wolfing wolfish
wolfram wolfs wolk wollen wollongong wolno wolnosc wolny wolof wolverhampton wolverine wolverines wolves woman womanhood
womanise womanised womaniser womanisers womanises womanish womanising womanize womanized womanizer womanizers womanizes
womanizing womankind womanlier womanliest womanlike womanliness womanly womb wombat wombats wombs women womenfolk
womenfolks won wonder wondered wonderful wonderfully wonderfulness wondering wonderingly wonderland wonderlands
wonderment wonders wondrous wondrously wonju wonk wonkier wonkiest wonks wonky wonsan wont wonted woo wood woodbine
woodblock woodblocks woodcarver woodcarvers woodcarving woodcarvings woodchuck woodchucks woodcock woodcocks woodcraft
woodcut woodcuts woodcutter woodcutters woodcutting wooded wooden woodener woodenest woodenly woodenness woodier woodies
woodiest woodiness wooding woodland woodlands woodlice woodlot woodlots woodlouse woodman woodmen woodpecker woodpeckers
woodpile woodpiles woods woodshed woodsheds woodsier woodsiest woodsiness woodsman woodsmen woodsy woodwind woodwinds
woodwork woodworker woodworkers woodworking woodworm woodworms woody wooed wooer wooers woof woofed woofer woofers
woofing woofs wooing wool woolen woolens woolgathering wooliness woollen woollens woollier woollies woolliest woolliness
woolly woord woos woozier wooziest woozily wooziness woozy wop wops word wordage wordbook wordbooks worded wordier
wordiest wordily wordiness wording wordings wordless wordlessly wordplay words wordsmith wordsmiths wordy wore work
workable workaday workaholic workaholics workbasket workbaskets workbench workbenches workbook workbooks workday
workdays worked worker workers workfare workflow workflows workforce workhorse workhorses workhouse workhouses working
workingman workingmen workings workingwoman workingwomen workload workloads workman workmanlike workmanship workmate
workmates workmen workout workouts workplace workplaces workroom workrooms works worksheet worksheets workshop workshops
workshy worksite worksites workspace workstation workstations worktable worktables worktop worktops workup workups
workweek workweeks world worldlier worldliest worldliness worldly worlds worldview worldviews worldwide worm wormed
wormhole wormholes wormier wormiest worming worms wormwood wormy worn worried worriedly worrier worriers worries
worriment worrisome worry worrying worryingly worryings worrywart worrywarts worse worsen worsened worsening worsens
worship worshiped worshiper worshipers worshipful worshiping worshipped worshipper worshippers worshipping worships
worst worsted worsting worsts wort worth worthier worthies worthiest worthily worthiness worthless worthlessly
worthlessness worthwhile worthy wot wotcha woud would woulds wouldst wound wounded wounder wounding wounds wove woven
wow wowed wowing wows woz wpasc wplyw wprowadzac wracac wrack wracked wracking wracks wraith wraiths wrangle wrangled
wrangler wranglers wrangles wrangling wranglings wrap wraparound wraparounds wrapped wrapper wrappers wrapping wrappings
wraps wrasse wrasses wrath wrathful wrathfully wrazenie wreak wreaked wreaking wreaks wreath wreathe wreathed wreathes
wreathing wreaths wreck wreckage wrecked wrecker wreckers wrecking wrecks wreed wren wrench wrenched wrenches wrenching
wrens wrest wrested wresting wrestle wrestled wrestler wrestlers wrestles wrestling wrests wreszcie wretch wretched
wretcheder wretchedest wretchedly wretchedness wretches wriggle wriggled wriggler wrigglers wriggles wriggling wriggly
wright wrights wring wringer wringers wringing wrings wrinkle wrinkled wrinkles wrinklier wrinklies wrinkliest wrinkling
wrinkly wrist wristband wristbands wrists wristwatch wristwatches writ writable write writer writers writes writhe
writhed writhes writhing writing writings writs written wrocic wroclaw wrog wrogi wrogosc wrong wrongdoer wrongdoers
wrongdoing wrongdoings wronged wronger wrongest wrongful wrongfully wrongfulness wrongheaded wrongheadedly
wrongheadedness wronging wrongly wrongness wrongs wrote wroth wrought wrung wry wryer wryest wryly wryness wrzesien
wschod wschodni wskazywac wspanialy wspolczesny wspolnota wspolny wspomnienie wsrod wstyd wszelki wszyscy wszystek
wszystkie wszystko wtedy wtorek wuhan wuhu wujek wunderkind wunderkinds wunschen wuppertal wursts wuss wusses wussier
wussies wussiest wussy wuwei wuxi wuzhong wuzhou wy wybierac wybitny wybor wybory wybrac wybrzeze wybuch wychodzic
wycieczka wydac wydarzenie wydawac wydawac_sie wyglad wygladac wygrac wyjsc wyjscie wykonac wykonanie wykonywac
wykonywanie wykorzystywac wylacznie wymagac wynik wynosic wyoming wypadek wypowiedz wyraz wyrazac wyrazenie wyrob wyrok
wyscig wysilek wyslac wysoki wysoko wysokosc wyspa wystawa wystepowac wysylac wytwarzac wywodzic_sie wywolac wywolywac
wzdluz wzgorze wziac wzor wzrok wzrost x xenon xenophobe xenophobes xenophobia xenophobic xerographic xerography xerox
xeroxed xeroxes xeroxing xhosa xi xiamen xian xiangtan xiangyang xianning xianyang xiaogan xichang xico xilinhot
xingning xingtai xingyi xining xinxiang xinyang xinyi xinyu xinyuan xinzhou xis xiuying xochimilco xuancheng xuanhua
xuchang xuhui xuzhou xylem xylene xylophone xylophones xylophonist xylophonists y ya yaan yacht yachted yachting yachts
yachtsman yachtsmen yachtswoman yachtswomen yahoo yahoos yak yakked yakking yaks yam yammer yammered yammerer yammerers
yammering yammers yamoussoukro yams yanan yancheng yangjiang yangon yangpu yangquan yangsan yangshuo yangzhou yanji yank
yanked yanking yanks yantai yanzhou yao yaounde yap yapped yapping yaps yard yardage yardages yardarm yardarms yardman
yardmaster yardmasters yardmen yards yardstick yardsticks yarmulke yarmulkes yarn yarns yaroslavl yarrow yashmak
yashmaks yaw yawed yawing yawl yawls yawn yawned yawner yawners yawning yawns yaws yazd ye yea yeah yeahs year yearbook
yearbooks yearlies yearling yearlings yearlong yearly yearn yearned yearning yearnings yearns years yeas yeast yeastier
yeastiest yeasts yeasty yegg yeggs yei yekaterinburg yell yelled yelling yellow yellowed yellower yellowest yellowhammer
yellowhammers yellowing yellowish yellowness yellows yellowy yells yelp yelped yelping yelps yemen yen yenagoa yens
yeoman yeomanry yeomen yeosu yep yeps yerevan yes yeses yeshiva yeshivas yessed yessing yest yesterday yesterdays
yesteryear yet yeti yetis yeux yew yews yibin yichang yichun yid yiddish yids yield yielded yielding yieldings yields
yikes yinchuan yingkou yip yipe yipped yippee yipping yips yiwu yixing yo yob yobbo yobbos yobs yodel yodeled yodeler
yodelers yodeling yodelled yodeller yodellers yodelling yodels yoga yogi yogic yogis yogurt yogurts yogyakarta yoke
yoked yokel yokels yokes yoking yokkaichi yokohama yokosuka yola yolk yolked yolks yon yonder yongji yongzhou yonks yore
yoruba you young younger youngest youngish youngster youngsters your yours yourself yourselves yous youth youthful
youthfully youthfulness youths yowl yowled yowling yowls ytterbium yttrium yucca yuccas yuck yuckier yuckiest yucky
yueyang yuk yukked yukking yukky yuks yule yuletide yulin yum yummier yummiest yummy yuncheng yunfu yunlong yunusobod
yup yuppie yuppies yuppified yuppifies yuppify yuppifying yups yurt yurts z z_krwi_i_kosci z_powodu za za_pomoca zaak
zab zaba zabalit zabava zabavny zabawa zabawka zaber zabezpeceni zabic zabijet zabirat zabit zabradli zabranit zabrat
zaburzenie zabyvat zacatek zachazet zachod zachodni zachovani zachovat zachowanie zachowywac_sie zachrana zachranit
zachranny zacht zachvat zachytit zacinat zacit zaczac zaczynac zada zadanie zadat zadek zaden zadivat zadni zadny zadost
zadouci zadrzet zagazig zagreb zahada zahajeni zahajit zahedan zahl zahlednout zahrada zahradka zahradni zahranici
zahranicni zahrat zahrnout zahrnovat zahy zahynout zainteresowanie zajac zajecie zajem zajemce zajet zajimat zajimavost
zajimavy zajisteni zajistit zajistovat zajit zajmowac zajmowac_sie zak zakaz zakazat zakazka zakaznik zaklad zakladac
zakladat zakladatel zakladna zakladni zakon zakonczenie zakonczyc zakonik zakonny zakres zakrok zakryt zalezet
zalezitost zalit zaloba zaloha zalozeni zalozeny zalozit zalozyc zaludek zambia zamboanga zamek zamer zamereni zamereny
zamerit zamerovat zamestnanec zamestnani zamestnavatel zamiar zamiast zamieszkiwac zamilovany zamilovat zamirit zamknac
zamumlat zamykac zamyslet zand zanechat zanet zanier zanies zaniest zanim zaniness zanjan zanr zany zanzibar zaozhuang
zap zapach zapad zapadni zapadnout zapalenie zapalit zapas zapesti zapis zaplatit zapnout zapojeni zapojit zapomenout
zapominat zapomniec zapopan zaporizhzhya zapotrebi zapped zapper zappers zapping zappy zaps zapsat zaradit zaragoza
zaraz zarazit zareni zari zaria zaridit zarit zarizeni zaroven zarowno zarqa zart zaruka zas zasada zasadne zasadni
zasah zasahnout zasahovat zase zasedani zaseptat zaskocit zaslechnout zaslouzit zasluha zasmat zasoba zastavat zastavit
zastavka zastoupeni zastrelit zastupce zastupitel zastupitelstvo zasuvka zatacka zatez zatim zatimco zatizeni zatknout
zato zatoka zatrzymac zaufanie zaujmout zautocit zavazek zavazny zavedeni zaver zaverecny zaves zavesit zavest zavirat
zaviset zavislost zavisly zavod zavodnik zavolat zavreny zavrit zavrtet zawartosc zawierac zawod zawodnik zawodowy
zawsze zazemi zazit zazitek zazivat zaznam zaznamenat zaznit zazrak zazvonit zazwyczaj zbavit zbierac zbior zbiornik
zboze zbozi zbran zbudowac zbyly zbyt zbytecne zbytecny zbytek zbyvajici zbyvat zcasti zcela zda zdaleka zdanie zdanlive
zdarma zdarzenie zdat zde zdejsi zdenek zdjecie zdobit zdobyc zdolnosc zdolny zdravi zdravotni zdravotnicky
zdravotnictvi zdravy zdroj zdrowie zdrowy zduraznit zduraznovat ze zeal zealot zealotry zealots zealous zealously
zealousness zebra zebras zebricek zebu zebus zeby zed zeds zee zeep zeer zegar zeggen zehn zeigen zeil zeit zeitgeist
zeitgeists zeitung zejmena zeker zelazo zelen zelenina zeleny zeleznice zeleznicni zelezny zelezo zelfde zeman zeme
zemedelec zemedelsky zemedelstvi zemni zemrit zemsky zena zenith zeniths zenska zenski zensky zeolite zeolites zephyr
zephyrs zeppelin zeppelins zeptat zero zeroed zeroing zeros zes zesilovac zespol zest zestful zestfully zestfulness
zestier zestiest zests zesty zeszly zeta zetas zetten zeven zewnetrzny zeytinburnu zgadzac_sie zgoda zgodnie zgodny
zgromadzenie zhabei zhangjiagang zhangjiajie zhangjiakou zhangye zhangzhou zhanjiang zhaoqing zhaotong zhengzhou
zhenjiang zhluboka zhongshan zhongwei zhoukou zhoushan zhroutit zhruba zhuang zhucheng zhuhai zhumadian zhuzhou zhytomyr
zia ziarno zibo zid zidle zidovsky ziehen ziek ziekenhuis ziel zielony ziemia ziemniak ziemski zien zigong zigzag
zigzagged zigzagging zigzags zij zijici zijn zila zilch zillion zillions zilver zima zimbabwe zimmer zimni zimno zimny
zinc zincked zincking zincs zinder zine zines zinfandel zing zinged zingen zinger zingers zingier zingiest zinging zings
zingy zinken zinnia zinnias zio zip zipped zipper zippered zippering zippers zippier zippiest zipping zippy zips zirat
zircon zirconium zircons zisk ziskani ziskany ziskat ziskavat zit zither zithers zitra zits zitten zitto zivit zivocich
zivocisny zivot zivotni zivotnost zivy ziyang zjawisko zjesc zjevne zjisteni zjistit zjistovat zklamani zklamat
zkontrolovat zkoumani zkoumat zkouset zkouska zkratka zkusenost zkuseny zkusit zlapac zlato zlaty zle zlepseni zlepsit
zlepsovat zlin zlinsky zlo zlobit zlocin zlodej zlodziej zlomit zloties zloto zloty zlotys zlozony zlozyc zluty zly
zmarly zmatek zmateny zmeczony zmena zmenit zmiana zmieniac zmienic zmineny zminit zminka zminovat zmizet zmocnit znac
znacka znacne znacny znaczenie znaczny znaczyc znajdowac znajdowac_sie znak znalec znalezc znalost znamenat znameni
znamka znamy znany znat znicit zniszczyc znit znosic znova znovu znow znowu zo zoals zobaczyc zobrazeni zobrazit zodiac
zodiacal zodiacs zodpovednost zodpovedny zoeken zoet zoladek zolnierz zolty zombie zombies zomer zon zona zonal zonally
zonas zonder zone zoned zones zoning zonked zonnig zoo zookeeper zookeepers zoological zoologically zoologist zoologists
zoology zoom zoomed zooming zooms zoon zoophyte zoophytes zoophytic zooplankton zoos zopakovat zorg zorgen zostac zoster
zou zoucheng zoufale zoufalstvi zoufaly zounds zout zpatky zpet zpetny zpev zpevacka zpevak zpivat zpocatku zpomalit
zpracovani zpracovat zpracovavat zprava zpravidla zpusob zpusobeny zpusobit zpusobovat zrak zraly zraneni zraneny zranit
zrcadlo zrejme zrejmy zretelne zretelny zridit zridka zrobic zrodit zrodlo zrovna zrozumiec zruseni zrusit ztraceny
ztracet ztrata ztratit zu zub zucastnit zucchini zucchinis zug zuid zulke zullen zulu zum zumpango zunyi zupa zupelnie
zur zurich zuruck zus zusammen zustat zustavat zuzana zvany zvat zvazovat zvedat zvedavy zvednout zverejnit zvire
zvitezit zvladat zvladnout zvlast zvlaste zvlastni zvolat zvoleny zvolit zvolna zvuk zvukovy zvyk zvykly zvyknout
zvyseni zvyseny zvysit zvysovat zwaar zwak zwei zwembad zwemmen zwiazac zwiazany zwiazek zwieback zwierze zwischen
zwlaszcza zwolennik zwrot zwyciestwo zwyczaj zwykle zwykly zyc zycie zyd zydeco zydowski zygote zygotes zygotic zymurgy
zysk zywnosc zywy а адвокат адже аж академик академік актриса аллея анализ аналіз армеискии арміиськии бабочка багаття
багровыи багрянии бажання баидужии бак банда банк бегать безглуздии безпораднии белье беспомощныи бетоннии бетонныи
благати близко близько блин блискучии блін боец бок более болото болісно ботинок бочок боєць бригада брову бровь
будівництво бігати білизна більше важкии важливии важныи валюта вариант ведь вечір взагалі вздрагивать вздрогнуть
вибирати виблискувати вивести вивчити вигнати видимо виднеться виднітися викинути виконувати виникнення виражении вираз
висеть висловлюватися висіти витримати витрина витягувати вказании вмирати вовк военныи возбуждение возможно возмутиться
возникновение воити волк вообще вперед вряд вскакивать вскинуть встати встать второи вчении вчера вчора выбирать вывести
выгнать выдержать выкинуть выражаться выражение выраженныи выразить вытаскивать вязниця відділ відзначити відповідність
відповісти відізд віиськовии вітати вітрина гараж головка головнии головнои голубчик горькии господиня господь госпожа
граница грати гроші груди грудь грустныи гуляти гулять гідність гіркии да даль дальнии дальніи девка деловои демократия
демократія деньги деякии дихання диявол доба добиться домашнии домогтися дорогии дорогои досліджено доставать
достоинство дошлии дошлыи дремать дрогнуть другии другои дружно друкувати дрібниця дрімати дурацкии дыхание дьявол дівка
діловии діставати евреискии единыи епоха естественныи ефект желание жестокии жидкии житель жити жить жорстокии за
забирати забирать заборонити заведение загроза задержать задерти задрать заклад закласти заклик заложить залучати
занадто запеть заплакати заплакать запретить запустити запустить заработать заробити зарплата заспокоітися заспівати
застосовуватися засунути засунуть зате зато затримати затягнутися затянуться зачем заява заявление збудження
збільшуватися звільнення звільнити здалеку здригатися здригнутися зелении зеленыи зима зловити зміна знаходити знищення
знімати зображати зрозумілии зрідка зупинити и идея изба избегать издали изменение изображать изредка изучить инвалид
инои инструкция интеллектуальныи интернет инфекция исполнять исследование июнь казна_хто казнь какои камінчик карандаш
карман картинка каюта квапливии керівник кидати кидать кишеня князь коваль ковзати кожа колектив колишніи коллектив
кольцо команда командир командование командування командувач командующии коммунизм комунізм конструкция конструкція
конференция конференція кора кордон коричневии коричневыи коробка космос костер кпсс крутии крутои крыса кузнец купа
купа_невеличка кут куча кільце ламати ланцюжок лапа левыи легко ленинград ленінград лететь летіти лиловыи ложиться
ломать лягати лівии ліворуч ліловии ліхтарик мʼята магазин мальчишка манера материя матерія мати мгновение медицина
мелочь мелькнуть мера место мета метал металл метелик механическии миг мигнути миллиард мимо мить миф можливо монета
мотоцикл мрачно мусор мучительно мягкии мякии мільярд міра міркування місце міф набор набір навряд навіщо надати нажать
назначить налево налоговыи намерение намір написати написать наполегливо направо нарада народ наслаждение насолода
настати настать наступати наступать натиснути наткнуться научить находить наштовхнутися небезпека невозможно невыносимыи
недолік недостаток незвичаинии незвичнии незручно некоторыи необычныи неожиданно неожиданныи неправда непривычныи нервно
нервово несподівании несподівано нестерпнии неудобно низкии низькии нині новии новыи нога нож носок ночь ныне ніж ніч о
обида оборот образа обуритися один одиннадцать означати означать около олівець опасность освободить освобождение основа
основание оставить остановить ответить отдел отже отметить отражение отъезд очереднои очко очутиться падаль падати
падать палата палец палець палиця палка пані парень пастух пасть паща перебивати перебивать перед передо пересечь
перетнути песенка песня печатать пити пища плавно пламя плод плясать плід повністю поговорить податковии подвірʼя
подземныи подробиця подробность поезд поздравлять поимать покидати покидать покинути покинуть поколение покоління пол
полевои полностью полоска полумя польовии полюбити полюбить помимо помовчати помолчать понятныи порада порог порода порт
порядок порівняння поріг посвятить посидеть поставити поставить постоянныи построить постіинии потом потрясти
потягнутися потянуться потім похмуро похорон похороны почуття поява появление поізд правии правильнии правильныи
правление правління правыи предоставить прежде прежнии прелесть премьера премєра при привлекать призначити призыв
приличныи применяться природа природнии присвятити присесть пристоинии пристрасть пристріи присісти приховании приходити
приходить приятель пробовать пробувати провал провинция провінція програміст промовчати промолчать пропаганда пропадати
пропадать пропасть пространство простір протягивать протягувати проход прохід процес процесс прошепотіти прошептать
прощение прощення прірва пятеро підземнии підкинути підлога пірʼя пісенька пісня рабочии равнодушныи радити радость
радість развернуться развитыи разводить разнообразныи разуметься раи раиком раион раніше расстегнуть расстроиство
рассуждение растеряться ребятишки редактор результат реклама ремень ремінь решение решетка решітка рис робочии
розвернутися розвинении розводити розгубитися розкішнии розлад розстебнути розуміти роса роскошныи рот рота руководитель
ручеи ручка рідкии різноманітнии рішення салон самостоятельно самостіино сбросить свежии сверкать сверкающии светило
свіжии світило секунда сериознии серьезныи синок скинути склянка скользить скрытыи славныи слати слать следовательно
слишком смелыи смертельныи смеяться сміливии сміття сміятися снимать собеседник совет советовать совещание солнце солома
сомнительныи сонце соответствие сопровождаться сохранять социалистическии соціалістичнии спалити спалить спасти спасть
спешить спичка спорт способ спосіб співати співрозмовник сравнение ставити ставить стакан степ степь столетие століття
страсть страта строительство струмок суглоб сумнии сумнівнии супроводжуватися сустав сутки сходити сходить счастье сынок
табак так танцевать танцювати темнеть темніти теория теорія терапия терапія термин термін тесно тисяча товар торговля
торгівля торопливыи точно тревога тривога триста трубка труп трясти тусклыи тута тысяча тьмянии тюрьма тютюн тяжелыи
увеличиваться увіити угоднии угодныи угол угроза указанныи умирать умолять уникати уничтожение упор упорно упустити
уронить услати услать успокоиться устроиство уточнити уточнить ученыи факультет фахівець фонарик функция функція хата
хлеб хлопець хлопчисько хліб ход хозяика холодно хотеть хотіти художественныи художніи хід цвет цель цепочка человечек
чем червʼяк червень червони черговии черевик через четко четыре число чоловічок чотири что чувство чітко шкарпетка
школьныи шкільнии шкіра шлем шолом штаб щастя що що_небудь щось щур экзамен эпоха эффект юнии юныи яблуко ягода якии
ярко яскраво євреиськии єдинии ідея іжа інвалід інструкція інтелектуальнии інтернет інфекція іншии іспит істи ґазда
ґаздиня ґудзик – —
"""
