#pragma once

#include "qml/show/bonus_show.h"

#include <QRectF>
#include <QVariantList>

namespace rw {

class ScriptRunner;
struct Fraction;
struct ScriptCue;
struct ScriptStep;

class ScriptShow : public rw::BonusShow
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The Director owns it")
    Q_PROPERTY(QVariantList squares MEMBER m_squares NOTIFY laidOut)
    Q_PROPERTY(QRectF panel MEMBER m_panel NOTIFY laidOut)
    Q_PROPERTY(bool ladder MEMBER m_ladder NOTIFY laidOut)
    Q_PROPERTY(QStringList meterLabels MEMBER m_meterLabels NOTIFY laidOut)
    Q_PROPERTY(QStringList meterTexts MEMBER m_meterTexts NOTIFY changed)
    Q_PROPERTY(QStringList squareLabels MEMBER m_squareLabels NOTIFY changed)
    Q_PROPERTY(QString text MEMBER m_text NOTIFY changed)
    Q_PROPERTY(QStringList options MEMBER m_options NOTIFY offered)
    Q_PROPERTY(int taken MEMBER m_taken NOTIFY changed)
    Q_PROPERTY(int prop MEMBER m_prop NOTIFY changed)
    Q_PROPERTY(QString face MEMBER m_face NOTIFY changed)
    Q_PROPERTY(qreal pawn MEMBER m_pawn NOTIFY moved)
    Q_PROPERTY(qreal toss MEMBER m_toss NOTIFY moved)
    Q_PROPERTY(qreal burst MEMBER m_burst NOTIFY moved)

public:
    using BonusShow::BonusShow;

    void show(const BonusStepped &stepped, const BonusRules &rules) override;
    void pose(const BonusRules &rules, Scene &scene) override;
    /// The round's choice for one of `options`.
    Q_INVOKABLE int choiceOf(int option) const { return m_choices.value(option, -1); }

signals:
    void laidOut();
    void changed();
    void offered();
    void moved();

private:
    /// Each gives what puts it on screen, which no longer needs the rules.
    std::function<void()> readings(const ScriptRunner &runner, const std::vector<Fraction> &values);
    std::function<void()> menu(const ScriptRunner &runner, const ScriptStep &step);

    void layOut(const ScriptRunner &runner, const std::vector<Fraction> &values);
    void catchUp(const ScriptRunner &runner, const std::vector<Fraction> &values);
    void showCue(const ScriptRunner &runner, const ScriptCue &cue);

    /// Both as shares of the screen's body. The panel is the room that the track leaves.
    QVariantList m_squares;
    QRectF m_panel{0, 0, 1, 1};
    bool m_ladder = false;
    QStringList m_meterLabels;
    QStringList m_meterTexts;
    QStringList m_squareLabels;
    QString m_text;
    QStringList m_options;
    QList<int> m_choices;
    /// The option that was just chosen, or -1.
    int m_taken = -1;
    /// The ScriptAnimation on the table, or -1, and what it shows.
    int m_prop = -1;
    QString m_face;
    /// Between two squares while it hops.
    qreal m_pawn = 0;
    /// Where it will be once the timeline has run.
    int m_pawnGoal = 0;
    /// Each from 0 to 1, where it rests.
    qreal m_toss = 1;
    qreal m_burst = 1;
};

} // namespace rw
