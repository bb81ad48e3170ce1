#pragma once

#include "editor/bonuses/script/script_form.h"

namespace rw {

/// The fields of one action.
class ActionForm : public ScriptForm
{
    Q_OBJECT

public:
    explicit ActionForm(ScriptHandle &handle);
    /// An `index` of -1 shows a hint.
    void showAction(int list, int index);

private:
    template <typename Script>
    auto &actionIn(Script &script) const
    {
        return script.actions(m_list)[size_t(m_index)];
    }
    Binding<std::string> member(std::string ScriptAction::*pointer);
    template <typename Branch>
    Binding<std::string> member(std::vector<Branch> ScriptAction::*branches, size_t index,
                                std::string Branch::*pointer);
    void build(const ScriptAction &action, const std::string &place);
    void addOutcomes(size_t count, const std::string &place);
    void addOptions(size_t count, const std::string &place);

    int m_list = 0;
    int m_index = -1;
};

} // namespace rw
