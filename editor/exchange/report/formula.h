#pragma once

#include "editor/exchange/report/report.h"

#include <map>

namespace rw {

/// A spreadsheet's formula together with its value, so that the two cannot part.
struct Formula {
    /// How tightly its text holds together.
    enum Rank { Sum, Product, Atom };

    Formula(double constant = 0);
    Formula(double result, QString written, Rank tightness = Atom);

    double value = 0;
    /// As ReportCell::formula.
    QString text;
    Rank rank = Atom;
};

Formula operator+(const Formula &left, const Formula &right);
Formula operator-(const Formula &left, const Formula &right);
Formula operator*(const Formula &left, const Formula &right);
Formula operator/(const Formula &left, const Formula &right);
Formula powerOf(const Formula &base, int exponent);
/// Half up, for an amount that is not negative.
Formula roundedTo(const Formula &amount, int decimals);
Formula largestOf(const std::vector<Formula> &all);
Formula ifEqual(const Formula &left, const Formula &right, const Formula &then, const Formula &otherwise);
/// The chance of exactly `hits` in `draws`, times (`hit` + `miss`) to the power of `draws`.
Formula binomialTerm(int draws, int hits, const Formula &hit, const Formula &miss);
/// Each list is cells under each other, in the sheet that the formula is for.
Formula sumWhere(const std::vector<Formula> &keys, int key, const std::vector<Formula> &amounts);
Formula sumOfProducts(const std::vector<Formula> &left, const std::vector<Formula> &right);

/// Thrown where a machine's figures cannot be had as formulas. It says why, in a sentence.
struct NoFormulas {
    std::string reason;
};
NoFormulas tooManyFormulas();

/// Makes cells that formulas can refer to, and gives formulas to the named cells of a book. Throws NoFormulas.
class Workings
{
public:
    /// The book's cells must stay where they are.
    explicit Workings(ReportBook &book);

    /// A cell that holds `formula`, which then becomes a reference to that cell.
    ReportCell cell(Formula &formula, int decimals = 0);
    /// Likewise for a number that the reader may change.
    ReportCell inputCell(Formula &number, int decimals = 0);

    bool has(const QString &name) const { return m_named.contains(name); }
    /// Each gives a reference to a cell of the book.
    Formula at(const QString &name) const;
    Formula input(const QString &name);
    /// The formula must give the figure that the cell has, to within `slack` and the last digits of a double.
    Formula bind(const QString &name, const Formula &formula, double slack = 0);

private:
    ReportCell &named(const QString &name) const;

    std::map<QString, ReportCell *> m_named;
    int m_cells = 0;
};

} // namespace rw
