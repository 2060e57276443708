package en

import "mnemograph/core/internal/lang"

// Common English given names. They hint at gender and at personhood; a name
// need not be here to be found.
var (
	femaleNames = lang.List(`abby abigail ada agatha agnes alexandra alice alicia alison amanda amber amelia amy ana
		andrea angela ann anna anne annie april aria audrey aurora ava barbara beatrice becky bella bertha beth betsy
		betty brenda bridget camilla carol caroline cassandra catherine cathy cecilia celia charlotte chloe christina
		christine claire clara claudia constance cora cynthia daisy daphne deborah diana dolly donna dora doris dorothy
		edith eleanor elena eliza elizabeth ella ellen ellie elsie emily emma erin esther ethel eva eve evelyn faith
		fanny fiona flora florence frances freya georgia gertrude grace gwen hannah harriet hazel heather helen helena
		henrietta hester holly hope ida irene iris isabel isabella isla ivy jane janet jasmine jennifer jenny jessica
		jill joan joanna josephine joy judith julia julie juliet june karen kate katherine katie kitty laura lauren
		leah lena lily linda lisa lizzie lizzy louisa louise lucy luna lydia mabel madeline madison maggie margaret
		maria marian marianne marie marion martha mary matilda maud may maya meg megan melissa mia michelle mildred
		millie miranda miriam molly monica nancy naomi natalie nell nicole nina nora olive olivia pamela patricia
		paula peggy penelope penny phoebe polly priya rachel rebecca rita rosa rose ruby ruth sally samantha sandra
		sara sarah scarlett sofia sophia sophie stella stephanie susan susanna sylvia teresa tess theresa ursula
		valerie vanessa vera veronica victoria violet virginia vivian wendy zoe
		addison alexis alyssa amara ashley bethany bianca brianna brittany brooke camille carmen celeste chelsea
		courtney danielle delia denise eloise elise erica fatima gabriella gemma gina hailey imogen ingrid isabelle
		jacqueline jocelyn kayla kelsey kimberly kristen layla leila lila lillian lorraine lucia mara
		maeve melanie natasha paige rosalind sabrina selena serena shannon sienna simone tara tessa tiffany vivienne yasmin`)
	maleNames = lang.List(`aaron abraham adam adrian aiden alan albert alexander alfred andrew andy anthony archie
		arnold arthur barry ben benjamin bernard bill billy bob bobby brandon brian bruce caleb carl carlos charles
		charley charlie christopher colin connor craig damian dan daniel danny dave david dennis derek dick dominic
		donald douglas duncan dylan eddie edgar edmund edward edwin eli elias elijah eric ernest ethan eugene evan
		felix finn francis frank fred frederick gabriel gareth gary geoffrey george gerald gilbert gordon graham greg
		gregory harold harry hector henry herbert horace howard hugh hugo ian isaac ivan jack jacob jake james jared
		jason jasper jeff jeffrey jeremy jim jimmy joe joel john johnny jonathan joseph josh joshua julian justin
		keith kenneth kevin kyle larry lawrence leo leon leonard lewis liam logan louis lucas luke malcolm marcus mark
		martin matt matthew maurice max michael mike miles nathan nathaniel ned neil nicholas nick noah norman oliver
		omar oscar owen patrick paul percy pete peter philip ralph raymond richard rob robert roger roland ronald roy
		rupert ryan samuel scott sean sebastian seth silas simon stanley stephen steve steven ted theo theodore thomas
		tim timothy tobias toby tom tommy tony tyler victor vincent walter will william zachary
		ahmed alec andre antonio asher austin bradley brett bryan cameron chad clive cody damon darius declan
		diego dmitri ezra garrett gavin gideon griffin hassan javier jerome jorge jose juan kieran lars
		levi lorenzo marco mateo miguel nigel nolan pedro preston rhys russell shane spencer todd travis trevor wesley wyatt xavier`)
)

