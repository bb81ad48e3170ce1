#include "core/cabinet/amount_words.h"

#include <QStringList>

namespace rw {
namespace {

QString nth(const char *words, std::int64_t index)
{
    return QString::fromUtf8(words).section(',', int(index), int(index));
}

QString spaced(QStringList words)
{
    words.removeAll(QString());
    return words.join(' ');
}

// Each of these gives nothing for 0.

QString english(std::int64_t number, int scale = 0)
{
    if (number == 0)
        return {};
    const char *small = ",one,two,three,four,five,six,seven,eight,nine,ten,eleven,twelve,thirteen,fourteen,fifteen,"
                        "sixteen,seventeen,eighteen,nineteen";
    const std::int64_t group = number % 1000, rest = number % 100;
    const QString tens = nth(",,twenty,thirty,forty,fifty,sixty,seventy,eighty,ninety", rest / 10);
    return spaced({english(number / 1000, scale + 1), group >= 100 ? nth(small, group / 100) + " hundred" : QString(),
                   rest < 20        ? nth(small, rest)
                   : rest % 10 == 0 ? tens
                                    : QString(tens + '-' + nth(small, rest % 10)),
                   nth(",thousand,million,billion,trillion,quadrillion", group > 0 ? scale : 0)});
}

/// Below a thousand. `one` is the form that a final 1 takes.
QString germanGroup(std::int64_t number, const QString &one)
{
    const char *small = ",ein,zwei,drei,vier,fünf,sechs,sieben,acht,neun,zehn,elf,zwölf,dreizehn,vierzehn,fünfzehn,"
                        "sechzehn,siebzehn,achtzehn,neunzehn";
    const std::int64_t rest = number % 100;
    const QString hundreds = number >= 100 ? nth(small, number / 100) + "hundert" : QString();
    if (rest < 20)
        return hundreds + (rest == 1 ? one : nth(small, rest));
    return hundreds + (rest % 10 > 0 ? nth(small, rest % 10) + "und" : QString())
           + nth(",,zwanzig,dreißig,vierzig,fünfzig,sechzig,siebzig,achtzig,neunzig", rest / 10);
}

QString german(std::int64_t number)
{
    const std::int64_t thousands = number / 1000 % 1000;
    QStringList words{(thousands > 0 ? germanGroup(thousands, "ein") + "tausend" : QString())
                      + germanGroup(number % 1000, "eins")};
    number /= 1'000'000;
    for (int scale = 0; number > 0; ++scale, number /= 1000) {
        const std::int64_t group = number % 1000;
        const char *names =
            group == 1 ? "Million,Milliarde,Billion,Billiarde" : "Millionen,Milliarden,Billionen,Billiarden";
        if (group > 0)
            words.prepend(germanGroup(group, "eine") + ' ' + nth(names, scale));
    }
    return spaced(words);
}

/// Below a million. Before a noun, "uno" loses its ending.
QString spanishGroup(std::int64_t number, bool beforeNoun)
{
    if (const std::int64_t thousands = number / 1000; thousands > 0)
        return spaced({thousands > 1 ? spanishGroup(thousands, true) : QString(), "mil",
                       spanishGroup(number % 1000, beforeNoun)});
    if (number == 100)
        return "cien";
    const char *small = ",uno,dos,tres,cuatro,cinco,seis,siete,ocho,nueve,diez,once,doce,trece,catorce,quince,"
                        "dieciséis,diecisiete,dieciocho,diecinueve,veinte,veintiuno,veintidós,veintitrés,"
                        "veinticuatro,veinticinco,veintiséis,veintisiete,veintiocho,veintinueve";
    const std::int64_t rest = number % 100, last = rest < 30 ? rest : rest % 10;
    const bool shortened = beforeNoun && (last == 1 || last == 21);
    return spaced({nth(",ciento,doscientos,trescientos,cuatrocientos,quinientos,seiscientos,setecientos,ochocientos,"
                       "novecientos",
                       number / 100),
                   nth(",,,treinta,cuarenta,cincuenta,sesenta,setenta,ochenta,noventa", rest / 10),
                   rest > 30 && last > 0 ? "y" : "", shortened ? nth("un,veintiún", last / 20) : nth(small, last)});
}

QString spanish(std::int64_t number, int scale = 0)
{
    if (number == 0)
        return {};
    const std::int64_t group = number % 1'000'000;
    return spaced({spanish(number / 1'000'000, scale + 1), spanishGroup(group, scale > 0),
                   nth(group == 1 ? ",millón,billón" : ",millones,billones", group > 0 ? scale : 0)});
}

} // namespace

QString amountInWords(Money amount, QLocale::Language language)
{
    const std::int64_t whole = std::max<Money>(amount, 0) / oneCredit;
    const QString cents = QString("%1/100").arg(std::max<Money>(amount, 0) % oneCredit, 2, 10, QChar('0'));
    if (language == QLocale::German)
        return spaced({whole > 0 ? german(whole) : "null", "und", cents});
    if (language == QLocale::Spanish)
        return spaced({whole > 0 ? spanish(whole) : "cero", "con", cents});
    return spaced({whole > 0 ? english(whole) : "zero", "and", cents});
}

} // namespace rw
