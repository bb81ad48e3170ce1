#pragma once

#include <QObject>

#include "core/analysis/analyser.h"

#include <QThreadPool>

namespace rw {

/// Works out one game's figures off the UI thread.
class OddsFinder : public QObject
{
    Q_OBJECT

public:
    ~OddsFinder() override;

    /// Brief work takes under a second, and may give a rough sample.
    enum class Effort { Brief, Thorough };

    /// Does nothing if this is what it was last asked.
    void find(const Machine &machine, const Game &game, Effort effort = Effort::Thorough);
    /// Drops work that is under way.
    void cancel();
    /// Blocks until they are there.
    void wait();
    const std::optional<Figures> &figures() const { return m_figures; }
    /// Why there will be none.
    const QString &refusal() const { return m_refusal; }

signals:
    void found();

private:
    std::optional<std::tuple<Machine, Wager, Effort>> m_asked;
    std::optional<Figures> m_figures;
    QString m_refusal;
    std::shared_ptr<Job> m_job = std::make_shared<Job>();
    QThreadPool m_pool;
};

} // namespace rw
