#pragma once

#include "core/formats/package_file.h"
#include "core/theme/arranging.h"
#include "core/theme/motion_edits.h"
#include "qml/art/art.h"

#include <QTimer>
#include <QUndoStack>

namespace rw {

/// Names an undo step. Edits that share a gesture other than 0 merge into one step.
struct EditTag {
    EditTag(QString text, int gestureId = 0)
        : label(std::move(text))
        , gesture(gestureId)
    {
    }
    QString label;
    int gesture;
};

/// A number that no other gesture has.
int newGesture();

/// How a form field reads and writes its value.
template <typename Value>
struct Binding {
    std::function<Value()> get;
    std::function<void(const Value &, const EditTag &)> set;
};

/// The machine being edited: an immutable value, its undo history, and what the editor is pointed at.
class Document : public QObject
{
    Q_OBJECT

public:
    using Snapshot = std::shared_ptr<const Package>;

    explicit Document(QObject *parent = nullptr);

    /// Starts afresh, with no history.
    void reset(Package package);
    const Snapshot &snapshot() const { return m_package; }
    const Package &package() const { return *m_package; }
    const Machine &machine() const { return m_package->machine; }
    QUndoStack &history() { return m_history; }

    /// An edit that changes nothing leaves no undo step. One that goes past a limit of motion, that the edition in use
    /// cannot hold, or that throws Error is refused with a notice.
    void edit(const EditTag &tag, const std::function<void(Package &)> &change);
    void editMachine(const EditTag &tag, const std::function<void(Machine &)> &change);
    void editSpin(const EditTag &tag, const std::function<void(SpinDesign &)> &change);
    void editTheme(const EditTag &tag, const std::function<void(Theme &)> &change);
    void arrange(const EditTag &tag, const std::function<void(Arranger &)> &change);
    /// Applies `change` to the present and to every step of the history, so that undo does not take it back.
    void rewriteHistory(const std::function<void(Package &)> &change);

    /// `select` takes a SpinDesign or a Machine, const or not, and returns a reference into it.
    template <typename Select>
    auto spinValue(Select select)
    {
        using Value = std::remove_cvref_t<decltype(select(spin()))>;
        return Binding<Value>{[this, select] { return select(spin()); },
                              [this, select](const Value &value, const EditTag &tag) {
                                  editSpin(tag, [&](SpinDesign &each) { select(each) = value; });
                              }};
    }
    template <typename Select>
    auto machineValue(Select select)
    {
        using Value = std::remove_cvref_t<decltype(select(machine()))>;
        return Binding<Value>{[this, select] { return select(machine()); },
                              [this, select](const Value &value, const EditTag &tag) {
                                  editMachine(tag, [&](Machine &each) { select(each) = value; });
                              }};
    }

    /// The edition that machine() is and that edits go to; empty for the machine's own maths. It is no undo step, but
    /// undoing an edit returns to the edition that it was made in.
    void showEdition(const std::string &id);

    /// The spin that the panels show and edit: one of Machine::storedSpins().
    const SpinId &scope() const { return m_scope; }
    void setScope(const SpinId &id);
    /// Whether editSpin() also makes a change to the rules in otherPayTables().
    bool changesOtherPays() const { return m_changesOtherPays; }
    void setChangesOtherPays(bool on) { m_changesOtherPays = on; }
    /// The spin in scope, as it is played.
    const SpinDesign &spin() const { return m_spin; }

    const Theme &theme() const { return m_package->theme(m_themeId); }
    void setThemeId(const std::string &id);
    /// The theme with all that it inherits.
    const Theme &look() const { return m_art->theme(); }
    /// The layout that is being edited, in the shape of window that is being previewed.
    const Layout &layout() const { return m_layout; }
    const Viewing &viewing() const { return m_viewing; }
    void setViewing(const Viewing &viewing);
    /// In its own shape.
    void showLayout(Orientation orientation);
    const Art &art() const { return *m_art; }
    /// These two do not wait for a large file: its picture is blank until picturesArrived().
    QPixmap symbolPixmap(const std::string &id, int side) const;
    QPixmap filePixmap(const std::string &file, int side) const;

    const PartIds &selection() const { return m_selection; }
    void select(PartIds ids);
    /// What is selected in place of parts: a group's motion, a symbol or its layer, a tier, an intro or an outro.
    const std::optional<ClipOwner> &subject() const { return m_subject; }
    /// A part is selected as usual, and what does not exist is not.
    void selectSubject(const ClipOwner &subject);

signals:
    /// Another machine was opened.
    void replaced();
    void mathsChanged();
    /// Anything that the maths panels show has changed: the maths, the scope or the symbols' looks.
    void designChanged();
    /// Anything at all.
    void changed();
    void selectionChanged();
    /// For symbols, designChanged() comes with it.
    void picturesArrived();
    /// Something that the user should read, such as what an edit lost or why it was refused.
    void notice(const QString &text);

private:
    class Step;
    void show(Snapshot package, bool scopeChanged = false);
    bool has(const ClipOwner &subject) const;
    void noteArrival(bool isSymbol);

    Snapshot m_package;
    QUndoStack m_history;
    SpinId m_scope;
    bool m_changesOtherPays = false;
    std::string m_themeId;
    Viewing m_viewing;
    PartIds m_selection;
    std::optional<ClipOwner> m_subject;

    SpinDesign m_spin;
    Layout m_layout;
    std::shared_ptr<PictureCache> m_cache = std::make_shared<PictureCache>();
    std::unique_ptr<Art> m_art;
    /// Gathers arrivals, so that the panels are not redrawn for each.
    QTimer m_arrivals;
    bool m_symbolsArrived = false;
    mutable PictureWaiter m_symbolWaiter{[this] { noteArrival(true); }};
    mutable PictureWaiter m_fileWaiter{[this] { noteArrival(false); }};
};

} // namespace rw
