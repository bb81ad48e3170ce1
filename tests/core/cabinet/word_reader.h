#pragma once

#include <QLocale>
#include <QRegularExpression>

namespace rw::test {

/// Reads an amount in words back, by adding and multiplying as a listener would; -1 for a word that it does not know.
inline qint64 readWords(const QString &text, QLocale::Language language)
{
    static const QMap<QLocale::Language, QString> vocabularies{
        {QLocale::English,
         "zero=0 one=1 two=2 three=3 four=4 five=5 six=6 seven=7 eight=8 nine=9 ten=10 eleven=11 twelve=12 thirteen=13 "
         "fourteen=14 fifteen=15 sixteen=16 seventeen=17 eighteen=18 nineteen=19 twenty=20 thirty=30 forty=40 fifty=50 "
         "sixty=60 seventy=70 eighty=80 ninety=90 hundred=x2 thousand=x3 million=x6 billion=x9 trillion=x12 "
         "quadrillion=x15 and=0"},
        {QLocale::German,
         "null=0 ein=1 eins=1 eine=1 zwei=2 drei=3 vier=4 fünf=5 sechs=6 sieben=7 acht=8 neun=9 zehn=10 elf=11 "
         "zwölf=12 "
         "sechzehn=16 siebzehn=17 zwanzig=20 dreißig=30 vierzig=40 fünfzig=50 sechzig=60 siebzig=70 achtzig=80 "
         "neunzig=90 hundert=x2 tausend=x3 Million=x6 Millionen=x6 Milliarde=x9 Milliarden=x9 Billion=x12 "
         "Billionen=x12 Billiarde=x15 Billiarden=x15 und=0"},
        {QLocale::Spanish,
         "cero=0 un=1 ún=1 uno=1 dos=2 dós=2 tres=3 trés=3 cuatro=4 cinco=5 seis=6 séis=6 siete=7 sete=7 ocho=8 "
         "nueve=9 "
         "nove=9 diez=10 dieci=10 once=11 doce=12 trece=13 catorce=14 quince=15 veinte=20 veinti=20 treinta=30 "
         "cuarenta=40 cincuenta=50 sesenta=60 setenta=70 ochenta=80 noventa=90 cien=100 ciento=100 cientos=x2 "
         "quinientos=500 mil=x3 millón=x6 millones=x6 billón=x12 billones=x12 y=0 con=0"}};
    static QMap<QLocale::Language, QHash<QString, QString>> meanings;
    QHash<QString, QString> &known = meanings[language];
    for (const QString &entry : known.isEmpty() ? vocabularies[language].split(' ') : QStringList())
        known[entry.section('=', 0, 0)] = entry.section('=', 1);

    QList<qint64> terms;
    for (QString word : text.section(' ', 0, -2).replace('-', ' ').split(' ')) {
        while (!word.isEmpty()) {
            qsizetype length = std::min<qsizetype>(word.size(), 11);
            while (length > 0 && !known.contains(word.left(length)))
                --length;
            if (length == 0)
                return -1;
            const QString meaning = known[word.left(length)];
            word.remove(0, length);
            if (!meaning.startsWith('x')) {
                terms << meaning.toLongLong();
                continue;
            }
            const qint64 scale = ('1' + QString(meaning.mid(1).toInt(), '0')).toLongLong();
            qint64 count = 0;
            while (!terms.isEmpty() && terms.last() < scale)
                count += terms.takeLast();
            terms << std::max<qint64>(count, 1) * scale;
        }
    }
    return std::accumulate(terms.begin(), terms.end(), qint64(0)) * 100 + text.right(6).left(2).toInt();
}

} // namespace rw::test
