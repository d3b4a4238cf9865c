"""The most frequent names. Generated: see LICENSES.md."""

GIVEN = """\
aaron abel abigail abraham ada adam adela adele adelina adolf adrian adriana adrienne agata agatha agnes aida aina alan
alba albert alberta albertina alberto albin albina alda aldo aleksandra alena alex alexander alexandra alexia alexis
alfred alfredo ali alice alicia alida alina alisa alison allan allen allison alma almira alva alvar alvin amalia amanda
amber amelia amelie amina amir amira amy ana anastasia anders andre andrea andreas andres andrew andy aneta angel angela
angelica angelika angelina angelo angie ani anica anita anja ann anna anne annette annie annika anthony antoinette anton
antonella antonia antonina antonio antony april ari aria ariadna ariana ariel arlene armand armando armin arne arno
arnold aron arthur artur ashley asta astrid audrey august augustin aura aurelia aurora ava axel barbara barry beata
beatrice becky belinda bella ben benedikt benita benjamin benny berit bernadette bernard bernarda bernhard bernice berta
bertha bessie beth bethany betty beulah beverly bianca bianka bibiana bill billie billy birgit bjorn blanca blanche
blanka bob bobbie bobby bonnie boris brad bradley brandi brandon brandy brenda brent brett brian bridget britt britta
brittany brooke bruce bruno bryan byron calvin camilla candace candice carina carl carla carlo carlos carmela carmen
carol carole carolina caroline carolyn carrie casey cassandra catherine cathy cecil cecilia celia celina celine cesar
chad chantal charlene charles charlie charlotte cheryl chester chloe chris christel christian christina christine
christopher christy cindy claire clara clarence claude claudia claudio clayton clifford clifton clinton clyde cody colin
colleen connie constance cora corey cornelia cory courtney craig cristina crystal curtis cynthia dafne dagmar daisy dale
dalia damian dan dana daniel daniela daniella danielle danilo danny dante dara daria dario darius darlene darrell darren
darryl daryl dave david dawn dean deanna debbie debora deborah debra delfina delia della delores denis denise dennis
derek derrick diana diane dianne dina dolores dominik don donald donna dora doris dorotea dorothea dorothy douglas duane
dustin dwayne dwight earl eda eddie edgar edita edith edmond edmund edna eduard eduardo edward edwin eileen ela elaine
eleanor elena eleonora eli elia eliana elias elin elina elisa elisabet elisabeth elise eliza elizabeth ella ellen elma
elmer elsa elsie elvira elvis elza ema emanuel emil emilia emilie emilio emily emma enrique enzo eric erica erik erika
erin erma erna ernest ernst ervin esmeralda ester esther ethel eugen eugene eugenia eulalia eunice eva evan evelina
eveline evelyn everett evita fabian fabiana fannie fanny fatima faye felicia felix ferdinand fernando filip filippa
filomena fiona flavia flora florence florentina florian floyd frances francesca francis francisco frank franklin fred
freddie freddy frederick frida gabriel gabriela gabriella gail galina gary gayle gemma gene geneva genevieve george
georgia georgina gerald geraldine gerard gerda gertrud gertrude gilbert gina gino gisela gladys glen glenda glenn gloria
gordon grace greg gregory greta guadalupe guido gustav guy gwendolyn hana hanna hannah hans harald harold harriet harry
harvey hasan hattie hazel heather hector heidi helen helena helene helga henrietta henrik henry herbert herman hermina
herta hilda hildegard holly howard hubert hugh hugo ian ibrahim ida igor ilona ilse ina ines inez inga ingeborg inger
ingrid irena irene irina iris irma isa isaac isabel isabela isabella isabelle isis ismael ismail iva ivan ivana ivo jack
jackie jacob jacqueline jacquelyn jade jaime jakob james jamie jan jana jane janet janice janie janina jared jasmin
jasmina jason javier jay jean jeanette jeanne jeannette jeff jeffery jeffrey jennie jennifer jenny jens jeremy jerome
jerry jesper jesse jessica jessie jesus jill jim jimmie jimmy jo joan joann joanna joanne jodi joe joel johan johanna
johannes john johnnie johnny jon jonas jonathan jordan jorge jose josefina joseph josephine joshua joy joyce juan juana
juanita judith judy julia julian juliana julianna julie juliette julio julius june justin justina jutta kai kaja kamil
kara karel karen karin karina karl karla karmen karol karolina kasper katarina kate katherine kathleen kathryn kathy
katie katja katrina kay kayla keith kelli kelly ken kenneth kent kevin kiara kim kimberly kirk klara konrad konstantin
krista kristen kristi kristian kristin kristina kristine kristy kurt kyle laila lana lance lara larry lars lasse latoya
laura lauren laurence laurie lawrence lea leah lee leila lena leo leon leona leonard leonardo leonora leontina leopold
leroy leslie lester leticia levi lewis leyla lia liam liana lidia ligia lili lilia lilian liliana lillian lillie lily
lina linda lindsay lindsey lisa livia lloyd lois lola lolita lonnie lorena lorenzo loretta lori lorraine louis louise
luca lucas lucia luciana luciano lucie lucille lucy ludmila luis luisa luka lukas lula luna luz lydia lynda lynn lynne
mabel madeline mae magda magdalena maggie magnus maia maja malika malvina mamie mandy manuel manuela mara marc marcel
marcela marcelina marcella marcia marco marcus maren margaret margareta margarita margie margit margot marguerite mari
maria marian mariana marianna marianne marie marika marilyn marin marina mario marion marisa marita marius marjorie mark
marko markus marlene marlon marsha marshall marta martha martin martina marvin mary maryam maryann mathew mathias
matilda matteo matthew mattie maud maura maureen maurice max maxima maximilian maxine maya megan melania melanie melina
melinda melissa melody melvin mia michael micheal michel michele michelle miguel mike mila milan mildred milena milla
milo milton mina minna minnie mira miranda miriam mirjam mirko misty mitchell molly mona monica monika monique morgan
morris muriel myra myrtle nada nadia nadine nancy naomi natalia natalie natan natanael natasa natasha nathalie nathan
nathaniel neil nellie nelly nelson nicholas nicola nicolas nicole nikita nikola nils nina noa noah noel noemi nora
norbert norma norman ofelia olaf olga olimpia oliver olivia omar opal oscar oskar otto pam pamela pascal pat patricia
patrick patrik patsy patty paul paula paulina pauline pearl pedro peggy penelope penny perla perry peter petra philip
phillip phyllis pia priscilla rachel rafael ralph ramon ramona randall randy rasmus raul ray raymond rebecca regina
reginald renata rene renee rhonda ricardo richard rick ricky rita robert roberta roberto robin robyn rodney roger roland
rolf roman romana romeo romina ron ronald ronja ronnie ronny rosa rosalia rosalie rosario rose rosemary rosie ross
roxanne roy roza ruben ruby rudi rudolf russell ruth ryan sabina sabrina sadie said sally salma salome salvador sam
samanta samantha samir samira samuel sandra sandy sara sarah scott sean sebastian selena selma serafina serena sergio
seth shane shannon sharon shawn sheila shelia shelley shelly sheri sherri sherry sheryl shirley sidney sigrid silvana
silvia simon simona simone sofia sofie solveig sona sonia sonja sonya sophia sophie soren stacey stacy stanley stefan
stefania stella stephanie stephen steve steven sue susan susanna susanne susie suzanne sven svetlana sylvia tamara tammy
tania tanja tanya tara tatiana tea ted tekla teodor teodora teresa terrance terrence terri terry thea thelma theodore
theresa thomas tiffany tim timothy tina tobias todd tom tomas tommy toni tony tonya tracey tracy travis tristan troy
tyler tyrone ulla ursula valdemar valentin valentina valentino valeria valerie valter vanda vanesa vanessa velma vera
verna vernon veronica veronika vicki vickie vicky victor victoria viktor viktoria vilma vincent viola violet violeta
virgil virginia vita vito vivian viviana vladimir wade wallace walter wanda warren wayne wendy wesley whitney willard
william willie willy wilma xavier xenia yasmin yolanda yusuf yvette yvonne zachary zahra zakaria zara zina zita zoe zora
"""

