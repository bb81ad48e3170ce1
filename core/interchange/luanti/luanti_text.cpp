#include "core/interchange/luanti/luanti_text.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QString>

namespace rw {

std::string luaLiteral(const std::string &text)
{
    std::string literal = "\"";
    for (const char byte : text) {
        if (byte == '"' || byte == '\\')
            literal += {'\\', byte};
        else if (uchar(byte) < ' ' || byte == '\x7f')
            literal += QString::asprintf("\\%03d", byte).toStdString();
        else
            literal += byte;
    }
    return literal + '"';
}

std::string plainLine(const std::string &text)
{
    static const QRegularExpression controls(R"([\p{Cc}\p{Zl}\p{Zp}])");
    return QString::fromStdString(text).replace(controls, " ").simplified().toStdString();
}

std::string confValue(const std::string &text)
{
    return QString::fromStdString(plainLine(text)).replace(R"(""")", "'''").toStdString();
}

std::string engineText(const std::string &text)
{
    static const std::pair<const char *, const char *> spellings[] = {
        {"ß", "ss"}, {"æ", "ae"}, {"Æ", "AE"}, {"œ", "oe"}, {"Œ", "OE"}, {"ø", "o"}, {"Ø", "O"}, {"ł", "l"},
        {"Ł", "L"},  {"×", "x"},  {"–", "-"},  {"—", "-"},  {"−", "-"},  {"‘", "'"}, {"’", "'"}, {"“", "\""},
        {"”", "\""}, {"„", "\""}, {"«", "\""}, {"»", "\""}, {"·", "-"},  {"¡", ""},  {"¿", ""},  {"\t", " "}};
    QString spelt = QString::fromStdString(text).normalized(QString::NormalizationForm_KD);
    for (const auto &[from, to] : spellings)
        spelt.replace(from, to);
    std::string ascii;
    for (const char32_t character : spelt.toUcs4()) {
        if (!QChar::isMark(character))
            ascii += character >= ' ' && character <= '~' ? char(character) : '?';
    }
    return ascii;
}

std::string luantiName(const std::string &title)
{
    constexpr int longestName = 40;
    static const QRegularExpression separators("[^a-z0-9]+");
    const QString words = QString::fromStdString(engineText(title)).toLower().remove('\'').left(longestName);
    const QString name = words.split(separators, Qt::SkipEmptyParts).join('_');
    // "minislots_engine" is the engine's own mod.
    if (!name.isEmpty() && name != "engine")
        return name.toStdString();
    const QByteArray hash = QCryptographicHash::hash(QByteArray::fromStdString(title), QCryptographicHash::Sha256);
    return "machine_" + hash.toHex().left(6).toStdString();
}

} // namespace rw
