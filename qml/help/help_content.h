#pragma once

#include "core/features/game.h"
#include "core/theme/theme.h"

#include <QCoreApplication>
#include <QStringList>

namespace rw {

/// One rule on the pay table.
struct PayCard {
    QString title;
    /// One set of pictures for a count table; one a reel for a pattern.
    std::vector<SymbolSet> pictures;
    /// How many, and what that wins.
    std::vector<std::pair<QString, QString>> rows;
};

struct Paragraph {
    QString heading;
    QString text;
};

/// The words and figures of the generated help. Every amount comes from the compiled game, as the pays do.
class HelpContent
{
    Q_DECLARE_TR_FUNCTIONS(HelpContent)

public:
    HelpContent(const Machine &machine, const Game &game, const Theme &theme);

    /// For the paid spin (-1) or a free spin.
    std::vector<PayCard> payCards(int feature) const;
    std::vector<Paragraph> rules() const;

private:
    QString names(const SymbolSet &symbols) const;
    QString startText(const FeatureRules &feature, std::int64_t times) const;
    PayCard payCard(const Rule &rule, const PayRule &compiled) const;
    QStringList lineSentences(const SpinDesign &spin) const;
    QStringList wildSentences(const SpinDesign &spin) const;
    QStringList spinSentences(const SpinDesign &spin) const;
    QStringList triggerSentences(const SpinDesign &spin, const std::string &featureName) const;
    Paragraph featureParagraph(int feature) const;
    QStringList freeSpinSentences(int feature) const;

    const Machine &m_machine;
    const Game &m_game;
    const Theme &m_theme;
};

} // namespace rw
