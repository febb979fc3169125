/* Which letters take which accents, and which are capitals, as Unicode 14.0 has it. */
#include "base/alphabets.h"

#include "base/compiler.h"

#include <stdbool.h>
#include <stddef.h>

/* clang-format off */
/* In the order of the marks. Each bare letter stands over what the mark makes of it. */
static const struct accent {
    uint_least16_t mark;
    const uint_least16_t *bare, *marked;
} accents[] = {
    {0x0300,
     u"AEINOUWYaeinouwyÂÊÔÜâêôüĂăĒēŌōƠơƯưΑΕΗΙΟΥΩαεηιουωϊϋЕИеиἀἁἈἉἐἑἘἙἠἡἨἩἰἱἸἹὀὁὈὉὐὑὙ"
     u"ὠὡὨὩᾀᾁᾈᾉᾐᾑᾘᾙᾠᾡᾨᾩᾳῃῳ",
     u"ÀÈÌǸÒÙẀỲàèìǹòùẁỳẦỀỒǛầềồǜẰằḔḕṐṑỜờỪừᾺῈῊῚῸῪῺὰὲὴὶὸὺὼῒῢЀЍѐѝἂἃἊἋἒἓἚἛἢἣἪἫἲἳἺἻὂὃὊὋὒὓὛ"
     u"ὢὣὪὫᾂᾃᾊᾋᾒᾓᾚᾛᾢᾣᾪᾫᾲῂῲ"},
    {0x0301,
     u"ACEGIKLMNOPRSUWYZacegiklmnoprsuwyzÂÅÆÇÊÏÔÕØÜâåæçêïôõøüĂăĒēŌōŨũƠơƯưΑΕΗΙΟΥΩαεηι"
     u"ουωϊϋϒГКгкἀἁἈἉἐἑἘἙἠἡἨἩἰἱἸἹὀὁὈὉὐὑὙὠὡὨὩᾀᾁᾈᾉᾐᾑᾘᾙᾠᾡᾨᾩᾳῃῳ",
     u"ÁĆÉǴÍḰĹḾŃÓṔŔŚÚẂÝŹáćéǵíḱĺḿńóṕŕśúẃýźẤǺǼḈẾḮỐṌǾǗấǻǽḉếḯốṍǿǘẮắḖḗṒṓṸṹỚớỨứΆΈΉΊΌΎΏάέήί"
     u"όύώΐΰϓЃЌѓќἄἅἌἍἔἕἜἝἤἥἬἭἴἵἼἽὄὅὌὍὔὕὝὤὥὬὭᾄᾅᾌᾍᾔᾕᾜᾝᾤᾥᾬᾭᾴῄῴ"},
    {0x0302, u"ACEGHIJOSUWYZaceghijosuwyzẠạẸẹỌọ", u"ÂĈÊĜĤÎĴÔŜÛŴŶẐâĉêĝĥîĵôŝûŵŷẑẬậỆệỘộ"},
    {0x0303, u"AEINOUVYaeinouvyÂÊÔâêôĂăƠơƯư", u"ÃẼĨÑÕŨṼỸãẽĩñõũṽỹẪỄỖẫễỗẴẵỠỡỮữ"},
    {0x0304,
     u"AEGIOUYaegiouyÄÆÕÖÜäæõöüǪǫȦȧȮȯΑΙΥαιυИУиуḶḷṚṛ",
     u"ĀĒḠĪŌŪȲāēḡīōūȳǞǢȬȪǕǟǣȭȫǖǬǭǠǡȰȱᾹῙῩᾱῑῡӢӮӣӯḸḹṜṝ"},
    {0x0306, u"AEGIOUaegiouȨȩΑΙΥαιυАЕЖИУаежиуẠạ", u"ĂĔĞĬŎŬăĕğĭŏŭḜḝᾸῘῨᾰῐῠӐӖӁЙЎӑӗӂйўẶặ"},
    {0x0307,
     u"ABCDEFGHIMNOPRSTWXYZabcdefghmnoprstwxyzŚśŠšſṢṣ",
     u"ȦḂĊḊĖḞĠḢİṀṄȮṖṘṠṪẆẊẎŻȧḃċḋėḟġḣṁṅȯṗṙṡṫẇẋẏżṤṥṦṧẛṨṩ"},
    {0x0308,
     u"AEHIOUWXYaehiotuwxyÕõŪūΙΥιυϒІАЕЖЗИОУЧЫЭаежзиоучыэіӘәӨө",
     u"ÄËḦÏÖÜẄẌŸäëḧïöẗüẅẍÿṎṏṺṻΪΫϊϋϔЇӒЁӜӞӤӦӰӴӸӬӓёӝӟӥӧӱӵӹӭїӚӛӪӫ"},
    {0x0309, u"AEIOUYaeiouyÂÊÔâêôĂăƠơƯư", u"ẢẺỈỎỦỶảẻỉỏủỷẨỂỔẩểổẲẳỞởỬử"},
    {0x030a, u"AUauwy", u"ÅŮåůẘẙ"},
    {0x030b, u"OUouУу", u"ŐŰőűӲӳ"},
    {0x030c, u"ACDEGHIKLNORSTUZacdeghijklnorstuzÜüƷʒ", u"ǍČĎĚǦȞǏǨĽŇǑŘŠŤǓŽǎčďěǧȟǐǰǩľňǒřšťǔžǙǚǮǯ"},
    {0x030f, u"AEIORUaeioruѴѵ", u"ȀȄȈȌȐȔȁȅȉȍȑȕѶѷ"},
    {0x0311, u"AEIORUaeioru", u"ȂȆȊȎȒȖȃȇȋȏȓȗ"},
    {0x0313, u"ΑΕΗΙΟΩαεηιορυωᾳᾼῃῌῳῼ", u"ἈἘἨἸὈὨἀἐἠἰὀῤὐὠᾀᾈᾐᾘᾠᾨ"},
    {0x0314, u"ΑΕΗΙΟΡΥΩαεηιορυωᾳᾼῃῌῳῼ", u"ἉἙἩἹὉῬὙὩἁἑἡἱὁῥὑὡᾁᾉᾑᾙᾡᾩ"},
    {0x031b, u"OUouÒÓÕÙÚòóõùúŨũỌọỎỏỤụỦủ", u"ƠƯơưỜỚỠỪỨờớỡừứỮữỢợỞởỰựỬử"},
    {0x0323,
     u"ABDEHIKLMNORSTUVWYZabdehiklmnorstuvwyzÂÊÔâêôĂăƠơƯưṠṡ",
     u"ẠḄḌẸḤỊḲḶṂṆỌṚṢṬỤṾẈỴẒạḅḍẹḥịḳḷṃṇọṛṣṭụṿẉỵẓẬỆỘậệộẶặỢợỰựṨṩ"},
    {0x0324, u"Uu", u"Ṳṳ"},
    {0x0325, u"Aa", u"Ḁḁ"},
    {0x0326, u"STst", u"ȘȚșț"},
    {0x0327, u"CDEGHKLNRSTcdeghklnrstĆćĔĕ", u"ÇḐȨĢḨĶĻŅŖŞŢçḑȩģḩķļņŗşţḈḉḜḝ"},
    {0x0328, u"AEIOUaeiouŌō", u"ĄĘĮǪŲąęįǫųǬǭ"},
    {0x032d, u"DELNTUdelntu", u"ḒḘḼṊṰṶḓḙḽṋṱṷ"},
    {0x032e, u"Hh", u"Ḫḫ"},
    {0x0330, u"EIUeiu", u"ḚḬṴḛḭṵ"},
    {0x0331, u"BDKLNRTZbdhklnrtz", u"ḆḎḴḺṈṞṮẔḇḏẖḵḻṉṟṯẕ"},
    {0x0342,
     u"αηιυωϊϋἀἁἈἉἠἡἨἩἰἱἸἹὐὑὙὠὡὨὩᾀᾁᾈᾉᾐᾑᾘᾙᾠᾡᾨᾩᾳῃῳ",
     u"ᾶῆῖῦῶῗῧἆἇἎἏἦἧἮἯἶἷἾἿὖὗὟὦὧὮὯᾆᾇᾎᾏᾖᾗᾞᾟᾦᾧᾮᾯᾷῇῷ"},
    {0x0345,
     u"ΑΗΩάήαηωώἀἁἂἃἄἅἆἇἈἉἊἋἌἍἎἏἠἡἢἣἤἥἦἧἨἩἪἫἬἭἮἯὠὡὢὣὤὥὦὧὨὩὪὫὬὭὮὯὰὴὼᾶῆῶ",
     u"ᾼῌῼᾴῄᾳῃῳῴᾀᾁᾂᾃᾄᾅᾆᾇᾈᾉᾊᾋᾌᾍᾎᾏᾐᾑᾒᾓᾔᾕᾖᾗᾘᾙᾚᾛᾜᾝᾞᾟᾠᾡᾢᾣᾤᾥᾦᾧᾨᾩᾪᾫᾬᾭᾮᾯᾲῂῲᾷῇῷ"},
    {0x0653, u"\u0627", u"\u0622"},
    {0x0654, u"\u0627\u0648\u064a\u06c1\u06d2\u06d5", u"\u0623\u0624\u0626\u06c2\u06d3\u06c0"},
    {0x0655, u"\u0627", u"\u0625"},
    {0x093c, u"\u0928\u0930\u0933", u"\u0929\u0931\u0934"},
    {0x09be, u"\u09c7", u"\u09cb"},
    {0x09d7, u"\u09c7", u"\u09cc"},
    {0x0b3e, u"\u0b47", u"\u0b4b"},
    {0x0b56, u"\u0b47", u"\u0b48"},
    {0x0b57, u"\u0b47", u"\u0b4c"},
    {0x0bbe, u"\u0bc6\u0bc7", u"\u0bca\u0bcb"},
    {0x0bd7, u"\u0b92\u0bc6", u"\u0b94\u0bcc"},
    {0x0c56, u"\u0c46", u"\u0c48"},
    {0x0cc2, u"\u0cc6", u"\u0cca"},
    {0x0cd5, u"\u0cbf\u0cc6\u0cca", u"\u0cc0\u0cc7\u0ccb"},
    {0x0cd6, u"\u0cc6", u"\u0cc8"},
    {0x0d3e, u"\u0d46\u0d47", u"\u0d4a\u0d4b"},
    {0x0d57, u"\u0d46", u"\u0d4c"},
    {0x0dca, u"\u0dd9\u0ddc", u"\u0dda\u0ddd"},
    {0x0dcf, u"\u0dd9", u"\u0ddc"},
    {0x0ddf, u"\u0dd9", u"\u0dde"},
    {0x102e, u"\u1025", u"\u1026"},
    {0x1b35,
     u"\u1b05\u1b07\u1b09\u1b0b\u1b0d\u1b11\u1b3a\u1b3c\u1b3e\u1b3f\u1b42",
     u"\u1b06\u1b08\u1b0a\u1b0c\u1b0e\u1b12\u1b3b\u1b3d\u1b40\u1b41\u1b43"},
    {0x3099,
     u"うかきくけこさしすせそたちつてとはひふへほゝウカキクケコサシスセソタチツテトハ"
     u"ヒフヘホワヰヱヲヽ",
     u"ゔがぎぐげござじずぜぞだぢづでどばびぶべぼゞヴガギグゲゴザジズゼゾダヂヅデドバ"
     u"ビブベボヷヸヹヺヾ"},
    {0x309a,
     u"はひふへほハヒフヘホ",
     u"ぱぴぷぺぽパピプペポ"},
};

