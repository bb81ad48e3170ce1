#pragma once

#include "qml/player/part_presenter.h"

namespace rw {

/// A presenter for each part of the stage.
class Presenters
{
public:
    /// After the Look has changed. Every part is presented at the next update().
    void rebuild(const Rig &rig);
    /// Touches only the parts whose inputs have changed.
    void update(Readings now);
    /// Nothing for a part that is not a button.
    std::optional<Control> controlOf(const PartView *part) const;

private:
    struct Entry {
        PartView *part;
        std::unique_ptr<PartPresenter> presenter;
    };

    std::vector<Entry> m_entries;
    /// A part that changes can set off another update, so the one under way reads the latest from here.
    Readings m_now;
    /// Those that the parts were last shown or hidden for.
    std::optional<OpenScreens> m_screens;
};

} // namespace rw
