#pragma once

#include "core/theme/markup.h"
#include "qml/cabinet/odds_finder.h"
#include "qml/help/help_content.h"
#include "qml/play/session.h"
#include "qml/stage/look.h"

#include <set>

namespace rw {

struct CardGrid {
    std::vector<PayCard> cards;
    int columns = 1;
    int rows = 1;
};

struct TextRow {
    QString text;
    bool heading = false;
};

struct LineGrid {
    int first = 0;
    int count = 0;
};

struct HelpPage {
    /// "paytable", "rules" or "paylines".
    std::string topic;
    QString title;
    /// Nothing is a page with only its picture.
    std::variant<std::monostate, CardGrid, std::vector<TextRow>, LineGrid, std::vector<MarkupLine>> content;
};

/// The measures that the book breaks its pages by and the painter draws them with.
struct PageMeasures {
    PageMeasures(const PartView &page, const Layout &layout);
    /// It is upright, with buttons for thumbs along its foot.
    bool forTouch;
    /// One pixel of a page of the usual size.
    double unit;
    QRectF title;
    QRectF body;
    double textSize;
    double rowHeight;
};

/// The help pages of the machine in play, and which one is open.
class HelpBook : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The Player owns it")
    Q_PROPERTY(bool isOpen READ isOpen NOTIFY changed)
    Q_PROPERTY(int page READ page NOTIFY changed)
    Q_PROPERTY(int pageCount READ pageCount NOTIFY changed)

public:
    HelpBook(const Session &session, const Look &look);

    /// Set on a machine that has editions, whose rules then give the RTP. Empty for its own maths.
    void setEdition(std::optional<std::string> id) { m_edition = std::move(id); }
    /// After the machine, the wager or the theme has changed.
    void rebuild();
    /// At the first page on the topic; any other word closes it.
    void open(const std::string &topic);
    void toggle() { open(isOpen() ? "" : "paytable"); }
    Q_INVOKABLE void close() { open({}); }
    /// Wraps around at either end.
    Q_INVOKABLE void turn(int pages);

    /// Blocks until the open page has its returns, however rough.
    void awaitReturns();

    bool isOpen() const { return !m_pages.empty(); }
    int page() const { return m_page; }
    int pageCount() const { return int(m_pages.size()); }
    /// Null while it is closed.
    const HelpPage *current() const { return isOpen() ? &m_pages[size_t(m_page)] : nullptr; }
    /// The id of the part that shows the open page; empty while it is closed.
    std::string screen() const;
    const Session &session() const { return m_session; }

signals:
    void changed();

private:
    void build();
    /// False if the part shows generated pages.
    bool addCustomPage(const PartView &part);
    void addPayTable(const PartView &part);
    void addRules(const PartView &part, const std::vector<Paragraph> &paragraphs);
    void addLines();
    void addCards(const PartView &part, const QString &title, const std::vector<PayCard> &cards);
    /// The wagers whose RTP the rules give.
    std::vector<Wager> quotedWagers() const;
    /// If the rules are open, starts on the next RTP that is not known, or else on the next that is rough.
    void findReturns();
    void takeReturn();

    const Session &m_session;
    const Look &m_look;
    /// Built only while it is open.
    std::vector<HelpPage> m_pages;
    int m_page = 0;
    std::optional<std::string> m_edition;
    /// In words, and of the machine beside them.
    std::map<Wager, QString> m_returns;
    Machine m_returnsOf;
    /// Those of them that come from a brief sample.
    std::set<Wager> m_roughReturns;
    std::optional<Wager> m_sought;
    OddsFinder m_odds;
};

} // namespace rw
