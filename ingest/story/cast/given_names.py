"""English given names with their pet forms. The first word of each group is the full name."""

from collections import defaultdict
from functools import cache

from ingest.story.cast.titles import Gender

_FEMALE = """
abigail abby; adelaide addie; agnes aggie; alexandra alex; alice ally allie elsie;
amelia emmy milly; anne ann anna annie nan nancy nanny; arabella bella bell; augusta gussie;
barbara babs bab; beatrice trix bea; bridget biddy; caroline carol carrie caddy caro;
cecilia cissy sissy celia; catherine katherine katharine kathleen kate katie katy kitty cathy kit;
charlotte lottie lotty; christina christine chris chrissy tina; constance connie con;
deborah debby deb; diana di; dorothy dorothea dolly dora dot dodo; edith edie;
eleanor elinor nell nelly nellie nora;
elizabeth eliza lizzy lizzie liz beth bess bessie bessy betsy betsey betty libby elsie;
ellen nell nelly nellie; emily emmy em; emma emmy em; esther essie hetty; euphemia effie;
evelyn evelina eva evie; florence flo flossie floy; frances fanny fan;
georgiana georgina georgie georgy; gertrude gertie gerty; gwendolen gwen; harriet hatty hattie;
helen nell nelly nellie; henrietta hetty etta; hester hetty; isabella isabel bella belle bell;
jane jenny jennie janey janet; jessica jess jessie; josephine jo josie; judith judy;
laetitia letitia letty; lavinia lavvy; lilian lily; louisa louise loo lou; lucy lucia; lydia liddy;
madeline maddy; maria mia; margaret maggie meg madge peggy peg margery daisy; martha patty matty;
mary molly polly may mamie; matilda tilly tilda matty; millicent milicent milly; miranda mandy;
olivia livy; penelope pen; priscilla prissy; rebecca becky; rosamond rosamund rose rosy rosie;
sarah sara sally sal; sophia sophy sophie; susan susannah susanna sue susie susy sukey;
theresa teresa tess tessie tessy; victoria vicky; virginia ginny; wilhelmina mina; winifred winnie;
ada; agatha; amy; annette; bertha; blanche; clara; clarissa; cora; cynthia; daphne; edna; ella;
enid; ethel; eugenia; gladys; hannah; hilda; ida; irene; joan; julia; juliet; laura; mabel;
marian marion; marie; maud maude; mildred; miriam; muriel; naomi; nina; pauline; phoebe; phyllis;
rachel rachael; rhoda; rosa; ruth; stella; sybil; sylvia; ursula; violet
"""
_MALE = """
abraham abe; adolphus dolly; albert bert bertie; alexander alec alick alex sandy; alfred alf fred;
andrew andy; anthony antony tony; archibald archie; arthur art; augustus gus; bartholomew bart;
benjamin ben benny benjy; cecil; charles charlie charley; christopher chris kit; daniel dan danny;
david dave davy davie; donald don; edmund ned ted; edward ned ted teddy eddie ed; edwin ned eddy;
francis frank; frederick frederic fred freddy freddie; gabriel gabe; geoffrey jeff geoff;
george georgie georgy; gerald gerry jerry; gilbert gil; henry harry hal hank; herbert bert bertie;
horace; hugh; isaac ike; jacob jake; james jim jimmy jimmie jem jemmy jamie; jeremiah jerry;
john jack johnny johnnie jock; jonathan jon; joseph joe joey jos; joshua josh; josiah;
laurence lawrence laurie larry; leonard len; lewis louis; matthew matt mat; michael mike mick micky;
nathaniel nat; nicholas nick; oliver noll nolly; patrick pat paddy; paul; peter pete;
philip phil pip; ralph; reginald reggie rex; richard dick dicky rick; robert bob bobby rob robin;
roger; ronald ronny ronnie; samuel sam sammy; sidney sid; solomon sol; stephen steve;
theodore theo teddy; thomas tom tommy; timothy tim; tobias toby; walter walt wat;
william will willie willy bill billy;
aaron; adam; adrian; amos; basil; bernard; caleb; cuthbert; cyril; edgar; ernest; eugene; eustace;
ezra; felix; guy; harold; hubert; hugo; jasper; julian; lionel; luke; maurice; noah; oscar; otto;
percival percy perce; raymond; reuben; rudolf rudolph; rufus; rupert; seth; silas; simon; victor
"""

_FULL_NAMES = defaultdict[str, set[str]](set)
_GENDERS = defaultdict[str, set[Gender]](set)
_LISTS: dict[Gender, str] = {"female": _FEMALE, "male": _MALE}
for _gender, _lines in _LISTS.items():
    for _line in _lines.split(";"):
        for _name in _line.split():
            _FULL_NAMES[_name].add(_line.split()[0])
            _GENDERS[_name].add(_gender)


def usual_gender(name: str) -> Gender | None:
    genders = _GENDERS.get(name, set())
    return next(iter(genders)) if len(genders) == 1 else None


def is_given_name(name: str) -> bool:
    return name in _FULL_NAMES


@cache
def roots(name: str) -> frozenset[str]:
    """Two given names may be one person's if their roots meet."""
    if "'" in name.strip("'"):  # Dan'l
        start, end = name.split("'", 1)
        elided = (n for n in _FULL_NAMES if n.startswith(start) and n.endswith(end))
        return frozenset(n for n in elided if 0 <= len(n) - len(name) <= 1) | {name}
    return frozenset(_FULL_NAMES.get(name, ())) | {name}


def is_pet_form(one: str, other: str) -> bool:
    """Whether one comes from the other, as Bessie does from Elizabeth but not from Eliza."""
    return one[:3] == other[:3] or one in roots(other) or other in roots(one)
