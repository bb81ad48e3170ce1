#include "core/io/text_decoding.h"

#include "core/io/json_parser.h"
#include "tests/support/suite.h"

#include <QStringEncoder>
#include <QTest>

namespace rw::test::text_decoding_test {

class TextDecodingTest : public QObject
{
    Q_OBJECT

private slots:
    void unicodeIsReadWithOrWithoutAMark()
    {
        const QString prose = QString("the wild stands in for all of the other symbols, ").repeated(40);
        using enum QStringEncoder::Encoding;
        for (const QString &text :
             QStringList{"a,b\n", "Reel 1;Reel 2\nKönig;a\n", "{\"name\": \"🍒\"}", "1,Вишня\n", prose + "é"}) {
            for (const auto encoding : {Utf8, Utf16LE, Utf16BE, Utf32LE, Utf32BE}) {
                for (const auto mark : {QStringEncoder::Flag::Default, QStringEncoder::Flag::WriteBom})
                    QCOMPARE(QString::fromStdString(
                                 decodedText(QByteArray(QStringEncoder(encoding, mark).encode(text)).toStdString())),
                             text);
            }
        }
        QCOMPARE(decodedText(""), "");
        QCOMPARE(decodedText("é"), "é");
    }

    void otherBytesAreWindows1252UnlessTheUserKnowsBetter()
    {
        QCOMPARE(decodedText("Caf\xE9"), "Café");
        QCOMPARE(decodedText("Pi\xF1"
                             "a;5 \x80\n"),
                 "Piña;5 €\n");
        QCOMPARE(decode("\xE4\xE0", "windows-1251").text, "да");
        QVERIFY(decode("a", "no-such-encoding").encoding.empty());
        QVERIFY(!decode("K\xF6nig", "UTF-8").isWhole);
    }

    void damagedJsonIsRefusedAtItsPlace()
    {
        Faults faults;
        QVERIFY(parseJson("[\"Caf\xE9\"]", faults)->text == "[\"Café\"]");
        QVERIFY(!parseJson("[\"Вишня и лимон и слива\",\n \"\xFF\"]", faults));
        QCOMPARE(faults.at(0).line, 2);
    }
};

const Suite<TextDecodingTest> suite;

} // namespace rw::test::text_decoding_test

#include "text_decoding_test.moc"
