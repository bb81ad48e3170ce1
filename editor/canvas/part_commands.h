#pragma once

#include "editor/document/document.h"

#include <QCoreApplication>

namespace rw {

/// What the menus and keys do to the selected parts. Each is one undo step.
class PartCommands
{
    Q_DECLARE_TR_FUNCTIONS(PartCommands)

public:
    explicit PartCommands(Document &document);

    void copy();
    void cut();
    void paste();
    void duplicate();
    void remove();
    void group();
    void ungroup();
    void align(Arranger::Edge edge);
    void distribute(bool horizontally);
    void addText();
    void addPanel();
    /// With one of emitterPresets(), in the place that suits that.
    void addEmitter(const std::string &preset, const std::string &moment);
    void layOutAfresh();

private:
    /// The parts that can be copied, with their files, as a theme; tells the user if there are none.
    Theme clipping() const;
    void insert(const QString &label, Theme clipping, double offset);
    /// Removes the motion of the groups that lose their last members with the selection.
    void dropEmptiedGroups(Theme &theme) const;
    void addInTheMiddle(const QString &label, PartLook part, const Rect &size);

    Document &m_document;
};

} // namespace rw