/* Latin, Greek, Cyrillic and Armenian, in order. */
static const uint_least16_t capitals[] =
    u"ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝÞĀĂĄĆĈĊČĎĐĒĔĖĘĚĜĞĠĢĤĦĨĪĬĮİĲĴĶĹĻĽĿŁŃŅŇŊŌŎŐŒŔŖŘŚŜ"
    u"ŞŠŢŤŦŨŪŬŮŰŲŴŶŸŹŻŽſƁƂƄƆƇƉƊƋƎƏƐƑƓƔƖƗƘƜƝƟƠƢƤƦƧƩƬƮƯƱƲƳƵƷƸƼǄǅǇǈǊǋǍǏǑǓǕǗǙǛǞǠǢǤǦǨǪǬ"
    u"ǮǱǲǴǶǷǸǺǼǾȀȂȄȆȈȊȌȎȐȒȔȖȘȚȜȞȠȢȤȦȨȪȬȮȰȲȺȻȽȾɁɃɄɅɆɈɊɌɎͰͲͶͿΆΈΉΊΌΎΏΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠ"
    u"ΡΣΤΥΦΧΨΩΪΫςϏϐϑϕϖϘϚϜϞϠϢϤϦϨϪϬϮϰϱϴϵϷϹϺϽϾϿЀЁЂЃЄЅІЇЈЉЊЋЌЍЎЏАБВГДЕЖЗИЙКЛМНОПРСТУФХ"
    u"ЦЧШЩЪЫЬЭЮЯѠѢѤѦѨѪѬѮѰѲѴѶѸѺѼѾҀҊҌҎҐҒҔҖҘҚҜҞҠҢҤҦҨҪҬҮҰҲҴҶҸҺҼҾӀӁӃӅӇӉӋӍӐӒӔӖӘӚӜӞӠӢӤӦӨӪ"
    u"ӬӮӰӲӴӶӸӺӼӾԀԂԄԆԈԊԌԎԐԒԔԖԘԚԜԞԠԢԤԦԨԪԬԮԱԲԳԴԵԶԷԸԹԺԻԼԽԾԿՀՁՂՃՄՅՆՇՈՉՊՋՌՍՎՏՐՑՒՓՔՕՖᲀᲁᲂᲃ"
    u"ᲄᲅᲆᲇᲈḀḂḄḆḈḊḌḎḐḒḔḖḘḚḜḞḠḢḤḦḨḪḬḮḰḲḴḶḸḺḼḾṀṂṄṆṈṊṌṎṐṒṔṖṘṚṜṞṠṢṤṦṨṪṬṮṰṲṴṶṸṺṼṾẀẂẄẆẈẊẌ"
    u"ẎẐẒẔẛẞẠẢẤẦẨẪẬẮẰẲẴẶẸẺẼẾỀỂỄỆỈỊỌỎỐỒỔỖỘỚỜỞỠỢỤỦỨỪỬỮỰỲỴỶỸỺỼỾἈἉἊἋἌἍἎἏἘἙἚἛἜἝἨἩἪἫἬἭἮἯ"
    u"ἸἹἺἻἼἽἾἿὈὉὊὋὌὍὙὛὝὟὨὩὪὫὬὭὮὯᾈᾉᾊᾋᾌᾍᾎᾏᾘᾙᾚᾛᾜᾝᾞᾟᾨᾩᾪᾫᾬᾭᾮᾯᾸᾹᾺᾼῈῊῌῘῙῚῨῩῪῬῸῺῼ";
