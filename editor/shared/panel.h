#pragma once

#include "editor/document/document.h"

#include <QWidget>

class QToolBar;
class QVBoxLayout;

namespace rw {

/// A fault's path cut into its steps: "pays[3].run" is "pays", "3", "run".
struct Place {
    /// Set for a place in a theme.
    std::string theme;
    /// The spin whose own key it is in; the steps start inside that spin.
    SpinId spin;
    std::vector<std::string> steps;

    static Place of(const Fault &fault, const Package &package);
    /// Empty beyond the last.
    std::string step(size_t index) const { return index < steps.size() ? steps[index] : std::string(); }
    int number(size_t index) const { return std::atoi(step(index).c_str()); }
};

/// The contents of one dock.
class Panel : public QWidget
{
    Q_OBJECT

public:
    /// Whether the place is this panel's; if so it selects it.
    virtual bool reveal(const Place &place);

protected:
    explicit Panel(Document &document);

    Document &document() const { return m_document; }
    QVBoxLayout &column() const { return *m_column; }
    /// Made at the first call, at that point of the column.
    QToolBar &toolBar();
    /// A tool whose shortcut, if it has one, works while the focus is in this panel. `name` is its object name.
    QAction *addTool(const QString &name, const QString &iconName, const QString &text,
                     const std::function<void()> &act, const QKeySequence &shortcut = {});
    /// A tool that opens a menu, which `fill` fills anew each time.
    void addMenuTool(const QString &name, const QString &iconName, const QString &text,
                     const std::function<void(QMenu &)> &fill);
    /// Tells the user, unless the paid spin is in scope, which spin they are editing, and which of the panel's keys
    /// are its own.
    void addScopeBanner(const std::vector<SpinKey> &keys);

private:
    Document &m_document;
    QVBoxLayout *m_column;
    QToolBar *m_toolBar = nullptr;
};

/// Swaps element `index` with the one `by` places on, if both exist, and says whether it did.
template <typename List>
bool shiftElement(List &list, int index, int by)
{
    const bool possible = std::min(index, index + by) >= 0 && std::max(index, index + by) < std::ssize(list);
    if (possible)
        std::swap(list[size_t(index)], list[size_t(index + by)]);
    return possible;
}

} // namespace rw
