"""Given names and surnames. Generated: see LICENSES.md."""

GIVEN = """\
aaaqil aaban aabid aabiorn aabram aabyorn aabyrn aachal aache aada aadam aaddhe aaddke aaden aadhya aadi aadil aadne
aadolf aadu aafiya aage aaggy aaghae aaghe aagi aago aagot aahana aahil aaka aakae aake aako aalam aale aalee aalf aalff
aalgoth aalgut aalim aaliyah aallotar aaltje aamil aamir aamirah aamu aamund aan aane aanen aanje aanon aanund
aanuoluwapo aap aapeli aapo aappo aaqil aarao aarav aare aared aarif aarini aariz aarna aarnav aarne aarni aarno aaro
aaron aarre aarush aaryan aasa aase aasgjerd aashi aashif aashir aasif aasim aaskar aasmund aasold aasta aasulf aatami
aatif aatiq aato aatos aatto aatu aaus aava aave aavet aavo aayan aayush aazim ab aba abaan ababa abadon abagail abayomi
abaz abb abbas abbe abbelle abbertus abbey abbi abbie abbigail abbiorn abbleka abbos abbott abbram abby abd abdalla
abdallah abdel abdelatif abdelaziz abdelkader abdelkarim abdelkrim abdellah abdenago abderaouf abderrahim abderrahmane
abdi abdias abdiel abdihakim abdirahman abdis abdon abdoul abdoulaye abdu abduaziz abduboriy abdul abdulah abdulahat
abdulaziz abdulbekir abdulcemal abdulgazi abdulhadi abdulhamid abdulkadir abdulkerim abdulla abdullah abdullahi abdulloh
abdulmenaf abdulrahman abdulsamed abdulsemet abdumalik abdurahman abdurahmon abdurrahman abdurresit abe abeba abebi
abednego abeer abegail abeiku abejundio abel abela abelamio abelard abelardo abele abeleke abelia abelie abeline abelino
abelke abell abelone abelu abelun abena abeni abern abernus abert aberto abha abhimanyu abhiram abhishek abhram abiaern
abiata abid abidin abie abigael abigaelle abigail abigaili abigale abigayle abigel abild abilia abilio abina abinaya
abiodun abiona abiorn abir abiye abjorn able ablu ablun abna abner aboirn abordh aborn abosede abra abraam abraao
abrahaam abraham abrahamine abrahm abraim abram abramo abrao abraxas abree abrham abri abriana abrianna abrielle
abrienne abril abror absalao absalon abso absolon abssilao abubakar abubakr abun abund abundio abuzar abyasa abyorn
abyrn acacia acacio acar acarkan acasius accarius accella ace acelia acey acha ache achiel achieng achil achile achiles
achille achim acho achsah acie acikel acil acilay acilino acilinus acilio acke ackke aclan aco acucena acun acursio acy
ada adaeze adah adail adak adal adala adalberg adalbergur adalbert adalberta adalbertina adalberto adalbertus adalbjorg
adalbjorn adalbjort adalborg adalborgar adaldis adalfridur adalgeir adalgisa adalgiso adalheidur adalia adalina adaline
adalissa adaliz adaliza adalmundur adalradur adalros adalsindo adalsino adalsteina adalsteinn adalsteinunn adaluardaer
adalvard adalveig adalvikingur adalward adalwardthaer adalwardus adalyn adalynn adam adama adamantino adamaris adamastor
adame adamo adams adan adana adao adar adasal adauto add adda addae addar adde addhe addi addie addison addisyn
addolorata addrian addu addy addyson ade adea adebiyi adebowale adebukola adedayo adedeji adekitan adekola adekunle adel
adela adelaida adelaide adelajda adelard adelardo adelasia adelbert adelburgis adele adeleide adeleine adeleke adelfried
adelgund adelgunda adelgunde adelheid adelia adeliisse adeliisze adelin adelina adelinda adelinde adelindo adeline
adelino adelio adelis adelisa adelissa adelisza adelita adelitz adelitza adelitze adelitzse adelixa adeliza adell adella
adelle adellissa adelmiro adelmo adelrich adelrico adelstein adelsten adelualder adelus adelwardh adelwardus adelyn
adelynn adem ademar ademir aden adena adenike adeniyi adeodata adeodato adeolu adeoti adepeju aderico aderio aderito
aderopo adesewa adeshina adesoji adesua adetayo adetoke adetoun adeyi adhalissa adhalitzsa adhelburg adhelin adhelissa
adheliza adhels adhiarja adhils adhinlidhse adhlidhse adhra adhurim adi adia adiaerf adiam adiarf adiarja adie adiel
adiela adierff adigun adika adikara adil adila adile adilene adilia adilio adilə adimu adin adina adinata adine adis
adisoda adison aditya adla adlai adlan adlaug adler adline adlitza adlitze adlize admir admira admiral admundus adna
adnan adne adner adolf adolfa adolfina adolfine adolfo adolfs adolph adolphe adolphus adomas adona adonai adoncia adone
adonia adonias adonika adonilo adonis ador adora adoracion adorino adorjan adosinda adosindo adrain adreana adria
adriaan adriaen adrian adriana adriane adrianna adrianne adriano adrianus adriao adriel adrien adriena adriene adrienn
adrienna adrienne adrija adrijan adrijana adron adrualdo adruzilo adryan adstilla adulpho adulphus adunni advaith advay
advik advika adviye adweta adwoa adya adyson aebbe aedan aedel aedin aege aegileif aegir aegwar aela aelfgifu aelgh
aemiliano aemilio aeneas aenfridh aengus aenne aerinbiorn aerinbjorn aerinborgh aerinfridh aeringaerdh aeringer
aeringisl aerinolf aerinvardh aerinvidh aerlaend aerland aerling aermund aernbiorn aernborgh aerndis aernfridh aernger
aerngun aernils aernkil aernlogh aernmund aernolf aernvardh aernvast aernvidh aesa aesbiorn aesger aesgerdur aesir
aeskil aeskild aestridh aesvidh aetlitzae aevar aevarr aevor afaq afer aferdita affie affonso affrad affradh affradus
afia afife afil afiq afkar afkarus afolarin afonsa afonsina afonsino afonso afonya afra afradh afradher afranio afrath
afrdita afre africa africana africano afrid afridh afrim afrodita afrodite afrodyta afruza afsar aftin afton afua
afwastus afət aga agacia agada agade agae agahadi agakisi agamali agamusa agan agapeto agapetus agapito agar agastya
agasəfa agasəlim agata agate agatha agathe agatho agathon agaton agaxan agbegim agca agda agdar agder agdha agdis agdta
age agenor agerton agesine agga aggae agge agghae aggi aggie aggo aggrey agha aghada aghae aghata aghe aghen aghi aghia
aghmund aghmunder aghmundur aghmundus agho aghvardh aghvarth aghvidh aghwith agi agim agimundus agir agisl agla aglaia
aglaja aglent agmund agmunder agmundh agmundher agmundir agmundo agmundr agmundus agmur agmwnd agna agnabella agnaes
agnar agne agnea agnella agnelo agner agnes agnesa agnese agness agnessa agneta agnetae agnete agnetha agnethe agneton
agnhild agni agnieszka agniis agniiss agnijs agnis agnisa agniss agno agnolo agnor agnora agnos agnus agny agnyss ago
agon agonia agosta agostina agostinha agostinho agostino agoston agot agota agote agrim agripina agrippa agrippina
agrippino agris agron agu agueda aguinaldo agun agunn agur agus agust agusta agustin agustina agustus agvald agvardus
agwar agy ah ahat ahl ahlam ahmad ahmed ahmet ahren ahsen ahter ahti ahto ahunaz ahunisa ahunur ahuse ahusen ahvo ai aia
aicha aid aida aidan aide aideen aiden aidia aidyn aidə aiga aigar aigars aigi aigo aigor aigur aija aijuka aikaterini
aiki aiko aila ailar ailbhe aile aileen ailene aili ailill ailin ailis ailish ailo aima aimable aimar aime aimee aimer
aimi aimo aimon aimundus aimur aimy ain aina ainar ainara ainars aine ainhoa aini ainikki aino ainoa ainsley aintzane
aira aire aires airi airiana airin airiza airo airon airton aisa aischa aisha aishani aishling aisling aislinn aissatou
aistis aisyah aita aitana aitor aiva aivar aivaras aivars aive aivert aivi aivo aixa aiyana aiyanna aja ajala ajan ajana
ajandek ajani ajay ajda ajdin ajeng ajet ajete ajiman ajimat ajimin ajiono ajla ajlan ajlina ajna ajnacska ajno ajoke
ajrije ajsa ajse ajshe ajtonka aka akabey akad akae akaiena akalan akalp akan akanmu akant akar akarca akarius akarsana
akarsel akash akasya akata akatay akay akba akbar akbaran akbas akbatu akbatur akboga akcabay akcan akcasu akcivan
akdemir akdeniz akdora akdurmus ake akee akeelah akeem akel akemi aken aker akergin akgol akguc akgun akgunes akhan aki
akie akif akifə akiko akilah akilina akim akiman akin akinal akinalp akiner akinkunmi akinlabi akintan akinwale akinyi
akira akise akj akkar akke akkerman akkim akkor akkoz akmal akman akmaner akmaral akmeric ako akobir akoo akos akosua
akoth akoz akpolat akram aksal aksan aksay aksel akseli akseliane akseline aksev akshay aksit aksnes aksogut aksoy aksu
aktan aktas aktemur aku akua akumaa akumu akun akver akvilas akwasi akwesi aky akyildiz al ala alaa alaaddin alabama
alabezek aladar aladdin alade aladin aladine aladino alaeddin alagul alaia alaide alain alaina alaine alambana alameda
alamiro alamu alan alana alanalp aland alandra alane alani alanis alanna alannah alano alanta alanus alanza alanzo alao
alar alara alardus alari alaric alarico alarik alart alastair alatan alattin alaug alaya alayna alaz alazne alba alban
albana albane albano albart albeiro albena alberd alberg alberich alberico albern albero albert alberta albertaa alberte
albertha albertiina albertin albertina albertine albertino alberto alberts albertus albertyna alberus albin albina
albine albinia albino albinus albion albiona albirto albjorg albo alboldus alborg albrac albrakt albrech albrecht
albrect albred albregt albrek albrekt albret albreth albrett albreyt albric albricht albrict albricus albrigt albrikt
albrit albryc albrygth albrykt albryt albulena alby alcan alcee alcha alcibiades alcicek alcide alcides alcie alcin
alcina alcindo alcino alcione alcira alda aldair aldar aldara aldaska alde aldea aldemar alden aldene aldenir aldenora
alder alderano aldey aldijana aldin aldina aldine aldis aldny aldo aldobrandino aldona aldonio aldonsa aldonza aldor
aldora aldous aldrik ale alea aleah alease alec alecia aleck aleda aledim aledt aleece aleen aleena alefant alegra
alegria alegut aleida aleidis aleisha aleiv aleix aleixa aleixo alejandra alejandrina alejandro alejna alejo alek aleka
aleks aleksa aleksandar aleksander aleksandr aleksandra aleksandras aleksandrina aleksandrs aleksanteri aleksei aleksej
aleksey aleksi aleksis aleksy alemsah alen alena alene alenka aleodor alerd alerdt aleron alert ales alesant alesantar
alesha aleshia alesia aleska alessa alessandra alessandrina alessandrine alessandro alessia alessio alesszia aleszja
alet aleta aletea aletha alethea alethia aletia alett aletta alette aleu alev alex alexa alexandar alexande alexander
alexandr alexandra alexandre alexandrea alexandria alexandrie alexandrin alexandrina alexandrine alexandrino alexandro
alexandros alexandru alexe alexei alexej alexey alexi alexia alexina alexio alexis alexius alexsandra alexstrasa alexus
alexy alexys alexzander aleydis aleyna alf alfa alfar alfdis alfeo alferd alferth alfeu alfey alffuer alffuir alffuor
alffwin alfgeir alfgerdur alfgrimur alfheidur alfhild alfhildur alfie alfieri alfifa alfild alfine alfinn alfio alfkil
alfolsus alfon alfons alfonsa alfonse alfonsina alfonso alfonsus alfonz alfonza alfonzin alfonzina alfonzo alford
alfradus alfred alfreda alfredia alfredo alfreds alfrid alfrida alfridh alfrik alfros alfrun alfsol alfthor alfuer alfur
alfvold alfwardus alfwin algan alger algernon algie algin algirdas algis algot algul algunna algut alhan alhect alheid
alhertina ali alia aliabbas aliana alica alice alicia alicja alida alidza aliena alienor aliihsan aliina aliisa alija
alijah alije alika aliki alim alin alina alinda aline alinka alinur alipio aliran alireza alirio aliro alis alisa
alisande alise aliseydi alisha alishia alisia alisik alison alissa alisson alistair alistar alister alita alitio alito
alitta alitza alivar alivia alivio alix aliya aliyah aliyu aliyə aliz aliza alize alizee alja aljaz aljona aljosa
aljoscha alka alkan alketa alkim alkin alkiz alkor alkun alla allahverdi allan allana allar allaug alldelisse allean
allecra alleen allegra allegria allen allena allene allerdis allert allette alleydis alleyt alli allie alline allis
allison alliss allisson ally allyce allyn allyson allyssa alma almanda almar almara almasi almast almaz almeda almedia
almedin almendra almer almerinda almerindo almesinda almeta almin almina almine almir almira almirena almiro almirodo
almon almond almudena almunda almundena almundina almurtao almus almut almuth almyra alo alodia aloe alois aloise
aloisia aloisie aloisio alojz alojza alojzia alojzij alojzija alojzije alojzy aloma alona alondra alonsa alonso alonza
alonzo alotte alov aloys aloyse aloysius alp alpagan alpagut alparslan alpay alpcan alpdemir alpdogan alper alperen
alpha alphan alpheus alphonce alphons alphonse alphonsine alphonso alphonsus alpi alpike alpin alpkan alpo alpoim alpsu
alrek alrekur alrigo alrik alrikke alrun alruna alsan alsine alsing alsoy alston alt alta altagracia altan altaner altay
alte altha althea altie altin altina altinbike altincicek altinisin altinkaya altino alto altogan alton altti altug
altunc altuner alv alva alvah alvald alvan alvar alvara alvard alvari alvarim alvarin alvarina alvarino alvario alvarita
alvaro alvdis alve alveiro alvena alver alvera alverda alverta alvfinn alvfinna alvfrid alvgeir alvgjerd alvheid alvhild
alvhilde alvi alvia alvida alvie alvild alvilda alvilde alvin alvina alvine alvinius alvino alvir alvira alvis alvise
alvlaug alvny alvo alvrun alvy alwigh alwilda alwin alwina alwine aly alya alyce alycia alyda alys alysa alyse alysha
alysia alyson alyss alyssa alyssia alyvia alzbeta alzina alzira ama amabel amabilia amac amada amade amadea amadeo
amadeu amadeus amadeusz amadil amadis amado amador amadore amadou amael amagda amagna amahle amaia amaira amal amaldus
amalea amalek amalia amalie amalija amalik amalur amalure amancio amand amanda amandina amandine amandio amandius amando
amandus amani amanuel amar amara amarachi amarant amaranta amare amari amarildo amarilia amarilio amarilis amarill
amarilla amarillisz amarion amaris amarissa amaro amaru amasa amat amata amato amatus amauri amaury amavel amaya amazia
ambar amber amberly ambers ambjorg ambjorn amborg ambra ambre ambrine ambrogio ambroise ambros ambrose ambrosi ambrosia
ambrosina ambrosio ambrosius ambroz ambrozia ambrozja ambrozy amdi amedee amedeo amedeu amee amel amela amelda amelia
amelie amelija amelina amelita amely america americo amerigo ames amet ametiszt amey amfinn ami amiah amico amidala amie
amiee amiens amiira amil amila amilcar amilia amilla amin amina aminadabe aminah aminata aminatu aminda amine aminta
amintore amir amira amirah amire amistad amit amiya amiyah amlethus amleto amma ammie ammon ammy amna amo amoke amol
amon amondi among amope amor amora amorim amorina amorzinda amos amparo ampelio amr amra amre amri amrita amruta amund
amunda amundi amundine amy amya amza an ana anabel anabela anabella anabelle anacleto anada anae anael anaelle anahera
anahi anahis anaice anaida anaide anaim anair anais anaisa anaisz analdina analee analeigh analena analia analice
analide analiese analisa analise analius anamar anamaria anamarie anamarija anamchara anamika anand ananda anania
ananias anaquim anar anargul anarosa anaru anas anasa anastacia anastacio anastagio anastasia anastasie anastasiia
anastasija anastasio anastasios anastasius anastasiya anastassia anastatia anastaz anastazia anastazie anastazja
anastazy anasztazia anatazie anathon anatilde anatol anatole anatoli anatolia anatolie anatolij anatolio anaton anay
anaya anbjorg anbjorn anborg anborgh anca ancel ancher ancil ancilla ancizar ancuta anda andar ande andeana andel andela
andelin andelina andelo ander andera andere andero anders anderson andi andic andile andine andino andja andjela
andjelina andjelka ando andolf andon andor andora andorf andra andrada andrae andras andre andrea andreana andreas
andree andreea andrei andreia andreias andreina andrej andreja andrejka andrejs andrelina andrena andreo andres andresa
andress andrew andrey andri andria andrian andriana andrianna andrias andries andrija andrijana andrin andrina andrine
andris andrius andriy andro androder androe andromeda andrus andrzej andwele andy andzela andzelika ane anea aneberte
aneide anej anel anela anelia anelma anemarja anemarta anemona anemone anen anes anesia anet aneta anete aneth anethe
anett anetta anette anezka anfeldt anfelt anfernee anfin anfind anfine anfinn anfred anfrid angaerdh angalia angantyr
angavu ange angel angela angele angelena angeles angelia angelic angelica angelico angelie angelika angeliki angelina
angeline angelino angelique angelita angell angella angelo angelyn angerd anggabaya anghel anghelina angi angie angila
angiola angioletta angioletto angiolina angiolo angjerd angla angle anglea angnes angneta angnetha angnita angrim angus
angyal angyalka anh anhild ani ania aniana anibal anic anica anice anicet aniceta aniceto anicia anicken anie aniek
aniela aniella aniello anielo anife anik anika anike anikka aniko anil anila anilla anina anine aniqa aniria anirudh
anis anisa anisha anisia anisio anisoara anissa anissza anita anitha anitia anitra anitta aniya aniyah anizia anizs anja
anjali anjanette anje anjelica anjelo anjolaoluwa anka ankarl anke anker anki ankica ankjell anlaug anmol ann anna
annabel annabell annabella annabelle annabeth annaelle annaeus annah annak annalee annalena annalies annaliese annalis
annalisa annalise annaliza annamae annamari annamaria annamarie annanias annar annarita annarosa annarosli annarr annas
annastacia annathon annatina annaton annavera annbjorg annbjorn annborg anne annea annebeth annebrit annebritt annedore
annegret annegrete annekatrin anneke anneken annel annela annele anneleen annelen annelene anneli annelie annelies
anneliese annelill annelin anneline annelis annelise annelle annelore annelot annelyse annemari annemarie annemarte
annemette annemie annemijn annemone annemor anner annerose annerosli annes annet anneth annethe annett annetta annette
anney annfrid anngerda anngjerd anngunn anngunna annhild anni annia annibale annica annice annick annicka annicke
annicken annie anniek annifrid anniina annija annik annika annike anniken annikka annikken annikki annille annina annine
annis annita annja annkjell annlaug annmari annmarie annstein annukka annul annulv annunciata annunziata annuziata
annved annveig annvor anny ano anolido anom anon anona anonciada anond anoni anor anora anouar anouchka anouck anouk
anquita anriett ansa ansaldo ansel anselm anselma anselmi anselmo ansgar ansgard ansh ansis anskar ansley anson ansora
anssi ansteen anstein ansten ant antal antanas antao ante antea anteia antelmo antenor antera antero anthea anthon
anthoney anthoni anthonie anthonio anthonius anthony anti antigona antigone antim antine antioco antione antionette
antje anto antoaneta antoanett antoin antoine antoinette anton antone antonela antonella antonello antonelo antonetta
antonette antoni antonia antonie antonieta antoniett antonietta antonija antonin antonina antonine antonino antonio
antonios antoniu antonius antoniusz antons antony antoon antora antra ants antti antto antton anttoni antun antwain
antwan antwon anu anul anulv anunciacao anunciacion anunciada anund anunda anuque anusca anusha anuska anuta anvar anve
anved anveig anvi anvor anwar anya anyango anyelo anyi anze anzelma anzia aodhan aoibheann aoibhin aoibhinn aoife aongus
aparecida aparicio apaydin apio apisara apol apolena apolinar apolinario apolka apollinare apollinaria apolline apollo
apollonia apolo apolonia apolonio apoloniusz aporka apostolos appia aprigio april aprilka apryl apsolon aqil aqsin aquil
aquila aquiles aquilina aquilino aquino aquira ara arabela arabella arabelle araceli aracelia aracelis aracely araci
aradhana aradna arah aral arald aram arama araminta aramis aran aranka arantxa arany aranya aranyka aranzazu aras arash
arat araz arba arben arbenita arber arbesa arbey arbi arbie arbjartur arbjorg arbjorn arbjort arbnor arbo arbresha arca
arcadia arcadio arcan arcangelo arcanjo arcelia arcelino arcelio arch archer archibald archie arcilio arcilla arctander
ard arda ardath ardelia ardell ardella ardelle arden ardeth ardi ardian ardiana ardijan ardijana ardil ardingue ardis
ardit ardita ardith ardo arduino ardyce are arek areld areli arelia arelius arella arely arend arendt arent arentine
ares aret areta aretas aretha aretino arey arezki arfinn arfrid arfridh arfryd argeir argelia argemiro argentina
argentino argie argils argjend argjent argo argono argu argunn arham arhan arhild arhippa arho ari aria ariadna ariadne
ariah ariam arian ariana ariane arianit arianna arianne aribert aric arica arican aricela arid arie ariel ariela ariele
ariell ariella arielle arienn arietta arif arifcan arifə arija arijana arijeta arijus arik arika arikan arike ariki
arikol aril arild arilda arilius arin arina arinbjorg arinbjorn arinc arinda arine aringer aringisle arinka arinola
arion ariosto aripinar aris arisa arisara arisberto arisoy aristid aristide aristides aristita aristoteles arit arita
arits arius arizona arja arjan arjanit arje arjun arkad arkadi arkadiusz arkan arkie arkin arko arktander arkut arla
arlan arland arlanda arlaug arlean arleen arleiv arlen arlena arlene arlet arleta arlete arleth arletha arlett arletta
arlette arletty arley arlie arlin arlind arlinda arlindo arline arlington arlis arlo arlogh arly arlyn arlyne armagan
armahan arman armand armanda armandas armande armandina armandino armando armands armani armann armanno armas armel
armelim armelle armen armend armenia armenio armey armi armida armide armilda armilde armilla armin armina arminas
arminda armindo armino arminta armo armon armond armonda armstead armund arn arna arnald arnaldo arnaldur arnar arnas
arnau arnaud arnaude arnav arnberg arnbergur arnbiorn arnbjorg arnbjorn arnborg arnborgh arnd arndis arndor arndora
arndt arne arnel arnelle arner arnes arnet arnett arnetta arnette arney arnfast arnfeldt arnfelt arnfinn arnfinna
arnfinnur arnfred arnfreyr arnfrid arnfridh arnfridur arnfried arnfrith arnfrod arngaerdh arngardh arngardur arngeir
arnger arngerda arngerdur arngerus arngils arngjerd arngrim arngrimur arngun arngunn arngunna arngunnur arnheid
arnheidur arnhild arnhildur arni arnie arnika arnike arnim arnina arnis arnisa arnita arnkatla arnkell arnketil arnkjell
arnlaug arnlaugur arnlef arnleif arnleifur arnleik arnleiv arnlin arnljot arnljotur arnlog arnmod arnmodur arnmund
arnmundur arnny arno arnodd arnoddur arnold arnolda arnoldas arnoldine arnoldo arnolds arnoldus arnolf arnolv arnor
arnora arnost arnostka arnrod arnros arnrun arnstein arnsteinn arnsten arnt arnthor arnthora arnthrudur arntine arntrud
arnulf arnulfo arnulfur arnulv arnung arnvald arnvardh arnvast arnved arnveig arnvi arnvid arnvidh arnvidur arnvor
arnwith arnwlle arny aro aroa aroghetto aroha arol aroldo aron arona aronas aronia aronie aronne arora arpad arpadina
arpag arpo arquibaldo arquimedes arquiminio arquimino arra arran arrie arrighetto arrigo arron arsael arsaell arsel
arsen arsene arseni arsenia arsenie arsenio arsi arsild arsille arsim arsipatra arslan arsol arstein art arta artan
artanto artawan artelia artem artemio artemisa artemisia artemisz artemizia arther arthor arthora arthur arti artie
artin artina artiola artis artjom arto arton arttu arttur artturi artun artunc artur arturas arturo arturs artus aru
arun aruna arunas arunima arunn arusi arvacska arve arved arveig arvel arven arvi arvid arvida arvids arvil arvilla
arvin arvo arvok arvydas arwen arwin ary arya aryan aryana aryanna arzen arzenia arziye arzu as asa asad asael asaf
asafe asake asalet asalf asali asalonis asan asani asanti asatira asber asbera asberg asbergur asberry asbjorg asbjorn
asborg asbrand asbury ascelia ascella ascencion ascension ascenso asdis asdor asdrubal ase asel aselene aseline aselio
aser aseus asfrid asfridh asfridur asfrith asfrod asgar asgardh asgaut asgautur asgeir asger asgerd asgerda asgerdur
asgils asgjerd asgjerda asgrim asgrimur asgun asgunn asgut asha ashan ashanti ashby ashely asher ashild ashilda ashilde
ashildur ashlea ashlee ashleigh ashlene ashley ashli ashlie ashling ashly ashlyn ashlynn ashton ashtyn ashwin asi asia
asier asif asije asila asilbek asilde asilə asim asiman asine asir asiri asirwada asirwanda asjer ask askatla askel
askeline askell askhild askil askild askin askja askjel askjell asko askur asl asla aslag aslak aslakur aslan aslanhan
aslaug aslaugur asle aslef asleif asleik asleiv asley asli aslijan asliye aslog aslov aslu asma asmadi asman asmar asmau
asmeret asmianto asmini asmira asmo asmodh asmund asmundur asmuni asmus asne asny asodd asol asold asolfur ason asora
aspar aspasia aspen asrid asrod asrodur asros asrun assa assar asselina asseline asser asseri asseus assia assis asso
assumpta assuncao assunta assya asszunta ast asta astbjorg astbjorn astbjort astdis aste astein astelia aster astfrid
astfridur astgeir astgerdur astheidur asthildur asthor asti astmar astmundur aston astor astra astradur astrath astri
astrid astrida astride astridh astridur astrikur astrine astrit astrith astros astrun astrup astthor astthora astthrudur
astvald astvaldur astvar astveig astvin asu asuka asul asulf asulv asuncion asunn asvald asvaldur asvar asvard asvardur
asveig asvi asvor aswaldi aswani aswar aswith asya aszpazia aszteria asztrid asztrida asəf ata ataahua atabala atabey
atacan atagun atahan ataide atak atakan atala atalanta atalay atalaya atalia ataman atamoglan atanas atanasio atanazia
atanazie atanur atao atasagun atatore atdhe atena atenais atene atenulf atfat atgun atha athalia athanasia athanasios
athanasius atharv atheel athelbugh athelburgh athena athenais athene athina athislus athledis athlitze athman athos
athuman athumani ati atiena atieno atika atil atila atilgan atilhan atilio atina atinc atinuke atit atiyye atl atla
atlanta atlas atlasz atlaug atle atleta atli atlissa atlissae atlitza atma atmaja atnan atro ats atso atsushi atta attaf
atte atti atticus attie attila attilio attilo attracta aubin aubra aubree aubrey aubri aubrie aud audar audberg
audbergur audbert audbjorg audbjorn audbjort auddis aude auden audete audfinn audfrid audgard audgaut audgeir audgerd
audgils audgjerd audgrim audgunn audgunna audhild audie audin audine audis audkell audkjell audley audlin audmund
audmundur audna audny audolfur audra audrea audrey audria audriana audrianna audric audrie audrina audrius audrun audry
audstein audulv audun audunn audur audvar audvard audveig audvin audy auen auer augen aughe augon augun augund augunn
august augusta augustas auguste augustin augustina augustine augustino augustinus augusto augusts augustus augustyn
augustyna auguszta augusztina augvald auke aukusti auli aulikki aulis aulona auls aulus aundrea aune auno aunyaporn aura
auraq aurea aureja aurel aurela aurele aurelia aurelian aureliana aureliano aurelie aurelien aurelija aurelino aurelio
aurelius aureo aurete auriana auriane aurica aurick aurika aurilla aurimas auris aurkena aurkene auroora aurora aurore
aurthur ausenda ausendo ausilia ausma ausra ausrine austar auste austein austen austin austine austmann austmar auston
austra austrelino austri austyn auta auther author authur auti autry autumn auver auvo auwe auxilia ava avah avald avar
avarda avarka avdulla ave aveli avelin avelina avelino avely aventino averi averie averil avery avet avgust avi aviaja
avie avin avis avital avle avni avo avon avram avril avsin avunc awa awadil awamil awamiri awan awani awarth awero awesi
awet awhina awilda awj awlya awmar awrad axel axelen axelia axelle axelma axeln axenia axilen axinte axl axlan aya ayaan
ayako ayamin ayan ayana ayanna ayasun ayaydin ayaz aybars ayberk aybet aybike aybora aybəniz aycagul aycan aycicək ayda
aydan aydar ayden aydin aydinbey aydinc ayduru ayelen ayesha aygonenc aygul aygun aygutalp ayhan ayinde ayinke aykut
aykutalp ayla ayleen aylil aylin ayliz aylla ayman aymane aymen aymeric aymete aymira aynilhayat aynimah aynur aynurə
ayodeji ayodele ayoka ayoub aypar aypolat ayres aysan aysar ayse ayseana aysegul aysel aysema aysenur aysevim aysha
aysil aysoy aysu aysuna aytek ayten aytoz aytun aytuna aytunc aytunca aytəkin aytən ayu ayub ayulker ayush ayushman
ayvas ayyaruk ayyubi ayza azaan azad azade azahar azahara azalea azalee azaria azariah azban azbije azeb azeeb azeglio
azelio azem azemina azeneth azettin aziz aziza azize azizi azora azra azrael azrak azucena azucsena azuil azul azuolas
azur azurea azzie azzo azzolino azzurra azər baaba baahir baaizeed baaqee baaqir baard baaree baashir baasim baasit baba
babar babara babasola babatunji babawale babe baber babeta babett babetta babette babiana babita baby babyboy babək
baccio bach bachittar badawi bade badegul badis badr baering baeringur baeron baerta baerulf bagas bagdas bagdat bagge
baghyawati bagita bagiya baguandas bagus bagya baha bahaa bahaddin bahadir bahadurjit bahar bahari bahati bahittin
bahrije bahtinur bahuraksa bahuwarna bahuwirya baiardo baiba bailee bailey bailie bairbel bairbre bairon bajragin bajram
bajrush bakari bakarne bakda baker bakhshi baki bakiadi bakianto bakidin bakijan bakiman bakiono bakti baktiadi
baktianto baktiono bala balamantri balamir balangga balapati balatekin balaxanim balazs balbina balbino balca balda
baldassare baldassario baldemar balder baldey baldomero baldor baldovino baldrek baldrun balduina balduino baldur
baldvin baldvina baldwin bale baleegh balendra balhaar bali balidin balijan balin balinda balint baljiwan balkir ballard
balle balli balo baltas baltasar baltazar balthasar balthazar baltsar baltser baltzar baltzer balvan balveer balz
balzsam bama bambad bambang bambi bambina bamhi ban banara banawa banawi bancar bandile banel banjeet bank banke banks
banu bao baptist baptista baptiste baqar baqir baqui bara barabara barabas barac barack barak baraka baran baranalp
baranka baransel barao barasa barb barbar barbara barbarella barbaro barbel barbera barbie barbora barbra barbro barbu
barcin barcino bard bardh bardher bardi bardo bardon bardur barebra barek barend barette bari barica barije barin baris
bariscan barius bark barka barkha barkin barkvidh barlas barna barnabas barnabe barnard barnett barney barni barnie baro
baron barr barraq barrett barri barrie barron barry barsen barsony barsonyka bart bartek barth barthol barthold
bartholomaus bartholomeus bartholomew bartley bartlomiej bartol bartoli bartolina bartolo bartolome bartolomej
bartolomeo bartolomeu bartolomeus bartolommeo bartolv barton bartosz bartu bartunc baruk barwith bas basaam basak basar
basarab basaran basay bascom baseer basel basem baser bashaar bashaarat bashan bashar basharat basheer basheerah bashkim
basia basil basile basilia basilio basilissa basim basir baskaran baskim basma basok basri basriye bassam bassarme basse
bassi baste bastiaan bastian bastiao bastien bastinus batal bati batibek batihan batirhan batista batool battista batu
batuhan batur baturalp baturay baucisz baudelio baudouin baugur baui bautista baxter bayard baybars baybora baydu bayhan
baykal baykam baykan baylee baylie bayman bayram bayron bayruhan baysal baysan baytal bayzettin bazam bazil bazyli bea
beadie beanina beat beata beate beatrice beatricia beatricse beatrijs beatris beatrisa beatrisz beatrix beatriz beatus
beau beauden beaulah bebba bebe bebiana bebiano bebinn bebora beckett beckham becki beckie becky beda bedford bedi bedin
bediriye bediz bedri bedrich bedrije bedriska bee beecher beethoven begga beghel begim begona begonia begum beha behare
behbud behije behir behiza behrem behruz beinir beinkt beinkter beint beinteinn beinvenido beitir bejtula bekan bekbay
beke beker bekim bekir bektas bektasi bekturk bela belarmina belarmino belchior belda belem belen belest belgi belgin
belgizar belia belicia belina belinay belinda belisa belisaria belisario beliz belkis belkize bell bella belladonna
bellance bellarmine belle bellest bellina bellino bellisan bellissa bello belma belmar belmira belmiro belo belton
beltran beltrano belva belvedere belynda bemabe bembe ben bena benadik benard benas benat benata bence benct bencta
bencth bendavid bendeguz bendicht bendict bendigt bendik bendiks bendikt bendix bendt benedek benedetta benedetto
benedict benedicta benedicte benedicto benedictus benedikt benedikta benedikte benedita benedito beneditta benedykt
benedykta benek bener benevenuto bengeir bengi bengibay bengisu bengt bengta beni benia beniamin beniamino benice
benicia benicio benidikt benidikta benigna benigno benilde benita benito beniz benjam benjaman benjamen benjamim
benjamin benjamina benjamine benji benjiman benjman benkt benkta benkth benn benna bennet bennett benney bennie benno
benny beno benoit benol benone benonette benoni benonia benony benson bent benta bente bentein bentey benth benthe
bentina bentine bentley bento benton benvenuto benvinda benvindo benvolio benvy benyamin benz beppe bera beran berardo
berat berau beraug beray berdan berdie berdine berdines berdinus berdon berdor beren berend berends berendt berengar
berengaria berengarius berengere berenice berenika berenike berent berentine beret berezat berfin berfu berg bergdis
berge bergen berger bergerus bergethon bergeton bergey bergfinn bergfinnur bergfrid bergfridur bergheidur berghild
berghildur berghreinn bergin bergine berginius bergit bergithe bergithon bergiton bergitte bergjon berglaug berglin
berglind bergliot bergljot bergljoth bergmann bergmannia bergmar bergmundur bergny bergot bergran bergrin bergros
bergrun bergsteinn bergsvein bergsveina bergsveinn bergsvend bergthor bergthora bergtor bergtora bergulv bergur berguzar
bergvin berhan berhane berhard beria beril berill berilo berin berit berite berith berivan beriye berjit berk berkal
berkan berkant berkay berke berkenye berker berki berkin berkkan berkley berkman berksan berksay berktan berlin berly
bermod bern berna bernabe bernadeta bernadete bernadett bernadetta bernadette bernadine bernard bernarda bernardete
bernardim bernardina bernardine bernardino bernardita bernardo bernardus bernat bernatt bernd berndt berneice berner
bernetta bernfried berngerus bernhard bernharda bernhardina bernhardine bernhardt bernhardur bernhardus bernhof berni
bernia bernice bernicia bernie berniece bernita bernodia bernodus bernt bernth berntine berntinus bernward berny berra
berrak berran berrin berry bersi bersvein bersvend bert berta bertalan bertan berte bertea bertel bertenius berteus
bertha berthe berthel bertheus berthin berthine berthinus berthold bertie bertil bertila bertilde bertilla bertille
bertin bertina bertine bertinius bertino bertinus berto bertold bertolda bertoldo bertolino berton bertor bertram
bertrand bertrando bertta bertulis berulf berulv beryl besa besar besart besarta besey besfort beshte besian besim
besime besin besjana besmir besnik bess besse bessi bessie beste bestla bet beta betania beth betha bethan bethanie
bethann bethany bethel bethina bethine bethold bethuel bethzy betia betim betina betine betino beto betsabe betsey betsy
bett betta bette betti bettie bettina bettine bettino betty bettyann bettye bettyjane bettylou betuel betul betzy beula
beulah bev bevan beverlee beverley beverly beyda beyhatun beyler beyonce beyza beyzade bezek bhanumati bhavani bhavika
bhavini bhavna bhavya bhekani bhekisisa bhekizizwe bhekokwakhe bia biaggio biagio biaiardo biana bianca bianka bianor
biarni biaver bibbi bibi bibiana bibiane bibiano bibisora bibor bibora biborka bibuwa bican bice bich bidayet biddie
bieke biel bienvenida biergh bige bigem bigna bihter bil bilaal bilal bilan bilay bilel bilender bilge bilgealp
bilgekagan bilgen bilginur bilgutay bilha bilhan biljana bilkay bilkisu bill billa bille billi billie billing billur
billy billye bilol bilov biltas bilun bimala bina binak binay binbasar bine binia biniam binisik binnaz binnur bionca
bionda biondello biorn birant birben bircan bird birdella birdie birga birger birget birghitta birgid birgir birgit
birgita birgith birgithe birgiton birgitt birgitta birgitte birgul biri biricik birit birita birjo birk birkan birkir
birna birning birnir birol birousk birsan birsen birt birta birte birtha birthe birtie birtingur birtir birtna biruta
bisar bise biserka bishakha bishop bismarck bita bitia bitta bitte bitten bitul bivoj bizhan bjargar bjargdis bjargey
bjargheidur bjarghildur bjarglind bjargmundur bjargoy bjargthor bjarkan bjarkar bjarke bjarkey bjarki bjarklind bjarma
bjarmar bjarmi bjarnar bjarnard bjarndis bjarne bjarney bjarnfinnur bjarnfredur bjarnfridur bjarngerdur bjarnhard
bjarnhardur bjarnhedinn bjarnheidur bjarnhild bjarnhildur bjarni bjarnlaug bjarnlaugur bjarnleifur bjarnmod bjarnolfur
bjarnrun bjarnsteinn bjarnthor bjarnthora bjarnthrudur bjarnulv bjarnveig bjarny bjart bjarta bjarte bjartey bjartmann
bjartmar bjartmey bjartoy bjartthor bjartur bjermod bjermund bjerne bjerner bjerte bjolan bjolfur bjonnal bjonne bjor
bjorg bjorga bjorge bjorger bjorgey bjorgfrid bjorgheidur bjorghild bjorghildur bjorgmundur bjorgny bjorgolfur
bjorgulfur bjorgulv bjorgunn bjorguv bjorgveig bjorgvin bjork bjorn bjornar bjornard bjorne bjorner bjorney bjornfridur
bjornhild bjornhilda bjornmund bjornodd bjornolfur bjornstein bjornstjerne bjornulv bjornvald bjoro bjort bjoru bjug
bladimir blaedis blaengur blaer blaevar blaey blagica blahomil blahomila blahomir blahomira blahoslav blahoslava blain
blaine blair blaise blake blaklukka blanaid blanca blanch blanchard blanche blanchie blanco blandina blandine blandino
blanduzia blane blanka blanseflor blas blasa blasia blathnaid blaz blaze blazej blazen blazena blazenka blazsena bleart
bledar blek blend blenda bleon bleona blerim blerina bleron blerta blerton blesse blessing blida blin blina blinda bliss
blitz bljerim blomey blondell blondina blossom blostrup bluette bluford blythe bo boanerges boas boaventura boavida boaz
bob boban bobba bobbi bobbie bobby bobbye bobette bobur bode bodhi bodhild bodhill bodi bodil bodmod bodo bodog bodvar
bodwar bodza boe boel boeld boell boet boga bogachan bogarka bogata bogatimur bogdan bogdana bogdis boge bogei bogey
bogga boghildur bogi boglar boglarka bogna bogoljub bogomir boguchwal boguchwala bogumil bogumila boguslaw boguslawa
bohdan bohdana bohuchval bohumil bohumila bohumir bohumira bohun bohuna bohus bohuse bohuslav bohuslava boi boie bojan
bojana boje bojislava bok bol bolat bolatito bolda bolde bolden boldizsar bole bolemir boleslav boleslava boleslaw
boleslawa bolette boline bolla bolli bolog bolonia boluwatife boma bona bonar bonaventura bonaventure bonde bondi
bonface bonfila bonfilia bonfilio bong bonifac boniface bonifacia bonifacio bonifaco bonifacy bonita bonito bonn bonnie
bonny bonsak bonu booker boone bor bora borachio borahan boran boratas borbala borbolya bore borek borg borgar borgdis
borge borger borgfinn borgfrid borghild borghilda borghilde borghildur borgildha borgine borgny borgrun borgthor
borgthora borgulfur borgunn borgvald bori boril borild boris boriska borislav borislava boriss borivoj borja borje
borjer borka borko borkur borna borni boro boroka borostyan borre borrea borris borsika bort bortecin bortinus boru
boruf borulv borut boruv borys bose bosi bosibori bosiljka bosko boss bostjan boston bot botel botheidh bothild bothilda
bothilde bothilder bothildur botildis botmund botnia botolf botolfur botolphus botolv botond botoy bottolf bottolv
botulf botvi botvid botwith boubacar bouchra boudewijn bovi bowman boy boyan boyce boyd boye boyine boyla boynak boysie
bozana bozbag bozena bozenka bozenna bozerk bozetech bozetecha bozica bozidar bozidara bozislav bozo bozsena bozsoka
boztas bozydar bozyslaw bra brad bradamante braden bradford bradley bradly bradut brady bradyn braeden braedon braelyn
braga brage braghildur bragi brahim braiden brain brak bram bramwel branca branch brand branda brandalv brandan brandao
branddis brande brandee branden brandi brandie brandin brandis brando brandon brandt brandur brandusa brandy brandyn
branimir branimira branislav branislava branka brankica branko brannon branson brant brantley branwen bras brasia
bratislav bratislava braulio bravin brawith braxton brayan brayden braydon braylen braylon brazia brea breana breandan
breann breanna breanne brecht breda brede bredine bredo bredor bree breeda breege breezy breffni bregje breide breki
bremer brena brencis brenda brendah brendan brenden brendon brenna brennan brennen brenno brennon breno brent brenton
breonna bresi brestir bret bretislav bretislava brett brettel brettiva brhane bria brian briana brianda brianna brianne
briar brice bricia brid bride bridger bridget bridgett bridgette bridgit bridie briek brielle brien briet brieuc briget
brigette brighid brigid brigida brigidia brigido brigit brigita brigite brigitt brigitta brigitte brigt brijesh brikena
briley brilyant brimar brimdis brimhildur brimi brimir brimrun brinda brinley briolanja briolanjo brion brionna briosa
brisa brisha brisia brissa bristol brit brita britani britanna britannus britanus britany brite brites brith britha
britney britni britny britt britta brittaney brittani brittanie brittany britteny brittnay brittnee brittney brittni
brittnie brittny britton britz briza brizida brizio brjann brock brod brodd broddi brode broder broderick brodie brody
brogan brona bronach bronagh bronco bronislav bronislava bronislaw bronislawa bronla bronnil bronnild bronson bronte
bronwen bronwyn bronze brook brooke brooklyn brooklynn brooks bror brothir brown brsljanko bruce brummer brun bruna
brunela brunella brunetta brunhild brunhilda brunhilde bruni brunilda brunilde brunkil brunman bruno brunon bruse bryan
bryana bryanna bryant bryce brycen brygida brylee bryn bryndis brynel brynfridur bryngeir bryngerd bryngerdur bryngjerd
brynheid brynheidur brynhild brynhilde brynhildur brynil brynild bryniulf brynja brynjar brynjard brynjel brynjolf
brynjolfur brynjulf brynjulfur brynjulv brynlaug brynlee brynleifur brynmar brynn brynny brynold brynsteinn brynte
brynthor bryntyr brynvald brynveig bryon bryony bryson bryssa bryti bryton brytteva buck bucur bud budd buddie buddy
budi budimir budislav budivoj bue buel buelah buell buena buenaventura buffy buford buget buggi buglem bugra bugrahan
bugu buhari bui buinton bujamin bujar buke buket bukurije bula bulah bulle bulunc bulut buna bundi bunk bunmi bunny
bunyamun buonfiglio buraid burak burakhan burc burcin burckhard burcu burcuhan burdette buren bureyre burgess burgh
burghard burhan buri burim burk burkard burkay burke burkhard burkhardt burkney burkni burl burleigh burley burma
burnell burnett burney burnice burnie burns burr burrel burrell burt burton busara bush bushra busisiwe busra busranur
buster butch butler butrint buttul buyrukhan buzavirag byanca bylgja bylov bynum byrd byrdie byrge byrghita byrita byron
bystrik bəhicə bəhlul bəhram bəhruz bəkir bənovsə bəsir caba cabal cabbar cabir cacia cacilda cacilia cacilie caddie
cade caden cadence cadenza cael caesar caetana caetano cafer cag caga cagak cagan cagatay cagdan cagdas cager cagil
cagin cagla caglar caglasin caglayan cagman cagri cagveren cahal cahan cahangir cahir cahya cahyadi cahyanto cahyo
cahyono cai caia caico caiden cailin cailum cailyn caim cain caio caisa cait caitlin caitlyn caitlynn caitriona caius
caj caja cajetan cajsa cakar caket cakir cakirca cakrabirawa cakrabuana cakrajiya cakrawala cakrawangsa cal calandra
calandre calandria calcedonio caldonia cale caleb calebe caleigh calhoun cali calida calie calila calim calin calinda
calista calisto calixta calixto calla callan calleigh callie callisto callum cally calogera calogero calp calti calum
calvin calvina calvince calvino calynda cam cambria camden camelia camellia cameo cameron cami camie camil camila
camilla camille camillo camillus camilo camisha cammie cammy camok campbell campo camren camron camryn can canaan canal
canan canberk candace candan candance candela candelaria candelario candelas candeniz candi candice candida candido
candie candis candra candrakanta candy candyce caner canfeza cangur cania canice canisia cankat cankiz cankut cannelita
cannie cannon cannur canon canpolat canseven cansin cansu cantekin cantemir cantez canto canur canutte canyon
caoilfhionn caoimhe caoimhin caolain caolan caomhan cap capa capitola capkan cappi cappie caprice capricia captain
capucine cara caragh caraka carela caren carene caresa carey cari carianne carice caridad carie carilla carin carina
carine carisa carisia carissa carita caritas carito carl carla carlchen carlee carleen carleigh carlena carlene carleton
carletta carley carli carlie carlijn carlinda carlindo carline carlisle carlita carlito carlo carlomagno carlos carlota
carlotta carlton carly carlyle carlyn carma carman carmel carmela carmelia carmelina carmelinda carmelita carmella
carmelo carmen carmencita carmenza carmerio carmezinda carmim carmina carminda carmine carminho carmita carmo carmon
carmorinda carmyne carnell caro carol carola carolann carole carolee carolien carolin carolina caroline caroll carolus
carolyn carolyne carolynn caron carona caroyln carra carren carri carrie carrol carrola carroll carry carsen carson
carsta carsten carter carub carvell cary caryl carylon caryn cas casandra casar cascata case caseario casemiro casen
casey cash casian casiana casie casimer casimir casimira casimiro cason caspar casper cass cassandra cassandre
cassaundra cassey cassi cassia cassiano cassidy cassie cassilda cassio cassius cassondra cassy casta castel castelina
castelino castor castorina caswell cataleya catalin catalina catarina catarino caterina cathal catharina catharine
catherin catherina catherine catheriona cathern catheryn cathey cathi cathie cathinca cathleen cathrin cathrina cathrine
cathriona cathryn cathy catia catila catilina catina catinca cato caton catrice catrin catrina catrine catrinel catriona
catur caturangga caua caue cavad cavid cavit cavuldur cawisadi cawisono cawuk cayadi cayden caydence cayetana cayetano
cayla caylee cazimir ceara ceasar cebesoy cebrian cecancia cecelia cecep cecil cecila cecile cecilia cecilie cecilija
cecilio cecilla cecille cecily cecylia cedide cedolf cedric cedrick cedrico cedrik cedrin cedro ceferino ceil celal
celem celena celene celerina celesta celeste celestia celestin celestina celestine celestino celesto celestyn celestyna
celeszta celesztina celia celian celie celien celik celikkan celikyurek celilay celin celina celinda celine celinia
celino celio celisia celisio celsa celsio celso celto celya cem cemal cemalettin cemani cemeti cemil cemiyle cemplunk
cemre cena cenan cenek cengiz cengkal cengkir cenk cenka cennet cenobia centa centrine ceola cephus cerasela cerci
cercis cereja cerelia ceren ceres ceri ceria cesaltina cesaltino cesar cesara cesare cesaria cesarina cesario cesaro
ceselie cesilia cesilie cesira ceslav cestmir cestmira cetin cetinalp cetinsu cettina cevale cevheri cevik cevikoz cevin
cevregul cevza ceyda ceyhun ceyhunə ceyla ceylan ceylin ceylon ceyran cezar cezara cezaria cezarin cezarina cezariusz
cezary cezayir ch chaaya chabane chace chad chadd chadrick chadwick chae chago chahine chahinez chaifah chaim chaima
chainey chaitaly chaitanya chaiwut chajim chaka chakradev chakradhar chakrika chale chalina chalisa chalmer chalmers
chalotte chamali chaman chameli champ champak chan chana chanakya chance chancey chanchal chancy chanda chandani
chandler chandra chandran chandresh chanel chanell chanelle chanett chanette chaney chanez chang changaz chanie chanikan
chaniya channie channing chano chantal chantale chantay chante chantel chantell chantelle chanya chao chara charalampos
charan charbel charin charis charise charissa charisse charita charite charity charl charla charle charlee charleen
charlena charlene charles charlesetta charlesh charlette charley charlie charlin charline charlize charlot charlott
charlotta charlotte charlottie charls charlsie charlton charly charlyn charmain charmaine charo charolette charos charro
charvi chas chase chashida chasidy chasity chasmum chassidy chastity chatarina chatresh chatrin chatrina chatrine
chatura chau chauncey chauncy chausiki chavela chavelle chavvi chawin chawish chaxiraxi chaya chayanin chayapat chayenna
chayenne chayma chayo chaz che chebet chege cheila chela chelangat chelo chelsea chelsey chelsi chelsie chelsy chema
chepkemoi chepkoech chepkorir cher cheragh chere cheree cherelle cheri cherie cherif cherilyn cherise cherish cherith
cherly cherlyn cherotich cherrelle cherri cherrie cherry cherryl cheruiyot chery cheryl cheryle cheryll chesley chessie
chester chestina chet cheusi chevy cheyanne cheyenne chi chia chiamaka chiara chiarina chibuzo chica chico chidimma
chieko chigozie chijioke chimere chin china chinedu chinelo ching chinyere chip chipukizi chiquita chiraz chita chiyo
chizoba chloe chloie chloris chong chrabros chraniboj chranibor chranislav chranislava chren chris chrisander chrisanna
chrisanne chriss chrissie chrissy christ christa christabel christabelle christal christeen christel christell
christelle christen christena christene christense christer christi christia christiaan christian christiana christiane
christianne christie christiern christin christina christine christinia christion christl christof christofer
christoffer christop christoper christoph christophe christopher christos christy chrudos chrysann chrysantus
chrysostomos chrystal chrystel chu chucho chuck chuki chukwudi chukwuemeka chun chung chus chuy chval chyna chynna cia
cian cianan cianna ciaobella ciara ciaran ciarra ciarrai cibele cicel cicelle cicely cicero ciceron cici cicilia cicilie
cicək cid cidal cidalia cidalina cidalino cidalisa cidro ciel cielo ciera cierra cigdem cihan cihandide ciji ciklamen
cikra cildo cilga cilgia cili cilia cilie cilio cilja cilje cilla cille cilli cillian cilly cimen cimnaz cinar cinara
cinarə cinda cinderela cinderella cindi cindie cindoruk cindy cine cinella cinerk cingiz cinira cinka cinna cinnamon
cinnia cinta cinthia cinthya cintia cintio cinzia cipora cippora cipra ciprian cipriana cipriano ciprienn cira circe
circinus cireneu ciri ciria ciriaco ciril cirila cirilla cirillo cirilo cirino cirkeline ciro cirrillo cisco cise cisem
cisil cissel cissi cissy cistoslav cistoslava cita citlali citlalli citra citta civgin cizina cla claas clabe claes
claiborne clair claire clara clarabelle clarance clare clarence clareta claretha claretta claribel clarice clarin
clarina clarinda clarindo clarine clarinha claris clarisa clarissa clarisse clarita clark clarke clarnce claro clary
clas classie clau claud claude claudemira claudemiro claudette claudia claudiana claudie claudina claudine claudio
claudiu claudius claudy claus clavs clay clayton clea clearence cleave cleda cleia cleide clelia clell clella clem
clemence clemencia clemencio clemens clement clemente clementina clementine clemet clemie clemma clemmie clemon cleng
cleo cleodice cleola cleon cleone cleonice cleopatra cleophas cleora cleotilde clesia clesio cleta cleto cletus cleva
cleve cleveland clevie clicia clide clidio clife cliff cliffie clifford clifton climaco climenia clint clinton clio
cliodhna cliona clive clivia clodagh clodomiro clodovea clodoveo cloe clora clorinda clothilde clotilda clotilde clovis
cloyd clyda clyde clydie clytie cobura coby cochiti coco codey codi codie codin codrin codrina codrut codruta cody coen
cogay cohen cokan coker colar colbanus colben colbert colbiorn colbjorn colby coldevin cole coleen coleman colene coleta
colete coleton coletta colette coley colie colin coline colins colleen collen collene collette collie collier collin
collince collins collis colm colman colomba colombe colombina colombo colon colonel colpan colt colten colter colton
coluccio colum columba columbia columbus colville colvin come comfort commodore con conal conall conan conard conceicao
concepcion concepta conception concetta concettina concha conchetta conchita conchur conleth conley conn connell conner
conni connie connor conny conor conrad conradin conrado conshita consolacao consolacion consolata constanca constance
constancia constancio constant constanta constantia constantin constantina constantine constantino constanza constanze
constanzo consuela consuelo consulino contessa contina conway coolidge cooper copur cora coraima coral coralee coralia
coralie coraline corazana corazon corbett corbin cord corda cordaro cordelia cordell cordella cordero cordia cordie
cordula corean coreen corene corentin coretta corey cori corie corin corina corine corinna corinne coriolano corita
corliss cormac cormack corneille cornel cornelia cornelie cornelio cornelious cornelis corneliu cornelius cornell cornie
corona corrado corrie corrin corrina corrine corrinne corry corsin corsino cort cortez cortney corvin corwin cory cosete
cosette cosima cosimo cosku coskun cosmas cosme cosmin cosmina cosmo cosqun costache costantino costanza costanzo costel
costin coty council courteney courtland courtney courvoisier covadonga coy coyne craig crawford creed cremilda cremilde
crenguta creola crescencia crescenzo cressie crestila crete crin crina cris crisalia crisalida crisann crisanna crisanta
crisante criselda crisna crispim crispin crissie crissy crista cristal cristea cristel cristela cristele cristen
cristene crister cristhian cristhofer cristi cristian cristiana cristiane cristiano cristie cristin cristina cristine
cristobal cristofe cristofer cristoffer cristofor cristoforo cristolinda criston cristopher cristos cristoval cristovao
cristy crocetta crocifissa crockett cruz crysta crystal crystle csaba csaga csende csendike csenge csengele cseperke
csepke csermely cserne csilla csillag csillagvirag csinszka csipke csobanka csobilla csonge csongor csore ctibor ctibora
ctirad ctirada ctislav ctislava cuartio cuarto cuba cuc cuheyna cullen cuma cuman cumsud cuneyit cuneyt curcio curdin
curley currito curro cursino curt curtis curtiss custodia custodio cvetka cvetko cvija cvijeta cydney cyndi cyndy cyntha
cynthia cyntia cyntie cyprian cyprien cyriel cyrielle cyril cyrila cyrill cyrille cyrstal cyrus cythia czarek czeslaw
czeslawa cəfər cəlal cəlil cəmalə cəmil cəmilə daamin daan daanish daantje daanyaal daavid daawood dabbah dabir dabney
dace dacia dacian daciana dacin dacio dadap dadas dadey dadi dadina daeja dafina dafna dafne dag daga dagbjartur
dagbjorg dagbjort dageid dagel dagfari dagfinnur dagfrid dagfridur dagfryd daggeir daggros dagheid dagheidur daghfal
daghild dagistan dagmann dagmar dagmara dagmey dagmor dagna dagne dagny dagnyr dagobert dagoberto dagrun dagrund dagrunn
dagthor dagun dagunn dagur dagveig dagvor dahiana dahlia dahna dahnya dai daiana daiga daija daijah daina daine dainess
dainis dainius daire daireann dairine dairo daisey daisha daisi daisie daisy daisye daiyaan daja dajana dakhil dakoda
dakota dakotah daksh daksha dakshesh dalaja dalan dalbert dalbir daldis dale dalemil dalene daler daley dalia daliana
dalibor dalibora daliborka dalida dalie dalila dalili dalima daliman dalimil dalimila dalimin dalimir dalimira dalina
dalinda daliono dalkilic dalla dallas dalli dallilja dallin dalma dalmann dalmar dalmas dalros dalrun dalton dalva
dalvin dalya damar damarcus damari damario damarion damaris damarisz damas damasceno damaso dame dameer dameon damian
damiana damiano damiao damien damienne damife damijan damil damin damini damion damir damita damjan damjana damla
damlanur dammei damon damond damu damurah damyanti dan dana danae danang dancan dancun dandre dane daneen danek danela
danelius danelken danelle danette daney danfridur dangelo danheidur danhild danhilda danhildur dani dania danial daniana
danica daniek daniel daniela daniele danielius daniell daniella danielle daniels daniil danijel danijela danika danila
danilken danille danilo danimir danique danis danish danisha danislav danislawa daniswara danita danitza danival danja
danjuma danka danko danley dann danna dannette dannie danniel dannielle danny danske danson dantae dante dantel danu
danuja danuse danusia danuta dany danyel danyell danyelle daphine daphne daphnee daquan dara daragh darain darby darcel
darcey darci darcie darcilia darcio darcy dardan dardi dareios darek darell daren daret daria darian dariana dariati
darie darien darija darijan darije darika darimin darin darina darinka dario darion daris daritza darius dariusz darja
darko darl darla darleen darlena darlene darline darling darlyne darmaji darman darmana darmanto darnela darnell darold
daromir daron darpan darque darragh darran darrel darrell darren darri darrian darrick darrien darrin darrion darrius
darron darry darryl darryle darryll darryn darsh darsirah darta dartono daru daruna darvin darwin darwyn dary daryani
daryl daryle daryn darzybor dasa dashawn dashiell dashurije dasia dastageer daud daudi daulton daunte davante dave davey
davi davian david davida davide davie davin davina davinia davino davion davis davnet davon davonta davonte davor
davorin davorka davud davut davy dawid dawit dawn dawna dawne dawson dawud dax daxton dayamai dayami dayana dayanara
dayar dayita dayle dayna dayne dayse daysi dayton dayyaan dea deacon deadra deaglan dean deana deandra deandre deandrea
deane deangela deangelo deann deanna deanne deante dearbhail dearbhaile dearbhla deasia deb debbi debbie debbra debby
debera debi debora deborah deborrah debra debrah debroah decebal decia decimo decio declan dede dedra dedric dedrick dee
deeann deeanna deedee deedra deegan deena deepa deepak deetta defne deforest deger degmeer deha deiby deicy deidra
deidre deiene deikun deina deion deirbhile deirdre deise deisy deivid deividas deja dejah dejalme dejan dejana dejanira
dejon dejuan del delaine delal delana delaney delanna delano delbert delcie delcine delcio dele delena delfim delfin
delfina delfino delia deliah deliana delibab delicia delie delil delila delilah delina delinda delinke delio delisa dell
della dellar delle dellia dellie delma delmano delmar delmara delmas delmer delmina delminda delmira delmiro delmus
delmy delois deloise delora deloras delores deloris delorse delos delpha delphia delphin delphine delsie delta delton
delvin delwin delza dema demarco demarcus demario demarion demelza demet demeter demetra demetri demetria demetric
demetrice demetrije demetrio demetrios demetrius demi demian demilade demir demiralp demiray demirbuken demircan
demirhan demiriz demirkan demirok demiryurek demis demond demont demonte dempsey demus dena denae dendy deneen dener
denes denese deni denice deniel deniis denil denine denis denisa denise denisha deniss denisse denissza denita deniz
deniza denizalp denizhan denkel denna denni dennie dennis dennise denniz denny denton denver denys denyse denzel denzell
denzil deodata deodato deodete deodora deolinda deolindo deon deondre deonilde deonna deonta deontae deonte deotila
depold dequan derald dercio dereck derek deren dereon deric derick derien derik derin derkay derl derly dermot dermott
derocila deron derrek derrell derrick derval dervilla dervla derwin derya deryanur deryl desamparados desanka desean
desen deshaun deshawn desi desideria desiderio desirae desire desiree desmond despina dessa dessie destan destany deste
destin destina destinee destiney destini destiny destry detlef detlev detmar detra detrich detta detti deusdedit
deusdedito dev deva devan devansh devante devaughn deven devera devi devika devin deviner devis devon devona devonta
devontae devonte devora devorah devran devrim devyn deward dewayne dewey dewi dewitt dex dexter deyan deyanira dezdemona
dezi dezider deziderata dezideria dezso dezzie dhriti dhruv dhruva dia diah dialina diallo diamante diamantina
diamantino diamond dian diana dianah diandra diane diangelo diann dianna dianne dianora diar diarmaid diarmuid diart
dicie dick dickie dickson dicle dicy dida didaco didda diddi didem didi didia didiana didier didina didrik didrikke
diede diederik diedra diedre diedrich diega diego dieke diellza dierdre dierf dierk dieter dieterich diethard diethelm
diether dietlind dietlinde dietmar dietrich digdaya digna dijana dijar dijon dika dike diken dikka dikken dikmen dila
dilan dilara dilarə dilavər dilay dilbər dilcan dilder dildora dilek dilem dilermando dilfeza dilhus diliana dilja
diljar dillan dillard dillie dillion dillon dilmen dilnoz dilnur dilruba dilsa dilsad dilsah dilsat dilsitan dima dimas
dimaz dimitar dimitri dimitrij dimitrina dimitrios dimitris dimma dimmbla dimmey dimos dimple din dina dinah dinamene
dinand dinara dinarda dinarta dinarte dinc dincalp dincer dincerk dinckol dincsu dincturk dinda dine dineia dines dinh
dinis dink dinko dino dinora dinorah dinu dioclecio diogo diomar diomed diomedes dion diona dione dionicio dionigi
dionilde dionis dionisa dionisia dionisio dioniza dionizia dionizy dionna dionne dionte dionys dionyz dionyzos dior
diotil diotima dipa dipta dirce dircea dirch dircila diren dirican dirio dirja dirk dirkje dirlik dirque dis disa dise
disella dismas dita ditlev ditlevine ditmar ditta ditte dittmar ditza diuri diva divan divert divina divis diviska divna
divo divya dixie dixon diya diyar diyor diyora diza djalma djalme djalmo djamel djamila djayden djellza djemile djenna
djevat djibril djuana djuna dluhos dmitar dmitri doa dobieslaw dobieslawa dobrava dobrawa dobrica dobrila dobrilo
dobrisa dobromil dobromila dobromir dobromira dobroslav dobroslava doc dochia docia dock doctor dodie dodo dofri doga
dogan doganalp doganay dogannur dogansah dogg dogu doguer doguhan dogun dogus doina dola dolce dolensoy dolf dolique
doll dolli dollie dolly dollye dolma dolores doloresz doloris dolorita doloroza dolph dolphine dolphus dolun dolunay dom
domagoj domald domaldi domaldur domani domantas domas dome domen domenic domenica domenick domenico domenik domhild
domhilda domhildur domhnall domicella domiciana dominga domingas domingo domingos dominic dominica dominick dominico
dominik dominika dominique dominka dominque dominyka dominykas domitila domitilia domitilla domnica domokos domonique
domonkos don dona donaciano donagh donal donald donalda donaldo donaldur donat donata donatas donatella donatello donati
donatien donatila donato donatus donavan donavon dondre donell donella doner donet donetta donette dong donia donie
donielle donika donisha donita doniyor doniz donja donməz donn donna donnacha donnalee donncha donnell donner donnes
donnetta donnette donnie donny dono donough donovan donta dontae donte donus donya donzel donzelia donzilia donzilio dor
dora dorabella doralice doralisa dorathea dorathy dorbeta dorcas dorcus dorde dordei dordi dordis dordy doreatha dorede
doreen dorel doren dorene dorentina dores doret dorete doretha dorethe dorethea doretta dorette dorey dori doria dorian
doriana doriano doriclo dorico dorie dorien dorin dorina dorinda dorine dorinel dorinka doris dorisa dorisz dorit dorita
dorith dorka dorkas dorla dorle dorli dorman dormanka dorota dorotea doroteia doroteja dorotha dorothe dorothea dorothee
dorotheos dorothy doroti dorotina dorottya dorr dorris dorrit dorsey dorte dortea dortha dorthe dorthea dorthey dorthy
dortine doru doruk dorukhan dosha doshia doshie dosia dositeu dositheos dosotheus doss dossie dot dota doter dotir dotta
dottie dotty doubrava doubravka doug douglas douglass dounia doutzen douwe dove dovie dovile dovra dovud dovydas dow
doyinsola doyle dozier dozsa draga dragan dragana dragi dragica draginja dragisa drago dragomir dragos dragutin drahomil
drahomila drahomir drahomira drahon drahos drahoslav drahoslava drahotin drahotina drahuse drahutin drajat drake drauma
draumey draupnir draven drazen drazenka dreama dreena dreki drema dren dreng drengur drenusha dresden drew dries drifa
drilon drin drina driss drita dritan driton drofn droplaug drott drucilla drude drury drusila drusilla druso druzsiana
drzimir drzislav dua duane duard duarte duartina duban dubravka duc duco ducu dudley dudu duena dufa duff dufgus
dufthakur dugfus duha dui duilio dujam duje duke dukine dukinea dulce dulcea dulcelina dulcidia dulcie dulcina dulcinea
dulcineia dulcinia dulcinio dulia dulsie duma dumisani dumisile dumitra dumitrana dumitru duna duncan dundaralp dung
dunia dunio dunja dunn dunna dunya dunyamali dunyo duong durab duracan duran durancie durante durbalino durdali durdanə
durdei durdica durdona durell durgadin duri durim durin durmusali durna durnisə duro durodola durrell durrusehvar
dursadiye dursun duruk durukan durul duruoz durval durvalino durward durwood dusan dusana dusanka dusica duska dusko
dusmata dustan dusti dustin dusty dustyn duuk duva duvan duwayne duyen duygu duyguhan dvalinn dwain dwaine dwan dwana
dwane dwayne dwerg dwi dwight dwyane dyan dylan dylana dylano dyllan dylon dymphna dympna dynthor dyrborg dyrfinna
dyrhild dyri dyrleif dyrley dyrmundur dyrunn dyveke dzamila dzemal dzenan dzevad dzevat dzidra dzintar dzintars dzintra
dzsamila dzsamilla dzsenet dzsenifer dzsenna dzsenni dzsesszika dəniz eadaoin eakumbu eamon eamonn ean eanna earine earl
earle earlean earleen earlena earlene earley earlie earlina earline early earnest earnestine eartha easter easton eathel
eavan eba ebb ebba ebbe ebbi ebbie ebe eben ebeneser ebenezer eber eberardo eberg eberhard eberhardt ebert eboni ebonie
ebonney ebony ebrahim ebru ebuakil ebuka ecaterina ece ecegul ecemis echo eckard eckart eckehard eckhard eckhardt
eckhart ecmel ecrin ecska ed eda edaviye edd edda eddah eddi eddie eddy ede edel edela edelbert edelgard edelmira
edelmiro edeltraud edeltraut edeltrud edelweiss eden edenia edentina eder ederia edgar edgaras edgard edgardo edgars
edgubay edhitha edi edie edier edil edilberto edilma edilon edilson edin edina edinah edine edinson edion edipo edir
edison edisson edit edita edite edith editha editta ediz edla edma edmee edmero edmon edmond edmonda edmondo edmonia
edmund edmunda edmundo edmunds edmur edna ednah edo edoardo edon edona edonis edouard edra edrie edris edsel edson edu
edua eduar eduard eduarda eduardo eduards eduart eduartino eduina eduino edvald edvaldo edvar edvard edvarda edvardas
edvige edvin edvina edvinas edvino edvins edw edwar edward edwardo edwin edwina edy edyta edyth edythe eedit eedo eef
eefje eeli eelin eelis eemeli eemil eenok eeri eerik eerika eerikki eerin eero eesaa eesha eetu eeva eevert eevertti
eevi efe efekan efemia effa effi effie efil efisio eflatun efraim efrain efrem efren efser eftimia eftimie ega egas
egbert egberta ege egedia egemen egenur egert egge eggert eggrun eggthor eghil egidijus egidio egil egill egils egiodeo
egla eglantina eglantine egle egmont egon egona egor egzon egzona eha ehan ehrenfried ehrentraud ehrhard ehsaas ehsan
ehte ehtel ehud eia eidar eider eidny eidolv eidor eidunn eidur eidvile eiel eifinn eifred eigil eigill eigo eija eijaz
eik eikar eike eiki eiko eila eileen eilef eileithia eileiv eilene eiler eilert eilev eilhard eili eilif eilifur eilika
eilike eiliki eilis eilish eiliv eillert eimantas eimar eimear eimer eimhear eimo eimod eimund eina einar einari
einbjorg einbjorn eindis eindride eine einer einert einey einfrid einfridur einhild einhildur eini einike einina einir
eino einride einrun einstein einthor einvald einvardur einy eiolf eiolv eir eira eiravati eirdis eirfinna eirhild eirik
eirika eiriksina eirikur eiril eirild eirill eirin eirini eirny eirun eirunn eistein eitel eithan eithel eithne eiulf
eivald eivi eivin eivind eivinn eivor eja ejaz ejlaal ejler ejnar ejner ejtan ejup ejvind eka ekaja ekalinga ekani
ekansh ekanta ekantika ekapad ekaraj ekaterina ekavir ekbal ekber ekene ekes ekin ekiya ekkehard ekkehart ekmel eko ekow
ekrem ekta ekundayo ekundu el ela eladia eladio elaf elaina elaine elam elamiye elana elanda elander elane elani elanor
elar elari elario elariz elava elayne elba elbasan elberg elbert elberta elbertina elbjorg elbjorn elbridge elby elca
elcin elcira elcy elda eldar eldbjorg eldbjorn elden elder eldey eldfinn eldfrid eldgrim eldgrimur eldina eldis eldjarn
eldlilja eldmar eldon eldor eldora eldred eldri eldrid eldridge eldridh eldrun eldthora eldur eldwin eldəniz ele elea
eleadora eleana eleanor eleanora eleanore eleasar elease eleazar electa electra eleena elef eleia eleina eleine elek
elektra elemer elen elena elenborg elene eleni elenor elenora elenore elentinus elenus eleodoro eleonoora eleonor
eleonora eleonore eleri eleriin elerin elert elery eleseus eletke eletta elettra eleuterio elevine elevus elex elez elfa
elfar elfi elfida elfie elfinn elfradur elfreda elfrida elfrieda elfriede elfryd elfur elg elga elgar elgard elgi elgie
elgin elgo elgun elham elhame elhan eli elia eliab eliabeth eliah eliakimu eliam elian eliana eliane elianna elianne
eliano elias eliaz eliazar elicia elick elida elidia elie eliecer eliel elien eliesa elieser eliete eliette eliezer elif
elife elifnur eliga eligah elige eligia eligio elihu eliina eliis eliisa eliisabet eliise elija elijah elijas elika
eliko elimar elin elina elinas elinbergur elinbet elinbjorg elinbjort elinborg elindis eline elingunnur elinheidur
elinius elinmundur elinor elinora elinore elinros elinus elio eliodoro elioenai elion eliona eliot eliott eliros elis
elisa elisabet elisabeta elisabete elisabeth elisabetha elisabetta elisaeus elisama elisar elisaveta elise eliseba
eliseo eliser elisete eliseu eliseus elisha elisia elisiario elisio elisiv eliska elissa elita eliud elius eliz eliza
elizabet elizabeta elizabete elizabeth elizabetta elizah elizaveta elizbeth elize elizebeth elizej elizeus eljar eljas
eljesa elka elkana elke elkin ell ella elladio ellamae ellan elland ellar ellard elle ellef ellen ellena eller ellert
ellery ellesef elletra elley elli elliana ellidi ellie ellin ellina ellinor elliot elliott ellis ellisa ellisif ellison
ellissa ellitze ellsworth ellu ellwood elly ellyn elma elman elmano elmar elmars elmas elmaze elmedin elmedina elmer
elmeri elmi elmidar elmiine elmin elmina elmir elmira elmire elmo elmore elmu elmyra elməddin elna elnarə elnora elnur
elnurə elo eloa eloah eloan eloane elodia elodie elof eloi elois eloisa eloise elon elona elonzo elora elosy elouan
elouise elove eloy elphas elpidio elroy els elsa elsabet elsad elsbeth else elsebet elsebeth elseby elsef elsevər elsi
elsie elsinda elsio elson elsworth elsy elsən elta elton elturan eluh eluina elva elvan elvana elvane elvar elve elvedin
elver elvera elvezia elvezio elvi elvia elvie elviira elvin elvina elvino elvio elvir elvira elvire elvis elvita elvo
elvy elvyra elwanda elwin elwira elwood elwyn elxan ely elya elyas elyes elyna elyne elysa elyse elyssa elza elzaby
elzada elzbieta elzeario elzie elzo elzy ema emad emal emaline eman emanoil emanuel emanuela emanuele emanuella
emanuelle emanuelly emanuil emas emaus ember embla embrek embuh emeka emelda emelia emeliana emelie emelina emeline
emely emelyne emer emera emerald emeralda emerencia emeric emerich emerika emerita emerka emerson emery emese emest
emesta emesto emett emi emidia emidio emie emiel emigdio emiko emil emila emilce emile emilee emili emilia emilian
emiliana emilianna emiliano emilie emilien emilienne emilija emilijan emilio emilis emilly emils emilse emily emin emina
emine emir emirhan emiro emirsan emis emit emma emmaculate emmah emmalee emmaline emmanuel emmanuele emmanuelle emmeline
emmer emmerich emmet emmett emmi emmie emmit emmitt emmons emmy emna emo emogene emoke emong emory emperatriz empluk
emran emre emrullah emrush emry emy ena enar encarna encarnacao encarnacion encarnita enciana enda endah endel endor
endra endre endrik endrit ene enea eneas enedina eneh eneias eneida eneka eneko enel eneli enelin enes enese enet
enevold enfes engelbert engelbrecht engelecia engelhard engilbert engilbjartur engilbjort engiljon engill engilrad
engilros engin enginiz engjell engla engli engracia engracio enia enid enide enika eniko enilda enio eniola enis enisa
enita enith enja enka enn enna enni ennio ennis enno ennu eno enoch enock enok enola enoque enora enos enric enrica
enrichetta enrico enrika enriko enrikos enriqua enrique enriqueta ensar ensari ensio enteng enver enya enza enzi enzio
enzo eoghan eoin eola eowyn eper eperke ephantus ephraim ephram ephriam epifania epifanio epona eponin eponina epp eppie
epsie era eral eraldo eralkan eralp eraltay erasmo erasmus erastus erato eray eraycan erazim erazmus erbay erberk erbil
erblin erblina erbug erby ercan ercihan ercilia ercilio ercole erdag erdal erdem erdemer erdi erdibay erdin erdinc
erdmute erdogan erduan erdursun ere erek erem eremia eren erenalp erendira erendiria erensoy eres erez ergener ergin
erginel ergo ergonul ergul ergun erhard erhardt eriberto eric erica erich erick ericka erico erie eriika erijon erik
erika erikas eriks erim erin erina erinc erincer erine eringisl erinn erion eriona erique eris erisa eriz erja erjon
erjona erk erkan erke erki erkilic erkinel erkki erkko erkmen erko erksoy erkut erla erland erlar erle erlea erlen
erlend erlendur erlene erli erlike erlin erlina erlinda erline erling erlingur erma ermal erman ermanis ermanno erme
ermelinda ermenegildo ermengarda ermenrekur ermeria ermes ermete ermias ermina ermine erminia erminio ermir ermira
ermiterio ermo ermutlu erna ernani ernbiorn ernella ernest ernesta ernestas ernesti ernestina ernestine ernesto ernests
erneszta ernesztin ernesztina ernie ernir erno ernst erny erogul erol eron erona eros eroz erpur erra errol ersan ersat
ersec ersel ersilia ersin ertan ertaylan erte ertekin erten ertun ertuncay erturk erun erva ervaniye ervin ervina erving
ervinia erwan erwann erwin eryigit eryildiz eryk eryka erykah eryn erza erzsebet esa esad esaia esaiana esaianna esaias
esat esau esben esbern esbiorn esbjorn esco esekias esekiel esekina esen esenbay esener esengun esenturk esequiel eser
esfandyar esgerth esgjerd eshan eshana esi esiana esila esim esin esja esjar eskama eskame eskarne eske esker eskil
eskild eskinalp eskja esko eslem eslemnur esley esma esmanperi esmaralda esmarelda esmay esme esmee esmen esmenia
esmeralda esmeraldo esmerelda esmeria esmira esmiralda esmirelda esna esneider eso esparta espartaco especiosa espen
esperanca esperanza espiridion esra esref esrom essa essence essex essi essie esta estachio estacio estanislau este
esteban estebana estefan estefana estefani estefania estefanio estefano estefany estel estela estelio estelita estell
estella estelle esten estephanie ester estera esteri estes esteva estevan estevao estevon esther estiawan estie estill
estilla estiono estiva estiven eston estrela estrella estrellita estrith esupofo eszmeralda esztella esztena eszter eta
etan etel etela etelca etelka etelvina eteria etha ethan ethann ethel ethelbert ethelene ethelyn ethen ether ethie ethla
ethna ethne ethyl ethyle eti etibar etienne etijana etiqad etizaaz etka etna etsuko etta etter ettie ettore etus euan
euclides eudora eudoxia eufemia eufrasio eufrosina eufrozina eugen eugena eugene eugenia eugenie eugenio eugenius eugine
eula eulah eulalia eulalie eulalio eularina eulogio eun euna eunan eunice eunika eunike euphemia eura eurica eurico
euridice euridike europa eusebia eusebie eusebio eusebiu eusebius eustace eustachio eustachy eustacio eustaquio eustatiu
eustolia eustorgio eutalia eutimia eutimio eutropio euzebia eva evald evaldas evaldo evalds evalena evaline evalyn
evalyne evamaria evan evance evander evandra evandro evangelia evangelina evangeline evangelino evangelista evangelos
evanghelina evann evans evar evarado evarist evaristo evcimen evde eve evelacio evelasio evelena eveli evelia evelien
eveliina evelin evelina eveline evelio evely evelyn evelyne evelynn even evencio ever everaldo everardo everet everett
everette everin everline everlyne evert evertt evetke evette evey evfemia evgenia evgenij evgeniya evgeny evi evia evian
evica evie evija evika evila evilda evin evina evind evinda evine evinne evita evlalia evo evodia evon evonne evre evren
evrim evrimer evy evzen evzenie ewa ewald ewan ewart ewatomi ewelina ewell ewen ewenn ewin ewing ewy exa exaltacion
excelsa exequiel exie expedito ey eya eyberg eybjorg eybjort eyborg eydan eydis eyfridur eygerdur eyglo eyhildur eyja
eyjalin eyjar eyjolfur eylaugur eyleif eyleifur eylem eylert eylin eylov eylul eymar eymen eymundur eyob eyolf eyrikur
eyros eyrun eystein eysteinn eythor eythora eythrudur eyup eyvar eyvaz eyveig eyvind eyvindur eyvor eyyub eyyup ezana
ezechiel ezekiel ezell ezequiel ezequiela ezgi ezgin ezgu ezgutekin ezio ezmeralda ezoza ezra ezzard ezzelin faas faber
fabia fabian fabiana fabiano fabiao fabie fabien fabienne fabio fabiola fabrice fabricia fabricio fabrisius fabrizia
fabrizio fabron facan facunda facundo fadekemi faderera fadi fadil fadila fadile fadilj fadime faduma fae fafnir fahari
fahej fahima fahmi fahri fahrudin fahrullah faiga faina fainche faiq fairy faisa faisal faith faizah faizan faize falak
falan falcao falco falgeir falguni falito falk falka falki falko fallon falon falur fami famil familə famke fanaka fancy
fang fani fania fanna fannar fannberg fanndis fanney fanngeir fanni fannie fannlaug fanny fannye fantasia fantina
fantine fanuco faouzi faqid faqueza fara farah faraj faraja faramundo farangiz faras fares farfalla farhad farhan
farhiya farhod farhunnisa fariba farid farida farije farijika fariq faris fariz fariza farkas farman faro faron farouk
farrah farrell farris farthaeghn farthin faruk farulf farzona fastbiorn faste fastger fasti fastlog fastridh fastrun
fastuidus fastulf fastvi fastvidh fata fatbardha fate fatema fatemeh faten fathi fathir fathonah fatigul fatih fatiha
fatihə fatima fatimah fatime fatimə fatinur fatlind fatlinda fatlum fatma fatmanur fatmir fatmire faton fatos fatoumata
fatteh fatuma faust fausta faustas faustin faustina faustine faustino fausto faustyn faustyna fausztina favianna
favianne faviola fawn fay faya faye fayette fayize fazil fazile fazli fazul fe feargal fearghal feba febe febi febronia
februn fed fedde fedele feden federica federico federigo federika fedor fedora fedra fee feher fehera fehere feherke
fehim fehintola fehmi fehmiye feim feime feisal felda felecia felica felice felicia felician feliciana feliciano
felicidad felicidade felicie felicien felicio felicissimo felicita felicitas felicitasz felicity felicja felicjana
feliks feline felipa felipe felippe felisa felisbela felisberta felisberto felisbina felisha felismina felismino felista
felister felistus felix feliz felizia felizitas fella felton fem fema femi femke fender fengur fenna fenne fenni fenrir
fenton ferah ferahdiba ferat feray feraye ferd ferda ferdi ferdinand ferdinanda ferdinando ferdynand feremez ferenc
fergal fergus ferguson ferhan ferhat feri ferid ferida feridun feriel ferihan ferinaz ferit feriz ferko ferman fermin
fermina fermuta fern fernand fernanda fernande fernandina fernandino fernando fernao ferne ferney ferny ferrand ferre
ferrell ferrer ferris ferruccio fersan fertram feruza feryas ferzi festus fet feti fetije fetullah feven feyha feykir
feyruz feyyaz feyza feyzin feza fia fiachra fiama fiametta fiamma fiammetta fibikemi ficke fidan fidaye fidel fidela
fidele fidelia fidelie fidelio fidelis fidelity fidelius fidelma fidencio fides fido fidvi fie fieke fielding fien fiene
fifa fifill figen fiifi fikayomi fikret fikrije fikrət filadelfia filaret filberto fildan file filemon filena filibert
filiberto filino filinto filip filipa filipe filipia filipina filipo filipp filippa filippia filippo filippus filit
filiz fillipo fillisz filloreta filmon filofteia filomela filomen filomena filomeno filotea filoteu filpus filumena
fimar fin fina finbar finbarr find finger finian finis finja finlay finley finn finna finnbjorg finnbjork finnbjorn
finnboga finnbogi finnborg finndis finne finnegan finney finnfridur finngeir finnja finnjon finnlaug finnlaugur finnros
finnulf finnur finnvardur finnvid finnvidh fino finola fintan finulf finvid finvidh finwith fiodor fiola fiona fionan
fionn fionna fionntan fionnuala fionnula fiorabla fiore fiorella fiorello fiorenza fiorenzo fiori fiorina fiorino firas
firat firdavs firdevis firdovsi firman firmin firmina firmino firmo firtos firudin firuze firuzə firəngiz fischer fisher
fisnik fitan fitim fitnat fitnete fito fitore fitria fitriani fitsum fitzgerald fitzhugh fiyaz fizzə fjalar fjalldis
fjarki fjola fjolar fjolla fjolmundur fjolnir fjolvar fjornir flamina flaminia flamur flanna flannan flavia flavian
flavie flavien flavio flaviu flavius flawia fleance fleda fleet fleeta flem fleming flemming fleta fletcher fleur flint
fliri flo floare floarea floki flonnie floor floortje flor flora florance floransz florbela flore florea floreida
florenca florence florencia florencio florene florent florenta florentin florentina florentine florentino florentyn
florentyna floretta floria florian floriana floriane florianna floriano florica florida floridor florie florije florim
florin florina florinda florine florinia florinio floripes floris florisa florisbela florita floritzel florival florrie
flosi flossie flovent floy floyd flurije flurim flurin flurina flynn fobe foch fodil folashade folda folkar folkbiorn
folke folker folkert folki folkmar folksten folkvi folkvidh folmer folu fonda fonn ford forest forkun formosa formosinda
forni forrest fortino fortuna fortunat fortunata fortunato forum fosca fossmar foster fot fotima fotios fouad fount
fouzia foy fraco fradique frado fran frana franc franca france francene frances francesca francesco franchesca franchot
franci francia francie francies francilia francina francine francis francisc francisca francisco franciscus francisek
franciska francisquita franciszek franciszka franck franclim franco francois francoise francy franjo frank franka
frankie franklim franklin frankline franklino franklyn franky frann frans franses fransine fransisca fransiska fransvis
frantisek frantiska frantz franz franzisca franziska frar frasco frascuelo fraser frasier frauke fraulein frazer frazier
fred freda fredbjorg fredda freddie freddy frede fredegaest frederic frederica frederick fredericka frederico frederik
frederika frederike frederikke frederique fredgjerd fredhild fredi fredia frediano fredie fredine fredlaug fredly
fredmoy fredny fredo fredric fredrick fredricka fredrik fredrika fredrikke fredvor fredy freeda freek freeman fregn
freia freida freidis freidunn freira freja fremont french fresco frescura fresia frethi freweini freya freybjorn freydis
freygardur freygerdur freyja freylaug freyleif freymann freymar freymodur freymundur freyr freysteinn freythor freyvidur
frezia fria fricis frid frida fridah fridberg fridbergur fridbert fridbjorg fridbjorn fridbjort fridborg friddis
friddora fride fridegunde friderika fridey fridfinna fridfinnur fridgeir fridgerdur fridgjerd fridgunn fridhger fridhi
fridhild fridhkil fridhlef fridjon fridjona fridlaug fridlaugur fridleif fridleifur fridlin fridmann fridmar fridmey
fridmundur fridny fridolin fridrich fridrik fridrika fridrikka fridros fridrun fridsemd fridsteinn fridthjofur fridthor
fridthora fridtjoffa fridunn fridur fridveig fridvin frieda friedbert friede friedegund friedegunde friedemann frieder
friedericke friederike friedhelm friedhilde friedhold friedl friedlinde friedo friedrich friend frigg frigga frigyes
frimann frisco friso frithbiorn frithjof frithlef fritz fritzi fritzie fro frobiorn froborg frode frodi frodis frodmar
frodny frogardh froger frogerd frogerth frogertha frogun froidis froilan froilana froken fromhold frommhold fromund
frona fronia fronie fronnie froricus frorik frosten frosti frostros frothi frovidh froy froya froybjorn froydis
froystein froyvald frusina fruzsina fryd fryda fryderyk fryderyka fuad fuat fuensanta fugen fughle fujiko ful fulberta
fulca fulden fulgencio fuller fullughe fulop fulton fulvia fulvio fulya fuma fumiko funda fundin funi fura furkan furman
furtike fusi fusun fusya fuzayl fuzer fuzike fuzuli fylkir fynn fəhmin fərahim fərda fərhad fərid fəridə fərman fərqanə
fərrux fəxri fəxriyyə fəxrəddin fəyyaz fəzail gabe gabel gabi gabija gabin gabinio gabino gabor gabriel gabriela
gabriele gabrielius gabriella gabrielle gabrielly gabrijel gabrike gabryjel gaby gada gadang gadde gaddi gading gaduh
gaedda gaefa gaeflaug gael gaela gaelle gaesling gaetan gaetana gaetano gafur gagan gage gaia gaida gaige gail gaiman
gaines gaither gaj gaja gajana gajo gal gala galak galamb galang galar galasso galatea galdur gale galen galena galenia
galeno galiana galiano galih galilea galileo galileu galina galiono galip galle gallego gallus galo galtero galuh galur
galvarino gamal gamaliel gaman gamani gamanto gambira gamblang gamble gambo gammal gamze ganda gandewa gandi ganep gang
ganga gangsa gangsar gani ganim ganimete ganiye ganjaran gannon gantar gaori gap gara garabina garabine garaitz garan
garance garang garbina garbine garcia garda gardar gardela gardenia gardhar gardia gardner garech garen gareth garett
garey garfield garibaldi garibaldo garik garika garima garin garland garner garnet garnett garold garpur garret garreth
garrett garri garrick garrison garry garth garvan garvin gary gas gascao gase gaspar gaspara gaspard gaspare gasparo
gasper gasse gastao gasti gastil gaston gastone gastulv gathoni gatis gatot gatra gaudencio gaudenz gauge gaui gauja
gaukje gaukur gaula gaurang gaurangi gaurav gauri gaurika gautam gautami gaute gauthier gauthild gauthildur gauti
gautier gautrekur gautur gautvidur gautwidus gavan gaven gavin gavino gavio gavriella gavyn gawati gawel gay gayathri
gaye gayla gayle gaylen gaylene gaylon gaylord gaynell gaynelle gazel gazmend gbadebo gbolahan gbowoade gea geanina
geanna gearld gearldine gearoid geary gebhard gece gechina geda gedeao gedeon gederts gediminas gedine gedion gediz gee
geert geetika gefjun gefn geharda gehardine geir geira geirardur geirbjorg geirdis geirfinna geirfinnur geirfrid
geirfridur geirhardur geirhild geirhildur geirhjortur geirhvatur geiri geirid geirlaug geirlaugur geirleifur geirlod
geirmundur geirny geirolfur geirrid geirridur geirrodur geirrun geirthjofur geirthrudur geirtrud geirtryggur geirunn
geirvaldur geirvild geisa geisli gejza gela gelengul gelincik gellert gellir gelsemina gelsomina geltrude gelu gema
gemanda gemella gemma gena genadij genaro genc gencalp gencaslan gencay gencer genciana gene general generosa generosb
genesia genesio genesis geneva genevie genevieve genevive genevra genia genie genna gennadi gennaro gennie genny geno
genovefa genoveffa genovese genoveva genowefa gent genta genti gentiana gentijana gentil gentrit geo geoff geoffrey
geoffroy geofrey georg georgann georganna george georgeann georgeanna georgel georgene georges georgeta georgete
georgetta georgette georgi georgia georgian georgiana georgiann georgianna georgianne georgie georgina georgine georgino
georgios georgius georgy geovana geovanni geovanny ger gera gerald geralda geraldina geraldine geraldo geralyn gerard
gerarda gerardina gerardine gerardo gerardus geraud geray gerazim gerbera gerberto gerbiorn gercek gerd gerda gerdar
gerdi gerdny gerdt gerdur gerdy gere geremia gereon gerfridh gerfried gergely gergo gerhard gerharda gerhardine gerhardt
gerhart gerhild gerhvat geri gerika gerlag gerlak gerle gerlef gerli gerlind gerlinde gerlof gerlog gerlogh gerly
germain germaine german germana germano germar germund gernot gerny gero gerold gerolf geron geronimo gerrard gerri
gerrit gerry gersao gerson gert gerta gertha gerthorn gerthrud gerti gertie gertraud gertraude gertraut gertrud gertruda
gertrude gertrudes gertrudis gertrudisz gertude gerty gerulf gerulphus gerunn gervasio gervaso gervast gervat gervi
gervidh gerwar gerwara gerwazy gerwin gery gesa gesare gesche gesine geska gessica gestar gestheidur gestny gestrun
gestur gesztenye geta gethera geting getrude getulio gevald geza gezana gezane gezim ghaalib ghaazi ghada ghaffaar
ghafoor ghaith ghalib ghaliyati ghanee ghanem ghani ghannam ghasaan ghassan ghauth ghawth ghayoor ghazalan ghazanfar
ghazanfer ghazawan ghazi ghazzal ghenadie gheorghe gheorghita gherghina ghilas ghislain ghislaine ghita ghiyaath ghiyath
ghufran ghulaam ghulam ghunayn ghusharib ghusun ghutayf gia giachetta giacinta giacinto giacobbe giacomo giada
giambattista giampaolo giampiero gian giana gianara giancarla giancarlo gianfrancesco gianfranco giani gianina gianluca
gianluigi gianmarco gianmaria gianna gianni giannina giannino gianpaolo gianpiero gianpietro gibson gica gicu gideon
gidget giedre giedrius giel gienek gienia gieri giesela gifford giflogh gifty gig gigi gigja gigjar gigliola gigur gijs
gijsbert gil gilang gilbert gilberta gilberte gilberto gilda gildagina gildardo gildasio gilde gildo gileade giles
gilford gill gilla gille gillermo gilles gillian gillie gillis gillog gillogh gilly gilma gilman gilmar gilmer gilmore
gils gilslaug gilvad gimeno gina ginebra ginessa ginestal ginette ginevra ginger ginniut ginny gino gintare ginyas
gioacchino gioachino gioconda gioele gioffre gioffreda gioia gion giona gionata giord giordana giordano giordh giorell
giorgia giorgian giorgiana giorgina giorgino giorgio giosetta giosue giotarr giovana giovani giovanna giovannetta
giovanni giovanny giraldina giraldo girao giray girel girgin girik girindra girish girolamo girtha girts gisa gisbert
gise gisela giselda gisele giselher gisella giselle gisete gisl gisla gislaine gisle gislena gislene gisley gisli
gislina gislinde gislny gislog gislogh gislrun gislunn gismund gissel gisselle gissle gissunn gissur giszmunda gita
gitana gitau githinji gitonga gitta gitte giuditta giulia giulian giuliana giuliano giulietta giulio giurdh giuseppa
giuseppe giuseppina giustina giustino giusy giz giza gizane gizela gizella gizem gizur gjaflaug gjergj gjerlof gjerlov
gjerluf gjoli gjord gjuki gjyle gladis gladstone glady gladyce gladys glanville glaucia glauco glayds gleb glen glenda
glendon glendora glenn glenna glennie glennis glenwood glenys glicinia glinda glo gloa globjort glod glodis gloey gloi
gloria glorie gloriosa glory glover glumur glynda glynis glynn gna gneisti gniewko gniewomir gnupa gnupur gnyr goa goda
godalupe godar godelieva godelieve godelig godert godfredo godfrey godhe godhing godi godika godiva godmundur godofredo
godwin godwinus goebel goethe goffredo gogen gogo gohar goi gok gokalp gokay gokberk gokbudun gokce gokcebalan gokcil
gokdeniz goken goker gokhan gokmen goknur gokperi goksagun goksel goksev goksu goktan gokten goktuna goktunc gokturk
gola golda golden goldia goldie goldina goli golig golle golo golog goma gomes gonca goncafer goncala goncalo gone gonen
gonenc gonne gonner gonnor gonul gonzaga gonzalo gopal gor goran gorane gorazd gordan gordana gorden gordon gorel goreti
gorge gorgunay gorica goril gorild gorine gorka gorkem gorklu gorkmen gorli gorm goro gorsev gorvel gosta gostaff
gostauus gostav got gotar gote gothard gothscalcus goti gotke gotmar gotolf gotschalk gotstaf gottfrid gottfried
gotthard gotthilf gotthold gottlieb gottliebe gottlob gottschalk gottskalk gottsveinn gotulf gotz gotzeke gotzele
gotzone gove governor gower goyo gozde gozel gozem gozen gozstaf graca grace gracelyn gracia gracian graciana graciano
gracie graciela graciella graciete graciliana graciliano gracinda gracio graciosa gracja gradimir gradislav grady graeme
grafton graham graig grainne granger grani grania granit grankell grant granville gratian gratiana gratiano gratiela
grau gravelina graves gray grayce graydon grayling grayson grazia graziana graziano graziela graziella grazina grazyna
greca grecia greco green greene greers greet greete greg grega gregario greger gregers gregg greggory gregine gregoire
gregor gregoria gregorian gregorio gregorius gregory gregur grein greipur grelod grels gren grep greppur grers gret
greta gretar gretchen grete greteke gretel gretha grethe grethel greti gretl gretta grettir greyson grgur gricelda grid
griet grieta griffin griffith grigore grigori grim grima grimanesa grimar grimey grimheidur grimhild grimhildur grimkell
grimkil grimlaugur grimnir grimolf grimolfur grimulf grimulfur grimur grisel griselda griswold grit grith grizelda
grizeldisz gro groa gromoslaw grove grover gry grzegorz grzymislawa gua guadalberto guadalupe gualdim gualter gualterio
gualtiero guarani guarino gucal guchan guckan guclu gucluer gucluturk gucyeter gudberg gudbergur gudbjarni gudbjartur
gudbjorg gudbjorn gudbjort gudborg gudbrandur guddis gudelig gudfinna gudfinnur gudfredur gudfrid gudfridur gudgeir
gudhborg gudhfridh gudhgardh gudhlog gudhlogh gudhmodh gudhrun gudhvi gudjon gudjona gudlaug gudlaugur gudleif gudleifur
gudleikur gudleiv gudlin gudmanda gudmann gudmar gudmey gudmon gudmunda gudmundina gudmundur gudni gudny gudradur gudrid
gudridur gudrodur gudrun gudrund gudsteina gudsteinn gudthor gudula gudunn gudvardur gudve gudveig gudveigur gudvin
gudvor gueir guendolina guenter guenther guerino guglielmo gugu gugulethu guher gui guida guiditta guido guildo guilford
guilhem guilherme guilhermina guilhermino guillaume guille guillelmina guillermina guillermo guimar guiomar guiseppe
guislena guislene guiying guja gul gulab gulaga gularə gulay gulbahar gulbala gulbani gulbeyan gulbiye gulbjorg gulcan
gulce gulcegun gulcin gulcohrə guldam guldborg gulder guldis guldunya gulegen gulel gulenay gulene guler gulev gulfaam
gulfam gulfari gulfem gulfeza gulgen gulgun gulguzel gulhan gulhisar gulielma gulina gulinaz guline gulistan guliz
gulizar gulkadin gull gulla gullan gullaug gullbjorg gullborg gullbra gulldis gulli gulline gullog gullovna gullu gullue
gulluhan gullveig gully gullər gulmira gulmisal gulnar gulnarə gulnaz gulnaziye gulnur gulogna gulovna gulowna gulozge
gulper gulriz gulsa gulsah gulsahin gulsalin gulselin gulsen gulseref gulseren gulsevil gulshan gulsiye gulsu gulsum
gulsən gultac gultekin gulten gulter gultəkin gulu gulus gulustan gulxar gulzadiye gulzar gulər gumbor gumercindo
gumersindo gumesindo gumi gumma gumustekin gun gunal gunalp gunar gunars gunay gunaydin gunberk gunbiorgh gunbir gunborg
gunborgh gunce guncicek gunda gundborg gundel gunden gundhild gundi gundine gundla gundogan gundolf gundula gunduz
gunduzalp gundwig gunebakan guneet gunel gunelie guneri gunes guney gunfrid gunfridh gungordu gungoren gunhedh gunheidh
gunhild gunhilda gunhilde gunhwat gunilda gunilla gunita gunkil gunkurt gunla gunlaug gunlef gunlogh gunn gunna gunnaelf
gunnalf gunnar gunnarda gunnberg gunnbjorg gunnbjorn gunnbjort gunnbor gunnborg gunndis gunndor gunndora gunne gunnel
gunnella gunner gunnfinna gunnfrid gunnfridur gunngeir gunnhallur gunnharda gunnheid gunnheidur gunnhild gunnhilda
gunnhilde gunnhildur gunni gunnil gunnild gunnilda gunnjona gunnlaug gunnlaugur gunnleif gunnleifur gunnleiv gunnlod
gunnlog gunno gunnolf gunnolfur gunnoli gunnor gunnrad gunnrod gunnrodur gunnrun gunnstein gunnsteinn gunnthor gunnthora
gunnthorunn gunntjov gunnu gunnulf gunnur gunnvalda gunnvaldur gunnveig gunnvil gunnvor gunny gunora gunridh gunsel
gunsen gunser gunsten gunta guntars gunter gunther guntherus gunthrudh guntis guntram gunvald gunvalda gunvar gunvat
gunver gunvidh gunvor gunwald gunward gupse gura gurarda gurcuye gurelcem guri guria gurianna gurid gurina gurine gurkan
gurli gurly gurney guro gurry gursal gurten guru guruanna gurur gus guse gusmao guss gusse gussie gust gusta gustaaf
gustaf gustaff gustas gustav gustava gustave gustavo gustavus gustaw gustawa gusti gustie gustine gusztav gute guterre
guthbiorn guthbrand guthfast guthi guthir guthki guthmar guthmund guthrie guthrik guthrun guththorm guti gutti guttormur
guus guusje guve guven guvercin guy guz guze guzel guzey guzi guzin gvendolin gvendolina gvozden gwen gwenael gwenaelle
gwenda gwendolen gwendolin gwendoline gwendolyn gwenn gwidon gwnngerd gwyn gwyneth gyda gydha gydja gydridur gye gyemant
gygjar gylfi gylla gylle gylve gymir gyna gynna gynter gynther gyongy gyongyi gyongyike gyongyos gyongyver gyongyvirag
gyonyoru gyopar gyoparka gyorgy gyorgyi gyorgyike gyozo gyrd gyrdh gyrdher gyrdir gyri gyrid gyridh gyril gyrild gyrith
gyro gyrth gyte gytha gything gytis gytta gyula gyuri gyve gyvi gzim gəray ha haan habacuc habacuque habbol haben
habhram habib habiba habibe habibu habil habor habra habraam habraham habram habtom hacer haci haciali hacibəy hacile
hackett hadassa hadassah hadda haddi haddur haddy haden hadi hadicha hadija hadis hadithi hadiza hadjer hadley hadrey
hadrian hadrien hadwig hae haegge haegholf haeghvald haeghvidh haelf haelgha haelghe haeming haemne haengur haenir haera
haerbiorn haeriolf haerlogh haermodh haerse haerser haervardh hafberg hafbjorg hafborg hafdis haferdh hafey hafgrimur
hafida hafiz hafiza hafize haflida haflidi haflina hafnar hafni hafny hafridh hafrik hafros hafrun hafsa hafsat hafshah
hafsteina hafsteinn hafthor hafthora hafuidh haga hagalin hagar hagbardur hagbert hagen haghbardh haghbarth haghne
haghni haghvidh hagine hagny hagrun hahn hai haiba haide haiden haidi haidor haigo haiko hailee hailey hailie hairyanto
hajar hajdar hajer hajna hajnacska hajnal hajnalka hajni hajo hajrija hajrije hajrudin hakan hakatla hake hakeem haken
haki hakikat hakim hakima haklang hakon hakonia hakun hal hala halbert halbertus halbiorn halda haldan halden haldi
haldis haldo haldog haldor haldora haldri haldrid halduor hale haleigh halenur haley haleygur halfdan halffred halgard
halgerd halgha halghe halgjerd halgrim hali halia halid halida halidun halie halil halim halima halime halina halisi
halit haliye haljand halka hall halla hallaug hallbera hallberg hallbiorn hallbjorg hallbjorn hallborg halldis halldo
halldor halldora halle haller halley hallfred hallfredur hallfrid hallfrida hallfridur hallfrod hallgardur hallgeir
hallgerd hallgerdur hallgils hallgjerd hallgrim hallgrimur hallgunn hallgunnur halli hallie halliki hallkatla hallkel
hallkell hallkjell hallmann hallmar hallmundur hallny hallor halloy hallrid hallrun hallsteinn hallthor hallur hallvarda
hallvardur hallveig hallvidh hallvor hallvordine hally hals halsand halsey halsten haluk halvar halvara halvard halvarda
halvardh halvidh halvordine halwarth ham hamar hamdija hamfrid hami hamid hamilton hamima hamis hamish hamisi hamit
hamiyet hamlin hamp hampton hampus hamsini hamund hamundur hamza hamzah han hana hanae hanagua hanako hanane hanbiken
hand handan handine hando handy hane hanedan hang hanga hanh hani hania hanifa hanife hanim hanis hanja hank hanka
hanken hanna hannabel hannah hannchen hanne hannele hanneli hannelore hannes hanney hanni hannibal hanniken hanno hanns
hannu hannus hanny hanora hans hansa hansel hansford hansgeorg hansia hansina hansine hansjoachim hansjorg hansjurg
hansjurgen hanson hansoy hanspeter hansrudolf hansruedi hanss hansueli hansuli hansultan hansy hanto hanus hao haquinus
haralamb haralambie harald haralda haraldo haraldur harambee harbin harbinaz harbiorn harborg harda hardana harden hardh
hardhe hardhger hardhsten hardi hardie hardik hardin hardine harding hardis hardy hare harek harekur harger hargita
hargitta hari hariet harijs harik harika harimurti harinakshi harini haris harish harita hariulf hariz harja harjasa
harjaya harjo harjulf harl harlan harland harlaugur harlef harlek harlen harlene harlet harlev harley harlie harlog
harlon harlow harm harma harman harmat harmatka harmike harmke harmo harmon harmony harmund harnail harok harol harold
haroldo haron haroun harpa harper harrell harri harrie harriet harriett harriette harris harrison harro harrold harry
harsana harsanto harsaya harse harsh harshil hart harta hartaka hartana harth harthe hartika hartley hartlov hartman
hartmann hartmut hartmuth harto hartovike hartuvike hartvig hartvike hartwell hartwig hartwik hartwin haruka haruko
harun haruna harvast harve harvey harvidh harvie harvy hasan hasbek hasel hasgul hashiki hashim hasije hasim haskell
haslet hasna hasret hassan hasse hassie hasso hasta hastal hasteinn hasten hata hatem hatice hatima hatin hattie hatun
haudur hauksteinn haukur haukvaldur hauwa hava havali havar havard havardh havardur havarr havaska havel haven haver
havin havla havse havtora hawa hawarth hawehindi haxhi hayal hayali hayat haydar haydee hayden hayel hayes haylee
hayleigh hayley haylie hayret hayrunnisa hays hayward haywood hazael hazal hazan hazar hazbije hazeem hazel hazelle
hazen hazine haziran hazle hazrat heath heather heaven heba hebba hebe heber hebert hece hector heda hedda heddy
hedendis hedevi hedevig hedewig hedhindis hedi hedila hedinn hedloy hedly hedny hedrun hedvig hedviga hedviges hedvik
hedvika hedwig hedwige hedy hee hefni hege heggi heid heida heidar heidarr heidberg heidbert heidbjorg heidbjork
heidbjort heidbra heiddis heide heidelinde heidelore heidemarie heiderose heidi heidie heidlaug heidlindur heidloa
heidmann heidmar heidmundur heidny heido heidrekur heidros heidrun heidur heidveig heidy heigo heike heiki heikir heikki
heiko heila heili heilika heilike heilmodur heilo heimar heimir heimlaug heimo heinar heinart heine heiner heinfried
heini heino heinrekur heinrich heinz heisi heisl heitor hejne hekima hekime hekla hekmet hektor hekuran hela helaine
helan helandrea helar helari helbe helbjorg helda heldemaro helder heldo heldur heleen heleena helen helena helene
heleno heleri helery helf helfrid helfrida helfried helg helga helge helger helgha helghi helgi helgine helgunn heli
helia heliana helier helika helin helina heline helio heliodora heliodoro helja helje heljo helju helka helke helken
helkje hella hellbjorg helle hellen hellena heller hellevi hellevig hellfrid helli hellika hellike helliki hellin
hellmut hellmuth hello helly helma helmar helmara helmer helmi helmiina helmina helmine helmo helmtrud helmuastus helmut
helmuth helmy helny heloisa heloise helovise helse helve helvi helvig helvio hely helyn hema hemal hemang hemangini
hemani hemaxi hemeterio hemi heming hemingine hemiterio hemkil hemmert hemming hemmingus hemminki hemmo hemulf hemvidh
hen hence henderson hendra hendri hendrik hendrika hendrike hendrikka hendrikke hendy henekinus henery henichinus henife
henika henike henk henkil henn henna henneke henner henni hennie hennika henning henninge henningea henno henny henoch
henok henos henretta henri henric henrich henricus henrieta henriethe henriett henrietta henriette henriikka henrik
henrika henrike henrikka henrikke henrikki henriks henriqua henrique henriqueta henry henryk henryka heper hera
heracleea heraclio heraldo herb herbert herberta herberto herbertus herbiorn herbjorg herbjorn herbjort herbor herborg
herbrikt herculano herdis herdovike heredia heredio herenia hereth herewardus herfinnur herfrid herfridur herfrod
hergeir hergerdur hergill hergils hergjerd hergot hergunn heribert heriberto herje herjolfur herki herkko herko
herlander herlaug herlaugur herlef herleifur herlinda herlinde herluf herlugh herly herma herman hermana hermanda
hermania hermanis hermann hermanna hermanni hermannus hermano hermelinda hermenegilda hermenegildo hermes hermia hermike
hermiken hermila hermina herminda hermine herminia herminio hermiona hermiterio hermodur hermon hermosa hermoth
hermundur hernan hernandez hernando hernani herney herny herolind herrmann herschel hershel hershell hersilia hersir
hersteinn hersveinn herta hertevike hertha herthrudur hertta heru herulf hervar hervardur herve hervey hervin hervor
hervora herwarth herwig heryanto hesbon hessel hessie hester hesti heta heti hetlin hettel hetti hettie hetty heva heves
hevin hexe hexi heydər heyke heyki heyvetullah heyward hezekiah hezniye hezron hezzie hiacinta hiacynta hiaelm hiaelmger
hialmdis hialmlog hiarni hiba hicham hicran hicsonmez hidajete hidaya hidde hideki hideo hidhin hidhinbiorn hidir hiedi
hielm hien hieronim hieronima hieronomo hifzullah higino hiie hikmet hikmete hikmət hila hilah hilal hilar hilaria
hilario hilarius hilary hilayda hilbert hilberta hilbertine hilbjorg hilborg hild hilda hildah hildar hildbjorg hildborg
hildburg hilde hildeberto hildebjorg hildeborg hildebrand hildebrando hildefrid hildegaard hildegaerdh hildegard
hildegarda hildegarde hildegardo hildegart hildegerd hildegjerd hildegun hildegund hildegunde hildegunn hildegunna
hildelita hilderid hildfrid hildibergur hildibjorg hildibrandur hildiburg hildigard hildigeir hildigerdur hildiglumur
hildigunnur hildimar hildimundur hilding hildingur hildir hildiridur hildisif hildithor hildny hildolf hildora hildred
hildri hildrid hildrun hildulf hildunn hildur hilja hilje hilka hilkka hill hilla hillar hillard hillart hillary hille
hillegard hillegier hillegierd hillery hillevi hilliard hilma hilmar hilmer hilmi hilmir hilppa hilton hiltraud hiltrud
himawan himinbjorg himri hincal hind hindal hindrek hindrika hinet hinewai hinric hinrich hinrik hinrika hinrikka hints
hintze hinza hinze hinzele hipolit hipolita hipolito hippia hippolita hippolyte hira hiral hiram hirije hiroko hirondino
hiroshi hirvo hisako hisen hitesh hithin hjaerne hjallkar hjalm hjalmar hjalmdis hjalmer hjalmey hjalmfridur hjalmgeir
hjalmger hjalmgerdur hjalmros hjalmrun hjalmthor hjalmtyr hjalmur hjalmveig hjalta hjaltalin hjalte hjaltey hjalti
hjarnar hjordis hjorfridur hjorleif hjorleifur hjorleiv hjormund hjorny hjortfridur hjortthor hjortur hjorulv hjorvar
hjorvard hjuke hladgerdur hledis hlegestur hleidar hleidur hler hlidar hlidberg hlif hlifar hlin hlini hljomur
hlodmundur hlodur hlodvardur hlodver hlokk hlynur hnefill hnikar hnikarr hoa hoang hoani hoat hobart hobert hobson
hocine hodari hodd hodur hofdis hofeherke hoghne hoghni hogna hogni hok hoke hokumə holda holden holfre holfred holgeir
holger holgero holgerth holgher holland holley holli hollie hollis holly holm holma holmar holmbert holmbiorn holmbjorg
holmborg holmdis holme holmes holmfast holmfastur holmfrid holmfridh holmfridur holmfrith holmgaerdh holmgard holmgardh
holmgeir holmger holmgrimur holmgun holmkell holmkil holmlog holmstanus holmsteinn holmsten holmthor holmvast holmvi
holmvidh holmwith holte holti holuidh holvaster homer homero honaef honey hong honor honora honorat honorata honoratas
honorato honore honoria honorina honorio honorius honorka honza hoover hope horac horace horacia horacio horacy horado
horatia horatio horatiu hordur horea horia hormisdas horn horry horst horsten hortencia hortense hortensia hortensie
hortensio hortensja hortenzia hortenzie horton horymir horymira hosea hoseas hosie hoskadem hoskuldur hosse hosseda
hossein hosteen hostimil hostimila hostimir hostimira hostislav hostislava hostivit houcine houda houria houston hovard
hove hovi hovirag howard howell hoy hoyt hraerekur hrafn hrafna hrafnar hrafnbergur hrafnborg hrafndis hrafney hrafnfifa
hrafngerdur hrafnheidur hrafnhildur hrafnkatla hrafnkell hrafnlaug hrafntinna hrafntyr hrannar hrappur hraunar hraundis
hredhaan hrefna hreggvidur hreidar hreidmar hreimur hreindis hreinn hrimnir hringur hritik hroaldur hroar hrobjartur
hrodgeir hrodmar hrodny hrodolfur hrodvar hroi hrolfdis hrolfur hrollaugur hrolleifur hromundur hronn hrund hrutur
hrvoje hsiu huban hubbard hubert huberta hubertine huberto hubertus huda hudavent hudson hue huey hugberg hugbjorg
hugbjort hugborg hugdis hugh hughald hughalde hughe hughes hughey hughi hughie hughlek hugi huginn hugleikur hugljuf
hugo hugon hugrun hugues huguete huguette hui huia huko hukumdar huld hulda huldah huldar huldis huldrik huldrun
hulmwidus hulte hultrik hulya huma humaira humaiya humayra humberto humbət humeyra humi humiliana humoyun humphrey huna
hunalp hunbjorg hunbogi hundis huner hung hungerdur huni hunn hunor hunorka hunrodur hunt hunter hunvidh huong hurbert
hurdogan hurican huriye hurley hurmet hurrem hurside huruyet huryasar huseyin huseyn huseynqulu husmen husna husniyyə
husnuhal hussain hussein huston husun huu huub huugo huxley huy huzaifa huzuri hvannar hvezdoslav hvezdoslava hvit
hvithovudh hvonn hwa hwit hwithoveth hyacint hyacinta hyacinth hye hyldeburg hyltir hylur hyman hymen hymir hynek hyo
hyon hypolit hyrum hysen hysni hyun həci həcər həmid həsən həsənaga həzi iacob iaerl iaerle iaerne iaerp iaerpolf
iaerund iag iago iain ian iana iancu ianesis ianis iara iasmin iasmina ib ibaad ibadete iban iben iberico iberina ibeth
ibidapo ibironke ibis ibn iboja ibolya ibraaheem ibraheem ibrahim ibrahima ibraim ibrani ibrohim ibtissem ibun ica icaro
icey icha icie icimbike icoz icy ida idabelle idalecio idalete idalia idalina idalio idalisa idamae idario idavide idda
ide idelia idell idella idelso idik idika idil idilia idiris idonia idor idrees idris idriss idrisse idriz idrup idun
iduna idunn idzia ieremia iesa iesha ieshia ieva ifa ifeanyi ifechukwu ifeoma ifigenia ifora iftikhaar iftikhar ifunanya
iga igballe ige igelcemina igild ignac ignace ignacia ignacie ignacio ignacja ignacy ignado ignas ignat ignata ignati
ignatius ignatz ignaz ignazio igne ignez ignjat igor igors ihab ihaia ihsaan ihsan ihtesham ihtiram ihtishaam ihtsham
iida iikka iina iines iiris iiro iisak iisakki iita iivana iivari iivi iivo ijaya ijli ika ikbal ike ikenna ikeoluwa
iker ikhlaas ikhsan ikin ikiz iklim iko ikraam ikram ikramah ikrimah ikshita ila ilah ilahə ilai ilalmis ilan ilana
ilang ilari ilaria ilarie ilario ilarion ilay ilayda ilaz ilbay ilbek ilber ilbey ilbilge ilca ilda ildefonsa ildefonso
ildem ildeniz ildes ildika ildiko ildiz ildo ileana ileen ilena ilene ilenia ilga ilgar ilgaz ilgi ilgim ilgin ilham
ilhamə ilhan ilia ilian iliana ilias ilidia ilidio ilie ilies ilija ilijana ilim ilinca ilinka ilir ilire iliriana
ilirjana ilja iljana iljas ilka ilkan ilkanə ilkay ilkbahar ilke ilker ilkim ilkin ilkka ilklima ilknur ilkut illa
illango illar illart ille illes illimar illis illugi illya ilma ilmafer ilmar ilmari ilmars ilmatar ilme ilmi ilmije
ilmo ilmur ilnarə ilo ilon ilona ilonka ilper ilpo ilppo ilqar ilqarə ilsa ilse ilsu ilta iltan iltay iltekin ilter
ilteris iluminada ilundi ilus iluska ilva ilvi ilyan ilyana ilyas ilyes ilyess ilza ilze ima imad imam iman imane imani
imanol imants imany imara imaran imbi imed imelda imen imene imer imge imi imke imma immacolata immaculata immaculate
immakulata immanuel imme immo immy imo imodzsen imogen imogene imola imona impi imran imrane imre imren imrich imrihan
imron in ina inacia inacio inaki inal inancli inara inari inarə inaya inayət incendio inci incifir incilay incoronata
inda indah indalecio indaleta indali indi india indiana indie indira indra indrajit indre indrek indridi indrikis indro
indy ine inell ines inesa inese inessa ineta inez infant infante inga ingalill ingberg ingbert ingdis inge ingeborg
ingeborga ingeburg ingeburga ingegard ingegerd ingela ingelise ingelore ingemar inger ingertha ingetraud ingetraut ingey
ingheidur inghildur ingi ingiara ingiberg ingibergur ingibert ingibjartur ingibjorg ingibjorn ingibjort ingiborg
ingiburgh ingifinna ingifridur ingifrith ingigerdur ingigerth ingilaug ingileif ingileifur ingilin ingimagn ingimar
ingimaria ingimoth ingimunda ingimundur ingiridur ingirith ingiros ingisol ingithor ingivaldur ingiveig ingiwara
ingjaldur ingmar ingo ingolf ingolfur ingram ingrid ingrida ingride ingried ingrun ingthor ingue inguna ingunn ingvaldur
ingvar ingveldur ingvi iniga inigo inioluwa inka inken inkeri inma inmaculada inna innar inno innocencia innocent
innocenzio ino inocenc inocencia inocencio inocente inocentiu inoi inqilab insa insaf inta intan intihap intiqam intizar
into io ioan ioana ioanina ioanna ioannis iohanna iola iolanda iole ion iona ionara ione ionel ionela ionelia iones
ionica ionis ions ionut ioque iorien iorund iosefina iosif iosse ioulia iouri ipar ipek ippazio ippolita ippolito ir ira
iracema iradə iraida irais irati iraz irek ireland irem iren irena irene ireneia irenej ireneus ireneusz iretioluwa
irfan irgo iria iriana iridenta iridian irina irine irinel irineu iringo irini iris irisalva irish irisz irja irje irka
irke irl irma irmak irmalinda‘ irmantas irmela irmeli irmelin irmengard irmgard irmhild irmi irmingard irmino irmtraud
irmtraut irmtrud irmy irnanto irpa irsad irtek irungu irunn irva irven irvin irvine irving irwan irwin irya iryda iryna
isa isaac isaack isaak isabeau isabel isabela isabelina isabell isabella isabelle isabelly isac isack isadora isadore
isadoro isael isafold isai isaia isaiah isaias isak isaka isakine isalda isalia isalina isalind isaline isaltina
isaltino isam isamar isandro isane isaque isar isarr isaura isaure isaurinda isauro isaya isbjorg isbjorn isbjort isborg
iscan isdis ise isela iseldur iselin iseline iselinn isen iseoluwa isey isfandiyor isfold isfrid isgeir isgerdur isgjerd
isgəndər isha ishaan isham ishani ishanvi ishild ishildur ishita ishmael ishola ishwar isiah isidor isidora isidore
isidoro isidra isidro isik isikay isil isilay isilda isildo isiman isin isiner isis isit isitan isjbosjet iska iskin
isko isla islam islaug isleif isleifur isleik isleiv islilja islime islom ismael ismail ismalia ismar ismayil ismeria
ismet ismeta ismey ismik ismo ismoil ismət iso isobel isol isold isolda isolde isolete isolfur isolina isolino isom isra
israel israeline israfil isreal isrid isrod isrun issa issac issack issam issi issol isto istok istvan isuf isveig ita
itahisa itala italia italina italo itanya itir ituri itzel itziar iule iulfrith iulia iulian iuliana iuliu iunn iuri
iurie iustin iustina iustinian iute iuvur iv iva ivah ivaldo ivan ivana ivania ivanka ivanna ivano ivanoel ivanoela ivar
ivari ivars ivecen ivelisse iven iver iverson iveta ivete ivett ivetta ivette ivey ivi ivica ivido ivie ivika ivka ivo
ivola ivona ivone ivonette ivonn ivonne ivor ivory ivrike ivrina ivrine ivy iwa iwan iwo iwon iwona iwonka ixtiyar
iyabode iyad iyadunni iyana iyanna iyed iyem iyiyurek iymona iza izaaz izabel izabela izabele izabell izabella izabelle
izaiah izaias izak izalino izaura izayah ize izel izem izet izetta izgi izgu izia izidor izidora izisz izmael izmene
izola izolda izora izrael iztok izzət ja jaabir jaafar jaago jaagup jaak jaakkima jaakko jaakoppi jaan jaana jaanika
jaanis jaano jaanus jabal jabari jabbaar jabbar jabes jabez jabim jabir jabr jabulani jacalyn jace jacek jacelyn jacenty
jacey jachen jachym jacinda jacinta jacintha jacinto jacira jack jackeline jackelyn jacki jackie jackline jacklyn
jackqueline jackson jacky jaclyn jaco jacob jacoba jacobella jacobine jacobo jacobus jacoby jacome jacopo jacqualine
jacque jacquelin jacqueline jacquelyn jacquelyne jacquelynn jacques jacquetta jacquez jacqui jacquie jacquiline
jacquline jacqulyn jad jada jadda jade jaden jader jadiel jadir jadon jadran jadrana jadranka jadviga jadwiga jadyn jae
jaeda jaeden jaeger jael jaelle jaelyn jaelynn jaeman jaenis jaens jaerl jaerle jafar jafet jaffer jaga jagapati
jagaraga jagat jagdish jagger jagienka jagna jago jagoda jagor jagrati jaguar jagvi jahangir jahanzeb jahdami jahdari
jaheem jaheim jahel jahi jahiem jahir jahiz jahm jahongir jai jaida jaiden jaider jaidyn jail jailene jailey jailyn
jaiman jaime jaimee jaimie jaimy jair jairaj jairo jairus jais jajuan jaka jakab jakayla jake jaki jakob jakobe jakobina
jakobs jakop jakov jakub jakuba jakubka jakup jalaal jalal jale jaleel jalees jaleesa jalen jalia jalil jalisa jalissa
jaliyah jalmar jalmari jalmira jalo jalol jalon jalsa jalyn jalynn jalə jama jamaal jamal jamalia jamar jamarcus jamari
jamarion jame jamee jameel jamel james jameson jamey jami jamie jamika jamil jamila jamilia jamim jamin jamina jamir
jamiro jamison jamiya jammie jamshid jamya jan jana janae janai janaina janaki janani janar janardo janay jancsi jandira
jane janean janee janeen janek janel janeli janelin janell janella janelle janely janene janessa janet janeta janete
janeth janett janetta janette janey janez jangwa jani jania janiah janic janice janick janie janiece janik janika janin
janina janine janique janis janise janita janiya janiyah janja janka jankat janko jann janna janne janneke jannet
janneth jannetje jannette janni jannie jannik jannika jannike jannine jannis janno jannu jano janos janosch janosh
jansenio janset januaria januario january januja janus janusz januz janya janyce jap japer japhet japheth jaquan jaque
jaquelin jaquelina jaqueline jaquelyn jaques jaquez jara jarad jarbas jardel jared jarek jaren jaret jarett jarfi jargo
jari jarin jarina jarkko jarko jarl jarla jarlath jarle jarleth jarman jarmil jarmila jarmo jarnbra jarne jarngerdur
jarngrimur jarno jaro jarod jarolim jarolima jaromil jaromir jaromira jaron jaroslav jaroslava jaroslaw jarrad jarred
jarrell jarret jarrett jarrod jarthrudur jarun jarund jaruthip jaruwan jarvia jarvis jarwa jarwadi jarwi jasan jasao
jascha jase jasen jasiah jasin jasiri jaslene jaslyn jasmani jasmiina jasmijn jasmim jasmin jasmina jasmine jasminka
jasmit jasmyn jasmyne jasna jasnena jason jasper jasur jaswadi jatgeir jati jatin jatmiko jatmundur jatta jatvardur
jaune jaunita javan javen javi javier javiera javiero javion javohir javon javonte javorka jawad jax jaxen jaxon jaxson
jaxton jaxx jay jaya jayadi jayce jaycee jaycie jaycob jayda jaydan jayde jayden jaydin jaydon jaye jayeng jayla jaylah
jaylan jaylano jaylee jayleen jaylen jaylene jaylin jaylinn jaylon jaylyn jaylynn jayme jaymes jaymie jayna jayne jayson
jayvion jayvon jazeps jazlene jazlyn jazlynn jazmin jazmine jazmyn jazmyne jc jda jean jeana jeane jeanelle jeanene
jeanete jeanett jeanetta jeanette jeanice jeanie jeanine jeanmarie jeanna jeanne jeannetta jeannette jeannie jeannine
jeannot jeanny jeb jebet jecinta jed jedediah jedidah jedidiah jedidja jedrek jedrzej jeet jeevika jef jeferson jeff
jefferey jefferson jeffery jeffie jeffrey jeffry jefim jefri jegor jehona jeip jeison jeisson jekabs jekaterina jekaubs
jela jelagat jelani jele jelena jelita jelizaveta jelka jella jelle jelmer jelte jemal jemeljan jemima jemimah jemina
jemma jemond jemutai jen jena jenae jenaro jene jenee jenel jenell jenelle jenetta jenette jeneva jeni jenice jenifer
jeniffer jenilee jenine jenipher jenise jenna jennefer jennell jennette jenni jennie jennifer jenniffer jennine jennings
jenny jennyfer jeno jenoa jenoah jenovefa jens jensen jensina jente jenthe jeovanni jep jepchirchir jepchumba jepkemoi
jepkoech jepkorir jepkosgei jeppe jeptha jeptoo jerad jerald jeraldine jeraldo jeramiah jeramie jeramy jerardo jere
jered jerel jereme jeremei jeremey jeremi jeremia jeremiah jeremias jeremiasz jeremie jeremy jerfi jergus jeri jerica
jerico jerilyn jerilynn jerimiah jerimy jerker jerlene jermain jermaine jerman jermey jermiah jerne jernej jerneja jerod
jeroen jerold jerome jeromos jeromy jeronim jeronima jeronimo jerono jeronym jerop jerotich jerrad jerrald jerrel
jerrell jerri jerrica jerrie jerrilyn jerrod jerrold jerry jerson jerta jerusa jerusha jeruto jeryl jerzy jes jesca
jesenia jesica jesika jesper jess jesse jessee jessenia jessi jessia jessica jessie jessika jessim jessy jessye jestine
jesualdo jesus jesusa jesusita jet jeta jethro jetmir jetmira jetmire jeton jetro jett jetta jette jetti jettie jevgeni
jevon jewel jewell jeyakumar jezabel jezis jezups jhalak jhan jhoan jhoana jhon jhonatan jhonny jhony ji jia jianna
jibril jicchak jie jigme jihan jihane jikke jil jiles jilji jill jillian jim jimena jimi jimm jimmee jimmie jimmy jimram
jin jina jinawi jindra jindrich jindriska jing jinjuta jinnie jinny jinte jinthe jiordano jiovanni jip jiri jirina jisaj
jitendra jitka jitrin jo joa joabe joachim joacim joah joakim joan joana joane joanie joanina joaninha joann joanna
joanne joannes joannie joao joaquim joaquin joaquina joas joash job jobe jobjorn jobst jocelina jocelino jocelyn
jocelyne jocelynn jochem jochen jochum jociano jocum jodda jodee jodel jodi jodie jodis jodok jody joe joeann joel joela
joele joell joella joelle joellen joelma joep joerg joeri joeseph joesph joetta joette joey joffrey jofre jofred
jofridur jofroy jogeir joger jogvan johan johana johann johanna johannah johanndina johanne johannes johans johathan
john johna johnathan johnathon johnetta johnette johney johnie johnna johnnie johnny johnpaul johnsie johnson johnstone
johny joi joice joie joka joke joker jokla joko jokubas jokull jokulros jol jola jolan jolana jolanda jolanta jolanthe
jole joleen jolene jolette joli jolie jolien jolijn jolin jolina joline jolyn jolynn jomar jomundur jon jona jonah
jonanna jonar jonas jonasina jonasz jonata jonatan jonatas jonathan jonathon jonbjorg jonbjorn jonbjort jondis jondor
jondora jone jonell jonelle jones jonet joney jonfrid jonfridur jong jongeir jongerd jonheidur jonhild jonhilda
jonhildur joni jonia jonida jonie jonina jonine joninna jonis jonka jonlaug jonmundur jonna jonne jonnie jonny jono jons
jonsteinn jonthor jonveig jony joojo joona joonas joonatan joos joosep jooseppi joost jop joppe jora joraci joram joran
jorann jordan jordana jordanka jordano jordao jorden jordi jordin jordis jordon jordy jordyn joreid joren joretta jorfi
jorfrid jorg jorga jorge jorgelina jorgen jorghild jorgina jorgine jorginius jorginus jorgunn jorhild jori jorid joridur
jorien joril jorild jorill jorim jorin jorina jorine jorio joris jorit jorja jorlaug jorleif jorleiv jorma jormundur
jorn jorna jorne jornelle jorni jornille joron joronn jorri jorrit jort jorulf jorun jorund jorundur jorune jorunn
jorunna jorus jorvar jorvel jorvi jory jos josabete josafat josana josavin joscelina joscelino joscha joschua jose
josebina josee josef josefa josefien josefiina josefin josefina josefine josefino josefita josefo joselene joselia
joselin joselina joselindo joseline joselino joselito joseluis joselyn josep joseph josepha josephat josephina josephine
josephus josete josette josh joshua joshuah josia josiah josiana josiane josianne josias josie josiephine josina josine
josip josipa joska josko joslyn joso josofine jospeh josphat josphine josse josselin josselina josselino jossie jossif
jost jostein josteinn josten josua josuana josue josy jotunn jouko jouni journey jovan jovana jovani jovanna jovanni
jovannie jovanny jovany joveig jovelina jovelino jovian jovica jovin jovina jovita jovito jovo jowita joy joya joyce
joycelyn joye joyline jozef jozefa jozefin jozefina jozica jozo jozsa jozsef jozsi jozue jua juan juana juanita juanito
juanma juda judah judas judd jude judea judge judi judie judit judita judite judith juditte judson judy judyta judyth
juelz juergen juha juhan juhana juhani juho jukka jula julan jule julee julen julene jules julfrid julhild juli julia
julian juliana juliane juliann julianna julianne juliano juliao julie julieann julien julienne juliet julieta julieth
julietta juliette julihuld julija julijan julijana julijs julika julilla julina julinda juline julinka julio julious
juliros julisa juliska julissa julita julitta julius juliusz julla juluis juma jumaane jumadi jumari jun juna june
junette jung junhild juni junia juniana junie junine junio junior junious juniper junita junius junko junni juno juozas
jupiter jupp jur juraci juraj jure jurek jurg jurgen jurgita juri jurid jurij juris jurjo jurmo jurnas jurre jusra
jussara jusse jussi justa justas justen justice justiina justin justina justinas justine justiniani justiniano justino
justo juston justus justyn justyna justynka jusuf juszticia jusztina jusztinia juta jutka jutta jutte juul juulia
juulika juuso juvan juvenal juventino juvita juwan juwon jvonne jyoti jyri jyrki jytte ka kaamil kaan kaapo kaappo
kaapro kaare kaarel kaaren kaari kaarin kaarina kaarle kaarlo kaashif kaat kaazim kabbe kabeer kabir kabiru kacey
kachela kaci kacie kacper kacung kacy kada kade kadeem kaden kadence kader kadherin kadhrin kadi kadijah kadin kadinana
kadir kadire kadlin kador kadri kadriye kady kadyn kaeden kaeja kael kaela kaelbiorn kaelyn kaelynn kaete kaethe kaetil
kaetilbiorn kaetilfridh kaetillogh kaetilmund kaetilo kaetilvast kafeel kagan kahina kahir kahlil kahro kahu kahurangi
kai kaia kaidar kaiden kaidi kaido kaidor kaie kaija kaila kailee kailey kaili kailyn kaimar kaimo kain kaina kaino
kaique kairav kaire kairi kairit kais kaisa kaiser kaisla kaisu kaitlin kaitlyn kaitlynn kaius kaivo kaiya kaj kaja
kajana kajar kajari kajen kajetan kajji kajsa kajus kakali kaktus kala kalanidhi kalbi kaldi kaldor kale kaleb kaleem
kaleema kaleena kaleigh kalel kalen kalene kalervo kalet kalev kaleva kalevi kaley kalf kalgay kali kalie kalim kalina
kalipszo kaliyah kaljar kaljo kalju kalla kallar kalle kaller kalli kallie kalliope kalliopi kalliszta kally kalma
kalman kalmann kalmar kalmara kalmer kalpit kaltrina kaluwa kalv kalvar kalvin kalyn kam kamal kamala kamar kamari
kamaria kamau kambali kamden kamea kamel kamelia kameron kami kamidin kamie kamiel kamil kamila kamilah kamile kamilla
kamille kamillo kamilly kamilə kamma kamolchanok kamora kamran kamren kamron kamryn kamya kana kanak kanat kanda kandace
kandef kandemir kandi kandice kandida kandis kandra kandy kane kaneles kanelken kaner kanerva kanesha kani kania kanini
kanisha kanny kanpulat kansu kant kanutte kanye kaombwe kaori kaoutar kapagan kapitola kapkin kaplan kaprasius kar kara
karaamat karabas karaca karaer karah karakucak karam karama karan karanbay karanda karani karanja karatas karcan karch
karcsi karda kardelen kardi kardis kardo kare kareem kareen karel karelius karella karen karena karenanna karender
karene karener karenius karense karensius karentius karenus karesius karete karey karfinn karhild kari karia kariane
kariann karianna karianne karie karijanne karim karima karimah kariman karimi karin karina karine karinus karis karisa
karissa karit karita karitas karitasz karitha kariuki karja karkur karl karla karle karlee karleen karleif karleiv
karlene karles karley karlfried karlheinz karli karlie karlijn karlina karlinna karlis karlo karlof karlogna karlos
karlot karlotta karlotte karlovna karluf karlukhan karly karlyn karma karman karmel karmela karmelina karmella karmen
karmin karmo karmund karn karna karneles karnelis karnelske karnilske karny karo karol karola karole karolien karoliina
karolin karolina karoline karolis karolius karolt karolus karoly karolyn karon karrah karren karri karrie karry karsa
karsana karson karstein karsten karstine karsyn kart karta kartal karter kartika karton karun karunn karvel kary karya
karyl karyme karyn karysa kasam kasander kasandra kasbara kasberg kasen kasey kash kasha kashan kashangaki kashif
kashish kashvi kasi kasia kasian kasie kasif kasim kasimir kasimira kasiran kasiyah kaskazi kason kaspar kaspara kaspars
kasper kasperi kaspian kassander kassandra kassi kassidy kassie kassim kasszandra kastiel kastor kastora kastriot
kasusra kata katalin katalina katana katariina katarina katarine katarinus katarzyna katcha kate katelijne katelin
katelyn katelynn katerin katerina katerine kathaleen katharina katharine katharyn kathe katheleen katheli katherin
katherina katherine katherinne kathern katheryn kathey kathi kathie kathinka kathleen kathlene kathline kathlyn kathrin
kathrine kathryn kathryne kathy kathyrn kati katia katica katie katil katilog katilrun katilvi katina katinka katinka:
katja katla katleen katlin katlyn katlynn kato katre katri katrice katrien katriina katrijn katrin katrina katrine
katriona kattie kattil kattilbiorn kattilbjorn kattilborg kattilfridh kattilgardh kattilger kattilgun kattillog
kattilmund kattilo kattilog kattilvast kattilvi katty katy katya kauko kaul kauno kaupo kaur kauri kauro kauthar kaver
kavitha kavon kavurt kavya kawaca kawaya kawkab kawthar kay kaya kayagun kayaturk kayce kaycee kayden kaydence kaye
kaygusuz kayi kayihan kayit kayla kaylah kaylan kaylee kayleen kayleigh kaylen kaylene kayley kayli kaylie kaylin kaylyn
kaylynn kayna kayra kayrabay kaysan kayson kayun kazi kazim kazime kazimiera kazimierz kazimir kazimira kazuko kazuo
kazuya kea keagan kealan keandre keanna keano keanu keara keaton kecia keegan keelan keeley keely keena keenan keene
keenen kees keesha keet keeva kefser kegan keidi keifer keijo keiko keila keili keimo kein keino keion keira keisha keit
keith keitha keitlin keitlyn keiu keji kelami kelan kelby kelcie keld kelechi kelemen keli kelia kelian kelis kellan
kelle kellee kellen kelley kelli kellie kellu kelly kellye kelsang kelsea kelsey kelsi kelsie kelton kelvin kelya kelyan
kem kemal kemba kemberly kemboi kemen kemuma kemunto ken kena kenan kenari kenda kendal kendall kendell kendra kendrick
kene kenedy kenes keneth kenia kenichi kenisha kenji kenley kenn kenna kennard kennedi kennedy kennet kenneth kenney
kennith kenno kennth kenny kent kenter kenth kenton kenya kenyangi kenyatta kenyetta kenyon kenza kenzie kenzo keon kera
keran kerem keren keri kerim kerime kerka kerli kerly kerman kermit kermo keron kerri kerrie kerry kersti kerstin kert
kerti kerttu kertu kerubina kerubo kerwin kesa kesha keshaun keshawn keshia keskin kessy kestutis kete ketil ketilbiorn
ketilbjorg ketilbjorn ketilelf ketilfridur ketilfrith ketill ketillogh ketilridur ketlin ketrin ketter keturah keva
kevan keven kevim kevin kevon keya keyaan keyan keyla keyon keyshawn kezban kezia keziah khaalid khaan khadidja khadija
khadijah khaled khalid khalil khalilah khamani khamisi khanyisile khari khiry khloe khoa kia kiaan kiah kiali kian kiana
kiandra kianna kiano kiapo kiara kiaran kiarie kiarra kibafupia kibar kibet kibibi kiburi kick kidane kiddy kiefer kiel
kielo kiera kieran kiernan kieron kierra kiersten kierstin kierulf kiesha kieth kifaye kifayət kiia kiira kijana kijani
kike kikelomo kiki kikinda kikka kiley kilian kiliana kilicbay kiljan killian killu kilonzo kilyan kim kimani kimanzi
kimathi kimball kimber kimberely kimberlee kimberley kimberli kimberlie kimberly kimbery kimbilio kimbra kimete kimeu
kimi kimiko kimmo kimo kimon kimora kimutai kimya kina kinan kinaya kincso kindra kinel king kinga kinge kingston kinley
kinsey kinsley kinte kinubi kinuthia kinyanjui kinyua kiojah kioko kip kipchirchir kipchumba kipenzi kipepeo kipkemboi
kipkemoi kipkirui kipkoech kipkorir kipkosgei kipkurui kiplagat kiplangat kiplimo kipngeno kipngetich kipp kipras
kiprono kiprop kiprotich kipruto kipsang kiptoo kipyegon kir kira kirac kiramettin kiran kirat kirby kirgiz kiri kiril
kirill kirilla kirk kirke kiro kirsa kirsi kirsika kirsten kirsti kirstie kirstin kirstine kirsty kirt kirui kisanet
kisanna kisha kisima kismet kiso kit kitan kitana kitti kittie kitty kiume kivanc kivilcim kiwara kiya kiyasi kiyoko
kiyoshi kizil kiziltunc kizzie kizzy kjaerand kjaervald kjalar kjallakur kjalvor kjaran kjarr kjartan kjarval kjeld
kjell kjellu kjersti kjetil kjoi kjolv kjonik kjostel kjostol kjostolv klaas kladia klaengur klak klakke klakki klara
klare klari klarissa klarissza klarisz klas klaudetta klaudia klaudian klaudiana klaudie klaudija klaudius klaudiusz
klaus klavdija klavs klea klelia klematisz klemen klemencia klemens klement klementin klementina klementyna klemenz
klemetti kleofas kleopatra kleve kliment klint klio kloe klothilda klothilde klotild klotilda klotylda knag knorr knox
knud knut knute knutur kobe koby kocabas kocak kocer kochan kockan koda kodchaporn kodiak kodran kody koech koen
koenraad kofi koggi koidu koit kojo kokeny koker koko kokob koksal koktas kol kolawole kolbeinn kolbjorg kolbjorn kolbra
kolbrun kolby koldan koldis kole koleta kolett koletta kolfinna kolfinnur kolfreyja kolgrima kolgrimur kolka koll kolle
kollin kollung kolmar kolodziej koloman kolomba kolombin kolombina kolskeggur kolskjegg kolstein kolten kolton kolumban
kolumbin kolumbina kolur kolvidur koncagul kondo konguralp koni konika konkordia konner konnor konny konrad konradi
konradus konsta konstance konstancia konstancie konstancja konstantin konstantina konstantinos konstantinus konstanty
konstantyn konstanze konsuela konul konur konuralp konvald konzuela kopan kope kopur kor kora koralia korall koralp
koray korbin korbinian korcan kordelia kordell kordula korede korekur korel korer korey kori korina korinna korir korka
korkmaz korkmazalp korkut kormakur kormlod korn kornel kornelia kornelie kornelija kornelije kornelius korneliusz korner
kornili koronilla kort kortney korugan kory kosemen kosgei kosisochukwu kosma kosmas kosmo kosta kostek kostel kosti
kosukhan kotryna kotuz kourtney kovsər kovu kozett kozima kozma kragh kraig kraki kramer krasava krasimir krasomil
krasomila krasoslav kreeta krenar krenare kreola kreshnik kresimir kresomysl kreszcencia kreszentia kreszenz kria
kriemhild kriemhilde krijn krimhilda krimhilde krimhilde: kris krish krisha krishna krisjanis krislin kriss krissy krist
krista kristal kristall kristan kristaps kristberg kristbergur kristbjorg kristbjorn kristborg kristdor kristeen kristel
kristella kristelle kristen kristens kristensa krister kristers kristey kristfinnur kristfridur kristgeir kristgerdur
kristi kristiaan kristian kristiana kristiane kristianna kristiarn kristie kristien kristiina kristiine kristijan
kristin kristina kristine kristinn kristjan kristjana kristjon kristjona kristlaug kristlaugur kristle kristleifur
kristlin kristlind kristmann kristmar kristmundur kristny kristo kristof kristofer kristoffer kristofor kristolina
kristopher kristros kristrun krists kristthor kristthora kristupas kristvaldur kristvardur kristveig kristvin kristvina
kristy kristyn kristyna kriszta krisztian krisztiana krisztina krisztofer kritika krizanta krok kroot krsevan krsto krum
krumma krummi krunoslav krusa krypto kryspian kryspin krysta krystal krysten krystian krystin krystina krystle krystof
krystyna krzesimir krzysztof ksawery ksenia ksenija kubilay kubra kubran kuchanua kuddusi kuido kuiki kuisma kujoe
kujtim kujtime kul kulben kuldar kuldev kulla kullar kulle kullervo kulli kullike kulliki kullikki kullo kulno kulnun
kulvar kulvi kulvo kum kumar kumiko kumral kumrije kumru kumsal kumush kunaporn kuncara kunegunda kunhuta kunibert
kunigunda kunigunde kunkyi kunnar kuno kunt kunta kunter kunthara kuria kurigunde kurmet kurmo kurnia kursad kurt kurtis
kurtulus kurunzi kuse kushtrim kusiima kusta kustaa kustaava kustas kusti kusuma kutay kuter kutgun kutlay kutlu kutsal
kutsay kutun kuulo kuuno kuzey kvasir kveldulfur kveta kveton kvetos kvetoslav kvetoslava kvetuse kvido kvigh kwabena
kwadwo kwaku kwamboka kwame kwamena kwasi kweku kweli kwesi kya kyalo kyan kyana kyano kyara kyla kylah kylan kyle kylee
kyleigh kylene kyler kylian kylie kylli kyllian kyllikki kylva kym kymani kymberly kyoko kyong kyosti kyosuke kyra kyree
kyriakos kyrie kyrielle kyrill kyrre kyson kystolv kyung kəmalə kəmaləddin kənan kəramət kərim laban labaron labeeb
labib labinot labuh lacey lachelle lachlan laci lacie lacin lacole lacramioara lacrecia lacresha lacy lada ladarius
ladawn laddie laden ladina ladislao ladislas ladislau ladislaus ladislav ladislava ladiszla ladli ladonna lady laeeq
laeff laegjest lael laela laercio laerke laertes laeticia laetitia lafayette lafe lage lagho lagle lahiah lahja lahoma
lai laia laika laila lailah lailati laili laimi laimonis laina laine lainey laini laiq laira laire lais laisha laith
laive laivi lajita lajlaj lajos lajuana lakeesha lakeisha laken lakendra lakenya lakesha lakeshia lakia lakiesha lakisha
lakita laksana laksh lakshit lakshmi lal lala lale lali lalia lalie lalita lalla lalo laly lalə laləzar lam lamar
lamarcus lambert lamberta lamberto lambrigt lameck lami lamia lamin lamine lamiyə lamonica lamont lamonte lan lana
lanang lance landan landen lander landin lando landon landry landyn lane lanell lanelle lanette laney lanfranco lang
langalibalele langat langgeng lani lanie lanita lanjar lannie lanny lanora lantar lanz lanza lanzo laoise laora laqeet
laquan laquanda laquita lar lara larae laraine laramie laras larbi larcia laree larensa larensina larent larentius
larenz larenzo laretta larey larhonda lari larin larisa larissa larissza larita lark larkin laron laronda larraine
larrimore larry lars larseus larsinius lartia larue larus lary larysa las lasandra lascar lashanda lashandra lashaun
lashaunda lashawn lashawna lashawnda lashay lashell lashon lashonda lashunda lasmanto lasmono lasonya lass lasse lassi
lassie laswi laszlo latanya latarsha latasha latashia lateef latesha lathgertha latia laticia latif latifah latika
latina latinka latisha latonia latonya latoria latosha latoya latoyia latrell latrice latricia latrina latrisha lau
laudelino laufar laufey laufheidur laufhildur lauga lauge laugey laugheidur laugi lauli launa launcelot laur laura
lauralee lauran laurance lauranne laure laureana laureano laureen laurel laureline lauren laurena laurenc laurence
laurencia laurencie laurencja laurene laurenio laurens laurent laurentia laurentino laurentiu laurentius laurenz
lauretta laurette lauri laurian lauriane laurianne lauriano laurice laurids laurie laurin laurina laurinda laurindo
laurine lauris laurita laurits lauritz laurius lauro lauryn laurynas lauryne laus laust lautaro lav lavada lavanya lavar
lavdije lavdim lavdrim lave lavelle lavender lavenia lavera lavern laverna laverne laveta lavette lavin lavina lavinia
lavize lavon lavona lavonda lavone lavonia lavonna lavonne lavrans lavrants lawana lawanda lawanna lawerence lawrance
lawrence lawrencia lawson lawton lawyer laya layana layla laylah laylo layne layth layton lazar lazaro laze lazim laziz
lazzaro le lea leafy leah leal leala leamon lean leana leander leandr leandra leandre leandro leane leaner leanika leann
leanna leanne leano leanor leanora leao leard leart leatha leatrice lebriz leccio lech lecia lecio leda ledian ledion
ledri ledun ledvin ledvor lee leea leeann leeanna leeanne leela leelet leelo leelou leemet leen leena leendert leeroy
leesa leevi leg lega legawa leggett legjest leho lehte lehti lei leia leida leidar leider leidi leidolf leidolfur
leidolv leidulf leidulv leidvin leidy leiel leif leifur leiger leigh leigha leighann leighton leik leiki leiknir leikny
leiko leikvard leikvin leila leilani leili leina leino leire leisa leisha leitha leiu leiul leivo leja lejan lejla leke
lekha lekisha lela lelah leland lelar lelet lelia lella lelle lem lema lembah lembe lembi lembit lembitu lembo lemi
lemlem lemma lemme lemmi lemmie lemmik lemmikki lemmit lemmitty lemmo lemon lempi lemuel len lena lenah lenard lene leni
lenia lenin lenio lenira lenita lenka lenke lenn lenna lennard lennart lennarth lennert lenni lennie lennon lennox lenny
lenon lenora lenord lenore lente lenthe lenwood leny lenya lenzo leo leobardo leoberto leocadia leocadio leodegar
leokadia leokadie leokadiusz leola leolina leoma leomenia leon leona leonard leonarda leonardina leonardo leonce leoncio
leoncjusz leone leonel leonete leonetta leonhard leoni leonia leonicio leonid leonida leonidas leonides leonidia
leonidio leonie leonila leonilda leonilde leonildo leonilia leonis leonisa leonit leonor leonora leonore leons leontin
leontina leontine leontyn leontyna leontyne leony leonzio leopold leopolda leopoldina leopoldine leopoldo leopoldyna
leora leordean leos leota leotrim lepo ler lera lere leroy lerzan lerze les lesa lesana lesek lesh lesha lesia leslaw
leslee lesley lesli leslie lesly less lessie lesta lester leszek leta letha lethia leticia leticie leticija letisha
letitia letizia leto letta letti lettie letty leuther leutrim lev leva levar levendula levent levente leverett levern
levi levie levin levina levio levis levon levoslav levy lew lewis lex lexi lexie lexis lexus leya leydi leyla leyli
leylifer leyna leyre lezize lezlie lhamo lhanzey li lia liam lian liana liane lianne lianor liara lias liba liban
libardo libbie libby libena libera liberal liberalina liberatore liberdade liberia libero libertaria libertario liberto
liberty libia libni libor libora liborio liboslav liboslava librada libusa libuse lica liceth licha lici licia licidas
licinia liciniano licinio licio lida liddie lidia lidiana lidie lidija lidio lidka lidmila lidorio liduina lidwina lidya
liebe lief lieke lien liene liepa lies liesa liesbet liesbeth lieschen liese liesel lieselot lieselotte liesl liete
lieuwe lieve lieven lieze lif lifdis liga lige ligia ligio ligita liia liidia liilia liina liis liisa liisbet liisi
liisu liivar liivi liivika liivo lijana lila lilah lilas lilburn lile lili lilia lilian liliana liliane lilianna
lilianne liliano lilie lilien liliete lilija lilijana lilika liliom lilioza lilit lilita lilite lilith liliya lilja
liljan liljana liljar liljuros lilka lill lilla lillard lille lillemor liller lilli lillia lilliam lillian lilliana
lillianna lillie lillis lilly lilo lilou lilwenn lily lilya lilyan lilyana lilyanna lim liman limar limazah limon lin
lina linah linas linberg linbjorg lincoln lind linda lindah lindar lindberg lindbergh linddis linde lindell linden
lindis lindita lindorfo lindoro lindsay lindsey lindsy lindy line lineia lineik linet linete linett linetta linette
lineu liney ling lingny linh linhildur lini link linka linn linna linnar linnart linnea linnie lino linsey lintang
linton linus linwood linzy lio lioara lioba lion liona lionel lior liora lioudmila lipika lippi lira liridon liridona
lirim lirjan liron lis lisa lisabet lisabeth lisana lisandra lisandro lisanne lisbet lisbeth lisdalia lise lisebet
liseli liselot liselott liselotte liseta lisete liseth lisette lish lisha lisiane lisle lison lissa lissandra lissette
lissi lissie lissy list listalin liston lisuarte lita litha litle lito littie little littleton litzy liubov liudmila
liudmyla liun liutulf liv liva livia liviana livianna livie livingstone livio liviu livius livramento liwia liya
liyaaqat liyaqat liz liza lizabeth lizandra lizaveta lizbeth lize lizelia lizete lizeth lizett lizetta lizette lizi
lizia lizie lizz lizzette lizzie lizzy ljerko ljilja ljiljana ljindita ljosalfur ljosbjorg ljosbra ljotunn ljotur ljuba
ljubica ljubisa ljubo ljubov ljudevit ljudmila ljudmilla ljufur ljuljeta ljuljzim ljuljzime llewellyn lloyd lludechinus
lo loa loan loana loane loann loanne lobke lockie loda lode lodewijk lodmundur lodovico lodveig lodwig lodwik loek loela
loes loet lofn loftur loftveig logan logey logi lohan lohit loi loic loice loick loida loide lois loise loit lok
lokapele lokbra loke loki lokk lokke lokki lokman lola lolia lolita lolla lolli lollie lolly loma lombardi lon lona
londa londisizwe londiwe london londyn lone loney long longin loni lonie lonna lonnie lonny lonzo loone loore loot lopa
lope lopo lora loraine loralee loran lorayne lorcan lore loreal lorean loredana loredo loree loreen loreida lorelai
lorelei loreley lorella loren lorena lorenc lorene lorens lorent lorentine lorentse lorentz lorentze lorenz lorenza
lorenzo loresa loreta loreto lorett loretta lorette loretto lori loria lorian loriann lorianne loric lorie lorik lorilee
lorin lorina lorinc lorinda lorine loring loris lorisa lorita lorival lorna lorne lorraine lorrayne lorretta lorri
lorriane lorrie lorrine lory lossi lossie lot lota lotar lotfi lothar lothario lothen lott lotta lotte lotterio lotti
lottie lotty lotus lou louan louana louane louann louanna louanne louay loubna louca loucas louella louetta loui louie
louis louisa louise louisiana louison louka loukas loula louna loura lourdes lourenca lourenco lourie lourival lousie
louvenia lova love lovell lovella lovett lovetta lovey lovie loviisa lovina lovis lovisa lovorko lovre lovro lowe lowell
lowie loy loya loyal loyce loyd loyola loyse lu lua luamar luan luana luann luanna luanne luara luay luba lubelia
luberta lubica lubin lubomir lubomira lubor lubos luboslav luboslava luc luca lucan lucas lucca luce lucelia lucelinda
lucena lucentiu lucero lucete lucetta lucette lucha luchino lucho luci lucia lucialina lucian luciana lucianna luciano
lucie lucien lucienne lucija lucila lucile lucileine lucilia lucilina lucilio lucilla lucille lucina lucinda lucindy
lucinio lucio luciola lucious lucius lucja lucjan lucjana lucjusz lucky lucrecia lucretia lucretiu lucrezia lucy lucyna
luda ludano ludek ludeka ludger ludgerio ludgero ludhin ludie ludise ludivina ludivine ludivoj ludka ludmila ludmilla
ludo ludolf ludomil ludomila ludomir ludomira ludoslav ludoslava ludovic ludovica ludovico ludovicus ludovika ludovino
ludovit ludvig ludvik ludvika ludwig ludwik ludwika ludwina lue luej luela luella luena luetta lufen lugenia luger lugh
luhung lui luigi luigia luigina luigino luis luisa luisana luise luisella luisete luisina luitgard luiz luiza luizete
lujza luka lukacs lukah lukas lukasz luke lukita lukka lukman lukrecia lukrecie lukrecius lula lulah lular lulie luljeta
luljete lulla lulu luluh lulut lulzim lum lumena lumi lumikki luminita lumir lumira lumme luna lundi lunetta lunette
lungile lunna lupe lupicino lupita luqmaan luqman lura lurana lurdes lurdite lurena lurhur lurlene lurline lusa lusia
lusinda lussa lussinga luster lut lute luter lutero lutf lutfan lutfi lutfije lutfiyyə lutgard lutgarda lutgarde
lutgardis lutgart luther luthfi lutibor lutie lutobor lutold lutz luuk luukas luule luuli luvenia luverne luvinia luvisa
luwam luwar luwes lux luyanda luz luzi luzia luzian luzie luzinira luzio luzius luzmira lwandile ly lya lyam lyan lyana
lyda lydekin lydell lydhaer lydia lydiah lydiane lydianne lydie lydur lykke lyla lylah lyle lylia lylou lyman lyn lyna
lynda lyndia lyndon lyndsay lyndsey lyne lynell lynelle lynetta lynette lyngar lyngheidur lynley lynn lynna lynne
lynnette lynni lynsey lynwood lyra lyric lysander lysiane lython lytingur lyton lyydi lyydia lyyli lyyti ləman lətafət
lətif lətifə ma maahir maaike maajid maalik maanas maanav maano maanus maare maaret maaria maarika maario maarit maarja
maarten maartje maas maawiya maaya maaz maazin mabad mabel mabela mabell mabella mabelle mabil mabilda mabilia mable mac
macarena macaria macario macarthur macati macauley mace macel maceo macerio macey macharia machelle maci macide macie
maciej maciek maciel mack mackenzie macs macy mad madaha madail madalena madalene madaleno madalin madalina madaline
madalyn madalynn madani madara madate maddalena madde madden maddie maddison maddox maddux maddy made madel madelaine
madeleine madelene madelief madeline madelon madelyn madelynn madge madhav madhavi madie madilyn madilynn madina madini
madis madisen madison madisyn madita madiyan madjer madleina madlen madlena madli madlyn madoa madonna madora mads madu
mady madyan madyson madz mae maebell maebelle maegan maeghinbiorn maeja mael maelia maelie maeline maelle maelly maellys
maely maelyne maelys maelyss maens maeraetha maereta maeretta maes maeva maeve mafalda maftuna magali magalie magaline
magaly magan magaret magarete magbule magda magdalen magdalena magdalene magdaline magdo magdolna magen magenta magga
maggey maggi maggie maggy maghens maghons maginvast magna magndis magne magnea magnes magney magnfridur magngeir
magnheidur magnhild magnhildur magni magnill magnilla magno magnolia magnthor magnthora magnus magnusina magny mago
magons magorka magret magrit magui maha mahad mahala mahali mahalia mahalie mahamadou mahamed mahaz mahbeer mahboob
mahbub mahdee mahdi mahdy mahe maheen maher mahesa mahfooz mahfud mahfuj mahfuz mahi mahigul mahika mahir mahirə mahizər
mahja mahlon mahmood mahmoud mahmud mahmut mahnaz mahpiya mahsun mahter mahulena mai maia maian maiara maicol maida
maide maidis maido maidu maie maiga maige maighread maigi maigo maija maiju maik maika maike maiken maiki maikki maiko
maikol maila maile maili mailin mailis mailo maily mailys maimouna maimu maimuna maimunah maina maine maingi mair maira
maire mairead mairi mairika mairin mairit mairo mairold mairolt mairtin maisa maisha maisie maisol maissa maissane maisy
maisə mait maite maiu maive maivi maiwenn maiya maj maja majani majd majda majdi majdy majeed majella majka majken major
majoranna majorie majsa majvor mak makai makaila makala makan makar makara makarena makau makayla makeda makeen makena
makenna makenzie makhi makini makokha makori makrina maks maksim maksimilijan maksimiljan maksude maksur maksym maksyma
maksymilian makunga makuta makuu mal mala malachi malachy malaika malak malakai malaki malaya malcolm malcom male malea
maleah malek malen malena malene malfridur malgorzata malhildur mali malia maliah malick malik malika malin malina
malinda malini malio malisa malissa malissie maliyah maliza malka malkoc mall malla mallar malle mallie mallika mallorie
mallory malmfridur malna malo malone malorie malou malte malthe malu malva malvi malvika malvin malvina malvo malvolia
malvolio malwina malwine malyva mamadou maman mame mamede mamen mamie mammie mamun man mana manaaki manabu manadis manaf
manah manaia manal manan manar manasses manawa manbir manca manda mandel mandi mandie mandla mandlakhe mandola mandora
mandorla mandula mandy mane manel manelle manerva manervia maney manford manfred manfreda manfredo manga mangela mani
mania manie maniek manila manilla manivald manja manka manley manlio manly manna manne mannie manning manny mano manola
manole manolito manolo manolya manon manona manou mans mansfield manson mansour mansur mansurali mansvet manszveta
mantas mante manthan manu manual manuel manuela manuele manuelita manuella manuelle manuelo manus many manya manyi mao
maons maple mapril maqsud mar mara maraea maragaret maragret maral maralyn maranda maras marbjorn marc marcantonio
marceau marcel marcela marcelene marcelina marceline marcelino marcell marcella marcelle marcellina marcellino marcello
marcellus marcelo marcene marchelle marchello marcheta marchus marci marcia marcial marciana marciano marcie marcilia
marcilio marcin marcio marco marcoantonio marcos marcu marcus marcy mardell mardi mardian mardis mardo mare marea maree
mareen mareike mareikura mareile marek mareks marel marela marelda mareli marella marelle marely maren marenanna marese
maret mareta maretta marey mareza marfrid marfridur marg marga margana margareeta margareetta margaret margareta
margarete margareth margaretha margarethe margarett margaretta margarette margarida margarido margarita margarite
margarith margaritha margarito margart margaud margaux marge margeir margene margeret margeritha margert margery marget
margherita marghit margie margit margita margitta margo margorie margot margoth margret margrete margreth margretha
margrethe margrett margretta margrieta margrimur margrit margrith margritha margritli margrjet margta marguerita
marguerite margueritte margunnur margurite margus marguy margy marheidur marhta mari maria mariabella mariadi mariaelena
mariagrazia mariah mariam mariama mariamar mariame marian mariana mariane marianela mariangela marianita mariann
marianna marianne mariano mariarosa marias maribel maribeth marica marice maricel maricela maricica maricruz marie
marieanne mariechen marieke mariel mariela mariele mariella marielle marieluise mariema marieta mariett marietta
mariette marigona mariha mariia mariitta marija marijan marijana marije marijke marijn marijo marijon marik marika
mariko marilda marilee marilena marili marilia marilin marilina mariline marilio marilisa marilita marilla marilou
marilu marilucia mariluz marilyn marilyne marilynn marin marina marinda marine marinela marinella marinetta marinette
marinha marinho marini marinka marino marinus mario marioara mariola marion mariora maris marisa marise marisel marisela
marisha mariska marisol marissa maristela marit marita maritana marite maritila marito maritta maritza mariuca mariuccia
mariuerla marius mariusz marivel mariya mariyah marizete marja marjaana marjan marjana marjanca marjani marjatta marje
marjeta marjo marjolaine marjolene marjon marjona marjorie marjory marju marjukka marjun marjut mark markanthony markas
markel markell marketa marketta markita markku marko markor markrun markthor markus markvard markward marla marlana
marland marlaug marlee marleen marleena marleif marleigh marleik marleiv marlen marlena marlene marleny marleta marley
marli marlie marlies marliese marlin marline marlis marlisa marlise marlita marlo marlon marlow marly marlyn marlys
marlyse marna marni marnie marnita marnix maro maroje marolina marolo marolyn maron maroof maros marouan marouane
maroussia marquardus marquerite marques marquesa marquetta marquez marquis marquise marquita marquitta marri marrion
marry mars marsa marsala marsalis marselia marselina marselius marsellius marsh marsha marshal marshall marsibil
marsilia marsito marsudi marsy mart marta martaka martana martani marte martein marteinn martell marten martez marth
martha marthe marthen marthin marti martial martijn martika martim martin martina martine martinella martinez martinha
martinho martiniano martinka martino martins martinus martirio martita marto marton martta martti marty martyn martyna
martynas marus marusa maruska marva marvao marve marvel marvella marvelle marvi marvia marvin marvio marvis marwa marwan
marwane marwata marwin marx mary marya maryadi maryalice maryam maryann maryanna maryanne maryanto marybelle marybeth
maryellen maryetta maryjane maryjo maryla maryland marylee marylene marylin maryline marylise marylka maryln marylou
marylouise marylyn marylynn maryna maryrose maryse marysia maryvonne marzanna marzell marzena marzenna marzia marzibil
marzilius marzio mas masa masaccio masako masao masar mascha maside masika masinde maso mason massiel massima
massimiliano massimo massinissa masume mat mataleena matas mataya mate matea matei matej mateja mateo mateus mateusz
matevz math matha matheo matheus mathew mathews mathias mathieu mathijs mathilda mathilde mathis mathys mati matia
matias matic matie matija matild matilda matilde matin matio matis matiss matisse matiu matjaz matka matleena mato
matous matro matrosa mats matt matta mattea matteo matteus matthaus matthea mattheo mattheus matthew matthia matthias
matthieu matthijs matthilda matthildur matthis matti mattia mattiana mattias mattie mattina mattis mattiss matts matty
mattye matunda matus matusalem matyas matyi matylda matys matz maua maud maude maudie mauno maunu maura maurane maureen
maureo mauri maurice mauricette mauricia mauricio maurilio maurin maurine maurita mauritius maurits mauritz maurizia
maurizio mauro maurus maury maurycja maurycy mauve mavelete maverick mavie mavilde mavilia mavis mavisu mavuno mawens
max maxence maxi maxie maxim maxima maxime maximiano maximilian maximiliana maximiliano maximilien maximilla maximillian
maximina maximino maximo maximus maxine maxmilian maxwel maxwell maxx may maya mayara maybell maybelle maye mayer
mayerly maykol mayleen mayline maylis mayme maymie maynard maynur mayo mayola mayra mayron maysa mayson mayssa mayte
maza mazie mazlum mbithi mboya mbugua mburu mcarthur mcebisi mckayla mckenna mckenzie mckinley md meabh meadow meagan
meagens meaghan mearl mechelle mechthild mechthilde mechtild mecia mecide mecilia mecislav mecislava mecit meda medard
medarda medea medeja medhanie medi media mediha medina medine medora medwin mee meego meeli meelik meelika meelike
meelis meeme meemo meera meeri mees meeta meevo mefail mefarettin mefharet meg megan megane meggan meggi megha meghan
meghana meghann mehbarə mehdi mehdiqulu mehdiye mehin mehis mehman mehmed mehmet mehmetzahir meho mehreme mehrigul
mehrimoh mehtap mei meibh meida meigo meik meike meiline meinhard meino meinolf meinrad meir meis meissa meja mejrem
mejreme mekel mekhala mekhi mekkin mekkino mel mela melaha melaine melani melania melanie melanine melany melat melba
melbourne melcher melchior melchiorre melchor melco melda melek meleknur melia melichar melida melih melihcan melika
melike melikkan melina melinda meline meliora melis melisa melisenda melissa melissia melissza melita melitta melizand
melker melkior melkolmur melkorka mell melle mellie mellina mellisa mellissa melodee melodi melodia melodie melody
melonie melony melquisedeque melrakki melros mels melsa melton melul melusina melusine meluzina melva melville melvin
melvina melvine melvyn melwin melyna melynda melyne mem memet memili memphis men mena menachem menart menarth mendi
mendim mendo mendy menfeat menga mengi menguc menisan menno menodora mensalder mensur menta mentor meo merab meral
merane merba mercan mercede mercedes mercedesz mercedez mercer merces merche mercia mercilia mercury mercy mercyline
merdi mereana meredisz meredith merel mereme meret merete merethe mergim meri meriam meric merictan merideth meridith
meriem merih merijn merike merili merilin merilyn merim merima meris merissa merit merita meriton merja merje merjem
merkur merl merla merle merlene merli merlijn merlin merlyn merna meron merri merrie merrilee merrill merrily merrita
merritt merry mersiha mert mertel merten merter mertie mertkal mertol merton merva mervan merve mervete mervi mervin
mervyn merwin mery meryem meryeme meryl merzuk mesaque meshack meshur messala messalina messiah messiana messias mestur
mesud mesude mesut meta mete metehan metella metha methusalem metin metinkaya metka metod metodej metrine metro metta
mette mettie metusalem meveddet mevlan mevlide mevljude mevludiye mevlut mevsim mex mey meyer meyhanim meyra meyransa
meyvant mezide mi mia miah mias mica micael micaela micah micayla miceal micha michael michaela michaele michail michal
michala michale michalina micheal micheala micheas michel michela michelangela michelangelo michele micheletto michelina
micheline michell michelle michelotto michial michiel michiko mici micia mick mickael mickel mickey micki mickie mickil
micky midas mie mieczyslaw mieczyslawa mieke miel mielikki miesha mieszko miett mietta miette miftar migdalia migle
mignon miguel miguela miguelangel miguelina miha mihael mihaela mihai mihail mihailo mihajlo mihaly mihane mihels
mihhail mihin mihkel mihnea mihrab mihret mihrije mihriye miia miika miikka miina miisa mijo mijuki mik mika mikael
mikaela mikaelina mikaere mikail mikaila mikako mikal mikala mikalah mikayil mikayla mike mikeal mikel mikelis mikels
mikhail miki mikike mikjall mikk mikkael mikkalina mikkel mikki mikko miklos mikloska miko mikolaj mikolas mikolt miksa
mikula mikulas mikyas mila milada milagre milagres milagro milagros milaim milan milana milanka milano milas milay
milburn milcah milda milde mildinberg mildred mildridur mile milena milene milenko miles miletta mileu mileva miley
milford milic milica milik milissa militana militza milivoj milivoje miliza milja miljan miljenko milka milkah milko
milla millaray millard mille miller millicent millie mills milly milo milomir milon milorad milos milosav miloslav
miloslava milosz milot milota milou milous milovan milovin milred milton miluse milutin milvert milvi milvia mima mimi
mimir mimmi mimon mimosa mimoso mimoza mimy min mina minda mindaugas mindi mindy mine minea minenhle miner minerva
minervia ming minh minibe minire minja mink minka minke minna minney minnie minny mino minodora minona minor minoru
minta mintie minttu minurə mio mioara miodrag miqueias miquel miquelina mir mira mirabel mirabela mirabella mirac
miracle miradije miralda miraldina miralem miran miranda mirandella mirandola mirandolina miray mirazs mirbadin mircea
mirco mirdza mireia mireie mireille mirek mirela mirella mirey mireya mirga mirge mirgo miria miriah miriam miriama
mirian miriana miriel mirja mirjam mirjami mirjana mirje mirjeta mirjete mirka mirkku mirko mirle mirlind mirlinda mirna
mirnes miro miroljub miromil miromila miron mirona mironshoh miroslav miroslava miroslaw miroslawa mirra mirre mirriam
mirsad mirsada mirta mirte mirtel mirtha mirthe mirtie mirtil mirtila mirtill mirto miruna mirushe mirva mirvete miryam
mirza mirzeta mirzə mirəli mis misael mischa misell misha mishaila mishat miska mislav misra miss missie missouri missy
mist misti mistie misty misuli mitali mitat mitch mitchel mitchell mitchelle mitesh mitica mitja mitko mitra mitrofan
mitrut mitsue mitsuko mittie mituru mitzi mitzie mitzy miya miyesser miyoko mizhir mizuki mjadveig mjaftime mjalldis
mjallhvit mjoll mjollnir mjolnir mkarkara mlad mladen mladenka mlungisi mnata mnislav mnislava mnqobi moa moana modena
moder modest modesta modesto modeszta modher modi modis modris modupe moe moeidur moesha moey mofifoluwa mogens mogenss
mohamad mohamed mohamedi mohammad mohammed mohamud mohand moheidur mohini mohinur mohlaroyim mohsen mohsim moi moidela
moiken moira moises mojca mojisola mojisoluwa mojmir mojzis mokhtar moli molli mollie molly molti momanyi momcilo momoko
mona monalisa monet monia monica monicah monika monique monis monja monna monnie monroe mons monserrat monserrate mont
montae montague montana montay monte montego montel montenegro montes montez montgomery montie montika montrel montrell
montrelle montrose montserrat monty monulf moody moon moona moonika moos mooses mor mora moraa moradeke morayo mordechai
mordur moreen morella morena morenike moreno morgan morgana morgane morgen morgiana morgunsol mori moria moriah morian
moric morine moris morits moritz mork morolake morris morten morteza morthen mortimer morton morwenna mose moses moshe
mosi mosinmileoluwa mossen mossi mossie mostafa mosunmola motha motunrayo mouloud mouna mounir mourad mourana moureen
mourib mourine mourits moussa moustafa moya moyosore mozart mozell mozella mozelle mozes mrihani mstislav mthokozisi
muamer muamet muammer muarem muarra mubariz mubetcel mubina mucahit mucellib mucevher muchiri mucio muema mueni muferrih
mufide mufit mugambi mugber mugdha muge mugendi muggur mugo mugur mugurel muhallil muhamed muhamer muhamet muhammad
muhammadali muhammadamin muhammadamir muhammadayub muhammadaziz muhammadrizo muhammadsafo muhammadsodiq muhammadsolih
muhammadumar muhammadyasin muhammadyusuf muhammadziyo muhammed muhammet muharrem muhazzim muhima muhip muhiye muhsina
muhyettin mui muia muireann muiruri muizza mujde mujo mujur mukbile mukhwana mukramin mukrume muktedir mulayim mule
mulele muli mulwa mulya mulyanto mulyono mumbi mumin mummi mumo mumpuni mumtaz mumtaze mumtoz muna munda mundgardh
mundgerd mundgerda mundgjerd mundgjerda mundheidur mundhild mundhildur mundina mundle mundo munene munevver munezzer
mungai muni munich munif muninn munir munisa muntəzir munyao munyoki munəvvər muoi murad murat muratcan murdock murel
muren muret muriel muriela murielle muriithi murilo murimi murit murithi muriuki murl murod murphy murray murry
mursalina mursinin mursita mursəl murti musa musafet musaffa musau musee musembi musemma musfira mushtariy musila
muskunaz musli muslim muslima muslum mussie mustaf mustafa mustafo mustapha mustika mustofa musure musyoka musyoki mutai
mutasim muthama muthengi muthoka muthoni muthui mutia mutie mutinda mutiso mutisya mutlu mutluhan mutua mutuku mutunga
muturi muvaffak muvahhide muveddet muxlisa muxtar muzafer muzaffer muzayyana muzdahir muzdalifa muzekker muzhir muzsa
muzəffər mwamini mwanajuma mwanamisi mwangangi mwangi mwaniki mwanzia mwasaa mwaura mwende mwendwa mwezi mwikali mwiti
my mya myah mychal myer myesha myia mykel myla mylan mylee mylene myles mylie mylon myong myr myra myranda myriam myrk
myrkjartan myrkvi myrl myrle myrna myron myrra myrta myrtha myrthe myrtice myrtie myrtil myrtis myrtle myrun myrvete
myung mzamo mədinə məhru məhəmməd məhərrəm məlahət məleykə məmməd mənsur mənsurə məryəm mərziyyə məsmə mətanət na naadir
naail naajy naama naamah naasih naasir naathim naazhim nabeeh nabeel nabhan nabigh nabih nabil nabila nabor nacer
nachiket nacho nacio nad nada nadeem nadege nadeja nadejda nadene nades nadeschda nadeshda nadett nadezda nadezhda
nadhir nadia nadica nadije nadim nadin nadina nadine nadinka nadir nadire nadiya nadja nadr nadzieja nae naeem nael
naelle naemi naewe nafasat nafees nafesa nafii nafile nafis nafula nagi naglis nagme nahashon nahel nahiara nahid nahidə
nahil nahla nahuel naia naiara naib naibə naida naide naigo nail naila nailə naim naima naime naimh naimi nair naira
nais naisa naja najair najam najat najee najeeb najib najma najuma najwa nakesha naki nakia nakif nakip nakisha nakita
nakke naksh nakul nalan nalar naldo nali naliaka nalini nallely naly nam nami namik namiq namon nan nana nanami nance
nancee nancey nanci nancie nancy nand nanda nandin nandini nando nandor naneta nanete nanett nanetta nanette nanie
nanina nanjala nanna nannette nanni nannie nanny nansy nanthini nanə naod naoimh naoise naoki naoko naom naoma naomh
naomi naomie naomy naoto naoufal napoleon napoleone napsugar nara naradi naraiana narcis narcisa narciso narcisse
narcissus narcissza narcisz nardi narfi narhanim nari narimane narin naringul nario narji narselio nart narve narvid nas
nasab nasario nascimento nase naser nasfa nash nashipie nasiba nasibe nasim nasir nasiru nasra nasrullah nasser nassim
nastasia nastja nasuf nasztazia nat nata natacha natale natalee natali natalia natalicio natalie natalija natalina
natalino natalio nataliya natalja nataly natalya natan natanael natanaela natanaele nataniel natao natasa natascha
natascia natasha natashenka natashia natasja natasza nate natel natella natercia natercio nath nathael nathali nathalia
nathalie nathaly nathan nathanael nathanial nathaniel nathari nathasha nathen natiq natisha natividad natividade natka
natnael natosha natsnet nattawun nattmordur nattsol nattulfur natəvan naud nausica nauszika nautica nauzika navar
navarro naveen naver navid nawal nawel naxhije naya nayana nayara nayaret nayareth nayeli nayely nayfa nayibe nayil
nayla nayman nayra naz nazaire nazare nazaret nazaria nazarina nazario nazende nazi nazidil nazif nazilə nazim nazimet
nazimə nazir nazli nazlihan nazlije nazlim nazmi ndegwa nderim nderitu ndirangu ndue nduku ndumiso ndunge ndungu nduta
nea neah neal nealie nealy neasa nebahat nebi nebih nebiha nebojsa necati necdat nechama nechifor necilal necla
necmettin necole necva ned neda nedas nedda nedeljka nedeljko nediljko nedim nedjma nedolf nedra nedzat nedzmije neea
needham neel neele neelima neeltje neely neema neeme nefaret nefelejcs nefes nefiye neftali nefton neha nehemiah nehip
nehir nehoslav neida neide neider neil neila neill neinar neireide neise neisti neiza neja nejc nejdet nejra nek nekesa
neklan nel nela nelah nelberg nelbjorg nelborg nelcy nelda nele neli nelia nelida nelie nelima nelio nell nella nelle
nelli nellie nello nelly nelma nelmo nels nelsa nelson nelsy nelu nely nelya nemanja nembrode nemesio nemo nena nenad
nenita nenna nenni nenrode neo neola neoma neomi neoteles neotera neotero neper nepomuk neppie neptun neptunus nercia
nerea nereida nerella nereu nereza nerezza nergis neriban nerijus nerim nerina neringa nerio nerissa nermin nermina
nermine nero neroli neron nery nerys nese nesem nesfe nesip neslihan neslinur neslisah nesrin nesrine nessa neste nesto
nestor nestore nestori neszta neta nete neto netra netta netti nettie neutel neuton neuza neva nevada nevaeh neval
nevbahar neve neveah neven nevena nevenka neveser nevgece nevgin nevgul nevia neville nevin nevio nevise nevra nevrije
nevsal nevsale newell newman newt newton nexhat nexhmedin nexhmije neyir neyla neyran neza nezamysl nezengul nezha
nezihi nezize nga ngaire ngamia ngan nganga ngari ngawang ngeni ngigi ngoc ngozi ngugi nguyet nhat nhien nhlanhla nia
nial niall niamh niara nibaldo nicandra nicanor nicasio nicat niccolo nice niceia nichakarn nichal nichelle nichifor
nichol nichola nicholas nicholaus nichole nicholle nicholus nicia nick nicki nickie nicklas nicklaus nickolas nickole
nickson nicky niclas nico nicoara nicodemo nicodemos nicodemus nicodim nicol nicola nicolaas nicolae nicolai nicolaie
nicolaj nicolas nicolasa nicolau nicolaus nicole nicoleta nicoletta nicolette nicoli nicolina nicoline nicolle nicolo
nicomedo nicostrato nicu niculin niculina niculita nicusor nicuta nida nidal nidbjorg nidhi nidia nidio nidra niek niels
niene nienke niesha niete nieves nigar nigel niger nigesa niglaes nigmet nigol niguel nihad nihai nihal nihan niharika
niilo niina nijazi nik nika nikanor nikau nike nikhil niki nikia nikita nikki nikko niklas niklaus niko nikodem nikodema
nikodemia nikol nikola nikolai nikolaj nikolajs nikolaos nikolas nikolaus nikole nikoleta nikolett nikoletta nikolina
nikora nikos niks niksa nikulas nil nila nilam nilay nilcan nilce nilda nile niles nilgun nili nilia nilima nilla nilo
nils nilsa nilseus nilsmund nilson nilton nilufar nilufer nilvar nilvard nilvart nilza nim nima nimakoah nimfa nimrat
nina nine ninell ninett ninetta ninfa nini ninioluwa ninja ninna ninnie nino ninon ninoska ninoslav ninthe niobe nira
niracha nirgul niri nirina nirja nis nisa nisan nise nisha nisia nisio nisse nisə nita nitara nitesh nittaya nivalda
nivaldo nives nixe nixie nixon niyaga niyaz niyazi niyilolawa nizami njabulo njaedel njagi njal njala njall njard njenga
njeri njeru njiru njogu njoki njola njord njordur njoroge njozi njue njuguna nkazimulo nkiruka nnamdi nneka noa noah
noam noame noan noar nobantu nobert noberta nobie noble nobre nobuhle nobuko noe noel noela noeleen noelia noelie
noeline noella noelle noelma noema noemi noemia noemie nogay noh noha noham nohan nohely nohemi nohlan nohora noi noiala
noirin nojus nokkve nokkvi nokulunga nola nolan nolann nolberto noleen nolen nolhan nolia nolie nollaig nolwenn noma
nomagugu nomalanga noman nomasonto nomathalente nomathemba nomcebo nominanda nomthandazo nomusa nomvula nona nonato
nonhlanhla noni nonie nonjabulo nonni nonso nooa noomi noor noora noortje noppakao nor nora norah noralf noralv norberg
norbert norberta norberto norbey norbi norbjorn nordahl nordal nordica nordmann nordvald nore noreen norene noreta
noretta norfinn norfred norgren norgrim nori norica noriko norin norina norine noris norita norius norival norleif
norleiv norma norman normand normando normann normano normund normunds norodd norolf norolv norris norstein north norton
norulf norulv norval norvald norvinda norwood notburga nothando nott notting notto nottolv nottov nottung noud nouh nour
noureddine nout nova novalie novel novella november novi novica novruz novrəstə noxolo noyan nozibusiso nozima nozizwe
nqobizitha nrima ntimi nu nuala nub nubar nubia nudret nue nuel nugraha nuhi nuhu nuket nukhet nukte nula numa numbers
numenia numi nuna nuncio nuno nunzia nunziata nunziatella nunziatina nunzio nup nura nural nuran nuranə nuray nurbanu
nurcan nurda nurdeniz nuredin nureia nuretdin nurettin nurey nurgil nurgul nurgun nurhayet nuri nuria nuriat nurice
nurije nurio nuriya nuriye nuriyet nurkan nurkut nurlan nurlana nurmelek nurmuhammad nursal nursan nurseda nurseli
nurser nursim nursən nursərəf nurtac nurten nuru nurul nurulla nurullah nurveren nury nurəddin nusa nusabə nusirəvan
nusret nusrət nutcha nutkrita nutwadee nuutti nuyan nwabudike nya nyaboke nyaga nyah nyakundi nyamai nyambura nyana
nyanchama nyasi nyasia nyawira nybjorg nydia nyeste nyla nylah nynke nyoka nyoman nyongesa nyoni nyota nyree nyuki
nyvard nyx nyyrikki nzioka nzomo nəcəf nəfisə nərgiz nəriman nərmin nərminə nəsib nəsimi nəzakət nəzrin n˜zamett˜n
oakley oana oba obaid obanijesu obba obdulia obe obed oberg obert obianuju obie obinna ocal ocampo oceana oceane oceano
ochieng ocie ocilia ocridalina octa octav octave octavia octavian octaviana octaviano octavie octavio octaviu octavius
oda odair odalis odalys odbjorn odborg odd odda oddar oddberg oddbergur oddbjorg oddbjorn odde odder oddfinn oddfred
oddfreyja oddfreyr oddfridur oddgar oddgard oddgeir oddger oddgerdur oddgrim oddhildur oddi oddie oddkell oddkjell
oddlaug oddleif oddleifur oddleik oddleiv oddmar oddmund oddmunn oddne oddny oddrun oddstein oddsteinn oddthor oddulv
oddur oddvald oddvar oddvard oddveig oddvin oddvind oddvor odeberto odelia odeline odell odessa odeta odete odett odetta
odette odgard odgeir odger odgerd odgun odha odhaelf odhbiorn odhborg odhe odhfridh odhgaerdh odhgardh odhger odhgils
odhgisl odhgrim odhgun odhhild odhiambo odhild odhin odhinn odhmar odhmund odhny odholf odhran odhsten odhulf odhvald
odhvast odhvidh odie odika odil odila odile odilia odin odina odinn odis odkanli odleif odmar odmund odne odny odo
odolen odolf odolv odon odongo odriiaz odstanus odul odulf odulv oduor odus odvar odven odvin oeshi ofeigur ofelia
ofelie ofeliya offae offe offer offie ofrad ofradh ofrath ogae oganer ogardh ogden oge ogechi oget ogge oghae oghe
oghmund ogmund ogmunda ogmunder ogmundur ogn ogne ognjen ogooluwa ogoti ogre ogri ogrim ogulbas ogun ogunc ogurata ogus
oguz oguzman ogy ohle ohto oiar oie oili oilme oiolf oisin oistein oiulf oiva oivar oivi oivin oivind oivine oivinn
oivor ojas ojasvi ojulf ojvind ok oka okae okan okanay okbay oke okechukwu okello okey okguclu okil okkas okmen okoth
oksana okseven okta oktavia oktavian oktavie oktavius oktem okten okto oktovia oktovius okturemis okturk oku okumu
okyalaz ola oladare oladimeji olaf olaff olafia olafina olafur olai olajumoke olakunle olalia olalla olan oland olander
olanrewaju olansile olar olari olasunmbo olauer olaus olav olaves olavi olavia olavius olavo olbert olbjorn olbram olca
olcay oldag oldemar oldin oldrich oldriska oldus ole olef oleff oleg olegario oleif oleiv olek oleksandr oleksandra olen
olena olene olenka oleos olesya oleta olev olevia oley olf olferd olfert olfred olfva olga olgac olgar olgard olgart
olgeir olger olgerts olgica olgierd olha oli olie olimar olimpia olimpian olimpio olimpiu olin olina olinda olindo oline
olinius olinto olinus oliva olivar olive oliveiros oliver olivera oliverio oliverios olivert olivia olivie olivier
oliviero olivija olivine oliviu olivius oliwer oliwia oliwier olle ollegard olli ollie olliver ollvar olly olman olmann
olmar olmod olnir olof ololade oloo olov olrun olsa olti oluchi oluf oluff olufunke olufunmilayo olumorotimi oluoch olus
oluwafemi oluwagbemiga oluwakemi oluwamumibori oluwamuyiwa oluwasanmi oluwasegun oluwole olve olveig olver olvir olwen
olwethu olympia olympie om oma omaca omair omaira omaja oman omar omara omari omarion omay ombjorg omega omeir omer omi
omie omina omisha omkaar omobobola omobolanle omodunni omolabake omolara omondi omosalewa omotara omotayo omotola
omotoun omowumi omran omriye omund omur omya on ona onal onalan onas onat oncel oncu oncuer ond onder ondieki ondina
ondino ondolfur ondrej ondrejka oneal oneida onel onelia oner onerva onesmus oneta oney ongay ongen ongu oni onie onildo
onita oniz onkar onne onnela onneli onni onnie onofre onofria onofrio onsal onuker onundur onur onuray onurcan onursu
onveer onyango onyinye ooka oolav oole oona oonagh opal opan opha ophelia ophelie opi opika opiyo opung opwonya oqtay
ora orabella orah oral oralee oralia oran orandino orange oranli oray orazia orazio orban orbrun orchidea orcin orduxan
ored orelia orell oren orencio orene oreofe orest orestas oreste orestes oretha orfelina orfeo orfeus orfhlaith orfiye
orger orges orgine orgona orgun orhan oria orian oriana oriane orianne oricus orie orien orieta orietta orik orikkia
orikus orilla orin orinder oring orion oris orja orjan orjans orjar orjas orje orjer ork orka orla orlagh orlaigh
orlaith orlan orland orlanda orlandina orlandino orlando orlane orlantha orlaugur orlena orley orlin orlinda orlindo
orlo orlondo orlygur orm orma ormar orme ormes ormheidur ormhildur ormlog ormur orn orna ornela ornella orni ornolfur
ornulf ornulv oro orosio orpha orquidea orra orren orri orrie orrin orris orsi orsika orsina orsino orso orsola orsolya
orson ortak ortansa ortensia ortrud ortrun ortwin oruc orval orvar orvel orvil orville orvin orvis orvo orvokki orxan
oryurek orzse osa osama osamu osbaldo osborn osborne oscar oscarina oseas oseias osha osie osiyo osk oskar oskari oskars
oskay osklin osman osmano osmar osmo osmund osogo osorio osp ossama ossi ossian ossie ossur ostara ostein osten ostine
ostman ostulf osunleke osvald osvalda osvaldina osvaldo osvalds osvaldur osvifur oswald oswaldo oswin oszike oszkar
oszvalda ota otabek otacilio otakar otakara otavia otavio otay otelia otelina otelinda otello otelo otfried otha
othbiorn othel othello other othger othgerth othi othin othindisa othinkar othkil othman othmar otho othulf otieno
otilia otilie otilija otilina otis otkatla otkell otmar otniel oto otokar otomar oton otoniel otri otso ott otta ottar
ottarr ottavia ottaviano ottavio otter ottfried otthild otti ottie ottila ottilia ottilie ottis ottmar otto ottokar
ottoline ottomar ottone otur otylia otylie ouanes oudekki ouida ouma oureana ousmane oussama outi ova ovald ove oven
over ovet ovgu ovid ovidher ovidio ovidiu ovidius ovila ovind oviya ovli ovul ovun ovunc owais owe owen owens owethu
owino owuor oxana oxar oya oyalf oyan oybjorg oybrand oydis oyel oyen oyenike oyfast oyfrid oygils oygunn oyindasola
oyjar oyku oylaug oylum oymak oymund oyolv oyon oyrun oysha oystein oytjov oytun oyu oyunn oyuv oyvald oyvard oyvin
oyvind oyvine oyvor ozakan ozalpsan ozan ozana ozansu ozaslan ozay ozbay ozbek ozberk ozbilek ozbilge ozcam ozcan ozdal
ozde ozdes ozdil ozdilek ozdoga ozdogdu ozel ozell ozella ozen ozenc ozer ozerdinc ozerk ozertem ozge ozgen ozger ozgu
ozgul ozgun ozgur ozie ozike ozinal ozinan ozioma ozkan ozkent ozkutlu ozlem ozler ozlu ozmen ozok ozokcu ozol ozpetek
ozpinar ozsel ozsoy ozsozlu oztan oztek oztekin oztuna oztunc ozturk ozudogru ozy ozyurt ozzie ozzy pa paar paaren paarn
paaru paavali paavel paavo pabla pablo paca pacal pacho pachongruk pacifica paco pacome pacorro pada padhar padher padma
padmi padraic padraig padraigh padraigin paedhar paedher paer paetaer paetar paeter paether paethr page pahal paige
paiman pairlee paisley pait paityn paivi paivikki paivio pak paker pakize pakizə pakjira paksu pal pala palban palben
paldis paley palfridur palhanna palheidur palhildur pali palin palina pall pallavi palle pallie palma palmar palmer
palmey palmfridur palmi palmira palmiro palni paloma palrun pam pamala pambe pamela pamelia pamella pamfil pamila pamina
pamir pamira pamula panagachie panagiotis panait panca pancho pancrazio pandora pandu panfilo pangeran pangestu panini
panji panka pankrac pankracy panna pannawich panni pansy pantaleo pantaleon panu panya panzer paola paoletta paolina
paolo papatya papoila paqui par paraiso paralee paramita paraschiva paraskeva paraskevi parcidio pardi paride parin
paris parisa parja park parker parle parlee parley parman parmes parrish pars parsa parsival part partel parth parthenia
particia parvati parvez pasa pascal pascale pascaline paschal pascoal pascual pascuala pascualina pashk pashke pasi
pasin paskal paskala paskalia paske pasqua pasqual pasquale pasqualina pasqualino pastor pastora pasty paszkalia
pasztorella pat patar patchaploy patcharaporn pate pater pather patience patrek patrekur patri patria patric patrica
patrice patricia patricie patricija patricio patrick patrido patrik patrina patrisia patrizia patrizio patrocinia patru
patrycja patryk patsy pattamon pattapon pattatomporn patti pattie patty pau pauel paul paula paule paulene pauletta
paulette pauli paulica paulien pauliina paulin paulina pauline paulino paulita paulius paulo pauls paulus pauric paval
pavani pavao pavel pavla pavlin pavlina pavlos pavo pavol paw pawall pawan pawel pax paxton paye payten payton paz peace
peadar peader pearce pearl pearla pearle pearlene pearley pearlie pearline pearly pearse pearu peder pedhar pedher
pedrina pedrino pedro peedo peedu peem peep peer peet peeter peg peggi peggie peggy pegui pehlil pei peider peip pekcan
peker pekin pekiner pekka pekkan pekko peksen pelagia pelagie pelagiusz pelaio pelaji pelayo pelhrim pelin pelle
pellegrino pellervo pembesin penelopa penelope peniel penina peninah penney penni pennie penny penrod pentti peonia pepe
pepijn pepillo pepin pepio pepita pepito pepo peppe pepper peppi per pera percem percival percy peregrin peregrina peren
perenna perfeito peri perica pericles perikles perinur peris perk perkasa perla perley perlita permelia permun pernell
pernilla pernille pero perparim perpetua perpetuo perran perri perrine perry pershing persida persilia persio pertti
perttu perunko pervaiz perzida pesent peta petar pete petek peter peteris peterson pether peti petr petra petrana petras
petre petrea petri petrica petrina petrisor petrit petro petrona petronel petronela petronella petronia petronila
petronilla petronius petros petru petrun petrunella petrus petruse petrut petruta petter petteri petula petunia petur
peyton phanice phebe phelim phelix phenphitcha pheobe phil philario phileine philemon philine philip philipp philippa
philippe philippine philippus philis phillip phillis philo philomena philomene philpus phineas phoebe phoenix phubes
phuc phung phuong phylicia phylis phyliss phyllis phyllon pia piaras piedad piedade pien pier piera pierangela
pierangelo pierce pierette piergiorgio piergiuseppe pierina pierino pierluigi piermaria piero pierpaolo pierre pierrette
pierrick piersanti piet pietari pieter pietra pietro pietronella pihla piia piibe pijus pilar pili pillango pille
pilleriin pilvi pim pina pinar ping pinhan pinja pink pinkey pinkie pinkney pino pintusorn pintyoke pio piotr pip piper
pipin pippa pippi pippino pirahmet piran pirea piret pirgit piri piril pirilti pirit pirita piritta pirje pirjo pirkka
pirkko pirmin piros piroska pirro pisano piscina pista pisti pitagoras pitipat pitircik pius piyale pjeter pjetur pjotr
placida placido plamen plamenko platina platon pleas pleasant ples plesu pleun plga plinia plinio pluma plummer pnina
poeta poigo pok pol pola polad polat polatalp polathan polatkan polda polen polett poliana policarpo polika polina
polixena polk polla polli pollie polly polona polonca polonia polykarp polyxena pompeo pompeu pompilia pompiliu pomponia
pomponio ponce poncio pontus pooja popobawa poppea poppy porciana porfirio porfiro pornchanok porsche porsha porter
portia posey poul povel povilas powell poyraz praba prabawa prabowo prabu pracidio prado prakosa prames pranata pranav
pranawa pranee praneel pranit prasetya prasetyo pratt pratyush pravdomil pravdomila praveen pravomil pravomila pravoslav
pravoslava prayitna prayoga prayogo prazeres preben precilia preciosa precious predrag premtim premysl pren prena
prentice prentiss presley press preston pria priam priao pribyslav pribyslava price pricilla pridbjorn priidik priidu
priit priiten prima primavera primeiro primitiva primitivo primo primula primus prince princess principiano prinz prior
prisca priscah priscila priscilla priscillah priscille prisha priska priskilla priszcilla priteche priya priyanka
procopio proculeius prods profira prokop prokopa pros prosper prospero providencia prudence prudencia prudencio prudie
prune pryor przemek przemyslaw przemyslawa przybyslawa psziche puccio puck pueblo puji puk pulmu pulqueria pumbaa punhan
puntira puput pura purcek pureza purificacao purificacion purity purl purwa purwadi purwanto pusat pushti puspa puti
putri putu pyry pəri pərisan pərvanə pərvin pərvinə pərviz qaadir qaasim qabeel qabil qadar qadeer qadi qadim qadir
qahtan qaim qais qalib qamar qamil qani qanit qaratel qareeb qarin qaseem qasid qasif qasim qatadah qawee qays qazim
qefsere qemajl qendresa qendrim qerim qiana qiang qiu qiyas qizbəs qoncə qori qosqar quadir quaiela quang quar quaresma
qudamah quddoos qudoos qudrət queen queenie queli quelia quentin querubim quessia quevin quiana quianna quiliano quim
quin quincy quinn quint quinten quinter quintin quintino quinton quinty quique quirilo quirina quirino quirio quiteria
qulam qulu qumru quoc quorra qurban qusay qushi qutaybah qutb qutub quyen quynh qədir qələndər qənirə qəsəm qəzənfər
raaghib raagini raahil raakel raakin raamis raamiz raashid raatib raavo rabah rabar rabb rabbaanee rabbani rabbiye rabea
rabecca rabee rabi rabiah rabih rabit racha rachael rachal rachana racheal rachel rachela rachele rachell rachelle
rachid rachida rachit rachita raci racin racquel rada radamas radan radana rade radegast radek radeke raden radenko
radgeir radgjerd radgjerda radgrid radha radhborg radhee radhgardh radhika radhildur radhost radi radica radija radika
radim radimir radimira radislav radislava radit raditya radivoj radivoje radka radko radmil radmila radmod radmund radny
rado radojka radomil radomila radomir radomira radorm rados radosav radoslav radoslava radoslaw radoslawa radovan
radovana radslava radu raducu raduz radvan radvard radvardur radveig radvile radziwil rae raeann raed raees raef raegan
raekwon rael raelene raelyn raelynn raev raewyn raf rafa rafael rafaela rafaele rafaella rafaello rafaelo rafal rafan
rafay rafe rafee rafeek rafeeq rafet raff raffael raffaela raffaele raffaella raffaellino raffaello raffel rafi rafia
rafid rafih rafila rafiq rafn rafnar rafney rafnhildur rafnkell rag ragendra raggi raghav ragheb raghi raghib ragna
ragnaelf ragnalf ragnar ragnbjorg ragnborg ragnborgh ragndis ragne ragner ragney ragnfred ragnfridh ragnfridur ragnfrith
ragnfrod ragnheidur ragnhild ragnhilda ragnhildur ragnild ragno ragnor ragnvald ragnveig ragnvi ragnvor ragny raguel
rahab raharja rahat rahayu raheel raheem rahel rahim rahima rahime rahiye rahma rahman rahmat rahmet rahmi rahn rahsaan
rahul rahwa rai raid raiden raider raido raifə raigo raihan raija raik raiko raila raili railo raimo raimon raimond
raimonda raimondo raimonds raimu raimund raimunda raimundo rain raina rainald raine rainer rainhard rainieri raino
rainold raisa raissa rait raita raitis raivis raivo raja rajab rajata rajeshri rajeswary rajka rajko rajmonda rajmund
rajmunda rajsa rakeem rakel rakhel rakide rakis raknar raksha raleigh ralf ralfe ralph raluca rama ramadan ramadhan
ramazan ramberto ramesh rami ramid ramil ramilə ramin raminta ramira ramirez ramiro ramiz ramiza ramize ramna ramo ramon
ramona ramone ramonita ramsey ramun ramunas ramund ramune ramush ramy ramzi ran rana ranae ranar ranbir rance rand randa
randal randalin randall randee randel randell randi randidur randle rando randolf randolfo randolph randver randvi randy
ranee ranek ranel rangga rani rania ranieri raniero ranka ranko rannet ranno rannva rannveig rannver rannvig ransom
ranveer raoul rapaz raphael raphaela raphaelle raquan raquel raquelina raqueline rares ras rasa rasha rashaad rashaan
rashad rashawn rasheed rasheeda rashid rashida rashidi rasim rasimə rasin rasit rasma rasmund rasmus rasofiel rastislav
rastislava rasul ratchanon rathi rathulf ratibor ratih ratko ratmir ratna ratt rauf rauha raul rauli raulo rauna rauni
rauno ravald rave raven ravenna ravi ravn ravnkjell ravy rawald rawan rawiri ray rayaan rayan rayana rayane rayburn raye
rayen rayfield rayford rayhona rayla raylene rayman raymon raymond raymonde raymund raymundo rayna raynard rayne rayner
rayshawn rayyona raza razi razija razije raziyə razvan rea reagan reanna reason reatha reba rebbeca rebbecca rebeca
rebecca rebecka rebeka rebekah rebekka rebihat recep recepali red reda redden redmond redouan redouane reece reed reeda
reelika reem reemo reena reeno reese reesi reet reeta reetta refet refik refki refugia refugio refur regan rege regena
regenia reggie regin regina reginal reginald reginaldo reginbaldur reginbjorg regine reginia reginn regino regis regitse
regitze regna regner regnhild regni regnild regnwald rego regula regulo reha rehaan rehema rehime rehor rehorka rei reid
reidar reidun reifnir reigo reija reijo reiko reili reilika reilly reima reimar reimer reimo reimund rein reina reinald
reinalda reinaldo reinamor reinar reine reinel reiner reingard reinhard reinhardt reinhart reinhild reinhilde reinhold
reinholdt reinier reinis reino reinout reio reis reita rejana rejane rejhan rek reka reksa relika relinda rella relli
relu rema remazan rembrandt remco remedios remek remeny remenyke remi remig remigio remigiusz remington remizio remo
remona remus remy remzi remzije remziye rena renaat renada renae renaldo renan renar renard renarda renat renata renate
renatka renato renatus renaud renay renda rendy rene renea renee renel renetta rengin rengul reni renia renita renna
rennie reno rens renske renzo reo reperto requerino res resat reshat reshoni resi resit respati ressie restituta restu
resulcan reta retha rether reto retta rettie reuben reubin reva revi revo revza rex rexford rexhep rey reyansh reyes
reyhan reyhanə reykdal reyn reyna reynald reynalda reynaldo reynar reynardo reyndis reynheidur reynhildur reynir reynold
reynolds reyr reza rezeda rezi rezin rezso rezzak rezzan rhavi rhea rheba rheta rhett rhian rhianna rhianne rhiannon
rhoda rhode rhona rhonda rhys ria riad rian riana rianna rianne ribca ric rica ricadonna ricarda ricardas ricardina
ricardo ricards riccarda riccardo ricci ricciardo ricciotti ricco rice rich richard richarda richardt richelle richie
richmond rick rickard rickey ricki rickie ricky ricmot rico rida ridge ridhi riduan ridvan ridwan ries riet rifat riff
rifkiye righer rigmar rigmor rigo rigoberto rihanna rihards riho riika riikka riin riina riine riitta riivo rijad rijk
rik rika rikard rikarda rikardur rike rikey rikhard rikhardur rikhild riki rikitza rikiza rikka rikke rikki riku rikulf
rikvald rikvidh riley rilind rilla rillie rim rima rimante rimma rin rina rinaldo rinda rinesa ring ringo ringsten
ringvidh rini rink rino rinor rinze rio rion riona ripley ripszima risa risalet risasi rishi risper risto rita ritchie
ritt ritta ritter ritva riu riva rivca rivelino river rivka rivo riya riyad riza riziki rizki rizvan ro roald roalde
roan roana roano roar rob robb robbe robbi robbie robbin robby robbyn robel robena robert roberta robertas robertin
robertina roberto roberts robim robin robina robine robinetta robinson robiya robjorg robley roboredo robt roby robyn
rocco roch rochdi rochel rochell rochelle rochus rocio rock rocky rod rodah rodan rodas roddy rode rodelinda roderic
roderica roderich roderick roderigo roderik rodger rodgers rodh rodhaelf rodhalf rodhe rodher rodhgardh rodhger rodhils
rodhing rodhlef rodhlog rodhmar rodhmund rodholf rodhsten rodhulf rodhvald rodhvi rodi rodica rodmar rodney rodny
rodolfa rodolfo rodolphe rodrick rodriga rodrigo rodrigue rodulf rodull roe roef roel roeland roelof roena rofn rog
rogelia rogelio roger rogerio rogers rogier rogn rognvald rognvaldur rognvar rohaan rohan rohat roi roise roisin rojda
rojin rojnu rojus rok rokas rokkvi roko roksana rol roland rolanda rolandas rolande rolando rolands rolant roldan
rolende rolf roli rolim roll rolla rolland rollande rollef rollie rollin rollo rolly roly rom roma romain romaine
romaisa romaissa roman romana romane romanita romano romao romarico romarigo romario rome romee romeia romek romelia
romello romelo romeo romero romet romeu romey romhilda romi romia romie romilda romina rominett romingus romola romolo
romona romuald romualda romualdas romul romula romulo romulus romund romy ron rona ronal ronald ronaldo ronan ronda
rondal rondina rone ronett ronetta roni ronin ronith ronja ronjus ronke ronna ronnaug ronne ronni ronnie ronnik ronning
ronny rono rony ronya roomet roope roos roosa roosevelt roosmarijn roque roquelina rorek rori rorik roriz rory ros rosa
rosabel rosabela rosabella rosabelle rosalba rosalee rosaleen rosalia rosalie rosalina rosalind rosalinda rosalinde
rosaline rosalva rosalyn rosamar rosamaria rosamel rosamond rosamund rosamunda rosana rosandra rosanete rosangela rosann
rosanna rosannah rosanne rosano rosant rosar rosaria rosarie rosarinho rosario rosaura rosberg rosbjorg rosborg rosco
roscoe rose roseann roseanna roseanne rosebel rosebele rosel roselee roselia roselinde roseline rosella roselle roselyn
roselyne rosemarie rosemary rosena rosenberg rosenda rosendo rosetta rosette rosevelt rosey rosfridur roshildur rosi
rosia rosie rosil rosina rosinberg rosinda rosine rosinkar rosinkara rosinkrans rosinkransa rosio rosita roska roskva
rosl roslaug rosli roslin roslind roslinda roslyn rosman rosmann rosmarie rosmary rosmunda rosmundur rosny ross rossa
rossana rossano rossella rossie rostislav rostislava roswell roswita roswitha rosy roth rothe rother rothger rothmar
rotich rotkar rotker rotraud rotraut roulf rouven rovald rovena rovsanə rovsən rowan rowen rowena rowland roxan roxana
roxane roxann roxanna roxanne roxelana roxie roxy roy roya royal royalə royan royce royen roza rozal rozalia rozalie
rozalija rozalinda rozamunda rozana rozanna rozanne rozella rozemarijn rozi rozia rozina rozita roziya rozmarin rozsa
rozsi rozvita rrahim rron rrustem rua ruairi ruari rubabə rubani rubar rube ruben rubeyda rubi rubia rubie rubiela rubim
rubin rubina rubinka ruby rubye ruchan rudecindo rudesindo rudi rudiger rudite rudolf rudolfa rudolfina rudolfo rudolfs
rudolph rudolpho rudra rudy rueben ruedi ruel rufat ruffin ruffina ruffus rufina rufino rufio rufo rufta rufus rufət
ruggerio ruggero ruggiero rugile ruhide ruhiu ruhiyyə ruhsar ruhsat ruhshona ruhugul ruhəngiz rui ruie rukia rukiye
ruknettin rumaysa rumejsa rumeysa run runa runalf runar runbiorn rundis rundo rune runfast runfrid runfridh rungo
runhildur runi runkil runno runny runolfur runsten runulf runvast runvidh rupert ruperta ruperto rupio ruprecht ruqayya
ruqiya ruqiyyə ruri rurik rurique rusen rush rushil ruslan ruslana rusman rusne russ russel russell rustem rustin rusty
rusul ruszalka ruszlana rut ruta rute rutger ruth rutha ruthann ruthanne ruthe rutherford ruthie ruthild rutt rutur
ruuben ruut ruven ruwaihim ruxanda ruxandra ruxsarə ruy ruya ruza ruzena ruzhdi ruzica ruzsinka ryad ryan ryann ryder
ryker rylan ryland rylee ryleigh ryley rylie rym ryma ryne rynjus ryohei ryosuke rysia rysiek ryszard ryte rytis ryuu
rza rəfiqə rəhilə rəhim rəis rəmziyyə rəna rəqsanə rəsad rəsid rəsmiyyə rəsul rəxsəndə saabir saad saadat saadatu saadet
saadia saadiq saafir saahir saaiq saajid saal saale saalih saalim saana saanvi saaqib saar saara saariyah saba sabah
sabahat sabahate sabaheta saban sabar sabari sabas sabastian sabatino sabato sabbir sabedin sabeeh saber sabettin sabih
sabihe sabil sabin sabina sabine sabino sabiorn sabiq sabir sabirə sabit sabjorn sable saboor saborg sabra sabri sabrin
sabrina sabrine sabtaj sabur saburah sacha sachi sachiko saci sacidə sacramento sad sada sadaka sadan sadao sadaqat
sadat sadberk saddam sade sadeed sadeti sadi sadia sadie sadija sadije sadik sadika sadiki sadiman sadina sadiq sadittin
sadiya sadiye sadraque sadrudine sadye saebbe saeberg saebergur saebiorn saebjartur saebjorg saebjorn saebjort saeborg
saebra saediaerf saedis saefinn saefinna saefridur saehildur saei saela saelaug saelaugur saemann saemar saemi saeming
saemund saemunda saemundur saeny saer saerek saeros saerun saesol saethor saeunn saevald saevaldur saevar saevarr saeve
saevin saevor safa safae safari safast safet safia safii safija safije safina safinaz safir safira safiri safiya safiye
safouan safouane safta safura saga sagcan sage sagit saglam sagun sahar sahara sahat sahbanu sahdiye sahibə sahide
sahigul sahika sahil sahin sahinalp sahinbey sahinder sahiner sahir sahit sahlar sahmar sahmettin sahnaz sahnuray sahra
sahvələd sai said saida saidi saido saif saiful saige saija saila saim saima saime saimi saini saint sair sairah saire
saka sakari sakarias sakina sakip sakir sakit saksham sakti saku sakura sal sala saladino salah salami salamon salamoun
salazar salbatore salbjorg saldis saleh salem salemo salena sales salete salgerdur salgir sali salida salih saliha salim
salima salimah salimet salin salina salka salkim salkin salla salley salli sallie sally salma salman salmann salmar
salme salny salohiddin salomao salome salomea salomena salomey salomite salomo salomon salomoun salsabila saltuk salud
saluquia salurbay salustiano salustiniano salvacao salvador salvadora salvadore salvar salvator salvatora salvatore
salvatori salvatorio salvatorre salvatrice salvi salviano salvina salvino salvio salvor salwa sam samahat samaksh samama
saman samandar samanta samantha samar samara samaritana samaritano samarth samatha samay samella samer samesh sami samia
samiah samie samiha samil samina samir samira samire samirə samiya samiyah sammie sammy samo sampo sampsa sampson samra
samson samsul samu samual samuel samuela samuele samuella samuli samund samurtay samwel samweli samxal samy san sana
sanaa sanae sanai sanal sanalp sanavber sanaya sanberk sancak sancar sancha sancho sancia sancler sanda sandalio sandee
sandel sander sanders sandi sandie sandile sandis sandor sandra sandri sandrina sandrine sandrino sandro sandu sandur
sandy sanel sanela sanelma sanem saner sanford sang sani sanije sanita saniya saniyah sanja sanjar sanjay sanjin sanjo
sanjuana sanjuanita sanli sanlibay sanna sanne sanni sannie sanora sans sansal sansao sansone santa santal santana sante
santelmo santeri santi santia santiago santina santino santo santos santtu santuzza sanur sanver sanya sanziana saoirse
saood sapa saphira sara sarabi sarafina sarah sarahi sarai saran saranda sardor sare sargin sari sariah saricabay sarina
sario sarita sarka sarlota sarlott sarmite sarolt sarolta saron sarp sarper sarphan sarpkin sarrah sarthak saruhan
sarunas sarunporn sarvan sarvar sarvinoz sarya sasa sascha sasha sasikala saskia saskie saso sasquia sassia sasu sathvik
satia satira satiro satomi satrettin satu saturnin saturnina saturnino satya sau saul saula sauli saulina saulius saulo
saumu saumya saundra sauro sauti sauveur sava savak savald savana savanah savanna savannah savas save savel saveli
saveria saverio saveta savi savilla savina savino savio savion savka savki savni savo savon savva sawyer saxi saxon
saxona saya sayali sayan saydam sayed sayeste saygin sayhan sayil sayin saylan sayrak sayuri sazime scarlet scarleth
scarlett scarlette scevola schatzi schatzie schirin schley schmetterling schnapps schnaps scholastika schuyler
schwanhild schwartz scirocco scot scott scottie scotty seaborn sead seamus sean seana seanan seaneen seanna season seb
sebas sebastiaan sebastian sebastiana sebastiano sebastiao sebastien sebastiene sebastijan sebastjan sebattin sebboy
sebestian sebestyen sebigul sebil sebjorn sebla sebnem sebrina sebulon secen secgul secil seckin seckiner secme
secundino seda sedat sedef seden sedenius sedevard sedife sedolf sedrick sedrik sedzimir see seem seema seet sef sefania
sefedin sefer sefi sefiye sefora segilola segismundo segundo seha sehamet sehare sehel seher seherezada seherezade
sehnaz sehrazat sehreban sehriban sehza seid seidi seido seif seifur seija seila seimur sein sejda sejla sekim sel selah
selaheddin selajdin selale selam selatin selcan selcen selcuk selda seldon selemawit selen selena selene selenia seler
selesa selesia selesio seleso selim selime selin selina seline selinti selis selja selka selma selman selmer selmin
selmo selvaggia selver selvi selvije selyan sem sema semaj semat semender semenica semhar semih semina semine semir
semiramis semire semjon semm semra semrin semsa semsettin semsinisa sen sena senad senada senaida senan senay sencar
sencer sendogan seneca senem sener senia seniha senija senio senja senka senkal senn senna senne senni sennur senol
senon senora sensoy senta seomara seona seosamh sep sepo sepp seppe seppo september septi septima sera seracettin
serafeddin serafiina serafilm serafim serafin serafina serafino serah seraina seraphin seraphina seraphine serban sercan
serda serdal serdar seref sereina seren serena serenat serenela serenity sereno serenus serezli serfinaz serge sergei
sergej sergen sergey sergi sergia sergio sergiu sergius sergo serhat serhatmehmet serif serife serilda serina serine
serita serkan serma serman sermin sernur serol serpil serra sert sertap sertorio servac server servet servete servi
servinaz ses sesar seselia sesil sesilia sesinando sesira sessa sesselia sesselja sessilia sesto seth setsuko settimio
setya sevan sevara sevcan sevda sevdem sevdi sevdije sevdinar seve seven sever severa severi severiano severin severina
severine severino severo severt sevgen sevginur sevi sevican sevil sevim sevinc sevinch sevindik sevket sevketfeza sevla
sevsevil sevval seward seweryn seweryna sextina seya seyda seydo seye seyed seyfulla seyfullah seyfəddin seyhan seyhun
seyithan seyma seymour seymur seyran seyyal seyyide sezal sezen sezer sezgi sezgin sezginbas sfiso sha shaban shad shade
shadrack shadya shae shafter shaha shahina shahnoza shahriyor shahzod shahzoda shaima shaina shaip shakia shakila
shakira shakita shala shalanda shalon shalonda shamar shameka shamika shamsuddeen shan shana shanae shanaya shanda
shandi shandra shane shaneka shanel shanell shanelle shanequa shani shania shanice shaniece shanika shaniqua shanita
shaniya shanna shannan shannen shannon shanon shanta shantae shantay shante shantel shantell shantelle shanti shaqir
shaquan shaquana shaquille shaquita shara sharan sharda shardae sharday sharde sharee sharell sharen shari sharice
sharie sharif sharika sharilyn sharita sharla sharleen sharlene sharmaine sharman sharmila sharolyn sharon sharonda
sharri sharron sharyl sharyn shasta shatara shaun shauna shaunda shauneen shaunna shaunta shaunte shaurya shavon
shavonda shavonne shawana shawanda shawanna shawn shawna shawnda shawnee shawnna shawnta shawnte shay shayan shayenne
shayla shaylee shayna shayne shea sheamus sheba shedrick sheela sheelagh sheena shefket shefki shefkije shehu sheila
sheilah sheilla sheillah shekoni shela shelba shelbi shelbie shelby sheldon shelia shella shelley shelli shellie shelly
shelton shelva shelvia shelvie shem shemar shemeka shemika shemsi shena shenika shenita shenna shep shepherd shera
sheree sherell sheri sherice sheridan sherie sherif sherika sherill sherilyn sherine sherise sherita sherlene sherley
sherly sherlyn sherman sheron sherree sherrell sherri sherrie sherril sherrill sherron sherry sherryl sherwin sherwood
shery sheryl sheryll sheyla shianne shida shiela shila shiloh shin shinead shira shirely shirin shirl shirlee shirleen
shirlene shirley shirleyann shirlie shirly shivani shivansh shizue shizuko shkelqim shkelzen shkurta shohei shohjahon
shohrux shoji shon shona shonda shondra shonna shonta shoshana shota shpejtim shpresa shqipe shqiprim shravya shreya shu
shukrije shukrona shyann shyanne shyheim shyhrete shyla sia sian siana sibbie sibel sibila sibilla sibille sibonelo
sibongile sibusisiwe sibusiso sibyl sibyla sibylla sibylle sid sidar siddharth siddhartha siddie side sidiq sidiqə sidki
sidnei sidney sidon sidonia sidonie sidonio sidra sidraque sidsel sie sieb siebe siegbert siegfried sieghard sieghild
sieglind sieglinde siegmar siegmund siegrid siegried siegrun siegward siem sien siena sienna siep sierra sietse sif sifa
sifredo sifuna sigbergur sigbert sigbjartur sigbjorn sigborg sigdis sigdor sigdora sigfastur sigfinnur sigfredur sigfrid
sigfrido sigfridur sigfried sigfus sigga sigge siggeir sigger siggerdur sighbiorn sighborgh sighburgh sighdan sighdiaerf
sighfast sighfridh sighhiaelm sighhvat sighlogh sighmar sighmund sighne sighni sighniut sighridh sighridher sighrith
sighrun sighvatur sigi sigisbert sigismund sigita sigjon siglaugur siglind siglinde siglog sigmann sigmar sigmond
sigmund sigmunda sigmundur signa signar signe signhildur signild signy sigri sigrid sigridur sigrikur sigrun sigsteinn
sigthor sigthora sigthrudur sigtryggur sigtyr sigur sigurast sigurasta sigurbaldur sigurbara sigurberg sigurbergur
sigurbirna sigurbjarni sigurbjartur sigurbjorg sigurbjorn sigurbjort sigurborg sigurbrandur sigurd sigurda sigurdis
sigurdor sigurdora sigurdrif sigurdrifa sigurdur sigurey sigurfinna sigurfinnur sigurfljod sigurgeir sigurgeira
sigurgestur sigurgisli sigurgrimur sigurhanna sigurhans sigurhelga sigurhildur sigurhjortur sigurjon sigurjona sigurkarl
sigurlas sigurlaug sigurlaugur sigurleif sigurleifur sigurlidi sigurlilja sigurlin sigurlina sigurlinn sigurlinni
sigurlogi sigurmann sigurmar sigurmon sigurmunda sigurmundur sigurnanna sigurnyas sigurnyjas siguroddur siguroli
sigurorn sigurosk sigurpall sigurros sigursteina sigursteinn sigursveinn sigurthor sigurthora sigurunn sigurvaldi
sigurveig sigurvin sigurvina sigvalda sigvaldi sigvard sigvardur sigyn siham sihawukele siim siimon siina siir siiri
siivo sijuade siku sil sila silan silanur silas sile silfa silfra silfrun silfur silja silje silka silke sill silla
sille silli silondile silva silvain silvan silvana silvandira silvano silvar silve silver silveria silverio silvester
silvestr silvestre silvestro silvi silvia silvian silviana silviano silvie silvija silvijn silvina silvino silvio silviu
silvius silvo sim sima simal simao simara simas simaura simauro simay simber simcha sime simea simen simeon simeona
simeoni simge simi similoluwa simin simina simion simisola simiyu simmie simmu simo simon simona simonas simone simoneta
simonetta simonette simonia simonine simonne simphiwe simphiweyinkosi simplicio simpson simsek simten simun simuzər
simya sina sinaida sinan sinasi sincere sinda sindre sindri sindulfo sindy sine sinead sinem sinesio sing sini sinica
sinikka sinisa sinja sinkler sintija siobain sioban siobhain siobhan siofra sion sione siper siphesihle sippora sira
sirac sirak sirap siren sirena sirene siret siri siria siriann sirianna sirianne siril sirin sirina sirine sirio sirivan
sirja sirje sirkka sirkku sirla sirle sirlet sirli sirly sirma sirnir siro sirpa sirra sirri sirriye sirry sirus sirvi
sirzad sisenando sisi sisinio siska sisko sisnando siss sissa sisse sissel sissi sissy sister sistine sita sitarə sitha
sithembiso siti sitiwat sitona sittik sittikorn sittona siu siv sivar sivert sivia sivio siw sixi sixt sixta sixten
sixtine sixto sixtus siya siyabonga siylihan sjafnar sjana sjoerd sjofn sjors sjovor skade skadi skaegge skaer
skaeringur skaerlak skafti skaidrite skamhals skapti skardhe skarlet skarleta skarlog skarpe skarphedinn skarpheidur
skefill skeggi skellir skender skidi skip skirnir skjaldvor skjalvor skjolddis skjoldis skjoldur skjoldvor skogh skoghe
skolastika skolasztika skorri skroggur skugga skuggi skula skuld skuldfrid skule skulfrid skuli skulina skuta sky skye
skyla skylar skyler slade sladjan sladjana slamet slava slavek slaven slavena slaviboj slavibor slavica slavisa slavka
slavko slavoboj slavoj slavoljub slavomil slavomila slavomir slavomira slawa slawek slawomir slawomira sloane slobodan
slobodanka slodhe slyvia smail smajl smaranda smari smidh smidur smil smiljan smilla smilte smith smyrill snaebjartur
snaebjorg snaebjorn snaebjort snaeborg snaebra snaedis snaefridur snaeholm snaelaug snaelaugur snaer snaeringur snaeros
snaerun snaethor snaevar snaevarr snare snefrid sneha sneider snezana snezhana snjafridur snjaka snjezana snjofridur
snjoki snjolaug snjolaugur snjolfur snofrid snorra snorri snot so soan sobeslav sobeslava sobieslaw socorro socrates
soeiro soffanias soffia soffren sofi sofia sofian sofiane sofie sofija sofine sofiya sofonias sofren sofronie sofus
sognhild sognhilde sogni sognilde sohan sohret sohvi soila soile soili soilikki soini sointu sokmen sokrat sokrates sol
sola solal solana solange solanio solano solaug solberg solbergur solbjartur solbjorg solbjorn solbjort solborg solbra
solbrit solbritt solbrun soldis soldogg sole soledad soledade soleh solen solene soley solfest solfester solfrid
solfridur solfryd solga solgerd solgerdur solgull solgunn solhild solhildur soliana soliha solimann solin soline
solkatla solla sollaug sollilja sollor solma solmar solmaz solmoy solmundur solny solo soloman solomon solon solongia
solou soloug solros solrun solrund solrunn solunn solva solvar solve solvei solveig solveiga solvej solvejg solver
solvey solvfester solvi solvin solvina solvita solvor solvy solə somadina somer somjo sommer somtochukwu son sona sonad
sonam sonata sonay sondra sondre sone soner song songul songurkan sonia sonja sonje sonji sonke sonmez sonnenschein
sonnev sonneva sonneve sonni sonnie sonnik sonnov sonnur sonny sonvis sonya sonyaz soo sook soon sophanias sophia sophie
sophronia sophus sophy soraia sorana sorawut soraya sorcha soren sorin sorina sorine sorkun sorli sorn sorve sos sosimo
sossen sot sotaro sote soter sotero sotira souad soufian soufiane soukaina souleymane souma soumaya soumia sovei
soverine sovetbek sovkət sovrina sovrine sowande soydan soydaner soyer soyhan soykan soykut soyler soylu soyselcuk sozen
sozer spa spak spake sparkle spartakus spela spencer spenser speranta speranza sphiwe spiaelbodhi spiaelle spirv spiut
spoi spomenka spordi sporgh sporv spring spurgeon spurgh spyridon spytihnev squire srdan srdjan srecko sreten sritharan
stacee stacey staci stacia stacie stacy staffan stafford stak stake staki stale stali stan stana stanca stancu stanford
stanimir stanisa stanislas stanislaus stanislav stanislava stanislavs stanislaw stanislawa stanka stanko stanley stanton
stapfan stapi star stare starkadur starke starki starla starling starr starre starri stasia stasta statine stavros
stavroula staza steen stef stefaan stefan stefana stefani stefania stefanie stefanija stefanny stefano stefanos stefany
steffani steffanie steffen steffi stefi stefica stefina stefine stefka stefnir steijn stein steina steinar steinarr
steinberg steinbergur steinbjorg steinbjorn steinborg steindis steindor steindora steiney steinfinn steinfinnur
steinfrid steinfridur steinfrod steingard steingerdur steingjerd steingrim steingrimur steinhild steinhildur steini
steinkell steinkjell steinlaug steinmann steinmar steinmod steinmodur steinn steinny steinodd steinolfur steinor
steinrod steinrodur steinros steinrun steinthor steinthora steintor steinulf steinulv steinunn steinvardur steinvild
steinvor steivor stela stelian steliana stelina stella stellah stellan steluta sten stena stenar stenbiorn stenborg
stenborgh stener stenetta stenfinn stenfridh stengardh stenhild stenkil stenolf stense stenulf stenvast stenvor stepan
stepana stepanie stepanka stephaine stephan stephane stephani stephania stephanie stephanus stephany stephen stephene
stephenie stephine stephnie stephon sterling sterre stetson stevan steve steveline steven stevie stevo steward stewart
stian stien stig stigheidur stigher stigrun stigulf stigur stiina stijn stilla stina stine stinke stinken stipe stipo
stirnir stiven stjarna stjarney stjepan stodhing stoffa stoja stojan stojanka stojmir stone stonewall stoney storbjorn
store storlach storm storma stormur stormy storolfur strahimir strahinja strom strommine strongheart stuart stuf sture
sturla sturlaugur sturri stybbe styfeldus stygg styr styrbiorn styrbjorn styreman styrger styrgerdur styrkar styrlogh
styrman styrmir styrr styrvast su suada sualp suanne suat suati suayp subhan subomi subutiye sucaettin suci sucəddin
sudabə sudarka sude sudi sudie sudiksha sue sueann sueli suellen suen suer sufjan sugar sugarka sugra suha suhani
suhejla suheyda suido suive suivi suk suki sukran sukri sukru sukufe sukufə sukur sula sulamit sulamita sulamith sule
suleiman sulejman sulema sulevi suleyla suleyman sulhi sulki sullivan sulo sultan sultana sultane sulu sulun sumarlidi
sumarlina sumarros sumaya sumayya sumeja sumer sumerya sumeyye sumiko summer sumner sumru sun suna sunamita sunay
suncica sunday sundus sune sunel suner sung sungara suni sunita sunna sunne sunnefa sunneva sunni sunnifa sunniva sunny
sunshine sunvidh suoma suometar supasit supasita suphi suraje suresh suri suria surya surəyya susam susan susana
susanita susann susanna susannah susanne susano suse susen susete susette susi susie sussan sussanne sussie susy sutare
sutere suthakaran sutharsan suus suvada suvakit suvari suvi suwijuk suzan suzana suzann suzanna suzanne suze suzer
suzette suzi suzie suzy svaerker svaerkil svaerting svafa svafar svafnir svala svali svalrun svan svana svanberg
svanbergur svanbjorg svanbjorn svanbjort svanborg svandis svaney svanfridur svangeir svanheidur svanhildur svanholm
svanhvit svani svanlaug svanlaugur svanmundur svanros svante svantepolk svanthor svanthrudur svantopolk svanur svarald
svarke svarkir svart svarte svarthovde svatava svatoboj svatobor svatomir svatopluk svatoslav svatoslava svava svavar
svea svein sveina sveinar sveinberg sveinbjartur sveinbjorg sveinbjorn sveinborg sveindis sveiney sveinfridur
sveingerdur sveinhildur sveinjon sveinke sveinlaug sveinlaugur sveinmar sveinn sveinov sveinros sveinrun sveinsina
sveinthor sveinulf sveinulv sveinung sveinungi sveinveig sven svena svenald svenborg svend svening svenja svenke svenn
svennik svenning svente svenung sverdrup sverk sverke sverkel sverker sverkil sverre sverrer sverrir svetislav svetla
svetlana svetluse svetozar svidandi svitlana svjetlana svolnir svorfudur swala swaleh swan swanhild swanhilda swanhilde
swaning swann swantje swart swarte swarthe swarthofthi swave swavi swen sweni swening swenja swenki swerting swetlana
syahrini sybil sybilla sybille syble sybren sydell sydnee sydney sydni sydnie syed sylas sylfest sylgja sylivia sylke
sylva sylvain sylvaine sylvan sylvana sylvania sylvanus sylve sylvere sylvester sylvi sylvia sylviane sylvianne sylvie
sylvio sylwester sylwia symon symone synnove synove synthia synva synvis syprian syreeta syrene syria syrine syrus sys
syver syverin syverine syvert syxsten szabella szabina szabolcs szabrina szaffi szalome szalvia szamanta szamira szandra
szanna szantana szantina szava szavanna szaveta szavina szczepan szederke szedra szegfu szelina szelli szello szelloke
szemerke szemira szemiramisz szemoke szendi szendike szendile szenia szenta szepa szepe szerefina szerena szerenke
szerko szeverina szibill szibilla szidalisz szidi szidonia sziglind szilard szilarda szille szilvana szilveszter
szilvesztra szilvia szimona szimonett szimonetta szindi szines szinta szintia szira sziren sziringa szirka szirom
szironka szixtin szixtina szkarlett szkilla szofi szofia szofronia szolanzs szonja szonora szoraja szorenke szorina
sztavrula sztella szulamit szulejka szuliko szulita szultana szura szvetlana szymon səadət səbinə səbirə səbuhi sədaqət
səfa səfiqə səfurə səfər səhla səhrəbanu səhər səidə səlahəddin səlalə səlim səlimə səma səmayə səmsiyyə səməd sənan
sənubər sərafət səriyyə sərvər sərxan sərəfəddin sərəncam səxavət t ta taago taahaa taahir taaj taalib taamir taanish
taariq taava taavetti taavi taavo tab taban tabassum tabatha tabea tabetha tabish tabita tabitha tacia taciana taciano
taciddin tacio tacito tacnur tad tadao tadas taddeo tade tadeas tadeen tadej tadeja tadeo tadeu tadeusz tadhg tadija
taeke tafazal taft tagalp tagangul tage tagne taha tahar tahawwur taheem tahir tahj tahmaseb tahmeed tahmid tahoor
tahseen tahsin tahte tahti tai taial taichi taigo taija taijo taiko taimar taimi taimo taimur taina taine tair taire
tairi tairo tais taisa taisha taisir taissa taisto taito taive taivi taivo taj taja tajammal tajammul tajana taje tajo
tajuana tajudinn tajus takako takatifu takisha takuma tal tala talal talan talas talat talay talayer talaz tale talen
talha talhah tali talia talib talibe talina taline talio talis talisha talita talitha taliyah talka tallie talmadge
talmage talon talu talula talvar talvikki talvis talvo tam tama tamala tamam tamanna tamar tamara tamas tamasa tamatha
tamati tamay tamaydin tambet tambika tambra tameika tameka tamekia tamela tamer tamera tamerk tamesha tami tamia tamica
tamie tamika tamiko tamilla tamino tamiris tamisha tammara tammaro tammera tammi tammie tammo tammy tamra tamu tamya tan
tana tanagra tanak tanalp tanay tanazia tanbay tanberk tanbey tancredo tandogdu tandra tandri tandy tane taneka tanel
taneli tanem taner tanerk tanesha tangaroa tangela tangor tangul tanguy tanhan tania tanika tanil tanimu tanir tanish
tanisha tanita taniya taniyah tanja tanju tankred tankut tanmayi tanna tanner tanpinar tansel tanses tansev tansig
tansoy tansu tantri tanveer tanvi tanya tanyel tanyer tanyolac tanyu tao taoufik tapani tapio tara tarah taraji tarak
taran taranci taras tarcisio tardu taren tarfaan tarfur tarhan tari tarik tarina tariq tariyel tarja tarkan tarmo tarn
taro tarra tarsha tarsicio tarsicius tartis taru tarvi tarvo taryn tarzicia tarzicius tasan tasar tasdik tasha tashi
tashia tashina tasia taskan taskin tasnim tassilo tasso tasvir taswir tatana tate tatia tatiana tatianna tatiano
tatijana tatjana tatsiana tatsuo tatu tatum tatyana tatyanna taufan taufik taulant tauno taunya taurean tauri taurino
tauro taurus tautvydas tavares tavaris tavast tavasz tavaszka tavian tavio tavion tavon tawana tawanda tawanna tawkeel
tawna tawny tawnya taya tayaydin tayfun taygan tayla taylak taylan tayler taylor tayna tayshaun tayyibe tayyip tazia
tazio tea teagan teber tecimer tecla ted teddie teddy tedi tedros teea teela teele teemu teena teerth teet teetat teevi
teevo tegan teguh tegza teigo teija teije teijo teili teisha teitny teitur teja tejala tejas tejs tekant tekay tekbay
tekecan tekin tekiner tekla teknaz teksoy telemaco telesfor teliano telim tella telle tellervo telly telma telman telmo
telo telse temeka temidayo temika temime temir temirhan temistocle temisz temizkal temme temmo tempie temple tempo
temucin tena tenesha tenho tenia tenika tenis tenisha tennessee tennie tennille tenorio tenvir tenzin teo teobald
teobalda teobaldo teodemiro teodezja teodolinda teodomiro teodor teodora teodorik teodoro teodors teodosia teodosie
teodosio teodoz teodozia teodozie teofan teofania teofil teofila teofilo teohari teolinda teoman teon teona teonia
teotonio teppo tequila tera terance tercan tercia terciero tercio tere tereasa terell terenc terence terencia terencio
terencius terenzio teresa teresca terese teresia teresiah teresina teresinha teresita teressa terez tereza terezia
terezie terezija terezinha terhi terhikki terho teri terica terina terisa terje terka terlan tero terra terrance terrell
terrence terresa terri terrie terrill terrilyn terry terttu tertullia terza terzo tesha tess tessa tessel tessie tessza
tetisz tetyana teun teunis teuta teuvo tevide tevin tevo tevs tex texanna texas texie teybet teymur teymuraz teymurcin
teyo tezcan tezol thabani thabisa thabisile thabiti thad thaddaus thaddeus thai thais thalente thales thalia thanatcha
thandazile thandeka thandiwe thando thangbrandur thanh thao the thea theadore theba theda thedore thekla thelma thembeka
thembekile thembile thembisile thengill theo theobald theobold theodis theodocia theodoor theodor theodora theodore
theodorik theodoro theodoros theodorus theodosia theodosie theofan theofil theofila theola theophil theophile theres
theresa therese theresia theressa therman theron thersa theta theyr thi thiaegn thiaelvar thiaelve thiago thialvar
thialve thiare thibaud thibault thibaut thibo thidrandi thidrik thielvar thiemo thien thierno thierry thies thije thijme
thijmen thijn thijs thilo thim thimeo thin thingbiorn thingey thingfast thingger thingulf thingvar thingvast thinhinane
thinur thiok thirza thiudhger thiudhsten thiudhulf thjalfi thjodann thjodar thjodbjorg thjodbjorn thjodgeir thjodhildur
thjodleifur thjodmar thjodolfur thjodrekur thjodvardur thjostar thjostolfur thobias thoger thoka tholf tholl tholly thom
thoma thomander thomas thomasena thomasina thomasine thommas thommy thompson thor thora thorald thoralf thoranna thorar
thorarinn thorarna thorbarg thorben thorberg thorbergur thorbern thorbernus thorbiorn thorbjarni thorbjorg thorbjorn
thorborn thorbra thorbrandur thord thorda thordh thordher thordis thordo thordur thore thorelfa thorelfur thorello
thorer thorey thorfast thorfin thorfinn thorfinna thorfinnur thorfred thorfridh thorfridur thorgard thorgardh thorgardur
thorgarth thorgautur thorgeir thorger thorgerdur thorgestur thorgils thorgisl thorgny thorgnyr thorgot thorgrim
thorgrima thorgrimur thorgun thorgund thorgunn thorgunna thorgunnur thorgut thorhaddur thorhalla thorhalli thorhallur
thorhanna thorheidur thorhild thorhildur thorhvat thori thorinn thorir thorirus thorith thorkatla thorkel thorkell
thorketil thorkil thorkild thorlacius thorlaf thorlak thorlakur thorlaug thorlaugur thorlef thorleif thorleifur
thorleikur thorlindur thorlof thorlogh thormar thormod thormodh thormodur thormoth thormund thormundur thorn thornton
thorny thorodda thoroddur thorolf thorolfur thorormur thororn thorri thorry thorstein thorsteina thorsteinn thorsteinunn
thorsten thorstenulf thorstina thorth thorun thorunn thorvaldur thorvar thorvardur thorveig thorvor thorwald thorwar
thorwe thorwith thos thra thrainn thrandur thrastar thresa throkil thrond throstur throtti throttur thruda thrudmar
thrudur thrugels thrugils thrugot thrugun thrymur thu thufa thula thuo thura thure thurgot thuri thuridur thurir thurlow
thurman thursa thurston thury thuthukile thuy thyra thyrger thyri thyrill thyrnir thyrniros thyrvi thyrwi thythger
thythkil thythulf tia tiago tialilja tian tiana tianna tiara tiare tiarna tiarnan tiarra tibbe tibe tiber tiberia
tiberio tiberiu tiberius tibi tibo tibor tibra tiburcio tiburcius ticen tichomil tichomir tichon ticia ticiana ticiano
tidiane tiegan tieme tiemen tien tiera tiernan tierra tierri ties tiesha tifani tifany tiffaney tiffani tiffanie tiffany
tiffiny tigin tigo tihomir tiia tiina tiit tiitus tiiu tijana tije tijl tijmen tijn tijs tijuana til tilbe tilda tilde
tilden tildra tilen tilia tilio till tilla tilli tillie tillman tillmann tilly tilman tilmann tilo tilsim tim timbul
timea timeo timi timika timm timme timmie timmo timmothy timmu timmy timo timofei timon timona timote timotea timotei
timotej timoteo timoteus timothe timothee timotheus timothy timucin timur timurtas tin tina tinal tinaz tinca tincuta
tindar tindra tindri tindur tine tineke tinetta tiney tinie tinisha tinna tinne tinni tinnie tino tiny tiphaine tira
tirca tirdad tirhas tiria tirsa tirso tirta tirtayasa tirza tisa tish tisha tishie tishk tistran tita titania titanilla
titas titi titilayo titin tito titouan titta tittina titus tivadar tizian tiziana tiziano tjaldur tjasa tjorfi tjorvi
tobbi tobe tobi tobia tobias tobiasz tobie tobin toby toccara tod todd todda toddi todor todsawun tofi tofiq togan toger
togrul tohias toi toimi toini toivo toka tokcan toker tokert toki tokki tokoz toktug tokunbo tola tolbert tole toledo
tolentina tolentino tolga toli tollev tolli tollie tollov tolonay tolonbay tolulope tolun toluwanimi tom toma tomas
tomasa tomasia tomaska tomasz tomaz tomazia tomazina tome tomek tomeka tomi tomie tomika tomiko tomislav tomislava
tommaso tommi tommie tommy tommye tomo tomoko tomori tomoya tomris toms tomurcuk tona tonda tonder tone tonette toney
tonguc toni tonia tonicha tonie tonino tonio tonis tonisha tonita tonja tonje tonn tonna tonne tonnes tonni tonno tonny
tono tonu tony tonya toomas toon topi topias toprak topuz tor tora toralf toran torben torber torbjorg torbjorn torcato
tord tore torel torey torfey torfheidur torfhildur torfi torgny torhan tori toriano toribio torie torill torine toris
torjus torkjell torkvat torla torlacus tormi torner toro toros torpecia torquato torrance torre torrence torrey torri
torrie torry torsten torsti tory tosha toshia toshiko toshio toska tosti toszka tota toti totti touko tova tove tovi
tovuz towanda toy toya toygar trace tracee tracey traci traciana tracie tracy trae traian trajano tran trana trang
transito trasila traude traudel traudl traugott trausti traute traviata travis travon trayvon tre treacy treasa treasure
treena tremaine tremayne tren trena trent trenten trenton tresa tressa tressie treva trever trevin trevion trevon trevor
trey treyton treyvon tri triana tricia triin triinu trilby trina trindade trine tringa trinh trini trinidad triniti
trinity triona tripp tripti trish trisha trista tristan tristana tristano tristao tristen tristian tristin triston
triveni trixi triya troels trofim trond trong trostan troy trpimir tru trude trudel trudi trudie trudy true truels
trugot trula truls trumaine truman trumann trung tryggi tryggva tryggvi tryggvina trysta trystan tsubasa tsuma tu tuan
tuana tubbi tucker tude tudor tudora tudorita tudosia tuere tufan tufani tugba tugcan tugce tugiman tugrulhan tugtas tui
tuija tuire tukelalp tuki tukufu tukəzban tula tulay tule tuli tulia tulin tulio tulipa tulipan tulir tullia tullio tulu
tulun tumas tumay tumer tumi tumkurt tuna tunacan tunahan tunar tunc tuncboga tuncel tuncer tunchanok tunckilic tunde
tunder tung tunga tunguc tuni tunne tunradee tunzalə tuomas tuomo tuovi turabi tural turan turanə turcan turcein ture
turgay turgo turgut turi turid turkalp turkan turkanə turkcan turker turkmen turknur turku turlough turner turvi turxan
tutku tutkucan tutkun tutu tutya tuudur tuukka tuula tuuli tuulia tuulikki tuune tuur tuure tuva tuvana tuvi tuyet tuyug
tuzeer tuzenur tuzvirag tvrtko twan twana twanda twanna twila twyla ty tya tycho tye tyesha tyge tygo tyisha tyke tyki
tykone tyla tylaug tyler tylor tymeo tymon tymoteusz tynisha tyquan tyr tyra tyree tyreek tyreese tyrek tyreke tyrel
tyrell tyrese tyrfingur tyri tyrik tyrin tyriq tyrique tyron tyrone tyrus tyshawn tyson tytti tytus tyyne tyyni təhminə
tələt təranə tərlan ua ubaadah ubadah ubaid ubaidah ubaldo ubay ubayd ubaydullah ubbi uberlinda uberta uberto ubeydullah
ubika ubjorg uca ucan ucbeyi ucchal ucello ucer ucgul uche uchenna uchita uda udalrico udant udarsh udbjorg udder uddi
udeera udna udo udve udvoske udyati ueli uffe uffi ufred ufukay ugan uge uggi ugla ugluspegill ugne ugo ugolino ugur
uguralp ugurkan ugurtan uhban uido uik uile ujamaa ujunwa ukko uko uku ula ulakbey ular ulari ulas ulbrecht ulderico
uldine uldis ulduz ulev ulf ulfa ulfar ulfat ulfdis ulfet ulfey ulfgeir ulfhedinn ulfheidur ulfhildur ulfkell ulfljotur
ulfrun ulftyr ulfur ulfət ulgen uli ulises ulisse ulisses uljana uljas ulje ulke ulku ulkudes ulkum ulkər ulla ullar
ullas ulle ulli ullivieri ullo ullrich ulmar ulo ulric ulrica ulrich ulrick ulrico ulrik ulrika ulrike ulrikke ultan ulu
ulualp ulubay uludag ulugbey ulug‘bek uluhan uluman ulutay ulv ulva ulvar ulvarna ulve ulvheid ulvhild ulvhilda ulvi
ulviyyə ulvrun ulya ulysse ulysses uma umaarah umair umande umang umar umay umaya umbelina umberto umfredo umi umid umit
ummahan ummahani umman ummet ummuhan umoja umray umusan umut umutcan un una unal unalan unalp unay undina undine undo
unek unelma uner unggul uni unique unjani unknown unlen unlu unna unnamed unnar unnati unnbjorg unnbjorn unndis unndor
unni unnsteinn unnthor unnur uno unol unoss unsal unsever untamo unto unubol unver uolevi uoti upadhriti upasna upik
upkaar upma upton ura ural uraltay urania uranus urbain urbalina urban urbana urbano urbino urbiria urdar urdur urfan
urfettin urge urgo urhan urho uriah urias uriel urien urijah urishilla urkmez urma urmas urmet urmi urmo uros urper urpo
urpu urrab urraca urs ursa ursel ursiciana ursin ursina urska urso ursula ursulina ursus urszula urte urvashi urve urvi
urvo urzula urzulina us usame uschi usha ushan ushindi usiku usko usman usmon uso ustun ustus usyi uta utama ute
uthwagin utkan utkarsh utku utkucan utta utto utz uudo uuno uuve uve uwe uxi uxue uyanser uygar uygun uygur uysal uzay
uzbay uzel uzer uzeyir uzima uzonka uzsoy vacibe vaclav vaclava vada vadim vadvirag vaene vaesten vaevast vafir vagn
vagna vagnbjorg vagnfridur vahar vahid vahide vahidə vahittin vaho vahur vaida vaidas vaido vaike vaima vainamo vaino
vairi vaisa vaise vaishnavi vajen vaka vakare vakris vakur val vala valarie valary valberg valbergur valbjorg valbjork
valbjorn valbjort valbona valbone valborg valbrandur valburga valda valde valdemar valdemara valdet valdev valdheidur
valdi valdimar valdir valdis valdo valdomiro valdor valdu valdur valeh valencia valene valente valentia valentijn
valentim valentin valentina valentine valentino valentinus valentyn valentyna valer valere valeri valeria valerian
valeriano valerie valerij valerija valerio valeriu valero valery valesca valeska valev valey valfridur valgard valgardur
valgeir valgerda valgerdur valgi valgy valhildur vali valiana valiant valid validə valija valinda valjo valjon valju
valka valkyrja valladur vallary vallie vallo vally valma valmar valmir valmira valmo valmor valmundur valny valon
valorie valpuri valquiria valrie valros valrun valsteinn valter valther valthor valthrudur valtjov valto valtr valtter
valtteri valtyr valur valva valve valves valy vamakshi vambo vambola van vanamo vance vanda vander vanderleia vando
vandrad vane vanesa vanessa vanessza vanetta vania vanilla vanina vanio vanita vanja vanna vannesa vannessa vanni vannie
vansha vanusa vanuza vanya vapni vappu vaqif var vara varan varda vardi vardju vardjuv vardo varenya varg vargin varhild
varick varin varinia varje varju varlik varma varmar varmo varner varo varpu varro varsha varunn varvara vasana vasare
vasatika vasco vashon vashti vasif vasil vasile vasilica vasilije vasiliki vasko vassie vassili vassilios vaste vasten
vasudha vasyl vaszilia vatnar vatroslav vaughan vaughn vavrinec vaysal vazeh vebi vebjorg vebjorn vebrand vecide veda
vedant vedat vedette vedhika vedika vedis vedran vedrana veduna veer veera veerle veeti vefia vefrod vega vegar vegard
vegeir vegerdur vegliantino vehbi veido veig veiga veigar veigo veigur veijo veikka veikko veiko veimo veino veis veit
vejune vekell vela velaug velaugur velda veleslav veleslava veli velia velimir velislav velislava velitdin veljko veljo
vella vellamo vello velma velmira velmo velta velva velvet velvo vemundur vena venancio venceslao venceslas venceslau
venceslav venceslava vendel vendela vendelin vendelina vendula vendulka venecia venek venera veneranda venessa venetia
venetta venezio veniamin venice venie venita venka venla vennie venno venny ventura venturo venus venusa venuse venusz
veny veola ver vera veranka verbena verda verde verdell verdi verdiana verdie verdinaz vere verena verene vergie vergil
vergilio verica veridiano verim verissimo verita verl verla verle verlene verlie verlin verline verlon verlyn vermundur
vern verna vernal verne vernell vernelle verner verneri vernetta vernhard vernhardur verni vernia vernice vernie vernita
vernon vero veron verona veronica veronicah veronika veronique veronka veroslav veroslava versa versie verter vertie
vesa vesel veslava vesna vessie vesta vestar veste vesteinn vester vestina vestmar vesuvio veszta veta veto vetrarros
veturia veturlidi veva veysel veysəl vezat vezire vezrife vi via vianei vianney vibeka vibeke vibekka vic vica vicencia
vicencio vicenta vicente vicentia vicentiu vicenzo vicie vick vickey vicki vickie vicky vico victoire victor victoria
victoriano victorina victorine victorino victorio victoro victory vicy vid vida vidadi vidal vidalio vidar vidaul vide
videl vidhi vidia vidir vidja vidjar vidor vidrik vidrun vidunn viel vienna vieno viera vieroslava viesturs vif vifill
vigan vigberg vigbjorg vigdis vigdogg vigfrid vigfus vigge viggo viggunnur vighild vigilija viglin vigliv viglundur
vigmar vigmundur vigneswaran vignir vigny vigo vigri vigrun vigsteinn vigthor vigtyr vigunn vigur vihaan vihtori viia
viil viiu viive viivi viivika vija vijay vijeko vijitha vik vika vikar viki viking vikingur vikki vikta viktor viktoria
viktorie viktoriia viktorija viktorin viktorina viktoriya viktors vilar vilator vilayət vilberg vilbergur vilbert
vilbjorg vilbjorn vilbogi vilborg vilbrandur vildan vildane vilde vildis vilem vilema vilemina vilfrid vilfridur vilge
vilgeir vilgerd vilgerdur vilgjerd vilgot vilgun vilgunn vilhelm vilhelma vilhelmi vilhelmiina vilhelmina vilhelmine
vilhjalmur vilho vili viliam vilibald vilim vilis vilius vilja viljam viljami viljar vilje viljem vilji viljo villa
villads ville villem villemo villgunn villi villiam villimey villo villu villum villumine vilma vilmar vilmeke vilmer
vilmike vilmos vilmundur vilmy vilnis vilny vilppu vilrun vilson vilte viltrud vilums vilve viman vin vina vinaya
vinbjorg vince vincenc vincencia vincencie vincent vincente vincentio vincentiu vincenz vincenza vincenzina vincenzo
vinciane vindar vineta viney vinicia vinicio vinicius vinie vinita vinjar vinka vinko vinn vinni vinnie vinny vino
vinsen vinson vinsy vinton vinz vinzenz viola violaine violante violenta violet violeta violett violetta violette
violinda viorel viorela viorica viorika vira virag viraj virdie virge virgel virgen virgia virgie virgil virgile
virgilia virgilio virgill virgin virgina virginia virginie virginio virgle virgo virgolina virgulino viriato viridiana
virje virkko virko virman virpi virtude virva virve visa visar visarion viseslav visitacion visnja visvaldis vit vita
vital vitale vitali vitalia vitalian vitaliano vitalija vitalio vitalis vitazoslav vitezslav vitezslava vitiza vito
vitold vitolda vitomir vitor vitore vitoria vitorina vitorino vitorio vitoslav vittore vittoria vittorino vittorio vitus
viva vivaan vivalda vivaldo vivan viveca viveka viveke vivelinda viveque vivi vivia vivian viviana viviane viviann
vivianna vivianne vivica vivie vivien vivienne vivike vivil vivild vivilde vivill vivina vjatseslav vjekoslav vjenceslav
vjeran vjolca vjollca vjosa vlad vladan vladana vladelina vladena vladica vladimir vladimira vladimiro vladislav
vladislava vladislavs vladivoj vlado vlaicu vlasta vlastimil vlastimila vlastimir vlastimira vlastislav vlastislava
vlinder vlk vlora vogg voggur voichita voicu vojen vojislav vojmil vojmir vojmira vojslav vojslava vojtech vojteska vok
volante voldemar voldemars volfgang volkan volker volkhard volkmar volkvart vollert volli vollie vollrath volmer volney
volodymyr volundur von voncile vonda vonetta voney vonn vonnie vootele vopni vordis vordur vorin vorm vorsila votele
vottur vral vratislav vratislava vratko vrei vreneli vreni vrinda vrishti vritti vrold vseboj vsebor vserad vseslav
vsevolod vu vuk vulfia vullnet vuokko vuqar vural vurgun vusal vusalə vuslat vusumuzi vyanjana vytautas vyte vəfa
vəfadar vəli waahid waail waajid waceera wachira waclaw waclawa wade wadee wadi wadood wael waene waether wafa wafaa
wafae wafeeq wafi wafiq wafula wage waghn wahab wahb wahban waheed wahhaab wahhaaj wahyu wai waida waimarie wainaina
waino wairimu wakeeta wakiman walborg walburg walburga walda waldeburg waldek waldemar walderik waldi waldo waldtraud
waldtraut wale walentina walfried walid walker wallace walli wally walo walpurga walpurgis walt walter walther walton
waltraud waltraut waltrud waltteri waluyo wamalwa wambua wambugu wambui wamwema wan wanda waneta wanetta wangari wangila
wangui wani wanita wanja wanjala wanjiku wanjiru wanjohi wannes wanyama wanyonyi ward warda wardaya wardell wardi warhi
wari waridi warinder warjas warji warner warre warren warsa warsita warta warwick waseme wash washington wasin wasis
wassaya wassim waste watika watson watt wava waverly wawan waweru wawrzyn wayde wayland waylon wayman waymon wayne wazir
weaver webb webjorn webster weddy weena wei wekesa weldon wellington wells welton wemund wen wenceslao wenche wencke
wende wendel wendelin wendell wendi wendie wendolin wendolyn wendy wenke wenona wenzel wera wermund werner wernher
weronika wes wesley wesonga wess wessel west westi westin westley weston wether wheeler whit whitley whitney wibeke
wibke wiburgh wictoria widisha widya wiebe wiebke wieland wiep wies wieslaw wieslawa wifrith wigbert wigburg wiger wigh
wighlek wighman wigil wigot wikar wiking wikitoria wiktor wiktoria wilber wilbert wilbur wilburn wilda wilde wilder
wiley wilford wilfred wilfreda wilfredo wilfrid wilfrido wilfried wilfriede wilhelm wilhelma wilhelmiina wilhelmina
wilhelmine wilhelmus wilhemina wiliam wilja wilkie will willa willaim willam willard wille willem willemijn willemina
willena willene willetta willette willfried willi willia william williams willian williard willibald willibert willie
williemae willis willodean willow willum willy wilma wilman wilmar wilmer wilmet wilson wilton wiltrud wim wimar wincent
wincenty winda windell windy winfield winford winfred winfried wing winifred winni winnie winnifred winny winola winona
winston winter winthrop winton wiola wioletta wira wirda wiremu wirt wishi wisnu wissam wissem wisten witek withi witold
wittekind wiveca wivi wivian wiwi wladimir wladyslawa wlodzimierz wm wojciech wojtek woldemar wolf wolfe wolfgang
wolfhard wolfram wollert wolmar wonda wong wood woodie woodroe woodrow woodson woody worley worth wout wouter wrage
wraghi wrange wreth wriddhish wridesh wright wulan wulf wuraola wyatt wycliff wycliffe wylie wyman wynell wynona
wyszomir xabat xahria xalak xalbador xalid xalidə xaliq xalisə xalvador xaləddin xam xamis xanana xander xandi xandra
xandrah xanim xankisi xanlar xanten xanthe xanthia xanthippe xatirə xaver xaveria xaverie xaverius xavi xavia xavier
xaviera xaviero xavion xavər xem xena xenia xenie xenio xeno xenocrates xenodike xenon xeres xerxes xever xhafer xhavit
xhejlane xheladin xhelal xhemajl xhemile xheneta xhevahire xhevat xhevdet xia xiao xica xico ximen ximena xin xiomar
xiomara xisto xiti xiu xiulan xiuying xoana xobeen xochitl xolid xosrov xuan xudaverdi xudayar xudu xue xumar xun xylia
xzavier xədicə xəlil xəyal xəyalə xəyyam yaa yaakov yaaseen yachana yacine yada yadavi yadid yadiel yadigar yadira yaeko
yael yaelle yafet yafi yafir yagan yaghnam yagin yagiz yagizalp yagizkurt yagmur yagnesh yago yahaira yahia yahir yahsi
yahsikan yahvi yahya yahyaa yahyo yair yaiza yajaira yakobo yalaz yalazabay yalazalp yalcin yalciner yalgin yalim yalin
yalinalp yalkin yalman yaltirak yamac yaman yamar yameen yamid yamile yamilet yamilex yamin yamina yamini yamən yan yana
yanara yance yancy yandel yanet yaneth yang yani yanic yanick yanik yanina yanira yanis yanisa yanka yanki yann yannic
yannick yannik yannis yaprak yaqeen yaqoot yaqub yar yara yared yareli yaren yaretzi yargi yari yaritza yaro yaroslav
yasaar yasan yasar yasattin yaseen yasemen yasemin yash yashasvi yashawini yashem yashica yashoda yashodhara yashvi
yasin yasina yasinta yasir yasmeen yasmin yasmina yasmine yasna yasser yassin yassine yassir yasti yasuhiro yasuko yasəf
yasəmən yatan yathrib yatin yauvani yavuz yavuzalp yavər yaw yawar yawer yayak yaz yazan yazeed yazganalp yazgi yazgul
yazgulu yazmin yda yecid yee yeferson yeganə yehuda yeimy yeison yejide yekbun yekda yelda yelena yelesen yeliz yemane
yen yenal yener yeneral yengi yeni yenifer yenny yenthe yeny yepelek yer yeraz yergha yerko yerson yertan yesenia yesica
yesid yesil yesim yesoob yessenia yessi yessica yeter yetisal yetkin yetta yetunde yevette yewande yfke yi yigit
yigitalp yigitcan yildir yildiralp yildiray yildirim yildiz yilma yilmaz yina yineth ying yinthe yja ylan ylann ylber
ylenia ylermi ylfa ylfur ylja ylli ylur ylva ylvi ylvie yma ymir ymke yngvar yngvard yngve yngveldur yngvi ynja yoan
yoann yocelyn yochana yodit yoel yoga yohan yohana yohane yohann yohannes yoichi yoko yolal yolanda yolande yolando
yolima yolonda yon yonatan yonathan yonca yonetmen yong yono yontem yordan yorick york yoruc yosan yosef yoselin yoshie
yoshiko yoshio yoshita yosma yosuke yosun youba youcef youlanda youna younes young youp youri yousef yousra youssef yr
yrar yrian yrja yrjan yrjana yrjans yrjar yrjo yrkill yrr yrsa ysabel ysabelle ysaline yseult ystein ysten ytorm yu yuce
yucel yucelen yudy yue yuette yug yui yuk yuki yukiko yuko yuksel yulanda yuli yulia yuliana yulieth yulisa yulissa
yuliya yuly yuma yumi yumiko yumun yun yuna yung yuni yunis yunita yunt yunus yuonne yurani yurany yurdagul yurdakul
yurdanur yurdaser yureed yurem yuri yuridia yuriko yurtguven yurtseven yurttas yury yusif yussuf yusuf yuta yutika
yuvraj yvan yves yvette yvo yvon yvone yvonne yəhya zaafir zaahid zaahir zaakir zabir zablon zaboj zac zacarias zach
zachar zacharia zachariah zacharias zacharie zachary zachery zack zackariya zackary zackery zada zade zadie zaeem zaenab
zafar zafeer zafer zafir zafira zafrul zagorka zahaar zaharia zaheer zahfer zahi zahid zahide zahir zahira zahit zahnya
zahra zahri zahro zahrun zahur zaib zaid zaida zaiden zaido zain zainab zainabu zaira zaire zairo zaitra zaituni zak
zakaria zakarias zakariya zakariyo zakary zakayo zakelina zakhele zaki zakir zakiyaxon zaklina zala zalan zalanka zaliha
zalindra zaman zamfir zamfira zamin zamiq zamir zamira zamy zan zana zander zandra zane zanebono zaneta zanipolo zanis
zaniyah zansi zapor zaqueu zara zarah zarar zaraza zarco zardilaque zaria zariah zarina zarko zarna zarəngiz zashil
zauqi zaur zavier zavion zavis zaweel zayan zayd zayden zayn zaynab zayne zayyan zayyir zazi zazilia zazilie zbigniew
zbigniewa zbislav zbyhnev zbyhneva zbynek zbynka zbysek zbyska zbyslav zbyslava zbyszek zbyszko zdan zdana zdena zdenek
zdenka zdenko zderad zdeslav zdeslava zdik zdirad zdislav zdislava zdravka zdravko zdzislaw zdzislawa ze zea zeb
zebastian zebirce zebulon zechariah zed zef zeferina zeferino zefira zefiro zeger zehaan zehnia zehra zehranur zeina
zeinab zejna zejnep zejnepe zejnije zekai zekayi zeke zekeriya zeki zekije zekiye zela zelal zelaya zelda zelfije zelha
zelia zelibor zelie zelig zeliha zelimir zelimira zelina zelinda zeline zelinke zelio zelipe zelislav zelislava zeljan
zeljka zeljko zella zellmer zelma zelmir zelmira zelpha zemfira zemyna zemzem zena zenaida zenaide zenas zende zenek
zengo zenia zenina zenke zenko zennun zeno zenobia zenobie zenobiusz zenon zenovia zenta zenun zenzele zenzi zenzile
zenzo zeqir zera zerafet zerdad zeren zeride zerina zerrin zeta zetta zettie zevlude zewad zeynal zeynel zeynelabidin
zeynep zeyno zeynulla zeynəb zeynəgul zhane zhanna zia ziad ziba zibeydə zibuyile zied ziedonis ziemowit ziga ziggy
zigmund zigrida zihni zija zijad zijadin zijavere zikmund zila zilan zilda zilfa zilia zillah zille zilma zilmil zilpah
zilpha zimra zimran zina zinaida zinajda zinal zineb zinerva zineta zinhle zinia zinka zinnura zinnure zinət zion
zippora zipporah ziroslav zita zitomir zitomira zitoslav zitoslava ziva zivan zivana zivile zivka zivko zivojin zivorad
ziya ziyaettin ziza zizi zlata zlatan zlatana zlatica zlatko zlatomir zlatomira zlatuse zoa zoarda zobaida zobu zoe zoey
zofia zofie zofija zohra zohrehan zohrə zoi zoie zoila zoja zola zoldike zoli zollie zolna zoltan zoltana zomilla zona
zonga zonia zophanias zophonias zora zoraida zoral zoran zorica zorinka zorka zorlu zoroslav zoroslava zosia zosim zoya
zozan zrin zrinislav zsaklin zsalya zsanett zsanin zsanina zsanka zsanna zsazsa zselinke zsella zselyke zseni zseraldin
zseraldina zsigmond zsinett zsofi zsofia zsoka zsolna zsolt zsombor zsorzsett zsuliett zsusztin zsuzsa zsuzsanna zsuzsi
zsuzska zuba zubaida zubayr zubeida zubeyde zufer zuhal zuheyla zuhra zuhri zuker zula zulaia zulaikha zulal zulbiye
zuleica zuleima zulejka zulema zuleyha zuleyxa zulfa zulfiyyə zulfuqar zulfuye zulgarni zulma zuluf zumaridi zumra zumre
zumrud zumrut zunilda zuwayhir zuwena zuzana zuzanna zvezdana zvonimir zvonimira zvonka zvonko zwatie zygfryd zygfryda
zygimantas zygmund zylla zymer zyrafete zyta zəhra zəkəriyyə zəminə zərdust zərif zərifə zərnigar əbdul əcəbnaz ədalət
ədibə əflatun əhliman əhməd əhəd əjdər əkbər əkrəm əli əlis əliəkrəm ələkbər ələsgər əmin əminə əmir əntiqə ənvər
ərtogrul əsgər əsmər əsrəf əyyub αβρααμ αγαθαγγελοσ αγαθη αγαθοκλησ αγαθονικοσ αγαμεμνων αγαπη αγαπητοσ αγαπιοσ αγγελησ
αγγελικα αγγελικη αγγελοσ αγησιλαοσ αγλαια αγνη αγορω αδαμ αδαμαντια αδαμαντιοσ αδριανοσ αδωνισ αηδονα αθανασια
αθανασιοσ αθηνα αθηναγορασ αθηνοδωρα αθηνοδωροσ αιασ αικατερινη αιμιλια αιμιλιανοσ αιμιλιοσ ακριβη ακριβοσ ακριτασ αλεκα
αλεξανδρα αλεξανδροσ αλεξησ αλεξια αλεξιοσ αλικη αλκηστισ αλκιβιαδησ αλκινοη αλκμηνη αμαλια αμαντα αμβροσια αμβροσιοσ
αμφιθεα αμφιτριτη αναγνωστησ ανανιασ αναξαγορασ αναργυρη αναργυροσ αναστασια αναστασιοσ ανατολη ανδρεασ ανδριανα
ανδριανη ανδροκλησ ανδρομαχη ανδρομεδα ανδρονικη ανδρονικοσ ανεστησ ανθη ανθιμοσ ανθουλα ανθουλησ αννα ανναμπελλα αννικα
αννουλα αντζελα αντιγονη αντιγονοσ αντιπατροσ αντρεασ αντριανα αντυπασ αντωνησ αντωνια αντωνιοσ απολλων απολλωνια
αποστολησ αποστολια αποστολοσ αργυρησ αργυριοσ αργυρουλα αργυρω αρεθα αρετη αρησ αριαδνη αρισταρχοσ αριστεα αριστειδησ
αριστοβουλοσ αριστομενησ αριστοσ αριστοτελησ αριστοφανησ αρτεμησ αρτεμιοσ αρτεμισ αρτεμισια αρχελαοσ αρχιμηδησ αρχοντια
ασημακησ ασημησ ασημινα ασημουλα ασκληπιοσ ασπασια αστεριοσ αστερω αταλαντη αυγερησ αυγη αυγουστησ αυγουστινα αυγουστοσ
αυξεντιοσ αφεντησ αφεντρα αφροδιτη αχιλλεασ αχιλλεια βαγγελησ βαγγελιω βαγια βαγιανη βαιοσ βαλαντησ βαλαντω βαλεντινα
βαλεντινοσ βαλερια βαλεριοσ βαρβαρα βαρδησ βαρθολομαιοσ βαρσαμια βαρσαμοσ βασιλεια βασιλειοσ βασιλησ βασιλικη βεατρικη
βελισσαρια βελισσαριοσ βενετια βενετιοσ βενιαμιν βενιζελοσ βερα βερονικα βερονικη βησσαρια βησσαριων βικεντια βικεντιοσ
βικη βικτορασ βικτορια βικτωρ βικτωρια βιολετα βιργινια βλαδιμηροσ βλασησ βλασια βλασιοσ βουλα βρασιδασ βρυσηισ βυρων
γαβριελα γαβριελλα γαβριηλ γαλατεια γαλατιοσ γαληνη γαληνοσ γαρουφαλλια γαρυφαλλια γαρυφαλλοσ γενοβεφα γερακινα
γερασιμοσ γερασιμουλα γεσθημανη γεωργια γεωργιοσ γιαννησ γιαννουλα γιασεμη γιολαντα γιωργοσ γιωτα γκικασ γκολφω γλαυκη
γλυκερια γραμματικη γρηγοριοσ δαβιδουλα δαμασκηνη δαμασκηνοσ δαμιανη δαμιανοσ δαναη δανιηλ δαφνη δεσποινα δημητρα
δημητρησ δημητριοσ δημοκρατησ δημοκριτοσ δημοσ δημοσθενησ δημουλα διαλεκτη διαμαντησ διαμαντουλα διαμαντω διδω δικαια
δικαιοσ διογενησ διομηδησ διονυσησ διονυσια διονυσιοσ δομηνικοσ δομνα δουκισσα δρακων δροσια δροσοσ δωροθεα δωροθεοσ
εβελινα ειρηναιοσ ειρηνη εκτορασ ελενα ελενη ελεονορα ελεονωρα ελεσσα ελευθερια ελευθεριοσ ελισαβετ ελισσαιοσ ελλη
ελπιδα ελπισ εμμανουελα εμμανουηλ εξαρχοσ επαμεινωνδασ επιστημη ερασμια ερατοσθενησ ερατω εριετα εριφυλη ερμησ ερμιονη
ερμολαοσ ερρικοσ ερωτοκριτοσ ερωφιλη ευα ευαγγελια ευαγγελοσ ευανθια ευγενια ευγενιοσ ευδοκια ευδοξια ευδοξιοσ ευελινα
ευθαλια ευθυμησ ευθυμια ευθυμιοσ ευκλεια ευκλειδησ ευλαμπια ευμενιοσ ευμορφια ευπραξια ευριπιδησ ευρυδικη ευρυκλεια
ευσεβεια ευσεβια ευσεβιοσ ευσταθια ευσταθιοσ ευστρατια ευστρατιοσ ευτερπη ευτυχια ευτυχιοσ ευφροσυνη εφη εφραιμ ζαμπετα
ζαμπια ζαφειρησ ζαφειρια ζαφειριοσ ζαχαρενια ζαχαριασ ζαχαρουλα ζαχοσ ζηναισ ζηνοβια ζηνοβιοσ ζηνων ζησησ ζησουλα ζωη
ηβη ηλεκτρα ηλια ηλιανα ηλιασ ηρα ηρακλεια ηρακλησ ηροδοτοσ ησαιασ ηω θαλασσινη θαλεια θαλησ θανασησ θανασια θανοσ θεανω
θεκλα θεμησ θεμισ θεμιστοκλεια θεμιστοκλησ θεοδοσησ θεοδοσια θεοδοσιοσ θεοδοτη θεοδουλη θεοδουλοσ θεοδωρα θεοδωροσ
θεοκλεια θεοκλητοσ θεολογια θεολογοσ θεοπιστη θεοπιστοσ θεοτοκησ θεοφανησ θεοφανια θεοφιλη θεοφιλοσ θεοφραστοσ
θεοφυλακτη θεοφυλακτοσ θεοχαρησ θεοχαρουλα θετισ θεωνη θηρεσια θησευσ θοδωρησ θουκυδιδησ θρασυβουλοσ θωμαη θωμαισ θωμασ
ιακωβ ιακωβινα ιακωβοσ ιασονασ ιασων ιγνατια ιγνατιοσ ιερεμιασ ιεροθεοσ ιερωνυμοσ ιζαμπελλα ικαροσ ινω ιοκαστη ιορδανησ
ιορδανια ιουλια ιουλιανη ιουλιανοσ ιουλιοσ ιπποκρατησ ιππολυτη ιππολυτοσ ιρισ ισαακ ισαβελλα ισιδωρα ισιδωροσ ισμηνη
ιφιγενεια ιωακειμ ιωαννα ιωαννησ ιων ιωνασ ιωσηφ ιωσηφινα καλη καλλινικη καλλινικοσ καλλιοπη καλλιροη καλλιρροη
καλλιστρατοσ καλομοιρα καλυψω κανελλα καρολοσ καρυοφυλλια κασσανδρα κασσιανη κατερινα κελλυ κερασια κηρυκοσ κικη κικιλια
κιμων κλαιρη κλεανθησ κλεαρχοσ κλειω κλεοβουλοσ κλεομενησ κλεονικη κλεοπασ κλεοπατρα κλημεντινη κλημησ κλυταιμνηστρα
κοκκωνα κομνηνη κομνηνοσ κονδυλια κοραλια κορνηλια κορνηλιοσ κοσμασ κοσμια κρινιω κρυσταλλενια κρυσταλλησ κυβελη κυδωνια
κυπαρισσια κυπριανη κυπριανοσ κυρατσα κυριαζησ κυριακη κυριακοσ κυροσ κωνσταντια κωνσταντινα κωνσταντινοσ κωστασ
κωστουλα λαερτησ λαζαρια λαζαροσ λακησ λαμπρινη λαμπροσ λαοκρατησ λασκαρησ λασκαρινα λαυρεντια λαυρεντιοσ λεανδροσ
λεμονησ λεμονια λεοναρδοσ λευκοθεα λευτερησ λεων λεωνη λεωνιδασ λεωνιδια ληδα λητω λογοθετησ λουδοβικοσ λουιζα λουκασ
λουκια λουκιανοσ λουλουδενια λυγερη λυδια λυκουργοσ λυσανδροσ μαγδα μαγδαληνη μαγδαληνοσ μαγια μακαριοσ μακησ μακρινα
μαλαματενια μαλαματη μαλβινα μανθα μανθοσ μανοσ μαντω μανωλησ μαργαριτα μαργαριτησ μαργιεττα μαρθα μαρια μαριανθη
μαριαννα μαριγω μαριλενα μαρινα μαρινοσ μαριοσ μαρκελλα μαρκοσ μαρτινοσ μαρωτεσα ματθαιοσ ματθιλδη ματινα ματρωνη μαυρα
μαυρικιοσ μαυροειδησ μαυροσ μαυρουδησ μεγακλησ μεθοδιοσ μελενια μελετια μελετιοσ μελινα μελπομενη μενανδροσ μενελαοσ
μερκουριοσ μεροπη μεταξια μηλια μηνασ μικεσ μιλτιαδησ μιλτοσ μιμησ μινερβα μινωασ μιραντα μιχαελα μιχαηλ μιχαλησ μοσχα
μυρσινη μυρτω ναθαναηλ ναπολεων νασια ναταλια ναταλινα νατασα ναυσικα νεαρχοσ νεκταρια νεκταριοσ νεοκλεια νεοκλησ
νεοφυτοσ νερατζια νεστορασ νεφελη νικανδροσ νικη νικητασ νικητια νικηφοροσ νικοδημοσ νικολαοσ νικολετα νικολιτσα νικοσ
νικων νομικη νταιζη ντανιελα ντινα ντινοσ ξανθη ξανθιππη ξανθοσ ξενη ξενια ξενοφων οδυσσεασ οδυσσεια οδυσσευσ οθων ολγα
ολυμπια ομηροσ ορεστησ ορφεασ ουρανια παγωνα παναγησ παναγια παναγιωτα παναγιωτησ πανδωρα πανορμιτησ πανταζησ
παντελεημων παντελησ παντελια παντουλα πανωραια παρασκευασ παρασκευη παρασχοσ παρεσσα παρθενα παρθενησ παρισ πασχαλησ
πασχαλια παταπια πατροκλοσ παυλινα παυλοσ παυσανιασ πελαγια πελοπιδασ περικλεια περικλησ περιστερα περσεφονη πετρα
πετροσ πηγη πηνελοπη πιερρινα πινδαροσ πλατων πλουταρχοσ ποθητη πολυβια πολυβιοσ πολυδωρα πολυδωροσ πολυζωησ πολυκαρποσ
πολυκρατησ πολυμνια πολυνικη πολυξενη πολυτιμη πολυχρονια πολυχρονιοσ πορφυρησ πουλια πουλχερια πραξιτελησ προδρομια
προδρομοσ προκοπιοσ προμηθεασ πυθαγορασ πυρροσ πωλινα ραλλησ ραλλια ραφαελα ραφαηλ ραχηλ ρεα ρεβεκα ρεβεκκα ρεγγινα
ρηγασ ρηγουλα ριζοσ ροδαμανθη ροδανθη ροδια ροδοκλεια ροδοφλοσ ροζα ρουμπινη ρουσα ρωμανοσ ρωξανη σαββασ σαββουλα σακησ
σαλωμη σαμουηλ σαπφω σαρα σαραντησ σαρρα σεβαστη σεβαστιανη σεβαστιανοσ σεληνη σεμινα σεραφεια σεραφειμ σεργιοσ σιμοσ
σιρανουσ σμαραγδα σολομων σολων σουλτανα σουμελα σοφια σοφοκλησ σπαρτακοσ σπαρτη σπηλιοσ σπυραννα σπυριδουλα σπυριδων
σπυροσ σταματησ σταματινα σταματιοσ σταυροσ σταυρουλα στελλα στελλιοσ στεργιανη στεργιαννω στεργιοσ στεφανια στεφανοσ
στυλιανη στυλιανοσ συμελα συμεων συμεωνη συμεωνια σωζουσα σωζων σωκρατησ σωτηρησ σωτηρια σωτηριοσ σωφρονια τακησ
ταξιαρχησ ταξιαρχια ταξιαρχοσ τασοσ τατιανα τερψιχορη τζανετοσ τζενη τηλεμαχοσ τιμοθεα τιμοθεοσ τιμολεων τιμων τιτοσ
τριανταφυλλη τριανταφυλλια τριανταφυλλοσ τρισευγενη τρυφων τρυφωνια τσαμπικα τσαμπικοσ υακινθη υακινθοσ υβοννη υπαπαντη
φαιδρα φαιδων φανη φανησ φανουρια φανουριοσ φεβρωνια φενια φερενικη φιλαρετη φιλημων φιλιππα φιλιππια φιλιπποσ φιλιω
φιλοθεη φιλοθεοσ φιλομηλα φλοριαντ φλωρα φλωρεντια φλωρινα φοιβη φοιβοσ φραγκισκοσ φραντζεσκα φρειδερικη φρειδερικοσ
φριξοσ φροσω φρυνη φωκασ φωκιων φωτεινη φωτεινοσ φωτησ φωτιοσ χαιδω χαρα χαραλαμπησ χαραλαμπια χαραλαμποσ χαρη χαρησ
χαρικλεια χαριλαοσ χαρισ χαριτοσ χιονια χλοη χρηστοσ χριστιαν χριστιανα χριστινα χριστοδουλα χριστοδουλοσ χριστοσ
χριστοφιλη χριστοφορα χριστοφοροσ χρυσα χρυσανθη χρυσανθοσ χρυσαυγη χρυσαφενια χρυση χρυσοβαλαντιοσ χρυσοβαλαντου
χρυσοβαλαντω χρυσοστομη χρυσοστομοσ χρυσουλα аарон абаи аббас абзал абира аблен абыз абызбаи абылаи абылғазы ава авгия
август августа августиан августин августина авдеи авдотья авел авер аверкии аверно аверьян авигея авксентии авксентіи
аво аврам аврели аврелии авреліи аврелія аврор аврора автоном авторка агап агапи агапии агапия агапія агата агатопод
агафон агафоника агафья агафія аггеи агент аглаи аглая аглаіда аглоида агнен агнеса агнеш агнешка агния агнія агоп
агрипина агунда агъци ада адаи адалберт адам адамбаи адамбек адамина адеан аделаида аделаіда аделин аделина адель
аделіна адем адиля адлия адра адриан адриана адрианиа адриян адріана адріян адырбаи аела аеліта аерозол ажар ажарбек
ажаргүл ажархан аза азалия азалія азамат азар азарии азат азиза аи аиару аибала аибар аибаржан аибарша аибас аибат аибек
аибибі аибике аибол аиболат аибын аибүбі аигерим аигуль аигүл аида аидаи аидан аидана аидар аидаралы аидария аидарлы
аидархан аидарғали аидемир аидос аидын аидынғали аижамал аижан аижарық аижарқын аижас аизада аизат аизере аизиба аизия
аике аикен аикеш аикүміс аилин аиман аиманаи аимангүл аимат аимағамбет аимаған аимақ аимира аимұрат аина аинабек
аинагуль аинагүл аинажан аиназия аинан аинанұр аинаша аинур аинұр аипара аират аирен аиса аисауыт аисель аисун аисылу
аисүгір аисұлу аисәуле аитан аитас аитақын аитбаи аитбек аитемір аитжан аитолды аитуар аитуды аитуған аитқали аиша
аишаиым аишолпан аишуақ аишық аиым аиымгүл аиымжан аиымша аиғали аиғанша аиғыз аиқын аиәділ акакии акашия акилина аким
аксакусти аксентия аксидан аксинтия аксинья акулина алаи алана алания алау албат алберт албина албияна алдан алдар алдин
алдияр алевандър алевтин алевтина алег алек алекзандриян александар александр александра александрина алексеи алексеј
алексиа алексия ален алена аленка алеста алиана алина алиса алисия алия алла алма алмабаи алмас алмұрт алпамыс алпар
алпысбаи алсу алтаи алтая алтыбаи алтын алтынаи алтынбек алтынгүл алтынсары алтыншаш алуа альба альберт альбертина
альбина альбіна альвиан альвіна альфия альфреда аля аліна аліса алға алғыр алқа алқагүл амалия амаль амалія аман аманбаи
амангелді амбър амвросии амвросіи амина амира амория амос ана анабель анаит анамария анании анар анарбаи анаргүл анаржан
анархан анастас анастасия анастасія анатолии анатолия анатоліи анатолія ангела ангелина ангелка ангеліна андас андика
андреи андреј андриана андрон андроник андріи анелина анета анжела анжелика анжеліка анза аникеи аникита анимира аниса
анисим анисья анита аница анна аномалия антип антоалина антон антонела антонида антонин антонина антоніна антонія ануша
анфим анфиса анфіса анісіи аніта аполинария аполлинарии аполлинария аполлон аполлонія аполлінарія аппақ арабелла араи
араиша аралбаи аралия арбек арбол ардақ арефии ариадна ариана арианда арина аристарх ария аркадии аркадия аркадіи
аркадія арман арна арсен арсена арсении артем артемии артемізія артемія артур артық ару архип архипп аршат арын арындық
арынғазы арысбаи арыстан аріадна арқат асабаи асан аселина асель асифа асия аскліпія аскольд ассоль астам астрид
астромерия асхат асыл асылжан ася асқан асқар атабаи атабек аталық атамұрат атанас атина атымтаи аурика аурора афанасии
афанасія афина афиноген афродіта афіна ахат ахмар ахмедияр ахмет ахметсафа ахрам аэлита ая аян аяна аянат аіда ағабек
ағанияз ағзам ағила ағлия ағын ақаи ақаиша ақан ақару ақат ақбаи ақбала ақберді ақболат ақбота ақбәтес ақеділ ақжан
ақжарқын ақжол ақжібек ақжігіт ақзия ақлима ақмарал ақназар ақнұр ақнәзік ақпанбет ақсұлтан ақтамақ ақтаң ақтоқты
ақтілек ақшора ақылбаи ақылбек ақылжан ақылтаи ақын ақынжан ақырап ақыш аққал аққожа аққозы аққыз аңсар аңсаған бабанияз
багра бажан бажана бажен бажена базарбаи базарлы базыл баи баиарыстан баиақын баибөрі баижарас баижігіт баиман баимырза
баиназар баитас баишы баиғали баиқошқар балабаи балина балтабек балғабек барбара басым батко бауыржан бацислава баязит
баян бағыбаи бақытбек бақыткелді беатрис беатриса беибіт беиімбет беиіс беиқұт бекбатыр бекбау бекбол бекдаиыр бекеи
бекжан беккболат беккелді бекназар бекнар бела белинда белисима белла беломира бенелена бердінияз берегиня беримир берин
берислава берия беро берослав берта бесбаи бетина бетино бечо бея билена билян билјана бинко биньо бисенти бисер бисера
биянка благиня благица благо благовест благовид благовида благовіра благовіст благовіста благодар благодатка благои
благомир благосвет благосвета благослава благој блаже бог богдалина богдан богдана богданна богиня богодар богодара
богои боголюб богомил богородка богослав богуслав богуслава бодан бодромир бодурка божан божедар божеико божемир божен
божена божидар божик божимир божин божинел божинела божко божо божур божурка боздақ боико боил боила боичо болен
болеслав болеслава боне бонислав бонифация бонко боно борена боримир боримисл борис бориска борислав борислава
боронислав борче борянка боца боян бојан бранко бративои братимир братислав братко братомил братослав бригита бронислав
бронислава броніслава брячислав будивид будивои будимил будимир будислав буимир буитур буна буревіи буревіст буча
бързана бьянка бэлла біловид біловида білогост біломир біломира білослав білослава білотур білян біляна бүбі бүбіхан
бүбіш бұлабаи бұрхан бұқа вʼячеслав вавила вадим ваклина валентин валентина валерии валерия валерьян валеріи валерія
валя вангелия ванда ванесса ванухи варвара варлаам варлам варсонофии варта варфоломеи варфоломіи васенка васил василии
василина василиса василка василь васка васса вацлав вашиля ведан вежда векла велемир велемудр велет велиана велимир
велинна величар величко велиянка венда венедикт венера венеция вениамин венислава венчислава веніямин вера вербан верена
верислава вернидуб вернислав вероника вероніка веса веселан веселин веселинка весислав весна весо веспасиян веста вета
ветко веца вечко вигалот виго виделин виден видима видин видое видослав видю викенти викентии виктор викторин викторина
виктория вилена вилиан вилизар вилизара вилислав вилия вилиян вилхема винету винко вино винсънт винченцо виола виолет
виолета виолетта виолин виржиния висарион виссарион вита виталии виталина виталия витко витлян витомир витомира витош
вихрен вихрони вихър вичо виша вишата вишезор вишеслав вишетин вишка вишню влад влада владана владилен владилена
владимер владимир владислав владислава владлен владлена владлина влас власт власта влатко вогнедар вогнян водица
водограи водотрав воинка волелюб володар володимир володимира володислав воля воротислав воіслав вратан вратислав
всевлад всеволод вселюб вселюд всемил всеслав всеслава вула възкресения въльо върбунка въца вышеслав вячеслав вячеслава
вівдя віктор вікторина вікторія вілена віленіна віліна віола віолетта вір віра віргінія віринея віродан віродар вірослав
вірослава віст вістан віта віталіи віталіна віталія вітан вітомир вітрян габи габриэлла гавриил гаврила гаврило
галактион галена галентин галиен галимир галина галия галиян галя гани ганислав ганна гануца ганцомир ганчо ганьо
гарифолла гарнослав гаро гатусил гатуслав гатьо гафія гацо гаяна гаянэ гаіна гвардиана гвоздеика гедеон геласии гелемир
гелена гена генади генадивалериев генадии генислав генко геннадии геннадіи гено генриетта генчо гео геодим геомил
георгелена георги георгии георгица георгіи георгіна герасим гервасіи герга герган гергеи гергелюб гергин гердан гердана
герман германн геро герои гертруда герчо гетислав гетко гето гецо гечо гешо гивеза гиздален гиздана гико гилдрои гичка
гладко глафира глафіра глеб гликерія гліб гнат гоар годомир голубка голубко горан горги гордана гордеи гордислав
гордогост гордодум гордомисл гордослав гордята гордіи горигляд горимир горимисл горисвіт горислав горислава горицвіт
гория горпина горун горче гостомисл гостомысл гострозір гостята гоца гоце градимир градислав гранислав графица гремислав
гремислава грета грива григории григоріи гримяна грозан гроздинка громовик гульзира гульмира гульназ гульнара гульшат
гуляивітер гуна гурии густава густомисл гъда гълъбица гюгра гюзель гюргя гүлнафиса гүлнұр гүлнәр давид давыд даиана
дакота далевида далемил далемила далемир далемира далеслава далида далібор далібора дамина дамира дамяна дамјан дан дана
данагүл данакт данелина данеш даниел даниил данила данило данимира даница даниэла дания данка данко данна дантур данче
дар дара дарданела дарибог дарина дарислава дария дарија дариға дарко даромир даромира дарья даріи дарія дафинка даяна
деа дебора деви делиана делчо деля делян деляна демʼян дементии демид демир демирела демьян демян дениандра дениз деника
денимир денис денислав дениславена дениян денница денчо дердидас держикраи держислав держислава десилиан десимиляна
десимир десислав десияна деслав деспин деспинка деспот детелин дефлорина дечко дечо дечю дешо дея деян дејан джамиля
джана джанер джанко дженна дженнифер джессика джиневра джихад джулия дзвенимира дзвенислава дзвінка диаманди диамантина
диан диана дибач дивизие дивизия дивил дивозора дивозір дида дидара дидко диего дико дила дилмана дильназ дильнара диля
дилян дилярам димитар димитра димка дина динара динна дмитрии дмитро добрибіи добривод добрик добрило добрина добринка
добриня добрисвіт добровита добровіст добровіста доброгніва доброгост добродум добродія добролик добролюб добролюба
добромила добромир добромира добромисл добромисла добромысл доброніга доброслав доброслава добрыня доика долеслава
долина долорес доля доменика доминика домна домника доморад доморада домослав донат доне доника донна дорина дорогобуг
дорогомир дорогомисл дорогосил дорогочин доротея дорофеи дорофіи доста доча драган драгана драгица драгомира древослава
дренка дружелюба дуда душан душка дюкяна діана діи ділара ділбара діна діяна дүния дүрия дәлила дәмелі дәмина дәнеш ева
евангелина евгении евгения евграф евдоким евдокия евеліна евлампии евпраксия евридика евсеи евстати евстатии евстафии
евстахии евстигнеи евтим евфросиния егор едвин едит едита едрю едуард едіта екатерина еким ектар ектор ел елвис елвіна
елдора елеан електрон елемаг елена еленица еленко елеонета елеонора ели елиан елиас елиезер елиз елизабет елизабета
елизавета елизар елин елина елиса елисеи елисия елица елко елла елма елфида ельвіра ельо еманоил емануел емануил
емануила емельян емил емилиан емилиян емилија емма еммануель емілія ендо еница енчо еньо еню епифан ервин ергана ередин
еремеи еремия ерик ерина ерке ермил ермиля ермолаи ерол ерофеи ерсен еріка есен есения есмеральда естела естер етиен
ефим ефимена ефка ефрем ефросиния ея жадан жадана жазира жаина жаклин жамал жамали жамиға жанан жанар жанаргүл жанат
жанерке жанин жанипа жания жанна жаннат жансая жансұлу жара жарко жасмин ждан ждана жеина желязка женимира жеңісгүл жива
живомира живорід живосил живослав жито житомир життєлюб жичка жозефина жозефіна жоржина жорка жулиана жібек жүмаш жүпар
жұлдызаи жұмабике жұмагүл жұпар жәлила жәмила забава заварин завен заека заида заира заитуна залина замилия замира
замфир занго занка занко запрян зара зарема зарина зарко зафа зафер зафир захар захари захарин захаринка захаріи захо
зағила зағипа зағира зақира зборислав збоіслав звездан звездемира звездин звездислав звездиян звездолет звездомир
звенигор звенигора звенимир звенислав звенислава звонимира згура здоровега здравелин здравелина здравец здравко здравчо
здухостина зеинегүл зеинеп земислав земфира земфіра зенгин зере зиба зибагүл зика зила зинаида зинира зиния зинко зинови
зиновии зиновіи зипа зита зия зиягүл зияда зияш злат злата златан златея злати златил златимир златиян златка златко
златогор златодан златозар златомир златомира златослав златослава златоус златоуста златоцвет златьо злотан злотодан
зоичка золотодана золтан зоран зорегляд зорегляда зоремир зорепад зореслав зореслава зорина зорка зорян зоряна зосима
зоя зузичка зульфия зура зухра зылиқа зілиха зінаіда зіновіи зірка зүбаида зүбаира зүлиха зүлфия зүмрат зәкия зәмзамия
зәмзегүл зәрипа зәуре иакинф ивалена ивамина иван иванеса иваничка иванка иванна ивелиана ивета иветта ивинка иглика
игнатии игор игорь иено иеремия изабелла изидора измаил изот изяслав иларион илеана илианна илина илинда илиомар илич
илия илиян илија илка илко иллирика илона илчо ильзира илья илюза имилиан инан инга ингемунд индира инеса инесса инко
инна иннокентии инчо иоан иоана иоанна иован иованка иовица иовко иово иовро иовцо иовчо иовілла иожи иоил иоко иолина
иолиян иолко иона ионика иорданка иосип иосипа иосиф иоханна ипат ипатии иполит ипполит ира ирада ираида ираклии ириан
ирин ирина иринеи иринеус ириян ирко ирла ирма ирник иса исаи исак исидор исихия искра искрен искър исперих истан
истатко истилияна истилян исус итко иуда иулиан ихтиандър ицо ичо ия кадифеика казимир казимира казка каленик калея
калина калиса каллистрат калуда камея камила камилла камілла кануша капитон капітоліна кара карамелита каре карен карим
карима карин карина карл карло кармен каролин каролина кароліна карп карчо касиди кассандра касьян катакомб каталинка
катастрофа катерин катерина катинка каунка кветослава квітан квітка квітослава кевин кеворк кекіл келбет кенже кенжегүл
керанка кери керімбала кети кеңесгүл кибер кии кикилія килина ким кимба кимбо кимон кимчо кин кинка кино кинта киприслав
киприян кир кира кириен кирил кирилл кирило кирка кирчо киряк киряки киряко кис кит кито китодар китомир китчица киян
києслав клавдии клавдия клавдія клара клеопатра клеуна клим климент клоя кнут княжослав козма коино коио коичо кокимира
коко коле колодар колодара колодіи колчо кольо колю комара комнин кондрат кондратии конон константин константина
констанция констанція кора корина корнелия корнелія корнил корнилии коста костадинка костянтин кралина красидара
красимира красияна красновида краснолика красун красуня крилач криси кристабела кристиана кристина кристия крсте
кръстанка ксандриния ксения ксенія кузман кузьма куибіда кунка купава куприян курило кьнина кіра күбара күлаи күлаихан
күлаиша күлбала күлбағила күлбағира күлира күләнда күләсия күмісаи күнаи күнсұлу кәусәр лавр лаврентии лада ладимир
ладислав ладислава ладолюб ладомила ладомир ладомира лазар лазарь лазура лалка лалко лало лальо ламби ламбо ламбю лана
ланселот лара лариса ласкал ласкар ластър латин латиф латко латьо латю лаура лаца леандър лев левент левина левко левчо
леила лека леко леля ленин ленко ленче леон леона леонид леонтии леонтіи леонід леопольд лера лесе лесь леся лета
летисия лефтер лечо лиана либерта либідь лидиика лидия лиза лика лили лилиана лилит лилия лилко лило лилчо лилян лилянка
лилјана лимон лина линда лиора липе лира листвич лихия личо лия ловчо логгин лозан лозана лозанка лозен лола лолита
лоліт лонгин лора лоранс лорена лоти луиза лукʼян лука лукан лукерья лукии лукия луко лукреція лукьян лукян лукія лули
лулчо луна лусио лусия лучезар лъчезарка льоля любава любаня любим любина любислава люблина любов любовир любовь любодар
любозар любомил любомила любомир любомира любомисл любомудр люборада любослав любослава любосмысл людислав людмила
людомил люляна люсила люсиль люсьена лютобор лютомисл люция люче ляисан ляля ляна лянка лідія ліза лілія ліна ліпослав
ләиля мавиле мавка мавлюда магадар магадара магамир магаслав магда магдалена магдалина магистриан мадина мадлен маи маия
макар макария максим максимилияна максимильян маківка малена малик малика маломир малтина малуня малуша мальва мальвіна
манар манасбаи маноел манол манолина маноло мантас мануил мануш манчестърюнаитед манчо маньо маню марʼяна мара марабаи
марангони маргарит маргарита маргит мардан марек марен мариан марианна марии мариика марика марин марина маринел
маринета маринчо марио мариоллита мариотка маритна мария мариям мариян марија марк марко маркус маркіян марлена марта
мартен мартин мартина мартиниян мартын мартьян мартін маруся марута маруш марфа марчело марян маряна марічка марія
марјан маса маслина матвеи матвіи матеи матка матьо матю махамбет махно маша машо маіна маја мағауия мағзұм мағруф
медиан медиха медомир медорада межамир меиір мелания меланія мелентии мелисса мелъди мено мереи мерилин меропа месак
метакса методи мефодии мехри мечислав мечислава меңдібаи миглена мизамир мика микита микола миколаи мила милада милан
милана милара милдия милен милена милиана милии милица милован милована миловида милодар милодара милодух милослав
милослава милост мимоза мина минка мир мира мирана миранза мирена миробог миробога мирогост миролюб миролюба мирон
миропа мирослав мирослава мирра мирјана мисла митко митофан митошка митрофан михаил михаилена михаилина михаило михеи
михримах мишель мишка мия млада младлена мовчан модест моисеи мокеи мокрина молибог момбек момера момчило момынәлі
моника моніка мортадела мотря мстибог мстивои мстислав мстислава мудролюб мудролюба муза мусіи мухамбет муховіст мушана
мырқасым мілена мұса мұхамәди мұхтар мұқамәди мәдел мәди мәжен мәткәрім наводненка нагнибіда надежда надица надка надіи
надіслава надія назар назаріи наида наиден наидена наиля наима наина наио наичо наке нако нана нани нанко нано нансимир
нанчо наню наоми наргиза наркис нарцислав наско наслав наслава настасія настимир настия настрадин наталья наталія натан
натанаил наташа натко наум нафисат нафтали нацко нацо начиян начко начо нағи невен невена невенко невилиян невян
негослав негрита недан неделин неделчо неделяна недислав недко недьо недю недялко незабудка неика неико неичо нелида
нелко нелла нелли нелчо неля немир немира нене ненко ненсислав ненчо неокли неолина непобор нерес нестор нешка нея
нигрита ниетқали ника никандр никанор никита никифор никодим никоела никола николаи николина николь никон нина нинель
нионила нифонт ниязбаи ниязмұхамбет ниязғали номина нона нонна нора норка нурета нурия нығмет нігослав нігослава ніка
ніна нінель нүсіп нүсүп нұрақын нұғман нөкербек обаи обретим ованес огин огнемир огнен огнена огняна одарка одетта
одинець озарбек озат океан оксана оксенія октавия октябрина олег олек олекса олександр олександра олексіи олелько олена
олесь олеся оливера оливия олимпи олимпиада олимпии ольга олівія олімпіада олімпія омана омар омарғали омелян омуртаг
оник онисим онуфри онуфрии онуфріи ончо опанас оразақын оремів орест ореста оримир оримира орина орислава орися орлеана
орлин орманбаи орманбек орманшы орогоста ортодокси орфеи орхидеи орхидея орхип орце оріяна осемрит осип осипа оскар
осмомисл осмомисла остап острозор острозора остромир остромира остромисл остромов остромова отан отар офелия оханес
охрім пава павел павелин павилия павко павла павле павлик павлин павлина павлинчо павло павломир паисии пако палвира
палми палмиро паломина палуан памела панаи панаиот панас панда панде панделис пане панкрат панкратии панкртииян пано
панталеи пантелеи пантелеимон пантера панто пантю панфил панчо паолина парамон параскев параскева параход парашкев
парашкеван парашкевица пармен парунка паруш парфен парфении паско паспанахил пато патрик патриотка патриция патьо паула
паулин паулина паун пафнутии пахом пахомии паца пацо пачо пеико пеио пеиодон пеиолина пеитан пеитон пеичин пеичо пеко
пелагея пелагія пелаи пеле пелина пенко пенчин пенчо пеньо пеню пео пепелота пепино пепислав пепо первушко пердебек
перелюб перелюба перемил перемила перемисл перемисла пересвіт переяслав периана перизат перикъл персиана персиян перуна
перчо першик петар петиконгрес петинка петкан петко пето петр петраки петрана петре петриика петринел петро петрозар
петромил петромира петрушка пешка пилип пимен пистина пламена платон платонида плодовитка подолян позвізд позвізда
полеза полексина полель поликарп полин полина полян поляна поліна порфир порфирии потап потішана правда прасковья
пребислав предислав предслава преса прина пров прокл прокопии прокофии пролетина простисвета протасии прохор прохір
пріска пріська пульхерія пупи първолетка півонія рабат рава равшана рада радана радечко радиа радивои радило радим
радимир радимира радислав радка радко радмила радован радогост радогоста радомир радомира радомисл радосвета радослав
радослава радостка разина раибаи раиля раиничка раинка раиса раифа ралина рамазан рамина рангел рандю ранчо расате
ратибор ратимир ратислав ратмир рафаил рахман рачко рачо рашко рашо раю раян раяна раіна раіса рақат реан ребекка ревека
ревка ревун регина регіна резеда рем рена рената ренгия риана рианна рикарда римма рина риналдо рис ристо ристя рита
ричард ричерд рия роберт роберта роберто робин робърт рогволод рогволода рогелина рогена рогнеда рогніда родан родион
родослав родослава родіон рожана рожден роза розалин розалія розана розета розин розка розоцвет роио роксан роксана
роксолан роксолана роман романа ромашка ромел ромелина ромен ромена ромео ромил ромолета ромул роналіна росава роселина
росен росенка росимир росина росислава роска роско ростиана ростимир ростислав ростислава ростичар ростичара ростун
ростуня рошель рубен рудан рудана ружка рузалия рузанна румислава русалина русалия русана руска руслан руслана русудан
русудана русява рут руфина руфь руфіна рыскелді рюрик ріана рід рідна сабина сабиғат сабрина сабріна савва савватии
савелии савета садыбаи садық сажида саида саилау салима салина саломея сальма самат самира самсон самуил сандра сания
санка санта сапа сара сарая сармат сары сарыбаи сати сауле сауыт сауытбаи сафа сафи сафия сафура сахория сашо саяна сања
сағым сағындық сақып сварг свежа светла светлана светломир светломира светлю светозар светослав свидна свирид свободан
свободана свободка святовид святогор святогора святолюб святолюба святополк святослав святослава святояр світлан
світлана світлогор світовид світовида світогор світогора світодар світодара світозар світозара світокол світолик
світолика світолюб світолюба світомир світослав світослава світояр світояра себастиан себахтин севан севар севара
севастин севастьян севастіана севда севдалин севдан севделина севелин северин северина севета седеф седефчо сеиіл сеиіт
секлета селен селена селиван селиверст сельма семен семенарка семибор семирад сенко серафим серафима сергеи сергелинка
сергіи сердитко серік сесилия сеслав сиара сибила сиви сигизмунд сидер сидония сидор сиен сиена сила силаги силан
силантии силата силвестър силви силвио силвиян силолюб силолюба силослав силослава сильвестр сильвия силян силяна симеон
симо симон симона синезора синклитикия синтия синьоок синьоока сирман сисоя сифоня скакалка скол скорбут слав слава
славдо славе славеико славен славея слави славил славина славка славобор славолюб славолюба славомила славомир славута
сладоледка слободан смехотерапия смирна сміяна снага снежана снежинка сновид снозір сніжан сніжана сніжинка собібор
собімир собіслав собіслава созон сократ сокіл соловеи сологуб сологуба соломон соломонія соломія сонцевид сонцевида
сонцедар сонцедара сонцелик сонцелика сонцеслава соня софиика софия софија софон софрон софья софія соња спандияр
спартак спас спасена спасияна спирела спиридон стависара стаматка станиела станимир станимира станимирка станислав
станіслав станіслава стародум сташа стелина стелла степан стефан стефани стефанида стефания стефанија стефаніи стеяна
стожар стоимена стоимир столетка стоян стоянка стојан судивои судимир судимира судислав судислава сузана сузи сурма
сусанна съвестина сърменка сыдық сырғабек сюзанна сімона сүиін сәлімбаи сәлімбек сәлімгереи сәмен сәмет сәми сәтжан
сәуір тава таисия тамара тамила таміла танаська таня тара тарас татолюба татомир татьяна ташимира тая таяна таісія тања
таңшолпан твердигост твердислав твердислава твердогоста творилад творимир творимира творислав творислава теа текля
телефонка темира теодор теодора теодоси теодосии теодослав теодостин теона теофан теохар тервел тереза терентии терентіи
теса тетяна тея тигрони тилиана тило тильо тимо тимон тимотеи тимофеи тимофіи тимур тимчо тиміш тина тино тинчо тит
тиффани тиха тихо тихол тихомир тихон тишо тијана тоанета тоде тодомирка тодор тодораки тодорин тодорина токимир толек
толиана толигнів толигніва толислав толю тома томас томе томен томинка томирис томислав томо тона тоне тони тонимир
тонислав тоницвета тонко тонкостана тончо топалко тополко тора тоска тотко тотьо тотю тоцо тошка трајан трајче
трендафила тригост триріг трифон трифонка трофим трохим троша троян трояна труфана тръпка тур турбог турбрід туфка тэмми
тімох тіна тұлымхан тұрдақын улиана улита уличан ульян ульяна уляна ума урима урсула ус устим устин устина устинья
фабияна фаддеи фадеи фазиля фаина фарида фариза фатима фатиме фаіна феврония февронія федор федора федосеи федосии федот
федір фекла феликс фелисити фелиция феліція феня феодора феодосія феоктист феофан ферапонт феруза физалия фикия филарет
филат филатеи фили филидан филимон филион филип филипас филипини филипопол филипп филко филомир филчо фильо филікитата
филіцата фимка финдо фиро фирс фируза фирчо фичо флавия флора флоренс флорентин флорентина флоренция флори флориан
флориана флорика флорин флоро фока фома фори фортунат фосил фотии фотина фотинка франк франц францислав фрацил фредерика
фреди фрида фродо фрол фронка фросина фуга фуго фуко фъстък фьодор хавтелин хадия хана ханко хараламби харалампи харалан
харбингър хари харизан харита харитон харитония харлампии хасан хасатин хачо хвала хвалибог хвалимир хвоине хебър хектор
хенриета хераклит хернани хефестион хилари химинаи хинка хинко хино хитко хлоя ходота холи хома хорив хороз хорошко
хотибор хотимир хотян храбрин храбър хранимир хранислава хрелко хрельо хриса хрисанка хрисанф хрисим хрисимир хрисо
христа христалин христела христивилин христиела христилиан христилияна христина християн христо христодор христоелена
христозар христозорнициан христозорницомил христомил христомир христослав христофор христя хрисчо хрондел хрусан хубав
хубавелка хубавен хубан хубен худан хюррем цагана цанета царевна царко царук цвета цветан цветана цветанка цветелина
цветилена цветлина цветолилия цветяна цвітан цеца цецилия циара цола цоню цоня цоцо цочо цъки чавдар чана чанкете чанко
чано чаньо чара чардафон чардафона чародеи чауш чачия чачо чвор чедо чедомир челси ченко ченю чепо череша чернин
черноризец черньо чеслав чеслава чесмил честислав четвърта чиио чико чило чона чонар чони чоно чоню чочо чочомир чубрик
чубрина чуде чудо чудомир чудослав чук чулпан шабан шакира шана шанко шаноу шарлотта шаро шахина шеила шеина шеки шелли
шена шенко шенол шерил шехерезада шибил шидер шинка шинко шино шипчан ширко шишман шкодри шмильо шмулю шолпан шпилко
шушо щастибог щастислав щедра щедрин щедрогост щедю щек щеки щено щеню щериана щерион щериян щерко щерьо щерю щефания
щилиян щилян щилянка щирян щоно щтилка щтърбан щтъркан щурк щърбан щъркан ъглен ъгленка ълен ърнест ъруин ърчо ъчка
ьобирдар эвелина эвита эдуард элеонора элиана элиза элина элла эльвина эльвира эльмира эльнара эля эмили эмилия эмиль
эмма эммануил энже эраст эрика эрмина эрнест эрнст эсмеральда эсмира эстер этель этери ювеналии юги югина юдит юзефа
юлиан юлианна юлиена юлии юлия юлиян юліан юліанія юлія юна юния юнона юнія юрдан юри юрии юрита юріи юстианна юстим
юстин юстина юстиниан юхим юхимія яблен ябленка яволод явор явора явір яго ягода ягодин ядвига язо яким яко якоб яков
якослав якуб якун яків ялислава ян яна янадин янаки янакин яначко яне янег янедин янек яни яниел яник янимир янина янис
янислав яниславия яничко янка янко янкул яно яномил янтар януарии януш янцислав янче янчо яр ярема ярило ярина ярка ярно
яровид яровит яромил яромир яромисл ярополк яросвіт ярослав ярослава ярош яртур ярце ярчик ярчо яръм ярю ясен ясена ясер
ясмина ясновид ясногор яснозір яснолик ястреб ятан ятана яцо ячо яшар яшка яшо яшон єва євген євгенія євдокія євлампіи
євстафіи євфросинія єгор єкатерина єлизавета єлисавета єлисеи єпистимія єреміи єфрем іван іванна івантослав івга ігнат
ігор ігорина ізяслав іларіон іларія ілля ілона інга інеса інна іоанн ірена ірина ірма ісидора ія јане јасмина јован
јована јовче ғабдіғазиз ғазизбек ғаинижамал ғаиса ғаиша ғали ғалиақпар қазына қаиша қаламқас қалбибі қалтұрған қалуан
қамария қамқа қиса әбдуәли әбді әбдібаи әбдібақи әбдібақит әбдібек әбдіжаппар әбдіжәміл әбдікәрім әбдіманап әбдімәжит
әбдімәлік әбдінасыр әбдінұр әбдірахман әбдірашид әбдірақым әбдірзақ әбдірәсіл әбдісалам әбдісамат әбдісаттар әбдісеиіт
әбдіхалық әбдіхамит әбдішүкір әбдіғазиз әбдіғали әбдіғаппар әбдіғожа әбдіқадыр әбдіқаиым әбдіқаиыр әбет әбиба әбу
әбубәкір әбунасыр әбусадық әбутәліп әбуғали әбуғалым әбіл әбілпеиіз әбілғазиз әбілғазы әбілқаиым әбілқаиыр әбілқан
әбілқасым әдемі әди әдиба әдила әдина әдия әділ әжібаи әзел әзербаи әзиза әзима әзіз әигерім әинек әлақын әлемгүл әли
әлима әлипа әлия әлфия әмила әмина әмира әнес әтина әшім өзбек өнербек өтетілеу աբել աբիգ աբրահամ ագապի ադամ ազատ աիդա
ալբերտ ալեքսանդր ալեքսանդրա ալինա ալիսա ալլա ալվարդ ահարոն աղասի ամալյա անահիտ անաստասիա անգելինա անդրանիկ անդրեաս
անժելա անի անիտա անյա աննա անուշ անտոնինա աշոտ առաքել առուշան աստղիկ ավետիս ավետիք ատոմ արամ արամազդ արաքսյա արգամ
արգիշտի արեգ արեւիկ արթուր արիստակես արման արմեն արմենակ արմենուհի արմինե արշակ արշավիր արսեն արտակ արտաշես արտավազդ
արտեմ արտուշ արտուր արփինե բաբկեն բագրատ բաղդասար բաղիշ բաղրամ բարբարա բարխուդար բարսեղ բեթի բելլա բեռնար բորիս բրիժիտ
բրիջիտ գաբրիել գաբրիելլա գագիկ գալուստ գայանե գառնիկ գասպար գարեգին գարսեւան գարրի գեղամ գեւորգ գյուլնարա գոհար գոռ
գուրգեն գրետա գրիգոր դանիել դանիելլա դավիթ դենիս դերենիկ դիանա դինա դոմինիկ ելենա եղիշ եվա եվգինե երանուհի երվանդ զավեն
զարուհի զոհրաբ զոհրապ զորի էդգար էդուարդ էլեն էլիզա էլինա էմիլիա էմմա էվելինա էրիկա թագուհի թադեւոս թաթոս թաթուլ թամարա
թեհմինե թերեզա թինա թորգոմ թորոս ժաննա ժաքլին ժիրայր իզաբելլա ինգա ինեսա իննա իրինա լալա լաուրա լառա լարիսա լեյլա լենա
լեւոն լիա լիանա լիդա լիզա լիլիթ լուիզա լուսինե խոսրով խորեն ծովինար կասանդրա կարեն կարինե կարլ կարոլին կիկոս կիրա
կիրակոս կլարա կլոդ կորյուն հակոբ համազասպ հայկ հայկազ հայկուհի հասմիկ հարություն հեղինե հենրի հերմինե հիլդա հմայակ հովիկ
հովհաննես հունան հուսիկ հռիփսիմե հրանտ հրաչուհի մագդա մամիկոն մանե մանվել մարգար մարգարիտա մարթա մարիա մարիամ մարիաննա
մարինե մարկոս մաքսիմ մելանյա մելինե մելքոն մելքում մեխակ մեսրոպ մերի միլենա միհրան մինաս մխիթար մհեր մոնիկա մուշեղ
մուրադ յուրի նազելի նաիրա նաիրի նանա նանե նատաշա նարե նարեկ նարինե նելլի ներսես նինա նշան նոննա նորա նորայր նուբար նունե
նվարդ շահանե շահեն շավարշ շմավոն շուշանիկ ուիլյամ չարլի պատվական պատրիսիա պարգեւ պարթեւ պարույր պետրոս պողոս ջեմմա ջեյն
ջեսիկա ջիվան ջոն ջորջ ջուլիետա ռաիսա ռաֆայել ռեբեկա ռիմա ռիչարդ ռիտա ռոբերտ ռոման ռուբեն ռուդոլֆ ռուզան սաթենիկ սահակ
սաղաթել սանասար սառա սասուն սարգիս սեդա սեյրան սեսիլիա սերգեյ սերոբ սիլվա սիմոն սիրարփի սմբատ սյուզաննա սոնա սուսաննա
սուրեն սուքիաս սոֆյա սպարտակ սվետլանա ստելլա ստեփան ստեֆան վազգեն վախթանգ վահագն վահան վահե վահրամ վաղարշակ վասակ
վարուժան վերոնիկա վիկտոր վիկտորյա վիոլետա վլադիմիր տաթեւիկ տարոն տիգրան տրդատ րաֆֆի ցոլակ փայլակ փանոս քիմ քնարիկ
քրիստինե քրիստոֆեր օլգա օլեգ օհան օվսաննա օֆելյա ֆելիքս ֆիլիպ ֆլորա ֆրիդա אביאל אביב אביגיל אביה אביהו אביחי אביטל
אבינועם אביעד אבישג אבישי אביתר אבראהים אברהם אגם אדוה אדיר אדל אדם אדר אהובה אהרון אודיה אודל אודליה אוהד אווה אופיר
אופל אופק אור אוראל אורה אורון אורטל אורי אוריאל אוריאן אוריה אורין אורן אושר אושרי אחיה אחינועם אחמד איאן איה איהאם
איטה איידל אייל איילה איילת איימי אילון איליי אילין אילן אילת אימאן אימרי איתי איתיאל איתמר איתן אלדר אלה אלומה אלון
אלונה אלחנן אלטע אלי אליאב אליאור אליאל אליאן אליאנה אליאס אליה אליהו אלימלך אלין אלינור אליס אליסה אליעזר אליענה אלירז
אלירן אלישבע אלישע אלכס אלכסנדר אלמא אלמה אלמוג אלעד אלעזר אלקנה אלרואי אלרועי אמה אמונה אמור אמי אמילי אמיליה אמיר
אמיתי אמל אמלי אמרי אן אנאבל אנאל אנה אניל אסיל אסנת אסף אסתר אפק אפרים אפרת אראל ארבל ארד ארז ארי אריאל אריה אשר בארי
בועז ביאן בילא ביסאן בלומה בן בניה בניהו בנימין בצלאל בר ברוך ברכה ברק בת בתיה גאיה גבע גבריאל גואל גוד גוזף גויל גולדה
גולי גוליאן גולין גוני גור גורג גורי גזל גיא גיטל גיל גילה גילי גל גלי גליה גלעד גנא גפן דב דבורה דביר דוד דולב דור
דורון דורין דילן דימא דין דינה דן דנה דני דניאל דניאלה דפנה דרור דריה הדס הדסה הדר הודיה היילי הילה הילי הילל הינדא הלל
הללי הניה הענא הראל ורד זאב זהבה זואי זוהר זיו זיין זינב זינה חאלד חגי חגית חוה חוסין חיה חיים חלא חמזה חן חנה חנוך חסן
טובה טוביה טוהר טום טומי טל טלי טליה יאיר יאמן יאן יאסין יארא יגל ידידיה יהב יהודה יהודית יהונתן יהושע יהל יהלי יואב
יואל יובל יוגב יוחאי יוחנן יוטא יוכבד יולי יונתן יוסף יותם יזן יחזקאל יחיא יחיאל ים ינאי ינון יניב יסכה יסמין יעל יעלה
יעקב יערה יפה יפתח יצחק יקיר ירדן ירין ישי ישכר ישעיה ישראל יששכר כליל כנרת כפיר כרים כריסטיאן כרם כרמל לאה לאון לארא
לביא לוטם לוי לור לורן לי ליאב ליאה ליאו ליאור ליאורה ליאל ליאם ליאן ליב ליבא ליבי לידור ליה ליהי ליהיא ליטל לייה ליית
לילי לילך לין לינוי ליעד ליעם לירוי לירון לירז לירי לירן למאר לנא לני מאור מאורי מאי מאיה מאיר מגד מוחמד מוסא מוסטפא מור
מוריה מחמוד מיאל מיאר מיטל מייה מיכאל מיכאלה מיכל מילא מילאן מילה מילי מיקה מירא מיראל מיריל מישל מיתר מלאכי מלאק מלכה
מנוחה מנור מנחם מעיין מרגלית מרדכי מרום מריה מרים משה משי מתן מתנאל מתניה נאוה נאור נאי נאיא נאיה נבו נגה נדב נהוראי נוה
נוי נויה נועה נועם נופר נור נח נחמה נחמן נטלי נטע ניב ניל נילי נינה ניסים ניצן ניקה ניקול ניר ניתאי נעמה נעמי נפתלי נריה
נתן נתנאל סאלח סארה סארי סהר סול סולימאן סופי סופיה סיון סילא סילין סימה סיני סלמא סמא סמיר סער ספיר סתיו עבד עבדאללה
עברי עדי עדיאל עדיה עדינה עדן עובדיה עוז עומר עומרי עופר עופרי עטרה עטרת עידו עידן עילאי עילי עלי עלמה עמיחי עמית עמליה
עמנואל ענאל ענבל ענבר ענהאל עקיבא ערן עתי פאטמה פאר פיגא פלג פנחס פנינה פערל פרח פריאל פריידא צבי צביה צופיה צור צפורה
קארין קדם קוסאי קורל קורן קים קרן קרני ראובן ראם ראשית רביד רבקה רהף רואי רוחמה רוי רום רומי רון רונה רוני רועי רות רותם
רז רחל ריאן רייזל רים רימא רימאס רינה ריף ריתאג ריתאל רם רן רני רננה רעות רעי רעיה רפאל רפיף שאול שאם שגב שגיא שהד שובל
שוהם שולמית שון שושנה שחר שטערנא שי שיינא שיינדל שילה שילת שיר שיראל שירה שירי שלו שלום שלי שליו שלמה שמואל שמחה שמעון
שני שניאור שפרה שקד שרבל שרה תאיר תאלא תאלין תבור תבל תהילה תהל תהלה תולין תום תומר תיא תיים תמיר תמר תמרה תפארת آبتین
آبنوس آبگینه آترین آتش آتنا آتورپات آتوسا آدم آذر آذرافروز آذرخش آذرمه آذرنوش آذرگون آذین آرا آراد آراز آرام آرتا آرتان
آرتمیس آرتين آرتین آرزو آرش آرشام آرمان آرمين آرمیتا آرمین آرمینا آرمینه آروین آريا آرين آریا آریابان آریادخت آریافر
آریامن آریامنش آریامهر آریان آریانا آریانوش آرین آرینا آریو آریوبرزن آزاد آزاده آزرمگان آزرمیدخت آسا آساد آسانا آستیاژ
آستیاگ آفتاب آفرین آلا آلاء آلاله آلان آناهیتا آندریا آنوشا آهو آوا آوه آوید آویده آویزه آویسا آوین آوینه آویژه آيات آية
آيدا آيلين آيناز آگرین آیدا آیلین آیناز آیین‌گشسب أبوبكر أجوان أحسن أحلام أحمد أدم أرزقي أروى أريج أزهار أسامة أسرار
أسماء أسمه أسيا أسيل أعمر أعمروش أغاريد أفراح أفنان أكرم أكلي ألين أمال أماني أمجد أمل أمياس أمير أميرة أمين أمينة
أناهيد أنايس أناييس أنس أنفال أنور أنيس أنيسة أيمن أيوب إباء إبتسام إبراهيم إخلاص إسحاق إسراء إسلام إسماعيل إكرام إلياس
إلينا إمتثال إنصاف إياد إيثار إيلاس إيمان إيناس إيهاب ابتسام ابتكار ابتهاج ابتهال ابراهيم ابریشم ابوالفضل اجمد احسان
احسن احمد احميدة اختر اخگر ادير اذلس ارخشا ارد اردشیر اردلان اردوان ارزقي ارس ارشا ارشک ارشیا ارغوان ارمایل اروشا اروند
ارژنگ اسامة استر اسرا اسراء اسعيد اسفندیار اسلام اسما اسماء اسمة اسمهان اشراق اشک اشکان اشکبوس اصيل اعتكاف اعتماد اعمر
افتكار افراسیاب افروز افروغ افسانه افسر افسون افشار افشان افشین اكرام اكلي الأخضر البرز الحاج الخير الربح الزهراء الزهرة
السعيد الصالح الضاوية الطاوس العاج العربي العزازي العزيز العكري العلجة العيد العيساوي العيفة النا الناز الورد الوناس
الوند الويزة الياس الياسمين الياقوت الين الينا الینا امتیس امحمد امزيان امير اميرة اميرحسين اميررضا اميرعباس اميرعلي
اميرمحمد اميرمهدي امينة امیتیس امید امیرحسین امیررضا امیرعباس امیرمحمد امیرمهدی اناهید اندیشه انور انوش انوشه انوشیروان
انيسة اوردية اورمزد اورنگ اوريدة اومتی ايدير ايرانيا ايليا ايمان ايمن اژدر ایران ایراندخت ایرج ایرمن ایشتوویگو ایلیا
بؤخلفة بابک باران باربد بارعة باسم باسمة بامداد بامشاد بامین بانو باهرة باية بتلاء بتول بثينة بختة بدرالدين بدرالدّجى
براهيم بردیا برزن برزو برزین برسام بركاهم برنا برهيم برومند بزرگمهر بشرى بشير بلال بلسم بلعيد بلفاسم بلقاسم بلقيس بلماء
بلند بنان بنفسج بنفشه بنيامين بنیامین بهاء بهار بهاران بهاره بهارک بهبد بهجة بهداد بهدخت بهدیس بهراد بهرام بهرخ بهرنگ
بهروز بهزاد بهشاد بهشید بهمن بهمنش بهناز بهنام بهنوش بهية به‌آیین بوجمعة بوخالفة بودبزة بوران بوزيد بوسعد بوسه بوعلام
بوعلم بولعراس بويكر بيسان بيلسان بیتا بیژن تابان تابنده تاج تاسعديت تاشفين تالا تاليا تامر تحسين ترانه ترانيم ترسا ترف
ترمه ترنه ترنگ تریفه تسعديت تقي تكليت تمام تميم تمّام تهماسب تهمتن تهمورث تهمینه ته‌لار ته‌نیا تودرت توراندخت تورج توفيق
تولين توهامي تيماء تيمور تينهينان تیر تیرداد تیروژ تیریژ تیشتر تینا ثائر ثابت ثاقب ثامر ثروت ثريا ثقيف ثنا ثورية ثيزيري
ثيللي جابر جاد جاسم جالا جاماسب جاوید ججيقة جدير جرير جرّاح جسور جعفر جقجيقة جلاء جلال جلنار جلول جليل جمال جمان جمشید
جميعة جميل جميلة جنى جهاد جهان جهاندار جهانشاه جهانگیر جهان‌بخش جهراء جواد جوان جوانا جوانه جواهر جوخة جود جودي جوريّة
جوليا جوهر جوين جيلالي جيلان حاتم حاج حارث حازم حافظ حامد حبيبة حبّاب حدة حدیث حسام حسان حسن حسنا حسناء حسني حسنين حسيب
حسيبة حسين حسينة حسین حفصة حفيظ حفيظة حقّي حكيم حكيمة حلا حلما حليم حليمة حمامة حمة حمدان حمدي حمزة حمو حمود حميد حميدة
حميلة حمّاد حنان حنانه حنبل حنفي حنيفة حورية حياة حيدر حيّان خاشعة خاطر خافق خالد خالدي خجسته خدابخش خداداد خدایار خدوجة
خديجة خسرو خشایار خضر خطيب خلادي خلاف خلدون خلف خلفان خلفية خلود خلوصي خليدة خليف خليفة خليل خميس خميسي خناو خوبیار خوخة
خورشید خوروش خولة خوناس خيرة خيري دؤوب دادمهر دادویه دارا داراب دارين داریوش داليا دامون دانة دانه دانو دانوش داني دانيا
دانيال دانية دانیال داهي داود داوود دحمان دريد دری دریا دعاء دلارا دلارام دلبر دلوسه دليل دليلة دلکش دنيا دهبية دهمان
دوکا ديسم ديمه دينة ديهيا دیاکو دینا ذريع ذكي ذهبية ذيب رؤوف رؤیا رئيس رائد رائف رابح راتب راجح راجي راد رادمان رادین
رازان رازي راسم راشد راشر راضي راضية راغب رافع راما رامان رامبد رامتین رامح رامز رامش رامي رامین رامینا راني رانيا رانية
راوي رباح ربح ربى ربيحة ربيع ربيعة رتيبة رجاء رجائي رجب رحاب رحمة رحيب رخاء رخشان رزيقة رزين رسا رستان رستم رسمي رشا
رشاد رشدي رشيد رشيدة رضا رضوان رضي رفيدة رفيق رفيقة رقية رقيه رقیه رمحي رمزي رمضان رميساء رندة رها رهام رهيف رواء روان
روبا روبين روجا روحي رود رودابه روز روزبه روزة روشنک روعة روفيدا روناک روژینا رياد رياض ريان ريتاج ريتال ريحانه ريف
ريفال ريم ريما ريمان ريمة ريناد ريهام ريّان رکسانا ریحانه ریزان ریونیز زاب زاخر زاكي زاكية زال زامیاد زاهر زاهي زاهية
زايد زایه‌له زبيدة زبير زرتشت زردشت زرمهر زرين زری زرین زرین‌دخت زغلول زكريا زكرياء زكي زكية زند زهدي زهرا زهراء زهران
زهرة زهوة زهية زهير زهيرة زوبین زوليخة زوهرة زوينة زویا زياد زيد زيدان زيرة زين زينب زينة زیبا زینا زینب زیور سائد ساجد
ساجي سارا سارة سارک سارینا ساسان ساطع ساعد ساغر سالار سالم سام سامان سامح سامر سامي ساميار سامية ساناز ساهد ساهر سایه
سبأ سبحان ستاره ستايش ستایش ستوده سجا سجاد سجى سخاء سخرية سديم سراج سرحان سرور سروش سروناز سرين سرگل سعاد سعد سعدة سعدون
سعدي سعدية سعود سعيد سعيدة سفيان سفير سكورة سكينه سلاف سلام سلسبيل سلطان سلمان سلمى سليم سليمان سليمة سلينا سماح سماعيل
سمانه سمر سموح سمية سمير سميرة سمينة سناء سنام سنان سهام سهراب سهل سهند سهوان سهى سهيل سهيلة سودابه سورن سورنا سوری
سوزان سوسن سوشیانت سوشیانس سومية سوگل سوگند سيدعلي سيرين سيف سيفاكس سيلاس سيليا سيليليا سيلين سينا سيّد سپنتا سپهر سپیده
سیامک سیاوش سیروس سیما سیمین سینا شادان شادمهر شادن شادي شادی شاطر شافع شاكر شامخ شامل شانا شانار شاهرخ شاهو شاهکام
شاهین شاپرک شاپری شاپور شایا شایان شایسته شباهنگ شبره شبلي شبنم شبيب شجاع شدّاد شرمینه شروین شريف شريفة شعبان شعلان شعيب
شفيع شقایق شكري شكيب شمس شمسة شمیلا شمیم شهاب شهب شهبد شهد شهراد شهرام شهربانو شهرة شهرخ شهرداد شهرزاد شهرناز شهره شهروز
شهریار شهم شهناز شهنام شهير شهيرة شهيناز شهپر شهیار شهین شه‌مال شه‌مزین شورانگیز شورش شوقي شوپه شوکا شيراز شيماء شيّق
شکوفه شکوه شکیبا شکیلا شیدا شیده شیرزاد شیرنگ شیروان شیرکو شیریزدان شیرین شیرین‌بانو شیفته شیلا شیما شیوا صائب صابر صاحب
صادح صادق صارة صارم صاره صافي صافية صالح صامد صباح صبحي صبري صبرينة صبور صبيح صبيحة صخر صدقي صدّاح صدّام صعب صفاء صفيان
صفية صقر صلاح صليحة صنديد صهيب صورية صوفيا صوفية صونيا ضاحك ضاحي ضاوية ضحى ضحّاك ضرغام ضياء ضيائي طائع طائف طائل طارق
طالب طامح طاها طاهر طبّاع طريف طلال طلعت طموح طه طوطاح طيب طيّب طيّع ظاعن ظافر ظاهر ظبي ظريف ظريفة ظهير عائد عائشة عابد
عاتب عادل عارف عاشور عاصم عاطف عاقل عاكف عالم عالية عامر عبادة عباس عبدالرّحمن عبدالله عبلة عبير عبّاس عبّود عتاب عتريس
عتيد عتيق عثمان عدادة عدلي عدنان عدوي عديدي عذب عربي عرشیا عرفات عرفان عرفه عزاز عزام عزمي عزيز عزيزة عزّت عسل عصام عصمت
عطاء عفيف عقيل عقيلة علاء علال علاوة علوان علي عليرضا علّام علی علیرضا عماد عمار عمارة عمر عمران عمرو عمير عميروش عمّار
عهود عوبة عودة عويشة عياش عيدة عيسى عيشة غادة غازي غالب غالي غالية غامد غانم غانية غزوان غزير غسّان غطفان غمزه غنية غنچه
غوى غيداء غيلاس غِلاس فؤاد فائق فاتح فاتن فاختک فاخر فادي فارس فارع فاروق فازية فاضل فاطمة فاطمه فاطمياسارينا فاطنة
فاطيمة فالح فايد فايرة فايزة فتحي فتنة فتوح فتيحة فخر فخري فداء فدائي فرات فراس فرامرز فرانک فربد فرج فرح فرحات فرحان
فرخ فرخزاد فرداد فردوس فردین فرزاد فرزام فرزان فرزدق فرزین فرسا فرشاد فرشته فرشید فرمان فرناد فرنام فرنوش فرنیا فرهاد
فرهام فرهنگ فرهود فروجة فرود فرورتیش فروزنده فروغ فروهر فريال فريد فريدة فريزة فریا فریبا فریبرز فریما فریماه فرین
فریناز فضل فضلول فضيل فضيلة فطمة فطوم فطومة فطيمة فطين فظمة فظيلة فكري فلاح فلة فهام فهد فهمي فوزي فوزية فوضيل فوّاز
فوژان فيروز فيصل فيّاض فیروز فیروزه قائد قادة قاسم قاسي قاصد قانت قانه قبس قحطان قدري قدير قشنگ قصي قصيد قطب قطز قمير
قنوع قويدر قيس كاتيا كارم كاسر كاشف كاظم كافور كامل كاملة كاميلة كاهنة كاهينة كايد كايسة كايمة كبير كتوم كركود كرم كرمة
كرمية كريم كريمة كسيلة كسّاب كلتوم كليم كمال كميلة كميليا كنار كنان كنزة كنعان كهينة كوثر كیان كیانا لؤي لادن لارا لارة
لاس لالة لاله لالهم لاله‌رخ لاما لامية لانا لاوچاک لبيب لبيد لتيسيا لتين لجاج لخظر لطفي لطوف لعموري لفيف لقاء لقمان لكحل
لمياء لمين لمّاح لهراسب لهفان لوجين لورا لورين لوليا لوناس لونجة لونيس لويزة لياس ليان ليث ليديا ليدية ليزا ليساء ليلة
ليلى ليليا ليم لينا لينة ليندة لیزان مأمون مؤمن مؤنس مؤيّد مائده ماجد مادلين ماذى ماريا مازن مازون مازيغ مازیار ماسينيسا
ماسِينيسا مالك ماليك مامک مانا ماندان ماندانا مانشت مانلی مانی ماهان ماهتو ماهدخت ماهر ماهزاد ماهنوش ماهک ماه‌برزین
ماه‌جهان ماه‌پری ماه‌چهر مايا ماية ماکان مباركة مبين مبينا مبین مبینا متين متین مجاهد مجد مجيد محجوب محدثه محسن محفوظ
محمد محمدامين محمدامین محمدجواد محمدحسين محمدحسین محمدرضا محمدعلي محمدمهدي محمدياسين محمدپارسا محمدیاسین محمود محمّد
محند محيا محیا مختار مخلص مخلوف مدحت مدني مراد مرادي مراش مرام مرتجي مرتضي مرتقي مرجان مرجانه مرداس مرداویج مرزاق مرزوق
مرسال مرشد مرعي مروارید مروان مروة مروى مريامة مريم مریم مزدک مزرية مزهر مزيان مستانه مسرور مسعود مسعودة مسل مسلم
مسيسيليا مسيكة مسيل مسينيسا مشاري مشرف مشرق مشفق مشکان‌دخت مشکین‌دخت مصباح مصطفى مصعب مطاوع مظهر معارف معتوق معزّ معصومه
معمّر معن معين معيوف مفدي مفيد مقداد مقدام مقران مقنين مكرّم مكي مكّي ملاك ملعيد ملهم مليسة مليكة ملينة مليکا ملیكا مماس
ممتاز ممدوح مناد مناف منال منتصر منتهى منجد منسي منصور منور منوچهر منى منيب منية منير منيرة منيع منيف منیژه مهبد مهتا
مهتاب مهداد مهدخت مهدي مهديس مهدی مهدیار مهدیس مهدیه مهرآذر مهرا مهراب مهراد مهران مهرانه مهرانگیز مهربان مهرخ مهرداد
مهرریز مهرزاد مهرسا مهرشاد مهرنگ مهروا مهرک مهرگان مهری مهزاد مهزیار مهسا مهستی مهشید مهناز مهنوش مهنّد مهيب مهکامه
مهیار مهین مه‌ریوان موراد موزة موسى موفّق مولود مونا موژان ميار مياس مياسة ميثاء ميثاق ميرا ميرال ميساء ميسور ميسون
ميلاء ميلود ميليسا ميليسة ميمون مينة ميّاد مَجدي مَسعد مُتعب مُتوكّل مُتولي مُتيّم مُخيمر مُرسي مُرضي مُسعف مُصلح مُعتز
مُناضل مُنجد مُنذر مُنير مژده مژگان میترا میخک میران میلاد میلان مینا مینو میگل نائل ناجح ناجي نادر نادي نادية نادين
ناديه ناردين نازآفرین نازنين نازنین نازگل نازیلا ناسیکو ناصر ناصيف ناضر ناظم ناعم نافذ نافع ناهد ناهید ناژیلا ناژین
نبراس نبهان نبيل نبيلة نبيه نجاة نجدت نجمة نجوان نجوى نجيب نجية ندى ندير نديم نذير نرمن نرمین نريمان نرگس نریمان نزار
نزيه نسترن نسرين نسرین نسيب نسيبة نسيم نسيمة نسکو نشأت نشوان نشوة نصر نصري نصوح نصور نصيرة نصيـــرة نضال نظام نظمي نعمان
نعيم نعيمة نغم نفيسة نماء نمر نهاد نهال نه‌به‌ز نه‌سره‌و نه‌هروز نه‌وشیروان نه‌که‌روز نوا نوار نوارة نوال نوح نوذر نور
نورا نورالدين نورة نورس نوره نورهان نوري نورية نوشزاد نوشین نوش‌آفرین نوف نوميديا نوّار نوّاف نوژن نوید نيازي نيايش
نچیروان نکیسا نگار نگین نیاسا نیایش نیشا نیلوفر نیما نیوشا نیکسا نیکو نیکی هاجر هادي هاشم هاشمي هالة هامون هاني هانية
هانيه هانیه هايدي هايل هبة هدى هديل هرمز هزار هستي هستی هشام هلال هلالي هليا هلیا هما همام هناء هنادي هند هندة هنگامه
هوتن هورداد هورمزد هورموند هوروش هوشنگ هوشیار هومان هومن هيا هيام هيبة هيثم هيكل هيمان وئام وائل واثق وادع واصف واصل
وثّاب وجدي وجيه وحيد ودود وديع وردة وردية وريد وريدة وریا وزنة وسام وسيل وسيلة وسيم وصاف وصال وصفي وضّاح وفاء وفائي وفية
وفيق ولعيد وليد وليف وناس ونداد وندیداد وهومن وهيبة ويزة ویدا ویس يارا ياسر ياسمين ياسمينة ياسين يافع ياقوت يانع يانيس
يحي يحيا يحيى يزيد يسار يسرى يسري يسمينة يسنا يعرب يعقوب يقين يمام يمينة يوبا يوسف يونس پائیزه پادینا پارسا پارمیدا
پارمیس پانیذ پدیده پرتو پردیس پرستو پرند پرنيا پرنیا پرنیان پرهام پروانه پروین پری پریا پریدخت پریرو پریزاد پریسا پریشاد
پریناز پریوش پریچهر پوران پوراندخت پوری پونه پوپک پژهان پگاه پیمانه چنگیز چه‌کو چومان چکامه چیا چیاکو ژاله ژرفا ژوبین
ژیلا ژینا ژینر کاردو کارزان کارن کاروان کاروخ کازیوه کامبیز کامران کامشاد کامیار کاوه کاووس کاژاو کتایون کرانه کشور کمند
کنارنگ کوثر کورس کورش کوروش کوشا کوماس کيان کيانا کیا کیارش کیان کیانوش کیاوش کیخسرو کیقباد کیهانه کیوان کیوس کیومرث
کیکاووس گردآفرید گرسیوز گرشاسب گرگین گستهم گشتاسب گلابتون گلاره گلاوژ گلبانو گلبهار گلبیز گلتاج گلتن گلرخ گلرو گلشن
گلشید گلشیفته گلمیس گلنار گلناز گلنوش گلپا گلپری گلپونه گلی گلینوش گل‌افروز گل‌اندام گل‌ورچین گودرز گوران گوهر گوهرشاد
گووه‌ند گیتا گیتی گیسو گیلا گیلان گیو یادگار یارا یاس یاسمن یاسمین یاسین یاور یزدان یزدگرد یسنا یلدا یوتاب یوسف یکتا
یگانه अंकिता अंकुर अंगुर अंजली अकबर अक्षय अखिल अच्युत अजय अजित अजिता अञ्जना अणिमा अदिती अनक अनधा अनन्‍त अनिता अनिर
अनिरुद्ध अनिल अनिला अनिश अनिष अनु अनुज अनुजा अनुप अनुपम अनुपमा अनुरा अनुशुया अनुष्का अनोज अन्जली अन्‍नपूर्ण अपर्णा अभय
अभिजीत अभिलाषा अभिषेक अमर अमरावती अमला अमिका अमित अमिता अमिन अमृत अमृता अमोल अम्विका अम्वीका अरविन्द अरुंधती अरुण अरुणा
अर्चना अर्जुन अलंकार अवनी अवन्ती अवलोक अविनाश अविशेक अशोक अशोब असिन असीम असोक अस्‍मिता आकांक्षा आकाङ्क्षा आकाश आज्ञा
आत्मेश आदित्य आनन्द आनन्दा आभा आयुषा आयुष्‍मा आलोक आवृता आशय आशा आशिष आशीष इच्छा इन्दिरा इन्दीरा इन्दु इन्द्र इन्द्रजित
इन्‍द्र इभन इभा इला इशिता इशु ईतासा ईन्दु ईब्राहीम ईला ईश ईशा ईश्वर ईश्‍वरी ईसी उज्ज्वल उत्तम उत्तरा उद्धव उपासना उमा
उमेश उम्मेद उर्मिला उषा ऋकु ऋशु ऋषि ऋषिकेस एक एलिशा एलिसा एषा ऐरिका ऐश्वर्या ओम कपिल कमल कमला कम्बोज करन करिश्मा कर्ण
कर्मा कर्साङ कला कल्पना कल्याण कविता कशोर काजि काजी कान्ता कान्ती कान्‍ता काम कामना कालसाङ्ग कालिदास काली काशी किरण किशन
किशोर कीर्ति कीर्ती कुंती कुणाल कुमार कुमारी कुवेर कुशल कुसुम कृजल कृतिका कृष्टिना कृष्ण कृष्णमान कृष्‍ण केमा केशर केशरी
केशव केशवलाल केसर कैलाश कैलास कोमल कौशल कौशल्या क्षितिज खगेन्द्र खड्ग ख़ान गंगा गणेश गरीमा गायत्री गीता गुलज़ार गोतम
गोपाल गोपी गोपीनाथ गोविंदा गोविन्द गौतम गौरव गौरी गौहर चण्ड चण्डा चण्डिका चन्द चन्दना चन्दा चन्द्र चन्द्रकान्त
चन्द्रकान्ता चन्द्रमाया चन्द्रलक्ष्मी चन्द्रा चन्द्रेश चम्पा चाँदनी चिनी चिरञ्जीबि चिरनजीवी चुनु चुरीनानी चेतन चेतना
चैत्य छवि छिरिङ छुङड्याक छेतन छेवाङ छोक्पा जगजीत जगदीश जगनाथ जगन्नाथ जगविर जतन जनक जमुना जय जयदेव जयन्त जयन्ती जयन्द्र
जयराम जयश्री जया जयेन्द्र ज़स्विन्देर् जितेंद्र जितेन्द्र जीबन जुगल जुना जुनु जुलुम जौहर ज्ञान ज्ञानहेरा ज्ञानी ज्ञानु
ज्ञानेश्‍वर ज्यास्मीन ज्योतिष ज्योती ज्योत्सना ज्योत्स्ना ज्‍योभान झिनाला टसी टासी टिका टिना टेक डा डिलु डेनिस डोमा डोली
डोल्मा तन्वी तानिया तारा तिर्थ तुलसी तृष्णा तेजश्‍वी तेजस्वी तोप्ला तोया तोरण तोलाराम त्रिरत्‍न थिन्ले थोकेल दत्तात्रेय
दमयंती दमयन्ति दमोदर दयाराम दर्शन दर्शना दवा दामोदर दावा दिगविजया दिनेश दिनेस दिप दिपक दिपकस्वर दिपा दिपाञ्‍जली दिपिसा
दिपीन दिपेन्द्र दिपेश दिल दिलिप दिलीप दिवाकर दिव्या दीक्षा दीपक दीपाली दीपेश दीप्ति दुर्गा देचेन देबकी देव देवकी देवदान
देवदास देवराज देवी देवेन्द्र देवेन्‍द्र द्वारीका धनंजय धनञ्जय धनमाया धन्जु धन्श्‍वरी धर्म धर्मेन्द्र धवल धिरज ध्रुव नंद
नगिना नबिन नबिन्द्र नम्रता नरपल नरभूपाल नरेन्द्र नवराज नविन नवीन नाती नानु नारन नारायण निकिता निक्षा निखिल निखिला नित्य
निधी निभा निमा निमेश निम्मी निरज निरजा निरा निरु निरोज निर्भय निर्मल निर्मला निर्मेश निलु निलेश निशरत निशा नीरव नीरा
नेहा पंकज पंच पदम पद्म पद्मावती पद्मिनी पद्‍मा परला परवीन पलिसा पल्लव पल्लवी पवन पवित्रा पारस पार्वती पासाङ्ग पिनु
पीताम्बर पुजन पुजा पुन पुरुषोत्तम पुर्णभक्‍त पुलकित पुष्पा पुष्‍प पुष्‍षा पूजा पूर्ण पूर्णमाया पूर्णिमा पेन्जीला प्रकाश
प्रकास प्रजीत प्रज्ञा प्रज्ञान प्रज्वल प्रणय प्रणव प्रताप प्रतिति प्रतिभा प्रतिमा प्रतिसरा प्रदिप प्रदीप प्रद्मुम्न
प्रफुल्ल प्रबोध प्रभाकर प्रभात प्रभु प्रमिला प्रमेश्‍वर प्रमोद प्रल्‍हाद प्रविण प्रविना प्रवीण प्रवेश प्रशांत प्रशान्त
प्रशान्न प्रसङ्ग प्रसन्न प्रसाद प्रिती प्रिया प्रेम प्रेमा प्रेरणा फणिन्द्र फुमिनी फुलावती फौजिया बद्रि बद्री बनवारी
बनिता बन्दना बबि बबिता बल बलकिसन बलदेव बलराम बल्लु बविता बसन्त बासु बिकाश बिकास बिणा बिनिता बिमला बिराट बीणा बुद्ध
बुद्धि बुध्द बृजेश बैष्णवी ब्रह्मा भगवती भरत भवानी भविन्‍द्र भाइ भारत भारती भावना भुमा भुवन भूषण भैया भैरवलाल भोजकला
भोला मंगली मंगेश मंजिल मकरंद मञ्जु मञ्जुनाथ मञ्जुला मञ्जूषा मणि मणी मणीन्द्र मणीराज मदन मधु मधुकर मधुर मन मनिला मनिष
मनिषा मनीश मनीष मनीषा मनोज मनोहर मन्जु मन्दीरा मन्ना ममता मयङ्खु मयुश मल्लीका महात्मा महावती महावीर महेन्द्र महेन्द्रा
महेश माधव माधवी माधुरी मानदीप मानसी माया मालचन्द मालती माला मिङमर मिठु मित्र मिनराज मिना मिनु मिरा मिलिंद मिश्री मीनल
मीना मीरा मुकुन्द मुकुन्‍द मुकेश मुक्ता मुख्या मुनमुन मुरारीलाल मून मेघ मेघा मेना मेन्‍खु मेरिना मैत्री मैया मोती मोहन
मोहना मोहिनी यश याम युवराज योगेन्द्र योङमी रंजीता रकीला रघु रचना रचिता रजत रजनी रजनीकांत रजिता रञ्जित रतन रति रत्न रत्नम
रत्‍न रन्जना रबिना रबीना रमण रमा रमिता रमिला रमेश रवि रविन रविना रविन्द्र रविश्री रश्मि रश्मी रश्‍मी राकेश राघव राज
राजकुमार राजन राजलक्ष्मी राजिव राजीव राजु राजेन्द्र राजेश राज्य राज्यलक्ष्मी राधा राधिका रानी राम रामकृष्ण रामचन्द्र
रामजान रामशरण रावण राहुल रा्जेन्द्र रिता रितु रिमा रिया रीता रीतिका रीना रीमा रुक्मिणी रुजा रुद्र रुपा रुपिन्द्र रुपेश
रुविना रेखा रेणु रेणुका रेवती रेशमी रोजिन रोजिना रोजीन रोमेन्‍द्र रोहन रोहना रोहिणी रोहित रौनक लक्ष्मण लक्ष्मी लक्ष्‍मण
लक्ष्‍मी लता ललित ललिता लव लाल लावण्या लिटन लिलालक्ष्मी लीना लीला लीलावती लोचन ल्हाजी वन्दिनी वर्षा ववी वसन्त वसन्ता
वासिष्ठ विकास विक्रम विजय विजया विजेश विद्या विध्या विध्यामान विनय विना विनायक विनिता विनिल विनोद विपिन विपुल विभा विमल
विमला विरभद्र विरेन्द्र विवेक विशाल विश्‍व विष्णु विष्‍णु वुष्‍कर वैशाली शंकर शंतनु शकुन्तला शक्ति शङ्कर शचिन्द्र शनि
शरद शर्म शर्मिला शशि शशी शान्त शान्ता शान्ति शान्ती शाहिद शिखा शिला शिलु शिल्पा शिव शिवाली शीला शुक्र शुभेच्छा शुशान्त
शुशिल शुशिला शुसिला शेखर शेलेन्‍द्र शेष शैलेन्द्र शैलेस शोभा श्याम श्यामल श्यामला श्यामा श्रद्धा श्री श्रीजङ्ग श्रीपति
श्रीप्राप्‍ती श्रीमती श्रीया श्रीवत्स श्रुती श्रृष्‍टि श्रेयशी श्रेयस श्रेष्ठ श्‍याम श्‍यामराज श्‍यामा श्‍वेता संकर
संगिता संगीता संजना संजय संजित संजिव संजीब संजीव संदिप संदीप सगुन सचिता सचिन सजन सजना सजेन्‍द्र सती सतीश सत्य सत्यव्रता
सन्जय सन्जीब सन्तोष सपना सफराज सफलता सबनम समानता समीना समीर समुन्‍द्र सम्पदा सम्पुर्ण सरल सरला सरस्वती सरिता सरीता सरोज
सरोजा सर्मिला सर्वेश सलिना सलिमा सल्भिया सविता सवितृ सविना साइमु सागर सानु सान्नानी सारिका सावित्री सिकन्दर सिता सितारा
सिद्धार्थ सिद्धि सिरु सीता सीताराम सीमा सुकृती सुजन सुदन सुदर्शन सुदर्शना सुधा सुधिर सुधीर सुन सुनाम सुनिता सुनिल सुनीता
सुनीती सुनील सुन्दर सुप्रभा सुभद्रा सुभाष सुमती सुमन सुमना सुमन्त्र सुमित्रा सुमैया सुरज सुरुची सुरेन सुरेन्द्र
सुरेन्‍द्र सुरेन्‍द्रा सुरेश सुलभा सुवर्ण सुवर्णा सुवोध सुशान्त सुशिल सुशिला सुशील सुशीला सुषमा सुष्‍मा सुसिला सूर्य
सृजन सृजना सेखर सेठ सैबी सोनल सोनी सोनु सोम सोहेल सौरब सौरभ स्नेहा स्मिता स्मृती स्वति स्वपन स्वप्निल स्वर्ण स्वागत
स्वाती स्वेच्‍छा स्‍वीकृती स‌ंजय हनी हनुमान् हरि हरिहर हरीश हरेन्द्र हर्क हर्श हर्शद हर्शल हर्षद हर्षदा हिमा हिरा
हिरेन्द्र हेमन हेमराज िकशोरी िनशा অক্ষয় অজয় অজিত অঞ্জনা অদিতি অদৃতা অনন্যা অনিন্দিতা অন্তরা অভি অভিষেক অমল অর্ক অর্ঘ্য
অর্ণব অর্না অর্পিতা অলোকা অশোক অহনা আকাশ আক্তারা আজম আজাদ আতাহার আদি আনন্দ আনিস আফসানা আফিফা আফিয়া আবির আবু আব্বাস
আমায়া আয়ুশি আয়ুষ আয়েশা আরাধ্যা আরিয়া আরিয়ান আরুণি আলিয়া আশা আশালতা আশীষ আশুতোষ আশ্বিনী আসাদ আসিফা ইউসুফ ইকবাল
ইজাজ ইমতিয়াজ ইমন ইশতিয়াক ইশিতা ঈশানি ঋষিতা একরামুল এনামুল কবিতা করিম কাজল কাফি কাবেরি কুনাল কেয়া খুশি চঞ্চল চয়ন
জগদীশ জনা জয়দীপ জয়ন্ত জোবায়দা ডলি তনয় তন্ময় তামান্না তামিম তাসনিম তাসফিয়া তুষার দূর্গা নন্দিতা নয়ন নাইম নাদিম
নিশিতা নুসরাত প্রত্যয় প্রদীপ প্রদ্যুম্ন প্রশান্ত প্রান্ত প্রিতম প্রিয় প্রিয়তি প্রিয়ম প্রিয়া প্রিয়াঙ্কা প্রীতি
ফারিহা ফৌজিয়া বাঁধন বাকের বাদল বাসির বিদ্যা বিনয় বিনা বিপাশা বিরাট বৃষ্টি মনোজ মাধু মাধুরী মালিহা মিথিলা মিনা মিম মিলন
মিলা মিষ্টি মুনতাকিম মুনতাসির মুশফিক মৃত্যুঞ্জয় মৃনাল মেহজাবিন মোনালিসা মোস্তাফিজ রহিম রাজ রাজিয়া রাজু রায়হান রাশেদ
রাশেদুল রাসেল রাহুল রিনা রুদ্র রোজিনা রোহিত লতা লিটন শহিদুল শাওন শান্ত শারমিন শাহজাহান শাহাবাজ শুভ শুভশ্রী শেখর শ্রাবনী
শ্রাবন্তী সজীব সানজিদা সাবের সাব্বির সুমাইয়া সুরভি সুশান্ত সৌমিক সৌম্য হৈমন্তী અંકિત અંકિતા અક્ષય અજય અનિલ અભિષેક અરુણ
અર્જુન અવની અશોક આનંદ આશિષ ઉર્વી કમલ કરણ કાજલ કિરણ કિશન કુનાલ કુમાર કૃષ્ણ ચિરાગ ચેતન જગદીશ જય જયેશ જિતેન્દ્ર તન્વી તુષાર
તેજલ દર્શન દિનેશ દિલીપ દીપક દીપા ધવલ નરેન્દ્ર નિખિલ નિતિન નિશા નિશાંત નીરજ નીરવ નેહા પંકજ પાર્થ પૂજા પ્રકાશ પ્રણવ પ્રતિક
પ્રવીણ પ્રાચી પ્રીતિ બ્રિજેશ ભારત મનોજ મયૂર મહેન્દ્ર મહેશ મિતુલ મુકેશ યશ રચના રમેશ રવિ રાકેશ રાજ રાજેન્દ્ર રાજેશ રાધીકા
રાહુલ રોહિત વર્ષા વસંત વિક્રમ વિપુલ વિરાજ વિવેક વિશાલ શેખર શ્રેયા શ્વેતા સંજય સંજીવ સંદિપ સચિન સમીર સિદ્ધાર્થ સુનીલ
સુભાષ સૂરજ સોનલ હરીશ હર્ષ હર્ષલ હીરા ଅଂଶୁମାନ ଅକ୍ଷୟ ଅଖିଳ ଅଗସ୍ତି ଅଙ୍ଗଦ ଅଚ୍ୟୁତାନନ୍ଦ ଅଜିତ ଅଜୟ ଅଜୟନ୍ତୀ ଅଞ୍ଜଳି ଅତନୁ ଅଦ୍ୱୈତ
ଅଧିରାଜ ଅନନ୍ତ ଅନାଦି ଅନାଦୀ ଅନିରୁଦ୍ଧ ଅନିଲ ଅନିଶା ଅନୀତା ଅନୀଲ ଅନୁ ଅନୁପ୍ରିୟା ଅନୁଭବ ଅନୁଭା ଅନ୍ତର୍ଯ୍ୟାମୀ ଅପରାଜିତା ଅପୂର୍ବ ଅଭିନ୍ନ
ଅଭିମନ୍ୟୁ ଅଭିରାମ ଅଭିଷେକ ଅଭୟ ଅମର ଅମରନାଥ ଅମରେନ୍ଦ୍ର ଅମିତା ଅମିନୂଲ ଅମିୟବାଳା ଅମ୍ଳାନ ଅରକ୍ଷିତ ଅରବିନ୍ଦ ଅରିନ୍ଦମ ଅରୁଣ ଅର୍କ ଅର୍ଚ୍ଚିତା
ଅର୍ଜୁନ ଅର୍ପିତା ଅଲେଖ ଅଶୋକ ଅଶ୍ରୁମୋଚନ ଅଶ୍ୱିନୀ ଅସୀତ ଅସୀମା ଆକାଶ ଆକୁଳାନନ୍ଦ ଆଞ୍ଚଲ ଆଦିତ୍ୟ ଆନନ୍ଦ ଆନିଷା ଆପଲସ୍ୱାମୀ ଆମେଲି ଆରତି
ଆର୍ଯ୍ୟନ ଆଲୋକ ଆଶ୍ରିତ ଆସଫ ଇତିସ ଇନ୍ଦୁ ଇନ୍ଦୁରାଣୀ ଇନ୍ଦ୍ରମଣି ଇନ୍ଦ୍ରାଣୀ ଇରାନି ଇରାଶିଷ ଇଲା ଇଶ୍ୱର ଉତ୍କଳ ଉତ୍ତମ ଉତ୍ସବ ଉଧାର ଉପେନ୍ଦ୍ର
ଉପେନ୍ଦ୍ରନାଥ ଉମାକାନ୍ତ ଉମାବଲ୍ଲଭ ଉମାଶଙ୍କର ଉଷସୀ ଉଷା ଏଲିନା ଓଡ଼ିଆ ଓମପ୍ରକାଶ ଓମ୍ କନକବର୍ଦ୍ଧନ କନକଲତା କପିଳ କବି କବିତା କମଳା କମଳାକାନ୍ତ
କରୁଣାକର କରେନ୍ଦ୍ର କଲ୍ୟାଣୀ କଳିଙ୍ଗ କଳ୍ପତରୁ କହ୍ନେଇ କାଙ୍ଗାଳି କାଙ୍ଗୋଇ କାଜଲ କାର୍ତ୍ତିକ କାର୍ତ୍ତିକେଶ୍ୱର କାଳନ୍ଦୀ କାଳିଆ କାଳୁଖଣ୍ଡାୟତ
କାଶୀନାଥ କାହ୍ନୁ କାହ୍ନୁରାମ କିରଣ କିଶୋରଚନ୍ଦ୍ର କିଶୋରୀମଣି କୁଞ୍ଜବିହାରୀ କୁଣାଳ କୁନା କୁମୁଦ କୁଳମଣି କୁସୁମ କୃଷ୍ଣ କୃଷ୍ଣଚନ୍ଦ୍ର କେଦାର
କେଦାରନାଥ କେଶବ କୈଳାଶ କୈଳାସ କୋଏଲ କ୍ଷୀରୋଦ କ୍ଷେତ୍ର ଖଗେଶ୍ୱର ଖାରବେଳ ଗଙ୍ଗାଧର ଗଣେଶରାମ ଗଣେଶ୍ୱର ଗଦାଧର ଗାର୍ଗୀ ଗାୟତ୍ରୀବାଳା ଗିରିଜା
ଗିରିଶ ଗିରୀଶ ଗୀତା ଗୁରୁ ଗୁରୁକୃଷ୍ଣ ଗୁରୁଚରଣ ଗୈାତମ ଗୋକୁଳାନନ୍ଦ ଗୋପନାରାୟଣ ଗୋପାଳ ଗୋପାଳବଲ୍ଲଭ ଗୋପୀନାଥ ଗୋବିନ୍ଦ ଗୋଲକ ଗୌତମ ଗୌର ଗୌରହରି
ଗୌରୀ ଗ୍ଲୋରିଆ ଘଣ୍ଟେଶ୍ୱର ଘନଶ୍ୟାମ ଘାସିରାମ ଚକ୍ରଧର ଚକ୍ରମଣି ଚନ୍ଦନ ଚନ୍ଦ୍ରମଣି ଚନ୍ଦ୍ରମା ଚନ୍ଦ୍ରଶେଖର ଚନ୍ଦ୍ରସେନ ଚିତରଂଜନ ଚିତ୍ତରଞ୍ଜନ
ଚିନ୍ତାମଣି ଚିନ୍ମୟ ଚିରଂଜୀବ ଚୈତନ୍ୟ ଛତିଶ ଛବି ଛୋଟରାୟ ଜଗତେଶ୍ୱର ଜଗଦାନନ୍ଦ ଜଗଦିଶ ଜଗନ୍ନାଥ ଜଗବନ୍ଧୁ ଜନାର୍ଦନ ଜର୍ଜ ଜଲାଲ ଜିତୁ ଜିନା ଜୀବନ
ଜୀବନାନନ୍ଦ ଜ୍ଞାନ ଜ୍ୟୋତି ଜ୍ୟୋତିନ୍ଦ୍ର ଜ୍ୟୋତିପ୍ରକାଶ ଜ୍ୟୋତିରିନ୍ଦ୍ର ଜ୍ୟୋତିର୍ମୟୀ ଜ୍ୟୋତ୍ସ୍ନା ଜୟକୃଷ୍ଣ ଜୟଦେବ ଜୟନାରାୟଣ ଜୟନ୍ତ ଜୟନ୍ତୀ
ଜୟରାମ ଜୟୀରାମ ଝରଣା ଝିନ୍ନ ଝିଲିକ୍ ଟୁକୁନି ତନ୍ଦ୍ରା ତନ୍ମୟ ତପନ ତପୁ ତମନ୍ନା ତାନସେନ ତାରାପ୍ରସାଦ ତୁଷାରକାନ୍ତି ତୃପ୍ତି ତ୍ରିନାଥ ତ୍ରିପୁରା
ତ୍ରିଲୋଚନ ଦାମୋଦର ଦାଶରଥୀ ଦିଗମ୍ବର ଦିନେଶ ଦିବାକରନାଥ ଦିବ୍ୟଶଙ୍କର ଦିଲୀପ ଦିଲ୍ଲୀପ ଦୀନବନ୍ଧୁ ଦୀପକ ଦୀପା ଦୀପ୍ତିରଞ୍ଜନ ଦୀପ୍ତିରେଖା
ଦୁଃଖୀରାମ ଦୁଃଶାସନ ଦୁତିଅ ଦୁର୍ଗା ଦୁର୍ଯ୍ୟୋଧନ ଦୁର୍ଲଭ ଦୁଷ୍ମନ୍ତ ଦେବଦାସ ଦେବନାରାୟଣ ଦେବଯାନୀ ଦେବରାଜ ଦେବାଶିଷ ଦେବୀ ଦେବୀରଞ୍ଜନ ଦେବୁ
ଦେବେନ ଦେବେନ୍ଦ୍ର ଦେବେନ୍ଦ୍ରନାଥ ଦେବେଶ ଦୈତାରି ଦୈତାରୀ ଦୋଳଗୋବିନ୍ଦ ଧନଞ୍ଜୟ ଧନୁର୍ଜୟ ଧନେଶ୍ୱର ଧରଣୀଧର ଧର୍ମାନନ୍ଦ ଧାମରାଜ ଧୀର ଧୃବ ଧ୍ରୁବ
ନଗେନ ନଗେନ୍ଦ୍ର ନଟରାଜ ନନ୍ଦକିଶୋର ନନ୍ଦିତା ନନ୍ଦିନୀ ନବ ନବକିଶୋର ନବଘନ ନବଜ୍ୟୋତି ନବୀନ ନମିତା ନମ୍ରତା ନରସିଂ ନରସିଂହ ନରେନ ନରେନ୍ଦ୍ର
ନଳିନୀ ନାଉରୀ ନାଜିଆ ନିକିତା ନିଜାମ ନିତାଇ ନିତ୍ୟାନନ୍ଦ ନିପନ୍ ନିବେଦିତା ନିରଞ୍ଜନ ନିର୍ମଳା ନିହାର ନିହାରିକା ନୀତୁ ନୀରଦ ନୀଳମଣୀ ନୀଳମାଧବ
ନୀଳାଦ୍ରି ନୀଳାମ୍ବର ନୃସିଂହ ନେତ୍ରାନନ୍ଦ ନୈନା ନୟନ ପଞ୍ଚାନନ ପଠାଣି ପଦ ପଦ୍ମ ପଦ୍ମଚରଣ ପଦ୍ମନ ପଦ୍ମନାଭ ପଦ୍ମଲୋଚନ ପଦ୍ମିନୀ ପପୁ ପବିତ୍ର
ପରମା ପରମାନନ୍ଦ ପରମେଶ୍ୱର ପର୍ଶୁରାମ ପାଟ୍ଟ ପାଡୁ ପାଣୁ ପାର୍ବତୀ ପିଙ୍କି ପିଣ୍ଟୁ ପିଣ୍ଡାକୀ ପୀତାମ୍ବର ପୁଣ୍ୟପ୍ରଭା ପୁନମ ପୁପିନ୍ଦର ପୁପୁଲ
ପୁରୁଷୋତ୍ତମ ପୁଷ୍ପା ପୂର୍ଣଚନ୍ଦ୍ର ପୂର୍ଣ୍ଣଚନ୍ଦ୍ର ପୂର୍ଣ୍ଣବାସୀ ପୂର୍ଣ୍ଣାନନ୍ଦ ପୃଥ୍ୱୀରାଜ ପ୍ରକୃତି ପ୍ରଜ୍ଞାନ ପ୍ରଣବ ପ୍ରତିଜ୍ଞା ପ୍ରଦିପ୍ତ
ପ୍ରଦୀପ୍ତ ପ୍ରଦ୍ୟୁମ୍ନ ପ୍ରଫୁଲ ପ୍ରଫୁଲ୍ଲ ପ୍ରଫେସର ପ୍ରବୀଣ ପ୍ରଭାକର ପ୍ରଭାତ ପ୍ରଭାସ ପ୍ରଭୁ ପ୍ରମିଳା ପ୍ରମୋଦ ପ୍ରଶାନ୍ତ ପ୍ରହଲ୍ଲାଦ ପ୍ରାଣ
ପ୍ରିୟଙ୍କା ପ୍ରିୟଦର୍ଶୀ ପ୍ରିୟନାଥ ପ୍ରିୟମ୍ବଦା ପ୍ରିୟା ପ୍ରୀତମ୍ ପ୍ରୀତିରଞ୍ଜନ ପ୍ରେମଲତା ପ୍ରେମାନନ୍ଦ ପ୍ୟାରୀମୋହନ ଫକୀର ଫୁଲମଣି ବଂଶୀଧର
ବଟକୃଷ୍ଣ ବଦ୍ରି ବଦ୍ରିନାରାୟଣ ବନଜା ବନବାସୀ ବନମାଳି ବନମାଳୀ ବନ୍ଦିତା ବବି ବବ୍ଲି ବରେନ୍ଦ୍ର ବର୍ଣ୍ଣାଳୀ ବର୍ଷା ବଳଭଦ୍ର ବଳରାମ ବସେନ ବାଇକୋଳି
ବାଇଧର ବାଙ୍କ ବାବୁ ବାବୁଶାନ୍ ବାଳକୃଷ୍ଣ ବାଳକ୍ରିଷ୍ଣ ବାଳଗୋପାଳ ବାସନ୍ତି ବାସନ୍ତୀ ବାସୁଦେବ ବିକଳାନନ୍ଦ ବିକ୍ରମ ବିଜୁ ବିଜୟ ବିଜୟରଞ୍ଜନ
ବିଜୟଲକ୍ଷ୍ମୀ ବିଜୟଶ୍ରୀ ବିଜୟାନନ୍ଦ ବିଜୟିନୀ ବିଦୁସ୍ମିତା ବିଧୁ ବିଧୁଭୂଷଣ ବିନୋଦ ବିନୋଦିନୀ ବିପିନ ବିପ୍ଳବ ବିଭୁତି ବିଭୁଦତ୍ତ ବିଭୁଧେନ୍ଦ୍ର
ବିଭୂତି ବିଭୂତିଭୂଷଣ ବିମଳ ବିରଜା ବିରେନ ବିରେନ୍ ବିଶ୍ୱଜିତ ବିଶ୍ୱନାଥ ବିଶ୍ୱଭୂଷଣ ବିଶ୍ୱରଞ୍ଜନ ବିଷ୍ଣୁ ବିଷ୍ଣୁପ୍ରିୟା ବିଷ୍ଣୁବ୍ରତ ବିସ୍ମୟ
ବୀଣା ବୀର ବୀରକିଶୋର ବୀରଭଦ୍ର ବୀରେନ ବୀରେନ୍ଦ୍ରନାଥ ବୁଦ୍ଧାଦିତ୍ୟ ବୁଧନ ବୃନ୍ଦାବନ ବେଣୀମାଧବ ବେଣୁଧର ବେଦ ବେଦବ୍ୟାସ ବେଦାଙ୍ଗଦାସ ବୈଦ୍ୟନାଥ
ବୈରାଗୀ ବୈଶାଳୀ ବୈଷ୍ଣବ ବୋନାଜ ବ୍ରଜ ବ୍ରହ୍ମାନନ୍ଦ ବ୍ୟୋମକେଶ ଭଗବତୀ ଭଗୀରଥ ଭଜମନ ଭବାନୀ ଭବାନୀଶଙ୍କର ଭବେନ୍ଦ୍ରନାଥ ଭାଇଗା ଭାଗବତ ଭାଗିରଥୀ
ଭାଗୀରଥି ଭାଦବ ଭାନୁଚରଣ ଭାନୁମତୀ ଭାବଗ୍ରାହୀ ଭାସ୍କର ଭାସ୍ୱତୀ ଭୀମ ଭୁବନାନନ୍ଦ ଭୁବନେଶ୍ୱର ଭୂଜବଳ ଭୂପିନ୍ଦର ଭୂବନାନନ୍ଦ ଭୂମିକା ଭୋକାଲି ମକର
ମଙ୍ଗରାଜ ମଙ୍ଗଳ ମଙ୍ଗଳା ମଞ୍ଜୁଲତା ମଞ୍ଜୁଳା ମଣିମାଳା ମଦନ ମଦନମୋହନ ମଧୁସୂଦନ ମନମୋହନ ମନୋଜ ମନୋରଞ୍ଜନ ମନୋହର ମନ୍ଦାକିନୀ ମନ୍ମଥ ମମତା ମହମ୍ମଦ
ମହାଦେବ ମହାଶ୍ୱେତା ମହୀଧର ମହେନ୍ଦ୍ର ମହେଶ ମହେଶ୍ୱର ମାଖନଲାଲ ମାଧବ ମାଧବାନନ୍ଦ ମାଧୁରୀ ମାନସ ମାମିନା ମାର୍କଣ୍ଡ ମାଲା ମାୟାଧର ମିତ୍ରଭାନୁ
ମିନତି ମିନାକ୍ଷୀ ମିଲନ ମିହିର ମୀନକେତନ ମୁକୁନ୍ଦ ମୁକେଶ ମୁନ୍ନା ମୁରଲୀ ମୂରଲୀଧର ମୃଣାଳ ମୃତ୍ୟୁଞ୍ଜୟ ମେଘନା ମେଘା ମେହମୁଦ ମୋଚିରାମ ମୋହନ
ମୌସଦୀ ଯଦୁମଣି ଯଦୁମଣୀ ଯଶୋଦା ଯାଦବ ଯୁଗଳ ଯୁଧିଷ୍ଠିର ଯୋଗେନ୍ଦ୍ର ଯୋଗେଶ ରଂଜନ ରଘୁନନ୍ଦନ ରଘୁନାଥ ରଘୁରାମ ରଚନା ରଜନୀ ରଜନୀକାନ୍ତ ରଞ୍ଜିତ
ରଞ୍ଜିତା ରଞ୍ଜୀବ ରଣେନ୍ଦ୍ର ରତି ରତ୍ନ ରତ୍ନପ୍ରଭା ରତ୍ନାକର ରଥ ରବି ରବିନାରାୟଣ ରବିନ୍ଦ୍ର ରବୀନ୍ଦ୍ର ରମାକାନ୍ତ ରମେଶ ରଶ୍ମି ରଶ୍ମୀରେଖା
ରସାନନ୍ଦ ରାଇଚରଣ ରାଇମୋହନ ରାକେଶ ରାକ୍ଷୀ ରାଖାଲ ରାଘବ ରାଜ ରାଜକିଶୋର ରାଜକୃଷ୍ଣ ରାଜଶ୍ରୀ ରାଜୀବ ରାଜୁ ରାଜେନ୍ଦ୍ର ରାଜେଶ୍ୱରୀ ରାଧାକାନ୍ତ
ରାଧାକୃଷ୍ଣ ରାଧାମୋହନ ରାଧାରାଣୀ ରାଧୁ ରାମ ରାମଚନ୍ଦ୍ର ରାମରାୟ ରାଲି ରାସମଞ୍ଜରୀ ରାସେଶ୍ୱରୀ ରିନା ରିପୁନାଥ ରିଷଭ ରିୟା ରୀତା ରୀତାରାଣୀ
ରୁକ୍ମଣୀ ରୁଦ୍ର ରୁନୁ ରୋଜା ରୋମାଞ୍ଚ ରୋଷନୀ ରୋସନାରା ରୋହିତ ରୋହିଦାସ ଲକ୍ଷ୍ମଣ ଲକ୍ଷ୍ମୀ ଲକ୍ଷ୍ମୀକାନ୍ତ ଲକ୍ଷ୍ମୀଧର ଲକ୍ଷ୍ମୀପ୍ରିୟା ଲଡ଼ୁ
ଲତିକା ଲମ୍ବୋଦର ଲଳିତ ଲଳିତେନ୍ଦୁ ଲାଲ ଲାଲବିହାରୀ ଲାଲା ଲିଙ୍ଗରାଜ ଲିପି ଲିପିକା ଲିପ୍ସା ଲୀଳା ଲେଖା ଲେସ୍ଲି ଲୋକନାଥ ଶଇବ ଶତ୍ରୁଘ୍ନ
ଶମ୍ଭୁନାଥ ଶରତ ଶରଦ ଶଶି ଶଶିକାନ୍ତ ଶଶିଭୂଷଣ ଶାନ୍ତନୁ ଶାନ୍ତି ଶାନ୍ତିରାଜ ଶାରଦା ଶିବବ୍ରତ ଶିବଶଙ୍କର ଶିବସୁନ୍ଦର ଶିବାଜୀ ଶିବାନୀ ଶିଶିର ଶୀତଲ
ଶୁକଦେବ ଶୁଭଶ୍ରୀ ଶେକ ଶେଫାଳୀ ଶୈରିନ୍ଦ୍ରୀ ଶୈଳେନ୍ଦ୍ର ଶୋଭରାମ ଶ୍ରୀକାନ୍ତ ଶ୍ରୀତମ ଶ୍ରୀଦେବ ଶ୍ରୀଧର ଶ୍ରୀନାଥ ଶ୍ରୀମତି ଶ୍ରୀମତୀ ଶ୍ରୀରାମ
ଶ୍ୟାମ ଶ୍ୟାମଘନ ଶ୍ୟାମଳେନ୍ଦୁ ଶ୍ୟାମସୁନ୍ଦର ସଂଗ୍ରାମ ସଂଘମିତ୍ରା ସଉରା ସକିଲା ସଚ୍ଚି ସଞ୍ଚିତା ସଞ୍ଜିବ ସଞ୍ଜୀବ ସଞ୍ଜୟ ସତ୍ୟନାରାୟଣ
ସତ୍ୟପ୍ରିୟ ସତ୍ୟବାଦୀ ସତ୍ୟବ୍ରତ ସତ୍ୟଭାମା ସତ୍ୟଭୂଷଣ ସତ୍ୟସୁନ୍ଦର ସତ୍ୟାନନ୍ଦ ସଦନ ସଦାଶିବ ସନତ ସନାତନ ସନ୍ତୋଷ ସନ୍ମିରା ସମରେନ୍ଦ୍ର ସମରେଶ
ସମଲ ସମୀର ସମ୍ପଦ ସମ୍ବିତ ସରସ୍ୱତୀ ସରୋଜ ସରୋଜକାନ୍ତ ସରୋଜିନୀ ସଲିଲ ସସ୍ମିତା ସହରାଇ ସାଗର ସାଗୀର ସାଧୁ ସାନନ୍ଦ ସାବିତ୍ରୀ ସାମୁଏଲ ସାରଦା
ସାଲଖାନ ସାଲବେଗ ସାଲୁଜା ସାହେବ ସିକନ୍ଦର ସିଦ୍ଧଲାଲ ସିଦ୍ଧାନ୍ତ ସିଦ୍ଧାର୍ଥ ସିପ୍ରା ସିମନ୍ ସୀତାକାନ୍ତ ସୀମାରାଣୀ ସୁକାନ୍ତ ସୁକୁଡା ସୁକୁମାର
ସୁଚିତ୍ରା ସୁଜାତା ସୁଜିତ ସୁଦର୍ଶନ ସୁଦାମ ସୁଧାଂଶୁ ସୁଧାଂଶୁମାଳିନୀ ସୁଧାକର ସୁଧୀର ସୁନନ୍ଦା ସୁନୀଲ ସୁନ୍ଦର ସୁପ୍ରିୟା ସୁବର୍ଣ୍ଣ ସୁବାଶ
ସୁବାଷ ସୁବାସ ସୁବୋଧ ସୁବ୍ରତ ସୁମନ ସୁମନୀ ସୁର ସୁରମା ସୁରେନ୍ଦ୍ର ସୁରେନ୍ଦ୍ରନାଥ ସୁରେଶ ସୁଶାନ୍ତ ସୁଶୀଳ ସୂର୍ଯ୍ୟ ସୂର୍ଯ୍ୟମଣି ସୋନିକା ସୋଫିଆ
ସୋମେଶ ସୌଦାମିନୀ ସୌଭିକ ସୌମ୍ୟ ସୌମ୍ୟା ସ୍ନିଗ୍ଧା ସ୍ନିତି ସ୍ନେହାଙ୍ଗିନୀ ସ୍ମିତା ସ୍ୱରାଜ ସ୍ୱରୂପ ସ୍ୱାଗତିକା ହର ହରମୋହନ ହରିଚରଣ ହରିପ୍ରସାଦ
ହରିହର ହରେକୃଷ୍ଣ ହାଡ଼ି ହାଡ଼ିବନ୍ଧୁ ହିମାଂଶୁ ହେମନ୍ତ ହୋମସିଂହ அகண்டலன் அகத்தழகி அகத்தியன் அகமணி அகமதி அகரன் அகரமுதல்வன்
அகற்கண்ணன் அகற்குறி அகலன் அகலறிவன் அகலார்சடையன் அகலிகை அகல் அகல்யா அகல்விழி அகழ்மேனி அகவன் அகவழகு அகவொளி அகாத் அகானா
அகிரா அகிலங்கடந்தான் அகிலன் அகிலா அகிலாண்டம் அகிலேஷ்வரி அகில் அகோரா அக்தர் அக்னி அக்னிகா அக்னிகுமாரன் அக்னிமுகி அக்னேயி
அக்ரோதனன் அக்ஷயா அக்ஷரா அக்ஷா அக்ஷிதா அங்கணன் அங்கதன் அங்கம்மாள் அங்கயர்க்கண்ணி அங்கவை அங்கால அங்கையர்க்கரசி அசிரா
அச்சலா அச்சுதானந்தன் அஜந்தா அஜய் ஆகமா ஆகாஷ் ஆகேந்திரா ஆக்னேயா ஆசிரா ஆசைச்செல்வி ஆசைத்தம்பி ஆஞ்சனேயா ஆஞ்சல் ஆடற்கொடி
ஆடற்கோமகள் ஆடற்செல்வி ஆடலரசன் ஆடலரசி ஆடலரசு ஆடலழகி ஆடல் ஆட்டநத்தி ஆட்டனத்தி ஆண்டர்ஸன் ஆண்டாள் ஆண்ட்ரு ஆதர்ஷா ஆதர்ஷ்
ஆதவன் ஆதி ஆதிகுணா ஆதிகேசவன் ஆதிசக்தி ஆதிசங்கரா ஆதிசேஷா ஆதிதேவா ஆதித்தமிழ் ஆதித்தா ஆதித்தி ஆதித்யபிரபா ஆதித்யவர்த்தன்
ஆதித்யா ஆதிநாதன் ஆதிநாராயணா ஆதிமகள் ஆதிமறை ஆதிமூர்த்தி ஆதிமொழி ஆதியரசி ஆனந்த ஆனந்தகிரி ஆனந்தசாகரன் ஆனந்ததேவன் இக்பால்
இக்ஷிதா இசக்கிமுத்து இசை இசைக்கதிர் இசைக்கலை இசைக்கலைவாணன் இசைக்கொடி இசைக்கோ இசைக்கோமகள் இசைச்செல்வன் இசைச்செல்வம்
இசைச்செல்வி இசைத்தமிழன் இசைத்தம்பி இசைத்தேவி இசைநேயம் இசைமகள் இசைமணி இசைமறை இசைமாமணி இசைமுதல்வன் இசைமுரசு இசைமொழி
இசையமுதம் இசையமுது இசையரசன் இசையரசி இசையரசு இசையறிவன் இசையழகன் இசையாளன் இசையேந்தல் இசையொளி இசைவளன் இசைவளவன் இசைவாணன்
இசைவாணி இசைவேந்தன் இடைக்காடன் இடைக்காடர் இதயா இந்தரஜித் இந்திகாப் இந்திரகுமார் இந்திரஜா இந்திரநீல் இந்திரா இந்திராக்ஷி
இந்திராணி இந்திவார் இந்து இந்துகலா இந்துகா இந்துஜா இந்துமதி இந்துமுகி இந்துவதனி உச்சிதா உஜாகர் உஜிலா உஜேஷ் உட்கர்ஷ்
உண்மை உண்மையொளி உண்மைவிளம்பி உதயகுமார்; உதயசந்திரிகா உதயச்சல் உதயன் உதயபரிதி உதயமூர்த்தி உதயவன் உதயவானன் உதயா உதயாதி
உதய் உதர் உதாங்கன் உதித் உதியஞ்சேரல் உதியன் உதீப் உத்கர்ஷா உத்சவ் உத்தமி உத்தம் உத்தர் உத்தவ் உத்தியா உத்பலா உத்பல்
உன்னதி உன்னத் உன்மேஷ் உன்மைமொழி உபதேஷ் உபமன்யூ உபாஸனா உபேந்திரா உமயாள் உமா உமாமகேஷ்வரி உமை உமையம்மை உமையரசி உமையாள்
உயிரோவியம் உலக உலகநங்கை உலகநேயம் உலகமணி உலகமதி உலகம்மை உலகிறை உலகொளி உலகோவியம் ஊர்ஜித் ஊர்மிளா ஊர்வசி எகாம்பரம்
எட்டப்பன் எமலி எமல்டா எமில்டா எயினி எரிதழல் எரியீட்டி எல்லி எழிசை எழினி எழிற்கண் எழிற்கதிர் எழிற்குமரன் எழிற்குமரி
எழிற்குவளை எழிற்கோ எழிற்கோமகன் எழிற்கோமகள் எழிற்செல்வம் எழிற்செல்வி எழிற்பாவியன் எழிலகன் எழிலன் எழிலன்பன் எழிலம்மை
எழிலரசன் எழிலரசி எழிலழகன் எழிலழகி எழிலாம்பல் எழிலி எழிலிசை எழிலேந்தி எழிலோவியம் எழில் எழில்குமரன் எழில்நிலவு எழில்மகள்
எழில்மங்கை எழில்மணி எழில்மதி எழில்மன்னன் எழில்மலை எழில்முகிலன் ஏகசந்திரா ஏகசிந்த் ஏகராஜ் ஏகலைவன் ஏகா ஏகாங்கா ஏகாபரனா
ஏகாம்பரம் ஏக்ராம் ஏந்தல் ஏந்திசை ஏந்திழை ஏனாக்ஷி ஏறுநடை ஏலா ஏழிசை ஏழிசைக்கதிர் ஏழிசைக்கனல் ஏழிசைக்கனி ஏழிசைக்கலை
ஏழிசைக்குமரன் ஏழிசைக்குமரி ஏழிசைக்குரிசில் ஏழிசைக்கொடி ஏழிசைக்கோமகள் ஏழிசைச்சுடர் ஏழிசைச்செல்வம் ஏழிசைச்செல்வி ஏழிசைதேவி
ஏழிசைத்தென்றல் ஏழிசைநாயகி ஏழிசைநேயம் ஏழிசைப்பாமகள் ஏழிசைப்பாவை ஏழிசைப்புதல்வி ஏழிசைப்பொழில் ஏழிசைமணி ஏழிசைமதி ஏழிசைமுரசு
ஐக்கியா ஐயனாரப்பன் ஐயன் ஐயப்பன் ஐயம்பெருமான் ஐயா ஐராவதி ஐஸக் ஐஸ்வர்யா ஒட்டக்கூத்தன் ஒட்டக்கூத்தர் ஒளவை ஒளி ஒளிஒவியம்
ஒளிசுடர ஒளிமதி ஒளிமுகம் ஒளியன் ஒளியழகன் ஒளியவன் ஒளிர்நிலவன் ஒளிவாணி ஒளிவேந்தன் ஒள்ளறிவன் கஐலட்சுமி கங்கா கங்கை
கங்கைகொண்டான் கசரா கஜோல் கஜ்ரி கடம்பன் கடம்பா கடர் கடற்கோ கடற்கோமகள் கடலரசன் கடலரசி கடலிறை கடல்வேந்தன் கணியன் கணேஷ்
கணைக்கால் கணையாழி கண்ணகி கண்ணதாசன் கண்ணன் கண்ணப்பன் கண்ணம்மா கண்ணாயிரம் கண்ணிமை கண்ணுக்கினியன் கண்ணையன் கண்மணி கண்மதி
கண்மதியன் கண்மயா கண்மலர் கதிரழகன் கதிரழகி கதிரவன் கதிரேசன் கதிரொளி கதிரோன் கதிர் கதிர்க்குமரி கதிர்ச்செல்வி கதிர்மாமணி
கத்ரினா கனகவள்ளி கனகா கனல் கனல்மொழி கனிகா கனிமதி கனிமொழி கனியமுது கனிரா சஃபா சஃபியா சகீனா சகுண் சகுந்தன் சக்கரவர்த்தி
சக்தி சக்திவேல சங்கன் சங்கமித்ரா சங்கமித்ரை சங்கரி சங்கவி சங்கவை சங்காரம் சங்கிலி சங்கீதா சங்கு சங்குக்கொடி சங்குப்பூ
சங்குப்பூவழகி சங்குமணி சங்குமதி சங்குமாலை சங்கெழில் சங்கொலி சசி சசிகலா சசிகாந்த் சசிகுமார் சசிதரன் சசிரேகா சச்சி
சச்சிதாநந்தம் சஜனி சஜீத் சஞ்சய் சஞ்சு சஞ்ஜோக் சடகோபன் சதிகா சதிஷ்வரன் சதீஷ் சத்தியலிங்கம் சத்தியவாணி சத்யநாராயணன்
சத்யமூர்த்தி சத்யராஐ; சத்யவாணன் சத்யவிரதன் சத்யா சத்யேந்திரா சத்ருகணன் சந்தனம் சந்தனு சந்தானம் சந்தானலட்சுமி சந்திர
தக்ஷேஷ் தங்கக்கதிர் தங்கச்சுடர் தங்கதுரை தங்கத்தமிழன் தங்கத்தமிழ் தங்கபாண்டியன் தங்கபாப்பா தங்கபுஷ்பம் தங்கமகன் தங்கமகள்
தங்கமணி தங்கமதி தங்கமுத்து தங்கம் தங்கம்மா தங்கம்மாள் தங்கராஐ; தங்கவேலன் தங்கவேலு தங்கவேல் தங்கேஷ்வரன் தசரதன் தஞ்சைவாணன்
தடாகை தணி;சேரன் தணிகேவேலன் தணிகைச்செல்வன் தணிகைச்செல்வி தணிகைத்தம்பி தணிகைநம்பி தணிகைமணி தணிகைமுருகன் தணிகைமுருகு
தணிகையரசு தணிகைவேலன் தணிகைவேல் தண்ணிலவு தண்ணொளி தண்மதி தத்தை தனக்கோட்டி தனபாக்கியம் தனலட்சுமி தனஸ்ரீ தனித்தமிழ்
தனுப்பிரியா தனுஷா தனுஷ்கா தனுஷ்ரி தன்சி தன்மானம் தன்வி தமயந்தி நக்கீரத்தமிழன் நக்கீரன் நக்கீரர் நங்கை நச்சினார்க்கினியன்
நச்சினார்க்கினியர் நடராஜன் நடவரசன் நடவரசி நடேஷ் நட்புச்செல்வன் நதியா நந்தன் நந்தா நந்திகா நந்திதா நந்தினி நன்னன்
நன்னாடன் நன்னாயகம் நன்னி நன்னூலன் நன்னெறியன் நன்மணி நன்மதி நன்மாறன் நன்முத்து நன்மொழி நன்மொழியன் நப்பசலையார் நம்பி
நம்பிகுட்டுவன் நம்பியருள் நம்பியூரான் நம்பிள்ளை நம்பெருமான் நம்பெருமாள் நம்மாழ்வார் நயன்தாரா நர்மதா நறுமலர் நறுமுகை
நற்றிணை நல்ல நல்லிசை நளாயினி நளினி நவிதா நவீனா நவ்யா நாகதேவி நாகமணி நாகமதி நாகம்மாள் நாகம்மை நாகவல்லி நாச்சி நாச்சியார்
நாதவேணி பகத் பகலவன் பகவதி பகவத் பகவந்த் பகீரதன் பகுகுனன் பகுதானன் பகுபலி பகுபாலன் பகுபுத்ரன் பகுப்ரியன் பகுமான்யன்
பகுமித்ரன் பக்தவச்சலம் பசந்த் பசவராஜ் பசுபதி பச்சையப்பன் பச்சையம்மாள் பஜன் பஜரங்கன் பஞ்சாமிர்தம் பதிரன் பதுமனார் பதுமை
பத்மநாபன் பத்மபிரியா பத்மா பத்மினி பத்ரநிதி பத்ராகன் பத்ராயணர் பத்ரி பத்ரிநாதன் பத்ரிநாராயணன் பத்ருஹரி பந்துல் பனிமலர்
பன்னீர் பன்னீர்செல்வி பபிதா பரணி பரமேஷ்வரி பரிமளம் பரிமளா பல்லவி பழகுத்தமிழ் பவதா பவதாரணி பவளக்கொடி பவளமலை பவளமல்லி
பவளம் பவழமொழி பவானி பவித்ரா பாக்கியலக்ஷ்மி பாக்யஸ்ரீ மகஷேவரி மகிணன் மகிழரசன் மகிழரசு மகிழினி மகிழ் மகிழ்கோ மகிழ்ச்சிக்கு
மகிழ்நன் மகிழ்ந்தன் மகிழ்வதனி மங்களம் மங்களா மங்கை மங்கையர்க்கரசி மஞ்சனா மஞ்சரி மஞ்சள் மஞ்சு மணவழகன் மணவழகி மணவாளன் மணி
மணிகண்டன் மணிகா மணிக்கதிர் மணிக்கொடி மணிக்கோ மணிக்கோவன் மணிச்சுடர் மணிநிலவன் மணிப்பவளன் மணிப்பவளம் மணிமகள் மணிமன்றவாணன்
மணிமலர் மணிமலை மணிமார்பன் மணிமாறன் மணிமாலா மணிமுகில் மணிமுடி மணிமுத்து மணிமேகலை மணிமொழி மணிமொழியன் மணியன் மணியன்செல்வம்
மணியம்மை மணியரசன் மணியரசி மணியெழில் மணியொளி மணிரத்ணம் மணிவண்ணன் யசோதா யமுனா யஷ்வந்த் யஷ்வினி யாமினி யாளினி யாழரசன்
யாழரசி யாழிசை யாழினி யாழின் யாழைப்போல் யாழ்நங்கை யாழ்பாடி யாழ்ப்பாணன் யாழ்மொழி யாழ்வாணன் யூகேந்திரன் யூகேஷ் யூசுப்
யூதிகா யூவராஐன் யூவராஜ் யூவரானி யேகம்மை யேவான் யோகமலர் யோகராணி யோகலட்சுமி யோகலிங்கம் யோகவல்லி யோகாநந்தன் யோகேஷ் யோஸ்னிதா
யோஹிதா ரஃபி ரகசியா ரகு ரகுபதி ரகுராம் ரகுவரன் ரக்ஷனா ரக்ஷிகா ரக்ஷிதா ரக்ஷினி ரங்கசாமி ரங்கநாயகி ரஜினி ரஞ்சனா ரஞ்சிதம்
ரஞ்சிதா ரஞ்சினி ரட்சகா ரதவனி ரதி ரத்தினம் ரனித்தா ரமணன் ரமணி ரமேஷ் ரமேஷ்கண்ணா ரம்ஜான் ரம்யா ரவி ரவின் ரஷஷுத் ராகவன்
ராகவ் ராகினி ராசாத்தி ராஜ ராஜகுமாரி ராஜகுரு ராஜகோபால் ராஜசேகர் ராஜதுரை ராஜப்பிரியன் ராஜலட்சுமி ராஜவேலு ராஜா ராஜி ராஜீவ்
ராஜேஷ் ராஜேஷ்வரி ராஜ்குமார் ராணி ராதா ராதிகா ராபர்ட் ராமசாமி ரித்திகா ரீஜா ரீட்டா ரீனா வகேஷ்வரி வசந்தசேனா வசந்தா வசந்தி
வசந்த் வசந்த்குமார் வசனா வசுதா வசுதாரிணி வசுமதி வஞ்சி வஞ்சிக்கொடி வஞ்சிப்பாமகள் வஞ்சிமகள் வடிவரசி வடிவழகி வடிவு
வடிவுக்கரசி வடிவேற்கரசன் வடிவேலன் வடிவேல் வடிவேல்முருகன் வணங்காமுடி வண்டமிழ் வண்டார்குழலி வண்ணக்கதிர் வண்ணநிலவன் வண்ணன்
வண்ணமதி வதனா வதனி வத்ஸலா வனிதா வமகேஷி வரதராஐன் வரதராஜ் வருணி வருண்குமாh வருனிதா வருனேஷ் வர்ணவதி வர்ஷா வர்ஷினி வல்லரசு
வல்லவன் வளவன் வள்ளல் வள்ளிமணாளன் வள்ளுவன் வள்ளுவர் வழுதி வஷிஷ்டர் வாகீசன் வாசு வாசுதேவன் வாஞ்சினாதன் வாணன் வானத்து
வானமாமலை ஷகுந்த் ஷக்தி ஷசி ஷண்சிலாதேவி ஷதா ஷதாக்ஷி ஷத்ருஞ்ஜய் ஷந்தோஷி ஷந்ஸா ஷபரி ஷபீர் ஷப்னம் ஷமா ஷம்பு ஷரணி ஷரண் ஷரினி
ஷர்மிதா ஷர்மிளா ஷர்மிஸ்தா ஷர்வானி ஷலின் ஷஷாங்க் ஷஷி ஷஸ்வத் ஷா ஷாந்தலா ஷாந்தி ஷானன் ஷானவாஸ் ஷாமினி ஷாரன் ஷாலிகா ஷாலினி
ஷாலு ஷாஹ்னா ஷிஃபாலி ஷிகா ஷிங் ஷிச்சி ஷிபானி ஷியாம் ஷிஷிர் ஷைலேந்திரா ஷைலேஷ் ஷைல் ஷோபன் ஷ்னேகல் ஷ்யாமல் ஷ்யாம் ஷ்ராவண்
ஷ்வேதங்க் ஸகஸ்ரா ஸங்கரி ஸத்யா ஸத்வரி ஸன்யுக்தா ஸபீனா ஸயூரி ஸரயூ ஸரளா ஸரஸ்வதி ஸரிகா ஸஹிரா ஸுபத்திரை ஸுப்ரியா ஸுப்ரீத்
ஸுமா ஸுரபி ஸெடெஃபானியா ஸெடெபானி ஸௌரா ஸ்கந்தா ஸ்டீபன் ஸ்திரிரத்னா ஸ்துதி ஸ்னேஹல் ஸ்ப்ரிஹா ஸ்மிதா ஸ்மிருதி ஸ்மேரா
ஸ்ராவந்தி ஸ்ராவனி ஸ்ரீகமா ஸ்ரீகலா ஸ்ரீகா ஸ்ரீகாந்த் ஸ்ரீசிவநாராயணன் ஸ்ரீதர் ஸ்ரீதேவி ஸ்ரீநிதி ஸ்ரீநிவாசன் ஸ்ரீநிவாஸ்
ஸ்ரீனா ஸ்ரீபிரசாத் ஸ்ரீமயி ஸ்ரீமா ஸ்ரீயா ஸ்ரீயாதித்யா ஸ்ரீராம் ஸ்ரீலக்ஷ்மி ஸ்ரீலா ஸ்ரீலேகா ஸ்ரீவல்லி ஸ்ரீவித்யா
ஸ்வப்நில் ஹசினிகா ஹனிஷா ஹன்சா ஹன்யா ஹன்ஷிகா ஹம்சவர்த்தினி ஹம்சவானி ஹம்சா ஹம்ரிஷ் ஹரி ஹரிகரண் ஹரிதா ஹரிதாஸ் ஹரினி
ஹரினிவேதா ஹரிஷ் ஹரிஹரன் ஹர்ஷா ஹர்ஷிகா ஹர்ஷிதா ஹர்ஷினி ஹலிமா ஹவினாஷன் ஹவிஷ்மதி ஹஷ்விந்ரன் ஹஸிதா ஹஸினா ஹஸ்னா ஹாசினி ஹாருண்
ஹிரண்யா ஹெலன் ஹேமந்தினி ஹேமலதா ஹேமா අංජලී අකලංක අචල අජන්ත අජිත් අතුල අදීශාන් අනිලක අනිල් අනුර අනුලා අනුෂ්ක අනුෂ්කා අනූෂා
අමරසිරි අමරා අමිත් අමීෂා අයන්තිකා අරවින්ද අරුණ අරුණි අරූන් අවන්ති අසංක අසිත ආත්මා ආනන්ද ආමන්ත ආසිරි ඇනස්ලි ඇන්ටන් ඇන්තනී
ඉන්ද්‍රජිත් ඉන්ද්‍රා ඉන්ද්‍රානි ඉන්දික ඉන්දිකා ඉන්‍ද්‍රචාප ඉඳුවර ඉමල්කා ඉමාෂි ඉරංග ඉරාජ් ඉරේෂිකා ඉෂාක් ඉෂානි ඉසුරි ඉසුරු
උදය උදයංග උදයංගනී උදයාංගනී උදාර උදාරා උදාරි උදිත උපමාලි උපාලි උපේක්‍ෂ උමයංගනී උරේෂා උෂාන් උෂානි එඩ්වඩ් එරන්දි ඔල්බන්
ඕෂිනී කමනි කමනිකා කමල් කමලා කල්ප කල්පනා කල්හාර කල්හාරි කලානි කවිනි කවිඳු කවීෂා කසුන් කළණ කළිඟු ක්ලැරන්ස් ක්‍රිශාන්ත
ක්‍රිෂාන්ත ක්‍රිස්ටි ක්‍රිස්ටෝප කිංස්ලි කිත්සිරි කීර්ති කුමාර කුමාරි කුසුම් කෙත්මිණි කෞෂල්‍ය ගයංගා ගයත්‍රී ගයන්තා ගයාෂා
ග්‍රැන්විල් ගාමිණී ගැමුණු ගිම්හාන් ගිහාන් ගීතක ගුණදාස ගෞරි චතුමිණී චතුර චතුරංග චතුරංගි චතුරාදි චන්දන චන්ද්‍රකුමාර
චන්ද්‍රලේඛා චන්ද්‍රිකා චන්දි චනිඳු චමත් චම්පා චමින්ද චමිල චමිලා චමුදිත චරිත් චරිතා චරින්ද්‍රා චානක චාමර චාමරී චිත්‍රා
චින්තක චූලංග චූලනී ඡායා ජගත් ජනිඳු ජයදේශ ජයනාත් ජයලත් ජසින්තා ජානක ජැක්සන් ජිත්මි ජිනදාස ජිනාංගි ජීවන ජීවන්ති ජීවනී
ටෙෂාන්ත ඩිමාෂා ඩිල්ශානි ඩිලානි ඩෙස්මන්ඩ් තනුජිකා තමාරා තරිඳු තිලංකා තිලකසිරි තිලක් තිලිණ තිෂානි තුෂාර දමයන්ති දම්සත්
දමිත් දයාන් දයාරත්න දර්ශන දර්ශනී දිනිඳි දිනෙත් දිනේන්ද්‍ර දිනේෂ්ෂාන් දිනේෂා දිල්ශාන් දිල්හානි දිල්හාර දිලුක්ෂ
දිව්‍යාංජලී දිස්නා දීප්ත දීපාල් දීපිකා දුමින්ද දුමිඳු දුලාන් දුලානි දුලාරි දුවිෂ්ක දුෂානි දෙනුවන් දෙව්මිණි දේවින්ද
දේශානි ධනපාල ධනික ධනුෂ්ක ධම්මික ධම්මිකා ධර්මදාස ධර්මප්‍රිය ධර්මසිරි නදීක නදීකා නදීන් නදීෂා නදුන් නන්දන නමින්ද නවිඳු
නාගිත නාමල් නාරද නිමල් නිම්මි නිම්සරා නිරංජලා නිර්දේෂ නිර්මලා නිරෝෂන් නිරෝෂා නිල්මිණි නිලූකා නිශාන්ත නිෂාදි නිසංසලා
නිහාල් නීලා නුවන් නුවන්තාරා නෙත්මි නෙයොමාල් නෙල්සන් නෙලූ නේමින්ද නේරංජා පතිනි පර්ල් පර්සි පවිත්‍රා පසිඳු ප්‍රදීප්
ප්‍රබෝධා ප්‍රභාත් ප්‍රමුත් ප්‍රමෝද්‍යා ප්‍රමෝදා ප්‍රසාදි ප්‍රසාන් ප්‍රින්ස් ප්‍රියදර්ශනී ප්‍රියන්ත ප්‍රියා ප්‍රේමා
පුන්සිරි පෙත්මි බණ්ඩාර බන්දුල බන්ධුල බිනූෂා බියංකා බුද්ධික බුද්ධිනී භාතිය මංගලිකා මංජුරී මංජුලා මදුමාලි මධුමාධව මධුර
මධුසංඛ මර්වින් මර්සි මරියසෙල් මල්කාන්ති මල්කි මල්ලිකා මලික් මවින්ද මහිම මහේෂිකා මාණික්‍යා මාධව මාධවී මානෙල් මායා මාලතී
මාලනී මාලික මැක්ස්වෙල් මැණිකේ මියුරිකා මියුරු මිල්ටන් මිලිෂා මිහිරානි මුදිත මුදිතා මෙලනි මොහිදීන් යමායා යශෝධ යශෝධර
යසස්මි යුරේෂ් යුහන්සා යොහාන් යොහානා රංග රංගනී රජීව රජීව් රධිකා රන්ජන් රන්දිල් රනිඳු රම්‍යා රමිඳු රමෝල රවිඳු රවිඳුනී
රවීන්ද්‍ර රශ්මි රෂ්මිකා රෂින්තක රෂිනි රෂීමා රාජිත රාජු රාණි රිෂ්නිකා රුක්මණී රුවන් රුවන්ති රුවනි රූකාන්ත රොෂාන් රොෂානි
ලක්මාල් ලක්මිණී ලක්ෂ්මන් ලක්ෂාන් ලක්ෂිකා ලක්‍ෂ්මි ලතා ලයනල් ලයාන් ලලිකා ලලිත් ලලින් ලසන්ත ලසන්තිකා ලහිරු ලාවන්‍යා ලුලිත
ලූෂන් වත්සලා වසන්තා වසන්ති වාසනා වාසල වාසුල වික්ටර් විජය විදුර වින්දන වින්ද්‍යා විනාලි විනූෂි විමල් විමලා විරාජ්
විරාජිනී විශ්වා විසුද්ධි වෙරංගි වෙරෝෂා ශම්මික ශර්ලි ශෂිකා ශ්‍යාමා ශ්‍යාමි ශ්‍රීමලී ශ්‍රීමාලී ශාන්ත ශාරංගි ශාලිත ශිරාණි
ෂර්මිලා ෂාන් ෂෙල්ටන් සංකිනී සංගීත් සංචනා සංජිත සංජීව සචිනි සජානි සජිත් සත්සරණි සතිෂ් සනත් සන්තුෂ් සන්ධ්‍යා සනුක සමන්
සමන්ති සම්පත් සමිතා සමුද්දිකා සයුරි සලීකා සලීම් සවින්දි සශිකා සසංක සහන් ස්ටැන්ලි ස්වර්ණලතා ස්වර්ණා සාගර සාගරිකා සිසිර
සුජතා සුජිත් සුදත් සුදාරක සුදීප සුනන්දා සුනිල් සුනේත්‍රා සුභාෂිණි සුමනා සුරංග සුරත් සුරාජ් සුරේන්ද්‍ර සුසිලා සේනානායක
සේවින්ද හංසිකා හර්ෂණී හර්ෂි හරූන් හෂින්ති හසන්තිකා හසිත් හසිනි හිමාල් හිමාලි හිරාන් හිරුණි හිරුෂි හෙන්රි ෆ්‍රෙඩී กนกเนตร
กรพนธ์ กระสุน กฤตพร กฤตเมธ กวาง กวีฉัฏฐ กษิดิฐ กองสิน กะดิรัตน์ กันตวรรณ กิติกานต์ กิติชัย กิติยาธรณ์ กิติวัฒน์ กิ่งแก้ว
กุลดิลก กุลปรียา กุลภาวลัย กุลเชษฐ ขวัญรุ้ง ขอดิเยาะ คณภรณ์ คมกริบ คมกฤชญ์ คมคาย คมสัน คำ คำปลิว คำมั่น จณิตตา จณิสตา จด
จรรยพร จริยฉัตร จักรกฤนาย จักรชัย จักรพันธ์ จักรีรัตน์ จันทนา จันทภา จำรัส จิณภัทตา จิตตานันท์ จิตรลดา จินต์จุฑา จิม
จิรวิทย์ จิราภรณ์ จิฬาภรณ์ จีรยุทธ จีราภรณ์ จุฑาภรณ์ จุฑารัตน์ ฉลองชัย ฉัตรปรียา ชนิศา ชรินทร์ทิพย์ ชลิดา ชัชนันท์
ชัชเวศย์ ชัญญานุนาย ชัฎชา ชิดชนก ซุกรี ซูรัยดา ซูฮัยดา ซูไรดา ฌาฆีภัตฐ์ ญาณพันธุ์ ฐิตาพร ฐิติกุล ฐิติณัฐฐา ฐิติยาพร
ฐิติวุฒิ ณปภัช ณภัทร ณัฐจศักดิ์ ณัฐญาดา ณัฐติญา ณัฐธภรณ์ ณัฐธิตา ณัฐพิชา ณัฐวรินทร ณัฐศักดิ์ ณาร์รีมาน ณิชนันท์ ณิชาภัทร
ณิชเชฏฐ์ ดวงจันทร์ ดวงพร ดวงสมร ดารุนี ดิลก ตรีนุช ตอฮา ถนอมชัย ทรรศนชัย ทวีวัฒน์ ทองรัตน์ ทองสิริ ทัตธน ทับทิม ทานตะวัน
ทินพร ทินวัฒน์ ทิพย์วารี ทิพรดา ทิมาภรณ์ ธนกิตต์ ธนนนท์ ธนภณ ธนวันต์ ธมน ธมลพรรณ ธราวิทญ์ ธวัศชา ธัชญา ธัญญกัญญา
ธัญญามาศ ธารา ธาเอก ธีรลักษณ์ ธีรวัช ธีรวุฒิ ธีราทัต ธีริสรา ธีร์ธวันาย ธเนษฐ นนทกาญจน์ นพ นพรัตน์ นพวรรณ นภนต์
นภัสรินทร์ นราวรรณ นรีกานต์ นรีรัตน์ นวรรษนันท์ นัฐพล นันทวรรณ นันทวุฒิ นันทิกานต์ นัสรุน นาตยา นาทภูวพัฒน์ นาย นารดา
นาวีตา นิชนันท์ นิติ นิติยา นิภา นิมุ นิรันดร์ นิรุตต์ นิวิลดาน นุจรี น้ำเพชร บุญญกัลป์ บุญญามี บุญทิวา บุญนพ บุญพา
บุญเกิด บุญเทียน บุญเอก ปฐม ปฐวีกานต์ ปภาวรินทร์ ปรมินทร์ ประจิน ประภัทร์สรณ์ ประยุทธ์ ประวี ประสิทธิ์ ประเดิม ประเสริฐ
ประไพพักตร์ ปรายกานต์ ปริญญา ปวีณ ปัญญาพร ปัณณธร ปัณณวัชร ปัตถพงษ์ ปาริตา ปิยนาฎ ปิยนุช ปิยบุตร ปิยวดี ปิยวัจน์ ปิยะชาติ
ปิยะนันท์ ปิ่นบุญญา ปุณณรัตน์ ผกาทิพย์ ผดุงชาติ ผดุงพล พงษ์นเรศ พชรภรณ์ พรชนก พรชีวิน พรปราณี พรพิไล พรรณปพร พรสวรรค์
พรเบญญา พลภูมิ พลานุช พศร พัชรพร พัชรีนิษฐ์ พันธุ์เทพ พันเกล้า พันเทพ พัสวี พาดีล๊ะ พาสุข พิชญ์สินี พิชาภพ พิพิธธน
พิมพกานต์ พิมพ์ประภา พิมพ์พิชญา พิมพ์สุดา พิมพ์สุตา พิศพรรณ พิไลพร พีรพัฒน์ พีรภัทร์ พีระพงศ์พันธ์ พุทธ พุทธิพงษ์ ฟารินี
ฟิรยา ภควัฒน์ ภัคชนน ภัคชัญญา ภัคศุภางค์ ภัทรนาฎ ภัทราวุธ ภานิณี ภานุพล ภานุวัตร ภารวี ภาสวุฒิ ภาสินี ภูมิปัญญา ภูวรา
ภูวฤณ ภูวัน ภูวิช มณียา มนรัตน์ มนัญชยา มนัส มลิวรรณ มะลีวัลย์ มะสูเกียน มัตติกา มาซีเตาะ มารีนี มารุด มาสิตะ มาโนชญ์
มูฮัมหมัดอิมรอน มูฮำมัด ยนงคราญ ยศพงศ์ ยศพนต์ ยศวัฒน์ ยอดแมน ยุภา ยุลิน ยุศรอน ยูซุฟ รชตกร รภัสพงษ์ รมิตา รวิวาน
รอกีเย๊าะ รอซีด๊ะ รักชนก รังสินี รัฐพงษ์ ราชพฤกษ์ ราชัน ราชันทร์ ราณี รูไกยะฮ์ ฤทธิ์ชกร ลักษมี ลัดดา วณัฐดา วนาลี วรดาพร
วรนาฎ วรปรัชญ์ วรรณกร วรรณชนะชัย วรรณนิสา วรรณรัตน์ วรรณาต วรศาสส์ วรินทธิ์ธร วสิตา วันฉัตร วันชนก วัลยา วัลลภ
วาร์มูฮำหมัด วาสุเทพ วิกิจ วิชชากร วิชา วิถี วิทูลย์ วิพุธ วิรชัย วิรศักดิ์ วิสาร วิเชียร วีรชัย วีระวัฒน์ วีระโชติ
วีร์สุดา วุฒิ ศจีกาญจน์ ศดิศ ศภัคชคง ศรลักษณ์ ศรายุธ ศรินยา ศรีสวัสดิ์ ศศิธร ศศินา ศศิยา ศศิรินทร์ ศิรณัฐ ศิริญา
ศิรินันท์ ศิริเกศ ศุภกรชนา ศุภชัย ศุภนุนาย ศุภาศิล สนั่น สมนึก สมปอง สมพิศ สมมล สมหมาย สมเกียรติ สมใจ สรรเพชญ์ สราญจิตต์
สรายุทธ สหัสมณี สัญชาน สันชัย สันติราษฎร์ สายสุรีย์ สิทธัญ สิทธิชัย สินสมุทร สิรวัฒน์ สิราพร สิริ สิริกานต์ สิริรัตน์
สิริลัดดา สีหราช สุกฤษตา สุชิน สุทกร สุทธิณัฐ สุทธิพจน์ สุธาวี สุธินันท์ สุปรานี สุพนธ์ สุพัตร สุพัตรา สุภัทริดา สุภาพร
สุภาลินี สุมัชญา สุรการณ์ สุรธัช สุรนัย สุรนีย์ สุรวัช สุไฮลัน สโรชา หรรษธร หรรษา หฤทัย หลักทรัพย์ หลี หล้า อชิตะวีร์
อณัฐตา อณาวิน อดิสรณ์ อธิตยา อธิวัตร อนิวัฒน์ อนุบาล อนุวัช อภิลักษณ์ อมัด อรจิรา อรพิณ อรรจน์ อริสรา อรุณี อลิษา
อัครพนธ์ อัญชัญ อัญชิษฐา อัญธิกา อัญพัชร์ อันธิกา อับดุลเลาะห์ อัษฏา อาซือมะ อาภัศรา อารีย์ อาฮามัด อาแอเสาะ อำพร อำไพ
อินทรีย์ อิสรันดร์ อุดมลักษณ์ อุลัยพร อุษณีย์ อเนชา ฮานาฟี ฮาฟิต ฮามีย๊ะ เกริกพล เกศรา เกษตร เกษมชัย เกษรา เกียรติก้อง
เกียรติศักดิ์ เขมจิรา เขียว เจตธนากร เจตพินิษฐ์ เจษฎากร เจษฏาภรณ์ เฉลิมพล เฉลิมรัฐ เฉลิมรัตน์ เชิงชาย เถลิงยศ เทพณรงค์
เทพนารี เทอดศักดิ์ เทียมศักดิ์ เนตรฤดี เนติลักษณ์ เบญญาทิพย์ เพชรมณี เพทาย เพียงกมล เพ็ญพรรษา เพ็ญยุภา เมทนี เมษา
เยาวรัตน์ เรืองเกียรติ เลิศเดช เสรี เอกชัย เอกวิทย์ เอกอธิพงษ์ เอนกพงศ์ แกมแพร แปลง โกมล โกวิทย์ โชคภาดล โชติวุฒิ
โยธิการ์ โรสชา โสภณ โสภณิตา โสภา โอภาส ใกล้รุ่ง ใจกลาง ไชยภพ ไพสิฐ ไมล์ ไวพจน์ ავთანდილ აზა აიდა აკაკი ალა ალექს
ალექსანდრე ამირან ანა ანზორ ანი ანიკო ანნა ანჟელა არმენ არტურ არჩილ ასლან ასმათ ბადრი ბელა ბესარიონ ბესიკ ბექა ბიძინა
ბონდო ბორის გალინა გელა გენადი გვანცა გია გიგა გიგლა გივი გიორგი გიული გოგა გოგი გოგიტა გოდერძი გოჩა გრიგოლ გუგული
გულიკო გულნარა გურამ დავით დათო დალი დარეჯან დემურ დიანა დიმიტრი დოდო ედუარდ ევგენია ეთერ ეკა ეკატერინე ელგუჯა ელენა
ელენე ელზა ელიზა ელისო ელმირა ემა ემზარ ვალენტინა ვალერი ვალერიან ვანო ვაჟა ვარდო ვასილ ვახტანგ ვენერა ვერა ვერიკო
ვეფხვია ვიოლეტა ვიქტორ ვლადიმერ ზაზა ზაირა ზაურ ზაქარია ზვიად ზინა ზოია ზურაბ თათია თამაზ თამარ თამარა თამარი თამთა
თამილა თამუნა თეა თეიმურაზ თემურ თენგიზ თეონა თინა თინათინ თორნიკე ია იაგო იამზე ივანე იზა იზოლდა ილია ინგა ინეზა იოსებ
ირაკლი ირინა ირინე ირმა იური კარინე კარლო კახა კახაბერ კლარა კობა კონსტანტინე ლალი ლამარა ლამზირა ლანა ლარისა ლაშა ლევან
ლეილა ლელა ლენა ლია ლიანა ლიდა ლიზა ლიკა ლილი ლუბა ლუდმილა ლუიზა მაგდა მადონა მაია მაკა მალხაზ მამუკა მანანა მარგალიტა
მარი მარია მარიამ მარიკა მარინა მარინე მარო მაყვალა მეგი მედეა მედიკო მერაბ მერი მზია მთვარისა მინდია მირანდა მირიან
მიხეილ მურთაზ მურმან ნადეჯდა ნადია ნაზი ნაზიბროლა ნაზიკო ნათელა ნათია ნაირა ნანა ნანი ნანული ნარგიზა ნატალია ნატო ნელი
ნესტან ნიკა ნიკოლოზ ნინელი ნინო ნოდარ ნონა ნორა ნუგზარ ნუკრი ნუნუ ნუცა ოთარ ოლია ოლღა ომარ პაატა პავლე პეტრე ჟანა ჟენია
ჟუჟუნა რამაზ რატი რევაზ რეზო რიმა რიტა რობერტ როზა როინ როლანდ რომან რუსუდან სალომე სერგო სვეტლანა სიმონ სონია სოსო
სოფია სოფიკო სოფიო სულიკო სუსანა ტარიელ ტატიანა უშანგი უჩა ფატი ფატიმა ფიქრია ქეთევან ქეთინო ქეთო ქრისტინე შალვა შაქრო
შოთა შორენა ციალა ცირა ცისანა ციური ციცინო ხათუნა ხატია ხვიჩა ჯაბა ჯემალ ჯონი ჯულიეტა ჯუმბერ ‍‍‍‍‍زاوش ‎aapo ‎aivar
‎aksel ‎anto ‎raivo あいか あいこ あすか あずさ あずみ あやか あやめ あゆ あゆか あゆみ いずみ いのり いろは かおり かおる かな かんな くみ子 けんじ こじろう さあや さおり さとみ さとる さゆり
しおり しずか しほり しんご たくみ たくや たけし ちはる ちひろ つばさ ともか なおき なおと ななこ ねね のぞみ はな はやて はるか はるな はるひ ひかり ひかる ひとみ ひろし ひろみ ふじこ ほのか まい まこと まどか
まもる まゆ まゆこ まゆみ みき みずき みちこ みつき みどり みなみ みのる みゆ みゆき みらい ももこ ゆい ゆかり ゆき ゆり るん アイ アカネ アキラ アケミ アスカ アツシ アン アンナ エイジ エリ エリカ エリコ
エリナ オサム カオリ カズヤ カナ カレン キョウスケ クミコ ケン ケンイチ ケージ サエコ サスケ サトシ サトミ サユリ シュウヘイ シュン ショウタ ジュリア ジュン ジロー ソウタロウ タイチ タクマ タケル タロウ チヨ
ツバサ テツヤ トメ トモヤ ナオキ ナオコ ナオト ナオミ ナナミ ノエル ハナコ ハルカ ハルコ ヒコ ヒデ ヒデキ ヒロシ マアヤ マイ マサキ マチコ マナブ マヤ マリア マリヤ ミカ ミカコ ミキ ミク ミサ ミチル ミツル
ミノル ミハル メイ モモコ ヤスヒロ ユイ ユウキ ユウタ ユカ ユナ ユミコ ユリア ヨウイチ ヨウコ ヨウスケ ヨーコ リカ リサ リョウスケ リョウヘイ リリ レイ レイカ レイナ ワタル 一人 一叶 一太郎 一姒 一娇 一慧 一缨
一芩 一菲 一萱 一葸 一輝 七夏 七海 七瀬 三四郎 三枝 与一 世恒 世昌 世明 世芬 丛竹 丛芸 东 中山 丹 丹丹 丹媚 丹彗 丹淯 丹琼 丹荥 丹荫 丹雅 丽 丽丽 丽卉 丽华 丽娟 丽彤 丽月 丽琦 久保 乐姗 乐轩 乔艺 乔菲
书涵 乾 二郎 于萱 云 云凡 云天 云朵 云青 亚娴 亚梦 亚萍 亚蒙 亚锦 亚骏 些忆 亜沙美 亦晨 享兼 京助 京太郎 京奥 亭人 亭檄 亭汕 亭芊 亭萱 亭萼 亭轩 亮 亮介 仁 仁傑 仁善 仪轩 仿荭 伉甜 伊可 优漩 优璇 会娟
伟 伸幸 佑怡 佩彤 佩欣 佩正 佩珊 佩竺 佩芬 佩萱 佩陇 佩鸯 佯灵 佳 佳倩 佳厅 佳孟 佳录 佳彤 佳彧 佳晨 佳欣 佳淏 佳牧 佳玲 佳珏 佳琪 佳穎 佳竺 佳艳 佳茜 佳荫 佳葶 佳蓉 佳觎 佳阒 佳阳 佳雪 佳霓 佳霖 佳馨
佳龙 佻芝 侄萦 侈谨 侍栖 侑萱 依凡 依函 依可 依诺 依轩 依霓 俊 俊之 俊介 俊伦 俊佑 俊傑 俊凤 俊华 俊博 俊哲 俊妍 俊宇 俊安 俊宏 俊廷 俊德 俊明 俊涵 俊熙 俊男 俊纶 俊良 俊豪 俊賢 俊进 俊銘 俊雄 俊颉
俐彤 俐慧 俐梦 俐燕 俐贞 俞轩 信夫 信宏 修平 倩 倩轩 倩雪 倪轩 健 健一 優 允涵 元 充 兆元 先乐 先浩 光滢 光铸 光阳 兔燮 八千代 兰 兰泽 兰英 兵 具霞 军 冠宇 冠宏 冠廷 冠霖 冬梅 冯琦 冰倩 冰茵 冰蕊
凌咺 凌薇 凌轩 凛 凤兰 凤英 凯 凱翔 分晴 刚 初 初子 利 刹那 刹阑 刺岐 加奈 劲轩 勇 勇人 勝 勝利 勝雄 勿蕴 匝紫 匹少 千世 千代 千早 千春 千景 千秋 千里 千鸿 升雯 卉轩 华 卓韬 博 博宇 博文 卫 卷莎
厅妆 厅汐 友博 友哉 友汐 双姗 双馨 受瞬 可憐 可昕 可桑 可鑫 史絵 叶妃 吉弘 吉洋 向娱 君昊 君浩 启泰 启睿 和也 和平 和義 和雅 咏菲 咏颐 品元 品妍 品妤 品睿 品缘 哲瑋 哲維 啸林 啸洋 啸霓 善仁 善美 嘉城
嘉宏 嘉旭 嘉明 嘉欣 嘉浩 嘉璇 嘉苓 嘉誉 嘉诚 嘉香 嘉龙 国光 国包 国尧 国民 国艳 國榮 國華 國雄 坤 坤灵 坤甜 埠艳 堇莎 堇萱 夏岚 夏彤 夏美 夏芸 夕娴 大五郎 大地 大門 天一 天心 天悦 天琦 天美 天翊 太一
太郎 奂烨 奕 奕娇 奕漩 奕澄 奕瑶 奕霓 如轩 妃奴 妃尥 妃掎 妃涵 妃淑 妃萱 妃蕾 妃雯 妃馨 妍凝 妍奭 妍妞 妍妩 妍嫱 妍岑 妍惠 妍慧 妍欣 妍芊 妍英 妤 妮 妮姗 妮尚 妮欣 妮璞 妮萦 妮轩 妮遥 妮里 妮阑 妮颖
妯芙 妲蔓 妲阑 妲霞 姐杼 姐桧 姐蔓 姐髓 姗 姗施 姗珊 姗真 姗禧 姗芝 姗芩 姗蔓 姗蕊 姗陇 姗颖 姗馀 姝妮 姝萩 姞婧 姞琪 姞琳 姞瑶 姣 姣人 姣何 姣娅 姣玥 姣莹 姣菲 姣萦 姣铺 姹姒 姿君 姿缨 姿而 姿霓 威廷
威斓 娅侪 娅娇 娅希 娅彤 娅杉 娅荫 娅萦 娅萱 娅言 娜 娜漾 娜缨 娜萱 娟 婉儿 婉婷 婉薇 婉颖 婕菡 婧彤 婧怡 婧沂 婧琳 婧璇 婧菡 婧藐 婧雯 婴微 婴篱 婷 婷婷 婷轩 嫣阑 嫱圻 孀媒 子娴 子宸 子恩 子旭 子昊
子晨 子晴 子曼 子涵 子湘 子瑶 子睿 子群 子翔 子豪 子贤 子辰 孔系 孔雅 孟君 孟娴 学 孩伺 宁 宁轩 宇 宇恩 宇泽 宇翔 宇軒 安泞 安苹 宏娜 宓轩 宗憲 宗翰 宗贤 宗轩 宗霖 定轩 宛儿 宛妻 宛姬 宛娇 宛晋 宛梦
宛灵 宛珊 宛笈 宛艳 宛莹 宛阑 宛颖 宜庭 宜臻 宜萱 宜蓁 宜轩 宝芳 宥廷 宥蓁 宥辰 宫葶 家宏 家恒 家敏 家榮 家泰 家熠 家瑋 家豪 家轩 家銘 宸睿 寅次郎 寶珠 小宝 小春 小样 小琴 小红 小雪 小龙 屋颍 岑 岑萱
岢函 岢涵 岩 岫静 岳宁 峰 川 巧君 巧衣 市子 帅 帆 师萱 帘伐 帝儒 平 年巧 幸也 幹 幻媛 幽娴 幽萱 広明 庭轩 康弘 廷轩 建 建中 建军 建华 建国 建宏 建平 建志 建成 建波 建興 建良 建華 建銘 弈晨 弥太郎
弥生 强 归呈 彗伶 彗楠 彗莎 彤少 彤瑶 彤芊 彤语 彥廷 彦龙 彩岑 彩菡 彬 彬子 征洋 律 微 德利 德鑫 心怡 心愛 心瑜 心藜 心语 忆妃 忆彤 忆萍 忍 志偉 志国 志宏 志強 志强 志忠 志成 志文 志明 志显 志涔 志誠
志豪 志賢 志远 志遠 志銘 志雄 志鴻 忝屿 念恬 念珏 念迅 怜印 思佳 思墨 思妤 思宇 思尼 思岚 思彤 思恩 思悦 思昙 思桃 思梦 思滢 思澄 思琳 思瑾 思璎 思艳 思蕋 思逸 思阳 思静 思颖 怡丁 怡倮 怡可 怡君 怡哗
怡妩 怡婷 怡荥 怡萩 怡萱 怡葶 怡诺 怡雯 怡鳞 怿妩 恒 恒世 恒文 恒贵 恒起 恒龙 恩德 恩碩 恬瑾 恬璇 恭子 悠然 悦 悦轩 悪太郎 惠山 惠玲 惠珍 惠美 惠轩 想 愈轩 愛子 慈轩 慕晴 慕玺 慧 慧仪 慧君 慧娴 慧玲
慧英 懿轩 戆月 戆澧 戆绢 戆荫 戆莎 戆鍪 戆鲛 成 成龙 扬 承叡 承恩 承栖 承樨 承橙 承檄 承浠 承淅 承烯 承翰 承菥 承霖 抒梦 抒萌 抒雅 拓真 搁莎 搁贝 搴若 撰彤 政妮 政宏 政彦 政敏 政玲 政盈 政莹 政霓 政霞
敏 敏太郎 文 文傑 文博 文婍 文婷 文彬 文忠 文恒 文旭 文昊 文欽 文正 文池 文浩 文涵 文渲 文璇 文祥 文章 文華 文萱 文豪 文賢 文轩 文雄 文雅 文馨 文龍 斌 斌付 斐尔 新 新兵衛 新蓬 於娇 施蓓 旆樱 旎收 旎楠
旎莎 旎靓 旖敏 旖舷 旖雪 日凤 早 早人 旭 旭尧 旭彬 昀玲 昀蹊 昂然 昊 昊宇 昊忆 昊泽 昊洁 昊然 昊蔓 昊轩 昊雨 昌萱 明 明哲 明宏 明宗 明德 明昊 明泽 明湄 明珠 明璐 明竺 明美 明輝 明轩 昏蔓 易 易妮 易珂
昕 昕冉 昕姗 昕屿 昕昕 昕梦 昕欣 昕洋 昕窈 昕芩 昕芷 昕茑 昕蔓 昕阳 昕雨 昙颖 星存 星泽 星睿 星辰 映瞳 映颖 春华 春梅 春美 春阳 春霞 春香 昪彤 昭僾 昭葭 昭辕 昱娴 昱烔 昱霖 晃 晓丹 晓凡 晓彤 晓琪 晓若
晓茜 晓骞 晓龙 晗雨 晨 晨慧 晨晨 晨曦 晨欣 晨濡 晨轩 景浩 景清 景灏 晰瑶 晴丹 晴曦 晴轩 晶 晶涵 智也 智博 曌钰 曛汐 曜岩 曜昊 曦晨 曦辰 月一 月丹 月娥 月婷 月子 月戆 月旖 月樱 月涵 月滢 月琼 月英 月莺
月采 月馨 有希 朔 木楠 未来 朵伊 朵恬 朵拼 朵眷 朵芸 朵苕 朵葶 朵薇 朵雯 朵馨 李恒 李文 杏奈 杏木 杏镶 杨 杨杨 杰 杼篱 松岩 松江 林 林琳 果果 枝倩 枥合 枰怡 枰萱 枷叶 柃妩 柊 柏宇 柏宏 柏睿 柏翰 柏諺
柏霖 柚秀 柳 栅妩 桂兰 桂华 桂妍 桂平 桂珍 桂芝 桂花 桂芳 桂英 桂荣 桂香 桃子 桜子 梅 梓杰 梓淳 梓灿 梓烨 梓玉 梓瑜 梓瑶 梓睿 梓豪 梓辰 梓阳 梣 梦咨 梦姿 梦彤 梦洁 梦灵 梦熙 梦瑭 梦竹 梦舒 梦螈 梦阳
梦雯 梧萍 梵巧 森淼 森炎 楠 榮華 槿萱 樨南 次焯 次郎 欢 欢馨 欣 欣予 欣妃 欣妍 欣妤 欣姗 欣怀 欣怡 欣楠 欣珊 欣艳 欣讫 欣达 欣逸 欣霖 正 正弘 正淳 正義 正雄 武 武雄 殷洁 毓澤 毛儿 毛小 民雄 永久 永昌
永浩 永超 汀 汉煜 江帆 江燕 汪枚 汶昊 汶渟 汶瑶 沁鈺 沁雨 沐 沐儿 沐昙 沙也加 沙竹 沛彦 沛源 沛瑾 沛蔓 沛轩 沥雯 河沐 河萱 治 治花 沿莹 泊君 泊显 泊萱 法敏 法民 泞旖 波 泶娇 泺诗 泽晓 泽晗 泽暄 泽涵
泽溪 泽维 泽菡 泽萱 泽鑫 泽钰 泽霖 洁 洁彤 洁梦 洁燕 洋 洋介 洛伊 洪波 洪洲 浦谅 浩 浩东 浩佑 浩南 浩宇 浩扬 浩林 浩源 浩熙 浩辰 浩运 浩鹏 海 海军 海燕 海风 涛 涵亭 涵允 涵菡 涼平 淑兰 淑华 淑卿 淑娟
淑惠 淑慧 淑敏 淑玲 淑珍 淑男 淑美 淑芬 淑芳 淑英 淑華 淑貞 淑贞 淑颖 淩 淳 淿瑶 清妍 清娟 清明 清杉 清楚 渚 渝轩 湾锐 源 溱芯 滋眠 滏烨 滢玉 滢琪 滨吉 漠煜 澶妩 瀬里奈 灵姗 灵攘 灵沐 灵芸 灵萱 灵蕴
灵轩 灵雪 炎昊 炜 炫峒 炫欣 炫灵 炫熠 焓亭 煜 煜桐 煜瀚 熙昕 熙茜 熤琦 燕 燕轩 燮羊 燮莹 牙涵 牙黾 牧昕 牧烜 牮妍 狮 玉 玉兰 玉华 玉子 玉朵 玉梅 玉涵 玉玲 玉珍 玉琴 玉美 玉英 玉蘭 玉锁 玉雪 玉鳳 玑含
玑熟 玥彤 玥瑶 玦瑶 玦璇 玫尹 玫茱 玫颖 玮 玲 玲爱 玲玲 玲珑 玲轩 玺莎 珂琛 珉轩 珏妮 珏萱 珏蔺 珲芝 珺瑶 琎鑫 琦 琦轩 琪轩 琳 琳婧 琳珂 琳钰 琴 瑕雯 瑜 瑜轩 瑞 瑞婷 瑞桢 瑞萌 瑞贞 瑞雪 瑠偉 瑷湄
瑾南 瑾宛 瑾怡 瑾恬 瑾毅 瑾涵 瑾茗 瑾萱 璎珊 璎祢 璐 璐凝 璐昙 璐滢 璐漆 璐芙 璐莎 璐蔓 璐饱 璧宁 璨淑 璨碧 畅 畴隰 盈轩 盈钰 益满 直人 直子 直樹 盼盼 盼辰 真帆 真弓 真矢 真綾 睿 睿恩 睿昊 睿涵 瞿嫣
矛竹 知実 知芸 石松 研轩 砭刁 硕 碧岑 碧珠 碧莲 碧菡 碧轩 碧雲 碧霓 碧霞 磊 磐 祝宇 祝春 祝松 祝桐 祝樊 祝祥 祥利 祷蔺 祺 福轩 福龙 禧怡 禧艳 禹彤 秀云 秀兰 秀华 秀娟 秀林 秀枝 秀梅 秀玉 秀玲 秀珍
秀珠 秀琴 秀美 秀芳 秀英 秀荣 秀華 秀蓮 秀蘭 秀雲 秀霞 秀鳳 秋岑 秋月 秋漆 秋葉 秋香 稔 竜二 竜門 章洪 竹冬 竹媛 竹芯 竹茱 竹薇 竺怀 竺珏 竺甜 竺阑 竺陇 笑薇 筱桐 筱萱 箐思 篤司 篱妃 簧涵 簧贝 米子
米痔 糍昕 糸 素卿 素珍 素珠 素琴 素芬 素蘭 素貞 素轩 紫潇 紫玉 紫琦 紫祺 紫茹 紫菀 紫菱 紫菽 紫萍 紫蓝 紫裳 紫语 紫贤 結衣 綾 红 红会 红叶 红梅 红瑞 红豆 红霞 纨娴 绍英 绮兰 维哲 绵恩 绿峰 缁坐 缋欣
罐宛 罗牛 美加子 美咲 美奈子 美娟 美彤 美怡 美惠 美意 美慧 美昙 美智子 美月 美涵 美玉 美玲 美珍 美珠 美琳 美穆 美红 美缨 美英 美莹 美華 美葭 美薇 美蘭 美雲 美鳳 美麗 義家 義範 義雄 羽彤 羽晗 翊萌 翔太
翠婴 翠轩 翼 翼辰 耀犇 者颍 耿漫 耿骀 聖 聡太郎 聰明 聿 肖莎 胤帖 至昂 臻 舒仁 舒善 舒妃 舒旬 舒飞 舞 舞子 航宇 艳 艳华 艳妮 艳婕 艳忆 艳欣 艳竺 艳艳 艳蕴 艺乔 艺娇 艺菡 艾唯 艾围 艾圹 艾多 艾朵 艾玲
艾纭 艾莲 艾静 芊妙 芊晨 芊芊 芊雅 芙玲 芜莎 芮轩 芯昕 芯語 芯轩 芯雅 花子 花梨 花琪 花音 芳 芳苹 芷煜 芸朵 芸竹 芸菲 芸萱 芸蕾 芸颍 芹 芹轩 苑菲 苓槐 苓轩 苔茹 苔蜜 苛佳 苛嘉 苡安 苡晴 苡菲 若丹 若兰
若希 若彤 若未 若楠 若灵 若禧 若箬 若芸 若苋 若荥 若菀 若菜 若蕴 若轩 英 英明 英樹 英雄 苻娇 苻钰 茄茗 茉 茹兰 茹轩 荣 荣利 荥一 荥烨 荫昕 荫竺 荫艳 莉 莉奈 莹 莹轩 菀儿 菀娅 菀彗 菀彤 菀窈 菀笫 菀茗
菀霞 菊唯 菊芳 菡婷 菡嫦 菡晨 菡芊 菩婷 菱荔 菱轩 菲婷 菲谨 萁朦 萌萱 萍 萍烨 萍轩 萦宛 萦岑 萱栩 葉月 葵 蒋秀 蓉妍 蓉蝶 蓓巫 蓓笫 蓓箐 蓓蕾 蓝凝 蓝尼 蓝评 蔓圻 蔓妮 蔓娇 蔓莎 蔓颍 蕃芯 蕈辂 蕊嫣 蕊彤
蕊梦 蕊璎 蕊绮 蕊诗 蕊轩 蕖姿 蕙芸 蕾 蕾再 薇竹 藐仙 藤次郎 虹 虽琪 蛍子 蜜轩 蝉缆 蝉静 蝶莺 行徳 袭娉 袭烁 袭芬 袭芳 袭韵 裕太 裕樹 裕次郎 裕美子 裳伶 裳婷 西琳 詠晴 詩涵 詩織 語彤 识朵 诗婷 诗晗 诗晨
诗琪 诗蕊 诗逸 诗雅 诗雯 语心 语芯 诺伊 诺佳 诺夕 诺怡 诺惜 诺曦 诺欷 诺熙 诺腊 诺茜 诺萁 谨叶 豪轩 豫瑞 貞子 貴志 贇昊 贝晨 贞昙 贞荪 贞贤 贞迟 贤珊 贤芸 贤贞 贵恒 贺利 赖姐 赟 赪吝 赵堇 赵彗 超 越泽
蹄人 轶茜 辉 辰君 辰煜 辰骏 迎琦 迎轩 进金 连明 迩菀 進發 進興 進財 逸 逸辰 遣何 遥奈 遭颡 邢圻 邬荻 郁婷 郝娟 鄙宇 酉晨 里佳 重信 金凤 金煜 金环 金禹 金蒙 金蓮 金鳳 金龍 鈴音 鈺婷 鉄山 鉄平 鑫 鑫悦
鑫瑞 鑫蓬 钏吻 钏尼 钰晗 钰熙 钰琳 钱姗 铁刚 铃轩 铲玉 锦泽 锦洋 锦涵 锦琳 锦雨 锦鸿 键鸾 锶琳 镐至 镒瑾 镗仝 镞钰 镶吟 镶甜 镶萦 镶藐 長子 長安 長政 长治 门圹 闱萱 闺烨 阊燕 阙涟 阳 陸 陽一 陽子 隆子
隼人 雁轩 雄一郎 雅婷 雅子 雅惠 雅慧 雅玲 雅筑 雅萍 雅雯 雨丸 雨函 雨双 雨婴 雨岑 雨彤 雨昕 雨杭 雨栊 雨桐 雨泽 雨洁 雨涵 雨煊 雨环 雨甑 雨禾 雨竺 雨篱 雨聪 雨艳 雨芯 雨芳 雨芸 雨莫 雨莺 雨蔀 雨锦 雨霏
雪 雪僦 雪凤 雪寒 雪梅 雪汕 雪瑶 雪芳 雪莲 雪莹 雪萱 雪葶 雪蝶 零 雷 雷咆 霆轩 霍塾 霓娑 霓慧 霓甜 霓鸯 霖 霞 霞曦 霞月 霞欣 青夏 青霓 静 静亚 静南 静思 静涵 静琳 静芦 静雨 静黎 靜宜 靜怡 非梦 非雨
韶轩 順子 頼元 颍 颐缜 颖 颖圜 颖嫱 颖宁 颖杏 颖欣 颖茜 颖萦 颜轩 颢 风廷 飞 飞娴 香姝 香月 香玉 香織 香茗 馥妮 馥娇 馥慧 馨云 馨叮 馨婷 馨茹 高 鲤岑 鸿娜 鸿崧 鸿毅 鹃彤 鹊左 鹊杏 鹊秀 鹏 鹏硕 鹦尹
鹦廉 鹦濂 鹦莎 鹦莠 鹦蕖 鹦诗 鹦阳 鹦霞 麗卿 麗奈 麗娟 麗玉 麗玲 麗珍 麗珠 麗琴 麗美 麗華 麗雪 麗雲 麗香 麟 麦茜 麦菀 麦蕴 麻乃 麻衣 龙 가영 가현 강훈 건영 건우 건율 건하 건호 겸영 겸우 겸재 경기 경돈
경미 경수 경숙 경우 경욱 경은 경자 경한 경현 경희 관영 관일 관호 광섭 광수 광준 교선 구연 규록 규린 규성 규연 규영 규태 규하 규현 규호 그림 근형 기백 기범 기성 기영 기욱 기윤 기태 기현 기훈 길현 나은
나현 노을 다빈 다예 다향 다헌 다훈 단비 담비 담현 대규 대근 대식 대언 대웅 대원 대일 대한 대현 대호 대환 덕재 도권 도언 도연 도윤 도현 도훈 동규 동엽 동영 동완 동우 동운 동일 동재 동준 동학 동혁 동현
동호 동후 동희 두언 두현 두호 라윤 라율 라현 래언 래원 래헌 래훈 리경 리안 리현 명 명성 명숙 명욱 명원 명자 명준 명진 명찬 명현 무경 문영 미경 미도 미래 미서 미소 미숙 미영 미정 미진 민경 민규 민기
민서 민석 민섭 민세 민솔 민수 민식 민영 민우 민재 민주 민준 민지 민진 민형 범성 범수 병규 병근 병우 병윤 병찬 병철 보경 보람 보미 보민 보성 본원 비영 비인 상민 상빈 상연 상완 상용 상원 상윤 상율 상준
상진 상철 상헌 상혁 상현 상호 상훈 상희 서빈 서애 서연 서영 서완 서윤 서주 서준 서진 서한 서현 서혜 서후 서훈 서희 석범 석호 선아 선영 선우 선이 선재 선향 선휘 선희 설윤 설준 설현 성균 성민 성범 성빈
성수 성아 성엽 성우 성원 성율 성은 성재 성준 성진 성찬 성한 성헌 성혁 성현 성호 성훈 성휘 세민 세연 세영 세웅 세윤 세진 세한 세혀 세혁 세호 세화 세훈 세희 소민 소연 소영 소윤 소은 소인 소정 소형 소희
솔 솔미 솔민 솔비 솔아 솔영 솔희 송민 송빈 송이 송준 수민 수빈 수아 수연 수엽 수영 수용 수윤 수정 수지 수진 수한 수헌 수현 수형 수호 수환 수훈 숙자 순옥 순자 슬이 승민 승석 승아 승연 승엽 승완 승윤
승은 승인 승재 승주 승준 승찬 승철 승태 승헌 승혁 승현 승혜 승호 승환 승후 승희 시용 시우 시율 시준 시현 시후 시훈 신건 신동 신아 신혜 아담 아라 아람 아루 아름 아리 아린 아림 아설 아솔 아연 아영 아원
아윤 아인 아정 아지 아진 아현 안나 애리 애린 애설 애솔 애슬 어진 여설 여솔 여슬 여안 여원 여은 여정 여진 연서 연석 연수 연아 연영 연우 연이 연재 연주 연지 연찬 연화 연희 영국 영규 영길 영란 영린 영림
영미 영산 영서 영선 영설 영세 영솔 영수 영숙 영순 영슬 영식 영아 영애 영연 영윤 영은 영인 영일 영임 영자 영재 영주 영준 영지 영진 영채 영철 영택 영하 영현 영혜 영호 영환 영훈 영희 예경 예나 예다 예란
예령 예리 예린 예림 예상 예서 예설 예섬 예솔 예슬 예승 예신 예영 예원 예율 예은 예인 예임 예정 예주 예준 예지 예진 예찬 예현 오연 오영 오윤 오은 옥순 옥자 요원 요한 용민 용진 용찬 용현 용휘 우석 우성
우아 우연 우이 우임 우종 우진 원권 원래 원영 원예 원우 원정 원준 원진 원찬 원택 유나 유라 유란 유례 유리 유림 유석 유설 유섭 유슬 유승 유안 유연 유엽 유영 유원 유은 유정 유주 유지 유진 유찬 유채 유하
유현 유환 윤교 윤기 윤도 윤동 윤란 윤래 윤련 윤례 윤서 윤선 윤설 윤섬 윤성 윤솔 윤아 윤애 윤영 윤예 윤오 윤용 윤우 윤율 윤이 윤익 윤인 윤일 윤임 윤재 윤정 윤주 윤준 윤지 윤찬 윤창 윤채 윤태 윤택 윤하
윤한 윤해 윤형 윤혜 윤후 윤희 은겸 은경 은교 은규 은란 은래 은례 은률 은리 은린 은림 은비 은상 은서 은선 은설 은섬 은성 은세 은솔 은수 은슬 은열 은엽 은영 은예 은우 은율 은재 은정 은주 은지 은채 은하
은한 은혜 은후 은희 의연 이란 이련 이례 이설 이솔 이슬 이안 이연 이영 이완 이윤 이은 이정 이주 이지 이진 이채 이한 이현 이홍 이화 인권 인석 인설 인수 인식 인아 인애 인영 인월 인제 인주 인창 인하 인혜
인호 장헌 재민 재범 재상 재석 재성 재언 재연 재우 재운 재원 재윤 재은 재인 재준 재혁 재현 재형 재호 재홍 재후 재훈 재휘 재흥 정기 정남 정력 정모 정빈 정수 정숙 정순 정식 정연 정완 정우 정웅 정원 정윤
정자 정준 정헌 정현 정호 정환 정훈 정희 제윤 종관 종민 종수 종원 종헌 종호 종후 종훈 주경 주연 주영 주원 주은 주찬 주한 주헌 주혁 주현 주호 주희 준기 준모 준범 준서 준석 준영 준우 준제 준태 준표 준하
준혁 준협 준호 중수 지나 지민 지수 지아 지안 지언 지연 지영 지예 지완 지용 지우 지운 지원 지유 지윤 지율 지은 지음 지인 지태 지한 지헌 지혁 지현 지혜 지호 지환 지후 지훈 진모 진선 진수 진영 진우 진혁
진형 진호 진홍 진환 차빈 차영 차헌 차훈 찬규 찬기 찬영 찬우 찬준 찬헌 찬혁 찬호 찬희 창연 창우 창현 채린 채연 채영 채원 채윤 채헌 채혁 천명 천선 철현 청범 청연 청윤 초빈 초한 초혁 초훈 추헌 춘옹 춘자
츄솔 치범 치원 태균 태수 태연 태엽 태영 태완 태원 태윤 태준 태표 태한 태훈 태희 하늘 하란 하람 하리 하린 하림 하설 하섭 하솔 하슬 하승 하연 하열 하영 하욱 하원 하윤 하율 하은 하이 하일 하임 하정 하준
하진 하현 한결 한곤 한규 한나 한래 한룡 한림 한서 한섭 한성 한솔 한슬 한승 한영 한욱 한일 한주 한준 한지 한찬 한태 한호 한흠 항만 해란 해리 해림 해솔 해슬 해아 해연 해윤 해율 해은 해인 해정 해현 향
혁주 현 현민 현서 현석 현설 현솔 현수 현숙 현아 현엽 현영 현용 현우 현욱 현의 현이 현재 현정 현종 현주 현준 현지 현진 현철 현호 현후 현훈 현희 형관 형권 형규 형근 형돈 형석 형주 형진 혜란 혜리 혜린
혜림 혜선 혜솔 혜수 혜슬 혜아 혜연 혜영 혜원 혜윤 혜율 혜은 혜인 혜임 혜정 혜조 혜주 혜준 혜지 혜진 호란 호림 호섭 호성 호세 호연 호영 호일 호재 호정 호준 호진 호철 호태 호현 호훈 홍근 화린 화림 화빈
화영 화윤 환열 환우 환익 환호 환희 회용 효령 효리 효린 효림 효설 효솔 효슬 효연 효영 효원 효윤 효은 효재 효정 효주 효진 효찬 효현 훈 휘재 희 희권 희설 희솔 희수 희슬 희연 희영 희예 희원 희윤 희재 희진
"""

SURNAMES = """\
aaaqil aabel aaberg aabid aadam aadil aaen aafjes aaftink aagaard aagesen aagten aaij aaker aakre aakster aalam
aalberdink aalberg aalberink aalbers aaldenberg aalders aalefjaer aalfs aall aalmers aaltink aalto aaltonen aalts aalves
aamil aamir aamirah aamland aamo aamodt aamot aandahl aanderaa aanei aanenson aanes aanstoot aaraas aarbakke aarden
aarens aarflot aarhus aarif aariz aarle aarne aarnes aarnink aaron aarones aarons aaronson aaroy aarrestad aarse aarseth
aarstad aarts aartsen aarup aarvold aas aasa aasen aasif aasim aasland aasmae aatiq aav aavik aazim abaan ababei
abacherli abaci abad abada abadan abadi abadie abaine abair abakanowicz abalos abarca abare abascal abasta abatantuono
abate abato abaurre abba abbad abbagnale abbamonte abbas abbasli abbasov abbasova abbassi abbaszadə abbate abbe abbes
abbestege abbet abbey abbinck abbing abbingh abbink abbosov abbot abbott abboud abbruzzese abbt abbud abbuhl abdalla
abdallah abdelaziz abdellaoui abdelli abderhalden abdi abdiaziz abdifatah abdikadir abdille abdinoor abdirahman abdo
abdou abdow abduazizov abduboriyov abdul abdulhamidov abdulla abdullah abdullahi abdullaoglu abdullayeva abdullazadə
abdullohov abdumalikov abdurahmonov abe abecassis abed abee abegg abeita abel abela abelar abele abelen abell abella
abellan abeln abels abelson aben aber abercrombie aberg aberhart aberle abernathy abernethy aberson abeyta abgottspon
abicht abicic abid abila abildgaard abildtrup abiola able abler ables abner abney abola abolina abolins abols aboraa
abou abouda aboudib aboukir abplanalp abraao abrafi abraham abrahamova abrahams abrahamsen abrahamson abrahamsson abram
abramczuk abramczyk abramo abramov abramovic abramowitz abrams abramson abrassart abrego abreu abrev abril abron abrorov
abruzzese abruzzo absher abshire abspoel abstege abston abt abubakar abubakrov abuga abundis aburto abwao acatolli
accardi accardo accetta accomando accordino acebedo acedo acerbi acero aceto aceuedo acevedo aceves acey achaorainn
acharya achberger achbergerova acheampong achenbach acheson achieng achille achilles achison achkinadze achleitner
achola achord achorn achour achouri achtelik achterberg achterhof achterhoff achterkamp achterop achthoven acierno acker
ackerl ackerley ackerman ackermann ackerson ackle ackles ackley acklin ackman aclan acoba acoff acord acosta acquaviva
acquisto acre acree acres acri acton acuff acuna acy adadia adair adal adalbergsdottir adalbergsson adalmundsdottir
adalmundsson adalradsdottir adalradsson adalvikingsdottir adalvikingsson adam adamaszek adamczyk adame adamec adamecova
adamek adames adami adamiec adamiuk adamo adamova adamow adams adamsen adamski adamson adamu adan adasme aday adcock
adcox adda addadottir addair addams addario addason addens adderley adderly addicks addie addington addink addis addison
addonizio adduci addy ade adebisi adegbite adegoke adekunle adelaar adelakun adeleke adelman adelskold adelson adelusi
ademi ademiluyi aden adenauer ader aderholt aderibigbe aderogba adesiyan adetokunbo adeyemi adeyemo adger adhiambo
adinolfi adisa adivar adkerson adkins adkinson adkison adkisson adler adley admas admiraal admire adolf adolfs adolfss
adolfsson adolph adolphi adolphs adolphsen adolphson adoma adomah adomako adongo adornetto adorno adow adragna adriaans
adriaansen adriaensdr adriaense adriaensen adriaenssens adrian adriansyah adrichem adrovic adryaens adu adusei adutwum
adutwumwaa adwubi ady adzijevic aeberhard aebi aebli aeby aedo aegelinck aegerter aeije aelberden aelberdijnck
aelberdinck aelberdink aelberink aelbers aelberts aellers aelofs aenninck aenvelinck aenvelink aerndts aerni aerninck
aernink aersse aerssens aerts aertsz aeschliman aeschlimann afanador afanasjev affentranger affinito affolter afirifa
afoakwa afolabi afolayan afonja afonso afrakomaa africa afruzova afzelius agan agaoglu agar agard agarwal agate agayeva
agazzi agbayani agdestein agee agena ager agerskov aggarwal agger aggerholm aggrizzi aghas agin agler agnadottir
agnarsson agnason agnello agnesi agnew agosta agosti agostinelli agostini agostino agosto agovic agramonte agrawal
agrella agren agresta agresti agrisi agrizi agrizzi agro agron agrusa agtarap agterhof agthoven aguado aguas aguayo
agudelo agudo aguero aguiar aguila aguilar aguilera aguillard aguillon aguilo aguinaga aguinaldo aguiniga aguirre agular
agullo aguon agurto agusti agustin agustina agyapomaa agyapong agyare agyei agyeiwaa agyemang ahart ahearn ahearne ahern
aherne ahjupera ahl ahlander ahlberg ahlers ahlgren ahlin ahlke ahlm ahlquist ahlqvist ahlstrom ahlund ahluwalia ahmad
ahmadi ahmadov ahmed ahn ahner aho ahokas ahola ahonen ahortor ahren ahrenberg ahrendt ahrens ahtisaari ahuja ahumada
ahuna aichele aichholzer aichinger aiello aiette aigner aiken aikens aikin aikins ailin aimi ainmneach ainsboro ainsley
ainslie ainsworth airaksinen airhart airmeas airoso aispuro aissani aissaoui aitchison aitken aittoniemi ajao ajayi
ajello ajewole akadottir akal akan akana akar akason akavan akay akaydin akbar akbarov akbulut akca akcay akdeniz ake
akechi akelis akello aker akerley akerlund akerman akers akerson akerstrom akesson akey akgul akgunduz akhtar akin
akinrinola akins akinwale akinyi akisik akiyama akker akkerman akkermans akkersdijk akmacic akmalov akman akoaa akobirov
akoth akoto akowua akridge aksit aksu akumu akyaa akyeamfuɔ akyeampomaa akyeampong akyena akyerε akyerεko akyurek akyuz
akɔmaa alabi aladottir alagna alaimo alain alam alamaki alameda alamillo alamo alan alanen alanis alaniz alanko alarcon
alarie alario alas alason alatalo alatorre alazia alba alban albanese albani albano albarado albarran albaugh albee
alber alberda alberdi alberdinck alberdingk albergo alberici alberico alberijnck alberink albernaz albero alberola
albers alberson albert alberta albertelli alberti albertini alberto albertoni alberts albertsen albertson albertsson
alberty albeslo albin albini albino albinsson albisetti albisser alboni albornoz albrecht albrechtsen albrektsen
albright albrincks albring albritton albro albronda albu albuquerque albury albus alcala alcalde alcantar alcantara
alcantra alcaraz alcazar alcina alcocer alcock alcolea alcon alcorn alcorta alcoser alcott aldaco aldana aldape alday
alden aldenberg aldenkamp alder alderete alderliesten alderman alders aldershof alderson aldi aldinger aldobrandi aldred
aldrete aldrich aldridge ale aleem alefs alegre alegria alejandre alejandro alejo alejos aleksa aleksander aleksandersen
aleksandrov aleksandrzak alekseev aleksiejuk aleman alemany alemdar alencar alenquer aleo alequin alers ales aleshire
alesi alessandrini alessandro alessi alessio alewine alex alexa alexander alexandersen alexandersson alexandra alexandre
alexandreli alexandria alexis alexopoulos aley alfano alfarenga alfaro alferdink alfering alferink alfers alfgrimsdottir
alfgrimsson alfieri alfons alfonsi alfonso alford alfred alfredsson alfrey alfsdottir alfsson algarin alger algiere
alhart alho ali aliaga aliaj aliberti alicea aliff alig alighieri aling alink alinurov alio alioto alire alislegers alix
aliyev aliyeva alizadeh alkire alkovic alksne alksnis all alladottir allah allain allaire allal allali allan allard
allas allason allaway allbee allbright allbritton alldredge allebach allee allegra allegretti allegretto allegri allegro
alleman allemand allen allenbach allende allender allendes allensworth aller allerby allers alles alleva alley alleyne
allgeier allgeyer allgood alli allie alligood allik allin allinder alling allington allis allison allman allmon allmond
allocca alloway allred alls allsbrook allshouse allsop allsup allums allyn alm alma almada almagia almagro almaguer
almansa almanza almanzar almaraz almazan almeda almeida almendarez almerinck almgren almlof almodovar almon almonacid
almond almonte almquist almqvist almy alniacik alo aloba aloi aloise aloisi aloisio alonge alongi alonso alonzi alonzo
aloo alosa alot alpaidis alpaugh alper alpers alpert alphin alphonse alpugan alred alreksdottir alreksson als alscher
alsina alsobrook alsop alspach alspaugh alston alstrup alsup alt altadonna altamirano altamura altavilla altena
altenburg altenhofen altenwerth alter altera alteri althaus althoff althouse althuis altier altieri altimari alting
altink altintas altizer altman altmann alto altobelli altobello altoe altom altomare altomari alton altschuler alu
alumbaugh aluoch alva alvarado alvardo alvarenga alvares alvarez alvaro alve alvear alvelo alver alveraz alverez
alvernaz alverson alves alvey alvez alvidrez alvin alvino alvis alvord alward aly alyanak alzate alzinova amabile
amacher amadeo amadio amado amadon amador amahle amaker amaldi amalfitano amalrada aman amann amanovic amanowicz amante
amantea amar amara amaral amarante amari amarillas amaro amat amato amatucci amavisca amaya ambani ambauen amberg
ambiveri amble ambler ambrasas ambriz ambrogi ambrogio ambrose ambrosi ambrosia ambrosini ambrosino ambrosio ambrosius
ambrozewicz ambroziak ambrozic ambrozik ambrozim ambrozin ambrozina ambuhl amburgey amburn amedee amedeo amelia amelink
amelio amell amen amend amendola ament amer amerine amerman amero amerson ames amesquita ameur amey amezcua amezquita
amici amick amico amicone amidei amidon amidzic amigo amim amin amina aminova amiotte amirayeva amiri amirov amis amison
ammaniti ammann ammari ammerman ammirati ammon ammons amo amoa amoako amoakowaa amoanimaa amoasi amodei amodeo amodio
amoit amon amondi amor amore amores amorim amoros amorosi amoroso amos ampadu ampofo ampofowaa ampoma amponsa amponsah
ampuero amrane amrani amrein amrhein amri amrouche amsden amsel amsing amsler amstad amster amstrup amstutz amtink
amundadottir amundason amundsen amundson amweg amy amyot amyx an anand ananias anarqizi anastasi anastasia anastasio
anaya anchesqui ancheta anchondo anciaux ancona anctil andela anderberg anderegg anderhalden anderhub anderl anderman
andermatt anders andersdatter andersen anderson andersson anderton andes andile anding andino andolina andorful andra
andrada andrade andradottir andras andrasek andrasik andrasikova andrason andrasova andrassy andre andrea andreano
andreao andrearczyk andreas andreasdatter andreasen andreasik andreassen andreasson andree andreev andreini andrejczuk
andren andreola andreoli andreotti andreozzi andrepont andres andresen andress andreu andrew andrews andrey andri
andriani andriano andriao andric andries andriesen andriessen andrieu andrieux andrijasevic andrijevic andringa andriola
andros andrukiewicz andrus andruszko andry andrys andryszczyk andrzejak andrzejewska andrzejewski andrzejuk andujar
andziak anekvorakul anele anello anfelinck anfinson ang angadottir angarita angason ange angel angeles angeletti angeli
angelico angelillo angelini angelino angelis angell angelle angello angelo angelone angeloni angelos angelotti angelucci
angenent anger angerer angers angert angevine anggraini anggreny anggriawan angiolello angiolillo anglada angle anglen
angles anglin angotti angst angstadt angstrom anguiano anguillara anguissola anguita angulo angus angwenyi anholts
anichini anicic aniello anima aniola anisayeva anissimov anjos ankeny anker ankersen ankiewicz ankney ankra ankrom
ankunding anliker ann anna annaheim annala annan anne annefeldt annekijnck annekink annen annese anneveldink
annevelijnck annevelinck annevelink annevelt anneveltink annis annsboro annunziata annunziato annus annvelinck anokye
ansa ansari ansboro ansel ansell anselmi anselmo anseminck ansems ansermet ansinck ansink ansley ansom ansomaa ansomah
anson ansorova anspach anssink anstett anstey anstine anstoot ansum antal antalova antczak antelami antes antfelink
anthamatten anthis anthony antic antico antikainen antilla antille antle antley antoine antolini antolkovic antolovic
anton antonacci antonczak antone antonelli antonellis antonello antonetti antoni antonia antoniazzi antonic antonini
antonino antonio antonioli antonioni antonis antonise antonov antonsen antonsson antonucci antony antos antoszczyk
antrim antsinck antson anttila anttonen antunes antunez antunovic antwi antwiwaa anvarov anveldinck anveldink anvelinck
anvelink anwar anyango anyanwu anyona anzaldua anzalone anzevui anzivino aoki aoko apablaza apanowicz aparecida aparicio
apel apeldoorn apenhorst apgar apicella apine apinis apitz apiyo aplin apo apodaca apolinar apolinario apollo apolonio
apondi aponte aporti apostel appel appelbaum appeldoorn appelhof appell appelman appelo apperlo apperson appia appiah
apple applebaum applebee appleberry appleby applegate appleman appleton applewhite applin appling appolinario aprea
april apsite apsitis apte apuzzo aquila aquilar aquilina aquilino aquino aquirre arab arabia arace aracena aradottir
aragao aragon aragona aragones arai araiza arakaki arakawa araki arambula aramburu arana arancibia aranda araneda arango
aranguiz arant arason araszkiewicz arata araujo aravena aravirta araya arazli arbaugh arbeid arbeider arbeiter
arbjartsdottir arbjartsson arbogast arboleda arbour arbuckle arcand arcara arcari arcaro arce arcement arceneaux arceo
arch archambault archambeault archbold archer archey archibald archibeque archie archila archuleta archuletta arciniega
arcioni arciszewska arciszewski arco arcos arcuri ard ardelean arden ardianto ardila ardis ardito ardizzone ardoin
ardolino ardon ardrey arduini arduser arebalo arechiga aregger arehart arel arellano arena arenas arend arendarczyk
arendonk arends arendsen arendt arendzen arens arent arents arentsen arentz arentze arentzen arenz ares arevalo arevalos
arey argan argenio argenta argentero argenti argentieri argento argenziano argiro argo argons arguelles arguello argueta
argurio argust argyle ariaans arians arias ariasso aribi arican arico ariens aries ariesen arifcanov arigoni arildsen
arinck arink arino ariola ariosto arispe arissen arita ariza arizmendi arjona arkes arledge arline arlotta armagost
armand armando armani armanini armannsson armas armata armato armatys armbruster armellin armellini armellino armendarez
armendariz armengol armenia armenta armenti armento armentrout armer armes armetta armijo arminska arminski armistead
armitage armond armor armour arms armstead armstong armstrong armwood arn arnadottir arnaiz arnal arnaldsdottir
arnaldsson arnall arnason arnau arnaud arnbergsdottir arnbergsson arndt arner arnesen arneson arnet arnett arnette arney
arnfinnsdottir arnfinnsson arngardsdottir arngardsson arngrimsdottir arngrimsson arnhold arnijnck arninck arning arnink
arnkelsdottir arnkelsson arnlaugsdottir arnlaugsson arnleifsdottir arnleifsson arnljotsdottir arnljotsson arnmodsdottir
arnmodsson arnmundsdottir arnmundsson arno arnoddsdottir arnoddsson arnold arnoldi arnone arnot arnott arnould arnoux
arnow arntsen arntz arntzen arntzenius arnulfsdottir arnulfsson arnvidsdottir arnvidsson arnwine aro aroca arocha arocho
arola aron arone aronoff aronowitz aronson aronsson arora aros arp arpagaus arpenbeke arpin arpini arpino arquette
arragon arrak arrambide arrant arranz arras arreaga arredondo arregui arreguin arrellano arrendondo arreola arres arrey
arriaga arriagada arribas arrieta arrighi arrigo arrigoni arrington arriola arrivabene arro arrowood arrowsmith arroyo
arroyos arruda arsenault arseneau arslan arslanoglu arsoy artale arteaga artega arter arterberry arterburn artho
arthsdottir arthsson arthur arthurs artiaga artigas artiles artino artis artist artman artner artrip arts artuso artz
aru arula arvelo arvesen arvidson arvidsson arvie arvin arviso arvizo arvizu arwood ary arya aryan aryani aryee arzate
arzola arzt arzu arzulu as asadottir asadov asamoa asamoah asani asante asantewaa asare asaro asason asay asbell asberg
asbergsdottir asbergsson asberry asbill asbjornsen asbrink asbury ascencio aschauer aschenbrenner aschenbroich ascher
aschman aschwanden asencio asenjo asensio asenso asgautsdottir asgautsson asgrimsdottir asgrimsson ash ashalintubbi
ashbaugh ashbrook ashburn ashby ashcraft ashcroft ashe asheim asher ashford ashland ashley ashline ashlock ashman
ashmore ashton ashurst ashwell ashworth asiama asiedu asieduwaa asikainen asikoglu asilayeva asilbekov asjes
askelsdottir askelsson askes askew askey askin askins askren asksdottir asksson aslaksdottir aslaksson aslan aslanli
aslanova aslaugsdottir aslaugsson aslett aslinger aslund asmanova asmar asmiraeva asmundo asmundsdottir asmundsson asmus
asmussen asolfsdottir asolfsson asp aspelund asper asphaug asplund asprucci asrodsdottir asrodsson assante asselin
asselman assenberg assendorp asser assies assink assis assmus assu assumpcao assuncao astafei astete asti astier astin
astle astmundsdottir astmundsson aston astorga astradsdottir astradsson astriksdottir astriksson astrom astrup astudillo
astuti astvaldsdottir astvaldsson asuncion asvaldsdottir asvaldsson asvardsdottir asvardsson asztalos ata ataa
atakisioglu atakol atan atasever atchinson atchison atchley aten atencio ater ates atha athens atherton athey athman
atieno atienza atilano atkin atkins atkinson atkison atladottir atlas atlason atnip attanasio attardo attaway atteberry
attebery atterberry atterbury attia attwood atwal atwater atwell atwill atwood atzler au aube auberson aubert aubin
aubrey aubry aubuchon aubut auciello auclair aucoin audbergsdottir audbergsson auderset audet audette audi audia audie
audino audkelsdottir audkelsson audmundsdottir audmundsson audolfsdottir audolfsson audsdottir audsson audy aue auer
auerbach aufderhar auffret aufiero auge augello auger augeri augsburger august augusta auguste augustin augustine
augustino augusto augustsdatter augustsen augustsson augustus augustyn augustynek auila auinger auken aukes aukland auld
aulenti aulie ault aultman auma auman aumann aumick aumiller aun aune aungst aunina aunins aurand auraq aurelio
auricchio auriemma aurilio aurora aus ausburn ausherman auslander ausmus aust austell austermuhle austin auston
austradottir austrason austria auten authement autin autio auton autrey autry auvil auvinen auvray auxier auyeung
auzenne auzina auzins avallone avalos avan avans avant avants avara avelar aveleda avelino avella avellaneda avellino
avena avenarius avendano aveni avent avera averesch averett averette averhagen averill averitt aversa avery aveskamp
avey avila aviles avilez avilla avina avis avitia avogadro avolio avotina avotins avril awad awadh awadil awalt awamil
awani awashish awe awinja awino awj awmar awodiran awolowo awong awuah awuor axe axel axelrod axelsen axelson axelsson
axford axley axmann axtell axton axundlu axundov axundova axundzadə ayaan ayad ayadi ayala ayamin ayanda ayandokun ayars
ayaydin aybar aycock aydan aye ayer ayers ayieko ayize aykac aylesworth ayling aylinova ayllon aylor aylward aymond ayon
ayoola ayotte ayoub ayres ayubov ayuma ayuso ayverdi ayyubi azar azban azcona azevedo azim aziz azizi azizov azizova
aznar azocar azorin azure azzarello azzaro azzopardi azzouz a˜stergaard baa baade baafi baah baai baaiman baak baalink
baanders baaqir baar baarck baardsen baardson baardwijk baaree baars baarschers baart baas baasch baashir baasim baasit
baawia baba babacan babanli babaoglu babar babati babato babayeva babb babbitt babbo babcock babel baber babey babiarz
babic babich babij babin babineau babineaux babington babino babits babiuch babjak babjakova babka babler babol babos
babst babtunde babu baca bacaeir bacaer bacak baccaro bacchus bacci bacciarini bacco baccus baceti bach bacha bachand
bachanek bachelder bachelet bachelor bacher bachetti bachicha bachinger bachler bachman bachmann bachmeier bachner
bachofen bachtold bachus bacia bacic bacigalupi bacik bacino back backer backes backhaus backlund backman backstrom
backus bacon bacosi bacote bacsik baczkiewicz bad badal badalamenti badami badamo badan badane badaracco badaro bade
badeaux badel bademci baden bader badertscher badger badgett badgley badia badilla badillo badoer badoglio badolato
badon badoux badowska badowski badu badura bady bae baechler baehr baek baeken baekgaard baele baelinck baen baena baer
baerentsen baeringsdottir baeringsson baert baertman baeten baetens baetmans baeyens baez baeza baffa baganz bagby
bagdon bagen bager bagg bagge bagger baggett baggio baggott baggs baghdadi baginska baginski bagirov bagirova bagley
baglio baglioni bagnall bagnell bagnoli bagnoud bagutti bagwell bah baham bahamonde bahamondes baharia baharli bahati
bahe bahena bahl bahloul bahna bahno bahnova bahon bahr bahri bahringer bai baiamonte baiense baier baijens baik bail
bailat bailer bailes bailey bailie bailiff bailis baillargeon bailleul baillie bailly bailon baily bain bainbridge baine
baines bains bainter baio baiocchi bair baird bairead baires bairos baisceir baisden baisley baity baiz baize bajaj
bajak bajamonti bajan bajardi bajc bajko bajrami bajwa bak baka bakalarczyk bakare bakari bake baker bakerink bakes
bakewell bakhouche bakhti bakhuizen bakiera bakiewicz bakircioglu bakixanov bakke bakken bakker baklar bakley bakos
baksa bakshi bakula bakun bal bala balaban balaguer balakrishnan balan balanca balarini balas balassa balasubramanian
balatinac balawender balay balaz balazova balazs balazy balbi balbo balboa balboni balbuena balcazar balcer balcewicz
balch balci balck balcom bald baldacci baldassano baldassare baldassari baldassarre baldauf baldelli balder balderama
balderas balderrama balderson baldi baldick balding baldini baldino baldo baldocchi baldon baldonado baldoni baldotto
baldree baldridge baldsdottir baldsson balducci baldus baldwin baldys bale baleegh balemi balentine bales balestra
balestre balestreri balestrieri balet baley balfour bali baliana balic balicki balik balincic balinck balink balint
balis balistreri baljak balk balkcom balke balkema balkernij balkow ball balla ballam ballance ballantine ballantyne
ballard ballarini ballas ballast balle ballengee ballenger ballentine ballerini ballester ballesteros ballestraz ballew
balleza balli balliet balliew ballin ballinari balling ballinger ballo ballou ballow balls ballsans ballweg balma balmat
balmelli balmer balnuweit balode balodis balog balogh balogova balogun balon balotelli balsamo balser balslev balsley
baltazar baltensperger baltes balthazor baltierra baltimore baltins baltodano baltrip baltz baltzell balzano balzarini
balzary balzer bambach bambad bambadottir bambason bamber bamberger bambino bamburg bame bamford bamidele bamiloye
bamonte ban bana banach banachowicz banak banas banasova banaszak bancerz banchero bancroft band banda bandeira bandel
bandello bandeville bandi banducci bandy bandyk bane banegas banek banerjee banes baney banffy banfield bang bangert
bangerter bangs banh banicevic banik banister bank banke banker bankes bankhead banko banks bankston bann banner
bannerman banninck bannincks banning banninger bannink bannister bannon bano banos banova banovac bansal banse banta
bantli banton bantwini banuelos banvelos banville bany banys banzer banziger bappa baptist baptista baptiste baquero
baquete bar bara barac baracca barad barahona barajas barak baraka baral baran barandun baranello baranka barankiewicz
barankova baranov baranova baranowicz baranowski baranski barany baranyai barasa baratta baraza barazzuol barb barba
barbagallo barbano barbara barbaria barbaric barbarigo barbarino barbaro barbarosoglu barbati barbato barbe barbeau
barbee barbella barber barbera barberi barberini barberio barbero barbetta barbey barbic barbier barbieri barbieux
barbir barbo barbone barbora barbosa barbot barbour barboza barbu barbuto barcaccia barcella barcellona barcelo barcelos
barcena barcenas barcia barckrinck barclay barclift barco barcomb barcus barcz barczuk bard bardadottir bardason barden
bardet bardi bardill bardin bardo bardsdottir bardsley bardsson bardwell bare barefield barefoot barej bareja barela
barella barenco barends barents barer barese baresi baresic barett barfield barfoot barga bargas barge bargebos barger
bargerbos bargerbosch bargetze bargman bargo barham barhorst bari baria baribeau baric baricevic baril barile barilla
barillaro barillas barillon barink barish barisic bark barkan barkel barker barkett barkholz barkley barkman barko
barkovic barks barksdale barlett barletta barley barlie barlog barloggio barlow barlowe barman barmet barmore barna
barnaba barnabe barnaby barnard barnas barner barnes barnet barnett barnette barneville barney barnhardt barnhart
barnhill barnhouse barns barnum barnwell baro barocio baroffio baroid barok barokova baron barone barongo baroni baros
baross barozzi barr barra barracco barraco barradottir barragan barral barranco barraq barras barrason barratt barraud
barraza barrazuol barrazzuol barre barreau barreda barreira barreiro barrell barrella barren barrena barrentine barrera
barreras barrese barresi barret barreto barrett barretta barrette barretto barria barrick barrie barrientes barrientez
barrientos barrier barriere barriga barrile barringer barrington barrio barrios barris barritt barrnette barron barros
barroso barrow barrows barrs barrus barry barsanti barsch barsh barsky barsotti barstow barszczak bart barta barteczko
bartee bartel bartela bartell bartels bartelt barten barter barth barthel barthelemy bartholet bartholomew bartholow
bartkowiak bartkowicz bartkowski bartl bartle bartlebaugh bartles bartleson bartlett bartley bartling bartlomiejczyk
bartlow bartman bartmess barto bartocha bartok bartol bartoletti bartoli bartolini bartolo bartolome bartolomei
bartolomeo bartolomucci bartolone bartolotta bartolotti bartolucci barton bartone bartos bartosik bartosikova bartosova
bartoszak bartoszczyk bartoszek bartova bartovic bartovicova bartow bartram bartsch bartschi bartulovic bartus bartyzel
bartz barun barusic barwick bary barylla barzini bas basa basaam basadonna basaj basak basaldua basch basco bascom
bascombe bascunan basden baseda baseer basei basel baselgia basey basford bash bashaar bashaarat basham bashaw basheerah
bashir bashirian bashore basic basil basile basilio basilone basinger basista baska baskerville basket baskett baskette
baskin baskins basko baskova basler basnec basnett basnight baso basoglu basom basoni basova basque basquez bass
bassadottir bassan bassani bassano bassason basse basset bassett bassetti bassham bassi bassin bassler basso bassos
bassul bast basta bastarache bastek baster bastiaanse bastiaense bastian bastianelli bastias bastida bastidas bastien
bastin baston bastone bastos basu basye baszak bataglia bataille batal batalla batchelar batchelder batchelor batdorf
bate bateman baten bates bateson batey bath batie batista batiste batiz batliner batlle batman batog batool bator batra
batrac batres batrnek batson batt batta battaglia battaglini battaglino battagnoli battelli batten battersby battershell
batterton battey batthyany battie battig battin battista battiste battistela battistella battistelli battisti battistoni
battke battle battles batton batts batty baturalp baty batz bauadottir bauason bauch baucom baud bauder baudet baudin
baudo baudoin baudouin baudoux baudry bauduin bauer bauermeister bauers baugh baugher baughman baughn baugsdottir
baugsson baugus bauhausz baulet baum bauman baumann baumbach baume baumeister baumer baumert baumgardner baumgart
baumgarten baumgartner baumhauer baun baur baus bausch bauschinger bauschke baussen baustert bautch bautista bauwens
bauwhuis bauza bava bavaro bavaud bave baver bawa bawek bawol bax baxendale baxley baxter bay baya bayard baybrook
bayeni bayer bayerl bayes bayindir baykam bayle bayles bayless bayley baylis bayliss baylon baylor baymon baynard bayne
baynes bayo bayon bayona bayramov bays baysinger bazaldua bazan baze bazela bazemore bazile bazin bazinet bazjak bazoni
bazydlo bazylewicz bazyluk bazzano bazzell bazzi bea beach beacham beachler beachum beachy beadle beadles beagle beahan
beahm beaird beakey beal beale bealer beall beals beam beaman beamer beamish beamon beams bean beanblossom beane beans
bear bearce beard bearden beardsley bearse beas beasley beason beaston beasty beataigh beaton beatrice beattie beatty
beaty beau beaubien beaucage beauchamp beauchemin beauchesne beaud beaudet beaudette beaudin beaudoin beaudreau beaudry
beaufils beauford beaufort beaujean beaulieu beaumier beaumont beaupre beauregard beausejour beausoleil beauvais beaven
beaver beavers beavogui beazer beazley bebee bebi bebic bebout beccaria beccheria becenti becerra becerril bech bechard
becher bechler becht bechtel bechtelar bechtol bechtold beck becke beckel beckenbauer becker beckerinck beckerink
beckerman beckers beckert beckett beckford beckham beckijnck beckim beckinck becking beckius beckler beckles beckley
beckman beckmann beckner beckstead beckstrom beckwith becnel becraft becton becude bedard beddingfield bedell bedewitz
bedford bedgood bedi bedingfield bednar bednarczyk bednarek bednarik bednarikova bednarova bednarowicz bednarski bednarz
bedolla bedore bedoya bedsole bedwell bee beebe beech beecham beecher beeckerinck beeckerink beeckinck beeckman beecroft
beede beedle beedy beegle beehler beek beekerink beekhof beeking beekink beekman beekmans beeks beekwever beele beeler
beeli beem beeman beemers been beene beening beenink beens beer beerents beerken beerli beerman beernaert beernens
beerninck beernincks beernink beernschot beers beery beesley beeson beestman beestmans beethoven beets beffa beffort
began begay begaye begeman begemann beggan beggerinck beggerow beggs begin begley beglinger begonja begue beguelin
beguin begum beh behan behar behl behler behling behm behn behne behnke behounek behounkova behr behrenbruch behrend
behrends behrendt behrens behringer behrman behruzov beichner beier beiers beighley beijer beijers beijring beil beiler
beilke bein beireach beirn beirne beisel beisner beissel beitel beitz bejar bejarano bejger bejm bejma bejnarowicz bek
beka bekaert bekbergen beker bekerijnck bekerink beking bekink bekker bekkers bekking bekkink bekmans bekus bela belaid
belaidi belair beland belanger belarbi belardo belbachir belcavello belch belcher belda belden belding bele belen
beletic belew belfi belfield belfiore belflower belford belgarde belgrave belhadj belhumeur belin belinato belisle
beliveau belizaire beljajev belk belkacem belkacemi belkadi belkheir belkhiri belknap bell bella bellafiore bellah
bellamy bellanca belland bellanger bellante bellanti bellantoni bellany bellard bellavance bellavia belle belleau bellec
bellefeuille bellefleur bellemans bellemare bellenot beller bellerose belles bellet belletini bellew belley bellezza
belli bellia bellido bellin bellina bellinger bellini bellink bellino bellis bellisario bellissimo belliveau bellman
bello bellocchio belloli bellomo bellomy bellon bellone belloni bellotti bellow bellows bellucci belluomini belmans
belmar belmock belmont belmonte belnap belohlavek belosevic belote belotti belov below belpere belser belsito belson
belt beltman belton beltrame beltrami beltramo beltran beltre beltz belue belvedere belville belvin belvins belz belza
belzer belzile beman bembenek bembo bembry bement bemers bemis bempus bems ben bena bena? benabdellah benahmed benaicha
benaissa benali benally benamar benamara benameur benanti benaouda benard benassi benavent benavente benavides benavidez
benbow bence bench benchapatranon bencheikh benci bencic bencivenga bencivengo bencomo benda bendel bender benderer
bendickson bendix bendixen bendsen bendtsen bene benecke benedetti benedetto benedict benefiel benefield benes benesch
benesh benesova benet benetti benevento benevenutte benevides benfer benfield benford benge bengevoord bengevoort
bengston bengtsen bengtson bengtsson benham benic benica benigni benigno benijnckinck beniker beninati beninato beninga
benisowitsch benites benitez benito benjamin benkovic benlow benmoussa benn bennardo benne bennedsen bennefield
bennekijnck bennekinck benner bennet bennetsen bennett bennette bennetts bennijnck bennijnckinck benninck bennincks
benning benninger benningfield bennington bennink benny beno benoff benoist benoit benova bensaid bensalah bensalem
bensch benscoter bensen benshoof bensinck bensing bensinger bensink bensley benslimane bensman benson bent benthin
bentinck bentivegna bentler bentley bently bento benton bentsen bentsink bentz bentzen benus benuska benuskova benusova
benussi benveniste benvenuti benvenuto benware benway benyahia benyamina benyoucef benz benza benzel benziane benzing
beourgeois beqiraj bequette bera berakovic beraldo beran beranek berankova beranova berard berardi berardinelli
berardino berardo berarducci berber berberat berberich berberoglu berchem berchier berchtold bercier berclaz berdat
berdoz berdzik bereda beregfy berek berenato berenbaum berends berendschot berendse berendsen berendt berengario
berenguer berens berenschot berenschott berensen berent berents berentschot berentsen berentz berentzen berenyi beres
beresford beretta berg bergami bergamin bergamini bergamo bergan bergant bergdahl bergdoll berge bergen berger bergerbos
bergerbus bergeron bergerson berges bergeson bergevin bergey bergfalk bergfeld bergfinnsdottir bergfinnsson berggren
bergh berghmans berghuis berghvelt bergin bergius bergkvist berglund bergman bergmann bergmundsdottir bergmundsson
bergnaum bergner bergoglio bergquist bergqvist bergren bergroth bergsdottir bergsson bergsten bergstrand bergstresser
bergstrom bergvall bergze bering beringer berisha berk berkahn berkane berkani berke berkebile berkelaar berkelder
berkeler berkeley berkenbosch berkey berkheimer berkien berkley berkman berkowitz berkshire berland berlanga berlin
berliner berlusconi berman bermea bermejo bermeo bermingham berminghim bermudes bermudez bern bernaards bernabe bernabei
bernacchi bernad bernadini bernadot bernadottir bernal bernard bernardes bernardez bernardi bernardic bernardini
bernardino bernardo bernardova bernaschina bernasconi bernasocchi bernason bernat bernatchez bernatek bernatowicz berndt
berndts berndtsson berner bernero bernet bernett bernetti berney bernhard bernhardsdottir bernhardsson bernhardt berni
bernie bernier bernijnck berninck berning bernini bernink bernolak bernolakova berns bernscatt bernskoetter bernstein
berntsen berntsson bernyngh bero berquist berra berre berrefjord berrenschot berrett berretta berrey berrian berrier
berrios berrocal berry berryhill berryman bersadottir bersani bersason berscheid berset berson bert berta bertagnolli
bertani bertelli bertels bertelsen bertemes bertenbreiter bertha berthe berthelot berthelsen berther berthet berthiaume
berthier bertho berthold berthoud berthouzoz berti bertilsson bertin bertini bertino berto bertocchi bertola bertolami
bertoldi bertoli bertolini bertolino bertolosso bertolotti bertolucci bertone bertoni bertonsin bertorelli bertosa
bertozzi bertram bertran bertrand bertsch bertucci bertuzzi berube berude berumen berus bervoets berwert berwick berzina
berzins besancon besaw beschers besecker besencon beserler besgers beshears beska beskers besnard besok bess bessadottir
bessason besschers besse besselder besseler besselinck besser bessette bessey bessinck bessing bessingpas bessink
bessinkpas bessire bessler besson best bester bet betances betancourt betancur bethea bethel bethell bethers bethke
bethlen bethune betine betini betka betker betlej betlinska betlinski betrisey betschart bett bettahar bettcher betten
bettencourt bettendorff betters betterton bettes bettex betti bettin betting bettinger bettini bettis bettle betton
bettoni betts bettschen betty betz beuchat beuckenhorst beuijinck beuijink beuijtink beuink beukehorst beukenbos
beukenbosch beukenhorst beukerinck beukers beulen beulens beuling beumer beumers beumkes beun beunk beuret beurret
beurse beus beusek beushausen beusinck beusink beussink beutel beutelspacher beutinck beutler bevacqua bevan bevans
bevard bevc bevel bevens bever beverage beveridge beverley beverlin beverly bevers bevil bevilacqua bevill beville
bevington bevins bevis bewley bexell bey beyens beyer beyers beyersdorf beytrison bezak bezakova bezanson bezemer
bezencon bezerra bezic bezio bezjak bezruc bezuidenhout bhagat bhailis bhakta bhalla bhandari bhardwaj bhargava bhasin
bhat bhatia bhatnagar bhatt bhattacharyya bhatti bhavsar bhebhe bhedleni bhejelibomvu bhembe bhengu bhensela bhovungana
bhungane biafore biaggi biagi biagini biagioni biagiotti bialach bialas bialasik bialaszewski bialczyk bialecka bialecki
bialek bialk bialka bialous biamonte biancalana biancardi bianche bianchi bianchini bianco bianconi bianda bias biasi
biazate biba bibb bibbins bibbs bibby bibeau bibee bibi bibisorayeva bible bibler biby bicak bicalho bicanic bice bicek
bicekova bicer bichler bichrest bichsel bick bickel bickers bickerstaff bickett bickford bickham bickle bickley bicknell
bicudo bicz bidas bidault biddinger biddix biddle biddy bidlack bidstrup bidwell bieber biederman biedermann biegala
biehl biehle bieker biel bielas bielat biele bielecka bielecki bielen bieler bielert bielicka bielicki bielik bielikova
bielinska bielinski biello bielmann bielski bieman bien bienasch bienia bieniak bienias bieniasz bieniek bier bierbaum
bierce bierens bierhaus bieri bierman biermann biernacik biernacka biernacki bierstraten biery biesaga biesek biesenbach
biesty bieszke bievink biffle bifrare big bigbee bigby bigdeli bigelow biggen bigger biggers biggerstaff biggins biggio
biggs bigham bigler bigley bignami bignardi bignasca bigot bigras bigum bii bijelic bijlsma bijvank bik bikelwayo
bikwayo bila bilaal bilagody bilal bilbao bilbo bilbrey bilbro bilby bilde bilderback bilderbeek bilek bilekova bilello
biles bilewicz bilge bilger bilgin bilic bilik bilir bilka bilko bilkova bill billard billaud bille biller billet
billick billicks billie billing billings billingslea billingsley billingsly billington billiot billips billman billon
bills billung billups billy bilodeau bilolov bilotta bilotti bilski biltz bilyeu bimmel binaghi binda bindaco binder
binderup binelle biner binet binette binetti binford bing bingaman binger binggeli bingham bingman bingula bini binion
binkley binkowski binner binney binning binns bins binsfeld bintner bintz binz bionda biondi biondo biondolillo bir
birch birchard bircher birchfield birchler birchmeier bird birden birdin birdow birdsall birdsell birdsong birdwell
birge birgen birgersson birk birkeland birkemeyer birkett birkhead birkholz birkic birkland birks birmingham birn
birnbacher birnbaum birney biro biron biros birri birt birtalan birtic birtingsdottir birtingsson birzniece birznieks
bisaga bisaillon bisbee bisceglia bischof bischoff bischoffs biscoe bise bisesi bisgaard bish bishell bishop bisignano
bisio bislin bisogno biss bissell bisset bissett bissette bissig bisso bissoli bisson bissonette bissonnette bistafa
bistline biswas bite bitelli bitencourt bitner bitsch bitschnau bittel bitter bitterli bitterman bittick bitting
bittinger bittle bittner bitto bitton bitz bivens biver biviano bivink bivins bivona biwer biwott bixby bixio bixler
biyase biyela bizhan bizier bizjak bizon bizzaro bizzarro bizzell bjargmundsdottir bjargmundsson bjarkadottir bjarkason
bjarmadottir bjarmason bjarnadottir bjarnason bjarnfinnsdottir bjarnfinnsson bjarnfredsdottir bjarnfredsson
bjarnhardsdottir bjarnhardsson bjarnlaugsdottir bjarnlaugsson bjarnleifsdottir bjarnleifsson bjarnolfsdottir
bjarnolfsson bjartsdottir bjartsson bjelis bjelland bjerg bjerke bjerre bjerregaard bjerring bjerrum bjolfsdottir
bjolfsson bjorgen bjorgmundsdottir bjorgmundsson bjorgolfsdottir bjorgolfsson bjorgulfsdottir bjorgulfsson bjork
bjorklund bjorkman bjorn bjornebye bjornolfsdottir bjornolfsson bjornson bjornstad blaabjerg blaak blaauwhand blaawen
blach blachowska blachowski black blackburn blacker blackerby blackford blacking blackledge blackley blacklock blackman
blackmer blackmon blackmore blackshear blacksher blackshire blackstock blackston blackstone blackwater blackwelder
blackwell blackwood blade bladek bladen blades bladt blaengsdottir blaengsson blaeu blaeuw blagaic blagg blaha blahnik
blaho blahova blain blaine blair blais blaisdell blaise blake blakeley blakely blakeman blakemore blakeney blaker blakes
blakeslee blakesley blakey blakking blakley blakney blalock blan blanc blanca blancato blanch blanchard blanche blanchet
blanchette blanck blancken blanco bland blanda blandford blandin blanding blandino blando blandon blane blanes blaney
blanford blank blanke blanken blankenbaker blankenburg blankenship blankinship blanks blann blansett blanton blas
blaschek blaschke blasco blaser blash blasi blasik blasingame blasini blasko blass blassingame blassneck blaszczyk
blaszczykowska blaszczykowski blaszyk blatnik blatt blatter blattler blattner blatz blau blauensteiner blauer blauser
blaut blauvelt blauwen blay blaylock blaze blazej blazejak blazejczak blazejewicz blazejova blazek blazer blazevic
blaziak blazic blazicko blazier blazkova blazquez blea bleakley bleau bleazard blecha blecher bleckijnck bleckinck
blecking bleckink bledsoe bleeker blees blehr bleich bleier bleijenberg bleiker blekink blekking blekkink bless blessing
blessinger blevins blewanus blewett bley blick blickenstaff bligen blijdenstein blin blind blinn blish bliss blissett
blits blitz bliven blix blixt blizzard bloch blocher blochwitz block blocker blockhaus blockson blodgett bloemendaal
bloemendal bloemer bloemerije bloemers bloemerts bloemesaeds blohm bloise blokland blom blomberg blomers blomgren
blomkvist blommaert blomme blomquist blomqvist blomstedt blondeau blondeel blondel blondiau blondin blonk blood bloodsaw
bloodworth bloom bloomberg bloomer bloomerije bloomfield bloommers bloomquist blosch blose bloss blosser blossom blot
bloten blough blouin blount blow blowe blowers blowick bloxham bloxom bloyd blubaugh blue bluehmke bluemers bluford
bluhm bluitt blum blumberg blume blumel blumendahl blumenfeld blumenthal blumer blumink blumrath blumstein blundell
blunk blunschi blunt blurton blust bluszcz bluth bly blye blystone blythe bo boada boadi boadottir boadu boaga boahen
boakye boakyewaa boan board boardman boarin boase boason boatemaa boatemaah boaten boateng boatman boatner boatright
boatwright boaz bob boba bobadilla bobak bobal boban bobanovic bobb bobbitt bobby bobel bober boberg bobik bobko bobo
bobrow bobrowicz bobryk bobst bobula bobulova boburov bocanegra bocca boccaccio boccherini bocchino bocci boccia boccio
boccioni boccuzzi bocelli bochatay bochenek bochnak bochnia bochud bociek bock bockelman bocken bocker bockman bockoven
bocquet bodadottir bodaicin bodart bodason boddaugh bodden boddewies boddie boddy bode bodek bodelijnck boden bodenhamer
bodenmann bodenschatz boderike bodhlaeir bodhlaer bodie bodiford bodily bodin bodine bodkens bodker bodkin bodle bodmer
bodnar bodner bodoni bodson boduch body bodych bodzak bodziony boe boecekeners boechat boeck boeckenbus boeckers
boeckmeijer boeckx boedeker boeding boeeink boeginck boehler boehlke boehm boehman boehme boehmer boeijenck boeijenk
boeijinck boeijink boeijkinck boeijkink boeijnck boeinck boeing boejink boejnck boeke boekenharst boekenhorst boekhoff
boel boelens boelinck boelkens boell boels boelter boemenfelts boemer boemfelt boen boenck boencker boenckinck boenink
boer boerefijn boerger boerhof boerland boerner boers boersma boes boesch boese boesen boeser boesijnck boesinck
boessinck boesveld boesvelt boetenbos boetet boettcher boettger boeve boeveld boevelijnck boevelink boevelt boevinck
boeyenk boeyink boezio boffa bogacz bogaczyk bogadi bogadottir bogaert bogaerts bogan bogar bogard bogardus bogart
bogason bogdal bogdan bogdani bogdanov bogdanovic bogdashin bogdon boge bogema bogen bogenheim bogenrieder boger bogert
boggan boggess boggs bogh bogijnck boginck bogisich bogle bognar bogner bognuda bogovic bogue bogumil bogus bogusiewicz
boguska boguski bogusz boguszewska boguszewski boguta bogynck bohan bohanan bohannan bohannon bohanon bohdanowicz bohge
bohi bohl bohland bohlander bohlen bohler bohlin bohling bohlmann bohm bohman bohn bohnbach bohne bohner bohnert bohnhof
bohnsack bohon bohorquez bohosiewicz bohr bohrer boiago boiardo boice boichat boienck boiinck boijkinck boijkink boijnck
boijtinck boijtink boilard boileau boillat boily boinck boing boink bois boisclair boise boisen boisjoli boisse boisseau
boisson boissonneault boisvert boitani boitinck boitink boito boivin boix boizam bojanic bojanowska bojanowski bojarczuk
bojczuk bojdo boje bojesen bojinck bojko bojorquez bojsen bok boke bokenkamp bokers boksa bolan boland bolander bolanos
bolant bolatli bolay bolcevic bold bolden bolding boldrin boldrine boldrini bolds boldt boldu bolduc boldue bole bolen
bolenbaugh bolender boler bolerjack boles boleware boley bolger bolhuis bolick bolijnck bolin bolinck boling bolinger
bolink bolio bolivar boljkovac bolkesteijn boll bolladottir bolland bollason bollen boller bolles bollhalder bolli
bollig bolliger bollin bolling bollinger bollman bollobas bolm bolman bolnbach bologna bolognese bolster bolt bolte
bolten bolter bolters bolthof bolthoff bolton boltz bolyai bolyard bolz bolzan bolzmann bom boman bomar bomba bombara
bombard bombardier bomberger bombieri bomers bomfelt bomgardner bommarito bommer bomnerts bompiani boms bon bona bonacci
bonaccorsi bonaccorso bonadies bonadiman bonadio bonadonna bonafede bonagura bonam bonanni bonanno bonano bonaparte
bonar bonardi bonasera bonato bonatti bonaventura bonavita bonaya bonbach bonczak bond bondarenko bondaruk bonde
bonderer bondesen bondevik bondi bondra bondrova bonds bondumier bondurant bondy bondyra bone bonebrake bonelli bonello
bonen bonenfant boner bones bonet bonetti boney bonfanti bonfield bonfiglio bonfim bongen bongers bongiorno bongiovanni
bongni bonham bonhomme boni bonica bonicenha boniello bonier boniface bonifacio bonifazi bonilha bonilla bonin bonini
bonino bonisch bonito bonjour bonk bonkinck bonn bonnard bonnaud bonneau bonnefoy bonneker bonnekers bonnekes
bonnekijnck bonnekinck bonnell bonner bonnet bonnett bonnette bonneville bonney bonnie bonnin bonninck bonnink bonny
bono bonolis bonomi bonomo bonot bonsall bonser bonsignore bonsra bonsu bonsveld bonte bontempo bontemps bontrager
bonueva bonura bonventre bonvin bonvini bonzon booden booe booeckenhorst booeijnck booekenhaerst booekers booelinck
booevelijnck boogaerts booher booijckinck booijkinck book bookenharst booker bookman bookout books booltthoff boom
boomer boomers boomershine boomgart boomhower boomkamp boomkot boon boone boonen boonhof boonpungbaramee boonstra boor
boorgerijnck boos boose boot booth boothby boothe boots booze boozer bophela bopp bor bora borah borak borawska borawski
borba borbely borcard borch borchard borchardt borcharts borchers borchert borchman borczyk borda borde bordeau bordeaux
bordeleau bordelon borden border borders bordes bordewijk bordin bordner bordoli bordonaro bore borejko borek borekova
borel boreland borelli borello boren borer borey borg borge borgeaud borgeling borgen borger borgerbos borgerding borges
borgese borgesen borgeson borghese borghi borgia borgijinck borgman borgmann borgmeijers borgmeyer borgo borgognon
borgschulze borgstedt borgstrom borgulfsdottir borgulfsson borik borikova boring borino boris borisova borissov borja
borjas borjesson bork borka borkholder borkiewicz borkinck borkink borko borkova borkowicz borkowski borksdottir
borksson borkus borland borlin borloz borman bormann born borne borneman bornemisza borner bornet borninckhof
borninckhoff borninckhoven borninkhof borninkhoff bornscheuer bornstein boroff borojevic boros borosak boroughs borovsky
borovy borowska borowski borquez borra borrani borras borre borregaard borrego borrell borrelli borremans borrero
borrink borrmann borrn borromeo borromini borroni borror borruat bors borsa borsari borsch borsellino borsiere borsoi
borst borsting borstorff borter borth borthwick bortkiewicz bortle bortner bortolini bortolot bortoloth bortoloti
bortolotti borton bortz boru boruc borucki boruff borum borun borunda borup boruschewski boryczko borys borysewicz
borysiak borysiewicz borysiuk borzomi borzych borzym bos bosak bosakova bosarge bosboom bosch boschee boschert boschetti
bosco bose bosek boseman boser bosetti bosh boshart boshears bosi bosibori bosiger bosilj bosio bosire boska boske
boskes bosket boskovic bosler bosley bosma bosman bosmans bosnak bosnakova bosnjak bosnjakovic boso bosque boss bossard
bosse bossel bossen bosserman bossert bosshard bosshart bossi bossie bossio bosso bossoli bosson bossuyt bost boster
bostian bostic bostick bostock boston bostrom bostrov bostwick bosurgi boswell bosworth botacim botacin botelho botella
botello both botham bothe bothoek bothorn bothornius bothwell botic botica botkin botolfsdottir botolfsson botor bots
botsford bott botta bottarelli bottari bottaro botte bottega bottenburg bottenfield botteon botteron botti botticelli
bottiglieri bottigliero botting bottini bottino bottner botto bottom bottomley bottoms bottone bottoni bottorff botts
bottyan bou bouabdellah bouafia boualem bouali bouaziz boubekeur boucetta bouchama bouchard bouchareb bouchat bouche
boucher bouchet bouchez bouck bouckaert boucsein boudart boudet boudewijns boudiaf boudjemaa boudraa boudreau boudreaux
bouffard bough boughner boughton bougie bouguerra bouhuis bouhuizen bouie bouillion bouillon boukhalfa boukhari
boukhatem bouknight boulanger boulay boulden bouldin boulet bouley boulianne boulter boulton boulware bouma bouman
boumaza boumediene boumeester boumeesters boumeijster boumeister boumeisters bounab bounds bouquet bour bourassa bourban
bourbeau bourbon bourbonnais bourdages bourdeau bourdin bourdon bourg bourgault bourgeois bourget bourgoin bourguignon
bourke bourland bourn bourne bourquard bourque bourqui bourquin bourrouag bouschen bouska bousquet boussaid boutaleb
boutellier boutet bouthillier bouthoorn bouthot boutin bouton boutte boutwell bouvet bouvier bouvijn bouwens bouwer
bouwers bouwhuess bouwhuijs bouwhuis bouwhuisen bouwman bouwmans bouwmeester bouwmeesters bouwmeijster bouwmeisters
bouyer bouziane bouzid bouzidi bova bovard bove bovee bovelijnck bovelinck bovelink bovell bovelt boverman bovet bovey
bovigny bovink bovino bovy bow bowater bowden bowdish bowdoin bowdry bowe bowen bowens bower bowerman bowers bowersox
bowes bowie bowker bowland bowlby bowler bowles bowley bowlin bowling bowman bown bowne bowser bowsher bowyer box boxer
boxhammer boxley boxx boyabenyathi boyan boyce boyd boyde boyden boydston boydstun boye boyea boyema boyer boyers boyes
boyett boyette boyington boykin boykins boyko boylan boyland boyle boyles boynton boyse boysen boyster boyter boyton
boyum boza bozanic bozanja bozanovic bozarth boze bozek bozell bozeman bozi bozic bozicevic bozickovic bozikovic bozsik
bozworth bozza bozzelli bozzi bozzini bozzo bozzoli bozzuto braakhekke braakman braakmans braal braam braambrink braans
braaten braatz brabant brabec brabham bracamonte bracci braccia bracco brace bracero braceschi bracewell bracey brach
bracha brachaczek bracher brachman brack bracke brackeen bracken brackenridge brackens brackett brackin brackins
brackman brackney bracun bracy bradberry bradburn bradbury bradden braddock braddy bradeen braden brader bradfield
bradford bradham bradic bradish bradley bradly bradshaw bradsher bradstreet bradt bradtke bradway bradwell brady braem
braems braenne brafford braga bragadin bragadottir bragaglia bragagnolo bragan bragason bragato bragatto bragdon brager
bragg bragger braggion braggs braham brahe brahier brahimi brahmbhatt brahmi brahms braido braillard brailsford brain
brainard brainerd braithwaite brajkovic brake brakebill brakefield brakus braley bralic braman bramante brambila
brambilla bramble bramblett brame bramer bramhall bramlett brammer bramon bramsen bramwell bran branam branaman branan
branaola branca brancaccio brancaglioni brancato branch branche branciforte branco brand branda brandao brandejs brandel
branden brandenberger brandenburg brandenburger branderhorst brandes brandewie brandi brandic brandis brandl brandli
brandner brando brandon brandow brands brandsdottir brandsson brandstatter brandstetter brandstrup brandt brandtner
brandy branham branigan branka brankovic brann brannan brannelly brannen branner brannigan branning brannock brannon
brannstrom brannum branscome branscum bransford branson branstetter brant brantley brantner branton brantsen branum brar
bras brasch brase brasel brasey brasfield brashear brashears brasher brashier brasier brasil brask braskamp brass
brassard brasse brasseaux brassell brassen brasser brasseur brassfield brassil braswell bratcher brate brathwaite
bratschi bratt bratten bratton bratz braud brauer brauers brault braun braune brauner braunstein brautigam bravato
braverman bravim bravin bravo brawley brawn brawner braxton bray brayboy brayman brayton braz brazan brazda brazeal
brazeau brazee brazel brazell brazelton brazerol braziel brazier brazil brazile brazzell brcic brcking brcko breakey
breakfield breasail breathnach breau breault breaux breazeale brecht breck breckenridge breda bredahl brede bredesen
bredeson bredthouwers bree breeas breece breed breeden breeding breedlove breedon breehl breekveldt breeland breen breer
breese breeze bregar bregesk bregman bregnard bregolin bregula bregy breheny brehm brehmer breiner breisacher breit
breitbarth breitenbach breitenberg breitenstein breitling breivik brejnak brekadottir brekason brekke breland brem
bremer bremmelstroet bremmer bremner bremser brendel brendle breneman brenes brengenborg brengers brenna brennan
brennecke brenneman brennen brenner brent brentini brenton brentorp breon brereton bres bresadottir bresason brescia
bresciani brese bresee bresett breshears bresler breslin bresnahan bresnehan bressan bresse bresser bressi bressler
bresson bressoud bret brethouwer brethouwers brethower breton brett brettschneider bretveld bretz breu breuer
breugelensis breugelman breugelmans breukelaar breukers breukink breum breumelstroet breumelstroot breunig breurinck
breurink breurynck brevard breves brevinck brevink brew brewer brewington brewster brewton brey breyer breza brezina
brezininiski breziniscki brezinova brezinski brezjan breznay breznik bria briain brian briand brianezi briant bribiesca
briccialdi brice briceno brichard brichese brick bricker brickey brickhouse brickley brickman brickner bride brideau
bridge bridgeforth bridgeman bridger bridgers bridges bridgett bridgewater bridgham bridgman bridgmon bridson bridwell
bridy briede briedis briemer brien brier briere brierly briese briesenick brievingh brigance brigandi brigante briganti
briggs brigham bright brightman brighton brightwell briglia brigman brigmond brignac briguet briles briley brill
brillhart brim brimadottir brimage brimason brimer brimhall brimm brimmer brin brinch brinck brincke brinckvoort
brindisi brindle brindley brinegar briner briney bring bringmann brining brink brinke brinker brinkerhoff brinkkotte
brinkley brinkman brinkmann brinks brinn brino brinsfield brinson brinton briody brion briones brioschi briosqui brisbin
brisbois brisbon brisco briscoe brisebois brisee briseno brisgen brisker briski brislane brislin brison brisot brisset
brissette brisson brister bristol bristow britain brite brito britschgi britt brittain brittan britten brittenham
brittian brittijn brittingham brittle britto britton britvec briutean brix brixey brixius brizee brizendine brizzi brkic
brlas brlek brletic bro broach broad broadbent broaddus broaden broadfoot broadhead broadhurst broadnax broadus
broadwater broadway broadwell broady broberg brobst brocard brocato brocco broccoli broce broch brochard brochu
brochuijs brocious brock brockett brockington brockman brockmann brockmans brockmeyer brocks brockway brockwell brodard
brodawka brodbeck brodd broddadottir broddason brode broder broderick brodersen broderson brodeur brodie brodin brodka
brodmann brodmerkel brodnax brodowicz brodsgaard brodsky brodt brody broe broeckel broeckhuijs broeckhuijsen broeckman
broeckx broedel broeders broek broekers broekhoff broekhoven broekhuijs broekman broekmans broekmeule broekmole
broekmolen broening broens broerinck broerink broerman broeshart brogaard brogan brogden brogdon broger brogger broggi
broggini brogle brogli broijls broijrijnck brojek brokaw broker brokken brolin broman bromberg bromley bromme
brommelstroett brommelstrtt bron broncel bronckhorst bronder brondert brondum brondyke broner brong broniarek broniek
bronk bronka bronkhorst bronner bronnimann brons bronsema bronson bronstein brooerinck brook brooke brooker brookes
brookhart brooking brookins brookman brookmans brookover brooks brookshire broom broome broomfield brophy broquet
brorijnck brorinck broring bros brosch broschi brose brosi brosius brosky brosnahan brosnan bross brossard brosseau
brost brostrom broszkiewicz brot broten brothers brotherton brotschi brott brotz brotzman brough brougham broughan
broughton brouhard brouillard brouillette brouk brouse broussard brousseau brouwer brouwers brow browarczyk browder
brower brown browne brownell browner brownfield browning brownlee brownlow brownson brownstein broxton broy broye
broyles broz brozda brozova bru bruadar brubaker brubeck brucato bruce bruch bruchez bruck brucker bruckman bruckmann
bruckner bruder brudny brueckner brueggeman brueggemann bruekink bruemmer bruen bruening bruff brugge bruggeman
bruggemeijer bruggenkamp brugger bruggers bruggert bruggink bruggmann brugh brugman brugnaro brugnoli bruhlmann bruhn
bruhns bruhwiler bruijel bruijl bruijn bruijninck bruijnincks bruijnink bruijns bruinier bruininck bruins bruiseal
bruist brukkers bruland brulhart brulisauer brum brumana brumback brumbaugh brumbelow brumelstroot brumer brumett
brumfield brumit brumleve brumley brumm brummel brummels brummelstroet brummelstroete brummelstroot brummelstrott
brummer brummes brummet brummett brummitt brummond brumsey brun bruna brundage brundidge brundige brundler brune bruneau
bruneel brunel bruneli brunell brunelle brunelleschi brunelli brunello brunenberg bruner brunet brunett brunette
brunetti brunetto bruney brungardt bruni brunijnck bruninck bruning brunink brunius brunjes brunk brunke brunkhorst
brunn brunner brunninkreef bruno brunold brunovska brunovsky bruns brunschwiler brunsinch brunsinck brunsing brunsink
brunson brunss brunswick brunswijck brunt bruntel bruntink brunton bruntsinck bruntsink brunzink brurinck brus
bruscantini bruschi brusco brush bruska brusko bruskova bruso brusque bruss brusse brussen brussinks brust brusveen
bruton bruttin brutus bruun bruus bruyere bruyninckx bruynzeels bruzda bruzzese brwon bryan bryand bryant bryce bryczek
bryd bryda bryden bryer brygola bryja brymer bryndza bryne bryner brynjolfsdottir brynjolfsson brynjulfsdottir
brynjulfsson brynleifsdottir brynleifsson bryon bryson bryzek brzakala brzana brzek brzezinski brzezniak brzozowska
brzozowski brzykcy bua buadottir buason bubak buban bubb bubel bublitz bucanac bucar bucca buccellato bucceri bucci
bucciarelli bucciero buccini buccino bucco buccola buch buchalik buchan buchanan buchannon buchanon buchard bucharo
buchberger buchegger buchel buchele bucher buchheit buchholtz buchholz buchinger buchler buchli buchman buchmann buchner
bucholtz bucholz buchrucker buchs buchser buchta buchwald buchwalder bucio buck buckalew buckbee buckelew buckenhorst
bucker buckhalter buckhannon buckholtz buckholz buckingham buckland buckle buckler buckles bucklew buckley bucklin
buckman buckmaster buckner bucko buckridge bucks buckson buckwalter bucolo bucy buczek buczko buczkowska buczkowski
buczma buczynska buczynski bud buda budai budaqli buday budd budde budden buddewijs buddijnck buddingh buddink buder
budge budhlaeir budig budiman budimir budiyanto budkiewicz budlong budner budniak budnick budniewski budrewicz budych
budzen budzich budzinski budzyn bueche buechler buechner buehler buejink buekenbos buekenbosch buel buelde buelens buell
buelow buendia buening buenink buenk bueno buenrostro buentello buerger buerkeus buerkink buerse buersink buescher
buesing buesink buess buessink buestes bueti buettner buevink bufalini bufalino buff buffa buffaloe buffat buffey
buffington buffkin buffo buffone bufford buffum bufkin buford bugarin bugbee bugg bugge buggs bugiel bugla buglione
bugmann bugnard bugni bugno bugnon bugos bugueno buhari buhl buhler buhlmann buholzer buhr buhrman bui buice buick buie
buiel buiing buijinck buijink buijnck buijninck buijnink buijs buijtenholt buijtenhuijs buijtinck buil buinck
buirseweide buis buisinck buisson buist buitenbus buitenhuis buitink buitrago buitron bujard bujas bujko bujold buk
bukenbos buker bukerhorst bukhosini bukovec bukovska bukovsky bukowiec bukowski bukran buksa bukvic bul bula bulak
bulanda bulawa bulczak bulfer bulger buljan bulkley bull bulla bullard bulle bullen bullens buller bulliard bullington
bullins bullion bullis bullo bulloch bullock bulls bulluck bulman bulmer bulow bulsinck bulsink bulson bulten bulter
bultin bultman bultmann bultot bulzink bulzoni bumann bumb bumbalough bumbrey bumgardner bumgarner bumkes bump bumpers
bumpus bun bunce bunch buncic bunde bundgaard bundi bundick bundren bundrick bundy bungard bunge bungener bunger bungic
bunic bunink bunjes bunke bunker bunkley bunlerngsri bunlupong bunn bunnell bunner bunning bunrkes bunschoten
bunselmeyer bunt bunte buntin bunting bunton buntschu bunyadzadə bunyard buonaiuto buonanno buonauro buono buonocore
buonomo buonopane buoro bupp buradottir buraid buras burason buratti burbach burback burbage burbank burbano burbidge
burbridge burcardo burch burcham burchard burchardt burchell burchett burchette burchfield burchill burciaga burcul
burczak burd burda burdach burden burdett burdette burdge burdi burdick burdine burditt burdo bure bureau burel burell
burer bures buresh buresova burfield burford burg burgamy burgan burgard burgat burgdorf burge burgener burger burgers
burges burgeson burgess burget burgett burggraf burghagen burghardt burghart burgher burgi burgin burgio burgler burgman
burgo burgoon burgos burgoyne burgstaller burgues burgy buri burian buric burjan burk burkart burke burkes burket
burkett burkey burkhalter burkhard burkhardt burkhart burkhead burkholder burki burkiewicz burkitt burkle burklein
burkley burkli burknadottir burknason burks burleigh burleson burlew burley burli burling burlingame burlison burman
burmeister burnach burnam burnat burnell burner burnes burnett burnette burney burnham burnley burns burnside burnworth
buro burow burpee burpo burr burrage burrell burren burres burress burri burrier burrill burris burriss burritt burrough
burroughs burrow burrowes burrows burruel burrus burruss burry burse bursey bursic burson burstall burstein burt burtch
burtenshaw burtle burtner burton burts burtscher burtt burwell bury burza burzawa burzec burzynska burzynski bus busa
busacca busalacchi busato busbee busbey busby buscemi buscetta busch buschbaum buscher buschman buschmann buse busemann
buser busetti busey bush bushard bushaw bushee bushell bushey bushman bushnell bushong bushway busick busienei busink
busk buske buskey buskirk busko busler busljeta buson busoni busque busquets buss bussa bussard busschers busse bussell
busser bussey bussiere bussieres bussinck bussing bussinger bussink bussmann busson bussone busta bustamante buster
bustillo bustillos bustle bustos buswell buszka buszkiewicz buszko buszta butala butcher butchko bute buteau butera
buterbaugh buteyn buth buthey butikofer butkiewicz butkovic butkovich butkus butler butner butrym butschi butselaar butt
butta buttacavoli buttars butte butter butterbaugh butterfield butters butterworth buttery buttimer buttimore butting
buttitta buttler buttner butto button buttram buttrey buttry butts butty butz buunk buur buurman buursinck buursink buus
buwink buxton buyink buyse buysse buytenbosch buza buzard buzatto buzbee buzenska buzenski buzon buzov buzza buzzard
buzzell buzzelli buzzeo buzzi bwire byam byard byars byas bybee bye byer byerley byerly byers byfield byford byham
byington bykowski byler bylina bylsma bylund bymolt bynoe bynum byra byram byrant byrd byrge byrn byrne byrnes byrns
byrom byron byrum byskov bystrek bystrom bystron bytner byun byzdra bzdega bzdziuch bzymek bəhmənli bəsiroglu caan caba
cabala caballero cabalzar caban cabana cabanas cabanillas cabaniss cabbarli cabbell cabe cabell cabello cabeza cabezas
cabibbo cabiness cable cabo cabot caboto cabral cabrales cabrera cabrero cabrini cacace caccamise caccamo caccavale
caccese cacchione caccia caccianemico cacciatore cacciola caccioppoli cacciotti caceres cacho cacko cada cadalbert
caddell cadden caddow caddy cade cadefau cadena cadenas cader cadet cadhain cadieux cadigan cadiou cadiz cadle cadogan
cadonau cadorette cadorna cadosi cadotsch cadotte cadruvi cadwallader cadwell cady caesar caetani caetano caetmans
cafarchia cafarella cafarelli cafaro cafasso cafe caffarelli caffee cafferkey cafferky cafferty caffey caffrey cafua
cafuk cagalj cage caggiano cagle cagley cagney cagnin cagnina cagnotto cahalane cahall cahill cahillane cahir cahn
cahoon cai caiazza caiazzo caicedo caijerman cail caillaud caille caillet caillouet caimbeal caimbeul cain caine cainero
caines cairn cairns cairo caironi caison caissy caito cajacob cajigas cakala cal calabrese calabretta calabrez calabreza
calabria calabro calafiore calahan calamari calandra calandro calarco calassara calatayud calatrone calaway calazans
calbert calbo calcagni calcagno calcaterra calcote caldarella caldarelli caldarera caldarone caldeira calder caldera
calderari calderaro calderin calderon calderone calderwood caldo caldwell cale calegari calegario calender calero cales
caley calfee calgari calhoon calhoun cali caliari calicchio calico caliendo califano califfe caligiuri calik calil
calimam caliman calise calistro calitri caliva calixte calixto caljouw calkin calkins call calla callaghan callaham
callahan callan callanan callas callaway calle callebaut callegari callegaro calleja callejas callejo callen callender
callens callery calles callesen callewaert calley callicoat callier calligan callihan calliman callinan callis callison
callister callow calloway cally calmes calmon calnan calo calotto caloz caltabiano caltagirone calton caluza calvanese
calvano calvert calvery calvet calvetti calvey calvez calvi calvillo calvin calvo calzada calzado calzascia camacho
camalov camanni camara camarata camarena camargo camarillo camata camatta cambareri cambell camberos cambiage cambier
cambio cambra cambre cambria cambridge cambron camburn camden camel camelio camenzind camerino camero cameron cames
camichel camicione camilete camiletti camille camilleri camillete camilli camillo caminada caminiti camino camire
camiscione cammack cammarano cammarata cammel cammon camozzi camp campa campagna campagnaro campagne campana campanale
campanaro campanella campanelli campanile campano campas campbell campeau camper campers campes campfield camphuijs
camphuis campi campillo camping campion campione campise campisi campitelli campo campobasso campodonico campoli campolo
camponovo campopiano camporeale campores camporez campos campoverde campoy camps campus campuzano camuccini camurcuoglu
camus camuso can canada canaday canady canal canale canales canali canals canary canas canata canavan canby canceglieri
cancel cancellieri canchola cancian cancino cancro candanoza candaux candela candelaria candelario candia candido
candito candler candolfi candy cane canedo canedy canela canellas canepa canet canete canetta canevari canevascini canez
canfield cangelosi cangialosi canil canino canipe canizales canizares cann cannada cannaday cannady cannan cannata
cannella cannenborgh canney canniffe cannijns canning cannizzaro cannon cannone cannova canny cano canon canonica canova
canovas cansi cansian cansio cansler cant cantalupo cantara cantarella canter canterbury cantero cantey cantieni
cantillo cantimori cantin cantley canto canton cantone cantoni cantor cantore cantos cantrell cantrelle cantres cantu
cantwell canty canuel canup canzano canzian cao caomhanach caouette cap capaccio capala capaldi caparelli caparros
capasso capatt capaul capdevila cape capecchi capece capeder capehart capek capekova capel capele capelini capell
capella capellan capelle capelli capello capen capers caperton capetillo capiga capito capka capko capkova capkovic
capkovicova capla caplan caple caples caplin caplinger caplis caplovic caplovicova capo capobianco capoccia capodanno
capon capone caponera caponi caponigro caporale caporaso capote capotosto capozzi capozzoli capp capparelli cappas
cappel cappelen cappella cappelletti cappelli cappellini cappellino cappello cappers cappetta cappiello capples cappo
cappola capponi capps cappucci capra caprara capretta capri capriglione caprini caprio capriotti capron caproni capshaw
captain capua capuaigh capuana capuano capucho capurso caputa caputi caputo capuzzi car carabajal caraballo carabello
caracappa caracci caracciolo caradine caradonna caramanica caranci carangelo carano carasco caratsch caravella caravello
caraveo caraway carazas carbajal carbajo carballo carbaugh carberry carbery carbin carbo carbonara carbonaro carbone
carbonell carboni carbonneau carcamo carchidi carcia card carda cardamone cardano cardarelli cardella cardelli cardello
carden cardenas carder cardi cardiel cardile cardillo cardin cardinal cardinale cardinali cardinaux cardo cardon cardona
cardone cardoni cardosa cardosi cardoso cardoza cardozo carducci cardullo cardwell carella carelli carello cares careta
caretta carew carey carfagna carfagno carfora cargile cargill cargle cargo cargonja carias caric carico caridade carideo
caridi cariello carignan carilli carillo carina carinci carini carino cariou carithers carl carlberg carle carlee carlen
carleo carlesso carleton carley carlgren carli carlier carlile carlin carlini carlino carlisi carlisle carll carlo
carlock carlon carlone carloni carlos carlow carlowitz carlozzi carls carlsen carlsohn carlson carlsson carlstrom
carlton carlucci carlyle carmack carmaig carman carmean carmen carmer carmichael carmicheal carminate carminati carmine
carmo carmody carmon carmona carmony carmosino carmouche carn carnaghi carnahan carneal carnegie carneiro carnell carner
carnera carnero carnes carnevale carney carnicelli carniele carnielle carnielli carnley carnogurska carnogursky carnot
carnotte carns caro carocci carol carolan carolina caroll carollo caron carone caronia carosella caroselli carosi
carosone carota carotenuto carothers carozza carp carpaccio carpenter carpentier carpentieri carper carpinelli
carpinello carpino carpio carr carra carragher carrales carranco carranza carrara carraro carrasco carrasquillo carraud
carraux carraway carre carreira carreiro carrel carrell carreno carreon carrer carrera carreras carrere carrero
carretero carricato carrick carrico carrier carriera carriere carrieri carriero carrig carrigan carriger carrigy
carrillo carrington carrion carrithers carrizales carrizo carro carrol carroll carron carrow carroway carrozza carruth
carruthers carry carse carson carstarphen carsteijn carstein carsten carstens carstensen carswell carta cartagena carte
cartee cartelli carter cartes carthen carthy cartier cartledge cartlidge cartmell cartmill carton cartur cartwright
carty caruana carullo carun caruso carusone caruthers carvajal carvalhido carvalho carvell carvelli carver carville
carwell carwile cary caryl casa casada casadei casado casados casady casagranda casagrande casal casale casaleggio
casaletto casali casalino casalodi casals casamento casanova casanovas casarella casares casarez casarin casaro casas
casasanta casassa casaus casavant casazza cascella casciani casciano casciato cascio cascioli cascone casdorph case
casebeer casebolt casella casellati caselli caseres caserta cases casey cash cashen cashin cashion cashman cashwell
casiano casias casier casillas casimir casimiro casini casino caskey casler casner caso cason caspar caspari casparsson
casper caspers caspersen casperson cass cassady cassani cassano cassara cassaro cassart cassel cassell cassella
casselman cassen casserley casserly cassese cassetta cassette casseus cassiano cassidy cassin cassinelli cassini cassino
cassity casson cassone cast castagna castagno castagnola castain castaldi castaldo castaneda castanedo castano castanon
castberg casteel casteen castein casteine castejon castel casteleyn castelione castell castellani castellano castellanos
castelli castellini castellitto castello castellon castells castellucci castelluccio casteluber castenada casteneda
caster casterline castiglia castiglione castiglioni castile castilla castille castilleja castillo castillon castine
castioni castle castleberry castleman castlen castner casto caston castonguay castor castorena castoro castrejon
castrellon castricone castrillo castrillon castro castruita castyn caswell catabriga catala catalan catalani catalano
catalanotto cataldo catalfamo catalina catalino catanese catania catano catanzano catanzarite catanzaro catargiu
catchings cate catellan catenacci catenazzi cater caterina caterino cates cathcart cather cathey cathomas cathomen
catizone catledge catlett catlin cato catoe caton catone catrambone catron catt catta cattai cattaneo cattani cattelan
cattigan cattin cattmans catto catucci cauble cauchon caudell caudill caudillo caudle caudron cauffman caufield caughey
caughman caul caulder cauley caulfield caulkins caune causby causey cauthen cava cavagnaro cavalcante cavalcanti
cavaleiro cavalero cavalier cavaliere cavalieri cavallaro cavalli cavallina cavallini cavallo cavanagh cavanaugh
cavanelas cavanna cavargna cavataio cavatti cavazos cave cavegn cavelti cavender caver caverly caversani caves cavicchi
cavieres caviezel cavigelli cavin caviness cavins cavitt cavness cawley cawood cawthon cawthorn cawthorne caya cayer
cayetano caylor cayton caywood cazares cazarez cazorla cea ceafarcaigh ceanainn ceara cearley ceasar ceaser ceballos
cebekhulu cebisa cebo cebula cebulak cecala ceccarelli cecchetti cecchi cecchini ceccon cecconi cece cecena cecere cech
cechova ceci cecil cecot cecote cecotti cedano cedeno ceder cederblom cederschiold cederstrom cedillo cedrone ceelen
cefalo cefalu cegla ceglia ceh cei ceide ceirisc ceitinn ceja cejka cekovska cekovsky celakovsky celani celano celansky
celaya celedon celentano celenza celeste celestin celestine celia celik celio celis cella celli cellini cellucci cellura
celma celmina celmins celms celona celot celuch celustka cempers cempes cena cenci cendejas cendron cenge ceniceros
cennamo centanni centek centekova centeno center centers centofanti centola centore centrella centrone ceolin ceorais
ceothach ceothanach ceotto cepeda cepero cephas cephus ceran cerar ceraso cerasoli cerasuolo ceravolo cerbone cercone
cerda cerdan cereghino ceresa cerezo cerf cergueira ceri cericola cerini cerino cermak cermakova cerminaro cerna cerne
cerniglia cernik cernikova cernoch cernochova cerny ceron cerqueira cerquiglini cerra cerrato cerreta cerri cerrito
cerritos cerro cerrone cerroni cerruti certa certain certo cerulli cerullo cerutti cervantes cervantez cervelli cerven
cervenka cervenova cerveny cervera cervi cervini cervino cervone cesa cesar cesare cesari cesarini cesario cesaro
cesaroni cesarotti ceschi cescon cesconeto cesconetto cesena cesnak cesnakova cesnek cesnekova cespedes cessna cesta
cestaric cestaro cestone cetera cetin cetta ceuijers ceulemans ceunen ceunincks ceupen ceuppens cevallos ceveskamp
cevolani ceynowa cha chaba chabane chaber chaberek chabert chabior chabloz chabolla chabot chace chacha chachaj chachere
chachula chacko chacon chad chada chadaj chadbourne chadburn chadd chadha chadwell chadwick chae chaffee chaffin
chaffins chafin chagas chagnon chagolla chagoya chagwe chahal chai chaib chaidez chaihirankarn chain chaires chairez
chaisatit chaisson chait chakrabarti chakraborty chalfant chalifour chalifoux chalimoniuk chalk chalker challandes
challis chalmers chaloux chalupa chalupka chalupkova chalupova chamane chamber chamberlain chamberland chamberlin
chambers chamblee chambless chamblin chambliss chambon chambovey chamlee chamness chamorro champ champagne champine
champion champlin champney champoux chan chana chance chancellor chancey chancy chand chanda chander chandia chandler
chandra chandran chaney chang changawa channel channell chao chaoui chapa chaparro chapdelaine chapel chapell chapelle
chapin chapiniti chaplin chapman chappel chappell chappelle chapple chappot chappuis chapron chapuis chaput char
charboneau charbonneau charbonnier chard chardon charef charest charette charity charland charlebois charles charleston
charlesworth charlet charley charlie charlier charlot charlton charmillot charney charo charoensuksopol charon charosova
charpentier charpie charrier charriere charron charter charters chartier charton chartrand chase chason chasse chassot
chastain chasteen chatagny chateau chatelain chatfield chatham chatman chatmon chatriand chatriant chatterjee chatterton
chattin chatys chau chaudet chaudhari chaudhary chaudhry chaudhuri chaudry chauez chauhan chauncey chausse chautems
chauveau chauvet chauvin chavarin chavarria chavera chavers chaves chavez chavira chavis chavous chawla chayer che chea
cheadle cheara cheatam cheatham cheatom cheatwood cheba chebet chebii cheboi chebon checa checchi chechi check cheda
chee cheek cheeks cheema cheers cheeseman cheesman cheetham cheever chege cheibub cheikh cheirs chelagat chelangat
chelimo chellaoua chelmicka chelmicki chemin chemtai chemutai chen chenail chenangat chenard chenault chenaux chene
chenevert cheney cheng chengo chenier chennault chenoweth chepchirchir chepchumba chepkemboi chepkemoi chepkirui
chepkoech chepkorir chepkosgei chepkurui chepkwemoi chepkwony chepngeno chepngetich cheptoo cheramie cherbuin cherek
chergui cherian cherico cheriet cherif cherifi cherne cherney cheron cherono cherop cherotich cherpillod cherry
cherubini cheruiyot cherutich cheruto chervaz chery chesang chesaux chesbro cheseaux cheshire chesire chesley cheslock
chesney chesnut chesnutt chess chesser chessney chesson chester chestnut chetelat cheung chevalier chevalley chevallier
chevere chevez chevre chevresson chevrier chevrolet chew chewning cheyech cheyne chhabra chi chia chiang chiao
chiappetta chiappini chiara chiaradia chiaramonte chiarella chiarelli chiarello chiarini chiaro chiasson chiaverini
chiavetta chibani chibi chibini chica chichester chick chickering chico chicoine chidester chiecan chiecon chieffo chieh
chien chiera chies chiesa chiesurin chiffelle chigi chih chikh chilcote chilcott chilcutt child childers childress
childs chiles chiliza chill chillemi chilson chilton chimienti chin china chinchilla chindamo ching chinn chinnici chino
chiodi chiodini chiodo chiou chipley chipman chipps chirchir chirco chirichella chirico chiron chisholm chisler chisley
chism chisolm chisom chisum chittenden chittick chittolini chittum chitty chitwood chiu chiumento chiusano chivers chlad
chlebda chlebek chlebowska chlebowski chlipala chmara chmiel chmielak chmielewski chmura cho choat choate chochol chock
chodak choe choeychuen choffat choi choice choina choiniere chojak chojna chojnacki chokshi cholewa cholewczynska
cholewczynski cholewka chollet cholody chomba chomiak chomicka chomicki chomik chomiuk chomsri chon chonco chong chopard
chopin chopra choque choquette chorazewicz choros chotzen chou choudhary choudhry choudhury chouinard choulat chovan
chovanec chovanecova chovanova chow chowaniak chowdhury chowitunkit choy chrappa chrappova chrest chretien chris chrisco
chrisman chrisp christ christain christe christen christenberry christensdatter christensen christenson christiaens
christian christiandatter christiano christians christiansdatter christiansen christianson christie christina christine
christion christley christman christmas christner christo christoff christofferse christoffersen christofferso christon
christoph christophe christopher christophersen christopherso christy chrodtrud chromy chronister chrostowski chruszcz
chrysler chrzanowski chtistensdatter chu chua chuan chuang chuard chubb chuchla chuchrowska chuchrowski chuck chudik
chudikova chudoba chueh chukwu chumba chumbley chumley chumo chun chung chunn chupp church churchill churchman
churchwell churn chute chvatal chwala chwalisz chwedczuk chwedoruk chyb chylak chynoweth ciabattoni ciaburri ciaccia
ciaccio ciak ciambrone ciampa ciampi cianci ciancio cianciola cianciolo cianciulli cianelli cianflone ciani ciano ciapa
ciaragain ciaramitaro ciaravino ciardullo ciarka ciarleglio ciarlo ciarrocchi cias ciastek cibane cibelli cibin cibor
cibula cibulka cibulkova cibulova cicala cicale cicalese ciccarelli ciccarello ciccarone cicchetti cicchini cicchino
cicci cicciarelli ciccolella ciccone cicconi ciccotelli cicero cich cichon cichorius cichos cichowlas cichy cicilia
cicio cicone cid ciechanowska ciechanowski ciechowicz cieciora cieciura cieciwa ciecko cieloch ciemiega cienfuegos
cieniuch ciepla ciepluch cieplucha cierenberg ciereszko cieri ciernaova ciernik ciernikova cierny cierpinski cierpisz
cierpka ciervo ciesielczyk ciesielka ciesielski ciesiolka ciesla cieslak ciezka cifaldi cifarelli cifelli cifuentes
cigan ciganik ciganikova ciganova ciganovic ciger cigerova cignaroli cihak cik cikotic cilea cilento cilibrasi cilley
cillin cillo cilluffo cima cimaglia cimarosa ciminelli ciminera cimini cimino cimmino cimo cimoch cimorelli cina cinco
cincotta cindric cinelli cingizoglu cini cinnamon cinneir cino cinotti cinque cinquemani cintron ciocca ciocco ciochon
cioffi ciolczyk ciolino ciolli cione cioni cioppa ciosog ciothaigh ciothog ciotola ciotti cipolla cipollone cipriani
cipriano cira circle circo cirelli ciresi ciriaco ciriello cirigliano cirilli cirillo cirilo cirincione cirino
cirrincione cirrito cirule cirulis cis cisco cisneros cison cissell cisterna cisternas cistrunk citino citizen citko
citrano citron cittadino cittera ciuba ciucci ciuffo ciufo ciuinin ciuk ciula ciulla ciullo ciurus civaschi civello
civiello civitarese civitello cizmesija cizmic claar claasen claassen clabaugh claborn clabough clack claerbout claes
claesdr claesen claesner claessen claessens claesson claeys clafferty claffey claflin clagg claggett clagon claiborne
clair clairday claire clairmont claluna clampitt clance clancey clancy clanderman clandermans clanton clapa clapham
clapp clapper clara clarach clardy clare clarenburg claret clarida claridge clarius clarizio clark clarke clarkin
clarkson clarme claro clary clasen class classen classon clatterbuck claude claudel claudino claudio claunch claus
clause clausen clausi clausing clauson clauss claussen claveau clavero clavette clavien clavin claw clawson claxton clay
clayborn clayborne claybrook claybrooks claycomb claypool claypoole clayson clayton claytor claywell clear cleary
cleavenger cleaver cleaves cleek cleem clees clegg cleghorn cleland clelland clem clemans clemens clemensen clement
clemente clementi clements clemmensen clemmer clemmons clemon clemons clenaghan clendenin clendening clendenon clepper
clerc clerici clerico clerk clerkin clermont clery cleuvers cleve cleveland clevenger clever clevinger clewis cliburn
cliche click clickner client cliett cliff clifford clift clifton climer clinard clinch cline clines clingan clinger
clingerman clingman clink clinkenbeard clinkscales clinten clinton clippard clivaz cloarec clocks clodfelter cloe cloeck
cloer cloet cloeten cloever clogherty clogston cloherty clohessey clohessy clomp clompenhouwer clompes clomps cloney
cloninger clonts clontz cloonan cloone clooney cloovers clopath clopper clopton clore close closset closson clothier
cloud clough clouse clouser cloutier clouwers cloux clover clovers clow clowdus clower clowers clowney cloyd clubb cluck
cluevers cluff clugston clukey clum clumpers clumps clune clute clutter clutts clyburn clyde clymer clyne cmiel co coach
coache coachman coad coady coakley coale coan coard coardi coate coates coatney coats coaxum cobb cobbett cobbins cobble
cobbley cobbs coberly cobes cobey cobian coble coblentz cobler cobo cobos cobrda cobrdova coburn cobus coby coca cocca
cocchi cocchiola cocci cocco cochet cochran cochrane cochrum cociarelli cock cockayne cockburn cocke cockerham cockers
cockes cockett cocklin cocklinck cockrell cockrill cockrum cocks coco cocozza cocuzza coda coday codd coddington codella
coder coderre codina codiroli cody coe coelha coelho coello coelman coelmans coeman coemans coen coenders coene coenen
coeners coenkens coenne coentjes coepmans coerdes coesen coesinck coessinck cofala cofer coffee coffelt coffer coffers
coffey coffie coffield coffin coffman cofield cofone cofrancesco cofre cogan cogar cogburn cogdell cogdill coger coggin
coggins coghill coghlan cogiel cogley coglianese cogliano cogo cogswell cohalan cohan cohee cohen cohenour cohill cohn
coholan cohoon cohrs coia coigny coijers coil coincheanainn coinin coinner coinnin coips coiro coit coke coker cokley
coks cola colabella colacino coladeci colaianni colaizzi colaluca colan colandrea colaneri colangelo colantoni
colantonio colantuoni colantuono colao colapietro colarossi colarusso colas colasanti colasuonno colato colavita
colavito colbach colbath colberg colbert colburn colby colclough coldenbarg coldiron coldren coldwell cole colegrove
colella colello coleman colen colenbrander coles coletta coletti coletto coley colfer colgan colgin colhoun colic
colicchio colijn colin colina colinet coll colla collado collao collar collard collart collaud collazo collelo collen
colleneler coller colleran collet collett colletta collette colletti colley colli collie collier colligan collignon
collin collina collinder colling collings collingsworth collington collingwood collins collinson collinsworth collis
collison colliver collman collodi collom collopy collum colly collyer colman colmenero colodeta colodete colodetti colom
coloma colombi colombini colombo colomer colon colona colone colonna colorado colosi colosimo colot colpaert colpitts
colquitt colreavy colson colste colstee colston colt colter coltharp colton coltrain coltrane colucci coluccio colum
columbia columbo columbus colunga colvard colville colvin colwagen colwell colyer comacho coman comans comar comarela
comartun comas combe comber combes combest combi comboni combre combs comeau comeaux comella comencini comer comerford
comeriato comerio comes comfort comiskey comisky comisso comito comley comman commander comment commins commodore
commons como comolli compagno compagnone company compere compher compo compos compton comstock comte comtois comunale
comyn cona conant conaola conard conary conatser conaty conaway conbhae conboy conca concannon conceicao concepcion
conceprio concha conciani conde condello conder condict condie condit condo condoleo condon condra condren condrey
condron conduff condun cone conefrey conely conerly conesa conetta coney confalone confer confhaola conforti cong
congdon conger congo conigliaro coniglio conincks conine conings coningshuijs coningshuis conkel conkle conklin conkling
conlan conlee conley conlin conlon conmee conmy conn connachton connaghy connally connaughton conneeley conneely connell
connellan connelly connely conner conners connery connett conniff connijns connings connole connolly connon connor
connors conod conole conover conrach conrad conradi conradsen conraoi conree conroy conry consaidin consalvo considine
consigli consiglio consolini constable constance constancio constant constante constantin constantine constantineau
constantino contarato contarini contarino conte contento conter conteras conterini contessa conti contini contino conto
contos contractor contrafatto contreras contrino conus converse convery convey conway conwell conyer conyers conzemius
coobesen coobs cooenen coogan cooijers cook cooke cookingham cooks cooksey cooksley cookson cool coolahan coolbaugh
cooldewij coolen cooler cooley coolidge cools coombe coombes coombs coomer coomes coon coonan coonen cooney cooninck
coonincks cooninks coonrod coons coop cooper cooperman coopersmith coops coor coort coosinck cooter coots coover cop
copas cope copeland copeman copen copenhaver copes copher copier coplan copland coplen copley coplin copp coppa coppage
coppedge coppejahn coppens copper coppi coppin coppinger copple coppo coppock coppola coppolino copt coquoz cora
coraducci corallo coram coray corazza corbacho corban corbat corbaz corbeil corbell corbello corbett corbi corbin
corbitt corbo corboz corbridge corby corchado corcione corcoran corcos corda cordano cordaro cordasco cordeiro cordell
corder cordero cordes cordey cordi cordier cordisco cordle cordner cordoba cordon cordone cordova cordray corduff cordy
core corea corella corelli coret corey coria coric coriell corigliano corish cork corker corkery corkill corl corle
corless corlett corlew corley corliss corlu cormack corman cormican cormick cormier corminboeuf cormy corn cornacchia
cornejo cornelia cornelis cornelison cornelisse cornelissen cornelisz cornelius corneliussen cornell cornella cornelsen
corner corners cornet cornett cornetta cornette corney cornez cornforth cornil corning cornish cornman corns cornu
cornut cornuz cornwall cornwell corocher corominas corona coronado coronel corp corpataux corprew corpus corpuz corr
corra corradetti corradi corradini corradino corrado corral corrales corrao corre correa correale corredor correia
correira correll corrente correnti correr correra correya corridan corrie corriere corrigan corriveau corry cors corsa
corsaro corse corsello corsentino corsetti corsi corsiglia corsini corsino corso corson corstiaens cort cortbeeck corte
corten corter cortes cortese cortesi cortez corth corthay corthesy corti cortina cortinas cortopassi cortright corts
cortschot cortschott cortshot corum corvalan corvi corvin corvino corvo corwin cory coryell corzine cosandey cosby
coscair coscia cosco cosendey cosentino cosenza cosey cosgrave cosgrove cosic cosinck cosio cosman cosme cosmo cosner
cosper coss cossairt cossette cossey cossiga cossin cossinck cossink cossy cost costa costales costalonga costantino
costanza costanzi costanzo costariol costas coste costela costella costello costelloe coster costers costigan costilla
costillo costilow costin costley costner coston cota cote cothern cothran cothren cothron cotic cotner cotnoir coto
cotrone cotroneo cots cotta cotten cotter cotters cottet cotthardt cotti cottin cotting cottingham cottle cottman
cottmans cotto cotton cottone cottrell cottrill coty couch couchman couderc coudert couey coufal coughlan coughlin
couillard coulombe coulon coulson coulston coulter couman coumans counce council councill counihan counter countess
countryman counts coupe courbat courcey courchesne cournane cournoyer courser coursey courson court courtemanche
courtenay courter courtier courtin courtney courtois courtright courts courville courvoisier coury cousar cousin
cousineau cousino cousins coutant coutaz coutee coutinho couto couts coutts coutu couture couturier couvillion couvreur
covalt covarrubias covel covell covelli covello cover coverdale covert covey covic coviello covin covington covino covre
cowan cowans coward cowart cowboy cowden cowell cowely cowen cowens cowger cowgill cowher cowherd cowie cowles cowley
cowling cowman cox coxon coy coyan coyer coyle coyne coyt cozad cozar cozart cozby cozumeco cozza cozzi cozzo cozzolino
cozzone crabb crabben crabill crabtree cracchiolo crace cracraft craddock crader craenen crafford craft crafton crafts
crager cragg craghead cragle crago crahan crahay craig craighead crail crain craine cram cramer cramp crampen crampsey
crampsie crampton cranbrink crance crandall crandell crandle crane cranen craner craney cranfield cranfill cranford
crangle crank cranley cranly cranmer cranor cranshaw cranston crapo crary crase crass crater cratty craun crausaz
cravellar craven cravens craver cravey cravotta craw crawford crawley crawshaw cray craycraft crays crayton crea creager
creagh creamer crean creasey creasman creason creasy crecco crecelius credle cree creech creed creeden creedon creegan
creek creekmore creekmur creel cregan creger crego crehan creighton crelier cremasco cremeans cremer cremers cremin
cremona cremonesi crenshaw crepeau crepin creque crescenzi crescenzo cresci crespi crespin crespo cress cressafe
cressers cressey cressier cressman cresswell cresta creswell crete cretegny cretin cretton crevar crevier creviston
crevoisier crew crews criado cribb cribbons cribbs cricco crichlow crichton crick criddle crider criger crigger crigler
crijchsman crilly crim crimi crimmins criner crinion crinklaw criomhthain criostoir criostuir cripe crippen cripps
crisafulli crisci crisco criscuolo crisinel crisler crislip crisman crisp crispi crispin crispino criss crissman crist
cristea cristobal cristoforetti criswell critchfield critchlow critelli crites crittenden crittendon crittin crivelli
crivello crnekovic crnkovic croad croal croce crochet croci crocker crocket crockett croes croesen croesenbrinck
croesenbrink croff crofford crofoot croft crofton crofts croghan crohan croil croke croker croley croll crolly cromartie
cromer cromie cromley cromminga crompton cromwell cron crona cronan crone cronelly croney cronholm cronin cronjager
cronjen cronk cronkhite cronly crook crooker crooks croom crooms croosebrink croosenbrijnck cropp cropper cropsey cros
crosbie crosby croscott croscut croscutt crose crosenbrinck crosenbrink crosier croskey crosland crosley croslin cross
crossan crossen crossett crossin crosskofp crossland crossley crosslin crossman crossno crosson crosswell crosswhite
croston croswell crota croteau crothers crotts crotty crouch croucher crouse crouten crouzet crow crowden crowder crowe
crowell crowl crowley crown crowner crownover crowson crowther croxton croy croyle crozatti crozier cruce cruces cruchon
crudden crudup cruickshank cruijsebrinck cruikshank cruisbrinck cruise cruisebrinck crull crum crumb crumble crumbley
crume crumley crump crumpler crumpton crumrine crunk crupi crusan cruse crusoe crutcher crutchfield crutchley crute
cruyskens cruz cruzado cruzan cruze cryan cryer crystal csak csaki cseh csere cseszneky csillag csizmadia csoka csokas
csokonai csonka csukas csupo csurka cuadra cuadrado cuadros cuba cubbage cubero cubillos cubric cuccia cucek cuch cuche
cuda cudd cuddihy cuddy cude cudic cudjoe cudney cudre cudzich cue cuellar cuello cuen cuenca cuenen cueni cuennet
cuentjes cuervo cuesta cueto cueva cuevas cuff cuffe cuffee cuffie cugia cui cuidithe cuijper cuijpers cuillin cuineain
cuirteis cuk cukier cukman cukon culberson culbert culbertson culbreath culbreth culhane culi culina culjak culkin cull
cullen cullens culler cullers culley culligan cullinan cullinane cullins cullison culloty cullum cully culot culotta
culp culpepper culton culve culver culwell cuman cumbee cumberbatch cumberland cumberledge cumbie cumbo cumiskey cumisky
cummerata cumming cummingham cummings cummins cummiskey cummisky cumpston cun cundari cundiff cundun cunen cuneo cung
cunha cunnane cunneen cunniff cunniffe cunningham cunny cunshnir cunun cuomo cup cupic cupit cupp cuppett cupples cupps
curatoli curatolo curb curbelo curchod curci curcio curd curdy curet cureton curfman curic curiel curington curitiba
curl curlee curley curlin curling curnane curneen curnow curnutt curnutte curnyn curran curraoin currat curren currence
currens current currey currie currier currin currington curro curry curtin curtis curtiss curtner curto curtsinger curty
cusack cusano cushenberry cushing cushman cusic cusick cusimano cusson custard custer custis custodio cusumano cutcher
cutchin cuthbert cuthbertson cutler cutlip cutrell cutrer cutright cutrufo cutsforth cutshall cutshaw cuttat cutter
cutting cutts cutuli cuvarli cuvelier cuyler cuyper cuypers cuyvers cuzzocrea cvenic cvetko cvetkovic cvetnic cvitan
cvitkovic cvrtila cwalile cwierz cwirko cyba cybart cybul cybulski cydzik cygal cygan cyganik cylwik cyman cymbala cymer
cypert cypher cyphers cypriano cyprich cyprichova cyr cyrek cyrillo cyron cyrulik cyrus cywka czachor czachowska
czachowski czaja czajka czajkowski czajor czak czako czapiga czapla czarnecki czech czechowska czechowski czekalska
czekalski czenczek czerepak czerkies czermak czerner czerniakiewicz czerniec czerwinska czerwinski czerwionka czesak
czescik cziffra czlonka czochara czopik czosnyka czubaj czubaszek czuj czulak czupryn czupryna czura czurylo czylok
czyszek cəbrayilov cəfəroglu cəfərova cəfərzadə cəmənli cəmənzəminli da daako daakoaa daalman daalmans daalwijk daamin
daams daane dabal dabbs dabek dabir dabkiewicz dabkowska dabkowski dabney dabo dabros dabrowicz dabrowka dabrowska
dabrowski dabukke dacanay dace dach dachert dachgelder dachgeldt dachgelt dachille dacko dacosta dacquel dacquisto
dacruz dacunto dacus dada dadadottir dadalto dadamo dadason dadd daddario daddio daddona dade dadej dado dadova daelman
daelmans daems daffin dafflon daffron dafoe dagane dagata dagbjartsdottir dagbjartsson dagdas dagen dagenais dagenhart
dagfaradottir dagfarason dagfinnsdottir dagfinnsson daggett daglaroglu dagley dagli dagosta dagostini dagostino
dagsdottir dagsson dahir dahl dahlberg dahle dahlem dahlen dahler dahlgaard dahlgren dahlin dahlke dahlman dahlmans
dahlquist dahlqvist dahlstrom dahm dahman dahmane dahmani dahmen dahmer dahms dahn dai daibhis daigle daignault
daigneault daigre daiken dail dailey daily daimer daino dais daisy daiuto dajos dakaj dake dakhil dakin dalal dalbec
dalbey dalby dalcamp dalcin dale daleiden daleo dalerov dales dalesandro dalesio dalessandro dalessi dalessio daley
dalfonso dalgaard dalia dalin dalke dalkiran dall dalla dalladottir dallaire dallape dallara dallarmellina dallas
dallason dallava dalleva dalley dallinger dallman dally dalman dalmau daloia daloisio dalonzo dalpe dalpiaz dalrymple
dalsgaard dalto daltoe dalton daltro daltun daluz dalvi dalvin?? dalwigh daly dalzell dalziel dam damanik damas damaske
damato dambon damborg dambra dambrosi dambrosia dambrosio damcot damcott damcotte dame damek damelio dameron dames
damewood damgaard damhof damian damiani damiano damico damijanic damirov damjanovic damkat damkate damkatshuijske
damkatt damkatte damkes damkjaer damkot damkott damkotte damkotts damm dammann dammekers dammers damon damone damore
damours dampier damps damron dams damsgaard damurah dan dana danaher dancak dancakova dance dancer dancewicz danciak
danciakova dancy dandolo dandrea dandridge dandy dane daneau danek danekova danel danella danese danesi danford danforth
dang dangelo dangerfield dangl dangler dani danials daniec daniel daniele danieli daniell daniello daniels danielsen
danielson danielsson danieluk danilczuk danilov danioth danis danisz danjuma danker dankert dankiewicz danko dankova
danks danley dann danna danneberg dannenberg danner danninger dannunzio dano danos danova dansby dansereau dansi dansie
danso dant dantas dante dantin dantona dantoni dantonio dantuono dantzler danuser danz danza danzer danzi danziger danzy
dao daoud daoudi daoust dapolito daprile daquila daquilante daquino dar dara daraiche darain darani daranyi daraz
darbonne darby darcangelo darco darcy dardar darden dardengo dardenne dardon dare darensbourg darezzo dargacz dargan
dargie darienzo darin daring daris darity dariva dark darko darlak darland darley darling darlington darmody darms
darnall darnell darner darojkovic darosa daroz darpino darr darradottir darragh darrah darras darrason darrell darrigo
darrington darrow darroz darsey darsow darst dart dartez darty darul darville darwin das dasaro dascanio dascenzo
dascoli dasey dasgupta dash dasher dashiell dashnaw dashner dasilva dass dassie dasthorst dastous date dates dato datri
datson datta dattilio dattilo dattoli dau daub daube daubenspeck dauber daubert daubner daud daudrich dauenhauer dauer
daugaard daughdrill daugherty daughtery daughtrey daughtridge daughtry daulton daum daunt dauphin dauphinais dauria
dautanec dauth dauti dautovic dautzenberg davalos davanzo davatz dave davel davelaar davenport davern daversa daves
davey davi davia daviault david davide davidova davids davidsen davidson davidsson davie davies davila davilla davin
davino davis davison davisson davitt davodov davoli davoren davy daw dawdy dawe dawes dawick dawidczyk dawidek dawiec
dawkins dawley dawn daws dawsey dawson dawud day dayal daye dayer dayley days dayton daza dazey dazio dazzi dazzo de dea
deacon deacy deady deak deakin deakins deakova deal dealba dean deanda deane deaner deangelis deangelo deans dear
dearborn deardorff dearing dearman dearmas dearmond dearth deary deas dease deason deasy deatherage deaton deats deaver
deavers debartolo debato debbijnck debbinck debbing debbink debelak debelic debeljak debell debellis debernardi deberry
debicka debicki debinska debinski deblasio deblois debnam debnar debnarova debniak debo deboer debois debold debolt
debona debonis debonneville debord deborde debose debosz debow debray debrito debroux debruce debruyn debruyne debska
debski debus debusk dec decaillet decamp decamps decarie decarlo decaro decastro decato decatur decelles decesare
deceuninck dechamps dechant decherinck dechering dechick decicco deck deckard decker deckerink deckers deckert deckesbos
deckman deckow declerck declercq declue decock decola deconinck decosta decoste decoster decoteau decristophoris decuir
dedeaux dederick dedert dedios dedman dedmon dedrick dee deeb deeds deegadan deegan deehan deel deeley deely deem deemer
deems deen deeney deeny deep deer deerberg deere deering deerman deery dees deese deeter deets deetters defago defalco
defanti defazio defelice defenbaugh defeo defibaugh defilippo deflorin defoor deford defore deforest deforge defrancesco
defrancisco defranco defrank defreitas degarmo degasperi degelink degen degenaar degener degeners degenhardt degennaro
degeorge degermark deggerink degidio degn degnan degner degonda degraff degraffenreid degraw degree degreenia degregorio
degroat degroff degroot degroote degrueff degryse degueldre deguzman dehaan deharo dehart dehaven deherrera dehmel
dehmer dehn dehne dehner dehon dehoyos deibel deibert deibler deigan deignan deihl deikesbuis deil deines deininger
deiseach deitch deitz dej deja dejardin dejarnett dejarnette dejean dejesus dejneka dejohn dejong dejonge dejonghe
dejulio dekelink dekeyser dekker dekkers dekok dekys dekysova dela delacerda delacruz deladoey delaere delafuente
delagarza delage delahanty delahaye delahoussaye delahunty delai delaine delaloye delamare delamater delamora delancey
deland delaney delange delannoy delano delany delao delap delaparte delapaz delapena delaporte delapp delar delara
delargy delariva delarmelina delarosa delarue delastre delatorre delatte delattre delaughter delaunay delaune delavega
delavy delawder delay delazare delbosque delcambre delcastillo delcid delcourt delcroix delduca deledda delee deleeuw
delekta deleo deleon deleu deleuran deleze delfgaauw delfino delforge delfosse delgadillo delgado delgiudice delgrosso
delhaye delhez delia delic delikat delillo delima delio delira delisa delise delisi delisle deliso delk delker dell
dellamark dellanno dellantonia dellaparte dellaquila delle deller delley delli delligatti dellinger dellolio dellucci
delman delmas delmenico delmonico delmont delmonte delmotte delnero deloach deloatch deloe deloera deloney delong
delonge delorenzo delorey delorme delosantos delosh delosreyes delossantos deloughrey deloughry delozier delp delph
delpino delporte delpozo delpriore delpupo delreal delrio delrosario delsignore deltoro deltour deluca delucas delucca
delucia delude deluga deluna delvalle delvaux delvecchio delvigne delwayo delzell dema demaio deman demanet demange
demant demar demarais demaray demarco demarcus demaree demarest demaret demaria demario demaris demark demarmels demars
demarsico demartini demartino demartins demary demas demasi dematteo demattos demay demayo demby demello demelo dement
demeo demeritt demers demersseman demery demeter demeulenaere demeyer demeyere demianczuk demilio demille deming demir
demirbas demirel demiri demkes demko demma demmendaal demmer demming demo demoni demont demonte demos demoss demots
demott demoulin demoura demps dempsey dempster demsar demski demszky demus demut demuth demuynck demyan dena denadai
denard denardi denardo denault denbow denby denckels dencker dendy deneault deneka denesik deng dengg dengler denham
deni denicola denihan denis denisco denise denison denissov deniz denk denkel denkema denker denkerkel denkiewicz denley
denman denmark denmon denn dennard dennehy dennen dennenberg denner dennett denney dennie denninck denning dennis
dennison denniston denny deno denogean denoth denslow densmore denson dent dente dentice dentino dentler denton denver
denys denzel denzer denzinger denzler deo deol depace depalma depaola depaoli depaolo depasquale depaul depaz deperinck
depero depew depinto deponte depoorter depp deppe deppen depra deprez depriest deptuch depue deputy depuy depuydt deramo
deramus deras derasmo deraspe derbal derby derbyshire dercks dercksen derckxen dercole derek deremer derezic deriaz
derichs dering derivaz derkaoui derks derksen derkz dermody dermott dern deroberts deroche derosa derose derosia
derosier derossett derouen derouiche derouin derr derradji derrick derrickson derrico derrien derrig derrigo derringer
derrington derron derrow derry derryberry dertmann derungs deruyter dervogt dery derycke deryhe derylo desai desalvo
desanti desantiago desantis desanto desaulniers desautels desbiens desbois descamps desch deschaine deschamp deschamps
deschenaux deschenes deschievane descloux descoteau descoteaux deserio desfosses desgagne deshaies deshayes deshazer
deshazo deshields deshmukh deshon deshong deshotel deshpande deshusses desiderio desilets desilva desimone desio desir
desjardin desjardins deskin deskins deslarzes deslauriers desmarais desmedt desmet desmeules desmond desnoyers
desormeaux desoto desousa desouza despain desper desposito despres desrochers desroches desrosier desrosiers dess
dessart dessaure dessert dessureault dessy destefani destefano deszcz detaille detamore deterdinck deterinck determan
dethier dethloff detka detmer detournay detrick detry detter detti dettling dettman dettore detty detweiler detwiler
deuel deugewert deuinck deuink deukinck deunk deus deuschle deut deutsch deutscher deutschmann devall devalle devally
devan devane devaney devanney devantay devargas devaud devaughn devaul devault devaux devcic deveau deveault deveaux
devecka deveckova develder deveney devenney devenport devens dever devera devereaux devereux devers devery devi
devilbiss deville devillers devillier devilly devin devine devinney devino devita devito devitt devittori devivo devlin
devoe devold devolder devora devore devos devoy devriendt devries dew dewaele dewald dewall dewalt dewan dewar dewberry
dewees deweese dewey dewez dewilde dewindt dewitt dewitte dewolf dewolfe dewoody dews dewulf dexter dey deyo deyoe
deyoung deze dezern deziel dezzutti dhadho dhaliwal dhar dhawan dhillon dhingra dhondt dhooghe diaconescu diaconu diaf
dial diallo dials diamond diana diangelo dias diaz dib dibbert dibbink dibble dibella dibenedetto dibernardo dibert
dibiase dibiasi diblasi dicarlo dice dicello dicerbo dichiara dicicco dick dicken dickens dickenson dicker dickerman
dickerson dickert dickey dicki dickie dickinson dickison dickman dicks dickson dicus dida diderik dideriksen didier
didion didomenico didonato didonna didovic didriksen diebold dieckhoff dieckman dieckmann diede diederich diedrich
diefenbach diego dieguez diehl diehm diekema diekesbos diekmann dielberg diem diement diemer dienel diener dienes diep
dieperinck dieprink dier dierckinck dierckx dierick dierickx dierkinck dierking dierkink dierks diers dies diesbach
diesbergen dieselbrink dieter dieterdinck dieterdink dieterich dieterinck dieterink diethelm dietl dietlin dietrich
dietrick dietwyler dietz dietzsch dieu dieudonne dievelaar diez diezel dif difalco diffin diffley difilippo difiore
difrancesco difranco digangi digby digennaro diggelmann diggin diggins diggs digiacomo digiovanni digirolamo digman
dignan digregorio diirr dijckbos dijcke dijckhof dijckman dijcksbos dijcksbus dijcsbos dijcxbus dijenberch dijerkijnck
dijk dijkbos dijkebos dijkermans dijkgraaf dijkman dijksbos dijksbus dijkstra dijoux dijrkinck dijrkink dijsselbrinck
dijsselbrink dijstelbrinck dijxbus dikane dike dilbeck dilday dildine dildorova dildy dileo dilks dill dilla dillahunt
dillahunty dillane dillard dille dillen dillenbeck diller dilley dillier dilling dillinger dillingham dillion dillman
dillon dillow dills dilnozova dilnurova dilorenzo dilullo dilworth dima dimaggio dimaio dimarco dimartino dimas dimatteo
dimattia dimauro dimba dimbane dimbani dimeo dimery dimick dimino dimitri dimmeldal dimmick dimmitt dimond dimperio
dimuzio din dina dinabantu dinamarca dinan dinangwe dinapoli dinardi dinardo dinatale dindela dindi dineen dines dinesen
ding dingee dingeldein dingelstedt dingemanse dinger dinges dingess dingila dingle dingler dingman dingus dinh dinham
dini dinicola dinis diniz dinkel dinkins dinneen dinnocenzo dino dinsmore dintino dinu dinwa dinwiddie dioguardi diolun
dion dionisio dionne dionun diorio diot diotte dipalma dipaola dipaolo dipasquale diperna dipiazza dipietro dippel dippl
dirchs dircken dirckes dircks dircksen dircksens dirckx direnzo dirix dirks dirkse dirksen dirkx dirkze dirnberger
dirrane dirren dirven disalvo disandro disanti disanto disbrow discher discin disdero diserens dishaw disher dishman
dishner dishon diskin disla dismuke dismukes disney dison diss disselbrink dissing distasio distefano distelbrinck
distelbrink distin distler disztl ditch ditlevsen ditmore ditschlerin dittberner dittman dittmann dittmar dittmer ditto
dittrich ditty ditullio ditzler divan dively divenney divens diver divers divine diviney divis divito dix dixion dixit
dixon dixson diyorayeva diyorov dizdar dizon djebbar djellal djellouli djoudi djurhuus dlaba dlabane dlabazane dladla
dlakadla dlakela dlamane dlambula dlamdaka dlamini dlamlenze dlangamandla dlawuza dlebenkomo dlodlo dlomo dlubak dludla
dludlu dlugajczyk dlugozima dlungwana dmitriev dmoch do doak doan doane dobay dobbelaere dobbin dobbins dobbrunz dobbs
dobek dobel dober dobes dobiecka dobiecki dobler dobles dobo dobos dobosiewicz dobre dobric dobron dobrosz dobrovsky
dobrowolski dobrucka dobrucki dobrzanska dobrzanski dobrzynska dobrzynski dobsinska dobsinsky dobson doby dobyns
docherty dochioiu dock dockery dockins dockstader dockter dockx docolomanska docolomansky docquier doctor dodd dodds
dodge dodgen dodinch dodrill dodson dodwell doe doebler doedens doeijnck doeinck doenck doencks doenk doepke doering
doerr doesburg doescher doetsch doeven dofradottir dofrason dogan doggett doghair dogherty doglioni doherty dohm dohman
dohn dohring dohrmann doi doig doijnck doijncks doimo doinck doingeard doiron doke dokken doktor dol dolan dolby dolce
dolch dold dole dolega dolenc doles dolezal dolezalova dolf dolic dolin dolinar dolinger dolinsek doliwa dolke doll
dolladottir dollar dollard dollason dollinger dollins dollison dolloff dolly dolman dolney dolores dolph dolphin dolson
domachowska domachowski domagala domaldadottir domaldason domaldsdottir domaldsson doman domanski dombeck dombroski
dombrosky dombrowski domek domene domenech domenick domenico domeniconi domer domian domina dominczak domine domingo
domingue domingues dominguez dominic dominick dominikovic dominique dominkovic domino dominquez dominy domka domke
dommels domo domon domowicz domurad domzal don dona donadio donadira donagher donaghy donahoe donahoo donahue donaire
donald donaldsdottir donaldson donaldsson donalson donarelli donat donatelli donathan donati donato donatoni doncabe
doncevic donckers donda dondergoor done donegan donelan donelson doner dones doney dong dongoran donham donie donini
donis doniyorov donkerd donkergoed donkersgoed donkor donlan donley donlin donlon donmoyer donnan donnay donnell
donnellan donnelly donner donnet donofrio donoghue donoho donohoe donohue donoso donovan dony donz donze doods doody
dooenck dooey doogan doohan doolan dooley doolin dooling doolittle doom doonan doorhof doornhem doornijck doornik
doorninck doornincks doornink doorty dople dopp doppers doppler dopson dora dorado doradottir dorais doran dorantes
dorason dorawa dorazio dorce dorch dorcha dordan dore dorey dorfer dorfman dorgan doria dorig dorigo doring dorio dorion
doris dority dorka dorko dorkova dorman dorminey dorminy dormond dorn dorna dornan dorner dornink doroba dorobek
dorobisz dorociak doroszkiewicz doroszuk dorot dorota dorothy dorotova dorough dorova doroz dorr dorrance dorre dorrell
dorrian dorris dorrough dorsa dorsaz dorsch dorschner dorsett dorsey dorsi dorsman dorso dorta dortch dorthe dorton
doruch dorval dory dorynek dorzenoni dosch dosek doshi doshier doskoczynski doss dossantos dossett dossetti dossey dossi
dossing dostal dostalova doster dostert dostie doten dotson dotta dottavio dotte dotts doty doubek double doubleday
doucet doucette doud doudigan dougal dougan dougherty doughtie doughty douglas douglass douma doumont doung douse
douthit douthitt doutt douville dovara dove dover doverspike dovidio dovudov dow dowd dowdell dowden dowdle dowdy dowe
dowell dower dowerg dowey dowler dowless dowley dowling down downar downard downen downer downes downey downie downing
downs doxey doyal doyckink doyel doyen doyle doynck doyon dozal dozier dozsa draaijers draaisma draajers draayers
drabczyk drachmann draeger draejers drage drager draghi dragicevic drago dragobratovic dragojevic dragon dragoo dragu
draheim draijer draijers drain drajers drajna drajnova drake drakeford drakenberg drakes drakos drakulic dralle drandic
drane drapeau draper draskovich draskovics draskovits draughn draughon draus draves draxler dray drayer drayton drazic
drazyk drdla drechsler drees dreese dreesen dreesens dreesman dreessen dreessens dreger dreher dreibelbis dreier dreiers
dreijer dreijers dreiling dreissigacker drej drejer drejers drekadottir drekason drela drempel drengsdottir drengsson
drennan drennen drennon drentel drentell drentels drenten drescher dreschner dresdner dresel dresher dress dressel
dresser dressler dreszer dretvic drew drewa drewery drewes drewicz drewnik drewniok drewniowska drewniowski drewnowicz
drewnowska drewnowski drewry drews drexler drey dreyer dreyers drgas drian driehuis dries driesen drieskus driessen
driesten drietlaar drievoet driggers driggs drijhuijs drijhuis drinkard drinkwater drinnon drintel driscoll driskell
driskill driver drobczynska drobczynski drobek drobik drobisz drobna drobniak drobnik drobny drobot droguett drohan
drolet droma drommelders drommeler drommelers drompt drone droney drop droppa dropper droppers droppova dros drost
drosten drotar drotarova drouet drouillard drouin drovin drown droz drozd drozda drozdov drozdowicz drozdzal drozdziel
drozdzik drtina druart drub drubin druck drucker drum drumheller drumm drummelers drummer drummond drummy druppers drury
druso druszcz drwiega dry dryden drye dryer drygala drygas dryka drynda drysdale drywa drzal drzewiecka drzewiecki
dsouza du dua duadottir duah duan duane duar duarte duason dub duba dubach dubandlela dubay dubazane dubberly dubbs dube
dubeau dubel dubey dubiel dubik dubin dubinsky dubis duble dubler dublin dubnicka dubois duboise dubon dubos dubose
dubost dubourg dubovecak dubovska dubovsky dubray dubreuil dubrey dubuc dubuis dubuisson dubuque dubus duby duc duca
ducan ducasse ducey ducharme duchemin duchene duchesne duchesneau duchman duchnik duchnowska duchnowski duchoud duck
ducker duckett ducksworth duckworth duclos ducommun ducote ducraux ducret ducrocq ducry duczek duczmal duda dudala dudas
dudash dudczak dudding dudek dudekova duden dudenhoeffer dudgeon dudik dudikova dudka dudko dudkova dudkowiak dudler
dudley dudli dudney dudo dudok dudokova dudova dudzic dudzicz dudziec due dueholm duell duelund duenas duenck duenes
duenez duenk duer duerr dues duet dueven duey duez dufault duff duffel duffer duffey duffie duffield duffin duffy dufie
dufner duford dufort dufour dufrane dufrasne dufrene dufresne dufthaksdottir dufthaksson dugal dugan dugar dugas dugay
dugerdil duggan duggar dugger duggins duguay duhaime duhamel duhanaj duhart duhe duhig duhn duhon duhy duignan duijmen
duijnck duijser duijtshof duijtshoff duijvenslatt duink duinsmearach duitman duitshof duiven duivenvoorden dujardin
dujmovic dukada dukat duke dukeman dukes dukette dukic dul dula dulac dulak dulaney dulas dulbecco dulcken dulemba
dulewicz duley dulfer dulik dulin dull dulla dulle dullova dulmage dulman dulmans dulmer dulmers dulmes dulohery dulova
dulude duma dumais dumakude dumala dumanli dumas dumbleton dumez dumin dumina dumins dumire dumisa dumitrescu dumlao
dummer dummermuth dumond dumont dumortier dumouchel dumoulin dunagan dunagin dunajewska dunajewski dunal dunavant
dunaway dunbar duncan duncanson dundas dundon dunfee dunford dungan dunge dungee dungey dungy dunham duniec dunigan dunk
dunkel dunkelberger dunker dunkerson dunki dunkin dunkle dunklee dunkley dunklin dunlap dunlavy dunleavey dunleavy
dunlop dunmire dunmore dunn dunnam dunne dunneback dunnewick dunnewijk dunnewold dunnewolt dunnigan dunning dunnington
dunny dunphy dunroer dunser dunsmore dunson dunst dunstan dunston dunton dunwoody dunworth dunyoeva duodo duong
dupasquier dupee dupere dupertuis dupin duplantis dupler duplessis dupond dupont duppenthaler duppstadt dupras duprat
dupraz dupre dupree duprey dupuis dupuy duque duquesne duquette durak durall duran durand durant durante duras durasevic
durazo durbano durbin durca durco durcova durczok durden durdevic durdik durdikova durdonova durdu dure durek durekova
duren duret durfee durfey durgan durgin durgnat durham duric durica duricova durieux duriez durinic durio duris durisch
durisova durka durkan durkee durkin durko durkovic durkovicova durkovska durkovsky durlak durland durlej durlik durling
durma durmaz durmus durnan durney durnin durning duro durocher duron duropan duroux durova durovic durovicova durovsky
durovskyova durr durrah durrance durrant durrell durrenberger durrer durrett durrihy durso durst durussel dury duryea
durys dusa duse dusek dusekova dusenberry dusenkalkar dusicka dusickova dusik dusikova duska dusko duskova dusova duss
dussart dussault dusseault dustin duszczak duszczyk duszkiewicz dutcher duteau dutertre dutil dutka dutkiewicz dutko
dutkova dutra dutremble dutrieux dutruy dutt dutta dutton duty duunk duus duva duval duvall duvancic duvanel duven
duvenslat duvillard duvivier duvnjak duwe dux duxbury duyaza duygulu duyvensladt duyvenslatt duzan duze duzy dvojak
dvonc dvoncova dvorak dvorakova dvorska dvorsky dwala dwamena dwane dwight dwinell dworczak dworkin dworniczak dwyer dy
dyal dyar dybal dybas dybiec dybka dycha dyches dyck dycus dycxbus dyczko dyda dydak dydo dye dyer dyess dyett dygert
dyhr dyja dyjach dyjas dyka dykas dyke dykema dykeman dykes dykman dykstra dylak dylik dylong dylus dymarczyk dyment
dymond dynak dynes dynia dyradottir dyrason dyrek dyrmundsdottir dyrmundsson dyrssen dys dysart dyselbrink dyson
dyszkiewicz dyszy dytko dytrych dywan dzapo dzene dzenis dziadkiewicz dziadkowiec dziadosz dziadowicz dziadura dziala
dzialak dzialo dziarmaga dziczek dzidek dziduch dziechciarz dziedzic dziedzina dzielak dzielska dzielski dzienis
dzienisz dzienniak dzierwa dzierzak dziewa dziewior dziewit dzieza dzika dzikiewicz dziob dziopa dziuban dziubdziela
dziubinska dziubinski dziuda dziugiel dziurawiec dziurdzia dziurla dziwak dzsudzsak dzurjanin dzurjaninova dzwonnik
dəmirbəyli each eacret eaddy eades eadie eads eady eagan eagar eager eagle eagles eaglin eaker eakes eakin eakins eakle
ealey ealy eames eanes eargle earhart earheart earl earle earles earley earls early earlywine earnest earnhardt earnshaw
earp earwood easler easley eason east eastburn eastep easter easterday easterling easterly easterwood eastham eastin
eastland eastman eastmond easton eastridge eastwood eatman eatmon eaton eaves ebani ebarb ebbadottir ebbason ebbers
ebbert ebberts ebbesen ebbinck ebbincks ebbink ebel ebeling ebener eber eberhard eberhardt eberhart eberharter eberl
eberle eberlein eberly ebersole ebert eberth ebinger ebink eble eblen ebling ebner ebright ebron ebsen eby eca eccles
eccleston echard echavarria echevarria echeverri echeverria echols eck eckard eckart eckbauer eckel eckenrode ecker
eckert eckervelt eckhardt eckhart eckhoff eckler eckles eckley ecklund eckman eckstein eco ecoeur ecton ector edberg
eddadottir eddason eddie eddinger eddings eddington eddins eddleman edds eddy edelen edelman edelmann edelson edelstein
eden edenfield edens eder edes edgar edge edgecomb edgell edgemon edgerly edgerton edgett edgin edgington edgley edgmon
edgren edick edie ediger edin edinger edington edison edler edlin edling edlinger edlund edman edmisten edmiston edmond
edmonds edmondson edmonson edmonston edmund edmunds edmundson edney edorh edrington edsall edson edstrom edun edvardsen
edvardsson edvinsson edward edwards edwin eebbijnck eebinck eeckhout eeckinck eeffsinck eefsinck eefsink eefsinkbrink
eeftink eekhoff eekinck eekink eelckinck eelinck eelink eelkinck eells eelman eelshof eeltijnck eeltinck eeltink
eeltinkhuijsken eeltinkhuis eeltinkhuisken eeltinks eelverdinck eelverdink eengels eenink eenpalu eerden eerkens
eerlings eernisse eerola eerstinck eesinck eesink eesselijnck eesselinck eeszink eeverdink eevers eevsinck eewool efaw
effertz effinger effler effsinck efing efird eftimie egan egbers egbert egberts egea egeberg egeland egeli egelund eger
egerszegi egerton egge eggebrecht eggel eggen eggenberger eggenmueller eggenschwiler egger eggerick eggers eggert
eggimann eggincks eggink eggleston eggleton eggli eggmann eggs egholm egli eglinton eglite eglitis egloff egnell egner
egnor egorov egterbroek eguia ehle ehler ehlers ehlert ehm ehmann ehrenberg ehret ehrhardt ehrhart ehrig ehrlich ehrling
ehrman ehrmann ehsaas eibl eich eichberger eichel eichelberger eichenberger eichenlaub eicher eichhorn eichinger eichler
eichman eichmann eichner eichorn eickhoff eide eidem eidsdottir eidson eidsson eidt eifert eigenheer eigenmann
eigenwillig eijbers eijkelboom eijkman eijlers eijnink eijting eikelkamp eikemo eikenboom eiland eiler eilerdinck
eilerman eilers eilerts eilfirt eilifsdottir eilifsson eimer einarsson einaudi einert einhorn einink einstein
einvardsdottir einvardsson eiriksdottir eiriksson eis eischen eisele eisen eisenbarth eisenberg eisenegger eisenhart
eisenhauer eisenhower eisenlauer eisenman eisenmann eisenmenger eisenring eisenstein eisert eisl eisma eisman eisner
eitel eitinck eivers ejlaal ejlersen ek ekai ekal ekberg ekblad ekbom ekdahl ekdal ekelund ekeno ekenstierna ekert
ekhoff ekholm ekici ekidor ekinck ekink ekiru ekitela ekker eklof eklund ekman ekpo eksioglu ekstrand ekstrom ekwueme
elam elamin eland elant elardo elatli elbaek elbe elberg elberinck elbert elberts elbertse elborg elburg elcan elciboga
elder elderkin elders eldgrimsdottir eldgrimsson eldred eldredge eldreth eldridge eldsdottir eldsson eleby elekinck elem
elens elert elevelt eley eleyth elferdinck elferdink elferink elfers elfferdijnck elfferink elfradsdottir elfradsson
elfrink elgaard elgin elgueta elia elias eliasen eliason eliassen eliasson elicin elie elifova elijah elinbergsdottir
elinbergsson elinck elinckinck elink elinmundsdottir elinmundsson elizalde elizondo elk elkin elking elkington elkink
elkins elkjaer elks ell elladottir ellard ellason elledge ellefson ellegaard ellegood ellen ellena ellenberger ellenburg
ellender ellenwood eller ellerbe ellerbee ellerman ellers ellery ellett elleverkinck ellidadottir ellidason elliff
elling ellinger ellingsen ellingson ellingsworth ellington ellingwood elliot elliott ellis ellison ellisor elliston
ellithorpe ellman ells ellsworth ellwanger ellwart ellwood ellzey elmastasoglu elmendorf elmer elmiger elmo elmore elms
elmsater elo elofsson eloranta elorza eloy elridge elrod elsass elsasser elsberry elschot elsea elsemulder elsen
elsenaar elsener elsenerus elser elsey elsinga elsinghorst elskamp elsner elson elss elston elswick elsworth eltinck
elton eltschinger elverdinck elverdink elverfeldt elverinck elvers elvin elvira elwart elwell elwood ely elza elzey
elzinga elzinkhorst elzy em emanuel emanuele emanuelli emanuelsson emard emaus emberton embleton emborg embree embrey
embry embury emeli emerick emerik emerson emert emery emfinger emig emigh emilio emilsson emily eminov emling emma
emmanuel emmelmann emmen emmenegger emmer emmerich emmerick emmerik emmert emmett emmi emmick emmons emo emond emonet
emory empey empson emrich emrick emsink emswiler emuria encarnacion encina encinas enciso endemans ender enderle enders
endicott endo endres endress endringer endrizzi endsley ene enea enemark enevoldsen enfield enfinger eng engberg engbers
engbersen engberts engdahl engebretsen engebretson engel engelberts engelbrecht engelen engelhard engelhardt engeli
engelinck engelke engelking engelman engelmann engels engelse engelstad engen enger engert engh engilbjartsdottir
engilbjartsson engl england engle englebert englehardt englehart engleman engler englert engles english englund engman
engram engstrom engvall enksink enkssink enloe enlow ennals enninck ennis enns eno enoch enochs enos enquist enrico
enright enriguez enriques enriquez ensdijk enserink ensey ensign ensley ensminger ensor enstrom enterline entinck
entincks entink entrekin entringer entwistle enyeart enz enzinger eoff eotvos epars ephraim epifano epiney episcopo
epley epling eplinius epman epp eppenhof epperly epperson eppinck epping eppinga eppinger eppink eppler eppley eppolito
epps epstein epting eramo erard eraslan erath erazo erb erbay erbe erben erber erberk erbolato erbulak erby erceg
ercegovic ercetin erckens ercolani ercole erdin erdman erdmann erdogan erdos eregae erez erginsoy ergotic ergul erhardt
erhart erhout erices erichsen erick ericksen erickson ericson ericsson erik eriksen erikson eriksson erion erjavec
erkekli erkel erkens erkenswik erker erketswik erkkila erkko erlacher erlandsen erlandson erlandsson erlei erlendsdottir
erlendsson erler erlingsdottir erlingsson erm ermenreksdottir ermenreksson erne ernesje ernesse ernest erni ernisse
ernits ernman ernser ernst ernsten ernstsen erny eronat eronen erpelding erpenbeeck erpenbeke erps erpsdottir erpsson
errani errante errico errigo ersek erskin erskine ertas ertel ertepinar ertl ertle erturk erupe ervasti ervati ervin
ervine erving erwes erwin erxleben erzen esaw esbensen escalante escalera escalona escamilla escarcega escareno esch
eschler escobar escobedo escolano escoto escott escovedo escribano escriva escudero esekon esenwein esfandyar esh eshan
eshbaugh eshelman eshleman esinkbrinke esinyen eskelinen eskens esker eskes eskesen eskew eskildsen eskola eskridge
eslick eslinger esmeijer esmeria esnault espada espana espanol esparza espe especemile espejo espensen esper esperanza
espersen espey espinal espindula espino espinosa espinoza espiritu espitia esposito espy esqueda esquer esquibel
esquilin esquivel esrudottir esruson essary esselen esselinck esselink esselinkpas essen esser essert esses essex
essinck essincks essink essinkbrink esslinger essman esson estabrook estay esteban estell estelle estep estepp ester
esterhazy esterline esterly estermann esters estes esteve esteves estevez estey estill estrada estrella estridge
etchison etemi eterovic etheredge etheridge etherton ethier ethington ethridge etienne etique etling etsitty etter
ettinger ettlin etyang etzel etzler etzold eubank eubanks eudy euell eugene eugster euler eunice eure eurich eury
eusebio eustace eustice eutsey eutsler evan evangelista evangelisti evanoff evans evanson evarti evatt eveland evelyn
even evens evensen evenson evequoz everaert everde everding everdink everest everett everette everhardink everhart
everinck everitt everly everman evers eversan eversley eversole everson evert everton everts every eves evett evins
evitt evliyaoglu evola evoy evrard ewald ewalt ewan ewart ewell ewen ewers ewert ewin ewing ewings ewoi exley exline
exner exo exposito exum eyanae eyben eye eyer eyjolfsdottir eyjolfsson eylaugsdottir eylaugsson eyleifsdottir eyleifsson
eyler eyman eymundsdottir eymundsson eynon eyre eyriksdottir eyriksson eyvazali eyvazli eyvindsdottir eyvindsson eze
ezekiel ezell ezelle ezeugo ezozova ezzell ezzo faas faassen fabbri fabbro fabel fabela faber fabian fabianczyk fabiani
fabiano fabianova fabijanic fabio fabis fabiszak fabozzi fabra fabre fabregas fabregat fabri fabricius fabris fabrizi
fabrizio fabro fabry fabus fabusova fac faccini facciolo faccitin facemire facer facey fachini facio facke fackler
fackrell faco factor facundes fadden faddis fadel fader fadian fadipe fae faenza faerber faes faeth fafard faferek fagan
fagen fager fagerstrom fagerudd fagg faggiani fagiani fagin fagotto fagundes fagunwa fah faherty fahey fahie fahlmer
fahner fahnestock fahri fahrni fahy faiella fail failla faillace fails fain faiola fair fairall fairbairn fairbank
fairbanks fairchild faircloth fairclough faires fairey fairfax fairfield fairhall fairless fairley fairman fairweather
faison faith faivre faizan fajardo fajimi fajnor fajnorova fakazi fakude fal falabi falardeau falasco falba falbo
falchetto falcione falco falcon falcone falconer falconi faler fales faleti faletti faley falgoust falgout falier falk
falkadottir falkanger falkason falke falkenberg falkenrath falkner falkowski fall fallaci fallen faller fallesen fallin
fallis fallo fallon fallone falloppio falls falor faloye falquet falqueto falquetto falsdottir falsetta falsetti falso
falsone falsoni falsson falt falter faltskog faltyn falvey falvo falzarano falzon falzone fama fambro famiglietti
familia famula famularo fan fancher fandel fane fanella fanelli fang fanger fanisa fankhauser fann fannin fanning fannon
fansler fant fantasia fantin fantini fanto fanton fantoni fantozzi fanucchi fanucci farabaugh farabee farace faraci
farago farah faranda farangizova faraone farber fardel fardim fardin fardink fare farell farella fares farese farfan
fargnoli fargo farhat farhodov faria farias farida fariello faries farina farinacci farinas farine farinella farinelli
farino faris farish fariss farizayeva farizov farkas farkasovska farkasovsky farkondeh farland farler farless farley
farlow farmer farnan farnell farner farnes farnese farney farnham farnon farnsworth farnum faro faron farone faroni
farquet farquhar farquharson farr farragher farrah farraj farrand farrar farre farrel farrell farrelly farren farrer
farrier farrington farrior farris farrish farrissey farrissy farro farron farrow farruggia farruggio farrugia farry
farthing faruga farver farwell faryna farzonova fasanella fasano fasasi fasching fasciano fasiang fasiangova fasnacht
fasoli fasolo fason fasone fassarella fassbender fassett fassio fast fastring fasullo fate fatica fatta fattore fattori
fatula faubert faucett faucette faucher fauchere faucherre fauconnier faughn faught faugno faul faulcon faulds faulhaber
faulk faulkenberry faulkner faulks faull faunce faundez fauntleroy faure fausch fausett fausnaught faust faustini
faustino fausto fauteux fauver faux fava favale favaro favata favela faver favero favia favier favor favoreto favorite
favorito favors favre favreau favro faw fawbush fawcett fawley fay faye fayne fayolle faz fazekas fazenbaker fazio fazli
fazliju fazoli fazollo fazolo fazzari fazzi fazzina fazzini fazzino fazzio fazzolari fazzone feagin feagins fealy fear
fearn fearon fearraigh fears feaster feather feathers featherston featherstone feazel febo febres febus fechant fecher
fechner fecken fecteau fedak feddersen fede fedele fedeli feder federer federici federico federspiel fedier fedler fedor
fedorczyk fedorov fedorova fedotov fedrick fedyk fee feehan feeley feely feemster feeney feenhouse feenstra feeny feer
fees feest fegan feggins fegley fehan feher fehilly fehlmann fehr fehrenbach fehrig fehringer feichtenschlager feichter
feichtinger feichtner feiereisen feig feigenbaum feighery feigl feijoo feil feiler feimster fein feinberg feinen feiner
feingold feinstein feinstra feirtear feist feit feitel feitknecht feitoza fekete felan felban felber felberbaum felch
feld feldek feldekova felder feldkamp feldman feldmann feldstein feldt felete feletti felges felice felicetti felici
feliciano feliksiak feliniak felipe felisiak feliu felix feliz felke felker felkins fell fellah fellay feller fellers
fellin fellinger fellman fellmann fellner fellows fells felmlee felps felt feltboom felten felter feltgen feltman
feltmann feltner felton felts felty feltz feltzer felus femia fencl fender fenderson fendley fenech fenelon feng fenger
fengsdottir fengsson fenighty fenimore fenley fenlon fenn fennel fennell fennelly fennemans fenner fennessey fenning
fenoglio fenske fenster fenstermacher fenstermaker fenton fentress fenwick fenya feola feole fera feraco ferber fercher
ferdinand ferdinck ferdyn ferebee ferenac ference ferencz feret fergerson fergus ferguson fergusson ferhat ferland
ferlazzo ferlin ferlita ferm ferman fermi fermin fern fernadez fernald fernandes fernandez fernando fernicola feron
ferone ferra ferrabosco ferraco ferrada ferragamo ferragni ferraioli ferraiolo ferraiuolo ferran ferrand ferrandez
ferrandino ferrandiz ferrando ferrante ferranti ferrantino ferrao ferrara ferrarese ferrari ferraris ferraro ferrata
ferrazzi ferre ferree ferreira ferrel ferrell ferren ferrer ferrera ferreras ferreri ferrero ferretti ferreyra ferri
ferrier ferriera ferrighetto ferrigno ferrill ferrin ferringer ferris ferriter ferro ferron ferrucci ferry ferstl fertig
feruzova fesler fesperman fessenden fessler festa fester feth fett fetten fetter fetterman fetterolf fetters fettig
fetty fetz fetzer feu feucht feuerbach feuerstein feusi feuz fevre fevrier few fewell fey feyder feys ffeerinck ffresen
fiala fialova fiaschetti fiaux fibonacci fica ficek fichera fichter fichtinger fichtner ficino fick fickel fickes
fickett ficklin fickling ficner fico ficon ficova fiddler fidelis fidler fidor fidos fidura fidvi fieberdink fieberink
fiebig fiecke fiedler fiedorczuk fiedoruk fiegel field fielden fielder fielding fields fieramosca fiere fierek fierens
fiero fierro fierros fietz fievet fife fifer fifield figaro figat figeroa figg figgins figgs figi figl figueira
figueiredo figueras figueredo figueroa figuerola figura figures fihlela fijak fijalek fijewska fijewski fijol fik fike
fikes fikrətoglu fikus filak filali filangieri filar filas filatov filban filbin filc filcova file filek filer files
filet filete fileti filetti filiatrault filiault filice filiks filip filipcic filipe filipek filipekova filipiak filipic
filipko filipkova filipova filipovic filipowicz filipowski filippelli filippi filippini filippo filippone filippov
filkins fill fillekes filler fillers fillinger fillion fillman fillmore filmore filogamo fils filsinger filson
filtenborg filus filusz filzi fim fimbres fimple fina finamore finan finch fincham fincher finchum finck fincke findlay
findley fine fineberg finegan finelli fines finetti finfrock finger fini finizio fink finka finkbeiner finke finkel
finkelstein finkle finklea finkova finks finlay finlayson finley finn finnbogadottir finnbogason finnegan finnell finnen
finneran finnerty finney finnie finnigan finnlaugsdottir finnlaugsson finnsdottir finnsson finnucane finnvardsdottir
finnvardsson fino finocchio finotto finton finucane finzi fiocca fiocchi fiol fiola fiolek fiolka fioravante fioravanti
fiore fiorella fiorelli fiorello fiorentino fiorenza fioresi fioretti fiorez fiori fiorilli fiorillo fiorim fiorini
fiorino fiorio fiorita fiorito fiorot fiorotto fiorucci fiqueroa firat firdavsev firese firestine firestone firgantoro
firkins firlag firmansyah firme firmin firpo first firtear firth fiscalini fisch fischbach fischer fischetti fischli
fischlin fisco fiscus fiser fiserova fiset fish fishback fishbein fishburn fishburne fishel fisher fishman fisk fiske
fisker fisler fit fita fitas fitch fitchett fite fitipaldi fitrzyk fitschen fitting fittipaldi fitton fitts fitz fitzer
fitzgerald fitzgibbon fitzgibbons fitzhenry fitzhugh fitzi fitzloff fitzmartin fitzmaurice fitzpatrick fitzsimmons
fitzsimons fitzwater fiutak fix fizer fjarkadottir fjarkason fjelde fjeldstad fjodorov fjolmundsdottir fjolmundsson
flach flack flaga flagg flagler flaherty flahive flaiano flaim flake flakes flamand flament flaminio flamm flammang
flammer flanagan flanary flanders flanery flanigan flannagan flannelly flannery flannigan flansburg flantz flaskamp
flasza flater flatley flatt flaugher flavell flavin flavors flax fleagle flecha fleck fleckenstein fleegle fleek fleeman
fleener fleenor fleer fleerkatte fleet fleetwood flegel flegle flego fleig fleischer fleischhacker fleischman
fleischmann fleisher fleishman fleitas fleming flemings flemister flemming flemons flenniken flepp fles flesher fleshman
flesner fleszar fletcher fletes flett fleurant fleuren fleury flewelling flick flicker flickinger flieger fliegner
flight flinchbaugh flinchum flindt fling flink flinkert flinn flint flippen flippin flippo flipse flipsen fliri flisek
flisiak fliss flitter flocco floch flock floder flodqvist flohr flokadottir flokason flom flood flook flooren flor flora
florczak flore florea florek florence florencio florentino flores florey florez flori florian florida florijn florio
flory flosadottir flosason flottmann flournoy flower flowers floyd flozillo fluck fluckiger fludd flueler fluellen flug
fluharty fluhmann fluitt fluke fluker flukiger flurry flury fly flynn flynt flythe fo foa foard fobbs fobes focht
fockers fockijnck fockinck focking foconi fodge fodor foeller foerster foerstner foffi fofie fog fogaca fogal fogarty
fogas fogasova fogazzaro foged fogel fogelklou fogg fogh fogiel fogle fogleman foglia foglio fogt fohn foidl foil foisy
foit fojt fokkers fokkes fokking fokkink folan foland folch foldager folden folds foletti foley folga folger folino folk
folkadottir folkason folkers folkerts folkes folkesson folks follansbee follett follette folliero follis follmer follmi
followell folly folmar folse folsom folson folta folts foltys foltz folwell fomby fomin fonck fonda fonder fondo fondren
fong fonhof fonhoff fonjallaz fonner fonseca font fontaine fontan fontana fontanella fontanez fontanilla fonte
fontecchio fontenot fontes fonti fonville fonzi foockijnck foody foor foos foose foot foote footman foppiano forafo
foraker foran forand forbes forbess forbis forbus forbush force forcier forcina forck forcucci ford forde fordham
fordyce fore foree forehand foreman foremniak forero foresman forest foresta forester forestier foret forgac forgacova
forget forgey forgione forgues forino foriwaa forjan forkel forkey forkin forkink forlano forlenza forlini forma forman
formato formby formica formigoni formisano fornaciari fornadottir fornalik fornalska fornalski fornason fornay fornazier
forness forney forni foronda forquer forrer forrest forrester forry fors forsberg forsell forsgren forshee forshey
forslund forsman forsstrom forst forster forstner forsyth forsythe fort forte fortenberry fortes forth forti fortier
fortin fortini fortino fortman fortner fortney fortson fortuin fortuna fortunato fortune fortuny fortuyn forward forys
forysiak forza foscari fosco fosdick foser foshee foskey fosler foss fosse fossen fossett fossum foster foston fosu
fosua foth fothergill foti fotimayeva foto foucart foucault fouch fouche foucher foulds foulger foulk foulke foulks
foulon fountain fountaine fouquet fourcade fournier fouse foushee foust fout foutch fouts foutz fowkes fowle fowler
fowles fowlkes fox foxwell foxworth foxx foy foye foyle frabotta fracassi fracasso fracci fracheboud frachin fraction
fracz fraczkiewicz frade fradella fradette frady fraga fragale fragniere fragola fragoso fraher frahm frahmeke frailey
frain fraioli fraire frais fraise fraisse fraizer fraken frakes fraley fralick frame frami frampton frana franas
franaszek franc franca france frances francesca franceschet franceschetto franceschi franceschini francesco francesconi
francese francey franch franchetti franchi franchin franchina franchini franchino francia francillon francione franciosa
francis francisca francischeto francischetto francisco francisqueti francisqueto franck francken franco francoeur
francois francoise francone franczuk frandsen franecki franek franekova frangella frangipane frania franiak franic
franicevic franik franjic frank franka franke frankel frankemeulen franken frankenberry frankhouser frankhuizen franklin
franklyn franko frankova frankow frankowicz frankowska frankowski franks frankson frankum frano franova franqui frans
franscini fransen franson franssen fransson franta frantz frantzen franusic franva franz franza franze franzen franzese
franzis franzmann franzone franzoni frappier frary fras frasca fraschina frasco frascone frase fraser frasher frasier
frasure fraszczyk fratangelo fratczak frate fratello frates fraticelli frattaroli frattini fratus frauen frauendorf
frausto frautschi fravel frawley fray frayer frazao frazee frazer frazier frazzini freaney freas frechette fred freda
fredenburg frederic frederick fredericks fredericksen frederickson frederico frederiksen fredes fredette fredholm
frediani fredin fredo fredrick fredricks fredrickson fredriks fredriksen fredriksson free freeberg freeborn freeburg
freed freedman freel freeland freeley freels freely freeman freemon freeney freer freers frees freese freesen freeth
freeze fregoe fregolent fregoso frei freiberg freiburghaus freier freigang freil freimann freimuth freire freis freisen
freitag freitas frelek frelich freling frelink frema fremie fremont frenbruge french frenette frenkel frenken frentz
frenz frenzel frere frerichs frericks freriks freriksen frescas fresco frescobaldi frese fresen fresh freshour
freshwater fresquez fretwell fretz freud freudenberger freudenburg freudenthal freudenthaler freund freuwink frew frey
freyer freygardsdottir freygardsson freymodsdottir freymodsson freymundsdottir freymundsson freyre freytag
freyvidsdottir freyvidsson friar frias friberg fric fricano friche frick fricke fricken fricker fricks frickus frid
friday fridbergsdottir fridbergsson friddle fridfinnsdottir fridfinnsson fridlaugsdottir fridlaugsson fridleifsdottir
fridleifsson fridley fridman fridmundsdottir fridmundsson fridsdottir fridsson fridthjofsdottir fridthjofsson fried
friedek friedel frieden friedenberg friederich friedl friedland friedlander friedli friedly friedman friedmann friedrich
friedrichs friedrichsen friedt friehus friel friele frielink friend friendly frier frierson fries friese frieselder
friesen friess friezell friezelle friezen friggi frigo frigon friis friley frilot frimer frimerova frimpomaa frink fripp
frisbee frisbie frisby frisch frischknecht friscia friscic frisella frisina frisk friske frison frisone fritch frith
fritsch fritsche fritschi fritter fritts fritz fritze fritzler frix frizell frizi frizzell frizzera frizzo frketic
frodadottir frodason froehlich froelich frogge frohli frohlich frohman frohn frohofer froio frolick frolov frolund from
froman froment fromm frommelt fron fronczek fronczyk frongillo fronia fronk front frontiero frontino froon frosch
froschauer froschl frossar frost frostadottir frostason frubink fruchter fruett fruge fruhwirth frukacz frum fruth
frutiger frutos fry fryar frycz frydel frydrychowicz frye fryer frykowska frykowski fryman frymus frys ftacnik
ftacnikova ftorek ftorekova fu fucci fuccillo fucek fuchs fuchslin fucik fuckinck fuda fudala fudalej fudge fuell fuente
fuentealba fuentes fuentez fuenzalida fuerst fuertes fuertman fugate fugazzi fugiel fugitt fuglsang fugua fuhlbrugge
fuhr fuhrman fuhrmann fuickinck fujiati fujii fujimoto fujita fujiwara fukking fukkink fukuda fukushima fulaneti fulara
fularczyk fulawka fulbright fulcher fulco fuldauer fulfer fulford fulgenzi fulgham fulghum fulginiti fuli fulk fulkerson
fulks fullam fullbright fullen fullenkamp fullenwider fuller fullerton fulliam fullilove fullington fullman fullmer
fullwood fulmer fulmore fulop fulp fulton fults fultz fumaneri fumanesi fumeaux fumo funadottir funari funaro funason
funch funches funchess fundao funder funderburg funderburk funderburke fundi funes fung funk funke funkhouser funnell
funston fuoco fuqua fuquay fura furbee furbush furby furda fureder furer furey furfaro furga furgal furgala furger
furguson furia furian furino furlan furlong furlough furlow furman furmankiewicz furnari furness furniss furno furr
furrer furrian furrow furry furst furtado furter furtick fury fusadottir fusani fusaro fusason fuscaldo fuschetto fusco
fuseli fuselier fusenig fusilier fusillo fusinato fuson fuss fussell fust fuster fuston futch futral futrell futtrup
futyma fux fuzaylov fuzeti fyda fydrych fye fyfe fyffe fyhn fyock fərəcov gaal gaarde gaarder gaasch gaba gabadela
gabaldon gabara gabathuler gabba gabbana gabbard gabbert gabehart gabel gabela gaber gabhain gabhezi gabhisa gabioud
gabius gabka gable gabler gabor gabourel gabriel gabriele gabrieli gabrielli gabrielson gabrielsson gabriyelov gabrych
gabryel gabryelczyk gabryszak gabud gaburro gabutti gaccione gacem gachanja gacheri gacheru gachet gachoki gadberry
gadbois gadd gadda gaddadottir gaddason gaddie gaddis gaddy gade gadegaard gadison gadlela gadomski gadowska gadowski
gadschiew gadsden gadson gadzala gadzina gaeckinck gaertner gaerverdinck gaeta gaetani gaetano gaete gaeth gaffney
gafford gagala gagashe gage gager gaggini gaggioni gagliano gagliardi gagliardo gaglione gagne gagner gagnier gagnon
gago gagys gahagan gahan gahleitner gahr gahwiler gaia gaiatto gaiciunas gaier gaigher gaiguer gail gailes gailey
gailius gaillard gaillet gailys gain gaine gaineard gainer gaines gainey gainor gains gaiotto gaiser gaitan gaiter
gaither gaito gaizauskas gajardo gajcy gajda gajdos gajdzik gajewski gajowiak gajownik gajzler gakii gakstadter gal gala
galach galaj galamb galambos galan galander galang galano galante galanti galardo galarneau galarza galasso galat galati
galaviz galavotti galaz galban galbo galbraith galbreath galczynska galczynski galdames galdamez galdi galdikas
galdsdottir galdsson gale galea galeana galeano galeati galecka galecki galek galen galentine galenus galenzone gales
galesic galewicz galey galeza galgallo galgalo galgano galiano galiazzo galic galica galicia galijn galik galikova
galilei galina galindez galindo galinska galinski galipeau gall gallager gallagher gallaher gallais galland gallant
gallardo gallart gallatin gallaway galle gallee gallego gallegos galleguillos gallen galler galles gallet galley gallez
galli gallian galliard gallien galligan galliher galliker gallimore gallina gallion gallivan gallman gallo gallogly
gallois gallon gallop gallow galloway gallucci gallup galluzzo galon galos galova galovic galt galtarossa galu galuba
galuppi galusha galvan galvani galvez galvin galvis galyean galyen galyon gama gamache gamage gamber gambill gambino
gamble gamblin gamboa gamboni gambrel gambrell gambu gambuse gamede gameros games gamet gamez gamino gamlin gamma
gammage gammel gammelgaard gammill gammon gammons gamon gamper gamperle gamrat gamsjager gan gancarczyk ganckvoort
gandara gandarilla gandee gander gandhi gandy ganesan ganesh ganeshamoorthy ganey gang gangemi gangestad gangi gangl
gangnus ganguly gangwer ganley ganly gann gannaway gannon gano ganoe gans ganser gansner gant ganter gantevoort
gantforth gantner gantt gantvoort gantz ganz ganzmann gao gaona gapinski gapys gara garaba garabedian garafalo garafola
garai garand garate garatva garavaglia garavan garay garb garba garbaciak garbacik garbacz garbani garbarini garbarino
garbeldijnck garbels garber garbett garbo garbowska garbowski garbutt garceau garces garcia garczarek garczyk gard garde
gardea gardella garden gardener gardenhire gardiman gardin gardiner gardner gardocka gardocki gardonyi garduno gareau
garett garety garey garfield garfinkel garg gargallo gargan gargano gargiulo garibaldadottir garibaldason garibaldi
garibay garica gariepy garin garkendarp garland garlick garling garlington garlitz garlock garlow garman garmany
garmendia garmon garn garncarek garncarz garneau garner garnes garnett garney garnica garnier garobbio garofalo garofano
garon garone garoutte garozzo garpsdottir garpsson garr garradottir garraghy garrahy garramone garrard garrason garraway
garreau garrels garren garret garretsen garretson garrett garrette garrick garrido garriga garrigan garrihy garriott
garris garrison garritano garrits garritsen garrity garritzen garron garrone garrott garrow garry garside garson garst
garstenveld garten garth gartin gartlan gartland gartman gartmann gartner garton gartrell garufi garvelink garver
garverdinck garverdink garvey garvie garvin garwerdinck garwert garwood gary garza garzon garzone garzoni gas gasa
gasaway gasbarro gasca gasche gascon gase gasek gasela gash gashi gasienica gasik gasiorowska gasiorowski gaskamp
gaskell gaskill gaskin gaskins gasmi gasnier gaspar gaspard gasparello gaspari gasparini gasparotto gasparova gasparovic
gasparovicova gasparro gaspenvelt gaspenveltt gasper gasperi gasperini gaspoz gass gassaway gasser gassert gassett
gassman gassner gast gastel gastelum gaston gasz gaszczak gatchell gateley gately gates gatewood gath gatherat gathers
gathings gathogo gathoni gathright gati gatica gatimu gatlin gatling gato gatsheni gatson gatta gatti gattis gattison
gattlen gatto gatton gattone gattringer gatts gattuso gatwiri gatz gatzka gau gauadottir gauason gaucci gauchat gauci
gauder gaudet gaudette gaudin gaudino gaudio gaudioso gaudreau gaudreault gaudry gaudyn gauer gauger gaughan gauksdottir
gauksson gaul gauldin gaulding gaulin gaulke gault gaultney gaumann gaumer gaumond gauna gaunce gaunt gauntt gaus gause
gaut gautadottir gautason gauthey gauthier gauthreaux gautier gautreau gautreaux gautreksdottir gautreksson gautschi
gautsdottir gautsson gautvidsdottir gautvidsson gauvin gauvreau gauze gava gavaghan gavalier gavalierova gavenda
gavendova gaver gavican gavigan gavillet gavin gavina gavino gaviria gavornik gavornikova gavrilov gaw gawkowska
gawkowski gawliczek gawlik gawlowicz gawlowska gawlowski gawron gawronski gaxiola gay gaya gayden gaydos gayer gayhart
gayle gayler gayles gaylor gaylord gayman gaymon gaynard gaynor gaytan gayton gazaway gazda gazo gazola gazova gazu
gazzara gazzo gazzola gcaba gcaleka gcugcwa gcumisa gcwabe gcwensa gean geany gear gearan gearhart gearheart gearing
gearty geary gebashe gebauer gebbinck gebbing gebbink gebert gebhard gebhardt gebhart gebhezi gebink gebo gebura geca
geddes geddie geddis gedeon gedeza gedi gee geelen geelens geelijnck geelijnk geelinck geelink geelkinck geels geens
geer geeraerts geerdes geerdink geerkes geerlichs geerling geerlings geers geerts geertsen geese geesey geesinck geesing
geesink geessinck geessing geessink geesynck geeszinck geeter geffroy gegic gegotek geherty gehl gehlert gehling gehman
gehr gehre gehri gehrig gehring gehringer gehrke geib geibel geier geiger geijer geil geilvoet geimer geinoz geiradottir
geirardsdottir geirardsson geirason geirfinnsdottir geirfinnsson geirhardsdottir geirhardsson geirhjortsdottir
geirhjortsson geirhvatsdottir geirhvatsson geirlaugsdottir geirlaugsson geirleifsdottir geirleifsson geirmundsdottir
geirmundsson geirolfsdottir geirolfsson geirrodsdottir geirrodsson geirthjofsdottir geirthjofsson geirtryggsdottir
geirtryggsson geirvaldsdottir geirvaldsson geis geise geisel geiselman geiser geisinger geisladottir geislason geisler
geissbuhler geissler geissmann geist geiszler geitner gelabert gelardi gelb gelber gelckinck geldens gelder gelderkamp
gelekinck gelemanovic gelen gelens gelijnck gelin gelinas gelinck gelink gelkinck gelkincks gelkink gelleckinck
gellekinck gellemeyer geller gelli gellijnck gellinck gelling gellink gelman gelo gelormino gelsingh gelsink gelso
gelsomino gemelli gemen gemignani gemito gemma gemme gemmell gemmill gemmink gemza genao genazzi gencarelli gence genco
gendek gendera gendre gendreau gendron geneart genefaas genereux genest genet genetelli genetti gengeshe gengler gengo
genin genna gennarelli gennari gennaro gennusa gennuso geno genolet genot genoud genova genovese genovesi genrich gens
gensch gensler gent gentenaar genthner gentil gentilcore gentile gentileschi gentili gentilini gentle gentner gentry
gentz gentzel geoffroy geoghegan george georges georgescu georgi georgia georgiou gephardt gephart gera gerace geraci
geradottir geraghty gerald geraldo gerard gerardi gerardo gerarghty gerason gerassimov gerbeldijnck gerbeldinck
gerbennow gerber gerberdinck gerdel gerdes gerdts geren gerena gergely gergen gerhard gerhardt gerhart gerhold gerig
gering gerke gerken gerlach gerlich gerling gerloffs germain germaine german germann germano germany gernatt gerner gero
gerold geronimo gerow gerrald gerrard gerringer gerrish gerrits gerritse gerritsen gerritsma gerrity gerritz gerritzen
gerrow gerry gerschler gersen gershman gershon gerson gerst gerstein gersten gerstle gerstner gerth gertner gertsch
gertsen gertz gervais gervasi gervasio gerverdinck gerwerdinck gerwijns gerwijnsz gerzner gesell gesiarz gesijnck
gesinck gesink gesinx geske gespers gess gessner gestsdottir gestsson getchell geter gethers getka getman getter
gettinger gettings gettman getty gettys getz geudens geuen geuens geuking geun geurders geurekinck geurink geurinks
geurkinck geurkink geurts gevaert geven geverdink gevers gex geyer geyking gfeller ghafoor ghaly ghanee ghannam gharbi
ghasaan ghauth ghayoor ghazi ghazzal ghee gheen ghent gheorghiu gherbi ghezzi ghidossi ghio ghirlanda ghirmai ghislain
ghisletta ghivan ghoerle gholar gholson gholston ghose ghosh ghoston ghunayn ghutayf giacconi giacobbe giacomele
giacomeli giacomelli giacometti giacomini giambalvo giamboni giambrone giammarino giammusso giampaolo giampietro
gianascio giancola gianella gianetta gianetti giang gianinazzi giannelli giannetti gianni giannini giannone giannotti
giannuzzi gianola gianolli gianora gianotti gianvecchio giard giardina giardino giasson gibb gibbens gibbins gibbon
gibbons gibbs gibby gibeault giberson gibert gibilisco gibler giblin gibney gibson gichana gicheru gichohi gichuhi
gichuki gichuru gicquel giddens giddings gideon gidley gidney giebel giebing giebink giebler giec giedrojc giefer giehl
giel gielen gielinck gielink giellinck gier gierach gierak gierasimiuk gierat gierek giergielewicz gieriet gierisch
gierkinck gierkink gierlach gieron giers gierschner giersiepen giersz gierymska gierymski gies giesa giesche giese
gieseke giesen giesinck giesing giesink giesler giess giessinck giessink giessler gietka giezek giezendanner giffen
giffin gifford gift gigaba giger gigli giglio gigliotti gignac gigon gigsdottir gigsson giguere gijbinck gijling
gijsbers gijsbersen gijsberts gijsen gijskes gijssberts gikonyo gil gilabert gilardi gilardoni gilbane gilbeau gilbert
gilbertson gilbo gilbreath gilbreth gilbride gilchrest gilchrist gilcrease gilde gildea gilden gilder gildersleeve
gildhuis gildon gilduff gile giles gilewicz gilfillan gilford gilgen gilgunn gilham gilhooly gilkerson gilkes gilkey
gilkison gill gillabert gillain gillam gillan gilland gillard gillaspie gilleland gillen gillenwater gilles gillespi
gillespie gillet gillett gillette gilley gillham gilliam gillian gilliand gillians gilliard gillic gillick gillie
gillieron gillies gilligan gillikin gilliland gillim gillin gillingham gillins gillis gillison gillispie gillman
gillmore gillock gillogly gillon gillooly gillot gills gillum gillyard gilman gilmartin gilmer gilmore gilmour
gilpatrick gilpin gilreath gilroy gilsdorf gilsenan gilson gilstrap giltner gilyard gimbel gimenez gimeno gimpel gin
gina ginder gindl ginea giner gines ginese ginesio ginevan ging gingerich gingras gingrich ginier gininda ginn ginnea
ginneadha ginnitty ginnity ginsberg ginsburg gintalas ginter ginther ginty ginyard ginzburgas gioberti giobini giobun
gioia giolitti gionnachtaigh giordano giorgetti giorgi giorgio giovannetti giovanoli giovine gipe gipson giradello
giraldo giralt girard girardet girardi girardin giraud girault girdler girgis giro giroir giron girona girouard giroux
girschner girton girvan gisbert gisberts gisbertzen giselmeyer gish gisi gisiger gisladottir gislason gisler gissel
gisssdottir gisssson gist gitahi gitari gitau githaiga githens githinji gitlin gitonga gittens gitz giudici giuduce
giuffre giuliani giuliano giulietti giunta giunti giuriato giuriatto giusti givan givelli given givens givern giza
gizsdottir gizsson gizzi gjertsen gjoklaj gjukadottir gjukason gjura glackin glad gladden gladding glade gladfelter
gladin gladka gladney gladson gladstone gladwin gladys glanc glance glancy glandon glanton glantz glanville glanz
glapiak glasco glascock glaser glasgow glasnovic glasper glaspie glass glassco glasscock glasser glasses glassey
glassford glassman glatt glatting glatz glaude glaus glauser glavan glavas glavin glavor glaza glaze glazer glazier
glazik gleason gleasure gleaton gleaves gleba gledhill gleeson glegola gleichner gleis glen glenc glenn glennon glerum
glerup glessner gleuiwen glewen glica glick glickman glidden glidewell glieuwen gligora glijven glijwen glines glineur
glinka glionnain glisson gloadottir gloason glod gloden glodt glonek gloor glor gloria glorioso gloss glosson glosteir
gloster glotfelty glover glowacki glowiak glowienka glownia gluck glud glueck gluen gluewen glumsdottir glumsson gluszko
gluwen glymph glynn gmeiner gmunder gmur gmurczyk gnadinger gnatz gneistadottir gneistason gniewek gnodde gnos
gnupsdottir gnupsson gnyp go goad goadottir goason goates goatley goba gobas gobbato gobble gobbo gobeil gobel gobeli
gober gobert gobet gobhozi gobin goble goblet gochenour gockeritz gockinga gocnik gocnikova goda godadottir godana
godard godart godason godbee godbey godbold godbolt godbout godby goddard godec godefroid godefroy godel godenzi goderts
godet godfrey godfroid godide godin godina godines godinez goding godinic godlewska godlewski godley godlove godly
godmundsdottir godmundsson godoy godschalk godschalx godsey godwin godyn godzik godzisz godzwon goe goebel goedegebuur
goedert goedhart goedheer goedicke goehring goeijers goel goelden goens goerens goergen goering goerkes goerkinck
goerkink goermans goers goertz goese goeszen goethals goetsch goettl goettle goetz goetzinger goewey goff goffaux goffin
goffinet goffney goforth gogacz gogan gogarty goggans goggin goggins gogol gogola gogolewska gogolewski goguen goh gohar
goheen gohler gohr goicoechea goijkink goik goin goines going goings goins goj goje gokey gokgoz gokhale gola golaj
golak golan golas golay golczyk gold golda goldbach goldbeck goldberg goldberger goldblatt golden goldenberg golder
goldes goldfarb goldfuss goldie goldin golding goldkamp goldkuhle goldman goldner goldoni goldrick goldsberry
goldsborough goldsby goldschmidt goldsmith goldson goldstein goldston gole golebiewska golebiewski golebiowski golek
golenia goley golgi goliasz goliday golightly golino golisz goliszek golka goll golla gollan goller golliday golling
gollner gollnow gollum golob golofit golomski golon golonko golos golota golphin golson golston goltz golub golubev
golubic golus gombert gomboc gombrowicz gomer gomes gomez gomila gomis gomola gompers gomula gona goncalves goncalvez
gonce goncz gondek gonder gondz gonet gong gongora goni gonin gonsales gonsalez gonsalves gonser gonsior gonsoulin
gonthier gontsarov gonultas gonyea gonyer gonzaga gonzalas gonzalaz gonzale gonzales gonzalez gonzalo gonzalves gonzoles
goo gooch good goodale goodall goode goodell gooden goodenough goodenow goodermote goodfellow goodin gooding goodlett
goodling goodloe goodlow goodman goodner goodnight goodnough goodpaster goodpasture goodreau goodrich goodridge goodrow
goodrum goods goodsell goodson goodspeed goodwill goodwin goodwyn goody goodyear gooelden googe gookin goold goolsby
goorhuijs goorhuis gooris goorkes goorkijnck goorkinck goorman goormans goors goosby goosen goosens gooslin goossen
goossens gootijnck goovaerts goovers goozeman gopal gopink goraj goral goralbert goranson goransson gorbunov gorby
gorczany gordan gorden gorder gordillo gordon gordy gore gorecki goree gorelick gorenc gores gorevan gorey gorg gorgol
gorgone gorham gori gorin goring goris gorjup gorka gorkiewicz gorkijnck gorkinck gorkink gorkum gorley gorlich gorlitz
gorman gormer gormley gormsen gorney gornick gornisiewicz gorol gorrell gorrinck gorska gorski gorsuch gort gortat
gorton gortworst gorus gory gorzelanczyk gorzynska gorzynski gos gosch goschl gosciniak gose gosek gosens gosha goshorn
gosier gosiewska gosiewski gosik goska goslicx goslin gosman gosnell gosney gospodarek goss gossage gossard gosschalk
gosse gosselick gosselin gosselinck gosselink gosser gosset gossett gossiaux gossinck gossink gossman gossweiler
gostomski goswami gosz gotcher gotfredsen gotfryd gotham gothard gotic goto gotsholo gott gottardi gottardo gottfried
gotthard gotthardt gotti gottlieb gotto gottschalk gottsponer gotz gotzelmann goucher goudeau goudreau goudriaan goudy
gouge gougeon gough gouin goujon goulart gould goulden goulding gouldsberry goulet goulette goupil gour gourd gourdine
gourlay gourley gouveia govaerts govan govarts gove govea gover govers govoni govorcinovic gow gowan gowans gowdy gowen
gowens gower gowers gowin gowins goworek goy goya goyal goyer goyette goyvaerts goza gozdur gozzano gozzi gozəlov graal
graaskamp graauwert graaven grab graban grabara grabarz grabas grabau grabczak grabe graben grabenstein graber grabert
grabher grabias grabill grabinska grabinski grable grabner grabon grabos grabowski grabska grabski graca grace gracey
gracia graciano gracie gracin graddy gradek graden gradenigo grado grady gradziel gradzki graeber graf graff graffam
grafstra grafstrom graft grafton gragg graham grahams grahm grahn graig graindorge grainger graj grajales grajeda gral
grall gram grames gramlich gramling grammer grams gramsci gramza gran grana granada granado granados granadottir
granason granat granata granatelli granath granato granberg granberry grand granda grandberry grande granderson
grandfield grandgirard grandison grandjean grando grandstaff grandy graner graney grange granger granges granier
granillo grankelsdottir grankelsson granlund grannis granqvist granstrom grant grantham granville granzottin granzotto
gras graskamp grass grasse grasser grasseto grassetto grassi grassl grasso grasty grate grateler grattan gratton gratz
gratzer gratzky gratzl grau grauberger grauer gravatt grave gravel gravelle gravely graveman graven graver graversen
graves gravesen gravestein gravgaard gravina gravink gravitt gravley gravois grawe grawekamp gray graybeal graybill
graydon grayer grays grayson graziani graziano grazier grba grbac grealish greally greaney grear greathouse greave
greaver greaves greb grebink grebowiec greco gredicak greear greehy greek greeley greelish greely green greenan
greenawalt greenbaum greenberg greenblatt greenburg greene greenfelder greenfield greenhalgh greenhaw greenhill
greenholt greenhouse greenidge greening greenland greenlaw greenleaf greenlee greenley greenly greenman greeno greenough
greenspan greenstein greenup greenwald greenwall greenwalt greenway greenwell greenwood greer greeson greevers greevinck
greevink greg greger gregersen gregerson gregg greggio greggs gregio grego gregoire gregolin gregor gregorczuk gregorek
gregori gregoric gregorich gregorio gregorova gregorowicz gregory gregov gregson greguric gregus gregusova greif greig
greij grein greiner greipsdottir greipsson greisch greithanner grell gremese gremillion gremminger gren grenier grennan
grenon grentink grenz greppsdottir greppsson grept greschner gresham gress gressett greszta greter grethen greub
greupink greutink greuvink greve grevenbrinck grever grevers grevijnck grevinck grevinckhans grevinckhof grevinckhoff
grevincks greving grevink grewal grewell grey grgic grgurevic grguric grgurovac grialais gribble gribbroeck gribbroek
grice grichting grider gridley grieb griebel grieco grieder grief grieg griego griem grier gries griesbach griese
griesen griesser griest grieve grieves grievinck grievink griezen grifeo griffen griffeth griffey griffie griffieth
griffin griffing griffioen griffis griffith griffiths griffy grigg griggs grignon grigoriev grigsby grijalva grijbbrock
grijbbroeck grijmkens grijsen grijvincx grill grillo grim grimaldi grimaldo grimani grimard grimaud grimberg grimes
grimkelsdottir grimkelsson grimlaugsdottir grimlaugsson grimley grimm grimmer grimmett grimolfsdottir grimolfsson
grimsdottir grimshaw grimsley grimsson grimstad grimulfsdottir grimulfsson grin grinder grindle grindstaff griner
gringhuis grinius grinnell grinstead grippo grisby grise grisham grismer grisoni grissett grissom grisson grist griswold
gritsch gritti gritton grivas grizzard grizzell grizzle grna grnova groarke groat grob grobe groberio groborz groce
grochola grocholska grocholski grochowiak grochowina grochowska grochowski grode grodek groen groenendaal groenestein
groenewaldt groenewoud groenhof groenhoff groeninck groenincks groenink groepinck groesbeck groff grogan grogg grognuz
groh grojean groleau grolimund groll grolla gromala groman gromisch gromov gron gronbaek gronbech gronberg gronblom
gronborg grond grondahl grondel grondin groner gronhoj gronkiewicz gronkjaer gronlund gronning gronostaj gronroos
gronskis groogan groom groome groomes grooms groos groote grooteboer grooteman grootenhuis grooters grootherder
grootholtink groothorst grootkamp grootmeijer grootnibbelink grootthuijsen groover gropinck gropink gropp gros grosch
grose groseclose grosjean groskamp gross grossberg grosse grossen grossenbacher grosser grossheim grossi grossini
grosskopf grossman grossnickle grossniklaus grosso grosvenor grosz grote grotehuis grotek groten grotendorst grotenhouse
grotenhuijs grotenhuis groters groth grothaus grothe grothkopp grotink grotke grottner grotzinger grotzke groulx grounds
grout grove grover groves grow growney grubaugh grubb grubba grubbinck grubbs grube gruber grubisic gruchot gruen gruijl
gruijter grullon grumbles grun grunberger grund grunden grundman grundmann grundner grundy grunenfelder gruner grunewald
gruning grunow grunt grunwald grunwink grupa grupe gruskamp gruszczyk gruszecki gruter gruther grutter gruver gruwell
gruza gryciuk grycz gryder gryga grygo grygorcewicz grygorowicz gryka grymuza grys gryska gryszkiewicz gryta grzebyk
grzech grzegorzak grzejszczak grzela grzelak grzelczyk grzelec grzenia grzesiak grzesiek grzesiuk grzeskow grzeszkowiak
grzetic grzincic grznar grznarova grzywnowicz gschaider gschwandtner gschwend gschwind gsell gstohl gstrein gu guadalupe
guadarrama guajardo gual gualandi gualtieri guan guarana guarato guard guardado guardia guardiola guariento guarino
guarisco guarneri guarnier guarnieri guay gubain gubben gubeli guberan gubernat guberovic gubeshe gubhela gubhuza gubler
gubser gubulundu gucci gucciardo guccio guccione guclu gucwa gudbergsdottir gudbergsson gudbjarnadottir gudbjarnason
gudbjartsdottir gudbjartsson gudbrandsdottir gudbrandsson gude gudelj guderian gudfinnsdottir gudfinnsson gudfredsdottir
gudfredsson gudgel gudger gudino gudlaugsdottir gudlaugsson gudleifsdottir gudleifsson gudleiksdottir gudleiksson
gudmundsdottir gudmundsson gudnadottir gudnason gudradsdottir gudradsson gudrodsdottir gudrodsson gudvardsdottir
gudvardsson gudveigsdottir gudveigsson gue guebert guedes guegan gueguen guel guelat guenat guendouz guenette guenther
guerard guercio guerdat guerette guerfi guerin guerini guerink guerino guernsey guerra guerrant guerreiro guerrera
guerrero guerrette guerrier guerrieri guerriero guerrini guerro guerry guertin guery guess guessoum guest guetg guevara
guffey gugan guggenberger gugger guggisberg gugino guglielmetti guglielmi guglielmino guglielmo gugliotta gugliotti
gugliuzza gugushe guha guibert guicciardini guice guichard guida guider guidetti guidi guidicelli guidini guido
guidolini guidone guidotti guidroz guidry guignard guihan guijarro guilbaud guilbault guilbeau guilbeault guilbert guild
guilford guilfoyle guilherme guill guillard guillaume guillemette guillemin guillemot guillen guillermo guillet
guilliams guillon guillory guillot guillotte guillou guimaraes guimond guin guinan guinane guindon guinevan guiney
guinizzelli guinn guinnane guinness guinyard guion guiot guiraud guiry guise guisinger guisolan guisso guit guitart
guiterrez guitierrez guitterez guitton guizar guizzardi gujan gul gula gulan gularte gulati gulbrandsen gulbranson
guldager guldbaek guldborg guldbrandsdatter guldbrandsen guldemeister gulden guldimann gule gulen gulfam gulgowski
gulick gulino guliwe gulla gulladottir gullason gullatt gullberg gulledge guller gullery gullett gullette gulley gulli
gullick gullickson gullion gullo gullotta gullotti gully gulotta gulshan gulyas gum guma gumadottir gumann gumason gumbi
gumbs gumede gumieniak gumienna gumienny gumm gummelt gummer gump gumprich gumula gumuspala gumy gunarto gunawan gunby
gunday gunder gunderman gundersen gunderson gundlach gundrum gundy gunia gunkel gunn gunnarsson gunnell gunnells gunnels
gunner gunnerson gunnhallsdottir gunnhallsson gunning gunnlaugsdottir gunnlaugsson gunnleifsdottir gunnleifsson gunnoe
gunnoladottir gunnolason gunnolfsdottir gunnolfsson gunnrodsdottir gunnrodsson gunnvaldsdottir gunnvaldsson gunpf gunter
gunther guntli guntrum gunz guo gupta guptill gupton gurba gurbig gure gurganus gurley gurmen gurney gurr gurrieri
gurrola gurtner gurule guscetti gusciora guse gusev gushiken gusikowski gusler gusman guss gussenklo gussenkloo
gussinklo gussman gussoni gust gustafson gustafsson gustavsen gustavson gustavsson gustaw gustencloo gustin gut gute
gutermuth gutes guth guthmiller guthridge guthrie gutierez gutierres gutierrez gutirrez gutjahr gutknecht gutkowski
gutman gutmann gutowicz gutowska gutowski gutschank gutshall guttadottir guttason gutter gutters guttierrez guttman
guttormsdottir guttormsen guttormsson gutzwiller guy guyard guyer guyette guynes guynn guyo guyon guyot guyton guzdek
guziak guzik guzman guzniczak guzzetta guzzi guzzo gwacela gwagwa gwala gwaltney gwamanda gwanyana gwara gwardiak
gwerder gwija gwin gwinn gwizdek gwozdz gwyn gwynn gxabhashe gyamfi gyamfiaa gyarmati gyasi gyasiwaa gyepes gygax gyger
gylfadottir gylfason gyllenhaal gyllenstierna gylling gysel gysin gyulai gyulay gyurta gzyl gəncəli gəraybəyli ha haack
haaf haag haagensen haahr haak haake haakenson haaland haan haaning haank haanraads haanraadts haanraats haanrath
haapala haapalainen haapanen haapaniemi haar haars haartman haartmans haas haase haastrup haataja haavik haavisto habdas
habeck habegger habel haber haberkorn haberl haberle haberling habermacher haberman habersham habha habib habibi habibov
habibova habich habicht habink hablak hablakova habpanom habsuda habsudova hache hachemi hachey hachler hacibəyli
hacibəyov hacizadə hack hackathorn hackbarth hackbusch hackelbusch hackenberg hackenbroeck hackenbroick hackenfort
hacker hackett hacking hackl hackler hackley hackman hackney hackshaw hackworth hadala hadam hadas hadaway haddad
haddadottir haddason hadden haddick haddix haddock haddon haddouche haddox haddsdottir haddsson hadebe hadek haden
haderer hadfield hadichayeva hadijayeva hadjadj hadji hadley hadlock hadnot hadnott hadrovic hadsell hadwich hadzic
haecke haecken haecker haeffkens haeffkes haefkes haefliger haefner haege haengreve haengsdottir haengsson haenraats
haenraets haering haerteminck haertman haertmans haestad haevekes haeverkamp haeveste hafelfinger hafeli hafer haferkamp
haff haffey haffner hafford hafgrimsdottir hafgrimsson hafkenscheidt hafley haflidadottir haflidason hafliger hafmans
hafnadottir hafnason hafner haga hagaman hagan hagans hagar hagara hagarova hagbardsdottir hagbardsson hagberg hage
hagedorn hagel hagelin hageman hagemann hagemeier hagen hagenbuch hagendoorn hagenei hagenes hagens hager hagerman
hagerstrom hagerty hagg haggans haggard hagge haggerty haggett haggins hagglund haggstrom hagh hagins hagler haglund
hagman hagmann hagood hagopian hagreize hagstrom hagtvedt hague hagwood hagy hahessy hahn hahne haicead haid haiden
haider haidinger haig haigh haight haigler haigwood haikinck hail haile hailey hain hainaut haindl haines hains hainzl
hair haire hairston haislip haith haithcock haitink hajda hajdas hajdasz hajder hajdu hajduga hajduk hajdukiewicz hajek
haji hajkova hajnal hak hakadottir hakala hakamies hakansson hakason hake hakes hakim hakkarainen hakkenbrock hakker
hakkert hakkinen haksel hakstege hakulinen hakyemez halak halake halakova halama halambek halapir halas halasz halat
halbeisen halberg halbert halbrook halcomb hald haldeman halder halderdijk halderiet halderman hale hales haley
haleygsdottir haleygsson halfacre halfman halford halg haliburton halicka halicki halidov halik halim halimah halka
halkjaer halko hall halladay hallahan hallam hallanan hallberg halle hallee hallenbeck haller hallerdijk hallers hallett
halleux halley hallford hallfredsdottir hallfredsson hallgardsdottir hallgardsson hallgren hallgrimsdottir hallgrimsson
halliburton halliday halligan hallik hallin hallinan hallissey halliwell hallkelsdottir hallkelsson hallman hallmann
hallmark hallmundsdottir hallmundsson hallnas hallock halloran halloway hallowell halls hallsdottir hallsson hallstrom
hallum hallvardsdottir hallvardsson halm halme halonen halpen halper halperin halpern halpin halrijte halrijtt halsdorf
halsell halsey halstead halsted halt halter halterman haltinner haltom halton haluska haluskova halvarsson halverson
halvorsen halvorson ham hamad hamada hamadi hamadouche hamaker hamalainen hamamoto haman hamann hamblen hambleton
hamblin hambly hambrick hambright hambro hamburg hamburger hamby hamdan hamdani hamdi hamed hameister hamel hamelin
hamelink hamer hamera hamerla hamernik hames hamid hamidi hamil hamill hamilton hamisi hamiter hamiton hamlaoui hamler
hamlet hamlett hamlin hamm hammack hammadi hammaker hamman hammar hammarberg hammarstrom hammel hammell hammen hammer
hammerer hammerl hammerle hammerli hammers hammersley hammersmith hammes hammett hammill hammitt hammock hammon hammond
hammonds hammons hammontree hamner hamon hamoudi hamp hampe hampel hampl hampshire hampson hampton hamric hamrick
hamrlik hamrol hamsher hamundsdottir hamundsson hamza hamzaoglu hamzaoui han hanafin hanak hanakova hanan hanas hanberry
hanbury hanby hanc hance hancer hanchett hancock hand handa handayani handberg hande handel handelman handke handl
handler handley hands handy handzel hane haneberg hanegraaff hanek hanekova hanel hanenberger haner hanes hanevold haney
hanford hang hangala hanger hanggi hangl hani hanimann haning hanington hank hanka hankard hanke hankerson hankey
hankiewicz hankin hankins hankinson hanko hankova hanks hanley hanlin hanline hanlon hanly hann hanna hannaford hannah
hannahs hannaman hannan hanncard hannecart hannecker hanneman hanner hanney hanni hannibal hannigan hanninen hanning
hannink hanniske hannold hannon hannula hannum hanover hanraets hanrahan hanratty hans hansard hanscom hansdatter
hansdotter hansel hanseler hansell hanselman hanselmann hansen hansford hanshaw hanski hansley hanson hanssen hanssens
hansson hanten hanton hanus hanusek hanusekova hanusiak hanuska hanuskova hanusova hanvelt hanway hanzek hanzel
hanzelova hanzlik hao hapka haponiuk happ happel hara haraburda harada harahoe haraldsdottir haraldsen haraldsson
haralson haran harapin harari harasimiuk harb harbach harbaugh harber harbers harbert harbin harbison harbo harboe
harbor harbour harbuck harckell harckinck harcrow hard hardage hardaway hardcastle harde hardee hardegger hardegree
hardeman harden hardenbrook harder hardes hardesty hardge hardi hardiansyah hardie hardiman hardimon hardin harding
hardink hardison hardisty hardman hardmeier hardnett hardouin hardrick hardt hardwick hardy hare hareide hareksdottir
hareksson haremza haren harenberg harent harewood harford hargadon hargan hargasser harger hargett hargis hargrave
hargraves hargreaves hargrove hargrow hari harig haring haringh haris hariyah harjo harju harjula harken harker harkey
harkimo harkin harkins harkleroad harkless harkness harkonen harlan harland harlaugsdottir harlaugsson harless harley
harlin harling harloff harlow harm harmala harman harmelinck harmeling harmelink harmens harmer harmes harmon harms
harmsen harmssen harmzen harn harnage harnapp harnden harned harner harness harnett harney harnish harnois haro haroian
harold harp harpe harpel harper harperink harpin harpold harpole harps harpster harr harradottir harrah harrason harrel
harrell harrelson harren harrer harres harri harries harrigan harriger harrihy harrill harriman harring harrington
harriott harris harrison harriss harrisson harriston harrod harrold harrop harrow harry harryman harrysson harsch harsh
harshaw harshbarger harshberger harshman harstad harstmanshof hart hartati harte hartemink harten harter harterink
hartfield hartford hartgerink hartgrove harth hartig hartigan hartikainen hartin harting hartis hartje hartjens hartl
hartlage hartle hartless hartley hartlieb hartline hartman hartmann hartmans hartness hartnett harton hartranft hartsell
hartsfield hartshorn hartshorne hartsock hartsoe hartson hartt hartung hartvig hartvigsen hartwell hartwick hartwig
harty hartz hartzell hartzfeld hartzler hartzog harvan harvanek harvanekova harvanova harvard harvell harvey harvill
harville harvin harvison harward harwegh harwell harwich harwood haryanti haryanto hasan hasanah hasani hasanov
hasbrouck hascak hascakova haschke hase hasegawa hasek haselaar haselden haselton hasenkamp hash hashagen hashimoto
hasiak hasink haskell haskett haskew haskin haskins haslam haslauer haslem hasler haslett haslinger haslip haslund hass
hassan hassanah hassani hasse hassel hassell hassels hassen hassett hassfeld hassinck hassinen hassing hassinger hassink
hassler hasson hastey hastie hasting hastings haston hastuti hasty haswell hatala hatch hatchell hatcher hatchett
hatfield hathaway hathcock hatheway hathorn hatler hatley hatmaker hatt hattaway hattemink hatten hatter hattestad
hattinger hatton hatty hau hauberich haubert haubrich hauck haudenschild hauenstein hauer hauert hauff hauffer haufler
haug haugaard hauge haugen hauger haugerud haugh haughey haught haughton haugland haugli haugwitz hauk hauke haukland
hauksdottir hauksson haukvaldsdottir haukvaldsson haumann haumer haun haupert haupt hauptman haus hausammann hausberger
hause hauser hausler hausman hausmann hausner haussener hauswirth hautala hautamaki hauwerincks havard havardsdottir
havardsson have havekes havel havelka haveman haven havener havens haver havercamp haverdik haverdil haverdink haverinen
haverkamp haverkate haverland haverlant haverly haverney haverstock haverty haveste havestee havey haviland havis
havlicek havlickova havlik havran havranek havranka havranko havrankova havranova hawbaker hawe hawes hawk hawke hawken
hawker hawkes hawkin hawkins hawkinson hawks hawley hawn haworth hawro hawrylak haws hawthorn hawthorne haxton hay
hayashi hayashida haycock haycraft haydel hayden haydon haye hayek hayer hayes hayford haygood hayhurst hayles haylett
haymaker hayman haymon haymond hayne hayner haynes haynie hayre hayrioglu hays hayse hayslett hayslip hayter hayton
hayward haywood hayworth hazan hazard hazel hazelip hazell hazelrigg hazeltine hazelton hazelwood hazen hazenveld
hazlett hazlewood hazley hazlitt hazzard he heacken heacock head headen headlee headley headrick heady heaffy heal heald
healey healy heaney heap heaphy heaps heard heare hearn hearne hearns hearon hearst heart hearty heasley heaston heater
heath heathcock heathcote heather heatherington heatherly heatley heaton heatwole heavener heavey heavner heavrin heba
hebb hebel hebenstreit heber heberling heberstreit hebert hebing hebink hebrink hebron hechenberger hechler hecht
hecimovic heck heckard heckart heckathorn heckel hecker heckerfeldts heckerfelt heckert heckervelts heckett heckler
heckman hecko heckova heckstall hecox hector heczko hedberg hedden hedderman hede hedegaard hedermann hedge hedgecock
hedgepath hedgepeth hedger hedges hedgpeth hedigan hediger hedin hedinger hedley hedlund hedman hedrick hedstrom hee
heeb heebink heeft heegt heelan heelders heelinck heelmerdijnck heemelmaat heeminck heemink heenan heeney heer heerdink
heere heeren heericks heerkens heerlinck heerschop heersinck heersink heerzink heesch heesen heetbrinck heetbrink heeter
heetinck heetkamp heettkamp heezen heffelfinger heffern heffernan hefferon heffington heffley heffner heffron hefley
heflin hefner heft hefti hegarty hegde hege hegedus hegelund heger hegetschweiler hegg heggarty hegge heggen heggie
hegglin hegh hegland hegmann hegna hegner hegstad hegwood hehir hehl hehn heickinck heid heida heide heidecker heidel
heidelberg heidelmann heideman heidemans heiden heidenreich heidenreiter heidenstam heider heidermann heiderscheid
heidler heidlindsdottir heidlindsson heidmundsdottir heidmundsson heidreksdottir heidreksson heidrich heidrick heidt
heidtbrink heier height heigl heigoor heijckinck heijdeman heijdoma heijerman heijijnck heijinck heijink heijkinck
heijkincks heijkink heijman heijmans heijmen heijn heijnck heijnen heijnsdijke heijsterborg heikinck heikkila heikkinen
heil heilbron heileman heilig heilman heilmann heilmodsdottir heilmodsson heim heiman heimann heimans heimbach heimer
heimirsson heims hein heinaman heinanen heindel heindl heine heinecke heineman heinemann heinen heiner heiney heinig
heiniger heinimann heinink heinke heinlein heino heinola heinonen heinreksdottir heinreksson heinrich heinrichs heins
heinsalu heinsohn heinsoo heintz heintze heintzelman heintzman heinz heinze heinzer heinzl heinzman heinzmann heirens
heisadottir heisason heisbrook heise heiser heisey heishman heiskanen heisler heiss heissenberger heist heister
heisterboom heit heitkamp heitman heitmann heitz heitzman hejda hejduk hejlesen hejmo hejna hekell hekkelman hekker
helak helberg helbert helbig helbing helbling helbo held helder helderijtt helders heldstab heldt helen heleniak
helenius helery helf helfenberger helfer helfrich helgadottir helgason helgeland helgemo helgerson helgeson helgesson
helget helgren helie helin helinck hell hella helland hellard hellberg hellder helle hellekamp hellema hellemans hellen
heller hellers hellevoort hellewege hellgren hellickson helling hellman hellmann hellquist hellqvist hellsten hellstrom
hellums hellwig hellyer helm helman helmer helmeraet helmerdinck helmerdink helmerhorst helmers helmes helmich helmick
helmig helmigh helminck helmincks helminen helmink helmke helms helmuth helper helpling helsel helsen helsley helstrom
helt helton helvey helwig hely helzer hem hembree hemby hemelmaat hemelmate hemelrijk hemeltjen hemenway hemetsberger
hemijnck hemila heminck heminger hemingway hemink hemmen hemmer hemmi hemmijnck hemminck hemming hemminga hemminger
hemmings hemmingsen hemmingway hemmink hemond hempel hempenstall hemphill hempstead hemsinck hemsing hemsink hemsley
hemstreet hemund henao henault henchoz henck hendarick hendel henders hendershot hendershott henderson hendley hendon
hendren hendrick hendricks hendricksen hendrickson hendrickx hendricx hendrie hendriks hendrikse hendriksen hendrikx
hendrikz hendrikze hendrix hendrixson hendry hendryx hendzel henebry henegar heneghan henery heney heng hengartner
hengen hengeret hengeveld hengevelt henggeler hengmith hengst henin henk henke henkel henkle henley henline henman henn
henne henneberg hennebry hennekes hennelley hennelly henneman hennemann hennen hennequin hennes hennessee hennessey
hennessy henni hennig hennigan henniker henninck henning henninger hennings henningsen henningsson hennink hennis hennix
henny henrard henri henrich henrichs henrichsdatter henrichsdt henrichsen henrici henricks henricksen henrickson henricx
henrie henrij henrijks henriksen henrikson henriksson henrion henrique henriques henriquez henrotte henry hens henschel
hense hensel hensen henserveld henshaw henslee hensler hensley henson hentel hentges henthorn henton hentschel hentschke
hentz henwood henz henze henzen henzi hepburn hepenstall hepfer hepker hepler hepner hepp heppenheimer hepperle heppner
hepworth her heraghty herald herandez heras heraty herault herb herba herberger herbers herbert herberts herbertsz
herbig herbjornsrud herboldijnck herbrand herbst herbut herceg herckell herckinck herculano hercules herd herda herden
herder herders herdink herdman herdon herdt herdzik heredia hereford heremans heretik heretikova hereward herfinnsdottir
herfinnsson herfkes herford herger hergert herhins hericks heriks hering herington herink heritage heritier herity
herjolfsdottir herjolfsson herkelinck herlaugsdottir herlaugsson herleifsdottir herleifsson herlihy hermalink herman
hermann hermanninc hermanowicz hermans hermansen hermanson hermansson hermanszen hermecke hermelijnck hermelinck
hermeling hermelink hermens hermes hermighausen hermiston hermodsdottir hermodsson hermon hermosilla hermosillo herms
hermsen hermssen hermundsdottir hermundsson hern hernadez hernandes hernandez hernando herndon hernik hernon herod
herodes herok herold heron herout heroux herr herrada herranz herrara herrea herrell herren herrera herrero herrick
herriman herrin herring herrington herriott herrman herrmann herrod herrold herron hers herschel herschmann hersey hersh
hershberger hershey hershman herskind hersman hersom hersperger hertel hertelieff hertenstein herter hertlein hertlief
hertrampf hertz hertzberg hertzler hertzog hervardsdottir hervardsson hervas herve hervelde hervey hervia hervieux
herweg herwig herz herzberg herzenberg herzig herzing herzog hesen heser heskett heskin hesler hesley heslick heslin
heslop hess hesse hessek hessel hesselbach hesselberg hesselinck hesseling hesselingh hesselink hessellund hessels
hesser hessinck hessink hession hessler hessling hesson hessynck hestenes hester heston heszkinck hetbrinck heth
hetherington hethur hetkamp hetmanczyk hetrick hettema hetters hettersche hetterscheid hetterscheij hettinger hettner
hetu hetzel hetzler heuberger heuck heuer heuertz heuijtink heuitinck heuitink heule heurninck heurnink heurtink heusels
heuser heusinkveld heusser heutinck heutink heutschi heuvelboom heuvelsland heuvink heuwers hever hevey hewelt hewes
hewett hewey hewins hewitt hewlett hewlin hewson hexspoor hey heyd heydemuller heyden heydrich heydərli heyen heyer
heyerdahl heyink heylen heylgenhuis heyman heymans heyn heyne heynen heynsdijk heyvaert heyward heywood hezen hhoyiyane
hiatt hibbard hibbelink hibbert hibbetts hibbitts hibbler hibbs hibdon hibert hibler hibner hice hick hickel hickerson
hickey hickle hicklin hickman hickmon hickok hickox hicks hickson hidalgo hidayanto hidayat hiddinck hidding hiddink
hieb hieber hiebert hiebink hiebl hiebrinck hielman hiemstra hier hierro hiers hietala hietanen hietbrinck hietbrink
hietkamp hietland hietmaat hiett higa higbee higby higdon higgenbotham higgens higgin higginbotham higginbottom higgins
higginson higgs high higham highdink highfield highfill highland highsmith hight hightower higijnck higinck higley
higney higson higuchi higuera higueras hijddijnck hijdeman hijen hijenck hijenk hijginck hijijnck hijinck hijink
hijinkhaken hijlink hijllehorst hijllen hijman hijmans hijnck hijnkamp hijting hilaire hilario hilary hilbelinck
hilbelink hilberdinck hilbergh hilberink hilbert hilbes hilblink hilboldinck hilboldings hilbrinck hilbrink hilbun
hilburn hilchey hild hilde hildeboldinc hildebrand hildebrandt hildebrant hildebrink hilden hildenbrand hilderbrand
hildersmith hildibergsdottir hildibergsson hildibrandsdottir hildibrandsson hildiglumsdottir hildiglumsson
hildimundsdottir hildimundsson hildingsdottir hildingsson hildreth hile hileman hiler hiles hilfiker hilgefort
hilgendorf hilger hilhorst hilker hill hillard hillary hille hillebrand hillebrandt hillebrandts hillebrants
hillebrantse hillehorst hillekamp hillekes hillen hillenbrand hiller hillerdinck hillery hilley hillhouse hilliard
hillier hilliker hillin hillis hilll hillman hillock hillow hills hillsman hillwig hillyard hillyer hilmarsson hilmer
hilmerova hilpert hilson hilt hiltebrand hilti hiltink hiltner hilton hilts hiltunen hilty hiltz hilverdink hilyard
himel himelreich himes himmelbauer himradottir himrason hinca hinch hinchey hinchman hinck hinckamp hinckley hinder
hinderliter hindle hindman hinds hine hineline hineman hiner hinerman hines hinesley hiney hingeveld hingsen hingst
hinic hinkamp hinkel hinkle hinkley hinks hinkson hinman hinnant hinnen hinnenkamp hinney hinojos hinojosa hinrichs
hinrichsen hinshaw hinsley hinson hinterberger hinteregger hinterleitner hinton hintz hintze hintzen hinz hinze hinzman
hiott hipp hippe hippert hipple hippler hipps hipsher hirai hirano hirata hird hires hirsch hirschberg hirschfeld
hirschi hirschman hirschmann hirsh hirst hirt hirth hirthe hirvensalo hirvonen hisaw hischier hiscox hise hiser hisey
hishon hisle hisler hislop hissink histon hitch hitchcock hitchens hitchings hitchman hite hites hitt hittle hitz hively
hix hixenbaugh hixon hixson hjalmarsson hjalmsdottir hjalmsson hjaltadottir hjaltason hjelm hjertsson hjorleifsdottir
hjorleifsson hjort hjorth hjortsberg hjortsdottir hjortshoj hjortsson hjulstrom hlabangane hlabisa hladka hladky
hlatshwayo hlavac hlavacek hlavacik hlavacikova hlavacova hlegestsdottir hlegestsson hlela hlengwa hlinadottir hlinason
hlinik hlinikova hlinka hlinkova hljomsdottir hljomsson hlodmundsdottir hlodmundsson hlodsdottir hlodsson
hlodvardsdottir hlodvardsson hlomuka hlongwa hlongwane hlophe hlubi hlumakazi hlynsdottir hlynsson hnat ho hoadley hoag
hoagland hoaglin hoak hoang hoar hoarau hoard hoare hoareau hoback hoban hobart hobaugh hobbelinck hobbeling hobbs hobby
hobdy hobe hoberg hobgood hobinck hobson hocevar hoch hochberg hochleitner hochman hochmuth hochreiter hochreuter
hochstatter hochstein hochstetler hochuli hocine hock hockaday hocke hockenberry hockensmith hocker hockeshorst hockett
hocking hockman hocutt hoda hodak hodapp hodder hodea hodel hodes hodgdon hodge hodges hodgin hodgins hodgkins
hodgkinson hodgson hodkiewicz hodl hodler hodne hodnett hodo hodsdon hodsdottir hodson hodsson hodza hodzic hodzova
hoeben hoebinck hoebing hoebink hoedemaecker hoedemaeker hoedemaekers hoedemaker hoedemakers hoedenborg hoefer hoeffkens
hoefle hoefler hoefslagers hoeft hoeg hoeger hoegh hoehn hoehne hoeijenck hoeijenk hoeijink hoek hoekelmans hoekeloven
hoeks hoekstra hoelen hoelscher hoenenboem hoenes hoenhout hoenig hoeninck hoenink hoens hoeppner hoerner hoerr hoes
hoese hoeskamp hoetinck hoett hoeve hoexhorst hoey hof hofbauer hofer hoff hoffer hoffert hoffman hoffmann hoffmeister
hoffmeyer hoffner hoffpauir hoffstad hoffstee hofig hofinger hofkes hofler hofliger hofman hofmann hofmeister hofs
hofscholten hofsommer hofstatter hofstede hofstee hofsteede hofstetter hoft hoftieser hoftiezer hoftijser hoftijzer
hoftizer hofveste hofwegen hogan hogans hogberg hoge hogemans hogenaker hogenbirk hogenboom hogerijnck hogeslag hogeweg
hogg hoggan hoggard hoggatt hogge hogh hogle hoglinger hoglund hognadottir hognason hogsett hogstrom hogue hohenberger
hohenegger hohenstein hohl hohler hohlt hohman hohn hohne hohnheiser hoickinck hoickinx hoie hoier hoijckijnck
hoijckinck hoijer hoijkijnck hoijkinck hoijkink hoijtinck hoijtink hoikinck hoikink hoiland hoisington hoitinck hoitink
hoj hojberg hojbjerg hojckinck hojda hojer hojgaard hojka hojkinck hojland hojlund hojrup hokama hokanson hoke hokkanen
hoks holaday holahan holappa holaway holben holbert holbrook holbrooks holc holcik holcikova holck holcomb holcombe hold
holdaway holdeman holden holder holderegger holderman holders holdijk holding holdinga holdman holdren holdridge
holdsworth holdt hole holeksa holeman holen holenstein holewa holford holgate holgersen holgersson holguin holic holicek
holicekova holicka holickova holicova holiday holien holifield holik holikova holiman holinski holkenborg holkeri holl
hollaar hollabaugh holladay hollaender holland hollander hollandsworth hollar hollars hollaus hollaway holle holleman
hollen hollenbach hollenbeck holler holleran hollers holleweg holley holliday hollie hollier hollifield holliger
holliman hollin hollinger hollingshead hollingsworth hollingworth hollins hollis hollister hollman hollmann hollo
holloman hollomon hollon holloran hollow holloway hollowell holly hollywood holm holman holmberg holme holmen holmer
holmes holmfastsdottir holmfastsson holmgaard holmgren holmgrimsdottir holmgrimsson holmkelsdottir holmkelsson holmlund
holmon holmquist holmqvist holms holmsen holmstrom holness holohan holoman holopainen holota holquin holsapple holscher
holsclaw holsey holshouser holsinger holst holste holstein holsteins holsten holstine holston holt holtadottir holtason
holte holter holtermans holters holtfreter holthaus holthoes holthues holthuijs holthuijsen holthuis holthuisen holthus
holthuys holtijt holtkamp holtman holton holts holtsclaw holtstegge holtthuijs holtwijck holtz holtzclaw holtzen holtzer
holtzman holub holubec holubecova holubek holubekova holubka holubko holubkova holubok holubova holubowicz holuby
holvoet holy holyfield holysz holz holzapfel holzdeppe holzenbecher holzer holzherr holzinger holzknecht holzl holzman
holzmann holzner holzwarth holzworth hom homan homann homenick homer homes homeyer homme hommel hommelink hommers hommik
homoedt homrich hon honahni honaker honan honda hondarp honders honderslo hondersloo hondeveld hondorf hondorp hondtdarp
hone honea honegger hones honey honeycutt honeyestewa honeywell hong hongerkamp honig honing honis honkala honkanen
honkisz honn honore honsberger honz hoobinck hoobler hoochstraten hoockinck hood hooebijnck hooeninck hooesen hooetijnck
hooetinck hooettijnck hoofft hoofkes hooft hoogeboom hoogers hoogesteeger hoogland hooglandt hoogstadt hooijckijnck
hooijckinck hooijkijnck hooijkinck hook hooker hooks hooley hoolthuis hoop hooper hoopes hoopman hoopmans hoops hoorens
hoorn hoorneborg hoorneborgh hoorneburg hoornenborg hoornenburg hoorninck hoos hoose hooser hoosier hooss hooten hootman
hooton hoots hoover hop hope hopeman hopes hopewell hopf hopgood hopkin hopkins hopman hopp hoppe hoppenbrouwer hopper
hoppes hopping hopple hopps hopson hopton hopwood hora horace horacek horacio horackova horak horakova horan horat
horbacz horber horcicka hord hordsdottir hordsson hordt hore horemans horgan hori horine horisberger horiuchi horky horl
horle horman hormann hormazabal hormuth horn horna hornak hornback hornbaker hornbeck hornberger hornbuckle horne
horneman hornenberg horner horney hornich hornick hornig hornik horninck horning hornink horns hornsby hornstein hornung
hornyak horodecka horodecki horowitz horrell horrigan horrocks horseman horsey horsley horsman horst horstink horstman
horstmann hort horta hortman horton horvat horvatek horvath horvathova horvatic horvatinec horwitz hosack hosae hosch
hose hosea hosein hosek hosey hosford hosick hosier hoskie hoskin hosking hoskins hoskinson hoskuldsdottir hoskuldsson
hosler hosley hosmer hosp hoss hossain hosseini hossmann hosszu host hostak hostakova hostalek hoste hostetler hostetter
hostettler hostettmann hostey hotaling hotard hotchkiss hoti hott hottelier hottinger hottle hotz hou houari houben
houchens houchin houchins houck houde houdijk hougaard hougardy houge hougen hough houghtaling houghton hougland houk
houle houlihan houmann houmard hounink hounshell houpt hourican hourigan hourihane housand house householder houseknecht
housel houseman houser houseworth housey housley housman houston hout houtchens houthuis houtkooper houtman houtz
houwers houze hovdenak hove hovekes hovel hoven hover hovermale hovey hovgaard hovis hovland hovmand howard howarth
howdyshell howe howell howells hower howerton howery howes howeth howey howie howington howland howle howlett howley
howry howse howser howson howton howze hoxie hoy hoye hoyer hoying hoyle hoyos hoyt hoyte hoz hoza hozjan hozova hrabal
hrabar hrabe hrabia hradecky hraereksdottir hraereksson hrafnbergsdottir hrafnbergsson hrafnkelsdottir hrafnkelsson
hranic hranj hrappsdottir hrappsson hrasko hraskova hrastinski hrbacek hrbek hrdlicka hrdlickova hreggvidsdottir
hreggvidsson hreimsdottir hreimsson hren hrianka hriankova hribar hribernik hric hricova hringsdottir hringsson hrmo
hrmova hroadottir hroaldsdottir hroaldsson hroason hrobjartsdottir hrobjartsson hrobon hrobonova hrodolfsdottir
hrodolfsson hrolfsdottir hrolfsson hrollaugsdottir hrollaugsson hrolleifsdottir hrolleifsson hromundsdottir hromundsson
hrovat hrozny hrsak hruba hrubes hruby hruska hruskova hrusovska hrusovsky hrutsdottir hrutsson hrvojic hrycyk
hrynkiewicz hrzenjak hsia hsiang hsiao hsieh hsin hsing hsiung hsu hsueh hu hua huang huard huart huba hubbard
hubbelinck hubbelink hubbell hubbert hubble hubbs hubel hubenbecker huber huberich hubers hubert huberthi huberti
huberts huberty hubin hubl hubler hubley hubmann hubner hubova hubrechtsen huck huckabay huckabee huckaby huckestein
huckins huckleberry hucko huckova huckriede hucks huckstep huczek huczko hudacek hudacekova hudak huddle huddleson
huddleston hudec hudecek hudecova hudgens hudgins hudkins hudman hudnall hudock hudon hudson hudspeth hudzik hue huebel
hueber huebner huel huels huemer huenijnck hueninck huenink huenks huenning huerta huertas huesels huesken hueston huet
hueten huether huetinck huetink huett huey huf huff huffaker huffer huffine huffines huffman huffmann hufford
huffstetler huffstutler hufnagel hufnagl hufschmid hug hugadottir hugar hugason huge hugel hugenholtz hugentobler huges
huggard huggett huggins hugh hughart hughes hughey hughley hughs hughston hugi hugleiksdottir hugleiksson hugley hugli
hugo huguenin hugues huguet huguley huhn huhtala huhtamaki hui huiberts huibregtse huibregtze huie huijben huijbers
huijbrechts huijnijnck huijninck huijnincks huijnink huijs huijsinck huijsink huijskamp huijsman huijting huijtink
huijzing huiker huinga huininck huining huinink huiscamp huishere huisinck huisingh huiskamp huisken huiskes huisman
huissinck huisskes huistede huitfeldt huitink huitt huitters huixtlacatl huizar huizenga hujo huka huke hukill hulbert
hulboj hulburt hulen hulet hulett hulin huling hulings huljev hull hulleman hullender hullett hullinger hulmann hulme
huls hulschers hulse hulsen hulsevoort hulsey hulshof hulshoff hulshouts hulsinck hulsingh hulsizer hulskamp hulskers
hulskes hulsman hulst hulstein hult hultberg hulten hultgren hultman hultquist hults humadottir humair human humason
humayrova humbel humber humbert humbertson humble humblet humburg hume humeniuk humer humes humfeld humiston hummel
hummelinck hummelink hummelkens hummell hummelman hummer hummers hummətov humoyunov humpal humpe humphery humpherys
humphrey humphreys humphries hunadottir hunason hunbogadottir hunbogason hund hundarps hunders hundley hundt huneke
huneycutt hung hungate hunger hungerbuhler hungerford hunijnck huninc huninck huning hunings hunink hunk hunkeler
hunkins hunley hunn hunnell hunners hunnicutt hunrodsdottir hunrodsson hunsaker hunsberger hunsicker hunsinger hunsucker
hunt hunte hunteler hunter huntington huntley hunton huntoon huntsberry huntsman huntzinger hunyadi hunziker huonder
huot huotari huovinen hupka hupkova hupp huppert huppin hur hurd hurdle hurla hurlbert hurlburt hurlbut hurless hurley
hurlimann hurme hurn hurni huron hurrell hurschler hursey hursh hurst hurston hurt hurtado hurtig hurtt hurtubise
hurwitz hurzeler hus husain husak husakova husar husarova husband husbands husby huse huseby husek husekova husels
huseman huser huseynbəyli huseynli huseynoglu huseynov huseynova husholt husink husk huska huskamp huskey huskins
huskova husler husling husman husmann husnjak huso huson husova huss hussain hussein husser hussey husson hust hustad
hustak hustakova husted huston husum huszcza hutagalung hutapea hutasoit hutchcraft hutchens hutcherson hutcheson
hutchin hutching hutchings hutchins hutchinson hutchison huter huth hutinck hutink hutka hutmacher hutnik hutsell hutson
hutt hutta huttcher hutten hutter hutterer hutters hutto hutton huttova huttunen hutyra hutzler huuninck huurdeman
huurneman huuskonen huwatschek huwe huwiler hux huxhold huxtable huybrechts huyghe huynh huyninck huys huyser huysmans
huytink huzaifa hvass hvid hvidberg hviid hwang hy hyatt hyche hyde hyden hyder hydrick hyenck hyer hyink hyjek hyland
hylander hyldahl hyldgaard hyler hyllested hylsdottir hylsson hylton hyman hymas hymel hymer hymes hynd hyndman hynds
hynek hyneman hynes hynman hynninen hynson hynynen hypes hypolite hypolito hyppolite hyre hysell hysenaj hyslop hysmith
hytonen hyttinen hyun hyvarinen hyvonen hyytiainen hyzy həsənov həsənzadə i iaccarino iacobelli iacobucci iacono
iacovelli iacovetto iacovone iadanza iadarola iadevaia iago iannaccone iannarelli iannelli iannello iannetta ianni
ianniello iannone iannotti iannucci iannuzzi iantosca iaquinta iarussi ibacache ibanez ibarra ibe ibikunle ibinck iborra
ibraaheem ibrahim ibrahimbəyov ibrahimi ibrahimli ibrahimoglu ibrahimov ibrahimova ibrohimov ibsen ice icenhour iciek
ickes icking ickink iddings ide idec iding idle idris idrisli idrisoglu idzi iezzi ifill iforayeva iftikhaar igelstrom
iglesia iglesias ignac ignacio ignatiuk ignatius ignatjev ignatowicz igo igoe igras ihab ihalainen ihejirika ihle ihly
ihnacak ihnacakova ihsaan ihsanoglu ihtiram iivonen ijli ijllebarg ijserlooe ijsseldijk ijsselman ikard ike ikeda ikerd
ikhlef iki ikner ikonen ilacqua ilan ilardi ilazi ildefonso ildirimoglu iler iles ilic ilicali iliff ilijic ilinovic
iljin illebarg illebargh illeberg illebergh illes illing illingworth illugadottir illugason illyes ilori iltink ilupeju
ilves im imadottir imai imali iman imanzadə imason imbeault imbert imbesi imboden imbriale imbrogno imburgia imel imeri
imes imesch imgrundt imgruth imhof imhoff imholz imiela imielinska imielinski iminza imiolczyk imirli imler immel
imminck immink immonen immoos imoberdorf imondi imonova imparato impastato imperato imperial imperiali imre imrich
imrichova imronov imwinkelried in inabinet inauen ince inclan indelicato indermaur indridadottir indridason indyk indyka
ines infanger infante infantino ing ingadottir ingalls ingason inge ingebretsen ingelse ingenito ingersleben ingersoll
ingerson ingham inghram ingibergsdottir ingibergsson ingibjartsdottir ingibjartsson ingileifsdottir ingileifsson
ingimundsdottir ingimundsson ingivaldsdottir ingivaldsson ingjaldsdottir ingjaldsson ingle ingles inglis ingold
ingoldsby ingolfsdottir ingolfsson ingraham ingram ingrassia ingvadottir ingvaldsdottir ingvaldsson ingvarsson ingvason
ingwersen inha iniesta iniguez inks inlow inman inmon innes innis inniss innocent innocenti innseadun inoa inocencio
inonu inostroza inoue inouye inskeep insley intaum interiano interminei interminelli intringer invernizzi inzaghi
inzunza ionescu ionita ioppi iorio iperinck ipock ippolito ipsen ipser iqbal iraheta irawan irby ireland ireri irey
iriarte irick irion irish irizarry irla iroha irons irungu irvin irvine irving irwin irzyk isa isaac isaacs isaacson
isaak isabel isabell isabelle isabəyli isah isak isaksen isakson isaksson isaman isaxanli isaza isbell isch isekenmeier
iseldsdottir iseldsson iseli isella isenberg isendoorn isengard isenhart isenhour iseni iser iserloe isern isett
isfandiyorov isgaria isgəndərli ishak isham ishee isherwood ishibashi ishida ishii ishikawa ishmael ishman iskierka
iskra islam island islas isleifsdottir isleifsson isler isley islomov ismail ismaili ismayilli ismayilqizi ismoilov
isolfsdottir isolfsson isom isometsa ison isotalo israel israelsson isreal issa issac issack issadottir issak issason
isselman istre isufi iswahyudi itala italiano iten itin itkonen ito itt ittersen ittig iturra iustas ivancan ivancic
ivandic ivanisevic ivankovic ivanov ivanovic ivans ivars ivarsson ivask ivaska ivaskova ivers iversen iverson ivery ives
ivester ivey ivie ivins ivkovic ivonete ivory ivsic ivy iwamoto iwanczyk iwand iwanow iwanska iwanski iwasaki iwu iyanda
iyengar iyer iymonova izaguirre izatt izquierdo izzard izzi izzo jaabir jaackers jaakkola jaakola jaakson jaanson jaanus
jaasink jaaskelainen jaatinen jabir jablczynska jablczynski jablkowska jablkowski jablonowska jablonowski jablonska
jablonski jabr jacak jaccard jaccoud jaceps jachimczak jachimczyk jachna jacinto jack jackman jacko jacks jackson jaco
jacob jacobi jacobo jacoboski jacobs jacobse jacobsen jacobson jacobsson jacobucci jacobus jacoby jacome jacomelle
jacomelli jacox jacquemart jacquemin jacquemoud jacques jacquet jacquez jacquier jacquin jacquod jacquot jacuzzi jad
jadot jadoul jaeger jaen jaesink jaessinck jafari jafarov jaffe jaffee jagarinec jagecic jager jagerinck jagering
jagerink jagger jaggers jaggi jagielka jagiello jagielo jago jagodzinska jagodzinski jagr jagusch jahdami jahdari jahn
jahnke jahns jahoda jahongirov jailani jaillet jaime jaimes jain jaiyeola jaje jajko jakab jakadottir jakason jakel
jakes jakhelln jakiel jakimiak jakimowicz jakob jakobiak jakobik jakobs jakobsen jakobson jakobsson jakoniuk jakopec
jakopovic jakovac jakovic jakovlev jakovljevic jaksic jakub jakuba jakubaszek jakubcek jakubcekova jakubcik jakubcikova
jakubco jakubcova jakubczyk jakubec jakubecova jakubek jakubekova jakubik jakubikova jakubiuk jakubka jakubko jakubkova
jakubova jakubowski jakupic jakus jalaal jalakas jalbert jali jalil jalkanen jalolov jalonen jaloszynska jaloszynski
jalovec jalovecova jalowiec jama jamaal jamal jamar jamasijadu jambo jambor jameel jamerson james jameson jamet jamieson
jamile jamison jammat jamnik jampen jamroz jamrozek jamrozy jamsa jamshidov jan janacek janak janakova janas janasik
janasz janc janca jancek jancekova jancewicz janco jancova janczarek janczura janda jander jandl jandova jandreau
jandula janecek janecekova janecka janecko janeckova janek janekova janelle janes janett janeway janey janezic jang
janhunen jani janic janich janicka janicki janien janiga janik janikova janin janis janisch janisz janiszek janiszewska
janiszewski janiuk jank janka jankauskas janke janknecht janknechts janko jankova jankovic jankowicz jankowska jankowski
janney janni jannij jannink jannisse jano janocko janockova janos janosek janosekova janosik janosikova janoska janosko
janoskova janoso janosova janoszek janoszka janousek janova janowiak janowska janowski jans jansdr janse jansen jansens
janser jansing jansingh jansink jansky janson jansse janssen janssens jansson jansze janszen jantink jantos jantosovic
jantosovicova jantsch jantti jantunen jantz jantzen januar january januchta janus janusz januszewicz januszko janvier
jany janz janze janzen jao jaouen jaqua jaque jaques jaquet jaquez jaquier jaquish jaquith jara jaracz jaramillo jarboe
jarc jarchow jarczak jarczyk jarczynska jarczynski jardin jardine jared jarema jaremek jaremko jarets jarfadottir
jarfason jargielo jargilo jarka jarkiewicz jarl jarmakowska jarmakowski jarman jarmon jarmula jarmuz jarmuzek jarnagin
jarnefelt jarngrimsdottir jarngrimsson jarnigan jaroch jaros jarosiewicz jarosik jarosova jarosz jaroszuk jarquin
jarrard jarratt jarrell jarrells jarret jarrett jarry jarso jarv jarve jarvekulg jarvela jarvelainen jarvenpaa jarvesaar
jarvi jarvie jarvinen jarvis jas jasica jasijnck jasik jasina jasink jasinski jasionek jaskiewicz jasko jaskola
jaskolski jaskowiec jasmin jasminova jasnoch jaso jason jasper jaspers jasprica jasso jast jastrzebska jastrzebski
jaszcz jaszczur jaszczyszyn jatmundsdottir jatmundsson jaton jatvardsdottir jatvardsson jauch jauhiainen jauk jaume jaun
jaunin jaunzema jaunzems jaure jauregui javet javier javohirov javornik jawad jaworska jaworski jay jayaraman jaycox
jayne jaynes jazdzyk jazwiec ja¸rgensen jdotte jean jeanbaptiste jeanbart jeanbourquin jeanes jeanlouis jeanmonod jeanne
jeannerat jeanneret jeannin jeanpierre jeans jeansonne jebet jech jedlicka jedlitschka jedlitzka jedlovska jedlovsky
jedra jedrak jedral jedrasiak jedraszczyk jedraszek jedruch jedrusiak jedruszczak jedryczka jedrys jedrzejek jefcoat
jeff jeffcoat jefferds jefferies jefferis jeffers jefferson jeffery jefferys jeffords jeffress jeffrey jeffreys jeffries
jefimov jefwa jeger jegerinck jegerings jegers jegge jeggij jeggli jeghers jegorov jegou jehle jeitz jeka jekel jelagat
jelavic jele jelen jelic jelimo jelinek jelinkova jelks jelle jellerson jelley jellinek jellinghaus jellison jellyman
jelmini jemeli jemison jemric jemutai jen jenchen jendek jendekova jendro jenek jenewein jenik jenkens jenkin jenkins
jenkinson jenko jenks jennadottir jennason jenner jenness jennette jenney jenni jenning jennings jennison jenny jensby
jensdatter jensema jensen jenson jenssen jent jentinck jentincks jentink jentsch jentzsch jenzer jeon jeong jeorga
jepchirchir jepchumba jepkemboi jepkemei jepkirui jepkoech jepkogei jepkorir jepkosgei jepleting jepngetich jeppesen
jeppson jeppsson jepsen jepson jeptoo jerabek jerabkova jerde jereb jereczek jeremiah jerez jeric jerkins jerkovic
jermakov jerman jermann jermini jernberg jernigan jerome jerono jerop jerotich jerrell jerry jerschabek jersov jerusalem
jeruto jervis jerzabek jerzmanowska jerzmanowski jerzyk jeschke jeske jespersen jess jessa jesse jessee jessel jessen
jessie jessop jessup jester jesus jeszka jeszke jeter jett jette jetter jetton jeune jewell jewett jewula jex jezek
jezierski jezior jezkova jezyk jezyna jha jhaveri jhonson jia jiang jibela jibril jiggetts jilani jileck jilek jiles
jili jillo jillson jim jimale jimenes jimenez jimerson jiminez jimison jimmerson jin jines jinkins jinks jiranek jirasek
jirecek jiron jitchaku jiyane jn jo joachim joadottir joao joaquin joaquina joason job jobe jobes jobin jobse jobst
jobstl jochems jochim jochumsen jock jockel jodar jodko jodoin joe joel joensdatter joensen joensuu joerling joesaar
joesph joffrion jofre jogi johal johann johannes johannesdt johannesen johannessen johannesson johanning johannsen
johannsson johansdatter johansen johanson johansson john johndrow johner johnosn johns johnsen johnson johnsrud johnsson
johnston johnstone joho johson joiner joines jokai jokela jokelainen jokinen jokiwe jokumsen joliat jolicoeur jolin
jolink jolissaint jolivet jollenbeck jolley jolliff jolly joly jomini jomo jomphe jomundsdottir jomundsson jonak jonas
jonason jonassen jonasson jonata jonathan jonatova joncas jonckbloet jonckbloett jonckers jonckhans jonckheere jonckmans
jonczyk jone jonen jones jong jongman joniak jonik jonjic jonker jonkers jonkheer jonkman jonmundsdottir jonmundsson
jonson jonsson joo joonen joorman joos joossens joosten jop jopich joplin joray jorda jordahl jordan jordao jorden jordi
jordison jordon jorfadottir jorfason jorg jorge jorgensen jorgenson jorger jorimann joris jorissen jorlink
jormundsdottir jormundsson jorquera jorradottir jorrason jorrijens jorrisen jorstad jorundsdottir jorundsson jorvadottir
jorvason jose josefa josefsen josefsson joseph josephs josephsen josephson josey joshi joshua joshudottir joshuson
josipovic josko joslin joslyn joss jossa josse jossen jossi jost joszko jouan joubert jourdain jourdan journey joutsen
jouve jovanovac jovanovic jove jovel jover jovic jovinelli jowers jowett joy joya joyal joyce joye joyner joynes joynt
jozefczak jozefowicz jozic jozwiak jozwik juan juarbe juares juarez jucken jucker juckett jud judah judd jude judek
judge judkins judon judson judy jue jueerdens juel juen juergens jug jugovac juhanson juhasz juhkam juhl juhlin juhola
juillard juillerat jukic julen jules julia julian juliano juliar julien julio julius julliard jullien july juma jumba
jumonville jump jumper jun junas junasova junck juncken juncker jund june juneau jung jungbluth junge jungers jungfer
jungo jungton jungwirth junior junious junitz junk junken junker junkin junkins junnila junod junttila juntunen juon
jupin juqula jurado juras jurasova juraszczyk jurca jurcevic jurcic jurcina jurcinova jurco jurcova jurczuk jurczyk
jurdens jurek jurekova juresko juretic jurgens jurgensen jurgenson juric jurik jurikova jurina jurinova jurisic jurisson
jurjens jurjevic jurka jurkiewicz jurko jurkova jurkovic jurkovicova jurlina juroszek jurrijens jurt jury jusino
juskiewicz jussila jussilainen just justesen justi justice justin justiniano justis justus juszczuk juteau jutras
juttner juul juvanhol juvara juvonen kaadottir kaae kaal kaamil kaar kaari kaariainen kaarik kaarling kaarlink kaas
kaashoek kaasik kaason kaba kabala kabeer kabel kaberia kabin kabir kabiru kabui kaburu kabus kabza kachela kaci
kacperczyk kacperek kaczan kaczanowska kaczanowski kaczka kaczmar kaczmarczyk kaczmarek kaczmarkiewicz kaczmarska
kaczmarski kaczor kaczorowska kaczorowski kaczynski kadak kadakia kadar kaddour kaddouri kade kadel kadela kadenge kader
kadi kadija kadlec kadlecova kadri kadrija kadzo kaelin kaellwagen kaelwagen kaemingh kaemingk kaesmacher kaestner kafel
kafer kafka kagan kagawa kageha kagendo kager kagi kagwiria kahan kahanek kahele kahindi kahinu kahkonen kahl kahle
kahler kahlert kahles kahlina kahlmeyer kahn kahr kahre kahveci kai kaikkonen kail kaila kaimenyi kain kaina kaindl
kaingu kainulainen kainz kairu kairys kaiser kaiwi kaizer kaja kajaani kajak kajdan kajdas kajstura kajuju kakai
kakaladottir kakalason kakar kala kaladottir kalama kalamees kalan kalanjos kalarus kalason kalazic kalb kalberer
kalbermatter kalcher kalda kaldadottir kaldason kaldy kale kaleem kaleema kaleja kalejs kalek kalekye kaler kaletka kalf
kalff kalfs kaliciak kalil kalin kalina kalinak kalinakova kalinck kalinin kalink kalinka kalinowska kalinowski kalis
kalish kalisiak kaliska kalisky kalista kalita kaljula kaljulaid kaljurand kaljuste kaljuvee kalka kall kalla kallabis
kallas kallaste kallay kallela kallen kallenbach kallensee kallert kallio kalliomaki kallman kallstrom kalm kalman
kalmbach kalmus kalnina kalnins kalocsai kalocsay kaloki kalota kalousek kalste kalt kaltenbock kaltenbrunner
kaltenegger kaltenrieder kaluga kalume kalvaitis kalvelis kalvenas kalwa kalwagen kalwak kam kamaka kamal kamalanon
kamande kamara kamarainen kamat kamathi kamau kamber kambs kamdar kamel kamela kamen kamene kamer kamerer kamerling
kamerlink kamers kamieniak kamieniarz kamienska kamienski kamin kaminska kaminski kaminsky kamm kammel kammer kammerer
kamminga kamp kampa kampe kampen kamper kampes kampf kamphuis kampmann kamps kampschulte kampstra kamran kamronov
kamrowski kamyk kamyszek kan kanady kanagy kanana kananu kanarek kanaria kanda kandie kandoll kandora kandzia kandziora
kane kanea kanepa kaneps kanerva kaneshiro kang kangas kangasniemi kangethe kangley kangogo kangro kangur kania kaniak
kaniakova kanik kanimal kanini kaniski kanizsa kanja kankaanpaa kankkunen kannan kanne kannenborch kanner kano kanode
kanstrup kansy kant kanter kantner kantola kantor kantz kanyi kanzaki kao kapadia kapalka kapanen kapcia kapciak
kapeller kapera kapic kapinos kapka kaplan kaplangi kaplicky kaplin kapoor kapp kappe kappel kappeler kappeli kappers
kappes kappler kapral kapur kapuscik kapustka kar kara karaamat karabocek karabulut karadas karadeniz karadottir
karaduman karaer karagic karakas karalic karalis karalus karam karamarko karambu karan karani karanja karas karaskiewicz
karason karatepe karcher karckhoof karczmarek karczmarz kardos kare karels karem karen karg karge kargl kargol karhoff
karhu karhunen kari karier karikari karim karimi karinthy karisa kariuki karjala karjalainen karki karkkainen karklina
karklins karkocha karksdottir karksson karkut karl karladottir karlason karlberg karle karlen karlin karlovic karlowicz
karls karlsen karlson karlsson karlstrom karman karmelic karmelita karmudottir karmuson karn karnas karner karnes karney
karnik karns karol karoly karolyi karova karp karpe karpeta karpiak karpiel karpik karpinska karpinski karpov karppa
karppinen karr karras karrass karrer karro kars karshoning karssen karssenbarg karssenbargh karst karsteijn karstein
karsten karstensen karsznia karter karttunen karu karuga karul karulova karunathilaka karuri karus karuza karvinen
karvonen karwala karwan karwitha karwot karwowska karwowski kary karys karz kas kasahara kasak kasam kasapoglu kase
kasel kasemaa kasemets kaser kasey kash kashif kashyap kasiak kasica kasim kask kaslin kaspar kasparova kasper
kasperczak kaspersen kasprowicz kasprzak kasprzyk kass kassa kassel kasselder kasseler kassim kassulke kast kasteen
kastein kastelic kastelik kasten kaster kastner kastrup kasyoka kaszkowiak kasznia kata katana kates kathagen kathambi
kathan kather kathure katic katlewicz katman katmans kato katon katona kats katt kattai kattelaar katten katter katters
kattes kattman katz katzenberger katzer katzinski katzman kaucic kauffman kauffmann kaufman kaufmann kauhanen kauko kaul
kaulina kaulins kaup kaupas kauppi kauppila kauppinen kaur kausemann kautz kautzer kauzlaric kauzlarich kavaklioglu
kavaliauskas kavanagh kavanaugh kavasch kavaschova kawakami kawala kawamoto kawamura kawasaki kawiak kawira kawohl
kawula kawulok kay kaya kaye kaylor kays kaysan kayser kazakov kazana kazberuk kazee kazek kazik kazikova kazimierczuk
kazimierczyk kazior kazirod kazlauskas kazmarek kazmierczak kazmierczyk kaznowska kaznowski kazubek kazungu kea keach
keady keagle keala kealey keally kealoha kealty kealy kean keane keaney keany keapock kear kearl kearley kearney kearns
kearse kearsley keary keas keasey keasler keathley keating keaton keatts keaveney keaveny kebaili kebir kececi keck
kecskes kedden keddy kedzierski kedziorek kee keeble keebler keech keef keefe keefer keeffe keegan keehan keehn keel
keelan keele keeler keeley keeling keels keely keemink keen keena keenaghan keenahan keenan keene keener keeney keenum
keep keer keery kees keese keesee keesler keesling keeter keeth keeton keever keevers keezer kefauver keffer kegler
kegley kehl kehoe kehr kehrer keifer keightley keijser keijsers keijzer keil keim keinanen keiner keiper keirn keiser
keisler keister keitany keitel keith keithley keitt keizer kejser kekkonen kelch kelder kelderman keldes kelecic keleher
kelekovic kelemen keler kelic kelii kell kellam kellar kelleher kellems kellen keller kellerhouse kellerman kellett
kelley kelliher kelling kellison kellman kellner kello kellog kellogg kellough kellova kells kellum kelly kelm kelmer
kelo kelova kelps kelsch kelsey kelso kelson keltenie kelterer keltner kelton kelty keltz kelvey kelvin kemble kemboi
kemei kemeny kemerinck kemfer kemijnck keminck keming kemink kemmer kemmerer kemmink kemp kempe kempel kempell kempels
kemper kemperman kempers kempes kempf kempinck kempink kempka kempker kemplin kempny kemppainen kempter kempton kenan
kendall kendell kenderesi kendi kendig kendra kendrick kendricks kendrova kenebrew kenel keng kenga kenig kenis kenison
keniston keniz kenizova kenlan kenley kenlon kenna kennamer kennamore kennan kennard kenneally kennebrew kennedy kennell
kennellan kennelly kennemer kenner kennerly kennerson kennett kenney kennington kennison kenniston kennon kenny kensey
kensinger kensiuk kensy kent kenter kentner kenton kenworthy kenyon keo keogan keogh keoghan keoghane keohan keohane
keough keown kephart kepler kepley keplin keplinger kepner keppel keppelhof keppelhofs keppler ker keranen kerber kerbs
kerby kerchner kerekes kerekovic kerestes keresztes kerfien kerfoot kerger kerin kerins kerkhof kerkhoff kerkhofs kerl
kerley kerlin kerluke kerman kermody kern kernan kernebeeck kerner kerney kerns kerova kerr kerrick kerrigan kerrisk
kerry kerschbaum kerschbaumer kerschen kerschner kersenbroecks kersey kersh kershaw kershner kersjes kersten kerstens
kerstetter kertesz kertzmann kerubo kerville kervin kerwick kerwin kesek keselman kesenbrink keseroglu keseru kesinger
keskinen keskitalo keskula kesler kesner kessel kesselder kesselman kesselring kesselschlager kessinger kessler kesten
kester kesterson kestler kestner ketcham ketcher ketchum ketel ketelaar keteler ketels ketelsen keter ketjen ketner
ketola ketron kette kettel kettenis ketter ketterer kettering ketterman ketting kettjens kettle kettler kettner kettunen
ketwich keudel keunekamp keunen keuninck keunincks keunings keunink keuninks keupen keuper keusch keusen keusinck
keusink keusinks keutel kevane kevekamp keveler kevelham keveskamp keville kevin kevo key keya keye keyes keys keyser
kha khaba khabalidaka khaemba khalaf khaldi khaled khalid khalif khalil khalsa khambule khamis khamisi khan khang khanna
khanyeza khanyile khaphela khare khathi khathide khathini khatri khawula khelif khelifa khelifi khelil kheswa khezokhulu
khisa kholose khomo khonjwayo khosini khosla khouri khoury khoza khuba khubisa khuboni khukhuza khulu khuluse khumalo
khumbuza khurana khuyameni khuzwayo khwane khwela kiama kiarie kibbe kibble kibby kibe kibet kibiwot kibiwott kibler
kiboi kibor kiciak kick kicklighter kidawa kidd kidder kiddy kidney kidon kidwell kieber kieca kiedrowicz kiefer kiefert
kieffer kiehm kiehn kiel kielan kielbasa kielbik kielbowicz kielbus kielczyk kielek kielich kielland kieloch kiely kiema
kiener kiepas kiepper kiepura kier kieran kierane kierans kierat kierepka kiernan kierstead kies kiesel kieser kiesling
kiessling kiester kieszek kietsman kifer kigen kiger kight kihara kihn kiik kiil kiilerich kiilu kiio kiiru kiis kiisk
kij kijanka kijanska kijanski kijas kijnans kijowska kijowski kik kikas kiker kikkas kikkert kilar kilawee kilback
kilbane kilbourn kilbourne kilbride kilburn kilby kilchor kilcoyne kilcrease kilday kildea kildkamp kildow kilduff kile
kiley kilfoyle kilgallen kilgallon kilgo kilgore kilgour kilhooly kilian kilic kilicci kilinc kiliszek kiljan kiljunen
kilk kilkenny killam killebrew killeen killen killer killgore killian killilea killin killinger killings killingsworth
killion killooly killoran killough killoughry killpack kilman kilmartin kilmer kilmon kilmore kilonzi kilonzo kilpatrick
kilpelainen kilpiainen kilponen kilroe kilroy kim kimachu kimaiyo kimani kimanthi kimanzi kimaru kimathi kimball kimbell
kimber kimberlin kimberling kimberly kimble kimbler kimbrel kimbrell kimbro kimbrough kime kimeli kimemia kimery kimes
kimeu kimler kimmel kimmell kimmels kimmer kimmins kimmo kimmons kimosop kimotho kimpel kimrey kimsey kimtai kimura
kimutai kimzey kin kina kinadeter kinaghan kinahan kinal kinard kinberg kincade kincaid kincannon kincer kinch kincheloe
kinchen kind kindel kindelan kindell kinder kindig kindle kindler kindred kindrick kinet king kingery kinghorn kingma
kingman kingori kingrey kingsberry kingsbury kingsland kingsley kingston kiniry kink kinkade kinkead kinkel kinkela
kinlan kinlaw kinlen kinley kinloch kinman kinnaird kinnaman kinnamon kinnan kinnane kinnard kinne kinnear kinnebrew
kinnegan kinner kinnerk kinney kinnison kinnon kinnunen kinny kinoshita kinoti kinsch kinsel kinsella kinser kinsey
kinsler kinsley kinslow kinsman kinter kintner kintz kintzel kintziger kinuthia kinya kinyanjui kinyon kinyua kinzel
kinzer kinzy kiogora kioko kip kipchirchir kipchumba kiper kipkemboi kipkemei kipkemoi kipkirui kipkoech kipkogei
kipkorir kipkosgei kipkurui kiplagat kiplangat kipleting kiplimo kipngeno kipngetich kipp kiprono kiprop kiprotich
kipruto kipsang kiptanui kiptoo kiptui kiptum kipyego kipyegon kirac kiragu kiraly kirby kirch kircher kirchhoff
kirchmair kirchner kirchoff kirillov kirimi kirincic kirk kirkbride kirke kirkeby kirkegaard kirkendall kirkendoll
kirker kirkham kirkland kirkley kirklin kirkman kirkpatrick kirksey kirkwood kirlin kirmse kirouac kirpenstein kirs
kirsch kirschbaum kirschner kirsh kirshner kirsipuu kirss kirst kirstein kirtley kirton kirts kirui kirven kirwa kirwan
kirwin kiryluk kis kisabaka kisakurek kisel kisela kiselova kiser kisfaludi kisfaludy kish kisilu kisinger kiska kisling
kisman kisner kiss kissa kissane kissee kissel kisseljov kissell kissenborg kissinger kissler kissling kissner kist
kistemaker kistenborg kister kistler kistner kiszczak kita kitagawa kitamura kitch kitchell kitchen kitchens kitchin
kite kitheka kithinji kithome kiti kitner kitonga kitprapa kitsao kitson kitt kittakun kittel kittell kittelson
kitterman kittinger kittle kittler kittleson kittlova kittredge kittrell kitts kituku kitumaini kitur kitzler kitzman
kitzmann kitzmiller kitzron kiuru kivela kivett kivi kivilo kivimae kivimaki kivinen kiviniemi kivistik kivisto kivuva
kiwior kizer kjaer kjaergaard kjaersgaard kjaerulff kjallaksdottir kjallaksson kja¦r kjeldgaard kjeldsen kjellberg
kjellerup kjer kjersem kjoadottir kjoason kjoller kjos klaapsink klaas klaauws klabuhn klaengsdottir klaengsson klahn
klahr klaiber klaja klama klamka klamm klammer klanac klanderman klandermans klang klann klantjes klapac klapacova
klapka klapko klapkova klapp klapper klapschestijnck klar klaric klarin klasic klass klassen klasson klatka klatt
klauder klaus klausen klausner klavan klavina klavins klavsen klawitter kleason kleban klebba kleckner kleczar klee
kleeberg kleehamer kleeman klees kleffman kleiber kleibrink kleijmans kleijnjan kleijse kleiman klein kleina
kleindermans kleine kleinepier kleiner kleinert kleinhesling kleinhesselink kleinhesslink kleinheurne kleininger
kleinman kleinmann kleinpoeles kleinpoelhuis kleinschmidt kleinsteuber kleinwolterink kleis kleiss kleist klejna klek
klekot klem klemczak klemencic klemens klement klemetti klemm klemme klemmensen klemp klemt klenk klenke klepac
klepacova klepka klepper klerk klerken klerks klerkse klerkx klerx klett kleumers kleuvers kleuwers kleve kleven
kleybrink kliber klick kliebert klien klienwasst kliethermes kligl klijn klima klimacek klimacekova klimas klimaszewska
klimaszewski klimczak klimczuk klimek klimekova klimko klimkova klimkovic klimkovicova klimo klimov klimova klin
klinckers kline kling klingbeil klinge klingelhofer klingenberg klingensmith klinger klingler klingman klink klinker
klinkers klinkosz klint klippel klipstein klisz kliszcz klit klitgaard klizan klizanova kloch klock klocke klocker
klocko kloczko kloek kloese kloet kloeten kloeter kloiber klok klokoc klokocova klompenhauer klompenhouwer klompers
klompes klomps kloowers klopacka klopackova klopfenstein klopfer klopp kloppert klopsch klorek klos klose klosek
klosiewicz klosinska klosinski kloska klosowicz klosowska klosowski kloss klossner kloster klosterman klotz klouwers
kluck kluczek klucznik kluczyk kluender kluesner kluewers klug kluge kluijvers kluj klump klumpeners klumpenhouwer
klumper klumperinck klumpers klumpert klumpp klumps klunder kluppels kluppers klups klus kluth klutts kluttz kluver
kluwe klysz klyszcz klyta kmak kmetz kmiec kmiecik kmoch knaack knab knabe knack knaff knaggs knape knapek knapik knapp
knappe knappenberger knapper knarr knaub knauer knauf knauff knaus knauss kneafsey knebel knecht knechtle knee kneeland
kneifel kneip knell knepp knepper knerr knetsch kneubuhler knez knezevic knezovic kniaz knicely knick knickerbocker
kniec knies kniffen knight knighten knighton knights kniha knihova knijpers knikkink knipe kniphuisen kniphuizen knipp
knippel knippenborch knirsch knisely knisley knittel knobel knoblich knobloch knoblock knock knockaert knoers knoke
knoles knoll knook knop knopf knopfel knopp knore knorr knorscheidt knott knotts knouse knowles knowlton knox knuckles
knudsen knudson knudtson knuevers knuf knufken knuijve knuijvers knuivers knupp knuppels knusel knut knuth knutsdottir
knutsen knutson knutsson knutt knuutila knych knysak ko koars kobak kobal kobayashi kobel kobelt kober koberl kobers
kobes kobia kobielska kobielsky kobler kobos kobryn kobs kobus kobza koc kocabiyik kocaj kocak kocakova kocan kocevar
koch kochan kochanowicz kochel kocher kochman koci kocian kocianova kociemba kocijancic kocis kocisova kocjancic kock
kocka kockers kockes kocko kockova kocks kockx kocoglu kocol kocova kocsardi kocsis kocur kocurek kocurik kocurikova
kocurova kocwin kocyigit koczara koczulla koczy kocərli kodaly koderisch kodes kodres kodric koebes koeboom koech
koefoed koegleers koehl koehler koehn koekoek koelenbarch koelers koeller koelling koelman koelpin koelsch koelzer
koeman koemans koen koenderink koenders koenen koeners koenig koenijnck koeninck koening koenkens koentjes koepke koepp
koeppel koeps koepsell koerber koerner koesinck koesink koeslach koester kof koff koffers kofferschlager koffler koffman
koffrie kofhal kofler kofmel kofod kofoed koga kogan koger koggadottir koggason kogler kogo kogut koh koha kohan kohen
kohien kohl kohle kohler kohli kohlman kohlmann kohlmeier kohls kohn kohnen kohnke kohnle kohonen kohout kohoutek kohr
kohrbruck kohre kohrt koht kohut kohv koijers koips koistinen koit koitla koiv koivisto koivu koivula koivunen
koivuniemi koizumi koj kojder kojers kok kokalj kokanovic kokholm kokk kokko kokkola kokkonen kokol kokoric kokoschka
kokosza koks kol kolaczek kolaczyk kolade kolak kolanek kolanko kolar kolarczyk kolarec kolaric kolarova kolarz
kolasinski kolata kolb kolbe kolber kolberg kolbl kolbusz kold koldenbarg koldewaij kolding kole kolega kolehmainen
koleiski kolek kolen kolenbarg kolenberch kolenbrander kolenc kolenda kolendo kolesar kolesarova kolesnik koleweij
kolfinnsdottir kolfinnsson kolgrimsdottir kolgrimsson kolic kolijn kolk kolka kolkka koll kollar kollarova kollataj
kolle kollegger kollen koller kollman kollmann kolly kolm kolman kolnik kolnikova koloch kolodziej kolodziejak
kolodziejczyk kolodziejska kolodziejski kolokas kolonko kolotzei kolovrat kolpak kolsdottir kolskeggsdottir kolskeggsson
kolsson kolstad kolste kolstede kolstee kolster kolsut koltai kolthof kolthoff kolton koltuniak kolvidsdottir kolvidsson
kolwagen koman komander komar komara komarov kombe kombo komen kominga kominiak komisarczyk komisarek komljenovic
kommers komoll komora komornicka komornicki komperda komsta komuda komulainen konat konczol konda kondej kondo
kondratjev kondrup konecna konecny konen kong kongchayasukawut kongsri koniec koniecko konieczek konieczko konieczny
konig koninck konincks koning koninger konings konink koninks konkel konkol konners konnincks konning konnink konninks
konnins kono kononowicz konopelski konopka konopkova konovalov konow konrad konradova konradsen konsbruck konsek
konstantinov konstanty kont kontiainen kontny kontos konttinen konvalinka konya konyndyk koo koob koobes koobs koockes
kooesinck koogler kooijers kooijman kool kooldenbarg kooldenbargh koole koolen koolhaas koolmans kools koolste kooltthof
koolwaaij kooman koome koomson koon koonce koonings koons koontz koop koopes koopman koops koort koorts koos kooyer
kooyers kopa kopacz kopala kopciuch kopczyk kopczynski kopec kopecka kopecky kopenga koperek kopernick kopes kopf
kopiczko kopij kopik kopjar koponen kopova kopp koppa koppel koppenall koppensteiner koppes koppova kopriva koprivova
koprowski koprziva koprziwa kops kopsdottir kopsson kopysc kopyt kopytko kopyto korab koral koran korando koranyi korb
korbel korbut korcak korcakova korczewska korczewski korczynska korczynski korda kordic kordus kordys korec korecova
korek koreksdottir koreksson koren korenblik koret korgul korhonen korichi korir korjus korkosz kormaksdottir kormaksson
korman kormelink kormukcu korn kornai kornak kornegay kornek kornet kornfeld korniak kornreich kornum koroknay korol
koronkiewicz koros korosec korpal korpela korpi korsgaard korsholm korsman korstman kort korta kortajarena kortbeck
kortbeek korte korteholt kortelainen korten kortena korth kortman kortmans korts kortschot kortum korus koruturk
korzekwa korzeniak korzonek kos kosak kosakowski kosalka kosanovic kosc koscevic koscielak kosciesza koscik kosciolek
kosciukiewicz kosciuszko kosel kosela kosenkow koseoglu koser kosgei koshy kosi kosiak kosic kosidlo kosiec kosinck
kosink kosinski kosir koska koskamp koskei koskela koski koskinen kosloski koslosky kosman kosnik kosno kosoko kosonen
kosowicz koss kossak kosselaar kossinck kossink kossler kossman kossowska kossowski kossuth kost kostal kostanic
kostecka kostecki kostek kostelac kostelnik kosten koster kostera kosters kostin kostka kostkova kostolzin kostorz
kostrec kostrecova kostro kosyncks kosz koszegi koszewska koszewski kosznik kosztolanyi kot kota kotala kotch kotecka
kotecki kotek koterba koth kothari kothe kotian kotianova kotik kotilainen kotka kotkas kotkowska kotkowski kotlarek
kotler kotman kotmans kotnik kotov kotowicz kotowska kotowski kots kott kottelat kotten kotter kotters kottes kottke
kottmans kotts kottwitz kotulic kotulicova kouba koubaa koubek koubova kouidri koukal kouman koumans kountz koury kovac
kovacek kovacevic kovach kovacic kovacich kovacik kovacikova kovacova kovacs kovacsics koval kovalcik kovalcikova
kovalova kovanen kovar kovarik kovarova kovats kowal kowala kowalak kowalczyk kowaleski kowalewski kowalick kowalik
kowalinski kowalowka kowalska kowalski kowalsky kowaluk kowara kownacka kownacki koya koybasi koyers koyluoglu koyuncu
koza kozacek kozacekova kozacik kozacikova kozaczuk kozak kozakiewicz kozakova kozar kozdra kozdroj kozdron kozel
kozeliski kozelj kozeluh kozena kozeny kozesnik kozey koziarz koziatek kozica koziej kozieja koziel kozien kozina koziol
kozka kozlak kozlov kozlowicz kozlowska kozlowski kozma kozmon kozmonova kozok kozon kozova kozubal kozubowska
kozubowski kozuszek kraaienbrink kraaijenbrink kraanen kraatz kraayenbrink krabbe krabbenbarg krabbenborch krabbenborg
krabbenborgh krach kracht krack kradolfer kraeger kraemer kraen kraenen kraft krag kragelund kragh krahenbuhl krahn
kraijenbrink krainbrick krainbrink krainer krainz krajcar krajci krajcik krajciova krajcir krajcirova krajco krajcova
krajcovic krajcovicova krajenbrink krajewska krajewski krajicek krajicekova krajickova krajnc krajniak krakadottir
krakason kraker krakowczyk krakowiak kral kralik kralikova kralj kraljevic kraljic krall kralova kralovic kralovicova
kram kramar kramaric kramarova kramberger kramer krammer kramp krampe kranc kranen kranengouw kraner kranijers kranjc
krantz kranz krarup krasa krasinska krasinski krasner krasnohorska krasnohorsky krasnova krastina krastins krasuska
krasuski kraszewska kraszewski kraszkiewicz krata kratky kratochvil kratochvilova krattli kratz kratzer krauel kraus
krause krauser kraushaar krausova krauspe krauss krauth krauz krauza krauze kravetz kravitz krawczyk krawiec kraxner
krayenbrink krcelic kreamer kreb krebbs krebs krebsbach krebser krech krecichwost krecisz krecke kreczmar kreczmer
kreeftenberg kreeger krefta kreger kregiel krehbiel kreider kreidl kreidler kreiger kreijel kreijell kreijenbrink kreijl
kreill krein kreiner kreis kreisel kreissig kreitzer krejci krejcik krejcir krejcova krekora krell kremer kremers
kremser krenc krenn krenz krepa krepps kreps kresge kreslina kreslins kresonja kress kresschers kresse kressers
kressibucher kressig kretek kretowicz kretschmer kretz kreun kreusel kreutz kreutzer kreuzer krey krezolek krick krider
kridler kriebel krieg kriegel krieger kriegers kriegl krienen kriens krier kriesel krieva krievina krievins krievs
kriger kriisa krijgsman krikorian kriner kring krings krinsky krippner kris krish krishna krishnamurthy krishnan kriss
kristbergsdottir kristbergsson kristek kristensen kristensson kristfinnsdottir kristfinnsson kristiansen kristiansson
kristlaugsdottir kristlaugsson kristleifsdottir kristleifsson kristmundsdottir kristmundsson kristo kristof
kristoffersen kristoffersson kristofics kristofova kristvaldsdottir kristvaldsson kristvardsdottir kristvardsson
krittayanukoon krivec krivohlavy kriz krizan krizanova krizik krizikova krizmanic krizova krob krochmal krockert kroczak
krodinger kroeb kroeger kroeker kroenke kroese kroesen krog kroger krogh krogman krogsgaard kroh krohn krok kroker
krokosz krol krolczyk krolicka krolicki krolikiewicz kroll krolov krom kromann kromer krommerbien kron kronberger
kronborg krone kronenberg kroner kronsteiner kroon kroosenbrinck krop kropf kropilak kropilakova kropp krosbick
krosenbrinck krosenbrink krotak krotakova krouse krout kroyer krozenbrink krpan krsanac kruchten kruckeberg kruckelincks
krudowska krudowski krudy kruegal krueger kruene kruesebrink krug kruger kruglov kruijsebrinck kruijsebrink
kruijsenbrinck kruisebrink kruiselbrink kruisenga kruissebrinck kruisselbrink kruizenga kruk krukstoel krull krum
krumina krumins krumm krummadottir krummason krummenacher kruns krup krupa krupicka krupinska krupinski krupova krupp
krupska krupski krus kruschinski kruschwitz kruse krusen krusselbrink kruszewska kruszewski kruszka kruszona kruze
kruzel kryger kryk krysik krysta krystkowiak kryszczuk kryszkiewicz krywult kryza krzan krzelj krzemien krzeminski
krzempek krzeszowiec krznaric krzosek krzyk krzykala krzysiek krzysko krzyskow krzystek krzyszczak krzysztofek
krzysztoszek krzywon krzywonos krzyzanowska krzyzanowski krzyzostaniak ksel kshlerin ksiezak ksiezyk ku kua kuan kub
kuba kubacki kubaczyk kubala kuban kubanek kubasiak kubasiewicz kubat kube kubec kubecova kubek kubekova kubelik kubera
kubheka kubiaczyk kubiak kubicek kubicekova kubicka kubicki kubicko kubickova kubicz kubieniec kubik kubikova kubina
kubis kubisz kubko kubkova kubler kubli kubo kubon kubota kubova kubow kubowicz kubrak kucab kucera kucerova kucewicz
kuchar kucharczyk kucharska kucharski kucharz kucharzyk kuchciak kuchera kuchta kuciak kucic kuciel kucinski kuck
kucukler kucz kuczaj kuczak kuday kudela kudelka kuder kudlacik kudlacz kudlak kudra kudrjavtsev kudsk kue kuebler
kuechle kuehl kuehn kuehne kuehner kuelmans kuenen kuentjes kuesinck kuester kueter kuether kufahl kuffa kuffel kuffova
kugel kugler kuhar kuhic kuhl kuhlee kuhlman kuhlmann kuhn kuhnel kuhnemund kuhnen kuhnert kuhnke kuhns kuiger kuijers
kuijlenburgh kuijper kuijpers kuilenburg kuiper kuiperij kuipers kuisma kuit kuitunen kuizinger kujala kujawa kujawiak
kujawski kujda kujundzic kuk kukal kukawka kukiela kukier kukiz kukk kukkonen kukla kukorelly kukowski kukucka kukuczka
kula kulach kulaksizoglu kulas kulcsar kulczak kulesza kulhanek kulhankova kuliberda kulick kulig kulik kulikov
kulikowski kulimann kulinski kulis kulisz kulkarni kull kulling kullman kulma kulmala kulon kulp kulpa kultys kulus
kulve kumar kumbernuss kumcuoglu kumer kumi kumm kummer kummle kummola kumorek kump kumpulainen kumsoontorn kumushova
kuna kunac kunc kuncewicz kunda kunde kundova kundu kundzina kundzins kunen kunene kunert kunfermann kung kungu kuningas
kunka kunkel kunkle kunkova kunners kunova kunst kunt kunter kuntz kunysz kunz kunze kunzi kunzler kunzman kuo kuonen
kuoppala kuosmanen kupa kupaj kuper kupers kupfer kupffer kuphal kupidura kupiec kupka kupko kupkova kupova kupper
kupprion kuprion kups kupsjak kurach kuran kurant kuras kuratli kurbiel kurc kurcz kurczab kurczak kurda kure kurek kurg
kurgat kuria kurian kuriger kurki kurland kurm kurniawan kurnicki kurnik kuronen kuropatwa kurowska kurowski kurp
kurpanik kurpisz kurrat kursa kurschilgen kurska kurski kurt kurtenbach kurth kurtoic kurtovic kurtyka kurtz kuruc
kurucova kurucz kurui kurutluoglu kuruvilla kurvits kurylowicz kurys kurz kurzac kurzaj kurzak kurzmann kurzydlo kurzyna
kus kusa kuscevic kusch kuschel kuschewitz kuschmann kusek kush kushner kusi kusik kusio kusiwaa kusk kuska kuske
kuskova kusmawati kusmider kusnierek kusnir kusnirova kuso kusova kuss kusse kuster kustermann kusters kustosz kusumo
kuswandari kuswik kuswoyo kusyk kusztal kuszyk kut kuta kutch kutcher kutek kuter kutera kutlay kutnik kutsar
kutscherauer kutt kuttel kutz kutzner kuunk kuus kuuse kuusela kuusik kuusisto kuusk kuuvers kuvalis kuvezdic kuykendall
kuyper kuza kuzel kuzia kuzior kuziora kuzma kuzmic kuzmin kuzmina kuznetsov kuznia kuzniar kuzucu kvapil
kveldulfsdottir kveldulfsson kveton kvicala kvicalova kvist kwaadland kwaakye kwaakyewaa kwadwo kwak kwam kwamboka kwan
kwapien kwapis kwapisiewicz kwarciak kwartemaa kwarteng kwasek kwemoi kweyama kwiatkowska kwiatkowski kwiecien kwiek
kwietniewska kwietniewski kwinta kwok kwoka kwon kwong kyalo kyburz kyc kycia kye kyed kyei kyeiwaa kyer kyerewaa kyger
kyker kyle kyler kyles kyllonen kyne kyra kysar kysel kysela kyselova kyser kyte kyzer kəngərli kərimli kərimov kərimova
kərimzadə la laabs laack laager laakkonen laakso laaksonen laamers laan laander laane laanemets laanstra laarbargh
laarberch laarberg laarman laarmann laas laats labadie labado labaj labar labarbera labarge labarr labarre labas labat
labate labbate labbe labeeb labella labelle laber laberge labinjan lablanc lablih labno labocha labombard labonte
laborde labounty laboy labra labrador labranche labrecque labree labrie labriola labrum labruzzo labuda labudda labudova
labus laca lacasse lacayo lacaze lace lacefield lacelle lacerda lacerte lacewell lacey lach lachacz lachaine lachance
lachapelle lacharite lachat lacher lachermeier lachini lachmann lachowicz lachut laciak lacina lacis lack lacka lackey
lackner lacko lackova laclair laco lacomb lacombe laconte lacorte lacoste lacount lacour lacourse lacoursiere lacova
lacovara lacroix lacross lacy lad lada ladavac ladd lade ladeck ladefoged ladegaard ladeira lademann ladewig ladner
ladniak ladouceur ladson ladue laduke ladwig lady ladziak laecke laeckens laeckhuisen laenen laerbargh laerberch
laerberg laerbergh lafata lafave lafayette laferriere lafever laffer lafferty laffey laffin laffoon laffray laflamme
lafler lafleur lafollette lafon lafond lafont lafontaine lafontant laforce laford laforest laforge lafortune lafountain
laframboise lafrance lafreniere lafromboise lafuente lagace lagarde lagasse lagat lage lagemeinen lager lagerfeld
lagerkvist lagerlof lagerweij lagiewka lagler lago lagodzki lagoeiro lagomarsino lagorio lagos lagowska lagowski
lagrange lagreca lagrone lagtenburg laguardia lague laguerre laguna lagunas lagzdina lagzdins lah lahaie lahaye lahey
lahiah lahiffe lahman lahmar lahr laht lahteenmaki lahtela lahti lahtinen lahy lai laib laiberetor laiche laidhleis
laidlaw laighnigh laigre laiho laijrberge lail lailasari laimer lain laine lainez laing lainhart laino lair laird
lairsey lairson laitila laitinen lajcak lajcakova lajciak lajciakova lajeunesse lajlaj lajoie lajunen lakatos lakaza
lake lakehal lakes lakey lakhal lakhdari lakin lakomy lakoseljac lakota laks laksita laksmiwati lal lala lalak lalama
lalancette lalande lalanne laliberte lall lalla lallemand lallement lalley lalli lally laloli lalonde lalone lalor
laloux lam lama lamac lamacchia lamacova lamagna laman lamanna lamantia lamar lamarca lamarche lamark lamarque lamarr
lamarre lamas lamaster lamastus lamattina lamay lamb lambdin lambe lambelet lambers lamberson lambert lamberth lamberti
lamberton lamberts lambertsen lambertson lambertz lambeth lambiel lamborghini lamborn lambot lambotte lamboy lambrecht
lambrechts lambregt lambright lambros lambson lamch lamenais lament lamer lamere lamers lamesch lamey lamha lamica
laminack lamirande lamke lamkin lamm lammas lammens lammer lammerdinck lammerdink lammerink lammers lammert lammerts
lammertts lammey lammi lamon lamonica lamons lamont lamontagne lamore lamoreaux lamorte lamos lamothe lamotte lamountain
lamour lamoureaux lamoureux lamp lampa lampart lampe lampert lamphear lamphere lampinen lampkin lampkins lampl lampley
lampman lamprecht lampron lampton lamri lamson lamula lamy lan lanahan lanasa lancaster lance lancisi lanckhof lanclos
lancon lancour lanctot lancucka lancucki land landa landaal landais landau landaverde landberg lande landeira landen
lander landeros landers landes landeweer landeweerd landewer landey landford landgraf landi landin landis landl landman
landmann lando landolt landon landor landreneau landress landreth landrith landrum landry lands landsman landstrom
landwehr landy lane lanes laney lanford lanfranchi lanfranconi lang langa langan langat langballe langbroek langdon
lange langedijk langel langeler langelier langelo langen langenael langendoen langenegger langenfeld langenhof
langenhoff langeni langensand langenweijde langer langerhuizen langern langevin langevoort langeweide langfeld langford
langham langhart langhirt langhoff langhorne langier langiewicz langkamp langkjaer langlais langley langlinais langlois
langner lango langone langosh langrin langsam langstaff langston langton langtry langwerde langworth langworthy lanham
lanier lanig lanigan laning lanini lank lanka lanker lankester lankford lankheet lankhof lankhorst lankinen lankle
lanman lanners lanni lannigan lanning lannon lanoue lanphear lanphere lans lansberry lanser lansford lansing lansink
lanson lant lanter lanterman lanthier lantigua lantijnck lantinck lantink lantz lantzy lanz lanza lanzarin lanzlinger
lanzo lao laouar lapa lapacz lapaj lapalme lapan lape laperle laperriere lapeyre lapeyrouse lapham lapier lapierre lapin
lapine lapinski laplaca laplant laplante lapoint lapointe laponder laporta laporte lapot lapp lappalainen lappenschaar
lappi lappin laprade laprise lapsa lara larabee laracuente laramee laramie laramore laraway larbargh larbi larcher lard
lardi lardinois lardner lareau larek larence lares largan large largent larger largey largo laribi larimer larimore
larin larios larison lariviere lark larke larkey larkin larkins larmon larmore larner larocca larocco laroche larochelle
larock larocque laroque larosa larose larouche larrabee larranaga larrea larrick larrimore larrison larrivee larry
larsdatter larsen larson larsson larue larusso lary larysz las lasa lasak lasala lasalle lasater lasch laseter lash
lashbrook lasher lashley lashua lasic lasica lasiter laska laskawiec lasker laskey lasko laskowski laskus lasky lasley
lasocka lasocki lasonder lasorsa lass lassalle lassen lasserre lasseter lassila lassiter lassnig lasso lassonde laster
lastinger lastra lastrapes laswell laszcz laszczyk laszkiewicz laszlo laszuk lata latacz latal latch latek latham lathan
lathem lathion lathrop lathrope latier latif latimer latimore latino latko latney lato latona latorre latoszek latour
latourette latreche latreille latsha latshaw latson latt latta lattea lattimer lattimore lattin lattion lattuada
latulippe latupono latuszek latvala latz lau laub laubach laube lauber laubscher lauchli lauck lauckner laudenslager
lauder lauderback lauderdale laudermilk laudicina laue lauer lauesen laufer lauffer laugadottir laugason laugesen
laughlin laughridge laughter laughton lauinger laukkanen lauletta laumann launay launer launius lauper laur laura
laureano laurel lauren laurence laurenco laurenson laurent laurenti laurenzi laurenzo laures laureys lauri lauria
lauricella laurich lauridsen laurie laurila laurin laurino laurita laurito lauritsen lauritzen lauro laursen laury laus
lausecker lausen lausten laustsen lautenschlage lauter lauterbach lauver lauwens lauwers laux lauzier lauzon laval
lavalle lavallee lavalley lavallie lavan lavanchy lavaud lavecchia lavell lavelle laven lavender laver laverdiere lavere
lavergnat lavergne laverriere laverty lavery lavey laviano lavigna lavigne laville lavin lavine laviolette lavoie
lavorgna lavric law lawal lawalin lawerence lawes lawhead lawhon lawhorn lawhorne lawing lawler lawless lawley lawlis
lawlor lawniczek lawrance lawrence lawrie lawry laws lawson lawton lawver lawyer lax laxman laxson laxton lay laycock
layden layfield laykinck laylova layman laymon layne layth layton lazaga lazano lazar lazarczyk lazard lazarek lazaro
lazarus lazcano lazenby lazio lazizov lazo lazor lazos lazuardi lazzara lazzari lazzarini lazzaro lazzeri le lea leach
leachman leacock leacy leadbetter leader leaf league leahey leahy leak leake leaks leal leaman leaming leamon leander
leandro leannon leano leanos leao leap leaphart lear leard learmonth learn learned leary lease leask leasure leath
leatham leatherman leathers leatherwood leaton leavell leavens leaver leavey leavitt leavy leban lebar lebaron lebas
lebbinck lebbink lebeau lebedev lebel leber leberer lebing leblanc lebleu leblond lebo leboeuf lebon lebouef lebow
lebowitz lebreton lebron lebrun lebsack lebsock lecce leccese lech lechler lechner lechot lechters lechuga leclair
leclaire leclerc leclercq leclere lecocq lecoeur lecompte lecomte leconte lecoq lecours lecroy lecuyer leday ledbetter
leddin leddon leddy ledent leder lederer ledergerber lederman ledesma ledet ledezma ledford ledger ledgerwood ledlow
ledner ledo ledonne ledoux leduc ledwell ledwich ledwith ledzion lee leeb leech leeckinck leeder leedom leeds leedy
leeferdinck leeferdink leefferdinck leefferdink leek leeks leeland leeman leemans leemers leemhorst leemkoel leemkuijl
leemkuil leemslat leen leenards leenbeek leene leeney leenhouts leep leeper leer leerink lees leese leesinck leesink
leeson leessinck leessink leet leeth leeuwenhoek leeuwerdinck leewes lefave lefebre lefebure lefebvre leferdinck
leferdink lefers lefeuvre lefever lefevers lefevre leff leffel lefferdinck lefferdink leffert leffew leffingwell leffler
lefkowitz lefler leflore lefort lefranc lefrancois leftwich legare legaspi legato legault legay legendre leger legere
legette legg legge leggett leggio leggitt legleiter legler legnante legnon lego legora legovic legowik legrain legrand
legrande legras legree legros legtenbarg legters leguit legutko lehane lehar leharova lehikoinen lehiste lehman lehmann
lehmkuhl lehn lehnen lehner lehnherr lehoux lehr lehrer lehrke lehrman leht lehti lehtimaki lehtinen lehtla lehtmets
lehto lehtola lehtonen lei leib leibee leibel leibetseder leibold leibowitz leibundgut leiby leicht leick leide leider
leidholt leidolfsdottir leidolfsson leier leifer leifsdottir leifsson leiggener leigh leight leighton leighty leija
leijdecker leijen leijendecker leijendekker leijerweerd leijmeester leijonhufvud leijtink leijttink leiker leiking
leimbach leimer leinen leininger leino leinonen leipold leis leisenring leiser leishman leisinger leissenaar leist
leister leisure leisy leitao leitch leite leiter leiteritz leitgeb leith leitheim leithner leiting leitner leitz leitzel
leiva leiwesmeier leja lejeune lejk lejman lejsek leks leland lelant lelas lelei leleu leleux lelievre lelijveld lelito
lella lelli lello lelonek lelong leloup lem lema lemahieu lemaire lemaitre lemanowicz lemanska lemanski lemarchand
lemarr lemaster lemasters lemay lemayian lembede lember lembke lembo leme lemelin lemelle lemen lemenes lemercier
lemiesz lemieszek lemieux leming lemire lemkamp lemke lemkuil lemley lemma lemme lemmen lemmenes lemmens lemmer lemmers
lemming lemmo lemmon lemmond lemmons lemnes lemoine lemon lemond lemonds lemonnier lemons lemos lempart lempereur lems
lemus lena lenaerts lenaghan lenahan lenarcik lenard lenart lenc lenci lencioni lenckhof lenckhoff lenckinck lenda
lenderman lenders lendi leneghan lenehan lenfers leng lengauer lengen lengyel lenhardt lenhart lenherr lenic lenig
lenihan lenik lenk lenker lenkhof lenkhoff lenkoys lennane lennartsson lennon lennox leno lenoir lenox lens lense
lenselink lensen lenser lensinck lensing lensink lensselink lenssinck lent lentinck lentine lentini lento lenton lentz
lenz lenza lenzen lenzi lenzin lenzini lenzo leo leok leombruno leon leonard leonardes leonardi leonardis leonardo
leoncavallo leone leonel leonelli leonetti leong leonhardt leonhartsberger leoni leoniak leoniuk leonowicz leonti
leopard leopardi leopold leopoldo leos lepa lepage lepak lepe lepek lepera lepianka lepik lepine lepisto lepka lepley
lepmets lepore lepori lepp leppala leppanen lepper leppert leppik leppinck leppink lepretre lepsik lepsikova lepthin
leray lercari lerch lerche lercher leriche lerinck lerma lerman lerner leroux leroy lertsattayanusak leruth lesage
lesane lescarbeau lesch leschnik lescic lesesne lesgeist lesh lesher lesic lesiewicz lesijnck lesik lesinck lesinski
lesisz lesjak leskinen lesko leskovar leskovic lesley leslie lesna lesner lesniak lesniewska lesniewski lesnik lesny
lesperance lessa lessard lesser lessig lessley lessman lestander lestari lester lesturgeon lesueur lesure leszcz
leszczak leszczuk leszczyk leszczynski leszkiewicz letarte letcher letchworth letelier letellier letendre leth lether
letizia letkiewicz leto letourneau letova letsinger letson lett letta lettiere lettieri lettinga lettner letts letzelter
leu leuba leubin leuenberger leukhardt leuking leunberger leung leurdijck leurdijk leurink leurs leurverdink leurvinck
leurvink leuschke leusijnck leusinck leusink leussen leussink leusveld leutgeb leutgers leutink leuvenink leuwen
leuzinger lev levac levalley levan levandi levandowski levar levario levasseur levay leveille level levell leven levene
levens levenson leventhal leveque lever leverdijnck leverdinck leverding leverdink leverdinnck leverdynck leverett
leverette leverich leverijnck levering leverink levert leverton levesque levett levey levi levie levier levij levin
levine levingston levink levins levinson levis levison levitan levitsky levitt levron levy lew lewa lewallen lewandowska
lewandowski lewek lewellen lewellyn lewey lewicki lewicz lewin lewinska lewinski lewis lewison lewke lewko lewter lex
ley leyba leyckes leydeboer leyden leydon leyen leyendecker leys leysen leyton leyva lezama lezon lg lheureux lhoir
lhomme li liakos liang liao liaudat libardi libbey libby liber liberator liberatore liberatori liberman libert liberti
liberto liberty liblik liburd lica licari licata lice licea lichon licht lichtenberg lichtenberger lichtenborgh
lichtenegger lichtenfeld lichtenhagen lichtenstein lichterdijnck lichterinck lichters lichthart lichtl lichtman lichty
licis lickliter lickteig licon licul liddane liddell liddle liddy lide liden lidholm lidstrom liduino lie lieb liebach
liebe liebel liebelt lieber lieberherr lieberman liebi liebich liebig liebl liebman liebold liebsch liechti liechty
lieder liedtke liefer lieferdink liefers lieferts liefferdinck liefting lieftink liegeois liekens liem lien lienard
lienhard lienshoft liepa liepina liepins lierman liesbroek liesch liesen lieser lieshout liesink liessink liestener
lietz lieu lieve lievens lievense lieverdink lievers liezen ligas lige ligenza liggett liggins light lightbody lightcap
lighteringh lighterink lightfoot lightford lightle lightner lightsey lighty ligon ligorio ligtenbargh ligtenberg
ligterink ligters ligthart ligtvoet liguori liikanen liimatainen liiv liiva liivak liivamagi lijn lijnthem lijnttum
lijntum lijsen lijsenbus likar likens likes lile liles lilienthal lilja liljegren liljenquist liljestrom lill lillard
lillelund lillemets liller lilley lillibridge lillie lillis lillo lilly lim lima limas limat limazah limb limbaugh
limbeek limberg limbourg limerick liming limmer limo limoges limoli limon limoncuoglu limones lin linadottir linares
linason linch linck lincoln lind linda lindahl lindamood lindau lindauer lindberg lindbergh lindblad lindblom lindbloom
linde lindeberg lindeboom lindegaard lindell lindelof lindeman lindemann linden lindenberg lindenhovius lindenmayer
linder linderman linderoth linders lindfors lindgaard lindgreen lindgren lindh lindhardt lindholm lindhorst lindinger
lindkvist lindley lindman lindmark lindner lindo lindon lindorfer lindow lindquist lindqvist lindroos lindroth lindsay
lindsey lindskog lindsley lindstedt lindstrom lindvall lindy line lineback linebarger linebaugh lineberger lineberry
linehan linek lineman linen liner lines ling lingard lingenfelter linger lingerfelt lingiardi lingle lingo linhart
liniger lininger link linka linke linker linkiewicz linkous linley linn linna linnane linnell linneman linnen linnenbaum
linnet linnevers linneweber linney linny lino linquist linschoten linscott linse linsey linsi linsij linskey linsley
linson linster lint lintem linten linthicum lintner linton lintz linvers linville linwood linz linze linzey linzy lion
lionberger lions liotta liovic lipa lipaj lipari lipe lipford lipham lipinska lipinski lipka lipkin lipko lipkova lipman
lipok lipova lipowicz lipp lippard lippe lippens lippert lippincott lippmaa lippman lippold lippomano lipponen lipps
lippuner lips lipscomb lipsett lipsey lipska lipske lipski lipsky lipson liptak liptakova lipton lipus lira lirette
liriano lis lisa lisak lisboa lisby lischka liscio lisenby lish lisi lisica lisicka lisicky lisik lisk liska liskey
liskiewicz liskova lisle lison lisowski liss list lister liston listwan litchfield litchford litewka litherland litke
litle litman litmanen litscher litt littel littell litten litteral littizzetto little littlefield littlejohn littlepage
littler littles littleton littlewood litton littrell litts litva litvova litwa litwin litwinczuk litwiniuk litwinowicz
litz litzinger liu liukka liukkonen liuzza liuzzi liuzzo lively livengood liverman livermore liverotti liverpool livers
livesay livings livingston livingstone livsey liyaaqat liyaqat liz lizabo lizama lizana lizaola lizardi lizardo
lizarraga lizon lizotte lizurej lizza lizzi lizzio ljosalfsdottir ljosalfsson ljotsdottir ljotsson ljubetic ljubic
ljubicic ljufsdottir ljufsson ljung ljungberg ljungdahl ljunggren ljungqvist llabjani llabres llado llamas llanas llanes
llano llanos lledo llewellyn llobet llopis llorens llorente lloret lloyd lluch lo loach loadholt loadottir loaiza loan
loar loason loba lobacz lobato lobaugh lobb lobbe lobbeck lobberegt lobdell lobe lobecke lobeeck lobeek lobeeke lobeke
lobel loberg lobinger lobo lobos lobue locascio locastro locatelli locati loch lochel locher lochlann lochner locicero
lock lockamy lockard locke locken locker lockett lockhart lockhorst locklear lockley locklin lockman lockridge lockwood
lococo locust lodato lodberg lodeboer lodej lodekynck loden loder lodewegen lodewijks lodge lodi lodico lodmundsdottir
lodmundsson lodyga loe loeb loeber loeff loeffler loehr loener loep loera loerinck loervinck loerving loesch loethen
loevinck loew loewen loewenstein lof lofaro loffel loffler loffredo lofgren lofland loflin lofquist loft lofthouse
loftin loftis lofton loftsdottir loftsson loftus logadottir logan logar logason logemann loggins loghan loghry loginov
logiudice logsch logsdon logston logue loh loher lohman lohmann lohmans lohmus lohnes lohr lohre lohse loht lohuijs
lohuis loi loiacono loibhead loibl loidl loijkinck loijtink loiseau loisel loiselle loison loitink loj loja lojek
lojekova lojen lojka lojko lojkova lojova lok lokadottir lokaj lokar lokason loke loken lokey lokhorst lokietek lokk
lokken lokker loll lollar lolley lollis lollobrigida loman lomann lomans lomanss lomanto lomas lomax lombard lombardi
lombardino lombardo lombardozzi lombroso lomeli lomholt lomis lommert lomnicka lomnicki lomonaco lomp lona lonardo
loncar loncaric london londono lone lonen lonergan lones loney lonfat long longacre longan longchamp longenecker
longerbeam longest longfellow longhena longhi longino longley longmire longmore longnecker longo longode longoria
longpre longshore longstreet longstreth longsworth longtin longway longwell longworth lonn lonndun lonon lonsdale lonzo
loo loobeeck loobeek loobeke looby looe loogen loohnier loohof loohuijs loohuis look lookabaugh looman loomans loomas
loomis looney loop looper loorits loos loose loosvelt looyen lopardo loper lopes lopez lopiccolo lopinto lopp lopponen
lopresti lopresto lor lora loran lorance lorang loranger lorca lorch lord lordan lordijck lords lore loreal loredan
loredetto loredo lorella lorello lorencao lorence lorencin lorencini lorencon lorens lorenson lorent lorentsen lorentz
lorentzen lorenz lorenzana lorenzen lorenzetti lorenzi lorenzini lorenzo lorenzon lorenzoni loretan loreto loretta
lorezon loria lorincz loring lorino lorio loriol lorona lorraine lorreijn lortie lortscher lorusso lorverdinck losa
losada losatapornpipit losch losee losekann loser losey losh losiak losiewicz loska loskamp loso losoya loss lossett
lossing loth lothrop lotman lotscher lott lotti lotto lotts lotvall lotz lotzer lou loucif loucks loud louden louder
loudermilk loudin loudon lougee lough loughlin loughman loughnane loughran loughrey loughry lougun louie louis lounis
lounsbury loup loupe louque loureiro loureito lourenca lourencao lourenco louret lourneco lousteau lout louthan louvet
louviere louws loux louzada lovallo lovan lovat lovatel lovato lovatti love loveall loveday lovejoy lovelace lovelady
loveland loveless lovell lovely lovendaal lover lovera loveridge lovering lovern lovett lovette lovey lovgren lovick
lovin loving lovingood lovings lovink lovins lovis lovitt lovland lovric lovvorn low lowa lowder lowe lowell lowenadler
lowenstein lowenthal lower lowers lowery lowes lowman lown lowndes lowney lowrance lowrey lowrie lowrimore lowry lowther
lowy loy loya loyal loyd loyer loyola loza lozada lozano lozier lozoya lozza lu luay lubbering lubberink lubbers
lubberts lubelo lubenovic lubera luberda lubering lubiana lubin lubina lubinova lubinski lubinsky lubke luboch lubowitz
lubring lubs luby luc luca lucarelli lucas lucassen lucca lucchesi lucchetta lucciano luce lucena lucero lucey luchi
luchinger lucht lucia lucian luciani luciano lucic lucid lucien lucier lucink lucio lucious lucitt lucius luck lucke
luckett luckey luckie luckiewicz luckman luckow lucky lucus lucy luczak luczka luczkiewicz luczyk luczynski ludden luddy
ludens ludgers ludi ludlow ludlum ludolf ludonga ludovisi ludvigsen ludwick ludwig ludwik ludwin ludwiniak ludwisiak
ludy ludzik lue lueb luebbers luebbert luebke luechtefeld lueck lueders luedke luedtke lueilwitz lueks luellen luemes
luengo luera lueras luesen luessen luetkemeyer luettgen luevano luff lufft lufkin luft lugar luger luginbill lugo lugon
luhman luhr luhrs luht lui luibhead luick luiga luijders luijmans luijmers luijmes luijten luijtink luik luikenhuis
luimes luis luisead luisier luiten luitens luitink luitscher luiz luizen lujan luk lukac lukach lukacova lukacs lukas
lukasiewicz lukasik lukasiuk lukasz luke luken lukens luker lukes lukhele lukic lukin lukinic lukk lukoschek lukowiak
lukowicz lukowski luks luksa luksic luksova lukstina lukstins luksza lula lulek lulofs lum luman lumb lumbasi lumbreras
lumen lumens lumes lumi lumiste lumley lummens lummus lumpkin lumpkins lumsden lumumba luna lunam lunceford lund
lundadottir lundahl lundason lunday lundback lundberg lundblad lunde lundeberg lundeen lundell lundgaard lundgreen
lundgren lundh lundholm lundin lunding lundkvist lundmark lundon lundquist lundqvist lundsgaard lundstrom lundy lung
lunham lunin lunn lunney lunny lunsford lunt lunz luo luoma luond luong luongo luper lupercio lupi lupien lupina lupino
lupo lupoli luppino luptak luptakova lupton luqe luqmaan luqman luque lurati luria lurie lurry lurvey lurvink lurz
lusardi lusby luscher lusco luse lush lusher lusiak lusink lusis lusk lussi lussier lussu lust lustenberger luster lusti
lustig luszczak luszczyk lut lute luten luter lutes lutf lutgen lutgencoosijnck lutgens lutgers luth luther luthi
lutholoni luthra luthuli luthy lutje lutjehuis lutjekossink lutjenhuis lutjenkeusinck lutjenkosinck lutjenkosink
lutjenkossink lutjers lutjes lutkenhorst lutkenhuis lutkenkoosinck lutkenkosijnck lutman luton lutoslawska lutoslawski
lutostanska lutostanski lutrick luts lutscher lutsi lutten luttenberger lutterman lutterveld luttgers luttjenkoosinck
luttrell lutz luu luukkonen luup luvuno lux luxa luxardo luxton luyckx luymes luyten luz luzi luzier luzorio luzzi
lwandle ly lyall lybarger lybrand lyczak lyczek lyda lyday lyde lyden lydick lydon lydsdottir lydsson lyford lyhne lyjak
lyke lykes lykins lykke lykkegaard lyle lyles lyman lymon lyn lynam lynch lynchechaun lynchehaun lynd lynde lyne lynes
lyng lynge lynggaard lyngso lyngstad lynn lynskey lyon lyons lyp lyrio lys lysaght lysgaard lysiak lyskawa lytch
lytingsdottir lytingsson lytle lyttle lytton lyvers lətifxanli ma maack maag maages maak maalderink maalik maalim
maandag maas maasik maass maaswinkel maat maatkamp maatman maatta maatyies maawiya mabanga mabaso mabe mabee maben
maberry mabery mabey mabhena mabhodla mabhoko mabie mabika mabillard mabizela mable mabon mabrey mabry mabuya
mabuyakhulu mabuza mac maca macadam macadoo macaleavy macallen macaloon macaluso macan macanally macaraeg macari macario
macart macarthur macatrozzi macaulay macauley macbeth macbreen macbride maccaffrey maccallum maccanelli maccann
maccartan maccarthy maccarville macchi macchia macchio macchione maccini macclenaghan maccole maccomisky macconachy
macconnaghy maccool maccormack maccrohan maccurtin macczak macdermott macdevitt macdonagh macdonald macdonnell
macdougall macdowell macdwyer macdyer mace macedo macegan macejkovic macek macekova macelgunn macesic macever macevoy
macey macfadden macfall macfarland macfarlane macfaull macgee macgeehan macgill macgilligan macgillivray macging
macginley macginnitty macginnity macginty macgloin macglynn macgovern macgreal macgregor macgroarty macguinness macgurk
mach macha machacek machacekova machackova machado machale macharia machata machatova machen machenry macher macheret
macheta machgoet machi machin machler machnac machnacova machniak machnik macho machon machorius machova machowiak
machowicz machtens machtig machuca machugh machul machura macias maciejczuk maciejewicz maciejewska maciejewski maciejko
maciejowska maciejowski maciejuk maciel macik macikova macina macinerney macingwane macinnes macinnis macintosh
macintyre macioce maciocha maciol maciuk maciuszek mack macka mackaewicz mackay macke macken mackenna mackentun
mackenzie mackeown mackesey mackevitt mackey mackie mackiewicz mackin mackinnon mackle mackley macklin macko mackova
mackovic mackovicova mackow mackowiak mackson macky maclachlan maclaren maclean maclennan macleod maclin maclysaght
macmahon macmaster macmillan macmonagle macmorrow macmullan macmullen macnabb macnaboe macnaboola macnally macnamara
macnamee macneela macneil macneill macnelis macnulty maco macomber macon macova macphail macpherson macphilbin macqueen
macrae macre macrea macri macshea macsweeney mactiernan maculewicz macveagh macveigh macwilliams macy maczey maczynska
maczynski mad madach madajczyk madamba madamurk madan madani madar madara madaras madariaga madaric madaricova madarova
maday maddalena maddalone maddaloni madden madding maddix maddock maddocks maddox maddux maddy made madec madeiros madej
madejczyk madejova madela mader madera madere maderna maderno madero madetoja madetzky madewell madhubuti madi madia
madiba madide madigan madill madina madinaeva madinane madison madisson madiyan madkins madlala madlanduna madlock
madlula madondo madonia madonna madonsela madore madrid madrigal madril madriz madro madruga madry madrzak madrzyk
madsdatter madsen madson madu madubuko maduma maduna madunic madura madureira madzia madziar madziba mae maeda maeder
maeland maelderink maelsteijn maenpaa maeots maertens maes maesalu maese maessen maestas maestrani maestre maestri
maetman maetmans maez maffei maffeo maffett maffezzini maffia maffucci mafobo mafra maftunova mafuleka mafulela magagula
magal magaldi magalhaes magallan magallanes magallon magalova magan magana magann magar magauran magby magda magdaleno
mageba magee mageean magennis magennity mager magers mages mageto maggadottir maggard maggart maggason maggetti maggi
maggiacomo maggini maggio maggioli maggiore maghanga magi magic magier magierowska magierowski magill maginn maginnis
magis magistro magliano magliaro maglio magliocca maglione magliozzi magnadottir magnago magnan magnani magnano magnason
magne magner magness magni magnier magnifico magnin magno magnone magnotti magnus magnuson magnussen magnusson magocsy
magolwana magombo magononde magoon magoza magrassi magrath magri magrini magrino magro magruder magryta magubane
maguidhir maguire magujwa magutshwa magwaza magwood magyar mah mahabir mahaffey mahajan mahal mahamba mahamed mahamud
mahan mahaney mahar maharaj mahat mahaye mahbeer mahbub mahdiev mahe mahedy maheen mahendra maher maheswara maheu maheux
mahfuj mahfuz mahi mahieu mahlaba mahlalela mahlangu mahlase mahle mahler mahlinza mahlobo mahloh mahlum mahmood mahmoud
mahmoudi mahmudov mahmudova mahn mahnet mahnke mahon mahone mahoney mahony mahood mahr mahrer mahtielo mahtman mahtmans
mahulube mahurin mahy mai maia maida maidana maiden maidla maier maierhofer maietta maifredi maijala mailhot maillard
maille maillet maillot mailloux mailman main maina maine mainella mainer maines maingi mainiero mainini mainka mainolfi
mainor mains mainville maio maiocco maiolo maiorano mair maire mairhofer mairtin mais maisch maisonet maisonneuve maisto
maitha maithya maitland maitre maiyo maize maj majak majcen majchrzak majczyna majd majdak majdan majdanova majdecka
majdecki majdenic majeed majerczyk majerska majerski majerus majeska majeski majesky majette majeveski majewicz majewska
majewski majka majkut majnusz majoka majola major majorana majorczyk majorek majors majos majozi majsterek majstorovic
majtczak majtyka majumdar majzner mak makar makarov makaruk makau makeham makela makelainen makena maker makhanya
makhathini makhaye makhaza makhedama makhlouf makhloufi makhoba makhubo makhulukhulu makhunga maki makiela makila makin
makinde makinen makinwa makitalo makkonen makles mako makokha makori makos makosz makosza makova makovac makovec
makovecova makovica makovicka makovicky makovy makowiecka makowiecki makowska makowski makris maksimov maksimowicz
maksym makuch makulec makulu makungu makurat mala malacara malacarne malachi malachovska malachovsky malachowska
malachowski malagon malakova malambule malan maland malanowska malanowski malaparte malara malarczyk malas malatesta
malave malbon malbrough malcharek malcher malcherek malchow malcolm malcom malcomb malczewska malczewski maldanado
maldonado malec malecha malecki malek malembe malenchini malenfant malerba malesza maleszka maletic maletta malevu
malewicz maley malfait malfanti malfitano malgiaritta malherbe malhotra malia malick maliglowka malik malikova malin
malina malinen malinga malini malinova malinowska malinowski malinska malinski malipiero malisek malisekova malisz
maliszewski malito malizia malk malka malki malkin malkus mall mallard mallari mallek mallen mallery mallet mallett
mallette malley mallick mallien malling mallmann mallo mallon mallory mallow malloy mallozzi mally malm malmberg
malmborg malmgren malmkvist malmquist malmqvist malmsten malmstrom malnar malnati malo maloba maloca malocha malon
malone maloney maloof malosev malota malott malowney maloy malpass malpighi malsam malson malta maltais maltby maltese
maltos maltz malucha maluki maluleka malveaux malves malvezzi maly malycha malys malysiak malyszek malyszka malz malzer
malzone mamani mamba mambo mamcarz mamic mamin mammen mammone mamo mamojka mamojkova mamoni mamula man manacorda
manadottir manahan manalo manana manason manca mance mancebo mancera mancha manchester mancia mancil mancilla mancillas
mancinelli mancini mancino manco manconi mancuso mand manda mandal mandala mandarino mandasari mandato mandel mandelbaum
mandell mander manders manderscheid mandersloot manderson mandeville mandez mandic mandich mandl mandla mandracchia
mandrysz mandujano mane maneback maner manera manes maneschijn maness manetsch manetta manetti maney manfre manfredi
manfredo manfredonia mang mangal mangale mangan manganaro manganiello mangano mangat mangcamane mangede mangel mangels
mangen mangena manger manges mangethe mangieri mangin manginelli mangini mangino mangione mangle mango mangold mangone
mangram mangrum mangual mangum mangunsong mangus manhaes manhart mani manier manieri manigault manigo manion manis
maniscalco manista maniura manjarrez manjon mank manka manke manker mankey mankin manley manly mann manna mannan
mannarino manne mannella manner mannerheim manners manneviel manney mannhart manni mannik mannina manninen manning
mannings mannino mannion manniste mannisto mannix manno mannoia mannon manns mano manoel manole manolesso manoogian
manor manos manqele manrique manriquez manross manry mans mansa manschot mansdotter manseau mansell mansen manser
mansfield mansi mansilla mansir mansiz manske mansker manso manson mansour mansouri mansson mansur mansveld mansvelt
mante mantegazza mantegna manthe manthei manthey mantilla mantini mantione mantle mantoan mantooth mantovali mantovani
mantshinga mantyla mantz manuel manuele manuelito manullang manunta manus manville manwaring many manygoats manyoni manz
manza manzanares manzano manzella manzer manzezulu manzi manzini manzione manzo manzolillo manzoni mao maouche mapes
maphalala maphanga maphindela maphisa mapholoba maphumulo maple maples mapp maquet mar mara marabella marable marach
maracle maradona maradottir marahrens maraia marais marak maraldo marambio marandola maranga marangon marangoni
maranguanhe marano maranto maras marasco marason marasovic maraszek marat maravilla marazzi marberry marble marbun
marburger marbury marc marcacci marcano marcantel marcantonio marcarini marceau marcel marcelino marcell marcella
marcelli marcellino marcello marcellus marceron march marchal marchan marchand marchant marchbanks marchello marcher
marcheschi marchese marchesi marchetta marchetti marchewski marchi marchini marchionda marchiori marchioro marchitelli
marchlewicz marchon marcia marcial marciano marcil marcin marcinczyk marcinek marcinekova marciniak marciniszyn
marcinkiewicz marcinko marcinkova marcinkowska marcinkowski marcinova marckelinck marckelincks marckelink marckloef
marclay marco marcol marcolini marcon marcone marconi marcos marcotte marcoux marcucci marcum marcus marcussen marcy
marden mardesic mardhiyah mardis mardones mare marecek marecekova marechal marek marekova marella marelli maremiori
marenco marengo mareno marenzio mares maresca maresco maresova maret maretic marett maretto marez marfell marfurt margas
margelist margerum margeson margis margita margitova margo margol margolies margolin margolis margot margotta margraf
margreiter margreth margrimsdottir margrimsson marguerat marguez margulies marha mari maria marian mariane mariani
mariano marianova mariaux maric maricevic maricle marie marien marier marietta marijanovic marijcaspers marijnisen
marijnissen marim marin marinacci marinaro marinato marine marinelli marinello mariner marinetti marinez maring maringer
marinho marini marinkovic marino marinovic marinucci mario marion mariotti mariotto maripuu maris mariscal maritim
marjanovic marjonova mark markanjevic markarian markee markel markelinck markelink markell marker markert markey
markgraf markham marki markie markiel markiewicz markin markink markkanen markkula markl markland markle markley
marklund marko markos markosova markova markovac markovic markovich markovicova markovits markow markowitz markowski
marks marksberry markson marksoo markum markus markusova markussen markwalder markwell marl marland marlar marlatt
marleau marler marlett marlette marley marlier marlin marling marlow marlowe marmet marmion marmo marmol marmolejo
marmon marmy marnach marnan marnell marner marney maroa marochio marois marolf marolt maron marone maroney maroof maroon
maroquio maros marosova marosz maroto marotta marotto marotz marpaung marple marquard marquardt marquart marquering
marquerink marques marquess marquet marquette marquez marquioro marquis marr marra marradottir marrason marren marrero
marrin marrinan marriner marriott marro marron marrone marroquin marrotte marrow marrs marrufo marry mars marsal marsala
marsch marschek marsden marse marsee marselink marsh marshal marshall marshburn marshell marsic marsico marsielje
marsili marsilio marsland marsmans marsocci marsolek marson marss marssches marston mart marta martan martanova martas
marte marteau martel martell martelli martello marten martenet martens martensen martensson marth martha marthaler marti
martic martig martignetti martikainen martin martina martinak martinakova martinatti martincek martincekova martincevic
martindale martine martineau martinec martinecova martinek martinekova martinell martinelli martines martinet martinetti
martinez martini martinic martinie martinka martinko martinkova martinkovic martinkovicova martino martinoni martinova
martinovic martinovicova martins martinsdatter martinsen martinson martinsson martinussen martinussu martir martire
martis martocci marton martone martorano martorell martorella martorelli martova marts marttila marttinen martucci marty
martyka martyn martynowicz martz marucci marugg marullo marusic maruszczak maruszczyk marvel marvin marwa marx marxen
marxer mary maryadi maryamova maryati maryland marz marzan marzano marzella marzett marzette marzic marzilli marzo
marzorati marzullo mas masai masango masar masarik masarikova masarova masaryk masarykova mascagni mascarello mascarelo
mascarenas mascarenhas mascari mascaro mascheroni maschino mascia mascio mascioli mascorro masden masek maseko masella
maselli masen maser masese maset mash masha mashaba mashasha mashburn mashimane mashinini mashiya masi masiak masibekela
masiello masika masikane masila masilela masin masina masinde masinga masini masino masius mask maske maskell masker
maskova maslach maslankiewicz maslinska maslinski maslo maslon maslov maslova maslowski masna masny mason masondo masone
masoner masotti maspero mass massa massara massardi massarelli massari massaro massart masse massen massenburg
massengale massengill masser masserey masseron masset massetti massey massi massicotte massie massimino massimo massin
massingale massingill massman masso masson massoni massucci mast mastandrea mastela mastella masten mastenbroek master
masters masterson mastin maston mastrandrea mastrangelo mastrantoni mastrianni mastriano mastro mastrogiacomo
mastroianni mastromarino mastromatteo mastronardi mastropietro masucci masuda masuku masullo masur masut maszczyk
maszkiewicz maszota mata matacz matagne matahlija matamala matamoros matana matano matanovic matara matarazzo matarese
matas matasci matchett mate mateer matejczuk matejczyk matejka matejkova matejuk matela mateman matenko mateo mateos
mater materek materka materne matesa mateu mateus mateusiak mathaba mathebela mathebula matheka mathena matheney
mathenge mathenjwa matheny mather matherly matherne mathers mathes matheson mathetha mathew mathews mathewson mathey
mathez mathias mathiasen mathiassen mathiasso mathibela mathiello mathielo mathier mathies mathiesen mathieson mathieu
mathis mathisen mathison mathiszik mathol mathonsi mathot mathula mathunjwa mathurin mathwasa mathy mathys mati matias
matiasko matiaskova matic matiello matielo matijas matijasevic matijevic matikainen matilainen matile matinawin matinez
matioz matis matko matkovic matkowska matkowski matla matlak matley matlock matmans matney matokanovic maton matos
matosevic matott matous matousek matouskova matovina matranga matraszek matschke matson matsuda matsui matsumoto
matsumura matsunaga matsuo matsuschita matsuura matsuzaki matt matta mattadottir mattar mattarella mattason matte mattei
mattenberger matteo matteotti matter mattera mattern mattes matteson mattews matthai matthes matthew matthews matthey
matthias matthies matthiesen matthiessen matthijs matthys matti mattia mattice mattie mattijas mattila mattingly
mattinson mattioli mattis mattison mattisson mattix mattle mattli mattocks matton mattoon mattos mattox mattson mattsson
matty matula matulewicz matulic matulin matulka matura maturana matus matusewicz matusiak matuszewska matuszewski
matuszyk matute matvejev matwiejczyk matyas matyjas matyjasek matyjaszek matyka matynia matyszczak matz matza matzen
matzinger matzke matzler mau mauceri mauch mauck maudlin mauer mauerhofer mauffray mauger maugeri maughan mauk maul
maulana maulden mauldin maule maull maultsby maundu maune mauney maunu maupin maureira maurel maurer maurery maureryova
maurice mauricio maurick mauriello maurik maurin mauris maurizio mauro mauroff mauron mauroux maury maus maust mauti
mauzy mavela maver mavra mavric mavundla mavuso maw mawanda maweu mawewe mawia mawira mawson mawyer max maxey maxfield
maxham maxie maxim maxon maxson maxton maxwell may maya mayaka mayall mayasari maybach maybee mayben mayberry maybury
maycock maye mayeda mayen mayer mayerhofer mayers mayert mayes mayeux mayeza mayfield mayhall mayhan mayhew mayhos
mayhue mayhugh mayise mayisela mayle maynard mayne maynes maynez maynor mayo mayol mayon mayor mayoral mayorga mayr
mayrhofer mays mayse mayson maysonet mayton mayville mayweather maza mazalankosi mazan mazanek mazariegos maze mazek
mazepa mazer maziarczyk maziarz mazibuko mazik mazilescu maziya mazoco mazon mazouz mazouzi mazreku mazur mazurek
mazurkiewicz mazwi mazyck mazza mazzacurati mazzanti mazzarella mazzariello mazzei mazzella mazzeo mazzetti mazzi
mazzilli mazzini mazzio mazziotta mazziotti mazzo mazzocchi mazzocco mazzoco mazzola mazzoli mazzon mazzone mazzoni
mazzotta mazzotti mazzuca mazzucco mazzullo ma¸ller mbaabu mbae mbaka mbamali mbanjwa mbatha mbatshazwa mbeje mbekwa
mbembe mbende mbhele mbhense mbhobho mbhodwe mbhulangwe mbili mbithe mbithi mbiti mbogo mbokazi mboko mbonambi mbonane
mbongwa mbongwe mbotho mboya mboyisa mbugua mbui mbula mbulaze mbulazi mbuli mbungela mbunjwa mburu mbuthia mbutho mbuvi
mbuyazi mbuyisa mbuyise mc mcabee mcadam mcadams mcadoo mcadory mcafee mcaleavy mcaleenan mcaleer mcalexander mcalinney
mcalister mcallister mcaloon mcalpin mcalpine mcalunny mcambe mcambi mcamis mcanally mcanco mcandrew mcandrews mcaninch
mcanulty mcanyana mcardle mcareavey mcarthur mcatee mcateer mcauley mcauliffe mcaveigh mcavoy mcbain mcbane mcbath mcbay
mcbean mcbeath mcbee mcbeth mcbrayer mcbreen mcbride mcbrien mcbroom mcbryde mcburney mccaa mccabe mccadam mccadden
mccafferky mccafferty mccaffery mccaffrey mccaffry mccahill mccain mccaleb mccalister mccall mccalla mccalley mccallie
mccallion mccallister mccallon mccallum mccambridge mccamey mccammon mccampbell mccandless mccandlish mccane mccann
mccanna mccannon mccant mccants mccardell mccardle mccargo mccarley mccarney mccarra mccarrell mccarroll mccarron mccart
mccartan mccarte mccarter mccarthy mccartney mccartt mccarty mccarver mccarville mccary mccaskey mccaskill mccasland
mccaslin mccaster mccaughan mccaughey mccaul mccauley mccaulley mccausland mccaw mccawley mccay mcchesney mcchristian
mcchriston mcclain mcclaine mcclam mcclanahan mcclane mcclaran mcclard mcclaren mcclary mcclaskey mcclay mcclean
mccleary mccleery mcclellan mcclelland mcclenahan mcclendon mcclenny mcclenon mcclenton mcclerkin mccleskey mcclintic
mcclintock mcclinton mcclish mccloskey mccloud mccloy mcclune mccluney mcclung mcclure mcclurg mcclurkin mccluskey
mcclusky mccoin mccolgan mccoll mccollam mccolley mccollister mccollom mccollough mccollum mccomas mccomb mccombs
mccomiskey mccommon mcconaghey mcconaghy mcconico mcconkey mcconn mcconnaughey mcconnaughy mcconnel mcconnell mcconnon
mcconville mccooey mccook mccool mccord mccorkill mccorkle mccorley mccormack mccormick mccorry mccorvey mccosh mccotter
mccourt mccowan mccowen mccown mccoy mccracken mccrady mccrae mccraney mccranie mccrann mccrary mccraw mccray mccrea
mccready mccreanor mccreary mccree mccreery mccreight mccright mccrimmon mccrohan mccrory mccroskey mccrossan mccrossen
mccrossin mccroy mccrudden mccrum mccrystal mccubbin mccue mccuen mccuin mccuistion mccuiston mcculla mccullagh mccullah
mccullar mccullen mcculler mccullers mcculley mcculloch mccullough mccullum mccully mccumber mccumiskey mccumisky mccune
mccurdy mccurley mccurry mccurtin mccurtis mccusker mccutchan mccutchen mccutcheon mcdade mcdaeid mcdaid mcdanel
mcdanial mcdaniel mcdaniels mcdavid mcdavis mcdermod mcdermott mcdevitt mcdill mcdivitt mcdole mcdonagh mcdonald
mcdonalds mcdonell mcdonnell mcdonough mcdorman mcdougal mcdougald mcdougall mcdougle mcdow mcdowall mcdowell mcduff
mcduffee mcduffey mcduffie mcduffy mcdunphy mcdwyer mcdyer mceachern mceachin mcelderry mcelduff mcelfresh mcelgunn
mcelhaney mcelhannon mcelhattin mcelhinney mcelligott mcellistrim mcelnay mcelnea mcelrath mcelravy mcelroe mcelroy
mcelvain mcelveen mcelwain mcelwaine mcelwee mcelyea mcenaney mceneaney mcenery mcenry mcentaggart mcentee mcentire
mcentyre mceuen mcevaddy mcevilly mcevoy mcewan mcewen mcfadden mcfaddin mcfadin mcfadyen mcfall mcfalls mcfarlain
mcfarlan mcfarland mcfarlane mcfarlin mcfarling mcfarren mcfate mcfatridge mcfaul mcfaull mcfee mcferren mcferrin
mcferron mcfetridge mcfield mcgaha mcgahan mcgahee mcgahey mcgalligly mcgann mcgarity mcgarr mcgarraghy mcgarrah
mcgarrigle mcgarrity mcgarry mcgarvey mcgary mcgaugh mcgaughey mcgaughy mcgauran mcgavock mcgaw mcgeady mcgeary mcgee
mcgeehan mcgeever mcgehee mcgeoghegan mcgeorge mcgeown mcgerr mcgettigan mcgettrick mcghee mcghie mcgibbon mcgill
mcgillicuddy mcgilligan mcgillis mcgillivray mcgilly mcgilroy mcgilvery mcgilvray mcginley mcginn mcginness mcginnis
mcginnitty mcginty mcgirl mcgirr mcgirt mcgivern mcgivney mcglade mcglamery mcglasson mcglaughlin mcglinchey mcglinchy
mcgloin mcglone mcglothin mcglothlen mcglothlin mcglown mcglynn mcgoff mcgoldrick mcgonagle mcgonigal mcgonigle mcgory
mcgough mcgourty mcgovern mcgowan mcgowen mcgowern mcgowin mcgown mcgrady mcgrail mcgranahan mcgrane mcgranor mcgrath
mcgraw mcgray mcgreal mcgreevy mcgregor mcgrenehan mcgrew mcgriff mcgroarty mcgrory mcgruddie mcgruddy mcgruder mcguckin
mcguffey mcguffie mcguffin mcguigan mcguill mcguinn mcguinness mcguire mcguirk mcguirl mcgurk mcguyer mchale mchaney
mchargue mcharry mchenry mchone mchugh mchunu mcie mcildownie mcilrath mcilroe mcilroy mcilvain mcilvaine mcilwain
mcilwee mcineely mcinerney mcinnes mcinnis mcintire mcintosh mcinturff mcintyre mcisaac mciver mcivor mcjunkin mcjunkins
mckaigue mckain mckamey mckamie mckane mckay mckean mckearney mckechnie mckee mckeegan mckeehan mckeel mckeen mckeever
mckeighan mckeithan mckell mckellar mckeller mckelvey mckelvie mckelvy mckendree mckendrick mckendry mckeniry mckenna
mckenney mckennon mckenny mckenrick mckenzie mckeogh mckeon mckeown mckern mckernan mckernon mckesson mckevitt mckey
mckibben mckiddy mckie mckiernan mckillip mckillop mckim mckiney mcking mckinley mckinney mckinnie mckinnis mckinnon
mckinny mckinsey mckinstry mckinzie mckissack mckissick mckitrick mckittrick mcknight mckown mckoy mclachlan mclain
mclaine mclamb mclane mclaren mclarney mclarty mclauchlin mclaughin mclaughlin mclaurin mclaverty mclawhorn mclead
mclean mcleer mclees mcleese mcleigh mcleish mclellan mclelland mclemore mclendon mclennan mclennon mcleod mcleroy
mclester mclin mcloon mcloone mcloud mcloughlin mclucas mcmacken mcmackin mcmahan mcmahon mcmains mcmakin mcmanaway
mcmanis mcmann mcmanus mcmartin mcmaster mcmasters mcmath mcmeans mcmeen mcmenamin mcmichael mcmickle mcmillan mcmillen
mcmiller mcmillian mcmillin mcmillion mcmillon mcminn mcmonagle mcmonigle mcmorran mcmorris mcmorrow mcmullan mcmullen
mcmullin mcmunn mcmurphy mcmurray mcmurrough mcmurry mcmurtrey mcmurtrie mcmurtry mcnab mcnabb mcnaboe mcnair mcnally
mcnamara mcnamee mcnary mcnatt mcnaught mcnaughton mcnea mcneal mcnealy mcnear mcnee mcneece mcneel mcneeley mcneely
mcnees mcneese mcneil mcneill mcneilly mcnelis mcnellis mcnelly mcnemar mcnerney mcnett mcnevin mcnew mcnichol
mcnicholas mcnicholl mcnichols mcnickle mcniel mcniff mcnill mcninch mcnish mcnitt mcnulty mcnutt mcomber mcoyi
mcpartland mcpartlin mcpartlon mcpeak mcpeek mcpeters mcphail mcphatter mcphaul mcphearson mcphee mcpheeters mcpherson
mcphilbin mcphillips mcpolin mcquade mcquaid mcquaig mcquain mcquarrie mcquay mcqueary mcqueen mcqueeney mcquiggan
mcquilkan mcquillan mcquillen mcquiller mcquin mcquinn mcquire mcquiston mcquown mcrae mcraney mcrann mcray mcready
mcree mcreynolds mcroarty mcroberts mcrory mcroy mcshan mcshane mcsharry mcshea mcsheehy mcsherry mcsorley mcspadden
mcspirit mcswain mcsween mcsweeney mctaggart mctague mcteague mcternan mctiernan mctighe mctigue mcusi mcvay mcvea
mcveagh mcveigh mcvey mcvicker mcvitty mcwain mcwalter mcwaters mcwatters mcwaye mcwhirt mcwhirter mcwhite mcwhorter
mcwilliam mcwilliams mczeal mdaka mdakane mdladla mdlalose mdlanyoka mdlenevu mdletshe mdluli mdlumbi mdonswa mdotshana
mdunge meacham meachem meachum mead meade meader meaders meadog meador meadors meadow meadows meads meaghan meagher
meahl meaker mealaid mealer mealey mealing meals mealy mean meaney means meany meara meares mears meas mease meato meaux
mebane mebarki mebelder mebold mecca meccia mecham meche mechem mecheri mechling meciar meciarova mecik meckinck mecking
meckinx meckler mecum medac medal medas medcalf meddah medders medeiros medel medellin meder mederos mederska mederski
medford medgyessy medhurst medic medici medico medina medjahed medlen medley medlin medlock medoza medrala medrano
medvecka medvecky medved medvedev medvedova mee meece meehan meeijs meek meeker meekins meeks meenaghan meenan meenck
meendering meenen meengs meenk meerdinck meerding meerdink meerdinkhaeken meerdinkhaken meerdinknijhuis meerdinkveldboom
meerdinkveltboom meeres meerkamp meersman meert meerting mees meese meesters meeuisse meeus meeusen meeuwe meeuwes
meeuwessen meeuweszen meeuwis meeuwissen meeuwsen meffert mefford meftah megantara megaw meger megert megger meggs
meglio megna megyeri mehaffey mehan mehigan mehl mehler mehlhorn mehling mehlman mehloluhlaza mehlorn mehmetaj mehr
mehrhoff mehrimohova mehring mehrojov mehta mei meic meichtry meidhreach meidinger meienhofer meier meierhofer meierinck
meiers meighan meigs meijer meijerdinck meijerdink meijericks meijerinck meijerink meijers meijlink meijnckinck meijnen
meijners meijnerts meijrinck meijrink meijs meijsters meikle meile meiler meili meilink meilleur meinck meincke meindl
meinecke meinen meiners meinert meinhard meinhardt meininger meinke meints meira meirelles meis meisch meisel meiser
meisinger meisner meisser meissner meister meisters meixner mejer mejia mejias mejorado mejstrik mejstrikova mejsztowicz
mekkink melady melancon melander melani melaniuk melanson melara melaragno melby melcer melcher melchior melchiori
melchiorre melchiorsen melchor melder meldgaard meldon meldrum mele melecio melendez melendrez melendy meler melero
melet melgaard melgar melgarejo melgoza meli melia melican melichar melicharek melicharekova melicharova melicher
melichercik melichercikova melicherik melicherikova melicherova melick melillo melin melino melis melita melito melius
melka melkolmsdottir melkolmsson mell mella mellado mellas melle mellen mellendijk mellenijk meller mellet mellin
melling mellinger mellink mellish mello mellon mellone mellor mellott melly melnick melnik melnyk melo meloche melody
melone meloni melonson meloy melrakkadottir melrakkason melrose melsen melson melton meltzer melucci melugin meluso
melville melvin melzer membreno membrez memedi memela memelink memmott memoli memon mena menapace menard mencer mench
menchaca mencik menck menckema menconi mendak mende mendel mendell mendelsohn mendelson mendenhall mendes mendez
mendibles mendicino mendieta mendiola menditto mendivil mendizabal mendola mendolia mendonca mendonsa mendosa mendoza
mends mendyka meneely menefee menegardo meneghin meneguete menekijnck menekinck menemencioglu menendez meneses menetrey
menezes meng menga mengale menge mengel mengerink mengers menges menghetti menghini mengolo menick menicucci menifee
menjivar menke menna menne mennea mennella mennenga mennijnck menninck menning mennink menon menotti mens mensa mensah
mensch mensijnck mensik mensikova mensinck mensincks mensincs mensing mensink mentenberg menter menthonnex mentinck
mentingh mentink mentinkbarg mentinkberg mento menton mentzel mentzer menz menza menzel menzie menzies menzing menziwa
meo meola meoli mera merabet merah meranda merante meras meraz mercadante mercader mercado mercaldo mercalli mercantini
mercati merced mercedes mercer merchant merchel mercier merck merckelinck merckerinck mercklin mercks merckwerdijnck
merckx mercolli mercure mercuri mercurio merda merdijnck merdinck meredink meredith merenciano mergar mergen meri
mericle merida merideth merigue merila merilainen merino merisaar merisi meritt meriweather meriwether merkas merkel
merkelink merkle merkley merkx merlan merle merlin merlini merlino merlo merlos mernagh mero merola merotto merrell
merriam merrick merrifield merrigan merrihew merrill merriman merrit merritt merriweather merrow merry merryman mersch
merseburg mershon merson merstag merten mertens mertes merting mertoglu mertz mervelts mervis merwin mery merz merzaghi
merzoug merzougui mesa mesaric mesbah mescall mescher meserve meshell mesia mesic mesick mesjasz meskill mesler mesloh
mesquita mesritz mess messana messaoudi messenger messer messerly messersmith messick messier messikommer messina
messinck messincks messineo messing messinger messink messmer messner mesta mestas mestayer mestdagh mester mestre
mestrovic meszaros meszoly metais metayer metcalf metcalfe metel meteling metella metellus methavorakul metheney metheny
methot methvin metivier metoyer metrailler metro mets mettan mettier mettler mettraux metts metz metzer metzgar metzger
metzinger metzler metzner meucci meuhues meuleman meuli meunier meurant meurer meurisse meury meusburger meuser meuter
mevers mew mewborn mewes mey meyer meyerhoff meyering meyerink meyers meyerson meyiwa meylan meylink meynen meza mezei
meziane meziani mezzetta mfeka mfusi mgabadeli mgabhi mgasela mgazi mgcaleka mgenge mgilija mgobhozi mgwaba mhayise
mhlabandlovu mhlambo mhlanga mhlangu mhlanya mhlongo mhlongwane mhlophe mhlungu miah miano miara miasik miasko mical
micca micco micek miceli micetic mich michael michaelis michaels michaelsen michaelson michalak michalczak michalec
michalech michalechova michalek michalekova michalica michalicova michalik michalikova michalka michalkiewicz michalko
michalkova michallek michalowska michalowski michals michalski micharius michaud michaux micheal micheals michel
michelangeli michelbrinck michelet micheletti michelin michell michelle michellod michels michelsen michelson michener
micheni michie michiels michielsen michl michna michniak michnik michnowicz michon michoris michorius michoud mick micka
mickaewicz mickel mickell mickelsen mickelson mickens mickey mickiewicz mickle mickles mickley middaugh middelhuijs
middelhuis middelkoop middendorf middlebrook middlebrooks middlemiss middleton midgett midgette midgley midkiff
midtgaard midura midyett miechels miechowicz miecznik miedema miekina miekus mielcarek mielcarz miele mieles mielke
mieloch mier miera mieras mierd mierdinck mierding mierdink miers miert mierts mierzwiak mies miesner mieszala mietka
miettinen mietus mieville mifflin miga migala migchelbrink migda migdal miggelbrink migliaccio migliore migneault mignon
mignone mignot migon miguel migues miguez migwi mihalic mihalik mihalikova mihaljevic mihaly mihelcic mihelic mihelich
mihhailov mihic mihm mihoubi mijangos mijares mijas mijatovic mijchels mijggels mijnarends mijnkijnck mijrdinck mijrt
mijrtts mijsberg mik mika mikaelsson mike mikel mikell mikels mikelsaar mikelson mikes mikesell mikeska mikic mikiciuk
mikita mikitenko mikk mikkelsen mikkelson mikkola mikkonen miklaszewicz miklavcic miklecic miklik miklikova miklos
miklosko mikloskova miklosova mikoda mikolajczyk mikolajewicz mikosz miksza mikszath mikula mikulak mikulakova
mikulandra mikulcic mikulec mikulic mikulik mikulikova mikus mikusek mikusova mila milam milan miland milanesi milanez
milaneze milanezi milani milano milanova milardo milas milatic milazzo milbourn milbourne milbrandt milburn milby
milcarz milczarczyk milde milder milej milena miler milera miles miletic milevoj milewczyk milewska milewski miley
milford milholland milhorn milhous milhouse milian milici milicic milina militello milka milks mill milla millan millar
millard millay mille millea milledge millen millender millener miller millet millett millette millhouse milliard
millican milligan millikan milliken millikin milliman millin milliner milling millington millink million milliron millis
millius millman millner millot mills millsap millsaps millspaugh millward millwood milmo milne milner milnes milo milone
milos milosevic miloslavic milot milota milotic milotova miloudi milovac milroy milsap milska milski milstead milstein
miltenberger miltenburg milton milum mimbs mimica mimms mimouni mims mimun min mina minac minacova minah minard minardi
minarik minatel minaya minayo mincey minch minchew mincks mincy minder minear mineau minelli minen mineo miner minerva
mines minet minete minette minetti ming minger mingione mingle mingo mings minguez mingus minhas miniati minich minick
minier miniguite miniguiti minihan minihane minion minix minjares minjarez mink minkiewicz minkina minks minne minner
minnerder minnich minnick minniefield minnifield minnig minnis minnix minns minogue minor minott minozzi minshall
minshew minson minta minter mintjes minto minton minturn mintz mintzlaff minyard miocic miodek mioduszewska mioduszewski
miotke miozga miquel miquelin mir mirabal mirabella mirabito miracle miraglia miralles miramontes miranda mirando
miranov mirarchi mirdinck mire mireault mireles mirelez mires mirga mirgos miriti miro mirocha miron mironczuk mironiuk
mironov mironshohov miros mirosavljevic mirsky mirt mirza mirəhmədov mirələmov misak miscell mischke mise misek
misenheimer miser miserez mish mishaw mishler mishoe mishra misiak misiarz misiaszek misicher misiejuk misiewicz misik
misiko misikova misior misiuk misiurek miske miskell misko miskovic miskowiec misner misra missildine missoni mista
misteal misteli mister mistretta mistrik mistrikova mistry mistura miszkiel miszkiewicz miszkurka miszta misztela mital
mitch mitcham mitchel mitchell mitchelle mitchem mitchener mitchum mitei mitek mitera mitoraj mitra mitrovic mitschke
mitt mittal mitten mitter mitteregger mitterer mitterlehner mittermayr mitton mitts mitzel miura mix mixer mixon mixson
miya miyake miyamoto miyasato miyashiro mizak mize mizell mizelle mizer mizgala mizia mizrahi mizuno mizzell mizzoni
mjadu mjoli mjwara mkhabela mkhandlela mkhathini mkhatshwa mkhithi mkhize mkhokeleleki mkholo mkhonza mkhumbuzi mkhungo
mkhwananzi mlaba mlakar mlalane mlalazi mlambo mlangatshe mlangeni mlawula mleczak mleczek mleczko mlinar mlinaric
mlocek mlodzik mlondo mlot mlotek mlotshwa mlungisi mlungwana mlynar mlynarczyk mlynarik mlynarikova mlynarova mlynarz
mlynczak mlynczyk mmboga mmbone mnangat mnangwe mncube mncwabe mncwanga mngadi mngoma mngomezulu mnguni mngwemkhulu
mngwengwe mnikathi mnisi mnomiya mnqamu mnqayi mnquhe mntambo mntimande mntungwa mnyamande mnyandu mnyoni mo moad
moadottir moak moan moason moates moats mobbs mobeek moberg moberly mobiglia mobley mocanu moccia mocenigo mochlichen
mocibob mock mockenhaupt mocks moctezuma moczko moczygemba modadottir modason modderkolk mode modeste modesto modi
modiano modica modig modigliani modin modisette modlin modolo modric modugno mody modzelewski moe moeckel moede moedl
moeller moen moench moenen moening moens moensendijk moerman moes moesebrink moeselagen moesgaard moet mofardin moffa
moffat moffatt moffet moffett moffit moffitt moga mogaka mogan mogenburg mogeni mogensen mogere mogge moggesomp
mogherini mogire moguenara mohamad mohamed mohammad mohammadi mohammed mohammedi mohamud mohan mohanty mohar mohaupt
moher mohinurova mohl mohlaroyimova mohle mohler mohn mohney mohr mohren mohrhard mohsner moi moilanen moine moir moisan
moise moises moisio moitinho moitoso moix moj mojarro mojica mojsa mojzis mojzisova mok mokadem mokaya mokhtari mokrane
mokrani mokros mokrosova mokua mokwa mol mola moladottir molak molana molander molano molason molden moldenhauer molder
molders moldner moldovan moldrzyk mole molebiel molegraaf molek molemans molen molenaar moler moles molesini molga
molgaard molin molina molinar molinari molinaro molinaroli moline moliner molino molins molitor molka molkens moll
mollenbeck mollenkamp mollenkamps moller mollers mollerup mollet mollett mollette mollica mollinger mollison mollman
molloy molman molmann molnar molnarova molock moloney mols molter molton molyneux molzan mom moman momanyi mombelli
momberg momon mon mona monaco monaghan monagle monahan monarrez moncada moncayo monceaux moncrief monda mondaca
mondadori mondaini monday mondesir mondise mondor mondragon monduzzi mondy mone monegro monell monente monestime moneta
monette money moneypenny monfardini monfort mong mongan mongare monge mongeau mongelli mongeon monger mongiello mongillo
mongold mongrain monhart monhemius monhollen monica monicelli monico monier monigatti monin moniuszko moniz monje monk
monkare monkiewicz monkkonen monks monn monnard monnerat monnet monney monnier monnin monninger mononen monrad monreal
monroe monroig monroy monsalve monsch monsen monsivais monson monsour monstans monsted monster mont montag montagna
montagne montague montalban montalbano montalbo montalcini montalta montalti montalto montaluo montalvan montalvo
montana montanari montanariello montanaro montandon montanelli montanez montani montano montanye montas monte
montealegre montecchi montecino montecinos monteil monteiro monteith montejano monteleone montellano montelongo
montemayor montemor montemurro montenegro montero monterrosa monterroso montes montesano montesdeoca montesino
montesinos montessori monteverdi montez montezano montford montgomery monti montiel montieth montijo montilla montminy
monton montone montoro montour montoya montpas montpetit montreuil montrose montroy montserrat montufar montuori
montville monty montz monzo monzon mood moodie moody mook moomaw moon moone moonen mooney mooneyham mooneyhan moons moor
moore moorefield moorehead moorehouse mooren moorer moores moorhead moorhouse mooring moorman moormann moors moos
moosbauer moosbrugger moose mooser moots moquin mor mora moraa morabito morace moraczewska moraczewski morado moradottir
moraes moraga morago morahan morain morais moraleda morales moralez moran morand morandi morandini morando morano morant
morante morar morara morard morasco morason morata moravcik moravcikova moravcova moravec moravecova morawetz morawiak
morawitz morawo morawska morawski morberg morch morcillo morcinek morck mordak mordal mordasini mordecai mordhorst
mordsdottir mordsson more morea moreau moree moreels morefield morehead morehouse morein moreira morejon morek morel
moreland moreles morell morella morellato morelli morello morelo morelock morelos moreman morena morency moreno morera
mores moreschi moresco moresi moret moreton moretti moretto moretz morey morfin morford morga morgado morgagni morgala
morgan morganella morganelli morganfield morgano morgante morganti morgenstern morgenthaler morger morgese morgillo
morgon morhelfer mori moriarity moriarty moric morice morici moriconi moricova moricz morier morikawa morillo morimoto
morin moring morini morino moris morisoli morison morissette morita moritz mork morka morlacchi morlan morley morlock
morman mormile mormino mormon mornane morneau morner morning morningstar moro morocco moron morone morones moroney
moroni moronta morosini morova moroz morphew morphis morpurgo morquecho morra morre morreale morrell morricone morrien
morrill morrin morring morris morrisette morrisey morrison morriss morrissette morrissey morro morrocco morrone morrow
morsch morschers morse morsing morskers morsli morsschers morsselink mort mortara mortati mortellaro mortensdatter
mortensen mortenson morter morth mortier mortillaro mortimer mortimore mortka mortland morton morttinen morucci morup
morvan morvant moryc morys mosadottir mosason mosbacher mosbey mosby mosca moscarda moscaritolo moscatelli moscatello
moscato mosch moschella moschetti moschetto mosching moschino moschon mosciski mosco moscon moscone mosconi moscoso
moscowitz mose mosegaard moselagen moseley mosely mosemann moser moses moseti mosey mosher moshier mosier mosimann
mosiolek moskal moskalik moskos moskovics moskovits moskowitz moslavac mosley mosli mosqueda mosquera mosquini moss
mossa mossches mosser mossey mossman mosso most mostefaoui mostek mosteller mosur mota motak motchebon mote moten motes
motha mothershed motl motley moton motsinger mott motta motte motter mottet mottier mottiez motto mottola motton mottram
mottus moturi motycka motyckova motyka motykova motz motzenbbacker mou moua moudy moulay moulden moulder moulds moulin
moulthrop moulton moultrie moultry mounce mounier mounsey mount mountain mountcastle mountjoy mounts mouquin moura
moureau mourer mouret mourib mouridsen mouritsen mouritzen mouron mousel mouser moussa moussaoui mousseau mouton mouw
mouzon mowbray mowdy mowen mower mowers mowery mowrer mowrey mowry moxley moy moya moyano moye moyer moyers moyes moylan
moyle moynihan mozart mozdzierz mozee mozer mozingo mozzini mpangazitha mpanza mphahlwa mphankomo mphazima mphemba
mphephethwa mpikela mpila mpofana mpumuza mpungose mpunzana mqadi mqungebe mrak mraovic mraz mrazek mrazekova mrazik
mrazikova mrazka mrazko mrazkova mrazova mresse mriosain mrkos mroczko mroczkowski mrotek mroz mrozek mrozowicz
mrozowska mrozowski mrugalla msamkhulu msane msani mseleku mshazi mshengu mshibe mshikela mshikila mshiyane msibi
msimang msindazwe msokazi msomi msuthu msuya msweli mszyca mthabela mthalane mthanti mthembu mthethwa mthimkhulu mthinti
mthiya mthiyane mthombeni mthonti mtimande mtolo mtshali mtumaseli mtuswa mu muange muasya mubinova muc mucci mucha
muchai muchangi muchemi mucheru muchira muchiri muchmore muchoki muchova muchui muck mucka muckenthaler muckle muckleroy
mucko mudd mudden mude mudge mudgway mudin mudlaff mudri mudronja muegge mueller muema muench muendo mueni mues muff
muga mugambi muganli mugendi muggenborg muggsdottir muggsson mugica mugo mugure muhammad muhammadaliyev muhammadaminov
muhammadamirov muhammadayubov muhammadazizov muhammadov muhammadrizoyev muhammadsafoev muhammadsodiqov muhammadsolihov
muhammadumarov muhammadyasinov muhammadyusupov muhammadziyoev muhia muhlbacher muhlbauer muhlberger muhlbock muhle
muhleis muhlemann muhlematter muhlethaler muhonen muhonja muhoro muhovic muhr muhsinova muhumed mui muia muigai muijs
muijsebrink muilleoir muimi muinde muindi muir muirhead muiruri muis muise muiskens muizzova mujalli mujica mujovi mukai
mukami mukarovsky mukherjee mukhopadhyay mukhwana mukiri mukkink mukoya muktar mukundi muladottir mulaj mularz mulason
mulawa mulberry mulcahy mulcair mulder mulderman mulders muldoon muldowney muldrew muldrow mule mulei mulero mulet
mulford mulgrave mulgrew mulhall mulhare mulherin mulhern mulholland muli mulichen mulinge mulkerrin mulkey mull
mullaghan mullally mullaly mullan mullane mullaney mullany mullarkey mullen mullenax mullenix mullens muller mullerova
mullers mullery mullet mullett mullican mulligan mullikin mullin mullinax mullings mullinix mullins mullis mullner
mullooly mullooney mulloughney mulloy mulongo mulqueen mulqueeny mulrain mulrooney mulroy mulry mulryan mulvaney mulvany
mulvenna mulvey mulvihill mulvin mulvy mulwa mulyani muma mumaw mumba mumbe mumbi mumbua mumford muminovic mumm mumma
mummadottir mummason mumme mummert mumo mumper mumpower mumtozova mun munadottir munar munari munason munch muncie munck
muncy mund munday mundell munden mundia mundo mundschenk mundt mundy munene munez munford munga mungai munger mungia
mungin mungo munguia munguti muni muniak munier munisayeva muniz munk munkacsi munkacsy munkholm munksgaard munn
munnelly munnerlyn munns munos munoz munro munroe munsch munsell munsey munshi munson munster munsterman munter muntz
munyao munyi munyiva munyoki munyon munyua munywoki munz muoki mur murach muradli muradxanli murae murage muraguri
murakami muralles murangiri muraoka muraro murat murata muratori muratovic murawska murawski muraya murazik murch
murchinson murchison murcia murdaugh murden murdoch murdock mureithi murer murff murga murgas murgasova murguia murialdo
muriel murigi muriithi murillo murimi murin murinova muriset murithi muriuki muriungi murk murley murmann murnane murnin
muro murodov murph murphey murphree murphy murr murrah murray murrell murri murrieta murrietta murrihy murrill murrin
murrow murry mursalinaeva murtagh murtha murthy murton murtovaara murty muru murugi murunga murungi murvətqizi mury musa
musabəyov musabəyova musali musante musatti musau musaxanli musazadə musbrinck muscareli muscarella muscet muse
musebrinck musee musembi musfirayeva musgrave musgrove mushrush mushtariyeva musi musial musiala music musich musick
musil musila musili musilova musimbi musiolik muskala muslimaeva muslimov musschendael musselman musselwhite musser
mussman musso musson must mustac mustafa mustafali mustafayev mustafi mustain mustapha mustapic mustard muster mustin
musto mustofa mustonen musumba musungu musy musya musyimi musyoka musyoki muszynska muszynski mutahi mutai mutanu mutch
mutchler mutegi mutembei mutemi mutethia muteti muth muthama muthami muthee muthengi mutheu muthiani muthike muthini
muthoka muthomi muthoni muthui muthuri muti mutia mutie mutinda mutindi mutio mutiso mutisya mutk muto muts mutter mutti
mutua mutugi mutuku mutuma mutune mutunga mutungi muturi mutwiri mutz muuo muur muurinen muursepp muxlisayeva muxtaroglu
muya muyskens muzayyanova muzdalifayeva muzic muzina muzyk muzzi mvelase mveni mvubu mvuyana mwadime mwai mwaka mwakio
mwalimu mwamburi mwandla mwangangi mwangi mwania mwaniki mwanza mwanzia mwathi mwaura mwelase mwema mwenda mwende
mwendia mwendwa mwero mwihaki mwikali mwinyi mwinzi mwirigi mwita mwiti mwololo mwongela mwongeli myatt mycek mydlak
mydlarz mydlo mydlova myeni myer myers myerson myeza myga mygind myhre myk myklebust myler myles myllyla myllymaki
myllyniemi myllys mynatt myrcha myrcik myren myres myrick myricks myrie myrkvadottir myrkvason myron mysiak mysior
myslivecek mysliwiec myszak myszk myszor mytnik mytych myung mzila mzilankatha mzileni mzimela mzizi mzobe mzolo mzomba
mzoneli mzukase mzulwini mzungu mzyk məcnunbəyov məhərrəmli məhərrəmoglu məhərrəmzadə məlikli məlikzadə məmmədli
məmmədquluzadə məmmədxanli məmmədzadə na naab naaf naafs naail naas nababan nabeel nabein naber naberijnck naberinck
nabering naberink nabialek nabih nabors nabow nabwire nacaratti naccarato naccari nace nacer nachman nachtegael
nachtegaels nachtegal nachtegall nacinovic nack naclerio naczk nadal nadeau nadeem nadel nader nadi nadig nading
nadkarni nadler nadon nadorf naeem naeldenberghs naess naessens naf naff nafula nafuna nagai nagamine nagao nagar
nagarajan nagata nagel nagele nagem nageotte naghtegaels nagi nagioglu nagl nagle nagler naglik nagorka nagy nagyova
nagys nahuis naibei naidu naik nail naili nailor nails naiman nainggolan nair najam najar najarro najeeb najera najmudin
nakagawa nakajima nakamoto nakamura nakamurada nakanishi nakano nakashima nakasone nakata nakayama nakhumicha nakic
nakken nala nalazek nalbandian nalbantoglu nalbone nale nalecz nalepka nalepkova nalewajek nalewajko naliaka nall nalley
nalli nallon nalls nally nalty nam namaga name namn namysl namyslo nance nanda nandisa nandwa nanez nangle nanjala nanna
nannen nanney nanni nannini nantel nantz naomi napflin napier napitupulu naples napoleao napoleon napoleone napoles
napoli napolitano napper nappi naquin narain naramore narang naranjo narasimhan narayan narayanan narciso narcisse
nardella nardelli nardi nardiello nardini nardo nardolillo nardone nardozzi narducci narfadottir narfason nargi
narkiewicz naron narozna narozny narpati narron narula narusis narvaez narveld nary narzymska narzymski nasambu nascher
nascimento naser naserian nash nashiruddin nasi nasiadka nasimiyu naslund naso nason nasri nass nassar nasser nassif
nassink nasso nastaj nastaly nastasi nastri nastvogel nasuti nasyiah nasyidah natal natale natali natanek natarajan
nater natera nath nathan nathaniel nathanson nation nations natividad natoli natsir natt natta natterqvist
nattmordsdottir nattmordsson nattulfsdottir nattulfsson nau naubert nauer naugher naughton naugle naujokas nault nauman
naumann naumiuk naumov nauseda nausen nauta nauyen nava naval navara navarette navarova navarra navarre navarrete
navarrette navarria navarro navas nave naves navez navin navis navone navratil navratilova nawoj nawrocki nawrotek nay
nayak nayar naylor nazar nazareth nazarewicz nazari nazario nazarko nazarov nazimek nazzaro na¸rgaard ncala ncama
ncanana ncongwane ncube ncusi ncwaba ncwane ndaba ndabandaba ndabansele ndabase ndabezitha ndambuki ndandali ndanu ndawo
ndawonde ndege ndegwa nderitu ndichu ndiema ndima ndimande ndinda ndinisa ndirangu ndiritu ndiwa ndiyema ndlala ndlandla
ndlangamandla ndlanya ndlanzi ndlela ndlondlo ndlovu ndolo ndondakusuka ndonga ndoro ndosi nduati nduku nduli ndunda
ndunge ndungu nduta ndwandwe ndwiga ne nea neace neachtain neagle neal neale nealey neally nealon nealy neancol near
neary nease neathery neault neaves nebald nebeker nebel nebioglu neblett nebot necaise necci necessary neckar neckers
neckus ned nedd nedeau nedelec nedergaard nedermeijer nedervelt nedic nedjar nedved nedzi nee neece needham needleman
needles neehan neel neelan neeld neeley neelin neels neely neenan neer neerachapong neergaard neerhof neerhoff neerhov
neers nees neese neeson neevel nef neff negberink negele negley neglia negrete negri negrin negro negron negus neher
nehls nehring neice neider neidert neidhart neidig neifert neiger neighbors neihoff neil neilan neilian neill neilsen
neilson neiman neimke neira neirynck neis neisler neiss neistadottir neistason neitzel nek nekesa nekkers neligan nelima
nelis nelissen nell nellekens nellen nelli nelligan nellis nellum nelms neloms nelsen nelson nembhard nemcova nemec
nemecek nemeckova nemes nemeth nemetz nemitz nemus nene nengerman nennadottir nennason nenni nenno nenonen nenzi nephew
neptune nerg nergaard nerger neri nerius nerney nero neron nerone neruda nery nesbit nesbitt nesby nese nesetril neska
nesler nesmith nespoli ness nesselrodt nessi nest nesta nester nesterowicz nestico nestle nestor nestorowicz nesvadba
neth netherland netherton nethery netkowska netkowski neto nett nette netter netti nettles nettleton netto netz netzer
neu neubacher neubauer neuber neuberger neubert neuendorf neufeld neugebauer neuhaus neuhauser neuhold neukom neukomm
neulinger neumair neuman neumann neumayer neumayr neumeister neumeyer neumuller neuner neupert neureiter neureuther
neurohr neuschafer neuschwander neuteboom neuville neuwehuysen neuwirth neuzerling nevado nevala nevalainen nevares
nevarez neve nevel nevels neven nevers neves neveu nevill neville nevin nevins nevitt nevius new newberg newbern
newberry newbill newbold newborn newbrough newburn newbury newby newcomb newcombe newcomer newell newhall newhard
newhart newhouse newingham newkirk newland newlin newlon newman newnam newport newquist newsom newsome newson newstrom
newsum newton ney neyens neyerlin neyhart neylon neyman nez neziraj neziri nezval ng ngala nganga ngao ngari ngaruiya
ngatia ngazitha ngcamane ngcamu ngcemu ngcobo ngcolosi ngei ngema ngeno ngetich nghiem ngiba ngidi ngige ngigi ngina ngo
ngobese ngobisi ngomane ngome ngonini ngotho ngotsha ngubane ngubeni ngugi ngui ngumbao ngungunyana ngunjiri ngure nguy
nguyen ngwane ngwazi ngwekazi ngwenya nhlabathi nhlane nhlanhla nhlanhlampofu nhlapho nhleko nhlengethwa ni nibali
nibbelinck nibbelincks nibbeling nibbelink nibert niblett niblock nica nicaise nicastro niccoli niccum nice nicely
nicewicz nichelson nichol nicholas nicholes nicholls nichols nicholson nick nickel nickell nickels nickelson nickens
nickerson nicklas nickle nickles nicklin nickols nickolson nicks nickson niclaes niclaessen nicley nicod nicodemus nicol
nicola nicolai nicolaisen nicolajsen nicolas nicolau nicolay nicolazzo nicole nicolella nicolet nicoletta nicoletti
nicoli nicolier nicolini nicoll nicolle nicolosi nicols nicolson nicolucci nicosia nida niday niderost niebel niebla
nieborak niebudek niebuhr niechcial niecko niedbal niederberger niederer niederhauser niederl niedermeier niedojadlo
niedospial niedzwiadek niedzwiecki nieh niehaus niehoff niekerk nieklauson niel nieland nield nielsdatter nielsen
nielson nieman niemann niemczuk niemeier niemela niemeyer niemi niemiec nieminen niemira niemojowska niemojowski
nienaber nienhaas nienhof nienhuijs nienhuis nienkamp nienow nieradko nieradzik nierenberg nierman niermann nieroda
niers nies niescior niescioruk niese niesporek niessing niessink nieszporek nietlispach nieto nieuweijde nieuwendorp
nieuwenhoes nieuwenhuijs nieuwenhuis nieuwhof nieuwmole nieuwmolen nieuwmoole nieuwstraten nieves nievo nieweide
niewenhoes niewiadomska niewiadomski niewiara niewiarowska niewiarowski niewola nifterick nifterik niftrik nigam nigg
niggli nigh nightingale nigro nihoe nihom niienhuis niieweide niinisto niiranen niit nijak nijeboer nijeman nijemans
nijemolen nijenesch nijenhuijs nijenhuis nijenhuiskampe nijenhus nijenkamp nijerman nijeweide nijeweijde nijhof nijhoff
nijhov nijhuis nijkamp nijland nijlandt nijlant nijman nijmans nijmeijer nijmolen nijrolder nijs nijssinck nijssink
nijstad nijweide nijweijde nikel nikics nikiforov nikis nikisch nikitin nikkel nikkila niklasson niklaus niklewicz
nikolaadottir nikolaason nikolaev nikolajsen nikolajuk nikolaus nikolic niksa nikula niland niles nilges nilles nilsen
nilson nilssen nilsson nilufarova nim nimac nimmo nimmons nims ninalowo nino nipp nipper niquille nisbet nisbett
niscoromni nisevic nish nishida nishimoto nishimura nishioka niskala niskanen nisonger nissen nissinen nistler nistor
niswander niswonger nita nitek nitkiewicz nitra nitrova nitschke nitta nitti nitto nitz nitzsche niu niven nivens niver
nix nixon nizet nizetic niznanska niznansky njagi njambi njapha njau njenga njeri njeru njihia njiki njinji njiru njogu
njoka njoki njoku njomane njordsdottir njordsson njoroge njue njuguna njuki nkabinde nkala nkamzwayo nkansa nkansah
nkatha nkirote nkomo nkomose nkomoye nkonyeni nkosi nkrumah nkumane nkundlande nkwakha nkwali nkwaliyenkosi nkwanyana
nnamani no noack noadottir noah noakes noason nobauer nobbe nobel nobelinck nobile nobis noble nobles noblett noblin
noblitt nobriga nobs nocek nocera nock noculak noda nodal nodanga nodine nodler nodlomo nodorff noe noecker noel noell
noer noffsinger noga nogantshi noge noggle nogiec nogle nogueira noguera nogues noh nohlmans nohr noij noijers noirjean
nojek nojman nokes nokkvadottir nokkvason nolan noland nolasco nolcini nold nolen noles nolet nolette nolf nolin noll
nolland nollee noller nolley nolte nolting nolton nolty nombela nombhoco nomm nomme nommik nomndayi nomvuma nonadottir
nonason nondaba nondlela nonduma nonendaal nongalaza nongalo nonhof nonhoff nonhov nonis nonkosi nonkululeko nonnadottir
nonnason nontanda nontuli nonyana noon noonan noone noonkester noor noordes noordijk noorts noot nopper nora norac
noradottir norambuena noras norason norberg norbiato norby norcia norcross nord nordahl nordberg nordby nordeen norden
nordentoft nordgren nordhagen nordhus nordin nordio nordlander nordlie nordlund nordman nordquist nordqvist nordstrom
nordyke noreen noren norfleet norfolk norgaard norgard norgren nori noriega norin norlin norling norman normand
normandeau normandin normann noronha norramon norred norregaard norrell norris norrman norry norskov norstrom norsworthy
north northam northcott northcutt northern northey northington northoff northrop northrup northup northway norton norup
norvell norville norwood nosal nosbusch nose nosek noser nosiglia noss nost noszczyk nota notarbartolo notaro nothus
noto notova nott nottage notter nottingham nouar noui nouri nourse nousiainen noussen nousven nova novacek novack novaes
novais novak novakova novakovic novaro novell novelle novelli novello novick novicki novikov novitasari novo novoa
novosel novota novotna novotny novruzlu novy nowack nowacka nowacki nowak nowakowska nowakowski nowanqa nowden nowek
nowell nowicka nowicki nowland nowlen nowlin nowling nowotka nowotnik nowotny nowrot noyes noyola nozimova nozka nozulu
nqumela nsele nsia nsibande nsibanyoni nsindane nsukuza ntaka ntamonde ntanzi ntenga nthenya nthiga nti ntiamoa ntim
ntinyari ntombela ntsele ntshalintshali ntshangase ntshingila ntshiza ntuli nucci nuccio nuckles nuckolls nuckols nue
nuesch nugent nugnes nugroho nuijs null nulph nulty numadottir numanoglu numason number numbers nummela nunemaker nunes
nunez nunley nunn nunnally nunne nunnery nunnink nuno nur nuraini nurdiyanti nurek nuriyeva nurk nurkiewicz nurm nurmi
nurminen nurmsalu nurmuhammadov nurse nurseis nurəli nusbaum nuss nussbaum nussbaumer nussbeck nusselder nusser nussle
nusslin nutall nutt nuttall nutter nutting nutzi nuut nuutinen nuwemole nuyts nuzzo nwachukwu nwosu nxamalala nxasana
nxele nxumalo nyaako nyaakoaa nyaboke nyabuti nyabuto nyaga nyagaka nyaguthii nyakio nyakundi nyale nyamai nyamawi
nyambane nyambose nyambu nyambura nyame nyamu nyamweya nyanchama nyanda nyandeni nyangaresi nyangau nyangweso nyantakyi
nyathi nyawa nyawira nyawo nyawokhulu nyawose nyazitla nyberg nyborg nyc nyce nydegger nye nyembe nyembezi nyers nyfeler
nygaard nygard nygren nyhan nyholm nyide nyilasi nyk nykanen nykvist nyland nylander nylen nylund nyman nymand nymann
nyoike nyokabi nyokayebululu nyongesa nyongwana nyquist nyqvist nys nyssen nystrom nytko nytra nzai nzama nzamela nzau
nzilani nzima nzimande nzimase nzioka nzioki nzisa nzomo nzuki nzuza nəbibəyli nəbioglu nəbiqizi nərimanov nərimanova
nəsibova nəsirli nəzirli nəzirova nəzərli oak oakes oakland oakley oakman oaks oates oathout oatis oatley oatman oba
obama obando obanion obannon obara obare obarzanek obasanjo obbing obbink obdrzalek obeirn obeirne obeling obelink obeng
ober oberbrunner oberdinck oberem oberg obergfoll oberhauser oberhofer oberholtzer oberholzer oberinck obering oberink
oberlander oberle oberleitner oberli oberlin obermaier obermajer oberman obermayr obermiller obermuller oberndorfer
oberry obert oberweis obeso obey obi obiala obiero oblink obonyo oborska oborski oboyle obradovic obrassil obratov
obrazil obrebska obrebski obrecht obregon obrennan obrian obriant obrien obrinck obrink obrist obroinin obrown obryan
obryant obryen obst obsut obsutova obuchowicz obuya obyrne ocadden ocafferky ocalan ocallaghan ocampo ocana ocarolan
ocarroll ocasey ocasio ocassidy occhipinti ocegueda oceguera ocenas ocenasova och ochab ochal ocheltree ochieng ochnik
ochnio ochoa ochocka ochocki ochola ochota ochs ochsner ochwat ockerman ocleary oclery ocon oconnell oconner oconnor
ocrohan ocrowley ocurry oczko oczkowicz oda odaly odaniel oday oddadottir oddason oddbergsdottir oddbergsson oddershede
oddkelsdottir oddkelsson oddleifsdottir oddleifsson oddo oddsdottir oddsson ode odea odegaard odegard odell odem oden
odenberg odera odermatt odero oderwald odescalchi odetola odevanney odevenny odgaard odham odhiambo odhner odinaeva
odinga odink odira odiwuor odle odobasic odoherty odom odoms odonald odonell odongo odonnell odonoghue odonohoe odonovan
odowd odoyo odriscoll odrzywolek odrzywolska odrzywolski oduffy odum odums odunsi oduor oduori odwyer oehen oehle oehler
oehri oehrli oelewick oelewik oelke oellewick oellewiick oellewijck oemencs oenck oenijnck oenijnckijnck oenk oennekinck
oennen oennijnck oertel oesch oeser oesinck oester oesterling oestreich oestreicher oestrovsky oetting oeujinck oeuvray
ofarrell ofarrelly ofeigsdottir ofeigsson offerman offermans offersen officer offley offredi offutt ofiara oflaherty
oflynn ofner ofori ofosu ofreil ofriel ogada ogallagher ogan ogara ogata ogawa ogay ogbuehi ogburn ogden ogega oger
ogeto ogg ogilvie ogindan oginga oginni oglaza ogle ogles oglesbee oglesby ogletree ogmundsdottir ogmundsson ogola
ogoldrick ogolla ogonek ogorman ogowan ograbek ogradottir ogrady ograson ogren ogrodowicz ogrowney ogtrop oguey ogulana
ogunbamigbe ogunbiyi ogunbo ogunde ogunleye ogunwobi ogunyeye ogura ogutu ogweno oh ohagan ohair ohaire ohalloran
ohanlon ohanrahan ohara ohare ohaughey ohea ohearn ohegarty ohehir oherlihy ohern ohickey ohiggins ohl ohler ohlin
ohlinger ohlsen ohlson ohlsson ohly ohm ohman ohora ohoulihan ohri ohta ohurley ohussey oien oijinck oikarinen oiler
oinck oinhos oinonen oishi oisinck oismans oispuu oissinck oissminck oiva oivio oja ojala ojanen ojaste ojeda ojiambo
ojo ojua ojukwu ojwang ok okada okafor okamoto okamura okane okano okazaki okearney okech okeefe okeeffe okeke okelley
okello okelly okelo okemwa okennedy okerlund oketch okeyo okieve okinyi okla okon okongo okonkwo okoro okoth okraska oks
oksanen oktaviani okuda okuku okulska okulski okumu okumus okuneva okur okyere olabode oladipupo oladottir olafsdottir
olafsson olague olah olaiya olan oland olander olas olason olasupo olate olaughlin olausdatter olausen olausson olave
olawale olaya olbach olberding olberink olbrich olbrych olchawa olcott old oldaker oldemaat olden oldenampsen oldenburg
oldenkamp oldenkotte olderman oldfield oldham oldroyd olds olea olearczyk oleary olechnowicz olechowska olechowski
oleggini olejniczak olejnik oleksa oleksak oleksiewicz oleksik oleksiuk olekszyk olenick oler olerdatter oles olesen
olesiejuk olesk oleskiewicz oleson oleszczak oleszko olewniczak olguin oliboni olimpio olin olinger oliphant oliva
olivar olivares olivarez olivarria olivas olive oliveira oliver olivera oliveras oliveri oliveria oliverio olivero
oliveros olivetti olivier olivieri olivo olko olkowicz olladottir ollason ollech oller ollewick olli ollie olliff
ollikainen ollila ollis ollison ollivier olma olmeda olmedo olmerinck olminkhof olmo olmos olmstead olmsted olney oloan
olofsson oloo olooney oloughlin oloughlinn olowokeere oloyede olpin olsdatter olsen olson olsson olszewska olszewski
olszowa olszowska olszowski olszyna olthaer olthof olthuijs olthuis olthuiss oltman oltremari olubode olugbayila olujimi
olukotun olukunga oluoch olusanya oluwagbemi olveda olvera olvirsson olykan om omadottir omahoney omahony omair omalley
oman omani omar omara omarah omari omason ombasa ombati ombui omeara omeir omidina ominova omiotek omlin omma omojola
omollo omolo omondi omooney omoore omotoso omran omullan omurnaghan omwenga omweri omwoyo on onan onate oncale onck
ondari ondiek ondieki onditi ondolfsdottir ondolfsson ondras ondrasek ondrasekova ondrasik ondrasikova ondrasova
ondrejka ondrejko ondrejkova ondrejkovic ondrejkovicova ondricka ondrus ondrusek ondrusekova ondruska ondrusko
ondruskova ondrusova oneal oneck oneil oneill oney ong ongena ongenade ongeri ongna onhas oniel oniell onijnck onio
onisto onjengenyamazane onken onlant onley onnekijnck onnekinck onnekink onnen onnink ono onofrio onoh onolan onorato
onsongo onsta onstad onstott ontiveros onufrowicz onundsdottir onundsson onwuka onyancha onyango onyiego ooeldenkamp
ooenck ooenekijnck ooennekijnck ooennekinck ooennekynck ooink ooko ooldenkamp oolthaer oolthuijs oolthuis oomen oommen
ooms oonck oonk oorschot oortgiese oorthuis oosijnck oosinck oosse oossink oostendarp oostendorp oostenenk oosterhek
oosterholt oosterhous oosterhout oosterhuis oosterink oosterkamp oosterman oostermans oosthout oostindie oostinje
oostveen ooten opalach oparinde opas opasinska opasinski opazo opel ophey ophuis opie opiola opitz opiyo opizzi oplinger
oplustil oplustilova opmans opna opoka opoku opondo opp oppedisano oppenheim oppenheimer opper opperman oppliger oppong
oprea opuku opyrchal oquendo oquin oquinn orafferty orahilly orahood oraloglu oram oran orange orani orantes oras orav
orawiec orban orbanic orbay orbison orchard orcutt orczy ord ordaz ordenes ordonez orduna orduno ordway ore orear
oreardon orechio orefice oregan oreilly orelio orellana orem oren orengo orenstein oreskovic org organ organisciak orick
oriens oriley orina oriol oriordan oritz orjuela orkisz orlandi orlando orlaugsdottir orlaugsson orleans orlebeke
orletti orlic orlik orlikova orlinska orlinski orloff orlov orlovic orlow orlowska orlowski orlygsdottir orlygsson orman
ormand orme ormel ormeno ormiston ormo ormond ormonde ormsby ormsdottir ormsson orn ornat orndorff ornelas ornellas
orner ornolfsdottir ornolfsson ornstein orona orooney oropeza oros orosco orosz orourke orozco orpel orr orradottir
orrason orrego orrell orrick orriens orris orsak orsato orsborn orsi orsini orsino orska orski orso orsolic orsos
orsulic orszulik ort orta ortega ortego ortegon ortese ortez orth orthmann ortis ortiz ortlieb ortman ortmann ortner
ortolani orton ortuno oruane orucov orum orvis orwa orwat orwig ory oryan orzechowski orzeszek orzylowska orzylowski
osada osario osborn osborne osbourn osbourne osburn osby oscannell oscar oschkenat oscuro osegueda osei osenberg oser
osgood oshannon osharkey oshaughnessy oshea osheehan osheil oshiel oshields oshima oshin oshiro oshita oshodi osiadacz
osial osica osiemo osier osik osinck osinga osinkhorst osinski osipiuk osipowicz osiyeva oska oskarsson osko oskroba
oslizlo oslund osman osmani osmanli osment osmond osmun osojca osorio osornio osoro ospelt ospina ospino ossama ossandon
ossani osses ossipov ossler ossman ossola osssdottir osssson ost ostafin ostapczuk ostapiuk ostasz ostberg ostby osteen
ostendarp ostendorf ostendorp ostenrijk oster osterberg osterby ostergaard ostergard osterhof osterholt osterhoudt
osterhout osterman ostermann ostertag osthed ostinelli ostini ostitty ostler ostling ostlund ostman ostojic ostrander
ostrega ostrem ostringer ostroff ostrom ostroski ostrow ostrowska ostrowski ostwald ostwinkle osullivan osuna osuntokun
osvaldsdottir osvaldsson osvifsdottir osvifsson oswald oswalt osweeney oszust ota otabekov otani otcenas otcenasova
otero otey oti otiende otieno otierney otis otiwa otkelsdottir otkelsson otmani otogher otoole otradottir otrason
otremba ots otsdottir otsson ott ottadottir ottason otte ottem otten otter otterbeck otterson ottesen ottey otti otting
ottinger ottink ottino ottley ottman otto ottosen ottosson otts otuo otvos otwell otys ou ouali oubre ouchene oudhoff
ouelette ouellet ouellette ouimet ouk ouko oulevay oullette oum ouma oun ounapuu ours ousley outen outland outlaw outler
outley outman outten outzen ouwel ouwerkerk ouwers ouzts ovadia ovalle oveljonck ovellette overall overbay overbeck
overbeek overbey overby overcash overcast overdijck overdijk overeem overfelt overfield overgaard overhagen overholt
overkamp overkempinck overkemping overkempink overland overlock overly overman overmyer overs overson oversteeg
overstreet overton overturf overweg overy ovesen oviatt oviedo ovinck ovink ovitt owais owczarczak owczarek owczarzak
owe owen owenby owens owensby owings owino owiti ownbey ownby ownes owokoniran owolabi owoyemi owsiak owsianka owsiany
owsley owuor owusu owusuwaa oxendine oxford oxley oxner oyadiran oyaifo oyama oyarce oyaro oyarzo oyarzun oyekan oyen
oyeniyi oyer oyervides oyetoro oyeyemi oyinlola oyler oynck oyola oyoo oyshayeva oyugi oza ozaki ozansoy ozieblo ozimec
ozment ozuna paakkonen paal paalberg paananen paap paas paasche paaschen paasilinna paasio paaske paatalo paatelainen
paavilainen paavola pabis pabisiak pablo pabon pabst paccot pace pacelli pacetti pacewicz pache pacheca pacheco pacheo
pachequa pacher pachla pachler pachnik pacholak pacholczak pacholek pacholik pachoud pachowicz pachuta pacia pacifico
pacillo pacini pack packard packer packett pacocha pacomio pacura pacyga paczos padberg paddeck padden paddock paden
padgett padilla padillo padin padlo padmanabhan padmasari padmore padovano padro padron padua padula pae paegle paek
paes paeschen paesler paetzold paeuw paeuwen paez paff pafford paffrath pagac pagacz pagaduan pagan pagani paganini
pagano page pageau pagel pages pagh pagination pagiola paglia pagliaro pagnamenta pagnotto pago pagot pagoto pagotto
pahl pahud pai paiement paier paige paik paillard paille paillet paimo pain painchaud paine paino painter pair pairceir
pais paisley pait paiva paixao paiz pajak pajda pajdak pajek pajer pajerova pajonk pajot paju pajula pajunen pajur pak
pakarinen pakele pakkebier pakos pakosz paksut pal pala palac palacio palacios palacky paladino palafox palak palan
palander palastri palau palazzi palazzo palazzolo palega palej palen palencia palermo paletta paley palgan palic palica
paliga palin palka palko palkova palkovic palkovicova pall palla palladino palladio pallant pallante pallares pallas
pallentin pallesen pallo pallova pally palm palma palmadottir palman palmason palmateer palmatier palmcrantz palmer
palmeri palmertree palmgreen palmgren palmieri palmisano palmore palmquist palmqvist palmstruch palo palomaki palomar
palomares palomba palombi palombo palomino palomo palone palonek palos palov palova palovcik palovcikova palovic
palovicova palovova palowicz pals palsson paltrinieri palu paluch paluchova palumbo palus paluszak paluzzi palyga pam
pamic pammer pampiermole pampiermoole pamplin pan panameno panarello panarese panariello panaro panasewicz panasiewicz
panatta pancake pancerz panchal panchaud panciera pancini pancoast pancot panczyk pander panders pandey pandini pandit
pando pandolfi pandolfo panduric panduro pandya pane panebianco panek panella panelli panepinto paneto panetta panetti
pang panganiban pangborn pangburn pangestu pangilinan pangle panhoca panhoff paniagua paniccia panico panicucci panicz
pankey pankiewicz pankow pankratz pannatier panneau pannebacker pannebackers pannell panno pannone pannullo panos panov
panozzo pant pantaleo pantalone pantano pantaroto panter panther pantillon pantoja panton pantone pantuso panus panza
panzarella panzarino panzer panzera panzica panzig pao paola paolantonio paolella paoletta paoletti paoli paoliello
paolillo paolini paolino paolo paolucci paone paonessa paor pap papa papadakis papadopoulos papafava papageorge papak
papaleo papalia papandrea papania paparella paparic paparo papas papaux papazian pape papen papenfuss papetti papi
papiermolen papilloud papin papineau papini papke papp pappalardo pappan pappas paprocka paprocki paprotny paquay paquet
paquette paquin paquot para parada paradi paradis paradise paradiso paradowska paradowski parady parafiniuk paramo
paramore paran parandowska parandowski parantainen paras parcell parchman parda pardecka pardecki pardee pardi pardini
pardo pardon pardue pare paredes paredez pareja parejo parekh parent parente parenteau parenti pares paresque paresqui
pareto parfait parga parham parikh parillo parini paris parise pariseau parish parisi parisian parisien parisot pariz
park parke parker parkerson parkes parkey parkhill parkhurst parkin parkins parkinson parkison parkitna parkitny
parkkinen parkman parks parlier parlin parm parman parmar parmelee parmenter parmentier parmer parmeter parmitano
parmley parn parna parnell parnpuu paro parodi parody parpinel parr parra parrack parraguez parrales parramore parras
parrent parrett parri parrilla parrinello parrino parris parrish parrott parry parsa parsell parshall parsley parson
parsons parssinen partain partanen partee partel partelli parten partida partin partington partlow parton partridge
parts partyka partzelt parus paruta parviainen parvin parzer parziale parzonka parzych parzyszek pas pasanen pasca
pascal pascale pascarella pascarelli pasch paschal paschall pasche paschen paschke paschoud pasciak pasco pascoe pascua
pascual pascucci pase pasek pasekova pasgen pash pasha pasi pasiak pasich pasieczna pasierbek pasillas pasion pasiut
paska pasken paskett pasko paskova pasley pasman pasnik pasocco pasolini pasqua pasqual pasquale pasquali pasqualini
pasqualone pasquarella pasquarelli pasquarello pasquariello pasquet pasquier pasquinelli pasquini pass passafiume
passalacqua passamani passamonte passanante passanisi passantino passarella passarelli passarello passaretti passariello
passchiers passeri passero passet passini passino passman passmore passos pasten pasternak pasti pastine pastoors pastor
pastore pastori pastorino pastorius pastrana pastucha pastula pastuszek pastuszko pasuk paszkiewicz paszkowiak
pasztaleniec pasztor pata patague patak pataki patalano patalas patania patao patberg patch patchell patchen patchett
pate patel patella paten patenaude pater paterniti paterno paternostro paterson pates pathak patierno patil patillo
patin patino patitucci patla patlan patman patmon patnaude patnode patocka patoka patola paton patora patout
patreksdottir patreksson patricelli patricia patricio patrick patridge patrizi patrizio patron patrone patruno patry
patrzalek patt pattee patten patterson patti pattillo pattison pattkenbier patton patty pattyn patyna patz patzwahl pau
paucek pauchard pauer paugh pauk paukner pauko paukova paul paula paulauskas paulding paules paulette pauley paulhus
pauli paulicek paulicekova paulik paulikova paulin paulina pauline pauling paulino paulis paulissen paulitsch paulk
paull paulo paulos paulovic paulovicova pauls paulsen paulson paulsson pauluccio paulus pauly pausini pautz pauwels
pavan pavanello pavao pavarotti pavel pavelek pavelekova pavelic pavelka pavelko pavelkova pavelova pavese pavez pavia
pavic pavicic pavin pavka pavko pavkova pavkovic pavlak pavlic pavlicek pavlicekova pavlick pavlicko pavlik pavlikova
pavlikovska pavlikovsky pavlin pavlo pavlov pavlova pavlovic pavlovicova pavlovova pavol pavolova pavon pavone pavuk
pavukova pavy paw pawela pawelkiewicz pawelko pawlaczek pawlak pawley pawlicka pawlicki pawliczak pawliczek pawlik
pawlikowski pawliszyn pawlonka pawlos pawloski pawlowicz pawlowski pawlukiewicz paxman paxson paxton pay payan payen
payer payet payette payeur paylor payne paynter payson payton paz pazdan pazdziora pazera pazeto pazetto pazienza pazik
pazini pazmany pazola pazos pazura pea peabody peace peach peachey peacock peaden peagler peak peake peaks peale pealer
peano pear pearce pearcey pearcy pearl pearlman pearman pears pearsall pearse pearson peart pease peaslee peasley peat
peavey peavler peavy peay pebley pecchia pecci pech pechacek pechel peciak pecina pecinovsky peck peckel peckham peclat
pecnik peco pecor pecora pecoraro pecotic pecur peda pedarccini peddicord peden pederiva pedersdatter pedersen pedersoli
pederson pedigo pedisic pedneault pedone pedrak pedraza pedrazini pedrazzi pedrazzini pedrero pedretti pedrick pedrini
pedrinis pedrioli pedro pedroia pedroni pedrosa pedroso pedroza pedrycz pedzik peebles peebo peed peek peel peele peeler
peeples peer peerboom peerbooms peerdekamp peerenboom peery peet peete peeters peetre peets peevy peffer peffley pegas
pegg peggeman pegovaro pegram peguero pegues peham peharda pehkonen pehowic pehrson pei peier peifer peiffer peil
peinado peira peirce peircin peiro peirson peitrequin peixoto pejic pekar pekarek pekkala pekkan pekkanen pekkarinen
peksa pekurar pela pelaez pelayo pelc pelchat pelfrey pelham pelican pelikan pelikanova pelissier pelka pelkey pelkonen
pell pella pelland pellanda pellandini pellaton pellegren pellegrin pellegrini pellegrino pellen peller pellerin
pellerito pellet pelletier pellett pellewick pellewijk pellewik pelley pellham pelli pellicer pellico pellitier pellman
pelloni pellot peloquin pelosi peloso pelt peltier peltjes pelto peltola pelton peltonen peltoniemi peltz peluso pelzer
pemberton pembleton pembroke pen pena penaflor penaloza penalver penar penas penate pence pendarvis pendelton pender
pendergast pendergraft pendergrass pendergrast penders pendl pendleton pendley penepent penfield penfold peng penha
penhollow penic penick penido penix penkala penland penley penman penn penna pennanen pennders penneau pennebaker
pennekamp pennel pennell penner penners pennetta penney penniman penninck pennincks penning pennings pennington pennink
penninks penniston pennock penny pennypacker pennywell penou penrod penrose pensinger penson pent penta pentecost
penterman penton pentti penttila penttinen pentz penwell penz people peoples pepe peper pepin peplinski peppard peppe
peppelenbos pepper peppers peppinck pepping peppink peppler pera peragine peraino perak peral perala perales peralez
peralta peralto peranda peranio perano peraza perazzo percell percic percival perck percy perczak perdigao perdomo
perdona perdue pere perea pereda peredo pereida pereira perella perelli perello perera peres peretti pereyra perez
perfecto perfetti perfetto pergande pergher pergola pergolesi perham peri peric perico periera perilli perillo perim
perin perine perini perino periordi perisic perito perizin perka perkey perkin perkins perkinson perko perkona perkons
perkov perkovic perkowska perkowski perl perla perlatti perley perlik perlman perlmutter perlow perlstein permadi
permata permchart permenter permesand perna pernak pernell perner pernet pernice perniciaro perno pernot pero peron
perona perone peroni peronne peros perota perotti perozzo perra perras perrault perreault perreira perrella perrelli
perret perrett perretta perretti perreyra perri perricone perriello perrier perrigo perrin perrine perrino perrins
perris perritaz perro perrodin perron perrone perrono perrot perrotta perrotti perrotto perrucci perruchoud perry
perryman persad persaud persechino pershall persichetti persico persijn persing persinger persley person persons persson
pertile pertini pertiwi pertl perttula pertuit peru peruchi perugini perusko peruzzi pervis perz pesa pesante pesavento
pesca pescador pescatore pesce peschel pesci pescia pesek peselman pesendorfer peshlakai pesic pesina peska peskin pesko
peskova pesola pesonen pesqueira pessali pessanha pesschers pessink pesso pessolano pessot pesta pestana peszko pete
petek petell peter peterele peterhans peterka peterkin peterle peterli peterlik peterman petermann peters peterse
petersen peterson petersson peth petignat petillo petit petite petitjean petito petitt petitti petitto petkovic peto
petofi petosa petr petralli petrarca petrassi petrauskas petre petrea petree petrella petrey petri petric petricevic
petrich petrick petrie petrig petrik petrillo petrillose petrin petrini petro petrocelli petroff petrone petros
petrosino petroski petrosky petrov petrova petrovic petrovich petrovicka petrovicky petrowski petrucci petrucelli
petrulli petrus petruska petruskova petruso petruzzi petry petryk petsche petsdottir petsson pett pettai pettaway
pettengill petters pettersen petterson pettersson pettet petteway pettey petti pettibone pettie petties pettiford
pettigrew pettinger pettis pettit pettitt pettiway pettry pettus pettway petty pettyjohn petway petz petzold peugh
peukert peulers peurters peusen peverelli peveto pevey pew pewitt peyre peyton pezda pezzali pezzin pezzullo pfaff
pfalzgraf pfammatter pfannenstiel pfannerstill pfarr pfau pfeffer pfeifer pfeiffer pfeil pfennig pfersich pfeuti
pfingsten pfister pfleger pflieger pflueger pflug pflugner pflum pfohl pfost phair phakathi phakathwayo phalen pham phan
phaneuf pharand phares pharis pharisa pharr pharris phathwayo phaup phayre phebus phegley phelan phelps phenix phetha
phethela phewa phifer phikela philban philbeck philbin philbrick philbrook philen philett philhower philib philibert
philip philipp philippart philippe philippi philippon philippot philipps philips philipsen phillip phillippe phillippi
phillips phillipsen phillis philmon philo philp philpot philpott philps philson philyaw phingoshe phinisee phinney
phipps phoenix phong phoseka phoswa phou phu phung phungula phusilarungrueng phuthini phy pi pia piacente piacentini
piaget piai piaj piana pianassole pianca pianduangsri piane pianessola pianessoli pianessolil pianezolla pianezzola
pianissoli pianka piano pianta piascik piasecki piaseczna piasentin piassarolli piassi piatek piatkiewicz piatt piattini
piazza piazzarollo piazzi pica picard picazo piccand piccard picciano piccin piccinni piccio piccione piccioni
piccirillo piccola piccoli piccolo picenoni pich picha pichard pichardo piche picheta pichette pichler pichlmaier pichon
pichonnat pichpandecha pick pickard pickel pickell picken pickens pickerel pickering pickert pickett pickford pickle
pickles picklesimer pickney pickrell pickron pickup pico picone picot picou pidgeon pidoux pieber piecha piechna
piechota piechura pieck pieczarka pieczyrak piedra piegza piehl piejko piek piekacz piekara piekarek piekarska piekarski
piekart piel pielach pielech pielka pieper piepers pier pierard pierce piercey pierchala piercy pieren pieriks pierkes
pierks piermarini pieroni pierotti pierpont pierrard pierre pierrehumbert pierret pierri pierro pierron pierroz piersa
piersall pierson pierz pierzak piesik piesker piestrzeniewicz pieszak pieta pietarila pietarinen pietenpol pieters
pietersen pietila pietka pietrak pietrangeli pietras pietrasiak pietrasz pietraszek pietraszkiewicz pietrek pietrewicz
pietrowski pietrus pietrusiak pietrusiewicz pietryga pietrzak pietrzykowska pietrzykowski pietsch piette pietz pifer
piffaretti pigafetta pigeon pigford pigg piggee piggott pigman pignat pignatti pigott pigram piguet pigula pihelgas
pihkala pihl pihlak piho piir piirainen piirsalu pijk pijper pijpers pik pika pikatsingkorn pike pikec pikes pikk pikor
pikova piksa pikula piland pilarek pilarska pilarski pilarz pilati pilato pilcher pilegaard pileggi pilet pilgaard
pilger pilgrim pili pilich pilipczuk piljek pilka pilkenton pilkington pilkins pilla pillai pillar pillay pille pillema
pillen piller pillet pilling pillon pillot pilloud pillow pillsbury pilon pilot pilote pilson pilz pimenta pimental
pimentel pin pina pinales pinamonte pinard pincheira pincherle pinchon pinckard pinckney pincus pinda pinder pindor
pindral pine pineau pineault pineda pinedo pinegar pineiro pinel pinelli pineo piner pinero pines pinette ping pingitore
pingle pingpank pingree pinheiro pinho pini pinilla pininfarina pinion pink pinkard pinkerton pinkett pinkham pinkins
pinkley pinkney pinkowski pinkston pinnell pinnendaal pinner pinney pinnick pinnix pinnock pino pinol pinon pinson
pinsonneault pintar pintaric pinter pinto pintor pinzon pio pioch piogoid pion piontkowski piorek piotrak piotrkowicz
piotrowiak piotrowski piovani piovezan piper pipers pipes pipkin pipkins pippen pippenger pippens pippig pippin pippins
piquer piquet piraino pirandello pirard pirc pircher pire pirelli pires piret pirhonen pirinen pirker pirkle pirlot
pirnat piro piron pirotte pirson pirtle pisacane pisani pisano pisaroni pisciotta piscitelli piscopo piskor piskorska
piskorski pison pissin pistoletto pistone pisut pisutova piszcz pita pitala pitanga pitanuwat pitcher pitchford pitcock
pitek pitkanen pitkin pitman pitner pitre pitschugin pitt pittard pittenger pitter pittet pittex pittman pittmon pitts
pittsley pitula pitura pitzen pitzer piuz piwarska piwarski piwek piwowarczyk piwowarek pixler pixley pizana pizano
pizarro pizer pizetta pizon pizzamano pizzaro pizzeta pizzetti pizzi pizziol pizzo pizzol pizzuti pizzuto pjetsdottir
pjetsson pkemoi pla place placek placencia placide placzek plain plaisance plaisted plak plakhaar plamondon plana planas
planck planeta plank plant plantak plante plantek planten plantenkamp plants plantz plascencia plasencia plaskett
plaskota plaskowscy plasman plass plasse plaster plata platajs plate platero plath platini platner plato platt platte
platter plattner platts platz platzer plaucha plauche plauchova plauk plautz plavec plavecova plavucha plavuchova player
plaza plazanin plch plchova pleas pleasant pleasants pleau pleban plebanek pleckenpoel pleckenpoell pleckenpol
pleckenpoll pledger pleeckenpoel pleekenpoelshuisken pleijtinck pleiman pleimeann pleimionn pleisch plekancova plekanec
plekenpoel plekenpol plekenpoll plekkenpoel plekkenpol plemmons plemons plerkenpol plescia plese plesivcova plesivec
pleskot plesniak pless pletcher pletsch pletschette plettenberg plettenborgh plewa plewnia plich plizga plocharczyk
plocienniczak plodzien plomb plona plonka ploof ploom plopper ploskonka ploss plotegher plotkin plotner plott plotzitzka
plouffe ploug plourd plourde plover plowden plowman plozza plude pluim pluimker plukkel plum plumadore plumb plumber
plumer plumlee plumley plummer plump plunk plunkett plunn pluss pluta plyler plymale pniak poage poarch poat poblete
poborsky pocan poch poche pochet pochon pochopien pochron pociask pocius pock pocock poczatek poczta poder podesta
podeszwa podgorna podgorny podgorska podgorski podhradska podhradsky podkonicka podkonicky podkowa podkowka podlesna
podniece podnieks podpora podra podraza podsiadla podsiadlo podsiedlik poe poehler poehn poelhuijs poelhuijsen
poelhuijssen poelhuis poellhuijs poelman poelmans poeppelman poerio poeschl poesse poff poffenberger pogacnik poge poget
poggi poggia pogorzelec pogorzelski pogue pohjola pohl pohland pohle pohlman pohlmann poil poindexter pointer pointner
points poirer poirier poirot poirrier poissant poisson poitra poitras pokas pokorna pokorny pokos pokrzywa pokuaa pokusa
pol pola polachek polak polakiewicz polakova polanco poland polani polanska polanski polansky polanyi polasek polasik
polaszek polat polauaypon polchlopek pold polderman poldma poldmaa pole polen polesel poleszak polet poletek polewka
polez polfer polfliet polgar polhemus polhuis poli poliak poliakova polic policastro police polich policht polidore
polifka polin poling polinini polinski polinsky poliquin polis polite politi polito politowicz politte politz polizzi
poljak poljakov polk polka poll polla pollack pollak pollakova pollan polland pollanen pollard pollet polley pollich
pollick pollini pollitt pollmacher pollman pollock polloni pollu polly polman polnik polo polom poloni polonijo polovic
polpo polsgrove polsky polson polster polston poltera polti polya polzer polzin polzl poma pomaa pomares pombo pombreda
pomerantz pomerleau pomeroy pometta pommers pommier pomp pompa pompei pompey pomroy pon ponce poncelet poncet poncho
ponci poncin poncini pond ponder ponds pong pongelli pongpanitch pongrac poniedzialek ponitzsch pons pont pontara
pontbriand ponte pontecorvo pontes ponti pontiff pontillo pontious pontius pontman ponton pontoppidan ponzio pooelhuis
pooepijnck pool poole pooler pooley poolhuis poolhus poom poon poopijnck poor poore poorman poort poos pooser poovey pop
popa pope popejoy popek popescu popham popielarczyk poplar poplawski poplin popoca popov popovic popovich popp poppe
poppell poppelman poppers poppezijn poppinck poppink poppleton poquette porath porcaro porcel porcellato porcelli porch
porche porcher porchet porchia porco poreda poretti poropat porowska porowski porras porsche porskamp port porta portal
portalatin portales porte portee portela portell porteners porteous porter portera porterfield portero portes porth
portier portilio portilla portillo portis portka portlock portman portmann portner portnoy porto portugal portwood portz
porubjak porubjakova porwol porzio porzucek posada posalee posavec posch poschl poschmann poser posey poska poslon
posluszna posluszny posmyk posner posnik pospech pospiech pospieszalska pospieszalski pospisil pospisilova poss posse
possebon post postawa postel postell poster posti postl postma poston pot potaczek poteat poteet poteete potega potenza
pothanun pothier pothof potier potocnik potoczek potoczna potok pott pottel potter potters pottier pottinger pottle
pottorff potts potvin potyrala pou poucher poudrier pouget pough poulain poulet poulin pouliot pouliquen poulos poulsen
poulson poulter poulton pouncey pouncy pound pounders pounds pour pouros pousson poutiainen poutre povilonis povlsen
povondra powala powalka powazka powe powel powell powelson power powers powierza powley powlowski poydras poyer poyner
poynor poynter poyrazoglu poythress poza pozder pozega pozinni pozo pozuelo pozzecco praba prabhakar prabhu prabowo
prachayaroch pracht pracz praczyk prada pradana pradhan pradipta prado praest praet praga prager prah prahl prakalpawong
prakasa prakash prall pralong prange prangen pranger pranjic pranowo prantl prasad prasasta prasek prasetya prasetyo
prashad prastuti prat prata pratama prater prates pratesi prather prati pratico pratiwi prato prats pratt pratte pratts
pravato prawdzik praxmarer pray prayer praylow prayoga prayoonhong praz prazmo prazuch prchal preas preble prechtl
preciado precourt preda preder prediger predmore predovan predovic preece preisig preiss prejean prejs prelec prellwitz
prem premero premo premoli prempeh prenatt prendergast prenger prenner prentice prentiss preocanin pres presby prescott
presgraves president preslar presler presley presnell press pressey pressler pressley pressly pressman pressnell presson
presswood presti prestidge preston prestridge prestwich prestwood presutti preta prete pretti pretty prettyman preuk
preus preuss preusser prevatt prevatte previte prevo prevost prevot prewett prewitt prey prez prezioso prial pribanic
pribble pribyl price pricer prichard prichett prickett priddy pride prideaux pridemore pridgen pridgeon pridmore priebe
priede priedite prieditis priego priemer pries priest priester priestley priestly prieto prieur prigent prigge
prijntinck prikk prill prim primavera prime primeau primeaux primer primiano primm primmer primo primozic primrose
primus prince principato principe prindis prindle prine pringle prinkkala prins prinsen prinssen printinck printup
printz prinz prinzen prioleau priolo prior prisbrey prisco priselac pritchard pritchett pritt pritts priuli privet
privett privette privitera proano probasco probert probst proc procacci procek proch prochaska prochazka prochazkova
prochnow prochownik prock procopio procter proctor prodi produit proehl proffer proffit proffitt profit profitt prohaska
proietti proinnsias prokop prokopczuk prokopczyk prokopiak prokurat proll prom pronobis pronovost pronzini proost proper
propes prophet propp propst prosacco prosise proske prosman prosper prosperie prospers prosser prost prostak protasiuk
prothro proto protsman proud proudfoot proulx prouse proust prout prouty provencal provence provencher provencio
provendel provenza provenzano providence province provo provost prow prowell prowse prpic prskalo prtenjaca prucha
pruchnik prucnal prude pruden prudhomme prue pruett pruitt prum pruneau pruneda pruner prunty pruschke pruul pruvost pry
pryal pryce pryde prygiel pryk pryor prystupa pryszcz przeklasa przekop przekwas przenioslo przerwa przewalska
przewalski przewloka przewozna przewozniak przewoznik przewozny przezdziecka przezdziecki przybycien przybyla przybylski
przybys przypkowska przypkowski przystupa pszczolka ptacek ptackova ptaczek ptak ptok pu pua puc pucci puccinelli
puccini puccio puch puchala puchalski pucher puchner puckett pudelek pudjiastuti puech puente puentes puerta puett puff
puffer puffinberger puga puggaard pugh puglia pugliese puglisi pugsley puhakka puharic puhringer puhvel puig puijts
puirseal pujadas pujol pukk pukki puklus puklusova pula pulanco pulaski pulci puleo pulfer pulgar pulice pulido puljiz
pulk pulka pulkkinen pull pullen pulley pulliainen pulliam pullin pullins pullis pullman pullum puls pulsifer pulszky
pulver puma pummill pumphrey punch pundel pundt pung punt punter puntigam punz pupak pupakova pupek puppim puranen
purcelewska purcelewski purcell purchase purdie purdom purdue purdum purdy purgason puri purifoy purina purington purins
purinton purkey purmale purmals purnawati purnell purohit purpura pursel pursell purser pursley purtee purtell purves
purvines purvis purwanti puryear pusateri puscasu pusch pusey pushard puska puskar puskaric puskarova puskas puskova
puspasari puspita pusz put putallaz putek puterbaugh puthoff putinja putman putmans putnam putney puto putra putt putz
puurunen puusepp puustinen puvi puzo pyatt pyburn pyc pych pyda pye pylant pyle pyles pyne pyper pyrkosz pyron pyrz pys
pysz pyszczek pyszka pyszny python pytko pytlarz pyza pyzel pyziak pənahov qaasim qabeel qabiloglu qadar qadeer qafarov
qafurbəyli qahtan qaim qais qarabagli qaseem qasif qasimov qian qiao qin qiu qoculu qomazitha qosali quach quackenbush
quade quadir quaglia quagliata quaid quaide quail quaintance qualey qualls qualter quam quan quandt quang quant quaranta
quaranto quaresma quarles quartararo quartenoud quarterman quartey quartezani quartier quarto quartuccio quashie
quasimodo quast quattlebaum quattro quattrocchi quattrone quattrucci quay quayle queally quebedeaux queen queenane
queener queiroz quellette queloz quenneville quentin quercia quere querin querini quero querol querreveld querry quesada
quesen quesenberry quesinberry quesnel quesnell quevedo quevillon quezada quick quigg quiggle quigley quigney quijada
quijano quijas quiles quilici quill quillen quillet quillin quillinan quilty quimby quin quinby quincy quinelato quinlan
quinley quinlivan quinn quinney quinnie quinny quinones quinonez quint quinta quintairos quintal quintana quintanar
quintanilla quinter quintero quinteros quintiliani quinto quinton quintus quiquerez quirino quirion quirk quirke quiroga
quiros quiroz quisenberry quispe quist quitzon quon qurbanli qurbanov qusay qutaybah qutqasinli qvist qwabe qwitinck
qədirzadə qəhrəmanli qənizadə ra raab raabe raadik raag raaghib raahauge raakin raalands raamat raap raasch raashid
raassink raatib raatikainen raatz raba rabago rabah rabalais rabar rabb rabbani rabbitt rabbitte rabe rabee rabelijnck
rabelinck rabelincks rabelink rabello rabelo raben rabenstein raber raberg rabhi rabia rabiah rabideau rabiej rabin
rabinowitz rabito rabitsch rabl raboin rabon raborn rabren rabun raburn raby rac racanelli racca raccio race racette
racey rach rachal rachedi rachel rachels racicot racine racioppi raciti rackers rackham rackley raco racz raczka
raczkiewicz raczkowska raczkowski raczynska raczynski rada radabaugh radcliff radcliffe raddatz radder radebaugh radel
radelic rademacher rademaker rademakers radenovic rader radford radhakrishnan radi radic radican radice radich radigan
radijs radin radinovic radisch radke radko radl radle radler radley radloff radman radney radnoti rado radocaj
radojkovic radolovic radosevic radosevich radosta radovic radovich radstaak radstaake radstaat radstake radtke
radvardsdottir radvardsson radwanska radwanski rady radzewicz radziewicz radzinska radzinski radzio rae raebelink raed
raee rael raemaekers raemy raes raesehorn raesfeldt raesfelt raeshorn raesveld raesvelt raetman raetmans raetmers raey
raeymaekers rafael rafalska rafalski rafay rafeek raff raffa raffaele raffaelli rafferty raffetto raffield raffin raffo
rafi rafn rafnkelsdottir rafnkelsson rafter raftery raftis ragan ragazzi ragazzo rager raggio raggs raghavan raghna
ragin ragins ragland ragle raglin ragnarsson ragno rago ragon ragona ragone ragonese ragosta ragot ragozzino ragsdale
ragucci ragus ragusa raguz rahaim rahal rahayu rahbek rahe raheel rahija rahilly rahim rahimah rahimi rahkonen rahm
rahman rahmani rahmawati rahmoune rahmouni rahn rai raia raid raidma raiford raifteiri raight raikkonen railey rails
railsback raimo raimondi raimondo rain rainaldi rainbolt raine rainer raineri raines rainey rains rainville rainwater
raiola rais raisanen raisor raita raitt raj raja rajagopal rajagopalan rajala rajan rajasa rajata rajch rajchel rajcic
rajczak rajczyk rajda rajewski rajh rajkovic rajman rajn rajtar raju rak rake rakela raker rakes rakestraw rakova
rakovan rakovanova rakow rakowski rakuljic rakus raleigh raley raljevic rall rallo ralls ralph ralphs ralston ram rama
ramaaker ramachandran ramadan ramadani ramadhan ramaekers ramage ramaglia ramaj ramaker ramakers ramakrishnan raman
ramanathan ramaswamy ramazzotti rambert rambin rambo ramdani ramdedovic rameau ramecker rameckers ramel ramella ramelli
ramer ramerez rameriz ramero rames ramesh rametta ramey ramie raminez ramires ramirez ramiro ramis ramm rammaker
ramnauth ramon ramos ramotowska ramotowski ramp rampino rampone rampton rampulla ramqaj ramsak ramsauer ramsay ramsburg
ramsdell ramsden ramseier ramsey ramsier ramthun ramu rana ranalli ranallo rance ranck rancourt rand randal randall
randazzo randel randell randhawa randle randles randmaa rando randoja randol randolph randrup raneri ranes raney ranftl
ranganathan range rangel rangen ranger ranglink ranieri raniszewska raniszewski rank rankin rankins ranney ranno
ransdell ransom ransome ranson ranta rantala rantanen rantsch rantz ranucci ranum ranz rao raol raoul rapa rape raper
raphael rapier rapin rapisarda rapisardi rapley rapone raponi raposa raposo rapoza rapozo rapp rappa rappaport rappaz
rappo rappold rapraz rapuano rardin rarick rasala rasanen rasband rasberry rasch raschke raschle rasco rascoe rascon
rase rasehorn raselli raseta rasey rash rasheed rashid rasic rasink rask raske raskin rasmus rasmusdatter rasmusen
rasmussen rasmusson rasnake rasnick raso rasor raspa raspor rassato rast rastelli rastija rastoder rastogi rastorfer
raszewska raszewski raszkiewicz rataj ratajczak ratchford ratcliff ratcliffe ratemo raterink rath rathbone rathbun
rathburn rather rathjen rathke rathman rathmann ratilainen ratka ratke ratledge ratley ratliff ratner ratsep ratstaak
ratta rattan ratte ratti rattigan rattler ratto rattray raty ratz ratzlaff rau raub rauber raubuch rauch rauchenstein
raud raudsepp rauerdink rauh rauhala raukuc raulerson rauls raulston rault raun raupp raurica raus rausch rauscher
rauseo rausis rauta rautamaa rautenkranz rauter rautiainen rautio rauwerdijnck rauwerdinck rauwerdink rauwerts rauwertsz
rauwertz ravaglioli raval rave ravel ravelo raven ravencraft ravenell ravenscroft ravenstein raver ravi ravn rawa
rawerdijnck rawerdinck rawert rawles rawley rawling rawlings rawlins rawlinson rawls rawson rawyler ray raya raybon
rayborn rayburn raycroft raye rayel rayes rayfield rayford raygoza rayhonova rayl raymaker raymann raymer raymo raymond
raymondaz raymundo raynal raynaud rayner raynes rayno raynor rayo rayos raysor rayyonova raz razal razniak razny razo
razor razov razza razzano rduch re rea reach read reade reader reading ready readymake reagan reagle real reale reali
realmuto ream reamer reames reamonn reams reamy reaper reardon rearick rease reason reasoner reasons reasor reaux reaves
reavis reavy reay rebane rebecca rebello rebelo reber rebetez rebic rebis rebman reboli rebolledo rebollo rebord reboul
rebozzi rebuck recalde recchia recchio recendez recer recers rech rechberger rechcigl recher rechsteiner recine recinos
recio reck recker reckinger reckman reckmans recko recla record recore rector recupero red reda redd reddell redden
reddic reddick reddin redding reddington reddish reddix reddout reddy redei redeker redel redenius reder redfearn
redfern redfield redford redhead redi redican redick reding redinger redington redl redlicka redlicki redlinger redman
redmon redmond redner redondo redrick redus redwine redwood redyk ree reeb reece reeckers reeckman reeckmans reed reeder
reedy reeh reehorst reekeman reekers reekman reekmans reel reels reemes reems reen reentjes reep reerinck reerink rees
reese reeser reesinck reesing reesink reeskinck reessinck reessink reeszink reetstap reetz reeve reeves refsdottir
refsgaard refsson rega regal regalado regalia regan regazzi regazzoni rege reger regge reggio regiani regina reginato
reginbaldsdottir reginbaldsson regis register regli regnell regner regnier rego regotz regterschot reguera regula
regulska regulski regusci rehak rehbein rehberg rehder rehkop rehm rehman rehmann rehn rehnquist rehorst rehrer rehrig
rehwagen rei reiber reich reichard reichardt reichel reichelt reichenbach reicher reichert reichholt reichl reichlin
reichling reichman reichmann reichmuth reid reider reidhead reidy reierink reif reifenrath reiff reifsteck reig reighard
reigle reiher reijerdinck reijerink reijers reijmans reijmes reijnder reijnders reijniers reijonen reikes reiley reiling
reilley reilly reily reiman reimann reimelink reimer reimerink reimers reimes rein reina reinbacher reinberg reinbold
reinder reinders reindl reineck reinecke reinehr reineke reinelt reiner reinert reinger reinhard reinhardt reinhart
reinhold reinhout reinikainen reinisch reinke reinking reinmann reino reinoso reinprecht reinsalu reinsch reinsmith
reinthaler reinwald reis reisch reischl reisdorf reiser reising reisinger reisman reisner reiss reist reistad reitano
reitbauer reiter reiterer reith reithofer reitinger reitman reitz reitze reitzel rej rejek rejmak rejmer rejniak rejto
rek reker rekers rekkers rekman rekola releford relf relford reliford rella reller relyea remacle remaley rembacz
rembert rembisz remenyi remer remes remick remigio remillard remington remiszewska remiszewski remken remley remmel
remmelinck remmelink remmers remo remond rempe rempel remsen remtema remund remus remy ren renaldi renaldo renao renard
renaud renaudin renault rench rencher renda rendall rende rendell render renderbuss renders rendina rendine rendon
rendulic rene reneau renegar renehan renevey renfer renfrew renfro renfroe renfrow rengelink rengenijte rengerdinck
rengerdink rengers renggli rengifo renick renier renk renken renn renna rennedink renner rennerdijnck rennerdinck
rennerdink rennershuijsken rennick rennie renninger reno renoir renolds renou rens renschers rensen rensgers renshaw
rensi rensijnck rensin rensinck rensing rensink renskers renson rensschers renssijnck rentas renten renteria rentfro
rentiens rentinck renting rentink rentschler rentz rentzink renwick reny renz renzetti renzi renzink renzo renzoni
renzulli reo repass repetti repetto repine repiska repisky repka repko replogle repo repond repp reppert reppin reppond
reppucci requena rerat rerinc reringh rerink resanovic resch rescigno resendes resendez resendiz reser resh resijnck
resinck resink resler reslink resnick resnik resolen respass respess respighi ress ressa ressler resta restaino rester
restifo restivo restle resto restorff restrepo restuccia reszels reszke reta retamal retamales retana retherford rethman
rettenbacher retter rettig retz retzke retzlaff reuben reuber reulet reumann reumers reurink reus reuselinck reuselink
reusink reuss reusse reusselinck reusselink reusser reutemann reuter reuther reutimann reutzel reuvelink revai revak
revard revaz revehorst revel reveles revell revelle revello revels reverdink revermann reves revilla revis rew rewis rex
rexford rexink rexroad rexroat rexrode rexwinckel rexwinkel rey reyburn reyer reyes reymond reyna reynaert reynaga
reynard reynaud reynder reynders reynell reynold reynolds reynoldson reynosa reynoso reys reza rezac rezende rezendes
rezentes rezig rezler rezmer reznik rezzonico rhames rhatigan rhattigan rhea rheault rheaume rhebergen rheder rhee rhein
rhem rhett rhine rhinebolt rhinehardt rhinehart rhines rhoades rhoads rhoda rhode rhoden rhodes rhodus rhoerdinck
rhoerdink rhoerdinkholder rhoerdinkveldboom rhoirdinck rhone rhoten rhoton rhudy rhymer rhymes rhyne rhyner rhynes rials
rianda rias riascos riat riatto riba ribaric ribas ribaudo ribben ribbers ribbink ribble ribeira ribeiro riber ribera
ribes ribi ribic ribicic ricard ricardo ricart ricarte ricca riccardi riccardo riccati riccelli ricci ricciardelli
ricciardi riccio riccitelli ricciuti ricco riccobono rice rich richard richardi richardova richards richardson
richardsson richarson richart richburg riche richelts richer richerson richert richeson richey richichi richie richina
richins richison richman richmond richolt richtar richtarova richter ricigliano rick rickard rickards ricke rickel
rickelink ricken rickenbacher rickenbacker ricker rickerdinck rickers rickerson rickert ricketson rickett ricketts
rickey ricklefs rickles rickli rickman rickmeyer ricko ricks rico ricolfi ricotta riddele riddell ridder ridderhof
ridders riddick riddle riddles rideau rideaux ridenhour ridenour rideout rider ridge ridgell ridgeway ridgley ridgway
riding ridinger ridings ridlen ridley ridlon ridout riebe riebel rieck rieckerdinck ried riedel riedeman riedener rieder
riederer riedesel riedi riediger riedijk riedl riedler riedmann riedo riegel rieger riegler riehl riehle rieke riekmann
riekstina riekstins riel rielly riem rieman riemann riemer riemes riendeau riener rients rienzo riepl riera riermeier
rierson ries riese rieser riesgo riess riester riesz rietberg rieth riethmuller riethorst rietkotter rietmans rietmuller
rietscher rietveld rieves rife riffe riffel riffle riffo rigal rigali rigano rigaud rigaux rigby rigdon rigel rigg
riggan riggelink riggenbach riggi riggie riggin riggins riggio riggle riggleman riggles riggs riggsby righetti righi
right righter rigney rigo rigoli rigon rigone rigoni rigotto rigozzi rigsbee rigsby riguetto riha rihova rihs riihimaki
riikonen riina riis riise rijcken rijckers rijcx rijdman rijetkovic rijkerdijnck rijkers rijks rijn rijnder rijnders
rijne rijnmans rijntjes rijtman rijtmans rikard rikardsdottir rikardsson riker rikhardsdottir rikhardsson rikkadottir
rikkason rikke rikkers rikkinga rikkus riles riley rima rime rimer rimes rimmer rinaldi rinaldo rinaudo rincon
rindlisbacher rindom rindone rine rinehart rinella riner rines riney ring ringdahl ringel ringer ringgaard ringgenberg
ringgold ringhofer ringle ringler ringo ringuette ringwood rini rink rinke rinkenberger rinker rinn rinnan rinne rinner
rintala rio rioba riojas riolo riopel riordan rios riotto riou rioux ripa riphagen ripken ripley ripoll rippe rippee
rippel rippeon ripper ripperda rippey rippin ripple rippstein rippy riquelme ris risa risager risch risek riser rish
rishel risher risi rising risinger risk riska riske risko riskova risley risma rismondo risner riso rison risova
rispalge rispoli riss rissanen rissari risse risser rissi rist ristau risteard rister ristow rita ritacca ritacco ritch
ritchey ritchie ritenour riter ritler ritman ritmans ritosa ritosek ritschel ritt rittenberry rittenhouse ritter ritters
ritts rittser rittweg ritz ritzel ritzema ritzer ritzman rius riva rivard rivas rivenbark rivenburg rivenburgh river
rivera riveria riverin rivero riveros rivers rives rivest rivet rivett riviera riviere rix riyanti rizatto rizenente
rizer rizo rizor rizzato rizzi rizzo rizzoli rizzuto rm ro roa roach roache roan roane roark roarke roarty roath roba
roback robadey robards robare robarge robaszkiewicz robatel robb robben robber robbiani robbins robbs robel robenson
rober roberds roberge roberie roberson robert roberti roberto roberts robertson robertsson robeson robey robi robichaud
robichaux robicheaux robideau robidoux robie robillard robin robinet robinett robinette robins robinson robison
robitaille robiyayeva robledo robles robnett robotham robson robuck roby robyr roca rocamora rocca roccabonella rocchio
rocco roce roch rocha rochat roche rochefort rocheleau rochell rochelle rocher rochester rochette rochetti rochford
rochin rochite rochon rochowiak rock rocka rockefeller rocker rockes rockett rockey rockhill rockhold rocki rockmeier
rockmore rocks rockwell rockwood roczniak rod roda rodarte rodas rodd rodda rodden roddy rode rodehau rodela roden
rodenas rodenberg rodenberger roder roderick rodes rodespijker rodewald rodger rodgers rodi rodier rodiger rodiguez
rodkey rodman rodney rodowski rodreguez rodrick rodrigez rodrigo rodrigue rodrigues rodriguez rodriguiz rodriguz
rodrique rodriques rodriquez roduit rodzen roe roebers roebuck roecker roecks roecx roed roeder roedinck roehl roehm
roehorst roehr roehrig roeijen roekers roekes roel roelandt roele roelevinck roelfs roelink roell roelofs roelofsen
roelofsz roels roelvinck roelvink roemer roemers roenhorst roepke roer roerdinck roerdinholder roerdink roerdinkholder
roerdinklo roerdinkschaepschot roerdinkveldboom roerdinkveltboom roerdynck roero roes roesch roeselinck roeser roesink
roeske roesler roesner roesselinck roessinck roessink roessler roeterdinck roeterdink roeterinck roeterink roeters
roetterdink roex roff roffler rogacz rogahn rogal rogalska rogalski rogan roger rogerio rogers rogerson roggatz rogge
roggen roggeveen rogiers roglinius rogner rognvaldsdottir rognvaldsson rogosic rogowski rogriguez rogue rogula roguska
roguski roh rohaan rohac rohacek rohacekova rohacik rohacikova rohacova rohan rohde rohe roher rohl rohlander rohleder
rohlfing rohlfs rohling rohlman rohloff rohm rohman rohn rohner rohr rohrbach rohrback rohrbaugh rohrdanz rohrer
rohricht rohrmoser roht rohtla roig roiger roijacker roijackers roijakker roijakkers roijkes roinestad roirdinck roix
roj rojas rojek rojekova rojero rojka rojko rojkova rojnic rojo rok roka roker rokes rokkjaer rokkvadottir rokkvason
rokossa rolak rolan roland rolando rolaz roldan roleder rolek rolen roles roley rolf rolfe rolfes rolfson rolin roling
roll rolla rolland rolle rollen roller rolleri rollet rolli rollier rollin rolling rollinger rollings rollins rollinson
rollison rollman rollo rolls roloff rolofs rolon rolph rolston rom roma romagnoli romaguera romain romaine roman
romancik romancikova romanczyk romanelli romanello romanens romanholi romani romaniak romaniello romanik romanini
romankiewicz romano romanov romanowicz romanowski romans romanska romanski romao romas rombaut romberg romberger
rombouts romckes rome romeijn romeijnders romeijnsen romein romejko romeo romer romero romeu romig romijn romijnders
romijnsen romine romines rominger romiti romito rommel romney romo romos romova romp rompa romriell romunde romundstad
ronald ronan ronayne ronca roncalli roncheti ronchetti ronchetto ronco roncone rondeau rondez rondinelli rondon rone
ronerdink roney ronhaar ronk ronkainen ronkko ronn ronne ronning ronnlund rono ronoh ronqueti ronquillo ronstrom roob
roobers roockes roocks rood roodesteijn rooelvinck rooerdinck rooes rooetterinck roof rooiakker rooiakkers rooijakker
rooijakkers rook rooke rooker rookes rooks room rooney roop roope roordinck roos roosa roose roosegaar roosen roosenboom
roosevelt roosileht roossink root rooterdink roothuis roots rop roper ropero ropiak ropp roppolo ropraz roque roquemore
roques rorat rordinck rorick rorie roriz rork rorricht ros rosa rosada rosado rosadottir rosales rosalez rosalina
rosamilia rosamond rosania rosano rosario rosas rosasco rosason rosati rosato rosbach rosborough roscamp rosch
roschenbleek roschenblok roschinsky roscoe rose roseberry roseboro roseborough rosebrock rosebrook rosebrough rosecrans
rosegaarden rosel roselinck rosell roselle roselli rosellini rosello roseman rosemann rosemond rosen rosenau rosenauer
rosenbalm rosenbauer rosenbaum rosenbeck rosenberg rosenberger rosenberry rosenblad rosenblatt rosenbloom rosenblum
rosenburg rosendahl rosendal rosenfeld rosenfield rosengaarden rosengarten rosengren rosenhagen rosenkilde rosenow
rosenquist rosenqvist rosenstein rosenthal rosenwald rosenzweig roser rosero roses rosete rosetta rosette rosetti rosi
rosica rosicky rosiello rosier rosiers rosijr rosin rosina rosini rosink rosinova rosinski roskamp roskosz roskoth
roskothen roskovanyi rosksch roslon rosman rosmarin rosmini rosmundsdottir rosmundsson rosner roso rosoff rosol rosolek
rosova rospas ross rossa rossano rossato rossbach rossberg rosse rosseel rossel rosselat rosselet rosselinck rossell
rossellat rosselli rossellini rossello rossen rosser rosset rossetti rossetto rossi rossier rossignol rossim rossin
rossini rossiter rossler rossman rossmann rosso rosson rossoni rossow rost rostad rostes rosti roszkiewicz roszko
roszkowska roszkowski rosztoczy rota rote rotella rotelli roten rotenberry roter rotermund rotgers roth rothberg
rothchild rothe rothenberg rothenberger rothenbuhler rother rothermel rothfuss rothlisberger rothman rothmund rothrock
rothschild rothstein rothuis rothwell roti rotich rotman rotmans rotolo rotondi rotondo rots rott rotta rottenberg
rottensteiner rotter rotteveel rottger rottiers rottman rottmans rottstegge rotunda rotundo rotunno rotz roudebush roufs
rough rought roughton rougier rougoor rouhof rouhol rouhorst rouhov rouillard rouiller roukamp roukes rouleau roulet
roulin round rounds roundtree roundy rountree roupe roura rourk rourke rouse rousey roush rousseau rousseaux roussel
rousselet roussell rousselle rousset roussinck roussy rout routh routhier routon routson routt rouwbroecks rouwenhorst
rouwerding rouwers rouwhof rouwhorst rouwkamp roux rouxel rouyer roveda rovelli rovira rovsənov row rowan rowden rowe
rowell rowen rowerdink rowland rowlands rowles rowlett rowlette rowley rowse rowser rowsey rowton roxas roy royal royall
royals royalty roybal royce roye royer roylance royo roysden royse royster royston roza rozak rozanska rozanski rozar
rozario rozas roze rozeboom rozek rozell rozelle rozema rozewicz rozgonyi rozic rozier rozite rozitis roziyayeva rozman
rozmiarek rozsa rozum rozumek rozycka rozycki rozynek rozzell rozzi ruacho ruairc ruane ruano ruark rubacha rubaj
rubalcaba rubalcava rubano rubben rubbia rubel ruben rubene rubenis rubens rubenstein rubert ruberto ruberts rubesa rubi
rubia rubik rubikova rubilar rubin rubinic rubino rubinowicz rubinstein rubio ruble rubli rubottom ruby rucamp ruch
ruchala ruchet ruchti ruck ruckdeschel rucker ruckle ruckman rucks rudaj rudas rudasill rudaz rudd ruddell rudden rudder
ruddick ruddock ruddy rude ruder rudie rudiger rudin rudisill rudisuli rudkins rudloff rudman rudnick rudnicka rudnicki
rudolf rudolph rudols rudowicz rudy rudyk rudzik rudzite rudzitis rue rueb ruecker rueckert rueda ruede ruedin ruef
rueger ruegg ruegger ruegsegger ruehl ruel ruelas ruelle ruesch rueselijnck rueselink ruesink ruessinck ruessink ruest
rueter ruevekamp ruf rufenacht rufener rufer ruff ruffieux ruffin ruffing ruffini ruffino ruffins ruffinyi ruffner ruffo
rufino rufus rufusova ruge rugero rugg ruggeri ruggerio ruggieri ruggiero ruggles rugh rugut ruh ruhkamp ruhl ruhland
ruhnke ruhof ruhofs ruhoofs ruhshonova rui ruijs ruijsch ruijters ruis ruiseal ruisink ruiterkamp ruiters ruitters ruiz
rukamp rukavina ruland rule ruley rulison ruman rumaysayeva rumbaugh rumble rumbley rumbo rumery rumfelt rumjantsev
rumley rummage rummel rummell rumo rumora rumore rump rumpes rumpf rumph rumps rumrill rumsey runadottir runason rundell
rundle rundquist rung runge runion runions runk runkel runkle runnels runner running runnion runolfsdottir runolfsson
runquist runte runyan runyon ruocco ruoff ruohonen ruoss ruotsalainen rup rupard rupe rupert ruple rupnik rupp ruppe
ruppel ruppen ruppersberger ruppert rupprecht ruqiyayeva rurarz rurka rus rusca rusch ruse rusek ruselink rush rusher
rushford rushin rushing rushton rusin rusiniak rusink rusk rusko ruskova ruslink rusnak rusnakova rusova russ russaw
russel russelink russell russett russi russo russom russum rust rustad rusticucci rustin ruston rustəmli ruszczak ruszel
rut rutan rutar ruter rutgers ruth ruther rutherford rutigliano rutishauser rutkowski rutland rutledge ruto rutowicz
rutsdottir rutsson rutt rutten rutter rutters rutto rutty rutz ruud ruus ruuskanen ruutel ruvalcaba ruvolo ruwa ruwhoff
rux ruybal ruyle ruz ruzic ruzicka ruzickova ryals ryan ryans ryant ryba rybak rybar rybarik rybarikova rybarova ryberg
rybicka rybicki rybinska rybinski rybnicek rybnicekova ryburn rybus ryce rycerz rychcik rychel rychert rychlewska
rychlewski ryckman ryczko rydberg ryden ryder rye ryer ryerson ryfa rygula ryjikh rykala rykenboer ryker ryland rylander
ryle rylee ryles ryman rymarz rymer rymkiewicz ryndak rynearson rynn rynne rys rysa ryska ryskamp rysko ryskova rysova
rysz ryszkiewicz rytkonen rytman rytter rytz ryynanen ryzih ryznar rzaca rzad rzaquluzadə rzepecka rzepecki rzeszut
rzeszutko rzezniczak rzezniczek rzonca rzucidlo rəhimbəyli rəhimli rəhimov rəhmanova rəsulzadə s sa saab saabir saad
saade saadi saafir saahir saajid saal saalim saalmans saaltink saam saaqib saar saare saarela saarelainen saari
saarijarvi saarinen saariyah saastamoinen saathoff saavedra saba sabado sabah sabak sabala saban sabat sabatelli sabater
sabatier sabatine sabatini sabatino sabb sabbagh sabbatini sabbe sabeeh sabel sabela sabella sabelo saber sabetta
sabharwal sabia sabil sabin sabine sabino sabinova sabiq sabir sablan sable sablik sablikova sabljak sabo sabol saboor
sabotic sabourin sabri sabrinova sabuncu sabur saburah saccente sacchetti sacchi sacco saccoccio saccomanno saccone
sachar sacharczuk sachdev sachdeva sacher sachs sachse saci sack sackett sackrider sacks sacre sacristan saczuk sadan
sadaqat sadberry saddamov saddler sade sadeed sadej sadek sadelaer sadeler sadelers sader sadiklar sadiku sadiqov
sadixov sadixova sadiyeva sadlak sadler sadlik sadlocha sado sadoch sadownik sadowska sadowski sadowy sadura sady sadza
sae saeadottir saeason saebergsdottir saebergsson saebjartsdottir saebjartsson saechao saeed saefullah saeger
saelaugsdottir saelaugsson saelee saelens saeli saelminck saemadottir saemason saemundsdottir saemundsson saenger saenz
saephan saether saevaldsdottir saevaldsson saez safak safari safarik safarikova saffell saffer saffi saffold safford
safi safinayeva safitri safiyeva saflanis safo safoaa safran safronov sagafe sagar sage sagen sager sagers sagese
sagesser saggese saggio sagmeister sagnelli sagona sagonas sagraves sagredo sagucio sagun saha sahagun sahbuzlu sahin
sahl sahli sahlin sahner sahni sahota sahr sahraoui sahsuvarli saia said saidani saidi saidov saidova saidu saijnkhorst
saiki saile sailer sailor sailors sain saina saine saini sainio saint sainz sair sairseal sais saiter saito saitoti
saitta saiz saj sajda sajewicz sajnog sak sakac sakai sakalauskas sakamoto sakarya sakata sakinayeva saks sakwa sala
salaam salach saladin saladino salah salahli salahudin salais salaj salajka salajkova salajova salako salamanca salami
salamin salamoglu salamone saland salandra salas salat salata salatino salaun salawa salazar salberg salce salcedo
salcher salcido saldana saldias saldivar saldivia saldutti sale saleem saleh salem salemi salemink salemons salera
salerno sales salet saletta salgado salgari salge salguero salhi saliba salic salicka salicki salido salieri salierno
salihi salim salinas saling salisbury salk salle sallee salles salley sallin sallinen salling sallis salls sally salm
salman salmela salmeri salmeron salmi salmina salminen salmon salmons salo salohiddinov salom salomaa salomao salome
salomon salomone salomons salomonsen salomonsson salone salonen salopek saloun salow salsbury salsedo salser salsman
salter salters saltsman saltz saltzman salu saluda salumae salumets salva salvador salvadore salvadori salvaggio salvago
salvas salvati salvatierra salvato salvatore salvatori salvemini salvetti salvi salvia salvini salvino salvo salvucci
salwin salyards salyer salyers salz salzano salzar salzer salzgeber salzillo salzman salzmann salzwedel sam sama samanci
samandarov samaniego samardzic samayoa sambarch sambarg sambargh samberg sambrano samek samel samele samelova
samendinger samet sameya samford sami samiec samiloglu samilov saminova samirov samirova samiyeva sammarco sammartino
sammer sammert sammet sammon sammons samms sammy samoei samol samons samora samoraj samosir samoy sampaio sampath samper
sample samples sampley sampsel sampsell sampson samra sams samsel samson samsonova samsonowicz samuel samuelova samuels
samuelsen samuelson samuelsson samul samulak samwel samyn san sanabria sanavia sanborn sancao sanches sanchez sancho
sand sanda sandage sandahl sandal sandalci sandanezwe sandavol sandbarg sandberg sandbergen sandbulte sande sandee
sandefur sandel sandell sanden sander sanderes sanderford sanderfur sanderlin sanders sanderson sandez sandford sandgren
sandhu sandi sandidge sandifer sandiford sandigo sandin sandine sandler sandlin sandman sandor sandoval sandoz sandquist
sandqvist sandra sandradottir sandrason sandretto sandri sandridge sandrini sandrock sands sandsdottir sandsson
sandstrom sandt sandusky sandvik sandy sane saner sanetra sanfilippo sanford sanfratello sang sangali sangalli sanger
sangermano sangha sanghvi sangiacomo sangster sanguineti sangwani sangweni sanhueza sani sanitra sanitrova sanjarov
sanjose sanjuan sankar sankaran sankey sankiewicz sanks sanluis sanmartin sanmiguel sanna sanner sannicolas sano sanon
sanor sanpedro sanroman sans sansao sansbury sanschagrin sansom sanson sansone sansoni sansonnens sant santa santaana
santacruz santamaria santana santander santangelo santanna santarelli santbergen santee santella santelli santerre santi
santiago santibanez santic santigo santillan santillanes santilli santillo santini santistevan santizo santner santo
santora santore santori santorio santoro santos santoso santoyo santucci sanudo sanville sanz sanzo sanzone sao saors
saoudi sapa sapala saperstein sapeta sapien sapienza saponaro sapone saporito sapp sappington saptono saputo saputra
sara sarabia saracco saraceno saracino saraf saragat saragih saragosa sarah saraiva saran sarap sarapuu saravia sarbach
sarcone sardelic sardella sardi sardina sardinas sardiner sardo sardone sardorov sargac sargeant sargent sargenti saric
sarigul sarin sarinana sarioglu sariola sarkan sarkanova sarkar sarkis sarkisian sarkissian sarkozi sarles sarli sarlija
sarma sarmiento sarna sarnaglia sarneel sarni sarniak sarno sarnowska sarnowski sarosiek sarota sarpong sarra sarracino
sarraf sarrasin sarratt sarrazin sarrett sarris sarro sarsfield sartain sarti sartin sartini sarto sartor sartore
sartori sartorio sartwell sarubbi saruni sarv sarvari sarvarov sarver sarvinozova sarvis sas sasak sasaki saseenthiran
sasi sasiadek saso sass sassaman sassano sasse sasser sassi sassman sasso sasson sassone sastre sastry satchell satcher
sater saterfiel saternus sathe sather satherley satink sato satora satriani satriano satta satteli sattelmaier satter
satterfield satterlee satterly satterthwaite satterwhite sattler sauage sauber sauberlich sauceda saucedo saucier saudan
saudek sauder sauders sauer sauerland sauers saul sauli saulino saulite saulitis saulnier sauls saulsberry saulsbury
saulter saulters saum saumweber saunder saunders saunier saur saura sauriol sauro sauseda sauser sauter sautner sautter
sauvage sauvageau sauve sava savage savala savant savard savarese savaria savarino savary savastano savedra savela
saveljev savell savelli savely saver saverino saviano savic savidge savignano saville savini savino savinon savio savioz
savisaar savo savoca savoia savoie savolainen savorgnan savory savoy sawayn sawe sawhney sawicki sawin sawko sawrey
sawtelle sawyer sawyers sax saxadottir saxason saxby saxe saxena saxo saxon saxton say saya sayah sayegh sayer sayers
sayginer sayler sayles saylor saylors sayre sayyid sa¸ndergaard sa¸rensen sbarbaro sbarra sberna sbetti scaduto scafe
scaffidi scaggs scaglione scaife scala scalera scales scalf scalfaro scalia scalise scalisi scallan scallon scally
scalpelli scalzo scamarcio scandone scanferla scanlan scanlon scannell scannlain scapozza scarabel scaramucci scaramussa
scaramuzza scarber scarberry scarboro scarborough scarbrough scarcinelli scardina scardino scarfoglio scarlatti scarlett
scarpa scarpelli scarpetta scarpino scarponi scates scavuzzo scc scerbo schaack schaad schaaf schaafs schaafsma schaal
schaap schaapveld schaar schaars schaber schacher schacherer schachinger schachner schacht schachter schack schade
schaden schadler schadron schaefer schaeffer schael schaelen schaer schaers schafer schaff schaffarzik schaffel schaffer
schaffner schagen schahbasian schaible schakel schakelaar schalbetter schalink schalinske schalinsky schalk schall
schallenborch schallenborgh schaller schamber schamberger schamp schams schandl schaner schaning schank schantl schantz
schanz schaper schapiro schar scharer scharf scharff scharinger scharli scharra scharroo schars schartner schartz
schatteleijn schatz schatzl schau schaub schaublin schauer schauman schaumburg schaus schauwecker schbert schear
schebler schechter scheck schecter schedler scheel scheele scheeler scheenck scheenk scheeper scheepers scheepmaker
scheer scheerer scheetz scheevel scheff scheffel scheffen scheffer scheffers scheffler scheibe scheiber scheible scheid
scheidegger scheider scheidl scheidler scheidt scheijde scheinck scheiner scheiwiller schekman schelbert schelk schelkes
schell schellekens schellenbeck schellenberg scheller schellevis schelling schelver schelvis schembera schemkes schemper
schempp schena schenck schendel schenk schenkel schenker schennink schenone schepel schepens scheper schepers schepis
scher scherbarth scherer scherf scherman schermaten schermer schermerhorn scherms scherr scherrer schersing schertenleib
schertz scherz scherzer schettini schettino scheu scheuber scheucher scheuerman scheuermann scheuner scheurer scheuring
scheurs scheve schevel schewe schewen schewer schexnayder scheytt schiano schiaparelli schiappa schiavi schiavo
schiavone schiavoni schibli schicchi schick schieber schiefelbein schiefer schieffer schiel schield schiele schielke
schieman schier schieskow schiesser schiestl schieven schievink schiff schiffer schiffman schijn schijrholt schilcher
schild schilderinck schilderink schildgen schildhauer schilke schill schillaci schiller schilling schillinger schilt
schiltz schima schimke schimmel schimmelpenninck schimmer schimminck schimpf schimpl schimunek schinagl schindler
schindzielorz schinke schinner schinnerl schintgen schioter schipbeeck schipper schippers schira schiraldi schirmer
schiro schirra schirripa schirrmeister schirtzinger schisler schissler schitterink schiven schjodt schlabach schlachter
schlag schlagel schlager schlangen schlanger schlapfer schlappi schlater schlather schlatter schlatz schlawitz schlecht
schlechtweg schlegel schleich schleicher schleifer schleking schlemmer schlender schlenker schlesinger schless schlesser
schleuniger schleusner schley schlicher schlicht schlichter schlichting schlick schlief schlienger schlitz schlitzer
schlogl schloss schlosser schlottmann schluep schlueter schluijter schluiters schlumpf schluter schmader schmaltz
schmalz schmalzle schmed schmeing schmeler schmeling schmeltzer schmelzer schmid schmidhalter schmidinger schmidl
schmidlin schmidt schmidtchen schmidtke schmidts schmied schmiedecke schmieder schmiedt schmiesing schmit schmitmeyer
schmitt schmitz schmocker schmoll schmolzer schmuck schmucker schmucki schmuhl schmutz schnabel schnabl schnarr schnars
schnarwiler schneck schnee schneebeli schneeberger schneider schneiderman schneiders schneijder schneiter schnell
schnelle schneller schnelting schnetzer schnetzler schneuwly schnider schnidrig schnieder schniedermeier schnieders
schnitzer schnoegenbosch schnoeijenbosch schnur schnurer schnyder schnydrig schober schoberg schoberl schoch schock
schockel schoemaecker schoemaeckers schoemaker schoemakers schoen schoenberg schoenberger schoenborn schoenfeld
schoening schoenrock schoepp schoers schoffmann schofield schokkink schokman scholes scholl scholler schols scholte
scholten scholtenloo scholtens scholtes scholthof scholts scholtz scholz scholze schomacker schomaker schomakers
schomber schomer schommer schon schonauer schonbachler schonball schonbeck schonberg schonberger schonbusch
schondelmaier schonebeck schonenberger schonfeld schonherr schonholzer schonink schonland schonlebe schons schoofs
schoolcraft schooler schooley schoolfield schoon schoonbroodt schoonenburg schoonmaker schoonover schoonraad schoopers
schoorel schoorl schopf schopfer schoppe schoppers schor schorel schori schorn schorr schorro schorta schoten schotman
schotron schott schotte schottelers schottin schottmann schotz schou schouren schouten schouwenberg schouwey schow
schowalter schrack schrader schraf schrag schrage schram schramek schramm schrammel schraner schrant schrantz schranz
schrecengost schreck schreckengost schreffler schreiber schreier schreiner schreiter schrempf schrenk schreuers schreurs
schreven schrick schrier schrijnemakers schrik schrimsher schriner schrittwieser schriver schrock schroder schroders
schroeder schroeff schroer schroers schroeter schrom schronce schroors schrors schroth schroyer schruers schrum schrupp
schryver schubert schubiger schuch schuchhardt schuck schucker schueiling schueler schuelke schueller schuerinck
schuerink schuermann schuermans schuessler schuett schuette schuetz schuff schug schuh schuhaj schuijrhof schuijrijnck
schuijrinck schuijrincks schuijrmans schuirhof schuirhoff schuirinck schuirink schuirman schuld schuldt schulenberg
schuler schulingkamp schulist schulke schull schuller schulman schult schulte schulten schulthais schultheis schultinck
schultink schultten schultz schultze schulz schulze schumacher schumaker schuman schumann schumer schumm schummer schunk
schupbach schupfer schupp schuppe schuppel schuppert schur schurch schurg schurhoff schuri schurinck schurink schurman
schurr schurs schussler schuster schutt schutte schutten schutter schutz schutze schuurhof schuurhoof schuuring
schuurink schuurman schuurmans schuuten schuwey schuylenborch schuyler schwab schwabe schwager schwaiger schwaighofer
schwalb schwalbe schwalm schwan schwanbeck schwandke schwandt schwanekamp schwaninger schwanitz schwanke schwantes
schwarb schwark schwarthoff schwarting schwartsbach schwartz schwartzberg schwartzkopf schwartzman schwarz schwarzenberg
schwarzentruber schwarzer schwarzinger schwarzkopf schwarzl schwarzmeier schwass schwatlo schwebach schweerts schwegler
schweiger schweigert schweighofer schwein schweinsberg schweisfurth schweiss schweitzer schweizer schwenck schwend
schwendener schwendimann schwendinger schwenk schwennen schwer schwerbrock schwerdtner schwering schwery schwerzmann
schwidde schwindt schwing schwirkschlies schwital schwitter schwizer schwuchow schwyn schwyzer schyns sciacca scialabba
scialdone scialpi sciandra scianna sciara sciarra sciarretta sciarrino scibelli scibetta scibilia scibior scibisz sciboz
scicchitano scieszka scigliano scime scimeca scinta scinto scioli scioneaux sciortino scioscia scipio scipione scipioni
scire scism sciulli sciullo sciuto sclafani scoby scofield scoggin scoggins scogin scola scolari scolaro scoles scollan
scolten scoma sconyers scoot scopel scot scott scotte scotti scotto scotton scouten scovel scovil scoville scranton
screen screws scriber scribhin scribner scriven scrivens scriver scrivner scrode scroders scroers scroggin scroggins
scroggs scruggs scruton scudder scudeler scuderi scull scullion scully scurlock scurry scutt scuylenborchs scyboz sea
seabaugh seaberg seaberry seabolt seaborn seabreeze seabrook seabrooks seabury seager seagle seago seagraves seal seale
seales sealey seally sealock seals sealy seaman seamans seamon seamons seaquist searcy searfoss searight searle searles
searlog searls searraigh sears sease seat seaton seats seaver seavey seawell seawood seawright seay sebastian sebastiano
sebastien sebert sebesta sebestyen sebo sebourn sebova sebree sebring sec seccom secher sechler sechrest sechrist
seckman seco secor secord secova secrest secrist seda sedano sedberry seddiki seddio seddon sedek seder sedgwick sedillo
sedlacek sedlackova sedlak sedlakova sedlar sedliak sedliakova sedlock sedor sedore sedwick see seebacher seeber seedorf
seeds seefeldt seegars seeger seegers seegmiller seegvree seeholzer seekins seel seelen seeley seelig seelinck seelkinck
seely seelye seeman seematter seemelings seerup seery seese seesinck seesink seetfels seeveld seevers seevijnck seevinck
sefre sefton segal segall segalla segarra segars segawa segebahn seger segers segerson segerstrom segersun segerszoen
seggelink seghers segler seglias segni sego segovia segovic segraves segre segrest segrini seguel segui seguin segundo
segura seguro sehested sehgal sehls sehr seibel seiber seibert seiblink seibold seidel seidell seiden seider seiders
seidl seidman seifert seifried seifsdottir seifsson seigel seigler seigworth seijbel seijnhorst seijns seil seiler seim
seimsdottir seimsson seinhorst seip seipel seipp seiser seiter seitric seitz seitzinger seiwald sejersen sekera sekerova
sekhon sekulic sekulski selami selander selanne selberg selby selckinck selden selders seldon sele selecka selecky
selekinck selendic self selfridge selig seligman selin seliner seliskj selke selkinck sell sellaeg sellars selle selleck
sellekijnck sellekinck seller sellers selley sellick sellier sellijnck sellinck sellink sellkijnck sellman sellner sells
selman selover selph sels selsor seltzer selva selvage selvatici selvey selvidge selvy selway selzer sem seman sembathwa
semdeloo semenov semenowicz sementilli semialjac semien semik semisch semitecolo semmelinck semmelink semmens semmes
semon semones semple sen sena senator senatore sendejo sendelbach sendor seneca senecal senechal senegal sener seney
seng senger sengupta sengwayo senicic senior senkel senko senkova senn senne sennett senouci sensabaugh sensoy sentell
senteno senter senters senti sentz seo seoighe separovic sepe sepeda seper sepetci sepich sepp seppa seppala seppanen
sepulvado sepulveda sequeira sequra sera seraco serafim serafin serafini serafino serao serata sercombe sereda serem
sereno serfass sergeant sergejev sergent sergerie sergi sergio serier serino serio serlupi sermier sermons sermonti
serna seronde serpa serra serraglio serrano serrao serrata serrato serre serres sersic sertic serup servais servantes
servantez service servin serwa serwaa serwach serzysko sesco sesconeto seshadri sesinck sessa sessijnck sessink session
sessions sessler sessoms sessums sestak sestan sester sestig seta setelbrinck seth sethi setiawan setliff seto setrick
setser settelbrink settle settles setton setty setzer setzler seuret seutenhorst sevarova sevcik sevcikova seveker seven
sevenik sever severa severance severe severijns severin severino severins severinsen severns severs severson severt
severtson severy sevier sevigny sevilla sevillano seville sevin sevinchova sevinck sevink sevriens sevrin sevtsenko sevy
sewald sewall seward sewell seweryniak sewijnck sewinck sexson sexton seyal seybert seybold seyfried seyidbəyli
seyidzadə seyler seymore seymour seyxzadə sezek sezer sezgin sforza sgalambro sgarbi sgario sgier sgro sgroi sgulmaro
sha shabalala shabane shabangu shabani shabazz shack shackelford shackett shackleford shadd shaddix shaddock shaddox
shadduck shade shadle shadley shadrick shadwick shaefer shaeffer shael shafer shaff shaffer shaffner shaffrey shafran
shah shahan shaheen shahid shahinova shahnozova shahriyorov shahzodov shaikh shailer shain shake shakespeare shalash
shamase shambaugh shamblin shambo shamburger shampine shams shan shanahan shand shands shandu shane shaner shaneyfelt
shangase shange shanholtz shank shankar shanker shankle shankles shanklin shanks shanley shannon shanny shao shapiro
shapley shappell sharaf sharber sharbono sharer sharif shariff sharkey sharlow sharma sharman sharon sharp sharpe
sharper sharples sharpless sharpley sharpton sharrieff sharrock sharrow sharry shasteen shatley shattles shattuck shatz
shatzer shaub shaughnessy shaul shaver shavers shaw shawgo shawl shawn shawver shay shazi she shea shead sheaffer
sheahan shealey shealy shean sheane shear sheard shearer shearin shearn shearon shears sheats sheckler sheckles shedd
shedden shedlock shedrick sheedy sheehan sheehy sheeler sheeley sheely sheen sheeran sheerin sheets sheetz sheffer
sheffey sheffield sheffler shehan shehane shehorn shehu sheikh sheil sheilds shein shekoni shelburne shelby shelden
sheldon shelembe sheley shell shellenbarger shellenberger sheller shelley shellhammer shellman shelly shelman shelnutt
shelor shelton shemwell shen sheng shengele shenk shenkel shenkman shenoy shepard shepardson sheperd shephard shepheard
shepherd shepler shepley sheppard shepperd sher sherard sherbert sherbondy sherburne shere sherer sherfey sheridan
sheriff sherk sherley sherlock sherman sheroan sherrard sherrell sherrer sherrick sherrill sherrod sherron sherrow
sherry sherwin sherwood sheth shetler shetley shetty shevlin shew shewmake shewmaker shezi shi shiba shibase shibata
shibley shibuya shick shieh shiel shield shields shiels shier shiffer shifflet shifflett shiflet shiflett shih shikuku
shiley shill shilling shillingburg shillings shilts shim shima shimabukuro shimada shimek shimer shimizu shimkus shimmel
shimmin shimp shin shinault shindler shine shiner shinga shingler shingleton shinkle shinn shipe shipley shipman shipp
shippee shippey shippy shipton shira shirah shire shireman shires shirey shiring shirk shirkey shirley shiroma shisler
shive shively shiver shivers shives shkreli shoaf shoaff shoals shoba shobe shock shockey shockley shoe shoel shoemake
shoemaker shoener shoenig shoff shoffner shofner shohjahonov shohruxov sholar sholes sholtis shomaker shombela shomo
shonio shonk shonkwiler shontz shook shoop shoopman shope shor shore shores shorey short shorter shortle shortridge
shorts shortt shorty shott shotts shotwell shoulders shoulta shoults shoultz shoun shoup shouse shover show showalter
showers showman shows shoyisa shozi shrader shreffler shreve shreves shrewsberry shrewsbury shrider shriner shriver
shrock shroff shropshire shrout shroyer shrum shryock shu shubert shuck shue shuey shufelt shuff shuffield shuffler
shuford shugart shukla shukronova shuler shull shulman shultis shults shultz shum shumake shumaker shuman shumate
shumpert shumsky shumway shunk shupe shupp shuppers shur shurtleff shurtliff shurtz shuster shute shutt shutter
shuttleworth shutts shy sia siara siarkiewicz sias siatka sibal sibalic sibalukhulu sibanda sibaya sibbing sibbink
sibekle sibeko sibelinck sibelincks sibelink sibelius siberinck sibert sibhene sibiga sibilia sibinc sibinck sibindi
sibing sibisi sibiya sibley sibrian sibul sica sicard siciarz siciliano sicinska sicinski sick sickels sickers sickinck
sicking sickink sickinkhuisken sickler sickles siczek siddall siddens siddiqi siddiqui sidebottom sidener sider sideris
siders sides sidhu sidi sidle sidler sidlo sidlova sidney sidor sidorczuk sidorov sidorova sidoti sidwell siebel
siebelink sieben siebenaler sieber sieberer siebert siebinck siebink siebold sieck sieczko siedlaczek siedlarz siedlik
siefert sieg siegal siegel siegenthaler sieger siegfried siegl siegle siegler siegling siegmund siegrist sieja siejak
siekierka siekkinen siele sielemann siembab siemek siemens siemers siemes siemienczuk siemieniec siemion siemon siems
siener sienicka sienicki sienkiewicz sieradzan sieradzki sieren siergiej siering sierota sierpien sierra siers sierzant
sieverdink sieverink sievers sievert siewassink siewert siewiera siewogel sifford siffredi sifuentes sifuna sigagu
sigala sigbergsdottir sigbergsson sigbjartsdottir sigbjartsson sigegede sigei sigel sigerson sigfastsdottir sigfastsson
sigfinnsdottir sigfinnsson sigfredsdottir sigfredsson sigg siggers sighvatsdottir sighvatsson sigl siglaugsdottir
siglaugsson sigler sigman sigmon sigmund sigmundsdottir sigmundsson signer signor signorelli signorile signorini sigouin
sigradottir sigrason sigriksdottir sigriksson sigrist sigron sigsdottir sigsson sigtryggsdottir sigtryggsson siguenza
sigurbaldsdottir sigurbaldsson sigurbergsdottir sigurbergsson sigurbjarnadottir sigurbjarnason sigurbjartsdottir
sigurbjartsson sigurbrandsdottir sigurbrandsson sigurdsdottir sigurdsson sigurfinnsdottir sigurfinnsson sigurgestsdottir
sigurgestsson sigurgisladottir sigurgislason sigurgrimsdottir sigurgrimsson sigurhjortsdottir sigurhjortsson
sigurlaugsdottir sigurlaugsson sigurleifsdottir sigurleifsson sigurlidadottir sigurlidason sigurlinnadottir
sigurlinnason sigurlogadottir sigurlogason sigurmundsdottir sigurmundsson siguroddsdottir siguroddsson siguroladottir
sigurolason sigurvaldadottir sigurvaldason sigvaldadottir sigvaldason sigvardsdottir sigvardsson sihler sihombing
sihotang sihvonen siim siimes siitonen siivonen sijadu sijbbelinck sijbeldijnck sijbelijnck sijbelinck sijbelink
sijbinck sijbink sijboldijnck sijckijnck sijckinck sijhof sijhoff sijmmeldinck sijmmelijnck sijverdinck sijverdink
sijwassink sik sikes sikhakhane sikhosana sikhunyana sikiric sikk sikking sikkink sikkinkpas sikobi sikora sikorska
sikorski sikuku sikwayo sila silangwe silano silas silber silberman silcox sild siler silguero silina silins silis silk
silke sill silladottir sillah sillanpaa sillaots sillason sillaste siller silliman sillman sills silm silman silmon
silotti silsby siltala siltanen silva silvas silveira silvennoinen silver silvera silverberg silveria silverio silverman
silvernail silvers silversmith silverstein silverthorn silvester silvestre silvestri silvey silvia silvio silvis silvold
sim sima simanjuntak simara simard simas simba simbolon simcox sime simek simekova simelane simelinck simensen simental
simeon simeone simeoni simerly simes simic simicic simien simik simikova simington simiyu simka simkin simkins simko
simkova simm simmeldinck simmelinck simmelink simmelt simmen simmer simmering simmerman simmers simmon simmonds simmons
simms simo simoens simoes simola simon simonato simoncic simoncicova simond simonds simone simoneau simoneaux simonelli
simonen simonet simonetti simonic simonin simonis simonnet simonova simonovic simonovicova simons simonsen simonson
simonsson simonton simova simpkins simpler simpson sims simser simson simunek simunic simunovic sin sinaga sinan sinani
sinanoglu sinatra sinclair sindelar sindradottir sindrason sine sinegal sinema sines sing singelton singer singh singhal
singler singletary singleterry singleton singley sinha siniard sinisi sink sinkfield sinkiewicz sinkler sinko sinkovec
sinkovic sinn sinner sinnhuber sinnigers sinnott sinozic sinquefield sionainn siordia sip sipe sipek sipes sipic sipila
siple sipolatti sipos sipp sippel sipple siqueira siqueiros siragusa sirait sircy sire sireelert siregar sirel siren
sires sirianni siripaiboo sirkka sirko sirmans sirmons sirois sironden sirotic sirvanzadə sirvio sisask sischka sisco
sisemore sishangwe sishi sishiya sisk siska sisler sismondi sisneros sison sissom sisson sisto sistrunk sitar sitati
sites sithenjwa sithole sithombo sithuli sitienei sitler sito sitolotolo sitompul sitorus sitsler sitter sitters sittig
sittisaowapak sitton situ situm situma situmorang sitz sitzes sitzman siu siudek siudym sivathas sivels siverd
siverdinck sivertsen sivils siwa siwassinck siwczak siwele siwka six sixli sixtus siyaya siyeshe sizelove sizemore sizer
sjoberg sjoblom sjodin sjogren sjoholm sjolander sjolin sjolund sjostedt sjostrand sjostrom skaaning skaarup skabinska
skaeringsdottir skaeringsson skaftadottir skaftason skafte skaggs skala skalik skalka skally skalski skalsky skantar
skantarova skaptadottir skaptason skara skare skarsgard skates skeahan skeans skeem skeen skeens skeete skeeter
skeffington skeggadottir skeggason skehan skeie skelley skellie skelly skelton skenandore skenderovic skerrett skiba
skibicki skibinski skidadottir skidason skidmore skiepko skierka skiff skiles skillern skillings skillman skinner skiold
skipper skipworth skiver skivington skjodt skjoldsdottir skjoldsson skladanek sklar sklarova sklenar sklenarik
sklenarikova sklenarova sklenica sklenicka sklenickova sklenicova sklenka sklenkova sklorz skocz skoczylas skoda skog
skoglund skok skokan skokanova skold skoldberg skolik skolnick skomra skoneczna skonieczka skoog skora skorepa skorpil
skorradottir skorrason skotarczak skotarek skott skou skov skovbjerg skovgaard skoviera skovierova skovira skovsgaard
skow skowron skowronski skowyra skrijelj skriniar skriniarova skriver skrlin skrnicki skrobek skrobot skroggsdottir
skroggsson skrok skrtic skrzecz skubala skubis skubiszewska skubiszewski skubiszynska skubiszynski skuggadottir
skuggason skugor skuja skujina skujins skuladottir skulason skultety skultetyova skunca skup skupin skupnjak skutecka
skutecky skutnik skutudottir skutuson skwira skyles skytte slaba slabaugh slabosz slabowska slabowski slabus slaby slack
slade sladek sladonja sladt slaet slaetsdochter slagboom slagers slaght slagle slagmolen slahor slahorova slama slamon
slane slankard slape slastan slastanova slatboom slate slaten slater slaton slats slatter slattery slattes slatton
slaubaugh slaugh slaughter slaven slavens slavica slavicek slavik slavikova slavin slaw slawik slawson slay slaybaugh
slayden slaydon slaymaker slayton slebioda slebis sleczka sledge sledoorn sledzik slee sleeman sleeper sleeth slegers
sleigerten sleijster slemp slenk slesingr sletten sleumers sleutjes slevin sleyster slezak sleziak slick slider
sliethorst slifer sligar sliger sligh sligt sligts slijkhuis slimak slimani slinckworm slingerland slinkard slinker
slinters slipek slippers sliter sliva slivka slivko slivkova sliwa sliwinski sliz sloan sloane sloas sloat sloboda
slobodnik slobodnikova slobodova slobodzian slocum slocumb slodboom slodkowska slodkowski sloetjes sloka sloma slomian
slomiany slon slonaker slone slonka sloop slootmaekers sloss slot slota slotboem slotboom slotegraaf sloth slothem
slotmeijer slotova slotta slottboem slottmakers slough slovak slovakova slover slovinec slovinecova slovinsky
slowakiewicz slowey slowiak slowik sluder slueter sluijsen sluijskes sluijter sluiskes sluiters sluka slupek slupik
slusarska slusarski slusher sluskens sluss slusser sluurop sluuskes sly slye slyk slyne slysz slyter smack smagacz
smagala smahel smail smajda smajdova smal smalbraak smalbraaker smalbrack smalbracke smalbraeck smalbraek smalbrake
smalbrock smale smalec smaling small smallbrock smalley smalling smalls smallwood smaradottir smarason smardz smarr
smart smartt smathers smead smeal smed smedegaard smedijnck smedinck smedink smedley smeds smeenck smeenk smees smeets
smeijnck smeinck smejkal smekal smekijnck smekinck smektala smela smelcer smelley smelser smeltzer smenck smet smetana
smetek smets smiarowska smiarowski smid smiddy smidova smidsdottir smidsson smidt smidts smieja smies smieszek smijt
smijtt smijtten smijttes smiley sminck smirnoff smirnov smit smith smitham smither smitherman smithers smithey smithson
smithwick smitley smits smitt smitz smoak smock smoczyk smoerkens smokovic smol smola smolar smolarek smolders smolec
smolen smolic smolik smolinska smolinski smolka smolorz smoot smorag smoter smotherman smothers smrek smrekar smrekova
smtih smuin smulikowska smulikowski smullen smulling smutek smyer smyers smykala smykla smyl smylie smyre smyser smyth
smythe snaaijer snaebjartsdottir snaebjartsson snaelaugsdottir snaelaugsson snaeringsdottir snaeringsson snaijer snape
snapp snare snarr snauwaert snavely snay snead snedden snedeker snedker sneed sneiders sneijder sneijders sneijer
sneijers snel snelgrove snell sneller snellgrove snelling snellings snellink snelson snider snieg snijder snijders snipe
snipes snitseler snively snjokadottir snjokason snjolaugsdottir snjolaugsson snjolfsdottir snjolfsson snoch snoddy
snodgrass snoeck snoecklaken snoeijenbos snoeijenbosch snoejenbos snoejenbosch snoek snoeyenbos snoeyenbosch snoijen
snooijenbus snook snorradottir snorrason snover snow snowball snowberger snowden snuggs snyder so soares soave sobarzo
sobczak sobel sober sobers sobieski sobieszczyk sobilo sobisz sobkiewicz sobkow sobol sobolak sobolev sobolewski sobolik
soboll sobota sobotka sobowale sobrero sobrinho sobrino sobstyl sobus soby socci soccio socha sochacka sochacki sochaj
socia sockwell soczewka soczowka sodaro soden soder soderberg sodergren soderholm soderini soderlind soderlund soderman
soderquist soderqvist soderstrom sodhi soding sodre soduba soe soeder soelberg soella soeren soerens soeters soffer
soffici sogaard sogge sohlman sohn soi soileau soini soininen soita soja sojda sojka sojourner sok sokac sokcevic
sokhela sokhulu sokhwebula sokic sokk sokol sokoloff sokoloski sokolov sokolova sokolowski sokolsky sol sola solan
solana soland solanki solano solar solarczyk solarek solares solari solazzo solbakken solberg solbergsdottir solbergsson
solbjartsdottir solbjartsson solca solda soldan soldano soldati soldini soldner soldo sole solej solejova solek solem
soler solera soles solheim soli solich soliday solie solihayeva soliman solimena solimine solis solivan soliwoda soliz
sollami sollander sollars sollecito sollenberger soller sollers solley sollima sollis sollner solmaz solmundsdottir
solmundsson solner solnica soloducha soloman solomon solomun solorio solorzano solovjov solsma solsona solt soltan
soltani soltero soltes soltesova solti soltis soltys soltysek soltysova solum soluri solvadottir solvason solzer som
soman somboni somera somerkoski somers somerville somfula somma sommaruga sommer sommerfeld sommerfeldt sommerfelt
sommerfield sommerhalder sommers sommerville somogyi somorjai somorjay somoza sompisi sompsen somsen somssich son sondag
sondej sondel sonder sonderby sonderen sondergaard sonderlo sonderloe sonderloo sonderom sonders sonderskov sonderup
sondini sondisa sones song songer songiya soni sonke sonn sonnabend sonne sonnek sonnenberg sonnichsen sonnier sonninen
sonnino sonnleitner sonntag sonqandile sons sontag sontuli soo sood sooksawang soolachan soolaghan soon soos soosaar
soosalu soot sooter soots sopata soper sopha sopher sopocko sopp soppe soprano soracco sorace soranno soranzo
sorattanachai sorbello sorber sorbian sorbo sorci sordi sordillo soren sorensdatter sorensen sorenson sorenstam sorg
sorgatz sorge sorger sorgi soria soriano soric sorice sorkin sorladottir sorlason sornat sornes soro sorokin soroko
soros sorrell sorrells sorrels sorrentino sorrento sortino sorto sorum sosa soscia sosebee sosic sosinski sosniak
sosnowka sosnowski sossai sostaric sot sotelo sothole soto sotobe sotomayor sottas sottile sottosanti soucie soucy
soudani souder souders soukup soukupova soule soules soulie soulier souliere soulieres souma sours sousa souter south
southall southard southee souther southerland southern southers southward southwell southwick southwood southworth souza
sova sowa sowala soward sowards sowder sowders sowell sowers sowinski sowman soyinka soylu soza sozeri spaan spaar space
spacek spackman spada spadaccini spadafora spadafore spadaro spade spadea spader spadeto spadlo spadoni spady spaer
spaeth spafford spagna spagnola spagnoletti spagnoli spagnolo spagnuolo spahn spahr spain spainhour spake spalding
spalinger spalla spallanzani spallino spallone span spanbauer spancker spandars spanevello spang spangler spanhaak spank
spann spano spanos sparacino sparano spargo spark sparkes sparkman sparks sparling sparr sparre sparrow sparv spata
spatafora spatafore spataro spates spath spati spatola spatz spaulding spaziani spaziano speaker speakman speaks spear
spearman spears speas specciter specciter??? spece specht speciale speck speckin speckinck spector spedale speece speed
speegle speelberg speelman speer speers speicher speidel speier speight speights speijer speir speirs speiser speksgoor
spelburg spell spellacy speller spellman spells spelman spelmeyer spence spencer spengler spenkelink spennato speno
spenser spera sperandeo sperandio speranza sperber sperduti sperduto speri sperl sperling spero speroni sperotto
sperrazza sperry spescha speth spevak spezia speziale spicer spicher spichiger spicola spicuzza spidle spiecker spiegel
spiegelburg spiegelman spiegl spieker spielman spielmann spielvogel spier spierhold spiers spies spiess spiewakowska
spiewakowski spiezio spight spigner spigolon spijker spika spiker spikes spilar spilarova spilker spillane spiller
spillers spillman spillmann spilman spilmans spina spindel spindler spinedi spinella spinelli spink spinka spinks
spinner spinney spino spinola spinosa spires spirig spiro spisic spithout spitler spittler spitz spitzer spitzmuller
spiva spivery spivey splawn splinter spoadottir spoason spofford spohn spolbarg spoljaric spolnik spomer sponaugle spong
sponseller sponsler spoon spooner spoor spoormaker spordadottir spordason spore sporek sporer spormekerinck sporndli
sporrer sporri sporysz sposato spotman spoto spottel spotts spracklen spradley spradlin spradling spraggins spraggs
sprague spralja sprankle spratlin spratling spratt sprau sprawka spray sprayberry sprecher spreen spreeuw sprehe
spreitzer sprekreaf sprenger spriensma spriggs spring springer springfield springs springston sprinkle sproge sprogis
sproles sprong sproul sproule sproull sprouse sprow sprowl spruell spruill spruit sprung sprunger spruyt sprvill spry
sprycha spuhler spuler spurgeon spurgin spurlin spurling spurlock spurr spurrier spychaj spycher spyker squarcione
square squibb squier squillace squillante squire squires sraffa sramek sridhar srinivas srinivasan srisoontorn
srivastava srnicek sroers sroga sroka srokosz sromek srour srsen staab staadt staal staats stabile stablein stabler stac
stace stacey stach stachelek stacher stachewicz stachow stachowiak stachowicz stachowski stachyra staciwa stack stacker
stackhouse stackpole stacks stacy stadelmann stadlbauer stadler staehr staelens staerkle staff staffelbach stafford
stage stager stagg staggers staggs staglieno stagnaro stagner staheli stahl stahler stahley stahlhut stahli stahlman
stahly stahr stahre staiger stainback stainbrook stair stairs stajer stake staker stalcup stalder staley stalker stall
stallard stallcup staller stalling stallings stallman stallone stalls stallworth stalnaker stalter stalvey stalzer stam
stamand stamant stambaugh stamey stamitz stamm stammers stamp stampe stamper stampfli stampley stamps stamrood stams
stan stanaland stanard stanaszek stanback stanberry stanbery stancil stancill stancin stanclik stancu standaert standard
stander standerfer standifer standish standley standridge standun stanek stanescu stanfield stanfill stanford stanforth
stang stange stanger stangl stangle stango stanhope staniaszek stanic stanicic staniczek staniewicz staniewska
staniewski stanislawczyk stanislawek stanislawski staniszewski stankevicius stankiewicz stanko stankova stankovic
stanley stannard stano stanphill stansberry stansbery stansbury stansel stansell stansfield stanton stanuch stanwood
stapadottir stapason stapel stapelkamp staple stapler staples stapleton stapor stapp staquet star starbird starbuck
starcevic starcher starck starega starek stark starkadsdottir starkadsson starke starkenburg starkes starkey starks
starkweather starling starner starnes starns starosciak starosta starostka starostova starr starradottir starrason
starrett start startek startick starzak starzyk stas stasiak stasica stasiuk stasko stassin stastna stastny staszewska
staszewski staten states statham statler staton statsenberg statton staub stauber stauble staudacher staude staudinger
staudt stauffer staunton stauss stavros stawczyk stawinoga stawowczyk stayer stayton stclair stclaire stcyr stdenis
stead steadham steadman steakley stear stearman stearn stearns stebbins stebel stebenne stebler stec stech stecher
stechova steciuk steck steckel stecker steckiewicz stecklein steckler steckman steding stedman steed steedley steege
steeger steegmans steel steele steelman steely steemerdijnck steemers steen steenbakkers steenbeek steenberg steenbergen
steenbergh steenbrink steenhuizen steenkamp steenpas steensen steenwegh steer steere steernenborgh steeves stefan
stefanec stefanek stefanekova stefanelli stefani stefaniak stefanik stefanikova stefanka stefankiewicz stefanko
stefankova stefano stefanova stefanovic stefanovicova stefansen stefanski stefansson steffan steffen steffens steffensen
steffensmeier steffenson steffes steffey steffler steffny steffy stefovic stefunko stefunkova steg stegall stegeman
stegemann stegenga steger stegge steginga stegman stegmuller stegner stehle stehlik stehr steib steichen steidl steier
steigauf steiger steigerwald steil steimle stein steinacher steinadottir steinason steinauer steinbach steinbacher
steinback steinbauer steinbeck steinberg steinberger steinbergsdottir steinbergsson steinbock steinbrecher steindl
steinecke steiner steinert steinfeld steinfeldt steinfinnsdottir steinfinnsson steingrimsdottir steingrimsson steinhardt
steinhart steinhauer steinhauser steinhoff steininger steinkamp steinke steinkellner steinkelsdottir steinkelsson
steinle steinlechner steinman steinmann steinmeiern steinmetz steinmodsdottir steinmodsson steinolfsdottir steinolfsson
steinrodsdottir steinrodsson steinsson steintjes steinvardsdottir steinvardsson steinwender steitz stejskal stejskalova
stelkens stell stella stellato stelle steller stellhorn stelling stellmacher stelly stelmasiak stelsel steltenpohl
stelter stelzer stelzl stem stembridge stemen stemer stemerdijnck stemerdinck stemerdink stemeren stemerinck stemers
stemersbraek stemingholt stemm stempel stemper stempin stemple stempniak stenbeck stenberg stenbock stender stene
stengel stenger stengl stenlund stenmark stenneken stennett stenniken stennikens stennis stensen stensgaard stenson
stensrud stenstrom stentoft stenvers stenzel stepak stepan stepanek stepankova stepanov stephan stephanie stephans
stephansen stephanus stephen stephens stephenson stepien stepka stepkowska stepkowski stepney stepp steppe steptoe
sterba sterckx sterkman sterling stermer stern sterna sternberg sternenborch sterner sternfeldt sternisha sterns sterren
sterrett sterry sterzenbach stetler stetson stettler stettyn stetz steuber steuck steuer steuk steulet steurer steuri
steurris steurrys steuteler steutlers stevanovic steve steven stevens stevenson stevenz stever steverdinck steverson
steves steveson steward stewart stey steyaert steyart steyer stfleur stfort stgelais stgeorge stgermain sthilaire
stiansen stice stich stichter stick stickel sticker stickland stickle stickler stickles stickley stickney stidham
stiebitz stiedemann stief stiefel stieger stiegler stier stiernspetz stierwalt stifanic stifel stiff stiffel stiffler
stifter stigall stiger stigsdottir stigsson stijn stikken stiles still stille stiller stilley stillhart stilling
stillings stillman stills stillson stillwagon stillwell stilson stiltner stilts stilwell stimac stimage stimmel stimpson
stimson stinchcomb stine stinebaugh stiner stines stinger stingley stinis stinnett stinson stipanovic stipe stiperski
stipic stirewalt stirling stites stith stitt stiver stivers stiverson stjacques stjames stjean stjohn stlaurent
stlawrence stlouis stmarie stmartin stmichel stobaugh stober stoch stochaj stochel stochmal stock stockard stockbridge
stockdale stockdijke stocker stockert stockhammer stocking stockinger stockl stockley stockli stocklin stockman stocks
stockstill stockton stockwell stoddard stoddart stodghill stodola stodolova stoecker stoehr stoelhorst stoevenberg
stoffel stoffels stoffelsz stoffer stoger stogner stogsdill stohr stoia stoiber stoica stoices stoj stojak stojanov
stojanovic stojcevic stojnic stokdijk stokdyk stoke stokely stoker stokes stokey stokholm stokhorst stokkers stokkink
stokley stokmans stoll stolle stoller stollings stolnik stolp stolte stoltenberg stoltenborch stoltenborg stoltenkamp
stoltman stoltmann stoltz stoltzfus stolz stolze stondun stone stonebarger stoneberg stonebraker stoneburner stonecipher
stoneham stonehouse stoneking stoneman stoner stonerock stones stonesifer stonestreet stoney stong stonge stoodley stook
stookey stooksbury stooltenbarch stooltenbargh stoops stootler stootlers stoottelers stoottler stopar stoppani stoppler
stops storch storck stordalen storer storey storgaard storie stork storl storladi storlie storm storment stormer storms
stormsdottir stormsson stornetta storni storolfsdottir storolfsson storp storrijs storris storrs stortelder stortele
storteler stortelers stortellers stortlers storto story stosic stosik stosio stostelers stoteler stotelers stotler
stotlers stott stotteler stottelers stottlemyer stottler stottlers stotts stotz stotzer stoudemire stoudt stouffer
stougaard stough stoughton stoup stours stout stoute stoutjesdijk stoutner stoval stovall stover stovring stow stowe
stowell stower stowers stozek stpeter stpierre straarup straatman straatmans strabelli stracener strachan strack
strackbein stracke strada strader stradford stradiotto stradivari stradley straecke straeke straetman straetmans strahan
strahl strahle strahm straight strain strait straka straker strakova straks straley strama stranc strand strandberg
strang strange strangio stransky strasburg strassburg strasser strassle straszak strate stratford stratman stratmann
strattman strattmans stratton straub straube strauch strauder straughan straughn straughter straus strausa strausbaugh
strauser strauss straw strawa strawbridge strawder strawn strawser strayer strayhorn strazdina strazdins strazicic
strazza strba strbac strbova stream streater strebe strebel streck strecker streeper streese street streeter streetman
streets streett strege strehle strehler streich streicher streiff streight streit strelicz streller strelow streng
stretch streule strey striano stribling stribrny stricker strickhold strickland strickler stricklin strid strider
striebitz strieder striegel striezel strijckers strijker strijkhold strik striker strimer strinavic strine stringer
stringfellow stringfield stringham stringuine striplin stripling strite stritt strittmatter strljic strnad strnadova
strnisko strniskova strobant strobantt strobel strobl stroble strock strode stroetman strogies stroh strohl strohm
strohmaier strohmayer strohmeier strohmeyer strohschank stroink strojna strojwas stroka strollo strom stromain stroman
stromberg strome stromer stromme stromsdorffer stromstedt stronach strong strongs stronk stronks stroobants stroobantt
strooett stroop stroope stroot stroott strope stroppini strosin strosnider stroth strother strothers strothmann stroud
strough strouhal stroup stroupe strouse strout strouth stroz strozek strozier strozzi strub strubbe strube struble
struck struckers strug struijckers struijkers struik strukelj strum strunk strunz struss strut struthers strutz struve
struzyna strycek strycekova strycharz strycker stryhn stryjek stryker strzadala strzala strzelczak strzelecki strzemecka
strzemecki strzepek strzoda strzyz strzyzewska strzyzewski stsdottirlaugsdottir stserbakov stssonlaugsson stthomas
stuart stubbe stubblefield stubbs stube stuber stucchi stuck stucker stuckert stuckey stucki stuckler stucky studdard
studebaker studeli student studer studhalter studivant studley studstill studt study stueber stueve stufflebeam stuglik
stuhr stuivenberg stukes stull stults stultz stumbaugh stumbo stummer stump stumpe stumpf stumpff stumph stumpo stundun
stupak stupalo stupka stuppan sturdevant sturdivant sturgell sturgeon sturges sturgill sturgis sturlan sturludottir
sturluson sturm sturman sturmer sturniolo sturradottir sturrason sturris sturrock sturtevant sturtz sturzenegger stussi
stutes stuteville stutler stutsman stuttelers stutts stutz stutzman stwart stwora styer styers styger styles styn styons
stypa stypka stypula styrna styron su suares suarez suartini suave suazo suber subia subing sublett sublette subocz
subramaniam subramanian such suchan suchanek suchecka suchecki suchenek suchocka suchocki suchojad suchon suchora suchta
suchy suciu suckow suda sudak sudan sudbury suddarth sudderth suddeth suddith sudduth suder suderman sudiati sudler
sudnik sue suen suero suess suffa sugar sugarman sugden sugg suggs sugier sugrue suh suhonen suhr suijders suijker
suipeal suire suiter suits suitt sujew sujjaboriboon sukhenai sukurlu sukurov sularz sulc sulcova sule suleiman sulej
sulejmani suleymanli suleymanoglu suleymanov sulg sulich sulik sulla sullen sullenger sullens sullink sullins sullivan
sullivant sulohe sulpizio sulser sultan sultanli sultanov sulton sulzer sum suman sumarlidadottir sumarlidason sumayyeva
sumbry sumegi sumera sumerlin sumler sumlin summa summer summerall summeren summerfield summerford summerlin
summermatter summers summerville summey summitt summy sumner sumners sumps sumpter sumrall sumrell sumter sun sunavcova
sunavec sund sundaram sunday sundberg sundborg sunde sundelin sundell sunder sunderland sunderlin sunderman sundin
sundkvist sundquist sundqvist sundstrom sunesen sung suniga sunjic sunseri sunshine sunssfeldt suojanen suolahti suomala
suomalainen suomi suominen supel super supernak supernaw supersaxo superson supino supka suppa suppan supple supraha sur
sura surac surace suran suraprachit suraprasert surbaugh surbek surber surdel surdyk surdykowska surdykowski sureda
surer suresh surette surface suri surian suriel surina surita surka surkova surles surma surmiak surprenant surratt
surrell surrency surrett surrette surth suryatmi suryono sus susanti susco susebeek susi susil susnik sussebier sussman
sussmann sustaita sustar suszka suszko sutcliffe sutela suter sutera suthe suther sutherland sutherlin sutinen sutley
sutliff sutor sutowicz sutphin sutschet sutt sutter sutterfield sutterlin suttle suttles sutton suur suvi suvorov
suwarno suwart suwyn suydam suythoff suzuki svab svabova svaby svahn svaladottir svalason svanadottir svanason svanberg
svanbergsdottir svanbergsson svane svanlaugsdottir svanlaugsson svanmundsdottir svanmundsson svansdottir svansson
svanstrom svantesson svard svarovsky svec svecova svedberg svedin svehla svehlova sveinbjartsdottir sveinbjartsson
sveinlaugsdottir sveinlaugsson sveinungadottir sveinungason svendsdatter svendsen svenningsen svens svensson svenstrup
sverko svetlicic svitak svoboda svobodova svorfudsdottir svorfudsson svrbik svrbikova swaby swacha swaczyna swader
swafford swager swagerty swaim swain swainston swaleh swallow swaminathan swamy swan swanberg swaner swaney swanger
swaniawski swanigan swank swann swanner swanson swantek swanton sward swarey swarner swarovski swart swarte swartenkat
swartenkot swartenkotte swarthout swartink swartout swarts swartwood swartz swartzentrube swartzfager swartzlander
swasey swatek swaters swatzell swayne swayze swazi swearengin swearingen swearinger swearngin sweat sweatman sweatt
swecker swedberg sweders sweenen sweener sweeney sweeny sweerinck sweers sweet sweeten sweeting sweetland sweetman
sweeton sweetser sweigart sweitzer swem swenen swennen swensen swenson swerijnck swerinck swerink swett swiadek swiatek
swiatkiewicz swic swicegood swick swider swiderski swidzinska swidzinski swiech swiecicka swiecicki swierad swierczewska
swierczewski swierczynska swierczynski swiergiel swierkosz swierkot swiers swierszcz swies swieting swietlicka
swietlicki swietochowska swietochowski swieton swift swigart swiger swigert swigon swihart swijtinck swijtink swikehard
swilley swillims swim swims swinarska swinarski swindall swindell swinderman swindle swindler swindoll swine swineford
swinehart swiney swinford swing swinger swingle swink swinnen swinney swinson swint swinton swisher swistek swit switaj
switalski switinck switser switsers switzer swoboda swofford swoope swope swopes sword swords swyers swygert sy sybert
sych sycz sydnor sydor sydow syed sygietynska sygietynski sygut sykala sykes sykora sykorova sykut syldatk sylva sylvain
sylve sylvest sylvester sylvestre sylvia symes symmeldinck symonds symonowicz symons synak synder synek synnott syombua
sypek sypher sypien sypula syren syrewicz syring syrjala syroka syslo sytek sytsma syverson szabelska szabelski szabla
szablewska szablewski szabo szabova szachniewicz szafarz szafranski szaj szajda szajek szajna szajner szakacs szakaly
szakolczai szalai szalaj szalas szalast szalata szalay szalkiewicz szambelan szanto szara szarejko szarpak szaruga
szarzec szasz szatanik szathmary szatko szatkowski szatmary szavay szczap szczawinska szczawinski szczechowicz szczepan
szczepaniak szczepaniec szczepanik szczepaniuk szczepanowska szczepanowski szczepanski szczerbiak szczerek szczesiak
szczesniak szczot szczubelek szczudlo szczutowska szczutowski szczypek szczypior szczytko szechenyi szeja szekely
szekeres szela szelest szell szelpal szemraj szendrei szenes szep szervanszky szeszko szeto szewczyk szigeti sziklai
szilagyi szilard szisz szkaradek szkatula szklarek szklarska szklarski szklenar szkoda szkola szkopek szkup szlachcic
szlaga szlagowska szlagowski szlapa szlapka szlawska szlawski szlek szlufik szluka szmagaj szmaj szmajda szmalec
szmelter szmuc szmurlo sznura szocs szojda szok szoka szoke szokol szollosi szoltysek szoltysik szondi szostak szot
szott szpala szpanowska szpanowski szpara szpila szpyra szpyrka szpyt szram szrama szramka sztaba sztraka sztuba
sztuczka sztwiertnia szucs szulc szulczyk szulim szulist szumacher szumiec szumilo szumna szumny szurek szuta szwaj
szwaja szwalek szwedowska szwedowski szwiec szyba szybiak szyc szyca szyda szygula szyja szyjka szykula szylar szyma
szymajda szymala szymanczak szymanczyk szymanik szymaniuk szymanska szymanski szymczak szymczyk szymkow szymocha
szymonik szymula szyndler szynkiewicz szywala sədali sədaqətoglu səfərli səlimova səmədoglu sərifova t ta taaffe taaj
taal taanish tabacchi tabacu tabak tabares tabarez tabassum tabb taber tabet tabios tabis tabisz tabler taboada tabon
tabone tabor taborn tabron tacchini taccola tacey tache tachl tachter taciak tack tackenn tacker tackett tackitt tacy
taczala tada taddei taddeo taddonio tadeen tadema tademy tadeo tadeusiak tadic tadla tadlock tadych taets tafaj tafazal
tafelmeier taferner taff tafferrene tafolla tafoya taft tafuri tagg taggart taggert tagizadə tagle tagliaferri
tagliaferro tagliafierro taglieri tague tahawwur taheem taheri tahincioglu tahir tahirzadə tahmaseb tahraoui tahri taht
tahtinen tai taibi taillefer tailliuir taillon tailor taimur taing tainio taipale taira tait taite taitt taivalkoski taj
tajammul tak takac takach takacs takahashi takala takats takeda takemoto taketa takeuchi takke takkelenburg takyi talaj
talal talamantes talamantez talamo talarico talaska talat talavera talbert talbi talbot talbott talcott taleb talent
talerico talha talhah tali taliaferro taliani talib talibli talibov talich taliercio talkington tall tallant tallarico
tallent talley tallie tallmadge tallman tallo tallon tally talmadge talmage talone talor talpas talpasova talsma talton
talts talty talwar tam tamanna tamarit tamas tamashiro tamasi tamayo tamba tambasco tambellini tamberg tamborello
tamborini tamburello tamburi tamburini tamburino tamburo tamburri tamburrino tamburro tames tamez tami tamm tammaro
tamme tammel tammen tammerijn tammet tammi tammik tamminen tamplin tampubolon tamsma tamura tan tanabe tanaka tanckijnck
tancredi tandberg tandon tandradottir tandrason tandy taneja tanenbaum taney tang tange tangeler tangeman tangen
tangenhorst tangerdinck tangerijnck tanghe tangney tango tangredi tanguay tanguma tanguy tani taniguchi tanis tank
tankersley tankink tanksley tann tannehill tannemaat tannenbaum tanner tano tanouye tanrikulu tansey tanskanen tanski
tant tantalo tantillo tanui tanzer tanzi tanzini tao taormina tap tapak tapakova tapdiqli tapdiqoglu tapia tapio tapley
taplin tapp tappan tapper tapscott tara tarach taramarcaz taranek tarango tarantini tarantino taranto tarasek tarassov
taravella tarbell tarbox tarchetti tarchini tarczynska tarczynski tardif tardiff tardugno tardy tarfsdottir tarfsson
targa tarhan tarihoran tarin tarjan tarkington tarkowska tarkowski tarleton tarlton tarnowska tarnowski tarolli tarp
tarpey tarpley tarquinio tarr tarrance tarrant tarro tarry tarsi tart tartaglia tartaglione tarter tartini tartt tarus
tarvainen tarver tarvin tarwater tasarz tasca tasch tasche tasci tash tasior tasker taskinen tasli tasse tassin
tassinari tasso tasson tassone tassoni tata tatar tatarczuk tatarczyk tatarek tatarka tatarkiewicz tatarkova tatarova
tate tatem tatham tatman tatom tatro tatum taub taube tauber taubman taucher tauer taufner taufratshofer taul taulbee
taunton tauscher tavares tavarez tavcar tavenner tavera taveras tavernia tavernier taves tawia tawil tawkeel tawney tay
taybron tayler taylor tazegul tazka tazky te tea teachout teaford teagle teague teahan teahmann teal teamer teare teas
teasdale teasley teaster teat tebaldi tebbs tebo techer teclaw tedder teder tedeschi tedesco tedford tedoldi tedrick
tedrow tee teearu teed teegarden teel teems teeple teer teernink teesalu teessink teeter teeters teets teeuwsen tefft
teganhe tegeler tegelers tegethof tegner tegstedt tehan teherik tehrani teicher teichmann teigelkamper teijlers teilers
teitelbaum teitenbosch teitsdottir teitsson teixeira tejada tejeda tejedor tejera tejero tekand tekautz tekelioglu
tekiela tekieli tekulve teleke teleki teles telesco telesio telfair telfer telford tell tella tellefsen teller telles
tellez tellier tellis telljohann tello temblador temesvari temirov temme temmerman temmijnckhof temminck temmink tempel
temperli temple templeman temples templet templeton templin tena tenaglia tencalla tench tenckijnck tenckinck tendon
tenenbaum teneyck teng tengan tengelaer tengeler tenger tenherkel tenhousen tenhuisen tenisch tenkempers tenkers
tenkinck tenkink tenkkempe tennan tennant tenner tenney tennis tennison tenny tennyson tenorio tenpas tenten teodorowicz
teper tepes tepper teran teras tercero terer tereszkiewicz terfenkooren terhaar terheiden terho terhune terinck terka
terkelsen terkildsen terlecka terlecki terlevic terlinden terlizzi termaat termansen termath termatt ternan terp
terpstra terra terragni terrance terrani terranova terrazas terrel terrell terrettaz terrien terrier terrill terrio
terron terrones terrot terry teruel tervo tervoert terwilliger terzi terzic tesar tesch tesh tesic tesija tesijnck teske
tesoro tesreau tessaro tessier tessinari tessitore tessman tessmer test testa testani tester testerman testo teston
teter teters teterycz teti tetrault tetreault tetrick tetterton tetzlaff teuben teufel teufl teumer teunissen teuniszen
teunnisen teunter teuscher teves tevetoglu tevis tew tewell tewes tewinkle tewksbury tews texada texeira texier textor
teyssier tezeno tgeinck thabekhulu thabethe thabizolo thach thacker thackston thai thaker thakkar thakur thaler
thalhammer thaller thalmann tham thaman thames thammavong thamrin than thanel thangbrandsdottir thangbrandsson thango
thanigasalam thantananont thao tharp tharpe tharrington thatch thatcher thau thaulow thaxton thayer thaysen theall
thebault theben thebens theberge thebinck thedford theel theele theiler thein theis theisen theiss thela thelen theler
thelesen thelmon thembekwayo thembela themmen then thenjwayo theobald theodore theoduloz theoret theraulaz theriault
thering theriot therkelsen therkildsen theroux therrell therriault therrien thery thesing thesink thestrup thetford
theunis theunissen theurer theuri theurillat theus thevenet thevenin thevoz theys thiago thibault thibaut thibeau
thibeault thibeaux thibert thibodaux thibodeau thibodeaux thidrandadottir thidrandason thiebaud thiebaut thiede thieenk
thieinck thieke thiel thiele thielen thiem thieman thiemann thieme thien thienck thienk thierrin thierry thiery thies
thiesen thiessen thiffault thigpen thijas thijeenk thijs thijsen thill thilman thilmany thimm thinnes thinsdottir
thinsson thiomas thiongo thirine thirion thiry thisted thistle thivierge thjalfadottir thjalfason thjeenk
thjodleifsdottir thjodleifsson thjodolfsdottir thjodolfsson thjodreksdottir thjodreksson thjodvardsdottir thjodvardsson
thjostolfsdottir thjostolfsson thobeni thode thofelt thogersen tholberg thole thom thoma thoman thomann thomas thomasen
thomason thomassen thomasson thomaz thome thomes thomet thomka thommen thompkins thompson thoms thomsen thomson thomure
thon thone thonen thong thoni thonney thonon thony thor thoradottir thorason thorbergsdottir thorbergsson
thorbjarnadottir thorbjarnason thorbrandsdottir thorbrandsson thorburn thordsdottir thordsson thorell thoren thorens
thoresen thoreson thoresson thorfinnsdottir thorfinnsson thorgardsdottir thorgardsson thorgautsdottir thorgautsson
thorgestsdottir thorgestsson thorgrimsdottir thorgrimsson thorhaddsdottir thorhaddsson thorhalladottir thorhallason
thorhallsdottir thorhallsson thorhauge thorington thorirsson thorkelsdottir thorkelsson thorkildsen thorlaksdottir
thorlaksson thorlaugsdottir thorlaugsson thorleifsdottir thorleifsson thorleiksdottir thorleiksson thorlindsdottir
thorlindsson thormahlen thorman thormodsdottir thormodsson thormundsdottir thormundsson thorn thornberry thornburg
thornburgh thornbury thorndike thorne thornell thornhill thornley thorns thornsberry thornton thoroddsdottir thoroddsson
thorolfsdottir thorolfsson thorormsdottir thorormsson thorp thorpe thorradottir thorrason thorsen thorson thorton thorup
thorvaldsdottir thorvaldsson thorvardsdottir thorvardsson thout thoya thoyana thrailkill thrall thran thrandsdottir
thrandsson thrane thranhardt thrash thrasher threadgill threat threatt threet threlkeld thresher thriene thrift
throckmorton throgmorton throne throneberry throneburg thronson throop throstsdottir throstsson throttsdottir throttsson
thrower thrush thrymsdottir thrymsson thuel thuesen thuillard thuillier thuku thulin thuliswayo thumbela thumbeza thumm
thunberg thune thunman thuo thuranira thurber thurgood thurlemann thurler thurlow thurman thurmon thurmond thurner
thurston thus thushuisen thushuizen thusi thusini thuss thust thwaites thwala thweatt thybo thyeenk thygesen thys
thyssen ti tiainen tian tiano tianvarich tiba tibbals tibbets tibbetts tibbits tibbitts tibbles tibbs tiberi tiberio
tiborcio tice ticer ticha tichenor tichlers tichy tickle ticknor tidball tidd tidmore tidow tidwell tiede tiedeman
tiedemann tiedt tiedtke tiefenauer tiefenbacher tiel tieleman tielemans tieltjes tieman tiemann tien tienck tienda
tienis tienter tiepolo tierce tiernan tierney tierno tiessing tiessink tietjen tietz tietze tieu tiffany tiffin tift
tiger tiggeler tiggelers tiggeloven tiggs tighe tigheloven tigner tignor tigue tihhomirov tiihonen tiik tiilikainen
tiitinen tiits tijeenck tijeincks tijenck tijer tijerina tijggelers tijs tijssen tijsser tikal tikka tikkanen tilden
tilford tilghman tilgner tilk till tillack tillens tiller tillery tillett tilley tillier tillinghast tillis tillison
tillman tillmanno tillmon tillotson tillson tilly tilman tilson tiltjes tilton timadottir timason timberlake timbers
timbs timek timekova timka timko timkova timlin timm timmer timmerman timmermann timmermans timmers timminck timmins
timmons timms timofejev timonen timoney timony timoteo timothy timpe timpone timpson tims tina tinajero tinch tincher
tindal tindall tindel tindell tinder tindle tindradottir tindrason tindsdottir tindsson tine tineo tiner tines ting
tingelstad tingey tingle tingler tingley tinguely tinker tinkham tinkle tinkler tinley tinnadottir tinnason tinnel
tinnen tinner tinney tinnin tinnon tino tinoco tins tinsley tinsman tinti tintzmann tipler tippen tippens tippett
tippetts tippie tippin tipping tippins tippit tipps tipton tirabassi tirado tircuit tirey tirie tirkkonen tirone tirop
tirpak tirpakova tirrell tisaj tisby tisch tischer tischler tischmann tisdale tisher tiso tison tisserand tissier tissot
titcomb titipatrayunyong tito titone titov titsworth tittle tittman titus tivontschik tiwaa tiwari tixier tjaden
tjaldsdottir tjaldsson tjallings tjeijnck tjeinck tjessem tjorfadottir tjorfason tjorvadottir tjorvason tkach tlalka
tluczek tlustek to toadottir toal toason tobar tobbadottir tobbason tobben tobe tober tobes tobey tobia tobias tobiasen
tobin tobler toborek toborg toby tocci tocco toce toczko todaro todd toddadottir toddason todhunter todora
todsapornpitakul toe toebes toebus toenjes toepfer toetelink toews tofani tofil toft tofte togher togliatti tognazzi
tognetti tognola tohall toia toibin toic toivanen toivonen tok tokadottir tokaj tokar tokarek tokarski tokarz tokason
tokatlioglu tokgoz toki tol tolaj tolak tolan toland tolar tolbert toldo tole toledo tolentino toler tolerico toles
tolfano tolin toliver tolj tolkamp toll tolladottir tollason tolle tollefsen tollefson toller tolleson tollett tolley
tollison tolliver tolman tolmie toloczko tolomeo tolonen tolosa toloza tolson tolstrup tolvanen tom toma tomaino tomal
tomalak tomalik tomamichel toman tomana tomanek tomanekova tomanik tomanikova tomankiewicz tomanova tomarchio tomas
tomasek tomasekova tomaselli tomasello tomasetti tomasevic tomasi tomasic tomasik tomasikova tomasine tomasini tomasino
tomaska tomasko tomaskova tomaso tomasova tomassetti tomassi tomassini tomasso tomasson tomasulo tomaszczyk tomaszewska
tomaszewski tomaszkiewicz tomaszuk tomazic tomberlin tomblin tomczak tomczyk tome tomecek tomecekova tomecka tomecko
tomeckova tomei tomek tomekova tomeo tomer tomerlin tomes tomescu tomey tomic tomich tomicic tomickova tomingas tomita
tomka tomkins tomko tomkova tomlin tomlinson tomljanovic tommaseo tompkins tompson toms tomsic tomson tomus tomys tomzik
ton tonat tonc tonder tondera tondreau tone tonelli toner tonet toneto toney tong tonge tongerlo tongue toni tonin
toninelli tonini tonissen tonisson tonisto tonkin tonn tonnadottir tonnason tonnesen tonoli tonon tonti tonui tony tonz
too toohey tooke tooker tookes toolan toole tooley toolin toolis toolkamp toom tooman toombs toome toomer toomey tooming
toomsalu toon toone toor toothaker toothman tootle toots top topa topaloglu topcuoglu tope topete topfer topham topic
toplak topolska topolski topolsky topp topper toppi toppin topping toppins topps tops torain toraman torbert torbett
torbus torchia tores torez torfadottir torfason torfs torgersen torgerson torgeson torgrimson torian toribio torina
torkelsen torkelson torlonia torma tormay tormey tormo tornatore tornay tornquist tornqvist tornros toro torocsik
toroitich torok torp torpey torphy torrain torralba torrance torre torrecilla torregrossa torrence torrenga torrens
torrent torrents torres torrey torrez torriani torricelli torrijos torry torsiello torstensson torti tortora torvalds
torvinen torz tos toscanelli toscani toscanini toscano toschini toselli tosh tosi toskala toso tosoni tostado toste
tostelers tostes tosto toth tothova totic totino totman toto totten tottrup totty totwiller touati toubeau touch touchet
touchette touchstone touchton touil toulouse toumi toupin toups tourigny tournay tournier tourville tousant tousignant
toussaint tovar tovey tow towarek towarnicka towarnicki towe towell tower towers towery towett towle towler towles town
towne towner townes townley towns townsel townsend townsley townson towry towsend toy toye toze tozi tozier tozzi tozzo
tra traas traber trabert trabka trabucco trabue trace tracey trachter tracy trader trae traeger traetta trafford
traficante trafton trahan trail traina trainer traino trainor tram trama tramble tramel trammel trammell tramontana
tramontano tramonte tramontozzi trampeli tran tranberg tranchina trancho trani tranmer transue trantham trantow traoin
traore trapanese trapani trapp trappe trask tratnik trattner traub trauffer traughber trauner trausch traustadottir
traustason trauth trautman trautmann trautwein travaglia travaglini travaglio travan trave travelstead traver travers
traversa traverso travia travis travisano travnicek traw traweek trawick trawka traxler traylor traynham traynor
traywick trbovic treacy treadaway treadway treadwell treanor trease treaster treat trebbi treboux treccani tredway
treece trees treese treff trego tregre trei treial treiber treier treinfhear trejo treloar tremain tremaine trembath
tremblay tremble trembley trembly tremmel tremonti tremp tremper trenholm trenor trent trentham trentin trentini trento
treo treoigh trepanier trepczyk trepka trepp treptow tres tresch treschow tresnak tresoldi tress tressler treuen treutel
trevarthen trevathan treves trevino trevisan trevisani trevizo trew trexler trezza trezzini trgovcic trial triall triana
triano tribbett tribble tricarico trice triche trickett trickey trier trierweiler trieu trifiletti trigg triggs triglia
trikasemmart triller trillini trillo trim trimarchi trimble trimboli trimm trimmel trimmer trimpe trinca trincavelli
trindade tringale tringali trinh trinidad trinkl trinkle trinklein triola triolo tripathi tripeno tripi triplat triplett
tripodi tripoli tripp trippe trippett trisdale triska trisler tristan tristao tritt trivedi trivett trivette trivino
trivisonno trlik trlikova trnka trnski trobbiani troc troccoli troch troche trochim trochimiuk troelsen troester
trofimov trogdon troger troha troia troiani troiano troilo troise troisi trojacek trojan trojanek trojanowicz
trojanowski troka troll trolle trollinger trombert trombetta trombini trombino trombley trombly trommler tromp tron
troncone troncoso trone tronerin??? tronolone troop tropea tropeano tropiano tros trosch trosclair trosper trost trostle
trotman trott trotta trotter trotti trottier trottmann trotto troublefield troung troup troupe trousdale trout troutman
troutner troutt trovato trowbridge trowell trower troxel troxell troxler troy troyan troyer trozzo truax trub truben
trubenova trubiano trubin truby truchan truchel truchon trudeau trudel trudell true trueblood truehart trueheart
truelove truelsen trueman truesdale truesdell truett truex truglio truin truitt trujillo trull trulove trulson truluck
truman trumbauer trumble trumbo trumbull trummer trump trumpi trundy trunnell trunzo truong trupiano trupp truscott
truss trussardi trussell trusty trutanic truttmann truu trybala trybus tryc tryggvadottir tryggvason tryka tryon
trzcinska trzcinski trzcionka trzebiatowska trzebiatowski trzepizur trzmiel trznadel trzop trzos trzpil trzyna tsai
tsamonikian tsan tsang tsao tschabold tschaler tschanz tscharner tschenett tschentscher tschida tschiers tschirch
tschirky tschopp tschudin tschumi tse tseng tso tsosie tsou tsuchiya tsui tsuji tsuma tsvetkov tu tuan tubb tubbs tubes
tubman tubridy tubus tucci tuch tucholke tuck tucker tuda tudela tudic tudor tudow tuebers tuel tueller tuente tuenter
tuff tuft tufte tufts tuggle tuglu tugluk tugwell tuijbers tuijnteman tuijntte tuinte tuisk tuite tuithof tukane tuksar
tukur tulacz tuley tull tuller tulley tullier tullio tullis tullius tulloch tullos tully tuma tumadottir tumason
tumbleson tuminello tumlin tumlinson tumminello tumova tunaboylu tunceri tune tuner tung tungkasethakul tunison tunnell
tunney tunson tunstall tuohey tuohy tuomaala tuomainen tuomela tuomi tuominen tuomioja tuomisto tuomola tuor tuovinen
tupa tupper tupy tur turalli turan turano turati turberville turbeville turbian turbide turbyfill turchetta turchi turci
turcinov turcios turck turco turcok turcokova turcott turcotte turczyk turczynska turczynski turek turesson turgeon
turin turina turins turk turkalj turkdogan turkovic turkyilmaz turlej turley turlington turman turmel turmelle turmes
turnage turnbaugh turnbough turnbow turnbull turner turney turnipseed turnley turnmire turnquist turon turongkinanon
turowska turowski turpeinen turpen turpin turra turraoin turrell turrentine turrini turtiainen turton turturro turudic
turunen turvey tusa tuschmo tusek tushuijs tushuizen tusinck tusing tusk tuskan tusseron tussey tustin tuten tuthill
tutino tutka tutko tutor tutson tutt tuttle tutty tutu tutuncu tutwiler tuul tuulik tuunte tuunter tuwei tuzimek tuzun
tuzzolino tveit twardosz twardy twardzik twedt tweed tweedie tweedy twellman tweneboa twersky twiddy twidle twiford
twigg twiggs twijnstra twilley twine twining twiss twist twitchell twitty twohey twohig twombly twomey tworek tworzewska
tworzewski tworzydlo twumasi twyman tyasinck tychsen tyczka tye tyer tygart tyka tyldum tylec tylek tyler tylka tylman
tylor tylus tyma tymczyszyn tynan tyndall tyner tynes tyniec tyo tyra tyre tyree tyrell tyrfingsdottir tyrfingsson
tyrrell tysinger tyson tyszka tytko tyus tywoniuk təhmasibli uaithne ubaadah ubadah ubaid ubaidah ubaldi ubay ubayd
ubaydullah ubbadottir ubbason ubbijnck ubbinck ubbing ubbink ubbinkhuisken uber uberacker uberti ubysz uca uccello ucci
uche uchida uddadottir uddason udeh udell udinck udinese udinesi udink udriot udsen uebbing uebelhart uecker uffijnck
uffinck uffincks uffing uffink ufnal ufniarz ugalde ugarte uggadottir uggason uggla ughi ugolini ugrinic ugurlu uhban
uhl uhlemann uhler uhlig uhlman uhrich uhrig uibel uibo uijttenboogaart uittenbosch ukic ukkonen uland ulanowicz ulant
ulbrich uldry ulery ulewicz ulf ulfik ulfkelsdottir ulfkelsson ulfljotsdottir ulfljotsson ulfsdottir ulfsson uliana
uliano uliasz ulibarri ulick uliczka uljas ulker ullah ulland ullery ullewick ullewijck ullman ullmann ulloa ullrich ulm
ulman ulmer ulrey ulrich ulriksen ulrych ulsh ultramar uluc ulug‘bekov uluhan ulysse um umaarah umair umali umana umar
umarov umbach umbarger umbaugh umberger umbrell umbricht umfleet uminska uminski umland umlauft umminger umphrey umstead
umudlu unadottir unason underberg underdahl underdown underhill underwood ung ungar ungaretti ungaro unger uniacke
uniaque uninck unknow unninck unnink unrein unrue unruh unsworth unt unterberger unternahrer unterpaintner unterweger
untiedt unzueta uong uosukainen uotila upadhyay upchurch updegraff updegrove updike updyke upham uphaus uphoff uphuis
uphus uplinger uppal upright upshaw upshur upson uptain upton uram uramova uranga urb urbach urbain urban urbanek urbani
urbaniak urbanik urbano urbanova urbanska urbanski urbansky urbany urben urbina urbino urblik urblikova urbonas urciuoli
urech uren urena urenda ureno uresti urey urfer urgo urhig uria uriarte urias uribe urich urick urie uriostegui urlic
urman uroda urpilainen urquhart urquidez urra urrab urrutia ursery ursillo ursini ursino urso ursua urton uryga
urynowicz urzua usada usamah usarek uselton usher usic usmonov usrey usry uss ussery utama utami utecht utley utrata
utsey utt utter utterback utz utzinger uulwick uus uusitalo uustalu uva uvalle uwais uwland uxadottir uxason uy uyainah
uyeda uyehara uzar uzelac uzieblo uzun uzunoglu uzzell uzzle uzzo v vaags vaananen vaati vabaza vaca vacanti vacca
vaccarella vaccarelli vaccarello vaccarezza vaccari vaccariello vaccarino vaccaro vacco vacek vacher vachon vaci vackova
vad vadagnin vadala vadasz vaden vader vadnais vaegdinck vaeghts vaegts vael vaelrijt vaeltriedt vaernes vaes vaessen
vagen vagnoni vahar vaher vahi vahle vahlensieck vaht vahter vahtra vaidya vail vaillancourt vaillant vails vain vainio
vaino vairo vaisanen vaisto vajcik vajcikova vajda vajdova vaksdottir vaksson val vala valach valachova valachovic
valachovicova valade valadez valadottir valani valason valasquez valazquez valbergsdottir valbergsson valbrandsdottir
valbrandsson valbuena valcarcel valcourt valdadottir valdason valdebenito valderas valderrama valdes valdez valdino
valdivia valdiviezo valdovinos vale valebrokk valen valencia valenciano valent valenta valente valenti valentic valentin
valentine valentini valentino valentinova valentova valenza valenzuela valenzula valera valeri valerio valerius valero
valery vales valette valez valgardsdottir valgardsson valge valguarnera vali valiante valiate valiati valiatti valicek
valicekova valiente valier valimaa valimaki valiquette valjetic valk valkama valkonen vall valla valladares
valladsdottir valladsson vallance vallario vallarta vallat valle vallecillo vallee vallejo vallejos vallelian vallenari
vallenduuk vallery valles vallese vallet valletta valley valli vallier valliere vallieres vallin vallo vallone valls
valmarana valmundsdottir valmundsson valois valone valore valoto valsdottir valsson valstad valtierra valtonen valtwijs
valusek valusekova valuska valuskova valvano valverde valvo van vana vanacore vanaga vanags vanallen vanalphen
vanalstyne vanaman vanantwerp vanarsdale vanasse vanatta vanauken vanausdal vanbebber vanbeek vanbrabant vanbrocklin
vanbrunt vanburen vanbuskirk vancamp vance vancil vancise vancleave vancleve vancuren vandaele vandal vandale vandam
vandamme vandecasteele vandegrift vandehey vandekerckhove vandemare vandemark vandenberg vandenbergh vandenberghe
vandenbosch vandenbroucke vandenburg vandenbussche vandendriessche vandeputte vanderbeek vanderbie vanderbilt vanderburg
vanderbusch vanderford vandergriff vandergrift vanderheyden vanderhoff vanderhoof vanderhorst vanderlinde vanderlinden
vandermark vandermeer vandermeulen vandermolen vanderploeg vanderpoel vanderpol vanderpool vanderschaaff vanderslice
vandersloot vanderstraeten vanderveen vanderveer vandervoort vandervort vanderwal vanderwerge vanderzee vandeusen
vandevelde vandeventer vandever vandewalle vandine vandiver vandoren vandorn vandroogenbroeck vandusen vanduyn vanduyne
vanduzer vandyck vandyke vandyne vanearden vaneck vanegas vanek vanekova vanella vanepps vanetten vanetti vanfleet
vanfossen vang vangermain vangieson vangilder vangisa vangorder vangsgaard vanguilder vangundy vanhanen vanhatalo
vanhecke vanhee vanhook vanhoose vanhooser vanhorn vanhorne vanhouten vanhoutte vanhove vanhoy vanicek vanier vanish
vankampen vankeuren vankirk vankleeck vankova vanlandingham vanleer vanleuven vanloan vanmatre vanmeter vann vannatta
vannatter vannay vannelli vanness vannest vanneste vanni vannice vannier vannorman vannostrand vannote vannoy vannucci
vanorden vanore vanostrand vanover vanpatten vanpelt vanriper vansant vanschoyck vanscoy vanscyoc vansickle vansluys
vanslyke vansteenkiste vant vantassel vantassell vanterpool vantil vantine vantrease vanvalkenburg vanveen vanvitelli
vanvliet vanvoorhis vanwagenen vanwagner vanwagoner vanwart vanwie vanwingerden vanwinkle vanwormer vanwyk vanzan
vanzandt vanzant vanzee vanzetta vanzile vapnadottir vapnason vaquera vaquero vara varadi varady varallo varano varas
varda vardeman varden vardinck varding vardink varela varella vares varga vargas varghese vargo vargova vargus varhidi
varian varik varin varinkwoort vario varis varisco varkey varkonyi varley varma varn varnado varnadoe varnell varner
varnes varney varni varninck varnum varon varona varone varonen varonier varriale varricchio varrone vars vartanian
vartiainen varty varughese varvaro varvik vasa vasara vasari vasary vasas vasbinder vasconcellos vasconcelos vasek
vasekova vashaw vashon vasicek vasil vasile vasiliev vaska vasko vaskova vasoler vasques vasquez vass vassallo vassar
vassel vassell vasser vasseur vasta vasteels vastenhouw vasterins vatebenders vater vath vatsbenden vatter vattimo
vaudan vaugh vaughan vaughn vaughns vaught vause vautour vavra vavrinec vavrinecova vavrova vawter vayda vayrynen vaz
vazguez vazques vazquez vazsonyi vea veach veal veale veals veas veasey veasley veatch veazey veazie vecchio vecchione
vecellio vecoli vedder vedderinck vedel veelders veelers veelltbrugge veeltkamp veenandaal veenderbos veendricks veene
veenemans veenendaal veenhuijs veenhuis veenman veenne veenstra veerbeeck veerbeek veerdinck veerdink veerinck veerink
vega vegas vegh vegos vegt vehnhuis veic veierod veiga veigsdottir veigsson veillette veilleux veillon veit veitch veith
vejar vekar vekelsdottir vekelsson vela velandia velaquez velarde velardi velardo velasco velasques velasquez
velaugsdottir velaugsson velazco velazquez veldak veldakova veldboom velderman veldhorst veldhuis veldkamp veldman
veleke veleker velers velez velioglu veliz vella vellekamp vellers velling veloso veloz velsen veltboom veltcamp
velthorst velthuijs velthuis veltkamp veltman veltri veltroni vemundsdottir vemundsson vena venable venalainen venancio
venard vencill vendelbo vendelbos venderbosch venderbusch vendermiatti vendetti venditti vendrell venegas venema veneman
venemans venendaal venetz veney venezia veneziano venghaus venhues venier venkataraman venkatesh vennamo venne vennemans
venner vennerod vennewertlo veno vensel venson vent venters ventimiglia vento ventresca ventura venturi venturim
venturin venturini venus venuti venwertloo venzin venzon vepsalainen ver vera veraguth veras verbeeck verbeek verbeke
verbiest verbist verboom verborg verboven verbruggen verbrugghe verburg vercammen vercauteren vercelloni vercher vercoe
vercruysse verda verdan verde verdebrechtijnck verdebrechtinck verdejo verderame verderosa verdi verdier verdierk verdin
verdinck verdink verdonck verdone verdoun verdu verducci verdugo verdun verduzco vereb vereecke vereecken vereen verelst
veres vereza verfaillie verfelde verga vergara vergassola vergauwen verge vergeer verger vergerio verges vergoossen
vergowe verhaaff verhaar verhaegen verhaeghe verhage verhagen verharen verheij verhelst verheuvel verhey verheyden
verheyen verhoeven verholen verholt verhoof verhulst verijnck verinck vering verink verissimo verkade verley verlinden
verma vermeer vermeersch vermeil vermeir vermeire vermeiren vermette vermeulen vermeylen vermillion vermilyea vermot
vermundsdottir vermundsson verna verne verner vernet vernetti vernhardsdottir vernhardsson verni vernier verniest verno
vernon vero veron verona veronesi verploeg verrastro verreault verret verrett verri verrico verrier verrill verrilli
verrone versace verschage verschagen verschuere verschueren verschut versluijs verstappen versteeg verstraete
verstraeten vert vertoor vertooren vertrees vertuane vertucci verucchi vervaeke vervaet vervat verveld vervelde ververs
verville vervloet vervoort verwey verwimp verwoert verwolt verwoold verzi vesa vescio vesco vescovi vesel vesela veselka
veselova vesely vesey veski vespa vespucci vess vessels vest vestal vester vestergaard vestergard vesterinck vesterinen
vesterlund vestin vestman vetere veternik veternikova vethayasas vetlesen veto vetorazzi vetrano vetrone vetsch vetter
vettraino veturlidadottir veturlidason veuger veum veurentjes veve veverka vey veysəlli vezi vezina vezzali vi via
viaene vial vialars viale vialpando vian viana viands vianello viani vianna viano viard viars viator viau viaud vibbert
viberg viborg vicari vicario vicars vice vicen vicena vicencio vicenova vicens vicente vicini vicino vick vickers
vickery vicknair vickrey vickroy vicks victor victorero victoria victorian victorine victorino victory vida vidakovic
vidal vidales vidana vidas vidaurri videla vides vidic vidmar vidoni vidotti vidov vidovic vidrine vidrio vieberink
viebrantz vieira viel viele viellehner vien vienne viens viera vieracker vierdag vierenhout viergiver vierling viernes
vierra viers vieth viets vietti vieweg vieyra vig viger viggiano vigier vigil viglione vigliotti viglundsdottir
viglundsson vigmundsdottir vigmundsson vigna vignal vignali vigneault vigneron vignola vignon vignone vigo vigorelli
vigouroux vigradottir vigrason vigsdottir vigsson vigue viguier viik viinanen viira viitala viitanen vijgh vijths vik
vikingsdottir vikingsson viklund viks viksna vikstrom vila viladottir vilain vilakazi vilalta vilanova vilaplana vilar
vilardo vilason vilayətoglu vilbergsdottir vilbergsson vilbogadottir vilbogason vilbrandsdottir vilbrandsson vilches
vilcina vilcins vildekes viles vilhelmsen vilhelmsson vilhjalmsdottir vilhjalmsson viljadottir viljanen viljason
viljevac vilks vill villa villablanca villacis villacorta villadicani villadottir villadsen villafana villafane
villafuerte villagomez villagra villagran villagrana villain villalba villalobos villalon villalonga villalovos
villalpando villalta villalva villalvazo villamar villamil villamizar villaneda villani villano villanova villanueva
villanveva villar villard villareal villares villarosa villarreal villarroel villarruel villars villasenor villason
villatoro villaverde villavicencio villeda villegas villekens villekes villela villella villemson villena villeneuve
viller villescas villette villicana villines villone villoz villumsen vilmundsdottir vilmundsson viloria vilppula vils
vilstrup vina vinas vince vincelette vincelli vincent vincente vincenti vincenzo vincetic vinci vinck vinco vincze vind
vinding vine viner vines vinet vineyard vingqvist vining vink vinkemulder vinkenvleugel vinkovic vinogradov vinsant
vinson vinter vinther vinton vinyard vinyuvanichkul vinzant vinzens viola violet violette virag viramontes virden vire
viret virga virgen virgil virgili virgilio virgin virginia virk virolainen virta virtanen viruet virzi vis visalli
viscardi visco viscomi visconti viscuso vise viselli visintini visitacion vismara visnapuu visnovska visnovsky vispeck
visscher visschers visser vissers vistisen viswanathan vita vitacco vitagliano vital vitale vitali vitanza vitasovic
vitek vitela vitelli vitello viteri viti vitiello vitkova vitkovsky vito vitola vitolina vitolins vitolo vitols
vitorazzi vitrano vittadello vittetoe vitti vittitow vittone vittori vittoria vittorio vittrup vitturi vitucci vitulli
vitullo vivaldi vivanco vivas viveen viveiros vivenzio viverette viverinck viveros vives vivian viviani viviano vivier
vivirito vivolo vivona vizcaino vizcarra vizcarrondo vizintin vizza vizzini vlach vlachova vlachovic vlachovicova
vladislavic vlaeminck vlahovic vlascamp vlasic vlaskamp vlassov vlcek vlckova vleugels vlierman vliete vlk vlkova vlna
vlnka vlnkova vlnova vlogtman vloon vo voce voci vock vockers vockinck vockinckvelt vocking vockink vodicka vodopivec
voegele voelkel voelker voerknecht voerman voermann voet voets vogan vogedes vogel vogelgsang vogeli vogels vogelsang
vogelsanger vogelzang voges voggensperger voggsdottir voggsson vogl vogler vognsen vogt vogtli vogts vogus vohra voight
voigt voiles voinea voirol voisard voisin voisine voit vojkovic vojnovic vojtek vojtekova vojtka vojtko vojtkova voking
vokking vokkink vokuhl volante volarevic volaric volbeda volcke volden volet volgers volino voliva volk volkart volken
volker volkerink volkers volkert volkman volkmann volkov voll vollaro vollbrecht vollenhove vollmer volmer volmerijnck
volmerink volmers volpato volpe volpi volpicelli volponi volta voltelen volterra voltman voltz volundsdottir volundsson
voluzia volz von vona vonderheide vonderhorst vonderhuis vonders vong vonhof vonlanthen vonruden vonrueden vonseggern
vontein vonwyl voogt voogts voordes voorhees voorhies voorhis voorst voortman voortwijs voortwis vooskul vopnadottir
vopnason vora voracek vorce vordsdottir vordsson vore vorel vorenveld vorhies voris vorisek vorkapic vorobjov voronin
voros vorosmarty voross vorpahl vorpe vortwis vos vosburg vosburgh vose voseenberg voser voshell voskamp voskoel voskuel
voskuijl voskuijll voskuil voskull voskuyl voss vossegat vossekuil vossen vossers vossler vosti vostrak vosu vota votaw
voth votta vottsdottir vottsson vought vouillamoz vouilloz voutaz voutilainen vowell vowels voyer voyles vozar vozarova
vozila vozzella vrabcova vrabec vrabel vrabelj vrablec vrablecova vrakink vrakkink vrana vrancken vranckx vranic vranken
vrba vrban vrdoljak vreede vreeke vreeland vreelink vreeman vreesen vreland vrelink vreman vremans vrenegoor vresen
vretenar vreugink vrhovec vries vriesen vrieze vriezelder vriezen vrijdag vrijheid vrijmoet vrijmoett vrijse vrolijck
vroman vroom vrooman vroomen vrouwens vruchtnijet vruggink vruwink vsiliauskas vu vuadens vucetic vucin vuckovic vue
vugarato vugdelija vugec vuichard vuignier vuillaume vuille vuillermet vuilleumier vujicsics vuk vukelic vukman
vukobratovic vukovic vukusic vuljak vulliamy vullo vultaggio vultink vumisa vunderink vundla vunisa vuong vuono vuorela
vuori vuorinen vuurman vyas vycpalek vydarena vydareny vydra vəfali vəlioglu vəlixanov vəliyeva vəlizadə vəziroglu
vəzirov waadeland waag waagaard waage waahid waajid waaler waalfort waardeloo waber wabik wable wabomba wabwile wabwire
wac wacana wacaster wachen wachenbrunner wachira wachob wachowiak wachtel wachter wachtman wacker waclaw waclawczyk
waclawiak wada waddell waddill waddington waddle waddy wade wadhwa wadi wadkins wadleigh wadley wadlington wadlow wadman
wadood wadsworth waeber waechter waegenaers waelchi waellijen waemelinck waemelink waerle waerness wafa wafeeq wafer
wafford wafler wafula wagaman wagar wage wagelaar wageman wagenaar wagener wagenknecht wagenvoort wager wagers wages
wagganer waggener waggoner waghorn wagle wagler waglewska waglewski wagner wagnon wagoner wagstaff waguespack wahhaaj
wahl wahlberg wahlen wahlgren wahli wahlquist wahlstrom wahner wahome wahs wahyudin wahyuni waibel waid waijerdincks
waijerdink wain wainaina wainer wainright wainscott wainwright wairimu wait waite waiters waites waithaka waithera
waithira waits wajdzik wajer wakan wake wakefield wakeland wakeley wakeman waker wakhungu wakio wako wakula walach
walasik walaszek walberg walborn walburn walbusen walch walcher walck walcott walczak wald waldeck walden walder
walderboom waldman waldmann waldmeier waldner waldo waldoch waldon waldoor waldorf waldow waldrep waldridge waldrip
waldron waldrop waldroup waldrup waldschmidt waldvogel waleczek walek walenciak walencik walentynowicz wales walesa
walewska walewski walfoord walford walgren walhingen walhuizen wali walia walicka walicki walien waligorska waligorski
walijen waliszewska waliszewski walk walke walken walker walkes walkins walko walkowiak walkup walkusz wall walla
wallace wallach wallander wallberg wallen wallenberg waller walley wallgren walli wallick wallimann wallin walling
wallingford wallington wallis wallner wallory walls wallstab wallvord walmsley walo waloch walocha waloszczyk waloszek
walpole walquist walrath walraven walser walsh walshe walson walsteijn walston walt walter walters walth walthall
walther waltl waltman walton waltrip walts waltz waluk walus walusiak waluyo walvaart walvaert walvoert walvoord
walvoort walworth walz walzer wamaitha wamalwa wambach wamble wamboi wambua wambugu wambui wambura wameldijnck
wameldinck wamelijnck wamelinck wameling wamelink wampach wampfler wampler wamsley wamuyu wan wanamaker wand wanda
wandas wandeler wandera wandermurem wanders wandfluh wandl wands wandscheer wandzel wang wanga wangai wangare wangari
wangechi wangeci wanger wangerin wangila wangui waniek wanijiku wanja wanjala wanjau wanje wanjiku wanjira wanjiru
wanjohi wanjugu wanke wann wannamaker wannapaitoonsri wanner wanners wanninck wanrooij wanscheer wanshane wanshuis
wansingk wansink wansley wantz wanyama wanyoike wanyonyi wanza wanzala waraksa warburton warchal warczak ward wardell
warden warder wardlaw wardle wardlow wardwell wardzala wardziak ware wareham wareing waren wares warf warfel warfield
warford wargerinck wargerink wargo warierdink waring wario waris warjerdinck wark warkentin warlick warmack warman
warmer warmeskamp warming warmuz warn warnaars warnars warne warnecke warneke warnell warner warners warnick warnier
warnke warnock warnshuis warnsinck warnsink warnssinck warr warren warrick warrierdinck warrierding warrierdink
warrijerdink warriner warring warrington warrior warshaw wartenberg warthen waruguru warui warwas warwick warych
warzager warzybok wasala wasaznik waschbusch wasden wasek wasendlunkulu waser wash washam washburn washer washington
washinton wasiak wasiel wasielewski wasiewicz wasik wasike wasil wasilewicz wasilewski wasinger wasink wasita wasiuk
waskiewicz waskita wasko waskowicz waskowska waskowski wasmer wasmund wason wasonga wass wassenbarg wassenburg wasser
wasserman wassijnck wassilew wassiluk wassinck wassing wassink wasson wasteels wastuti wasunun waswa wasyluk waszczyk
waszkiewicz watanabe watchman water waterbury waterfield waterhouse wateringh waterman waters waterson watertap watford
wathelet wathen watkin watkins watkinson watler watley watlington watras watrous watsica watson watt wattenbarger
watters watterson wattiez wattles wattley watton watts watwood watzka waugh wauneka wauters wauthier wavinya wawak
waweru wawira wawire wawra wawryniuk wawrzenczyk wawrzkiewicz wawrzonek wawrzyczek wawrzyk wawrzyn wawrzynczyk wawrzynek
wawrzyniak wawrzynkiewicz wawrzynowicz wawszczak wawszczyk wax waxman way waybright waycaster waye wayland wayman
wayment waymire wayne waynick ways wayt wayua wazna wazny wdowczyk wead weakland weakley weaks wear weary wease weast
weatherall weatherbee weatherby weatherford weatherhead weatherholt weatherholtz weatherly weatherman weathers
weathersby weatherspoon weatherwax weaver weavers webb webber webby weber webre webster wechgelaar wechgelaer
wechselberger wechsler wechuli wecker weckerly wecks weddel weddelincks weddell wedderburn weddinck wedding weddington
weddink weddle wedeking wedel wedell wedemeyer wedepohl wedge wedgeworth wedlinck wee weed weeden weedman weedon
weegenaers weekamp weekes weekley weekly weeks weeldenburg weelinck weelink weems weeninck weenink weerbeek weerdenburg
weerkamp weese weesels weesner weesterijnck weever weevers weevershuijs wegchelaar wegener weger weggelaar weggelder
wegier weglarz wegman wegmann wegmuller wegner wegrzyk wegrzynek wegrzyniak wegrzynowicz wegscheider wehling wehmeyer
wehner wehninck wehning wehr wehrle wehrli wehrsen wehunt wei weiand weibel weible weibull weich weichman weick
weickirch weide weideman weidemann weidenbach weider weidinger weidler weidlich weidman weidmann weidner weigand weigel
weigelt weight weigl weigle weihe weihmann weiienborg weijenboom weijenborg weijkamp weijland weijninck weijters weikamp
weikel weil weiland weilbacher weilenmann weiler weimann weimar weimer wein weinberg weinberger weiner weinert weingart
weingarten weingartner weinhage weinheimer weinhold weinman weinmann weinobel weinreb weinreich weinrich weinstein
weinstock weintraub weir weirich weis weisberg weisbrod weise weisel weisenberger weisenburger weiser weisgerber
weishaar weishaupt weisinger weiskopf weisman weisner weiss weissenbock weisser weissinger weisskopf weissman weissnat
weist weistra weisz weitz weitzel weitzman wejenboom wejenborg wejman wekamp wekesa wela welborn welc welch welcher
welcome weld welden welder weldon weldy welenc welf welhaven welhuis welinck welincks welink welk welke welker well
wellborn welldinck welle welleman wellen wellens weller welles wellhouse wellig welling wellington welliver wellman
wellner wellons wells welman welner welpshof welsch welscher welscherbroeck welsh welsinck welsing welsink welte welten
welter weltjen welton welty weltz welz welzel wemmer wempe wemple wen wenda wende wendel wendelken wendell wendelspiess
wenderink wendland wendler wendling wendorf wendt wene weng wenger wengerd wengert wenig weniger weninck weninger wenink
wenk wenkelaar wennberg wennefeld wennekijnck wennekinck wenner wennerberg wennerinck wennijnck wenninck wenning wennink
wenrich wenrick wensel wensen wensinck wensincks wensing wensink wente wenthold wentholt wentholtt wentink wentworth
wentz wentzel wentzell wenz wenzel wenzl werder werdes were wereda weremczuk werffeli wergerinc werkamp werkman werle
werlen werley werling wermelinger wernecke werner werners wernick wernli werren werrijerdinck werrijerdink werrmann
wersall werschem wert werth wertman werts wertz weru wery weryszko wesack wesch wescott wesely wesley weslink wesner
wesola wesolowska wesolowski wesoly wesonga wespe wess wessel wesselinc wesselinck wesseling wesselink wessell wessels
wesser wessinck wessinghage wessner wesson west westberg westberry westbrook westbrooks westbury westby westcott
westenberg westendorf westendorp wester westerbeek westerbeke westerberg westerburg westerfeld westerfield westergaard
westergard westergren westerhof westerhout westerlaken westerling westerlund westerman westermann westermarck westermark
western westerum westerveld westervelt westfal westfall westfield westgate westh westhoff westhouse westhuis westin
westlake westley westling westlund westman westmoreland weston westover westphal westra westray westrich westrick
westrum westwood wetherbee wetherby wetherell wetherington wethington wetmore wetter wettstein wetzel wetzler weustenes
wever wevers weversberg weversborg wexler wey weyand weyandt weyant weydert weyel weyer weyers weyinborg weyland weylant
weymouth weyrauch weyrich weyrick weza wezel wezyk whalen whaley whalley whang wharton whatley wheat wheatley wheaton
wheeler wheeless wheeling wheelis wheelock wheelus wheelwright whelan whelchel whelehan wheless wheller whelpley wherry
whetsel whetstine whetstone whetzel whichard whicker whidbee whidden whiddon whigham whipkey whipple whipps whisenant
whisenhunt whisler whisman whisnant whistler whitacre whitaker whitbeck whitbread whitby whitcher whitchurch whitcomb
white whiteaker whited whitefield whiteford whitehair whitehall whitehead whitehill whitehorn whitehouse whitehurst
whitelaw whiteley whitelow whitely whiteman whitemyer whiten whitenack whitener whites whitesel whitesell whiteside
whitesides whitfield whitford whitham whiting whitis whitlatch whitley whitlock whitlow whitman whitmarsh whitmer
whitmire whitmore whitner whitney whitsel whitsett whitsitt whitson whitt whittaker whitted whittemore whitten
whittenberg whittenburg whittier whitting whittingham whittington whittle whittlesey whitton whitty whitwell whitworth
whobrey whorley whorton whyte wiaderek wiafe wiak wiater wiatrak wiatrek wibbecke wibbelers wibbelink wibbels wibbelts
wiberg wibisono wible wibowo wice wicha wicharts wichary wichers wicherts wichlacz wichman wichmann wicht wiciak wick
wickarings wicke wickens wicker wickerinck wickerincks wickersham wickert wickham wickli wickliffe wickline wicklund
wickman wicks wicksell wickstrom wickwire widell wideman widen widener widforss widger widhalm widiastuti widlak widlund
widman widmann widmer widner widodo widrick widrig widuch wiebe wieberdinck wieberdink wiecek wiech wiecherink wiechman
wiechmann wieck wieckiewicz wieclawek wieczerzak wieczorek wieczorkowska wieczorkowski wiedeman wiedemann wieder wiedman
wiedner wiegand wiegelmann wiegerdink wiegerinck wiegerink wiegherink wiegink wieja wiek wiekamp wiekiera wieladek
wieland wielgat wielgo wielgos wieloch wielopolska wielopolski wielowieyska wielowieyski wiemann wiemels wiemer
wiemerink wien wiencek wiener wienholds wiens wier wiercigroch wierenga wierig wierman wiermann wiers wiersema wiersma
wiertel wiertelak wierzbicki wierzbowska wierzbowski wierzchon wierzema wies wiesbauer wiese wiesel wiesen wieser
wiesinger wiesiolek wiesiolowska wiesiolowski wieskamp wieske wiesli wiesmans wiesner wiest wietecha wiewiorka wigers
wigfall wigfield wigger wiggerinck wiggers wiggersnijhuis wiggerts wiggin wiggins wigginton wiggs wight wightman
wigington wiginton wigley wigman wigton wiher wiig wijata wijaya wijayanti wijberdijnck wijberdinck wijberdink
wijberinck wijbrinck wijcharts wijchers wijdevelt wijenborg wijgerinck wijggers wijginck wijgink wijkamp wijl wijland
wijllinck wijmels wijmens wijmers wijmes wijnants wijnckel wijnckell wijnen wijnhoff wijnsen wijnties wijntjes wijnveen
wijnveene wijnveentjen wijnveldt wijskamp wijssche wijssijnck wijssinck wika wike wikel wikkering wikkerink wiklo
wiklund wikoff wikstrom wilbanks wilber wilberdink wilbert wilborn wilbourn wilbrinck wilbur wilburn wilcher wilcken
wilcox wilcoxen wilcoxon wilcoxson wilczynska wilczynski wild wildberger wilde wildebeest wildemans wildenbeest wilder
wilderink wilderman wildermuth wildes wildey wildhaber wilding wildman wildner wilds wildschut wildt wile wiles wiley
wilfinger wilfong wilford wilgus wilham wilhelm wilhelms wilhelmsen wilhelmsson wilhite wilhoit wilhoite wiliams wilink
wilk wilke wilken wilkening wilkens wilkenson wilker wilkerson wilkes wilkey wilkie wilkin wilkins wilkinson wilkison
wilkos wilkoszewska wilkoszewski wilks wilky will willadsen willaert willaims willame willams willard willbanks willcox
willcutt wille willeford willekens willekes willem willemin willems willemse willemsen willer willert willet willett
willette willetts willey willford willhite willhoite william williams williamson williard willie williford willilams
willimas willinck williner willing willingham willink willis willison willits willman willmon willmore willms willner
willoughby wills willsey willson willtterijnck willumsen willwacher willy wilma wilmart wilmarth wilmer wilmerink
wilmers wilmes wilmet wilmeth wilmont wilmore wilmot wilmoth wilmotte wilmouth wilms wilmsen wilner wilsey wilson wilt
wilterdinck wilterding wilterdink wilterinck wiltering wilterink wiltinck wiltink wilton wilts wiltse wiltshire wiltsie
wiltz wiltzius wilusz wilzink wimberley wimberly wimbish wimbley wimbush wimer wimmer wimolnot wimsatt winandy winans
winarno winarsih winberg winblad winborne winburn winbush wince wincenciak winch winchell winchenbach winchester
winckelhorst wind windak winder winders windhager windham windholz windisch windle windler windley windmuller windom
windsor wine winebarger winebrenner winegar winegarden wineinger winek winekes wineland winer wines winfield winford
winfree winfrey wing wingard wingate winger wingerd wingert wingerter winget wingfield wingham wingler wingo wingrove
winick wininger wink winkel winkelaar winkelhorst winkelman winkelmann winker winkfield winkle winkleman winkler winkles
winland winn winner winnett winnicka winnicki winnie winnik winningham winnrich winokur winrow winsett winship winslett
winslow winson winsor winstead winston wint winter winterberger winterink winters wintersteen wintheiser winther
winthrop wintle winton winward winzeler winzer wipf wipstrik wiraszka wire wireman wiren wirt wirta wirtanen wirth wirtz
wirz wischek wischer wischmeier wisdom wise wisecarver wisecup wiseley wiseman wisener wiser wisham wishart wishon
wisink wiskamp wisla wisling wisman wismer wisner wisneski wisniewska wisniewski wisoky wison wisowaty wisozk wisselinck
wisselink wisser wissinck wissincks wissing wissink wissman wiste wiswell wisz wiszowata wiszowaty wit wita witan witas
witaszek witcher witczak witczyk witek witeveen withagens witham withee witherell witherington witherite witherow
withers witherspoon withey withrow witka witko witkowicz witkowska witkowski witmaes witman witmer witon witos witschi
witsier witt wittbrodt witte witten wittenberg wittenwiler witter wittich wittie wittig witting wittl wittman wittmann
wittmer wittner wittrock wittrocken witts wittwer witty witzel witzke wix wixom wixon wixson wiza wizner wladyka wlazlak
wlazly wlizlo wlodarczyk wlodarz wlodyka wms wmson wnek wnorowska wnorowski wnuczek wnuk wobig wobma wobrice wochna
wochnik wocial woda wodka wodzinska wodzinski wodzynska wodzynski woelfel woelfert woerner woert woerts woestenenk
woestenes woestenesch woestman wofford wogerbauer wohl wohlers wohlford wohlgemut wohlgemuth wohlmaier wohlmuth wohlwend
wohrer wojaczek wojak wojciak wojcicka wojcicki wojciech wojciechowska wojciechowski wojcik wojcikiewicz wojczuk wojczyk
wojewodka wojewodzic wojnar wojniak wojnicz wojnowska wojnowski wojs wojsa wojslaw wojt wojtach wojtaczka wojtak
wojtalewicz wojtalik wojtanowicz wojtarowicz wojtasiewicz wojtaszak wojtaszczyk wojtczak wojtczuk wojtera wojtiuk wojton
wojtowicz wojtunik wojtyna wojtys woker wolak wolan wolanczyk wolanin wolanska wolanski wolaver wolberinck wolberink
wolbers wolbert wolbrink wolcott wolczyk wold woldt wolery wolf wolfarth wolfe wolfenbarger wolfensberger wolferd
wolfert wolff wolffel wolfgang wolfgram wolfinger wolford wolfort wolfram wolfrom wolfrum wolfs wolfsdr wolfskoten
wolfson wolfswinkel wolin wolk wolken wolkowicz woll wollam wollard wollenberg wollesen wollman wollmann wolny woloch
wolodzko wolos woloszczuk woloszyk woloszyn wolpert wolsenhuis wolsink wolska wolske wolski wolson wolter wolterdijnck
wolterdinck wolterijnck wolterinck woltering wolteringhs wolterink wolters woltman woltters woltz wolverton wolvescoten
wolveshoten wolzak womac womack womble wombles womer wommack won wonderly wonders wong wongus wonn wonnink wons woo wood
woodall woodard woodberry woodbridge woodburn woodbury woodby woodcock woodell wooden woodfin woodfolk woodford woodfork
woodham woodhouse woodie woodin wooding woodis woodland woodley woodman woodmansee woodridge woodring woodrow woodruff
woodrum woods woodside woodsmall woodson woodward woodworth woody woodyard wool woolard woolbright wooldridge woolery
woolever wooley woolf woolfolk woolford woollard woolley woolman woolridge woolsey woolston woolum woolverton woolwine
woomer wooning woordes woords woordts woorts woosley wooster wooten wooton wootten wootton wope wopereis worach
worcester word worden wordes wordlaw work workman works world worley worm worman wormeskamp wormgoor wormhondt wormley
worms wormskamp woroch woronko worrall worrell wors worsham worsley worster worth wortham worthen worthey worthington
worthley worthy wortman woschler wosiak wosiek wosko wossink woszczak woszczyna wota wotring wotruba wotton woudenberg
woulfe woullard wouters woutersz wowra woytkowska wozniak wozniczko wrabetz wragg wratt wray wrede wren wrench wrenn
wright wrigley wrinkle wrobel wroblewska wroblewski wrochna wrona wronski wroten wruk wrynn wrzesniak wszola wu wubbels
wuckert wudarczyk wuensche wuest wuestemans wuestenenk wuestenes wuestenesch wuhn wuhrmann wuilloud wujak wujec wujek
wulandari wulf wulff wullschleger wunder wunderink wunderlich wunderlin wunsch wunsche wunsinck wurm wursch wurst
wurster wurth wurtz wurzer wurzinger wushtse wussinck wust wuthrich wutke wuyts wyant wyatt wyberdinck wyble wyche
wyciszkiewicz wyckoff wycoff wyden wyderka wydmuch wydra wydrych wyer wygant wyggers wygoda wyke wykoff wykret wyland
wylegala wyler wyles wylie wyllie wyludda wylupek wyman wymer wymore wynants wynkoop wynn wynne wynter wynveen wypchlo
wypior wyrick wyroba wyrobek wyroslak wyrostek wyrsch wyrwal wyrwich wyse wyskamp wyskiel wysocki wysong wysota wyss
wyssmann wyttenbach wywial wziatek xaba xacon xakimov xala xana xavier xenia xhakaza xia xiana xiang xiao xicoy xie
ximba xiong xolidov xolo xu xue xulu xx xəlilov yaa yaamoa yackel yadao yadav yadid yadon yaeger yafir yager yaghnam
yagi yago yahaya yahi yahia yahiaoui yahn yahyaa yahyoev yakub yalcin yale yalim yamada yamaguchi yamamoto yaman
yamanaka yamasaki yamashiro yamashita yamauchi yamazaki yami yan yancey yancy yanda yandell yanes yaney yanez yang
yankey yann yanni yannone yant yantis yao yap yaple yaqubov yar yarber yarberry yarborough yarbough yarbro yarbrough
yard yarde yardley yarger yarman yarnall yarnell yarrington yasar yasinaeva yasinov yasir yasminova yasso yates yatich
yator yatsko yau yawer yawn yawson yazici yazzie ybanez ybarbo ybarra yde ye yeadon yeager yeagley yeaman yearby
yearling yearout yearsley yearta yearwood yeary yeater yeates yeatman yeaton yeats yeatts yeboa yeboah yebra yedinak yee
yego yegon yeh yei yeldell yell yelle yellen yellock yellowhair yelton yelverton yelvington yen yengwa yengwayo yeo
yeoman yeomans yepes yepez yerby yerger yerian yerkes yerly yersin yesilkaya yetkiner yetman yetter yeung yeyeye yi
yildirim yildiz yildizoglu yilmaz yilmazer yim yin ying yingling yingst yip yirenkyi ylinen ylitalo ylonen ylsdottir
ylsson yngvadottir yngvason yniguez yoakum yoast yochum yockey yocom yocum yoder yoes yogi yohannan yohe yohn yoho
yokley yokota yokoyama yokum yolanda yon yonan yong yonker yonkers yonts yoo yoon yopp york yorke yorker yorulmaz
yoshida yoshimoto yoshimura yoshioka yost yother you youd youmans younan younce young youngberg youngblood younger
youngman youngquist youngren youngs younker younkin yount younts youprasert yousef yousfi yousif youssef youtsey yow
yowell yrjola yu yuan yudas yueh yuen yuhas yuksel yule yulianti yuliarti yun yundt yung yuniar yunker yunta yunusov
yurick yurko yusifoglu yusifqizi yusifzadə yussuf yuste yusuf yusupov yutzy yzaguirre zaafir zaahid zaahir zaakir zaal
zabala zabaleta zabarella zabel zabierek zabjacan zabka zaborek zaborska zaborsky zabriskie zacarias zaccagnini
zaccagnino zaccardi zaccardo zaccaria zaccheo zacchi zacchia zacco zaccone zacek zach zachar zachara zacharczuk zacharek
zacharewicz zacharia zachariah zacharias zachariasova zachariassen zacharova zachary zachery zacho zachry zachteleven
zachwieja zack zackariya zackery zackiewicz zaczkiewicz zaczyk zadka zadlo zadora zadra zadworny zafar zaffino zaffuto
zafir zafrul zaganelli zagar zager zagorski zagozda zagozdzon zagrajek zagrodnik zagula zagumny zaguri zahaar zaheer
zahharov zahl zahler zahm zahn zahnd zahner zahradnicek zahradnik zahri zahroyeva zahrun zahur zaia zaidi zaino zaiser
zaitsev zaituc zajac zajacova zajaczkowska zajaczkowski zajc zajicek zajko zak zakariyoev zake zakema zakiewicz zakinja
zakis zakiyaxonova zakostelsky zakova zakrajsek zakrzewski zal zala zaldivar zale zalenski zaleski zalewski zalinska
zalinski zalite zalitis zalokar zalsman zamaros zamarreno zamarripa zambelli zambo zambon zamboni zambrana zambrano
zamengo zammit zamor zamora zamorani zamorano zampa zamparoni zampella zampini zampino zampiroli zampirolli zampirollo
zamudio zamzow zanardi zanardo zanata zanatta zanazzo zanca zancanela zanchetin zanchetta zanchez zandbulte zander
zanders zandi zandonadi zandt zane zanelato zanella zanellato zanelli zanette zanetti zang zangari zangerl zangger
zanghi zangrilli zani zanichelli zaniewicz zanin zanini zank zanker zanner zanni zannini zanol zanolari zanon zanone
zanoni zanoski zanotti zantonelli zanzi zaoui zapadka zapasnik zapata zapien zapior zapletal zapora zappa zappala zappia
zappone zappulla zara zaragosa zaragoza zaranek zarar zaras zarate zarco zarcone zardo zarella zaremba zarina zarinova
zarins zarlengo zarlino zaro zarr zarrella zarrilli zarro zartman zaruba zarzecka zarzecki zarzeczna zasepa zastawny
zastrow zaton zatorska zatorski zauala zauber zaucha zauner zavaglia zavala zavaleta zavarise zavarize zawacki zawada
zawadi zawadzki zawal zawalich zawartka zawiasa zawinul zawislak zawisza zawodnik zayac zayas zayidov zaynabova zayyir
zazueta zbiciak zbik zbinden zboncak zbrog zbroja zbroszczyk zbrozek zbrzezniak zbylut zdancewicz zdenek zdobylak zdonek
zdziech zeba zebec zebik zebrowski zecca zecchini zech zeches zechmeister zechner zeck zeckendorf zedillo zee zeegers
zeelen zeemans zeessink zeevalk zeevalkink zeeveld zeffirelli zegadlo zegar zegarelli zegers zegg zeggelink zeh zehetner
zehnder zehner zehr zeidler zeiger zeigler zeiler zeilinger zeimes zeimet zeinaarts zeiner zeiter zeitler zeitz zekl
zelasko zelaya zelazek zelazo zeldenrust zelders zeledon zelenka zeleznik zeleznikova zelic zelinka zelinski zell zella
zellars zeller zellers zellmer zellner zello zellweger zelman zelnick zeltina zeltins zeltner zema zeman zemanek
zemanova zemke zemlak zemlicka zemljic zemp zendejas zender zeng zengaffinen zenger zengin zenhausern zeni zenklusen
zenner zeno zenon zent zenteno zentz zenuni zenz zenzunen zeoli zeolla zepeda zepp zeppieri zeqiri zera zerangue zerbe
zerbone zerboni zerby zeringue zerjav zermeno zero zeroual zerr zerrouki zertuche zetina zets zetterberg zetticci zettl
zeuch zevenaar zevenboom zeverijn zeverink zeyen zeyhle zezelic zezza zgola zgorelec zhang zhao zheng zhong zhou zhu
ziajka ziane ziani ziarek ziarnik ziarno zibert zic zicardi zichichi zichy zick zickefoose zidane zidek zieba ziebarth
ziebell zieciak ziecik ziegert ziegler zieja ziel zielinska zielinski zielke zielonko ziemak zieman ziemann ziemba zieme
ziemele ziemelis ziemer ziemkiewicz zieniewicz zier zietal zieverdink zieverink ziff ziglar zigler zigmund zigmundova
zigo zigova zihlmann zijlemans zijlmans zikhungwini zikovic zilnicki zima zimanyi zimka zimkova zimmer zimmerer
zimmerman zimmermann zimniak zimolag zimon zimova zinck zindel zingale zingarelli zingaro zingg zini ziniewicz zink
zinke zinkiewicz zinn zinni zinno zinnurova zino zins zinser zinsli zintl ziola ziolko ziolkowski zion zipp zipse zirbel
zirk zirkind zirkle zirme zirne zirnis ziro zirpoli zisa zitnik zito zitouni ziviani zivic zivkovic zizek zizzi zizzo
zlotek zlotnik zmaic zmarzly zmija zmuda zmyslony znidarsic znojek zobel zobrist zocatelli zocchi zocco zochling
zochowska zochowski zoda zody zoeller zoellner zoerens zoete zoetenhorst zogg zohrer zok zola zoladkiewicz zoladz
zolezzi zolkiewicz zoll zolla zollars zoller zollicoffer zollinger zollner zolna zolnierczyk zoltek zona zonderlo zontek
zook zopfi zoppetti zoppetto zoppi zorbach zoric zorko zorlu zorman zorn zorrilla zorzal zorzanelli zotter zou zouaoui
zrilic zrinski zrinyi zschunke zsiga zsigmondi zsigmondy zsivoczky zuagman zubairu zubayrov zubcic zubek zubekova zubel
zuber zuberek zubia zubka zubko zubkova zubowicz zubrik zubrikova zucatelli zuccaro zucchetti zucco zuchi zuchowicz
zuchowski zuck zucker zuckerman zucoloto zuehlke zuelke zufelt zufferey zufika zugaj zugec zuger zuidema zuiderduin
zuiderma zuidweg zuijdveld zujev zuk zukauskas zukov zukowska zukowski zulaika zulauf zulianni zulkarnain zulliger zullo
zuluaga zumbrunn zumbuhl zumsande zumsteg zumstein zumwalt zundel zunec zuniga zupan zupanc zupancic zupanic zuqui
zuravljov zurawicka zurawicki zurawik zurbriggen zurbrugg zurbuchen zurcher zurek zurfluh zurita zurkinden zurmuhle zurn
zurwerra zust zuvela zuverink zuwayhir zuziak zuzic zvaigzne zver zverinova zvirbule zvirbulis zwanenburg zwara zwart
zwartekot zwartenkot zweenen zweerink zweers zweifel zweverink zwiazek zwick zwicker zwiebel zwiener zwiening zwienink
zwietink zwijnenberg zwijnink zwijsen zwijtink zwilling zwolinski zwyssig zyborska zyborski zybura zych zyga zygmont
zygmuntowicz zygula zylstra zymelka zynda zyrek zys zysk zysset zyto zywica zyzik əbdulrəhmanli ədiloglu əfəndiyeva
əfəndizadə əhmədli əhmədov əhmədzadə əkbərova əkbərzadə əlibəyli əlibəyov əlioglu əlixanli əliyeva əlizadə əlləzoglu
ələkbərli ələkbərzadə əmirli əmirov əmirova əsgərli əsgəroglu əsgərov əsgərova əsədli əylisli əzimzadə αβαγιανοσ
αβραμιδη αβραμιδησ αβραμιδου αβραμιωτησ αβραμπεκη αγαλιωτησ αγγελακη αγγελακοσ αγγελησ αγγελιδη αγγελιδησ αγγελιδου
αγγελικασ αγγελοπουλοσ αγγελουσοπουλου αγκυροπουλοσ αγραφιωτη αδαμοπουλοσ αδαμοπουλου αετοπουλοσ αθανασακησ αθανασιαδη
αθανασιαδησ αθανασιαδου αθανασιου αθανασοπουλοσ ακαλιδησ ακριτιδησ ακριωτησ αλαβανοσ αλαβανου αλατζακησ αλαφακησ αλεξακη
αλεξακησ αλεξανδρακη αλεξανδριδη αλεξανδριδησ αλεξανδριδου αλεξανδροπουλοσ αλεξιαδη αλεξιαδησ αλεξιου αλεξοπουλοσ
αλεξοπουλου αλυσανδρατου αμανατιδη αμανατιδησ αμπατζιανησ αμπλιανιτησ αμυγδαλακησ αναγνωστακη αναγνωστακησ
αναγνωστοπουλοσ αναγνωστοπουλου ανανιαδου αναστασακη αναστασακησ αναστασιαδη αναστασιαδησ αναστασιου αναστασοπουλοσ
αναστοπουλοσ ανδρεαδη ανδρεαδησ ανδρεανιδησ ανδριανοσ ανδρικοπουλοσ ανδριοπουλοσ ανδριωτησ ανδρουλακησ ανδρουλιδακησ
ανεζακη αντωνακη αντωνακοσ αντωνεασ αντωνιαδη αντωνιαδησ αντωνιου αντωνοπουλοσ αξαοπουλοσ αξιωτησ αποστολακακησ
αποστολακη αποστολακησ αποστολιδησ αποστολιδου αποστολοπουλοσ αποστολου αραμπατζησ αραπακη αραπιδου αργυρακη αργυρησ
αργυριου αργυροπουλοσ αργυροπουλου αρματα αρμενησ αρσενακη αρχακη αρχαυλησ ασαριδησ ασημακοπουλοσ ασημοπουλοσ ασλανιδησ
ασλανιδου ασουχιδου ασσαργιωτακη ατσαλακη αυγουστησ αφρουδακησ βαβαση βαβουλιδησ βαβουρακησ βαγενα βαζουρα βαιου
βαιραμιδου βαιτσοπουλοσ βακαλακησ βακαλησ βακουφτση βαλαβανησ βαλασιδησ βαλεντη βαλιακα βαλκανου βαλσαμιδου βαλτασ βαμβα
βαμβακασ βαμβασ βαμβουκακη βανδωροσ βαρακλησ βαρδακησ βαρελιδου βαρθαλιτη βαρουτιδου βαρσαμησ βαρσαμου βαρσοσ βασιλακη
βασιλακησ βασιλειαδη βασιλειαδησ βασιλειου βασιλογιαννησ βασιλοπουλοσ βασιλοπουλου βασσησ βαφειαδου βαχουθιανακησ
βελεντζασ βερβεριδου βερβιτη βιδαλακησ βικελιδη βικελιδησ βιλδοσ βιολατοσ βιτσαξησ βλασση βλαχοδημου βλαχονικολεασ
βλαχοσ βλαχου βλησαρουλησ βολικακησ βορλοκασ βοσινακη βουκασ βουλγαρη βουλγαρησ βουλγαριδου βουλκοσ βουλτσιδου βουρασ
βουτσασ βουτσελασ βουτσινα βραδη βρακα βρασκου βυζιηνου βωσσοσ γαβριδακησ γαβριηλ γαβριηλιδη γαλανακη γαλανη γαλανησ
γαλανοπουλου γαλατουλασ γαρουφαλησ γαρυφαλιδησ γατοσ γενετζακησ γεννηματασ γεντιμησ γεραρδησ γεροδημοσ γεροκωστα
γεροπουλοσ γερουκη γεωργακοπουλοσ γεωργακοπουλου γεωργαλασ γεωργαλησ γεωργαρα γεωργη γεωργιαδη γεωργιαδησ γεωργιαδου
γεωργιου γεωργιτση γεωργουδησ γεωργουλα γεωργουλακη γεωργουλασ γιαγκοσ γιαγκου γιακαμοζη γιαννακεασ γιαννακησ
γιαννακιτσασ γιαννακοπουλοσ γιαννακουδακη γιαννακουδακησ γιανναρα γιανναρη γιανναρησ γιαννελοσ γιαννεσ γιαννοπουλοσ
γιαννοπουλου γιαννουκοσ γιαπατζησ γιασημακησ γιατρακου γιατρομανωλακησ γιωτακησ γιωτησ γκαβρου γκαγκα γκαγκαουδακησ
γκαγκασ γκαλιου γκανατσιοσ γκατζογιαννησ γκικασ γκικοπουλοσ γκινησ γκιολδελησ γκιριτζιωνη γκιτσακησ γκοβα γκονη γκοτσησ
γκουβα γκουβελοσ γκουνη γκουσκοσ γκουτζαμανησ γκοφα γκοφασ γουδη γουδησ γουλα γουπα γουργουλησ γουσιοσ γραμματικοπουλοσ
γραμματικοπουλου γραμματικοσ γραμμενου γρατσιασ γρεβεναρησ γρετοσ γρηγοριαδησ γρηγοριαδου γρηγοριου γρηγοροπουλοσ
γρηγοροπουλου γριβα γριβασ δαγκλη δαγκλησ δαγλη δαικου δακαναλησ δαμαλα δαματοπουλου δαμηλου δανδανιδου δανεζησ δανελησ
δανιηλιδησ δαρασ δαρδιωτη δαρσακλη δαυιδ δαφνη δεδουκου δελη δελιοσ δερλωπα δερμιτζακησ δεσυλλασ δημακογιαννη δημησκησ
δημητρελου δημητριαδου δημητριου δημητροπουλοσ δημοβελησ δημοπουλοσ δημοπουλου δημου δημτσουδη διακακησ διακουμη
διαμαντησ διαμαντοπουλοσ διαμαντοπουλου διγκασ δινεζακησ διοπουλου δοβασ δοσησ δουβαλη δουβικασ δουβουνιωτη δουβουνιωτησ
δουβροπουλοσ δουκασ δουκατζησ δουκιδου δουλαμη δουλαμησ δουλγερακη δουλγερακησ δουλουφακη δουμασ δουνησ δουρανησ
δραγουμη δραγουμησ δραζιωτησ δρακακη δρακακησ δρακοπουλοσ δρακουλη δραμουντανη δριβα δροσου δρουλιασ δρυμαλιτου δωρη
ελευθεριου ελευθεροπουλοσ ελευθεροπουλου ελυθεριαδη ελυθεριαδησ εμμανουηλ εμμανουηλιδου εμποροπουλοσ ενωτιαδη εσπεριδησ
ευαγγελακη ευαγγελατοσ ευαγγελιδη ευαγγελινοσ ευκαρπιδησ ευστρατοπουλοσ ευταξιασ εψιμοσ ζαβιτσανου ζαιμη ζαιμησ ζαννικου
ζαππα ζαππασ ζαραφετασ ζαρειφοπουλου ζαρζανη ζαφειρη ζαφειρησ ζαφειροπουλοσ ζαφειροπουλου ζαχαριου ζαχαριουδακη ζαχοσ
ζαχου ζεγλινα ζενεμπισησ ζερβα ζερβου ζερρβοσ ζευγιτησ ζηδιανακησ ζηματικασ ζηροσ ζιακασ ζιαρα ζιωγοσ ζολωτασ ζορμπασ
ζουκησ ζουλουμησ ζουνησ ζτουκοσ ζυγουρη ζυγουρησ ζωη ζωνιοσ ζωντανου ζωτοσ ηλιαδη ηλιαδησ θασιτου θεοδοσιαδου θεοδοσιου
θεοδωρικακοσ θεοδωροπουλοσ θεοδωροπουλου θεολογοσ θεοχαρησ θηβαιοσ θωμακου θωμασ θωμοπουλοσ ιακωβακησ ιατροπουλοσ ιντζεσ
ιορδανιδου ισαρησ ισερησ ιωακειμ ιωακειμιδου ιωαννου ιωσηφιδησ ιωσηφιδου καβουρησ καζανοπουλοσ καζαντζη κακαβοσ κακατσοσ
κακκα κακοσαιοσ κακοτριχη καλαθα καλαιτζακησ καλαιτζοπουλου καλαμαρα καλαμαρακησ καλαμαρασ καλαμπαλικησ καλαποδησ
καλαργυροσ καλαρη καλαρησ καλδη καλεμη καλιαμποσ καλιτσουνακησ καλλιανταση καλογιαννακη καλογιαννη καλομοιρη καλουδη
καμιναρη καμπακασ καμπεριδησ καμποσακησ καμπουρη καναβοσ κανελη κανελλη κανελλοπουλοσ κανελλοπουλου κανταρελη
καπανταιδακη καπατσωρησ καπετανιοσ καπνια καπουνησ καπουρνιωτη καραγιαννη καραγιαννησ καραγιοβαννη καραγρηγοριου
καραδημοσ καραθαναση καραισκοσ καρακαξησ καρακαστανιασ καρακυριου καρακωνσταντινου καρακωστα καραλησ καραμανη καραμανλη
καραμανοσ καραμανου καραμπασ καραμπη καραμπινα καραμσαλησ καρανανου καρανασιου καρανησ καρανικασ καρανικολασ καραντανα
καραντζοπουλοσ καραογλανη καρατασου καρατζαφερησ καρατζικοσ καρβελη καργακου καρκαλετση καρκανακη καρολιδου καρουντζοσ
καρουσοσ καρτασ καρυδα καρυπιδησ κασκαουτη κασμιρλη κασουτσασ κασσωτακη καστανησ κατακησ καταραχιασ κατεβατησ κατιρτζησ
κατσαβοσ κατσαμανησ κατσανικου κατσαντωνη κατσαντωνησ κατσαροσ κατσαφαδου κατσιγιαννη κατσιγιαννησ κατσιλησ κατσιλλη
κατσιμαλη κατσιμανη κατσιπησ κατσιφοσ κατσογιαννησ κατσουλα καφανταρη καφανταρησ καφιρησ καφφε καχριμανιδη καψαλησ καψη
κελαιδωνησ κελλαρησ κερασοβιτησ κεσαλιδησ κεσεμιδησ κεσιση κεσκινη κετεσιδου κεφαλη κεχαγιασ κιοριδου κιοσεσ κιουπλιωτησ
κιουσησ κισσασ κιτινοσ κιτσου κλεινακη κλημησ κοκκινιδου κοκκινου κοκορδελησ κολαιτου κολκασ κολλια κολοβοσ κολοκαθησ
κολτσακη κολχουρησ κομκουδησ κομπολιασ κονδυλιδησ κονιαρη κονιδαρησ κονσουλα κοντακοσ κοντογεωργακη κοντογιαννη
κοντογιαννησ κοντοκωστασ κοντοσ κοντου κορδατζησ κορμποπουλοσ κορομηλα κορομηλασ κορομποκη κορωνιδου κοτρωτσου κοτσαρησ
κοτσινα κοττικασ κουβασ κουζουλα κουθουρη κουκλατζησ κουκουβα κουκουβινοσ κουκουθακη κουκουλιαντασ κουλαουσαρη κουλιδησ
κουλιζοσ κουλουμπου κουλουριωτησ κουλοχερη κουμαρα κουμιωτησ κουρακοσ κουρελησ κουρησ κουρκουτασ κουρλου κουρσαρησ
κουρσουμιδησ κουρτησ κουταλιοσ κουτελιερησ κουτεντακησ κουτκια κουτουζιδου κουτρησ κουτσικοπουλοσ κουτσικοσ κουτσικουρη
κουτσιουμαρη κουτσοβιδου κουτσογιαννησ κουτσογιαννοπουλοσ κουτσονικα κουτσουλησ κουτσουμπεη κουτσουμπη κουτσουνακη
κουτσουρασ κουτσουρελη κουτσουρελησ κουτχιασ κουφακη κοφινακη κραββαριτησ κρεμμυδασ κριαλησ κριτσελησ κτενιδησ κυμπαρησ
κυπραιοσ κυπριωτησ κυργια κυργιακησ κυριαζησ κυριακακησ κυριακιδησ κυριακοπουλου κυριακου κυριακουλη κυριαννακη
κυριατσουλησ κυριτση κυριτσησ κυρκουδη κυρουδη κωνσταντακοπουλοσ κωνσταντασ κωνσταντινιδησ κωνσταντινιδου
κωνσταντοπουλοσ κωνσταντοπουλου κωστακησ κωσταλησ κωστιδησ κωστοπουλοσ κωστοπουλου κωστουλασ κωτουλα κωτουλασ κωτσιδησ
κωτσικορησ κωτσιονοπουλου κωτσου κωττασ λαγγουσησ λαγογιαννησ λαγοπατησ λαζαριδησ λακκασ λαλαουνη λαλασ λαμπρινοσ
λαουρδεκησ λαππασ λατσκοσ λαφατζησ λεβεντησ λεκκα λελεδακησ λελεκασ λεμονησ λεντζιου λεπιδα λιακου λιανακησ λιανου
λιβανοσ λιθοξοιδησ λιναρδακη λιολιοπουλου λιολιοσ λιοντη λιουκα λιουτασ λιτινασ λιτσιου λογκακη λογοθετη λουλακησ
λουμπουτσκου λουπασακησ λουραντοσ λυγκουρασ λυμαξη λυμπερησ λυρη λυτρα λωλοσ μαγκαναρη μαγκαφοπουλου μαγκουφησ μαγουλα
μαζαρακησ μακαριαδησ μακρη μακρησ μακροπουλου μακρυγιαννησ μακρυκωστασ μαλαμα μαλιμη μαλλη μαμαλα μαμμησ μανδαλοσ
μανδροσ μανελιδησ μανετα μανιατη μανικασ μανιταρου μανιωτησ μανοπουλου μανοσ μανουκασ μανουσελησ μανουσιαδησ
μανουσοπουλου μαντα μανταρησ μαντασ μαντζουρανησ μαντζωροσ μαντου μανωλακησ μανωλεασ μαρα μαραγκοσ μαρακασ μαρακη
μαργαρησ μαργαριτακη μαργαριτη μαργαρωνησ μαργια μαρκαντωνακη μαρκοπουλοσ μαρουγιαννη μαρρασ μαρτζουκου μαρτιαδου
μασαουτη μασγαλασ μασιαλα μασικα μασοπουλοσ μαστορασ μαστραγγελη μαστρογιαννησ μαστρογιαννιδου μαστρογιωργησ ματεντσιδου
ματσουκασ ματσουρη μαυραειδη μαυριδη μαυριδου μαυρικακησ μαυρογονατοσ μαυροειδακοσ μαυροειδη μαυρομανωλακησ μαυρομματησ
μαυροπουλου μαυρουδησ μαυρουτσοσ μειμαρησ μελανι μελιτσοπουλοσ μενγκ μεξη μεταξασ μηλιαδου μηλιακη μηλιωρησ μηνα μητζου
μητριδησ μητροπουλοσ μητροπουλου μητσοπουλοσ μητσοπουλου μητσου μιλεα μισιδου μισχοσ μιχαηλιδησ μιχαηλιδου μιχαλακησ
μιχαλαρου μιχαλελλησ μιχελακακη μιχελη μιχοσ μιχου μοκασ μοναχασ μοσχοβακη μοσχοπουλοσ μοσχοσ μοσχου μουσελιμησ
μουτζουρη μουτουσιδησ μπαγανασ μπακλαβασ μπακοστεργιου μπακουλη μπαλαμπανη μπαλανικα μπαλαση μπαλασκασ μπαλη μπαλλη
μπαλουκιδησ μπαλταγιαννησ μπαλτατζη μπαλτζησ μπαντεσ μπαντησ μπαρκουτα μπατζανη μπατσακη μπαφερα μπαφιτη μπεκακου μπεκοσ
μπελεκου μπενετου μπερεδημασ μπερμπατιωτησ μπεσυρη μπικα μπιλλασ μπιμπικα μπιμπιρη μπλανασ μπλιατσιου μποζικη μποζικησ
μπονελη μποτζα μποτζιωρη μποτησ μποτσωλησ μποτωνησ μπουζα μπουκοσ μπουλουκοσ μπουρλησ μπουσιοσ μποφοσ μπραεσα μπραζιωτησ
μπρουζου μπυρου μυλωνασ μυλωνιδου μυσιρλησ μυταρη μυτελετσησ μωραιτη μωραιτησ μωροσ μωυσιδου νανουρησ ναντσου ναουμ
νασικασ νασιοπουλοσ νασσου ναστατοσ ναστοσ νατσουλη νελοσ νικα νικητοπουλοσ νικολαιδησ νικολαου νικολατου νικολοπουλοσ
νικολοπουλου νικολουδακη νικουλησ νιτσοτολησ νουσησ νταβασ νταγκαλη ντανου ντανωλα ντζιαβιδα ντοβα ντοβασ ντοκοσ ντοτησ
ντοτση ντουλιασ ντριβαλα νωε ξανθακησ ξανθοπουλου ξενακη ξενιδη ξενου ξηριδου ξηρογιαννησ ξηροδημα ξηροσ ξηροτυρη
ξυγκακου οικονομοπουλου οικονομου ορφανακησ ορφανιδου ορφανιωτησ οτσοσ παγκαλοσ παλαιολογοπουλου παλαιολογοσ
παλαμπουγιουκη παληοσ παλιερακη παλιουρα παλλασ παναγιωτακοπουλοσ παναγιωτακοπουλου παναγιωτου πανδησ πανκιδου
πανοπουλου πανοσ πανου πανουσησ πανταζη πανταζησ παντζαρτζιδησ παντζεκοσ παντζιου παντισκα παντοσ παντου παπαγεωργιου
παπαγιαννακοπουλοσ παπαγιαννησ παπαγιαννοπουλοσ παπαδακησ παπαδημα παπαδημητρακησ παπαδημητριαδησ παπαδημητροπουλου
παπαδοπουλοσ παπαδοπουλου παπαευαγγελιου παπαευαγγελου παπαθανασιου παπαθεοδοσιου παπαθωμα παπακωνσταντινου παπακωστα
παπανανου παπανδρεου παπανδρικοπουλου παπανικολαου παπανωτα παπαπανοσ παπαροιδαμησ παπασπηλιωτοπουλου παπασταυρου
παπαστεργιου παπατζηκα παπατρεχασ παπαφωτησ παπαχρηστου παπουδησ παπουλησ παπουτσοπουλου παππα παππασ παρανου παρασκευα
παρασκευοπουλοσ παργανασ παρουσησ πασσαλιδησ πατελησ πατελλη πατινιωτακη πατμανιδησ πατσουρασ πατσουρεα παυλακη παυλη
παυλιδου πεμουση πεππασ περακησ περδικακησ περδικησ περιστεροπουλοσ περουλακη περπινιασ περρακησ περρωτησ πετρακη
πετρακησ πετριδησ πετριδου πετριτακησ πετρογιαννησ πετροπουλοσ πετροσιαν πετρου πετσασ πετση πετσια πεττα πευκιανακησ
πιαγκοσ πικουνησ πικροσ πιπερακησ πιπεριγκοσ πιπεριδη πιππασ πισκοπανη πισπα πισσιοσ πισχινασ πιτεροσ πιτσακησ πιτσησ
πιτσολησ πλακωταρησ πλατακη πλιατσικασ πολατιδου πολεμη πολιτου πολυζωακησ πολυχρονησ πολυχρονιδησ πολυχρονοπουλοσ
ποριχησ πορφυριαδου ποσαντζη ποταμιανου πουλη πουλημενοσ πουλιαση πουλιδα πουλιεζοσ πουλογιαννοπουλοσ πουρναρα πουφτσησ
πρεκα προβησ προυβα πυλαρινοσ πυροβολου ραγκουσησ ραδιοπουλου ραδοβαλησ ραλλησ ραπτησ ραυτοπουλου ραφιοσ ραχμανιδησ
ραχωβιτσασ ρεγκασ ρεντασ ρεντζοσ ρεππα ρεπποσ ρηγασ ρηνοσ ριγκοσ ριζοσ ριζουλησ ρισβασ ρογαρησ ρογγα ροδησ ροδιτου
ροιδουλησ ροκασ ροκκα ρουπακασ ρουσιανοσ ρουσσου ρωμαιου σαββακη σακελλαριου σακκη σαλεμη σαλιχοσ σαλταουρασ σαμακιδησ
σαμανιδησ σαμαρασ σαμπανη σαμτανιδου σαουερ σαουλιδησ σαπρικη σαραντινοσ σαραφιδησ σαριδακη σαρικασ σαρρη σαρροσ σατλασ
σγουρενα σγουροσ σδουκου σδραλλησ σεβαστου σεβδασ σελινοπουλου σεμπεπου σεφεκοσ σηκωτιδου σιββα σιγανοσ σιδερησ
σιδηροπουλοσ σιδηροπουλου σικαλιδησ σιμητοπουλου σιμιτζη σιολου σιουτα σιτοπουλοσ σιωμοσ σιωρησ σκαβεντζου σκαρλατοσ
σκαρπετασ σκασιλα σκαφτουρου σκορδακησ σκορδοσ σκοταδη σκουλαριδησ σκουμπρου σκρεκασ σκρεμμυδα σκριμπασ σκυλογιαννη
σμαρδασ σμιτ σμπονιασ σμπρινησ σμυρνιωτησ σοκολακη σολακουδησ σολωμιδου σουλιντζησ σουρμπησ σοφιανοσ σοφρα σπαθαρη
σπαθοπουλοσ σπαλασ σπανδωνιδησ σπανιδου σπανοσ σπανουδακησ σπανοχριστοδουλου σπασεγκου σπασοπουλοσ σπηλιαδου σπηλιωτησ
σπορδιλησ σπυριδακη σπυριδακησ σπυροπουλοσ σταθα σταθατοσ σταθοπουλοσ σταματησ σταματιαδησ σταματουκου σταμελοσ σταμελου
σταμοπουλοσ σταμουλη σταμουλησ σταυριανοσ σταυριδου σταυροπουλοσ σταυρου στεργιαλησ στεργιουδησ στεφανου στογιοσ
στουμπου στοφοριαδησ στραβοσνιχησ στρατογιαννη στρουμπα στυλιανιδου συβιλια συκασ συλλιγαρδοσ συμεωνιδου συνοδινου
συργησ συρμου συρρησ συψα σφακιανακη σφουνησ σφυρλασ σωτηραλησ σωτηροπουλου ταβερναρακησ τακαντζασ ταμιωλακησ ταμπορρινο
ταντου ταξιδου ταρναρησ τασιοσ τασιουλασ τασση τατση ταυλαριδου ταφραλη ταχασ ταχμαζιδησ ταχτσιδησ τεμουρτζιδησ τερζησ
τερζιδησ τζαβελλασ τζαγκα τζαλλασ τζαναβαρα τζανουδακησ τζεβελεκοσ τζεκοσ τζηκασ τζιαβασ τζιαρασ τζιγκουρα τζινιερησ
τζιοβα τζιορτζιοσ τζιρατουδη τζιωρτζη τζιωτζησ τζουβελησ τζουμακησ τογια τοδωρησ τολη τολουδησ τομπουλιδου τομπρη τοπαλη
τορομιδησ τοσουνη τουλακη τουλουπη τουρνα τουρναβιτησ τραγουστη τραχιλησ τρεντσιου τριαντακωνσταντησ τριανταφυλλου
τριβελλασ τρικα τριφτανιδου τρομπουκη τσαγκρασουλησ τσαγλιωτησ τσακαλακου τσακανικασ τσακη τσακιρη τσακμακησ
τσαλαμανδρησ τσαμαδοσ τσαμασλιδησ τσαμοπουλου τσαμπαλη τσαμπουρη τσαμτσουρη τσανακα τσανδηλασ τσαντιδου τσαπραλησ
τσαραμιαδησ τσαρκοσ τσατη τσατσανησ τσαχακη τσεασ τσεγασ τσελιοσ τσελλοσ τσεμπερλιδησ τσεντουροσ τσετου τσετσερη τσιακοσ
τσιαμιτασ τσιαμουρασ τσιαντασ τσιαρασ τσιατησ τσιγαριδασ τσικνη τσικνιασ τσικρικα τσιμη τσιομπανη τσιουπρα τσιπλικωφ
τσιρωνησ τσιτουρασ τσιωλξ τσολκασ τσομωκοσ τσοπανιδησ τσοτρασ τσουκια τσουκνιδασ τσουμοσ τσουνακου τσουπρασ τσουρα
τσουρακη τσωνη τσωνησ τσωτσησ τυμβιου τυραλησ υφαντη φαββατα φαλιεροσ φανουργακησ φαρμακη φασατακη φασουλη φασουλιδου
φειδεροπουλοσ φειζατιδου φερεντινοσ φιδανη φιλιαγκου φιλιππακησ φιλιππατοσ φιλιπποπουλοσ φιλιππου φιλκα φλασκη
φουντζουλασ φουρκιωτη φουσιεκησ φουσκασ φουτσιτζησ φραγκιαδακη φραγκοπουλοσ φραγκουδακη φραντζησ φρογακησ φρονιμακη
φυδανησ φυτιλη φωκαδελησ φωκασ φωλια φωτακοπουλου φωτιαδου φωτογλιδησ φωτοπουλοσ χαβρεδακησ χαλαντζουκα χαλατσησ
χαλβατζη χαλκιδου χαμαλιδου χανταμπη χαντζη χαραλαμπιδησ χαραλαμπιδου χαραλαμπουσ χαρισιαδησ χαρμπιλασ χαρπαντιδησ
χαρτεροσ χασαπη χατζαντωνησ χατζελλησ χατζη χατζηβλασιου χατζηγεωργιου χατζηγρηγορακησ χατζηδακη χατζηκυρκοσ χατζημιχαηλ
χατζησαββασ χατζησαββιδησ χατζησταυρακησ χατζηφωτη χατζηχαριστου χατζιαρασ χατζοπουλοσ χαχουδησ χελιοσ χητοσ χιτοσ
χιωτιδου χολεβα χονδρολιδησ χονδρουδη χοντζια χοροζη χορτατου χουδαλακησ χουλιαρασ χουντησ χουρζαμανη χουχουλησ χρηστου
χριστακησ χριστακοπουλοσ χρισταρασ χριστογιαννη χριστοδουλακησ χριστοδουλου χριστοπουλοσ χριστοπουλου χριστοφορη
χρονοπουλοσ χρονοπουλου χρυσανθακοπουλου χρυσαφη χρυσιδησ χρυσικακη χρυσικοσ χρυσοβεργησ χρυσουλησ χωριανοπουλου χωρινου
ψαλτησ ψυλλακησ ψυρρη ψυχαρη ψυχιασ абакумов абакумова абдильдина абдиров абдирова абдрахманов абдрахманова абдрашев
абдрашева абдулин абдулина абдуллаев абдуллаева абилев абилева абилов абилова абильдаев абильдаева абишев абишева
аблязов аблязова абрагамовська абрагамовськии абраменко абрамець абрамов абрамова абрамчук абрикосов абрикосова
абросимов абросимова абузяров абузярова абуталипов абуталипова авакумов авакумова аввакум авдеев авдеева авдеенко авдиев
авдиева авдєєнко авен аверкиев аверкиева аверков аверкова аверченко авилин авилина авилов авилова авксентьев авксентьева
авраменко аврамов аврамова аврамчук авсеев авсеева авченко агапеев агапеева агапов агапова агапьев агапьева агафонов
агафонова агеев агеева агутин агутина адаменко адамович адамчук адрианов адрианова ажаев ажаева ажажа азаров азарова
азарьев азарьева азарьин азарьина азольская азольскии аизман аитматов аитматова аитхожин аитхожина акатов акатова
акатьев акатьева акбулатов акбулатова акименко акимов акимова акиндинов акиндинова акинфиев акинфиева акинфов акинфова
аксенов аксенова аксентьев аксентьева акуленко акулин акулина акулов акулова алданов алданова алеиников алеиникова
александренко александров александрова александрович алексеев алексеева алексеєнко алексиевич алексин алексина
алексовска алексовски алексюк алексіичук алексієнко алехин алехина алешковская алешковскии алибеков алибекова алимпиев
алимпиева алипов алипова алипьев алипьева алисов алисова алпатов алпатова алтухов алтухова алтынбаев алтынбаева алферов
алферова алферьев алферьева алфимов алфимова алчевська алябьев алябьева аманжолов аманжолова амарантов амарантова
амвросов амвросова амвросьев амвросьева аммосов аммосова амосов амосова амфитеатров амфитеатрова ананьев ананьева
ананьин ананьина анастасов анастасова анастасьев анастасьева ангелович андоленко андонов андоновска андоновски андреев
андреева андреико андреиченко андреичин андрианов андрианова андроников андроникова андронов андронова андропов
андропова андрощук андрунців андрусенко андрусишин андрусов андрусова андрусяк андрусів андрухович андрухів андрушко
андрушків андрущенко андрющенко андріиович андріиченко андріичук андріюк андріяшев андрієвич андрієвська андрієнко
андріішин андріішина анемподистов анемподистова аникеев аникеева анисимов анисимова анискин анискина анищенко анкидинов
анкидинова анкудинов анкудинова анненков анненкова аннинская аннинскии антипенко антипин антипина антипов антипова
антипьев антипьева антків антоненко антонець антонов антонова антонович антоньев антоньева антонюк антонів ануров
анурова анурьев анурьева анфимов анфимова анхимов анхимова анцыферов анцыферова анчаров анчарова анюков анюкова аніщенко
апарин апарина апостолов апостолова арабов арабова арановская арановскии арбатов арбатова арбитман арбузов арбузова
ардалионов ардалионова аренская аренскии арепьев арепьева арефин арефина арефов арефова арефьев арефьева аристархов
аристархова аристов аристова аркадов аркадова аркадьев аркадьева аркадьин аркадьина армашенко аронець арро арсенич
арсенов арсенова арсеньев арсеньева арсовска арсовски артамонов артамонова артеменко артемов артемова артемьев артемьева
артим артимишин артимишина артимович артюх артюшенко архангельская архангельскии архимович архипенко архипов архипова
архипьев архипьева арцыбашев арцыбашева арцыбушев арцыбушева асанбаев асанбаева асаула асафов асафова асафьев асафьева
асеев асеева астапов астапова астафьев астафьева астахов астахова асташин асташина аствацатуров аствацатурова атаманов
атаманова атаманчук атаманюк атанасов атанасова атрощенко аубакиров аубакирова аухадиев аухадиева ауэзов ауэзова
афанасенко афанасов афанасова афанасьев афанасьева афендик афлатуни афремов афремова африканов африканова африкантов
африкантова афросимов афросимова ахадов ахадова ахмадиев ахмадиева ахмедов ахмедова ахметов ахметова ашимов ашимова
аширбеков аширбекова аширов аширова аюпов аюпова бабʼюк бабʼяк бабаев бабаева бабаеваа бабаевская бабаевскии бабак
бабариченко бабаченко бабель бабенко бабешко бабиков бабикова бабич бабиченко бабко бабляк бабуров бабурова бабченко
бабюк бабяк бабіи бабіичук бабіч бавильская бавильскии бавриченко багиров багирова багмут багринцев багринцева багрянцев
багрянцева багріи бадлак бадрак бажан бажов бажова базавлученко базарбаев базарбаева базилевич базилевська базилевськии
баибородин баибородина баида баидак баижанбаев баижанбаева баижанов баижанова баимуратов баимуратова баирак баисарович
баисултанов баисултанова бакало баклан бакланов бакланова бакуменко бакунин бакунина балабан балагура балакунець
баландюк баланчук балахуров балдин балдина балеи балема баленко балиев балиева балика балицькии балканска балков балкова
балог балога балтарович балтача баль балюк балюх банах бандера бандура бандурка бандурко банников банникова банщиков
банщикова барабаш баран баранець бараник баранник баранов баранова баранович баранюк барбон барвінок барна бартенев
бартенева бартків барілко басанець басинская басинскии баскаков баскакова басманов басманова басок басыров басырова
басюк баталып баталыпа батенко батуринець батюк батіг бацкалевич бачило башполченко баштан бгиденко бебешко бевз
бевзенко бегалин бегалина бегма бедзик бедринов безбатько безбородько бездетко бездітко беззубенко безпаленко безпалии
безпалків безпалько безпельченко безрученко безручко безуглии безус безушко безщаснии бек бекжанов бекжанова бектуров
бектурова бекхожин бекхожина бележкова белезянская белезянскии белеи беленко беленькии белинская белинскии белобоцкии
белобровко белов белова белозеров белозерова белоиван белокуров белокурова беломлинская беломлинскии белонович белоножко
белооченко белоруков белорукова белорусец белоусов белоусова белошапко белыи белых белькевич беляев беляева беляков
белякова белянкин белянкина бемер бенедиктов бенедиктова бенер бенигсен бенюк бердаль береза березин березина
березовская березовскии берестов берестова берсенев берсенева беседин беседина беспаленко беспалов беспалова беспалько
беспутин беспутина бессараб бестужев бестужева бианки бирюков бирюкова битов битова блинов блинова блок блохин блохина
бобев бобков бобкова боборыкин боборыкина бобров боброва бобылев бобылева богатченко богданов богданова богданович
боголюбская боголюбскии богомолов богомолова богомяков богомякова богословская богословскии богоявленская богоявленскии
богуславская богуславскии бодров бодрова бодуров бодылев бодылева боженко боико болмат болотов болотова болтышев
болтышева болучевская болучевскии большаков большакова бондарев бондарева бондарь борисенко борисов борисова борищенко
бормор борн боровая боровои бородин бородина бортников бортникова борцов борцова босов босова боченков боченкова бочков
бочкова бочоришвили бояндин бояндина боярская боярскии бояшов бояшова бојаџиев бојаџиева брагин брагина бранков брасс
братухчев брежнев брежнева брешковская брешковскии бровцев бровцева бродская бродскии бруштеин брюсов брюсова бугрименко
бузин бузина буида букша булатов булатова булгаков булгакова булганин булганина булгарин булгарина булочников
булочникова булычев булычева бумов бундур бунин бунина буняченко бураченко буркатовская буркатовскии буркитбаев
буркитбаева бурмистров бурмистрова буров бурова буровская буровскии бурханларски буряченко бутин бутина бутов бутова
буторин буторина бушин бушина бърборков быков быкова быченко бычков бычкова бүркітбаев бүркітбаева вавилин вавилина
вавилов вавилова ваиман ваинеры ваисбеккер вакарчук вакрилов вакуленко вакулин вакулина вакулов вакулова валенко
валентинов валентинова валетов валетова валиханов валиханова вампирска ванченко варавва варламов варламова варнавин
варнавина варченко варшавская варшавскии васечкин васечкина васечко василашко василев василева василевич василенко
василечко василов василова васильев васильева васильевич васова васькин васькина васюченко ватаманюк вахніи вахтин
вахтина ващенко ващук вдовенко вдовиченко веденская веденскии величко велков велкова веллер вельтман велјанов велјанова
венгринович веневитинов веневитинова венедиктов венедиктова вепрев вепрева вергун верес верзилов верзилова веркин
веркина верменич вернигора вернидуб верников верникова вертипорох верховинець верхола вершинин вершинина веселов
веселова веселыи ветров ветрова визбор викентьев викентьева виккерс викторов викторова вильмонт виноградов виноградова
винтилов винтилова вирхов вирхова височан витковская витковскии витушев витушева витязев витязева вихров вихрова
вишивана вишивании вишневская вишневскии вишняк вишняков вишнякова владимиров владимирова владимирская владимирскии
владимов владимова власенко власов власова власьев власьева власюк влох внифатьев внифатьева вобла воблии вовк вовчок
воддеников водденикова водолазкин водолазкина воинов воинова воинович волков волкова володарская володарскии володихин
володихина волос волочков волочкова вонифатов вонифатова вонифатьев вонифатьева воробьев воробьева воронов воронова
воронцов воронцова воротников воротникова воскобоиников воскобоиникова востряков вострякова вотрин вотрина вражалски
всеволожская всеволожскии възвъзов въртунински вяземская вяземскии вівчаренко вітер вітрук габдуллин габдуллина габелко
габровлиева габышев габышева гавриленко гаврилець гаврилин гаврилина гаврилишин гаврилишина гаврилов гаврилова
гавриловска гавриловски гаврилюк гаврилів гавриш гавришкевич гаврюшенко гагарин гагарина гадельшин гадельшина газданов
газданова гаи гаиворонська гаиворонськии гаида гаидабура гаидаи гаидамака гаидар гаиденко гаидук галактионов
галактионова галиакберов галиакберова галиев галиева галкин галкина галковская галковскии галктионов галктионова гальего
гальцов гальцова гаммер гандлевская гандлевскии ганиев ганиева ганичев ганичева гарасимов гарасимова гаррос гатапов
гатапова гаєвська гаєвськии гедеонов гедеонова геласимов геласимова геннадиев геннадиева геогиевская геогиевскии
георгиев георгиева герасимов герасимова гераскин гераскина геращенко герман германов германова гермогенов гермогенова
герцен гершанов гершанова гиваргизов гиваргизова гиляровская гиляровскии гиршович гладилин гладилина гладков гладкова
гладышев гладышева глигоров глигорова глинка глуховская глуховскии глушик гляделкин гляделкина гнатюк гнедич гнилорыбов
гнилорыбова гоголь гогуа годунок голик голиков голикова голобородько головачев голофтеев голофтеева голубев голубева
голунов голунова гомзиков гомзикова гончаров гончарова горалик горбачев горбачева горбунов горбунова горгиев горгиева
горгиевска горгиевски гордеев гордеева горелов горелова горенштеин горланов горланова горлов горлова горчев горчева
горшков горшкова горькии гостев гостева градинарова гранин гранина графинин графинина гребенщиков гребенщикова гресь
гречаник гречко гриб грибанов грибанова григоров григорова григорович григорьев григорьева грин грина гриценко гришин
гришина гришковец гроздановска гроздановски грозныи громов громова гроссман грунин грунина грязев грязева губерман
гузенко гузь гузіи гук гуляев гуляева гумилев гунько гупало гуревич гурская гурскии гурьев гурьева гусев гусева
гусельников гусельникова гутенев гуцко гуцуляк гущин гущина гьоков давиденко давимука давыдов давыдова далин далина
далматов далматова даль дамјановска дамјановски данданов даниленко данилин данилина данилкин данилкина данилов данилова
данильчук данилюк данихнов данихнова даниэль данов данова данченко данчук данькевич данько даньков данькова даньків
дараган дахно даценко дацюк дачев дашенко дашкевич дашков дашкова девдюк девяткин девяткина деготь дегтев дегтева дедов
дедова деев деева дежнев дежнева деинека деинеко деисун демʼяненко демʼянчук демʼянюк дементьев дементьева демиденко
демидов демидова демушкин демушкина денежкин денежкина денисенко денисов денисова денисьев денисьева дергач деревʼянко
деревенская деревенскии дерегус деркач деряжна деряжнии дешановска дешановски джандосов джандосова джогов джумалиев
джумалиева джунь джус дзезов дзержинская дзержинскии дзиндра дзюба дижур диксон димитриев димитриева димовска димовски
дмитриев дмитриева дмитрук добродеев добродеева добролюбов добролюбова доброхотов доброхотова добычин добычина довлатов
довлатова додолев додолева докова долгих долгопят долженко долин долина долинская долинскии долиняк долотин долотина
домбровская домбровскии домников домникова донев донева донецкии донцов донцова доримедонтов доримедонтова дормедонтов
дормедонтова дормидонтов дормидонтова доронин доронина дорофеев дорофеева дорошенко достоевская достоевскии доценко
драгунская драгунскии дракохурст дришльов дриянская дриянскии дробʼязко дробаха дрозд дрозденко дроздов дроздова дружаев
дружаева дружинин дружинина дружников дружникова дубаев дубаева дубас дубенко дубин дубина дубинин дубинина дубинянская
дубинянскии дубов дубова дудин дудина дудинцев дудинцева дупліи дурдинець дурловска дурловски дутка дышев дышева
дьяконов дьяконова дьячков дьячкова евгенов евгенова евгеньев евгеньева евдокимов евдокимова евлампиев евлампиева
евменов евменова евменьев евменьева евплов евплова европовкирилов евсеев евсеева евстафьев евстафьева евстигнеев
евстигнеева евстифеев евстифеева евстратов евстратова евсюков евсюкова евтифеев евтифеева евтихеев евтихеева евтушенко
егоров егорова егорьев егорьева ежов ежова еибоженко екимов екимова елагин елагина еланцев еланцева елеазаров елеазарова
елеферьев елеферьева елизаров елизарова елизарьев елизарьева елисеев елисеева елфимов елфимова ельчин ельчина ельшин
ельшина емельянов емельянова емец ененко епенетов епенетова епимахов епимахова епинетов епинетова епифанов епифанова
епифаньев епифаньева ерастов ерастова еремеев еремеева еремин еремина ермаков ермакова ермилин ермилина ермилов ермилова
ермошин ермошина ерофеев ерофеева ерошкин ерошкина ертаев ертаева ершов ершова есенин есенина есимов есимова есин есина
есипов есипова естамонов естамонова есімов есімова ефимов ефимова ефимьев ефимьева ефремов ефремова ефросинов ефросинова
ешкилев ешкилева жадан жаиворон жаилауов жаилауова жаліло жаринов жаринова жарко жарковская жарковскии жбанов жбанова
жвалевская жвалевскии жвалов жвалова жданов жданова ждраков жемчужников жемчужникова жеребцов жеребцова жерихов жерихова
живаго живетьев живетьева жириновская жириновскии житинская житинскии житков житкова жубанов жубанова жук жуков жукова
жуковская жуковскии жуликов жуликова жулин жулина жумабаев жумабаева жумагулов жумагулова жумадилов жумадилова жунусов
жунусова журавель журавлев журавлева журавская журавскии журба жученко жүнісов жүнісова жұбанов жұбанова жұмабаев
жұмабаева жұмағалиев жұмағалиева жұмағылов жұмағылова забара забарна забарнии забашта заболотских заболоцкии заборов
заборова забіла заволокин заволокина загорцев загорцева задорнов задорнова задоров задорова заев заева заиончковская
заиончковскии заицев заицева заиченко закусило зализняк залотуха залыгин залыгина замуткин замуткина замыслов замыслова
замятин замятина занов заостровцев заостровцева заплетин заплетина запорожець заруба зарубин зарубина зарудна заруднии
засенко засуха засядько затворник затовканюк затула зафировска зафировски захаренко захаров захарова захарченко захарьев
захарьева захарьин захарьина заєць заіка збруев збруева зверев зверева звоницкии звягин звягина зеленин зеленина
земляная землянои земсков земскова зенгинов зиганшин зиганшина зикунов зикунова зимин зимина зиновьев зиновьева златков
златовратская златовратскии златогорская златогорскии златоустская златоустскии знаменская знаменскии золотцев золотцева
золотько зондберг зонис зорин зорина зорич зосимов зосимова зотеев зотеева зотов зотова зотьев зотьева зощенко зубко
зудин зудина зуев зуева зыкин зыкина зыков зыкова зюганов зюганова зюзюкин зюзюкина зябликов зябликова зінкевич зінченко
зінчук ибрагимов ибрагимова ибраев ибраева ивакин ивакина иваницкии иванкин иванкина иванов иванова иванченко ивлев
ивлева ивонин ивонина ивонов ивонова игнатов игнатова игнатьев игнатьева игнашев игнашева игумнов игумнова идиатуллин
идиатуллина идов идова идрисов идрисова иевлев иевлева иженяков иженякова измаилов измаилова изосимов изосимова изотов
изотова иксанов иксанова илиев илиева иликьов иличевская иличевскии ильенков ильенкова ильин ильина ильницкии имашев
имашева инин инина иовлев иовлева ионин ионина ионов ионова иорданов иоткова ипатов ипатова ипатьев ипатьева ипполитов
ипполитова иринеев иринеева исабаев исабаева исабеков исабекова исаев исаева исаин исаина исаков исакова искаков
искакова искалиев искалиева искандер кабаева кабаков кабакова кабалюк кабаненко кабанов кабанова каверин каверина
каганов каганова каденюк казакевич казаков казакова казанцев казанцева казимиров казимирова казинцев казинцева
калашников калашникова каледин каледина калениченко калиев калиева калинин калинина кальченко камалов каминов каминова
каминская каминскии камша канаев канаева канапьянов кандауров кандаурова кандель каневская каневскии канович кантор
канчин канівець капитонов капитонова каплан капнист капустин капустина карабанов карабанова карагодин карагодина
каракашев карамзин карамзина карасев карасева карась караулов караулова карашев карашева каренин каренина карибжанов
карибжанова карив каримов каримова карионов карионова карлов карлова кармалюк карпа карпеев карпеева карпенко карпенков
карпенкова карпов карпова картофельников картофельникова каруселин каруселина касимов касимова кассиль касымов касымова
катаев катаева катерли катишонок катков каткова катъров катърова кац кашафутдинов кашафутдинова кашин кашина каштанов
каштанова кащенко квартальнов квартальнова кедрин кедрина келешев кенжеев кенжеева кердан керимов керимова керімов
керімова кесьов кетебаев кетебаева кетро кибкало киктенко килимник ким киприанов киприанова кириков кирикова кириленко
кирилин кирилина кириллов кириллова кирилов кирилова киркиж киров кирова кирпиченко кирсанов кирсанова киселев киселева
кисин кисина кислицын китов китова клатикрушев клатуров клеников кленикова клеопин клеопина клеопов клеопова клепиков
клепикова клепов клепова клех климентов климентова климентьев климентьева климовска климовски клюев клюева кнабенгоф
князев князева кобах кобзев кобзева кобиларов кобрин кобрина ковалев ковалева коваленко коваль ковальджи ковалюк ковпак
ковшов ковшова кодуков кожевников кожевникова козак козаченко козел козлачков козлачкова козлов козлова козырев козырева
козьмин козьмина коклюшкин коклюшкина кокошкова колев колесников колесникова колесниченко колин колина колипатков
количков колобов колобова колодуб колокольцев колокольцева колпакиди колпаков колпакова колчев колядин колядина
колісниченко комар комаров комарова комиссаров комиссарова кондратов кондратова кондратьев кондратьева коновалов
коновалова кононов кононова кононыхин кононыхина конопленко конопля константинов константинова конторович контровская
контровскии конюков конюкова конюшевская конюшевскии коняев коняева копелев копелева копитко копылов копылова
корабальников корабальникова корбут корецкии корж коржавин коржавина коркищенко кормильцев кормильцева корнилов
корнилова корнильев корнильева коровин коровина королев королева короленко королюк коростелев корпанюк корсун корчагин
корчагина корявин корявина косанов косанова косая косник косои костин костина костов косьмин косьмина котляревская
котляревскии котов котова котовская котовскии кофанов кофанова кох коцев коцева кочергин кочергина кошелев кошелева
кравченко крамаренко крапивин крапивина красильников красильникова красник кривомазов кривомазова кривошапкова кривцов
кривцова крстев крстева крстеска крстески кругосветов кругосветова круз крупин крупина крупник крупнов крупнова крусанов
крусанова крутихин крутихина крученых крушовска крылов крылова крюков крюкова крячко куваев куваева кувалдин кувалдина
кудинов кудинова кудрявцев кудрявцева кудряшов кудряшова кузечкин кузечкина кузиков кузикова кузнецов кузнецова кузьмин
кузьмина кулагин кулагина кулаков кулакова кулибаев кулибаева куликов куликова кунаев кунаева купреянов купреянова
куприн куприна купряшин купряшина куратов куратова курилов курилова курков куркова курмангалиев курмангалиева курманов
курманова курочкин курочкина куртажова куртакова курчаткин курчаткина кусаинов кусаинова кучев кучерская кучерскии
кучкуделова кушеков кушекова кърков кьоров лаба лавренко лаврентьев лаврентьева лаврин лаврина лавров лаврова лагин
лагина лагода лагунов лагунова лазарев лазарева лазаревска лазаревски лазаренко лазов лазова лаидон лактионов лактионова
ланьков ланькова лапин лапина лапицкии лапутин лапутина ларионов ларионова латынин латынина лахтионов лахтионова лебедев
лебедева лебедь леванидов леванидова левин левина левитас левитин левитина левонов левонова левонтьев левонтьева
левченко лемешко леонидов леонидова леонов леонова леонтьев леонтьева лепехин лепехина лермонтов лермонтова лесик лесин
лесина лесков лескова ливадныи ливанов ливанова ливри лигачев лидская лидскии лимонадов лимонов лимонова липатов
липатова липкин липкина липовецкии липскеров липскерова лисенко листьев листьева литаврин литаврина литвин литвиненко
литвинов литвинова лиханов лиханова лихачев лихачева личутин личутина лобанов лобанова лобков лобкова ловчиков ловчикова
логинов логинова ложкомоев ложкомоева лоико ломакин ломакина ломов ломова ломоносов ломоносова лорченков лорченкова
лоскутов лоскутова лошкомоев лошкомоева лощиц лубенець лугинов лугинова лужин лужина лукаш лукин лукина лукошин лукошина
лукьяненко лукьянов лукьянова луланков лунц луппов луппова луппол лупіи лутьянов лутьянова луценко лыжин лыжина лыткин
лыткина любимов любимова люкин люкина люсин люсина лялин лялина ляшко мавров маврова мазепа мазин мазина мазур маикеев
маикеева маканин маканина макаревич макаренко макаров макарова макаронски макарьев макарьева макин макина макогон
максимишин максимишина максимов максимова максимушкин максимушкина малафеев малафеева малахеев малахеева малахов
малахова маленькии малецкии малик маликов маликова малинин малинина малишко малкин малкина малышев малышева маляров
малярова мамантов мамантова мамбетов мамбетова мамедов мамедова мамин мамлеев мамлеева мамонтов мамонтова мамчур
манавски манафов манафова мангъров мангъфова мандельштам мануилов мануилова манулкин манулкина манылин манылина манылов
манылова марамзин марамзина маргелов маргелова маринин маринина маркелов маркелова маркианов маркианова марков маркова
марковска марковски марковчин марковчина марлинская марлинскии мартемьянов мартемьянова мартиновска мартиновски мартынов
мартынова мартытов мартытова мартьянов мартьянова маршак маслов маслова масляк масоха матвеев матвеева матвієнко
матевска матевски матяш маханенко махнач машкин машкина маяковская маяковскии маятников маятникова медведев медведева
медведенко медков медкова мелитонов мелитонова мелихов мелихова мельников мельникова мень мераков мережковская
мережковскии мерецков мерецкова меркулов меркулова меркульев меркульева меркуров меркурова меркурьев меркурьева меркушев
меркушева месяц метлицкии мигулев микитов микитова микитюк микушевич милачков миленков милов милова минаев минаева минин
минина мирер миронов миронова мирошников мирошникова мисаилов мисаилова митревска митревски митрофанов митрофанова
митрофаньев митрофаньева мифтахутдинов мифтахутдинова михаилин михаилина михаиличенко михаилов михаилова михаиловская
михаиловскии михаилюк михаленко михальченко михалюк михајловска михајловски михеев михеева мишин мишина мишкин мишкина
мишнев мишнева мишустин мишустина младенов младенова младеновска младеновски многознаева могила могутин могутина
модестов модестова можаев можаева мозгов мозгова мозговая мозговои мозжухин мозжухина моисеев моисеева молчанов
молчанова монастырская монастырскии монтянов мордовцев мордовцева морковин морковина морозов морозова морщаков морщакова
мосеев мосеева москаль москвин москвина моторин моторина мохнаткин мохнаткина мочев мојсов мојсова муев муканов муканова
мукашев мукашева муравьев муравьева мурман мурманенко мурманец мурманин мурманина мурманов мурманова мурмановская
мурмановскии мурманская мурманскии мурманцев мурманцева мурманчук мурманюк муромская муромскии мусабаев мусабаева
мусатаев мусатаева мусин мусина мусијановски мустакова мустафин мустафина мухамеджанов мухамеджанова мухин мухина
мухтаров мухтарова мырзахметов мырзахметова мышкин мышкина мягков мягкова мясников мясникова мірошниченко міщенко
мүсіреп мұсабаев мұсабаева мұстафин мұстафина мұхамеджанов мұхамеджанова мұхтаров мұхтарова мұқанов мұқанова мұқашев
мұқашева мәмбет мәмбета набиев набиева набоков набокова навальныи нагибин нагибина нагорныи надсон назарбаев назарбаева
назаренко назаров назарова назарьев назарьева наиман наливаико нарбиков нарбикова нарежныи нарицин нарицина нарымбаев
нарымбаева наседкин наседкина насонов насонова наугольныи наумов наумова наумовски нахапетов нахапетова невзоров
невзорова негин негина негода недялков незнанская незнанскии неклюдов неклюдова некрасов некрасова немиров немирова
немцов немцова немчинов немчинова ненароков ненарокова непорожніи несмеянов несмеянова неспанов неспанова нестаико
нестеренко нестеров нестерова нетесов нетесова нетребо нефедов нефедова нефедьев нефедьева нехлюдов нехлюдова нехорошев
нехорошева нечаев нечаева никандров никандрова никаноров никанорова никитин никитина никифоров никифорова никодимов
никодимова николаев николаева николаевич николаенко николин николина николов николова николовска николовски никонов
никонова никтитин никтитина никулин никулина ниязов ниязова ниязымбет ниязымбетов ниязымбетова новгородцев новгородцева
новиков новикова новодворская новодворскии новоселов новоселова новосельцев новосельцева ногаев ногаева норов норова
носаченко носенко носков носкова носов носова ноғаев ноғаева нугманов нугманова нурбаев нурбаева нургалиев нургалиева
нурмагамбетов нурмагамбетова нурпеисов нурпеисова ніколюк нұрбаев нұрбаева нұрмағанбетов нұрмағанбетова нұрпеиісов
нұрпеиісова нұрғалиев нұрғалиева нұғманов нұғманова нәбиев нәбиева оберемко обросимов обросимова обухов обухова
овдокимов овдокимова овечкин овечкина овнарски овросимов овросимова овсеев овсеева овсієнко овчаренко овчинников
овчинникова огарев огарева оглоблин оглоблина одинцов одинцова одоевская одоевскии окатов окатова окулов окулова окунев
окунева олеиников олеиникова олефир олеша олимпиев олимпиева олисов олисова олсуфьев олсуфьева олтухов олтухова олферьев
олферьева ольбик оліиник оліфіренко омельчук омельянов омельянова онисимов онисимова онищенко онуфрієнко оніщук
опанасенко опимахов опимахова оразалин оразалина орехов орехова орлик орлов орлова орловская орловскии оробець осеев
осеева осинская осинскии осипов осипова осокин осокина осоргин осоргина оспанов оспанова остальская остальскии останин
останина остапов остапова остапчук остафьев остафьева остратов остратова островская островскии офросимов офросимова
охотин охотина охримович охріменко очин очина оңдасын оңдасынұлы пʼятаченко павленко павлик павлинов павлинова
павличенко павлов павлова павловская павловскии павлюк палеи палицин палицина пальцев пальцева паліи памфилов памфилова
панаев панаева панкеев панкеева панкратов панкратова панкратьев панкратьева панов панова пановска пановски пантелеев
пантелеева панфилов панфилова панфильев панфильева панчук панюшкин панюшкина парамонов парамонова парасюк парашкевов
парменов парменова парменьев парменьева парфенов парфенова парфенчиков парфенчикова парфеньев парфеньева паршов паршова
парщиков парщикова пасечник пастернак пастухов пастухова патков патрикеев патрикеева паустовская паустовскии паушкин
паушкина пафнутьев пафнутьева пафомов пафомова пахмутов пахмутова пахомов пахомова пахомьев пахомьева пачаръзка пашков
пашкова пашковская пашковскии певецова певзнер педалов пеева пелевин пелевина пелех пенджакова пепперштеин первушин
первушина перебииніс перепелиця пересторин пересторина пермяков пермякова перумов перумова перфильев перфильева перфишин
перфишина перхуров перхурова перхурьев перхурьева перцев перцева песков пескова пестов пестова петелин петелина петкевич
петковска петковски петлюра петренко петрик петров петрова петровска петровски петрушевская петрушевскии петухов
петухова пивоваров пивоварова пигасов пигасова пигасьев пигасьева пикуль пикянски пилипенко пильняк пименов пименова
писарев писарева писемская писемскии питиримов питиримова пишенко пищовколева пияшев пияшева плавильщиков плавильщикова
плакидин плакидина платов платова платонов платонова платухин платухина плотников плотникова площаков плюнкова плюцова
плющев плющева поаков победоносцев победоносцева подгородецкии подистов подистова подколзин подколзина подушков
подушкова позамантир позгалев покровская покровскии полевая полевои поливанов поливанова полиевктов полиевктова
поликарпов поликарпова полоков полокова полоцкии полтавець полуектов полуектова полуехтов полуехтова полукарпов
полукарпова полуянов полуянова полуяхтов полуяхтова поляков полякова поляновская поляновскии полянская полянскии
померанцев померанцева помяловская помяловскии пондьов пономарев пономарева поплавская поплавскии попов попова поповска
поповски попугаев попугаева порфирьев порфирьева потапов потапова потапьев потапьева прашкевич привалов привалова пригов
пригова пригожин пригожина приимак прилепин прилепина примаченко принов приставкин приставкина притула приходько пришвин
пришвина проикова проклов проклова прокопивич прокопов прокопова прокопович прокопьев прокопьева прокофьев прокофьева
пророков пророкова просвирнин просвирнина протасов протасова протасьев протасьева протоклитов протоклитова проханов
проханова прохоров прохорова проценко прошин прошина прошков прудников прудникова прутков пруткова пръндачка пудеев
пудеева пудов пудова пулев пупкин пупкина пустовіт путин путина пучков пучкова пушкар пушкин пушкина пчелкин пчелкина
пъков първанова пътечкова пьецух пьянов пьянова піддубна піддубнии работников работникова радзинская радзинскии
радивонов радивонова радищев радищева радугин радугина радченко развожаев развожаева рак раков ракова рангелов ранцов
ранцова распутин распутина расторгуев расторгуева ратников ратникова рахимов рахимова рахматуллин рахматуллина рачков
рачкова ребрик рева редько рекемчук ремезов ремезова ремизов ремизова ремнев репников репникова ржевская ржевскии
римпопов римская римскии ристовска ристовски робски рогов рогова родивонов родивонова родионов родионова родченков
родченкова рожков рожкова розанов розанова ромазанов ромазанова романенко романець романов романова романчук ростов
ростова рошльов рубан рубанов рубанова рубець рубин рубина рудик рудько русаков русакова рыбаков рыбакова рыжонок рылеев
рылеева рыльников рыльникова рысев рысева рыскулов рыскулова рысқұлов рысқұлова рябець рябов рябова рябовіл рябошапка
рябченко саблин саблина саватеев саватеева саватьев саватьева саввович савелов савелова савельев савельева савенко савин
савина савинов савинова савкин савкина савостьянов савостьянова савченко сагаль сагатов сагатова садвакасов садвакасова
садофов садофова садофьев садофьева садулаев садулаева садур садыков садыкова сажин сажина сазонов сазонова сакиев
сакиева сакин сакина саломатов саломатова сальников сальникова саліи самоиленко самоилов самоилова самоходов самсонов
самсонова самылин самылина самылов самылова санаев санаева сапаров сапарова сапронов сапронова сапрыкин сапрыкина
сапунджиева сараскин сараскина сарсенов сарсенова сатпаев сатпаева саттаров саттарова сафонов сафонова сафронов
сафронова сахарнов сахарнова сахновская сахновскии сацюк саченко саєнко сбитнев сбитнева сбруев сбруева светлов светлова
свечин свечина свинаренко свириденко свиридов свиридова свистун свитнев свитнева свободных севастьянов севастьянова
севела северьянов северьянова северянин северянина сегал сегень сегизбаев сегизбаева сегізбаев сегізбаева сеидов сеидова
сеифуллин сеифуллина секацкии селезнев селезнева селиверстов селиверстова селин селина семенов семенова семенченко
сенчин сенчина серафимович сергеев сергеева серебренников серебренникова серебрянская серебрянскии серенко сериков
серикова серкебаев серкебаева серов серова серіков серікова сид сиднин сиднина сидоркин сидоркина сидоров сидорова силин
силина симбирская симбирскии симеонов симеонова симоненко симонов симонова симоновска симоновски синявская синявскии
синякин синякина сиротенко ситников ситникова сич скапидаров скапидарова скатов скатова скворцов скворцова скиба скидан
скирда скопенко скоренко скорик скоробогатов скоробогатова скоробогатько скороходов скороходова скринска скульская
скульскии скуратов скуратова славин славина славников славникова сланинкова сланов сланова слаповская слаповскии слепнев
слепнева слепухин слепухина слюньков слюнькова слюсар слюсаренко смагулов смагулова смаков смакова смехов смехова смик
смирнов смирнова смоленская смоленскии смолин смолина смольников смольникова смородинская смородинскии смърдански
снегирев снегирева собакин собакина соболев соболева соболь собчак советов советова согрин согрина созонов созонова
созонтов созонтова соков сокова соколов соколова сокуров сокурова солженицин солженицина солнцев солнцева соловьев
соловьева сологуб солодников солодникова соломатин соломатина солопов солопова сомко сопаджиева сопронов сопронова
сорбатская сорбатскии сорокин сорокина соротокин соротокина соснора сотников сотникова софонов софонова софронов
софронова софроньев софроньева сошников сошникова спасов спасова спасовска спасовски спивак спиридонов спиридонова
спиридоньев спиридоньева ставецкии ставрогин ставрогина станишев стариков старикова старков старкова старобинец
стародубцев стародубцева старостенко старченко стельмах степанов степанова степная степнои стефановска стефановски
стефашин стефашина стець стогниенко стогов стогова стоиков стојановска стојановски стратоников стратоникова стрелков
стрелкова стругацкие стус субботин субботина суворов суворова сударушкин сударушкина сулеименов сулеименова султанов
султанова сумароков сумарокова супруненко супрунов супрунова суров сурова суханов суханова сухилин сухилина сухов сухова
сысоев сысоева сычев сычева сычин сычина сімашкевич сірко сіробаба сірченко сүлеименұлы сұлтанов сұлтанова сұлтанқызы
сұлтанұлы сәтбаев сәтбаева табаков табакова табатчиков табатчикова тажибаев тажибаева таиманов таиманова талан таланов
таланова таралингова таралов таралова таран тарасенко тарасов тарасова тарасьев тарасьева тарковская тарковскии тарн
тарусов тарусова тархов тархова тасбулатов тасбулатова татьозов ташенев ташенева твердохліб теличенко теліженко
темирбулатова темирбулатовы темкин темкина темірболат темірболатұлы тендряков тендрякова терентьев терентьева терехов
терехова терешков терешкова терещенко терещук тесаков тесакова тесленко тесля тетерин тетерина тимофеев тимофеева
тимченко тимчук титаренко титов титова титовых тиха тиханин тиханина тихии тихомиров тихомирова тихон тихонов тихонова
тичина ткач ткаченко тованичев тованичева товстоліс товстуха тодоров тодорова тодоровска тодоровски токар токарев
токарева токарь токов толстая толстои толстых топков топчиев топчиева топчииски торлопов торлопова тошев трајковска
трајковски третьяков третьякова трефилов трефилова трефильев трефильева тригуб трифонов трифонова тропин тропина
трофимов трофимова троцкии трудолюбов трудолюбова труфанов труфанова тумангелов тургенев тургенева туркало туркул туров
турова туровская туровскии турсунов турсунова тутурилов тухчиев тучков тучкова тъпчилещов тынянов тынянова тюльпанов
тюльпанова тюрякулов тюрякулова тютчев тютчева тягнибок тұрсынов тұрсынова тұяқов тұяқова тәжібаев тәжібаева төреқұлов
төреқұлова уваров уварова углев углева удалов удалова удальцов удальцова удачин удачина удовенко удовиченко удодов
удодова улицкии ульянов ульянова уманець ундасынов ундасынова упатов упатова уразаев уразаева уразов уразова усенов
усенова усик успенская успенскии устенко устинов устинова устьянов устьянова утесов утесова утешев утешева уткин уткина
фавстов фавстова фадеев фадеева фалалеев фалалеева фандеев фандеева фаренюк фартушняк фастенко фатеев фатеева фатьянов
фатьянова федин федина федоров федорова федосеев федосеева федосов федосова федосьев федосьева федотов федотова федотьев
федотьева федулеев федулеева федулин федулина федулов федулова феклисов феклисова фенев фенева фенеров феоктистов
феоктистова феонин феонина феофанов феофанова феофилактов феофилактова феофилов феофилова фесенко фетисов фетисова
фефилов фефилова филаретов филаретова филатов филатова филатьев филатьева филахтов филахтова филимонихин филимонихина
филимонов филимонова филипов филипова филиппов филиппова филиппьев филиппьева филипьев филипьева филков филкова филонов
филонова философов философова фионин фионина фирсов фирсова флегонтов флегонтова флегонтьев флегонтьева фокин фокина
фоменко фомин фомина фомичев фомичева фонвизин фонвизина фортунатов фортунатова фотеев фотеева фотиев фотиева фотьев
фотьева фофанов фофанова фраерманн фраи франко франчук фролов фролова фурман фурманов фурманова фурс фурсов фурсова
фурцев фурцева філіпенко хадеев хадеева хаецкии хазанов хазанова хазин хазина хакимов хакимова харитонов харитонова
харламов харламова харлампиев харлампиева хармс харченко хаустов хаустова хвърчилков хемлин хемлина херасков хераскова
хлестаков хлестакова хлопонин хлопонина хлумов хлумова хмара ходасевич хоменко хомик хорішко хохлов хохлова хрисогонов
хрисогонова христенко христич христов христова христофоров христофорова худобʼяк худяк царенко цветанков цветанкова
цветков цветкова цветковска цветковски цепов цепова цибуленко цимбал цимбалюк цицков цоцов цушко цыганов цыганова цыпкин
цыпкина цюпа цюцюра цісик чабан чаика чала чаленко чалии чанлиева чаплин чаплина чаплыгин чаплыгина чарниш чарская
чарскии чарушников чарушникова чванов чванова чебышев чекалюк чекмаев чекмаева червоненко чередник черепанов черепанова
черепенников черепенникова черкашин черкашина чернев чернева черненко чернов чернова черноусов черноусова чернышев
чернышева чернышевская чернышевскии чертанов чертанова черчесов черчесова черінько четрафилски чехов чехова чивилихин
чивилихина чиж чижов чижова чиков чикова чипчиков чипчикова чирков чиркова чистов чистова чичваркин чичваркина чміль
чокин чокина чорновіл чубаи чудаков чудакова чудинов чудинова чуико чуков чуковская чуковскии чукчуков чулаки чулев
чулева чумак чумаков чумакова чумаченко чупетловска чуприна чуприянов чуприянова чурилов чурилова чуров чурова чутурков
шабалов шабалова шабліи шаимерденов шаимерденова шакенов шакенова шакири шакиров шакирова шаламов шаламова шаликов
шаликова шалыганов шалыганова шамбаров шамбарова шамраи шаповал шапошников шапошникова шарапов шарапова шаргунов
шаргунова шарипов шаров шарова шатыренок шахмагонов шахмагонова шахраи шашков шашкова шаяхметов шаяхметова шваика шварц
швачка швачко шведченко шевкун шевцов шевцова шевченко шелест шемякин шемякина шепилов шепилова шеремет шеремета
шерстобитов шерстобитова шестаков шестакова шестинская шестинскии шестков шесткова шеянов шеянова шило шилов шилова
шинкаренко ширяев ширяева шишкин шишкина шишков шишкова шиян шкембова шмелев шмелева шморгун шовкопляс шолохов шолохова
шпанов шпанова штепа штокало шубин шубина шукшин шукшина шуртаков шуртакова шутко шутько шухевич шұуқоп шәрипова щеглов
щеглова щекин щекина щекочихин щекочихина щелконогов щелконогова щепа щепило щепкин щепкина щербак щербаков щербакова
щербань щербин щербина щириця щорс щукин щукина щърбов эисмонт эмин эмина эренбург юдин юдина юдов юдова юзефович юппи
юрганчев юровских юрская юрскии юрченко юрчишин юрчишина юрчук юсупов юсупова юхименко юхновская юхновскии ющенко
яворская яворскии ягужинская ягужинскии ядов ядова язов язова якименко якимов якимова якимчук яков яковенко яковлев
яковлева якушев якушева яназов янин янина янковская янковскии янов янова ярема яременко яремко яремків яремчук ярин
ярина яркова ярок ярош яськов яськова яхин яхина яценко яценюк ященко ящук євдокименко євтушенко євтушок ємельяненко
ємець єременко єресько єрмоленко єрошенко єрченко єрьоменко єсипенко єфименко єщенко іваненко іваничук іванченко івасюк
іващенко іжак іжакевич ільченко ільєнко ірванець ісаєвич ісаєнко іщак іщенко јанев јанева јовановска јовановски јовчев
јовчева ґалаґан ґерета ґереґа ґерус ґжицька ґжицькии ґоляш ғабдуллин ғабдуллина ғалиақпаров ғалиақпарова қабаева қалиев
қалиева қамалов қамалова қасымов қасымова қонаев қонаева қосанов қосанова құрманова құрманғалиев құрманғалиева құррманов
құсаиынов құсаиынова әбішев әбішева әлиев әлиева әлімжанов әлімжанова աբազյան աբաղյան աբաղյանց աբամելիքյան աբաշյան
աբաջանյան աբաջյան աբասյան աբգարյան աբդալյան աբդոյան աբեթնակյան աբելանց աբելյան աբեղյան աբեշյան աբեսալոմյանց աբթեքյան
աբիսալոմյան աբիսողոմոնյան աբոյան աբովյան աբուջանյան աբուսեֆյան աբրահամյան աբրոյան ագիլյան ագիշյան ագլինցյան ագշեհիրյան
ագոզյան ագուլյան ագուջյան ագրալյան ագրակլյան ագրամազյան ագրապյան ագրիպասյան ագրյան ադաբաշյան ադաթուրյան ադալյան ադամյան
ադամյանց ադանալյան ադանելյան ադանյան ադաջյան ադելյան ադեյան ադիբեկյան ադիգյոզալյան ադիգոզյան ադիլխանյան ադիլյան
ադիխանյան ադիմզալյան ադիյան ադիշյան ադլխանյան ադյան ադոյան ադոնց ադուլյան ադունց ադրունի ազաբյան ազանյան ազատիկյան
ազատխանյան ազատյան ազատյանց ազարամյան ազարբեկյան ազարիկյան ազարյան ազարումյան ազբեկյան ազգալդյան ազգալդրյան ազգելդյան
ազգուլյան ազդարյան ազիզբեկյան ազիզխանյան ազիզյան ազիլազյան ազիկյան ազիրյան ազյան ազնավուրյան ազոյան ազուլյան ազրյան
ազրոյան աթաբահյան աթաբեկյան աթաբեկյանց աթագյուլյան աթալարյան աթալյան աթալյանց աթախանյան աթամանյան աթամյան աթայան
աթանագինյան աթանասյան աթանեսյան աթանոսյան աթաշյան աթաջյան աթասյան աթասունց աթարբեկյան աթարյան աթաքյան աթբաշյան աթեճյան
աթեշյան աթերզյան աթինիզյան աթինյան աթլոյան աթմաճյան աթմաջյան աթյան աթոյան աթոռակալյան աթումյան աթչյան աթքյան աժանջյան
աժդահարյան աժդարյան աժդերհանյան աժտեհանյան աժտերխանյան աժտիկյան ալաբաշյան ալաբեկյան ալաբերկյան ալաբերճյան ալագյոզյան
ալաջաջյան ալավերդյան ալեքսանյան ալոյան աղաբաբյան աղաբեկյան աղաջանյան աղասյան ամարյան ամիրբեկյան ամիրխանյան այվազյան
անանյան անդրեասյան անղալադյան անոփյան անտոնյան առաքելյան առուստամյան ասատրյան ասլանյան աստվածատրյան ավագյան ավդալյան
ավետիսյան ավոյան ավչյան ատրյան արեգյան արեշյան արզումանյան արծրունի բաբալյան բաբայան բաբաջանյան բաբուջյան բագրատյան
բագրատունի բադալյան բադալով բադասյան բադեյան բադիկյան բազեյան բազունց բակունց բաղդասարյան բարսեղյան բեկզադյան բեկզադով
բեկյան բեկնազարյան բեջանյան բերբերյան բոյաջյան բոստանջյան բունիաթյան բուռնազյան գաբոյան գաբուզյան գաբրիելյան գալաչյան
գալդունց գալոյան գալստյան գալֆայան գասպարյան գասպարով գավալջյան գարասեֆերյան գերավետյան գեւորգյան գզիրյան գիլոյան
գիմիշյան գլեչյան գյանջեցյան գյուլնազարյան գյումուշյան գնունի գուլաքսյան գուլումյան գրիգորյան դաբաղյան դադալյան դադասյան
դալլաքյան դանիելյան դարբինյան դարչինյան դեմուրյան դեւրիկյան դիմաքսյան դոդոխյան դոլուխանյան դոլուխանով դոխոլյան դոխոյան
դոխոյանց դովլաթբեկյան դովլաթյան դուդուկչյան դուզճակատչյան դուվալյան եգանյան եգորյան եղիազարյան եղնուկյան ենգիբարյան
ենգիբարով ենգոյան ենիգոմեշյան ենոքյան եսայան երեմյան երիբեկյան երկանյան եփրեմյան զադոյան զազյան զանազանյան զավարյան
զավրիյան զատիկյան զարգարյան զարյան զարուբյան զաքարյան զաքյան զաքոյան զելվեյան զեյթունցյան զեյնալյան զոլյան զոհրաբյան
զուռնաչյան զուրաբյան էլբակյան էլոյան էլչիբեկյան էնֆիաջյան էսկիբաշյան ըրղաթբաշյան թադեւոսյան թաթուլյան թաթունց թամազյան
թաշչյան թառայան թարաքաջյան թերզյան թեւոսյան թեքեյան թովմասյան թովուլջյան թորգոմյան թորոսյան թումանյան ժամագործյան
ժամկոչյան իբրահիմբեկյան իգիթբաշյան իգիթխանյան իգիթյան իզմիրյան իմաստունյան իմեքչյան իշլեմեճյան իշխանյան իշտոյան
իսաբեկյան իսաբեկյանց իսահակյան իսկանդարյան իսրայելյան լազարյան լազարյանց լալայան լալայանց լամբարյան լեմենցյան լիպարիտյան
լուսպարոնյան լպուտյան լցկարյան խազաբաշյան խազխազյան խալաֆյան խալիկյան խանբաբյան խանզադյան խաշմանյան խաչատրյան խաչատրյանց
խաչենց խաչիկօղլյան խառատյան խեչանյան խզմալյան խլղաթյան խնկոյան խոդիկյան խուդոյան ծաղիկյան ծառուկյան ծատուրյան ծերունյան
ծորմոտյան ծուռվիզյան ծպնեցյան կաբակուլակյան կաբաղյան կաբասկալյան կադարջյան կալդրիկյան կալենց կալպակչյան կամսարյան
կամսարյանց կայֆեջյան կաշեգործյան կարագյան կարախանյան կարամանուկյան կարապետյան կարճիկյան կետիկյան կոթողյան կոնդախչյան
կոշկակարյան կոստանյան կույումջանյան կրպեյան հալաբյան հախվերդյան հակոբյան համբարձումյան հայրապետյան հայրբաբամյան
հայրիկյան հաջինյան հատիկյան հարությունյան հովասափյան հովիվյան հովհաննիսյան հովսեփյան հովսեփով հուրդաջյան ձավարյան
ձիթողցյան ձիլֆուղարյան ձկնորսյան ձվակերյան ղաբզիմալյան ղազախեթյան ղազանչյան ղազարյան ղազարով ղազինյան ղալդունց
ղալթախչյան ղահրամանյան ղամբարյան ղայլունջյան ղայֆեճյան ղանդիլյան ղասաբյան ղասաբօղլյան ղափլանյան ղոլթաղչյան ճալտիկյան
ճաղարյան ճանճապանյան ճանսուզյան ճապաղջուրյան ճգնավորյան ճենեպերեքյան ճիվասզյան ճոճկանյան ճուղուրյան մադաթյան մազմանյան
մանանդյան մանուկյան մանվելյան մարաշյան մարգարյան մեհրաբյան միկոյան մինասբեկյան մինասյան միսակյան միրզոյան միրզոյանց
միքայելյան մխիթարյան մնացականյան մշեցյան մոսինյան մովսիսյան մուշեղյան մուշկամբարյան մուսայելյան մուրադյան մսագործյան
մսրյան յաբլուկյան յագուբյան յազիչյան յաղլիճյան յոգուրթչյան յուզբաշյան յություճյան նաբաթյան նազարյան նալբանդյան նալչադյան
նախշքարյան նահապետյան ներկարարյան ներսեսյան ներսիսյան նիկողոսյան նշանյան շաբոյան շաբունց շագոյան շալավասյան շահազիզյան
շահբազյան շահինյան շահինյանց շահնազարյան շարաբխանյան շաքարյան շաքրամանյան շելունց շուքուրյան ոսկանյան ոսկերչյան
ուզանկիչյան ուզունյան ութմազյան ուլիխանյան ուլուբաբյան ուստաբաշյան ուրֆալյան չալիկյան չալխիֆալակյան չալոյան չախմախչյան
չեմեդիկյան չեպչյան չեքիջյան չիբուխչյան չիլինգարյան չիվչյան չոբանյան պալյան պապայան պապիկյան պապոյան պառավյան պարոնիկյան
պարոնյան պարոնյանց պարսամյան պետրոսյան պետրոսյանց պերեճիկլյան պոզապալյան պողոսյան պողպատյան պռոշյան պստիկյան ջալալբեկյան
ջանավարյան ջանգիրյան ջանիբեկյան ջանունց ջանջուղազյան ջանփոլադյան ջերեջյան ջիգարխանյան ջուլֆիղարյան ռաշիդյան ռասիմոսյան
ռեւազյան ռշտունի ռոստոմյան ռուբինյան ռուստամյան ռուստամյանց սադոյան սաթյան սալբաշյան սահակյան սանթրոսյան սանոյան
սարգսյան սարխոյան սարոյան սաֆարյան սեմերջյան սիմոնյան սիսոյան սիրունյան սոլախյան սողոմոնյան սուրմելյան սուփրիկյան
սուքիասյան ստեփանյան սրմաքեշյան վազիգեղցյան վահանյան վահունի վանեցյան վանյան վարդապետյան վարդերեսյան վարոսյան վարպետյան
վերանյան վրացյան տաճատյան տասնապետյան տարոնցյան տոնոյան տոպաջիկյան տուղրեմաճյան ցախկլորյան ցիպլեցյան ցոլակյան ցրտատարյան
փալանդուզյան փախչանյան փահլեւանյան փամբուխչյան փամբուկչյան փայլաբազյան փանոսյան փաշայան փաշինյան փարաջանյան փարաքեսիկյան
փարսադանյան փափազյան փիլիփոսյան փոքրիկյան քաթանասյան քալանթարյան քալաշյան քաղցրիկյան քարտաշյան քափանակցյան քեշիշյան
քեչօղլյան քիլարջյան քյոսայան քոչարյան քոչինյան քուշքյան քրմոյան քրքորյան օդյան օզանյան օզնեցյան օհանյան օրբելյան ֆալյան
ֆահրադյան ֆոլյան ֆռանգյան ֆրանգուլյան אבוטבול אביב אביטבול אביטל אביטן אבני אבראהים אברגל אברהם אברהמי אברמוב אברמוביץ
אגבאריה אדלר אדרי אהרון אהרוני אהרן אוזן אוחיון אוחנה אופיר אור אורן אזברגה אזולאי אחמד אטיאס אטרש איבגי איוב אילוז
איסקוב איפרגן אלבז אלון אלוני אלוש אלטורי אליאס אליהו אלימלך אלמוג אלמלח אלנבארי אלסייד אלפסי אלקובי אלקיים אלקרינאוי
אמארה אמיר אמסלם אמר אנגל אסדי אסולין אסעד אסרף אפשטיין ארביב ארז ארליך אשכנזי אשר בדארנה בדיר בדר בדראן בוזגלו בוחבוט
בוסקילה ביטון בכר בלום בנימין בסול בצלאל בקר בר בראון ברגר ברדה ברוך ברזילי ברכה ברמן ברנס ברנשטיין ברק ברקוביץ בשארה
בשיר גאבר גאנם גבאי גבארה גבארין גבע גדיר גואטה גוטליב גוטמן גולאני גולדברג גולדמן גולדנברג גולדשטיין גולן גור גורדון
גורן גיל גל גליק גלעד גמליאל גנאים גרבאן גרוס גרוסמן גרין גרינברג דאוד דביר דבש דגן דדון דהאן דהן דהרי דוד דוידוב דויטש
דורון דיאב דיין דמרי דניאל דנינו דקל דראושה דרור דרורי דרעי הדר הופמן הורביץ הורוביץ הייב הירש הלוי הלל הראל הרוש הררי
הרשקוביץ וולף ווקנין וייס וינברג וינר ויס ויסמן ויצמן וקנין ותד זגורי זהבי זהר זוהר זועבי זידאן זיו זילברמן זינגר זכריה
זמיר חאג חביב חביבאללה חגאזי חדאד חדד חוגיראת חוסין חורי חזן חטיב חי חיון חיים חיימוב חלאילה חלבי חליל חלפון חמדאן חמו
חמוד חן חסון חסן טאהא טוויל טויטו טולדנו טייב טל יאסין יהודה יונה יונס יוסופוב יוסף יחזקאל יחיא ימין יעקב יעקבי יעקובוב
יעקובוביץ יעקובי יפה יפרח יפת יצחק יצחקי ירושלמי ישראל ישראלי כהן כהנא כחלון כספי כץ כרמי לב לביא להב לוגסי לוי לוין
ליבוביץ ליברמן ליפשיץ לנדאו לרנר מאור מאיר מדר מוזס מויאל מוסא מוסקוביץ מועלם מור מוראד מושקוביץ מזור מזרחי מחאגנה
מחאמיד מחמוד מטר מיכאלי מילר מימון מכלוף מלול מלכה מלמד ממן מנדל מנחם מנסור מנצור מנשה מסארוה מסארווה מסיקה מסרי מרגלית
מרדכי מרום מרעי מרציאנו מרקוביץ משה משולם משיח נאור נאסר נבון נגר נוימן נחום נחמיאס נחמני ניסן ניר נסאר נסים נעים נתן
נתשה סאלח סאלם סבאג סבג סבח סבן סגל סואעד סויסה סולומון סופר סיני סלאמה סלומון סלימאן סלמאן סלע סעד סעדה סעדי סעיד ספיר
סרוסי סרור סרחאן סרסור עאזם עאמר עאסלה עבאס עבאסי עבדאללה עבוד עדוי עואד עואודה עובד עובדיה עודה עווד עוז עוזרי עומר
עזאם עזר עזרא עזרן עטיה עיסא עלי עליאן עמאש עמירה עמית עמר עמרם עתאמנה פאר פדידה פוגל פולק פוקס פורמן פורת פז פחימה
פינטו פינקלשטיין פישמן פישר פלג פלד פלדמן פנחס פרי פריד פרידמן פרנקל פרץ פרקש צברי צדוק צור צמח צרפתי קאופמן קאסם קדוש
קוגן קורן קינן קליין קמחי קפלן קרמר קרן ראובן רביבו רבינוביץ רגב רובין רובינשטיין רוזן רוזנברג רוזנטל רוזנפלד רוט רוטמן
רוטנברג רון רונן רז רזניק רחמים ריאן רפאל שאהין שאול שביט שבתאי שגב שגיא שדה שוויקי שוורץ שולמן שוקרון שור שורץ שושן
שחאדה שחר שטיין שטיינברג שטרית שטרן שי שיבלי שיטרית שכטר שלבי שלו שלום שלמה שמואל שמואלי שמיר שמעון שמעוני שמש שני
שניידר שפירא שפר שקד שרביט שרון שריקי שרעבי שרף ששון תורגמן תמיר آدم آدینه آریان‌پور آشتیانی آشنا آشوری آقاجری آهنگر
آهنگری آهی آيت آژند آیتی أبربور أبركان أبكو أبوبكر أجراد أحراس أحرس أحمد أحمناش أداد أرحاب أستيتية أشجع أعراب أعمارة
أفغاني أكلب أكلي ألمع أمجكوح أملال أنمار أنهيتي أوجيط أورحمون أوسالم أوسعدي أوسعيدان أوشان أوشن أوعمران أوكيلي أوموسى
أيوب إبراهيم إبراهيمي إخلف إدريس إزمور إسحاق إسماعيل إلياس إياد إيقاش إيلول ابتکار ابركان ابریشمی ابطحی ابوذر ابوطالبی
احمدی احمناش اخلف ادب ارسباران ارناؤوط ازحيمان ازرار ازرارق ازيداني ازيل استادی اسطمبولي اشتری اشراقی اشرفی اشکوری
اصفهانی اصلانی اعتبار اعتماد اعراب اعلم اعماروش افخم افخمی اقشيش الآمر الأبرش الأثوري الأحمد الأحمدي الأخزمي الأدغم
الأديب الأردني الأزد الأسد الأسماعيلي الأسمر الأسمري الأسود الأسودس الأشراف الأشهب الأعرج الأغا الأغبري الألجاوي الأمل
الأموي الأمين الأنصاري الأوس الأيوب الأيوبي الإبراهيم الإغباري الاسعد الامام الباجي البادي البارودي الباز الباشا البامية
البحر البحري البخاري البخيت البدر البدري البدوي البديري البراج البرادعي البرادي البراري البرج البرجاني البرجاوي البرجس
البرجوي البرجيس البرجيني البرعي البرعيسي البرغوتي البرغوثي البرق البرقاوي البرقوقي البركات البركاتي البركاني البركاوي
البركة البرنس البرني البرهان البرهومي البرودي البريكي البريني البريهي البساط البسيسي البشري البشيتي البشير البصري البصير
البطاينة البطنجي البغدادي البغلي البقاعي البقالي البقمي البقوم البكر البكري البلخياط البلقاضي البلوشي البلومي البليدي
البناني البهبهاني البهلوان البوسعيدي البوعزيزي البويقي البياتي البيضاء البيضاوي البيطار التازي التركمان التركي الترهي
التقي التميمي التهامي التواتي التوتنجي التوكل التويجري الجابر الجابري الجاسم الجاعوني الجامودي الجباري الجبالي الجبري
الجبشة الجبلي الجبور الجبير الجدع الجراح الجراد الجرادات الجرادي الجراري الجراوي الجربا الجرج الجرداني الجرف الجرندي
الجزاوي الجزولي الجساسي الجعافرة الجعدي الجعفري الجعليين الجفال الجفالي الجلاد الجلال الجليدي الجماري الجماعي الجمال
الجمعة الجملة الجملي الجميري الجميل الجندي الجنيبي الجنيدي الجهضمي الجهوري الجواد الجوادي الجودي الجوهر الجيد الحاتمي
الحاج الحاجي الحارثي الحازمي الحافظ الحامد الحامدي الحبسي الحبشي الحبيب الحبيشي الحج الحجار الحجازي الحجري الحجوج
الحجوري الحجي الحداء الحداد الحداني الحربي الحرش الحروسوسي الحريري الحريص الحسن الحسني الحسين الحسيني الحشاش الحضرمي
الحطاب الحكلي الحكماني الحكير الحكيم الحكيمي الحلاق الحلبى الحلبي الحلو الحلواني الحليمي الحماد الحمادي الحمامي الحمد
الحمدان الحمداني الحمدي الحمراوي الحمروني الحمود الحمودان الحمومي الحموي الحميد الحناشي الحناوي الحنبلي الحنشي الحنفي
الحنيطي الحواش الحوتي الحوسني الحويطات الحيدري الخازن الخاطري الخالد الخالدي الخرابشة الخرافي الخزرج الخضر الخضوري
الخضير الخطيب الخفيف الخلفاوي الخليفي الخليلي الخماش الخمبشي الخميسي الخواجا الخوام الخياري الخياط الدالي الداود الداودي
الداوود الدباغ الدبوس الدجاني الدخيل الدردير الدرسي الدرع الدرعان الدرعي الدرويش الدسوقي الدغاري الدغيشي الدقاق الدليم
الدواسر الدوسري الدويري الديب الديري الديسي الذهلي الذيابي الرئيسي الراجحي الراسبي الراشد الراشدي الراشدين الراعي الراقي
الراوي الرباب الرباح الرباطاب الرباطي الربعي الربيع الربيعي الرحاحلة الرحالي الرحبي الرحماني الرحيلي الرداد الرزيقي
الرشيد الرشيدي الرضا الرفاعي الركابي الركباني الرمحي الرمضان الرمضاني الرملي الروشدي الريس الريفي الريمي الزاكي الزامل
الزاوي الزايد الزبن الزراد الزراري الزرزولي الزرعوني الزرقان الزروالي الزروق الزروي الزريبي الزريقات الزريولي الزعبي
الزعفراني الزعفري الزعيم الزغبي الزغدود الزغول الزقزوق الزكراوي الزكري الزماميري الزمايدة الزمر الزميل الزناتي الزنكي
الزهار الزهراني الزهراوي الزهروني الزهري الزهور الزهير الزهيري الزواري الزوالي الزواهرة الزواهره الزواوي الزوبيدي الزويد
الزيات الزياني الزيتاوي الزيد الزيدانية الزيدي الزيني الساحلي السادة الساعدي السالم السالمي السامر السبعاوي السبيعي
السحيمي السخني السديري السردي السرطاوي السرور السروري السعد السعدون السعدي السعود السعودي السعيد السعيدي السكاكيني
السكيري السلطان السلمان السلماني السلمي السليمان السليني السماري السمان السماوي السمري السمعاني السميري السناني السهلي
السهول السوادي السويجي السيابي السياري السيد السيف السيفي الشابي الشاذلي الشاعر الشافعي الشامسي الشامي الشاهين الشاويش
الشايب الشايع الشايقية الشبلي الشبيبي الشبيلي الشحوح الشحي الشربيني الشرجي الشرع الشرفا الشرفاء الشرفي الشرياني الشريدة
الشريف الشطناوي الشعار الشعباني الشعبي الشعراوي الشعيبي الشقران الشقصي الشقيرات الشكوري الشلال الشلهوب الشمام الشمراني
الشمري الشمس الشمسي الشهاب الشهابي الشهاوي الشوارب الشواربي الشواشي الشواقفة الشوير الشياب الشيباني الشيخ الشيخاني
الشيدي الشيرازي الشيشيني الصادق الصافي الصالح الصالحي الصالحين الصانع الصاوي الصايغ الصباغ الصبري الصحبي الصدر الصراري
الصفدي الصفري الصفي الصقر الصقري الصلابي الصليحي الصوافي الصوفي الصياد الضامري الضاهر الضبع الضبياني الضو الطائي الطارشي
الطارق الطاهر الطاهري الطبيبي الطحان الطخيس الطرابلسي الطراد الطراونة الطرشاني الطريق الطريقي الطلحي الطناحي الطواش
الطوبي الطويل الطيب الطيبي الظاهري الظفير الظفيري الظهوري العاج العارف العامري العايب العبابنة العبادي العباس العباسي
العبد العبداللات العبدالله العبدلي العبدي العبري العبس العبود العبيد العبيدي العتبي العتيبي العجلان العجلوني العجم
العجمان العدواني العدوي العرابي العرايشي العربي العرشي العرموطي العريف العريفي العريمي العزب العزري العزيزي العساف
العسري العسكر العسلي العسولي العسيري العشبي العشي العطار العطية العفيفي العقاد العقيدات العقيل العلاقي العلامي العلمي
العلوي العلي العليان العماد العمار العماري العمدة العمر العمراني العمراوي العمري العميدان العميري العنابي العنانزة
العناني العنزي العواد العوادي العوازم العوالق العود العودات العوض العوضي العوفي العولقي العويد العويضات العياري العياشي
العيد العيسائي العيسى العيسي العيش الغاربي الغازي الغانم الغداني الغريبي الغساني الغطريف الغنام الغوانم الغوانمة الغوطة
الفارس الفاسي الفتح الفتحي الفتياني الفرا الفرج الفرجاني الفرحان الفريج الفضة الفضل الفضلي الفضيل الفطيسي الفقعان الفلاح
الفليج الفليح الفيصل الفيومي القادر القادري القاسم القاسمي القاضي القاعي القباري القباني القحطاني القدسي القدوسي القديري
القراوي القرجولي القرشي القرع القزاز القسيس القصري القصوري القصير القصيري القضماني القطامي القطان القطاونة القطب
القطيشات القعقاع القعود القلموني القناص القنصل القواسم القيسي القيصر الكالوتي الكبابيش الكتبي الكثيري الكدالي الكرادشة
الكردي الكرش الكرم الكعبي الكلباني الكلغاصي الكناني الكندري الكندي الكواهلة الكويتي الكيالي الكيلاني الكيومي اللافي
اللبابيدي اللبان اللمكي اللهیاری الليثي المؤقت الماجد الماحي المالح المالك المالكي الماني المبارك المباركي المبروك
المبوسعيدي المتولي المجاري المجالي المجاهد المجدوب المجذوب المجلي المجني المجيد المجيدلي المجيدي المحاربي المحجوب
المحرزي المحروقي المحمد المحمدي المحمود المحي المحيسن المخزومي المخلافي المداح المداوي المدرسي المدني المدى المرابطي
المراحي المراد المرازيق المراشدة المراغي المرزوق المرزوقي المرسي المرعي المروني المري المريد المريني المزروعي المزغني
المزيدي المزين المزيني المستقبل المستيري المسروي المسعود المسعودي المسكري المشاولة المشايخي المشرفي المشعل المشهور
المشيفري المصري المصطفى المصلى المطر المطري المطلق المطوع المطيري المظفر المظيب المعاذ المعاني المعراوي المعروفي
المعصراوي المعلم المعمري المعولي المغاولة المغربي المفتي المفلح المقداد المقدادي المقصود المكدمي الملاحي الملاك الملحمي
الملحي الملقي الملكي الملولي المليح المليكي المملوك المناوي المنتفق المنذر المنصور المنصوري المهدي المهراوي المهرة
المهري المهنا المهيدب المهيري المواس الموردي الموركة الموسوس الموسى الميالي الميزري النابلسي الناجي الناشري الناصر
الناصري الناظر الناعبي النجار النجدي الندابي النذير النسيمي النشاشيبي النص النعماني النعنيش النعيمي النقاش النقري النقيب
النمر النمري النهاري النهدي النواوي النوفل النوفلي النويصر النيل الهاجري الهادي الهاشمي الهام الهدابي الهدمي الهدي
الهراتي الهلال الهلالي الهنائي الهيثم الواسعي الوجدي الودغيري الوزاني الوسواس الوسيم الوسيمي الوضاح الوعري الوفي الوليدي
الوندی الوهاب الوهيبي اليافعي اليحيائي اليسري اليعربي اليعقوبي اليماني اليوزباشي اليوسف اليوسفي الْيَسَع امانت امانی
اميوني امیری امین‌زاده انتظامی انوار انوري انوری انوشه اهرام اوستا اوسديدان ایروانی ایمانی باباخويا باجي باديس بارق
باستانی باش باشا باطنی باغچه‌بان بانوح باهلة باهنر باهي باي بتروني بجيلة بحري بحرینی بحمدوني بخاری بختي بختیار بختیاری
بخوش بدخشانی بدر بدرية بديرية براسي براقوبة براهمي براهيمي برزویی برقوقي بركان بركاني بركة برنو بريان بريني بريواش
بزرگ‌نیا بسير بشار بشيري بضياف بطاطاش بعلبكي بعوش بعيري بعيلش بغدادي بقشان بكيري بكيل بلال بلبشير بلحاج بلحارت بلحارث
بلحجار بلحجر بلخير بلخيري بلعباد بلعباس بلعربي بلعزوز بلعزوزي بلعسل بلعيد بلعيدي بلغازي بلغالي بلغيط بلقادي بلقاسم
بلقاسمي بلقاضي بلقايد بلقرن بلقواسي بلكواسي بلهادي بلهاشمي بلهواري بلوط بلي بليدي بناني بناي بهاور بهبهانی بهرامی بهشتی
بهلول بهمنی بوانوار بوبكر بوتالب بوترعة بوتريكة بوتغماس بوتمر بوتي بوجردة بوجلطي بوجمعة بوحميدي بوحيل بوخاتم بوخاري
بوخالفة بوخرشوفة بوخرص بوخلشوفة بوخلف بوخلفة بوداود بودبزة بودحماني بودراع بودربالة بودلال بوديسة بودين بوذراع بوراس
بورعده بورقيق بورنان بوزايدي بوزيان بوزيت بوزيد بوزيدي بوزينة بوزيني بوسبعين بوستة بوسعيد بوسعيداني بوشارب بوشامة بوشباق
بوشلاغم بوشلقيع بوشيبان بوصبع بوصة بوصوف بوصيقع بوضريسة بوطال بوطريق بوطمين بوطهراوي بوطويلي بوعافية بوعدلة بوعزيز
بوعقلين بوعكاز بوعلام بوعلوش بوعلي بوعود بوغربي بوفركاس بوقاموم بوقداد بوقراب بوقرو بوقرومي بوقريدة بوكردون بوكفة
بولحارس بولرباح بولنوار بوليلة بومدين بومعزة بوناب بونادي بوهاوي بيرقدار بيروتي بیگی تابت تابش تالي تايب تبریزی تحسینی
ترابين ترجمان ترقو تركماني تريدي ترکاشوند ترکان تزروتي تشوكتش تعمورت تقرين تكليشت تميم تنزیلی تنوخ تهرانی تواتي تودرت
توديات توسلی توفیق توفیقی تومرت تومي تونسي توهامي توکل توکلیان تيتوم تيطاح تيطراوي تيطوح تيغرين تيقرين تيليوين ثابتی
ثقيف ثلجون جادة جباالله جبار جبري جبيلي جدة جدو جدي جديس جذام جرار جرهم جرويطي جزار جزيني جطوط جعفر جعفرخوجة جعفریان
جلال جلالی جلولي جليد جلیلی جماح جمادی جمعة جنادي جنان جنتی جهانبگلو جهانگیری جهانی جهينة جواب جوابي جواني جودة جودي
جوهري جيتلي جيرى حائری حاجو حارم حاشد حاند حايد حجار حجازي حجتی حجوج حجوط حجوطي حداد حدادي حداش حديد حديوش حرب حركات
حرمالي حرمل حرمون حریریان حسابی حسان حساني حسناوي حسنی حسين حفصي حقانی حقیقی حلفاوي حلواني حماد حماداش حمادو حمادي حماز
حمامي حماني حمايدي حمبلي حمدادو حمداني حمداوي حمزاوي حمسي حمصي حملاوي حمودة حمودي حموشي حموني حمي حميدي حمير حميش حميضة
حميطوش حمیدی حناش حنبولي حوالة حوسة حکمت حکمی حکیمی حیاتی خابر خابو خاتمی خادر خاطي خالدي خامسي خامنه‌ای خاموشی خبيزي
خثعم خداپناهی خدایی خدوسي خديجي خراسانی خرزي خرم‌آبادی خزاعة خسروجردی خسروپناه خشفوط خلوفي خليف خليفاتي خليفي خليلي خمسه
خميسي خميلي خندف خنيش خوئینی خوئینی‌ها خورتة خوري خولان خوني خيذر خیابانی داد دادفر دادون دانایی‌فر دانایی‌فرد داود
داودی داور داوودي داوي دایی دباغ دحاس دحامني دحمان دحماني درابلي دراج دراجـي دراجي درافلي دراق دربال دردان دركاوي درمش
دروش درويش درياس دريدر دريدي دريزي دريسي درگاهی دری دستغیب دشوشة دعو دغمش دقي دلاشة دلهوم دليس دموش دنداني دهقان دهير
دهيمي دوبلال دوقارم دولاش دياف ديب ديداني ديف دیباج ذاکری رأسلماء رابحي رابية راجح راسخ راشدي رافع راوندی رباحي ربانی
ربوح ربيع ربيعة ربيعي رجایی رجدال رحال رحماندوست رحماني رحمانیان رحمون رحموني رحمي رحيش رزقي رزيق رزّيق رستمی رسته رسلما
رسولی رشام رشدي رصاص رضواني رفیعی ركوش ركيبي رماسي رمضاني رميلي رنجبر رنگرز رهنما روابح رواقي روان روجيات روحانی رودگر
روزبه رويبي ريحانى زادي زارع زارعی زالی زان زاوي زايدي زبيد زحلاوي زحيكة زربوط زرشناس زرقين زروال زرورو زرّوقي زعموم
زكري زكريا زلاطيمو زمانی زمردیان زموش زنافي زنجانی زنيتر زهران زهرایی زهور زواتيني زواغي زواقي زوان زواوي زوبير زوبيري
زوقاغ زيان زياني زيتوني زيدان زينافي زيواش زيوش زيوي زین‌الدین ساري ساسي ساعد ساعی سالم سالمي سامة سايب سايحي سباع
سبحانی سبزواری سبع سبيح سبيع ستاری ستي سحاب سحابی سحنون سدي سراج سرخوشیان سرشار سرمد سرندح سروستانی سروش سريج سرين
سطايحي سعادة سعال سعد سعدادو سعدالدين سعدو سعدون سعدي سعودي سعيد سعيداني سعيدي سعیدی سغیری سفير سلام سلامت سلامي سلطاني
سلطانی سلمى سليم سليمان سليماني سليمي سماح سماعيلي سماوات سمسار سموم سنور سنوسي سهتالي سهلي سوداني سومية سوميرة سياح
سيلام سيلم سپه‌وند سیف سیف‌زاده شادروان شادلي شادمهر شارف شاشوة شاملو شاهين شاهی شاه‌حسینی شاوي شايب شاکری شبستری شبیری
شتية شتيح شجاعی شحات شرابي شراراق شربتلي شرع‌پسند شرف شرقي شرك شروالي شريف شريفي شريقي شریعتمداری شریعتی شریف شریفیان
شعبان شعشوع شعلال شعيب شعيباني شفا شلابي شلالي شلباب شمر شمران شمشیری شملال شنان شناني شنينة شهران شهیدی شويفاتي شيبان
شيخ شيخي شيراحيل شيروال شين شیخ‌الاسلامی شیرازی شیرمحمدی شیروانی صابري صارمی صافية صالح صالحي صانعی صباغ صحراوي صدر
صديقي صدِّيقي صدیق صدیقی صغير صغیری صفوی صليبا صنایعی صيام صيداني صيداوي صيفي صيلع صیادی ضابطی ضبيعة ضرغام ضرغامی طارقي
طالب طالبي طالب‌زاده طالحي طالقانی طالي طايبي طباطبائی طبیب‌زاده طحراوي طرابلسي طراش طریقت طزيز طسم طقش طلال طلاي طلوعی
طه طهراوي طهري طوبال طوطح طوقان طويل طيء طيب طير طيلب ظریف ظفری عائش عابد عارف عازر عاشور عاشوری عاصم عاصمي عالم عالی
عاملة عبادی عباس عباسي عباسی عبدا عبدات عبدالعلی عبدالمالکی عبدالملکی عبدالکریمی عبدلي عبده عبدون عبلة عبيب عبيد عتيبة
عثمان عثماني عجو عدوان عذرة عراقی عرعار عرقوب عرموني عزوز عزوق عزون عزي عزیزی عسكر عسير عشيط عصار عضل عطال عقاب عقيب
عقیلی عكاشة عكاوي عكموش عكوش علال علم علم‌الهدی علواش علوان علي عليان عليلي عليليش عليم عليوات عليوان علیا علیجانی
علی‌آبادی علی‌زمانی علی‌پور عمار عمارة عماري عمام عماني عمر عمران عمراني عمروش عموري عمي عميرات عميراش عميش عمّار عنایت
عنزة عنس عنصر عوادي عوشار عوف عون عويضة عياد عياش عيدون عيس عيسات عيساني عيساوي عيسى عيش عيشون عينوش غازي غالب غامد غانم
غربي غرناوط غزالي غضنفری غطفان غنام غنيم غنی غوشة فارس فارسی فاطمی فانی فايلي فتاحی فراج فراجي فراش فرامرزی فراهيد فرج
فرجی فرحات فرحي فرشيشي فرشیدورد فرقاني فرمانفرمائیان فرندي فرهنگ فروتن فریاد فصيل فطاير فلاح فنایی فنی‌زاده فهم فهمیده
فودي فوضيل فولادوند فوناس فيلالي قادوش قارة قارو قاسم قاسمي قاسي قاسيمي قاضي قاضی قالية قانعی قانونی قايد قبائلي قحطان
قدور قدوري قدوش قرادة قراش قراوي قرباص قربي قرش قرفي قرواني قروج قرور قريش قريشي قريفي قرين قسوم قشطولي قصري قصوري قصي
قضاعة قطيط قطينة قعلول قلاز قلال قليبو قليل قمراوي قميري قمیشی قنبری قندوز قنفود قهرمان قهرمانی قهرمانیان قهستانی قواوي
قوداح قوزي قويدر قويدري قويزي قويسم قيراط قيواس كاتب كانو كحلوش كراوة كربوعة كرغلي كرفالي كركود كرمية كرنان كروى كريم
كسواني كشادي كشكار كشوط كعوان كلول كمال كنان كنانة كندة كهلان كوجن كوشاح كيرفالي لؤي لاجوردی لاحقي لاسن لاهوتی لاچینی
لبانجي لحسن لحقي لحماني لحمر لخضر لخم لريك لطرش لعجال لعجالي لعربي لعريبي لعزوزي لعمارة لعمري لعميري لعواري لفقي لقواق
لكحل لنوار لنکرانی لواشرية لوزي لوسيف لوصيف لوط لوعيدي لولمي لوناس لوناسي لونيس لونيسي لويزي لوکس ليمام ماحي مادي ماعوش
ماقري مالك مالكي مامش ماني مبارك مباركي متني متيجي مجاهد مجتبایی مجتبوی مجتهدی مجدوب مجراس مجرد مجقوح مجول محجوب محجوبی
محدثی محفوض محفوظ محفوف محمد محمدرضایی محمدي محمدی محمودي مخازني مختاري مخطاري مخفي مخلوف مخلوفي مدات مداح مداحي مداني
مداهد مددی مدني مديني مذحج مرابط مرابطي مراح مراد مرادخانی مرتضوی مرزوق مرزوقي مرسلي مرسي مرمش مروش مزاري مزرعاني مزعي
مزليخ مزهود مزيان مزياني مزيلي مزين مزينة مزيود مساس مسبوعة مستوفی مسدور مسعودي مسلم مسيلي مشا مشتم مشري مشطام مشعشع مشو
مصاحب مصباح مصباح‌زاده مصطفاوي مصعب مصيد مضر مطاري مطهری مطير مظفر معارف معاش معاندي معتوق معروف معزوز معزوزي معلاوي
معماش معمري معوش معيوف معین مغني مفتاح مقداد مقدم مقدود مقراح مقران مقراني مقراوي مقلاتي مقني مقنين مكتوب مكي ملایری
ملوان ملوكي ملولي مليكش مليكشي ملک ملکیان منذر منصر منصوري منصوری منقلاتي منوچهری مني مهاجرانی مهدیان مهدی‌پور مهنا
مهيار موحد موزاوي موساوي موسوني موسوی موسویان موسى موعني مولاي مولى موهوب ميدات ميدو ميدون ميدونة ميرفاب ميلودي ميموني
ميهوبي میرباقری میردامادی میرزاده میرسپاسی میزبانی نابي ناجي ناصر ناصف ناظری نامور نامون ناوي نايلي نبهي نجار نجام نجاو
نجفی نجم نجيب ندوشن نراقی نسيبة نصري نعمان نعمتی نعمت‌زاده نقدی نقیب‌زاده نملي نهاوندی نهد نواب نوار نوبخت نوبختی نوح
نور نوروزی نوري نوری نوي نیشابوری نیلوفری هابل هارون هاشم هاشمي هاشمی هاشمیان هامون هبول هدایت هذيل هراتی هروی هلال همال
همالي همایون همت همدان همدانی هندل هندية هنری هني هواري هوازن هود هوشیار هومن وابد واثقی واحبراش وادي واضح واعظ واعظی
واعظ‌زاده واكلي والي وثاق وزناجي وشان وعراب وكاد ولاشجردی ولدعمر وهاب وهابي وهبة وکیلی يافع يحبَوي يحياوي يحيى يزيد يسكر
يشكر يعقوب يعيش يوسف يوسفي يوشبابة يونس يونسي پارسا پارسی پازارگاد پازوکی پایا پایدار پایور پستا پناهنده پناهی پناهیان
پورناظری پورنگ پویان پیران پیرحیاتی پیوندی چاوشی چلبی چنگیزی چگنی کابلی کاملی کامکار کاویانی کاکاوند کدیور کردبچه کرمانی
کریمی کلباسی کمالی کهنمویی کوشکی کیان کیانی گلپایگانی گنجی یاحقی یادگار یثربی یزدی یلدا अगरवाल अग्रवाल अधिकारी अमात्य
अमात्‍य अरोरा अहलूवालिया अहेर आगरकर आचार्य आलम आहूजा उक्याव उपाध्याय उपाध्‍याय ओक कंसाकार कक्षपति कक्षपती कदम कपूर
कर्माचार्य कलिता कांबळे काबरा कार्की किराँत किल्ला कुइकेल कुमार कुलकर्णी कोल्हे कौल क्षेत्री खड्का खड्गी खत्री खनाल खान
गडतौला गवळी गायकवाड गावडे गिरी गुप्ता गुप्‍ता गुरागाई गुरुंग गुरुङ गुरुङ्ग गुहा गोयल गौतम घले घिमिरे घोष चक्रवर्ती
चटर्जी चतुर्वेदी चवन चव्हाण चालिसे चोधरी चोपरा चौगुले चौलागाई चौहान च्यामे छेत्री जगताप जयरामन जाधव जेटली जैन जोशी
ज्ञवाली झा झादव टंडन टिब्रेवाल ठकुरी ठाकूर ठुकरी डंगोल डीकोस्टा डीसोउज़ा ड‌ंगोल ढकाल ढङ्गेल ढुङ्गेल तण्डुकार तमांग
ताम्बे तिवारी तुलाधर त्रिवेदी थापा दवाडी दास दासगुप्ता दाहाल दुगड दुगल दुत्ता देउजा देशपांडे देशमुख द्विवेदी धनावत नाथ
नायर नारायण नाहटा नेपाल नेपाली न्यौपाने पटेल पनेरु पन्त पन्‍त पराजुली पवार पाटिल पाटील पाण्डे पाण्डेय पाण्‍डे पिल्लई
पोखरेल पोद्वार पौडेल पौड्याल प्याकुरेल प्रजापति प्रजापती प्रधान प्रधानाङ प्रधानाङ्ग प्रसाद प्‍याकुरेल फडके बगाले
बज्राचार्य बनर्जी बलासुब्रमानियम बस्नेत बस्न्यात बुरुाह बेगानी बेगामी बोथरा बोस भट भटनागर भट्टराई भट्टाचार्य भरद्वाज
भिमसरिया भिमसरीया भुजू भुसाल भोसले मंडल मगर मजूमदार मनन्धर मल्ल मल्होत्रा मल्‍ल महतो महरा महर्जन महाजन मानन्धर मानन्‍धर
मानन‍धर माने मालिक मास्के मित्तल मित्रा मिश्रा मिस्त्री मुख़र्जी मुसलमान मुस्‍लीम मेनन मेहता मैती मैनाली मोक्तान मोरे
यादव रंगन रंगराजन रसाइली रसायली राई राऊत राजकर्णिकार राठी राठौर राणा राय राव रिमाल रेग्मी रेग्‍मी रेड्डी रॉय रोद्रिगुएस
र‌जितकार लामा लिम्बु लेखक लोबो लोहनी वज्राचार्य वर्मा वेंकटएसन शंकर शर्मा शाक्य शाह शाही शिंदे शिरसाट शुक्ला शेर्पा
श्रीवास्तव श्रेष्ठ श्रेष्‍ठ सक्सेना सत्याल सरकार सरिया सरीन सरीया साने सापकोटा साळुंखे सावंत साह साहा साही सिंघल सिंह
सिं‌खडा सिटौला सिन्हा सिलवाल सिल्वाल सिहं सि‌ह सी सुनुवार सुब्रमण्यम सुवाल सुवेदी सेन सेनगुप्ता सैनी हजारिका हायजु
हायाजु আওয়াল আক্তার আচার্য্য আবদুল্লাহ আরা আলম আলি ইসলাম উদ্দিন কাদের কান্ত কুমার খাতুন খান খানম গঙ্গোপাধ্যায় গাঙ্গুলি
ঘোষ চট্টোপাধ্যায় চন্দ্র চৌধুরী চ্যাটার্জি জামান জাহান ঠাকুর তাবাসসুম তালুকদার দত্ত দাশগুপ্তা দাস দে দেব পাণ্ডে পাল
পোদ্দার প্রধান প্রামানিক বন্দোপাধ্যায় বর্মন বসু বাগচী বিশ্বাস বেগম বোস ব্যানার্জি মজুমদার মন্ডল মিঞা মিত্র মিশ্র
মুখার্জি মৃধা মোড়ল যাদব রহমান রাও রায় শুক্লা সরকার সাহা সিং সিনহা সুলতানা সেন হক হাকিম হুরাইরা হোসাইন કુમાર ગઢવી
ગુપ્તા ચૌધરી જૈન જોષી પટેલ શર્મા ଅଗରୱାଲ ଅଗ୍ନିବେଶ ଅଗ୍ରୱାଲ ଅତାହାର ଅମାତ ଅଲୀ ଅହମଦ ଆଚାର୍ଯ୍ୟ ଆଦେନୀ ଆନନ୍ଦ ଆଲାମ ଇସଲାମ ଉଲ୍ଲାକା
ଏକ୍କା ଓଝା ଓରାମ କଅଁର କର କହଁର କାଡାମ୍ କାଡ୍ରାକା କାନୁନଗୋ କିନ୍ନାଗି କିଶାନ କିଷାନ କୁଅଁର କୁଣ୍ଡୁ କୁମାର କୁଲଦୀପ୍ କୁଲେସିକା ଖଟୁଆ ଖାଁ
ଖାନ ଖୁଣ୍ଟିଆ ଖୋସଲା ଗଜପତି ଗଡନାୟକ ଗଡ଼ତିଆ ଗଡ଼ନାୟକ ଗଣପତି ଗଣ୍ଡ ଗମାଙ୍ଗ ଗରଡ଼ିଆ ଗର୍ଦ୍ଦା ଗିରି ଗୁରୁ ଗୋସ୍ୱାମୀ ଗୌତମ ଗୌନ୍ତିଆ ଘଡ଼ାଇ
ଘଡ଼େଇ ଘୋଷ ଚକ୍ରବର୍ତ୍ତୀ ଚଣ୍ଡ ଚମ୍ପତିରାୟ ଚାଟାର୍ଜି ଚିରଞ୍ଜୀବି ଚୌଧୁରୀ ଚୌରାଶିଆ ଛତ୍ରିଆ ଛୁରିଆ ଛୋଟରାୟ ଛୋଲିଆ ଜଗଡାଲ ଜଗଦେବ ଜାନୀ ଜେନା
ଜୈନ ଝୋଡ଼ିଆ ଟିକାୟତ ଟୁଡୁ ଟେଟେ ଡାଙ୍ଗ ଢ଼ୋଲକିଆ ଢାଲି ତନ୍ତି ତରାଇ ତିଆଡ଼ି ତିରିୟା ତିର୍କୀ ତେଜ ତ୍ରିପାଠୀ ଥାପା ଦତ୍ତ ଦରାଇ ଦଳବେହେରା ଦାଶ
ଦାସ ଦାସନାୟକ ଦାସବର୍ମା ଦିଆନ ଦିଶାରୀ ଦୀପ ଦୁରିଆ ଦୁଲାଳୀ ଦେ ଦେଇ ଦେଓ ଦେବ ଦେବତା ଦେବି ଦେବୀ ଦେହୁରୀ ଦୋରା ଦ୍ୟାନସାମନ୍ତରାୟ ଦ୍ୱିବେଦୀ
ଧଡ଼ା ଧଡା ଧଳ ନନ୍ଦ ନନ୍ଦି ନାଏକ ନାଗ ନାଗେଶ ନାଥ ନାହାକ ନାୟକ ନିଆଲ ପଟୁଆ ପଟ୍ଟନାୟକ ପଣ୍ଡା ପଣ୍ଡିତ ପତି ପମ ପରବୀନ ପରମାଣିକ ପରିଜା ପରିଡ଼ା
ପରିଡା ପଲେଇ ପଲ୍ଲାଇ ପାଇକରାୟ ପାଙ୍ଗୀ ପାଢ଼ୀ ପାଣି ପାଣିଗ୍ରାହୀ ପାତ୍ର ପାଲ ପାଲିତ ପାଳ ପୁଜାରୀ ପୁଟୀ ପୁରୋହିତ ପୂଜାରୀ ପୃଷ୍ଟି ପୋଡାଲ
ପୋଦ୍ଦାର ପ୍ରତିହାରୀ ପ୍ରଧାନ ପ୍ରଧାନୀ ପ୍ରହରାଜ ପ୍ରିୟଦର୍ଶିନୀ ବକା ବଗର୍ତ୍ତି ବଡ଼ଜେନା ବରାଳ ବରିହା ବର୍ମା ବଳ ବଳବନ୍ତରାୟ ବଳସାମନ୍ତ
ବଳିଆରସିଂହ ବଳୀୟାରସିଂହ ବସନ୍ତ ବସୁ ବସ୍ତିଆ ବାଗ ବାନାର୍ଜୀ ବାବୁ ବାରିକ ବାର୍ଲା ବାହିନୀପତି ବାହୁବଳେନ୍ଦ୍ର ବିଜୁଳି ବିଦ୍ୟାଧର ବିଶୋୟୀ
ବିଶ୍ୱାଳ ବୀର ବେଉରା ବେହୁରା ବେହେରା ବୈଦ୍ୟ ବୋଷ ବ୍ରହ୍ମା ବ୍ୟାସ ଭଞ୍ଜ ଭଞ୍ଜଦେଓ ଭଟ୍ଟାଚାର୍ଯ୍ୟ ଭୂୟାଁ ଭୋଇ ମଙ୍ଗରାଜ ମଢ଼େଇ ମଣ୍ଡଳ
ମର୍ଦ୍ଦରାଜ ମଲିକ ମଲ୍ଲ ମଲ୍ଲିକ ମହନ୍ତ ମହସୀନ ମହାକୁଡ଼ ମହାନନ୍ଦ ମହାନ୍ତି ମହାପାତ୍ର ମହାରଣା ମହାରଥୀ ମହାଲିଙ୍ଗା ମହାଳିକ ମାଝି ମାଝୀ ମାଢ଼ୀ
ମାଢ଼େଇ ମାନସିଂହ ମାନ୍ଧାତା ମାରାଣ୍ଡି ମିଞ୍ଜ୍ ମିତ୍ର ମିର୍ଦ୍ଧା ମିଶ୍ର ମୁକ୍କିମ ମୁଖାର୍ଜୀ ମୁଣ୍ଡା ମୁଦି ମୁଦୁଲି ମୁର୍ମୁ ମୁସୀର ମେହେଟା
ମେହେର ମୋକିମ୍ ରଞ୍ଜନ ରଣସିଂହ ରଣା ରଥ ରନ୍ଧାରୀ ରମଣୀ ରାଉତ ରାଉତରାୟ ରାଉଳ ରାଓ ରାଜ ରାଜନ୍ ରାମ ରାୟ ରାୟଚୌଧୁରୀ ରେଡ୍ଡି ରୋହିଦାସ ଲାକ୍ରା
ଲାଗୁରୀ ଲାଠ ଲାଲ ଲେଙ୍କା ଲୋକ ଶତପଥୀ ଶର୍ମା ଶାନ୍ତା ଶ୍ରୀଚନ୍ଦନ ଷଡ଼ଙ୍ଗୀ ସଙ୍ଗୀତା ସର୍ଖେଲ ସର୍ଦ୍ଦାର ସାଇ ସାଉଣ୍ଟା ସାମନ୍ତ ସାମନ୍ତରାୟ ସାମଲ
ସାରକା ସାଲୁଜା ସାହୁ ସିଂ ସିଂଦେଓ ସିଂହ ସିଂହଦେଓ ସିଦୁ ସିଧୁ ସିପ୍କା ସିହ୍ନା ସୁବାହୁ ସେଟି ସେଠ ସେଠୀ ସେଠ୍ ସେନ ସେନାପତି ସୋଡ଼ି ସୋରେନ
ସୋରେନ୍ ସୌର୍ଯ୍ୟା ସ୍ବାଇଁ ସ୍ୱାଇଁ ହଇବୁରୁ ହନିଫ ହରିଚନ୍ଦନ ହାଁସଦା ହାଇବ୍ରୁ ହିକୋକା ହିକ୍କା ହିମିରିକା ହୁସେନ ହେମ୍ବ୍ରମ ହୋତା அகண்டலன்
அகத்தழகி அகத்தியன் அகமணி அகமதி அகரன் அகரமுதல்வன் அகற்கண்ணன் அகற்குறி அகலன் அகலறிவன் அகலார்சடையன் அகலிகை அகல் அகல்யா
அகல்விழி அகழ்மேனி அகவன் அகவழகு அகவொளி அகாத் அகானா அகிரா அகிலங்கடந்தான் அகிலன் அகிலா அகிலாண்டம் அகிலேஷ்வரி அகில் அகோரா
அக்தர் அக்னி அக்னிகா அக்னிகுமாரன் அக்னிமுகி அக்னேயி அக்ரோதனன் அக்ஷயா அக்ஷரா அக்ஷா அக்ஷிதா அங்கணன் அங்கதன் அங்கம்மாள்
அங்கயர்க்கண்ணி அங்கவை அங்கால அங்கையர்க்கரசி அசிரா அச்சலா அச்சுதானந்தன் அஜந்தா அஜய் ஆகமா ஆகாஷ் ஆகேந்திரா ஆக்னேயா ஆசிரா
ஆசைச்செல்வி ஆசைத்தம்பி ஆஞ்சனேயா ஆஞ்சல் ஆடற்கொடி ஆடற்கோமகள் ஆடற்செல்வி ஆடலரசன் ஆடலரசி ஆடலரசு ஆடலழகி ஆடல் ஆட்டநத்தி
ஆட்டனத்தி ஆண்டர்ஸன் ஆண்டாள் ஆண்ட்ரு ஆதர்ஷா ஆதர்ஷ் ஆதவன் ஆதி ஆதிகுணா ஆதிகேசவன் ஆதிசக்தி ஆதிசங்கரா ஆதிசேஷா ஆதிதேவா
ஆதித்தமிழ் ஆதித்தா ஆதித்தி ஆதித்யபிரபா ஆதித்யவர்த்தன் ஆதித்யா ஆதிநாதன் ஆதிநாராயணா ஆதிமகள் ஆதிமறை ஆதிமூர்த்தி ஆதிமொழி
ஆதியரசி ஆனந்த ஆனந்தகிரி ஆனந்தசாகரன் ஆனந்ததேவன் இக்பால் இக்ஷிதா இசக்கிமுத்து இசை இசைக்கதிர் இசைக்கலை இசைக்கலைவாணன்
இசைக்கொடி இசைக்கோ இசைக்கோமகள் இசைச்செல்வன் இசைச்செல்வம் இசைச்செல்வி இசைத்தமிழன் இசைத்தம்பி இசைத்தேவி இசைநேயம் இசைமகள்
இசைமணி இசைமறை இசைமாமணி இசைமுதல்வன் இசைமுரசு இசைமொழி இசையமுதம் இசையமுது இசையரசன் இசையரசி இசையரசு இசையறிவன் இசையழகன்
இசையாளன் இசையேந்தல் இசையொளி இசைவளன் இசைவளவன் இசைவாணன் இசைவாணி இசைவேந்தன் இடைக்காடன் இடைக்காடர் இதயா இந்தரஜித் இந்திகாப்
இந்திரகுமார் இந்திரஜா இந்திரநீல் இந்திரா இந்திராக்ஷி இந்திராணி இந்திவார் இந்து இந்துகலா இந்துகா இந்துஜா இந்துமதி
இந்துமுகி இந்துவதனி உச்சிதா உஜாகர் உஜிலா உஜேஷ் உட்கர்ஷ் உண்மை உண்மையொளி உண்மைவிளம்பி உதயகுமார்; உதயசந்திரிகா உதயச்சல்
உதயன் உதயபரிதி உதயமூர்த்தி உதயவன் உதயவானன் உதயா உதயாதி உதய் உதர் உதாங்கன் உதித் உதியஞ்சேரல் உதியன் உதீப் உத்கர்ஷா உத்சவ்
உத்தமி உத்தம் உத்தர் உத்தவ் உத்தியா உத்பலா உத்பல் உன்னதி உன்னத் உன்மேஷ் உன்மைமொழி உபதேஷ் உபமன்யூ உபாஸனா உபேந்திரா உமயாள்
உமா உமாமகேஷ்வரி உமை உமையம்மை உமையரசி உமையாள் உயிரோவியம் உலக உலகநங்கை உலகநேயம் உலகமணி உலகமதி உலகம்மை உலகிறை உலகொளி
உலகோவியம் ஊர்ஜித் ஊர்மிளா ஊர்வசி எகாம்பரம் எட்டப்பன் எமலி எமல்டா எமில்டா எயினி எரிதழல் எரியீட்டி எல்லி எழிசை எழினி
எழிற்கண் எழிற்கதிர் எழிற்குமரன் எழிற்குமரி எழிற்குவளை எழிற்கோ எழிற்கோமகன் எழிற்கோமகள் எழிற்செல்வம் எழிற்செல்வி
எழிற்பாவியன் எழிலகன் எழிலன் எழிலன்பன் எழிலம்மை எழிலரசன் எழிலரசி எழிலழகன் எழிலழகி எழிலாம்பல் எழிலி எழிலிசை எழிலேந்தி
எழிலோவியம் எழில் எழில்குமரன் எழில்நிலவு எழில்மகள் எழில்மங்கை எழில்மணி எழில்மதி எழில்மன்னன் எழில்மலை எழில்முகிலன்
ஏகசந்திரா ஏகசிந்த் ஏகராஜ் ஏகலைவன் ஏகா ஏகாங்கா ஏகாபரனா ஏகாம்பரம் ஏக்ராம் ஏந்தல் ஏந்திசை ஏந்திழை ஏனாக்ஷி ஏறுநடை ஏலா ஏழிசை
ஏழிசைக்கதிர் ஏழிசைக்கனல் ஏழிசைக்கனி ஏழிசைக்கலை ஏழிசைக்குமரன் ஏழிசைக்குமரி ஏழிசைக்குரிசில் ஏழிசைக்கொடி ஏழிசைக்கோமகள்
ஏழிசைச்சுடர் ஏழிசைச்செல்வம் ஏழிசைச்செல்வி ஏழிசைதேவி ஏழிசைத்தென்றல் ஏழிசைநாயகி ஏழிசைநேயம் ஏழிசைப்பாமகள் ஏழிசைப்பாவை
ஏழிசைப்புதல்வி ஏழிசைப்பொழில் ஏழிசைமணி ஏழிசைமதி ஏழிசைமுரசு ஐக்கியா ஐயனாரப்பன் ஐயன் ஐயப்பன் ஐயம்பெருமான் ஐயா ஐராவதி ஐஸக்
ஐஸ்வர்யா ஒட்டக்கூத்தன் ஒட்டக்கூத்தர் ஒளவை ஒளி ஒளிஒவியம் ஒளிசுடர ஒளிமதி ஒளிமுகம் ஒளியன் ஒளியழகன் ஒளியவன் ஒளிர்நிலவன்
ஒளிவாணி ஒளிவேந்தன் ஒள்ளறிவன் கஐலட்சுமி கங்கா கங்கை கங்கைகொண்டான் கசரா கஜோல் கஜ்ரி கடம்பன் கடம்பா கடர் கடற்கோ கடற்கோமகள்
கடலரசன் கடலரசி கடலிறை கடல்வேந்தன் கணியன் கணேஷ் கணைக்கால் கணையாழி கண்ணகி கண்ணதாசன் கண்ணன் கண்ணப்பன் கண்ணம்மா கண்ணாயிரம்
கண்ணிமை கண்ணுக்கினியன் கண்ணையன் கண்மணி கண்மதி கண்மதியன் கண்மயா கண்மலர் கதிரழகன் கதிரழகி கதிரவன் கதிரேசன் கதிரொளி கதிரோன்
கதிர் கதிர்க்குமரி கதிர்ச்செல்வி கதிர்மாமணி கத்ரினா கனகவள்ளி கனகா கனல் கனல்மொழி கனிகா கனிமதி கனிமொழி கனியமுது கனிரா சஃபா
சஃபியா சகீனா சகுண் சகுந்தன் சக்கரவர்த்தி சக்தி சக்திவேல சங்கன் சங்கமித்ரா சங்கமித்ரை சங்கரி சங்கவி சங்கவை சங்காரம்
சங்கிலி சங்கீதா சங்கு சங்குக்கொடி சங்குப்பூ சங்குப்பூவழகி சங்குமணி சங்குமதி சங்குமாலை சங்கெழில் சங்கொலி சசி சசிகலா
சசிகாந்த் சசிகுமார் சசிதரன் சசிரேகா சச்சி சச்சிதாநந்தம் சஜனி சஜீத் சஞ்சய் சஞ்சு சஞ்ஜோக் சடகோபன் சதிகா சதிஷ்வரன் சதீஷ்
சத்தியலிங்கம் சத்தியவாணி சத்யநாராயணன் சத்யமூர்த்தி சத்யராஐ; சத்யவாணன் சத்யவிரதன் சத்யா சத்யேந்திரா சத்ருகணன் சந்தனம்
சந்தனு சந்தானம் சந்தானலட்சுமி சந்திர தக்ஷேஷ் தங்கக்கதிர் தங்கச்சுடர் தங்கதுரை தங்கத்தமிழன் தங்கத்தமிழ் தங்கபாண்டியன்
தங்கபாப்பா தங்கபுஷ்பம் தங்கமகன் தங்கமகள் தங்கமணி தங்கமதி தங்கமுத்து தங்கம் தங்கம்மா தங்கம்மாள் தங்கராஐ; தங்கவேலன்
தங்கவேலு தங்கவேல் தங்கேஷ்வரன் தசரதன் தஞ்சைவாணன் தடாகை தணி;சேரன் தணிகேவேலன் தணிகைச்செல்வன் தணிகைச்செல்வி தணிகைத்தம்பி
தணிகைநம்பி தணிகைமணி தணிகைமுருகன் தணிகைமுருகு தணிகையரசு தணிகைவேலன் தணிகைவேல் தண்ணிலவு தண்ணொளி தண்மதி தத்தை தனக்கோட்டி
தனபாக்கியம் தனலட்சுமி தனஸ்ரீ தனித்தமிழ் தனுப்பிரியா தனுஷா தனுஷ்கா தனுஷ்ரி தன்சி தன்மானம் தன்வி தமயந்தி நக்கீரத்தமிழன்
நக்கீரன் நக்கீரர் நங்கை நச்சினார்க்கினியன் நச்சினார்க்கினியர் நடராஜன் நடவரசன் நடவரசி நடேஷ் நட்புச்செல்வன் நதியா நந்தன்
நந்தா நந்திகா நந்திதா நந்தினி நன்னன் நன்னாடன் நன்னாயகம் நன்னி நன்னூலன் நன்னெறியன் நன்மணி நன்மதி நன்மாறன் நன்முத்து
நன்மொழி நன்மொழியன் நப்பசலையார் நம்பி நம்பிகுட்டுவன் நம்பியருள் நம்பியூரான் நம்பிள்ளை நம்பெருமான் நம்பெருமாள் நம்மாழ்வார்
நயன்தாரா நர்மதா நறுமலர் நறுமுகை நற்றிணை நல்ல நல்லிசை நளாயினி நளினி நவிதா நவீனா நவ்யா நாகதேவி நாகமணி நாகமதி நாகம்மாள்
நாகம்மை நாகவல்லி நாச்சி நாச்சியார் நாதவேணி பகத் பகலவன் பகவதி பகவத் பகவந்த் பகீரதன் பகுகுனன் பகுதானன் பகுபலி பகுபாலன்
பகுபுத்ரன் பகுப்ரியன் பகுமான்யன் பகுமித்ரன் பக்தவச்சலம் பசந்த் பசவராஜ் பசுபதி பச்சையப்பன் பச்சையம்மாள் பஜன் பஜரங்கன்
பஞ்சாமிர்தம் பதிரன் பதுமனார் பதுமை பத்மநாபன் பத்மபிரியா பத்மா பத்மினி பத்ரநிதி பத்ராகன் பத்ராயணர் பத்ரி பத்ரிநாதன்
பத்ரிநாராயணன் பத்ருஹரி பந்துல் பனிமலர் பன்னீர் பன்னீர்செல்வி பபிதா பரணி பரமேஷ்வரி பரிமளம் பரிமளா பல்லவி பழகுத்தமிழ் பவதா
பவதாரணி பவளக்கொடி பவளமலை பவளமல்லி பவளம் பவழமொழி பவானி பவித்ரா பாக்கியலக்ஷ்மி பாக்யஸ்ரீ மகஷேவரி மகிணன் மகிழரசன் மகிழரசு
மகிழினி மகிழ் மகிழ்கோ மகிழ்ச்சிக்கு மகிழ்நன் மகிழ்ந்தன் மகிழ்வதனி மங்களம் மங்களா மங்கை மங்கையர்க்கரசி மஞ்சனா மஞ்சரி
மஞ்சள் மஞ்சு மணவழகன் மணவழகி மணவாளன் மணி மணிகண்டன் மணிகா மணிக்கதிர் மணிக்கொடி மணிக்கோ மணிக்கோவன் மணிச்சுடர் மணிநிலவன்
மணிப்பவளன் மணிப்பவளம் மணிமகள் மணிமன்றவாணன் மணிமலர் மணிமலை மணிமார்பன் மணிமாறன் மணிமாலா மணிமுகில் மணிமுடி மணிமுத்து
மணிமேகலை மணிமொழி மணிமொழியன் மணியன் மணியன்செல்வம் மணியம்மை மணியரசன் மணியரசி மணியெழில் மணியொளி மணிரத்ணம் மணிவண்ணன் யசோதா
யமுனா யஷ்வந்த் யஷ்வினி யாமினி யாளினி யாழரசன் யாழரசி யாழிசை யாழினி யாழின் யாழைப்போல் யாழ்நங்கை யாழ்பாடி யாழ்ப்பாணன்
யாழ்மொழி யாழ்வாணன் யூகேந்திரன் யூகேஷ் யூசுப் யூதிகா யூவராஐன் யூவராஜ் யூவரானி யேகம்மை யேவான் யோகமலர் யோகராணி யோகலட்சுமி
யோகலிங்கம் யோகவல்லி யோகாநந்தன் யோகேஷ் யோஸ்னிதா யோஹிதா ரஃபி ரகசியா ரகு ரகுபதி ரகுராம் ரகுவரன் ரக்ஷனா ரக்ஷிகா ரக்ஷிதா
ரக்ஷினி ரங்கசாமி ரங்கநாயகி ரஜினி ரஞ்சனா ரஞ்சிதம் ரஞ்சிதா ரஞ்சினி ரட்சகா ரதவனி ரதி ரத்தினம் ரனித்தா ரமணன் ரமணி ரமேஷ்
ரமேஷ்கண்ணா ரம்ஜான் ரம்யா ரவி ரவின் ரஷஷுத் ராகவன் ராகவ் ராகினி ராசாத்தி ராஜ ராஜகுமாரி ராஜகுரு ராஜகோபால் ராஜசேகர் ராஜதுரை
ராஜப்பிரியன் ராஜலட்சுமி ராஜவேலு ராஜா ராஜி ராஜீவ் ராஜேஷ் ராஜேஷ்வரி ராஜ்குமார் ராணி ராதா ராதிகா ராபர்ட் ராமசாமி ரித்திகா
ரீஜா ரீட்டா ரீனா வகேஷ்வரி வசந்தசேனா வசந்தா வசந்தி வசந்த் வசந்த்குமார் வசனா வசுதா வசுதாரிணி வசுமதி வஞ்சி வஞ்சிக்கொடி
வஞ்சிப்பாமகள் வஞ்சிமகள் வடிவரசி வடிவழகி வடிவு வடிவுக்கரசி வடிவேற்கரசன் வடிவேலன் வடிவேல் வடிவேல்முருகன் வணங்காமுடி
வண்டமிழ் வண்டார்குழலி வண்ணக்கதிர் வண்ணநிலவன் வண்ணன் வண்ணமதி வதனா வதனி வத்ஸலா வனிதா வமகேஷி வரதராஐன் வரதராஜ் வருணி
வருண்குமாh வருனிதா வருனேஷ் வர்ணவதி வர்ஷா வர்ஷினி வல்லரசு வல்லவன் வளவன் வள்ளல் வள்ளிமணாளன் வள்ளுவன் வள்ளுவர் வழுதி
வஷிஷ்டர் வாகீசன் வாசு வாசுதேவன் வாஞ்சினாதன் வாணன் வானத்து வானமாமலை ஷகுந்த் ஷக்தி ஷசி ஷண்சிலாதேவி ஷதா ஷதாக்ஷி ஷத்ருஞ்ஜய்
ஷந்தோஷி ஷந்ஸா ஷபரி ஷபீர் ஷப்னம் ஷமா ஷம்பு ஷரணி ஷரண் ஷரினி ஷர்மிதா ஷர்மிளா ஷர்மிஸ்தா ஷர்வானி ஷலின் ஷஷாங்க் ஷஷி ஷஸ்வத் ஷா
ஷாந்தலா ஷாந்தி ஷானன் ஷானவாஸ் ஷாமினி ஷாரன் ஷாலிகா ஷாலினி ஷாலு ஷாஹ்னா ஷிஃபாலி ஷிகா ஷிங் ஷிச்சி ஷிபானி ஷியாம் ஷிஷிர்
ஷைலேந்திரா ஷைலேஷ் ஷைல் ஷோபன் ஷ்னேகல் ஷ்யாமல் ஷ்யாம் ஷ்ராவண் ஷ்வேதங்க் ஸகஸ்ரா ஸங்கரி ஸத்யா ஸத்வரி ஸன்யுக்தா ஸபீனா ஸயூரி
ஸரயூ ஸரளா ஸரஸ்வதி ஸரிகா ஸஹிரா ஸுபத்திரை ஸுப்ரியா ஸுப்ரீத் ஸுமா ஸுரபி ஸெடெஃபானியா ஸெடெபானி ஸௌரா ஸ்கந்தா ஸ்டீபன்
ஸ்திரிரத்னா ஸ்துதி ஸ்னேஹல் ஸ்ப்ரிஹா ஸ்மிதா ஸ்மிருதி ஸ்மேரா ஸ்ராவந்தி ஸ்ராவனி ஸ்ரீகமா ஸ்ரீகலா ஸ்ரீகா ஸ்ரீகாந்த்
ஸ்ரீசிவநாராயணன் ஸ்ரீதர் ஸ்ரீதேவி ஸ்ரீநிதி ஸ்ரீநிவாசன் ஸ்ரீநிவாஸ் ஸ்ரீனா ஸ்ரீபிரசாத் ஸ்ரீமயி ஸ்ரீமா ஸ்ரீயா ஸ்ரீயாதித்யா
ஸ்ரீராம் ஸ்ரீலக்ஷ்மி ஸ்ரீலா ஸ்ரீலேகா ஸ்ரீவல்லி ஸ்ரீவித்யா ஸ்வப்நில் ஹசினிகா ஹனிஷா ஹன்சா ஹன்யா ஹன்ஷிகா ஹம்சவர்த்தினி
ஹம்சவானி ஹம்சா ஹம்ரிஷ் ஹரி ஹரிகரண் ஹரிதா ஹரிதாஸ் ஹரினி ஹரினிவேதா ஹரிஷ் ஹரிஹரன் ஹர்ஷா ஹர்ஷிகா ஹர்ஷிதா ஹர்ஷினி ஹலிமா
ஹவினாஷன் ஹவிஷ்மதி ஹஷ்விந்ரன் ஹஸிதா ஹஸினா ஹஸ்னா ஹாசினி ஹாருண் ஹிரண்யா ஹெலன் ஹேமந்தினி ஹேமலதா ஹேமா අතපත්තු අබේවර්ධන
අමරසිංහ ඒකනායක කරුණාරත්න කුලතුංග ගමගේ ගුණවර්ධන ගුණසේකර ජයලත් ජයවර්ධන ජයසිංහ ජයසූරිය දිසානායක ධර්මසේන පතිරණ ප්‍රනාන්දු
පීරිස් පෙරේරා බණ්ඩාර බස්නායක මුණසිංහ මෙන්ඩිස් රණසිංහ රත්නායක රාජපක්ෂ ලියනගේ වන්නිආරච්චි වික්‍රමසිංහ විජේරත්න විජේසිංහ
වීරසිංහ සමරවීර සමරසිංහ සිල්වා සෙනෙවිරත්න සේනානායක හෙට්ටිආරච්චි හේරත් ෆොන්සේකා กุมารบุญ ขอหมั่นกลาง ขันธุลา ขำเอนก ขุนดำ
คณานุรักษ์ คำลือ งามพิเชษฐ์ จันทา จันอ้น จ้อยนุแสง ฉัตรอภิเที่ยงค่ำ ฉัพพรรณธนกูร ฉายแสง ฉิมพาลี ชำนาญวาด ชุมวระ ซาซุม
ซูสารอ ดวงทับทิม ดัตพันธุ์ ดาตู ดาบเงิน ดาบเพ็ชร์ ดาวกระจาย ดาวอร่าม ดำริห์ชอบ ดิศดใน ดิสกะประกาย ดีตพันธุ์ ดุริยพันธุ์
ดุษฎีวนิช ด้วงโสน ตระกูลบุญ ตระกูลไม้เรียง ตราชู ตรีครุธพันธุ์ ตรีเภรินทร์ ตวงทอง ตวันเยี่ยม ตะละภัฏ ตัณฑนุช ตัณสถิตย์
ตันตราจิณ ตันยา ตันเผ่า ตั้งกุลงาม ตั้งรบ ตั้งเผ่า ติณรัตน์ ติระคมน์ ถนอมกุลบุตร ถนอมพล ถนอมพลกรัง ถนอมมนุษย์ ถนัดกลึง
ถนัดการยนต์ ถนัดการเขียน ถนัดพิมพการ ถนัดภาษา ถนัดรบ ถนัดรักษา ถนัดหัตถกรรม ถนัดอักษร ถนัดอาวุธ ถนัดเดินข่าว ถนิมมาศ
ถมปัด ถมังรักษสัตว์ ถะเกิงชศ ถาวรรัตน ถาวระวรณ์ ถาวรายุศม์ ถิรสวัสดิ์ ถุงเงิน ถ้วนศรี ทรงโกมล ทรัพย์ธำรงค์ ทรัพย์สาร
ทวนทอง ทวนไชย์ ทวีเดช ทศโยธิน ทหารแท้ ทองประดิฐ ทองปากน้ำ ทองลาภ ทองสินธุ์ ทองสีไพล ทองสุกเลิศ ทองอยู่ ทองเนื้อดี ทองแท้
ทันยุค ทับทิมไทย ทัศนสุทธิ ทำประดู่ ทีฆะ ทุมะบุตร์ ธนประทีป ธนรักษ์ ธนูปกรณ์ ธรรมทินนา ธรรมนิยม ธรรมฤดี ธรรมสถิตไพศาล
ธรรมเมธา ธัญาโภชน์ ธัญเสถียร ธาราธร ธีวร ธุวะนุติ์ ธูปหอม ธูปะวิโรจน์ นกทอง นครเทพ นพคเชนทร์ นพตระกูล นรวิทย์โชติกุล
นฤทุกข์ นฤภัย นวลฉวี นวลเพ็ง นะวะมันดร นักรบ นักสำหรวจ นับเนื่องนอ นากกนก นาคพันธุ์ นาควงษ์ นาคสุทิน นาคะนคร นาฏคายี
นาถะพินธุ นาถะเดชะ นานายน นามขำ นามเสวตร นำธวัช นิติสาขา นิยมธรรม นิยมสำหรวจ นิยมเซียม นิระหานี นิลวรรณ นิลวิมล นิลสลัว
นิลสุวรรณ์ นิละทัต นิลเสนา นิษประปัญจ์ นุชแนวนุ่ม นุตตาร นุ่มกัน น้ำทิพย์ บัวเผื่อน บินดี บุญญาภิรมย์ บุญญาไลย์ บุญบำรุง
บุญศล บุญส่ง บุณยะภาชน์ บุตดา บุตราช บุนยะตีรณะ บุนยะศัพท์ บุนยาภิสนท์ ประจันตะเสน ปรีชากุลเศรษฐ์ ปานสุวรรณ ผลบุญ
พงศ์ฉบับนภา พรมอ่อน พรรษาสกุล พรสีมา พานเกล้า พีระเพ็ญกุล ภูภักดี มนทอง มิ่งขวัญ ยะผา ยางสวย ยาปะโลหิต ราชมณี
ร่มธิติรัตน์ วะคีมัน วาทา วิลาสินี วุฑฒยากร ศรทอง ศรีตะวัน ศรีธนะเวทย์ ศรีวงค์ ศรีสัตย์ ศรีอุ่น ศรีเผด็จ ศาสตร์ศิลป์
ศิวะวรเวท สงประเสริฐ สังข์กรด สันตะวงศ์ สาระพันธ์ สุวรรณหงษ์ หนักแน่น หนุนสุข หอมพิกุล หอมสิน หิรัญสาลี อัตตนาถ อุลหัสสา
อุ่นอก เขียวขุ้ย เขียวอ่อน เจริญรัมย์ เช้าวันดี เณรานุสนธิ์ เดชคุ้ม เดชวา เตชะกำพุ เตมิยะเดช เธียรายัน เนตร์มณี
เนื่องนนท์ เนื้อนุ่ม เพียยา เมืองสุข เยาวธนโชค เลขะพันธุ์ เลิศกิ่ง เวียงจันทึก แก้วชลคราม แก้วอยู่ แจ้งสว่าง แต้กุล
แถมธน แท่นทอง แนวพญา แนวพนิช แน่นดุจป้อม แหยมศิริ โพธิสัตย์ ไชยภา ไตรบรรพ ไทนิยม ไทยสุชาต ไทยแท้ ไทไชโย ไม้แดง ไสยกิจ
აბაშიძე აბდულაევი აბესაძე აბრამიშვილი აბულაძე ადამია ადეიშვილი ადუაშვილი ავალიანი ალადაშვილი ალანია ალიევა ალიევი
ანდღულაძე ანთაძე არაბიძე არაბული არველაძე არჩვაძე ასათიანი ასანიძე აფციაური ახალაია ახალაძე ახვლედიანი ახობაძე ბაკურაძე
ბალიაშვილი ბარამიძე ბარბაქაძე ბასილაშვილი ბასილაძე ბაქრაძე ბახტაძე ბეგიაშვილი ბენდელიანი ბენიძე ბეჟანიშვილი ბეჟანიძე
ბერაია ბერაძე ბერიანიძე ბერიაშვილი ბერიშვილი ბერიძე ბერუაშვილი ბერულავა ბერძენიშვილი ბექაური ბიბილაშვილი ბიგვავა ბიწაძე
ბლიაძე ბოკუჩავა ბოლქვაძე ბოჭორიშვილი ბრეგაძე ბრეგვაძე ბუკია ბურდული ბურჯანაძე ბუჩუკური ბუცხრიკიძე გაბაიძე გაბედავა
გაბელია გაბრიჭიძე გაბუნია გაგნიძე გაგუა გაფრინდაშვილი გაჩეჩილაძე გაჯიევა გაჯიევი გეგეშიძე გელაშვილი გელაძე გვაზავა
გვასალია გველესიანი გვენეტაძე გიგაური გიორგაძე გიორგობიანი გობეჯიშვილი გოგალაძე გოგია გოგიაშვილი გოგინაშვილი გოგიტიძე
გოგიშვილი გოგიჩაიშვილი გოგიჩაშვილი გოგიძე გოგოლაძე გოგოხია გოგსაძე გოგუა გოგუაძე გორგაძე გორგილაძე გორგოძე გოცირიძე
გრიგალაშვილი გრიგორიანი გრძელიშვილი გულიაშვილი გულუა გუმბერიძე გურგენიძე გურეშიძე გურული გუჯაბიძე დავითაშვილი დავითაძე
დალაქიშვილი დანელია დარბაიძე დევაძე დევიძე დემეტრაშვილი დვალი დვალიშვილი დიასამიძე დოლიძე დუმბაძე ელბაქიძე ელიზბარაშვილი
ენუქიძე ვალიევა ვალიევი ვარდოსანიძე ვარშანიძე ვასაძე ვაშაკიძე ვაშაყმაძე ვეკუა ზარანდია ზარიძე ზარქუა ზედგინიძე ზოიძე
ზურაბაშვილი თაბაგარი თავართქილაძე თავაძე თედორაძე თევზაძე თოდუა თოლორდავა თოფურია თურმანიძე იაშვილი ილურიძე იმერლიშვილი
იმნაძე ინასარიძე იობიძე ირემაშვილი ირემაძე ისაევი კაზარიანი კაკაბაძე კაკაურიძე კაკულია კალანდაძე კალანდია კანდელაკი
კაპანაძე კარაპეტიანი კაცაძე კაციტაძე კაჭარავა კახაძე კახიძე კევლიშვილი კეკელიძე კერესელიძე კვანტალიანი კვარაცხელია
კვაჭაძე კვერნაძე კვინიკაძე კვირიკაშვილი კვირკველია კიკვაძე კიკნაძე კილასონია კილაძე კინწურაშვილი კირვალიძე კირთაძე
კირკიტაძე კობაიძე კობახიძე კობერიძე კობიაშვილი კონცელიძე კოპალიანი კოპაძე კოხრეიძე კუბლაშვილი კუპატაძე კუპრაშვილი
კუპრეიშვილი კურტანიძე კუჭავა კუჭუხიძე კუხიანიძე ლაბაძე ლაგვილავა ლატარია ლაცაბიძე ლეჟავა ლიპარტელიანი ლობჟანიძე
ლობჯანიძე ლოლაძე ლომაძე ლომთაძე ლომიძე ლომსაძე ლორთქიფანიძე ლურსმანაშვილი მაზმიშვილი მათიაშვილი მაისურაძე მამალაძე
მამულაშვილი მამულაძე მანაგაძე მარგველაშვილი მაღლაკელიძე მაღრაძე მაჩიტიძე მაჭავარიანი მაჭარაშვილი მახათაძე მახარაშვილი
მახარაძე მგალობლიშვილი მგელაძე მეგრელიშვილი მელაძე მელიქიშვილი მელიქიძე მელქაძე მერაბიშვილი მერებაშვილი მესხი მეტრეველი
მეფარიშვილი მიმინოშვილი მინდიაშვილი მიქაბერიძე მიქავა მიქაძე მიქელაძე მოდებაძე მოსიაშვილი მჟავანაძე მუმლაძე მუსაევა
მუსაევი მუსტაფაევა მუსტაფაევი მუშკუდიანი მღებრიშვილი მჭედლიშვილი მჭედლიძე ნაბიევი ნადირაშვილი ნადირაძე ნაკაშიძე
ნარიმანიძე ნასყიდაშვილი ნატროშვილი ნაცვლიშვილი ნაჭყებია ნებიერიძე ნემსაძე ნეფარიძე ნიკოლაიშვილი ნიკოლეიშვილი ნიჟარაძე
ნიქაბაძე ნოზაძე ნუცუბიძე ოთარაშვილი ონიანი ოქროპირიძე ოქრუაშვილი პავლიაშვილი პაპავა პაპაშვილი პაპიაშვილი პაპიძე
პაპუაშვილი პატარაია პეტრიაშვილი პეტროსიანი ჟვანია ჟორჟოლიანი ჟღენტი რაზმაძე რამიშვილი რევაზიშვილი რეხვიაშვილი რობაქიძე
როგავა როსტიაშვილი რუხაძე სალუქვაძე სამუშია სამხარაძე სანიკიძე სარალიძე სარქისიანი საჯაია სეხნიაშვილი სვანიძე სილაგაძე
სიმონიშვილი სირაძე სირბილაძე სიჭინავა სიხარულიძე სოფრომაძე სულაბერიძე სურმანიძე სხირტლაძე ტაბატაძე ტაკიძე ტალახაძე
ტურაშვილი ტუღუში ტყებუჩავა ტყემალაძე ტყეშელაშვილი უგრეხელიძე ურუშაძე ფანცულაია ფარტენაძე ფარცვანია ფეიქრიშვილი ფერაძე
ფირცხალავა ფიფია ფიცხელაური ფოფხაძე ფუტკარაძე ფხაკაძე ფხალაძე ქავთარაძე ქათამაძე ქამადაძე ქანთარია ქარდავა ქართველიშვილი
ქარჩავა ქარცივაძე ქაჯაია ქევხიშვილი ქირია ქობალია ქობულაძე ქორიძე ქუთათელაძე ქურდაძე ღამბაშიძე ღარიბაშვილი ღვინიაშვილი
ღვინჯილია ღლონტი ღონღაძე ღურწკაია ყაველაშვილი ყიფიანი ყიფშიძე ყოლბაია ყურაშვილი შავაძე შათირიშვილი შაინიძე შალამბერიძე
შამათავა შამუგია შანიძე შარაშიძე შარიქაძე შელია შენგელია შეყილაძე შველიძე შონია შუბითიძე შუკაკიძე ჩადუნელი ჩაკვეტაძე
ჩაფიძე ჩაჩანიძე ჩაჩუა ჩინჩალაძე ჩიქოვანი ჩიხლაძე ჩოხელი ჩუბინიძე ჩხაიძე ჩხარტიშვილი ჩხეიძე ჩხიკვაძე ცაავა ცანავა ცარციძე
ცერცვაძე ცეცხლაძე ცინცაძე ცირეკიძე ცომაია ცუცქირიძე ცხადაძე ძიძიგური ძნელაძე წერეთელი წიკლაური წიქარიშვილი წულაია
წულუკიძე წურწუმია ჭანტურია ჭანტურიძე ჭაღალიძე ჭეიშვილი ჭელიძე ჭითანავა ჭინჭარაული ჭიღლაძე ჭიჭინაძე ჭკადუა ჭუმბურიძე
ხალვაში ხარაბაძე ხარაზიშვილი ხარაიშვილი ხარატიშვილი ხარებავა ხარშილაძე ხარჩილავა ხატიაშვილი ხაჩატურიანი ხაჩიძე
ხაჭაპურიძე ხელაძე ხეცურიანი ხვედელიძე ხვიჩია ხიზანიშვილი ხიმშიაშვილი ხმალაძე ხოზრევანიძე ხორავა ხურცილავა ხურციძე
ხუციშვილი ჯავახიშვილი ჯაიანი ჯალაღონია ჯანაშია ჯანელიძე ჯანიაშვილი ჯანჯღავა ჯაფარიძე ჯიბლაძე ჯინჭარაძე ჯიქია ჯიშკარიანი
ჯოხაძე ჯოჯუა ჯღარკავა アオキ アベ イケダ イシイ イシカワ イトウ イノウエ エンドウ オオタ オカダ オカモト オガワ カトウ キムラ コバヤシ コンドウ ゴトウ サイトウ サカモト ササキ サトウ シミズ スズキ
タカハシ タナカ ナカガワ ナカジマ ナカムラ ニシムラ ハシモト ハセガワ ハヤシ フクダ フジイ フジタ フジワラ マエダ マツダ マツモト ミウラ ムラカミ モリ ヤマグチ ヤマザキ ヤマシタ ヤマダ ヤマモト ヨシダ ワタナベ 一
一ノ瀬 一二三 一円 一宮 一戸 一条 一松 一番ケ瀬 丁 七夕 七河 七海 七瀬 万 万俟 万城目 万里小路 三上 三井 三分一 三原 三好 三宅 三室戸 三宮 三島 三木 三村 三条 三条西 三枝 三橋 三沢 三浦 三瓶 三田 三田村
三谷 三輪 三重 三重野 三雲 上別府 上原 上地 上官 上山 上川 上杉 上村 上条 上江洲 上田 上遠野 上里 上野 上間 下地 下山 下川 下斗米 下村 下田 不二 与 与儀 与那嶺 与那覇 世界 丘 丛 东 东方 严 並木 中 中井
中原 中国 中塚 中尾 中山 中岡 中島 中川 中御門 中曽根 中本 中村 中東 中林 中根 中森 中沢 中津川 中田 中西 中谷 中込 中里 中野 中野渡 中院 中馬 丰 丸 丸山 丸田 丹下 丹生谷 丹羽 丹野 久保 久保寺 久保河内
久保田 久喜 久寿米木 久慈 久我 久本 久瀬 久米 久米田 久野 乌 乐 乔 乜 九十九 九条 九楽 习 乱橋 乳井 乾 亀井 亀山 亀田 二ノ宮 二宮 二本柳 二条 二階堂 于 云 亓 五十嵐 五反田 五味 五島 五月女 五条 五百旗頭
五郎丸 井 井上 井出 井原 井口 井川 井戸 井戸田 井手 井本 井村 井田 亢 交告 京 仁平 仁志 仇 今 今久留主 今井 今川 今村 今泉 今田 今西 今野 从 仙波 仝 令狐 仰 仲 仲地 仲孙 仲宗根 仲本 仲村 仲村渠 仲松
仲根 仲田 仲里 仲間 任 伊 伊佐 伊吹 伊東 伊波 伊牟田 伊礼 伊福部 伊藤 伊豆 伊達 伊集院 伍 伏 会 会津 会田 似鳥 但 位 佐々木 佐久間 佐伯 佐川 佐村河内 佐渡 佐竹 佐藤 佐賀 佐野 何 佘 余 佟 依田 侯 保
保坂 保志 保母 保科 保谷 俞 信 信長 修 俵 俵屋 倉 倉地 倉持 倉敷 倉本 倉田 倉知 倪 傅 储 儀間 億 元 充 児島 児玉 党 入交 全 八坂 八幡 八木 八田 八神 八重 八重樫 八雲 公 公冶 公孙 公文 公羊 六本木
六角 六車 六道 兰 关 兵庫 具志堅 养 冀 内山 内川 内村 内海 内田 内藤 内野 内間 円 円城寺 円堂 円谷 冉 农 冨樫 冯 况 冶 冷 冷泉 冼 凃 凌 凤 出 出口 出川 出張 出雲 刁 分目 切欠 刈谷 刘 初 初芝 初見
初音 別府 別役 利 利島 利根 利根川 别 前 前原 前島 前川 前沢 前田 前野 剛田 剣崎 剣持 劉 力武 力石 功刀 加々美 加納 加茂 加藤 加藤木 加護 加賀 加賀美 加賀見 劳 勅使川原 勅使河原 勘解由小路 勝亦 勝俣 勝又
勝田 勝間田 勾 包 北 北上 北別府 北原 北山 北岡 北島 北崎 北川 北村 北森 北沢 北浦 北田 北畠 北見 北野 匡 区 十二丁目 十六夜 十川 十河 千明 千田 千葉 千里 千鳥 半田 华 卓 单 单于 南 南方 南条 南部
南里 南雲 南風 卜 卞 卢 卫 印 印南 危 卿 厉 原 原口 原島 原田 又吉 及川 友利 友寄 友永 双 双子 双海 双葉 古 古堅 古屋 古山 古川 古市 古明地 古沢 古河 古泉 古波蔵 古田 古謝 古谷 古賀 史 叶 司 司徒
司空 司馬 司马 合田 吉 吉井 吉原 吉口 吉国 吉岡 吉崎 吉川 吉本 吉村 吉永 吉沢 吉田 吉良 吉見 吉野 吉鶴 名古屋 名嘉 后 向 向井 向日 吕 吳 吴 吾妻 呂 呉 呉屋 周 周布 呼 和 和泉 和田 和食 咲野 咸 品川
哈 唐 唐沢 唐牛 唯 商 喜友名 喜多 喜多嶋 喜屋武 喜納 喜連川 喬 單 喻 嘉数 嚴 四ツ目 四十物 四宮 四方田 四月一日 四条 国 国分 国吉 国木田 国生 園 園田 土井 土居 土屋 土御門 土方 土橋 土田 土肥 土谷 圷
坂 坂上 坂下 坂井 坂元 坂口 坂場 坂本 坂東 坂田 坂野 坪井 坪田 城 城之内 城島 城戸 城間 堀 堀井 堀内 堀口 堀川 堀江 堀池 堀田 堀越 堂 堂本 堤 堵 堺 塀内 塗 塙 塚原 塚本 塚田 塩川 塩田 塩見 塩谷 境
増井 増田 墨田 壬生 壱岐 夏 夏侯 夏目 夏野 夔 夕月 外山 外間 外鯨 多 多々良 多村 多治見 多田 多田野 大下 大串 大久保 大井 大倉 大八木 大内 大原 大友 大口 大和 大和田 大坂 大坊 大坪 大城 大場 大塚 大室
大宮 大島 大崎 大嶺 大川 大工原 大平 大広 大庭 大悟法 大曽根 大木 大村 大林 大森 大槻 大橋 大江 大沢 大河内 大河原 大沼 大泉 大津 大浦 大滝 大熊 大田 大畑 大矢 大石 大神 大竹 大西 大谷 大豆生田 大貫 大野
大関 大隣 大須賀 大高 大鳥 天使 天宮 天明 天月 天海 天草 天野 太叔 太田 奈良 奈良原 奈須 奉 奚 奥 奥井 奥山 奥村 奥田 奥野 女屋 如月 妹尾 姉小路 姉帯 姉歯 姚 姜 姬 娄 子安 孔 孙 孟 季 孫 宁 宇佐美
宇佐見 宇喜多 宇喜田 宇文 宇田川 宇賀神 宇都宮 宇野 守口 守屋 守矢 安 安中 安井 安岡 安心院 安松 安永 安田 安藤 安達 安部 安里 宋 宍戸 宓 宗 宗政 官 宣 宦 宫 宮 宮下 宮代 宮内 宮前 宮原 宮地 宮坂 宮城
宮島 宮崎 宮川 宮平 宮本 宮沢 宮田 宮脇 宮良 宮藤 宮部 宮里 宮野 宰 家 容 宾 宿 寇 富 富井 富士 富家 富小路 富山 富岡 富永 富沢 富田 富竹 寒川 寒河江 寺井 寺原 寺尾 寺岡 寺島 寺本 寺沢 寺田 寺西 対馬
寿 封 尉 尉迟 小久保 小俣 小倉 小出 小原 小口 小坂 小堀 小塩 小室 小宮 小宮山 小寺 小山 小山内 小山田 小岩井 小島 小川 小幡 小平 小日向 小早川 小木曽 小杉 小松 小松崎 小林 小柳 小栗 小森 小椋 小橋 小橋川
小比類巻 小池 小沢 小沼 小泉 小清水 小玉 小田 小田切 小田島 小田桐 小畑 小笠原 小脇 小菅 小西 小谷 小谷野 小野 小野塚 小野寺 小野田 小金井 小関 小高 小鳥 小鳥遊 小鳩 尚 尤 尧 尹 尾上 尾崎 尾形 居 屈 屋良
展 屠 山 山上 山下 山中 山元 山北 山口 山城 山寺 山岡 山岸 山崎 山川 山形 山本 山村 山根 山梨 山沖 山田 山神 山里 山野 山際 岑 岡 岡井 岡山 岡島 岡崎 岡本 岡村 岡田 岡部 岡野 岩下 岩井 岩佐 岩倉 岩切
岩垂 岩城 岩岡 岩崎 岩手 岩本 岩村 岩槻 岩永 岩沢 岩淵 岩渕 岩瀬 岩田 岩男 岩谷 岩間 岩隈 岳 岸 岸本 岸田 峰岸 島 島崎 島本 島村 島根 島津 島田 島袋 崎浜 崔 嵇 嵐 嵯峨 嵯峨野 川上 川井 川人 川内 川勝
川原 川口 川合 川場 川尻 川島 川崎 川本 川村 川添 川満 川瀬 川田 川畑 川端 川西 川越 川辺 川野 巢 工藤 左 左衛門三郎 巩 巫 巳姫 巴 巽 市原 市川 市村 市花 布施 帅 帆足 师 席 常 幅 干 平 平丸 平井
平塚 平尾 平山 平岡 平川 平松 平林 平沢 平沼 平泉 平田 平良 平賀 平野 幸 幸地 幸村 广 広島 広川 広瀬 広田 庄 庄内 庄司 庄子 库 应 底 庞 康 庾 廉 廖 弓 弘 张 弥生 張 張簡 强 当山 当真 当間 彭 影山
後藤 後藤田 徐 得津 御剣 御厨 御子柴 御法川 徳大寺 徳永 徳田 忍足 志村 志田 志賀 忽那 怀 恩田 恵美 惠 愛甲 慎 慕 慕容 應 戀塚 戈 戎 成 成瀬 成瀬川 成田 我妻 我那覇 战 戚 戴 戸塚 戸次 戸田 戸谷 房 扈
手代木 手塚 手島 扶 折原 持田 掛川 揭 摂津 支 支倉 敖 敬 文 文月 斉藤 斎藤 斑目 斯 新井 新保 新垣 新城 新堂 新宅 新居 新岡 新島 新村 新津 新田 新谷 新里 方 於 施 日下 日下部 日吉 日向 日暮 日根野
日根野谷 日比野 日野 日野西 日高 早乙女 早坂 早川 早野 时 昌 明 明石 明神 易 昝 星 星井 星加 星川 星野 春原 春日 春菜 是枝 晁 時田 晋 晏 普 普天間 景 景山 智 暨 暴 曙 曲 更科 曹 曽我 曽我部 曽根 曾
最上 月宮 月永 月見里 有働 有村 有栖川 有田 有賀 有野 有馬 服部 望月 朝倉 朝日 朝比奈 木ノ下 木ノ本 木下 木之本 木元 木内 木原 木戸 木曽 木本 木村 木田 木谷 末吉 末永 本多 本山 本村 本橋 本田 本間 朱
朱音 朴 机 权 杉 杉並 杉原 杉山 杉崎 杉本 杉村 杉浦 杉田 杉谷 杉野 李 杏 村上 村中 村井 村山 村岡 村木 村松 村瀬 村田 杜 束 杠 来 杨 杭 東 東中野 東久世 東四柳 東国原 東坊城 東方 東条 東江 東海
東海林 東野 東雲 松 松下 松井 松元 松原 松尾 松居 松山 松岡 松島 松崎 松川 松戸 松木 松本 松村 松橋 松永 松沢 松浦 松田 松谷 松野 板井 板倉 板垣 板東 板橋 林 林原 林田 枝野 柊 柏 柏原 柏崎 柏木 染谷
柘植 柚希 查 柯 柳 柳原 柳川 柳沢 柳瀬 柳生 柳田 柴 柴山 柴崎 柴田 柿崎 柿沼 栃木 栄 栗 栗原 栗山 栗林 栗栖 栗田 栗花落 根岸 根本 根路銘 根間 栾 桂 桃原 桐生 桑 桑原 桑島 桑波田 桑田 桓 桜 桜井 桜庭
桜木 桜田 梁 梅 梅原 梅本 梅村 梅沢 梅津 梅田 梨本 梵 梶原 棚原 棚橋 棟方 森 森下 森井 森元 森口 森山 森岡 森島 森崎 森川 森本 森永 森津 森田 森脇 森谷 森野 植 植木 植松 植田 椎名 椎葉 椎野 椿 楊 楓
楚 楠 楠木 楠本 楼 榊 榊原 榎本 榛名 樊 樋口 権藤 横井 横尾 横山 横島 横川 横浜 横溝 横田 横須賀 橋 橋口 橋本 橋爪 橘 橘高 檀 檜山 櫛比 欧 欧阳 歐 歐陽 正木 正田 正親町 正親町三条 步 武 武井 武内
武市 武田 武者小路 武藤 殳 段 殷 母 毒島 比嘉 比屋根 比良坂 毕 毛 毛利 氏家 水 水上 水口 水島 水木 水本 水森 水樹 水橋 水沢 水津 水瀬 水無月 水田 水谷 水野 永井 永友 永山 永島 永川 永江 永田 永野 江
江副 江原 江口 江夏 江崎 江川 江戸川 江草 江藤 江里口 江頭 池 池上 池内 池原 池宮城 池山 池本 池永 池田 池袋 池谷 汤 汪 汲 沃 沈 沖田 沙 沢井 沢村 沢田 河井 河内 河原 河合 河本 河村 河田 河西 河辺
河野 沼田 泉 法華津 波々伯部 波多野 波留 津上 津久井 津島 津田 津軽 洪 浅井 浅倉 浅利 浅川 浅沼 浅田 浅見 浅野 浜 浜口 浜崎 浜本 浜渦 浜田 浜野 浦 浦和 浦崎 浦川 浦田 浦野 浮田 海 海保 海原 海江田
海老原 海老名 海野 涂 涼宮 深井 深作 深沢 深田 深谷 深雪 淳于 清 清原 清家 清川 清水 清浦 清瀬 清田 清白 清野 渋川 渋谷 渚 渡久地 渡慶次 渡辺 渡部 渥美 温 港 游 湊 湛 湯 湯川 湯沢 湯浅 湯舟 湶 源
溝口 溫 滋野井 滑 滕 滝 滝口 滝川 滝本 滝沢 满 漆 潘 澹台 濮 濮阳 瀬尾 瀬川 瀬戸 瀬戸内 瀬谷 瀬野 火浦 灰原 烏丸 無敵 焦 照井 照屋 熊 熊倉 熊埜御堂 熊本 熊沢 熊田 熊耳 熊谷 燕 片倉 片山 片岡 片桐 牛
牛尾 牛木 牟 牟田 牟田口 牧 牧田 牧野 物部 犬丸 犬伏 犬神 犬走 狄 狩俣 狩野 猪俣 猪木 猪狩 猪股 玉 玉井 玉城 玉木 玉村 玉田 玉置 玉那覇 王 班 班目 琴浦 瑞穂 璩 甄 甘 生天目 生田 生田目 田 田上 田中
田井中 田代 田原 田口 田場 田尻 田山 田島 田崎 田川 田所 田村 田母神 田淵 田畑 田端 田辺 由 由良 甲 甲斐 甲斐田 申 申屠 町 町田 畑 畑中 畑山 留 留守 畠 畠中 畠山 畢 登坂 白 白井 白岩 白川 白木 白木屋
白沢 白河 白石 白鳥 百武 百瀬 百目鬼 的場 皆川 皇甫 皮 益 益田 盖 盘 盛 盧 目 目黒 直井 直方 直江 相 相原 相島 相川 相沢 相馬 真壁 真山 真弓 真田 真行寺 真鍋 瞿 矢作 矢倉 矢口 矢島 矢沢 矢田 矢萩
矢部 矢野 知念 知花 石 石丸 石井 石切山 石原 石坂 石垣 石塚 石山 石崎 石川 石本 石村 石橋 石沢 石渡 石田 石綿 石野 石黒 砂原 砂川 砂押 碓井 磯前 磯部 磯野 祁 祖 祝 神 神保 神前 神原 神奈 神奈川 神山
神崎 神戸 神村 神楽 神津 神無月 神田 神野 神門 禄 福 福井 福原 福地 福士 福家 福山 福岡 福島 福本 福永 福沢 福田 禹 秋 秋乃 秋元 秋吉 秋山 秋月 秋本 秋田 秋葉 秦 程 税所 稗田 種子島 種市 種田 稲垣
稲城 稲川 稲田 稲福 稲葉 穂波 穂積 穆 穴沢 空 窦 窪田 立川 立石 立花 竜 竜宮 竜崎 章 童 竹下 竹中 竹内 竹原 竹本 竹村 竹田 竺 笛吹 笛木 笠井 笠原 符 笹原 笹塚 笹岡 笹川 等々力 筒井 简 管 箱根 篠原
篠崎 篠田 簡 籃 籍 米 米倉 米山 米沢 米田 米野 粘 粟 粥川 糜 糸数 糸柳 糸魚川 紀 納富 紙 索 細井 細山田 細川 細田 細見 細谷 細野 紺野 結城 結束 続木 網切 綾小路 綾瀬 綿月 綿貫 緑川 緒方 練 練馬 繆
織田 織部 纐纈 红 纪 练 终 经 缪 罗 羅 羊 美墨 美翔 美里 美鈴 羽入 羽島 羽月 羽村 羽生 羽田 羿 翁 翁長 翟 耿 聂 聶 肝付 肥前 胡 胥 能 能登 能美 能見 脇田 腰 臧 臼井 興梠 舒 舞城 般若 船越 艾 芝
芥川 芦 芦田 芮 花 花京院 花城 花岡 花田 花畑 花輪 芳賀 苍 苏 苑 苗 苟 若山 若本 若杉 若松 若林 若田 若菜 若葉 苫米地 茂木 范 范姜 茅 茅野 茹 荀 荆 草なぎ 草彅 草津 草薙 草野 荒井 荒川 荒巻 荒木 荣
荷川取 荻原 荻野 莊 莘 莫 菅 菅井 菅原 菅家 菅谷 菅野 菊名 菊地 菊地原 菊永 菊池 菊田 菓子 華 萧 萩原 萩野 萬 落合 葉 葉山 葉月 葛 葛城 葛西 葛飾 董 蒋 蒙 蒯 蒲 蒼月 蓝 蓟 蓬 蓬田 蓬莱 蓮田 蔚 蔡
蔣 蔺 蕭 薄 薛 薩摩 薬師 薬袋 薮田 藁科 藍 藤 藤丸 藤井 藤原 藤山 藤岡 藤島 藤崎 藤川 藤木 藤本 藤村 藤森 藤沢 藤田 藤野 藺牟田 蘇 蘇我 虞 虫明 虹川 虹野 蛯原 蛯名 蜂須賀 蝦名 蝶野 融 蠣崎 行方 衛藤
衡 衣 衣田 表 袁 裘 裴 褚 西 西井 西原 西口 西四辻 西国原 西園 西園寺 西堀 西大條 西大立目 西尾 西山 西岡 西島 西川 西本 西村 西森 西沢 西洞院 西浦 西田 西脇 西谷 西部 西郷 西野 覃 親川 角 角沢 角田
角谷 解 言語同断 設楽 許 訾 詹 調辺 諏訪 諏訪部 諫山 諸星 諸橋 諸葛 諸見里 謝 譚 计 许 诸 诸葛 谈 谌 谢 谭 谷 谷中 谷口 谷垣 谷屋 谷川 谷本 谷村 豅 豆 豊 豊島 豊田 豊臣 財津 財部 賀 賀数 賈 賴 贝
贡 贲 费 贺 贾 赖 赤坂 赤城 赤嶺 赤座 赤木 赤江 赤羽 赤羽根 赤間 赫 赫连 赵 越 越中 越智 越谷 趙 足利 足立 跡部 路 躑躅森 車 軽部 輿水 輿石 轟 车 轩辕 辛 辜 辰巳 边 辻 辻井 辻本 辻村 近 近藤 近衛
连 迟 逄 通 逢坂 連 逯 進藤 遊佐 遊馬 道 道下 遠山 遠矢 遠藤 遠近 遠野 邓 邝 邢 那 那智 那須 邬 邰 邱 邴 邵 邸 邹 郁 郎 郏 郑 郗 郜 郝 郦 郭 都 都筑 都築 鄂 鄒 鄔 鄞 鄢 鄧 鄭 酆 酒井 酒匂
醍醐 里 里中 重信 重松 重田 野 野上 野中 野原 野口 野呂 野宮 野尻 野島 野崎 野本 野村 野沢 野田 金 金丸 金井 金城 金子 金山 金平 金村 金森 金沢 金田 金田一 金谷 釘宮 釜萢 釣 鈴木 鈴置 鈴音 銭形 錢
錦小路 錦織 鍋島 鍵山 鍾 鎌倉 鎌田 鎧塚 鏑木 鏡 鏡音 鐘 钟 钟离 钭 钮 钱 银 長 長井 長内 長友 長坂 長宗我部 長尾 長屋 長岡 長島 長崎 長嶺 長沢 長沼 長浜 長瀬 長田 長谷 長谷川 長谷部 長野原 長門 长孙
門 門倉 門田 門脇 関 関口 関川 関根 関谷 閻 闕 關 门 闭 闵 闻 闻人 闾丘 阎 阙 阚 阪中 阪口 阪本 阪東 阮 阳 阴 阿 阿久津 阿井 阿南 阿武 阿比留 阿部 陆 陈 陣内 陰山 陳 陶 陸 陸奥 陽 陽ノ下 隆 隈部
隋 隗 雍 雛形 難波 難波田 雨宮 雪城 雪野 雲居 雷 霍 霧島 露木 青井 青山 青木 青柳 青梅 青森 青田 青葉 青野 静岡 静野 面 靳 鞠 韋 韓 韦 韩 韮沢 音 音無 韶 須永 須田 須藤 須賀 顏 類家 顧 项 须 顾
颜 風呂 風早 風祭 風見 風間 飛田 飛鳥 飛鳥井 飯塚 飯島 飯泉 飯田 飯野 館 館林 饒 饶 首藤 香宗我部 香川 香月 香椎 馬 馬場 馮 駒田 駱 马 骆 高 高久 高井 高倉 高原 高坂 高城 高宮 高尾 高山 高岡 高岩
高島 高崎 高幡 高木 高杉 高村 高松 高柳 高梨 高橋 高江洲 高波 高津 高瀬 高田 高畑 高知 高良 高見 高見沢 高谷 高辻 高野 高須 高須賀 鬼丸 鬼島 鬼頭 魏 魚住 魯 鮑 鮫島 鮭延 鯨井 鱼 鲁 鲍 鲜 鲜于 鳥取
鳥居 鳥山 鳥海 鳥谷部 鳥飼 鳩山 鳳 鳴海 鳴滝 鴨居 鴨志田 鶴 鶴岡 鶴田 鶴見 鷲塚 鷲尾 鷲巣 鷲見 鷲頭 鷹司 鹿 鹿島 鹿野 麥 麦 麴 麻 麻原 麻生 黃 黄 黄瀬 黎 黒井 黒子 黒岩 黒崎 黒川 黒木 黒沢 黒田 黒谷
齊 齐 龍 龍神 龍造寺 龎 龔 龙 龚 가 각 간 갈 감 갑 강 강전 거 건 견 결 겸 경 계 고 곡 곤 공 과 곽 관 광 교 구 국 궁 권 귀 규 균 근 금 기 길 김 나 낙 난 남 남궁 낭 내 노 뇌 누 능 니 다
단 달 담 당 대 도 독 독고 돈 동 동방 두 등 라 류 마 만 말 망 망절 매 맥 맹 면 명 모 목 묘 무 묵 문 미 민 박 반 발 방 배 백 번 범 법 벽 변 보 복 봉 부 분 불 비 빈 빙 사 사공 산 살 삼
상 새 서 서문 석 선 선우 설 섭 성 세 소 소봉 속 손 송 수 숙 순 승 시 식 신 심 아 악 안 암 애 앵 야 약 양 어 언 엄 여 역 연 열 염 엽 영 예 오 옥 온 옹 완 왕 요 용 우 욱 운 원 월 위 유
육 윤 율 은 음 응 의 이 인 일 임 자 작 잠 장 장곡 재 저 적 전 점 정 제 제갈 조 종 좌 주 준 중 증 지 진 차 찬 참 창 채 처 척 천 철 첨 첩 청 체 초 총 최 추 축 충 취 치 침 탁 태 파 판
패 팽 편 평 폐 포 표 풍 피 필 하 학 한 함 항 해 행 향 허 혁 현 협 형 혜 호 홍 화 환 황 황목 황보 회 효 후 훈 휘 희
"""
