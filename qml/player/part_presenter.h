#pragma once

#include "qml/play/control.h"
#include "qml/player/readings.h"
#include "qml/stage/part_view.h"

#include <QCoreApplication>

#include <tuple>

namespace rw {

/// Decides what one part shows, and what a press of it does. It is made anew whenever the machine, the theme, the
/// language or the preferences change, so it may keep what follows from those.
class PartPresenter
{
    Q_DECLARE_TR_FUNCTIONS(PartPresenter)

public:
    virtual ~PartPresenter() = default;

    /// Nothing if the part is to stay as it is.
    virtual std::optional<PartStatus> update(const Readings &now) = 0;
    virtual std::optional<Control> control() const { return std::nullopt; }
    /// Whether a text that the theme gives the part takes the place of all that present() says.
    virtual bool yieldsToOwnText() const { return true; }
};

template <auto Input>
using ReadingOf = std::remove_cvref_t<decltype(std::declval<Readings>().*Input)>;

/// The base of every presenter. It names the members of Readings that it shows, is given only those, and is asked only
/// when one of them has changed.
template <auto... Inputs>
class PresenterOf : public PartPresenter
{
public:
    std::optional<PartStatus> update([[maybe_unused]] const Readings &now) final
    {
        if (m_shown && *m_shown == std::tie(now.*Inputs...))
            return std::nullopt;
        m_shown.emplace(now.*Inputs...);
        return present(now.*Inputs...);
    }

private:
    virtual PartStatus present(ReadingOf<Inputs>...) const = 0;

    std::optional<std::tuple<ReadingOf<Inputs>...>> m_shown;
};

} // namespace rw