static const uint_least16_t smalls[] =
    u"àáâãäåæçèéêëìíîïðñòóôõöøùúûüýþāăąćĉċčďđēĕėęěĝğġģĥħĩīĭįiĳĵķĺļľŀłńņňŋōŏőœŕŗřśŝ"
    u"şšţťŧũūŭůűųŵŷÿźżžsɓƃƅɔƈɖɗƌǝəɛƒɠɣɩɨƙɯɲɵơƣƥʀƨʃƭʈưʊʋƴƶʒƹƽǆǆǉǉǌǌǎǐǒǔǖǘǚǜǟǡǣǥǧǩǫǭ"
    u"ǯǳǳǵƕƿǹǻǽǿȁȃȅȇȉȋȍȏȑȓȕȗșțȝȟƞȣȥȧȩȫȭȯȱȳⱥȼƚⱦɂƀʉʌɇɉɋɍɏͱͳͷϳάέήίόύώαβγδεζηθικλμνξοπ"
    u"ρστυφχψωϊϋσϗβθφπϙϛϝϟϡϣϥϧϩϫϭϯκρθεϸϲϻͻͼͽѐёђѓєѕіїјљњћќѝўџабвгдежзийклмнопрстуфх"
    u"цчшщъыьэюяѡѣѥѧѩѫѭѯѱѳѵѷѹѻѽѿҁҋҍҏґғҕҗҙқҝҟҡңҥҧҩҫҭүұҳҵҷҹһҽҿӏӂӄӆӈӊӌӎӑӓӕӗәӛӝӟӡӣӥӧөӫ"
    u"ӭӯӱӳӵӷӹӻӽӿԁԃԅԇԉԋԍԏԑԓԕԗԙԛԝԟԡԣԥԧԩԫԭԯաբգդեզէըթժիլխծկհձղճմյնշոչպջռսվտրցւփքօֆвдос"
    u"ттъѣꙋḁḃḅḇḉḋḍḏḑḓḕḗḙḛḝḟḡḣḥḧḩḫḭḯḱḳḵḷḹḻḽḿṁṃṅṇṉṋṍṏṑṓṕṗṙṛṝṟṡṣṥṧṩṫṭṯṱṳṵṷṹṻṽṿẁẃẅẇẉẋẍ"
    u"ẏẑẓẕṡßạảấầẩẫậắằẳẵặẹẻẽếềểễệỉịọỏốồổỗộớờởỡợụủứừửữựỳỵỷỹỻỽỿἀἁἂἃἄἅἆἇἐἑἒἓἔἕἠἡἢἣἤἥἦἧ"
    u"ἰἱἲἳἴἵἶἷὀὁὂὃὄὅὑὓὕὗὠὡὢὣὤὥὦὧᾀᾁᾂᾃᾄᾅᾆᾇᾐᾑᾒᾓᾔᾕᾖᾗᾠᾡᾢᾣᾤᾥᾦᾧᾰᾱὰᾳὲὴῃῐῑὶῠῡὺῥὸὼῳ";
