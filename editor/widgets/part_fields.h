#pragma once

#include "editor/widgets/form.h"

#include <QCoreApplication>

namespace rw {

/// Adds to a form the fields that rules, the parts of a spin and features have in common.
class PartFields
{
    Q_DECLARE_TR_FUNCTIONS(rw::PartFields)

public:
    PartFields(Form &form, Document &document)
        : m_form(form)
        , m_document(document)
    {
    }

    /// `emptyText` names the empty set; without it the set cannot be emptied.
    QWidget *addSymbols(const QString &key, const QString &label, const Binding<SymbolSet> &binding,
                        const QString &emptyText = {}) const;
    void addSymbol(const QString &key, const QString &label, const Binding<std::string> &binding) const;
    /// A row for every symbol, with its weight and its chance.
    void addDrawnSymbols(const QString &key, const QString &label, const Binding<Strip> &binding) const;
    void addDrawnNumbers(const QString &key, const QString &label, const QString &numberTitle,
                         const Binding<WeightedNumbers> &binding) const;
    QWidget *addCountTable(const QString &key, const QString &label, const QString &valueTitle,
                           const Binding<CountTable> &binding, const QString &countTitle = tr("Count")) const;
    QWidget *addReels(const Binding<std::vector<int>> &binding) const;
    /// Its fields are shown while `visible` holds.
    void addCounting(const Binding<Counting> &binding, const std::function<bool()> &visible) const;
    /// The machine's features, after an entry for none.
    void addFeature(const QString &none, const Binding<std::optional<std::string>> &binding) const;
    QWidget *addCount(const QString &key, const QString &label, const Binding<std::int64_t> &binding) const;
    /// A tick for each key that the spin may give itself.
    void addOwnKeys(const SpinId &id) const;

private:
    Form &m_form;
    Document &m_document;
};

} // namespace rw
