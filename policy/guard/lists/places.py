"""Countries, states and towns. Generated: see LICENSES.md."""

PLACES = """\
a_coruna a_dos_cunhados a_estrada a_luoi a_pobra_do_caraminal a_yun_pa aabenraa aachar_leak aachen aadorf aaitanit
aajaltoun aalanden aalborg aalburg aalen aalsmeer aalst aalten aalter aamadi aanekoski aarau aarburg aarle_rixtel aars
aarsal aarschot aartselaar aasiaat ab_pakhsh ab_sard aba abadan abadeh abadeh_tashk abadia_de_goias abadia_dos_dourados
abadiania abadla abaete abaetetuba abagur abaiara abaira abak abakaliki abakan abakumova abala abalak aban abancay
abanilla abano_terme abaran abare abarkuh abas_abad abashiri abasolo abatia abatskoye abay abaza abba
abbadia_san_salvatore abbar abbaspur abbeville abbey_road abbey_wood abbeydale abbiategrasso abbots_langley abbotsford
abbottabad abcoude abdan abdanan abdel_begrou abderafi abdi abdu_rahiman_nagar abdul_khel abdulino abdurahmoni_jomi
abeanou abeche abegondo abejorral abel_figueiredo abelardo_luz abenberg abengourou abensberg abeokuta abepura abercanaid
abercarn abercynon aberdare aberdeen aberdeen_centre aberfoyle_park abergavenny abergele aberglasslyn aberkenfig
abertillery abertridwr aberystwyth abha abhanpur abhar abhayapuri abi_beyglu abidjan abie abiko abilene abim abingdon
abington abinsk abira abiramam abiy_adi ablon_sur_seine abnub abobo abocho abohar aboisso aboisso_comoe aboka abomey
abomey_calavi abomsa abong_mbang abongoua abony aboso abou_deia abou_el_hassan aboude above_rocks abovyan abqaiq
abra_pampa abradine abrahams_bay abraka abram abrama abrantes abraveses abre_campo abrego abrera abreu_e_lima abreus
abrisham abronambue abrud absam absecon abtsgmund abu abu_al_kahsib abu_al_matamir abu_an_numrus abu_dhabi abu_dis
abu_ghaush abu_ghurayb abu_hammad abu_hayl abu_homeyzeh abu_hummus abu_jibeha abu_kabir abu_qir abu_qurqas abu_road
abu_sinan abu_suweir_el_mahatta abu_tij abu_tisht abu_zabad abu_zayyan abu_‘arish abucay abuja abuko aburi abuyog aby
abybro abyei abyek acacia_ridge acacias acacoyagua academy_garden acadia acailandia acajete acajutiba acajutla acala
acambaro acambay acamixtla acanceh acapetahua acaponeta acapulco_de_juarez acara acarape acarau acari acarigua acarlar
acate acatenango acatic acatlan_de_juarez acatlan_de_osorio acatlan_de_perez_figueroa acatzingo acaua acayuca acayucan
accokeek accra accrington acerra aceuchal achacachi achada_eugenio_lima achada_santo_antonio achadinha achaguas achalpur
achampet achanputtur acharapakkam acharipallam_vaniyakudi acharnes achchippatti achel acheng acheres achern achhibal
achhnera achi achicourt achikulak achim achinsk achit achkhoy_martan achocalla aci_castello aci_catena aci_santantonio
acigne acigol acilia_castel_fusano_ostia_antica acipayam acireale acirli acocks_green acolla acolman_de_netzahualcoyotl
aconibe acopiara acornhoek acoua acoyapa acquaviva acquaviva_delle_fonti acqui_terme acre acrelandia acreuna acri acs
actipan_de_morelos acton acton_vale actopan acu acucena acuitlapilco acuitzio_del_canje acultzingo acushnet acworth
ad_dabbah ad_dali‘ ad_damazin ad_damir ad_dana ad_darb ad_darbasiyah ad_darwa ad_dasmah ad_dawadimi ad_dawhah
ad_dawhah_al_jadidah ad_dilam ad_dilinjat ad_dindar ad_dir‘iyah ad_douiem ad_dujayl ad_duraykish ada adachi adahidoukou
adaikkakuzhi adalaj adalar adam adamantina adamovka adampur adams adams_morgan adamstown adamstown_heights adamus adana
adanattutekkumuri_kizhakku adancata adani adaou adapazari adatt adazi adbhar adda_doueni addanki addington addis_ababa
addison addlestone addo adduru adebaye adebem adegem adeje adel adelaide adelaide_city_centre adelaide_hills adelanto
adelebsen adelfas adelfia adelia_maria adelphi adelsdorf adelsheim aden adendorf adenta aderbissinat adet adeta
adh_dhayd adh_dhibiyah adi_keyh adiake adichanallur adiekro adigaratti adigrat adikokoi adilabad adilcevaz adilpur
adirampattinam adis_kidame adis_zemen adis_‘alem adiwerna adiyaman adiyanuthu adjamene adjaouere adjarra adjud adjumani
adjuntas adler adlershof adligenswil adlington adliswil admiralteisky admiralty ado_ekiti ado_odo adolfo_lopez_mateos
adolfo_ruiz_cortines adoni adorf adoru adra adrano adrar adrasmon adre adri adria adrian adriano adrianopolis adro
adrogue adur adustina aduthurai adwa adwick_le_street adyar adygeysk adzope aegina aerzen aesch afaahiti afantou
afanyangan afega afere affalikro affery affienou affing affoltern_am_albis affton afghanistan afgooye afif afikpo
afipskiy afis aflao aflou afogados_da_ingazeira afonso_bezerra afonso_claudio afonso_cunha afourer afragola afranio
africa afsin afua afula afumati afurada_de_baixo afyonkarahisar afzalgarh afzalpur aga agabar agacoren agadez agadir
agaete agaie agalatovo agana_heights_village agano agapovka agar agaram agareb agaro agartala agas agassiz agastinuagan
agastiswaram agat_village agate_beach agats agatti agawam agba_mbayassou agbabu agbaou agbor agbossou agboville agdas
agde agdz agege agen agenebode ageo agerola ageyevo aghajari aghbala aghdam aghjabadi aghlal aghstafa aghsu
agia_paraskevi agia_varvara agidel agigea agincourt_north agincourt_south_malvern_west aginskoye agioi_anargyroi
agios_athanasios agios_dimitrios agios_dometios agios_ioannis_rentis agios_nikolaos agios_pavlos agios_stefanos agira
aglantzia aglayan agliana aglipay agneaux agnibilekrou agnita ago_are agogo agoo agou agoue agoura agoura_hills agourai
agra agrahara_samakkulam agramunt agrate_brianza agrestina agri agria agrigento agrinio agrolandia agronomica agropoli
agryz agua_azul_do_norte agua_blanca_sur agua_boa agua_branca agua_caliente agua_clara agua_de_dios agua_doce
agua_doce_do_maranhao agua_doce_do_norte agua_dulce agua_fria agua_ize agua_preta agua_prieta agua_rasa aguacatan
aguachica aguada aguada_de_pasajeros aguadas aguadilla aguadulce aguai aguaray aguas_belas aguas_buenas aguas_claras
aguas_da_prata aguas_de_chapeco aguas_de_lindoia aguas_de_santa_barbara aguas_formosas aguas_lindas_de_goias
aguas_mornas aguas_santas aguas_verdes aguas_vermelhas aguascalientes aguaytia aguazul agudo agudos agudos_do_sul agueda
aguelhok aguelmous agui aguia_branca aguiar aguiar_da_beira aguie aguilar aguilar_de_campoo aguilares aguilas aguililla
aguimes aguisan agulu agupit agusan agustin_codazzi agutaya agva ah_lel ah_pyin_pa_dan ah_twin_pa_dan ahar ahau ahaus
aheoua ahero ahfir ahigbe_koffikro ahilyanagar ahiri ahirkheri ahiwara ahizabre ahlat ahlem ahlen ahlerstedt ahlone
ahmad_abad_mostufi ahmadabad_cantonment ahmadpur ahmadpur_east ahmadpur_sial ahmed_bel_hadj ahmedabad ahmedgarh
ahmet_taner_kislali ahmetli ahoada ahome ahor ahouakro ahouanou ahram ahraura ahrensbok ahrensburg ahtari ahu ahuacatlan
ahuachapan ahualulco_de_mercado ahuntsic_cartierville ahus ahvaz ahwa ahwatukee_foothills ahwiaa aibak aibonito aichach
aidlingen aigaleo aigburth aigio aigle aigues_mortes aihara aihui aiken aikou aileu ailuk aimogasta aimores ain_abid
ain_aicha ain_arnat ain_attig ain_azel ain_beida ain_beni_mathar ain_benian ain_bessem ain_boucif ain_cheggag ain_defla
ain_deheb ain_el_aouda ain_el_bell ain_el_berd ain_el_bya ain_el_hadjar ain_el_hadjel ain_el_hammam ain_el_melh
ain_el_turk ain_fakroun ain_harrouda ain_karma ain_kercha ain_lechiakh ain_leuh ain_merane ain_mlila ain_oulmene
ain_oussera ain_sefra ain_smara ain_sukhna ain_taoujdat ain_taya ain_temouchent ain_touta ainaro aine_draham ainring
ainslie aintree aioi aipe aiquile air_force_academy aira airali airavadanallur airdrie aire_sur_la_lys aire_sur_ladour
airmadidi airmont airola airoli airport airport_west airuk airway_heights aisai aiseau aish_maqam aistala ait_melloul
ait_ouaoumana ait_ourir ait_yazza aitape aitoliko aiuaba aiud aiuruoca aix_en_provence aix_les_bains aixe_sur_vienne
aiyetoro aizawl aizenay aizkraukle aizpute aizu_misato_machi aizu_wakamatsu ajab_shir ajaccio ajacuba ajaigarh ajalpan
ajanur ajaokuta ajapnyak ajara ajasse_ipo ajax ajdabiya ajdir ajdovscina ajeetgarh ajegunle ajigasawa ajijic ajiki ajim
ajima ajjampur ajka ajman ajmer ajnala ajuchitlan ajuchitlan_del_progreso ajuda ajuricaba ajuterique ajuy ak_dovurak
ak_dzhar ak_suu akaa akabane akabira akademgorodok akademicheskoe akademmistechko akaike akaira akaiwa akalgarh akalkot
akalkuva akalla akaltara akanda akankpa akaren akarp akarsu akasaka akashi akathiyur akati akatsi akatsuka akbarabad
akbarpur akbez akbou akcaabat akcadag akcakale akcakoca akcapinar akdagmadeni akdas akdepe akdoni_khurd ake_eze aken
akera akersberga akersloot akesalayi aketi akgedik akhalkalaki akhaltsikhe akhand akhisar akhmeta akhmim akhnur
akhtubinsk akhty akhtyrskiy akhuryan aki aki_takata akieni akihabara akil akim_oda akim_swedru akina akiruno akishima
akita akitsu akividu akjoujt akka akkarampalle akkeshi akkistau akko akkol akkus aklera aklim akluj akoda akodia akola
akom_ii akonolinga akora_khattak akordat akot akouda akoudzin akoupe akowonjo akpessekro akra akradio akranes akrehamn
akridou akron akropong aksakovo aksaray aksay aksehir akseki aksu aksuat aksubayevo aksum aktanysh aktas aktau aktobe
aktoprak aktsyabrski aktyubinskiy aku akune akure akureyri akwanga akwatia akyar akyazi akyurt al_`ula al_aaroui
al_abraq al_abyar al_ahmadi al_ain_city al_ajaylat al_alam al_aluas al_artawiyah al_asabi‘ah al_awjam
al_azraq_ash_shamali al_bab al_badaa al_badai‘_al_wusta al_badari al_badrashayn al_bahah al_bajur al_balyana al_barakat
al_bardiyah al_barka al_basaliyah_bahri al_basrah_al_qadimah al_battaliyah al_bawiti al_bayadiyah al_bayda al_birah
al_bi‘na al_brouj al_bukayriyah al_burayj al_buraymi al_burayqah al_burj al_diwaniyah al_fahahil al_fallujah
al_farwaniyah al_fashaqah al_fashn al_faw al_fayyum al_fintas al_fqih_ben_calah al_fuhays al_fukhkhari al_fulah
al_furjan al_fuwayliq al_ghanayim al_ghanim al_ghantu al_ghayzah al_ghurayfah al_hada al_hadd al_hamdaniya al_hamidiyah
al_hammam al_hamra al_hamul al_harithah al_hasaheisa al_hasakah al_hawamidiyah al_hawatah al_hayathim al_hayy al_hazm
al_hilal_al_gharbiyah al_hilal_ash_sharqiyah al_hilaliyya al_hillah al_hindiyah al_hirak al_hitmi al_hoceima al_hudaiba
al_hudaydah al_hufuf al_hurshah al_husayniyah al_ibrahimiyah al_jabin al_jadid al_jafr al_jahra al_jammaliyah
al_jaradiyah al_jawf al_jazeera_aba al_jazirah_al_hamra al_jubayhah al_jubayl al_jubaylah al_jumayl al_jumum al_junaynah
al_jurf al_ju‘aymah al_karama al_karamah al_kawa al_khabaisi al_khabra al_khaburah al_khadir al_khadra al_khafji
al_khankah al_kharijah al_kharj al_kharjah al_khawr al_khinzirah al_khums al_khurmah al_khusus al_kiremit_al_‘arakiyyin
al_kiswah al_kittah al_kut al_lagowa al_lith al_machouar_stinia al_madam al_madinah al_mahallah_al_kubra al_mahawil
al_mahbulah al_mahmudiyah al_mahwit al_majaridah al_majaz al_malikiyah al_manamah al_manaqil al_manqaf al_mansurah
al_manzalah al_maraghah al_marj al_markaz al_markhiyah al_masallamiyya al_mash‘iliyah al_matar_al_‘atiq al_matariyah
al_matlin al_mawsil_al_jadidah al_mayadin al_mayah al_mazar_al_janubi al_maziz al_mijlad al_mindak al_minshah
al_minya_al_jadidah al_miqdadiyah al_mishkhab al_mithnab al_mizhar_first al_mizhar_second al_mubarraz al_mughraqah
al_muharraq al_mulayda al_munayzilah al_murar_al_qadim al_musayab al_musayfirah al_mutayrifi al_muteena al_muwayh
al_qabil al_qadarif al_qahirah_al_jadidah al_qaim al_qamishli al_qanatir_al_khayriyah al_qanayat al_qantarah al_qarah
al_qararah al_qaryatayn al_qasim al_qassasin al_qatif al_qatranah al_qatrun al_qawasim al_qbab al_qitena al_qubbah
al_qunaytirah al_qurayn al_qurayya al_qurnah al_qusais_second al_qusayr al_qusiyah al_qutayfah al_qutaynah al_quwayrah
al_ritchie al_safa al_sajaah al_shamkhah_city al_tabqa al_twar_first al_twar_second al_ubur al_wadi‘ah al_wafrah
al_waheda al_wajh al_wakrah al_waqf al_warqaa al_wasitah al_wasl al_wukayr al_yamun al_yarmuk al_yasiniyah al_‘alamayn
al_‘amarah al_‘aqiq al_‘ashir_min_ramadan al_‘awwamiyah al_‘ayn_as_sukhnah al_‘ayyat al_‘ayzariyah al_‘aziziyah
al_‘idwah al_‘ubaydiyah al_‘unayzah al_‘uyaynah ala ala_buka ala_malmi ala_moana ala_moana_kakaʻako alabama alabaster
alabat alabel alaca alachua alacranes alae alaer alafaya alagappapuram alagapuram alaghsas alagir alagoa_grande
alagoa_nova alagoinha alagoinha_do_piaui alagoinhas alagon alahabad alaior alajarvi alajuela alajuelita alakak alakurtti
alam_damai alamadi alamaiti alamar alamata alambari alameda alameda_de_osuna alamelumangapuram alaminos alamo
alamo_heights alamogordo alamos alamosa alampalaiyam alampur aland aland_islands alandi alandur alandurai alang alangad
alangalang alanganallur alangayam alangudi alangulam alankod alanya alapa alapakam alapayevsk alapli alappakkam
alappuzha alaquas alard alarobia alasehir alashankou alasia alaska alassio alatri alattur alatyr alauca alausi alaverdi
alavijeh alavus alawalpur alba alba_adriatica alba_iulia alba_posse albacete albaderia albaida albal albania
albano_laziale albano_santalessandro albanvale albany albany_creek albany_park albardon albatera albavilla albbruck
albemarle albenga albergaria_a_velha alberic alberobello albert albert_falls albert_lea albert_park alberta_avenue
albertfalva alberti albertina albertirsa alberton albertslund albertson albertville albesti albesti_paleologu
albestii_pamanteni albi albiate albignasego albina albino albion albion_park albion_park_rail albisola_superiore
albissola_marina albizzate alblasserdam albolote alborada_jaltenco alboraya albox albro_lake albstadt albu_kamal
albufeira albunol albuquerque alburikent alburquerque albury alby alcabideche alcacer_do_sal alcala alcala_de_guadaira
alcala_de_henares alcala_de_los_gazules alcala_de_xivert alcala_del_rio alcala_del_valle alcala_la_real alcalde_diaz
alcamo alcanar alcanede alcaniz alcantara alcantaras alcantarilla alcantil alcarras alcasser alcaudete
alcazar_de_san_juan alcester alchevsk alcoa alcobaca alcobendas alcochete alcorcon alcoy alcudia aldaia aldama aldan
aldana aldeia_de_paio_pires aldeias_altas aldenhoven alderetes aldergrove alderley aldershot alderwood alderwood_manor
aldine aldinga_beach aldingen aldinigila_wad_dhahi aldoar aldona aldrich_bay aldrich_garden aldridge alecrim aleg alegre
alegrete alegria alejal aleksandriyskaya aleksandrov aleksandrov_gay aleksandrovsk aleksandrovsk_sakhalinskiy
aleksandrovskoye aleksandrow_kujawski aleksandrow_lodzki alekseyevka alekseyevskoye aleksin aleksotas alella
alem_paraiba alencon alengad alenquer alepe aleppo ales alesd aleshtar alessandria alessano alesund alevur
alexander_city alexander_heights alexandra alexandra_estate alexandra_hills alexandreia alexandria alexandroupoli
alexania alexeyevka aley aleysk alezio alfafar alfaro alfdorf alfei_menasheh alfeld alfena alfenas alfonsine alfonso
alfonso_castaneda alfornelos alfortville alfragide alfredo_baquerizo_moreno alfredo_chaves alfredo_v_bonfil
alfredo_vasconcelos alfredo_wagner alfredton alfreton alfter algar algarrobo algeciras algemesi algeria algermissen
alges algester algete alghero algiers alginet algodonales algona algonquin algorta algrange alguazas algueirao algyo
alhama_de_granada alhama_de_murcia alhambra alhandra alhaurin_de_la_torre alhaurin_el_grande alholm alhos_vedros ali
ali_abad_e_katul ali_berdukovskiy ali_mendjeli ali_sabih ali_yurt aliabad aliade aliaga alianca alianca_do_tocantins
aliayabiagba alibag alicante alice alice_springs alice_town alicia alief alifaki aliganj aligarh aligudarz alijo
alik_ghund alikherva alimodian alimos alimosho alindao alingsas alipur alipur_duar aliquippa alirajpur aliso_viejo
aliveri aliwal_north aliyabad aljaraque aljezur aljubarrota aljustrel alken alkhan_churt alkhan_kala alkhan_yurt
alkhazurovo alkimos alkmaar allada allahganj allambie_heights allangbakro allanridge allapalli allapattah allapuram
allard allariz allauch allawah allegan allegheny_west allemansdrif allen allen_park allendale allende allendorf
allensbach allenton allentown allerod alleroy allersberg allerton alleur alliance allieres_et_risset allinagaram allipur
allipura allison_park alliston allmannsdorf alloa allonnes allouez allschwil allston ally_land alma almacelles almada
almadina almafuerte almagro almancil almansa almargem almas almassora almaty almazan alme almecatla almeirim almelo
almenara almendares almendralejo almendrales almenno_san_salvatore almere_stad almeria almese_rivera almetyevsk almhult
almirante almirante_tamandare almis_du_guigou almodovar almodovar_del_campo almodovar_del_rio almolonga almoloya_del_rio
almonte almora almoradi almozara almunecar almus almussafes almyros alnashi alnavar alness alnif alnwick alo alofi aloha
alohungari alondra_park along alor_gajah alor_merah alor_setar alora alosso_ii alot alotau alotenango alovera alpatovo
alpedrete alpen alpena alpendurada alpercata alpestre alpharetta alphen_aan_den_rijn alphington alpiarca alpicat
alpignano alpine alpinopolis alpirsbach alpnach alppiharju alpu alpuyeca alquizar alsager alsayid_tribe alsbach
alsbach_hahnlein alsdorf alsemberg alsergrund alsfeld alsgarde alsip alsorakos alsozsolca alsterdorf alstonville
alt_hohenschonhausen alt_sanitz alt_treptow alta alta_floresta_doeste alta_gracia alta_habana alta_sierra alta_vista
altach altadena altadore altagracia_de_orituco altai altamira altamira_do_maranhao altamirano altamont altamonte_springs
altamura altaneira altar altavilla_milicia altavilla_vicentina altay altayskoye altbach altdorf altdorf_bei_nurnberg
altea altena altenbeken altenberg altenberge altenburg altendorf altenholz altenkirchen altenkunstadt altenstadt
altensteig altentreptow altepexi alter_do_chao alterosa altes_lager altglienicke althengstett altinekin altinho altinkum
altinoluk altinopolis altinsehir altinsu altinyayla altkirch altlandsberg altlussheim alto_alegre
alto_alegre_do_maranhao alto_alegre_do_pindare alto_alegre_dos_parecis alto_araguaia alto_barinas alto_boa_vista
alto_caparao alto_de_pinheiros alto_del_carmen alto_do_rodrigues alto_garcas alto_hama alto_horizonte alto_hospicio
alto_jequitiba alto_longa alto_lucero alto_molocue alto_paraguai alto_paraiso alto_paraiso_de_goias alto_parana
alto_parnaiba alto_piquiri alto_rio_doce alto_rio_novo alto_salaverry alto_santo alto_taquari alto_vista altofonte
altomunster alton altona altona_altstadt altona_meadows altona_nord altona_north altonia altoona altopascio altos
altos_de_san_francisco altos_del_rosario altotonga altotting altpinar altrincham altrip altsasu altstadt altstadt_nord
altstadt_sud altstatten altud altufyevskiy altunizade altus altusried altyn_asyr alubaren aluche aluksne alum_rock
aluminio aluni alupka alur alushta aluva alva alvalade alvand alvarado alvaraes alvares_machado alvaro_obregon alvear
alvesta alvin alvinopolis alvor alvorada alvorada_do_gurgueia alvorada_do_norte alvorada_do_sul alvorada_doeste
alwa_tirunagari alwar alwarkurichchi alwaye alytus alzamay alzano_lombardo alzenau_in_unterfranken alzey alzira alzwya
am_altamir am_dam am_hagenring am_timan ama amacuzac amadeo amadora amady_ounare amaga amagasaki amagi amagunze amahai
amaigbo amajari amaji amakusa amal amalapuram amalfi amalia amaliada amalner amambai amami amanalco_de_becerra amancio
amandelbult amanfrom amanganj amangarh amangbo amani amanpur amantea amapa amapa_do_maranhao amapala amara amaragui
amaraji amaral_ferrador amarante amarante_do_maranhao amarapura amarastii_de_jos amaravati amardad amargadhi amargarh
amargosa amarillo amarkantak amaroo amarpatan amarpur amarwara amarynthos amas amasra amassoma amasya amatitan amatitlan
amatlan_de_los_reyes amatura amaxac_de_guerrero amay amayuca amazcala amba_giorgis ambad ambagarh_chauki ambah ambahta
ambaji ambajogai ambala ambala_sadar ambalangoda ambalantota ambalavao ambalema ambaliyasan amballur ambam ambanja ambar
ambara ambarakaraka ambarawa ambares_et_lagrave ambarnath ambarvale ambasa ambasamudram ambato ambato_boeny
ambatofinandrahana ambatolampy ambatondrazaka ambattur ambazac ambepur amberg amberieu_en_bugey ambert ambicapur_pt_vi
ambicapur_pt_viii ambikapur ambikapur_part_x ambikapuram ambilobe ambivali_t_tungartan amble ambler ambleside ambleve
ambo amboanjo amboasary ambodifotatra ambodimanga_ii ambodivoara ambohidratrimo ambohimahasoa ambohitrandriamanitra
ambohitrolomahitsy ambohitseheno amboise amboli ambon ambositra ambovombe ambridge ambriz ambrolauri ambulong ambur amby
amdjarass ameal amealco_de_bonfil ameca amecameca amelekia amelia amelia_rodrigues america america_dourada
american_canyon american_fork american_samoa americana americano_do_brasil americo_brasiliense americo_de_campos
americus amerongen amersfoort amersham amersham_on_the_hill ames amesbury amet amethi ametista_do_sul amfissa amga
amgaon amguri amherst amherst_center amherstburg ami amian amiens amilly amingaon amingarh amini aminpur aminyevo
amir_kola amir_timur amirdzhan amiret_el_fhoul amiret_hajjaj amiret_touazra amityville amizmiz amizour amkhera amla
amlagora amlai amlame amlapura amlapura_city amlash amli amloh ammainaickanur amman ammanford ammanur ammapattinam
ammapettai ammavarikuppam ammi_moussa ammon ammur amnat_charoen amneville amod amol amondara amoneburg amontada amora
amorebieta amoriakro amoriki amory amos amourj amozoc_de_mota ampahana ampang ampanihy ampara amparafaravola amparo
ampasimanolotra ampelakia ampelona amper ampere ampfing amphoe_sikhiu ampil_pram_daeum amplepuis ampliacion_san_mateo
amposta ampov_prey ampthill amqui amras amravati amreli amriswil amritsar amroha amroli amstelveen amsterdam
amsterdam_zuidoost amstetten amta amudalavalasa amudat amuer_jingtao_shequ amungan amuntai amuquhu amur amuri amurrio
amursk amurzet amvrosiivka an_ha an_hai an_khe an_muileann_gcearr an_nabk an_najaylah an_najmah an_nasiriyah an_nasr
an_nhon an_nimas an_nubariyah an_nuhud an_nusayrat an_nu‘maniyah an_ros an_trach anabar anacapri anaco anaconda
anacortes anacostia anadarko anadia anadyr anage anagni anaheim anahuac anaimalai anaime anaiyur anajas anajatuba anak
anak_bukit anaka anakapalle anakaputhur analalava anama anamizu anamosa anamur anan ananas ananbin anand anandanagar
anandnagar anandpar anandpur ananguie ananindeua anantapur anantapuram anantnag anantpur ananyiv anapa anapolis
anapskaya anapu anapurus anar anar_darah anasco anastacio anastasiyevskaya anatoli anatuya anaurilandia anavyssos
anbar_alum anbu anbyon_up ancaster ancenis ancharakandy anchau anchieta anchorage ancien_prozi ancient_oaks ancon ancona
ancud ancuya anda andacollo andada andahuaylas andalgala andalucia andalusia andapa andarai andarak ande andenne
anderanboukan andergrove anderlecht anderlues andernach andernos_les_bains anderson anderson_mill anderstorp anderten
andes andi andijk andijon andilamena andimeshk andipalayam andippatti andira andirin andisheh andkhoy andoain andol
andong andop andora andorinha andorra andorra_la_vella andoung_khmaer andoung_thma andoung_trabaek andover andovoranto
andradas andradina andratx andreapol andreas andrelandia andreotta andres_bonifacio andresito andresy andrews
andrews_farm andreyevka andreyevo andreyevskoye andrezieux_boutheon andria andrijevica andrimont andritz andriyivka
andro andrott andrushivka andrychow andujar andulo andzhiyevskiy aneho anekal anelo anenecuilco anenii_noi anew anfu
ang_mo_kio_new_town ang_thong angagui angahuan angamacutiro_de_la_union angamali angarsk angat angatuba angaur_state
angeiras angel_r_cabada angelandia angeles_city angelholm angelim angelina angelslo angermunde angers angical
angical_do_piaui angicos angk_tasaom angkor_angk angkor_meas angkor_sar angkoul angles anglet angleton angleur angoche
angol angola angono angora angostura angouleme angovia angra_do_heroismo angra_dos_reis angren angri anguera anguilla
anguillara_sabazia angul anguo angus angyalfold anhanguera anhchanh_rung anhee anhembi anhua aniassue anibare aniche
anicuns anie anina aninoasa anisio_de_abreu anisoc anita_garibaldi aniva anjad anjala anjangaon anjani_budruk anjar
anjepy anjiang anjira anjo anjos anjozorobe anju anjugramam anjuna anjur anka ankang ankara ankaran ankazoabo ankazobe
ankazondandy ankeny anklam anklav ankleshwar anklesvar_ina ankola ankpa ankum anlan anle anle_garden anliu anloga anlong
anlong_reab anlong_thnaot anlong_veaeng anlu anmenkou ann ann_arbor anna anna_paulowna anna_regina annaba
annaberg_buchholz annabichl annaka annal_agraharam annamalainagar annan annandale annapolis annavasal annecy
annecy_le_vieux annemasse annepe annerley annex annezin annfield_plain annigeri anning annino anniston anno annoeullin
annonay annotto_bay annur annweiler_am_trifels ano_liosia anoixi anoka anolaima anonang anonkoua anori anoumaba
anover_de_tajo anpachi anping anqing anqiu anrochte ans ansalta ansan_si ansbach anse anse_a_galets anse_bertrand
anse_boileau anse_la_raye anse_royale anseong anserma ansermanuevo ansfelden anshan ansheng anshing anshun ansonia
anstey ant anta anta_gorda antagarh antakalnis antakotako antakya antalaha antaliya antalya antananarivo antanandava
antanhol antanifotsy antarctica antarjal antas antelope antequera anthem anthicad anthiyur anthony antibes antigo
antigonish antigua antigua_and_barbuda antigua_guatemala antiguo_cuscatlan antioch antipino antipolo antofagasta antoing
anton anton_lizardo antonina antonina_do_norte antonio_cardoso antonio_carlos antonio_dias antonio_escobedo
antonio_goncalves antonio_joao antonio_martins antonio_olinto antonio_prado antonivka antony antratsyt antri antrim
antsalova antsirabe antsirabe_afovoany antsiranana antsohihy antsohimbondrona antu antunez antwerp antyfiyivka anuling
anupgarh anuppanadi anuppankulam anuppur anupshahr anuradhapura anusawari anwaram anwari anwen anxi anxiang anyama
anyang anyang_si anyinam anyksciai anyuan anzegem anzhero_sudzhensk anzi anzin anzio anzola_dellemilia ao_luek aobadai
aoi aoji_ri aojingchong aomori aonla aoshi aosta aoto aouabo aougrout aoulef aoulouz aourir aousja aousserd aoxi
aoyama_hane ap_binh_chanh ap_binh_chau ap_ho_phong ap_lei_chau_estate ap_long_thanh ap_mot ap_phu_hoa ap_phuoc_tinh
ap_tan_my ap_tan_ngai ap_xuan_son apac apace apache_junction apahida apalit apam apan aparan aparecida
aparecida_de_goiania aparecida_do_rio_negro aparecida_do_taboado aparri apartado apas apaseo_el_alto apaseo_el_grande
apastepeque apatin apatity apatou apatzingan apaxco_de_ocampo apaxtla_de_castrejon apelacao apeldoorn apen apengjiang
aperibe apetatitlan_antonio_carbajal apex apia apiaca apiacas apiai apicum_acu apiuna apizaco aplahoue aplerbeck apodi
apolda apolinario_saravia apollo_beach apomu apopa apopka apora apostol_santiago apostoles apostolove apotgan appen
appenzell appiano_gentile appingedam apple_valley applecross appleton applewood applewood_park appley_bridge appouasso
appouessou apprompron appukkudal apra aprelevka apricena aprilia apron_pronou apsheronsk apt aptos apuarema apucarana
apui apuiares apulia_e_fao aq_qala aq_qayeh aqaba aqabad aqadyr aqqan aqsay aqsu aquem aquia_harbour aquidaba aquidauana
aquin aquiraz aquitania ar_rabiyah ar_radisiyah_qibli ar_rahad ar_rahaibat ar_rahmaniyah ar_ram_wa_dahiyat_al_barid
ar_rams ar_ramtha ar_raqqah ar_rashidiyah ar_rass ar_rastan ar_rawdah ar_rayayinah ar_rayna ar_rayyan ar_rifa‘ ar_riqqah
ar_riyad ar_rommani ar_rudayyif ar_rujban ar_rumaylah ar_rumaythah ar_rumaythiyah ar_rutbah ar_ruways ara ara_ali
ara_damansara ara_dong ara_nova arab araban arabi arabianranta arabkir arac aracagi aracaju aracariguama aracas
aracataca aracati aracatu aracatuba aracena arachchalur araci aracoiaba aracoiaba_da_serra aracruz aracuai arad aradan
aradas aradeo aradippou arafat arafo aragarcas aragatsavan aragoiania aragominas aragona aragua_de_barcelona araguacema
araguacu araguaina araguana araguapaz araguari araguatins arai araioses arak arakandanallur arakawa arakkonam arakli
aral aral_moreira aralik aramari arambagh arambol aramboli arame aramecina aramil aramina aramoko_ekiti aran aran_bidgol
arana_hills aranda_de_duero arandas arandelovac arandis arandu arang arangaon aranjuez aransas_pass arantangi
aranyaprathet aranzazu arao arapgir arapiles arapiraca arapoema araponga arapongas arapora arapoti araputanga araquari
arar arara ararangua araraquara araras ararat ararat_village ararenda arari araria ararica araripe araripina araruama
araruna aras_asan arashiyama arasur arataca arateh aratiba aratoko aratuba aratuipe araua arauca araucaria arauco
araujos arauquita araure aravaca aravakkurichchi arawa araxa araya arayat arazede arba_minch arbaa_laaounate arbatache
arbelaez arbizzano_santa_maria arboga arbolada_los_sauces arboletes arbon arbor_creek arbora arbore arbour_lake arbroath
arbus arbutus arbutus_ridge arbuzynka arcachon arcadas arcadia arcahaie arcata arceburgo arcelia arcella arcen
archaia_olympia archangelos archbald archdale archena archidona archway arcisate arcman arco arcola arcola_east arconate
arcore arcos arcos_de_la_frontera arcos_de_valdevez arcot arcoverde arcozelo arcueil ardabil ardahan ardakan ardal
ardamata ardanuc ardaq ardatov ardea arden_arcade arden_hills ardesen ardestan ardmore ardon ardooie ardrossan ardud
areado areaks_tnaot areal arealva arecibo areeiro aregua areia areia_branca areial areiopolis areka arele arempudi
arenal arenapolis arenas arenas_de_san_pedro arendal arendonk arenella arenillas arenys_de_mar arenys_de_munt arenzano
areosa arequipa areraj arerti ares arese aretxabaleta arevalo arewusitang arezzo arfa_moussaia arfoud
argamasilla_de_alba argamasilla_de_calatrava arganda arganil arganzuela argao argayash argeles argenta argentan
argenteuil argentina argenton_sur_creuse argentona arges argo argoncilhe argos argos_orestiko argostolion argudan
arguelles argun argungu argyle_park argyroupoli arhavi arheilgen arhribs arhus ariano_irpino_martiri arias aribinda
arica aricagua aricak aricanduva ariccia aricestii_rahtivani arida aridaia ariel arienzo arif_wala arifwala ariguani
arilje arima arimalam aringay arinj arinos ario_de_rayon ario_de_rosales aripuana ariquemes ariranha arish
aristobulo_del_valle arita aritao arivonimamo arix ariyallur ariyalur ariyankuppam ariyur arizona arizona_city
arjawinangun arjona arjyapalli_marine arkadag arkadak arkadelphia arkalgud arkalochori arkalyk arkansas arkansas_city
arkavaz arkhangelsk arkhara arkhipo_osipovka arkhonskaya arklow arkula arles arlesey arlesheim arlington
arlington_heights arlit arlon arlov arluno armacao_de_pera armacao_dos_buzios armadale armagh armant armasesti armavir
armazem armdale armenia armentieres armero_guyabal armidale armilla armstrong armthorpe armyansk arnage arnavutkoy
arncliffe arnedo arneiroz arnemuiden arnhem arni arno arnold arnouville arnprior arnsberg arnstadt arnstein arnstorf
aroa aroazes arochukwu aroeiras aroma aromashevo aron arona aroor arouca arpacay arpacbahsis arpadfold arpajon
arpajon_sur_cere arpino arques arradon arrah arraial_do_cabo arraias arraijan arras arrecife arrecifes arrentela arriaga
arriana arrifana arrifes arrigorriaga arris arrochar arroio_do_meio arroio_do_sal arroio_do_tigre arroio_dos_ratos
arroio_grande arroyito arroyo arroyo_de_la_encomienda arroyo_de_la_luz arroyo_de_la_miel arroyo_grande arroyo_naranjo
arroyo_seco arroyomolinos arruda_dos_vinhos ars_sur_moselle arsande arsanjan arsenyev arshakunti arshyntseve arsi_negele
arsikere arsin arsk arsodiya arsta arsuz art_khwajah arta artane artarmon artashat arteaga arteche arteixo artem
artemida artemisa artemovskiy artena artern artes artesia arth arthurs_town arti artigas artigues_pres_bordeaux artik
artist_village artondale artova artsyz artur_alvim artur_nogueira artux artvin aru arua aruana aruba arucas arue aruja
arukutti arumanai arumbanur arumbavur arumuganeri arun_amarin arundel aruppukkottai arusha aruvankad arvada arvand_kenar
arvayheer arverne arvi arvika arvin arvore arvorezinha arwal arwani aryanah arys arzachena arzamas arzano arzberg arzew
arzgir arzignano arzl arzua as as_pontes_de_garcia_rodriguez as_sadd as_saff as_saffaniyah as_safirah as_sahil
as_salahat as_salamiyah as_salihiyah_al_jadidah as_salimiyah as_sallum as_salt as_samawah as_samu‘ as_sanad as_sanamayn
as_santah as_sars as_sarw as_satwah as_satwah_sharq as_sawani as_siba‘iyah as_sinbillawayn as_suki as_sulayyil
as_sultah_al_jadidah as_susah as_suwayda as_suwayq as_suwayrah asa asaba asadabad asagaya_minami asagayakita asagi_hisar
asahi asahigaoka asahikawa asaita asaka asakawa asakuchi asakura asakusa asakusabashi asalem asamankese asan asan_khurd
asan_maina_village asandh asangaon asansol asara asarganj asasa asau asau_village asbach asbe_teferi asbest asbury
asbury_lake asbury_park ascencion ascencion_de_guarayos ascension aschaffenburg aschau_im_chiemgau ascheberg
aschersleben aschheim ascoli_piceno ascoli_satriano ascona ascope ascot ascot_vale ascurra asekeyevo asela asenovgrad
asentamiento_humano_nicolas_de_pierola aserri asfarvarin asgharabad ash_shafa ash_shajarah ash_shallal ash_shamiyah
ash_sharqat ash_shatrah ash_shaykh_zayid ash_shaykh_zuwayd ash_shihaniyah ash_shuhada ash_shuqayri ash_shuyukh ash_vale
asha ashaghi_guzdak ashaiman ashbourne ashburn ashburnham ashburton ashby_de_la_zouch ashchysay ashdod asheboro
asheville ashfield ashford ashgabat ashgrove ashibetsu ashida ashikaga ashington ashiya ashkasham ashkelon ashkezar
ashkhaneh ashland ashmont ashmore ashmuji_khalsa ashmun ashokapuram ashoknagar ashoknagar_kalyangarh ashoro ashta
ashtabula ashtarak ashtead ashti ashtian ashton ashton_in_makerfield ashton_sandy_spring ashton_under_lyne ashuganj_city
ashukino ashwaubenon ashwood asia asifabad asika asikkala asilah asind asingan asini asino ask askale askarovo asker
askern askim askino askiz aslan_duz asmanabad asmar asmara asni asnieres_sur_seine aso asola asosa aspach asparuhovo
aspe aspen aspen_hill aspen_woods aspendale aspendale_gardens asperg aspern aspley aspropyrgos assa assab assafarge
assago assai assaie_kouassikro assangbadji assaoufoue assare asse assebroek asseln assemini assen assendelft assenede
assens assesse assi_bou_nif assie_akpesse assie_koumassi assikoun assin_foso assinie_mafia assinovskaya assis
assis_brasil assis_chateaubriand assiut asslar asso assomada assouba assoumoukro assuefri assuncao_do_piaui astakos
astana astanajapura astaneh astaneh_ye_ashrafiyeh astara asten asti astolfo_dutra aston astorga astoria astorp astrakhan
astrakhanka astraviec astrea asturias asubulak asudubi asuka asuncion asuncion_ixtaltepec asuncion_mita
asuncion_nochixtlan asvestochori aswan asyqata asyr_kakabayew aszod at_bashi at_tafilah at_taj at_tall at_tall_al_kabir
at_taraf at_tarfah at_tarif at_tayyibah at_tubi at_turrah atabey ataco atafu_village atakent atakpame atalaia
atalaia_do_norte atalaya ataleia atamanovka atamaria atambua atameken atami atani atany ataq atar atarasquillo atarfe
atarra atarrabia atascadero atascocita atasehir atauro ataye atayurt atbara atbasar atca atchison atco atebubu
ateli_mandi atemajac_de_brizuela atempan atenas atencingo atequiza aterazawa atescatempa atfih ath ath_thumamah_khamsun
ath_thumamah_sab‘ah_wa_arba‘un ath_thumamah_sittah_wa_arba‘un athagarh athani athelstone athens atherstone atherton
athhmuqam athi_river athieme athienou athis_mons athiyannur athlone athmallik athner athol atholi athus athy ati atibaia
atilio_vivacqua atima atimonan atiquizaya atitalaquia atizapan atkaracalar atkarsk atkinson atlacomulco_de_fabela
atlanta atlantic atlantic_beach atlantic_city atlantida atlantis atlatlahucan atlautla atliaca atlit atlixco atmakur
atmore atoka atoluca atotonilco_de_tula atotonilco_el_alto atotonilco_el_grande atotonilquillo atouguia_da_baleia atoyac
atoyac_de_alvarez atoyatempan atrauli atraulia atri atripalda atrobou atronie atru atsabe atsiaman atsipopoulo atsugi
attadale attalla attani attanur attapeu attard attayampatti attendorn attibele attili attimarappatti attingal attinguie
attippatti attippattu attleboro attleborough attnang_puchheim attock_city attur atulayan atuncolla atuntaqui atvidaberg
atwater atwater_village atwell atyashevo atyrau atzacan au au_in_der_hallertau aual aubagne aubange aubenas
aubergenville aubervilliers aubiere aubigny_sur_nere aubin_grove auburn auburn_bay auburn_gresham auburn_hills
auburndale auby aucamville auch auchel auchenflower auchi auchterarder auckland audenge auderghem audincourt audley
audubon audun_le_tiche aue auen auerbach auf_der_horst augsburg august augusta augustdorf auguste_raynaud augusto_correa
augusto_pestana augustow augustusburg auhammadpur_majri auki aulendorf aulnay_sous_bois aulnoy_lez_valenciennes
aulnoye_aymeries auna aung_san aungban aur aurad auraiya aurangabad aurangabad_cantonment auras auray aurec_sur_loire
aureilhan aurelino_leal aurich auriflama aurillac aurinkolahti auriol aurora aurora_do_para ausa aussenkehr
aussere_neustadt aussillon austell austevoll austin austintown australia australind austria autazes auterive
autlan_de_navarro autun auvelais auvers_sur_oise auxerre auxonne avadattur avadi avalepalli avallon avalon avalpundurai
avan avanca avanhandava avanhard avanigadda avaniyapuram avanos avanur avare avarua avdiyivka avdotyine ave_maria
avedore aveiro aveleda aveley avelgem avelino_lopes avella avellaneda avellino avenal avenel aventura aver_o_mar aversa
aves avesta avetrana avezzano avia_terai aviamistechko aviano aviano_castello avigliana avigliano avignon avila avilala
aviles avinashi avinissery avintes avion avocado_heights avola avon avon_center avon_lake avon_park avondale
avondale_heights avonhead avra_valley avrameni avranches avrankou avrig avrille avsallar avsar avsuyu avsyunino avtovo
avtozavodskyi avtury avvocata avzikent awa awaji awancang awang awans awantipur awapuni awara awasa awash awasi awati
aweil awendo awgu awjilah awka awlad_saqr awoshi awsim awu awuliya axams axel axixa axixa_do_tocantins axminster
axochiapan axtla_de_terrazas aya aya_nagar ayabaca ayabe ayacucho ayagoz ayakod ayakudi ayala_alabang ayame ayamonte
ayana ayanavelikulangara_vadakku ayancheri ayancik ayang_ni ayaou_sokpa ayapa ayapango ayapel ayas ayase ayask ayaviri
ayazli aydar aydarken ayden aydin aydincik aydintepe aydun ayenoua ayer_hangat ayer_hitam ayer_itam ayer_molek ayikudi
ayios_konstandinos aykel aykhal aykol ayla_patakata aylesbury aylestone aylmer aylsham aymanam ayn_ibn_fuhayd ayntap
ayodhya ayodhyapattanam ayolas ayora ayorou ayotlan ayoun_el_atrous ayr aytos aytre ayutinskiy ayutla
ayutla_de_los_libres ayutuxtepeque ayvacik ayvalik aywaille ayyalur ayyampalaiyam ayyampettai ayyanur_teppakkuttai
az_zabadani az_zabyah az_zahiriyah az_zahra az_zallaq az_zarqa az_zawiyah az_zawr az_zayniyah_qibli az_zaytuniyah
az_za‘ayin az_zubayr az_zulayl az_zulfi az_zuwaydah az_zuwaytinah azabu_juban azacualpa azadshahr azaguie azalea_park
azambuja azamgarh azamino azangaro azara azare azarshahr azatan azazga azcapotzalco azeitao azemmour azenha azerbaijan
azevedo azhagiapandipuram azhatebage azhikkal azhikkod azhiyur azhoor azilal azimpur azinhaga azitan aziz azkoitia azla
azle azna aznakayevo aznalcollar aznav azogues azor azov azovo azpeitia azrou aztec azua azuaga azul azumino
azuqueca_de_henares azusa azzaba azzano_decimo azzano_san_paolo ba ba_chuc ba_dinh ba_don ba_na ba_vi baabda baal
baalbek baao baar baardheere baarle_nassau baarlo baarn baasrode bab_anar bab_ezzouar bab_taza baba baba_bakala
baba_heydar babaarap bababe babaculandia babadag babadayhan babadaykhan babaeski babahoyo babai babaita babak babamba
babana babanki babanusah babarpur babat babati babatngon babayevo babayi babayurt baben babenhausen babeni baberu babien
babila babile babina babirwa bablai bably babo_pangulo babol babolsar babor baboua babra babrala babu babugarh babura
babushkin babylon bac_giang bac_kan bac_lieu bac_lung bac_ninh bac_quang bac_tu_liem bacabal bacabeira bacacay bacag
bacalar bacanda bacarra bacau bacchus_marsh bach_mai bachajon bachatskiy bacheli bachhraon bachhrawan bachi_yurt bachra
bachuan baciu back_bay back_mountain back_of_the_hill backa_palanka backa_topola backi_petrovac backnang backo_gradiste
backo_petrovo_selo baclaran bacliff bacobampo bacoli bacolod bacolod_city bacon bacong bacoor bacsalmas bacuag
baculongan bacup bacuri bacurituba bacuyangan bad bad_abbach bad_aibling bad_arolsen bad_belzig bad_bentheim
bad_bergzabern bad_berka bad_berleburg bad_bevensen bad_birnbach bad_blankenburg bad_bramstedt bad_breisig bad_bruckenau
bad_camberg bad_doberan bad_driburg bad_duben bad_durkheim bad_durrenberg bad_durrheim bad_ems bad_endbach bad_endorf
bad_essen bad_fallingbostel bad_feilnbach bad_frankenhausen bad_freienwalde bad_fussing bad_gandersheim bad_griesbach
bad_hall bad_harzburg bad_herrenalb bad_hersfeld bad_homburg_vor_der_hohe bad_honnef bad_honningen bad_iburg
bad_kissingen bad_konig bad_konigshofen_im_grabfeld bad_kosen bad_kreuznach bad_laasphe bad_laer bad_langensalza
bad_lauchstadt bad_lausick bad_lauterberg_im_harz bad_liebenwerda bad_liebenzell bad_lippspringe bad_lobenstein
bad_marienberg bad_mergentheim bad_munder_am_deister bad_munstereifel bad_nauheim bad_nenndorf bad_neuenahr_ahrweiler
bad_neustadt_an_der_saale bad_oeynhausen bad_oldesloe bad_orb bad_pyrmont bad_ragaz bad_rappenau bad_reichenhall
bad_rothenfelde bad_rud bad_sachsa bad_sackingen bad_salzdetfurth bad_salzuflen bad_salzungen bad_sassendorf bad_saulgau
bad_schlema bad_schussenried bad_schwalbach bad_schwartau bad_segeberg bad_sobernheim bad_soden_am_taunus
bad_soden_salmunster bad_sooden_allendorf bad_staffelstein bad_tolz bad_urach bad_vilbel bad_voslau bad_waldsee
bad_wildbad bad_wildungen bad_wimpfen bad_windsheim bad_worishofen bad_wunnenberg bad_wurzach bad_zwischenahn bada
bada_barabil bada_malhera badagabettu badagal_ulipadi badagara badagrama badagry badajoz badak badakodanda badalabad
badaling badalona badamba badamdar badami badamibagh badamsha badarganj badarpur badarpur_railway_town badarwas baddi
baddomalhi baddowal bade badeggi baden baden_baden badenstedt badepalli badessa badgam badger badh_malak badhni_kalan
badhoevedorp badi badia_polesine badikaha badin badiyah badja_kunda badlapur badmal badnawar badou badovinci badr
badr_hunayn badshahpur badulla baduria badvel bady_bassitt baekrajan baena baependi baesweiler baetovo baeza bafang
bafata baffa bafia bafilo bafoulabe bafoussam bafq bafra baft bafut bag bagaha bagale bagalkot bagamoyo bagan
bagan_datoh bagan_datuk bagan_samak bagan_serai bagan_tiang baganga bagar bagarasi bagarji bagaroua bagasra bagassehoa
bagayevskaya bagbahra bagbera bagcilar bagdogra bage bageawati bagepalli bageqi bagerhat bageshwar baggabag_b bagh
bagh_e_malek bagh_e_ma‘ruf bagha_purana baghamara baghaula baghdad bagheria baghestan baghin baghlan baghpat bagicha
bagli baglo baglun bagnacavallo bagnan bagnara_calabra bagneres_de_bigorre bagnes bagneux bagni_di_tivoli bagno_a_ripoli
bagnolet bagnoli bagnolo_in_piano bagnolo_mella bagnols_sur_ceze bago bago_city bagodine bagohouo bagolieoua
bagong_barrio bagong_bayan_ii_a bagong_pagasa bagong_sikat bagong_silang bagong_silangan bagontapay bagouri bagra
bagrana bagrationovsk bagre bagru bagshot bagtyyarlyk bagua_grande bagudo baguim_do_monte baguio baguio_villa bagula bah
bah_bah bahacheve bahadurganj bahadurgarh bahamas bahar baharak baharampur baharan_shahr baharestan baharkah bahau
bahawalnagar bahawalpur bahay_pare bahbari_gaon bahce bahcecik bahcelievler bahe_blaon baherden baheri bahia_blanca
bahia_de_caraquez bahia_de_kino bahia_honda bahia_solano bahir_dar bahjoi bahla bahman bahnemir bahraigh bahrain
bahrampur bahramtepe bahsuma bahua bahula baia baia_da_traicao baia_farta baia_formosa baia_mare baia_sprie baianba
baianopolis baiao baibli baibokoum baicheng baichihe baicoi baiculesti baidi baidoa baidyabati baie_comeau
baie_du_tombeau baie_mahault baie_saint_paul baie_sainte_anne baienfurt baiersbronn baiersdorf baigong_jiedao baiguan
baihar baihe baihecun baihua baijia baijiantan baijiawan baikonur baikunthpur bail_hongal bailadores baildon
baile_herculane bailen bailesti bailey baileys_crossroads bailin baillargues baille bailleul baillif bailu bailundo
bailuquan baima baimajing bain_de_bretagne bainbridge bainbridge_island baiona baiqiao baiquan bairagnia bairnsdale
bairro_alto bairro_da_madre_de_deus bairro_da_penha bairro_do_loreto bairro_militar bairro_novo
bairro_parque_nossa_senhora_do_carmo bairro_silva_braga bais baise baisha baishan baisheng baishi baishi_zhen
baishikante baishipai baishishan baishizhou baissa baitao baiti baitu baitugang baituo baixa baixa_grande
baixa_grande_do_ribeiro baixi baixio baixo_guandu baiyang baiyin baiyun baizi baja bajiao bajil bajina_basta bajitpur
bajna bajos_de_chila bajos_de_haina bajos_del_ejido bajpe bajwa bakal bakaly bakanas bakani bakanou_a bakarwala bakau
bakau_new_town bakayo bakchar bake bakel baker baker_city bakersfield bakewar bakhchysaray bakhmach bakhmut bakhri
bakhshayesh bakhtawarpur bakhtiarpur bakhtiyarpur baki bakixanov baklan bako bakori bakoti bakov_nad_jizerou bakri bakro
baksan baksanenok baku bakum bakwa bala_cynwyd bala_deh balabac balabag balabanovo balabyne balachor balaclava balad
balaga balaghat balagtas balaguer balagunda balahio balai_pungut balaka balakhani balakhta balakirevo balaklava
balakliya balakouya balakovo balakrishnanpatti balakrishnapuram balally balamban balan balanbale balancan balanga
balangiga balangir balao balapulang balapur balarampur balaruc_les_bains balasamudram balashikha balashov balasore
balassagyarmat balatah balatcik balatonalmadi balatonboglar balatonfured balaungi balayan balayo balbala balboa
balbriggan balcani balcarce balcatta balcesti balch_springs balchik balcon_de_la_lisa bald_hills baldeogarh baldev
baldim baldivis baldock baldoyle baldwin baldwin_harbor baldwin_park baldwinsville bale_hawassa bale_robe baleko balele
balen baleni_sarbi balerno balesti balestrate balete baley baleyara balezino balfour balga balgowlah balgownie balham
bali bali_chak bali_koria baliapur balibago baligang baliguda balik_pulau balikesir balikpapan balila balimbing balimila
balingasag balingcanaway balingen balingian balipatapur balirampur balite_segundo balitha baliton baliuag baliwan
baljurashi balkanabat balkany balkashino balkh balky ballabeg ballajura ballan_mire ballancourt_sur_essonne ballarat
ballarat_central ballarat_east ballari ballarpur ballasalla ballaugh ballenger_creek ballenstedt ballerup ballesteros
ballia ballina ballinasloe ballincollig ballingry ballinteer ballitoville ballston_lake ballston_spa ballwin ballyboden
ballycastle ballyclare ballyfermot ballymena ballymoney ballymun ballynahinch balma balmain balmaseda balmazujvaros
balmoral balnearia balneario_arroio_do_silva balneario_camboriu balneario_gaivota balneario_picarras balneario_pinhal
balneario_rincao baloc balod baloda baloda_bazar balogo balombo balotesti balotra balozi balpyk_bi balqash balrampur
bals balsa_nova balsall_common balsamo balsas balsic balsta balsthal balta baltasi baltatesti baltati balti baltim
baltimore baltimore_highlands baltiysk baltmannsweiler balu balucuc balugan balugaon balulang balung baluntaicun
balurghat baluseni balussheri balvanera balve balvi balwyn balwyn_north balykchy balykshi balzan balzar balzers bal‘a
bam bama bamako bamaur bamba bambadinca bambamarca bamban bambang bambanglipuro bambari bamberg bambesi bambey bambolim
bamboo_flat bambous bambui bamenda bamendjou bamhni bamingui bammental bamna bamnet_narong bamo bamor_kalan bamora
bampur bamun_sualkuchi bamusso bamut bamyan ban_ang_sila ban_ao_nang ban_aranyik ban_bachiang ban_bang_bamru
ban_bang_kadi ban_bueng ban_chalong ban_chang ban_chang_lo ban_dan_lan_hoi ban_dong_phra_ram ban_dung ban_hat_lek
ban_houakhoua ban_houayxay ban_huai_thalaeng ban_i_chang ban_i_let ban_i_loet ban_i_pat ban_i_toeng ban_kamala ban_karon
ban_kengkok ban_khao_nang_sang_hua ban_khlong_bang_bon ban_khlong_bang_phran ban_khlong_bang_phrom ban_khlong_bang_ramat
ban_khlong_bang_sao_thong ban_khlong_chak_phra ban_khlong_prawet ban_khoan ban_ko_kaeo ban_ko_sire ban_lak_song
ban_lak_xao ban_lam_luk_ka ban_laongam ban_mae_thalop ban_mae_waen ban_mai ban_mo ban_muang_nan ban_na ban_na_hy
ban_na_san ban_na_saton ban_nam_yuen ban_noen_hom ban_non_hom ban_nong_pradu ban_nong_wua_so ban_phaeo ban_phai
ban_phan_don ban_phe ban_phra ban_phru_nai ban_pong ban_ratsada ban_sai_khao ban_sam_chuk ban_samae_dam ban_sang
ban_selaphum ban_siphom ban_su_ngai_pa_di ban_tak ban_talat_bueng ban_talat_nua ban_talat_yai ban_tha_kham ban_thai_tan
ban_thateng ban_thung_klang ban_xamtai ban_xeno bana banabuiu banak banamba banan bananal bananeiras banapur banasthali
banat banatski_karlovac banavar banaybanay banaz banbalah banbasa banbridge banbury banbury_don_mills banca banchory
banco_filipino_homes band banda banda_aceh bandabou bandar bandar_abbas bandar_al_muktafi_billah_shah bandar_baharu
bandar_baru_ayer_itam bandar_baru_enstek bandar_baru_salak_tinggi bandar_botanic bandar_bukit_raja bandar_country_homes
bandar_e_anzali bandar_e_deylam bandar_e_deyr bandar_e_emam_khomeyni bandar_e_gaz bandar_e_genaveh bandar_e_kangan
bandar_e_khamir bandar_e_kong bandar_e_lengeh bandar_e_mahshahr bandar_e_rig bandar_e_shirinu bandar_e_siraf
bandar_e_torkaman bandar_e_‘asaluyah bandar_kinrara bandar_labuan bandar_laguna_merbok bandar_lampung
bandar_mahkota_cheras bandar_nabawan bandar_parklands bandar_penawar bandar_puncak_alam bandar_putra_kulai
bandar_saujana_utama bandar_seri_alam bandar_seri_begawan bandar_springhill bandar_sri_damansara bandar_sri_sendayan
bandar_sunway bandar_tasik_puteri bandar_tenggara bandar_tun_hussein_onn bandar_tun_razak bandar_utama bandarban
bandarbeyla bandariba bandarulanka bandau bandbahal bandeira_do_sul bandeirantes banderilla bandh_dih bandhgora bandhi
bandiagara bandiay bandikui bandipura bandirma bandjoun bandlaguda bando bandol bandoli bandon bandora bandraboua
bandrele bandundu_province bandung baneasa baneh banepa banes banesti banff banfield banfora bang_ban bang_bo_district
bang_bon bang_bon_nuea bang_bua_thong bang_kapi bang_khae bang_khae_nuea bang_khla bang_khlo bang_kho_laem
bang_kho_laem_subdistrict bang_khun_non bang_khun_si bang_khun_thian bang_krathum bang_kruai bang_lamung bang_len
bang_mun_nak bang_na bang_nam_priao bang_o bang_pa_in bang_pakong bang_phae bang_phai bang_phlat bang_racham bang_rak
bang_rakam bang_saphan bang_sue bang_sue_subdistrict bang_yai bang_yi_khan banga banganapalle bangangte bangaon bangar
bangarapet bangarda bangarda_chhota bangarmau bangassou bangawan bangbontai bange bangi bangil bangjun bangkalan
bangkirohan bangkit bangkok bangkok_noi bangkok_riverside bangkok_yai bangladesh bangolo bangolo_tahouake bangomunda
bangor bangor_trident_base bangoua bangramanjeshvara bangsar bangued bangui banguie_i banha bani bani_bangou bani_mazar
bani_na‘im bani_suhayla bani_suwayf bani_suwayf_al_jadidah bani_walid bani_yas_city bani_zayd bani_zayd_ash_sharqiyah
bani_‘ubayd baniachang banigbe banikoara banisilan banissa baniyas banja_luka banjar banjaran banjarbaru banjarmasin
banjul banjul_nding bank banka bankapur bankass bankeryd banket banki bankilare bankim bankimnagar bankner banko bankoli
bankra banksia_beach banksia_grove bankstown bankura bankview banlung banmankhi banmankhi_bazar bannalec banneu
bannewitz banning bannockburn bannu bannur banora_point banos banoufla banovce_nad_bebravou banovici banposh banqiao
bansalan bansang bansatarkheda bansbaria bansdih bansgaon bansho bansi banska_bystrica banska_stiavnica banskhoh bansko
bansoa banstead bansud banswada banswara bantay bantayan bante banteay_meas_khang_kaeut bantilan banting bantogon bantul
bantva bantval banur banxi banyan_garden banyo banyoles banyuls_de_la_marenda banyumas banyuwangi banza_damba banzae
bao_loc baoan baoan_centre baoan_yuan_qu baocheng baochuang_estate baoding baofeng baohe baoji baojia baola baolong
baoluan baoma baonfla baonli baoqing baoro baoshan baotou baoubli baoutifla baoxing baoying baoziba bapatla baprola
baqa_el_gharbiya baqershahr baqiabad baqubah baquero_norte baq‘a bar bar_bigha bar_le_duc bar_sur_aube bara bara_bazar
bara_uchana barabai barabinsk baraboo baracatan baracoa baradero baragaon baragua barah barahan barajamda
barajas_de_madrid barakaldo barakani baraki baraki_barak barakpur baral baralota baramati baramkela baramula baran
baranagar baranain baranchinskiy baranivka barano_dischia baranoa baranovichi baranzate barao barao_de_cocais
barao_de_cotegipe barao_de_grajau barao_de_melgaco barao_do_triunfo baraolt barara baras barasat barauda barauli barauna
barauni baraut baravat barbacena barbacha barbacoas barbados barbalha barbastro barbate barbera_del_valles barberaz
barberena barberino_di_mugello barberton barbezieux_saint_hilaire barbican barbigha barbil barbosa barbosa_ferraz
barbuletu barcanesti barcarena barcea barcellona_pozzo_di_gotto barcelona barceloneta barcelos barcin barclayville barcs
barczewo barda bardai bardaskan barddhaman bardejov bardestan bardol bardoli bardon bardowick bardsir bardstown bare
bareggio bareilly bareja barela bareli barendrecht barentin barentu bareta barf_anbar bargaal bargaon bargara bargarh
bargas bargawan bargeres bargersville barghat bargi bargny bargny_guedj bargny_ngoude bargoed bargteheide bargur
barguzin barh barhagarh barharwa barhi barhi_majra barhiya bari bari_sadri bariadi bariarpur baric barigarh barika
barika_chuburi barili barillas barinas baringo barinitas baripada bariq barique bariri barishal barjala barjora barka
barka_kana barkam barkhan barkhera_kalan barki_saria barking barkingside barkly_east barkly_west barkot barkuhi barla
barlad barlassina barleben barletta barlig barlin barlinek barma barmbek_nord barmbek_sud barmer barmhan_kalan barmstedt
barnagar barnala barnard_castle barnaul barnes barnesville barnet barneveld barnham barnhart barnoldswick barnsbury
barnsley barnstable barnstaple barnstorf barnt_green barntrup baro barobo barod baroda barogo baronissi barop
barotac_nuevo barotac_viejo barpali barpathar barpeta barpeta_road barqin barquisimeto barr barra barra_bonita
barra_da_estiva barra_da_tijuca barra_de_carrasco barra_de_guabiraba barra_de_santa_rosa barra_de_santana
barra_de_santo_antonio barra_de_sao_francisco barra_de_sao_miguel barra_do_bugres barra_do_chapeu barra_do_choca
barra_do_corda barra_do_dande barra_do_garcas barra_do_mendes barra_do_pirai barra_do_ribeiro barra_do_rocha
barra_do_turvo barra_dos_coqueiros barra_funda barra_longa barra_mansa barra_velha barracao barracas barrack_heights
barracks_row barrafranca barranca barrancabermeja barrancas barranco barranco_de_loba barranqueras barranquilla
barranquitas barras barre barreal barreira barreiras barreirinha barreirinhas barreiro barreiro_do_jaiba barreiros
barretos barrett_town barrhead barri_de_les_corts barri_de_sant_andreu barri_gotic barrie barriera_di_lanzo
barriera_di_milano barrigada_village barrington barrinha barrio_de_mexico barrio_de_peral barro barro_alto barro_duro
barro_preto barrocas barroquinha barros_blancos barros_cassal barrosas barroso barrouallie barrow_in_furness
barrow_upon_soar barrowford barry barsana barsbuttel barshi barsinghausen barsovo barssel barstow barstow_heights
barsukovskaya barsur bartalah barteniyivka barth bartica bartin bartlesville bartlett bartley_green bartolome_maso
barton_on_sea barton_upon_humber bartonville bartoszyce bartow barua_bari_gaon barueri barugo baruipur baruni barus
baruta baruun_urt baruwali barvinkove barwadih barwah barwala barwani barysaw barysh baryshevo baryshivka barzano
basaksehir basankusu basarabeasca basauri basavakalyan basavana_bagevadi basavilbaso basciftlik basco bascov basehor
basel basey basford bashan bashanet bashettihalli bashmakovo bashohli basht bashtanka basi basiawan basiglio basildon
basingstoke basirhat_city basirpur baskale baskil basking_ridge basma basmakci basmat basmat_tab‘un basmenj basna basni
basoda basoko basotu baspalli basrah bass_hill bassadzin bassano_del_grappa bassar basse_goulaine basse_lasne
basse_nendaz basse_santa_su basse_terre basseknou bassendean bassenge bassens bassersdorf basseterre bassila bassum
bastad bastak bastam bastar basti bastia bastia_umbra bastogne bastos bastrop basud basudebpur basugaon basukinath basuo
basverimli baswa basyayla basyun bat_hefer bat_khela bat_yam bata batabano batabo batac_city bataguassu batal batala
batalha batam batang batang_berjuntai batangafo batangas batar batarasa batarashi bataszek batatais batavia bataypora
bataysk batchworth bateau_bay batemans_bay batesburg_leesville batesville bath bath_beach bathgate bathinda bathmen
bathsheba bathurst bathurst_city_centre bathurst_manor bati batibo batie batifa batikent batken batley batman batna bato
batobalane batobato baton_rouge batonyterenye batouri batroun batsari battagram battambang battaramulla_south battenberg
battersea battery_park_city batticaloa battice battipaglia battir battle battle_creek battle_ground battlefield battonya
batu batu_anam batu_arang batu_berendam batu_caves batu_feringgi batu_gajah batu_kawan batu_kurau batu_pahat batu_tiga
batubulan batuco batumi baturaden baturaja baturite baturyn batwar_salarzai batyrevo bau baua_kalan bauan bauang baubau
bauchi baud baudhuinville baudour baukau baulkham_hills baume_les_dames baumschulenweg baunatal bauru bauska bauta
bautzen bauvin bavanat bavaniste bavel bavet bavly bavtugay bawakaha bawal bawana bawani_khera bawhan bawku bawshar
baxter bay bay_city bay_harbor bay_harbor_islands bay_minette bay_point bay_roberts bay_saint_louis bay_shore
bay_street_corridor bay_village bay_wood bayad bayaguana bayambang bayamo bayamon bayan bayan_hot bayan_lepas bayan_nur
bayana bayanan bayanaul bayandai bayang bayanga bayanhongor bayanpur bayat bayawan baybay bayburt baychester bayenthal
bayeux bayevo bayganin bayi bayiji bayindir bayji baykalovo baykalsk baykan baymak baynjiwayn bayombong bayonet_point
bayonne bayota bayou_boeuf bayou_cane bayport bayramaly bayreuth bayshore_gardens bayside bayston_hill bayswater
bayswater_north bayt_al_faqih bayt_al_‘awabi bayt_fajjar bayt_furik bayt_hanina bayt_hanun bayt_jala bayt_kahil
bayt_lahya bayt_lid bayt_liqya bayt_sahur bayt_ula bayt_ummar bayt_yafa bayt_‘awwa bayta_al_fawqa baytokay baytown
baytunya bayugan bayview_hunters_point bayview_village bayview_woods_steeles bayville baza bazang bazar_e_yakawlang
bazar_jom‘eh_ye_shanderman bazar_korgon bazarak bazargan bazarnyy_karabulak bazarnyy_syzgan bazarnyye_mataki bazas bazel
bazhai bazhong bazhovo bazman bazou bazpur bazre bazzano beablo beach_haven beach_park beachlands beachwood beacon
beacon_hill beacon_square beaconsfield bealanana bear bear_valley_springs beardstown bearsden bearspaw beas_de_segura
beasain beato_antonio beatrice beau_bassin_rose_hill beau_vallon beaubassin_east beaucaire beauceville beauchamp
beaucourt beaudesert beaufays beaufort beaufort_en_vallee beaufort_west beaugency beauharnois beaumaris beaumont
beaumont_hills beaumont_sur_oise beaune beauport beaupreau beauraing beaurivage beausoleil beauvais beauvechain
beauzelle beaver_bank beaver_dam beaver_falls beaverbrook beavercreek beaverton beawar bebedja bebedouro bebeji bebek
beberibe bebington beboto bebou bebouo_sibouo bebra becal becancour beccacivetta beccles becedi becedi_brignan becej
becerril becerril_de_la_sierra bechar becharaji bechem beckenham beckett_ridge beckingen beckley beckum beclean
becontree becouefin bed bedarieux bedarrides bedburg beddau beddington_heights bedele bedesa bedevlya bedford
bedford_heights bedford_park_nortown bedi bediala bedigoazon bediondo bedizzole bedla bedlington bedminster
bedok_new_town bedong bedugul beduido bedum bedwas bedworth bedzin bee_cave bee_ridge beebe beech_grove beechboro
beechborough_greenbrook beecher beechwood beechwood_west beecroft beed beek beekhuizen beelen beeliar beelitz beenleigh
beer_ya‘aqov beerfelden beernem beerse beersel beersheba beerwah beerzel beeskow beeville befandriana befla begamganj
begampur begbessou begijnendijk begles begoro begoua begova begowal begowala beguedo begues begun begusarai behat
behbahan behjoga behlana behompy behren_les_forbach behror behshahr beian beibei beicang beichengqu beidao beidou
beigang beighton beihai beihuaidian beijing beilen beiliu beilstein beimeng beinamar beinasco beining beinleu beipiao
beira beirut beisu beit_el beit_jann beitanzhuang beitbridge beith beitun beius beiwangli beizheng beizhoushan beja
bejaad bejaia bejar bejubang_dua bejucal bejuma bekalta bekasi bekes bekescsaba bekily bekkevoort bekobar bekobod bekoji
bekondo bekovo bektemir bekwai bel_air bel_air_north bel_air_riviere_seche bel_air_south bel_ombre bela bela_bela
bela_crkva bela_cruz bela_vista bela_vista_de_goias bela_vista_de_minas bela_vista_do_maranhao bela_vista_do_paraiso
bela_vista_do_toldo belabo belaga belagachhia belagavi belagua belaguntha belair belalcazar belarus belas belawan
belaya_berezka belaya_glina belaya_kalitva belaya_kholunitsa belbeji belcesti belchatow belcista belconnen beldanga
belding belebey belecke beled_hawo beledweyne belek belel belem belem_de_maria belem_de_sao_francisco
belem_do_brejo_do_cruz belen belen_de_umbria belen_gualcho belene belev belfast belfeld belfield belford_estates
belford_roxo belfort belgern belgioioso belgium belgorod belgrade belgrano belgrave beli beli_manastir beliator beliatta
belidzhi belinskiy belisce belison belize belize_city bell bell_block bell_gardens bell_ville bella_union bella_vista
bellaa bellair_meadowbrook_terrace bellaire bellampalli bellaria_igea_marina bellas_vistas bellavista bellbird_park
bellbowrie bellbrook belle_baie belle_chasse belle_de_mai belle_fourche belle_glade belle_harbor belle_haven belle_isle
belle_plaine belle_river belle_vale belle_vue_harel belle_vue_maurel bellefontaine bellefontaine_neighbors bellefonte
bellegarde bellegarde_sur_valserine bellerive_sur_allier belleville bellevue bellevue_hill belley bellflower bellheim
bellinge bellingham bellinzago_novarese bellinzona bellizzi bellmawr bellmead bellmere bellmore bello bells_corners
bellshill belluno belluru bellusco bellview bellwood belm belma belmar belmont belmont_cragin belmont_north belmonte
belmonte_mezzagno belmopan belmore belo belo_campo belo_horizonte belo_jardim belo_monte belo_oriente
belo_sur_tsiribihina belo_vale beloeil belogorsk belogradchik beloha beloit belokany belokurikha belomorsk belonia
beloomut beloozyorskiy belorechensk belorechenskiy beloretsk beloslav belousovka belousovo belovo belovodskoye beloyarsk
beloyarskiy belozersk belp belpahar belpasso belper belpre belrose belsand belsele belsize_park belso_ferencvaros belsor
belsunce beltangadi belterra belthangady beltinci beltline belton beltran beltsville belur beluru belusa belvata belvaux
belvedere belvedere_marittimo belvedere_park belvidere belyayevka belynichi belyy_yar belyye_berega belyye_stolby
belzyce bemaitso bemban bembereke bembibre bembla_et_mnara bemerode bemetara bemidji bemis bemmel bemowo ben ben_ahmed
ben_aoun ben_arous ben_cat ben_gardane ben_guerir ben_jerrar ben_lomond ben_mehidi ben_qarrich ben_taieb ben_thuy
ben_tre bena benacazon benaguasil benalla benalmadena benalup_casas_viejas benatky_nad_jizerou benaulim benavente
benbrook bend bendale bende bender bendigo bendigo_city_centre bendorf benedikt benedita beneditinos benedito_leite
benedito_novo benejuzar benemerito_de_las_americas benesov benetusser benevento benevides benfeld benfica bengaluru
bengbu benggang benghazi bengkayang bengkulu benguela benhuafla beni beni_abbes beni_amrane beni_douala beni_enzar
beni_hassane beni_khalled beni_khiar beni_mellal beni_mered beni_mester beni_saf beni_tamou beni_yakhlef benicarlo
benicassim benicia benidorm beniel benifaio beniganim beniganj benin benin_city benipur benisheikh benissa benito_juarez
benjamin_aceval benjamin_constant benjamin_hill benkanhalli bennane_bodheur bennebroek bennekom bennett_springs
bennetts_end bennettsville bennewitz benning benning_road benningen_am_neckar benninghofen bennington bennsville benoa
benoni benowa benoy benoy_yurt benque_viejo_el_carmen bensalem bensekrane bensenville bensheim bensley benslimane benson
bensonhurst bensonville bent benthuizen bentiu bentleigh bentleigh_east bentley bentley_park bento_goncalves benton
benton_harbor bentong_town bentonville bentota bentung benwell benxi benzra beohari beolgyo beoua beoumi beppu bequimao
bera berala berane berango berani berasia berastagi berat beratzhausen berazategui berber berbera berberati berbesti
berca berceni bercham berchem berchem_sainte_agathe berching berchtesgaden berck berck_plage bercy berd berdigestyakh
berdsk berdyansk berdyaush berdychiv bere berea bereblo bereeda beregovoy berehomet berehove bereket berekua berekum
bereni_dialla berentin beresti_tazlau berestovskyi berestyn berettyoujfalu bereza berezan berezanskaya berezeni
berezhany berezivka berezna berezne bereznehuvate berezniaky bereznik berezniki berezovka berezovo berezovskiy berezovyy
berg berga bergama bergamo bergara bergedorf bergeijk bergen bergen_auf_rugen bergen_beach bergen_op_zoom bergenfield
bergerac bergheim berghem berghofen bergi bergisch_gladbach bergkamen bergkirchen bergneustadt bergondo bergschenhoek
bergshamra bergstedt berhait berhida beri_khas berilo beringen berisso beriwala berja berkane berkel_en_rodenrijs
berkeley berkeley_heights berkeley_vale berkhamsted berkley berkovitsa berla berlaar berlare berlin berlin_kopenick
bermejillo bermejo bermeo bermo bermuda bermuda_dunes bern bernal bernalda bernalillo bernardino_de_campos
bernardo_de_irigoyen bernardo_do_mearim bernards_heath bernardsville bernareggio bernau_am_chiemsee bernau_bei_berlin
bernay bernburg berndorf bernex bernhardswald bernissart bernkastel_kues bernolakovo bernsdorf beroroha beroun berovo
berowra_heights berrahal berre_letang berrechid berriane berriozabal berriozar berrotaran berrouaghia berruguete
berryville bersenbruck berserker bershad bertem berthoud bertioga bertolinia bertoua bertram bertrange bertrix beruas
beruniy beruri beruwala berwick berwick_upon_tweed berwyn beryozovsky beryslav berzunti besalampy besana_in_brianza
besancon besbes beshariq beshenkovichi beshkent besigheim besikduzu besiri besisahar beska beskidzkie beslan besnate
besni besozzo bessancourt bessarabske bessedi_anon bessemer bessemer_city besskorbnaya bessonovka best bestensee bestobe
bestwig besuki beswan bet_arye bet_dagan bet_el‘azari bet_shean bet_shemesh betafo betamcherla betania betania_do_piaui
betanzos betare_oya betera beterou beteza bethal bethalto bethamangala bethanie bethany bethel bethel_park betheny
bethesda bethlehem bethnal_green bethoncourt bethpage bethulie bethune betim betio_village betioky betma betong betou
betroka bettembourg bettendorf bettiah bettie bettola_zeloforomagno betton betul betul_bazar betulia betxi betzdorf
beuningen beuvrages beuvry bevere beveren beveren_leie beverley beverlo beverly beverly_cove beverly_hills beverst
beverungen beverwijk bewar bewbush bewdley bex bexbach bexhill_on_sea bexley beya beykonak beyla beylagan beylerbeyi
beylikduzu beylikova beyne_heusay beynes beyneu beynost beypazari beypore beyram beysehir beytussebap beyza bezdead
bezenchuk bezerros bezhetsk beziers bezliudivka bezons bezopasnoye bhabhar bhabhra bhabhua bhachau bhadarwah bhadasar
bhadauni bhadaur bhadgaon bhadkodara bhadohi bhadra bhadrachalam bhadrak bhadrapur bhadravati bhadreswar bhadson bhag
bhagal_jagana bhagalpur bhagdawada bhagirathpur bhagowal bhagta bhagur bhagwal bhagwantnagar bhainsa bhainsdehi
bhairab_bazar bhairamgarh bhairapura bhaisa bhakarsahi bhakhara bhakkar bhakli bhalil bhalki bhalpara
bhalswa_jahangirpur bhalukdubi bhalwal bhamian_kalan bhamo bhan bhandara bhandardaha bhandaria bhander bhanga
bhanjanagar bhankarpur bhanpura bhanpuri bhanumukkala bhanupratappur bhanur bhanvad bhapur bharanikavu_tekku bharatpur
bhardua bharthana bharthana_kosad bharuch bharwari bharweli bhat bhatapara bhatara bhatgaon bhati bhatkal bhatpara
bhatpara_abhaynagar bhattarai_danda bhattian bhattiprolu bhaun bhauri bhavani bhavanisagar bhavnagar bhawana
bhawani_mandi bhawanigarh bhawanipatna bhawanipur bhayandar bhayavadar bhelai bhera bheraghat bheramara bhetia bhigvan
bhikangaon bhikhi bhikkiwind_uttar bhikshandarkovil bhilad bhilai bhilai_charoda bhilakhedi bhiloda bhilwara bhim
bhim_kanari bhim_tal bhimarayanagudi bhimavaram bhimber bhimdatta bhimnagar bhimpur bhimunipatnam bhind bhindar bhinga
bhinmal bhiria bhisho bhit_shah bhitarwar bhiwadi bhiwandi bhiwani bhogpur bhojudih bhokar bhokardan bhokra bhola bholav
bhongaon bhongir bhonrasa bhoom bhopal bhopalwala bhor bhore bhorgarh bhowali bhuban bhubaneswar bhucho_mandi bhudgaon
bhugor bhuindhara bhuj bhuja_bhuja_nellore bhulath_gharbi bhulwal bhuma bhundsi bhupalpally bhuragaon_rev_town bhuran
bhurivel bhusawal bhusawar bhutan bhuwana bhuwaneshwar bi_kah biak biala_krakowska biala_podlaska biale_blota
bialobrzegi bialogard bialoleka bialong bialystok biancavilla biankouma bianouan biantang biantouo bianzhuang biao
biaokou biaora biarritz biasca biasso biassono biatorbagy biba bibai bibala bibbiano bibbiena biberach_an_der_riss
biberist bibiani bibiclat bibinagar bibir_hat bibirevo bible_hill biblis bibo bibra_lake bicas bicaz bicester bich_chu
bichena bichhia bicholi_hapsi bicholim bichura bickenbach bickley bicske bicton bida bidadi bidar bidart bidasar bidbid
biddeford biddinghuizen biddu biddulph bideford bidestan bidford_on_avon bidhuna bidiouan bidkhun bidur bidya biebesheim
biebrich bieby biedenkopf biei biekou bielany bielawa bielefeld biella bielou_carrefour bielsk_podlaski bielsko_biala
bien_hoa bien_unido bienczyce bienenbuttel bientina bierazino bierbeek bierstadt bierun bierun_nowy bierutow biesdorf
biesenthal bietigheim bietigheim_bissingen big_bear_city big_bear_lake big_bend big_flats big_flats_airport big_lake
big_park big_rapids big_spring big_stone_gap biga bigaa bigadic biganos bigastro biggera_waters biggin_hill biggleswade
bighapur_khurd bignay_uno bignona biguacu bigues_i_riells biguglia bihac bihar_sharif biharamulo bihariganj bihat
bihorel bihpuria bihpuriagaon bihta bijaipur bijapur bijar bijawar bijaynagar bijbehara bijeljina bijelo_polje bijepur
bijeraghogarh bijie bijilo bijni bijnor bijolia bijrauni bijuri bikaner bikapur bikenibeu_village bikin bikkatti bikou
bikram bikramganj bila_tserkva bilac bilaigarh bilajari bilajer bilao bilara bilari bilariaganj bilasipara bilaspur
bilaua bilbao bilbeis bilderstockchen bile bileca bilecik biled bileh_savar bilene bilenke bilgaard bilgi bilgoraj
bilgram bilha bilhaur bilhorod_dnistrovskyi bilibino bilicenii_vechi bilimbay bilimora bilina biliri bilisht bilkha
bilky billahio billdal billerbeck billere billerica billericay billigheim billinge billingham billings billingshurst
billstedt billund billy_montigny bilma bilmak biloela bilog_bilog bilohirsk bilohirya bilohorodka bilokurakyne biloli
bilopillia bilovec bilovodsk biloxi bilozerka bilozerske bilozirya bilpura bilqas bilsanda bilsi bilthoven bilthra
biltine bilyayivka bilyche_pole bilychi bilytske bilzen bim_son bima bimbila bimbo bin_houye bin_jawwad bin_xian
bin_yauri bina binagadi binalbagan binalonan binan binangonan binasco binatang binbrook binche bindki bindlach bindura
binefar binga bingen_am_rhein bingerville bingham binghamton bingley bingol bingtuan_sanshiliu_tuan binh_long binh_minh
binh_thanh binh_thuy binika binissalem binjai binji binkolo binmaley binningen binnish binondo binonga bintulu bintuni
binuangan binubusan biny_selo binyamina_givat_ada binyamina_giv‘at_‘ada binzhou biograd_na_moru biot bir_al_‘abd
bir_el_ater bir_el_djir bir_el_hafey bir_el_maksur bir_hadaj bir_jdid bir_mcherga bir_zayt birao birata biratnagar
biratori birbhaddar birch_bay birchcliffe_cliffside birchington_on_sea bircotes birdsboro birecik birendranagar bireun
birganj birgaon birigui birine biritiba_mirim biritinga birjand birkat_as_sab‘ birkdale birkelane birkenau birkenfeld
birkenhead birkenwerder birkerod birkhadem birkirkara birmingham birmitrapur birni_n_konni birnin_gaoure birnin_kebbi
birnin_kudu birniwa birobidzhan birpara birpur birqin birr birsfelden birsinghpur birsk birstall birstein biruaca biruch
birur birvadi biryulevo biryulevo_zapadnoye biryusinsk birzai birzebbuga bisalgarh bisalpur bisauli bisbee biscarrosse
bisceglie bischberg bischheim bischofsheim bischofsheim_in_der_rhon bischofshofen bischofswerda bischofswiesen
bischwiller bisee bisenda_buzurg bisert bishan bishan_new_town bishkek bishkul bishnah bishnupur bishoftu
bishop_auckland bishopbriggs bishopdale bishops_cleeve bishops_stortford bishops_waltham bishopstoke bishopsworth
bishrampur bishunpur_urf_maharajganj bisignano bisingen biskra biskupiec biskupin biskupin_sepolno_dabie_bartoszowice
bislig bismarck bismil bispingen bissamcuttack bissau bissegem bissendorf bissikrima bissora bistrica_ob_sotli bistrita
biswan biswanath_chariali bitam bitburg bitche bitetto bitez bithlo bithur bitin bitkine bitlis bitola bitonto bitou
bitritto bitterfeld_wolfen bittou bitung bituruna biu bixad bixby biyala biyang biysk biyuk_onlar bizana bizanos bizen
bizerte bizhbulyak bjarred bjelovar bjerringbro bjorlanda bjuv bla blablata blaby blachownia black_creek black_forest
black_jack black_mountain black_point black_river black_rock blackburn blackburn_hamlet blackburn_north blackburn_south
blackfalds blackfoot blackhawk blackheath blackley blacklick_estates blackmans_bay blackpool blackrock blackrod
blacksburg blackstone blacktown blackwall blackwater blackwell blackwood blacon bladel bladensburg blaenavon blagesti
blagnac blagodarnyy blagodatnoye blagoevgrad blagoveshchenka blagoveshchensk blaguiehi blahou blahovishchenske blaichach
blain blaine blainville blair blair_road blairgowrie_and_rattray blairmore blaj blake_jones blakehurst blakely blakes
blakeview blama blanca blanchard blanchardstown blandford_forum blandon blanes blangpidie blangwa blankenberge
blankenburg blankenese blankenfelde blankenfelde_mahlow blankenhain blankenheim blanquefort blansko blantyre blanzy
blapleu blaricum blasewitz blatna blatnica blaubeuren blaufelden blauvelt blauwgrond blauwput blaxland blaydon_on_tyne
blaye bleanianda blecherette bleckede bled bledi_dieya blegny bleicherode bleiswijk blejoi blendecques blenheim
blenimeouin blenod_les_pont_a_mousson blerick blessegue blessington bletchley bli_bli blida blieskastel bligh_park
blijnii_hutor bliss_corner blitar blitta blockhouse_bay blodi bloemendaal bloemfontein bloemhof blois blolequin blomberg
blonay blonie bloomfield bloomingdale bloomington bloomsburg blora blossom_park blotile blowing_point_village bloxwich
bludenz blue_ash blue_bell blue_grass blue_haven blue_island blue_mountains blue_springs bluefield bluefields bluewater
bluffdale bluffton blumberg blumenau blundell blyth blythe blytheville bnei_ayish bnei_brak bni_bouayach bni_drar
bni_tajjit bo bo_de bo_phloi bo_rai boa_esperanca boa_esperanca_do_norte boa_esperanca_do_sul boa_hora boa_nova
boa_saude boa_ventura boa_ventura_de_sao_roque boa_viagem boa_vista boa_vista_da_aparecida boa_vista_do_burica
boa_vista_do_gurupi boa_vista_do_tupim boac boaco boadilla_del_monte boahia boajibu boali boalo boambee_east boane
boardman boaz bobadela bobangui bobbili bobenheim_roxheim bobi bobigny bobingen boblingen bobo_dioulasso bobonaro
boboniessoko bobonong bobosso_tienigbe boboua bobov_dol bobrov bobrovo bobrovskiy bobrovytsia bobruwada bobruysk
bobrynets bobures boca_chica boca_da_mata boca_de_aroa boca_de_uchire boca_del_mar boca_del_rio boca_do_acre boca_raton
boca_suno bocaina bocaina_de_minas bocaiuva bocaiuva_do_sul bocana_de_paiwas bocanda bocaranga bocas_del_toro bocaue
bochil bochnia bocholt bochum bochum_werne bockenem bockhorn bocklersiedlung_bugenhagen bockum bocoio bocono boconoito
bocsa boda bodaybo bodden_town bode_saadu bodegraven bodeli bodelshausen boden bodenheim bodenkirchen bodenwerder
bodesti bodh_gaya bodhan bodinayakkanur boditi bodmin bodo bodoco bodokro bodoquena bodri bodrum bodupal boechout boedo
boekel boende boeng_kak_muoy boeng_kak_pir boerne bofete boffa bog_walk bogadi bogale bogalusa bogande bogandinskiy
bogatic bogatoye bogatynia bogatyye_saby bogbam bogd bogdanci bogdanovich bogen bogenhausen boghni bognonzra
bognor_regis bogo bogor bogoroditsk bogorodsk bogorodskoye bogota bogotol bogovinje bogra boguchany boguchar boguchwala
bogue boguedia boguszow_gorce boh bohain_en_vermandois bohari bohdanivka bohemia bohicon bohinjska_bistrica bohinou
bohl_iggelheim bohlen bohmenkirch bohmte bohnice bohnsdorf bohodukhiv bohodukhivskyi bohorodchany bohumin bohunice
bohuniya bohuslav boi boiling_spring_lakes boiling_springs boipelo boiro bois_colombes bois_darcy bois_des_filion
bois_guillaume bois_le_roi boisar boisbriand boischatel boise boissy_saint_leger boituva boizenburg bojano bojia bojnice
bojnurd bojo bojonegoro boju boka bokaa bokajan bokakhat bokani bokaro bokaytelep boke bokeda bokhan bokhtar bokhtariyon
bokkos bokombayevskoye bokoro bokovo_khrustalne bokovskaya bokpyin boksburg boksitogorsk bokurdak bol bola bolama
bolands bolanikhodan bolanon bolanos_de_calatrava bolarum bolbec boldaji bolderaja boldesti_scaeni boldumsaz bole
bolekhiv bolenge boleslawiec bolgar bolgare bolgatanga bolhrad boli bolingbrook bolintin_deal bolintin_vale bolivar
bolivia bolkhov bolkow boll bolla_tau bollate bollene bolligen bollington bollnas bolluca bollullos_de_la_mitacion
bollullos_par_del_condado bolnes bolnisi bolo bolobo bologna bologoye bolokhovo bolona bolondron bolong bolotnoye bolpur
bolshaya_murta bolshaya_setun bolsherechye bolsheustikinskoye bolshevo bolshiye_dvory bolshoye_boldino bolshoye_kozino
bolshoye_murashkino bolshoye_polpino bolsoj_kamen bolsover bolsward bolszewo boltiere bolton bolton_hill bolton_le_sands
bolton_upon_dearne bolu bolvadin bolzano bom_conselho bom_despacho bom_jardim bom_jardim_de_goias bom_jardim_de_minas
bom_jesus bom_jesus_da_lapa bom_jesus_da_serra bom_jesus_das_selvas bom_jesus_de_goias bom_jesus_do_amparo
bom_jesus_do_araguaia bom_jesus_do_galho bom_jesus_do_itabapoana bom_jesus_do_norte bom_jesus_do_tocantins
bom_jesus_dos_perdoes bom_lugar bom_principio bom_principio_do_piaui bom_repouso bom_retiro bom_retiro_do_sul
bom_sucesso boma boma_la_ngombe bomaderry bomadi bombarral bombe bombinhas bombo bomdila bomet bomfim bomi bomlitz
bommasandra_industrial_area bomminayakkanpatti bompas bon_accueil bon_air bon_encontre bon_secours bonab bonaberi
bonadelle_ranchos_madera_ranchos bonaigarh bonan bonanza bonao bonaouin bonares bonate_sopra bonate_sotto bonawon
bonbeach bonbon boncelles bonchamp_les_laval bondantila bondeno bondi bondi_beach bondi_junction bondo bondo_dioula
bondorf bondoufle bondoukou bondowoso bondues bondy bone_south boneh_ye_‘alvan bonen boness bonfim bonfim_do_piaui
bonfinopolis bonfinopolis_de_minas bonga bongabar bongabon bongaigaon bongao bongaree bongawan bongor bongouanou bonham
bonhill boninal bonita bonita_springs bonito bonito_de_minas bonito_de_santa_fe bonjoia bonn bonn_hardtberg bonndorf
bonne_terre bonner bonner_springs bonneuil_sur_marne bonneveine bonneville bonnevoie_sud bonney_lake bonnievale
bonnigheim bonny bonnybridge bonnyrigg bonnyrigg_heights bonnyville bonon bonoua bonoufla bontang bontapalli bonthe
bontoc bontrug bonyhad bonzi boo booda booischot boom boon_lay boondall boone booneville boonton boonville booragoon
boortmeerbeek booterstown booth boothapandi bootle booue bopal bopfingen bopolu boppard boqueirao boqueirao_do_leao
boqueirao_do_piaui boquete boquim boquira bor bor_ondor bora boradigah boraj borama boras boraure borawar borazjan borba
borborema borca borcea borcka borculo borda_da_mata bordeaux bordesholm bordighera bordj_bou_arreridj bordj_el_bahri
bordj_el_kiffan bordj_ghdir bordj_menaiel bordj_zemoura bordon bordusani borehamwood borek boretto borgaon borgarnes
borgaro_torinese borgata_lesna borgata_monginevro borgata_paradiso borgentreich borger borgerhout borgetto borgfelde
borgholzhausen borgloon borgo borgo_a_buggiano borgo_maggiore borgo_po borgo_san_dalmazzo borgo_san_lorenzo
borgo_san_paolo borgo_val_di_taro borgo_valsugana borgo_vittoria borgomanero borgonovo_valtidone
borgoricco_san_michele_delle_badesse_santeufemia borgosatollo borgosesia bori boriavi borigumma borikhan borim
borinskoye borio borisoglebsk borisoglebskiy borisovka borivali_tarf_rahur borivli borivske boriziny borj_cedria
borj_el_amri borj_mejen_bel_abbes borjomi borken borkheri borkum borla borlai_panchaitan borlange borlesti
bormes_les_mimosas bormujos borna borne bornem bornheim bornos bornu_yassu borodianka borodino borodinskiy borodulikha
borogontsy borolong boromo boron borongan boronia boronia_heights boroon borotou_koro borough_park borova borovichi
borovikha borovnica borovoy borovsk borovskiy borovskoy borpukhuri borrazopolis borrowash borsa borsad borsbeek borsdorf
borshchahivka borshchiv borskoye borssele bortnychi borujen borujerd boryeong boryslav boryspil borzna borzya bosa
bosanci bosanska_krupa bosansko_grahovo bosaso bosconia boscoreale boscotrecase bosel boseong bosfontein boshan
boshkengash boshof boshruyeh bosilovo boskoop boskovice bosnia_and_herzegovina bosobolo bosque_de_saloya bosque_saude
bossangoa bosse bossembele bossemtele_i bossier_city bossley_park bosso bossoroca bostan bostanabad bostanbuku bostanli
boston boston_spa bostonia botad botanic_ridge botany botany_downs botataung botelhos botevgrad bothaville bothell
bothell_east bothell_west bothfeld bothwell boticas botolan botoroaga botosani botou botrivier botro botshabelo botswana
bottanuco botticino bottmingen bottrop botucatu botumirim botuofeinuochunshuian botupora botuvera botzingen bou_arada
bou_arfa bou_arkoub bou_chemma bou_fekrane bou_ficha bou_hadjar bou_hanifia_el_hamamat bou_ismail bou_izakarn bou_saada
bou_salem bou_tlelis boua bouafla bouafle bouake bouandougou bouansa bouanze bouar bouarfa bouaye bouc_bel_air bouca
boucau bouchemaine boucherville boudai boudenib boudepe bouderbala boudjima boudouaou boueni boufarik bouffemont bougaa
bougado bougadoum bougara boughton bougival bougouni bouguenais bougzoul bouhdida bouillargues bouillon bouinan bouira
bouizazarene_ihaddadene boujdour boujniba boukadir bouknadel boukoumbe boulder boulder_city boulder_hill boulemane
boulevard_park boulogne_billancourt boulogne_sur_mer boulsa bouly boumagueur boumahra_ahmed boumalne_dades boumerdas
boumhel_el_bassatine boumia bouna bounafla bounantinfla bound_brook boundiali boundji bounkiling bounta bountiful
bouoissue bourail bourbon_lancy bourbonnais bourbourg boureit bourem bourg_de_peage bourg_en_bresse bourg_la_reine
bourg_les_valence bourg_saint_andeol bourg_saint_maurice bourges bourne bourne_end bournemouth bourzanga bous bouskoura
bousse bousso boussu boussy_saint_antoine bousteila boutersem boutilimitt bouvet_island bouza bouznika bovalino
bovalino_superiore bovec bovenden boves bovezzo bovingdon bovinghausen bovisio_masciago bovolone bovril bow bow_bog
bowangshan bowdon bowen bowie bowleys_quarters bowling_green bowluvada bowmanville bowness bowral bowthorpe box_elder
box_hill box_hill_north box_hill_south boxberg boxmeer boxtel boyabat boyalik boyampalaiyam boyapalli boyarka boyeros
boyes_hot_springs boyette boyle_heights boyle_street boynton_beach boyolali boyolangu boysun boz_beshik bozdar_wada
bozdogan bozeman bozhou bozkir bozkurt bozoum bozova bozuyuk bozyazi bo‘ka bra bracciano bracebridge bracebridge_heath
brachenfeld_ruthenberg bracigliano brackel bracken_ridge brackenheim brackley bracknell braco_do_norte bracquegnies brad
bradbury braddell_heights_estate braddon bradenton brades bradford bradford_on_avon bradley bradley_gardens bradu
bradwell brady braemar_hill braeside braga bragadiru bragado braganca braganca_paulista brahasestii_de_sus brahmakulam
brahmana_periya_agraharam brahmanan_di_bari brahmanbaria brahmani brahmapur braidwood braila braine_lalleud
braine_le_chateau braine_le_comte brainerd braintree braives brajarajnagar brak brakel brakpan brambleton bramhabarada
bramhall bramhapuri bramming brampton bramsche bran branca brand_erbisdorf brande brandenburg_an_der_havel brandermill
brandis brandizzo brandon brandys_nad_labem_stara_boleslav brandywine branesti branford branford_center braniewo branik
brannenburg branquinha branson brant brantford bras bras_panon braselton brasil_novo brasilandia brasilandia_de_minas
brasileia brasilia brasilia_de_minas braslav braslovce brasnorte brasov brassall brasschaat bratca brateyevo bratislava
bratislava_vajnory bratsk bratske brattleboro brauna braunfels braunlage braunlingen braunsbedra braunschweig
braunshardt braunstone braunton brawley bray bray_park braybrook brazii_de_sus brazil brazlandia brazopolis brazzaville
brcko brea breakers breaux_bridge breaza breaza_de_sus brebu_manastirei brech brechin brecht brechten breckenridge
breckerfeld brecksville breclav brecon breda bredasdorp bredbury bredene bredstedt bredy bree breezy_castle breganze
bregenz bregnano breguiagui breidenbach breisach_am_rhein breitenbrunn breitenfeld breitenfurt_bei_wien brejao brejetuba
brejinho brejo brejo_da_madre_de_deus brejo_de_areia brejo_do_cruz brejo_dos_santos brejo_grande
brejo_grande_do_araguaia brejo_santo brejoes brejolandia brembate brembate_di_sopra bremen bremerhaven bremerton
bremervorde bremgarten brena brena_alta brenes brenham brenna brensbach brent brentford brentwood brentwood_bay
brentwood_estates brentwood_park brentwood_village breo brera brescia breslau bressanone bresso bressoux bressuire brest
bret_harte bretigny_sur_orge bretowo bretten bretzfeld breu_branco breuillet breukelen brevard breves brevik brewer
brewerytown brewton breyten brezice brezina breznica brezno brezoi brezovica_pri_ljubljani bria briancon briar
briar_chapel briar_hill_belgravia briarcliff_manor briare briarwood briceni brick brickfields brickworks_estate bricolo
briddhanagar bride bridesburg bridge_city bridge_of_allan bridgeman_downs bridgend bridgeport bridgeton bridgetown
bridgeview bridgeville bridgewater bridgnorth bridgwater bridgwater_forest bridle_path_sunnybrook_york_mills bridlewood
bridlington bridport brie_comte_robert brier brierfield brierley_hill brieselang briey brigantine brigg brigham_city
brighouse brighouse_city_centre bright brightlingsea brighton brighton_beach brighton_east brighton_le_sands
brighton_park brightwood brigittenau brignais brignano_gera_dadda brignoles brihi brikama brikama_ba brilon brindisi
brinkleys brinkmann brinsmead brintnell brioude brisas_barra_de_suchiate brisas_de_zicatela brisbane
brisbane_central_business_district brisee_verdiere brisighella bristol bristow britania british_indian_ocean_territory
british_virgin_islands brito briton_ferry brits britwell britz brive_la_gaillarde briviesca brixham brixton brixton_hill
brixworth brizeboua brno brno_jih brno_stred bro broad_ripple broadbeach broadbeach_waters broadfield broadlands
broadmeadows broadmoor broadstairs broadstone broadview broadview_heights broadview_north broadview_park broadwater
brobo brock_hall brocklehurst brockley brockport brockton brockville brod brodnica brodowski brody broek_op_langedijk
broekhoven broitzem broken_arrow broken_hill brokopondo bromborough bromma bromolla bromsgrove bron brondby_strand
brondbyvester bronderslev broni bronkhorstspruit bronnitsy bronnoysund bronte bronxville brook_farm brook_highland
brook_park brookdale brooke brookes_point brookfield brookhaven brookhaven_amesbury brookings brookland brooklin
brookline brooklyn brooklyn_center brooklyn_heights brooklyn_park brooks brookshire brookside brooksville brookswood
brookville broomall broome broomfield broseley broshniv_osada brossard brosteni brotas brotas_de_macaubas brotton
brou_akpaousso brouafla_nattis brouagui broubrou broudoukou_kpenda brough broughton broughton_astley broukro broumov
broussard brouta brovary brow_of_the_hill brown_deer brownfield brownhills browns_bay browns_mills brownsburg
brownsburg_chatham brownsfield brownsville brownwood broxbourne broxburn brozan bruay_la_buissiere bruay_sur_lescaut
bruce bruchhausen_vilsen bruchkobel bruchmuhlbach_miesau bruchsal bruck_an_der_leitha bruck_an_der_mur bruckberg
bruckmuhl brufut bruges brugg brugge bruggen brugherio brugnera bruhl bruino brumadinho brumado brumath brummen
brumov_bylnice brumunddal brundall brunehault brunei brunete brunico brunn_am_gebirge brunoy brunsbuttel brunssum
brunstatt brunswick brunswick_east brunswick_west bruntal brus_laguna brusaporto brusciano brush brushy_creek brusque
brussels brusturi bruz brvenica brwinow bry_sur_marne bryan bryanka bryans_road bryansk bryant brymbo bryn_mawr
bryn_mawr_skyway brynamman bryndwr bryne brynmawr brynna bryukhovetskaya bryukhovychi brzeg brzeg_dolny brzesko
brzeszcze brzeziny brzezno_gdanskie brzozow bsharri bua_yai buaale buala buan buanoy buaran buarcos buayan
buayna_nujaydat buba bubanza bubaque bububu buc bucak bucaramanga bucecea bucerias buch bucha buchach buchanan bucharest
buchen buchen_in_odenwald buchenbach bucheon_si buchforst buchheim buchholz_in_der_nordheide buchloe buchrain buchs
buckeburg buckeye buckhall buckhannon buckhurst_hill buckie buckingham bucklands_beach buckley buckner buckow buco
buco_zau bucov bucovice bucsani buctzotz bucu bucyrus buda buda_kashalyova budadiri budafok budai budaka budakeszi
budaors budapest budapest_i_kerulet budapest_ii_kerulet budapest_iii_kerulet budapest_iv_kerulet budapest_v_kerulet
budapest_vi_kerulet budapest_viii_kerulet budapest_xi_kerulet budapest_xii_kerulet budapest_xiii_kerulet
budapest_xix_kerulet budapest_xv_kerulet budapest_xvi_kerulet budapest_xvii_kerulet budapest_xviii_kerulet
budapest_xx_kerulet budapest_xxi_kerulet budapest_xxii_kerulet budapest_xxiii_kerulet budateteny budaun budd_lake bude
budel budelsdorf budenheim buderim budesti budge_budge budha_theh budhana budhapanka budhlada budhni budhpura budingen
budipuram budleigh_salterton budrio budta buduburam buduran budva budy budyonnovsk buea buechel buedu buellton
buena_park buena_vista buenaventura buenaventura_lakes buenavista buenavista_de_cuellar buenavista_del_norte
buenavista_tomatlan bueng_kan bueng_kum bueno_brandao buenopolis buenos_aires buer buerarema buesaco bueu buffalo
buffalo_grove buford buftea buga bugalagrande bugallon bugana bugang bugaragara bugarama bugasan bugembe bugene
buggenhout bugiri bugo bugojno bugry buguda buguias bugulma buguma buguruslan bugyi buharkent buhe buhesi buhi buhimba
buhl buhlertal buhodle buhusi bui_xa buia buikwe buin buinsk buique buitenpost buizingen bujalance bujari bujaru
bujumbura buk buka bukama bukan bukavu bukene bukhara bukit_batok_new_town bukit_beruntung bukit_bintang bukit_damansara
bukit_gambir bukit_gemuroh bukit_ho_swee_estate bukit_indah bukit_jalil bukit_kerinchi bukit_merah_estate bukit_mertajam
bukit_panjang_new_town bukit_pinang bukit_rahman_putra bukit_rambai bukit_tambun bukit_tengah bukit_timah bukittinggi
bukoba bukomero bukovica bukowno bukuru bukuya bula bula_atumba bulacan bulach bulacnin bulakamba bulalacao bulan
bulanash bulancak bulandshahr bulanik bulaon bulaq_abu_al_‘ila bulata bulawayo bulayevo buldan buldana buldern bulford
bulgan bulgaria bulihan buliisa bulim bulimba bull_creek bull_run bull_savannah bullange bullas bulle bulleen
bullhead_city bulli bullsbrook bully_les_mines bulnes bulog buloh_kasap bulolo bulqize bultfontein buluan buluang
buluangan bulungu bulungur_shahri bulusan bum bumahen bumba bumbesti_jiu bumpe buna_hir bunamwaya bunawan bunbury
buncrana bunda bundaberg bundaberg_north bundamba bunde bundi bundibugyo bundoora bundu bungad bungal bungay bungku
bungo_takada_shi bungoma bungu bunguiao bunhe buni bunia bunjwah bunkeflostrand bunkyo bunnik bunol bunumbu
bununka_kunda bununu bunyan bunyola buochs buon_ho buon_ma_thuot buon_trap buon_tur buqei‘a buq‘ata bur_dubai bur_sa‘id
bura bura_tana burabay buraca buram burang burao burari burauen buraydah burayevo burayu burbach burbank burcht burdell
burdur bure burela_de_cabo buren bures_sur_yvette burewala bureya burg_auf_fehmarn burg_bei_magdeburg burgas burgau
burgdorf burgebrach burgersdorp burgersfort burgess_hill burghaun burghausen burgkirchen_an_der_alz burgkunstadt
burglengenfeld burglesum burgos burgstadt burgthann burgum burhaniye burhanpur burhanuddin burhar buri buri_ram burien
burirchar buritama buriti buriti_alegre buriti_bravo buriti_do_tocantins buriti_dos_lopes buriti_dos_montes buriticupu
buritirama buritis buritizeiro buriya burj_al_‘arab burj_al_‘arab_al_jadidah burj_islam burjassot burkardroth
burkburnett burke burke_mountain burkhardtsdorf burkina_faso burla burladingen burlata burleigh_heads burleigh_waters
burleson burley burley_in_wharfedale burlingame burlington burnaby burnaby_heights burnage burnet burngreave burnham
burnham_on_crouch burnham_on_sea burnie burnley burnside burnside_gorge burnside_heights burnsville burntisland
burntwood burpengary burpengary_east burpham burqin burquitlam burr_ridge burrel burriana burry_port bursa burscheid
burscough burshtyn bursledon burstadt burton burton_latimer burton_upon_trent burtonsville buruenesti burumburum
burunday burundi bururi burutu burwell burwood burwood_east bury bury_st_edmunds buryn burzaco busalla busan busay
busayra busca busembatia buseresere busesa bush bushehr bushekeri bushenge bushey bushland_beach bushtyno bushwick busia
business_bay businga busk busko_zdroj busnago busogo busolwe busselton bussero bussigny bussolengo bussoleno bussum
bussy_saint_georges busteni bustleton busto_arsizio busto_garolfo buston bustos busumbala buta butajira butaleja butanta
butare butarque bute butel butemba butembo butere butgenbach butha_buthe buthidaung_town butia butiama butig butjadingen
butler butner butte buttelborn buttenwiesen butterfly butternut_valley butterworth butuan butubre_i butucu butunduzi
buturlino buturlinovka butwal butzbach butzow buug buulobarde buurhakaba buwenge buxar buxerolles buxtehude buxton
buxwaha buy buyale buyende buyeo buyisonto buynaksk buyo buyukcekmece buyukdere buzau buzdyak buzen buzhake buzhuang
buzi buzias buzim buzo buzoesti buzovna buzuluk buzurg bu‘eina bwambarangwe bweyogerere bwizibwera byadgi byakabanda
byala_slatina byaroza byarozawka byasanagar byblos bychawa bydgoszcz byelaazyorsk byford bykhov bykovo bylbasivka
byndoor byram byron byron_bay byron_center bystrc bystrice bystrice_nad_pernstejnem bystrice_pod_hostynem
bystrzyca_klodzka bytca bytom bytow byumba byureghavan ca_mau ca_savio caacupe caaguazu caala caapiranga caapora caarapo
caatiba caazapa cabaceiras cabaceiras_do_paraguacu cabacungan cabadbaran cabagan cabaiguan caballococha cabanas
cabanatuan_city cabanglasan cabanillas_del_campo cabano cabaritan_east cabarroguis cabatuan cabayangan
cabbagetown_south_st_james_town cabcaben cabeceira_grande cabeceiras cabeceiras_de_basto cabeceiras_do_piaui cabedelo
cabestany cabeza_del_buey cabezas cabezon_de_la_sal cabiao cabiate cabildo cabimas cabinda cabinteely cabinuangan cabixi
cable_beach cabo_de_santo_agostinho cabo_frio cabo_rojo cabo_ruivo cabo_san_lucas cabo_verde caboolture caboolture_south
cabot cabra cabral cabramatta cabramatta_west cabras cabrero cabreuva cabrican cabries cabrils cabrobo cabudare
cabudwaaq cabugao caburan cabuyao cacabelos cacador cacahoatan cacak cacalchen cacalomacan cacapava cacapava_do_sul
caccamo cacem cacequi caceres cachan cacheu cachoeira cachoeira_alta cachoeira_de_minas cachoeira_de_pajeu
cachoeira_do_arari cachoeira_do_piria cachoeira_do_sul cachoeira_dos_indios cachoeira_dourada cachoeira_paulista
cachoeiras_de_macacu cachoeirinha cachoeiro_de_itapemirim cacia cacilhas cacimba_de_dentro cacimbas cacimbinhas cacoal
cacocum cacolo caconda caconde cacongo cacu cacuaco cacule cacuso cadale cadaval cadca cadelbosco_di_sopra cadereyta
cadereyta_de_montes cadereyta_jimenez cadillac cadiz cadolzburg cadorago_caslino_al_piano caem caen caerano_di_san_marco
caerleon caernarfon caerphilly caesarea caetanopolis caetanos caete caetes caetite cafarnaum cafayate cafelandia cafunfo
cagayan_de_oro cagayancillo cagdas cage_mazumbo caglayancerit cagli cagliari cagnano_varano cagnes_sur_mer cagsiay cagua
caguas cahaba_heights cahama cahokia cahors cahul cai_doi_vam cai_lay cai_rang caia caiana caianu_mic caiaponia
caibarien caibi caibiran caicara caicara_del_orinoco caicara_do_norte caicedonia caico caidian caieiras caijia
caijiagang caimancito caimbambo cainta cair cairima cairnlea cairns cairns_city cairns_north cairo cairo_montenotte
cairu caister_on_sea caiua caiuti_sat caivano caja_seca cajabamba cajamar cajamarca cajapio cajari cajaruro cajati
cajazeiras cajica cajititlan cajobi cajueiro cajueiro_da_praia cajuru cajvana cakovec cakovice cala cala_millor
cala_rajada calabanga calabar calabasas calabazar_de_sagua calabozo calabugao calaca calafat calafell calafindesti
calahorra calai calais calama calamar calamba calamonte calamvale calan calandula calangute calapan calapor calarasi
calarca calasiao calasparra calatagan calatayud calatrava calauag calauan calbayog_city calbe calbuco calca calcado
calceta calchaqui calcinate calcinato calcinelli calcoene calcot calcutta caldaro_sulla_strada_del_vino caldas
caldas_brandao caldas_da_rainha caldas_de_reis caldas_de_vizela caldas_novas caldeirao_grande caldeirao_grande_do_piaui
caldelas calden caldera calderara_di_reno calderitas caldes_de_montbui caldicot caldiero caldogno_rettorgole_cresole
caldwell caledon caledonia caledonia_fairbank calella calenberger_neustadt calendario calenzano calera calera_chica
calera_de_tango caleta_de_carquin caleta_olivia calexico calgary calheta_de_sao_miguel calhoun cali calibutbut
california california_city calilegua calimanesti calimaya calimera calimesa calimete calinesti calinog calintaan
calipatria calistoga calitzdorp calixtlahuaca calkini callao callaway calle_blancos calle_larga callenberg calliaqua
callington callingwood_south calliope callosa_de_segura calne calodyne calolbon calolziocorte calonamba calonge
calonne_ricouart caloocan caloto caloundra caloundra_west calp calpulalpan caltagirone caltanissetta caltzontzin
calubcub_dos calucinga calugareni caluire_et_cuire calulo calumbi calumbo calumet_city calumet_park calumpang calumpit
caluquembe calusco_dadda caluso caluula calverton calvi calvi_risorta calvia calvillo calvinia calvizzano calw calwell
cam_le cam_lo cam_pha cam_pha_mines cam_ranh cam_xuyen camabatela camacan camacari camacha camacupa camaguan camaguey
camaiore camajuani camalau camaligan camalu camama camamu camana camanducaia camano camanongue camapua camaqua
camara_de_lobos camaragibe camarate camargo camarillo camarinas camarma_de_esteruelas camas camasca camayenne cambados
cambanugoy cambara cambara_do_sul cambe camberley camberwell cambiago cambiano cambira cambita_garabitos cambodia
camboio camboriu camborne cambourne cambrai cambre cambria cambria_heights cambridge cambridge_park cambridgeport
cambrils cambuci cambuga cambui cambundi cambundi_catembo cambuquira cambuslang camden camden_town cameia camenca
camerano cameri cameron cameron_park cameron_park_colonia cameroon cameta camias camiling camilla caminauit camindangan
camingawan camira camiri camisano_vicentino camlachie camlidere cammarata cammeray camminghaburen camoapa camocim
camocim_de_sao_felix camp_diable camp_flora camp_h_m_smith camp_hill camp_pendleton_north camp_pendleton_south
camp_springs camp_swift camp_verde campagnano_di_roma campamento campana campanario campanha campanilla campbell
campbell_bay campbell_river campbellsville campbellton campbelltown campeche campechuela campeni camperdown campestre
campestre_do_maranhao campestre_villas_del_alamo campi_bisenzio campi_salentina campia_turzii campillos campina
campina_da_lagoa campina_das_missoes campina_do_monte_alegre campina_grande campina_grande_do_sul campina_verde
campinapolis campinas campinas_do_sul campinorte campo campo_alegre campo_alegre_de_goias campo_alegre_de_lourdes
campo_belo campo_belo_do_sul campo_bom campo_de_criptana campo_de_la_cruz campo_de_ourique campo_di_marte campo_do_brito
campo_do_meio campo_do_tenente campo_ere campo_florido campo_formoso campo_gallo campo_grande campo_grande_do_piaui
campo_largo campo_largo_do_piaui campo_limpo campo_limpo_de_goias campo_limpo_paulista campo_magro campo_maior
campo_marzio campo_mourao campo_novo_de_rondonia campo_novo_do_parecis campo_pequeno campo_quijano campo_ramon
campo_real campo_redondo campo_verde campo_viera campoalegre campobasso campobello_di_licata campobello_di_mazara
campodarsego campofelice_di_roccella campogalliano campolide camponogara campos campos_altos campos_belos
campos_de_julio campos_do_jordao campos_dos_goytacazes campos_gerais campos_lindos campos_novos campos_sales
camposampiero camposano campsie campulung_moldovenesc camrose camucia_monsigliolo camucuio camutanga camuy camyuva can
can_asujan can_avid can_baro can_duoc can_gio can_giuoc can_pastilla can_picafort can_tho cana cana_verde
canaa_dos_carajas canacassala canacona canada canada_de_gomez canakkale canal_fulton canal_winchester canalete
canalicchio canals canandaigua cananea cananeia canapi canapolis canar canarana canarsie canary_wharf canas canasgordas
canatlan canavieiras canberra canberra_city canby cancale canchungo cancun candaba candangolandia candas candeal
candeias candeias_do_jamari candelaria candelaria_arenas candelaria_de_la_frontera candeleda candelo candi_prambanan
candiac candiba candido_de_abreu candido_godoi candido_mendes candido_mota candido_sales candiolo candiota
candler_mcafee candoi candola candolim candon candoni canecas canegrate canejan canela canelas canelinha canelli
canelones canet_de_mar canet_en_roussillon canete caneva canfield canford_heath cangaiba cangandala cangas_de_onis
cangas_del_narcea cangas_do_morrazo canggou cangkat_jong cangling canguaretama cangucu cangzhou canhotinho canicado
canicatti canicattini_bagni canico canidelo canillas canillejas canillo caninde caninde_de_sao_francisco canitar
canitas_de_felipe_pescador cankaya cankiri cankova cankuzo canlaon canley_heights canley_vale canmore cannes canning
canning_town canning_vale cannington cannock cannon_hill cannons_creek cannonvale canoas canoga_park canoinhas
canon_city canonbury canonsburg canosa_di_puglia canovanas canovelles cansancao canta cantagallo cantagalo
cantagrillo_casalguidi cantanhede cantaura cantel canteleu cantemir canterbury cantilan cantillana cantley
canto_del_llano canto_do_buriti canton cantonment cantu canturay canudos canuelas canutama canutillo canvey_island
canyelles canyon canyon_country canyon_lake canyon_meadows canyon_rim canyon_springs canzo cao_bang cao_lanh cao_thuong
caochuanpu caohe caohui caojie caoping caoqiao caorle caotang caotun caowei cap_acadie cap_aux_meules cap_haitien
cap_negro_ii capacho_nuevo capaci capacuaro capalaba capanema capanne_prato_cinquale capannori capao_bonito
capao_da_canoa capao_do_leao capao_redondo caparao caparica caparrapi capas capayan capbreton capdepera cape_canaveral
cape_coast cape_coral cape_girardeau cape_horn cape_may_court_house cape_saint_claire cape_town capel_sound capela
capela_de_santana capela_do_alto capela_do_alto_alegre capelinha capellades capelle_aan_den_ijssel capena
capesterre_belle_eau capetinga capiago_intimiano_olmeda capiata capilla_de_guadalupe capilla_del_monte capilla_del_senor
capim capim_branco capim_grosso capinopolis capinota capinzal capinzal_do_norte capiovi capistrano capitan_bado
capitan_bermudez capitan_sarmiento capitao_de_campos capitao_eneas capitao_leonidas_marques capitao_poco capitol_gateway
capitol_hill capitol_riverfront capitola capitolio capivari capivari_de_baixo capixaba capljina capo_dorlando capodrise
capoeiras caponago capoocan capoterra cappelle_la_grande cappeln capraia_e_limite capranica capri capriate_san_gervasio
capriolo captainganj capua capula capulhuac_de_mirafuentes capulin capunda capurso caputira caqueza caraa carabacel
carabalan caraballeda carabanchel caracal caracarai caracas caracol caraguatatuba carahue carai caraibas carambei
caramutan caranan caranavi carandai carangola caranguejeira caransebes carapan carapebus carapegua carapelle carapicuiba
carapur carate_brianza caratinga carauari caraubas caraubas_do_piaui caravaca caravaggio caraz carazinho carballo
carbon_blanc carbonara_di_bari carbondale carboneras carbonia carbonita carcaixent carcar carcarana carcare carcassonne
carcavelos carcroft cardano_al_campo cardeal_da_silva cardedeu cardenas cardiff cardigan cardito cardona cardonal
cardoso cardoso_moreira careacu carei careiro careiro_da_varzea carencro carentan carepa carey carey_park
cargados_carajos carhaix_plouguer carhuamayo carhuaz cariacica cariaco cariamanga cariati cariboo caribou caridade
carigara carignan carignano carina_heights carinaro carindale carine caringbah caringbah_south caringin carinhanha
carini caripito carira carire caririacu carius carl_junction carlentini carlet carleton_north carleton_place
carletonville carlinda carlingford carlinville carlisle carloforte carlopolis carlos_a_carrillo carlos_barbosa
carlos_casares carlos_chagas carlos_tejedor carlow carlsbad carlstadt carlton carlton_north carluke carmagnola
carmarthen carmaux carmel carmel_hamlet carmelo carmen carmen_de_apicala carmen_de_areco carmen_de_la_legua_reynoso
carmen_de_patagones carmen_de_viboral carmenes carmi carmiano carmichael carmignano_di_brenta carmo carmo_da_cachoeira
carmo_da_mata carmo_de_minas carmo_do_cajuru carmo_do_paranaiba carmo_do_rio_claro carmo_do_rio_verde carmona carmopolis
carmopolis_de_minas carnago carnaiba carnarvon carnate carnauba_dos_dantas carnaubais carnaubal carnaubeira_da_penha
carnaxide carnegie carneirinho carneiros carney carneys_point carnforth carnide carnieres carnisse carnot carnot_moon
carnota carnoustie carnoux_en_provence caroebe carol_city carol_stream carolina carolina_beach caroline_springs
caronno_pertusella carora carosino carouge carousel_view carovigno carpenders_park carpenedolo carpenter carpenter_hill
carpentersville carpentras carpi carpina carpinis carpinteria carquefou carqueiranne carral carramar carranglan carrao
carrara carrara_san_giorgio carrazeda_de_anciaes carrboro carrefour carregado carregal_do_sal carrick_on_suir
carrickfergus carrickmacross carriere carrieres_sous_poissy carrieres_sur_seine carrigaline carrigtwohill carrizal
carrizo_springs carroll carroll_park carrollton carrollwood carrollwood_village carros carrum_downs carry_le_rouet
carryduff carsamba carseldine carshalton carson carson_city carta cartagena cartagena_del_chaira cartago cartama cartaxo
cartaya carteret cartersville carterton carterville carthage cartierville caruaru carugate carugo carupano carusucan
carutapera caruthersville carver carvin carvoeiro cary casa_blanca casa_branca casa_de_campo casa_de_oro_mount_helix
casa_grande casa_loma casa_nova casa_santa casa_verde casabianca casablanca casagiove casal_bertone casal_de_pazzi
casal_di_principe casal_palocco casalbordino_miracoli casale_monferrato casale_sul_sile casalecchio_di_reno casalgrande
casalmaggiore casalnuovo_di_napoli casalpusterlengo casaluce casamassima casamicciola_terme casanay casandrino
casano_dogana_isola casapesenna casapulla casarano casariche casarsa_della_delizia casarza_ligure casas_adobes
casas_grandes casatenovo casavatore casca cascade cascade_heights cascais cascavel cascina casco_historico_de_barajas
casco_historico_de_vallecas casco_historico_de_vicalvaro caseara casebrook caselle caselle_torinese caserta casey casgyn
cashmere casigua_el_cubo casiguran casilda casillas casimiro_de_abreu casinhas casino casisang caska caslav
casorate_primo casorate_sempione casorezzo casoria caspe casper cassa_de_la_selva cassanguidi cassano_allionio
cassano_dadda cassano_delle_murge cassano_magnago casselberry casserengue cassia cassilandia cassina_de_pecchi cassino
cassis cassolnovo castaic castalla castanas castanet_tolosan castanhal castanheira castanheira_do_ribatejo castano_primo
castanos casteggio castegnato castel castel_bolognese castel_di_lama castel_di_sangro castel_goffredo castel_madama
castel_maggiore castel_mella castel_san_giorgio castel_san_giovanni castel_san_pietro_terme castel_volturno castelar
castelbuono castelcovati casteldaccia castelfidardo castelfiorentino castelfranco_di_sotto castelfranco_emilia
castelfranco_veneto castelginest casteljaloux castell_platja_daro castellammare_del_golfo castellammare_di_stabia
castellamonte castellana castellane castellaneta castellanza castellar_del_valles castellarano castellbisbal
castelldefels castelleone castellet castelletto_sopra_ticino castelli castelli_calepio castello_de_la_plana
castello_dempuries castello_di_cisterna castelnau_le_lez castelnaudary castelnovo_di_sotto castelnovo_nemonti
castelnuovo_del_garda castelnuovo_rangone castelo castelo_branco castelo_do_piaui castelo_dos_sonhos castelo_viegas
casteloes_de_cepeda castelsardo castelsarrasin casteltermini castelu castelvetrano castenaso castenedolo
castiglion_fiorentino castiglione_del_lago castiglione_delle_stiviere castiglione_olona castiglione_torinese castilho
castilla castilleja_de_la_cuesta castillejos castillo castillo_de_locubin castillo_grande castillos castle_donington
castle_hill castle_pines_north castle_rock castle_shannon castle_vale castlebar castleford castlegar castleknock
castlemaine castlereagh castleridge castletown castletroy castlewood castres castrezzato castricum castries castro
castro_alves castro_de_rei castro_del_rio castro_marim castro_pretorio castro_urdiales castro_valley
castrocaro_terme_e_terra_del_sole castrop_rauxel castrovillari castroville castuera casula cat cat_ba catablan catabola
catacamas catacaos catacocha cataguases cataingan catalao catalca catalina catalina_foothills catamarca catamayo
catanauan catandica catanduva catanduvas catania catano catanzaro catarama catarina catarman catarroja catas_altas
catasauqua catbalogan catchiungo cateel catemaco catemu catende caterham catete catford cathcart cathedral
cathedral_city catia_la_mar catigua catio cativa catmon cato_ridge catole_do_rocha catonsville catoosa catral catriel
catterick_garrison cattolica catu catuipe catuji catumbela catunda caturai caturama caturite cau_dien cau_giay cauayan
caucagua caucaguito caucaia caucasia caucel caucete caudan caudebec_les_elbeuf caudete caudry caulfield caulfield_north
caulfield_south cauquenes causeni causeway_bay caussade cauto_cristo cava_de_tirreni cavaillon cavalaire_sur_mer
cavalcante cavallino cavan cavaria_con_premezzo cavarzere cave cave_creek cave_spring cavelossim cavenago_di_brianza
caversham cavezzo cavinti cavite_city cavnic cavriago cavuslu cawayan caxambu caxias caxias_do_sul caxingo caxito cay
cayambe cayang cayce caycuma cayeli cayenne cayey cayiralan cayirhan caykara cayman_islands cayman_palms cayon cayyolu
cazenga cazin cazombo cazorla ceadir_lunga ceara_mirim cebazat cebu_city cebuano ceccano cecchina cecil_hills cecina
cedar_city cedar_cove cedar_falls cedar_grove cedar_hill cedar_hills cedar_lake cedar_mill cedar_park cedar_rapids
cedar_valley cedarbrae cedarbrook cedarburg cedarhurst cedartown cedarville cedeira cedral cedro cedro_de_sao_joao cee
ceelbuur ceeldheer ceerigaabo cefa cefalu ceggia cegled ceglie_del_campo ceglie_messapica cegrane cehegin ceiba
ceilandia cekerek cela celakovice celaliye celano celanova celarevo celaru celaya celbridge celebration celendin
celestun celica celikhan celina celinac celje cellamare celldomolk celle cellino_san_marco cellole celtik cendajuru
cenes_de_la_vega cengelkoy cenisia cenon centar centar_zupa centelles centenario centenario_do_sul centenary_heights
centennial centennial_place centennial_scarborough center center_city center_line center_moriches center_point
centereach centerport centerton centerville cento centobuchi central central_african_republic central_business_district
central_city central_coast central_coquitlam central_de_minas central_do_maranhao central_falls central_islip
central_lonsdale central_moncton central_point central_saanich central_york centralia centralina centralniy
centre_de_flacq centretown centreville centreville_chicopee centro centro_de_readaptacion_social centro_do_guilherme
centro_familiar_la_soledad centro_habana centro_novo_do_maranhao cents centurion century_city cenxi ceparana_carpena
ceper cepin ceprano ceptura_de_sus cepu cerano cerasu cercado_abajo cerceda cercedilla cercola cerda
cerdanyola_del_valles cerea cerejeiras ceres cerese ceret cerete cergy cergy_pontoise ceriale ceriano_laghetto cerignola
cerkes cerkezkoy cerklje_na_gorenjskem cerknica cerkno cerkvenjak cermenate cermik cernavoda cernay cernica cernobbio
cernosice cernovice cernusco_sul_naviglio cerny_most ceroux_mousty cerqueira_cesar cerquilho cerrik cerrito cerritos
cerro cerro_azul cerro_cora cerro_de_ortega cerro_de_pasco cerro_de_san_antonio cerro_gordo cerro_grande_do_sul
cerro_largo cerro_maggiore certaldo certeze cervantes cervello cerveny_kostelec cervera cerveteri cervia cervien
cervignano_del_friuli cervinara cesa cesano cesano_boscone cesano_maderno cesario_lange cesate cesena cesenatico cesis
ceska_kamenice ceska_lipa ceska_skalice ceska_trebova ceske_budejovice cesky_brod cesky_krumlov cesky_tesin cesme
cesmeli cessange cessnock cessole cesson cesson_sevigne cestas cestepe cetate cetinje ceu_azul ceuta ceuti cey ceyhan
ceylanpinar ceyrat ceyu cezarina cfi_baroko cha_am cha_de_alecrim cha_de_alegria cha_grande cha_preta chaadayevka chaah
chaah_bahru chaat chabahar chabana chabany chabet_el_ameur chabeuil chaboksar chabua chacabuco chacao chacarita
chachapoyas chachaura chachersk chachoengsao chackbay chad chadan chadderton chaddesden chadegan chadibe chadiza
chadoora chadron chadstone chadwell_heath chadwell_st_mary chaeryong_ni chaeryong_up chafford_hundred chagni chagny
chagoda chaguanas chaguangcun chaguaramas chah_e_jamal chahal chahar_borj chahar_burj chahar_dangeh chahe chahor
chahuite chahuites chai_badan chai_buri chai_nat chai_wari chaibasa chaidari chaigou chaihe chaiky chail chainpur chaiya
chaiyaphum chaiyo chajari chajul chak chak_azam_sahu chak_eighty_eight_six_right chak_fifty_six_four_right
chak_five_hundred_seventy_five chak_hundred_one chak_jhumra chak_ninety_eight_nine_left chak_ninety_nine_nine_left
chak_ninety_nine_six_right chak_one_hundred_eight_nine_left chak_one_hundred_eighteen_nine_left
chak_one_hundred_eighty_eight_nine_a_left chak_one_hundred_eighty_five_a_nine_left
chak_one_hundred_eighty_seven_nine_left chak_one_hundred_eighty_six_nine_left chak_one_hundred_fifty_three_nine_left
chak_one_hundred_forty_nine_left chak_one_hundred_forty_one_nine_left chak_one_hundred_forty_three_nine_left
chak_one_hundred_forty_two_nine_left chak_one_hundred_four_nine_left chak_one_hundred_nine_left
chak_one_hundred_ninety_nine_a_left chak_one_hundred_seventeen_nine_left chak_one_hundred_six_nine_left
chak_one_hundred_ten_nine_left chak_one_hundred_thirty_eight_nine_left chak_one_hundred_thirty_nine_nine_left
chak_one_hundred_thirty_two_nine_left chak_one_hundred_three_seven_right chak_one_hundred_twelve_nine_left
chak_one_hundred_twenty_nine_left chak_one_hundred_twenty_nine_nine_left chak_one_hundred_twenty_one_nine_left
chak_sixty_eight_four_right chak_sixty_five_a_gugera_distributary chak_thirty_one_eleven_left chak_three_ten_left chaka
chakai chakan chakapara chakari chake_chake chakghat chakia chakkarappalli chaklasi chakradharpur chaksawari chaksu
chakulia chakvi chakwal chakwama chala chalakilakakara chalala chalan_pago_ordot_village chalantapara_pt_iv chalastra
chalatenango chalchihuapan chalchuapa chalco chale chaleshtar chalette_sur_loing chalfont_saint_peter chalfont_st_giles
chalford chalimbana chalinze chalisgaon chalk_farm chalkida chalkidona challakere challans challapalle challapata
chalmette chalon_sur_saone chalonnes_sur_loire chalons_en_champagne chalthan chaltyr chalus cham chama chamalieres
chaman chamartin chamaz_koti chamba chambarak chambas chamber chamberi chamberlayne chambersburg chambery chambishi
chamblee chambly chambourcy chambray_les_tours chamestan chamgordan chamical chamkhaleh chamkor chammanad
chamonix_mont_blanc champa champagne_au_mont_dor champagne_sur_seine champagnole champaign champasak champdore
champerico champigneulles champigny_sur_marne champion champion_heights champlain_heights champlin champoton
champs_sur_marne champua chamrajnagar chamran chamzinka chan_kasem chanaje chanal chanar_ladeado chanari chanasma
chancay chanco chanda chandameta chandan_hola chandannagar chandapuram chandarun chandauli chandbali chanderi chandia
chandigarh chandili chandiman chandkapur chandla chandler chandor chandpur chandra chandrakona chandrapada chandrapur
chandrapur_baghicha chandrapura chanduasi chandur chandur_bazar chandwa chang_hua changam_chon changan changanacheri
changba changbai changcheng changchuan changchun changdao changde changdian change changhua changji changlang changle
changleng changli changling changlingpi changlong changloon changning changnyeong changping changqing changsari changsha
changsheng changshouhu changshu changsu changtan changtu changuinola changwon changxin changyi changyon changyuan
changzheng changzhi changzhou chanhassen chania chanika channagiri channahon channapatna channarayapatna channel_land
channelview chanod chanpatia chantada chanteloup_les_vignes chantepie chanthaburi chantilly chantongia chantonnay
chanute chany chaohu chaotian chaoyang chaozhou chapada chapada_do_norte chapada_dos_guimaraes chapada_gaucha
chapadao_do_ceu chapadao_do_sul chapadinha chapakhowa_town chapala chapali_bhadrakali chapar chaparral chapayev
chapayevsk chapchal chapeco chapel_allerton chapel_en_le_frith chapel_hill chapelhall chapelizod chapelle_lez_herlaimont
chapeltown chaplygin chaplynka chaponost chapra chapulco chapultepec char_bhadrasan charallave charam charama charamaddi
charata charcas chard chardon charef charenton_le_pont charentsavan charhi charhoi charikar charikot charingia_gaon
charipara charkhari charkhi_dadri charlemagne charleroi charles_city charles_hill charles_town charles_village
charlesbourg charleston charlestown charleville_mezieres charlotte charlotte_amalie charlottenburg charlottenburg_nord
charlottenlund charlottesville charlottetown charlton charlton_kings charmahin charming_garden charnay_les_macon
charneca charneca_de_caparica charo charqueada charqueadas charsadda charter_oak charters_towers chartersville
charthawal chartres chartres_de_bretagne charvieu_chavagneux charxin chas chascomus chasetown chashniki chasiv_yar
chaska chasong chasse_sur_rhone chassieu chastre_villeroux_blanmont chatan chateau_dolonne chateau_du_loir
chateau_gontier chateau_renault chateau_thierry chateaubelair chateaubourg chateaubriant chateaudun chateaugiron
chateauguay chateaulin chateauneuf_les_martigues chateauneuf_sur_loire chateaurenard chateauroux chatel_guyon
chatel_saint_denis chatelaillon_plage chatelet chatelineau chatellerault chatenay_malabry chatenoy_le_royal chatham
chathirareddipatti chatibor_gaon chatillon chatillon_sur_seiche chatillon_sur_seine chato chatou chatra chatrapatti
chatrud chatswood chatsworth chattanooga chatteris chattogram chatuchak chatuchak_subdistrict chau_doc chau_phong
chaudfontaine chauk chaumont chaumont_gistoux chaumu chauny chauparan chaupimarca chaurai chausy chautapal chautara
chautla chauvigny chavakali chaval chavannes chavantes chavar chavara chaves chaville chavinda chavuma chawang chawinda
chaykovskiy chazuta che_ha cheadle cheadle_hulme chealea cheam cheat_lake cheb chebarkul chebba chebli cheboksary
chechat chechen_aul checker_hall checy cheddar cheektowaga cheerful_garden cheetham_hill chefchaouen chefushan chegdomyn
chegem chegem_vtoroy chegunta chegutu chehalis chehimet_nord chek_chue chekhov chekkiad chekmagush chekonidhara chela
chelak chelakara chelamartam chelambra chelas chelbasskaya chelenko chelghoum_el_aid chellalat_el_adhaouara chelles
chelm chelm_slaski chelmek chelmno chelmsford chelmsley_wood chelmza chelno_vershiny chelora chelsea chelsea_heights
chelsfield cheltenham chelur chelyabinsk chemancheri chemax chembagaramanpudur chemerivtsi chemille_melay chemin_grenier
chemini chemmumiahpet chemnitz chemodanovka chemor chenar_village chenaran chencha chendamangalam chendrappini
chene_bougeries chene_bourg chene_feuillu chenee cheney chengala chengalam chengalpattu chengam chengamanad chengannur
chengappalli chengbei chengde chengdu chenggu chengguan_qu chenghai chenghua chengjiang chengjiao chengqiao chengtangcun
chengxi chengxian_chengguanzhen chengxiang chengyang chengzhong chengzihe chenini_nahal chenjiaba chenlou chennagiri
chennai chennamukkapalle chennasamudram chennevieres_sur_marne chennimalai chennithala chenove chenshi chentian
chentian_village chentuan chenyuan chenzhou cheonan cheongju_si cheongsong_gun cheorwon chepelare chepen chepica chepo
cheppad chepstow cheraga cheran cheranellur cherang_ruku cheranmahadevi cheras cheraw cherbourg cherchell cherdakly
cherdyn cheremkhovo cheremshan cheremukhovo cheremushki cheremushky cherepanova_hora cherepanovo cherepkivtsi
cherepovets cheria cherikov cheriyamundam cherkasy cherkessk cherlak cherlopalle chermen chermside chermside_west chern
chernaya_rechka cherniakhiv chernigovka chernihiv chernihivka chernivtsi chernogolovka chernogorsk chernolesskoye
chernomorskiy chernushka chernyakhovsk chernyanka chernyshevsk chernyshevskiy chernyshkovskiy cherokee cherpu
cherpulassery cherra cherrapunjee cherry_creek cherry_hill cherry_hill_mall cherry_hills_village cherry_orchard
cherry_valley cherrybrook cherryland cherryville chertanovo_yuzhnoye cherthala chertkovo chertsey cherukavu cherukunnu
cheruthazham cheruthuruthi cheruvannur cherven_bryag chervonohryhorivka chesapeake chesapeake_beach
chesapeake_ranch_estates chesapeake_ranch_estates_drum_point chesham cheshire cheshire_village cheshunt chesma
chessington cheste chester chester_hill chester_le_street chester_springs chesterfield chestermere chesterton
chestertown chestnut_hill chestnut_ridge cheswolde chetouane chetput chettinayakkanpatti chettipalaiyam chetumal
chetwayi cheung_chau cheung_sha_wan cheval cheverly chevigny_saint_sauveur chevilly_larue cheviot chevreuse chevvoor
chevy_chase cheyenne cheylus cheyyar cheyyur chhabra chhachhrauli chhagalnaiya chhala chhanera chhapar chhapera chhapi
chhapra chhaprauli chharra chhata chhatak chhatapur chhatarpur chhatral_ina chhatrapur chhawala chhaya chhibramau
chhindwara chhipa_barod chhiri chhloung chhnok_tru chhor chhota_gobindpur chhota_udepur chhoti_sadri chhuikhadan chhura
chhurikala chhutmalpur chi_fu_fa_yuen chi_lang chi_linh chia chiaia chiaiano chiajna chiampo chianciano_terme
chiang_kham chiang_khong chiang_klang chiang_mai chiang_rai chiang_saen chiantla chiapa_de_corzo chiaravalle chiari
chiasso chiatura chiautla chiautla_de_tapia chiavari chiavenna chiayi_city chiba chibia chibougamau chibuto chicacao
chicago chicago_heights chicago_lawn chicago_loop chicago_ridge chicalim chicama chichaoua chichawatni chichen_itza
chichester chichibu chichicapa chichicastenango chichigalpa chichihualco chichimila chichiriviche chichkah chichli
chicholi chickasaw chickasha chiclana_de_la_frontera chiclayo chico chicoana chicoloapan chicomba chicomuselo chiconcuac
chiconi chicopee chicoral chicoutimi chicureo chicxulub_puerto chidambaram chidawa chidiga chiengi chiepo chieri chieti
chietla chievres chifeng chiffa chigasaki chigiri chignahuapan chigorodo chiguayante chigwell chihuahua chik
chik_ballapur chik_banavar chika chikhaldara chikhlakasa chikhli chikhli_kalan chikiti chikjajur chikkabidarakallu
chikmagalur chiknayakanhalli chiko chikodi chikola chikugo chikuma chikusei chikushino_shi chikwawa chilakalurupet
chilanga_township chilanzar chilapa_de_alvarez chilaw chilca chilchota childersburg childress childwall chile chilecito
chilibre chililabombwe chilla_saroda_khadar chilla_soroda_bangar chillan chillan_viejo chillicothe chilliwack
chilliwack_downtown chillum chillupar chilly_mazarin chilmari chiloda chilon chilongolo chilpancingo chilubi chima
chimala chimaltenango chiman chimay chimbarongo chimbas chimbel chimbote chimichagua chimoio chimore china chinacla
chinacota chinahsen chinameca chinampa_de_gorostiza chinandega chinarli chinatown chinautla chincha_alta chinchani
chinchilla chinchina chinchinim chincholi chinchon chinde chindumbo chingford chingola chingoli chinguar chinhoyi
chiniot chinju chinkuli chinna_andankovil chinna_kalaiyamputtur chinna_salem chinnachintakunta chinnachowk
chinnakkampalaiyam chinnalapatti chinnamanali chinnamanur chinnampalaiyam chinnamudalippatti chinnasekkadu chinnatadagam
chinnavadampatti chinniyampalaiyam chinnor chinnur chino chino_hills chino_valley chinobod chinon chinoz chinsali
chintalavalasa chintamani chintapalle chinu chioggia chios chipata chipeni chipindo chipinge chipiona chiplun chipoka
chippawa chippendale chippenham chippewa_falls chipping_norton chipping_sodbury chipurupalle chiquimula chiquimulilla
chiquinquira chirakkal chirala chiramanangad chiranellur chiras chirchiq chiredzi chirgaon chiri_yurt chiriguana
chirilagua chirkey chirkunda chirmiri chirnogi chirnside_park chirongui chiroqchi chirpan chirundu chiryu chisankane
chisasa chisasibi chiscani chisec chishang chishmy chisholm chishtian chisinau chisineu_cris chislehurst chissamba
chistenkoye chistoozernoye chistopol chistyye_bory chiswell_green chiswick chit_tee_kone chita chitaguppa chitapur
chitarpur chitato chitcani chitegaon chitembo chitila chitipa chitkul chitose chitradurga chitrakoot_dham chitral chitre
chittanda chittanur chittapari chittaranjan chittarkonda chittayankottai chittilapilli chittode chittoor chittorgarh
chittur chitu chitungwiza chityal chiuduno chiugiana_la_commenda chiungutwa chiure chiva chivacoa chivasso chivhu
chivilcoy chivolo chiwan chiyoda chizhou chizu chkalovsk chlef chlorakas chlumec_nad_cidlinou chmistar cho_lon cho_moi
choa_chu_kang_new_town choa_saidan_shah chocaman chocen chocianow chockli choconta chocope choctaw chocznia chodavaram
chodov chodziez choele_choel chofu choghadak choglamsar chogoria choi_hung choi_hung_estate choi_wan choibalsan choiseul
choisy_le_roi choix chojna chojnice chojnow chok_chai chokkanathapuram chokolivka chokwe cholapuram cholargos cholet
choloma cholpon_ata cholul cholula chom_bueng chom_thong choma chomedey chomphon chomutov chon_buri chon_daen chon_thanh
chonan chonchi chone chong_chien_court_wyler_gardens chong_kal chong_nonsi chongdan_up chongfu chongjin chongju chongkan
chonglong chongming chongoroi chongoyape chongqing chongwe chongxing chongzuo chontalpa chontaul choornikkara choozhal
chop chopan chopda chopera chopinzinho chorakhe_bua chorbane chorbogh chorfa chorley chorleywood chornobaivka chornobay
chornomorsk chornomorske chornukhyne choro chorod choroszcz chorozinho chorrocho chortiatis chortkiv chortoq
chorvatsky_grob chorvatsky_grob_cierna_voda chorwad chorzow chos_malal chosal_li choshi chosica choszczno chota
chota_haibor chotebor chotila chottanikkara choudwar chowchilla chowwara choyr chrang_chamreh_muoy chrastava
christchurch christiana christiansburg christianshavn christie_downs christies_beach christmas_island
christopher_champlain chropyne chrudim chrysoupolis chrzanow chu chuanwang chuarrancho chubar chubbuck chubek chubin_dar
chucher_sandevo chuckey chudei chudniv chudovo chuebdeh_ye_yek chuganwan chuguyevka chuhal chuhar_jamali chuhar_kana
chuhuyiv chui chuk_yuen chuk_yuen_north_estate chuk_yuen_south_estate chuka chukhloma chula_vista chulissheri chulman
chulucanas chulym chum_phae chumakivskyi chumbicha chumphon chumukedima chunar chuncheon chunchupally chundal chunga
chunggang chunghwa chungju chunian chunskiy chuo chupaca chupinguaia chur churachandpur churapcha church_hill
church_street church_yonge_corridor churchdown churchill_park churhat churi churriana_de_la_vega churton_park churu
chusovoy chust chutes_lavie chutove chuxiong chuzhou chwele chyhyryn chynadiyovo chyorny_yar chyst chystyakove ciacova
ciaculli ciales ciamis ciampea ciampino cianjur cianorte cibinong cibitoke cibolo ciboure cicciano cicero cicero_dantas
cicuco cicurug cidade_ademar cidade_dutra cidade_gaucha cidade_lider cidade_ocidental cidade_tiradentes
cidade_universitaria cidade_velha cide cidelandia cidra cidreira ciechanow ciechocinek ciego_de_avila ciekurkalns
ciempozuelos cienaga cienaga_de_oro cienega_de_flores cienfuegos cieplice_slaskie_zdroj cieszyn cieza cifteler
ciftlikkoy cifuentes cigli cihanbeyli cihuatlan cikampek cikarang cikcilli cikupa cilacap cilaos cilavegna cilegon
cileungsir cileunyi cim cimahi cimarron_hills cimice cimiez cimin cimislia cimitarra cimitile cinarcik cinarli
cincinnati cinco_ranch cinco_saltos cinderford cine ciney cinisello_balsamo cinisi cinkanse cinkota cinnaminson
cinq_avenues cinquefrondi cintalapa_de_figueroa cintruenigo ciocanesti cioranii_de_jos ciorescu ciplakli cipo cipolletti
cipotanea ciprian_porumbescu ciputat ciranjang_hilir circasia circleville circoiscrizione_i circoiscrizione_ii
circoiscrizione_iii circoiscrizione_iv circoiscrizione_v circoiscrizione_vi circoiscrizione_vii circoiscrizione_viii
cirebon cirencester cirie cirkulane ciro ciro_marina ciro_redondo ciserano cislago cisnadie cisneros cisterna_di_latina
cisterniga cisternino cit_turin citadel citeureup citlaltepec citluk citong citra citrus citrus_heights citrus_hills
citrus_park citrus_ridge citrus_springs citrusdal citta_di_castello cittadella cittanova city_beach city_garden
city_of_isabela city_of_london city_of_port_phillip city_of_sammamish city_of_westminster city_one ciudad_acuna
ciudad_altamirano ciudad_apodaca ciudad_arce ciudad_ayala ciudad_barrios ciudad_benito_juarez ciudad_bolivar
ciudad_bolivia ciudad_camargo ciudad_camilo_cienfuegos ciudad_cerralvo ciudad_choluteca ciudad_coahuila
ciudad_constitucion ciudad_cuauhtemoc ciudad_dario ciudad_de_allende ciudad_de_armeria ciudad_de_chiautla_de_tapia
ciudad_de_cuetzalan ciudad_de_huajuapan_de_leon ciudad_de_huitzuco ciudad_de_la_paz ciudad_de_nanacamilpa
ciudad_de_tlatlauquitepec ciudad_de_villa_de_alvarez ciudad_del_carmen ciudad_del_este ciudad_del_maiz ciudad_delicias
ciudad_fernandez ciudad_general_escobedo ciudad_general_teran ciudad_guadalupe_victoria ciudad_guayana ciudad_guerrero
ciudad_gustavo_diaz_ordaz ciudad_guzman ciudad_hidalgo ciudad_insurgentes ciudad_jardin ciudad_juarez
ciudad_lazaro_cardenas ciudad_lineal ciudad_lopez_mateos ciudad_madero ciudad_mante ciudad_manuel_doblado
ciudad_melchor_muzquiz ciudad_mendoza ciudad_miguel_aleman ciudad_nezahualcoyotl ciudad_nueva ciudad_obregon
ciudad_ojeda ciudad_piar ciudad_real ciudad_rio_bravo ciudad_rodrigo ciudad_sabinas_hidalgo ciudad_sahagun
ciudad_sandino ciudad_satelite ciudad_serdan ciudad_tecun_uman ciudad_tula ciudad_universitaria ciudad_valles
ciudad_victoria ciudad_vieja ciupercenii_noi ciurea ciutadella ciutat_meridiana ciutat_vella cividale_del_friuli
civita_castellana civitanova_marche civitavecchia civril cixi ciyun cizhu cizre ckochas clackamas clacton_on_sea
claiborne clair_hills clairlea_birchmount clairton claix clamart clane clanton clanton_park clanwilliam clapham_junction
clapiers claremont claremore clarence_rockland clarence_town clarendon_hills clarens clarenville clarholz clarin
clarinda clarines clarion clark clark_fulton clarksburg clarksdale clarkson clarkston clarkston_heights_vineland
clarksville claro_dos_pocoes claudelands claudia claudio clausthal_zellerfeld claver claveria clawson claxton_bay clay
clayburn claye_souilly clayfield claymont clayton clayton_le_moors clayton_le_woods clayton_park clayton_park_west
clayton_south clayton_west clear_lake clearfield clearlake clearwater cleator_moor cleburne cleckheaton cleethorpes
cleja clemencia clement_town clementi_housing_estate clementina clemmons clemson cleon clermont clermont_ferrand cles
clevedon cleveland cleveland_heights cleveland_park clevelandia cleveleys clewiston clichy clichy_sous_bois cliffcrest
cliffside_park clifton clifton_heights clifton_hill clifton_park clifton_springs clinton clinton_glenwood
clinton_township clisson clitheroe clive cliza clodomira clondalkin clontarf cloppenburg cloquet clorinda closepet
closter clover cloverdale cloverleaf cloverly clovis clowne cluain_meala cluj_napoca cluses clusone clute clydach clyde
clyde_north clydebank clydesdale co_do co_loa co_to coacalco coachella coacoatzintla coacotla coahuayana_de_hidalgo
coal_city coal_harbour coalcoman_de_vazquez_pallares coaldale coalinga coalisland coalville coamo coaraci coari
coatbridge coatepec coatepec_harinas coatepeque coatesville coatetelco coaticook coatzacoalcos coatzintla cobadin coban
cobbs_creek cobena cobh cobham cobija cobly cobourg cobquecura cobram coburg coburg_north cocachacra cocal cocal_do_sul
cocal_dos_alves cocalinho cocalzinho_de_goias coccaglio cocentaina cochabamba cochem cochirleanca cochituate cochrane
cocieri cockburn_town cockenzie cockermouth cockeysville cockfosters cockington coco cocoa cocoa_beach cocoa_west
coconut_creek coconut_grove cocorit cocorna cocorote cocos cocos_islands cocotitlan cocoyoc cocula codajas codcod
codegua codicote codigoro codlea codo codogno codrington codroipo codru codsall cody coedpoeth coelemu coelho_neto
coello coesfeld coeur_dalene coevering coevorden coffeyville coffs_harbour cofimvaba cofradia cofradia_de_juarez cogan
cogealac cogliate cognac cognin cogoleto cogolin cohasset cohoes coihueco coimbatore coimbra coin coishco coite_do_noia
coity cojasca cojimar cojumatlan_de_regules cojutepeque coka col_bosques_de_las_lomas col_san_martino colac colachel
colakli colares colatina colbe colbun colby colcapirhua colceag colchani colchester cold_lake cold_spring
cold_spring_harbor cold_springs colditz coldstream coldstream_homestead_montebello coldwater cole_harbour coleford
colegiales colenso coleraine colesberg colesville colfontaine colgong colico_piano colider coligny colihaut colima
colimes colina colinas colinas_del_roble colinas_do_tocantins colindres colinton colipapa coll_den_rabassa
collado_mediano collado_villalba collaroy colle_di_val_delsa collecchio colleferro college college_heights college_park
college_place college_point college_station collegedale collegeville collegno collepasso colleyville collie collier_row
collierville collingdale collingswood collingwood collingwood_park collinsville collinwood collipulli collo collombey
colmar colmeia colmenar_de_oreja colmenar_viejo colmenarejo colnbrook colne colniza cologne cologno_al_serio
cologno_monzese colomadu colomba colombelles colombes colombia colombiera_molicciara colombo colomiers colomoncagua
colon colona coloncito colonel_hill colonelganj colonia colonia_anahuac colonia_aurora colonia_caroya
colonia_del_sacramento colonia_del_sol colonia_del_valle colonia_do_gurgueia colonia_emiliano_zapata
colonia_general_alfredo_stroessner colonia_leopoldina colonia_lindavista colonia_menno colonia_nativitas
colonia_nicolich colonia_rincon_viejo colonia_santa_barbara colonia_segovia colonia_venustiano_carranza colonia_wanda
colonial_acres colonial_heights colonial_park colonie colorado colorado_do_oeste colorado_springs colorado_triangle
colorines colorno colotlan colovale coltauco colton colts_neck columbia columbia_city columbia_falls columbia_heights
columbia_hills columbiana columbine columbio columbus coluna colusa colva colwood colwyn_bay colyton comacchio comal
comala comalapa comalcalco comana comandante_fontana comandante_luis_piedrabuena comandante_nicanor_otamendi comanesti
comarnic comayagua combani combarbala combee_settlement comber comblain_au_pont combourg combs_la_ville come comendador
comendador_levy_gasparian comercinho comerio comilla comillas comines comisani comiso comitan comitancillo commack
commentry commerce commerce_city commercy commonwealth communications_hill como comoapan comodoro comodoro_rivadavia
comonfort comoros comox compiegne complexe compostela compton comrat comstock_northwest comstock_park con_dao con_son
conakry concarneau conceicao conceicao_da_aparecida conceicao_da_barra conceicao_da_feira conceicao_das_alagoas
conceicao_de_macabu conceicao_do_almeida conceicao_do_araguaia conceicao_do_castelo conceicao_do_coite
conceicao_do_jacuipe conceicao_do_lago_acu conceicao_do_mato_dentro conceicao_do_para conceicao_do_rio_verde
conceicao_dos_ouros concepcion concepcion_chiquirichapa concepcion_de_ataco concepcion_de_la_sierra
concepcion_del_bermejo concepcion_del_norte concepcion_del_oro concepcion_del_uruguay concepcion_huista concepcion_ibaba
concepcion_jolalpan concepcion_tutuapa conception_bay_south concesio conchal conchas concon concord concord_west
concordia concordia_do_para concordia_sagittaria concorezzo conda condado conde conde_sur_lescaut conde_sur_noireau
condega condeixa_a_nova condell_park condeuba condom condon condor condoto conduaga conegliano conego_marinho conel
coney_island confederation confederation_park confey confins conflans_sainte_honorine confresa congaz congers congleton
conglin congonhal congonhas congonhinhas congress_heights conil_de_la_frontera conisbrough
conjunto_habitacional_villas_del_pedregal conjunto_urbano_la_loma_i conkal conklin conley conneaut connecticut connell
connellsville connersville conning_towers_nautilus_park cono_norte conover conquista conroe conselheiro_lafaiete
conselheiro_pena conselve consett conshohocken consolacao consolacion consolacion_del_sur constancia constant_spring
constanta constanti constantia constantina constantine constanza constitucion consuegra contagem contai contamana
contenda contes conthey contla contra_costa_centre contramaestre contulmo contumil contumo contwig conversano converse
convoy_place conway conyers coogee cook_islands cookeville cookham cookhouse cookshire_eaton cookstown coolangatta
coolbellup coolidge coolidge_corner cooloongup coolum_beach cooma coombabah coomera coon_rapids coonoor cooper_city
coopers_plains coopers_town cooranbong coorparoo coos_bay cootamundra copacabana copainala copala copalau copalillo
copalnic_manastur copan_ruinas copenhagen copertino copiague copiapo copley copoya copparo coppell coppenbrugge
copperas_cove copperfield coppull copsa_mica coqueiral coqueiro_seco coquimatlan coquimbo coquitlam
coquitlam_town_centre coquitlam_west corabia coracao_de_jesus coracao_de_maria coracora coral_gables coral_hills
coral_springs coral_terrace coralici coralville coram coraopolis corato corbas corbasca corbeil_essonnes corbelia
corbeni corbera_de_llobregat corbetta corbie corbii_mari corbin corbu corby corcolle corcoran corcova cordeiro
cordeiropolis cordeiros cordele cordenons cordisburgo cordoba cordova cordova_bay cordun core_neighbourhoods coreau
corella coremas corfu cori coria coria_del_rio coribe corigliano_calabro corigliano_dotranto corigliano_scalo corinth
corinto corio coristanco cork corleone corlette corlim corlu cormaia cormano cormeilles_en_parisis cormons cormontreuil
cornaredo cornate_dadda cornebarrieu cornedo_vicentino cornelio_procopio cornelius cornella_de_llobregat corner_brook
cornesti cornetu corni cornillon corning cornu_luncii cornubia cornuda cornwall coro coroaci coroados coroata corocotan
corod coromandel coron corona corona_de_tucson coronado coronango coronation_park coronda coronel coronel_bicaco
coronel_brandsen coronel_domingos_soares coronel_dorrego coronel_du_graty coronel_ezequiel coronel_fabriciano
coronel_freitas coronel_joao_sa coronel_juan_sola coronel_marcelino_mariduena coronel_moldes coronel_murta
coronel_oviedo coronel_pringles coronel_suarez coronel_vidal coronel_vivida coronon corowa corozal corpus_christi
corquin corral corral_de_almaguer corral_de_bustos corralejo corralejos corrales corralillo corredor correggio
corrego_fundo correia_pinto corrente correntes correntina corridonia corrientes corrimal corriverton corroios corry
corsano corsham corsicana corsico corso_italia_davenport cortalim cortazar corte corte_franca corte_madera cortes cortez
cortina_dampezzo cortland cortlandt_manor coruche corujeira_de_dentro corum corumba corumba_de_goias corumbaiba
corumbiara corund corunna corupa coruripe corvallis corvera_de_asturias corvinnegyed corzuela cos_cob cosala
cosamaloapan coscomatepec_de_bravo cosenza cosereni cosesti cosham coshocton cosio_valtellino coslada cosmesti
cosmopolis cosmopolitan_estate cosmorama cosne_cours_sur_loire cosolapa cosoleacaque cosoveni cospicua cosquin cosrou
cossato costa_calma costa_da_caparica costa_de_araujo costa_de_caparica costa_marques costa_mesa costa_rica
costa_teguise costa_volpino costeira_do_pirajubae costesti costillares coswig cot cota cotabato cotacachi cotati
cote_saint_luc coteau_du_lac cotegipe cotgrave cotia cotija_de_la_paz cotnari coto_de_caza cotoca cotonou cotorra
cotriguacu cotronei cottage_grove cottage_lake cottbus cottenham cottesloe cotton_ground cottonwood cottonwood_heights
cotui cotusca coudekerque_branche coueron cougar_ridge couillet coulaines coulogne coulommiers coulounieix_chamiers
coulsdon council_bluffs countesthorpe country_club country_club_estates country_club_hills country_hills_west
country_homes country_walk countryside courbevoie courcelles courcelles_les_lens courcouronnes courdimanche
cournon_dauvergne cournonterral courrieres coursan court_saint_etienne courtenay courthezon courtry coutances
couto_magalhaes coutras couva couvin couzeix cova_da_moura cova_figueira covasna cove covedale covelong coventry
coventry_hills covilha covina covington cowansville cowdenbeath cowes coweta cowley cowplain cowra cox coxcatlan
coxen_hole coxim coxs_bazar coyah coyhaique coyoacan coyotepec coyuca_de_benitez coyuca_de_catalan coyula coyutla
cozumel cpf cradley_heath cradock crafton craibas craig craigavon craigie craigieburn craigmore crailsheim craiova
cramlington cran_gevrier cranberry_township cranbourne cranbourne_east cranbourne_north cranbourne_west cranbrook crane
cranebrook cranendonck cranfield cranford cranleigh crans_montana cranston craon craponne crasna crateus crato cravinhos
crawfordsville crawley creazzo crediton creel creil crema cremlingen cremona cremorne crensovci crepaja crepy_en_valois
crescent_city crescent_heights crescentino crespo cresskill crest crest_hill crestline crestmead creston crestview
crestwood crestwood_village creswell crete creteil creutzwald crevalcore creve_coeur crevedia crevillente crewe
crewkerne criciuma cricklewood cricova crieff crikvenica crimmitschau crisolita crisopolis crispano crispiano crissier
crissiumal cristais cristais_paulista cristal cristalandia cristalandia_do_piaui cristalia cristalina cristesti cristina
cristinapolis cristino_castro cristo_rey cristopolis cristuru_secuiesc criuleni crixas crna_na_koroskem crnici crnomelj
croata croatia crocetta crocetta_del_montello crockett crofton crofton_park croissy_sur_seine croix croix_des_bouquets
crolles cromer cromwell cronulla crook crookston crosby crosne cross_country cross_hills cross_lanes crossett crossville
croton_on_hudson crotone crouch_end croulebarbe crowborough crowley crown_point crowthorne croxley_green croxteth
croydon croydon_north crozet crozon crucecita crucero cruces crucilandia crumlin crumpsall cruz cruz_alta cruz_bay
cruz_das_almas cruz_del_eje cruz_do_espirito_santo cruz_grande cruz_machado cruzeiro cruzeiro_do_oeste cruzeiro_do_sul
cruzeta cruzilia crvenka crystal crystal_city crystal_lake crystal_palace csakvar csarnoknegyed csenger csepel_belvaros
csepel_csillagtelep csepel_erdosor csepel_kertvaros csepel_kiralyerdo csepel_szabotelep csillaghegy csomor csongrad
csorna csorvas csurgo cu_chi cua cua_lo cua_nam cuacnopalan cuajinicuilapa cuamba cuambog cuanala cuango_luzamba
cuapiaxtla cuapiaxtla_de_madero cuatro_caminos cuatro_cienegas_de_carranza cuatro_vientos cuauhtemoc
cuautepec_de_hinojosa cuautitlan cuautitlan_izcalli cuautla cuautlancingo cuautlapan cuba cubal cubal_do_lumbo cubas
cubatao cubati cubelles cubuk cubuklu cubulco cuchi cucq cucujaes cucuta cucuyagua cudahy cudalbi cuddalore cudillero
cudworth cuellar cuemba cuenca cuencame_de_ceniceros cueramaro cuernavaca cuero cuers cuesmes cueto cuetzalan
cuevas_del_almanzora cuggiono cugir cugnaux cuiaba cuichapa cuijiaji cuilapa cuilapam_de_guerrero cuilo cuimba cuincy
cuite cuite_de_mamanguape cuitegi cuitlahuac cuito cuitzeo_del_porvenir cuiyun cujubim cukai cukurca cul_de_sac culaba
culcheth culebra culemborg culiacan culianan culianin culion cullar_vega cullera culleredo cullinan cullinan_west
cullman cullompton cullowhee culpeper culver_city cumadcad cumana cumanacoa cumanayagua cumaral cumaribo cumaru
cumaru_do_norte cumayeri cumbal cumberland cumberland_hill cumbernauld cumbitara cumbum cumhuriyet cumiana cumming
cumnock cumpana cumra cunco cuncolim cunday cunduacan cunen cuneo cunewalde cung_kiem cungus cunha cunha_pora cunhinga
cunit cunningham cuntis cuorgne cupang cupar cupertino cupira cuprija curaca curacao curacautin curacavi curanilahue
curarrehue curcani curchorem curepipe curico curillo curimata curionopolis curiti curitiba curitibanos curiuva curno
currais_novos curral_de_cima curral_de_dentro curralinho currambine currans_hill curridabat currie currimundi
currumbin_waters cursino curtea_de_arges curti curtici curtin curtorim curua curuan curuca curug curumani curundu curup
cururupu curuzu_cuatia curvelo cusano cuscatancingo cusco cushing cusset cusseta custodia custoias cut_cut_primero
cut_off cutler cutler_bay cutler_ridge cutlerville cutral_co cutro cutrofiano cuttack cuxhaven cuyahoga_falls cuyamel
cuyapo cuyo cuyotenango cwmafan cwmbran cyangugu cyato cyberjaya cynthiana cypress cypress_gardens cypress_hills
cypress_lake cypress_village cyprus czaniec czaplinek czarna_bialostocka czarne czarnkow czechia czechowice_dziedzice
czeladz czempin czersk czerwionka_leszczyny czerwonak czestochowa czluchow da_lat da_nang da_nyin_kone daan daanbantayan
dabai dabajuro dabakala dabao dabas dabat dabburiya dabeiba dabhel dabhoi dabhol dabie dabiran dabizhuang dabo daboh
dabola dabolim dabou dabra dabrowa_bialostocka dabrowa_gornicza dabrowa_tarnowska dabuleni dabwali dachang
dachang_shandao dachau dacheng dachne dachnoye dachuan dacice dacula dadaab dadamtu daday dade dade_city dadhapatna
dadhar dadiya dado dadra dadri dadu daegu daejeon daet dafengdong dafrahinou_darinsala daga dagadji dagana
daganzo_de_arriba dagbao_i dagenham dagestanskiye_ogni daggakraal daghagheleh dagomys dagotiere dagua daguan dagumba_an
dagupan dagze dahab dahali dahanu daharki dahay dahbed dahe dahedian dahegam daheli dahi dahili dahira dahiri dahlem
dahlen dahlhausen dahlonega dahmani dahme dahuangshan dai_cuong dai_dong dai_loc dai_mo dai_nghia dai_quang dai_tan
daiba daigo daigyoji daik_u dailekh daimiel daine_ii dainville daira_din_panah dairago daireaux dairo dairy_farm
dairy_flat daisen daisy_hill daito daizhuang dajabon dajal dajia dajin dakar dake_onsen dakhla dakingari dakor dakoro
dakota_ridge dakoutun dakovo dakpadou dala dalaba dalaguete dalai dalain_hob dalaki dalakovo dalaman dalandzadgad
dalap_uliga_dorrit dalat dalavaipatti dalavaypuram dalbandin dalby dalcahue dale_city daleville dalfsen dalgety_bay
dalgopol dalhart dalhem dalhousie dali dali_old_town dalian daliang dalianwan dalican dalimammadli dalingxia dalipuga
daliyat_al_karmel dalkeith dalkey dalkola dallar dallas dallgow_doberitz dalli_rajhara dalmatovo dalmau dalmine dalmuir
dalnegorsk dalnerechensk daloa dalry dalserf dalsingh_sarai dalton dalton_in_furness dalu dalumangcob dalung dalupura
daly_city dalyellup dalyoni_bolo dam_dam damac_hills damad damaia damalerimuttur daman damanhur damansara_damai damara
damasak damascus damaturu damavand damba dambai dambatta damboa damboya dambulla dame dame_marie damerdjog damghan
damiao damietta damilag dammam dammarie_les_lys dammartin_en_goele damme damnagar damnak_khchas damnoen_saduak
damodarpur damoh damongo damonojodi damoujia dampit dampremy damrei_choan_khla damrei_phong damua damulog damusi damwald
damxung damyang dan_gora dan_khun_thot dan_phuong dan_sadau dana_point danai danane dananon dananyu danao danbao danbury
dancalan dancu dandedih dandeli dandenong dandenong_north danderyd dandi dandong dandu danesfahan daneti danforth
danforth_east_york dange danghara dangila dangjiang dangkao dangriga danguira dangyang dania dania_beach daniel_flores
danielskuil danilov danilovgrad danilovka danja danjiangkou dankalwa dankama dankaur dankov danli dannenberg dannevirke
dannhauser dannstadt_schauernheim dano danshui danta dantewara danvers danville danyi_apeyeme danzi dao daocheng daokou
daotian daoukro daouo dapa dapaong dapchi dapeng dapeoua daphne dapitan dapoli daporijo dappar dapperbuurt dapto daqiao
daqing dar dar_ali_ben_hassene dar_as_salam dar_bouazza dar_chabanne dar_chioukh dar_el_barka dar_el_beida
dar_el_haj_taieb dar_es_salaam dar_kulayb dar_naim dar_ould_zidouh dar_ouled_khalifa dar_pein_south dara darab
darab_kola darabani daraga daraj darakokaha daran darapur darasun darasuram daraw darayya darazo darb_e_behesht
darbhanga darby darch darchula darcinopolis dardenne_prairie dardilly dardoq dareda darende darfield darfo_boario_terme
dargahan dargaville dargaz dargecit darhan dari dariawad darien daringbarhi dario_meira dariun dariya darjiling
darkhovin darley darling darling_heights darlinghurst darlington darlowo darmanesti darmstadt darnah darnall darndale
darnestown darnetal darnytskyi_masyv darnytsya darnytsya_car_repair_plant_microdistrict daro daromehar daroot_korgon
darovskoy darque darras_hall darregueira darreh_shahr darsi dartford dartmouth darton daru daruba daruvar darvisheh
darwen darwha darwin darya_khan darya_khan_marri daryanah daryapur daryapur_kalan darzab darzciems dar‘a dasha dashahe
dashan dasheng dashi dashiqiao dashitou dashkasan dasht_e_archi dashtobod dashu dashun dasinayakkanpatti dasing
dasiripuram daska_kalan dasmarinas dasna dasnapur dasoguz daspalla dass dassa_zoume dassel dassun dastgerd dastna dasuya
dataganj datas datca date datia datong datta dattapur datteln datu_piang datun daud_khel daudnagar daugavgriva
daugavpils daulatabad daulatpur daule daultala daun daund daundi_lohara dauphin daur daura daurala dausa dauwendaele
davangere davao davenport davenstedt daventry david davidson davidsonville davie davie_village davinopolis davis
davlekanovo davoren_park davorlim davos davrapada davtashen davudabad davutlar davyd_haradok davydiv davydkovo davydovka
davydovo dawan dawangtai dawbon dawei dawesville dawlish dawson_creek dawukou dax daxi daxie daxing daxinganling daxu
dayal dayal_pur dayang dayap dayapar daye dayou dayr_abu_da‘if dayr_al_balah dayr_al_ghusun dayr_al_‘asafir dayr_dibwan
dayr_hafir dayr_mawas dayr_samit dayr_yusuf dayrah dayrut dayton daytona_beach dayu dazaifu dazeshan dazhong dazhou
dazhuang dazkiri dazuocun da‘il dchira_el_jihadia de_aar de_bilt de_blaak de_doornakkers de_doorns de_drait de_greiden
de_haan de_heeg de_kruiskamp de_lier de_meern de_panne de_pere de_pinte de_queen de_reit de_soto de_westereen de_witt
deal dealesville dean_funes deanwood dearborn dearborn_heights deba debak debaltseve debar debark debary debdou
debeljaca debesy debica debila debipur deblin debno debre_birhan debre_markos debre_sina debre_tabor debre_werk debrecen
debrzno debschwitz decan decatur decazeville deception_bay dechy decima decimomannu decin decines_charpieu decize
decorah dededo_village dedemsvaart dedenevo deder dedham dediapada dedifla dedoplistsqaro dedougou dedovichi dedovsk
dedza dee_why deer_lake deer_park deer_valley deerfield deerfield_beach deerlijk deesa deeside defiance deforest
defuniak_springs degache degan deganwy degeh_bur degema_hulk degerfors deggendorf deggingen deglur degollado degtyarsk
deh_pahn deh_qaed dehaq dehaqan dehari dehdasht dehdez dehiwala_mount_lavinia dehloran dehradun dehri dehrud dehu
dehu_road dehua dehui deinze deir_el_ahmar deir_el_asad deir_ez_zor deir_hanna deisslingen deizisau dej dejen dejvice
dekalb dekan dekemhare dekina dekoa del_aire del_city del_monte del_pilar del_remedio del_rio delacombe delafield
delahey deland delanggu delano delareyville delavan delaware delbruck delcevo delden delegacion_cuajimalpa_de_morelos
delemont deleni delesti delfim_moreira delfinopolis delfshaven delft delfzijl delgado delhi delhi_cantonment delhi_hills
deli_tua deliatyn delice delicias delijan delitzsch delle delligsen dellwood dellys delmar delmas delmenhorst
delmiro_gouveia delogozda delong delphos delray_beach delson delta delta_del_tigre deltebre deltona delvada delvine dema
demak demarest demba dembankane dembecha dembeni dembi_dolo demerval_lobao demidov demikhovo deming demir_hisar
demir_kapija demirci demirkopru demirtas demiyivka demmin demnate democratic_republic_of_the_congo demopolis demre
demyanovo demyansk den_burg den_chai den_den den_helder denai_alam denain denbigh denderhoutem denderleeuw dendermonde
denenchofu deneysville dengbu dengi dengkil dengzhou denham_springs denia deniliquin denise denison denizciler denizli
denkanikota denkendorf denmark denmead dennery denny denov denpasar dent denton denton_holme dentsville denver denville
denzlingen deoband deodapolis deodora deogarh deoghar deogiri deohra deokar deolali deoli deolimet deols deomali
deoranian deori deori_khas deoria depalpur departure_bay depew depok deputado_irapuan_pinheiro deqen deqing dera
dera_bugti dera_colliery_township dera_ghazi_khan dera_ismail_khan dera_mandi dera_murad_jamali dera_nanak derazhnya
derbent derby derebucak derecske dereli derendingen deressia dergachi dergaon derhachi deridder derince derinkuyu derne
dernekpazari derrimut derry derry_village dersca derventa deryneia derzhavinsk des_moines des_peres des_plaines
desa_parkcity desa_petaling desaguadero desaiganj desamangalam desamparados desarmes desborough descalvado descanso
deschutes_river_woods desenzano_del_garda desert_hot_springs deshnoke deshun desio desmarchais_crawford desna desnogorsk
desnyanskyi desoto despenaderos dessalines dessau desselgem dessie destelbergen desterro desterro_de_entre_rios destin
destrehan destrnik desula desur desvres det_udom deta detmerode detmold detroit detroit_lakes detroit_shoreway
dettelbach dettenhausen dettingen_an_der_erms dettingen_unter_teck detva deuchendorf deuil_la_barre deukhuri
deulgaon_raja deurne deutschlandsberg deutz deux_montagnes deva devadanapatti devadurga devakottai devanahalli devapur
devarkonda devarshola devavanya devecser develi devendranagar deventer dever_inder_bug devgadh_bariya devgarh
devikapuram deville_les_rouen devils_lake devin devinska_nova_ves devinuwara devipattinam devizes devnya devon devonport
devonshire_parish devoto devrek devrekani devrukh devsar dewa dewas dewdney_east dewetsdorp dewsbury dexter deyang
dezful dezhou dhabad dhafni dhahaban dhahran dhaka dhakuakhana dhali dhamanagar dhamar dhamas dhamda dhamnod dhampur
dhamtari dhana dhanal dhanaula dhanaura dhanbad dhandhuka dhanegaon dhanera dhangadhi dhankuta dhanmondi dhannabah
dhanot dhanpuri dhanwar dhar dhar_souk dharamjaigarh dharampur dharampuri dharamsala dharan dharangaon dharapur
dharapuram dharashiv dharavi dharchula dhari dhariwal dharmabad dharmadam dharmanagar dharmapuram dharmapuri dharmaragar
dharmaram dharmavaram dharmkot dharni dharuhera dharur dhasa dhatau dhaulpur dhaunkal dhaurahra dhekelia dhekiajuli
dhemaji dhenkanal dhi_as_sufal dhihdhoo dhilwan dhin dhing dhirkot dhodra_mohar dhola dholka dhone dhoraji dhorimanna
dhoro_naro dhrangadhra dhrol dhromolaxia dhrosia dhubri dhulagari dhule dhulian dhulikhel dhupgari dhuri dhuusamarreeb
dhuwaran di_an diabo diacohou_sud diadema diadi diafla diagonal_mar diaguily diakopto dialakoro dialakorodji diamante
diamante_do_norte diamantina diamantino diamarakro diamniadio diamond_bar diamond_creek diamond_harbour diamond_springs
diamondhead dianambroufla dianbu diancun dianella dianga diangbanasso diangobo diano_marina dianopolis dianoufla dianra
dianra_village dianshui dianzi diaoube diaoyucheng diapaga diape diarabana dias_davila diassa diasson diavata diawala
diawara dibai dibaj dibao dibate dibaya_lubwe dibba_al_fujairah dibba_al_hisn diberville dibobli diboke diboll dibrugarh
diby dich_vong dickinson dickson dickson_city dicle didam didao didcot didievi didim didizo didoko didouche_mourad
didsbury didwana didy didymoteicho diebougou dieburg diedorf diedrou diegem diego_de_almagro diego_martin diegonefla
diehiba diekholzen diekirch dielheim diema diemen dien_ban dien_bien_phu dien_thanh dieouzon diepenbeek diepholz
diepoldsau dieppe dieppe_bay_town diepsloot dierdorf dieren dierkow_neu diessen_am_ammersee diest dietenheim dietenhofen
dietfurt dietikon dietmannsried dietramszell dietzenbach diez diez_de_octubre diffa differdange dig digah digal
digapahandi digaru_gaon digboi digboi_oil_town dighawani digheli dighomi dighton dighwara digih_habar_es diglipur
dignago digne_les_bains digoin digora digos digras digri diguvametta digvijaygram dih dihok diinsoor dijkot dijon dikhil
dikili dikirnis dikodougou diksmuide dikwa dila dilbeek dilek dili dilijan diliskelesi dillenburg dilling dillingen
dillingen_an_der_donau dillon dilsen dimako dimapur dimaruguri dimawso dimbaza dimbokro dimitrovgrad dimona dimtu
din_daeng dina_huapi dinahican dinaig dinajpur dinalupihan dinan dinan_bashnoian_wala dinanagar dinant dinapore
dinapur_cantonment dinapur_nizamat dinar dinard dinas_powys dindarpur dindigul dindima dindori dinga dingalan dingden
dinghaicun dingjia dingle dingley_village dingli dingolfing dingras dingshan dingshi dingtao dinguiraye dingwall dingxi
dingzhou dinh_van dinhata dinkelsbuhl dinkelscherben dinklage dinnington dinskaya dinslaken dinteloord dinuba dinxperlo
diobahika diofior diogountourou dioila dioknisi dion dionisio dionisio_cerqueira dionysos diosd diosgyor diosig
dioulabougou_boleko diouloulou dioundiou diourbel diourou diourouzon dipalpur dipayal diphu diphupar_a diping diplo
dipolog dippa_kunda dippoldiswalde dirba dirceu_arcoverde dire dire_dawa diriamba diriomo discovery_bay discovery_park
dishman dishmuk dishna disina dison dispur diss dissen distraccion district_heights district_of_columbia
district_of_taher disuq ditang ditrau dittelbrunn ditzingen diu divaca divandarreh divenie dives_sur_mer diveyevo
divicani divichibazar divino divino_de_sao_lourenco divinolandia divinolandia_de_minas divinopolis
divinopolis_do_tocantins divion divisa_alegre divisa_nova divisopolis divjake divnogorsk divnomorskoye divnoye divo
divonne_les_bains divrigi diwakari diwek dix_hills dixiana dixinn dixon diyadin diyarb_najm diyarbakir diyodar dizaj_diz
dizangue dizicheh djakotome djalabango djamaa djambala djanet djapadji djebel_abiod djebeniana djebibina djekanou djelfa
djelisso djemmal djenne djibo djibouti djibrosso djidiouia djidja djidji djidjikro djidoubaye djigbagui djiguenni
djougou djowol djugu djursholm dlhe_diely dmitriyev dmitriyevka dmitrov dmitrovsk dnestrovsc dnipro dniprorudne
dniprovske dniprovskyi dno do_son doaba doba dobanovci dobbs_ferry dobczyce dobele dobeln doberlug_kirchhain
dobje_pri_planini dobling dobo doboj doboka dobrada dobrany dobre_miasto dobresti dobrich dobrinka dobris dobrna
dobroesti dobropillia dobroslav dobrota dobrotesti dobrotvir dobrova dobrovelychkivka dobrovnik dobrovo dobroye dobrush
dobruska dobryanka dobsina dock_junction docklands doctor_alberto_oviedo_mota doctor_arroyo doctor_juan_leon_mallorquin
doctor_mora doctor_phillips doda doddaballapura dodge_city dodola dodoma dodong_ri dodoni dodworth doembang_nangbuat
doesburg doetinchem doffing doftana dofteana dog_city dogana doganhisar dogankent dogansehir doganyol dogbo dogomet
dogonbadan dogondoutchi dogubayazit doha dohad dohar dohazari dohna dohren dohrighat doilungdeqen dois_corregos
dois_irmaos dois_irmaos_do_buriti dois_irmaos_do_tocantins dois_riachos dois_vizinhos doiwala dojo dok_kham_tai doka
doke dokkum dokmoka dokolo dokpodon dokri dokshytsy doksy dokuchayevsk dokuchayevske dol_de_bretagne dol_pri_ljubljani
dola dolbeau_mistassini dole dolenjske_toplice dolgoderevenskoye dolgoprudnyy dolgorukovo dolhasca dolianova dolinsk
dolisie doljesti dollard_des_ormeaux dollyar_dzhagir dollymount dolna_banjica dolneni dolni_chabry dolni_chiflik
dolni_dabnik dolni_lutyne dolny_kubin dolo dologon dolores dolores_hidalgo dolton dolyna dolynska dolzhanskaya
dom_aquino dom_basilio dom_eliseu dom_expedito_lopes dom_feliciano dom_inocencio dom_pedrito dom_pedro dom_silverio doma
domaa_ahenkro domagnano domalanoan domampot domanic domanivka domat domazlice dombarovskiy dombasle_sur_meurthe
dombe_grande dombivali dombovar domchanch dome domeikava domene domerat domingo_arenas domingos_martins dominica
dominican_republic dommaranandyala dommasandra domna domnesti domnesti_sarbi domobly domodedovo domodossola domoni
domont dompierre_sur_mer dompu domsod domusnovas domzale don_antonio don_benito don_bosco don_carlos don_sak
don_torcuato don_valley_village don_wun dona_euzebia dona_ines dona_mencia donabate donaghadee donaghmede donaldsonville
donaueschingen donaustadt donauworth doncaster doncaster_east dondaicha dondi dondo dondon dondukovskaya donduseni
donets donetsk dong_da dong_ha dong_hoi dong_khilek dong_loc dong_phu dong_xoai dongan dongan_hills dongargaon
dongargarh dongcheng dongchong dongchuan dongcun dongdai dongditou dongdu dongen donges dongfeng donggang donggongon
dongguan donghae_city donghai donghe donghol_sigon donghui dongjia dongjiang dongkan dongling dongmazar dongning
dongobesh dongola dongou dongshan dongsheng dongshi dongta dongtai dongwenquan dongxi dongxi_zhen dongxia dongxing
dongyang dongying dongyuan donihue donimalai_township donington_le_heath donja_mahala donji_miholjac donji_vakuf
donkamokam donmatias donna donnacona donnybrook donnycarney donoratico donovans donskoy donskoye donsohouo donsol
donvale donzdorf doon_south doonside doorn doornkop doornsteeg dooru_verinag dor_marunt dorado doraha doral doraville
dorbod dorcheh_piaz dorchester dordrecht doreen dorentrup dores_de_campos dores_de_guanhaes dores_do_indaia
dores_do_rio_preto dorfen dorgali dorgeli dori dorking dormagen dormentes dormont dornach dornakal dornapal dornava
dornbirn dornhan dornheim dornstadt dornstetten dorog dorogobuzh dorogomilovo dorohoi dorongan_punta doropo dorridge
dorset_park dorsten dorstfeld dortmund dortyol dorud dorval dorverden dos_de_mayo dos_hermanas dos_palos doschatoye
dosquebradas dosrius dossenheim dosso dossobuono dosson dossor dostlik_shahri dostluk dostpur dothan dotlingen
dottignies dotzheim douague douai douako douala douane douar_el_caid_el_gueddari douar_hicher douar_tindja douar_toulal
douarnenez douba doubleview douchy_les_mines doue_la_fontaine douekpe douentza douera dougabougou douglas douglas_gilpin
douglasdale douglass_hills douglaston douglasville dougnane dougodou doukouya douliu doullens doumbiadougou doume
doun_yay douping dour douradina dourado dourados dourbali dourdan dourges doutor_camargo doutor_severiano doutor_ulysses
douvres_la_delivrande douvrin douz dove_valley dover dovercourt_wallace_emerson_junction doverlandia doveton dovhe
dovolnoye dovzhansk dowa dowagiac dowlatabad dowleswaram downers_grove downey downham_market downingtown downpatrick
downside downsview_roding_cfb downtown downtown_brooklyn downtown_charlottetown downtown_commercial_core
downtown_dartmouth downtown_dc downtown_dieppe downtown_dubai downtown_eastside downtown_fredericton downtown_halifax
downtown_moncton downtown_st_johns downtown_vancouver dowsett_highlands doxey doylestown draa_ben_khedda draa_el_mizan
draa_esmar drabiv dracena dracevo drachten dracut dragalina draganesti draganesti_olt dragasani dragash dragodana
dragomer dragomiresti dragor draguignan draguseni dragutesti drajna_de_jos drama drammen drancy dranesville draper
drapetsona draveil dravograd drawsko_pomorskie drayo drayton_valley drean drebkau dreieich dreilini drenova
drensteinfurt dresden dresher dreta_de_leixample dreux drexel_heights drexel_hill drezdenko drezna dridu
driebergen_rijsenburg driedorf driefontein driekoppies driemanspolder driffield driftwood_village driouch driyorejo
drobak drobeta_turnu_severin drochia drochtersen drogheda drogichin drohobych droichead_nua droitwich drolshagen dromana
dromore dronero dronfield drongen dronten drosia drouin droylsden drozhzhino druento drug_mulla druid_hills drumheller
drummondville drummoyne druskininkai druten druzhba druzhkivka druzhny dry_run dryanovo dryden drzetowo_grabowo dschang
du_quoin duaca duarte duartina duas_barras duayaw_nkwanta duba duba_yurt dubai dubai_festival_city
dubai_international_financial_centre dubai_internet_city dubai_investments_park dubai_marina dubai_motor_city
dubai_silicon_oasis dubai_sports_city dubasari dubbo dubendorf dubi dubinino dubki dubliany dublin dubna dubnany
dubnica_nad_vahom dubno dubois dubove dubovka dubovskoye dubrajpur dubravka dubreka dubrovka dubrovnik dubrovytsya
dubrowna dubti dubuque duc_pho duc_tho duc_trong duchcov ducheng ducos duda dudelange dudenhofen duderstadt
dudestii_vechi dudhani dudhi dudingen dudinka dudley dudley_park dudpatil_i duekoue dueville duferebo duffel
dufferin_grove duga_resa dugda dugny dugo_selo dugrek dugulubgey duindorp duisburg duitama duiven duiwelskloof dukhan
dukhnah dukhovnitskoye duki dukinfield dukku dukli duku dukuhturi dukuria dulag dulangan dulao dulayti dulce_grande
dulce_nombre_de_culmi duldurga duliajan duliajan_oil_town dullewala dullstroom dulmen dulovo dulsberg duluth
dulwich_hill dum_duma duma dumaguete dumai dumangas dumar_kachhar dumari_urf_damodarpur_shahjahan dumarkunda dumas
dumbarton dumbea dumbrava_rosie dumbraveni dumfries dumila dumingag duminichi dumjor dumka dumont dumpay dumra dumraon
dumyat_al_jadidah dun_laoghaire dunafoldvar dunaharaszti dunajska_luzna dunajska_streda dunakeszi dunaujvaros
dunavarsany dunay dunayivtsi dunbage dunbar dunbar_southlands dunblane dunboyne duncan duncan_town duncans duncanville
duncraig dunda dundalk dundarave dundas_valley dundee dundigal dundo dundonald dundori dundrum dunedin dunellen dunetha
dunfermline dunga_bunga dungamal dungannon dungarpur dungarvan dungas dungu dungun dunhao dunholme dunhou dunhua
dunhuang dunkirk dunkwa dunlap dunlop dunluce dunmore dunn dunn_loring dunningen dunnville dunoon dunstable duntocher
dunwoody dunyamalilar dunyapur duoba duobao duonfla duong_dong duong_lam duong_minh_chau dupax_del_norte dupax_del_sur
duping dupnitsa dupont dupont_circle duque_bacelar duque_de_caxias duquesne dura durach durack duragan dural durame
durande durango durant durazno durban durbanville durbuy durcal durdevac dure duren durena durg durga_nagar_part_v
durgapur durham durian_tunggal durlesti durmersheim durres dursh_khela dursley dursunbey dursunlu dusak dushan dushanbe
dusheti dushi dusi dusit dusseldorf dusseldorf_pempelfort dusslingen dust_mohammad_khan dusti dutse dutsen_wai dutsin_ma
dutywa duuban duvall duvenstedt duverge duvernay duvernay_est duxbury duyen_hai duyun duzce duzhou duzkoy
dvory_nad_zitavou dvubratskiy dvur_kralove_nad_labem dvurechensk dwaraka_tirumala dwarka dwarsloop dworp dyane dyatkovo
dyatlovo dyce dyer dyersburg dykanka dyker_heights dylym dymer dynow dyougouble dysselsdorp dyurtyuli dzaoudzi dzepciste
dzerzhinsk dzerzhinskiy dzerzhinskoye dzerzhinsky dzhalil dzhalka dzhankoy dzhubga dzialdowo dzialoszyn dzidzantun
dzierzgon dzierzoniow dzilam_gonzalez dzitbalche dzodze dzumogne dzuunharaa dzuunmod dzyarzhynsk ea_drang ea_hiao
ea_hleo ea_kar ea_na ea_po ea_sup ea_tling eadestown eagan eagle eagle_mountain eagle_pass eagle_point eagle_ridge
eagle_river eagle_vale eagleby eaglehawk eaglescliffe eagleton_village ealing_common earl_shilton earlimart earls_barton
earls_court earlsfield earlswood earlwood easington easley east_albury east_alton east_amherst east_aurora east_ballina
east_barnet east_bethel east_boldon east_boston east_brainerd east_bridgewater east_brisbane east_brunswick east_cambie
east_cambridge east_cannington east_chattanooga east_chicago east_clayton east_cleveland east_concord east_cowes
east_dereham east_dulwich east_elmhurst east_end east_end_danforth east_end_village east_falls east_falmouth
east_farmingdale east_flatbush east_florence east_foothills east_franklin east_fremantle east_garden_city
east_garfield_park east_glenville east_gore east_grand_forks east_grand_rapids east_greenwich east_grinstead
east_gwillimbury east_haddam east_hampton east_hanover east_harlem east_hartford east_hastings east_haven east_helsinki
east_hemet east_hespeler east_highland_park east_hill_meridian east_hills east_honolulu east_horsley east_independence
east_islip east_jerusalem east_kapolei east_kilbride east_la_mirada east_lake east_lake_orient_park east_lansing
east_leake east_lismore east_liverpool east_london east_longmeadow east_los_angeles east_maitland east_massapequa
east_meadow east_melbourne east_millcreek east_milton east_molesey east_moline east_moriches east_mount_airy east_naples
east_new_york east_newton_north east_newton_south east_norriton east_northport east_norwalk east_oak_lane east_orange
east_palo_alto east_pasadena east_patchogue east_pensacola_heights east_peoria east_perrine east_perth east_point
east_port_orchard east_porterville east_providence east_rancho_dominguez east_renton_highlands east_ridge east_riverdale
east_rochester east_rockaway east_rutherford east_saint_louis east_san_gabriel east_setauket east_sheen east_shoreham
east_somerville east_stroudsburg east_tamworth east_tilbury east_toowoomba east_tremont east_victoria_park east_village
east_wenatchee east_wenatchee_bench east_wittering east_york eastbourne eastbridge eastchester eastern_charlotte
eastern_passage eastham easthampton eastlake eastlakes eastleigh eastman eastmont easton eastpointe eastvale eastwick
eastwood eaton eaton_rapids eaton_socon eatons_hill eatonton eatontown eau_claire eaubonne ebano ebara ebaye ebbw_vale
ebebiyin ebejico ebeltoft ebensfeld ebenthal eberbach eberdingen ebermannstadt ebersbach ebersbach_an_der_fils ebersberg
ebersdorf eberswalde ebetsu ebie ebikon ebikro_ndakro ebilassokro ebimpe ebina ebino ebisu ebo eboli ebolowa ebon eboue
ebreichsdorf ebstorf ebute_ikorodu ecatepec_de_morelos ecatzingo_de_hidalgo ecaussinnes_denghien eccles eceabat
ech_chettia echague echallens echapora echelon echemmaia_est echi echigawa eching echirolles echizen echo_park echt
echuca echzell ecija ecka eckbolsheim eckernforde eckersdorf eco_sanctuary economy ecopark ecoporanga ecorse ecouen
ecroignard ecuador ecublens ecully ecunna edaccheri edaicode edakkalathur edakkazhiyur edakkode edam edappal edattala
edattirutti edavai edavilangu edd ede edea edegem edeia edeleny eden eden_glen eden_isle eden_prairie edenbridge
edenbridge_humber_valley edenburg edenderry edenkoben edens_landing edensor_park edenvale edenville edertal edessa
edewecht edfu edgemere edgemont edgemoor edgerton edgewater edgewater_park edgewood edgeworth edgware edgwarebury edina
edinboro edinburg edinburgh edinburgh_a edinburgh_of_the_seven_seas edinet edingen_neckarhausen edirne edison edissiya
edithvale edmond edmonds edmonton edmundston edna edogawe edosaki edremit edson eduardo_castex edwards edwardsville
edwinstowe eeklo eelde eenhana eerbeek eerguna eernegem eersel effiduase effingham effium effretikon efkarpia
efon_alaaye eforie_sud efpalio efrata efringen_kirchen egarkunr egbe egekent egelsbach eger egersund egestorf egg
eggenberg eggenfelden eggenstein_leopoldshafen eggertsville eggesin eggolsheim egham eghezee egilsstadir egirdir egkomi
egletons eglin_village egling eglinton_east egly egota egra egremont eguilles egyek egypt egypt_lake_leto eha_amufu
ehen_hudag ehingen ehningen ehrang ehrenfriedersdorf ehringshausen ehuasso eibar eibau eibenstock eibergen eichenau
eichendorf eichenzell eichlinghofen eichstatt eichwalde eidelstedt eidson_road eifuku eight_mile_plains eiguliai eijsden
eil eilat eilbek eilenburg eimsbuttel einbeck eindhoven einfeld einhausen einsiedeln eiras eirol eirunepe eisden eisen
eisenach eisenberg eisenhuttenstadt eisenstadt eisenzicken eisfeld eisleben_lutherstadt eislingen eissendorf eiterfeld
eitorf eixample eixo ejea_de_los_caballeros ejido ejido_benito_juarez ejido_hermosillo ejido_san_lorenzo_cuauhtenco
ejigbo ejirin ejura ekali ekangala ekangar_sarai ekazhevo eke ekenas ekeren ekero eket ekhtiarabad ekibastuz ekinozu
eklahare eklahra ekondo_titi ekpe ekpoma eksaarde eksel eksjo ekulindeni ekuvukeni el_aargub el_abadia
el_abiodh_sidi_cheikh el_achir el_affroun el_aguila el_ain el_aioun el_alamo el_alia el_altet el_alto el_amria
el_aouinet el_arahal el_arenal el_arrouch el_asintal el_astillero el_attaf el_ayoun el_bagre el_bahay el_bahira
el_baix_guinardo el_banco el_battan el_bauga el_baul el_bayadh el_besos_i_el_maresme el_bolson el_bon_pastor el_bordo
el_bosque el_burgo_de_osma el_cafetal el_cajon el_calafate el_camino_real el_camp_de_larpa_del_clot
el_camp_den_grassot_i_gracia_nova el_campanario_y_oradel el_campello el_campo el_carmel el_carmen el_carmen_de_bolivar
el_carmen_de_chucuri el_carril el_casar el_castillo el_centro el_cerrillo_vista_hermosa el_cerrito el_cerrito_corona
el_charco el_chorrillo el_clot el_coacoyul el_coco el_coll el_colomo el_colorado el_congo el_congres_i_els_indians
el_copey el_coporo el_coronil el_crucero el_cuervo el_dabaa el_daein el_dibir el_diez el_dividive el_doncello el_dorado
el_dorado_hills el_dovio el_ejido el_empalme el_escorial el_espinal el_estor el_eulma el_factor el_fahs el_fasher
el_fuerte el_galpon el_gara el_geneina_fort el_ghayra el_golaa el_goloso el_gouna el_granada el_grao el_grullo
el_guerdane el_guetar el_guinardo el_hadjar el_hadjira el_hajeb el_hamma el_hamma_djerid el_haouaria el_harhoura
el_hatillo el_hed el_hermel el_higo el_idrissia el_jadida el_jem el_kala el_kef el_kelaa_des_srarhna el_khroub el_ksar
el_kseur el_ksiba el_ksour el_limon el_llano el_maamoura el_maknassi el_malah el_mansouria el_marsa el_masnou el_matama
el_meghaier el_menia el_menzel el_mgarsa el_milia el_mirage el_molar el_molino el_monte el_mourouj el_naranjito
el_naranjo el_negrito el_nido el_nino el_obeid el_ocotito el_oro_de_hidalgo el_ouatia el_oued el_palmar el_palomar
el_pao el_paraiso el_parc_i_la_llacuna_del_poblenou el_parral el_paso el_paujil el_pedregal el_penon el_pino el_pinon
el_plan el_playon el_poblenou el_porvenir el_prat_de_llobregat el_progreso el_pueblito el_puerto_de_santa_maria
el_putxet_i_el_farro el_quebachal el_quebrachal el_quetzal el_quisco el_raval el_realejo el_refugio el_reno el_reten
el_retorno el_rincon_citlaltepetl el_rio el_rosal el_rosario el_salto el_salvador el_sauce el_sauz
el_sauzal_de_rodriguez el_segundo el_shorouk el_soberbio el_sobrante el_sombrero el_suchil el_tabo el_tambo el_tarf
el_tejar el_tigre el_tocuyo el_tor el_torno el_transito el_trebol el_triunfo el_tumbador el_turo_de_la_peira el_valle
el_vendrell el_viejo el_vigia el_viso el_viso_del_alcor el_wak el_zulia elamanchili elamkunnapuzha elampalloor elancourt
elandacheri elandakuttai elandskraal elanora elassona elattur elavagnon elavalli elayavur elayirampannai elazig elban
elbasan elbeuf elbistan elblag elburg elburgon elburn elche elda eldama_ravine eldas eldersburg elderslie eldivan
eldorado eldorado_at_santa_fe eldorado_do_sul eldorado_dos_carajas eldoret eldridge eleanor_roosevelt
electronic_city_phase_i eleebana elefsina eleftheres eleftherio_kordelio elek elektrenai elektrogorsk elektrostal
elektrougli elele elelim elena elenzue elermore_vale elesbao_veloso eleskirt elewijt elexalde elfers elghabra elgin
elgoibar elhayi elhovo elias_fausto elimaki elin_pelin elin_yurt eliot elisio_medrado elista elivala elixku elizabeth
elizabeth_bay elizabeth_city elizabeth_downs elizabethton elizabethtown elk elk_city elk_grove elk_grove_village
elk_plain elk_river elkhart elkhorn elkins elkins_park elko elkridge elkton ellakkudi elland ellenabad ellenbrook
ellendale ellensburg ellerau ellerslie ellesmere_port_town ellettsville ellezelles ellibou ellicott_city ellington
elliniko elliot_lake ellisville ellon ellrich ellsworth ellsworth_air_force_base ellwangen ellwood_city elm_grove
elm_park elmadag elmali elmas elmendorf_air_force_base elmhurst elmina elmira elmont elmpt elms_old_rexdale
elmschenhagen elmshorn elmwood elmwood_park elne eloi_mendes eloise elon elora elorrio elorza eloy eloy_alfaro elsa
elsdorf elsenfeld elsfleth elsloo elsmere elst elsterberg elsternwick elsterwerda eltham eltham_north eltingville
eltmann eltville elubo elumalai elur eluru elva elvas elverta elverum elwood ely elyria elz elzach elze el‘ad
emakhazeni_b emalahleni emali emam_shahr emamzadeh_‘abdollah eman emanzana emanzimtoti emba embajadores embalenhle
embalse embarcacion embhojeni embi emboscada embourg embrach embrun embu embu_das_artes embu_guacu emden emei
emerainville emerald emerson emerson_hill emerson_park emeryville emet emgwenya emiliano_zapata emin eminabad eminonu
emirdag emirgazi emkhomazi emkhuze emlichheim emmaus emmeloord emmen emmendingen emmer_compascuum emmerhout emmerich
emmering emmermeer emmett emmiganur emod empalme empalme_escobedo empangeni empire_park empoli emporia empuluzu
empuriabrava emsburen emsdetten emskirchen emstek emsworth emtfuntini emu_plains emure_ekiti emuziwezinto emvelo
en_naqoura en_nedjma ena encamp encantado encanto encarnacion encarnacion_de_diaz enchanted_hills enchanted_lake encheng
encinitas encino encontrados encrucijada encruzilhada encruzilhada_do_sul encs endasak ende endeavour_hills endenich
enderby endicott endingen endirey enduli endwell eneas_marques enem energetik enerhodar enewetak enfidha enfield
enfield_lock enfield_town engadine engaru engel_yurt engels engelskirchen engen engenheiro_beltrao engenheiro_caldas
engenheiro_coelho engenheiro_navarro engenheiro_paulo_de_frontin enger enghien enghien_les_bains engineer engis
engkilili englemount_lawrence englewood englewood_cliffs english_bay enguera enid eningen_unter_achalm eniwa enkakad
enkenbach_alsenborn enkhuizen enkoping enna ennepetal ennigerloh ennis enniscorthy enniskillen enns eno enoch enoggera
enola enrile enrique_b_magalona enrique_villanueva enriquillo ensanche_luperon enschede ensdorf ensenada enshi ensisheim
ensjo ensley entablado entebbe enter enterprise entraigues_sur_la_sorgue entre_deux entre_folhas entre_ijuis entre_rios
entre_rios_de_minas entrerrios entrevias entroncamento enugu enugu_ezike enugu_ukwu enumclaw envigado envira enyelle
enying enzan epalinges epanomi epe epernay epernon ephraim ephrata epinal epinay_sous_senart epinay_sur_orge
epinay_sur_seine epitaciolandia epone eppan eppelborn eppelheim eppendorf eppertshausen epping eppingen eppstein epsom
epuni epworth eqbaliyeh eqlid equador equatorial_guinea equeurdreville_hainneville er_regueb er_roseires eraan eragny
eral eramala eranapuram erandio erandique erandol eraniel erannoli erattupetta eravattur eravur_town erawan erba erbaa
erbach erbendorf erbiceni erbil erchie ercilla ercis ercolano ercsi erd erdaojiang erdek erdemli erdenet erding
erdokertes erdweg erebuni erechim eregli erei eremankono erembodegem eremo erenhot erere erftstadt erfurt ergani
ergolding ergoldsbach ergue_gaberic ericeira erico_cardoso erie erin erin_woods eringate_centennial_west_deane erith
eritrea eriyodu erkelenz erkner erkrath erlang erlangen erlanger erlenbach_am_main erlensee erlin erlun
ermelino_matarazzo ermelo ermenek ermesinde ermineskin ermington ermitagana ermont ermoupolis ermua erndtebruck ernee
ernei erode erong erpe erping erps_kwerps erquelinnes errachidia erraguntla errenteria erriadh erseke ersheng ershui
erskine erskine_park erskineville erstein ertil ertingen ertvelde eruh erumaippatti erumapalaiyam eruvadi eruvatti eruwa
erval_seco ervalia erwin erwitte erzhausen erzin erzincan erzsebetvaros erzurum es_castell es_molinar es_senia es_somaa
esashi esbjerg esbly escada escalante escalon escalquens escanaba escarcega escaudain escazu esch_sur_alzette eschborn
eschen eschenbach eschwege eschweiler escondido escuinapa_de_hidalgo escuintla escuque eseka eselsberg esenguly esenler
esens esentepe esenyurt esfarayen esgueira esher eshkanan eshowe eshtehard esik esikhaleni esil esim eskhar eskiarab
eskilstuna eskisehir eslam_qaleh eslamabad eslamabad_e_gharb eslamiyeh eslamshahr eslohe eslov esme esmeralda esmeraldas
esmoriz esna esneux espanola espargos esparragal esparreguera espartinas esparza espelkamp espera_feliz esperalvillo
esperanca esperance esperantina esperantinopolis esperanza espergaerde espigao_doeste espinal espinho espinosa
espirito_santo espirito_santo_do_dourado espirito_santo_do_pinhal espita espiye esplanada esplugues_de_llobregat espoo
espoonlahden_keskus espoonlahti esposende espumoso esqueda esquel esquias esquilino esquimalt esquina esquipulas
esquipulas_del_norte essaouira essau essen essenbach essendon essex essex_junction essey_les_nancy essingen essling
esslingen estacao estacio estacion_bamoa estacion_camet estacion_huehuetan estacion_manuel estacion_naranjo
estacion_santa_engracia estahban estaimpuis estaires estancia estancia_velha estancias_de_florida estanzuela
estavayer_le_lac estcourt este estebania esteio esteli estella_lizarra estelle estepa estepona estero esterwegen
estes_park estevan estherville estinnes_au_val estiva estiva_gerbi estoi estombar eston estonia estoril estreito
estreito_de_camara_de_lobos estrela estrela_de_alagoas estrela_do_sul estrela_doeste estrella estremoz esuk_oron
eswatini esztergom et_taiyiba et_tira etah etajima etalle etampes etaples etawa etawah etchojoa etchujima ete
etela_haaga etela_hervanta eten ethiopia etikoppaka etiler etinan etlik etmadpur etobicoke etobicoke_west_mall etoumbi
etowah etrechy etrek etropole ettadhamen ettaiyapuram ettapur ettelbruck ettenheim etterbeek ettimadai ettlingen ettrick
ettumanoor ettumanur etu_toolo etwatwa etzatlan eu eucalyptus_hills euclid euclides_da_cunha euclides_da_cunha_paulista
eudora eufaula eugene eugenopolis euless eunapolis eunice eunos eupen eura eurajoki eureka europe eusebio eusebio_ayala
euskirchen eustaquio_lopez eustis eutin eutingen_an_der_enz euxton evander evans evansdale evanston evansville evaton
evatt evaz even_yehuda evere everett evergem evergreen evergreen_park everman everswinkel everton_hills everton_park
evesham evian_les_bains evinayong eving evington evka_bes evka_uc evora evosmos evreux evron evry ewarton ewell ewing
ewo ex_hacienda_de_xalpa ex_hacienda_santa_ines ex_rancho_san_dimas exaplatanos excelsior excelsior_springs exeter
exmouth extrema extremoz exu eybens eydhafushi eyguieres eyl eynesil eysines eyvan eyyal ez_zahra ezanville ezeiza
ezequiel_montes ezhome ezhou ezhudesam ezhupunna ezhva ezine ezza_ohu ezzouhour faaa faaborg fabbrico fabens faber_hills
fabero fabijoniskes fabregues fabriano fabrica_di_roma facaeni facatativa faches_thumesnil facobly fada fada_ngourma
fadhigaradle fadiadougou faenza faetano fafe fagaras fagersta faget fagnano_olona_bergoro fagundes faifley failsworth
faina fair_haven fair_lawn fair_oak fair_oaks fair_oaks_ranch fair_plain fairbanks fairborn fairburn fairdale fairfax
fairfax_station fairfield fairfield_east fairfield_glade fairfield_heights fairfield_west fairhaven fairhope fairland
fairlawn fairless_hills fairlight fairmont fairmount fairport fairvale fairview fairview_heights fairview_park
fairview_shores fairwood fairy_meadow faisalabad faizpur fajar fajardo faji_kunda fakenham fakfak falagueira falaise
falakata falam falan falavarjan falchera falciu falcon_heights falconara_marittima falconridge faldera
fale_old_settlement falesti faliraki falkenberg falkenhagener_feld falkensee falkenstein falkirk falkland_islands
falkoping fall_river fallbrook fallingbrook fallon fallowfield falls_church fallsburg fallston falmey falmouth falna
falticeni falun falyonki fam_el_hisn famagusta famailla fameck famenin famoes fana fanba fandrandava fandriana fang
fangcheng fangchenggang fangcun fangda_town fangshan fanipol fanling fanlou fannuj fano fantanele fantino fanwood
fanzeres fanzhuang faqirwali faqus far_rockaway fara_department fara_gera_dadda faraba faradonbeh farafangana farafenni
farah farakhpur farakka faranah faraoani farap farasan faraskur farato faratsiho farcasele farciennes fardis
farebersviller fareham fargo farias_brito faribault faridabad faridkot faridnagar faridpur farij_al_amir farij_kulayb
farim faringdon fariq_al_hitmi farjestaden farkhar farkhor farmahin farmers_branch farmersville farmingdale farmington
farmington_hills farmingville farmsen_berne farmville farnborough farnham farnham_royal farnworth faro faroe_islands
farr_west farra_di_soligo farragut farrashband farrington farrokh_shahr farrokhabad farroupilha farrukhabad farrukhnagar
farsala farsan farshut fartura fartura_do_piaui faruj faruka farum faruq farward_kahuta fasa fasano fasham fassberg
fastiv fastovetskaya fate fateh_nangal fateh_pur_beri fatehabad fatehganj_west fatehgarh fatehgarh_churian fatehjang
fatehnagar fatehpur fatehpur_chaurasi fatehpur_sikri fatezh fatick fatih fatikrai fatima fatima_do_sul fatsa fatwa
faulquemont fauske favara favaro_veneto faverges faversham favona favoriten fawkner faxinal faxinal_do_soturno
faxinal_dos_guedes faya_largeau fayetteville fayfa fayid fayroz_koh fayt_lez_manage fayzabad fazakerley fazelabad
fazeley fazenda_nova fazenda_rio_grande fazendas_de_almeirim fazhanhe fazilka fazilpur featherstone fecamp federacion
federal federal_heights federal_way fedj_mzala fedorovskiy fegyvernek fehergyarmat fehmarn fehrbellin feicheng
feidh_el_botma feignies feijenoord feijo feira feira_da_mata feira_de_santana feira_grande feira_nova
feira_nova_do_maranhao felahiye felana felanitx felda_chini felda_gugusan_adela felda_maokil felda_soeharto feldioara
feldkirch feldkirchen feldkirchen_westerham feldru felege_neway felgueiras felicio_dos_santos felida felidhoo
felipe_carrillo_puerto felipe_guerra felisburgo felixlandia felixstowe feliz feliz_natal fellbach felling fells_point
fellsmere felnac felsberg felsorakos felsozsolca feltham feltre fenain fendou fene fengcheng fengdie fenggang fenggao
fenghua fenghuang fengjia fengkou fenglai fengle fengling fengmu fengolo fengping fengrun fengshan fengsheng fengtai
fengwang fengxiang fengyan fengyi fengzhou fenhe feni fennpfuhl fenoarivo_atsinanana fenoarivo_be fenshui fenton fenyi
feodosiya feraoun fercal ferdows ferdowsiyeh ferencvaros ferentino feres fereydun_kenar fereydunshahr fergana fergus
fergus_falls ferguson feriana ferizaj ferizli ferkessedougou fermignano fermo fermoy fern_creek fern_park fernan_nunez
fernandes_pinheiro fernandina_beach fernando_de_la_mora fernando_falcao fernando_prestes fernandopolis ferndale ferndown
ferney_voltaire fernie fernley ferno ferntree_gully fernway fernwood ferny_grove ferny_hills ferokh ferrandina ferrara
ferraz_de_vasconcelos ferreira_gomes ferreiras ferreiros ferrenafe ferriere_la_grande ferrol ferros ferry_pass ferryhill
ferunabad fervedouro fes fes_al_bali festus fetcham fetesti fetesti_gara fethiye fetsund feucht feuchtwangen feurs
feytiat feyzin fgura fiaes fiambala fianarantsoa fianga fiano_romano fiasse ficarazzi fiche ficksburg fiddlesticks
fidenza fiditi fiekon fieni fier fier_cifci fiesso fiesso_dartico fife fig_tree figeac figline_valdarno figtree figueira
figueira_da_foz figueiropolis figueres figuig figuil fiji filadelfia filakit filakovo filandia filderstadt filey fili
filiasi filiatra filingue filipestii_de_padure filipestii_de_targ filipstad filiro fillmore filmski_grad filomeno_mata
filothei filottrano finale_emilia finale_ligure financial_district finchley finderne findimanou findlay findon
fingeshwar finglas finike finkenstein_am_faaker_see finkenwerder finland finley finlyandskiy finneytown finnkolo
fino_mornasco finote_selam finspang finsterwalde fiorano fiorentino fiorenzuola_darda fircrest firebaugh firestone
firgas firhouse firmat firminopolis firminy firozabad firozpur firozpur_jhirka firuraq firuzabad firuzan firuzeh
firuzkuh fisantekraal fischamend fischbachau fischeln fish_hawk fish_town fishers fishersville fishtown fishvar
fisksatra fismes fisterra fitchburg fittja fitzgerald fitzgibbon fitzroy fitzroy_north fiuggi fiume_veneto
fiumefreddo_sicilia fiumicino five_corners five_dock five_forks flackwell_heath flagami flagstaff flagstaff_hill
flakiedougou flandes flat_river flat_rock flatbush flatlands flatwoods flawil flaxmere fleet fleetville fleetwood flein
flekkefjord flemalle_grande flemalle_haute fleming_island flemingdon_park flemington flen flensburg flenu flero fleron
flers flers_en_escrebieux fletcher fleurance fleurus fleury_les_aubrais fleury_merogis flexeiras flieden flin_flon
flinders flinders_view flines_lez_raches flint flintbek flitwick flogsta floha floirac floleu flong flora floral_city
floral_park florange florania floreat floreffe florence florence_graham florencia florennes florentino_ameghino
florenville flores flores_costa_cuca flores_da_cunha flores_de_goias floresta floresta_azul floresta_do_araguaia
florestal floresti florestopolis floresville florham_park floriana floriano florianopolis florida florida_city
florida_paulista florida_ridge floridablanca floridia floridsdorf florin florina floris florissant floro florsheim
florstadt flossmoor flower_mound flowery_branch flowing_wells flowood flushing flying_fish_cove fnidek fo_tan foca
fochville fockbek focsani focuri foggia foggy_bottom foiano_della_chiana foindu foios foix fojnica fokino folcroft foley
folha_fede folie_mericourt foligno folkestone folkston follonica folsom folweni fomboni fomento fomeque fonadhoo fonavi
fond_du_lac fond_du_sac fond_parisien fonde_elimane fondettes fondi fonseca fonsorbes fontaine fontaine_les_dijon
fontaine_leveque fontainebleau fontaines_sur_saone fontana fontanar fontanelas fontaniva fontanka fontarron fonte_boa
fonte_ines fontem fontenay_aux_roses fontenay_le_comte fontenay_le_fleury fontenay_sous_bois fontenay_tresigny
fontoura_xavier fonyod foothill_farms foothill_ranch footscray forbach forbes forbesganj forchheim forchies_la_marche
forchtenberg ford_island forde fordham fordingbridge fordon fords forecariah forest forest_acres forest_city forest_glen
forest_grove forest_heights forest_hill forest_hill_north forest_hill_south forest_hills forest_lake forest_lawn
forest_parish forest_park forest_village_lakhipathar forestdale forestville foret forfar forio forked_river forli
forlimpopoli formby formello formia formiga formigine formigueiro formosa formosa_da_serra_negra formosa_do_oeste
formosa_do_rio_preto formoso formoso_do_araguaia fornacelle fornacette forney forquilha forquilhinha forres forrest_city
forrest_hill forrestfield forshaga forssa forst forster fort_abbas fort_atkinson fort_beaufort fort_belvoir fort_bliss
fort_bragg fort_campbell_north fort_carson fort_cavazos fort_collins fort_de_france fort_dix fort_dodge fort_drum
fort_erie fort_frances fort_garry_south fort_george_g_mead_junction fort_gloster fort_hamilton fort_hunt fort_irwin
fort_knox fort_lauderdale fort_lee fort_leonard_wood fort_liberte fort_lincoln fort_lupton fort_madison fort_mcmurray
fort_meade fort_mill fort_mitchell fort_morgan fort_myers fort_myers_beach fort_myers_shores fort_oglethorpe fort_payne
fort_pienc fort_pierce fort_pierce_north fort_pierce_south fort_polk_south fort_portal fort_richmond fort_riley_north
fort_salonga fort_saskatchewan fort_scott fort_shevchenko fort_smith fort_st_john fort_stockton fort_thomas fort_valley
fort_walton_beach fort_washington fort_wayne fort_wellington fort_william fort_worth fort_wright fortaleza
fortaleza_dos_nogueiras forte_dei_marmi fortechnyi fortim fortin_de_las_flores fortitude_valley fortress_hill fortuna
fortuna_foothills fos_sur_mer foshan foso fossano fosses fosses_la_ville fosso fossombrone foster_city fostoria fot
fouchana fouesnant fougamou fougeres fouillard foulayronnes foum_jama foum_zguid foumban foumbot foundiougne fountain
fountain_hills fountain_inn fountain_valley fountainebleau fountainhead_orchard_hills fouquieres_les_lens four_corners
four_cross_roads four_marks fouriesburg fourmies fowler fox_chapel fox_chase fox_lake fox_point foxborough foxrock foya
foya_kamara foz foz_do_douro foz_do_iguacu foz_do_sousa fraccionamiento_arboledas_san_ramon
fraccionamiento_ciudad_olmeca fraccionamiento_colinas_del_sol fraccionamiento_galaxia_tarimbaro
fraccionamiento_geovillas_los_pinos fraccionamiento_la_trinidad fraccionamiento_lomas_de_ahuatlan
fraccionamiento_los_angeles fraccionamiento_metropolis_ii fraccionamiento_mision_del_valle fraccionamiento_real_palmas
fraga fragagnano fraiburgo fraijanes fraile_pintado frameries framingham framingham_center franca francavilla_al_mare
francavilla_fontana france franceville francheville francisco_alves francisco_badaro francisco_beltrao
francisco_i_madero francisco_javier_mina francisco_morato francisco_sa francisco_santos franciscopolis francistown
francisville franck franco_da_rocha francofonte franconia franconville francos franeker frank_sound frankenberg
frankenmuth frankenthal frankford frankfort frankfort_square frankfurt_am_main frankhuis franklin franklin_lakes
franklin_park franklin_square frankston frankston_east frankston_north frankston_south frankton_junction franschhoek
frantiskovy_lazne franzosisch_buchholz frascati fraser fraser_heights fraserburgh frasin frasnes_lez_buissenal frastanz
fratautii_noi fratesti frattamaggiore frattaminore frauenfeld fraureuth fray_bentos fray_luis_a_beltran
fray_luis_beltran freamunde frecheirinha frechen freckleton fredensborg fredericia frederick fredericksburg frederickson
frederico_westphalen fredericton fredericton_northside frederiksberg frederikshavn frederikssund frederiksvaerk fredonia
fredrikstad freehold freeland freelandgunj freeport freetown fregene freguesia_do_o freguesia_do_ribeirao_da_ilha freha
frei_gaspar frei_inocencio frei_miguelinho frei_paulo freiberg freiberg_am_neckar freiburg freienbach freilassing freire
freirina freisen freising freistadt freital frejus fremantle fremont french_guiana french_polynesia french_rocks
french_southern_territories frenchs_forest frenchville frenda frenkendorf frenstat_pod_radhostem freren frescada
fresh_meadows freshwater fresia fresnes fresnes_sur_escaut fresnillo fresno freudenberg freudenstadt freyming_merlebach
freyre freystadt freyung fria fribourg frickenhausen fridley friedberg friedeburg friedenau friedland friedrichroda
friedrichsdorf friedrichsfelde friedrichshafen friedrichshagen friedrichshain friedrichstadt friedrichsthal frielendorf
friendly friendswood friern_barnet friesdorf friesoythe frignano frimley frimley_green frinton_on_sea frischgewaagd
frisco fristad fritzlar frodsham frohburg frohnau frolovo frome fronan frondenberg front_royal fronteira fronteiras
frontera frontera_corozal frontignan frontino frosinone frostburg frouard frouzins fruit_cove fruit_heights fruita
fruitland fruitridge_pocket fruitvale fruitville frumusani frumusica frumusita frutal frutigen frutillar fryanovo
fryazevo fryazino frydek_mistek frydlant frydlant_nad_ostravici fu_cheong_estate fu_shan_estate fuan fubang fubao
fucecchio fuchu fuchucho fudaba fuding fudong fuefuki fuencarral fuencarral_el_pardo fuengirola fuenlabrada fuensalida
fuente_alamo_de_murcia fuente_del_berro fuente_del_maestre fuente_el_saz fuente_obejuna fuente_palmera
fuentes_de_andalucia fuentes_del_valle fuerte_olimpo fuglafjordur fuguo fuhlsbuttel fuhua fuhuan fujairah fuji fujia
fujieda fujiidera fujikawaguchiko fujimi fujimino fujin fujinomiya fujioka fujisaki fujisato fujisawa fujishiro fujita
fujiyoshida fuk_loi fukagawa fukaura fukawa fukayacho fuke fuki fukiage_fujimi fukuchiyama fukuecho fukui_shi fukumitsu
fukuoka fukura fukuroi fukushima fukutsu fukuyama fulad_shahr fulchur fulda fuldatal fulham fulham_gardens fuling
fulkumari fuller_heights fullerton fullview_garden fully fulnek fulshear fulton fultondale fulu fulwood fuman fumel
funabori funadhoo funado funafuti funagata funaishikawa funchal fundacion fundao fundeni fundong fundulea fundy_albert
fundy_st_martins funehikimachi_funehiki funes funfhaus fung_tak_estate fungurume funtua funyan_bira funza fuorigrotta
fuping fuqing fuquay_varina furano furaydis furmanov furnace_green furstenau furstenberg furstenfeld furstenfeldbruck
furstenwalde furstenzell furth furth_im_wald further_ground furtwangen furukawa furukawamen furze_platt furzedown
fusagasuga fushe_kruje fushimi fushou fushun fusignano fuso fussa fussels_corner fussen futaba futian
futian_residential_district futog futrono futtsu fuvahmulah fuveau fuwwah fuxin fuxing fuyang fuyong fuyu fuyuan fuyugi
fuyun fuzesabony fuzesgyarmat fuzeta fuzhou fuzuli fylde fyli fyodorov fyzabad ga_kgapane ga_malakhe ga_rankuwa
gaalkacyo gaanderen gabaldon gabane gabarin gabcikovo gabela gabes gabiadji gabon gaborone gaboua gabriel_leyva_solano
gabrovo gabu gachancipa gadabay gadag gadag_betageri gadamabad gadani gadarwara gaddi_annaram gadebusch gadeland gadhada
gadhinglaj gadhra gadkhol gado_bravo gadouan gadow_maly gadow_popowice_poludniowe gadsden gadwal gadzhiyevo gae gaesti
gaeta gafanha gafargaon gaffney gafour gafsa gagarawa gagarin gagarin_shahri gage_park gages_lake gaggenau gaggiano
gagliano_del_capo gagnoa gagny gagra gahai gahanna gahini gahkuch gahru gaigeturi gaildorf gaillac gaillard gaillon
gaiman gaimersheim gainesville gainsborough gairaut gairtganj gaiseni gaitania gaithersburg gaj gajapatinagaram
gajendragarh gajowice gajraula gajsinghpur gajuwaka gajwel gakem gakulnagar galaat_el_andeless galagany galanesti
galanta galaosiyo_shahri galapa galapagar galappo galashiels galashki galati galatina galatone galatsi galax galaxia
galaxia_bonito_jalisco galaxia_la_noria galdakao galdar galeana galebre galegos galehdar galela galena_park galeras
galesburg galesong gali galia galiakot galich galikesh galileia galion galkynys gallaorol_shahri gallarate gallatin
galle galliano galliate galliera_veneta gallipoli gallivare gallneukirchen gallup gallus galmaarden galmurti
galoya_toucouleur galpadar galt galugah galvan galvarino galveston galvez galway gama gamagori gamarra gamawa gamay
gamba gambat gambela gambetta gambettola gambia gambiran_satu gambissar gamboa gambolo gamboma gamboru gamboula gamdi
gameleira gamharia gamla_uppsala gammertingen gamo gamonal gampaha gampengrejo gamping_lor gampola gamprin gamu gan
gan_yavne gananoque ganaur ganda gandai gandajika gander ganderbal ganderkesee gandevi gandhi_nagar gandhidham
gandhigram gandhinagar gandhisagar_colony gandi gandia gandiaye gandino gandipuram gandoman gandorhun gandra gandu
ganei_tikva ganeshpur ganfeng gangadharpur gangaikondan gangakher gangapur gangarampur gangavalli gangavati gangbapleu
gangelt ganges ganghwa_gun gangi gangjia gangkofen gangneung gangoh gangolli gangsha gangshang gangtok gangtou
gangu_chengguanzhen ganguvarpatti ganguwa gangxia ganh_hao ganj_dundwara ganj_muradabad ganja ganjam ganjia ganjiangtou
ganki_un gannan gannat gannavaram ganning ganquan gansbaai ganserndorf ganshoren ganshui gansing ganta gantang gantt
ganvie ganxi ganye ganzhou gao gao_fa_cheng_chi_yuan gaoan gaofeng gaogou gaogu gaoguan gaojia gaojing gaoliang gaoliu
gaolou gaomi gaonan gaoping gaoqiao gaosheng gaotian gaoua gaoual gaoulou gaouroubre gaoussoukro gaoxin gaoyan gaoyou
gaozhou gaozuo gap gapan gapyeong gar garabogaz garacharma garachico garadag garadepe garagoa garango garanhuns gararu
garassyzlyk garautha garawol garayeri garba_tula garbagnate_milanese garbahaarrey garbsen garbsen_mitte garca garches
garching garching_an_der_alz garcia gardabaer gardabani gardanne gardelegen garden_acres garden_city garden_city_park
garden_grove garden_home_whitford garden_village gardena gardendale gardere gardez gardiner gardner gardnerville
gardnerville_ranchos gardone_val_trompia gardony gardsten gare gareoult garfield garfield_heights garforth gargalianoi
gargenville garges_les_gonesse gargeswari gargzdai garh_maharaja garhakota garhchiroli garhdiwala garhi garhi_dupatta
garhi_harsaru garhi_khairo garhi_pukhta garhiyasin garhmuktesar garhshankar garhwa gariaband gariadhar garibaldi
garimellapadu garissa garko garla_mare garland garlasco garliava garmdarreh garmisch_partenkirchen garmsar garneau
garner garnet garni garoowe garopaba garot garoua garoua_boulai garra garrafao_do_norte garrel garrett garrison garrucha
garsen garstang garston garswood gartenstadt gartringen garuhape garupa garut garuva garwolin gary garzon gas_city gasa
gasekhaolelo gashua gaspar gaspar_hernandez gasparillo gaspe gasperich gassino_torinese gassol gastonia gastouni gastown
gasuba gata_de_gorgos gataia gatak gatchina gates_north_gates gateshead gatesville gateway gatineau gatteo_santangelo
gattinara gatton gatumba gatundu gau_algesheim gaucha_do_norte gauchy gaur gaurama gaurela gauribidanur gauripur
gaurnadi gautampura gautier gauting gava gavar gavaravaram gavardo_sopraponte gavere gavirate gavle gavmishabad
gavrilov_posad gavrilov_yam gawan gawane gawler gawler_east gay gaya gayduk gayeri gaz_e_borkhar gaza gazahio gazakh
gazaoua gazi gaziantep gazipasa gazipur gazli gazojak gaztambide gbabam gbabo gbadolite gbalebouo gbapleu gbarnga gbawe
gbehigbly gbetogo gbeugrehoa gbeya gbily gbimanan gbletia gbliglo gboko gbolouville gbon gbongan gbonkaha gdansk gdov
gdyel gdynia gebeit gebiley gebog gebre_guracha gebze gecheng gedangan gedangsa gedeb gedera gedern gediz gedling gedo
gedzhukh geel geelong geelong_city_centre geelong_west geertruidenberg geeste geesthacht geetbets geghhovit gehrden
geidam geidorf geilenkirchen geiro geiselhoring geisenfeld geisenhausen geisenheim geisingen geislingen
geislingen_an_der_steige geispolsheim geita geithain gejiu gekhi gela gelan gelang_patah geldermalsen geldern geldrop
geleen gelemso gelendost gelendzhik gelibolu gelida gelinkaya gellerthegy gelligaer gelnhausen gelnica gelsenkirchen
geltendorf gelterkinden geluwe gelves gemas gembloux gembu gemeinde_friedland gemena gemencheh gemenos gemerek gemert
geminiano gemlik gemona gemsbokspruit gemunde gemunden_am_main genadendal genappe genas genc gendt genemuiden
general_acha general_alvear general_belgrano general_cabrera general_camara general_carneiro general_conesa
general_daniel_cerri general_emilio_aguinaldo general_fernandez_oro general_guemes general_jose_de_san_martin
general_juan_madariaga general_la_madrid general_levalle general_luna general_mamerto_natividad general_miguel_aleman
general_mosconi general_pacheco general_pico general_pinedo general_ramirez general_roca general_salgado
general_salipada_k_pendatun general_sampaio general_santos general_tinio general_toshevo general_trias general_villegas
general_zuazua geneseo genet geneva gengenbach gengqing genhe genk genlis gennep gennevilliers genoa genova gent
gentbrugge genteng genthin gentilly gentio_do_ouro genval genzano_di_lucania genzano_di_roma geoagiu geoje george
george_hill george_town georgensgmund georgenthal georges_hall georgetown georgia georgiyevsk georgiyevskaya
georgsmarienhutte gera geraardsbergen gerakas geraldton gerardmer gerasdorf_bei_wien gerash gerbole gerbrunn gercus
gerede gereida gerena gerenzano gereshk geretsried gergebil geri gerik gerimari_chapori gering geringswalde gerisek
gerlingen germantown germany germasogeia germenchuk germencik germering germersheim germi germiston gernika_lumo
gernsbach gernsheim gero gerolstein gerolzhofen gerona geroskipou gerrards_cross gersfeld gersheim gerstetten gersthofen
gerzat gerze gescher geseke gessate gesundbrunnen gesves getafe gettorf gettysburg getulina getulio_vargas getxo
geva_binyamin gevas gevelsberg gevgelija gevrai gex geylang geylegphug geytepe geyve gfangen ghadames ghafsai ghagga
ghaghra ghana ghanaur ghanpur ghansor ghantapada ghanteshvar ghanzi gharaunda gharavuti ghardaia ghardimaou gharghoda
gharo gharonda_neemka_bangar gharroli gharyan ghat ghatal ghatal_mahaniawas ghatampur ghatanji ghatkesar ghatsila ghaura
ghauspur ghayl_ba_wazir ghazaouet ghaziabad ghazieh ghazipur ghazni ghedi gheora gheorgheni gheraesti gherla ghidigeni
ghim_moh ghimes_faget ghinnir ghiror ghisalba ghitorni ghlin ghogaon ghogardiha ghogha ghoh ghomrassen ghorabandha
ghoradongri ghorawal ghormach ghosi ghoti_budrukh ghotki ghubaysh ghugus ghulewadi ghulja ghumarwin gia_hanh gia_lam
gia_nghia gia_rai giaginskaya giannitsa giannouli giardinetti_tor_vergata giardini_naxos giarmata giarre giaveno gibara
gibong gibraleon gibraltar gibsons gibsonton gibsonville gidam giddalur giddarbaha giddings gidi gidole gidrotorf gien
giengen_an_der_brenz gieres gierloz giesen giessen giessendam gif_sur_yvette giffnock giffoni_valle_piana gifford
gifhorn gifu gig_harbor gigant gigante gignac gignac_la_nerthe gihombo gijang gijduvon_shahri gijon gikongoro gil gilau
gilbert gilberts gilbues gilching gilford gilgil gilgit gilleleje gillette gillingham gilly gilmer gilroy gilze gimbi
gimbicho gimcheon gimja_bet_maryam gimpo_si ginan ginchi ginebra gines gingee gingelom gingoog ginja_bet ginneken ginosa
ginowan ginoza ginsheim_gustavsburg gio_linh gioia_del_colle gioia_tauro gioiosa_ionica gion giovinazzo giporlos
gipsy_hill girard girard_estate girardot_city girau_do_ponciano giresun girey girga giridih girifalco giriftu giron
girona girov girraween girrawheen girua girvan gisborne gisenyi gislaved gisors gistel gitarama gitega gitesi githiga_a
githunguri giubiasco giudecca giugliano_in_campania giulianova giurgiu giussano giv`at_hananya givat_shmuel givat_zeev
givatayim givet givi givors givrag giyani giza gizel gizilhajili gizo gizycko gjakove gjellerup gjilan gjirokaster
gjorce_petro gjovik glabbeek glace_bay glad gladbeck gladenbach gladesville gladeview gladewater gladstone
gladstone_park glamorgan glan gland glandorf glanerbrug glanie glanmire glarus glasgow glasgow_village glashutten
glassboro glassmanor glastonbury glastonbury_center glauchau glazoue glazov glazunovka glebe gleisdorf gleize glen
glen_allen glen_avon glen_burnie glen_cairn glen_carbon glen_cove glen_ellyn glen_innes glen_iris glen_oaks glen_parva
glen_ridge glen_rock glen_waverley glen_willow glenarden glenbrook glencoe glendale glendale_heights glendene
glendenning glendive glendora glendowie gleneagle glenelg_north glenferrie glenfield glenfield_jane_heights
glenfield_park glengowrie glenham_belhar glenharvie glenhaven glenmarie_estate glenmont glenmore glenmore_park
glenn_dale glenn_heights glennville gleno glenolden glenorchy glenpool glenrosa glenrothes glenroy glens_falls
glens_falls_north glenshaw glenside glenvale glenvar_heights glenview glenville glenwood glenwood_springs glessen
glienicke gligbeuadji glina glinde gliwice globe glodeni glogovac glogow glogow_malopolski glogowek gloleu gloplou
gloria gloria_do_goita gloriett_telep glorinha glossop glostrup gloubli gloucester gloucester_city gloucester_point
glover_park gloversville glowno glubczyce glubokiy glubokoye glucholazy glucksburg gluckstadt glugor glusburn glushkovo
glusk gluszyca glyfada glyn_neath gmund_am_tegernsee gmunden gnagboya gnago gnanke gnarrenburg gnato gnatroa gnepasso
gnesta gniew gniewkowo gniezno gnipi gnititoigui gnouboyo go_cong go_vap goa goa_velha goalpara goascoran goaso goazra
goba gobabis gobardanga gobernador_galvez gobernador_gregores gobernador_roca gobernador_virasora gobesa
gobichettipalayam gobindapur gobindgarh gobindpur gobo gobroko gobu gobustan goch gochsheim goczalkowice_zdroj god
godalming godda goddard goddelau gode godean godech godelilie godella goderich godfrey godhra godide godiputamatiapara
godmanchester godo godofredo_viana godoli godollo godome godoua goedereede goes gofitskoye gogapur gogipeth gogobro
gogolin gogosu gogounou gogri_jamalpur gogrial gogunda goh gohad gohana gohand gohitafla gohlis gohouo gohouo_zarabaon
gohpur gohyakkoku goi goiana goianapolis goianesia goianesia_do_para goiania goianinha goianira goias goiatins goiatuba
goioere goioxim goirle goito gojar gojo gojonome gojra gokak gokak_falls gokalpur gokarna gokavaram gokcage gokceada
gokcebey gokdepe goksun gokul_shirgaon gokunda gokwe gol_tappeh_kabir gola_bazar gola_gokarannath golaghat
golaghatia_basti golakganj golbaf golbahar golbasi golbey golborne golcuk gold_camp gold_canyon gold_coast gold_river
gold_tai goldach goldap goldasht goldau goldbach golden golden_beach golden_gate golden_glades golden_grove golden_hills
golden_square golden_triangle golden_valley goldenrod goldenstedt golders_green goldsboro gole golem goleniow golere
golestan goleta golfe golfito golhisar goliblar_qishlogi golitsyno golkhera golmakan golmarmara golovchino golovinskiy
golpayegan golpazari golsar golshahr golub_dobrzyn golubovci golungo_alto golwayn golyanovo golyshmanovo golzar_e_bala
goma gomaringen gombe gombi gombong gomboussougou gomeneberi gomez_palacio gomez_plata gomishan gommern gomoh gomon
gonabad gonaives gonate gonbad_e_kavus gond_pipri gond_pontouvre gonda_city gondal gonder gondia gondizalves gondola
gondomar gonen gonesse gongba gongchangling gongdanglegi_kulon gongguan gongheyong gongju gongmen gongogi gongoni
gongping gongqingcheng gongtan gongyi gongzhuling goniana_mandi gonie_tahouake gonikoppal goniri gonnosfanadiga
gonsenheim gonubie gonzaga gonzales gonzalez gonzalillo good_hope goodings_grove goodlands goodlettsville goodmayes
goodna goodyear gooik goole goondiwindi goonellabah goor goose_creek gooty gopalasamudram gopalganj gopalpur gopamau
gopavaram gopinathpur goppingen gora gora_kalwaria gorai gorakhpur goranboy gorantla goraya gorazde gorbea gorbella
gorbitz gorbunki gordes gordon gordon_head gordonvale gore gorebridge goregaon gorele gorelki gorelovo goreme
gorenja_vas gorey gorgab gorgan gorgonzola gorgoram gorgota gorham gori gorinchem goris gorisnica gorizia gorji_ye_sofla
gorla_maggiore gorla_minore gorle gorleston_on_sea gorlice gorlitz gormi gorna_oryahovitsa gorne_przedmiescie gornesti
gornja_radgona gornji_grad gornji_milanovac gornji_petrovci gornji_vakuf gorno_altaysk gornopravdinsk gornozavodsk
gornyak gornyatskiy gornyi gornyy gornyye_klyuchi gorod_shebekino gorod_solnetchnogorsk gorodets gorodishche gorodok
gorodoviki gorodovikovsk gorogly goroka gorokan gorokhovets gorom_gorom gorongosa gorontalo goronyo gorrakunta gorredijk
gorseinon gorshechnoye gorukle gorur goryachevodskiy goryachiy_klyuch gorzow_wielkopolski gorzyce goscicino gose gosen
goseong gosforth goshainganj goshaingaon goshen goshogawara goslar gosnells gospic gosport gossas_village gossau
gosselies gossops_green gostagayevskaya gosting gostivar gostovici gostyn gostynin got gotamara gotan gotegaon gotemba
gotene goth_garelo goth_phulji goth_radhan goth_shams_pir gotha gothara gothenburg gotheye goto gotokuji gotongouine
gotse_delchev gotsucho gottingen gottmadingen gotvand gotzis gouabafla gouda goudi goudiry goudomp goudouko goudoumaria
goueda gouesnou goulburn goulds goulikao goulmima gouloure goumenissa goumere goundam goundi gounou_gaya gourane
gourbeyre gourcy gourdon goure gouriela gourin gouriniani gournay_en_bray gournay_sur_marne gourock gourrama
goussainville gouveia gouvieux gouyave govardhan governador_archer governador_celso_ramos governador_dix_sept_rosado
governador_edison_lobao governador_eugenio_barros governador_jorge_teixeira governador_lindenberg governador_luiz_rocha
governador_mangabeira governador_newton_bello governador_nunes_freire governador_valadares governors_harbour govindgarh
govlar goy_chu goya goyali goyang_si goycay goyerkata goygol goynuk goyty goz_beida gozyeri gqeberha graaff_reinet
grabels graben_neudorf grabiszyn_grabiszynek grabiszynek grabo grabouw grabovo grabow grabs graca gracanica
grace_berleur gracemere gracho_cardoso gracia gracias grad gradacac gradignan gradisca_disonzo gradiska gradistea grado
gradsko grafelfing grafenau grafenhainichen grafenhausen grafenwald grafenwohr grafing_bei_munchen grafton gragnano
graham grahamstown grain_valley grajales grajau grajewo gramado grambling gramercy_park grammichele gramoteino gramsh
granada granadero_baigorria granadilla granadilla_de_abona granarolo_dellemilia_e_viadagola granbury granby grand_alepe
grand_baie grand_bassam grand_bay_westfield grand_bayou_mobile_home_park grand_berebi grand_blanc grand_bois
grand_boulevard grand_bourg grand_case grand_centre grand_charmont grand_couronne grand_falls grand_falls_windsor
grand_forks grand_fort_philippe grand_gaube grand_gosier grand_haven grand_island grand_junction grand_lahou grand_lake
grand_ledge grand_morie grand_popo grand_prairie grand_rapids grand_river_south grand_santi grand_terrace
grand_view_garden grand_yapo grand_zattry grande_prairie grande_riviere_du_nord grande_synthe grandes_rios grandola
grandview grandview_heights grandview_woodlands grandville grandwood_park graneros grange grange_hill grangemouth
granger grangwav granichen granite_bay granite_city granite_shoals graniteville granito granja
granjas_ampliacion_santa_rosa granollers gransee grantham grants grants_pass grantsville granville grao_de_murviedro
grao_mogol grao_para grapevine grappenhall grarem grasberg grasbrunn grasrijk grass_valley grassano grassau grasse
grassobbio gratkorn graulhet gravata gravatai gravatal grave gravelines gravellona_toce gravenhurst gravenwiesbach
gravesend gravina_di_catania gravina_in_puglia gray grays grays_ferry grayslake grayson_valley grayvoron graz grazhdanka
grazzanise greasby great_barrington great_bend great_bookham great_dunmow great_falls great_gonerby great_harwood
great_kills great_malvern great_missenden great_neck great_neck_plaza great_sankey great_torrington great_wakering
great_wyrley great_yarmouth greater_grand_crossing greater_napanee greater_noida greater_northdale greater_sudbury
greater_upper_marlboro greatwood grebenhain grebenskaya grebenstein grebouo greci greding greece greeley greely green
green_bay green_cove_springs green_haven green_hill green_knoll green_model_town green_point green_river green_valley
greenacre greenacres greenacres_city greenbank greenbelt greenbriar greenbrier greenburgh greencastle greendale
greeneville greenfield greenfield_park greenfields greenford greenhill greenhills greenhithe greenisland greenland
greenlawn greenock greenpoint greensboro greensborough greensburg greenslopes greentree greenvale greenville
greenway_chaplin greenwich greenwith greenwood greenwood_coxwell greenwood_terrace greenwood_village greer grefrath
gregbeu greifensee greifenstein greikro greiz grembergen gremda gremyachevo gremyachinsk grenaa grenada grenade grenay
grenchen grenoble grenville grenzach_wyhlen gresford gresham gresham_park gresik gressier gretna gretz_armainvilliers
greve greven grevena grevenbroich grevenmacher grevesmuhlen grey_lynn greymouth greystanes greystones greytown
grez_doiceau gribanovskiy gribouo gricignano_di_aversa gridley gries griesheim griffin griffith grigiskes grigny
grigny_sur_rhone grigoropolisskaya grijo grimari grimbergen grimes grimma grimmen grimsby grimstad grindsted grinnell
grinon grissom_air_force_base gritsovskiy grivegnee grivenskaya grivita groairas grobbendonk grobenzell groby grodkow
grodzisk_mazowiecki grodzisk_wielkopolski groenewoud groenlo groenswaard groesbeck groesbeek grogol groguida groitzsch
grojec grombalia gromiljak gromitz gronau groningen groot_bijgaarden groot_brakrivier groot_ijsselmonde grootfontein
grootvlei gropiusstadt gros_islet gros_morne groslay gross_borstel gross_enzersdorf gross_flottbek gross_gerau
gross_kreutz gross_umstadt gross_zimmern grossalmerode grossauheim grossbeeren grossbottwar grosse_ile grosse_pointe
grosse_pointe_farms grosse_pointe_park grosse_pointe_woods grossenhain grossenkneten grossenluder grosseto grosshansdorf
grossheubach grosskarolinenfeld grosskrotzenburg grossos grossostheim grossposna grossraschen grossrohrsdorf
grossrosseln grossschirma grossschonau grosszschocher grosuplje groton grottaferrata grottaglie grottaminarda
grottammare grotte grou grove grove_city grove_hall grovedale groveland groveport grover_beach groves groveton grovetown
grozny grudki grudziadz grugliasco gruiten gruiu grumazesti grumello_del_monte grumo_appula grumo_nevano grums grunau
grunberg grunewald grunheide grunstadt grunwald gryazi gryazovets grybow gryfice gryfino gryfow_slaski grytviken
grzegorzki gschwend gstaad gua gua_musang guabiruba guabo guacara guacari guachochi guacimo guacui guadalajara
guadalajara_de_buga guadalix_de_la_sierra guadalupe guadalupe_victoria guadalupe_y_calvo guadarrama guadassuar
guadeloupe guadix guaduas guagua guaianases guaiba guaicara guaimaca guaimaro guaimbe guaira guairaca guaitarilla
guaiuba guajara guajara_mirim guajeru guajiquiro gualaceo gualaco gualan gualcince gualdo_tadino gualeguay gualeguaychu
gualtar guam guama guamal guamare guamiranga guamo guamuchil guanabacoa guanabo guanaja guanajay guanajuato guanambi
guanare guanarito guanba guandu guane guangan guangcun guanglu guangming guangpu guangshui guangshun guangtong guangxing
guangyuan guangzhou guanhaes guanhu guanica guankou guanlong guanmian guano guanqing guanshan guansheng guantanamo
guanting guantou guanyang guanyin guanzate guanzhou guanzhuang guape guapi guapiacu guapiara guapiles guapimirim guapo
guapore guar_chempedak guara guarabira guaracai guaraci guaraciaba guaraciaba_do_norte guaraciama guarai guarambare
guaramiranga guaramirim guaranda guaranesia guarani guarani_das_missoes guaraniacu guaranta guaranta_do_norte guarapari
guarapuava guaraquecaba guararapes guararema guaratinga guaratingueta guaratuba guarda guarda_mor guardamar_del_segura
guardo guarei guarena guarenas guariba guarita guarne guaruja guarulhos guasave guasdualito guasipati guastalla
guastatoya guatajiagua guatambu guatapara guatape guatemala guatemala_city guateque guatire guatrache guaxupe guayabal
guayama guayanilla guayape guayaquil guayaramerin guaymate guaynabo guayos guazacapan guazapa gubacsipuszta gubadag
gubakha gubat gubbi gubbio gubden guben gubin gubkin gubkinskiy guchang gucheng gucheng_chengguanzhen gucun gudalur
gudari gudauri gudauta gudensberg guder gudermes gudibanda gudivada gudiyatham gudja gudlavalleru gudong gudul gudur
guduvancheri guebwiller gueckedou guede guediawaye guehiebli gueifaes guelendeng guelma guelmim guelph gueltat_zemmour
guemar guenange guenes gueoul gueoule guepaouo guer guerande guerara guercif guereda gueret guerin_kouka guernsey guerou
guerrero_negro guessabo guessiguie_un gueugnon gueyo gueznaia guezon guezon_tahouake gufeng gugan gugark guged gugesti
guglingen guhala guhua guia guia_de_isora guia_lopes_da_laguna guiberoua guichen guichon guidan_roumdji guidel_plage
guider guidiguis guidonia guidonia_montecelio guidoval guiembe guifoes guigang guiglo guigue guiguinto guihing_proper
guihulngan guijuelo guildford guildwood guilers guilford guilherand_granges guilin guiljungan guillena guillermo_zuniga
guilmaro guimar guimaraes guimarania guimba guimbal guindalera guinea guinea_bissau guines guingamp guinguineo guinkin
guinope guinteguela guinticgan guipavas guiping guira_de_melena guiratinga guiren guiria guiricema guirim guisa
guisborough guise guiseley guiset_east guisguis guissona guitiriz guitrozon guitry guiuan guixi guiyang gujan
gujan_mestras gujangbagh gujar_khan gujba gujo gujranwala gujrat gukovo gulabpura gulaothi gulariya gulbene gulcha
gulebage guledagudda gulf_breeze gulf_gate_estates gulf_hills gulf_park_estates gulf_shores gulfport gulgam guli gulin
guliston gulkevichi gullegem gulma gulnar gulod gulong gulou gulpilhares gulsehir gulu gulubovo gumaca gumare gumdag
gumel gumi gumia gumla gummersbach gummi gummidipundi gumrak gumushacikoy gumushane gun_barrel_city gun_bay guna gunan
gunbarrel gundardehi gundelen gundelfingen gundelsheim gundlupet gundogmus gundorovskiy gundupalaiyam guneysu gungahlin
gunghasa gunglo_zia gungoren_merter gunjur gunnaur gunnedah gunningsville gunnison gunong gunpo gunpuram gunsan guntakal
guntersville guntramsdorf guntupalle guntur gunungsitoli gununo gunupur gunzburg gunzenhausen guochuan guocun guofu
guohe guojia guolemude guoliang guoye guozhen gupi gupitan gupo gura_humorului gura_sutii gura_vaii gura_vitioarei
gurabo gurbete gurbuz gurdaspur gurgentepe gurghiu gurh guri_si gurinhata gurinhem gurjaani gurlan gurmatkal gurnee
guroymak gurpinar gursahaiganj gursarai gursu guru_har_sahai gurue gurugram gurun gurupa gurupi guruvayur guryevsk
gus_khrustalnyy gusau gusev gushikawa gushu gusinje gusinoozyorsk guskhara gusong guspini gussago gustavia
gustavo_adolfo_madero gustavsberg gustine gustrow gutao gutersloh guthrie gutierrez_zamora gutin gutlong_gaon guttenberg
guwahati guxhagen guxi guxian guyana guyancourt guye guymon guyong guyuan guzelcamli guzeltepe gvardeysk gwa gwadabawa
gwadar gwalior gwanda gwandu gwangju gwangmyeong gwangyang gwaram gwarzo gwasoro gweru gweta gwio_kura gwoza gwynn_oak
gyal gyanpur gyardulo gyeongju gyeongsan_si gymea gymea_bay gympie gyoda gyomaendrod gyomro gyongyos gyor gypsum gyula
gyumri gyzylarbat gzhel gzira għajnsielem għarb għaxaq g‘azalkent g‘ozg‘on g‘uzor h_street_ne ha ha_dong ha_giang
ha_long ha_tien ha_tinh ha_tsuen haabersti haabneeme haag haag_in_oberbayern haaga haaksbergen haaltert haan haapajarvi
haapavesi haapsalu haar haarlem habartov habaswein habay_la_vieille habbouch haberfield habibabad habibpur habiganj
habikino hablah habo haboro habra habuna hacari hachenburg hachijo hachimantai hachinohe hachioji hachirougata hachirud
hacibektas hacienda_blanca hacienda_heights hacienda_huancane hacienda_la_calera hacienda_pucala hacienda_santa_fe
hacilar haciqabul hackensack hackettstown had_kourt had_oulad_zbair had_soualem hadagalli hadaiq_al_qubbah hadali
hadamar hadano hadapu_zhen haddington haddon_heights haddonfield hadejia hadera hadero haderslev hadfield hadgaon
hadgood hadiaya hadibu hadim hadishahr hadithah hadjout hadleigh hadley hadley_wood hadong hadsten hadsund hadyach
hadzici haedo haeju haelen haenam haergai_dadui hafar_al_batin hafencity hafendorf haffouz hafizabad haflong
hafnarfjordur hafshejan haftkel hagatna hage hagen hagenbach hagenow hagere_hiywet hagere_maryam hagere_selam hagerstown
hagi hagley hagondange hagonoy haguenau hahnbach hai_ba_trung hai_chau hai_duong haibach haibara_akanedai haicheng haid
haidong_zhen haifa haiger haigerloch haikou haiku_pauwela hail hailakandi hailar hailey hailin haillicourt hailsham
hailun haimen hainault hainburg_an_der_donau haine_saint_paul haine_saint_pierre haines_city haing_ku hainholz hainichen
haining haiphong haire_lao haitang haiterbach haiti haitou haiyang haizhou haj_kaddour hajan hajarmachi hajduboszormeny
hajdudorog hajduhadhaz hajdunanas hajdusamson hajduszoboszlo haje hajeb_el_aioun haji_zeynalabdin hajiawa hajiganj hajin
hajipur hajira hajira_ina hajjah hajjiabad hajnowka hajo hakama hakenfelde hakha hakkari hakodate hakone hakonegasaki
hakuba hakui hakunila hakuromachi hal_gharghur hala halabja halac halacho halaib halapitan halasztelek halaucesti halawa
halawa_heights halawah halayhay halba halberstadt halchiu halcnow haldaur halden haldensleben_i haldia haldibari
haldwani hale hale_barns haledon halen halensee hales_corners halesowen halesworth halewood half_moon half_moon_bay
half_way_pond half_way_tree halfaya halfway halhul halifax halifax_north_end halifax_south_end halifax_west_end halikko
halisahar haliyal hall_in_tirol hallam hallandale_beach hallanikro hallbergmoos halle halle_neustadt hallein
hallett_cove halls_head hallsberg hallstadt hallstahammar halluin halmeu halmstad halol halor halstead halstenbek
halsteren halswell haltern_am_see haltom_city halton_hills haludbani haludpukhur halvad halver halwan halwara halych ham
ham_lake ham_ninh hamada hamadan hamadanak hamah hamakita hamamatsu hamanaka_sakuraminami hamanoichi hamanose hamar
hamasaka hambantota hambergen hambrucken hambuhren hamburg hamburg_mitte hamburg_nord hamden hameenkyla hameenkyro
hameenlinna hameln hamhung hami hamidiyeh hamilton hamilton_east hamilton_hill hamilton_hills hamilton_parish
hamilton_square hamilton_worcester hamina hamirgarh hamirpur hamlet hamlin hamlyn_heights hamlyn_terrace hamm
hamma_bouziane hammam_bou_hadjar hammam_el_rhezez hammam_lif hammam_righa hammam_sousse hammamet hammanskraal
hammarkullen hamme hammel hammelburg hammerbrook hammerfest hamminkeln hammond hammonds_plains hammonton hamois hamont
hampden hampi hampshire hampstead hampton hampton_bays hampton_east hampton_park hampton_village hampton_wick hamptons
hamren hamtramck hamura hamza han_chey hanahan hanairike hanak hanam hanamaki hanau_am_main hanawa hanbin hanceville
hancheng hanchuan handa handan handen handeni handewitt handia handlova handwara haneda haney hanfeng hanford hang_dong
hang_hau hang_tram hanga_roa hangal hangha hangu hangzhou hani hani_i_elezit hanigsen hanimciftligi haninge hanjia
hanjiashu hanjiayuan hankey hanko hanlin hannan hannibal hannie hanno hannover hannoversch_munden hannut hanoi hanover
hanover_park hansaviertel hansestadt_salzwedel hansestadt_stade hansi hanson hansot hanspura hanting hantsavichy
hanumana hanumangarh hanumantanpatti hanur hanwang hanwell hanwella_ihala hanworth hanyin_chengguanzhen hanyu hanyuan
hanzhong haojiaqiao haokou haolin haomen haong_samnam haoti haparanda hapeville happy_harbour happy_valley
happy_valley_goose_bay hapur haql haqqulobod hara hara_machida harahan harai haraiya haram haramachi harappa harar
harare harare_western_suburbs harasta haraze harbatpur harbel harbin harbour_landing harbour_place harbourview harbu
harburg hard hard_bargain harda hardeeville hardegsen hardenberg harderwijk hardheim harding hardingstone hardoi
harduaganj harduli harefield harekala harelbeke haren harewood harfleur hargeysa hariana haridwar harihar hariharpur
harij haringhata haripad haripur harir harish harjavalta harker_heights harlan harlau harlem harlesden harleysville
harlingen harlow harmanli harmelen harmonia harmony_garden harnai harnes harnoli harnosand haro harold_wood harpalpur
harpanahalli harpen harpenden harper harper_woods harpswell_center harqalah harrah harrai harran harriman harringay
harrington_park harris_hill harris_park harrisburg harrisdale harrislee harrismith harrison harrisonburg harrisonville
harristown harrisville harrodsburg harrogate harrow harrow_on_the_hill harrow_road harrow_weald harsefeld harsewinkel
harsin harsova harstad harsud harsum hart hartbeesfontein hartbeespoort hartbeestfontein_a hartenstein hartford
hartford_city hartha hartishek hartland hartlepool hartley hartranft hartsdale hartselle hartshill hartstown hartsville
harunabad harur haruta harvard harvest harvest_hills harvestehude harvey harwich harwood_heights hasaki hasanabad
hasanbeyli hasanpur hasbergen hasbrouck_heights haselhorst haselunne hashatjin hashima hashimoto hashtgerd hashtpar
hashtrud hashtsal hasilpur hasimara hasir haskovo haslach haslach_im_kinzigtal haslemere haslett haslev haslingden
hasparren haspra hassa hassan hasselager hasselby_villastad hasselt hassfurt hassi_bahbah hassi_chegar hassi_messaoud
hassleholm hassloch hassocks hastiere_lavaux hastinapur hastings hastings_on_hudson hastings_sunrise hasuda hasune
hasyurt hat hat_piplia hat_saraiya hat_yai hata hataitai hatava hatboro hatch_end hatcho_muta hateg hatert hatfield
hathazari hathras hathwa hatillo hatim hatne hato_mayor_del_rey hatod hatogaya_honcho hatonuevo hatoudo hatoyama
hatsor_haglilit hatsudai hatsukaichi hatta hattane hattem hatten hattersheim hatti hattian_bala hattiesburg hattin
hattingen hatton hatvan hatwans hau_ri haubourdin haugesund haughton_green haukilahti haukipudas hauppauge hausach
hausbruch hausham hausjarvi haute_goulaine hauterive hautes_terres hautmont hauzenberg havana havanna_lakotelep havant
havarna havelberg haveli_lakha havelian havelock havelock_north haverfordwest haverhill haveri haverstraw havertown
havirov havixbeck havlickuv_brod havran havre havre_de_grace havsa havukoski havza hawaii hawaiian_gardens
hawaiian_paradise_park hawai‘i_kai hawalli hawarden hawera hawick hawkesbury hawkinge hawkinsville hawkwood haworth
hawr_al_‘anz hawsh_‘isa hawtah_bani_tamim hawthorn hawthorn_east hawthorn_south hawthorn_woods hawthorne haxby hayama
hayang hayange hayashima hayashino hayden haydock hayes hayesville hayk hayle hayling_island hayma haymana haymarket
hayrabolu hayrat hays haysboro haysville haysyn hayvoron hayward haywards_heath hayy_al_bunayyat hayy_al_quwaysimah
hayy_khilda haz_zebbug hazar hazard hazaribagh hazebrouck hazel_crest hazel_dell hazel_grove hazel_park hazelmere
hazelwood hazleton hazorasp hazratishoh hazro hazro_city hazyview haʻiku head_of_westport headstone healdsburg
healesville healthy_village heanor heard_island_and_mcdonald_islands heath heathcote heathmont heathridge heathrow
heavitree heba hebao hebbagodi hebburn heber_city heber_springs hebersham hebertshausen hebi hebian hebron hecelchakan
hechi hechingen hechtel hechuan heckmondwike hector_caballero hecun hedaru heddesheim hede hedehusene hedemora hedensted
hedge_end hedon hedong heek heemskerk heemstede heer heerde heerenveen heerhugowaard heerlen heers heerstrasse heesch
heeswijk_dinther heeze hefei hefeng hegang hegeng heggadadevankote hegnau hegou heguan heho hehua heidberg heide heideck
heidelberg heidelberg_heights heidelberg_west heiden heidenau heidenheim_an_der_brenz heidesheim heighington heihe
heikendorf heilbad_heiligenstadt heilbron heilbronn heiligenhafen heiligenhaus heiligensee heillecourt heiloo heilsbronn
heimberg heimsheim heinersdorf heingang heiningen heino heinola heinsberg heinsch heishan heishui heist
heist_op_den_berg heitai heitersheim heiwadai heixi hejiabao hejiang hekelgem hekimhan hekinan hekou helao_nafidi
helchteren helden helegiu helena helena_valley_southeast helena_valley_west_central helena_west_helena helensburgh
helensvale heli_mandi helin heliodora heliopolis hell_ville hellebaek hellenthal hellerau hellersdorf hellertown
hellevoetsluis hellin hells_kitchen helmbrechts helmond helmstedt helong helotes helpman helsa helsby helsingborg
helsinge helsingor helsinki helston hem hemau hemel_hempstead hemer hemet hemhofen hemiksem hemmingen hemmoor hempstead
hemsbach hemsby hemsworth hencha hendala hendaye hendek henderson henderson_estate hendersonville hendijan
hendrik_ido_ambacht hendrina heng_fa_chuen hengbei hengchun hengelo hengersberg henghe hengoed hengshan hengshui
hengstdal hengyang henichesk henin_beaumont henley_beach henley_on_thames henlow hennaya hennebont hennenman hennigsdorf
henrietta henry_farm henryetta hensies henties_bay henttaa heorhiivka hepingjie hepo heppenheim_an_der_bergstrasse hepu
heqian heqiao heqing herat herblay_sur_seine herbolzheim herborn herbrechtingen herbstein herceg_novi herculandia
hercules herdecke herdorf heredia hereford herencia herent herentals herford hergiswil hericourt heringen heris herisau
heritage_park herk_de_stad herkimer hermanni hermannsburg hermansverk hermantown hermanus hermeskeil hermiston hermitage
hermosa hermosa_beach hermosillo hermoso_campo hermsdorf hernals hernando hernani herndon herne herne_bay herning
heroica_caborca heroica_ciudad_de_ejutla_de_crespo heroica_ciudad_de_juchitan_de_zaragoza heroica_ciudad_de_tlaxiaco
heroica_guaymas heroica_matamoros heroica_villa_de_san_blas_atempa heroica_zitacuaro heroldsbach heroldsberg heron_bay
herouville_saint_clair herrenberg herrenhausen herrera herrieden herriman herrin herrliberg herrsching_am_ammersee
hersbruck herscheid herseaux herselt hershey hersin_coupigny herstal herten hertford herttoniemenranta herttoniemi
hertzogville herval herval_doeste hervanta hervanta_lounas hervanta_luode herve herveo hervey_bay herxheim_am_berg
herzberg herzberg_am_harz herzele herzliya herzliya_pituah herzogenaurach herzogenbuchsee herzogenrath hesabettu heshan
heshun hesla hespeler hesperia hessisch_lichtenau hessisch_oldendorf heston heswall hetauda hethersett hetoudian
hettange_grande hetton_le_hole hettstedt hetu heubach heuchelheim heule heumaden heunghae heusden heusdenhout
heusenstamm heusweiler heusy hever heverlee heves hevie hewitt hewlett hexham hexi hexing heyan heyi heyou heysham
heythuysen heyuan heywood heze hezhou hezui hezuo hialeah hialeah_gardens hiawatha hibaiyo hibarigaoka hibbing
hickam_field hickory hickory_hills hicksville hida hidaj hidaka hidalgo hidalgo_del_parral hidden_valley
hidden_valley_lake hiddenhausen hidirbey hidrolandia hiekkaharju hiep_duc hietzing higashi_matsuyama higashi_nihombashi
higashiagatsuma higashiando higashidate higashiemi higashifushimi higashigo higashigotanda higashihiroshima
higashikagawa higashikagura higashikawa higashikurume higashimatsushima higashimoricho higashimurayama higashinaka
higashine higashinozoe higashiosaka higashiyamato high_barnet high_blantyre high_park_north high_park_swansea high_peak
high_point high_river high_rock high_rock_estates high_springs high_wycombe higham_ferrers highams_park highbury highett
highfields highgate highgate_hill highland highland_city highland_creek highland_heights highland_park highland_springs
highland_village highland_west highlands highlands_ranch highton hightstown highview highwood highworth
higuera_de_zaragoza higuerote hihifo hihya hiji hijuelas hikari hikarigaoka hikawadai hikiji hikiso hikone hilchenbach
hildburghausen hildegarde hilden hildesheim hilgen_dunweg hillandale hillarys hillcrest hillcrest_heights hillcrest_park
hillcrest_village hille hillegom hillerod hillhurst hilliard hillingdon hillsboro hillsborough hillsdale hillside
hillside_quadra hillview hillvue hilmar_irwin hilo hilongos hilpoltstein hilsa hilter hilton hilton_head
hilton_head_island hilvan hilvarenbeek hilversum hilzingen hima himamaylan himatnagar himberg himeji himi himimachi
himora hinakallu hinatuan hincesti hinche hinchinbrook hinckley hindalgi hindarkh hindaun hindhead hindley hindoria
hindupur hinesville hing_man_estate hing_tung_estate hinganghat hingene hingham hingoli hingorja hinigaran hinis
hinjawadi hinjilicut hinna hinnerup hino hinojosa_del_duque hinsdale hinte hinthada hinton hintonburg hinwil
hipolito_yrigoyen hirado hiragi hirai hirakata hirakawa hirakud hiramandalam hiranagar hiranai hirao hirapur
hirapur_hamesha hirara hiratacho hiratsuka hirdepur hire hirekerur hiriyur hirmi hirna hirnyk hirnytskyi hirobaba
hirokawa hiroo hirosaki hiroshima hirschaid hirschau hirschberg_an_der_bergstrasse hirske hirson hirtshals hirwaun
hisai_motomachi hisar hisarya hisor hispanoamerica histon historic_downtown hisua hit hita hitachi hitachi_naka
hitachi_ota hitachiomiya hitchcock hitchin hithadhoo hitokawame hitoto hitoyoshi hitzacker hiv hiwasaura hizan hizma
hizume hjo hjorring hladkivka hlaingthaya hlanganani hlaw_kar hledan hlegu hlevakha hlinsko hlobyne hlohlolwane hlohovec
hlotse hloubetin hlubocepy hlucin hlukhiv hluti hluvukani hlyboka hlybokaye hlybokyi_potik hmaw_bi hnahthial hnidyn
hnivan hnusta ho ho_chi_minh_city ho_man_tin ho_man_tin_estate ho_xa hoa_binh hoa_cuong hoa_thanh hoan_kiem hoan_lao
hoang_mai hobaramachi hobart hobbs hobe_sound hoboken hobro hobyo hochberg hochdorf hochfeld hochheim_am_main hochst
hochst_im_odenwald hochstadt_an_der_aisch hochstadt_an_der_donau hockaday hockenheim hockessin hocking hockley
hod_hasharon hodal hodatsushimizu hoddesdon hodmezovasarhely hodonin hodos hoeilaart hoek_van_holland hoemul_li
hoensbroek hoeryong hoeselt hoevelaken hoevenen hoeyang hof hofbieber hoffman_estates hofgeismar hofheim_am_taunus
hofheim_in_unterfranken hofors hofstade hofu hoganas hoge_mors hoge_vucht hohberg hoheluft_ost hoheluft_west
hohen_neuendorf hohenau hohenberg hohenbrunn hohenems hohenhameln hohenkirchen_siegertsbrunn hohenlockstedt hohenmolsen
hohenstein_ernstthal hohenwestedt hohhot hohoe hohr_grenzhausen hoi_an hoi_fu_court hoi_lai_estate hoi_lok_court hoima
hojai hojambaz hoji_ya_henda hojo hok_yuen hokmali hokota hokowhitu hokuto hola hola_prystan holalkere holambra holbaek
holbeach holbeck holboca holborn holbrook holden holdenville holdorf holdrege holenarasipura holesov holesovice holetown
holguin holic holice holiday holiday_city_berkeley hollabrunn holladay holland holland_drive holland_park
holland_park_west holland_village holle hollerich hollfeld hollick_kenyon hollidaysburg hollins hollinwood hollis
hollister holliston hollogne_aux_pierres hollola holloway hollviken holly holly_hill holly_springs hollymead hollywood
holma holmen holmes_chapel holmesburg holmestrand holmivskyi holmsund holmwood holon holosiyiv holovanivsk holsbeek
holstebro holsworthy holt holtsville holtville holualoa holubivka holyhead holyoke holytown holywell holywood holzen
holzgerlingen holzkirchen holzminden holzwickede homa_bay homagama homai homberg hombourg_haut hombrechtikon hombruch
homburg home_gardens homeacre_lyndora homebush homebush_west homecourt homedale homeland homeland_park homer homer_glen
homestead homestead_meadows_north homestead_meadows_south homewood hommelvik hommersak homnabad homocea homoine
homosassa_springs homs homun homyel honaz honcho honda hondarribia hondo hondomachi_hondo honduras honefoss honfleur
hong_kah hong_kong hong_kong_island hong_linh hong_lok_yuen hong_ngu hongan hongbao hongchon hongchuan hongfa_centre
honggang hongguang_qidui honghe honghu hongjiang hongkou honglu hongo hongor hongqiao hongseong hongtu hongwon hongzhou
honiara honiton honjo honmachi honnali honnavar hono honolulu honselersdijk hoo hood_river hoofddorp hoogerheide
hoogeveen hoogezand hoogkerk hoogland hooglede hoogstraten hoogvliet hook hoon_hay hooper hoopeston hoopstad hoor hoorn
hoover hopa hopatcong hopatcong_hills hope hope_island hope_mills hope_valley hopefield hopelchen hopewell
hopfgarten_im_brixental hopin hopital_saint_louis hopkins hopkinsville hopkinton hoppers_crossing hoquiam
horacio_zeballos_gamez horad_zhodzina horadiz horana_south horasan horawala_junction horazdovice horb_am_neckar
horbourg_wihr horbranz horbury horby horcajo horde horenka horezu horgen horice horikiri horikoshi horishni_plavni
horizon_city horizon_hills horizon_west horizonte horizontina horjul horki horley horlivka hormigueros hormoz horn
horn_lake hornbaek hornby horncastle hornchurch horneburg hornell horni_mecholupy horni_pocernice horni_slavkov horning
hornostayivka hornsby hornsby_bend hornsby_heights hornsea hornsey hornslet hornu horodenka horodnia horodnic_de_sus
horodnye horodnytsia horodok horodyshche horokhiv horomui horovice horqueta horr horseheads horsens horsforth horsham
horsholm horsley horst horstel horstmar horta horta_guinardo hortaleza horten hortolandia horw horwich horyuji hosadurga
hosaina hosakote hosanagara hosapete hosbach hoshakuji hoshcha hoshiarpur hoskote hosszupalyi hostafrancs hostivar
hostivice hostomel hosur hot_springs hot_springs_village hotaka hotarele hotolisht hotting houba houdain
houdeng_aimeries houdeng_goegnies hougang_new_town hough houghton houghton_le_spring houhai houilles houlton houma
houmt_souk hounde hounslow houping houplines houqiao houshan houston houthalen houthulst houxi houyu houzhen hove
hovelhof hoveyzeh hovsan howald howard howard_beach howard_park howard_springs howell howick howland_center howli
howraghat howrah howth hoxter hoxtolgay hoyerswerda hoylake hoyland_nether hoyo_de_manzanares hozat hpa_an hpa_yar_gyi
hpa_yar_gyi_su hpakan hpaung_gyi_east hpaung_gyi_west hradec_kralove hradec_nad_moravici hradek_nad_nisou hradyzk hrajel
hranice hrastnik hrazdan hrebinka hresivskyi hrib_loski_potok hrinova hrodna hronov hrpelje hrubieszow hrushky hrushovo
hruzkyi hryhoriopol hsenwi hsinchu htantabin htauk_kyant_toe_cheit htein_hnit_pin hua_hin hua_sai huacheng huacho
huadian huafla huai_khot huai_khwang huai_mek huai_yot huaian huaibei huaicheng huaidian huaihua huainan huaiyang
huaiyuan_chengguanzhen huajing hualahuises hualane hualien_city hualin hualmay hualong hualpen hualqui huamachuco huamak
huamantla huambo huamuxtitlan huanan huancabamba huancane huancavelica huancayo huanchaquito_alto huandacareo huangbai
huangchen huangchuan huangdi huanggang huanghua huangji huangjia huanglou huangmei huangmen huangnihe huangpi huangping
huangpu huangsha huangshan huangshi huangshui huangtian huangxi huangying huangzhou huangzhu huanimaro huankou huanren
huanta huantuo huanuco huanuni huapinol huaquillas huaral huaraz huarmey huasahuasi huasco huashan huatabampo huatai
huatian huatugou huatusco huauchinango huaura huautla_de_jimenez huaxing huayacocotla huayan huayin huayuan huayucachi
huazhou hub hubballi hubbard huber_heights huby hubynykha hucheng huchuan huckarde huckelhoven huckeswagen hucknall
huddersfield huddinge hude hudesti hudiksvall hudiyuzi hudkeshwar_buzurg hudson hudson_falls hudsonville hue huedin
huehuetan huehuetenango huehuetoca huejotzingo huejutla_de_reyes huelma huelva huepil huercal_de_almeria huercal_overa
huerta_grande huesca huescar huetamo_de_nunez huetor_tajar huetor_vega hueyapan hueyotlipan hueytamalco hueytown hufeng
hufingen hughesdale hughson hugli hugo huguenot huguo huichapan huicheng huicungo huilango huilong huimanguillo huimin
huinan huinca_renanco huinong huiqu huissen huitan huitel huittinen huitzila huixcolotla huixian_chengguanzhen huixing
huixquilucan huixquilucan_de_degollado huixtla huizen huizhou huizum hujra_shah_muqim hukeri hukkyo_ri hukumati_azrah
hukumpeta hukuntsi hulan hulan_ergi hulbuk huldenberg hulha_negra hulikal hulin huliyar hull hullhorst hulme hultsfred
hulu_langat hulu_yam_lama huludao hulunbuir hulyaypole humacao humahuaca humaita humanes_de_madrid humansdorp humbe
humber_heights_westmount humber_summit humbermede humberston humberstone humberto_de_campos humble humboldt
humboldtkolonie humen humenne humewood_cedarvale humlebaek hummelsbuttel humphrey humpolec hun hunasamaranahalli hunchun
hundested hunedoara hunenberg hunfeld hung_hom hung_hom_estate hung_my hung_shui_kiu hung_yen hungary hungduan
hungerford hungnam hungund huningue hunkuyi hunstanton hunsur hunt_valley hunters_creek hunters_hill huntersville
huntertown hunting_park huntingburg huntingdale huntingdon huntington huntington_beach huntington_hills huntington_park
huntington_station huntington_woods huntley huntly hunts_cross hunts_point huntsville hunucma hunxe huocheng huolu
huong_khe huong_thuy huong_tra huoqiu_chengguanzhen huoshilafu huotong hupari hura hurbanovo hurfeish hurghada
hurlingham huron huron_east huron_park hurricane hurst hurstpierpoint hurstville hurth huruta hurzuf husainabad
husainpur husan hushitai husi husiatyn huskvarna hustopece husum hutagalli hutan_melintang hutang hutchins hutchinson
hutchinson_island_south hutland hutthurm huttlingen hutto huwara huwei huwwarah huy huyanghe huyen_lam_ha huyton huyuk
huzhai huzhou hvardiyske hvidovre hwacheon hwadae hwado hwange hwangju_up hwaseong_si hwasong hwasun hwawon hyannis
hyattsville hybla_valley hyde hyde_park hyderabad hyeres hyesan hyesan_dong hyosha hyrum hythe hyuga hyvinge hœnheim
i_kaupunginosa i_n_gall i_n_tillit iacanga iaciara iacri iacu ialibu ialoveni ialysos ianca iapala iapu iaras iargara
iasi iati iawar iba ibaan ibabang_tayuman ibadan ibague ibaiti ibanda ibara ibaraki ibaretama ibarra ibarreta ibate
ibateguara ibatiba ibb ibbenbueren ibema ibenga ibertioga ibeto ibi ibia ibiai ibiapina ibiara ibiassuce ibicarai
ibicoara ibicui ibicuitinga ibimirim ibipeba ibipitanga ibipora ibira ibiracatu ibiraci ibiracu ibiraiaras ibirajuba
ibirama ibirapitanga ibirapua ibirarema ibirataia ibirite ibiruba ibitiara ibitinga ibitirama ibitita ibiuna ibiza ibnat
ibo ibo_town iboguhe ibotirama ibra ibradi ibrahimpatan ibrahimpatnam ibrahimpur ibrany ibresi ibshaway ibstock ibusuki
ica icapui icara icarai_de_minas icaraima icatu icchannur iceland icem ich_hau ichalkaranji ichchapuram ichchhapor
ichenhausen icheon_si icheu ichhawar ichiba ichihara ichikai ichikawa ichikawadaimon ichikikushikino ichinoe ichinohe
ichinomiya ichinoseki ichki ichnia ichora ichtegem ichu ickenham icmeler ico icod_de_los_vinos iconha icononzo idabel
idaga_hamus idah idaho idaho_falls idaiyarpalaiyam idangansalai idanre idappadi idar idar_oberstein ide idhna idigarai
idil idiofa idiroko idku idlewood idlib ido_dong idri idrija idrinskoye idritsa idstein idukki iduvay idylwood
ielmo_marinho iepe ieper ierapetra iernut iesolo ifakara ifaki ifanadiana ifatsy ifo ifon ifrane ifs ig iga igabi igaci
iganga igangan igapora igaracu_do_tiete igaracy igarapava igarape igarape_acu igarape_do_meio igarape_grande
igarape_miri igarassu igarata igaratinga igarka igarra igatpuri igbara_odo igbessa igbeti igbo_ora igbo_ukwu igboho
igbor igdir igede_ekiti igersheim ighiu ighram ighram_laalam igis iglas iglesias iglino ignacio_zaragoza ignalina igny
igoumenitsa igpit igra igrapiuna igreja igreja_nova igrejinha igrim iguaba_grande iguai iguala_de_la_independencia
igualada iguape iguaraci iguaracu iguatama iguatemi iguatu igugunu igunga igurubi igurusi igusa iharana ihiala ihnasiyah
ihnasya_al_madinah iho ihosy ihren ihringen ihsaniye ihtiman ii iida iijima iisalmi iitomi iitti iiyama iizakamachi
iizuka ij ijaci ijaji ijara ijebu_ife ijebu_igbo ijebu_jesa ijebu_ode ijero_ekiti ijevan ijmuiden ijok ijoko
ijsselmuiden ijsselstein ijui ijuin ijuw ikaalinen ikalamavony ikang ikare ikaruga ikast ikatagoshi ikauna ikebukuro
ikeda ikedacho ikegami ikeja ikem ikeno ikere_ekiti iki ikire ikirun ikizce iklehra ikom ikoma ikongo ikoni ikot_ekpene
ikovka ikryanoye iksal iksan ikskile ikungi ikwiriri il ila_orangun ilabaya ilagan ilaiyankudi ilam ilampillai ilanji
ilanskiy ilare ilaro ilava ilave ilawa ilchester ile_de_lameque ile_des_soeurs ile_ife ilebo ilek ilembula ilesa ilford
ilfracombe ilgaz ilgin ilha_comprida ilha_das_flores ilha_de_itamaraca ilha_grande ilha_solteira ilhabela ilhavo ilheus
ilhota ilic ilica ilicinea ilidza iligan iligan_city ilijas ilinden ilinge ilinka ilinskiy ilion ilioupoli
ilirska_bistrica ilitha ilkal ilkeston ilkhchi ilkley illa_de_arousa illapel illawong ille_sur_tet illela illertissen
illescas illingen illinois illintsi illizi illkirch_graffenstaden illora illushi illzach ilmajoki ilmenau ilminster
ilnytsia ilo ilobu ilog iloilo ilongero ilopango ilorin ilovaysk ilovlya ilsede ilsenburg ilsfeld ilshofen ilskiy iluka
ilula ilulissat iluppur ilvesheim ilyinogorsk ilza imabari imaculada imagane imaichi imam_sahib imamoglu imanshahr
imara_daima_estate imaricho_ko imarui imatra imbau imbe imbe_de_minas imbert imbituba imbituva imbuia imdina imeko
imelda imeni_karla_libknekhta imeni_morozova imeni_sverdlova imeni_vorovskogo imeong_hamlet imerimandroso
imerintsiatosika imgarr imi_n_tanout imielin imishli imizu immendingen immenhausen immenstaad_am_bodensee
immenstadt_im_allgau immingham immokalee imola imota imouzzer_kandar impasugong imperatriz imperia imperial
imperial_beach imperoyal impfondo imphal imrahor imranli imsida imsil imst imtarfa imuris imus imzouren in_buri
in_guezzam in_salah ina inabanga inabe inacio_martins inaciolandia inada inagi inahiri inaja inakadate inala
inam_maniyachi inami inanda inarajan_village inari inaruwa inashiki inatori inawashiro inawayan inayagan inayauan
inazawa inba inbawhkon inca ince_in_makerfield incek incheon incirli incirliova incline_village inconfidentes inda_chhoi
inda_silase indabaguna indaiabira indaial indaiatuba indang indaparapeo indapur indargarh indaw inden independence
independencia independent_hill inderbor indergarh indi india indian_harbour_beach indian_hills indian_river_estates
indian_trail indian_wells indiana indianapolis indianola indianopolis indiantown indiara indiaroba indija indio
indonesia indooroopilly indore indralaya indramayu indre_arna indre_by indri induno_olona indwe inebolu inegol inekar
ineu inezgane infanta infantes infernetto inga ingabu ingatestone ingelfingen ingelheim_am_rhein ingelmunster ingenbohl
ingeniero_guillermo_n_juarez ingeniero_jacobacci ingeniero_luis_a_huergo ingeniero_pablo_nogues ingenio ingersoll
ingle_farm ingleburn ingleby_greenhow ingleside inglewood inglewood_finn_hill ingolstadt ingombota ingore ingre
inhambane inhambupe inhaminga inhangapi inhapi inhapim inharrime inhassoro inhauma inhulets inhuma inhumas inimutaba
inirida inisa initao injambakkam injibara inkerman inkhil inkisi inkster inlet_centre inn_taing innaloo
inner_huai_khwang innere_stadt innisfail innisfil inniswold innoshima innsbruck ino inocencia inokashira inokura inongo
inonu inopacan inowroclaw inozemtsevo insaca insar insein inseno inskoy insuratei inta intendente intendente_alvear
interlaken international_city international_falls intibuca inticho intorsura_buzaului inuyama inver_grove_heights
invercargill inverell inverigo inverkeithing inverloch inverness inverness_highlands_south inveruno inverurie inwood
inyati inyonga inza inzago inzai inzari inzhavino ioannina iola iona ione ionia ionview iowa iowa_city iowa_falls
iowa_park ipaba ipala ipameri ipanema ipanguacu ipaporanga ipatinga ipatovo ipaumirim ipaussu ipe ipecaeta ipero iperu
ipeuna ipiales ipiau ipigua ipil ipilan ipinda ipira ipiranga ipiranga_do_norte ipiranga_do_piaui ipis ipixuna
ipixuna_do_para ipnari ipoh ipojuca ipora ipoti ipouagui ippy ipsala ipswich ipu ipua ipuacu ipubi ipueiras ipuiuna
ipumirim ipupiara iqaluit iquique iquira iquitos ira iracema iracemapolis iradan irai irai_de_minas irajuba irakleio
irakleion iramaia iramallur iramuco iran iranduba irani iranshahr irapua irapuato irapuru iraq iraquara irara irati
iraucuba irba irbid irbit irece ireland iretama irewe iriba iriga_city irigny irikkur irimbiliyam irineopolis iringa
iringal iringappuram irinjalakuda irino iriona irituia iriveri iriya irkutsk irlam irmino irmo irobo iron_mountain
irondale irondequoit irongmara ironton ironwood iroopara irosin irpin irshansk irshava irthlingborough irtyshsk irugur
iruma irun irupi irvine irvine_health_and_science_complex irving irving_park irvington iryango irymple isa isabel
isabel_segunda isabela isaccea isafjordur isagarh isahaya isaias_coelho isaka isakogorka isale isamba isangel
isanlu_itedoijowa isanti isapur isara isaszeg isawa isbergues iscar iscehisar ischia ischia_porto ise ise_ekiti isebania
isehara iselin isen isenbuttel iseo iserlohn isernhagen_farster_bauerschaft isernia isesaki isetskoye iseyin isfahan
isfara ishaka ishem isheyevka ishigaki ishigami ishige ishii ishikari ishikawa ishiki ishim ishimbay ishinari ishinomaki
ishioka ishitsuka ishoj ishpeming ishqoshim ishtixon_shahri ishwardi isidro_casanova isieke isiklar isilkul isingiro
isinya isiolo isiro iskandar iskandar_puteri iskateley iskenderun iskilip iskitim iskushuban isla isla_aguada
isla_cristina isla_de_maipo isla_del_bosque isla_mujeres isla_soyaltepec isla_vista islamabad islamey islamgarh islamkot
islamnagar islamorada islampur island_bay island_harbour island_harbourview island_lake island_resort islaz isle
isle_of_arran isle_of_bute isle_of_lewis isle_of_man isle_of_normandy isleworth islington islington_city_centre_west
islip islip_terrace islyam_terek ismailabad ismailia ismaning ismayilli isnapuram isniq isnos isny isogo isoka
isola_del_liri isola_della_scala isola_delle_femmine isola_di_capo_rizzuto isparta ispas isperih ispica ispir ispringen
israel isri issa issaquah isselburg issenye issia issoire issoudun issum issy_les_moulineaux istalif istanbul
istaravshan istgah_e_rah_ahan_e_garmsar istinye istiqlol istmina istok istra istres istvanmezo isulan isumi isyangulovo
it_ong ita itaara itabaiana itabaianinha itabashi itabela itabera itaberaba itaberai itabira itabirinha itabirito
itaborai itabuna itacaja itacarambi itacare itacoatiara itacorubi itaete itagi itagiba itagimirim itaguacu
itaguacu_da_bahia itaguai itaguara itaguatins itagui itahari itai itaiba itaicaba itaim_bibi itaim_paulista itainopolis
itaiopolis itaipe itaipulandia itaitinga itaituba itaja itajai itajobi itaju_do_colonia itajuba itajuipe itako itakura
italva italy itamaraju itamarandiba itamarati itamari itamati itambacuri itambaraca itambe itami itamogi itamonte
itampolo itanagar itanagra itanhaem itanhandu itanhem itanhomi itaobim itaocara itapaci itapage itapagipe itaparica
itape itapebi itapecerica itapecerica_da_serra itapecuru_mirim itapejara_doeste itapema itapemirim itaperucu itaperuna
itapetim itapetinga itapetininga itapeva itapevi itapicuru itapipoca itapira itapiranga itapirapua itapissuma itapitanga
itapiuna itapoa itapolis itapora itaporanga itaporanga_dajuda itapororoca itapua_do_oeste itapui itapuranga
itaquaquecetuba itaquara itaquera itaqui itaquirai itaquitinga itarana itarantim itarare itarema itariri itarsi itaruma
itasca itati itatiaia itatiaiucu itatiba itatim itatinga itatira itatuba itau itau_de_minas itauba itaubal itaucu
itaueira itaugua itauna itaunja itaverava itay_al_barud itayanagi itea itegem itekeng iten iteya itezhi_tezhi ithaca
itigi itinga itinga_do_maranhao itiquira itirapina itirapua itirucu itiuba ito itobi itogawa itogon itoigawa itoman
itororo itoshima itri itsa itsoseng itsukaichi itteville ittigen ittiri ittre itu ituacu ituango itubera itueta
ituiutaba itumba itumbiara itumirim itupeva itupiranga ituporanga iturama iturrama ituverava ituzaingo itzehoe itzer
iuiu iuna ivai ivaipora ivancice ivancna_gorica ivangorod ivanhoe ivanic_grad ivanivka ivanka_pri_dunaji ivankiv
ivankovo ivano_frankivsk ivano_frankove ivanovka ivanovo ivanovskaya ivanovskoye ivanteyevka ivate ivato ivatsevichi
ivdel iver iver_heath ives_estates ivesti ivins ivisan ivnya ivohibe ivolginsk ivory_coast ivory_park ivot ivoti
ivoz_ramet ivrea ivrindi ivry_sur_seine ivy_city ivybridge iwade iwai iwaizumi iwaki iwakuni iwakura iwamizawa iwanai
iwanuma iwase iwashita iwata iwatsuki iwo iwon_up iwye ixelles ixhuatlan_del_cafe ixhuatlan_del_sureste ixiamas
ixmiquilpan ixopo ixtaczoquitlan ixtapa ixtapa_zihuatanejo ixtapaluca ixtapan_de_la_sal ixtenco ixtepec
ixtlahuaca_de_rayon ixtlahuacan_de_los_membrillos ixtlahuacan_del_rio ixtlan_del_rio iyesi iyidere iyo iza izad_khvast
izad_shahr izalco izamal izazi izberbash izbiceni izboskan izegem izeh izhevsk izhmorskiy iziaslav izkent izki
izluchinsk izmayil izmaylovo izmir izmit iznalloz iznik izobilnyy izola izra‘ izsak iztacalco iztapalapa izu
izucar_de_matamoros izumi izumiotsu izumisano izumizaki izumo izunokuni izvoarele izyum i‘billin i‘zaz ja_ela jaali jaba
jabal_os_saraj jabalpur jabalya jabaquara jabat jaba‘ jabbeke jabera jabicunda jablah jablanica jablonec_nad_nisou
jablonna jablunkov jaboatao_dos_guararapes jabor jaborandi jaboti jaboticabal jaboticatubas jabrayil jaca jacaltenango
jacana jacaraci jacarandas jacarau jacare_dos_homens jacareacanga jacarei jacarezinho jaci jaciara jacinto jacinto_city
jacinto_machado jackson jackson_heights jacksonville jacksonville_beach jaclupan jacmel jacobabad jacobina jacobo_hunter
jacobsdal jacona_de_plancarte jacou jacqueville jacui jacuipe jacunda jacupiranga jacutinga jadcherla jadder_cemetery
jade jadu jadugora jaen jafarabad jafaro jafarpur_kalan jaffa jaffna jaffrabad jagadapatnam jagadhri jagalur
jagannathpur jagatsinghapur jagdalpur jagdishpur jagdispur jagersfontein jaggaiahpet jaggayyapeta jagiroad jaglot jagna
jagnair jagodina jagodno jagraon jagtial jaguapita jaguaquara jaguara jaguarao jaguarari jaguare jaguaretama jaguari
jaguariaiva jaguaribara jaguaribe jaguaripe jaguariuna jaguaruana jaguaruna jaguey_grande jahanabad jahangira
jahangirabad jahangirpur jahanian jahanian_shah jahazpur jahnsdorf jahri jahrom jaiba jaicos jaigaon jaijepur jainagar
jainpur jainur jaipur jais jaisalmer jaisinghnagar jaisingpur jaitaran jaithari jaito jaitpur jaitwari jajang jajarm
jajce jajmau jajpur jakar jakarta jakhal jakiri jakobsberg jakobstad jakomaki jakomini jala jalacingo jalah jalai_nur
jalajala jalakandapuram jalalabad jalalaqsi jalali jalalpore jalalpur jalalpur_jattan jalalpur_pirwala jalandhar
jalandhar_cantonment jalapa jalapilla jalarpet jalasjarvi jalaun jalda jales jalesar jaleshwar jalgaon jalgaon_jamod
jalhay jali jalilabad jalingo jaljulya jalladiampet jallaram jalna jalochi jalolquduq jalor jalostotitlan jalpa
jalpa_de_mendez jalpaiguri jalpan_de_serra jalpatagua jalq jalqani jaltenango_de_la_paz jaltenco jaltepec
jaltipan_de_morelos jaltocan jalu jalukie jam jam_khaneh jam_sahib jamaame jamaat_shaim jamadoba jamai jamaica
jamaica_plain jamalpur jamay jamba jambai jambanjali jambeiro jambes jambi_city jambusar james_bay james_calata
james_city james_island jamesburg jamestown jamisa jamisontown jamjamal jamjodhpur jamkaran jamkhandi jamkhed
jammalamadugu jamma‘in jammu jammu_cantonment jamnagar jamner jampur jamrud jamsa jamsankoski jamshedpur jamtara jamui
jamul jamunamukh jamundi jamuria jamwa_ramgarh jan_kempdorp jan_phyl_village janagdong janakkala janakpur janauba jand
jandaia jandaia_do_sul jandaira jandiala jandiala_guru jandiala_sher_khan jandira jandli janeng janesville jangada
jangalpur jangaon jangheung jangipur jangseong janikowo janin janiopolis janiuay janja janjanbureh janjgir jannali
jannat_makan jannat_shahr jannatah janopol janoshalma janossomorja janow_lubelski janowiec_wielkopolski janpur jansath
jansenville januaria janub_as_surrah janze janzur jaora japan japaratinga japaratuba japekrom japeri japi japoata
japonvar japora japura jaqueira jarabacoa jarabulus jaragua jaragua_do_sul jaraguari jaraiz_de_la_vera jarajus
jaral_del_progreso jaramana jaramataia jaranwala jarash jardas_al_‘abid jardim jardim_alegre jardim_angela
jardim_botanico jardim_de_piranhas jardim_do_serido jardim_helena jardim_paulista jardim_sao_luis jardin jardin_america
jardin_exotique jardines_de_la_silla jardines_lookout jardinopolis jargalant jarhi jaridih jarikaba jarinu jarjapupeta
jarna jarny jaro jarocin jarod jaromer jaroslaw jarovnice jarrow jaru jaruco jarvenpaa jarville_la_malgrange jarwal
jasaan jasai jasdan jashpur_nagar jasidih jasim jask jaslo jasmine_estates jasper jaspur jasrana jasrasar
jassans_riottier jastrebarsko jastrowie jastrzebie_zdroj jaswantnagar jaszapati jaszarokszallas jaszbereny jaszkiser
jaszladany jat_min_chuen jatai jataizinho jatani jatara jatauba jaten jati jatibarang jatibonico jatiroto jatiwangi
jatkasaari jatoba jatoi_shimali jatt jau jauharabad jauja jaumave jaunay_clan jaunpur jauru javanrud javea
javier_rojo_gomez jawa jawad jawaharnagar jawala_mukhi jawf_al_maqbabah jawhar jawi jawor jaworze jaworzno
jaworzyna_slaska jaxaay_parcelle_niakoul_rap jayamkondacholapuram jayanca jayapura jaynagar_majilpur jayrud jayuya
ja‘farabad ja‘fariyeh jean_medecin jean_rabel jeanerette jeannette jebba jebel jebel_ali jebilat jeceaba jeddah jedeida
jedlicze jedlina_zdroj jedrzejow jefferson jefferson_city jefferson_hills jefferson_valley_yorktown jeffersontown
jeffersonville jeffreys_bay jeffries_point jega jegunovce jeju_city jejuri jekabpils jekulo jelah jelcz jelcz_laskowice
jelebu jelenia_gora jelgava jelilyuzi jelin jelutong jemappes jemat_oulad_abbou jember jemeppe_sur_meuse
jemeppe_sur_sambre jemna jena jenah jenbach jendouba jenipapo_de_minas jenipapo_dos_vieiras jenison jenjarum jenks
jennings jennings_lodge jensen_beach jenzan jeongeup jeonju jepara jepelacio jequeri jequia_da_praia jequie jequitai
jequitiba jequitinhonha jerada jerantut jerecuaro jeremie jeremoabo jerez_de_garcia_salinas jerez_de_la_frontera
jerez_de_los_caballeros jericho jerico jerissa jerome jeronimo_monteiro jeronimos jerrabomberra jersey jersey_city
jersey_village jerseyville jertih jerusalem jesenice jesenik jesi jessen jessheim jessore jessup jesteburg jestetten
jesuania jesuitas jesup jesus_de_otoro jesus_del_monte jesus_gomez_portugal jesus_maria jesus_maria_garza jesus_menendez
jetafe jetalsar jetiba jetpur jette jettingen_scheppach jeumont jevargi jever jewar jeypore jeyranbatan jezowe jhabua
jhadeshwar jhagarwas jhagra_pt_iii jhagrakhand jhajha jhajjar jhakal_mandi jhalawar jhalida jhalod jhalrapatan jhalu
jhang_sadr jhanjharpur jhansi jhargram jharia jharoda_kalan jharoda_mazra_burari jharsuguda jhawarian jhelum
jhingergacha jhinjhak jhinjhana jhinkpani jhol jhompra jhulasan jhumri_telaiya jhundpura jhunjhunun jhusi ji_parana
jiachuan jiading jiagao jiagedaqi jiahanbage jiahe jiajinlong jialing jiamusi jian jianchang jiangan jiangbei jiangchi
jiangjia jiangkou jiangluo jiangmen jiangnan jiangpan jiangping jiangshan jiangtai jianguang jiangxi jiangyan jiangyin
jiangyou jiangzhuang jiangzi jianjiang jianlong jianou jianping jianshan jianshui jiaogong jiaohe jiaojiang jiaoshi
jiaozhou jiaozuo jiaping jiashan jiasi jiawang jiawang_zhen jiaxing jiayi jiayue jiayuguan jiazhou jiazi jibek_joly
jibia jibou jicaltepec_autopan jicin jidd_hafs jidong jiegan jiehu jielong jieshi jieshou jieshoucun jietou jiexiu
jieyang jifeng jigani jiguani jihlava jijel jijia jijiang jijiga jijila jijoca_de_jericoacoara jikamshi jiladiguda
jilava jilemnice jilib jilikul jilin jilma jilong jilotepec_de_molina_enriquez jilotzingo jilove jilove_u_prahy
jima_abajo jimaguayu jimani jimbolia jimboomba jimena_de_la_frontera jimenez jimeta jimma jimo jinan jinan_gun jinchang
jincheng jind jindabyne jindai jindalee jindaoxia jindayris jinding jindong jindrichuv_hradec jinfeng jingan jingdezhen
jinggou jingguan jinghong jingling jingmen jingui jingzhi jingzhou jinhu jinhua jining jinja jinjang jinji jinjiang
jinjing jinka jinlong jinniu jinonice jinotega jinotepe jinqiao jinsha jinshan jinshanlu jinshi jintur jinxi jinxiang
jinzhong jinzhongzi jinzhou jipijapa jiquilisco jiquilpan_de_juarez jiquipilas jiquirica jiran jirapa jirapur
jiraun_kasba jiribam jirkov jiroft jishou jishu jishui jisr_ash_shughur jisr_ez_zarqa jitai jitauna jitra jiuchao jiuchi
jiudian jiuhe jiujiang jiujing jiulongshan jiupu jiuquan jiushan jiushixia jiutai jiutepec jiuxian jiuxiangling jiwani
jiwanpur jixi jixian jiyuan jiyugaoka jizan jizhou jizzax joacaba joaima joal joane joanopolis joao_alfredo joao_camara
joao_dourado joao_lisboa joao_monlevade joao_neiva joao_pessoa joao_pinheiro joao_teves joaquim_gomes joaquim_nabuco
joaquim_pires joaquim_tavora joaquin_suarez joaquin_v_gonzalez jobabo jobat jobner jobstown joca_marques jockgrim jocon
jocotan jocotenango jocotepec jocotitlan joda jodar jodhpur jodiya_bandar jodoigne joensuu joetsu jogbani jogeva
jogindarnagar jogipet jogonalan johannesburg johanngeorgenstadt johannisthal johi johin johlingen johns_creek johnsburg
johnson_city johnson_lane johnsonville johnston johnstone johnstown johor_bahru johor_jaya johvi joia joigny
joint_base_lewis_mcchord joint_base_pearl_harbor_hickam joinville joinville_le_pont joita jojutla joka jokela jokiniemi
jolalpan joliet joliette jollyville jolo jombang jomboy_shahri jomvu jona jona_pur jonacatepec jonage jonava jones
jonesboro jonesborough joniskis jonkoping jonquiere jonuta joondalup joplin joppatowne jora jora_khurd jorat jordan
jordan_springs jordania jordanow jordanstown jordao jordbro jorethang jorf jorge_jimenez_cantu jorhat jork jorpeland jos
jose_boiteux jose_bonifacio jose_c_paz jose_cardel jose_da_penha jose_de_freitas jose_maria_morelos jose_mariano_jimenez
jose_panganiban jose_pedro_varela jose_rizal josefstadt joselandia joseni josenii_bargaului joshimath joshipur joshua
joshua_tree joso jouars_pontchartrain joubertina joue_les_tours jounieh joure joutseno jouy_en_josas jouy_le_moutier
jovellanos joviania jovim jowai jowzdan joyabaj joyo joypur_hat jozefow jozsef_attila_lakotelep jozsefvaros jrvezh jua
jua_dos_vieiras juan_aldama juan_de_acosta juan_de_herrera juan_diaz juan_diaz_covarrubias juan_griego
juan_jose_castelli juan_jose_rios juan_l_lacaze juan_les_pins juan_morales juan_rodriguez_clara juana_diaz juanacatlan
juanjui juankoski juara juarez juarez_tavora juatuba juayua juazeiro juazeiro_do_norte juazeiro_do_piaui juba jubayt
jubilee jucas jucati juchen juchipila juchitepec jucuapa jucurucu jucurutu judeida_makr judenburg judendorf judian
judibana judita juegang juexi jugial jugsalai juhaynah juigalpa juigne juina juiz_de_fora juja jujil jujo_nakahara
jujuvadi jukui julau julayjilah julfa juli juliaca julianadorp julich julio_borges julio_de_castilhos julis juma_shahri
jumayra jumelles jumet jumilla jumla jumunjin junagadh junagarh junco_do_maranhao junco_do_serido juncos junction_area
junction_city jundiai juneau jungapeo_de_juarez jungpyong juniata_park junin junin_de_los_andes junlian junnar junqan
junqueiro junqueiropolis jupi jupille_sur_meuse jupiter juprelle juquia juquitiba jurancon juranda juraqan jurbarkas
jurbise jurby jurema jurilovca juripiranga juriquilla jurm jurmala jurong_east jurong_town jurong_west jurovski_dol
jursinci juru jurua juruaia juruena jurupa_valley juruti juscimeira jussara jussari jussiape justice justicia
justiniano_posse justiniskes justo_daract jutai juterbog juti jutiapa juticalpa jutou juva juvenilia juventino_rosas
juvignac juvisy_sur_orge juwana juybar juye juyom jwaneng jyllinge jyvaskyla jœuf ka_lok ka_mhinga ka_wai_chuen kaa_khem
kaade kaakkuri kaambooni kaarela kaarina kaarst kab kaba kabacan kabala kabale kabalo kabanga kabanjahe kabankalan
kabanovo kabansk kabardinka kabare kabarnet kabatas kabaty kabaw kabba kabbasin kabeya_kamwanga kabilpor kabin_buri
kabinda kabirwala kabkabiyah kabnur kabo kabompo kabrai kabri kabudarahang kabul kabwe kac kacanik kachhwa kachia
kachidoki kachisi kachkanar kachrauli kachug kacoukro kacuni kadachira kadaiya kadaiyam kadakkavoor kadakola kadamakudi
kadambuttur kadan kadannappalli kadapa kadaparai kadattur kadaura kadayal kadayanallur kade kadeko kadena kadetskyi_hay
kadhan kadi kadiganahalli kadiganpalli kadikkad kadima_zoran kadingilan kadinhani kadioha kadiolo kadipikonda kadipur
kadiri kadirli kadisehri kadiyampatti kadiyivka kadma kadmat kadnikov kadod kadodara kadogawa kadom kadoma kadoorie
kadriye kadugli kaduna kadungalur kadur kaduy kaechon kaedi kaele kaeng_khoi kaeng_khro kaerdun kaerqin kaersai kaesong
kafanchan kafarati kaffrine kafia_kingi kafin_hausa kafr_abil kafr_ad_dawwar kafr_al_battikh kafr_al_kurdi kafr_asad
kafr_ash_shaykh kafr_az_zayyat kafr_buhum kafr_kanna kafr_laha kafr_manda kafr_qari‘ kafr_qasim kafr_ra‘i kafr_saqr
kafr_sawm kafr_sa‘d kafr_shams kafr_shukr kafr_takharim kafr_zayta kafranbel kafrul kafue kaga kaga_bandoro kagadi kagal
kagalnitskaya kagano kagaznagar kagbe kageleke kagio kagizman kagnenako kagoro kagoshima kahama kahandhale kaharlyk
kahf_nssar kahi_kuchi kahin kahl_am_main kahla kahna_nau kahnawake kahnuj kahoku kahone kahramanmaras kahriz kahrizak
kahror_pakka kahta kahului kahuta kai kai_ching_estate kai_tak kaiama kaiapoi kaifeng kaigan kaihua kaij kaikalapettai
kaikalur kailahun kailaras kailasagiri kailashahar kaili kailua kailua_kona kaimbujae_nding kaimganj kaimori kaimuki
kaimur kain kainan kainantu kaindy kainoor kainuk kaipamangalam kaiparamba kaiping kairana kairangala kairouan kais
kaisariani kaiserslautern kaisiadorys kaitaa kaitaichi kaitang kaithal kaithoon kaiti kaitong kaivoksela kaiyuan kaizu
kaizuka kajaani kajang kajansi kajaran kajatian kajiado kajikazawa kajiki kajiya kajuru kak kaka kakalur kakamas
kakamega kakamigahara kakanj kakarati kakata kakaya kakaʻako kakching kakching_khunou kakdwip kakegawa kakhovka kakhun
kaki kaki_bukit_estate kakinada kakira kakiri kakkalapalle kakkanad kakkodi kako kakogawacho_honmachi kakonko kakori
kakosi kakrala kakti kakuda kakuma kakumiro kakunodatemachi kala_chay kalaa_srira kalaat_es_senam kalabagh kalabahi
kalaban_koro kalabo kalabulegen kalaburagi kalach kalach_na_donu kalachinsk kaladhungi kaladi kalagarh_project_colony
kalagyisu kalaigaon kalajoki kalakkadu kalale kalaleh kalamansig kalamaria kalamassery kalamata kalamazoo kalamb
kalamnuri kalampaka kalamunda kalanaur kalanchak kalanwali kalaoa kalappanayakkanpatti kalappatti kalardasht kalas
kalasatama kalashnikovo kalasin kalasu kalaswala kalat kalavad kalavai kalavoor kalaw kalawa kalawit kalaxilike kalayaan
kalayagaqi kalayat kalba kalbajar kalbatau kaldenkirchen kale kalecik kaleen kalefeld kaleke_mandi kalemie kalemyo
kalengwa kalety kaleva kalevala kalewa kalghatgi kalgoorlie kalher kalia kalianget kaliapani kalifornsky kaliganj
kalihi_palama kalihi_valley kalilangan kalima kalimpong kalinagar kaliningrad kalininsk kalininskaya kalininskiy
kalinjur kalinkovichi kalinovskaya kaliro kalisizo kalispell kalisz kaliua kalix kaliyaganj kalk kalka kalkaman
kalkandere kalkar kalkara kalken kall kallahti kallakkudi kallakkurichchi kallakurichi kallam kallamchavadi kallang
kallangur kallar_kahar kallaroo kalleh_bast kallered kalleribhagam kallettumkara kallidaikurichi kallio kallithea
kalliyassheri kalliyoor kalloni kallukuttam kallupatti kallur_tekkumuri kallur_vadakummuri kalmar kalmeshwar kalmiuske
kalmiuskyi kalmthout kalmunai kalna kalnibolotskaya kalocsa kalodzishchy kalol kaloleni kalombe kalomo kalparapatti
kalpatta kalpi kalsdorf_bei_graz kaltan kaltenkirchen kaltungo kaluga kalugumalai kalulushi kalundborg kalundri
kalur_kot kalush kalutara kalwakurti kalyan kalyandurg kalyani kalyazin kalymnos kalynivka kalynivskyi kalyny
kalyvia_thorikou kam_tin kam_ying kamabi kamachumu kamagaya kamaishi kamakhyanagar kamakura kamakwie kamal
kamal_pur_majra_burari kamala kamalabaria_n_c kamalamule kamalapuram kamalasai kamalganj kamalia kamalnagar kamalpur
kamalshahr kaman kamaqhekeza kamar_mushani kamareddi kamarhati kamaruddinnagar kamata kamateron kamatgi
kamayakkavundanpatti kamba kambah kambainallur kambar kambarka kambe kambia kambileyevskoye kambove kambut kameda_honcho
kamen kamen_na_obi kamen_rybolov kamenets kamenica kamenjane kamenka kamennogorsk kamennomostskiy kamennomostskoye
kamenolomni kamensk kamensk_shakhtinsky kamensk_uralskiy kamenz kameoka kameshkovo kameyama kamez kamhlushwa kami
kami_furano kami_yuge kamien_pomorski kamienica kamienna_gora kamifukuoka kamigori kamigoto kamigyo_ku kamihonbetsu
kamiichi kamiigusa kamiiso kamiitoda kamikatagiri kamikawa kamikoizumi kamimaruko kamin_kashyrskyi kamina kaminakazato
kaminokawa kaminokuni kaminoma kaminoyama kamioi kamirenjaku kamisu kamitakeda kamitosa kamiya
kamiyubetsu_tonden_shigaichi kamizawa kamloops kammivapettai kamnik kamo kamogatacho_kamogata kamogawa
kamojimacho_jogejima kamoke kamp_lintfort kampala kampar kampen kampene kamphaeng_phet kampil kampli kampokpok
kampong_ayer kampong_baharu_cheras_batu_sebelas kampong_bakai kampong_cham kampong_chhnang kampong_damrei
kampong_datuk_keramat kampong_dungun kampong_gunong kampong_java_teban kampong_kadok kampong_lambak_a kampong_loyang
kampong_masjid_tanah kampong_meragang kampong_merbok kampong_mulaut kampong_pangkal_kalong kampong_pasir_ris
kampong_potong_pasir kampong_sidam kampong_sijangkang kampong_speu kampong_tajar kampong_tanjong_chat kampong_thkov
kampong_thom kampong_trabaek kampong_ubi kampong_ulu_pandan kampot kamppi kampung_alor_mengkudu kampung_ayer_keroh
kampung_ayer_molek kampung_ayer_puteh kampung_bagan kampung_baharu_nilai kampung_baru_balakong kampung_baru_subang
kampung_baru_ulu_melaka kampung_batu_empat kampung_batu_lima kampung_beribi kampung_bertam_ulu kampung_bukit_baharu
kampung_cangkat_jering kampung_cheng kampung_chuping kampung_hutan_arau kampung_jeli kampung_jelutong_tengah
kampung_jerlun kampung_kangkar_teberau kampung_kerubong kampung_kuala_balah kampung_kunak kampung_kundassang
kampung_kupang kampung_larkin_lama kampung_lugu kampung_machap_baru kampung_manjoi kampung_mata_mata kampung_minyak_beku
kampung_naga_lilit kampung_olak_lempit kampung_oran kampung_padang_lalang kampung_panaga kampung_pasir_gudang_baru
kampung_perak kampung_pering kampung_pondok_upih kampung_pulai kampung_rimba kampung_sedenak kampung_selang
kampung_setia kampung_simpang_pulai kampung_simpang_renggam kampung_siong kampung_sok kampung_sungai_ara
kampung_sungai_glugur kampung_sungai_kajang kampung_tanah_jambu kampung_tanjung_karang kampung_tanjung_keling
kampung_tanjung_minyak kampung_tawar_besar kampung_teh kampung_teluk_air_tawar kampung_teluk_kemang kampung_teluk_kumbar
kampung_titi_tinggi kampung_umbai kampung_wakaf_stan kampur_town kamra kamsar kamskiye_polyany kamthi kamuli kamunting
kamuthi kamwenge kamyanets_podilskyi kamyanka kamyanka_buzka kamyanka_dniprovska kamyanobridskyi kamyanske kamyaran
kamyshevatskaya kamyshin kamyshlov kamyzyak kan_beit kan_nar_middle kan_nar_west kanadukattan kanahooka kanaishima
kanakapura kanaker_zeytun kanakir kanakono kanakpur_i kanakpur_part_ii kanal kanamachi kananga kanangonon kananwolo
kananya kanapaka kanar kanash kanasin kanata kanata_lakes kanaungto kanaya kanayannur kanazawa kanbalu kanbara kanbe
kanchanaburi kanchanpur kanchipuram kanchrapara kanda kandahar kandalaksha kandalloor kandamkunnu kandana kandanissheri
kandanur kandanvilai kandari kandasar kande kandel kandern kandete kandhkot kandhla kandi kandiari kandiaro kandira
kandla kandoeng kandra kandragadia kandri kandry kandukur kandy kandyagash kanebly kanegasaki kanegusuku kanekomachi
kanel kaneohe kanevskaya kaneyama kang kangaba kangagui kangal kanganpur kangar kangarali_budrukh kangarali_khurd
kangaroo_flat kangaroo_point kangasala kangasniemi kangavar kangayam kangding kangdong_up kangema kangeyanallur kanggye
kangiwa kangkar kangkong kangle kangnyong kango kangping kangpokpi kangra kangson kangundo kanhan kanhangad kanhchor
kanhirode kani kani_keli kanie kanifing kanigiri kanigiri_u kanina_khas kanisail_pt_i kanita kaniv kaniyambadi
kaniyarakod_kizhakumuri kaniyur kanjari kanjhawala kanjia kanjikkovil kanjiramkulam kanjiza kankaanpaa kankakee kankan
kankara kankauli kanke kanker kankipadu kankon kankossa kankrabari_dovan kanmaki kannabecho_yahiro kannad kannadiparamba
kannamangalam kannampalaiyam kannanendal kannankurichchi kannanur kannapolis kannapuram kannauj kannavam kannelmaki
kannivadi kanniyakumari kannod kannur kannus kano kanodar kanonjicho kanor kanoroba kanota kanouan kanowit kanoya kanpur
kanpur_cantonment kansad kansanshi kansapur kansas kansas_city kansbahal kansipati kansk kant kantabamsuguda kantabanji
kantagi kantai kantang kantaphor kantemirovka kanth kantharalak kantilo kantueu_pir kantunilkin kantyshevo kanuma
kanungu kanuru kanwala kanwat kanyama kanye kanyobagonga kanyosha kanzakimachi_kanzaki kanzra kaohsiung kaolack kaoma
kaouara kaoueni kapadvanj kapan kapar kapas_herd kapasan kapatagan kapa‘a kapchorwa kapelle kapelle_op_den_bos kapellen
kapenguria kapiri_mposhi kapit kaplice kapoeta kapolei kapolei_villages kaposvar kapotnya kappeln kappelrodeck kappiyara
kapren kaprijke kapsabet kapsan_up kapsokwony kapsowar kapurthala_town kapuskasing kapustin_yar kaputa kapuvar kapyla
kaqun kara kara_balta kara_kore kara_kul kara_kulja kara_suu karaaul karabaglar karabanovo karabar karabash karabekaul
karabudakhkent karabuk karabulak karacabey karacaoren karacasu karachayevsk karachev karachi
karachi_university_employees_co_operative_housing_society karachiya karacoban karad karadipatti karagach karagandy
karagay karahrud karaidel karaikal karaikkudi karaippudur karaisali karaivalimadappur karaj karak karak_city karakallio
karakecili karaki karakise karakkad karakocan karakol karakoyunlu karakul karakulino karala karamadai karaman karamay
karambakkudi karambi karamokola karamsad karamuck karamursel karang_poste karangampel karanganom karangnongko
karangsembung karanja karanjia karankasso karanlukh karanpur karapinar karari karasburg karasu karasu_mahallesi karasuk
karasuyama karatas karatau karatina karaton karatsu karatuzskoye karauli karaundi karavayevi_dachi karawalnagar karawang
karayazi karayilan karbala karben karbinci karcag karczew kardhan kardinya karditsa kardla kardonikskaya kardzhali
kareedouw kareli karema karengera karera kargahia_purab kargal kargalinskaya kargapolye kargasok kargat kargicak kargil
kargopol karhal karhula kari karia_ba_mohamed kariapatti kariat_arkmane kariba karibib karie kariega karikad karimabad
karimangalam karimganj karimnagar karimpur karingal kario_ghanwar kariong karis karivali kariya kariyannur karjan karjat
karkaj karkala karkevand karkkila karlin karlino karliova karlivka karlova_ves karlovac karlovo karlovy_vary karlowice
karlowice_rozanka karlsdorf_neuthard karlsfeld karlshamn karlshorst karlshuld karlskoga karlskrona karlsruhe karlstad
karlstadt karma karma_tanr karmala karmaskaly karmatanr karmeta karmiel karnal karnaphuli karnaukhivka karnawad karnobat
karnplay karo karoi karol_bagh karoliniskes karonga karor karori karosta karow karpackie karpathos karpenisi karpinsk
karrapur karratha karrinyup kars karsava karsiyaka karsli karstadt karsun kartal kartaly kartarpur kartasura
karthikappally kartung kartuzy karubaga karugampattur karuizawa karukh karukkalvadi karumai karumalur
karumandi_chellipalaiyam karumattampatti karumbakkam karungappalli karungdong karunguli karuppur karur karuri karusi
karuva karuvanthuruthy karuvellur karvad karvina karwar karyes karymskoye karystos karzin kas kasaali kasai kasaishi
kasakh kasama kasamatsucho kasambya kasamwa kasanda kasane kasangati kasangulu kasanje kasaoka kasara kasaragod kasauli
kasba kasba_tadla kasbate_el_djena kasdol kaseda_shirakame kasempa kaser kasese kaset_sombun kaset_wisai kasganj kashaf
kashan kashary kashgar kashiba kashihara kashihara_shi kashima kashima_shi kashin kashipur kashira kashitashi kashiwa
kashiwabara kashiwara kashiwazaki kashkhatau kashmar kashmor kasibugga kasihan kasimov kasin kasinagar kasipalaiyam
kasipet kasli kasoa kasongo kasongo_lunda kasozi kaspi kaspiysk kasrawad kassala kassel kassere kasserine kassiri kasson
kastal kastamonu kastanayevo kastav kastel kastel_kambelovac kastel_luksic kastel_novi kastel_stari kastel_sucurac
kastellaun kasterlee kastoria kastsyukowka kasuga kasugai kasukabe kasulu kasumi kasumigaura kasumkent kasungu kasur
kataba katabi katagami katagum kataiya katakai katalem_va_sadat_shahr katanawa katanda katang_ailieke katangawan katangi
katano kataragama katav_ivanovsk katavallur kataysk katerero katerini katerynivka katerynopil katesh katete katghora
katha kathanian katherine katheru kathhara kathlal kathleen kathmandu kathor kathu kathua kathwana kati katiali katihar
katikati katima_mulilo katiola katipunan katirail_t_e katirur katito katlenburg_lindau kato kato_achaia kato_lakatameia
kato_polemidia katobu katoke katol katoomba katori_shi katoro katowice katoya katpadi katpur katra katran katras
katrineholm katsikas katsina katsina_ala katsumada katsuragi katsuren_haebaru katsushika katsuta katsuura katsuyama
kattakampala kattanam kattaqorgon_shahri kattatturai kattimancode kattipparutti kattivakkam kattrivedu kattumannarkoil
kattupputtur kattur katumba katunayaka katutura katwa katwijk_aan_den_rijn katwijk_aan_zee katy katy_wroclawskie
katyr_yurt katzrin kau_wa_keng kaufbeuren kaufering kaufman kaufungen kauhajoki kauhava kauit kaukajarvi kaukauna
kauklahti kaulsdorf kaunas kauniainen kaura_namoda kauran kauranwali kaure_shah_zerin kauswagan kavadarci kavaje kavak
kavakli kavaklidere kavala kavalerovo kavali kavani kavanur kavar kavaratti kavarna kaveripak kaveripatnam kavieng
kavisuryanagar kavkazskaya kavlinge kavundaneri kavundanpalaiyam kawachi_nagano kawage kawagoe kawaguchi kawahara
kawahigashi kawai kawaida kawake kawalu kawambwa kawaminami kawanishi kawanoecho kawant kawara kawardha kawasaki
kawasan_penempatan_ulu_benut_lima kawasan_penempatan_ulu_benut_tiga kawasan_penempatan_ulu_sungai_benut
kawasan_perindustrian_cheng kawasi kawasugaya kawatana kawazu_ikadaba kawerau kawit kawkareik kawlet kawm_hamadah
kawnpur kawthoung kax kaya kayabaglar kayakent kayalpattinam kayamkulam kayan kayangel kayanza kayapinar kayar kayattar
kayenta kayes kayna kaynarca kaynasli kayo kayogoro kayonza kays_qal‘ah kayseri kaysville kayunga kayyerkan kazakhstan
kazalinsk kazan kazanka kazanlak kazanskaya kazanskoye kazarman kazaure kazeriberi kazerun kazimierza_wielka
kazincbarcika kazlu_ruda kazo kazreti kazungula kazygurt ka‘abiyya_tabbash_hajajra kbely kbombole kdol ke_macina
keansburg kearney kearneys_spring kearns kearny kearsley keat_hong_village keban kebemer kebili kebisoni kebomas
kebonarun kebri_dahar kecel keciborlu kecskemet keda kedainiai kedia kediri kedougou kedron kedrovka kedrovyy kedungwaru
kedungwuni kedzierzyn_kozle keelesdale_eglinton_west keelung keene keeramangalam keerikkad keetmanshoop keevallur
keezhkulam kefamenanu keffi keflavik kegalle kegaon kegen kegeyli_shahar kehl kehychivka keibly keighley keila keilor
keilor_downs keilor_east keirao_bitra keita keitenably keizer keji_yuan kekaha_waimea kekava kekem kekri kelaa_kebira
kelaat_mgouna kelamangalam kelaniya kelapa_sawit kelar kelarabad kele kelegbala kelenfold kelhauri kelheim kelibia
kelishad_va_sudarjan kelkheim kelkheim_mitte kelkit kellabine kelle keller kellinghusen kello kellyville
kellyville_ridge kelme kelmentsi kelmscott kelo kelowna kelso kelsterbach kelston kelty kelvedon kelvin_grove kelwa kem
kemajuan_tanah_bukit_goh kemajuan_tanah_lok_heng_barat kemajuan_tanah_rentam kemalpasa kemasik kemayan kembangan kembe
kemecse kemer kemeragzi kemerovo kemi kemigawa kemijarvi kemin keminmaa kemise kemnath kemp_mill kempanayakkanpalaiyam
kempas kempele kempen kempsey kempston kempston_hardwick kemri kemsing ken_caryl kenai kencong kenda kendal
kendale_lakes kendall kendall_park kendall_square kendall_west kendallville kendari kende kenderes kendraparha kendu_bay
kenduadih kenema keng_hau keng_tung kenge kenilworth keningau kenitra kenjaru kenley kenmore kennebunk kennedale kennedy
kennedy_park kennedy_street kennedy_town kennedy_township kenner kennesaw kenneth_city kennett kennett_square kennewick
kennington kenol kenora kenosha kenosha_streetcar kensal_green kenscoff kensington kensington_cedar_cottage
kensington_chinatown kent kentau kentfield kenton kentron kentucky kentville kentwood kenwick kenwood kenya kenyam
kenzhe kenzingen keokuk keolari keolu_hills keonjhargarh kep kepala_batas kepanjen keperra kepi kepno kepong keppapularu
kepsut keratea keratsini kerava kerben kercem kerch kercha kerekegyhaza kerema keren kerepes kerewan keriam kericho
kerikeri kerimaki kerkandi kerkdriel kerkelanden kerker kerkera kerki kerkrade kerman kermanshah kermit kernersville
kerns keroka kerou kerouane kerpen kerr_serign kerrisdale kerrville kerteminde kertih kertosono keru kerugoya keruh
kerur kesabpur kesan kesap kesariya kesennuma kesgrave keshod keshorai_patan kesinga keskal keskin kesklinn
kesrisinghpur kessel kessel_lo kessenich kestel kestell keswick keszthely keta ketanggungan ketasso ketchikan
kete_krachi ketengah_jaya ketesso ketou ketovo ketro ketrzyn ketsch kettering kety ketzin keur_madiabel keur_medoune
keuruu kevadiya kevelaer kew kew_east kew_gardens kew_gardens_hills kewanee kewarra_beach kewdale key_biscayne key_largo
key_west keyes keynsham keyport keysborough keyser keystone keyworth kez kezilexilike kezmarok kfar_habad kfar_kila
kfar_saba kfar_vradim kfar_yasif kfar_yona kgapamadi kgwaripe khabarabad khabarovsk khabary khabez khachrod khada
khadan_khak khadbari khadkale khadki khadki_buzurg khadro khadyzhensk khadzhalmakhi khaga khagaria khagaul khagrachhari
khai_gala khailar khair khaira khaira_bari khairabad khairagarh khairi khairpur khairpur_mirs khairpur_nathan_shah
khairpur_tamewah khairtal khajeh_nafas khajoori_khas khajuraho_group_of_monuments khalabat khalandrion khalari
khali_kachigam khaliapali khalifah_a_city khalifan khalil_shahr khalilabad khalis khalkhal khallikot khalmion
kham_sakae_saeng khamanon_kalan khamari khamaria khambhaliya khambhat khambra_on_nakodar_road khamgaon khamharia
khamis_mushait khammam khan_bebin khan_laq khan_na_yao khan_neshin khan_pur_dhani khan_shaykhun khan_yunis khanabad
khanapur khanapuram_haveli khanaqin khandallah khandbara khandela khandpara khandud khandwa khandyga khangah_dogran
khangarh khanh_hai khanh_hoa khanh_vinh_yen khaniadhana khankala khanna khanpur khanpur_mahar khanr khansar khanskaya
khanty_mansiysk khanu_woralaksaburi khanzhonkivskyi khanzhonkove khao_saming khao_wong khao_yoi khapa khapar khapat khar
kharabali kharach kharaghoda kharagpur kharakvasla kharan kharar kharas kharbatha_al_misbah kharbav khardah khardi
kharela khargapur kharghar khargone khargupur kharhial kharian khariar_road kharijapikon kharja khark kharkhari
kharkhauda kharkhorin kharkiv kharkivskyi_masyv kharod kharora kharovsk kharp kharsawan kharsia khartoum khartoum_north
khartsyzk kharupatia khasab khasavyurt khash khashm_al_qirbah khasht khashuri khasnahzan khatauli khategaon khatiguda
khatima khatra khatunabad khaur khavar_shahr khawr_fakkan khawzawl khaya_mnandi khe_sanh khed kheda khedbrahma khekra
khem_karan khemis_el_khechna khemis_miliana khemis_sahel khemisset khenchela khenichet_sur_ouerrha khenifra khera_kalan
khera_khurd kheralu kherdi kheri kheri_nangal kheri_sampla kherli kherliganj kherson kherwara khet_rop_mueang khetia
khetri khetsamsenok khewra khilchipur khilok khimki khirdalan khiri_mat khirkiya khizi khledia khlevnoye khlong_chan
khlong_kum khlong_luang khlong_sam_wa khlong_san khlong_toei khlong_yai khlung khmelnytskyi khmilnyk khnach_romeas
khobar khodoriv khodzha_maston khojaly khojasan khojavend khokhamoya khokholskiy kholmsk kholmskiy khomam khombole
khomeyn khomeyni_shahr khon_buri khon_kaen khondab khongapani khoni khonj khonsa khopoli khor khoramdasht khordha khore
khori_kalan khorinsk khorixas khorol khoroshevo_mnevniki khoroshiv khorostkiv khorramabad khorramdarreh khorramshahr
khorugh khoshk_bijar khoshkrud khosrowshahr khost khosta khotkovo khotran khotyn khouribga khovd khowa khowai khowrzuq
khoyniki khpob_ateav khrenovoye khreshchatyi_yar khrestivka khreuh khromtau khrustalnyi khrystynivka khubash
khuda_alisher khudaganj khuiratta khujand khujner khulays khuldabad khulm khulna khum_angkor_ban khum_ansaong khumeh_zar
khunays khunti khur khurai khurarianwala khuraybat_as_suq khurba khurin khurja khurmuj khusf khushab khusropur khust
khutar khutir_mykhaylivskyi khuy khuza‘ah khuzdar khvaf khvalynsk khvoynaya khwaeng_bang_khae khwaeng_bang_plat khwisero
kia_kola kiadgira kialla kiama kiamba kiambu kian kiashahr kiato kiba kibaha kibaigwa kibakwe kibale kibangay kibara
kibawe kibaya kibi kibiito kibiti kibiya kiboga kibondo kibre_mengist kibungan kibungo kibuye kibwezi kibworth_harcourt
kicevo kichha kichijoji_honcho kichmengskiy_gorodok kidal kidapawan kidarakulam kidatu kidbrooke kidderminster kideksha
kidira kidlington kidodi kidricevo kidsgrove kiefersfelden kiel kielce kiemou kien_an kien_hai kierspe kietrz kievskiy
kiffa kifisia kifri kigali kigoma kigonsera kigorobya kigumba kihancha kihangara kihara kihei kihihi kihoku kihoku_cho
kihurio kiiminki kikana kikinda kiklah kiknur kikolo kikube kikuchi kikugawa kikuna kikusuicho kikuyu kikwit kil
kil_bhuvanagiri kila_ambur kilakarai kilamba kilampadi kilapavoor kilattingal kilbirnie kilbride kilburn kilchberg
kilcock kildare kilembe kilgore kilgoris kili kilifi kilimatinde kilindoni kilinochchi kilis kiliya kilju kilkeel
kilkenny kilkis kilkunda kill_devil_hills killai killamarsh killannur killara killarney killarney_vale killeen killester
killingly_center killingworth kilmarnock kilmez kilmore kilo kilosa kilpuduppakkam kilquade kilsyth kilvayattanankuppam
kilvelur kilwa_masoko kilwinning kim kim_lien kim_song_truong kima_kieza kimamba kimana kimbe kimberley kimberly
kimbimbi kimbo kimhae kimilili kiminini kimitsu kimje kimokawa kimovsk kimpese kimry kin kinabatangan kinablangan kinana
kinango kinarut kinattukkadavu kincardine kinchil kincora kindamba kindberg kindi kindia kindirip kindrativskyi kindu
kinel kinel_cherkassy kineshma king king_abdullah_city king_city king_edward king_faisal_military_city
king_khalid_military_city king_of_prussia kingaroy kingersheim kingisepp kingman kingori kings_bridge kings_cross
kings_grant kings_langley kings_lynn kings_mountain kings_park kings_park_west kings_point kingsbridge kingsburg
kingscliff kingsessing kingsford kingsford_terrace kingsgate kingsgrove kingsland kingsley kingsport kingsteignton
kingston kingston_estates kingston_upon_hull kingston_upon_thames kingstown kingsview_village_the_westway kingsville
kingsway_beresford kingsway_south kingswinford kingswood kingswood_park kinigi kinik kiniski_gardens kinkala kinmparana
kinna kinnelon kinoenishi kinoi kinokawa kinoni kinoshita kinrooi kinross kinsale kinsealy_drinan kinshasa kinshi
kinston kintampo kintinian kintinku kinwat kinzan kiomboi kipalbig kipamba kipekyuzi kiphire kippa_ring kippax
kippenheim kipushi kira kirakat kirakira kirambo kiramisse kirando kirandul kiranur kiraoli kirari_sulemannagar kiratpur
kiratu kiraz kirby kirby_muxloe kirchardt kirchberg kirchberg_in_tirol kirchbichl kirchdorf_am_inn kirchen
kirchentellinsfurt kirchenviertel kirchhain kirchheim_am_neckar kirchheim_bei_munchen kirchheim_unter_teck
kirchheimbolanden kirchhundem kirchlengern kirchlinde kirchlinteln kirchrode kirchseeon kirchwerder kirchzarten kirdasah
kirdimi kirecocagi kireka kirensk kireyevsk kirgiz_miyaki kirguli kiri_buru kiribati kirikhan kirikkale kirillov kirimbi
kirippatti kirishi kirishima kirk_braddan kirk_sandall kirkagac kirkby kirkby_in_ashfield kirkcaldy kirkdale kirkel
kirkham kirkintilloch kirkkonummi kirkland kirkland_lake kirklareli kirkleatham kirkmichael kirkop kirksville kirkuk
kirkwall kirkwood kirn kirnapur kirodimalnagar kirov kirovgrad kirovo_chepetsk kirovsk kirovskaya kirovskiy kirrawee
kirriemuir kirs kirsanov kirsehir kirtipur kirtland kiruhura kirumba kiruna kirundo kirwan kiryandongo_refugee_camp
kiryas_joel kiryat_gat kiryat_ono kiryu kirzhach kisai kisanga kisangani kisaran kisarawe kisarazu kisasa kisber
kisela_voda kiselevsk kiseljak kiserian kisesa kish kishaba kishanganj kishangarh kishanpur kishapu kishimoto kishiwada
kishkenekol kishni kishorganj kishtwar kisi kisii kisilevsk kisinga kisiwani kiskoros kiskunfelegyhaza kiskunhalas
kiskunlachaza kiskunmajsa kislovodsk kislyakovskaya kismatpur kismayo kiso kisolon kisoro kispest kisra_sumea
kissidougou kissimmee kissing kisslegg kista kistarcsa kistelek kisujszallas kisumu kisvarda kita kita_akita kitagata
kitahama kitahiroshima kitaibaraki kitakami kitakata kitakyushu kitale kitama kitami kitamoto kitanagoya kitangari
kitasugama kitcharao kitchener kitee kitengela kitgum kithor kiti kitim kitimat kitob kitsilano kitsman kitsuki kittila
kitui kituku kitwe kitzbuhel kitzingen kitzscher kiudang kiunga kiuruvesi kivenlahti kivertsi kiveton_park kivikko
kivisto kivsharivka kiwira kiyamgei kiyawa kiyose kiyosu kizel kizhake_chalakudi kizhakkumbagam kizhariyur kizhinga
kizhuparamba kizhuppillikkara kizhuvalam_koonthalloor kiziba kizilcahamam kizilcasar kiziltepe kizilyurt kizlyar kizner
kizugawa kladanj kladno kladow klaeng klagenfurt_am_worthersee klahanie klaipeda klaksvik klamath_falls klang klangenan
klapmuts klarenthal klasterec_nad_ohri klaten klatovy klaukkala klausdorf klawer klazienaveen klebang_besar kleczkow
kleefeld klein_schwulper kleinblittersdorf kleinmachnow kleinmond kleinostheim kleinschwabhausen kleinwallstadt
kleinzschocher klemskerke klemzig kleppe klerksdorp kletnya kletsk kletskaya kleve klicau klimovichi klimovo klimovsk
klin klina klingenberg_am_main klingenstein klingenthal klinteby_frihed klintsy klippan klipphausen klishkivtsi kljuc
klobuck klodawa klodzko klofta klos klosterneuburg kloten klotze klotzsche klouekanme kloulklubed klov kluang kluczbork
klucze klundert klungkung klyavlino klyuchi knaphill knaresborough knarvik knesselare knetzgau knezevo knezha knightdale
knightsbridge_and_belgravia knik_fairview knin knittelfeld knittlingen knivsta knjazevac knocklyon knokke knokke_heist
knottingley knottsville knotty_ash knowle knowledge_village knoxfield knoxville knurow knutsford knyaginino knyahynyn
knyaze_volkonskoye knyazhichi knysna ko_chang ko_lanta ko_pha_ngan ko_samui koani koath kobakma kobang kobanya kobarid
kobatake kobayashi kobe kobelyaky kobenni kobilje koblenz kobo koboko kobryn kobuleti kobylisy kobylka kocaali
kocahasanli kocakaymaz kocakoy kocarli kocevje koch_bihar kochang kochani kochendorf kochenevo kochi kochkor_ata
kochpara kochubey kochubeyevskoye kodaikanal kodaira kodala kodamacho_kodamaminami kodamthuruth kodannur kodar kodarma
kodavasal kodaya kodiak kodiebouman kodigenahalli kodikkulam kodinar kodinsk kodioussou kodivalasa kodiyal kodjina kodok
kodoli kodumudi kodungallur kodur koduvayur kodyma koekelare koekelberg koelwar koersel koesan kofele koffiefontein
koforidua kofu koga kogalym koganei kogarah koge kogon_shahri kogota kogota_ekimae koh_kong kohat kohima kohlu kohourou
kohoutovice kohtla_jarve koidu koina koipadi koira koivukyla kojetin koka kokdala kokemaki kokernag kokhav_yair
kokhav_ya‘aqov kokhma kokkola kokoda kokofata kokologo kokolopozo kokomo kokopo kokoshkino kokoszki kokotamangalam_south
kokoumbo kokpekty kokrajhar koksan_up kokshetau koksijde koksovyy kokstad koktokay kokubu_matsuki kokubunji kokuy kokyar
kola kola_diba kolaa kolaboui kolaccheri kolaksar kolambe kolappalur kolar kolaras kolarovo kolasib kolasin kolavallur
kolayat kolazhi kolbermoor kolbuszowa kolchugino kolda kolding kolea kolente kolhapur kolia kolin kolinkivtsy kolito
kolitzheim kolkata kolkhoz_imeni_kirova kolkhozobod kolki kolkwitz kollam kollancode kollankoil kolleda kollegal
kollivayal kollo kollum koln kolno kolo kolobrzeg kolodeznyy kolokani kololi kolomenskoye kolomna kolomyagi kolomyia
kolondieba kolonia kolonia_town kolonnawa kolosovka kolossi kolpashevo kolpino kolpna kolt koltsovo koltushi koluszki
kolvanaq kolvi kolwezi kolyshley kolyvan kom_ombo komaba komadi komae komagane komagome komaki komalapuram komarichi
komarno komarom komatipoort komatsu komatsushimacho kombai kombissiri kombolcha komborodougou komen komenda
komendantsky_aerodrom komeshcheh komga komijan komin komlo kommunar komono komorniki komoro komorow
komorowice_krakowskie komotini kompalli kompienga komsomolsk komsomolsk_on_amur komsomolskiy komtikas komusan_il_tong
komyshany komyshova_bukhta komyshuvakha kon_tum konacik konaje konak konakli konakovo konala konan konanur konarak
konarka konayev konce konch kondagaon kondalampatti kondalwadi kondamallapally kondamanayakkanpatti kondapalle
kondasamudram konde kondhi kondichettippatti kondli kondoa kondopoga kondor kondoros kondotty kondovo kondratovo
kondrovo konduga kondur kone kone_ta_la_paung konedougou konefla koneurgenc kong konganapuram kongaso kongen
kongens_lyngby kongolo kongoussi kongsberg kongsvinger kongtan kongwa koni koni_djodjo konibodom koniecpol
konigs_wusterhausen konigsbach_stein konigsbau konigsbronn konigsbrunn konigsee konigsfeld_im_schwarzwald
konigslutter_am_elm konigstadten konigstein_im_taunus konigswinter konin koniz konjic konkwesso konnagar konnern konnur
konobeyevo konoha konokovo konongo konosha konosu konotop konra konradshohe konskie konsoy konstancin_jeziorna
konstantinovka konstantinovsk konstantinovskaya konstantinovskiy konstantinovskoye konstantynow_lodzki konstanz konta
kontagora kontcha kontich kontiolahti kontula konuklu konya konz koolauloa koolbaai koolimuttam koonimedu koora koori
kooringal koothanallur koothappar koovappady kopaganj kopali kopargaon kopargo kopavogur kopawor kopenick koper kopervik
kopeysk koping kopoky kopong koppa koppal koppana_agrahara koppies koprivnica koprivnice koprubasi koptevo kopung
kopychyntsi kopyl kora korablino koradacheri koradi koraput koratagere koratla koratti korb korba korbach korce
korchuvate korczyna kord_kuy korday koreagui koreatown koregaon koreguhe korelichi korem korenevo korenovsk korets
koreyiz korfez korfovskiy korgan korgun korhogo korinthos koriyama korkino korkmaskala korkut korkuteli korla kormend
kormilovka korneuburg kornharpen kornhill kornhill_garden kornik korntal kornwestheim koro korocha korochi korogwe
korokaha korolev korolevo korolyov koronadal koronowo korop koropi koror koror_town korosladany korosten korostyshiv
korotchaevo korpilahti korrewegwijk korsakov korschenbroich korsholm korsimoro korso korsor korsun_shevchenkivskyi
kortemark kortenaken kortenberg kortenhoef kortessem kortrijk korukollu korvel korwai koryazhma korydallos koryukivka
kos kosai kosamba kosan kosaya_gora koscian koscierzyna kosciusko kosciuszko_national_park kose koseda kosekoy
kosh_agach koshekhabl koshi koshigaya koshimizu koshki koshksaray koshu kosi kosice kosigi kosikha kosire kosiv kosk
kosmach kosmi koson kosong kosonsoy kosovo kosovo_polje kossandji kosso kossonoukro kostanay kostanjevica_na_krki kostel
kostelec_nad_orlici koster kosterevo kosti kostinbrod kostomuksha kostopil kostroma kostrzyn kostrzyn_nad_odra
kostyantynivka kostyukovichi kosuge kosum_phisai koszalin koszeg kot kot_addu kot_diji kot_fatah kot_ghulam_muhammad
kot_isa_khan kot_kapura kot_malik_barkhurdar kot_mumin kot_radha_kishan kot_samaba kot_sultan kota kota_batu kota_belud
kota_bharu kota_damansara kota_kinabalu kota_kuala_muda kota_samarahan kota_sambas kota_tinggi kotabumi kotagiri kotake
kotamangalam kotamobagu kotaparh kotar kotari kotba kotdwara kotekara kotel kotelnich kotelniki kotelnikovo kotelva
koteshwar kothakota kothanallur kotharia kothen kothi kothri_kalan kotido kotikawatta kotivakkam kotka kotkapura
kotkavuori kotla_mahigiran kotlas kotli kotli_loharan kotlovka kotma koto kotobi kotohira koton_karfe kotor kotor_varos
kotouagnoa kotovo kotovsk kotputli kotra kotri kotsyubynske kottagudem kottaikadu kottaikavundanpatti kottaikuppam
kottaiyur kottakkal kottangara kottapalli kottapeta kottappally kottapuram kottarakara kottaram kottavalasa kottayam
kottingbrunn kottur kotturu kottuvalli kotu kotur kotwa kotzting kouamefra kouan_houle kouande kouango kouassi_datekro
kouassi_kouassikro koubia koudougou kouenoufla_don kouetinfla koufalia kouibly koujiang kouk_trab kouka koukoguhe
koulaeoue koulamoutou koulikoro koulouan koumassi koumbia koumoudji koumpentoum koumra koun_fao koun_sat kounahiri
koundara koungheul koungneul_sosse koungou kouniohou kounkane koupela kouri kourou kouroussa kousseri kouta koutiala
kouto koutouba kouvola kovaci kovacica kovalam kovancilar kovdor kovel kovernino kovilj kovilpalaiyam kovilpalaiyampudur
kovilpatti kovin kovpakivskyi kovrov kovur kovvur kovylkino kowary kowloon kowloon_bay kowloon_city kowloon_city_centre
kowloon_tong kowloon_west_end kowon_up koyekro koyilandy koynanagar koysinceq koytendag koyulhisar kozakai_cho kozaki
kozan kozani kozanow kozare kozarska_dubica kozawa kozelets kozelsk kozepso_ferencvaros kozeyevo kozhancheri
kozhevnikovo kozhikode kozhukhovo kozhukkallur kozhukkully koziayo_ii kozienice kozje kozle kozloduy kozlovka kozluk
kozmin_wielkopolski kozmodemyansk kozova kozu kozuchow kozulka kozy kozyatyn kpada kpalime kpandae kpandu kpangban kpote
kpouebo kpozoun kraaifontein kraainem krabi kragero kragujevac kraichtal krailling krakeel krakow kraksaan kralapur
kralendijk kraljevo kralovo_pole kralovske_vinohrady kralovsky_chlmec kralupy_nad_vltavou kraluv_dvur kramatorsk
kramfors kranenburg kranichstein kranj kranjska_gora kranshoek kranuan kranzadougou krapina krapivinskiy krapkowice
krasavino kraskovo kraslava kraslice krasnapollye krasnaya_glinka krasnaya_gora krasnaya_gorbatka krasnaya_polyana
krasnaya_yaruga krasne krasnik krasno_nad_kysucou krasnoarmeysk krasnoarmeyskaya krasnoarmeyskoye krasnobrodskiy
krasnodar krasnogorsk krasnogorskiy krasnogorskoye krasnogvardeyskoye krasnogvargeisky krasnohirka krasnohorivka
krasnokamensk krasnokamsk krasnokholm krasnokholmskiy krasnokumskoye krasnokutsk krasnolesnyy krasnomayskiy krasnoobsk
krasnopavlivka krasnopillya krasnorichenske krasnoselskiy krasnoshchekovo krasnosilka krasnoslobodsk krasnoturansk
krasnoturinsk krasnoufimsk krasnouralsk krasnovishersk krasnoyarsk krasnoyarskaya krasnoye_na_volge krasnoye_selo
krasnoyilsk krasnozatonskiy krasnozavodsk krasnozerskoye krasnoznamensk krasnye_baki krasnystaw krasnyy_chikoy
krasnyy_kholm krasnyy_kut krasnyy_oktyabr krasnyy_sulin krasnyy_yar krasnyye_barrikady krasyliv krathum_baen kratie
kratovo krauchenwies kravare krc krefeld kregbe kreiensen kremenchuk kremenets kremenki kreminna kremmen
krems_an_der_donau kremsmunster kresek kressbronn_am_bodensee krestovskiy_ostrov kresttsy kretinga kreuzau kreuzberg
kreuzlingen kreuzokoue kreuztal krian kribi krichim kriel kriens kriftel krim_krim krimpen_aan_den_ijssel krinjabo
kripenskyi krishnagiri krishnanagar krishnapur krishnapuram krishnarajasagara krishnarajpet krishnarayapuram
krishnasamudram kristiansand kristianstad kristiansund kristiine kristinehamn kristinestad kriva_palanka krivodanovka
krivogashtani krivosheino krivyanskaya krizevci krizevci_pri_ljutomeru krnov krokek krokroum krolevets kromeriz
krompachy kromy kronach kronau kronberg kronberg_tal kronenwetter kronoby kronshagen kronstadt kroonstad kropachevo
kropeliner_tor_vorstadt kropotkin kropp kropyvnytskyi krosno krosno_odrzanskie krotoszyn krotovka kroya krsko
krugersdorp krugloye kruibeke kruisfontein kruishoutem kruje krumbach krumovgrad krupina krupka krupki krusevac krusevo
krushnanandapur krustpils kruszwica krutaya_gorka krutinka kruununhaka krya_vrysi krychaw krylovskaya krymsk
krynica_zdroj kryoneri kryukiv kryve_ozero kryvyy_rih kryzhopil krzeszowice krzyki krzyki_partynice krzyz_wielkopolski
ksar ksar_chellala ksar_el_ababsa ksar_el_boukhari ksar_el_kebir ksar_hellal ksawerow kshenskiy ksiba ksibet_el_mediouni
ksieze ksieze_male_ksieze_wielkie ksour_essaf kstovo kuacjok kuah kuala_belait kuala_cenaku kuala_kangsar kuala_kedah
kuala_ketil kuala_krai kuala_kubu_baharu kuala_kurau kuala_lipis kuala_lumpur kuala_nerang kuala_nerus kuala_pahang
kuala_penyu kuala_perlis kuala_pilah kuala_rompin kuala_selangor kuala_sungai_baru kuala_terengganu kuala_tungkal
kualakapuas kuanchuan kuanda kuandian kuang kuangshi kuantan kubang_semang kubey kubinka kubrat kuchai_lama kuchaman
kuchen kuchera kuchesfahan kuchinarai kuchinda kuching kucove kucukcekmece kucukcigli kuda kudachi kudahuvadhoo kudal
kudali kudamatsu kudappanakkunnu kudat kudelstaart kudepsta kudligi kudlu kudowa_zdroj kudrovo kudus kudwa kudymkar kufa
kufstein kugesi kuhalur kuhbanan kuhdasht kuhmo kuhnani kuhpayeh kuhsan kuhsar kui_buri kuils_river kuiya kujama
kujang_up kuje kuji kujjanur kuju kujuvar kukatpally kukawa kukdeshwar kukes kukichuo kukkudakhandi kukmor kukshi kukuna
kula kulachi kulai kulan kulappuram kulari kulase kulasegaram kulasekarapuram kulathummal kulattuppalaiyam kulattur
kulbakyne kuldiga kulebaki kuleshovka kulgam kulhudhuffushi kulia_village kulim kuliouou_kalani_iki kulittalai
kuliyapitiya kuli‘ou‘ou kullada kullar kullattur kullursandai kulmbach kulob kuloy kulp kulpahar kulpsville kulsheim
kulti kulu kuluncak kulunda kulundu kulykove kuma kumagawa kumagaya kumagunnam kumakura kumakwane kumalarang kumamoto
kumana kumano kumanovo kumar_kaibarta_gaon kumaragiri kumaralingam kumaranellur kumarapalaiyam kumarapalayam kumarapuram
kumarghat kumarmunda kumarpur kumasi kumba kumbakonam kumbalam kumbalangy kumbalgod kumbhkot kumbhraj kumbi kumbo
kumburgaz kumcati kumejima kumeleh kumeny kumertau kumeu kumhari kumher kumi kumla kummersbruck kumo kumru kumsi kumta
kumylzhenskaya kuna kunashak kunda kunda_dya_baze kundapura kundarkhi kundgol kundian kundiawa kundla kundli kunduz
kungalv kungsangen kungsbacka kungsholmen kungsor kungur kungyangon kunhegyes kunigal kuningan kunisaki kunitachi
kuniyamuttur kunjah kunjanpalaiyam kunjatturu kunkujang kunkuri kunmadaras kunming kunnamangalam kunnamkulam kunnatnad
kunnattur kunnimangalam kunnumma kunnummal kunovice kunratice kunri kunshan kunszentmarton kunszentmiklos kuntsevo kunwi
kunyang kunzell kunzelsau kuopio kuoshiairike kuoyiqi kupang kupavna kupchino kupferzell kupiansk_vuzlovyi kupino
kupiskis kuppam kuppenheim kups kupwara kupyansk kur kura kuraby kuragino kurakhove kurali kuramae kurandvad kurara
kurashiki kurattissery kuraymah kurayoshi kurayyimah kurchaloy kurchatov kurchum kurduvadi kure kureekkad kurenivka
kuressaare kurgahalli kurgan kurganinsk kurgunta kuri_dulal kurichchi kurihama kurihara kurihashi kurikka kurikuppi
kurim kuringen kurinjippadi kurino kuriyama kuriyazawa kurkhera kurkino kurl_husen kurlovo kurman kurmuk kurmur kurnool
kurobe_shi kuroda kuroishi kuroiso kurono kurortnyy kurovskoye kurpania kurri_kurri kursavka kursenai kurseong kursk
kurskaya kursunlu kurtalan kurtamysh kurten kurthaur kurti kurttepe kurud kurukkuppatti kuruman kurumathur kurumbalur
kurumbapet kurume kurumkan kurumoch kurumpilavu kurumul kurunegala kurunjang kuruppanayakkanpalaiyam kuruvattur kurwai
kuryanovo kurye kuryk kusa kusadasi kusatsu kusavampatti kuseifa kusel kushalgarh kushalnagar kushchyovskaya kusheriki
kushikino kushima kushimoto kushinagar kushiro kushk kushnarenkovo kushtagi kushtia kushuhum kushva kuskovo kusma kusmi
kusnacht kusong_si kussnacht kusterdingen kusum_pur kut_chap kut_e_navaser kut_e_‘abdollah kuta kutahya kutaisi kutalli
kutchan kuthalam kutiatodu kutina kutiyana kutkai kutloanong kutna_hora kutno kutoarjo kuttali kuttampuzha kuttankuli
kuttasat kuttigen kuttikkattur kuttippuram kuttuparamba kuttur kuttyattur kutu kutulik kutum kutus kutztown kuurne
kuusalu kuusamo kuvandyk kuvettu kuvshinovo kuwait kuwait_city kuwana kuwarbav kuybyshev kuybyshevo kuyeda kuyera kuytun
kuyucak kuzhener kuzhithurai kuzma kuzminki kuzmolovskiy kuznetsk kuznia_raciborska kuzniki kuzovatovo kuzumaki kvareli
kvasyliv kvinesdal kvissleby kwaadmechelen kwadukuza kwaggafontein kwai_chung kwail_up kwakoa kwaksan kwakta kwale kwali
kwamhlanga kwangyang kwatarkwashi kwathandeka kwekwe kwidzyn kwinana kwolla kwong_yuen kwun_lung_lau kwun_tong ky_anh
kyabe kyabram kyaik_tha_le kyaikkami kyaiklat kyaikto kyaka kyaka_ii_refugee_camp kyakhta kyakhulay kyamahungu
kyan_khin_su kyangwali_refugee_camp kyar_inn_west kyarusozi kyathampalle kyaukme kyaukpadaung kyaukpyu kyaukse kyauktaga
kyauktan kyauktaw kyaung_kone kyazanga kybalchych kybartai kyegegwa kyeintali kyela kyelang kyengera kyenjojo
kyimyindine kyiv kyivskyi kyje kyjov kyle kylemore kymi kyneton kyo_kone_east kyo_kone_west kyomendao kyongsong kyonpyaw
kyosai kyotamba kyotanabe kyotango kyotera kyoto kyparissia kypuche kyren kyrenia kyrgyzstan kyritz kyshtovka kyshtym
kysucke_nove_mesto kyun_ka_lay kyurdakhany kyurdarmir kyustendil kyzburun_pervyy kyzyl kyzyl_adyr kyzyl_bel kyzyl_jol
kyzyl_kyya kyzyl_mazhalyk kyzyl_suu kyzylorda l_a_sagaram l_iklin la_aguada la_agustina la_alameda la_aldea la_algaba
la_alianza la_almunia_de_dona_godina la_arena la_asuncion la_azulita la_banda la_baneza la_barca la_barceloneta
la_bassee la_baule_escoublac la_belgica la_bisbal_demporda la_blancarde la_bonanova la_bordeta la_bouilladisse
la_bouverie la_breita la_bresse la_bruyere la_cabecera la_cabima la_cabucelle la_calade la_calamine la_calera
la_californie la_campana la_canada la_canada_flintridge la_candelaria_tlapala la_canonja la_capelette la_carlota
la_carolina la_castellana la_casualidad la_ceiba la_ceja la_celle_saint_cloud la_chamba la_chapelle_saint_luc
la_chapelle_saint_mesmin la_chapelle_sur_erdre la_charite_sur_loire la_chaux_de_fonds la_chevroliere la_chorrera
la_ciotat la_cite_limoilou la_cocha la_colle_sur_loup la_colonia la_concepcion la_concepcion_de_los_banos la_conception
la_concordia la_condamine la_constitucion_toltepec la_consulta la_courneuve la_couronne la_crau la_crescenta_montrose
la_croix_rouge la_crosse la_cruz la_cumbre la_curva la_defense la_delorme la_democracia la_descubierta la_dolorita
la_dorada la_entrada la_ermita la_esperanza la_estancia la_estrella la_falda la_fare_les_oliviers la_farlede la_felguera
la_feria la_ferte_bernard la_ferte_mace la_ferte_saint_aubin la_ferte_sous_jouarre la_fleche la_foa
la_font_de_la_guatlla la_font_den_fargues la_fourragere la_fria la_gangosa_vistasol la_garde la_garenne_colombes
la_garriga la_gaude la_gazelle la_gi la_glacerie la_gloria la_gomera la_gorgue la_goulette la_grand_croix la_grande
la_grande_motte la_grange la_grange_park la_granja la_grita la_guaira la_guancha la_guardia la_guata la_guineueta
la_habana_vieja la_habra la_habra_heights la_haute_saint_charles la_herradura la_homa la_huaca la_huacana la_huerta
la_hulpe la_iguala la_isla la_islita la_jagua_de_ibirico la_joliette la_jolla la_joya la_julia la_junta la_labor
la_laguna la_latina la_legua_san_jacinto la_leonesa la_libertad la_ligua la_lima la_linea_de_la_concepcion la_lira
la_llagosta la_llave la_loggia la_londe_les_maures la_louviere la_maddalena la_madeleine la_magdalena_chichicaspa
la_magdalena_tetela_morelos la_magdalena_tlaltelulco la_malbaie la_mana la_manga_del_mar_menor la_marina_de_port
la_marque la_marsa la_massana la_massimina_casal_lumbroso la_matanza la_matanza_de_acentejo la_maternitat_i_sant_ramon
la_merced la_mesa la_mira la_mirada la_mitra la_mohammedia la_mojonera la_montagne la_mornaghia la_motte_servolex
la_muela la_mulatiere la_mure la_negreta la_nova_esquerra_de_leixample la_nucia la_oliva la_orilla la_orotava la_oroya
la_palma la_palma_del_condado la_panouse la_paragua la_passe la_pastoria la_paz la_paz_centro la_peca
la_penita_de_jaltemba la_penne_sur_huveaune la_perle la_pesa la_piedad_de_cabadas la_pila la_pineda la_pintada
la_pintana la_plaine_des_palmistes la_plata la_pobla_de_farnals la_pobla_de_vallbona la_pointe_rouge la_pomme la_porte
la_possession la_poveda la_pradera la_prairie la_presa la_primavera la_prosperitat la_providencia_siglo_xxi
la_puebla_de_almoradiel la_puebla_de_cazalla la_puebla_de_montalban la_puebla_del_rio la_puente la_punta
la_queue_en_brie la_quiaca la_quinta la_rambla la_ravoire la_reforma la_resolana la_resurreccion la_ribera la_ricamarie
la_riche la_rinconada la_rioja la_riviera la_roca_del_valles la_roche_sur_foron la_roche_sur_yon la_rochelle la_roda
la_romana la_ronge la_roque_dantheron la_rose la_rousse la_sagrera la_salle la_salud la_salut la_salvetat_saint_gilles
la_sarre la_sebala_du_mornag la_selva la_serena la_seu_durgell la_seyne_sur_mer la_sierpe la_sierra la_solana
la_souterraine la_spezia la_talaudiere la_tebaida la_teixonera la_teste_de_buch la_tijera la_timone la_tola la_toma
la_tour_de_peilz la_tour_du_pin la_trinidad la_trinitaria la_trinitat_nova la_trinitat_vella la_trinite la_troncal
la_tronche la_tuque la_union la_valbarelle la_valette_du_var la_vall_dhebron la_valla la_vega la_vela_de_coro la_venta
la_venta_del_astillero la_vergne la_verne la_verneda_i_la_pau la_verpilliere la_verriere la_victoria
la_victoria_de_acentejo la_vila_de_gracia la_vila_olimpica_del_poblenou la_villa_del_rosario la_ville_du_bois
la_villette la_virginia la_vista la_viste la_voulte_sur_rhone la_wantzenau laage laagri laajasalo laakirchen laaksolahti
laarne laascaanood laattaouia laatzen laayoune laba labangan labarthe_sur_leze labasa labatlan labattoir
labbaikkudikkadu labe labin labinsk labis labo labodougou laboe laborde laborie laboulaye labrador labrador_city
labranza labrea labruguiere labuan labuan_bajo labuan_lombok labuha labuhan_deli labuleng labunista labutta labytnangi
lac lac_brome lac_megantic lacchiarella lacey lachen lachen_speyerdorf lachendorf lachi lachute lacin lackawanna
lackland_air_force_base lacombe laconia lacy_lakeview ladainha ladan ladang_seri_kundang ladario ladbergen ladek_zdroj
ladenburg ladera_heights ladera_ranch ladhaura ladhewala_waraich ladik ladismith ladispoli ladner ladnun
ladovskaya_balka ladozhskaya ladpur ladrawan ladson ladue ladwa lady_frere lady_grey lady_lake ladybrand ladysmith
ladyville ladywell ladyzhyn lae laela laem_ngop laem_sing laer lafayette lafey lafia lafiagi lafleche lafollette lagamar
lagan lagarto lagawe lagdo lage lages laghouat lagkadas lagnieu lagny_sur_marne lago_da_pedra lago_do_junco lago_norte
lago_sul lago_verde lago_vista lagoa lagoa_alegre lagoa_da_canoa lagoa_da_confusao lagoa_da_prata lagoa_danta
lagoa_de_dentro lagoa_de_pedras lagoa_de_sao_francisco lagoa_do_barro_do_piaui lagoa_do_carro lagoa_do_itaenga
lagoa_do_mato lagoa_do_ouro lagoa_dos_gatos lagoa_dourada lagoa_formosa lagoa_grande lagoa_grande_do_maranhao lagoa_nova
lagoa_real lagoa_salgada lagoa_santa lagoa_seca lagoa_vermelha lagoao lagodekhi lagoinha lagonegro lagonglong lagonoy
lagord lagos lagos_de_moreno lagrange laguilayan laguna laguna_beach laguna_carapa laguna_city laguna_de_duero
laguna_hills laguna_larga laguna_niguel laguna_paiva laguna_salada laguna_verde laguna_woods lagunas lagunillas
lagymanyos lahad_datu lahaina lahan lahar laharpur lahat lahauran_bara lahbab lahewa lahij lahijan lahnstein laholm
lahore lahr lahraouyine lahti lai lai_chau lai_chi_van lai_kok_estate lai_tak_tsuen lai_tsui_court lai_vung laibin
laichingen laihia lainate laingsburg laisamis laishevo laisu laitan laitila laitumkhrah laives laiwu laixi laiya laiyang
laizhou laja lajas laje laje_do_muriae lajeado lajeado_novo lajedo lajedo_do_tabocal lajere lajes lajinha lajosmizse
lak_si lakang lakatoro lakatos_lakotelep lake_albert lake_alfred lake_arbor lake_arrowhead lake_barcroft lake_bluff
lake_bonavista lake_butler lake_carmel lake_charles lake_city lake_country lake_dallas lake_elmo lake_elsinore
lake_fenton lake_forest lake_forest_park lake_geneva lake_grove lake_hallie lake_havasu_city lake_hiawatha
lake_hopatcong lake_in_the_hills lake_jackson lake_lorraine lake_los_angeles lake_lucerne lake_magdalene lake_mary
lake_mills lake_mohawk lake_mohegan lake_monticello lake_morton_berrydale lake_munmorah lake_murray_of_richland
lake_norman_of_catawba lake_of_the_woods lake_oswego lake_park lake_purdy lake_ridge lake_ronkonkoma lake_saint_louis
lake_sebu lake_shore lake_station lake_stevens lake_stickney lake_villa lake_wales lake_worth_beach lake_worth_corridor
lake_wylie lake_zurich lakeburn lakehills lakeland lakeland_highlands lakeland_north lakeland_south lakeland_village
lakema lakemba lakemoor lakes lakes_by_the_bay lakes_of_the_four_seasons lakeshore_north_conservation lakeshore_village
lakeside lakeview lakeville lakeway lakewood lakewood_park lakhanpur lakhdaria lakhdenpokhya lakheri lakhi lakhi_nepali
lakhimpur lakhipur lakhna lakhnadon lakhsas lakhtar lakhtinskiy lakhyabad lakinsk lakkampatti lakkanahalli lakkha_nevre
lakki lakota laksar laksham lakshettipet lakshmeshwar lakshminarayanapuram lakshmipur laktasi lal_bahadur_nagar lala
lala_musa lalago lalam lalcora lalcudia lalejin lalfas_del_pi lalganj lalgola lalgudi lali lalian lalibela lalig lalin
lalitpur lalla_mimouna lallaing lallmatie lalmatie lalmohan lalmonirhat lalo lalogo lalor lalor_park lalpettai lalpur
lalru lalsingi lalsot lalupon lam_tin lamac laman_permai lamani lamar lamarao lamarque lamas lamba lambakin lamballe
lambare lambarene lambari lambari_doeste lambayeque lambayong lambersart lamberts_bay lambertville lambesc lambeth
lambres_lez_douai lambsheim lambton_baby_point lambton_shores lambunao lame lamego lamentin lamerd lamesa
lametlla_del_valles lamezia_terme lami lamia lamin laminusa lamitan_city lamme lammi lamongan lamont lamoreaux lamorlaye
lampa lampang lampasas lampazos_de_naranjo lampertheim lamphun lamporecchio lamshang lamu lan_krabue lan_sak lana
lanaken lanark lancaster lancaster_gate lancenigo_villorba lanchkhuti lanchyn lanciano lancienne_lorette lancing lanco
lancon_provence lancusi_penta_bolano lancut lancy land_o_lakes landau_an_der_isar landau_in_der_pfalz landazuri landeck
landeh landen landenberg lander landerneau landing landivisiau landover landquart landri_sales landsberg_am_lech
landsdale landshut landskrona landstrasse landstuhl landvetter lane_cove lane_cove_north lanester lanett
laneuveville_devant_nancy lang lang_co lang_son lang_suan lang_thuong langao_chengguanzhen langarud langata langcangan
langdorp langebaan langelsheim langemark langen langenargen langenau langenberg langendreer langenfeld langenhagen
langenhorn langenselbold langenthal langenzenn langenzersdorf langepas langerwehe langfang langford langgar langgons
langhirano langley langley_green langley_park langmusi langnau langnau_am_albis langon langping langquaid langres langru
langs_farm langsa langtad langtang langtoucun langue languedoc langueux languidic languyan langwarrin langwedel langweid
langxi langxiang langzhong lanham lanham_seabrook lanivtsi lanja lanji lanka lankaran lankow lankwitz lannemezan lannion
lanot lanqiao lansdale lansdowne lanshan lansi_herttoniemi lansi_pakila lansi_pasila lansimaki lansing lansing_westgate
lansisatama lanskroun lantana lantapan lantiga_esquerra_de_leixample lanton lanus lanuvio lanxi lanyang lanzara lanzhou
lao_bao lao_cai laoag laoang laohekou laojunmiao laon laos laouamra laouda lapa lapai lapanga lapao lapeer lapinlahti
lapithos laplace laposdulo lapovo lappeenranta lappersdorf laprida lapseki lapu_lapu_city lapua lapui lapuyan lapy
laqiyya laquila lar lara laracha larache laramie laranja_da_terra laranjal laranjal_do_jari laranjal_paulista
laranjeiras laranjeiras_do_sul laranjeiro larbaa larbaa_nait_irathen larbert larbresle larchet larchmont lardero lardjem
lare laredo laren lares largo largs lariane lariano larim larino larisa larkana larkfield larkfield_wikiup larkhall
larkird larkspur larmor_plage larnaca larne larose larreynaga larroque larsmo laruara larvik las_aguilas las_amapolas
las_animas las_brenas las_cabezas_de_san_juan las_cabras las_choapas las_cortes las_cruces las_cumbres las_delicias
las_flores las_gabias las_guacamayas las_guaranas las_heras las_higueras las_jarretaderas las_juntas las_khorey
las_lajitas las_lomas las_lomitas las_margaritas las_marias las_matas las_matas_de_farfan las_matas_de_santa_cruz
las_navas_del_marques las_nazarenas las_palmas las_palmas_de_gran_canaria las_parejas las_pedroneras las_piedras
las_pinas las_pintas_de_arriba las_pintitas las_praderas las_rosas las_rozas_de_madrid las_tablas las_tejerias
las_terrenas las_torres_de_cotillas las_toscas las_tres_torres las_trojes las_tunas las_varas las_varillas las_vegas
las_veredas las_vigas_de_ramirez lasalgaon lasalle lasam lasang lasarte lascahobas lascano lasem lashibi lashio
lashkar_gah lashkarabad lasht_e_nesha lask lasko lasnamae lasoano lasologo lassance lassodyameri lassomption
lastoursville lastra_a_signa lastrup lat_krabang lat_phrao lat_yao lata latacunga lataha latakia latchmere latehar
lateri laterza latham lathen lathi lathikata lathrop latiano latifi latimer latina latina_scalo latisana latkrabang
latnaya latokaha latokartano latour latri_kunda latri_sabiji latrobe lattes latur latvia lau laubach lauchhammer
lauchringen lauda_konigshofen laudenbach lauderdale_by_the_sea lauderdale_lakes lauderhill laudun_lardoise lauenburg
lauf_an_der_pegnitz laufach laufen laufenburg lauffen_am_neckar laughlin lauingen laukaa laukkai launaguet launceston
laungowal laupheim laur laurel laurel_bay laurel_hill laurelton laurelwood laurence_harbor laurens laurentian_hills
laurentides laurentino lauri laurinburg lauro_de_freitas lauro_muller lausanne lautaro lauter lauterach lauterbach
lautoka lauttasaari lauwe lavachha lavagna lavagno laval laval_des_rapides lavaltrie lavandevil lavapies lavasan lavaur
laveen lavelanet lavello lavena_ponte_tresa lavender laveno laventille laventure laverton lavington lavinia lavinio
lavis lavra lavradio lavras lavras_da_mangabeira lavras_do_sul lavrinhas lavrio lawa lawa_sardargarh lawan lawang
lawar_khas lawas lawksawk lawndale lawngtlai lawnton lawrence lawrence_park_north lawrence_park_south lawrenceburg
lawrenceville lawson lawson_heights lawton laxey laxmangarh laxmidevipally laxou lay_nua layang_layang layhill layka
layla layou layton laytown layyah laza lazarevac lazarevskoye lazaro_cardenas lazdynai laziska_gorne lazuri lazurnyi
lazy lazzate la‘ie le_bardo le_beausset le_blanc le_blanc_mesnil le_bourget le_bouscat le_cabot le_camas le_canet
le_cannet le_cendre le_chambon_feugerolles le_chapitre le_chesnay le_coteau le_cres le_creusot le_francois le_gosier
le_grand_quevilly le_grand_saconnex le_grau_du_roi le_grazie_di_ancona le_gros_morne le_haillan le_havre le_hochet
le_hocq le_kram le_kremlin_bicetre le_krib le_lamentin le_lavandou le_locle le_loroux_bottereau le_lorrain le_luc
le_mans le_marin le_mars le_mee_sur_seine le_merlan le_mesnil_esnard le_mesnil_le_roi le_mesnil_saint_denis
le_mont_sur_lausanne le_morne_rouge le_moule le_muy le_palais_sur_vienne le_passage le_peage_de_roussillon le_pecq
le_perray_en_yvelines le_perreux_sur_marne le_petit_quevilly le_pharo le_pian_medoc le_plateau le_plateau_mont_royal
le_plessis_bouchard le_plessis_robinson le_plessis_trevise le_poinconnet le_poire_sur_vie le_pont_de_claix le_pontet
le_port le_portel le_pouliguen le_pradet le_pre_saint_gervais le_puy_en_velay le_puy_sainte_reparade le_raincy
le_relecq_kerhuon le_rheu le_robert le_roeulx le_roux le_soler le_sud_ouest le_taillan_medoc le_tampon le_teich le_teil
le_thor le_touquet_paris_plage le_trait le_treport le_vauclin le_vesinet le_vieux_longueuil lea_hill leader league_city
lealman leamington leander leandro_n_alem leaside_bennington leatherhead leava leavenworth leavesden_green leawood
lebach lebachhara lebaksiu lebamba lebanon lebbeke lebedinovka lebedyan lebedyn leblon lebohang lebon_regis lebork
lebowakgomo lebrija lebu lebyazhye leca_da_palmeira leca_do_bailio lecanto lecce lecco lecheng lecherias lechinta leck
leczna leczyca ledbury lede ledeberg ledec_nad_sazavou ledjean leduc ledyard ledziny lee lee_acres lee_on
lee_on_the_solent leedon_park leeds leegebruch leek leeming leer leerdam leers leersum lees lees_summit leesburg leesten
leesville leeton leeudoringstad leeuwarden leeuwfontein_c leffrinckoucke lefka lefkada lefkimmi leforest lefortovo
legacy leganes legaspi legazpi legden legian legionowo legnago legnano legnaro legnica leguevin leh lehavim lehi
lehigh_acres lehighton lehliu_gara lehragaga lehre lehrte lehurutshe lei_cheng_uk_estate lei_king_wan lei_tung
lei_tung_estate lei_yue_mun leiba leibnitz leicester leicester_forest_east leichhardt leichlingen leiden leiderdorp
leidong leidsche_rijn leifeng leigh leighton_buzzard leighton_hill leimen leinburg leinefelde_worbis
leinfelden_echterdingen leingarten leini leioa leipheim leipzig leiria leirvik leisnig leiston leisure_city
leisure_world leitchfield leiva leiwang leixlip leiyang lejamani lejanias lekana lekeitio lekki lekoni leksand leku
leland lelanga leleble leliana lelouma lelydorp lelystad lemay lembang lembar lembeek lembeni lemberge leme lemgo
lemhaya lemmer lemmon_valley lemon_grove lemont lemoore lemoore_station lempaala lempdes lemsahl_mellingstedt lemta
lemvig lemwerder lenah_valley lenart_v_slovenskih_goricah lenauheim lenbe lencois lencois_paulista lend lendak lendava
lendelede lendinara lenexa lengede lengenfeld lenger lengerich lenggeng lenggong lenggries lengnau lengshui lengshuiguan
lengshuijiang lengshuitan lenina leninaul leningradskaya leninkent leninogorsk leninsk leninsk_kuznetsky leninskiy
leninskiye_gory leninskoye lennestadt lenningen lennox lennox_head leno lenoir lenoir_city lens lensahn lensk lent
lentate_sul_seveso lentavanniemi lenti lentilly lentini lents lentsweletau lentvaris lenvik lenyenye lenzburg lenzie
lenzkirch leo leoben leogane leognan leola leomidouo leominster leon leon_de_los_aldama leon_valley leona_vicario
leonberg leondarion leones leonforte leongatha leonia leonovo leopold leopoldina leopoldo_de_bulhoes leopoldsburg
leopoldsdorf leopoldshohe leordeni leova lepa lepaera lepe lephalale leposaviq leppavaara leppavirta lequile lequn
lerala lercara_friddi lerdo lerdo_de_tejada lere lerici lerida lerik lerma lerma_de_villada lermontov lerum lerwick
les_abymes les_andelys les_anglais les_angles les_arcs les_arnavaux les_avanchets les_avirons les_aygalades
les_baumettes les_caillols les_cayes les_chartreux les_clayes_sous_bois les_corts les_coteaux les_escaldes
les_essarts_le_roi les_grands_carmes les_herbiers les_lilas les_moulins les_mureaux les_olives les_pavillons_sous_bois
les_pennes_mirabeau les_ponts_de_ce les_rivieres les_roquetes les_sables_dolonne les_sorinieres les_trois_bassins
les_trois_ilets les_trois_lucs les_ulis lescala lescalier lescar leshan lesigny lesina lesko leskova_dolina leskovac
leslie lesmo lesmurdie lesneven lesnica_ratyn_pustki lesnikovo lesnoy lesnoy_gorodok lesogorsk lesosibirsk lesotho
lesozavodsk lesparre_medoc lespezi lesquin lessines lessiri lestaque leszczyny leszno lesznowola letang_sale letavertes
letcani letchworth_garden_city leteri lethbridge lethem leticia letlhabile letlhakane letlhakeng letnany letohrad
letovice letpandan lettelingen lettere letterkenny letychiv leu leua leuben leulumoega leumeah leun leuna leusden
leusden_zuid leutenbach leutershausen leutkirch leuven leuwiliang leuze lev_tolstoy levada leval_trahegnies
levallois_perret levanger levashi levelland leven leverano leverkusen leverstock_green levice levico_terme levin levis
levittown levoberezhnyy levoca levokumka levokumskoye levski levuka lewe lewes lewin_brzeski lewis_center lewisburg
lewiston lewiston_orchards lewistown lewisville lewoleba lexeiba_un lexington lexington_fayette lexington_park lexiu
leylan leyland leyte leyton leytonstone lezajsk lezayre lezhe lezhnevo lezignan_corbieres lezo lezoux lgovskiy lhasa
lhay_les_roses lhoka lhokseumawe lhospitalet_de_llobregat lhuentse lhunzhub li_punti_san_giovanni lian liancheng
liancourt liang lianga liangdang_chengguanzhen lianghekou lianghu liangji liangping liangshan liangshui liangxiang
liangzeng liangzhai lianhe lianhu lianhua lianjiang lianozovo lianshan lianwu lianyuan lianyungang lianzhou liaocheng
liaolan liaoyang liaozhong liaozi lib libano libaspur liben libenge liberal liberation libercourt liberdade liberec
liberia liberpolis libertad libertador_general_san_martin liberte liberty liberty_lake libertyville libiaz libode libog
libon libona liborina liboro libourne librazhd librazhd_qender libres libreville libungan libus libya licab licata lice
licenciado_benito_juarez licey_al_medio lich licha lichang licheng lichfield lichinga lichk lichtaart lichtenau
lichtenberg lichtenburg lichtenegg lichtenfels lichtenrade lichtenstein lichtentanne lichtenvoorde lichterfelde
lichtervelde lichuan lichuan_zhen licinio_de_almeida lida lidcombe lidgetton lidingo lidiyivka lidkoping lido
lido_adriano lido_di_jesolo lido_di_ostia lido_tikok lido_town lidu lidzbark lidzbark_warminski liebenau liebenburg
liechtenstein liedekerke liederbach liege lieksa lielvarde lien_quan lien_son lienen lienz liepaja lier liestal liesti
liesveld lieto lieu_giai lieusaint lievin liezen liffre ligang ligao ligaya ligettelek ligezhuang lighthouse_point
lightwater lignano_sabbiadoro ligny_en_barrois liguo lihe lihue lija liji lijia lijiang lijie lijun likak likasi
likhobory likhoslavl likhovskoy likiep likino_dulevo likisa likoma lilburn lile_bizard–sainte_genevieve lile_perrot
lile_saint_denis lilia liliani lilienthal liliha_kapalama lilio liliyo lille lillebonne lillehammer lillerod lillers
lillesand lillestrom lillydale liloan lilongwe lilydale lilyfield lim lima lima_campos lima_duarte limache limal liman
limanowa limao limassol limavady limay limbach_oberfrohna limbang limbazi limbdi limbe limbiate limbodi limbourg
limburg_an_der_lahn limburgerhof limehouse limeil_brevannes limeira limeira_do_oeste limelette limena limerick
limin_mesoyaias liminka limmen limmer limoeiro limoeiro_de_anadia limoeiro_do_ajuru limoeiro_do_norte limoges limon
limonar limours limoux limpertsberg limpio limulunga limuru linabo linamon linares linas lincang lincoln lincoln_city
lincoln_heights lincoln_park lincoln_square lincoln_village lincolnia lincolnshire lincolnton lincolnwood lincroft lind
linda linda_a_velha lindale lindau linden linden_mitte linden_nord linden_sud lindenberg lindenfels lindenheuvel
lindenholt lindenhorst lindenhurst lindenwold lindesberg lindfield lindi lindisfarne lindlar lindley lindoeste lindoia
lindolfo_collor lindome lindon lindsay lindsdal line linevo linfen linfeng linganore lingao lingayen lingcheng lingdong
lingen lingenfeld linghai linghe lingiadih lingig lingjiao linglestown lingolsheim lingotto lingquan lingsugur
linguaglossa linguere lingwu lingwu_nongchang lingxia lingyuan lingzhi_town linh_dam linhares linhe linjat linjiacun
linjiang linkenheim_hochstetten linkoping linkou linlithgow linn linnainmaa linnei linnich lino_lakes linping linqiong
linqu lins linselles linshi linshui linstead lintan_chengguanzhen linthicum linton linton_hall lintong lintuvaara
linwood linxi linxia_chengguanzhen linyi linz linz_am_rhein lionel_town lionville liozno lipa_city lipany lipayran
liperi lipetsk liphook liping lipki lipkovo lipljan lipnik lipnik_nad_becvou lipno lipomo lipotvaros lipova lipovtsy
lippstadt lipsko liptovsky_hradok liptovsky_mikulas lira lirang liren lisakovsk lisala lisarow lisbon lisburn lisen
lishi lishu lishui lisieux liskeard liski lisle lisle_adam lisle_dabeau lisle_jourdain lisle_sur_la_sorgue lisovyi_masyv
liss lisse lisses lissewege lissone lista listowel litayan litchfield litchfield_park litein liteni litherland lithgow
lithia_springs lithuania litija lititz litochoro litomerice litomysl litovel littau little_bay little_bookham
little_bray little_canada little_cayman little_chute little_cottonwood_creek_valley little_elm little_falls little_ferry
little_havana little_hulton little_lever little_mountain little_neck little_portugal little_river little_rock
little_silver little_venice littleborough littlefield littlehampton littleport littles_corners littleton litvinov lityn
litzendorf liubao liubeshiv liuboml liubotyn liuduzhai liufeng liuhe liuji liuku liukuaizhuang liuli liulin liupanshui
liuping liuquan liure liushan liushun liutang liutuan liuxiang liuxiangdong liuxin liuyin liuzhi liuzhou livada livadeia
livadia livadiya livani live_oak lively liverdun livermore liverpool liversedge livezi_vale livingston livingstone
livingstonia livno livny livoberezhnyi livoberezhnyi_masyv livonia livorno livramento livramento_de_nossa_senhora
livramento_do_brumado livron_sur_drome livry_gargan liwa liwale liwan liwonde lixi lixian lixianghu lixin lixouri lizhi
lizi lizzanello lizzano ljubljana ljubno_ob_savinji ljubuski ljungby ljungsbro ljusdal ljutomer llagostera llaillay
llallagua llandaff llandrindod_wells llandudno llanelli llanera llanes llanharan llano_bonito llano_tugri llanquihue
llantrisant llantwit_major llazice llefia lleida llerena llica_damunt lliria lloren llorente lloret_de_mar lloseta
lloydminster llucmajor lluta lms lo_prado loa_janan loacan loanda loandjili loango loanhead loano lobakuya lobamba lobao
lobatera lobatse lobau lobbes loberia lobez lobito lobnya loboc lobogba lobos loboville lobozoa lobtau lobuche lobva
loc_binh loc_ninh locarno locate_di_triulzi loch_raven lochapada locharbriggs lochau lochbuie lochdale lochearn lochem
loches lochgau lochgelly lochow lochristi lock_haven lockhart lockleys lockport lockwood locorotondo locri locust_grove
lod loddekopinge lodelinsart lodeve lodeynoye_pole lodhikheda lodhran lodi lodi_vecchio lodja lodwar lodygowice lodz
loei loen loenen_aan_de_vecht loffingen lofthouse loga logan logan_central logan_city logan_square loganholme loganlea
logansport loganville logatec logiya lognes logouale logoysk logrono logten loha lohaghat lohara loharda lohardaga
loharu lohas_park lohfelden lohian lohja lohmar lohne lohogaon lohr_am_main lohra loikaw loimaa loisinga
loison_sous_lens loiyangalani loiza loja lok_fu lok_fu_estate lok_man_sun_chuen lokbatan lokbonoun lokeren lokhvytsya
lokichar lokichokio lokken lokoja lokomotivnyy lokossa lokossou lokot lola lolgorien lollar lolleria lolobo lolodorf lom
lom_sak loma_bonita loma_de_cabrera loma_de_gato loma_la_paz loma_linda loma_plata lomara lomas_de_altavista
lomas_de_barrillas lomas_de_san_agustin lomas_de_san_sebastian lomas_de_santa_anita lomas_de_sargentillo lomas_de_zamora
lomas_del_sur lomas_verdes lomazzo lombard lombardia lombardijen lome lomianki lomita lomma lommatzsch lomme lommel
lomnice_nad_popelkou lomo_de_arico lomonosov lompoc lomza lonand lonar lonate_pozzolo lonato lonavla loncoche loncura
londa london london_colney londonderry londonderry_county_borough londontowne londrina londuimbali lone_grove lone_tree
long long_ashton long_beach long_bien long_branch long_dien long_ditton long_eaton long_grove long_island_city
long_jetty long_khanh long_lama long_mountain long_my long_thanh long_xuyen longavi longba longboat_key longchang
longcheng longchi longdendale longdong longe longfellow_community longfeng longfield longford longgang longgu longhe
longhua longido longji longjiang longjing longju longjumeau longkong longleng longlin longling_county longmeadow longmen
longmont longnan longonjo longowal longpont_sur_orge longqiao longquan longridge longsha longshan longshe longsheng
longshi longshui longsight longtai longtan longtang longtanzi longtian longton longueau longuenesse longueuil longuyon
longveaek longvic longview longwa longwood longwood_winton_grove longwy longxi longxing longyan longyearbyen loni lonigo
loningen loniya lons lons_le_saunier lontra lontras looe loomis loon loon_op_zand loon_plage loos loos_en_gohelle
loosdrecht lop lop_buri lopatino lopatinskiy lopez lopez_jaena lopik lopou loppi loqueb_este lora_del_rio lorain loralai
lorca lorch lordegan lordelo lordelo_do_ouro lorena lorengau loreto lorgues lorica lorient lorinci loriol_sur_drome
lormi lormont lorqui lorrach lorraine lorsch lorton los_alamitos los_alamos los_alcazares los_altos los_altos_hills
los_andes los_angeles los_aquijes los_arabos los_arcos los_banos los_barreros los_barriales los_barrios los_berros
los_chavez los_copeles los_corrales_de_buelna los_corralitos los_dolores los_dos_caminos los_frentones los_fresnos
los_gabatos los_gatos los_lagos los_llanos los_llanos_de_aridane los_lunas los_mochis los_muermos los_olivos los_osos
los_palacios los_palacios_y_villafranca los_palmitos los_patios los_polvorines los_puertos_de_altagracia
los_ranchos_de_albuquerque los_rastrojos los_realejos los_reyes_acaquilpan los_reyes_de_juarez los_reyes_de_salgado
los_rosales los_ruisenores los_santos los_santos_de_maimona los_sauces los_serranos los_teques los_toldos los_tuzos
los_villares los_vilos los_yebenes los_zacatones losal loschwitz losheim loshnitsa losice losino_petrovskiy losning
losoncinegyed losone lospalos lossburg losser lossiemouth lossnitz lota lothair lotlhakane lotoshino lotte loua loudaya
loudeac loudi loudima loudon loudun louga loughborough lougheed loughrea loughton louhans louis_trichardt louiseville
louisiana louisville loukhi loukolela loule loum louny lourdes loures lourical lourinha lourosa lousa loushanguan
louterwater loutete louth loutraki louvain_la_neuve louveciennes louveira louviers louvres louvroil lovech lovejoy
loveland lovendegem lovere loves_park lovgardet loviguie_i lovina lovington lovisa lovosice lovrenc_na_pohorju lovrin
lowell lower_allen lower_allston lower_burrell lower_earley lower_hutt lower_lonsdale lower_moyamensing
lower_princes_quarter lower_sackville lower_valley lower_west_side lowertown lowes_island lowestoft lowicz lowshan
loxstedt loyang loyev lozen lozivskyi loznica lozova lozovo lozuvatka lqoliaa lu_uk luabo luan luancheng luanco luanda
luang_namtha luang_prabang luangwa luanshya luau luba lubaczow lubalo luban lubang lubango lubao lubars lubartow lubata
lubawa lubawka lubbecke lubbeek lubbock lubeck lubero lubin lublin lubliniec lubnjow lubny lubok_antu lubombo lubon
lubsko lubu lubuklinggau lubumbashi lubwe lubz luc_la_primaube lucala lucan lucapa lucapon lucas lucas_do_rio_verde
lucas_valley_marinwood lucaya lucban lucca luce lucea lucelia lucena lucenec lucento lucera lucerna lucerne_valley
lucero luchegorsk lucheng luchenza luchingu luchow lucieni lucija luckau luckeesarai luckenwalde lucknow lucky_hills
luco_dei_marsi lucon lucrezia ludenberg ludenscheid luderitz ludesti ludhiana ludinghausen ludington ludlow ludres ludus
ludvika ludweiler_warndt ludwigsburg ludwigsfelde ludwigshafen_am_rhein ludwigslust ludwin ludza luebo luehouan luena
luenoufla lueyang_chengguanzhen lufeng lufilufi lufkin luga lugagnano lugait lugano luganville lugarno lugau lugazi
lugde lugo lugoba lugoff lugoj lugones lugovoy lugu lugulu lugus luhacovice luhansk luhe luhuan luino luis_antonio
luis_correia luis_domingues luis_eduardo_magalhaes luis_gil_perez luis_gomes luis_moya luisant luisburgo luislandia
luiz_alves luiziana lujan lujiao luk_yeung lukavac lukaya lukhovitsy lukhovka lukolela lukovica_pri_domzalah lukovit
lukow lukoyanov lukula lukuledi lukulu lukut lukwatini lukyanivka lulaman lulea luleburgaz luliang lulindi luling lulou
lumaco lumajang lumame lumapas lumbala lumbang lumbangan lumberton lumbia lumding_railway_colony lumezzane lumiar lumina
luminarias luming lummen lumphat lumut lun_pequeno luna lunao lunas lunavada lunca lunca_de_jos luncavita lund lundazi
lundu luneburg lunel lunen lunetten luneville lung_poon_court lungani lunglei lungtenzampa lunguletu lunino luninyets
lunion lunsar lunteren lunzenau luoba luobei luobuqiongzi luocheng luoda luodian luohe luohu_district luohuang luojiang
luojing luoli luolong luomen luong_bang luoping luoqi luorong luotang luotian luoyang luoyu luoyun lupane lupao lupeni
lupiro lupon luputa luqa luque luquembo luquillo lurate_caccivio lure lurnea luruaco lurugan lurup lusacan lusail lusaka
lusaka_west lusambo lusan lusciano lushan lushar lushnje lushoto lushui lushun lusikisiki lusk lustenau luster lutang
lutayan lutes_mountain lutgendortmund lutherville lutherville_timonium lutjenburg luton lutry lutsk lutterbach
lutterworth lutuhyne lutz lutzelbach lutzville luuq luwero luwingu luwuk luxembourg luxeuil_les_bains luxor luynes luz
luza luzanivka luzern luzerna luzhniki luzhou luziania luzilandia luzino lvea_leu lviv lvovskiy lwakyomba lwengo
lwowek_slaski ly_son lyakhovichi lyambir lyangasovo lyantonde lyantor lyaskovets lyasny lycksele lydenburg lydney
lyepyel lykovrysi lyman lymanivka lymanka lymanske lymburn lymington lymm lynbrook lynchburg lynden lyndhurst lyndon
lyneham lynfield lynn lynn_haven lynnfield lynnwood lynwood lyon lyons lypky lypova_dolyna lypovets lys_lez_lannoy
lysa_nad_labem lysekil lyskovo lysogorskaya lyss lysterfield lystrup lysva lysyanka lysychansk lysyye_gory
lytham_st_annes lytkarino lyuban lyubashivka lyubertsy lyubim lyubimets lyubinskiy lyublino lyubokhna lyubymivka
lyudinovo ma_on_shan ma_tau_kok ma_tau_wai ma_wan maagoula maai maai_mahiu maale_iron maalot_tarshiha maamba maan
maanshan maao maardu maarssen maasbracht maasbree maaseik maasim maasin maasmechelen maaspoort maassluis maastricht
maatkas maatmeur maba mabai mabalacat_city mabama mabamba mabanda mabanza mabare mabaruma mabashi mabehiri mabinay
mabini mabitac mablethorpe mableton mably maboke mabopane mabote mabouo mabubas macachin macae macael macaiba macajuba
macalelon macalong macambira macao macapa macaparana macara macarani macas macatuba macau macaubal macaubas macclenny
macclesfield macea macedo_de_cavaleiros macedonia maceio maceira macenta macerata macerata_campania macewan macgregor
mach machacalis machachi machadinho machadinho_doeste machado machadodorp machados machagai machai machakos machala
machali machalpur machap machecoul machelen macheng macherio macherla machern machesney_park machhiwara machhlishahr
machico machida machilipatnam machina machipanda machiques machiya machulishchy macia macieira_de_cambra macin mack
macka mackay maclear macleod maclovio_rojas maco macomb macomer macomia macon macouria macpherson macquarie_fields
macquarie_park macuba macuco macuelizo macultepec macurure macusani macuspana madaba madagali madagascar madala madalena
madambakkam madan madanapalle madanayakahalli madang madanpur madaoua madara madaripur madarounfa madattukkulam madavan
madaya madayi madayikonam maddaloni maddela maddington maddur made madeira madeiro madeji madeley madera madera_acres
madgaon madhapar madhavaram madhepura madhira madhoganj madhogarh madhuban madhubani madhugiri madhupur
madhurampur_dehri madhuru madhyamgram madhyapur_thimi madiana madido madikeri madimba madina_do_boe madina_wandifa
madinah madinani madinat_an_nasr madinat_as_sadat madinat_ash_shamal madinat_hamad madinat_khalifah
madinat_wadi_an_natrun madinat_‘isa madingou madipakkam madison madison_heights madison_park madisonville madiun
madizini madkai mado_gashi madoge madona madonna_di_campagna madras madras_a madre_de_deus madre_de_deus_de_minas madrid
madrid_centro madridejos madruga madugula madukkarai madukkur madurai maduraivayal madurantakam maduravoyal madyembeni
madzhalis mae_chai mae_chan mae_do_rio mae_hong_son mae_ramat mae_sai mae_sot mae_tha maebaru_chuo maebashi maeda maerne
maesteg maetinga maevatanana mafemani mafere mafeteng maffra mafikeng mafinga mafra mafraq maga magabeni magadan magadi
magalang magalhaes_barata magalhaes_de_almeida magalia magaliesburg magallanes magaluf magam magamaga magangue maganja
maganoy magapit magaramkent magarao magaria magarlor magas magatos magba magburaka magdagachi magdalena
magdalena_atlicpac magdalena_contreras magdalena_cuayucatepec magdalena_de_kino magdalena_milpas_altas magdanly
magdeburg magdolnanegyed mage magelang magenta maghaghah maghama maghar magherafelt maghnia maghull magill magione
magistralnyy maglaj maglavit maglie maglod magna magnaga magnago magnan_beaumettes magnanville magnery magnitka
magnitogorsk magnolia magny_en_vexin magny_les_hameaux magog magogeni magole magomeni magong magor magpet magsaysay
magstadt magtaking magta‘_lahjar magtymguly magu maguan magude magugpo_poblacion magugu magumeri magurele magureni
maguyam magway maha_sarakham mahabad mahabaleshwar mahabalipuram mahaban mahabe mahad mahaddayweyne mahadula mahagama
mahajanga mahajeran mahala mahalapye mahale mahalingpur mahallat mahallat_damanah mahalleh_ye_najafabad mahalpur maham
mahan mahanje mahanoro mahapleu mahapoli maharagama maharaganj maharajgani maharajganj maharajpur maharda mahasamund
mahates mahavelona mahayag mahbubabad mahbubnagar mahd_adh_dhahab mahdalynivka mahdasht mahdia mahdishahr mahe mahebourg
mahembe mahemdavad mahendragarh mahendranagar mahenge mahesana maheshari maheshlundi maheshtala maheshwar mahgawan
mahiari mahibadhoo mahilyow mahina mahindale mahino mahires mahis mahishadal mahlidih mahlow mahlsdorf mahmudabad
mahmudabad_nemuneh mahmutlar mahna mahnar_bazar mahoba mahogany maholi mahomet mahonda mahopac mahora mahra mahragaon
mahriz mahroni mahtomedi mahu_khurd mahuda mahudha mahur mahuta mahuva mahuver mahwa mahwah mai mai_dich mai_khet maia
maianga maibara maibong maicanesti maicao maida_hill maidan_garhi maidenbower maidenhead maidstone maiduguri maieru
maigo maihar maijdi mailag mailani mailaram maile maillardville mailsi maima main_beach mainaguri mainaschaff mainburg
maindargi maine maine_soroa mainhardt mainit mainleus mainpuri maintal maintirano mainvilliers mainz maiori maipu
maiquetia maiquinique mairabari_town mairang mairehau mairena_del_alcor mairena_del_aljarafe mairi mairinque mairipora
mairo_inya mairwa maisach maisi maison_blanche maisons_alfort maisons_laffitte maitengwe maithon maitland maitum maiurno
maiyama maizhokunggar maizieres_les_metz maizuru majadahonda majagual majalengka majalgaon majano majayjay majd_el_kurum
majdal_shams majdanpek majenang majene majengo majgaon majhauli majhauli_khetal majhgawan majhiaon_kalan majhiari
majhihara majholi maji_mazuri majie majikavo_koropa majitha majlesi major_isidoro major_vieira majorna majsperk majuro
makabana makabe makaha makaha_kaʻena makak makakilo makakilo_city makakilo_makaiwa_hills_kunia makamba makanya makariv
makarov makarska makary makaryev makassar makati_city makawao makedonska_kamenica makedonski_brod makeni makhachkala
makhalino makhambet makhdumpur makhjan makhu maki makilala makindu makinsk makiv makiyivka makkah makkasan
makkinayakkinpatti mako makoko makokou makole makongolosi makoua makouda makow_mazowiecki makow_podhalanski makrakomi
makrana makron makronia maksatikha maksenyit maksi maktampur maktar maku makubetsu makueni_boma makuhari makum makumbako
makungu makurazaki makurdi makushino makutano makuyuni makwassie mala mala_bilozerka mala_danylivka mala_kladusa
mala_strana mala_verhunka mala_vyska malaba malabag malabanban_norte malabar malabo malabon malabrigo malacacheta
malacatan malacca malacky maladziecna malafede malaga malagon malagueno malahide malaiba malaimachchampatti malajkhand
malakal malakanagiri malakhovka malakoff malakpur_kohi_rangpur malakwal malakwal_city malalag malambo malampaka
malamulele malandag malanday malang malangali malangas malangawa malango malanje malanpur malanville malapatan
malappuram malard malargue malasila malatia_sebastia malatya malaudh malaunay malava malavalli malawi malax malaya
malaya_purga malaya_vishera malayadi malaybalay malayer malayinkeezhu malaysia malazgirt malbaza malberg malbork malchin
malchow malda maldegem malden maldhe maldives maldon maldonado male malegaon malekan malem_hodar malema malemba
malemba_nkulu malemort_sur_correze malente maler_kotla malesherbes malesice malgobek malgrat_de_mar malhada
malhada_de_pedras malhador malhar malhargarh malhipur mali mali_losinj maliana malianzhuang malibu malicboy malicherla
malihabad malilipot malinalco malinao_ilaya malinau malindi malingao malingshan malini malinyi malir_cantonment malita
maliu maliuzui maliya malka malkajgiri malkapur malkara malkera malkerns malkinia_gorna mallammaduri mallankinar
mallapuram mallar mallasamudram mallawi mallemort mallersdorf_pfaffenberg mallet malling mallow mallur malmberget
malmedy malmesbury malminkartano malmo malmok malmslatt malmyzh malnate malo maloh malolos malomerice malone malonne
malorita malout malov maloyaroslavets maloye_ganyushkino malpasse malpe malpica malpur malpura malsch malsian malsisar
malta maltby maltepe malters malton maltrata malu maludam malumfashi malungun malur maluso maluti malvan malvar malveira
malvern malvern_east malverne malvik malvinas_argentinas malya malyn malynivka malysheva malyye_derbety malzeville
mamadysh mamafubedu mamala mamanguape mamaroneck mamathes mamatid mamayvtsi mambai mambajao mambang_di_awan mambolo
mamboma mambore mambuk mambulo mamburao mambusao mamedkala mamer mamers mamfe mamidalapadu maminigui mamit mammoth_lakes
mamnur mamonas mamonovo mamontovka mamontovo mamou mamoudzou mampikony mampong mamporal mamqan mamre mamsapuram
mamu_kanjan mamuju mamun mamungan mamuniyeh mamurras mamusa man mana mana_camp manacapuru manacor manadhoo manado
manafwa manage managok managua manaira manakara manakkody manakunnam manali manalongon manalur manalurpettai manama
manamadurai manamodu mananara mananjary manantheri mananwala manaoag manapakkam manapla manappakkam manapparai manaquiri
manari manas manasa manasquan manassas manassas_park manastirea manat manati manato manatutu manaung manaure
manaure_balcon_del_cesar manaus manavadar manavalakurichi manavalassery manaveli manavgat manawar manay manazuru manbij
mancha_real manchar mancherial manchester manchester_by_the_sea manchester_city_centre manching mancio_lima mancora
manda mandaguacu mandaguari mandai mandakad mandal mandalay mandalgarh mandalgovi mandali mandaluyong mandaluyong_city
mandamarri mandan mandapam mandapeta mandaqui mandasa mandaue_city mandawa mandawar mandela mandelia
mandelieu_la_napoule mandello_del_lario mandeni mandera mandeure mandeville mandi mandi_bahauddin mandi_dabwali mandiana
mandideep mandimba mandinari mandir_hasaud mandirituba mandla mandleshwar mando mandoli mandouri mandra mandrem
mandriola_santagostino mandsaur mandu manduel mandurah mandurah_city_centre manduri manduria mandvi mandya maneah
manegaon manendragarh maner manerbio maneromango manesar manesti manethi manevychi manfalut manfla manfredonia mang_den
manga mangai mangalagiri mangalam mangalapadi mangaldai mangaldan mangalia mangalme mangaluru mangalvedha mangampeta
mangapapa mangaratiba mangasamudram mangatarem mangattidam mangawan mangbang mangbwalu mangere mangere_east manggahan
manggar manghit mangilao_village mangina mangistau mangla manglai manglaur manglya mangnai_zhen mango mango_hill
mangochi mangodara mangotsfield mangrol mangrul_pir mangshi mangualde mangueirinha manguzi mangvadi mangyongdae_ri
manhala manhasset manhattan manhattan_beach manhattan_valley manhica manhuacu manhumirim manhush mani mani_majra maniago
maniar manibaug_pasig manica manicahan manicaragua manicore manihari manikchari manikganj manikkapuram manikpur manila
manilva manimutharu maninihon manipal manipura manisa manises manismata manistee manitou_springs manitowoc maniwa
maniyur manizales manjacaze manjai_kunda manjakandriana manjakollai manjalumoodu manjanadi manjathala manjeri manjeshvar
manjhand manjhanpur manjil manjo mankachar mankapur mankato mankayan mankera mankesim mankhul mankivka mankkaa mankoeng
mankono mankuwa mankweng manlio_fabio_altamirano manlleu manlucahoc manly manly_vale manly_west manmad mannachanallur
mannanchori mannar mannarai mannarakkat mannargudi mannedorf mannheim manniku manningtree manoa manoc_manoc
manoel_emidio manoel_ribas manoel_urbano manoel_viana manoel_vitorino manohar_thana manoharpur manokwari manolo_fortich
manono manoora manor manor_park manorhaven manorville manosque manouba manoufla manpo manpur manresa mansa mansa_konko
mansaba mansalay mansar mansehra mansfield mansfield_center mansfield_city mansfield_woodhouse manshiyat_al_qanatir
mansidao mansilingan mansoa mansoura mansourah manston mansur_chak mansuriyeh manta mantalongon mantampay mantasoa
manteca mantena manteno mantenopolis mantes_la_jolie mantes_la_ville manthani manticao mantilla manto mantongouine
mantsala mantsebo mantsonyane mantta mantua manturovo mantyharju manu manuel_j_cobo manuel_ojinaga manuguru manujan
manukan manukau_city manunda manurewa manvel manvi manville manwal manwath manyama manyas manyinga manyoni manyue
manzanares manzanares_el_real manzanillo manzano manzanoua manzariyeh manze manzhouli manziana manzini mao maoba maocun
maogong maoli maoming maozhou mapalacsiao mapalo mapandan mapastepec mapimi mapinga mapiripan maple_glen maple_grove
maple_heights maple_hills maple_leaf maple_ridge maple_shade maple_valley mapleton maplewood mapo maposeni mapoteng
mappano mappilaiurani mapun mapusa maputo maputsoe maqanshy maqat maqin_county maquela_do_zombo maquine maquoketa
mar_de_ajo mar_de_espanha mar_del_plata mar_del_tuyu mara_rosa maraa maraba marabba marabella maracacume maracai
maracaibo maracaja maracaju maracalagonis maracana maracanau maracas maracay maracena maracineni maradi maradong maradu
maragheh maragogi maragogipe maragondahalli maragondon maragua marahra marahui marai_kalan maraial maraimalainagar
maraita maraja_do_sena marakkanam maralal maralik maramag maramba marampilly maran marana marancheri marand marandahalli
maranding maranello marang marangaroo marange_silvange maranguape maranhaozinho marano_di_napoli marano_vicentino
marapanim marapong marar marasesti marat marataizes marathon marathonas marattakara marau maravatio_de_ocampo maravilha
maravilhas marawi_city marayong marayur marbach_am_neckar marbella marble_falls marblehead marbletown
marburg_an_der_lahn marcabeli marcacao marcala marcali marcavelica marcelandia marcelino_vieira marcellina march
marche_en_famenne marchena marchienne_au_pont marchin marchtrenk marchwood marcianise marcinelle marcionilio_souza marck
marco marco_da_oliveirinha marco_de_canavezes marco_island marco_simone marcolandia marcon_gaggio_colmello marconia
marcory marcos_juarez marcoussis marcovia marcq_en_barœul mardakan mardan mardin marechal_candido_rondon
marechal_deodoro marechal_floriano marechal_thaumaturgo mareeba marengo marennes mareno_di_piave marereni mareth marfil
margahayukencana margaret_drive margaret_river margareten margaride margarita margarita_belen margasari margate
margate_city marghera margherita margherita_di_savoia marghita margine_coperta_traversagna marginea margineni_munteni
margny_les_compiegne margosatubig marguerittes marg‘ilon marhamat marhanets marhaura mari mari_turek maria_aurora
maria_cristina maria_da_fe maria_elena maria_enzersdorf maria_grande maria_helena maria_la_baja mariahilf mariahu
mariakani mariakerke marialva mariana marianao mariani marianna mariano mariano_comense mariano_roque_alonso
marianske_lazne mariara mariastaden mariatrost marib maribo maribondo maribor maribyrnong marica maricao maricopa maridi
mariehamn mariel marienberg mariendorf marienfelde marienheide mariental marienthal mariestad marietta marieville
marigat mariglianella marigliano marignane marignier marigot mariinsk mariinskiy_posad marijampole marikana
marikina_city marilandia marilandia_do_sul marilao marilena marilia mariluz marin marina marina_del_rey marina_di_andora
marina_di_ardea_tor_san_lorenzo marina_di_carrara marina_di_cerveteri marina_di_gioiosa_ionica marina_di_massa
marina_di_schiavonea marina_gorka marine_corps_base_hawaii_mcbh marine_parade marineo mariners_harbor marinette maringa
marinha_grande marinhais marinhas marinilla marino mario_campos marion marion_oaks mariopolis maripa maripasoula marite
marituba mariupol marivan mariveles mariyenburg marizopolis marj_al_hamam marjaghal marka markala markapur
markaz_e_hukumat_e_darweshan markaz_e_sayyidabad markaz_e_woluswali_ye_achin markdorf marke market_deeping
market_drayton market_harborough market_shop market_warsop market_weighton markgroningen markha markham marki
markisches_viertel markivka markkayankottai markkleeberg markland_wood marklowice markneukirchen markopoulo markova
markovci markovo markranstadt marks marksville markt_erlbach markt_indersdorf markt_schwaben marktheidenfeld
marktoberdorf marktredwitz marl marlboro marlboro_village marlborough marlborough_park marles_les_mines marlin marlow
marlow_heights marlton marly marly_la_ville marly_le_roi marmande marmara_ereglisi marmaracik marmaris marmeleiro
marmirolo marmolejo marnate marne_la_vallee marneuli maro maroantsetra marolambo maromandia maromme marondera
maroochydore maros marostica marotta maroua maroubra marousi marovantaza marovatolena marovoay marpingen marple marpole
marpole_south marquard marquelia marquetalia marquette marquette_lez_lille marracuene marrakesh marratxi marrero
marrickville marromeu marroquina marrupa marsa marsa_alam marsa_matruh marsabit marsala marsannay_la_cote marsaskala
marsassoum marsaxlokk marsberg marsciano marsden marsdijk marseillan marseille marseille_endoume marseille_saint_victor
marseille_vauban marsella marsfield marsh_harbour marshall marshall_islands marshall_mccallum marshalltown marshalswick
marshfield marshyntsi marsiling marsillargues marske_by_the_sea marslet marsta marstons_mills martaban martan_chu
martano martapura marte martellago marten martensville martha_lake marthandam marti martignacco martignas_sur_jalle
martigny_ville martigues martil martin martin_kertvaros martina_franca martindale martinengo martinez
martinez_de_la_torre martinho_campos martinique martinlaakso martinopole martinopolis martins martins_ferry
martins_soares martinsburg martinsicuro martinsville marton martonvasar martorell martos martqopi martubah martuk
martuni marturu maru marudi marudur marugame maruim marum marumori marungur maruobara maruoka marupe marutharod marvast
marvdasht marvejols marvila marvin marwad marwar_junction mary maryanaj maryanovka maryborough maryinka maryland
maryland_city maryland_heights marylebone maryport marystown marysville maryvale maryville marzahn marzanabad masagua
masai masaka masaki_cho masal masalani masally masalovka masalukot_uno masamba masan masandra masantol masany masasi
masatepe masaurhi_buzurg masaya masaya_sur masbate mascali mascalucia mascara mascot mascota mascote mascotte mascouche
mascoutah masdar_city maseno masera_di_padova maseru masfut mashat mashava mashhad mashi mashiko mashkat mashpee
mashtul_as_suq masi_manimba masila masina masinayakkanpatti masindi masindi_port masingbi masinigudi masinloc masis
masjed_soleyman masku maslak maslice maslice_male maslova_pristan maslovka maslyanino masohi masoko mason mason_city
masonboro masons_bay maspalomas maspeth masquefa masratu massa massa_di_somma massa_lombarda massa_lubrense
massa_marittima massachusetts massafra massagno massaguet massah massakory massama massamagrell massape massape_do_piaui
massapequa massapequa_park massaranduba massarelos massarosa massawa massena massenya massey massey_east massillon
massinga massiogo massy mastacani mastaga masterton mastic mastic_beach mastung masuda masuguru masumbwe masunga
masvingo maswa masyaf mata_de_sao_joao mata_grande mata_roma mata_utu mata_verde matabhanga matadepera matadi matagalpa
matai matala matalam matale matam matamata matamba matamey matamoros matanao matane mataniko matanzas matao
mataquescuintla matara mataraca mataram matarbari matarnia mataro matasari matasaru matatiele mataundh matawan matay
matca mateare matehuala matelandia matelica matendonk matenveld matera materi mateszalka mateur mateus_leme mathadahatti
mathangwane mathba matheran mathibela mathis mathur mathura mathurapur mati matiari matias_barbosa matias_cardoso
matias_olimpio matias_romero_avendano matigara matiguas matilda_estate matina matinha matinhos matinkyla matino matipo
matiri matlang matli matlock matnog mato_verde matoes matoes_do_norte matola matonga matongo matosinhos matoury
matozinhos matraville matriz_de_camaragibe matsavana matsubara matsubase matsubushi matsuda_soryo matsudo matsue matsulu
matsumae matsumoto matsusaka matsushige matsushima matsuto matsuura matsuyama matsuzaki mattan mattanur mattapan
mattapoisett mattarello mattersburg matteson matthew_town matthews mattighofen mattigiri mattinata mattoon mattru_jong
mattur mattydale matu matuail matuga matui matunda matundasi matupa matureia maturin matuu matveyev_kurgan matveyevskoye
matyasfold mau mau_aimma mau_narok maua maua_da_serra mauban maubara maubeuge maubin mauda maudaha maudsland maues
mauganj maughold mauguio maulavi_bazar maulawin maulbronn mauldin maule mauli_jagran maullin maumee maumelle maumere
maun maunabo maunula maur maurage mauranwan mauren maurepas maurilandia mauritania mauriti mauritius maval mavelikara
mavikent maviljan_a mavinga mavisehir mavitayi mavoor mavrodin mawana mawang mawlai_mawiong mawlaik mawlamyine
mawlamyinegyunn mawpat mawson_lakes mawu maxaranguape maxcanu maxdorf maxeville maxhutte_haidhof maximo_paz maxixe
may_cadera may_pen maya mayabandar mayabon mayaguez mayahi mayakoffikro mayakonda mayaky mayang_imphal mayanhe mayantoc
mayapur mayar maychew maydanshakhr maydolong mayen mayenne mayevka mayfield mayfield_heights mayflower_village mayiladi
mayiladuthurai maying mayisad maykop mayland_heights maylands mayma maymana mayna maynard maynooth mayo mayo_belwa
mayor_buratovich mayotte mayqayyng mayrtup mays_chapel mayskiy maysville maythalun mayuan mayuge mayumba maywood mayya
mayyanad mayyil mazabuka mazagao mazamari mazamet mazamitla mazan mazar_e_sharif mazara_del_vallo mazargues mazaricos
mazari‘_al_‘abdali mazarron mazatan mazatecochco mazatenango mazatlan mazeikiai mazenod mazeras mazha mazhan mazidagi
mazinde mazingarbe mazkeret_batya mazouna mazowe mazyr mazzarino ma‘ale_adummim ma‘arratmisrin ma‘ili ma‘mulan mbabane
mbahiakro mbaiki mbake mbala mbale mbalmayo mbamba_bay mbandaka mbandjok mbanga mbanza_kongo mbanza_ngungu mbaoussiessou
mbarara mbatto mbekenyera mbengue mbengwi mbeni mbera mberubu mbeya mbigou mbinda mbinga mbita mbombela mborla_dioulasso
mboro mborou mbouda mbour mboursou_lere mboutt mbres mbuguni mbuji_mayi mbulu mbumburu mburucuya mcalester mcallen
mccomb mccook mccordsville mccully_moiliili mcdonough mcdowall mcfarland mcgregor mchenry mchinji mckees_rocks
mckeesport mckenzie mckenzie_lake mckenzie_towne mckinley_park mckinleyville mckinney mckinnon mclean mcmasterville
mcmillan mcminnville mcpherson mcrae mdantsane mdaourouch mdhilla mdiq me_taw mead mead_valley meadela meadow_heights
meadow_lake meadow_lakes meadow_springs meadow_woods meadowbank meadowbrook meads meadville meagui meambar meano measham
meaux mebane mecapaca mecatlan mecayapan mecca mechanicsburg mechanicstown mechanicsville mechanicville mechcheri
mechelen mechelen_aan_de_maas mecheria mechernich mechetinskaya mechouar_kasba mechraa_bel_ksiri mecitozu meckenbeuren
meckenheim meckesheim meco meconta meda medak medan medankarwadi medanos medchal meddappakkam mede medea medebach
medeiros_neto medellin medellin_y_madero_segunda_seccion medemblik medenine mederdra medfield medford medgidia media
media_legua media_luna medianeira medias medicilandia medicina_buda medicine_hat mediesu_aurit medina medina_de_pomar
medina_de_rioseco medina_del_campo medina_estates medina_gounas medina_sidonia medininagar medinipur mediouna
medjez_el_bab medlanky mednogorsk medowie medpalli medulla medvedevo medvedovskaya medvezhyegorsk medvode medway medyn
medzilaborce medziphema mee_pya meenambakkam meerane meerbeke meerbusch meerhout meerhoven meerpet meersburg meerssen
meerut meerzorg meethari_marwar meeuwen meftah mega megalopoli megara megarine meget megeve meggen meghahatuburu
meghnagar meghraj megion megrine meguro mehal_meda mehana mehar meharrize mehatpur_basdehra mehdia_daira_de_meghila
mehdiabad mehdya mehendiganj mehestan mehidpur mehkar mehlville mehmand mehmood_pora mehnagar mehndawal mehoni mehrabad
mehraban mehrabpur mehran mehrestan mehrhoog mehrian mehsi mehtar_lam mehun_sur_yevre mei_foo mei_foo_sun_chuen
meiderich meidling meiganga meihekou meijel meijiang meikle_earnock meiktila meilahti meilen meinersen meinerzhagen
meiningen meise meishan meissen meitar meitingen meizhou meiziya mejaniga mejdan_obilicevo mejicanos mejillones mejiro
mejit mejorada_del_campo mekambo mekele mekhe meki mekla meknes mel_pattambakkam mel_seval melati melbourne
melbourne_city_centre melchor_de_mencos melchor_ocampo meldola meldorf melegnano meleiro melekeok_village melekhovo
melenci melendugno melenki melesse meleuz melfi melfort melgaco melgar melhus meliana meliki melilla melilli melipilla
melissa melissano melissia melito_di_napoli melito_di_porto_salvo melitopol melkbosstrand melksham melle mellieħa mellit
mellouleche mellrichstadt mellunkyla mellunmaki melmadai melmoth melnik melnikovo melo melong melor melouza melpedu
melqa_el_ouidane melres melrose melrose_park melsele melsungen meltham meltham_mills melton melton_mowbray melton_south
melton_west melun melur melville melvindale melykut melzo mem_martins memari membertou membrilla memel memmelsdorf
memmingen memni memot memphis memramcook memuro_minami mena menai menaka menasha mendaha mendahigashi mendarda mende
mendefera mendeleyevo mendeleyevsk mendeleyevskiy menden menderes mendes mendes_pimentel mendez_nunez mendham mendi
mendig mendip mendon mendonca mendota mendota_heights mendoza mendrisio mene_de_mauroa mene_grande menemen menemeni
menen menfi menga mengcheng_chengguanzhen mengede mengellang mengen mengenich mengerskirchen menges menghuan mengibar
mengka mengkofen mengla menglang mengman mengmao mengwang mengyan mengyin mengzi menifee menlo_park mennanyam mennecy
mennzel_bou_zelfa menominee menomonee_falls menomonie menongue mentakab mentana mentiri menton mentone mentor
mentor_on_the_lake mentougou menucourt menuma menzel_abderhaman menzel_bourguiba menzel_bouzaiane menzel_ennour
menzel_hayet menzel_heurr menzel_jemil menzel_kamel menzel_temime menzelinsk menziken meppadam meppayyur meppel meppen
mequon mer mera merano merate merauke meraux merawi mercaderes mercato mercato_san_severino merced mercedes
mercedes_norte mercer_island mercerville mercerville_hamilton_square merces merchtem merchweiler mercier
mercier–hochelaga_maisonneuve mercogliano mere merefa merei merelani merelbeke merelim merenwijk merewether meri_rastila
mericourt merida meriden meridian meridianville merignac merikanjaka mering merivale merizo_village merke merkezefendi
merksem merksplas merl merlimau merlo mermaid_beach mermaid_waters mermoz_boabab mernda merouana merowe merriam merrick
merrifield merrill merrillville merrimac merrimack merritt merritt_island merriwa merrow merry_pebble_stream merrydale
merrylands merrylands_west mers_el_kebir mers_el_kheir mersa mersch merseburg mersin mersing merstham merta merta_road
merter_keresteciler merthyr_tydfil merti mertola mertoyudan mertule_maryam meru meruoca merville mery_sur_oise merzifon
merzig mesa mesagne meschede mesetas meshgin_shahr meshkin_dasht mesker_yurt meskiana mesolongi mesoraca mesquita
mesquite messaad messadine messancy messias messica messina messini messkirch messstetten mestre mestrino mesudiye
mesyagutovo meta metahara metairie metairie_terrace metallostroy metamorfosi metangula metapan metchosin metelen metemma
metepec methil methuen methukummal metkovic metlaoui metlika metlili_chaamba metouia metpalle metro metro_harbour
metrogorodok metropolis metrotown metsamor metsavan metsemotlhaba metsola mettamalai mettet mettingen mettmann
mettupalayam mettuppalaiyam mettur metu metuchen metz metzingen meudon meulaboh meulan_en_yvelines meulebeke
meung_sur_loire meuselwitz mevasseret_tsiyyon mexborough mexia mexicali mexicaltzingo mexicanos mexico mexico_city
meximieux meybod meycauayan meylan meymand meyrin meythet meyzieu mezapa mezcala mezcales mezciems mezdra meze mezgore
mezhdurechensk mezhdurechenskiy mezhevoy mezhova mezhozernyy mezica mezobereny mezocsat mezohegyes mezokovacshaza
mezokovesd mezotur mezzolombardo mezzouna mga mgandu mglin mhalamba mhamid mhango mhangura mharal_bk mhasal mhasla
mhaswad mhlambanyatsi mhlume mhow miabi miacatlan miadanandriana miagao miahuatlan miahuatlan_de_porfirio_diaz miajadas
miami miami_beach miami_gardens miami_lakes miami_shores miami_springs miamisburg mian_channun mian_sahib miandoab
miandrarivo miandrivazo mianeh miano mianrud mianwali mianyang miao miaoba miaohang miaojie miaoli miaoquan miaoxi
miaoya miaoyu miaozi miarinarivo miass miasskoye miasteczko_slaskie miastko miba mibrigue mibu micco michalovce michelau
micheldorf_in_oberosterreich michelena michelstadt michendorf micheng miches micheweni michigan michigan_city michle
michurinsk mickten micolene micoud micronesia mid_cambridge mid_city mid_levels midalam midar middelburg middelfart
middelharnis middelkerke middle_island middle_ridge middle_river middle_valley middle_village middleborough
middleborough_center middleburg middleburg_heights middlebury middlesboro middlesbrough middlesex middleton
middleton_grange middletown middlewich midelt midfield midhurst midland midland_acres midland_beach midland_park
midleton midlothian midnapore midori midoun midrand midsayap midsomer_norton midstream midvagur midvale midway
midway_city midwest_city midyat mie miechow miedzychod miedzyrzec_podlaski miedzyrzecz miedzyzdroje mielec
miercurea_ciuc miercurea_nirajului mieres mierlo mierzyn miesbach mieso mifune migdal_ha‘emeq migennes migne mignoure
migori miguel_ahumada miguel_alves miguel_auza miguel_calmon miguel_esteban miguel_hidalgo miguel_pereira miguelopolis
miguelturra mihaesti mihai_viteazu mihail_kogalniceanu mihaileni mihailesti mihalgazi mihara miharu mihe mihona mijas
mijdrecht mikasa mikashevichy mikhalkovo mikhaylov mikhaylovka mikhaylovsk mikhaylovskaya mikhaylovskoye mikhnevo miki
mikkeli miklavz_na_dravskem_polju miklostelep mikolow mikomeseng mikulov mikumi mikun mikuni mikuriya mikuszowice mila
mila_doce milagres milagres_do_maranhao milagro milagros milajerd milak milan milange milano_due milanowek milaor milas
milattur milavittan milazzo milcovul mildenhall mildura mile mile_end miles_city milevsko milford milford_haven
milford_mill milha milharado milhaud mili miliana milici milicz mililani_mauka mililani_town milisauti
militello_in_val_di_catania milkovo mill mill_bay mill_creek mill_creek_east mill_end mill_park mill_plain mill_valley
millau millbrae millbrook millburn millbury millcreek milledgeville miller_place millerovo millersville millidgeville
milliken millington millis millom millrise mills_river milltown millview millville milngavie milnrow milot milove
milovice milpa_alta milpitas milse milson miltenberg milton milton_brandao milton_center milton_freewater milton_keynes
milton_parc milton_upper_mills milton_village milwaukee milwaukie mim mima mimarsinan mimico mimizan mimon mimoso_do_sul
mims min_ga_lar_don_zay min_ga_lun min_kone mina_clavero minab minabe minacu minad minakami minakshinayakkanpatti
minakshipuram minakuchicho_matoba minalin minalur minamata minami_alps minami_aoyama minami_oi minami_soma minamiarupusu
minamiashigara minamiawaji minamiboso minamichita minamida minamiise minamikyushu minamiminowa minaminagareyama minamino
minamirinkan minamisanriku minamisatsuma minamishibetsucho minamishimabara minamiuonuma minano minante_segundo minapasoc
minari minas minas_de_barroteran minas_de_marcona minas_de_matahambre minas_de_oro minas_do_leao minas_novas minase
minatitlan minato minato_city minatomirai minawa minbu minchinabad minchinbury mincivan mindarie mindelheim mindelo
minden mindif mindouli mindresti mindszent mine minehama_menagata minehead mineiros mineiros_do_tiete mineola
mineral_del_monte mineral_wells mineralnye_vody mineros minervino_murge minfla ming_wah_dai_ha mingachevir
mingala_tangnyunt mingaladon mingcun mingda minggang mingguang minglanilla mingora mingoyo mingshan mingshui mingtong
mingyu minhang minicoy minien_east minignan ministro_andreazza minjur minna minnampalli minneapolis minnehaha minneola
minnesota minnetonka minnetonka_mills minnetrista minning mino minoh minokamo minooka minot minot_air_force_base minsk
minsk_mazowiecki minskyi_masyv mint_hill minto minturno minudasht minusinsk minusio minuwangoda minuyan minya
minya_al_qamh minyar minyat_an_nasr minzhu mionica mions miory mios mioveni miquelon mir_bachah_kot mir_pur_turk mira
mira_mesa mira_monte mira_taglio mirabad mirabel mirabela mirabella_imbaccari miracatu miracema miracema_do_tocantins
mirador miradouro mirafiori_nord mirafiori_sud miraflores miraflores_de_la_sierra miragoane mirai miraima miramar
miramar_beach miramas miramichi miranda miranda_de_ebro miranda_do_corvo miranda_do_douro miranda_do_norte mirandela
mirandiba mirandola mirandopolis mirangaba mirano miranorte miranpur miranpur_katra mirante mirante_da_serra
mirante_do_paranapanema mirasierra mirassol mirassol_doeste mircea_voda mircesti mirdad_muafi mirdif mirebalais
mirecourt miren miresu_mare mirfield mirganj miri miribel mirik miringa mirinzal mirjaveh mirjhapar mirleft mirna
mirna_pec mirnoye mirny mirnyy miro_khan mirontsi miroslava mirpur mirpur_bhtoro mirpur_khas mirpur_mathelo
mirpur_model_thana mirpur_sakro mirrabooka mirriah mirto mirwah_gorchani miryalaguda miryang mirzapur misantla misasa
misasi misau misawa misburg misburg_nord mishan mishawaka mishelevka mishima mishkino mishkovo_pohorilove mishohirajo
misilmeri mision_de_chichimecas mision_san_pablo miskolc mislata mislinja misliyah misratah misrikh missaglia missal
missao_velha misserete mission mission_bend mission_district mission_hill mission_viejo missira mississauga mississippi
mississippi_mills missoula missour missouri missouri_city mistelbach misterbianco mistrato misungwi mit_abu_ghalib
mit_ghamr mit_salsil mitai mitake mitcham mitchell mitchell_park mitchellville mitchelton mitha_tiwana mithapur mithepur
mithi mito mitoyo mitraon mitras_poniente mitrofanovka mitrovice mitry_mory mitsukaido mitsuke mittagong mitte
mittegrossefehn mittelschontal mittenaar mittenwald mittenwalde mitterteich mittweida mitu mityana mitzic mitzpe_ramon
miura mixco mixia mixin mixquiahuala_de_juarez miyada miyahara miyajuku miyako miyakojima miyakonojo miyaly miyama
miyang miyanoura miyanshahr miyaodai miyashiro miyata miyawaka miyazaki miyazu miyoshi miyoshidai miyota mizan_teferi
mizdah mizhhirya mizhirah mizil mizque mizue mizuho mizunami mizunashi mizusawa mjolby mkhchyan mkhuhlu mkoani mkokotoni
mkuranga mkushi mlada_boleslav mlalo mlandizi mlangali mlawa mlimba mlolongo mlonggo mlowo mlyniv mmabatho mmadinare
mmametlhake mmankgodi mmathete mme_bafumen mmopone mnichovo_hradiste mnihla mnisek_pod_brdy mo_i_rana moa moab moabit
moalboal moama moamba moana moanalua moanalua_valley moanda moapa_valley moape moatize moba mobara mobarakeh mobaye
moberly mobile moca mocajuba mocesti mocha moche mochibaru mochicahui mochitlan mochudi mochumi mocimboa
mocimboa_da_praia mockern mockmuhl mockrehna mocksville mocoa mococa mocoreta mocorito mocuba modakeke modakkurichchi
modameedipalle modasa modbury modbury_heights modbury_north model_town modelu modena modena_park modesto modica
modiin_ilit modimolle modi‘in_makkabbim_re‘ut modling modra modrany modrica modrice modugno moe moeda moeiwadi
moelan_sur_mer moema moengo moerbeke moers moga mogadishu mogan mogaung mogeiro mogi_das_cruzes mogi_guacu mogi_mirim
mogila mogilno mogliano_veneto moglingen mogocha mogoditshane mogok mogosoaia mogotes mogotio mogoytuy mogral mogtedo
moguer mogwase mohacs mohajeran mohales_hoek mohali mohammad_shahr mohammad_yar mohammadan mohammadia mohammadiyeh
mohammadpur mohammed_bin_zayed_city mohammedia mohan mohana mohanpur mohanur mohelnice mohgaon mohiuddinnagar mohlin
mohmaiki mohnesee mohnyin mohpa mohpada mohr mohyliv_podilskyy moia moimenta_da_beira moinesti moirang moirans moires
moisei moissac moissala moissy_cramayel moita moita_bonita moi‘s_bridge mojacar mojkovac mojo mojoagung mojokerto
mojtame‘_e_maskuni_ye_namju moju mojui_dos_campos moka mokambo mokameh mokeko mokena mokeri mokhotlong mokhsogollokh
moknine mokokchung mokolo mokopane mokotow mokpo mokrin mokronog mokrous mokshan mokwa mol mola_di_bari molakalumuru
molalla molarband molasur molave molbergen molchanovo mold moldava_nad_bodvou molde moldova moldova_noua mole
molenbeek_saint_jean molendinar molepolole moletai molfetta molfsee molina molina_de_segura moline molinella molinetto
molins_de_rei mollendo mollerussa mollet_del_valles molln molndal molnlycke molo molochansk molochnoye molochnyy
molodizhne molodyozhnoye moloto_south molsheim molteno molugan mombaca mombasa mombetsu mombris momignies momil momiraso
momlingen momostenango mompos mon mon_repos mona_vale monaca monachil monaco monaghan monagrillo monahans monamon monapo
monaragala monash monastir monastyryshche monastyryska monbetsu_honcho moncada moncalieri moncao moncarapacho
monceau_sur_sambre monchegorsk monchengladbach monchique moncion moncks_corner moncloa_aravaca monclova moncofa moncton
mondai mondariz mondelange mondeville mondim_de_basto mondlo mondovi mondragon mondragone monduli monee monessen
moneteau monetnyy monett monfalcone monfort_heights monforte_de_lemos monforte_del_cid mong_cai mong_kok mong_la
mong_yang mong_yawng monga mongagua mongar mongmong_toto_maite_village mongo mongolia mongomo mongoumba mongu monguno
monheim_am_rhein monifieth moninnpebougou monino moniquira monistrol_sur_loire monitos monjaras monjas monkayo
monkey_bay monkey_hill monkhams monki monkstown monmouth monnakato monoharpur monoko_zohi_deux monona monopoli monor
monovar monreale monroe monroeville monrovia mons mons_en_barœul monsanto monschau monsefu monselice monsenhor_gil
monsenhor_hipolito monsenhor_paulo monsenhor_tabosa monserrat monserrato monsey monson monster monsummano_terme
mont_alban mont_albert_north mont_belvieu mont_de_marsan mont_dore mont_joli mont_kiara mont_laurier mont_roig_del_camp
mont_royal mont_saint_aignan mont_saint_guibert mont_saint_hilaire mont_saint_martin mont_sur_marchienne mont_tremblant
montabaur montadas montagnana montagne_blanche montagu montague montaigu montalban montalbano_jonico montale montalvania
montalvo montana montanaro montanha montanhas montargis montataire montauban montbard montbau montbeliard montblanc
montbrison montcada_i_reixac montcalm montceau_les_mines montchanin montclair montdidier monte_alegre
monte_alegre_de_goias monte_alegre_de_minas monte_alegre_de_sergipe monte_alegre_do_piaui monte_alegre_do_sul monte_alto
monte_aprazivel monte_argentario monte_azul monte_azul_paulista monte_belo monte_blanco monte_buey monte_carlo
monte_carmelo monte_caseros monte_castelo monte_chingolo monte_compatri monte_di_procida monte_do_carmo monte_estoril
monte_giardino monte_hermoso monte_israel monte_kristal monte_llano monte_maiz monte_mor monte_negro monte_olimpino
monte_patria monte_plata monte_porzio_catone monte_real monte_rosello monte_san_giusto monte_santangelo monte_santo
monte_santo_de_minas monte_siao monte_urano monte_vera monteagudo montebello montebello_vicentino montebelluna
montecalvario montecanal montecarlo montecatini_terme montecchio_emilia montecchio_maggiore_alte_ceccato montecillo
montecito montecorvino_pugliano montecorvino_rovella montecristi montecristo montefiascone monteforte_dalpone
monteforte_irpino montefrio montegnee montego_bay montegranaro montegrotto_terme montehermoso monteiasi monteiro
monteiropolis montelibano montelimar montella montellano montelupo_fiorentino montemor_o_novo montemorelos montemurlo
montenegro montenero_di_bisaccia montepuez montereau_fault_yonne monterey monterey_park monteria montero
monteroni_di_lecce monteros monterotondo monterrey monterusciello montes_altos montes_claros montes_claros_de_goias
montesarchio montescaglioso montesilvano montesson monteux montevallo montevarchi montevideo montevista montezo
montezuma montfavet montfermeil montfoort montfort_sur_meu montgat montgeron montgomery montgomery_village
montgomeryville monthey monti monticello monticello_conte_otto montichiari montignies_sur_sambre montignoso
montigny_en_gohelle montigny_le_bretonneux montigny_le_tilleul montigny_les_cormeilles montigny_les_metz montijo
montilla montividiu montivilliers montlhery montlouis_sur_loire montlucon montluel montmagny montmelo montmorency
montmorillon montoir_de_bretagne montolivet montorio montorio_al_vomano montornes_del_valles montoro montoro_superiore
montpelier montpellier montpon_menesterol montreal montreal_nord montreal_ouest montreuil montreux montrose
montrose_ghent montrouge monts montserrat montvale montville_center monument monywa monza monze monzon mooca moodiesburn
moody moog mooi_river mooinooi mooka mookgophong mooloolaba moonah moonak moonee_ponds moonniyur moor_park moorabbin
moordorf moore moorebank moores_mill moorestown_lenola mooresville moorhead mooroobool moorooka mooroolbark mooroopna
moorpark moorreesburg moorsel moorsele moorslede moosburg moose_jaw moosic moosinning moothakunnam moparipalaiyam mopti
moquegua mor mora mora_debre morada_nova morada_nova_de_minas moradabad moradabad_komb morag moraga moragudi morahalom
moraine morak moral_de_calatrava moraleja moraleja_de_enmedio morales moralillo moralzarzal moram moramanga morampudi
moran_town moranbah morangis moranha morant_bay morar morata_de_tajuna moratalaz moratalla morattuppalaiyam moratuwa
moraujo moravce moravska_trebova moravske_budejovice moravske_toplice moravsky_krumlov morayfield morazan morbach
morbegno morcellement_saint_andre morciano_di_romagna mordelles morden mordialloc mordogan mordovo morecambe moree moreh
morehead morehead_city moreilandia moreira moreira_de_conegos moreira_sales morelia morelos morena moreni moreno
moreno_valley moreton morewadi morez morfelden_walldorf morfou morgan_city morgan_hill morgan_park morganton morgantown
morganville morgenzon morges morghan mori moribabougou morieres_les_avignon morigaon moriguchi morija moriki morinda
moringen morinville morioka morishita moritake moritzburg moriya moriyama morjim morki morlaix morlanwelz_mariemont
morlenbach morley morlupo mormugao mornant morningside morningside_heights mornington moro morocco moroceli morococha
moroeni morogoro morohongo morokro moroleon morolica morombe moron moron_de_la_frontera morondava morong morongial
moroni moronou moroto moroura morovis morowa morozovsk morpara morpeth morphett_vale morrelgonj morrell_park morretes
morrilton morrinhos morrinsville morris morris_heights morris_park morris_plains morrisania morristown morrisville
morro_agudo morro_bay morro_da_fumaca morro_do_chapeu morro_redondo morro_reuter morrope morropon morros morrow
morrumbala morrumbene morsang_sur_orge morsbach morshansk morshyn morsi mortagne_sur_sevre mortara mortdale morteau
morteros morteza_gerd mortlake morton morton_grove mortsel mortugaba morumbi morungaba morvi morwa morwell mos mosbach
moscardo moscavide_e_portela moscow moses_lake mosfellsbaer mosgiel moshi moshkovo mosina mosjoen moskalenki moskhaton
moskovskiy moskovskoye mosli_pt_i mosman mosman_park mosonmagyarovar mosopa mospyne mosquera mosrentgen moss moss_bluff
moss_park moss_point moss_vale mossaka mossamedes mossel_bay mossend mossendjo mossingen mossley mossley_hill mossoro
mossuril most mosta mostaganem mostar mostardas mostoles mostovskoy mosty mostyska mostytskyi_masyv mosul mota
mota_del_cuervo mota_natava motala motatan motatei motca motegi motema motetema moth motherwell mothihari motijheel
motilla_del_palancar motipur motobu motomachi motomiya motona motosu motozintla motril motru mott_haven motta_di_livenza
motta_santanastasia motta_visconti mottella mottingham mottola motueka motul motupe motygino mouans_sartoux mougins
mougnini mouila moulares moulay_abdallah moulay_ali_cherif moulay_bou_azza moulay_bousselham moulay_driss_zerhoun
moulay_yacoub moulins moultonborough moultrie mounana mound moundou mounds_view moundsville mount_airy mount_annan
mount_arlington mount_ayliff mount_barker mount_carmel mount_cashel mount_clemens mount_colah mount_cook mount_cotton
mount_darwin mount_davis mount_dennis mount_dora mount_druitt mount_eden mount_eliza mount_evelyn mount_forest
mount_frere mount_gambier mount_gravatt_east mount_greenwood mount_hagen mount_hampden mount_hawthorn mount_healthy
mount_holly mount_hope_huron_park mount_horeb mount_isa mount_ivy mount_joy mount_juliet mount_kisco mount_laurel
mount_lawley mount_lebanon mount_louisa mount_martha mount_maunganui mount_merrion mount_moorosi
mount_olive_silverstone_jamestown mount_olympus mount_parker mount_pearl mount_pleasant mount_pleasant_east
mount_pleasant_west mount_pritchard mount_prospect mount_rainier mount_royal mount_sheridan mount_sinai mount_sterling
mount_vernon mount_vernon_triangle mount_vista mount_warren_park mount_washington mount_waverley mount_zion mountain_ash
mountain_brook mountain_creek mountain_home mountain_house mountain_park mountain_top mountain_view
mountain_view_gardens mountainside mountlake_terrace mountsorrel moura mourenx mourmelon_le_grand mournies mouscron
moussadou moussadougou moussayo moussoro moutier moutsamoudou mouvaux mouy mouyondzi mouzaia mowad moya moyale moyamba
moyeuvre_grande moyo moyobamba moyotzingo moyuta moyynkum mozambique mozarlandia mozdok mozelos mozhaysk mozhga mozirje
mozzate mozzo mo‘ili‘ili mpanda mpeketoni mpigi mpika mpondwe mponela mpongwe mpophomeni mporokoso mpraeso mpulungu
mpumalanga mpwapwa mqabba mragowo mrakovo mramani mranggen mrauk_u mremani mrgashat mrirt mrkonjic_grad msaken msalatah
msambweni msanga mscislau msila msowero mstera mszana_dolna mszczonow mt_pleasant mtama mtambile mthatha mtimbira mtinko
mtito_andei mto_wa_mbu mtsamboro mtsangamouji mtsapere mtsensk mtskheta mtubatuba mtwango mtwapa mtwara mu_se
muadzam_shah muan muana muang_hongsa muang_khong muang_phon_hong muang_phonsavan muang_sing muang_xay muar muara_bungo
muara_teweh muarajawa muban_thep_thani mubarak_al_kabir mubarakpur mubarakpur_dobas mubarikpur mubende mubi muborak
mucajai mucambo much mucheln muchkapskiy muchobor_maly muchobor_wielki muchun muconda mucuchies mucuge mucur mucuri
mucurici mudabettu mudalgi mudanjiang mudanya mudashedde mudau mudbidri muddanuru muddebihal muden mudersbach mudgal
mudgee mudgeeraba mudgere mudhol mudkhed mudki mudon mudong mudu mudukulathur muduperar mudurnu mueang_nonthaburi mueda
muer mufulira mufumbwe mugala mugalivakkam mugango mugardos mugeni muggelheim muggensturm muggia muggio mugina mugla
mugnano_del_cardinale mugnano_di_napoli mugumu muhamma muhammad_pur muhammadabad muhanga muhe muheza muhlacker muhlau
muhldorf muhlenberg muhlhausen muhlheim_am_main muhmand_dara muhoroni muhorro muhos mui_ne mui_wo_kau_tsuen muiden
muikamachi muisne muizen muizenberg mujia mujiayingzi mukachevo mukah mukai_awagasaki mukalla mukamira mukandgarh
mukandpur mukasi_pidariyur mukawa mukdahan mukerian mukharram_al_fawqani mukher mukhiguda mukhorshibir mukilteo
mukim_pulai mukingo mukkudal muko mukondapalli mukono muktagacha muktsar mukurwe_ini mukwonago mul mula mulaguntapadu
mulaikkaraippatti mulakumud mulamthuruthy mulanay mulanje mulanpur mulanur mulavukad mulayjah mulbagal mulchen muleba
mulenvos muleshoe mulgrave mulgund mulheim mulheim_karlich mulhouse muli mulia muliang mulifanua muling mulino mulki
mullaittivu mullaloo mullanpur mullanwala mullassheri mulleriyawa mullheim mullovka mullsjo mulongo mulsen multai multan
mulugu mulungu mulungu_do_morro muluppilagadu mulur mulvane mumbai mumbwa mumford mumias muminobod muna munakata muncar
munchberg muncheberg munchenbuchsee munchenstein munchwilen muncie mundali mundargi mundathikod mundelein mundemba
munder_buiten munderi munderkingen mundgod mundi mundka mundo_novo mundo_nuevo mundolsheim mundra munduk mundwa
mundy_pond mundybash munford mungaa mungaoli mungeli munger mungia mungo mungwi mungyeong munhall munhoz munich
municipio_hato_corozal munirabad muniz muniz_ferreira muniz_freire munkebo munkkiniemi munkkivuori munnar munnerstadt
munno_para_west munnuru munoz munoz_east munroe_falls munsan munsha‘at_abu_‘umar munsingen munster munteni muntilan
muntinlupa muntok munuf mununga munxar munzenberg muong_cha muong_lay muong_nhe muquem_do_sao_francisco muqui
muradabad_pahari muradnagar muragacha muraidih murak murakambattu murakami muramatsu muramvya muranga muranovo murashi
murata muratpasa muravlenko murayama murbad murcia murcki murda mure muret murewa murfatlar murfreesboro murg murgap
murgeni murghob murgud muri muriae muribeca muricay murici muridke murillo_colonia murino muriti muritiba murliganj
murmansk murmari murmashi murnau_am_staffelsee muro muro_del_alcoy murom muromtsevo muroran muros muroto_misakicho
murovani_kurylivtsi murowana_goslina murphy murphysboro murr murray murray_bridge murraysburg murraysville murrayville
murree murrells_inlet murrhardt murrieta murrumba_downs murrumbeena murrupula murrysville murs_erigne mursan murshidabad
murska_sobota murtajapur murton murtosa murud murudeshwara murugampalaiyam murwara murwillumbah murygino murzuk
murzzuschlag mus musaabad musaffah musafir_khana musan_up musanze musashimurayama musashino musawa musay‘id muscat
muscatine muscle_shoals muscoy mushabani mushayrif mushie mushin musile_di_piave musina musiri muskego muskegon
muskegon_heights muskogee muslyumovo musoma musselburgh musselkanaal mussende mussomeli mussoorie mustafabad
mustafakemalpasa mustamae mustang muswell_hill muswellbrook muszyna mut muta mutang mutare mutata mutengene mutge
muthukulam muthupet muthutala mutiara_damansara mutki mutlangen mutoko mutsalaul mutsu muttanampalaiyam muttargi
muttayyapuram muttenz mutterstadt muttukavundanpudur muttur mutuali mutubas mutuipe mutum mutum_biyu mutxamel mutzig
muurame muvattupula muvattupuzha muxaluando muxima muye muyinga muynoq muyu muyuka muzaffarabad muzaffargarh
muzaffarnagar muzaffarpur muzambinho muzayri‘ muzhucode muzo mu‘aydhir_rawdat_rashid mvomero mvurwi mwadui mwala
mwandege mwandiga mwanga mwanhuzi mwansabombwe mwanza mwatate mwaya mweka mwembe mwene mwene_ditu mwingi mwinilunga
my_drarga my_hao my_khe my_lai my_loc my_tho myadzyel myanaung myanmar myaungmya myawaddy myaydo myeik myenigon
myers_corner myingyan myitkyina myjava mykhaylivka mykilska_borshchahivka mykolaivka mykolayiv mykonos mykulychyn
mykytivskyi myllypuro mymensingh mynamaki myo_thit_ga myo_thit_ka myoden myoko myongchon myonggan_dong myrhorod myrina
myrnohrad myrnyi myronivka myrtle_beach myrtle_grove myrzakent mysen myshkin myskhako myski myslakowice myslenice
mysliborz myslowice mystic_island mysuru myszkow mytilene mytishchi myyrmaki mzimba mzuzu na_di na_klang na_lay na_mom
na_tau na_wa naaldwijk naama naantali naarden naas nababeep nabari nabaruh nabatiye_et_tahta nabburg naberera
naberezhnyye_chelny nabeul nabha nabinagar nabire nabisar nablus nabua nabulao nabunturan nacajuca nacala nacaome
nachane nachingwea nachiyar_koil nachnapara nachod nachrodt_wiblingwerde nacimiento naciria nacka nackenheim naco
nacogdoches nacozari_de_garcia nacozari_viejo nada nadaikavu nadapuram nadarzyn nadbai nadd_al_humr nadezhda nadi nadiad
nadigaon nadim_tiruvuru nadisal nadlac nadodrze nador nadterechnoje nadudvar nadur naduvannur naduvattam nadvirna
nadvoitsy nadym naenae naerbo naeso naestved nafada nafoungolo nafpaktos nafplio naftalan nag nag_hammadi naga nagadomi
nagadoukou nagahama nagai nagakute nagalapuram nagam nagamangala nagamangalam nagano naganohara naganuma nagaoda nagaoka
nagaon nagapattinam nagapur nagar nagar_karnul nagar_naluakot nagareyama nagari nagarote nagarpur nagasaki nagasao
nagasu nagata nagato nagatoro nagaur nagavaram nagawa nagbalaye nagbukel nagcarlan nagda nagercoil nageswari nagi nagina
naginimora nagireddipalli nago nagod nagojanahalli nagold nagongera nagornyy nagothana nagoya nagpur nagqu nagram nagri
nagri_kalan nagrota nagrota_bagwan nagsaing nagtipunan nagua naguabo naguilian nagyatad nagyecsed nagyhalasz nagykallo
nagykanizsa nagykata nagykoros nagykovacsi nagyszenas nagyteteny naha nahan nahariyya naharlagun nahavand nahf nahhalin
nahira nahiyat_al_fuhud nahiyat_al_iskandariyah nahiyat_ash_shinafiyah nahiyat_ghammas nahorkatiya nahrin nahuala
nahuatzen nahuizalco nai_chung nai_ledri naic naie naifaru naigarhi naihati naila nailong nailsea nailsworth nain
nainggolan naini_tal nainpur naintre nainwa nairn nairobi naivasha najaf najafabad najafgarh najafshahr najera najibabad
najran naju naka naka_kawabe naka_niida nakagusuku nakaiburi nakajima nakaloke nakama nakamatsu nakambala nakameguro
nakami nakamura nakano nakanobu nakanojo nakanokami nakara nakasato nakashibetsu nakasongola nakatogari nakatsu
nakatsugawa nakatsukuma nakatunguru nakayama nakazato nakazawa nakhabino nakhl_e_taqi nakhodka nakhon_luang nakhon_nayok
nakhon_pathom nakhon_phanom nakhon_ratchasima nakhon_sawan nakhon_si_thammarat nakhon_thai nakijin nakivale_refugee_camp
nakkapalle naklo naklo_nad_notecia nako nakodar nakonde nakrekal naksalbari nakskov nakur nakuru nal_khera nalagarh
nalambur nalang nalayh nalbach nalbari nalchik nalchiti nalco naldurg nalerigu nalgonda nalhati naliang nalinnes naliya
nallakavundanpalaiyam nallavila nallihan nallippalaiyam nalloor nallur nalua nalundan nalut nalvadi nam_can nam_cheong
nam_dinh nam_fung_sun_chuen nam_shan_estate nam_som namaacha namacurra namagiripettai namakgale namakkal namalenga
namalombwe namane namanga namangan namanyere namapa_erati namasuba namavundu namayan namayumba nambezaria nambingue
nambiyur nambol namborn nambour nambu nambucca nambucca_heads nambutalai namchi namdrik namegata namerikawa namestovo
nametil namhkam namialo namibia namie namikupa namin namioka namlea namli namminikara nampa nampicuan nampo namponkore
nampula nampundwe namrole namrup namsa namsai namsos namtsy namur namutumba namwala namyang namyang_nodongjagu namyangju
namyslow nan nanaimo nanaku nanakuli nanakwada nanandy nanao nanauta nanawa nanbin nanbonkaha nancagua nanchang
nanchital_de_lazaro_cardenas_del_rio nanchong nanchuan nancun nancy nanda nandaime nandajie nandambakkam nandasmo nanded
nandej nandelav nandesari_ina nandgad nandgaon nandi_hills nandibo_un nandigama nandikotkur nanding nandlstadt nandong
nandri nandu nandura nandurbar nandy nandyal nane nanfeng nang_rong nanga_eboko nanga_medamit nangal nangal_chaudhri
nangan nanganga nangavalli nangavaram nangen nangis nangka nangli nangli_sakrawat nangloi_jat nangomba nangong nanguneri
nangwa nanhe nanhera nanhu nanhyanga nani_daman nanjangud nanjian nanjikkottai nanjin nanjing nanjo nankana_sahib
nankoku nanliang_nongchang nanling nanlong nanma nanmen nanminda nannambra nannilam nanning nanoose_bay nanoro nanpara
nanpeng nanpiao nanping nanpur nanqiao nansana nansang nanshan nanshan_residential nanshu nansio nant_thar_kone nantai
nantan nanterre nantes nanteuil_les_meaux nantianhu nanticoke nanto nanto_shi nantong nantou nantucket nantuo nantwich
nanuet nanuque nanxi nanya nanyamba nanyang nanyaojie nanyo nanyuan_residential nanyuki nanzhang_chengguanzhen nanzhou
nanzhushan nao_me_toque naoghar naolinco_de_victoria naousa napa napajedla napanee napasar naperville naphegy napie
napier napili_honokowai naples naples_manor naples_park napoleon napoles nappanee naqadah naqadeh naqneh naque nara
nara_shi naracoorte narail naraina naraingarh naraini narainpur narakal naranammalpuram naranapuram narandiba
narang_mandi narangba naranja naranjal naranjito naranjo naranjos narara narasannapeta narasapur narasaraopet narashino
narasimhanaickenpalayam narasimharajapura narasingam narasingapuram narath narathiwat narauli naraura naravarikuppam
narayanapuram narayanavanam narayanganj narayangarh narayankher narayanpet narbonne narborough nardaran nardo naregal
narela narellan_vale naremburn nargund narharpur nari narian_mar narikombu narimanov narimasu narita narjeh narkatiaganj
narkher narli narlica narmadapuram narman narnaul narnaund narni narni_scalo naro naro_fominsk naro_moru naroda narok
naroli naron narot_mehra narovlya narowal narpes narra narrabeen narrabri narrabundah narragansett narraweena
narre_warren narre_warren_north narre_warren_south narsala narsampet narsapuram narsimhapur narsingarh narsingdi
narsinghgarh narsingi narsipatnam nartan nartkala naruto narutocho_mitsuishi narva narvik narwana narwanwala narwar
narwee naryan_mar naryanpur naryn narynkol naryshkino nasarawa nasaud nashik nashtarud nashua nashville nashwaaksis
nasice nasielsk nasim_shahr nasimshahr nasinu nasipit nasirabad nasiriyah nasirshahr nasiyanur naspur nasrallah
nasriganj nasrullahganj nassau nassau_village_ratliff nassian nassjo nassogne nastola nasu nasugbu nasukarasuyama
nasushiobara nasvadi nat_sin_kone nata natagaima natahoyo natal natanz natathara natchez natchitoches nateputa naters
natham nathampannai nathdwara natiaboani natick national_city natitingou natividad natividade natividade_da_serra nato
natona natore natori_shi natrona_heights nattakam nattalam nattapian nattappettai nattarampalli nattarasankottai
nattheim natuba naubaisa_goan naubatpur naucalpan_de_juarez naudero nauen naugachhia naugatuck nauheim naujamiestis
naujininkai naujoji_akmene naujoji_vilnia naukot naumburg naunhof naurhiya naurskaya nauru naushahra naushahra_virkan
naushahro_firoz nauta nautanwa nava navadwip naval naval_station_guantanamo_bay navalcarnero navalgund
navalmoral_de_la_mata navalpattu navalur navan navapur navarcles navarre navarro navas navas_de_san_juan navashino
navasota nave navegantes navelim navi_mumbai navia navirai navkawada navlya navodari navoiy navojoa navolato navoloki
navoor navotas navrongo navsari navua nawa nawab_char nawabganj nawabshah nawada nawagarh nawalgarh nawanshahr nawapara
nawu naxcivan naxi naxos naxxar nay_pyi_taw naya_baradwar naya_gaon nayagarh nayanakulam nayf nayoro nayudupet nazarabad
nazarathpettai nazare nazare_da_mata nazare_do_piaui nazare_paulista nazareno nazaret nazareth nazarezinho nazaria
nazario nazarje nazarovo nazca naze nazerat_‘illit nazilli nazir_town nazira nazran nazret nazyvayevsk nchelenge
ncotshane ndago ndalatando ndali ndele ndelele ndende ndeou ndera ndevana ndiagne ndiago ndiamakouta
ndiareme_limamoulaye ndibene_dahra ndikinimeki ndioum ndiyona ndjamena ndjemin ndjole ndofane ndola ndom ndop ndouci
ndouffoukankro ndroq ndungu nea_alikarnassos nea_anchialos nea_artaki nea_chalkidona nea_erythraia nea_filadelfeia
nea_ionia nea_kallikrateia nea_makri nea_michaniona nea_moudhania nea_penteli nea_peramos nea_smyrni nealtican neapoli
near_north_side near_south_side neath neb_sarai nebaj nebbi nebraska nebraska_city necaxa nechi neckargemund neckarsulm
neckartenzlingen necochea necocli nedelino neder_hardinxveld neder_holluf nederland nederweert nedlands nedroma
nedryhailiv nedumangad nedumbassery nedumpana nedumpura neduva needamangalam neede needham neefkuceliye neelagiri
neelankarai neem_ka_thana neemrana neenah neeroeteren neerpelt neersen nefas_mewcha nefta neftcala neftegorsk neftekamsk
neftekumsk nefteyugansk negage negara negbatchi negele negenmanneke negombo negotin negotino negrar negreira negrelos
negresti negresti_oas negrete negril negru_voda neguepie negur nehbandan nehe neheim nehoiu nehram neiafu neiba neietsu
neihu neijiang neili neilston neira neiva nejdek nejime_kawaminan nejo neka nekede nekemte neklyudovo nekrasovka
nekrasovskiy nekrasovskoye nelamangala nelidovo nellikkuppam nellimarla nellore nelluvayi nelson nelson_bay nelsonville
nema nema_kunku neman nembro nemby nemencine nemili nemishaieve nemocon nemours nemsova nemuro nemyriv nenagh
nenagh_bridge nenjiang neo_psychiko neoi_epivates neon_karlovasion neopolis neosho nepal nepalgunj nepanagar nepean
nephi nepi nepomuceno nepszinhaznegyed neptune_beach neqab ner nerac neral nerang neratovice nerchinsk nerekhta
neresheim nerinjippettai nerja nerkin_getashen nerkunram nero nerokouros neropolis nersingen nerubayske nerul
nerupperichchal nerva nervi nerviano neryungri nesconset nesebar nesher nesoddtangen ness_ziona nesterov nesterovskaya
neston nesttun nesvady nesvizh netanya nether_edge netherlands_antilles netherley netishyn netivot netley netphen
netrakona nette nettersheim nettetal nettuno neu_anspach neu_guntramsdorf neu_hohenschonhausen neu_isenburg neu_ulm
neu_wulmstorf neubau neubiberg neubrandenburg neubruck neubulach neuburg_an_der_donau neuchatel neudenau
neudorf_weimershof neue_kolonie_westhausen neue_neustadt neuehrenfeld neuenburg neuenburg_am_rhein neuendettelsau
neuenhagen neuenhaus neuenhof neuenkirch neuenkirchen neuenrade neuenstadt_am_kocher neuenstein neufahrn_bei_freising
neufchateau neufchatel_en_bray neufchatel_est–lebourgneuf neuffen neugersdorf neugraben_fischbek neuhaus
neuhaus_am_rennweg neuhausen neuhausen_auf_den_fildern neuhof neuhofen neuhofen_an_der_krems neuilly_plaisance
neuilly_sur_marne neuilly_sur_seine neukirchen neukirchen_vluyn neukolln neulussheim neumarkt_in_der_oberpfalz
neumarkt_sankt_veit neumunster neunburg_vorm_wald neunkirchen neunkirchen_am_brand neunkirchen_am_main neuotting neuquen
neuried neuruppin neusass neusiedl_am_see neuss neustadt neustadt_am_rubenberge neustadt_an_der_aisch
neustadt_an_der_donau neustadt_an_der_orla neustadt_an_der_waldnaab neustadt_an_der_weinstrasse neustadt_bei_coburg
neustadt_glewe neustadt_in_holstein neustadt_in_sachsen neustrelitz neutral_bay neutraubling neuves_maisons
neuville_en_ferrain neuville_sur_saone neuwied neuzeug nevada nevel nevele nevelsk neverkino nevers neves neves_paulista
nevesinje neviano nevinnomyssk nevogilde nevsehir nevyansk new_achimota new_albany new_alresford new_amsterdam new_badah
new_baltimore new_bani_sewif_city new_barnet new_basford new_batu_batu new_bedford new_berlin new_bern
new_bongaigaon_railway_colony new_braunfels new_brighton new_britain new_brunswick new_burlington new_cairo
new_caledonia new_canaan new_caney new_carlisle new_carrollton new_cassel new_castle new_city new_corella new_cross
new_cumberland new_delhi new_dorp new_dorp_beach new_fairfield new_farm new_ferry new_fes new_franklin new_glasgow
new_gloucester new_grove new_halfa new_hamburg new_hampshire new_haven new_hempstead new_holland new_hope new_horizons
new_hyde_park new_iberia new_ipswich new_jersey new_jeshwang new_kensington new_kingman_butler new_kingston new_lambton
new_lenox new_london new_lynn new_malden new_martinsville new_mexico new_milford new_mill new_mills new_milton
new_mirpur_city new_norfolk new_orleans new_paltz new_philadelphia new_plymouth new_port_richey new_port_richey_east
new_prague new_providence new_richmond new_river new_rochelle new_romney new_ross new_shagunnu new_smyrna_beach
new_south_memphis new_springville new_square new_stevenston new_tafo new_taipei_city new_territories new_territory
new_toronto new_town new_ulm new_visayas new_washington new_waterford new_westminster new_whiteland new_windsor
new_yekepa new_york new_york_city new_zealand newala newala_kisimani newark newark_on_trent newarthill newberg newberry
newbiggin_by_the_sea newborough newbridge newburg newburgh newburn newbury newbury_park newburyport newcastle
newcastle_under_lyme newcastle_upon_tyne newcastle_west newhaven newington newlands newmains newman newmarket newnan
newnham newport newport_beach newport_east newport_news newport_pagnell newquay newry newton newton_abbot
newton_aycliffe newton_corner newton_highlands newton_le_willows newton_mearns newton_upper_falls newtonbrook_east
newtonbrook_west newtonville newtown newtown_trim newtownabbey newtownards neya neyagawa neykkarappatti neykuppai neyriz
neyshabur neyveli neyyattinkara neyyur nezhinka nezlobnaya nezu nga_bay nga_nam nga_son ngabu ngaio ngala ngama ngambe
nganda nganjuk ngaoundal ngaoundere ngaous ngapali ngaparou ngara ngardmau ngaruawahia ngawi ngchemiangel
ngchesar_hamlet ngcobo ngema_tribal_trust ngemplak ngereklmadel ngerengere ngerkeai ngerulmud ngetkib nggosi nghen
nghi_son nghi_xuan nghia_dan nghia_do nghia_lo ngo ngoc_hoi ngong ngong_ping ngongotaha ngora ngoro ngorongoro ngororero
ngou ngouri ngozi ngudu nguekhokh nguessankro nguidjlone nguigmi nguinou ngunnawal ngunut ngur ngurore nguru nguruka
nguti nguyen_du nha_bang nha_be nha_nam nha_trang nhamatanda nhamayabue nhamunda nhandeara nharea nhlangano nhlazatje
nia_valencia niable niafunke niagara niagara_falls niagara_on_the_lake niah niakaramandougou niakoblonyoa niakoul_rab
niamey niamtougou nianba nianbo niangoloko nianzhuang nianzishan niapidou niba nibaliw_central nibe nibley nibong_tebal
nicaragua nicastro nice nicetown_tioga niceville nichelino nichinan nichlaul nicholasville nicholls nicola_town
nicolae_balcescu nicolas_romero nicolet nicolosi nicoresti nicosia nicoya nidadavole nidanpur_pt_ii nidau nidda nidderau
niddrie nideggen nidrou nidzica niebull niedenstein nieder_ingelheim nieder_olm niederaula niedereschach niederfischbach
niedergorsdorf niederkassel niederkruchten niedernhausen niederrad niederschoneweide niederschonhausen niederstetten
niederwenigern niederwerrn niederwiesa niederzier niedobczyce niefern_oschelbronn nieheim niel nielle niemodlin
nienberge nienburg niendorf nienstedten niepolomice nieppe nierstein niesky nieul_sur_mer nieuw_amsterdam nieuw_bergen
nieuw_lekkerland nieuw_loosdrecht nieuw_nickerie nieuw_vennep nieuwegein nieuwerkerk_aan_den_ijssel nieuwerkerken
nieuwkerken_waas nieuwpoort nieves nigde nigel niger nigeria nigg nigran nihammatsu nihommatsu nihtaur niigata niihama
niikappu niimi niitsu_honcho niittykumpu niiza nijar nijkerk nijlen nijmegen nijoni nijverdal nikaho nikaia nikel nikfer
nikki nikko nikolassee nikolayevka nikolayevsk nikolayevsk_on_amure nikolina_gora nikolo_berezovka nikologory nikolsk
nikolske nikolskoye nikopol niksar nikshahr niksic nikulino nilagiri nilaiyur nilakottai nilambur nilandhoo nilanga
nildoh niles nileshwar nili nilithi nilo nilo_pecanha nilokheri nilombot nilopolis nilpur nilsia nilufer nilvange nima
nimach nimaj nimaparha nimbahera nimbhora_budrukh nimes nimigea_de_sus nimvar nina_rodrigues nindiri nine ningbo
ningchang ningchegu ningde ningdong ninger ninghai ningthoukhong ningyang ninh_binh ninh_hoa ninheira ninhue nino_jesus
ninohe ninomiya ninove nioaque nioki nioko_i niono nioro nioro_du_rip niorouhio niort nipani nipomo nippes niquelandia
niquero niquinohomo nir niramargar nirasaki nirgua nirmal nirmali nirsa nis nisa nisang niscemi niseko nishi_tokyo_shi
nishiarai nishida nishifukuma nishihara nishimagome nishimonai nishina nishinippori nishino nishinomiya nishinoomote
nishio nishishinminato nishitawara nishitokorozawa nishiwaki nishiya nishon_tumani nisia_floresta nisko nisporeni
nisshin nistelrode niteroi nithari nitra nitro nittenau nittendorf niu_valley niu_york niue niuwan niva nivala nivari
nivelles niwai niwari niwas nixa niyang niyor niz_bahjani niz_hajo niz_katigorah_pt_iii niz_mankata nizahon_ii nizamabad
nizampur nizao nizhneangarsk nizhnedevitsk nizhnegorskiy nizhnekamsk nizhnesortymskiy nizhneudinsk nizhnevartovsk
nizhneye_kazanishche nizhniy_dzhengutay nizhniy_ingash nizhniy_kuranakh nizhniy_lomov nizhniy_novgorod nizhniy_odes
nizhniye_achaluki nizhniye_sergi nizhniye_vyazovyye nizhny_tagil nizhnyaya_ala_archa nizhnyaya_maktama nizhnyaya_omka
nizhnyaya_poyma nizhnyaya_salda nizhnyaya_tavda nizhnyaya_tura nizhyn nizip nizwa nizza_millefonti nizza_monferrato
njala njeru njinikom njombe njoro nkambe nkawkaw nkayi nkhata_bay nkhotakota nkoaranga nkoma nkongsamba nkoranza nkoteng
nkourani nkove nkowakowa nkpor nkubu nkurenkuru nkwerre nnewi noale noamundi nobeji nobeoka noble noble_park
noble_park_north noblesville noboribetsu noborito nobres nocera_inferiore nocera_superiore noceto nochistlan_de_mejia
noci noda noe noe_valley noeda nogales nogamerzin_yurt nogara nogata nogent_le_rotrou nogent_sur_marne nogent_sur_oise
nogent_sur_seine nogi noginsk nogir nogliki nogoya nogueira nogueira_da_regedoura nohan nohar nohfelden nohsa noicattaro
noida noisiel noisy_le_grand noisy_le_roi noisy_le_sec nok_kundi nokan nokha nokia nokou nola nolan_hill nole
nolensville nolinsk nollamara noma nomathamasanqa nombre_de_dios nomimachi nomme non_sang non_sung non_thai nonantola
nonantum nondweni none nong_bua nong_bua_lamphu nong_chik nong_chok nong_khae nong_khaem nong_khai nong_ki nong_kung_si
nong_phai nong_truong_tran_phu nong_wua_so nongoa nongoma nongpoh nongstoin nongthymmai nongumlong nongzhang nonnweiler
nonoai nonoichi nonouan nonsan nookat noord noord_hofland noord_scharwoude noorderwijk noordwijk_binnen noordwijkerhout
noormarkku noosa_heads noosaville nootdorp nopalucan nor_geghi nor_hachn nor_kharberd nor_nork nora norak norala noranda
noratus norberto_de_la_riestra norbiton norbury norcasia norco norcross nordborg norden nordenham nordenstadt norderney
norderstedt nordestina nordhausen nordheim nordholz nordhorn nordkirchen nordlingen nordstadt nordstemmen nordwalde
norfolk norfolk_county norfolk_island noria norilsk nork_marash norland norlane normal norman norman_gardens norman_park
normandia normandy_park normanhurst noro norresundby norridge norris_green norristown norrkoping norrtalje
nort_sur_erdre nortelandia norten_hardenberg north_adams north_adelaide north_albury north_america north_amherst
north_amityville north_andover north_andrews_gardens north_anston north_arlington north_attleborough_center north_auburn
north_augusta north_aurora north_babylon north_baddesley north_bath north_battleford north_bay north_bay_shore
north_bay_village north_bel_air north_bellmore north_bellport north_bend north_bergen north_berwick north_bethesda
north_bondi north_branch north_branford north_brighton north_brunswick north_caldwell north_canton north_carolina
north_castle north_center north_central north_charleston north_chicago north_chicopee north_college_hill north_cowichan
north_creek north_dakota north_decatur north_delta north_druid_hills north_east_valley north_elba north_end
north_fair_oaks north_ferriby north_fond_du_lac north_fort_myers north_gates north_guwahati north_haledon
north_harford_road north_haven north_highlands north_hill_village north_hills north_hollywood north_horr north_kamloops
north_kensington north_kingstown north_korea north_la_crosse north_lakes north_lakhimpur north_las_vegas
north_lauderdale north_lawndale north_liberty north_lindenhurst north_little_rock north_logan north_macedonia
north_mackay north_madison north_manchester north_mankato north_massapequa north_melbourne north_merrick north_miami
north_miami_beach north_myrtle_beach north_narrabeen north_new_hyde_park north_nowra north_ogden north_olmsted
north_palm_beach north_parramatta north_patchogue north_peoria north_perth north_plainfield north_platte north_port
north_portland north_potomac north_providence north_reading north_richland_hills north_ridgeville north_riverdale
north_riverside north_rocks north_royalton north_ryde north_saanich north_saint_paul north_salt_lake north_sarasota
north_scituate north_shields north_shore north_side north_smithfield north_sound_estates north_springfield
north_st_james_town north_stamford north_star north_sydney north_syracuse north_tamworth north_tonawanda north_tustin
north_valley north_valley_stream north_vancouver north_vernon north_versailles north_walsham north_wantagh north_ward
north_watford north_weeki_wachee northallerton northam northampton northborough northbridge northbrook northcote
northdale northeast_regina northeim northern_liberties northern_mariana_islands northfield northgate northglenn
northlake northmead northolt northport northridge northumberland northumberland_park northview northville
northwest_harborcreek northwest_one northwich northwood northwood_hills norton norton_canes norton_shores nortorf
norvenich norwalk norway norway_house norwell norwich norwood norzagaray noshio noshiro nosivka nosratabad
nossa_senhora_aparecida nossa_senhora_da_gloria nossa_senhora_das_dores nossa_senhora_de_fatima nossa_senhora_de_lourdes
nossa_senhora_de_nazare nossa_senhora_do_livramento nossa_senhora_do_monte nossa_senhora_do_socorro
nossa_senhora_dos_remedios nossen nosy_varika noto notodden notre_dame notre_dame_de_bondeville notre_dame_de_grace
notre_dame_de_gravenchon notre_dame_de_lile_perrot notre_dame_des_prairies notre_dame_du_mont notre_dame_limite notse
notting_hill nottingham nottuln nou_barris nouadhibou nouakchott nougoua noumea noumousseria_i nouna nouvel_ousrou
nouvelle_france nouvelle_matmata nouzonville nov nova_alianca nova_alvorada_do_sul nova_andradina nova_aurora nova_bana
nova_bandeirantes nova_bassano nova_borova nova_campina nova_canaa nova_canaa_do_norte nova_cantu nova_colinas
nova_crixas nova_cruz nova_darnytsya nova_dubnica nova_era nova_erechim nova_esperanca nova_esperanca_do_piria
nova_esperanca_do_sudoeste nova_europa nova_fatima nova_floresta nova_friburgo nova_gloria nova_gorica nova_gradiska
nova_granada nova_hartz nova_ibia nova_iguacu nova_ipixuna nova_itarana nova_kakhovka nova_lacerda nova_laranjeiras
nova_lima nova_londrina nova_mamore nova_maringa nova_mayachka nova_milanese nova_mokosica nova_monte_verde nova_mutum
nova_odesa nova_odessa nova_olimpia nova_olinda nova_olinda_do_maranhao nova_olinda_do_norte nova_paka nova_palma
nova_pazova nova_petropolis nova_ponte nova_porteirinha nova_praha nova_prata nova_prata_do_iguacu nova_redencao
nova_resende nova_russas nova_santa_rita nova_santa_rosa nova_serrana nova_sintra nova_soure nova_tebas nova_timboteua
nova_trento nova_ubirata nova_uniao nova_vas nova_venecia nova_veneza nova_vicosa nova_vida nova_vodolaha nova_xavantina
nova_zabudova nova_zagora nova_zburivka novaci novaliches_proper novallas novara novate_milanese novato novaya_balakhna
novaya_bukhtarma novaya_derevnya novaya_igirma novaya_ladoga novaya_lyalya novaya_mayna novaya_tavolzhanka novaya_usman
nove nove_mesto nove_mesto_na_morave nove_mesto_nad_metuji nove_mesto_nad_vahom nove_straseci nove_zamky novelda
noveleta novellara novena noventa noventa_di_piave noventa_vicentina novhorod_siverskyi novhorodka novi novi_basy
novi_di_modena novi_grad novi_knezevac novi_kodaky novi_ligure novi_pazar novi_petrivtsi novi_sad novi_sanzhary
novi_travnik novo_airao novo_aripuana novo_brdo novo_cruzeiro novo_gama novo_hamburgo novo_horizonte
novo_horizonte_do_oeste novo_lino novo_mesto novo_milosevo novo_mundo novo_oriente novo_oriente_de_minas
novo_oriente_do_piaui novo_peredelkino novo_progresso novo_repartimento novo_sao_joaquim novo_selo novo_talitsy
novo_triunfo novoagansk novoaidar novoaleksandrovsk novoaltaysk novoanninskiy novoarkhanhelsk novoazovsk novobataysk
novobelokatay novobilychi novobod novobureyskiy novocheboksarsk novocherkassk novoderevyankovskaya novodmitriyevskaya
novodnistrovsk novodolinskiy novodonetske novodruzhesk novodvinsk novodzhereliyevskaya novofedorivka novofedorovka
novogireyevo novogornyy novogrudok novohrodivka novohuivynske novoishimskiy novoivanovskoye novokayakent novokazalinsk
novokhopersk novokhovrino novokorsunskaya novokruchininskiy novokubansk novokuybyshevsk novokuzminki novokuznetsk
novoleushkovskaya novoli novolukoml novomalorossiyskaya novomichurinsk novomikhaylovskiy novominskaya novomoskovsk
novomykolayivka novomyrhorod novomyshastovskaya novonikolayevskiy novooleksiyivka novoorsk novoozerne novopavlovsk
novopetrovskoye novopodrezkovo novopokrovskaya novopolotsk novorossiysk novorozhdestvenskaya novosele novoselitskoye
novoselye novoselytsya novosemeykino novosergiyevka novoshakhtinsk novoshakhtinskiy novoshcherbinovskaya novosibirsk
novosilikatnyy novosilky novosineglazovskiy novosinkovo novosmolinskiy novosokolniki novospasskoye novotitarovskaya
novotroitsk novotroitskaya novotroyitske novoukrainskoye novoukrayinka novoulyanovsk novouralsk novoutkinsk novouzensk
novovarshavka novovelichkovskaya novovladykino novovolynsk novovoronezh novovorontsovka novovyazniki novoyavorivsk
novoye_devyatkino novozavedennoye novozavidovskiy novozavodskyi novozybkov novska novy_bor novy_bydzov novy_jicin
novy_liskovec novy_oskol novyi_buh novyi_lviv novyi_melitopol novyi_rozdil novyi_svit novyy novyy_chirkey novyy_gorodok
novyy_khushet novyy_rogachik novyy_sulak novyy_toryal novyy_turtkul novyy_urengoy novyy_urgal novyye_atagi novyye_burasy
novyye_cheremushki novyye_kuzminki novyye_lapsary novyye_lyady now_kandeh nowa_deba nowa_ruda nowa_sarzyna nowa_sol
nowangabra nowdezh nowe nowe_miasto_lubawskie nowgong nowogard nowogrod_bobrzanski nowra nowrangapur nowrozabad nowshahr
nowshera_cantonment nowshera_kalan nowy_dwor nowy_dwor_gdanski nowy_dwor_mazowiecki nowy_port nowy_sacz nowy_targ
nowy_tomysl noyabrsk noyelles_godault noyelles_sous_lens noykkio noyon nozawa nozhay_yurt nqutu nsanje nsawam nshamba
nsoatre nsukka nsunga ntandabale ntcheu ntchisi nthabalala nthrowane ntokou_raymondville ntossoni ntoum ntui ntungamo
ntuzuma nua nuahata nuapatna nubarashen nubl nucleo_bandeirante nuea_khlong nueil_les_aubiers nuenen
nuestra_senora_del_rosario_de_caa_cati nueva_bolivia nueva_carteya nueva_concepcion nueva_espana nueva_esperanza
nueva_gerona nueva_granada nueva_guadalupe nueva_guinea nueva_helvecia nueva_imperial nueva_italia_de_ruiz nueva_loja
nueva_ocotepeque nueva_palestina nueva_palmira nueva_rosita nueva_santa_rosa nueva_villa_de_padilla nueve_de_julio
nuevitas nuevo nuevo_arraijan nuevo_baztan nuevo_belen nuevo_casas_grandes nuevo_celilac nuevo_cuscatlan nuevo_ideal
nuevo_imperial nuevo_laredo nuevo_leon nuevo_mexico nuevo_necaxa nuevo_progreso nuevo_san_carlos
nuevo_san_juan_parangaricutiro nuevo_sullana nufringen nuh nui_sap nui_thanh nuits_saint_georges nukan nukui nukunonu
nukus nuku‘alofa nules numabukuro numakunai numaligarh numan numancia numata numazu numbrecht nummi nunawading nunchritz
nundah nuneaton nungua nungwi nunkini nunoa nunspeet nunukan nunungan nuofu nuoro nuozhadu nuporanga nur nura nurabad
nurdagi nuremberg nurhak nurillo nuriootpa nurlat nurmahal nurmes nurmijarven_kirkonkyla nurmijarvi nurota nurpur
nurpur_kalan nurtingen nusaybin nusfalau nushabad nushin nushki nusle nussloch nutana nutana_sector nutley
nuuanu_punchbowl nuuk nuvem nuwara_eliya nuwerus_nc nuzvid nu‘ayjah nwe_khway nyabitekeli nyachera nyack nyagan
nyagatare nyahuka nyahururu nyakabindi nyakahanga nyala nyalikungu nyamata nyambunwa nyamira nyamti nyamunuka nyamuswa
nyandoma nyangao nyanguge nyansiongo nyanza nyaung nyaung_u nyaung_waing nyaungdon nyaunglebin nyazepetrovsk nyborg
nybro nyemo nyergesujfalu nyeri nyimba nyingchi nyiradony nyirbator nyiregyhaza nyirtelek nykarleby nykobing_falster
nykobing_mors nykobing_sjaelland nykoping nykvarn nymburk nynashamn nyon nyons nyrany nyrob nyrsko nysa nytva nyunzu
nyurba nyuzen nyvky nyyazow nyzhnia_apsha nyzhnodniprovsk nyzhnya_krynka nyzhnya_telychka nzagi nzassi nzega nzerekore
nzeto nzianouan nzodji nœux_les_mines o_barco_de_valdeorras o_carballino o_cho_dua o_grove o_mon o_rosal o_zanuki
oadar_temsia oadby oak_bay oak_brook oak_creek oak_flats oak_forest oak_grove oak_harbor oak_hill oak_hill_park
oak_hills oak_hills_place oak_island oak_lawn oak_park oak_ridge oakbrook oakdale oakengates oakglen oakham oakhurst
oakland oakland_park oaklands oakleaf_plantation oakleigh oakleigh_east oakleigh_south oakley oakmont oakridge oakton
oakville oakwood oakwood_village oamaru oami oamishirasato oarai oas oasis oatfield oatlands oatley oaxaca oaxtepec ob
oba obala obalende obama oban obanazawa obando obata obdam ober_morlen ober_ramstadt ober_saulheim obera oberammergau
oberasbach oberboihingen oberderdingen oberding oberengstringen oberentfelden obergunzburg oberhaching oberhaid
oberhausen oberhausen_rheinhausen oberkassel oberkirch oberkochen oberkotzau oberlin oberlungwitz obernai obernbeck
obernburg_am_main oberndorf oberndorf_bei_salzburg obernkirchen oberricklingen oberriet oberschleissheim oberschoneweide
obersiggenthal oberstaufen oberstdorf oberstenfeld oberthal oberthulba obertraubling obertshausen oberursel oberuzwil
oberviechtach oberwart oberwil oberzent obiaruku obidos obigarm obihiro obiliq obispos obita obligado oblivskaya
obluchye obninsk obo obock obolensk obolon obong obonoma oborniki oborniki_slaskie oboyan obra obrenovac obrigheim
obruchevo obsharovka obu obuase obubra obuchi obuda obudu obukhiv obukhivka obukhovo obuse oc_eo ocala ocampo ocana
ocara ocean_acres ocean_city ocean_grove ocean_pines ocean_pointe ocean_reef ocean_shores ocean_springs oceania oceano
oceanport oceanside ochakiv ochakovo_matveyevskoye ochamchire ocher ochi ochira ocho_rios ochobo ochota ochsenfurt
ochsenhausen ochtendung ochtrup ocna_mures ocnita ocoee oconnor oconnor_parkview oconomowoc ocosingo ocotal ocotlan
ocotlan_de_morelos ocoyoacac ocozocoautla_de_espinosa ocsa octeville ocumare_del_tuy od odacho_oda odagaon odai
odaipatti odaiyakulam odakra odate odawara oddanchathiram odder ode odemira odemis odendaalsrus odense odenthal odenton
oderzo odesa odessa odesskoye odia odienne odijk odintsovo odiongan odivelas odlabari odobere odobesti odolena_voda
odongk odorheiu_secuiesc odoyev odranci odry odugattur odzak oebisfelde oedelem oederan oedheim oegstgeest oeiras
oeiras_do_para oelde oelsnitz oelwein oer_erkenschwick oerlenbach oerlinghausen oestrich oettingen_in_bayern of ofallon
ofaqim offa offanengo offenbach offenbach_an_der_queich offenburg officer offumpo oftersheim oftringen ofunato oga ogaki
ogaminana ogano ogawa ogawamachi ogbomoso ogden ogdensburg ogembo oggiono oghi ogi ogijares ogikubo ogoja ogontz ogori
ogori_shimogo ogose ogoudou ogre oguchi ogulin ogunimachi ogunja ogura ogurugu ogushi oguta oguz oguzeli oguzhan
ogwashi_uku ohafia_ifigh ohain ohangaron ohara oharu ohegy ohio ohira ohligs ohlsdorf ohonua ohrid ohringen oi
oi_man_estate oi_tung_estate oia oiapoque oignies oil_city oildale oinam oirschot oishida oiso oissel_sur_seine
oisterwijk oistins oita oituz oizumi_gakuencho oizumimachi ojai oji ojima ojinaga ojiya ojo_de_agua ojocaliente
ojuelos_de_jalisco ojus oka okahandja okahao okakarara okanagan_mission okara okawa okawara okaya okayama okazaki
okcheon oke_ila oke_kan oke_mesi okeechobee okegawa okehampton okeho okemos okene okha okhansk okhotsk okhtyrka okigwe
okinawa okinawa_uno okino oklahoma oklahoma_city okmulgee okni okny okoa okola okolona okondja okoneshnikovo okotoks
okpo okrika okromodou okrouyo oktyabrsk oktyabrskiy oktyabrsky oku okubo okubo_naka okuchi_shinohara okugano okulovka
okuno okunoya okuta ol_kalau_south_settlement ol_kalou ola olagadam olaine olamze olanchito olari olathe olavanna
olavarria olawa olaya_herrera olbernhau olbersdorf olbia olbin olching old_bethpage old_bridge old_city old_east_york
old_fig_garden old_forge old_greenwich old_harbour old_harbour_bay old_harlow old_jamestown old_jefferson old_jeswang
old_man_bay old_orchard_beach old_saybrook old_shinyanga old_swan old_tappan old_town old_trafford old_windsor
old_yundum oldbawn oldbury oldenburg oldenburg_in_holstein oldenzaal oldham olds oldsmar olean olecko oleggio oleiros
oleksandrivka oleksandrivsk oleksandrivska_slobidka oleksandrivskyi oleksandriya oleksiyevo_druzhkivka oleksiyivka
olenegorsk olenino olesa_de_montserrat oleshky olesnica olesno oleszyce olevano_romano olevano_sul_tusciano olevsk olfen
olgiate_comasco olgiate_molgora olgiate_olona olgii olginate olgino olginskaya olhao olho_dagua olho_dagua_das_cunhas
olho_dagua_das_flores olho_dagua_do_casado olhos_dagua olhos_de_agua olias_del_rey oliena olimpia olinala olinda
olinda_nova_do_maranhao olindina olingan oliva oliva_de_la_frontera olivais olival olival_basto olivares olive_branch
olivehurst oliveira oliveira_de_azemeis oliveira_do_bairro oliveira_do_douro oliveira_dos_brejinhos olivenca olivenza
oliver oliver_valdefierro olivet olivette oliwa olkusz ollioules ollon olmaliq olmos olmsted_falls olmue olney olocuilta
olodio olofstrom oloitokitok olombo olomouc olonets olongapo olonkinbyen olonne_sur_mer oloron_sainte_marie olot
olot_shahri olovyannaya olpad olpe olsberg olstykke olsztyn olsztynek oltaszyn olten oltenita oltiariq oltinko‘l oltu
olula_del_rio olulunga olupona oluta olutanga olvera olympia olympia_heights olympic olympic_village olyokminsk olyphant
oma omachi omaezaki omagari omagh omaha omalur omamacho_omama oman omarska omaruru omdurman ome omega_gardens omegna
omerli ometepec omidiyeh omigawa omihachiman omis omitama omiya omkareshwar ommen ommoord omoa omokoroa omoku omorinaka
omsk omu_aran omuo_ekiti omura omurtag omuta omuthiya omutinskoye omutninsk on_top_of_the_world onagawa_cho onalaska
onati oncativo onchan onda ondangwa ondangwa_east ondara ondarroa ondefidouo ondjiva ondo onega onehunga oneida onekawa
oneonta onerahi onex ong_do ong_yen ongallur_i ongallur_ii ongata_rongai ongjin ongkharak ongole onguday ongwediva onil
onitsha onna onnaing ono ono_hara ono_niimachi ono_salci onoda onojo onokhoy onomichi onsala onsong ontario ontinyent
onverwacht onyar onze_lieve_vrouw_waver oodi oodweyne oostakker oostduinkerke oosteinde oosterbeek oosterhout oosterpark
oosterwolde oosterzele oostham oostkamp oostmalle oostrozebeke ooty opa_locka opalenica opalikha opanel opatija opatoro
opatow opava opelika opelousas open_door opera opfikon opglabbeek opheusden opi opicina opishnya opit opladen oplotnica
opmeer opochka opoczno opole opole_lubelskie opopeo oporapa opp oppenheim opportunity oppum oprysheny opuwo opwijk
oqqo‘rg‘on oqtosh oquirrh or or_akiva or_yehuda ora_dong oradea oradell orahovac orahovica_donja orai oraiokastro oral
oran orang orange orange_beach orange_city orange_cove orange_farm orange_lake orange_park orange_walk orangeburg
orangevale orangeville orani oranienburg oranit oranjemund oranjestad oranjeville orapa oras orastie orasu_nou
orathanadu oratorio oravita orbanhegy orbassano orbe orbeasca_de_sus orbetello orbottyan orcasitas orcasur orchard_homes
orchard_mesa orchards orchha orchies orchomenos orcopampa orcutt orczynegyed orda orden ordes ordino
ordnance_factory_itarsi ordos ordu ordubad ordynskoye ore orebro oregon oregon_city orekhovo_borisovo
orekhovo_borisovo_severnoye orekhovo_zuyevo orel oreland orem orenburg orerokpe oress_krobou orestiada orewa orgeval
orgiva orhaneli orhangazi orhei oria orichi orient_heights oriental oriente origgio orihuela orikhiv orikkai orillia
orimattila orinda orindiuva orinoco_a orion oristano orita_eruwa orito orivesi oriximina orizaba orizania orizona
orkanger orkelljunga orkeny orkney orla orland orland_hills orland_park orlandia orlando orleans orlov orlova orlovista
orlovskiy orlu orly ormara ormeau ormesson_sur_marne ormiston ormoc ormond ormond_beach ormond_by_the_sea ormoz
ormsby_place ormskirk orneta ornontowice ornskoldsvik oro_valley orobo oroco orocovis orodara orodo oromocto orong orono
oropesa_del_mar oropoli oroqen_zizhiqi oroquieta oros orosei oroshaza orosi oroso oroszlany orotina oroville
oroville_east orpington orrville orsa orsay orsha orshanka orsk orsova orsta orstad orszagut orta orta_di_atella
orta_nova ortaca ortakoy ortega ortenberg ortenburg orthez ortigueira orting ortona ortuella orumanayur orumiyeh
orunia_gorna_gdansk_poludnie orunia_sw_wojciech_lipce oruro orvad orvault orvieto oryahovo orzesze orzinuovi orzu
orzuiyeh orzysz osa osaka osakarovka osaki osan osasco osby oscadnica osceola oschatz oschersleben osdorf osh oshakan
oshakati oshamambe oshawa oshiage oshie oshima oshino oshkosh oshmyany oshnaviyeh oshodi oshtorinan oshu osica_de_sus
osiedle_henrykowskie osiedle_kosmonautow osiedle_powstancow_slaskich osiek osijek osilnica osimo osinniki osinovo
osio_sotto osipovichi osire oskaloosa oskarshamn osku oslo osmancik osmaneli osmania_university osmaniye osnabruck osny
osogbo osorio osorno osowa osoyoos ospedaletto_euganeo ospino ospitaletto osprey oss ossendorf ossett ossi ossining
ostankinskiy ostashkov ostbevern ostend oster osterburg osterburken ostercappeln osterhofen osterholz_scharmbeck
osterley ostermalm osternienburger_land osterronfeld ostersund ostfildern ostheim osthofen ostiglia ostrach ostrava
ostrhauderfehn ostricourt ostringen ostroda ostrogozhsk ostroh ostroleka ostrov ostroveni ostrovskoye ostrow_mazowiecka
ostrow_wielkopolski ostrowiec_swietokrzyski ostrozac ostrzeszow ostseebad_binz ostseebad_kuhlungsborn oststadt
oststeinbek ostuncalco ostuni ostwald osu osuna osvaldo_cruz oswego oswestry oswiecim ota otaci otacilio_costa otahuhu
otake otaki otamanivka otan_ayegbaju otanche otara otaru otavalo otavi otawara otdam_souriya oteapan otegen_batyra
oteha_valley otelu_rosu otford othaya othello othis othmarschen othukkungal otis otis_orchards_east_farms otjimbingwe
otjiwarongo otley otllak otmuchow otofuke otoka oton otopeni otra_banda otradnaya otradnoye otradnyy otrokovice otse
otsego otsu otsuchi otsuka otsuki ottaikkalmantapam ottakkadai ottakring ottapalam ottapparai ottappatti ottaviano
ottawa ottawa_south ottendorf_okrilla ottensen otterberg otterburn_park otterndorf ottersberg ottersweier otterup
ottewell ottignies ottobeuren ottobrunn_bei_munchen ottosdal ottumwa ottweiler otukpa otumba otumoetai otura otuzco
otwock otyniia ou_bei_choan ou_char ou_krasar ou_ruessei ou_smach ou_svay ouad_naga ouadda ouagadougou ouahigouya ouake
oualata oualidia ouallam ouamelhoro ouanaminthe ouanderama_dioulasso ouangani ouangolodougou ouani ouaninou ouaouizeght
ouardenine ouargaye ouargla ouarzazate ouattaradougou ouchi oud_beijerland oud_gastel oud_heverlee oud_metha
oud_turnhout ouda_yamaguchi ouddorp oude_pekela oudenaarde oudenbosch oudenburg ouderkerk_aan_de_amstel oudewater
oudtshoorn oued_amlil oued_el_abtal oued_el_alleug oued_fodda oued_laou oued_lill oued_rhiou oued_sly oued_zem
oued_zenati ouellah ouelle ouenza ouerdanine ouesse ouesso ouezzane ougree ouidah ouinhi ouislane ouistreham oujda oula
oulad_ayad oulad_barhil oulad_el_rhadabne oulad_embarek oulad_frej oulad_mrah oulad_tayeb oulad_teima oulad_yaich
oulainen ould_yenje ouled_djellal ouled_haddaj ouled_mimoun ouled_moussa ouled_slama_fouaga oullins oulmes oulu
oulunkyla oulunsalo oum_el_bouaghi oumache oume oundle ounianga_kebir ouolo oupeye oupoyo ouragahio ourem ourense oureyo
ouricangas ouricuri ourilandia_do_norte ourinhos ouro ouro_branco ouro_fino ouro_preto ouro_preto_do_oeste ouro_sogui
ouro_verde ouro_verde_de_minas ouro_verde_do_oeste ouroeste ourolandia ourouta ousseltia outabgarh outapi
outat_oulad_al_haj outeiro_de_rei outes outjo outokumpu outram_park outreau outremont ouvidor ouyabli ouzera
ouzhou_chengshi ovacik ovada ovalle ovar ovari_paravarnattam ovejas ovelgonne overath overbrook overijse overland
overland_park overlea overpelt overschie ovidiopol ovidiu oviedo ovria ovrin ovruch owa owairaka owando owani owariasahi
owarino owase owasso owatonna owen_sound owendo owensboro owerri owings_mills owo owode owosso oxapampa oxchuc oxelosund
oxenford oxford oxford_circle oxford_heights oxie oxkutzkab oxley oxnard oxon_hill oxon_hill_glassmanor oxted oya oyabe
oyam oyama oyama_higashicho oyama_kanaicho oyamazaki oyambarillo oyan oyanomachi_noboritate oyauchi oye_plage oyem oyim
oymak oyo oyon oyonnax oyotun oyrat oyskhara oyster_bay oytal oyten oytograk oyugis oyyl ozalp ozamiz_city ozar ozark
ozarow_mazowiecki ozato ozd ozdere ozerki ozerne ozerniy ozernyy ozersk ozery ozherelye ozieri ozimek ozoir_la_ferriere
ozone_park ozora ozorkow ozu ozubulu ozumba_de_alzate ozurgeti ozzano_dellemilia p_j_cholapuram pa pa_daet pa_du_mone
pa_sang paal paarl pabbi pabellon_de_arteaga pabianice pabna pabrade pacaembu pacaja pacajus pacanga pacaraima pacasmayo
pacatuba pace paceco pachchal pachelma pachgaon pachino pachmarhi pacho pachor pachora pachperwa pachuca_de_soto
pachuquilla pacific pacific_grove pacific_palisades pacific_pines pacifica pacifico paciran paco paco_de_arcos
paco_do_lumiar pacocha pacode pacol pacora pacos pacos_de_ferreira pacoti pacov pacsirtatelep pacuja pacy_sur_eure
paczkow pad_idan padada padaivedu padalarang padam padampur padang padang_besar padang_endau padang_mat_sirat
padang_rengas padang_serai padangpanjang padangsidempuan padbury paddhari paddington paddock_wood padegan_e_manjil pader
pader_palwo paderborn paderno_dugnano pades padghe padiham padina padinska_skela padiyam padiyanallur padmabil
padmanabhapuram padmapur padoli padra padrauna padre_bernardo padre_carvalho padre_hurtado padre_las_casas padre_marcos
padre_paraiso padri padron padstow padua paducah padul paea paechon_up paekak paese paete pagadian pagalungan pagani
pagar_alam pagbilao page paget_parish paghman pagnebly pago_pago pagoh pagouda pagsangahan pagsanghan pahalgam paharpur
pahasu pahokee pahrump pai_pedro paiania paicandu paide paidha paignton paijan paikeqi pail pailin pailitas paillaco
pailles pailon pailou paimio paimpol paine painesville painkulam pains paipa paiporta paippad paipu paisley paita
paithan paiyur pajacuaran pajan pajapan pajapita pajara pajaros pajeczno pajok pak_chong pak_kret pak_phanang
pak_shek_kok pak_tin_estate paka pakala pakan pakdasht pakenham pakhanjur pakhar pakhi_khanauri pakhtakoron pakil pakila
pakisaji pakistan pakistan_employees_cooperative_housing_society pakkala pakokku pakosc pakouabo pakpattan pakridayal
paks pakse pakur pakuranga pakuranga_heights pakwach pakxan pal pal_lahara pala palabana palachaurai palacio palafrugell
palagianello palagiano palagonia palai palaio_faliro palais_de_justice palaiseau palaiyam palaiyampatti palakkad
palakkodu palakollu palakurthy palamas palamedu palamos palampas palang palanga palangarai palangkaraya palangue palani
palanisettipatti palanpur palapag palappallam palapye palari palasa palatine palatka palau palauli palavakkam
palavansathu palavas_les_flots palayad palayan_city palazzolo_acreide palazzolo_sulloglio palda pale palej palekh
palembang palencia palenque palenstein palera palermo palese palestina palestina_do_para palestine palestinian_territory
palestrina palghar palhano palhoca pali palia_kalan paliano palic palidevad palikir palimanan palin palisades_park
paliseul palitana paliyad palkane palkonda pallabi palladam pallandri pallanza_intra_suna pallappalaiyam pallappatti
pallasovka pallattur pallavaram palle palleja pallichal pallikal pallikaranai pallikere pallikonda pallikunnu pallini
pallipalayam pallipattu pallippadai pallippatti pallipuram pallisa palm_bay palm_beach palm_beach_gardens palm_city
palm_coast palm_desert palm_harbor palm_river_clair_mel palm_springs palm_springs_north palm_valley palma palma_campania
palma_del_rio palma_di_montechiaro palma_sola palma_soriano palmacia palmaner palmanova palmar_de_varela palmarejo
palmares palmares_do_sul palmares_paulista palmarito_tochapan palmas palmas_de_monte_alto palmdale palmeira
palmeira_das_missoes palmeira_do_piaui palmeira_doeste palmeirais palmeirandia palmeiras palmeiras_de_goias palmeirina
palmeiropolis palmela palmer palmers_green palmerston palmerston_little_italy palmerston_north palmerstown palmerton
palmetto palmetto_bay palmetto_estates palmi palmindustrie_tamabo palmira palmital palmitinho palmito palmitos
palmopolis palmview palmview_south palmwoods palmyra palo palo_alto palo_del_colle palo_negro palo_santo palocabildo
palod paloh paloheina palolo palomas palombara_sabina palomeras_bajas palomeras_sureste palompon paloncha paloor palopo
palora palos_de_la_frontera palos_de_moguer palos_heights palos_hills palos_verdes_estates palosco palotanegyed palotina
palpa palpala palsud paltan paltinoasa palu palugal paluru paluvai palwal palwal_rural palwancha pama pamandzi pamanukan
pamayanang_university_of_philippines_employment_housing_cooperative_subdivision pamban pambujan pamekasan pamel
pameungpeuk pamiers pammal pampa pampa_de_tate pampa_del_indio pampa_del_infierno pampan pampanito pampas pampatar
pampierstad pamplemousses pamplona pampur pamukkale pamukova pamulang pamuru pan_de_azucar pana panaba panabo panacan
panachikkad panadura panagar panagyurishte panaikulam panajachel panakkudi panalanoy panama panama_city
panama_city_beach panamaram panamarattuppatti panambi panan panangad panania panapakkam panarukan panatina panauti
panayattur_vadakkumbhagam panazol pancas pancevo panchagarh panchet panchgani panchimalco panchkula panchla panciu
pancota pandaan pandacaqui pandak pandamangalam pandamaran pandan pandan_valley pandaria pandasan pandatarai
pandavarmangalam pandeglang pandhana pandharkawada pandharpur pandhurna pandi pandino pandit_deen_dayal_upadhyaya_nagar
pando pandua panelas panet panevezys pangai pangani panghai panghyon_dong pangil pangjia pangkalan_brandan pangkalanbuun
pangkalpinang pangkham pangkor panglao panglong pango_aluquem pangoa pangobilian pangody pangu panguila panguipulli
panguma pangururan pangyan panihati panindicuaro panino panipat panipat_taraf_ansar panipat_taraf_makhdum_zadgan
panipat_taraf_rajputan paniqui panisagar panitan panitian panj panjab panjakent panji panji_poyon panjim panjin pankhedi
pankovka pankow pankrushikha pankshin panlong panlongcheng_jingji_kaifaqu panna pannaikadu pannaipuram panningen
panniyannur pano_aqil panoor panorama panorama_hills panotla panpuli panquehue panrra panruti pansemal panshan panshi
pansol pansoy pantabangan pantai_belimbing pantai_cenang pantai_remis pantano_grande pantao pantay_na_matanda
pante_makasar panteleymonivka pantelho pantelimon pantelleria panth_piplia pantheeramkavu panthersville pantigliate
pantin pantu pantubig panuco panvel panyam panzano panzhihua panzos pao_de_acucar paola paoli paolo_vi paombong
paonta_sahib paosha paotana_hat paoua paoy_paet papa papagaios papagou papakura papalotla papampeta papanasam papanduva
papantla_de_olarte papanui papao papar paparhahandi papatoetoe papatowai papaya papayal papeete papenburg papendrecht
paper paphos papillion papireddippatti pappakurichchi papparapatti pappinissheri pappinivattom papua_new_guinea par
par_naogaon para para_de_minas para_hills parabada parabel parabiago parabita paracale paracambi paracatu
paracho_de_verduzco paracin paracuellos_de_jarama paracuru paradahan paradas paradera paradies paradip_garh paradise
paradise_point paradise_valley parafield_gardens paragominas paragould paragsha_san_andres_jose_carlos_mariategui
paraguacu paraguacu_paulista paraguari paraguay parai paraiba_do_sul paraibano paraibuna paraipaba paraiso
paraiso_das_aguas paraiso_do_norte paraiso_do_sul paraiso_do_tocantins paraisopolis parakad parakar parakou
paralakhemundi paralam paralia paralimni paralowie paramagudi paramaribo paramathi_velur paramati parambu paramirim
paramonga paramoti paramount paramus parana paranacity paranagua paranaiba paranaiguara paranaita paranapanema
paranaque_city paranatama paranatinga paranavai parand paranda parandak parang paranga parangipettai paranhos paranoa
paraopeba paraparaumu parapat parappukkara parappur parapua parasgaon parasia parassala paratdiha paratinga paraty parau
parauapebas parauna paravai paravur_tekkumbhagam paray_le_monial paray_vieille_poste parbatipur parbhani parc_extension
parc_oasis parchal parchim parczew pardanjan pardes_hanna_karkur pardesiyya pardi pardi_kanade pardi_parnera
pardi_sondhpur pardinho pardis pardubice pare parede paredes paredon pareh_sar parelhas parelheiros parella parempuyre
pareo parepare parete parets_del_valles parfino parga pargas pargolovo parham pari pariaguan pariaman parichha
parichhatgarh pariconha paringao parintins paripiranga paripueira pariquera_acu paris parit parit_buntar parit_jawa
parit_raja parit_sulung pariyapuram pariyaram pariz parjol park_avenue park_city park_forest park_forest_village
park_hills park_ridge park_slope park_view park_way parkano parkchester parkdale parkent parker parkersburg parkes
parkinson parkland parklands parkridge parkside parkstone parksville parkton parkville parkway parkwood parkwood_manor
parkwoods_donalda parla parli_vaijnath parlier parlli_part parma parma_heights parmain parmelia parmonangan parnagua
parnaiba parnamirim parnarama parnas parnell parnera parnu paro parobe parol parola parole paropo paros
parque_das_nacoes parque_do_carmo parque_industrial_ciudad_mitras parque_lefevre parque_urbano_napateco parral
parramatta parramos parras_de_la_fuente parres parrilla parrilla_ii parry_sound parsabad parsberg parscov parshadepur
parsian parsippany parsons partabpur partanna partapur partenit parthenay partibanur partille partington partinico
partizansk partizanske partur parun parung parur parvatipuram parvatsar parvomay parwanoo parys pasacao pasadena
pasadena_hills pasaia pasaje pasan pasargad pasarkemis pasay pascagoula pascani paschall pasco pascoe_vale
pascoe_vale_south paseh paseos_de_itzincab paseos_de_san_juan pasewalk pashkovskiy pasian_di_prato pasig_city pasighat
pasil pasila pasilaiciai pasing pasinler pasir_gudang pasir_mas pasir_panjang pasir_puteh pasir_ris_new_town paslek
pasni paso_de_carrasco paso_de_la_patria paso_de_los_libres paso_de_los_toros paso_de_ovejas paso_del_macho
paso_del_toro paso_robles pasong_kawayan_primero pasrur pass_christian passa_e_fica passa_quatro passa_tempo
passage_west passagem_franca passaic passamainty passau passi passira passirano passo_de_camaragibe passo_de_torres
passo_do_sobrado passo_fundo passos passy pastavy pasteur pasthal pasto pastor_ortiz pastores pastos_bons pasuquin
pasuruan pasvalys paszto pat_heung patacamaya pataias patamda patamundai patan patancheru patani patao patapo patarra
pataskala pataudi patchogue patdi patensie paterna paterna_de_rivera paterno pateros paterson patha_deosar pathalgaon
pathanamthitta pathankot pathar pathardi pathardih patharia pathein pathirappally pathri pathsala pathum_thani
pathum_wan pati patia patiala patiali patigi patillas patin_ay patiriyat pativilca patiya patna patnagarh patnanungan
patnongon patnos pato_bragado pato_branco patola patong patos patos_de_minas patos_do_piaui patos_fshat patra patran
patrapur patrasaer patratu patrick patrocinio patrocinio_do_muriae patrocinio_paulista patrodih patsoi pattamadai
pattambi pattan pattanam pattani pattaya pattensen patterson patterson_lakes patterson_park_neighborhood patti
pattiyurgramam pattoki pattukkottai pattyam patu patuakhali patulul patur paturages patuto patuvilayi paty
paty_do_alferes patzcuaro patzicia patzun pau pau_brasil pau_darco pau_dos_ferros paudalho pauillac pauini pauk_kone
paul_roux paula_candido paula_freitas paulden paulesti pauli_brousse pauliceia paulinia paulino_neves paulista
paulistana paullo paulo_afonso paulo_de_faria paulo_frontin paulo_jacinto paulo_lopes paulo_ramos paulpietersburg
pauls_valley paulsboro paulsstadt pauna paunesti paung paungde pauoa pauri pavali pavao pavaratti paveh paverama pavia
pavilly pavlikeni pavlodar pavlodolskaya pavlogradka pavlohrad pavlovka pavlovo pavlovsk pavlovskaya pavlovskaya_sloboda
pavlovskiy_posad pavones pavugada pavullo_nel_frignano pavuluru pawai pawayan pawcatuck pawgan pawlowice pawni pawtucket
paxtakor_shahri paxtaobod paxtonia paya paya_lebar paya_terubong payakaraopeta payakumbuh payallar payande payao
payariq_shahri payathonzu payerne payette payocpoc_sur paysandu payshamba_shahri payson payyanur paz_de_ariporo pazar
pazarcik pazardzhik pazarlar pazaryeri pazaryolu pazhanji pazin pazundaung pe_de_serra pea_ridge peabiru peabody
peace_river peacehaven peachland peachtree_city peachtree_corners peakhurst peal_de_becerro pearl pearl_city pearl_river
pearland pearlgate pearsall pearston pease_bay peasedown_saint_john pebane pebble_creek pecan_grove pecan_plantation
pecangaan pecanha pecel pechea pechenihy pechenizhyn pechersk pechora pechory pecica pecigrad peckham pecos pecquencourt
pecs pedana pedappai pedara pedda_bhogili peddaboddepalle peddanayakkanpalaiyam peddapalli peddapuram peddie peddikuppam
pedemonte pedernales pederneiras pedersore pedley pedra pedra_azul pedra_badejo pedra_bela pedra_bonita pedra_branca
pedra_branca_do_amapari pedra_lavrada pedra_preta pedralbes pedralva pedrao pedras_de_fogo pedras_de_maria_da_cruz
pedras_rubras pedregal pedreguer pedregulho pedreira pedreiras pedrengo pedrera pedrezuela pedrinhas pedro pedro_afonso
pedro_alexandre pedro_amaro pedro_avelino pedro_betancourt pedro_canario pedro_carbo pedro_de_toledo pedro_do_rosario
pedro_escobedo pedro_gomes pedro_ii pedro_juan_caballero pedro_leopoldo pedro_luro pedro_meoqui pedro_munoz pedro_osorio
pedro_regis pedro_ruiz_gallo pedro_velho pedroso pedroucos peebles peekskill peel peelo peer peetri pefine pefka pefki
pegnitz pego pegomas pehcevo pehladpur_bangar pehonko pehowa pehuajo peicheng peine peinnegon peishi peissenberg peiting
peitz peixe peixe_boi peixing peixoto_de_azevedo peje peka pekalongan pekan pekan_bahapal pekan_nenas pekan_serkat
pekanbaru pekin pekon pelabuhan_klang pelabuhanratu pelagiada pelahiivka pelarco pelawal pelaya pelengana pelentong
pelezi pelham pelham_manor pelhrimov pelican_bay pelican_waters peligros pelileo pelissanne peliyagoda pell_city pella
pellaro pellegrini pelmo_park_humberlea pelotas pelplin pelsall pelton pemagatshel pemalang pemangkat pematangsiantar
pemba pembroke pembroke_dock pembroke_parish pembroke_park pembroke_pines pembury pemex pemuco pen pena_grande penafiel
penaflor penaga penal penalolen penalva penapolis penaranda penaranda_de_bracamonte penarroya_pueblonuevo penarth
penbrooke_meadows pencahue penco pencoed pendang pendembu pendencias pendino pendle_hill pendleton pendra pendrecht
penedo penetanguishene peng_chau peng_siang pengcheng pengdong pengerang pengkalan_batu pengkalan_chepa pengkalan_kundor
pengpu pengze penha penha_de_franca penhalonga peniche penicuik penig peniscola penistone penja penjamo penkridge
penn_hills penn_wynne penn_yan pennadam pennagaram pennant_hills pennathur penne pennsauken pennsport pennsville
pennsylvania pennsylvania_avenue_se pennypack peno penon_blanco penonome penrith penryn pensacola penshurst pensilvania
pentecoste penticton pentling pentre penuela penuelas penugonda penukonda penwood penza penzance penzberg penzing peoria
peoria_heights pepa pepinster pepper_pike peqin peque pequizeiro perafita peragam perai peraia peraiyur peralam
peralassery peralillo peralta perama peramangalam perambalur peranamallur peranampattu peravurani perbaungan
perchtoldsdorf percut perdekop perdigao perdizes perdoes perdriel perechyn peregian_springs perehinske pereiaslav
pereira pereira_barreto pereiras pereiro pereiro_de_aguiar perelyub peremyshliany perenchies perene perere pereshchepyne
peresichna pereslavl_zalesskiy peresvet peresyp peretu perevalsk perevolotskiy perevoz pereyaslavka pereyaslovskaya
perez perez_millan perezville perg pergamino pergamos pergine_valsugana peri_mirim periam periban_de_ramos perico
pericos perieni perier perigny perigueux peringandur peringat peringathur peringottupulam perinjanam perintalmanna
periquito peris perisoru peristeri perito_moreno peritoro periya_semur periyakkurichchi periyakoduveri periyakottai
periyakulam periyanayakkanpalaiyam periyanegamam periyapatti periyapattinam perkasie perleberg perling perm
permatang_kuching permet pernem pernes_les_fontaines pernik pernio pero perobal perola perola_doeste perole perols
perondi peronnas peronne perote perozinho perpignan perrelos perrenjas perris perros_guirec perry perry_hall
perry_heights perry_vale perrysburg perryton perryville persan persembe perseverance pershore persianovka perstorp
pertek perth perth_amboy perth_city_centre pertuis peru perugia perugorria peruibe perumagalur perumahan_negara_panchor
perumanallur perumanna perumbaikad perumbakkam perumbavoor perumpandi perumpavur perunad perundurai perungudi perungulam
perunkalattu perur perus perushtitsa peruvallur peruvila peruwelz pervari pervomaisc pervomayka pervomaysk pervomayskaya
pervomayske pervomayskiy pervomayskoye pervouralsk perya pesaro pesca pescantina pescara pescaria_brava peschanokopskoye
peschiera_del_garda pescia peseux peshawar peshkopi peshtera peskovka pesnica peso_da_regua pesochnyy pesqueira
pesqueria pessac pessano_con_bornago pest pesterzsebet pesthidegkut pestlorinc pestovo pestravka pestretsy pestujhely
petagas petah_tiqva petal petalcingo petaling_jaya petaluma petange petapa petaquillas petare petatlan petauke petawawa
petegem_aan_de_leie peterborough peterhead peterhof peterlee petersaurach petersberg petersburg petersfield petershagen
petersham petershausen petershausen_ost petershausen_west pethapur petilia_policastro petionville petit_badien
petit_bourg petit_canal petit_couronne petit_grabo petit_raffray petit_valley petite_bourgogne petite_foret petite_ile
petite_riviere petite_rosselle petitgoa_i petlad petlawad petnjica peto petoa petone petoskey petra_dubrava petrele
petresti petricani petrich petrie petrikov petrila petrinja petritor_nord petritor_ost petrodvorets petrogradka
petrolandia petrolia petrolina petrolina_de_goias petropavl petropavlivka petropavlivska_borshchahivka petropavlovka
petropavlovsk_kamchatsky petropavlovskaya petropolis petrosani petrosino petroupolis petrov_val petrova_dubrava
petrovaradin petrove petrovice petrovka petrovo_krasnosillya petrovsk petrovsk_zabaykalskiy petrovskaya petrozavodsk
petrusburg petrvald petrzalka pettampalaiyam petukhovo petushki petworth petyonara peumo pevely pewaukee peymeinade
peypin pezenas pezinok pfaffenhofen_an_der_ilm pfaffenhofen_an_der_roth pfaffikon pfalzdorf pfalzgrafenweiler
pfarrkirchen pfastatt pfedelbach pflugerville pforzheim pfreimd pfronten pfullendorf pfullingen pfungstadt pfutsero
phagwara phai_sali phak_hai phakamisa phalaborwa phalauda phalia phalodi phalombe phaltan phamong phan_rang_thap_cham
phan_thiet phan_thong phanat_nikhom phang_nga phanom_sarakham phanom_thuan phaphund phariha pharr phasi_charoen phatsima
phatthalung phav phaya_thai phayakkhaphum_phisai phayao phayuha_khiri phek phelan phenix_city phetchabun phetchaburi
phibun_mangsahan phichit philadelphia philippeville philippines philippsburg philipsburg phillaur phillip_island
phillipsburg phimai phirangipuram phitsanulok phnom_penh pho_chau pho_thong pho_yen phoenix phoenixville phola phomolong
phon phon_charoen phong_chau phong_dien phong_thanh phongsali phool_nagar photharam phra_khanong phra_nakhon
phra_nakhon_si_ayutthaya phra_phutthabat phra_pradaeng phrae phrai_bueng phrao phu_do phu_khiao phu_khuong phu_kradueng
phu_loc phu_ly phu_my phu_quoc phu_quy phu_tho phu_tuc phuc_son phuc_trach phuc_yen phuket phulbani phulera phuljhuri
phulpur phultala phulwari_sharif phulwartanr phum_anlung_vil phumi_ampil_leu phumi_andong_pouthi phumi_andong_snay
phumi_angkor_borei phumi_anhchaeum phumi_khchau phumi_kouk_kong phumi_tnaot phumi_tnaot_chum phumi_veal_sre
phumi_veal_tonsay phumi_youl_toung phung_nghia phuntsholing phuoc_an phuoc_hoa phup_kalan phusro phuthaditjhaba pia
piacabucu piacatu piacenza piana_degli_albanesi pianbai pianco pianezza pianiga pianillo pianjiao piano_di_sorrento
pianoro pianura piara_waters piaseczno piastow piat piata piatra_neamt piatra_olt piatra_soimului
piattoni_villa_santantonio piazza piazza_armerina piazza_del_galdo_santangelo pibrac pica picada_cafe picanya picarra
picassent picayune pichanal pichari picheng pichidegua pichilemu pichor pichucalco pickering pickerington picnic_point
picnic_point_north_lynnwood pico_rivera pico_truncado picos picota picpus picsi picture_rocks picui pidhorodnye piding
piduguralla pidvolochysk piebly_un piechowice piecki_migowo piedade piedade_de_caratinga piedade_dos_gerais piedecuesta
piedimonte_matese piedmont piedra_blanca piedras piedras_blancas piedras_negras piekary_slaskie pieksamaki pien piendamo
piensk piera pierre pierre_benite pierrefitte_sur_seine pierrefonds pierrefonds_roxboro pierrelatte pierrelaye piestany
pieszyce piet_retief pieta pietermaritzburg pietra_ligure pietraperzia pietrasanta pietrosani pieve_a_nievole
pieve_di_cento pieve_di_soligo pieve_emanuele pigcawayan pigeon_forge piggotts piggs_peak pignan pignataro_maggiore
pignon pigue pihani pihlajamaki pihuamo piikkio pijao pijijiapan pijino_del_carmen pijnacker pikalevo pike_creek
pike_creek_valley pike_road pikermi pikesville piketberg pikeville pikine pikit pikku_huopalahti pila pilaite pilani
pilao_arcado pilar pilar_de_la_horadada pilar_do_sul pilas pilawa_gorna pilcaya pilcomayo pilczyce
pilczyce_kozanow_popowice_polnocne pilerne pileru pilibangan pilibhit pilikodu pililla pilis piliscsaba pilisvorosvar
pilkhua pillanallur pillaro pilna piloes piloezinhos pilon pilsen pilsting pimampiro pimenta pimenta_bueno pimenteiras
pimentel pimienta_vieja pimlico pimmit_hills pimonte pimpalgaon pimpama pimpri pimpri_chinchwad pinahat pinamalayan
pinamar pinamungahan pinar_de_chamartin pinar_del_rey pinar_del_rio pinarayi pinarbasi pinarhisar pinarkent pinas
pinckneyville pincourt pinczow pind_dadan_khan pindai pindamonhangaba pindare_mirim pindi_bhattian pindi_gheb pindiga
pindobacu pindorama pindoretama pindushi pindwara pine_bluff pine_castle pine_hill pine_hills pine_island_ridge
pine_lake_park pine_ridge pinecrest pineda_de_mar pinehurst pinellas_park pineridge pinerolo pineto pinetown pineville
pinewood piney_green ping_shan pingan pingawan pingba pingding pingdingshan pingdu pinghe pingjin pingkai pingli
pingliang pinglin pingluo pingnan pingqiao pingree_grove pingshan pingtan pingwu_county pingxiang pingyi pingyin
pingzhai pingzhou pingzhuang pinhais pinhal_novo pinhalao pinhalzinho pinhao pinheiral pinheiro pinheiro_machado
pinheiro_manso pinheiros pinhou pinillos pinjaur pinkafeld pinkneys_green pinneberg pinner pino_torinese pinole
pinon_hills pinos pinos_puente pinoso pinotepa_de_don_luis pinotepa_nacional pinsk pinson pintadas pinto pintopolis
pinugay pinxton pio pio_duran pio_ix pio_xii pioltello piombino pioneer_park pioner pionerskiy pionerskoye pionki
piossasco piotrkow_kujawski piotrkow_trybunalski piove_di_sacco_piovega piovene_rocchette piovera pipa pipalrawan pipar
piparia pipili pipirig pipla piploda piplya_kumar pipodara pippara pipraich pipri piqua piquet_carneiro piquete
pir_bakran pir_bazar pir_jo_goth pir_mahal piracaia piracanjuba piracema piracicaba piracuruca pirae piraera piraeus
pirai pirai_do_norte pirai_do_sul piraju pirajuba pirajui pirallahi pirambu piran pirane piranga pirangi pirangucu
piranguinho pirangut piranhas piranshahr piranvadi pirapemas pirapetinga pirapora pirapora_do_bom_jesus pirapozinho
piraquara pirassununga piratini piratininga piratuba pirauba piravam pirawa pirayiri piraziz pirdop pirenopolis
pires_do_rio pires_ferreira pirgaaj piri piriapolis piribebuy piripa piripiri pirita piritiba piritu pirituba
piriyapatna pirkkala pirmam pirmasens pirna piro pirogovskiy pirojpur pirot pirpirituba pirthipur pirzadaguda pisa
piscataway piscinola pisco piscu piscu_vechi pisek pishchanka pishin pishkamar pishva piskent piskivka pismo_beach
pisochyn pisogne pissekou pissila piste pisticci pistoia pisz pita pita_kotte pitajanmaki pital pitalito pitanga
pitangueiras pitangui pitcairn pitche pitea piterka pitesti pithampur pithapuram pithiviers pithora pithoragarh pithoro
piti_village pitimbu pitiquito pitkyaranta pitman pitmoaga pitoa pitogo piton piton_saint_leu pitou pitrufquen pitsea
pitseng pitt_meadows pittem pittsburg pittsburgh pittsfield pittston pittville pittwater pium piuma piumhi piura
pivdenna_borshchahivka pivdenne pivdennoukrainsk pivdennyi pivdennyi_hirnycho_zbahachuvalnyi_kombinat pivijay pivka
pivnichna_saltivka pivnichne pivnichni_osokorky pivnichno_brovarskyi_masyv piwniczna_zdroj pizarra pizarro pizhou pizzo
plabennec plac_grunwaldzki placas placentia placer placerville placetas placido_de_castro placilla plagiari plaidt
plain_city plaine_des_papayes plaine_du_var plaine_magnien plainedge plainfield plainview plainville plaisance_du_touch
plaisir plaistow plakhtiyivka plan_de_ayala plan_de_cuques plan_les_ouates plana planadas planaltina planaltino planalto
planegg planeta_rica planken plankstadt plano plano_piloto plant_city plantagenet plantation planterwald planura plaque
plaquemine plaridel plasencia plasnica plast plastun plastunovskaya platja_dalcudia platnirovskaya plato platon_sanchez
platteville plattling plattsburgh plattsmouth platy platykampos plau_am_see plauen plav plavsk playa_baracoa
playa_blanca playa_de_san_juan playa_del_carmen playa_del_ingles playa_vicente playarrica playas playas_del_rosario
playter_estates_danforth plaza_de_la_revolucion plaza_huincul pleasant_grove pleasant_hill pleasant_hills
pleasant_plains pleasant_prairie pleasant_view pleasanton pleasantville pleasure_ridge_park pledran pleebo_city
pleidelsheim pleiku pleinfeld plenita plerin plesetsk plessisville pleszew plettenberg plettenberg_bay pleven plewiska
pleyel pliezhausen pljevlja plochingen plock ploemeur ploermel ploiesti plombieres plon ploneour_lanvern plonsk plopeni
plopsoru plosca plottier plouay ploudalmezeau ploufragan plougastel_daoulas plouguerneau plouzane plovdiv plover
pluderhausen plum plumas_lake plumbon plumpton plumstead plumtree plunge pluvigner pluzine plyeshchanitsy plymouth
plymouth_meeting plympton plymstock pniewy po poa pobe pobiedziska poblacion poble_sec pobuzke pocahontas pocao
pocao_de_pedras pocatello pochampalli pochayiv pochep pochinki pochinok pocinhos pocito pocitos pocking pocklington
poco_branco poco_das_trincheiras poco_fundo poco_redondo poco_verde pocoes pocone pocora pocos_de_caldas pocrane pocri
podari podaturpet podborany podcetrtek poddebice podebrady podenzano podgorenskiy podgorica podgornaya podgornoye
podgornyy podhum podil podili podilsk podilskyi podjuchy podlehnik podoleni podoli podolsk podor podporozhye podstrana
podu_iloaiei podu_turcului podujeva podunajske_biskupice poduri podvelka podvirky podzvizd poeldijk pogar poggiardo
poggibonsi poggio_a_caiano poggio_di_chiesanuova poggio_renatico poggio_rusco poggiomarino poggioreale pogliano_milanese
pogo pogoanele pogradec pogranichnyy pohang pohja_tallinn pohjois_haaga pohjois_hervanta pohjois_tapiola pohorelice
pohrebyshche poiana_campina poiana_lacului poiana_mare poiana_teiului poiares poienile_de_sub_munte poinciana poindimie
poing point_breeze point_chevalier point_cook point_fortin point_hill point_pedro point_pleasant point_vernon
pointe_a_pitre pointe_aux_piments pointe_calumet pointe_claire pointe_du_lac pointe_michel pointe_noire
pointe_saint_charles poio poirino poissy poisy poitiers pojo pojuca pok_fu_lam pok_hong pokachi pokaran pokeno pokhara
pokhvistnevo pokok_sena pokola pokotylivka pokoynoye pokrov pokrovka pokrovo_prigorodnoye pokrovsk pokrovske pokrovskoye
pokrovskoye_streshnevo pol_e_sefid pola_de_laviana pola_de_lena pola_de_siero poladpur polaia_kalan polanco poland
polangui polanica_zdroj polaniec polanowice_poswietne_ligota polasara polatli polavaram polazna polch polczyn_zdroj
poldasht poldokhtar polessk polesworth poletayevo polevskoy polewali polgar polgardi poli policarpa police polichalur
polichni policka policoro polignano_a_mare polillo polinya polistena poljcane polkowice poll polla pollachi pollau
pollena_trocchia pollenca pollock_pines polmont polna polo_nord polohy polokwane polomolok poloni polonnaruwa polonne
polonoling polonuevo polotsk polovinnoye polski_trambesh poltar poltava poltavka polur polva polyany polyarnyy
polyarnyye_zori polygyros polykastro polysayevo polzela pom_prap_sattru_phai pomasqui pomaz pombal pombas pombos
pomerode pomezia pomichna pomigliano_darco pommelsbrunn pomoca pomona pomorie pompano_beach pompano_beach_highlands
pompei pompeia pompeu pompey pompton_lakes pomuch pona_vahi ponan ponca_city ponce ponchatoula ponciano_arriaga
poncitlan ponda pondarkanali ponders_end ponduru ponedera ponferrada pong pong_nam_ron pongchon_up ponggae_dong pongro
poniatowa poninka ponmana ponmundam ponnamaravati ponnampatti ponnampet ponnani ponneri ponnur ponnuru ponoka ponorogo
ponot pons ponsacco ponsonby pont_a_celles pont_a_mousson pont_audemer pont_casse pont_du_chateau pont_eveque pont_labbe
pont_rouge pont_saint_esprit pont_saint_martin pont_sainte_marie pont_sainte_maxence pont_viau ponta_de_agua
ponta_de_pedras ponta_delgada ponta_grossa ponta_pora pontal pontal_do_araguaia pontal_do_parana pontalina pontarddulais
pontarlier pontasserchio pontassieve pontault_combault pontbuiten pontcharra pontchateau ponte ponte_a_ema
ponte_alta_do_tocantins ponte_cingoli ponte_de_lima ponte_de_sor ponte_nelle_alpi ponte_nelle_alpi_polpet ponte_nova
ponte_rasa ponte_san_nicolo ponte_san_pietro ponte_sasso ponte_serrada ponte_vedra_beach ponteareas pontecagnano
pontecorvo pontedera pontefract ponteland pontenure ponteranica pontes_e_lacerda pontevedra pontevico ponthierry pontiac
pontian_besar pontianak ponticelli pontinha pontinia pontivy ponto_belo ponto_dos_volantes ponto_novo pontoglio pontoise
pontonnyy pontoon_beach pontotoc pontremoli pontyclun pontypool pontypridd ponzano poole pooler poolesville poomangalam
poonamalle pooraka poortje pop popasna popayan popcorn_house poperinge popesti popesti_leordeni popilnia poplar
poplar_bluff poplar_grove popoli popondetta poponguine popovo poppenbuttel poprad popricani poptun poputnaya poquoson
por_do_sol porac poranga porangaba porangatu poranki porathissery porbandar porcari porcia porciuncula porco porcuna
pordenone pordic poreba porec porecatu poretskoye pori poringland porirua porkhov porkolam porlamar pornic pornichet
poronaysk porrentruy porreres porrino porsa porsgrunn port_alberni port_alfred port_allen port_angeles port_antonio
port_area port_arthur port_au_prince port_augusta port_aux_francais port_blair port_cartier port_charlotte port_chester
port_clinton port_colborne port_coquitlam port_dalcudia port_de_bouc port_de_paix port_de_pollenca port_dickson
port_edward port_el_kantaoui port_elgin port_elizabeth port_erin port_gentil port_glasgow port_glaud port_haney
port_harcourt port_hedland port_hope port_hueneme port_huron port_isabel port_jefferson port_jefferson_station
port_jervis port_kembla port_kennedy port_la_nouvelle port_lavaca port_lincoln port_loko port_louis port_macquarie
port_maria port_mathurin port_melbourne port_moody port_moresby port_neches port_nelson port_of_spain port_orange
port_orchard port_perry port_pirie port_richmond port_royal port_said port_saint_john port_saint_johns
port_saint_louis_du_rhone port_saint_lucie port_saint_mary port_salerno port_shepstone port_sudan port_townsend
port_victoria port_vila port_wallace port_washington port_wentworth porta porta_palazzo porta_westfalica portachuelo
portadown portage portage_la_prairie portage_lakes portage_park portalegre portales portao portarlington portazgo
porte_saint_denis porte_saint_martin porteiras porteirinha portel porterville portes_les_valence portet_sur_garonne
porthcawl portici portico_di_caserta porticos_de_san_antonio portimao portishead portland portlaoise portlethen
portmarnock portmore porto porto_acre porto_alegre porto_alegre_do_norte porto_amboim porto_barra_do_ivinheima
porto_belo porto_calvo porto_cristo porto_da_folha porto_de_mos porto_de_moz porto_de_pedras porto_do_mangue
porto_do_son porto_dos_gauchos porto_empedocle porto_esperidiao porto_feliz porto_ferreira porto_firme porto_franco
porto_grande porto_murtinho porto_nacional porto_novo porto_potenza_picena porto_real porto_real_do_colegio
porto_recanati porto_rico_do_maranhao porto_salvo porto_san_giorgio porto_santelpidio porto_santo_stefano porto_seguro
porto_tolle porto_torres porto_uniao porto_vecchio porto_velho porto_viro porto_walter porto_xavier portoferraio
portogruaro portola_hills portomaggiore portovelo portoviejo portrush portslade portsmouth portsmouth_heights
portstewart portswood portuario_do_igarape_da_fortaleza portugal portugalete porur porus porvenir porvoo porz_am_rhein
pos_chiquito posadas posen poshekhonye poshnje posillipo poso posoltega posorja pospelikha posse possneck post
post_falls post_volynskyi posta_calnau postbauer_heng poste_de_flacq postmasburg posto_da_mata postojna posusje potam
potanino potchefstroom potcoava pote poteau potengi potenza poti potim potiragua potirendaba potiretama potiskum potlogi
potoci potomac potomac_mills potosi pototan potreddipalli potrerillos potsdam pottaneri_nallakavundanpatti pottanur
pottenstein potters_bar pottmes pottor potts_point pottstown pottsville pottuvil poughkeepsie poukham_un poulsbo
poulton_le_fylde poumbly pound_ridge pouso_alegre pouso_alto pouso_redondo pout pouytenga pouzauges povarovo
povazska_bystrica povegliano_veronese povoa_de_lanhoso povoa_de_santa_iria povoa_de_santo_adriao povoa_de_varzim
povolzhskiy povorino powai poway powder_springs powdersville powell powell_river powstancow_slaskich_wschod
powstancow_slaskich_zachod_centrum_poludniow poxoreu poyang poyarkovo poykovskiy poynton poyracik poytug‘ poytya poyya
poza_rica_de_hidalgo pozanti pozarevac pozega poznan pozniaky pozo_alcon pozo_almonte pozo_de_gamboa pozo_del_molle
pozoblanco pozuelo_de_alarcon pozzallo pozzo_strada pozzuoli pozzuolo_martesana po‘loti prabumulih prabuty prachantakham
prachatice prachin_buri prachin_buri_town prachuap_khiri_khan pradera prades pradl prado prado_del_rey pradolongo
pradopolis prados prados_de_santa_rosa praga_polnoc praga_poludnie pragal prague prahran praia praia_a_mare praia_bebe
praia_da_vitoria praia_grande praia_norte praid prainha prairie_du_chien prairie_grove prairie_ridge prairie_view
prairie_village prairieville prakhon_chai praktiseer pran_buri pranchita prantij prasadampadu praskoveya praszka prata
pratania pratap_singhwala pratapgarh pratapolis pratapsasan prati prato pratola_peligna pratt pratteln prattville
pravdinskiy pravokumskoye pravyi_bereh praya prayagraj prayon prazeres preaek_khsay_kha preaek_prasab preaek_saman
prebbleton prebold preddvor predeal preesall preetz preganziol pregassona pregnana_milanese pregradnaya preili prejmer
prelouc premia_de_dalt premia_de_mar premnitz prenton prenzlau prenzlauer_berg preobrazheniye preobrazhenskaya prerov
presas prescot prescott prescott_valley presicce presidencia_de_la_plaza presidencia_roque_saenz_pena president_roxas
presidente_bernardes presidente_dutra presidente_epitacio presidente_figueiredo presidente_franco presidente_getulio
presidente_janio_quadros presidente_juscelino presidente_kennedy presidente_medici presidente_olegario
presidente_prudente presidente_sarney presidente_tancredo_neves presidente_vargas presidente_venceslau presnenskiy
presov presque_isle pressbaum prestatyn prestea prestice preston preston_centre prestonpans prestons prestwich prestwick
pretoria preussisch_oldendorf preutesti prevalje prevalle preveza prevost prey_veng priargunsk pribor pribram
pribrezhnyy price prichard pridonskoy priego_de_cordoba prien prien_am_chiemsee prienai prieska prievidza prigen
prigrevica prijedor prikro priladozhskiy prilep prilly primavera primeira_cruz primeiro_de_maio primer_ensanche
primero_de_enero primero_de_mayo primorsk primorsko_akhtarsk primorskyi primrose_place prince_albert
prince_alfred_hamlet prince_edward prince_george prince_rupert princenhage princes_risborough princes_town
princesa_isabel princess_rosethorn princeton princeton_meadows princeville principe principe_real prineville prinsenbeek
prinzenpark priobye priol priolo_gargallo prior_lake prior_velho priorka priozersk prisal pristen pristina pritzwalk
priula_colfosco privas priverno privolzhsk privolzhskiy priyutnoye priyutovo prizren prnjavor probishtip probolinggo
procida proddatur profesor_carlos_hank_gonzalez profesor_salvador_mazza profondeville progreso
progreso_de_alvaro_obregon progreso_industrial progress progress_village progresso prokhladnyy prokhorovka prokopyevsk
prokudskoye prokuplje proletar proletariy proletarsk proletarskiy promissao promontory promyshlennaya promyshlennovskiy
propria prosek proshyan prospect prospect_heights prospect_park prosper prosperidad prosser prostejov proszowice
protaras prothrapur proton_city protvino provadia provaglio_diseo provenals_del_poblenou providence providenciales
provins provo prozor prudente_de_morais prudentopolis prudhoe prudnik prum prunedale pruszcz_gdanski pruszkow pruzhany
pryamitsyno pryazovske prydniprovsk pryluky prymorsk prymorskyi pryor pryor_creek pryvillia przasnysz
przedmiescie_olawskie przedmiescie_swidnickie przemkow przemysl przeworsk przymorze_male przymorze_wielkie przysucha
psachna psebay psedakh psie_pole psie_pole_poludnie_kielczow psie_pole_zawidawie pskov psychiko psygansu psyzh pszczyna
pszow ptolemaida ptuj puan pub_dhaniram_pather pubal publier pucallpa pucarani pucheng puchenii_mari puchezh puchheim
puchi puchong puchov puchuan puchuncavi pucioasa puck pucol pucon puconci pudasjarvi puderiyur pudong pudozh pudsey pudu
puducherry pudukkottai pudunagaram pudupalayam pudupattanam puduppatti pudur pudusseri pudussery_west puduvayal puebla
puebla_de_la_calzada pueblo pueblo_nuevo pueblo_nuevo_el_chivo pueblo_rico pueblo_west pueblo_yaqui pueblorrico
puebloviejo puelay puente_alto puente_de_hierro puente_de_ixtla puente_de_vallecas puente_genil puente_grande
puente_nacional puente_viru puentes_grandes puer puerta_bonita puerta_del_angel puerto_armuelles puerto_asis
puerto_aventuras puerto_ayacucho puerto_ayora puerto_aysen puerto_baquerizo_moreno puerto_barrios puerto_berrio
puerto_bolivar puerto_boyaca puerto_cabello puerto_cabezas puerto_carreno puerto_cisnes puerto_colombia puerto_concordia
puerto_cortez puerto_cumarebo puerto_de_la_cruz puerto_del_carmen puerto_del_rosario puerto_deseado puerto_el_triunfo
puerto_escondido puerto_esperanza puerto_francisco_de_orellana puerto_gaitan puerto_iguazu puerto_la_cruz
puerto_leguizamo puerto_lempira puerto_libertad puerto_lleras puerto_lopez puerto_lumbreras puerto_madero puerto_madryn
puerto_maldonado puerto_montt puerto_morazan puerto_natales puerto_padre puerto_palomas_de_villa puerto_penasco
puerto_pilon puerto_piray puerto_piritu puerto_plata puerto_princesa puerto_quijarro puerto_real puerto_rico
puerto_rosario puerto_salgar puerto_san_carlos puerto_san_jose puerto_san_julian puerto_santa puerto_santa_cruz
puerto_santander puerto_serrano puerto_suarez puerto_tejada puerto_tirol puerto_triunfo puerto_vallarta puerto_vallemi
puerto_varas puerto_vilelas puerto_wilches puerto_yuca puertollano pugachev pugalur pugalur_agraharam puget_sur_argens
pui_o puiesti puig puigcerda puistola pujali pujehun puji pujili pukalani pukchil_lodongjagu puke pukekohe_east
pukhrayan pukinmaki pukkod pul_e_khumri pul_e_‘alam pul_pehlad pula pulai pulakkod pulambadi pulampatti pulandian
pulangudi pulaski pulau_sebang pulawy pulgaon pulheim puli pulian pulilan pulivendla puliyankannu puliyankudi
puliyoorsalai puliyur pullach_im_isartal pullambadi pullman pullur pully pulo pulong_santa_cruz puloypuloy pulpi pulsano
pulsnitz pultusk pulu pulung_santol pulungmasle pulupandan puluvappatti pulwama pulyny puma pumphrey pumwani punaauia
punahana punahou punakha punalur punao punasa punata punavuori punay punch punchbowl pundong pundri pune punganuru
punggol puning punitaqui punjabi_market punjai_puliyampatti punnayur puno punta_alta punta_arenas punta_cana
punta_cardon punta_de_bombon punta_de_mata punta_de_piedras punta_del_este punta_gorda punta_gorda_isles punta_santiago
punta_umbria puntarenas puntigam punto_fijo punxsutawney pupiales pupri pupukea puqi puqiakeqi puquio pura puraini
puranattukara puranpur purbalingga purcell purcellville puren purepero_de_echaiz pureza purfleet_on_thames puri
purificacion purihasa purisima_de_bustos purisima_de_la_concepcion purkersdorf purley purmerend purna purne purnia puro
purpe purral purranque pursat puruandiro puruaran purulha puruliya purushottampur purwa purwakarta purwodadi purwokerto
puryong_up pusa pusad pushchino pushkar pushkin pushkino pushkinskiye_gory pushun pusing puspokladany pustomyty
pustoshka puszczykowo pusztaszabolcs putaendo putao putatan puteaux puth_kalan puth_khurd puthencruz puthenvelikara
puthia puthukkad puthukkadai puthuppally puthuppariyaram puthur putian putignano putina putla_villa_de_guerrero putnam
putney putnok putol putra_heights putrajaya puttalam puttankulam puttantura puttaparthi putte putten puttlingen puttur
putuo putylivka putyvl putzbrunn puurs puvalur puvatuparamba puxi puxinana puyallup puyang puyang_chengguanzhen puyo
puzhakkal puzhal puzhathi puzi pweto pya_tha_taik pyan_lel_nay_yar_cha_htar_ye pyapon pyatigorsk pyatykhatky pyawbwe
pyawbwe_gyi pyay pyeongchang pyeongtaek pyhajarvi pyhaselka pyi_taw_thar pyin_ma_pin pyin_oo_lwin pyinmana pylaia pyle
pymble pyoksong_up pyongsong pyongyang pyrbaum pyrford pyrgos pyrmont pyryatyn pyrzyce pyshma pyskowice pyt_yakh
pytalovo pythagoreio pyu qabala qabalan qabatiyah qabbasin qabilanbek qabqa qabula qachas_nek qaderabad qadian
qadirpur_ran qaem_shahr qaemiyeh qaen qaffin qaha qahderijan qahjavarestan qaisumah qala_i_naw qalansuwa qalaqayin qalat
qalqilyah qalyub qal‘ah_ye_shahr qal‘at_bishah qal‘at_salih qal‘at_sukkar qal‘eh_now_khaleseh qamdo qaminis qana qanavat
qanawat qandala qandulah qaqortoq qarabalyq qaracuxur qarah qarah_bagh qarah_zia_od_din qaraqash qarasu qarawul qarazhal
qarchak qarchi_gak qarek qarne_shomeron qarqaraly qarqin qarquzah qarshi qaryat_al_bayyadah qaryat_suluq
qaryat_‘umar_al_mukhtar qashar qasr_al_qarabulli qasr_bin_ghashir qasr_e_qand qasr_e_shirin qasr_khiyar qasr_libiya
qatana qatanah qatar qax qayroqqum qazigund qazvin qeladize qeshlaq qeshlaq_e_pain qeshm qiaerbage qiamdasht qiancheng
qianhai_bay_area qianhu qianjiang qianliu qiantang qiaoguan qiaotou qiaotou_community qiaozi qibah qibao qibray qidar
qidu qiemo qift qihama qilian qillin qilong qina qincheng qingan qingdao qingfeng qingfu qinggang qingguang qingjiang
qinglian qingliu qinglong qingnian qingping qingpu qingquan qingshanquan qingsheng qingshizui qingshui qingshuping
qingxi qingxichang qingyang qingyuan qingzhou qinhuangdao qinnan qinting qinzhou qionghai qionghu qiongkulecun qiongshan
qipan qiqihar qir qir_moav qirah qiryat_ata qiryat_bialik qiryat_hayovel qiryat_malakhi qiryat_motsqin qiryat_shmona
qiryat_tiv‘on qiryat_yam qiryat_ye‘arim qiryat_‘eqron qisha qishan qitaihe qitang qiuji qiushan qixing qiziltepa
qobustan qods qom qonce qongkur qorasuv qormi qorof qoroq qorovulbozor qorqi_ye_sofla qorveh qorveh_ye_dargazin
qoryooley qoshkopir qotbabad qo‘qon qo‘rg‘ontepa qrendi quadrilatero quadrivio quail_hill quakenbruck quakers_hill
quakertown qualiano qualicum_beach quan_ba quan_bon quan_duc_thinh quan_hanh quan_hau quan_muoi quan_muoi_mot quan_nam
quan_sau quang_loc quang_minh quang_ngai quang_phu quankou quanzhou quarai quaregnon quarrata quarry_bay quart_de_poblet
quarteira quartier_du_port quartier_militaire quartiere_otto quarto quarto_daltino quarto_oggiaro quartu_santelena
quartucciu quartz_hill quata quatigua quatipuru quatis quatre_bornes quatre_cocos quatro_barras quattromiglia quba
qubadli qubo_saeed_khan quchan quchi queanbeyan quebec quebo quebradillas quebrangulo quecholac quechultenango
quedas_do_iguacu quedlinburg queen_creek queen_mary_park queen_village queens queens_park queens_village queensborough
queensbury queensdale queensferry queenstown queenstown_estate queenswood_heights queijas queimada_nova queimadas
queimados quelele quelfes quelimane quellon queluz quemado_de_guines quepem quepos querecotillo querenburg querencia
querencia_do_norte querendaro querfurt querqueville quesada queseria quesnel quesnoy_sur_deule questembert quetigny
quetta quetzaltenango queula quevedo queven quevy_le_petit quezaltepeque quezon quezon_city qufu qugaona qui_nhon quiage
quiapo quibala quibaxe quibdo quiberon quibor quicabo quickborn quicunzo quierschied quievrain quievrechain quiindy
quijingue quila quilali quilchena quilenda quilicura quillabamba quillacollo quillon quillota quilmana quilmes
quilo_quilo quilombo quilpue quimbaya quimili quimistan quimoh quimper quimperle quinchia quincy quincy_sous_senart
quincy_voisins quinhamel quinns_rocks quinpool_district quinta_de_santo_antonio quinta_de_tilcoco quinta_del_cedro
quinta_do_anjo quinta_do_conde quinta_do_gato quinta_do_sol quintana quintana_de_la_serena quintanar_de_la_orden
quintanar_del_rey quinte_west quintero quintin_arauz quinto_di_treviso quinzano_doglio quinze_vingts quipapa quipungo
quirihue quirinopolis quiroga quiruvilca quisao quispamsis quisqueya quissama quissecula quissico quitandinha
quiterianopolis quitilipi quito quivican quixaba quixabeira quixada quixelo quixeramobim quixere quixico qujing qukou
qulsary qulukay qumaym qumbu qunghirot qunli quorndon qurayyat qus qusar qushi qushui qusmuryn quthbullapur quthing
qutur quva quvasoy quwaysina quxu quynh_loi quzhang quzhou r_s_pora ra_ngae raahe raalte raamsdonksveer raanana raasiku
rabah rabak rabat rabaul rabbittown rabca rabenau rabigh rabinal rabka_zdroj rabkavi rabkavi_banhatti rabo_de_peixe
rabor rabupura rabwah raby racaciuni racale racalmuto racari racconigi race raceland raceview rach_gia rach_goc
rachitoasa raciborz racine rackeve rada_tilly radaskovicy radaur radauti radcliff radcliffe radcliffe_on_trent radeberg
radebeul radeburg radece radekhiv radenci rades radevormwald radford radhakishorenagar radhakishorepur radhakund
radhanpur radishani radlett radlin radlje_ob_dravi radnevo radnor radolfzell radom radomir radomsko radomyshl radotin
radovanu radovis radovljica radstock raducaneni raduzhny raduzhnyy radviliskis radymno radyvyliv radziejow radzionkow
radzymin radzyn_podlaski raebareli raeren raesfeld rafael_delgado rafael_fernandes rafael_jambeiro rafaela rafah rafard
raffadali rafiganj rafina rafov rafraf rafsanjan ragay raghogarh raghudebbati raghunandanpur raghunathpur ragusa raha
rahachow rahad_al_bardi rahanal rahat rahata rahatgarh rahden raheny rahim_yar_khan rahimah rahimatpur rahlstedt rahm
rahnsdorf raholt rahon rahud rahuri rahway raia raichur raiganj raigarh raighar raikot rail rain rainbow_city rainford
rainham rainhill rainsville rainville rainworth raipur raipur_domana raipur_rani rairangpur rais_hamidou raisdorf raisen
raisinghnagar raisio raismes raiwala_bara raiwind raj_nandgaon raj_pur_khurd raja_jang raja_pur_khurd raja_ranapur
raja_sansi rajabhita rajakhera rajakheri rajakilpakkam rajal_norte rajaldesar rajamahendravaram rajanpur rajaori
rajapalayam rajapolah rajapur rajasingamangalam rajauli rajbiraj rajce rajec rajgamar rajgangpur rajgarh rajgir
rajgurunagar rajim rajin rajkot rajmahal rajnagar rajo_khanani rajopatti_urf_kota_bazar rajpipla rajpur rajpur_sonarpur
rajpura rajsamand rajshahi rajula rajur rajura rakamaz rakaw rakh_gadi_garh rakhabh_dev rakhiv rakholi rakitnoye
rakitovo rakivka rakkiyapalaiyam rakoczifalva rakoscsaba rakoscsaba_ujtelep rakoshegy rakoskeresztur rakoskert
rakospalota rakosszentmihaly rakova rakove rakovnik rakovski rakszawa rakvere raleigh raleigh_hills ralston ram_das rama
ramacca ramachandrapuram ramachandrapuran ramachettipalaiyam ramada ramadi ramagundam ramalde_do_meio ramallah ramallo
ramamangalam raman ramana ramanapeta ramanathapuram ramanattukara ramanayyapeta ramanuj_ganj ramapuram ramat_gan
ramat_hasharon ramat_yishay ramavarappadu ramban rambervillers rambha ramblewood rambouillet ramdurg ramenki ramenskoye
rameswaram ramganj ramganj_mandi ramgarh ramgundam ramhormoz ramillies ramiriqui ramiros ramjibanpur ramkola ramla
ramna_maidan ramnagar ramnicu_sarat ramnicu_valcea ramon ramon_castilla ramona ramonville_saint_agne ramos ramos_arizpe
ramotswa rampachodavaram rampur rampur_hat rampura rampura_phul ramsar ramsbottom ramsey ramsgate ramshir
ramstein_miesenbach ramtek ramtown ramu ran ranaghat ranai_kota ranam ranapur ranau ranavav rancagua ranch_park
rancharia rancheria_payau ranchettes ranchi ranchlands rancho_alegre_[fraccionamiento] rancho_cordova rancho_cucamonga
rancho_mirage rancho_murieta rancho_palos_verdes rancho_penasquitos rancho_san_diego rancho_santa_margarita ranchuelo
randallstown randalstown randazzo randburg randenbroek randers randfontein randolph randudongkal randwick ranebennur
rangamati rangapahar rangapara rangapuram rangat rangdu rangel rangendingen rangeville rangia rangiora rangiro
rangkasbitung rangpo rangpur rangsdorf rani rani_khera rania ranica raniganj ranikhet ranipet ranipur ranir_bazar
ranjangaon_s rankovce rankweil rano ranohira ranoli ranong ranot ranpur ransart ransbach_baumbach ransiki ranst ranstadt
rantauprapat rantepao rantoul ranyah ranzan raojan raon_letape rapallo rapar rapid_city rapid_valley rapla raposa
raposo_tavares raposos rapperswil raqo raritan ras ras_al_khaimah ras_bayrut ras_el_aioun ras_el_barr ras_el_ma
ras_el_oued ras_gharib ras_kebdana ras_tanura rasak rasapudipalem raseborg raseiniai rasesa rasht rasikpur rasinari
rasipuram rasnov rasos rasra rass_el_djebel rasshevatskaya rasskazovo rastatt rastede rastignano_carteria_di_sesto
rastrick rasulabad rasulnagar rasunda raszyn rat_burana ratangarh ratannagar ratanpur ratchaburi ratchathewi ratekau
rath rathdrum rathenow rathfarnham rathgar rathian rathmines ratia ratingen ratlam ratnagiri ratnapura ratne ratnu_chak
ratoath ratodero raton rattvik ratu ratzeburg raub raubling raucesti rauch rauco raudales_malpaso rauenberg raufoss
raul_soares rauma raumanga raumati_beach raunds raunheim raureka raurkela_industrial_township rausu rava_ruska raval
ravansar ravanusa ravapara ravar ravels ravenna ravensburg ravenshead raver raviart ravne_na_koroskem ravu
rawa_mazowiecka rawah rawai rawalakot rawalpindi rawan rawang rawatbhata rawatsar rawdon rawicz rawlins rawmarsh rawson
rawtenstall raxaul ray raya rayachoti rayadrug rayagada rayagiri raybag raychikhinsk rayduzhnyi_masyv rayen rayevskaya
rayevskiy rayleigh raymond_terrace raymondville raymore raymun rayne raynham rayon rayon_ktz rayong rayside_balfour
raytown razam razampeta razan razdolnoye razgrad razkan razkrizje razlog razole razumnoye razvad razvilka razzakov
reading readville real real_del_sol realejo_alto realeza realico ream rebecq_rognon rebola rebordosa reboucas rebrikha
recale recanati recani recanto_das_emas recas recco recea rechberghausen rechka_vydrino rechytsa recica_ob_savinji
recife recke recklinghausen reckovice reclamation_areas recodo recoletos reconquista recreio recreo red_bank
red_bay_estate red_bluff red_chute red_cliffs red_deer red_hill red_lion red_oak red_wing reda redan redange_sur_attert
redbank_plains redbourn redcar redcliff reddersburg redding reddipalaiyam redditch redencao redencao_do_gurgueia
redentora redfern redford redhill rediu redkino redland redland_bay redlands redlynch redmond rednitzhembach redon
redondela redondo redondo_beach redovan redruth redstone reduto redwood redwood_city redwood_falls redwood_park
redwood_shores redwoodtown reedley reedsburg reedy_creek reef_al_fujairah_city reengus rees reet reethapuram reeuwijk
refahiye refojos_de_basto reforma reftinskiy regalbuto regen regeneracao regensburg regensdorf regenstauf regent_park
regente_feijo regents_park reggane reggio_calabria reggio_nellemilia reggiolo reghaia reghin_sat regidor regina
reginopolis regio_parco registro regla rego_park reguengos_de_monsaraz reguiba rehab rehambal rehau rehburg_loccum rehli
rehnan rehoboth rehovot rehti reichelsheim reichenau reichenbach_an_der_fils reichertshofen reichshoffen reichstett
reidsville reigate reignier_esery reilingen reims reina_mercedes reinach reinbek reinfeld reinhausen reinheim
reinickendorf reino_de_antula reino_de_bandim reinosa reinsdorf reis_magos reisbach reiskirchen reisterstown reitz rejas
rejiche rejon_placu_grunwaldzkiego rejon_placu_swietego_macieja rejon_ulicy_kleczkowskiej rejon_ulicy_mieleckiej
rejon_ulicy_traugutta reken rekhasim rekurti relau reliance_complex religara relizane rellingen remada remagen remanso
rembangan rembau rembaza rembertow rembia remchi remedios remedios_de_escalada_de_san_martin remetea remicourt remigio
remire_montjoly remiremont remolino remontnoye remscheid remseck_am_neckar remuera remuna renaico renala_khurd
renascenca renca renchen rendon rendsburg renedo renens renfrew renfrew_collingwood renfrew_heights rengali
rengasdengklok rengit rengo rengte renhe reni renigunta renkum rennertshofen rennes renningen reno renon renqiu rensha
rensselaer renton renukut renwal renxian renyi renzhao reo reocin reodhar reoti repalle repatriacion repelon repentigny
reppenstedt republic republic_of_the_congo republica repy reque requena requinoa reriutaba rerma rescaldina reseda resen
resende resende_costa reserva reserva_do_iguacu reserve reservoir reservoir_hill reshetikha reshetylivka
residence_bel_air resistencia resita resplendor ressaca_beirol ressaca_do_muca ressaca_pacoval ressano_garcia restelo
restinga restinga_seca reston restrepo resubelpara reszel retalhuleu retford rethabiseng rethel rethymno retie retiro
retirolandia retreat reuleuet reunion reus reusel reutlingen reutov reutte reuver revadanda revda revel revelganj
revelstoke revere revesby revin revolucion_mexicana revuca rewa rewari rexburg rexdale_kipling rey_bouba reyes
reyes_acozac reyhanli reykjanesbaer reykjavik reynoldsburg reynosa reze rezekne rezh rezina rezvanshahr rezzato rhade
rhar_el_melah rhawnhurst rheda_wiedenbruck rhede rheden rheinau rheinbach rheinberg rheine rheinfelden rheinhausen
rheinsberg rheinstetten rhenen rhennouch rhenok rheurdt rhinelander rhiwbina rho rhode_island rhodes rhondda rhoon
rhoose rhosllannerchrugog rhyl rhymney rhythm_garden riachao riachao_das_neves riachao_do_dantas riachao_do_jacuipe
riachinho riacho_das_almas riacho_de_santana riacho_dos_cavalos riacho_dos_machados riacho_fundo riacho_fundo_ii riachos
riachuelo rialma rialto riano rianu rianxo riasi rib_mountain ribadavia ribadeo ribadesella ribadumia ribamar_fiquene
ribarroja_del_turia ribas_do_rio_pardo ribat_al_khayr ribaue ribe ribeira ribeira_brava ribeira_de_frades
ribeira_de_pena ribeira_do_amparo ribeira_do_pombal ribeira_grande ribeirao ribeirao_bonito ribeirao_branco
ribeirao_cascalheira ribeirao_claro ribeirao_da_ilha ribeirao_das_neves ribeirao_do_largo ribeirao_do_pinhal
ribeirao_grande ribeirao_pires ribeirao_preto ribeirinha ribeiro_goncalves ribeiropolis ribera riberalta ribnica
ribnica_na_pohorju ribnita ribnitz_damgarten ricany ricaurte riccarton riccione rice_lake rich richard_toll richards_bay
richardson richboro richelieu richfield richha richland richland_center richland_hills richlands richmond
richmond_heights richmond_hill richmond_west richterswil richton_park ricklingen rickmansworth ridder ridderkerk ridge
ridgecrest ridgefield ridgefield_park ridgeland ridgewood ridley_park riebeek_kasteel riebeek_west ried_im_innkreis
riedenberg riedenburg riedering riedisheim riedlingen riedstadt riegelsberg riehen riehl rielasingen_worblingen riemst
ries riesa riesi rietberg rieti rifle rifu riga riggs_park rignano_flaminio riihimaki rijau rijeka rijen rijkevorsel
rijmenam rijnsburg rijokri rijssen rijswijk rikaze rikuzen_takata riley_park rillaar rillieux_la_pape rimavska_sobota
rimbach rimiez rimini rimouski rimpar rimus rincao rincon rincon_chamula rincon_de_la_victoria rincon_de_romos
rincon_de_tamayo rinconada rinconada_de_los_andes rindge ringe ringim ringkobing ringlet ringsend ringsted ringwood
ringwood_east ringwood_north rinkan rinkeby rinopolis rinteln rio rio_abajo rio_acima rio_azul rio_bananal rio_blanco
rio_bonito rio_bonito_do_iguacu rio_branco rio_branco_do_sul rio_bravo rio_brilhante rio_bueno rio_casca rio_cauto
rio_ceballos rio_chico rio_claro rio_colorado rio_cuarto rio_das_antas rio_das_flores rio_das_ostras rio_das_pedras
rio_de_contas rio_de_janeiro rio_de_loba rio_de_mouro rio_de_oro rio_de_teapa rio_del_mar rio_do_antonio rio_do_campo
rio_do_fogo rio_do_oeste rio_do_pires rio_do_sul rio_dos_cedros rio_espera rio_formoso rio_frio_de_juarez rio_gallegos
rio_grande rio_grande_city rio_grande_da_serra rio_grande_do_piaui rio_guayabal_de_yateras rio_hato rio_hondo rio_largo
rio_linda rio_maior rio_manso rio_maria rio_negrinho rio_negro rio_novo rio_novo_do_sul rio_paranaiba rio_pardo
rio_pardo_de_minas rio_pequeno rio_piracicaba rio_pomba rio_preto rio_preto_da_eva rio_primero rio_rancho rio_real
rio_rico rio_saliceto rio_san_juan rio_segundo rio_tercero rio_tinto rio_tuba rio_turbio rio_verde
rio_verde_de_mato_grosso rio_vermelho rio_viejo rio_viejo_primera_seccion rio_vista riobamba rioblanco riofrio riohacha
rioja riolandia riom rionegro rionero_in_vulture riorges rios_rosas riosucio rioverde ripa_pozzi_querceta_ponterosso
ripanj ripky ripley ripoll ripollet ripon riposto riquier rironi ris_orangis risalpur_cantonment risama risaralda risca
riscani rishikesh rishon_letsiyyon rishra rishton risod rissen ristiina ritchie riti rittenhouse ritterhude rittman
ritto riudoms riva_del_garda rivadavia rivalta_di_torino rivarolo_canavese rivas rivas_vaciamadrid rive_de_gier
river_atuwara river_cess river_edge river_falls river_forest river_gbeh river_grove river_oaks river_park river_ridge
river_rouge river_vale river_valley rivera riverbank riverbend riverdale riverdale_park riverhead riversdale riverside
riverstone riversul riverton rivervale riverview riverwood rives rivesaltes riviera_beach riviere_des_anguilles
riviere_des_prairies–pointe_aux_trembles riviere_du_loup riviere_du_rempart riviere_pilote riviere_salee riviersonderend
rivne rivoli rivolta_dadda rixensart rixheim riyad_al_khabra riyadh rizal rize rizhao rizhuang rizokarpaso rkiz
road_town roanne roanoke roanoke_rapids roata_de_jos roban robat_karim robbah robbiate robbins robbinsdale robbio robel
robertsdale robertsganj robertson robertsonpet robertsport robertsville roberval robina robinson robinson_heights
robinwood robit robore robstown roca_sales rocafort rocafuerte rocca_di_papa rocca_priora roccapiemonte roccarainola
roccella_ionica rocha rochdale roche_la_moliere rochedale_south rochedo rochefort rochefort_du_gard rochelle
rochelle_park roches_noire rochester rochester_hills rochford rochlitz rochor rocinha rock_falls rock_forest rock_hill
rock_hole rock_island rock_springs rockaway rockcliffe_smythe rockcreek rockdale rockenhausen rockford rockhampton
rockingham rockingham_city_centre rockland rockledge rocklin rockport rockton rockville rockville_centre rockwall
rockwood rocky_mount rocky_mountain_house rocky_point rocky_ridge rocky_river rocourt rodakove rodalben rodange rodas
rodeio_bonito rodeiro rodekro rodelas roden rodenbach rodenberg rodengo_saiano rodenkirchen rodental rodeo
rodeo_del_medio rodewisch rodez rodgau rodi roding rodinghausen rodino rodionovo_nesvetaiskoye rodionovo_nesvetayskaya
rodna rodniki rodnikovskaya rodoc rodolfo_sanchez_taboada rodos rodovre rodrigues_alves rodriguez rodynske roehampton
roeland_park roermond roeselare roessleville roetgen rogaska_slatina rogasovci rogatec rogers rogers_park
roggiano_gravina roghun rognac rogongon rogovskaya rogozno roha rohatyn rohini rohnert_park rohr rohrbach rohrdorf rohri
rohrmoos rohru rohtak roi_et roihuvuori roing roissy_en_brie rojales rojas rojhan roka_kandal roka_khnaor rokiskis
rokucho rokugo rokupr rokycany rokytne rolandia rolante roldan roldanillo rolesville roleystone rolim_de_moura
rolim_de_moura_do_guapore rolla rolleston rolling_hills_estates rolling_meadows roma roma_los_saenz romagnat romaifurdo
romainville roman romania romaniv romankivtsi romano_banco romano_dezzelino romano_di_lombardia romanovka romanovo
romanovskaya romans_sur_isere romanshorn rombas rombergpark_lucklemberg romblon rome romentino romeoville romeral
romford romilly_sur_seine romita romitan_shahri rommerskirchen romny romodanovo romont romorantin_lanthenay rompin
romsey romulus ron ron_phibun roncade roncadelle roncador roncesvalles ronchi_dei_legionari ronchin ronciglione roncq
ronda ronda_alta rondebosch rondon rondon_do_para rondonopolis rong_kwang rongai rongan rongelap rongjiang ronglong
rongo rongxi ronkonkoma ronne ronneburg ronneby ronnenberg ronse roodepoort roorkee roosendaal roosevelt roost_warendin
rooty_hill ropar ropczyce ropes_crossing roppongi roque_gonzales roque_perez roquebrune_cap_martin roquebrune_sur_argens
roquemaure roques roquetas_de_mar roquette roquevaire rorainopolis roros rorschach rosa rosa_zarate rosales rosalie
rosamond rosana rosanna rosario rosario_de_la_frontera rosario_de_lerma rosario_de_mora rosario_del_tala
rosario_do_catete rosario_do_ivai rosario_do_sul rosario_oeste rosarito rosarno rosaryville rosas rosate
rosbach_vor_der_hohe roschinskiy roscoe roscommon roscrea rosdorf rose_bay rose_belle rose_hall rose_hill roseau
rosebank rosebud roseburg roseburg_north rosedale rosedale_moore_park roseira roseland roselands roselle roselle_park
rosemead rosemeadow rosemere rosemont rosemont_mount_royal rosemont–la_petite_patrie rosemount rosenberg rosenfeld
rosenheim rosenthal rosera roses roseti roseto_degli_abruzzi rosetta roseville rosewood rosh_ha‘ayin rosh_pinah roshal
roshanpura roshchino rosice rosignano_solvay_castiglioncello rosignol rosiorii_de_vede roskilde roskovec roslavl
roslindale roslyakovo roslyn_heights rosny_sous_bois rosolina rosolini rosoman rosporden rosrath ross ross_betio
ross_on_wye rossano rossano_stazione rossano_veneto rossdorf rossendale rossford rosslau rossleben rosslyn rossmoor
rosso rossony rossosh rosstal rossville rosswein rostam_kola rostamabad rosto_de_cao rostock rostokino rostov_on_don
rostov_veliky rostovka rostrevor rostusa roswell rosyth rot rot_am_see rota roteiro rotenburg rotenburg_an_der_fulda
roth rothenbach_an_der_pegnitz rothenburg rothenburg_ob_der_tauber rothenburgsort rotherbaum rotherham rotherhithe
rothesay rothrist rothschild rothwell rotkreuz rotonda_west rotorua rotselaar rottach_egern rottenburg
rottenburg_an_der_laaber rottendorf rotterdam rottgen rotthalmunster rottingdean rottweil rouached roubaix
roudnice_nad_labem rouen rouet rouge rouge_terre rouiba rouissat round_lake round_lake_beach round_lake_park round_rock
rourkela rouse_hill rousinov roussillon rouvroy roux rouxville rouyn_noranda rovaniemi rovato rovellasca rovello_porro
rovenki rovenky roveredo_in_piano rovereto rovigo rovinari rovinj rovinka rovira rovnoye rowland_heights rowlands_gill
rowlett rowville roxas roxas_city roxboro roxborough roxborough_park roxburgh_park roxbury_crossing roxel roy
royal_kunia royal_leamington_spa royal_oak royal_palm_beach royal_tunbridge_wells royal_wootton_bassett royan roye
royse_city royston royton roza rozaje rozanka_polanka rozavlea rozdilna rozdolne rozelle rozenburg rozhdestveno
rozhdestvenskiy rozhniv rozhyshche rozkishne roznava roznov roznov_pod_radhostem rozsoshentsi roztoky rozzano rrashbull
rreshen rrogozhine rtishchevo ruaha ruangwa rubaare rubanda rubelita rubi rubiataba rubidoux rubiera rubim rubino rubio
rubirizi rubizhne rublevo rubtsovsk rucar ruda_slaska rudan rudarpur rudbar ruddervoorde ruddington rudehen rudersberg
rudesheim_am_rhein rudiano rudky rudna rudne rudnichnyy rudnik_nad_sanem rudnya rudnyy rudolstadt rudow rudrapur
rudravati rudsar rue_de_france rueil_malmaison ruelle_sur_touvre rufa‘a ruffano rufino rufisque rufisque_est rugao rugby
rugeley ruggell ruginoasa ruhango ruhla ruhpolding ruhstorf ruhuha ruian ruidian ruidoso ruiru ruisbroek ruiselede
ruislip ruislip_manor ruiz rujewa rukban rukungiri rulenge rulzheim rum ruma rumah rumbek rumbeke rumburk rumia rumilly
rumlang rummelsburg rumoi rumonge rumphi rumson rumst rumuruti rumyantsevo run runan runaway_bay runcorn runcu rundle
rundu rung rungis runiz runka runkel runnemede runnymede_bloor_west_village runosmaki runxi ruoqiang rupahi_town rupea
rupert ruppichteroth ruqi rura rural_saanich rurki ruropolis rurrenabaque rusanivka rusape ruscova ruse rusera rushden
rushville rusk ruska_lozova ruska_poliana ruske_pole ruskeasuo ruskin ruskington rusko russas russeifa russell
russellville russelsheim_am_main russi russia russkaya_polyana russkiy russkiy_kameshkir rustam rustaq rustavi
rustenburg rustic rustington ruston ruswil rutana rutchenkivskyi rute ruteng rutesheim ruthen rutherford rutherglen
ruthin ruti rutigliano rutland rutoma rutshuru ruurlo ruvo_di_puglia ruwa ruwaished ruwandiz ruy_barbosa ruyan ruyigi
ruza ruzayevka ruzomberok ruzyne rwamagana rwamwanja_refugee_camp rwanda rwiimi ry ryazan ryazanskaya ryazanskiy ryazhsk
rybatskoye rybinsk rybnaya_sloboda rybnik rybnoye rychnov_nad_kneznou rychvald rydalmere ryde rydeback rydultowy rye
rye_brook ryers ryhill ryhope ryki rylsk rymarov ryogoku ryonggang_up ryotsu_minato rypin ryton ryugasaki ryumaicho ryuo
ryzdvyanyy rzepin rzeszow rzhaksa rzhanitsa rzhev rzhyshchiv s_gravendeel s_gravenland s_gravenwezel s_gravenzande
s_hertogenbosch s_rayavaram sa_dec sa_kaeo sa_pa sa_pobla sa_rai saa saaba saacow saal saalfeld
saalfelden_am_steinernen_meer saanen saanich saanich_core saarbrucken saarburg saarenkyla saarijarvi saarlouis
saarwellingen saatli saavedra saaxo saba sabaa_aiyoun sabac sabadell sabae sabah_as_salim sabak_bernam sabalgarh
sabana_de_la_mar sabana_de_mendoza sabana_de_parra sabana_de_torres sabana_grande sabana_grande_de_boya sabana_iglesia
sabana_seca sabana_yegua sabanagrande sabanalarga sabancuy sabaneta sabang sabanilla sabanitas sabanozu sabaoani sabara
sabathu sabaudia sabaur sabbashahr sabha sabi sabie sabinanigo sabinas sabino sabinopolis sabinov sabirabad sablayan
sable_sur_sarthe saboeiro sabou sabratah sabroom sabrosa sabt_alalayah sabuncu sabya sabzevar sacaba sacalaz sacapulas
sacavem sacele sachin sachkhere sachse sachsenheim sacile saclepea saco saco_dos_limoes sacoma sacramento sacriston
sacueni sada sadabad sadabe sadah sadakhlo sadalgi sadamitsu sadao sadasivpet sadat sadatpur_gujran saddat_al_hindiyah
saddiqabad saddle_brook saddle_ridge saddlebrooke saddleworth sade sadhaura sadikyuzi sadjoavato sado sadova sadovoye
sadpalli sadr_city sadri sadulshahar saeby saedinenie saerbeck saeveland safadasht safaga safapur safashahr safed
safende safety_bay safety_harbor saffle safford saffron_walden safi safiabad safidon safipur safita safonovo safotu
safotulafai safranbolu safwa safwan saga sagae sagaing sagalo sagamihara sagana sagang sagar sagara sagarejo sagauli
sagay sagboya sage_hill sageata saggez_abad saginaw saginaw_township_north saginomiya sagna sagne sago sagopshi sagpon
sagrada_familia sagua_de_tanamo sagua_la_grande saguday saguenay saguing sagunto sagure sagwara sagzi saha sahab sahagun
sahali saham saham_al_kaffarat sahand sahapur sahar saharanpur saharsa sahaspur sahaswan sahatavy sahavato sahawar
sahibabad_daulotpur sahibganj sahiwal sahline sahlkamp sahnaya sahneh sahnidih sahoua sahuarita sahuayo_de_morelos
sahuye sahy sai_buri sai_kung sai_mai sai_wan sai_wan_ho sai_ying_pun saida saidabad saidapur saidia saidpur saidpura
saiha saij saijo saikai saiki saiku saikubo sailana saimbeyli sain_alto sainghin_en_weppes sains_en_gohelle
saint_affrique saint_alban saint_alban_leysse saint_albans saint_amable saint_amand_les_eaux saint_amand_montrond
saint_ambroise saint_andre saint_andre_les_vergers saint_andre_lez_lille saint_andrew saint_andrews saint_ann
saint_anns_bay saint_anselme saint_anthony saint_antoine saint_apollinaire saint_arnoult_en_yvelines
saint_aubin_de_medoc saint_aubin_les_elbeuf saint_augustin_de_desmaures saint_augustine saint_augustine_beach
saint_augustine_shores saint_ave saint_avertin saint_avold saint_barnabe saint_barthelemy saint_basile_le_grand
saint_benoit saint_berthevin saint_blazey saint_bonnet_de_mure saint_brevin_les_pins saint_brice_sous_foret saint_brieuc
saint_bruno_de_montarville saint_canut saint_cesaire saint_chamas saint_chamond saint_charles saint_charles_borromee
saint_christol_les_ales saint_clair saint_clair_shores saint_clairsville saint_claude saint_clement_de_riviere
saint_cloud saint_constant saint_croix saint_cyprien_plage saint_cyr_lecole saint_cyr_sur_loire saint_cyr_sur_mer
saint_davids saint_denis saint_denis_en_val saint_dennis saint_die_des_vosges saint_dizier saint_doulchard saint_egreve
saint_esprit saint_esteve saint_etienne saint_etienne_au_mont saint_etienne_de_montluc saint_etienne_du_rouvray
saint_eustache saint_fargeau_ponthierry saint_felicien saint_felix_de_valois saint_florent_sur_cher saint_florentin
saint_flour saint_fons saint_francis saint_francois saint_gabriel saint_galmier saint_gaudens saint_gely_du_fesc
saint_genest_lerpt saint_genis_laval saint_genis_les_ollieres saint_genis_pouilly saint_george saint_georges
saint_georges_de_didonne saint_georges_sur_meuse saint_germain_du_puy saint_germain_en_laye saint_germain_les_arpajon
saint_germain_les_corbeil saint_gervais_les_bains saint_ghislain saint_gilles saint_gilles_croix_de_vie saint_giniez
saint_girons saint_gratien saint_gregoire saint_helena saint_helena_bay saint_helens saint_helier saint_henri
saint_herblain saint_hilaire_de_riez saint_hilaire_de_talmont saint_hippolyte saint_honore saint_hubert saint_hyacinthe
saint_imier saint_ismier saint_ives saint_jacques_de_la_lande saint_james saint_jean saint_jean_bonnefonds
saint_jean_dangely saint_jean_de_braye saint_jean_de_la_ruelle saint_jean_de_luz saint_jean_de_maurienne
saint_jean_de_monts saint_jean_de_vedas saint_jean_dillac saint_jean_le_blanc saint_jean_sur_richelieu saint_jerome
saint_john saint_john_east saint_john_west saint_johns saint_johnsbury saint_jorioz saint_joseph saint_joseph_de_beauce
saint_joseph_du_lac saint_josse_ten_noode saint_juery saint_julien saint_julien_de_concelles saint_julien_en_genevois
saint_julien_les_villas saint_junien saint_just saint_just_en_chaussee saint_just_saint_rambert saint_kilda
saint_kitts_and_nevis saint_lambert saint_laurent saint_laurent_blangy saint_laurent_de_la_salanque
saint_laurent_du_maroni saint_laurent_du_var saint_lazare saint_leonard saint_leonards_on_sea saint_leu
saint_leu_la_foret saint_lin_laurentides saint_lo saint_loubes saint_louis saint_louis_de_terrebonne saint_louis_du_nord
saint_louis_park saint_loup saint_lucia saint_lys saint_macaire_en_mauges saint_malo saint_mande saint_mandrier_sur_mer
saint_marc saint_marcel saint_marcellin saint_martin saint_martin_boulogne saint_martin_de_crau saint_martin_des_champs
saint_martin_dheres saint_martin_le_vinoux saint_martinville saint_marys saint_matthews saint_maur_des_fosses
saint_maurice saint_mauront saint_max saint_maximin_la_sainte_baume saint_medard_en_jalles saint_memmie saint_michael
saint_michel saint_michel_de_latalaye saint_michel_sur_orge saint_mihiel saint_mitre saint_mitre_les_remparts
saint_nazaire saint_neots saint_nicolas saint_nicolas_de_port saint_omer saint_orens_de_gameville saint_ouen
saint_ouen_laumone saint_pancrace saint_pathus saint_paul saint_paul_les_dax saint_paul_park saint_paul_trois_chateaux
saint_pauls saint_peray saint_pete_beach saint_peter saint_peter_port saint_peters saint_petersburg
saint_philbert_de_grand_lieu saint_philippe saint_pie saint_pierre saint_pierre_and_miquelon saint_pierre_de_feric
saint_pierre_des_corps saint_pierre_doleron saint_pierre_du_bois_parish saint_pierre_du_mont saint_pierre_du_perray
saint_pierre_les_elbeuf saint_pierre_les_nemours saint_pol_de_leon saint_pol_sur_mer saint_pol_sur_ternoise
saint_pourcain_sur_sioule saint_priest saint_priest_en_jarez saint_prix saint_pryve_saint_mesmin saint_quentin
saint_quentin_en_yvelines saint_quentin_fallavier saint_raphael saint_raymond saint_remi saint_remy
saint_remy_de_provence saint_remy_les_chevreuse saint_renan saint_roch saint_roch_de_lachigan saint_romuald saint_rose
saint_sampson saint_saulve saint_sauveur saint_sauveur_des_monts saint_saviour saint_sebastien_sur_loire saint_servais
saint_simon_mills saint_simons_island saint_stephens saint_sulpice_la_pointe saint_sylvestre saint_thibault_des_vignes
saint_thomas_mount saint_tronc saint_tropez saint_vaast saint_valery_en_caux saint_vallier saint_victoret
saint_vincent_and_the_grenadines saint_vincent_de_paul saint_vincent_de_tyrosse saint_vith saint_yrieix_la_perche
saint_yrieix_sur_charente saint_zotique sainte_adele sainte_adresse sainte_agathe_des_monts sainte_anne
sainte_anne_de_bellevue sainte_anne_des_monts sainte_anne_des_plaines sainte_catherine
sainte_catherine_de_la_jacques_cartier sainte_foy sainte_foy_les_lyon sainte_genevieve_des_bois sainte_julie
sainte_livrade_sur_lot sainte_luce sainte_luce_sur_loire sainte_marguerite sainte_marie sainte_marie_aux_mines
sainte_marthe_sur_le_lac sainte_maxime sainte_menehould sainte_monique sainte_rose sainte_savine sainte_sigolene
sainte_suzanne sainte_therese saintes sainthia saintry_sur_seine sainyabuli saioua saipan sairang saire saitama saitlaw
saito saitual saiyad_ul_ajaib saja sajipanadu sajir sajoszentpeter saka sakado sakae sakahogi sakai sakai_nakajima
sakaidecho sakaiminato sakakah sakaki sakamoto sakaouo sakaraha sakaridani sakassou sakata sakawa sakchu_up sake sakete
sakharkherda sakhipur sakhnin sakhnovshchyna sakhrah saki sakib sakiet_ed_daier sakiet_ez_zit sakiet_sidi_youssef sakit
sakkimangalam sakleshpur saknepalli sakoli sakon_nakhon sakrand sakri saks saksaulskiy saktasanala sakti saku sakumona
sakura sakuradai sakuragawa sakurai sakyla sal sal_rei sala sala_consilina salaberry_de_valleyfield salacak salach
saladan saladas saladillo saladoblanco salaga salah_bey salahonda salair salakhid salal salalah salama salamanca salamba
salamedu salamina salangaippalaiyam salapungan salaqi salas salaspils salat salatiga salavan salavat salaverry salawagan
salay salaya salazie salbris salcaja salcea salcedo salcininkai saldana saldanha saldarriaga saldus sale sale_al_jadida
saleh_shahr salehabad salehieh salekhard salem salemi salerno sales sales_oliveira salesopolis salfit salford salgadinho
salgado salgado_de_sao_felix salgar salgareda salgotarjan salgueiro sali salice_salentino salida salies_de_bearn saligao
saligram salihli salima salina salina_cruz salinas salinas_da_margarida salinas_de_hidalgo salinas_victoria saline
salinera_colan salinopolis salinungan_proper salisbury salisbury_downs salisbury_east salisbury_heights salisbury_north
saliste salistea_de_sus salitral salitre salitrillo salitrillos salkhad sallanches sallaumines sallent sallins
salliquelo sallisaw sallynoggin salmanshahr salmas salmon_arm salmon_creek salo saloa salobrena salon salon_de_provence
salonta salor salou salovci salpara_molandubi_pt_i salpazari salpetriere salqin salsipuedes salsk salsomaggiore_terme
salt salt_lake_city salta saltaire saltash saltburn_by_the_sea saltcoats saltillo saltinho saltivka salto
salto_da_divisa salto_de_agua salto_de_pirapora salto_del_guaira salto_do_itarare salto_do_jacui salto_do_lontra
salto_grande saltpond saltsjobaden salug salumbar salur saluzzo salvacion salvador salvador_do_mundo salvador_do_sul
salvaleon_de_higuey salvaterra salvaterra_de_magos salvatierra salvatierra_de_mino salvav salwa salyan salym salzano
salzbergen salzburg salzgitter salzhemmendorf salzkotten salzweg sam sam_phran sam_roi_yot sam_sen_nai sam_shing sam_son
sama samail samal samalapuram samalka samalkha samalkot samalut samambaia samamea samamiya saman samana samandag
samangaon samaniego samannud samapleu samar samara samarate samarinda samarkand samarkandyk samaro samarra samarskoye
samarvarni samashki samassi samastipur samata samatiguila samattur samayac samayanallur samba sambaiba sambaina
sambalpur sambava sambayadi sambek sambhal sambhar sambiase sambir sambizanga samborondon sambre sambrial
sambuca_di_sicilia sambuceto samburvadakara samchon samdari samdrup_jongkhar same samfya samho_rodongjagu saminaka
samitah samjiyon_up samma sammamish sammichele_di_bari samo samoa samobor samokov samonta_bazar samora_correia samorin
samoylovka sampacho sampaloc sampang sampao samphantawong samphanthawong sampit sampla sampsonievskiy sampues samrala
samraong samsat samsikapuram samsula_spruce_creek samsun samthar samtredia samtse samukh samurou samus samut_prakan
samut_sakhon samut_songkhram samuyuzi san san_adrian san_agustin san_agustin_acasaguastlan san_agustin_de_las_juntas
san_agustin_del_guadalix san_agustin_tlaxco san_agustin_tlaxiaca san_al_hajar_al_qibliyah san_alberto san_alejo
san_andres san_andres_ahuashuatepec san_andres_azumiatla san_andres_calpan san_andres_cholula san_andres_cuexcontitlan
san_andres_de_giles san_andres_del_rabanedo san_andres_itzapa san_andres_ixtlan san_andres_mixquic san_andres_ocotlan
san_andres_tuxtla san_andres_villa_seca san_andres_xecul san_andros san_angelo san_anselmo san_antero
san_antonino_castillo_velasco san_antonio san_antonio_abad san_antonio_acahualco san_antonio_aguas_calientes
san_antonio_buenavista san_antonio_de_areco san_antonio_de_cortes san_antonio_de_la_cal san_antonio_de_los_altos
san_antonio_de_los_banos san_antonio_de_padua san_antonio_de_pale san_antonio_del_coyote san_antonio_del_estrecho
san_antonio_del_monte san_antonio_del_tachira san_antonio_huista san_antonio_la_isla san_antonio_la_paz
san_antonio_mihuacan san_antonio_oeste san_antonio_suchitepequez san_antonio_tecomitl san_bartolo
san_bartolo_cuautlalpan san_bartolo_de_berrios san_bartolo_del_llano san_bartolo_oxtotitlan san_bartolo_tlaxihuicalco
san_bartolome san_bartolome_atlatlahuca san_bartolome_coatepec san_bartolome_de_tirajana san_bartolome_milpas_altas
san_bartolome_tlaltelulco san_basilio san_benedetto_del_tronto san_benedetto_po san_benigno_canavese san_benito
san_benito_abad san_benito_xaltocan san_bernardino san_bernardino_tlaxcalancingo san_bernardo san_bernardo_del_tuyu
san_bernardo_del_viento san_blas san_blas_canillejas san_bonifacio san_borja san_bruno san_buenaventura
san_carlo_allarena san_carlos san_carlos_centro san_carlos_de_bariloche san_carlos_de_bolivar san_carlos_de_guaroa
san_carlos_del_zulia san_carlos_park san_carlos_sija san_casciano_in_val_di_pesa san_cataldo san_cesareo
san_cesario_di_lecce san_chaung san_cipirello san_cipriano_daversa san_ciro_de_acosta san_clemente san_clemente_del_tuyu
san_colombano_al_lambro san_cristobal san_cristobal_cucho san_cristobal_de_las_casas san_cristobal_nexquipayac
san_cristobal_verapaz san_damian_texoloc san_daniele_del_friuli san_diego san_diego_country_estates
san_diego_de_alejandria san_diego_de_la_union san_dimas san_dionisio_ocotepec san_dona_di_piave san_donaci san_donato
san_donato_milanese san_donnino san_elizario san_enrique san_estanislao san_esteban san_esteban_tizatlan
san_felice_a_cancello san_felice_circeo san_felice_sul_panaro san_felipe san_felipe_jalapa_de_diaz san_felipe_orizatlan
san_felipe_tlalmimilolpan san_ferdinando san_ferdinando_di_puglia san_fermin san_fernando san_fernando_de_apure
san_fernando_de_atabapo san_fernando_de_henares san_fernando_de_monte_cristi san_francisco san_francisco_acuautla
san_francisco_chimalpa san_francisco_cuaxusco san_francisco_de_asis san_francisco_de_borja san_francisco_de_coray
san_francisco_de_la_paz san_francisco_de_los_romo san_francisco_de_macoris san_francisco_de_mostazal
san_francisco_de_ojuera san_francisco_de_yojoa san_francisco_del_rincon san_francisco_del_valle san_francisco_el_alto
san_francisco_ixhuatan san_francisco_ocotlan san_francisco_pujiltic san_francisco_tecoxpa san_francisco_telixtlahuaca
san_francisco_tepeolulco san_francisco_tesistan san_francisco_tetlanohcan san_francisco_tlalcilalcalpan
san_francisco_zacacalco san_francisco_zapotitlan san_gabriel san_gabriel_chilac san_gabriel_tetzoyocan
san_gaspar_tlahuelilpan san_gaspar_tonatico san_gavino_monreale san_gennaro_vesuviano san_german san_gil san_giljan
san_gines_de_la_jara san_giorgio_a_cremano san_giorgio_del_sannio san_giorgio_delle_pertiche san_giorgio_di_nogaro
san_giorgio_di_piano san_giorgio_ionico san_giorgio_su_legnano san_giovanni_a_teduccio san_giovanni_gemini
san_giovanni_in_fiore san_giovanni_in_marignano san_giovanni_in_persiceto san_giovanni_la_punta san_giovanni_lupatoto
san_giovanni_rotondo san_giovanni_valdarno san_giuliano_milanese san_giuseppe san_giuseppe_jato san_giuseppe_vesuviano
san_gregorio_cuautzingo san_gregorio_de_nigua san_gregorio_di_catania san_guillermo san_gwann san_gyi_wa san_hipolito
san_ignacio san_ignacio_cerro_gordo san_ignacio_de_moxo san_ignacio_de_sabaneta san_ignacio_de_velasco
san_ignacio_rio_muerto san_ildefonso san_isidro san_isidro_buen_suceso san_isidro_de_curuguaty san_jacinto
san_jacinto_amilpas san_javier san_jeronimito san_jeronimo san_jeronimo_amanalco san_jeronimo_coyula
san_jeronimo_cuatro_vientos san_jeronimo_de_juarez san_jeronimo_de_tunan san_joaquin san_joaquin_coapango san_jorge
san_jorge_pueblo_nuevo san_jose san_jose_acatempa san_jose_agua_azul san_jose_de_barlovento san_jose_de_colinas
san_jose_de_comayagua san_jose_de_feliciano san_jose_de_gracia san_jose_de_guanipa san_jose_de_jachal
san_jose_de_la_dormida san_jose_de_la_mariquina san_jose_de_las_lajas san_jose_de_las_matas san_jose_de_los_arroyos
san_jose_de_los_cerrillos san_jose_de_los_olvera san_jose_de_lourdes san_jose_de_maipo san_jose_de_mayo
san_jose_de_metan san_jose_de_ocoa san_jose_de_sisa san_jose_del_cabo san_jose_del_castillo san_jose_del_guaviare
san_jose_del_monte san_jose_del_quince san_jose_del_rincon san_jose_del_valle san_jose_el_alto san_jose_el_verde
san_jose_el_vidrio san_jose_guadalupe_otzacatipan san_jose_iturbide san_jose_las_palmas san_jose_pinula san_jose_poaquil
san_jose_teacalco san_jose_temascatio san_jose_tetel san_jose_village san_jose_xicohtencatl san_josecito san_juan
san_juan_bautista san_juan_bautista_valle_nacional san_juan_cancuc san_juan_capistrano san_juan_chamelco
san_juan_coajomulco san_juan_colorado san_juan_cosala san_juan_cotzal san_juan_de_abajo san_juan_de_aznalfarache
san_juan_de_betulia san_juan_de_dios san_juan_de_flores san_juan_de_la_maguana san_juan_de_la_rambla san_juan_de_la_vega
san_juan_de_las_huertas san_juan_de_los_lagos san_juan_de_los_morros san_juan_de_opoa san_juan_de_uraba
san_juan_del_cesar san_juan_del_puerto san_juan_del_rio san_juan_del_sur san_juan_huactzinco san_juan_ixtayopan
san_juan_nepomuceno san_juan_opico san_juan_pueblo san_juan_sacatepequez san_juan_tehuixtitlan san_juan_tepa
san_juan_tepulco san_juan_tilapa san_juan_tuxco san_juan_xiutetelco san_juan_y_san_pedro_tezompa san_juan_zitlaltepec
san_juanito san_juanito_de_escobedo san_julian san_justo san_kamphaeng san_lawrenz san_lazzaro san_leandro san_leonardo
san_leone_mose san_lorenzo san_lorenzo_acopilco san_lorenzo_axocomanitla san_lorenzo_cacaotepec san_lorenzo_chiautzingo
san_lorenzo_de_el_escorial san_lorenzo_de_esmeraldas san_lorenzo_oyamel san_lorenzo_tlacotepec
san_lorenzo_tlalmimilolpan san_lucas_el_grande san_lucas_ojitlan san_lucas_sacatepequez san_lucas_toliman san_luis
san_luis_acatlan san_luis_apizaquito san_luis_de_la_loma san_luis_de_la_paz san_luis_de_since san_luis_del_palmar
san_luis_jilotepeque san_luis_obispo san_luis_potosi san_luis_rio_colorado san_luis_tecuhautitlan san_manuel
san_manuel_de_colohete san_marcelino san_marcellino san_marco_evangelista san_marco_in_lamis san_marcos
san_marcos_de_colon san_marcos_de_leon san_marcos_huixtoco san_marcos_tlacoyalco san_marcos_yachihuacaltepec san_mariano
san_marino san_martin san_martin_azcatepec san_martin_caltenco san_martin_cuautlalpan san_martin_de_la_vega
san_martin_de_las_piramides san_martin_de_los_andes san_martin_de_pangoa san_martin_de_valdeiglesias san_martin_hidalgo
san_martin_jilotepeque san_martin_texmelucan_de_labastida san_martino_buon_albergo san_martino_di_lupari
san_martino_in_rio san_marzano_di_san_giuseppe san_marzano_sul_sarno san_mateo san_mateo_atarasquillo san_mateo_atenco
san_mateo_del_mar san_mateo_huitzilzingo san_mateo_ixtacalco san_mateo_ixtatan san_mateo_otzacatipan san_mateo_xoloc
san_matias san_matias_cuijingo san_matias_tlalancaleca san_maurizio san_mauro_pascoli san_mauro_torinese san_michele
san_michele_salentino san_miguel san_miguel_ajusco san_miguel_ameyalco san_miguel_canoa san_miguel_chicaj
san_miguel_coatlinchan san_miguel_contla san_miguel_cuyutlan san_miguel_de_abona san_miguel_de_allende
san_miguel_de_bolivar san_miguel_de_cauri san_miguel_de_salinas san_miguel_de_tucuman san_miguel_del_monte
san_miguel_del_padron san_miguel_duenas san_miguel_el_alto san_miguel_octopan san_miguel_panixtlahuaca
san_miguel_siguila san_miguel_tenochtitlan san_miguel_tlaixpan san_miguel_topilejo san_miguel_totocuitlapilco
san_miguel_totoltepec san_miguel_vindho san_miguel_xoxtla san_miguel_zapotitlan san_miguelito san_miniato
san_miniato_basso san_narciso san_nicandro_garganico san_nicola_la_strada san_nicolas san_nicolas_de_bari
san_nicolas_de_los_agustinos san_nicolas_de_los_arroyos san_nicolas_de_los_garza san_nicolas_de_los_ranchos
san_nicolas_guadalupe san_nicolas_tolentino san_nicolo_a_tordino san_nicolo_a_trebbia san_onofre san_pa_tong san_pablo
san_pablo_atlazalpan san_pablo_autopan san_pablo_de_borbur san_pablo_de_las_salinas san_pablo_huitzo san_pablo_huixtepec
san_pablo_jocopilas san_pablo_la_laguna san_pablo_oztotepec san_pablo_tecalco san_pablo_viejo_abajo
san_pablo_villa_de_mitla san_pancrazio_salentino san_paolo san_paolo_di_civitate san_pascual san_patricio
san_pawl_il_baħar san_pedro san_pedro_abajo san_pedro_alcantara san_pedro_apatlaco san_pedro_arriba san_pedro_atocpan
san_pedro_ayampuc san_pedro_buenavista san_pedro_cahro san_pedro_carcha san_pedro_chochula san_pedro_cholula
san_pedro_de_atacama san_pedro_de_cajas san_pedro_de_coche san_pedro_de_copan san_pedro_de_jujuy san_pedro_de_la_paz
san_pedro_de_lloc san_pedro_de_los_banos san_pedro_de_macoris san_pedro_de_tutule san_pedro_de_uraba
san_pedro_de_ycuamandyyu san_pedro_del_parana san_pedro_del_pinatar san_pedro_garza_garcia san_pedro_itzican
san_pedro_la_laguna san_pedro_los_banos san_pedro_martir san_pedro_piedra_gorda san_pedro_pochutla
san_pedro_sacatepequez san_pedro_sula san_pedro_tapanatepec san_pedro_tlaltizapan san_pedro_tlanixco
san_pedro_totoltepec san_pedro_tultepec san_pedro_zacapa san_pedro_zictepec san_pelayo san_pietro_a_patierno
san_pietro_clarenza san_pietro_in_cariano san_pietro_in_casale san_pietro_vernotico san_po_kong san_policarpio
san_prisco san_rafael san_rafael_abajo san_rafael_arriba san_rafael_de_onoto san_rafael_del_norte san_rafael_del_sur
san_rafael_del_yuma san_rafael_oriente san_rafael_tlanalapan san_raimundo san_ramon san_ramon_de_la_nueva_oran san_roque
san_roque_dau_first san_salvador san_salvador_atenco san_salvador_cuauhtenco san_salvador_de_jujuy san_salvador_el_seco
san_salvador_tizatlalli san_salvario san_salvo san_sebastian san_sebastian_chimalpa san_sebastian_de_aparicio
san_sebastian_de_la_gomera san_sebastian_de_los_reyes san_sebastian_de_mariquita san_sebastian_el_grande
san_sebastian_xolalpa san_sebastiano san_sebastiano_al_vesuvio san_severino_marche san_severo san_simon san_siro
san_sperate san_stino_di_livenza san_tan_valley san_timoteo san_tin san_tung_chung_hang san_valentino_torio
san_vendemiano san_vendemiano_fossamerlo san_vicent_del_raspeig san_vicente san_vicente_de_canete san_vicente_de_chucuri
san_vicente_de_moravia san_vicente_de_tagua_tagua san_vicente_pacaya san_vicente_tancuayalab san_victor_arriba
san_vincenzo san_vitaliano san_vito_al_tagliamento san_vito_dei_normanni san_vittore_olona san_zeno_san_giuseppe
san_zenon san_zenone_degli_ezzelini sana sanaa sanabis sanana sanand sanandaj sanandrei sananduva sanarate sanare
sanary_sur_mer sanaswadi sanatoga sanaur sanawad sanba sancaktepe sancang sanchaba sanchazi sanchez sanchez_mira sanchi
sanchor sanchuan sanchursk sanclerlandia sancoale sancraieni sancraiu_de_mures sancti_spiritus sanctorum sanctuary_point
sand_springs sandacho sandakan sandalfoot_cove sandanski sandaohezi sandaoling_lutiankuang_wuqi_nongchang sandbach sande
sandefjord sandersdorf sanderstead sandersville sandhausen sandhurst sandi sandikli sandila sandim sandnes sandnessjoen
sandomierz sandominic sandona sandorfalva sandown sandpoint sandrigo sandringham sandston sandstone_valley
sandtown_winchester sandu sandur sandusky sandviken sandwich sandwip sandy sandy_bay sandy_ground_village sandy_hill
sandy_hills sandy_point_town sandy_springs sandyford sandymount sandys_parish sane_gaze sanegourifla sanehwal sanford
sang_e_charak sanga_sanga sangali sangalkam sangamner sangao sangar sangarebougou sangareddi sangaredi sangaree sangaria
sangeorgiu_de_mures sangeorz_bai sanger sangerhausen sangeru sanghar sangin sangju sangkapura sangke sangkhla_buri
sangla_hill sangli sangmelima sangmeshwar sangod sangola sangolqui sangonera_la_verde sangouine sangramnagar sangrampur
sangre_grande sangrur sangsong_ni sanguem sangueya sangvi sangyoung sangzhe sanharo sanhe sanheba sanhoukro sanhui
sanhuikou sanibel sanica sanislau sanivarapupeta sanjali sanjan sanjeli sanji sanjian sanjiang sanjianzai sanjiao
sanjiaocheng sanjo sanjwal sankadiokro sankagiri sankaramanallur sankarankovil sankarapatti sankaraperi sankarnagar
sankeshu sankeshwar sankheda sankrail sankt_augustin sankt_gallen sankt_georgen_im_schwarzwald sankt_ingbert
sankt_johann sankt_johann_in_tirol sankt_leon sankt_leon_rot sankt_leonhard sankt_margrethen sankt_martin sankt_peter
sankt_polten sankt_ruprecht sankt_valentin sankt_veit_an_der_glan sankt_wendel sanliurfa sanlucar_de_barrameda
sanlucar_la_mayor sanluri sanmenxia sanmiao sanming sanmu sann sannat sannazzaro_de_burgondi sannicandro_di_bari
sannicolau_mare sannieshof sanniquellie sannohe sannois sano sanok sanpetru sanpetru_mare sanqu sanquan sanquelim
sanremo sanrha sanri sans_souci sansari sansepolcro sansheng sanshui sanski_most sant_adria_de_besos sant_agusti
sant_andreu sant_andreu_de_la_barca sant_andreu_de_llavaneres sant_antoni sant_antoni_de_portmany sant_boi_de_llobregat
sant_carles_de_la_rapita sant_celoni sant_cristofol_de_les_fonts sant_cugat_del_valles sant_feliu_de_guixols
sant_feliu_de_llobregat sant_genis_dels_agudells sant_gervasi_galvany sant_joan_dalacant sant_joan_de_vilatorrada
sant_joan_despi sant_julia_de_loria sant_just_desvern sant_lluis sant_marti sant_marti_de_provencals sant_pere_de_ribes
sant_pol_de_mar sant_quirze_del_valles sant_sadurni_danoia sant_vicenc_de_castellet sant_vicenc_de_montalt
sant_vicenc_dels_horts santa santa_adelia santa_albertina santa_ana santa_ana_chiautempan santa_ana_de_vuelta_larga
santa_ana_de_yacuma santa_ana_hueytlalpan santa_ana_jilotzingo santa_ana_maya santa_ana_nextlalpan santa_ana_nopalucan
santa_ana_pacueco santa_ana_tlachiahualpa santa_ana_tlacotenco santa_ana_xalmimilulco santa_anita santa_anita_huiloac
santa_anita_los_ficus santa_barbara santa_barbara_de_goias santa_barbara_do_leste santa_barbara_do_para
santa_barbara_do_sul santa_barbara_doeste santa_branca santa_brigida santa_carmem santa_catalina santa_catalina_norte
santa_catalina_sur santa_catarina santa_catarina_ayometla santa_catarina_ayotzingo santa_catarina_del_monte
santa_catarina_ixtahuacan santa_catarina_juquila santa_catarina_mita santa_catarina_pinula santa_catarina_yecahuizotl
santa_caterina_villarmosa santa_cecilia santa_clara santa_clara_de_valladares santa_clara_del_cobre santa_clara_del_mar
santa_clara_do_sul santa_clara_la_laguna santa_clarita santa_coloma_de_cervello santa_coloma_de_farners
santa_coloma_de_gramenet santa_comba santa_comba_dao santa_cristina_daro santa_croce_camerina santa_croce_sullarno
santa_cruz santa_cruz_amilpas santa_cruz_atizapan santa_cruz_balanya santa_cruz_cabralia santa_cruz_cuauhtenco
santa_cruz_da_baixa_verde santa_cruz_das_palmeiras santa_cruz_de_barahona santa_cruz_de_bezana santa_cruz_de_el_seibo
santa_cruz_de_la_palma santa_cruz_de_la_sierra santa_cruz_de_las_flores santa_cruz_de_los_taques santa_cruz_de_mara
santa_cruz_de_minas santa_cruz_de_monte_castelo santa_cruz_de_mora santa_cruz_de_rosales santa_cruz_de_tenerife
santa_cruz_de_yojoa santa_cruz_del_monte santa_cruz_del_norte santa_cruz_del_quiche santa_cruz_del_sur
santa_cruz_del_valle santa_cruz_do_arari santa_cruz_do_bispo santa_cruz_do_capibaribe santa_cruz_do_piaui
santa_cruz_do_rio_pardo santa_cruz_do_sul santa_cruz_naranjo santa_cruz_verapaz santa_cruz_xoxocotlan santa_elena
santa_elena_de_uairen santa_ernestina santa_eugenia santa_eulalia santa_eulalia_de_roncana santa_eularia_des_riu
santa_fe santa_fe_de_antioquia santa_fe_do_araguaia santa_fe_do_sul santa_fe_springs santa_filomena
santa_filomena_do_maranhao santa_flavia santa_gertrudes santa_gertrudis santa_helena santa_helena_de_goias
santa_helena_de_minas santa_ignacia santa_ines santa_ines_west santa_iria_da_azoia santa_isabel santa_isabel_do_ivai
santa_isabel_do_para santa_isabel_do_rio_negro santa_izabel_do_oeste santa_juana santa_juliana santa_justina
santa_leopoldina santa_lucia santa_lucia_cotzumalguapa santa_lucia_di_piave santa_lucia_milpas_altas santa_luz
santa_luzia santa_luzia_do_itanhy santa_luzia_do_norte santa_luzia_do_para santa_luzia_do_parua santa_luzia_doeste
santa_margalida santa_margarida santa_margherita_di_belice santa_margherita_ligure santa_maria santa_maria_a_monte
santa_maria_a_vico santa_maria_ajoloapan santa_maria_atzompa santa_maria_capua_vetere santa_maria_chimalhuacan
santa_maria_chiquimula santa_maria_citendeje santa_maria_coatepec santa_maria_da_boa_vista santa_maria_da_serra
santa_maria_da_vitoria santa_maria_das_barreiras santa_maria_de_avioso santa_maria_de_belem santa_maria_de_cayon
santa_maria_de_itabira santa_maria_de_jesus santa_maria_de_jetiba santa_maria_de_palautordera santa_maria_degli_angeli
santa_maria_del_cami santa_maria_del_oro santa_maria_del_real santa_maria_del_rio santa_maria_del_tule
santa_maria_di_licodia santa_maria_do_cambuca santa_maria_do_herval santa_maria_do_oeste santa_maria_do_para
santa_maria_do_suacui santa_maria_huatulco santa_maria_huexoculco santa_maria_ixtiyucan santa_maria_ixtulco
santa_maria_jajalpa santa_maria_jalapa_del_marques santa_maria_la_alta santa_maria_la_carita santa_maria_madalena
santa_maria_maddalena santa_maria_magdalena santa_maria_magdalena_cahuacan santa_maria_magdalena_ocotitlan
santa_maria_maior santa_maria_nativitas santa_maria_rayon santa_maria_totoltepec santa_maria_xadani
santa_maria_xonacatepec santa_maria_zacatepec santa_maria_zolotepec santa_mariana santa_marinella santa_marta
santa_marta_de_ortigueira santa_marta_de_tormes santa_monica santa_paula santa_perpetua_de_mogoda santa_pola santa_ponsa
santa_quiteria santa_quiteria_do_maranhao santa_rita santa_rita_aplaya santa_rita_de_caldas santa_rita_de_cassia
santa_rita_de_minas santa_rita_do_araguaia santa_rita_do_itueto santa_rita_do_passa_quatro santa_rita_do_sapucai
santa_rita_tlahuapan santa_rita_village santa_rosa santa_rosa_beach santa_rosa_de_aguan santa_rosa_de_cabal
santa_rosa_de_calamuchita santa_rosa_de_calchines santa_rosa_de_copan santa_rosa_de_lima santa_rosa_de_osos
santa_rosa_de_rio_primero santa_rosa_de_sacco santa_rosa_de_viterbo santa_rosa_del_sara santa_rosa_del_sur
santa_rosa_do_sul santa_rosa_jauregui santa_rosa_treinta santa_rosalia santa_rosalia_de_camargo santa_sylvina
santa_tecla santa_teresa santa_teresa_del_tuy santa_teresa_di_riva santa_teresita santa_tereza_do_oeste santa_terezinha
santa_terezinha_de_itaipu santa_ursula santa_uxia_de_ribeira santa_venera santa_vitoria santa_vitoria_do_palmar
santaella santafe santagata_bolognese santagata_degoti santagata_di_militello santagata_li_battiati santagnello santaluz
santambrogio_di_valpolicella santana santana_da_boa_vista santana_da_vargem santana_de_mangueira santana_de_parnaiba
santana_de_pirapama santana_do_acarau santana_do_araguaia santana_do_cariri santana_do_ipanema santana_do_itarare
santana_do_livramento santana_do_manhuacu santana_do_maranhao santana_do_matos santana_do_mundau santana_do_paraiso
santana_do_riacho santana_do_sao_francisco santana_dos_garrotes santanastasia santander santander_de_quilichao
santander_jimenez santangelo_di_piove_di_sacco santangelo_lodigiano santangpu santanopolis santantimo santantioco
santantonio santantonio_abate santanyi santaquin santarcangelo santarem santarem_novo santarpino santee
santegidio_alla_vibrata santegidio_del_monte_albino santelpidio_a_mare santena santeramo_in_colle santes santhia
santiago santiago_acatlan santiago_acutzilapan santiago_alseseca santiago_atitlan santiago_cuautlalpan santiago_de_cao
santiago_de_chuco santiago_de_compostela santiago_de_cuba santiago_de_cuenda santiago_de_la_pena santiago_de_la_ribera
santiago_de_las_vegas santiago_de_los_caballeros santiago_de_maria santiago_de_queretaro santiago_de_surco
santiago_de_tolu santiago_de_veraguas santiago_del_estero santiago_del_teide santiago_do_cacem santiago_ixcuintla
santiago_jamiltepec santiago_juxtlahuaca santiago_momoxpan santiago_nonualco santiago_papasquiaro santiago_sacatepequez
santiago_suchilquitongo santiago_tangamandapio santiago_teyahualco santiago_tianguistenco_de_galeana santiago_tilapa
santiago_tlacotepec santiago_tulantepec santiago_tuxtla santiago_yancuitlalpan santiaguito_tlalcilalcalli
santilario_denza santiponce santirbazar santo_amaro santo_amaro_da_imperatriz santo_amaro_das_brotas santo_anastacio
santo_andre santo_angelo santo_antonio santo_antonio_da_alegria santo_antonio_da_charneca santo_antonio_da_patrulha
santo_antonio_da_platina santo_antonio_das_missoes santo_antonio_de_goias santo_antonio_de_jesus santo_antonio_de_lisboa
santo_antonio_de_padua santo_antonio_de_posse santo_antonio_do_amparo santo_antonio_do_aracangua
santo_antonio_do_descoberto santo_antonio_do_ica santo_antonio_do_jacinto santo_antonio_do_jardim
santo_antonio_do_leverger santo_antonio_do_monte santo_antonio_do_pinhal santo_antonio_do_retiro
santo_antonio_do_sudoeste santo_antonio_do_taua santo_antonio_dos_lopes santo_antonio_dos_olivais santo_augusto
santo_cristo santo_domingo santo_domingo_de_guzman santo_domingo_de_la_calzada santo_domingo_de_los_colorados
santo_domingo_este santo_domingo_oeste santo_domingo_petapa santo_domingo_suchitepequez santo_domingo_tehuantepec
santo_domingo_xenacoj santo_domingo_zanatepec santo_estevao santo_inacio santo_nino santo_ovidio santo_pipo
santo_rosario santo_stefano_di_magra santo_tirso santo_tomas santo_tomas_chiconautla santo_tomas_la_union santo_tome
santokhgarh santol santomera santon santona santorso santos santos_dumont santos_lugares santos_reyes_nopala santpur
santrampur sants sants_badal sants_montjuic santuario santurtzi santutxu santyoku sanur sanuru sanvordem sanwei sanwer
sanxenxo sanxi sanxia sanxing sanya sanyang sanyi sanyoonoda sanyu sanyuan sanza_pombo sanzhi sanzhuang
sao_bartolomeu_de_messines sao_benedito sao_benedito_do_rio_preto sao_benedito_do_sul sao_bento sao_bento_do_sapucai
sao_bento_do_sul sao_bento_do_tocantins sao_bento_do_una sao_bernardo sao_bernardo_do_campo sao_borja sao_bras
sao_bras_de_alportel sao_caetano_de_odivelas sao_caetano_do_sul sao_caitano sao_carlos sao_carlos_do_ivai sao_conrado
sao_cristovao sao_cristovao_do_sul sao_desiderio sao_domingos sao_domingos_das_dores sao_domingos_de_rana
sao_domingos_do_araguaia sao_domingos_do_azeitao sao_domingos_do_capim sao_domingos_do_maranhao sao_domingos_do_norte
sao_domingos_do_prata sao_felipe sao_felipe_doeste sao_felix sao_felix_da_marinha sao_felix_do_araguaia
sao_felix_do_coribe sao_felix_do_xingu sao_fidelis sao_filipe sao_filipe_praia sao_francisco sao_francisco_de_assis
sao_francisco_de_assis_do_piaui sao_francisco_de_goias sao_francisco_de_itabapoana sao_francisco_de_paula
sao_francisco_de_sales sao_francisco_do_brejao sao_francisco_do_conde sao_francisco_do_guapore sao_francisco_do_maranhao
sao_francisco_do_para sao_francisco_do_piaui sao_francisco_do_sul sao_gabriel sao_gabriel_da_cachoeira
sao_gabriel_da_palha sao_gabriel_do_oeste sao_geraldo sao_geraldo_do_araguaia sao_goncalo sao_goncalo_do_abaete
sao_goncalo_do_amarante sao_goncalo_do_para sao_goncalo_do_rio_abaixo sao_goncalo_do_sapucai sao_goncalo_dos_campos
sao_gotardo sao_jeronimo sao_jeronimo_da_serra sao_joao sao_joao_batista sao_joao_batista_do_gloria sao_joao_da_baliza
sao_joao_da_barra sao_joao_da_boa_vista sao_joao_da_fronteira sao_joao_da_madeira sao_joao_da_pesqueira
sao_joao_da_ponte sao_joao_da_serra sao_joao_da_talha sao_joao_dalianca sao_joao_das_lampas sao_joao_de_meriti
sao_joao_de_pirabas sao_joao_de_ver sao_joao_del_rei sao_joao_do_araguaia sao_joao_do_arraial sao_joao_do_caiua
sao_joao_do_caru sao_joao_do_ivai sao_joao_do_jaguaribe sao_joao_do_manhuacu sao_joao_do_manteninha sao_joao_do_oeste
sao_joao_do_oriente sao_joao_do_paraiso sao_joao_do_piaui sao_joao_do_rio_do_peixe sao_joao_do_sabugi sao_joao_do_soter
sao_joao_do_sul sao_joao_do_triunfo sao_joao_dos_inhamuns sao_joao_dos_patos sao_joao_evangelista sao_joao_nepomuceno
sao_joaquim sao_joaquim_da_barra sao_joaquim_de_bicas sao_joaquim_do_monte sao_jorge_de_arroios sao_jorge_do_ivai
sao_jorge_do_patrocinio sao_jorge_doeste sao_jose sao_jose_da_barra sao_jose_da_bela_vista sao_jose_da_boa_vista
sao_jose_da_coroa_grande sao_jose_da_lagoa_tapada sao_jose_da_laje sao_jose_da_lapa sao_jose_da_tapera
sao_jose_da_vitoria sao_jose_de_areal sao_jose_de_caiana sao_jose_de_mipibu sao_jose_de_piranhas sao_jose_de_ribamar
sao_jose_de_uba sao_jose_do_belmonte sao_jose_do_calcado sao_jose_do_campestre sao_jose_do_cedro sao_jose_do_cerrito
sao_jose_do_egito sao_jose_do_goiabal sao_jose_do_jacuipe sao_jose_do_jacuri sao_jose_do_norte sao_jose_do_ouro
sao_jose_do_piaui sao_jose_do_rio_claro sao_jose_do_rio_pardo sao_jose_do_rio_preto sao_jose_do_vale_do_rio_preto
sao_jose_do_xingu sao_jose_dos_basilios sao_jose_dos_campos sao_jose_dos_pinhais sao_jose_dos_quatro_marcos
sao_jose_dos_ramos sao_juliao sao_lazaro sao_leopoldo sao_lourenco sao_lourenco_da_mata sao_lourenco_da_serra
sao_lourenco_do_oeste sao_lourenco_do_sul sao_lucas sao_ludgero sao_luis sao_luis_de_montes_belos sao_luis_do_curu
sao_luis_do_paraitinga sao_luis_do_quitunde sao_luis_gonzaga_do_maranhao sao_luiz sao_luiz_gonzaga sao_mamede
sao_mamede_de_infesta sao_manuel sao_marcos sao_martinho sao_martinho_do_bispo sao_mateus sao_mateus_do_maranhao
sao_mateus_do_sul sao_miguel sao_miguel_arcanjo sao_miguel_das_matas sao_miguel_das_missoes sao_miguel_de_taipu
sao_miguel_do_anta sao_miguel_do_araguaia sao_miguel_do_couto sao_miguel_do_gostoso sao_miguel_do_guama
sao_miguel_do_guapore sao_miguel_do_iguacu sao_miguel_do_tapuio sao_miguel_do_tocantins sao_miguel_doeste
sao_miguel_dos_campos sao_miguel_dos_milagres sao_nicolau sao_paulo sao_paulo_das_missoes sao_paulo_de_frades
sao_paulo_de_olivenca sao_paulo_do_potengi sao_pedro sao_pedro_da_agua_branca sao_pedro_da_aldeia sao_pedro_da_cova
sao_pedro_de_alcantara sao_pedro_do_iguacu sao_pedro_do_ivai sao_pedro_do_piaui sao_pedro_do_suacui sao_pedro_do_sul
sao_pedro_do_turvo sao_pedro_dos_crentes sao_pedro_dos_ferros sao_rafael sao_raimundo_das_mangabeiras
sao_raimundo_do_doca_bezerra sao_raimundo_nonato sao_romao sao_roque sao_roque_de_minas sao_sebastiao
sao_sebastiao_da_amoreira sao_sebastiao_da_bela_vista sao_sebastiao_da_boa_vista sao_sebastiao_da_grama
sao_sebastiao_da_pedreira sao_sebastiao_de_lagoa_de_roca sao_sebastiao_do_alto sao_sebastiao_do_cai
sao_sebastiao_do_maranhao sao_sebastiao_do_oeste sao_sebastiao_do_paraiso sao_sebastiao_do_passe sao_sebastiao_do_uatuma
sao_sepe sao_simao sao_thome_das_letras sao_tiago sao_tiago_de_custoias sao_tomas_de_aquino sao_tome
sao_tome_and_principe sao_vicente sao_vicente_de_minas sao_vicente_do_serido sao_vicente_do_sul sao_vicente_ferrer
saoner saonre saori saoula sapanca sapang saparmurat_turkmenbashy sapatgram sape sapeacu sapele saperna_slobidka sapezal
saph saphan_sung saphane sapiranga sapli sapopema sapopemba saposoa sapotra sapouy sappemeer sapperton sappington
sapporo sapri sapu_padidu sapucai_mirim sapucaia sapucaia_do_sul sapulpa saqqez saquarema saqultah sar_bu_taung
sar_e_pul sarab sarab_e_taveh sarabia sarableh saraburi saraeyn sarafand saragaon sarahs sarai_akil sarai_alamgir
sarai_ekdil sarai_khas sarai_mir sarai_naurang sarai_sidhu saraikela saraipali saraiya saraj sarajevo sarakagui sarakhs
saraktash saraland saram saran saranac_lake saranap sarande sarandi sarandi_del_yi sarandi_grande saranga sarangani
sarangarh sarangpore sarangpur sarankhola saransk sarapaka sarapui sarapul saraqib sarasota sarasota_springs
sarat_‘abidah saratamata saratoga saratoga_springs saratok saratov saratovskaya sarauli saravan saravli saray sarayan
sarayi saraykent saraykoy sarayonu sarbhog sarbisheh sarbogard sarcelles sardao sardaran sardarapat sardarpur
sardarshahr sardasht sardhana sardinata sardis sardoa sardrud sardulgarh sarenal sarezzo sargans sargaon sargatskoye
sargodha sargur sarh sarhala sari saria sariaya saricam sarichioi sarigam_ina sarigerme sarigol sarihamzali sarikamis
sarikei sarikhosor sarila sarimpur sarina sarioglan sarishabari sariveliler sariwon_si sariyahsi sarjamda sarjapur
sarkad sarkar_periyapalaiyam sarkhej sarkhonkalateh sarkikaraagac sarkisla sarlat_la_caneda sarmakovo sarmanovo sarmasag
sarmasu sarmeola sarmi sarmiento sarna sarnen sarni sarnia sarnico sarno sarny saron saronno sarospatak sarov sarpang
sarpara sarpol_e_zahab sarpsborg sarqant sarrat sarrebourg sarreguemines sarria sarria_sant_gervasi sarrians sarriguren
sars sarstedt sartana sartell sarthebari sartichala sartrouville sarubetsu sarugamori saruhanli saruhashi saruk sarukhan
sarupathar sarupathar_bengali sarushi sarvabad sarvar sarvestan sarwar saryaghash sarykemer saryozek sarzana sarzeau
sarzedo sasaguri sasaima sasaram sasayama sasazuka sasbach sasciori sascut sasebo sasel sashalom sashiki sashiogi
saskatoon sasmuan sasni sasolburg sason sasovo sassandra sassari sassenage sassenberg sassenburg sassenheim sassier
sassnitz sasso_marconi sassuolo sastamala sastobe sastre sasvad satai satalkheri satan satana satara satellite_beach
sater satgawan satghara sathamba sathankulam sathon sathorn sathupalli sathyamangalam satiawala satikran satipo
satiro_dias satka satkania satkhira satlapur satna sato satohata satoraljaujhely satosho satpayev satrampadu
satraud_kalan satraud_khurd satrikh satrod_khas satsuma sattahip satte satteldorf sattenapalle sattiyavijayanagaram
sattur satu_mare satuba satubinha satuek satulung satun satupa‘itea satwas satyamangala sau_mau_ping saubara sauce
sauchie saucillo saudade_do_iguacu saudades saudarkrokur saude saudi_arabia saue sauerlach saugor saugus saujana saujon
sauk_rapids sauk_village saulkrasti sault_ste_marie saulx_les_chartreux saumlaki saumur saunalahti saunda saundatti
sauri saurikh saurimo sausalito sausar sausheim sausset_les_pins sauteurs sautron sauveniere sauzal sava savage savalou
savaneta savanna_la_mar savannah savannah_acres savannakhet savantvadi savanur savar savarkundla savastepe
savave_village savda save saveh savelugu savenay saveni saverne savgadh saviano saviese savigliano
savignano_sul_rubicone savigny_le_temple savigny_sur_orge savin_hill savinesti savino savinskiy savja savli savnik
savona savonlinna savoy savran savsat savsjo savulca savur savusavu savyntsi saw_bwar_gyi_kone sawa sawa_sawa
sawai_madhopur sawang_daen_din sawang_wirawong sawangan sawankhalok sawar sawara sawbridgeworth sawla sawmills sawston
sawtelle sawtry sawyerpuram sax say sayadpur sayalgudi sayama sayan sayanogorsk sayansk sayat sayaxche saybag sayhat
saykro sayla saylac saynshand sayo sayre sayreville sayreville_junction sayula sayula_de_aleman sayville sayyan
sa‘adat_shahr sa‘dabad sa‘idabad sa‘ir sbeitla sbiba sbikha scaer scafati scaggsville scalby scalea scampia scandiano
scandicci scanzorosciate scappoose scarborough scarborough_village scarperia scarsdale sceaux scenic_acres schaafheim
schaan schaerbeek schaffhausen schaftlarn schagen schaijk schalksmuhle schallstadt scharbeutz scharding scharn
scharnhorst scharnhorst_ost schaumburg scheessel scheia schelklingen schelle schellenberg schellerten schenectady
schengen schepdaal schererville schermbeck scherpenheuvel scherpenzeel schertz schesslitz scheveningen schiebroek
schiedam schieder_schwalenberg schierling schierstein schiffdorf schifferstadt schifflange schiffweiler schijndel
schilde schilksee schiller_park schiltigheim schio schipkau schkeuditz schladen schlangen schlangenbad schleiden schleiz
schleswig schleusingen schliengen schlieren schliersee schlitz schluchtern schlusselfeld schlusser schmalkalden
schmallenberg schmargendorf schmelz schmitten schmolln schnaittach schneeberg schnelsen schneverdingen schoemansdal
schoffengrund schofield_barracks schofield_wheeler schollnach schomberg schonaich schonau_am_konigssee schonebeck
schoneberg schonefeld schoneiche schonenberg_kubelberg schongau schonheide schoningen schonkirchen schonungen
schoonhoven schopfheim schoppenstedt schoppingen schorndorf schortens schoten schotten schramberg schriek schriesheim
schriever schrobenhausen schroeder schrozberg schubelbach schulzendorf schuren schutterwald schuttorf schuyler
schuylkill_haven schwaan schwabach schwabisch_gmund schwabisch_hall schwabmunchen schwaig schwaigern schwaikheim
schwalbach schwalbach_am_taunus schwalmstadt schwalmtal schwanau schwandorf_in_bayern schwanewede schwarmstedt
schwarzenbach_an_der_saale schwarzenbek schwarzenberg schwarzenbruck schwarzenfeld schwarzheide schwaz schwechat
schweich schweinfurt schweizer_reneke schwelm schwendi schwerin schwerte schwetzingen schwieberdingen schwyz sciacca
scicli scierie scinawa scionzier scituate scobinti scone scordia scoresby scornicesti scorrano scorteni scorze
scotch_plains scotchtown scotia scott scott_lake scottburgh scottdale scotts_valley scottsbluff scottsboro scottsburg
scottsdale scranton scunthorpe sdach_kong_khang_cheung sderot se sea_cliff seabra seabrook seafair seaford seaford_rise
seaforth seagoville seaham seal_beach sealy seano seara searcy seaside seatac seaton seaton_delaval seattle sebastian
sebastiao_laranjeiras sebastopol sebauh sebayeng sebba sebdou seberi sebes sebeta sebezh sebikhotane sebin_karahisar
sebis sebnitz sebring sebt_bni_garfett sebt_gzoula sebuyau secaucus sechelt sechenovo sechi sechtem sechura seclin
second_street secondigliano secovce secret_harbour secunda secunderabad security_widefield secusigiu sedaikavundanur
sedalia sedam sedan sedavi seddon seddouk sedeh_lanjan sedgefield sedhiou sedico sedlcany sedona sedrata sedriano
sedro_woolley sedziszow sedziszow_malopolski seeb seefeld seeheim_jugenheim seekonk seelbach seelow seelze seer_hamdan
seesen seethanagaram seevetal sefaatli seferihisar seffner sefhare sefid_dasht sefidar sefidshahr sefikeng sefophe
sefrou sefton sefwi sefwi_wiawso segamat segarcea segbana segbwema segeltorp segev_shalom segezha segezikule segni
segorbe segou segovia segrate segre segredo seguela seguie seguin segunda_jerusalen_azunguillo segundo_ensanche sehnde
sehnsa sehore sehwan seia seiada seichamps seiersberg seikgyi seilles seinajoki seini seiro seisui seitifla sejenane
sejny sejong sejoumi seka sekicho_furumaya sekigahara sekimachi sekimachi_higashi sekimachi_minami sekinchan sekondi
sekondi_takoradi sekong sekota sekovici selah selama selamba selangau selargius selattanpatti selayang_baru_utara selb
selbach selby selcetta selcuk selden selebi_phikwe selendi selenginsk selenice selestat selfoss selho selibaby selieguhe
seligenstadt selimpasa selinsgrove selizharovo selkirk sellersburg selm selma selnica_ob_dravi selogiri seloncourt
selong selouane selouma selsey selters seltso selty selu selva_alegre selvazzano_dentro selviria selwerd selyatino
selydove seman semarang semarwara sematan sembawang_estate sembawang_hills_estate sembe sembedu sembianallur semboku
semdinli seme semelhe semender semenivka semenov semenovka semenovskoye semenyih semey semi semibratovo semic semien
semikarakorsk semikler semiluki semily seminole seminyih semirara semirom semmipalaiyam semnan semonkong
sempeter_pri_gorici semporna semur_en_auxois sen_monorom sena_madureira sena_nikhom senador_alexandre_costa
senador_amaral senador_canedo senador_eloi_de_souza senador_firmino senador_guiomard senador_jose_porfirio
senador_la_rocque senador_pompeu senador_sa senago senahu senaki senanga senapparetti senas senatobia sencur send
sendafa sendagaya sendagi sendai sendamangalam sendarappatti senden sendenhorst sendhwa sene senec seneca seneca_falls
seneffe senegal senekal senftenberg sengerema senges sengiley sengkang sengkang_new_town sengkurong senglea sengmai
senhor_do_bonfim senhora_da_hora senhora_de_oliveira senhora_do_porto senhora_dos_remedios senica senigallia senillosa
senirkent senise senja senjan senju senkoy senkvice senlis sennan sennar sennett_estate senno sennori sennoy senoba
senov sens sensenti sensuntepeque senta sentani sentilj_v_slov_goricah sentinela_do_sul sentjernej sentjur sentmenat
sento_se sentrupert_na_dolenjskem sentul senur senwamokgope senzoku seodong seogwipo seohara seondha seonghwan
seongnam_si seoni seoni_chhapara seoni_malwa seorinarayan seosan seota seoul sepang sepatan sepenedyokaha sepolno
sepolno_krajenskie seppa sept_iles septemes_les_vallons septemvri sepuka seputeh sequeira sequim serafimovich
serafimovskiy serafina_correa seraing serang serangoon serangoon_garden serangoon_new_town serasa serbia
serbia_and_montenegro serchhip serdang serdobsk serebryanyye_prudy sered serednie_vodiane seredyna_buda sereflikochisar
seregno serekunda seremban serendah serenje sergach sergeli sergeyevka sergiyev_posad sergokala serhetabat serhiyivka
seri_iskandar seri_kembangan seri_manjung seria serian seriate sericita serigbangan serignan serihio serik
serilingampalle seringueiras serinhisar serino serinyol seririt sernancelhe sernovodsk sernur seropedica serov serowe
serpa serpong serpukhov serra serra_azul serra_branca serra_caiada serra_de_sao_bento serra_do_mel serra_do_ramalho
serra_do_salitre serra_dos_aimores serra_dourada serra_negra serra_negra_do_norte serra_preta serra_redonda serra_ricco
serra_san_bruno serra_talhada serradifalco serramanna serrana serrania serrano_do_maranhao serranopolis
serranopolis_do_iguacu serravalle serravalle_scrivia serres serrinha serrita serro serrolandia sersheim serta sertaneja
sertania sertanopolis sertao sertao_santana sertaozinho sertolovo serui serula seryshevo serzedo sese sesena seshcha
sesheke sesimbra seskine sessa_aurunca sestao sesto_calende sesto_fiorentino sesto_san_giovanni sestri_levante
sestroretsk sestu sesvete set_ka_lay setagaya setakamachi_takayanagi setamai setana setapak setauket_east_setauket sete
sete_barras sete_lagoas sete_quedas sete_rios setharja_old sethiyathope setia_alam setia_tropika setif seto
setor_complementar_de_industria_e_abastecimento setor_de_industria_e_abastecimiento setouchi setsan settat setteville
setti_fatma settimo_milanese settimo_san_pietro settimo_torinese settithangal settiyarpatti settsu settur setubal
setubinha setun seubersdorf sevan sevastopol seven_corners seven_hills seven_oaks seven_sisters sevenoaks sevenum
severiano_melo severinia severn severna_park severnoye severnyy severo_vostotchnyi_bank severo_yeniseyskiy
severo_zadonsk severobaykalsk severodvinsk severomorsk severouralsk seversk severskaya seveso sevierville sevilimedu
sevilla sevilla_la_nueva seville_grove sevlievo sevnica sevran sevres sevsk sevugampatti sevur sewai seward sewell sewon
seyah_cheshmeh seybaplaya seychelles seydi seydisehir seye seymour seynod seysses seyssinet_pariset seyssins seyyedan
sezana sezanne sezimovo_usti sezze sfantu_gheorghe sfax sferracavallo sfizef sha_tau_kok sha_tin sha_tin_wai shaba
shabankareh shabestar shabiyyat_al_hiyar shabo shabqadar shache shadbad_e_mashayekh shadegan shadipur_julana
shadow_hills shadrinsk shadwell shady_hills shady_hollow shady_side shaffa shafi_pur_ranhola shaft shafter shaftesbury
shagamu shagang shagonar shah_alam shahabad shahada shahapur shahba shahbaz shahbazpur shahbazpur_town shahdad
shahdad_kot shahdadpur shahdol shahe shahe_jiangong shahe_residential shahecheng shahedshahr shahganj shahgarh shahhat
shahi shahin_dezh shahin_shahr shahjahanpur shahjanpur shahkot shahpur shahpur_chakar shahpura shahpurabad shahr_e_babak
shahr_e_emam shahr_e_kord shahr_e_pir shahr_e_sadra shahr_sultan shahrak shahrak_e_emam_hasan shahrak_e_goldasteh
shahrak_e_ja‘fariyeh shahrak_e_madani shahrak_e_mohandesi_ye_zera‘i shahrak_e_pabedana shahrak_e_pardisan
shahrak_e_qamsar shahrak_e_qods shahrak_e_salman_farsi shahrak_e_taleqani shahrak_e_‘alain shahre_jadide_andisheh
shahreza shahriar shahrinav shahrisabz shahriston shahritus shahrixon shahrud shahuwadi shahzadpur shailer_park shajapur
shaji shajiang shajin shajing shajing_residential_district shajing_town shakargarh shakaskraal shakawe shaker_heights
shakhan shakhbout_city shakhovskaya shakhtarsk shakhtarske shakhtersk shakhtinsk shakhty shakhunya shakiso shakopee
shaktinagar shal shalamzar shalash shalateen shalatin shalazhi shali shaliuhe shalkar shalman shalqar shalushka shalya
sham_shui_po sham_tseng shama_junction shamakhi shambu shamgarh shamilkala shamkhal shamkhal_termen shamkhir shamli
shamokin shamsabad shamshabad shamshi shamva shan_chaung shancheng shandan shanga shangan shangchong shangde shanghai
shanghe shanghuang shangi shangkou shangluo shangmei shangpa shangping shangqiu shangrao shangri_la shangsi shangus
shangxing shangyu shangyun shangzhi shangzi shanhaiguan shanhecun shani shanji shankar shankargarh shankill shanklin
shankou shankrampet shanling shanmen shannon shanor_northvue shanting shantipur shanto shantobe shantou shanwa shanwang
shanwangping shanwei shanyang shaodian shaoguan shaoshan shaowu shaoxing shaoyang shaoyu shaoyun shaozhuang
shap_pat_heung shaping shapur_jan shaqlawah shaqqa shaqra shar sharafat sharan sharanga shardara sharhorod sharifabad
sharingol sharjah sharkan sharkovshchina sharlyk sharm_el_sheikh sharon sharon_hill sharonville sharqpur_sharif
sharur_city sharya sharypovo shashamane shashe_mooke shasta_lake shatale shathah shatian shatki shatlyk
shatou_residential shatrovo shatsk shatura shau_kei_wan shaughnessy shaw shaw_heights shawan shawano shawei shawinigan
shawmont shawnee shawnessy shayan shaydon shaykh_miskin shayu shazand shazi shazui sha‘ab shchaslyve shchastya shchekino
shchemylivka shcherbinka shchigry shcholkine shchuchinsk shchuchye shchuchyn shchukino shchyolkovo shchyrets shebekino
sheboygan sheboygan_falls shediac sheepshead_bay sheerness shefar‘am sheffield sheffield_lake shefford shegaon shehera
sheidow_park sheikhpura shek_kip_mei shek_kip_mei_estate shek_lei shek_o shek_pai_wan_estate shek_wai_kok shekhpura
shekhupura sheki shekou shekou_residential sheksna shelar shelbourne shelburne shelby shelbyville sheldon shelek
shelekhov shelkovskaya shell_cove shella shelley shellmont shelton shelui shemgang shemonaikha shemordan shemysheyka
shenandoah shencang shendabad shendi shendurjana shenfield shengavit shengjin shengli shenglilu shenjiamen shenkottai
shenkursk shenliu sheno shentala shentong shenyang shenzhen shenzhen_city_centre shenzhenwan sheoganj sheohar sheopur
shepetivka shepherds_bush shepherdsville shepley shepparton shepperton shepshed shepton_mallet sheptytskyi sheragada
sheraro sherbakul sherborne sherbrooke sherburn_in_elmet sheregesh sheremetyevskiy shergarh sherghati sheridan
sheringham sherkot sherlovaya_gora sherman sherman_oaks sherpur sherpura sherrelwood shertallai sherwood sherwood_manor
sherwood_mccarthy sherwood_park shetan shetou shetpe sheung_shui shevchenka shevchenkivskyi shevchenko shevchenkove
shevington sheyban shi_yomi shian shianda shiariah shibam shibao shibata shibayama shibecha shibetsu shibganj
shibin_al_kawm shibin_al_qanatir shibirghan shibli–umm_al_ghanam shibukawa shibushi shibuya shibuzi shichijo shichinohe
shichuan shidi shiding shido shidui shields shifang shifnal shigang shiggaon shigony shigu shiguai shihao shihezi
shihoro shihui shiida shijak shiji shijia shijialiang shijiang shijiao shijiazhuang shijiba shijie shijonawate shikama
shikang shikaoi shikaripura shikarpur shikhany shiki shikohabad shikokuchuo shildon shili shilian shilin shiliu shilka
shillington shillong shiloh shilong shilongba shilovo shima shimabara shimada shimanovsk shime shimen shimizu shimla
shimo_furano shimo_ichigi shimo_tsuma shimobuchi shimoda shimodate shimogamo shimoichi shimoigusa shimokizukuri
shimomatsumoto shimonita shimonoseki shimoochiai shimoseki shimosuwa shimotoda shimotsuke shimura shinagawa shinas
shindand shinden shingu shinichi shinimazato shinjo shinjuku shinkafi shinkoyasu shinmachi shinshicho shinshiro shintoku
shintomi shinyanga shiogama shioiri shiojiri shiozawa shipley shippensburg shiprock shipston_on_stour shipunovo shiqi
shiqian shiqiang shiqiao shiqiaozi shiquan shira shiraguppi shirahama shirahamacho_usazakiminami shirakawa shiranuka
shiraoi shiraoka shirati shiravagilu shiraz shirbin shirdi shirebrook shirgaon shirhatti shiriya shirley shirochanka
shiroi shiroishi shiromoto shirone shirpur shirud shirvan shirwal shishgarh shiso shisui shitan shitanjing shituo
shivaji_nagar shivamogga shivatkar shively shivnandanpur shivpur_charcha shivpuri shivrajpur shiwan shixi shixia shixing
shiyan shiye shiyeli shiyu shizhai shizhi shizi shizilu shizuishan shizukuishi shizunai_furukawacho shizuoka shklo
shklov shkoder shkotovo shkurinskaya shlisselburg shlomi shobara shobu shobudahama shofirkon_shahri shoham shohimardon
shoji shojihigashi shokat_as_sufi sholakkorgan sholapur sholavandan sholinganallur sholinghur sholokhovskiy sholur
shomolu shonai shone shopian shoranur shorapur shoreham_by_sea shoreline shoreview shorewood shorkot short_hills
short_pump shortandy shortlands shoshong shostka shotts shouguang shouqiao shouxian shovot show_low showa showt sho‘rchi
shpola shreveport shrewsbury shrigonda shrirampur shrirangapattana shrivardhan shtime shtip shu shuangcha shuangcheng
shuangfeng shuangfengqiao shuangfu shuanggou shuanghe shuanghekou shuanghuai shuangjiang shuangjinhui shuangliao
shuanglong shuanglongchang shuanglonghu shuanglu shuangquan shuangshan shuangshi shuangtang shuangyang shuangyashan
shubarkuduk shubarshi shubra_al_khaymah shubrakhit shuen_wan shuganu shui_chuen_o shuifu shuijiang shuikou shuishi
shuitian shuitu shuiyang shuizhai shujaabad shujalpur shukat_as_sufi shukugo shulan shulin shulyavka shumanay shumen
shumerlya shumikha shumilino shumsk shunan shunhe shuniah shunyi shunzhou shuozhou shupenze shurash shuren shurugwi
shush shusha shushary shushenskoye shushice shushtar shuvalovo shuya shuzenji shu‘fat shvartsevskiy shwe_kokko
shwe_lin_ban shwe_pyauk shwebo shwegu shwegyin shwenatha shyamnagar shymkent shyngyrlau shyorongi shyroke shyryayeve
si_bun_rueang si_chiang_mai si_ma_cai si_maha_phot si_mahosot si_pa_phin si_racha si_sa_ket si_satchanalai siahkal
siakakro sialgudri sialkot siano sianow siasi siat siatista siaton siauliai siavonga siaya sibalom sibanicu sibassor
sibate sibay sibbo sibenik sibi sibirskiy sibirtsevo sibiti sibiu sibolga sibonga sibsagar sibu sibu_jaya sibul sibulan
sibundoy siburan sibut sicaya sicklerville sickte sicuani siculeni sidareja sidcup siddapur siddhapur siddharthanagar
siddipet side siderno sideropolis sidfa sidhauli sidhi sidhpura sidi_abdelli sidi_abid sidi_ahmed sidi_aissa
sidi_akkacha sidi_ali_ben_hamdouche sidi_allal_el_bahraoui sidi_allal_tazi sidi_alouane sidi_amar sidi_ameur
sidi_amor_bou_hajela sidi_amrane sidi_as_sayd sidi_barani sidi_bel_abbes sidi_ben_adda sidi_bennour sidi_bibi
sidi_bin_zinah sidi_bou_ali sidi_bou_lanouar sidi_bou_othmane sidi_bouzid sidi_ech_chahmi sidi_ghazi sidi_ifni
sidi_jaber sidi_kacem sidi_khaled sidi_lmokhtar sidi_merouane sidi_moussa sidi_okba sidi_rahal sidi_rahhal sidi_salim
sidi_senoussi_سيدي_سنوسي sidi_slimane sidi_slimane_echcharaa sidi_smaiil sidi_tabet sidi_taibi sidi_yahia_el_gharb
sidi_yahya_zaer sidi_zouine sidikalang sidirokastro sidlaghatta sidmouth sidney sidoarjo sidon sidqabad sidrolandia
sidsar siebnen siedlce siegburg siegen siegfriedviertel siegsdorf siem_reab siem_reap siemensstadt siemianowice_slaskie
siemiatycze siena sienna_plantation sieradz sierakow sierakowice sierpc sierra_grande sierra_leone sierra_madre
sierra_vista sierra_vista_southeast sierre siesta_key sietinfla siewierz sifoe sifra sig sigaboy sigatoka sigayevo
sigefredo_pacheco siggiewi sighetu_marmatiei sighisoara sigli sigmaringen signa signal_hill signal_mountain sigtuna
siguatepeque siguiri sigulda sihanoukville sihasa siheungdong sihlea sihor sihora sihu siilinjarvi siirt sijsele sijua
sijung sijunjung sik sikandarabad sikandarpur sikandra sikandra_rao sikar sikasso sikensi sikeston sikhong_sekmai sikka
sikkarayapuram siklos sikonge sil_li silaiman silainiai silang silao silao_de_la_victoria silapathar silappadi
silat_al_harithiyah silat_az_zahr silchar silchar_part_x sile silea sileby siler_city silewara siliana silifke siliguri
silistra silivri silkeborg silla sillamae sillanwali silleda sillod silly siloam_springs silopi silsbee silsden
siltamaki siltara siluko silute silva_escura silva_jardim silvalde silvan silvani silvania silvanopolis silvassa
silveira silveiras silver_berry silver_city silver_firs silver_heights silver_hill silver_lake silver_lakes
silver_spring silver_springs silver_springs_shores silverado silverdale silverspring silverton silverwood_heights silves
silvi silvia silvianopolis silvis silwad sim sima simaluguri simancas simao_dias simaria simav simbach_am_inn simbahan
simcoe simdega simei_new_town simele simen simenqian simeonovgrad simeria simferopol simga simi_valley simian
simiane_collongue simin_shahr simiti simitli simleu_silvaniei simmerath simmering simmern simoca simod simoes
simoes_filho simojovel_de_allende simolandia simonesia simonkyla simons_town simpang simpang_empat simpang_renggam
simplicio_mendes simpsonville simrishamn simsbury_center simunjan sin sin_le_noble sinaai sinabang sinah sinaia
sinajana_village sinaloa_de_leyva sinalunga sinamar sinan sinanju sinanpasa sinazongwe sincelejo sinchon_up sinchu_alagi
sinchu_balla sinchu_sorry sincik sinda sindangan sindelfingen sindgi sindhnur sindi sindirgi sindkhed_raja sindo sindos
sindou sinduria sinegorskiy sinematiali sinende sines sinfin sinfra sing_buri singa singair singampunari singanallur
singanuram singaparna singapore singapperumalkovil singapur singaraja singarayakonda singarbil singarva singen singera
singerei singhana singhesar_asthan singida singkawang singkil singleton singojuruh singoli singosari singrauli singtam
singur sinhyeon sini sinilian_first sinimbu siniscola sinj sinjai sinjar sinjhoro sinjil sinkasse sinkat sinmak sinn
sinnai sinnamon_park sinnar sinnersdorf sinngu sinnuris sinop sinor sinpo sinsang_ni sinsheim sint_amands
sint_amandsberg sint_andries sint_denijs_westrem sint_genesius_rode sint_gillis_bij_dendermonde sint_gillis_waas
sint_job_in_t_goor sint_katelijne_waver sint_katherina_lombeek sint_kruis sint_kwintens_lennik sint_laureins
sint_lenaarts sint_lievens_houtem sint_maarten sint_maria_lierde sint_martens_latem sint_martens_lennik
sint_michiel_liber sint_michiels sint_niklaas sint_oedenrode sint_pancras sint_pieters_leeuw sint_stevens_woluwe
sint_truiden sint_willebrord sintang sintansin sintiou_bamambe sintok sinton sintra sintra_nema sinuapa sinuiju
sinwon_up sinzheim sinzig sinzing siocon siofok sioux_center sioux_city sioux_falls sioux_lookout sipalay siparia
sipe_sipe sipilou siping sipitang sipkovica sipocot sipote sipovo sippy_downs siqueira_campos siquijor siquirres
sir_muttra sira siracusa siraha sirajganj sirakoro_meguetana siralkoppa siran sirappalli sirari siraspur sirasso sirathu
sirdaryo sire siret sirgitti sirgora sirhind siria sirib siribala_coro sirinhaem sirintepe siriraj siriri sirius sirjan
sirka sirkazhi sirmaur sirmione sirna sirnach sirnak sirohi siroki_brijeg sironcha sironj sironko sirpur
sirs_al_layyanah sirsa sirsaganj sirsi sirsia sirsilla sirte sirugamani siruguppa sirukalathur sirukkaveripakkam
sirumugai sirur sirvan sirvintos sis sisa sisak sisakht sisauli sishilichengzi sishui sisian sisimiut sisli sison
sisophon sissach sisteron siswa_bazar sita_road sitai sitamarhi sitamau sitampiky sitangkai sitapur sitarganj siteki
sitges sithurajapuram sitia sitiawan sitio_do_mato sitio_do_quinto sitio_novo sitio_novo_do_tocantins sitionuevo sitka
sitou sitrah sittard sitten sittensen sittingbourne sittwe situbondo siu_chik_sha siu_hei siu_lek_yuen
siu_sai_wan_estate siuliban siuna siuntio siuri sivaganga sivagiri sivagirippatti sivakasi sivandipuram sivar sivas
sivasli siverek siversk siverskiy siverskodonetsk sivni sivrice sivrihisar sivunipalli siwah siwan siwana siwani siwei
six_fours_les_plages siyabuswa siyazan siyeke siziano sjobo skadovsk skaelskor skagen skalica skalite skanderborg skanes
skanor_med_falsterbo skara skardu skare skarszewy skarzysko_kamienna skawina skegness skeldon skelleftea skelmersdale
skelton skerries skhidni_kvartaly skhira skhirate skhodnya skhour_rehamna ski skiatook skidaway_island skidel skien
skierniewice skikda skipton skive skjern skocjan skoczow skofja_loka skofljica skoghall skokie skole skopin skopje
skoropuskovskiy skovde skovorodino skowhegan skudai skuodas skuratovskiy skurup skutec skutskar skvyra skwierzyna
sky_lake sky_tower skye skyview_ranch slacks_creek sladkovicovo slagelse slangerup slanic slantsy slany slapanice
slatina slaton slatyne slave_lake slavgorod slavicin slavkov_u_brna slavonski_brod slavsk slavuta slavutych slavyanka
slavyansk_na_kubani slawharad slawi slawkow slawno sleaford sleepy_hollow sleeuwijk sleidinge sleman slidell sliedrecht
sliema sligo slikkerveer slim_river slinger sliven slivnitsa sloboda slobodka slobodskoy slobozhanske slobozia
slobozia_bradului sloneczne slonim slough slov`yanoserbsk slovakia slovenia slovenj_gradec slovenska_bistrica
slovenske_konjice slovensky_grob slovyansk slubice sluknov slupca slupsk slutsk slyudyanka smach_mean_chey smaliavicy
smara smarhon smarje_pri_jelsah smarjeta smartno_ob_paki smartno_pri_litiji smederevo smederevska_palanka smedjebacken
smeeni smethwick smichov smidovich smigiel smila smilavicy smiltene smirnovo smirnykh smithers smithfield smiths_falls
smiths_parish smiths_station smithtown smithville smizany smolensk smolenskaya smolenskoye smoline smolyan smolyaninovo
smolyanskyi smorumnedre smyrna smyshlyayevka snagov snaresbrook sneek snellville snezhinsk snezhnogorsk sniatyn
snihurivka snina snizhne snodland snohomish snoqualmie snovsk snowdon snowflake snuol snyder snyderville so_kwun_wat
so_kwun_wat_tsuen so_uk so_uk_estate soacha soalala soalkuchi soanierana_ivongo soanindrariny soanpeta soata soave
soavinandriana soba sobeslav sobhodero sobinka sobotka sobradinho sobradinho_ii sobrado sobral sobralia sobrance sobreda
sobue soc_son soc_trang socastee soccavo sochaczew sochi soconusco socopo socorro socuellamos sodankyla soddy_daisy
sodegaura soderhamn soderkoping sodermalm sodertalje sodesucre_village sodhri sodo sodra_sandby sodrazica soe soeda
soeng_sang soest soesterberg sofia sofifi sofiivska_borschahivka sofiyivka sofiyivska_borschagivka sofo_birnin_gwari
sofrino sogam sogamoso sogel soghad sogne sogod sogutlu sohag sohagi sohagpur soham sohana sohar sohbatpur sohela
sohland sohlde sohna soho soignies soissons soisy_sous_montmorency soisy_sur_seine soja sojas sojat sojitra sok_kwu_wan
soka sokal sokaraja sokcho soke sokhumi sokilnyky soko sokode sokol sokolac sokolka sokolniki sokolohirsk sokolov
sokolovo_kundryuchenskiy sokolovyy sokolow_podlaski sokolskoye sokone sokoni sokoto sokur sokyryany sol sol_iletsk
sol_posto sola solan solana solana_beach solanea solano solap solarino solaro solbiate_olona solcava soldanesti
soldato_aleksandrovskoye solde solderholz solec_kujawski soledad soledad_de_doblado soledad_de_graciano_sanchez soledade
soledade_de_minas soledar solenzo solesino soleto soleuvre solhan solidao soliera soligalich soligorsk solihull
solikamsk solim soliman solin solingen solleftea sollenau sollentuna soller sollies_pont solms solna solnechniy
solnechnodolsk solnechnogorsk solnechnyy solntsevo solofra solok solola sololo soloma solomon_islands solomyanka solon
solone solonopole solonytsivka solothurn solotvyno solrod_strand solsona solsumba solt soltanabad soltau soltepec soltsy
soltvadkert solvang solvay solvesborg solway solwezi solymar soma somain somalia somampalaiyam somanda somandepalle
somaroboro sombor sombreffe sombrerete sombrio somcuta_mare somerdale someren somerfield somero somers somers_point
somerset somerset_east somerset_west somersworth somerton somerton_park somerville someshvara someshwar somma_lombardo
somma_vesuviana sommacampagna sommariva_del_bosco sommatino sommerda somone somotillo somoto somovo sompeta somvarpet
son_ferrer son_ferriol son_la son_loc son_rapinya son_roca son_servera son_tay son_tra sona sonaguera sonamukhi sonamura
sonargaon sonari sonbong soncino sonderborg sondershausen sondrio sondu sonegaon sonepur song song_cau songadh songan
songbai songcheng songea songgai songgang songgangdong songhwa songjiang songjianghe songkhla songling songlingcun
songlou songnae_ri songnan songnim_ni songnong songo songon songping songshu songwa songwon songwon_up songyang songyuan
soni sonipat sonkach sonneberg sonnefeld sonnenberg sonobe sonogishukugo sonoma sononzo sonora sonoyta sonpet sonqor
sonsbeck sonseca sonson sonsonate sonsorol_village sonta sontheim_an_der_brenz sonthofen sontra sonyachnyi sonzacate soo
sook_kalan sooke sooretama sopela sopiste soplaviento sopo sopot sopron sopur sopwell soquel sora sorab sorada sorala
soran sorbhog sorbiers sorbolo soreang sorel_tracy soresina sorgues sorgun sori soria soriano_nel_cimino sorisole
soritor sorkheh sorkhrud_e_gharbi sormiou sornainen soro soroa soroca sorocaba sorochinsk sorokino soroksar
soroksar_ujtelep sorokyne soron sorong soroti sorrento sorriso sorsk sorso sorsogon sortavala sortino sortland sorumsand
sosa sosenskiy soshanguve sosnivka sosnogorsk sosnovaya_polyana sosnovka sosnovo sosnovo_ozerskoye sosnovoborsk
sosnovskoye sosnovyy_bor sosnowiec sosnytsia sostanj sosua sosva soteapan sotkamo sotnikovskoye soto_del_real
soto_la_marina sotomayor sotouboua sotsmisto sotteville_les_rouen sottrum sotuta souanke souassi soubre souda souderton
souffelweyersheim soufriere sougueur souillac souk_ahras souk_el_arba_des_ait_baha souk_el_arbaa
souk_et_tnine_jorf_el_mellah souk_lahad soukka soukourougban soultz_haut_rhin soum souma soumagne sound_beach
souppes_sur_loing souq_al_had_bradya souq_at_tlata_des_loulad souq_khmis_ait_yadine souq_larba_al_gharb
souq_sebt_oulad_nemma sour_el_ghozlane sources_chaudes soure sousa sousse soustons south_africa south_amboy
south_america south_apopka south_arm south_bay south_beach south_bel_air south_beloit south_bend south_benfleet
south_berwick south_boston south_bradenton south_brisbane south_bunbury south_burlington south_cambie south_carolina
south_charleston south_chicago south_clearbrook south_cleveland south_coogee south_croydon south_dakota south_daytona
south_district south_dublin south_el_monte south_elgin south_elmsall south_end south_euclid south_farmingdale
south_fulton south_gastonia south_gate south_gate_ridge south_georgia_and_the_south_sandwich_islands south_grafton
south_granville south_hadley south_haven south_hayling south_hedland south_highpoint south_hill south_hill_village
south_hobart south_holland south_hooksett south_horizons south_houston south_huntington south_huron south_hurstville
south_jordan south_jordan_heights south_kannanur south_kensington south_kingstown south_korea south_lake
south_lake_tahoe south_laurel south_lawndale south_lockport south_lyon south_mackay south_melbourne south_miami
south_miami_heights south_milwaukee south_molton south_monroe south_morang south_norwood south_ockendon south_ogden
south_old_bridge south_orange south_oroville south_ozone_park south_park_township south_parkdale south_pasadena
south_patrick_shores south_peabody south_penrith south_perth south_plainfield south_pointe south_portland
south_portland_gardens south_riding south_river south_riverdale south_ruislip south_saint_paul south_salt_lake
south_san_francisco south_san_gabriel south_san_jose_hills south_shields south_shore south_sioux_city south_slope
south_sudan south_suffolk south_surrey south_tamworth south_tangerang south_terwillegar south_toowoomba south_tucson
south_upi south_valley south_valley_stream south_venice south_vineland south_weber south_wentworthville south_whittier
south_williamsport south_windsor south_yarmouth south_yarra south_yuba_city southall southam southampton
southampton_parish southaven southbank southborough southbridge southbury southchase southdale southeast_arcadia
southeast_gate southend_on_sea southern_pines southern_river southfield southgate southglenn southington southlake
southlands southold southport southsea southside southwater southwell southwest_center_city_philadelphia
southwest_ranches southwest_schuylkill southwest_waterfront southwick southwood southwood_acres souto_soares souza_gare
souzas sovata soverato_marina sovet sovetsk sovetskaya sovetskaya_gavan sovetskiy sovetskoye sovico sowerby_bridge
soweto sowme‘eh_sara soyagaon soyapango soyatkalan soyaux soygaon soyibug soyo soyung spa spaichingen spain spalding
spallumcheen spalt spanaway spandau spangen spangenberg spanish_fork spanish_fort spanish_lake spanish_springs
spanish_town spanish_wells spaoh sparanise sparks sparta spartanburg spas_demensk spas_klepiki spassk spassk_dalniy
spassk_ryazanskiy spasskoye spata spearfish spearwood speedway speichersdorf speightstown speke spelle spencer spenge
spennymoor speyer spezzano_albanese spicchio_sovigliana spiesen_elversberg spiez spijkenisse spilamberto spilimbergo
spinaceto spinazzola spinea_orgnano spinetta_marengo spino_dadda spirano spirit_lake spirovo spisska_bela
spisska_nova_ves spitak spitalfields spittal_an_der_drau split spodnje_hoce spodnji_duplek spokane spokane_valley
spokoynaya spoleto spotswood spotts spratzern spreckelsville spreitenbach spresiano spreydon sprimont spring
spring_creek spring_grove spring_hill spring_lake spring_lake_park spring_ridge spring_valley spring_valley_lake
springbank_hill springbok springboro springdale springe springfield springfield_gardens springfield_lakes springhill
springlands springs springvale springvale_south springville springwood sprockhovel spruce_grove spruce_hill spryfield
spuyten_duyvil squamish squinzano sragen sran_belakro srandakan sravana_belgola srbac srbica srebrenik sredets
sredisce_ob_dravi srednebelaya sredneuralsk sredniy srednyaya_akhtuba srednyaya_yelyuzan sreekaryam srem sremcica
sremska_kamenica sremska_mitrovica sremski_karlovci sretensk sri_aman sri_dungargarh sri_ganganagar
sri_jayewardenepura_kotte sri_lanka sri_madhopur sri_petaling srigobindpur srikakulam srikalahasti srikandamangalam
srimangal srimushnam srinagar srinivaspur sriperumbudur sriramnagar srirampur srirampura srirampuram srisailain
srisailam_project_rfc_township srivaikuntam srivardhan srivilliputhur sroda_slaska sroda_wielkopolska srodmiescie srono
srpska_crnja srvanampatti st_albans st_albert st_andrew_windfields st_andrews st_anne st_anns st_austell st_catharines
st_charles st_clair st_francis_bay st_georg st_george_parish st_georges_parish st_helens st_helens_park st_helier
st_ives st_james_assiniboia_east st_jamess st_johns st_johns_park st_johnsbury st_kilda_east st_lawrence st_leonards
st_louis st_martin st_mary_parish st_marys st_michiel st_paul st_paul_parish st_pauli st_peter_parish st_petersburg
st_thomas staaken stabat stablowice stabroek staden stadskanaal stadtallendorf stadtbergen stadthagen stadtilm stadtlohn
stadtoldendorf stadtroda stafa staffanstorp stafford stafford_heights stahnsdorf staines stainforth stains stakeford
stallings stalowa_wola stalpeni stalybridge stamboliyski stamford stamford_hill standerton stanford stanford_le_hope
stanhope_gardens stanilesti stanisic stanley stanley_park stanmore stanovoye stans stansbury_park stansted_mountfitchet
stanthorpe stanton stantsiya_novyy_afon stanwell stanwood stanytsya_luhanska staphorst staplehurst stapleton staporkow
star star_dojran stara_darnytsya stara_lubovna stara_pazova stara_synyava stara_tura stara_vyzhivka stara_zagora
starachowice staranzano staraya_derevnya staraya_kulatka staraya_kupavna staraya_mayna staraya_russa staraya_stanitsa
staraya_sunzha staraya_vichuga starcevo starchiojd stare_bielsko stare_mesto stare_miasto stare_misto stare_strasnice
stargard stari_kuty staritsa starke starkville starnberg staroaleyskoye starobaltachevo starobesheve starobilsk starobin
starocherkasskaya staroderevyankovskaya starodub starogard_gdanski starokamyshinsk starokorsunskaya starokostyantyniv
starokozache starokucherganovka staroleushkovskaya starominskaya staromykhailivka staromyshastovskaya
staronizhestebliyevskaya staroshcherbinovskaya starotitarovskaya starovelichkovskaya staroye_arakchino staroyuryevo
starozhilovo starse stary_bohumin stary_krym stary_liskovec stary_plzenec stary_sacz staryi_krym staryi_sambir
staryy_cherek staryy_malgobek staryy_oskol staryye_atagi staryye_dorogi staryye_ozinki stassfurt staszow state_college
staten_island statenkwartier statesboro statesville statte stauceni staufenberg staunton stavanger staveley stavelot
stavern stavnsholt stavropol stavroupoli stavrovo stavyshche stawell stayton steamboat_springs stebnyk steeles steelton
steenbergen steenokkerzeel steenwijk stefan_voda stefanesti stefanesti_sat steffisburg stegaurach steger steglitz stei
steilacoom steilshoop stein steinau_an_der_strasse steinbach steinbach_am_taunus steinbach_hallenberg steinen
steinenbronn steinfeld steinfurt steinhagen steinhausen steinheim steinheim_am_albuch steinheim_an_der_murr steinkjer
stekene stella stelle stellenbosch stellingen stembert stendal stene stenhousemuir stenlose stenungsund stepanavan
stephanskirchen stephenville stepney stepnogorsk stepnoye stepnoye_ozero stepps sterkstroom sterlibashevo sterling
sterling_heights sterlitamak sternberk sternschanze sterrebeek steszew steti stetten_am_kalten_markt stettler
steubenville stevenage stevens_point stevenson_ranch stevenston stevensville steveston stewarton stewartville steyerberg
steyning steynsburg steynsrus steyr stezzano stickney stiens stijena stilbaai stilfontein stillwater stiring_wendel
stirling stittsville stjordal stjordalshalsen stochov stockach stockbridge stockelsdorf stocken stockerau stockheim
stockholm stockport stocksbridge stockstadt_am_main stockstadt_am_rhein stockton stockton_heath stockton_on_tees stockum
stodulky stoke stoke_gifford stoke_on_trent stokes_valley stokesdale stokke stolac stolberg stolbovaya stolin stollberg
stolniceni_prajescu stolpen stolzenau stone stone_mountain stonebridge stonecrest stonegate stonegate_queensway stoneham
stonehaven stonehouse stoney_creek stoney_ground stony_brook stony_hill stony_plain stony_point store storesti storkow
storm_lake stornara stornoway storozhevaya storozhynets storrington storrs storvreta stotfold stouffville stoughton
stourbridge stourport_on_severn stovring stow stowbtsy stowmarket stra strabane stradella straelen straja strakonice
straldzha stralsund strand strangnas stranraer strasbourg strasburg straseni strassen strassgang
strasshof_an_der_nordbahn stratford stratford_upon_avon strathalbyn stratham_station strathaven strathcona strathdale
strathfield strathfieldsaye strathmore strathpine strathroy stratmoor straubing strausberg strawberry strawberry_hill
strawberry_mansion straza strazhitsa straznice streamwood streatham streator street streetly streetsboro strehaia
strelka strellc_i_eperm strelna strensall strepy_bracquegnies stresovice stretford strezhevoy striano stribro
stride_hill strijen strizkov strogino stroitel strombeek_bever strommen stromstad stromyn strongsville stronie_slaskie
strood stropkov stroud stroud_green stroudsburg strovolos strpce struer struga strugi_krasnyye struisbaai strullendorf
strumica strunino struthers stryi stryn stryszawa stryzhavka strzalkowo strzegom strzelce_krajenskie strzelce_opolskie
strzelin strzelno strzyza strzyzow stuart stuarts_draft studenicani studenka studio_city studley stuhlingen stuhr
stulpicani stung_treng stupava stupino sturgeon_bay sturgeon_falls sturgis sturlic sturovo sturry sturtevant stutterheim
stuttgart stuttgart_feuerbach stuttgart_muhlhausen stuttgart_ost su_ngai_kolok suai suakin sual suamico suan suan_luang
suances suar suardi suarez suay subang subang_jaya subaykhan subiaco subic subkhankulovo subotica subtanjalla subukia
subulia subulussalam subusub sucaf_ci_village succasunna success succivo suce_sur_erdre suceava sucha_beskidzka
suchanino suchdol suchedniow suchiapa suchindram suchitoto suciu_de_sus sucre sucua sucupira_do_norte sucy_en_brie
sud_jan sud_mennucci suda sudak sudan sudbury sudden_valley sudislavl sudley sudlohn sudna sudogda sudova_vyshnia
sudstadt sudzha sue sueca suefla sueyoshicho_ninokata suez suf sufalat_samail suffern suffolk suffolk_downs_station
sufian sufipind suga_inadazutsumi sugahama sugai sugamo sugar_grove sugar_hill sugar_land sugarcreek sugarland_run
sugarmill_woods suginami sugita sugito suhagi suharau suhbaatar suhe suhl suhr suhum suhut suibara suicheng suifenhe
suihua suiling suining suipacha suisun suita suitland suitland_silver_hill suixi suizhou sujangarh sujanpur sujiatun
sukabumi sukagawa sukawati sukayama sukekawa suket sukheke_mandi sukhinichi sukhobezvodnoye sukhodilsk sukhodol
sukhothai sukhoy_log sukhpar sukkur suklayin sukma suknah sukrah suksun sukth sukumo sukuta sulaco sulak sulakyurt
sulaymaniyah sulebhavi sulechow sulecin suleja sulejow sulejowek suleqan suleswaranpatti sulibele sulingen sulit
sulkowice sullana sulldorf sullivan sully_sur_loire sullya sulmona sulop sulphur sulphur_springs sultan_hamud
sultan_kudarat sultan_naga_dimaporo sultan_pur sultan_pur_majra sultan_sa_barongis sultanah sultanbeyli sultandagi
sultanganj sultangazi sultanhisar sultanpur sultonobod sulucan suluktu suluova sulur suluru sulysap sulz_am_neckar
sulzbach sulzbach_am_main sulzbach_an_der_murr sulzbach_rosenberg sumag sumare sumayl sumbal sumbawa_besar sumbawanga
sumbe sumber sumberpucung sumbuya sume sumedang sumedang_utara sumeg sumenep sumerpur sumgayit sumida sumidouro sumilao
sumirago sumiswald sumiyoshi summer_hill summerfield summerland summerlin_south summerside summerville summit
summit_park summit_view sumner sumoto sumpango sumperk sumpong sumter sumusta_al_waqf sumusta_as_sultani sumy sun_city
sun_city_center sun_city_west sun_lakes sun_prairie sun_tin_wai sun_valley sun_village sunabeda sunagawa sunakhala sunam
sunamganj sunan sunari_kalan sunbury sunbury_on_thames sunbury_york_south sunchales suncheon suncho_corral sunchon
suncook sundakkampalaiyam sundance sundar sundarapandiyam sundarnagar sundbyberg sunderbani sundergarh sunderland
sundern sundsvall sundumbili sunel sung_noen sung_wong_toi sungai_besar sungai_buloh sungai_dua sungai_hanching
sungai_jawi sungai_kob sungai_koyan sungai_lalang sungai_pelek_new_village sungai_penuh sungai_petani sungai_raya
sungai_simpang sungai_siput sungai_sumun sungai_udang sungailiat sungam_nodongjagu sunggal sungjibaegam sungkai sungurlu
sunjia sunland sunland_park sunlou sunne sunninghill sunny_isles_beach sunnybank sunnybank_hills sunnyhills sunnyside
sunnyslope sunnyvale sunrise sunrise_manor sunset sunset_beach_pupukea sunset_hills sunset_park sunshine sunshine_coast
sunshine_hills sunshine_north sunshine_west suntar suntu sunyani sunzha suochi suoi_nghe suolahti suomussalmi suonenjoki
suong suoyarvi suozhen supaul supe supe_puerto superior suphan_buri supia suponevo suqian sur sur_bahir surab surabaya
surahammar suraia surajgarh surajpur surak surakarta surallah surami surampatti suran surandai surankot surany
surappattu surat surat_thani suratgarh surazh surbiton surbo surcin surendranagar sureshjan suresnes surfers_paradise
surfside surgana surgeres surgut surhuisterveen suria surian surianwan suriapet surif_city surigao surin surinam
suriname surkhakhi surkhpur surman surmene surovikino surprise surrey surrey_centre surrey_city_centre surrey_hills
surry_hills sursee sursk surskoye surte surubim suruc surulere survepalle_bit_?_ii sury_le_comtal suryampalaiyam
suryaraopeta susa susah susaki susangerd susanville susehri susel suseni susice susner susono sussen sussex sussuapara
susuman susurluk susz sutasi suthalia sutherland sutherlin suto_orizare sutrapara sutton sutton_coldfield
sutton_in_ashfield sutysky suurmetsa suutarila suva suva_reka suvani suvorov suvorovskaya suwa suwalki suwanee
suwannaphum suwasra suwayhan suwaylih suwayr suwon suya suyan suyangshan suyo suyuan suza suzak suzaka suzano suzdal
suzemka suzhou suzu suzuka suzun suzzara sv_ana_v_slov_goricah sv_trojica_v_slov_goricah svalbard_and_jan_mayen svalyava
svatove svaty_jur svay_rieng svay_rumpea svedala svencionys svendborg svenstrup sverdlovskiy svesa sveti_jurij
sveti_nikole sveti_tomaz svetla_nad_sazavou svetlanovskiy svetlodarsk svetlogorsk svetlograd svetlyy svetlyy_yar
svetogorsk sviblovo svidnik svilengrad svirsk svishtov svislach svit svitavy svitlovodsk svobodnyy svobody svoge
svyatopetrivske svyatoshyn swabi swadlincote swaffham swainsboro swakopmund swamimalai swampscott swan_hill swan_view
swanage swanley swanscombe swansea swanzey swarthmore swartruggens swartz_creek swarzedz sweden swedru sweet_home
sweetwater swellendam swidnica swidnik swidwin swiebodzice swiebodzin swiecie swieqi swierczewo swietochlowice
swift_current swifterbant swindon swinoujscie swinton swissvale switzerland swords swroop_nagar syasstroy sycamore
sychevka sycow sydenham sydney sydney_central_business_district sydney_mines syke sykhiv sykies syktyvkar sylacauga
sylhet sylmar sylva sylvan_lake sylvania sylvester synelnykove synyoozernyi_masyv syosset syracuse syrets syria sysert
syston syumsi syzran szabadszallas szamotuly szarvas szazhalombatta szczawnica szczawno_zdroj szczebrzeszyn szczecin
szczecinek szczepin szczyrk szczytna szczytno szecseny szeged szeghalom szekesfehervar szekszard szemeretelep
szent_imre_kertvaros szentendre szentes szentgotthard szentlorinc szerencs szerszenie szigethalom szigetszentmiklos
szigetvar szikszo szklarska_poreba szolnok szombathely szprotawa sztum szubin szydlowiec t_harde ta_dar_chaung ta_khmau
ta_xbiex ta`u taal taastrup tabaco tabagne tabalah tabaloslos tabalosos tabanan tabango tabapora tabapua tabarka tabas
tabasco tabata tabatinga tabay taber tabi tabina tabira tabligbo tabo taboao_da_serra tabocas_do_brejo_velho tabor
tabora tabou tabount tabriz tabu tabua tabuaco tabuan tabubil tabuc_pontevedra tabuk tabuleiro_do_norte tabursuq tabuse
taby tacaimbo tacambaro_de_codallos tacana tacaratu tacarigua tacheng tacherting tachiarai tachikawa tachilek tachov
taciba tacima tacloban tacna taco_pozo tacoaleche tacoma tacony tacoronte tacotalpa tacourably tactic tacuarembo tacuba
tacurong tacuru tada_khandrika tadaoka_higashi tadcaster tadepalle tadepalligudem tadif tadigadapa tadikarakonam
tadikombu tadine tadjenanet tadjoura tadley tadmait tadmur tado tadotsu tadpatri tadworth taebaek taesal_li taetan_up
tafalla tafas taffuh tafi_viejo tafihan tafire tafo tafraout tafresh taft taftan tafuna taga tagab tagadi tagajo_shi
tagami taganrog taganskiy tagas tagaw_bay tagawa tagaytay tagbilaran_city tagbina tageerqi taggia taghazout
tagkawayan_sabang taglio taglio_di_po tago tagoloan taguai taguatinga tagudin taguig tahably_glode tahannout tahara tahe
tahla tahlequah tahmoor tahoua tahta tahuna tai tai_hang tai_kok_tsui tai_koo tai_mei_tuk tai_mong_tsai tai_po tai_seng
tai_shui_hang tai_wai tai_wo tai_wo_hau tai_yuen_estate taiacu taian taibai taibao taibet taicang taichung taif taifa
taifu taigum taihe taiji taiki taikkyi taikoo_shing tailai tailandia tailong tain_lhermitage tainai tainan taio
taiobeiras taiohae taipa taipas taipei taipi_duidam taiping taipingchang taipu taishan taishi taishihe taita taito
taitou taitung taiuva taiwan taixing taiynsha taiyuan taiz taizhou taj_pul tajao tajerouine tajikistan tajimi tajiri
tajpur tajpura tajrish tajura tak tak_bai tak_long_estate taka_toolo takab takaba takabo takada takahagi takahama
takaharu takahashi takahata takai takaishi takalghat takamaka takamatsu takamori takanabe takanawa takanini takanodai
takanomachi takanosu takaoka takapuna takarazuka takaro takasago takasaka takasaki takashima takashimadaira takasu
takatsukadai takatsuki takaungu takayama takedamachi takefu takehara takelsa takenotsuka takeo takestan taketoyo
takhatgarh takhatpur takhlibilar_pathar takhta_bazar takhtamukay taki takieta takikawa takinomiya takizawa takkolam
takli tako takoma_park takoradi takoreagui taksimo taksony taku takua_pa takum tal tala talaban talacogon talagang
talagante talagutong talaigua_viejo talainayar_agraharam talaiyur talaja talakag talakan talakkad talakkolattur
talakkudi talala talalaivka talamba talanga talange talant talara talas talat_n_yaqoub talata_mafara talatona talattala
talavera talavera_de_la_reina talavera_la_real talayuela talbahat talca talcahuano talcher taldom taldykorgan
talegaon_dabhade taleigao talen talence talent talera talghar talgram talgua talhar talibon taligaman talikkulam
talikota talinding taling_chan taliouine talipadi talipapa taliparamba talipaw talisay talisayan talitay talitsa talitsy
taliwang talkha talkhapur_dumra tall_rif‘at talladega tallaght tallahassee tallang_dong tallbisah tallere tallinn
tallkalakh tallkayf tallmadge tallulah talmaciu talmenka talnakh talne talni taloc talod taloda talodi talofofo_village
taloje taloqan talovaya talovyy talpa_de_allende talpadi talsi talsint taltal talugtug taluker_char_doani taluksangay
talusan talwandi_bhai talwandi_sabo talwara tam_giang tam_ky tam_oshanter_sullivan tama tamagawa tamaki tamala tamale
tamalin tamallalt tamalous tamalpais_homestead_valley tamalpais_valley tamamura taman taman_desa taman_greenwood
taman_ikan_emas taman_melati taman_melawati taman_oug taman_pelangi taman_permas_jaya taman_petaling taman_rajawali
taman_scientex taman_senai taman_senawang_indah taman_seremban_jaya taman_sri_sinar taman_tun_dr_ismail taman_universiti
tamana tamanar tamandare tamanghasset tamano tamanoi tamanredjo tamansourt tamaqua tamarac tamaraikkulam
tamarakutamkudiyiruppu tamarana tamarin tamarindo tamaru tamaseni tamasi tamayo tamayong tamazula_de_gordiano
tamazulapam_villa_del_progreso tamazunchale tamba tamba_sasayama tambacounda tambaram tambau tambo tambo_grande
tambolaka tambopata tamboril tamborine_mountain tambov tambovka tambulig tambunan tambura tambuwal tame tamenglong
tamesis tameslouht tamesna tamgaon tamiahua tamiami tamines tamiyah tamluk tamm tammampatti tammela tammenga tammun
tamnag tamontaka tampa tampakan tampella tampere tampico tampin tampines_estate tampines_new_town tamra tamu tamugan
tamuin tamulte_de_las_sabanas tamuning tamuning_tumon_harmon_village tamura tamworth tamzawah tan_an tan_binh tan_chau
tan_ninh tan_tan tan_uyen tanabe tanabi tanacu tanagura tanah_merah tanah_rata tanaina tanakkangulam tanakpur tanalur
tananger tanashicho tanauan tanay tanba tanbi tancacha tanchang_chengguanzhen tancitaro tanda tandag tandahimba tandai
tandalti tandarei tandil tandlianwala tando_adam tando_allahyar tando_bago tando_jam tando_muhammad_khan tandoni tandur
taneytown tanfang tang_krasang tanga tangail tangalle tangancicuaro_de_arista tangapur tangara tangara_da_serra tangba
tangdhar tange tangellamudi tangerang tangerhutte tangermunde tangfang tanggu tanggulangin tanghe tangi tangier
tangjiazhuang tangjin tangkak tangla tanglewilde tanglewilde_thompson_place tanglin tanglin_halt tangping tangshan
tangstedt tangua tangub tanguieta tangwani tangwei tangwu tangxiang tangyan tangzhai tangzhang tanhacu
tanhuato_de_guerrero tanintharyi tanjay tanji tanjia tanjong_malim tanjung tanjung_balai tanjung_bungah tanjung_pandan
tanjung_piandang tanjung_pinang tanjung_selor tanjung_sepat tanjung_tokong tanjungagung tanjungbalai tanjungtiram tank
tankara tankessi tanki_leendert tannum_sands tanokuchi tanout tanping tanque_darca tanque_novo tanque_verde
tanquian_de_escobedo tanquinho tanr_balidih tanrake_village tansen tanta tantangan tantou tantoyuca tantramar tanuku
tanuma tanumah tanushimarumachi_toyoki tanvald tanza tanzania tanzhou taobin taobly taohuayuan taolin taoluo taonan
taopingxiang taormina taoru taos taoudenni taoudi taounate taourirt taoyan taoyuan taoyuan_ju taozhou taozhuang tapa
tapachula tapah_road tapalpa tapalque tapanila tapaninkyla tapaninvainio tapaua tapejara tapera taperoa tapes taphan_hin
tapilon tapilula taping tapiola tapioszecso tapioszele tapioszentmarton tapira tapirai tapiramuta tapiratiba tapolca
tapon tappan tapping tapukrah tapulikaupunki tapurah taqanak taquara taquarana taquari taquaritinga
taquaritinga_do_norte taquarituba taquarivai tar tara tara_hills tarabai tarabha tarabya taraclia taradale taradell
taraghin taragi tarakan tarakea tarakeswar taramangalam tarana taranagar tarancon tarandacuao taranto tarapur
tarapur_pt_vi tarapur_vii tarare tarariras tarascon tarashcha tarasivtsi tarasovskiy tarata tarauaca tarawa taraz
tarazona tarazona_de_la_mancha tarbes tarboro tarcento tarcha_sodo tarecuato taree taretan tarfaya targovishte
targoviste targowek targsoru_vechi targu_carbunesti targu_frumos targu_jiu targu_mures targu_neamt targu_ocna
targu_secuiesc targu_trotus targuist tarhjicht tarhuna tari tariba tarichar_kalan tarif_kalba tarifa tarija tarikere
tarimbaro tarime tarimoro taringa tarinkot tarkastad tarkhovka tarki tarko_sale tarkwa tarlac_city tarlapalli tarleton
tarlungeni tarma tarn_taran tarnaveni tarnby tarneit tarnobrzeg tarnogaj tarnogskiy_gorodok tarnok tarnos tarnova tarnow
tarnowskie_gory taro taroa taromske taroudant tarp tarpon_springs tarqui tarquinia tarqumya tarrafal
tarrafal_de_sao_nicolau tarrafas tarragindi tarragona tarrant tarrega tarrytown tarsadi tarsus tartagal tartar tartaro
tartarugalzinho tartasesti tartu tartus tarub tarui taruma tarumirim tarumizu tarumovka tarusa tarut tarutung tarxien
tasbuget tasek_glugor taseyevo tasgaon tash_kumyr tashan tashir tashiro tashkent tashla tashqorghan tashtagol tashtyp
tasikmalaya taskent taskopru taslicay tasnad tasova tasqala tassila tassin_la_demi_lune tasso_fragoso tasti_tea_garden
tasucu tat tata tatabanya tatahuicapan tataouine tatarani tatarbunary tatarka tatarsk tatarusi tatau tatebayashi
tateishi tateyama tati tati_siding tatishchevo tatkon tatsinskaya tatsugo tatsumi tatsuno tatsuno_kita
tatsunocho_tominaga tattankuttai tattayyangarpettai tatuape tatui tatvan taua taubate tauberbischofsheim taucha
taufkirchen taukkyan taulaga taung_thu_kone taungdwingyi taunggyi taungoo taungup taunsa taunton taunusstein taupo
taurage tauramena tauranga taurianova taurisano tauste tavagnacco tavarede tavares tavarnelle_val_di_pesa tavas
tavazzano tavda tavernerio tavernes_blanques tavernes_de_la_valldigna taverny taveta taviano tavildara tavira tavistock
tavrichanka tavricheskoye tavriysk tavros tavsanli tavua taw_pyar taw_taik tawa tawakule tawang_town tawara tawaramoto
tawau taxco_de_alarcon taxisco taxkowruk tay_dang tay_ho tay_mo tay_ninh tayabas tayaman taybad tayga tayikkad taylor
taylor_massey taylor_mill taylors taylors_hill taylors_lakes taylorsville taylorville tayma tayo tayoltita taysan
tayshet taytay taytayan tayturka tayu tayud tayug tayyibat_al_imam tayzhina taza tazacorte tazah_khurmatu tazarka
taze_eyyam tazehabad tazhakudi tazirbu taznakht tazoult_lambese tazovsky tbeng_meanchey tbilisi tbilisskaya tchamba
tchaourou tcheboa tchetaly tchibanga tchin_tabaraden tchirozerine tchollire tczew te_aro te_atatu_peninsula
te_atatu_south te_awamutu te_hapara te_puke teabo teaca teaneck teano teapa tearce teays_valley tebedu tebela tebengau
tebesbest tebessa tebingtinggi teboulba teboulbou tebourba tecali tecalitlan tecamac tecamac_de_felipe_villanueva
tecamachalco tecate tecax tecchiena techiman techirghiol teck_whye tecklenburg tecolotes tecolotlan tecolutilla tecoman
tecozautla tecpan_de_galeana tecpan_guatemala tecuala tecuci teculutan tecumseh teddington tedim teegalpahad tefe
tefenni tega_cay tegal tegel tegelen tegheria teghra tegina teglas tegucigalpa tegueste teguise tehachapi tehran tehri
tehuacan tehuitzingo tehuixtla teia teignmouth teiri teisendorf teius teixeira teixeira_de_freitas teixeira_soares
teixeiras tejar tejen tejucuoca tejupilco_de_hidalgo tekane tekanpur tekari tekeli tekirdag tekit tekkalakote tekkali
tekkekoy tekkumbagam tekman teknaf tekoh tekstilshchiki tekstylnyk tekwane tel_aviv tel_mond tel_sheva‘ tela
telabastagan telaga_batu telamba telavi telc telciu telde telega telemaco_borba telenesti telerghma telese_terme telford
telfs telgte telhara teliamura telica telimele telisai tell_city tellicherry tellico_village tello telo teloi_kanan
telok_blangah teloloapan telopea telsiai teltow teluk_dalam teluk_intan teluk_mas teluk_nibung teluk_panglima_garang
teluknaga telychka tema tema_new_town temamatla temanur temara temascal temascalapa temascalcingo temax tembedgha
temblador temecula temerluh teminabuan temirgoyevskaya temirlanovka temirtau temiskaming_shores temixco temizhbekskaya
temnikov temoac temozon tempe tempe_junction tempelhof temperance tempio_pausania temple temple_city temple_hills
temple_terrace templeogue templer_bestari templestowe templestowe_lower templeton templeton_est templeuve_en_pevele
templin tempoal_de_sanchez temryuk temse temuco ten_hills tena tenabo tenafly tenambakkam tenancingo
tenancingo_de_degollado tenango_de_arista tenango_de_las_flores tenango_del_aire tenares tencarola tendo tendrara
tendukheda tenenkou tenente_ananias tenente_laurentino_cruz tenente_portela teneriffe tenes tenextepango tengampudur
tengrela tengyue teni teningen tenja tenkanidiyur tenkodogo tenleytown tenman tennala tennessee tenno tennodai teno
tenom tenosique tenri tensta tenterden teo teocaltiche teocelo teodoro_sampaio teodoro_schmidt teofilandia teofilo_otoni
teofipol teok teolandia teolocholco teoloyucan teontepec teonthar teopisca teotihuacan_de_arista
teotitlan_de_flores_magon teotlaltzingo teotonio_vilela tepa tepalcatepec tepalcingo tepatepec tepatitlan_de_morelos
tepatlaxco_de_hidalgo tepeaca tepeapulco tepecik tepecoacuilco_de_trujano tepeji_del_rio_de_ocampo tepelene tepetitla
tepetlaoxtoc_de_hidalgo tepetlixpa tepetzintla tepexpan tepi tepic teple teplice teplodar teploye teplyk tepotzotlan
tepoztlan tequesta tequexquinahuac tequila tequisistlan tequisistlan_primero tequisquiapan tequixquiac ter_aar tera
teramo teras terbanggi_besar terbuny tercan terdal terebovlia terek terekli_mekteb terekti teremky teremky_i teremky_ii
terenga terengkol terenos terenozek terenure teresa teresina teresopolis terespol teresva tereze terezinha
terezopolis_de_goias tergnier terheijden terku_kallikulam terlizzi termas_de_rio_hondo terme termi termini_imerese
termoli ternat ternate terneuzen ternevskaya terni ternitz ternivka terno_disola ternopil terny teror terra_alta
terra_boa terra_branca terra_de_areia terra_nova terra_nova_do_norte terra_preta terra_rica terra_roxa terra_santa
terrace terrace_end terrace_heights terracina terralba terranuova_bracciolini terrasini terrassa terrasson_lavilledieu
terrazas_del_valle terre_haute terre_rouge terrebonne terrell terrell_hills terrier_rouge terrigal terrytown terryville
teruel terur tervel terville tervuren terwillegar_towne terzigno tesanj tesanjka tesechoacan teshi_old_town teshikaga
teslic tessaoua tessenderlo tessit testaccio testour tetbury tete teteghem tetela_del_volcan tetepango teteringen
teterow teteven tetiiv tetla tetlanohcan tetouan tetovo tetritsqaro tettnang tetu tetuan_de_las_victorias tetyushi
teublitz teufen teulada teupasenti teutonia teutschenthal tevaram teverola tevragh_zeina tevriz tewantin tewkesbury
tewksbury texarkana texas texas_city texcalac texcoco_de_mora texistepec teya teyateyaneng teykovo tezie teziutlan
tezonapa tezontepec tezoyuca tezpur tezu tha_bo tha_kham tha_khanon tha_mai tha_maka tha_muang tha_pyay_kone tha_raeng
tha_ruea tha_wun_taw tha_yang thaba_nchu thaba_tseka thabakgolo thabana_morena thabazimbi thach_ha thai_binh thai_hoa
thai_nguyen thaikattussery thaikkattussery thailand thakhek thakurdwara thakurganj thakurgaon thal thala thale thalheim
thalmassing thalwil tham_phannara thamaga thamarit thambon_na_mueang thame thames thames_ditton thamesmead thamewali
than than_khamharia than_uyen thana_bhawan thanatpin thanbyuzayat thandla thane thanesar thanh_hoa thanh_khe thanh_liet
thanh_nguyen thanh_pho_ba_ria thanh_pho_song_cong thanh_pho_uong_bi thanh_phu thanh_xuan thanhlyin thanjavur thanlyin
thann thanna_mandi thanneermukkom thannhausen thanniyam thaon_les_vosges thap_khlo thap_than thara tharad tharandt
tharangambadi tharial tharike tharu_shah tharyarwady thasra that_phanom thatcham thaton thatta thawi_watthana thayetmyo
thazhakara thazhecode the_acreage the_beaches the_belchers the_blue_mountains the_boldons the_bottom the_bronx
the_colony the_crossings the_dalles the_gap the_glebe the_hague the_hammocks the_hamptons the_mountain the_netherlands
the_pacifica the_palm_jumeirah the_parks_at_walter_reed the_pas the_peak the_pinery the_ponds the_quarter the_range
the_trails_of_frisco the_valley the_village the_village_of_indian_hill the_villages the_wharf the_woodlands theix
thekashu_pt_ii thekkumkara thelepte thembisa thenali thenhippalam thenia theniet_el_had thenkasi thenzawl theobroma
theodore thermalito thermi therwil thessaloniki thetford thetford_mines theunissen theux thevur thi_tran_ba_che
thi_tran_ba_hang thi_tran_binh_minh thi_tran_cao_loc thi_tran_dai_tu thi_tran_dam_ha thi_tran_dat_do thi_tran_dong_dang
thi_tran_dong_trieu thi_tran_dong_van thi_tran_khanh_yen thi_tran_lam_son thi_tran_mao_khe thi_tran_meo_vac
thi_tran_muong_khuong thi_tran_na_duong thi_tran_na_hang thi_tran_na_sam thi_tran_ngai_giao thi_tran_nuoc_hai
thi_tran_pho_lu thi_tran_pho_rang thi_tran_phuoc_buu thi_tran_sin_ho thi_tran_tan_yen thi_tran_thanh_ha
thi_tran_that_khe thi_tran_thuan_chau thi_tran_tien_yen thi_tran_tinh_tuc thi_tran_trung_khanh thi_tran_viet_quang
thi_tran_vinh_tuy thi_tran_yen_binh thi_tran_yen_minh thi_xa_quang_tri thiadiaye thiais thibodaux thief_river_falls
thiells thien_loc thiene thiers thies thies_nones thika thilogne thimiri thimphu thin_gan_kyun_gyi thinadhoo thionville
thirroul thirsk thirukattupalli thirumittacode_ii thirunavaya thiruthani thiruthuraipoondi thiruvaiyaru
thiruvananthapuram thiruvankulam thiruvarur thiruvidaimaruthur thisted thistletown_beaumond_heights thivai tho_tang
thodiyoor thodupuzha thoen thohoyandou thoi_binh thoi_lai tholen tholey tholur thomas_magena_home thomaston thomastown
thomasville thomazeau thompson thompsonville thomson thon_buri thondamuthur thones thonex thongju thongwa
thonon_les_bains thonotosassa thoothukudi thorapadi thorigny_sur_marne thornaby_on_tees thornbury thorncliffe
thorncliffe_park thorne thornhill thornlands thornleigh thornlie thornton thornton_cleveleys thornton_heath thorold
thorpe thorpe_hamlet thot_not thottada thottiyam thouare_sur_loire thouars thoubal thourotte thousand_oaks
thousand_palms thrakomakedones thrapston three_lakes three_points three_rivers thrissur throgs_neck thu_dau_mot thu_duc
thuan_an thuan_thanh thuan_thien thubelihle thuin thuir thul thulamahashe thulamahashi thum thumane thummalamenta thun
thunder_bay thung_khru thung_song thuong_cat thuqbah thuraiyur thurayur thurgoona thurles thurmont thurso thuwal
thuy_phuong thyez thyolo ti_port_de_paix tia_juana tiakur tiana tianba tianchang tiancheng tianchi tianducheng tianfu
tiangua tianguan tianguismanalco tianhe tianjia tianjin tianliu tianpeng tianshui tianwei tianxingsi tianyuan tianzhong
tianzhuang tiaong tiaoshi tiapoum tiaret tias tiassale tibagi tibana tibanbang tibanesti tibati tibau tibau_do_sul
tibbi_jay_singh tiberias tibigan tibiri tibnah tibri tibro tibu tiburon tichigan tichla ticleni ticuantepe ticul
tidaholm tidavur tidjikja tidworth tie_ine tiebiessou tiebissou tiebo tiefenbronn tiefeng tiefu tiegang tieganlike
tiegba tiekou_carrefour tiel tieli tieling tielou tielt tielt_winge tieme tiemelekro tiemen tienen tieningboue tieqiao
tiergarten tierp tierra_amarilla tierra_blanca tierra_buena tierra_colorada tierra_nueva tierralta tieshan tiete
tieupleu tifesti tiffin tiflet tifra tifton tiganesti tigaon tigard tigbauan tighenif tighri tiglauigan tignieu tigpalay
tigre tigwav tihuatlan tijara tiji tijuana tijucas tijucas_do_sul tikadi tikaitnagar tikam_batu tikamgarh tikapur
tikarapara tikhoretsk tikhvin tikil_dingay tikipunga tikkanbankad tikkotti tikkurila tiko tikri tikri_kalan tikri_khurd
tikrit tiksi tila tilang_pur_kotla tilaran tilburg tilbury tilcara tilda_newra tileagd tilff tilhar tilili tilisarao
tillaberi tillicoultry tillicum tillmans_corner tillsonburg tilodih tilogne_tokossel tilomar tilouline tilpat tilst
tiltil tima timana timaru timashyovsk timau timayy_al_imdid timbauba timbe_do_sul timber_pines timberlake timberlane
timberlea timberwood_park timbiqui timbiras timbo timbo_grande timbuktu time times_square timgad timika timimoun
timiryazevskoye timisoara timizart timmapur timmendorfer_strand timmins timon timonium timor_leste timoteo timotes
timperley timra timurni tin_hau tin_ma_court tin_shui_wai tin_wan tin_wan_estate tinaan tinaco tinajdad tinajo tinambac
tinana tinaquillo tinchlik tindal tinde tindivanam tindouf tindwari tine_biougra tineo tinerkouk ting_kau tingalachi
tingalpa tingambato tinganga tinghir tingi tingjiang tingo_maria tinguindin tinh_bien tinhou tinja tinley_park tinnanur
tinogasta tinongan tinpahar tinqueux tinsukia tintafor tintane tinton_falls tinyahuarco tiom tiong_bahru_estate
tionk_essil tipasa tipitapa tipp_city tipton tiptree tiptur tiquipaya tiquisate tiquisio tir_pul tira_sujanpur
tiradentes tiradentes_do_sul tiran tirana tirano tiraspol tirat_karmel tirawari tire tirebolu tirhanimine tirhassaline
tirkadavur tirlyanskiy tirmitine tirmiz tirodi tirora tiros tirrenia tirschenreuth tirthahalli tiruchanur tiruchchendur
tiruchengode tiruchirappalli tirukkalikkunram tirukkoyilur tirukurangudi tirumakudal_narsipur tirumala
tirumalaiyampalaiyam tirumalarajanpatnam tirumangalam tirumeshi tirumullaivasal tirumuruganpundi tirunageswaram
tirunelveli tirupananthal tirupati tirupati_nma tirupattur tiruppalai tiruppalaikudi tirupparangunram tirupporur
tiruppundurutti tiruppur tiruppuvanam tirur tirurageswaram tirurangadi tiruttangal tiruvalam tiruvalla tiruvallur
tiruvankod tiruvannamalai tiruvattar tiruvengadam tiruvennanallur tiruverumbur tiruvottiyur tis tis_isat tisaiyanvilai
tisina tisma tismana tisnov tissa tissemsilt tisul tiszaalpar tiszafoldvar tiszafured tiszakecske tiszalok tiszaluc
tiszaujvaros tiszavasvari tit_mellil tita titabar titabor_town titagarh titahi_bay titao titay titchfield titel titi
titirangi titiribi titisee_neustadt titiwangsa titlagarh titron tittachcheri tittagudi tittangulam tittmoning titu
titusville titz tiu_keng_leng tivaouane tivat tiverton tivoli tiwi tixkokob tixtla_de_guerrero tizapan_el_alto tizayuca
tizi_gheniff tizi_n_tleta tizi_ouzou tizi_rached tizimin tiznit tiztoutine tjakastad tlachichuca tlacolula_de_matamoros
tlacotalpan tlacotepec tlahuac tlahualilo_de_zaragoza tlahuelilpan tlaixpan tlajomulco_de_zuniga tlalixtac_de_cabrera
tlalmanalco tlalnepantla tlalpan tlaltenango tlaltenango_de_sanchez_roman tlaltizapan tlamacazapa tlanalapa tlanchinol
tlapa_de_comonfort tlapacoyan tlapanaloya tlapehuala tlaquepaque tlaquiltenango tlatenchi tlatlauquitepec tlaxcala
tlaxco tlaxcoapan tlayacapan tlemcen tlet_el_hanchane tlokoeng tlokweng tlumach tluszcz to to_kwa_wan toa_alta toa_baja
toa_payoh_new_town toamasina toay toazeo toba toba_tek_singh tobarito tobarra tobati tobelo tobetsu tobi_village
tobias_barreto tobly_bangolo tobol tobolsk tobong toboso tobre tobruk tocache tocaima tocancipa tocantinia
tocantinopolis tocantins tocatlan toccoa tochigi tochio_honcho tochtepec tocina tocoa tocopilla tocumen
tocuyo_de_la_costa todabhim todaraisingh todi todiresti todmorden todorovo todos_santos todtnau tofol tog_wajaale
toga_village togane toging_am_inn togitsu togo togochi togoshi toguchin togur tohana tohoun toi toijala toin tojsici
tokai tokamachi tokar tokaryovka tokat tokchon tokelau toki tokiwadai tokmak tokmok tokoji tokol tokombere tokoname
tokonou tokoroa tokorozawa tokoza toksovo toktogul tokuru tokushima tokuwase tokuyama tokyo tola_baliadih tola_chain
tola_mansaraut tola_pairamatihana tola_rampurwa_motalke_kurwa_mathia tolanaro tolbazy tolcayuca toledo tolentino tolga
toli_toli toliara tolland tolleson tolmezzo tolmin tolna tolochin tolosa tolstoy_yurt tolu_viejo toluca tolur tolworth
tolyatti toma tomah tomakivka tomakomai tomala tomar tomar_do_geru tomares tomarovka tomarza tomas_romero_pereira
tomashpil tomaszow_lubelski tomaszow_mazowiecki tomatlan tomazina tomba_kanssa tomball tombel tomblaine tomboco tombodu
tombokro tombolo tombos tombua tome tome_acu tomelilla tomelloso tomesti tomi tomigusuku tomika tomilino tomino tomioka
tomislavgrad tomiya tommot tomobe tomohon tomok_bolon tomondo tomono tomoura tompkinsville toms_river tomsk tona
tonacatepeque tonala tonami tonanitla tonantins tonawanda tonbridge tondabayashicho tondalam tondano tondela tonder
tondi tondon tonekabon toneri tonga tongaat tonganoxie tongcheng tongchon_up tongchuan tongchuanshi tongelre tongeren
tongerlo tongging tonggu tonghua tongjiaxi tongjing tongkang_pechah tongle tongliao tongling tongouolan tongouson
tongqiao tongren tongshan tongxi tongyangdao tongyeong tongzhou tongzi tonho tonisvorst tonj tonk tonk_khurd tonkino
tonla tonnay_charente tonneins tonnerre tonning tono tonosho tonota tonsberg tonse_east tonya tonypandy tonyrefail
tooele toon toongabbie toongabbie_west toorak toormina tooting toowong toowoomba topa topanga topchanchi topchikha
topeka topes_de_collantes topi topki toplita topolcany topolobampo topoloveni topolovgrad toppenish toppila topraisar
toprakkale topsham tor_lupara tor_tre_teste toramangalam torata torbali torban torbat_e_heydariyeh torbat_e_jam torbay
torbeyevo torbole_casaglia torchiarolo torcy tordera tordesillas tordher torello toretsk torgau torgelow torghay torhout
tori tori_bossito tori_fatehpur toride torit toritama toritto torkalaki torkaman tornala tornesch tornio tornquist toro
torodi torokbalint torokszentmiklos toronto toropets tororo torpa torpoint torqabeh torquay torrance torre_a_mare
torre_annunziata torre_boldone torre_de_moncorvo torre_del_campo torre_del_greco torre_del_lago_puccini torre_del_mar
torre_pacheco torre_santa_susanna torreblanca torredembarra torredonjimeno torreglia torregrotta torrejon_de_ardoz
torrejon_de_la_calzada torrelavega torrelles_de_llobregat torrelodones torremaggiore torremolinos torrent torreon
torreperogil torres torres_de_la_alameda torres_novas torres_vedras torresdale torrevieja torri_di_quartesolo torrijos
torrington torrington_park torrinha torrita_di_siena torroella_de_montgri torrox torshalla torshavn torslanda torteval
tortiya tortoli tortona tortoreto_lido tortosa tortuguitas tortum torun torur torvaianica torzhok tosa tosagua
tosashimizu tosayamadacho_nakano toscolano_maderno tosham toshbuloq toshima toshloq tosmur tosno tosontsengel
tossa_de_mar tostado tostedt tosu tosya totana totkomlos totma totnes totness toto totolac totolapa totolapan
totonicapan totoras tototlan totowa totskoye tottakkurichchi tottenham tottenham_hale totteridge tottington totton
tottori_shi touagui touba toubakoura touboro toudu toufen tougan touggourt tougue touih toukola toukountouna toul
toulepleu toulepleu_guere toulon toulouges toulouse toumanguie toumodi toumoukro tounfit toungo toupah tourcoing
tourlaville tournai tournan_en_brie tournefeuille tournon_sur_rhone tournus touros tours tourvre touwsrivier touza tovar
tovarkovo tovarkovskiy toviklin tovuz towada towcester tower_hill town_and_country town_n_country town_plat townline
townsend townsville towson toyako_onsemmachi toyama toyo toyoake toyoda toyohama toyohashi toyokawa toyonaka toyooka
toyosato toyoshina toyosu toyota toyoyama tozeur to‘rqao‘rg‘on tqibuli tqvarcheli tra_mhor tra_my
tra_que_vegetable_village tra_vinh traben_trarbach trabia trabzon tracuateua tracunhaem tracy tracyton tradate trafalgar
trafaria trahe trai_khoai traiguen trail traipu trairao trairi traiskirchen trajano_de_morais trajpar trakai tral tralee
tram_chim tramandai tran_van_thoi tranas tranbjerg tranby trancas trancoso tranekaer tranent trang trang_bang trang_bom
trani tranovaho tranqueras trans_en_provence transua trapani trapeang_chan trapiche trappenkamp trappes traralgon
trasacco trashi_yangtse trashigang trastevere trat trau_quy traun traunreut traunstein travagliato travemunde
traverse_city traversetolo travilah travnik trawaininkro trazegnies trbovlje treasure_island trebaseleghe trebbin
trebechovice_pod_orebem trebes trebic trebinje trebisacce trebisov trebnje trebon trebujena trebukhiv trebur trecase
trecastagni trecate tredegar treffurt tregunc treharris treillieres treinta_y_tres trekhgornyy trelaze trelew trelissac
trelleborg tremblay_en_france tremedal tremelo tremembe tremestieri_etneo tremont tremonton tremosna tremp tremseh
trencin trendelburg trenggalek trenque_lauquen trento trentola_ducenta trenton trenzano treorchy treptow trepuzzi
tres_arroyos tres_barras tres_barras_do_parana tres_cachoeiras tres_cantos tres_coracoes tres_coroas tres_de_maio
tres_de_mayo tres_fronteiras tres_isletas tres_lagoas tres_lomas tres_marias tres_palos tres_passos tres_pontas
tres_postes tres_rios tres_valles trescine trescore_balneario trest trets treuchtlingen treuen treuenbrietzen trevelin
treviglio treviolo treviso trevoux treze_de_maio treze_tilias trezzano_sul_naviglio trezzo_sulladda tri_cities
trial_farm triandria triangle tribeca triberg tricase tricesimo trichardt triel_sur_seine trier triesen triesenberg
trieste trifesti triftern triggiano trignac trigueros trikala trikarpur_north trikarpur_south trikonavattam trikur
trilofos trilport trim trimbach trimbak trincomalee trindade trinec tring trinidad trinidad_and_tobago trinidad_de_copan
trinitapoli trinity trinity_beach trinity_bellwoods trino triolet triparappu tripoli triprangod tripunittura trissino
tristan_suarez tritenii_de_jos trith_saint_leger trittala trittau triunfo triyuga trizidela_do_vale trn trnava
trnovska_vas trochtelfingen trofa trofaiach trofarello trogir troia trois_rivieres troisdorf troitsk troitskaya troitske
troitskiy troitsko_pechorsk troitskoye troja trollhattan trombudo_central trompsburg tromsdalen tromso trondheim trongsa
troon trooper trooz troparevo tropea trophy_club tropical_gardens tropicana_indah trorod trosa trossingen
trostberg_an_der_alz trostyanets trotwood trou_aux_biches trou_du_nord troutdale trouville_sur_mer trowbridge troy troya
troyan troyes troyitske trstena trstenik trubchevsk truckee trucuk trudivskyi trudobelikovskiy trudovoye truganina
trujillo trujillo_alto trumann trumbull trung_phung trunovskoye truong_son truro trusesti truskavets trussville
trust_feed truth_or_consequences trutnov tryavna trzacka_rastela trzcianka trzebiatow trzebinia trzebnica trzemeszno
trzic trzin tsafe tsagan_aman tsakani tsaratanana tsarevo tsaritsyno tsarychanka tsawwassen tselina tselinnoye
tsementnyy tseminyu tsengel tsentoroy tsentralno_miskyi tsentralnyi tseri tsetsebjwe tsetserleg tseung_kwan_o tsevie
tshabong tshandama tshela tshiame tshikapa tshilenge tshitereke tsim_sha_tsui tsimasham tsimbeo tsimlyansk tsing_yi_town
tsingoni tsiolkovskiy tsiombe tsirang tsiroanomandidy tsivilsk tskhinvali tsogni tsolo tsotsin_yurt tsqaltubo tsqneti
tsrar_sharif tsu tsubame tsubata tsuchiura tsuen_wan tsugaru tsugawa tsuha tsui_chuk_garden tsui_wan_estate tsuiki
tsukawaki tsukiji tsukuba tsukubamirai tsukumiura tsuma tsumeb tsuno tsur_itshak tsuru tsuruda tsuruga tsurugashima
tsurugi_asahimachi tsuruoka tsurusaki tsuruta tsushima tsuwano tsuyama tsyrkuny tsz_ching_estate tsz_hong_estate
tsz_man_estate tsz_wan_shan tu_bong tu_son tu_trung tuakau tual tualatin tuam tuan_giao tuanbao tuantian tuapejat tuapse
tuart_hill tuba_city tuba_zangariya tuban tubara tubarao tubarjal tubas tubay tubbergen tubingen tubize tubmanburg tubod
tuburan tucacas tucani tucano tucapel tuchang tucheng tuchkovo tuchola tuchow tuckahoe tucker tucson tucson_estates
tucuma tucumcari tucume tucunduva tucupido tucupita tucuran tucurui tucuruvi tud tudela tudela_de_duero tudi tuding
tudiyalur tudor_vladimirescu tudora tuek_kraham tuen_mun tuen_mun_san_hui tuensang tufanbeyli tufanganj tufesti
tufilandia tufts_university tuggeranong tughyl tuglie tuguegarao tugulym tugun tui tuineje tuira tuiuti tujering tujunga
tukakgomo tukan tukh tukhmir_pur tukrah tukums tukuyu tukwila tukzar tula tula_de_allende tulagi tulalip tulancingo
tulangan_utara tulantongo tulare tulay_na_lupa tulbagh tulcan tulcea tulchyn tulcingo_de_valle tuli tuljapur tulkarm
tullahoma tullamarine tullamore tulle tullibody tullinge tullins tulln tullus tulnici tulpehocken tulsa tulsipur
tultepec tultitlan_de_mariano_escobedo tulu_bolo tulua tulucesti tulum tulun tulunan tulungagung tuma tumaco tumayr
tumba tumbe tumbes tumbi tumbotino tumcon_ilawod tumen tumeremo tumgaon tumiritinga tumkur tumpat tumsar tumut tumwater
tumxuk tunapuna tunas_do_parana tunasan tunceli tuncurry tundhul tundla tundra tunduma tunduru tune tuneiras_do_oeste
tuneri tunes tung_chung tung_hei_court tung_loc tung_tau_estate tung_tau_tsuen tung_wui_estate tung_yuk_court tungao
tungendorf tungi tungipara tuni tunis tunisia tunja tunstall tuntenhausen tuntum tunuyan tuogerigaizi tuohula
tuol_tumpung tuomarinkyla tuomuwusitang tupa tupac_amaru tupaciguara tupanatinga tupancireta tupandi tuparendi
tuparetama tupassi tupelo tupi tupi_paulista tupiza tupungato tuqiang tuqiao tuquerres tura turabah turaif turaiyur
turan turany turar_ryskulov turaru turate turayf turbaco turbana turbat turbigo turbiv turbo turceni turcianske_teplice
turda turek turgen turgenevo turgun turgutlu turgutreis turhal turi turiacu turiisk turilandia turin turinsk
turinskaya_sloboda turis turka turkan turkeli turkeve turkey turkheim turki turkistan turkler turkmenabat turkmenbasy
turkmengala turkmenistan turks_and_caicos_islands turku turlock turmalina turmero turner turnhout turnisce turnov
turnu_magurele turochak turpan turpanyuzi turpin_hills turramurra turrialba turriff tursunzoda turt turtas turtle_creek
turtle_rock turubah turuncova turuntayevo turuvekere turvo turzovka tuscaloosa tuscania tuscany tuschen tuscumbia tushan
tushi tuskegee tustin tustin_legacy tuszyn tut tutay tutayev tutoia tutong tutova tutrakan tuttle tuttlingen tutu tutume
tutzing tuusula tuvagudi tuvalu tuwaite tuxedo_park tuxiang tuxpam_de_rodriguez_cano tuxpan tuxtepec tuxtla tuxtla_chico
tuy tuy_hoa tuyen_quang tuymazy tuyserkan tuytepa tuyum tuz_khurmatu tuzamapan tuzantla tuzha tuzhai tuzi tuzla tuzlukcu
tvardita tvarditsa tvedestrand tver tvoroyri tvrdosin tvrdosovce twante twardogora tweed_heads tweed_heads_south
tweed_heads_west tweeling tweespruit twello twentynine_palms twifu_praso twimoraeto twin_brooks twin_falls twin_lakes
twin_rivers twinsburg twist twistringen two_rivers twon_brass twyford tyachiv tyagadurgam tyazhinskiy tychy tyldesley
tyler tymovskoye tympaki tyn_nad_vltavou tynda tynec_nad_sazavou tynemouth tyngsboro tyniste_nad_orlici tyonle
tyoply_stan tyre tyrnava tyrnavos tyrnyauz tyrone tysmenytsia tysons tyube tyukalinsk tyukhtet tyulgan tyulkubas tyumen
tyumentsevo tyup tyuratam tzaneen tzimol tzucacab tœk_lak u_minh u_s_virgin_islands uaboe ualog uarini uaua uba
ubach_palenberg ubagai ubai ubaidullahganj ubaira ubaitaba ubajara ubaporanga ubarana ubari ubata ubatuba ubauro ube
ubeda uberaba uberherrn uberlandia uberlingen uberruhr_holthausen ubiaja ubinskoye ubirajara ubirata uboldo
ubon_ratchathani ubrique ubstadt_weiher ubud uc_irvine uccle uch_korgon uchaly uchiko uchiza uchkeken uchkuduk uchoa
uchqurghon_shahri uckange uckfield ucu_seles ucua ucuma udachny udaipur udaipura udaipurwati udaiyarpalaiyam udala
udalguri udangudi udayagiri udayendram uddevalla uddingston udelnaya uden udenhout udesti udgir udhampur udi udine
udiyavara udobnaya udomlya udon_thani udono udpura uduma udumalaippettai udupi ueckermunde ueda uedem uejima
uekimachi_mono uelsen uelzen ueno_ebisumachi uenohara uerdingen uetake uetendorf uetersen uetze ufa uffenheim uga uganda
ugbokpo ugento ugep ughelli ugie ugine uglegorsk uglekamensk ugleuralskiy uglich uglovoye ugrakheri ugu ugur_mumcu
ugurludag uherske_hradiste uhersky_brod uhingen uhldingen_muhlhofen uhlingen_birkendorf uhrichsville uhrineves uibai
uige uijeongbu_si uiju uiramuta uirauna uitgeest uithoorn uitkerke uiwang ujae ujalaiwadi ujar ujescisko_lostowice
ujezd_nad_lesy ujfeherto ujhani ujhegy uji ujiie ujjain ujkigyos ujlak ujlipotvaros ujpalota ujpest ujpeteritelep
ujszasz ujszeged ukal ukata ukholovo ukhrul ukhta uki ukiah ukiha ukima uklana ukmerge ukraine ukrainian_village
ukrayinka ukrayinsk ukunda ukwa ula ulaangom ulan_bator ulan_ude ulanhot ulanqab ulbroka ulcinj ulenje ulety ulft
ulhasnagar ulianopolis uliastay ulimang uliyazhathura ulken_naryn ulladulla ullagaram ullal ullanlinna ulldecona
ulliyeri ullo ulluaya ullur ullyul ulm ulmeni ulmi ulongue ulricehamn ulsan ulsteinvik ultimo ulu_bedok ulu_kelang
ulu_kinta ulu_tiram uluberiya ulubey uluborlu uludere ulundi ulundurpet ulus ulverston ulverstone ulvila ulyanovka
ulyanovsk ulysses um_jar_al_gharbiyya umag uman umarga umargam umari umaria umarizal umarkhanguda umarkhed umarkot
umarsera umatac_village umatilla umba umbauba umbergaon_ina umbertide umberto_i umbraresti umbrete umbri umburanas
umbuzeiro umea umegaoka umejima umeki umi umina_beach umiray umirim umka umkirch umluj umm_al_aranib umm_al_quwain_city
umm_al_sheif umm_ar_rizam umm_as_sahik umm_as_summaq umm_dafog umm_el_fahm umm_ghuwaylinah umm_hajar umm_kaddadah
umm_lakhba umm_qasr umm_ruwaba umm_saad umm_salal_muhammad umm_salal_‘ali umm_shawkah umm_suqaym umrala umrangso
umraniye umred umreth umri umsning umuahia umuarama umunede umurlu umutara umzimhle un un_chau_estate una unai unaizah
unamaucheri unanderra uncha_sawana unchagao unchahra unchon_up uncia undera underwood undok undurkhaan undy unecha
ungaran ungca unggi ungheni ungoofaaru ungsang ungsang_nodongjagu unguia ungureni_jianu unhel unhos unhost uniao
uniao_da_vitoria uniao_dos_palmares uniara unicov unidad_habitacional_jose_maria_morelos_y_pavon unieux union
union_beach union_choco union_city union_de_reyes union_de_san_antonio union_de_tula union_gap union_hidalgo
union_hill_novelty_hill union_market union_park union_square union_y_progreso uniondale unionport uniontown unionville
united_arab_emirates united_kingdom united_states united_states_minor_outlying_islands universal_city universidad
universidade_rural universitats_und_hansestadt_greifswald university university_city university_endowment_lands
university_heights university_of_texas university_park university_place university_town_center unjha unna unnamalaikadai
unnan unnao unquillo unsworth_heights unterageri unterfohring untergriesbach untergruppenbach unterhaching unterhausen
unterkrozingen untermeitingen unterschleissheim unterseen untersiggenthal untolovo untsukul unye unzen uonuma uozu
upanema upar_hali upata upi upice upington upland uplands upleta upminster uporovo uppal_kalan uppala uppalavadi
upper_alton upper_arlington upper_bicutan upper_coomera upper_dir upper_gilgil upper_grand_lagoon upper_hutt upper_land
upper_montclair upper_mount_gravatt upper_norwood upper_riccarton upper_roxborough upper_saddle_river upper_saint_clair
upper_sandusky upper_west_side upper_wong_tai_sin_estate uppermill uppidamangalam uppiliyapuram uppinangadi
upplands_vasby uppsala upton upton_lea uptown uptown_saint_john upwey ura_vajgurore urachiche urai urakam urakawa
uralskiy urambo uran urandi urangan urania urasoe uravakonda uray urayasu urazovo urbach urbana urbandale urbania
urbano_santos urbino urbiztondo urcos urdaneta urdinarrain urdorf urechesti uren urena urengoy ureshinomachi_shimojuku
urganch urgeses urgnano urgup urgut_shahri uri uriangato uribia uricani urireo uritsk urk urkarakh urla urlati urmar
urmary urmston urnieta uromi urrao urraween urrugne ursulo_galvan ursus ursynow urtaowul urtenen uruacu uruana uruapan
uruara urubamba urubici uruburetama urucania urucara urucuca urucui urucuia urucurituba uruguaiana uruguay uruma urumita
urumqi urun_islampur urunda uruobo_okija uruoca urupa urupes urus_martan urussanga urussu uruzgan urvan uryupinsk
uryv_pokrovka urzhar urzhum urziceni usa_river usagara usak usakos usangi usatove usehat usenge usera usevia usgao
ushachi ushaw_moor ushibukamachi ushigome ushiku ushirombo ushitsu ushtobe ushuaia usiacuri usilampatti usingen usinsk
uskudar uskumrukoy uslar usmajac usman usmate_velate usogorsk usoke usolye usolye_sibirskoye uspantan uspenka uspenskoye
ussel ussuriysk ust_abakan ust_barguzin ust_charyshskaya_pristan ust_donetskiy ust_dzheguta ust_ilimsk ust_kalmanka
ust_kamenogorsk ust_katav ust_kinelskiy ust_kulom ust_kut ust_labinsk ust_nera ust_ordynskiy ust_talovka ust_tsilma
ust_uda usta_muhammad ustaritz uster usti_nad_labem usti_nad_orlici ustka ustron ustrzyki_dolne ustyuzhna usui usuki
usulutan usuppur usurbil uta utah utai utan utashinai utazu utebo utekhol utena utengule utete uthai_thani uthal
uthukkottai utica utiel utinga utmanzai utnur uto utran utraula utrecht utrera utrik utsunomiya uttamapalaiyam
uttangarai uttar_athiabari uttar_champamura uttar_char_fasson uttar_krishnapur_part_i uttar_krishnapur_pt_iii uttaradit
uttarkashi uttiramerur uttoxeter uttukkuli uttukuli utuado uturoa uusikaupunki uva uvalde uvaly uvarovo uvelskiy uvinza
uvira uwa uwajima uxbridge uyar uychi uyo uyovu uyskoye uyuni uzbekistan uzda uzes uzgen uzhhorod uzhur uzice uzlovaya
uznach uzundere uzungecit uzunkopru uzwil uzyn vaafla vaalbank vaals vaalwater vaartbroek vaasa vaassen vac vacaresti
vacaria vacaville vacha vacoas vad vada vadakakarai vadakancheri vadakarai_kil_pidagai vadakkanandal vadakkankulam
vadakkekkad vadakku_valliyur vadakku_viravanallur vadakkumbagam vadakkumkara vadali vadamadurai vadanappally vadapadam
vadasinor vadavalli vaddeswaram vaddu vadgaon vadghar vadipatti vadlamuru vadlapudi vadnagar vadnais_heights vado_centro
vado_ligure vadodara vadso vadstena vadu_moldovei vadu_pasii vadugappatti vadul_lui_voda vaduz vaerlose vagator vaggeryd
vaghapur vagharshapat vaghodia vagholi vagonoremont vahdat vahdattiyeh vahibe vahidiyeh vahrenheide vaiano
vaihingen_an_der_enz vaihingen_mitte vaijapur vaikam vail vaileka vailoa vaires_sur_marne vaison_la_romaine vaitele
vaithisvarankoil vaitoare vaittilingapuram vakarai vakfikebir vakhrushi vakhsh vakkam val_david val_de_reuil
val_des_arbres val_des_monts val_des_sources val_dor valabhipur valadares valaiyampattu valandovo valangaiman
valantaravai valasaravakkam valashahr valasske_klobouky valasske_mezirici valathoor valavandankottai valavanur
valavilcheleri valayam valbo valbom valbonne valby valchedram valdagno valdahon valday valdeacederas valdebernardo
valdefuentes valdemarin valdemorillo valdemoro valdepenas valderice valdes valdetorres_de_jarama valdez valdezarza
valdivia valdobbiadene valdoie valdosta valdovino valdragone vale_da_amoreira vale_de_cambra vale_do_anari
vale_do_paraiso vale_do_sol vale_of_leven vale_parish vale_real valea_calugareasca valea_lui_mihai valea_moldovei
valea_stanciului valega valeggio_sul_mincio valenca valenca_do_piaui valence valencia valencia_de_alcantara
valencia_west valenciennes valencina_de_la_concepcion valeni valenii_de_munte valente valente_diaz valentigney
valentim_gentil valentin_alsina valentin_gomez_farias valentine valenton valenza valenzano valenzuela valera valerik
valfin_les_saint_claude valga valguarnera_caropepe valinda valinhos valjevo valka valkeakoski valkenswaard valky
vallabh_vidyanagar vallachira valladolid vallalappatti vallam vallauris vallcarca valle_aurina_ahrntal valle_de_banderas
valle_de_bravo valle_de_guanape valle_de_la_pascua valle_de_lincoln valle_de_santiago valle_del_guamuez valle_dorado_inn
valle_hermoso valle_vista vallecas vallecrosia valledupar vallee_des_colons vallegrande vallehermoso vallejo vallejuelo
vallenar vallendar vallensbaek vallentuna vallet valletta valley valley_center valley_city valley_cottage valley_east
valley_falls valley_glen valley_park valley_ridge valley_station valley_stream valley_view vallila vallirana
vallo_della_lucania valls valmadrera_caserta valmiera valmontone valognes valongo valoua valparai valparaiso
valparaiso_de_goias valpoi valpovo valreas valrico valsad valsequillo_de_gran_canaria valtierrilla valu_lui_traian
valuyki valvachatottam valvedditturai valverde valverde_del_camino vama vammala vamospercs van van_buren van_ness
van_nest van_nuys van_tung van_wert vanadzor vanapadi vanatori vanatori_neamt vanavasi vanchiglia vanchiglietta
vancleave vancouver vandalia vandalur vandavasi vandenberg_village vanderbijlpark vandergrift vandiyur
vandœuvre_les_nancy vanersborg vang_vieng vangaindrano vangani vanganur vanha_munkkiniemi vanhatulli vanier vanimo
vanino vaniyambadi vaniyamkulam vanju_mare vanlose vanmenad vannes vanrhynsdorp vansada vantaa vanthli vanuatu vanves
vanzaghello vanzago vaou vapi vapi_ina vapnyarka vaprio_dadda vaqueros varadarajampettai varadero varaklani varallo
varam varamballi varamin varanasi varangaon varappuzha varash varasti varazdin varazze varberg varbilau varby varca
varde vardenik vardenis varedo varel vareli varena varenikovskaya varennes varennes_vauzelles vares varese vargarda
vargashi vargem vargem_alegre vargem_alta vargem_grande vargem_grande_do_sul vargem_grande_paulista varginha vari varias
varissuo varjao varjao_de_minas varjota varkala varkaus varna varnamkhvast varnamo varnsdorf varoska_rijeka varpalota
varphalia varre_sai varsak varsenare varshets varsity varsity_lakes varsoli varsseveld vartej vartholomio vartioharju
vartiokyla varto varva varzaneh varzea varzea_alegre varzea_branca varzea_da_palma varzea_da_roca varzea_do_poco
varzea_grande varzea_nova varzea_paulista varzedo varzelandia vasarosnameny vasastaden vasco_da_gama vashkivtsi vashon
vasilati vasilevo vasilika vasilikon vasilyevo vasind vaskelovo vaslui vaso vassala vassouras vastaboland vasteras
vastervik vasto vastra_frolunda vasudevanallur vasylevsky_ostrov vasylivka vasylkiv vasyshcheve vasyurinskaya vatakemuri
vaterstetten vathi vathirairuppu vatican vatican_city vatomandry vatra_dornei vattalkundu vattiyurkavu vattuniemi
vatukoula vatutinki vatutino vaucluse vaucresson vaudreuil_dorion vaughan vaujours vaukavysk vaulx_en_velin vaureal
vauvert vaux_le_penil vaux_sous_chevremont vav vavaea vavarai vavatenina vavdi_bujarg vavol vavoua vavozh vavuniya vaxjo
vayalar vayilathur vayk vazante vazhakkala vazhakulam vazhapadi vazhayur vazzola veal_sbov veauche vecchiano_nodica
vechelde vechta vecindario vecses vedado vedado_del_cotorro vedano_al_lambro vedano_olona vedappatti vedaraniyam
vedasandur vedder_crossing vedea vedene vedi vedia vedra vedrin veendam veenendaal veeraganur veerle vega_alta vega_baja
vega_de_alatorre vega_de_san_mateo vegachi vegarai vegesack veggia_villalunga veghel veglie vegreville vegueta
vehicle_factory_area_jabalpur veigne veillyachi veinticinco_de_mayo veintidos_de_febrero veitsbronn veitshochheim
vejalpur vejen vejer_de_la_frontera vejle velabisht velampalaiyam velankanni velappakkam velaux velbert velburg velddrif
veldegem velden veldhoven veldhuizen velen velenje veles veleslavin velesta velez velez_malaga velez_rubio velika_gorica
velika_kladusa velika_polana velike_lasce veliki_preslav velikiy_novgorod velikiy_ustyug velikiye_luki veliko_turnovo
velikovechnoye velilla_de_san_antonio velimese velingara velingrad velizh velizy_villacoublay velka_bites velke_kapusany
velke_mezirici velky_krtis velky_meder velky_saris vellakkalpatty vellakkinar vellakkovil vellalur vellanikkara vellanur
vellarivalli vellavadanparappu velletri vellinge vellmar vellookkara velloorkunnam vellore vellur velp velsen_zuid
velserbroek velsk velten velur veluthur velyka_bahachka velyka_berezovytsya velyka_bilozerka velyka_dobron
velyka_dymerka velyka_lepetykha velyka_mykhaylivka velyka_novosilka velyka_oleksandrivka velyka_pysarivka
velyka_verhunka velyka_znamianka velyki_komiaty velyki_kopani velyki_luchky velyki_mosty velykodolynske velykyi_dalnyk
velykyy_bereznyy velykyy_bychkiv vemalwada vembadithalam venadillo venado venado_tuerto venafro venancio_aires
venaria_reale vence venceremos venda_do_pinheiro vendargues vendas_novas vendenheim vendin_le_vieil vendome venecia
venegono_inferiore venegono_superiore venelles veneux_les_sablons venev venezuela vengambur venganoor vengara vengattur
vengavasal vengerovo vengikkal venginissery vengola_kizhakkumbagam vengurla venice venice_gardens venilale venissieux
venkatachalapuram venkatagiri venkatapura venkatapuram venkidanga venlo vennandur vennesla venosa venray venta_de_banos
ventanas ventania ventas ventersburg ventersdorp venterstad ventimiglia ventnor ventnor_city ventosa ventspils ventura
venturina venturosa venustiano_carranza vepagunta veparala veppathur vera vera_cruz vera_cruz_do_oeste veracruz veradale
veragua_arriba verano_brianza veranopolis veraval verbania verbilki vercelli verdal verde_village verdejante verdelandia
verdellino verdello verden verdun verduron vere vereda veredinha vereeniging verena veresegyhaz vereshchagino veresti
vergiate verhunskyi verin verkh_chebula verkh_neyvinskiy verkh_tula verkhivtseve verkhnebakanskiy verkhnedneprovskiy
verkhnedvinsk verkhneuralsk verkhnevilyuysk verkhneyarkeyevo verkhneye_kazanishche verkhniy_baskunchak verkhniy_mamon
verkhniy_rohachyk verkhniy_tagil verkhniy_ufaley verkhniye_achaluki verkhniye_kigi verkhniye_sergi verkhniye_tatyshly
verkhnodniprovsk verkhnya_telychka verkhnyaya_khava verkhnyaya_pyshma verkhnyaya_salda verkhnyaya_sinyachikha
verkhnyaya_tura verkhnye_vodyane verkhoturye verkhovazhye verkhovye verkhovyna verl vermilion vermilion_on_the_lake
vermillion vermoim vermont vermont_south vermont_square vern_sur_seiche verna vernal vernesti verneuil_sur_avre
verneuil_sur_seine vernier vernio vernon vernon_hills vernouillet vero_beach vero_beach_south veroia verolanuova verona
verrettes verrieres_le_buisson versailles vershino_darasunskiy versmold versoix verstatobud vert_saint_denis
vertente_do_lerio vertentes vertientes vertou veruela verukulambu verviers verwood verzej vesala vesele
veseli_nad_luznici veseli_nad_moravou veseloyarsk veselynove veselyy veshenskaya veshkayma veshnyaki vesoul vespasiano
vestal vestavia_hills vestby vesyegonsk veszprem veszto vetapalem veternik vetlanda vetluga vetluzhskiy vetovo vetralla
vetraz_monthoux vetschau vettaikkaranpudur vettanad vettavalam vettur vettweiss veurne vevcani vevey veydelevka
veymandoo veyrier veys vezirkopru vi vi_kaupunginosa vi_thanh viacha viadana viagrande viale vialonga viamao viana
viana_do_castelo vianen vianopolis viareggio vibo_valentia vibora vibora_park viborg viby vic vic_en_bigorre vicalvaro
vicam vicar vicaria vice vicencia vicente_camalote vicente_guerrero vicente_noble vicente_pires vicentina vicentinopolis
vicenza vichuga vichy vicksburg vico_del_gargano vico_equense vicopisano vicosa vicosa_do_ceara vicovu_de_jos
vicovu_de_sus victor_raul victor_rosales victoria victoria_de_durango victoria_downtown victoria_falls
victoria_fraserview victoria_hills victoria_park victoria_point victoria_village victoria_west victorias victoriaville
victorica victorville vicuna vicuna_mackenna vida_mejor_i vidago vidal_ramos vidalia vidauban videira videle videm
videm_pri_ptuju vidigal vidigueira vidin vidisha vidnoye vidor vidra vidradnyi vidyavihar vidyayevo viechtach viedma
vieille_chapelle vieille_ville vieira_de_leiria vielha vielsalm vienenburg vienna vienne vientiane viera_east viera_west
viernheim viersen viertola vierzon vieste viet_tri viet_yen vietnam vieux_conde vieux_fort vieux_habitants
vieux_montreal view_park_windsor_hills view_royal viewbank viewpark vif vigan viganello vigasio vigerslev vigevano vigia
vigia_del_fuerte vigliano_biellese vignate vigneux_de_bretagne vigneux_sur_seine vignola vigo vigodarzere
vigonovo_fontanafredda vigonza vihari viherlaakso vihti viiala viikki viisoara viitasaari vijalpor vijapur vijayanagar
vijayapura vijayapuram vijayapuri vijayapuri_north vijayawada vijaypur vikarabad vikasnagar viken vikhorevka vikindu
vikramasingapuram vikramgad vikravandi viktring vikulovo vila_andrade vila_bela_da_santissima_trindade vila_cova
vila_curuca vila_da_lixa vila_do_bispo vila_do_conde vila_do_maio vila_eduardo_mondlane vila_flor vila_formosa
vila_franca_de_xira vila_franca_do_campo vila_galvao vila_guilherme vila_jacui vila_leopoldina vila_maria vila_mariana
vila_matilde vila_medeiros vila_nova_da_barquinha vila_nova_da_telha vila_nova_de_famalicao vila_nova_de_foz_coa
vila_nova_de_gaia vila_nova_de_paiva vila_nova_dos_martirios vila_pavao vila_propicio vila_prudente vila_real
vila_real_de_santo_antonio vila_rica vila_seca vila_valerio vila_velha vila_vicosa vilachcheri viladecans
vilafranca_del_penedes vilagarcia_de_arousa vilalba vilamarxant vilangudi vilankulo vilankurichi vilanova_de_arousa
vilanova_del_cami vilanova_i_la_geltru vilapicina_i_la_torre_llobeta vilappil vilar vilar_de_andorinho vilar_do_paraiso
vilaseca vilassar_de_mar vilattikulam vilavancode vilavoorkkal vilavur vilcun vilela vileyka vilhena vilholi viligili
vilino viljandi viljoenskroon vilkaviskis vilkhivskyi vilkpede villa_adriana villa_alberto_andres_alvarado_aramburo
villa_alegre villa_alemana villa_allende villa_alta villa_altagracia villa_angela villa_avila_camacho villa_azueta
villa_berthet villa_bisono villa_borjas villa_bruzual villa_canales villa_canas villa_carcina villa_carlos_paz
villa_castelli villa_comaltitlan villa_constitucion villa_consuelo villa_corona villa_cortese villa_corzo
villa_cuauhtemoc villa_dalme villa_de_arista villa_de_arriaga villa_de_cos villa_de_cura villa_de_el_carmen_tequexquitla
villa_de_etla villa_de_leyva villa_de_maria villa_de_mayo villa_de_reyes villa_de_san_antonio
villa_de_san_diego_de_ubate villa_de_san_francisco villa_de_soto villa_de_vallecas villa_de_zaachila villa_del_campo
villa_del_carbon villa_del_prado villa_del_rio villa_del_rosario villa_del_totoral villa_di_briano villa_di_serio
villa_dolores villa_el_carmen villa_el_salvador villa_elisa villa_emilio_carranza villa_francisca villa_garcia
villa_general_belgrano villa_general_san_martin villa_gesell villa_gonzalez villa_gonzalez_ortega villa_guardia
villa_guerrero villa_hayes villa_hernandarias villa_hidalgo villa_hills villa_huidobro villa_independencia villa_jaragua
villa_juarez villa_la_angostura villa_la_tesoriera villa_lazaro_cardenas villa_literno villa_lugano villa_luvianos
villa_madero villa_maria villa_mariano_matamoros villa_media_agua villa_mercedes villa_minetti villa_nueva villa_ocampo
villa_ojo_de_agua villa_ortuzar villa_park villa_paula_de_sarmiento villa_pigna villa_poeta_jose_galvez_barrenechea
villa_presidente_frei villa_progreso villa_raspa villa_regina villa_rica villa_riva villa_san_agustin villa_san_giovanni
villa_sandino villa_santa_rita villa_santa_rosa villa_sarmiento villa_tulumaya villa_unida villa_union villa_vasquez
villa_verucchio villa_vicente_guerrero villa_yapacani villa_zaragoza villa_zempoala villabate villabe villablino
villabona villacanas villacarrillo villach villach_innere_stadt villacher_vorstadt villacidro villadose villadossola
villaflores villafranca_de_los_barros villafranca_de_los_caballeros villafranca_di_verona villafranca_tirrena
villagarzon village_green_green_ridge village_of_campton_hills village_park village_saint_george villagran villaguay
villahermosa villajoyosa villalba villalbese villalbilla villalonga villamaria villamartin villamontes
villamuriel_de_cerrato villanova villanueva villanueva_de_castellon villanueva_de_cordoba villanueva_de_la_canada
villanueva_de_la_serena villanueva_del_ariscal villanueva_del_arzobispo villanueva_del_pardillo
villanueva_del_rio_y_minas villanueva_del_trabuco villanuova_sul_clisi villapinzon villaquilambre villard_bonnot
villarejo_de_salvanes villaricca villarrica villarrobledo villarrubia_de_los_ojos villars villars_sur_glane villas
villas_de_alcala villas_de_irapuato villas_de_la_hacienda_[fraccionamiento] villasanta villaseta villasis villasor
villatora villaverde villaverde_del_rio villavicencio villaviciosa villaviciosa_de_odon villawood villazon ville_davray
ville_emard ville_la_grand ville_marie ville_platte villebon_sur_yvette villecresnes villefontaine
villefranche_de_rouergue villefranche_sur_mer villefranche_sur_saone villejuif villemandeur villemoisson_sur_orge
villemomble villemur_sur_tarn villena villenave_dornon villeneuve_dascq villeneuve_la_garenne villeneuve_le_roi
villeneuve_les_avignon villeneuve_les_maguelone villeneuve_loubet villeneuve_saint_georges villeneuve_sur_lot
villeneuve_sur_yonne villeneuve_tolosane villennes_sur_seine villeparisis villepinte villepreux
villeray–saint_michel–parc_extension villers_cotterets villers_la_ville villers_le_bouillet villers_les_nancy
villers_saint_paul villerupt villeta villetaneuse villeurbanne villianur villiappally villiers villiers_le_bel
villiers_sur_marne villiersdorp villingen_schwenningen villmar villmergen villongo villukuri villupuram vilne vilnius
vilnohirsk vilnyansk vilppula vilsbiburg vilseck vilshany vilshofen vilvoorde vilyuchinsk vilyuysk vimercate vimmerby
vimodrone vimperk vina_del_mar vinales vinaros vinateros vinca vincennes vincent vincent_square vincentown vinces
vinchia vine_grove vineland vineuil vineyard vinga vingt_cinq vinh vinh_chau vinh_long vinh_thanh vinh_tuong vinh_tuy
vinh_yen vinhais vinhedo vinhomes_ocean_park vinhomes_royal_city vinhomes_smart_city vinhomes_times_city vinica vinings
vinita vinkivtsi vinkovci vinnamala vinnytski_khutory vinnytsya vinogradovo vinohrady vinovo vinsady vintar vinto vinton
vinukonda vinzili vinzons viola viota vipava vipingo vipiteno viqueque virac viradouro viraganur virajpet virakeralam
viralimalai viramgam viransehir virapandi virapandiyanpattanam virappanchathiram virar viraraghavapuram viratnagar vire
virei virgem_da_lapa virginia virginia_beach virginopolis viriat virinchipuram virnur viroflay virovitica virpur virrat
virton viru virudampattu virudhachalam virudunagar virugambakkam viry_chatillon visaginas visakhapatnam visalia
visavadar visbek visby visconde_do_rio_branco viscount_alexander_park vise visegrad viseu viseu_de_jos viseu_de_sus
visharam vishnevogorsk vishnyeva visina visitacion_valley visnagar visnjevac visoko visp visrampuree visselhovede vista
vista_alegre vista_alegre_do_alto vista_hermosa vista_hermosa_de_negrete viswanatham vitali vitanje vite vitebsk viterbo
vitez vithal_udyognagar_ina vitina vitinia vitka vitkov vito vitomarci vitor_meireles vitoria vitoria_da_conquista
vitoria_de_santo_antao vitoria_do_jari vitoria_do_mearim vitoria_do_xingu vitorino vitorino_freire vitre vitrolles
vitry_le_francois vitry_sur_seine vitryani_hory vittal vittel vittoria vittorio_veneto vittoriosa vittuone vitulazio
vityazevo viveiro vize vizianagaram vizille vizinga viziru vizzini vkhodnoy vlaardingen vladikavkaz vladimir
vladimirescu vladimiro_aleksandrovskoye vladimirovac vladimirskaya vladivostok vlahita vlasim vlasivka vleuten
vlissingen vlore vlotho vniissok vnukovo voat_angk_khang_cheung voat_angk_khang_tboung vobarno vobkent_shahri vodiane
vodice vodnany vodnyy voerde vogan vogeltown vogelwijk voghera vogosca vogtsburg vohburg_an_der_donau vohenstrauss
vohibinany vohimanitra vohipaho vohipeno vohl vohringen voi voinesti voinjama voiron voisins_le_bretonneux voitsberg
vojens vojnik vokhtoga vokovice volcan volchansk volchikha volda volendam volginskiy volgodonsk volgograd volgorechensk
volkach volkendorf volkhov volklingen volkmarsen volksdorf volksrust volla volney volno_nadezhdinskoye volnovakha
volochysk volodarka volodarsk volodarskiy volodymyr_volynskyi volodymyrets volodymyrivka vologda volokolamsk volokonovka
volos volosovo volovat volovets volozhin volpiano vols volsk volta_redonda volterra voluntari volvera volya volzhsk
volzhskiy volzhsky vom vomero vomp vondrozo voorburg voorschoten voorthuizen vora vorchdorf vordingborg voreppe
vorgashor vorkuta vorobyovo vorona_teodoru voronezh voronizh voronovo voronovytsya vorontsovka vorotynets vorotynsk
vorozhba vorsma vorst voru vorzel vosendorf vosketap voskresenka voskresensk voskresenskoye voss vosselaar
vostochnoe_degunino vostochnyy vostryakovo votkinsk votorantim vottem votuporanga voula vovchansk vozdvizhenka vozhega
voznesenivka voznesensk voznesenskaya voznesenskoye voznesenskyi vrable vradiyivka vrakuna vrangel vranje
vranov_nad_toplou vransko vrapciste vratimov vratsa vrbas vrbno_pod_pradedem vrbove vrchlabi vrcin vrede vredefort
vreden vredenburg vredendal vreed_en_hoop vreewijk vrhnika vriddhachalam vriezenveen vrilissia vrindavan vrnjacka_banja
vrnograc vrontados vroomshoop vrouo vrsac vrsovice vrutky vrutok vryburg vryheid vsetin vsevolozhsk vu_ban vubatalai
vught vuhledar vuhlehirsk vukovar vuktyl vulcan vulcanesti vung_tau vuokatti vuong_loc vuores vuosaari vura vurnary
vurpar vushtrri vuyyuru vuzenica vwawa vyalikaya_byerastavitsa vyanda vyara vyatskiye_polyany vyazemskiy vyazma vyazniki
vyborg vychegodskiy vydrino vyetka vygonichi vyhurivshchyna_troyeshchyna vykhino_zhulebino vyksa vylkove vynnyky
vynohradar vynohradiv vypasne vypin vyritsa vyronas vyselki vyshhorod vyshhorodskyi_masyv vyshkovo vyshneve
vyshniy_volochek vyskov vysocany vysokaya_gora vysoke_myto vysokiy vysokiy_mys vysokovsk vysokyi vytegra vyyezdnoye wa
waajid waakirchen waal waalre waalwijk waarschoot waasmunster wabag wabash wabern wabrzezno wabu wacha
wacheng_neighborhood wachtberg wachtebeke wachtendonk wachtersbach waco waconia wad_az_zaki wad_medani wad_rawah wada
wadayama waddan waddinxveen wade_hampton wadebridge wadenswil wadern wadersloh wadesboro wadgaon wadgaon_kolhati
wadgassen wadhraf wadi wadi_al_joz wadi_as_sir wadi_halfa wadi_musa wadi_utbah wading_river wadomari wadowice
wadrupnagar wadsworth waegwan waeng wafangdian wagana wagar wagenfeld wageningen wagga_wagga waggaman waghai waghausel
waghoda waging_am_see wagini wagner wagoner wagrowiec wah_cantt wah_fu wah_kwai wah_kwai_estate wahiawa wahiawa_whitmore
wahlstedt wahn_heide wahneta wahpeton wahring wahroonga wai waianae waiau_pacific_palisades waiblingen waibstadt
waidmannslust waihee_waiehu waikanae waikiki waikowhai wail wailea wailea_makena wailua_homesteads wailuku waimalu
waimanalo waimea waimes waina waingapu wainuiomata wainwright waipahu waipio waipi‘o_acres waisai waitangi waitara
waite_park waiuku wajegaon wajima wajir waka wakabayashi wakaf_baharu wakasu wakasugi wakayama wake wake_forest
wake_village wakefield wakefield_peacedale wakema wakerley waki wakimachi wakiso wakkanai wakkerstroom wako waku_kungo
wakuya walajabad walajapet walbersdorf walbrzych walcourt walcz wald_michelbach waldbrol waldbrunn waldbuttelbrunn
waldeck waldems walden waldenbuch waldfeucht waldfischbach_burgalben waldheim waldkappel waldkirch waldkirchen
waldkraiburg waldmohr waldmunchen waldon waldorf waldsassen waldsee waldshut_tiengen waldstetten waldwick walebo wales
walferdange walhain_saint_paul walheim_hahn wali_djantang walin waliso walkden walker walker_mill walkersville
walkerville walkinstown walla_walla wallaceburg wallan wallasey walldorf walldurn walled_lake wallenhorst waller
wallerfangen wallers wallersdorf wallingford wallingford_center wallington wallis_and_futuna wallisellen wallsend walluf
walni walnut walnut_creek walnut_grove walnut_hills walnut_park walnut_village walpole walsall
walsh_acres_lakeridge_garden_ridge walsrode waltendorf waltenhofen walterboro waltershausen waltham waltham_abbey
waltham_cross walthamstow waltherson walton_on_thames walton_on_the_naze waltrop waluj_buzurg walvis_bay walwadi wamba
wambel wamberal wambrechies wamena wan_chai wan_tsui_estate wanadongri wanaka wanaque wanaraja wanchao wanchaq
wanderlandia wanderley wandlitz wandre wandsbek wanewa wanfeng wanfercee_baulet wang_nam_yen wang_noi wang_sai_phun
wang_saphung wang_tau_hom wang_tau_hom_estate wang_thonglang wangan wangaratta wangba wangchang wangdue_phodrang wangen
wangfen wanggou wangguan wanghe wanghong wangji wangjia wangjing wangkui wangmo wangoi wangon wangpu wangqi wangqing
wangsa_maju wangu wanguru wangwu wangyao wangyin wangyuan wangzang wani wanju wankaner wankyi wanlaweyn wanling wanmu
wanneroo wanniassa wanning wannsee wannweil wanouchi wanparti wanqiao_zhen wanseko wansheng wanshui wanshun wanstead
wantage wantagh wantirna wantirna_south wanxian wanze wanzhou wanzleben wanzu wao waounde wapakoneta wapato wapi_pathum
wapienica wappingers_falls waqqas war_net_kone warabi warah warangal waranyene waraseoni warburg wardamah warden
wardenburg warder wardha wardhamna wardle ware waregem wareham waremme waren warendorf wari warichaphum warilla
warin_chamrap waris_aliganj warisan warka warkworth warlingham warm_mineral_springs warman warmbad warmenhuizen
warminster warnbro warnemunde warner warner_robins warners_bay warnes warnsveld warora warr_acres warradale warragul
warrandyte warren warren_township warrenpoint warrensburg warrensville_heights warrenton warrenville warri warriewood
warrington warrnambool warsaw warsop warstein warud warwick warwick_farm warwick_parish wasa wasaga_beach wasagu wasco
waseca waseda_tsurumakicho washim washingborough washington washington_court_house washington_heights washington_square
washington_terrace washingtonville washinomiya washougal washuk washwood_heath wasilkow wasilla waslala wasmes waspan
waspik wasquehal wasselonne wassenaar wassenberg wasserburg_am_inn wassertrudingen wat_arun wat_tha_phra watampone
watamu wataradougou watargam watari watauga watchung water_eaton waterbeach waterboro waterbury waterdown waterford
waterford_west waterfront_communities_the_island waterloo waterlooville watermael_boitsfort watertown watertown_square
waterville watervliet watford watford_city wath_upon_dearne wathlingen watsa watseka watson watsonia watsonville wattala
watte wattegama wattens wattenscheid watthana wattignies wattle_downs wattle_grove watton wattrelos wattwil wau wauchope
wauconda waukee waukegan waukesha waunakee waupaca waupun waurn_ponds wausau wauseon wauwatosa waveland wavell_heights
waverley_heights waverly wavertree wavre wavrin waw wawa wawarsing wawer waxahachie waxhaw waxxari wayao wayaobu
waycross wayland wayne waynesboro waynesville waziers wazirabad wazirganj we wealdstone weare weatherford weaverham
webb_city webster webster_city webster_groves webuye wedding weddington wedel wedgefield wedi wednesbury wednesfield
weehawken weenen weener weert weesp weeze weg_naar_zee wegberg wegeda wegorzewo wegrow wegscheid wehl wehr wehrda
wehrheim weida weiden weidian weifang weigelstown weihai weiji weikersheim weil_am_rhein weil_der_stadt
weil_im_schonbuch weilburg weiler_simmerberg weilerswist weilheim weilheim_an_der_teck weilmunster weilong weimar
weimiao weinan weinberg weinbohla weinfelden weingarten weinheim weining weinsberg weinstadt_endersbach weir weirton
weirton_heights weisendorf weiser weiskirchen weissach weissenburg_in_bayern weissenfels weissenhorn weissensee
weissenthurm weisswasser weiterstadt weitnau weitramsdorf weituo weiwueryuqiwen weixin weixinghu weiz wejherowo
wekerletelep wekiwa_springs welahan welby welchman_hall welcome weldiya weldon_spring welenchiti weleri welgelegen
weligama welingara welisara welkenraedt welkite welkom welland wellard wellawaya wellen wellesbourne
wellesbourne_mountford wellesley welling wellingborough wellinghofen wellingsbuttel wellington wellington_point wells
wells_beach_station wells_branch wellston wels welshpool welver welverdiend welwyn_garden_city welzheim wem wembesi
wembley wembley_downs wemding wemmel wenago wenatchee wenceslau_braz wenceslau_guimaraes wenchang wendeburg wendell
wendelstein wenden wendlingen_am_neckar wendo wendong wendou_borou wendouree wendover wenfeng wenfu wenheng wenhua wenji
wenjiang wenling wennigsen weno wenquan wenshan_city wenshang wenshui wensu wentorf_bei_hamburg wentworth_falls
wentworth_point wentworthville wentzville wenxian_chengguanzhen wenxing wenzenbach wenzhou wepener wepion werdau werder
werdohl were_ilu werkendam werl werlte wermelskirchen wermsdorf wernau wernberg_koblitz werne werneck werneuchen
wernigerode werota werribee wersten wertheim werther wertingen weru wervik wescosville wesel weslaco wesley
wesley_chapel wesley_hills wesola wesseling wesselsbron wessling west_albany west_allis west_and_east_lealman
west_athens west_babylon west_bay west_bend west_bloomfield_township west_bountiful west_boylston west_bridgewater
west_bridgford west_bromwich west_busselton west_byfleet west_cambie west_carrollton_city west_carson west_chester
west_chicago west_clandon west_clarkston_highland west_clayton west_coast_village west_columbia west_concord
west_coon_rapids west_covina west_derby west_des_moines west_drayton west_dundee west_ealing west_elkridge west_elsdon
west_end west_end_of_london west_end_village west_englewood west_falls_church west_fargo west_fens west_footscray
west_frankfort west_freehold west_garfield_park west_gate west_glens_falls west_greenwich west_gulfport west_hallam
west_ham west_harbour west_hartford west_hattiesburg west_haven west_haven_sylvan west_haverstraw west_helena
west_hempstead west_henrietta west_hill west_hillhurst west_hills west_hobart west_hollywood west_hoxton
west_humber_clairville west_ilsley west_island west_islip west_jerusalem west_jordan west_kelowna west_kensington
west_kingsdown west_kirby west_lafayette west_lake_sammamish west_lake_stevens west_lakes west_lawn west_linn
west_little_river west_livingston west_loch_estates west_long_branch west_lynchburg west_mackay west_melbourne
west_memphis west_mersea west_miami west_mifflin west_milford west_modesto west_molesey west_monroe west_mount_airy
west_new_york west_newton west_nipissing west_norriton west_oak_lane west_odessa west_orange west_palm_beach west_park
west_pennant_hills west_pensacola west_perrine west_perth west_plains west_point west_point_grey west_puente_valley
west_pymble west_raleigh west_rancho_dominguez west_richland west_ridge west_roxbury west_ryde west_sacramento
west_saint_paul west_salem west_samoset west_sayville west_scarborough west_sedona west_seneca west_side_highway
west_slope west_springfield west_springs west_st_paul west_tamworth west_thurrock west_torrington west_town
west_university_place west_valley west_valley_city west_vancouver west_vero_corridor west_view west_village
west_virginia west_warwick west_watford west_whittier_los_nietos west_wickham west_wodonga west_yarmouth westbourne
westbrook westbury westchase westchester westend westende westerburg westerfilde westergate westerkappeln westerland
westerleigh westerlo westerly western_heights western_sahara western_springs westerronfeld westerstede westerville
westervoort westfield westford westfort westgate_on_sea westhagen westhausen westhill westhofen westhoughton westlake
westlake_village westland westmalle westmead westmeadows westmere westminster westminster_branson westmont westmount
weston weston_pellam_park weston_super_mare westonaria westpark westphalia westport weststadt westsyde westvale westview
westville westwego westwood westwood_lake westwood_plateau wetaskiwin wete wetherby wetherill_park wethersfield
wettbergen wetter wetteren wettingen wettringen wetumpka wetzelsdorf wetzendorf wetzikon wetzlar wevelgem wewak wexford
weybridge weyburn weymouth wezembeek_oppem wezep whakatane whalan whaley_bridge whalley whampoa whampoa_estate
whampoa_garden whanganui whangarei wharton whatcom wheat_ridge wheatley wheatley_heights wheaton wheelers_hill
wheelersburg wheeling whetstone whickham whippany whistler whiston whitburn whitby whitchurch whitchurch_stouffville
white_bear_lake white_center white_city white_hall white_hill white_horse white_house white_marsh white_meadow_lake
white_oak white_plains white_river white_rock white_settlement whitechapel whitecourt whitefield whitefish whitefish_bay
whitehall whitehall_estates whitehall_township whitehaven whitehorn whitehorse whitehouse whitemarsh_island whitestone
whitestown whiteville whitewater whitianga whitinsville whitley_bay whitman whitmore_lake whitmore_park whitney
whitstable whittier whittlesea whittlesey whitworth whyalla whyalla_norrie whyalla_stuart wiang_sa wichelen wichian_buri
wichit wichita wichita_falls wick wickede wickenburg wickford wickliffe wicklow wideopen widnes wiecbork wiefelstede
wiehl wielen wieliczka wielki_kack wielsbeke wielun wiener_neudorf wiener_neustadt wieprz wierden wiernsheim wieruszow
wiesbaden wieseck wiesenburg wiesloch wiesmoor wietmarschen wietze wigan wiggensbach wigram wigston_magna wigton
wihkwentowin wijchen wijhe wijk_bij_duurstede wijnegem wikro wil wilanow wild_rose wildberg wilderness wildeshausen
wildomar wildwood wiley_park wilhelmitor_nord wilhelmitor_sud wilhelmsburg wilhelmshaven wilhelmsruh wilhelmstadt
wilhermsdorf wilkau_hasslau wilkes_barre wilkinsburg wilkowice willard willebadessen willebroek willemstad willenhall
willesden willetton williamnagar williams williams_lake williams_landing williamsburg williamson williamsport
williamston williamstown williamsville willich willimantic willingboro willingdon_heights willingen willingshausen
willington willis willisau williston williston_park willmar willoughby willoughby_hills willow_grove willow_oak
willow_park willow_springs willow_street willowbrook willowdale willowdale_east willowdale_west willowgrove willowick
willowmore willowridge_martingrove_richview willows willstatt wilmersdorf wilmette wilmington wilmington_island
wilmington_manor wilmore wilmslow wilnis wilnsdorf wilrijk wilsden wilsdruff wilsele wilson wilsonton wilsonville wilten
wilthen wilton wilton_manors wiltz wimauma wimbledon wimbledon_park wimborne_minster wimereux wimpassing winburg
wincanton winchester winchester_center wind_lake windcrest winder windermere windham windhoek windisch
windischeschenbach windsbach windsor windsor_gardens windsor_locks winejok winfield wingate wingene wingerworth wingham
wingles winkler winmalee winneba winnemucca winnenden winnetka winnie_mandela winnipeg winona winooski winschoten winsen
winsford winslow winsted winston winston_hills winston_salem winter_garden winter_gardens winter_haven winter_hill
winter_park winter_springs winterbach winterberg winterhude winterlingen winters winterset winterswijk winterthur
winterton winterville winthrop winthrop_harbor winton wintzenheim wipperfurth wiradesa wirges wiri wirksworth wisbech
wisch wisconsin wisconsin_rapids wiset_chaichan wishart wishaw wisla wismar wissembourg wissen wissinoming witham
withamsville witherlea withernsea witkowo witley witney witnica wittelsheim witten wittenau wittenbach wittenberg
wittenberge wittenburg wittenheim wittichenau wittingen wittlich wittmund wittorf wittstock witu witzenhausen wivenhoe
wiwili wixhausen wixom wladyslawowo wlochy wloclawek wlodawa wloszczowa wo_che wobulenzi woburn woburn_sands wodonga
wodzislaw_slaski woenselse_heide woerden wofo wohlen woippy wojkowice wojszyce wokha woking wokingham wola wolbrom
wolcott wolczyn wolf_trap wolfach wolfen wolfenbuttel wolfersheim wolfhagen wolfnitz wolfratshausen wolfsberg wolfsburg
wolfschlugen wolfurt wolgast wolin wollerau wollert wolli_creek wollmatingen wollochet wollongong wollongong_city_centre
wollstonecraft wolmaransstad wolmirstedt wolnzach wolomin wolow wolseley wolsztyn woltersdorf woluwe_saint_lambert
wolvega wolverhampton wolvertem wombourne wombwell wommelgem wondelgem wong_chuk_hang wong_sawang wong_tai_sin wonge
wongsorejo wonji wonju wonopringgo wonosari wonosobo wonsan wonsealy wood_dale wood_green wood_ridge wood_river woodbine
woodbine_corridor woodbine_lumsden woodbridge woodburn woodbury woodcliff_lake woodcrest woodcroft woodend woodfield
woodfin woodford_green woodhaven woodinville woodlake woodland woodland_hills woodland_park woodlands
woodlands_north_coast woodlawn woodley_park woodlyn woodmere woodmoor woodridge woodrow woods_creek woods_cross woodside
woodstock woodvale woodward woodwards woodway woolgoolga woollahra woolloongabba woolston woolton woongarrah woonona
woonsocket wooster wora worabe worb worbis worcester worcester_park woree worgl workington worksop worland worlds_end
wormer wormhout worms worongary worpswede worringen worrstadt worth worth_am_rhein worthi worthing worthington wote
wotho wotje wotton_under_edge woudenberg woudhuis woy_woy wrentham wrexham wriezen wright wroclaw wronki wroughton
wrzesnia wrzeszcz wrzeszcz_dolny wrzeszcz_gorny wschowa wu_kai_sha wu_king wuchang wucheng wuchuan wuda wudalike wudil
wudong wuduan wuerqi wufeng wufu wugang wugui wuhai wuhan wuhe wuhu wujia wujiahe wujian wujiaqu wujing wukari wuku
wulai wulfrath wuli wuling wulingshan wulingyuan wulong wum wuma wundanyi wundwin wunsiedel wunstorf wuping wuppertal
wuqiao wurenlos wurno wurselen wurtulla wurzburg wurzen wushan wushipai wustenrot wusterhausen wustermark wusu wutan
wutong wutongshu wutoschingen wuustwezel wuwei wuwu wuxi wuxue wuyang wuying wuyishan wuyo wuzhen wuzhishan wuzhong
wuzhou wyandanch wyandotte wychwood wyckoff wykagyl wylie wyndham wyndham_vale wyndmoor wynn_vale wynne
wynnefield_heights wynnum wynnum_west wynyard wyoming wyomissing wyrzysk wysokie_mazowieckie wyszkow wytheville x_can
xa_an_ngai xa_binh_gia xa_long_hai xacmaz xagħra xai_xai xalapa_de_enriquez xalatlaco xalisco xaloztoc xaltepec
xaltianguis xam_nua xambabazar xambioa xambre xangongo xangri_la xanten xanthi xanxere xapuri xativa xaxim xeldem xenia
xewkija xexeu xgħajra xhafzotaj xiaba xiabaishi xiabao xiagezhuang xiahu xialu xiamen xian xianfeng xiangcheng xianglong
xiangshui xiangtan xiangxiang xiangyang xiangzhou xianju xianlong xianning xiannu xiannushan xianshuigu xiantao xianyang
xianyi xiaochang xiaochangshan xiaochuan xiaodian xiaodu xiaogan xiaohe xiaojia xiaoliang xiaolin xiaolingwei xiaomian
xiaonanhai xiaoshan xiaoshi xiaoweizhai xiaoxi xiaozhou xiasha xiasi xiayang xiaying xiazhen xiazhuang xibing xichang
xichuan xico xicohtzinco xicotencatl xicotepec_de_juarez xiditou xiejiawan xiema xifeng xigang xigaoshan xihai
xihai_town xihe xihu xikhusese xikou xilembene xili xilin_hot xilinhot xilinji xilitla xiluo ximeicun xinavane xincheng
xinchengzi xindi xindian xingang xingcheng xingdaohu xingfeng xingguo xinghua xinglong xinglongshan xinglou xingning
xingqiao xingren xingtai xinguara xingyi xinhe xinhua xining xininglu xinji xinle xinlin xinmiao xinmin xinqiao xinqing
xinsheng xinshi xintai xintian xinwucun xinxiang xinxing xinyang xinye xinyi xinying xinyingpan xinyu xinyuan xinzhai
xinzhi xinzhou xinzhuang xinzo_de_limia xiongjia xiongzhou xiping xipo xique_xique xirivella xishan xitangtuo xitole
xituo xiugu xiulin xiuqi xiuyan xiuying xiva xixiang xixona xiyu xizhi xizhou xochimanca xochimilco xochitepec
xochitlan_todos_santos xocotla xocotlan xom_ben_cui xom_cai_nuoc xom_my_xuan xonacatlan xonobod xoxocotla xo‘jaobod
xo‘jayli_shahri xuan_loc xuan_mai xuan_son xuan_trung xuancheng xuanhua xuantan xuchang xucheng xudat xuddur xuelin
xuhui xujia xujiang xumingsi xunchang xunsi xunyang xuyen_moc xuyong xuzhou xuzhuang xylofagou xylokastro yaan yabase
yabassi yabayo yabe yabelo yablonovskiy yabrud yabu yabucoa yabuki yacheng yachi yachigoya yachimata yachiyo
yacimientos_rio_turbio yacoeoua yacopi yacuanquer yacuiba yadagirigutta yadgir yadrin yae yaese yafa yafran yagoona
yagoori yagoshima yagoua yagry yagtyyol yaguachi_nuevo yaguajay yaguara yaguaraparo yaguaron yaguate yagunovskiy yahaba
yahiko yahotyn yahualica_de_gonzalez_gallo yahyali yairipok yaita yaiza yaizu yajalon yajiang yajiwa yakage yakairike
yakakent yakami yakasse_attobrou yakasse_feyasse yakasseme yakeshi yakhroma yakima yakinca yako yakoruda yakumo yakuplu
yakutsk yakymivka yala yaletown yalga yalgo yalihuyuk yalikavak yalintas yallahs yaloke yalova yalta yalutorovsk yalvac
yamabuki yamada yamaga yamagata yamaguchi yamaguma yamakita yamakiya yamanaka yamanashi yamanobe yamaranguila yamarugley
yamasa yamashita yamata yamato yamato_takada yamatokoriyama yamazakicho_nakabirose yamba yambio yambol yamchi yame
yamethin yamjal yamoto yamoussoukro yampil yamrat yamuna_nagar yamuna_vihar yan_besar yan_nawa yanacancha yanagawa
yanagawamachi_saiwaicho yanahuanca yanai yanam yanamalakuduru yanan yananxiang yanaul yanbu yancheng yanchep yanda_bayo
yandev yandong yanfolila yang_talat yanga yangala yangambi yangba yangcheng yangchun yangcun yangebup yanggu yanghang
yanghe yangi_marg‘ilon yangi_qal‘ah yangiobod yangiqo‘rg‘on yangirabot yangiyer yangiyul yangjiang yangjiao yangjiaying
yangju yangliujie yangliuqing yangon yangor yangpu yangpyong yangquan yangri yangsan yangsha yangshi yangshuo yangtun
yanguan yangyong yangzhou yanhanshan yanhe yanji yanjia yanjing yankton yanliang yanqul yanshan yanta yantai yantarnyy
yantongshan yantzaza yanuah_jat yanuh_jat yanwan yanwo yanxi yany_kapu yanzhou yanzibu yao yaobou yaoji yaotsu yaou
yaoude yaounde yaowan yaphank yapleu yaprakli yapton yar yara yaransk yardimli yardville yarega yaremche yaren yarim
yaring yaripur yaritagua yarkovo yarm yarmolyntsi yarmouth yarmouth_port yaroslavl yaroslavskaya yaroslavskiy yarovoye
yarraville yarrawonga yartsevo yarula yarumal yasenevo yashan yashikira yashio yashiro yashkino yashkul yasinya yaslyk
yasnaya yasnaya_polyana yasnogorsk yasnohirka yasnyy yasothon yass yasu yasugicho yasuj yasynuvata yatagan yate yateley
yatomi yatou yatsuomachi_higashikumisaka yatta yatton yau_ma_tei yau_tong yau_yat_chuen yauco yauri yautepec yauya yaval
yavas yavatmal yavne yavoriv yavornytske yavuzeli yawa yawata yawatahama yawnghwe yaxing yaxley yaya yayas_de_viajama
yayci yayladagi yaypan yayva yazd yazihan yazman yazoo_city yazykovo ya‘bad yby_yau ye ye_mun ye_su ye_u yeadon yeang
yeang_dangkum yebaishou yebao yecapixtla yechagam yecheon yecla yedashe yedy_kuyu yeed yefremov yeghegnadzor yeghvard
yegorlykskaya yegoryevsk yegyi yehualtepec yehud yehud_monosson yei yekaterinburg yekaterinoslavka yekaterinovka
yelabuga yelahanka yelan yelan_koleno yelandur yelanskiy yelbarga yelets yeliguan yelizavetinskaya yelizovo yellandu
yellapur yellareddi yellowknife yelm yelnya yelovo yelsk yelur yelwa yemanzhelinsk yemelyanovo yemen yemetsk yemilchyne
yemva yen_bai yen_hoa yen_phu yen_vien yen_vinh yenagoa yenakiyeve yenangyaung yende_millimou yendi yengema yengibag
yengisar yengitam yeni_suraxani yenicaga yenifakili yenikoy yenipazar yenisarbademli yenisehir yeniseysk yennadon
yenotayevka yenugonda yenumalapalle yeoju yeola yeongam yeongdong yeonggwang yeongju yeonil yeosu yeovil yepocapa
yeppoon yeppoon_city_centre yeranos yerba_buena yerbabuena yercaud yerevan yereymentau yerkhera yerkoy yermakovskoye
yermolayevo yermolino yerofey_pavlovich yeroham yeronga yerrabalem yerres yerseke yershov yershovo yerzovka yesagyo
yesan yesilhisar yesilli yesilova yesilyurt yessentuki yessentukskaya yetkul yeung_uk_tsuen yevlakh yevpatoriya yew_tee
yeysk yeyuan yezhou yibin yichang yicheng yichun yidu yigaierqi yigo_village yigou yihe yiju yilan yildiz yildizeli
yildizli yima yinchuan yingairike yingawati yingge yinggen yingjiang yingkiong yingkou yingli yingpan yingqiu
yingshang_chengguanzhen yingtan yingwusitang yingwusitangcun yingyeer yinma yinping yinqiao_zhen yintai yinxingshu
yinzhu yio_chu_kang yirga_chefe yirga_‘alem yirka yirol yishan yishikuli yishui yishun_new_town yisilamuawati yitang
yiu_tung_estate yiwu yixing yizhivtsi yizhou yizhuang yla_malmi ylasto yliskyla ylivieska ylojarvi ymittos yoakum
yochim_dong yocon yoga yogyakarta yoichi yokadouma yokaichiba yokine yokkaichi yoko yokoboue yokohama yokokawa yokoshiba
yokosuka yokota yokote yokoze yol yol_cantonment yola yolbasi yolombo yoloten yomala yomitan yomju yomou yomra
yona_village yonabaru yonago yonan_up yondo yonedacho_sendo yonezawa yong_peng yongan yongbei yongbyon yongcheng
yongchuan yongcong yongdong yonge_eglinton yonge_st_clair yongfeng yonggwang_up yongji yongjia yongjian yongjing
yongkang yongle yongning yongping yongqing yongrong yongsan_dong yongxi yongxin yongxing yongzhou yonkers yonmu yono
yonsa_up yopal yopohua yoqne‘am_‘illit yorba_linda yorii yorito york york_beach york_university_heights
yorkdale_glen_park yorketown yorkshire yorkton yorktown yorkville yoro yorobodi yorodougou yorosso yoshida_kasugacho
yoshii yoshikawa yoshino yoshino_cho yoshinogawa yoshioka yoshitomi yoshkar_ola yotoco yotsukaido yotsutsuji yotsuya
youchou youghal yougu youhao youkaichi youkounkoun young youngstown youngsville youngtown youri_kourtere youssoufia
yousuo youting youxi yovon yoyogi yozgat ypacarai ypenburg ypsilanti ypsonas yreka yrozon yssingeaux ystad ystalyfera
ytrebygda ytterby ytyk_kyuyel yu_chui yuanjue yuanlin yuanmen yuanping yuanshang yuanyang yuasa yuba_city yubari
yubileyny yucaipa yucca_valley yucheng yuchi yuci yudi yudong yue_on_court yue_wan_estate yuehai yuehai_residential
yuelai yuen_long yuen_long_kau_hui yuen_long_san_hui yuepu yuet_wu yuexi yueyang yufengshan yufu yugawara yugo_kamskiy
yugorsk yuguan yuhu_bay yuhuang yujia yujing yukhnov yuki yukon yuksekova yuktae_dong yukuhashi yulee yuli yulin
yulinshi yulong yuma yumaguzino yumare yumbe yumbel yumbo yumen yunak yuncheng yuncos yundum yunfu yung_shue_wan yungay
yunguyo yuni yunji yunjin yunlong yunmen yunmeng_chengguanzhen yunnanyi yunoo yunshan yuntai yunusobod yunyang yupan
yuquanying yuqunweng yura yurecuaro yurga yurgamysh yurigaoka yurihonjo yurimaguas yuriria yurty yuryev_polskiy
yuryevets yuryuzan yuscaran yusefabad yushan yushima yushkovo yushu yusuf_as_siddiq yusufeli yutan yuto yutsa yutz
yuvacik yuxi yuxia yuyao yuye_shequ yuza yuzaixue yuzaki yuzawa yuzha yuzhno_kurilsk yuzhno_sakhalinsk yuzhno_sukhokumsk
yuzhnouralsk yuzhnyy yuzhou yuzivskyi yverdon_les_bains yvetot yvoir ywar_ma_east ywar_ma_middle ywar_ma_west yylanly
yzeure yzgant za_yat_kwin zaabeel zaadi zaafarana zaandam zaandijk zaanstad zabalj zabaykalsk zabbar zabehlice
zabianka_wejhera_jelitkowo_tysiaclecia zabid zabki zabkowice_slaskie zabljak zabol zabovresky zabrat zabre zabreh zabrze
zacamulpa zacapa zacapechpan zacapoaxtla zacapu zacatecas zacatecoluca zacatelco zacatepec zacatlan zacharo zachary
zacoalco_de_torres zacualpa zacualtipan zadar zadawa zadioa zadonsk zafar zafarabad zafarwal zafferana_etnea zafra zag
zagan zagarolo zagazig zagh_marz zaghouan zagne zagon zagora zagoreta zagorje_ob_savi zagoryanskiy zagorye zagorz zagreb
zaguieta zaguinasso zahed_shahr zahedan zahesi zahia zahir_pir zahirabad zahirogbeu zahle zaibo zaida zaidpur zaigrayevo
zainsk zaio zajas zajecar zakamenne zakamensk zakarekro zakharivka zaki_biam zakiyah zakopane zakrzow zakueoua zakynthos
zala zalaegerszeg zalanga zalari zalaszentgrot zalau zalec zalegoshch zalesovo zalinjay zaliohouan zalishchyky zall_herr
zalla zaltan zaltbommel zalukokoazhe zalun zama zamania zambakro zamberk zambezi zambia zamboanga zamboanguita zambrano
zambrow zamiin_uud zamora zamora_de_hidalgo zamosc zamoskvorechye zanaga zanandore zandberg zandhoven zandvoort zane
zanesti zanesville zanfouenou zangbawa zangguy zangiabad zangilan zango zangue zanica zanjan zanzibar zaodrou
zaojiacheng zaokskiy zaouia_ait_ishak zaouiat_djedidi zaouiet_azmour zaouiet_ed_debarh zaouiet_kountech zaouiet_medien
zaouiet_sousse zaoxia zaoyang zaozersk zaozhuang zaozyornyy zapadnaya_dvina zapala zapata zapatoca zapfendorf
zapolyarnyy zapopan zaporizhzhya zaporizhzhya_live zapotiltic zapotlanejo zapresic zaprudnya zaqatala zara zarach
zaragoza zarah_sharan zarand zaranj zaranou zarasai zarat zarate zarautz zaraysk zaraza zardob zarechnyy zarechye
zargan_e_karaneh zarghun_shahr zarhalol zaria zarichne zarichnyi zarinsk zarnaq zarnesti zarnovica zarow zarqa zarqan
zarrin_shahr zaruma zarumilla zary zarya zarzal zarzir zarzis zaslawye zaspa_mlyniec zaspa_rozstaje zastavna zastron
zata zatec zaterechnyy zauralskiy zaventem zavetnoye zavety_ilicha zavidovici zavidovo zavitinsk zavodoukovsk zavodske
zavodskoy zavolzhsk zavolzhye zavoronezhskoye zavrc zavyalovo zawadzkie zawiercie zawiya zawoja zawyat_an_nwacer
zawyat_ech_cheikh zaxo zay_kone_east zayam zayda zayed_city zaysan zayukovo zaza_del_medio zazeran za‘tarah zbarazh
zbaszyn zbaszynek zboriv zbraslav zdar_nad_sazavou zdolbuniv zdunska_wola zdvinsk zdzieszowice ze ze_doca zea zeaglo
zeale zebbug zebetin zebrzydowice zedelgem zee_kone zeeland zeelst zeerust zeewolde zefta zefyri zega zegban zeghanghane
zegoua zehak zehdenick zehkalut zehlendorf zeil zeist zeithain zeitlarn zeitz zejtun zekeriya zekrezinssou zelarino zele
zelenchukskaya zelenikovo zelenivka zelenoborskiy zelenodolsk zelenogorsk zelenogorskiy zelenograd zelenogradsk
zelenokumsk zelezniki zelezny_brod zelhem zeliezovce zelino zeljezno_polje zell zell_am_see zell_im_wiesental
zella_mehlis zellik zellingen zelo_buon_persico zelow zelva zelzate zemamra zemer zemes zemetchino zemio zemoura
zempoala zemst zemun zengfu zenica zentsujicho zepce zephyrhills zephyrhills_south zephyrhills_west zepreguhe zepu
zerakpur zeralda zeramedine zerbst zeregbo zeriberi zeribet_el_oued zermatt zernograd zero_branco zestaponi zetale zetea
zetel zetland zeulenroda zeulenroda_triebes zeuthen zeven zevenaar zevio zeya zeydabad zeytinburnu zgierz
zgornja_hajdina zgornja_kungota zgornje_gorje zgornje_jezersko zgorzelec zgorzelisko zhabari_i_ulte zhabei zhabinka
zhagulu zhakou zhaksy zhalagash zhalantun zhanaozen zhancheng zhangaarqa zhangaqala zhangaqorghan zhangatas zhangfeng
zhangji zhangjiachuan zhangjiagang zhangjiajie zhangjiakou zhangmianyi zhangwan zhangye zhangzhai zhangzhou zhangzhuang
zhangzi zhanhe zhanibek zhanjiang zhanpu zhaobaoshan zhaodong zhaodun zhaogezhuang zhaojia zhaoqing zhaotong zhaoxing
zhaoyuan zhaozhou zhaozhuang zharkent zharrez zhashkiv zhatay zhawa zhdanivka zhefang zhelezinka zheleznodorozhnyy
zheleznogorsk zheleznogorsk_ilimskiy zheleznovodsk zhelou zhenan zhendong zhengding zhengji zhengxing zhengyang
zhengzhou zhenjiang zhenlai zhenping zhenxi zhenzhou zherdevka zheshan zheshart zhetybay zhetysay zhezkent zhezqazghan
zhibek_zholy zhicheng zhifang zhifeng zhigalovo zhigou zhigulevsk zhijiang zhiping zhirnov zhirnovsk zhisheng zhitikara
zhizdra zhlobin zhmerynka zhob zholymbet zhongao zhongba zhongchao zhongduo zhongfeng zhonggang zhonggulou zhonghe
zhongliao zhongling zhongmiao zhongping zhongqiao zhongshan zhongshu zhongtang zhongwei zhongxiang zhongxin zhongxing
zhongxing_new_village zhongyi zhongzhai zhosaly zhoubai zhoucheng zhoucun zhoujia zhoujiaba zhoukou zhouqu_chengguanzhen
zhoushan zhouxi zhouzhuang zhovkva zhovti_vody zhovtneve zhu_cheng_city zhuanghe zhuangyuan zhuantang zhubei zhucheng
zhudong zhufo zhuhai zhuji zhujiajiao zhujing zhukov zhukovka zhukovsky zhulebino zhulyany zhumadian zhumysker
zhuojiacun zhuoshui zhuravlivka zhushan zhutang zhutuo zhuxi zhuyang zhuyi zhuyuan zhuzhai zhuzhou zhuzilin zhydachiv
zhympity zhytomyr zi_byu_gon ziaabad ziama_mansouria ziar_nad_hronom ziauddin_pur zibashahr zibihu zibo zichem zidenice
zieagui ziebice zielona_gora zielonka zierbena zierenberg zierikzee zighout_youcef zigon zigong ziguinchor
zikhron_ya‘aqov zikisso zilair zile zilina zillah zillmere zima zimapan zimatepec zimatlan_de_alvarez zimbabwe zimmerman
zimmern_ob_rottweil zimnicea zimovniki zinacantepec zinacatepec zinapecuaro_de_figueroa zindah_jan zinder zingem
zinguedesse ziniare zinjibar zinkiv zintan zinvie zion zionsville zipaquira ziplignan zir_ab zira zirara zirc
zirefuxiati ziri zirl zirndorf ziro zishui zitlala zitlaltepec zitong zittau zivinice ziway ziyang ziyang_chengguanzhen
zizhao zizhuang zizkov zizur_mayor zlate_moravce zlatitsa zlatna zlatni_pyasatsi zlatograd zlatopil zlatoust zlicin zlin
zliten zlocieniec zlote_lany zlotniki zlotoryja zlotow zlynka zmeinogorsk zmeyskaya zmigrod zmiiv zmiyevka znamenka
znamensk znamenskoye znamyanka znamyanka_druha znin znojmo zoar zoersel zoetermeer zofingen zofio zogbodoua zogno
zografos zohoa zokoguhe_dideguhe zola_predosa zolakar zolder zoliborz zollikofen zollikon zolochiv zolote zolotonosha
zolynia zomba zomergem zomin_shaharchasi zona_colonial zona_industriale zongo zongolica zonguldak zonhoven zonle_i
zonnebeke zons zorgo zorleni zorneding zoroyo zorritos zory zorya zorynsk zorzor zoshigaya zossen zottegem zou zoualet
zouan zouan_hounien zoucheng zouerat zougouzoa zouhounou zouila zoukouboue zoukougbeu zouma zounke zoutleeuw zouzhuang
zovuni zraluo zrece zrenjanin zriba_village zrnovci zsambek zschopau zschorlau zubia zubin_potok zubova_polyana zubri
zubtsov zuchwil zuenoula zuera zug zugdidi zuglo zuhres zuid_scharwoude zuiderburen zuidhorn zuidwijk zuitai zukowo
zulpich zulte zumaia zumarraga zumpango zumpango_del_rio zundert zundorf zungeru zunheboto zuni zuni_pueblo zunil zunyi
zuogaimanma zupanja zurich zuromin zurrieq zuru zushi zusmarshausen zutendaal zutphen zuunmod zuwarah zuya zuyevka
zuzemberk zvecan zvecka zvenigorod zvenigovo zvenyhorodka zverevo zvezdnyy zvishavane zvolen zvoristea zvornik zvyahel
zwanenburg zwedru zweibrucken zwenkau zwevegem zwevezele zwickau zwiesel zwijnaarde zwijndrecht zwingenberg zwolen
zwolle zwonitz zyablikovo zychlin zykovo zymna_voda zymohiria zyrardow zyrya zyryanskoye zytkavicy zyuzino zywiec ħamrun
əhmədbəyli ʻewa_beach_iroquois_point ʻewa_gentry_west_loch ʻewa_villages_honouliuli арачиново петровец старо_нагоричане
‘abasan_al_jadidah ‘abasan_al_kabirah ‘afak ‘afrin ‘ahuimanu ‘aiea ‘aiea_heights ‘ajlun ‘alaqahdari_dishu ‘alem_ketema
‘alem_tena ‘alemaya ‘ali_al_gharbi ‘ali_shahr ‘amran ‘amuda ‘anabta ‘anah ‘anat_al_qadimah ‘anata ‘anbarabad ‘anbaran
‘anjarah ‘aqraba ‘aqrah ‘ara_‘ar‘ara ‘arrabah ‘ar‘ara_banegev ‘as_‘ela ‘asirah_ash_shamaliyah ‘atarut ‘attil ‘awarta
‘ayn_al_‘arab ‘ayn_janna ‘ayy ‘azzun ‘eilabun ‘ein_mahil ‘ewa_beach ‘ewa_gentry ‘ewa_villages ‘eyn_e_do ‘ibri ‘illar
‘ilut ‘inak ‘irbin ‘irqah ‘isfiya ‘izbat_al_burj ‘izbat_‘ali_as_sayyid ‘izra ‘omer ‘uqlat_as_suqur ‘uyun_al_jiwa
"""