/* clang-format on */

/* Korean syllables are numbered by their first sound, their vowel and their last sound, if any. */
static uint32_t with_korean_sound(uint32_t letter, uint32_t sound)
{
    enum { FIRST = 0x1100, VOWEL = 0x1161, NO_LAST = 0x11a7, SYLLABLE = 0xac00 };
    enum { FIRSTS = 19, VOWELS = 21, LASTS = 28 };
    if (letter - FIRST < FIRSTS && sound - VOWEL < VOWELS)
        return SYLLABLE + ((letter - FIRST) * VOWELS + sound - VOWEL) * LASTS;
    bool open = letter - SYLLABLE < FIRSTS * VOWELS * LASTS && (letter - SYLLABLE) % LASTS == 0;
    return open && sound > NO_LAST && sound < NO_LAST + LASTS ? letter + sound - NO_LAST : 0;
}

uint32_t am_with_accent(uint32_t letter, uint32_t mark)
{
    for (size_t i = 0; i < AM_COUNT(accents) && accents[i].mark <= mark; i++)
        for (size_t k = 0; accents[i].mark == mark && accents[i].bare[k]; k++)
            if (accents[i].bare[k] == letter)
                return accents[i].marked[k];
    return with_korean_sound(letter, mark);
}

uint32_t am_small_letter(uint32_t letter)
{
    if (letter < 0x80)
        return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
    size_t low = 0, high = AM_COUNT(capitals) - 2;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (capitals[middle] < letter)
            low = middle + 1;
        else
            high = middle;
    }
    return capitals[low] == letter ? smalls[low] : letter;
}
