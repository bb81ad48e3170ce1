#include "qml/help/help_book.h"

#include "qml/art/words.h"

namespace rw {

PageMeasures::PageMeasures(const PartView &page, const Layout &layout)
    : forTouch(layout.isForTouch() && page.rect().height() > page.rect().width())
    , unit(std::min(page.rect().width() / (forTouch ? 520 : 800), page.rect().height() / (forTouch ? 900 : 600)))
    , title(24 * unit, 12 * unit, page.rect().width() - 48 * unit, 44 * unit)
    , body(24 * unit, 62 * unit, page.rect().width() - 48 * unit, page.rect().height() - (forTouch ? 158 : 122) * unit)
    , textSize(page.number("font_size") > 0 ? page.number("font_size")
                                            : 19 * std::sqrt(page.rect().width() * page.rect().height() / (800 * 600)))
    , rowHeight(textSize * 1.3)
{
}

HelpBook::HelpBook(const Session &session, const Look &look)
    : m_session(session)
    , m_look(look)
{
    connect(this, &HelpBook::changed, this, &HelpBook::findReturns);
    connect(&m_odds, &OddsFinder::found, this, &HelpBook::takeReturn);
}

std::string HelpBook::screen() const
{
    return !isOpen() ? "" : current()->topic == "paylines" ? "paylines" : "paytable";
}

void HelpBook::rebuild()
{
    if (!isOpen())
        return;
    const std::string topic = current()->topic;
    build();
    if (m_page >= pageCount() || current()->topic != topic)
        open(topic);
    emit changed();
}

void HelpBook::open(const std::string &topic)
{
    m_pages.clear();
    m_page = 0;
    if (topic == "paytable" || topic == "rules" || topic == "paylines") {
        build();
        m_page = int(std::ranges::find(m_pages, topic, &HelpPage::topic) - m_pages.begin()) % pageCount();
    }
    emit changed();
}

void HelpBook::turn(int pages)
{
    if (!isOpen())
        return;
    m_page = (m_page + pages + pageCount()) % pageCount();
    emit changed();
}

void HelpBook::build()
{
    m_pages.clear();
    const PartView &table = *m_look.part("paytable");
    if (!addCustomPage(table))
        addPayTable(table);
    if (const PartView *lines = m_look.part("paylines"); lines && !addCustomPage(*lines) && m_session.game())
        addLines();
}

bool HelpBook::addCustomPage(const PartView &part)
{
    const std::string content = part.text("content");
    if (content == "custom")
        m_pages.push_back({part.part().id, {}, parseMarkup(part.text("markup"))});
    else if (content == "none")
        m_pages.push_back({part.part().id});
    return content != "generated";
}

void HelpBook::addPayTable(const PartView &part)
{
    const Game *game = m_session.game();
    if (!game) {
        addRules(part, {{tr("No pay table yet"), qs(m_session.refusal())}});
        return;
    }
    const Machine &machine = m_session.machine();
    const HelpContent content(machine, *game, m_look.art().theme());
    const QString stake = moneyText(game->stake);
    for (const int feature : machine.spins()) {
        if (feature < 0 || machine.rulesOf(feature) != machine.rulesOf(game->idOf(-1))) {
            const QString title =
                feature < 0 ? tr("Pay table at a total bet of %1") : tr("Free-spin pays at a total bet of %1");
            addCards(part, title.arg(stake), content.payCards(feature));
        }
        const std::vector<SpinRules> &variants = game->spinOf(feature).variants.values;
        for (int variant = 0; variant < std::ssize(variants); ++variant) {
            const std::string &name = variants[size_t(variant)].name;
            if (variants[size_t(variant)].hasOwnRules)
                addCards(part,
                         tr("Pays of “%1” at a total bet of %2")
                             .arg(name.empty() ? QString::number(variant + 1) : qs(name), stake),
                         content.payCards(feature, variant));
        }
    }
    if (m_returnsOf != machine) {
        m_returnsOf = machine;
        m_returns.clear();
        m_sought.reset();
    }
    std::map<std::string, QString> returns;
    for (const Wager &wager : quotedWagers())
        returns[wager.mode] = m_returns.contains(wager) ? m_returns.at(wager) : tr("Working out the RTP…");
    if (m_edition && !m_edition->empty())
        returns[{}].prepend(tr("This is the edition “%1”.").arg(QString::fromStdString(*m_edition)) + ' ');
    addRules(part, content.rules(returns));
}

void HelpBook::addCards(const PartView &part, const QString &title, const std::vector<PayCard> &cards)
{
    const PageMeasures measures(part, m_look.layout());
    size_t tallest = 2;
    for (const PayCard &card : cards)
        tallest = std::max(tallest, card.rows.size());
    const int count = std::max(1, int(cards.size()));
    const int mostColumns = std::max(1, int(measures.body.width() / (232 * measures.unit)));
    const int mostRows = std::max(1, int(measures.body.height() / ((36 + 21 * double(tallest)) * measures.unit)));
    // Pages are filled evenly, and a short table takes fewer, larger cards.
    const int pages = (count - 1) / (mostColumns * mostRows) + 1;
    const int perPage = (count - 1) / pages + 1;
    const int rows = std::max((perPage - 1) / mostColumns + 1, std::min({2, mostRows, perPage}));
    for (int first = 0; first < count; first += perPage) {
        const auto end = cards.begin() + std::min<long>(first + perPage, std::ssize(cards));
        m_pages.push_back({"paytable", title, CardGrid{{cards.begin() + first, end}, (perPage - 1) / rows + 1, rows}});
    }
}

void HelpBook::addRules(const PartView &part, const std::vector<Paragraph> &paragraphs)
{
    const PageMeasures measures(part, m_look.layout());
    const auto rowsPerPage = size_t(std::max(1.0, measures.body.height() / measures.rowHeight));
    std::vector<std::vector<TextRow>> pages(1);
    for (const Paragraph &paragraph : paragraphs) {
        const QStringList lines =
            wrapped(paragraph.text, part.lettering().font, measures.textSize, measures.body.width());
        if (!pages.back().empty() && pages.back().size() + size_t(lines.size()) + 2 > rowsPerPage)
            pages.emplace_back();
        if (!pages.back().empty())
            pages.back().emplace_back();
        pages.back().push_back({paragraph.heading, true});
        for (const QString &line : lines) {
            if (pages.back().size() >= rowsPerPage)
                pages.emplace_back();
            pages.back().push_back({line});
        }
    }
    for (const std::vector<TextRow> &rows : pages)
        m_pages.push_back({"rules", tr("Rules"), rows});
}

void HelpBook::addLines()
{
    constexpr int linesPerPage = 25;
    const int count = int(m_session.machine().lines.size());
    const int perPage = (count - 1) / ((count - 1) / linesPerPage + 1) + 1;
    for (int first = 0; first < count; first += perPage)
        m_pages.push_back({"paylines", tr("Pay lines"), LineGrid{first, std::min(perPage, count - first)}});
}

} // namespace rw