SURNAMES = """\
aaron abbott abdi abrams acevedo ackerman acosta adams adkins aguilar aguirre ahmed akers albert albright aldridge
alexander alford ali allen allison alston alvarado alvarez ames amos andersen anderson andrade andrews anthony archer
arellano arias armstrong arnold arrington arroyo arthur ash ashley atkins atkinson austin avery avila ayala ayers baca
bacon bailey baird baker baldwin ball ballard banks barber barker barlow barnard barnes barnett barr barrera barrett
barron barry bartlett barton bass bates battle bauer baxter beach bean beard beasley beatty beck becker belcher bell
beltran bender benitez benjamin bennett benson bentley benton berg berger bergeron bernal bernard berry best betts
billings bingham bird bishop black blackburn blackmon blackwell blair blake blanchard blanco bland blankenship blanton
blevins bloom blount blue boggs bolden bolton bond bonilla bonner booker boone booth boswell boucher bowden bowen bower
bowers bowles bowling bowman boyce boyd boyer boyle bradford bradley bradshaw brady bragg branch brandon brandt brantley
braun bray brennan brewer brewster bridges briggs bright britt britton brock brooks broussard brown browning bruce brun
bruno bryan bryant buchanan buck buckley buckner bullard bullock bunch burch burgess burke burkett burks burnett burns
burrell burris burt burton bush butler butts byers byrd byrne cabrera cain calderon caldwell calhoun callahan camacho
cameron camp campbell campos cannon cano cantrell cantu capps cardenas carey carlisle carlson carlton carmichael carney
carpenter carr carrillo carroll carson carter cartwright carver case casey cash castaneda castillo castle castro cates
caudill cervantes chamberlain chambers chan chandler chaney chang chapman chappell charles chase chavez chen cherry
childers childress childs christensen christian christopher chung church cisneros clark clarke clay clayton clement
clements clemons cleveland clifton cline coates cobb cochran coffey coffman cohen coker colbert cole coleman collier
collins colon combs compton conklin conley conner connolly connor conrad contreras conway cook cooke cooley cooper
copeland corbett corbin cordova cormier cornett correa cortez costa costello cote cotton couch courtney covington cowan
cox crabtree craft craig cramer crane crawford crews crocker crockett crosby cross crouch crow crowder crowe crowley
crum cruz cuevas cummings cummins cunningham curran curry curtis dahl dailey dale dalton daly daniel daniels daugherty
davenport david davidson davies davila davis dawson day deal dean decker dejesus delacruz delaney delarosa deleon
delgado dempsey dennis denton dewitt diaz dick dickens dickerson dickey dickinson dickson dillard dillon dixon dobson
dodd dodson doherty dominguez donahue donaldson donnelly donovan dooley dorsey doss dotson dougherty douglas downey
downing downs doyle drake draper drew duarte dubois dudley duffy duke dukes dumas dunbar duncan dunham dunlap dunn
dupree duran durham dwyer dye dyer eaton edmonds edwards elder eldridge elkins elliott ellis ellison elmore emerson
emery england english enriquez erickson ernst ervin erwin escobar esparza espinosa espinoza estes estrada evans everett
ewing fair farley farmer farr farrell farris faulkner feliciano felix ferguson fernandez ferrell ferris field fields
figueroa finch fink finley fischer fish fisher fitzgerald fitzpatrick flanagan fleming fletcher flores flowers floyd
flynn foley fontenot forbes ford foreman forrest foster fountain fowler fox francis franco frank franklin franks fraser
frazier frederick freeman french frey friedman fritz frost fry frye fuentes fuller fulton funk gagnon gaines galindo
gallagher gallegos galloway galvan gamble garcia gardner garland garner garrett garrison gary garza gaston gates gay
gentry george gibbons gibbs gibson gilbert giles gill gillespie gilliam gilmore gipson givens glass gleason glenn glover
godfrey godwin goff goins goldberg golden goldstein gomez gonzales gonzalez good goode goodman goodwin gordon gore
gorman goss gould grace grady graham grant graves gray green greene greenwood greer gregg gregory griffin griffith
griggs grimes gross groves guerra guerrero gunn gunter gustafson guthrie gutierrez guy guzman haas hahn haines hairston
hale haley hall hamilton hamm hammond hampton hancock hand haney hankins hanna hannah hansen hanson harden hardin
harding hardy hargrove harmon harper harrell harrington harris harrison hart hartley hartman harvey hastings hatch
hatcher hatfield hathaway hawkins hayden hayes haynes hays head heard heath hebert hein heller helms helton henderson
hendricks hendrickson hendrix henley henry hensley henson herbert herman hernandez herrera herring herron hess hester
hewitt hickey hickman hicks higgins hill hilliard hilton hines hinkle hinton ho hobbs hodge hodges hoffman hoffmann
hogan holbrook holcomb holden holder holland holley holliday hollingsworth hollis holloway holm holman holmes holst holt
hood hooper hoover hopkins hopper horn horne horton hoskins house houser houston howard howe howell hubbard huber hudson
huerta huff huffman huggins hughes hull humphrey hunt hunter hurd hurley hurst hurt hutchins hutchinson hutchison hyde
ibarra ingram inman irvin irwin ivey jackson jacobs jacobson james jamison jaramillo jarvis jefferson jeffries jenkins
jennings jensen jewell jimenez johansen john johns johnson johnston jones jordan joseph joyce joyner juarez justice
kaiser kane kaplan kara katz kaufman keith keller kelley kelly kemp kendall kendrick kennedy kenney kent kern kerr
kessler key keys kidd kim kimball king kinney kirby kirk kirkland kirkpatrick klein kline knapp knight knowles knox koch
kolar kramer krause krueger kuhn lacy ladner lake lam lamb lambert lancaster land landry lane lang lange langley lara
larkin larsen larson latham law lawrence lawson le leach leal leblanc lee lehman leon leonard leslie lester levine levy
lewis li lilly lin lind lindgren lindsay lindsey little livingston lloyd locke lockhart logan long lopez lord lott love
lovell lowe lowery lowry lozano lucas lucero lugo luna lund lutz lynch lynn lyon lyons macdonald macias mack mackey
madden maddox madison magee mahoney major maldonado malone maloney manley mann manning manuel marin marino mark marks
marquez marrero marsh marshall martin martinez mason massey mata mathews mathis matthews maxwell may mayer mayes
mayfield maynard mayo mays mcallister mcbride mccabe mccain mccall mccann mccarthy mccarty mccauley mcclain mcclellan
mcclendon mcclure mcconnell mccord mccormick mccoy mccray mccullough mcdaniel mcdermott mcdonald mcdowell mcelroy
mcfadden mcfarland mcgee mcghee mcgill mcginnis mcgowan mcgrath mcgraw mcguire mcintosh mcintyre mckay mckee mckenzie
mckinley mckinney mcknight mclaughlin mclean mcleod mcmahon mcmanus mcmillan mcneal mcneil mcneill mcpherson mcqueen
mead meade meadows medina meeks mejia melendez melton melvin mendez mendoza mercado mercer meredith merrill merritt
messer metcalf meyer meyers meza michael middleton miles miller milligan mills milton miner minor miranda mitchell
mobley molina monroe montes montgomery montoya moody moon mooney moore mora morales moran moreno morgan morin morris
morrison morrow morse morton moser moses mosley moss moyer mueller mullen muller mullins muniz munoz murdock murphy
murray myers nance nash navarro neal neely nelson newell newman newsome newton nguyen nicholas nichols nicholson nielsen
nieves nix nixon noble noel nolan norman norris norton norwood novak numbers nunez obrien ochoa oconnell oconnor odell
odom odonnell oliver olsen olson oneal oneil oneill orozco orr ortega ortiz osborn osborne ott owen owens pace pacheco
padgett padilla pagan page paige painter palacios palmer park parker parks parrish parsons pate patel patrick patterson
patton paul payne payton pearce pearson peck pedersen pelletier pena penn pennington peoples perez perkins perry peter
peters petersen peterson petty pham phelps phillips phipps pickett pierce pierre pierson pike pineda piper pittman pitts
plummer poe polk pollard pollock ponce poole pope porter post potter potts powell powers pratt preston price prince
pritchard proctor pruitt pryor puckett pugh quick quinn quinones quintana quintero raines rainey ramey ramirez ramos
ramsey randall randolph rangel rankin rasmussen ratliff ray raymond reece reed reese reeves reid reilly reyes reyna
reynolds rhodes rice rich richard richards richardson richmond richter ricks riddle riggs riley rios ritchie ritter
rivas rivera rivers roach robbins roberson roberts robertson robinson robison robles rocha rodgers rodrigues rodriguez
rodriquez roe rogers rojas rollins roman romero rosa rosado rosales rosario rose rosenberg ross rossi roth rouse rowe
rowland roy rubio rucker rudolph ruffin ruiz rush rushing russell russo rutherford rutledge ryan salas salazar salgado
salinas sampson samson samuels sanchez sanders sanderson sandoval sanford santana santiago santos sargent saunders
savage sawyer schaefer schmidt schmitt schneider schroeder schultz schwartz scott seals sears self sellers serrano
sewell sexton seymour shafer shaffer shannon sharp sharpe shaw shea sheehan sheffield shelton shepard shepherd sheppard
sherman shields shirley shoemaker short silva silver simmons simms simon simons simpson sims sinclair singer singh
singleton sizemore skinner slater slaughter sloan small smart smiley smith snell snider snow snyder solis solomon
sorensen sosa soto sparks spears spence spencer spivey springer stafford stanford stanley stanton stark starks starr
steele stein stephens stephenson sterling stevens stevenson steward stewart stinson stokes stone story stout stover
strickland strong stroud stuart suarez sullivan summers sutherland sutton swain swan swanson swartz sweeney sweet swift
sykes talley tanner tapia tate tatum taylor teague temple terrell terry thomas thomason thompson thomson thornton
thurman tidwell tillman tipton todd tolbert tomlinson toney torres townsend tracy tran travis trent trevino trujillo
tucker turner tuttle tyler tyson underwood valdez valencia valentine valenzuela vance vang vargas vasquez vaughan vaughn
vazquez vega velasquez velazquez velez vickers vigil villa villanueva villarreal villegas vincent vinson vogel voss
waddell wade wagner walden walker wall wallace waller walls walsh walter walters walton wang ward ware warner warren
washington waters watkins watson watts weaver webb webber weber webster weeks weiss welch wells welsh werner wesley west
weston whaley wheeler whitaker white whitehead whitfield whitley whitney wiggins wilcox wilder wiley wilkerson wilkins
wilkinson willard william williams williamson willis wills wilson winston winter winters wise wiseman witt wolf wolfe
wolff womack wong wood woodard woodruff woods woodward wooten workman worley wright wyatt wynn yang yarbrough yates
yilmaz yoder york young zamora zimmerman zuniga
"""
