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

    /// For the paid spin (-1) or a free spin, or for one of its variants.
    std::vector<PayCard> payCards(int feature, int variant = -1) const;
    /// `returns` has the RTP in words by the id of a mode, which is empty for plain play.
    std::vector<Paragraph> rules(const std::map<std::string, QString> &returns = {}) const;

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
    /// What `spin` does that `usual` does not.
    QStringList differences(const SpinDesign &spin, const SpinDesign &usual) const;

    // These are in mechanic_help.cpp.
    QStringList mechanicSentences(const SpinDesign &spin) const;
    QString modifierSentence(const Modifier &modifier) const;
    QString countText(const SymbolSet &symbols, const Counting &counting) const;
    QString boostSentence(const Boost &boost) const;
    QStringList meterSentences(const RoundMeter &meter) const;
    QStringList variantSentences(int feature) const;
    QString featureText(const std::string &feature, std::int64_t times) const;
    QString triggerSentence(const Rule &rule) const;
    std::vector<Paragraph> priceParagraphs(const std::map<std::string, QString> &returns) const;

    const Machine &m_machine;
    const Game &m_game;
    const Theme &m_theme;
    /// In the wager's mode.
    SpinDesign m_paid;
};

} // namespace rw
