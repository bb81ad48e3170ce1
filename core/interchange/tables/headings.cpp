#include "core/interchange/tables/headings.h"

#include <QHash>
#include <QRegularExpression>

namespace rw {
namespace {

struct HeadingWording {
    ColumnHeading::Kind kind;
    bool isCertain;
    QRegularExpression form;
};

/// Each is matched against the whole of a heading's plainWords(). The first that fits holds.
const std::vector<HeadingWording> &wordings()
{
    using enum ColumnHeading::Kind;
    static const std::vector<HeadingWording> all = [] {
        const QString reel = "(reels?|reelstrip|strips?|walzen?|rolle|rodillos?|carretes?|rouleau|rullo|rolo|барабан|"
                             "卷轴|滚轮|轴|リール)";
        const QString pay = "(pays?|payouts?|payoff|prizes?|wins?|awards?|credits|coins|multiplier|value|amount|"
                            "worth|gewinne?|auszahlung|wert|premios?|pagos?|valor|gain|выплата|赔率)";
        const QString count = "(counts?|match(es)?|hits?|of a kind|oak|oaks|ofakind|kind|in a "
                              "row|symbols?|size|length|qty|quantity|number|anzahl|gleiche|cantidad|iguales)";
        const QString bet = "(bet|coins?|credits?|munzen?|einsatz|monedas?|apuesta)";
        const QString countWord = "(x|k|er|of|for|or more|" + pay + '|' + count + ')';
        const QString symbol = "(sym|symb|symbols?|symbole|simbolos?|icons?|символ|图标|符号)";
        const auto word = [](ColumnHeading::Kind kind, bool isCertain, const QString &form) {
            return HeadingWording{kind, isCertain, QRegularExpression(QRegularExpression::anchoredPattern(form))};
        };
        return std::vector<HeadingWording>{
            word(Weight, true, "(.* )?(weights?|weighting|wt|wgt|gewichte?|gewichtung|pesos?|poids|вес|权重)( .*)?"),
            word(Weight, false, R"((r \d+ )?w( \d+)?|freq(uency)?( \d+)?)"),
            word(Note, false,
                 "(.* "
                 ")?(notes?|comments?|remarks?|description|desc|notiz|kommentar|bemerkung|notas?|comentarios?|prob|"
                 "probability|percent|odds|rtp)( .*)?|.*%.*"),
            word(Total, false,
                 "(grand |reel |strip )?(totals?|totale|sum|summe|gesamt|suma|итого|合计|总计)( .*)?|(reel|strip) "
                 "(length|size)"),
            word(SymbolCode, true, symbol + " ?(id|code|no|nr|number|index)|code|codigo"),
            word(SymbolCode, false, "id"),
            word(Name, true, symbol + R"(( ?name)?( \d+)?|name|nombre)"),
            word(Index, true,
                 "((reel|stop|strip) "
                 ")?(#|index|idx|indice|pos|position|posicion|stops?|stopp|parada|row|zeile|fila|позиция|序号|位置)( "
                 "(#|no|nr|number|index))?"),
            word(Index, true,
                 R"(((pay|win) ?)?(lines?|linien?|gewinnlinie|linea|ligne|линия)( (#|no|nr|num|number|id|index))?)"),
            word(Index, false, R"(((pay|win) ?)?(line|linie|linea|stop|pos|position) (# )?\d+|no|nr|num|n|unnamed 0)"),
            word(Reel, true,
                 "(.* )?" + reel + R"( (# |no |nr )?(\d+|[a-l]|i+|iv|vi*)( [^\d]*)?|\d+ (st |nd |rd |th )?)" + reel
                     + '|' + reel + "( (#|no|nr|id|index|number))?"),
            word(Reel, false, R"(([a-z]+ )?(r|col|column|spalte|columna) \d+)"),
            word(RuleWord, false, "rule|kind|type|(rule|pay|win|symbol) (kind|type)|typ|tipo"),
            word(Pay, true, "((line|base|total) )?" + pay),
            word(Bet, true,
                 '(' + pay + " )?(" + bet + R"( \d+|(\d+( st| nd| rd| th)?|max) )" + bet + ")( " + pay + ")?"),
            word(Count, true, "(match |symbol )?" + count),
            word(Count, false, '(' + countWord + R"( )*\d+( \d+)?( )" + countWord + ")*"),
            word(Pattern, false,
                 "((winning|win|symbol) )?(patterns?|combinations?|combos?)|(gewinn)?kombination|combinacion"),
            word(From, false, "from"),
            word(PerWord, false, "per"),
            word(MinBet, false, "min bet"),
            word(FeatureWord, false, "feature"),
            word(Times, false, "times"),
            word(Tumbles, false, "tumbles"),
            word(Boosted, false, "boosted"),
            word(CountedBy, false, "counted by"),
            word(CountedFrom, false, "counted from"),
            word(CountedReels, false, "counted reels"),
            word(OnlyNew, false, "only new"),
            word(CollectedBy, false, "collected by"),
            word(DrawShares, false, "draw shares"),
        };
    }();
    return all;
}

/// "Reel_One (base)" gives "reel 1".
QString plainWords(const QString &heading)
{
    static const QRegularExpression aside(R"((?<=.)[(\[].*[)\]]|\p{Mn}(?<![\x{3099}\x{309A}]))"),
        token(R"([0-9]+|\p{L}[\p{L}\p{Mn}]*|[#%])"), hump(R"((?<=\p{Ll})(?=\p{Lu}\p{Ll}))");
    const QString text = heading.normalized(QString::NormalizationForm_KD)
                             .remove(aside)
                             .normalized(QString::NormalizationForm_C)
                             .replace(hump, " ")
                             .toLower()
                             .replace(QChar(0xD7), 'x');
    QStringList words;
    for (const QRegularExpressionMatch &match : token.globalMatch(text))
        words << match.captured();
    for (QString &word : words) {
        if (const std::optional<int> number = numberInWords(word); number && words.size() > 1)
            word = QString::number(*number);
    }
    return words.join(' ');
}

ColumnHeading wordedHeading(const SheetCell &cell)
{
    ColumnHeading heading{.kind = ColumnHeading::Other};
    static const QRegularExpression number(R"((?<!\d)\d{1,5}(?!\d))"), fraction(R"(^[-\d.,]*\d[.,]\d*[1-9]\d*$|^-\d)"),
        needlessZeros(R"(([.,]0+)?E\+0+$|[.,]0+$)");
    if (cell.text.contains(fraction))
        return heading;
    const QString words = plainWords(QString(cell.text).remove(needlessZeros));
    if (const QRegularExpressionMatch match = number.match(words); match.hasMatch())
        heading.number = match.captured().toInt();
    for (const HeadingWording &wording : wordings()) {
        if (words.contains(wording.form)) {
            heading.kind = wording.kind;
            heading.isCertain = wording.isCertain;
            break;
        }
    }
    return heading;
}

} // namespace

bool namesSummary(const SheetCell &label)
{
    static const QRegularExpression words(
        R"((^| )((sub|grand)?totaa?l(s|e|es|t)?|sum|suma|(zwischen)?summe|(ins)?gesamt\w*|итого|всего|合计|总计|合計|σ|rtp|return|)"
        R"(payback|volatility|variance|deviation|std|average|avg|frequency|probability|cycle|combinations|house edge|)"
        R"(hit rate|(max|min)(imum)? \w+|(reel|strip) (length|size)|summary|overview|statistics|base game|\w*quote|)"
        R"((hochst|maximal)(gewinn|er \w+)|\w*haufigkeit|volatilit(at)?|varianza?|zyklus|ubersicht|basisspiel|retorno|)"
        R"(\w+ maxim[oa]|frecuencia|probabilidad|volatilidad|ciclo|resumen|juego base)( |$)|^(length|(walzen|streifen)?)"
        R"(lange|longitud|(physical |virtual )?stopp?s( per reel)?|paradas|count|anzahl|cantidad|all|bet|stake|einsatz|apuesta|(pay)?lines|)"
        R"(linien|lineas|(visible )?rows|reels|(window )?height|end|version|updated|odds.*|\w+ played)$)");
    return !label.isLiteral() && label.text.size() <= 60 && plainWords(label.text).contains(words);
}

bool namesSpecialSymbol(const SheetCell &label)
{
    static const QRegularExpression words(
        R"(^(\w+ )?(wild|scatter|bonus|jackpot|joker|blank|ghost|free ?spins?)( symbol)?$|^(bl|empty|space|leer|vacio)$)");
    return label.isLiteral() || label.text == "-"
           || (label.text.size() <= 60 && plainWords(label.text).contains(words));
}

bool namesGroup(const SheetCell &label)
{
    static const QRegularExpression words(
        R"(^(any|mixed|non|other|beliebige\w*|gemischte\w*|cualquier)[ -]\w|^\w+(, ?\w+)+$|)"
        R"(^(?!wild|scatter|bonus)[^(]*\w( ?/ ?\w|\+wild| (\+|or|oder|incl\.?) \w))",
        QRegularExpression::CaseInsensitiveOption);
    return !label.isLiteral() && label.text.contains(words);
}

bool namesAward(const SheetCell &label)
{
    static const QRegularExpression words(
        R"(\b((free ?|re-?)?spins|free ?(spin|games?)|picks|freispiele?|tiradas|giros|gratis)\b|multipli(er|[kc]a[td]or)$)");
    return !label.isLiteral() && label.text.toLower().contains(words);
}

QString seriesName(const SheetCell &heading)
{
    static const QRegularExpression place(
        R"(\d+( (st|nd|rd|th))?|\b([a-l]|i+|iv|vi*|left|mid(dle)?|cent(er|re|ro|ral)|right|first|second|third|fourth|fifth|)"
        R"(link[se]|mitte|mittlere|recht[se]|izquierd[ao]|medio|derech[ao])\b| )");
    return plainWords(heading.text.left(60)).remove(place);
}

std::optional<int> numberInWords(const QString &word)
{
    static const QStringList numbers{"one", "two", "three", "four", "five", "six", "seven"};
    const qsizetype index = numbers.indexOf(word.toLower());
    return index < 0 ? std::nullopt : std::optional(int(index) + 1);
}

ColumnHeading headingOf(const SheetCell &cell)
{
    ColumnHeading heading{.kind = cell.isBlank() ? ColumnHeading::None : ColumnHeading::Other, .cell = cell};
    if (cell.isBlank() || cell.isLiteral() || cell.type == SheetCell::Type::Unusable || cell.text.size() > 60)
        return heading;
    // A table has few different texts, and each is asked about many times.
    thread_local QHash<QString, ColumnHeading> known;
    if (known.size() > 10'000)
        known.clear();
    if (!known.contains(cell.text))
        known.insert(cell.text, wordedHeading(cell));
    heading = known.value(cell.text);
    heading.cell = cell;
    return heading;
}

} // namespace rw
