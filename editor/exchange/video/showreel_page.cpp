#include "editor/exchange/video/showreel_page.h"

#include "core/base/text.h"
#include "qml/art/art.h"
#include "qml/art/words.h"
#include "qml/help/help_content.h"

#include <QBuffer>

namespace rw {
namespace {

const char *const openingStyle = R"(
figure { margin: 1em 0 0; }
video { display: block; width: 100%; height: auto; max-height: 80vh; background: var(--panel); border-radius: 10px; }
figcaption { color: var(--quiet); font-size: 85%; margin-top: .4em; }
.cards, .lines { display: grid; gap: .6em; padding: 0; margin: .6em 0; list-style: none; }
.cards { grid-template-columns: repeat(auto-fill, minmax(18em, 1fr)); }
.lines { grid-template-columns: repeat(auto-fill, minmax(5em, 1fr)); font-size: 85%; }
.cards li, .lines li { background: var(--panel); color: var(--words); border-radius: 10px; padding: .7em; }
.cards li { display: flex; align-items: center; gap: .8em; overflow-wrap: anywhere; }
.cards li.pattern { flex-direction: column; justify-content: center; gap: .3em; }
.cards li > div { flex: 1; }
.reels { display: flex; gap: .3em; justify-content: center; width: 100%; }
.set { display: grid; flex: none; width: 5.5em; align-items: center; text-align: center; }
.reels .set { flex: 0 1 4em; }
.set i { aspect-ratio: 1; background: center / contain no-repeat; }
.cards dl { display: grid; grid-template-columns: auto 1fr; gap: 0 .8em; margin: 0; }
.cards dt { white-space: nowrap; }
.cards dd, .pattern b { margin: 0; text-align: right; color: var(--prize); font-weight: bold; }
.lines svg { display: block; width: 100%; fill: none; stroke-linecap: round; stroke-linejoin: round; }
.rule { color: var(--ink); max-width: 48em; overflow-wrap: anywhere; }
h3 { overflow-wrap: anywhere; }
)";

QString dataUri(const QString &type, const QByteArray &bytes)
{
    return "data:" + type + ";base64," + QString::fromLatin1(bytes.toBase64());
}

QString pictureUri(const QImage &image, const char *format)
{
    QBuffer buffer;
    image.save(&buffer, format);
    return dataUri(QString("image/") + format, buffer.data());
}

/// Writes pay cards, and holds each symbol's picture once, as a style.
class PayCardWriter
{
public:
    explicit PayCardWriter(const Art &art)
        : m_art(art)
    {
    }

    const QString &style() const { return m_style; }

    QString cardsHtml(const QString &title, const std::vector<PayCard> &cards)
    {
        QString html = htmlElement("h3", title) + "<ul class=\"cards\">\n";
        for (const PayCard &card : cards)
            html += cardHtml(card);
        return html + "</ul>\n";
    }

private:
    QString cardHtml(const PayCard &card)
    {
        QString pictures, rows;
        for (const SymbolSet &set : card.pictures)
            pictures += setHtml(set);
        if (card.title.isEmpty())
            return R"(<li class="pattern"><span class="reels">)" + pictures + "</span>"
                   + htmlElement("b", card.rows[0].second) + "</li>\n";
        for (const auto &[count, prize] : card.rows)
            rows += htmlElement("dt", count) + htmlElement("dd", prize);
        return "<li>" + pictures + "<div>" + htmlElement("b", card.title) + "<dl>" + rows + "</dl></div></li>\n";
    }

    QString setHtml(const SymbolSet &set)
    {
        constexpr int side = 160;
        QString html = QString(R"html(<span class="set" style="grid-template-columns: repeat(%1, 1fr)">)html")
                           .arg(std::max(1, int(std::ceil(std::sqrt(set.size())))));
        for (const std::string &id : set) {
            const auto [entry, isNew] = m_classes.try_emplace(id, QString("s%1").arg(m_classes.size()));
            if (isNew)
                m_style += ".set ." + entry->second + " { background-image: url("
                           + pictureUri(m_art.symbol(id, {side, side}), "png") + "); }\n";
            html += QString(R"(<i class="%1" role="img" title="%2"></i>)")
                        .arg(entry->second, qs(m_art.theme().symbolName(id)).toHtmlEscaped());
        }
        return html + (set.empty() ? qs(tr("any")).toHtmlEscaped() : QString()) + "</span>";
    }

