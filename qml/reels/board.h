#pragma once

#include "core/rules/evaluator.h"
#include "qml/reels/marks.h"
#include "qml/reels/reel_motion.h"
#include "qml/stage/look.h"

#include <QPolygonF>

namespace rw {

/// The reels as they stand on screen, with the wins that are lit. It shows what it is told and decides nothing.
class Board : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The Player owns it")
    Q_PROPERTY(QVariantList reels READ reelObjects NOTIFY reelsChanged)
    Q_PROPERTY(QVariantList litCells READ litCells NOTIFY winsChanged)
    Q_PROPERTY(QString tag READ tag NOTIFY tagChanged)
    Q_PROPERTY(QPointF tagCentre READ tagCentre NOTIFY winsChanged)
    Q_PROPERTY(qreal burst READ burst NOTIFY burstChanged)
    Q_PROPERTY(QStringList rungs READ rungs NOTIFY ladderChanged)
    Q_PROPERTY(int rung READ rung NOTIFY ladderChanged)

public:
    explicit Board(const Look &look);

    /// Shows the strips of any machine, even a faulty one, at rest.
    void reset(const Machine &machine, int feature = -1);
    /// The reels rest on `window`. The strips give only what runs past around it, and what a reel at a half stop shows.
    void land(const SpinRules &spin, const Stops &stops, const Window &window);
    /// Changes the symbols of reels that are at rest. An empty cell shows nothing.
    void setWindow(const SpinRules &spin, const Window &window);
    /// Puts a plate behind these cells, until the next spin.
    void setStuck(const CellSet &cells);
    /// By symbol: the tag that it wears.
    void setValues(const QHash<QString, QString> &values);
    /// Each reel's tape, its place on it and its rows.
    using Tapes = std::vector<std::tuple<QStringList, double, int>>;
    Tapes tapes() const;
    /// Puts back what tapes() gave, with no win lit.
    void setTapes(const Tapes &tapes);

    /// Prepares a spin that ends as land() would; moveTo() then plays it. Returns each reel's motion.
    const std::vector<ReelMotion> &startSpin(const SpinRules &spin, const Stops &stops, const Window &window,
                                             bool mustHoldBreath = false);
    void moveTo(double time);
    /// The last reel of the spin runs on, because it could start a feature.
    bool holdsBreath() const { return m_holdsBreath; }

    /// Lights the cells and lines of `wins`, with `tag` over them.
    void showWins(const SpinRules &spin, const Window &window, const std::vector<Win> &wins, const QString &tag);
    void setTag(const QString &tag);
    void showLines(int count);
    void clearWins();
    /// From 0 to 1: how far the lit cells have burst.
    void setBurst(qreal burst);
    /// From 0 to 1: the cells above `removed` fall, and `next` fills the window.
    void fall(const SpinRules &spin, const std::vector<Cell> &removed, const Window &next, double share);
    /// Lights the multiplier of window `step` of a cascade.
    void showLadder(const SpinRules &spin, size_t step);

    /// These tell the Animator of a moment for each symbol that is in the cells, or that is lit.
    void markLanding(const std::vector<CellPlace> &cells) const;
    void beginWin() const;
    std::vector<CellPlace> placesOn(int reel) const;
    std::vector<CellPlace> litPlaces() const;
    /// On the stage; empty for a cell that it does not have.
    Rect cellRect(CellPlace cell) const;

    /// What a part that follows the cells draws over them; null for any other.
    Q_INVOKABLE rw::Marks *marksOf(rw::PartView *part) const;
    Marks &marks(PartRole role) const { return *m_marks.at(role); }
    /// One that lies on the cell, and shows `symbol` with its value.
    Mark markAt(Cell cell, const QString &symbol) const;
    /// Through the reels that have stopped; 0 if none has.
    std::int64_t ways() const;

    const std::vector<int> &lines() const { return m_shownLines; }
    QPolygonF linePoints(int line) const;
    QSizeF cellSize(int reel) const;
    ReelView &reel(int index) const { return *m_reels[size_t(index)]; }

    QVariantList reelObjects() const { return forQml(m_reels); }
    QVariantList litCells() const { return forQml(m_litCells); }
    QString tag() const { return m_tag; }
    QPointF tagCentre() const { return m_tagCentre; }
    qreal burst() const { return m_burst; }
    QStringList rungs() const { return m_rungs; }
    int rung() const { return m_rung; }

signals:
    void reelsChanged();
    void winsChanged();
    void tagChanged();
    void linesChanged();
    void burstChanged();
    void ladderChanged();

private:
    const Part *reelPart(int index) const;
    QPointF cellCentre(Cell cell) const;
    std::map<std::string, std::vector<CellPlace>> bySymbol(const std::vector<CellPlace> &cells) const;
    void showSuspense(bool shown);
    void clearMarks();
    void rebuildLitCells();
    void followLayout();

    const Look &m_look;
    std::vector<ReelView *> m_reels;
    std::vector<Line> m_lines;
    std::vector<ReelMotion> m_motions;
    std::vector<double> m_startTops;
    /// By reel: its rows before the spin and after it.
    std::vector<std::pair<int, int>> m_heights;
    std::map<PartRole, Marks *> m_marks;
    QHash<QString, QString> m_values;
    bool m_holdsBreath = false;

    std::vector<int> m_shownLines;
    std::vector<LitCell *> m_litCells;
    std::vector<Part> m_reelParts;
    QString m_tag;
    QPointF m_tagCentre;
    qreal m_burst = 0;
    QStringList m_rungs;
    int m_rung = 0;
};

std::vector<CellPlace> placesOf(const std::vector<Cell> &cells);

} // namespace rw