// nicknames lists a given name and then its usual short forms.
var nicknames = lang.List(`Abigail:Abby,Abbie Abraham:Abe Albert:Al,Bert,Bertie Alexander:Alex,Alec,Xander,Sandy
	Alexandra:Alex,Lexi,Sasha Alfred:Alf,Alfie Amanda:Mandy Amelia:Millie Andrew:Andy,Drew Ann:Annie,Nan Anna:Annie
	Anne:Annie,Nan Anthony:Tony Archibald:Archie Arthur:Art,Artie Barbara:Barb,Babs Beatrice:Bea,Trixie
	Benjamin:Ben,Benny,Benji Caroline:Carrie,Caro Cassandra:Cass,Cassie Catherine:Cathy,Kate,Katie,Kitty,Cat
	Cecilia:Cissy,Sissy,Cece Charles:Charlie,Charley,Chuck Charlotte:Lottie,Charlie Christina:Chris,Tina
	Christine:Chris,Chrissy Christopher:Chris,Kit Daniel:Dan,Danny David:Dave,Davy,Davey Deborah:Deb,Debbie
	Donald:Don,Donnie Desmond:Des,Dez Dorothy:Dot,Dottie,Dolly Douglas:Doug Edmund:Ed,Ned,Eddie Edward:Ed,Eddie,Ned,Ted,Teddy
	Eleanor:Ellie,Nell,Nora Elijah:Eli Elizabeth:Liz,Lizzy,Lizzie,Eliza,Beth,Bess,Bessie,Betsy,Betty,Libby
	Ellen:Nell,Nelly Emily:Em,Emmy Emma:Em,Emmy Evelyn:Evie Florence:Flo,Florrie Frances:Fanny,Fran,Frankie
	Francis:Frank Frederick:Fred,Freddie,Freddy Gabriel:Gabe Gabrielle:Gabby Geoffrey:Geoff George:Georgie
	Gerald:Gerry Gregory:Greg Harold:Hal,Harry Harriet:Hattie Helen:Nell,Nellie Henrietta:Hetty,Etta
	Henry:Harry,Hal,Hank Isabel:Izzy,Belle Isabella:Bella,Izzy Jacob:Jake James:Jim,Jimmy,Jamie,Jem Jane:Janey,Jenny
	Jeffrey:Jeff Jennifer:Jen,Jenny Jessica:Jess,Jessie Joanna:Jo John:Jack,Johnny Jonathan:Jon,Jonny Joseph:Joe,Joey
	Josephine:Jo,Josie Joshua:Josh Judith:Judy Katherine:Kate,Katie,Kathy,Kitty,Kat Kenneth:Ken,Kenny Lawrence:Larry
	Laurence:Laurie Leonard:Len,Lenny,Leo Louisa:Lou Louise:Lou Madeline:Maddie,Maddy Madison:Maddie
	Margaret:Maggie,Meg,Peggy,Madge Martha:Patty,Mattie Mary:Molly,Polly Matilda:Tilly,Mattie Matthew:Matt,Matty
	Maximilian:Max Maxwell:Max Megan:Meg Melissa:Mel Michael:Mike,Mick,Mikey Nancy:Nan,Nance Natalie:Nat Nathan:Nate
	Nathaniel:Nat,Nate Nicholas:Nick,Nicky Nicole:Nikki Oliver:Ollie,Noll Olivia:Liv,Livvy Pamela:Pam
	Patricia:Pat,Patty,Trish Patrick:Pat,Paddy Penelope:Penny Percival:Percy Peter:Pete Philip:Phil,Pip
	Agnes:Aggie Agatha:Aggie Beatrix:Bea,Trixie Imogen:Immy Philippa:Pippa,Pip Gwendolyn:Gwen,Wendy Genevieve:Evie,Gen
	Evangeline:Evie,Eva Vivienne:Viv Wilhelmina:Mina,Billie
	Anastasia:Ana,Stacy Natasha:Tasha,Nat Dominic:Dom Augustus:Gus Leopold:Leo Jacqueline:Jackie Kimberly:Kim Mackenzie:Kenzie
	Raymond:Ray
	Rebecca:Becky,Becca Richard:Dick,Rick,Richie Robert:Bob,Bobby,Rob,Robbie Ronald:Ron,Ronnie Rose:Rosie
	Samantha:Sam,Sammy Samuel:Sam,Sammy Sarah:Sally,Sadie Sebastian:Seb Sophia:Sophy,Sophie Stephanie:Steph
	Stephen:Steve Steven:Steve Susan:Sue,Susie Theodore:Theo,Ted,Teddy Theresa:Tess,Tessa Thomas:Tom,Tommy
	Timothy:Tim,Timmy Tobias:Toby Tom:Tommy Victoria:Vicky,Tori Vincent:Vince Virginia:Ginny Walter:Walt,Wally
	William:Will,Bill,Billy,Willie,Willy Zachary:Zach,Zack`)
