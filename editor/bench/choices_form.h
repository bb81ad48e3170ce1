#pragma once

#include "editor/bench/bench.h"
#include "editor/bench/round_search.h"

#include <QWidget>

class QComboBox;
class QFormLayout;

namespace rw {

/// A list for each thing that the machine draws by name: the variants, heights, special symbol and options, and for
/// the mode.
class ChoicesForm : public QWidget
{
    Q_OBJECT

public:
    explicit ChoicesForm(Bench &bench);

    /// Follows the preview's machine and wager.
    void rebuild();
    bool isEmpty() const;
    /// Null while the machine cannot be played.
    const Game *game() const { return m_game ? &*m_game : nullptr; }
    const NamedChoices &choices() const { return m_choices; }

private:
    /// Its first entry leaves it to chance, and `choose` then gets -1.
    QComboBox *makeList(const QString &name, const QStringList &entries, const std::function<void(int)> &choose);
    void addModes();
    void addVariants(int feature);
    void addHeights();
    void addSpecial();
    void addOptions(int feature);

    Bench &m_bench;
    QFormLayout *m_rows;
    std::string m_mode;
    std::optional<Game> m_game;
    NamedChoices m_choices;
};

} // namespace rw
