#pragma once

#include "qml/play/sounds.h"

namespace rw {

/// Stands in for the loudspeaker and the wall clock of a player that is being filmed. It is a child of that player's
/// Sounds, which tell it all that they would play, muted or not.
class Recorder : public QObject
{
public:
    explicit Recorder(Sounds &sounds)
        : QObject(&sounds)
    {
    }

    /// Null unless the player is being filmed.
    static Recorder *of(const Sounds &sounds)
    {
        return sounds.children().isEmpty() ? nullptr : dynamic_cast<Recorder *>(sounds.children().first());
    }

    /// The first of `files` that can be played is heard.
    virtual void play(const std::vector<AssetRef> &files, double volume) = 0;
    /// What the event loops from now on, which may be nothing. A change fades over `fade` milliseconds.
    virtual void setLoop(const std::string &event, const std::vector<AssetRef> &files, double volume, int fade) = 0;

    /// Milliseconds since the film began.
    double now = 0;
    /// All that was put into the machine, in hundredths: the session's net is what the balance has beyond it.
    std::int64_t moneyIn = 0;
};

} // namespace rw
