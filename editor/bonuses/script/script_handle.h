#pragma once

#include "editor/document/document.h"

#include "core/features/script/scripted.h"

namespace rw {

/// One scripted feature of the document, followed through edits, undo and renaming.
class ScriptHandle : public QObject
{
    Q_OBJECT

public:
    ScriptHandle(Document &document, int feature);

    Document &document() const { return m_document; }
    /// -1 once the document no longer has it; script() then stays as it last was.
    int feature() const { return m_feature; }
    const Scripted &script() const { return m_script; }
    /// "features.NAME".
    std::string path() const { return "features." + m_name; }
    const std::vector<Mistake> &mistakes() const { return m_mistakes; }
    /// The first at or under `place`, or null.
    const Mistake *mistakeIn(const std::string &place) const;
    /// Whether all but its features is free of errors.
    bool machineIsSound() const { return m_sound; }

    void edit(const EditTag &tag, const std::function<void(Scripted &)> &change);
    /// `select` takes a Scripted, const or not, and returns a reference into it.
    template <typename Select>
    auto value(Select select)
    {
        using Value = std::remove_cvref_t<decltype(select(m_script))>;
        return Binding<Value>{[this, select] { return select(m_script); },
                              [this, select](const Value &value, const EditTag &tag) {
                                  edit(tag, [&](Scripted &script) { select(script) = value; });
                              }};
    }

signals:
    void changed();
    void gone();

private:
    void follow();

    Document &m_document;
    int m_feature;
    size_t m_featureCount;
    std::string m_name;
    Scripted m_script;
    std::vector<Mistake> m_mistakes;
    bool m_sound = false;
};

/// One action in a line, as the lists show it.
QString actionText(const ScriptAction &action);
/// In the order of ScriptVerb.
QStringList verbLabels();

} // namespace rw