    const Art &m_art;
    std::map<std::string, QString> m_classes;
    QString m_style;
};

QString payTablesHtml(const Machine &machine, const Game &game, const HelpContent &content, PayCardWriter &writer)
{
    const std::string stake = moneyText(game.stake).toStdString();
    QString html;
    for (const int feature : machine.spins()) {
        if (feature < 0 || machine.rulesOf(feature) != machine.rulesOf(game.idOf(-1))) {
            const Text title =
                feature < 0 ? tr("Pay table at a total bet of %1") : tr("Free-spin pays at a total bet of %1");
            html += writer.cardsHtml(qs(title.arg(stake)), content.payCards(feature));
        }
        const std::vector<SpinRules> &variants = game.spinOf(feature).variants.values;
        for (int index = 0; index < std::ssize(variants); ++index) {
            const SpinRules &variant = variants[size_t(index)];
            const std::string name = variant.name.empty() ? std::to_string(index + 1) : variant.name;
            if (variant.hasOwnRules)
                html += writer.cardsHtml(qs(tr("Pays of “%1” at a total bet of %2").arg(name, stake)),
                                         content.payCards(feature, index));
        }
    }
    return html;
}

QString payLinesHtml(const Machine &machine, int count)
{
    if (count == 0)
        return {};
    QString cells;
    for (int reel = 0; reel < std::ssize(machine.rows); ++reel) {
        for (int row = 0; row < machine.rows[size_t(reel)]; ++row)
            cells += QString("M%1 %2h0").arg(reel).arg(row);
    }
    const QString opening =
        QString(R"(<svg viewBox="-.5 -.5 %1 %2"><path d="%3" stroke="currentColor" opacity=".25" )")
            .arg(machine.rows.size())
            .arg(std::ranges::max(machine.rows))
            .arg(cells)
        + R"html(stroke-width=".5"/><polyline style="stroke: var(--prize)" stroke-width=".25" points=")html";
    QString html = htmlElement("h3", qs(tr("Pay lines"))) + "<ol class=\"lines\">\n";
    for (int line = 0; line < count; ++line) {
        html += "<li>" + QString::number(line + 1) + opening;
        for (int reel = 0; const int row : machine.lines[size_t(line)])
            html += QString("%1,%2 ").arg(reel++).arg(row);
        html += "\"/></svg></li>\n";
    }
    return html + "</ol>\n";
}

} // namespace

HtmlOpening showreelOpening(const Package &package, const std::string &theme, const Wager &wager, const Video &video)
{
    const Machine &machine = package.machine;
    const Game game = compileGame(machine, wager);
    const Art art(std::make_shared<PictureCache>(), machine, package.look(theme));
    const HelpContent content(machine, game, art.theme());
    PayCardWriter writer(art);
    const QString pays = payTablesHtml(machine, game, content, writer) + payLinesHtml(machine, wager.lines);

    std::vector<Paragraph> paragraphs = content.rules({{"", qs(tr("The summary below gives the RTP."))}});
    // The last is about the player's keys.
    paragraphs.pop_back();
    QString rules;
    for (const Paragraph &paragraph : paragraphs)
        rules += htmlElement("h3", paragraph.heading) + htmlElement("p", paragraph.text, " class=\"rule\"") + '\n';

    const QString colours = QString(":root { --panel: %1; --words: %2; --prize: %3; }")
                                .arg(art.paletteColour("panel").name(), art.paletteColour("text").name(),
                                     art.paletteColour("accent").name());
    const QString film =
        QString(R"(<figure><video controls playsinline width="%1" height="%2" poster=")")
            .arg(video.size.width())
            .arg(video.size.height())
        + pictureUri(video.firstFrame, "jpeg") + "\" src=\"" + dataUri("video/mp4", video.bytes) + "\"></video>\n"
        + htmlElement("figcaption", qs(tr("These rounds were chosen, and do not show how often the game wins. The "
                                          "figures below do. The money is fictional.")))
        + "</figure>\n";
    return {colours + openingStyle + writer.style(), film, {{qs(tr("Pay table")), pays}, {qs(tr("Rules")), rules}}};
}

} // namespace rw
