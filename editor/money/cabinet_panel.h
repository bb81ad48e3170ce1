#pragma once

#include "editor/shared/panel.h"

namespace rw {

class Form;
struct CashRules;

/// The casino, the currency and what the cash slot takes. An empty field shows its default.
class CabinetPanel : public Panel
{
    Q_OBJECT

public:
    explicit CabinetPanel(Document &document);
    bool reveal(const Place &place) override;

private:
    /// `shown` gives the value that is in force.
    QWidget *addName(const QString &key, const QString &label, std::string Cabinet::*name,
                     const std::function<std::string(const Machine &)> &shown);
    QWidget *addAmount(const QString &key, const QString &label, std::optional<Decimal> Cabinet::*amount,
                       Money CashRules::*inForce);
    QString summary() const;

    Form *m_form;
};

} // namespace rw
